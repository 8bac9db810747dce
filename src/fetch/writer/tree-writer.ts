import * as fs from 'node:fs';
import { codeOf } from '../../platform/errors.js';
import { noteGarbage } from '../../platform/memory.js';
import { quote } from '../../platform/text.js';
import { FreeSpaceGuard } from '../core/disk.js';
import {
  RejectedArchiveError,
  type Entry,
  type FileEntry,
  type LinkEntry,
} from '../formats/index.js';
import { checkLimits, type Counters } from './counters.js';
import { entryPath, parentOf, wholePath } from './entry-path.js';
import { FileContent } from './file-content.js';
import type { WriteRules } from './rules.js';
import { asTime, locate, type Staged, type StagedTree } from './staged.js';
import { ownTree } from './staging.js';

/** What the writers of one task share. */
export interface WriterContext {
  /** The archive's staging folder. */
  stage: string;
  rules: WriteRules;
  tally: Counters;
  staged: Staged;
  signal: AbortSignal;
}

/** A name and a link's target are held in memory, so very long ones count as several entries. */
const weigh = (nameLength: number) => 1 + Math.floor(nameLength / 512);

/**
 * The one place that decides what an archive may write where. It works in a private folder that
 * holds no symlink, so a checked name cannot lead out of it.
 */
export class TreeWriter {
  private readonly tree: StagedTree;
  private readonly floor: FreeSpaceGuard;
  private readonly madeFolders = new Set(['']);
  private folderWeight = 0;
  /** Kept only where the filesystem cannot tell us whether a name was spelled this way. */
  private readonly spellings = new Set<string>();
  /** Kept only with `strip-components`: the name of the entry that each path holds. */
  private readonly holders = new Map<string, string>();

  private constructor(
    private readonly context: WriterContext,
    root: string,
    label?: string,
    private readonly within?: string,
  ) {
    this.tree = { root, label, links: new Map(), folders: new Map() };
    this.floor = new FreeSpaceGuard(root, context.rules.minFreeDisk, context.rules.writers);
    context.staged.trees.push(this.tree);
  }

  /** Writes the archive's own tree, which other threads may be filling too. */
  static forArchive(context: WriterContext): TreeWriter {
    return new TreeWriter(context, ownTree(context.stage));
  }

  /** Writes a tarball that lies in this archive. It gets a tree of its own, to be merged later. */
  forTarball(name: string): TreeWriter {
    return this.aside(name, parentOf(entryPath(name, { stripComponents: 0 })));
  }

  /** Writes one entry to a tree of its own, so that the merge judges any clash. */
  apart(name: string): TreeWriter {
    return this.aside(name, this.within);
  }

  async add(entry: Entry): Promise<void> {
    const { rules, tally, staged, signal } = this.context;
    signal.throwIfAborted();
    const nameLength = entry.path.length + ('target' in entry ? entry.target.length : 0);
    tally.declare(weigh(nameLength), entry.kind === 'file' ? entry.size : 0, rules);

    const path = this.pathOf(entry.path);
    if (entry.kind === 'special') staged.skipped++;
    else if (path === '' && entry.kind !== 'directory') staged.stripped++;
    if (entry.kind === 'special' || path === '') return;
    if (rules.stripComponents > 0 && entry.kind !== 'directory') this.noteHolder(path, entry.path);

    try {
      this.floor.claim(0);
      this.makeFolder(entry.kind === 'directory' ? path : parentOf(path));
      if (entry.kind === 'file') await this.addFile(path, entry);
      else if (entry.kind === 'symlink') this.addSymlink(path, entry);
      else if (entry.kind === 'hardlink') this.addHardLink(path, entry);
      else this.addFolder(path, entry);
    } catch (error) {
      const why = UNUSABLE_NAMES[codeOf(error) ?? ''];
      throw why ? new RejectedArchiveError(`its entry ${quote(entry.path)} ${why}`) : error;
    }
  }

  private aside(label: string, within: string | undefined): TreeWriter {
    const root = fs.mkdtempSync(`${this.context.stage}/aside-`);
    return new TreeWriter(this.context, root, label, within);
  }

  private pathOf(name: string): string {
    return entryPath(name, {
      within: this.within,
      stripComponents: this.context.rules.stripComponents,
    });
  }

  private noteHolder(path: string, name: string): void {
    const earlier = this.holders.get(path);
    if (earlier && wholePath(earlier) !== wholePath(name)) this.context.staged.displaced++;
    this.holders.set(path, name);
  }

