// How a tree is ended on Windows: on real processes, with scripts in place of its two programs.
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { runCli } from '../../rig/process.js';
import { scratch } from '../../rig/scratch.js';
import { onLinux } from '../run-retry.js';

const REFUSING = 'echo "ERROR: Access is denied." >&2; exit 1';
/** The command and its child, for as long as they live. */
const LISTING = `read leader child < pids
  for pid in $leader $child; do
    /bin/grep -qs '^State:.[^ZX]' /proc/$pid/status && echo $pid $leader 99999999999999 sh.exe
  done; :`;

async function timeOut(programs, script) {
  const scripts = Object.entries(programs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const cwd = scratch({
    ...Object.fromEntries(scripts),
    'windows.cjs': "Object.defineProperty(process, 'platform', { value: 'win32' });",
  });
  for (const [name] of scripts) chmodSync(path.join(cwd, name), 0o755);
  symlinkSync('/bin/sh', path.join(cwd, 'sh.exe'));
  const flags = ['--timeout', '1s', '--max-attempts', '1'];
  const result = await runCli(['retry', ...flags, '--', 'sh.exe', '-c', script], {
    cwd,
    env: { PATH: cwd },
    nodeArgs: ['--require', './windows.cjs'],
  });
  const pids = readFileSync(path.join(cwd, 'pids'), 'utf8').trim().split(' ');
  return { ...result, running: pids.filter(isRunning) };
}

function isRunning(pid) {
  try {
    return /^State:\s[^ZX]/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

const ALONE = 'echo $$ > pids; exec /bin/sleep 60';

onLinux(
  'when taskkill refuses, each listed process is killed, and a warning says why',
  async () => {
    const { status, stderr, running } = await timeOut(
      { taskkill: REFUSING, powershell: LISTING },
      '/bin/sleep 60 & echo $$ $! > pids; wait',
    );
    expect([status, running]).toEqual([124, []]);
    expect(stderr.match(/^warning: .*/gm)).toEqual([
      expect.stringMatching(/taskkill failed with exit code 1 .*Access is denied.*one by one/),
    ]);
    expect(stderr).not.toContain('could not be stopped');
  },
);

onLinux(
  'with neither program, the command is killed and a warning mentions its children',
  async () => {
    const { status, stderr, running } = await timeOut({}, ALONE);
    expect([status, running]).toEqual([124, []]);
    expect(stderr).toMatch(/taskkill could not be run \(ENOENT\).*may still be running/);
  },
);

onLinux('a taskkill that works is not mentioned', async () => {
  const { status, stderr, running } = await timeOut({ taskkill: 'kill -9 $4' }, ALONE);
  expect([status, running]).toEqual([124, []]);
  expect(stderr).not.toContain('taskkill');
});
