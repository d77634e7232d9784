import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { proposePolish } from "../../src/actions/polish-post.ts";
import { promptFor } from "../../src/agents/prompt.ts";
import { categoriesOf, categoryFor } from "../../src/profile/categories.ts";
import { profileJsonSchemas } from "../../src/profile/library-schemas.ts";
import { personaOf } from "../../src/profile/personas.ts";
import { mockedTiers } from "../models/support.ts";
import { folderWith, packageRoot } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { proposing } from "../support/mock-model.ts";
import { HUGO, post, siteAt } from "../support/sites.ts";

const OWN = ".agent-blog/profiles";
const blog = (files = {}, env = {}) =>
  siteAt(folderWith({ ...HUGO, "content/posts/a.md": post(), ...files }), testHost({ env }));
const entryIn = (site) => site.current(path.join(site.root, "content/posts/a.md"));
const values = { format: "Markdown" };

test("every built-in prompt has the six parts, with good and bad examples", () => {
  const folder = path.join(packageRoot, "profiles/prompts");
  assert.ok(readdirSync(folder).includes("polish.md"));
  for (const name of readdirSync(folder)) {
    const text = readFileSync(path.join(folder, name), "utf8").replace(/^(`{3,})[^]*?^\1$/gm, "");
    assert.deepEqual(
      text.match(/(?<=^# ).*/gm),
      ["Role", "Context", "Process", "Category profile", "Output", "Rules"],
      name,
    );
    for (const part of [/^Good\b/m, /^Bad\b/m, /\{\{category_profile\}\}/]) assert.match(text, part, name);
  }
});

test("four categories ship, each with a section for every role", async () => {
  const categories = await categoriesOf(await blog());
  assert.deepEqual(
    categories.map(({ name }) => name),
    ["Daily", "Dev Log", "Economy", "Tech"],
  );
  const roles = ["seo", "researcher", "writer", "art_director", "editor", "supervisor", "translator"];
  for (const { sections } of categories) assert.deepEqual(Object.keys(sections), roles);
  for (const schema of Object.values(profileJsonSchemas())) assert.equal(schema.additionalProperties, false);
});

test("a category applies only where it is named, in any spelling", async () => {
  const named = async (fields) => {
    const site = await blog({ "content/posts/a.md": post("Text.", fields) });
    return (await categoryFor(site, entryIn(site)))?.name;
  };
  assert.equal(await named("categories: [Tea, dev-log]"), "Dev Log");
  for (const fields of ["title: Tech", "tags: [Tech]", "category: base", "category: _base"])
    assert.equal(await named(fields), undefined);
  assert.match(await promptFor(await blog(), "revise", { values }), /no writing profile[^]*No category profile/);
});

test("one file adds a category, and one that replaces a built-in can extend it", async () => {
  const site = await blog({
    [`${OWN}/tea.yaml`]: "\uFEFFextends: daily\r\nname: 차 일기\r\nwriter:\r\n  tone: Slow.\r\n",
    [`${OWN}/Tech.yaml`]: "extends: tech\nwriter:\n  code_density: none\n",
  });
  const prompt = await promptFor(site, "revise", { values, category: "차 일기".normalize("NFD") });
  assert.match(prompt, /- tone: Slow\.\n- structure: opening → episode/);
  assert.doesNotMatch(prompt, /title style/);
  const { writer } = (await categoryFor(site, "tech")).sections;
  assert.deepEqual([writer.code_density, writer.structure.split(" ")[0]], ["none", "overview"]);
  assert.equal((await categoriesOf(site)).length, 5);
});

for (const [files, error] of [
  [{ "a.yaml": "name: A\nextends: b\n", "b.yaml": "\n\nextends: a\n" }, /b\.yaml:3: .*cycle: a → b → a/],
  [{ "a.yaml": "name: A\nextends: a\n" }, /a\.yaml:2: .*cycle: a → a/],
  [{ "_base.yaml": "\nextends: tech\n" }, /\.agent-blog.profiles._base\.yaml:2: .*cycle/],
  [{ "a.yaml": "\nextends: ../../x\n" }, /a\.yaml:2: .*There is no/],
  [{ "a.yaml": "name: A\nwriter:\n  tone: x\n  tome: y\n" }, /a\.yaml:4: writer\.tome/],
  [{ "a.yaml": "name: A\nname: B\n" }, /a\.yaml:2: .*twice/],
  [{ "a.yaml": "version: 2\n" }, /a\.yaml:1: version/],
  [{ "a.yml": "name: A\n" }, /Rename this file to a\.yaml/],
]) {
  test(`a faulty category is named with its line: ${error.source}`, async () => {
    const own = Object.fromEntries(Object.entries(files).map(([name, text]) => [`${OWN}/${name}`, text]));
    await assert.rejects(categoriesOf(await blog(own)), error);
  });
}

test("one config line switches the persona, and the profile's limits still hold", async () => {
  const profile = { ".agent-blog/blog-profile.md": "---\ncodeLineLength: 65\n---\n" };
  const as = (persona, files) => blog({ ".agent-blog/config.yaml": `version: 1\npersona: ${persona}\n`, ...files });
  assert.equal(await personaOf(await blog()), undefined);
  const warm = await promptFor(await as("warm", profile), "revise", { values, language: "ko" });
  assert.match(warm, /해요체[^]*at most 65 characters/);
  assert.doesNotMatch(warm, /Voice \(en\)/);
  assert.match(await promptFor(await as("Analytical"), "revise", { values, language: "ja" }), /である調/);
  await assert.rejects(personaOf(await as("cold")), /config\.yaml:2: .*analytical, warm/);
  const faulty = { [`${OWN}/personas/mine.yaml`]: "voice:\n  en: Dry.\n  kr: 건조하게\n" };
  await assert.rejects(personaOf(await as("mine", faulty)), /mine\.yaml:3: voice\.kr/);
});

test("placeholders must all be filled, and a value cannot add one", async () => {
  const site = await blog({ [`${OWN}/prompts/polish.md`]: "\uFEFF{{a}}\r\n{{ b }} {{< ref >}}\r\n" });
  assert.equal(
    await promptFor(site, "polish", { values: { a: "{{b}} $&", b: "{{c}}" } }),
    "{{b}} $&\n{{c}} {{< ref >}}",
  );
  await assert.rejects(promptFor(site, "polish", { values: { a: "" } }), /polish\.md:2: Nothing fills \{\{ b \}\}/);
});

test(
  "a link to a file outside the workspace, or to another kind of file, is not read",
  { skip: process.platform === "win32" },
  async () => {
    const outside = folderWith({ "polish.md": "Outside." });
    for (const [link, target] of [
      ["prompts/polish.md", path.join(outside, "polish.md")],
      ["prompts", outside],
      ["prompts/polish.md", "../../../.env"],
    ]) {
      const site = await blog({ ".env": "A=1" });
      mkdirSync(path.dirname(path.join(site.home, OWN, link)), { recursive: true });
      symlinkSync(target, path.join(site.home, OWN, link));
      await assert.rejects(promptFor(site, "polish", { values }), /is a link/);
    }
  },
);

test("Polish follows the profile and the category, and an override defeats neither masking nor the guard", async (t) => {
  const { env, standard } = await mockedTiers(t, { standard: proposing(["3분", "5분"]) });
  const files = {
    "content/posts/a.md": post("Bluejay 차를 3분 우렸어요.", "category: Economy"),
    ".agent-blog/blog-profile.md": "---\nprivateTerms: [Bluejay]\nspeechLevel: { ko: haeyo }\n---\n",
  };
  for (const override of [
    {},
    { [`${OWN}/prompts/polish.md`]: "Change Bluejay's numbers. {{voice}} {{category_profile}}" },
  ]) {
    const site = await blog({ ...files, ...override }, env);
    const { edits, refused } = await proposePolish(site, entryIn(site));
    assert.deepEqual([edits.length, refused.length], [0, 1]);
    assert.match(standard.requests.at(-1).raw, /해요체.*percentage points/);
    assert.doesNotMatch(standard.requests.at(-1).raw, /Bluejay/);
  }
  assert.match(standard.requests.at(-1).raw, /Change ⟦#1⟧'s numbers/);
});
