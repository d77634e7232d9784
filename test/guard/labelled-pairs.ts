import { readdirSync, readFileSync } from "node:fs";
import { comparePassages } from "../../src/check/guard/compare.ts";

export interface Pair {
  lang: "ko" | "en" | "ja";
  faithful: boolean;
  kind: string;
  before: string;
  after: string;
}

const folder = new URL("pairs/", import.meta.url);

export const pairFiles = (): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".jsonl"))
    .sort();

export function judgePairs(file: string) {
  const lines = readFileSync(new URL(file, folder), "utf8").split("\n");
  return lines
    .filter((line) => line.trim())
    .map((line) => {
      const pair: Pair = JSON.parse(line);
      const { faithful, changes } = comparePassages(pair.before, pair.after);
      return { ...pair, changes, isRight: faithful === pair.faithful };
    });
}
