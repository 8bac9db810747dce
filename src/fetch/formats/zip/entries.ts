// Reads, inflates and verifies the contents of a zip's entries.
import { crc32, createInflateRaw, gunzipSync, inflateRawSync } from 'node:zlib';
import { rewrap } from '../../../platform/chunks.js';
import { messageOf } from '../../../platform/errors.js';
import { decodeName } from '../../../platform/file-names.js';
import { KiB } from '../../../platform/units.js';
import type { Entry } from '../../core/entry.js';
import { CorruptArchiveError, endsEarly } from '../../core/errors.js';
import { ByteReader, MAX_SMALL_FILE, readExactly, streamTo } from '../byte-reader.js';
import { OUTPUT_CHUNK, pump } from '../decoder.js';
import { LOCAL_HEADER, type ZipEntry } from './record.js';

/** An entry with all of its stored bytes. */
interface CompressedEntry {
  entry: ZipEntry;
  bytes: Buffer;
}

const ZIP = 'the zip';

/** Small entries are inflated together, in groups of about this size. */
const GROUP_SIZE = 256 * KiB;

/** With this much room, zlib stays in its fast loop to the end and needs no second buffer. */
const SPARE_OUTPUT = 320;
const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
const GZIP_TRAILER_LENGTH = 8;

const describeEntry = ({ path }: ZipEntry) => `the zip's entry ${JSON.stringify(path)}`;

const corruptEntry = (entry: ZipEntry, problem: string) =>
  new CorruptArchiveError(`${describeEntry(entry)} ${problem}`);

const isDeflated = ({ entry, bytes }: CompressedEntry) => entry.deflated && bytes.length > 0;

/** Decodes `size` bytes into one buffer. More than that is an error, or a longer buffer. */
function inflateWith(decode: typeof gunzipSync, bytes: Buffer, size: number): Buffer {
  const room = size + SPARE_OUTPUT;
  const output = decode(bytes, { chunkSize: room, maxOutputLength: room });
  // zlib's handle keeps its output until a full garbage collection. A small one is in Node's pool.
  return output.length >= Buffer.poolSize ? rewrap(output) : output;
}

function checkContent(entry: ZipEntry, size: number, crc: number): void {
  if (size !== entry.size) throw corruptEntry(entry, 'does not match its declared size');
  if (crc !== entry.crc) throw corruptEntry(entry, 'fails its CRC check');
}

function inflateOne({ entry, bytes }: CompressedEntry): Buffer {
  try {
    return inflateWith(inflateRawSync, bytes, entry.size);
  } catch (error) {
    throw corruptEntry(entry, `is damaged (${messageOf(error)})`);
  }
}

function readSmallEntry(compressed: CompressedEntry): Buffer {
  const content = isDeflated(compressed) ? inflateOne(compressed) : compressed.bytes;
  checkContent(compressed.entry, content.length, content.length > 0 ? crc32(content) : 0);
  return content;
}

/**
 * Setting up zlib costs more than inflating a small file. So the entries become the members of one
 * gzip stream, whose trailers have zlib check each CRC and size. Undefined if any check fails.
 */
function inflateTogether(group: CompressedEntry[]): Buffer | undefined {
  if (group.length < 2) return undefined;
  const framing = GZIP_HEADER.length + GZIP_TRAILER_LENGTH;
  const gzip = Buffer.allocUnsafe(
    group.reduce((sum, { bytes }) => sum + bytes.length + framing, 0),
  );
  let at = 0;
  let size = 0;
  for (const { entry, bytes } of group) {
    gzip.set(GZIP_HEADER, at);
    gzip.set(bytes, (at += GZIP_HEADER.length));
    at = gzip.writeUInt32LE(entry.crc, at + bytes.length);
    at = gzip.writeUInt32LE(entry.size, at);
    size += entry.size;
  }
  try {
    const contents = inflateWith(gunzipSync, gzip, size);
    return contents.length === size ? contents : undefined;
  } catch {
    return undefined;
  }
}

