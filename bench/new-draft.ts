// Gives each real blog a New Draft with a pasted image, checks it, and plans its publication to a local remote.
// Folders named on the command line are copied and used in place of the archives.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { createDraft } from "../src/actions/new-draft.ts";
import { planPublish } from "../src/publish/publish.ts";
import { ImageHome } from "../src/site/image-home.ts";
import { isHidden } from "../src/site/status.ts";
import { folderWith, writeFiles } from "../test/support/folders.ts";
import { testHost } from "../test/support/host.ts";
import { checkIn, siteAt } from "../test/support/sites.ts";
import { blogNames, unpack } from "./blogs.ts";

const folders = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
const now = Date.parse("2026-09-05T12:00:00Z");

for (const name of folders.length > 0 ? folders : blogNames()) {
  const root = folders.length > 0 ? folderWith() : unpack(name);
  if (folders.length > 0) cpSync(name, root, { recursive: true });
  const host = testHost();
  const git = (...args: string[]) => execFileSync("git", args, { cwd: root, env: host.env, stdio: "pipe" });
  const remote = folderWith();
  rmSync(path.join(root, ".git"), { recursive: true, force: true });
  git("init", "--bare", remote);
  git("init");
  git("add", "--all", "--force");
  git("commit", "-m", "Start");
  git("remote", "add", "origin", remote);
  git("push", "-u", "origin", "main");

  for (const isByModel of [false, true]) {
    const first = await siteAt(root, host);
    const title = isByModel ? "Notes on rain" : "Winter walk: a diary";
    const { file, destination } = await createDraft(first, { title, isByModel, now });
    const draft = first.files.relative(file);
    if (process.argv.includes("--show") && !isByModel) console.log(readFileSync(file, "utf8"));
    const home = new ImageHome(first, first.current(file), now);
    const image = home.pathFor("Snow Field.PNG");
    const { before, after } = home.linkTo(image);
    writeFiles(first.root, { [image]: "snow" });
    appendFileSync(file, `Snow fell on the field.\n\n${before}A field${after}\n`);

    const site = await siteAt(root, host);
    const findings = checkIn(site, draft, { now }).findings.filter(({ rule }) =>
      /^(?:frontmatter|image|link)\//.test(rule),
    );
    const outcome = await planPublish(site, file, { now });
    const shipped = outcome.state === "planned" ? outcome.plan.files.map((planned) => planned.path) : [];
    const faults = [
      ...findings.map(({ rule, message }) => `${rule}: ${message}`),
      ...(isHidden(site, site.current(file)) ? [] : ["not hidden"]),
      ...(outcome.state === "blocked" ? outcome.check.findings.map(({ message }) => message) : []),
      ...(shipped[0] === site.files.relative(destination) && shipped.length === 2
        ? []
        : ["not planned with its image"]),
    ];
    console.log(
      `${faults.length > 0 ? "FAIL" : "ok  "} ${path.basename(name)}: ${draft} → ${shipped.join(" + ")}  ${before}${after}`,
    );
    for (const fault of faults) console.log(`       ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
