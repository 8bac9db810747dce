import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { zip } from '../test/rig/archives.js';
import { startGitHub } from '../test/rig/github/index.js';
import { runAction } from '../test/rig/runner.js';
import { scratch } from '../test/rig/scratch.js';
import { uploadArtifact } from '../test/rig/toolkit.js';
import { file, readTree } from '../test/rig/tree.js';
import { print, runStep } from './scenario.js';

const SYSTEMS = [{ os: 'linux' }, { os: 'linux', libc: 'musl' }, { os: 'freebsd' }];
const ARCHES = ['x64', 'x86', 'arm', 'arm64', 'ppc64le', 's390x', 'riscv64', 'loong64', 'mips64'];
const JOBS = SYSTEMS.flatMap((system) => ARCHES.map((arch) => ({ ...system, arch })));

function packagesOf(job, common = 'the same everywhere') {
  const platform = Object.values(job).join('-');
  return { [`runtime.${platform}.pkg`]: platform, 'common.pkg': common };
}

/** Without ci-guard: two matrix jobs use GitHub's own uploader with the same artifact name. */
async function uploadUnderOneName() {
  const github = await startGitHub();
  const upload = (job) => uploadArtifact(github.envFor(), 'packages', scratch(packagesOf(job)));
  const results = await Promise.allSettled(JOBS.slice(0, 2).map(upload));
  await github.close();
  return results.flatMap(({ reason }) => (reason ? /\(409\).*/.exec(reason.message)[0] : []));
}

async function uploadFromEveryJob(github) {
  const waiting = [...JOBS];
  const uploads = [];
  async function runner() {
    for (let matrix; (matrix = waiting.shift());) {
      const options = { matrix, env: github.envFor(), workspace: scratch(packagesOf(matrix)) };
      uploads.push(await runStep('safe-upload', { name: 'packages', path: '.' }, options));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, runner));
  return uploads;
}

async function run() {
  print.setup(`${JOBS.length} matrix jobs upload packages. common.pkg is the same in every job.`);

  const conflicts = await uploadUnderOneName();
  assert.equal(conflicts.length, 1);
  print.problem('Two jobs use the same artifact name, so one of them fails:', `  ${conflicts[0]}`);

  const github = await startGitHub();
  const { env } = github;
  const uploads = await uploadFromEveryJob(github);
  const names = new Set(uploads.map(({ name }) => name));
  github.addArtifact({ name: 'packages-debug', body: zip({ 'symbols.dbg': 'not a package' }) });

  const merge = { pattern: uploads[0].pattern, path: 'all', 'merge-multiple': true };
  const workspace = scratch();
  const { count } = await runStep('safe-fetch', merge, { env, workspace });
  const packages = Object.entries(Object.assign({}, ...JOBS.map((job) => packagesOf(job))));
  assert.deepEqual(
    readTree(path.join(workspace, 'all')),
    Object.fromEntries(packages.map(([name, body]) => [name, file(body)])),
  );

  const staleJob = { os: 'haiku', arch: 'x64' };
  const { name } = await runStep(
    'unique-artifact-name',
    { name: 'packages' },
    { matrix: staleJob },
  );
  github.addArtifact({ name, body: zip(packagesOf(staleJob, 'a stale build')) });
  const failed = await runAction('safe-fetch', merge, { env });
  await github.close();
  assert(failed.status !== 0 && failed.errors[0].includes(name), failed.log);

  print.solution(
    `safe-upload gives ${uploads.length} jobs ${names.size} names, such as ${[...names].sort()[0]}.`,
    `safe-fetch merges the ${count} artifacts that match ${merge.pattern} into ${packages.length} files,`,
    `and skips packages-debug.`,
    'If one job uploads a different common.pkg, the merge fails:',
    `  ${failed.errors[0]}`,
  );
}

export default { title: '"An artifact with this name already exists" in a matrix', run };
