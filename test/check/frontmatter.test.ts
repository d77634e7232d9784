import assert from "node:assert/strict";
import { test } from "node:test";
import { ASTRO, brief, findingsFor, HUGO, JEKYLL, post } from "../support/sites.ts";

const inHugo = (fields, options) =>
  findingsFor("frontmatter/", { ...HUGO, "content/posts/a.md": post("Text.", fields) }, options);
const published = (folder, fields, count = 3) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/old-${n}.md`, post("Text.", fields)]));

test("case 4: a bare title with a colon or a hash gets a finding with a fix", async () => {
  for (const title of ["Rust: a diary", "Fix #12 today", "[Java] 스트림 정리", "`map` explained"]) {
    const [finding, ...others] = await inHugo(`title: ${title}\ndraft: true`);
    assert.deepEqual([finding.text, others], [title, []]);
    assert.equal(finding.fixed, post("Text.", `title: "${title}"\ndraft: true`));
  }
});

test("an unclosed list is reported, and not made a string", async () => {
  const [finding] = await inHugo("title: a\ntags: [tea, rain");
  assert.deepEqual([finding.rule, finding.fixes], ["frontmatter/syntax", []]);
});

test("a blank line above the frontmatter matters to Jekyll alone", async () => {
  const [finding] = await findingsFor("frontmatter/", { ...JEKYLL, "_posts/2026-01-01-a.md": `\n${post()}` });
  assert.equal(finding.fixed, post());
  assert.deepEqual(await findingsFor("frontmatter/", { ...HUGO, "content/posts/a.md": `\n${post()}` }), []);
});

test("case 8: Astro's fields are learned from the posts, with no project code run", async () => {
  const findings = await findingsFor("frontmatter/", {
    ...ASTRO,
    ...published("src/content/blog", "title: a\npubDate: 2026-01-01\ndescription: b"),
    "src/content/blog/new.md": post("Text.", "title: New\ndate: 2026-02-01\ndraft: true"),
  });
  assert.deepEqual(brief(findings), ["error frontmatter/required ---", "error frontmatter/required date"]);
  assert.match(findings[0].message, /`description` is missing/);
  assert.match(findings[1].fixed, /pubDate: 2026-02-01/);
});

test("an Astro schema that is written out decides what is an error", async () => {
  const schema =
    "z.object({ title: z.string(), by: z.object({ url: z.string().optional() }), tags: z.array(z.string()).default([]) })";
  const findings = await findingsFor("frontmatter/", {
    ...ASTRO,
    "src/content.config.ts": `const blog = defineCollection({ schema: ({ image }) => ${schema} });`,
    ...published("src/content/blog", "title: a\nby: {}\ntags: [x]"),
    "src/content/blog/new.md": post(),
  });
  assert.deepEqual(
    findings.map(({ severity, message }) => `${severity} ${/`\w+`/.exec(message)}`),
    ["error `by`", "warning `tags`"],
  );
});

test("a missing date is offered in the blog's own shape", async () => {
  const [finding] = await findingsFor("frontmatter/", {
    "hugo.toml": 'timeZone = "Asia/Seoul"',
    ...published("content/posts", "title: a\ndate: '2026/01/02 10:00'"),
    "content/posts/new.md": post(),
  });
  assert.match(finding.fixed, /^date: '2026\/06\/01 09:00'$/m);
});

test("a key in another letter case is the same to Hugo, and a fixable error to Astro", async () => {
  assert.deepEqual(await inHugo("Title: a"), []);
  const [finding] = await findingsFor("frontmatter/", {
    ...ASTRO,
    "src/content/blog/a.md": post("Text.", "Title: A post"),
  });
  assert.deepEqual([finding.severity, finding.fixed], ["error", post()]);
});

test("a file without frontmatter is blocked", async () => {
  const [finding] = await findingsFor("frontmatter/", { ...HUGO, "content/posts/a.md": "# Rust: a diary\r\n" });
  assert.deepEqual(
    [finding.severity, finding.fixed],
    ["error", '---\r\ntitle: "Rust: a diary"\r\n---\r\n\r\n# Rust: a diary\r\n'],
  );
});

test("case 6: a flag in quotes gets a warning that offers the boolean", async () => {
  const findings = await inHugo('title: a\ndraft: "false"');
  assert.deepEqual(
    [brief(findings), findings[0].fixed],
    [['warning frontmatter/misread "false"'], post("Text.", "title: a\ndraft: false")],
  );
});

test("case 7: today's date in Seoul is the future to a host on UTC, and an offset is offered", async (context) => {
  const zone = process.env.TZ;
  process.env.TZ = "Asia/Seoul";
  context.after(() => (zone === undefined ? delete process.env.TZ : (process.env.TZ = zone)));
  const options = { now: Date.parse("2026-03-05T07:00:00+09:00") };
  const [finding] = await inHugo("title: a\ndate: 2026-03-05", options);
  assert.deepEqual([finding.rule, finding.severity], ["frontmatter/future-date", "warning"]);
  assert.match(finding.fixed, /^date: 2026-03-05T00:00:00\+09:00$/m);
  assert.deepEqual(await inHugo("title: a\ndate: 2026-03-05T00:00:00+09:00", options), []);
  const withZone = {
    "hugo.toml": 'timeZone = "Asia/Seoul"',
    "content/posts/a.md": post("", "title: a\ndate: 2026-03-05"),
  };
  assert.deepEqual(await findingsFor("frontmatter/", withZone, options), []);
});

test("case 10: two Korean titles get two slugs, with no model", async () => {
  const others = {
    "content/posts/x.md": post("", "title: x\nslug: x"),
    "content/posts/y.md": post("", "title: y\nslug: y"),
  };
  const slugs = [];
  for (const title of ["겨울 산책", "여름 산책", "冬の散歩"]) {
    const [{ fixed }] = await findingsFor("frontmatter/", {
      ...HUGO,
      ...others,
      "content/posts/a.md": post("", `title: ${title}`),
    });
    slugs.push(/^slug: (.*)/m.exec(fixed)[1]);
  }
  assert.deepEqual(slugs, ["gyeoul-sanchaek", "yeoreum-sanchaek", "冬の散歩"]);
});

test("what the generators' own parsers accept is no syntax error", async () => {
  assert.deepEqual(await inHugo('title: "One line\nand another"\ntags: [\ntea,\nrain\n]'), []);
  assert.deepEqual(await inHugo('title: "Tea"# a comment with no space before it'), []);
});

test("a block without its opening fence is Hexo's own form, and a fixable error elsewhere", async () => {
  const text = "title: A post\n---\n\nText.\n";
  assert.deepEqual(await findingsFor("frontmatter/", { "_config.yml": "", "source/_posts/a.md": text }), []);
  const [finding] = await findingsFor("frontmatter/", { ...HUGO, "content/posts/a.md": text });
  assert.equal(finding.fixed, post());
});

test("an ambiguous date is named, never guessed", async () => {
  const [finding] = await inHugo("title: a\ndate: 01/02/2026");
  assert.deepEqual([finding.text, finding.fixes], ["01/02/2026", []]);
  assert.match(finding.message, /more than one day/);
});

test("tags that only look alike are left alone", async () => {
  const old = published("content/posts", "title: a\ntags: [react, python2, C, 회고, 데이터베이스]");
  const tagged = (tags) =>
    findingsFor("frontmatter/", {
      ...HUGO,
      ...old,
      "content/posts/a.md": post("", `title: a\ndraft: true\ntags: [${tags}]`),
    });
  assert.deepEqual(await tagged("preact, python3, C++, 회사"), []);
  assert.deepEqual(
    (await tagged("React, 데이타베이스")).map(({ fixes }) => fixes[0].title),
    ["Change to react", "Change to 데이터베이스"],
  );
});

const inJekyll = (fields, name = "2026-01-01-a") =>
  findingsFor("frontmatter/", { ...JEKYLL, [`_posts/${name}.md`]: post("Text.", fields) });
const safety = ({ fixes }) => fixes.map(({ isSafe }) => isSafe);

test("no safe fix turns a comment into content", async () => {
  for (const line of ["description: 설명입니다 #임시 메모", "description: #설명을 적으세요", "summary: Fix #12 # 메모"])
    assert.deepEqual((await inHugo(`title: a\n${line}`)).map(safety), [[false]], line);
  const [broken] = await inHugo("title: a\nsummary: a: b # 비공개 메모");
  assert.deepEqual(safety(broken), [false, false]);
  assert.match(broken.fixed, /^summary: "a: b" # 비공개 메모$/m);
  for (const title of ["Fix #12 today", "#1 회고", "Rust: day #3"]) {
    const [finding] = await inHugo(`title: ${title}`).then((all) => all.filter(({ fixes }) => fixes.length > 0));
    assert.deepEqual([safety(finding), finding.fixed], [[true], post("Text.", `title: "${title}"`)]);
  }
});

test("a flag that is text says when the post would go out, and no safe fix changes that", async () => {
  for (const [check, line, goesOut, isSafe] of [
    [inHugo, "draft: yes", true, false],
    [inHugo, 'draft: "true"', false, true],
    [inHugo, 'draft: "false"', false, true],
    [inJekyll, 'published: "false"', true, false],
    [inJekyll, 'published: "no"', true, false],
    [inJekyll, "published: no", false, true],
  ]) {
    const [finding] = await check(`title: a\n${line}`);
    assert.deepEqual([/would publish/.test(finding.message), safety(finding)], [goesOut, [isSafe]], line);
  }
});

test("Jekyll needs a hyphen after the date in a file name", async () => {
  assert.deepEqual(brief(await inJekyll("title: a", "2024-01-01_e")), ["error frontmatter/date ---"]);
  assert.deepEqual(await inJekyll("title: a", "24-1-1-e"), []);
});

test("words that YAML drops are reported, and YAML that is meant is not", async () => {
  for (const title of ["!important 쓰기", "&nbsp 란"])
    assert.equal((await inHugo(`title: ${title}`))[0].fixed, post("Text.", `title: "${title}"`));
  const [tags] = await inHugo("title: a\ntags: #java #spring");
  assert.deepEqual([tags.fixed, safety(tags)], [post("Text.", "title: a\ntags: [java, spring]"), [false]]);
  for (const fields of [
    "title: &t Tea\nsummary: *t",
    "title: !!str 12",
    "title: ! 'Tea'",
    "title: a\ntags: #fill in",
    "title: a\ntags: #few\n  - tea",
  ])
    assert.deepEqual(await inHugo(fields), [], fields);
});

test("Hugo's other dates decide whether a post is built", async () => {
  const found = async (line) => brief(await inHugo(`title: a\ndate: 2024-01-01\n${line}`));
  assert.deepEqual(await found("publishDate: 2099-01-01"), ["warning frontmatter/future-date 2099-01-01"]);
  assert.deepEqual(await found("expiryDate: 2025-01-01"), ["warning frontmatter/future-date 2025-01-01"]);
  assert.deepEqual(await found("published: true"), ["warning frontmatter/date true"]);
  assert.deepEqual(await found("lastmod: 2024-13-45"), ["error frontmatter/date 2024-13-45"]);
  assert.deepEqual(await found('expiryDate: 2099-01-01\nlastmod: ""\nmodified: 2024-01-02 10:00:00 +0900 KST'), []);
  assert.deepEqual(await inHugo("title: a\ndate: 2099-01-01\npublishDate: 2024-01-01"), []);
});

test("the plain types of an Astro schema hold for the very first post", async () => {
  const found = async (type, value, after = "") =>
    brief(
      await findingsFor("frontmatter/", {
        ...ASTRO,
        "src/content.config.ts": `const blog = defineCollection({ schema: ({ image }) =>\n z.object({ published: ${type} })${after}, });`,
        "src/content/blog/a.md": post("Text.", `title: a\npublished: ${value}`),
      }),
    );
  const list = 'z.array(z.string()).default(["a"])';
  for (const [type, value, text = value] of [
    [list, "java"],
    [list, "[a, 2024]", "2024"],
    ["z.date()", '"2024-01-01"'],
    ["z.date().optional()", "2024-01-01 10:00"],
    ["z.string()", "2024-01-01"],
    ["z.boolean()", '"true"'],
  ])
    assert.deepEqual(await found(type, value), [`error frontmatter/type ${text}`]);
  assert.deepEqual(await found("z.date()", "2024-13-01"), ["error frontmatter/date 2024-13-01"]);
  for (const fine of [
    ["z.date()", "2024-01-01T10:00:00+09:00"],
    ["z.coerce.date()", '"2024-01-01"'],
    ["z.date().or(z.string())", '"2024-01-01"'],
    ["z.string().array()", "[a]"],
    ["z.array(z.coerce.string())", "[2024]"],
    ["z.string()", "[a]", ".extend(more)"],
    ["z.string(), ...more", "[a]"],
  ])
    assert.deepEqual(await found(...fine), [], fine.join());
});

test("a date in the file name is not missing, and no empty address is offered", async () => {
  const old = (folder, more) =>
    Object.fromEntries(
      [1, 2, 3].map((n) => [`${folder}/2025-01-0${n}-old.md`, post("", `title: a\ndate: 2025-01-0${n}${more}${n}`)]),
    );
  const jekyll = { ...JEKYLL, ...old("_posts", "\nslug: s"), "_posts/2026-01-01-a.md": post("", "title: a\nslug: a") };
  assert.deepEqual(await findingsFor("frontmatter/", jekyll), []);
  const inZola = async (name) =>
    (
      await findingsFor("frontmatter/", {
        "config.toml": 'base_url = "https://blog.example.com"',
        ...old("content/blog", "\npath: p"),
        [`content/blog/${name}.md`]: post(),
      })
    ).map(({ message, fixes }) => `${/`\w+`/.exec(message)} ${fixes.length}`);
  assert.deepEqual(await inZola("2026-01-01-a"), ["`path` 0"]);
  assert.deepEqual(await inZola("a"), ["`date` 1", "`path` 0"]);
});
