import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { codeOf } from '../../platform/errors.js';
import { decodeName } from '../../platform/file-names.js';
import { compareText, quote } from '../../platform/text.js';
import { Refused } from '../formats/index.js';
import type { ConflictPolicy } from '../options.js';
import { Claims, type Owner, type Receipt } from './claims.js';
import { Conflict } from './conflict.js';
import { Journal } from './journal.js';
import { LinkCheck } from './link-check.js';
import { sameContent, type Found } from './same-content.js';
import { finish, locate, type Staged, type StagedTree } from './staged.js';
import { ownTree } from './staging.js';

interface Delivery {
  name: string;
  /** The archive's own folder, if it has one. */
  folder: string | undefined;
  stage: string;
  staged: Staged;
  keepOutsideLinks: boolean;
}

interface MergeRules {
  onConflict: ConflictPolicy;
  clean: boolean;
  foldsCase: boolean;
}

/** One staged tree on its way in. */
interface Merge {
  owner: Owner;
  journal: Journal;
}

const below = (folder: string | undefined, name: string) => (folder ? `${folder}/${name}` : name);

const kindOf = (stats: Stats) =>
  stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'symlink' : 'file';

/** A rename cannot cross into a mount, nor move one. On Windows, EBUSY means an open file. */
const isAtMount = (error: unknown) =>
  codeOf(error) === 'EXDEV' || (codeOf(error) === 'EBUSY' && process.platform !== 'win32');

/** The user's `path`. A verified archive enters it by renames, whole or not at all. */
export class Destination {
  /** Paths at which `on-conflict` chose between two archives. */
  readonly conflicts: string[] = [];
  private readonly claims: Claims;
  private readonly linkCheck: LinkCheck;

  constructor(
    private readonly root: string,
    private readonly rules: MergeRules,
  ) {
    this.claims = new Claims(rules.foldsCase);
    this.linkCheck = new LinkCheck(root);
  }

  async commit({ name, folder, stage, staged, keepOutsideLinks }: Delivery): Promise<Receipt> {
    finish(staged);
    const receipt = { name, overruled: false, deleted: false };
    const journal = new Journal(stage);
    const asides = staged.trees
      .filter((tree): tree is StagedTree & { label: string } => tree.label !== undefined)
      .sort((a, b) => compareText(a.label, b.label));
    const trees = [
      { root: ownTree(stage), label: name },
      ...asides.map(({ root, label }) => ({ root, label: `${name}: ${label}` })),
    ];

    try {
      // Where case folds, the folder can be that of another archive of this fetch.
      if (this.rules.clean && folder && !this.claims.get(folder)) {
        journal.remove(locate(this.root, folder));
      }
      for (const { root, label } of trees) {
        const merge = { owner: { label, receipt }, journal };
        if (folder) this.place(root, folder, [], merge);
        else this.placeContents(root, undefined, [], merge);
      }
      if (!keepOutsideLinks) {
        const links = staged.trees.flatMap((tree) => [...tree.links.keys()]);
        this.linkCheck.check(links.map((link) => below(folder, link)));
      }
      return receipt;
    } catch (error) {
      journal.undo();
      if (!isAtMount(error)) throw error;
      throw new Refused(
        'its files belong on another filesystem, mounted below path (make that folder the path)',
      );
    }
  }

  private find(path: string): Found | undefined {
    const location = locate(this.root, path);
    const stats = lstatSync(location, { throwIfNoEntry: false });
    return stats && { location, stats };
  }

  private placeContents(from: string, to: string | undefined, owners: Owner[], merge: Merge) {
    for (const name of readdirSync(locate(from, ''), 'buffer').map(decodeName)) {
      this.place(`${from}/${name}`, below(to, name), owners, merge);
    }
  }

  // It descends only into real folders, so nothing is ever written through a symlink.
  private place(from: string, path: string, inherited: Owner[], merge: Merge): void {
    const existing = this.find(path);
    const location = locate(from, '');
    if (!existing) {
      try {
        merge.journal.move(location, locate(this.root, path));
        this.claims.set(path, [merge.owner]);
      } catch (error) {
        // Another fetch into the same path may have made this folder just now.
        if (!this.find(path)) throw error;
        this.place(from, path, inherited, merge);
      }
      return;
    }

    const incoming = { location, stats: lstatSync(location) };
    const owners = this.claims.get(path) ?? inherited;
    if (existing.stats.isDirectory() && incoming.stats.isDirectory()) {
      this.placeContents(from, path, owners, merge);
    } else if (this.settle(incoming, existing, path, owners, merge.owner)) {
      if (existing.stats.isFile() && !incoming.stats.isDirectory()) {
        merge.journal.replaceFile(location, existing.location);
      } else {
        merge.journal.remove(existing.location);
        merge.journal.move(location, existing.location);
      }
    }
  }

  /** Decides whose the path is, and returns whether `incoming` is to replace `existing`. */
  private settle(
    incoming: Found,
    existing: Found,
    path: string,
    owners: Owner[],
    newcomer: Owner,
  ): boolean {
    const [wanted, there] = [kindOf(incoming.stats), kindOf(existing.stats)];
    const [owner] = owners;
    if (!owner) {
      if (wanted === 'folder' || there === 'folder') {
        throw new Refused(
          `it has a ${wanted} at ${quote(path)}, where path already has a ${there} (remove that first)`,
        );
      }
      this.claims.set(path, [newcomer]);
      return true;
    }

    if (sameContent(incoming, existing)) {
      this.claims.set(path, [...owners, newcomer]);
      // Of two equal files the executable one stays, whichever came first.
      return Boolean(incoming.stats.mode & ~existing.stats.mode & 0o100);
    }
    if (this.rules.onConflict === 'error') {
      const kinds = wanted === there ? '' : ` (a ${there} and a ${wanted})`;
      const folding = this.rules.foldsCase ? ', on a filesystem that ignores letter case' : '';
      const named = owners.find(({ receipt }) => receipt.deleted) ?? owner;
      throw new Conflict(named, newcomer, `${quote(path)}${kinds}${folding}`);
    }

    this.conflicts.push(path);
    // Archives that can conflict are committed in the order of their names.
    if (this.rules.onConflict === 'first') {
      newcomer.receipt.overruled = true;
      return false;
    }
    const losers = there === 'folder' ? owners.concat(this.claims.takeBelow(path)) : owners;
    for (const { receipt } of losers) receipt.overruled = true;
    this.claims.set(path, [newcomer]);
    return true;
  }
}
