// A real, small filesystem: a tmpfs in a private mount namespace.
//
//   const testOnDisk = smallDisksAllowed() ? test : test.skip;
//   const disk = await mountSmallDisk({ size: 8 << 20, inodes: 100 });
//   writeFiles(disk.view, { 'old.txt': 'kept' });
//   await runAction('safe-fetch', inputs, { workspace: disk.path, prefix: disk.prefix });
//   readTree(disk.view); disk.usage(); disk.fill({ leave: 4096 }); await disk.close();
//
// A program started under `prefix` sees the disk at `path`, which may be its working directory.
// This process sees it at `view`.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statfsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { available } from './needs.js';
import { scratch } from './scratch.js';

const isRoot = process.getuid?.() === 0;
const UNSHARE = isRoot ? ['-m'] : ['-Urm'];
const ENTER = isRoot ? '-m' : '-U -m --preserve-credentials';

// Each is a command that mounts at "$0", and its argument "$1".
const tmpfs = (options) => ['mount -t tmpfs -o "$1" tmpfs "$0"', options];
const foldingNtfs = () => [
  'truncate -s 16M "$1" && mkntfs -FQq "$1" 2> /dev/null && lowntfs-3g -o ignore_case "$1" "$0"',
  path.join(scratch(), 'image'),
];

/** The disk lives until the holder's standard input closes, so it cannot outlive us. */
const holderArguments = (folder, [mount, argument]) => [
  ...UNSHARE,
  ...['sh', '-c', `${mount} && echo mounted && cat && umount -l "$0"`, folder, argument],
];

const canHold = (mount) => spawnSync('unshare', holderArguments(scratch(), mount)).status === 0;

export const smallDisksAllowed = () =>
  available('a tmpfs in a private mount namespace', canHold(tmpfs('size=4096')));

export const mountSmallDisk = ({ size, inodes = 100_000, at = scratch() }) =>
  hold(at, tmpfs(`size=${size},nr_inodes=${inodes}`));

/** It needs root, FUSE and the package ntfs-3g. */
export const foldingDisksAllowed = () =>
  available('a case-folding disk (root, FUSE and ntfs-3g)', isRoot && canHold(foldingNtfs()));

/** A disk that takes `A` and `a` for one name, and lists all names in lower case. */
export const mountFoldingDisk = () => hold(scratch(), foldingNtfs());

async function hold(folder, mount) {
  const holder = spawn('unshare', holderArguments(folder, mount), {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(holder, 'close');
  await Promise.race([once(holder.stdout, 'data'), ended]);
  if (holder.exitCode !== null) throw new Error('Cannot mount; see smallDisksAllowed().');

  const view = `/proc/${holder.pid}/root${folder}`;
  const usage = () => {
    const { bsize, blocks, bavail, ffree } = statfsSync(view);
    return { used: (blocks - bavail) * bsize, free: bavail * bsize, freeInodes: ffree };
  };
  // nsenter forgets the working directory. Not sh, which drops variables such as INPUT_RUN-ID.
  const enter = `exec nsenter -t ${holder.pid} ${ENTER} env -C "$PWD" "$@"`;
  return {
    path: folder,
    view,
    prefix: ['bash', '--norc', '-c', enter, 'bash'],
    usage,
    fill: ({ leave = 0, name = 'filler' } = {}) =>
      writeFileSync(path.join(view, name), Buffer.alloc(usage().free - leave)),
    async close() {
      holder.stdin.end();
      await ended;
    },
  };
}
