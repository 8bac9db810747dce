// The weighted draw. It must never change: a selector that reruns without its record repeats it.
import { createHash } from 'node:crypto';
import { compareText } from '../platform/text.js';
import { totalWeight, type Pool } from './pool.js';

/** The repository, the run and the key. */
export type DrawSeed = readonly string[];

/** A number between 0 and 1, exclusive, that depends only on `parts`. */
function uniform(...parts: unknown[]): number {
  const digest = createHash('sha256').update(JSON.stringify(parts)).digest();
  return (digest.readUIntBE(0, 6) + 0.5) / 2 ** 48;
}

/**
 * Weighted sampling without replacement: pools are sorted by an exponential variate whose rate is
 * their weight. The variates are independent, so adding or removing a pool keeps the others' order.
 */
export function drawOrder(pools: Pool[], seed: DrawSeed, jobIndex = 0): Pool[] {
  return pools
    .map((pool) => ({ pool, value: -Math.log(uniform(...seed, jobIndex, pool.id)) }))
    .sort((a, b) => a.value * b.pool.weight - b.value * a.pool.weight || a.value - b.value)
    .map(({ pool }) => pool);
}

/**
 * The first pool of each matrix job, by systematic sampling: the jobs are evenly spaced along the
 * total weight, so each pool gets its share to within one job. Job 0 gets the winner of the draw.
 */
export function distributeJobs(pools: Pool[], seed: DrawSeed, jobCount: number): Pool[] {
  const [winner] = drawOrder(pools, seed);
  if (!winner) return [];
  const others = pools.filter((pool) => pool !== winner).sort((a, b) => compareText(a.id, b.id));
  const total = totalWeight(pools);
  const start = uniform(...seed) * winner.weight;

  return Array.from({ length: jobCount }, (_, jobIndex) => {
    let position = (start + (total * jobIndex) / jobCount) % total;
    return [winner, ...others].find((pool) => (position -= pool.weight) < 0) ?? winner;
  });
}
