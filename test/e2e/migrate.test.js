import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { runCli, runCliOnTerminal } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';
import { file, readTree } from '../rig/tree.js';

const TO = ['migrate', '--to', 'org/ci-guard@v1'];
const inWorkflows = (name) => `.github/workflows/${name}`;
const CI = inWorkflows('ci.yml');

const BEFORE = `on: push
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - id: report # café
        uses: actions/upload-artifact@v4
        with:
          path: report
      - if: steps.report.outputs.artifact-url
        uses: actions/download-artifact@v3
`;
const AFTER = BEFORE.replace('actions/upload-artifact@v4', 'org/ci-guard/safe-upload@v1')
  .replace('path: report', '$&\n          unique: false')
  .replace(/steps\.report\S+/, "$& != 'none' && $&");

const asOnWindows = (text) => `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`;
const variantsOf = (text) => ({ [CI]: text, [inWorkflows('on windows.yaml')]: asOnWindows(text) });

test('it prints a diff that git applies, lists what stays, and writes nothing', async () => {
  const cwd = scratch(variantsOf(BEFORE));
  const { status, stdout, stderr } = await runCli(TO, { cwd });
  expect(status).toBe(0);
  expect(stderr).toContain(`${CI}:11: actions/download-artifact@v3\n    Versions before 4.0`);
  expect(stderr).toMatch(/Deliberate differences:\n.*another digest.*\(2 steps\)/);
  expect(stderr).toContain('Would move 2 steps in 2 files, and leave 2. Add --write');
  expect(readTree(cwd)).toEqual(readTree(scratch(variantsOf(BEFORE))));

  execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd, input: stdout });
  expect(readTree(cwd)).toEqual(readTree(scratch(variantsOf(AFTER))));
});

test('--write keeps the mode, a second run changes nothing, and the audit accepts the result', async () => {
  const root = scratch(variantsOf(BEFORE));
  chmodSync(path.join(root, CI), 0o664);
  const args = [...TO, '--path', root, '--write'];
  expect(await runCli(args)).toMatchObject({ status: 0, stdout: '' });
  expect(readTree(root)).toEqual(readTree(scratch(variantsOf(AFTER))));
  const { mode, ino } = statSync(path.join(root, CI));
  expect(mode & 0o777).toBe(0o664);

  const [again, audit] = await Promise.all([
    runCli([...args, '--json']),
    runCli(['audit', '--path', root, '--json']),
  ]);
  expect(JSON.parse(again.stdout)).toMatchObject({ moved: 0, left: 2, files: [] });
  expect(statSync(path.join(root, CI)).ino).toBe(ino);
  const errors = JSON.parse(audit.stdout).findings.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ rule }) => rule)).toEqual(['retired-version', 'retired-version']);
});

test('files that cannot be edited are listed and kept, and the others move', async () => {
  const workflow = BEFORE.replace(/ {6}- if[^]*/, '');
  const cwd = scratch({
    [CI]: BEFORE,
    [inWorkflows('broken.yml')]: 'on: push\njobs: a: b\n',
    [inWorkflows('latin1.yml')]: Buffer.from(workflow, 'latin1'),
    [inWorkflows('read-only.yml')]: workflow,
    [inWorkflows('utf16.yml')]: Buffer.from(`\ufeff${workflow}`, 'utf16le'),
    'elsewhere.yml': workflow,
  });
  chmodSync(path.join(cwd, inWorkflows('read-only.yml')), 0o444);
  symlinkSync('../../elsewhere.yml', path.join(cwd, inWorkflows('link.yml')));
  symlinkSync('ci.yml', path.join(cwd, inWorkflows('same.yml')));
  const before = readTree(cwd);

  const { status, stdout } = await runCli([...TO, '--write', '--json'], { cwd });
  expect(status).toBe(0);
  expect(readTree(cwd)).toEqual({ ...before, [CI]: file(AFTER) });
  const listed = (name, line, reason) => ({
    file: inWorkflows(name),
    line,
    reason: expect.stringContaining(reason),
  });
  expect(JSON.parse(stdout)).toMatchObject({
    moved: 1,
    left: 5,
    files: [CI],
    'moved-steps': [{ file: CI, line: 7, to: 'org/ci-guard/safe-upload@v1' }],
    'left-steps': [
      listed('ci.yml', 11, 'Versions before'),
      listed('latin1.yml', 7, 'not UTF-8'),
      listed('link.yml', 7, 'symlink'),
      listed('read-only.yml', 7, 'read-only'),
      listed('utf16.yml', 7, 'not UTF-8'),
    ],
    'skipped-files': [listed('broken.yml', 2, 'not valid YAML')],
  });
});

test('a write that fails changes no file', async () => {
  const cwd = scratch({ [CI]: BEFORE, [inWorkflows('large.yml')]: BEFORE + '#'.repeat(9000) });
  const before = readTree(cwd);
  const prefix = ['sh', '-c', 'ulimit -f 4 && exec "$@"', 'sh'];
  const { status, stderr } = await runCli([...TO, '--write'], { cwd, prefix });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: Cannot write ".*large.yml": EFBIG.* No file was changed\./);
  expect(readTree(cwd)).toEqual(before);
});

test('the text of a workflow is escaped for a log or a terminal, but not for a file', async () => {
  const line = '- run: |\n          ::error::a ##[error]b \u202e\n      - id: report';
  const cwd = scratch({ [CI]: BEFORE.replace('- id: report', line) });
  const env = { GITHUB_ACTIONS: 'true' };
  const [log, terminal] = await Promise.all([
    runCli(TO, { cwd, env }),
    runCliOnTerminal([...TO, '--path', cwd], { columns: 80 }),
    runCli(TO, { cwd, env, prefix: ['sh', '-c', 'exec "$@" > saved.diff', 'sh'] }),
  ]);
  for (const { stdout } of [log, terminal]) {
    expect(stdout).toContain('b \\u202e');
    expect(stdout).not.toMatch(/::error|##\[/);
  }
  expect(terminal.stdout).toMatch(/unique: false[^]*Would move 1 step/);
  expect(readFileSync(path.join(cwd, 'saved.diff'), 'utf8')).toContain(
    '::error::a ##[error]b \u202e',
  );
});

test.each([
  [['migrate'], 2, '--to is required'],
  [['migrate', '--to', 'org/ci-guard'], 2, 'such as org/ci-guard@v1'],
  [['migrate', '--to', 'org/ci-guard/safe-fetch@v1'], 2, '--to cannot be'],
  [['migrate', '--to', 'org/ci-guard@v1\nrun: make'], 2, '--to cannot be'],
  [[...TO, '--version-comment', 'v1.0.0'], 2, 'needs a full commit'],
  [[...TO, '--path', 'missing'], 1, 'is not a directory'],
])('%j is one error', async (args, status, message) => {
  const result = await runCli([...args, '--write'], { cwd: scratch({ [CI]: BEFORE }) });
  expect(result).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(/^error: .*\n$/),
  });
  expect(result.stderr).toContain(message);
});
