import { matchesCopy } from './copies.js';
import { canRecreate } from './recreate.js';
import type { Inode, Inventory, Snapshot } from './snapshot.js';

/** The tools that write these delete their input, in both directions. */
const COMPRESSED = /\.(gz|bz2|xz|lzma|lz|zst|lz4|br|Z)$/;

/** What an attempt did, judged by comparing the files with the snapshot. It changes nothing. */
export class Changes {
  /** What goes. A directory goes only once it is empty. */
  readonly unwanted = new Set<string>();
  /** Names that go only while the file has another. */
  readonly extraLinks = new Set<string>();
  /** New names for what cannot be shown to be whole or to be dispensable. */
  readonly doubtful = new Set<string>();
  /** The paths that still have the file that they had. */
  readonly intact = new Set<string>();
  /** For each file from before, a path that has its content. */
  readonly sources = new Map<Inode, string>();
  /** The files whose source is not yet one of their own names. */
  readonly moved = new Set<Inode>();
  readonly rewritten = new Set<Inode>();
  /** The files whose inode the attempt has changed in any way. */
  readonly touched = new Set<Inode>();
  /** Old files from elsewhere. */
  readonly movedIn: string[] = [];
  /** Something was done to these, but there is no copy to compare. */
  readonly unverified: string[] = [];
  private readonly before: Inventory;

  /** `cleaned` is what `clean` has removed or would have. */
  constructor(
    private readonly snapshot: Snapshot,
    private readonly now: Inventory,
    private readonly cleaned: ReadonlySet<string>,
  ) {
    this.before = snapshot.inventory;
    for (const inode of now.inodes()) this.judge(inode);
    this.findLastForms();
  }

  isWanted(file: string): boolean {
    return !this.cleaned.has(file);
  }

  private judge(now: Inode): void {
    if (now.kind === 'directory') {
      if (this.isNewDirectory(now)) this.unwanted.add(now.names[0]);
      return;
    }
    const before = this.snapshot.find(now);
    if (!before) {
      this.judgeUnknown(now);
    } else if (!this.hasSameContent(before, now)) {
      if (!this.mayBeAnother(before, now)) this.rewritten.add(before);
      for (const name of now.names) this.unwanted.add(name);
    } else if (!canRecreate(before) && now.kind === 'file' && this.mayBeAnother(before, now)) {
      // Files from one archive often have the same size and date, and there is no copy to compare.
      for (const name of now.names) this.doubtful.add(name);
    } else {
      this.judgeNames(before, now);
    }
  }

  /**
   * A new file may be given the inode number of a deleted one. A later time of birth does not prove
   * it, since overlayfs gives one to a file that it copies up. NTFS never repeats a number.
   */
  private mayBeAnother(before: Inode, now: Inode): boolean {
    if (process.platform === 'win32' || before.birthtimeNs === now.birthtimeNs) return false;
    const hasOwnName = now.names.some((name) => this.before.byPath.get(name) === before);
    return !hasOwnName && this.snapshot.startFor(now).knowsBirth;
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
    if (!isExplained) this.unverified.push(now.names[0]);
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
      else this.movedIn.push(name);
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
}
