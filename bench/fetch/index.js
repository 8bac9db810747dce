// Times safe-fetch and the tools that it is compared with, each as a whole process.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cleanEnv, start } from '../../test/rig/process.js';
import { readTree } from '../../test/rig/tree.js';
import { integer, median, megabytes } from '../measure.js';
import { benchDirectory } from './fixtures.js';
import { SAFE_FETCH, servers } from './servers.js';
import { workloads } from './workloads.js';

const DISK_SAMPLE_INTERVAL = 10;

function freeBytes() {
  const { bsize, bavail } = statfsSync(benchDirectory);
  return bsize * bavail;
}

function checkTree(out, expected) {
  const found = readTree(out);
  const wrong = Object.keys({ ...found, ...expected }).find(
    (name) => found[name] !== expected[name],
  );
  if (wrong) throw new Error(`${out}/${wrong} is ${found[wrong]}, not ${expected[wrong]}.`);
}

/** Runs one process in a new directory below `parent`, and checks the files in its `out`. */
async function measure(command, { parent, env, input, expected }) {
  mkdirSync(parent, { recursive: true });
  const cwd = mkdtempSync(path.join(parent, 'run-'));
  const [usage, outputs] = [path.join(cwd, 'usage'), path.join(cwd, 'outputs')];
  writeFileSync(outputs, '');
  const step = { INPUT_PATH: 'out', GITHUB_OUTPUT: outputs, RUNNER_TEMP: cwd };
  // The previous run's writes, and the garbage from checking them, must not slow this run.
  execFileSync('sync');
  globalThis.gc?.();

  const freeBefore = freeBytes();
  let freeLowest = freeBefore;
  const sample = () => (freeLowest = Math.min(freeLowest, freeBytes()));
  const sampler = setInterval(sample, DISK_SAMPLE_INTERVAL);
  const started = performance.now();
  const result = await start(['time', '-o', usage, '-f', '%U %S %M', ...command], {
    cwd,
    input,
    env: { ...cleanEnv(), ...env, ...step },
  }).finally(() => clearInterval(sampler));
  const wall = (performance.now() - started) / 1000;
  if (result.status !== 0)
    throw new Error(`${command.join(' ')}:\n${result.stdout}${result.stderr}`);

  const finalDisk = freeBefore - freeBytes();
  const peakDisk = Math.max(freeBefore - freeLowest, finalDisk);
  checkTree(path.join(cwd, 'out'), expected);
  const [user, system, kibibytes] = readFileSync(usage, 'utf8').split(' ').map(Number);
  return { wall, cpu: user + system, memory: kibibytes * 1024, peakDisk, finalDisk };
}

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

function summarize(name, runs) {
  const all = (key) => runs.map((run) => run[key]);
  return {
    name,
    wall: median(all('wall')),
    fastest: Math.min(...all('wall')),
    slowest: Math.max(...all('wall')),
    cpu: median(all('cpu')),
    memory: Math.max(...all('memory')),
    peakDisk: Math.max(...all('peakDisk')),
    diskOverTree: Math.max(...runs.map((run) => run.peakDisk / run.finalDisk)),
  };
}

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

  const { server, directories, urls, tools, env } = await servers[workload.server](archives);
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
  const seconds = (value) => value.toFixed(2);
  const overhead = ({ diskOverTree }) => ` (+${(100 * (diskOverTree - 1)).toFixed(1)}%)`;
  return {
    workloads: {
      columns: ['Row', 'Workload', 'Files', 'MB compressed/extracted'],
      rows: [[name, description, integer(files), `${megabytes(packed)}/${megabytes(unpacked)}`]],
    },
    results: {
      columns: ['Row', 'Tool', 'Time (s)', 'Relative', 'CPU (s)', 'Memory (MB)', 'Disk (MB)'],
      rows: results.map((result, index) => [
        index === 0 ? name : '',
        result.name,
        `${seconds(result.wall)} (${seconds(result.fastest)}–${seconds(result.slowest)})`,
        `${(result.wall / results[0].wall).toFixed(2)}×`,
        seconds(result.cpu),
        megabytes(result.memory),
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
