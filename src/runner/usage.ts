import { describeSpace, diskSpace, mountPoint } from '../platform/disk.js';
import { formatBytes, formatDuration } from '../platform/units.js';
import { readMemoryUsage } from './cgroup.js';

export type ResourceRow = [label: string, text: string];

/** Measured at the start of the job. The main step saves it for the post step. */
export interface UsageBaseline {
  version: 1;
  time: number;
  disks: { mount: string; free: number }[];
  peak?: number;
  oomKills?: number;
}

export function takeBaseline(directories: string[]): UsageBaseline {
  const mounts = new Set(directories.map((directory) => mountPoint(directory)));
  const disks = [...mounts].map((mount) => ({ mount, free: diskSpace(mount).free }));
  return { version: 1, time: Date.now(), disks, ...readMemoryUsage() };
}

function diskUsageSince({ mount, free }: UsageBaseline['disks'][number]): ResourceRow {
  const space = diskSpace(mount);
  const verb = space.free > free ? 'freed' : 'used';
  const change = `${formatBytes(Math.abs(free - space.free))} ${verb}`;
  return [`Disk ${mount}`, `${change}; now ${describeSpace(space)}`];
}

export function usageSince(
  baseline: UsageBaseline,
  { peak, oomKills = 0 } = readMemoryUsage(),
): ResourceRow[] {
  const rows: ResourceRow[] = [
    ['Time', formatDuration(Date.now() - baseline.time)],
    ...baseline.disks.map(diskUsageSince),
  ];
  if (peak !== undefined) {
    // On a persistent runner, the cgroup's peak may be from an earlier job.
    const bound = peak > (baseline.peak ?? 0) ? '' : 'at most ';
    rows.push(['Peak memory', `${bound}${formatBytes(peak)}, including the file cache`]);
  }
  const killed = oomKills - (baseline.oomKills ?? 0);
  if (killed > 0) rows.push(['Processes killed for lack of memory', String(killed)]);
  return rows;
}
