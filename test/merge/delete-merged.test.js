import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { checkNothingIsLost, deleteMerged, findEarlierResult } from '../../src/merge/index.js';
import { currentRun } from '../../src/platform/workflow-run.js';
import { startGitHub } from '../rig/github/index.js';
import { cleanEnv } from '../rig/process.js';
import { recordingReporter } from '../rig/reporter.js';
import { scratch } from '../rig/scratch.js';

let github;
let reporter;
beforeEach(async () => {
  github = await startGitHub();
  reporter = recordingReporter();
});
afterEach(() => github.close());

const add = (name, more) => github.addArtifact({ name, body: name, ...more });
const addMany = (count) => Array.from({ length: count }, (_, index) => add(`part-${index}`));

function contextFor(attempt) {
  process.env = { ...cleanEnv(), ...github.envFor({ attempt }) };
  return { reporter, run: currentRun(), signal: new AbortController().signal };
}

describe('deleting', () => {
  let result;
  beforeEach(() => (result = add('result')));

  function deleteSources(sources, { directory = scratch({ 'd/file': '' }), packed = false } = {}) {
    const archives = sources.map(({ id, name }) => ({ artifactId: id, name, status: 'complete' }));
    const report = { path: directory, archives };
    return deleteMerged({ report, resultId: result.id, packed }, contextFor(2));
  }

  test('leaves the other uploads of a name, and says so', async () => {
    const older = add('a', { id: 9, createdAt: 1000 });
    const merged = add('a', { id: 8, createdAt: 2000 });
    const newer = add('a', { id: 7, createdAt: 3000 });
    expect(await deleteSources([merged, add('b')])).toBe(2);
    expect(github.artifacts).toEqual([result, older, newer]);
    expect(reporter.warnings).toEqual([expect.stringMatching(/^Other uploads of "a", such as/)]);
  });

  test('leaves what the same job has overwritten since the fetch', async () => {
    const { id, name, jobBackendId } = add('a');
    github.artifacts.pop();
    const replacement = add(name, { jobBackendId });
    await deleteSources([{ id, name }]);
    expect(github.artifacts).toEqual([result, replacement]);
  });

  // A 404 passes for a success, but the artifact is still listed.
  test.each([400, 404])('names an artifact that survives a %i', async (status) => {
    const source = add('a');
    github.faults.add({ route: 'DeleteArtifact', status });
    expect(await deleteSources([source])).toBe(0);
    expect(github.artifacts).toEqual([result, source]);
    expect(reporter.warnings).toEqual([expect.stringContaining('could not be deleted: "a".')]);
  });

  test('deletes nothing if the result is gone', async () => {
    github.artifacts.pop();
    const source = add('a');
    expect(await deleteSources([source])).toBe(0);
    expect(github.artifacts).toEqual([source]);
    expect(reporter.warnings).toEqual([expect.stringContaining(`(ID ${result.id}) is not among`)]);
  });

  test.each([
    [0, 0],
    [1, 1],
  ])('after %i listings a failed one leaves the count at %i', async (skip, count) => {
    github.faults.add({ route: 'ListArtifacts', skip, status: 400 });
    expect(await deleteSources([add('a')])).toBe(count);
    expect(github.artifacts).toHaveLength(2 - count);
    expect(reporter.warnings).toHaveLength(1 - count);
  });

  test('deletes hundreds side by side, within a bound', async () => {
    let arrived = 0;
    let most = 0;
    github.faults.add(({ route }) => {
      if (route !== 'DeleteArtifact') return undefined;
      most = Math.max(most, ++arrived - (301 - github.artifacts.length));
      return { latency: 20 };
    });
    expect(await deleteSources(addMany(300))).toBe(300);
    expect(github.artifacts).toEqual([result]);
    expect(most).toBeGreaterThan(1);
    expect(most).toBeLessThanOrEqual(16);
  });

  test('gives up in an outage, and lists all that remain', async () => {
    github.faults.add({ route: 'DeleteArtifact', skip: 3, times: Infinity, status: 400 });
    expect(await deleteSources(addMany(100))).toBe(3);
    expect(github.requestsTo('DeleteArtifact').length).toBeLessThan(30);
    expect(reporter.warnings).toEqual([expect.stringMatching(/but 97 merged .*HTTP 400/)]);
    expect(reporter.infos.slice(1)).toEqual(
      github.artifacts.slice(1).map(({ name }) => `Not deleted: "${name}"`),
    );
  });

  test.each([
    ['a symlink', (entry) => symlinkSync('file', entry)],
    ['an empty directory', (entry) => mkdirSync(entry)],
  ])('with %s, deletes only if the result is packed', async (_, create) => {
    const directory = scratch({ 'd/file': '' });
    create(path.join(directory, 'd/lost'));
    const sources = [add('a')];
    expect(await deleteSources(sources, { directory })).toBe(0);
    expect(reporter.warnings).toEqual([expect.stringContaining('"d/lost". Set "pack: tar.zst"')]);
    expect(github.artifacts).toHaveLength(2);
    expect(await deleteSources(sources, { directory, packed: true })).toBe(1);
  });

  const onLinux = process.platform === 'linux' ? test : test.skip;
  onLinux('deletes nothing if the upload skipped a name that is not UTF-8', async () => {
    const directory = scratch();
    writeFileSync(Buffer.concat([Buffer.from(`${directory}/caf`), Buffer.of(0xe9)]), '');
    expect(await deleteSources([add('a')], { directory })).toBe(0);
    expect(github.artifacts).toHaveLength(2);
  });
});

describe('an earlier result', () => {
  const find = (attempt, more) =>
    findEarlierResult({ name: 'result', pattern: ['part-*'], ...more }, contextFor(attempt));

  test('is not found among the parts', async () => {
    addMany(1);
    expect(await find(2)).toBeUndefined();
  });

  test('stands only on a rerun with nothing to merge', async () => {
    const artifact = { id: add('result').id };
    add('result', { createdAt: 1000 });
    expect(await find(1)).toMatchObject({ artifact, stands: false });
    expect(await find(2, { ifNoMatch: 'ignore' })).toMatchObject({ artifact, stands: true });
    addMany(1);
    expect(await find(2)).toMatchObject({ artifact, stands: false });
    expect(reporter.warnings).toEqual([]);
  });

  test('is never replaced by what its own merge left', async () => {
    add('part-lost', { createdAt: 2000 });
    add('result', { createdAt: 2000 });
    await expect(find(1)).rejects.toThrow(/would use "part-lost".* Choose another "name"/);
    expect(await find(2, { ifNoMatch: 'ignore' })).toMatchObject({ stands: true });
    expect(reporter.warnings).toEqual([expect.stringContaining('may lack files of "part-lost"')]);
    add('part-lost');
    await expect(find(2)).rejects.toThrow(/would use "part-lost".* Rerun all jobs/);
  });

  test.each([
    [{ a: 'new', 'd/b': 'new', more: '' }, 2, undefined],
    [{ a: 'new', b: '' }, 2, /would lack "d\/b"\. Rerun all jobs\.$/],
    [{ 'a/x': '', d: '' }, 1, /would lack "a", "d\/b"\. Choose another "name"\.$/],
  ])('is compared with %j on attempt %i', (files, attempt, message) => {
    const trees = { earlier: scratch({ a: 'old', 'd/b': 'old' }), merged: scratch(files) };
    const check = () => checkNothingIsLost({ name: 'result', ...trees }, contextFor(attempt));
    if (message) expect(check).toThrow(message);
    else expect(check).not.toThrow();
  });
});
