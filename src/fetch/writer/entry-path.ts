import { posix } from 'node:path';
import { quote } from '../../platform/text.js';
import { isIllegalOnWindows } from '../core/names.js';
import { RejectedArchiveError } from '../formats/index.js';

const MAX_PATH = 4096;
const EMPTY_OR_DOTS = /(?:^|\/)\.{0,2}(?:\/|$)/;

interface Placement {
  /** The folder, within its zip, of the tarball that holds the entry. */
  within?: string | undefined;
  stripComponents: number;
  windows?: boolean;
}

/**
 * The path below the archive's folder at which an entry belongs, or `''` if nothing is left of its
 * name. It refuses every name that could lead anywhere else.
 */
export function entryPath(name: string, placement: Placement): string {
  const { within, stripComponents, windows = process.platform === 'win32' } = placement;
  const refuse = (why: string) => new RejectedArchiveError(`its entry ${quote(name)} ${why}`);
  const separator = windows ? /[\\/]/ : '/';

  if (name.length > MAX_PATH) throw refuse(`has a name of over ${MAX_PATH} characters`);
  if (name.includes('\0')) throw refuse('has a NUL in its name');
  // Most names are fine as they are, and are not worth taking apart.
  if (!windows && !within && stripComponents === 0 && !EMPTY_OR_DOTS.test(name)) return name;
  if ((windows ? /^([\\/]|[a-z]:)/i : /^\//).test(name)) throw refuse('has an absolute path');

  const parts = (within ? `${within}/${name}` : name).split(separator).filter(Boolean);
  if (parts.includes('..')) throw refuse('has ".." in its path');

  // tar counts a leading `.` as a component.
  const kept = parts.slice(stripComponents).filter((part) => part !== '.');
  if (windows && kept.some(isIllegalOnWindows)) {
    throw refuse('has a name that Windows does not allow');
  }
  return kept.join('/');
}

/** An entry's path before `strip-components`, which tells two entries that end up at one path apart. */
export const wholePath = (name: string) => posix.normalize(name);

export const parentOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf('/'), 0));
