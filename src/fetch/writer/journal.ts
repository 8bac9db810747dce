// A merge is written down before it is made, one JSON object per line, so that another process can
// undo it. The journal and the files that the merge displaced lie in the stage.
import * as fs from 'node:fs';
import { codeOf } from '../../platform/errors.js';
import { listNames, lstatIfPresent } from '../../platform/file-names.js';
import { isJsonObject } from '../../platform/json.js';
import { renameWithRetry } from '../../platform/remove.js';
import { entryPath } from './entry-path.js';
import type { MergeLock } from './merge-lock.js';
import { locate } from './staged.js';

/** One rename from the stage into the destination. */
export interface Move {
  from: string;
  /** Relative to the destination. */
  path: string;
  /** What is there now, if anything. `file` is a regular file that a non-directory replaces. */
  replaces?: 'file' | 'other';
}

/** A move as the journal has it. `from` and `backup` are relative to the stage. */
export interface LoggedMove {
  from: string;
  path: string;
  /** Takes what was at `path`. */
  backup?: string;
}

export interface LoggedMerge {
  identities: Set<unknown>;
  moves: LoggedMove[];
  /** An undo has begun before, and was killed. */
  resumed: boolean;
}

const VERSION = 1;
const IDENTITIES_PER_LINE = 10_000;

const journalIn = (stage: string) => `${stage}/journal`;

/** It survives a rename, and changes when a file is rewritten or replaced. */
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
    const identities: string[] = [];
    for (const { from } of moves) await this.identify(from, identities);
    const logged = moves.map(({ from, path, replaces }) => ({
      from: from.slice(this.lock.stage.length + 1),
      path,
      backup: replaces && `old-${this.backups++}`,
    }));
    this.append(identities, logged);

    const blocked: Move[] = [];
    for (const [index, move] of moves.entries()) {
      await this.pause();
      const backup = logged[index]?.backup;
      if (backup) this.backUp(move, backup);
      if (!this.tryMove(move)) blocked.push(move);
    }
    return blocked;
  }

  /** Makes a move without recording it. False if its path was free and no longer is. */
  tryMove({ from, path, replaces }: Move): boolean {
    try {
      renameWithRetry(locate(from, ''), locate(this.root, path));
      return true;
    } catch (error) {
      if (replaces || !lstatIfPresent(`${this.root}/${path}`)) throw error;
      return false;
    }
  }

  /** Notes every entry that a move brings, so that an undo can tell them from others' files. */
  private async identify(staged: string, identities: string[]): Promise<void> {
    await this.pause();
    const stats = fs.lstatSync(locate(staged, ''));
    if (identities.push(identityOf(stats)) === IDENTITIES_PER_LINE) {
      this.append(identities.splice(0), []);
    }
    if (!stats.isDirectory()) return;
    for (const name of listNames(staged)) await this.identify(`${staged}/${name}`, identities);
  }

  private append(identities: string[], moves: LoggedMove[]): void {
    const line = JSON.stringify({ version: VERSION, identities, moves });
    fs.appendFileSync(journalIn(this.lock.stage), `${line}\n`);
  }

  /** Where a second link can keep the old file, its name is never missing, even after a kill. */
  private backUp({ path, replaces }: Move, name: string): void {
    const [existing, backup] = [locate(this.root, path), locate(this.lock.stage, name)];
    if (replaces === 'file' && process.platform !== 'win32' && tryLink(existing, backup)) return;
    try {
      renameWithRetry(existing, backup);
    } catch (error) {
      // Another program has removed it since we looked.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }

  private async pause(): Promise<void> {
    await this.lock.pause();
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
function isLoggedMove(move: unknown): move is LoggedMove {
  const { from, path, backup = 'old-0' } = isJsonObject(move) ? move : {};
  return isInside(from) && isInside(path) && typeof backup === 'string' && /^old-\d+$/.test(backup);
}

/** Renaming the journal marks the start of an undo, and needs no room on the disk. */
export function markUndoStarted(stage: string): void {
  if (fs.existsSync(journalIn(stage))) renameWithRetry(journalIn(stage), `${stage}/undo`);
}

/** Throws if the journal is damaged, or from a later release. */
export function readJournal(stage: string): LoggedMerge {
  const resumed = fs.existsSync(`${stage}/undo`);
  const file = resumed ? `${stage}/undo` : journalIn(stage);
  const journal: LoggedMerge = { identities: new Set(), moves: [], resumed };
  const text = lstatIfPresent(file) ? fs.readFileSync(file, 'utf8') : '';
  // A line with no end was being written, so none of its moves was made.
  for (const line of text.split('\n').slice(0, -1)) {
    const parsed: unknown = JSON.parse(line);
    const { version, identities, moves } = isJsonObject(parsed) ? parsed : {};
    if (version !== VERSION || !Array.isArray(identities) || !Array.isArray(moves)) {
      throw new Error('its format is not known');
    }
    if (!moves.every(isLoggedMove)) throw new Error('it has an invalid path');
    for (const identity of identities) journal.identities.add(identity);
    for (const move of moves) journal.moves.push(move);
  }
  return journal;
}

/** Whether the stage still holds something that was in the destination. */
export const hasBackups = (stage: string) =>
  listNames(stage).some((name) => name.startsWith('old-'));
