import { closeSync, openSync, readSync } from "node:fs";

/** Up to `length` bytes of a file. */
type Read = (position: number, length: number) => Buffer;

const MAX_STEPS = 2000;
const MAX_BLOCK = 256 * 1024;
const MAX_EXIF = 66_000;
const GPS_DIRECTORY = 0x8825;
const LATITUDE = 2;
const XMP_LATITUDE = /GPSLatitude(?:=["']|>)[0,.]{0,20}[1-9]/;

/** Whether a JPEG, PNG, WebP, HEIC, AVIF or TIFF file says where it was taken. Only its metadata is read. */
export function hasGpsPosition(file: string, size: number): boolean {
  const descriptor = openSync(file, "r");
  const fromDisk: Read = (position, length) => {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, MAX_BLOCK, size - position)));
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, position));
  };
  try {
    const start = fromDisk(0, 4000);
    const read: Read = (position, length) =>
      position + length <= start.length ? start.subarray(position, position + length) : fromDisk(position, length);
    const head = read(0, 12).toString("latin1");
    if (/^(?:II\*\0|MM\0\*)/.test(head)) return tiffHasPosition(read);
    for (const block of metadataOf(head, read, size)) if (blockHasPosition(block)) return true;
    return false;
  } catch (error) {
    // A file that is cut short has nothing more to give away.
    if (error instanceof RangeError) return false;
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

function metadataOf(head: string, read: Read, size: number): Iterable<Buffer> {
  if (head.startsWith("\xff\xd8")) return jpegSegments(read);
  if (head.startsWith("\x89PNG")) return pngChunks(read, size);
  if (head.startsWith("RIFF")) return webpChunks(read);
  return head.startsWith("ftyp", 4) ? heifItems(read) : [];
}

function* jpegSegments(read: Read): Iterable<Buffer> {
  for (let at = 2, step = 0; step < MAX_STEPS; step++) {
    const header = read(at, 4);
    if (header[0] !== 0xff || header[1] === 0xda) return;
    if (header[1] === 0xe1) yield read(at + 4, header.readUInt16BE(2) - 2);
    at += header[1] === 0xff ? 1 : 2 + header.readUInt16BE(2);
  }
}

function* pngChunks(read: Read, size: number): Iterable<Buffer> {
  for (let at = 8, step = 0; step < MAX_STEPS; step++) {
    const header = read(at, 8);
    const type = header.toString("latin1", 4);
    if (type === "IEND" || type === "") return;
    // Pixels come in many small chunks, which are not worth a read each.
    if (type === "IDAT" && header.readUInt32BE() >= 4096) return yield* trailingExif(read, size);
    if (type === "eXIf" || type === "iTXt") yield read(at + 8, header.readUInt32BE());
    at += 12 + header.readUInt32BE();
  }
}

function* trailingExif(read: Read, size: number): Iterable<Buffer> {
  const tail = read(Math.max(0, size - MAX_EXIF), MAX_EXIF);
  const at = tail.lastIndexOf("eXIf");
  if (at >= 0) yield tail.subarray(at + 4);
}

function* webpChunks(read: Read): Iterable<Buffer> {
  for (let at = 12, step = 0; step < MAX_STEPS; step++) {
    const header = read(at, 8);
    if (header.length < 8) return;
    const size = header.readUInt32LE(4);
    if (/^(?:EXIF|XMP )/.test(header.toString("latin1"))) yield read(at + 8, size);
    at += 8 + size + (size % 2);
  }
}

/** The `infe` boxes give each item's type, and the `iloc` box its place in the file. */
function* heifItems(read: Read): Iterable<Buffer> {
  const head = read(0, 64 * 1024);
  const entries = head.toString("latin1").matchAll(/infe\x02...(..)\0\0(?:Exif|mime)/gs); // oxlint-disable-line no-control-regex
  const wanted = new Set([...entries].map(({ index }) => head.readUInt16BE(index + 8)));
  let at = head.indexOf("iloc") + 4;
  if (wanted.size === 0 || at < 4) return;
  const next = (size: number) => {
    at += size;
    return size === 0 ? 0 : head.readUIntBE(at - Math.min(size, 6), Math.min(size, 6));
  };
  const version = next(4) >>> 24;
  const sizes = next(2);
  const idSize = version < 2 ? 2 : 4;
  for (let items = next(idSize); items > 0; items--) {
    const id = next(idSize);
    next(version > 0 ? 4 : 2);
    const base = next((sizes >> 4) & 15);
    for (let extents = Math.min(next(2), 16); extents > 0; extents--) {
      next(version > 0 ? sizes & 15 : 0);
      const [offset, length] = [next(sizes >> 12), next((sizes >> 8) & 15)];
      if (wanted.delete(id)) yield read(base + offset, length);
    }
  }
}

/** EXIF is a TIFF file behind a few bytes that differ by container. Anything else may be XMP. */
function blockHasPosition(block: Buffer): boolean {
  const start = block.toString("latin1", 0, 16).search(/II\*\0|MM\0\*/);
  if (start < 0) return XMP_LATITUDE.test(block.toString("latin1"));
  return tiffHasPosition((position, length) => block.subarray(start + position, start + position + length));
}

function tiffHasPosition(read: Read): boolean {
  const isLittleEndian = read(0, 1)[0] === 0x49;
  const number = (bytes: Buffer, at: number, size: number) =>
    isLittleEndian ? bytes.readUIntLE(at, size) : bytes.readUIntBE(at, size);
  const valueOf = (directory: number, tag: number) => {
    const entries = read(directory + 2, 12 * number(read(directory, 2), 0, 2));
    for (let at = 0; at + 12 <= entries.length; at += 12)
      if (number(entries, at, 2) === tag) return number(entries, at + 8, 4);
    return undefined;
  };
  const gps = valueOf(number(read(4, 4), 0, 4), GPS_DIRECTORY);
  const latitude = gps && valueOf(gps, LATITUDE);
  // A phone without a fix writes zero degrees, minutes and seconds.
  return !!latitude && [0, 8, 16].some((at) => number(read(latitude + at, 4), 0, 4) !== 0);
}
