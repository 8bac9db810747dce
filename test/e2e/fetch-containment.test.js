// Nothing is written outside `path`. Each rule has a test; `victim` lies beside `path`.
import { linkSync, lstatSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { tar, zip } from '../rig/archives.js';
import { expectFailure, expectTree, fetchLocal, standIns } from '../rig/fetching.js';
import { testOnPosix, treeOf } from '../rig/fetching.js';
import { scratch } from '../rig/scratch.js';
import { file, readTree } from '../rig/tree.js';

const { runWith } = standIns();

const FORMATS = [
  ['tar', tar],
  ['zip', zip],
];
const VICTIM = { 'secret.txt': 'mine' };
const UP = { symlink: '../victim' };

let workspace, victim, out;
beforeEach(() => {
  workspace = scratch({ 'victim/secret.txt': VICTIM['secret.txt'] });
  [victim, out] = ['victim', 'out'].map((name) => path.join(workspace, name));
  mkdirSync(out);
});

const stateOf = (target) => {
  const { mode, mtimeMs } = lstatSync(target);
  return { mode, mtimeMs };
};

/** Runs a fetch, and checks that it changed nothing beside `path`. */
async function contained(fetching) {
  const states = () => [victim, path.join(victim, 'secret.txt')].map(stateOf);
  const before = states();
  const result = await fetching();
  expect(readdirSync(workspace).filter((name) => name !== 'cache')).toEqual(['out', 'victim']);
  expect(readTree(victim)).toEqual(treeOf(VICTIM));
  expect(states()).toEqual(before);
  return result;
}

const extract = (archives, inputs) => contained(() => fetchLocal(archives, inputs, { workspace }));

async function download(artifacts, inputs) {
  const github = await runWith(artifacts);
  return contained(() => github.fetch(inputs, { workspace }));
}

describe.each(FORMATS)('in a %s', (extension, write) => {
  const name = `a.${extension}`;
  const extractOne = (entries, inputs) => extract({ [name]: write(entries) }, inputs);

  test.each(['../victim/secret.txt', 'a/../../victim/new', 'a/../b'])(
    '%s is refused, with the files before it',
    async (entry) => {
      const result = await extractOne({ harmless: 'x', [entry]: 'theirs' });
      expectFailure(result, `"${name}" was rejected: its entry "${entry}" has ".." in its path.`);
    },
  );

  test('.. is refused even where strip-components would drop it', async () => {
    expectFailure(await extractOne({ '../x': 'x' }, { 'strip-components': 1 }), 'has ".."');
  });

  test('an absolute name is refused', async () => {
    const result = await extractOne({ [path.join(victim, 'new')]: 'theirs' });
    expectFailure(result, 'has an absolute path');
  });

  test('a NUL in a name is refused', async () => {
    expectFailure(await extractOne([['a\0b', 'x']]), /was rejected|is damaged/);
  });

  testOnPosix.each([
    ['file', 'theirs'],
    ['folder', { directory: true, mode: 0o700 }],
    ['symlink', { symlink: 'x' }],
  ])('a %s below its own symlink is refused', async (_, value) => {
    const result = await extractOne({ door: UP, 'door/new': value });
    expectFailure(result, 'it has other entries at or below its symlink "door"');
  });

  testOnPosix("a folder's mode and time are not set through a symlink of its name", async () => {
    const folder = ['door', { directory: true, mode: 0o700, mtime: 1 }];
    expectFailure(await extractOne([folder, ['door', UP]]), /was rejected: .*"door"/);
  });

  testOnPosix(
    'a file replaces its own earlier symlink, and is not written through it',
    async () => {
      const result = await extractOne([
        ['x', { symlink: '../victim/secret.txt' }],
        ['x', 'theirs'],
      ]);
      expectTree(result, { x: file('theirs') });
    },
  );
});

describe('what is in path already', () => {
  testOnPosix('a symlink to a folder is not entered', async () => {
    symlinkSync(victim, path.join(out, 'door'));
    const result = await extract({ 'a.tar': tar({ a: 'a', 'door/new': 'theirs' }) });
    const message = 'it has a directory at "door", where "path" already has a symlink';
    expectFailure(result, message, { door: `link:${victim}` });
  });

  testOnPosix("a symlink in place of the archive's folder is not entered", async () => {
    symlinkSync(victim, path.join(out, 'a'));
    const result = await extract({ 'a.tar': tar({ new: 'x' }) }, { layout: 'separate' });
    expectFailure(result, '"path" already has a symlink', { a: `link:${victim}` });
  });

  testOnPosix('clean removes such a symlink, and not what it leads to', async () => {
    symlinkSync(victim, path.join(out, 'a'));
    const inputs = { layout: 'separate', clean: true };
    expectTree(await extract({ 'a.tar': tar({ new: 'x' }) }, inputs), { 'a/new': file('x') });
  });

  testOnPosix.each([
    ['symlink', symlinkSync],
    ['hard link', linkSync],
  ])('a %s to a file is replaced, and not written through', async (_, link) => {
    link(path.join(victim, 'secret.txt'), path.join(out, 'x'));
    const entries = { x: { content: 'theirs', mode: 0o755 } };
    expectTree(await extract({ 'a.tar': tar(entries) }), treeOf(entries));
  });

  testOnPosix('path itself may be a symlink', async () => {
    const elsewhere = path.join(scratch(), 'link');
    symlinkSync(out, elsewhere);
    const result = await extract({ 'a.tar': tar({ a: 'a' }) }, { path: elsewhere });
    expectTree(result, { a: file('a') });
  });
});

describe("an earlier archive's symlink", () => {
  const archives = { 'a.tar': tar({ door: UP }), 'b.tar': tar({ 'door/new': 'theirs' }) };
  const merge = (policy) =>
    extract(archives, { 'merge-multiple': true, 'on-conflict': policy, concurrency: 1 });

  testOnPosix('is a conflict', async () => {
    const { errors } = await merge('error');
    expect(errors).toEqual([expect.stringContaining('have different content at "door"')]);
  });

  testOnPosix.each([
    ['first', { door: 'link:../victim' }],
    ['last', { 'door/new': file('theirs') }],
  ])('is not entered with on-conflict: %s', async (policy, tree) => {
    expectTree(await merge(policy), tree);
  });

  testOnPosix('is not entered by a tarball in the same zip', async () => {
    const body = zip({ door: UP, 'inner.tar': tar({ 'door/new': 'theirs' }) });
    const result = await extract({ 'a.zip': body }, { 'unpack-tarballs': true });
    expectFailure(result, 'have different content at "door"');
  });
});

describe('a hard link', () => {
  test.each([
    ['a relative path outside', () => '../victim/secret.txt', 'has ".."'],
    ['an absolute path', () => path.join(victim, 'secret.txt'), 'has an absolute path'],
    ['a path through a symlink', () => 'door/secret.txt', 'not a file extracted earlier'],
    ['a folder', () => 'folder', 'not a file extracted earlier'],
  ])('to %s is refused', async (_, target, message) => {
    const entries = { door: UP, 'folder/a': 'a', x: { hardlink: target() } };
    expectFailure(await extract({ 'a.tar': tar(entries) }), message);
  });

  test("to another archive's file is refused", async () => {
    await extract({ 'a.tar': tar({ a: 'a' }) });
    const result = await extract({ 'b.tar': tar({ x: { hardlink: 'a' } }) });
    expectFailure(result, 'not a file extracted earlier', { a: file('a') });
  });

  testOnPosix('to a symlink copies the link, and does not follow it', async () => {
    const entries = { s: { symlink: '../victim/secret.txt' }, x: { hardlink: 's' } };
    expectTree(await extract({ 'a.tar': tar(entries) }), treeOf(entries));
  });
});

describe('outside-links', () => {
  const ESCAPES = [
    ['upwards', { door: UP }],
    ['to an absolute path', { door: { symlink: '/nowhere' } }],
    ['out and back in', { door: { symlink: '../out/a' } }],
    ['by way of another link', { 'd/top': { symlink: '..' }, door: { symlink: 'd/top/..' } }],
  ];

  testOnPosix.each(ESCAPES)("an artifact's symlink that leads %s is refused", async (_, links) => {
    const result = await download({ a: zip({ a: 'a', ...links }) });
    expectFailure(result, /the symlink "door" -> .* points outside "path".*outside-links/);
  });

  testOnPosix('a later artifact cannot bend a link that was harmless', async () => {
    const first = { door: { symlink: 'd/top/../victim' } };
    const artifacts = { a: zip(first), b: zip({ 'd/top': { symlink: '..' } }) };
    const result = await download(artifacts, { 'merge-multiple': true, 'on-conflict': 'first' });
    expectFailure(result, '"b" was rejected: the symlink "door"', treeOf(first));
  });

  testOnPosix('a link inside a tarball is held to the same rule', async () => {
    const artifacts = { a: zip({ 'inner.tar': tar({ door: UP }) }) };
    expectFailure(await download(artifacts, { 'unpack-tarballs': true }), 'points outside "path"');
  });

  testOnPosix('links that stay inside path are kept: to a sibling, dangling, a loop', async () => {
    const links = { sibling: { symlink: '../b/x' }, loop: { symlink: 'loop' } };
    const result = await download({ a: zip(links) }, { layout: 'separate' });
    expectTree(result, treeOf(links, 'a'));
  });

  testOnPosix('keep restores the target as it is', async () => {
    const result = await download({ a: zip({ door: UP }) }, { 'outside-links': 'keep' });
    expectTree(result, { door: 'link:../victim' });
  });

  testOnPosix('a source keeps them unless told otherwise', async () => {
    const archives = { 'a.tar': tar({ door: UP }) };
    expectFailure(await extract(archives, { 'outside-links': 'error' }), 'points outside "path"');
    expectTree(await extract(archives), { door: 'link:../victim' });
  });
});

describe('names from elsewhere', () => {
  test.each([
    ['in the zip', { '../inner.tar': tar({ 'victim/new': 'x' }) }],
    ['in the tarball', { 'd/inner.tar': tar({ '../../victim/new': 'x' }) }],
  ])('unpack-tarballs refuses .. %s', async (_, entries) => {
    expectFailure(await download({ a: zip(entries) }, { 'unpack-tarballs': true }), 'has ".."');
  });

  test('an artifact called .. gets no folder', async () => {
    const result = await download({ '..': zip({ 'victim/new': 'x' }) }, { layout: 'separate' });
    expectFailure(result, 'is not safe as a file or directory name');
  });

  test('an archive called ...tar gets no folder', async () => {
    const result = await extract({ '...tar': tar({ 'victim/new': 'x' }) }, { layout: 'separate' });
    expectFailure(result, 'is not safe as a file or directory name');
  });
});
