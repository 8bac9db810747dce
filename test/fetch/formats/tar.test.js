import { CorruptArchiveError, RejectedArchiveError } from '../../../src/fetch/core/errors.js';
import { readTar } from '../../../src/fetch/formats/index.js';
import { encodeName } from '../../../src/platform/file-names.js';
import { GiB, MiB } from '../../../src/platform/units.js';
import { compress, paxMember, tar, tarMember } from '../../rig/archives.js';
import {
  chunked,
  drain,
  expectFailure,
  flipped,
  noise,
  outline,
  untar,
  withHoles,
} from './reading.js';

const END = Buffer.alloc(1024);
const GNU = { 257: 'ustar  \0' };
const FILE = tarMember({ name: 'a', content: 'one' });

const joined = (...parts) => Buffer.concat(parts);
const entriesOf = async (...members) => (await untar(joined(...members, END))).entries;
const octals = (...numbers) => numbers.map((n) => `${n.toString(8).padStart(11, '0')}\0`).join('');

test('reads every kind of entry', async () => {
  const mtime = 1_700_000_000;
  const long = `${'é'.repeat(80)}/name`;
  const archive = tar({
    bin: { directory: true, mode: 0o700 },
    'bin/run': { content: 'go', mode: 0o4755, mtime: 12.5 },
    [long]: { symlink: long },
    again: { hardlink: 'bin/run' },
    pipe: { fifo: true },
  });
  expect(await untar(archive)).toEqual({
    ending: 'marker',
    entries: [
      { kind: 'directory', path: 'bin/', mode: 0o700, mtime },
      {
        kind: 'file',
        path: 'bin/run',
        mode: 0o4755,
        mtime: 12.5,
        size: 2,
        content: Buffer.from('go'),
      },
      { kind: 'symlink', path: long, mode: 0o777, mtime, target: long },
      { kind: 'hardlink', path: 'again', mode: 0o644, mtime, target: 'bin/run' },
      { kind: 'special', path: 'pipe', mode: 0o644, mtime },
    ],
  });
});

test('a large file is a stream, which may be left unread', async () => {
  const large = noise(MiB + 1);
  const archive = tar({ large, last: 'end' });
  expect((await untar(archive)).entries[0].content.equals(large)).toBe(true);
  const whole = [];
  for await (const { content } of readTar(chunked(archive))) whole.push(Buffer.isBuffer(content));
  expect(whole).toEqual([false, true]);
  await expectFailure(untar(archive.subarray(0, MiB)), CorruptArchiveError, 'ends early');
});

