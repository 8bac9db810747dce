// Reads a filesystem's clock and sets file times.
import { randomUUID } from 'node:crypto';
import { lstatSync, lutimesSync, unlinkSync, writeFileSync, type BigIntStats } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeName } from '../../platform/file-names.js';
import { retryWhileHeld } from '../../platform/remove.js';
import { statOf } from './entry.js';

/** A point in time by one filesystem's clock. */
export interface FsTimestamp {
  /** Files written before it have an earlier timestamp, and files written after it do not. */
  nanoseconds: bigint;
  /** Whether the filesystem records when a file was created. */
  hasBirthtime: boolean;
}

interface FileTimes {
  atimeNs: bigint;
  mtimeNs: bigint;
}

/** FAT timestamps have a resolution of two seconds. */
const MAX_TICK_MS = 2100;
/** The precision that is left in a double that holds a current Unix time. */
const STEPS_PER_SECOND = 2 ** 22;
const SECOND = 1_000_000_000n;

/**
 * Node takes seconds as a double, which cannot hold nanoseconds. This rounds down, since Ninja
 * rebuilds an output that is newer than it recorded. It returns a string, since Node treats a
 * negative number as the current time.
 */
function toSeconds(nanoseconds: bigint): string {
  const fraction = Number(nanoseconds % SECOND);
  const steps = Math.ceil(((fraction + 1) * STEPS_PER_SECOND) / 1e9) - 1;
  return String(Number(nanoseconds / SECOND) + steps / STEPS_PER_SECOND);
}

export function setTimes(file: string, { atimeNs, mtimeNs }: FileTimes): void {
  lutimesSync(encodeName(file), toSeconds(atimeNs), toSeconds(mtimeNs));
}

/** Only the owner may set a directory's times, and a failure is not worth stopping for. */
export function trySetTimes(directory: string, times: FileTimes): void {
  try {
    setTimes(directory, times);
  } catch {
    // The directory keeps the time of our change.
  }
}

/** Where the filesystem has no birthtime, Node returns zero or the ctime. */
const recordsBirthtime = ({ birthtimeNs, ctimeNs }: BigIntStats) =>
  birthtimeNs > 0n && birthtimeNs < ctimeNs;

function readClock(directory: string): bigint {
  const probe = encodeName(path.join(directory, `.ci-guard-${randomUUID()}`));
  writeFileSync(probe, '');
  const { mtimeNs } = lstatSync(probe, { bigint: true });
  retryWhileHeld(() => unlinkSync(probe));
  return mtimeNs;
}

/**
 * Waits until the filesystem's clock advances. Otherwise a file that is rewritten immediately could
 * keep its timestamp. The time is read from a file, since a file server has its own clock.
 */
export async function waitForClockTick(directory: string): Promise<FsTimestamp> {
  const deadline = performance.now() + MAX_TICK_MS;
  const ownTime = BigInt(Date.now() + 1) * 1_000_000n;
  const before = statOf(directory);
  try {
    const first = readClock(directory);
    for (let pause = 2; ; pause = Math.min(2 * pause, 100)) {
      await sleep(pause);
      const nanoseconds = readClock(directory);
      if (nanoseconds === first && performance.now() < deadline) continue;
      const after = lstatSync(encodeName(directory), { bigint: true });
      if (before) trySetTimes(directory, before);
      return { nanoseconds, hasBirthtime: recordsBirthtime(after) };
    }
  } catch {
    // The disk is full or the directory is not writable, so wait for the longest possible tick.
    await sleep(MAX_TICK_MS);
    return { nanoseconds: ownTime, hasBirthtime: !!before && recordsBirthtime(before) };
  }
}
