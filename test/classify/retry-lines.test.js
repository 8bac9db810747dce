import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  formatAttemptEnd,
  formatAttemptRecap,
  formatAttemptStart,
  isAttemptRecap,
  parseAttemptLine,
} from '../../src/classify/retry-lines.js';
import { onPosix } from '../retry/run-retry.js';
import { runCli } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';
import { COMPILE_ERROR, NO_HOST, NO_SPACE, classify } from './classifying.js';

describe('the wording of released versions', () => {
  test('the start of an attempt', () => {
    expect(formatAttemptStart(2, 3)).toBe('ci-guard: attempt 2 of 3');
    expect(parseAttemptLine('ci-guard: attempt 2 of 3')).toEqual({ number: 2, event: 'started' });
  });

  test.each([
    ['passed', { kind: 'exited', exitCode: 0 }, 'passed', false],
    ['failed with exit code 6', { kind: 'exited', exitCode: 6 }, 'failed', true],
    ['failed with exit code 6 in verify', { kind: 'exited', exitCode: 6 }, 'failed', true],
    ['was killed by SIGKILL', { kind: 'killed', signal: 'SIGKILL' }, 'failed', true],
    ['timed out after 10m0s', { kind: 'timed-out', timeout: 600_000 }, 'timed-out', true],
    ['was cancelled by SIGINT', { kind: 'cancelled', signal: 'SIGINT' }, 'failed', false],
    ['could not start', { kind: 'not-started' }, 'failed', false],
  ])('an attempt that %s', (text, status, event, isRecap) => {
    const attempt = { number: 12, status, failedVerify: text.endsWith('in verify') };
    const [end, recap] = [formatAttemptEnd(attempt), formatAttemptRecap(attempt)];
    expect([end, recap]).toEqual([`ci-guard: attempt 12 ${text}`, `Attempt 12 ${text}`]);
    expect(parseAttemptLine(end)).toEqual({ number: 12, event });
    expect(isAttemptRecap(recap)).toBe(isRecap);
  });
});

describe('the real output of ci-guard retry', () => {
  const print = (line, then = 'exit 1') => `echo "${line}"; ${then}`;

  /** Returns standard output and standard error as one log, and the directory of the log files. */
  async function retry(first, second, flags = []) {
    const logDir = scratch();
    const script = `if [ $CI_GUARD_ATTEMPT = 1 ]; then ${first}; else ${second}; fi`;
    const args = ['retry', '--delay=0', '--max-attempts=2', '--log-dir', logDir, ...flags];
    const prefix = ['sh', '-c', '"$@" 2>&1', 'sh'];
    const { stdout } = await runCli([...args, '--', 'sh', '-c', script], { prefix });
    return { log: stdout, logDir };
  }

  // The compile error of attempt 2 would win if it were read, in its own output or in the recap.
  onPosix.each([
    ['exits', 'network', print(NO_HOST), print(COMPILE_ERROR), []],
    [
      'is killed',
      'disk-full',
      print(NO_SPACE, 'kill -9 $$'),
      print(COMPILE_ERROR, 'kill -9 $$'),
      [],
    ],
    ['times out', 'timeout', 'sleep 100', print(COMPILE_ERROR, 'sleep 100'), ['--timeout=2s']],
    ['fails verify', 'network', print(NO_HOST, ':'), print(COMPILE_ERROR, ':'), ['--verify=false']],
  ])('attempt 1 decides when each attempt %s', async (_, category, first, second, flags) => {
    const { log, logDir } = await retry(first, second, flags);
    expect(log.split(COMPILE_ERROR)).toHaveLength(3);
    expect(await classify(log)).toMatchObject({ category });
    expect(await classify(readFileSync(path.join(logDir, 'attempt-1.log')))).toMatchObject({
      category,
    });
  });

  onPosix('a failure that a retry recovered from is not a cause', async () => {
    const { log } = await retry(print(COMPILE_ERROR), ':');
    expect(log).toContain(`warning: ${COMPILE_ERROR}`);
    expect(await classify(log)).toMatchObject({ category: 'unknown' });
    expect(await classify(log + NO_SPACE)).toMatchObject({ category: 'disk-full' });
  });
});
