// A merge is written down before it is made, one JSON object per line, so that another process can
// undo it. The journal and the files that the merge displaced lie in the stage.
import * as fs from 'node:fs';
import { codeOf } from '../../platform/errors.js';
import { listNames, lstatIfPresent } from '../../platform/file-names.js';
import { isFields } from '../../platform/json.js';
import { retryWhileHeld } from '../../platform/remove.js';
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

/** A move as the journal has it. `backup` names the entry of the stage that takes what was there. */
export interface LoggedMove {
  path: string;
  backup?: string;
}

const VERSION = 1;
const IDENTITIES_PER_LINE = 10_000;

const journalIn = (stage: string) => `${stage}/journal`;

/** It survives a rename, and changes when a file is rewritten or replaced. */
export const identityOf = (stats: fs.Stats) =>
  stats.isDirectory() ? `${stats.ino}` : `${stats.ino} ${stats.size} ${stats.mtimeMs}`;

export const rename = (from: fs.PathLike, to: fs.PathLike) =>
  retryWhileHeld(() => fs.renameSync(from, to));

/** Records moves, and makes them. */
export class Journal {
  private backups = 0;

  constructor(
    private readonly root: string,
    private readonly lock: MergeLock,
    private readonly signal: AbortSignal,
  ) {}

  async apply(moves: Move[]): Promise<void> {
    const identities: string[] = [];
    for (const { from } of moves) await this.identify(from, identities);
    const backups = moves.map(({ replaces }) => replaces && `old-${this.backups++}`);
    this.append(
      identities,
      moves.map(({ path }, index) => ({ path, backup: backups[index] })),
    );

    for (const [index, { from, path, replaces }] of moves.entries()) {
      await this.pause();
      const [to, backup] = [locate(this.root, path), backups[index]];
      if (backup) this.backUp(to, locate(this.lock.stage, backup), replaces === 'file');
      rename(locate(from, ''), to);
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
  private backUp(existing: fs.PathLike, backup: fs.PathLike, mayLink: boolean): void {
    if (mayLink && process.platform !== 'win32' && tryLink(existing, backup)) return;
    try {
      rename(existing, backup);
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

/** Anyone who can write to the destination can leave a journal there, so its paths are checked. */
function isLoggedMove(move: unknown): move is LoggedMove {
  if (!isFields(move)) return false;
  const { path, backup = 'old-0' } = move;
  const inside = typeof path === 'string' && entryPath(path, { stripComponents: 0 }) === path;
  return inside && path !== '' && typeof backup === 'string' && /^old-\d+$/.test(backup);
}

/** Throws if the journal is damaged, or from a later release. */
export function readJournal(stage: string): { identities: Set<unknown>; moves: LoggedMove[] } {
  const journal = { identities: new Set<unknown>(), moves: [] as LoggedMove[] };
  const text = lstatIfPresent(journalIn(stage)) ? fs.readFileSync(journalIn(stage), 'utf8') : '';
  // A line with no end was being written, so none of its moves was made.
  for (const line of text.split('\n').slice(0, -1)) {
    const parsed: unknown = JSON.parse(line);
    const { version, identities, moves } = isFields(parsed) ? parsed : {};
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
