// Runs the ci-guard command so that its own CPU time and memory are recorded, and formats results.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { projectRoot } from '../test/rig/process.js';

const CLI = path.join(projectRoot, 'dist', 'ci-guard.js');

/** Returns the `command` to spawn, and `usage()`, which can be called once it has exited. */
export function measuredCli(directory, args) {
  const file = path.join(directory, 'usage.json');
  const recordUsage = encodeURIComponent(`
    import { writeFileSync } from 'node:fs';
    process.on('exit', () =>
      writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.resourceUsage())));`);
  const node = [process.execPath, '--import', `data:text/javascript,${recordUsage}`];
  return {
    // Through a shell, because a process's peak memory starts at the size of its parent.
    command: ['sh', '-c', '"$@"; exit $?', 'sh', ...node, CLI, ...args],
    usage() {
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(file, 'utf8'));
      return { cpu: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS * 1024 };
    },
  };
}

export async function inTempDirectory(work) {
  const directory = mkdtempSync(path.join(tmpdir(), 'ci-guard-bench-'));
  try {
    return await work(directory);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const integer = (value) => Math.round(value).toLocaleString('en-US');
export const megabytes = (bytes) => integer(bytes / 1e6);