  private locate(path: string): string | Buffer {
    return locate(this.tree.root, path);
  }

  private makeFolder(path: string): void {
    if (this.madeFolders.has(path)) return;
    this.makeFolder(parentOf(path));
    // One short name can imply thousands of folders.
    this.folderWeight += weigh(path.length);
    checkLimits(this.folderWeight, 0, this.context.rules);
    this.floor.claim(0);
    fs.mkdirSync(this.locate(path), { recursive: true });
    this.madeFolders.add(path);
  }

  private addFolder(path: string, { mode, mtime }: Entry): void {
    if (mode !== undefined || mtime !== undefined) this.tree.folders.set(path, { mode, mtime });
  }

  /**
   * Clears the way for a later entry of the same name, which wins as it does in tar. Returns false
   * if what is there has another spelling, and so is a different entry.
   */
  private vacate(path: string): boolean {
    this.tree.links.delete(path);
    const existing = fs.lstatSync(this.locate(path), { throwIfNoEntry: false });
    if (!existing) return true;
    if (this.context.rules.foldsCase && !this.spellings.has(path)) return false;
    if (existing.isDirectory())
      throw new RejectedArchiveError(`it has a file and a folder at ${quote(path)}`);
    fs.unlinkSync(this.locate(path));
    return true;
  }

  /** Runs `create`, which fails if the name is taken, and clears the way only if it was. */
  private createAt<T>(path: string, create: (location: string | Buffer) => T): T {
    this.tree.links.delete(path);
    let result: T;
    try {
      result = create(this.locate(path));
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
      if (!this.vacate(path)) return this.spill(path).createAt(path, create);
      result = create(this.locate(path));
    }
    if (this.context.rules.foldsCase) this.spellings.add(path);
    return result;
  }

  /** A tree for a name that collides only by case, so that the merge can judge the conflict. */
  private spill(path: string): TreeWriter {
    const writer = this.apart(path);
    writer.makeFolder(parentOf(path));
    return writer;
  }

  private async addFile(path: string, entry: FileEntry): Promise<void> {
    const { rules, tally, signal } = this.context;
    const mode = (entry.mode ?? 0o644) & 0o777;
    const fd = this.createAt(path, (location) => fs.openSync(location, 'wx', mode));
    try {
      const content = new FileContent(fd, entry);
      const write = (chunk: Buffer) => {
        this.floor.claim(chunk.length);
        content.write(chunk);
        tally.wrote(chunk.length);
        noteGarbage(chunk.length);
      };
      if (Buffer.isBuffer(entry.content)) {
        write(entry.content);
      } else {
        for await (const chunk of entry.content) {
          signal.throwIfAborted();
          write(chunk);
        }
      }
      content.end();
      if (mode & rules.umask) fs.fchmodSync(fd, mode);
      if (entry.mtime !== undefined) fs.futimesSync(fd, asTime(entry.mtime), asTime(entry.mtime));
    } finally {
      fs.closeSync(fd);
    }
  }

  private addSymlink(path: string, { target, mtime }: Pick<LinkEntry, 'target' | 'mtime'>): void {
    if (target === '' || target.includes('\0')) {
      throw new RejectedArchiveError(`its symlink ${quote(path)} has no usable target`);
    }
    (this.vacate(path) ? this : this.spill(path)).tree.links.set(path, { target, mtime });
  }

  private addHardLink(path: string, entry: LinkEntry): void {
    const original = this.pathOf(entry.target);
    const symlink = this.tree.links.get(original);
    if (symlink) {
      this.addSymlink(path, symlink);
      return;
    }

    const { foldsCase } = this.context.rules;
    const found = fs.lstatSync(this.locate(original), { throwIfNoEntry: false });
    if (!found?.isFile() || (foldsCase && !this.spellings.has(original))) {
      const link = `its hard link ${quote(entry.path)} points to ${quote(entry.target)}`;
      throw new RejectedArchiveError(`${link}, which is not a file that it has written`);
    }
    // tar stores a file that it was given twice as a link to itself.
    if (original === path) return;
    this.createAt(path, (location) => fs.linkSync(this.locate(original), location));
  }
}

const UNUSABLE_NAMES: Record<string, string> = {
  EEXIST: 'needs a folder where it has a file',
  ENOTDIR: 'needs a folder where it has a file',
  ENAMETOOLONG: 'has a name that is too long for this filesystem',
  EILSEQ: 'has a name that this filesystem does not allow',
};
