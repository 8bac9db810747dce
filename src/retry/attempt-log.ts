import { closeSync, openSync, read, readdirSync, unlinkSync, writeSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../platform/errors.js';
import { ensureDirectory, makeTempDirectory, resolveUserPath } from '../platform/paths.js';
import { retryWhileHeld } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { KiB, MiB } from '../platform/units.js';

/** Returns the directory for the logs, or undefined. The command runs either way. */
export function prepareLogDirectory(
  logDirInput: string | undefined,
  tempDir: string,
  reporter: Reporter,
) {
  try {
    if (logDirInput === undefined) return makeTempDirectory(tempDir, 'retry');
    const directory = resolveUserPath(logDirInput);
    ensureDirectory(directory);
    // A log left by an earlier run could be mistaken for one from this run.
    for (const name of readdirSync(directory)) {
      if (/^attempt-\d+\.log$/.test(name))
        retryWhileHeld(() => unlinkSync(path.join(directory, name)));
    }
    return directory;
  } catch (error) {
    reporter.warning(`The attempt logs will not be saved: ${messageOf(error)}`);
    return undefined;
  }
}

/** Kept in memory from both the start and the end of the output that could not be written. */
const MAX_BUFFERED_BYTES = MiB;

export const logFile = (directory: string, attempt: number) =>
  path.join(directory, `attempt-${attempt}.log`);

/**
 * One attempt's output. The log matters most when the disk is full, so a failed write is not fatal:
 * the lines right after it, and the last lines, stay in memory for the classifier.
 */
export class AttemptLog {
  /** Why the file is incomplete, if it is. */
  problem: string | undefined;
  private fd: number | undefined;
  private readonly head: Buffer[] = [];
  private headBytes = 0;
  private tail: Buffer[] = [];
  private tailBytes = 0;
  private olderTail: Buffer[] = [];

  constructor(file: string | undefined) {
    if (file === undefined) return;
    try {
      ensureDirectory(path.dirname(file));
      // Read back through the same descriptor, in case the command deletes the file.
      this.fd = openSync(file, 'w+');
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  write(bytes: Buffer): void {
    let done = 0;
    try {
      while (this.fd !== undefined && !this.problem && done < bytes.length) {
        done += writeSync(this.fd, bytes, done);
      }
    } catch (error) {
      this.problem = messageOf(error);
    }
    if (done < bytes.length) this.buffer(Buffer.from(bytes.subarray(done)));
  }

  /** Stops early when cancelled, so that a long log does not delay the exit. */
  async *read(signal: AbortSignal): AsyncGenerator<Buffer> {
    for (let position = 0; this.fd !== undefined && !signal.aborted;) {
      const chunk = Buffer.allocUnsafe(64 * KiB);
      const { bytesRead } = await promisify(read)(this.fd, chunk, 0, chunk.length, position);
      if (bytesRead === 0) break;
      position += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
    yield* [...this.head, ...this.olderTail, ...this.tail];
  }

  close(): void {
    try {
      if (this.fd !== undefined) closeSync(this.fd);
    } catch (error) {
      // A network filesystem may report a full disk only now.
      this.problem ??= messageOf(error);
    }
  }

  private buffer(bytes: Buffer): void {
    if (this.headBytes < MAX_BUFFERED_BYTES) {
      this.head.push(bytes);
      this.headBytes += bytes.length;
      return;
    }
    if (this.tailBytes >= MAX_BUFFERED_BYTES) {
      [this.olderTail, this.tail, this.tailBytes] = [this.tail, [], 0];
    }
    this.tail.push(bytes);
    this.tailBytes += bytes.length;
  }
}
