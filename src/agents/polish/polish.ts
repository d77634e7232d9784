import type { Post } from "../../post/post.ts";
import { shownText } from "./excerpt.ts";
import { proposeEdits, type EditOptions, type Method } from "./propose.ts";
import { GUARD } from "./review.ts";
import { SECTION_LENGTH } from "./sections.ts";
import type { PolishResult } from "./types.ts";

export type { PolishEdit, PolishResult, RefusedEdit } from "./types.ts";

const POLISH: Method = {
  objections: GUARD,
  carriesMarkers: false,
  sectionLength: SECTION_LENGTH,
  inputsFor: (sections) => sections.map(({ cells }) => shownText(cells)),
};

/** Small edits that leave the meaning and the markup as they are. */
export const polishPost = (post: Post, options: EditOptions): Promise<PolishResult> =>
  proposeEdits(post, POLISH, options);
