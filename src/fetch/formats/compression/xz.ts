import { setImmediate as nextTurn } from 'node:timers/promises';
import xzDecompress from 'xz-decompress';
import { messageOf } from '../../../platform/errors.js';
import { CorruptArchiveError } from '../../core/errors.js';
import type { ByteReader } from '../byte-reader.js';
import type { ReserveWindow } from './decompress.js';
import { OUTPUT_CHUNK } from './pump.js';
import { instantiate, noMemoryFor, release } from './wasm.js';
import { XZ, xzPieces } from './xz-stream.js';

interface XzEmbedded {
  memory: { buffer: ArrayBuffer };
  create_context(): number;
  supply_input(context: number, length: number): void;
  get_next_output(context: number): number;
}

// The package's own stream holds a global lock until it ends, and all its streams share one
// memory that never shrinks. So we take only instances of its WebAssembly.
const loader = xzDecompress.XzReadableStream as unknown as {
  _getModuleInstance(): Promise<void>;
  _moduleInstance?: { exports: XzEmbedded } | undefined;
};
let lastLoad: Promise<unknown> = Promise.resolve();

/** One at a time, since each is handed over in the same static field. */
function newInstance(): Promise<XzEmbedded> {
  const load = lastLoad.then(async () => {
    await loader._getModuleInstance();
    const instance = loader._moduleInstance;
    loader._moduleInstance = undefined;
    if (!instance) throw new Error('xz-decompress gave no instance');
    return instance.exports;
  });
  lastLoad = load.then(Boolean, Boolean);
  return load;
}

/** Offsets in the decoder's context. */
const FIELD = { capacity: 0, input: 4, inputUsed: 8, output: 16, outputLength: 20 };
const RESULT = { ok: 0, streamEnd: 1, noMemory: 3 };

const badXz = (problem: string) => new CorruptArchiveError(`${XZ} is damaged (${problem})`);

class Decoder {
  private readonly context: number;

  constructor(private readonly xz: XzEmbedded) {
    this.context = xz.create_context();
  }

  /** Each view is good until the next is asked for. */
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
      throw badXz(messageOf(trap));
    }
    if (result === RESULT.noMemory) throw noMemoryFor('xz');
    if (result !== expected) throw badXz(`xz error ${result}`);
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
export async function* decodeXz(reader: ByteReader, reserve: ReserveWindow) {
  const xz = await instantiate('xz', newInstance);
  const decoder = new Decoder(xz);
  let decoded = 0;
  let lastTurn = 0;
  try {
    for await (const piece of xzPieces(reader, reserve)) {
      for (const output of decoder.decode(piece)) {
        decoded += output.length;
        if (output.length > 0) yield Buffer.from(output);
        if (decoded - lastTurn < OUTPUT_CHUNK) continue;
        lastTurn = decoded;
        await nextTurn();
      }
    }
    decoder.finish();
  } finally {
    release(xz.memory, decoded);
  }
}
