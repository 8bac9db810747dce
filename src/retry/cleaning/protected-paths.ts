import { fstatSync, readFileSync, type BigIntStats, type Stats } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeName } from '../../platform/file-names.js';
import { FOLDS_CASE, inodeOf, readLink, statOf } from './entry.js';

/** Where Linux gives up too. */
const MAX_LINKS = 40;

const keyOf = (file: string) => (FOLDS_CASE ? file.normalize().toLowerCase() : file);

/** The paths that cleaning must leave, with every link and directory needed to reach them. */
export class ProtectedPaths {
  private readonly whole = new Set<string>();
  private readonly onTheWay = new Set<string>();
  /** Our own output may have been sent to a file, such as a batch job's log. */
  private readonly outputs = [1, 2]
    .map((fd) => fstatSync(fd, { bigint: true }))
    .filter((stats) => stats.isFile());

  constructor(private readonly root: string) {}

  /** Takes absolute paths, and walks each as the system would. */
  add(files: string[]): void {
    for (const file of files) this.follow(file);
  }

  /** The entry must stay as it is, with all that it holds. */
  covers(file: string, stats?: Stats | BigIntStats): boolean {
    if (stats && !stats.isDirectory() && (this.needs(file) || this.isOutput(file, stats))) {
      return true;
    }
    if (this.whole.size === 0) return false;
    for (let each = file; each.length > this.root.length; each = path.dirname(each)) {
      if (this.whole.has(keyOf(each))) return true;
    }
    return false;
  }

  /** The entry itself must stay, whatever becomes of the things in it. */
  needs(file: string): boolean {
    return this.onTheWay.has(keyOf(file));
  }

  private isOutput(file: string, { ino }: Stats | BigIntStats): boolean {
    const candidates = this.outputs.filter((output) => Number(output.ino) === Number(ino));
    const exact = candidates.length > 0 && statOf(file);
    return !!exact && candidates.map(inodeOf).includes(inodeOf(exact));
  }

  private follow(file: string): void {
    let reached = '';
    let pending: string[] = [];
    const turnTo = (target: string) => {
      const { root } = path.parse(target);
      if (root !== '') reached = root;
      pending = [...target.slice(root.length).split(path.sep), ...pending];
    };

    turnTo(file);
    for (let links = 0; pending.length > 0 && links <= MAX_LINKS;) {
      const next = path.join(reached, pending.shift() ?? '');
      const stats = statOf(next);
      if (!stats) return;
      this.onTheWay.add(keyOf(next));
      const target = stats.isSymbolicLink() ? readLink(next) : undefined;
      if (target === undefined) {
        reached = next;
      } else {
        links++;
        turnTo(target);
      }
    }
    if (pending.length === 0) this.whole.add(keyOf(reached));
  }
}

/** In milliseconds. The clock that dates files moves in steps, of 16 on Windows. */
const MAX_CLOCK_LAG = 20;

/** It stays the same when the entry is moved. */
function identityOf(file: string): string | undefined {
  const stats = statOf(file);
  return stats && `${inodeOf(stats)}:${stats.birthtimeNs}`;
}

/** Empty if there is no such file, or it is a directory. */
function readText(...segments: string[]): string {
  try {
    return readFileSync(encodeName(path.join(...segments)), 'utf8').trim();
  } catch {
    return '';
  }
}

/** Names the commit that is checked out. Empty if there is none. */
function headOf(git: string): string {
  // In a submodule or a linked worktree, `.git` is a file that points to the directory.
  const own = path.resolve(git, '..', /^gitdir: (.+)/.exec(readText(git))?.[1] ?? git);
  const head = readText(own, 'HEAD');
  const branch = /^ref: (.+)/.exec(head)?.[1];
  if (branch === undefined) return head;

  const shared = path.resolve(own, readText(own, 'commondir'));
  const packed = readText(shared, 'packed-refs')
    .split('\n')
    .map((line) => line.split(' '))
    .find(([, name]) => name === branch);
  // A reftable is binary, but the list of its tables changes whenever a ref does.
  return readText(shared, branch) || (packed?.[0] ?? readText(shared, 'reftable', 'tables.list'));
}

/** Each `.git` from before attempt 1. One that an attempt cloned is that attempt's work. */
export class Repositories {
  private startNs = 0n;
  private originals: string[] = [];
  private identities = new Set<string | undefined>();
  /** As of the last survey. */
  private heads = new Map<string, string>();

  /** Call it before attempt 1, with those in what is cleaned. */
  async begin(found: string[]): Promise<void> {
    this.originals = found;
    this.identities = new Set(found.map(identityOf));
    this.startNs = BigInt(Date.now() + 1) * 1_000_000n;
    await sleep(MAX_CLOCK_LAG);
  }

  /** Those of `found` that must stay, wherever they have been moved from. */
  oldAmong(found: string[]): string[] {
    return found.filter((git) => {
      const birth = statOf(git)?.birthtimeNs ?? 0n;
      const isOlder = birth > 0n && birth < this.startNs;
      return isOlder || this.originals.includes(git) || this.identities.has(identityOf(git));
    });
  }

  noteHeads(repositories: string[]): void {
    this.heads = new Map(repositories.map((git) => [git, headOf(git)]));
  }

  /** Whether the files that were beside `git` at the last survey no longer belong with it. */
  hasChanged(git: string): boolean {
    return headOf(git) !== this.heads.get(git);
  }

  gone(): string[] {
    return this.originals.filter((git) => !statOf(git));
  }
}
