import { KiB } from '../../../platform/units.js';
import { CorruptArchiveError, RejectedArchiveError } from '../../core/errors.js';

/** The bytes from `start` up to, not including, `end`. */
export type ReadAt = (start: number, end: number) => Promise<Buffer>;

export interface DirectoryPlace {
  start: number;
  length: number;
  count: number;
  /** The length of what was put before the zip without adjusting its offsets. */
  prefix: number;
}

/** Room for the longest comment, and for the whole directory of most zips. */
export const TAIL = 256 * KiB;

const END = { signature: Buffer.from('PK\x05\x06'), length: 22 };
const LOCATOR = { signature: 0x07064b50, length: 20 };
const END64 = { signature: 0x06064b50, length: 56 };

export const badZip = (what: string) => new CorruptArchiveError(`the zip has ${what}`);

export const noDirectory = () => badZip('no directory at its end, so it may have been cut short');

export function uint64(bytes: Buffer, at: number): number {
  const value = bytes.readUInt32LE(at) + bytes.readUInt32LE(at + 4) * 2 ** 32;
  if (!Number.isSafeInteger(value)) throw badZip('an impossible size');
  return value;
}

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
  throw badZip('no zip64 end record');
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

export async function locateDirectory(readAt: ReadAt, size: number): Promise<DirectoryPlace> {
  const tailStart = Math.max(0, size - TAIL);
  const end = await readEnd(readAt, tailStart + findEnd(await readAt(tailStart, size)));
  if (end.disk !== 0) throw new RejectedArchiveError('it is one part of a split zip');

  const start = end.position - end.length;
  if (start < end.offset) throw badZip('a directory that lies outside it');
  return { start, length: end.length, count: end.count, prefix: start - end.offset };
}
