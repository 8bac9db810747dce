// The directory that the names in an artifact are relative to.
import { statSync } from 'node:fs';
import path from 'node:path';
import { GuardError, UsageError, codeOf } from '../../platform/errors.js';
import { isWithin } from '../../platform/paths.js';
import { compareText, quote, quoteAll } from '../../platform/text.js';
import { withSlashes } from './patterns.js';
import type { UploadEntry } from './types.js';
import { realPathIfAny, withSeparator } from './walk.js';

export function checkRoot(root: string): string {
  let problem = 'is not a directory';
  try {
    if (statSync(root).isDirectory()) return path.resolve(root);
  } catch (error) {
    const code = codeOf(error) ?? 'error';
    problem = /^(ENOENT|ENOTDIR)$/.test(code) ? 'does not exist' : `cannot be read (${code})`;
  }
  throw new UsageError(
    `"root" is ${quote(root)}, which ${problem}. Set it to a directory that contains the files ` +
      'in "path".',
  );
}

export function commonAncestor(searchPaths: string[]): string {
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

/**
 * Gives a directory's path below the root, even if one of them is spelled through a symlink or in
 * another case. Symlinks are resolved only as far as it takes to get into the root.
 */
function directoryNamer(root: string): (directory: string) => string | undefined {
  const realRoot = realPathIfAny(root);
  const known = new Map<string, string | undefined>();
  const find = (directory: string) => {
    if (isWithin(root, directory)) return withSlashes(path.relative(root, directory));
    const parent = path.dirname(directory);
    const above = parent === directory ? undefined : nameOf(parent);
    if (above !== undefined) return childName(above, directory);
    const real = realPathIfAny(directory);
    return isWithin(realRoot, real) ? withSlashes(path.relative(realRoot, real)) : undefined;
  };
  const nameOf = (directory: string): string | undefined => {
    if (!known.has(directory)) known.set(directory, find(directory));
    return known.get(directory);
  };
  return nameOf;
}

const childName = (parent: string, file: string) =>
  parent === '' ? path.basename(file) : `${parent}/${path.basename(file)}`;

/** Names and sorts the entries. The root and the directories above it are not in the result. */
export function nameEntries(entries: UploadEntry[], root: string): UploadEntry[] {
  const prefix = withSeparator(root);
  const nameOfDirectory = directoryNamer(root);
  const nameOf = ({ file, kind }: UploadEntry) => {
    if (file.startsWith(prefix)) return withSlashes(file.slice(prefix.length));
    if (kind === 'directory') {
      const holdsRoot = () =>
        isWithin(file, root) || isWithin(realPathIfAny(file), realPathIfAny(root));
      return nameOfDirectory(file) ?? (holdsRoot() ? '' : undefined);
    }
    const parent = nameOfDirectory(path.dirname(file));
    return parent === undefined ? undefined : childName(parent, file);
  };

  const outside: UploadEntry[] = [];
  for (const entry of entries) {
    const name = nameOf(entry);
    if (name === undefined) outside.push(entry);
    else entry.name = name;
  }
  if (outside.length > 0) {
    const files = outside.filter(({ kind }) => kind !== 'directory');
    const shown = (files.length > 0 ? files : outside).map(({ file }) => file).sort(compareText);
    throw new GuardError(
      `"path" selects ${quoteAll(shown)}, outside "root" (${quote(root)}). Set "root" to a ` +
        'directory that contains every file, or exclude these with a "!" line in "path".',
    );
  }
  // Two spellings of one path have one name.
  return entries
    .sort((a, b) => compareText(a.name, b.name))
    .filter(({ name }, index) => name !== (entries[index - 1]?.name ?? ''));
}
