import { performance } from 'node:perf_hooks';
import { Channel } from '../../platform/async.js';
import { inBatches } from '../../platform/chunks.js';
import { KiB, MiB } from '../../platform/units.js';

export const PART_SIZE = 2 * MiB;
/** Smaller chunks are joined, since each costs memory of its own while it waits. */
const MIN_CHUNK = 16 * KiB;
/** How many parts one file may have in flight. */
const WINDOW = { min: 2, initial: 3, max: 16 };
/** For all archives together, which limits the memory used for read-ahead. */
const MAX_PARTS = 16;
/** The share of the time above which the event loop counts as busy. */
const BUSY_UTILIZATION = 0.8;

type ReadRange = (start: number, end: number) => AsyncIterable<Buffer>;

/** A range that is downloaded into memory ahead of its one reader. */
class Part {
  complete = false;
  readonly chunks = new Channel<Buffer>();

  constructor(range: AsyncIterable<Buffer>) {
    this.fill(range).catch((error: unknown) => this.chunks.fail(error));
  }

  private async fill(range: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of inBatches(range, MIN_CHUNK)) this.chunks.push(chunk);
    this.complete = true;
    this.chunks.end();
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
        parts.push(new Part(take(PART_SIZE)));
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
        const current = part?.chunks ?? take(4 * PART_SIZE);
        topUp();
        yield* current;
        if (part) {
          parts.shift();
          this.partsHeld--;
        }
      }
    } finally {
      this.partsHeld -= parts.length;
    }
  }
}
