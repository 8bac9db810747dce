import { createHash } from 'node:crypto';
import {
  ByteReader,
  CorruptArchiveError,
  readZipDirectory,
  type ReadAt,
  type ZipEntry,
} from '../formats/index.js';
import { checkLimits } from '../writer/counters.js';
import { entryPath, wholePath } from '../writer/entry-path.js';
import type { WriteRules } from '../writer/rules.js';
import { isNamedLikeTarball } from './tarball.js';

/** A zip whose directory has been read, ahead of the pass that hashes and extracts it. */
interface OpenedZip {
  entries: ZipEntry[];
  /** Entries left out since `strip-components` gave their path to a later one. */
  displaced: number;
  unpackedSize: number;
  /** Passes the whole zip through, and fails unless it holds the very bytes that were parsed. */
  confirm(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer>;
}

interface Excerpt {
  start: number;
  end: number;
  sha256: string;
}

async function* confirming(bytes: AsyncIterable<Buffer>, excerpts: Excerpt[]) {
  const checks = excerpts.map((excerpt) => ({ ...excerpt, hash: createHash('sha256') }));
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
 * Of two files at one path the later wins. That is settled here, since threads write in no fixed
 * order; it also refuses a bad name before anything is written.
 */
function withoutOverwritten(all: ZipEntry[], rules: WriteRules, unpackTarballs: boolean) {
  const winners = new Map<string, string>();
  let displaced = 0;
  const survives = ({ kind, path: name }: ZipEntry) => {
    const path = entryPath(name, rules);
    // A tarball is not written at its stripped path, so only its very namesake replaces it.
    const apart =
      unpackTarballs && rules.stripComponents > 0 && kind === 'file' && isNamedLikeTarball(name);
    const place = apart ? `/${wholePath(name)}` : path;
    if (kind === 'directory' || place === '') return true;
    const winner = winners.get(place);
    if (winner === undefined) winners.set(place, name);
    else if (wholePath(winner) !== wholePath(name)) displaced++;
    return winner === undefined;
  };
  const entries = all.toReversed().filter(survives).reverse();
  return { entries, displaced };
}

export async function openZip(
  readAt: ReadAt,
  size: number,
  rules: WriteRules,
  unpackTarballs: boolean,
): Promise<OpenedZip> {
  const excerpts: Excerpt[] = [];
  const readAndRemember: ReadAt = async (start, end) => {
    const bytes = await readAt(start, end);
    excerpts.push({ start, end, sha256: createHash('sha256').update(bytes).digest('hex') });
    return bytes;
  };

  const directory = await readZipDirectory(readAndRemember, size, rules.maxEntries);
  const { entries, displaced } = withoutOverwritten(directory.entries, rules, unpackTarballs);
  const unpackedSize = entries.reduce((sum, entry) => sum + entry.size, 0);
  checkLimits(entries.length, unpackedSize, rules);
  return { entries, displaced, unpackedSize, confirm: (bytes) => confirming(bytes, excerpts) };
}

/** The bytes from `start` to `end`, leaving the reader open for what follows. */
export async function* between(reader: ByteReader, start: number, end: number) {
  await reader.skipTo(start);
  yield* reader.upTo(end);
}
