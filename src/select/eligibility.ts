// Decides which pools each attempt may use, given standbys, "exclude", "force" and "rerun-pools".
import { UsageError } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import { findPools, type Pool } from './pool.js';

export interface PoolPolicy {
  onRerun: 'rotate' | 'same';
  rerunPools: string[] | undefined;
  exclude: string[] | undefined;
  force: string | undefined;
}

/** Which pools each attempt may use. Neither `first` nor `reruns` is empty. */
export interface EligiblePools {
  first: Pool[];
  reruns: Pool[];
  excluded: Pool[];
  forced: boolean;
  /** No pool is left for first attempts, so the pools for reruns take them. */
  takeover: boolean;
}

const quoteNames = (pools: Pool[]) => quoteAll(pools.map((pool) => pool.name));

const unknownPoolMessage = (input: string, name: string, pools: Pool[]) =>
  `"${input}" names ${quote(name)}, which is not a configured pool. The pools are ${quoteNames(pools)}.`;

function requirePools(input: string, name: string, pools: Pool[]): Pool[] {
  const found = findPools(name, pools);
  if (found.length === 0) throw new UsageError(unknownPoolMessage(input, name, pools));
  return found;
}

function findExcluded(names: string[], pools: Pool[], reporter: Reporter): Pool[] {
  const excluded = names.flatMap((name) => {
    const found = findPools(name, pools);
    // One variable may exclude pools for many workflows, so this is not an error.
    if (found.length === 0) reporter.warning(unknownPoolMessage('exclude', name, pools));
    return found;
  });
  return pools.filter((pool) => excluded.includes(pool));
}

function findForced(name: string, pools: Pool[]): Pool[] {
  const found = requirePools('force', name, pools);
  if (found.length === 1) return found;
  throw new UsageError(
    `"force" names ${quote(name)}, which matches ${quoteNames(found)}. Use one of these names.`,
  );
}

function warnIfCannotRotate(first: Pool[], [only, ...others]: Pool[], reporter: Reporter): void {
  if (!only || others.length > 0 || !first.includes(only)) return;
  const name = quote(only.name);
  reporter.warning(
    first.length === 1
      ? `Only the pool ${name} is usable, so a rerun cannot move to another. Add a pool, or set "on-rerun" to "same".`
      : `"rerun-pools" leaves only ${name}, so a run that starts there cannot move to another pool. Add a pool to "rerun-pools", or set the weight of ${name} to 0.`,
  );
}

export function findEligiblePools(
  pools: Pool[],
  policy: PoolPolicy,
  reporter: Reporter,
): EligiblePools {
  const excluded = findExcluded(policy.exclude ?? [], pools, reporter);
  const withoutExcluded = (input: string, requested: Pool[]) => {
    const remaining = pools.filter((pool) => requested.includes(pool) && !excluded.includes(pool));
    if (requested.length > 0 && remaining.length === 0) {
      reporter.warning(
        `"${input}" is ignored, because "exclude" removes ${quoteNames(requested)}.`,
      );
    }
    return remaining;
  };

  const named = policy.rerunPools?.flatMap((name) => requirePools('rerun-pools', name, pools));
  const forced = withoutExcluded('force', policy.force ? findForced(policy.force, pools) : []);
  if (forced.length > 0)
    return { first: forced, reruns: forced, excluded, forced: true, takeover: false };

  const available = pools.filter((pool) => !excluded.includes(pool));
  const weighted = available.filter((pool) => pool.weight > 0 && !pool.standby);
  const rerunPools = withoutExcluded('rerun-pools', named ?? []);
  const preferred = rerunPools.length > 0 ? rerunPools : weighted;
  const reruns = available.filter((pool) => pool.standby || preferred.includes(pool));
  const takeover = weighted.length === 0;
  const first = takeover ? reruns : weighted;
  if (first.length === 0) {
    const reasons = pools.map(
      (pool) => `${quote(pool.name)} ${excluded.includes(pool) ? 'is excluded' : 'has weight 0'}`,
    );
    throw new UsageError(
      `No pool is usable: ${reasons.join(', ')}. Raise a weight, add a standby pool, remove a pool from "exclude", or set "force".`,
    );
  }

  if (policy.onRerun === 'rotate') warnIfCannotRotate(first, reruns, reporter);
  return { first, reruns, excluded, forced: false, takeover };
}
