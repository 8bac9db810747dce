import type { Transform } from 'node:stream';
import type { Zlib } from 'node:zlib';
import { Condition } from '../../../platform/async.js';
import { codeOf, messageOf } from '../../../platform/errors.js';
import { outOfMemory } from '../../../platform/memory.js';
import { MiB } from '../../../platform/units.js';
import { CorruptArchiveError } from '../../core/errors.js';

/** Each chunk costs a trip to the thread pool, so they are large. */
export const OUTPUT_CHUNK = MiB / 2;

const NO_MEMORY = ['Z_MEM_ERROR', 'ZSTD_error_memory_allocation'];

/** A zlib stream that works one chunk ahead of its reader, on both sides. */
class Pump {
  readonly output: Buffer[] = [];
  failure: { error: unknown } | undefined;
  ended = false;
  readonly changed = new Condition();
  private written = 0;
  private last: Buffer = Buffer.alloc(0);
  private upcoming: Promise<IteratorResult<Buffer, unknown>>;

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
      if (NO_MEMORY.includes(codeOf(error) ?? '')) this.fail(outOfMemory(`decoding ${what}`));
      else this.fail(new CorruptArchiveError(`${what} is damaged (${messageOf(error)})`));
    });
    this.upcoming = input.next();
    this.feed();
  }

  /** The input that lay past the end of the compressed data. */
  async unused(): Promise<Buffer[]> {
    const tail = this.last.subarray(this.last.length - this.untouched);
    const next = await this.upcoming;
    return next.done ? [tail] : [tail, next.value];
  }

  private get untouched(): number {
    return this.written - this.engine.bytesWritten;
  }

  private feed(): void {
    this.upcoming.then(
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
      if (this.untouched === 0) this.feed();
    });
    this.upcoming = this.input.next();
    this.upcoming.catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.changed.notify();
  }
}

/**
 * Runs `input` through a zlib stream, which keeps working while the consumer writes.
 * Returns the chunks that it took and had no use for. The caller closes the input.
 */
export async function* pump(
  engine: Transform & Zlib,
  input: AsyncIterable<Buffer>,
  what: string,
): AsyncGenerator<Buffer, Buffer[]> {
  const running = new Pump(engine, input[Symbol.asyncIterator](), what);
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
    // Its native handle keeps it until a full collection, and with it whatever listens to it.
    engine
      .removeAllListeners()
      .on('error', () => undefined)
      .destroy();
  }
}
