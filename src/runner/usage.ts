import { describeSpace, diskSpace, mountPoint } from '../platform/disk.js';
import { formatBytes, formatDuration } from '../platform/units.js';
import { readMemoryUse } from './cgroup.js';

export type ResourceRow = [label: string, text: string];

/** Where the job started from. The main step leaves it for the post step. */
export interface UsageBaseline {
  version: 1;
  time: number;
  disks: { mount: string; free: number }[];
  peak?: number;
  oomKills?: number;
}

export function takeBaseline(folders: string[]): UsageBaseline {
  const mounts = new Set(folders.map((folder) => mountPoint(folder)));
  const disks = [...mounts].map((mount) => ({ mount, free: diskSpace(mount).free }));
  return { version: 1, time: Date.now(), disks, ...readMemoryUse() };
}

function diskUse({ mount, free }: UsageBaseline['disks'][number]): ResourceRow {
  const space = diskSpace(mount);
  const change = `${formatBytes(Math.abs(free - space.free))} ${space.free > free ? 'freed' : 'used'}`;
  return [`Disk ${mount}`, `${change}; now ${describeSpace(space)}`];
}

export function usageSince(
  baseline: UsageBaseline,
  { peak, oomKills = 0 } = readMemoryUse(),
): ResourceRow[] {
  const rows: ResourceRow[] = [
    ['Time', formatDuration(Date.now() - baseline.time)],
    ...baseline.disks.map(diskUse),
  ];
  if (peak !== undefined) {
    // On a runner that outlives its jobs, the group's record may be an earlier job's.
    const bound = peak > (baseline.peak ?? 0) ? '' : 'at most ';
    rows.push(['Peak memory', `${bound}${formatBytes(peak)}, with the file cache`]);
  }
  const killed = oomKills - (baseline.oomKills ?? 0);
  if (killed > 0) rows.push(['Processes killed for lack of memory', String(killed)]);
  return rows;
}
