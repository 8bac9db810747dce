import { select } from './selecting.js';

const TWO = 'east: 80\nwest: 20';
const THREE = 'east: 50\nwest: 30\nnorth: 20';
const STANDBY = `${TWO}\nstandby: 0`;
const distinct = (values) => [...new Set(values)].sort();

// A selector that runs again under a later release must draw as this one did.
test('the draws of these runs never change', async () => {
  const initials = async (runId) =>
    (await select({ pools: THREE }, { runId })).record.order.map((name) => name[0]).join('');
  expect(await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(initials))).toEqual([
    'nwe',
    'wen',
    'ewn',
    'ewn',
    'ewn',
    'ewn',
    'ewn',
    'wen',
  ]);
});

test('the repository, the run and the key each separate draws', async () => {
  const ids = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const variants = [
    (id) => select({ pools: THREE }, { repository: `acme/repo-${id}` }),
    (id) => select({ pools: THREE }, { runId: id }),
    (id) => select({ pools: THREE, key: `key-${id}` }),
  ];
  for (const variant of variants) {
    const selections = await Promise.all(ids.map(variant));
    expect(distinct(selections.map(({ record }) => record.pool)).length).toBeGreaterThan(1);
  }
});

test('a selector that runs again with no history repeats its plan', async () => {
  const { plans } = await select({ pools: THREE, legs: 4 });
  for (const attempt of [2, 3, 4, 51]) {
    const again = await select({ pools: THREE, legs: 4 }, { attempt });
    expect(again.plans).toEqual(plans);
    expect(again.record.pool).toBe(plans[0][attempt]);
  }
});

test('a pool with the weight 0 is used only where it is named', async () => {
  expect(distinct((await select({ pools: STANDBY })).attempts)).toEqual(['east', 'west']);
  const { attempts, warnings } = await select({
    pools: 'one-off: 1\nstandby: 0',
    rerunPools: ['Standby'],
  });
  expect(attempts).toEqual(['one-off', ...Array(50).fill('standby')]);
  expect(warnings).toEqual([]);
});

test('rerun-pools warns if a first pool has nowhere to rotate to', async () => {
  const options = { pools: TWO, rerunPools: ['east'] };
  const { warnings } = await select(options);
  expect(warnings).toEqual([expect.stringContaining('"rerun-pools" leaves only "east"')]);
  expect((await select({ ...options, onRerun: 'same' })).warnings).toEqual([]);
});

test('on-rerun: same stays on the first pool', async () => {
  const { attempts } = await select({ pools: TWO, onRerun: 'same' });
  expect(attempts).toEqual(Array(51).fill((await select({ pools: TWO })).attempts[0]));
});

test('force takes every attempt, with no warning', async () => {
  const { attempts, warnings } = await select({
    pools: STANDBY,
    force: 'standby',
    rerunPools: ['east'],
  });
  expect([distinct(attempts), warnings]).toEqual([['standby'], []]);
});

test.each([[{ force: 'eats' }], [{ rerunPools: ['west', 'eats'] }]])(
  '%j is an error',
  async (options) => {
    await expect(select({ pools: TWO, ...options })).rejects.toThrow(
      /"eats", which is not a configured pool. The pools are "east", "west"/,
    );
  },
);

describe('exclude', () => {
  test.each([[{ force: 'east' }], [{ rerunPools: ['east'] }]])('beats %j', async (options) => {
    const { attempts, warnings } = await select({ pools: THREE, exclude: ['east'], ...options });
    expect(distinct(attempts)).toEqual(['north', 'west']);
    expect(warnings).toEqual([
      expect.stringContaining('is ignored, because "exclude" removes "east"'),
    ]);
  });

  test('warns of an unknown name, and when one pool is left', async () => {
    const { warnings } = await select({ pools: TWO, exclude: ['south', 'EAST'] });
    expect(warnings).toEqual([
      expect.stringContaining('"south"'),
      expect.stringContaining('Only the pool "west"'),
    ]);
  });

  test('cannot leave nothing, but a pool in rerun-pools takes over', async () => {
    const options = { pools: STANDBY, exclude: ['east', 'west'] };
    await expect(select(options)).rejects.toThrow(/"west" is excluded, "standby" has weight 0/);
    for (const attempt of [1, 2]) {
      const { attempts } = await select({ ...options, rerunPools: ['standby'] }, { attempt });
      expect(attempts).toEqual(Array(51).fill('standby'));
    }
  });

  test('a shared label excludes every pool that has it, but cannot be forced', async () => {
    const pools =
      '[{labels: [gpu, a], weight: 1}, {group: b, labels: [gpu], weight: 1}, {label: c, weight: 1}]';
    expect(distinct((await select({ pools, exclude: ['gpu'] })).attempts)).toEqual(['c']);
    await expect(select({ pools, force: 'gpu' })).rejects.toThrow('matches "gpu+a", "b/gpu"');
  });
});

describe("a pool whose jobs another pool's runners can take", () => {
  const overlaps = async (pools, options) => {
    const { warnings } = await select({ pools, onRerun: 'same', ...options });
    return warnings.flatMap(
      (each) => /of (.*) also take .* pool (".*?"),/.exec(each)?.slice(1) ?? [],
    );
  };

  test.each([
    ['[[Spot, LINUX], linux]', ['"Spot+LINUX"', '"linux"']],
    ['[a, [a, b], [a, c]]', ['"a+b", "a+c"', '"a"']],
    ['[large, {group: g, label: large}]', ['"g/large"', '"large"']],
    ['[{group: G}, {group: g, label: large}]', ['"g/large"', '"G"']],
    ['[[a, b], {label: a, standby: true}]', ['"a+b"', '"a"']],
    ['[[linux, spot], [linux, on-demand]]', []],
    ['[linux, linux-spot]', []],
    ['[{group: g, label: a}, {group: h, labels: [a, b]}]', []],
    ['[{group: g, label: a}, [a, b]]', []],
  ])('%s', async (pools, expected) => {
    expect(await overlaps(pools)).toEqual(expected);
  });

  test('gets a warning if the other is excluded, but not if it gets no jobs itself', async () => {
    const pools = '[[linux, spot], [linux]]';
    expect(await overlaps(pools, { exclude: ['spot'] })).toEqual(['"linux+spot"', '"linux"']);
    expect(await overlaps(pools, { exclude: ['linux'] })).toEqual([]);
  });
});

test('the largest matrix fits, unless its labels would make GitHub drop the output', async () => {
  expect((await select({ pools: TWO, legs: 256 })).plans).toHaveLength(256);
  await expect(select({ pools: `${'x'.repeat(40)}: 1`, legs: 256 })).rejects.toThrow(
    /over 1 MB.*"legs" to about 20\d\./,
  );
});

describe('outside GitHub Actions', () => {
  const nowhere = { repository: undefined, runId: undefined };

  test('run-id and attempt replace those of the run', async () => {
    const [first, second] = await Promise.all(
      [1, 2].map((attempt) => select({ pools: TWO, runId: 'nightly-7', attempt }, nowhere)),
    );
    expect([first.record.pool, second.record.pool]).toEqual(first.attempts.slice(0, 2));
  });

  test('with no run id each draw is new, and a later attempt is rejected', async () => {
    const [one, other] = [
      await select({ pools: TWO }, nowhere),
      await select({ pools: TWO }, nowhere),
    ];
    expect(one.record.runId).not.toBe(other.record.runId);
    expect(one.infos[0]).toMatch(/random/);
    await expect(select({ pools: TWO, attempt: 2 }, nowhere)).rejects.toThrow(/run-id/);
  });
});
