// Times safe-upload and the tool that it is compared with, each as a whole process.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startGitHub } from '../../test/rig/github/index.js';
import { projectRoot } from '../../test/rig/process.js';
import {
  MB,
  MIN_SOURCE_SIZE,
  benchDirectory,
  binaries,
  directoryFixture,
  packages,
  smallFiles,
} from '../fixtures.js';
import { integer, megabytes } from '../measure.js';
import {
  USAGE_COLUMNS,
  bundled,
  checkTree,
  prepareRun,
  shell,
  summarizeRuns,
  timeStep,
  usageCells,
} from '../process.js';
import { startBlobStore } from './blob-store.js';

const SAFE_UPLOAD = 'safe-upload';
const LATENCY = 30;
const MAX_ZIP_GROWTH = 1.02;

const sources = (count) => () =>
  directoryFixture(`${count} sources`, (sampler) => smallFiles(count, sampler, MIN_SOURCE_SIZE));
const threeBinaries = () =>
  directoryFixture('three binaries', (sampler) => binaries(3, Math.round((170 * MB) / 3), sampler));
const compressed = () => directoryFixture('compressed', (sampler) => packages(200 * MB, sampler));

/** `speed` is the target: the other tool's time divided by ours. A `large` workload runs alone. */
const workloads = {
  'upload-sources': { description: '20,000 source files', files: sources(20_000), speed: 5 },
  'upload-binaries': { description: 'Three binaries', files: threeBinaries, speed: 1.6 },
  'upload-compressed': { description: 'Compressed packages', files: compressed, speed: 3 },
  'pack-sources': {
    description: '20,000 source files, packed',
    files: sources(20_000),
    pack: true,
    speed: 0.5,
  },
  'pack-binaries': {
    description: 'Three binaries, packed',
    files: threeBinaries,
    pack: true,
    speed: 0.5,
  },
  'upload-sources-10x': {
    description: '200,000 source files',
    files: sources(200_000),
    large: true,
    rounds: 3,
  },
};

/** Each tool leaves its result in `archive`, and returns what the process used. */
async function upload(command, cwd, inputs) {
  const blobs = await startBlobStore(LATENCY);
  const github = await startGitHub({ blobs });
  github.faults.add({ times: Infinity, latency: LATENCY });
  try {
    const usage = await timeStep(command, { cwd, env: { ...github.env, ...inputs } });
    const blob = blobs.read();
    const digest = `sha256:${createHash('sha256').update(blob).digest('hex')}`;
    if (github.artifacts[0].digest !== digest) throw new Error("The digest is not the blob's.");
    writeFileSync(path.join(cwd, 'archive'), blob);
    return usage;
  } finally {
    await github.close();
  }
}

async function toolsFor({ pack }, source) {
  const inputs = { INPUT_PATH: source, INPUT_UNIQUE: 'false', INPUT_PACK: pack ? 'tar.zst' : '' };
  const uploading = (command) => (cwd) => upload(command, cwd, inputs);
  const ours = {
    name: SAFE_UPLOAD,
    run: uploading([process.execPath, path.join(projectRoot, 'dist/safe-upload.js')]),
    extract: pack ? 'bsdtar -xOf ../archive | tar --zstd -x' : 'bsdtar -xf ../archive',
  };
  if (pack) {
    const command = shell('tar -C "$INPUT_PATH" -c . | zstd -T0 -6 > archive');
    const run = (cwd) => timeStep(command, { cwd, env: inputs });
    return [ours, { name: 'tar | zstd -T0', run, extract: 'tar --zstd -xf ../archive' }];
  }
  const client = await bundled(path.join(import.meta.dirname, 'artifact-client.js'));
  return [ours, { ...ours, name: '@actions/artifact', run: uploading(client) }];
}

async function measure(tool, parent, expected) {
  try {
    const cwd = prepareRun(parent);
    const usage = await tool.run(cwd);
    if (expected) {
      const out = path.join(cwd, 'out');
      mkdirSync(out);
      const [program, ...args] = shell(tool.extract);
      execFileSync(program, args, { cwd: out });
      checkTree(out, expected);
    }
    return { ...usage, size: statSync(path.join(cwd, 'archive')).size };
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}

function missedTargets({ speed, pack, large }, [ours, other]) {
  const maxMemory = (large ? 500 : 300) * MB;
  return [
    ours.memory > maxMemory && `${megabytes(maxMemory)} MB of memory`,
    other && other.wall / ours.wall < speed && `${speed}× the speed of ${other.name}`,
    other && !pack && ours.size > MAX_ZIP_GROWTH * other.size && 'a zip at most 2% larger',
  ].filter(Boolean);
}

async function run(name, workload, settings) {
  const { source, size, tree } = workload.files();
  const tools = await toolsFor(workload, source);
  if (workload.large || settings.alone) tools.pop();
  // The first tool must not pay for a cold page cache.
  execFileSync('sh', ['-c', 'tar -c . | wc -c'], { cwd: source });

  const runs = tools.map(() => []);
  const rounds = workload.rounds ?? settings.rounds;
  for (let round = 1; round <= rounds; round++) {
    for (const [index, tool] of tools.entries()) {
      const expected = round === rounds ? tree : undefined;
      runs[index].push(await measure(tool, path.join(benchDirectory, 'runs'), expected));
    }
  }

  const results = tools.map((tool, index) => ({
    name: tool.name,
    size: runs[index][0].size,
    ...summarizeRuns(runs[index]),
  }));
  const tables = {
    'upload-workloads': {
      columns: ['Row', 'Workload', 'Files', 'MB'],
      rows: [[name, workload.description, integer(Object.keys(tree).length), megabytes(size)]],
    },
    'upload-results': {
      columns: ['Row', 'Tool', ...USAGE_COLUMNS, 'Archive (MB)'],
      rows: results.map((result, index) => [
        index === 0 ? name : '',
        result.name,
        ...usageCells(result, results[0]),
        (result.size / MB).toFixed(2),
      ]),
    },
  };
  return { tables, missed: missedTargets(workload, results) };
}

export const uploadBenchmarks = Object.fromEntries(
  Object.entries(workloads).map(([name, workload]) => [
    name,
    {
      action: SAFE_UPLOAD,
      directory: benchDirectory,
      large: workload.large,
      run: (settings) => run(name, workload, settings),
    },
  ]),
);
