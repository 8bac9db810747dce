import { crc32, createInflateRaw, gunzipSync, inflateRawSync } from 'node:zlib';
import { messageOf } from '../../../platform/errors.js';
import { CorruptArchiveError } from '../../core/errors.js';
import { OUTPUT_CHUNK, pump } from '../compression/pump.js';
import type { ZipEntry } from './record.js';

/** An entry with all of its stored bytes. */
export interface Packed {
  entry: ZipEntry;
  bytes: Buffer;
}

/** With this much room, zlib stays in its fast loop to the end and needs no second buffer. */
const SPARE_OUTPUT = 320;
const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
const GZIP_TRAILER_LENGTH = 8;

const named = ({ path }: ZipEntry) => `the zip's entry ${JSON.stringify(path)}`;

export const damaged = (entry: ZipEntry, problem: string) =>
  new CorruptArchiveError(`${named(entry)} ${problem}`);

const isDeflated = ({ entry, bytes }: Packed) => entry.deflated && bytes.length > 0;

const withRoomFor = (size: number) => ({
  chunkSize: size + SPARE_OUTPUT,
  maxOutputLength: size + SPARE_OUTPUT,
});

function checkContent(entry: ZipEntry, size: number, crc: number): void {
  if (size !== entry.size) throw damaged(entry, 'does not have its stated size');
  if (crc !== entry.crc) throw damaged(entry, 'fails its CRC check');
}

function inflateOne({ entry, bytes }: Packed): Buffer {
  try {
    return inflateRawSync(bytes, withRoomFor(entry.size));
  } catch (error) {
    throw damaged(entry, `is damaged (${messageOf(error)})`);
  }
}

function unpackOne(packed: Packed): Buffer {
  const content = isDeflated(packed) ? inflateOne(packed) : packed.bytes;
  checkContent(packed.entry, content.length, content.length > 0 ? crc32(content) : 0);
  return content;
}

/**
 * Setting up zlib costs more than inflating a small file. So the entries become the members of one
 * gzip stream, whose trailers have zlib check each CRC and size. Gives nothing if any is amiss.
 */
function inflateTogether(group: Packed[]): Buffer | undefined {
  if (group.length < 2) return undefined;
  const framing = GZIP_HEADER.length + GZIP_TRAILER_LENGTH;
  const gzip = Buffer.allocUnsafe(
    group.reduce((sum, { bytes }) => sum + bytes.length + framing, 0),
  );
  let at = 0;
  let size = 0;
  for (const { entry, bytes } of group) {
    gzip.set(GZIP_HEADER, at);
    gzip.set(bytes, (at += GZIP_HEADER.length));
    at = gzip.writeUInt32LE(entry.crc, at + bytes.length);
    at = gzip.writeUInt32LE(entry.size, at);
    size += entry.size;
  }
  try {
    const contents = gunzipSync(gzip, withRoomFor(size));
    return contents.length === size ? contents : undefined;
  } catch {
    return undefined;
  }
}

/** Each entry with its checked content. */
export function* unpackSmall(group: Packed[]): Generator<[ZipEntry, Buffer], void> {
  const contents = inflateTogether(group.filter(isDeflated));
  let at = 0;
  for (const packed of group) {
    const { entry } = packed;
    const together = contents && isDeflated(packed);
    yield [entry, together ? contents.subarray(at, (at += entry.size)) : unpackOne(packed)];
  }
}

/** An entry's content as it comes. It is checked at its end. */
export async function* unpackLarge(entry: ZipEntry, packed: AsyncIterable<Buffer>) {
  const chunks = entry.deflated
    ? pump(createInflateRaw({ chunkSize: OUTPUT_CHUNK }), packed, named(entry))
    : packed;
  let size = 0;
  let crc = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > entry.size) break;
    crc = crc32(chunk, crc);
    yield chunk;
  }
  checkContent(entry, size, crc);
}
