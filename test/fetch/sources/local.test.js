import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { LocalLister } from '../../../src/fetch/sources/local.js';
import { scratch, writeFiles } from '../../rig/scratch.js';

const [ONE, TWO] = ['1', '2'].map((digit) => digit.repeat(64));
const list = async (...parts) => (await new LocalLister().list(path.join(...parts))).archives;
const names = async (...parts) => (await list(...parts)).map(({ name }) => name).sort();
const unixTest = process.platform === 'win32' ? test.skip : test;

test('a folder gives one level, without hidden files or checksum files', async () => {
  const folder = scratch({ 'a.zip': 'abc', 'a.zip.sha256': ONE, '._a.zip': '', 'sub/b.zip': '' });
  const from = path.join(folder, 'a.zip');
  expect(await list(folder)).toMatchObject([{ name: 'a.zip', size: 3, file: { path: from } }]);
});

test('a glob descends, but never into a staging folder', async () => {
  const folder = scratch({
    'a.zip': '',
    'x/y/b.zip': '',
    '.x/c.zip': '',
    '.ci-guard-0123456789ab-1-0-abcdef/d.zip': '',
  });
  expect(await names(folder, '**/*.zip')).toEqual(['a.zip', 'b.zip']);
  expect(await names(folder, '.*/*.zip')).toEqual(['c.zip']);
});

test('a path that exists is not a glob', async () => {
  expect(await names(scratch({ 'a[1].zip': '', 'a1.zip': '' }), 'a[1].zip')).toEqual(['a[1].zip']);
});

test.each(['.', 'a.zip', '*.zip'])(
  '%s finds the checksum file, and reads it afresh',
  async (line) => {
    const folder = scratch({ 'a.zip': '', 'a.zip.sha256sum': ONE });
    const [archive] = await list(folder, line);
    expect(await archive.digest()).toBe(ONE);
    writeFiles(folder, { 'a.zip.sha256sum': TWO });
    expect(await archive.digest()).toBe(TWO);
  },
);

test.each([
  ['case', 'Tool.zip', 'tool.zip'],
  ['Unicode form', 'caf\u00e9.zip', 'cafe\u0301.zip'],
])('a checksum file in another %s counts if the filesystem says so', async (_, name, other) => {
  const folder = scratch({ [name]: '', [`${other}.sha256`]: ONE });
  const [archive] = await list(folder, name);
  expect(await archive.digest()).toBe(existsSync(path.join(folder, other)) ? ONE : undefined);
});

test('an extension may be in any case, and a name too long to take one', async () => {
  const long = 'x'.repeat(255);
  const folder = scratch({ a: '', 'a.SHA256': ONE, [long]: '' });
  const digestOf = async (name) => (await list(folder, name))[0].digest();
  expect([await digestOf('a'), await digestOf(long)]).toEqual([ONE, undefined]);
});

test('checksum files that disagree, or cannot be read, are errors', async () => {
  const folder = scratch({ a: '', 'a.sha256': ONE, 'a.sha256sum': TWO, b: '', c: '' });
  mkdirSync(path.join(folder, 'b.sha256'));
  const digestOf = async (name) => (await list(folder, name))[0].digest();
  await expect(digestOf('a')).rejects.toThrow('disagree');
  await expect(digestOf('b')).rejects.toThrow('Cannot read the checksum file');
  expect(await digestOf('c')).toBeUndefined();
});

unixTest('links to files count, broken ones too, and links to folders do not', async () => {
  const folder = scratch({ 'sub/real.zip': '' });
  symlinkSync('sub/real.zip', path.join(folder, 'a.zip'));
  symlinkSync('gone', path.join(folder, 'b.zip'));
  symlinkSync('sub', path.join(folder, 'c.zip'));
  expect(await names(folder)).toEqual(['a.zip', 'b.zip']);
  expect(await names(folder, '*.zip')).toEqual(['a.zip', 'b.zip']);
});

unixTest('a device is refused', async () => {
  await expect(list('/dev/null')).rejects.toThrow('is a pipe or a device');
});
