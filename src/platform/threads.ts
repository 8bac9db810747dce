// What any pool of worker threads needs: how many to start, how to start one, and how to get an
// error back from it.
import { availableParallelism } from 'node:os';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { GuardError, codeOf, isSystemError, messageOf, stackOf } from './errors.js';
import { ADDRESS_SPACE_LIMIT } from './memory.js';
import { GiB } from './units.js';

const MAX_DEFAULT_THREADS = 8;
/** Address space, not memory: for the main thread, and for each worker with its codecs. */
const ADDRESS_SPACE = { main: 2 * GiB, worker: 1.5 * GiB };

/** How many workers to start: `requested` or one per core, if that many fit. It can be 0. */
export function workerCount(requested: number | undefined): number {
  const cores = availableParallelism();
  const wanted = requested ?? (cores > 1 ? Math.min(cores, MAX_DEFAULT_THREADS) : 0);
  // V8 aborts the whole process if a thread cannot reserve its address space.
  const fitting = Math.floor((ADDRESS_SPACE_LIMIT - ADDRESS_SPACE.main) / ADDRESS_SPACE.worker);
  return Math.max(Math.min(wanted, fitting), 0);
}

/** A worker sends its tasks' errors as messages, so an uncaught system error is from its start. */
function explainStartFailure(error: Error): Error {
  if (codeOf(error) !== 'ERR_WORKER_INIT_FAILED' && !isSystemError(error)) return error;
  return new GuardError(
    `A thread could not start (${messageOf(error)}). Lower "threads", or raise the limit on ` +
      'processes (ulimit -u) or on open files (ulimit -n).',
    { cause: error },
  );
}

/** What a thread is started for. `main.ts` has the entry point of each. */
export type ThreadRole = 'extract' | 'compress' | 'delete-artifact';

/**
 * `onExit` is called once the thread has stopped, with the error for any work it left unfinished.
 */
export function startWorker(
  script: URL,
  role: ThreadRole,
  onExit: (error: Error) => void,
  options?: WorkerOptions,
): Worker {
  let worker: Worker;
  try {
    worker = new Worker(script, { ...options, workerData: role });
  } catch (error) {
    throw explainStartFailure(error as Error);
  }
  let crash: Error | undefined;
  worker.on('error', (error: Error) => (crash = explainStartFailure(error)));
  worker.on('exit', () => onExit(crash ?? new Error('A thread exited before its work was done')));
  return worker;
}

/** An error loses its class and its code between threads, so both are sent as data. */
export interface SerializedError {
  classIndex: number;
  message: string;
  properties: Record<string, string | undefined>;
}

/** The classes to preserve, subclasses first. Both threads must use the same list. */
type ErrorClasses = readonly (new (message: string) => Error)[];

export function serializeError(error: unknown, classes: ErrorClasses): SerializedError {
  return {
    classIndex: classes.findIndex((errorClass) => error instanceof errorClass),
    message: messageOf(error),
    properties: {
      stack: stackOf(error),
      code: codeOf(error),
      // `isSystemError` only asks whether there is one.
      syscall: isSystemError(error) ? 'on a thread' : undefined,
    },
  };
}

export function deserializeError(error: SerializedError, classes: ErrorClasses): Error {
  return Object.assign(new (classes[error.classIndex] ?? Error)(error.message), error.properties);
}
