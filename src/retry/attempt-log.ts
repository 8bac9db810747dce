import { closeSync, openSync, read, readdirSync, unlinkSync, writeSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../platform/errors.js';
import { ensureDirectory, makeTempFolder, resolveUserPath } from '../platform/paths.js';
import { retryWhileHeld } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { KiB, MiB } from '../platform/units.js';

/** The folder for the attempts' logs, or undefined: the command runs without one all the same. */
export function prepareLogFolder(typed: string | undefined, tempDir: string, reporter: Reporter) {
  try {
    if (typed === undefined) return makeTempFolder(tempDir, 'retry');
    const folder = resolveUserPath(typed);
    ensureDirectory(folder);
    // An earlier run's third log would pass for this run's.
    for (const name of readdirSync(folder)) {
      if (/^attempt-\d+\.log$/.test(name))
        retryWhileHeld(() => unlinkSync(path.join(folder, name)));
    }
    return folder;
  } catch (error) {
    reporter.warning(`The attempts' logs will not be saved: ${messageOf(error)}`);
    return undefined;
  }
}

/** Held in memory from each end of what the disk did not take. */
const HELD_BYTES = MiB;

export const logFile = (folder: string, attempt: number) =>
  path.join(folder, `attempt-${attempt}.log`);

/**
 * One attempt's output. A disk fills up exactly when the log matters most, so a failed write stops
 * nothing: the lines that follow it, and the last ones, stay in memory for the diagnosis.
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
    if (done < bytes.length) this.hold(Buffer.from(bytes.subarray(done)));
  }

  /** Ends early on a cancellation, which cannot wait for a long log to be read. */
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

  private hold(bytes: Buffer): void {
    if (this.headBytes < HELD_BYTES) {
      this.head.push(bytes);
      this.headBytes += bytes.length;
      return;
    }
    if (this.tailBytes >= HELD_BYTES) {
      [this.olderTail, this.tail, this.tailBytes] = [this.tail, [], 0];
    }
    this.tail.push(bytes);
    this.tailBytes += bytes.length;
  }
}
