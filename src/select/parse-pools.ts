// Turns the many ways in which people write pools and weights into Pool objects.
import { normalizeKeys, parseConfig } from '../platform/config-file.js';
import { UsageError, messageOf } from '../platform/errors.js';
import { isJsonObject, type JsonObject } from '../platform/json.js';
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import { unweightedPool, type Pool } from './pool.js';

interface PoolWeight {
  amount: number;
  percent: boolean;
}

const SYNTAX_HINT = 'Write "label: weight" pairs, or a list of {label | labels | group, weight}.';
const TARGET_KEYS = ['label', 'labels', 'group'];
const ENTRY_KEYS = [...TARGET_KEYS, 'weight', 'count'];

const LOOSE_PAIR = /^(\w[\w./+-]*)\s*[:=]\s*([\d.]+\s*%?)$/;
/** Next to a valid pair this counts as a pair too, so that the error names its weight. */
const MISTYPED_PAIR = /^(\w[\w./+-]*)\s*=\s*([^\s=]*)$/;
const PAIR_SEPARATOR = /[,;]|(?<=[\d%])\s+(?=\w[\w./+-]*\s*[:=])/;

/** Signs of a comment, a curly quote or a wrong encoding that YAML read as part of a label. */
const INVALID_LABEL = /^$|^\/[/*]|["\u2018-\u201f\ufffd\p{Cc}]|\$\{\{/u;
/** Signs of pairs that were run together. `ubuntu:22.04` is a label if a weight follows it. */
const PAIRS_IN_KEY = /[=,;\t]|:\S*\s/;
const PAIRS_IN_TEXT = /[=,;:\t]|\s[\d.]+%?\s.*\s[\d.]+%?$/;

const WEIGHT = /^\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(%)?$/i;
const MAX_WEIGHT = 1e15;

/** The RunsOn service packs its settings into one label: `runs-on=123/runner=2cpu-linux-x64`. */
const isRunsOnLabel = (text: string) => /^runs-on=(?!.*runs-on=)/.test(text);

/**
 * Text that has only pairs is unambiguous however it is typed (`east=80, west:20`, or unevenly
 * indented), so it is rewritten as a YAML mapping. Each pair stays on its line, for errors.
 */
function normalizePairs(text: string): string {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/(^|\s)#.*/, '')
      .split(PAIR_SEPARATOR)
      .map((item) => item.trim())
      .filter(Boolean),
  );
  const items = lines.flat();
  const parsePair = (item: string) => LOOSE_PAIR.exec(item) ?? MISTYPED_PAIR.exec(item);
  const hasValidPair = items.some((item) => LOOSE_PAIR.test(item));
  if (!hasValidPair || items.some(isRunsOnLabel) || !items.every(parsePair)) return text;

  const asYaml = (item: string) => {
    const [, label = '', weight] = parsePair(item) ?? [];
    return `${label}: ${JSON.stringify(weight)},`;
  };
  return `{${lines.map((line) => line.map(asYaml).join(' ')).join('\n')}}`;
}

/** JSON, YAML or loose pairs as plain data. `origin` says where the text came from, for errors. */
export function parsePoolDocument(text: string, origin: string): unknown {
  const cannotRead = (reason: string) => new UsageError(`Cannot read ${origin}: ${reason}.`);
  let config;
  try {
    // A zero-width character would make a label that looks right but matches no runner.
    config = parseConfig(normalizePairs(text.replace(/[\u200b\ufeff]/g, '')));
  } catch (error) {
    throw cannotRead(messageOf(error));
  }
  if (config.data === undefined) throw cannotRead('it is empty');
  if (config.isMultilineText) {
    throw cannotRead('its lines are not pairs or list items. Write one "label: weight" per line');
  }
  return config.data;
}

function parseWeight(value: unknown): PoolWeight | undefined {
  const match = typeof value === 'string' ? WEIGHT.exec(value.trim()) : null;
  const amount = Number(match?.[1]);
  return amount <= MAX_WEIGHT ? { amount, percent: match?.[2] !== undefined } : undefined;
}

function requireWeight(value: unknown, field: string, pool: string, origin: string): PoolWeight {
  const weight = parseWeight(value);
  if (weight) return weight;
  const shown = typeof value === 'string' ? value : JSON.stringify(value ?? '');
  const problem = value == null ? `has no ${field}` : `has the invalid ${field} ${quote(shown)}`;
  throw new UsageError(
    `The pool ${quote(pool)} in ${origin} ${problem}. Use a number of 0 or more, such as 80, 0.8 or 80%.`,
  );
}

/** Next to `80%`, a plain number may be `20` or `0.2`. The scale that adds up to 100% is used. */
function toCommonScale(weights: PoolWeight[], origin: string): number[] {
  const sumOf = (percent: boolean) =>
    weights.reduce((sum, weight) => sum + (weight.percent === percent ? weight.amount : 0), 0);
  const [percents, plain] = [sumOf(true), sumOf(false)];
  const mixed = percents > 0 && plain > 0;
  const scale = mixed ? [1, 100].find((by) => Math.abs(percents + plain * by - 100) < 1e-6) : 1;
  if (scale === undefined) {
    throw new UsageError(
      `The weights in ${origin} mix percentages with plain numbers and do not add up to 100%. Use only percentages or only plain numbers.`,
    );
  }
  return weights.map(({ amount, percent }) => (percent ? amount : amount * scale));
}

const hasTarget = (entry: JsonObject) => TARGET_KEYS.some((key) => entry[key] != null);

