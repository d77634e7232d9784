import { t } from "../../../base/messages.ts";
import type { Reference } from "../../../post/references.ts";
import type { Resolution } from "../../../site/links/resolve.ts";
import type { Rendering } from "../../../site/rendering.ts";
import { slipsBetween } from "../../../site/similar.ts";
import type { Severity } from "../../finding.ts";

/** What is wrong with how an address is typed. */
export interface Flaw {
  readonly message: string;
  readonly severity?: Severity;
  readonly corrected?: string;
  /** Whether the address still means a file of this site, which must then exist. */
  readonly isLocal?: boolean;
}

const WELL_FORMED = /^https?:\/\/(?!https?:\/\/)[^/]/;
const LOCAL_PATH =
  /^(?:file:|[a-z]:[\\/]|~\/|\\\\|\/(?:Users|Volumes|home\/[^/]+|var\/folders|private\/var|mnt\/[a-z])\/|app:\/\/|blob:|attachment:)/i;
const OTHER_SCHEMES = new Set([
  "ftp",
  "ftps",
  "sftp",
  "hkp",
  "hkps",
  "ipfs",
  "dat",
  "data",
  "xmpp",
  "maps",
  "itms",
  "itmss",
  "rtp",
  "rtsp",
  "rtmp",
  "smtp",
  "otp",
  "mqtt",
  "ntp",
  "nntp",
  "matrix",
]);
const DOMAIN =
  /^(?:www\.[\w-]+\.\w|[\w-]+(?:\.[\w-]+){0,5}\.(?:com|org|net|io|dev|app|kr|jp|co|me|ai|edu|gov|info|be|ly|gg|tv|us|uk|de|xyz)(?:[/?#:]|$))|^localhost[:/]/i;

export function flawOf(reference: Reference, resolution: Resolution, rendering: Rendering): Flaw | undefined {
  const { target, form, hasBareSpace } = reference;
  if (form === "wikilink" || form === "import" || reference.lookup) return undefined;
  if (!hasBareSpace && WELL_FORMED.test(target)) return undefined;
  // kramdown is the one renderer that takes a space or a backslash as it comes.
  const isLenient = rendering.renderer === "kramdown";
  const isMissing = resolution.state !== "found";
  if (isMissing && LOCAL_PATH.test(target)) {
    return {
      message: t(
        "This address is a place on one computer, and readers cannot open it. Copy the file into the blog and link to it there.",
      ),
    };
  }
  if (hasBareSpace && !isLenient) {
    const message = t("With a space in its address, this is shown as plain text. Write the space as `%20`.");
    return { message, corrected: target.replaceAll(" ", "%20").replaceAll("\\", "/"), isLocal: true };
  }
  if (target === "")
    return form === "markdown"
      ? { message: t("The address is empty. Fill it in, or remove the brackets."), severity: "warning" }
      : undefined;
  const corrected = withRightScheme(target) ?? (isMissing ? withMissingScheme(target) : undefined);
  if (corrected !== undefined)
    return { message: t("`{0}` is not a working address. Did you mean `{1}`?", target, corrected), corrected };
  if (target.includes("\\") && resolution.state !== "elsewhere" && !target.includes("{")) {
    const severity = isLenient || form !== "markdown" ? "warning" : "error";
    return {
      message: t("A URL is separated by `/`, not by `\\`."),
      severity,
      corrected: target.replaceAll("\\", "/"),
      isLocal: true,
    };
  }
  return undefined;
}

/** `ttps://a`, `https//a`, `https://https://a`, `(https://a)`, `mail-to:a`, and a whole link pasted as an address. */
function withRightScheme(target: string): string | undefined {
  const wrapped = /^(?:https?:\/\/|\[[^\]]*\]\(|[^\w/.#{?$%@~-]{1,3})((?:https?:\/\/|mailto:).+?)["'”’>]?$/.exec(
    target,
  )?.[1];
  if (wrapped) return /^[[(]/.test(target) ? wrapped.replace(/[)\]]$/, "") : wrapped;
  const [, scheme = "", separator = "", rest = ""] = /^([a-z-]{3,8})(:{1,2}\/{0,3}|;?\/\/)(.+)/i.exec(target) ?? [];
  const typed = scheme.toLowerCase();
  if (!scheme || OTHER_SCHEMES.has(typed)) return undefined;
  if (rest.includes("@") && typed !== "mailto" && slipsBetween(typed, "mailto", 1) <= 1) return `mailto:${rest}`;
  if (/^https?$/.test(typed)) return separator === "://" ? undefined : `${typed}://${rest}`;
  const isSlip =
    separator.includes("//") && (slipsBetween(typed, "https", 2) <= 2 || slipsBetween(typed, "http", 1) <= 1);
  return isSlip ? `${typed.includes("s") ? "https" : "http"}://${rest}` : undefined;
}

/** A browser reads `github.com/a` as a path below the post. */
function withMissingScheme(target: string): string | undefined {
  if (/^[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+){0,4}\.(?!png|jpe?g|gif|webp|svg|avif)[a-z]{2,}$/i.test(target))
    return `mailto:${target}`;
  return DOMAIN.test(target) ? `${target.startsWith("localhost") ? "http" : "https"}://${target}` : undefined;
}
