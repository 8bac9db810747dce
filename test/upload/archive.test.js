import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import zlib from 'node:zlib';
import fc from 'fast-check';
import { KiB, MiB } from '../../src/platform/units.js';
import { AllFilesVanishedError, Archive } from '../../src/upload/archive/index.js';
import { ZipWriter } from '../../src/upload/archive/zip-writer.js';
import { selectFiles } from '../../src/upload/select/index.js';
import { collect, noise, text, untar, unzip } from '../fetch/formats/reading.js';
import { projectRoot } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';
import { file } from '../rig/tree.js';

const FORMATS = zlib.createZstdCompress ? ['zip', 'tar.zst'] : ['zip'];
const testPacking = zlib.createZstdCompress ? test : test.skip;
const testOnUnix = process.platform === 'win32' ? test.skip : testPacking;
const testOnLinux = process.platform === 'linux' ? test : test.skip;

async function select(directory, format) {
  const { signal } = new AbortController();
  const search = { patterns: [directory], keepSymlinks: format === 'tar.zst', signal };
  return (await selectFiles(search, {})).entries;
}

const archiveOf = (entries, format, options) =>
  new Archive('name', entries, {
    format,
    level: 1,
    latestTime: Infinity,
    threads: 0,
    entry: pathToFileURL(path.join(projectRoot, 'dist/safe-upload.js')),
    signal: new AbortController().signal,
    onProgress() {},
    ...options,
  });

const entriesIn = async (bytes, format) =>
  (await (format === 'zip' ? unzip : untar)(bytes)).entries;

const hashes = (files) => Object.fromEntries(files.map(([name, content]) => [name, file(content)]));

async function filesIn(bytes, format) {
  const entries = (await entriesIn(bytes, format)).filter(({ kind }) => kind === 'file');
  return hashes(entries.map((entry) => [entry.path, entry.content]));
}

const TEXT = text(5 * MiB);
const NOISE = noise(5 * MiB);

