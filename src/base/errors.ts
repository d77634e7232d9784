/** A failure that the user can understand. The message says what happened and, where there is one, the next step. */
export class BlogError extends Error {
  override name = "BlogError";
}

/** We could have done it and chose not to. The CLI exits 1 for these and 2 for other errors. */
export class Refusal extends BlogError {
  override name = "Refusal";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a Node system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
