import fc from 'fast-check';
import { CorruptArchiveError, RejectedArchiveError } from '../../../src/fetch/core/errors.js';
import { compress, paxMember, tar, tarMember, zip } from '../../rig/archives.js';
import { outline, text, untar, unzip } from './reading.js';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

const TREE = {
  directory: { directory: true },
  [`directory/${'long'.repeat(30)}`]: text(1500),
  link: { symlink: 'directory' },
  runs: 'a'.repeat(700),
  empty: '',
};

const chunkSizes = fc
  .array(fc.integer({ min: 16, max: 3000 }), { maxLength: 4 })
  .chain((sizes) =>
    fc
      .integer({ min: 1, max: 600 })
      .map((size) => (sizes.length > 0 ? [size, ...sizes] : [size + 40])),
  );

const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 0x20, 0x37, 0x39, 0x80, 0xff));

/** `bytes` with a few changed, and perhaps truncated. */
const corrupted = (bytes) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), byte), { maxLength: 3 }),
      fc.oneof(fc.constant(bytes.length), fc.noBias(fc.nat(bytes.length))),
    )
    .map(([changes, length]) => {
      const copy = Buffer.from(bytes);
      for (const [at, value] of changes) copy[at] = value;
      return copy.subarray(0, length);
    });

/** The result, or undefined after one of the two errors that a reader may throw. */
const cleanly = (reading) =>
  reading.catch((error) => {
    if (!(error instanceof CorruptArchiveError || error instanceof RejectedArchiveError))
      throw error;
  });

test.each([
  ['tar', tar, untar],
  ['zip', zip, unzip],
])('any tree survives a %s, in any chunks', async (_, write, read) => {
  const name = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60, size: 'max' });
  const files = fc.array(
    fc.tuple(
      name.filter((path) => !path.endsWith('/')),
      fc.string({ maxLength: 1100, size: 'max' }),
    ),
    { maxLength: 4 },
  );
  await fc.assert(
    fc.asyncProperty(files, chunkSizes, async (entries, sizes) => {
      expect(outline(await read(write(entries), sizes))).toEqual(entries);
    }),
  );
});

test.each([
  ['zip', () => zip(TREE), unzip],
  ['stored zip', () => zip(TREE, { level: 0 }), unzip],
  ['tar.gz', () => compress('gzip', tar(TREE)), untar],
  ['tar.zst', () => compress('zstd', tar(TREE), { checksum: true }), untar],
  ['tar.xz', () => compress('xz', tar(TREE)), untar],
  ['tar.bz2', () => compress('bzip2', tar(TREE)), untar],
])('a corrupted %s gives the correct files or a clean error', async (_, write, read) => {
  const archive = await write();
  // No checksum covers a zip's file types, so only names and contents must hold.
  const files = ({ entries }) =>
    entries.map(({ path, content, target }) => [path, String(content ?? target ?? '')]);
  const expected = files(await read(archive));
  await fc.assert(
    fc.asyncProperty(corrupted(archive), chunkSizes, async (bytes, sizes) => {
      const result = await cleanly(read(bytes, sizes));
      if (result) expect(files(result)).toEqual(expected);
    }),
    RUNS,
  );
});

/** What the writer relies on, whatever the bytes were. */
function expectConsistent(result) {
  for (const { content, size, extents = [{ offset: 0, length: size }] } of result?.entries ?? []) {
    if (!content) continue;
    expect(content.length).toBe(extents.reduce((total, { length }) => total + length, 0));
    for (const { offset, length } of extents) expect(offset + length).toBeLessThanOrEqual(size);
  }
}

test.each([
  ['tar', () => tar(TREE, { pax: true })],
  ['tar.zst', () => compress('zstd', tar(TREE))],
])(
  'a corrupted %s with no checksum gives consistent entries or a clean error',
  async (_, write) => {
    await fc.assert(
      fc.asyncProperty(corrupted(await write()), chunkSizes, async (bytes, sizes) => {
        expectConsistent(await cleanly(untar(bytes, sizes)));
      }),
      RUNS,
    );
  },
);

test('nonsense tar headers with a valid checksum give consistent entries or a clean error', async () => {
  const number = fc.constantFrom('', '0', '1', '3', '-1', '1e9', '0,3', '1,1,0,2', '9'.repeat(30));
  const sparseKeys = ['major', 'map', 'size', 'offset', 'numbytes'].map(
    (key) => `GNU.sparse.${key}`,
  );
  const record = fc.tuple(fc.constantFrom('size', 'path', 'mtime', ...sparseKeys), number);
  const offset = fc.constantFrom(
    '100',
    '124',
    '136',
    '257',
    '345',
    '356',
    '386',
    '398',
    '482',
    '483',
  );
  const field = fc.oneof(number, fc.uint8Array({ maxLength: 12 }));
  const member = fc.oneof(
    fc.tuple(fc.array(record), fc.constantFrom('x', 'g')).map((pax) => paxMember(...pax)),
    fc
      .record({
        name: fc.constantFrom('a', 'a/', ''),
        flag: fc.constantFrom(...'00125DKLSSVx'),
        content: fc.constantFrom('', 'abc', '1\n0\n3\n'),
        fields: fc.dictionary(offset, field, { maxKeys: 2 }),
      })
      .map(tarMember),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(member, { maxLength: 4 }), async (members) => {
      expectConsistent(await cleanly(untar(Buffer.concat(members))));
    }),
    { numRuns: 5 * RUNS.numRuns },
  );
});
