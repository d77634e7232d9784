import { applyEdits } from "../../base/edits.ts";
import { Post } from "../../post/post.ts";
import { percentDecode } from "../../site/links/address.ts";
import { withhold, type Note } from "./withheld.ts";

/** What a draft may draw on. */
export class Notes {
  /** As the model gets them. */
  readonly text: string;
  /** Without their code, where a script is only an example. */
  readonly live: string;
  /** What was kept from the model, for the author to read. */
  readonly leftOut: readonly string[];
  private decoded?: string;
  private hosts?: Set<string>;

  constructor(given: readonly Note[], topic?: string) {
    const notes = given.map((note) =>
      withhold({
        ...note,
        text: note.text
          .replace(/^\uFEFF/, "")
          .replace(/\r\n?/g, "\n")
          .normalize("NFC"),
      }),
    );
    const texts = notes.map(({ text }) => text).filter(Boolean);
    const parts = [...(topic?.trim() ? [`Topic: ${topic.trim().normalize("NFC")}`] : []), ...texts];
    this.leftOut = notes.flatMap(({ account }) => account);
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

  /** For one with no scheme. A host alone only names a site, so any address on it will do. */
  hasBareAddress(address: string): boolean {
    if (/\/./.test(address))
      return ["", "www."].some((www) =>
        ["", "http://", "https://"].some((scheme) => this.hasAddress(scheme + www + address)),
      );
    this.hosts ??= new Set(this.text.toLowerCase().match(/[a-z\d-]+(?:\.[a-z\d-]+)*/g));
    const host = address.toLowerCase().replace("/", "");
    return this.hosts.has(host) || this.hosts.has(`www.${host}`);
  }
}

function withoutCode(text: string): string {
  const code = new Post("note.md", text).body.spans("code", "inlineCode");
  return applyEdits(
    text,
    code.map((span) => ({ ...span, text: "\n" })),
  );
}
