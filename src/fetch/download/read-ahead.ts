import { Condition } from '../../platform/async.js';
import { KiB, MiB } from '../../platform/units.js';

const MAX_CHUNK = 256 * KiB;

/** A range that is downloaded into `memory` ahead of its one reader. */
export class Part implements AsyncIterable<Buffer> {
  arrived = false;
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

  /** Gives copies, so that `memory` is free for another part as soon as this ends. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer, void> {
    for (let at = 0; at < this.filled || !this.arrived;) {
      if (this.failure) throw this.failure.error;
      const end = Math.min(at + MAX_CHUNK, this.filled);
      if (at < end) yield Buffer.from(this.memory.subarray(at, (at = end)));
      else await this.changed.wait();
    }
  }

  private async fill(range: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of range) {
      this.filled += chunk.copy(this.memory, this.filled);
      this.changed.notify();
    }
    this.arrived = true;
  }
}

export const PART = 2 * MiB;
/** How many parts one file may have in flight. */
const WINDOW = { narrowest: 2, first: 3, widest: 16 };
/** For all archives together, which bounds the buffer at this many parts. */
const MAX_PARTS = 16;

type ReadRange = (start: number, end: number) => AsyncIterable<Buffer>;

/** More connections help only a reader that has caught up with the network. */
function adjusted(window: number, parts: Part[]): number {
  if (parts.every((part) => part.arrived)) return Math.max(window - 2, WINDOW.narrowest);
  return parts[0]?.arrived ? window : Math.min(2 * window, WINDOW.widest);
}

/** Stores limit each connection's rate, so a large file is read over several, in order. */
export class ReadAhead {
  private partsHeld = 0;
  /** Used again, since only a full collection would free a buffer that has waited so long. */
  private readonly spare: Buffer[] = [];

  /** `first` yields the bytes before `next`. */
  async *read(
    first: AsyncIterable<Buffer>,
    next: number,
    size: number,
    readRange: ReadRange,
  ): AsyncGenerator<Buffer, void> {
    const parts: Part[] = [];
    let window = WINDOW.first;
    const take = (length: number) => readRange(next, (next = Math.min(next + length, size)));
    const topUp = () => {
      while (next < size && parts.length < window && this.partsHeld < MAX_PARTS) {
        this.partsHeld++;
        parts.push(new Part(this.spare.pop() ?? Buffer.allocUnsafeSlow(PART), take(PART)));
      }
    };

    try {
      topUp();
      yield* first;
      while (parts.length > 0 || next < size) {
        const [part] = parts;
        window = adjusted(window, parts);
        // With the buffer taken by other archives, stream at the reader's own pace.
        const current = part ?? take(4 * PART);
        topUp();
        yield* current;
        if (part) {
          parts.shift();
          this.partsHeld--;
          this.spare.push(part.memory);
        }
      }
    } finally {
      // These may still be filling, so their memory is not used again.
      this.partsHeld -= parts.length;
    }
  }
}
