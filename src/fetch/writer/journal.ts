// A merge is recorded before it is made, one JSON object per line, so that another process can
// undo it. The journal and the backups of replaced files are in the stage directory.
import * as fs from 'node:fs';
import { codeOf } from '../../platform/errors.js';
import { listNames, lstatIfPresent } from '../../platform/file-names.js';
import { isJsonObject } from '../../platform/json.js';
import { renameWithRetry } from '../../platform/remove.js';
import { entryPath, systemPath } from './entry-path.js';
import type { MergeLock } from './merge-lock.js';

/** One rename from the stage directory into the destination. */
export interface Move {
  from: string;
  /** Relative to the destination. */
  path: string;
  /** What is there now, if anything. `file` is a regular file that a non-directory replaces. */
  replaces?: 'file' | 'other';
}

/** A move as it is stored. `from` and `backup` are relative to the stage directory. */
export interface JournalMove {
  from: string;
  path: string;
  /** Where the previous entry at `path` is kept. */
  backup?: string;
}

export interface JournalContents {
  identities: Set<unknown>;
  moves: JournalMove[];
  /** An earlier undo of this merge was killed. */
  resumed: boolean;
}

const VERSION = 1;
const IDENTITIES_PER_LINE = 10_000;
const ENTRIES_PER_YIELD = 20;

const journalIn = (stageDir: string) => `${stageDir}/journal`;

/** Identifies a file. It survives a rename, and changes when a file is rewritten or replaced. */
export const identityOf = (stats: fs.Stats) =>
  stats.isDirectory() ? `${stats.ino}` : `${stats.ino} ${stats.size} ${stats.mtimeMs}`;

/** Records moves, and makes them. */
export class Journal {
  private backups = 0;

  constructor(
    private readonly root: string,
    private readonly lock: MergeLock,
    private readonly signal: AbortSignal,
  ) {}

  /** Returns the moves that were not made because another program took their path meanwhile. */
  async apply(moves: Move[]): Promise<Move[]> {
    const identities = await this.recordIdentities(moves);
    const recorded = moves.map(({ from, path, replaces }) => ({
      from: from.slice(this.lock.stageDir.length + 1),
      path,
      backup: replaces && `old-${this.backups++}`,
    }));
    this.append(identities, recorded);

    const blocked: Move[] = [];
    for (const [index, move] of moves.entries()) {
      await this.yieldOrAbort();
      const backup = recorded[index]?.backup;
      if (backup) this.backUp(move, backup);
      if (!this.tryMove(move)) blocked.push(move);
    }
    return blocked;
  }

  /** Makes a move without recording it. False if its path was free and no longer is. */
  tryMove({ from, path, replaces }: Move): boolean {
    try {
      renameWithRetry(systemPath(from, ''), systemPath(this.root, path));
      return true;
    } catch (error) {
      if (replaces || !lstatIfPresent(`${this.root}/${path}`)) throw error;
      return false;
    }
  }

  /**
   * Records every entry that the moves add, so that an undo can tell them from other files. Returns
   * those that did not fill a line.
   */
  private async recordIdentities(moves: Move[]): Promise<string[]> {
    const identities: string[] = [];
    const pending = moves.map(({ from }) => from);
    for (let staged; (staged = pending.pop()) !== undefined;) {
      if (identities.length % ENTRIES_PER_YIELD === 0) await this.yieldOrAbort();
      const stats = fs.lstatSync(systemPath(staged, ''));
      if (identities.push(identityOf(stats)) === IDENTITIES_PER_LINE) {
        this.append(identities.splice(0), []);
      }
      if (!stats.isDirectory()) continue;
      for (const name of listNames(staged)) pending.push(`${staged}/${name}`);
    }
    return identities;
  }

  private append(identities: string[], moves: JournalMove[]): void {
    const line = JSON.stringify({ version: VERSION, identities, moves });
    fs.appendFileSync(journalIn(this.lock.stageDir), `${line}\n`);
  }

  /** A hard link is preferred, since then the path is never missing, even after a kill. */
  private backUp({ path, replaces }: Move, name: string): void {
    const [existing, backup] = [systemPath(this.root, path), systemPath(this.lock.stageDir, name)];
    if (replaces === 'file' && process.platform !== 'win32' && tryLink(existing, backup)) return;
    try {
      renameWithRetry(existing, backup);
    } catch (error) {
      // Another program has removed it since we looked.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }

  private async yieldOrAbort(): Promise<void> {
    await this.lock.yieldIfDue();
    this.signal.throwIfAborted();
  }
}

function tryLink(existing: fs.PathLike, name: fs.PathLike): boolean {
  try {
    fs.linkSync(existing, name);
    return true;
  } catch {
    return false;
  }
}

const isInside = (path: unknown) =>
  typeof path === 'string' && path !== '' && entryPath(path, { stripComponents: 0 }) === path;

/** Anyone who can write to the destination can leave a journal there, so its paths are checked. */
function isJournalMove(move: unknown): move is JournalMove {
  const { from, path, backup = 'old-0' } = isJsonObject(move) ? move : {};
  return isInside(from) && isInside(path) && typeof backup === 'string' && /^old-\d+$/.test(backup);
}

/** Renaming the journal marks the start of an undo, and needs no free disk space. */
export function markUndoStarted(stageDir: string): void {
  if (fs.existsSync(journalIn(stageDir))) renameWithRetry(journalIn(stageDir), `${stageDir}/undo`);
}

/** Throws if the journal is damaged, or from a later release. */
export function readJournal(stageDir: string): JournalContents {
  const resumed = fs.existsSync(`${stageDir}/undo`);
  const file = resumed ? `${stageDir}/undo` : journalIn(stageDir);
  const journal: JournalContents = { identities: new Set(), moves: [], resumed };
  const text = lstatIfPresent(file) ? fs.readFileSync(file, 'utf8') : '';
  // An unterminated line was still being written, so none of its moves was made.
  for (const line of text.split('\n').slice(0, -1)) {
    const parsed: unknown = JSON.parse(line);
    const { version, identities, moves } = isJsonObject(parsed) ? parsed : {};
    if (version !== VERSION || !Array.isArray(identities) || !Array.isArray(moves)) {
      throw new Error('its format is unknown');
    }
    if (!moves.every(isJournalMove)) throw new Error('it has an invalid path');
    for (const identity of identities) journal.identities.add(identity);
    for (const move of moves) journal.moves.push(move);
  }
  return journal;
}

/** Whether the stage directory still holds something that was in the destination. */
export const hasBackups = (stageDir: string) =>
  listNames(stageDir).some((name) => name.startsWith('old-'));
