import os from 'node:os';
import { describeSpace, diskSpace, mountPoint } from '../platform/disk.js';
import { GuardError } from '../platform/errors.js';
import { formatBytes } from '../platform/units.js';
import { coreShare, memoryShare } from './capacity.js';
import { readLimits } from './cgroup.js';
import { takeBaseline, type UsageBaseline, type ResourceRow } from './usage.js';

interface CheckOptions {
  path: string;
  tempDir: string;
  minFreeDisk: number;
  minMemory: number;
}

interface RunnerCheck {
  freeDisk: number;
  memory: number;
  cores: number;
  rows: ResourceRow[];
  baseline: UsageBaseline;
  /** Set when the runner is below a minimum. */
  shortfall: GuardError | undefined;
}

function describeRunner(): string {
  const name = process.env.RUNNER_NAME || os.hostname();
  return `${name} (${os.type()} ${os.release()}, ${os.arch()})`;
}

const describeDisk = (folder: string, space = diskSpace(folder)) =>
  `${describeSpace(space)} at ${folder} (mount ${mountPoint(folder)})`;

export function checkRunner({ path, tempDir, minFreeDisk, minMemory }: CheckOptions): RunnerCheck {
  // os.cpus() is empty where /proc is hidden.
  const hardware = { cores: os.cpus().length || os.availableParallelism(), memory: os.totalmem() };
  const limits = readLimits();
  const memory = memoryShare(hardware, limits);
  const cores = coreShare(hardware, limits);
  const space = diskSpace(path);

  // classify-failure knows these two openings, and reads them as infrastructure.
  const shortfalls: string[] = [];
  if (space.free < minFreeDisk || (minFreeDisk > 0 && space.freeInodes === 0)) {
    shortfalls.push(
      `Not enough disk space on this runner: ${describeDisk(path, space)}, and min-free-disk is ` +
        `${formatBytes(minFreeDisk)}. Free some space, or use a pool with larger disks.`,
    );
  }
  if (memory.amount < minMemory) {
    shortfalls.push(
      `Not enough memory on this runner: it has ${memory.text}, and min-memory is ` +
        `${formatBytes(minMemory)}. Use a pool with more memory.`,
    );
  }

  return {
    freeDisk: space.free,
    memory: memory.amount,
    cores: cores.amount,
    rows: [
      ['Runner', describeRunner()],
      ['Cores', cores.text],
      ['Memory', memory.text],
      ['Disk', describeDisk(path, space)],
      ['Temp disk', describeDisk(tempDir)],
    ],
    baseline: takeBaseline([path, tempDir]),
    shortfall: shortfalls.length > 0 ? new GuardError(shortfalls.join('\n')) : undefined,
  };
}
