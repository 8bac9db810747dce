// Removing comes first and restoring after, since the attempt may have filled the disk.
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  lchownSync,
  linkSync,
  mkdirSync,
  renameSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import { GuardError, isSystemError } from '../../platform/errors.js';
import { encodeName, lstatIfPresent } from '../../platform/file-names.js';
import { Mounts } from '../../platform/mounts.js';
import { removeTrees, retryWhileHeld, whileWritable, type Removal } from '../../platform/remove.js';
import { setTimes, trySetTimes } from './clock.js';
import { matchesCopy, writeCopy } from './copies.js';
import { inodeOf, statOf, type Entry } from './entry.js';
import { Inventory, describeInode, type Inode } from './inventory.js';
import type { ProtectedPaths } from './protected-paths.js';
import type { Snapshot } from './snapshot.js';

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

const OWNER_ALL = 0o700;
const SET_ID = 0o6000;
/** In UTF-16 units, so that with a suffix a name stays within 255 bytes. */
const MAX_STEM_LENGTH = 75;
/** The tools that write these delete their input, in both directions. */
const COMPRESSED = /\.(gz|bz2|xz|lzma|lz|zst|lz4|br|Z)$/;

const rename = (from: string, to: string) =>
  retryWhileHeld(() => renameSync(encodeName(from), encodeName(to)));

/** A free name beside `file`, such as `a.o.ci-guard-saved`. */
function spareName(file: string, reason: 'saved' | 'moved'): string {
  const stem = path.join(path.dirname(file), path.basename(file).slice(0, MAX_STEM_LENGTH));
  for (let count = 1; ; count++) {
    const name = `${stem}.ci-guard-${reason}${count > 1 ? `-${count}` : ''}`;
    if (!statOf(name)) return name;
  }
}

/** Returns whether anything had to change. */
function setOwnerAndMode(file: string, wanted: Inode): boolean {
  const now = lstatIfPresent(file);
  if (!now) return false;
  let { mode } = wanted;
  const ownerDiffers = now.uid !== wanted.uid || now.gid !== wanted.gid;
  try {
    if (ownerDiffers) lchownSync(encodeName(file), wanted.uid, wanted.gid);
  } catch {
    // Only root may give a file away. What was to run as another user must not run as us.
    mode &= ~SET_ID;
  }
  if (now.isSymbolicLink() || (!ownerDiffers && (now.mode & 0o7777) === mode)) return ownerDiffers;
  chmodSync(encodeName(file), mode);
  return true;
}

/** Windows has a kind of link for each kind of target, and only a junction needs no privilege. */
function linkType(file: string, target: string): 'junction' | undefined {
  if (process.platform !== 'win32' || !path.isAbsolute(target)) return undefined;
  const stats = statSync(path.resolve(file, '..', target), { throwIfNoEntry: false });
  return stats?.isFile() ? undefined : 'junction';
}

/** The file gets its name only once it is whole, so that no build can use half of it. */
function recreate(inode: Inode, file: string): void {
  const partial = path.join(path.dirname(file), `.ci-guard-${randomUUID()}`);
  const { linkTarget } = inode;
  try {
    if (linkTarget === undefined) writeCopy(inode.copy, partial);
    else symlinkSync(encodeName(linkTarget), encodeName(partial), linkType(file, linkTarget));
    setTimes(partial, inode);
    setOwnerAndMode(partial, inode);
    rename(partial, file);
  } catch (error) {
    removeTrees([partial]);
    throw error;
  }
}