describe('headers', () => {
  test('names come from the prefix, GNU entries and pax, and keep their bytes', async () => {
    const latin1 = Buffer.from('café', 'latin1');
    const entries = await entriesOf(
      tarMember({ name: 'label', flag: 'V' }),
      tarMember({ name: 'b', fields: { 345: 'a' } }),
      tarMember({ name: 'gnu', fields: { ...GNU, 345: octals(1) } }),
      tarMember({ name: '@', flag: 'L', content: 'long\0' }),
      tarMember({ name: '@', flag: 'K', content: 'far\0' }),
      tarMember({ name: 'short', flag: '2', target: 'near' }),
      paxMember([['path', 'x=1\ny']]),
      FILE,
      tarMember({ name: 'v7/', flag: '\0' }),
      tarMember({ name: latin1 }),
    );
    expect(encodeName(entries.pop().path)).toEqual(latin1);
    expect(outline({ entries })).toEqual([
      ['a/b', ''],
      ['gnu', ''],
      ['long', 'far'],
      ['x=1\ny', 'one'],
      ['v7/', 'directory'],
    ]);
  });

  test('a global header lasts, and a local one overrides it once', async () => {
    const entries = await entriesOf(
      paxMember([['mtime', '5']], 'g'),
      FILE,
      paxMember([['mtime', '6']]),
      FILE,
      FILE,
    );
    expect(entries.map(({ mtime }) => mtime)).toEqual([5, 6, 5]);
  });

  test.each([...'0123456D', '\0'])(
    'the size of a type %j with no data hides no entry',
    async (flag) => {
      for (const size of [1, 4096, GiB]) {
        const sized = tarMember({ name: '0D\0'.includes(flag) ? 'd/' : 'd', flag, size });
        const entries = await entriesOf(sized, tarMember({ name: 'empty' }), FILE);
        expect(entries.slice(1).map(({ path }) => path)).toEqual(['empty', 'a']);
      }
    },
  );

  test('a directory with a size may be the last entry', async () => {
    const result = await untar(joined(tarMember({ name: 'd/', size: 4096 }), END));
    expect([outline(result), result.ending]).toEqual([[['d/', 'directory']], 'marker']);
  });

  test.each([
    ['D', 'Ya\0\0'],
    ['D', '\0'],
    ['0', 'bytes'],
  ])('a directory of type %s may really hold %j', async (flag, content) => {
    const entries = await entriesOf(tarMember({ name: 'd/', flag, content }), FILE);
    expect(entries.map(({ path }) => path)).toEqual(['d/', 'a']);
  });

  test('sizes past 8 GiB and times before 1970', async () => {
    const fields = {
      124: Buffer.from('800000000000000400000000', 'hex'),
      136: Buffer.alloc(12, 255),
    };
    const first = async (...members) => (await readTar(chunked(joined(...members))).next()).value;
    expect(await first(tarMember({ name: 'a', fields }))).toMatchObject({
      size: 16 * GiB,
      mtime: -1,
    });
    expect(await first(paxMember([['size', `${9 * GiB}`]]), FILE)).toMatchObject({ size: 9 * GiB });
  });

  test.each([
    ['nothing', [], CorruptArchiveError, 'it is not a tar archive'],
    ['noise', [noise(2000)], CorruptArchiveError, 'it is not a tar archive'],
    ['a disk image', [END, noise(2000)], CorruptArchiveError, 'it is not a tar archive'],
    ['a changed header', [FILE, flipped(FILE, 0)], CorruptArchiveError, 'header at byte 1024'],
    ['half a header', [FILE, FILE.subarray(0, 200)], CorruptArchiveError, 'ends early'],
    ['missing padding', [FILE.subarray(0, 600)], CorruptArchiveError, 'ends early'],
    [
      'truncation after a pax header',
      [paxMember([['path', 'b']])],
      CorruptArchiveError,
      'ends early',
    ],
    ['a negative size', [paxMember([['size', '-1']]), FILE], CorruptArchiveError, 'invalid size'],
    [
      'a bad record',
      [tarMember({ name: 'x', flag: 'x', content: '0 a=b\n' })],
      CorruptArchiveError,
      'pax',
    ],
    [
      'a huge name',
      [tarMember({ name: '@', flag: 'L', size: GiB })],
      RejectedArchiveError,
      'of headers',
    ],
    ['endless headers', Array(17_000).fill(paxMember([])), RejectedArchiveError, 'of headers'],
    ['a later volume', [tarMember({ name: 'a', flag: 'M' })], RejectedArchiveError, 'multi-volume'],
  ])('%s', (_, members, kind, message) => expectFailure(untar(joined(...members)), kind, message));
});

