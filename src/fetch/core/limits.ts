import { Semaphore } from '../../platform/async.js';
import { MiB } from '../../platform/units.js';

/** An estimate of extracted size over archive size, for archives that do not state the former. */
export const EXPANSION_FACTOR = 4;

/** For the buffers of all archives in flight, apart from read-ahead and decoder windows. */
const MAX_BUFFER_MEMORY = 48 * MiB;
/** The most that one archive buffers between the socket and the disk. */
const MAX_BUFFERS_PER_ARCHIVE = 4 * MiB;
/** Enough for one `zstd --long=27` window and a few ordinary ones. */
const MAX_WINDOW_MEMORY = 136 * MiB;
/** More tasks at once would use more memory and be no faster. */
const MAX_TASKS_PER_THREAD = 2;

/** How much of `buffers` an archive of this size takes. */
export const bufferBytesFor = (size = Infinity) =>
  Math.min(EXPANSION_FACTOR * size, MAX_BUFFERS_PER_ARCHIVE);

/**
 * The semaphores that the archives of one fetch share. They are acquired in this order:
 *
 *   1. `buffers`    by an archive, for one download attempt
 *   2. `spool`      by a zip that must be saved to disk before it can be read
 *   3. `disk`       by an archive whose size is known in advance, or by a zip, for one attempt
 *   4. `taskSlots`  by a task, while it has input to work on
 *   5. `windows`    by a task, from its decoder's first frame until it ends
 *   6. the mutex in `Destination`, then the `MergeLock` on disk, once the tasks have ended
 *
 * There is no deadlock, because nothing waits for one of these while it holds a later one, and the
 * holder of the last waits for none. Where work does not follow the order, it gives way:
 *
 * - An archive releases `disk` before it waits for `spool`, or for more `buffers` once a response
 *   has revealed its size.
 * - `Permit.resize` releases before it waits, so two holders that both need more cannot block each
 *   other. A request above the capacity is granted when it is the only one.
 * - A task that runs out of input releases its slot, so that a slow download blocks no other. It
 *   may hold a window by then, so it takes the slot back with `forceAcquire`, which never waits.
 * - A zip waits for its next task's slot while its earlier tasks hold slots and windows. Those
 *   already have all their input, so they finish regardless.
 * - With `on-conflict` first or last, an archive waits for all earlier ones before it commits. It
 *   releases `buffers` and `disk` first, since they may need them. They never need its place in
 *   `concurrency`, because archives start in the same order.
 *
 * Two other bounds cannot take part in a cycle. A download that finds the read-ahead memory in use
 * streams without it. Each task may queue some input, whatever the others have queued.
 */
export class FetchLimits {
  /** Bytes of memory. */
  readonly buffers = new Semaphore(() => MAX_BUFFER_MEMORY);
  /** One temporary zip on disk at a time. */
  readonly spool = new Semaphore(() => 1);
  /** Bytes of free disk space. */
  readonly disk: Semaphore;
  readonly taskSlots: Semaphore;
  /** Bytes of memory for decoder windows. */
  readonly windows = new Semaphore(() => MAX_WINDOW_MEMORY);

  /** `parallelism` is the number of threads that run tasks. */
  constructor(availableDisk: () => number, parallelism: number) {
    this.disk = new Semaphore(availableDisk);
    this.taskSlots = new Semaphore(() => MAX_TASKS_PER_THREAD * parallelism);
  }
}
