import fc from 'fast-check';
import { usageFromJobs } from '../../src/select/history.js';
import { unweightedPool } from '../../src/select/pool.js';
import { parseRecord } from '../../src/select/record-cache.js';
import { buildPlan, poolAt, poolsUpTo, scheduleJobs } from '../../src/select/schedule.js';

const pool = (label, weight = 1, group = undefined) => ({
  ...unweightedPool(group, label),
  weight,
  standby: false,
});
const [a, b, c] = ['a', 'b', 'c'].map((label) => pool(label));

function schedule(pools, attempt, history, { onRerun = 'rotate', jobCount = 1, runId = 1 } = {}) {
  const live = pools.filter((each) => !each.standby);
  return scheduleJobs({
    eligible: { first: live.length > 0 ? live : pools, reruns: pools },
    seed: [String(runId)],
    history: { recorded: [], lastUsed: [], lastFailure: new Map(), ...history },
    onRerun,
    attempt,
    jobCount,
  });
}
const recorded = (...lead) => [{ lead, cycle: ['unreached'] }];

test('however the config changes and whatever fails, no matrix job repeats a pool and none is lost', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const rerun = fc.record({
    // More than 1 where only failed jobs were rerun in between.
    step: fc.integer({ min: 1, max: 3 }),
    weights: fc.dictionary(id, fc.integer({ min: 1, max: 100 }), { minKeys: 2 }),
    standbys: fc.array(id),
    lastFailure: fc.array(fc.tuple(id, fc.integer({ min: 1, max: 5 }))),
  });
  fc.assert(
    fc.property(fc.array(rerun, { minLength: 2, maxLength: 6 }), fc.nat(), (reruns, runId) => {
      let [attempt, before] = [0, []];
      for (const { step, weights, standbys, lastFailure } of reruns) {
        attempt += attempt === 0 ? 1 : step;
        const pools = Object.entries(weights).map(([label, weight]) => ({
          ...pool(label, weight),
          standby: standbys.includes(label),
        }));
        const schedules = schedule(
          pools,
          attempt,
          { recorded: before, lastFailure: new Map(lastFailure) },
          { jobCount: 3, runId },
        );
        schedules.forEach((each, index) => {
          const planned = Object.values(buildPlan(each, pools));
          const previous = before[index] && poolAt(before[index], attempt - 1);
          const coming = [previous, ...planned.slice(attempt - 1)];
          expect(coming.slice(1)).toEqual(poolsUpTo(each, 51).slice(attempt - 1));
          expect(coming.filter((id, at) => id === coming[at + 1])).toEqual([]);
          expect(new Set(planned)).toEqual(new Set(Object.keys(weights)));
        });
        before = schedules;
      }
    }),
  );
});

test('pools with failures come last, the latest failure last of all', () => {
  const lastFailure = new Map([
    ['b', 1],
    ['a', 2],
  ]);
  expect(
    schedule([a, b, c], 5, { recorded: recorded('b', 'a', 'c', 'gone'), lastFailure })[0].cycle,
  ).toEqual(['c', 'b', 'a']);
});

test('the previous pool is not repeated even if every other has failed', () => {
  const history = { recorded: recorded('a', 'b'), lastFailure: new Map([['a', 1]]) };
  expect(schedule([a, b], 3, history)[0].cycle).toEqual(['a', 'b']);
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('with no record, jobs that ran on %s send the rerun to %s', (used, next) => {
  expect(poolAt(schedule([a, b], 2, { lastUsed: [used] })[0], 2)).toBe(next);
});

test('on-rerun: same follows the record past new weights, until the pool is gone', () => {
  const [history, options] = [{ recorded: recorded('a') }, { onRerun: 'same' }];
  expect(schedule([a, pool('b', 1e9)], 2, history, options)[0].cycle).toEqual(['a']);
  expect(schedule([b], 2, history, options)[0].cycle).toEqual(['b']);
});

describe('the jobs of earlier attempts', () => {
  const gpu = pool(['self-hosted', 'GPU']);
  const pools = [
    a,
    b,
    gpu,
    pool('large', 1, 'east'),
    pool('large', 1, 'west'),
    pool([], 1, 'Macs'),
  ];
  const job = (fields) => ({
    name: 'build',
    conclusion: 'failure',
    labels: ['a'],
    runnerName: 'r1',
    runnerGroup: undefined,
    startedAt: 1,
    ...fields,
  });

  test.each([
    ['a failure', {}, ['a']],
    ['a timeout', { conclusion: 'timed_out' }, ['a']],
    ['a job that never started', { conclusion: 'cancelled', runnerName: '' }, ['a']],
    ['a job cancelled while it ran', { conclusion: 'cancelled' }, []],
    ['a skipped job', { conclusion: 'skipped', runnerName: undefined }, []],
    ['a success', { conclusion: 'success' }, []],
    ['labels in another order and case', { labels: ['gpu', 'Self-Hosted'] }, [gpu.id]],
    ['only some of the labels', { labels: ['self-hosted'] }, []],
    ['a group that the pool does not name', { runnerGroup: 'Default' }, ['a']],
    ['one of two groups', { labels: ['large'], runnerGroup: 'West' }, ['west/large']],
    ['either of two groups', { labels: ['large'], runnerGroup: '' }, []],
    ['a group alone', { labels: [], runnerGroup: 'macs' }, ['macs']],
    ['neither labels nor group', { labels: [] }, []],
  ])('%s', (_, fields, failedPools) => {
    const { lastFailure } = usageFromJobs([{ attempt: 1, jobs: [job(fields)] }], pools);
    expect([...lastFailure.keys()]).toEqual(failedPools);
  });

  test('a job copied into a later attempt counts once', () => {
    const rerun = job({ name: 'test', labels: ['b'], conclusion: 'success', startedAt: 2 });
    const attempts = [
      { attempt: 1, jobs: [job()] },
      { attempt: 2, jobs: [job(), rerun] },
    ];
    expect(usageFromJobs(attempts, pools)).toEqual({
      lastUsed: ['b'],
      lastFailure: new Map([['a', 1]]),
    });
  });
});

test('a saved record of version 1 is read, and no other', () => {
  const record = { version: 1, attempt: 2, legs: [{ lead: ['a'], cycle: ['b', 'a'] }] };
  expect(parseRecord(JSON.stringify(record))).toEqual({ attempt: 2, legs: record.legs });
  for (const other of [
    null,
    { ...record, version: 2 },
    { ...record, legs: [{ lead: ['a'], cycle: [] }] },
  ]) {
    expect(() => parseRecord(JSON.stringify(other))).toThrow(/version 1/);
  }
});
