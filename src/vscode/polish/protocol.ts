/** Everything that the review page shows, already in the user's language. */
export interface ReviewView {
  readonly title: string;
  /** Who proposed the edits, and at what cost. */
  readonly source: string;
  readonly failures: readonly string[];
  readonly edits: readonly EditRow[];
  readonly refused: readonly { readonly diff: readonly DiffPart[]; readonly why: readonly string[] }[];
  readonly offersModel: boolean;
  readonly labels: Readonly<Record<Label, string>>;
}

type Label =
  | "edits"
  | "none"
  | "refused"
  | "refusedNote"
  | "stale"
  | "warningNote"
  | "apply"
  | "all"
  | "noneSelected"
  | "diff"
  | "discard"
  | "chooseModel";

export interface DiffPart {
  readonly kind: "same" | "removed" | "added";
  readonly text: string;
}

export interface EditRow {
  readonly diff: readonly DiffPart[];
  readonly reason: string;
  readonly place: string;
  /** What the guard noticed. */
  readonly warnings: readonly string[];
  readonly isAccepted: boolean;
  /** The author has typed there since, so it will not be applied. */
  readonly isStale: boolean;
}

export type ReviewMessage =
  | { readonly type: "accept"; readonly rows: readonly number[]; readonly isAccepted: boolean }
  | { readonly type: "jump"; readonly row: number }
  | { readonly type: "apply" | "discard" | "showDiff" | "chooseModel" };
