import { existsSync, realpathSync } from 'node:fs';
import { GuardError, UsageError, isSystemError, messageOf } from '../../platform/errors.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote, quoteAll } from '../../platform/text.js';
import { plural } from '../../platform/units.js';
import { folderEntry, type Entry } from './entry.js';
import { Glob } from './glob.js';
import { findKept } from './kept.js';
import { Snapshot } from './rollback.js';
import { Shield } from './shield.js';
import { sweep } from './sweep.js';
import { findTargets } from './targets.js';

export interface CleaningRules {
  clean?: string[];
  rollback?: string[];
  keep?: string[];
}

export interface CleaningOptions extends CleaningRules {
  keepIfPresent?: string[];
  rollbackLimit: number;
  tempDir: string;
  signal: AbortSignal;
}

const namesOf = (entries: Entry[]) => quoteAll(entries.map(({ relative }) => relative));

/** Applies `clean`, `rollback` and `keep` between attempts. */
export class Cleaner {
  private readonly root: string;
  private readonly globs: Record<keyof CleaningRules, Glob[]>;
  /** As of the last survey. */
  private kept: Entry[] = [];
  /** Those from before attempt 1. One that an attempt cloned goes with its folder. */
  private repositories: Entry[] | undefined;
  private snapshot: Snapshot | undefined;

  /** Refuses a dangerous rule now, and not after an hour's build. */
  constructor(
    cwd: string,
    rules: CleaningOptions,
    private readonly reporter: Reporter,
  ) {
    this.root = realpathSync.native(cwd);
    const parse = (input: keyof CleaningRules) =>
      (rules[input] ?? []).map((typed) => new Glob(input, typed, { typed: cwd, real: this.root }));
    this.globs = { clean: parse('clean'), rollback: parse('rollback'), keep: parse('keep') };

    const { matches, links } = findTargets(this.root, this.globs.rollback);
    const named = (entry: Entry) => this.globs.rollback.some((glob) => glob.passesThrough(entry));
    const link = [...links, ...matches].find((entry) => entry.kind === 'link' && named(entry));
    if (link) {
      throw new UsageError(
        `rollback cannot go through ${quote(link.relative)}, which is a symbolic link. ` +
          'Name the real folder, and make the working directory one that holds it.',
      );
    }
  }

  /** Notes how things stand. Call it before each attempt. */
  async survey(): Promise<void> {
    if (Object.values(this.globs).flat().length === 0) return;
    const { matches, repositories } = this.findKept();
    // A link to nothing cannot be missed.
    this.kept = matches.filter(({ file }) => existsSync(file));
    this.repositories ??= repositories;
    if (this.globs.rollback.length === 0) return;
    const targets = findTargets(this.root, this.globs.rollback).matches;
    this.snapshot = await Snapshot.take(folderEntry(this.root), targets, this.shield(matches));
  }

  checkKept(): void {
    const gone = this.kept.filter(({ file }) => !existsSync(file));
    if (gone.length === 0) return;
    throw new GuardError(
      `${namesOf(gone)} is in keep and has gone, so another attempt would fail for that reason. ` +
        'The command or before-retry removed it.',
    );
  }

  close(): void {
    this.snapshot = undefined;
  }

  /** Leaves `ownFiles` too, which are absolute paths. */
  async clean(ownFiles: string[]): Promise<void> {
    if (this.globs.clean.length + this.globs.rollback.length === 0) return;
    const { matches, unmatched } = this.findKept();
    if (unmatched.length > 0) {
      this.reporter.warning(
        `Nothing matches ${quoteAll(unmatched.map(({ typed }) => typed))} in keep. ` +
          'In case that is a typo, nothing is cleaned or rolled back before this retry.',
      );
      return;
    }

    const shield = this.shield(matches, ownFiles);
    this.remove('clean', (targets) => sweep(targets, shield, () => true));
    this.remove('rollback', (targets) => this.snapshot?.rollBack(targets, shield) ?? 0);
  }

  private remove(input: 'clean' | 'rollback', removeFrom: (targets: Entry[]) => number): void {
    if (this.globs[input].length === 0) return;
    if (realpathSync.native(this.root) !== this.root) {
      throw new GuardError('the working directory has been replaced by a symbolic link.');
    }
    try {
      const { matches, links } = findTargets(this.root, this.globs[input]);
      if (links.length > 0) {
        this.reporter.warning(`${input} does not follow the symbolic link ${namesOf(links)}.`);
      }
      this.reporter.info(`ci-guard: ${input} removed ${plural(removeFrom(matches), 'path')}`);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      throw new GuardError(`${input} could not finish: ${messageOf(error)}.`);
    }
  }

  private findKept() {
    const { keep, clean, rollback } = this.globs;
    return findKept(this.root, keep, [...clean, ...rollback]);
  }

  private shield(kept: Entry[], ownFiles: string[] = []): Shield {
    const shield = new Shield(this.root);
    for (const { file } of [...kept, ...(this.repositories ?? [])]) shield.add(file.toString());
    for (const file of ownFiles) shield.add(file);
    return shield;
  }
}
