import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { test } from "node:test";
import { blogWith, BUNDLE, HUGO, post, refusal } from "./blog.ts";

const MOVING = "drafts/tea/index.md";

test("a draft's PDF is refused for what it is, and the advice works", async () => {
  const text = post("", "[pdf](s.pdf)");
  const blog = blogWith(HUGO, { [MOVING]: text, "drafts/tea/s.pdf": "1", "drafts/b.md": text, "drafts/s.pdf": "2" });
  await assert.rejects(blog.outcome("drafts/b.md"), refusal(/needs drafts\/s.pdf.*does not serve a draft folder/));
  await assert.rejects(blog.outcome(MOVING), refusal(/needs drafts\/tea\/s.pdf.*to content\/posts\/tea\/s.pdf/));
  rmSync(blog.at("drafts/tea/s.pdf"));
  blog.commit({ "content/posts/tea/s.pdf": "1" });
  blog.git("push");
  await blog.publish(MOVING);
  assert.match(blog.read("content/posts/tea/index.md"), /\[pdf\]\(s.pdf\)/);
});

test("the rest of a bundle moves along without shipping", async () => {
  const blog = blogWith(HUGO, { ...BUNDLE, "drafts/tea/featured.png": "f", "drafts/tea/raw/a.txt": "a" });
  const plan = await blog.plan(MOVING);
  assert.match(plan.notes.join(), /not pushed: content\/posts\/tea\/featured.png, content\/posts\/tea\/raw\/a.txt/);
  await blog.confirm(plan);
  assert.deepEqual(blog.lastPushed(), ["A\tcontent/posts/tea/cup.png", "A\tcontent/posts/tea/index.md"]);
  assert.equal(blog.status(), "?? content/posts/tea/featured.png\n?? content/posts/tea/raw/a.txt");
  assert.equal(existsSync(blog.at("drafts/tea")), false);
});

test("other drafts in the folder keep their files, and nothing is replaced", async () => {
  const staying = {
    "drafts/tea/index.ko.md": post(),
    "drafts/tea/featured.png": "f",
    "drafts/tea/next/index.md": post(),
    "drafts/tea/next/a.png": "a",
    "drafts/tea/a.txt": "draft's",
    "content/posts/tea/a.txt": "other",
  };
  const blog = blogWith(HUGO, { ...BUNDLE, ...staying });
  await blog.publish(MOVING);
  for (const [file, text] of Object.entries(staying)) assert.equal(blog.read(file), text);
  assert.deepEqual(
    [blog.read("content/posts/tea/featured.png"), existsSync(blog.at("content/posts/tea/next"))],
    ["f", false],
  );
});

test("a Hexo asset folder follows the post's new name", async () => {
  const blog = blogWith(
    {
      "_config.yml": "post_asset_folder: true\ntimezone: Asia/Seoul\nnew_post_name: :year-:month-:day-:title.md\n",
      "source/_posts/old.md": "---\ntitle: Old\ndate: 2026-02-01\n---\nOld.\n",
    },
    {
      "source/_drafts/a.md": post("", "{% asset_img cup.png A cup %}"),
      "source/_drafts/a/cup.png": "cup",
      "source/_drafts/a/spare.png": "spare",
    },
  );
  await blog.publish("source/_drafts/a.md");
  assert.deepEqual(blog.lastPushed(), ["A\tsource/_posts/2026-03-05-a.md", "A\tsource/_posts/2026-03-05-a/cup.png"]);
  assert.equal(blog.status(), "?? source/_posts/2026-03-05-a/spare.png");
});

test("a cover that the remote lacks is pointed out, and does not ship", async () => {
  const [file, cover] = ["content/posts/tea/index.md", "content/posts/tea/Cover.JPG"];
  const blog = blogWith(HUGO, { [file]: post("date: 2026-03-01"), [cover]: "c", "content/posts/tea/a.png": "a" });
  const plan = await blog.plan(file);
  assert.deepEqual([plan.files.length, plan.notes.length], [1, 1]);
  assert.match(plan.notes[0], /Cover.JPG as the cover/);
  blog.commit({ [cover]: "c" });
  blog.git("push");
  assert.deepEqual((await blog.plan(file)).notes, []);
});
