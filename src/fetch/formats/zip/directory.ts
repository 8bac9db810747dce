import { KiB, MiB, formatBytes, plural } from '../../../platform/units.js';
import { RejectedArchiveError, endsEarly, tooManyEntries } from '../../core/errors.js';
import {
  TAIL,
  badZip,
  locateDirectory,
  noDirectory,
  type DirectoryPlace,
  type ReadAt,
} from './end-record.js';
import { LOCAL_HEADER } from './entries.js';
import { badDirectory, readRecord, type ZipEntry } from './record.js';

export type { ZipEntry };

/** The directory is held in memory. Real ones have about 100 bytes for each entry. */
const maxDirectoryLength = (count: number) => Math.min(16 * MiB + count * KiB, 1024 * MiB);

/** Reads the tail once, and asks for nothing in it again. */
async function keepingTail(readAt: ReadAt, size: number): Promise<ReadAt> {
  const exactly: ReadAt = async (start, end) => {
    const bytes = start < end ? await readAt(start, end) : Buffer.alloc(0);
    if (bytes.length !== end - start) throw endsEarly('the zip');
    return bytes;
  };
  const tailStart = Math.max(0, size - TAIL);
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

/** Sorts the entries, and gives each the bytes up to the next. Shared bytes are how bombs work. */
function place(entries: ZipEntry[], directory: DirectoryPlace): void {
  entries.sort((a, b) => a.start - b.start);
  let end = directory.start;
  for (const entry of entries.toReversed()) {
    entry.start += directory.prefix;
    entry.end = end;
    if (entry.start + LOCAL_HEADER.length + entry.packedSize > end) {
      throw badZip('entries that overlap');
    }
    end = entry.start;
  }
}

export async function readZipDirectory(
  readAt: ReadAt,
  size: number,
  maxEntries: number,
): Promise<{ entries: ZipEntry[] }> {
  const read = await keepingTail(readAt, size);
  const directory = await locateDirectory(read, size);
  const { start, length, count, prefix } = directory;
  checkCount(count, maxEntries);
  if (length > maxDirectoryLength(count)) {
    const entries = plural(count, 'entry', 'entries');
    throw new RejectedArchiveError(
      `its directory takes ${formatBytes(length)}, too much for ${entries}`,
    );
  }
  // A zip that was cut short can end in the directory of another that is stored inside it.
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
  if (entries.length !== count && entries.length % 2 ** 16 !== count) throw badDirectory();
  place(entries, directory);
  return { entries };
}
