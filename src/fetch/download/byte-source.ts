import { open } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import { NetworkError } from '../../platform/http/errors.js';
import { MiB } from '../../platform/units.js';
import { CorruptArchiveError } from '../core/errors.js';
import type { ReadAt } from '../formats/index.js';

/** An archive's bytes, wherever they are. */
export interface ByteSource {
  size: number | undefined;
  /** All bytes, in order. Call it only once. */
  bytes(): AsyncIterable<Buffer>;
  /** Reads a range, if the source supports that. */
  readAt?: ReadAt;
  /** Set if an interrupted download must restart from byte 0. */
  unresumable?: boolean;
  /** The first HTTP response, for a remote file. */
  response?: { url: URL; headers: IncomingHttpHeaders };
  close?(): Promise<void>;
}

/** The download cannot be resumed, so the archive must restart from byte 0. */
export class RestartDownloadError extends NetworkError {}

/** Two responses were not ranges of the same file, so the next download must use only one. */
export class RangeMismatchError extends RestartDownloadError {}

export async function collect(bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of bytes) chunks.push(chunk);
  return Buffer.concat(chunks);
}

// eslint-disable-next-line @typescript-eslint/require-await -- readers take only async sources
export async function* once(bytes: Buffer): AsyncGenerator<Buffer, void> {
  yield bytes;
}

const CHUNK_SIZE = MiB / 2;

interface LocalByteSource extends ByteSource {
  size: number;
  readAt: ReadAt;
  close(): Promise<void>;
}

export async function openLocal(path: string, signal: AbortSignal): Promise<LocalByteSource> {
  const file = await open(path);
  const { size } = await file.stat();

  async function readAt(start: number, end: number): Promise<Buffer> {
    const buffer = Buffer.allocUnsafeSlow(end - start);
    for (let filled = 0; filled < buffer.length;) {
      signal.throwIfAborted();
      const { bytesRead } = await file.read(buffer, filled, buffer.length - filled, start + filled);
      if (bytesRead === 0) throw new CorruptArchiveError('it shrank while it was being read');
      filled += bytesRead;
    }
    return buffer;
  }

  async function* bytes() {
    for (let at = 0; at < size; at += CHUNK_SIZE)
      yield await readAt(at, Math.min(at + CHUNK_SIZE, size));
  }

  return { size, bytes, readAt, close: () => file.close() };
}
