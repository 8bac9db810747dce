import { Worker } from 'node:worker_threads';
import { GuardError, codeOf, isSystemError, messageOf } from '../../platform/errors.js';
import type { Staged } from '../writer/staged.js';
import type { Executor, RunningTask, TaskCallbacks } from './executor.js';
import { unpackError, type FromThread, type ToThread } from './messages.js';
import type { Task } from './task.js';

interface Pending {
  feeder: TaskCallbacks;
  resolve(staged: Staged): void;
  reject(error: unknown): void;
}

/** A thread reports its tasks' errors itself, so the system refused something at its start. */
function explained(error: Error): Error {
  if (codeOf(error) !== 'ERR_WORKER_INIT_FAILED' && !isSystemError(error)) return error;
  return new GuardError(
    `A thread could not start (${messageOf(error)}). Lower "threads", or raise the limit on ` +
      'processes (ulimit -u) or on open files (ulimit -n).',
    { cause: error },
  );
}

/** A worker thread, as seen from the main one. */
export class Thread implements Executor {
  private readonly worker: Worker;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;
  private crash: Error | undefined;

  constructor(entry: URL) {
    try {
      this.worker = new Worker(entry);
    } catch (error) {
      throw explained(error as Error);
    }
    this.worker.on('message', (message: FromThread) => this.receive(message));
    this.worker.on('error', (error: Error) => (this.crash = explained(error)));
    this.worker.on('exit', () => {
      this.crash ??= new Error('A thread ended before its work was done');
      for (const task of this.pending.values()) task.reject(this.crash);
    });
  }

  start(task: Task, feeder: TaskCallbacks): RunningTask {
    if (this.crash) throw this.crash;
    const id = this.nextId++;
    const done = new Promise<Staged>((resolve, reject) => {
      this.pending.set(id, { feeder, resolve, reject });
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

  private send(message: ToThread, handedOver: ArrayBuffer[] = []): void {
    this.worker.postMessage(message, handedOver);
  }

  private receive(message: FromThread): void {
    const { id } = message;
    const task = this.pending.get(id);
    if (message.type === 'done') task?.resolve(message.staged);
    else if (message.type === 'failed') task?.reject(unpackError(message.error));
    else if (message.type === 'taken') task?.feeder.taken(message.bytes);
    else
      void task?.feeder
        .reserveWindow(message.bytes)
        .then(() => this.send({ id, type: 'reserved' }));
  }
}
