// Parses one record of a zip's central directory.
import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { decodeName } from '../../../platform/file-names.js';
import { CorruptArchiveError, RejectedArchiveError } from '../../core/errors.js';

/** One record of the central directory. It is flat, so that it can be sent to another thread. */
export interface ZipEntry {
  path: string;
  kind: 'file' | 'directory' | 'symlink' | 'special';
  /** Permission bits, if the zip was made on Unix. */
  mode: number | undefined;
  size: number;
  /** The offset of its local header. */
  start: number;
  /** The next entry's start, or the directory's. */
  end: number;
  deflated: boolean;
  compressedSize: number;
  crc: number;
  /** The name's bytes as Latin-1, to compare with the local header. */
  rawName: string;
}

export const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };

const RECORD_LENGTH = 46;
const SIGNATURE = 0x02014b50;
const FLAG = { encrypted: 0x1, utf8: 0x800 };
const EXTRA = { zip64: 0x1, unicodePath: 0x7075 };
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS: Record<number, string> = {
  1: 'Shrink',
  6: 'Implode',
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'zstd',
  95: 'xz',
  98: 'PPMd',
};

/** Unix and macOS. */
const UNIX_HOSTS = [3, 19];
/** FAT, HPFS, NTFS (by either of its numbers) and VFAT. */
const DOS_HOSTS = [0, 6, 10, 11, 14];
const DOS_DIRECTORY = 0x10;
const TYPE = { mask: 0o170000, file: 0o100000, directory: 0o040000, symlink: 0o120000 };

/** The upper half of code page 437, the default encoding of names in a zip. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const NOT_ASCII = /[\x80-\xff]/;

export const corruptZip = (what: string) => new CorruptArchiveError(`the zip has ${what}`);

export const corruptDirectory = () => corruptZip('a damaged central directory');

export function uint64(bytes: Buffer, at: number): number {
  const value = bytes.readUInt32LE(at) + bytes.readUInt32LE(at + 4) * 2 ** 32;
  if (!Number.isSafeInteger(value)) throw corruptZip('an invalid size');
  return value;
}

/** `unicodePath` is Info-ZIP's extra field: a version, the CRC of the plain name, then UTF-8. */
function decodeZipName(name: Buffer, flaggedUtf8: boolean, unicodePath?: Buffer): string {
  if (flaggedUtf8) return decodeName(name);
  // If the CRC differs, the entry was renamed by a tool that did not know the field.
  if (unicodePath && unicodePath.length > 5 && unicodePath.readUInt32LE(1) === crc32(name)) {
    return decodeName(unicodePath.subarray(5));
  }
  if (isUtf8(name)) return name.toString();
  return Array.from(name, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

function findExtra(bytes: Buffer, start: number, end: number, id: number): Buffer | undefined {
  for (let at = start; at + 4 <= end;) {
    const next = at + 4 + bytes.readUInt16LE(at + 2);
    if (bytes.readUInt16LE(at) === id) return bytes.subarray(at + 4, Math.min(next, end));
    at = next;
  }
  return undefined;
}

/** The zip64 field holds, in this order, the numbers that did not fit in 32 bits. */
function applyZip64(entry: ZipEntry, zip64: Buffer): void {
  let at = 0;
  for (const key of ['size', 'compressedSize', 'start'] as const) {
    if (entry[key] !== SEE_ZIP64) continue;
    if (at + 8 > zip64.length) throw corruptDirectory();
    entry[key] = uint64(zip64, at);
    at += 8;
  }
}

function kindOf({ path, size }: ZipEntry, unixMode: number, dosBits: number): ZipEntry['kind'] {
  const type = unixMode & TYPE.mask;
  if (path.endsWith('/')) return 'directory';
  if (type === TYPE.symlink) return 'symlink';
  // An entry that was zipped from a pipe has the pipe's type, but is a file.
  if (type === TYPE.file || size > 0) return 'file';
  if (type === TYPE.directory || dosBits & DOS_DIRECTORY) return 'directory';
  return type === 0 ? 'file' : 'special';
}

function checkSupported(path: string, flags: number, method: number): void {
  if (flags & FLAG.encrypted)
    throw new RejectedArchiveError(
      `its entry ${JSON.stringify(path)} is encrypted, which is not supported`,
    );
  if (method === STORED || method === DEFLATED) return;
  throw new RejectedArchiveError(
    `its entry ${JSON.stringify(path)} is compressed with ` +
      `${OTHER_METHODS[method] ?? `method ${method}`}, and only deflate is supported in a zip`,
  );
}

/** Adds the record at `at` to `entries`, and returns the offset of the next. */
export function readRecord(bytes: Buffer, at: number, entries: ZipEntry[]): number {
  const nameStart = at + RECORD_LENGTH;
  if (nameStart > bytes.length || bytes.readUInt32LE(at) !== SIGNATURE) throw corruptDirectory();
  const nameEnd = nameStart + bytes.readUInt16LE(at + 28);
  const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
  const next = extraEnd + bytes.readUInt16LE(at + 32);
  if (next > bytes.length) throw corruptDirectory();

  const host = bytes.readUInt8(at + 5);
  const flags = bytes.readUInt16LE(at + 8);
  const method = bytes.readUInt16LE(at + 10);
  const unixMode = UNIX_HOSTS.includes(host) ? bytes.readUInt16LE(at + 40) : 0;

  const rawName = bytes.toString('latin1', nameStart, nameEnd);
  const unicodePath = findExtra(bytes, nameEnd, extraEnd, EXTRA.unicodePath);
  let path = rawName;
  if (unicodePath || NOT_ASCII.test(rawName)) {
    path = decodeZipName(bytes.subarray(nameStart, nameEnd), !!(flags & FLAG.utf8), unicodePath);
  }
  if (DOS_HOSTS.includes(host)) path = path.replaceAll('\\', '/');
  checkSupported(path, flags, method);

  const entry: ZipEntry = {
    path,
    kind: 'file',
    mode: unixMode === 0 ? undefined : unixMode & 0o7777,
    size: bytes.readUInt32LE(at + 24),
    start: bytes.readUInt32LE(at + 42),
    end: 0,
    deflated: method === DEFLATED,
    compressedSize: bytes.readUInt32LE(at + 20),
    crc: bytes.readUInt32LE(at + 16),
    rawName,
  };
  const zip64 = findExtra(bytes, nameEnd, extraEnd, EXTRA.zip64);
  if (zip64) applyZip64(entry, zip64);
  entry.kind = kindOf(entry, unixMode, bytes.readUInt8(at + 38));
  entries.push(entry);
  return next;
}
