// Streams a .tar.zst. The tar is written on this thread and cut into frames of one size, which
// threads compress, so any number of them gives the same bytes.
import path from 'node:path';
import { Header, type HeaderData } from 'tar/header';
import { Pax } from 'tar/pax';
import { MiB } from '../../platform/units.js';
import type { UploadEntry } from '../select/index.js';
import type { ArchiveContext } from './context.js';
import { SourceFile, permissionsOf } from './read.js';

const FRAME_SIZE = 4 * MiB;
const BLOCK_SIZE = 512;
const OWNER = { uid: 0, gid: 0 };

type Frame = Buffer<ArrayBuffer>;

/** Fills frames, and yields each one as it becomes full. A new frame is all zeros. */
class FrameWriter {
  private readonly spares: ArrayBuffer[] = [];
  private frame = this.emptyFrame();
  private used = 0;

  /** Takes `length` bytes. `fill` gets each span of them, with its offset. */
  *write(length: number, fill?: (span: Buffer, offset: number) => void): Generator<Frame> {
    for (let offset = 0; offset < length;) {
      const span = this.frame.subarray(this.used, this.used + length - offset);
      fill?.(span, offset);
      offset += span.length;
      this.used += span.length;
      if (this.used < FRAME_SIZE) continue;
      yield this.frame;
      [this.frame, this.used] = [this.emptyFrame(), 0];
    }
  }

  *finish(): Generator<Frame> {
    if (this.used > 0) yield this.frame.subarray(0, this.used);
  }

  /** Takes back a frame's memory. New memory would cost page faults and collections. */
  reuse(memory: ArrayBuffer): void {
    this.spares.push(memory);
  }

  private emptyFrame(): Frame {
    const spare = this.spares.pop();
    return spare ? Buffer.from(spare).fill(0) : Buffer.alloc(FRAME_SIZE);
  }
}

function describe(entry: UploadEntry, size: number, firstName: string | undefined): HeaderData {
  const { name, kind, target = '' } = entry;
  if (kind === 'directory') return { type: 'Directory', path: `${name}/`, size: 0 };
  if (kind === 'symlink') {
    return {
      type: 'SymbolicLink',
      path: name,
      size: 0,
      linkpath: target.replaceAll(path.sep, '/'),
    };
  }
  if (firstName) return { type: 'Link', path: name, size: 0, linkpath: firstName };
  return { type: 'File', path: name, size };
}

function encodeHeader(
  entry: UploadEntry,
  size: number,
  firstName: string | undefined,
  latestTime: number,
) {
  const described = describe(entry, size, firstName);
  const mtime = new Date(Math.min(entry.mtimeMs, latestTime));
  // Passing these to the constructor would take as long as encoding them.
  const header = Object.assign(new Header(), described, OWNER, {
    mode: permissionsOf(entry),
    mtime,
  });
  const block = Buffer.allocUnsafe(BLOCK_SIZE).fill(0);
  const needsPax = header.encode(block);
  return needsPax ? Buffer.concat([new Pax(described).encode(), block]) : block;
}

function* tarFrames(entries: UploadEntry[], frames: FrameWriter, context: ArchiveContext) {
  function writeHeader(entry: UploadEntry, size = 0, firstName?: string) {
    const header = encodeHeader(entry, size, firstName, context.latestTime);
    return frames.write(header.length, (span, offset) => header.copy(span, 0, offset));
  }
  /** By inode, so that a file's later names become hard links. */
  const firstNames = new Map<string | undefined, string>();
  for (const entry of entries) {
    if (entry.kind !== 'file') {
      yield* writeHeader(entry);
      continue;
    }
    const source = SourceFile.open(entry, context.changes);
    if (!source) continue;
    const inode = source.isReplaced ? undefined : entry.inode;
    if (firstNames.has(inode)) {
      source.close();
      yield* writeHeader(entry, 0, firstNames.get(inode));
      continue;
    }
    try {
      if (inode) firstNames.set(inode, entry.name);
      yield* writeHeader(entry, source.size);
      // The header has promised a size, so a file that has shrunk ends in zeros.
      const padded = Math.ceil(source.size / BLOCK_SIZE) * BLOCK_SIZE;
      yield* frames.write(padded, (span) => context.onRead(source.read(span).length));
    } finally {
      source.finish();
    }
  }
  yield* frames.write(2 * BLOCK_SIZE);
  yield* frames.finish();
}

export async function* tarballStream(entries: UploadEntry[], context: ArchiveContext) {
  const { pool, level } = context;
  const frames = new FrameWriter();
  function* jobs() {
    for (const data of tarFrames(entries, frames, context)) {
      yield async () => {
        const { bytes, spare } = await pool.run('zstd', { data, level }, [data.buffer]);
        frames.reuse(spare);
        return bytes;
      };
    }
  }
  // Spare frames are kept to the end, so a backlog would double them and the waiting results.
  yield* pool.inOrder(jobs(), { backlog: false });
}
