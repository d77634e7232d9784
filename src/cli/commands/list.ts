import { byStatusAndDate, marksOf, summarize, type PostSummary } from "../../actions/list-posts.ts";
import type { Command } from "../context.ts";

export const list: Command = async (context) => {
  const sites = await context.blogs();
  const summaries: PostSummary[] = sites
    .flatMap((site) => site.posts.map((entry) => summarize(site, entry)))
    .sort(byStatusAndDate);
  const posts = summaries.map((post) => ({
    ...post,
    file: context.relative(post.file),
    date: post.date ?? null,
    push: post.push ?? null,
  }));
  const row = (post: PostSummary) =>
    [
      post.status.padEnd(9),
      (post.date ?? "").padEnd(10),
      context.relative(post.file),
      post.title.replace(/\s+/g, " "),
      ...marksOf(post).map((mark) => `[${mark}]`),
    ].join("  ");
  return { ok: true, json: { posts }, text: () => summaries.map(row).join("\n") };
};
