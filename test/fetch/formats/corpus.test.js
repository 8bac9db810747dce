import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { RejectedArchiveError } from '../../../src/fetch/core/errors.js';
import { decoded, expectFailure, untar, unzip, withHoles } from './reading.js';

const { CORPUS } = process.env;
const present = Boolean(CORPUS);
const read = (name) => readFileSync(path.join(CORPUS, name));
const cases = present ? Object.entries(JSON.parse(read('expected.json'))) : [['absent', {}]];

const hash = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 16);
const tidy = (name) => path.posix.normalize(name).replace(/\/$/, '');

function treeOf({ entries }) {
  const tree = {};
  for (const entry of entries) {
    const name = tidy(entry.path);
    if (entry.kind === 'directory') tree[name] = 'dir';
    if (entry.kind === 'symlink') tree[name] = `link:${entry.target}`;
    if (entry.kind === 'hardlink') tree[name] = tree[tidy(entry.target)];
    if (entry.kind === 'file') {
      tree[name] = `${entry.mode & 0o100 ? 'exec' : 'file'}:${hash(withHoles(entry))}`;
    }
  }
  const parents = new Set(['.']);
  for (let name of Object.keys(tree)) {
    while (!parents.has((name = path.posix.dirname(name)))) parents.add(name);
  }
  return Object.fromEntries(Object.entries(tree).filter(([name]) => !parents.has(name)));
}

async function resultOf(name, sizes) {
  if (name.endsWith('.zip')) return treeOf(await unzip(read(name), sizes));
  if (name.endsWith('.tar')) return treeOf(await untar(read(name), sizes));
  const bytes = await decoded(read(name), sizes);
  return { decoded: hash(bytes), bytes: bytes.length };
}

const UNSUPPORTED = {
  'xz/good-1-3delta-lzma2.xz': 'delta filter',
  'xz/good-1-delta-lzma2.tiff.xz': 'delta filter',
  'xz/good-1-arm64-lzma2-1.xz': 'BCJ filter',
  'xz/good-1-empty-bcj-lzma2.xz': 'BCJ filter',
  'xz/good-1-check-sha256.xz': 'SHA-256 check',
};

const testCorpus = present ? test : test.skip;

testCorpus('the corpus is not empty', () => expect(cases.length).toBeGreaterThan(40));

testCorpus.each(cases)('public archive %s', async (name, expected) => {
  if (name in UNSUPPORTED)
    return expectFailure(resultOf(name), RejectedArchiveError, UNSUPPORTED[name]);
  expect(await resultOf(name)).toEqual(expected);
  expect(await resultOf(name, [1, 7, 509, 2])).toEqual(expected);
});
