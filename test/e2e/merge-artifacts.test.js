import { readdirSync } from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { tar, zip } from '../rig/archives.js';
import { runComposite } from '../rig/composite.js';
import { SKIP_WAITS } from '../rig/faults.js';
import { startGitHub } from '../rig/github/index.js';
import { readManifest, runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { exec, file, readTree } from '../rig/tree.js';

const testPacking = zlib.createZstdCompress && process.platform !== 'win32' ? test : test.skip;

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const addPart = (name, entries, more) => github.addArtifact({ name, body: zip(entries), ...more });

const names = () => github.artifacts.map(({ name }) => name).sort();

async function merge(inputs, env = github.env, options = {}) {
  const result = await runComposite('actions/merge-artifacts', inputs, { env, ...options });
  const left = readdirSync(result.tempDir).filter((name) => name.startsWith('ci-guard-merge'));
  expect(left).toEqual([]);
  return result;
}

async function contentOf({ errors, outputs }, inputs) {
  expect(errors).toEqual([]);
  const ids = { 'artifact-ids': outputs['artifact-id'], ...inputs };
  return readTree((await runAction('safe-fetch', ids, { env: github.env })).workspace);
}

test('keeps hidden files and exec bits, and an identical file once', async () => {
  addPart('a', { same: 'same', '.config/a': 'a', run: { content: 'run', mode: 0o755 } });
  addPart('b', { same: 'same', '.b': 'b' });
  const empty = Object.keys(readManifest('actions/merge-artifacts').inputs).map((key) => [key, '']);
  const result = await merge(Object.fromEntries(empty));

  expect(result.outputs.count).toBe('2');
  expect(names()).toEqual(['a', 'b', 'merged-artifacts']);
  expect(await contentOf(result)).toEqual({
    same: file('same'),
    '.config/a': file('a'),
    '.b': file('b'),
    run: exec('run'),
  });
});

test('a file that differs fails the merge and names both parts', async () => {
  addPart('wheels--linux', { 'pkg.whl': 'one' });
  addPart('wheels--mac', { 'pkg.whl': 'two' });
  const result = await merge({ pattern: 'wheels--*' });
  expect(result.status).toBe(1);
  for (const part of ['wheels--linux', 'wheels--mac']) expect(result.errors[0]).toContain(part);
  expect(result.outputs['artifact-id']).toBe('none');
  expect(github.artifacts).toHaveLength(2);
});

test('a rerun leaves out its earlier result, whatever the name holds', async () => {
  const name = `!all [x] {a,b} +(c) $(exit 1) \`exit 1\` it's`;
  addPart('part', { a: 'old' });
  addPart(name, { a: 'old', stale: '' });
  addPart('part', { a: 'new' }, { attempt: 2, createdAt: Date.now() + 1000 });
  const RUNNER_TEMP = path.join(scratch({ 'a [b]/other': '' }), 'a [b]');
  const env = { ...github.envFor({ attempt: 2 }), RUNNER_TEMP };

  const result = await merge({ name: `\ufeff ${name}\r\n` }, env);
  expect(await contentOf(result)).toEqual({ a: file('new') });
  expect(github.artifacts.at(-1).name).toBe(name);
});

test('separate-directories gives even a lone part its folder', async () => {
  addPart('only', { a: 'a' });
  const result = await merge({ 'separate-directories': ' TRUE\r\n' });
  expect(await contentOf(result)).toEqual({ 'only/a': file('a') });
});

testPacking('packed parts are merged with their links', async () => {
  addPart('a', { 'a.tar': tar({ lib: 'lib', link: { symlink: 'lib' } }) });
  addPart('b', { 'b.tar': tar({ lib: 'lib', empty: { directory: true } }) });
  const result = await merge({ 'unpack-tarballs': true, pack: 'tar.zst' });
  const tree = await contentOf(result, { 'unpack-tarballs': true });
  expect(tree).toEqual({ lib: file('lib'), link: 'link:lib', empty: 'dir' });
});

test.each([
  [{ 'separate-directories': 'yes\n::error::x' }, /"separate-directories" cannot be "yes\\n::e/],
  [{ 'delete-merged': 'ture' }, /"delete-merged" cannot be "ture"/],
  [{ name: 'part*' }, /cannot be named "part\*".* Change "name"\.$/],
  [{ 'if-no-match': 'skip' }, /"if-no-match" cannot be "skip"/],
  [{ 'retention-days': 'soon' }, /"retention-days" cannot be "soon"/],
])('%j is one error, before any request', async (inputs, message) => {
  expect((await merge(inputs)).errors).toEqual([expect.stringMatching(message)]);
  expect(github.requests).toEqual([]);
});

test.each([
  [{ pattern: 'typo-*', 'if-no-match': '' }, /typo-\*/],
  [{ 'min-count': 2, 'if-no-match': 'ignore' }, /min-count/],
])('%j is one error, and nothing is uploaded', async (inputs, message) => {
  addPart('part', { a: 'a' });
  expect((await merge(inputs)).errors).toEqual([expect.stringMatching(message)]);
  expect(github.artifacts).toHaveLength(1);
});

test.each([
  [' Warn\n', 1],
  ['ignore', 0],
])('if-no-match: %j uploads and deletes nothing', async (policy, warnings) => {
  addPart('other', { a: 'a' });
  const result = await merge({ pattern: 'part-*', 'if-no-match': policy, 'delete-merged': true });
  expect(result.status).toBe(0);
  expect(result.warnings).toHaveLength(warnings);
  expect(result.log.match(/part-\*/g)).toHaveLength(1);
  expect(Object.values(result.outputs)).toEqual(['0', 'none', 'none', 'none']);
  expect(names()).toEqual(['other']);
});

describe('delete-merged', () => {
  const inputs = { pattern: 'part-*', name: 'part-all', 'delete-merged': ' TRUE\r\n' };
  const addParts = (letters, more) =>
    [...letters].map((letter) => addPart(`part-${letter}`, { [letter]: letter }, more));

  test('deletes what it merged, through faults, and a rerun never loses the result', async () => {
    addParts('abc');
    addPart('other', { x: 'x' });
    github.faults.add({ route: 'DeleteArtifact', status: 502 });
    github.faults.add({ route: 'DeleteArtifact', skip: 1, loseReply: 'reset' });
    const onStep = (id) => id === 'upload' && addParts('d');
    const first = await merge(inputs, github.env, { ...SKIP_WAITS, onStep });
    expect(first.warnings).toEqual([]);
    expect(await contentOf(first)).toEqual({ a: file('a'), b: file('b'), c: file('c') });
    expect(names()).toEqual(['other', 'part-all', 'part-d']);

    const alone = await merge(inputs, github.envFor({ attempt: 2 }));
    expect(alone).toMatchObject({ status: 0, outputs: { ...first.outputs, count: '0' } });
    expect(alone.warnings).toEqual([expect.stringMatching(/^Nothing new .* files of "part-d"/)]);

    addParts('a', { attempt: 3 });
    const again = { ...inputs, pattern: 'part-[abc]', overwrite: true, 'min-count': 1 };
    const partial = await merge(again, github.envFor({ attempt: 3 }));
    expect(partial.errors).toEqual([expect.stringMatching(/lack "b", "c"\. Rerun all jobs/)]);
    expect(names()).toEqual(['other', 'part-a', 'part-all', 'part-d']);
  });

  testPacking('a rerun that has every file again replaces a packed result', async () => {
    const packing = { ...inputs, pack: 'tar.zst', overwrite: true };
    addParts('a');
    await merge(packing);
    addParts('ab', { attempt: 2 });
    const again = await merge(packing, github.envFor({ attempt: 2 }));
    const content = await contentOf(again, { 'unpack-tarballs': true });
    expect([content, names()]).toEqual([{ a: file('a'), b: file('b') }, ['part-all']]);
  });

  test.each([
    ['first', 'part-b'],
    ['last', 'part-a'],
  ])('on-conflict: %s keeps %s, which lost', async (policy, loser) => {
    for (const letter of 'ab') addPart(`part-${letter}`, { same: letter });
    const { warnings } = await merge({ ...inputs, 'on-conflict': policy });
    expect(warnings).toEqual([expect.stringContaining(`"${loser}" was not deleted, because "on-`)]);
    expect(names()).toEqual([loser, 'part-all'].sort());
  });

  test('deletes nothing if the upload is not finalized', async () => {
    addParts('ab');
    github.faults.add({ route: 'FinalizeArtifact', times: Infinity, status: 400 });
    expect((await merge(inputs, github.env, SKIP_WAITS)).errors).toHaveLength(1);
    expect(names()).toEqual(['part-a', 'part-b']);
  });

  test('deletes nothing if the upload is cancelled', async () => {
    addParts('ab');
    let upload;
    github.faults.add(({ route }) => {
      if (route === 'FinalizeArtifact') return upload.child.kill('SIGINT') && { hang: true };
    });
    const result = await merge(inputs, github.env, { onStep: (_, step) => (upload = step) });
    expect(result.status).toBe(1);
    expect(names()).toEqual(['part-a', 'part-b']);
  });

  testPacking('keeps a tarball whose entries were not all extracted', async () => {
    addPart('part-a', { 'a.tar': tar({ a: 'a', link: { symlink: 'a' } }) });
    addPart('part-b', { 'b.tar': Buffer.concat([tar({ b: 'b' }), Buffer.from('more data')]) });
    const result = await merge({ ...inputs, 'unpack-tarballs': true, pack: 'tar.zst' });
    expect(result.warnings.at(-1)).toMatch(/^"part-b" was not deleted, because it has other data/);
    expect(names()).toEqual(['part-all', 'part-b']);
  });
});

test('no expression is pasted into a script', () => {
  const { steps } = readManifest('actions/merge-artifacts').runs;
  expect(steps.map((step) => step.run).join()).not.toContain('${{');
});
