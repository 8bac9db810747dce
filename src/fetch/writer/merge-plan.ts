import { lstatSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { listNames } from '../../platform/file-names.js';
import { Mounts } from '../../platform/mounts.js';
import { quote } from '../../platform/text.js';
import { LOCK_NAME } from '../core/names.js';
import type { ConflictPolicy } from '../core/options.js';
import { RejectedArchiveError } from '../formats/index.js';
import { Claims, pathKey, type Owner } from './claims.js';
import { ConflictError } from './conflict.js';
import type { Move } from './journal.js';
import type { MergeLock } from './merge-lock.js';
import { sameContent, type Found } from './same-content.js';
import { locate } from './staged.js';

export interface MergeRules {
  onConflict: ConflictPolicy;
  clean: boolean;
  foldsCase: boolean;
  /** The local archives of this fetch, each with the paths that lead to it. */
  sources: { name: string; files: string[] }[];
}

/** One staged tree on its way in. */
interface Plan {
  owner: Owner;
  moves: Move[];
}

export const below = (folder: string | undefined, name: string) =>
  folder ? `${folder}/${name}` : name;

const kindOf = (stats: Stats) =>
  stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'symlink' : 'file';

export const mountRefusal = () =>
  new RejectedArchiveError(
    'its files belong on another filesystem, mounted below path (make that folder the path)',
  );

/** Decides what a staged tree adds to the destination and what it replaces. It changes nothing. */
export class MergePlanner {
  /** Paths at which `on-conflict` chose between two archives. */
  readonly conflicts: string[] = [];
  private readonly claims: Claims;
  private readonly sourceAt = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly rules: MergeRules,
    private readonly lock: MergeLock,
    private readonly signal: AbortSignal,
  ) {
    this.claims = new Claims(rules.foldsCase);
    for (const { name, files } of rules.sources) {
      for (const file of files) this.sourceAt.set(pathKey(file, rules.foldsCase), name);
    }
  }

  async plan(tree: string, folder: string | undefined, owner: Owner): Promise<Move[]> {
    const plan: Plan = { owner, moves: [] };
    if (!folder) {
      await this.placeContents(tree, undefined, [], plan);
    } else if (this.rules.clean && !this.claims.get(folder) && this.find(folder)) {
      // A folder with a claim is this archive's own or, where case folds, another's of this fetch.
      this.claims.set(folder, [owner]);
      plan.moves.push(this.replaceWhole(tree, folder));
    } else {
      await this.place(tree, folder, [], plan);
    }
    return plan.moves;
  }

  /** For moves whose path another program has taken, such as a fetch into a subdirectory. */
  async planAgain(blocked: Move[], owner: Owner): Promise<Move[]> {
    const plan: Plan = { owner, moves: [] };
    for (const { from, path } of blocked) {
      this.claims.set(path, []);
      await this.place(from, path, [], plan);
    }
    return plan.moves;
  }

  private find(path: string): Found | undefined {
    const location = locate(this.root, path);
    const stats = lstatSync(location, { throwIfNoEntry: false });
    return stats && { location, stats };
  }

  private async placeContents(from: string, to: string | undefined, owners: Owner[], plan: Plan) {
    for (const name of listNames(from)) {
      await this.lock.pause();
      this.signal.throwIfAborted();
      await this.place(`${from}/${name}`, below(to, name), owners, plan);
    }
  }

  // It descends only into real folders, so nothing is ever written through a symlink.
  private async place(from: string, path: string, inherited: Owner[], plan: Plan): Promise<void> {
    if (path.toLowerCase() === LOCK_NAME) {
      throw new RejectedArchiveError(
        `its entry ${quote(path)} has a name that ci-guard uses for itself (leave it out of the archive)`,
      );
    }
    const existing = this.find(path);
    if (!existing) {
      this.claims.set(path, [plan.owner]);
      plan.moves.push({ from, path });
      return;
    }

    const location = locate(from, '');
    const incoming = { location, stats: lstatSync(location) };
    const owners = this.claims.get(path) ?? inherited;
    if (existing.stats.isDirectory() && incoming.stats.isDirectory()) {
      await this.placeContents(from, path, owners, plan);
    } else if (this.settle(incoming, existing, path, owners, plan.owner)) {
      if (existing.stats.isDirectory()) {
        plan.moves.push(this.replaceWhole(from, path));
      } else {
        const inOneStep = existing.stats.isFile() && !incoming.stats.isDirectory();
        plan.moves.push({ from, path, replaces: inOneStep ? 'file' : 'other' });
      }
    }
  }

  /** Renaming a directory would take along whatever is mounted inside it. */
  private replaceWhole(from: string, path: string): Move {
    const whole = join(this.root, path);
    const mount = new Mounts().findIn(whole, this.lock.heartbeat);
    if (mount === whole) throw mountRefusal();
    if (mount) {
      throw new RejectedArchiveError(
        `it would replace ${quote(path)}, which holds a filesystem mounted at ${quote(mount)} ` +
          '(mount that elsewhere, or turn "clean" off)',
      );
    }
    return { from, path, replaces: 'other' };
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
    const isSame = () => sameContent(incoming, existing, this.lock.heartbeat);
    const [owner] = owners;
    if (!owner) {
      if (wanted === 'folder' || there === 'folder') {
        throw new RejectedArchiveError(
          `it has a ${wanted} at ${quote(path)}, where path already has a ${there} (remove that first)`,
        );
      }
      const source = this.sourceAt.get(pathKey(join(this.root, path), this.rules.foldsCase));
      if (source !== undefined && source !== newcomer.receipt.name && !isSame()) {
        throw new RejectedArchiveError(
          `its entry ${quote(path)} would replace another archive of this fetch ` +
            '(choose a "path" that does not hold the archives)',
        );
      }
      this.claims.set(path, [newcomer]);
      return true;
    }

    if (isSame()) {
      this.claims.set(path, [...owners, newcomer]);
      // Of two equal files the executable one stays, whichever came first.
      return Boolean(incoming.stats.mode & ~existing.stats.mode & 0o100);
    }
    if (this.rules.onConflict === 'error') {
      const kinds = wanted === there ? '' : ` (a ${there} and a ${wanted})`;
      const folding = this.rules.foldsCase ? ', on a filesystem that ignores letter case' : '';
      const named = owners.find(({ receipt }) => receipt.deleted) ?? owner;
      throw new ConflictError(named, newcomer, `${quote(path)}${kinds}${folding}`);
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
