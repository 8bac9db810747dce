// What every decompressor implements, and the stream plumbing for those built on node:zlib.
import type { Transform } from 'node:stream';
import type { Zlib } from 'node:zlib';
import { Condition } from '../../platform/async.js';
import { freeChunk } from '../../platform/chunks.js';
import { codeOf, messageOf } from '../../platform/errors.js';
import { outOfMemory } from '../../platform/memory.js';
import { MiB } from '../../platform/units.js';
import { CorruptArchiveError } from '../core/errors.js';
import type { ByteReader } from './byte-reader.js';

/** Resolves once a decoder may allocate this many bytes in total. */
export type ReserveWindow = (bytes: number) => Promise<void>;

export interface Decoder {
  /** Decodes one frame, member or stream, and leaves the reader just after it. */
  decode(reader: ByteReader, reserve: ReserveWindow): AsyncIterable<Buffer>;
  /** The last frame had no checksum, so corruption could have made it seem to end. */
  unverified?: boolean;
  /** Frees whatever is kept between frames. */
  close?(): void;
}

/** What the file of a compression exports. One decoder is created for each input. */
export interface DecoderModule {
  createDecoder(): Decoder | Promise<Decoder>;
}

export const corruptStream = (format: string, problem: string) =>
  new CorruptArchiveError(`the ${format} stream is damaged (${problem})`);

/** Each chunk costs a round trip to the thread pool, so chunks are large. */
export const OUTPUT_CHUNK = MiB / 2;

const NOTHING: Buffer = Buffer.alloc(0);
const OUT_OF_MEMORY_CODES = ['Z_MEM_ERROR', 'ZSTD_error_memory_allocation'];

/** A zlib stream that stays one chunk ahead, on both its input and its output. */
class ZlibPump {
  readonly output: Buffer[] = [];
  failure: { error: unknown } | undefined;
  ended = false;
  readonly changed = new Condition();
  private written = 0;
  private last = NOTHING;
  private nextInput: Promise<IteratorResult<Buffer, unknown>>;

  constructor(
    private readonly engine: Transform & Zlib,
    private readonly input: AsyncIterator<Buffer>,
    what: string,
  ) {
    engine.on('data', (chunk: Buffer) => {
      if (this.output.push(chunk) > 1) engine.pause();
      this.changed.notify();
    });
    engine.on('end', () => {
      this.ended = true;
      this.changed.notify();
    });
    engine.on('error', (error) => {
      if (OUT_OF_MEMORY_CODES.includes(codeOf(error) ?? ''))
        this.fail(outOfMemory(`decoding ${what}`));
      else this.fail(new CorruptArchiveError(`${what} is damaged (${messageOf(error)})`));
    });
    this.nextInput = input.next();
    this.feed();
  }

  /** The input that was read past the end of the compressed data. */
  async unused(): Promise<Buffer[]> {
    const tail = this.last.subarray(this.last.length - this.unconsumed);
    const next = await this.nextInput;
    return next.done ? [tail] : [tail, next.value];
  }

  private get unconsumed(): number {
    return this.written - this.engine.bytesWritten;
  }

  private feed(): void {
    this.nextInput.then(
      (next) => {
        if (this.engine.destroyed) return;
        if (next.done) this.engine.end();
        else this.write(next.value);
      },
      (error: unknown) => this.fail(error),
    );
  }

  private write(chunk: Buffer): void {
    this.last = chunk;
    this.written += chunk.length;
    this.engine.write(chunk, () => {
      if (this.unconsumed > 0) return;
      this.last = NOTHING;
      freeChunk(chunk);
      this.feed();
    });
    this.nextInput = this.input.next();
    this.nextInput.catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.changed.notify();
  }
}

/**
 * Runs `input` through a zlib stream, which keeps working while the consumer writes.
 * It frees the chunks that it used, and returns those that it read but did not use. The caller
 * closes the input.
 */
export async function* pump(
  engine: Transform & Zlib,
  input: AsyncIterable<Buffer>,
  what: string,
): AsyncGenerator<Buffer, Buffer[]> {
  const running = new ZlibPump(engine, input[Symbol.asyncIterator](), what);
  try {
    while (true) {
      const chunk = running.output.shift();
      if (chunk) {
        engine.resume();
        yield chunk;
      } else if (running.failure) throw running.failure.error;
      else if (running.ended) return await running.unused();
      else await running.changed.wait();
    }
  } finally {
    // The native handle keeps the stream and its listeners alive until a full garbage collection.
    engine
      .removeAllListeners()
      .on('error', () => undefined)
      .destroy();
  }
}
