// Frees the chunks of a stream as soon as they are used. A chunk that has waited for its turn would
// otherwise stay until a full garbage collection. A chunk that is passed to one of these functions
// must not be used again.
import { noteGarbage } from './memory.js';

/** If so, freeing or transferring its memory affects no other bytes. */
const fillsItsMemory = (chunk: Buffer): chunk is Buffer<ArrayBuffer> =>
  chunk.length > 0 && chunk.length === chunk.buffer.byteLength;

export function freeChunk(chunk: Buffer): void {
  // Node 20 has no `transfer`.
  const memory: ArrayBufferLike & { transfer?(length: number): unknown } = chunk.buffer;
  if (memory.transfer && fillsItsMemory(chunk)) memory.transfer(0);
  else noteGarbage(chunk.length);
}

/** One buffer that shares its memory with nothing else. */
export function joinChunks(chunks: Buffer[]): Buffer<ArrayBuffer> {
  const [first] = chunks;
  if (first && chunks.length === 1 && fillsItsMemory(first)) return first;
  const joined = Buffer.allocUnsafeSlow(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    at += chunk.copy(joined, at);
    freeChunk(chunk);
  }
  return joined;
}

/** Joins chunks into buffers of at least `minLength`, apart from the last. */
export async function* inBatches(bytes: AsyncIterable<Buffer>, minLength: number) {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    length += chunk.length;
    if (length < minLength) continue;
    length = 0;
    yield joinChunks(chunks.splice(0));
  }
  if (length > 0) yield joinChunks(chunks);
}

/**
 * The same memory in a new object, which a minor garbage collection can free. The old one may have
 * reached V8's old generation, or be held by a native handle.
 */
export const rewrap = ({ buffer, byteOffset, length }: Buffer<ArrayBuffer>) =>
  Buffer.from(structuredClone(buffer, { transfer: [buffer] }), byteOffset, length);
