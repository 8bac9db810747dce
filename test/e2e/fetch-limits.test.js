// Archives that unpack to far more than they weigh. The heap is capped, and peak memory measured.
import { gzipSync } from 'node:zlib';
import { tar, tarMember, zip } from '../rig/archives.js';
import { KiB, MiB, PROBED, expectFailure, expectTree, fetchLocal } from '../rig/fetching.js';
import { noiseFiles, probeOf, treeOf } from '../rig/fetching.js';

const CAPPED = { nodeArgs: ['--max-old-space-size=96', ...PROBED.nodeArgs] };
const BEFORE = { kept: 'old' };

/** gzip members follow each other, so one can stand for any number. */
const repeated = (bytes, times) => Buffer.concat(Array(times).fill(gzipSync(bytes)));
const copiesOf = (member, count) => Buffer.concat(Array(count).fill(member));

/** GNU tar's base-256 form, since octal ends at 8 GiB. */
function hugeSize(size) {
  const field = Buffer.alloc(12);
  field[0] = 0x80;
  field.writeBigUInt64BE(BigInt(size), 4);
  return { 124: field };
}

const TOO_LARGE =
  /was rejected: it extracts to more than "max-unpacked-size" allows \(.*\)\. .* raise/;
const TOO_MANY = /was rejected: it has more entries than "max-entries" allows \(.*\)\. .* raise/;
const [SIZE, COUNT] = [{ 'max-unpacked-size': '4MiB' }, { 'max-entries': 1000 }];

const oneMiBFile = tarMember({ name: 'a', content: Buffer.alloc(MiB) });
const link = tarMember({ name: 'a', flag: '2', target: 'b' });
const manyNames = (count) => Array.from({ length: count }, (_, index) => [`f${index}`, '']);

test.each([
  [
    'one file of 1 TiB, by default',
    () => ({ 'a.tar': tarMember({ name: 'a', fields: hugeSize(2 ** 40) }) }),
    {},
    TOO_LARGE,
  ],
  [
    '10 GiB of files',
    () => ({ 'a.tar.gz': repeated(oneMiBFile, 10 * KiB) }),
    { ...SIZE, threads: 2 },
    TOO_LARGE,
  ],
  ['a large zip', () => ({ 'a.zip': zip({ a: Buffer.alloc(5 * MiB) }) }), SIZE, TOO_LARGE],
  ['a large plain file', () => ({ 'a.bin': Buffer.alloc(5 * MiB) }), SIZE, TOO_LARGE],
  [
    'tarballs in a zip that are too large only together',
    () => ({
      'a.zip': zip({ 'x.tgz': repeated(oneMiBFile, 3), 'y.tgz': repeated(oneMiBFile, 3) }),
    }),
    { ...SIZE, 'unpack-tarballs': true },
    TOO_LARGE,
  ],
  [
    '10 million links',
    () => ({ 'a.tar.gz': repeated(copiesOf(link, 2000), 5000) }),
    { ...COUNT, threads: 0 },
    TOO_MANY,
  ],
  ['a zip of many files', () => ({ 'a.zip': zip(manyNames(1001), { level: 0 }) }), COUNT, TOO_MANY],
  [
    'a few names that imply many folders',
    () => ({ 'a.tar': tar(manyNames(30).map(([name]) => [`${name}/`.repeat(40) + name, ''])) }),
    COUNT,
    TOO_MANY,
  ],
  [
    'a few very long names',
    () => ({ 'a.tar': tar(manyNames(200).map(([name]) => [name, { symlink: 'x'.repeat(3000) }])) }),
    COUNT,
    TOO_MANY,
  ],
])('%s: refused', async (_, archives, inputs, message) => {
  const result = await fetchLocal(archives(), inputs, { ...CAPPED, before: BEFORE });

  expectFailure(result, message, treeOf(BEFORE));
  expect(probeOf(result).peakMemory).toBeLessThan(250 * MiB);
});

test('an archive may reach both limits, which count for each archive alone', async () => {
  const files = noiseFiles(4, KiB);
  const inputs = { 'max-unpacked-size': '4KiB', 'max-entries': 4 };
  const result = await fetchLocal({ 'a.tar': tar(files), 'b.zip': zip(files) }, inputs);

  expectTree(result, { ...treeOf(files, 'a'), ...treeOf(files, 'b') });
});
