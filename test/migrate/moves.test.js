import { spawnSync } from 'node:child_process';
import { MOVES } from '../../src/migrate/moves/index.js';
import { readManifest } from '../rig/runner.js';
import { DOWNLOAD, MERGE, RETRY, UPLOAD, migrateSteps } from './migrating.js';

const WINDOWS = { 'runs-on': 'windows-latest' };
const ANY_SYSTEM = { 'runs-on': '${{ vars.RUNNER }}' };
const matrixOf = (matrix) => ({ strategy: { matrix } });

function inputsAfter(uses, inputs, job) {
  const { steps, reasons } = migrateSteps([{ uses, with: inputs }], job);
  expect(reasons).toEqual([]);
  const [, directory] = /^org\/ci-guard\/(.*)@v1$/.exec(steps[0].uses);
  const declared = Object.keys(readManifest(directory).inputs);
  expect(declared).toEqual(expect.arrayContaining(Object.keys(steps[0].with ?? {})));
  return steps[0].with;
}

function whyLeft(uses, inputs, job) {
  const { files, reasons } = migrateSteps([{ uses, with: inputs }], job);
  expect(files).toEqual([]);
  return reasons.join();
}

test.each([...MOVES])('the table has every output of the action that replaces %s', (_, move) => {
  const kept = Object.keys(move.outputs).filter((name) => move.outputs[name].kind === 'optional');
  const declared = Object.keys(readManifest(move.directory).outputs);
  expect([...kept, ...move.newOutputs].sort()).toEqual(declared.sort());
});

test.each([
  [`${UPLOAD}@v3`, {}, 'Versions before 4.0'],
  [`${DOWNLOAD}@9bc31d5ccc31df68ecc42ccf4149144866c47d8a`, {}, 'Versions before 4.0'],
  [`${RETRY}@v2.2.0`, {}, 'Versions before 2.3'],
  [`${UPLOAD}@v8`, {}, 'only up to version 7'],
  [`${UPLOAD}@master`, {}, 'version is unknown'],
  [`${UPLOAD}@v4-beta`, {}, 'version is unknown'],
  [`${UPLOAD}@${'a'.repeat(40)}`, {}, 'version is unknown'],
  [`${UPLOAD}@v6`, { archive: false }, 'ignores the input "archive"'],
  [`${UPLOAD}@v7`, { unique: true }, 'ignores the input "unique"'],
  [`${UPLOAD}@v7`, { constructor: 1 }, 'ignores the input "constructor"'],
  [`${UPLOAD}@v7`, { 'retention-days': '5d' }, '"retention-days" can be "5d"'],
  [`${UPLOAD}@v7`, { archive: false, overwrite: true }, 'would delete'],
  [`${UPLOAD}@v7`, '${{ fromJSON(vars.INPUTS) }}', 'not a mapping'],
  [`${DOWNLOAD}@v4.0.0`, { pattern: 'a-*' }, 'ignores the input "pattern"'],
  [`${DOWNLOAD}@v8`, { pattern: 'a\nb' }, 'several lines'],
  [`${DOWNLOAD}@v8`, { 'run-id': 7 }, 'no "github-token"'],
  [`${MERGE}@v7`, { pattern: 'a\nb' }, 'several lines'],
])('%s with %j stays', (uses, inputs, reason) => {
  expect(whyLeft(uses, inputs)).toContain(reason);
});

test('the default branch is taken for the newest version, and that is listed', () => {
  const { moved } = migrateSteps([
    { uses: `${RETRY}@master`, with: { command: 'make', timeout_minutes: 1 } },
  ]);
  expect(moved[0].differences).toContain('nick-fields/retry@master is taken for version 4.');
});

test('a value that is wrong in one matrix job keeps the step', () => {
  const inputs = { 'retention-days': '${{ matrix.days }}' };
  expect(whyLeft(`${UPLOAD}@v7`, inputs, matrixOf({ days: [1, 1.5] }))).toContain('"1.5"');
});

test.each([
  ['v7', {}],
  ['v4', {}],
  ['main', {}],
  ['v4.4.0', {}],
  ['v4.3.6', { 'include-hidden-files': true }],
  ['65462800fd760344b1a7b4382951275a0abb4808', { 'include-hidden-files': true }],
])('an upload at %s keeps its name and its files', (ref, added) => {
  const inputs = { name: 'wheels', path: 'dist' };
  expect(inputsAfter(`${UPLOAD}@${ref}`, inputs)).toEqual({ ...inputs, ...added, unique: false });
});

