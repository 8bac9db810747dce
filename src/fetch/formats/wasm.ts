// Memory management for the WebAssembly decoders.
import { setFlagsFromString } from 'node:v8';
import { messageOf } from '../../platform/errors.js';
import { ADDRESS_SPACE_LIMIT, noteNativeGarbage, outOfMemory } from '../../platform/memory.js';
import { KiB, MiB } from '../../platform/units.js';

const PAGE = 64 * KiB;
/** Twice the largest window that any of the decoders accepts. */
const MAX_MEMORY = 256 * MiB;
/** Roughly the memory that an instance uses besides its window. */
const OVERHEAD = MiB;

const HAS_ADDRESS_SPACE_LIMIT = ADDRESS_SPACE_LIMIT < Infinity;

// Even without the trap handler, an instance reserves all that it could grow to, up to 4 GiB.
if (HAS_ADDRESS_SPACE_LIMIT) setFlagsFromString(`--wasm-max-mem-pages=${MAX_MEMORY / PAGE}`);

export const decoderOutOfMemory = (format: string) =>
  outOfMemory(`the ${format} decoder`, { webAssembly: true });

/** Runs `create`, which makes an instance, and explains a failure to allocate its memory. */
export async function instantiate<T>(format: string, create: () => T | Promise<T>): Promise<T> {
  try {
    return await create();
  } catch (error) {
    throw /out of memory/i.test(messageOf(error)) ? decoderOutOfMemory(format) : error;
  }
}

/** Call this after the last use of an instance. Only garbage collection frees its window. */
export function release(memory: { buffer: ArrayBuffer }, bytesDecoded: number): void {
  // Only the filled part of a window uses memory, but an address space limit counts all of it.
  noteNativeGarbage(
    HAS_ADDRESS_SPACE_LIMIT
      ? MAX_MEMORY
      : Math.min(memory.buffer.byteLength, OVERHEAD + bytesDecoded),
  );
}
