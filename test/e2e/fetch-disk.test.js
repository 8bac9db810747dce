// On real, small filesystems.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { tar, zip } from '../rig/archives.js';
import { KiB, MiB, expectFailure, expectTree, fetchInto, fetchLocal } from '../rig/fetching.js';
import { noiseFiles, reportOf, standIns, testIf, treeOf } from '../rig/fetching.js';
import { buildRelease } from '../rig/release.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { mountSmallDisk, smallDisksAllowed } from '../rig/small-disk.js';
import { readTree } from '../rig/tree.js';

const { serve, runWith, closeLater } = standIns();
const testOnDisk = testIf(smallDisksAllowed());
const mount = async (options) => closeLater(await mountSmallDisk(options));

const BEFORE = { f0: 'old' };
const FOUR_MIB = noiseFiles(16, 256 * KiB);

describe('761 archives, on a disk that holds their tree but not the archives too', () => {
  const size = 44 * MiB;
  let release;
  const built = () => (release ??= buildRelease());

  testOnDisk('are extracted over HTTP, with nothing but the tree on disk', async () => {
    const [{ archives, tree }, disk] = [await built(), await mount({ size })];
    const result = await fetchInto({ source: (await serve(archives)).source }, { disk });

    expectTree(result, tree);
    const { used, free } = disk.usage();
    expect(used + Buffer.concat(Object.values(archives)).length).toBeGreaterThan(size);
    expect(result.outputs).toMatchObject({
      count: '761',
      'free-before': String(size),
      'free-after': String(free),
      'free-lowest': String(free),
    });
  });

  testOnDisk('fill it if they are downloaded and kept, and fit if each is deleted', async () => {
    const [{ archives, tree }, disk] = [await built(), await mount({ size })];
    const { source } = await serve(archives);
    const cache = path.join(disk.view, 'cache');
    await fetchInto({ source, path: 'cache', 'skip-decompress': true }, { disk });
    expect(readdirSync(cache)).toHaveLength(761);

    const keeping = await fetchInto({ source: 'cache', 'delete-archives': false }, { disk });
    expect(keeping.errors).toEqual([expect.stringMatching(/^No space left on device/)]);
    rmSync(keeping.out, { recursive: true });

    expectTree(await fetchInto({ source: 'cache' }, { disk }), tree);
    expect(readdirSync(cache)).toEqual([]);
  });
});

describe('a full disk', () => {
  testOnDisk.each([0, 2])('gives one message and no retry, on %d threads', async (threads) => {
    const disk = await mount({ size: 2 * MiB, inodes: 1000 });
    const first = { f1: 'x'.repeat(KiB) };
    const server = await serve({ 'a.tar': tar(first), 'b.tar': tar(FOUR_MIB), 'c.tar': tar({}) });
    server.options.ranges = false;
    const inputs = { source: server.source, 'merge-multiple': true, concurrency: 1, threads };
    const result = await fetchInto(inputs, { disk, before: BEFORE });

    const message = new RegExp(
      `^No space left on device while fetching "b.tar"\\. The filesystem at ${disk.path} has a size of ` +
        '2.0 MiB\\. It had 2.0 MiB and 99\\d inodes free at the start, and 0 B and 9\\d\\d inodes when the ' +
        'fetch stopped\\. 1 of 3 archives had been completed, .* MiB written\\. Use a larger disk',
    );
    expectFailure(result, message, treeOf({ ...BEFORE, ...first }));
    expect(server.requests.map((request) => request.path)).toEqual(['/a.tar', '/b.tar']);
    expect(result.outputs).toMatchObject({ count: '1', 'free-lowest': '0' });
    expect(result.summary).toContain('No space left on device');
  });

  testOnDisk('ends the step while other downloads are stalled or waiting to retry', async () => {
    const disk = await mount({ size: 2 * MiB });
    const small = tar(noiseFiles(1, 8 * KiB));
    const server = await serve({ 'a.tar': small, 'b.tar': small, 'c.tar': tar(FOUR_MIB) });
    const busy = await serve({ 'd.tar': small });
    server.faults.add({ path: /a\.tar/, stallAt: 4 * KiB });
    server.faults.add({ path: /b\.tar/, hang: true });
    busy.faults.add({ status: 503, headers: { 'retry-after': '120' } });
    const inputs = { source: `${server.source}\n${busy.source}`, 'idle-timeout': '1h' };

    expectFailure(await fetchInto(inputs, { disk }), /^No space left on device .* "c.tar"/);
  });

  testOnDisk('says when it is the inodes that ran out', async () => {
    const disk = await mount({ size: 8 * MiB, inodes: 40 });
    const body = tar(noiseFiles(50, 10));
    const archives = { 'a.tar': body, 'b.tar': body, 'c.tar': body };
    const result = await fetchLocal(archives, { threads: 2 }, { disk, before: BEFORE });

    const message = /^No space left on device while fetching "[abc].tar": no inodes are left\./;
    expectFailure(result, message, treeOf(BEFORE));
  });

  testOnDisk('is reported as such when not even path can be made', async () => {
    const disk = await mount({ size: MiB, inodes: 1 });
    const { source } = await serve({ 'a.tar': tar(BEFORE) });
    const result = await fetchInto({ source }, { disk, env: { RUNNER_TEMP: disk.path } });

    expectFailure(result, /^No space left on device while preparing the fetch: no inodes are left/);
    expect(result.outputs.report).toBe('none');
  });

  testOnDisk.each([
    ['bytes', { size: 2 * MiB }, 'it extracts to 4.0 MiB'],
    ['inodes', { size: 8 * MiB, inodes: 12 }, 'it needs 16 inodes'],
  ])('is foreseen for a zip with too many %s', async (_, limits, why) => {
    const github = await runWith({ a: zip(FOUR_MIB, { level: 0 }) });
    const result = await github.fetch({}, { disk: await mount(limits) });

    expectFailure(result, new RegExp(`^No space left .* "a": ${why}\\..* 0 B written`));
  });

  testOnDisk('costs no local archive, and with clean no old folder', async () => {
    const disk = await mount({ size: 6 * MiB });
    const [archives, before] = [{ 'a.tar': tar(FOUR_MIB) }, { 'a/old': 'old' }];
    const inputs = { layout: 'separate', clean: true };
    const result = await fetchLocal(archives, inputs, { disk, before });

    expectFailure(result, /^No space left on device/, treeOf(before));
    expect(readTree(path.join(disk.view, 'cache'))).toEqual(treeOf(archives));
  });
});

