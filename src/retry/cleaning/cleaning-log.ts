import path from 'node:path';
import type { Reporter } from '../../platform/reporter.js';
import { compareText, quote, quoteAll } from '../../platform/text.js';
import { formatBytes, plural } from '../../platform/units.js';
import { filesOf } from './entry.js';
import type { RollbackResult } from './rollback.js';
import type { Targets } from './search.js';
import type { Inode } from './snapshot.js';

export type Action = 'clean' | 'rollback';

const MAX_PATHS_SHOWN = 5;
/** A runner is slow to read a hundred thousand commands. */
const PATHS_PER_DEBUG_MESSAGE = 1000;

/** Tells the user what cleaning did. It takes absolute paths, and shows them from `root`. */
export class CleaningLog {
  constructor(
    private readonly root: string,
    private readonly reporter: Reporter,
  ) {}

  uncopied(files: Inode[]): void {
    const size = formatBytes(files.reduce((sum, file) => sum + file.size, 0));
    const paths = files.map(({ names }) => names[0]);
    this.list(`rollback has no copy of ${plural(files.length, 'file')} (${size})`, paths);
  }

  unmatchedClean(lines: string[]): void {
    for (const line of lines) {
      this.reporter.info(`ci-guard: nothing matches ${quote(line)} in "clean"`);
    }
  }

  unmatchedKeep(lines: string[], isUsed: Record<Action, boolean>): void {
    const sentences = [
      `Nothing matches ${quoteAll(lines)} in "keep".`,
      isUsed.clean && 'In case that is a typo, "clean" is skipped before this retry.',
      isUsed.rollback &&
        '"rollback" still runs: in a path that you meant to keep, it undoes what the attempt ' +
          'did, and removes a rewritten file that it has no copy of.',
      'Use "keep-if-present" for a path that may be absent.',
    ];
    this.reporter.warning(sentences.filter(Boolean).join(' '));
  }

  removal(
    action: Action,
    targets: Targets,
    { removed, mounts }: { removed: string[]; mounts: string[] },
  ): void {
    if (targets.links.length > 0) {
      const links = this.quotePaths(filesOf(targets.links));
      this.reporter.warning(`"${action}" does not follow the symbolic link ${links}.`);
    }
    this.list(`${action} removed ${plural(removed.length, 'path')}`, removed);
    const left = new Set([...filesOf(targets.mounts), ...mounts]);
    for (const { file } of targets.matches) left.delete(file);
    if (left.size > 0) this.list(`${action} left ${plural(left.size, 'mount')} alone`, [...left]);
  }

  restoring(result: RollbackResult): void {
    const { restored, movedIn } = result;
    this.list(`rollback restored ${plural(restored.length, 'path')}`, restored);
    if (movedIn.length > 0) {
      this.list(
        `rollback left ${plural(movedIn.length, 'file')} that the attempt moved in`,
        movedIn,
      );
    }

    const remedy = 'Raise "rollback-limit", or free some space in the temporary directory.';
    this.warn(
      result.rewritten,
      (paths) =>
        `"rollback" removed ${paths}, which the attempt rewrote: there is no copy. ${remedy}`,
    );
    this.warn(
      result.deleted,
      (paths) =>
        `"rollback" cannot restore ${paths}, which the attempt deleted: there is no copy. ${remedy}`,
    );
    this.warn(
      result.unverified,
      (paths) =>
        `"rollback" left ${paths}, which the attempt may have changed: the size and date are the ` +
        `same, but there is no copy to compare. ${remedy}`,
    );
    this.warn(
      result.setAside,
      (paths) =>
        `"rollback" saved ${paths} under a new name: the data may exist nowhere else, but it ` +
        'was changed by the attempt, or its name has been taken by a file that was moved in.',
    );
  }

  changedCheckouts(directories: string[]): void {
    this.warn(
      directories,
      (paths) =>
        `"rollback" left the checkout ${paths} as it is: the attempt moved it or changed its ` +
        'commit, and .git is never rolled back. Use "before-retry" to reset it.',
    );
  }

  deletedRepositories(files: string[]): void {
    this.warn(
      files,
      (paths) => `"rollback" cannot restore ${paths}: it never copies a repository.`,
    );
  }

  quotePaths(files: string[], max?: number): string {
    return quoteAll(files.map((file) => this.relative(file)).sort(compareText), max);
  }

  private relative(file: string): string {
    const start = this.root.length + (this.root.endsWith(path.sep) ? 0 : 1);
    return file.slice(start).replaceAll(path.sep, '/');
  }

  private warn(files: string[], sentence: (paths: string) => string): void {
    if (files.length === 0) return;
    this.reporter.warning(sentence(this.quotePaths(files)));
    this.debugList('in that warning', files);
  }

  /** Logs the first few paths, and the rest for debugging. */
  private list(what: string, files: string[]): void {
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