/** Checks text that is a label only by position, so that a typo cannot name a nonexistent pool. */
function implicitLabel<T>(text: T, signsOfPairs: RegExp, origin: string): T {
  if (typeof text !== 'string' || isRunsOnLabel(text.trim()) || !signsOfPairs.test(text.trim())) {
    return text;
  }
  throw new UsageError(
    `Cannot parse ${quote(text)} in ${origin} as pools. Write one "label: weight" per line, ` +
      'with a space after the colon. If this is a single label, write it as {label: "..."}.',
  );
}

const entryFromPair = (key: string, weight: unknown, origin: string): JsonObject => ({
  label: implicitLabel(key, PAIRS_IN_KEY, origin),
  weight,
});

/** Rejects `group: 80, west: 20`, which would read as one pool in a group named 80. */
function checkSingleEntry(entry: JsonObject, origin: string): JsonObject {
  const key = TARGET_KEYS.find((each) => parseWeight(entry[each]));
  if (!key || Object.keys(entry).length === 1 || 'weight' in entry || 'count' in entry) {
    return entry;
  }
  throw new UsageError(
    `${quote(key)} in ${origin} is a keyword, but has a weight as if it were a label. ` +
      `Write the pools as a list, such as [{label: ${key}, weight: 80}, ...].`,
  );
}

function entriesFromMapping(mapping: JsonObject, origin: string): JsonObject[] {
  const asEntry = normalizeKeys(mapping);
  if (hasTarget(asEntry)) return [checkSingleEntry(asEntry, origin)];

  // JSON has no comments, so people add `_comment` and `$schema`.
  const pairs = Object.entries(mapping).filter(
    ([key, value]) => !/^[_$]|^\/\/$/.test(key) || parseWeight(value),
  );
  return pairs.map(([key, value]) => {
    if (typeof value !== 'object' || value === null) return entryFromPair(key, value, origin);
    const entry = isJsonObject(value) ? normalizeKeys(value) : {};
    if (!ENTRY_KEYS.some((each) => each in entry)) {
      throw new UsageError(
        `Found no pools in ${origin}, only the keys ${quoteAll(Object.keys(mapping))}. ` +
          'Set "config-path" to the dotted path of the pools.',
      );
    }
    return hasTarget(entry) ? entry : { ...entry, label: implicitLabel(key, PAIRS_IN_KEY, origin) };
  });
}

function entryFromListItem(item: unknown, origin: string): JsonObject {
  // One pool's `runs-on` list, read as several pools, would send jobs to any runner at all.
  if (item === 'self-hosted') {
    throw new UsageError(
      `The list in ${origin} looks like the labels of one pool. Write it as {labels: [...]}.`,
    );
  }
  if (!isJsonObject(item)) return { label: implicitLabel(item, PAIRS_IN_TEXT, origin) };
  const entry = normalizeKeys(item);
  const [pair, ...others] = Object.entries(item);
  const isPair = pair && others.length === 0 && !ENTRY_KEYS.some((key) => key in entry);
  return isPair ? entryFromPair(...pair, origin) : entry;
}

/** Rewrites every accepted form as a list of `{label | labels | group, weight | count}`. */
function toEntries(data: unknown, origin: string): JsonObject[] {
  if (Array.isArray(data)) return data.map((item) => entryFromListItem(item, origin));
  if (isJsonObject(data)) return entriesFromMapping(data, origin);
  return data === null ? [] : [{ label: implicitLabel(data, PAIRS_IN_TEXT, origin) }];
}

function parseTarget(entry: JsonObject, position: number, origin: string) {
  const parseLabel = (value: unknown) => {
    if (typeof value === 'string' && !INVALID_LABEL.test(value.trim())) return value.trim();
    const shown = typeof value === 'string' ? value : JSON.stringify(value);
    const remedy = shown.includes('\ufffd') ? 'Save the file as UTF-8.' : SYNTAX_HINT;
    throw new UsageError(
      `${quote(shown)} in ${origin} is not a valid runner label or group. ${remedy}`,
    );
  };
  const group = entry.group ? parseLabel(entry.group) : undefined;
  const list = typeof entry.labels === 'string' ? entry.labels.split(',') : entry.labels;
  const labels = list ?? entry.label ?? [];
  const target = unweightedPool(
    group,
    Array.isArray(labels) ? labels.map(parseLabel) : parseLabel(labels),
  );
  if (target.id) return target;
  throw new UsageError(
    `Pool ${position} in ${origin} has no "label", "labels" or "group". ${SYNTAX_HINT}`,
  );
}

/** The pools in the result of `parsePoolDocument`, or in a part of it. */
export function parsePools(
  data: unknown,
  origin: string,
  reporter: Pick<Reporter, 'warning'>,
): Pool[] {
  const entries = toEntries(data, origin);
  if (entries.length === 0) throw new UsageError(`There are no pools in ${origin}. ${SYNTAX_HINT}`);

  const field = entries[0]?.count == null ? 'weight' : 'count';
  const unweighted = entries.every((entry) => entry[field] === undefined);
  const seen = new Set<string>();
  const pools = entries.map((entry, index) => {
    const target = parseTarget(entry, index + 1, origin);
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

  const weights = toCommonScale(
    pools.map((pool) => pool.weight),
    origin,
  );
  if (weights.length === 1 && weights[0] === 0) {
    reporter.warning(`The only pool in ${origin} has ${field} 0. It is used anyway.`);
    weights[0] = 1;
  }
  return pools.map((pool, index) => ({ ...pool, weight: weights[index] ?? 0 }));
}
