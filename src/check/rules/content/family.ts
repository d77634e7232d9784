import { todo } from "./todo.ts";

export const CONTENT_RULES = [todo];
