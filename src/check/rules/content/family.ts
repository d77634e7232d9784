import { chatter } from "./chatter.ts";
import { duplicate } from "./duplicate.ts";
import { emptySection } from "./empty-section.ts";
import { length } from "./length.ts";
import { placeholder } from "./placeholder.ts";
import { todo } from "./todo.ts";
import { translation } from "./translation.ts";

export const CONTENT_RULES = [todo, placeholder, chatter, emptySection, length, duplicate, translation];
