// Finds and reads the central directory, which is at the end of a zip.
import { KiB, MiB, formatBytes, plural } from '../../../platform/units.js';
import { RejectedArchiveError, endsEarly, tooManyEntries } from '../../core/errors.js';
import {
  LOCAL_HEADER,
  corruptDirectory,
  corruptZip,
  readRecord,
  uint64,
  type ZipEntry,
} from './record.js';

/** The bytes from `start` up to, not including, `end`. */
export type ReadAt = (start: number, end: number) => Promise<Buffer>;

interface DirectoryLocation {
  start: number;
  length: number;
  count: number;
  /** The length of any data that was prepended without adjusting the zip's offsets. */
  prefix: number;
}

/** Room for the longest comment, and for the whole directory of most zips. */
const TAIL_LENGTH = 256 * KiB;

const END = { signature: Buffer.from('PK\x05\x06'), length: 22 };
const LOCATOR = { signature: 0x07064b50, length: 20 };
const END64 = { signature: 0x06064b50, length: 56 };

const noDirectory = () => corruptZip('no central directory at its end, so it may be truncated');

interface EndRecord {
  position: number;
  disk: number;
  count: number;
  length: number;
  offset: number;
}

async function readEnd64(readAt: ReadAt, locatorAt: number, locator: Buffer): Promise<EndRecord> {
  // It is nearly always just before its locator, and a prefix makes the stated offset wrong.
  const latest = locatorAt - END64.length;
  for (const position of [latest, uint64(locator, 8)]) {
    if (position < 0 || position > latest) continue;
    const record = await readAt(position, position + END64.length);
    if (record.readUInt32LE(0) !== END64.signature) continue;
    return {
      position,
      disk: record.readUInt32LE(16),
      count: uint64(record, 32),
      length: uint64(record, 40),
      offset: uint64(record, 48),
    };
  }
  throw corruptZip('no zip64 end record');
}

async function readEnd(readAt: ReadAt, position: number): Promise<EndRecord> {
  const locatorAt = position - LOCATOR.length;
  const locator = locatorAt < 0 ? undefined : await readAt(locatorAt, position);
  if (locator?.readUInt32LE(0) === LOCATOR.signature) return readEnd64(readAt, locatorAt, locator);

  const record = await readAt(position, position + END.length);
  return {
    position,
    disk: record.readUInt16LE(4),
    count: record.readUInt16LE(10),
    length: record.readUInt32LE(12),
    offset: record.readUInt32LE(16),
  };
}

/** The signature can also occur in a comment, so a record that ends the file exactly wins. */
function findEnd(tail: Buffer): number {
  let beforeJunk: number | undefined;
  for (let at = tail.length - END.length; at >= 0; at--) {
    at = tail.lastIndexOf(END.signature, at);
    if (at < 0) break;
    const end = at + END.length + tail.readUInt16LE(at + 20);
    if (end === tail.length) return at;
    if (end < tail.length) beforeJunk ??= at;
  }
  if (beforeJunk === undefined) throw noDirectory();
  return beforeJunk;
}

async function locateDirectory(readAt: ReadAt, size: number): Promise<DirectoryLocation> {
  const tailStart = Math.max(0, size - TAIL_LENGTH);
  const end = await readEnd(readAt, tailStart + findEnd(await readAt(tailStart, size)));
  if (end.disk !== 0)
    throw new RejectedArchiveError('it is one part of a split zip, which is not supported');

  const start = end.position - end.length;
  if (start < end.offset) throw corruptZip('an invalid central directory offset');
  return { start, length: end.length, count: end.count, prefix: start - end.offset };
}

/** The directory is held in memory. Real ones have about 100 bytes for each entry. */
const maxDirectoryLength = (count: number) => Math.min(16 * MiB + count * KiB, 1024 * MiB);

/** Reads the end of the zip once, and serves later reads of it from memory. */
async function withCachedTail(readAt: ReadAt, size: number): Promise<ReadAt> {
  const exactly: ReadAt = async (start, end) => {
    const bytes = start < end ? await readAt(start, end) : Buffer.alloc(0);
    if (bytes.length !== end - start) throw endsEarly('the zip');
    return bytes;
  };
  const tailStart = Math.max(0, size - TAIL_LENGTH);
  const tail = await exactly(tailStart, size);
  return async (start, end) => {
    if (start >= tailStart) return tail.subarray(start - tailStart, end - tailStart);
    if (end <= tailStart) return exactly(start, end);
    return Buffer.concat([await exactly(start, tailStart), tail.subarray(0, end - tailStart)]);
  };
}

function checkCount(count: number, maxEntries: number): void {
  if (count > maxEntries) throw tooManyEntries(maxEntries);
}

/** Sorts the entries, and gives each the bytes up to the next. Zip bombs rely on overlaps. */
function assignRanges(entries: ZipEntry[], directory: DirectoryLocation): void {
  entries.sort((a, b) => a.start - b.start);
  let end = directory.start;
  for (const entry of entries.toReversed()) {
    entry.start += directory.prefix;
    entry.end = end;
    if (entry.start + LOCAL_HEADER.length + entry.compressedSize > end) {
      throw corruptZip('overlapping entries');
    }
    end = entry.start;
  }
}

export async function readZipDirectory(
  readAt: ReadAt,
  size: number,
  maxEntries: number,
): Promise<{ entries: ZipEntry[] }> {
  const read = await withCachedTail(readAt, size);
  const directory = await locateDirectory(read, size);
  const { start, length, count, prefix } = directory;
  checkCount(count, maxEntries);
  if (length > maxDirectoryLength(count)) {
    const entries = plural(count, 'entry', 'entries');
    throw new RejectedArchiveError(
      `its central directory is ${formatBytes(length)}, which is too large for ${entries}`,
    );
  }
  // A truncated zip can end in the directory of another that is stored inside it.
  if (prefix > 0 && (await read(0, 4)).readUInt32LE(0) === LOCAL_HEADER.signature) {
    throw noDirectory();
  }

  const bytes = await read(start, start + length);
  const entries: ZipEntry[] = [];
  for (let at = 0; at < length;) {
    at = readRecord(bytes, at, entries);
    checkCount(entries.length, maxEntries);
  }
  // Writers without zip64 let the count wrap around.
  if (entries.length !== count && entries.length % 2 ** 16 !== count) throw corruptDirectory();
  assignRanges(entries, directory);
  return { entries };
}
