import type { Worker } from 'node:worker_threads';
import { deserializeError, startWorker, workerCount } from '../../platform/threads.js';
import { GiB, MiB } from '../../platform/units.js';
import type { StagingResult } from '../writer/staging.js';
import { TASK_ERRORS, type FromWorker, type ToWorker } from './serve.js';
import {
  currentThread,
  type Executor,
  type RunningTask,
  type Task,
  type TaskCallbacks,
} from './task.js';

/** In bytes. With less work than this, threads take longer to start than they save. */
const MIN_WORK_FOR_THREADS = 4 * MiB;
/** In bytes. With two threads and less work than this, the main thread is the second thread. */
const MIN_WORK_FOR_SECOND_WORKER = GiB;
/** The main thread also downloads and merges, so it counts as having this much work already. */
const MAIN_THREAD_LOAD = 8 * MiB;

/** Runs the tasks of one fetch: on the main thread, until there is enough work for workers. */
export class TaskPool {
  /** How many threads may run tasks at once. */
  readonly parallelism: number;
  /** Bytes that were sent to tasks and are not yet consumed. */
  backlog = 0;

  private readonly workers: WorkerExecutor[] = [];
  private readonly loads = new Map<Executor, number>([[currentThread, MAIN_THREAD_LOAD]]);
  private readonly maxWorkers: number;
  private workSoFar = 0;

  constructor(
    private readonly script: URL,
    private readonly requestedThreads: number | undefined,
  ) {
    this.maxWorkers = workerCount(requestedThreads);
    this.parallelism = Math.max(this.maxWorkers, 1);
  }

  get hasWorkers(): boolean {
    return this.workers.length > 0;
  }

  /** Starts the workers if `work`, in bytes, justifies them. Call it early, so they are ready. */
  prepareFor(work: number): void {
    while (this.workers.length < this.workersFor(work)) {
      const worker = new WorkerExecutor(this.script);
      this.workers.push(worker);
      this.loads.set(worker, 0);
    }
    // With all its workers, the main thread takes no more tasks.
    if (this.workers.length === this.parallelism) this.loads.delete(currentThread);
  }

  /** Starts a task on the executor with the least work. */
  start(task: Task, work: number, callbacks: TaskCallbacks): RunningTask {
    this.prepareFor((this.workSoFar += work));
    const [executor] = [...this.loads].reduce((least, each) => (each[1] < least[1] ? each : least));
    const started = executor.start(task, callbacks);
    this.addLoad(executor, work);
    return { ...started, done: started.done.finally(() => this.addLoad(executor, -work)) };
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.stop()));
  }

  private workersFor(work: number): number {
    if (this.requestedThreads !== undefined) return this.maxWorkers;
    if (work < MIN_WORK_FOR_THREADS) return 0;
    return this.maxWorkers === 2 && work < MIN_WORK_FOR_SECOND_WORKER ? 1 : this.maxWorkers;
  }

  private addLoad(executor: Executor, work: number): void {
    const load = this.loads.get(executor);
    if (load !== undefined) this.loads.set(executor, load + work);
  }
}

interface PendingTask {
  callbacks: TaskCallbacks;
  resolve(staged: StagingResult): void;
  reject(error: unknown): void;
}

/** The main thread's side of one worker. The worker's side is `serveTasks`. */
class WorkerExecutor implements Executor {
  private readonly worker: Worker;
  private readonly pending = new Map<number, PendingTask>();
  private nextId = 0;
  private exitError: Error | undefined;

  constructor(script: URL) {
    this.worker = startWorker(script, 'extract', (error) => {
      this.exitError = error;
      for (const task of this.pending.values()) task.reject(error);
    });
    this.worker.on('message', (message: FromWorker) => this.receive(message));
  }

  start(task: Task, callbacks: TaskCallbacks): RunningTask {
    if (this.exitError) throw this.exitError;
    const id = this.nextId++;
    const done = new Promise<StagingResult>((resolve, reject) => {
      this.pending.set(id, { callbacks, resolve, reject });
    });
    this.send({ id, type: 'start', task });

    return {
      done: done.finally(() => this.pending.delete(id)),
      push: ({ buffer, length }) =>
        this.send({ id, type: 'chunk', memory: buffer, length }, [buffer]),
      end: () => this.send({ id, type: 'end' }),
      cancel: () => this.send({ id, type: 'cancel' }),
    };
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private send(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  private receive(message: FromWorker): void {
    const { id } = message;
    const task = this.pending.get(id);
    if (!task) return;
    if (message.type === 'done') {
      task.resolve(message.staged);
    } else if (message.type === 'failed') {
      task.reject(deserializeError(message.error, TASK_ERRORS));
    } else if (message.type === 'consumed') {
      task.callbacks.consumed(message.bytes);
    } else {
      const reserved = task.callbacks.reserveWindow(message.bytes);
      void reserved.then(() => this.send({ id, type: 'reserved' }));
    }
  }
}
