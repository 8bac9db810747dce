import { statSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { codeOf, messageOf } from '../platform/errors.js';
import { isWithin } from '../platform/paths.js';
import { retryWhileHeld } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import type { Archive } from './core/archive.js';
import type { FetchOptions } from './core/options.js';
import { realPathIfExists } from './core/paths.js';

/** Changes if a local archive is replaced or rewritten. */
export function fingerprint({ file }: Archive): string | undefined {
  if (file.kind !== 'local') return undefined;
  const stats = statSync(file.path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/** What decides whether an extracted archive is safe to delete. */
interface ExtractionOutcome {
  /** From before the archive was read. */
  fingerprint: string | undefined;
  /** Why the extracted files may not be all of the archive. A later archive can change that. */
  incompleteReason: () => string | undefined;
}

interface DeletionCandidate extends ExtractionOutcome {
  archive: Archive;
  file: string;
}

/** The sources that resolve to one file. Deleting one could break the symlinks among them. */
interface AliasGroup {
  unread: number;
  candidates: DeletionCandidate[];
}

/** Implements `delete-archives`: deletes each local archive as soon as that can lose no data. */
export class ArchiveDeleter {
  private readonly groups = new Map<string, AliasGroup>();
  private readonly deleted = new Set<Archive>();

  constructor(
    archives: Archive[],
    private readonly options: FetchOptions,
    private readonly reporter: Reporter,
  ) {
    const byRealPath = new Map<string, AliasGroup>();
    for (const { file } of options.deleteArchives ? archives : []) {
      if (file.kind !== 'local') continue;
      const real = realPathIfExists(file.path);
      const group = byRealPath.get(real) ?? { unread: 0, candidates: [] };
      group.unread++;
      byRealPath.set(real, group);
      this.groups.set(file.path, group);
    }
  }

  readonly wasDeleted = (archive: Archive): boolean => this.deleted.has(archive);

  /**
   * `outcome` is undefined for a file that was saved without extraction, which is never deleted.
   */
  completed(archive: Archive, outcome: ExtractionOutcome | undefined): void {
    if (archive.file.kind !== 'local') return;
    const file = archive.file.path;
    const group = this.groups.get(file);
    if (!group) return;
    if (outcome) group.candidates.push({ archive, file, ...outcome });
    // With `last`, any later archive can still replace an entry of this one.
    if (--group.unread === 0 && this.options.onConflict !== 'last') this.deleteAllOrNone(group);
  }

  /** Deletes the archives that had to wait until every archive was complete. */
  finish(): void {
    for (const group of this.groups.values()) this.deleteAllOrNone(group);
  }

  private deleteAllOrNone(group: AliasGroup): void {
    const candidates = group.candidates.splice(0);
    const reasons = candidates.map((candidate) => this.reasonToKeep(candidate));
    const groupReason = reasons.some(Boolean)
      ? 'it is the same file as another archive that is kept'
      : undefined;
    for (const [index, { archive, file }] of candidates.entries()) {
      const reason = reasons[index] ?? groupReason ?? tryToDelete(file);
      if (reason) this.reporter.info(`Keeping ${quote(file)}: ${reason}.`);
      else this.deleted.add(archive);
    }
  }

  private reasonToKeep(candidate: DeletionCandidate): string | undefined {
    const { archive, file } = candidate;
    const incomplete = candidate.incompleteReason();
    if (incomplete) return incomplete;
    const directory = realPathIfExists(path.dirname(file));
    if (
      this.options.deleteOnlyWithin?.every((each) => !isWithin(realPathIfExists(each), directory))
    ) {
      return 'it is outside the workspace and the temp directory';
    }
    try {
      return fingerprint(archive) === candidate.fingerprint
        ? undefined
        : 'it has changed since it was read';
    } catch (error) {
      return couldNotDelete(error);
    }
  }
}

const couldNotDelete = (error: unknown) => `it could not be deleted (${messageOf(error)})`;

/** Returns the reason if it fails. */
function tryToDelete(file: string): string | undefined {
  try {
    retryWhileHeld(() => unlinkSync(file));
  } catch (error) {
    // Through a symlinked directory, two sources can be the same directory entry.
    if (codeOf(error) !== 'ENOENT') return couldNotDelete(error);
  }
  return undefined;
}
