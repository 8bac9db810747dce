import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { GiB } from '../../src/platform/units.js';
import { readLimits, readMemoryUsage, usableCores, usableMemory } from '../../src/runner/cgroup.js';
import { scratch } from '../rig/scratch.js';

const NO_LIMITS = { memory: undefined, cpuQuota: undefined, cpuSet: undefined };
const V1_UNLIMITED = '9223372036854771712';

const v2Mount = (mountPoint = '/cg', top = '/') =>
  `30 25 0:26 ${top} ${mountPoint} rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate`;
const v1Mount = (controllers, top = '/') =>
  `31 25 0:27 ${top} /cg/${controllers} rw,nosuid - cgroup cgroup rw,${controllers}`;

/**
 * Writes `files`, each ending in a newline as the kernel's do, to a scratch directory, and moves the
 * mounts below it. Returns a stand-in for `readProc`.
 */
function machine(groups, mounts, files) {
  const all = { 'proc/self/cgroup': groups.join('\n'), 'proc/self/status': '', ...files };
  const root = scratch(
    Object.fromEntries(Object.entries(all).map(([name, v]) => [name, `${v}\n`])),
  );
  const table = ['25 1 8:1 / / rw - ext4 /dev/sda1 rw', ...mounts].map((line) =>
    line.replace(/^(\S+ ){4}/, (fields) => fields + root.replaceAll(' ', '\\040')),
  );
  writeFileSync(path.join(root, 'proc/self/mountinfo'), `${table.join('\n')}\n`);
  return (file) => readFileSync(path.join(root, 'proc', file), 'latin1');
}

