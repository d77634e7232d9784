export type ChangeKind =
  "frontmatter" | "code" | "math" | "url" | "template" | "markup" | "quotation" | "number" | "wording";

export interface Change {
  readonly kind: ChangeKind;
  readonly message: string;
}
