const bytes = (text) => Buffer.from(text, "latin1");
const big = (size, ...values) =>
  Buffer.from(values.map((value) => value.toString(16).padStart(2 * size, "0")).join(""), "hex");
const join = (...parts) => Buffer.concat(parts.map((part) => (typeof part === "string" ? bytes(part) : part)));

/** EXIF data whose latitude is that many degrees. */
function exif(degrees) {
  const directory = (tag, type, count, value) => join(big(2, 1, tag, type), big(4, count, value, 0));
  return join("MM\0*", big(4, 8), directory(0x8825, 4, 1, 26), directory(2, 5, 3, 44), big(4, degrees, 1, 0, 1, 0, 1));
}

/** The containers of a photo, by extension, with metadata and no picture. */
export function photosAt(degrees) {
  const data = exif(degrees);
  const pixels = Buffer.alloc(9000);
  const box = (type, ...parts) => join(big(4, join(...parts).length + 8), type, ...parts);
  const location = box("iloc", big(4, 0), big(2, 0x4400, 1, 7, 0, 1), big(4, 9000, data.length + 4));
  const heif = join(
    box("ftyp", "heic"),
    box("meta", big(4, 0), box("infe", "\x02\0\0\0", big(2, 7, 0), "Exif\0"), location),
  );
  return {
    jpg: join("\xff\xd8\xff\xe0", big(2, 4, 0), "\xff\xe1", big(2, data.length + 8), "Exif\0\0", data, "\xff\xda\0\0"),
    png: join(
      "\x89PNG\r\n\x1a\n",
      big(4, 9000),
      "IDAT",
      pixels,
      big(4, 0, data.length),
      "eXIf",
      data,
      big(4, 0, 0),
      "IEND",
    ),
    webp: join("RIFF\0\0\0\0WEBPVP8 ", big(4, 9000).reverse(), pixels, "EXIF", big(4, data.length).reverse(), data),
    heic: join(heif, pixels.subarray(heif.length), big(4, 0), data),
    tif: data,
  };
}
