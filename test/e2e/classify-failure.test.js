import { gzipSync } from 'node:zlib';
import {
  COMPILE_ERROR,
  EXITED,
  NO_HOST,
  NO_SPACE,
  jobLog,
  reportOf,
  step,
} from '../classify/classifying.js';
import { offlineBuild } from '../retry/offline-build.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { shownBy } from '../rig/shown.js';

const classifyFailure = (files, inputs) =>
  runAction('classify-failure', { logs: 'job.log', ...inputs }, { workspace: scratch(files) });
const cli = (files, ...flags) => runCli(['classify', ...flags], { cwd: scratch(files) });

const NO_INDEX = [
  "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(" +
    "Failed to establish a new connection: [Errno 101] Network is unreachable)': /simple/numpy/",
  'ERROR: No matching distribution found for numpy',
].join('\n');

test.concurrent('a full disk is found behind the message of a container hook', async () => {
  const hook = '##[error]Executing the custom container implementation failed.';
  const log = jobLog(step('make fetch', 'Fetched 761 archives'), step('make', NO_SPACE, hook));
  const { status, outputs, summary } = await classifyFailure({ 'job.log': log });
  expect(status).toBe(0);
  expect(outputs).toMatchObject({ category: 'disk-full', infra: 'true', evidence: NO_SPACE });
  expect(summary).toContain('<h3>disk-full: infrastructure</h3>');
  expect(summary).toContain(`<pre>${NO_SPACE}&#10;Executing the custom`);
});

test.concurrent.each([
  ['compile-error', `${COMPILE_ERROR}\nrm -rf build\n${NO_INDEX}`],
  ['timeout', `${NO_HOST}\nERROR: pip install timed out after 600 seconds`],
])('a log that also blames the network is a %s', async (category, log) => {
  const { outputs } = await classifyFailure({ 'job.log': log });
  expect(outputs).toMatchObject({ category, infra: 'false' });
});

test.concurrent('the output of ci-guard retry is judged by its first attempt', async () => {
  const retry = ['retry', '--delay', '0', '--clean', 'build', '--', 'node', 'build.cjs'];
  const { stderr } = await runCli(retry, { cwd: offlineBuild() });
  expect(stderr).toContain('name resolution');
  const { outputs } = await classifyFailure({ 'job.log': stderr });
  expect(outputs).toMatchObject({ category: 'compile-error', evidence: COMPILE_ERROR });
});

test.concurrent(
  'an outage that ci-guard retry recovered from does not excuse what follows',
  async () => {
    const script = `if (process.env.CI_GUARD_ATTEMPT < 2) console.error('${NO_HOST}'), process.exit(6)`;
    const { status, stderr } = await runCli(['retry', '--delay', '0', '--', 'node', '-e', script]);
    expect([status, stderr]).toEqual([0, expect.stringContaining(`warning: ${NO_HOST}`)]);
    const { outputs } = await classifyFailure({ 'job.log': `${stderr}the files differ` });
    expect(outputs).toMatchObject({ category: 'unknown', infra: 'false' });
  },
);

test.concurrent('the first of several logs decides, and the report has each', async () => {
  const files = { '1.log': 'ValueError: no points', '2.log': NO_HOST };
  const { outputs } = await classifyFailure(files, { logs: ' 1.log\r\n\r\n2.log\r\n' });
  expect(outputs).toMatchObject({ category: 'unknown', infra: 'false', evidence: 'none' });
  expect(outputs).toMatchObject({ excerpt: 'ValueError: no points', step: 'none' });
  const first = {
    category: 'unknown',
    infra: false,
    rule: null,
    evidence: [],
    firstError: 'ValueError: no points',
    excerpt: ['ValueError: no points'],
  };
  const second = {
    category: 'network',
    infra: true,
    rule: 'name-lookup',
    evidence: [NO_HOST],
    firstError: NO_HOST,
    excerpt: [NO_HOST],
  };
  expect(reportOf(outputs)).toEqual({
    version: 1,
    ...first,
    attempts: [
      { log: '1.log', ...first },
      { log: '2.log', ...second },
    ],
  });
});

