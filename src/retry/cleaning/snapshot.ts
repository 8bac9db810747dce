// Lists the state of the `rollback` targets before and after an attempt.
import type { BigIntStats } from 'node:fs';
import path from 'node:path';
import { lstatIfPresent } from '../../platform/file-names.js';
import { Mounts } from '../../platform/mounts.js';
import { waitForClockTick, type FsTimestamp } from './clock.js';
import type { CopyStore, FileCopy } from './copies.js';
import { childrenOf, inodeOf, readLink, statOf, type DirEntry } from './entry.js';
import type { ProtectedPaths } from './protected-paths.js';

/** A file of any type. Hard links share one `Inode`. */
export interface Inode {
  id: string;
  /** Its paths inside the inventory. `nlink` counts those elsewhere too. */
  names: [string, ...string[]];
  /** `special` is a socket, pipe or device. */
  kind: 'directory' | 'file' | 'link' | 'special';
  dev: bigint;
  nlink: number;
  size: number;
  mode: number;
  uid: number;
  gid: number;
  atimeNs: bigint;
  mtimeNs: bigint;
  ctimeNs: bigint;
  birthtimeNs: bigint;
  linkTarget: string | undefined;
  copy: FileCopy | undefined;
}

function kindOf(stats: BigIntStats): Inode['kind'] {
  if (stats.isDirectory()) return 'directory';
  return stats.isFile() ? 'file' : stats.isSymbolicLink() ? 'link' : 'special';
}

export const describeInode = (file: string, stats: BigIntStats): Inode => ({
  id: inodeOf(stats),
  names: [file],
  kind: kindOf(stats),
  dev: stats.dev,
  nlink: Number(stats.nlink),
  size: Number(stats.size),
  mode: Number(stats.mode) & 0o7777,
  uid: Number(stats.uid),
  gid: Number(stats.gid),
  atimeNs: stats.atimeNs,
  mtimeNs: stats.mtimeNs,
  ctimeNs: stats.ctimeNs,
  birthtimeNs: stats.birthtimeNs,
  linkTarget: stats.isSymbolicLink() ? readLink(file) : undefined,
  copy: undefined,
});

/** Whether a file is unchanged between two listings, including its metadata. */
const isUnchanged = (before: Inode, now: Inode) =>
  before.ctimeNs === now.ctimeNs && before.mtimeNs === now.mtimeNs && before.size === now.size;

/** The contents of some directories at one time, without protected paths and mounts. */
export class Inventory {
  /** A directory comes before its contents. */
  readonly byPath = new Map<string, Inode>();
  readonly byId = new Map<string, Inode>();
  /** Mount points found below a target. */
  readonly mounts = new Set<string>();
  /** Directories that are listed only because a target lies below them. */
  readonly ancestors = new Set<string>();
  private readonly mountTable = new Mounts();

  /** `beforeListing` is called for each directory. */
  constructor(
    private readonly protectedPaths: ProtectedPaths,
    private readonly beforeListing?: (directory: Inode) => void,
  ) {}

  addTree(entry: DirEntry): void {
    const inode = this.add(entry.file);
    if (inode?.kind !== 'directory') return;
    this.beforeListing?.(inode);
    for (const child of childrenOf(entry, this.mountTable)) {
      if (child.isMount) this.mounts.add(child.file);
      else this.addTree(child);
    }
  }

  /** Adds the directories between `root` and `file`. */
  addAncestors(root: string, file: string): void {
    const parent = path.dirname(file);
    if (parent.length <= root.length || this.byPath.has(parent)) return;
    this.addAncestors(root, parent);
    if (this.add(parent)) this.ancestors.add(parent);
  }

  add(file: string): Inode | undefined {
    const stats = statOf(file);
    if (!stats || this.byPath.has(file) || this.protectedPaths.covers(file, stats)) return;
    let inode = describeInode(file, stats);
    // Some filesystems repeat inode numbers, so the number alone does not prove a hard link.
    const other = this.byId.get(inode.id);
    if (other && inode.kind !== 'directory' && inode.nlink > 1 && isUnchanged(other, inode)) {
      other.names.push(file);
      inode = other;
    }
    this.byId.set(inode.id, inode);
    this.byPath.set(file, inode);
    return inode;
  }

