// A SQLite database as one run of bytes in memory, with its -wal or -journal file applied. SQLite itself can apply
// them only to a file that it may write to and beside. Both layouts are part of SQLite's stable file format.
import { InputError, unlessMissing } from "../base/errors.ts";
import { readStart, stampOf } from "../base/files.ts";

/** What follows a database's name in those of its files. */
export const DATABASE_PARTS = ["", "-wal", "-journal"];
const MOST_READINGS = 10;

const WAL = { magic: 0x377f0682, header: 32, frameHeader: 24 };
const JOURNAL = { magic: "d9d505f920a163d7", header: 28 };

/** Pages that replace the database's own, by their numbers from 1, and how many pages it then has. */
interface Patch {
  pages: Map<number, Uint8Array>;
  pageSize: number;
  pageCount: number;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** What was committed to a write-ahead log. It ends at the first frame that is torn, or left from an earlier log. */
function committedIn(log: Uint8Array): Patch | undefined {
  const view = viewOf(log);
  if (log.length < WAL.header || (view.getUint32(0) & ~1) !== WAL.magic) return undefined;
  const isLittleEndian = view.getUint32(0) === WAL.magic;
  let first = 0, second = 0;
  const addToSums = (start: number, length: number): void => {
    for (let at = start; at < start + length; at += 8) {
      first = (first + view.getUint32(at, isLittleEndian) + second) >>> 0;
      second = (second + view.getUint32(at + 4, isLittleEndian) + first) >>> 0;
    }
  };
  const hasSums = (at: number): boolean => view.getUint32(at) === first && view.getUint32(at + 4) === second;
  addToSums(0, 24);
  if (!hasSums(24)) return undefined;

  const pageSize = view.getUint32(8);
  const salt = view.getBigUint64(16);
  const frameSize = WAL.frameHeader + pageSize;
  const frames: [number, Uint8Array][] = [];
  let committed = 0, pageCount = 0;
  for (let at = WAL.header; at + frameSize <= log.length; at += frameSize) {
    addToSums(at, 8);
    addToSums(at + WAL.frameHeader, pageSize);
    if (view.getBigUint64(at + 8) !== salt || !hasSums(at + 16)) break;
    frames.push([view.getUint32(at), log.subarray(at + WAL.frameHeader, at + frameSize)]);
    // Only the last frame of a transaction has the database's size.
    if (view.getUint32(at + 4) > 0) [committed, pageCount] = [frames.length, view.getUint32(at + 4)];
  }
  return committed > 0 ? { pages: new Map(frames.slice(0, committed)), pageSize, pageCount } : undefined;
}

/** The pages as they were before an unfinished transaction. A journal is in segments, each with a header. */
function originalsIn(journal: Uint8Array): Patch | undefined {
  const hasHeader = (at: number): boolean =>
    at + JOURNAL.header <= journal.length && journal.subarray(at, at + 8).toHex() === JOURNAL.magic;
  if (!hasHeader(0)) return undefined;
  const view = viewOf(journal);
  const [pageCount, sectorSize, pageSize] = [16, 20, 24].map((at) => view.getUint32(at));
  if (sectorSize < JOURNAL.header || pageSize < 512) return undefined;

  const patch = { pages: new Map<number, Uint8Array>(), pageSize, pageCount };
  for (let at = 0; hasHeader(at); at = Math.ceil(at / sectorSize) * sectorSize) {
    const [records, nonce] = [view.getUint32(at + 8), view.getUint32(at + 12)];
    at += sectorSize;
    for (let n = 0; n < records && at + pageSize + 8 <= journal.length; n++, at += pageSize + 8) {
      const page = journal.subarray(at + 4, at + 4 + pageSize);
      let sum = nonce;
      for (let i = pageSize - 200; i > 0; i -= 200) sum += page[i];
      if (view.getUint32(at + 4 + pageSize) !== sum >>> 0) return patch;
      patch.pages.set(view.getUint32(at), page);
    }
  }
  return patch;
}

/** It takes over the memory of `image`, which is left empty. */
function patched(image: Uint8Array<ArrayBuffer>, patch: Patch | undefined): Uint8Array<ArrayBuffer> {
  if (!patch) return new Uint8Array(image.buffer.transfer());
  const { pages, pageSize, pageCount } = patch;
  // A damaged count must not decide how much memory is taken.
  const length = Math.min(pageCount * pageSize, image.length + pages.size * pageSize);
  const resized = new Uint8Array(image.buffer.transfer(length));
  for (const [number, page] of pages) {
    if (number > 0 && number * pageSize <= length) resized.set(page, (number - 1) * pageSize);
  }
  return resized;
}

/** Gives its memory back now, and not when it is collected. */
export function free({ buffer }: Uint8Array<ArrayBuffer>): void {
  if (!buffer.detached) buffer.transfer(0);
}

/** Changes unless a running server has only added to its log, which does no harm to a reading. */
function versionOf(path: string): string {
  return stampOf(path) + unlessMissing(() => readStart(`${path}-wal`, WAL.header).toHex());
}

/** The most memory that an image takes, while it is made and handed to SQLite. */
export function imageBytes(path: string): number {
  return 2 * DATABASE_PARTS.reduce((sum, part) => sum + (unlessMissing(() => Deno.statSync(path + part).size) ?? 0), 0);
}

/** It only reads, and takes no lock that could hold up a server. */
export function readImage(path: string): Uint8Array<ArrayBuffer> {
  for (let readings = 0; readings < MOST_READINGS; readings++) {
    const version = versionOf(path);
    const [file, log, journal] = DATABASE_PARTS.map((part) =>
      unlessMissing(() => Deno.readFileSync(path + part)) ?? new Uint8Array()
    );
    try {
      if (versionOf(path) !== version) continue;
      const image = patched(patched(file, originalsIn(journal)), committedIn(log));
      // These two bytes say that it has a log, which one in memory cannot have.
      return image.fill(1, 18, 20);
    } finally {
      for (const part of [file, log, journal]) free(part);
    }
  }
  throw new InputError(`${path} changed each time that it was read: run again, or stop its server`);
}
