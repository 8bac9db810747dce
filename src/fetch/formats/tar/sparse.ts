import { formatCount } from '../../../platform/units.js';
import type { Extent } from '../../core/entry.js';
import { RejectedArchiveError } from '../../core/errors.js';
import type { ByteReader } from '../byte-reader.js';
import { readExactly } from '../content.js';
import { BLOCK, badTar, isUstar, sizeAt } from './header.js';
import { decimal, type PaxSparse } from './pax.js';

const MAX_EXTENTS = 500_000;
const SLOT = 24;
const SLOTS_IN_HEADER = 4;
const SLOTS_IN_EXTENSION = 21;
const MAX_DIGITS = 20;

interface SparseMap {
  /** The length on disk. */
  size: number;
  /** Offsets and lengths in turn. */
  map: number[];
}

const badMap = () => badTar('a malformed sparse map');

function checkCount(extents: number): void {
  if (extents <= MAX_EXTENTS) return;
  throw new RejectedArchiveError(
    `a sparse file in it has more than ${formatCount(MAX_EXTENTS)} parts`,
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

/** A count, then that many offsets and lengths, one number a line, padded to a whole block. */
async function readMapLines(reader: ByteReader): Promise<number[]> {
  const numbers: number[] = [];
  const wanted = () => 1 + 2 * (numbers[0] ?? 0);
  for (let partial = ''; numbers.length < wanted();) {
    if (partial.length > MAX_DIGITS) throw badMap();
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
  if (major > 1) throw new RejectedArchiveError(`it uses version ${major} of GNU's sparse format`);
  if (size === undefined) throw badMap();
  return { size, map: major === 1 ? await readMapLines(reader) : map };
}

/** The runs must rise, lie within the file, and add up to the bytes that are stored. */
export function extentsOf({ size, map }: SparseMap, stored: number): Extent[] {
  checkCount(map.length / 2);
  const extents: Extent[] = [];
  let reached = 0;
  let total = 0;
  for (let at = 0; at < map.length; at += 2) {
    const [offset = 0, length = Infinity] = map.slice(at, at + 2);
    if (offset + length > size) throw badMap();
    if (length === 0) continue;
    if (offset < reached) throw badMap();
    extents.push({ offset, length });
    reached = offset + length;
    total += length;
  }
  if (total !== stored) throw badMap();
  return extents;
}
