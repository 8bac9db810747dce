import fc from 'fast-check';
import { select } from './selecting.js';

const distinct = (values) => [...new Set(values)].sort();
const withWest = (fields) => `- { label: east, weight: 80 }\n- { label: west, ${fields} }`;

describe('a standby as people write it', () => {
  test.each([
    ...['true', 'True', 'TRUE', '" true "', 'yes', 'on', '1'].map((value) =>
      withWest(`standby: ${value}`),
    ),
    withWest('Standby : true, weight: 1000'),
    withWest('standby: true, weight: 0'),
    withWest('standby: true, weight: null'),
    withWest('weight: standby'),
    'east: 80\nwest: standby',
    'east: 100%\n  west: Standby # costs more',
    'east: 80, west: standby',
    'west=standby east=80',
    'east=80; west=standby;',
    'east: 80\nwest: { standby: true, note: costs more }',
    'east: 80%\nwest:\n  weight: 5\n  standby: true',
    'east: 80\nspare: { label: west, standby: true }',
    '- east\n- west: standby',
    '- east: 80\n- west: 20\n  standby: true',
    '- east: 80\n- west:\n  standby: true',
    '- east: 80\n- west:\n    standby: true',
    '[{"label": "west", "standby": true}, {"label": "east", "count": 8, "standby": false}]',
  ])('%j', async (pools) => {
    const { attempts, record, warnings } = await select({ pools });
    expect(attempts.slice(0, 4)).toEqual(['east', 'west', 'east', 'west']);
    expect(record.pools.filter((pool) => pool.standby)).toMatchObject([{ name: 'west' }]);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['labels: [self-hosted, gpu]', ['self-hosted', 'gpu']],
    ['group: builders', { group: 'builders' }],
  ])('with %s', async (target, runsOn) => {
    const { attempts } = await select({ pools: `- east\n- { ${target}, standby: true }` });
    expect(attempts.slice(0, 2)).toEqual(['east', runsOn]);
  });

  test.each([
    ...['false', 'No', 'off', '0'].map((value) => [`standby: ${value}`]),
    ['status: new, subnet: a, standard: true'],
    ['standby', /empty "standby"/],
    ['standby: ""', /empty "standby"/],
    ...['stanby', 'standy', 'stnadby', 'stand-by', 'is_standby'].map((key) => [
      `${key}: true`,
      `"west" in the "pools" input has the key "${key}"`,
    ]),
    ['standby:true', /the key "standby:true"/],
  ])('%j is no standby', async (fields, ...expected) => {
    const { record, warnings } = await select({ pools: withWest(`weight: 20, ${fields}`) });
    expect(record).toEqual((await select({ pools: 'east: 80\nwest: 20' })).record);
    expect(warnings).toEqual(expected.map((message) => expect.stringMatching(message)));
  });

  test.each([
    'east: 80\nstandby: 1',
    '- east: 80\n- standby: 1',
    'east=80, standby=1',
    'label: standby',
  ])('in %j it is a label', async (pools) => {
    const { attempts, record } = await select({ pools });
    expect(attempts).toContain('standby');
    expect(record.pools.filter((pool) => pool.standby)).toEqual([]);
  });

  test.each([
    [withWest('standby: ture'), /"west" in the "pools" input .* "ture". Use true or false/],
    [withWest('standby: [true]'), /invalid "standby"/],
    [withWest('standby: true, weight: lots'), /invalid weight "lots"/],
    [withWest('standby: false'), /"west".*has no weight/],
    ['east: 80\nwest: { stanby: true }', /"west".*has no weight/],
    ['east: 80\nwest: stanby', /"stanby".*write "west: standby"/],
    ['east: 80\nwest: 20 standby', /"20 standby".*write "west: standby"/],
    ['east: 80\nwest: 20\nstandby: true', /"true".*write "west: standby"/],
    ['east: 80\nstandby: west', /"west".*write "west: standby"/],
    ['- { east: 80, standby: 1 }', /has no "label"/],
    ['- east\n- { name: west, standby: true }', /has no "label"/],
    ['linux: { east: 80, standby: 0 }', /config-path/],
  ])('%j is rejected', async (pools, message) => {
    await expect(select({ pools })).rejects.toThrow(message);
  });
});

