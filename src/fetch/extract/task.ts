import { once } from '../download/byte-source.js';
import * as formats from '../formats/index.js';
import { Counters } from '../writer/counters.js';
import type { WriteRules } from '../writer/rules.js';
import { nothingStaged, type Staged } from '../writer/staged.js';
import { TreeWriter, type WriterContext } from '../writer/tree-writer.js';
import { isNamedLikeTarball, isTarball } from './tarball.js';

/** What a run of bytes is. */
export type Content =
  | { kind: 'file'; name: string }
  | { kind: 'tar' }
  | { kind: 'zip'; entries: formats.ZipEntry[]; artifactModes: boolean; unpackTarballs: boolean };

/** Bytes to be turned into staged files, on whichever thread. */
export interface Task {
  content: Content;
  stage: string;
  rules: WriteRules;
  tally: SharedArrayBuffer;
}

interface TaskHost {
  signal: AbortSignal;
  reserveWindow: (bytes: number) => Promise<void>;
}

type Bytes = AsyncIterable<Buffer>;
type Context = WriterContext & TaskHost;

async function writeTar(bytes: Bytes, writer: TreeWriter, context: Context): Promise<void> {
  async function* entries() {
    const { ending } = yield* formats.readTar(formats.decompress(bytes, context.reserveWindow));
    if (ending === 'no-marker') context.staged.unterminated = true;
    if (ending === 'trailing-data') context.staged.trailingData = true;
  }
  for await (const entry of entries()) await writer.add(entry);
}

async function writePossibleTarball(file: formats.FileEntry, writer: TreeWriter, context: Context) {
  const { content } = file;
  const reader = new formats.ByteReader(Buffer.isBuffer(content) ? once(content) : content);
  if (isTarball(file.path, await reader.peek(512))) {
    await writeTar(reader.rest(), writer.forTarball(file.path), context);
  } else {
    // Stripped, it may share its path with an entry that another thread is writing.
    const own = context.rules.stripComponents > 0 ? writer.apart(file.path) : writer;
    await own.add({ ...file, content: reader.rest() });
  }
}

async function writeZip(
  { entries, artifactModes, unpackTarballs }: Content & { kind: 'zip' },
  bytes: Bytes,
  writer: TreeWriter,
  context: Context,
): Promise<void> {
  for await (const entry of formats.readZipEntries(entries, bytes)) {
    if (artifactModes) entry.mode = artifactMode(entry);
    if (unpackTarballs && entry.kind === 'file' && isNamedLikeTarball(entry.path)) {
      await writePossibleTarball(entry, writer, context);
    } else {
      await writer.add(entry);
    }
  }
}

/** download-artifact gives every file 0644. We keep to that, but for the right to execute. */
function artifactMode({ kind, mode = 0 }: formats.Entry): number | undefined {
  if (kind !== 'file') return undefined;
  return mode & 0o111 ? 0o755 : 0o644;
}

/** A saved file's size is not known in advance, so it is held to the limit as it grows. */
async function* declaring(bytes: Bytes, { tally, rules }: Context): Bytes {
  for await (const chunk of bytes) {
    tally.declare(0, chunk.length, rules);
    yield chunk;
  }
}

export async function runTask(task: Task, bytes: Bytes, host: TaskHost): Promise<Staged> {
  const { content, stage } = task;
  const rules = content.kind === 'file' ? { ...task.rules, stripComponents: 0 } : task.rules;
  const context = {
    ...host,
    stage,
    rules,
    tally: new Counters(task.tally),
    staged: nothingStaged(),
  };
  const writer = TreeWriter.forArchive(context);

  if (content.kind === 'tar') await writeTar(bytes, writer, context);
  else if (content.kind === 'zip') await writeZip(content, bytes, writer, context);
  else
    await writer.add({
      kind: 'file',
      path: content.name,
      size: 0,
      content: declaring(bytes, context),
    });
  return context.staged;
}
