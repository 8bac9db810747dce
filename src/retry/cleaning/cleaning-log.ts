import path from 'node:path';
import type { Reporter } from '../../platform/reporter.js';
import { compareText, quote, quoteAll } from '../../platform/text.js';
import { formatBytes, plural } from '../../platform/units.js';
import { pathsOf } from './entry.js';
import type { RollbackResult } from './rollback.js';
import type { Targets } from './search.js';
import type { Inode } from './snapshot.js';

export type CleaningInput = 'clean' | 'rollback';

const MAX_PATHS_SHOWN = 5;
/** The runner is slow to process a hundred thousand workflow commands. */
const PATHS_PER_DEBUG_MESSAGE = 1000;

/** Reports what cleaning did. It takes absolute paths and shows them relative to `root`. */
export class CleaningLog {
  constructor(
    private readonly root: string,
    private readonly reporter: Reporter,
  ) {}

  uncopied(files: Inode[]): void {
    const size = formatBytes(files.reduce((sum, file) => sum + file.size, 0));
    const paths = files.map(({ names }) => names[0]);
    this.logPaths(`"rollback" has no copy of ${plural(files.length, 'file')} (${size})`, paths);
  }

  unmatchedClean(lines: string[]): void {
    for (const line of lines) {
      this.reporter.info(`ci-guard: nothing matches ${quote(line)} in "clean"`);
    }
  }

  unmatchedKeep(lines: string[], isUsed: Record<CleaningInput, boolean>): void {
    const sentences = [
      `Nothing matches ${quoteAll(lines)} in "keep".`,
      isUsed.clean && 'This may be a typo, so "clean" is skipped before this retry.',
      isUsed.rollback &&
        '"rollback" still runs. In a path that you meant to keep, it undoes the changes of the ' +
          'attempt and removes any modified file that it has no copy of.',
      'Use "keep-if-present" for a path that may not exist.',
    ];
    this.reporter.warning(sentences.filter(Boolean).join(' '));
  }

  removal(
    action: CleaningInput,
    targets: Targets,
    { removed, mounts }: { removed: string[]; mounts: string[] },
  ): void {
    if (targets.links.length > 0) {
      const links = this.quotePaths(pathsOf(targets.links));
      this.reporter.warning(`"${action}" does not follow the symbolic link ${links}.`);
    }
    this.logPaths(`"${action}" removed ${plural(removed.length, 'path')}`, removed);
    const left = new Set([...pathsOf(targets.mounts), ...mounts]);
    for (const { file } of targets.matches) left.delete(file);
    if (left.size > 0)
      this.logPaths(`"${action}" skipped ${plural(left.size, 'mount point')}`, [...left]);
  }

  restoration(result: RollbackResult): void {
    const { restored, movedIn } = result;
    this.logPaths(`"rollback" restored ${plural(restored.length, 'path')}`, restored);
    if (movedIn.length > 0) {
      this.logPaths(
        `"rollback" left ${plural(movedIn.length, 'file')} that the attempt moved in`,
        movedIn,
      );
    }

    const remedy = 'Increase "rollback-limit", or free up space in the temporary directory.';
    this.warn(
      result.rewritten,
      (paths) =>
        `"rollback" removed ${paths}, which the attempt modified, because there is no copy to ` +
        `restore. ${remedy}`,
    );
    this.warn(
      result.deleted,
      (paths) =>
        `"rollback" cannot restore ${paths}, which the attempt deleted, because there is no ` +
        `copy. ${remedy}`,
    );
    this.warn(
      result.unverified,
      (paths) =>
        `"rollback" left ${paths}, which the attempt may have modified. The size and ` +
        `modification time are unchanged, but there is no copy to compare with. ${remedy}`,
    );
    this.warn(
      result.setAside,
      (paths) =>
        `"rollback" saved ${paths} under a new name, because it may be the only copy. ` +
        'The attempt either modified it or moved another file to its path.',
    );
  }

  changedCheckouts(directories: string[]): void {
    this.warn(
      directories,
      (paths) =>
        `"rollback" skipped the checkout ${paths}, because the attempt moved it or changed its ` +
        'commit, and .git is never rolled back. Use "before-retry" to reset it.',
    );
  }

  deletedRepositories(files: string[]): void {
    this.warn(
      files,
      (paths) => `"rollback" cannot restore ${paths}, because it never copies a Git repository.`,
    );
  }

  quotePaths(files: string[], max?: number): string {
    return quoteAll(files.map((file) => this.relative(file)).sort(compareText), max);
  }

  private relative(file: string): string {
    const start = this.root.length + (this.root.endsWith(path.sep) ? 0 : 1);
    return file.slice(start).replaceAll(path.sep, '/');
  }

  private warn(files: string[], message: (paths: string) => string): void {
    if (files.length === 0) return;
    this.reporter.warning(message(this.quotePaths(files)));
    this.debugList('all paths in that warning', files);
  }

  /** Logs the first few paths, and all of them in the debug log. */
  private logPaths(what: string, files: string[]): void {
    const shown = files.length > 0 ? `: ${this.quotePaths(files, MAX_PATHS_SHOWN)}` : '';
    this.reporter.info(`ci-guard: ${what}${shown}`);
    this.debugList(what, files);
  }

  private debugList(what: string, files: string[]): void {
    if (files.length <= MAX_PATHS_SHOWN) return;
    for (let start = 0; start < files.length; start += PATHS_PER_DEBUG_MESSAGE) {
      const some = files.slice(start, start + PATHS_PER_DEBUG_MESSAGE);
      const lines = some.map((file) => JSON.stringify(this.relative(file)));
      this.reporter.debug([`${what}:`, ...lines].join('\n'));
    }
  }
}
