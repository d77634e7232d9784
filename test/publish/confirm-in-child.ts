import { existsSync } from "node:fs";
import { confirmPublish } from "../../src/publish/publish.ts";
import { NOW, openSite } from "./blog.ts";

const [root, file, id, dieAt] = process.argv.slice(2);
const reached = (point) => dieAt && point.startsWith(dieAt) && process.kill(process.pid, "SIGKILL");
const site = await openSite(root, {
  env: { ...process.env, PUBLISHER: String(process.pid) },
  isTrusted: () => true,
  // The publisher asks this before it removes each file.
  unsavedText: () => void reached(existsSync(`${root}/${file}`) ? "" : "half moved"),
});
await confirmPublish(site, site.files.absolute(file), id, { now: NOW, progress: reached });
