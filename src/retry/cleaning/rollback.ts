// Undoes an attempt's changes. It removes before it restores, since the disk may be full.
import { linkSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { GuardError, isExpectedError } from '../../platform/errors.js';
import { encodeName, lstatIfPresent } from '../../platform/file-names.js';
import { Mounts } from '../../platform/mounts.js';
import { makeWritable, removeTrees, whileWritable, type Removal } from '../../platform/remove.js';
import { Changes } from './changes.js';
import { trySetTimes } from './clock.js';
import { inodeOf, statOf, type DirEntry } from './entry.js';
import type { ProtectedPaths } from './protected-paths.js';
import { canRecreate, recreate, rename, setOwnerAndMode } from './recreate.js';
import { Inventory, describeInode, type Inode, type Snapshot } from './snapshot.js';

/** Each list holds absolute paths. */
export interface RollbackResult {
  removed: string[];
  restored: string[];
  mounts: string[];
  /** Existing files that the attempt moved in. They were left in place. */
  movedIn: string[];
  /** The new paths of files that may be the only copy but could not keep their path. */
  setAside: string[];
  /** Modified files that had no copy, and were removed. */
  rewritten: string[];
  /** Deleted files that had no copy. */
  deleted: string[];
  /** Files that may have been modified but had no copy to compare with. They were left. */
  unverified: string[];
  failures: Removal['failures'];
}

interface RollbackScope {
  root: string;
  targets: DirEntry[];
  /** Files in the snapshot that were moved into a `clean` target, and that `clean` skipped. */
  misplaced: string[];
  /** Called once those are restored, to remove the directories that they were in. */
  finishCleaning: (spared: Set<string>) => void;
  /** The paths that `clean` removed or would have removed. They are not restored. */
  cleaned: ReadonlySet<string>;
  protectedPaths: ProtectedPaths;
}

/** In UTF-16 units, so that with a suffix a name stays within 255 bytes. */
const MAX_STEM_LENGTH = 75;

/** An unused name next to `file`, such as `a.o.ci-guard-saved`. */
function unusedName(file: string, reason: 'saved' | 'moved'): string {
  const stem = path.join(path.dirname(file), path.basename(file).slice(0, MAX_STEM_LENGTH));
  for (let count = 1; ; count++) {
    const name = `${stem}.ci-guard-${reason}${count > 1 ? `-${count}` : ''}`;
    if (!statOf(name)) return name;
  }
}

/** Undoes the changes, and updates the sets in `Changes` as it goes. */
class Rollback {
  readonly result: RollbackResult = {
    removed: [],
    restored: [],
    mounts: [],
    movedIn: [],
    setAside: [],
    rewritten: [],
    deleted: [],
    unverified: [],
    failures: [],
  };
  private readonly before: Inventory;
  private readonly now: Inventory;
  private readonly changes: Changes;
  private readonly mounts = new Mounts();

  /** The inode IDs of the files restored so far. */
  private readonly placed = new Set<string>();
  /** The current path of each directory in the snapshot. */
  private readonly directories = new Map<string, string>();
  /** Directories that we made writable, with their original modes. */
  private readonly unlocked: Inode[] = [];

  constructor(
    snapshot: Snapshot,
    private readonly scope: RollbackScope,
  ) {
    this.before = snapshot.inventory;
    this.now = new Inventory(scope.protectedPaths, (directory) => this.unlock(directory));
    this.directories.set(scope.root, scope.root);
    try {
      for (const target of scope.targets) this.now.addTree(target);
      for (const file of scope.misplaced) this.now.add(file);
      this.changes = new Changes(snapshot, this.now, scope.cleaned);
    } catch (error) {
      // Restore the modes of the directories that were made writable.
      this.finishDirectories();
      throw error;
    }
  }

  run(): void {
    const { moved, toSetAside, movedIn, unverified } = this.changes;
    Object.assign(this.result, { mounts: [...this.now.mounts], movedIn, unverified });
    try {
      this.removeAdded();
      // Each rename may empty a directory that the attempt made.
      const renames = moved.size + toSetAside.size > 0;
      this.renameConflicts();
      if (renames) this.removeAdded();
      for (const [file, inode] of this.before.byPath) this.restore(file, inode);
      if (renames) this.removeAdded();
      this.finishFiles();
      if (this.scope.misplaced.length > 0 && this.result.failures.length === 0) {
        this.scope.finishCleaning(new Set(this.result.setAside));
      }
    } finally {
      this.finishDirectories();
    }
  }

  /** Records a failure and continues, so that the other paths are still restored. */
  private tryFor(file: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      this.result.failures.push({ file, error });
    }
  }

  private unlock(directory: Inode): void {
    try {
      if (makeWritable(directory.names[0], directory)) this.unlocked.push(directory);
    } catch {
      // On a read-only filesystem, there is nothing to undo either.
    }
  }

  private removeAdded(): void {
    const { toRemove, extraLinks } = this.changes;
    const toVisit = new Set<string>();
    for (let file of [...toRemove, ...extraLinks]) {
      for (; this.now.byPath.has(file) && !toVisit.has(file); file = path.dirname(file)) {
        toVisit.add(file);
      }
    }
    // A mount point that is a target is not entered from its parent.
    const mounts = new Set(this.scope.targets.filter((t) => t.isMount).map(({ file }) => file));
    const roots = [...toVisit].filter((file) => {
      const parent = path.dirname(file);
      return !mounts.has(file) && (mounts.has(parent) || !toVisit.has(parent));
    });

    const { failures } = removeTrees(roots, {
      skip: (file) => !toVisit.has(file),
      shouldRemove: (file, { nlink }) =>
        extraLinks.has(file)
          ? nlink > 1
          : toRemove.has(file) && !this.scope.protectedPaths.isRequired(file),
      onRemoved: (file) => this.result.removed.push(file),
    });
    for (const failure of failures) this.result.failures.push(failure);
    // File paths may be reused from here on. Only directories that were not yet empty remain.
    extraLinks.clear();
    const done = [...this.result.removed, ...failures.map(({ file }) => file)];
    for (const file of done) toRemove.delete(file);
    for (const file of mounts) toRemove.delete(file);
  }

  /** Renames the files that cannot stay at their current path. */
  private renameConflicts(): void {
    const { toSetAside, sources, moved } = this.changes;
    for (const file of toSetAside) {
      this.tryFor(file, () => {
        const to = unusedName(this.findConflict(file) ?? file, 'saved');
        rename(file, to);
        this.result.setAside.push(to);
      });
    }
    // Two files may have swapped names, or one may be inside a directory that has its name.
    for (const [inode, file] of sources) {
      const conflict = moved.has(inode) && this.findConflict(file);
      if (!conflict) continue;
      this.tryFor(file, () => {
        const to = unusedName(path.join(path.dirname(conflict), path.basename(file)), 'moved');
        rename(file, to);
        sources.set(inode, to);
      });
    }
  }

  /** The snapshot path that is now occupied by something else: `file`, or one of its parents. */
  private findConflict(file: string): string | undefined {
    for (let each = file; each.length > this.scope.root.length; each = path.dirname(each)) {
      const before = this.before.byPath.get(each);
      if (before) return each === file || before.kind !== 'directory' ? each : undefined;
    }
    return undefined;
  }

  /** Parents come first and are checked to be directories, so this never writes through a link. */
  private restore(file: string, inode: Inode): void {
    const parent = this.directories.get(path.dirname(file));
    if (parent === undefined) return;
    const to = parent === path.dirname(file) ? file : path.join(parent, path.basename(file));
    this.tryFor(file, () => {
      if (inode.kind === 'directory') this.restoreDirectory(file, inode, to);
      else if (this.changes.shouldRestore(file) && !this.changes.intact.has(to))
        this.restoreFile(inode, to);
    });
  }

  private restoreDirectory(file: string, inode: Inode, to: string): void {
    const stats = statOf(to);
    if (this.isOffLimits(to, inode)) return;
    if (!stats?.isDirectory()) {
      if (!this.changes.shouldRestore(file)) return;
      if (stats && this.before.ancestors.has(file)) {
        throw new GuardError('it is no longer a directory, and "rollback" does not cover it');
      }
      to = this.chooseDestination(to);
      mkdirSync(encodeName(to));
    }
    this.directories.set(file, to);
  }

  private restoreFile(inode: Inode, to: string): void {
    const { sources, moved, rewritten, touched } = this.changes;
    const stats = statOf(to);
    const source = sources.get(inode);
    if (this.isOffLimits(to, inode)) return;
    // A bind mount can show one file under two paths.
    if (stats && this.placed.has(inodeOf(stats))) return;
    if (source === undefined && !canRecreate(inode)) {
      const wasRewritten = rewritten.has(inode) || this.now.byPath.has(to);
      this.result[wasRewritten ? 'rewritten' : 'deleted'].push(to);
      return;
    }

    // On a case-insensitive filesystem, a file renamed from `a` to `A` is found under both.
    const isSameFile = moved.has(inode) && stats && inodeOf(stats) === inode.id;
    if (!isSameFile) to = this.chooseDestination(to);
    if (source === undefined) {
      recreate(inode, to);
    } else if (moved.has(inode)) {
      const sourceParent = path.dirname(source);
      const sourceParentStats = lstatIfPresent(sourceParent);
      if (sourceParentStats)
        whileWritable(sourceParent, sourceParentStats, () => rename(source, to));
      moved.delete(inode);
    } else {
      linkSync(encodeName(source), encodeName(to));
    }
    if (source === undefined || !statOf(source) || isSameFile) sources.set(inode, to);
    touched.add(inode);
    const restored = statOf(to);
    if (restored) this.placed.add(inodeOf(restored));
  }

  /** Whether `file` became protected or was mounted over after the snapshot. */
  private isOffLimits(file: string, inode: Inode): boolean {
    const [stats, parent] = [file, path.dirname(file)].map(lstatIfPresent);
    if (this.scope.protectedPaths.covers(file, stats)) return true;
    if (!stats || !parent || !this.mounts.isMountPoint(file, stats, parent)) return false;
    const exact = statOf(file);
    const isNewMount = this.now.mounts.has(file) && !this.before.mounts.has(file);
    return isNewMount || !exact || inodeOf(exact) !== inode.id;
  }

  /** Anything still at `file` must not be removed, so the original is restored next to it. */
  private chooseDestination(file: string): string {
    const to = statOf(file) ? unusedName(file, 'saved') : file;
    this.result[to === file ? 'restored' : 'setAside'].push(to);
    return to;
  }

  private finishFiles(): void {
    const { sources, moved, touched } = this.changes;
    const restored = new Set(this.result.restored);
    for (const [inode, file] of sources) {
      if (moved.has(inode)) {
        this.result.setAside.push(file);
      } else if (touched.has(inode)) {
        this.tryFor(file, () => {
          if (setOwnerAndMode(file, inode) && !restored.has(file)) this.result.restored.push(file);
          // The next snapshot reuses the copy if the file is still as it is now.
          const stats = statOf(file);
          if (!stats) return;
          const { id, mtimeNs, ctimeNs } = describeInode(file, stats);
          Object.assign(inode, { id, mtimeNs, ctimeNs });
        });
      }
    }
  }

  /** Runs last, children first: a change in a directory needs write access and sets its mtime. */
  private finishDirectories(): void {
    const wanted = new Map(this.unlocked.map((directory) => [directory.names[0], directory]));
    for (const file of this.result.removed) wanted.delete(file);
    const created = new Set(this.result.restored);
    for (const [file, at] of this.directories) {
      const inode = this.before.byPath.get(file);
      if (inode && (!this.before.ancestors.has(file) || created.has(at))) wanted.set(at, inode);
    }
    for (const [file, inode] of [...wanted].sort(([a], [b]) => b.length - a.length)) {
      const stats = statOf(file);
      if (!stats?.isDirectory()) continue;
      if (stats.mtimeNs !== inode.mtimeNs) trySetTimes(file, inode);
      this.tryFor(file, () => setOwnerAndMode(file, inode));
    }
  }
}

/** Restores the targets to the snapshot. System errors are returned in `failures`, not thrown. */
export function rollBack(snapshot: Snapshot, scope: RollbackScope): RollbackResult {
  const rollback = new Rollback(snapshot, scope);
  rollback.run();
  return rollback.result;
}
