// Node's decoder takes a cut frame for a whole one and may drop a second, so we find each
// frame's end ourselves. The layout is in RFC 8878, section 3.1.
import { CorruptArchiveError, RejectedArchiveError, endsEarly } from '../../core/errors.js';
import type { ByteReader } from '../byte-reader.js';
import { readExactly } from '../content.js';

export const ZSTD = 'the zstd stream';

const MAGIC = 0xfd2fb528;
const MAX_HEADER = 18;
const BLOCK_HEADER = 3;
const RLE_BLOCK = 1;
const CHECKSUM = 4;

interface Frame {
  /** The history that a decoder must keep. */
  window: number;
  /** Absent if the frame does not say. */
  contentSize: number | undefined;
  hasChecksum: boolean;
  /** The whole frame. It throws if that is cut short. */
  bytes: AsyncIterable<Buffer>;
}

/** Whole input chunks, as far as they belong to the frame. */
async function* frameBytes(reader: ByteReader, headerLength: number, hasChecksum: boolean) {
  /** The offset of the next block header, or after the last block of the frame's end. */
  let next = reader.position + headerLength;
  let last = false;
  while (!last || reader.position < next) {
    const start = reader.position;
    const chunk: Buffer =
      !last && start === next ? await atLeast(reader, BLOCK_HEADER) : await reader.some();
    if (chunk.length === 0) throw endsEarly(ZSTD);

    while (!last && next + BLOCK_HEADER <= reader.position) {
      const header = chunk.readUIntLE(next - start, BLOCK_HEADER);
      last = (header & 1) === 1;
      next += BLOCK_HEADER + (((header >> 1) & 3) === RLE_BLOCK ? 1 : header >> 3);
      if (last && hasChecksum) next += CHECKSUM;
    }
    if (next < reader.position) reader.unread(chunk.subarray(next - start));
    yield chunk.subarray(0, next - start);
  }
}

async function atLeast(reader: ByteReader, length: number): Promise<Buffer> {
  const chunk = await reader.some();
  if (chunk.length >= length) return chunk;
  reader.unread(chunk);
  return readExactly(reader, length, ZSTD);
}

/** Opens the frame that the reader is at. A skippable one is passed over, and gives nothing. */
export async function openFrame(reader: ByteReader): Promise<Frame | undefined> {
  // Padded, so that a cut header reads as zeros here and fails later for its length.
  const head = Buffer.concat([await reader.peek(MAX_HEADER)], MAX_HEADER);
  if (head.readUInt32LE(0) !== MAGIC) {
    if (!(await reader.skipTo(reader.position + 8 + head.readUInt32LE(4)))) throw endsEarly(ZSTD);
    return undefined;
  }

  const flags = head.readUInt8(4);
  if (flags & 0x08) throw new CorruptArchiveError(`${ZSTD} has a damaged frame header`);
  const singleSegment = (flags & 0x20) !== 0;
  const dictionaryAt = singleSegment ? 5 : 6;
  const sizeAt = dictionaryAt + ((1 << (flags & 3)) >> 1);
  const sizeLength = flags >> 6 ? 1 << (flags >> 6) : Number(singleSegment);
  if (head.subarray(dictionaryAt, sizeAt).some(Boolean)) {
    throw new RejectedArchiveError('it was compressed with a zstd dictionary');
  }

  const size = head
    .subarray(sizeAt, sizeAt + sizeLength)
    .reduceRight((sum, byte) => sum * 256 + byte, 0);
  const contentSize = sizeLength === 0 ? undefined : size + (sizeLength === 2 ? 256 : 0);
  const descriptor = head.readUInt8(5);
  const declared = 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
  const hasChecksum = (flags & 0x04) !== 0;
  return {
    window: singleSegment ? (contentSize ?? 0) : declared,
    contentSize,
    hasChecksum,
    bytes: frameBytes(reader, sizeAt + sizeLength, hasChecksum),
  };
}
