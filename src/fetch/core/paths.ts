// Names that a fetch reserves or cannot create in `path`, and where a path really leads.
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const STAGING_PREFIX = '.ci-guard-';
export const LOCK_NAME = '.ci-guard-merge';
export const RECOVERED_PREFIX = '.ci-guard-recovered-';

/** The prefix, the owning process (see writer/owner.ts) and six random characters. */
export const isOwnedName = (name: string) =>
  /^\.ci-guard-[\da-f]{12}-\d+-\d+-[\da-z]{6}$/i.test(name);

/** Such a directory is never searched for sources, nor given to an archive as its own. */
export const isReservedName = (name: string) =>
  isOwnedName(name) || name.toLowerCase() === LOCK_NAME || name.startsWith(RECOVERED_PREFIX);

const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;
// eslint-disable-next-line no-control-regex -- Windows allows no control character in a name
const ILLEGAL = /[<>:"|?*\x00-\x1f]|[. ]$/;

/** `name` is one segment of a path. */
export const isIllegalOnWindows = (name: string) => ILLEGAL.test(name) || DEVICE.test(name);

/** The path with its symlinks resolved, or as given if that fails. */
export function realPathIfExists(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** The real path of the directory entry and, for a symlink, that of its target. */
export const locationsOf = (file: string) => [
  join(realPathIfExists(dirname(file)), basename(file)),
  realPathIfExists(file),
];