describe('a download', () => {
  const choice = (condition) => `\${{ ${condition} && 'separate' || 'auto' }}`;
  const job = matrixOf({ name: ['a', 'b'], optional: ['a', ''] });

  test.each([
    ['v4', undefined, 'separate'],
    ['v4', { pattern: 'a-*', 'merge-multiple': false }, 'separate'],
    ['v4', { 'artifact-ids': 7 }, 'separate'],
    ['v4', { name: '' }, 'separate'],
    ['v4', { name: 'a' }, undefined],
    ['v4', { name: 'a-${{ github.sha }}' }, undefined],
    ['v4', { name: '${{ matrix.name }}' }, undefined],
    ['v4', { 'merge-multiple': 'True' }, undefined],
    ['v4', { name: '${{ vars.NAME }}' }, choice("vars.NAME == ''")],
    ['v4', { name: '${{ matrix.optional }}' }, choice("format('{0}', matrix.optional) == ''")],
    ['v4', { 'merge-multiple': '${{ vars.MERGE }}' }, choice("vars.MERGE != 'true'")],
    [
      'v4',
      { name: '${{ vars.A }}${{ vars.B }}', 'merge-multiple': '${{ !vars.A }}' },
      choice("format('{0}{1}', vars.A, vars.B) == '' && format('{0}', !vars.A) != 'true'"),
    ],
    ['v5', { pattern: 'a-*' }, undefined],
    ['main', { pattern: 'a-*' }, undefined],
    ['v8', { 'run-id': '${{ github.run_id }}' }, undefined],
    ['v8', { 'run-id': 7, 'github-token': '${{ github.token }}' }, undefined],
  ])('at %s with %j has the layout %s', (ref, inputs, layout) => {
    expect(inputsAfter(`${DOWNLOAD}@${ref}`, inputs, job)).toEqual({ ...inputs, layout });
  });

  test('lists only the differences that apply to it', () => {
    const differences = (uses, inputs) =>
      migrateSteps([{ uses, with: inputs }]).moved[0].differences.join();
    expect(differences(`${DOWNLOAD}@v7`, { 'merge-multiple': true })).toMatch(/conflict.*digest/);
    expect(differences(`${DOWNLOAD}@v8`, { name: 'a' })).not.toMatch(/conflict|digest/);
  });
});

describe('a merge', () => {
  const hidden = { name: 'data-1', path: '.', 'include-hidden-files': true };
  const after = (upload, inputs) => migrateSteps([upload, { uses: `${MERGE}@v4`, with: inputs }]);

  test.each([
    [{ name: 'all', 'include-hidden-files': true }, { name: 'all' }],
    [{ 'include-hidden-files': true }, { pattern: '*' }],
  ])('with %j gets %j', (inputs, expected) => {
    expect(inputsAfter(`${MERGE}@v7`, inputs)).toEqual(expected);
  });

  test.each([
    { uses: `${UPLOAD}@v4`, with: hidden },
    { uses: `${UPLOAD}@v4.3.1`, with: { name: 'data-1', path: '.' } },
    { uses: 'org/ci-guard/safe-upload@v1', with: hidden },
  ])('stays if it drops the hidden files of $uses', (upload) => {
    expect(after(upload, { pattern: 'data-*' }).reasons).toEqual([
      expect.stringContaining('hidden files that .github/workflows/ci.yml:6 can upload'),
    ]);
    expect(after(upload, { pattern: 'wheels-*' }).reasons).toEqual([]);
    expect(after(upload, { 'include-hidden-files': true }).reasons).toEqual([]);
  });
});

