// Reads a zip's central directory ahead of its content, and divides the entries among tasks.
import { createHash } from 'node:crypto';
import { KiB, MiB } from '../../platform/units.js';
import { CorruptArchiveError } from '../core/errors.js';
import { ByteReader, readZipDirectory, type ReadAt, type ZipEntry } from '../formats/index.js';
import { checkLimits } from '../writer/counters.js';
import { unstrippedPath } from '../writer/entry-path.js';
import { EntrySelector, mayLeaveOut, stripsPaths } from '../writer/entry-selector.js';
import type { WriteOptions } from '../writer/tree-writer.js';
import { mayUnpack } from './mode.js';

/** A zip whose directory has been read, ahead of the pass that hashes and extracts it. */
interface OpenedZip {
  entries: ZipEntry[];
  /** Entries left out because stripping gave their path to a later one. */
  overwritten: number;
  /** What is known to need room on the disk. Entries that are left out need none. */
  kept: { size: number; count: number };
}

interface HashedRange {
  start: number;
  end: number;
  sha256: string;
}

/** The two ways in which a zip is read. */
export interface ZipReads {
  size: number;
  /** For its directory. */
  readAt: ReadAt;
  /** All of it, once the directory has been read. */
  bytes: () => AsyncIterable<Buffer>;
}

async function* verifyRanges(bytes: AsyncIterable<Buffer>, ranges: HashedRange[]) {
  const checks = ranges.map((range) => ({ ...range, hash: createHash('sha256') }));
  let at = 0;
  for await (const chunk of bytes) {
    for (const { start, end, hash } of checks) {
      if (at < end && at + chunk.length > start) {
        hash.update(chunk.subarray(Math.max(start - at, 0), end - at));
      }
    }
    at += chunk.length;
    yield chunk;
  }
  if (checks.some(({ hash, sha256 }) => hash.digest('hex') !== sha256)) {
    throw new CorruptArchiveError("the zip's directory differed between two reads");
  }
}

/** For a zip that could change between reads: `bytes` fails unless it has what `readAt` returned. */
export function verifiedReads(
  size: number,
  readAt: ReadAt,
  bytes: AsyncIterable<Buffer>,
): ZipReads {
  const ranges: HashedRange[] = [];
  return {
    size,
    async readAt(start, end) {
      const range = await readAt(start, end);
      ranges.push({ start, end, sha256: createHash('sha256').update(range).digest('hex') });
      return range;
    },
    bytes: () => verifyRanges(bytes, ranges),
  };
}

/**
 * Of two files at one path the later wins. That is decided here, since threads write in no fixed
 * order. It also rejects a bad name before anything is written.
 */
function planEntries(all: ZipEntry[], selector: EntrySelector, unpackTarballs: boolean) {
  const [strips, selects] = [stripsPaths(selector.options), mayLeaveOut(selector.options)];
  const winners = new Map<string, string>();
  const kept = { size: 0, count: 0 };
  let overwritten = 0;

  function isReplaced(key: string, name: string): boolean {
    const winner = winners.get(key);
    if (winner === undefined) winners.set(key, name);
    else if (unstrippedPath(winner) !== unstrippedPath(name)) overwritten++;
    return winner !== undefined;
  }

  function survives({ kind, path: name, size }: ZipEntry): boolean {
    const path = selector.pathOf(name, kind === 'directory');
    if (selects && unpackTarballs && kind === 'file' && mayUnpack(name, selector)) {
      // Only its content shows what is kept of a tarball, and at which paths.
      return !isReplaced(strips || path === '' ? `/${unstrippedPath(name)}` : path, name);
    }
    // It is still read, to check its CRC.
    if (path === '') return true;
    if (kind !== 'directory' && isReplaced(path, name)) return false;
    kept.size += size;
    kept.count++;
    return true;
  }

  const entries = all.toReversed().filter(survives).reverse();
  return { entries, overwritten, kept };
}

export async function openZip(
  { readAt, size }: Omit<ZipReads, 'bytes'>,
  options: WriteOptions,
  unpackTarballs: boolean,
): Promise<OpenedZip> {
  const directory = await readZipDirectory(readAt, size, options.maxEntries);
  const selector = await EntrySelector.create(options);
  const plan = planEntries(directory.entries, selector, unpackTarballs);
  const unpackedSize = plan.entries.reduce((sum, entry) => sum + entry.size, 0);
  checkLimits(plan.entries.length, unpackedSize, options);
  return plan;
}

/** The bytes from `start` to `end`, leaving the reader open for what follows. */
export async function* readRange(reader: ByteReader, start: number, end: number) {
  await reader.skipTo(start);
  yield* reader.upTo(end);
}

/** Creating a file takes about as long as inflating and writing this much. */
const WORK_PER_ENTRY = 16 * KiB;
const WORK_PER_SLICE = 8 * MiB;

/** Consecutive entries of a zip, for one task. */
interface ZipSlice {
  entries: ZipEntry[];
  start: number;
  end: number;
  work: number;
}

/** Splits a zip's entries into slices that threads can write in parallel. */
export function sliceZip(entries: ZipEntry[]): ZipSlice[] {
  const slices: ZipSlice[] = [];
  for (const entry of entries) {
    let slice = slices.at(-1);
    if (!slice || slice.work >= WORK_PER_SLICE) {
      slice = { entries: [], start: entry.start, end: entry.end, work: 0 };
      slices.push(slice);
    }
    slice.entries.push(entry);
    slice.end = entry.end;
    slice.work += entry.size + WORK_PER_ENTRY;
  }
  return slices;
}
