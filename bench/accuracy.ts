// How right the check is on real blogs with no config. --errors prints every error, to be read. SEED picks the faults.
import { readFileSync } from "node:fs";
import path from "node:path";
import { applyEdits, overlaps, sliceOf } from "../src/base/edits.ts";
import { checkPost } from "../src/check/check.ts";
import { groupFindings } from "../src/check/group.ts";
import { Post } from "../src/post/post.ts";
import { entryOf } from "../src/site/entry.ts";
import { referencesOf } from "../src/site/links/references.ts";
import { resolveReference } from "../src/site/links/resolve.ts";
import { fakeKeys, seededRandom } from "../test/support/keys.ts";
import { siteAt } from "../test/support/sites.ts";
import { ARCHIVES, blogNames, median, unpack } from "./blogs.ts";

const TRIES = 200;
const random = seededRandom(Number(process.env.SEED ?? 20270102));
const pick = (items) => items[Math.floor(random() * items.length)];
const readme = readFileSync(path.join(ARCHIVES, "README.md"), "utf8");
const rowsAbout = (name) =>
  readme
    .split("\n")
    .filter((line) => line.startsWith(`| ${name} |`))
    .map((line) => line.split(" | "));

/** The README names a file or two for each defect, and says how many more are like them. */
function knownDefects(name, folder, results) {
  const tally = { listed: 0, found: 0 };
  for (const [, files, defect] of rowsAbout(name).filter((row) => row.length === 3)) {
    const named = [...files.matchAll(/`…?([^`]+)`/g)].map((match) => match[1]);
    const more = ["", "one", "two", "three", "four"].indexOf(/and (\w+) (?:more|like)/.exec(files)?.[1] ?? "");
    const sign = /`([^`…]+)/.exec(defect)[1];
    const showing = results.filter(({ entry: { post }, result }) =>
      result.findings.some(
        ({ rule, span }) =>
          /^(?:link|image)\//.test(rule) && sliceOf(post.text, post.lines.lineAround(span.start)).includes(sign),
      ),
    );
    const foundNamed = named.filter((file) =>
      showing.some(({ entry }) => entry.post.file.startsWith(folder) && entry.post.file.endsWith(file)),
    ).length;
    tally.listed += named.length + more;
    tally.found += foundNamed + Math.min(more, showing.length - foundNamed);
  }
  return tally;
}

/** Whether the check reports the place of an edit. Calling it unverified does not count. */
function notices(site, { path: file, post }, edit, family) {
  const changed = entryOf(file, new Post(post.file, applyEdits(post.text, [edit])));
  const place = { start: edit.start - 1, end: edit.start + edit.text.length + 1 };
  const isFound = checkPost(site, changed).findings.some(
    ({ rule, span }) => family.test(rule) && overlaps(span, place),
  );
  if (!isFound)
    console.log(
      `  missed in ${file}: ${changed.post.text.slice(edit.start - 50, place.end + 20).replaceAll("\n", " ")}`,
    );
  return isFound;
}

/** A slip of the finger, or another name altogether, in the last step of a working local address. */
function breakAddress({ entry, reference }) {
  const typed = sliceOf(entry.post.text, reference.span);
  const [, before, name] = /^((?:\{\{ ?["'])?.*?)([^/"']+?)(?:\/?index)?(?:\.\w{2,4})?\/?(?:["'].*|[#?].*)?$/.exec(
    typed,
  );
  const start = reference.span.start + before.length;
  const at = start + Math.floor(random() * name.length);
  return pick([
    { start: at, end: at, text: "q" },
    { start: at, end: at + 1, text: "qz" },
    { start, end: start + name.length, text: "no-such-name" },
  ]);
}

function plantSecret({ post }) {
  const { start } = post.lines.lineAround(
    post.body.start + Math.floor(random() * (post.text.length - post.body.start)),
  );
  const key = pick(Object.values(fakeKeys(random)));
  return { start, end: start, text: `${pick([key, `TOKEN="${key}"`, `키는 ${key}입니다.`, `<!-- ${key} -->`])}\n` };
}

const table = [];
for (const name of blogNames()) {
  const folder = unpack(name);
  const site = await siteAt(folder);
  const results = site.posts
    .map(({ post }) => site.current(post.file))
    .map((entry) => ({ entry, result: checkPost(site, entry) }));
  const errors = results.flatMap(({ entry, result }) =>
    result.findings.filter(({ severity }) => severity === "error").map((finding) => ({ entry, finding })),
  );
  for (const { entry, finding } of process.argv.includes("--errors") ? errors : []) {
    console.log(
      `${name}/${entry.path}:${entry.post.lines.positionAt(finding.span.start).line} ${finding.rule} ${finding.message}`,
    );
  }

  const working = results.flatMap(({ entry }) =>
    referencesOf(entry.post, site.layout).flatMap((reference) => {
      const resolution = resolveReference(site, entry, reference);
      return resolution.state === "found" && /\w/.test(resolution.address.path) ? [{ entry, reference }] : [];
    }),
  );
  const tries = (attempt) => Array.from({ length: TRIES }, attempt).filter(Boolean).length;
  const defects = knownDefects(name, folder, results);
  table.push({
    blog: name,
    engine: site.engine.name,
    posts: `${site.posts.length}/${/[\d,]+/.exec(rowsAbout(name)[0][3])[0].replace(",", "")}`,
    defects: `${defects.found}/${defects.listed}`,
    errors: errors.length,
    "median warnings": median(
      results.map(
        ({ result }) => groupFindings(result.findings).filter(({ severity }) => severity === "warning").length,
      ),
    ),
    "working addresses": working.length,
    unverified: results.reduce((sum, { result }) => sum + result.unverified.length, 0),
    "broken found": `${tries((_, __, chosen = pick(working)) => notices(site, chosen.entry, breakAddress(chosen), /^(?:link|image)\//))}/${TRIES}`,
    "secrets found": `${tries((_, __, { entry } = pick(results)) => notices(site, entry, plantSecret(entry), /^privacy\/secret/))}/${TRIES}`,
  });
}
console.table(table);
