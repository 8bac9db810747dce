import { formatBytes } from '../../platform/units.js';
import { overLimit, tooManyEntries } from '../core/errors.js';

export interface ArchiveLimits {
  maxEntries: number;
  maxUnpackedSize: number;
}

const [ENTRIES, DECLARED, WRITTEN] = [0, 1, 2];

export function checkLimits(entries: number, bytes: number, limits: ArchiveLimits): void {
  if (entries > limits.maxEntries) throw tooManyEntries(limits.maxEntries);
  if (bytes > limits.maxUnpackedSize) {
    throw overLimit('extracts to more', 'max-unpacked-size', formatBytes(limits.maxUnpackedSize));
  }
}

/** The entries and bytes of one archive so far, in memory that all its threads share. */
export class Counters {
  private readonly counts: BigInt64Array;

  constructor(readonly memory = new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.counts = new BigInt64Array(memory);
  }

  get entries(): number {
    return this.add(ENTRIES, 0);
  }

  get bytesWritten(): number {
    return this.add(WRITTEN, 0);
  }

  /** Counts what is about to be written, and throws if that exceeds a limit. */
  declare(entries: number, bytes: number, limits: ArchiveLimits): void {
    checkLimits(0, bytes, limits);
    checkLimits(this.add(ENTRIES, entries), this.add(DECLARED, bytes), limits);
  }

  wrote(bytes: number): void {
    this.add(WRITTEN, bytes);
  }

  private add(index: number, amount: number): number {
    return Number(Atomics.add(this.counts, index, BigInt(amount))) + amount;
  }
}
