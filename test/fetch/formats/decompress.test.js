import zlib from 'node:zlib';
import { CorruptArchiveError, RejectedArchiveError } from '../../../src/fetch/core/errors.js';
import { decompress } from '../../../src/fetch/formats/index.js';
import { GiB, MiB } from '../../../src/platform/units.js';
import { compress, withXzDictionary } from '../../rig/archives.js';
import {
  admitAll,
  chunked,
  collect,
  decoded,
  expectFailure,
  flipped,
  noise,
  text,
} from './reading.js';

const NATIVE_ZSTD = 'createZstdDecompress' in zlib;
const SMALL = text(2000);

async function reservations(bytes) {
  const asked = [];
  await collect(decompress(chunked(bytes), async (size) => asked.push(size)));
  return asked;
}

test.each([0, 1, 5000])('%i bytes of anything else pass through', async (length) => {
  expect(await decoded(noise(length), [100])).toEqual(noise(length));
});

describe.each([
  ['gzip', {}],
  ['zstd', { checksum: true }],
  ['xz', {}],
  ['bzip2', {}],
])('%s', (format, options) => {
  const pack = (bytes) => compress(format, bytes, options);
  let packed;
  beforeAll(async () => (packed = await pack(SMALL)));

  test('decodes several blocks of text, noise and runs', async () => {
    const plain = Buffer.concat([text(200_000), Buffer.alloc(2 * MiB, 7), noise(140_000)]);
    expect((await decoded(await pack(plain), [70_001])).equals(plain)).toBe(true);
  });

  test('reads every stream, wherever chunks and padding fall', async () => {
    const whole = Buffer.concat([
      packed,
      await pack(''),
      packed,
      Buffer.alloc(8),
      packed,
      Buffer.alloc(600),
    ]);
    for (const size of [3, packed.length - 1, packed.length, packed.length + 1, MiB]) {
      expect(String(await decoded(whole, [size]))).toBe(String(SMALL).repeat(3));
    }
  });

  test('truncation is corruption, in the first stream or a later one', async () => {
    for (const end of [12, packed.length >> 1, -9, -4, -1]) {
      const truncated = packed.subarray(0, end);
      await expectFailure(decoded(truncated), CorruptArchiveError);
      await expectFailure(decoded(Buffer.concat([packed, truncated])), CorruptArchiveError);
    }
    await expectFailure(
      decoded(Buffer.concat([packed, packed.subarray(0, 1)])),
      CorruptArchiveError,
    );
  });

  test('a changed bit is corruption, in the data or the trailer', async () => {
    for (const at of [packed.length >> 1, -3]) {
      await expectFailure(decoded(flipped(packed, at)), CorruptArchiveError, format);
    }
  });

  test.each([0, 4])('other data after %i bytes of padding is not dropped', async (padding) => {
    const bytes = Buffer.concat([packed, Buffer.alloc(padding), Buffer.from('something else')]);
    await expectFailure(decoded(bytes), CorruptArchiveError);
  });

  test("the input's own error passes through", async () => {
    const error = new Error('connection reset');
    async function* failing(length) {
      yield packed.subarray(0, length);
      throw error;
    }
    for (const length of [0, 600, packed.length]) {
      await expect(collect(decompress(failing(length), admitAll))).rejects.toBe(error);
    }
  });

  test('a decompression bomb comes in pieces, and stopping closes the input', async () => {
    const bomb = await pack(Buffer.alloc(8 * MiB));
    let closed;
    const closing = new Promise((resolve) => (closed = resolve));
    async function* endless() {
      try {
        while (true) yield bomb;
      } finally {
        closed();
      }
    }
    let total = 0;
    for await (const chunk of decompress(endless(), admitAll)) {
      expect(chunk.length).toBeLessThanOrEqual(MiB);
      if ((total += chunk.length) > 10 * MiB) break;
    }
    await closing;
  });
});

test('output arrives, and stopping returns, while the input is stalled', async () => {
  async function* stalled() {
    yield (await compress('gzip', text(100_000))).subarray(0, 20_000);
    await new Promise(() => {});
  }
  const output = decompress(stalled(), admitAll);
  expect((await output.next()).value.length).toBeGreaterThan(0);
  expect((await output.return()).done).toBe(true);
});

describe('gzip headers', () => {
  const member = zlib.gzipSync(SMALL);
  const withFlags = (flags, fields = '') =>
    Buffer.concat([flipped(member, 3, flags).subarray(0, 10), Buffer.from(fields)]);
  const header = withFlags(0x1e, '\x03\0a\0bname\0comment\0');
  const crc = Buffer.from(Uint16Array.of(zlib.crc32(header)).buffer);
  const full = Buffer.concat([header, crc, member.subarray(10)]);

  test('every optional field is skipped, as zlib does', async () => {
    const twice = Buffer.concat([full, full]);
    for (const size of [1, 5, MiB]) {
      expect(String(await decoded(twice, [size]))).toBe(String(zlib.gunzipSync(twice)));
    }
  });

  test('truncation, a changed field or an unknown flag is corruption', async () => {
    for (let at = 4; at < header.length + crc.length; at++) {
      await expectFailure(decoded(full.subarray(0, at)), CorruptArchiveError, 'ends early');
      await expectFailure(decoded(flipped(full, at)), CorruptArchiveError);
    }
    await expectFailure(
      decoded(flipped(member, 3, 0x20)),
      CorruptArchiveError,
      'unknown header flags',
    );
  });
});

