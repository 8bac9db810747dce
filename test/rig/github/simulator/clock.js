// Simulated time and seeded chance. Time moves only while every program is waiting.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

export class Clock {
  now = Date.UTC(2026, 0, 1);
  /** The latest first. */
  #events = [];
  #programs = 0;
  #waits = 0;

  after(delay, act) {
    const time = this.now + Math.round(delay);
    let index = this.#events.length;
    while (index > 0 && this.#events[index - 1].time <= time) index--;
    this.#events.splice(index, 0, { time, act });
  }

  /** A program waits for `wake`. The function that this returns gives up the wait. */
  wait(delay, wake) {
    let isWaiting = true;
    const end = () => {
      if (isWaiting) this.#waits--;
      isWaiting = false;
    };
    this.#waits++;
    this.after(delay, () => isWaiting && (end(), wake()));
    return end;
  }

  /** As `setTimeout` of node:timers/promises. */
  sleep(delay, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => (giveUp(), reject(signal.reason));
      const giveUp = this.wait(delay, () => resolve(signal?.removeEventListener('abort', abort)));
      signal?.addEventListener('abort', abort);
    });
  }

  start(program) {
    this.#programs++;
    void program().finally(() => this.#programs--);
  }

  async runUntil(end) {
    while (this.#programs > 0 || this.#events.at(-1)?.time <= end) {
      const { time, act } = this.#events.pop();
      this.now = time;
      act();
      while (this.#waits < this.#programs) await setImmediate();
    }
  }
}

/** The same seed gives the same sequence. */
export function createRandom(seed) {
  const digest = createHash('sha256').update(seed).digest();
  let state = digest.readUInt32LE(0) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return {
    next,
    chance: (probability) => next() < probability,
    between: (low, high) => low + next() * (high - low),
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}
