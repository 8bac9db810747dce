// Every archive format and compression. To add a compression, write its decoder and add a row.
import { leadingZeros } from './byte-reader.js';
import type { DecoderModule } from './decoder.js';
import { BLOCK, isHeader } from './tar/header.js';

interface FormatSpec {
  /** In lower case. Those of a compression are the extensions of a tar compressed with it. */
  extensions: string[];
  /** A pattern for the first `MAGIC_LENGTH` bytes in hex, or a test of the first 512 bytes. */
  magic: RegExp | ((head: Buffer) => boolean);
  /** Imports the decoder of a compression. zip and tar have none. */
  load?: () => Promise<DecoderModule>;
}

export const MAGIC_LENGTH = 16;

const isTar = (head: Buffer) =>
  head.length === BLOCK && (isHeader(head) || leadingZeros(head) === BLOCK);

const TABLE = {
  // First, because a tar starts with a file name, which can look like any magic number.
  tar: { extensions: ['.tar'], magic: isTar },
  // An entry, the end record of an empty zip (plain or zip64), or a split zip's marker.
  zip: { extensions: ['.zip'], magic: /^504b(0304|0506|0606|0708|3030504b)/ },
  gzip: { extensions: ['.tar.gz', '.tgz'], magic: /^1f8b08/, load: () => import('./gzip.js') },
  zstd: {
    extensions: ['.tar.zst', '.tar.zstd', '.tzst'],
    // A frame, or a skippable frame.
    magic: /^(28b52ffd|5.2a4d18)/,
    load: () => import('./zstd.js'),
  },
  xz: { extensions: ['.tar.xz', '.txz'], magic: /^fd377a585a00/, load: () => import('./xz.js') },
  bzip2: {
    extensions: ['.tar.bz2', '.tbz2', '.tbz'],
    // "BZh", the level, then the marker of a block or of the end of the stream.
    magic: /^425a683[1-9](314159265359|177245385090)/,
    load: () => import('./bzip2.js'),
  },
} satisfies Record<string, FormatSpec>;

export type ArchiveFormat = keyof typeof TABLE;

export const FORMATS: Record<ArchiveFormat, FormatSpec> = TABLE;

export const FORMAT_NAMES = Object.keys(FORMATS) as ArchiveFormat[];

/** Detects the format from a file's first 512 bytes. */
export function sniff(head: Buffer): ArchiveFormat | undefined {
  const hex = head.toString('hex', 0, MAGIC_LENGTH);
  return FORMAT_NAMES.find((format) => {
    const { magic } = FORMATS[format];
    return typeof magic === 'function' ? magic(head.subarray(0, BLOCK)) : magic.test(hex);
  });
}
