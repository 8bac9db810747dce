// Removing comes first and restoring after, since the attempt may have filled the disk.
import { linkSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { GuardError, isExpectedError } from '../../platform/errors.js';
import { encodeName, lstatIfPresent } from '../../platform/file-names.js';
import { Mounts } from '../../platform/mounts.js';
import { makeWritable, removeTrees, whileWritable, type Removal } from '../../platform/remove.js';
import { Changes } from './changes.js';
import { trySetTimes } from './clock.js';
import { inodeOf, statOf, type Entry } from './entry.js';
import type { ProtectedPaths } from './protected-paths.js';
import { canRecreate, recreate, rename, setOwnerAndMode } from './recreate.js';
import { Inventory, describeInode, type Inode, type Snapshot } from './snapshot.js';

/** Each list holds absolute paths. */
export interface RollbackResult {
  removed: string[];
  restored: string[];
  mounts: string[];
  /** Old files from elsewhere, which were left. */
  movedIn: string[];
  /** What may be an only copy, but cannot have its name. These are the new names. */
  setAside: string[];
  /** With no copy, these were removed. */
  rewritten: string[];
  /** With no copy, these are still gone. */
  deleted: string[];
  /** With no copy to compare, these were left, although something was done to them. */
  unverified: string[];
  failures: Removal['failures'];
}

interface Scope {
  root: string;
  targets: Entry[];
  /** Files from before that `clean` found in its way and left for us. */
  misplaced: string[];
  /** Called once they are put back, to remove the directories that held them. */
  finishCleaning: (spared: Set<string>) => void;
  /** What `clean` has removed or would have, which is not to come back. */
  cleaned: ReadonlySet<string>;
  protectedPaths: ProtectedPaths;
}

/** In UTF-16 units, so that with a suffix a name stays within 255 bytes. */
const MAX_STEM_LENGTH = 75;

/** A free name beside `file`, such as `a.o.ci-guard-saved`. */
function spareName(file: string, reason: 'saved' | 'moved'): string {
  const stem = path.join(path.dirname(file), path.basename(file).slice(0, MAX_STEM_LENGTH));
  for (let count = 1; ; count++) {
    const name = `${stem}.ci-guard-${reason}${count > 1 ? `-${count}` : ''}`;
    if (!statOf(name)) return name;
  }
}

/** Undoes the changes, and keeps their lists up to date as it goes. */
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

  /** The ids of the files that we have put in place. */
  private readonly placed = new Set<string>();
  /** Where each directory from before is now. */
  private readonly directories = new Map<string, string>();
  /** Directories that we have made writable, as they were. */
  private readonly unlocked: Inode[] = [];

  constructor(
    snapshot: Snapshot,
    private readonly scope: Scope,
  ) {
    this.before = snapshot.inventory;
    this.now = new Inventory(scope.protectedPaths, (directory) => this.unlock(directory));
    this.directories.set(scope.root, scope.root);
    try {
      for (const target of scope.targets) this.now.addTree(target);
      for (const file of scope.misplaced) this.now.add(file);
      this.changes = new Changes(snapshot, this.now, scope.cleaned);
    } catch (error) {
      // Those that were unlocked must be locked again.
      this.finishDirectories();
      throw error;
    }
  }

  run(): void {
    const { moved, doubtful, movedIn, unverified } = this.changes;
    Object.assign(this.result, { mounts: [...this.now.mounts], movedIn, unverified });
    try {
      this.removeUnwanted();
      // Each rename may empty a directory that the attempt made.
      const renames = moved.size + doubtful.size > 0;
      this.clearTheWay();
      if (renames) this.removeUnwanted();
      for (const [file, inode] of this.before.byPath) this.restore(file, inode);
      if (renames) this.removeUnwanted();
      this.finishFiles();
      if (this.scope.misplaced.length > 0 && this.result.failures.length === 0) {
        this.scope.finishCleaning(new Set(this.result.setAside));
      }
    } finally {
      this.finishDirectories();
    }
  }

  /** One path that fails must not cost the others their restoring. */
  private attempt(file: string, work: () => void): void {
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

  private removeUnwanted(): void {
    const { unwanted, extraLinks } = this.changes;
    const onTheWay = new Set<string>();
    for (let file of [...unwanted, ...extraLinks]) {
      for (; this.now.byPath.has(file) && !onTheWay.has(file); file = path.dirname(file)) {
        onTheWay.add(file);
      }
    }
    // A mount that was named as a target is not entered from above.
    const mounts = new Set(this.scope.targets.filter((t) => t.isMount).map(({ file }) => file));
    const roots = [...onTheWay].filter((file) => {
      const parent = path.dirname(file);
      return !mounts.has(file) && (mounts.has(parent) || !onTheWay.has(parent));
    });

    const { failures } = removeTrees(roots, {
      skip: (file) => !onTheWay.has(file),
      shouldRemove: (file, { nlink }) =>
        extraLinks.has(file)
          ? nlink > 1
          : unwanted.has(file) && !this.scope.protectedPaths.needs(file),
      onRemoved: (file) => this.result.removed.push(file),
    });
    for (const failure of failures) this.result.failures.push(failure);
    // The names of files may be used again. Only directories that were not yet empty remain.
    extraLinks.clear();
    const done = [...this.result.removed, ...failures.map(({ file }) => file)];
    for (const file of done) unwanted.delete(file);
    for (const file of mounts) unwanted.delete(file);
  }

  /** Renames what must not keep its name. */
  private clearTheWay(): void {
    const { doubtful, sources, moved } = this.changes;
    for (const file of doubtful) {
      this.attempt(file, () => {
        const to = spareName(this.findClash(file) ?? file, 'saved');
        rename(file, to);
        this.result.setAside.push(to);
      });
    }
    // Two files may have swapped names, or one may be inside a directory that has its name.
    for (const [inode, file] of sources) {
      const clash = moved.has(inode) && this.findClash(file);
      if (!clash) continue;
      this.attempt(file, () => {
        const to = spareName(path.join(path.dirname(clash), path.basename(file)), 'moved');
        rename(file, to);
        sources.set(inode, to);
      });
    }
  }

  /** The path from before that something else now has: `file`, or a directory above it. */
  private findClash(file: string): string | undefined {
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
    this.attempt(file, () => {
      if (inode.kind === 'directory') this.restoreDirectory(file, inode, to);
      else if (this.changes.isWanted(file) && !this.changes.intact.has(to))
        this.restoreFile(inode, to);
    });
  }

  private restoreDirectory(file: string, inode: Inode, to: string): void {
    const stats = statOf(to);
    if (this.isOffLimits(to, inode)) return;
    if (!stats?.isDirectory()) {
      if (!this.changes.isWanted(file)) return;
      if (stats && this.before.ancestors.has(file)) {
        throw new GuardError('it is no longer a directory, and "rollback" does not cover it');
      }
      to = this.claim(to);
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

    // Where case is folded, a file that was renamed from `a` to `A` is found under both.
    const isItself = moved.has(inode) && stats && inodeOf(stats) === inode.id;
    if (!isItself) to = this.claim(to);
    if (source === undefined) {
      recreate(inode, to);
    } else if (moved.has(inode)) {
      const holder = path.dirname(source);
      const holderStats = lstatIfPresent(holder);
      if (holderStats) whileWritable(holder, holderStats, () => rename(source, to));
      moved.delete(inode);
    } else {
      linkSync(encodeName(source), encodeName(to));
    }
    if (source === undefined || !statOf(source) || isItself) sources.set(inode, to);
    touched.add(inode);
    const restored = statOf(to);
    if (restored) this.placed.add(inodeOf(restored));
  }

  /** Whether `file` has since come to be protected, or has had something mounted over it. */
  private isOffLimits(file: string, inode: Inode): boolean {
    const [stats, parent] = [file, path.dirname(file)].map(lstatIfPresent);
    if (this.scope.protectedPaths.covers(file, stats)) return true;
    if (!stats || !parent || !this.mounts.isMountPoint(file, stats, parent)) return false;
    const exact = statOf(file);
    const isNewMount = this.now.mounts.has(file) && !this.before.mounts.has(file);
    return isNewMount || !exact || inodeOf(exact) !== inode.id;
  }

  /** What still stands at `file` is not ours to remove, so the earlier one goes beside it. */
  private claim(file: string): string {
    const to = statOf(file) ? spareName(file, 'saved') : file;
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
        this.attempt(file, () => {
          if (setOwnerAndMode(file, inode) && !restored.has(file)) this.result.restored.push(file);
          // The next snapshot takes over the copy if it finds the file as it is now.
          const stats = statOf(file);
          if (!stats) return;
          const { id, mtimeNs, ctimeNs } = describeInode(file, stats);
          Object.assign(inode, { id, mtimeNs, ctimeNs });
        });
      }
    }
  }

  /** Last of all and children first, since any change in a directory needs and dates it. */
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
      this.attempt(file, () => setOwnerAndMode(file, inode));
    }
  }
}

/** Puts the targets back as they were. It throws no system error: the result says what failed. */
export function rollBack(snapshot: Snapshot, scope: Scope): RollbackResult {
  const rollback = new Rollback(snapshot, scope);
  rollback.run();
  return rollback.result;
}
