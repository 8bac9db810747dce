// The names that a fetch uses for itself in `path`.
export const STAGING_PREFIX = '.ci-guard-';
export const LOCK_NAME = '.ci-guard-merge';
export const RECOVERED_PREFIX = '.ci-guard-recovered-';

/** The prefix, the owner's tag and six random characters. */
export const isOwnedName = (name: string) =>
  /^\.ci-guard-[\da-f]{12}-\d+-\d+-[\da-z]{6}$/i.test(name);

/** Such a directory is never searched for sources, nor given to an archive as its own. */
export const isReservedName = (name: string) =>
  isOwnedName(name) || name.toLowerCase() === LOCK_NAME || name.startsWith(RECOVERED_PREFIX);
