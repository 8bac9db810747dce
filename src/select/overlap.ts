// A job can run on any runner that has all of its labels, so pools are not always separate.
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import type { EligiblePools } from './eligibility.js';
import type { Pool } from './pool.js';

function takesJobsOf(other: Pool, pool: Pool): boolean {
  if (pool.group && pool.group.toLowerCase() !== other.group?.toLowerCase()) return false;
  const labels = other.labels.map((label) => label.toLowerCase());
  return pool.labels.every((label) => labels.includes(label.toLowerCase()));
}

/** Runners take jobs even if their own pool is excluded or has weight 0, so all `pools` count. */
export function warnOfOverlaps(pools: Pool[], eligible: EligiblePools, reporter: Reporter): void {
  for (const pool of new Set([...eligible.first, ...eligible.reruns])) {
    const others = pools.filter((other) => other !== pool && takesJobsOf(other, pool));
    if (others.length === 0) continue;
    const name = quote(pool.name);
    reporter.warning(
      `The runners of ${quoteAll(others.map((other) => other.name))} also take the jobs of the pool ${name}, ` +
        `because they have all of its labels. Weights, reruns and "exclude" cannot keep its jobs off them. ` +
        `Add a label to ${name} that only its own runners have.`,
    );
  }
}
