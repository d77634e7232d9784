import { bold } from "./bold.ts";
import { callout } from "./callout.ts";
import { codeLineLength } from "./code-line-length.ts";
import { unclosedFence } from "./fence.ts";
import { headingJump } from "./heading-jump.ts";
import { liquidInCode } from "./liquid-in-code.ts";
import { mdx } from "./mdx.ts";
import { shortcodeInCode } from "./shortcode-in-code.ts";
import { styleTag } from "./style-tag.ts";
import { templateSyntax } from "./template-syntax.ts";
import { templateTag } from "./template-tag.ts";
import { tilde } from "./tilde.ts";
import { wikilink } from "./wikilink.ts";

export const MARKUP_RULES = [
  unclosedFence,
  headingJump,
  mdx,
  liquidInCode,
  shortcodeInCode,
  templateSyntax,
  templateTag,
  bold,
  tilde,
  wikilink,
  callout,
  codeLineLength,
  styleTag,
];