describe.each(FORMATS)('%s', (format) => {
  // Around the sizes of a tar block, a stored block, a task and a frame.
  const size = fc.oneof(
    { weight: 6, arbitrary: fc.nat(3000) },
    fc
      .tuple(
        fc.constantFrom(512, 64 * KiB, MiB, 2 * MiB, 4 * MiB - 512),
        fc.integer({ min: -1, max: 1 }),
      )
      .map(([edge, offset]) => edge + offset),
  );
  const content = fc
    .tuple(size, fc.constantFrom(0, 0.5, 1))
    .map(([length, share]) => Buffer.concat([TEXT.subarray(0, share * length), NOISE], length));
  const stem = fc.constantFrom('a', 'größe 文', 'n'.repeat(120), `${'deep/'.repeat(21)}x`);

  test('holds exactly the files, in the same bytes on any number of threads', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(stem, content), { minLength: 1, maxLength: 12 }),
        fc.constantFrom(0, 1, 6),
        fc.integer({ min: 1, max: 3 }),
        async (given, level, threads) => {
          const files = given.map(([name, body], index) => [`${name}${index}`, body]);
          const entries = await select(scratch(Object.fromEntries(files)), format);
          const archive = archiveOf(entries, format, { level });
          const bytes = await collect(archive.read());

          expect(await filesIn(bytes, format)).toEqual(hashes(files));
          expect(archive.changes).toEqual({ vanished: [], changed: [] });
          expect(bytes.length).toBeLessThanOrEqual(archive.maxSize);
          const threaded = await collect(archiveOf(entries, format, { level, threads }).read());
          expect(file(threaded)).toBe(file(bytes));
        },
      ),
      { numRuns: Number(process.env.ROUNDS ?? 8), endOnFailure: true },
    ));

  describe.each([
    ['small', 3000],
    ['large', 2 * MiB + 5],
  ])('a %s file that, after it was selected,', (_, size) => {
    const body = TEXT.subarray(0, size);
    const shrunk = body.subarray(0, size - 1000);
    const rewritten = Buffer.alloc(size, 'x');
    const longer = TEXT.subarray(1, 2 * size);
    const replace = (at) => (fs.writeFileSync(`${at}~`, longer), fs.renameSync(`${at}~`, at));

    test.each([
      ['vanishes', 'vanished', fs.rmSync, undefined],
      ['grows', 'changed', (at) => fs.appendFileSync(at, 'more'), body],
      [
        'shrinks',
        'changed',
        (at) => fs.truncateSync(at, shrunk.length),
        format === 'zip' ? shrunk : Buffer.concat([shrunk], size),
      ],
      ['is emptied', 'changed', fs.truncateSync, Buffer.alloc(format === 'zip' ? 0 : size)],
      ['is replaced by a longer one', 'changed', replace, longer],
      ['becomes a directory', 'vanished', (at) => (fs.rmSync(at), fs.mkdirSync(at)), undefined],
      ['is rewritten', 'changed', (at) => fs.writeFileSync(at, rewritten), rewritten],
    ])('%s is reported, and its neighbours are whole', async (_, kind, change, expected) => {
      const directory = scratch({ a: 'first', m: body, z: 'last' });
      fs.utimesSync(path.join(directory, 'm'), 1e9, 1e9);
      const archive = archiveOf(await select(directory, format), format);
      change(path.join(directory, 'm'));

      const files = await filesIn(await collect(archive.read()), format);
      expect(files).toEqual({ a: file('first'), m: expected && file(expected), z: file('last') });
      expect(archive.changes).toEqual({ vanished: [], changed: [], [kind]: ['m'] });
      expect(archive.fileCount).toBe(expected ? 3 : 2);
    });
  });

  test('a file that shrinks and grows again while it is read still gives a valid archive', async () => {
    const directory = scratch({ log: '', z: 'last' });
    const log = path.join(directory, 'log');
    fs.truncateSync(log, 48 * MiB);
    const archive = archiveOf(await select(directory, format), format);
    const chunks = [];
    for await (const chunk of archive.read()) {
      fs.truncateSync(log, chunks.push(chunk) % 2 ? 10 * MiB + 1 : 64 * MiB);
    }
    expect(await filesIn(Buffer.concat(chunks), format)).toMatchObject({ z: file('last') });
    expect(archive.changes.changed).toEqual(['log']);
  });

  test('with no file left, it fails before its end', async () => {
    const directory = scratch({ 'd/a': 'a' });
    const archive = archiveOf(await select(directory, format), format);
    fs.rmSync(path.join(directory, 'd'), { recursive: true });
    await expect(collect(archive.read())).rejects.toThrow(AllFilesVanishedError);
  });

  test('times after latestTime make no difference, and earlier ones do', async () => {
    const at = async (seconds) => {
      const directory = scratch({ small: 'a', large: Buffer.alloc(MiB + 1) });
      for (const name of ['small', 'large']) fs.utimesSync(path.join(directory, name), 0, seconds);
      const archive = archiveOf(await select(directory, format), format, { latestTime: 1e12 });
      return file(await collect(archive.read()));
    };
    expect(await at(2e9)).toBe(await at(1.5e9));
    expect(await at(2e9)).not.toBe(await at(0.9e9));
  });

  test('the 0666 that Windows reports becomes 0755 for a directory and 0644 for a file', async () => {
    const entries = await select(scratch({ 'directory/file': '' }), format);
    const archive = archiveOf(
      entries.map((entry) => ({ ...entry, mode: 0o666 })),
      format,
    );
    const { platform } = process;
    const become = (value) => Object.defineProperty(process, 'platform', { value });
    become('win32');
    const bytes = await collect(archive.read()).finally(() => become(platform));
    const modes = (await entriesIn(bytes, format)).map(({ mode }) => mode);
    expect(modes).toEqual(format === 'zip' ? [0o644] : [0o755, 0o644]);
  });

  testOnUnix('a file that has become a pipe does not block', async () => {
    const directory = scratch({ a: 'a', b: 'b' });
    const archive = archiveOf(await select(directory, format), format);
    fs.rmSync(path.join(directory, 'a'));
    spawnSync('mkfifo', [path.join(directory, 'a')]);
    expect(await filesIn(await collect(archive.read()), format)).toEqual({ b: file('b') });
    expect(archive.changes.vanished).toEqual(['a']);
  });

  testOnUnix.each([0, 1])('a file that cannot be opened is named (%i threads)', async (threads) => {
    const directory = scratch({ a: 'a' });
    const archive = archiveOf(await select(directory, format), format, { threads });
    fs.rmSync(path.join(directory, 'a'));
    fs.symlinkSync('a', path.join(directory, 'a'));
    await expect(collect(archive.read())).rejects.toThrow(/^Cannot read ".*a" \(ELOOP\)/);
  });

  testOnLinux.each([0, 1])('a file that reports no size is whole (%i threads)', async (threads) => {
    const archive = archiveOf(await select('/proc/version', format), format, { threads });
    const files = await filesIn(await collect(archive.read()), format);
    expect(files).toEqual({ version: file(fs.readFileSync('/proc/version')) });
    expect(archive.changes).toEqual({ vanished: [], changed: [] });
  });
});

