import type { Readable, Writable } from 'node:stream';
import { isLostOutput } from '../../platform/standard-streams.js';
import { KiB, MiB } from '../../platform/units.js';
import type { TokenMask } from '../runtime-token.js';

const LINE_FEED = 0x0a;
const MAX_HELD_LINE = 64 * KiB;
/** More than any pipe holds. */
const LAST_OUTPUT = 4 * MiB;

/** Copies one of a command's streams, untouched and at its reader's pace, and logs it. */
export class Relay {
  readonly closed: Promise<unknown>;
  /** The last byte copied was not a line feed. */
  midLine = false;
  /** Why the copy is incomplete although somebody would have read it. */
  writeError: Error | undefined;
  private held: Buffer = Buffer.alloc(0);
  private allowance = 0;
  private unwritten = 0;

  constructor(
    private readonly source: Readable,
    private readonly sink: Writable,
    private readonly log: (lines: Buffer) => void,
    private readonly mask: TokenMask,
  ) {
    this.closed = new Promise((resolve) => source.on('close', resolve).on('error', resolve));
    source.on('data', (chunk: Buffer) => {
      this.forward(chunk);
      this.logWholeLines(chunk);
    });
  }

  /** Once the command has ended, what is left in its pipe is taken without waiting for a reader. */
  hurry(): void {
    this.allowance = LAST_OUTPUT;
    this.source.resume();
  }

  /** The reader has yet to take some of what was copied. */
  get behind(): boolean {
    return this.unwritten > 0;
  }

  close(): void {
    this.source.destroy();
    if (this.held.length > 0) this.log(this.held);
    if (this.midLine) this.log(Buffer.of(LINE_FEED));
  }

  private forward(chunk: Buffer): void {
    this.midLine = chunk.at(-1) !== LINE_FEED;
    this.allowance -= chunk.length;
    this.unwritten++;
    // Not `drain`: the callback also comes when the reader has gone.
    const hasRoom = this.sink.write(chunk, (error) => {
      if (error && isLostOutput(this.sink, error)) this.writeError ??= error;
      if (--this.unwritten === 0) this.source.resume();
    });
    if (!hasRoom && this.allowance < 0) this.source.pause();
  }

  /** Both streams share one log, where neither may cut into a line of the other. */
  private logWholeLines(chunk: Buffer): void {
    const bytes = this.mask.apply(this.held.length > 0 ? Buffer.concat([this.held, chunk]) : chunk);
    // The end of a line that is too long to hold may be the start of the token.
    const safeEnd = bytes.length - this.mask.maxLength;
    const end = bytes.lastIndexOf(LINE_FEED) + 1 || (safeEnd > MAX_HELD_LINE ? safeEnd : 0);
    if (end > 0) this.log(bytes.subarray(0, end));
    this.held = bytes.subarray(end);
  }
}
