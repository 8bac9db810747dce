import { execSync, spawnSync } from 'node:child_process';
import { linkSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { onPosix, testIf } from '../retry/run-retry.js';
import { available, canRun } from '../rig/needs.js';
import { cleanEnv, runCli } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';
import { smallDisksAllowed } from '../rig/small-disk.js';
import { file, readTree } from '../rig/tree.js';

const isRoot = process.getuid?.() === 0;

/** Attempt 1 runs `first` and fails. Attempt 2 runs `second`. */
function retry(flags, { first = ':', second = ':', ...options }) {
  const script = `if [ $CI_GUARD_ATTEMPT = 1 ]; then (${first}); exit 1; fi; ${second}`;
  const args = ['retry', '--delay=0', '--max-attempts=2', ...flags.split(' ')];
  return runCli([...args, '--', 'sh', '-ec', script], options);
}

/** A prefix that runs `setUp` first, in a mount namespace that ends with the command. */
const mounting = (setUp) => [
  ...['unshare', isRoot ? '-m' : '-Urm'],
  ...['sh', '-ec', `${setUp}; exec "$@"`, 'sh'],
];

const hasCmake =
  process.platform !== 'win32' && canRun('cmake', '--version') && canRun('make', '-v');

testIf(available('CMake and Make', hasCmake))('a built CMake tree builds again', async () => {
  const cwd = scratch({
    'CMakeLists.txt': 'cmake_minimum_required(VERSION 3.10)\nproject(p C)\nadd_executable(p p.c)',
    'p.c': 'int main(void) { return 0; }',
  });
  execSync('cmake -G "Unix Makefiles" -S . -B build && cmake --build build', { cwd });
  const build = 'cmake --build build';
  const { status } = await retry('--rollback build', { cwd, first: build, second: build });
  expect(status).toBe(0);
});

onPosix('an input that the attempt compressed is back, and the log says so', async () => {
  const cwd = scratch({ 'build/input': 'only copy' });
  const { status, stderr } = await retry('--rollback build', { cwd, first: 'gzip build/input' });
  expect([status, readTree(cwd)]).toEqual([0, { 'build/input': file('only copy') }]);
  expect(stderr).toContain('"rollback" removed 1 path: "build/input.gz"');
  expect(stderr).toContain('"rollback" restored 1 path: "build/input"');
});

onPosix('keep and .git hold when the working directory is the root', async () => {
  const top = scratch({ 'build/a.o': '', 'build/venv/python': '', 'build/dep/.git/HEAD': '' });
  const flags = `--working-directory / --clean ${top}/build --keep ${top}/build/venv`;
  expect((await retry(flags, {})).status).toBe(0);
  expect(Object.keys(readTree(top))).toEqual(['build/dep/.git/HEAD', 'build/venv/python']);
});

onPosix.each(['clean', 'rollback'])('%s takes a wildcard in any segment', async (input) => {
  const cwd = scratch({ 'packages/a/index.ts': '', 'lib/a.c': '' });
  const first = 'mkdir packages/a/dist; touch packages/a/dist/index.js lib/a.o';
  await retry(`--${input} packages/*/dist --${input} */a.o`, { cwd, first });
  expect(Object.keys(readTree(cwd))).toEqual(['lib/a.c', 'packages/a/index.ts']);
});

onPosix('a thousand hard links to one file are rolled back as one file', async () => {
  const cwd = scratch({ 'build/old/0': 'one' });
  for (let n = 1; n < 1000; n++) linkSync(`${cwd}/build/old/0`, `${cwd}/build/old/${n}`);
  const before = readTree(cwd);
  const first = 'mkdir build/new; ln build/old/* build/new; echo two > build/new/7';
  const { status } = await retry('--rollback build --rollback-limit 3B', { cwd, first });
  expect([status, readTree(cwd)]).toEqual([0, before]);
  expect(statSync(`${cwd}/build/old/0`).nlink).toBe(1000);
});

onPosix('the copies outlive the temporary directory, and are never seen in it', async () => {
  const [cwd, temp] = [scratch({ 'build/input': 'only copy' }), scratch()];
  const first = 'grep -rl "only cop[y]" "$TMPDIR"; rm -r build "$TMPDIR"/*';
  const flags = `--rollback build --log-dir ${scratch()}`;
  const options = { cwd, first: `set +e; ${first}`, second: 'cat build/input' };
  const { stdout } = await retry(flags, { ...options, env: { TMPDIR: temp } });
  expect([stdout, readdirSync(temp)]).toEqual(['only copy', []]);
});

const canDropRights = !isRoot || canRun('setpriv', '--bounding-set=-all', 'true');

testIf(process.platform === 'linux' && available('setpriv', canDropRights))(
  'directories that their owner cannot write to are rolled back, and keep their modes',
  async () => {
    const cwd = scratch({ 'build/mod/a': 'a', 'build/mod/b': 'b', 'build/sub/c': 'c' });
    execSync('chmod 444 build/mod/a; chmod 555 build/mod', { cwd });
    const before = readTree(cwd);
    const { status, stdout } = await retry('--rollback build', {
      cwd,
      prefix: isRoot ? ['setpriv', '--bounding-set=-all'] : [],
      first: `cd build; chmod u+w mod; rm -f mod/a; mkdir new; mv mod/b new; echo > sub/c
        chmod 555 mod; chmod 0 new sub`,
      second: 'stat -c %a build/mod build/mod/a; chmod u+w build/mod',
    });
    expect([status, stdout, readTree(cwd)]).toEqual([0, '555\n444\n', before]);
  },
);

const canActAsMember = isRoot && canRun('setpriv', '--bounding-set=-all', '--groups=77', 'true');

testIf(process.platform === 'linux' && available('root and setpriv', canActAsMember))(
  "a colleague's files come back with their group, and only a directory with its set-id bit",
  async () => {
    const cwd = scratch({ 'build/shared/tool': 'tool' });
    execSync('chown -R 999:77 build/shared; chmod -R 2770 build/shared', { cwd });
    const { status, stdout } = await retry('--rollback build', {
      cwd,
      prefix: ['setpriv', '--bounding-set=-all', '--groups=77'],
      first: 'rm -r build/shared',
      second: 'stat -c "%a %g" build/shared build/shared/tool',
    });
    expect([status, stdout]).toEqual([0, '2770 77\n770 77\n']);
  },
);

/** ext4 gives a new file the lowest free inode number, so the same one comes round at once. */
describe('a new file with the inode number of a deleted one that has no copy', () => {
  const flags = '--rollback build --rollback-limit 0';

  onPosix('is not put in its place, though their size and date are the same', async () => {
    const cwd = scratch({ 'build/part1': 'one', part2: 'two' });
    execSync('touch -t 202001010000 build/part1 part2', { cwd });
    const { stderr } = await retry(flags, { cwd, first: 'rm build/part1; cp -p part2 build' });
    expect(readdirSync(`${cwd}/build`)).not.toContain('part1');
    expect(stderr).toContain('cannot restore "build/part1"');
  });

  onPosix('is not taken for a rewrite of it', async () => {
    const cwd = scratch({ 'build/part1': 'one' });
    const { stderr } = await retry(flags, { cwd, first: 'rm build/part1; echo > build/part2' });
    expect(stderr).toContain('cannot restore "build/part1", which the attempt deleted');
  });
});

describe('with git', () => {
  const withGit = testIf(
    process.platform !== 'win32' && available('git', canRun('git', '--version')),
  );
  const env = {};
  for (const role of ['AUTHOR', 'COMMITTER']) {
    Object.assign(env, { [`GIT_${role}_NAME`]: 'a', [`GIT_${role}_EMAIL`]: 'a@example.com' });
  }

  /** The file `version` in the repository `lib` holds 1 at the tag v1, and 2 at v2. */
  function withLibrary(setUp) {
    const cwd = scratch({ 'build/a.o': 'old', 'lib/version': '1' });
    const script = `set -e; cd lib; git init -qb main; git add .; git commit -qm 1; git tag v1
      printf 2 > version; git commit -qam 2; git tag v2; git reset -q --hard v1; cd ..; ${setUp}`;
    execSync(script, { cwd, env: { ...cleanEnv(), ...env }, stdio: 'pipe' });
    return cwd;
  }

  const CHECKOUTS = [
    ['a clone', 'git clone lib build/dep'],
    ['a detached clone', 'git clone -b v1 lib build/dep'],
    ['a clone with packed refs', 'git clone lib build/dep; git -C build/dep pack-refs --all'],
    ['a linked worktree', 'git -C lib worktree add ../build/dep'],
  ];

  withGit.each(CHECKOUTS)('rollback leaves %s that went to another commit', async (_, setUp) => {
    const update = 'git -C build/dep merge -q v2';
    const { status, stdout, stderr } = await retry('--rollback build', {
      ...{ cwd: withLibrary(setUp), env },
      first: `${update}; echo half > build/a.o`,
      second: `${update}; cat build/dep/version build/a.o`,
    });
    expect([status, stdout]).toEqual([0, '2old']);
    expect(stderr).toContain('"rollback" skipped the checkout "build/dep"');
  });

  withGit.each(CHECKOUTS)('rollback restores %s that kept its commit', async (_, setUp) => {
    const { status, stdout, stderr } = await retry('--rollback build', {
      ...{ cwd: withLibrary(setUp), env },
      first: 'cd build/dep; git checkout -qb other; git pack-refs --all; echo | tee version new',
      second: 'cd build/dep; git status --short; cat version',
    });
    expect([status, stdout]).toEqual([0, '\n1']);
    expect(stderr).not.toContain('checkout');
  });

  withGit.each(['clean', 'rollback'])('%s leaves a repository that was moved in', async (input) => {
    const { status, stdout } = await retry(`--${input} build`, {
      ...{ cwd: withLibrary(':'), env },
      first: 'git clone -q lib build/new; mv lib build; git -C build/lib merge -q v2',
      second: 'test ! -e build/new; git -C build/lib log --format=%s',
    });
    expect([status, stdout]).toEqual([0, '2\n1\n']);
  });

  withGit('rollback does not separate a renamed checkout from its .git', async () => {
    const { status, stdout } = await retry('--rollback build', {
      ...{ cwd: withLibrary('mv lib build'), env },
      first: 'mv build/lib build/renamed',
      second: 'cd build/renamed; git status --short; cat version',
    });
    expect([status, stdout]).toEqual([0, '1']);
  });
});

describe('with mounts', () => {
  const withMounts = testIf(smallDisksAllowed());

  withMounts.each([
    '--clean build',
    '--clean build/*',
    '--clean */*/*.o',
    '--clean {build/new.o,**/new.o}',
    '--rollback build',
    '--rollback build/*',
  ])('%s leaves a bind mount of the same filesystem', async (flags) => {
    const mount = 'build/ccache';
    const [cwd, volume] = [scratch({ [`${mount}/.empty`]: '' }), scratch({ 'old.o': '' })];
    const prefix = mounting(`mount --bind ${volume} ${mount}`);
    const { status, stderr } = await retry(flags, { cwd, prefix, first: `touch ${mount}/new.o` });
    expect([status, readdirSync(volume)]).toEqual([0, ['new.o', 'old.o']]);
    expect(stderr).toContain(`skipped 1 mount point: "${mount}"`);
  });

  withMounts.each(['clean', 'rollback'])('%s leaves a file that is mounted', async (input) => {
    const [cwd, host] = [scratch({ 'build/config': '' }), scratch({ config: 'old' })];
    const prefix = mounting(`mount --bind ${host}/config build/config`);
    const first = 'printf new > build/config';
    const { status } = await retry(`--${input} build`, { cwd, prefix, first });
    expect([status, readTree(host)]).toEqual([0, { config: file('new') }]);
  });

  withMounts.each([
    ['--clean build', {}],
    ['--clean build/*', {}],
    ['--rollback build', { old: file('old') }],
  ])('%s applies to a volume that it names literally', async (flags, left) => {
    const [cwd, volume] = [scratch({ 'build/.empty': '' }), scratch({ old: 'old' })];
    const prefix = mounting(`mount --bind ${volume} build`);
    const { status } = await retry(flags, { cwd, prefix, first: 'echo | tee build/old build/new' });
    expect([status, readTree(volume)]).toEqual([0, left]);
  });

  /** The working directory and the temporary one share a disk of 1 MiB. */
  function onSmallDisk(setUp, flags, scripts) {
    const disk = scratch();
    const prefix = mounting(`mount -t tmpfs -o size=1m tmpfs ${disk}; cd ${disk}; mkdir build temp
      ${setUp}`);
    const env = { TMPDIR: `${disk}/temp`, LANG: 'C' };
    return retry(`${flags} --log-dir ${scratch()}`, { prefix, env, ...scripts });
  }

  withMounts('copies take a tenth of the free space, and are restored on a full disk', async () => {
    const setUp = 'for n in 1 2 3 4 5 6; do yes $n | head -c ${n}0000 > build/$n; done';
    const { status, stdout, stderr } = await onSmallDisk(setUp, '--rollback build', {
      first: 'rm build/[1-5]; cat /dev/zero > build/junk',
      second: 'cd build; ls; sort -u 1 2 3',
    });
    expect([status, stdout.split('\n').join('')]).toEqual([0, '1236123']);
    expect(stderr).toContain('cannot restore "build/4", "build/5", which the attempt deleted');
  });

  withMounts('a disk with no room for copies does not fail the command', async () => {
    const setUp = 'echo a > build/a; cat /dev/zero > filler 2> /dev/null || :';
    const { status, stdout } = await onSmallDisk(setUp, '--rollback build', { second: 'ls build' });
    expect([status, stdout]).toEqual([0, 'a\n']);
  });

  withMounts(
    'what does not fit back is named, is not half there, and ends the retries',
    async () => {
      const left = path.join(scratch(), 'left');
      const setUp = `head -c 50000 /dev/zero > build/a; echo b > build/b
      "$@" || { ls -A build > ${left}; exit 1; }`;
      const first = 'rm build/*; cat /dev/zero > filler || truncate -s -20000 filler';
      const { status, stderr } = await onSmallDisk(setUp, '--rollback build', { first });
      expect([status, readTree(path.dirname(left))]).toEqual([1, { left: file('b\n') }]);
      expect(stderr).toMatch(/Not retried: "rollback" could not restore "build\/a": ENOSPC/);
      expect(stderr).not.toMatch(/attempt 2 of|bug/);
    },
  );
});

describe('on XFS, which needs root, a loop device and xfsprogs', () => {
  const onXfs = () => {
    const [image, disk] = [path.join(scratch(), 'image'), scratch()];
    return mounting(`PATH=$PATH:/usr/sbin; truncate -s 320M ${image}; mkfs.xfs -q ${image}
      mount -o loop ${image} ${disk}; cd ${disk}; mkdir build
      echo small > build/small; yes | head -c 40M > build/large`);
  };
  const [program, ...args] = onXfs();
  const possible = isRoot && spawnSync(program, [...args, 'true']).status === 0;
  const withXfs = testIf(available('XFS on a loop device (root and xfsprogs)', possible));

  withXfs.each([
    ['1B', 'large\nsmall\ny\nsmall\n'],
    ['0', ''],
  ])('clones are free of a rollback-limit of %s, unless that is 0', async (limit, expected) => {
    const { status, stdout } = await retry(`--rollback build --rollback-limit ${limit}`, {
      prefix: onXfs(),
      first: 'echo n 1<> build/large; rm build/small',
      second: 'ls -A build; find build -type f | sort | xargs -rn1 uniq',
    });
    expect([status, stdout]).toEqual([0, expected]);
  });
});
