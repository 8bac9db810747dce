import { setImmediate } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { pMapIterable } from 'p-map';
import { GuardError } from '../../platform/errors.js';
import { deserializeError, startWorker } from '../../platform/threads.js';
import {
  runTask,
  type TaskInput,
  type TaskName,
  type TaskOutput,
  type TaskReply,
} from './tasks.js';

/** A thread has its next tasks at hand, so that it never waits for the main thread. */
const TASKS_PER_THREAD = 3;

/** The main thread's side of one worker, which answers in order. Its other side is `serveTasks`. */
class CompressionThread {
  readonly waiting: ((reply: TaskReply | Error) => void)[] = [];
  private readonly worker: Worker;
  private exitError: Error | undefined;

  constructor(script: URL) {
    this.worker = startWorker(script, 'compress', (error) => {
      this.exitError = error;
      for (const answer of this.waiting.splice(0)) answer(error);
    });
    this.worker.on('message', (reply: TaskReply) => this.waiting.shift()?.(reply));
  }

  async run(name: TaskName, input: TaskInput<TaskName>, transfer: ArrayBuffer[]) {
    if (this.exitError) throw this.exitError;
    this.worker.postMessage({ name, input }, transfer);
    const reply = await new Promise<TaskReply | Error>((resolve) => this.waiting.push(resolve));
    if ('error' in reply) throw deserializeError(reply.error, [GuardError]);
    if (!('output' in reply)) throw reply;
    // A Buffer arrives as a plain Uint8Array.
    return { ...reply.output, bytes: Buffer.from(reply.output.bytes.buffer) };
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}

/** Runs tasks on up to `size` threads, which start as they are needed. With 0, on this thread. */
export class CompressionPool {
  private readonly threads: CompressionThread[] = [];

  constructor(
    private readonly script: URL,
    private readonly size: number,
  ) {}

  /** `transfer` lists memory of the input that moves to the thread, and is then unusable here. */
  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    transfer: ArrayBuffer[] = [],
  ) {
    if (this.size > 0) {
      return (await this.leastBusyThread().run(name, input, transfer)) as TaskOutput<Name>;
    }
    await setImmediate();
    return runTask(name, input);
  }

  /**
   * Starts enough of `jobs` to keep the threads busy, and yields their results in order. With
   * `backlog`, twice as many may be queued, running or waiting to be taken.
   */
  async *inOrder<T>(jobs: Generator<() => T | Promise<T>>, { backlog = true } = {}) {
    const concurrency = TASKS_PER_THREAD * Math.max(this.size, 1);
    const backpressure = backlog ? 2 * concurrency : concurrency;
    try {
      yield* pMapIterable(jobs, (job) => job(), { concurrency, backpressure });
    } finally {
      // It may hold a file open.
      jobs.return(undefined);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }

  private leastBusyThread(): CompressionThread {
    const { threads } = this;
    if (threads.length < this.size && threads.every(({ waiting }) => waiting.length > 0)) {
      threads.push(new CompressionThread(this.script));
    }
    return threads.reduce((least, each) =>
      each.waiting.length < least.waiting.length ? each : least,
    );
  }
}
