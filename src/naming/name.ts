// Names are stored data: a change to anything here makes consumers miss existing artifacts.
import { createHash } from 'node:crypto';
import type { JsonObject } from '../platform/json.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import { canonicalJson, leavesAt, sortedKeys, type Leaf } from './matrix.js';

export interface NameOptions {
  base: string;
  matrix: JsonObject;
  job: string;
  key: string;
  /** The matrix keys to show, or undefined for all. */
  show: string[] | undefined;
  /** The attempt to add, if any. */
  attempt: number | undefined;
  maxLength: number;
}

export interface UniqueName {
  name: string;
  pattern: string;
}

/** The longest name of a folder on the common filesystems. */
export const MAX_LENGTH_LIMIT = 255;
export const MIN_LENGTH_LIMIT = 40;

const SEPARATOR = '--';
const LEG_HASH = 12;
const BASE_HASH = 8;
/** Always set aside, so that the pattern is the same with and without the attempt. */
const MAX_ENDING = `--${'0'.repeat(LEG_HASH)}--attempt-${LAST_ATTEMPT}`.length;
/** Values are cut no shorter than this; instead, the last ones are left out. */
const MIN_CUT = 8;

/** Windows reserves these whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)\./;
const ENDS_LIKE_A_HASH = new RegExp(`_[0-9a-f]{${BASE_HASH}}$`);

const hash = (value: unknown, digits: number) =>
  createHash('sha256').update(canonicalJson(value)).digest('hex').slice(0, digits);

const cut = (text: string, length: number) =>
  text.slice(0, Math.max(length, 0)).replace(/[.-]+$/, '');

function clean(text: string, length: number): string {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^a-z0-9._]+/g, '-')
    .replace(/\.+/g, '.')
    .replace(/^[.-]+/, '');
  return cut(plain, length);
}

/** The first part of the name. No two bases share one, so no two share a pattern. */
function stemOf(base: string, room: number): string {
  const cleaned = clean(base, room).replace(DEVICE, '$1-');
  if (cleaned === base && !ENDS_LIKE_A_HASH.test(base)) return base;
  return `${clean(cleaned, room - BASE_HASH - 1)}_${hash(base, BASE_HASH)}`;
}

// A bare `true` would tell a reader nothing.
const wordFor = ({ path, value }: Leaf) =>
  typeof value === 'boolean' ? `${path.split('.').at(-1) ?? ''}-${value}` : value;

/** The shown values, each after a separator. The longest are cut first. */
function readablePart({ matrix, show = sortedKeys(matrix) }: NameOptions, room: number): string {
  const parts = show
    .map((key) => clean(leavesAt(matrix, key).map(wordFor).join('-'), room))
    .filter(Boolean);
  const joined = (length: number) => parts.map((part) => SEPARATOR + cut(part, length)).join('');

  let length = room;
  while (length > MIN_CUT && joined(length).length > room) length--;
  return cut(joined(length), room);
}

export function composeName(options: NameOptions): UniqueName {
  const { base, job, key, matrix, attempt, maxLength } = options;
  const stem = stemOf(base, maxLength - MAX_ENDING);
  const ending =
    SEPARATOR +
    hash([base, job, key, matrix], LEG_HASH) +
    (attempt === undefined ? '' : `${SEPARATOR}attempt-${attempt}`);
  return {
    name: stem + readablePart(options, maxLength - stem.length - ending.length) + ending,
    pattern: `${stem}${SEPARATOR}*`,
  };
}
