import { readFileSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { COMPILE_ERROR, offlineBuild } from '../retry/offline-build.js';
import { awaitFile, onLinux, onPosix, onTerminal, testIf } from '../retry/run-retry.js';
import { available, canRun } from '../rig/needs.js';
import { runCli, start } from '../rig/process.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { mountSmallDisk, smallDisksAllowed } from '../rig/small-disk.js';
import { readTree } from '../rig/tree.js';

const retry = (flags, command, options) =>
  runCli(['retry', '--delay', '0', '--max-attempts', '2', ...flags, '--', ...command], options);
const bash = (script) => ['bash', '-c', script];
const readReport = (file) => JSON.parse(readFileSync(file, 'utf8'));

// Root without the right to signal other users is where an ordinary user stands towards sudo.
const WITHOUT_KILL = ['--bounding-set=-kill', '--inh-caps=-kill'];
const OTHER_USER = ['setpriv', '--reuid=65534'];

const canChangeUser = canRun('setpriv', ...WITHOUT_KILL, ...OTHER_USER, 'true');

testIf(process.platform === 'linux' && available('setpriv as root', canChangeUser))(
  'a child that we may not signal is named, and nothing starts beside it',
  async () => {
    const command = bash(`${OTHER_USER.join(' ')} sleep 100 > /dev/null 2>&1 & echo $!; wait`);
    const prefix = ['setpriv', ...WITHOUT_KILL];
    const { status, stdout, stderr } = await retry(['--timeout', '1s'], command, { prefix });
    process.kill(Number(stdout));
    expect(status).toBe(124);
    expect(stderr).toContain(`could not be stopped: "sleep" (process ${Number(stdout)})`);
    expect(stderr).toContain('because it runs under sudo');
    expect(stderr).not.toMatch(/attempt 2|Unexpected/);
  },
);

test.concurrent('a batch script gets the first error, a report and the last status', async () => {
  const cwd = offlineBuild();
  const flags = ['--offline', '--clean', 'build', '--report', 'retry.json'];
  const { status, stdout, stderr } = await retry(flags, ['node', 'build.cjs'], { cwd });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^ci-guard: attempt 1 of 2$[^]*^ci-guard: attempt 2 of 2$/m);
  expect(stderr).toContain(`\nerror: ${COMPILE_ERROR}\n`);
  expect(readReport(path.join(cwd, 'retry.json'))).toMatchObject({
    attempts: 2,
    'exit-code': 1,
    flaky: false,
    'log-dir': expect.any(String),
    category: 'compile-error',
    infra: false,
    'first-error': COMPILE_ERROR,
  });
});

test.concurrent(
  "arguments are not parsed by a shell, and input and output are the command's",
  async () => {
    const script = 'process.stdout.write(process.argv.slice(1) + fs.readFileSync(0))';
    const command = ['node', '-e', script, '--', '$HOME *', '', '--json'];
    const { status, stdout } = await retry([], command, { input: '!' });
    expect([status, stdout]).toEqual([0, '$HOME *,,--json!']);
  },
);

test.concurrent.each([
  [[], [], 2, /no command to run/],
  [[], ['no-such-program-here'], 127, /command not found/],
  [['--report', '.'], ['node', '-v'], 125, /Cannot write the report/],
  [['--report', '.'], ['node', '-e', 'process.exit(3)'], 3, /Cannot write the report/],
])('%j -- %j exits %d', async (flags, command, expected, message) => {
  const { status, stderr } = await retry(flags, command);
  expect([status, stderr]).toEqual([expected, expect.stringMatching(message)]);
});

test.concurrent("the report's directory is created, even after cleaning removed it", async () => {
  const cwd = scratch({ 'build/a.o': '' });
  const flags = ['--clean', 'build', '--report', 'build/new/r.json'];
  const { status } = await retry(flags, ['node', '-e', 'process.exit(3)'], { cwd });
  expect(status).toBe(3);
  expect(readReport(`${cwd}/build/new/r.json`)).toMatchObject({ 'exit-code': 3 });
});

onPosix.each(['r.json', 'out/new/r.json'])(
  '--report %s is written after the command has recreated the current directory',
  async (report) => {
    const cwd = path.join(scratch({ 'build/a.o': '' }), 'build');
    const script = 'cd .. && rm -r build && mkdir build';
    const { status } = await retry(['--report', report], bash(script), { cwd });
    expect(status).toBe(0);
    expect(readReport(path.join(cwd, report))).toMatchObject({ 'exit-code': 0 });
  },
);

