import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The path with no symlink in it, or as given if it leads nowhere. */
export function realOrGiven(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** Both the name and, for a symlink, the file behind it. */
export const placesOf = (file: string) => [
  join(realOrGiven(dirname(file)), basename(file)),
  realOrGiven(file),
];
