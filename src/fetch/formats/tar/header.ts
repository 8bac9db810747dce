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

export const badTar = (what: string) => new CorruptArchiveError(`the tar has ${what}`);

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

export function checkedSize(size: number): number {
  if (!Number.isSafeInteger(size) || size < 0) throw badTar('an impossible size');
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
