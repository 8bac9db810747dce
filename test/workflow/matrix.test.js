// Matrix expansion, on the cases that GitHub's documentation describes, and against a naive model.
import fc from 'fast-check';
import { expandRun, keyOf, loadProject } from '../../src/workflow/index.js';
import { matrixJob, workflow, x } from '../audit/auditing.js';
import { scratch } from '../rig/scratch.js';

function expand(matrix) {
  const project = loadProject(scratch(workflow({ a: matrixJob(matrix, { run: 'true' }) })));
  return expandRun(project, project.workflows[0]).jobs.map((job) => JSON.parse(keyOf(job.matrix)));
}

test('the first variable changes slowest', () => {
  expect(
    expand({ version: [10, 12], os: ['a', 'b'] }).map((job) => `${job.version}${job.os}`),
  ).toEqual(['10a', '10b', '12a', '12b']);
});

test('"include" extends what it does not contradict, and otherwise adds a job', () => {
  const include = [
    { color: 'green' },
    { color: 'pink', animal: 'cat' },
    { fruit: 'apple', shape: 'circle' },
    { fruit: 'banana' },
    { fruit: 'banana', animal: 'cat' },
  ];
  expect(expand({ fruit: ['apple', 'pear'], animal: ['cat', 'dog'], include })).toEqual([
    { fruit: 'apple', animal: 'cat', color: 'pink', shape: 'circle' },
    { fruit: 'apple', animal: 'dog', color: 'green', shape: 'circle' },
    { fruit: 'pear', animal: 'cat', color: 'pink' },
    { fruit: 'pear', animal: 'dog', color: 'green' },
    { fruit: 'banana' },
    { fruit: 'banana', animal: 'cat' },
  ]);
});

test('"include" adds a value to one job, or a job for a new value', () => {
  const matrix = { os: ['windows', 'ubuntu'], node: [14, 16] };
  expect(
    expand({ ...matrix, include: [{ os: 'windows', node: 16, npm: 6 }] }).map(({ npm }) => npm),
  ).toEqual([undefined, 6, undefined, undefined]);
  expect(expand({ ...matrix, include: [{ os: 'windows', node: 17 }] })).toHaveLength(5);
});

test('with no variables, each entry of "include" is a job', () => {
  const include = [{ site: 'production' }, { site: 'staging' }];
  expect(expand({ include })).toEqual(include);
});

test('"exclude" needs only a partial match, and "include" can add a job back', () => {
  const matrix = {
    os: ['macos', 'windows'],
    version: [12, 14, 16],
    environment: ['staging', 'production'],
  };
  const exclude = [
    { os: 'macos', version: 12, environment: 'production' },
    { os: 'windows', version: 16 },
  ];
  expect(expand({ ...matrix, exclude })).toHaveLength(9);
  expect(expand({ ...matrix, exclude, include: [exclude[1]] }).slice(9)).toEqual([exclude[1]]);
});

test('a filter matches a part of an object, and compares as == does', () => {
  const node = [{ version: 14 }, { version: 20, env: 'legacy' }];
  expect(
    expand({ node, os: ['Linux'], exclude: [{ node: { version: '20' }, OS: 'linux' }] }),
  ).toEqual([{ node: node[0], os: 'Linux' }]);
});

test('expressions with known values give a fixed matrix', () => {
  expect(expand({ v: [1, x("fromJSON('[2, 3]')")], exclude: [{ v: x('true && 2') }] })).toEqual([
    { v: 1 },
    { v: 3 },
  ]);
  expect(expand(x(`fromJSON('{"include": [{"v": 1}]}')`))).toEqual([{ v: 1 }]);
});

function naive({ include, exclude, ...variables }) {
  const agrees = (job, entry) =>
    Object.keys(variables).every((key) => !(key in entry) || entry[key] === job[key]);
  const originals = Object.entries(variables)
    .reduce(
      (jobs, [key, values]) =>
        jobs.flatMap((job) => values.map((value) => ({ ...job, [key]: value }))),
      [{}],
    )
    .filter((job) => !exclude.some((entry) => agrees(job, entry)));
  return [
    ...originals.map((job) =>
      Object.assign({ ...job }, ...include.filter((entry) => agrees(job, entry))),
    ),
    ...include.filter((entry) => !originals.some((job) => agrees(job, entry))),
  ];
}

test('random matrices expand as in a naive model', () => {
  const value = fc.constantFrom('p', 'q', 'r');
  const values = fc.uniqueArray(value, { minLength: 1 });
  const entries = (...keys) =>
    fc.array(
      fc.dictionary(fc.constantFrom(...keys), value, { minKeys: 1, noNullPrototype: true }),
      { maxLength: 4 },
    );
  const matrices = fc.record({
    a: values,
    b: values,
    exclude: entries('a', 'b'),
    include: entries('a', 'b', 'c', 'd'),
  });
  fc.assert(fc.property(matrices, (matrix) => void expect(expand(matrix)).toEqual(naive(matrix))));
});
