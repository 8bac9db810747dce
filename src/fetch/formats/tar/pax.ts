import { decodeName } from '../../../platform/file-names.js';
import { badTar, checkedSize } from './header.js';

/** What extended headers say about an entry, in place of its own header. */
export interface Overrides {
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
  /** Offsets and lengths in turn. */
  map: number[];
}

const SPARSE = 'GNU.sparse.';
const NEWLINE = 0x0a;
const SPACE = 0x20;
const EQUALS = 0x3d;

export const decimal = (text: string) => checkedSize(/^\d+$/.test(text) ? Number(text) : NaN);

function applySparse(sparse: PaxSparse, key: string, value: string): void {
  if (key === 'name') sparse.path = value;
  else if (key === 'size' || key === 'realsize') sparse.size = decimal(value);
  else if (key === 'major') sparse.major = decimal(value);
  else if (key === 'offset' || key === 'numbytes') sparse.map.push(decimal(value));
  else if (key === 'map') sparse.map = value === '' ? [] : value.split(',').map(decimal);
}

function apply(overrides: Overrides, key: string, data: Buffer, start: number, end: number): void {
  // An empty value takes back an earlier one.
  const text = () => (start < end ? decodeName(data.subarray(start, end)) : undefined);
  if (key === 'path') overrides.path = text();
  else if (key === 'linkpath') overrides.target = text();
  else if (key === 'size') overrides.size = start < end ? decimal(text() ?? '') : undefined;
  else if (key === 'mtime') {
    const mtime = Number(text());
    overrides.mtime = Number.isFinite(mtime) ? mtime : undefined;
  } else if (key.startsWith(SPARSE)) {
    applySparse((overrides.sparse ??= { map: [] }), key.slice(SPARSE.length), text() ?? '');
  }
}

/** Each record is `LENGTH key=value\n`, where LENGTH counts the whole record. */
export function applyPax(overrides: Overrides, data: Buffer): void {
  for (let at = 0; at < data.length && data[at] !== 0;) {
    const space = data.indexOf(SPACE, at);
    const equals = data.indexOf(EQUALS, space);
    const last = at + Number(data.toString('latin1', at, space)) - 1;
    if (!(at < space && space < equals && equals < last) || data[last] !== NEWLINE) {
      throw badTar('a malformed pax header');
    }
    apply(overrides, data.toString('latin1', space + 1, equals), data, equals + 1, last);
    at = last + 1;
  }
}
