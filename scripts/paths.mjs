import path from "node:path";
import { root } from "./ensure-dependencies.mjs";

export const VSIX = path.join(root, "agent-blog.vsix");
export const CLI = path.join(root, "dist", "cli.js");
