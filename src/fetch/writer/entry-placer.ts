import { posix } from 'node:path';
import { quote } from '../../platform/text.js';
import type { Entry, LinkEntry } from '../core/entry.js';
import { RejectedArchiveError } from '../core/errors.js';
import { joinRelative, parentOf, unstrippedPath } from './entry-path.js';
import { mayLeaveOut, stripsPaths, type EntrySelector } from './entry-selector.js';
import { explainLeftOutOriginal } from './left-out-original.js';
import type { ReplacedEntries } from './replaced-entries.js';
import type { StagingResult } from './staging.js';

const leadsAboveRoot = (link: string, target: string) =>
  !posix.isAbsolute(target) && posix.join(parentOf(link), target).split('/')[0] === '..';

export const hardLinkError = ({ path, target }: LinkEntry, problem: string) =>
  new RejectedArchiveError(`its hard link ${quote(path)} points to ${quote(target)}, ${problem}`);

/** Gives the entries of one tree their paths, and records what is left out or replaced. */
export class EntryPlacer {
  /** Only if paths are stripped: the names of the entry at each path, and of its hard links there. */
  private readonly entryNames = new Map<string, string[]>();

  constructor(
    private readonly selector: EntrySelector,
    private readonly staged: StagingResult,
    private readonly replaced: ReplacedEntries,
    /** The path, within a zip, of the tarball that these entries are from. */
    private readonly tarball?: string,
  ) {}

  /** The path at which to write the entry, or `''` if there is nothing to write. */
  place(entry: Entry): string {
    const { selector, staged } = this;
    const isDirectory = entry.kind === 'directory';
    const path = selector.pathOf(entry.path, isDirectory, this.tarball);
    if (mayLeaveOut(selector.options)) this.recordDirectories(entry, path);

    if (isDirectory) {
      if (path !== '') staged.directories++;
      return path;
    }
    if (path === '') {
      staged.leftOut++;
      return '';
    }
    if (entry.kind === 'special') {
      staged.skipped++;
      return '';
    }
    staged.files++;
    if (stripsPaths(selector.options)) this.recordStripped(entry, path);
    return path;
  }

  /** The path of the entry that a hard link points to. */
  originalOf(link: LinkEntry): string {
    const original = this.selector.pathOf(link.target, false, this.tarball);
    if (original === '' && mayLeaveOut(this.selector.options)) {
      throw hardLinkError(link, explainLeftOutOriginal(link, this.selector, this.tarball));
    }
    return original;
  }

  /** See `countEmptyDirectories`. */
  private recordDirectories(entry: Entry, path: string): void {
    const { staged, tarball } = this;
    const name = unstrippedPath(joinRelative(tarball && parentOf(tarball), entry.path));
    const unstripped = name.replace(/\/$/, '');
    staged.parents.add(parentOf(unstripped));
    if (entry.kind === 'directory' && path === '' && unstripped !== '.') {
      staged.leftOutDirectories.add(unstripped);
    }
  }

  private recordStripped(entry: Entry, path: string): void {
    const { selector, staged, replaced } = this;
    const link = entry.kind === 'hardlink' ? entry : undefined;
    const name = unstrippedPath(entry.path);
    const earlier = this.entryNames.get(path) ?? [];
    if (link && this.originalOf(link) === path && !replaced.originalOf(link)) {
      // Both names have the same content, so neither replaces the other.
      earlier.push(name);
      replaced.forget(name);
      return;
    }
    if (entry.kind === 'symlink' && selector.options.stripPrefix) {
      if (leadsAboveRoot(path, entry.target)) staged.linksAbovePrefix.push(path);
    }
    const others = earlier.filter((each) => each !== name);
    if (others.length > 0) {
      staged.overwritten++;
      replaced.keep(others, path);
    }
    // A name that comes again has new content, unless it is a link to itself.
    if (!link || unstrippedPath(link.target) !== name) replaced.forget(name);
    this.entryNames.set(path, [name]);
  }
}

/** The empty directories that were left out. Any other directory is only part of longer names. */
export function countEmptyDirectories({ leftOutDirectories, parents }: StagingResult): number {
  const empty = new Set(leftOutDirectories);
  for (const parent of parents) {
    for (let path = parent; path !== '' && empty.size > 0; path = parentOf(path)) {
      empty.delete(path);
    }
  }
  return empty.size;
}
