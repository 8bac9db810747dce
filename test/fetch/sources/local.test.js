import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { createLister } from '../../../src/fetch/sources/local.js';
import { scratch, writeFiles } from '../../rig/scratch.js';

const [ONE, TWO] = ['1', '2'].map((digit) => digit.repeat(64));
const list = async (...parts) => (await createLister()(path.join(...parts))).archives;
const names = async (...parts) => (await list(...parts)).map(({ name }) => name).sort();
const unixTest = process.platform === 'win32' ? test.skip : test;

test('a directory gives one level, without hidden files or checksum files', async () => {
  const directory = scratch({
    'a.zip': 'abc',
    'a.zip.sha256': ONE,
    '._a.zip': '',
    'sub/b.zip': '',
  });
  const from = path.join(directory, 'a.zip');
  expect(await list(directory)).toMatchObject([{ name: 'a.zip', size: 3, file: { path: from } }]);
});

test('a glob descends, but never into a staging directory', async () => {
  const directory = scratch({
    'a.zip': '',
    'x/y/b.zip': '',
    '.x/c.zip': '',
    '.ci-guard-0123456789ab-1-0-abcdef/d.zip': '',
  });
  expect(await names(directory, '**/*.zip')).toEqual(['a.zip', 'b.zip']);
  expect(await names(directory, '.*/*.zip')).toEqual(['c.zip']);
});

test('a path that exists is not a glob', async () => {
  expect(await names(scratch({ 'a[1].zip': '', 'a1.zip': '' }), 'a[1].zip')).toEqual(['a[1].zip']);
});

test.each(['.', 'a.zip', '*.zip'])(
  '%s finds the checksum file, and reads it again each time',
  async (line) => {
    const directory = scratch({ 'a.zip': '', 'a.zip.sha256sum': ONE });
    const [archive] = await list(directory, line);
    expect(await archive.digest()).toBe(ONE);
    writeFiles(directory, { 'a.zip.sha256sum': TWO });
    expect(await archive.digest()).toBe(TWO);
  },
);

test.each([
  ['case', 'Tool.zip', 'tool.zip'],
  ['Unicode form', 'caf\u00e9.zip', 'cafe\u0301.zip'],
])('a checksum file in another %s counts if the filesystem says so', async (_, name, other) => {
  const directory = scratch({ [name]: '', [`${other}.sha256`]: ONE });
  const [archive] = await list(directory, name);
  expect(await archive.digest()).toBe(existsSync(path.join(directory, other)) ? ONE : undefined);
});

test('an extension may be in any case, and a name too long to take one', async () => {
  const long = 'x'.repeat(255);
  const directory = scratch({ a: '', 'a.SHA256': ONE, [long]: '' });
  const digestOf = async (name) => (await list(directory, name))[0].digest();
  expect([await digestOf('a'), await digestOf(long)]).toEqual([ONE, undefined]);
});

test('checksum files that disagree, or cannot be read, are errors', async () => {
  const directory = scratch({ a: '', 'a.sha256': ONE, 'a.sha256sum': TWO, b: '', c: '' });
  mkdirSync(path.join(directory, 'b.sha256'));
  const digestOf = async (name) => (await list(directory, name))[0].digest();
  await expect(digestOf('a')).rejects.toThrow('disagree');
  await expect(digestOf('b')).rejects.toThrow('Cannot read the checksum file');
  expect(await digestOf('c')).toBeUndefined();
});

unixTest('links to files count, broken ones too, and links to directories do not', async () => {
  const directory = scratch({ 'sub/real.zip': '' });
  symlinkSync('sub/real.zip', path.join(directory, 'a.zip'));
  symlinkSync('gone', path.join(directory, 'b.zip'));
  symlinkSync('sub', path.join(directory, 'c.zip'));
  expect(await names(directory)).toEqual(['a.zip', 'b.zip']);
  expect(await names(directory, '*.zip')).toEqual(['a.zip', 'b.zip']);
});

unixTest('a device is refused', async () => {
  await expect(list('/dev/null')).rejects.toThrow('is a pipe or a device');
});
