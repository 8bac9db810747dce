import type { BigIntStats } from 'node:fs';
import path from 'node:path';
import { lstatIfPresent } from '../../platform/file-names.js';
import { Mounts } from '../../platform/mounts.js';
import type { Copy } from './copies.js';
import { childrenOf, inodeOf, readLink, statOf, type Entry } from './entry.js';
import type { ProtectedPaths } from './protected-paths.js';

/** A file of any kind, which its hard links share. */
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
  copy: Copy | undefined;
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

/** Whether nothing at all has happened to a file between two looks at it. */
export const isUntouched = (before: Inode, now: Inode) =>
  before.ctimeNs === now.ctimeNs && before.mtimeNs === now.mtimeNs && before.size === now.size;

/** What some directories hold at one time, apart from protected paths and mounts. */
export class Inventory {
  /** A directory comes before what it holds. */
  readonly byPath = new Map<string, Inode>();
  readonly byId = new Map<string, Inode>();
  /** Those that were met below a target. */
  readonly mounts = new Set<string>();
  /** Directories that are listed only because a target lies below them. */
  readonly ancestors = new Set<string>();
  private readonly mountTable = new Mounts();

  /** `beforeListing` is called for each directory. */
  constructor(
    private readonly protectedPaths: ProtectedPaths,
    private readonly beforeListing?: (directory: Inode) => void,
  ) {}

  addTree(entry: Entry): void {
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
    if (other && inode.kind !== 'directory' && inode.nlink > 1 && isUntouched(other, inode)) {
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
