import fc from 'fast-check';
import { drawOrder, distributeJobs } from '../../src/select/draw.js';

const poolsOf = (weights) => weights.map((weight, index) => ({ id: `pool-${index}`, weight }));
const seedOf = (runId) => ['acme/widgets', String(runId), 'default'];
const anyPools = fc
  .array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 6 })
  .map(poolsOf);

/** The percentage of consecutive run ids for which `pick` gives each pool. */
function percentages(pools, runs, pick) {
  const counts = new Map(pools.map((pool) => [pool, 0]));
  for (let run = 0; run < runs; run++) {
    const pool = pick(seedOf(19_000_000_000 + run));
    counts.set(pool, counts.get(pool) + 1);
  }
  return pools.map((pool) => (100 * counts.get(pool)) / runs);
}

function expectWithin(points, measured, expected) {
  measured.forEach((share, index) =>
    expect(Math.abs(share - expected[index])).toBeLessThan(points),
  );
}

test('over 100,000 run ids, first picks are within one point of the weights', () => {
  const weights = [79, 20, 1];
  const pools = poolsOf(weights);
  expectWithin(
    1,
    percentages(pools, 100_000, (seed) => drawOrder(pools, seed)[0]),
    weights,
  );
});

test('second picks are drawn by weight from the rest', () => {
  const pools = poolsOf([50, 30, 20]);
  const expected = [
    30 * (50 / 70) + 20 * (50 / 80),
    50 * (30 / 50) + 20 * (30 / 80),
    50 * (20 / 50) + 30 * (20 / 70),
  ];
  expectWithin(
    2,
    percentages(pools, 5000, (seed) => drawOrder(pools, seed)[1]),
    expected,
  );
});

test('a pool too small for a whole matrix job still gets its share over many runs', () => {
  const pools = poolsOf([90, 10]);
  expectWithin(
    2,
    percentages(pools, 5000, (seed) => distributeJobs(pools, seed, 2)[1]),
    [90, 10],
  );
});

test('the order of the config does not matter, and removing a pool keeps the order of the rest', () => {
  fc.assert(
    fc.property(anyPools, fc.nat(), (pools, runId) => {
      const seed = seedOf(runId);
      const order = drawOrder(pools, seed);
      expect(drawOrder(pools.toReversed(), seed)).toEqual(order);
      expect(distributeJobs(pools.toReversed(), seed, 7)).toEqual(distributeJobs(pools, seed, 7));
      expect(drawOrder(pools.slice(1), seed)).toEqual(order.filter((pool) => pool !== pools[0]));
    }),
  );
});

test('matrix jobs are distributed to within one, and job 0 gets the winner of the draw', () => {
  fc.assert(
    fc.property(anyPools, fc.nat(), fc.integer({ min: 1, max: 256 }), (pools, runId, jobCount) => {
      const firstPools = distributeJobs(pools, seedOf(runId), jobCount);
      const total = pools.reduce((sum, pool) => sum + pool.weight, 0);
      expect(firstPools[0]).toBe(drawOrder(pools, seedOf(runId))[0]);
      expectWithin(
        1,
        pools.map((pool) => firstPools.filter((first) => first === pool).length),
        pools.map((pool) => (jobCount * pool.weight) / total),
      );
    }),
  );
});
