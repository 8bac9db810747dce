// The entry point of a worker thread, and the messages that it exchanges with the main thread.
import type { MessagePort } from 'node:worker_threads';
import { GuardError } from '../../platform/errors.js';
import { tuneHeapForExtraction } from '../../platform/memory.js';
import { serializeError, type SerializedError } from '../../platform/threads.js';
import { CorruptArchiveError, DiskFullError, RejectedArchiveError } from '../core/errors.js';
import type { StagingResult } from '../writer/staging.js';
import { currentThread, type RunningTask, type Task } from './task.js';

export type ToWorker = { id: number } & (
  | { type: 'start'; task: Task }
  | { type: 'chunk'; memory: ArrayBuffer; length: number }
  | { type: 'end' | 'cancel' | 'reserved' }
);

export type FromWorker = { id: number } & (
  | { type: 'consumed' | 'reserve'; bytes: number }
  | { type: 'done'; staged: StagingResult }
  | { type: 'failed'; error: SerializedError }
);

/** The errors that keep their class when a task fails on a worker. */
export const TASK_ERRORS = [CorruptArchiveError, RejectedArchiveError, DiskFullError, GuardError];

/** Runs the tasks that arrive on `port`. */
export function serveTasks(port: MessagePort): void {
  tuneHeapForExtraction();
  const running = new Map<number, RunningTask>();
  const awaitingWindow = new Map<number, () => void>();
  const send = (message: FromWorker) => port.postMessage(message);

  function start({ id, task }: ToWorker & { type: 'start' }): void {
    const started = currentThread.start(task, {
      consumed: (bytes) => send({ id, type: 'consumed', bytes }),
      reserveWindow(bytes) {
        send({ id, type: 'reserve', bytes });
        return new Promise((resolve) => awaitingWindow.set(id, resolve));
      },
    });
    running.set(id, started);
    started.done
      .finally(() => {
        running.delete(id);
        awaitingWindow.delete(id);
      })
      .then(
        (staged) => send({ id, type: 'done', staged }),
        (error: unknown) => send({ id, type: 'failed', error: serializeError(error, TASK_ERRORS) }),
      );
  }

  port.on('message', (message: ToWorker) => {
    const task = running.get(message.id);
    if (message.type === 'start') start(message);
    else if (message.type === 'chunk') task?.push(Buffer.from(message.memory, 0, message.length));
    else if (message.type === 'reserved') awaitingWindow.get(message.id)?.();
    else task?.[message.type]();
  });
}
