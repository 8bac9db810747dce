import { scratch } from '../rig/scratch.js';
import { downloadArtifact } from '../rig/toolkit.js';
import { file, readTree } from '../rig/tree.js';
import { expectJob, runAttempt } from './act.js';
import { startGitHubOnAzurite } from './azurite.js';

const runners = { hosted: {} };
let github;
let first;
let legNames;

beforeAll(async () => {
  github = await startGitHubOnAzurite();
  first = await runAttempt('matrix.yml', { github, runners });
  legNames = github.artifacts.map(({ name }) => name).filter((name) => name !== 'release');
});
afterAll(() => github.close());

test('27 legs upload with no collision', () => {
  expectJob(first.build, { result: 'success' });
  expect(new Set(legNames).size).toBe(27);
  expect(github.requestsTo('CreateArtifact').filter(({ status }) => status !== 200)).toEqual([]);
});

test('merge-artifacts makes one artifact, with the common package once', async () => {
  expectJob(first.merge, { result: 'success', outputs: { count: '27' } });
  const folder = scratch();
  await downloadArtifact(github.env, github.artifacts.find((a) => a.name === 'release').id, folder);

  const legs = ['linux', 'macos', 'windows']
    .flatMap((os) => ['x64', 'arm64', 'riscv64'].map((arch) => `${os}-${arch}`))
    .flatMap((platform) => ['3.10', '3.11', '3.12'].map((python) => `${platform}-${python}`));
  expect(readTree(folder)).toEqual({
    'common.pkg': file('common\n'),
    ...Object.fromEntries(legs.map((leg) => [`${leg}.pkg`, file(`${leg}\n`)])),
  });
});

test('a package that differs fails the merge, and both legs are named', async () => {
  const { late } = await runAttempt('late-leg.yml', { github, attempt: 2, runners });
  const kept = { build: first.build };
  const { merge } = await runAttempt('matrix.yml', { github, attempt: 2, runners, kept });

  expectJob(merge, { result: 'failure' });
  expect(merge.errors).toEqual([expect.stringContaining('common.pkg')]);
  const [error] = merge.errors;
  expect(error).toContain(late.outputs.name);
  expect(legNames.filter((name) => error.includes(name))).toHaveLength(1);
  expect(github.artifacts.filter(({ name }) => name === 'release')).toHaveLength(1);
});

test('delete-merged leaves only the results, and a rerun of the merge reuses its own', async () => {
  const { merge } = await runAttempt('delete-merged.yml', { github, attempt: 2, runners });
  expectJob(merge, { result: 'success', outputs: { count: '28', nothing: '0 none' } });
  expect(github.artifacts.map(({ name }) => name)).toEqual(['release', 'everything']);

  const rerun = await runAttempt('delete-merged.yml', { github, attempt: 3, runners });
  expectJob(rerun.merge, { result: 'success', outputs: { count: '0', id: merge.outputs.id } });
});
