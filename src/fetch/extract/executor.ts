import { Channel } from '../../platform/async.js';
import type { Staged } from '../writer/staged.js';
import { runTask, type Task } from './task.js';

/** Bytes from the start of memory of their own, which is given up with them. */
export type Batch = Buffer<ArrayBuffer>;

/** What a running task tells, and asks of, whoever feeds it. */
export interface TaskCallbacks {
  taken(bytes: number): void;
  reserveWindow(bytes: number): Promise<void>;
}

export interface RunningTask {
  push(batch: Batch): void;
  end(): void;
  cancel(): void;
  /** Settles only when the task has stopped touching the disk. */
  done: Promise<Staged>;
}

/** Somewhere to run tasks. */
export interface Executor {
  start(task: Task, feeder: TaskCallbacks): RunningTask;
}

/**
 * The same memory under a new object. A batch that has waited in a queue counts as old, and would
 * outlive every minor collection.
 */
const renewed = ({ buffer, length }: Batch) =>
  Buffer.from(structuredClone(buffer, { transfer: [buffer] }), 0, length);

export const thisThread: Executor = {
  start(task, feeder) {
    const queue = new Channel<Batch>();
    const abort = new AbortController();
    const reserveWindow = (bytes: number) => feeder.reserveWindow(bytes);
    async function* input() {
      for await (const batch of queue) {
        feeder.taken(batch.length);
        yield renewed(batch);
      }
    }
    return {
      push: (batch) => queue.push(batch),
      end: () => queue.end(),
      cancel() {
        abort.abort();
        queue.fail(abort.signal.reason);
      },
      done: runTask(task, input(), { signal: abort.signal, reserveWindow }),
    };
  },
};
