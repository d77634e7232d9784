import assert from "node:assert/strict";
import { test } from "node:test";
import { blogWith, ENGLISH, HAEYO, posts, PROFILE } from "../profile/support.ts";
import { cliIn } from "../support/cli.ts";
import { testEnvironment } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";
import { post } from "../support/sites.ts";

const saying = (texts) =>
  JSON.stringify({ statements: Object.entries(texts).map(([topic, text]) => ({ topic, text })) });

async function withModel(context, files, answer) {
  const model = await startMockModel(answer);
  context.after(() => model.close());
  const blog = blogWith(files);
  return { blog, model, run: cliIn(blog.root, testEnvironment(model.env())) };
}

test("inferences are reviewed, and the decisions outlast another run", async (context) => {
  let round = "First";
  const { blog, model, run } = await withModel(context, posts("a", 5, ENGLISH), () =>
    saying({
      tone: `${round} tone.`,
      density: `${round} density.`,
      opening: `${round} opening.`,
      closing: `${round} closing.`,
      rhythm: "Says that the kettle sings before the water boils.",
      titles: "See https://example.com/",
    }),
  );
  assert.equal((await run("init", "--no-model")).code, 0);
  assert.equal(model.requests.length, 0);
  assert.match((await run("init")).stdout, /4 inferred[^]*borrowing a phrase from your posts: 1/);
  assert.doesNotMatch(blog.read(), /kettle|https/);

  await run("profile", "--confirm", "tone.en", "--drop", "opening.en", "--set", "closing.en=My closing.");
  round = "Second";
  await run("init");
  await run("init", "--no-model");
  const { items } = (await run("profile", "--json")).json;
  assert.deepEqual(
    items.filter(({ mark }) => mark !== "measured").map(({ mark, text }) => `${mark} ${text}`),
    ["author-confirmed First tone.", "inferred Second density.", "author-confirmed My closing."],
  );
  assert.ok((await run("profile", "--confirm", "all", "--json")).json.items.every(({ mark }) => mark !== "inferred"));
});

test("drafts, comments and private terms are not sent, and a failure keeps the rest", async (context) => {
  const body = `<!-- canary -->\n\n%% canary %%\n\nProject Heron is done. ${ENGLISH}`;
  const files = {
    ...posts("a", 4, body),
    ...posts("b", 3, HAEYO),
    "content/posts/draft.md": post(`canary ${ENGLISH}`, "title: canary\ndraft: true"),
    [PROFILE]: "---\nprivateTerms: [Project Heron]\n---\n",
  };
  const { blog, model, run } = await withModel(context, files, (text) =>
    text.includes("kettle") ? "<eos>" : saying({ closing: "질문 하나를 남기며 맺는다." }),
  );
  const { code, json } = await run("init", "--json");
  assert.equal(code, 1);
  assert.match(json.failures.join(), /English.*empty/);
  assert.match(blog.read(), /\[measured\] Engine[^]*\[inferred\] 질문 하나/);
  assert.equal(model.requests.length, 2);
  for (const { raw } of model.requests) assert.doesNotMatch(raw, /canary|Heron/);
});

test("an empty blog is asked, and its answers are the profile", async () => {
  const blog = blogWith({ "content/posts/draft.md": post("About Heron.", "title: A\ndraft: true") });
  const run = cliIn(blog.root);
  assert.equal((await run("profile")).code, 1);
  const { questions } = (await run("init", "--json")).json;
  assert.deepEqual(
    questions.map(({ id }) => id),
    ["audience", "tone", "speechLevel", "privateTerms", "personal", "reminders"],
  );
  const answers = [
    "audience=Tea drinkers",
    "tone=Calm",
    "speechLevel={ ko: 해요체 }",
    "privateTerms=Heron, 007",
    "personal=No family",
    "reminders=Read aloud; Check photos",
  ];
  const { json } = await run("profile", "--json", ...answers.flatMap((answer) => ["--set", answer]));
  assert.ok(json.questions.every(({ isAnswered }) => isAnswered));
  assert.equal(json.items.length, 8);
  assert.match((await run("check", "content/posts/draft.md")).stdout, /privacy\/private-term/);
});
