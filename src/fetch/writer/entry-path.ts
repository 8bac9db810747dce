// Paths in the writer are relative to a tree's root and use `/` on every system.
import { posix } from 'node:path';
import { encodeName } from '../../platform/file-names.js';
import { quote } from '../../platform/text.js';
import { RejectedArchiveError } from '../core/errors.js';
import { isIllegalOnWindows } from '../core/paths.js';

const MAX_PATH_LENGTH = 4096;
const EMPTY_OR_DOTS = /(?:^|\/)\.{0,2}(?:\/|$)/;

interface EntryPathOptions {
  /** The directory, within its zip, of the tarball that holds the entry. */
  within?: string | undefined;
  stripComponents: number;
  windows?: boolean;
}

/**
 * The path below the archive's directory at which an entry belongs, or `''` if nothing is left of its
 * name. It rejects every name that could lead anywhere else.
 */
export function entryPath(name: string, options: EntryPathOptions): string {
  const { within, stripComponents, windows = process.platform === 'win32' } = options;
  const rejection = (reason: string) =>
    new RejectedArchiveError(`its entry ${quote(name)} ${reason}`);
  const separator = windows ? /[\\/]/ : '/';

  if (name.length > MAX_PATH_LENGTH)
    throw rejection(`has a name longer than ${MAX_PATH_LENGTH} characters`);
  if (name.includes('\0')) throw rejection('has a NUL character in its name');
  // Most names are fine as they are, and need not be split.
  if (!windows && !within && stripComponents === 0 && !EMPTY_OR_DOTS.test(name)) return name;
  if ((windows ? /^([\\/]|[a-z]:)/i : /^\//).test(name)) throw rejection('has an absolute path');

  const parts = (within ? `${within}/${name}` : name).split(separator).filter(Boolean);
  if (parts.includes('..')) throw rejection('has ".." in its path');

  // tar counts a leading `.` as a component.
  const kept = parts.slice(stripComponents).filter((part) => part !== '.');
  if (windows && kept.some(isIllegalOnWindows)) {
    throw rejection('has a name that Windows does not allow');
  }
  return kept.join('/');
}

/** An entry's path before `strip-components`. It distinguishes entries that end up at one path. */
export const unstrippedPath = (name: string) => posix.normalize(name);

export const parentOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

export const joinRelative = (directory: string | undefined, name: string) =>
  directory ? `${directory}/${name}` : name;

/** `path` below `root`, in the form that `node:fs` takes. */
export const systemPath = (root: string, path: string) =>
  encodeName(path ? `${root}/${path}` : root);

/** Equal for all spellings that the filesystem treats as the same path. */
export const pathKey = (path: string, ignoresCase: boolean) =>
  ignoresCase ? path.normalize('NFC').toUpperCase().toLowerCase() : path;
