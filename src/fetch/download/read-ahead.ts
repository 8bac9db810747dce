import { performance } from 'node:perf_hooks';
import { Condition } from '../../platform/async.js';
import { moveChunk } from '../../platform/chunks.js';
import { KiB, MiB } from '../../platform/units.js';

export const PART_SIZE = 2 * MiB;
const MAX_CHUNK = 256 * KiB;
/** How many parts one file may have in flight. */
const WINDOW = { min: 2, initial: 3, max: 16 };
/** For all archives together, which limits the memory used for read-ahead. */
const MAX_PARTS = 16;
/** The share of the time above which the event loop counts as busy. */
const BUSY_UTILIZATION = 0.8;

type ReadRange = (start: number, end: number) => AsyncIterable<Buffer>;

/** A range that is downloaded into `memory` ahead of its one reader. */
class Part implements AsyncIterable<Buffer> {
  complete = false;
  private filled = 0;
  private failure: { error: unknown } | undefined;
  private readonly changed = new Condition();

  constructor(
    readonly memory: Buffer,
    range: AsyncIterable<Buffer>,
  ) {
    void this.fill(range)
      .catch((error: unknown) => (this.failure = { error }))
      .finally(() => this.changed.notify());
  }

  /** Yields copies, so that `memory` is free for another part as soon as this ends. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer, void> {
    for (let at = 0; at < this.filled || !this.complete;) {
      if (this.failure) throw this.failure.error;
      const end = Math.min(at + MAX_CHUNK, this.filled);
      if (at < end) yield Buffer.from(this.memory.subarray(at, (at = end)));
      else await this.changed.wait();
    }
  }

  private async fill(range: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of range) {
      this.filled = moveChunk(chunk, this.memory, this.filled);
      this.changed.notify();
    }
    this.complete = true;
  }
}

/**
 * More connections help only a reader that has caught up with the network. A busy thread catches
 * up too, but only because it has no time to read its sockets.
 */
function nextWindow(window: number, parts: Part[], utilization: number): number {
  if (parts.every((part) => part.complete)) return Math.max(window - 2, WINDOW.min);
  if (parts[0]?.complete || utilization > BUSY_UTILIZATION) return window;
  return Math.min(2 * window, WINDOW.max);
}

/** Servers limit the speed of each connection, so a large file is read over several, in order. */
export class ReadAhead {
  private partsHeld = 0;
  /** Reused, because only a full garbage collection would free such long-lived buffers. */
  private readonly spare: Buffer[] = [];

  /** `first` yields the bytes before `next`. */
  async *read(
    first: AsyncIterable<Buffer>,
    next: number,
    size: number,
    readRange: ReadRange,
  ): AsyncGenerator<Buffer, void> {
    const parts: Part[] = [];
    let window = WINDOW.initial;
    let sample = performance.eventLoopUtilization();
    const take = (length: number) => readRange(next, (next = Math.min(next + length, size)));
    const topUp = () => {
      while (next < size && parts.length < window && this.partsHeld < MAX_PARTS) {
        this.partsHeld++;
        parts.push(
          new Part(this.spare.pop() ?? Buffer.allocUnsafeSlow(PART_SIZE), take(PART_SIZE)),
        );
      }
    };

    try {
      topUp();
      yield* first;
      while (parts.length > 0 || next < size) {
        const [part] = parts;
        window = nextWindow(window, parts, performance.eventLoopUtilization(sample).utilization);
        sample = performance.eventLoopUtilization();
        // If other archives hold all the parts, stream without reading ahead.
        const current = part ?? take(4 * PART_SIZE);
        topUp();
        yield* current;
        if (part) {
          parts.shift();
          this.partsHeld--;
          this.spare.push(part.memory);
        }
      }
    } finally {
      // These may still be filling, so their memory is not reused.
      this.partsHeld -= parts.length;
    }
  }
}
