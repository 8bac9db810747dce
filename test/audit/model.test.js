// Random workflows, against a naive model that plays every run out with real values.
import fc from 'fast-check';
import { auditFiles, download, job, upload, workflow, x } from './auditing.js';

/** Each has its text in a workflow, and its value in one job of one run. */
const PARTS = [
  ['a', () => 'a'],
  ['b', () => 'b'],
  [x('matrix.os'), ({ os = '' }) => os],
  [x('matrix.py'), ({ py = '' }) => py],
];
const CONDITIONS = [
  [undefined, () => true],
  [undefined, () => true],
  ["matrix.os == 'l'", ({ os }) => os === 'l'],
  ['matrix.py != 1', ({ py }) => py !== 1],
];
const UNKNOWN_PARTS = [[x('vars.V'), ({ v }) => v]];
const UNKNOWN_CONDITIONS = [
  ["vars.V == 'a'", ({ v }) => v === 'a'],
  ["vars.V != 'a'", ({ v }) => v !== 'a'],
  ['vars.V == matrix.os', ({ v, os = '' }) => v === os],
];
const MATRICES = [undefined, { os: ['l', 'm'] }, { os: ['l', 'm'], py: [1, 2] }];

function workflowsOf(parts, conditions) {
  const step = fc.record({
    kind: fc.constantFrom('upload', 'upload', 'overwrite', 'download'),
    name: fc.array(fc.constantFrom(...parts), { maxLength: 2 }),
    condition: fc.constantFrom(...conditions),
  });
  const one = fc.record({
    matrix: fc.constantFrom(...MATRICES),
    needs: fc.nat(7),
    steps: fc.array(step, { maxLength: 2 }),
  });
  return fc.array(one, { minLength: 1, maxLength: 3 });
}

const needsOf = (jobs, index) =>
  jobs.slice(0, index).flatMap((_, other) => ((jobs[index].needs >> other) & 1 ? other : []));
const waitsFor = (jobs, index, other) =>
  needsOf(jobs, index).some((each) => each === other || waitsFor(jobs, each, other));

function toFiles(jobs) {
  const toStep = ({ kind, name: parts, condition: [condition] }) => {
    const name = ['n', ...parts.map(([text]) => text)].join('-');
    return kind === 'download'
      ? download({ name }, { if: condition })
      : upload(name, { if: condition, with: { overwrite: kind === 'overwrite' } });
  };
  const entries = jobs.map(({ matrix, steps }, index) => [
    `j${index}`,
    job(steps.map(toStep), {
      needs: needsOf(jobs, index).map((other) => `j${other}`),
      strategy: matrix && { matrix },
    }),
  ]);
  return workflow(Object.fromEntries(entries), 'schedule');
}

/** The rules that one run breaks. */
function play(jobs, v) {
  const steps = jobs.flatMap(
    ({ matrix: { os = [undefined], py = [undefined] } = {}, steps }, index) =>
      os
        .flatMap((o) => py.map((p) => ({ os: o, py: p, v })))
        .flatMap((values) =>
          steps.flatMap(({ kind, name, condition: [, holds] }, position) =>
            holds(values)
              ? {
                  kind,
                  index,
                  values,
                  position,
                  name: ['n', ...name.map(([, value]) => value(values))].join('-'),
                }
              : [],
          ),
        ),
  );
  const isBefore = (a, b) =>
    a.values === b.values ? a.position < b.position : waitsFor(jobs, b.index, a.index);
  const broken = new Set();
  for (const step of steps) {
    const uploads = steps.filter(
      (other) => other !== step && other.kind !== 'download' && other.name === step.name,
    );
    if (step.kind === 'download') {
      if (!uploads.some((other) => isBefore(other, step)))
        broken.add(uploads.length > 0 ? 'missing-needs' : 'no-producer');
      continue;
    }
    for (const other of uploads.filter((each) => !isBefore(step, each))) {
      if (isBefore(other, step) && step.kind === 'overwrite') continue;
      const isHidden = !isBefore(other, step) && [step.kind, other.kind].includes('overwrite');
      broken.add(isHidden ? 'overwrite-race' : 'name-collision');
    }
  }
  return [...broken].sort();
}

const errorsIn = (jobs) =>
  [...new Set(auditFiles(toFiles(jobs)).found.map((each) => each.replace('error ', '')))].sort();
const numRuns = Number(process.env.ROUNDS ?? 150);

test('with known values, the audit finds the faults of the run and no others', () => {
  const property = fc.property(workflowsOf(PARTS, CONDITIONS), (jobs) => {
    expect(errorsIn(jobs)).toEqual(play(jobs));
  });
  fc.assert(property, { numRuns });
});

test('with unknown values, each finding is a fault in some run', () => {
  const workflows = workflowsOf(
    [...PARTS, ...UNKNOWN_PARTS],
    [...CONDITIONS, ...UNKNOWN_CONDITIONS],
  );
  // Another value can give a download that lacks an upload one that comes too late.
  const kind = (rule) => rule.replace('warning ', '').replace('missing-needs', 'no-producer');
  const property = fc.property(workflows, (jobs) => {
    const possible = ['', 'a', 'l', 'm', 'z'].flatMap((v) => play(jobs, v)).map(kind);
    expect(possible).toEqual(expect.arrayContaining(errorsIn(jobs).map(kind)));
  });
  fc.assert(property, { numRuns });
});
