import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "yaml";
import { applyEdits } from "../../src/base/edits.ts";
import { turnRuleOff } from "../../src/site/config-edit.ts";
import { publicUrl } from "../../src/site/links/habits.ts";
import { HUGO, post, siteWith } from "../support/sites.ts";

const withConfig = (config, files = {}) =>
  siteWith({ ...HUGO, "content/posts/a.md": post(), ...files, ".agent-blog/config.yaml": config });

test("version 1 of the config overrides what was detected, however the file was saved", async () => {
  const config =
    "version: 1\nsite:\n  posts: .\\notes\\\n  url: https://me.example/blog\n  permalink: /:year/:slug/\nstatusKey: stage\n";
  const site = await withConfig(`\uFEFF${config.replaceAll("\n", "\r\n")}`, { "notes/2026-01-02-tea.md": post() });
  assert.deepEqual(
    site.posts.map((entry) => publicUrl(site, entry)),
    ["https://me.example/blog/2026/tea/"],
  );
  assert.equal(site.config.statusKey, "stage");
});

test("a mistake in the config names its file, line and key", async () => {
  const mistakes = {
    "version: 2\n": /config\.yaml:1: version/,
    "site:\n  Posts: a\n": /config\.yaml:2: site\.Posts/,
    "\nsite:\n  timeZone: Seoul\n": /config\.yaml:3: site\.timeZone/,
    "rules:\n  content/todo: never\n": /config\.yaml:2: rules\.content\/todo/,
    "rules:\n  content/tood: off\n": /`content\/tood`.*`content\/todo`/,
    "statusKey: a\nstatusKey: b\n": /config\.yaml:2: `statusKey` is set twice/,
    "site: [\n": /config\.yaml:\d/,
    "site:\n  posts: nowhere\n": /`nowhere`, which is not a folder/,
  };
  for (const [config, message] of Object.entries(mistakes)) await assert.rejects(withConfig(config), message);
});

test("turning a rule off keeps all else in the config", () => {
  const configs = [
    "",
    "version: 1 # mine",
    "rules:\n",
    "rules: # later\nversion: 1\n",
    "rules: {}\n",
    "rules: { a/b: info }\n",
    "rules:\r\n    # why\r\n    a/b: info\r\n",
    "rules:\n  content/todo: error # ours\n",
  ];
  for (const config of configs) {
    const edited = applyEdits(config, [turnRuleOff(config, "content/todo")]);
    assert.deepEqual(
      parse(edited),
      { ...parse(config), rules: { ...parse(config)?.rules, "content/todo": "off" } },
      edited,
    );
    assert.deepEqual(edited.match(/#.*/g), config.match(/#.*/g));
  }
});
