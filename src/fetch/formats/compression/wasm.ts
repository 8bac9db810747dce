// What the decoders in WebAssembly share: getting an instance's memory, and giving it back.
import { setFlagsFromString } from 'node:v8';
import { messageOf } from '../../../platform/errors.js';
import { ADDRESS_SPACE_LIMIT, noteNativeGarbage, outOfMemory } from '../../../platform/memory.js';
import { KiB, MiB } from '../../../platform/units.js';

const PAGE = 64 * KiB;
/** Twice the largest window that either decoder takes. */
const MAX_MEMORY = 256 * MiB;
/** About what an instance touches apart from its window. */
const OVERHEAD = MiB;

const IS_LIMITED = ADDRESS_SPACE_LIMIT < Infinity;

// Even without the trap handler, an instance reserves all that it could grow to, up to 4 GiB.
if (IS_LIMITED) setFlagsFromString(`--wasm-max-mem-pages=${MAX_MEMORY / PAGE}`);

export const noMemoryFor = (format: string) =>
  outOfMemory(`the ${format} decoder`, { webAssembly: true });

/** Runs `create`, which makes an instance. */
export async function instantiate<T>(format: string, create: () => T | Promise<T>): Promise<T> {
  try {
    return await create();
  } catch (error) {
    throw /out of memory/i.test(messageOf(error)) ? noMemoryFor(format) : error;
  }
}

/** Call it when an instance has had its last use. Only a collection frees its window. */
export function release(memory: { buffer: ArrayBuffer }, bytesDecoded: number): void {
  // A window takes memory only as far as it was filled, but a limit counts all that is reserved.
  noteNativeGarbage(
    IS_LIMITED ? MAX_MEMORY : Math.min(memory.buffer.byteLength, OVERHEAD + bytesDecoded),
  );
}
