// nick-fields/retry on Linux, without its waits.
import { spawnSync } from 'node:child_process';
import { getInput, setOutput } from '@actions/core';

const number = (name) => Number(getInput(name));

function runOnce() {
  const timeout = 1000 * (number('timeout_seconds') || 60 * number('timeout_minutes'));
  const { status } = spawnSync('bash', ['-c', getInput('command')], { stdio: 'inherit', timeout });
  return status ?? 'timeout';
}

function isRetried(result) {
  if (number('retry_on_exit_code')) return result === number('retry_on_exit_code');
  return getInput('retry_on') !== (result === 'timeout' ? 'error' : 'timeout');
}

export function retry() {
  let [attempts, result] = [1, runOnce()];
  while (result !== 0 && attempts < number('max_attempts') && isRetried(result)) {
    spawnSync('sh', ['-c', getInput('on_retry_command')], { stdio: 'inherit' });
    [attempts, result] = [attempts + 1, runOnce()];
  }
  const exitCode = result === 'timeout' ? 1 : result;
  setOutput('total_attempts', attempts);
  setOutput('exit_code', exitCode);
  if (exitCode !== 0) setOutput('exit_error', `The last attempt ended with ${result}`);
  process.exitCode = getInput('continue_on_error') === 'true' ? 0 : exitCode;
}
