// A fetch is stopped while part of an archive lies in its staging folder.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { compress, tar, tarMember, zip } from '../rig/archives.js';
import { KiB, MiB, expectTree, fetchInto, fetchLocal, noiseFiles } from '../rig/fetching.js';
import { reportOf, standIns, testOnPosix, treeOf } from '../rig/fetching.js';
import { patchFs } from '../rig/merging.js';
import { scratch } from '../rig/scratch.js';
import { readTree } from '../rig/tree.js';

const { serve } = standIns();

const BEFORE = { f0: 'old' };
const FILES = noiseFiles(4, 512 * KiB);
const OTHER = { other: 'x' };

const stagingIn = (out) => readdirSync(out).filter((name) => name.startsWith('.ci-guard-'));

async function untilStaged({ out, child }, name) {
  const isStaged = (folder) => existsSync(path.join(out, folder, '0', 'tree', name));
  while (!stagingIn(out).some(isStaged)) {
    expect(child.exitCode).toBeNull();
    await sleep(20);
  }
}

/** A fetch that has staged some files and waits for the rest. */
async function stalledFetch(inputs, workspace = scratch()) {
  const server = await serve({ 'a.tar': tar(FILES) });
  server.faults.add({ stallAt: 1900 * KiB });
  const options = { workspace, before: BEFORE };
  const fetching = fetchInto({ source: server.source, 'idle-timeout': '1h', ...inputs }, options);
  await untilStaged(fetching, 'f1');
  return { fetching, workspace };
}

testOnPosix.each([
  ['SIGINT', 0],
  ['SIGTERM', 2],
])('%s, on %d threads, leaves path as it was', async (signal, threads) => {
  const { fetching } = await stalledFetch({ threads });
  fetching.child.kill(signal);
  const result = await fetching;

  expect(result).toMatchObject({ status: 1, errors: [`Cancelled by ${signal}.`] });
  expect(readTree(result.out)).toEqual(treeOf(BEFORE));
  expect(reportOf(result)).toMatchObject({ count: 0, archives: [{ status: 'not-fetched' }] });
});

describe.each([0, 2])('on %d threads', (threads) => {
  const member = tarMember({ name: 'zeros', content: Buffer.alloc(8 * MiB) });

  testOnPosix.each([
    ['gz', () => gzipSync(member)],
    ['xz', () => compress('xz', member)],
  ])('a cancellation interrupts 150 GiB of .tar.%s, and keeps it', async (extension, pack) => {
    const archives = { [`a.tar.${extension}`]: Buffer.concat(Array(20_000).fill(await pack())) };
    const fetching = fetchLocal(archives, { threads }, { before: BEFORE });
    await untilStaged(fetching, 'zeros');
    fetching.child.kill('SIGINT');
    const { errors, out, workspace } = await fetching;

    expect(errors).toEqual(['Cancelled by SIGINT.']);
    expect(readTree(out)).toEqual(treeOf(BEFORE));
    expect(readdirSync(path.join(workspace, 'cache'))).toEqual(Object.keys(archives));
  });
});

testOnPosix.each([
  ['a.tar', tar],
  ['a.zip', zip],
])('on a slow disk, the main thread sees a signal between the files of %s', async (name, pack) => {
  const signalAndWait = `console.error('creating'), (globalThis.sent ??= process.kill(process.pid, 'SIGINT')),
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)`;
  const nodeArgs = patchFs('openSync', `args[1] === 'wx' && (${signalAndWait}), real()`);
  const archives = { [name]: pack(noiseFiles(100, 10)) };
  const { errors, stderr } = await fetchLocal(archives, { threads: 0 }, { nodeArgs });

  expect(errors).toEqual(['Cancelled by SIGINT.']);
  expect(stderr.match(/creating/g).length).toBeLessThan(5);
});

test('staging is left alone while its fetch lives, and cleared once that is killed', async () => {
  const { fetching, workspace } = await stalledFetch();
  const another = () => fetchLocal({ 'b.tar': tar(OTHER) }, {}, { workspace });
  const staging = stagingIn(fetching.out);

  expect((await another()).errors).toEqual([]);
  fetching.child.kill('SIGKILL');
  await fetching;
  expect(stagingIn(fetching.out)).toEqual(staging);

  const next = await another();
  expectTree(next, treeOf({ ...BEFORE, ...OTHER }));
  expect(next.log).toContain(`${staging[0]}, which a killed fetch left behind`);
});

test('staging from another machine, or a folder that only looks like it, stays', async () => {
  const workspace = scratch();
  const names = ['.ci-guard-0123456789ab-4000000-1-abcdef', '.ci-guard-notes'];
  for (const name of names) mkdirSync(path.join(workspace, 'out', name), { recursive: true });
  const result = await fetchLocal({ 'b.tar': tar(OTHER) }, {}, { workspace });

  expectTree(result, { ...treeOf(OTHER), [names[0]]: 'dir', [names[1]]: 'dir' });
  expect(result.log).toContain('a fetch on another machine or container may be using it');
});

test('fetches that share a path at one time all arrive whole', async () => {
  const workspace = scratch();
  const parts = ['a', 'b', 'c'].map((name) => ({
    ...noiseFiles(40, KiB, `lib/${name}`),
    ...FILES,
  }));
  const results = await Promise.all(
    parts.map((files, index) => fetchLocal({ [`${index}.tar`]: tar(files) }, {}, { workspace })),
  );

  for (const result of results) expectTree(result, treeOf(Object.assign({}, ...parts)));
});
