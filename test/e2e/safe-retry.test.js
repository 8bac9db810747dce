import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { COMPILE_ERROR, offlineBuild } from '../retry/offline-build.js';
import { readManifest, runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

const safeRetry = (inputs, options) =>
  runAction('safe-retry', { delay: 0, 'max-attempts': 2, shell: 'bash', ...inputs }, options);

describe('a retry on a machine with no internet', () => {
  const build = (inputs) =>
    safeRetry({ command: 'node build.cjs', shell: '', ...inputs }, { workspace: offlineBuild() });

  test.concurrent('blames the compile error when cleaning has destroyed the inputs', async () => {
    const { status, outputs, errors, summary } = await build({ clean: 'build' });
    expect(status).toBe(1);
    expect(outputs).toMatchObject({
      attempts: '2',
      flaky: 'false',
      category: 'compile-error',
      infra: 'false',
      'first-error': COMPILE_ERROR,
    });
    expect(errors).toHaveLength(1);
    expect(errors[0].split('\n')[0]).toBe(COMPILE_ERROR);
    expect(errors[0]).toMatch(/failed differently[^]*Attempt 2.*\(network\).*name resolution/);
    expect(summary).toMatch(/compile-error.*network/);
  });

  test.concurrent.each([{ clean: 'build', keep: 'build/venv' }, { rollback: 'build' }])(
    'builds on attempt 2 with %j',
    async (inputs) => {
      const { status, outputs, log, warnings } = await build(inputs);
      expect(log).toContain('built without the network');
      expect(log).not.toContain('name resolution');
      expect(status).toBe(0);
      expect(outputs).toMatchObject({ flaky: 'true', 'exit-code': '0', category: 'compile-error' });
      expect(warnings).toEqual([expect.stringContaining(COMPILE_ERROR)]);
    },
  );
});

test.concurrent("the error and the summary show attempt 1's output, as text", async () => {
  const output = ['--- FAIL: TestArea', '::error::<b>', 'Area() is 3'];
  const command = `printf '%s\\n' ${output.map((line) => `"$CI_GUARD_ATTEMPT ${line}"`).join(' ')}; false`;
  const { errors, summary } = await safeRetry({ command });
  const quoted = output.map((line) => `  | 1 ${line}`);
  expect(errors).toHaveLength(1);
  expect(errors[0].split('\n').slice(-4)).toEqual(['From the output of attempt 1:', ...quoted]);
  expect(summary).toContain('1 ::error::&#60;b&#62;&#10;1 Area() is 3</pre>');
});

test.concurrent('a command that passes is a step like any other', async () => {
  const temp = scratch();
  const { status, outputs, commands, summary } = await safeRetry(
    { command: 'echo "::notice::inputs: ${INPUT_COMMAND-none}"', shell: 'bash -e {0}' },
    { env: { RUNNER_TEMP: temp } },
  );
  expect(status).toBe(0);
  expect(outputs).toEqual({
    attempts: '1',
    'exit-code': '0',
    flaky: 'false',
    'log-dir': expect.stringContaining(temp),
    category: 'none',
    infra: 'false',
    'first-error': 'none',
  });
  expect(commands).toEqual([{ name: 'notice', message: 'inputs: none' }]);
  expect(summary).toBe('');
  expect(readdirSync(temp)).toEqual([path.basename(outputs['log-dir'])]);
  expect(readFileSync(path.join(outputs['log-dir'], 'attempt-1.log'), 'utf8')).toBe(
    '::notice::inputs: none\n',
  );
});

test.concurrent("only the last attempt's outputs, variables, paths and summary count", async () => {
  const { outputs, exported, addedPaths, summary } = await safeRetry({
    command: `
      n=$CI_GUARD_ATTEMPT
      printf "from$n=yes" >> "$GITHUB_OUTPUT"
      echo "FROM$n=yes" >> "$GITHUB_ENV"
      echo "bin$n" >> "$GITHUB_PATH"
      echo "summary of $n" >> "$GITHUB_STEP_SUMMARY"
      test $n = 2`,
  });
  expect(outputs).toMatchObject({ from2: 'yes', attempts: '2' });
  expect(outputs).not.toHaveProperty('from1');
  expect(exported).toEqual({ FROM2: 'yes' });
  expect(addedPaths).toEqual(['bin2']);
  expect(summary).toMatch(/^summary of 2\n<h3>safe-retry: passed on attempt 2/);
});

test.concurrent('a repeated line is text, and a cut one does not swallow the error', async () => {
  const { errors, warnings, outputs, summary } = await safeRetry({
    command: `echo 'a.c:1:1: error: <b> ##[warning]once' >&2; printf 'no line feed'; exit 3`,
    'max-attempts': 1,
  });
  expect(warnings).toEqual(['once']);
  expect(errors).toEqual([expect.stringMatching(/^a\.c:1:1: error: <b>/)]);
  expect(outputs['exit-code']).toBe('3');
  expect(summary).not.toContain('<b>');
});

test.concurrent.each([
  [{ command: ' ' }, /"command" is required/],
  [{ 'retry-on': 'netwrok' }, /"retry-on" cannot be "netwrok".*disk-full/],
  [{ clean: '../other' }, /must be inside the working directory/],
])('%j is refused before anything runs', async (inputs, message) => {
  const { status, errors, outputs, workspace } = await safeRetry({ command: '> ran', ...inputs });
  expect(status).toBe(1);
  expect(errors).toEqual([expect.stringMatching(message)]);
  expect(outputs).toMatchObject({ attempts: '0', 'exit-code': '125', category: 'none' });
  expect(existsSync(path.join(workspace, 'ran'))).toBe(false);
});

describe('the runtime token', () => {
  const TOKEN = 'eyJhbGciOiJub25lIn0.eyJzY3AiOiJ4In0.c2lnbmF0dXJl';
  const env = {
    ACTIONS_RUNTIME_TOKEN: TOKEN,
    ACTIONS_RUNTIME_URL: 'http://127.0.0.1:1/',
    ACTIONS_RESULTS_URL: 'http://127.0.0.1:1/',
    ACTIONS_CACHE_URL: 'http://127.0.0.1:1/',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: TOKEN,
  };

  test.concurrent.each([
    ['', Object.keys(env)],
    ['true', ['ACTIONS_ID_TOKEN_REQUEST_TOKEN']],
  ])('with hide-runtime-token: %j, every script sees %j', async (hide, seen) => {
    const list = (name) => `echo \${!ACTIONS_@} > ${name}`;
    const { workspace } = await safeRetry(
      {
        command: list('command'),
        verify: `${list('verify')}; false`,
        'before-retry': list('before-retry'),
        'hide-runtime-token': hide,
      },
      { env },
    );
    for (const name of ['command', 'verify', 'before-retry']) {
      expect(readFileSync(path.join(workspace, name), 'utf8')).toBe(`${seen.sort().join(' ')}\n`);
    }
  });

  test.concurrent.each([false, true])('is in no file or output, hidden: %s', async (hide) => {
    const command = `t=$ACTIONS_ID_TOKEN_REQUEST_TOKEN
      printf "a.c:1:1: error: \${t:0:9}"; sleep 0.1; echo between >&2; echo "\${t:9} here"; false`;
    const { outputs, summary, errors, stdout } = await safeRetry(
      { command, 'hide-runtime-token': hide, 'max-attempts': 1 },
      { env },
    );
    const log = readFileSync(path.join(outputs['log-dir'], 'attempt-1.log'), 'utf8');
    for (const text of [log, outputs['first-error'], summary, errors[0]]) {
      expect(text).toContain('a.c:1:1: error: *** here');
      expect(text).not.toContain(TOKEN.slice(9));
    }
    expect(stdout).toContain(TOKEN);
  });
});

test('the flags that need a shell are not inputs', () => {
  const { inputs } = readManifest('safe-retry');
  expect(Object.keys(inputs).filter((name) => /hangup|stdin/.test(name))).toEqual([]);
});
