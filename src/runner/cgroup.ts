// The memory and CPU limits of this process's control group (cgroup). Each value is looked up
// under its v2 name, then its v1 name. A cgroup directory has only one of them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readProc, unescapeMountField } from '../platform/proc.js';
import { formatBytes } from '../platform/units.js';

type ProcReader = typeof readProc;

/** `readProc` gives Latin-1, but the paths in these files are opened as UTF-8. */
const asUtf8 = (text: string) => Buffer.from(text, 'latin1').toString();

/** Empty if the file is missing or unreadable. */
function readCgroupFile(directory: string, file: string): string {
  try {
    return readFileSync(path.join(directory, file), 'utf8').trim();
  } catch {
    return '';
  }
}

/** This process's group for a controller: in v1 if the controller is there, otherwise in v2. */
function ownCgroup(controller: string, proc: ProcReader) {
  const groups = [...asUtf8(proc('self/cgroup')).matchAll(/^\d+:([^:\n]*):(.+)$/gm)].map(
    ([, controllers = '', group = '']) => ({ controllers, group, v2: controllers === '' }),
  );
  return (
    groups.find(({ controllers }) => controllers.split(',').includes(controller)) ??
    groups.find(({ v2 }) => v2)
  );
}

const segments = (group: string) => group.split('/').filter(Boolean);

function readMounts(proc: ProcReader) {
  return asUtf8(proc('self/mountinfo'))
    .split('\n')
    .map((line) => {
      const [mount = '', filesystem = ''] = line.split(' - ');
      const [, , , group = '', directory = ''] = mount.split(' ').map(unescapeMountField);
      const [type, , options = ''] = filesystem.split(' ');
      return { top: segments(group), directory, type, options: options.split(',') };
    });
}

/**
 * The directories of this process's control group and of each visible group above it, innermost
 * first. A limit in any of them applies.
 */
function cgroupDirectories(controller: string, proc: ProcReader): string[] {
  const member = ownCgroup(controller, proc);
  if (!member) return [];

  // A container's mount starts at its own group, not at the top of the hierarchy.
  const own = segments(member.group);
  const mount = readMounts(proc).findLast(
    ({ type, options, top }) =>
      (member.v2 ? type === 'cgroup2' : type === 'cgroup' && options.includes(controller)) &&
      top.every((segment, depth) => segment === own[depth]),
  );
  const below = own.slice(mount?.top.length);
  // `..` is a group outside our namespace, whose files we cannot see.
  if (!mount || below.includes('..')) return [];

  return Array.from({ length: below.length + 1 }, (_, up) =>
    path.join(mount.directory, ...below.slice(0, below.length - up)),
  );
}

/** What a container or a service manager allows. Undefined means no limit. */
interface CgroupLimits {
  memory: number | undefined;
  /** In cores, and it may be a fraction. */
  cpuQuota: number | undefined;
  /** How many cores the process may run on. */
  cpuSet: number | undefined;
}

interface MemoryUsage {
  /** Since the group was created, including the file cache. */
  peak: number | undefined;
  oomKills: number | undefined;
}

/** Undefined for v2's `max`, and for v1's -1 and 2^63, which all mean "none". */
function parseAmount(text = ''): number | undefined {
  return /^\d+$/.test(text) && Number.isSafeInteger(+text) ? +text : undefined;
}

/** The value on the line that starts with `key`. */
const field = (text: string, key: string) => new RegExp(`^${key}\\s+(\\S+)$`, 'm').exec(text)?.[1];

function lowestLimit(limits: (number | undefined)[]): number | undefined {
  const set = limits.filter((limit) => limit !== undefined);
  return set.length > 0 ? Math.min(...set) : undefined;
}

function memoryLimit(directory: string): number | undefined {
  return lowestLimit([
    parseAmount(readCgroupFile(directory, 'memory.max')),
    parseAmount(readCgroupFile(directory, 'memory.limit_in_bytes')),
    // v1 also reports the limits of a container's parent groups, which it cannot see.
    parseAmount(field(readCgroupFile(directory, 'memory.stat'), 'hierarchical_memory_limit')),
  ]);
}

function cpuQuota(directory: string): number | undefined {
  const v1 = () =>
    ['quota', 'period'].map((part) => readCgroupFile(directory, `cpu.cfs_${part}_us`));
  const v2 = readCgroupFile(directory, 'cpu.max');
  const [quota, period] = (v2 ? v2.split(' ') : v1()).map((part) => parseAmount(part));
  return quota && period ? quota / period : undefined;
}

/** Counts a list such as `0-3,8`. */
function countCpus(list = ''): number | undefined {
  let count = 0;
  for (const [, first, last = first] of list.matchAll(/(\d+)(?:-(\d+))?/g)) {
    count += Number(last) - Number(first) + 1;
  }
  return count || undefined;
}

const cpuSet = (directory: string) =>
  countCpus(
    readCgroupFile(directory, 'cpuset.cpus.effective') || readCgroupFile(directory, 'cpuset.cpus'),
  );

/** Where there are no control groups, as on macOS and Windows, there are no limits. */
export function readLimits(proc: ProcReader = readProc): CgroupLimits {
  const affinity = countCpus(field(proc('self/status'), 'Cpus_allowed_list:'));
  return {
    memory: lowestLimit(cgroupDirectories('memory', proc).map(memoryLimit)),
    cpuQuota: lowestLimit(cgroupDirectories('cpu', proc).map(cpuQuota)),
    cpuSet: lowestLimit([affinity, ...cgroupDirectories('cpuset', proc).map(cpuSet)]),
  };
}

/** From the innermost group with memory accounting. */
export function readMemoryUsage(proc: ProcReader = readProc): MemoryUsage {
  const directories = cgroupDirectories('memory', proc);
  const innermost = (read: (directory: string) => string | undefined) =>
    parseAmount(directories.map(read).find(Boolean));
  return {
    peak: innermost(
      (directory) =>
        readCgroupFile(directory, 'memory.peak') ||
        readCgroupFile(directory, 'memory.max_usage_in_bytes'),
    ),
    oomKills: innermost(
      (directory) =>
        field(readCgroupFile(directory, 'memory.events'), 'oom_kill') ??
        field(readCgroupFile(directory, 'memory.oom_control'), 'oom_kill'),
    ),
  };
}

interface Hardware {
  cores: number;
  memory: number;
}

/** How much of a resource a job can use, and a description that names any limit on it. */
interface UsableAmount {
  amount: number;
  text: string;
}

export function usableMemory({ memory }: Hardware, { memory: limit }: CgroupLimits): UsableAmount {
  if (limit === undefined || limit >= memory) return { amount: memory, text: formatBytes(memory) };
  const text = `${formatBytes(limit)} (container limit; the machine has ${formatBytes(memory)})`;
  return { amount: limit, text };
}

/** Whole cores, for `make -j`. A quota is rounded up, so that none of it is wasted. */
export function usableCores(
  { cores }: Hardware,
  { cpuQuota = cores, cpuSet = cores }: CgroupLimits,
): UsableAmount {
  const amount = Math.ceil(Math.min(cores, cpuQuota, cpuSet));
  const limitedBy = [
    ...(cpuQuota < cores ? [`CPU quota ${+cpuQuota.toFixed(3)}`] : []),
    ...(cpuSet < cores ? [`CPU set of ${cpuSet}`] : []),
  ];
  const note = limitedBy.length > 0 ? ` (${limitedBy.join(', ')}; the machine has ${cores})` : '';
  return { amount, text: `${amount}${note}` };
}
