import { crc32 } from 'node:zlib';
import { CorruptArchiveError, RejectedArchiveError } from '../../../src/fetch/core/errors.js';
import { readZipDirectory, readZipEntries } from '../../../src/fetch/formats/index.js';
import { GiB, MiB } from '../../../src/platform/units.js';
import { zip } from '../../rig/archives.js';
import {
  drain,
  expectFailure,
  flipped,
  listZip,
  noise,
  openZip,
  outline,
  text,
  unzip,
} from './reading.js';

const FILES = { a: 'one', b: 'two', c: 'three' };
const LARGE = text(3 * MiB);

/** Offsets in a directory record. */
const AT = { host: 5, flags: 8, method: 10, crc: 16, size: 24, mode: 40, start: 42 };
const END_LENGTH = 22;

/** A copy whose last directory record was changed by `edit`. */
function edited(archive, edit) {
  const copy = Buffer.from(archive);
  edit(copy.subarray(copy.lastIndexOf('PK\x01\x02')));
  return copy;
}

/** Gives the last directory record an extra field. */
function withExtra(archive, id, data) {
  const field = Buffer.concat([Buffer.from(Uint16Array.of(id, data.length).buffer), data]);
  const end = Buffer.from(archive.subarray(-END_LENGTH));
  end.writeUInt32LE(end.readUInt32LE(12) + field.length, 12);
  const longer = Buffer.concat([archive.subarray(0, -END_LENGTH), field, end]);
  return edited(longer, (record) => record.writeUInt16LE(field.length, 30));
}

describe.each([0, 6])('level %i', (level) => {
  const large = zip({ large: LARGE, last: 'end' }, { level });

  test('reads every kind of entry', async () => {
    const tree = {
      bin: { directory: true },
      'bin/é': { content: 'go', mode: 0o755 },
      empty: '',
      link: { symlink: '../x' },
      pipe: { fifo: true },
    };
    expect((await unzip(zip(tree, { level }))).entries).toEqual([
      { kind: 'directory', path: 'bin/', mode: 0o755 },
      { kind: 'file', path: 'bin/é', mode: 0o755, size: 2, content: Buffer.from('go') },
      { kind: 'file', path: 'empty', mode: 0o644, size: 0, content: Buffer.alloc(0) },
      { kind: 'symlink', path: 'link', mode: 0o777, target: '../x' },
      { kind: 'special', path: 'pipe', mode: 0o644 },
    ]);
  });

  test('a large file is a stream, which may be abandoned at any point', async () => {
    expect((await unzip(large)).entries[0].content.equals(LARGE)).toBe(true);
    for (const chunks of [0, 1, 2]) {
      const reader = openZip(large, await listZip(large), [100_000]);
      const content = (await reader.next()).value.content[Symbol.asyncIterator]();
      for (let read = 0; read < chunks; read++) await content.next();
      expect(outline(await drain(reader))).toEqual([['last', 'end']]);
    }
  });

  test("truncation in a large file is corruption, and the input's own error passes through", async () => {
    const entries = await listZip(large);
    await expectFailure(
      drain(openZip(large.subarray(0, MiB), entries)),
      CorruptArchiveError,
      'ends early',
    );
    const error = new Error('connection reset');
    async function* failing() {
      yield large.subarray(0, MiB);
      throw error;
    }
    await expect(drain(readZipEntries(entries, failing()))).rejects.toBe(error);
  });

  test.each([100, 2 * MiB])('the CRC and size of %i bytes are checked', async (size) => {
    const archive = zip({ a: Buffer.alloc(size, 'a') }, { level });
    const stating = (at, value) =>
      unzip(edited(archive, (record) => record.writeUInt32LE(value, at)));
    await expectFailure(stating(AT.crc, 1), CorruptArchiveError, '"a" fails its CRC check');
    for (const wrong of [0, size - 1, size + 1])
      await expectFailure(stating(AT.size, wrong), CorruptArchiveError, '"a"');
  });
});

describe('small files that are inflated together', () => {
  const files = Array.from({ length: 300 }, (_, index) => [`f${index}`, text(2 * index + 2000)]);
  const archive = zip([...files, ['empty', ''], ['link', { symlink: 'f0' }]]);

  test('each get their own content', async () => {
    expect(outline(await unzip(archive, [1000]))).toEqual([
      ...files.map(([name, content]) => [name, content.toString()]),
      ['empty', ''],
      ['link', 'f0'],
    ]);
  });

  test.each([
    ['crc', 'fails its CRC check'],
    ['size', 'does not match its declared size'],
  ])('one with a wrong %s is named', async (field, problem) => {
    const entries = await listZip(archive);
    entries[150][field]--;
    await expectFailure(drain(openZip(archive, entries)), CorruptArchiveError, `"f150" ${problem}`);
  });

  test('two wrong sizes do not make a right one', async () => {
    const entries = await listZip(archive);
    entries[1].size++;
    entries[2].size--;
    await expectFailure(drain(openZip(archive, entries)), CorruptArchiveError, '"f1"');
  });
});

