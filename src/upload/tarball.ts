import { createReadStream, createWriteStream, openSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import zlib from 'node:zlib';
import { pack, type Pack } from 'tar-stream';
import { describeSpace, diskSpace } from '../platform/disk.js';
import { GuardError, codeOf, messageOf } from '../platform/errors.js';
import { quote } from '../platform/text.js';
import { MiB } from '../platform/units.js';
import type { UploadEntry } from './select.js';

type TarEntryHeader = Parameters<Pack['entry']>[0];

/** A smaller file is read in one call, which costs far less than a stream. */
const CHUNK_SIZE = MiB;

export function requireZstd(): void {
  if ('createZstdCompress' in zlib) return;
  throw new GuardError(
    `"pack: tar.zst" needs zstd, which Node ${process.versions.node} does not have. ` +
      'Use a runner that runs actions with Node 24, or set "pack: none".',
  );
}

/** Windows has no modes. Node reports 0666 there, which makes a directory unusable on Unix. */
function modeOf({ stats }: UploadEntry): number {
  if (process.platform !== 'win32') return Number(stats.mode);
  return stats.isDirectory() ? 0o755 : Number(stats.mode) & 0o755;
}

/** `firstNames` remembers each inode, so that its later names become hard links. */
function headerOf(entry: UploadEntry, firstNames: Map<string, string>): TarEntryHeader {
  const { file, name, stats } = entry;
  const header = { name, mode: modeOf(entry), mtime: stats.mtime };
  if (stats.isDirectory()) return { ...header, type: 'directory', name: `${name}/` };
  if (stats.isSymbolicLink()) {
    return { ...header, type: 'symlink', linkname: readlinkSync(file).replaceAll(path.sep, '/') };
  }
  if (stats.nlink > 1 && stats.ino !== 0n) {
    const inode = `${stats.dev}:${stats.ino}`;
    const linkname = firstNames.get(inode);
    if (linkname) return { ...header, type: 'link', linkname };
    firstNames.set(inode, name);
  }
  return { ...header, type: 'file', size: Number(stats.size) };
}

async function append(tar: Pack, header: TarEntryHeader, file: string): Promise<void> {
  const { size = 0 } = header;
  if (size > CHUNK_SIZE) {
    const sink = tar.entry(header) as unknown as NodeJS.WritableStream;
    return pipeline(createReadStream(file, { highWaterMark: CHUNK_SIZE }), sink);
  }
  const content = header.type === 'file' ? readFileSync(file) : Buffer.alloc(0);
  return new Promise((resolve, reject) => {
    const done = (error?: Error | null) => (error ? reject(error) : resolve());
    const sink =
      header.type === 'file' ? tar.entry(header, content, done) : tar.entry(header, done);
    sink.on('error', reject);
  });
}

async function appendAll(tar: Pack, entries: UploadEntry[]): Promise<void> {
  const firstNames = new Map<string, string>();
  for (const entry of entries) {
    try {
      await append(tar, headerOf(entry, firstNames), entry.file);
    } catch (error) {
      throw new GuardError(
        `Cannot pack ${quote(entry.file)}: ${messageOf(error)}. ` +
          'If it is still being written, stop the process that writes it, or exclude it in "path".',
      );
    }
  }
  tar.finalize();
}

export async function writeTarball(
  entries: UploadEntry[],
  target: string,
  level: number,
  signal: AbortSignal,
): Promise<void> {
  const { ZSTD_c_checksumFlag, ZSTD_c_compressionLevel } = zlib.constants;
  // To zstd, 0 means its default level and not its fastest.
  const params = { [ZSTD_c_checksumFlag]: 1, [ZSTD_c_compressionLevel]: Math.max(level, 1) };
  const zstd = zlib.createZstdCompress({ params, chunkSize: CHUNK_SIZE });
  const output = createWriteStream(target, { fd: openSync(target, 'wx') });
  const tar = pack();
  const written = pipeline(tar, zstd, output, { signal });
  const appended = appendAll(tar, entries);
  appended.catch(() => tar.destroy());

  // A failure on either side ends the other too, so work out which was the cause.
  const [writing, appending] = await Promise.allSettled([written, appended]);
  signal.throwIfAborted();
  if (writing.status === 'rejected' && codeOf(writing.reason) === 'ENOSPC') {
    throw new GuardError(
      `No space left on device for the temporary tarball ${target} ` +
        `(${describeSpace(diskSpace(target))}). Free some space, or set "pack: none".`,
    );
  }
  if (appending.status === 'rejected') throw appending.reason;
  if (writing.status === 'rejected') throw writing.reason;
}
