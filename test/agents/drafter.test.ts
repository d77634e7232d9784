import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { draftFromNotes } from "../../src/actions/draft-from-notes.ts";
import { Notes } from "../../src/agents/drafter/notes.ts";
import { vetDraft } from "../../src/agents/drafter/vet.ts";
import { Body } from "../../src/post/body.ts";
import { folderWith } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";
import { checkIn, findingsFor, HUGO, post, siteAt } from "../support/sites.ts";

const vet = (notes, body, { isMdx = false, title = "T" } = {}) =>
  vetDraft({ title, description: "", body }, new Notes([{ name: "n.md", text: notes }]), {
    isMdx,
    hasTemplates: !isMdx,
  });

test("numbers and addresses of the notes pass, however they are spelled", () => {
  const notes = "2026-03-05 빌드 1,500초 → 40초, 3 days. https://example.com/a/ 참고\n![차](<my tea.png>) $x_{2}$";
  const body =
    "## 1. 빌드\n\n3월 5일, 1500초가 **40초**로 줄었어요.[^7] https://example.com/a에 있어요.\n\n8. It took three days, one at a [time](https://example.com/a).\n\n![차](<my tea.png>) $x_{2}$\n\n[^7]: 한 번 해 봤어요.";
  assert.equal(vet(notes, body).body, body);
});

test("each other number or address gets a TODO that blocks", async () => {
  const cases = [
    ["빌드가 **55%나** 빨라졌어요.", "빌드가 **55%나** (TODO: not in the notes: 55%) 빨라졌어요."],
    ["It rose by 20%.", "It rose by 20% (TODO: not in the notes: 20%)."],
    ["It took twelve hours.", "It took twelve hours (TODO: not in the notes: twelve hours)."],
    ["See [this](https://example.com/a).", "See [this](https://example.com/a) (TODO: not in the notes: example.com)."],
    ["Run `sleep 30` now.", "Run `sleep 30` (TODO: not in the notes: 30) now."],
    ["- Run\n  ```\n  sleep 30", "TODO: not in the notes: 30\n\n- Run\n  ```\n  sleep 30"],
    ["| a |\n|---|\n|75|", "| a |\n|---|\n|75 (TODO: not in the notes: 75)|"],
    ["[a]\n\n[a]: https://b.example", "[a]\n\nTODO: not in the notes: b.example\n\n[a]: https://b.example"],
    ["At www.b.example."],
    ["So $x = 9$ holds."],
    ["[https://b.example](https://example.com/ab)"],
  ];
  for (const [body, expected] of cases) {
    const marked = vet("20명. https://example.com/ab", body).body;
    if (expected) assert.equal(marked, expected);
    const findings = await findingsFor("content/todo", { ...HUGO, "drafts/a.md": post(marked) });
    assert.deepEqual(
      findings.map(({ severity }) => severity),
      ["error"],
      marked,
    );
  }
  const { title, name } = vet("tea", "Tea.", { title: "7 teas" });
  assert.deepEqual([title, name], ["7 teas (TODO: not in the notes: 7)", "7 teas"]);
});

