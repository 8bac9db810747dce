import { readdirSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { CancelledError } from '../../src/platform/errors.js';
import { delayAfter, whyNotRetry, retryConditions } from '../../src/retry/policy.js';
import { scratch } from '../rig/scratch.js';
import { onPosix, runRetry } from './run-retry.js';

const NETWORK = 'echo "curl: (6) Could not resolve host: example.com"; exit 6';
const COMPILE = `echo "a.c:1:2: error: expected ';' before '}' token"; exit 2`;
const inTurn = (...scripts) =>
  `case $CI_GUARD_ATTEMPT in ${scripts.map((script, index) => `${index + 1}) ${script};;`).join(' ')} esac`;

test.concurrent.each([
  ['the first line', 'false\necho reached'],
  ['the left of a pipe', 'false | cat\necho reached'],
])('a failure of %s is a failure', async (_, script) => {
  expect(await runRetry(script)).toMatchObject({ exitCodes: [1, 1], stdout: '' });
});

test.concurrent.each([
  ['infra', [NETWORK, COMPILE], [6, 2]],
  ['infra', [COMPILE], [2]],
  ['Network, 2', [NETWORK, COMPILE], [6, 2, 0]],
  ['75', ['exit 75', 'exit 76'], [75, 76]],
  ['2-75', ['exit 2', 'exit 75', 'exit 76'], [2, 75, 76]],
  ['any, !compile-error', [NETWORK, COMPILE], [6, 2]],
])('retry-on: %s with %j', async (typed, scripts, expected) => {
  const retryOn = retryConditions.parse(typed);
  const { exitCodes } = await runRetry(inTurn(...scripts), { retryOn, maxAttempts: 3 });
  expect(exitCodes).toEqual(expected);
});

test.concurrent.each([
  ['infra', 1],
  ['timeout', 2],
  ['any, !timeout', 1],
  ['1-123', 1],
])('a timeout under retry-on: %s makes %d attempts', async (condition, count) => {
  const retryOn = retryConditions.parse(condition);
  const { attempts } = await runRetry('sleep 100', { retryOn, timeout: 100 });
  expect(attempts.map(({ verdict }) => verdict.category)).toEqual(Array(count).fill('timeout'));
});

test.concurrent.each([
  [
    'infra',
    NETWORK,
    /^Not retried: this failure does not match "retry-on", which is "infra"\. With "offline", a network error does not count/,
  ],
  ['infra', COMPILE, /^Not retried: this failure does not match "retry-on", which is "infra"\.$/],
  ['75', NETWORK, /^Not retried: this failure does not match "retry-on", which is "75"\.$/],
  ['any, !network', NETWORK, /^Not retried: "retry-on" excludes this failure with "!network"\.$/],
])(
  'offline under retry-on: %s, the reason for no retry is the true one',
  async (typed, script, reason) => {
    const classify = { offline: true, rules: [] };
    const retryOn = retryConditions.parse(typed);
    const { attempts, notes } = await runRetry(script, { retryOn, classify });
    expect([attempts.length, notes]).toEqual([1, [expect.stringMatching(reason)]]);
  },
);

test('retry-on is its inclusions, or every failure, less its exclusions, in any order', () => {
  const code = fc.integer({ min: 1, max: 12 });
  const item = fc.record({ from: code, length: fc.nat(4), excludes: fc.boolean() });
  const typed = ({ from, length, excludes }) =>
    `${excludes ? '!' : ''}${from}${length > 0 ? `-${from + length}` : ''}`;
  const codesOf = (items) =>
    items.flatMap(({ from, length }) => Array.from({ length: length + 1 }, (_, n) => from + n));
  fc.assert(
    fc.property(fc.array(item, { minLength: 1 }), code, (items, exitCode) => {
      const wanted = codesOf(items.filter(({ excludes }) => !excludes));
      const excluded = codesOf(items.filter(({ excludes }) => excludes));
      const conditions = retryConditions.parse(items.map(typed).join(', '));
      const reason = whyNotRetry(conditions, { kind: 'exited', exitCode }, { category: 'unknown' });
      expect(reason === undefined).toBe(
        (wanted.length === 0 || wanted.includes(exitCode)) && !excluded.includes(exitCode),
      );
    }),
  );
});

test.each(['0', '0-5', '9-3', '1-', '-1', '1-2-3', '!', '!!1', '!any', 'any !timeout', '1-infra'])(
  'retry-on: %s is refused',
  (typed) => expect(retryConditions.parse(typed)).toBeUndefined(),
);

test.concurrent('a rule that never ends prevents classification, but not the retry', async () => {
  const rules = [{ name: 'words', category: 'network', pattern: /^(a+)+$/ }];
  const { exitCodes, attempts, warnings } = await runRetry(
    inTurn(`echo ${'a'.repeat(80)}b; false`),
    {
      classify: { offline: false, rules },
    },
  );
  expect([exitCodes, attempts[0].verdict.category]).toEqual([[1, 0], 'unknown']);
  expect(warnings).toEqual([expect.stringContaining('The rule "words" was stopped')]);
});

test('the delay grows by the backoff, up to an hour', () => {
  const delays = [1, 2, 3, 999].map((attempt) => delayAfter(attempt, { delay: 1000, backoff: 3 }));
  expect(delays).toEqual([1000, 3000, 9000, 3_600_000]);
  expect(delayAfter(999, { delay: 0, backoff: 3 })).toBe(0);
});

