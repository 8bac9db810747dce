// A pool of runners, and how it is named and looked up.
import { compareText } from '../platform/text.js';

/** The three forms of `runs-on`. */
export type RunsOn = string | string[] | { group: string; labels?: string[] };

export interface Pool {
  /** For display: `east`, `self-hosted+gpu`, `builders/large`. */
  name: string;
  /** The name as GitHub compares it: in lower case, with the labels sorted. */
  id: string;
  group: string | undefined;
  labels: string[];
  runsOn: RunsOn;
  /** A standby's weight counts only against other standbys. */
  weight: number;
  /** Kept for reruns, and for when no other pool is usable. */
  standby: boolean;
}

/** The RunsOn service packs its settings into one label: `runs-on=123/runner=2cpu-linux-x64`. */
export const isRunsOnLabel = (text: string) => /^runs-on=(?!.*runs-on=)/.test(text);

const poolName = (group: string | undefined, labels: string[]) =>
  [group, labels.join('+')].filter(Boolean).join('/');

export const poolId = (group: string | undefined, labels: string[]) =>
  poolName(group?.toLowerCase(), labels.map((label) => label.toLowerCase()).sort(compareText));

export function unweightedPool(group: string | undefined, labelOrList: string | string[]) {
  const labels = [labelOrList].flat();
  const runsOn =
    group === undefined ? labelOrList : { group, ...(labels.length > 0 && { labels }) };
  return { name: poolName(group, labels), id: poolId(group, labels), group, labels, runsOn };
}

export const totalWeight = (pools: Pool[]) => pools.reduce((sum, pool) => sum + pool.weight, 0);

/** The pool with that name, or else every pool with that label or group. */
export function findPools(name: string, pools: Pool[]): Pool[] {
  const matches = (text: string | undefined) => text?.toLowerCase() === name.toLowerCase();
  const exact = pools.filter((pool) => matches(pool.name) || matches(pool.id));
  if (exact.length > 0) return exact;
  return pools.filter((pool) => [pool.group, ...pool.labels].some(matches));
}
