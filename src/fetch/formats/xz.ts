// Parses the structure of an xz stream, to learn each block's dictionary size before the decoder
// allocates it, and to find the stream's end. XZ Embedded, as WebAssembly, decodes and verifies it.
// The layout is in "The .xz File Format".
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import xzDecompress from 'xz-decompress';
import { messageOf } from '../../platform/errors.js';
import { MiB, formatBytes } from '../../platform/units.js';
import { CorruptArchiveError, RejectedArchiveError } from '../core/errors.js';
import { readExactly, type ByteReader } from './byte-reader.js';
import { OUTPUT_CHUNK, corruptStream, type Decoder, type ReserveWindow } from './decoder.js';
import { instantiate, decoderOutOfMemory, release } from './wasm.js';

const XZ = 'the xz stream';

/** The size that `xz -9` uses, and the limit that is compiled into the decoder. */
const MAX_DICTIONARY = 64 * MiB;

const STREAM_HEADER = 12;
const STREAM_FOOTER = 12;
const INDEX_CRC = 4;
const MAX_VARINT_LENGTH = 9;
const SHA_256 = 10;
/** None, CRC32 and CRC64. */
const CHECK_LENGTHS: Record<number, number> = { 0: 0, 1: 4, 4: 8 };

const LZMA2 = 0x21;
const DELTA = 0x03;
const LAST_BCJ = 0x0b;

const unsupported = (feature: string) =>
  new RejectedArchiveError(
    `it uses xz's ${feature}, which is not supported; compress it with the default xz options`,
  );

/** Runs first, so that a flipped bit is not reported as an unsupported feature. */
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

function dictionarySizeOf(blockHeader: Buffer): number {
  checkCrc(blockHeader, 0);
  const flags = blockHeader.readUInt8(1);
  let at = 2;
  // Two optional sizes, as varints, come before the first filter.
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

/** An LZMA2 chunk's total length, from its first bytes. A block's end marker has length 1. */
function chunkLength(head: Buffer): number {
  const [control = 0, a = 0, b = 0, c = 0, d = 0] = head;
  if (control === 0) return 1;
  if (control < 0x80) return 3 + (a << 8) + b + 1;
  return (control < 0xc0 ? 5 : 6) + (c << 8) + d + 1;
}

/** The whole stream, in pieces of at most 64 KiB and a header. Throws if it is truncated. */
async function* readPieces(reader: ByteReader, reserve: ReserveWindow) {
  const read = (length: number) => readExactly(reader, length, XZ);
  const streamHeader = await read(STREAM_HEADER);
  const checkLength = checkLengthOf(streamHeader);
  yield streamHeader;

  let blocks = 0;
  for (let words; (words = (await reader.peek(1))[0]); blocks++) {
    const start = reader.position;
    const blockHeader = await read(4 * (words + 1));
    await reserve(dictionarySizeOf(blockHeader));
    yield blockHeader;

    for (let length = 0; length !== 1;) {
      length = chunkLength(await reader.peek(5));
      yield await read(length);
    }
    const padding = (start - reader.position) & 3;
    yield await read(padding + checkLength);
  }

  // The index: a zero, the count, then two varints for each block.
  const start = reader.position;
  for (let numbers = 2 + 2 * blocks; numbers > 0; numbers--) {
    const ahead = await reader.peek(MAX_VARINT_LENGTH);
    yield await read(ahead.findIndex((byte) => byte < 0x80) + 1 || MAX_VARINT_LENGTH);
  }
  yield await read(((start - reader.position) & 3) + INDEX_CRC + STREAM_FOOTER);
}

interface XzEmbedded {
  memory: { buffer: ArrayBuffer };
  create_context(): number;
  supply_input(context: number, length: number): void;
  get_next_output(context: number): number;
}

// The package's own stream holds a global lock until it ends, and all its streams share one
// memory that never shrinks. So only its WebAssembly instances are used.
const loader = xzDecompress.XzReadableStream as unknown as {
  _getModuleInstance(): Promise<void>;
  _moduleInstance?: { exports: XzEmbedded } | undefined;
};
let lastLoad: Promise<unknown> = Promise.resolve();

/** One at a time, since each is returned through the same static field. */
function newInstance(): Promise<XzEmbedded> {
  const load = lastLoad.then(async () => {
    await loader._getModuleInstance();
    const instance = loader._moduleInstance;
    loader._moduleInstance = undefined;
    if (!instance) throw new Error('xz-decompress returned no instance');
    return instance.exports;
  });
  lastLoad = load.then(Boolean, Boolean);
  return load;
}

/** Offsets in the decoder's context. */
const FIELD = { capacity: 0, input: 4, inputUsed: 8, output: 16, outputLength: 20 };
const RESULT = { ok: 0, streamEnd: 1, noMemory: 3 };

class XzInstance {
  private readonly context: number;

  constructor(private readonly xz: XzEmbedded) {
    this.context = xz.create_context();
  }

  /** Each view is valid until the next one is requested. */
  *decode(bytes: Buffer): Generator<Uint8Array> {
    const capacity = this.get(FIELD.capacity);
    for (let at = 0; at < bytes.length; at += capacity) {
      const input = bytes.subarray(at, at + capacity);
      this.view(FIELD.input, input.length).set(input);
      this.xz.supply_input(this.context, input.length);
      do {
        this.step(RESULT.ok);
        yield this.view(FIELD.output, this.get(FIELD.outputLength));
      } while (this.get(FIELD.inputUsed) < input.length);
    }
  }

  /** Throws unless the decoder agrees that the stream is complete. */
  finish(): void {
    this.xz.supply_input(this.context, 0);
    this.step(RESULT.streamEnd);
  }

  private step(expected: number): void {
    let result: number;
    try {
      this.fields.setUint32(FIELD.outputLength, 0, true);
      result = this.xz.get_next_output(this.context);
    } catch (trap) {
      throw corruptStream('xz', messageOf(trap));
    }
    if (result === RESULT.noMemory) throw decoderOutOfMemory('xz');
    if (result !== expected) throw corruptStream('xz', `xz error ${result}`);
  }

  private get fields(): DataView {
    return new DataView(this.xz.memory.buffer, this.context);
  }

  private get(field: number): number {
    return this.fields.getUint32(field, true);
  }

  private view(pointer: number, length: number): Uint8Array {
    return new Uint8Array(this.xz.memory.buffer, this.get(pointer), length);
  }
}

/** Decodes one stream. */
async function* decodeStream(reader: ByteReader, reserve: ReserveWindow) {
  const xz = await instantiate('xz', newInstance);
  const decoder = new XzInstance(xz);
  let decoded = 0;
  let lastYield = 0;
  try {
    for await (const piece of readPieces(reader, reserve)) {
      for (const output of decoder.decode(piece)) {
        decoded += output.length;
        if (output.length > 0) yield Buffer.from(output);
        if (decoded - lastYield < OUTPUT_CHUNK) continue;
        lastYield = decoded;
        await yieldToEventLoop();
      }
    }
    decoder.finish();
  } finally {
    release(xz.memory, decoded);
  }
}

export const createDecoder = (): Decoder => ({ decode: decodeStream });
