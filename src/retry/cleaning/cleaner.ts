import { existsSync } from 'node:fs';
import path from 'node:path';
import { GuardError, UsageError, isSystemError, messageOf } from '../../platform/errors.js';
import { encodeName, realPath } from '../../platform/file-names.js';
import { Mounts } from '../../platform/mounts.js';
import { isWithin } from '../../platform/paths.js';
import { removeTrees, type Removal } from '../../platform/remove.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import { CleaningLog, type CleaningInput } from './cleaning-log.js';
import { CopyStore } from './copies.js';
import { childrenOf, pathsOf, type DirEntry } from './entry.js';
import { ProtectedPaths, Repositories } from './protected-paths.js';
import { rollBack } from './rollback.js';
import {
  findKept,
  findTargets,
  parseGlobs,
  type Glob,
  type GlobInput,
  type KeepMatches,
  type Targets,
} from './search.js';
import { Snapshot } from './snapshot.js';

interface CleaningRules {
  clean?: string[];
  rollback?: string[];
  keep?: string[];
}

export interface CleaningOptions extends CleaningRules {
  keepIfPresent?: string[];
  rollbackLimit: number;
  maxAttempts: number;
  tempDir: string;
  signal: AbortSignal;
}

const exists = (file: string) => existsSync(encodeName(file));

/** Applies `clean`, `rollback` and `keep` between attempts. */
export class Cleaner {
  private readonly root: string;
  private readonly globs: Record<GlobInput, Glob[]>;
  private readonly copies: CopyStore;
  private readonly log: CleaningLog;
  private readonly repositories = new Repositories();
  private attempt = 0;
  /** As of the last `beforeAttempt`. */
  private kept: string[] = [];
  private unmatched: string[] = [];
  private protectedPaths: ProtectedPaths;
  private ownFiles: string[] = [];
  private snapshot: Snapshot | undefined;

  /** Rejects a dangerous pattern at once, rather than after an hour's build. */
  constructor(
    cwd: string,
    private readonly options: CleaningOptions,
    reporter: Reporter,
  ) {
    this.root = realPath(cwd);
    this.log = new CleaningLog(this.root, reporter);
    const parse = (input: GlobInput, lines: string[] = []) =>
      lines.flatMap((line) => parseGlobs(input, line, { given: cwd, real: this.root }));
    this.globs = {
      clean: parse('clean', options.clean),
      rollback: parse('rollback', options.rollback),
      keep: parse('keep', options.keep),
      'keep-if-present': parse('keep-if-present', options.keepIfPresent),
    };
    this.copies = new CopyStore(options.tempDir, options.rollbackLimit, options.signal);
    this.protectedPaths = new ProtectedPaths(this.root);

    const { matches, links } = findTargets(this.root, this.globs.rollback);
    const isNamedLiterally = (entry: DirEntry) =>
      this.globs.rollback.some((glob) => glob.namesLiterally(entry));
    const link = [...links, ...matches].find(
      (entry) => entry.kind === 'link' && isNamedLiterally(entry),
    );
    if (link) {
      throw new UsageError(
        `"rollback" cannot follow ${quote(link.relative)}, which is a symbolic link. ` +
          'Use the real path, and set "working-directory" to a directory that contains it.',
      );
    }
  }

  /** Records the protected paths, and takes the snapshot for `rollback`. */
  async beforeAttempt(): Promise<void> {
    // Nothing is cleaned after the last attempt, which may need the space that the copies take.
    if (++this.attempt === this.options.maxAttempts) {
      this.close();
      return;
    }
    if (Object.values(this.globs).flat().length === 0) return;
    this.protectedPaths = new ProtectedPaths(this.root);
    const found = this.search();
    if (this.attempt === 1) await this.repositories.begin(pathsOf(found.repositories));
    const { kept, unmatched, repositories } = this.protect(found);
    this.unmatched = unmatched;
    // A dangling symbolic link must not count as a kept path that was removed.
    this.kept = kept.filter(exists);
    if (this.globs.rollback.length === 0) return;

    this.repositories.recordHeads(repositories);
    const snapshot = new Snapshot({
      root: this.root,
      targets: findTargets(this.root, this.globs.rollback).matches,
      cleanTargets: findTargets(this.root, this.globs.clean).matches,
      protectedPaths: this.protectedPaths,
    });
    const uncopied = await snapshot.copyFiles(this.copies, this.snapshot, unmatched.length > 0);
    await snapshot.waitForClocks();
    this.snapshot = snapshot;
    if (uncopied.length > 0 && !this.options.signal.aborted) this.log.uncopied(uncopied);
  }

  checkKept(): void {
    const gone = this.kept.filter((file) => !exists(file));
    if (gone.length === 0) return;
    throw new GuardError(
      `the command or "before-retry" removed ${this.log.quotePaths(gone)}, which is listed in ` +
        '"keep". Another attempt would fail without it.',
    );
  }

