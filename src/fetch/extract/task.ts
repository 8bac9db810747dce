// A task turns a stream of bytes into staged files. This code runs on any thread.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { Channel } from '../../platform/async.js';
import { rewrap } from '../../platform/chunks.js';
import type { Entry, FileEntry } from '../core/entry.js';
import { once } from '../download/byte-source.js';
import * as formats from '../formats/index.js';
import { Counters } from '../writer/counters.js';
import { EntrySelector, stripsPaths } from '../writer/entry-selector.js';
import { emptyStagingResult, type StagingResult } from '../writer/staging.js';
import { TreeWriter, type WriteOptions, type WriterContext } from '../writer/tree-writer.js';
import { isTarball, mayUnpack } from './mode.js';

/** What a task's input is. */
export type TaskContent =
  | { kind: 'file'; name: string }
  | { kind: 'tar' }
  | { kind: 'zip'; entries: formats.ZipEntry[]; artifactModes: boolean; unpackTarballs: boolean };

/** A unit of extraction. Plain data, since it may be sent to a worker. */
export interface Task {
  content: TaskContent;
  stageDir: string;
  options: WriteOptions;
  counters: SharedArrayBuffer;
}

interface TaskHost {
  signal: AbortSignal;
  reserveWindow: (bytes: number) => Promise<void>;
}

type ByteStream = AsyncIterable<Buffer>;
type TaskContext = WriterContext & TaskHost;

/** In milliseconds. */
const YIELD_INTERVAL = 5;
let lastYield = 0;

/** The main thread must go on handling signals, reading sockets and supplying workers. */
async function yieldIfDue(): Promise<void> {
  if (!isMainThread || performance.now() - lastYield < YIELD_INTERVAL) return;
  await yieldToEventLoop();
  lastYield = performance.now();
}

async function writeTar(
  bytes: ByteStream,
  writer: TreeWriter,
  context: TaskContext,
): Promise<void> {
  async function* entries() {
    const { ending } = yield* formats.readTar(formats.decompress(bytes, context.reserveWindow));
    if (ending === 'no-marker') context.staged.unterminated = true;
    if (ending === 'trailing-data') context.staged.trailingData = true;
  }
  for await (const entry of entries()) {
    await yieldIfDue();
    await writer.add(entry);
  }
}

async function writePossibleTarball(file: FileEntry, writer: TreeWriter, context: TaskContext) {
  const { content } = file;
  const reader = new formats.ByteReader(Buffer.isBuffer(content) ? once(content) : content);
  if (isTarball(file.path, await reader.peek(512))) {
    await writeTar(reader.rest(), writer.forTarball(file.path), context);
  } else {
    // After stripping, it may share its path with an entry that another thread is writing.
    const target = stripsPaths(context.options) ? writer.forSingleEntry(file.path) : writer;
    await target.add({ ...file, content: reader.rest() });
  }
}

async function writeZip(
  { entries, artifactModes, unpackTarballs }: TaskContent & { kind: 'zip' },
  bytes: ByteStream,
  writer: TreeWriter,
  context: TaskContext,
): Promise<void> {
  for await (const entry of formats.readZipEntries(entries, bytes)) {
    await yieldIfDue();
    if (artifactModes) entry.mode = artifactMode(entry);
    if (unpackTarballs && entry.kind === 'file' && mayUnpack(entry.path, context.selector)) {
      await writePossibleTarball(entry, writer, context);
    } else {
      await writer.add(entry);
    }
  }
}

/** download-artifact gives every file 0644. So do we, except that executables get 0755. */
function artifactMode({ kind, mode = 0 }: Entry): number | undefined {
  if (kind !== 'file') return undefined;
  return mode & 0o111 ? 0o755 : 0o644;
}

/** A saved file's size is not known in advance, so the limit is checked as it grows. */
async function* enforceSizeLimit(
  bytes: ByteStream,
  { counters, options }: TaskContext,
): ByteStream {
  for await (const chunk of bytes) {
    counters.declare(0, chunk.length, options);
    yield chunk;
  }
}

function writeFile(path: string, bytes: ByteStream, writer: TreeWriter, context: TaskContext) {
  return writer.add({ kind: 'file', path, size: 0, content: enforceSizeLimit(bytes, context) });
}

export async function runTask(
  task: Task,
  bytes: ByteStream,
  host: TaskHost,
): Promise<StagingResult> {
  const { content, stageDir, options } = task;
  // A file that is saved as it is has no entries to choose from.
  const selector = await EntrySelector.create(
    content.kind === 'file' ? { stripComponents: 0 } : options,
  );
  const context = {
    ...host,
    stageDir,
    options,
    selector,
    counters: new Counters(task.counters),
    staged: emptyStagingResult(),
  };
  const writer = TreeWriter.forArchive(context);

  if (content.kind === 'tar') await writeTar(bytes, writer, context);
  else if (content.kind === 'zip') await writeZip(content, bytes, writer, context);
  else await writeFile(content.name, bytes, writer, context);
  return { ...context.staged, matchedLines: selector.matchedLines };
}

/** A buffer at offset 0 of its own ArrayBuffer, which is transferred with it. */
export type Batch = Buffer<ArrayBuffer>;

/** How a running task calls back to the code that supplies its input. */
export interface TaskCallbacks {
  consumed(bytes: number): void;
  reserveWindow(bytes: number): Promise<void>;
}

export interface RunningTask {
  push(batch: Batch): void;
  end(): void;
  cancel(): void;
  /** Settles only when the task has stopped touching the disk. */
  done: Promise<StagingResult>;
}

/** A thread that runs tasks. */
export interface Executor {
  start(task: Task, callbacks: TaskCallbacks): RunningTask;
}

export const currentThread: Executor = {
  start(task, callbacks) {
    const queue = new Channel<Batch>();
    const abort = new AbortController();
    const reserveWindow = (bytes: number) => callbacks.reserveWindow(bytes);
    async function* input() {
      for await (const batch of queue) {
        callbacks.consumed(batch.length);
        await yieldIfDue();
        yield rewrap(batch);
      }
    }
    return {
      push: (batch) => queue.push(batch),
      end: () => queue.end(),
      cancel() {
        abort.abort();
        queue.fail(abort.signal.reason);
      },
      done: runTask(task, input(), { signal: abort.signal, reserveWindow }),
    };
  },
};
