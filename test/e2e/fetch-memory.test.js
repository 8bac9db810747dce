// Decoders' windows stay within their budget, and a fetch works within the limits of a process.
import zlib from 'node:zlib';
import { compress, tar, withXzDictionary, zip } from '../rig/archives.js';
import { KiB, MiB, PROBED, expectFailure, expectTree, fetchInto } from '../rig/fetching.js';
import { fetchLocal, noiseFiles, probeOf, standIns, testIf, treeOf } from '../rig/fetching.js';
import { startS3 } from '../rig/s3.js';

const { closeLater, runWith, serve } = standIns();
const testOnLinux = testIf(process.platform === 'linux');
const NATIVE_ZSTD = 'createZstdDecompress' in zlib;

const FILES = { x: 'x' };
const TAR = tar(FILES);

const stems = (count) => Array.from({ length: count }, (_, index) => `a${index}`);
const copiesOf = (body, count) => Object.fromEntries(stems(count).map((s) => [`${s}.tar`, body]));
const treesOf = (count) => Object.assign({}, ...stems(count).map((stem) => treeOf(FILES, stem)));

/** A frame with a window of 2 to the power `log`: `TAR` as it is, then `padding` zeros as runs. */
function zstdFrame(log, padding) {
  const block = (type, size, bytes) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((size << 3) | type, 0, 3);
    return Buffer.concat([header, Buffer.from(bytes)]);
  };
  const [RAW, LAST_RAW, RUN] = [0, 1, 2];
  return Buffer.concat([
    Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, (log - 10) << 3),
    block(RAW, TAR.length, TAR),
    ...Array(padding / (128 * KiB)).fill(block(RUN, 128 * KiB, [0])),
    block(LAST_RAW, 0, []),
  ]);
}

// A tar's padding fills a window as files would, and costs no disk.
test.each([
  [
    16,
    'xz',
    async () => {
      const padded = Buffer.concat([TAR, Buffer.alloc(64 * MiB)]);
      return withXzDictionary(await compress('xz', padded, { switches: ['-mmt=1'] }), 26);
    },
  ],
  [8, 'zstd', () => zstdFrame(26, 64 * MiB)],
])(
  '%i %s archives with windows of 64 MiB keep to the budget on 8 threads',
  async (count, _, pack) => {
    const result = await fetchLocal(copiesOf(await pack(), count), { threads: 8 }, PROBED);

    expectTree(result, treesOf(count));
    const { threadsAtWork, peakMemory } = probeOf(result);
    expect(threadsAtWork).toBe(8);
    // Node itself, the threads, and the windows.
    expect(peakMemory).toBeLessThan((100 + 8 * 25 + 136) * MiB);
  },
);

describe('on two cores', () => {
  const twoCores = `
    import { syncBuiltinESMExports } from 'node:module';
    import os from 'node:os';
    os.availableParallelism = () => 2;
    syncBuiltinESMExports();`;
  const nodeArgs = [
    ...PROBED.nodeArgs,
    ...['--import', `data:text/javascript,${encodeURIComponent(twoCores)}`],
  ];

  test('the main thread and one worker share the extraction', async () => {
    const files = noiseFiles(30, MiB);
    const result = await fetchLocal({ 'a.zip': zip(files, { level: 0 }) }, {}, { nodeArgs });

    expectTree(result, treeOf(files));
    expect(probeOf(result).threadsAtWork).toBe(1);
  });

  test('a long extraction gets two workers', async () => {
    const empty = Array.from({ length: 66_000 }, (_, index) => [`f${index}`, '']);
    const archives = { 'a.zip': zip(empty, { level: 0 }) };
    const result = await fetchLocal(archives, { files: 'f0' }, { nodeArgs });

    expectTree(result, treeOf({ f0: '' }));
    expect(probeOf(result).threadsAtWork).toBe(2);
  });
});

const underGiB = (size) => ({
  prefix: ['bash', '-c', `ulimit -v ${size * MiB} && exec "$@"`, 'bash'],
});

describe('under ulimit -v', () => {
  const REMEDY = { NODE_OPTIONS: '--disable-wasm-trap-handler' };
  const NAMED = /ulimit -v limits the address space to 8.0 GiB.*NODE_OPTIONS=--disable-wasm-trap/;

  testOnLinux.each(['xz', 'zstd'])(
    '%s works, or names the limit and a remedy that does',
    async (format) => {
      const archives = copiesOf(await compress(format, TAR), 12);
      const fetchWith = (env) => fetchLocal(archives, { threads: 8 }, { ...underGiB(8), env });

      let result = await fetchWith({});
      if (result.status !== 0 && (format === 'xz' || !NATIVE_ZSTD)) {
        expectFailure(result, NAMED);
        result = await fetchWith(REMEDY);
      }
      expectTree(result, treesOf(12));
    },
  );

  testOnLinux('no more threads start than fit', async () => {
    expectTree(await fetchLocal(copiesOf(TAR, 8), { threads: 8 }, underGiB(2)), treesOf(8));
  });

  testIf(process.platform === 'linux' && NATIVE_ZSTD)(
    'a window that does not fit is not called damage',
    async () => {
      const result = await fetchLocal({ 'a.tar': zstdFrame(31, 0) }, {}, underGiB(2));
      expectFailure(result, /not enough memory .*ulimit -v limits the address space to 2.0 GiB/);
    },
  );

  testOnLinux('artifacts, URLs and S3 need no WebAssembly', async () => {
    const body = zip(FILES);
    const run = await runWith({ a: body });
    expectTree(await run.fetch({}, underGiB(8)), treeOf(FILES));

    const server = await serve({ 'a0.zip': body });
    const s3 = closeLater(await startS3({ 'a1.zip': body }));
    const inputs = { source: `${server.source}\ns3://builds/a1.zip`, 's3-endpoint': s3.url };
    expectTree(await fetchInto(inputs, { ...underGiB(8), env: s3.env }), treesOf(2));
  });
});

test('a thread that the system does not let start is not called a bug', async () => {
  // Under a real ulimit -n, chance decides whether a thread or the main one runs out first.
  const refusal = `
    import { isMainThread } from 'node:worker_threads';
    if (!isMainThread) throw Object.assign(new Error('EMFILE'), { syscall: 'open' });`;
  const nodeArgs = ['--import', `data:text/javascript,${encodeURIComponent(refusal)}`];
  const result = await fetchLocal({ 'a.tar': TAR }, { threads: 2 }, { nodeArgs });
  expectFailure(result, /A thread could not start \(EMFILE\). Lower "threads"/);
});