describe('zstd frames', () => {
  const MAGIC = '28b52ffd';
  /** One last, raw block that holds "hi". */
  const BLOCK = '1100006869';
  const frameWithWindow = (log) =>
    Buffer.from(`${MAGIC}00${((log - 10) << 3).toString(16)}${BLOCK}`, 'hex');
  const SKIPPABLE = Buffer.from('502a4d1803000000010203', 'hex');

  test.each([{}, { contentSize: true }])(
    'truncation is detected with no checksum: %j',
    async (options) => {
      const frame = await compress('zstd', text(300_000), options);
      for (const end of [5, frame.length >> 1, -1]) {
        await expectFailure(decoded(frame.subarray(0, end)), CorruptArchiveError, 'ends early');
      }
    },
  );

  test('skippable frames are skipped, unless they are truncated', async () => {
    const bytes = Buffer.concat([
      SKIPPABLE,
      frameWithWindow(20),
      SKIPPABLE,
      frameWithWindow(20),
      SKIPPABLE,
    ]);
    for (const size of [1, 2, 5, MiB]) expect(String(await decoded(bytes, [size]))).toBe('hihi');
    await expectFailure(decoded(bytes.subarray(0, -1)), CorruptArchiveError, 'ends early');
  });

  test('only a window larger than any before is reserved', async () => {
    const bytes = Buffer.concat([20, 19, 27, 27].map(frameWithWindow));
    expect(await reservations(bytes)).toEqual([MiB, 128 * MiB]);
    expect(await reservations(await compress('zstd', SMALL, { contentSize: true }))).toEqual([
      2000,
    ]);
  });

  test('a failed reservation passes through', async () => {
    const error = new Error('cancelled');
    const output = decompress(chunked(frameWithWindow(20)), () => Promise.reject(error));
    await expect(output.next()).rejects.toBe(error);
  });

  (NATIVE_ZSTD ? test : test.skip)('--long=31 is read', async () => {
    expect(await reservations(frameWithWindow(31))).toEqual([2 * GiB]);
    expect(String(await decoded(frameWithWindow(31)))).toBe('hi');
  });

  test('a larger window, or a dictionary, is rejected with its name', async () => {
    await expectFailure(
      decoded(frameWithWindow(NATIVE_ZSTD ? 32 : 28)),
      RejectedArchiveError,
      'zstd window',
    );
    await expectFailure(
      decoded(Buffer.from(`${MAGIC}015007${BLOCK}`, 'hex')),
      RejectedArchiveError,
      'dictionary',
    );
  });
});

describe('xz blocks', () => {
  const withDictionary = async (log) => withXzDictionary(await compress('xz', SMALL), log);

  test('the dictionary is reserved, up to that of xz -9', async () => {
    expect(await reservations(await withDictionary(26))).toEqual([64 * MiB]);
    await expectFailure(
      decoded(await withDictionary(27)),
      RejectedArchiveError,
      'dictionary of 128.0 MiB',
    );
  });

  test.each([
    ['-mf=BCJ', 'BCJ filter'],
    ['-mf=Delta:4', 'delta filter'],
    ['-mcrc=32', 'SHA-256 check'],
  ])('%s is rejected with its name', async (option, feature) => {
    await expectFailure(
      decoded(await compress('xz', SMALL, { switches: [option] })),
      RejectedArchiveError,
      feature,
    );
  });

  test('a changed header is corruption, not a feature', async () => {
    const bytes = await compress('xz', SMALL);
    for (const at of [7, 14, 16])
      await expectFailure(decoded(flipped(bytes, at, 0x20)), CorruptArchiveError);
  });
});

test('a bzip2 run whose length overflows is corruption', async () => {
  const bits = [
    '0'.repeat(32 + 1 + 24), // CRC, not randomised, origin
    `1${'0'.repeat(15)}`.repeat(2), // one byte value
    '010' + '1'.padStart(15, '0') + '0', // two codes, one selector
    '00010000'.repeat(2), // three symbols of two bits
    '00'.repeat(31) + '01' + '10', // 32 digits of a run, then the end
  ].join('');
  const block = bits
    .padEnd(256, '0')
    .match(/.{8}/g)
    .map((byte) => parseInt(byte, 2));
  const bytes = Buffer.concat([Buffer.from('BZh11AY&SY'), Buffer.from(block)]);
  await expectFailure(decoded(bytes), CorruptArchiveError, 'too long');
});
