// Wine's PowerShell runs nothing, so scripts are for cmd. Tests with real parts cover pwsh.
import { chmodSync, existsSync, readFileSync, readdirSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { treeOf } from '../rig/fetching.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { readTree } from '../rig/tree.js';
import { NODE_20, hold, preloaded, until } from './helpers.js';

const FAIL_ONCE = 'if %CI_GUARD_ATTEMPT%==1 exit 1';

function retry(command, inputs, options) {
  const script = [command].flat().join('\n');
  return runAction('safe-retry', { command: script, shell: 'cmd', delay: 0, ...inputs }, options);
}

/** `ci-guard retry FLAGS… -- node -e SCRIPT`, where the script has `fs` and `first`. */
function retryNode(flags, script, options) {
  const code = `const first = process.env.CI_GUARD_ATTEMPT === '1'; ${script}`;
  return runCli(['retry', '--delay', '0', ...flags, '--', 'node', '-e', code], options);
}

const FLAKY = { status: 0, errors: [], outputs: { attempts: '2', flaky: 'true' } };

describe('a step with shell: cmd', () => {
  test('is retried, and keeps the log of each attempt', async () => {
    const workspace = scratch({ 'sub dir/here.txt': 'found' });
    const command = ['echo try %CI_GUARD_ATTEMPT%', FAIL_ONCE, 'type here.txt'];
    const inputs = { 'working-directory': 'sub dir', 'log-dir': 'logs\\build' };
    expect(await retry(command, inputs, { workspace })).toMatchObject(FLAKY);

    const logOf = (n) => readFileSync(path.join(workspace, `logs/build/attempt-${n}.log`), 'utf8');
    expect(logOf(1)).toContain('try 1\r\n');
    expect(logOf(2)).toContain('try 2\r\nfound');
  });

  test('is retried only for the exit codes in retry-on', async () => {
    const command = ['if %CI_GUARD_ATTEMPT%==1 exit 75', 'exit 9'];
    const { status, outputs } = await retry(command, { 'retry-on': 75 });
    expect([status, outputs]).toMatchObject([1, { attempts: '2', 'exit-code': '9' }]);
  });

  test('is classified', async () => {
    const command = ['echo There is not enough space on the disk.', 'exit 1'];
    const { outputs } = await retry(command, { 'retry-on': 'infra', 'max-attempts': 2 });
    expect(outputs).toMatchObject({ attempts: '2', category: 'disk-full', infra: 'true' });
  });

  test("passes on only the last attempt's step files", async () => {
    const result = await retry([
      'echo out%CI_GUARD_ATTEMPT%=x>>"%GITHUB_OUTPUT%"',
      'echo ENV%CI_GUARD_ATTEMPT%=x>>"%GITHUB_ENV%"',
      'echo C:\\bin%CI_GUARD_ATTEMPT%x>>"%GITHUB_PATH%"',
      FAIL_ONCE,
    ]);
    expect(result).toMatchObject({ ...FLAKY, addedPaths: ['C:\\bin2x'] });
    expect([result.outputs.out1, result.outputs.out2]).toEqual([undefined, 'x']);
    expect(result.exported).toEqual({ ENV2: 'x' });
  });

  test('runs verify and before-retry', async () => {
    const inputs = { verify: 'if not exist fixed exit 1', 'before-retry': 'echo x>fixed' };
    expect(await retry('echo built', inputs)).toMatchObject(FLAKY);
  });
});

describe('ci-guard retry', () => {
  test('passes on arguments, output and the exit code', async () => {
    const words = ['two words', 'a"b', '%PATH%', 'c:\\d\\', '&'];
    const script = 'console.log(JSON.stringify(process.argv.slice(1))); process.exitCode = 75';
    const args = ['retry', '--max-attempts', '1', '--', 'node', '-e', script, ...words];
    const { status, stdout } = await runCli(args);
    expect([status, JSON.parse(stdout)]).toEqual([75, words]);
  });

  test('finds a .cmd file without its extension', async () => {
    const cwd = scratch({ 'build.cmd': '@echo built %~1\r\n' });
    const { status, stdout } = await runCli(['retry', '--', 'build', 'all'], { cwd });
    expect([status, stdout]).toEqual([0, 'built all\r\n']);
  });

  test('replays standard input', async () => {
    const script = 'process.stdin.pipe(process.stdout); process.exitCode = first ? 1 : 0';
    const { status, stdout } = await retryNode(['--replay-stdin'], script, { input: 'a\r\nb\n' });
    expect([status, stdout]).toEqual([0, 'a\r\nb\na\r\nb\n']);
  });

  test("writes its logs and report to a drive's root", async () => {
    // run.sh maps E: to an empty directory.
    const flags = ['--log-dir', 'E:\\', '--report', 'E:\\report.json'];
    const { status, stderr } = await retryNode(flags, 'console.log(1)', preloaded());
    expect({ status, stderr }).toMatchObject({ status: 0 });
    expect(readdirSync('E:\\')).toEqual(['attempt-1.log', 'report.json']);
  });
});

// Wine's taskkill refuses /T, so it always fails.
describe('a timeout, when taskkill fails', () => {
  test('kills the command before the next attempt, and says what failed', async () => {
    const script = `
      if (first) { fs.writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 60_000); }
      else try { process.kill(Number(fs.readFileSync('pid')), 0); } catch { console.log('gone'); }`;
    const { status, stdout, stderr } = await retryNode(['--timeout', '5s'], script);

    expect([status, stdout]).toEqual([0, 'gone\n']);
    expect(stderr).toMatch(/taskkill failed with exit code \d+.* killed directly/);
    expect(stderr).not.toContain('hung disk');
  });

  test('ends a script for cmd with 124', async () => {
    const inputs = { timeout: '1s', 'max-attempts': 1 };
    const { outputs, warnings } = await retry([':again', 'goto again'], inputs);
    expect(outputs).toMatchObject({ 'exit-code': '124', category: 'timeout' });
    expect(warnings).toEqual([expect.stringContaining('taskkill')]);
  });
});

describe('clean', () => {
  test('removes read-only files, ignores case, and spares keep and .git', async () => {
    const kept = { 'build/Venv/x': 'x', 'build/dep/.git/HEAD': 'x', 'pkg/a/src/x': 'x' };
    const workspace = scratch({ ...kept, 'build/o/a.obj': 'x', 'pkg/a/dist/x': 'x' });
    chmodSync(path.join(workspace, 'build/o/a.obj'), 0o444);
    const inputs = { clean: 'BUILD\r\npkg\\*\\dist', keep: 'build\\venv' };

    expect(await retry(FAIL_ONCE, inputs, { workspace })).toMatchObject(FLAKY);
    expect(readTree(workspace)).toEqual(treeOf(kept));
  });

  test('takes a path with a drive letter, but only inside the working directory', async () => {
    const [workspace, outside] = [scratch({ 'build/x': 'x', y: 'y' }), scratch({ x: 'x' })];
    const refused = await retry(FAIL_ONCE, { clean: outside }, { workspace });
    expect([refused.status, readTree(outside)]).toEqual([1, treeOf({ x: 'x' })]);

    const clean = path.join(workspace, 'build');
    expect(await retry(FAIL_ONCE, { clean }, { workspace })).toMatchObject(FLAKY);
    expect(readTree(workspace)).toEqual(treeOf({ y: 'y' }));
  });

  test("works from a drive's root", async () => {
    const kept = { 'build/venv/x': 'x', 'build/dep/.git/HEAD': 'x' };
    const root = scratch({ ...kept, 'build/a.obj': 'x' });
    const build = path.join(root, 'build').slice('C:\\'.length);
    const inputs = { 'working-directory': 'C:\\', clean: build, keep: `${build}\\venv` };

    expect(await retry(FAIL_ONCE, inputs)).toMatchObject(FLAKY);
    expect(readTree(root)).toEqual(treeOf(kept));
  });

  for (const [version, node] of Object.entries({ 20: NODE_20, 22: process.execPath })) {
    test(`removes a path of over 260 characters on Node ${version}`, async () => {
      const deep = `${'node_modules/'.repeat(25)}x`;
      const cwd = scratch({ [`build/${deep}`]: 'x', [`build/${deep}.whl`]: 'kept' });
      const flags = ['--clean', 'build', '--keep', '*.whl'];
      const options = { cwd, node, ...preloaded() };
      const { status, stderr } = await retryNode(flags, 'process.exit(first ? 1 : 0)', options);

      expect({ status, stderr }).toMatchObject({ status: 0 });
      expect(readTree(cwd)).toEqual(treeOf({ [`build/${deep}.whl`]: 'kept' }));
    });
  }

  /** When `build/a` has gone, cleaning has reached the file that is held. */
  function cleanWhileHeld() {
    const workspace = scratch({ 'build/a': 'x', 'build/held.dll': 'x' });
    const release = hold(path.join(workspace, 'build/held.dll'));
    return { workspace, release, running: retry(FAIL_ONCE, { clean: 'build' }, { workspace }) };
  }

  test('waits for a file that is held for 0.3 s', async () => {
    const { workspace, release, running } = cleanWhileHeld();
    await until(() => !existsSync(path.join(workspace, 'build/a')), running);
    setTimeout(release, 300);

    expect(await running).toMatchObject(FLAKY);
    expect(readTree(workspace)).toEqual({});
  });

  test('names a file that is held for good, and there is no retry', async () => {
    const { release, running } = cleanWhileHeld();
    const { status, outputs, errors } = await running.finally(release);

    expect([status, outputs.attempts]).toEqual([1, '1']);
    expect(errors).toEqual([expect.stringMatching(/busy or locked.*held\.dll/)]);
  });
});

describe('rollback', () => {
  const BEFORE = { rewritten: 'old', deleted: 'old', 'gone/deep/x': 'old', renamed: 'old' };

  for (const [version, node] of Object.entries({ 20: NODE_20, 22: process.execPath })) {
    test(`removes what the attempt made and restores the rest, on Node ${version}`, async () => {
      const files = { ...BEFORE, 'read-only': 'old', [`${'long-name/'.repeat(30)}x`]: 'old' };
      const cwd = scratch(Object.fromEntries(Object.entries(files).map(([n, x]) => [`b/${n}`, x])));
      const inBuild = (name) => path.join(cwd, 'b', name);
      utimesSync(inBuild('rewritten'), 1e9, 1e9);
      chmodSync(inBuild('read-only'), 0o444);
      const script = `
        if (!first) process.exit(0);
        process.chdir('b');
        fs.writeFileSync('rewritten', 'new');
        fs.renameSync('renamed', 'other name');
        for (const name of ['deleted', 'read-only', 'gone', 'long-name']) {
          fs.rmSync(name, { recursive: true });
        }
        fs.mkdirSync('made');
        for (const name of ['made/x', 'cache.whl']) fs.writeFileSync(name, 'new');
        process.exit(1);`;
      const flags = ['--rollback', 'b', '--keep-if-present', '*.whl'];
      const { status, stderr } = await retryNode(flags, script, { cwd, node, ...preloaded() });

      expect({ status, stderr }).toMatchObject({ status: 0 });
      expect(readTree(cwd)).toEqual(treeOf({ ...files, 'cache.whl': 'new' }, 'b'));
      expect(statSync(inBuild('rewritten')).mtimeMs).toBe(1e12);
      expect(statSync(inBuild('read-only')).mode & 0o200).toBe(0);
    });
  }

  test('works in a step, and leaves no copy behind', async () => {
    const [workspace, temp] = [scratch({ 'build/input': 'old' }), scratch()];
    const command = ['if %CI_GUARD_ATTEMPT%==2 exit 0', 'del build\\input', 'exit 1'];
    const inputs = { rollback: 'build', 'log-dir': scratch() };
    const result = await retry(command, inputs, { workspace, env: { RUNNER_TEMP: temp } });

    expect(result).toMatchObject(FLAKY);
    expect([readTree(workspace), readdirSync(temp)]).toEqual([
      treeOf({ 'build/input': 'old' }),
      [],
    ]);
  });
});
