import { lookup } from "node:dns/promises";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { BlogError, codeOf, messageOf, Refusal } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { isLoopback, sendRequest } from "../base/http.ts";
import { t } from "../base/messages.ts";
import { addTo } from "../base/multimap.ts";
import { inParallel } from "../base/pace.ts";
import { privateTermsOf } from "../profile/rules.ts";
import type { Entry } from "../site/entry.ts";
import { percentDecode } from "../site/links/address.ts";
import { referencesOf } from "../site/links/references.ts";
import { resolveReference } from "../site/links/resolve.ts";
import type { Site } from "../site/site.ts";
import { findPrivateSpans } from "./privacy/private-spans.ts";
import type { Answer } from "./rule.ts";
import { externalUrlOf } from "./rules/links/external.ts";

const HOSTS_AT_ONCE = 12;
const REQUESTS_PER_HOST = 2;
const MAX_REDIRECTS = 8;
const TIMEOUT_MS = 10_000;

const PRIVATE_RANGES = new BlockList();
for (const range of [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "::/127",
  "fc00::/7",
  "fe80::/10",
]) {
  const [network = "", bits] = range.split("/");
  PRIVATE_RANGES.addSubnet(network, Number(bits), isIP(network) === 6 ? "ipv6" : "ipv4");
}

export const isPrivateAddress = (address: string): boolean =>
  PRIVATE_RANGES.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");

const unknown = (reason: string): Answer => ({ state: "unknown", reason });

/** Requests each URL of the posts once. Pass the result to `checkPost`. */
export async function askExternalUrls(
  site: Site,
  entries: readonly Entry[],
  { signal, progress, timeout = TIMEOUT_MS }: Work & { timeout?: number } = {},
): Promise<Map<string, Answer>> {
  if (!site.host.isTrusted())
    throw new Refusal(t("Nothing is requested in Restricted Mode. Trust this workspace first."));
  const privateTerms = privateTermsOf(site);
  const urls = new Set(entries.flatMap((entry) => externalUrlsOf(site, entry)));
  const answers = new Map<string, Answer>();
  const byHost = new Map<string, string[]>();
  for (const url of urls) {
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (!parsed) answers.set(url, unknown(t("it is not a valid URL")));
    else if (parsed.username || findPrivateSpans(percentDecode(url), privateTerms).length > 0)
      answers.set(url, unknown(t("it holds something private, so it was not requested")));
    else addTo(byHost, parsed.host, url);
  }

  await inParallel([...byHost.values()], HOSTS_AT_ONCE, async (ofHost) => {
    let givenUp: Answer | undefined;
    await inParallel(ofHost, REQUESTS_PER_HOST, async (url) => {
      signal?.throwIfAborted();
      const status = givenUp
        ? undefined
        : await statusOf(new URL(url), timeout, signal).catch((error: unknown) => reasonFor(error));
      if (status === 429) givenUp = answerFor(status);
      answers.set(url, status === undefined ? givenUp! : answerFor(status));
      progress?.(t("{0} of {1}", answers.size, urls.size));
    });
  });
  signal?.throwIfAborted();
  return answers;
}

function externalUrlsOf(site: Site, entry: Entry): string[] {
  try {
    const references = referencesOf(entry.post.copy(), site.layout).filter(
      (reference) => resolveReference(site, entry, reference).state !== "found",
    );
    return references.flatMap((reference) => externalUrlOf(reference) ?? []);
  } catch {
    // The check itself says why the post cannot be read.
    return [];
  }
}

function answerFor(status: number | string): Answer {
  if (typeof status === "string") return unknown(status);
  if (status < 300) return { state: "alive" };
  return { state: status === 404 || status === 410 ? "dead" : "unknown", reason: `HTTP ${status}` };
}

function reasonFor(error: unknown): string {
  return codeOf(error) === "ENOTFOUND" ? t("no such host was found") : (codeOf(error) ?? messageOf(error));
}

/** Always GET, since many servers answer HEAD wrongly. The body is never read. */
async function statusOf(start: URL, timeout: number, outer: AbortSignal | undefined): Promise<number> {
  const deadline = AbortSignal.timeout(timeout);
  const signal = outer ? AbortSignal.any([outer, deadline]) : deadline;
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    // A post may name this machine, as a preview server. No other site may send us here, or into the local network.
    const isOwnMachine = isLoopback(start) && isLoopback(url);
    const literal = url.hostname.replace(/^\[|\]$/g, "");
    if (!isOwnMachine && isIP(literal) && isPrivateAddress(literal)) throw onPrivateNetwork();
    const headers = { "user-agent": "Mozilla/5.0 (compatible; agent-blog link check)", accept: "*/*" };
    const response = await sendRequest(url, {
      method: "GET",
      headers,
      signal,
      lookup: isOwnMachine ? undefined : publicLookup,
    }).catch((error: unknown) => {
      throw deadline.aborted ? new BlogError(t("it did not answer in time")) : error;
    });
    response.destroy();
    const {
      statusCode = 0,
      headers: { location },
    } = response;
    if (statusCode < 300 || statusCode >= 400 || !location) return statusCode;
    url = new URL(location, url);
  }
  throw new BlogError(t("it redirects without end"));
}

const onPrivateNetwork = () => new BlogError(t("it is on a private network, so it was not requested"));

const publicLookup: LookupFunction = (hostname, { all }, done) => {
  lookup(hostname, { all: true }).then(
    (addresses) => {
      if (addresses.some(({ address }) => isPrivateAddress(address))) done(onPrivateNetwork(), []);
      else done(null, all ? addresses : addresses[0]!.address, addresses[0]!.family);
    },
    (error: Error) => done(error, []),
  );
};
