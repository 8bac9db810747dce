import { open } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import { NetworkError } from '../../platform/http/errors.js';
import { MiB } from '../../platform/units.js';
import { CorruptArchiveError, type ReadAt } from '../formats/index.js';

/** An archive's bytes, wherever they are. */
export interface ByteSource {
  size: number | undefined;
  /** All of it, in order. Read it once. */
  bytes(): AsyncIterable<Buffer>;
  /** A part of it, where the store allows that. */
  readAt?: ReadAt;
  /** Set if a cut means starting again from byte 0. */
  unresumable?: boolean;
  /** What a server said of it. */
  response?: { url: URL; headers: IncomingHttpHeaders };
  close?(): Promise<void>;
}

/** What has been read so far cannot be continued, so the archive must start from byte 0. */
export class RestartDownloadError extends NetworkError {}

/** Two replies were not parts of one file, so the next download must be a single reply. */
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

const CHUNK = MiB / 2;

export async function openLocal(path: string, signal: AbortSignal): Promise<LocalBlob> {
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
    for (let at = 0; at < size; at += CHUNK) yield await readAt(at, Math.min(at + CHUNK, size));
  }

  return { size, bytes, readAt, close: () => file.close() };
}

interface LocalBlob extends ByteSource {
  size: number;
  readAt: ReadAt;
  close(): Promise<void>;
}
