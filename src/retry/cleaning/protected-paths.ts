// What cleaning must never remove: kept paths, our own files, and Git repositories.
import { fstatSync, readFileSync, type BigIntStats, type Stats } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeName } from '../../platform/file-names.js';
import { IGNORES_CASE, inodeOf, readLink, statOf } from './entry.js';

/** The same limit as Linux's. */
const MAX_LINKS = 40;

const keyOf = (file: string) => (IGNORES_CASE ? file.normalize().toLowerCase() : file);

/** The protected paths, with every symbolic link and directory that is needed to reach them. */
export class ProtectedPaths {
  private readonly trees = new Set<string>();
  private readonly required = new Set<string>();
  /** Our own output may be redirected to a file, such as a batch job's log. */
  private readonly outputs = [1, 2]
    .map((fd) => fstatSync(fd, { bigint: true }))
    .filter((stats) => stats.isFile());

  constructor(private readonly root: string) {}

  /** Takes absolute paths, and resolves each one component by component, as the kernel does. */
  add(files: string[]): void {
    for (const file of files) this.follow(file);
  }

  /** Whether the entry and everything in it must stay unchanged. */
  covers(file: string, stats?: Stats | BigIntStats): boolean {
    if (stats && !stats.isDirectory() && (this.isRequired(file) || this.isOutput(file, stats))) {
      return true;
    }
    if (this.trees.size === 0) return false;
    for (let each = file; each.length > this.root.length; each = path.dirname(each)) {
      if (this.trees.has(keyOf(each))) return true;
    }
    return false;
  }

  /** Whether the entry itself must stay, even if its contents are removed. */
  isRequired(file: string): boolean {
    return this.required.has(keyOf(file));
  }

  private isOutput(file: string, { ino }: Stats | BigIntStats): boolean {
    const candidates = this.outputs.filter((output) => Number(output.ino) === Number(ino));
    const exact = candidates.length > 0 && statOf(file);
    return !!exact && candidates.map(inodeOf).includes(inodeOf(exact));
  }

  private follow(file: string): void {
    let reached = '';
    let pending: string[] = [];
    const continueAt = (target: string) => {
      const { root } = path.parse(target);
      if (root !== '') reached = root;
      pending = [...target.slice(root.length).split(path.sep), ...pending];
    };

    continueAt(file);
    for (let links = 0; pending.length > 0 && links <= MAX_LINKS;) {
      const next = path.join(reached, pending.shift() ?? '');
      const stats = statOf(next);
      if (!stats) return;
      this.required.add(keyOf(next));
      const target = stats.isSymbolicLink() ? readLink(next) : undefined;
      if (target === undefined) {
        reached = next;
      } else {
        links++;
        continueAt(target);
      }
    }
    if (pending.length === 0) this.trees.add(keyOf(reached));
  }
}

/** The clock for file timestamps advances in steps, of 16 ms on Windows. */
const MAX_CLOCK_LAG_MS = 20;

/** An identifier that survives a rename. */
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

/** Identifies the commit that is checked out. Empty if there is none. */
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

/**
 * Tracks each `.git` that existed before attempt 1. One that an attempt cloned is not protected.
 */
export class Repositories {
  private startNs = 0n;
  private originals: string[] = [];
  private identities = new Set<string | undefined>();
  /** As of the start of the current attempt. */
  private heads = new Map<string, string>();

  /** Call this before attempt 1, with the `.git` paths inside the targets. */
  async begin(found: string[]): Promise<void> {
    this.originals = found;
    this.identities = new Set(found.map(identityOf));
    this.startNs = BigInt(Date.now() + 1) * 1_000_000n;
    await sleep(MAX_CLOCK_LAG_MS);
  }

  /** The repositories that existed before attempt 1, even if they have since been moved. */
  filterPreexisting(found: string[]): string[] {
    return found.filter((git) => {
      const birth = statOf(git)?.birthtimeNs ?? 0n;
      const isOlder = birth > 0n && birth < this.startNs;
      return isOlder || this.originals.includes(git) || this.identities.has(identityOf(git));
    });
  }

  recordHeads(repositories: string[]): void {
    this.heads = new Map(repositories.map((git) => [git, headOf(git)]));
  }

  /** Whether the checkout was moved, or switched to another commit, during the attempt. */
  hasChanged(git: string): boolean {
    return headOf(git) !== this.heads.get(git);
  }

  deleted(): string[] {
    return this.originals.filter((git) => !statOf(git));
  }
}
