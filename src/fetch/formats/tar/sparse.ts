// The maps of sparse files, in the formats of GNU tar, star and pax.
import { formatCount } from '../../../platform/units.js';
import type { Extent } from '../../core/entry.js';
import { RejectedArchiveError } from '../../core/errors.js';
import { readExactly, type ByteReader } from '../byte-reader.js';
import { BLOCK, corruptTar, decimal, isUstar, sizeAt, type PaxSparse } from './header.js';

const MAX_EXTENTS = 500_000;
const SLOT = 24;
const SLOTS_IN_HEADER = 4;
const SLOTS_IN_EXTENSION = 21;
const MAX_DIGITS = 20;

interface SparseMap {
  /** The length on disk. */
  size: number;
  /** Alternating offsets and lengths. */
  map: number[];
}

const corruptMap = () => corruptTar('a malformed sparse map');

function checkCount(extents: number): void {
  if (extents <= MAX_EXTENTS) return;
  throw new RejectedArchiveError(
    `a sparse file in it has more than ${formatCount(MAX_EXTENTS)} data regions`,
  );
}

/** The map of a type `S` entry, from GNU tar or star: slots in the header, then whole blocks. */
export async function readOldMap(reader: ByteReader, header: Buffer): Promise<SparseMap> {
  const map: number[] = [];
  const addSlots = (block: Buffer, start: number, count: number) => {
    for (let at = start; at < start + count * SLOT && block[at] !== 0; at += SLOT) {
      map.push(sizeAt(block, at), sizeAt(block, at + SLOT / 2));
    }
  };

  const star = isUstar(header);
  const layout = star ? { slots: 356, more: 355, size: 452 } : { slots: 386, more: 482, size: 483 };
  // Newer stars keep no slots in the header.
  const hasSlots = !star || (header[345] === 0 && header[layout.slots + 10] !== 0);
  if (hasSlots) addSlots(header, layout.slots, SLOTS_IN_HEADER);

  for (let more = !hasSlots || header[layout.more], blocks = 1; more; blocks++) {
    checkCount(blocks * SLOTS_IN_EXTENSION);
    const block = await readExactly(reader, BLOCK, 'the tar');
    addSlots(block, 0, SLOTS_IN_EXTENSION);
    more = block[SLOTS_IN_EXTENSION * SLOT];
  }
  return { size: sizeAt(header, layout.size), map };
}

/** A count, then that many offsets and lengths, one number per line, padded to a whole block. */
async function readMapLines(reader: ByteReader): Promise<number[]> {
  const numbers: number[] = [];
  const wanted = () => 1 + 2 * (numbers[0] ?? 0);
  for (let partial = ''; numbers.length < wanted();) {
    if (partial.length > MAX_DIGITS) throw corruptMap();
    const block = await readExactly(reader, BLOCK, 'the tar');
    const lines = (partial + block.toString('latin1')).split('\n');
    partial = lines.pop() ?? '';
    for (const line of lines) if (numbers.length < wanted()) numbers.push(decimal(line));
    checkCount(numbers[0] ?? 0);
  }
  return numbers.slice(1);
}

export async function readPaxMap(reader: ByteReader, sparse: PaxSparse): Promise<SparseMap> {
  const { size, major = 0, map } = sparse;
  if (major > 1)
    throw new RejectedArchiveError(
      `it uses version ${major} of the GNU sparse format, which is not supported`,
    );
  if (size === undefined) throw corruptMap();
  return { size, map: major === 1 ? await readMapLines(reader) : map };
}

/** The extents must be in order, lie within the file, and add up to the stored size. */
export function extentsOf({ size, map }: SparseMap, stored: number): Extent[] {
  checkCount(map.length / 2);
  const extents: Extent[] = [];
  let previousEnd = 0;
  let total = 0;
  for (let at = 0; at < map.length; at += 2) {
    const [offset = 0, length = Infinity] = map.slice(at, at + 2);
    if (offset + length > size) throw corruptMap();
    if (length === 0) continue;
    if (offset < previousEnd) throw corruptMap();
    extents.push({ offset, length });
    previousEnd = offset + length;
    total += length;
  }
  if (total !== stored) throw corruptMap();
  return extents;
}
