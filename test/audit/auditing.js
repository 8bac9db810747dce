// Builds small repositories, and audits them in this process.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import YAML from 'yaml';
import { audit } from '../../src/audit/index.js';
import { projectRoot } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';

const ownActions = new Map(
  JSON.parse(readFileSync(path.join(projectRoot, 'dist/actions.json'), 'utf8')),
);

export const CI = '.github/workflows/ci.yml';

/** `x('matrix.os')` is `${{ matrix.os }}`. */
export const x = (expression) => `\${{ ${expression} }}`;

const using = (uses) => (inputs, more) => ({ uses, with: inputs, ...more });
export const ours = (action, inputs, more) => using(`org/ci-guard/${action}@v1`)(inputs, more);
export const download = using('actions/download-artifact@v8');
export const merge = using('actions/upload-artifact/merge@v7');
export const upload = (name, { with: inputs, ...more } = {}) =>
  using('actions/upload-artifact@v7')({ name, path: 'out', ...inputs }, more);

export const job = (steps, more) => ({
  'runs-on': 'ubuntu-latest',
  ...more,
  steps: [steps].flat(),
});
export const matrixJob = (matrix, steps, more) => job(steps, { strategy: { matrix }, ...more });
export const call = (name, inputs, more) => ({
  uses: `./.github/workflows/${name}.yml`,
  with: inputs,
  ...more,
});

const toYaml = (data) => YAML.stringify(data, { aliasDuplicateObjects: false, lineWidth: 0 });

export const workflow = (jobs, on = 'push', more = {}) => ({ [CI]: toYaml({ on, ...more, jobs }) });

/** `inputs` maps each name to its default, which also gives its type. */
export function reusable(name, inputs, jobs, outputs) {
  const declared = Object.entries(inputs).map(([key, value]) => [
    key,
    { type: typeof value, default: value },
  ]);
  const on = { workflow_call: { inputs: Object.fromEntries(declared), outputs } };
  return { [`.github/workflows/${name}.yml`]: toYaml({ on, jobs }) };
}

export const composite = (name, steps, more) => ({
  [`.github/actions/${name}/action.yml`]: toYaml({
    ...more,
    runs: { using: 'composite', steps: [steps].flat() },
  }),
});

/** `found` has `error name-collision` and so on, for each finding. */
export function auditFiles(files, ignore = []) {
  const warnings = [];
  const reporter = { debug() {}, warning: (message) => warnings.push(message) };
  const result = audit({ root: scratch(files), ignore, ownActions }, reporter);
  const found = result.findings.map(({ severity, rule }) => `${severity} ${rule}`);
  return { ...result, found, warnings, messages: result.findings.map(({ message }) => message) };
}

/**
 * A table of `[title, files, expected]`. `expected` is a severity of the rule, `sound`, `undecided`,
 * or a list of all findings.
 */
export function testCases(rule, cases) {
  describe(rule, () => {
    test.each(cases)('%s', (_, files, expected) => {
      const { found, undecided } = auditFiles(files);
      if (expected === 'sound') expect({ found, undecided }).toEqual({ found: [], undecided: 0 });
      else if (expected === 'undecided') expect([found, undecided > 0]).toEqual([[], true]);
      else expect(found).toEqual(Array.isArray(expected) ? expected : [`${expected} ${rule}`]);
    });
  });
}
