import { readText } from "../../base/files.ts";
import { t } from "../../base/messages.ts";
import { comparePosts } from "../../check/guard/compare.ts";
import { Post } from "../../post/post.ts";
import type { Command } from "../context.ts";

export const compare: Command = async (context, operands) => {
  const [before, after] = operands
    .map((operand) => context.file(operand))
    .map((file) => new Post(file, readText(file)));
  const { faithful, changes } = comparePosts(before!, after!);
  const verdict = faithful ? t("Faithful: no change of claim was found.") : t("Not faithful:");
  return {
    ok: faithful,
    json: { faithful, changes },
    text: () => [verdict, ...changes.map(({ kind, message }) => `  ${kind}  ${message}`)].join("\n"),
  };
};
