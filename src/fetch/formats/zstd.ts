// Node's decoder accepts a truncated frame and may drop a second frame, so the end of each frame
// is found here. The layout is in RFC 8878, section 3.1.
import zlib from 'node:zlib';
import { noteNativeGarbage } from '../../platform/memory.js';
import { GiB, MiB, formatBytes } from '../../platform/units.js';
import { CorruptArchiveError, RejectedArchiveError, endsEarly } from '../core/errors.js';
import { readExactly, type ByteReader } from './byte-reader.js';
import { OUTPUT_CHUNK, pump, type Decoder } from './decoder.js';

const ZSTD = 'the zstd stream';

const MAGIC = 0xfd2fb528;
const MAX_HEADER = 18;
const BLOCK_HEADER = 3;
const RLE_BLOCK = 1;
const CHECKSUM = 4;

interface Frame {
  /** The history that a decoder must keep. */
  window: number;
  /** Undefined if the header omits it. */
  contentSize: number | undefined;
  hasChecksum: boolean;
  /** The whole frame. Throws if it is truncated. */
  bytes: AsyncIterable<Buffer>;
}

/** Whole input chunks, as far as they belong to the frame. */
async function* frameBytes(reader: ByteReader, headerLength: number, hasChecksum: boolean) {
  /** The offset of the next block header, or, after the last block, of the frame's end. */
  let next = reader.position + headerLength;
  let last = false;
  while (!last || reader.position < next) {
    const start = reader.position;
    const chunk: Buffer =
      !last && start === next ? await readAtLeast(reader, BLOCK_HEADER) : await reader.readChunk();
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

async function readAtLeast(reader: ByteReader, length: number): Promise<Buffer> {
  const chunk = await reader.readChunk();
  if (chunk.length >= length) return chunk;
  reader.unread(chunk);
  return readExactly(reader, length, ZSTD);
}

/** Opens the frame at the reader's position. Skips a skippable frame, and returns undefined. */
async function openFrame(reader: ByteReader): Promise<Frame | undefined> {
  // Padded, so that a truncated header reads as zeros here and fails later for its length.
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
    throw new RejectedArchiveError(
      'it was compressed with a zstd dictionary, which is not supported',
    );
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

/** Node has zstd from 22.15. */
const HAS_NATIVE_ZSTD = 'createZstdDecompress' in zlib;

/** `zstd --long=31`, or the limit that is compiled into the bundled decoder. */
const MAX_WINDOW = HAS_NATIVE_ZSTD ? 2 * GiB : 128 * MiB;

/** Only `--long` and `--ultra` make larger windows. Each is worth a full garbage collection. */
const MAX_TYPICAL_WINDOW = 8 * MiB;

async function* decodeNatively(frame: AsyncIterable<Buffer>, window: number) {
  const params = { [zlib.constants.ZSTD_d_windowLogMax]: Math.log2(MAX_WINDOW) };
  yield* pump(zlib.createZstdDecompress({ chunkSize: OUTPUT_CHUNK, params }), frame, ZSTD);
  // Node 22 frees the window only when the stream is garbage collected.
  if (window > MAX_TYPICAL_WINDOW) noteNativeGarbage(window);
}

function checkWindow(window: number): void {
  if (window <= MAX_WINDOW) return;
  const remedy = HAS_NATIVE_ZSTD ? '' : ' in this version of Node; use Node 22.15 or later';
  throw new RejectedArchiveError(
    `its zstd window of ${formatBytes(window)} is over the limit of ` +
      `${formatBytes(MAX_WINDOW)}${remedy}`,
  );
}

export async function createDecoder(): Promise<Decoder> {
  const wasm = HAS_NATIVE_ZSTD
    ? undefined
    : await (await import('./zstd-wasm.js')).createFrameDecoder();
  const decoder: Decoder = {
    async *decode(reader, reserve) {
      const frame = await openFrame(reader);
      if (!frame) return;
      checkWindow(frame.window);
      decoder.unverified = !frame.hasChecksum;
      const window = Math.min(frame.window, frame.contentSize ?? Infinity);
      await reserve(window);
      yield* wasm ? wasm.decode(frame.bytes) : decodeNatively(frame.bytes, window);
    },
    close: () => wasm?.close(),
  };
  return decoder;
}