  /** Also protects `ownFiles`, which are absolute paths. Synchronous, so never interrupted. */
  clean(ownFiles: string[]): void {
    const isUsed = { clean: this.globs.clean.length > 0, rollback: this.globs.rollback.length > 0 };
    if (!isUsed.clean && !isUsed.rollback) return;
    this.ownFiles = ownFiles;
    try {
      if (realPath(this.root) !== this.root) {
        throw new GuardError('the working directory was replaced by a symbolic link.');
      }
      const now = this.protect(this.search());
      const unmatched = now.unmatched.filter((line) => this.unmatched.includes(line));
      if (unmatched.length > 0) this.log.unmatchedKeep(unmatched, isUsed);
      this.apply(isUsed.clean && unmatched.length === 0, now.repositories);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      throw new GuardError(`cleaning could not finish: ${messageOf(error)}.`);
    }
  }

  close(): void {
    this.snapshot = undefined;
    this.copies.close();
  }

  private search(): KeepMatches {
    const { clean, rollback, keep, 'keep-if-present': optional } = this.globs;
    return findKept(this.root, [...keep, ...optional], [...clean, ...rollback]);
  }

  /** Adds the paths that need protection now to those recorded before the attempt. */
  private protect(found: KeepMatches): {
    kept: string[];
    unmatched: string[];
    repositories: string[];
  } {
    const kept = pathsOf(found.matches);
    const repositories = this.repositories.filterPreexisting(pathsOf(found.repositories));
    this.protectedPaths.add([...kept, ...repositories, ...this.ownFiles]);
    const { keep } = this.globs;
    const matched = new Set(keep.filter((glob) => found.matched.has(glob)).map(({ line }) => line));
    const unmatched = (this.options.keep ?? []).filter((line) => !matched.has(line));
    return { kept, unmatched, repositories };
  }

  /** `.git` is never rolled back, so restored files would not match the new commit. */
  private protectChangedCheckouts(repositories: string[], targets: DirEntry[]): void {
    const checkouts = repositories
      .filter((git) => this.repositories.hasChanged(git))
      .map((git) => path.dirname(git))
      .filter((checkout) => targets.some(({ file }) => isWithin(file, checkout)))
      .filter((checkout) => !this.protectedPaths.covers(checkout));
    this.protectedPaths.add(checkouts);
    this.log.changedCheckouts(checkouts);
  }

  private apply(cleaning: boolean, repositories: string[]): void {
    const misplaced: string[] = [];
    const failures: [CleaningInput, Removal['failures']][] = [];
    if (cleaning) {
      const targets = findTargets(this.root, this.globs.clean);
      const removal = this.remove(targets, (file) => {
        const isMisplaced = this.snapshot?.isMisplaced(file) ?? false;
        if (isMisplaced) misplaced.push(file);
        return isMisplaced;
      });
      this.log.unmatchedClean(targets.unmatched);
      this.log.removal('clean', targets, removal);
      failures.push(['clean', removal.failures]);
    }

    const { snapshot } = this;
    if (snapshot) {
      const targets = findTargets(this.root, this.globs.rollback, (f) => snapshot.wasTarget(f));
      this.protectChangedCheckouts(repositories, targets.matches);
      const result = rollBack(snapshot, {
        root: this.root,
        targets: targets.matches,
        misplaced,
        finishCleaning: (spared) => {
          const rest = this.remove(findTargets(this.root, this.globs.clean), (f) => spared.has(f));
          failures.push(['clean', rest.failures]);
        },
        cleaned: cleaning ? snapshot.cleanable : new Set(),
        protectedPaths: this.protectedPaths,
      });
      this.log.removal('rollback', targets, result);
      this.log.restoration(result);
      const wasCovered = (git: string) => snapshot.inventory.byPath.has(path.dirname(git));
      this.log.deletedRepositories(this.repositories.deleted().filter(wasCovered));
      failures.push(['rollback', result.failures]);
    }

    for (const [action, list] of failures.reverse()) {
      if (!list[0]) continue;
      const files = this.log.quotePaths([...new Set(list.map(({ file }) => file))]);
      const verb = action === 'clean' ? 'remove' : 'restore';
      throw new GuardError(`"${action}" could not ${verb} ${files}: ${messageOf(list[0].error)}.`);
    }
  }

  private remove({ matches }: Targets, spare: (file: string) => boolean) {
    const mountTable = new Mounts();
    // A mount point cannot be removed, only emptied.
    const roots = matches.flatMap((entry) =>
      entry.isMount ? childrenOf(entry, mountTable) : entry,
    );
    const removed: string[] = [];
    const { mounts, failures } = removeTrees(pathsOf(roots), {
      skip: (file, stats) => this.protectedPaths.covers(file, stats),
      shouldRemove: (file) => !this.protectedPaths.isRequired(file) && !spare(file),
      onRemoved: (file) => removed.push(file),
    });
    return { removed, mounts, failures };
  }
}
