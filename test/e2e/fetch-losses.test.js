// Where entries compete for a path, none is lost unnoticed, and no archive is deleted that held one.
import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { tar, zip } from '../rig/archives.js';
import { expectFailure, expectTree, fetchInto, fetchLocal } from '../rig/fetching.js';
import { reportOf, testOnPosix, treeOf } from '../rig/fetching.js';
import { scratch } from '../rig/scratch.js';

const cacheOf = ({ workspace }) => readdirSync(path.join(workspace, 'cache'));

describe('strip-components', () => {
  const STRIP = { 'strip-components': 1 };
  const UNPACK = { ...STRIP, 'unpack-tarballs': true };

  test('unpacks tarballs of one name from two folders of a zip', async () => {
    const body = zip({ 'linux/pkg.tar': tar({ l: 'l' }), 'mac/pkg.tar': tar({ m: 'm' }) });
    const result = await fetchLocal({ 'a.zip': body }, UNPACK);

    expectTree(result, treeOf({ l: 'l', m: 'm' }));
    expect([result.warnings, cacheOf(result)]).toEqual([[], []]);
  });

  test('finds a conflict between files that are only named like tarballs', async () => {
    const body = zip({ 'linux/pkg.tar': 'one', 'mac/pkg.tar': 'two' });
    expectFailure(await fetchLocal({ 'a.zip': body }, UNPACK), 'different content at "pkg.tar"');
  });

  test('warns of two names that become one, and keeps their archive', async () => {
    const clashing = { 'a/x': 'a', 'b/x': 'b' };
    const repeated = Object.values(clashing).map((content) => ['a/x', content]);
    const archives = {
      'inner.zip': zip({ 'in.tar': tar(clashing) }),
      'tar.tar': tar(clashing),
      'twice-tar.tar': tar(repeated),
      'twice-zip.zip': zip(repeated),
      'zip.zip': zip(clashing),
    };
    const result = await fetchLocal(archives, UNPACK);

    const folders = Object.keys(archives).map((name) => name.slice(0, -4));
    expectTree(result, treeOf(Object.fromEntries(folders.map((name) => [`${name}/x`, 'b']))));
    const kept = ['inner.zip', 'tar.tar', 'zip.zip'];
    expect(cacheOf(result)).toEqual(kept);
    expect(result.warnings.sort()).toEqual(
      kept.map((name) => expect.stringContaining(`1 file of "${name}" had the same path`)),
    );
  });
});

describe('a merge', () => {
  const merge = (trees, inputs) => {
    const archives = Object.entries(trees).map(([name, tree]) => [`${name}.tar`, tar(tree)]);
    return fetchLocal(Object.fromEntries(archives), { 'merge-multiple': true, ...inputs });
  };

  test.each([
    ['a file that both had', { 'd/x': '1' }, { 'd/x': '1' }, { 'd/x': '2' }],
    ['a folder that both filled', { 'd/x': '1' }, { 'd/y': '1' }, { d: '2' }],
  ])('with on-conflict: last keeps the two that lost %s', async (_, a, b, c) => {
    const result = await merge({ a, b, c, d: { z: 'z' } }, { 'on-conflict': 'last' });

    expectTree(result, treeOf({ ...c, z: 'z' }));
    expect(cacheOf(result)).toEqual(['a.tar', 'b.tar']);
    const deleted = reportOf(result).archives.map((archive) => archive.deleted);
    expect(deleted).toEqual([false, false, true, true]);
  });

  test.each([true, false])('that fails tells if an archive is deleted (%s)', async (deleting) => {
    const inputs = { concurrency: 1, 'delete-archives': deleting };
    const result = await merge({ a: { x: 'a' }, b: { x: 'b' } }, inputs);

    const ending = deleting
      ? /already deleted "a.tar"\. Its version is the one in "path"/
      : /or last\.$/;
    expectFailure(result, ending, treeOf({ x: 'a' }));
    expect(cacheOf(result)).toEqual(deleting ? ['b.tar'] : ['a.tar', 'b.tar']);
  });
});

describe('sources that are one file', () => {
  function fetchLinked(links, inputs) {
    const workspace = scratch({ 'cache/a.tar': tar({ x: 'x' }) });
    for (const [name, target] of Object.entries(links)) {
      symlinkSync(target, path.join(workspace, name));
    }
    return fetchInto({ source: 'cache', concurrency: 1, ...inputs }, { workspace });
  }

  testOnPosix('are deleted once the last symlink is read', async () => {
    const result = await fetchLinked({ 'cache/b.tar': 'a.tar', 'cache/c.tar': 'b.tar' });
    expectTree(result, treeOf({ 'a/x': 'x', 'b/x': 'x', 'c/x': 'x' }));
    expect(cacheOf(result)).toEqual([]);
  });

  testOnPosix('may be one name in a linked folder', async () => {
    const inputs = { source: 'cache\nalias', 'merge-multiple': true };
    const result = await fetchLinked({ alias: 'cache' }, inputs);
    expectTree(result, treeOf({ x: 'x' }));
    expect([cacheOf(result), result.log.includes('Keeping')]).toEqual([[], false]);
  });
});