test.concurrent.each(['clean', 'rollback'])('with --debug, %s names every path', async (input) => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}.o`);
  const script = `for (const name of process.argv.slice(1)) fs.writeFileSync('build/' + name, '');
    process.exit(1)`;
  const named = async (...flags) => {
    const cwd = scratch({ 'build/old': '' });
    const command = ['node', '-e', script, ...names];
    const { stderr } = await retry([`--${input}`, 'build', ...flags], command, { cwd });
    return new Set(stderr.match(/\b\d+\.o\b/g)).size;
  };
  expect(await named()).toBeLessThan(10);
  expect(await named('--debug')).toBe(names.length);
});

onPosix.each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGQUIT', 131],
  ['SIGTERM', 143],
])('%s is forwarded, and never retried', async (signal, expected) => {
  const script = `process.on('${signal}', () => { console.log("got it"); process.exit(0); });
    console.log('ready'); setInterval(() => {}, 1000)`;
  const running = retry([], ['node', '-e', script]);
  await running.printed(/ready/);
  running.child.kill(signal);
  const { status, stdout, stderr } = await running;
  expect([status, stdout]).toEqual([expected, 'ready\ngot it\n']);
  expect(stderr).toContain(`was cancelled by ${signal}`);
});

onPosix('with --ignore-hangup, SIGHUP changes nothing and SIGTERM still cancels', async () => {
  const script = 'kill -HUP $PPID; sleep 0.2; [ $CI_GUARD_ATTEMPT = 2 ] && kill $PPID && sleep 100';
  const { status, stderr } = await retry(['--ignore-hangup'], bash(script));
  expect(status).toBe(143);
  expect(stderr).toMatch(/attempt 1 failed with exit code 1[^]*attempt 2 was cancelled by SIGTERM/);
});

onTerminal('with --ignore-hangup, a command outlasts its terminal', async () => {
  const cwd = scratch();
  // The shell outlives the terminal too, to pass the hangup on and note the status.
  const session = `trap : HUP; $(printf '%q ' "$@") & wait; kill -HUP \\$!; echo > closed
      wait \\$!; echo \\$? > status`;
  const prefix = [...bash(`SHELL=$BASH exec script -qec "${session}" /dev/null`), 'bash'];
  const script = `echo ready; ${awaitFile('closed')}; echo late; echo late >&2`;
  const running = retry(['--ignore-hangup'], bash(script), { cwd, prefix });
  await running.printed(/^ready/m);
  running.child.kill('SIGKILL');
  const { stdout } = await start(bash(`${awaitFile('status')}; cat status`), { cwd });
  expect(stdout).toBe('0\n');
});

test.concurrent('a token that is taken for the program is not repeated', async () => {
  const env = { ACTIONS_RUNTIME_TOKEN: 'eyJhush' };
  const { stdout, stderr } = await retry(['--json'], ['T=eyJhush', 'make'], { env });
  const log = readFileSync(path.join(JSON.parse(stdout)['log-dir'], 'attempt-1.log'), 'utf8');
  expect(log).toContain('T=***: command not found');
  expect(log + stdout).not.toContain('hush');
  if (process.platform !== 'win32') expect(stderr).not.toContain('hush');
});

describe('the temporary directory', () => {
  const exit = (code) => ['node', '-e', `process.exit(${code})`];
  async function left(flags, command) {
    const [cwd, temp] = [scratch({ 'r.json': '' }), scratch()];
    const env = { TMPDIR: temp, TEMP: temp };
    const { stdout, stderr } = await retry(flags, command, { cwd, env });
    const told = stdout + stderr + readFileSync(path.join(cwd, 'r.json'), 'utf8');
    return readdirSync(temp).map((name) => (told.includes(name) ? 'named' : name));
  }

  test.concurrent.each([[[]], [['--print', 'flaky']], [['--report', '.']], [['--log-dir', 'l']]])(
    'is left empty by a pass with %j',
    async (flags) => expect(await left(flags, exit(0))).toEqual([]),
  );

  test.concurrent.each([
    [['--json'], 0],
    [['--print', 'log-dir'], 0],
    [['--report', 'r.json'], 0],
    [[], 1],
    [[], '2 - process.env.CI_GUARD_ATTEMPT'],
  ])('keeps the logs, and names them, with %j and exit code %s', async (flags, code) => {
    expect(await left(flags, exit(code))).toEqual(['named']);
  });
});

onLinux.each([
  ['> /dev/full', 'echo out', 125],
  ['> /dev/full', 'echo out; exit 3', 3],
  ['> /dev/full', 'echo err >&2', 0],
  ['2> /dev/full', 'echo err >&2', 125],
  ['2> /dev/full', 'echo out', 0],
  ['| true', 'seq 100000', 0],
])('with %s, "%s" gives %d', async (redirection, script, expected) => {
  const cwd = scratch();
  const prefix = [...bash(`set -o pipefail; "$@" ${redirection}`), 'bash'];
  const { status, stderr } = await retry(['--report', 'r.json'], bash(script), { cwd, prefix });
  expect([status, readReport(`${cwd}/r.json`)['exit-code']]).toEqual([expected, expected]);
  const told = redirection.startsWith('>') && expected !== 0;
  expect(stderr.match(/Standard output is incomplete: ENOSPC/g) ?? []).toHaveLength(told ? 1 : 0);
});

onPosix('a cancellation during the cleaning starts no attempt', async () => {
  const cancelAtRmdir = `const fs = require('node:fs');
    const { rmdirSync } = fs;
    fs.rmdirSync = (folder) => (process.kill(process.pid), rmdirSync(folder));
    require('node:module').syncBuiltinESMExports();`;
  const cwd = scratch({ 'build/a.o': '', 'cancel.cjs': cancelAtRmdir });
  const env = { NODE_OPTIONS: '--require ./cancel.cjs' };
  const { status, stderr } = await retry(['--clean', 'build'], ['false'], { cwd, env });
  expect(status).toBe(143);
  expect(stderr).toContain('"clean" removed 2 paths');
  expect(stderr).not.toContain('attempt 2');
});

onPosix('with no tools on the PATH, a command still runs and is stopped', async () => {
  const script = 'echo out; while :; do /bin/sleep 1; done';
  const flags = ['--timeout', '2s', '--max-attempts', '1'];
  const env = { PATH: scratch() };
  const { status, stdout } = await retry(flags, ['/bin/sh', '-c', script], { env });
  expect([status, stdout]).toEqual([124, 'out\n']);
});

onPosix("the file that takes the job's own output is not cleaned", async () => {
  const cwd = scratch({ 'build/a.o': '' });
  const prefix = [...bash('exec "$@" > build/job.log 2>&1'), 'bash'];
  await retry(['--clean', 'build'], ['false'], { cwd, prefix });
  expect(Object.keys(readTree(cwd))).toEqual(['build/job.log']);
});

describe('on a small disk', () => {
  const onDisk = (name, check) =>
    testIf(smallDisksAllowed())(name, async () => {
      const disk = await mountSmallDisk({ size: 1 << 20 });
      await check(disk).finally(disk.close);
    });

  onDisk('a log that does not fit loses neither output nor diagnosis', async (disk) => {
    const report = path.join(scratch(), 'retry.json');
    const script = `[ $CI_GUARD_ATTEMPT = 1 ] || exit 0
      mkdir build; head -c 900000 /dev/zero > build/a; seq 1000000; cat /dev/zero > build/b`;
    const flags = ['--retry-on', 'disk-full', '--rollback', 'build', '--report', report];
    const options = { cwd: disk.path, prefix: disk.prefix, env: { TMPDIR: disk.path, LANG: 'C' } };
    const { status, stdout, stderr } = await retry(flags, bash(script), options);
    expect([status, stdout.split('\n').length]).toEqual([0, 1_000_001]);
    expect(stderr).toMatch(/log of attempt 1 is incomplete: ENOSPC/);
    expect(readReport(report)).toMatchObject({ attempts: 2, category: 'disk-full', infra: true });
  });

  onDisk('a file that takes only a part of the last write is a failure', async (disk) => {
    disk.fill({ leave: 4096 });
    const prefix = [...disk.prefix, ...bash('"$@" > dump'), 'bash'];
    const { status, stderr } = await retry([], ['head', '-c', '4097', '/dev/zero'], {
      cwd: disk.path,
      prefix,
    });
    expect(readFileSync(`${disk.view}/dump`)).toHaveLength(4096);
    expect([status, stderr]).toEqual([
      125,
      expect.stringContaining('output is incomplete: ENOSPC'),
    ]);
  });

  onDisk('a volume that is mounted inside a cleaned directory is left alone', async (disk) => {
    writeFiles(disk.view, { 'build/a.o': '', 'build/cache/.keep': '' });
    const script = `[ $CI_GUARD_ATTEMPT = 2 ] && exec find build -type f
      mount -t tmpfs tmpfs build/cache; > build/cache/precious; false`;
    const options = { cwd: disk.path, prefix: disk.prefix };
    const { stdout } = await retry(['--clean', 'build'], bash(script), options);
    expect(stdout).toBe('build/cache/precious\n');
  });
});

onPosix('a directory of PATH that cannot be searched adds nothing to the output', async () => {
  const loop = path.join(scratch(), 'loop');
  symlinkSync(loop, loop);
  const env = { PATH: `${process.env.PATH}:${loop}` };
  const { status, stdout } = await retry(['--verify', 'true'], ['echo', 'mine'], { env });
  expect([status, stdout]).toEqual([0, 'mine\n']);
});