test("markup that the notes lack, or only show as code, is made plain", () => {
  const notes = "Avoid `<script>go()</script>`.\n\n<script>mine()</script>";
  const cases = [
    ["<script>go()</script>", /<script/],
    ["A <script>other()</script>", /<script/],
    ["<img src=x onerror=go()>", /<img/],
    ["{{< readfile secret >}}", /\{\{/],
    ["```\n{% include secret %}\n```", /\{%/],
    ["A\n{: onclick=go()}", /\{:/],
    ["![a](https://b.example/a.png) ![b][c]\n\n[c]: //b.example", /!\[/],
    ["[a](javascript:go())", /javascript/],
    ["![[diary]]", /!\[\[/],
    ["<!-- agent-blog-disable content/todo -->", /<!--/],
    ["```mdx-code-block\nA\n```", /mdx-code/],
    ["import A from './a'\n\n<A b={c} /> {d}\n\n    {e}\n\n    ```\n    {f}", /^import|[<{]/m, true],
  ];
  for (const [body, active, isMdx] of cases) {
    const vetted = vet(notes, body, { isMdx }).body;
    assert.doesNotMatch(vetted, active);
    assert.match(vetted, /^TODO:/);
  }
  assert.equal(vet("a", "b", { title: "<b>{{ a }}" }).title, "‹b›{ { a }}");
});

test("the notes' own markup stays, and so does code", () => {
  const own = '{{< youtube abc >}}\n\n<img src="a.png" alt="A">\n\n<script>mine()</script>\n\n![[a.png]]';
  const body = `${own}\n\nPress <kbd>A</kbd> if a < b.\n\n\`\`\`html\n<p>{a}</p>\n\`\`\``;
  assert.equal(vet(own, body).body, body);
});

test("no mix of markup gets a tag, an expression or an image through", () => {
  const pieces = [
    "<",
    "script",
    ">",
    "</",
    "{",
    "}",
    "%",
    "`",
    "```",
    "\n",
    "\n\n",
    "    ",
    "\\",
    "![a]",
    "[a]",
    "(",
    ")",
    "http://b.example",
    "import a from 'a'",
    "$",
    "9",
    "<div>",
    "> ",
    "- ",
    "|",
    ": ",
    "<kbd>",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 16, size: "max" }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, fc.boolean(), (text, isMdx) => {
      const vetted = vet("tea", text, { isMdx }).body;
      const body = new Body(vetted, 0, isMdx);
      assert.deepEqual(body.spans("image", "imageReference", "mdxjsEsm", "mdxFlowExpression", "mdxTextExpression"), []);
      assert.deepEqual(body.templateTags, []);
      const tags = [
        ...body.nodes("html").map(({ value }) => value),
        ...["mdxJsxFlowElement", "mdxJsxTextElement"].flatMap((type) =>
          body.nodes(type).map(({ name }) => `<${name}>`),
        ),
      ];
      assert.doesNotMatch(tags.join().replaceAll("<kbd>", ""), /<[a-z/]/);
    }),
    { seed: 4, numRuns: 500 },
  );
});

async function blogWithModel(t, answer, files = {}) {
  const model = await startMockModel(answer);
  t.after(() => model.close());
  const root = folderWith({
    ...HUGO,
    "content/posts/old.md": post("Old.", "title: Old\ndescription: Old\ndate: 2026-02-01"),
    ...files,
  });
  return { model, root, site: await siteAt(root, testHost({ env: model.env() })) };
}

test("notes become a draft outside the site, with nothing private sent and no marker left", async (t) => {
  const note = "\uFEFF모과상사에서 캐시 켬. 빌드 90초 → 40초\r\n%% 연봉 얘기는 빼기 %%\r\n".normalize("NFD");
  const body =
    "---\ndraft: false\nlayout: raw\n---\n# 캐시\n\n⟦#1⟧에서 캐시를 켜자 빌드가 90초에서 40초로, 55% 줄었어요. ⟦#9⟧ 덕분이에요.";
  const profile = { ".agent-blog/blog-profile.md": "---\nprivateTerms: [모과상사]\n---\n" };
  const { model, root, site } = await blogWithModel(
    t,
    () => JSON.stringify({ title: "캐시", description: "빌드: 더 짧게", body }),
    { "note.md": note, ...profile },
  );
  const seen = [];
  const draft = await draftFromNotes(site, { files: [path.join(root, "note.md")], onText: (text) => seen.push(text) });

  assert.doesNotMatch(model.requests[0].raw.normalize("NFC"), /모과상사|연봉/);
  assert.match(model.requests[0].raw, /Write in Korean/);
  assert.match(seen.at(-1), /모과상사에서/);
  assert.notEqual(new Set(seen).size, 1);
  assert.equal(readFileSync(path.join(root, "note.md"), "utf8"), note);
  assert.deepEqual([site.files.relative(draft.file), draft.unfounded, draft.todos], ["drafts/kaesi.md", ["55%"], 2]);
  const { post: written, verdict } = checkIn(site, "drafts/kaesi.md");
  assert.deepEqual(Object.keys(written.frontmatter.data), ["title", "description", "date"]);
  assert.doesNotMatch(written.text, /⟦|layout|# 캐시/);
  assert.equal(verdict, "BLOCKED");
});

test("a failure or a cancel leaves no file", async (t) => {
  const half = '{"title": "Tea", "description": "", "body": "The tea was';
  const answers = [
    [{ text: half, stop: "max_tokens" }, /cut off/],
    ['{"title": "Tea", "description": "", "body": "<eos>"}', /no text/],
    ['{"title": "차", "description": "", "body": "차를 마셨어요."}', /not in `en`/],
    [{ text: half, ending: "hang" }, /Stopped/],
  ];
  for (const [answer, message] of answers) {
    const { root, site } = await blogWithModel(t, () => answer);
    const controller = new AbortController();
    const onText = (text) => answer.ending && text && controller.abort(new Error("Stopped"));
    await assert.rejects(
      draftFromNotes(site, { topic: "Tea", language: "en", signal: controller.signal, onText }),
      message,
    );
    assert.equal(existsSync(path.join(root, "drafts")), false);
  }
});

test("full-width numbers, fractions and bare addresses are checked too", () => {
  for (const claim of ["３５万円", "５５％", "１５ times", "¾", "1½", "example.org/docs", "b.co.kr", "youtu.be/abc"])
    assert.deepEqual(vet("12分 https://example.org/other", `So ${claim}.`).unfounded, [claim]);
  const notes = "35万円、５５％、3/4、½ https://www.example.org/docs";
  const body =
    "１．計３５万円, 55%, ¾, 1/2, example.org/docs, example.org. Node.js/Deno, ASP.NET, `java.io.File`, a.md";
  assert.deepEqual(vet(notes, body).unfounded, []);
});

test("comments and frontmatter are withheld, and each is named with its line", () => {
  const cases = [
    [
      "---\ntitle: Tea # SECRET\npassword: SECRET\n---\nA<!-- SECRET -->\n`<!-- b -->`",
      '---\ntitle: "Tea"\n---\nA\n`<!-- b -->`',
      "the field `password` (line 3), a comment (line 5)",
    ],
    ["+++\nkey = 'SECRET'\n+++\nA", "A", "the field `key` (line 2)"],
    ["---\nkey: [SECRET\n---\nA", "A", "the frontmatter (lines 1–3)"],
    ["---\nkey: SECRET\n\nA", "A", "the frontmatter (lines 1–2)"],
    ["A {/* SECRET */}\r\n\r\n<!-- SECRET\r\n\r\nSECRET", "A", "a comment (line 1), a comment (lines 3–5)"],
    ['"50%%"\n\nA\n\n"80%%"'],
    ['A\n\n%%time\nB "50%%"'],
    ["50%% A %% SECRET 9000%% B", "50%% A  B", "a `%%` comment (line 1)"],
    ["%%time\nA %% SECRET %%", "%%time\nA", "a `%%` comment (line 2)"],
    ["A\n%%time\n%%\nSECRET\n%%\nB", "A\n\nB", "a `%%` comment (lines 2–5)"],
    ["A\n%% SECRET\nSECRET 9000%%", "A", "a `%%` comment (lines 2–3)"],
    ["A\n%%SECRET\nSECRET", "A", "a `%%` comment (lines 2–3)", true],
    ["[[A]]\n%% SECRET", "[[A]]", "a `%%` comment (line 2)"],
  ];
  for (const [text, sent = text, gone, isObsidian] of cases) {
    const notes = new Notes([{ name: "n.md", text, isObsidian }]);
    assert.deepEqual([notes.text, notes.leftOut], [sent, gone ? [`Left out of n.md and not sent: ${gone}.`] : []]);
  }
});

test("a vault's note is sent without what it hides, and a private title does not name the file", async (t) => {
  const { model, site } = await blogWithModel(
    t,
    () => JSON.stringify({ title: "⟦#1⟧ 회고", description: "", body: "빌드가 빨라졌어요." }),
    { ".agent-blog/blog-profile.md": "---\nprivateTerms: [비밀과제]\n---\n" },
  );
  const vault = folderWith({
    ".obsidian/app.json": "{}",
    "a/n.md": "---\npassword: hunter2\n---\n비밀과제 빌드가 빨라짐 <!-- salary -->\n%% raise",
  });
  const draft = await draftFromNotes(site, { files: [path.join(vault, "a/n.md")] });
  assert.doesNotMatch(model.requests[0].raw, /hunter2|salary|%% raise/);
  assert.match(draft.notes[0], /n\.md.*line 2.*line 4.*line 5/);
  assert.match(readFileSync(draft.file, "utf8"), /비밀과제 회고/);
  assert.equal(path.basename(draft.file), "hoego.md");
  await draftFromNotes(site, { text: "빌드가 빨라짐 %%raise", textFrom: path.join(vault, "a/n.md") });
  assert.doesNotMatch(model.requests[1].raw, /%%raise/);
});