describe('cgroup v2', () => {
  test('a container with its own namespace', () => {
    const proc = machine(['0::/'], [v2Mount()], {
      'cg/memory.max': 2 * GiB,
      'cg/cpu.max': '150000 100000',
      'cg/cpuset.cpus': '',
      'cg/cpuset.cpus.effective': '0-3,8,10-11',
    });
    expect(readLimits(proc)).toEqual({ memory: 2 * GiB, cpuQuota: 1.5, cpuSet: 7 });
  });

  test('"max" is no limit', () => {
    const files = { 'cg/memory.max': 'max', 'cg/cpu.max': 'max 100000' };
    expect(readLimits(machine(['0::/'], [v2Mount()], files))).toEqual(NO_LIMITS);
  });

  test('the lowest limit of nested groups applies, and a sibling does not', () => {
    const level = fc.option(fc.integer({ min: 1, max: 64 }));
    const property = fc.property(fc.array(level, { minLength: 1, maxLength: 4 }), (levels) => {
      const files = { 'cg/other/memory.max': 1, 'cg/other/cpu.max': '1000 100000' };
      let group = '';
      for (const limit of levels) {
        group += '/job.slice';
        files[`cg${group}/memory.max`] = limit ? limit * GiB : 'max';
        files[`cg${group}/cpu.max`] = `${limit ? limit * 50_000 : 'max'} 50000`;
      }
      const least = levels.filter(Boolean).sort((a, b) => a - b)[0];
      expect(readLimits(machine([`0::${group}`], [v2Mount()], files))).toMatchObject({
        memory: least && least * GiB,
        cpuQuota: least,
      });
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('a mount point with a space', () => {
    const proc = machine(['0::/a b'], [v2Mount('/c\\040g')], { 'c g/a b/memory.max': GiB });
    expect(readLimits(proc).memory).toBe(GiB);
  });

  test('a group whose name is not ASCII', () => {
    const proc = machine(['0::/größe'], [v2Mount()], { 'cg/größe/memory.max': GiB });
    expect(readLimits(proc).memory).toBe(GiB);
  });

  test("a group outside the namespace does not get the namespace's limit", () => {
    const proc = machine(['0::/../host'], [v2Mount()], { 'cg/memory.max': GiB });
    expect(readLimits(proc)).toEqual(NO_LIMITS);
  });

  test('usage comes from the innermost group with memory accounting', () => {
    const proc = machine(['0::/pod/job/leaf'], [v2Mount()], {
      'cg/pod/memory.peak': 9 * GiB,
      'cg/pod/job/memory.peak': 3 * GiB,
      'cg/pod/job/memory.events': 'low 0\noom 5\noom_kill 2\noom_group_kill 7',
    });
    expect(readMemoryUsage(proc)).toEqual({ peak: 3 * GiB, oomKills: 2 });
  });
});

describe('cgroup v1', () => {
  const controllers = ['memory', 'cpu,cpuacct', 'cpuset'];
  const groups = (group) => controllers.map((names, id) => `${id + 1}:${names}:${group}`);
  const mounts = (top) => controllers.map((names) => v1Mount(names, top));

  test('a container whose mounts start at its own group', () => {
    const proc = machine(groups('/docker/abc'), mounts('/docker/abc'), {
      'cg/memory/memory.limit_in_bytes': 4 * GiB,
      'cg/memory/docker/abc/memory.limit_in_bytes': 1,
      'cg/cpu,cpuacct/cpu.cfs_quota_us': 50_000,
      'cg/cpu,cpuacct/cpu.cfs_period_us': 100_000,
      'cg/cpuset/cpuset.cpus': '2',
    });
    expect(readLimits(proc)).toEqual({ memory: 4 * GiB, cpuQuota: 0.5, cpuSet: 1 });
  });

  test('-1 and 2^63 are no limit', () => {
    const proc = machine(groups('/'), mounts(), {
      'cg/memory/memory.limit_in_bytes': V1_UNLIMITED,
      'cg/cpu,cpuacct/cpu.cfs_quota_us': -1,
      'cg/cpu,cpuacct/cpu.cfs_period_us': 100_000,
    });
    expect(readLimits(proc)).toEqual(NO_LIMITS);
  });

  test('limits on a parent, seen from the host', () => {
    const proc = machine(groups('/pod/job'), mounts(), {
      'cg/memory/pod/memory.limit_in_bytes': 2 * GiB,
      'cg/memory/pod/job/memory.limit_in_bytes': 8 * GiB,
      'cg/cpu,cpuacct/pod/cpu.cfs_quota_us': 200_000,
      'cg/cpu,cpuacct/pod/cpu.cfs_period_us': 100_000,
      'cg/cpu,cpuacct/pod/job/cpu.cfs_quota_us': -1,
    });
    expect(readLimits(proc)).toMatchObject({ memory: 2 * GiB, cpuQuota: 2 });
  });

  test('a limit on a parent that the container cannot see', () => {
    const proc = machine(groups('/pod/job'), mounts('/pod/job'), {
      'cg/memory/memory.limit_in_bytes': V1_UNLIMITED,
      'cg/memory/memory.stat': `hierarchical_memory_limit ${GiB}\nhierarchical_memsw_limit 5`,
    });
    expect(readLimits(proc).memory).toBe(GiB);
  });

  test('beside v2, each controller is read where it lives', () => {
    const proc = machine(['4:memory:/a', '0::/b'], [v1Mount('memory'), v2Mount('/cg/unified')], {
      'cg/memory/a/memory.limit_in_bytes': GiB,
      'cg/unified/b/cpu.max': '300000 100000',
    });
    expect(readLimits(proc)).toMatchObject({ memory: GiB, cpuQuota: 3 });
  });

  test('usage', () => {
    const proc = machine(groups('/'), mounts(), {
      'cg/memory/memory.max_usage_in_bytes': GiB,
      'cg/memory/memory.oom_control': 'oom_kill_disable 0\nunder_oom 0\noom_kill 1',
    });
    expect(readMemoryUsage(proc)).toEqual({ peak: GiB, oomKills: 1 });
  });
});

test('CPU affinity narrows a CPU set', () => {
  const proc = machine(['0::/'], [v2Mount()], {
    'cg/cpuset.cpus.effective': '0-15',
    'proc/self/status': 'Cpus_allowed:\t7\nCpus_allowed_list:\t0-2\nMems_allowed_list:\t0',
  });
  expect(readLimits(proc).cpuSet).toBe(3);
});

test('no control groups, or unreadable values, are no limits', () => {
  expect(readLimits(() => '')).toEqual(NO_LIMITS);
  const files = { 'cg/memory.max': 'lots', 'cg/cpu.max': '100 0', 'cg/cpuset.cpus': '' };
  expect(readLimits(machine(['0::/'], [v2Mount()], files))).toEqual(NO_LIMITS);
});

describe('what a job can use', () => {
  const hardware = { cores: 16, memory: 64 * GiB };

  test.each([
    [{}, 16, '16'],
    [{ cpuQuota: 32, cpuSet: 16 }, 16, '16'],
    [{ cpuQuota: 0.1 }, 1, '1 (CPU quota 0.1; the machine has 16)'],
    [{ cpuQuota: 1.5, cpuSet: 4 }, 2, '2 (CPU quota 1.5, CPU set of 4; the machine has 16)'],
    [{ cpuQuota: 8, cpuSet: 4 }, 4, '4 (CPU quota 8, CPU set of 4; the machine has 16)'],
  ])('cores under %j', (limits, amount, text) => {
    expect(usableCores(hardware, limits)).toEqual({ amount, text });
  });

  test.each([
    [undefined, 64 * GiB, '64.0 GiB'],
    [128 * GiB, 64 * GiB, '64.0 GiB'],
    [2 * GiB, 2 * GiB, '2.0 GiB (container limit; the machine has 64.0 GiB)'],
  ])('memory under a limit of %d', (memory, amount, text) => {
    expect(usableMemory(hardware, { memory })).toEqual({ amount, text });
  });
});
