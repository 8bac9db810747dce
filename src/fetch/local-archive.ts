import { statSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { codeOf, messageOf } from '../platform/errors.js';
import { isWithin } from '../platform/paths.js';
import { retryWhileHeld } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import type { Archive } from './core/archive.js';
import type { FetchOptions } from './core/options.js';
import { realOrGiven } from './core/real-path.js';
import type { CommitResult } from './writer/claims.js';

/** Changes if the file is replaced or rewritten. */
export function fingerprint(file: string): string | undefined {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

interface Extracted {
  file: string;
  /** From before it was read. */
  fingerprint: string | undefined;
  /** Why what was extracted may not be all of it. */
  doubt: string | undefined;
  receipt: CommitResult;
}

/** The sources that lead to one file. Deleting one could break the symlinks among them. */
interface Aliases {
  unread: number;
  extracted: Extracted[];
}

/** Carries out `delete-archives`: each goes as soon as that can lose nothing. */
export class Deleter {
  private readonly aliasesOf = new Map<string, Aliases>();

  constructor(
    archives: Archive[],
    private readonly options: FetchOptions,
    private readonly reporter: Reporter,
  ) {
    const byRealPath = new Map<string, Aliases>();
    for (const { file } of options.deleteArchives ? archives : []) {
      if (file.kind !== 'local') continue;
      const real = realOrGiven(file.path);
      const aliases = byRealPath.get(real) ?? { unread: 0, extracted: [] };
      aliases.unread++;
      byRealPath.set(real, aliases);
      this.aliasesOf.set(file.path, aliases);
    }
  }

  /** `outcome` is undefined for a file that was saved as it is, which stays. */
  completed(file: string, outcome: Omit<Extracted, 'file'> | undefined): void {
    const aliases = this.aliasesOf.get(file);
    if (!aliases) return;
    if (outcome) aliases.extracted.push({ file, ...outcome });
    // With `last`, any later archive can still take a path from this one.
    if (--aliases.unread === 0 && this.options.onConflict !== 'last') this.deleteAllOrNone(aliases);
  }

  /** Deletes what had to wait until every archive was complete. */
  finish(): void {
    for (const aliases of this.aliasesOf.values()) this.deleteAllOrNone(aliases);
  }

  private deleteAllOrNone({ extracted }: Aliases): void {
    const archives = extracted.splice(0);
    const reasons = archives.map((archive) => this.reasonToKeep(archive));
    const shared = reasons.some(Boolean)
      ? 'it is the same file as another that is kept'
      : undefined;
    for (const [index, { file, receipt }] of archives.entries()) {
      const reason = reasons[index] ?? shared ?? tryToDelete(file);
      receipt.deleted = !reason;
      if (reason) this.reporter.info(`Keeping ${quote(file)}: ${reason}.`);
    }
  }

  private reasonToKeep(archive: Extracted): string | undefined {
    const { file, doubt, receipt } = archive;
    if (doubt) return doubt;
    if (receipt.overruled) return 'on-conflict had to choose for some of its entries';
    const folder = realOrGiven(path.dirname(file));
    if (this.options.deleteOnlyWithin?.every((each) => !isWithin(realOrGiven(each), folder))) {
      return 'it lies outside the workspace and the temp folder';
    }
    try {
      return fingerprint(file) === archive.fingerprint
        ? undefined
        : 'it has changed since it was read';
    } catch (error) {
      return couldNotDelete(error);
    }
  }
}

const couldNotDelete = (error: unknown) => `it could not be deleted (${messageOf(error)})`;

/** Returns why not, if it fails. */
function tryToDelete(file: string): string | undefined {
  try {
    retryWhileHeld(() => unlinkSync(file));
  } catch (error) {
    // Through a linked folder, two sources can be one and the same name.
    if (codeOf(error) !== 'ENOENT') return couldNotDelete(error);
  }
  return undefined;
}
