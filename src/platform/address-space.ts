// `ulimit -v`, which batch systems set, counts the address space that a process reserves, used or
// not. V8 reserves 10 GiB for each WebAssembly instance, and over half a GiB for each thread.
import { readFileSync } from 'node:fs';
import { GuardError } from './errors.js';
import { formatBytes } from './units.js';

/** With it, Node checks WebAssembly's bounds in code, and needs no such reserve. */
const NO_TRAP_HANDLER = '--disable-wasm-trap-handler';

function readLimit(): number {
  try {
    const limits = readFileSync('/proc/self/limits', 'latin1');
    return Number(/^Max address space +(\d+)/m.exec(limits)?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}

/** In bytes. Infinity if there is none, and on any system but Linux. */
export const ADDRESS_SPACE_LIMIT = readLimit();

const hasTrapHandler = () =>
  ![...process.execArgv, process.env.NODE_OPTIONS].join(' ').includes(NO_TRAP_HANDLER);

/** `what` could not get its memory. */
export function outOfMemory(what: string, { webAssembly = false } = {}): GuardError {
  const problem = `There is not enough memory for ${what}`;
  if (ADDRESS_SPACE_LIMIT === Infinity) {
    return new GuardError(`${problem}. Lower "threads", or use a machine with more.`);
  }
  const remedy =
    webAssembly && hasTrapHandler() ? `set NODE_OPTIONS=${NO_TRAP_HANDLER}` : 'lower "threads"';
  return new GuardError(
    `${problem}: ulimit -v limits the address space to ${formatBytes(ADDRESS_SPACE_LIMIT)}. ` +
      `Raise that limit, or ${remedy}.`,
  );
}
