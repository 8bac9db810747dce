import { spawn } from 'node:child_process';
import path from 'node:path';
import { scratch } from './scratch.js';

export const projectRoot = path.join(import.meta.dirname, '..', '..');

/** Nothing listens there, so a request that a test did not plan for stays on this machine. */
const NOWHERE = 'http://127.0.0.1:1';
const INHERITED = /^(path|pathext|systemroot|comspec|windir|programfiles|temp|tmp|tmpdir|lang)$/i;

/** An environment without the developer's tokens, proxies and runner variables. */
export function cleanEnv() {
  const home = scratch();
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    HOME: home,
    USERPROFILE: home,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ENDPOINT_URL: NOWHERE,
    GITHUB_API_URL: NOWHERE,
  };
}

/**
 * Starts a program. The promise gives `{ status, signal, stdout, stderr }`, and itself carries
 * `child` and `printed(pattern)`, for tests that act while the program runs. With `typing`, its
 * standard input stays open.
 */
export function start([program, ...args], { cwd, env, input, typing } = {}) {
  const child = spawn(program, args, { cwd, env });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  child.stdin.on('error', () => {});
  if (!typing) child.stdin.end(input);

  const finished = new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (status, signal) => resolve({ status, signal, ...output }));
  });
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const check = () => pattern.test(output.stdout + output.stderr) && resolve();
      for (const name of Object.keys(output)) child[name].on('data', check);
      check();
      const missed = () => new Error(`Never printed ${pattern}:\n${output.stdout}${output.stderr}`);
      finished.then(() => reject(missed()), reject);
    });
  return Object.assign(finished, { child, printed });
}

/** Runs `ci-guard ARGS…` from dist. `prefix` is a command to run it under, such as `nsenter`. */
export function runCli(args, options = {}) {
  const {
    cwd = scratch(),
    env,
    input,
    prefix = [],
    node = process.execPath,
    nodeArgs = [],
  } = options;
  const script = path.join(projectRoot, 'dist', 'ci-guard.js');
  const temp = scratch();
  return start([...prefix, node, ...nodeArgs, script, ...args], {
    cwd,
    input,
    env: { ...cleanEnv(), TMPDIR: temp, TEMP: temp, TMP: temp, ...env },
  });
}

/** The same on a terminal of that width, from util-linux's `script`. All output is in `stdout`. */
export function runCliOnTerminal(args, { columns }) {
  const words = [process.execPath, path.join(projectRoot, 'dist', 'ci-guard.js'), ...args];
  const quoted = words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`);
  const command = `stty cols ${columns} && exec ${quoted.join(' ')}`;
  const env = { ...cleanEnv(), TERM: 'xterm', TMPDIR: scratch() };
  return start(['script', '-qec', command, '/dev/null'], { cwd: scratch(), env, typing: true });
}
