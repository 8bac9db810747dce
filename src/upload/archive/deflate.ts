// Deflates a stream in pieces that can be compressed separately and then joined.
import { constants, deflateRawSync } from 'node:zlib';
import { KiB } from '../../platform/units.js';

/** How far back deflate can refer. */
export const WINDOW_SIZE = 32 * KiB;
/** Ends a stream of pieces: an empty block that is marked as the last. */
export const FINAL_BLOCK = Buffer.from([0x03, 0x00]);

const MAX_STORED_BLOCK = 0xffff;
const MIN_SAMPLED_SIZE = 64 * KiB;
const SAMPLE = { count: 16, size: 512, probeSize: 16, maxRatio: 0.99 };

/** Guesses from samples, because deflate is at its slowest on data that is already compressed. */
export function isWorthDeflating(data: Buffer, level: number): boolean {
  if (level === 0) return false;
  if (data.length < MIN_SAMPLED_SIZE) return data.length > 0;
  const stride = Math.floor(data.length / SAMPLE.count);
  const starts = Array.from({ length: SAMPLE.count }, (_, index) => index * stride);
  const samples = Buffer.concat(starts.map((at) => data.subarray(at, at + SAMPLE.size)));
  const shrinks = deflateRawSync(samples, { level: 1 }).length < SAMPLE.maxRatio * samples.length;
  // Data that looks random can still repeat, at a longer distance than a sample shows.
  const repeats = (at: number) =>
    data.subarray(at + 1, at + WINDOW_SIZE).includes(data.subarray(at, at + SAMPLE.probeSize));
  return shrinks || starts.some(repeats);
}

/** A piece that is not compressed. It shares the memory of `data`. */
export function storePiece(data: Buffer): Buffer[] {
  const chunks = [];
  for (let at = 0; at < data.length; at += MAX_STORED_BLOCK) {
    const block = data.subarray(at, at + MAX_STORED_BLOCK);
    const header = Buffer.alloc(5);
    header.writeUInt16LE(block.length, 1);
    header.writeUInt16LE(block.length ^ 0xffff, 3);
    chunks.push(header, block);
  }
  return chunks;
}

/** `dictionary` is the end of the piece before. A sync flush ends this one on a byte boundary. */
export const deflatePiece = (data: Uint8Array, dictionary: Uint8Array | undefined, level: number) =>
  deflateRawSync(data, {
    level,
    dictionary,
    finishFlush: constants.Z_SYNC_FLUSH,
    chunkSize: data.length + KiB,
  });

/** A whole stream, in one call. */
export const deflateWhole = (data: Buffer, level: number) =>
  deflateRawSync(data, { level, chunkSize: data.length + constants.Z_MIN_CHUNK });