/** Each entry with its checked content. */
function* readSmallEntries(group: CompressedEntry[]): Generator<[ZipEntry, Buffer], void> {
  const contents = inflateTogether(group.filter(isDeflated));
  let at = 0;
  for (const compressed of group) {
    const { entry } = compressed;
    const together = contents && isDeflated(compressed);
    yield [
      entry,
      together ? contents.subarray(at, (at += entry.size)) : readSmallEntry(compressed),
    ];
  }
}

/** An entry's content as a stream. The size and CRC are checked at its end. */
async function* streamContent(entry: ZipEntry, compressed: AsyncIterable<Buffer>) {
  const chunks = entry.deflated
    ? pump(createInflateRaw({ chunkSize: OUTPUT_CHUNK }), compressed, describeEntry(entry))
    : compressed;
  let size = 0;
  let crc = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > entry.size) break;
    crc = crc32(chunk, crc);
    yield chunk;
  }
  checkContent(entry, size, crc);
}

/** Some Windows tools convert the slashes in only one of a name's two copies. */
function checkName(entry: ZipEntry, name: string): void {
  if (name === entry.rawName) return;
  if (name.replaceAll('\\', '/') === entry.rawName.replaceAll('\\', '/')) return;
  throw corruptEntry(entry, 'has a different name in its local header');
}

function toEntry({ kind, path, mode, size }: ZipEntry, content: Buffer): Entry {
  if (kind === 'file') return { kind, path, mode, size, content };
  if (kind === 'symlink') return { kind, path, mode, target: decodeName(content) };
  return { kind, path, mode };
}

async function* readLargeEntry(
  entry: ZipEntry,
  compressed: AsyncIterable<Buffer>,
): AsyncGenerator<Entry> {
  const { kind, path, mode, size } = entry;
  if (kind !== 'file') throw corruptEntry(entry, `is too large for a ${kind}`);
  const content = streamContent(entry, compressed);
  try {
    yield { kind, path, mode, size, content };
  } finally {
    await content.return();
  }
}

const isSmall = ({ size, compressedSize }: ZipEntry) =>
  size <= MAX_SMALL_FILE && compressedSize <= 2 * MAX_SMALL_FILE;

/** `bytes` runs from the first entry's `start` to the last one's `end`. Gaps are skipped. */
export async function* readZipEntries(
  entries: ZipEntry[],
  bytes: AsyncIterable<Buffer>,
): AsyncGenerator<Entry> {
  const reader = new ByteReader(bytes, entries[0]?.start);
  let group: CompressedEntry[] = [];
  let groupSize = 0;
  try {
    for (const [index, entry] of entries.entries()) {
      const { start, size, compressedSize } = entry;
      if (!reader.skipBuffered(start) && !(await reader.skipTo(start))) throw endsEarly(ZIP);
      const header =
        reader.readBuffered(LOCAL_HEADER.length) ??
        (await readExactly(reader, LOCAL_HEADER.length, ZIP));
      const nameLength = header.readUInt16LE(26);
      const fieldsLength = nameLength + header.readUInt16LE(28);
      const dataEnd = reader.position + fieldsLength + compressedSize;
      if (header.readUInt32LE(0) !== LOCAL_HEADER.signature || dataEnd > entry.end) {
        throw corruptEntry(entry, 'has a damaged header');
      }
      const fields =
        reader.readBuffered(fieldsLength) ?? (await readExactly(reader, fieldsLength, ZIP));
      checkName(entry, fields.toString('latin1', 0, nameLength));

      if (!isSmall(entry)) {
        yield* readLargeEntry(entry, streamTo(reader, dataEnd, ZIP));
        continue;
      }
      const compressed =
        reader.readBuffered(compressedSize) ?? (await readExactly(reader, compressedSize, ZIP));
      group.push({ entry, bytes: compressed });
      groupSize += size + entry.end - start;
      const next = entries[index + 1];
      if (next && isSmall(next) && groupSize < GROUP_SIZE) continue;
      for (const [each, content] of readSmallEntries(group)) yield toEntry(each, content);
      [group, groupSize] = [[], 0];
    }
    // Reading past the last byte lets the source finish and run its own checks.
    const end = entries.at(-1)?.end ?? 0;
    if (!(await reader.skipTo(end))) throw endsEarly(ZIP);
    await reader.readChunk();
  } finally {
    await reader.close();
  }
}
