import { decodeName } from '../../../platform/file-names.js';
import { KiB } from '../../../platform/units.js';
import type { Entry } from '../../core/entry.js';
import { endsEarly } from '../../core/errors.js';
import { ByteReader } from '../byte-reader.js';
import { SMALL_FILE, readExactly, streamTo } from '../content.js';
import { damaged, unpackLarge, unpackSmall, type Packed } from './inflate.js';
import type { ZipEntry } from './record.js';

export const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };

const ZIP = 'the zip';

/** Small entries are inflated together, in groups of about this size. */
const GROUP = 256 * KiB;

/** Some Windows tools turn the slashes in only one of a name's two copies. */
function checkName(entry: ZipEntry, name: string): void {
  if (name === entry.rawName) return;
  if (name.replaceAll('\\', '/') === entry.rawName.replaceAll('\\', '/')) return;
  throw damaged(entry, 'has another name in its own header');
}

function toEntry({ kind, path, mode, size }: ZipEntry, content: Buffer): Entry {
  if (kind === 'file') return { kind, path, mode, size, content };
  if (kind === 'symlink') return { kind, path, mode, target: decodeName(content) };
  return { kind, path, mode };
}

async function* streaming(entry: ZipEntry, packed: AsyncIterable<Buffer>): AsyncGenerator<Entry> {
  const { kind, path, mode, size } = entry;
  if (kind !== 'file') throw damaged(entry, `is too large for a ${kind}`);
  const content = unpackLarge(entry, packed);
  try {
    yield { kind, path, mode, size, content };
  } finally {
    await content.return();
  }
}

const isSmall = ({ size, packedSize }: ZipEntry) =>
  size <= SMALL_FILE && packedSize <= 2 * SMALL_FILE;

/** `bytes` runs from the first entry's `start` to the last one's `end`. Gaps are skipped. */
export async function* readZipEntries(
  entries: ZipEntry[],
  bytes: AsyncIterable<Buffer>,
): AsyncGenerator<Entry> {
  const reader = new ByteReader(bytes, entries[0]?.start);
  let group: Packed[] = [];
  let grouped = 0;
  try {
    for (const [index, entry] of entries.entries()) {
      const { start, size, packedSize } = entry;
      if (!reader.skipAtHand(start) && !(await reader.skipTo(start))) throw endsEarly(ZIP);
      const header =
        reader.take(LOCAL_HEADER.length) ?? (await readExactly(reader, LOCAL_HEADER.length, ZIP));
      const nameLength = header.readUInt16LE(26);
      const fieldsLength = nameLength + header.readUInt16LE(28);
      const dataEnd = reader.position + fieldsLength + packedSize;
      if (header.readUInt32LE(0) !== LOCAL_HEADER.signature || dataEnd > entry.end) {
        throw damaged(entry, 'has a damaged header');
      }
      const fields = reader.take(fieldsLength) ?? (await readExactly(reader, fieldsLength, ZIP));
      checkName(entry, fields.toString('latin1', 0, nameLength));

      if (!isSmall(entry)) {
        yield* streaming(entry, streamTo(reader, dataEnd, ZIP));
        continue;
      }
      const packed = reader.take(packedSize) ?? (await readExactly(reader, packedSize, ZIP));
      group.push({ entry, bytes: packed });
      grouped += size + entry.end - start;
      const next = entries[index + 1];
      if (next && isSmall(next) && grouped < GROUP) continue;
      for (const [each, content] of unpackSmall(group)) yield toEntry(each, content);
      [group, grouped] = [[], 0];
    }
    // Reading past the last byte lets the source finish, and check what it has to.
    const end = entries.at(-1)?.end ?? 0;
    if (!(await reader.skipTo(end))) throw endsEarly(ZIP);
    await reader.some();
  } finally {
    await reader.close();
  }
}
