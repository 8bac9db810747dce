import { KiB } from '../../platform/units.js';
import type { Batch } from './executor.js';

/** Each costs a message to a thread and one back. */
const BATCH = 256 * KiB;

/** Gathers a socket's chunks into buffers that nobody else holds. */
export async function* inBatches(bytes: AsyncIterable<Buffer>): AsyncGenerator<Batch, void> {
  let batch: Batch | undefined;
  let length = 0;
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length;) {
      const copied = chunk.copy((batch ??= Buffer.allocUnsafeSlow(BATCH)), length, at);
      at += copied;
      length += copied;
      if (length < BATCH) continue;
      yield batch;
      [batch, length] = [undefined, 0];
    }
  }
  if (batch) yield batch.subarray(0, length);
}
