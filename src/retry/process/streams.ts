// Node gives a child sockets where a shell gives it pipes, and Linux cannot open a socket as
// `/dev/stderr` or `/dev/stdin`, so `echo … > /dev/stderr` would fail. These are real pipes, made by
// way of a name that is gone again at once. They are undefined where Node's own will have to do.
import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { messageOf } from '../../platform/errors.js';
import { removeTrees } from '../../platform/remove.js';
import { isLostOutput } from '../../platform/standard-streams.js';
import { KiB, MiB } from '../../platform/units.js';
import type { TokenMask } from '../runtime-token.js';

interface Pipe {
  ours: Socket;
  /** The child's end. */
  theirs: number;
}

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const WAKE_INTERVAL = 50;

function openEnds(name: string): { reader: number; writer: number } | undefined {
  if (process.platform !== 'linux') return undefined;
  try {
    execFileSync('mkfifo', ['-m', '600', name], { stdio: 'ignore' });
  } catch {
    return undefined;
  }
  let reader: number | undefined;
  try {
    reader = openSync(name, O_RDONLY | O_NONBLOCK);
    return { reader, writer: openSync(name, O_WRONLY) };
  } catch {
    if (reader !== undefined) closeSync(reader);
    return undefined;
  } finally {
    removeTrees([name]);
  }
}

/** Close `theirs` once the child has started. */
export function openOutputPipe(name: string): Pipe | undefined {
  const ends = openEnds(name);
  return ends && { ours: new Socket({ fd: ends.reader, writable: false }), theirs: ends.writer };
}

/** Call `close` once the child has ended. */
export function openInputPipe(name: string): (Pipe & { close(): void }) | undefined {
  const ends = openEnds(name);
  if (!ends) return undefined;
  const { reader, writer } = ends;
  const ours = new Socket({ fd: writer, readable: false });
  // Opening `/dev/stdin` waits for a writer, as this pipe once had a name, and ours may have closed.
  const waking = setInterval(() => {
    try {
      closeSync(openSync(`/proc/self/fd/${reader}`, O_WRONLY | O_NONBLOCK));
    } catch {
      // Without /proc there is no /dev/stdin either.
    }
  }, WAKE_INTERVAL).unref();
  const close = () => {
    clearInterval(waking);
    ours.destroy();
    closeSync(reader);
  };
  return { ours, theirs: reader, close };
}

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
