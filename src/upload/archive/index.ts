// Turns the selected files into the bytes to upload, with nothing written to disk.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { GuardError } from '../../platform/errors.js';
import { workerCount } from '../../platform/threads.js';
import { KiB, MiB } from '../../platform/units.js';
import type { UploadEntry } from '../select/index.js';
import type { ArchiveContext } from './context.js';
import { CompressionPool } from './pool.js';
import { SourceFile, noChanges, type FileChanges } from './read.js';
import { zipAround, zipStream } from './zip.js';

export { isGone, openFile, unreadable } from './read.js';

/** With fewer bytes than this, threads take longer to start than they save. */
const MIN_SIZE_FOR_THREADS = 4 * MiB;
/** Reading a file costs about as much as compressing this many bytes. */
const COST_OF_A_FILE = 2 * KiB;
const MAX_FILE_NAME_BYTES = 255;

/** Named after the artifact, so that tarballs fetched into one directory do not collide. */
function tarballName(artifact: string): string {
  const name = `${artifact}.tar.zst`;
  if (Buffer.byteLength(name) <= MAX_FILE_NAME_BYTES) return name;
  return tarballName(createHash('sha256').update(artifact).digest('hex'));
}

async function* tarball(entries: UploadEntry[], context: ArchiveContext) {
  yield* (await import('./tarball.js')).tarballStream(entries, context);
}

function zippedTarball(entries: UploadEntry[], context: ArchiveContext, name: string) {
  const mtimeMs = entries.reduce((latest, entry) => Math.max(latest, entry.mtimeMs), 0);
  return zipAround(
    { name: tarballName(name), permissions: 0o644, mtimeMs },
    tarball(entries, context),
  );
}

function* plainFile([entry]: UploadEntry[], context: ArchiveContext) {
  const source = entry && SourceFile.open(entry, context.changes);
  try {
    for (const piece of source?.pieces(MiB) ?? []) {
      context.onRead(piece.length);
      yield piece;
    }
  } finally {
    source?.finish();
  }
}

const FORMATS = {
  zip: { extension: '.zip', stream: zipStream },
  'tar.zst': { extension: '.tar.zst', stream: tarball },
  'zipped tar.zst': { extension: '.zip', stream: zippedTarball },
  file: { extension: '', stream: plainFile },
};

export type ArchiveFormat = keyof typeof FORMATS;

interface ArchiveOptions {
  format: ArchiveFormat;
  level: number;
  latestTime: number;
  threads: number | undefined;
  /** The script from which threads start. */
  entry: URL;
  signal: AbortSignal;
  onProgress(read: number, total: number): void;
}

export class AllFilesVanishedError extends GuardError {}

export class Archive {
  readonly fileName: string;
  readonly maxSize: number;
  /** As of the last read. */
  changes: FileChanges = noChanges();
  private readonly size: number;

  constructor(
    readonly name: string,
    private readonly entries: UploadEntry[],
    private readonly options: ArchiveOptions,
  ) {
    this.fileName = name + FORMATS[options.format].extension;
    this.size = entries.reduce((sum, { size }) => sum + size, 0);
    // Headers hold a name twice, at up to 3 bytes a character, and a link's target can be long.
    const headers = entries.reduce((sum, { name }) => sum + 8 * KiB + 6 * name.length, 0);
    this.maxSize = Math.ceil(1.01 * (this.size + headers));
  }

  /** The files that the archive holds. */
  get fileCount(): number {
    const selected = this.entries.filter(({ kind }) => kind !== 'directory');
    return selected.length - this.changes.vanished.length;
  }

  async *read(): AsyncGenerator<Buffer> {
    const { options, entries } = this;
    const isSmall = this.size + COST_OF_A_FILE * entries.length < MIN_SIZE_FOR_THREADS;
    const threads = workerCount(options.threads ?? (isSmall ? 0 : undefined));
    const pool = new CompressionPool(options.entry, threads);
    this.changes = noChanges();
    let read = 0;
    const onRead = (bytes: number) => void (read += bytes);
    const context = { ...options, pool, changes: this.changes, onRead };
    try {
      let lastPause = 0;
      for await (const chunk of FORMATS[options.format].stream(entries, context, this.name)) {
        yield chunk;
        if (read - lastPause < MiB) continue;
        // Reads are synchronous, so sockets and signals need a turn.
        lastPause = read;
        await setImmediate();
        options.signal.throwIfAborted();
        options.onProgress(read, this.size);
      }
    } finally {
      await pool.close();
    }
    if (this.fileCount === 0) throw new AllFilesVanishedError();
  }
}
