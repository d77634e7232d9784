import { MAX_TEXT_BYTES, tooLarge } from "../base/files.ts";
import { Memo } from "../base/memo.ts";
import { Body } from "./body.ts";
import { Frontmatter } from "./frontmatter/frontmatter.ts";
import { Lines } from "./lines.ts";

export const POST_EXTENSION = /\.(?:md|mdx|markdown)$/i;

/** One version of one Markdown file. Each part is worked out on first use and shared by all who ask. */
export class Post {
  private parsedBody?: Body;
  private lineIndex?: Lines;
  private derived?: Memo<Post>;

  constructor(
    /** An absolute path. */
    readonly file: string,
    readonly text: string,
    readonly frontmatter: Frontmatter = Frontmatter.read(text),
  ) {}

  get isMdx(): boolean {
    return /\.mdx$/i.test(this.file);
  }

  /** Throws a `BlogError` for a text that is too large or too deeply nested to parse. */
  get body(): Body {
    if (this.text.length > MAX_TEXT_BYTES) throw tooLarge(this.file);
    return (this.parsedBody ??= new Body(this.text, this.frontmatter.bodyStart, this.isMdx));
  }

  get lines(): Lines {
    return (this.lineIndex ??= new Lines(this.text));
  }

  /** `work(this)`, computed once. */
  derive<T>(work: (post: Post) => T): T {
    return (this.derived ??= new Memo<Post>(this)).get(work);
  }

  /** The same version without its tree. The index keeps no trees, so users of an indexed post work on a copy. */
  copy(): Post {
    return new Post(this.file, this.text, this.frontmatter);
  }
}
