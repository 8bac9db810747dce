import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { zip } from '../test/rig/archives.js';
import { startGitHub } from '../test/rig/github/index.js';
import { runCli } from '../test/rig/process.js';
import { runAction } from '../test/rig/runner.js';
import { startS3 } from '../test/rig/s3.js';
import { scratch } from '../test/rig/scratch.js';
import { uploadArtifact } from '../test/rig/toolkit.js';
import { file, readTree } from '../test/rig/tree.js';
import { print, runStep } from './scenario.js';

const SYSTEMS = [{ os: 'linux' }, { os: 'linux', libc: 'musl' }, { os: 'freebsd' }];
const ARCHES = ['x64', 'x86', 'arm', 'arm64', 'ppc64le', 's390x', 'riscv64', 'loong64', 'mips64'];
const JOBS = SYSTEMS.flatMap((system) => ARCHES.map((arch) => ({ ...system, arch })));
const STALE_JOB = { os: 'haiku', arch: 'x64' };

function packagesOf(job, common = 'the same everywhere') {
  const platform = Object.values(job).join('-');
  return { [`runtime.${platform}.pkg`]: platform, 'common.pkg': common };
}

const WORKFLOW = `on: release
jobs:
  build:
    strategy:
      matrix:
        include: ${JSON.stringify(JOBS)}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/upload-artifact@v7
        with: { name: packages, path: . }
`;

async function auditWorkflow() {
  const cwd = scratch({ '.github/workflows/release.yml': WORKFLOW });
  const { status, stdout } = await runCli(['audit', '--json'], { cwd });
  const { findings } = JSON.parse(stdout);
  assert.deepEqual([status, findings.map(({ rule }) => rule)], [1, ['name-collision']]);
  return findings[0];
}

/** Without ci-guard: two matrix jobs use GitHub's own uploader with the same artifact name. */
async function uploadUnderOneName() {
  const github = await startGitHub();
  const upload = (job) => uploadArtifact(github.envFor(), 'packages', scratch(packagesOf(job)));
  const results = await Promise.allSettled(JOBS.slice(0, 2).map(upload));
  await github.close();
  return results.flatMap(({ reason }) => (reason ? /\(409\).*/.exec(reason.message)[0] : []));
}

/** Runs `step` for each matrix job, in a workspace with that job's packages. */
async function inEachJob(jobs, step) {
  const waiting = jobs.values();
  const results = [];
  async function runner() {
    for (const matrix of waiting) results.push(await step(matrix, scratch(packagesOf(matrix))));
  }
  await Promise.all(Array.from({ length: availableParallelism() }, runner));
  return results;
}

function assertHoldsPackages(directory, jobs) {
  const packages = Object.entries(Object.assign({}, ...jobs.map((job) => packagesOf(job))));
  const expected = Object.fromEntries(packages.map(([name, body]) => [name, file(body)]));
  assert.deepEqual(readTree(directory), expected);
  return packages.length;
}

/** Outside GitHub Actions: every job publishes both of its packages to one S3 prefix. */
async function publishFromShells(jobs) {
  const s3 = await startS3();
  const prefix = 's3://builds/packages/';
  const env = { ...s3.env, AWS_ENDPOINT_URL: s3.url };
  const publish = (name, cwd) =>
    runCli(['upload', name, '--destination', prefix, '--archive=false', '--unique=false'], {
      cwd,
      env,
    });
  const uploads = await inEachJob(jobs, (matrix, workspace) =>
    Promise.all(Object.keys(packagesOf(matrix)).map((name) => publish(name, workspace))),
  );
  for (const { status, stderr } of uploads.flat()) assert.equal(status, 0, stderr);

  const stale = await publish('common.pkg', scratch(packagesOf(STALE_JOB, 'a stale build')));
  const [refusal] = /"s3:.* different content\./.exec(stale.stderr) ?? [];
  assert(stale.status === 1 && refusal, stale.stderr);

  const all = scratch();
  const fetched = await runCli(['fetch', prefix, '--path', all, '--merge-multiple'], { env });
  await s3.close();
  const count = assertHoldsPackages(all, jobs);
  assert.equal(fetched.stderr.match(/SHA-256 verified/g)?.length, count, fetched.stderr);
  return [
    `From any shell, ${jobs.length} of the jobs send both packages with ci-guard upload to ${prefix}.`,
    `All ${uploads.flat().length} uploads pass, and ci-guard fetch verifies the ${count} objects.`,
    'A different common.pkg fails to upload:',
    `  ${refusal}`,
  ];
}

async function run() {
  print.setup(`${JOBS.length} matrix jobs upload packages. common.pkg is the same in every job.`);

  const finding = await auditWorkflow();
  print.audit(
    `Before anything runs, ci-guard audit reports ${finding.rule} at ${finding.file}:${finding.line}:`,
    `  ${finding.message}`,
  );

  const conflicts = await uploadUnderOneName();
  assert.equal(conflicts.length, 1);
  print.problem('If the workflow runs as it is, the second upload fails:', `  ${conflicts[0]}`);

  const github = await startGitHub();
  const { env } = github;
  const uploads = await inEachJob(JOBS, (matrix, workspace) =>
    runStep(
      'safe-upload',
      { name: 'packages', path: '.' },
      { matrix, env: github.envFor(), workspace },
    ),
  );
  const names = new Set(uploads.map(({ name }) => name));
  github.addArtifact({ name: 'packages-debug', body: zip({ 'symbols.dbg': 'not a package' }) });

  const merge = { pattern: uploads[0].pattern, path: 'all', 'merge-multiple': true };
  const workspace = scratch();
  const { count } = await runStep('safe-fetch', merge, { env, workspace });
  const files = assertHoldsPackages(path.join(workspace, 'all'), JOBS);

  const { name } = await runStep(
    'unique-artifact-name',
    { name: 'packages' },
    { matrix: STALE_JOB },
  );
  github.addArtifact({ name, body: zip(packagesOf(STALE_JOB, 'a stale build')) });
  const failed = await runAction('safe-fetch', merge, { env });
  await github.close();
  assert(failed.status !== 0 && failed.errors[0].includes(name), failed.log);

  print.solution(
    `safe-upload gives ${uploads.length} jobs ${names.size} names, such as ${[...names].sort()[0]}.`,
    `safe-fetch merges the ${count} artifacts that match ${merge.pattern} into ${files} files,`,
    `and skips packages-debug.`,
    'If one job uploads a different common.pkg, the merge fails:',
    `  ${failed.errors[0]}`,
    ...(await publishFromShells(JOBS.filter(({ arch }) => arch.startsWith('arm')))),
  );
}

export default { title: '"An artifact with this name already exists" in a matrix', run };
