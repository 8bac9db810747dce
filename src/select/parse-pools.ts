// Checks each entry of a pool document, and turns it into a Pool.
import { UsageError } from '../platform/errors.js';
import type { JsonObject } from '../platform/json.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { toEntries } from './pool-entries.js';
import { unweightedPool, type Pool } from './pool.js';
import { isStandbyWord, parseStandby } from './standby.js';
import { requireWeight, toCommonScale } from './weights.js';

const SYNTAX_HINT = 'Write "label: weight" pairs, or a list of {label | labels | group, weight}.';

/** Signs of a comment, a curly quote or a wrong encoding that YAML read as part of a label. */
const INVALID_LABEL = /^$|^\/[/*]|["\u2018-\u201f\ufffd\p{Cc}]|\$\{\{/u;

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
  const entries = toEntries(data, { origin, reporter });
  if (entries.length === 0) throw new UsageError(`There are no pools in ${origin}. ${SYNTAX_HINT}`);

  const seen = new Set<string>();
  const targets = entries.map((entry, index) => {
    const target = parseTarget(entry, index + 1, origin);
    if (seen.has(target.id)) {
      throw new UsageError(`The pool ${quote(target.name)} is listed twice in ${origin}.`);
    }
    seen.add(target.id);
    return { entry, target, standby: parseStandby(entry, target.name, origin, reporter) };
  });

  const active = targets.filter(({ standby }) => !standby).map(({ entry }) => entry);
  const field = (active[0] ?? entries[0])?.count == null ? 'weight' : 'count';
  const unweighted = active.every((entry) => entry[field] === undefined);
  const pools = targets.map(({ entry, target, standby }) => {
    let weight = entry[field];
    if (standby && (weight == null || isStandbyWord(weight))) weight = '0';
    else if (!standby && unweighted) weight = '1';
    return { ...target, standby, weight: requireWeight(weight, field, target.name, origin) };
  });
  if (unweighted && active.length > 1) {
    reporter.warning(`No pool in ${origin} has a "weight", so they are all equally likely.`);
  }

  const weights = toCommonScale(pools, origin);
  if (active.length === 0) {
    reporter.warning(
      `Every pool in ${origin} is a standby, so they get first attempts too. Add a pool that is not a standby.`,
    );
  } else if (weights.length === 1 && weights[0] === 0) {
    reporter.warning(`The only pool in ${origin} has ${field} 0. It is used anyway.`);
    weights[0] = 1;
  }
  return pools.map((pool, index) => ({ ...pool, weight: weights[index] ?? 0 }));
}
