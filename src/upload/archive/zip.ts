// Streams a zip. Where it is cut into tasks depends only on the files, so any number of threads
// gives the same bytes.
import { crc32 } from 'node:zlib';
import { compareText } from '../../platform/text.js';
import { MiB } from '../../platform/units.js';
import type { UploadEntry } from '../select/index.js';
import type { ArchiveContext } from './context.js';
import { FINAL_BLOCK, WINDOW_SIZE, isWorthDeflating, storePiece } from './deflate.js';
import { SourceFile, permissionsOf } from './read.js';
import { ZipWriter, type ZipFile, type ZipPart } from './zip-writer.js';

/** Smaller files are zipped in batches of about this size, and larger ones in pieces of it. */
const TASK_SIZE = MiB;
const MAX_BATCH_FILES = 256;

type ZipJob = () => ZipPart | Promise<ZipPart>;

function batchJob(entries: UploadEntry[], larger: UploadEntry[], context: ArchiveContext): ZipJob {
  const { pool, level, latestTime, changes, onRead } = context;
  return async () => {
    const zipped = await pool.run('zipFiles', { entries, level, latestTime });
    changes.vanished.push(...zipped.changes.vanished);
    changes.changed.push(...zipped.changes.changed);
    larger.push(...zipped.larger);
    onRead(entries.reduce((sum, { size }) => sum + size, 0));
    return { type: 'entries', ...zipped };
  };
}

function pieceJob(
  data: Buffer<ArrayBuffer>,
  dictionary: Uint8Array | undefined,
  context: ArchiveContext,
): ZipJob {
  const { pool, level } = context;
  return async () => {
    if (!isWorthDeflating(data, level)) return { type: 'data', chunks: storePiece(data) };
    const { bytes } = await pool.run('deflate', { data, dictionary, level }, [data.buffer]);
    return { type: 'data', chunks: [bytes] };
  };
}

function* largeFileJobs(entry: UploadEntry, context: ArchiveContext): Generator<ZipJob> {
  const source = SourceFile.open(entry, context.changes);
  if (!source) return;
  const mtimeMs = Math.min(entry.mtimeMs, context.latestTime);
  const file = { name: entry.name, permissions: permissionsOf(entry), mtimeMs };
  let [crc, size] = [0, 0];
  try {
    yield () => ({ type: 'start', file, expectedSize: source.size });
    let dictionary;
    for (const data of source.pieces(TASK_SIZE)) {
      crc = crc32(data, crc);
      size += data.length;
      context.onRead(data.length);
      const job = pieceJob(data, dictionary, context);
      dictionary = new Uint8Array(data.subarray(-WINDOW_SIZE));
      yield job;
    }
  } finally {
    source.finish();
  }
  yield () => ({ type: 'data', chunks: [FINAL_BLOCK] });
  yield () => ({ type: 'end', file, crc, size });
}

/** Files that turn out not to fit their batch are added to `larger`. */
function* zipJobs(
  entries: UploadEntry[],
  larger: UploadEntry[],
  context: ArchiveContext,
): Generator<ZipJob> {
  let batch: UploadEntry[] = [];
  let batchSize = 0;
  for (const entry of entries) {
    const isFull = batchSize + entry.size > TASK_SIZE || batch.length === MAX_BATCH_FILES;
    if (isFull && batch.length > 0) {
      yield batchJob(batch, larger, context);
      [batch, batchSize] = [[], 0];
    }
    if (entry.size > TASK_SIZE) {
      yield* largeFileJobs(entry, context);
    } else {
      batch.push(entry);
      batchSize += entry.size;
    }
  }
  if (batch.length > 0) yield batchJob(batch, larger, context);
}

export async function* zipStream(entries: UploadEntry[], context: ArchiveContext) {
  const zip = new ZipWriter();
  const larger: UploadEntry[] = [];
  async function* write(jobs: Generator<ZipJob>) {
    for await (const part of context.pool.inOrder(jobs)) yield* zip.add(part);
  }
  yield* write(zipJobs(entries, larger, context));
  larger.sort((a, b) => compareText(a.name, b.name));
  for (const entry of larger) yield* write(largeFileJobs(entry, context));
  yield* zip.finish();
}

/** A zip with one entry, which is not compressed again. */
export async function* zipAround(file: ZipFile, content: AsyncIterable<Buffer>) {
  const zip = new ZipWriter();
  let [crc, size] = [0, 0];
  yield* zip.add({ type: 'start', file, expectedSize: 0 });
  for await (const data of content) {
    crc = crc32(data, crc);
    size += data.length;
    yield* zip.add({ type: 'data', chunks: storePiece(data) });
  }
  yield* zip.add({ type: 'data', chunks: [FINAL_BLOCK] });
  yield* zip.add({ type: 'end', file, crc, size });
  yield* zip.finish();
}