describe('min-free-disk', () => {
  testOnDisk.each([0, 2])('is never crossed, on %d threads', async (threads) => {
    const disk = await mount({ size: 12 * MiB });
    const body = tar(FOUR_MIB);
    const { source } = await serve({ 'a.tar': body, 'b.tar': body, 'c.tar': body });
    const result = await fetchInto({ source, threads, 'min-free-disk': '6MiB' }, { disk });

    const complete = reportOf(result).archives.filter(({ status }) => status === 'complete');
    expectFailure(
      result,
      /^No space left on device .*: free space would fall below "min-free-disk" \(6.0 MiB\)/,
      Object.assign({}, ...complete.map(({ folder }) => treeOf(FOUR_MIB, folder))),
    );
    expect(Number(result.outputs['free-lowest'])).toBeGreaterThanOrEqual(6 * MiB);
  });

  testOnDisk('refuses a zip in advance, and lets one pass that just fits', async () => {
    const disk = await mount({ size: 12 * MiB });
    const github = await runWith({ a: zip(FOUR_MIB, { level: 0 }) });
    const leaving = (floor) => github.fetch({ 'min-free-disk': floor, threads: 2 }, { disk });

    expectFailure(await leaving('9MiB'), 'it extracts to 4.0 MiB, and "min-free-disk" is 9.0 MiB');
    expectTree(await leaving('7MiB'), treeOf(FOUR_MIB));
  });
});

testOnDisk('zips from a server without ranges lie on disk one at a time', async () => {
  const disk = await mount({ size: 17 * MiB });
  const body = zip(FOUR_MIB, { level: 0 });
  const server = await serve({ 'a.zip': body, 'b.zip': body, 'c.zip': body }, { ranges: false });
  const trees = ['a', 'b', 'c'].map((folder) => treeOf(FOUR_MIB, folder));

  expectTree(await fetchInto({ source: server.source }, { disk }), Object.assign({}, ...trees));
});

testOnDisk.each([
  ['entered', {}],
  ['cleaned', { clean: true }],
])('a mount below path is not %s, and the archive is taken back', async (_, inputs) => {
  const workspace = scratch();
  const at = path.join(workspace, 'out', 'a');
  mkdirSync(at, { recursive: true });
  const { prefix, view } = await mount({ size: MiB, at });
  writeFiles(view, BEFORE);
  const archives = { 'a.tar': tar({ f0: 'new' }) };
  const options = { workspace, prefix };
  const result = await fetchLocal(archives, { layout: 'separate', ...inputs }, options);

  expectFailure(result, 'another filesystem that is mounted below "path"', { a: 'dir' });
  expect(readTree(view)).toEqual(treeOf(BEFORE));
});
