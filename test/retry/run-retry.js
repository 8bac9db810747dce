import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { explainResult, retry, retryConditions } from '../../src/retry/index.js';
import { available, canRun } from '../rig/needs.js';
import { cleanEnv } from '../rig/process.js';
import { recordingReporter } from '../rig/reporter.js';
import { scratch } from '../rig/scratch.js';

export const testIf = (condition) => (condition ? test.concurrent : test.concurrent.skip);
export const onPosix = testIf(process.platform !== 'win32');
export const onLinux = testIf(process.platform === 'linux');

/** For tests that get a terminal from util-linux's `script`. */
export const onTerminal = (...args) =>
  testIf(process.platform === 'linux' && available('script', canRun('script', '--version')))(
    ...args,
  );

/** Shell: waits until another process has made `file`. */
export const awaitFile = (file) => `until [ -s ${file} ]; do sleep 0.02; done`;

/** Shell: true while the process whose id is in `file` runs. A zombie does not. */
export const isRunning = (file) =>
  process.platform === 'linux'
    ? `grep -qs '^State:.[^ZX]' /proc/$(cat ${file})/status`
    : `ps -o stat= -p $(cat ${file}) | grep -qv Z`;

function collector() {
  const write = (chunk, _, done) => {
    stream.text += chunk;
    done();
  };
  const stream = Object.assign(new Writable({ write }), { text: '' });
  return stream;
}

/** Calls the feature on real processes, with two attempts and no delay unless told otherwise. */
export async function runRetry(command, { cwd = scratch(), env, streams, ...options } = {}) {
  const reporter = recordingReporter();
  const [stdout, stderr] = [collector(), collector()];
  const defaults = {
    shell: process.platform === 'win32' ? 'bash' : undefined,
    workingDirectory: cwd,
    maxAttempts: 2,
    delay: 0,
    backoff: 1,
    retryOn: retryConditions.parse('any'),
    tempDir: scratch(),
    classify: { offline: false, rules: [] },
    env: { ...cleanEnv(), ...env },
    streams: { stdin: 'ignore', stdout, stderr, ...streams },
    signal: new AbortController().signal,
  };
  const result = await retry({ ...defaults, ...options, command }, reporter);
  return {
    ...result,
    ...reporter,
    exitCodes: result.attempts.map(({ status }) => status.exitCode),
    message: explainResult(result),
    stdout: stdout.text,
    stderr: stderr.text,
    has: (name) => existsSync(path.join(cwd, name)),
    read: (name) => readFileSync(path.resolve(cwd, name), 'utf8'),
  };
}