test('standbys alone are used, with a warning', async () => {
  const { attempts, warnings } = await select({ pools: 'east: standby\nwest: standby' });
  expect(distinct(attempts)).toEqual(['east', 'west']);
  expect(warnings).toEqual([expect.stringMatching(/Every pool .* is a standby/)]);
});

test.each([
  ['standby', 'standby', 4],
  ['{ standby: true, weight: 3 }', '{ standby: true, weight: 1 }', 6],
])('standbys with %s and %s share a matrix when they take over', async (a, b, jobsOnA) => {
  const pools = `east: 1\na: ${a}\nb: ${b}`;
  const { plans } = await select({ pools, exclude: ['east'], legs: 8 });
  const expected = [...Array(jobsOnA).fill('a'), ...Array(8 - jobsOnA).fill('b')];
  expect(plans.map((plan) => plan[1]).sort()).toEqual(expected);
});

test('on-rerun: same uses a standby only when it takes over', async () => {
  const options = { pools: 'east: 1\nwest: standby', onRerun: 'same' };
  expect(distinct((await select(options)).attempts)).toEqual(['east']);
  expect(distinct((await select({ ...options, exclude: ['east'] })).attempts)).toEqual(['west']);
});

test('force can name a standby', async () => {
  const { attempts } = await select({ pools: 'east: 1\nwest: standby', force: 'west' });
  expect(distinct(attempts)).toEqual(['west']);
});

test('any mix of standbys, exclude and rerun-pools agrees with a naive model', async () => {
  const anyPools = fc.dictionary(
    fc.constantFrom('a', 'b', 'c', 'd', 'e'),
    fc.record({
      weight: fc.constantFrom(0, 1, 50),
      standby: fc.boolean(),
      excluded: fc.boolean(),
      named: fc.boolean(),
    }),
    { minKeys: 2 },
  );
  const property = fc.asyncProperty(anyPools, fc.nat(), async (config, runId) => {
    const where = (test) => Object.keys(config).filter((label) => test(config[label]));
    const live = where((pool) => !pool.excluded && !pool.standby && pool.weight > 0);
    const named = where((pool) => !pool.excluded && pool.named);
    const standbys = where((pool) => !pool.excluded && pool.standby);
    const reruns = distinct([...(named.length > 0 ? named : live), ...standbys]);
    const options = {
      pools: JSON.stringify(config),
      exclude: where((pool) => pool.excluded),
      rerunPools: where((pool) => pool.named),
      legs: 3,
    };
    const outcome = await select(options, { runId }).catch((error) => error);
    expect(/^No pool is usable/.test(outcome.message)).toBe(reruns.length === 0);
    if (reruns.length === 0) return;

    for (const plan of outcome.plans) {
      const [first, ...later] = Object.values(plan);
      expect(live.length > 0 ? live : reruns).toContain(first);
      expect(distinct(later)).toEqual(reruns);
      const untried = later.slice(0, reruns.filter((label) => label !== first).length);
      const areStandbys = untried.map((label) => config[label].standby);
      expect(distinct([first, ...untried])).toHaveLength(untried.length + 1);
      expect(areStandbys).toEqual(areStandbys.toSorted());
    }
    expect((await select(options, { runId, attempt: 3 })).plans).toEqual(outcome.plans);
  });
  await fc.assert(property, { numRuns: 200 });
});

test('adding a standby moves no first attempt', async () => {
  const firstPools = async (pools, runId) =>
    (await select({ pools, legs: 5 }, { runId })).plans.map((plan) => plan[1]);
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.nat(1000), async (runId, weight) => {
      const pools = 'east: 80\nwest: 20';
      const added = `${pools}\nnorth: { standby: true, weight: ${weight} }`;
      expect(await firstPools(added, runId)).toEqual(await firstPools(pools, runId));
    }),
    { numRuns: 30 },
  );
});