  isMountPoint(file: string): boolean {
    if (this.byPath.get(file)?.kind !== 'directory') return false;
    const [stats, parent] = [file, path.dirname(file)].map(lstatIfPresent);
    return !!stats && !!parent && this.mountTable.isMountPoint(file, stats, parent);
  }

  inodes(): Inode[] {
    return [...new Set(this.byPath.values())];
  }
}

interface SnapshotScope {
  root: string;
  targets: DirEntry[];
  /** What `clean` matches, which need not be restored once `clean` has run. */
  cleanTargets: DirEntry[];
  protectedPaths: ProtectedPaths;
}

/** The contents of the `rollback` targets before an attempt. */
export class Snapshot {
  readonly inventory: Inventory;
  /** The paths that `clean` would remove. */
  readonly cleanable = new Set<string>();
  private readonly root: string;
  private readonly targets: Set<string>;
  private readonly startByDevice = new Map<bigint, FsTimestamp>();

  constructor({ root, targets, cleanTargets, protectedPaths }: SnapshotScope) {
    this.root = root;
    this.targets = new Set(targets.map(({ file }) => file));
    this.inventory = new Inventory(protectedPaths);
    for (const target of targets) {
      this.inventory.addAncestors(root, target.file);
      this.inventory.addTree(target);
    }

    const cleaned = new Set(cleanTargets.map(({ file }) => file));
    for (const file of cleaned.size > 0 ? this.inventory.byPath.keys() : []) {
      const inherits = this.cleanable.has(path.dirname(file)) && !this.inventory.isMountPoint(file);
      if (inherits || cleaned.has(file)) this.cleanable.add(file);
    }
  }

  /** Reuses the copies in `previous`. Returns the files that could not be copied. */
  async copyFiles(copies: CopyStore, previous: Snapshot | undefined, includeCleanable: boolean) {
    const needsCopy = (name: string) => includeCleanable || !this.cleanable.has(name);
    const files = this.inventory
      .inodes()
      .filter(({ kind, size, names }) => kind === 'file' && size > 0 && names.some(needsCopy));
    for (const file of files) {
      const earlier = previous?.inventory.byPath.get(file.names[0]);
      if (earlier?.id === file.id && isUnchanged(earlier, file)) file.copy = earlier.copy;
    }
    await copies.update(files);
    return files.filter(({ copy }) => !copy);
  }

  /** Call this last, so that every later write has a newer timestamp than any in the snapshot. */
  async waitForClocks(): Promise<void> {
    const { byPath } = this.inventory;
    const inTarget = [...this.targets].filter((file) => byPath.get(file)?.kind === 'directory');
    // The root's clock is used for directories that do not exist yet.
    for (const directory of [...inTarget, ...this.inventory.ancestors, this.root]) {
      const dev = (byPath.get(directory) ?? statOf(directory))?.dev;
      if (dev === undefined || this.startByDevice.has(dev)) continue;
      if (directory === this.root && inTarget.length > 0) continue;
      this.startByDevice.set(dev, await waitForClockTick(directory));
    }
  }

  /** When the attempt began, by the clock of the filesystem that holds `inode`. */
  attemptStartFor({ dev }: Inode): FsTimestamp {
    const [first = { nanoseconds: 0n, hasBirthtime: false }] = this.startByDevice.values();
    return this.startByDevice.get(dev) ?? first;
  }

  wasTarget(file: string): boolean {
    return this.targets.has(file);
  }

  /** The snapshot's entry for the same file, or for a deleted one with the same inode number. */
  find(now: Inode): Inode | undefined {
    const atPath = this.inventory.byPath.get(now.names[0]);
    if (atPath?.id === now.id) return atPath;
    // Some network filesystems assign a new inode number each time they load a file.
    const isRenumbered = atPath && isUnchanged(atPath, now);
    return this.inventory.byId.get(now.id) ?? (isRenumbered ? atPath : undefined);
  }

  /** Whether the attempt moved `file` from a `rollback` target into a `clean` target. */
  isMisplaced(file: string): boolean {
    const stats = statOf(file);
    if (!stats || stats.isDirectory()) return false;
    const before = this.find(describeInode(file, stats));
    return before?.mtimeNs === stats.mtimeNs && before.names.some((n) => !this.cleanable.has(n));
  }
}