test('any ordered subset can be read, after being sent to another thread', async () => {
  const archive = zip({ ...FILES, d: 'four' });
  const [, b, , d] = structuredClone(await listZip(archive));
  expect(outline(await drain(openZip(archive, [b, d])))).toEqual([
    ['b', 'two'],
    ['d', 'four'],
  ]);
});

test('a local header must agree with the directory', async () => {
  await expectFailure(unzip(flipped(zip(FILES), 0)), CorruptArchiveError, 'damaged header');
  await expectFailure(unzip(flipped(zip(FILES), 30)), CorruptArchiveError, 'a different name');
});

describe('the central directory', () => {
  const archive = zip(FILES);
  const many = zip(
    Array.from({ length: 66_000 }, (_, index) => [`${index}`, '']),
    { level: 0 },
  );

  async function readsOf(bytes, maxEntries) {
    let reads = 0;
    const readAt = async (start, end) => (reads++, bytes.subarray(start, end));
    const result = await readZipDirectory(readAt, bytes.length, maxEntries).catch((error) => error);
    return [reads, result.entries?.length ?? result.message];
  }

  test('takes one read, or two if it is long, and zip64 counts past 65,535', async () => {
    expect(await readsOf(zip({}), 0)).toEqual([1, 0]);
    expect(await readsOf(archive, 3)).toEqual([1, 3]);
    expect(await readsOf(many, 66_000)).toEqual([2, 66_000]);
  });

  test('is not read if it declares too many entries', async () => {
    expect(await readsOf(many, 65_999)).toEqual([1, expect.stringContaining('max-entries')]);
  });

  test('is not read if it is absurdly long', async () => {
    const tail = Buffer.concat([Buffer.alloc(MiB), archive]);
    tail.writeUInt32LE(GiB, tail.length - 10);
    const readAt = async (start, end) => tail.subarray(start - end);
    await expectFailure(
      readZipDirectory(readAt, 2 * GiB, 10),
      RejectedArchiveError,
      'too large for 3 entries',
    );
  });

  test('is found behind a prefix, before junk, and before a comment that looks like its end', async () => {
    const comment = Buffer.concat([zip({}), Buffer.from('!')]);
    const commented = Buffer.concat([
      archive.subarray(0, -2),
      Buffer.of(comment.length, 0),
      comment,
    ]);
    for (const bytes of [Buffer.concat([noise(99), archive, noise(99)]), commented]) {
      expect(outline(await unzip(bytes))).toEqual(Object.entries(FILES));
    }
  });

  test('of a zip stored inside a truncated one is not mistaken for it', async () => {
    const outer = zip({ 'inner.zip': archive, rest: noise(999) }, { level: 0 });
    await expectFailure(listZip(outer.subarray(0, -500)), CorruptArchiveError, 'may be truncated');
  });

  test('gives sizes past 4 GiB', async () => {
    const wide = withExtra(archive, 1, Buffer.from('0000004001000000', 'hex'));
    const entries = await listZip(edited(wide, (record) => record.fill(255, AT.size, AT.size + 4)));
    expect(entries[2].size).toBe(5 * GiB);
  });

  test.each([
    [AT.start, 0, CorruptArchiveError, 'overlap'],
    [AT.flags, 1, RejectedArchiveError, '"c" is encrypted'],
    [AT.method, 9, RejectedArchiveError, 'Deflate64'],
    [AT.method, 77, RejectedArchiveError, 'method 77'],
  ])('with byte %i of a record set to %i', (at, value, kind, message) =>
    expectFailure(listZip(edited(archive, (record) => (record[at] = value))), kind, message),
  );
});

describe('names and modes', () => {
  const fromDos = (name) =>
    edited(zip([[name, '']]), (record) => {
      record[AT.host] = 0;
      record.writeUInt16LE(0, AT.flags);
    });
  const pathIn = async (archive) => (await unzip(archive)).entries[0].path;

  test('unflagged names are UTF-8 if they can be, else code page 437', async () => {
    expect(await pathIn(fromDos('café'))).toBe('café');
    expect(await pathIn(fromDos(Buffer.of(0x80, 0x61, 0x82, 0xe1, 0xfe)))).toBe('Çaéß■');
  });

  test('the Unicode path counts only for the name that it was made for', async () => {
    const field = Buffer.from('\x01CRC_日本');
    field.writeUInt32LE(crc32('??'), 1);
    expect(await pathIn(withExtra(fromDos('??'), 0x7075, field))).toBe('日本');
    expect(await pathIn(withExtra(fromDos('new'), 0x7075, field))).toBe('new');
  });

  test('only on DOS is a backslash a separator, and there is no mode', async () => {
    expect(await pathIn(zip({ 'a\\b': '' }))).toBe('a\\b');
    expect((await unzip(fromDos('a\\b\\'))).entries).toEqual([{ kind: 'directory', path: 'a/b/' }]);
  });

  test('what was zipped from a pipe is a file', async () => {
    const piped = edited(zip({ '-': 'data' }), (record) => record.writeUInt16LE(0o010600, AT.mode));
    expect(outline(await unzip(piped))).toEqual([['-', 'data']]);
  });
});
