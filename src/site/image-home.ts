import { existsSync } from "node:fs";
import path from "node:path";
import { imageHabitFor, type ImageHabit } from "./image-home/habits.ts";
import { foldName, isUnder, joinPath } from "./file-tree.ts";
import { encodePath } from "./links/address.ts";
import { byName } from "./links/locate.ts";
import type { Site } from "./site.ts";
import { slugFor } from "./slugs.ts";
import { folderOf, withoutExtension, type Source } from "./source.ts";

export interface ImageLink {
  /** As it is typed in the post. */
  readonly address: string;
  /** The whole image in the blog's form is `before`, the alt text, and `after`. */
  readonly before: string;
  readonly after: string;
  /** What to put between them until the author has typed it. Not every site reads `![[a.png|]]`. */
  readonly alt: string;
}

/** What a clipboard calls a picture that has no name. */
const NAMELESS = /^(?:image|untitled|blob)?$/i;

/** Where this blog would keep the images of one post, and how that post would link to them. Nothing is written. */
export class ImageHome {
  private readonly habit: ImageHabit;
  private readonly given = new Set<string>();

  constructor(
    private readonly site: Site,
    private readonly post: Source,
    now = Date.now(),
  ) {
    this.habit = imageHabitFor(site, post, now);
  }

  /** Relative to the site. It may not exist yet. */
  get folder(): string {
    return this.habit.folder;
  }

  /** A safe path for a file of this name, which neither the disk nor an earlier call has. */
  pathFor(name: string): string {
    const { site, habit } = this;
    const stem = withoutExtension(name.split(/[\\/]/).at(-1)!);
    const safe = slugFor(site, NAMELESS.test(stem) || !/[\p{L}\p{N}]/u.test(stem) ? habit.slug : stem);
    const extension = /\.[a-z\d]{2,5}$/.exec(name.toLowerCase())?.[0] ?? "";
    for (let attempt = 1; ; attempt++) {
      const file = joinPath(habit.folder, `${safe}${attempt > 1 ? `-${attempt}` : ""}${extension}`);
      const isTaken =
        this.given.has(foldName(file)) ||
        site.files.locate(file) !== undefined ||
        existsSync(site.files.absolute(file)) ||
        (habit.form === "wikilink" && byName(site, path.posix.basename(file)).length > 0);
      if (isTaken) continue;
      this.given.add(foldName(file));
      return file;
    }
  }

  /** Whether a file of the site can be linked where it is. */
  holds(file: string): boolean {
    return isUnder(this.habit.folder, file) || (this.habit.base ? isUnder(this.habit.base, file) : false);
  }

  /** For a file from `pathFor`, or one that the home `holds`. */
  linkTo(file: string): ImageLink {
    const { form, base, lead, trail } = this.habit;
    const inner = path.posix.relative(`/${base ?? folderOf(this.post.path)}`, `/${file}`);
    const address = (inner.startsWith("../") ? "" : lead) + (form === "wikilink" ? inner : encodePath(inner)) + trail;
    const [before, after] = FORMS[form](address);
    return { address, before, after, alt: form === "wikilink" ? withoutExtension(path.posix.basename(file)) : "" };
  }
}

const FORMS: Readonly<Record<ImageHabit["form"], (address: string) => [string, string]>> = {
  markdown: (address) => ["![", `](${address})`],
  html: (address) => [`<img src="${address}" alt="`, '" />'],
  wikilink: (address) => [`![[${address}|`, "]]"],
  figure: (address) => [`{{< figure src="${address}" alt="`, '" >}}'],
  asset_img: (address) => [`{% asset_img ${address} '"" "`, `"' %}`],
};
