import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { cleanEnv, start } from '../test/rig/process.js';
import { runAction } from '../test/rig/runner.js';
import { scratch } from '../test/rig/scratch.js';

const BUILD = path.join(import.meta.dirname, 'fixtures', 'build.js');
const FETCH_ERROR = /.*Failed to fetch.*/;

const preparedWorkspace = () =>
  scratch({
    'build/venv/pyvenv.cfg': 'version = 3.12\n',
    'build/deps/mesh.h.gz': gzipSync('struct Mesh;\n'),
  });

/** The old script: remove all of build, try again, and search the whole log for a fetch error. */
async function wipeAndRetry() {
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

async function replay({ setting, before, now }) {
  setting(
    'A node with no internet, so build/venv and an archive in build/deps are fetched beforehand.',
    'Attempt 1 unpacks the archive, deletes it, and meets a compile error.',
  );

  const blamed = await wipeAndRetry();
  assert(blamed);
  before(
    'The retry removes all of build, and a search of the log reports an outage:',
    `  ${blamed}`,
  );

  const rolledBack = await safeRetry({ rollback: 'build' });
  assert(rolledBack.status === 0 && !FETCH_ERROR.test(rolledBack.log), rolledBack.log);
  const rollbackLines = rolledBack.log.match(/^ci-guard: rollback .*/gm);
  assert(rollbackLines, rolledBack.log);

  const { outputs, errors, log } = await safeRetry({ clean: 'build', keep: 'build/venv' });
  const { category, infra, 'first-error': cause } = outputs;
  assert(category === 'compile-error' && infra === 'false' && FETCH_ERROR.test(log), log);
  assert(errors[0].split('\n')[0].includes(cause), errors[0]);
  now(
    `safe-retry with "rollback: build" builds on attempt ${rolledBack.outputs.attempts}, without the network:`,
    ...rollbackLines.map((line) => `  ${line}`),
    'With "clean: build" and a "keep" that forgets the archive, attempt 2 still needs the network,',
    `but the step reports ${category}, infra ${infra}, and leads with:`,
    `  ${cause}`,
  );
}

export default { title: 'A retry that destroys its inputs, then blames the network', replay };
