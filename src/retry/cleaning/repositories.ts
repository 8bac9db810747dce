import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeName } from '../../platform/file-names.js';
import { inodeOf, statOf } from './entry.js';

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
