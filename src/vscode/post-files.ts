import type * as vscode from "vscode";

/** The files that may be posts. */
export const POST_FILES: vscode.DocumentSelector = { scheme: "file", pattern: "**/*.{md,mdx,markdown,MD,MDX}" };
