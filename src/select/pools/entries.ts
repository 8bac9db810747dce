import { UsageError } from '../../platform/errors.js';
import { isJsonObject, type JsonObject } from '../../platform/json.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote, quoteAll } from '../../platform/text.js';
import { isRunsOnLabel, unweightedPool, type Pool } from './pool.js';
import { onOneScale, parseWeight, requireWeight } from './weights.js';

const FORMS = 'Write "label: weight" pairs, or a list of {label | labels | group, weight}.';
const TARGET_KEYS = ['label', 'labels', 'group'];
const ENTRY_KEYS = [...TARGET_KEYS, 'weight', 'count'];
/** Signs of a comment, a curly quote or a wrong encoding that YAML took for part of a label. */
const NOT_A_LABEL = /^$|^\/[/*]|["\u2018-\u201f\ufffd\p{Cc}]|\$\{\{/u;
/** Signs of pairs that were run together. A weight after it shows that `ubuntu:22.04` is a label. */
const PAIRS_IN_A_KEY = /[=,;\t]|:\S*\s/;
const PAIRS_IN_BARE_TEXT = /[=,;:\t]|\s[\d.]+%?\s.*\s[\d.]+%?$/;

const withPlainKeys = (fields: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value]),
  );

const namesTarget = (entry: JsonObject) => TARGET_KEYS.some((key) => entry[key] != null);

/** Text that is a label only by its position. A typo must not send jobs to a pool that is not there. */
function impliedLabel<T>(text: T, signsOfPairs: RegExp, origin: string): T {
  if (typeof text !== 'string' || isRunsOnLabel(text.trim()) || !signsOfPairs.test(text.trim())) {
    return text;
  }
  throw new UsageError(
    `Cannot tell the pools in ${quote(text)}, from ${origin}. Write one "label: weight" on each line, ` +
      'with a space after the colon. If this is one label, write it as {label: "..."}.',
  );
}

const entryOfPair = (key: string, weight: unknown, origin: string): JsonObject => ({
  label: impliedLabel(key, PAIRS_IN_A_KEY, origin),
  weight,
});

/** `group: 80, west: 20` reads as one pool, in a group that is called 80. */
function loneEntry(entry: JsonObject, origin: string): JsonObject {
  const key = TARGET_KEYS.find((each) => parseWeight(entry[each]));
  if (!key || Object.keys(entry).length === 1 || 'weight' in entry || 'count' in entry)
    return entry;
  throw new UsageError(
    `${quote(key)} in ${origin} is a keyword, but has a weight as if it were a label. ` +
      `Write the pools as a list, such as [{label: ${key}, weight: 80}, ...].`,
  );
}

function entriesOfMapping(mapping: JsonObject, origin: string): JsonObject[] {
  const own = withPlainKeys(mapping);
  if (namesTarget(own)) return [loneEntry(own, origin)];

  // JSON has no comments, so people add `_comment` and `$schema`.
  const pairs = Object.entries(mapping).filter(
    ([key, value]) => !/^[_$]|^\/\/$/.test(key) || parseWeight(value),
  );
  return pairs.map(([key, value]) => {
    if (typeof value !== 'object' || value === null) return entryOfPair(key, value, origin);
    const entry = isJsonObject(value) ? withPlainKeys(value) : {};
    if (!ENTRY_KEYS.some((each) => each in entry)) {
      throw new UsageError(
        `Found no pools in ${origin}, but the keys ${quoteAll(Object.keys(mapping))}. ` +
          'Set config-path to the dotted path of the pools.',
      );
    }
    return namesTarget(entry)
      ? entry
      : { ...entry, label: impliedLabel(key, PAIRS_IN_A_KEY, origin) };
  });
}

function entryOfItem(item: unknown, origin: string): JsonObject {
  // One pool's `runs-on` list, read as several pools, would send jobs to any runner at all.
  if (item === 'self-hosted') {
    throw new UsageError(
      `The list in ${origin} looks like the labels of one pool. Write it as {labels: [...]}.`,
    );
  }
  if (!isJsonObject(item)) return { label: impliedLabel(item, PAIRS_IN_BARE_TEXT, origin) };
  const entry = withPlainKeys(item);
  const [pair, ...others] = Object.entries(item);
  const isPair = pair && others.length === 0 && !ENTRY_KEYS.some((key) => key in entry);
  return isPair ? entryOfPair(...pair, origin) : entry;
}

function entriesOf(data: unknown, origin: string): JsonObject[] {
  if (Array.isArray(data)) return data.map((item) => entryOfItem(item, origin));
  if (isJsonObject(data)) return entriesOfMapping(data, origin);
  return data === null ? [] : [{ label: impliedLabel(data, PAIRS_IN_BARE_TEXT, origin) }];
}

function targetOf(entry: JsonObject, position: number, origin: string) {
  const readLabel = (value: unknown) => {
    if (typeof value === 'string' && !NOT_A_LABEL.test(value.trim())) return value.trim();
    const shown = typeof value === 'string' ? value : JSON.stringify(value);
    throw new UsageError(
      `${quote(shown)} in ${origin} cannot be a runner's label or group. ${FORMS}`,
    );
  };
  const group = entry.group ? readLabel(entry.group) : undefined;
  const listed = typeof entry.labels === 'string' ? entry.labels.split(',') : entry.labels;
  const given = listed ?? entry.label ?? [];
  const target = unweightedPool(
    group,
    Array.isArray(given) ? given.map(readLabel) : readLabel(given),
  );
  if (target.id) return target;
  throw new UsageError(`Pool ${position} in ${origin} has no label, labels or group. ${FORMS}`);
}

/** The pools that parsed JSON or YAML describes. `origin` says where it came from, for errors. */
export function readPools(
  data: unknown,
  origin: string,
  reporter: Pick<Reporter, 'warning'>,
): Pool[] {
  const entries = entriesOf(data, origin);
  if (entries.length === 0) throw new UsageError(`There are no pools in ${origin}. ${FORMS}`);

  const field = entries[0]?.count == null ? 'weight' : 'count';
  const unweighted = entries.every((entry) => entry[field] === undefined);
  const seen = new Set<string>();
  const pools = entries.map((entry, index) => {
    const target = targetOf(entry, index + 1, origin);
    if (seen.has(target.id)) {
      throw new UsageError(`The pool ${quote(target.name)} is listed twice in ${origin}.`);
    }
    seen.add(target.id);
    return {
      ...target,
      weight: requireWeight(unweighted ? '1' : entry[field], field, target.name, origin),
    };
  });
  if (unweighted && pools.length > 1) {
    reporter.warning(`No pool in ${origin} has a "weight", so they are all equally likely.`);
  }

  const weights = onOneScale(
    pools.map((pool) => pool.weight),
    origin,
  );
  if (weights.length === 1 && weights[0] === 0) {
    reporter.warning(`The only pool in ${origin} has the ${field} 0. It is used all the same.`);
    weights[0] = 1;
  }
  return pools.map((pool, index) => ({ ...pool, weight: weights[index] ?? 0 }));
}
