// A tarball stores a symlink and not its target, so files can be missing from it with no error.
// These warnings say which.
import { existsSync, readdirSync, readlinkSync, statSync, type Dirent } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { Minimatch } from 'minimatch';
import { isWithin } from '../platform/paths.js';
import type { Reporter } from '../platform/reporter.js';
import { quoteAll } from '../platform/text.js';
import {
  HIDDEN_FILES_HINT,
  escapeGlob,
  type UploadEntry,
  type UploadSearch,
  type UploadSelection,
} from './select.js';

/** As many as Linux follows in one path. */
const MAX_SYMLINK_HOPS = 40;

function pointsOutside({ file }: UploadEntry, root: string): boolean {
  const target = readlinkSync(file);
  return path.isAbsolute(target) || !isWithin(root, path.join(path.dirname(file), target));
}

/** Every path that unpacking creates: the entries, and the directories above them. */
function unpackedPaths({ root, entries }: UploadSelection): Set<string> {
  const paths = new Set([root]);
  for (const { file } of entries) {
    for (let at = file; !paths.has(at); at = path.dirname(at)) paths.add(at);
  }
  return paths;
}

/** Follows a link as it will resolve after unpacking. Returns the missing part of the path. */
function missingPart(link: string, root: string, paths: Set<string>, links: Set<string>) {
  const remaining = [path.basename(link)];
  let at = path.dirname(link);
  for (let hops = 0; remaining.length > 0 && hops <= MAX_SYMLINK_HOPS;) {
    at = path.join(at, remaining.shift() ?? '');
    // A link that leaves the artifact has a warning of its own.
    if (!isWithin(root, at)) return undefined;
    if (!paths.has(at)) return [path.basename(at), ...remaining];
    if (!links.has(at)) continue;
    const target = readlinkSync(at);
    if (path.isAbsolute(target)) return undefined;
    remaining.unshift(...target.split(path.sep));
    at = path.dirname(at);
    hops++;
  }
  return undefined;
}

export function warnAboutMissingTargets(
  selection: UploadSelection,
  includeHidden: boolean,
  reporter: Reporter,
): void {
  const { root, entries } = selection;
  const links = entries.filter(({ stats }) => stats.isSymbolicLink());
  if (links.length === 0) return;

  const outside = links.filter((link) => pointsOutside(link, root)).map(({ name }) => name);
  if (outside.length > 0) {
    reporter.warning(
      'These symlinks point outside the artifact, so their targets are not in it: ' +
        `${quoteAll(outside)}. safe-fetch restores them only with "outside-links: keep".`,
    );
  }

  const paths = unpackedPaths(selection);
  const linkFiles = new Set(links.map(({ file }) => file));
  const dangling = links.flatMap(({ file, name }) => {
    const missing = existsSync(file) && missingPart(file, root, paths, linkFiles);
    return missing ? { name, hidden: missing.some((part) => /^\.(?!\.?$)/.test(part)) } : [];
  });
  if (dangling.length === 0) return;
  const hint =
    !includeHidden && dangling.some(({ hidden }) => hidden) ? ` ${HIDDEN_FILES_HINT}` : '';
  reporter.warning(
    'These symlinks will be broken, because their targets are not among the packed files: ' +
      `${quoteAll(dangling.map(({ name }) => name))}. Add the targets to "path".${hint}`,
  );
}

/** The options that `@actions/glob` uses. */
const GLOB_OPTIONS = {
  dot: true,
  nobrace: true,
  noext: true,
  nocase: process.platform === 'win32',
};

const withSlashes = (file: string) => file.replaceAll(path.sep, '/');

function parsePattern(line: string) {
  const excludes = line.startsWith('!');
  const typed = line.replace(/^!\s*/, '').replace(/^~(?=$|[\\/])/, () => escapeGlob(homedir()));
  const pattern = withSlashes(path.resolve(escapeGlob(process.cwd()), typed));
  const matcher = new Minimatch(excludes ? `${pattern}/**` : pattern, GLOB_OPTIONS);
  const matches = (directory: string) =>
    excludes
      ? matcher.match(`${withSlashes(directory)}/`)
      : matcher.match(withSlashes(directory), true);
  return { excludes, matches };
}

function childrenOf(directory: string): Dirent[] {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    // A search path may be a file, or may not exist.
    return [];
  }
}

function pointsToDirectory(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}

/**
 * The symlinks to directories that the patterns lead into, but that were neither followed nor
 * selected. The globber does not report them, and following every symlink to compare the results
 * could take forever. So this walks the same directories and stops at each symlink.
 */
function findSkippedLinks(
  search: UploadSearch,
  { root, searchPaths, entries }: UploadSelection,
): string[] {
  const rules = search.patterns.map(parsePattern);
  const isSearched = (directory: string) =>
    rules.findLast(({ matches }) => matches(directory))?.excludes === false;
  const selected = new Set(entries.map(({ file }) => file));

  const linksIn = (directory: string): string[] =>
    childrenOf(directory).flatMap((child) => {
      if (child.isFile() || (child.name.startsWith('.') && !search.includeHidden)) return [];
      const file = path.join(directory, child.name);
      if (!isSearched(file)) return [];
      if (child.isDirectory()) return linksIn(file);
      return !selected.has(file) && pointsToDirectory(file) ? file : [];
    });
  return searchPaths.flatMap(linksIn).map((link) => withSlashes(path.relative(root, link)));
}

export function warnAboutSkippedLinks(
  search: UploadSearch,
  selection: UploadSelection,
  reporter: Reporter,
): void {
  const skipped = findSkippedLinks(search, selection);
  if (skipped.length === 0) return;
  reporter.warning(
    '"pack" does not follow symlinks to directories, so these were skipped with their contents: ' +
      `${quoteAll(skipped)}. List the real directories in "path", exclude the symlinks, or set ` +
      '"pack: none".',
  );
}
