import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { tar, zip } from '../rig/archives.js';
import { MiB, expectFailure, expectTree, fetchLocal, noise } from '../rig/fetching.js';
import { standIns, testIf, testOnPosix, treeOf } from '../rig/fetching.js';
import { scratch } from '../rig/scratch.js';
import { foldingDisksAllowed, mountFoldingDisk } from '../rig/small-disk.js';
import { file, readTree } from '../rig/tree.js';

const { runWith, closeLater } = standIns();

const foldsHere = existsSync(path.join(scratch({ a: '' }), 'A'));

const MERGE = { 'merge-multiple': true };
const tars = (trees) =>
  Object.fromEntries(Object.entries(trees).map(([name, tree]) => [`${name}.tar`, tar(tree)]));
const merge = (trees, inputs, options) => fetchLocal(tars(trees), { ...MERGE, ...inputs }, options);

/** The step failed, and path holds one of the archives whole, and nothing of the other. */
function expectOneOf({ errors, status, out }, message, trees) {
  expect({ errors, status }).toEqual({ errors: [expect.stringMatching(message)], status: 1 });
  expect(Object.values(trees).map((tree) => treeOf(tree))).toContainEqual(readTree(out));
}

test('two 8 MiB files at one path that differ in one byte name both artifacts', async () => {
  const [one, other] = [noise(8 * MiB), noise(8 * MiB)];
  other[other.length - 1] ^= 1;
  const trees = { linux: { a: 'a', 'lib/x': one }, mac: { b: 'b', 'lib/x': other } };
  const stored = (tree) => zip(tree, { level: 0 });
  const github = await runWith({ linux: stored(trees.linux), mac: stored(trees.mac) });

  const folding = foldsHere ? ', on a filesystem that ignores letter case' : '';
  const message = `^"linux" and "mac" have different content at "lib/x"${folding}\\. .*on-conflict`;
  expectOneOf(await github.fetch(MERGE), message, trees);
});

testOnPosix('an identical file and symlink are no conflict, and an exec bit is kept', async () => {
  const shared = { 'lib/x.so.1': 'x', 'lib/x.so': { symlink: 'x.so.1' } };
  const executable = { content: 'same', mode: 0o755 };
  const a = { ...shared, 'lib/a': 'a', one: executable, two: 'same' };
  const b = { ...shared, 'lib/b': 'b', one: 'same', two: executable };

  expectTree(await merge({ a, b }), treeOf({ ...a, ...b, one: executable }));
});

testOnPosix.each([
  [
    'a file and a folder',
    { x: 'a' },
    { 'x/y': 'b' },
    /"x" \(a (file|directory) and a (file|directory)\)/,
  ],
  ['a file and a symlink', { x: 'y' }, { x: { symlink: 'y' } }, /"x" \(.*symlink/],
  ['two symlinks', { x: { symlink: 'y' } }, { x: { symlink: 'z' } }, /content at "x"[.,]/],
])('%s conflict', async (_, a, b, message) => {
  expectOneOf(await merge({ a, b }), message, { a, b });
});

test('an old file at the path does not hide a conflict', async () => {
  const trees = { a: { 'd/x': 'a' }, b: { 'd/x': 'b' } };
  const result = await merge(trees, {}, { before: { 'd/x': 'old' } });
  expectOneOf(result, /^"a.tar" and "b.tar" have different content/, trees);
});

test.each([
  ['first', { x: 'a', kind: 'file' }],
  ['last', { x: 'c', 'kind/y': 'folder' }],
])('on-conflict: %s goes by name, not by arrival, size or id', async (policy, winners) => {
  const github = await runWith({
    c: zip({ x: 'c', c: 'c' }),
    a: zip({ x: 'a', kind: 'file' }),
    b: zip({ x: 'b', 'kind/y': 'folder', b: noise(5000) }),
  });
  github.faults.add({ path: new RegExp(github.artifacts[1].blob), latency: 300 });
  const result = await github.fetch({ ...MERGE, 'on-conflict': policy });

  expectTree(result, treeOf({ ...winners, b: noise(5000), c: 'c' }));
  expect(result.log).toMatch(new RegExp(`"on-conflict" chose the ${policy} archive for .*"x"`));
});

describe('what was in path before', () => {
  test('has its files overwritten and its folders merged', async () => {
    const before = { 'd/x': 'old', 'd/mine': 'mine' };
    const result = await merge({ a: { 'd/x': 'new' } }, {}, { before });
    expectTree(result, treeOf({ ...before, 'd/x': 'new' }));
  });

  test.each([
    ['file', 'directory', { m: 'new' }, { 'm/y': 'old' }],
    ['directory', 'file', { 'm/y': 'new' }, { m: 'old' }],
  ])('is not given a %s for its %s, whatever on-conflict says', async (wanted, there, a, old) => {
    const before = { a: 'old', ...old, z: 'old' };
    const trees = { a: { a: 'new', b: 'new', ...a, z: 'new' } };
    const result = await merge(trees, { 'on-conflict': 'last' }, { before });

    const message = `it has a ${wanted} at "m", where "path" already has a ${there}`;
    expectFailure(result, message, treeOf(before));
  });
});

describe('names that differ only by case', () => {
  const testFolding = testIf(foldsHere || foldingDisksAllowed());
  const folding = async () => (foldsHere ? {} : { disk: closeLater(await mountFoldingDisk()) });
  const inLowerCase = ({ out }) =>
    Object.fromEntries(Object.entries(readTree(out)).map(([n, value]) => [n.toLowerCase(), value]));
  /** Not every such filesystem keeps modes. */
  const contentsOf = (result) =>
    JSON.parse(JSON.stringify(inLowerCase(result)).replaceAll('exec:', 'file:'));

  testIf(!foldsHere)('are two files where the filesystem tells them apart', async () => {
    const trees = { a: { README: 'a', Readme: 'b' }, b: { readme: 'c' } };
    expectTree(await merge(trees), treeOf({ ...trees.a, ...trees.b }));
  });

  testFolding.each([
    ['two archives', { a: { 'Doc/README': 'a' }, b: { 'doc/readme': 'b' } }],
    ['one archive', { a: { 'Doc/README': 'a', 'doc/readme': 'b' } }],
  ])('conflict in %s where it does not', async (_, trees) => {
    const options = await folding();
    const { errors } = await merge(trees, { 'delete-archives': false }, options);
    expect(errors).toEqual([expect.stringMatching(/content at "doc\/readme".* letter case/i)]);

    const chosen = await merge(trees, { 'on-conflict': 'last' }, options);
    expect([chosen.errors, contentsOf(chosen)]).toEqual([[], { 'doc/readme': file('b') }]);
  });

  testFolding('are no conflict with identical content', async () => {
    const trees = { a: { README: 'a', Readme: 'a' }, b: { readme: 'a' } };
    const result = await merge(trees, {}, await folding());
    expect([result.errors, contentsOf(result)]).toEqual([[], { readme: file('a') }]);
  });

  testFolding('cannot make a symlink into a way out of path', async () => {
    const options = await folding();
    const entries = { DOOR: { symlink: '../cache' }, 'door/new': 'theirs' };
    const { status, out } = await merge({ a: entries }, {}, options);

    expect([status, readTree(out)]).toEqual([1, {}]);
    expect(readdirSync(path.join(out, '..', 'cache'))).toEqual(['a.tar']);
  });
});
