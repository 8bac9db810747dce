// Times safe-fetch and the tools that it is compared with, each as a whole process.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, statfsSync } from 'node:fs';
import path from 'node:path';
import { benchDirectory } from '../fixtures.js';
import { integer, megabytes } from '../measure.js';
import {
  USAGE_COLUMNS,
  checkTree,
  prepareRun,
  summarizeRuns,
  timeStep,
  usageCells,
} from '../process.js';
import { SAFE_FETCH, servers } from './servers.js';
import { workloads } from './workloads.js';

const DISK_SAMPLE_INTERVAL = 10;

function freeBytes() {
  const { bsize, bavail } = statfsSync(benchDirectory);
  return bsize * bavail;
}

/** Runs one process in a new directory below `parent`, and checks the files in its `out`. */
async function measure(command, { parent, env, input, expected }) {
  const cwd = prepareRun(parent);
  const freeBefore = freeBytes();
  let freeLowest = freeBefore;
  const sample = () => (freeLowest = Math.min(freeLowest, freeBytes()));
  const sampler = setInterval(sample, DISK_SAMPLE_INTERVAL);
  const usage = await timeStep(command, { cwd, input, env: { ...env, INPUT_PATH: 'out' } }).finally(
    () => clearInterval(sampler),
  );

  const finalDisk = freeBefore - freeBytes();
  const peakDisk = Math.max(freeBefore - freeLowest, finalDisk);
  checkTree(path.join(cwd, 'out'), expected);
  return { ...usage, peakDisk, finalDisk };
}

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

const summarize = (name, runs) => ({
  name,
  ...summarizeRuns(runs),
  peakDisk: Math.max(...runs.map((run) => run.peakDisk)),
  diskOverTree: Math.max(...runs.map((run) => run.peakDisk / run.finalDisk)),
});

function expectedTree(archives, directories) {
  const entries = archives.flatMap(({ tree }, index) =>
    Object.entries(tree).map(([name, hash]) => [path.join(directories[index], name), hash]),
  );
  return Object.fromEntries(entries);
}

/** The server must not wait for the disk, whatever the last run pushed out of the page cache. */
function loadIntoPageCache(archives) {
  execFileSync('cat', [...new Set(archives.map(({ file }) => file))], { stdio: 'ignore' });
}

/** Measures each tool on one workload. The tools take turns in each round. */
async function runWorkload(workload, settings) {
  mkdirSync(benchDirectory, { recursive: true });
  const archives = workload.archives();
  const [packed, unpacked] = [sum(archives, 'size'), sum(archives, 'unpacked')];
  const needed = 1.1 * (unpacked + (workload.large ? 0 : packed));
  if (freeBytes() < needed)
    throw new Error(`This workload needs ${Math.ceil(needed / 1e9)} GB free in ${benchDirectory}.`);

  const served = await servers[workload.server](archives);
  const { server, directories, urls, tools } = served;
  const env = { ...served.env, ...workload.env };
  if (workload.network) server.faults.add({ times: Infinity, ...workload.network });
  const parent = path.join(benchDirectory, 'runs');
  const input = directories.map((directory, index) => `${directory} ${urls[index]}\n`).join('');
  const expected = expectedTree(archives, directories);
  const names = workload.large || settings.alone ? [SAFE_FETCH] : Object.keys(tools);
  const runs = names.map(() => []);

  const clear = () => rmSync(parent, { recursive: true, force: true });
  try {
    for (let round = 0; round < (workload.rounds ?? settings.rounds); round++) {
      for (const [index, name] of names.entries()) {
        loadIntoPageCache(archives);
        runs[index].push(await measure(tools[name], { parent, env, input, expected }));
        clear();
      }
    }
  } finally {
    clear();
    await server.close();
  }
  const results = names.map((name, index) => summarize(name, runs[index]));
  return { files: Object.keys(expected).length, packed, unpacked, results };
}

function toTables(name, { description }, { files, packed, unpacked, results }) {
  const overhead = ({ diskOverTree }) => ` (+${(100 * (diskOverTree - 1)).toFixed(1)}%)`;
  return {
    workloads: {
      columns: ['Row', 'Workload', 'Files', 'MB compressed/extracted'],
      rows: [[name, description, integer(files), `${megabytes(packed)}/${megabytes(unpacked)}`]],
    },
    results: {
      columns: ['Row', 'Tool', ...USAGE_COLUMNS, 'Disk (MB)'],
      rows: results.map((result, index) => [
        index === 0 ? name : '',
        result.name,
        ...usageCells(result, results[0]),
        megabytes(result.peakDisk) + (unpacked > 1e6 ? overhead(result) : ''),
      ]),
    },
  };
}

export const fetchBenchmarks = Object.fromEntries(
  Object.entries(workloads).map(([name, workload]) => [
    name,
    {
      action: SAFE_FETCH,
      directory: benchDirectory,
      large: workload.large,
      run: async (settings) => ({
        tables: toTables(name, workload, await runWorkload(workload, settings)),
      }),
    },
  ]),
);
