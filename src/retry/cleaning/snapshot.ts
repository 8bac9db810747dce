import path from 'node:path';
import { nextTick, type FsTimestamp } from './clock.js';
import type { Copies } from './copies.js';
import { statOf, type Entry } from './entry.js';
import { Inventory, describeInode, isUntouched, type Inode } from './inventory.js';
import type { ProtectedPaths } from './protected-paths.js';

interface Scope {
  root: string;
  targets: Entry[];
  /** What `clean` matches, which need not be restored once `clean` has run. */
  cleanTargets: Entry[];
  protectedPaths: ProtectedPaths;
}

/** What the directories of `rollback` held before an attempt. */
export class Snapshot {
  readonly inventory: Inventory;
  /** The paths that `clean` would remove. */
  readonly cleanable = new Set<string>();
  private readonly root: string;
  private readonly targets: Set<string>;
  private readonly startByDevice = new Map<bigint, FsTimestamp>();

  constructor({ root, targets, cleanTargets, protectedPaths }: Scope) {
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

  /** Returns the files that there was no room for. The copies of `previous` are used again. */
  async copyFiles(copies: Copies, previous: Snapshot | undefined, evenCleanable: boolean) {
    const isWanted = (name: string) => evenCleanable || !this.cleanable.has(name);
    const files = this.inventory
      .inodes()
      .filter(({ kind, size, names }) => kind === 'file' && size > 0 && names.some(isWanted));
    for (const file of files) {
      const earlier = previous?.inventory.byPath.get(file.names[0]);
      if (earlier?.id === file.id && isUntouched(earlier, file)) file.copy = earlier.copy;
    }
    await copies.update(files);
    return files.filter(({ copy }) => !copy);
  }

  /** Call it last, so that whatever is written afterwards has a later time than all in here. */
  async waitForClocks(): Promise<void> {
    const { byPath } = this.inventory;
    const inTarget = [...this.targets].filter((file) => byPath.get(file)?.kind === 'directory');
    // The root gives the time for directories that are yet to be made.
    for (const directory of [...inTarget, ...this.inventory.ancestors, this.root]) {
      const dev = (byPath.get(directory) ?? statOf(directory))?.dev;
      if (dev === undefined || this.startByDevice.has(dev)) continue;
      if (directory === this.root && inTarget.length > 0) continue;
      this.startByDevice.set(dev, await nextTick(directory));
    }
  }

  /** When the attempt began, by the clock of the filesystem that holds `inode`. */
  startFor({ dev }: Inode): FsTimestamp {
    const [first = { nanoseconds: 0n, knowsBirth: false }] = this.startByDevice.values();
    return this.startByDevice.get(dev) ?? first;
  }

  wasTarget(file: string): boolean {
    return this.targets.has(file);
  }

  /** The file from before that `now` is, or whose inode number it has been given. */
  find(now: Inode): Inode | undefined {
    const atPath = this.inventory.byPath.get(now.names[0]);
    if (atPath?.id === now.id) return atPath;
    // Some network filesystems number a file anew each time that they load it.
    const isRenumbered = atPath && isUntouched(atPath, now);
    return this.inventory.byId.get(now.id) ?? (isRenumbered ? atPath : undefined);
  }

  /** Whether the attempt moved `file` into the way of `clean`, from where it is to be put back. */
  isMisplaced(file: string): boolean {
    const stats = statOf(file);
    if (!stats || stats.isDirectory()) return false;
    const before = this.find(describeInode(file, stats));
    return before?.mtimeNs === stats.mtimeNs && before.names.some((n) => !this.cleanable.has(n));
  }
}
