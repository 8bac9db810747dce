// The work that threads do, and a worker thread's entry point.
import type { MessagePort } from 'node:worker_threads';
import zlib from 'node:zlib';
import { GuardError } from '../../platform/errors.js';
import { noteGarbage } from '../../platform/memory.js';
import { serializeError, type SerializedError } from '../../platform/threads.js';
import { KiB } from '../../platform/units.js';
import type { UploadEntry } from '../select/index.js';
import { deflatePiece, deflateWhole, isWorthDeflating } from './deflate.js';
import { SourceFile, noChanges, permissionsOf } from './read.js';
import { localHeader, type ZipRecord } from './zip-writer.js';

/** Copies into memory of its own, which can move to another thread and holds no unused space. */
function joined(chunks: Buffer[]): Buffer<ArrayBuffer> {
  const bytes = Buffer.allocUnsafeSlow(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((at, chunk) => at + chunk.copy(bytes, at), 0);
  return bytes;
}

/** Gives each small file's local header and data. One that is `larger` than listed is left out. */
function zipFiles(input: { entries: UploadEntry[]; level: number; latestTime: number }) {
  const { entries, level, latestTime } = input;
  const changes = noChanges();
  const records: ZipRecord[] = [];
  const chunks: Buffer[] = [];
  const larger: UploadEntry[] = [];
  let free = Buffer.allocUnsafeSlow(entries.reduce((sum, { size }) => sum + size, 0));
  for (const entry of entries) {
    const file = SourceFile.open(entry, changes);
    if (!file) continue;
    if (file.size > entry.size) {
      file.close();
      larger.push(entry);
      continue;
    }
    let data;
    try {
      data = file.read(free);
    } finally {
      file.finish();
    }
    free = free.subarray(data.length);

    const compressed = isWorthDeflating(data, level) ? deflateWhole(data, level) : data;
    const deflated = compressed.length < data.length;
    const body = deflated ? compressed : data;
    const record = {
      name: entry.name,
      permissions: permissionsOf(entry),
      mtimeMs: Math.min(entry.mtimeMs, latestTime),
      deflated,
      crc: zlib.crc32(data),
      size: data.length,
      compressedSize: body.length,
    };
    records.push(record);
    chunks.push(...localHeader(record), body);
  }
  noteGarbage(2 * free.buffer.byteLength);
  return { bytes: joined(chunks), records, changes, larger };
}

function deflate(input: { data: Uint8Array; dictionary: Uint8Array | undefined; level: number }) {
  const bytes = joined([deflatePiece(input.data, input.dictionary, input.level)]);
  noteGarbage(2 * input.data.length);
  return { bytes };
}

/** One frame, with a checksum. The input's memory goes back as `spare`. */
function zstd({ data, level }: { data: Uint8Array<ArrayBuffer>; level: number }) {
  const { ZSTD_c_checksumFlag, ZSTD_c_compressionLevel } = zlib.constants;
  // To zstd, 0 means its default level and not its fastest.
  const params = { [ZSTD_c_checksumFlag]: 1, [ZSTD_c_compressionLevel]: Math.max(level, 1) };
  // With room for its worst case, zstd compresses in one pass, without buffers of its own.
  const chunkSize = data.length + (data.length >> 8) + KiB;
  const bytes = joined([zlib.zstdCompressSync(data, { params, chunkSize })]);
  noteGarbage(chunkSize);
  return { bytes, spare: data.buffer };
}

const TASKS = { zipFiles, deflate, zstd };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export function runTask<Name extends TaskName>(name: Name, input: TaskInput<Name>) {
  return (TASKS[name] as (input: TaskInput<Name>) => TaskOutput<Name>)(input);
}

export type TaskReply = { output: TaskOutput<TaskName> } | { error: SerializedError };

/** Answers each task that arrives on `port`, in order. */
export function serveTasks(port: MessagePort): void {
  port.on('message', ({ name, input }: { name: TaskName; input: TaskInput<TaskName> }) => {
    try {
      const output = runTask(name, input);
      const spare = 'spare' in output ? [output.spare] : [];
      port.postMessage({ output } satisfies TaskReply, [output.bytes.buffer, ...spare]);
    } catch (error) {
      port.postMessage({ error: serializeError(error, [GuardError]) } satisfies TaskReply);
    }
  });
}
