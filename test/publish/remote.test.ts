import assert from "node:assert/strict";
import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { Git } from "../../src/base/git.ts";
import { folderWith } from "../support/folders.ts";
import { gitIn } from "../support/git.ts";
import { blogWith, DRAFT, HUGO, JEKYLL, post, PUBLISHED, refusal, TEA } from "./blog.ts";

const dated = (body) => post("date: 2026-03-01", body);
const OLD = "content/posts/old.md";
const NEW = "content/posts/green.md";
const LONG = Array.from({ length: 40 }, (_, index) => `leaf${index}`).join(" ");

test("a page that a tag looks up must be built on the remote; a plain link gets a note", async () => {
  const hidden = HUGO[OLD].replace("date:", "draft: true\ndate:");
  const blog = blogWith({ ...HUGO, [OLD]: hidden }, { [OLD]: HUGO[OLD], [TEA]: dated('[a]({{< relref "old" >}})') });
  await assert.rejects(blog.outcome(), refusal(/old.md, which is still a draft on origin\/main/));
  blog.pushFromElsewhere({ [OLD]: HUGO[OLD].replace("2026", "2027") });
  await assert.rejects(blog.outcome(), refusal(/future date/));
  blog.write({ [TEA]: dated("[a](/posts/old/)") });
  assert.match((await blog.plan()).notes.join(), /old.md, which has a future date/);

  const jekyll = blogWith(JEKYLL, { "_drafts/a.md": post("", "[a]({% post_url 2026-02-01-old %})") });
  await jekyll.plan("_drafts/a.md");
  jekyll.pushFromElsewhere({ "_posts/2026-02-01-old.md": "---\npublished: false\n---\n" });
  await assert.rejects(jekyll.outcome("_drafts/a.md"), refusal(/still a draft/));
});

for (const [base, file, body, templates] of [
  [
    HUGO,
    TEA,
    "{{< box >}} {{</* unused */>}}",
    { "layouts/_shortcodes/box.html": '{{ partial "in.html" . }}', "layouts/partials/in.html": "" },
  ],
  [
    JEKYLL,
    "_drafts/a.md",
    "{% include box.html a=1 %} {% raw %}{% include unused.html %}{% endraw %}",
    { "_includes/box.html": "{% include in.html %}", "_includes/in.html": "" },
  ],
]) {
  test(`the remote must have the templates behind ${body as string}`, async () => {
    const unused = { "layouts/shortcodes/unused.html": "", "_includes/unused.html": "" };
    const blog = blogWith(base, { [file]: dated(body), ...templates, ...unused });
    for (const [template, text] of Object.entries(templates)) {
      await assert.rejects(blog.outcome(file), refusal(new RegExp(`needs ${template}`)));
      blog.commit({ [template]: text });
      blog.git("push");
    }
    assert.equal((await blog.plan(file)).files.length, 1);
  });
}

test("a theme's shortcode is needed only where the repository holds the theme", async () => {
  const blog = blogWith(
    { ...HUGO, "hugo.toml": 'theme = "t"\n' },
    { [TEA]: dated("{{< box >}}"), "themes/t/layouts/shortcodes/box.html": "" },
  );
  await blog.plan();
  blog.pushFromElsewhere({ "themes/t/theme.toml": "" });
  await assert.rejects(blog.outcome(), refusal(/needs themes\/t\/layouts\/shortcodes\/box.html/));
});

test("a draft that another clone has published is not published again", async () => {
  const blog = blogWith({ ...JEKYLL, "_drafts/d.md": post() }, {});
  const other = gitIn(folderWith(), blog.env);
  other("clone", blog.remote, ".");
  other("mv", "_drafts/d.md", "_posts/2026-03-01-d.md");
  other("commit", "--message=Publish");
  other("push");
  await assert.rejects(blog.outcome("_drafts/d.md"), refusal(/moved or removed on origin\/main.*Pull first/));
});

test("an address that a post on the remote holds is refused, unless that is a draft", async () => {
  const blog = blogWith();
  const theirs = (fields) => ({ "content/posts/tea/index.md": `---\ntitle: Theirs\n${fields}---\nOther words.\n` });
  blog.pushFromElsewhere(theirs("draft: true\n"));
  const plan = await blog.plan();
  blog.pushFromElsewhere(theirs(""));
  await assert.rejects(blog.confirm(plan), refusal(/tea\/index.md on origin\/main has the same address.*Pull/));
  blog.git("pull");
  rmSync(blog.at("content/posts/tea"), { recursive: true });
  await assert.rejects(blog.outcome(), refusal(/same address.*push your change/));
  assert.equal(blog.read(TEA), DRAFT);
});