test.concurrent('nothing waits, cleans or prepares after the last attempt', async () => {
  const options = { maxAttempts: 1, delay: 3_600_000, clean: ['out'], beforeRetry: '> prepared' };
  const { has } = await runRetry('> out; false', options);
  expect([has('out'), has('prepared')]).toEqual([true, false]);
});

test.concurrent('a cancellation ends the delay, and nothing follows it', async () => {
  const abort = new AbortController();
  setTimeout(() => abort.abort(new CancelledError('SIGTERM')), 500);
  const result = await runRetry('false', { delay: 3_600_000, signal: abort.signal });
  expect([result.attempts.length, result.exitCode]).toEqual([1, 143]);
});

test.concurrent(
  'a failed verify fails the attempt, and before-retry runs after cleaning',
  async () => {
    const { exitCodes, stdout, message } = await runRetry('echo run; > out', {
      verify: 'echo verify; test $CI_GUARD_ATTEMPT = 2',
      beforeRetry: 'test ! -e out; echo between',
      clean: ['out'],
    });
    expect(stdout).toBe('run\nverify\nbetween\nrun\nverify\n');
    expect(exitCodes).toEqual([1, 0]);
    expect(message).toContain('Attempt 1 failed with exit code 1 in verify');
  },
);

test.concurrent('a failed before-retry stops the retry and does not hide the cause', async () => {
  const { exitCode, message } = await runRetry(COMPILE, { beforeRetry: 'exit 9' });
  expect(exitCode).toBe(2);
  expect(message).toMatch(/^a\.c:1:2[^]*Not retried: "before-retry" failed with exit code 9/);
});

test.concurrent('what a failed before-retry wrote is no output of the step', async () => {
  const output = path.join(scratch({ output: '' }), 'output');
  const { read } = await runRetry('echo a=command >> "$GITHUB_OUTPUT"; false', {
    beforeRetry: 'echo a=between >> "$GITHUB_OUTPUT"; false',
    env: { GITHUB_OUTPUT: output },
  });
  expect(read(output)).toBe('a=command\n');
});

onPosix('there is no retry once the working directory is deleted', async () => {
  const { exitCodes, message } = await runRetry('rmdir "$PWD"; exit 3');
  expect(exitCodes).toEqual([3]);
  expect(message).toMatch(/Not retried: the working directory ".*" no longer exists/);
});

test.concurrent('one failure with other numbers in it is the same failure', async () => {
  const { message } = await runRetry('echo "a.c:$$:1: error: expected expression"; false');
  expect(message).toContain('1 later attempt failed in the same way.');
});

test.concurrent(
  'an attempt that empties the temporary directory is classified and retried',
  async () => {
    const tempDir = scratch();
    const { exitCodes, attempts } = await runRetry(inTurn(`rm -rf "$OURS"/* || :; ${COMPILE}`), {
      tempDir,
      env: { OURS: tempDir },
    });
    expect([exitCodes, attempts[0].verdict.category]).toEqual([[2, 0], 'compile-error']);
  },
);

test.concurrent("log-dir survives cleaning, and loses an earlier run's logs", async () => {
  const cwd = scratch({ 'build/logs/attempt-3.log': 'stale', 'build/old.o': '' });
  const logDir = path.join(cwd, 'build', 'logs');
  const { has } = await runRetry('false', { cwd, logDir, clean: ['build'] });
  expect([readdirSync(logDir), has('build/old.o')]).toEqual([
    ['attempt-1.log', 'attempt-2.log'],
    false,
  ]);
});

test.concurrent('a value that a failed attempt left unfinished is dropped', async () => {
  const output = path.join(scratch({ output: '' }), 'output');
  const script = `printf 'a<<END\\nb<<c\\nEND\\nd=e<<f\\ncut<<END\\nhalf' >> "$GITHUB_OUTPUT"; false`;
  const { read } = await runRetry(script, { env: { GITHUB_OUTPUT: output } });
  expect(read(output)).toBe('a<<END\nb<<c\nEND\nd=e<<f\n');
});

test.concurrent('UTF-16 that was appended to an output leaves no NUL bytes', async () => {
  const cwd = scratch({ output: '', wide: Buffer.from('b=2\n', 'utf16le') });
  const env = { GITHUB_OUTPUT: path.join(cwd, 'output') };
  const { read } = await runRetry('(echo a=1; cat wide) >> "$GITHUB_OUTPUT"', { cwd, env });
  expect(read('output')).toBe('a=1\nb=2\n');
});

test.concurrent('outputs in UTF-16 are passed on as UTF-8', async () => {
  const cwd = scratch({ output: '', wide: Buffer.from('\ufeffa=é\r\n', 'utf16le') });
  const env = { GITHUB_OUTPUT: path.join(cwd, 'output') };
  const { read } = await runRetry('cat wide >> "$GITHUB_OUTPUT"', { cwd, env });
  expect(read('output')).toBe('a=é\r\n');
});

test.concurrent('outputs that cannot be passed on fail a command that passed', async () => {
  const env = { GITHUB_OUTPUT: path.join(scratch(), 'missing', 'output') };
  const { exitCode, message } = await runRetry('echo a=b >> "$GITHUB_OUTPUT"', { env });
  expect([exitCode, message]).toEqual([
    125,
    expect.stringContaining('could not be passed to the runner'),
  ]);
});

test('a missing working directory is named', async () => {
  const cwd = path.join(scratch(), 'nowhere');
  await expect(runRetry('true', { cwd })).rejects.toThrow(
    /nowhere" does not exist or is not a directory/,
  );
});
