import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { sliceOf } from "../../src/base/edits.ts";
import { Post } from "../../src/post/post.ts";
import { packPost } from "../../src/publish/shipment.ts";
import { entryOf } from "../../src/site/entry.ts";
import { preparePost } from "../../src/site/prepare.ts";
import { folderWith } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { BUNDLE, HUGO, JEKYLL, NOW, openSite, post, refusal, TEA } from "./blog.ts";

process.env.TZ = "Asia/Seoul";

const siteWith = (files) => openSite(folderWith(files), testHost({ isTrusted: () => false }));
const pack = async (files, file) => packPost(await siteWith(files), file, NOW, {});
async function prepare(files, file = TEA) {
  const site = await siteWith(files);
  return preparePost(site, site.entryAt(file), NOW);
}
const shippedText = async (text, base = HUGO) => (await prepare({ ...base, [TEA]: text })).shipped.post.text;
const ASTRO = { "astro.config.mjs": "export default {}", "src/content/blog/old.md": post() };

test("only the draft flag changes, in YAML, in TOML, and with a BOM and CRLF", async () => {
  for (const text of [
    "---\ndate: 2026-03-01\ntags: [tea, rain]  # 나중에\nzip: 01234\nv: 1.10\ndraft: true\n---\n",
    "+++\ndate = 2026-02-03T08:00:00+09:00\ndraft = true\n+++\n",
    "\uFEFF---\r\ntitle: 차\r\ndate: 2026-03-01\r\nDraft: true\r\n---\r\n본문\r\n",
  ]) {
    assert.equal(await shippedText(text), text.replace("true", "false"));
  }
});

test("whatever the body and the line ends, nothing else is touched", async () => {
  const site = await siteWith(HUGO);
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.constantFrom("\n", "\r\n"), (body, eol) => {
    const textWith = (...fields) => ["---", "title: a # b", ...fields, "---", body].join(eol);
    const entry = entryOf(TEA, new Post(site.files.absolute(TEA), textWith("draft: true")));
    assert.equal(preparePost(site, entry, NOW).shipped.post.text, textWith("draft: false", "date: 2026-03-05"));
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test("a status of ours becomes published; none is added, and the blog's own is left", async () => {
  const dated = (field) => post(`date: 2026-03-01${field}`);
  assert.equal(await shippedText(dated("\nstatus: 'ready'")), dated("\nstatus: 'published'"));
  assert.equal(await shippedText(dated("")), dated(""));
  assert.equal(await shippedText(dated("\nstatus: evergreen")), dated("\nstatus: evergreen"));
});

test("a missing date is written as the blog writes it", async () => {
  for (const [theirs, ours] of [
    ["date: 2026-02-01", "date: 2026-03-05"],
    ["pubDate: 'Feb 01 2026'", "pubDate: 'Mar 05 2026'"],
    ['date: "2026-02-01T08:00:00+09:00"', 'date: "2026-03-05T00:30:00+09:00"'],
    ["date: 2026-02-01T08:00:00Z", "date: 2026-03-04T15:30:00Z"],
    ["tags: [a]", ""],
  ]) {
    assert.equal(await shippedText(post(), { ...HUGO, "content/posts/old.md": post(theirs) }), post(ours));
  }
  assert.equal(await shippedText(post("date:")), post("date: 2026-03-05"));
  assert.equal(await shippedText('+++\ntitle = "a"\n+++\n'), '+++\ntitle = "a"\ndate = "2026-03-05"\n+++\n');
});

test("on a host that runs on UTC, a stamped time is not ahead, and a day that is gets a note", async () => {
  const onUtc = { ...HUGO, "hugo.toml": "" };
  const timed = await prepare({ ...onUtc, "content/posts/old.md": post("date: 2026-02-01 08:00"), [TEA]: post() });
  assert.deepEqual([timed.fields[0].to, timed.notes], ["2026-03-04 15:30", []]);
  assert.match((await prepare({ ...onUtc, [TEA]: post() })).notes[0], /\(UTC\).*future.*Hugo/);
});

test("a Jekyll draft is named for its own date, or for today", async () => {
  const moved = async (fields) => (await prepare({ ...JEKYLL, "_drafts/a.md": post(fields) }, "_drafts/a.md")).shipped;
  assert.equal((await moved("date: 2026-01-02")).path, "_posts/2026-01-02-a.md");
  const { path, post: shipped } = await moved("published: false");
  assert.deepEqual([path, shipped.text], ["_posts/2026-03-05-a.md", post("published: true")]);
});

test("a move never replaces a file, whatever its letter case", async () => {
  const taken = { ...JEKYLL, "_drafts/a.md": post(), "_posts/2026-03-05-A.md": post() };
  await assert.rejects(prepare(taken, "_drafts/a.md"), refusal(/would replace _posts\/2026-03-05-A.md/));
  const image = { ...HUGO, ...BUNDLE, "content/posts/tea/cup.png": "another" };
  await assert.rejects(prepare(image, "drafts/tea/index.md"), refusal(/cup.png would replace/));
});

test("images beside a draft go along, shared ones stay too, and other addresses are corrected", async () => {
  const { state, prepared } = await pack(
    {
      ...ASTRO,
      "drafts/a.md": post("", "![a](./a.png) ![b](./b.png) ![c](../src/assets/my%20c.png)"),
      "drafts/other.md": post("", "![b](./b.png) and a.png in prose"),
      "drafts/a.png": "a",
      "drafts/b.png": "b",
      "src/assets/my c.png": "c",
    },
    "drafts/a.md",
  );
  assert.equal(state, "ready");
  assert.deepEqual(prepared.moves, [
    { from: "drafts/a.png", to: "src/content/blog/a.png", keepsOriginal: false },
    { from: "drafts/b.png", to: "src/content/blog/b.png", keepsOriginal: true },
  ]);
  assert.equal(prepared.shipped.post.text, post("", "![a](./a.png) ![b](./b.png) ![c](../../assets/my%20c.png)"));
});

test("a blocked post's findings are placed in the author's text", async () => {
  const text = post("draft: true", "🎉 ![a](gone.png)");
  const { state, check, entry } = await pack({ ...HUGO, [TEA]: text }, TEA);
  assert.deepEqual([state, entry.post.text], ["blocked", text]);
  assert.deepEqual(
    check.findings.filter(({ severity }) => severity === "error").map(({ span }) => sliceOf(text, span)),
    ["gone.png"],
  );
});

test("broken frontmatter blocks; no frontmatter, or no post, is refused", async () => {
  assert.equal((await pack({ ...HUGO, [TEA]: "---\ntitle: [\n---\n" }, TEA)).state, "blocked");
  await assert.rejects(pack({ ...HUGO, [TEA]: "# Tea\n" }, TEA), refusal(/frontmatter/));
  await assert.rejects(pack({ ...HUGO, "README.md": post() }, "README.md"), refusal(/not a post/));
  await assert.rejects(pack(HUGO, TEA), refusal(/not a post/));
});

test("a draft is not published to the top of a site that has no folder of posts", async () => {
  const files = { "astro.config.mjs": "export default {}", "drafts/a.md": post() };
  await assert.rejects(prepare(files, "drafts/a.md"), { name: "Refusal", message: /site\.posts/ });
});
