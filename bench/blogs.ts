// The real blogs are not part of the project. Each is a .tar.xz in the folder that BLOGS names, beside a README.md.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { folderWith, packageRoot } from "../test/support/folders.ts";

export const ARCHIVES = path.resolve(process.env.BLOGS ?? path.join(packageRoot, "../shared/blogs"));
if (!existsSync(ARCHIVES)) throw new Error(`${ARCHIVES} does not exist. Set BLOGS to the folder of the blog archives.`);

export const blogNames = (): string[] =>
  readdirSync(ARCHIVES).flatMap((file) => /(.*)\.tar\.xz$/.exec(file)?.[1] ?? []);

export function unpack(name: string): string {
  const folder = folderWith();
  execFileSync("tar", ["-xf", path.join(ARCHIVES, `${name}.tar.xz`), "-C", folder]);
  return path.join(folder, name);
}

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
