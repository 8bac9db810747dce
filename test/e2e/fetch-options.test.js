import { existsSync, lstatSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { compress, tar, zip } from '../rig/archives.js';
import { KiB, expectFailure, expectTree, fetchInto, fetchLocal, noise } from '../rig/fetching.js';
import { reportOf, sha256, standIns, testOnPosix, treeOf } from '../rig/fetching.js';
import { runCli } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';
import { file, readTree } from '../rig/tree.js';

const { runWith } = standIns();

const cacheOf = ({ workspace }) => readdirSync(path.join(workspace, 'cache'));

describe('entries', () => {
  const statOf = ({ out }, name) => lstatSync(path.join(out, name));
  const modesOf = (result, names) => names.map((name) => statOf(result, name).mode & 0o7777);

  testOnPosix("an artifact's script is still executable, and its symlink a link", async () => {
    const entries = {
      'run.sh': { content: '#!/bin/sh\n', mode: 0o700 },
      secret: { content: 's', mode: 0o600 },
      latest: { symlink: 'run.sh' },
    };
    const result = await (await runWith({ a: zip(entries) })).fetch();

    expectTree(result, treeOf(entries));
    expect(modesOf(result, ['run.sh', 'secret'])).toEqual([0o755, 0o644]);
  });

  testOnPosix("a tar's modes, times and hard links are restored, less setuid", async () => {
    const entries = {
      locked: { directory: true, mode: 0o1555, mtime: 1000 },
      'locked/tool': { content: 't', mode: 0o6775, mtime: 2000.5 },
      again: { hardlink: 'locked/tool' },
    };
    const result = await fetchLocal({ 'a.tar': tar(entries) });

    const names = Object.keys(entries);
    expect(modesOf(result, names)).toEqual([0o755, 0o775, 0o775]);
    expect(names.map((name) => statOf(result, name).mtimeMs)).toEqual([1e6, 2000_500, 2000_500]);
    expect(statOf(result, 'again').nlink).toBe(2);
  });
});

describe('clean', () => {
  const before = { 'a/stale': 'old', 'a/deep/stale': 'old', 'other/kept': 'old', kept: 'old' };
  const archives = { 'a.tar': tar({ deep: 'now a file' }), 'b.zip': zip({ new: 'b' }) };

  test("replaces each archive's folder and nothing else", async () => {
    expectTree(
      await fetchLocal(archives, { clean: true }, { before }),
      treeOf({ 'a/deep': 'now a file', 'b/new': 'b', 'other/kept': 'old', kept: 'old' }),
    );
  });

  test('keeps the old folder of an archive that fails its check', async () => {
    const checked = { 'a.tar': archives['a.tar'], 'a.tar.sha256': sha256('other') };
    const result = await fetchLocal(checked, { clean: true, layout: 'separate' }, { before });

    expectFailure(result, '"a.tar" failed its digest check', treeOf(before));
    expect(cacheOf(result)).toEqual(Object.keys(checked));
  });

  test('is refused where archives have no folder of their own', async () => {
    const result = await fetchLocal(archives, { clean: true, 'merge-multiple': true }, { before });
    expectFailure(result, '"a.tar" goes directly into "path"', treeOf(before));
  });

  test('is refused where it would remove a source', async () => {
    const inside = { 'a/a.tar': archives['a.tar'] };
    const result = await fetchInto({ source: 'out/a', clean: true }, { before: inside });
    expectFailure(result, 'which contains the source', treeOf(inside));
  });
});

describe('strip-components', () => {
  test('shortens names and hard links, but not a saved file, and says what it left out', async () => {
    const archives = {
      'a.tar': tar({ 'v1/bin/x': 'x', 'v1/y': { hardlink: 'v1/bin/x' }, README: 'left out' }),
      'b.zip': zip({ v2: { directory: true }, 'v2/z': 'z' }),
      'c.txt': 'c',
    };
    const result = await fetchLocal(archives, { 'strip-components': 1 });

    expectTree(result, treeOf({ 'a/bin/x': 'x', 'a/y': 'x', 'b/z': 'z', 'c.txt': 'c' }));
    expect(result.log).toContain('"strip-components" left out 1 file of "a.tar"');
    expect(cacheOf(result)).toEqual(['a.tar', 'c.txt']);
  });

  test("counts a leading dot, and a tarball's folder in its zip", async () => {
    const archives = { 'a.zip': zip({ './x': 'x', 'dist/inner.tar': tar({ 'v1/y': 'y' }) }) };
    const result = await fetchLocal(archives, { 'strip-components': 1, 'unpack-tarballs': true });
    expectTree(result, treeOf({ x: 'x', 'v1/y': 'y' }));
  });
});

describe('unpack-tarballs', () => {
  const nested = tar({ deepest: 'd' });
  let inner, github;
  beforeEach(async () => {
    inner = await compress('zstd', tar({ 'lib/x': 'x', 'nested.tar': nested }));
    github = await runWith({
      zipped: zip({ 'd/inner.tar.zst': inner, 'd/lib/y': 'y', 'fake.tar': 'not one' }),
      'bare.tar.zst': { body: inner, contentType: 'application/zstd' },
    });
  });
  const others = { 'zipped/d/lib/y': 'y', 'zipped/fake.tar': 'not one' };

  test('extracts each where it would have been written, and only one level deep', async () => {
    const unpacked = (folder) => treeOf({ 'lib/x': 'x', 'nested.tar': nested }, folder);
    expectTree(await github.fetch({ 'unpack-tarballs': true }), {
      ...treeOf(others),
      ...unpacked('zipped/d'),
      ...unpacked('bare.tar.zst'),
    });
  });

  test('is off by default', async () => {
    const saved = { 'zipped/d/inner.tar.zst': inner, 'bare.tar.zst/bare.tar.zst': inner };
    expectTree(await github.fetch(), treeOf({ ...others, ...saved }));
  });
});

describe('delete-archives', () => {
  const whole = tar({ x: 'x' });

  test('deletes only what was extracted in full, and says why it keeps the rest', async () => {
    const result = await fetchLocal({
      'checked.tar': whole,
      'checked.tar.sha256': sha256(whole),
      'fifo.tar': tar({ x: 'x', pipe: { fifo: true } }),
      'saved.whl': zip({ x: 'x' }),
      'unended.tar': whole.subarray(0, -1024),
      'whole.zip': zip({ x: 'x' }),
    });

    expect(cacheOf(result)).toEqual(['checked.tar.sha256', 'fifo.tar', 'saved.whl', 'unended.tar']);
    expect(result.log).toMatch(/Keeping .*fifo.tar": some of its entries were not extracted/);
    expect(result.log).toMatch(/Keeping .*unended.tar": it has no tar end marker/);
    expect(result.warnings.sort()).toEqual([
      expect.stringContaining('"unended.tar" has no tar end marker'),
      'Skipped 1 device or FIFO in "fifo.tar".',
    ]);
    const deleted = reportOf(result).archives.filter((archive) => archive.deleted);
    expect(deleted.map(({ name }) => name)).toEqual(['checked.tar', 'whole.zip']);
  });

  test.each([
    ['first', { x: 'a', y: '1' }, ['b.tar', 'c.zip']],
    ['last', { x: 'b', y: '2' }, ['a.tar', 'c.zip']],
  ])('keeps what on-conflict: %s did not extract in full', async (policy, files, kept) => {
    const archives = {
      'a.tar': tar({ x: 'a' }),
      'b.tar': tar({ x: 'b' }),
      'c.zip': zip({ '1.tar': tar({ y: '1' }), '2.tar': tar({ y: '2' }) }),
    };
    const inputs = { 'merge-multiple': true, 'unpack-tarballs': true, 'on-conflict': policy };
    const result = await fetchLocal(archives, inputs);

    expectTree(result, treeOf(files));
    expect(cacheOf(result)).toEqual(kept);
  });

  testOnPosix('spares a cache outside the workspace, even through a symlink', async () => {
    const [shared, workspace] = [scratch({ 'a.tar': whole, 'b.tar': whole }), scratch()];
    symlinkSync(shared, path.join(workspace, 'cache'));
    const result = await fetchInto({ source: `${shared}/a.tar\ncache/b.tar` }, { workspace });

    expectTree(result, treeOf({ 'a/x': 'x', 'b/x': 'x' }));
    expect(readdirSync(shared)).toEqual(['a.tar', 'b.tar']);
    expect(result.log).toContain('it is outside the workspace and the temp directory');
  });

  test('spares a file that the archive put in its own place', async () => {
    const before = { 'a.tar': tar({ 'a.tar': 'inner' }) };
    expectTree(await fetchInto({ source: 'out/a.tar' }, { before }), { 'a.tar': file('inner') });
  });

  test('is off on the command line until it is asked for', async () => {
    const archive = path.join(scratch({ 'a.tar': whole }), 'a.tar');
    const remainsAfter = async (...flags) => {
      expect(await runCli(['fetch', '--source', archive, ...flags])).toMatchObject({ status: 0 });
      return existsSync(archive);
    };
    expect([await remainsAfter(), await remainsAfter('--delete-archives')]).toEqual([true, false]);
  });
});

test('shards of artifacts are disjoint, balanced by size, and may be empty', async () => {
  const sized = (size) => zip({ x: noise(size * KiB) });
  const github = await runWith({ a: sized(10), b: sized(40), c: sized(12), d: sized(14) });
  const shares = await Promise.all(['1/2', '2/2', '5/5'].map((shard) => github.fetch({ shard })));

  expect(shares.map(({ status, out }) => [status, Object.keys(readTree(out))])).toEqual([
    [0, ['b/x']],
    [0, ['a/x', 'c/x', 'd/x']],
    [0, []],
  ]);
});

describe('a local source', () => {
  test('that is a folder is read one level deep, without its hidden files', async () => {
    const body = tar({ x: 'x' });
    const workspace = scratch({ 'in/a.tar': body, 'in/._a.tar': 'fork', 'in/sub/b.tar': body });
    expectTree(await fetchInto({ source: 'in' }, { workspace }), treeOf({ 'a/x': 'x' }));
  });

  test('is skipped where it would be saved onto itself', async () => {
    const before = { 'notes.txt': 'n' };
    const result = await fetchInto({ source: 'out/notes.txt' }, { before });

    expectTree(result, treeOf(before));
    expect(result.log).toContain('is already where it would be saved');
  });

  test('must be found, on every line, before anything is fetched', async () => {
    const result = await fetchLocal({ 'a.tar': tar({ x: 'x' }) }, { source: 'cache\ntypo/*.tar' });
    expectFailure(result, 'No file matches the source "typo/*.tar"');
  });
});
