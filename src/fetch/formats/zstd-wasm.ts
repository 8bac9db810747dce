// libzstd as WebAssembly, for versions of Node without built-in zstd.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { ZSTDDecoder } from 'zstddec/stream';
import { messageOf } from '../../platform/errors.js';
import { OUTPUT_CHUNK, corruptStream } from './decoder.js';
import { instantiate, decoderOutOfMemory, release } from './wasm.js';

interface Libzstd {
  memory: { buffer: ArrayBuffer };
  malloc(length: number): number;
  ZSTD_createDCtx(): number;
  ZSTD_decompressStream(context: number, output: number, input: number): number;
}

declare const WebAssembly: {
  Instance: new (module: object, imports: object) => { exports: Libzstd };
};

const INPUT_CHUNK = OUTPUT_CHUNK / 4;
const CHECKSUM_WRONG = -22;
const NO_MEMORY = -64;

// The package's own loop cannot wait for input, never returns on a damaged frame, and shares one
// memory that never shrinks. So only its compiled module is used.
const compile = () =>
  new Promise<object>((resolve, reject) => {
    const loader = new ZSTDDecoder();
    loader._init = ({ module }: { module: object }) => resolve(module);
    // If `fetch` exists, the package loads through it, which starts Node's HTTP client. That uses
    // WebAssembly too, and if it runs out of memory the rejection cannot be caught.
    const { fetch } = globalThis;
    Object.assign(globalThis, { fetch: undefined });
    loader.init().catch(reject);
    Object.assign(globalThis, { fetch });
  });
let compiled: Promise<object> | undefined;

/** A `ZSTD_inBuffer` or `ZSTD_outBuffer` (pointer, size, position), followed by its bytes. */
class ZstdBuffer {
  readonly address: number;

  constructor(
    private readonly zstd: Libzstd,
    capacity: number,
  ) {
    this.address = zstd.malloc(12 + capacity);
  }

  get position(): number {
    return new DataView(this.zstd.memory.buffer).getUint32(this.address + 8, true);
  }

  reset(size: number): void {
    new Uint32Array(this.zstd.memory.buffer, this.address).set([this.address + 12, size, 0]);
  }

  bytes(length: number): Uint8Array {
    return new Uint8Array(this.zstd.memory.buffer, this.address + 12, length);
  }
}

class ZstdInstance {
  private readonly zstd: Libzstd;
  private readonly context: number;
  private readonly input: ZstdBuffer;
  private readonly output: ZstdBuffer;
  private decoded = 0;

  constructor(module: object) {
    const env = { emscripten_notify_memory_growth: () => undefined };
    this.zstd = new WebAssembly.Instance(module, { env }).exports;
    this.context = this.zstd.ZSTD_createDCtx();
    this.input = new ZstdBuffer(this.zstd, INPUT_CHUNK);
    this.output = new ZstdBuffer(this.zstd, OUTPUT_CHUNK);
  }

  *decode(bytes: Buffer): Generator<Buffer> {
    this.input.reset(bytes.length);
    this.input.bytes(bytes.length).set(bytes);
    do {
      this.output.reset(OUTPUT_CHUNK);
      this.step();
      const length = this.output.position;
      this.decoded += length;
      if (length > 0) yield Buffer.from(this.output.bytes(length));
    } while (this.input.position < bytes.length || this.output.position === OUTPUT_CHUNK);
  }

  close(): void {
    release(this.zstd.memory, this.decoded);
  }

  private step(): void {
    let code: number;
    try {
      code = this.zstd.ZSTD_decompressStream(this.context, this.output.address, this.input.address);
    } catch (trap) {
      throw corruptStream('zstd', messageOf(trap));
    }
    if (code === NO_MEMORY) throw decoderOutOfMemory('zstd');
    if (code < 0)
      throw corruptStream(
        'zstd',
        code === CHECKSUM_WRONG ? 'wrong checksum' : `zstd error ${-code}`,
      );
  }
}

/** One instance serves all the frames of a stream. */
export async function createFrameDecoder() {
  const decoder = await instantiate(
    'zstd',
    async () => new ZstdInstance(await (compiled ??= compile())),
  );
  return {
    async *decode(frame: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      for await (const chunk of frame) {
        for (let at = 0; at < chunk.length; at += INPUT_CHUNK) {
          for (const output of decoder.decode(chunk.subarray(at, at + INPUT_CHUNK))) {
            yield output;
            await yieldToEventLoop();
          }
        }
      }
    },
    close: () => decoder.close(),
  };
}
