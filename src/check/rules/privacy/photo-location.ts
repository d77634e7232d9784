import type { Stats } from "node:fs";
import { messageOf } from "../../../base/errors.ts";
import { t } from "../../../base/messages.ts";
import type { Site } from "../../../site/site.ts";
import { hasGpsPosition } from "../../privacy/exif.ts";
import type { Rule } from "../../rule.ts";
import { imageFiles } from "../links/resolved.ts";

const PHOTO = /\.(?:jpe?g|png|webp|hei[cf]|avif|tiff?)$/i;

export const photoLocation: Rule = {
  id: "privacy/photo-location",
  title: () => t("No GPS position in photos"),
  severity: "error",
  check(subject, report) {
    const { site, rendering } = subject;
    for (const { reference, path, stats } of subject.derive(imageFiles)) {
      if (!PHOTO.test(path)) continue;
      try {
        if (!isLocated(site, path, stats)) continue;
      } catch (error) {
        report.unverified(t("This photo could not be read: {0}", messageOf(error)), reference.span);
        continue;
      }
      const isAlreadyOut = rendering.target === "git" && site.deployment?.has(path) === true;
      report(
        reference.span,
        t(
          "This photo holds the GPS position where it was taken. Export it without location, or run `exiftool -gps*= FILE`.",
        ),
        { severity: isAlreadyOut ? "warning" : "error" },
      );
    }
  },
};

const readPhotos = () => new Map<string, { stamp: string; isLocated: boolean }>();

/** A photo is read again only after it has changed. */
function isLocated(site: Site, path: string, { ctimeMs, size }: Stats): boolean {
  const file = site.files.absolute(path);
  const stamp = `${ctimeMs} ${size}`;
  const photos = site.derive(readPhotos);
  if (photos.get(path)?.stamp !== stamp) photos.set(path, { stamp, isLocated: hasGpsPosition(file, size) });
  return photos.get(path)!.isLocated;
}
