import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { cleanEnv, start } from '../test/rig/process.js';
import { runAction } from '../test/rig/runner.js';
import { scratch } from '../test/rig/scratch.js';
import { print } from './scenario.js';

const BUILD = path.join(import.meta.dirname, 'offline-build.js');
const FETCH_ERROR = /.*Failed to fetch.*/;

const preparedWorkspace = () =>
  scratch({
    'build/venv/pyvenv.cfg': 'version = 3.12\n',
    'build/deps/mesh.h.gz': gzipSync('struct Mesh;\n'),
  });

/** Without ci-guard: delete `build`, retry, and search the whole log for a network error. */
async function deleteAndRetry() {
  const cwd = preparedWorkspace();
  const build = () => start([process.execPath, BUILD], { cwd, env: cleanEnv() });
  const first = await build();
  rmSync(path.join(cwd, 'build'), { recursive: true });
  const second = await build();
  return FETCH_ERROR.exec(first.stderr + second.stderr)?.[0];
}

function safeRetry(cleaning) {
  const inputs = { command: `node "${BUILD}"`, 'max-attempts': 2, delay: 0, ...cleaning };
  return runAction('safe-retry', inputs, { workspace: preparedWorkspace() });
}

async function run() {
  print.setup(
    'A machine has no internet access, so build/venv and an archive are downloaded in advance.',
    'Attempt 1 extracts the archive, deletes it, and fails with a compile error.',
  );

  const networkError = await deleteAndRetry();
  assert(networkError);
  print.problem(
    'The retry script deletes the build directory, and then reports a network outage:',
    `  ${networkError}`,
  );

  const rolledBack = await safeRetry({ rollback: 'build' });
  assert(rolledBack.status === 0 && !FETCH_ERROR.test(rolledBack.log), rolledBack.log);
  const rollbackLines = rolledBack.log.match(/^ci-guard: "rollback" .*/gm);
  assert(rollbackLines, rolledBack.log);

  const { outputs, errors, log } = await safeRetry({ clean: 'build', keep: 'build/venv' });
  const { category, infra, 'first-error': cause } = outputs;
  assert(category === 'compile-error' && infra === 'false' && FETCH_ERROR.test(log), log);
  assert(errors[0].split('\n')[0].includes(cause), errors[0]);
  print.solution(
    `With "rollback: build", safe-retry succeeds on attempt ${rolledBack.outputs.attempts} without the network:`,
    ...rollbackLines.map((line) => `  ${line}`),
    'With "clean: build" and a "keep" that omits the archive, attempt 2 needs the network.',
    `The step still reports the first failure (category: ${category}, infra: ${infra}):`,
    `  ${cause}`,
  );
}

export default { title: 'A retry that deletes its inputs and hides the real error', run };
