// Connects a command's standard input, output and error.
import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { messageOf } from '../../platform/errors.js';
import { removeTrees } from '../../platform/remove.js';
import { isLostOutput } from '../../platform/standard-streams.js';
import { KiB, MiB } from '../../platform/units.js';
import type { TokenMask } from '../runtime-token.js';

interface NamedPipe {
  stream: Socket;
  childFd: number;
}

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const WAKE_INTERVAL_MS = 50;

/**
 * Node gives a child sockets instead of pipes, and Linux cannot open a socket as `/dev/stderr` or
 * `/dev/stdin`, so `echo … > /dev/stderr` would fail. This creates a real pipe from a FIFO that is
 * unlinked at once. Returns undefined where Node's sockets have to be used.
 */
function openFifo(name: string): { reader: number; writer: number } | undefined {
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

/** Close `childFd` once the child has started. */
export function openOutputPipe(name: string): NamedPipe | undefined {
  const ends = openFifo(name);
  return ends && { stream: new Socket({ fd: ends.reader, writable: false }), childFd: ends.writer };
}

/** Call `close` once the child has ended. */
export function openInputPipe(name: string): (NamedPipe & { close(): void }) | undefined {
  const ends = openFifo(name);
  if (!ends) return undefined;
  const { reader, writer } = ends;
  const stream = new Socket({ fd: writer, readable: false });
  // Opening a FIFO as `/dev/stdin` blocks until there is a writer, and ours may have closed.
  const wakeTimer = setInterval(() => {
    try {
      closeSync(openSync(`/proc/self/fd/${reader}`, O_WRONLY | O_NONBLOCK));
    } catch {
      // Without /proc there is no /dev/stdin either.
    }
  }, WAKE_INTERVAL_MS).unref();
  const close = () => {
    clearInterval(wakeTimer);
    stream.destroy();
    closeSync(reader);
  };
  return { stream, childFd: reader, close };
}

export const MAX_REPLAY_MIB = 64;

/**
 * Gives every attempt the same standard input: first what was already read, then the rest as it
 * arrives. It reads only as fast as the attempt does, so an endless input does not block it.
 */
export class ReplayedInput {
  /** Why an attempt did not get the whole input. */
  readError: string | undefined;
  /**
   * In memory, since the input may be secret and the disk may be full. Unused pages cost nothing.
   */
  private readonly recorded = Buffer.allocUnsafe(MAX_REPLAY_MIB * MiB);
  private bytesRead = 0;
  private ended = false;
  private sink: Writable | undefined;

  constructor(private readonly source: Readable) {
    source.pause();
    source.on('data', (chunk: Buffer) => {
      if (this.bytesRead < this.recorded.length) chunk.copy(this.recorded, this.bytesRead);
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
    return this.bytesRead <= this.recorded.length;
  }

  /** Writes the input from its start. Call `detach` before the next attempt. */
  attach(sink: Writable): void {
    this.sink = sink;
    // A command need not read its input.
    sink.on('error', () => undefined);
    sink.on('drain', () => this.source.resume());
    const hasRoom = sink.write(this.recorded.subarray(0, this.bytesRead));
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
const MAX_PARTIAL_LINE = 64 * KiB;
/** More than any pipe buffer holds. */
const MAX_FINAL_OUTPUT = 4 * MiB;

/** Forwards one of a command's output streams unchanged, with backpressure, and logs it. */
export class OutputRelay {
  readonly closed: Promise<unknown>;
  /** The last byte copied was not a line feed. */
  midLine = false;
  /** Why output was lost. A reader that closed the pipe does not count. */
  writeError: Error | undefined;
  private partialLine: Buffer = Buffer.alloc(0);
  private unthrottledBytes = 0;
  private pendingWrites = 0;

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

  /** Drains the pipe without backpressure. Call this once the command has exited. */
  drain(): void {
    this.unthrottledBytes = MAX_FINAL_OUTPUT;
    this.source.resume();
  }

  /** Whether some writes have not finished. */
  get hasPendingWrites(): boolean {
    return this.pendingWrites > 0;
  }

  close(): void {
    this.source.destroy();
    if (this.partialLine.length > 0) this.log(this.partialLine);
    if (this.midLine) this.log(Buffer.of(LINE_FEED));
  }

  private forward(chunk: Buffer): void {
    this.midLine = chunk.at(-1) !== LINE_FEED;
    this.unthrottledBytes -= chunk.length;
    this.pendingWrites++;
    // Unlike `drain`, the callback also fires when the reader has closed the pipe.
    const hasRoom = this.sink.write(chunk, (error) => {
      if (error && isLostOutput(this.sink, error)) this.writeError ??= error;
      if (--this.pendingWrites === 0) this.source.resume();
    });
    if (!hasRoom && this.unthrottledBytes < 0) this.source.pause();
  }

  /** Both streams share one log, so only whole lines are written. */
  private logWholeLines(chunk: Buffer): void {
    const bytes = this.mask.apply(
      this.partialLine.length > 0 ? Buffer.concat([this.partialLine, chunk]) : chunk,
    );
    // When a very long line is flushed, its end may be the start of the token.
    const safeEnd = bytes.length - this.mask.maxLength;
    const end = bytes.lastIndexOf(LINE_FEED) + 1 || (safeEnd > MAX_PARTIAL_LINE ? safeEnd : 0);
    if (end > 0) this.log(bytes.subarray(0, end));
    this.partialLine = bytes.subarray(end);
  }
}
