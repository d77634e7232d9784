import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { describePlan } from "../../src/publish/describe.ts";
import { confirmPublish, planPublish } from "../../src/publish/publish.ts";
import { repoWith, writeHook } from "../support/git.ts";
import { siteAt } from "../support/sites.ts";
import {
  assertBundlePublished,
  blogWith,
  BUNDLE,
  DRAFT,
  HUGO,
  NOW,
  openSite,
  post,
  PUBLISHED,
  refusal,
  TEA,
} from "./blog.ts";

const MINUTE = 60_000;
const MOVING = "drafts/tea/index.md";

test("the plan says all that will happen, and planning does none of it", async () => {
  const blog = blogWith(HUGO, BUNDLE);
  const before = blog.state();
  const plan = await blog.plan(MOVING);
  assert.deepEqual(blog.state(), before);
  assert.equal(
    describePlan({ ...plan, check: { score: 95, warnings: 1, unverified: 0 } }),
    `Post: Tea
Push to: origin/main (${blog.remote})
Commit message: Publish Tea
Expected address: https://blog.example/posts/tea/
Check: score 95, warnings 1, unverified 0

Files:
  add content/posts/tea/index.md (moved from drafts/tea/index.md)
  add content/posts/tea/cup.png (moved from drafts/tea/cup.png)

Frontmatter:
  draft: true → false
  date: (none) → 2026-03-05`,
  );
  const shared = { path: "a.png", change: "changed", alsoUsedBy: ["a", "b", "c", "d", "e"] };
  assert.match(describePlan({ ...plan, files: [shared] }), /change a.png \(also used by a, b, c and 2 more\)/);
  assert.match(describePlan({ ...plan, title: "a\nFiles:\x1b[2J" }), /^Post: a Files: \[2J\n/);
});

test("the id and the stamped time hold while the clock runs; the plan expires, and works once", async () => {
  const blog = blogWith(
    { ...HUGO, "content/posts/old.md": post("date: 2026-02-01T08:00:00+09:00") },
    { [TEA]: post() },
  );
  const stale = await blog.plan();
  await assert.rejects(blog.confirm(stale, { now: NOW + 61 * MINUTE }), refusal(/expired/));
  const plan = await blog.plan();
  assert.deepEqual(await blog.plan(TEA, { now: NOW + 5 * MINUTE }), plan);
  await assert.rejects(blog.confirm(stale), refusal(/no plan with this id/));
  await blog.confirm(plan, { now: NOW + 10 * MINUTE });
  assert.equal(blog.read(TEA), post("date: 2026-03-05T00:30:00+09:00"));
  await assert.rejects(blog.confirm(plan), refusal(/already carried out/));
  assert.equal((await blog.outcome()).state, "up-to-date");
  assert.equal(blog.commitsOnRemote(), 2);
});

test("any change after planning voids the plan, however stale the caller's site is", async () => {
  const blog = blogWith(HUGO, BUNDLE);
  blog.git("push", "origin", "main:other");
  for (const [change, message] of [
    [() => blog.write({ [MOVING]: `${BUNDLE[MOVING]}More.\n` }), /index.md changed/],
    [() => blog.write({ "drafts/tea/cup.png": "new" }), /cup.png changed/],
    [() => blog.write({ ".agent-blog/config.yaml": "statusKey: state\n" }), /config changed/],
    [() => blog.git("config", "branch.main.merge", "refs/heads/other"), /destination is now origin\/other/],
    [() => (blog.host.unsavedText = () => "typing"), /unsaved changes/],
  ]) {
    const site = await openSite(blog.root, blog.host);
    const plan = await blog.plan(MOVING);
    change();
    await assert.rejects(confirmPublish(site, blog.at(MOVING), plan.id, { now: NOW }), refusal(message));
  }
  await assert.rejects(blog.outcome(MOVING), refusal(/Save it first/));
  assert.equal(blog.commitsOnRemote(), 1);
});

test("nothing runs in an untrusted workspace", async () => {
  const blog = blogWith();
  const plan = await blog.plan();
  blog.host.isTrusted = () => false;
  await assert.rejects(blog.outcome(), refusal(/Trust/));
  await assert.rejects(blog.confirm(plan), refusal(/Trust/));
});

test("two publishers at once do the work once", async () => {
  const blog = blogWith(HUGO, BUNDLE);
  const plans = await Promise.all([blog.plan(MOVING), blog.plan(MOVING)]);
  const results = await Promise.allSettled(plans.map((plan) => blog.confirm(plan)));
  assert.deepEqual(results.map(({ status }) => status).sort(), ["fulfilled", "rejected"]);
  assertBundlePublished(blog);
});

test("a process killed as the remote takes the commit is finished by planning again", async () => {
  const blog = blogWith(HUGO, BUNDLE);
  writeHook(blog.remote, "post-receive", 'kill -9 "$PUBLISHER"');
  const plan = await blog.plan(MOVING);
  assert.equal(await blog.confirmInChild(plan), "SIGKILL");
  blog.ageLocks();
  const later = { now: NOW + 3000 * MINUTE };
  const again = await blog.plan(MOVING, later);
  assert.match(again.notes[0], /already sent/);
  assert.equal(blog.read(MOVING), BUNDLE[MOVING]);
  await blog.confirm(again, later);
  assertBundlePublished(blog);
});

test("a lost reply is a success, and a local step that failed can be run again", async () => {
  const blog = blogWith(HUGO, BUNDLE);
  blog.git("config", "remote.origin.receivepack", 'f() { git receive-pack "$1"; exit 1; }; f');
  blog.write({ ".git/index.lock": "" });
  await assert.rejects(blog.publish(MOVING), /was published, but[^]*index.lock/);
  rmSync(blog.at(".git/index.lock"));
  await blog.publish("content/posts/tea/index.md");
  assertBundlePublished(blog);
});

test("cancelling before the push publishes nothing and uses the plan up", async () => {
  const blog = blogWith();
  const plan = await blog.plan();
  const controller = new AbortController();
  const progress = (message) => message.startsWith("Preparing") && controller.abort();
  await assert.rejects(blog.confirm(plan, { signal: controller.signal, progress }), { name: "AbortError" });
  await assert.rejects(blog.confirm(plan), refusal(/already used/));
  assert.deepEqual([blog.commitsOnRemote(), blog.read(TEA)], [1, DRAFT]);
});

test("text written during the push is neither published nor overwritten", async () => {
  let blog = blogWith();
  blog.hook("pre-push", `echo Later. >> ${TEA}`);
  assert.match((await blog.publish()).notes.join(), /changed during publishing/);
  assert.deepEqual([blog.read(TEA), `${blog.remoteGit("show", `main:${TEA}`)}\n`], [`${DRAFT}Later.\n`, PUBLISHED]);
  blog = blogWith(HUGO, BUNDLE);
  blog.hook("pre-push", `echo Later. >> ${MOVING}`);
  assert.match((await blog.publish(MOVING)).notes.join(), /was kept/);
  assert.deepEqual([blog.read(MOVING), blog.read("drafts/tea/cup.png")], [`${BUNDLE[MOVING]}Later.\n`, "cup"]);
});

test("credentials reach neither the plan, an error nor the journal, and our keys no hook", async () => {
  const blog = blogWith();
  const url = "standin://me:hunter2@blog.example/blog.git";
  // git hands a URL of this scheme to our own script, which connects it to the bare repository.
  writeHook(
    blog.host.env.HOME,
    "git-remote-standin",
    `read l; printf 'connect\\n\\n'; read l service; echo; exec git "\${service#git-}" '${blog.remote}'`,
  );
  blog.host.env.PATH = `${blog.host.env.HOME}/hooks${path.delimiter}${blog.host.env.PATH}`;
  blog.host.env.AGENT_BLOG_API_KEY = "hunter2";
  blog.git("remote", "set-url", "origin", url);
  blog.hook("pre-push", 'echo "to $2 key=$AGENT_BLOG_API_KEY."; exit 1');
  const plan = await blog.plan();
  assert.equal(plan.destination.url, "standin://blog.example/blog.git");
  await assert.rejects(
    blog.confirm(plan),
    ({ message }) => message.includes("blog.git key=.") && !message.includes("hunter2"),
  );
  const folder = path.join(blog.host.env.AGENT_BLOG_STATE_DIR, "journal");
  assert.doesNotMatch(readFileSync(path.join(folder, readdirSync(folder)[0]), "utf8"), /hunter2/);
});

test("the author's own reminders are part of the plan", async () => {
  const profile = "---\nversion: 1\n---\n\n## Publication\n\n- Ask the team before naming a customer.\n";
  const repo = repoWith({ "hugo.toml": "" });
  repo.write({ "content/posts/a.md": "---\ntitle: A\n---\n\nText.\n", ".agent-blog/blog-profile.md": profile });
  const { plan } = await planPublish(await siteAt(repo.root), path.join(repo.root, "content/posts/a.md"));
  assert.match(describePlan(plan), /reminder: Ask the team before naming a customer\./);
});
