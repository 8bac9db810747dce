// The lock on a destination is a directory in it with one entry: the stage directory that is being
// merged, named after its owner. Every change of ownership is one rename, which is atomic on NFS
// too. Every move of a merge starts or ends in that entry, so an owner whose lock was taken over
// cannot commit.
import * as fs from 'node:fs';
import path from 'node:path';
import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises';
import { GuardError, codeOf, messageOf } from '../../platform/errors.js';
import { lstatIfPresent, withFile } from '../../platform/file-names.js';
import { renameWithRetry } from '../../platform/remove.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import { formatDuration } from '../../platform/units.js';
import { LOCK_NAME, isOwnedName } from '../core/paths.js';
import { newOwnedName, ownerState } from './owner.js';

// In milliseconds.
/** An owner whose process we cannot check counts as dead after this long without a heartbeat. */
const LEASE = 30_000;
const HEARTBEAT_INTERVAL = 1000;
const YIELD_INTERVAL = 50;
const MAX_POLL_INTERVAL = 50;
const ANNOUNCE_WAIT_AFTER = 2000;

/** What a waiting fetch can see of a lock that is not free. */
type LockState = { name: string; heartbeat: string } | { problem: string };

/** NFS can repeat a rename that succeeded, and then report the repeat's failure. */
function renameChecked(from: string, to: string): void {
  try {
    renameWithRetry(from, to);
  } catch (error) {
    if (fs.existsSync(from) || !fs.existsSync(to)) throw error;
  }
}

/** Opening makes an NFS client ask the server, where `stat` may answer from its cache. */
function readHeartbeat(directory: string): string {
  const { ino, mtimeMs } = withFile(directory, 'r', (fd) => fs.fstatSync(fd));
  return `${ino} ${mtimeMs}`;
}

/** Undefined if it fails, and on Windows, which may keep an open directory's name. */
function tryOpen(directory: string): number | undefined {
  try {
    return process.platform === 'win32' ? undefined : fs.openSync(directory, 'r');
  } catch {
    return undefined;
  }
}

/**
 * Freeing an empty directory's block can wait for the disk, and every archive would wait in turn.
 * An open directory loses its name at once, and is freed by the thread that closes it.
 */
function removeWithoutWaiting(directory: string): void {
  const fd = tryOpen(directory);
  try {
    fs.rmdirSync(directory);
  } finally {
    if (fd !== undefined) fs.close(fd, () => undefined);
  }
}

/** Lets one fetch at a time change a destination. */
export class MergeLock {
  /** Where the stage directory is while we hold the lock. */
  readonly stageDir: string;
  private readonly directory: string;
  private readonly name = newOwnedName();
  private lastHeartbeat = 0;
  private lastYield = 0;

  /** `recover` is called with the lock held, after taking it over, and must release it. */
  constructor(
    root: string,
    private readonly reporter: Reporter,
    private readonly recover: () => Promise<void>,
  ) {
    this.directory = path.join(root, LOCK_NAME);
    this.stageDir = path.join(this.directory, this.name);
  }

  get held(): boolean {
    return fs.existsSync(this.stageDir);
  }

  /** Moves `stageDir` into the lock, as soon as the lock is free. */
  async acquire(stageDir: string, signal: AbortSignal): Promise<void> {
    const prepared = `${stageDir}-lock`;
    fs.mkdirSync(prepared);
    renameChecked(stageDir, path.join(prepared, this.name));
    for (let unexplainedFailures = 0; !this.held;) {
      await this.waitUntilFree(signal);
      try {
        renameChecked(prepared, this.directory);
      } catch (error) {
        // Windows has no specific error code for a lock that another fetch took first.
        const taken = ['ENOTEMPTY', 'EEXIST'].includes(codeOf(error) ?? '');
        if (!taken && !fs.existsSync(this.directory) && ++unexplainedFailures > 1) throw error;
      }
    }
    this.lastHeartbeat = this.lastYield = performance.now();
  }

  /**
   * Moves the stage directory out to `to`. From that moment on, no other fetch will undo its merge.
   */
  release(to: string): void {
    renameChecked(this.stageDir, to);
    try {
      removeWithoutWaiting(this.directory);
    } catch {
      // The next fetch has it already. Otherwise it is empty, which counts as free.
    }
  }

  /** Shows that we are alive. Call it often during work that blocks. */
  readonly heartbeat = (): void => {
    if (performance.now() - this.lastHeartbeat < HEARTBEAT_INTERVAL) return;
    this.lastHeartbeat = performance.now();
    try {
      fs.utimesSync(this.directory, new Date(), new Date());
    } catch {
      // Some network shares refuse. At worst we are presumed dead, which loses no data.
    }
  };

  /** Call it for each file. It periodically lets the event loop handle signals and sockets. */
  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.lastYield < YIELD_INTERVAL) return;
    this.heartbeat();
    await yieldToEventLoop();
    this.lastYield = performance.now();
  }

  /** Waits for a live owner, and takes over from a dead one. */
  async waitUntilFree(signal: AbortSignal): Promise<void> {
    const started = performance.now();
    let announced = false;
    // Only our own clock is used, since another machine's can be far off.
    let last = { seen: '', at: started };

    for (let interval = 1; ; interval = Math.min(2 * interval, MAX_POLL_INTERVAL)) {
      signal.throwIfAborted();
      const lockState = this.inspect();
      if (!lockState) return;
      const [seen, now] = [JSON.stringify(lockState), performance.now()];
      if (seen !== last.seen) last = { seen, at: now };
      const expired = now - last.at > LEASE;

      if ('problem' in lockState) {
        if (expired) throw this.cannotLock(lockState.problem);
      } else {
        const state = ownerState(lockState.name);
        if (state === 'dead' || (expired && state !== 'alive')) await this.takeOver(lockState.name);
      }
      if (!announced && now - started > ANNOUNCE_WAIT_AFTER) {
        announced = true;
        this.reporter.info(
          `Waiting for another fetch to release ${this.directory}. If it has died, its merge ` +
            `will be undone within ${formatDuration(LEASE)}.`,
        );
      }
      await sleep(interval);
    }
  }

  /** Undefined if the lock is free. */
  private inspect(): LockState | undefined {
    try {
      const stats = lstatIfPresent(this.directory);
      if (!stats) return undefined;
      if (!stats.isDirectory()) return { problem: 'it is not a directory' };
      const entries = fs.readdirSync(this.directory, { withFileTypes: true });
      const name = entries.find((each) => each.isDirectory() && isOwnedName(each.name))?.name;
      if (name) return { name, heartbeat: readHeartbeat(this.directory) };
      // If another fetch has taken it just now, this fails.
      fs.rmdirSync(this.directory);
      return undefined;
    } catch (error) {
      return codeOf(error) === 'ENOENT' ? undefined : { problem: messageOf(error) };
    }
  }

  private async takeOver(name: string): Promise<void> {
    try {
      const abandoned = path.join(this.directory, name);
      fs.accessSync(abandoned, fs.constants.W_OK);
      renameChecked(abandoned, this.stageDir);
    } catch (error) {
      // Another fetch was quicker.
      if (codeOf(error) === 'ENOENT') return;
      throw this.cannotLock(messageOf(error));
    }
    await this.recover();
  }

  private cannotLock(reason: string): GuardError {
    return new GuardError(
      `Cannot take the lock ${quote(this.directory)}: ${reason}. If a killed fetch left it, "path" ` +
        'contains a mix of old and new files, and the lock directory contains the replaced ones. ' +
        'To restore them, run a fetch as the user who owns the lock. Or start with an empty "path".',
    );
  }
}
