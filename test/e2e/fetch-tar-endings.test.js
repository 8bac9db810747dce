// What real writers leave in and after a tar is extracted; what could hide a lost entry is not.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { compress, tar, tarMember, zip } from '../rig/archives.js';
import { MiB, expectFailure, expectTree, fetchLocal, noise } from '../rig/fetching.js';
import { reportOf, sha256, treeOf } from '../rig/fetching.js';

const FORMATS = ['gzip', 'bzip2', 'xz', 'zstd'];
const FILES = { a: 'one', b: 'two' };
const [A, B] = Object.entries(FILES).map(([name, content]) => tarMember({ name, content }));
const ZEROS = Buffer.alloc(512);
const SIGNATURE = Buffer.from('-----BEGIN SIGNATURE-----\n');

const joined = (...parts) => Buffer.concat(parts);
const cacheOf = ({ workspace }) => readdirSync(path.join(workspace, 'cache')).sort();
const inEach = (folders, entries) =>
  Object.assign({}, ...folders.map((folder) => treeOf(entries, folder)));
const warningFor = (name) => expect.stringContaining(`"${name}" has other data after the end`);

test.each([0, 2])(
  'a whole tar with other bytes after it is extracted and kept, on %d threads',
  async (threads) => {
    const archives = {
      'inner.zip': zip({ 'in.tgz': joined(await compress('gzip', tar(FILES)), SIGNATURE) }),
      'padded.tar': joined(A, B, ZEROS, noise(7680)),
    };
    for (const format of FORMATS) {
      archives[`${format}.tar`] = joined(
        await compress(format, tar(FILES), { checksum: true }),
        SIGNATURE,
      );
    }
    const names = Object.keys(archives).sort();
    const inputs = { threads, 'unpack-tarballs': true };
    const result = await fetchLocal({ ...archives, 'plain.tar': tar(FILES) }, inputs);

    expectTree(result, inEach([...FORMATS, 'inner', 'padded', 'plain'], FILES));
    expect(result.warnings.sort()).toEqual(names.map(warningFor));
    expect(cacheOf(result)).toEqual(names);
  },
);

test('the digest covers the bytes after the tar', async () => {
  const packed = await compress('gzip', tar(FILES));
  const body = joined(packed, noise(2 * MiB));
  const fetchWith = (digest) => fetchLocal({ 'a.tgz': body, 'a.tgz.sha256': digest });

  expect(reportOf(await fetchWith(sha256(body))).archives[0].digest).toBe('verified');
  expectFailure(await fetchWith(sha256(packed)), 'failed its digest check');
});

test.each(FORMATS)('a %s member with a damaged start inside the tar is refused', async (format) => {
  const second = (await compress(format, joined(B, ZEROS, ZEROS))).fill('?', 0, 1);
  const result = await fetchLocal({
    'a.tar': joined(await compress(format, A, { checksum: true }), second),
  });

  expectFailure(result, `is damaged: the ${format} stream is followed by other data`);
  expect(cacheOf(result)).toEqual(['a.tar']);
});

test('a block of zeros with a header anywhere after it is damage', async () => {
  const result = await fetchLocal({ 'a.tar': joined(A, ZEROS, noise(MiB), B, ZEROS, ZEROS) });
  expectFailure(result, 'a zeroed header at byte 1024');
});

test("so is a block of zeros in place of the last entry's header", async () => {
  const result = await fetchLocal({ 'a.tar': tar(FILES).fill(0, 1024, 1536) });
  expectFailure(result, 'a zeroed header at byte 1024');
});

test('the entry after a directory whose size is 1 is not dropped', async () => {
  const flags = { typed: '5', regular: '0', v7: '\0' };
  const archives = Object.entries(flags).map(([stem, flag]) => [
    `${stem}.tar`,
    joined(tarMember({ name: 'd/', flag, size: 1 }), tar({ empty: '', ...FILES })),
  ]);
  const result = await fetchLocal(Object.fromEntries(archives));

  expectTree(result, inEach(Object.keys(flags), { d: { directory: true }, empty: '', ...FILES }));
  expect([result.warnings, cacheOf(result)]).toEqual([[], []]);
});
