import { randomUUID } from 'node:crypto';
import { rmdirSync, unlinkSync, type Stats } from 'node:fs';
import path from 'node:path';
import { codeOf, isSystemError, messageOf } from '../../platform/errors.js';
import { encodeName, listNames, lstatIfPresent } from '../../platform/file-names.js';
import { renameWithRetry, retryWhileHeld } from '../../platform/remove.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote, quoteAll } from '../../platform/text.js';
import { RECOVERED_PREFIX } from '../core/paths.js';
import { parentOf, systemPath } from './entry-path.js';
import {
  hasBackups,
  identityOf,
  markUndoStarted,
  readJournal,
  type JournalContents,
  type JournalMove,
} from './journal.js';
import type { MergeLock } from './merge-lock.js';
import { newOwnedName } from './owner.js';
import { removeOrWarn } from './staging.js';

/** In milliseconds. The timestamps that one rename sets can be a clock tick apart. */
const CLOCK_TICK = 20;

/**
 * Reverts the moves in a journal. It touches only entries that the merge added and that are
 * unchanged, and it can be run again after a kill.
 */
class Undo {
  /** Paths that stay because they have changed, or cannot be moved. */
  readonly leftInPlace = new Set<string>();
  /** All files use this one name, so that no directory has to grow on a full disk. */
  private readonly discarded: string;
  /** Files found unchanged before the undo itself changed them, as by removing a hard link. */
  private readonly unchanged = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly lock: MergeLock,
    private readonly merge: JournalContents,
    /** A file that has changed after this time was changed by someone else. */
    private readonly stoppedAt: number,
  ) {
    this.discarded = `${lock.stageDir}/new-${randomUUID()}`;
  }

  /** One move that cannot be reverted must not prevent the other files from being restored. */
  async revert({ from, path, backup }: JournalMove): Promise<void> {
    try {
      if (!this.isRealDirectory(parentOf(path))) return;
      const made = !lstatIfPresent(`${this.lock.stageDir}/${from}`);
      if (!backup) {
        if (made) await this.removeIfOurs(path);
        return;
      }

      const old = `${this.lock.stageDir}/${backup}`;
      const [before, now] = [lstatIfPresent(old), this.statOf(path)];
      const deletedSince = made && !now && !this.merge.resumed;
      if (!before || deletedSince) return;
      // An earlier move of this merge may have added it, and putting it back changes its ctime.
      if (this.isOurs(before)) this.unchanged.add(identityOf(before));
      const onlyLinked = !made && now?.isFile() && identityOf(now) === identityOf(before);
      if (onlyLinked) unlinkSync(old);
      else await this.restore(old, path);
    } catch (error) {
      if (!isSystemError(error) || !this.lock.held) throw error;
      this.leftInPlace.add(path);
    }
  }

  private async restore(old: string, path: string): Promise<void> {
    await this.lock.yieldIfDue();
    const [before, now] = [lstatIfPresent(old), this.statOf(path)];
    if (!before) return;
    const replaceable = this.isOurs(now) && !now?.isDirectory() && !before.isDirectory();
    if (!replaceable) await this.removeIfOurs(path);

    const remaining = replaceable ? undefined : this.statOf(path);
    if (!remaining) {
      renameWithRetry(encodeName(old), systemPath(this.root, path));
    } else if (remaining.isDirectory() && before.isDirectory()) {
      for (const name of listNames(old)) await this.restore(`${old}/${name}`, `${path}/${name}`);
      removeIfEmpty(old);
    }
  }

  /** A file is removed via the stage directory, since only the lock's owner can move it there. */
  private async removeIfOurs(path: string): Promise<void> {
    await this.lock.yieldIfDue();
    const stats = this.statOf(path);
    if (!stats) return;
    if (!this.isOurs(stats)) {
      this.leftInPlace.add(path);
    } else if (stats.isDirectory()) {
      const directory = `${this.root}/${path}`;
      for (const name of listNames(directory)) await this.removeIfOurs(`${path}/${name}`);
      removeIfEmpty(directory);
    } else {
      renameWithRetry(systemPath(this.root, path), this.discarded);
      retryWhileHeld(() => unlinkSync(this.discarded));
    }
  }

  private statOf(path: string): Stats | undefined {
    return lstatIfPresent(`${this.root}/${path}`);
  }

  private isOurs(stats: Stats | undefined): boolean {
    if (!stats) return false;
    const identity = identityOf(stats);
    if (!this.merge.identities.has(identity)) return false;
    if (stats.isDirectory() || this.unchanged.has(identity)) return true;
    // tar and `cp -p` can write other bytes under the same inode number, size and mtime.
    if (stats.ctimeMs > this.stoppedAt) return false;
    if (stats.nlink > 1) this.unchanged.add(identity);
    return true;
  }

  /** Since a kill, a parent directory may have become a link to somewhere else. */
  private isRealDirectory(path: string): boolean {
    if (path === '') return true;
    return this.isRealDirectory(parentOf(path)) && this.statOf(path)?.isDirectory() === true;
  }
}

