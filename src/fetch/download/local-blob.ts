import { open } from 'node:fs/promises';
import { MiB } from '../../platform/units.js';
import { CorruptArchiveError, type ReadAt } from '../formats/index.js';
import type { ByteSource } from './byte-source.js';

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
