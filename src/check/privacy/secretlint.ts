import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Span } from "../../base/edits.ts";

export interface Secret extends Span {
  /** Whose key it is, such as `github`. Never any part of the key. */
  readonly service: string;
}

type Rule = (typeof rules)[number];
type Context = Parameters<Rule["create"]>[0];
type Source = Parameters<NonNullable<ReturnType<Rule["create"]>["file"]>>[0];

let scanners: ReturnType<Rule["create"]>[] | undefined;
let reported: Secret[] = [];

/**
 * Runs secretlint's recommended scanners directly. Its own driver is asynchronous, quotes the secret in its messages,
 * and lets a comment in the text switch it off. Its AWS rule reports the wrong range, so `secrets.ts` has its own.
 */
export function scanWithSecretlint(content: string): Secret[] {
  scanners ??= rules.filter(({ meta }) => !/-(?:aws|filter-comments)$/.test(meta.id)).map(createScanner);
  reported = [];
  for (const scanner of scanners) void scanner.file?.({ content, ext: ".md", contentType: "text" } as Source);
  return reported;
}

function createScanner(rule: Rule) {
  const service = rule.meta.id.replace("@secretlint/secretlint-rule-", "");
  const context = {
    createTranslator: () => () => "",
    report: ({ range: [start, end] }: { range: [number, number] }) => reported.push({ service, start, end }),
  };
  return rule.create(context as unknown as Context, {});
}
