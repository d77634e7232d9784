import { applyEdits } from "../../base/edits.ts";
import { obsidianCommentsOf } from "../../post/obsidian-comments.ts";
import { Post } from "../../post/post.ts";
import { percentDecode } from "../../site/links/address.ts";

/** What a draft may draw on. */
export class Notes {
  /** As the model gets them. */
  readonly text: string;
  /** Without their code, where a script is only an example. */
  readonly live: string;
  private decoded?: string;

  constructor(texts: readonly string[], topic?: string) {
    const notes = texts.map((text) =>
      withoutPrivateComments(
        text
          .replace(/^\uFEFF/, "")
          .replaceAll("\r\n", "\n")
          .normalize("NFC"),
      ).trim(),
    );
    const parts = [...(topic?.trim() ? [`Topic: ${topic.trim().normalize("NFC")}`] : []), ...notes.filter(Boolean)];
    this.text = parts.join("\n\n---\n\n");
    this.live = parts.map(withoutCode).join("\n\n");
  }

  /** Whether the whole address is there, and not only a longer one that starts or ends with it. */
  hasAddress(address: string): boolean {
    const wanted = percentDecode(address).normalize("NFC").replace(/\/$/, "");
    const text = (this.decoded ??= percentDecode(this.text).normalize("NFC"));
    for (let at = text.indexOf(wanted); wanted !== "" && at >= 0; at = text.indexOf(wanted, at + 1)) {
      const after = text.slice(at + wanted.length, at + wanted.length + 3);
      if (!/[\w/.-]/.test(text.charAt(at - 1)) && !/^\/?[.?#&=]?[\w-]/.test(after)) return true;
    }
    return false;
  }
}

function withoutPrivateComments(text: string): string {
  return applyEdits(
    text,
    obsidianCommentsOf(new Post("note.md", text)).map((span) => ({ ...span, text: "" })),
  );
}

function withoutCode(text: string): string {
  const code = new Post("note.md", text).body.spans("code", "inlineCode");
  return applyEdits(
    text,
    code.map((span) => ({ ...span, text: "\n" })),
  );
}