function removeIfEmpty(directory: string): void {
  try {
    rmdirSync(encodeName(directory));
  } catch (error) {
    if (codeOf(error) !== 'ENOTEMPTY' && codeOf(error) !== 'EEXIST') throw error;
  }
}

function tryToRead(stageDir: string, reporter: Reporter): JournalContents {
  try {
    return readJournal(stageDir);
  } catch (error) {
    reporter.warning(`Cannot read the journal of an unfinished merge: ${messageOf(error)}`);
    return { identities: new Set(), moves: [], resumed: false };
  }
}

/** When the lock's previous owner last changed anything, by the filesystem's clock. */
function lastActivity(stageDir: string, { moves }: JournalContents): number {
  const touched = new Set(['', 'journal', 'undo', ...moves.map(({ from }) => parentOf(from))]);
  const times = [...touched].map((name) => lstatIfPresent(`${stageDir}/${name}`)?.mtimeMs ?? 0);
  return times.reduce((latest, time) => Math.max(latest, time)) + CLOCK_TICK;
}

/** Undoes the merge whose stage directory is in the lock, and releases the lock. */
export async function undoMerge(
  whose: 'own' | 'abandoned',
  root: string,
  lock: MergeLock,
  reporter: Reporter,
): Promise<void> {
  const merge = tryToRead(lock.stageDir, reporter);
  const { moves } = merge;
  const stoppedAt = whose === 'own' ? Infinity : lastActivity(lock.stageDir, merge);
  const undo = new Undo(root, lock, merge, stoppedAt);
  markUndoStarted(lock.stageDir);
  for (const move of moves.toReversed()) {
    await lock.yieldIfDue();
    await undo.revert(move);
  }
  if (undo.leftInPlace.size > 0) {
    reporter.warning(
      `Undoing an unfinished merge left ${quoteAll([...undo.leftInPlace])} in place, because ` +
        'they have changed since the merge or cannot be moved.',
    );
  }

  if (!hasBackups(lock.stageDir)) {
    const discarded = path.join(root, newOwnedName());
    lock.release(discarded);
    removeOrWarn(discarded, reporter);
    return;
  }
  const kept = path.join(root, RECOVERED_PREFIX + randomUUID().slice(0, 8));
  lock.release(kept);
  const backups = moves.flatMap(({ path, backup }) =>
    backup && lstatIfPresent(`${kept}/${backup}`) ? `${backup} was ${path}` : [],
  );
  reporter.warning(
    'Some files that an unfinished merge replaced were not restored, because something else has ' +
      `changed those paths. The files are in ${quote(kept)}` +
      `${backups.length > 0 ? `: ${quoteAll(backups)}` : ''}. Copy what you need, then delete that directory.`,
  );
}
