import path from 'node:path';
import { GuardError } from '../../platform/errors.js';
import type { Reporter } from '../../platform/reporter.js';
import { compareText, quote, quoteAll } from '../../platform/text.js';
import { parsePatterns, withSlashes } from './patterns.js';
import { checkRoot, commonAncestor, nameEntries } from './root.js';
import { findLinksThatBreak, findOutsideLinks } from './symlinks.js';
import type { UploadSearch, UploadSelection } from './types.js';
import { Walk } from './walk.js';

export type { UploadEntry, UploadSearch, UploadSelection } from './types.js';

export const HIDDEN_FILES_HINT =
  'To include hidden files and directories, set "include-hidden-files: true".';

/** GitHub shows only ten warnings of a step. */
const MAX_LINE_WARNINGS = 4;

function reportSkipped({ skipped }: Walk, root: string, packed: boolean, reporter: Reporter): void {
  const list = (files: string[]) =>
    quoteAll(files.map((file) => withSlashes(path.relative(root, file) || file)).sort(compareText));

  if (skipped.notUtf8.length > 0) {
    const remedy = `${list(skipped.notUtf8)}. Rename them, or exclude them in "path".`;
    if (packed) {
      throw new GuardError(`Cannot pack names or symlink targets that are not UTF-8: ${remedy}`);
    }
    reporter.warning(`These names are not UTF-8, so they were skipped: ${remedy}`);
  }
  if (skipped.links.length > 0) {
    reporter.warning(
      '"pack" does not follow symlinks to directories, so these were skipped with their ' +
        `contents: ${list(skipped.links)}. List the real directories in "path", exclude the ` +
        'symlinks, or set "pack: none".',
    );
  }
  if (skipped.special.length > 0) {
    reporter.warning(
      `Sockets, pipes and devices cannot be uploaded, and were skipped: ${list(skipped.special)}.`,
    );
  }
  if (skipped.vanished.length > 0) {
    reporter.warning(
      `These were deleted during the search, and were skipped: ${list(skipped.vanished)}. ` +
        'Stop the process that changes them before the upload, or exclude them in "path".',
    );
  }
}

function warnAboutLines(unmatched: { line: string; hidden: boolean }[], reporter: Reporter): void {
  const shown = unmatched.length > MAX_LINE_WARNINGS ? MAX_LINE_WARNINGS - 1 : unmatched.length;
  for (const { line, hidden } of unmatched.slice(0, shown)) {
    const problem = hidden
      ? `matches only hidden files, which were left out. ${HIDDEN_FILES_HINT}`
      : 'matches no files. Correct or remove it, or set "if-no-files-found: ignore".';
    reporter.warning(`The line ${quote(line)} in "path" ${problem}`);
  }
  const rest = unmatched.slice(shown);
  if (rest.length === 0) return;
  const hint = rest.some(({ hidden }) => hidden) ? ` ${HIDDEN_FILES_HINT}` : '';
  reporter.warning(
    `${rest.length} more lines in "path" add no files: ` +
      `${quoteAll(rest.map(({ line }) => line))}.${hint}`,
  );
}

function warnAboutTargets(
  selection: UploadSelection,
  includeHidden: boolean,
  reporter: Reporter,
): void {
  const outside = findOutsideLinks(selection);
  if (outside.length > 0) {
    reporter.warning(
      'These symlinks point outside the artifact, so their targets are not in it: ' +
        `${quoteAll(outside)}. safe-fetch restores them only with "outside-links: keep".`,
    );
  }
  const broken = findLinksThatBreak(selection);
  if (broken.length === 0) return;
  const hint = !includeHidden && broken.some(({ hidden }) => hidden) ? ` ${HIDDEN_FILES_HINT}` : '';
  reporter.warning(
    'These symlinks will be broken, because their targets are not among the packed files: ' +
      `${quoteAll(broken.map(({ name }) => name))}. Add the targets to "path".${hint}`,
  );
}

/**
 * The files and the root directory that upload-artifact would select for the same `path`. Warns
 * about what is left out, but leaves it to the caller to say that no file matched.
 */
export async function selectFiles(
  search: UploadSearch,
  reporter: Reporter,
): Promise<UploadSelection> {
  search.signal.throwIfAborted();
  const { patterns, searchPaths } = await parsePatterns(search.patterns);
  const base = search.root === undefined ? commonAncestor(searchPaths) : checkRoot(search.root);
  const walk = new Walk(patterns, search);
  await walk.run(searchPaths);

  const [first] = walk.entries;
  const isSingleFile = first?.file === base && first.kind !== 'directory';
  const root = isSingleFile ? path.dirname(base) : base;
  const selection = { root, entries: nameEntries(walk.entries, root) };

  reportSkipped(walk, root, search.keepSymlinks, reporter);
  const hasFiles = selection.entries.some(({ kind }) => kind !== 'directory');
  if (hasFiles && search.ifNoFilesFound !== 'ignore') {
    warnAboutLines(await walk.unmatchedLines(), reporter);
  }
  if (search.keepSymlinks) warnAboutTargets(selection, search.includeHidden, reporter);
  return selection;
}
