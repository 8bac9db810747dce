import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The path with its symlinks resolved, or as given if that fails. */
export function realOrGiven(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** The real path of the directory entry and, for a symlink, that of its target. */
export const placesOf = (file: string) => [
  join(realOrGiven(dirname(file)), basename(file)),
  realOrGiven(file),
];
