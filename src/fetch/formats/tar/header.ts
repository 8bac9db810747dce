// The fields of a tar header block, and the pax records that override them.
import { decodeName } from '../../../platform/file-names.js';
import { CorruptArchiveError } from '../../core/errors.js';

export const BLOCK = 512;

const CHECKSUM = 148;
const CHECKSUM_LENGTH = 8;
const SPACE = 0x20;
const DIGIT_ZERO = 0x30;
const MAGIC = 257;
const PREFIX = 345;

export const padded = (length: number) => Math.ceil(length / BLOCK) * BLOCK;

export const corruptTar = (what: string) => new CorruptArchiveError(`the tar has ${what}`);

/** NaN if the field holds anything but digits between spaces, before its first NUL. */
function octal(block: Buffer, start: number, length: number): number {
  const end = start + length;
  let at = start;
  let value = 0;
  while (at < end && (block[at] === SPACE || block[at] === 0)) at++;
  for (; at < end; at++) {
    const digit = (block[at] ?? 0) - DIGIT_ZERO;
    if (digit < 0 || digit > 7) return block[at] === SPACE || block[at] === 0 ? value : NaN;
    value = value * 8 + digit;
  }
  return value;
}

/** Octal, or GNU's base 256: a set top bit, then two's complement. */
function numberAt(block: Buffer, start: number, length: number): number {
  if ((block[start] ?? 0) < 0x80) return octal(block, start, length);
  const bits = BigInt(`0x${block.toString('hex', start, start + length)}`);
  return Number(BigInt.asIntN(length * 8 - 1, bits));
}

function checkedSize(size: number): number {
  if (!Number.isSafeInteger(size) || size < 0) throw corruptTar('an invalid size');
  return size;
}

export const sizeAt = (block: Buffer, start: number) => checkedSize(numberAt(block, start, 12));

/** The text before the first NUL. */
export function textAt(bytes: Buffer, start: number, length: number): string {
  let end = start;
  while (end < start + length && bytes[end] !== 0) end++;
  return end === start ? '' : decodeName(bytes.subarray(start, end));
}

/** The sum of a header's bytes, with spaces in place of the checksum itself. */
function checksumOf(bytes: Uint8Array | Int8Array): number {
  let sum = CHECKSUM_LENGTH * SPACE;
  for (let at = 0; at < CHECKSUM; at++) sum += bytes[at] ?? 0;
  for (let at = CHECKSUM + CHECKSUM_LENGTH; at < BLOCK; at++) sum += bytes[at] ?? 0;
  return sum;
}

export function isHeader(block: Buffer): boolean {
  const declared = octal(block, CHECKSUM, CHECKSUM_LENGTH);
  // Some old tars summed signed bytes.
  return (
    declared > 0 &&
    (declared === checksumOf(block) || declared === checksumOf(new Int8Array(block)))
  );
}

/** POSIX and star, as opposed to GNU and v7, which have no prefix field. */
export const isUstar = (block: Buffer) =>
  block.readUInt32BE(MAGIC) === 0x75737461 && block.readUInt16BE(MAGIC + 4) === 0x7200;

const isStar = (block: Buffer) => block.readUInt32BE(508) === 0x74617200;

export function pathOf(block: Buffer): string {
  const name = textAt(block, 0, 100);
  if (block[PREFIX] === 0 || !isUstar(block)) return name;
  return `${textAt(block, PREFIX, isStar(block) ? 131 : 155)}/${name}`;
}

const unlessNaN = (value: number) => (Number.isNaN(value) ? undefined : value);

export function modeOf(block: Buffer): number | undefined {
  const mode = numberAt(block, 100, 8);
  return Number.isNaN(mode) ? undefined : mode & 0o7777;
}

export const sizeOf = (block: Buffer) => sizeAt(block, 124);
export const mtimeOf = (block: Buffer) => unlessNaN(numberAt(block, 136, 12));
export const typeOf = (block: Buffer) => String.fromCharCode(block[156] ?? 0);
export const targetOf = (block: Buffer) => textAt(block, 157, 100);

/** Values from extended headers, which replace those in the entry's own header. */
export interface TarOverrides {
  path?: string | undefined;
  target?: string | undefined;
  size?: number | undefined;
  mtime?: number | undefined;
  sparse?: PaxSparse;
}

export interface PaxSparse {
  path?: string;
  size?: number;
  /** From version 1, the map precedes the entry's data. */
  major?: number;
  /** Alternating offsets and lengths. */
  map: number[];
}

const SPARSE_PREFIX = 'GNU.sparse.';
const NEWLINE = 0x0a;
const EQUALS = 0x3d;

export const decimal = (text: string) => checkedSize(/^\d+$/.test(text) ? Number(text) : NaN);

function applySparse(sparse: PaxSparse, key: string, value: string): void {
  if (key === 'name') sparse.path = value;
  else if (key === 'size' || key === 'realsize') sparse.size = decimal(value);
  else if (key === 'major') sparse.major = decimal(value);
  else if (key === 'offset' || key === 'numbytes') sparse.map.push(decimal(value));
  else if (key === 'map') sparse.map = value === '' ? [] : value.split(',').map(decimal);
}

function apply(
  overrides: TarOverrides,
  key: string,
  data: Buffer,
  start: number,
  end: number,
): void {
  // An empty value cancels an earlier one.
  const text = () => (start < end ? decodeName(data.subarray(start, end)) : undefined);
  if (key === 'path') overrides.path = text();
  else if (key === 'linkpath') overrides.target = text();
  else if (key === 'size') overrides.size = start < end ? decimal(text() ?? '') : undefined;
  else if (key === 'mtime') {
    const mtime = Number(text());
    overrides.mtime = Number.isFinite(mtime) ? mtime : undefined;
  } else if (key.startsWith(SPARSE_PREFIX)) {
    applySparse((overrides.sparse ??= { map: [] }), key.slice(SPARSE_PREFIX.length), text() ?? '');
  }
}

/** Each record is `LENGTH key=value\n`, where LENGTH counts the whole record. */
export function applyPax(overrides: TarOverrides, data: Buffer): void {
  for (let at = 0; at < data.length && data[at] !== 0;) {
    const space = data.indexOf(SPACE, at);
    const equals = data.indexOf(EQUALS, space);
    const last = at + Number(data.toString('latin1', at, space)) - 1;
    if (!(at < space && space < equals && equals < last) || data[last] !== NEWLINE) {
      throw corruptTar('a malformed pax header');
    }
    apply(overrides, data.toString('latin1', space + 1, equals), data, equals + 1, last);
    at = last + 1;
  }
}