test("a renamed post is moved, with git mv or without", async () => {
  for (const usesGit of [true, false]) {
    const [from, to] = ["_posts/2026-02-01-old.md", "_posts/2026-02-02-old.md"];
    const blog = blogWith(JEKYLL, {});
    if (usesGit) blog.git("mv", from, to);
    else renameSync(blog.at(from), blog.at(to));
    const plan = await blog.plan(to);
    assert.deepEqual(plan.files, [
      { path: to, change: "added", movedFrom: from },
      { path: from, change: "removed" },
    ]);
    assert.match(plan.notes.join(), /address changes.*2026\/02\/01\/old/);
    assert.equal(plan.commitMessage, "Update Old");
    await blog.confirm(plan);
    assert.deepEqual([blog.lastPushed(), blog.status()], [[`D\t${from}`, `A\t${to}`], ""]);
  }
});

test("a renamed and retitled bundle takes along what the remote has of it, and nothing new", async () => {
  const text = dated(`${LONG} ![a](a.png) [b](b.pdf)`);
  const names = ["a.png", "b.pdf", "cover.png", "index.md"];
  const files = names.map((name) => [`content/posts/tea/${name}`, name === "index.md" ? text : name]);
  const blog = blogWith({ ...HUGO, ...Object.fromEntries(files) }, { "content/posts/tea/private.png": "p" });
  renameSync(blog.at("content/posts/tea"), blog.at("content/posts/green"));
  blog.write({ "content/posts/green/index.md": text.replace("Tea", "Green"), "content/posts/green/cover.png": "new" });
  await blog.publish("content/posts/green/index.md");
  assert.deepEqual(blog.lastPushed(), [
    ...names.map((name) => `A\tcontent/posts/green/${name}`),
    ...names.map((name) => `D\tcontent/posts/tea/${name}`),
  ]);
  assert.equal(blog.remoteGit("show", "main:content/posts/green/cover.png"), "cover.png");
  assert.equal(blog.status(), " M content/posts/green/cover.png\n?? content/posts/green/private.png");
});

test("nothing is removed for a copy, a weak likeness, or one of two heirs", async () => {
  const blog = blogWith({ ...HUGO, [TEA]: PUBLISHED }, { [NEW]: PUBLISHED });
  const added = [{ path: NEW, change: "added" }];
  assert.deepEqual((await blog.plan(NEW)).files, added);
  rmSync(blog.at(TEA));
  for (const files of [{ [NEW]: dated("Quite other words.") }, { [NEW]: PUBLISHED, "content/posts/b.md": PUBLISHED }]) {
    blog.write(files);
    const plan = await blog.plan(NEW);
    assert.deepEqual(plan.files, added);
    assert.match(plan.notes.join(), /tea.md is gone from your folder, but stays/);
  }
});

test("a rename is refused if it would break a tag on the remote, or drop someone's change", async () => {
  const blog = blogWith({ ...HUGO, [TEA]: dated(LONG), [OLD]: `${HUGO[OLD]}[a]({{< relref "tea.md" >}})` }, {});
  blog.git("mv", TEA, NEW);
  await assert.rejects(blog.outcome(NEW), refusal(/old.md on origin\/main links to it by that name/));
  blog.pushFromElsewhere({ [TEA]: dated(`${LONG} More.`) });
  await assert.rejects(blog.outcome(NEW), refusal(/Pull first/));
});

test("a remote that wants a password is explained, and a front end can let git ask", async (context) => {
  const server = createServer((_, response) => response.writeHead(401, { "WWW-Authenticate": "Basic" }).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/blog.git`;
  const blog = blogWith();
  const plan = await blog.plan();
  // As a public repository does, it lets anyone read and asks only at the push.
  const progress = (step) => step.startsWith("Sending") && blog.git("remote", "set-url", "--push", "origin", url);
  await assert.rejects(blog.confirm(plan, { progress }), {
    message: /push to origin\/main failed[^]*credential helper/,
  });
  await assert.rejects(blog.outcome(), { message: /wants a password.*credential helper/ });

  const seenBy = (env) => new Git(blog.root, env).run(["-c", "alias.seen=!echo $GIT_TERMINAL_PROMPT", "seen"]);
  assert.deepEqual([await seenBy(blog.env), await seenBy({ ...blog.env, GIT_TERMINAL_PROMPT: "1" })], ["0", "1"]);
});