describe('the end', () => {
  test.each(['two', ''])(
    'is not a lone zero block, where a file of %j had its header',
    (content) => {
      const zeroed = tarMember({ name: 'b', content }).fill(0, 0, 512);
      const reading = untar(joined(FILE, zeroed, FILE, END), [300]);
      return expectFailure(reading, CorruptArchiveError, 'a zeroed header at byte 1024');
    },
  );

  test.each([
    ['an empty tar', [END], 0, 'marker'],
    ['no marker', [FILE], 1, 'no-marker'],
    ['half a marker', [FILE, Buffer.alloc(512)], 1, 'marker'],
    ['two tars in one', [FILE, END, END, FILE, END], 2, 'marker'],
    ['a second tar with no marker', [FILE, END, FILE], 2, 'no-marker'],
    ['other data after the marker', [FILE, END, noise(700)], 1, 'trailing-data'],
    ['other data after half a marker', [FILE, Buffer.alloc(600), noise(700)], 1, 'trailing-data'],
  ])('%s', async (_, parts, count, ending) => {
    const result = await untar(joined(...parts), [300]);
    expect([result.entries.length, result.ending]).toEqual([count, ending]);
  });

  test.each([0, 1])(
    'a checksum far past the marker is verified, after bytes of %i',
    async (fill) => {
      const packed = await compress('gzip', joined(FILE, END, Buffer.alloc(4 * MiB, fill)));
      await expectFailure(untar(flipped(packed, -6)), CorruptArchiveError, 'gzip');
    },
  );

  describe.each(['gzip', 'bzip2', 'xz', 'zstd'])(
    'of a %s stream with other data after it',
    (format) => {
      const OTHER = Buffer.from('other data');
      const pack = (bytes) => compress(format, bytes, { checksum: true });

      test('is accepted only after the marker', async () => {
        const whole = joined(FILE, FILE, END);
        for (const length of [512, 600, 1024, 2048, 2300]) {
          const reading = untar(joined(await pack(whole.subarray(0, length)), OTHER));
          await expectFailure(reading, CorruptArchiveError, 'followed by other data');
        }
        const packed = await pack(whole);
        for (const size of [1, 7, packed.length - 8, packed.length, MiB]) {
          const { entries, ending } = await untar(joined(packed, OTHER), [size]);
          expect([entries.length, ending]).toEqual([2, 'trailing-data']);
        }
      });

      test('does not excuse a truncated or damaged stream', async () => {
        const packed = await pack(joined(FILE, END));
        await expectFailure(untar(joined(packed.subarray(0, -2), OTHER)), CorruptArchiveError);
        await expectFailure(untar(joined(flipped(packed, -3), OTHER)), CorruptArchiveError);
        await expectFailure(
          untar(joined(packed, packed.subarray(0, 2))),
          CorruptArchiveError,
          'ends early',
        );
      });
    },
  );

  test('other data after zstd with no checksum is corruption, as it may be the checksum', async () => {
    const packed = await compress('zstd', joined(FILE, END), { checksum: true });
    await expectFailure(
      untar(flipped(packed, 4, 0x04)),
      CorruptArchiveError,
      'followed by other data',
    );
  });

  test.each([0, 1])('endless bytes of %i after it are rejected', async (fill) => {
    async function* endless() {
      yield joined(FILE, END);
      for (const chunk = Buffer.alloc(MiB, fill); ;) yield chunk;
    }
    await expectFailure(drain(readTar(endless())), RejectedArchiveError, 'padding');
  });
});

describe('sparse files', () => {
  const file = { name: 'holes', content: 'abc' };
  const pax = (records) => paxMember(records.map(([key, value]) => [`GNU.sparse.${key}`, value]));
  const withMap = (map) => [
    pax([
      ['size', '9'],
      ['map', map],
    ]),
    tarMember(file),
  ];
  const withLines = (lines) => [
    pax([
      ['major', '1'],
      ['name', 'holes'],
      ['realsize', '9'],
    ]),
    tarMember({ name: 'GNUSparseFile.0/holes', content: `${lines.padEnd(512, '\0')}abc` }),
  ];
  /** A type S entry with one more block of slots. */
  function old(fields, slots) {
    const member = tarMember({ ...file, flag: 'S', fields });
    return [member.subarray(0, 512), Buffer.from(slots.padEnd(512, '\0')), member.subarray(512)];
  }

  test.each([
    ['GNU', old({ ...GNU, 386: octals(1, 2), 482: '\x01', 483: octals(9) }, octals(5, 1, 9, 0))],
    ['star', old({ 452: octals(9), 508: 'tar\0' }, octals(1, 2, 5, 1))],
    [
      'pax 0.0',
      [
        pax([
          ['size', '9'],
          ['offset', '1'],
          ['numbytes', '2'],
          ['offset', '5'],
          ['numbytes', '1'],
        ]),
        tarMember(file),
      ],
    ],
    ['pax 0.1', withMap('1,2,5,1')],
    ['pax 1.0', withLines('2\n1\n2\n5\n1\n')],
  ])('%s', async (_, members) => {
    const [entry, next] = await entriesOf(...members, FILE);
    expect([entry.path, String(withHoles(entry)), next.path]).toEqual([
      'holes',
      '\0ab\0\0c\0\0\0',
      'a',
    ]);
  });

  test.each(['5,1,1,2', '1,2,2,1', '1,2,9,1', '1,2', '1,2,5', '1,x'])(
    'the map %s is corruption',
    (map) => expectFailure(entriesOf(...withMap(map)), CorruptArchiveError),
  );

  test('a map of a billion regions is rejected', () =>
    expectFailure(entriesOf(...withLines('1000000000\n')), RejectedArchiveError, 'data regions'));
});
