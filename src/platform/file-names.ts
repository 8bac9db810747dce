// File names are bytes. Those that are not UTF-8 travel in strings as lone surrogates, U+DC80 to
// U+DCFF, and become the same bytes again on the way to the filesystem.
import { isUtf8 } from 'node:buffer';
import { closeSync, lstatSync, openSync, readdirSync, realpathSync, type PathLike } from 'node:fs';

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function decodeName(bytes: Buffer): string {
  const decoded = bytes.toString();
  if (!decoded.includes('\ufffd')) return decoded;

  let name = '';
  for (let at = 0; at < bytes.length;) {
    const length = [1, 2, 3, 4].find((count) => isUtf8(bytes.subarray(at, at + count)));
    name += length
      ? bytes.toString('utf8', at, at + length)
      : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
    at += length ?? 1;
  }
  return name;
}

/** A name in the form that `node:fs` needs. */
export function encodeName(name: string): string | Buffer {
  if (!ESCAPED_BYTE.test(name)) return name;
  const parts = name.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, index) =>
      index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part),
    ),
  );
}

/** The names in a directory, in the same form. */
export function listNames(directory: string): string[] {
  // A buffer for each name is slow, and only a name that is not UTF-8 needs one.
  const names = readdirSync(encodeName(directory));
  if (!names.some((name) => name.includes('\ufffd'))) return names;
  return readdirSync(encodeName(directory), 'buffer').map(decodeName);
}

/** Undefined if nothing is there. It does not follow a link. */
export const lstatIfPresent = (file: string) =>
  lstatSync(encodeName(file), { throwIfNoEntry: false });

/** The path with no link in it. */
export const realPath = (file: string) =>
  decodeName(realpathSync.native(encodeName(file), 'buffer'));

/** A file that this creates is private. */
export function withFile<T>(file: PathLike, flags: number | string, work: (fd: number) => T): T {
  const fd = openSync(file, flags, 0o600);
  try {
    return work(fd);
  } finally {
    closeSync(fd);
  }
}
