// Decodes and hashes the bytes of a download.
import { createHash } from 'node:crypto';
import { constants, gunzipSync } from 'node:zlib';
import { isLabelledGzip } from '../../platform/http/response.js';
import { KiB } from '../../platform/units.js';
import type { Archive } from '../core/archive.js';
import { CorruptArchiveError } from '../core/errors.js';
import { ByteReader, decompress, sniff } from '../formats/index.js';
import { formatOfName } from '../formats/names.js';
import type { ByteSource } from './byte-source.js';

export class DigestMismatchError extends CorruptArchiveError {
  constructor(expected: string, actual: string) {
    super(`its SHA-256 is ${actual}, but should be ${expected}`);
  }
}

/** Passes the bytes through, then calls `onEnd` with their SHA-256. */
async function* hashing(bytes: AsyncIterable<Buffer>, onEnd: (sha256: string) => void) {
  const hash = createHash('sha256');
  for await (const chunk of bytes) {
    hash.update(chunk);
    yield chunk;
  }
  onEnd(hash.digest('hex'));
}

const GZIP_NAME = /\.(gz|gzip|tgz|svgz)$/i;
/** Enough for the gzip header and the first compressed bytes. */
const HEAD_SIZE = 4 * KiB;

function decodedHead(head: Buffer): Buffer | undefined {
  if (sniff(head) !== 'gzip') return undefined;
  try {
    return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    // The full decoding reports the corruption.
    return Buffer.alloc(0);
  }
}

/** Servers also send `Content-Encoding: gzip` for a .gz file, and for one that is not gzip. */
function isEncoded({ name, traits }: Archive, finalUrl: URL, head: Buffer): boolean {
  const inside = decodedHead(head);
  if (!inside) return false;
  const format = sniff(inside);
  // A URL such as /latest redirects to the file's real name.
  const isNamedGzip = GZIP_NAME.test(name) || formatOfName(finalUrl.pathname) === 'gzip';
  // An artifact is a zip whatever it is called.
  return (
    !isNamedGzip || format === 'gzip' || (traits.formatFrom === 'response' && format === 'zip')
  );
}

/** Reads to the end even after corruption, to detect truncation and to finish the digest. */
async function* decoding(reader: ByteReader): AsyncGenerator<Buffer, void> {
  try {
    // gzip has no window to reserve.
    yield* decompress(reader.upTo(Infinity), () => Promise.resolve());
  } catch (error) {
    if (error instanceof CorruptArchiveError) await reader.skipTo(Infinity);
    throw error;
  } finally {
    await reader.close();
  }
}

/** The bytes of one download, without any `Content-Encoding: gzip`, and their digests. */
export class Body {
  decoded = false;
  /** The number of bytes decoded so far. */
  decodedLength = 0;
  /** Each is set when its stream ends. A publisher may have hashed either. */
  readonly sha256: { sent?: string; decoded?: string } = {};

  constructor(
    public bytes: AsyncIterable<Buffer>,
    private readonly hashed: boolean,
  ) {
    if (hashed) this.bytes = hashing(bytes, (digest) => (this.sha256.sent = digest));
  }

  async decode(archive: Archive, { response }: ByteSource): Promise<void> {
    if (!response || !isLabelledGzip(response.headers)) return;
    const reader = new ByteReader(this.bytes);
    this.decoded = isEncoded(archive, response.url, await reader.peek(HEAD_SIZE));
    this.bytes = this.decoded ? this.counting(decoding(reader)) : reader.rest();
    if (this.decoded && this.hashed) {
      this.bytes = hashing(this.bytes, (digest) => (this.sha256.decoded = digest));
    }
  }

  private async *counting(decoded: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
    for await (const chunk of decoded) {
      this.decodedLength += chunk.length;
      yield chunk;
    }
  }
}
