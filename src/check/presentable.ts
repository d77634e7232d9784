import { applyEdits, sliceOf } from "../base/edits.ts";
import { addTo } from "../base/multimap.ts";
import { profileOf } from "../profile/rules.ts";
import { findPrivateTerms } from "./privacy/private-spans.ts";
import { secretsOf } from "./privacy/secrets.ts";
import type { Subject } from "./rule.ts";

const MAX_QUOTED = 120;

/** A message may quote an address or a value. This cuts a long one short, and takes keys and private terms out. */
export function presentable(message: string, subject: Subject): string {
  const { site } = subject;
  const profile = profileOf(site);
  const terms =
    profile.state === "read" ? profile.rules.privateTerms : profile.state === "none" ? [] : profile.privateTerms;
  const secrets = subject.derive(secretsByStart);
  let text = message;
  for (let at = 0; secrets.size > 0 && at < text.length; at++) {
    const secret = secrets.get(text.slice(at, at + START_LENGTH))?.find((candidate) => text.startsWith(candidate, at));
    if (secret) text = `${text.slice(0, at)}…${text.slice(at + secret.length)}`;
  }
  text = applyEdits(
    text,
    findPrivateTerms(text, terms).map((span) => ({ ...span, text: "…" })),
  );
  return text.length <= MAX_QUOTED
    ? text
    : text
        .split("`")
        .map((part, index) => (index % 2 === 1 && part.length > MAX_QUOTED ? `${part.slice(0, MAX_QUOTED)}…` : part))
        .join("`");
}

const START_LENGTH = 16;

/** Indexed, so that a post of ten thousand keys does not search each message for each of them. */
function secretsByStart({ post }: Subject): Map<string, string[]> {
  const secrets = new Map<string, string[]>();
  for (const secret of new Set(secretsOf(post).map((span) => sliceOf(post.text, span))))
    addTo(secrets, secret.slice(0, START_LENGTH), secret);
  return secrets;
}
