// Reads a zip's central directory ahead of its content, and divides the entries among tasks.
import { createHash } from 'node:crypto';
import { KiB, MiB } from '../../platform/units.js';
import { CorruptArchiveError } from '../core/errors.js';
import { ByteReader, readZipDirectory, type ReadAt, type ZipEntry } from '../formats/index.js';
import { checkLimits } from '../writer/counters.js';
import { entryPath, unstrippedPath } from '../writer/entry-path.js';
import type { WriteOptions } from '../writer/tree-writer.js';
import { isNamedLikeTarball } from './mode.js';

/** A zip whose directory has been read, ahead of the pass that hashes and extracts it. */
interface OpenedZip {
  entries: ZipEntry[];
  /** Entries left out because `strip-components` gave their path to a later one. */
  overwritten: number;
  unpackedSize: number;
  /** Passes the whole zip through, and fails unless it has the same bytes that were parsed. */
  verify(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer>;
}

interface HashedRange {
  start: number;
  end: number;
  sha256: string;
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

/**
 * Of two files at one path the later wins. That is decided here, since threads write in no fixed
 * order. It also rejects a bad name before anything is written.
 */
function withoutOverwritten(all: ZipEntry[], options: WriteOptions, unpackTarballs: boolean) {
  const winners = new Map<string, string>();
  let overwritten = 0;
  const survives = ({ kind, path: name }: ZipEntry) => {
    const path = entryPath(name, options);
    // A tarball is not written at its stripped path, so only one with the same full name replaces it.
    const hasOwnTree =
      unpackTarballs && options.stripComponents > 0 && kind === 'file' && isNamedLikeTarball(name);
    const key = hasOwnTree ? `/${unstrippedPath(name)}` : path;
    if (kind === 'directory' || key === '') return true;
    const winner = winners.get(key);
    if (winner === undefined) winners.set(key, name);
    else if (unstrippedPath(winner) !== unstrippedPath(name)) overwritten++;
    return winner === undefined;
  };
  const entries = all.toReversed().filter(survives).reverse();
  return { entries, overwritten };
}

export async function openZip(
  readAt: ReadAt,
  size: number,
  options: WriteOptions,
  unpackTarballs: boolean,
): Promise<OpenedZip> {
  const ranges: HashedRange[] = [];
  const readAndHash: ReadAt = async (start, end) => {
    const bytes = await readAt(start, end);
    ranges.push({ start, end, sha256: createHash('sha256').update(bytes).digest('hex') });
    return bytes;
  };

  const directory = await readZipDirectory(readAndHash, size, options.maxEntries);
  const { entries, overwritten } = withoutOverwritten(directory.entries, options, unpackTarballs);
  const unpackedSize = entries.reduce((sum, entry) => sum + entry.size, 0);
  checkLimits(entries.length, unpackedSize, options);
  return { entries, overwritten, unpackedSize, verify: (bytes) => verifyRanges(bytes, ranges) };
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
