// Builds archives from real content that is already installed: source code and machine code.
// They are slow to build, so each is cached with its digest and its expected files.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import zlib from 'node:zlib';
import { tar, zip } from '../../test/rig/archives.js';
import { projectRoot } from '../../test/rig/process.js';
import { file } from '../../test/rig/tree.js';

export const benchDirectory = process.env.BENCH_DIR ?? path.join(tmpdir(), 'ci-guard-bench');

const MAX_SMALL_FILE_SIZE = 32 * 1024;

function once(compute) {
  let value;
  return () => (value ??= compute());
}

const smallFiles = once(() => {
  const directory = path.join(projectRoot, 'node_modules');
  return readdirSync(directory, { recursive: true })
    .filter((name) => /\.([cm]?[jt]s|json|map|md)$/.test(name))
    .sort()
    .map((name) => path.join(directory, name))
    .filter((file) => statSync(file).isFile() && statSync(file).size <= MAX_SMALL_FILE_SIZE)
    .map((file) => readFileSync(file));
});

// Some builds keep most of Node in a shared library.
const machineCode = once(() => {
  const libraries = process.report.getReport().sharedObjects.filter((so) => /libnode/.test(so));
  return Buffer.concat([process.execPath, ...libraries].map((file) => readFileSync(file)));
});

/** Returns the samples in rotation, so that adjacent files differ. */
function createSampler() {
  let file = 0;
  let offset = 0;
  return {
    smallFile: () => smallFiles()[file++ % smallFiles().length],
    binary(size) {
      const bytes = Buffer.allocUnsafe(size);
      for (let filled = 0; filled < size;) {
        const copied = machineCode().copy(bytes, filled, offset);
        filled += copied;
        offset = (offset + copied) % machineCode().length;
      }
      return bytes;
    },
  };
}

const zstd = (bytes, params) => zlib.zstdCompressSync(bytes, { params });

export const packers = {
  zip,
  zstd: (files) => zstd(tar(files, { pax: true })),
  zstdLong: (files) =>
    zstd(tar(files), {
      [zlib.constants.ZSTD_c_windowLog]: 27,
      [zlib.constants.ZSTD_c_enableLongDistanceMatching]: 1,
    }),
};

/** `count` archives as `{ file, size, sha256, tree }`. `contents(index, sampler)` fills one. */
export function fixture(name, count, pack, contents) {
  const directory = path.join(benchDirectory, 'fixtures', name);
  const index = path.join(directory, 'index.json');
  if (!existsSync(index)) {
    console.error(`Building the "${name}" archives in ${directory}`);
    mkdirSync(directory, { recursive: true });
    const sampler = createSampler();
    const archives = Array.from({ length: count }, (_, number) => {
      const files = contents(number, sampler);
      const body = pack(files);
      writeFileSync(path.join(directory, String(number)), body);
      return {
        file: path.join(directory, String(number)),
        size: body.length,
        unpacked: files.reduce((sum, [, content]) => sum + content.length, 0),
        sha256: createHash('sha256').update(body).digest('hex'),
        tree: Object.fromEntries(files.map(([entry, content]) => [entry, file(content)])),
      };
    });
    writeFileSync(index, JSON.stringify(archives));
  }
  return JSON.parse(readFileSync(index, 'utf8'));
}