describe('a retry', () => {
  const base = { command: 'make', timeout_minutes: 5 };
  const uses = `${RETRY}@v3`;

  test.each([
    [{}, {}],
    [
      { max_attempts: 5, retry_wait_seconds: 30 },
      { 'max-attempts': 5, delay: '30s' },
    ],
    [{ retry_wait_seconds: 0 }, { delay: '10s' }],
    [{ retry_wait_seconds: '${{ vars.WAIT }}' }, { delay: '${{ vars.WAIT }}' }],
    [{ timeout_minutes: '${{ vars.LIMIT }}' }, { timeout: '${{ vars.LIMIT }}m' }],
    [{ timeout_minutes: '', timeout_seconds: '90' }, { timeout: '90s' }],
    [{ shell: 'sh' }, { shell: 'sh {0}' }],
    [{ shell: '' }, {}],
    [{ shell: 'pwsh' }, { shell: 'pwsh' }],
    [{ retry_on: 'any' }, { 'retry-on': 'any' }],
    [{ retry_on: 'error' }, { 'retry-on': 'any, !124' }],
    [{ retry_on: 'timeout' }, { 'retry-on': 124 }],
    [{ retry_on: 'error', retry_on_exit_code: 75 }, { 'retry-on': 75 }],
    [{ on_retry_command: 'make clean' }, { 'before-retry': 'make clean || true' }],
    [{ warning_on_retry: false, polling_interval_seconds: 5, continue_on_error: false }, {}],
  ])('with %j gets %j', (inputs, expected) => {
    const usual = { command: 'make', timeout: '5m', shell: 'bash {0}' };
    expect(inputsAfter(uses, { ...base, ...inputs })).toEqual({ ...usual, ...expected });
  });

  test('keeps the default shell of each system, also under its old owner', () => {
    const shellOn = (job) => inputsAfter('nick-invision/retry@v2', base, job).shell;
    const either = "${{ runner.os == 'Windows' && 'powershell' || 'bash {0}' }}";
    const onSystems = (...os) => ({ 'runs-on': '${{ matrix.os }}', ...matrixOf({ os }) });
    expect(shellOn(WINDOWS)).toBe('powershell');
    expect(shellOn(ANY_SYSTEM)).toBe(either);
    expect(shellOn({ ...ANY_SYSTEM, container: { image: 'debian' } })).toBe('bash {0}');
    expect(shellOn(onSystems('ubuntu-latest', 'windows-latest'))).toBe(either);
    expect(shellOn(onSystems('ubuntu-latest', 'macos-15'))).toBe('bash {0}');
  });

  test.each(['make && make test', 'for i in a b; do\n  make $i\ndone'])(
    'moves %j on any system, because Windows PowerShell rejects it either way',
    (command) => {
      expect(inputsAfter(uses, { ...base, command }, ANY_SYSTEM).shell).toContain('runner.os');
    },
  );

  test.each(['false', 'false # why', 'set -e\nfalse\ntrue', 'exit 3', 'false;', '# why\nfalse'])(
    'ignores a failure of %j between attempts',
    (script) => {
      const converted = inputsAfter(uses, { ...base, on_retry_command: script })['before-retry'];
      expect(spawnSync('sh', ['-c', script]).status).not.toBe(0);
      expect(spawnSync('sh', ['-c', converted]).status).toBe(0);
    },
  );

  test('lists that an expression can turn the wait off', () => {
    const differences = (wait) =>
      migrateSteps([
        { uses, with: { ...base, retry_wait_seconds: wait } },
      ]).moved[0].differences.join();
    expect(differences('${{ vars.WAIT }}')).toContain('no wait');
    expect(differences('${{ 5 }}')).not.toContain('no wait');
  });

  test('continues on error through the step, unless its outcome is read', () => {
    const step = { id: 'a', uses, with: { ...base, continue_on_error: true } };
    expect(migrateSteps([step]).steps[0]['continue-on-error']).toBe(true);
    expect(migrateSteps([step, { run: '${{ steps.a.outcome }}' }]).reasons.join()).toMatch(
      'outcome',
    );
    expect(migrateSteps([{ ...step, 'continue-on-error': false }]).reasons.join()).toMatch('both');
  });

  test.each([
    [{ timeout_minutes: '' }, {}, 'exactly one'],
    [{ timeout_seconds: 5 }, {}, 'exactly one'],
    [{ timeout_minutes: 1.5 }, {}, 'can be "1.5"'],
    [{ max_attempts: 0 }, {}, 'can be "0"'],
    [{ new_command_on_retry: 'make again' }, {}, 'CI_GUARD_ATTEMPT'],
    [{ shell: 'python' }, {}, '"python"'],
    [{ shell: '${{ vars.SHELL }}' }, {}, 'is an expression'],
    [{ retry_on: 'Error' }, {}, 'not any, error or timeout'],
    [{ retry_on: 'timeout', retry_on_exit_code: 3 }, {}, 'cannot express'],
    [{ retry_on: 'error', command: 'timeout 5 make' }, {}, 'own "timeout"'],
    [{ on_retry_command: 'exec make clean' }, {}, 'would stop the retries'],
    [{ on_retry_command: 'make clean', shell: 'bash' }, WINDOWS, 'another shell'],
    [{ command: 'make\nmake test' }, WINDOWS, 'handled differently'],
    [{ command: 'make; make test' }, ANY_SYSTEM, 'set "shell: bash"'],
    [{ command: 'cd a\nsh -c "b && c" # d && e' }, ANY_SYSTEM, 'handled differently'],
    [{ command: 'make && make test', shell: 'pwsh' }, WINDOWS, 'handled differently'],
    [{ retry_on_exit_code: 3 }, WINDOWS, 'every exit code into 1'],
  ])('with %j on %j stays', (inputs, job, reason) => {
    expect(whyLeft(uses, { ...base, ...inputs }, job)).toContain(reason);
  });
});
