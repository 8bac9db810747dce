import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { CancelledError } from '../../../src/platform/errors.js';
import { scratch } from '../../rig/scratch.js';
import { awaitFile, isRunning, onLinux, onPosix, runRetry } from '../run-retry.js';

/** Attempt 1 starts `child` and does `then`. Attempt 2 passes only if the child has gone. */
const leaving = (child, then) => `
  if [ $CI_GUARD_ATTEMPT = 2 ]; then if ${isRunning('pid')}; then exit 99; else exit 0; fi; fi
  ${child} &
  ${awaitFile('pid')}
  ${isRunning('pid')}
  ${then}`;

const sleeper = (setup = ':') => `sh -c '${setup}; echo $$ > pid; exec sleep 100'`;

// The tests that take five seconds come first, so that they wait together.
onPosix('after a timeout, a child that ignores SIGTERM is dead before attempt 2', async () => {
  const { exitCodes, infos } = await runRetry(leaving(sleeper('trap "" TERM'), 'wait'), {
    timeout: 2000,
  });
  expect(exitCodes).toEqual([124, 0]);
  expect(infos).toContain('ci-guard: attempt 1 timed out after 2s');
});

onPosix('a success is not held up by a server that keeps the pipes, and leaves it', async () => {
  const { exitCodes, stdout, read } = await runRetry(leaving(sleeper(), 'echo started'));
  expect([exitCodes, stdout]).toEqual([[0], 'started\n']);
  expect(process.kill(Number(read('pid')))).toBe(true);
});

onPosix('a cancellation that is ignored ends in SIGKILL', async () => {
  const abort = new AbortController();
  const write = (_, __, done) => done(abort.abort(new CancelledError('SIGINT')));
  const { exitCodes, has } = await runRetry('trap "" INT TERM; echo ready; sleep 100; > woke', {
    signal: abort.signal,
    streams: { stdout: new Writable({ write }) },
  });
  expect([exitCodes, has('woke')]).toEqual([[130], false]);
});

onPosix.each([
  ['SIGKILL', 137],
  ['SIGSEGV', 139],
])('death by %s is a failure', async (signal, status) => {
  const { exitCodes, message } = await runRetry(`ulimit -c 0; kill -s ${signal.slice(3)} $$`);
  expect(exitCodes).toEqual([status, status]);
  expect(message).toContain(`was killed by ${signal}`);
});

onPosix('a timeout is a failure even if the command then exits 0', async () => {
  const { exitCode } = await runRetry('trap "exit 0" TERM; sleep 100 & wait', {
    timeout: 300,
    maxAttempts: 1,
  });
  expect(exitCode).toBe(124);
});

describe('a failed attempt leaves nothing running', () => {
  const expectGone = async (child, then = 'exit 1') =>
    expect((await runRetry(leaving(child, then))).exitCodes).toEqual([1, 0]);
  const quiet = '> /dev/null 2>&1';

  onPosix('a child that keeps the pipes open', () => expectGone(sleeper()));
  onPosix('a stopped child', () => expectGone(`${sleeper()} ${quiet}`, 'kill -STOP $!; exit 1'));
  onLinux('an orphan in a group of its own, as Ninja makes', () =>
    expectGone(`set -m; env -i ${sleeper()} ${quiet}`),
  );
  onLinux('a daemon in a session of its own', () => expectGone(`setsid ${sleeper()} ${quiet}`));
  onLinux('a grandchild with a new session and no environment', () =>
    expectGone(`(setsid env -i ${sleeper()} & wait) ${quiet}`),
  );

  onPosix('what a success left, once verify has failed', async () => {
    const { exitCodes } = await runRetry(leaving(`${sleeper()} ${quiet}`, 'exit 0'), {
      verify: 'test $CI_GUARD_ATTEMPT = 2',
    });
    expect(exitCodes).toEqual([1, 0]);
  });
});

onLinux('a zombie that is never reaped counts as stopped', async () => {
  // The zombie's parent escapes us altogether, and never waits for it.
  const { exitCodes, read } = await runRetry(`
    [ $CI_GUARD_ATTEMPT = 1 ] || exit 0
    (sleep 100 & echo $! > zombie; exec setsid env -i ${sleeper()}) > /dev/null 2>&1 &
    ${awaitFile('pid')}; exit 1`);
  const state = readFileSync(`/proc/${Number(read('zombie'))}/status`, 'utf8');
  process.kill(Number(read('pid')));
  expect(state).toMatch(/State:\sZ/);
  expect(exitCodes).toEqual([1, 0]);
});

onPosix('output can be sent to /dev/stdout and /dev/stderr by name', async () => {
  const result = await runRetry('echo out > /dev/stdout; echo err > /dev/stderr');
  expect(result).toMatchObject({ exitCode: 0, stdout: 'out\n', stderr: 'err\n' });
});

onPosix('output from a filter that outlives the script is not lost', async () => {
  const { stdout } = await runRetry('exec > >(sort); echo b; echo a; exit 1', { maxAttempts: 1 });
  expect(stdout).toBe('a\nb\n');
});

describe('a reader of the output', () => {
  const TOTAL = 32 << 20;
  const flood = [process.execPath, '-e', `process.stdout.write(Buffer.alloc(${TOTAL}, 'line\\n'))`];

  test.concurrent('that is slow holds the command back, and gets every byte', async () => {
    let [received, maxQueued] = [0, 0];
    const stdout = new Writable({
      write(chunk, _, done) {
        received += chunk.length;
        maxQueued = Math.max(maxQueued, this.writableLength);
        setTimeout(done, 1);
      },
    });
    const { logDir } = await runRetry(flood, { streams: { stdout } });
    await new Promise((resolve) => stdout.end(resolve));
    expect(received).toBe(TOTAL);
    expect(maxQueued).toBeLessThan(2 << 20);
    const log = readFileSync(path.join(logDir, 'attempt-1.log'), 'latin1');
    expect(log.length).toBe(TOTAL + 1);
  });

  test.concurrent('that has stalled does not stall the timeout', async () => {
    const streams = { stdout: new Writable({ write() {} }) };
    expect((await runRetry(flood, { streams, timeout: 300, maxAttempts: 1 })).exitCode).toBe(124);
  });

  test.concurrent('that has gone does not stop the command', async () => {
    const gone = Object.assign(new Error('write EPIPE'), { code: 'EPIPE' });
    const stdout = new Writable({ write: (_, __, done) => done(gone) });
    stdout.on('error', () => {});
    expect((await runRetry(flood, { streams: { stdout } })).exitCode).toBe(0);
  });
});

test.concurrent('one stream does not cut into a line of the other in the log', async () => {
  const { logDir, read } = await runRetry('printf half; sleep 0.1; echo other >&2; echo " a line"');
  expect(read(path.join(logDir, 'attempt-1.log')).split('\n')).toEqual(
    expect.arrayContaining(['other', 'half a line']),
  );
});

onPosix.each([
  ['./missing', 127, './missing: command not found'],
  ['./plain', 126, './plain: Permission denied'],
])('%s cannot start, and is not retried', async (program, status, reason) => {
  const { exitCodes, message } = await runRetry([program], { cwd: scratch({ plain: '' }) });
  expect([exitCodes, message.split('\n')[0]]).toEqual([[status], reason]);
});
