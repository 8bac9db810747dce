import { readSync, readlinkSync, type PathLike, type Stats } from 'node:fs';
import { withFile } from '../../platform/file-names.js';
import { MiB } from '../../platform/units.js';

export interface Found {
  location: PathLike;
  stats: Stats;
}

function sameBytes(a: number, b: number, size: number, onProgress: () => void): boolean {
  const length = Math.min(size, MiB);
  const [left, right] = [Buffer.allocUnsafe(length), Buffer.allocUnsafe(length)];
  for (let at = 0; at < size; at += length) {
    onProgress();
    const read = (fd: number, into: Buffer) => into.subarray(0, readSync(fd, into, 0, length, at));
    if (!read(a, left).equals(read(b, right))) return false;
  }
  return true;
}

/** True for two files with the same bytes, or two symlinks with the same target. */
export function sameContent(a: Found, b: Found, onProgress: () => void): boolean {
  if (a.stats.isSymbolicLink() && b.stats.isSymbolicLink()) {
    return readlinkSync(a.location, 'buffer').equals(readlinkSync(b.location, 'buffer'));
  }
  if (!a.stats.isFile() || !b.stats.isFile() || a.stats.size !== b.stats.size) return false;
  return withFile(a.location, 'r', (left) =>
    withFile(b.location, 'r', (right) => sameBytes(left, right, a.stats.size, onProgress)),
  );
}
