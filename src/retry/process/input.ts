import type { Readable, Writable } from 'node:stream';
import { messageOf } from '../../platform/errors.js';
import { MiB } from '../../platform/units.js';

export const MAX_REPLAY_MIB = 64;

/**
 * Gives every attempt the same standard input: what was read before, then the rest as it comes. It
 * reads only as fast as an attempt does, so an input that never ends holds nothing up.
 */
export class ReplayedInput {
  /** Why an attempt did not get the whole input. */
  readError: string | undefined;
  /** In memory, since an input may hold secrets and the disk may be full. Unused pages are free. */
  private readonly record = Buffer.allocUnsafe(MAX_REPLAY_MIB * MiB);
  private bytesRead = 0;
  private ended = false;
  private sink: Writable | undefined;

  constructor(private readonly source: Readable) {
    source.pause();
    source.on('data', (chunk: Buffer) => {
      if (this.bytesRead < this.record.length) chunk.copy(this.record, this.bytesRead);
      this.bytesRead += chunk.length;
      if (!this.sink?.write(chunk)) source.pause();
    });
    source.on('end', () => this.end());
    source.on('error', (error) => {
      this.readError = messageOf(error);
      this.end();
    });
  }

  /** False once more has been read than could be recorded. */
  get replayable(): boolean {
    return this.bytesRead <= this.record.length;
  }

  /** Writes the input from its start. Call `detach` before the next attempt. */
  attach(sink: Writable): void {
    this.sink = sink;
    // A command need not read its input.
    sink.on('error', () => undefined);
    sink.on('drain', () => this.source.resume());
    const hasRoom = sink.write(this.record.subarray(0, this.bytesRead));
    if (this.ended) sink.end();
    else if (hasRoom) this.source.resume();
  }

  detach(): void {
    this.source.pause();
    this.sink?.destroy();
    this.sink = undefined;
  }

  private end(): void {
    this.ended = true;
    this.sink?.end();
  }
}
