import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { initializeBlog } from "../../src/actions/initialize.ts";
import { decide, reviewOf } from "../../src/actions/review-profile.ts";
import { rulesIn } from "../../src/profile/rules.ts";
import { remindersOf, voiceOf } from "../../src/profile/voice.ts";
import { folderWith } from "../support/folders.ts";
import { makeRepo } from "../support/git.ts";
import { testHost } from "../support/host.ts";
import { brief, checkIn, post, siteAt } from "../support/sites.ts";
import { blogWith, ENGLISH, HAEYO, HAMNIDA, posts, PROFILE } from "./support.ts";

const INVENTORY = ".agent-blog/blog-inventory.json";
const CONFIG = ".agent-blog/config.yaml";

test("the inventory holds no body text and no frontmatter value", async () => {
  const body = `# canary heading\n\n${ENGLISH} canary [canary](https://canary.example) ![canary](canary.png)\n\n\`\`\`canary\ncanary\n\`\`\``;
  const fields = "tags: [canary]\nlang: canary\nslug: canary\nviews: 987654\nextra: { canary: canary }\nauthor: canary";
  const blog = blogWith({ ...posts("a", 4, body, `${fields} one`), ...posts("b", 4, body, `${fields} two`) });
  blog.write({ "content/posts/c.md": post(body, "title: canary\ndate: 2019-07-23") });
  await blog.initialize();
  assert.doesNotMatch(blog.read(INVENTORY), /canary|kettle|987654|2019|2025/i);
  const inventory = JSON.parse(blog.read(INVENTORY));
  assert.equal(inventory.version, 1);
  assert.deepEqual(
    inventory.frontmatterKeys.find(({ key }) => key === "tags"),
    { key: "tags", posts: 8, types: { list: 8 } },
  );
  for (const name of ["headings", "codeBlocks", "images", "links"]) assert.equal(inventory.perPost[name].median, 1);
  assert.match(blog.read(), /### English, by canary one/);
});

test("only published posts count, and the sample is half recent and half unlike", async () => {
  const old = (body, more = "") => post(body, `title: Old\ndate: 2020-01-01${more}`);
  const blog = blogWith({
    ...posts("a", 30, ENGLISH),
    "content/posts/code.md": old(ENGLISH + "\n\n```\nx\n```".repeat(9)),
    "content/posts/long.md": old(`## Part\n\n${ENGLISH}\n\n`.repeat(20)),
    "content/posts/locked.md": old(`- ${ENGLISH}\n\n> a\n\n`.repeat(30), "\npassword: x"),
    "content/posts/draft.md": old(ENGLISH, "\ndraft: true"),
    "content/posts/future.md": post(ENGLISH, "title: Soon\ndate: 2999-01-01"),
    "content/posts/broken.md": post(ENGLISH, "title: [x"),
  });
  await blog.initialize();
  const { counts, sample, lengths } = JSON.parse(blog.read(INVENTORY));
  assert.deepEqual(counts, { published: 33, unpublished: 2, unreadable: 1 });
  assert.deepEqual(
    sample.recent,
    [29, 28, 27, 26, 25, 24].map((index) => `content/posts/a-${index}.md`),
  );
  assert.deepEqual(sample.varied.slice(0, 2).sort(), ["content/posts/code.md", "content/posts/long.md"]);
  assert.equal(new Set([...sample.recent, ...sample.varied]).size, 12);
  assert.deepEqual([lengths.sentence.min, lengths.sentence.max], [39, 43]);
});

test("a speech level that the posts keep warns, and blocks once confirmed", async () => {
  const blog = blogWith({ ...posts("a", 6, HAEYO), "content/posts/new.md": post(HAMNIDA, "title: N\ndraft: true") });
  const severities = async () => [
    ...new Set(
      brief(checkIn(await blog.site(), "content/posts/new.md").findings).flatMap(
        (line) => /^(\w+) voice/.exec(line)?.[1] ?? [],
      ),
    ),
  ];
  assert.deepEqual(await severities(), []);
  await blog.initialize();
  assert.deepEqual(await severities(), ["warning"]);
  await decide(await blog.site(), [{ action: "confirm", id: "speechLevel" }]);
  assert.deepEqual(await severities(), ["error"]);
  blog.write(posts("b", 20, HAMNIDA));
  await blog.initialize();
  assert.deepEqual(rulesIn(blog.read()).speechLevel, { ko: "haeyo" });
});

test("a measured rule goes when the posts stop keeping it, and a deleted one stays away", async () => {
  const blog = blogWith(posts("a", 20, HAEYO));
  await blog.initialize();
  assert.deepEqual(rulesIn(blog.read()).length, { min: 100, max: 1000 });
  blog.edit((text) => text.replace(/^length.*\n/m, ""));
  blog.write(posts("b", 3, HAMNIDA));
  await blog.initialize();
  const { length, speechLevel } = rulesIn(blog.read());
  assert.deepEqual([length, speechLevel], [undefined, undefined]);
});

for (const [name, dress] of Object.entries({
  LF: (text) => text,
  "BOM and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
})) {
  test(`edits by hand survive, with ${name}`, async () => {
    const blog = blogWith(posts("a", 6, HAEYO));
    await blog.initialize();
    blog.edit((text) =>
      dress(
        text
          .replace("version: 1", "version: 1 # mine\nprivate_terms:\n- Heron # a client")
          .replace(/A sentence usually[^<]*/, "Keep sentences short. ")
          .replace(/.*<!-- pace.*\n/, "* Read it aloud\n  twice.\n")
          .replace("## Safety", "## Safety\n\nNothing about my family.\n\n## Jokes\n\n- One for each post."),
      ),
    );
    const edited = blog.read();
    await blog.initialize();
    assert.equal(blog.read(), edited);

    blog.write(posts("b", 4, ENGLISH));
    await blog.initialize();
    const site = await blog.site();
    assert.match(blog.read(), /Published posts: 10/);
    assert.doesNotMatch(blog.read(), /days apart/);
    assert.equal(blog.read(), dress(blog.read().replace(/[\uFEFF\r]/g, "")));
    assert.deepEqual(remindersOf(site), ["Read it aloud twice."]);
    const korean = voiceOf(site, { language: "ko" });
    for (const line of ["Keep sentences short.", "Nothing about my family.", "One for each post."])
      assert.ok(korean.includes(`[author-confirmed] ${line}`), korean);
    assert.doesNotMatch(korean, /Heron|aloud|Engine/);
    assert.doesNotMatch(voiceOf(site, { language: "en" }), /해요체|Keep sentences/);
  });
}

test("a profile written by hand keeps every byte, and an unreadable one is left alone", async () => {
  const own = "---\nspeechLevel:\n  ko: 합니다체\n---\nI write plainly.";
  const blog = blogWith({ ...posts("a", 6, HAEYO), [PROFILE]: own });
  await blog.initialize();
  assert.ok(blog.read().startsWith(own));
  assert.match(voiceOf(await blog.site(), { language: "ko" }), /Write Korean in 합니다체[^]*I write plainly/);
  blog.write({ [PROFILE]: "---\nversion: 2\n---\n" });
  await assert.rejects(blog.initialize(), /newer/);
  assert.equal(blog.read(), "---\nversion: 2\n---\n");
  const site = await blog.site();
  assert.throws(() => voiceOf(site, {}), /newer/);
});

test("an author's voice replaces the blog's", async () => {
  const blog = blogWith({ ...posts("a", 3, HAEYO, "author: 봄"), ...posts("b", 3, HAMNIDA, "authors: [Editor B]") });
  await blog.initialize();
  const site = await blog.site();
  const levels = (author) =>
    voiceOf(site, { language: "ko", author })
      .match(/\S+체 \d\/\d/g)
      .sort();
  assert.deepEqual(levels("봄".normalize("NFD")), ["해요체 3/3"]);
  assert.deepEqual(levels("editor b"), ["합니다체 3/3"]);
  assert.deepEqual(levels("A guest"), ["합니다체 3/6", "해요체 3/6"]);
});

test("git ignores both files, and the config tells another machine of the profile", async () => {
  const alone = blogWith(posts("a", 2, ENGLISH));
  await alone.initialize();
  assert.ok(!existsSync(path.join(alone.root, CONFIG)));
  const { git } = makeRepo(alone.root);
  alone.write({ ".agent-blog/profiles/a.yaml": "" });
  await alone.initialize();
  assert.deepEqual(git("status", "--porcelain", "-uall").split("\n"), [
    `?? ${CONFIG}`,
    "?? .agent-blog/profiles/a.yaml",
  ]);
  assert.equal(alone.read(CONFIG), "version: 1\nprofile: true\n");

  for (const [before, after] of [
    ["\uFEFFrules: # mine\r\n  seo: off # noisy", "\uFEFFrules: # mine\r\n  seo: off # noisy\r\nprofile: true\r\n"],
    ["{ version: 1 }\n", "{ profile: true, version: 1 }\n"],
    ["  version: 1\n...\n", "  version: 1\n  profile: true\n...\n"],
    ["profile: false\n", "profile: false\n"],
  ]) {
    const blog = blogWith({ ...posts("a", 2, ENGLISH), [CONFIG]: before });
    assert.equal((await blog.initialize()).isSecondProfile, false);
    assert.equal(blog.read(CONFIG), after);
  }
  const second = blogWith({ ...posts("a", 2, ENGLISH), [CONFIG]: "profile: true\n" });
  await assert.rejects(decide(await second.site(), [{ action: "set", id: "tone", text: "Dry." }]), /no profile here/);
  assert.equal((await second.initialize()).isSecondProfile, true);
});

test("unsaved text and files outside the blog are never written over", async () => {
  const host = testHost({ unsavedText: (file) => (file.endsWith("profile.md") ? "typing" : undefined) });
  const blog = blogWith({ ...posts("a", 2, ENGLISH), [PROFILE]: "Mine.\n" }, host);
  await assert.rejects(blog.initialize(), /unsaved/);
  assert.equal(blog.read(), "Mine.\n");

  const linked = blogWith(posts("a", 2, ENGLISH));
  const outside = path.join(folderWith({ other: "Mine." }), "other");
  mkdirSync(path.join(linked.root, ".agent-blog"));
  symlinkSync(outside, path.join(linked.root, INVENTORY));
  await assert.rejects(linked.initialize(), /through a link/);
  assert.equal(readFileSync(outside, "utf8"), "Mine.");
});

test("decisions are made together or not at all", async () => {
  const blog = blogWith(posts("a", 6, HAEYO));
  await blog.initialize();
  const [site, before] = [await blog.site(), blog.read()];
  const drop = { action: "drop", id: "pace" };
  await assert.rejects(decide(site, [drop, { action: "confirm", id: "nothing" }]), /`nothing`/);
  await assert.rejects(decide(site, [drop, { action: "set", id: "length", text: "long" }]), /should look like/);
  assert.equal(blog.read(), before);
  assert.ok(reviewOf(site).items.some(({ id }) => id === "pace"));
});

test("Eleventy is told not to make a page of the profile", async () => {
  const root = folderWith({ "eleventy.config.js": "", "posts/a.md": post(ENGLISH), [PROFILE]: "Mine.\n" });
  await initializeBlog(await siteAt(root));
  assert.match(readFileSync(path.join(root, PROFILE), "utf8"), /^---\nversion: 1\npermalink: false\n[^]*Mine\./);
});
