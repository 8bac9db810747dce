import { noteGarbage } from '../../platform/memory.js';
import { KiB, MiB, formatBytes } from '../../platform/units.js';
import { RejectedArchiveError } from '../core/errors.js';
import type { ByteReader } from './byte-reader.js';

const ZEROS = Buffer.alloc(64 * KiB);

/** Tapes and disk images are padded with megabytes. Only a bomb has more than this. */
export const MAX_PADDING = 256 * MiB;

export function leadingZeros(bytes: Buffer): number {
  let at = 0;
  while (at < bytes.length && bytes[at] === 0) {
    const length = Math.min(bytes.length - at, ZEROS.length);
    if (ZEROS.compare(bytes, at, at + length, 0, length) !== 0) {
      while (bytes[at] === 0) at++;
      break;
    }
    at += length;
  }
  return at;
}

const tooMuchPadding = () =>
  new RejectedArchiveError(`it has more than ${formatBytes(MAX_PADDING)} of padding`);

/** Reads to the end, since only there does a decoder or a zip check its last checksum. */
export async function skipRest(reader: ByteReader): Promise<void> {
  if (await reader.skipTo(reader.position + MAX_PADDING)) throw tooMuchPadding();
}

/** Moves to the next byte that is not zero, or to the end, and tells how far that was. */
export async function skipZeros(reader: ByteReader, limit = MAX_PADDING): Promise<number> {
  for (let skipped = 0; ;) {
    const chunk = await reader.some();
    const zeros = leadingZeros(chunk);
    skipped += zeros;
    noteGarbage(zeros);
    if (skipped > limit) throw tooMuchPadding();
    if (zeros === chunk.length && zeros > 0) continue;
    reader.unread(chunk.subarray(zeros));
    return skipped;
  }
}
