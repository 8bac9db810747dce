import { randomUUID } from 'node:crypto';
import { lstatSync, lutimesSync, unlinkSync, writeFileSync, type BigIntStats } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeName } from '../../platform/file-names.js';
import { retryWhileHeld } from '../../platform/remove.js';
import { statOf } from './entry.js';

/** A point in time, as one filesystem tells it. */
export interface FsTimestamp {
  /** Everything written before it has an earlier time, and nothing written after it has. */
  nanoseconds: bigint;
  /** Whether the filesystem records when a file was created. */
  knowsBirth: boolean;
}

export interface Times {
  atimeNs: bigint;
  mtimeNs: bigint;
}

/** In milliseconds. FAT counts in steps of two seconds. */
const MAX_TICK = 2100;
/** The fractions of a second that a double can hold beside a date of our era. */
const STEPS_PER_SECOND = 2 ** 22;
const SECOND = 1_000_000_000n;

/**
 * Node takes seconds in a double, which holds no nanoseconds. This rounds down, since Ninja
 * rebuilds an output that is later than it recorded. As a number, a time before 1970 would mean now.
 */
function toSeconds(nanoseconds: bigint): string {
  const fraction = Number(nanoseconds % SECOND);
  const steps = Math.ceil(((fraction + 1) * STEPS_PER_SECOND) / 1e9) - 1;
  return String(Number(nanoseconds / SECOND) + steps / STEPS_PER_SECOND);
}

export function setTimes(file: string, { atimeNs, mtimeNs }: Times): void {
  lutimesSync(encodeName(file), toSeconds(atimeNs), toSeconds(mtimeNs));
}

/** Only its owner may date a directory, and no build depends on that enough to give up. */
export function trySetTimes(directory: string, times: Times): void {
  try {
    setTimes(directory, times);
  } catch {
    // It keeps the time of our change.
  }
}

/** Where there is no time of birth, Node gives zero or the time of the last change. */
const hasBirthTime = ({ birthtimeNs, ctimeNs }: BigIntStats) =>
  birthtimeNs > 0n && birthtimeNs < ctimeNs;

function readClock(directory: string): bigint {
  const probe = encodeName(path.join(directory, `.ci-guard-${randomUUID()}`));
  writeFileSync(probe, '');
  const { mtimeNs } = lstatSync(probe, { bigint: true });
  retryWhileHeld(() => unlinkSync(probe));
  return mtimeNs;
}

/**
 * Waits until the filesystem's clock moves on. Otherwise a file that is rewritten at once could
 * keep its timestamp. The clock is read from a file, since a file server has one of its own.
 */
export async function nextTick(directory: string): Promise<FsTimestamp> {
  const giveUpAt = performance.now() + MAX_TICK;
  const ownTime = BigInt(Date.now() + 1) * 1_000_000n;
  const before = statOf(directory);
  try {
    const first = readClock(directory);
    for (let pause = 2; ; pause = Math.min(2 * pause, 100)) {
      await sleep(pause);
      const nanoseconds = readClock(directory);
      if (nanoseconds === first && performance.now() < giveUpAt) continue;
      const after = lstatSync(encodeName(directory), { bigint: true });
      if (before) trySetTimes(directory, before);
      return { nanoseconds, knowsBirth: hasBirthTime(after) };
    }
  } catch {
    // The disk is full or the directory is closed to us, so outwait any clock.
    await sleep(MAX_TICK);
    return { nanoseconds: ownTime, knowsBirth: !!before && hasBirthTime(before) };
  }
}
