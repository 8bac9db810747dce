import {
  MB,
  MIN_SOURCE_SIZE,
  binaries,
  fixture,
  packages,
  packers,
  smallFiles,
  times,
} from '../fixtures.js';

const GiB = 2 ** 30;
const LATENCY = { latency: 30 };

/** Zipf's law: the archive of rank n holds 1/n of what the largest does. The ranks are shuffled. */
function skewed(count, largest, largestFileCount) {
  return (index, sampler) => {
    const rank = ((index * 337) % count) + 1;
    const size = Math.ceil(largest / rank);
    const parts = Math.ceil(size / (32 * MB));
    const headers = smallFiles(5 + Math.floor(largestFileCount / rank), sampler);
    return [...binaries(parts, Math.ceil(size / parts), sampler), ...headers];
  };
}

const manySmall = (count) => () =>
  fixture(`${count} files`, 1, packers.zip, (_, sampler) => smallFiles(count, sampler));

/** Files of about 6 KB, a hundred in each directory, one level deep. */
const flatFiles = (count, sampler) =>
  times(count, (index) => [
    `d${Math.floor(index / 100)}/file-${index}.js`,
    sampler.smallFile(MIN_SOURCE_SIZE),
  ]);

const flat = (archives, files) => () =>
  fixture(`${archives} of ${files} flat`, archives, packers.zip, (_, sampler) =>
    flatFiles(files, sampler),
  );

const matrix = () => fixture('matrix', 200, packers.zip, skewed(200, 20 * MB, 2000));

const release = () => fixture('release', 761, packers.zstd, skewed(761, 520 * MB, 2500));

/** Ten archives under 761 names. The largest is repeated as often as needed to reach 14 GiB. */
function largeRelease() {
  const bodies = fixture('large-release', 10, packers.zstd, (index, sampler) => [
    ...packages(Math.ceil((60 * MB) / (index + 1) ** 2), sampler),
    ...binaries(2, Math.ceil((20 * MB) / (index + 1) ** 2), sampler),
    ...smallFiles(30, sampler),
  ]);
  let size = 0;
  return times(761, (index) => {
    const behind = size <= ((index + 1) / 761) * 14 * GiB;
    const archive = bodies[behind ? 0 : 1 + (index % 9)];
    size += archive.size;
    return archive;
  });
}

/**
 * `server` serves the archives, and `network` slows every one of its responses. A `large` workload
 * runs only when asked for, and only with safe-fetch. `env` sets its inputs.
 */
export const workloads = {
  'small-files': {
    description: 'One artifact, 20,000 small files',
    server: 'artifacts',
    archives: manySmall(20_000),
  },
  'flat-files': {
    description: 'One artifact, 20,000 files of 6 KB',
    server: 'artifacts',
    archives: flat(1, 20_000),
  },
  'many-artifacts': {
    description: '200 artifacts, 30 ms latency',
    server: 'artifacts',
    network: LATENCY,
    archives: matrix,
  },
  'equal-artifacts': {
    description: '200 artifacts of 50 files, 30 ms latency',
    server: 'artifacts',
    network: LATENCY,
    archives: flat(200, 50),
  },
  binaries: {
    description: 'One artifact, 400 MB of binaries',
    server: 'artifacts',
    archives: () =>
      fixture('binaries', 1, packers.zip, (_, sampler) => binaries(8, 50 * MB, sampler)),
  },
  'slow-connection': {
    description: 'One artifact, 20 MB/s per connection',
    server: 'artifacts',
    network: { rate: 20 * MB },
    archives: () =>
      fixture('packages', 1, packers.zip, (_, sampler) => packages(200 * MB, sampler)),
  },
  's3-archives': {
    description: '761 .tar.zst from S3, 30 ms latency',
    server: 's3',
    network: LATENCY,
    archives: release,
  },
  'one-file': {
    description: 'One artifact, one small file',
    server: 'artifacts',
    archives: manySmall(1),
  },

  'small-files-10x': {
    description: 'One artifact, 200,000 small files',
    server: 'artifacts',
    large: true,
    rounds: 3,
    archives: manySmall(200_000),
  },
  'many-artifacts-10x': {
    description: '2,000 artifacts, 30 ms latency',
    server: 'artifacts',
    network: LATENCY,
    large: true,
    rounds: 3,
    archives: () => times(10, matrix).flat(),
  },
  'large-zstd-window': {
    description: '16 zstd --long=27 archives',
    server: 's3',
    large: true,
    rounds: 3,
    archives() {
      const [one] = fixture('long', 1, packers.zstdLong, (_, sampler) =>
        binaries(4, 50 * MB, sampler),
      );
      return times(16, () => one);
    },
  },
  'eight-threads': {
    description: 's3-archives with `threads: 8`',
    server: 's3',
    network: LATENCY,
    env: { INPUT_THREADS: '8' },
    large: true,
    rounds: 3,
    archives: release,
  },
  's3-archives-14gib': {
    description: '761 .tar.zst from S3, 30 ms latency',
    server: 's3',
    network: LATENCY,
    large: true,
    rounds: 1,
    archives: largeRelease,
  },
};
