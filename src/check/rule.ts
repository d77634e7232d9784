import type { Span, TextEdit } from "../base/edits.ts";
import type { Post } from "../post/post.ts";
import type { Entry } from "../site/entry.ts";
import type { Rendering } from "../site/rendering.ts";
import type { Site } from "../site/site.ts";
import type { Fix, Severity } from "./finding.ts";

/** What asking for a URL gave. */
export type Answer = { readonly state: "alive" } | { readonly state: "dead" | "unknown"; readonly reason: string };

/** What is being checked. One object serves all rules, so `derive` shares their work. */
export interface Subject {
  readonly site: Site;
  readonly entry: Entry;
  readonly post: Post;
  readonly rendering: Rendering;
  readonly now: number;
  /** What the post's external URLs answered, if the author asked for that. */
  readonly answers: ReadonlyMap<string, Answer> | undefined;
  /** Whether readers cannot see the post yet. */
  readonly isUnpublished: boolean;
  derive<T>(work: (subject: Subject) => T): T;
}

export interface Report {
  (span: Span, message: string, details?: { severity?: Severity; fixes?: readonly (Fix | undefined)[] }): void;
  unverified(message: string, span?: Span): void;
}

export interface Rule {
  /** `family/name`. */
  readonly id: string;
  /** What holds when the rule passes, as the report lists it. */
  readonly title: () => string;
  /** Unless a finding says otherwise. */
  readonly severity: Severity;
  /** Whether the rule has anything to say about this post. One that has not is neither passed nor failed. */
  readonly appliesTo?: (subject: Subject) => boolean;
  check(subject: Subject, report: Report): void;
}

export const safeFix = (title: string, ...edits: TextEdit[]): Fix => ({ title, edits, isSafe: true });
export const suggestion = (title: string, ...edits: TextEdit[]): Fix => ({ title, edits, isSafe: false });
export const replace = ({ start, end }: Span, text: string): TextEdit => ({ start, end, text });
export const spanOfMatch = (match: RegExpExecArray, base = 0): Span => ({
  start: base + match.index,
  end: base + match.index + match[0].length,
});

export const hasFrontmatter = ({ post }: Subject): boolean => post.frontmatter.state === "parsed";
