import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CI, download, job, matrixJob, upload, workflow, x } from '../audit/auditing.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

const OS = { os: ['linux', 'macos'] };
const faulty = workflow({
  build: matrixJob(OS, upload('wheels')),
  test: matrixJob(OS, upload('logs', { if: 'failure()' })),
  fetch: job(download({ name: 'old', 'run-id': 7, 'github-token': x('github.token') })),
});
const onlyWarns = workflow({ test: matrixJob(OS, upload('logs', { if: 'failure()' })) });
const sound = workflow({ build: matrixJob(OS, upload(`wheels-${x('matrix.os')}`)) });

const MESSAGE =
  'Jobs "build" (os: linux) and "build" (os: macos) both upload "wheels", so one fails with a 409 conflict.';
const FINDING = {
  rule: 'name-collision',
  severity: 'error',
  file: CI,
  line: 13,
  column: 17,
  job: 'build',
  message: MESSAGE,
  remedy: expect.any(String),
};

const audit = (files, ...args) => runCli(['audit', ...args], { cwd: scratch(files) });

describe('the action', () => {
  test('annotates the lines, sets the outputs, writes a summary and fails', async () => {
    const workspace = scratch({ [`sub/${CI}`]: faulty[CI] });
    const step = await runAction(
      'audit-workflows',
      { path: 'sub', sarif: 'out/a.sarif' },
      { workspace },
    );
    expect(step.status).toBe(1);
    expect(step.log).toContain(
      `::error title=name-collision,file=${CI},line=13,col=17::${MESSAGE}%0APut the matrix`,
    );
    expect(step.warnings).toEqual([expect.stringContaining('only after a failure')]);
    expect(step.errors[1]).toBe(
      'Found 1 error and 1 warning in 1 file. 1 step could not be judged from the files alone.',
    );
    expect(step.outputs).toMatchObject({ errors: '1', warnings: '1', undecided: '1' });
    expect(JSON.parse(step.outputs.findings)).toEqual([
      FINDING,
      expect.objectContaining({ job: 'test' }),
    ]);
    expect(step.summary).toContain(`<td>error</td><td>name-collision</td><td>${CI}:13</td>`);
    const sarif = JSON.parse(readFileSync(path.join(workspace, 'out/a.sarif'), 'utf8'));
    expect(sarif.runs[0].results.map(({ level }) => level)).toEqual(['error', 'warning']);
  });

  test('without a checkout, it says so and sets its outputs', async () => {
    const { status, errors, outputs } = await runAction('audit-workflows');
    expect([status, errors]).toEqual([1, [expect.stringContaining('run actions/checkout first')]]);
    expect(outputs).toEqual({ errors: '0', warnings: '0', undecided: '0', findings: '[]' });
  });

  test("a workflow's text stays text", async () => {
    const name = '<img src=x>\n::add-mask::a ##[error]b \x1b[31m';
    const files = {
      '.github/workflows/a,b::c.yml': workflow({ a: matrixJob({ v: [name] }, upload(name)) })[CI],
    };
    const { commands, log, summary } = await runAction(
      'audit-workflows',
      {},
      { workspace: scratch(files) },
    );
    expect(commands.map((command) => command.name)).toEqual(['debug', 'error', 'error']);
    expect(log).toContain('file=.github/workflows/a%2Cb%3A%3Ac.yml');
    expect(log + summary).not.toContain('\x1b');
    expect(summary).not.toContain('<img');
    expect((await audit(files)).stdout).not.toMatch(/##\[|^\s*::/m);
  });
});

describe('the command', () => {
  test('shows the source line and the remedy', async () => {
    const { status, stdout, stderr } = await audit(faulty);
    expect(stdout).toContain(
      [
        `error[name-collision]: ${MESSAGE}`,
        `  --> ${CI}:13:17`,
        '13 |           name: wheels',
        '   |                 ^^^^^^',
        '   = Put the matrix values',
      ].join('\n'),
    );
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: Found 1 error and 1 warning/),
    ]);
  });

  test('prints JSON although it fails', async () => {
    const { status, stdout } = await audit(faulty, '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { errors: 1, warnings: 1, undecided: 1, findings: [FINDING, {}] },
    ]);
  });

  test('passes on a sound repository, which may be an argument', async () => {
    expect(await runCli(['audit', scratch(sound)])).toMatchObject({
      status: 0,
      stdout: 'Found no faults in 1 file.\n',
      stderr: '',
    });
  });

  test.each([
    [0, onlyWarns, []],
    [1, onlyWarns, ['--fail-on', 'Warning']],
    [0, faulty, ['--fail-on', 'never']],
    [0, faulty, ['--ignore', 'no-producer, name-collision']],
    [1, faulty, ['--ignore', 'no-producer']],
    [2, sound, ['--ignore', 'name-colision']],
    [1, sound, ['--path', 'missing']],
  ])('exits with %i, case %#', async (status, files, args) => {
    expect((await audit(files, ...args)).status).toBe(status);
  });

  test('a SARIF file that cannot be written fails the command, and the findings are still shown', async () => {
    const cwd = scratch(onlyWarns);
    const { status, stdout, stderr } = await runCli(['audit', '--sarif', `${CI}/a.sarif`], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot write the SARIF file')]);
    expect(stdout).toContain('warning[name-collision]');
    expect(existsSync(path.join(cwd, CI))).toBe(true);
  });
});