const canRecreate = ({ kind, size, copy, linkTarget }: Inode) =>
  kind === 'file' ? size === 0 || copy !== undefined : linkTarget !== undefined;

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
  private readonly mounts = new Mounts();

  /** What goes. A directory goes only once it is empty. */
  private readonly unwanted = new Set<string>();
  /** Names that go only while the file has another. */
  private readonly extraLinks = new Set<string>();
  /** New names for what cannot be shown to be whole or to be dispensable. */
  private readonly doubtful = new Set<string>();
  /** The paths that still have the file that they had. */
  private readonly intact = new Set<string>();
  /** For each file from before, a path that has its content. */
  private readonly sources = new Map<Inode, string>();
  /** The files whose source is not yet one of their own names. */
  private readonly moved = new Set<Inode>();
  private readonly rewritten = new Set<Inode>();
  /** The files whose inode the attempt or we have changed in any way. */
  private readonly touched = new Set<Inode>();
  /** The ids of the files that we have put in place. */
  private readonly placed = new Set<string>();
  /** Where each directory from before is now. */
  private readonly directories = new Map<string, string>();
  /** Directories that we have made writable, as they were. */
  private readonly unlocked: Inode[] = [];

  constructor(
    private readonly snapshot: Snapshot,
    private readonly scope: Scope,
  ) {
    this.before = snapshot.inventory;
    this.now = new Inventory(scope.protectedPaths, (directory) => this.unlock(directory));
    this.directories.set(scope.root, scope.root);
  }

  run(): void {
    try {
      for (const target of this.scope.targets) this.now.addTree(target);
      for (const file of this.scope.misplaced) this.now.add(file);
      this.result.mounts = [...this.now.mounts];
      for (const inode of this.now.inodes()) this.judge(inode);
      this.findLastForms();

      this.removeUnwanted();
      // Each rename may empty a directory that the attempt made.
      const renames = this.moved.size + this.doubtful.size > 0;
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
      if (!isSystemError(error) && !(error instanceof GuardError)) throw error;
      this.result.failures.push({ file, error });
    }
  }

  /** Go and Bazel leave directories that their owner may not write to. */
  private unlock(directory: Inode): void {
    const { names, mode, uid } = directory;
    if ((mode & OWNER_ALL) === OWNER_ALL || uid !== process.getuid?.()) return;
    try {
      chmodSync(encodeName(names[0]), mode | OWNER_ALL);
      this.unlocked.push(directory);
    } catch {
      // On a read-only filesystem, there is nothing to undo either.
    }
  }

  private isWanted(file: string): boolean {
    return !this.scope.cleaned.has(file);
  }

  private judge(now: Inode): void {
    if (now.kind === 'directory') {
      if (this.isNewDirectory(now)) this.unwanted.add(now.names[0]);
      return;
    }
    const before = this.snapshot.find(now);
    if (!before) {
      this.judgeUnknown(now);
    } else if (this.hasSameContent(before, now)) {
      this.judgeNames(before, now);
    } else {
      this.rewritten.add(before);
      for (const name of now.names) this.unwanted.add(name);
    }
  }

  /** Also true of the new name of an old one. */
  private isNewDirectory(now: Inode): boolean {
    if (this.before.byPath.get(now.names[0])?.kind === 'directory') return false;
    const { nanoseconds, knowsBirth } = this.snapshot.startFor(now);
    return !knowsBirth || now.birthtimeNs >= nanoseconds || this.before.byId.has(now.id);
  }

  private hasSameContent(before: Inode, now: Inode): boolean {
    if (before.kind !== now.kind || before.linkTarget !== now.linkTarget) return false;
    if (now.kind === 'special') return true;
    if (before.size !== now.size || before.mtimeNs !== now.mtimeNs) return false;
    if (before.ctimeNs === now.ctimeNs || now.kind === 'link' || now.size === 0) return true;

    // The time of last change has moved: by a rename, a link, a chmod, or a write that was hidden.
    if (before.copy) return matchesCopy(before.copy, now.names[0]) === true;
    const isExplained =
      (['mode', 'uid', 'gid', 'nlink'] as const).some((key) => before[key] !== now[key]) ||
      now.names.some((name) => this.before.byPath.get(name) !== before);
    if (!isExplained) this.result.unverified.push(now.names[0]);
    return true;
  }

  private judgeNames(before: Inode, now: Inode): void {
    const isOwn = (name: string) => this.before.byPath.get(name) === before && this.isWanted(name);
    const others = now.names.filter((name) => !isOwn(name));
    if (!before.names.some((name) => this.isWanted(name))) {
      for (const name of others) this.unwanted.add(name);
      return;
    }
    const source = now.names.find(isOwn) ?? others.pop() ?? now.names[0];
    this.sources.set(before, source);
    if (!isOwn(source)) this.moved.add(before);
    if (before.ctimeNs !== now.ctimeNs || before.mode !== now.mode) this.touched.add(before);
    for (const name of now.names.filter(isOwn)) this.intact.add(name);
    for (const name of others) this.extraLinks.add(name);
  }

  /** An old file that was moved in from elsewhere may be the only copy of an input. */
  private judgeUnknown(now: Inode): void {
    const { nanoseconds: start, knowsBirth } = this.snapshot.startFor(now);
    // NTFS gives a new file the time of birth of one that has just lost that name.
    const inheritsBirth =
      process.platform === 'win32' &&
      this.before.byPath.get(now.names[0])?.birthtimeNs === now.birthtimeNs;
    const isNew = knowsBirth ? now.birthtimeNs >= start || inheritsBirth : now.mtimeNs >= start;
    // Linking a file moves its time of last change. Moving the directory that holds it does not.
    const isLinkedIn = now.nlink > now.names.length && now.ctimeNs >= start;
    // No write gives a date in the future, but an archive from another time zone does.
    const wasWritten = now.mtimeNs >= start && now.mtimeNs <= now.ctimeNs;

    for (const name of now.names) {
      if (isNew) this.unwanted.add(name);
      else if (isLinkedIn) this.extraLinks.add(name);
      else if (wasWritten) this.doubtful.add(name);
      else this.result.movedIn.push(name);
    }
  }

  /** After `gzip FILE`, what the attempt made is all that is left of a file that has no copy. */
  private findLastForms(): void {
    const isLost = (file: string, inode: Inode) =>
      inode.kind === 'file' &&
      !canRecreate(inode) &&
      !this.sources.has(inode) &&
      !this.now.byPath.has(file) &&
      this.isWanted(file);
    const lost = [...this.before.byPath].filter((pair) => isLost(...pair));
    const stems = new Set(lost.map(([file]) => file.replace(COMPRESSED, '')));
    for (const file of stems.size > 0 ? this.unwanted : []) {
      if (this.now.byPath.get(file)?.kind !== 'file') continue;
      if (!stems.has(file.replace(COMPRESSED, ''))) continue;
      this.unwanted.delete(file);
      this.doubtful.add(file);
    }
  }

  private removeUnwanted(): void {
    const onTheWay = new Set<string>();
    for (let file of [...this.unwanted, ...this.extraLinks]) {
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
        this.extraLinks.has(file)
          ? nlink > 1
          : this.unwanted.has(file) && !this.scope.protectedPaths.needs(file),
      onRemoved: (file) => this.result.removed.push(file),
    });
    for (const failure of failures) this.result.failures.push(failure);
    // The names of files may be used again. Only directories that were not yet empty remain.
    this.extraLinks.clear();
    const done = [...this.result.removed, ...failures.map(({ file }) => file)];
    for (const file of done) this.unwanted.delete(file);
    for (const file of mounts) this.unwanted.delete(file);
  }

  /** Renames what must not keep its name. */
  private clearTheWay(): void {
    for (const file of this.doubtful) {
      this.attempt(file, () => {
        const to = spareName(this.findClash(file) ?? file, 'saved');
        rename(file, to);
        this.result.setAside.push(to);
      });
    }
    // Two files may have swapped names, or one may be inside a directory that has its name.
    for (const [inode, file] of this.sources) {
      const clash = this.moved.has(inode) && this.findClash(file);
      if (!clash) continue;
      this.attempt(file, () => {
        const to = spareName(path.join(path.dirname(clash), path.basename(file)), 'moved');
        rename(file, to);
        this.sources.set(inode, to);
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
      else if (this.isWanted(file) && !this.intact.has(to)) this.restoreFile(inode, to);
    });
  }

  private restoreDirectory(file: string, inode: Inode, to: string): void {
    const stats = statOf(to);
    if (this.isOffLimits(to, inode)) return;
    if (!stats?.isDirectory()) {
      if (!this.isWanted(file)) return;
      if (stats && this.before.ancestors.has(file)) {
        throw new GuardError('it is no longer a directory, and "rollback" does not cover it');
      }
      to = this.claim(to);
      mkdirSync(encodeName(to));
    }
    this.directories.set(file, to);
  }

  private restoreFile(inode: Inode, to: string): void {
    const stats = statOf(to);
    const source = this.sources.get(inode);
    if (this.isOffLimits(to, inode)) return;
    // A bind mount can show one file under two paths.
    if (stats && this.placed.has(inodeOf(stats))) return;
    if (source === undefined && !canRecreate(inode)) {
      const wasRewritten = this.rewritten.has(inode) || this.now.byPath.has(to);
      this.result[wasRewritten ? 'rewritten' : 'deleted'].push(to);
      return;
    }

    // Where case is folded, a file that was renamed from `a` to `A` is found under both.
    const isItself = this.moved.has(inode) && stats && inodeOf(stats) === inode.id;
    if (!isItself) to = this.claim(to);
    if (source === undefined) {
      recreate(inode, to);
    } else if (this.moved.has(inode)) {
      const holder = path.dirname(source);
      const holderStats = lstatIfPresent(holder);
      if (holderStats) whileWritable(holder, holderStats, () => rename(source, to));
      this.moved.delete(inode);
    } else {
      linkSync(encodeName(source), encodeName(to));
    }
    if (source === undefined || !statOf(source) || isItself) this.sources.set(inode, to);
    this.touched.add(inode);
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
    const restored = new Set(this.result.restored);
    for (const [inode, file] of this.sources) {
      if (this.moved.has(inode)) {
        this.result.setAside.push(file);
      } else if (this.touched.has(inode)) {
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
