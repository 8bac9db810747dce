import { MiB } from '../../platform/units.js';
import { endsEarly } from '../core/errors.js';
import type { ByteReader } from './byte-reader.js';

/** A file up to this size is handed over whole. */
export const SMALL_FILE = MiB;

/** Exactly `length` bytes. `what` names the archive or stream, should it end first. */
export async function readExactly(reader: ByteReader, length: number, what: string) {
  const bytes = await reader.read(length);
  if (bytes.length < length) throw endsEarly(what);
  return bytes;
}

/** The bytes up to the offset `end`. Leaving early keeps the reader open. */
export async function* streamTo(reader: ByteReader, end: number, what: string) {
  while (reader.position < end) {
    const chunk = await reader.some(end);
    if (chunk.length === 0) throw endsEarly(what);
    yield chunk;
  }
}
