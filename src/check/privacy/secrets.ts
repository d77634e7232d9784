import { byPosition, sliceOf } from "../../base/edits.ts";
import type { Post } from "../../post/post.ts";
import { scanWithSecretlint, type Secret } from "./secretlint.ts";
import { looksRandom, suspectWindows } from "./suspects.ts";

export interface FoundSecret extends Secret {
  /** False for what only looks like a credential, such as a password in an example's URL. */
  readonly isCertain: boolean;
}

/** Formats that the rule set lacks. The first group is the secret, if the pattern has one. */
const OWN_PATTERNS: readonly (readonly [service: string, pattern: RegExp, isCertain: boolean])[] = [
  ["aws", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg, true],
  ["aws", /secret[_ -]?(?:access[_ -]?)?key["']? {0,9}(?::|=>|=) {0,9}["']?([a-z0-9/+]{40})(?![a-z0-9/+=])/dgi, true],
  ["anthropic", /\bsk-ant-[a-z]{2,8}\d\d-[\w-]{32,200}/dg, true],
  ["openai", /\bsk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{40,200}|[A-Za-z0-9]{32,64}\b)/dg, true],
  ["xai", /\bxai-[A-Za-z0-9]{60,100}\b/dg, true],
  ["google", /\bAIza[\w-]{35}(?![\w-])|\bGOCSPX-[\w-]{28}/dg, true],
  ["telegram", /(?<!\d)\d{8,11}:AA[\w-]{33}(?![\w-])/dg, true],
  ["atlassian", /\bATATT3[\w=-]{100,250}/dg, true],
  ["discord", /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/([\w-]{60,80})/dg, true],
  ["kakao", /\bKakaoAK ([0-9a-f]{32})\b/dg, true],
  ["wordpress", /password[^\n]{1,30}?\b((?:[a-z0-9]{4} ){5}[a-z0-9]{4})\b/dgi, true],
  ["jwt", /\beyJ[\w-]{10,400}\.eyJ[\w-]{10,1500}\.[\w-]{20,700}/dg, false],
  [
    "credential",
    /(?:(?:api|service|access)[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d)["']? {0,9}[:=] {0,9}["']?([\w+/%-]{24,200})/dgi,
    false,
  ],
  ["credential", /\bBearer ([\w+/.=-]{24,400})/dg, false],
];

const URL_CREDENTIALS = new Set(["basicauth", "database-connection-string"]);
const PLACEHOLDER = /example|sample|dummy|placeholder|redacted|your|x{5}|\*{3}|0{8}|123456789|abcdefgh|\.{3}|…|[<{$]/i;
const EXAMPLE_LOGIN =
  /:(?:pass(?:w(?:or)?d)?|pwd?|secret|postgres|root|admin|my\w+|\w*password)\d{0,6}@|@(?:localhost|127\.0\.0\.1|db|host)(?![\w.-])/i;

export const secretsOf = (post: Post): readonly FoundSecret[] => post.derive(findSecretsInPost);
const findSecretsInPost = (post: Post) => findSecrets(post.text);

/** Keys and tokens anywhere in a text, in order and without overlaps. */
export function findSecrets(text: string): FoundSecret[] {
  const found = suspectWindows(text).flatMap((window) =>
    scan(sliceOf(text, window)).map((secret) => ({
      ...secret,
      start: window.start + secret.start,
      end: window.start + secret.end,
    })),
  );
  const distinct: FoundSecret[] = [];
  for (const secret of found.sort(byPosition)) {
    const last = distinct.at(-1);
    if (!last || secret.start >= last.end) distinct.push(secret);
    else
      distinct[distinct.length - 1] = {
        ...(last.isCertain ? last : secret),
        start: last.start,
        end: Math.max(last.end, secret.end),
      };
  }
  return distinct;
}

function scan(window: string): FoundSecret[] {
  // The rule set wants no letter before a key, but Korean and Japanese put no space there.
  const ascii = window.replace(/[^\0-\x7f]/g, " ");
  const found = scanWithSecretlint(ascii).map((secret) => ({
    ...secret,
    isCertain: !URL_CREDENTIALS.has(secret.service),
  }));
  for (const [service, pattern, isCertain] of OWN_PATTERNS) {
    for (let match; (match = pattern.exec(ascii));) {
      const [start, end] = match.indices![1] ?? match.indices![0]!;
      const value = ascii.slice(start, end);
      // Firebase puts a token into every public download link.
      if (ascii.endsWith("alt=media&", match.index)) continue;
      if (looksRandom(value, 0, value.length) || (service === "aws" && value.length === 20))
        found.push({ service, start, end, isCertain });
    }
  }
  return found.filter((secret) => !isPlaceholder(sliceOf(ascii, secret), secret.service));
}

function isPlaceholder(value: string, service: string): boolean {
  if (service === "privatekey") return false;
  if (URL_CREDENTIALS.has(service))
    return PLACEHOLDER.test(value.split("@")[0]!) || /@[\w.]*example\./.test(value) || EXAMPLE_LOGIN.test(value);
  // A real key spells a short word such as "your" now and then, but not between separators.
  if (service === "slack" && !value.includes("/") && !/\d{6}/.test(value)) return true;
  return (
    PLACEHOLDER.test(value.replace(/(?<=[A-Za-z0-9])your|your(?=[A-Za-z0-9]{12})/gi, "")) ||
    new Set(value.slice(-16)).size < 5
  );
}
