import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cliIn } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { proposing, startMockModel } from "../support/mock-model.ts";
import { HUGO, post } from "../support/sites.ts";

const FILE = "content/posts/a.md";
const TEXT = post("We tried the the tea.\n\nIt took 3 minutes. The kettle broke.");

async function blogWithModel(t) {
  const model = await startMockModel(proposing(["the the", "the"], ["It took 3 minutes. ", ""]));
  t.after(() => model.close());
  const blog = folderWith({ ...HUGO, [FILE]: TEXT });
  const host = testHost({ env: model.env() });
  const operands = [FILE, "Shorten it"];
  return {
    model,
    file: path.join(blog, FILE),
    read: () => readFileSync(path.join(blog, FILE), "utf8"),
    run: (...flags) => cliIn(blog, host.env)("revise", ...operands, ...flags),
  };
}

test("--write holds back an edit with a warning, and its id applies it once without asking the model again", async (t) => {
  const { run, read, model } = await blogWithModel(t);
  const { code, json } = await run("--write", "--json");
  assert.deepEqual([code, json.applied, json.edits.map(({ warnings }) => warnings.length > 0)], [1, 1, [false, true]]);
  assert.equal(read(), TEXT.replace("the the", "the"));
  assert.equal((await run("--confirm", "another")).code, 1);
  await run("--confirm", json.id);
  assert.equal(read(), post("We tried the tea.\n\nThe kettle broke."));
  assert.equal((await run("--confirm", json.id)).code, 1);
  assert.equal(model.requests.length, 1);
});

test("without --write nothing is written, and the id is void once the post changes", async (t) => {
  const { run, read, file } = await blogWithModel(t);
  const { code, stdout } = await run();
  assert.deepEqual([code, read()], [0, TEXT]);
  assert.match(stdout, /Warning: .*3/);
  appendFileSync(file, "More.\n");
  assert.match((await run("--confirm", /--confirm (\w+)/.exec(stdout)[1])).stderr, /has changed/);
});

test("without a model or an instruction, it says what is missing", async () => {
  const run = cliIn(folderWith({ ...HUGO, [FILE]: TEXT }));
  assert.match((await run("revise", FILE, "Shorten it")).stderr, /needs a model/);
  assert.match((await run("revise", FILE, " ")).stderr, /instruction is empty/);
});