test.each([
  ['text', TEXT.subarray(0, 3 * MiB)],
  ['noise', NOISE],
  ['noise that repeats', Buffer.alloc(3 * MiB, NOISE.subarray(0, 20_000))],
  ['noise with a compressible tail', Buffer.concat([NOISE.subarray(0, 1.8 * MiB)], 2 * MiB)],
])('a zip of %s is at most 2%% larger than one deflate stream', async (_, body) => {
  const entries = await select(scratch({ body }), 'zip');
  const bytes = await collect(archiveOf(entries, 'zip', { level: 6 }).read());
  expect(bytes.length).toBeLessThan(1.02 * zlib.deflateRawSync(body).length + 200);
});

test.each([
  [2 ** 32 - 1, 2 ** 32 - 1, 0, 16],
  [2 ** 32, 2 ** 32, 20, 24],
  [0, 2 ** 32, 0, 24],
])(
  'expecting %i bytes and reading %i gives a %i-byte extra field and a %i-byte descriptor',
  (expectedSize, size, extra, descriptor) => {
    const [zip, entry] = [new ZipWriter(), { name: 'a', permissions: 0o644, mtimeMs: 0 }];
    const [header] = zip.add({ type: 'start', file: entry, expectedSize });
    const [end] = zip.add({ type: 'end', file: entry, crc: 0, size });
    expect([header.readUInt16LE(28), end.length]).toEqual([extra, descriptor]);
    const directory = Buffer.concat(zip.finish());
    expect([directory.readUInt32LE(24), directory.readBigUInt64LE(51)]).toEqual([
      2 ** 32 - 1,
      BigInt(size),
    ]);
  },
);

testPacking('a zstd frame has a checksum', async () => {
  const entries = await select(scratch({ a: NOISE.subarray(0, 9000) }), 'tar.zst');
  const bytes = await collect(archiveOf(entries, 'tar.zst').read());
  bytes[bytes.length >> 1] ^= 1;
  expect(() => zlib.zstdDecompressSync(bytes)).toThrow(/checksum/);
});

testPacking.each([0, 2])(
  'with %i threads, no frame holds the bytes of an earlier one',
  async (threads) => {
    // More frames than are in use at once, with padding at other offsets in each.
    const contents = Array.from({ length: 60 }, (_, i) => Buffer.alloc(MiB + 777 * i + 1, i + 1));
    const directory = scratch(Object.fromEntries(contents.map((bytes, i) => [100 + i, bytes])));
    const archive = archiveOf(await select(directory, 'tar.zst'), 'tar.zst', { threads });
    const frames = [];
    for await (const frame of archive.read()) frames.push(zlib.zstdDecompressSync(frame));
    const tar = Buffer.concat(frames);

    let at = 0;
    const take = (length) => tar.subarray(at, (at += length));
    for (const content of contents) {
      take(512);
      expect(take(content.length).equals(content)).toBe(true);
      const padding = -content.length & 511;
      expect(take(padding).toString('hex')).toBe('00'.repeat(padding));
    }
    expect(tar.subarray(at).equals(Buffer.alloc(1024))).toBe(true);
  },
);

testOnUnix(
  'when the first name of a hard link vanishes, the next one has the content',
  async () => {
    const directory = scratch({ a: 'shared' });
    for (const name of ['b', 'c'])
      fs.linkSync(path.join(directory, 'a'), path.join(directory, name));
    const archive = archiveOf(await select(directory, 'tar.zst'), 'tar.zst');
    fs.rmSync(path.join(directory, 'a'));
    expect(await entriesIn(await collect(archive.read()), 'tar.zst')).toMatchObject([
      { path: 'b', kind: 'file', content: Buffer.from('shared') },
      { path: 'c', kind: 'hardlink', target: 'b' },
    ]);
  },
);

testOnUnix.each([
  ['a', [{ content: Buffer.from('replaced') }, { kind: 'file' }, { target: 'b' }]],
  ['b', [{ kind: 'file' }, { content: Buffer.from('replaced') }, { target: 'a' }]],
])('when the hard link %s is replaced, only the others are linked', async (name, expected) => {
  const [directory, other] = [scratch({ a: 'shared' }), scratch({ new: 'replaced' })];
  for (const link of 'bc') fs.linkSync(path.join(directory, 'a'), path.join(directory, link));
  const archive = archiveOf(await select(directory, 'tar.zst'), 'tar.zst');
  fs.renameSync(path.join(other, 'new'), path.join(directory, name));
  expect(await entriesIn(await collect(archive.read()), 'tar.zst')).toMatchObject(expected);
  expect(archive.changes.changed).toEqual([name]);
});
