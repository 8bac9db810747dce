import os from 'node:os';
import { describeSpace, diskSpace, mountPoint } from '../platform/disk.js';
import { GuardError } from '../platform/errors.js';
import { formatBytes } from '../platform/units.js';
import { readLimits, usableCores, usableMemory } from './cgroup.js';
import { takeBaseline, type ResourceRow, type UsageBaseline } from './usage.js';

export { usageSince, type ResourceRow, type UsageBaseline } from './usage.js';

interface RunnerCheckOptions {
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

const describeDisk = (directory: string, space = diskSpace(directory)) =>
  `${describeSpace(space)} at ${directory} (mount ${mountPoint(directory)})`;

export function checkRunner(options: RunnerCheckOptions): RunnerCheck {
  const { path, tempDir, minFreeDisk, minMemory } = options;
  // os.cpus() is empty where /proc is hidden.
  const hardware = { cores: os.cpus().length || os.availableParallelism(), memory: os.totalmem() };
  const limits = readLimits();
  const memory = usableMemory(hardware, limits);
  const cores = usableCores(hardware, limits);
  const space = diskSpace(path);

  // classify-failure matches the start of these messages as infrastructure failures.
  const shortfalls: string[] = [];
  if (space.free < minFreeDisk || (minFreeDisk > 0 && space.freeInodes === 0)) {
    shortfalls.push(
      `Not enough disk space on this runner: ${describeDisk(path, space)}, but ` +
        `"min-free-disk" is ${formatBytes(minFreeDisk)}. ` +
        'Free some space, or use a runner with a larger disk.',
    );
  }
  if (memory.amount < minMemory) {
    shortfalls.push(
      `Not enough memory on this runner: it has ${memory.text}, but "min-memory" is ` +
        `${formatBytes(minMemory)}. Use a runner with more memory.`,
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
