// Builds archives and directories from real content that is already installed: source code and
// machine code. They are slow to build, so each is cached with its expected files.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import zlib from 'node:zlib';
import { tar, zip } from '../test/rig/archives.js';
import { projectRoot } from '../test/rig/process.js';
import { writeFiles } from '../test/rig/scratch.js';
import { file } from '../test/rig/tree.js';

export const benchDirectory = process.env.BENCH_DIR ?? path.join(tmpdir(), 'ci-guard-bench');

const MAX_SMALL_FILE_SIZE = 32 * 1024;
/** Leaving out smaller files brings the average to about 6 KB. */
export const MIN_SOURCE_SIZE = 1500;

function once(compute) {
  let value;
  return () => (value ??= compute());
}

const sourceFiles = once(() => {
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
    smallFile(minSize = 0) {
      for (;;) {
        const content = sourceFiles()[file++ % sourceFiles().length];
        if (content.length >= minSize) return content;
      }
    },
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

export const MB = 1e6;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Fifty files in each directory, three levels deep. */
export const smallFiles = (count, sampler, minSize) =>
  times(count, (index) => [
    `src/p${Math.floor(index / 1000)}/m${Math.floor(index / 50)}/file-${index}.js`,
    sampler.smallFile(minSize),
  ]);

export const binaries = (count, size, sampler) =>
  times(count, (index) => [`lib/lib${index}.so`, sampler.binary(size)]);

/** Packages that are already compressed, as wheels and installers are. */
export function packages(total, sampler) {
  const files = [];
  for (let size = 0; size < total; size += files.at(-1)[1].length) {
    const content = zlib.gzipSync(sampler.binary(Math.min(30 * MB, total)));
    files.push([`dist/package-${files.length}.gz`, content]);
  }
  return files;
}

const sizeOf = (files) => files.reduce((sum, [, content]) => sum + content.length, 0);
const treeOf = (files) => Object.fromEntries(files.map(([name, content]) => [name, file(content)]));

/** Calls `build(directory)` unless its result is cached. */
function cached(name, build) {
  const directory = path.join(benchDirectory, 'fixtures', name);
  const index = path.join(directory, 'index.json');
  if (!existsSync(index)) {
    console.error(`Building "${name}" in ${directory}`);
    mkdirSync(directory, { recursive: true });
    writeFileSync(index, JSON.stringify(build(directory)));
  }
  return JSON.parse(readFileSync(index, 'utf8'));
}

/** A directory as `{ source, size, tree }`. `contents(sampler)` fills it. */
export const directoryFixture = (name, contents) =>
  cached(name, (directory) => {
    const [source, files] = [path.join(directory, 'files'), contents(createSampler())];
    writeFiles(source, Object.fromEntries(files));
    return { source, size: sizeOf(files), tree: treeOf(files) };
  });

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
export const fixture = (name, count, pack, contents) =>
  cached(name, (directory) => {
    const sampler = createSampler();
    return times(count, (number) => {
      const files = contents(number, sampler);
      const body = pack(files);
      writeFileSync(path.join(directory, String(number)), body);
      return {
        file: path.join(directory, String(number)),
        size: body.length,
        unpacked: sizeOf(files),
        sha256: createHash('sha256').update(body).digest('hex'),
        tree: treeOf(files),
      };
    });
  });