test.concurrent.each([
  [[], 'true\n'],
  [['--offline'], 'false\n'],
])('ci-guard classify %j --print infra', async (flags, stdout) => {
  const result = await cli({ a: NO_INDEX }, '--logs', 'a', '--print', 'infra', ...flags);
  expect(result).toMatchObject({ status: 0, stdout });
});

test.concurrent('a log and rules that PowerShell saved are read like any others', async () => {
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const files = {
    'job.log': saved(`${COMPILE_ERROR}\nLizenzserver läuft nicht\n`),
    'rules.yml': saved('- category: network\n  pattern: läuft nicht$\n'),
  };
  const { stdout } = await cli(files, '--logs', 'job.log', '--rules', 'rules.yml', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    category: 'network',
    infra: true,
    evidence: 'Lizenzserver läuft nicht',
  });
});

describe("a log's text", () => {
  const log = [
    '::warning::a.c:1:1: error: </pre><img src=x> [link](https://example.com)',
    'a.c:2:1: error: ##[warning]b ##vso[task.complete]',
    'a.c:3:1: error: \x1b]0;title\x07 https://me:hunter2@example.com/a?sig=s3cr3t',
  ].join('\n');

  test.concurrent('is never a command, markup or a leaked password in a step', async () => {
    // A name on Windows cannot hold a tag, but it can hold an entity.
    const name = process.platform === 'win32' ? '&lt;i&gt;.log' : '<i>&lt;.log';
    const result = await classifyFailure({ [name]: log, b: log }, { logs: `${name}\nb` });
    expect(result.summary).toContain('&#38;lt;');
    expect(result.outputs.evidence.split('\n')).toHaveLength(3);
    expect(`${result.outputs.evidence}\n${result.outputs.excerpt}`).not.toMatch(
      /^\s*::|##(vso)?\[/m,
    );
    expect(result.commands).toEqual([]);
    expect(result.summary).not.toMatch(/<img|<i>|\n\n./);
    expect(shownBy(result)).not.toMatch(/hunter2|s3cr3t/);
  });

  test.concurrent.each([[[]], [['--json']], [['--print', 'evidence']]])(
    'is never a command with %j',
    async (flags) => {
      const { stdout } = await cli({ a: log }, '--logs', 'a', ...flags);
      expect(stdout).toContain('a.c:2:1');
      expect(stdout).not.toMatch(/^\s*::|##(vso)?\[/m);
      expect(stdout).not.toContain('\x1b');
    },
  );
});

test.concurrent.each([
  [{ logs: 'missing.log' }, /Cannot read the log "missing.log": the file does not exist/],
  [{ logs: 'directory' }, /it is a directory/],
  [{ logs: 'job.log.gz' }, /it is compressed/],
  [{ logs: '' }, /nothing to classify/],
  [{ 'run-id': 7 }, /"logs" cannot be used with "run-id"/],
  [{ rules: 'unclosed.yml' }, /in the rule "licence", Invalid regular expression/],
  [{ rules: 'endless.yml' }, /The rule "words" was stopped after 2s/],
])('%j fails the step, and is not infrastructure', async (inputs, message) => {
  const files = {
    'job.log': `${NO_SPACE}\n${'a'.repeat(80)}!`,
    'directory/a.log': '',
    'job.log.gz': gzipSync(NO_SPACE),
    'unclosed.yml': "- { name: licence, category: network, pattern: 'a(b' }",
    'endless.yml': "- { name: words, category: network, pattern: '^(a+)+$' }",
  };
  const { status, errors, outputs } = await classifyFailure(files, inputs);
  expect([status, errors]).toEqual([1, [expect.stringMatching(message)]]);
  expect(outputs).toMatchObject({ category: 'unknown', infra: 'false' });
});

test.concurrent('a log of nothing but an exit code is unknown, and no error', async () => {
  const { status, outputs } = await classifyFailure({ 'job.log': jobLog(step('make', EXITED)) });
  expect([status, outputs.category]).toEqual([0, 'unknown']);
});
