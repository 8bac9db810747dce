import { availableParallelism } from 'node:os';
import { Semaphore } from '../../platform/async.js';
import { ADDRESS_SPACE_LIMIT } from '../../platform/memory.js';
import { GiB, MiB } from '../../platform/units.js';
import { thisThread, type Executor, type RunningTask, type TaskCallbacks } from './executor.js';
import type { Task } from './task.js';
import { Thread } from './thread.js';

/** Below this much work, threads take longer to start than they save. */
const WORTH_THREADS = 4 * MiB;
const MAX_THREADS = 8;
const TASKS_PER_LANE = 2;
/** Room for one `zstd --long=27` window and a few ordinary ones. */
const WINDOW_MEMORY = 136 * MiB;
/** Address space, not memory: for the main thread, and for each other one with its decoders. */
const RESERVED = { main: 2 * GiB, thread: 1.5 * GiB };

/** The lanes of one fetch, and the totals that its archives share. */
export class Pool {
  /** Decoders' windows. */
  readonly windows = new Semaphore(() => WINDOW_MEMORY);
  /** One for each task that has bytes to work on. More would only crowd the memory. */
  readonly slots = new Semaphore(() => TASKS_PER_LANE * this.width);
  /** Bytes that were handed to tasks and are not yet taken. */
  backlog = 0;
  readonly width: number;

  private readonly threads: Thread[] = [];
  private readonly loads = new Map<Executor, number>([[thisThread, 0]]);
  private readonly threadCount: number;
  private workSoFar = 0;

  constructor(
    private readonly entry: URL,
    private readonly requested: number | undefined,
  ) {
    const cores = availableParallelism();
    const wanted = requested ?? (cores > 1 ? Math.min(cores, MAX_THREADS) : 0);
    // V8 ends the whole process if a thread finds no address space.
    const fitting = Math.floor((ADDRESS_SPACE_LIMIT - RESERVED.main) / RESERVED.thread);
    this.threadCount = Math.max(Math.min(wanted, fitting), 0);
    this.width = Math.max(this.threadCount, 1);
  }

  /** Starts the threads if `work`, in bytes, deserves them. Tell it early, so they are ready. */
  expect(work: number): void {
    if (this.requested === undefined && work < WORTH_THREADS) return;
    while (this.threads.length < this.threadCount) {
      const thread = new Thread(this.entry);
      this.threads.push(thread);
      this.loads.set(thread, 0);
      this.loads.delete(thisThread);
    }
  }

  /** Starts a task on the lane with the least work. */
  start(task: Task, work: number, feeder: TaskCallbacks): RunningTask {
    this.expect((this.workSoFar += work));
    const [lane] = [...this.loads].reduce((least, each) => (each[1] < least[1] ? each : least));
    const started = lane.start(task, feeder);
    this.addLoad(lane, work);
    return { ...started, done: started.done.finally(() => this.addLoad(lane, -work)) };
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }

  private addLoad(lane: Executor, work: number): void {
    const load = this.loads.get(lane);
    if (load !== undefined) this.loads.set(lane, load + work);
  }
}
