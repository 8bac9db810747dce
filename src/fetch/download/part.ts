import { Condition } from '../../platform/async.js';
import { KiB } from '../../platform/units.js';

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
