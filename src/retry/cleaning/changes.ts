import { matchesCopy } from './copies.js';
import { canRecreate } from './recreate.js';
import type { Inode, Inventory, Snapshot } from './snapshot.js';

/** Compression tools delete their input, both when they compress and when they decompress. */
const COMPRESSED = /\.(gz|bz2|xz|lzma|lz|zst|lz4|br|Z)$/;

/** What an attempt changed, found by comparing the files with the snapshot. Read-only. */
export class Changes {
  /** A directory is removed only once it is empty. */
  readonly toRemove = new Set<string>();
  /** Hard links that are removed only while the file has another link. */
  readonly extraLinks = new Set<string>();
  /** Files to rename, because they may be incomplete but may also be the only copy. */
  readonly toSetAside = new Set<string>();
  /** Paths that still refer to their original file. */
  readonly intact = new Set<string>();
  /** For each file in the snapshot, a path that has its content. */
  readonly sources = new Map<Inode, string>();
  /** Files whose source is not yet one of their original paths. */
  readonly moved = new Set<Inode>();
  readonly rewritten = new Set<Inode>();
  /** Files whose inode the attempt changed in any way. */
  readonly touched = new Set<Inode>();
  /** Existing files that the attempt moved in from outside the targets. */
  readonly movedIn: string[] = [];
  /** Files whose ctime changed, and that have no copy to compare with. */
  readonly unverified: string[] = [];
  private readonly before: Inventory;

  /** `cleaned` has the paths that `clean` removed, or would have removed if they still existed. */
  constructor(
    private readonly snapshot: Snapshot,
    private readonly now: Inventory,
    private readonly cleaned: ReadonlySet<string>,
  ) {
    this.before = snapshot.inventory;
    for (const inode of now.inodes()) this.compare(inode);
    this.spareCompressedOriginals();
  }

  shouldRestore(file: string): boolean {
    return !this.cleaned.has(file);
  }

  private compare(now: Inode): void {
    if (now.kind === 'directory') {
      if (this.isNewDirectory(now)) this.toRemove.add(now.names[0]);
      return;
    }
    const before = this.snapshot.find(now);
    if (!before) {
      this.compareUnknown(now);
    } else if (!this.hasSameContent(before, now)) {
      if (!this.mayReuseInode(before, now)) this.rewritten.add(before);
      for (const name of now.names) this.toRemove.add(name);
    } else if (!canRecreate(before) && now.kind === 'file' && this.mayReuseInode(before, now)) {
      // Files from one archive often have the same size and date, and there is no copy to compare.
      for (const name of now.names) this.toSetAside.add(name);
    } else {
      this.compareNames(before, now);
    }
  }

  /**
   * A new file can get the inode number of a deleted one. A later birthtime is no proof, since
   * overlayfs sets one when it copies a file up. NTFS never reuses a number.
   */
  private mayReuseInode(before: Inode, now: Inode): boolean {
    if (process.platform === 'win32' || before.birthtimeNs === now.birthtimeNs) return false;
    const hasOwnName = now.names.some((name) => this.before.byPath.get(name) === before);
    return !hasOwnName && this.snapshot.attemptStartFor(now).hasBirthtime;
  }

  /** Also true for an existing directory that was renamed. */
  private isNewDirectory(now: Inode): boolean {
    if (this.before.byPath.get(now.names[0])?.kind === 'directory') return false;
    const { nanoseconds, hasBirthtime } = this.snapshot.attemptStartFor(now);
    return !hasBirthtime || now.birthtimeNs >= nanoseconds || this.before.byId.has(now.id);
  }

  private hasSameContent(before: Inode, now: Inode): boolean {
    if (before.kind !== now.kind || before.linkTarget !== now.linkTarget) return false;
    if (now.kind === 'special') return true;
    if (before.size !== now.size || before.mtimeNs !== now.mtimeNs) return false;
    if (before.ctimeNs === now.ctimeNs || now.kind === 'link' || now.size === 0) return true;

    // The ctime changed: by a rename, a link, a chmod, or a write whose mtime was then reset.
    if (before.copy) return matchesCopy(before.copy, now.names[0]) === true;
    const isExplained =
      (['mode', 'uid', 'gid', 'nlink'] as const).some((key) => before[key] !== now[key]) ||
      now.names.some((name) => this.before.byPath.get(name) !== before);
    if (!isExplained) this.unverified.push(now.names[0]);
    return true;
  }

  private compareNames(before: Inode, now: Inode): void {
    const isOwn = (name: string) =>
      this.before.byPath.get(name) === before && this.shouldRestore(name);
    const others = now.names.filter((name) => !isOwn(name));
    if (!before.names.some((name) => this.shouldRestore(name))) {
      for (const name of others) this.toRemove.add(name);
      return;
    }
    const source = now.names.find(isOwn) ?? others.pop() ?? now.names[0];
    this.sources.set(before, source);
    if (!isOwn(source)) this.moved.add(before);
    if (before.ctimeNs !== now.ctimeNs || before.mode !== now.mode) this.touched.add(before);
    for (const name of now.names.filter(isOwn)) this.intact.add(name);
    for (const name of others) this.extraLinks.add(name);
  }

  /** An existing file that was moved in may be the only copy of an input. */
  private compareUnknown(now: Inode): void {
    const { nanoseconds: start, hasBirthtime } = this.snapshot.attemptStartFor(now);
    // NTFS gives a new file the birthtime of one that was just deleted from the same path.
    const inheritsBirth =
      process.platform === 'win32' &&
      this.before.byPath.get(now.names[0])?.birthtimeNs === now.birthtimeNs;
    const isNew = hasBirthtime ? now.birthtimeNs >= start || inheritsBirth : now.mtimeNs >= start;
    // Linking a file changes its ctime. Moving its parent directory does not.
    const isLinkedIn = now.nlink > now.names.length && now.ctimeNs >= start;
    // A write never sets an mtime in the future, but an archive from another time zone can.
    const wasWritten = now.mtimeNs >= start && now.mtimeNs <= now.ctimeNs;

    for (const name of now.names) {
      if (isNew) this.toRemove.add(name);
      else if (isLinkedIn) this.extraLinks.add(name);
      else if (wasWritten) this.toSetAside.add(name);
      else this.movedIn.push(name);
    }
  }

  /** After `gzip FILE`, the new file is all that remains of an original that has no copy. */
  private spareCompressedOriginals(): void {
    const isLost = (file: string, inode: Inode) =>
      inode.kind === 'file' &&
      !canRecreate(inode) &&
      !this.sources.has(inode) &&
      !this.now.byPath.has(file) &&
      this.shouldRestore(file);
    const lost = [...this.before.byPath].filter((pair) => isLost(...pair));
    const stems = new Set(lost.map(([file]) => file.replace(COMPRESSED, '')));
    for (const file of stems.size > 0 ? this.toRemove : []) {
      if (this.now.byPath.get(file)?.kind !== 'file') continue;
      if (!stems.has(file.replace(COMPRESSED, ''))) continue;
      this.toRemove.delete(file);
      this.toSetAside.add(file);
    }
  }
}
