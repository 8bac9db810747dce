// Rewrites the many ways in which people lay out pools as one list of entries.
import { normalizeKeys } from '../platform/config-file.js';
import { UsageError } from '../platform/errors.js';
import { isJsonObject, type JsonObject } from '../platform/json.js';
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import { isRunsOnLabel } from './pool.js';
import { isStandbyWord, resemblesStandby } from './standby.js';
import { parseWeight } from './weights.js';

interface PoolSource {
  /** Where the pools came from, as part of a sentence. */
  origin: string;
  reporter: Pick<Reporter, 'warning'>;
}

const TARGET_KEYS = ['label', 'labels', 'group'];
const ENTRY_KEYS = [...TARGET_KEYS, 'weight', 'count'];

/** What shows that a label holds pairs that were run together, or lost their colon. */
interface SignsOfPairs {
  certain: RegExp;
  /** Labels may have spaces, as `Windows Server 2022` does, so this is only a warning. */
  possible: RegExp;
}

/** `ubuntu:22.04` is a label if a weight follows it. */
const PAIRS_IN_KEY: SignsOfPairs = {
  certain: /[=,;\t]|:\S*\s/,
  possible: /\s[\d.]+%?\s|\s\(?standby\b/i,
};
const PAIRS_IN_TEXT: SignsOfPairs = {
  certain: /[=,;:\t]|\s[\d.]+%?\s.*\s[\d.]+%?$/,
  possible: /\s|^[\d.]+$|%$/,
};

const hasTarget = (entry: JsonObject) => TARGET_KEYS.some((key) => entry[key] != null);

/** `standby` is also a common label, so in `{east: 80, standby: 0}` it is not a keyword. */
const isEntry = (fields: JsonObject) =>
  ENTRY_KEYS.some((key) => key in fields) ||
  (Object.keys(fields).some(resemblesStandby) &&
    Object.values(fields).every((value) => !parseWeight(value) && !isJsonObject(value)));

/** Checks text that is a label only by position, so that a typo cannot name a nonexistent pool. */
function implicitLabel<T>(text: T, signs: SignsOfPairs, source: PoolSource): T {
  if (typeof text !== 'string' || isRunsOnLabel(text.trim())) return text;
  const label = text.trim();
  if (signs.certain.test(label)) {
    throw new UsageError(
      `Cannot parse ${quote(text)} in ${source.origin} as pools. Write one "label: weight" per line, ` +
        'with a space after the colon. If this is a single label, write it as {label: "..."}.',
    );
  }
  if (signs.possible.test(label)) {
    source.reporter.warning(
      `${quote(label)} in ${source.origin} is read as one label, so jobs wait for a runner with exactly that label. ` +
        `If that is right, write {label: ${quote(label)}}. If not, write one "label: weight" per line.`,
    );
  }
  return text;
}

/** `east: 80`, or `east: {weight: 80}`. */
function entryFromPair(key: string, value: unknown, source: PoolSource): JsonObject {
  const fields = isJsonObject(value) ? normalizeKeys(value) : {};
  if (hasTarget(fields)) return fields;
  const label = implicitLabel(key, PAIRS_IN_KEY, source);
  return isEntry(fields) ? { ...fields, label } : { label, weight: value };
}

/** Rejects `group: 80, west: 20`, which would read as one pool in a group named 80. */
function checkSingleEntry(entry: JsonObject, source: PoolSource): JsonObject {
  const key = TARGET_KEYS.find((each) => parseWeight(entry[each]));
  if (!key || Object.keys(entry).length === 1 || 'weight' in entry || 'count' in entry) {
    return entry;
  }
  throw new UsageError(
    `${quote(key)} in ${source.origin} is a keyword, but has a weight as if it were a label. ` +
      `Write the pools as a list, such as [{label: ${key}, weight: 80}, ...].`,
  );
}

function entriesFromMapping(mapping: JsonObject, source: PoolSource): JsonObject[] {
  const asEntry = normalizeKeys(mapping);
  if (hasTarget(asEntry)) return [checkSingleEntry(asEntry, source)];

  // JSON has no comments, so people add `_comment` and `$schema`.
  const pairs = Object.entries(mapping).filter(
    ([key, value]) => !/^[_$]|^\/\/$/.test(key) || parseWeight(value),
  );
  return pairs.map(([key, value]) => {
    if (Array.isArray(value) || (isJsonObject(value) && !isEntry(normalizeKeys(value)))) {
      throw new UsageError(
        `Found no pools in ${source.origin}, only the keys ${quoteAll(Object.keys(mapping))}. ` +
          'Set "config-path" to the dotted path of the pools.',
      );
    }
    return entryFromPair(key, value, source);
  });
}

function entryFromListItem(item: unknown, source: PoolSource): JsonObject {
  // One pool's `runs-on` list, read as several pools, would send jobs to any runner at all.
  if (item === 'self-hosted') {
    throw new UsageError(
      `The list in ${source.origin} looks like the labels of one pool. Write it as {labels: [...]}.`,
    );
  }
  if (!isJsonObject(item)) return { label: implicitLabel(item, PAIRS_IN_TEXT, source) };
  const entry = normalizeKeys(item);
  if (ENTRY_KEYS.some((key) => key in entry)) return entry;
  const pairs = Object.entries(item);
  const [pair, ...others] = pairs.filter(([key]) => pairs.length === 1 || !isStandbyWord(key));
  if (!pair || others.length > 0) return entry;
  if (pairs.length === 1) return entryFromPair(...pair, source);
  // `{west: 20, standby: true}` is one pool, but `{east: 80, standby: 0}` may be meant as two.
  const isOnePool = !parseWeight(entry.standby) && (pair[1] === null || parseWeight(pair[1]));
  return isOnePool ? { ...entryFromPair(...pair, source), standby: entry.standby } : entry;
}

/** Rewrites every accepted form as a list of `{label | labels | group, weight | count, standby}`. */
export function toEntries(data: unknown, source: PoolSource): JsonObject[] {
  if (Array.isArray(data)) return data.map((item) => entryFromListItem(item, source));
  if (isJsonObject(data)) return entriesFromMapping(data, source);
  return data === null ? [] : [{ label: implicitLabel(data, PAIRS_IN_TEXT, source) }];
}
