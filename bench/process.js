// Times an action, or a tool that it is compared with, as a whole process.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';
import { cleanEnv, start } from '../test/rig/process.js';
import { writeFiles } from '../test/rig/scratch.js';
import { readTree } from '../test/rig/tree.js';
import { benchDirectory } from './fixtures.js';
import { median, megabytes } from './measure.js';

export const shell = (script) => ['bash', '-eo', 'pipefail', '-c', script];

const bundles = new Map();

/** The command that runs `script` from a bundle, as an action's code runs. */
export async function bundled(script) {
  if (!bundles.has(script)) {
    const directory = path.join(benchDirectory, 'bundles', path.basename(path.dirname(script)));
    const { code, assets } = await ncc(script, { quiet: true });
    const files = Object.entries(assets).map(([name, { source }]) => [name, source]);
    writeFiles(directory, { ...Object.fromEntries(files), 'index.js': code });
    bundles.set(script, [process.execPath, path.join(directory, 'index.js')]);
  }
  return bundles.get(script);
}

/** Returns a new directory below `parent`. */
export function prepareRun(parent) {
  mkdirSync(parent, { recursive: true });
  const cwd = mkdtempSync(path.join(parent, 'run-'));
  writeFileSync(path.join(cwd, 'outputs'), '');
  // The previous run's writes, and the garbage from checking them, must not slow this run.
  execFileSync('sync');
  globalThis.gc?.();
  return cwd;
}

/** Runs `command` as a step in a directory from `prepareRun`. */
export async function timeStep(command, { cwd, env, input }) {
  const usage = path.join(cwd, 'usage');
  const step = { GITHUB_OUTPUT: path.join(cwd, 'outputs'), RUNNER_TEMP: cwd };
  const started = performance.now();
  const result = await start(['time', '-o', usage, '-f', '%U %S %M', ...command], {
    cwd,
    input,
    env: { ...cleanEnv(), ...env, ...step },
  });
  const wall = (performance.now() - started) / 1000;
  if (result.status !== 0)
    throw new Error(`${command.join(' ')}:\n${result.stdout}${result.stderr}`);
  const [user, system, kibibytes] = readFileSync(usage, 'utf8').split(' ').map(Number);
  return { wall, cpu: user + system, memory: kibibytes * 1024 };
}

export function checkTree(out, expected) {
  const found = readTree(out);
  const wrong = Object.keys({ ...found, ...expected }).find(
    (name) => found[name] !== expected[name],
  );
  if (wrong) throw new Error(`${out}/${wrong} is ${found[wrong]}, not ${expected[wrong]}.`);
}

export function summarizeRuns(runs) {
  const all = (key) => runs.map((run) => run[key]);
  return {
    wall: median(all('wall')),
    fastest: Math.min(...all('wall')),
    slowest: Math.max(...all('wall')),
    cpu: median(all('cpu')),
    memory: Math.max(...all('memory')),
  };
}

export const USAGE_COLUMNS = ['Time (s)', 'Relative', 'CPU (s)', 'Memory (MB)'];

export function usageCells({ wall, fastest, slowest, cpu, memory }, baseline) {
  const time = `${wall.toFixed(2)} (${fastest.toFixed(2)}–${slowest.toFixed(2)})`;
  return [time, `${(wall / baseline.wall).toFixed(2)}×`, cpu.toFixed(2), megabytes(memory)];
}
