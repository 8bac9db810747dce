// Walks an xz stream, to learn each block's needs before the decoder acts on them, and to find
// the stream's end. Checking it is left to the decoder. The layout is in "The .xz File Format".
import { crc32 } from 'node:zlib';
import { MiB, formatBytes } from '../../../platform/units.js';
import { CorruptArchiveError, RejectedArchiveError } from '../../core/errors.js';
import type { ByteReader } from '../byte-reader.js';
import { readExactly } from '../content.js';
import type { ReserveWindow } from './decompress.js';

export const XZ = 'the xz stream';

/** That of `xz -9`, and the limit that is compiled into the decoder. */
const MAX_DICTIONARY = 64 * MiB;

const STREAM_HEADER = 12;
const STREAM_FOOTER = 12;
const INDEX_CRC = 4;
const MAX_NUMBER = 9;
const SHA_256 = 10;
/** None, CRC32 and CRC64. */
const CHECK_LENGTHS: Record<number, number> = { 0: 0, 1: 4, 4: 8 };

const LZMA2 = 0x21;
const DELTA = 0x03;
const LAST_BCJ = 0x0b;

const unsupported = (feature: string) =>
  new RejectedArchiveError(
    `it uses xz's ${feature}, which is not supported; pack it with xz's defaults`,
  );

/** Comes before any refusal, so that a flipped bit does not pass for a feature. */
function checkCrc(header: Buffer, from: number): void {
  if (crc32(header.subarray(from, -4)) === header.readUInt32LE(header.length - 4)) return;
  throw new CorruptArchiveError(`${XZ} has a damaged header`);
}

function checkLengthOf(streamHeader: Buffer): number {
  checkCrc(streamHeader, 6);
  const check = streamHeader.readUInt8(7);
  const length = CHECK_LENGTHS[check];
  if (length !== undefined) return length;
  throw unsupported(check === SHA_256 ? 'SHA-256 check' : `check number ${check}`);
}

function dictionaryOf(blockHeader: Buffer): number {
  checkCrc(blockHeader, 0);
  const flags = blockHeader.readUInt8(1);
  let at = 2;
  // Two optional sizes, seven bits to a byte, come before the first filter.
  for (const present of [flags & 0x40, flags & 0x80]) {
    if (present) while ((blockHeader[at++] ?? 0) & 0x80);
  }

  const [filter = 0, , bits = 0] = blockHeader.subarray(at);
  if (filter === DELTA) throw unsupported('delta filter');
  if (filter > DELTA && filter <= LAST_BCJ) throw unsupported('BCJ filter');
  if (filter !== LZMA2) throw unsupported(`filter number ${filter}`);

  const size = (2 + (bits & 1)) * 2 ** ((bits >> 1) + 11);
  if (size <= MAX_DICTIONARY) return size;
  throw new RejectedArchiveError(
    `its xz dictionary of ${formatBytes(size)} is over the limit of ${formatBytes(MAX_DICTIONARY)}`,
  );
}

/** An LZMA2 chunk's whole length, from its first bytes. The one that ends a block has 1. */
function chunkLength(head: Buffer): number {
  const [control = 0, a = 0, b = 0, c = 0, d = 0] = head;
  if (control === 0) return 1;
  if (control < 0x80) return 3 + (a << 8) + b + 1;
  return (control < 0xc0 ? 5 : 6) + (c << 8) + d + 1;
}

/** The whole stream, in pieces of at most 64 KiB and a header. It throws if that is cut short. */
export async function* xzPieces(reader: ByteReader, reserve: ReserveWindow) {
  const read = (length: number) => readExactly(reader, length, XZ);
  const streamHeader = await read(STREAM_HEADER);
  const checkLength = checkLengthOf(streamHeader);
  yield streamHeader;

  let blocks = 0;
  for (let words; (words = (await reader.peek(1))[0]); blocks++) {
    const start = reader.position;
    const blockHeader = await read(4 * (words + 1));
    await reserve(dictionaryOf(blockHeader));
    yield blockHeader;

    for (let length = 0; length !== 1;) {
      length = chunkLength(await reader.peek(5));
      yield await read(length);
    }
    const padding = (start - reader.position) & 3;
    yield await read(padding + checkLength);
  }

  // The index: a zero, the count, then two numbers for each block, seven bits to a byte.
  const start = reader.position;
  for (let numbers = 2 + 2 * blocks; numbers > 0; numbers--) {
    const ahead = await reader.peek(MAX_NUMBER);
    yield await read(ahead.findIndex((byte) => byte < 0x80) + 1 || MAX_NUMBER);
  }
  yield await read(((start - reader.position) & 3) + INDEX_CRC + STREAM_FOOTER);
}
