import { readFileSync } from 'node:fs';
import { onLinux, onPosix, onTerminal } from '../retry/run-retry.js';
import { runCli } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';

const LIMIT = 64 << 20;
const THEN_PASS = 'test $CI_GUARD_ATTEMPT = 2';

/** `around` is a shell line in which "$@" is ci-guard. */
function replay(script, { flags = [], around, ...options } = {}) {
  const args = ['retry', '--replay-stdin', '--delay', '0', '--max-attempts', '2', ...flags];
  const prefix = around ? ['bash', '-c', around, 'bash'] : [];
  return runCli([...args, '--', 'bash', '-c', script], { prefix, ...options });
}

test.concurrent.each(['head -c 1 > /dev/null', 'cat > /dev/null', 'exec <&-', ':'])(
  'after an attempt that does "%s", the next gets every byte',
  async (first) => {
    const input = Buffer.from(Uint32Array.from({ length: 1 << 19 }, (_, n) => n).buffer);
    const cwd = scratch();
    const script = `if ${THEN_PASS}; then cat > got; else ${first}; false; fi`;
    const { status } = await replay(script, { cwd, input });
    expect([status, readFileSync(`${cwd}/got`).equals(input)]).toEqual([0, true]);
  },
);

onPosix('a file is replayed from where the caller had got to', async () => {
  const cwd = scratch({ input: 'header\nbody\n' });
  const around = '{ read -r header; "$@"; } < input';
  const { status, stdout } = await replay(`cat; ${THEN_PASS}`, { cwd, around });
  expect([status, stdout]).toEqual([0, 'body\nbody\n']);
});

onPosix('/dev/stdin can be opened, also after the input has ended', async () => {
  const { stdout } = await replay(`sleep 0.2; cat /dev/stdin; ${THEN_PASS}`, { input: 'a\n' });
  expect(stdout).toBe('a\na\n');
});

onPosix('an input that never ends is read only as far as it is needed', async () => {
  const around = 'seq 1 999999999999 | "$@"';
  const { status, stdout } = await replay(`head -n 2; ${THEN_PASS}`, { around });
  expect([status, stdout]).toEqual([0, '1\n2\n1\n2\n']);
});

onPosix('an open pipe holds nothing up, and what comes late is not lost', async () => {
  const around = 'mkfifo pipe; exec 3<> pipe; echo early >&3; "$@" < pipe';
  const flags = ['--before-retry', 'echo late > pipe'];
  const script = `head -n $CI_GUARD_ATTEMPT; ${THEN_PASS}`;
  const { status, stdout } = await replay(script, { around, flags });
  expect([status, stdout]).toEqual([0, 'early\nearly\nlate\n']);
});

onPosix.each([
  [LIMIT, [LIMIT, LIMIT], 0],
  [LIMIT + 1, [LIMIT + 1], 1],
])('of %d bytes, the attempts get %j', async (size, expected, exitCode) => {
  const around = `head -c ${size} /dev/zero | "$@"`;
  const { status, stdout, stderr } = await replay(`wc -c; ${THEN_PASS}`, { around });
  expect([status, stdout.match(/\d+/g).map(Number)]).toEqual([exitCode, expected]);
  expect(/Not retried: standard input is larger than the 64 MiB/.test(stderr)).toBe(size > LIMIT);
});

onLinux('an attempt that timed out never sees a false end of its input', async () => {
  const around = 'mkfifo pipe; exec 3<> pipe; "$@" < pipe';
  const script = 'trap "" TERM; read -r -t 2; echo $?';
  const flags = ['--timeout', '1s', '--max-attempts', '1'];
  const { status, stdout } = await replay(script, { around, flags });
  // That is read's own timeout. The end of the input would give 1.
  expect([status, stdout]).toEqual([124, '142\n']);
});

test.concurrent('verify and before-retry take none of the input', async () => {
  const flags = ['--shell', 'bash', '--before-retry', 'cat', '--verify', `cat; ${THEN_PASS}`];
  const script = `if ${THEN_PASS}; then cat; fi`;
  const input = 'x'.repeat(1 << 20);
  const { status, stdout } = await replay(script, { flags, input });
  expect([status, stdout.length]).toEqual([0, input.length]);
});

onLinux('an input that cannot be read is not treated as empty', async () => {
  const { status, stderr } = await replay('cat', { around: '"$@" < .' });
  expect(status).toBe(125);
  expect(stderr).toMatch(/error: Standard input could not be read completely: EISDIR/);
});

onTerminal('what is typed at a terminal is replayed', async () => {
  const cwd = scratch();
  const around = `SHELL=$BASH exec script -qec "test -t 0 && $(printf '%q ' "$@")" /dev/null`;
  const script = `head -n 1 >> typed; ${THEN_PASS}`;
  const { status } = await replay(script, { cwd, around, input: 'yes\n' });
  expect([status, readFileSync(`${cwd}/typed`, 'utf8')]).toEqual([0, 'yes\nyes\n']);
});
