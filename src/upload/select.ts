import { lstatSync, readdirSync, statSync, type BigIntStats } from 'node:fs';
import path from 'node:path';
import * as glob from '@actions/glob';
import { GuardError, UsageError, codeOf, messageOf } from '../platform/errors.js';
import { isWithin } from '../platform/paths.js';
import { compareText, quoteAll } from '../platform/text.js';

export interface UploadSearch {
  /** Globs in upload-artifact's syntax. */
  patterns: string[];
  includeHidden: boolean;
  /** Selects symlinks and directories themselves, for a format that can store them. */
  keepSymlinks: boolean;
  signal: AbortSignal;
}

export interface UploadEntry {
  file: string;
  /** Relative to the root, with forward slashes. */
  name: string;
  stats: BigIntStats;
}

export interface UploadSelection {
  root: string;
  /** The path before the first wildcard of each pattern, where its search begins. */
  searchPaths: string[];
  entries: UploadEntry[];
}

export const HIDDEN_FILES_HINT =
  'To include hidden files and directories, set "include-hidden-files: true".';

const isLink = (file: string) => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();

function createGlobber(search: UploadSearch, followSymbolicLinks: boolean): Promise<glob.Globber> {
  const options = {
    followSymbolicLinks,
    matchDirectories: search.keepSymlinks,
    excludeHiddenFiles: !search.includeHidden,
  };
  return glob.create(search.patterns.join('\n'), options).catch((error: unknown) => {
    throw new UsageError(`"path" is not valid. ${messageOf(error)}`);
  });
}

async function find(search: UploadSearch, follow: boolean): Promise<string[]> {
  const found: string[] = [];
  try {
    for await (const file of (await createGlobber(search, follow)).globGenerator()) {
      search.signal.throwIfAborted();
      found.push(file);
    }
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new GuardError(
      `A file was deleted during the search, or its name is not valid UTF-8 ` +
        `(${messageOf(error)}). Stop the process that changes it, rename it, or exclude it.`,
    );
  }
  return found;
}

export function escapeGlob(file: string): string {
  const literal = path.sep === '/' ? file.replaceAll('\\', '\\\\') : file;
  return literal.replace(/[[?*]| $/g, '[$&]');
}

/**
 * Follows a search path that is a symlink, such as `bazel-bin`, but no other symlinks. The globber
 * follows all or none. So follow all, drop the files behind inner symlinks, and add back the
 * dangling and looping symlinks that it skipped.
 */
async function findFollowingSearchPaths(
  search: UploadSearch,
  searchPaths: string[],
): Promise<string[]> {
  const isInnerLink = (file: string) => !searchPaths.includes(file) && isLink(file);
  const isBehindLink = (file: string): boolean =>
    !searchPaths.includes(file) &&
    (isInnerLink(path.dirname(file)) || isBehindLink(path.dirname(file)));

  const found = (await find(search, true)).filter((file) => !isBehindLink(file));
  const links = found
    .filter((file) => !isInnerLink(file) && statSync(file).isDirectory())
    .flatMap((directory) => readdirSync(directory).map((name) => path.join(directory, name)))
    .filter((file) => isLink(file) && !file.includes('\n'));
  const exclusions = search.patterns.filter((pattern) => pattern.startsWith('!'));
  const seen = new Set(found);
  for (const link of links.filter((file) => !seen.has(file))) {
    found.push(...(await find({ ...search, patterns: [escapeGlob(link), ...exclusions] }, false)));
  }
  return found;
}

function commonAncestor(searchPaths: string[]): string {
  let directory = searchPaths[0] ?? process.cwd();
  while (!searchPaths.every((each) => isWithin(directory, each))) {
    if (directory === path.dirname(directory)) {
      throw new UsageError(
        `${quoteAll(searchPaths)} have no common parent directory. ` +
          'Upload from each drive separately.',
      );
    }
    directory = path.dirname(directory);
  }
  return directory;
}

/** The files and the root directory that upload-artifact would select for the same `path`. */
export async function selectFiles(search: UploadSearch): Promise<UploadSelection> {
  const searchPaths = (await createGlobber(search, false)).getSearchPaths();
  const found = await (search.keepSymlinks && searchPaths.some(isLink)
    ? findFollowingSearchPaths(search, searchPaths)
    : find(search, !search.keepSymlinks));

  const examined = found.sort(compareText).map((file) => {
    const stat = search.keepSymlinks && !searchPaths.includes(file) ? lstatSync : statSync;
    return { file, stats: stat(file, { bigint: true }) };
  });

  const ancestor = commonAncestor(searchPaths);
  const isSingleFile = examined.some(
    ({ file, stats }) => file === ancestor && !stats.isDirectory(),
  );
  const root = isSingleFile ? path.dirname(ancestor) : ancestor;
  const entries = examined
    .map((entry) => ({ ...entry, name: path.relative(root, entry.file).replaceAll(path.sep, '/') }))
    .filter(({ name }) => name !== '');
  return { root, searchPaths, entries };
}
