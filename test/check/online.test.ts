import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { askExternalUrls, isPrivateAddress } from "../../src/check/online.ts";
import { fakeKeys } from "../support/keys.ts";
import { checkIn, HUGO, post, siteWith } from "../support/sites.ts";

const FILE = "content/posts/a.md";

/** Checks a post that links to these paths of a server that answers `/404` with 404, and so on. */
async function checkLinks(context, paths, { isOnline = true } = {}) {
  const seen = { paths: [], open: 0, mostOpen: 0 };
  const server = createServer((request, response) => {
    seen.paths.push(request.url);
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    if (request.url === "/hang") return;
    const status = Number(request.url.slice(1, 4));
    void sleep(5).then(() => {
      seen.open--;
      response.writeHead(status, { location: request.url.slice(4) || request.url }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = await siteWith({ ...HUGO, [FILE]: post(paths.map((to) => `[a](${origin}${to})`).join("\n\n")) });
  const answers = isOnline
    ? await askExternalUrls(site, [site.current(path.join(site.root, FILE))], { timeout: 1500 })
    : undefined;
  const result = checkIn(site, FILE, { answers });
  const pathsOf = (items) =>
    items
      .filter(({ rule }) => rule === "link/external")
      .map(({ span }) => result.post.text.slice(span.start + origin.length, span.end));
  return { seen, dead: pathsOf(result.findings), unverified: pathsOf(result.unverified), passed: result.passed };
}

test("nothing is requested, or said to pass, unless the author asks", async (context) => {
  const { seen, passed } = await checkLinks(context, ["/404"], { isOnline: false });
  assert.deepEqual([seen.paths, passed.includes("link/external")], [[], false]);
});

test("only a page that is gone is an error; a refusal, a failure or silence is unverified", async (context) => {
  const { dead, unverified } = await checkLinks(context, [
    "/200",
    "/301/200",
    "/301/404",
    "/410",
    "/403",
    "/500",
    "/302",
    "/hang",
  ]);
  assert.deepEqual(
    [dead, unverified],
    [
      ["/301/404", "/410"],
      ["/403", "/500", "/302", "/hang"],
    ],
  );
});

test("a host gets each URL once, two at a time, and no more after a 429", async (context) => {
  const many = Array.from({ length: 10 }, (_, n) => `/200?${n}`);
  const { seen } = await checkLinks(context, [...many, "/200?0#again"]);
  assert.deepEqual([seen.paths.length, seen.mostOpen <= 2], [10, true]);
  const limited = await checkLinks(
    context,
    many.map((to) => to.replace("200", "429")),
  );
  assert.deepEqual([limited.seen.paths.length <= 2, limited.unverified.length], [true, 10]);
});

test("a URL that holds a key is not sent", async (context) => {
  const { seen, unverified } = await checkLinks(context, [`/200?token=${fakeKeys().github}`]);
  assert.deepEqual([seen.paths, unverified.length], [[], 1]);
});

test("private and link-local addresses are told from public ones", () => {
  assert.deepEqual(
    ["10.1.2.3", "169.254.1.1", "::1", "::ffff:192.168.0.1", "fd00::1"].filter((address) => !isPrivateAddress(address)),
    [],
  );
  assert.deepEqual(["203.0.113.7", "2001:db8::1"].filter(isPrivateAddress), []);
});
