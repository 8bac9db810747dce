// Names are stored data: a change to anything here makes consumers miss existing artifacts.
import { createHash } from 'node:crypto';
import type { JsonObject } from '../platform/json.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import { canonicalJson, leavesAt, sortedKeys, type MatrixLeaf } from './matrix.js';

export interface NameOptions {
  base: string;
  matrix: JsonObject;
  job: string;
  key: string;
  /** The matrix keys to show, or undefined for all. */
  show: string[] | undefined;
  /** The run attempt to append, if any. */
  attempt: number | undefined;
  maxLength: number;
}

export interface UniqueName {
  name: string;
  pattern: string;
}

/** The range of `maxLength`. 255 is the longest directory name on common filesystems. */
export const MAX_LENGTH_LIMIT = 255;
export const MIN_LENGTH_LIMIT = 40;

const SEPARATOR = '--';
const JOB_HASH_LENGTH = 12;
const BASE_HASH_LENGTH = 8;
/** Always reserved, so that the pattern is the same with and without the attempt. */
const MAX_SUFFIX_LENGTH = `--${'0'.repeat(JOB_HASH_LENGTH)}--attempt-${LAST_ATTEMPT}`.length;
/** Values are never truncated below this length. The last ones are dropped instead. */
const MIN_VALUE_LENGTH = 8;

/** Windows reserves these whatever follows the dot. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)\./;
const ENDS_LIKE_A_HASH = new RegExp(`_[0-9a-f]{${BASE_HASH_LENGTH}}$`);

const hash = (value: unknown, digits: number) =>
  createHash('sha256').update(canonicalJson(value)).digest('hex').slice(0, digits);

const truncate = (text: string, length: number) =>
  text.slice(0, Math.max(length, 0)).replace(/[.-]+$/, '');

function sanitize(text: string, length: number): string {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^a-z0-9._]+/g, '-')
    .replace(/\.+/g, '.')
    .replace(/^[.-]+/, '');
  return truncate(plain, length);
}

/** The first part of the name. No two bases share one, so no two share a pattern. */
function prefixOf(base: string, maxLength: number): string {
  const sanitized = sanitize(base, maxLength).replace(WINDOWS_DEVICE, '$1-');
  if (sanitized === base && !ENDS_LIKE_A_HASH.test(base)) return base;
  return `${sanitize(sanitized, maxLength - BASE_HASH_LENGTH - 1)}_${hash(base, BASE_HASH_LENGTH)}`;
}

// A bare `true` would tell a reader nothing.
const labelFor = ({ path, value }: MatrixLeaf) =>
  typeof value === 'boolean' ? `${path.split('.').at(-1) ?? ''}-${value}` : value;

/** The shown values, each after a separator. The longest are truncated first. */
function readablePart(
  { matrix, show = sortedKeys(matrix) }: NameOptions,
  maxLength: number,
): string {
  const parts = show
    .map((key) => sanitize(leavesAt(matrix, key).map(labelFor).join('-'), maxLength))
    .filter(Boolean);
  const joined = (length: number) =>
    parts.map((part) => SEPARATOR + truncate(part, length)).join('');

  let length = maxLength;
  while (length > MIN_VALUE_LENGTH && joined(length).length > maxLength) length--;
  return truncate(joined(length), maxLength);
}

const patternOf = (prefix: string) => `${prefix}${SEPARATOR}*`;

export function composeName(options: NameOptions): UniqueName {
  const { base, job, key, matrix, attempt, maxLength } = options;
  const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
  const suffix =
    SEPARATOR +
    hash([base, job, key, matrix], JOB_HASH_LENGTH) +
    (attempt === undefined ? '' : `${SEPARATOR}attempt-${attempt}`);
  return {
    name: prefix + readablePart(options, maxLength - prefix.length - suffix.length) + suffix,
    pattern: patternOf(prefix),
  };
}

/** Captures the prefix, which never contains the separator. A lone file adds its extension. */
const DERIVED_NAME = new RegExp(
  `^(.+?)${SEPARATOR}(?:[a-z0-9._-]+${SEPARATOR})?[0-9a-f]{${JOB_HASH_LENGTH}}` +
    `(?:${SEPARATOR}attempt-\\d+)?(?:\\..*)?$`,
);

/** The patterns of those `names` that were derived from `base`, with any `maxLength`. */
export function patternsDerivedFrom(base: string, names: string[]): string[] {
  const found = new Set(names.map((name) => DERIVED_NAME.exec(name)?.[1]));
  const patterns = new Set<string>();
  for (let maxLength = MIN_LENGTH_LIMIT; maxLength <= MAX_LENGTH_LIMIT; maxLength++) {
    const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
    if (found.has(prefix)) patterns.add(patternOf(prefix));
  }
  return [...patterns];
}
