// Garbage collection and memory limits. V8's defaults suit a server with long-lived objects, but we
// stream gigabytes through a small heap.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { GuardError } from './errors.js';
import { processLimit } from './proc.js';
import { MiB, formatBytes } from './units.js';

/** A minor collection takes microseconds, and frees the buffers that were held only briefly. */
const MINOR_EVERY = 6 * MiB;
/** A full one takes milliseconds, so it waits until this much more is held than before. */
const FULL_AFTER = 10 * MiB;

type Collect = (options?: { type: 'minor' }) => void;

let collect: Collect | undefined;
let sinceMinor = 0;
let lastHeld = 0;
let leastHeld = Infinity;
let nativeGarbage = 0;

/** Over a long stream, the space for short-lived objects would grow to 128 MB, for no gain. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/**
 * For all threads. Call it as late as possible: once any flag has changed, V8 rejects
 * the compiled code of Node's own modules, and a worker takes up to twice as long to start.
 */
export function tuneHeapForExtraction(): void {
  keepHeapSmall();
  // V8 takes a growing queue of buffers for a growing heap, and would run full collections that
  // free little. This lets the heap reach four times its live size, as V8 lets a large one.
  setFlagsFromString('--heap-growing-percent=300');
}

function exposeCollector(): Collect {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc') as Collect;
}

/**
 * Call this with the size of buffers that the thread has finished with. Otherwise about 100 MB of
 * them would pile up on each thread.
 */
export function noteGarbage(bytes: number): void {
  sinceMinor += bytes;
  if (sinceMinor < MINOR_EVERY) return;
  sinceMinor = 0;
  collect ??= exposeCollector();

  const held = getHeapStatistics().external_memory;
  const outlivedMinor = Math.min(held, lastHeld);
  lastHeld = held;
  leastHeld = Math.min(leastHeld, held);
  if (outlivedMinor < leastHeld + FULL_AFTER) {
    collect({ type: 'minor' });
  } else {
    collect();
    leastHeld = Infinity;
  }
}

/**
 * The same for memory that only a full collection frees, such as a WebAssembly instance's. A thread
 * that falls idle would never collect, and would keep it.
 */
export function noteNativeGarbage(bytes: number): void {
  nativeGarbage += bytes;
  if (nativeGarbage < FULL_AFTER) return;
  nativeGarbage = 0;
  // The caller still holds it.
  setImmediate((collect ??= exposeCollector()));
}

// `ulimit -v`, which batch systems set, counts the address space that a process reserves, used or
// not. V8 reserves 10 GiB for each WebAssembly instance, and over half a GiB for each thread.

/** With it, Node checks WebAssembly's bounds in code, and needs no such reserve. */
const NO_TRAP_HANDLER = '--disable-wasm-trap-handler';

/** In bytes. Infinity if there is none, and on any system but Linux. */
export const ADDRESS_SPACE_LIMIT = processLimit('address space') ?? Infinity;

const hasTrapHandler = () =>
  ![...process.execArgv, process.env.NODE_OPTIONS].join(' ').includes(NO_TRAP_HANDLER);

/** The error for a failed allocation. `what` completes "not enough memory for …". */
export function outOfMemory(what: string, { webAssembly = false } = {}): GuardError {
  const problem = `There is not enough memory for ${what}`;
  if (ADDRESS_SPACE_LIMIT === Infinity) {
    return new GuardError(`${problem}. Lower "threads", or use a machine with more memory.`);
  }
  const remedy =
    webAssembly && hasTrapHandler() ? `set NODE_OPTIONS=${NO_TRAP_HANDLER}` : 'lower "threads"';
  return new GuardError(
    `${problem}: ulimit -v limits the address space to ${formatBytes(ADDRESS_SPACE_LIMIT)}. ` +
      `Raise that limit, or ${remedy}.`,
  );
}
