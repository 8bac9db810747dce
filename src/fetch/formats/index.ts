import { CorruptArchiveError, TrailingDataError, endsEarly } from '../core/errors.js';
import { ByteReader, skipRest, skipZeros } from './byte-reader.js';
import type { Decoder, ReserveWindow } from './decoder.js';
import { FORMATS, MAGIC_LENGTH, sniff } from './table.js';
import { BLOCK } from './tar/header.js';

export { ByteReader } from './byte-reader.js';
export { sniff } from './table.js';
export { readTar } from './tar/read.js';
export { readZipDirectory, type ReadAt } from './zip/directory.js';
export { readZipEntries } from './zip/entries.js';
export type { ZipEntry } from './zip/record.js';

/** Passes on only a request for more than is already reserved. */
function onlyIncreases(reserve: ReserveWindow): ReserveWindow {
  let reserved = 0;
  return async (bytes) => {
    if (bytes > reserved) await reserve((reserved = bytes));
  };
}

/** Detects the compression from the content, and decodes it. Anything else passes through. */
export async function* decompress(
  bytes: AsyncIterable<Buffer>,
  reserveWindow: ReserveWindow,
): AsyncGenerator<Buffer> {
  const reader = new ByteReader(bytes);
  let decoder: Decoder | undefined;
  try {
    // A copy, since the decoder frees its input.
    const head = Buffer.from(await reader.peek(BLOCK));
    const format = sniff(head);
    const compression = format && (await FORMATS[format].load?.());
    decoder = await compression?.createDecoder();
    if (!decoder) {
      yield* reader.rest();
      return;
    }

    const reserve = onlyIncreases(reserveWindow);
    while (true) {
      yield* decoder.decode(reader, reserve);
      await skipZeros(reader);
      const following = await reader.peek(MAGIC_LENGTH);
      if (following.length === 0) return;
      if (sniff(following) === format) continue;

      const isTruncatedMagic = following.equals(head.subarray(0, following.length));
      if (isTruncatedMagic) throw endsEarly(`the ${format} stream`);
      const problem = `the ${format} stream is followed by other data`;
      if (decoder.unverified) throw new CorruptArchiveError(problem);
      await skipRest(reader);
      throw new TrailingDataError(problem);
    }
  } finally {
    decoder?.close?.();
    await reader.close();
  }
}
