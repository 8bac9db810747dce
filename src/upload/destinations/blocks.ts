// Cuts a stream into blocks, hashes it, and sends several blocks at once.
import { createHash } from 'node:crypto';
import { Semaphore, withScope } from '../../platform/async.js';
import { noteGarbage } from '../../platform/memory.js';
import { MiB } from '../../platform/units.js';

/** A block is kept until it is stored, so that it can be sent again. This bounds their memory. */
const MAX_BYTES_IN_FLIGHT = 48 * MiB;

export interface Block {
  index: number;
  /** Its bytes, in order. They are not joined, to save a copy. */
  chunks: Buffer[];
  size: number;
  isLast: boolean;
}

/** All but the last block have exactly `blockSize` bytes. An empty stream gives one empty block. */
async function* toBlocks(
  stream: AsyncIterable<Buffer>,
  blockSize: number,
  signal: AbortSignal,
): AsyncGenerator<Block> {
  let block: Block = { index: 0, chunks: [], size: 0, isLast: false };
  for await (let rest of stream) {
    // Data that compresses well can take long to fill a block.
    signal.throwIfAborted();
    while (rest.length > 0) {
      if (block.size === blockSize) {
        yield block;
        block = { index: block.index + 1, chunks: [], size: 0, isLast: false };
      }
      const chunk = rest.subarray(0, blockSize - block.size);
      block.chunks.push(chunk);
      block.size += chunk.length;
      rest = rest.subarray(chunk.length);
    }
  }
  yield { ...block, isLast: true };
}

/**
 * Calls `send` for each block. The first failure aborts the others, and is thrown once every call
 * has ended.
 */
export function sendBlocks(
  stream: AsyncIterable<Buffer>,
  blockSize: number,
  signal: AbortSignal,
  send: (block: Block, signal: AbortSignal) => Promise<void>,
): Promise<{ size: number; sha256: string }> {
  return withScope(signal, async (scope) => {
    const memory = new Semaphore(() => MAX_BYTES_IN_FLIGHT);
    const hash = createHash('sha256');
    const sending: Promise<void>[] = [];
    const fail = (error: unknown) => scope.abort(error);
    let size = 0;
    try {
      for await (const block of toBlocks(stream, blockSize, scope.signal)) {
        const permit = memory.permit();
        await permit.resize(block.size);
        scope.signal.throwIfAborted();
        const sent = send(block, scope.signal).catch(fail);
        sending.push(
          sent.finally(() => {
            permit.release();
            noteGarbage(blockSize);
          }),
        );
        for (const chunk of block.chunks) hash.update(chunk);
        size += block.size;
      }
    } catch (error) {
      fail(error);
    }
    await Promise.all(sending);
    scope.signal.throwIfAborted();
    return { size, sha256: hash.digest('hex') };
  });
}
