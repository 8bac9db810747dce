import { CorruptArchiveError, TrailingDataError, endsEarly } from '../../core/errors.js';
import { ByteReader } from '../byte-reader.js';
import { formatByMagic, sniff, type Format } from '../sniff.js';
import { BLOCK } from '../tar/header.js';
import { skipRest, skipZeros } from '../zeros.js';
import { decodeGzip } from './gzip.js';
import { zstdDecoder } from './zstd.js';

/** Resolves once a decoder may allocate this many bytes in all. */
export type ReserveWindow = (bytes: number) => Promise<void>;

export interface Decoder {
  /** Decodes one frame, member or stream, and leaves the reader just after it. */
  decode(reader: ByteReader, reserve: ReserveWindow): AsyncIterable<Buffer>;
  /** No checksum covered the last one, so damage could have made it seem to end. */
  unverified?: boolean;
  /** Gives up what it kept from one to the next. */
  close?(): void;
}

const DECODERS: Partial<Record<Format, () => Decoder | Promise<Decoder>>> = {
  gzip: () => ({ decode: decodeGzip }),
  zstd: zstdDecoder,
  xz: async () => ({ decode: (await import('./xz.js')).decodeXz }),
  bzip2: async () => ({ decode: (await import('./bzip2.js')).decodeBzip2 }),
};

function onlyRising(reserve: ReserveWindow): ReserveWindow {
  let reserved = 0;
  return async (bytes) => {
    if (bytes > reserved) await reserve((reserved = bytes));
  };
}

/** Undoes gzip, zstd, xz or bzip2, told by content. Anything else passes through. */
export async function* decompress(
  bytes: AsyncIterable<Buffer>,
  reserveWindow: ReserveWindow,
): AsyncGenerator<Buffer> {
  const reader = new ByteReader(bytes);
  let decoder: Decoder | undefined;
  try {
    const head = await reader.peek(BLOCK);
    const format = sniff(head);
    decoder = format && (await DECODERS[format]?.());
    if (!decoder) {
      yield* reader.rest();
      return;
    }

    const reserve = onlyRising(reserveWindow);
    while (true) {
      yield* decoder.decode(reader, reserve);
      await skipZeros(reader);
      const following = await reader.peek(16);
      if (following.length === 0) return;
      if (formatByMagic(following) === format) continue;

      const isCutMagic = following.equals(head.subarray(0, following.length));
      if (isCutMagic) throw endsEarly(`the ${format} stream`);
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
