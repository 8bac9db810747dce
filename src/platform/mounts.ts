import { accessSync, constants, readFileSync, type Stats } from 'node:fs';
import path from 'node:path';
import { decodeName, encodeName, listNames, lstatIfPresent } from './file-names.js';
import { isWithin } from './paths.js';
import { unescapeMountField } from './proc.js';

function readMountTable(): string[] {
  let table;
  try {
    table = decodeName(readFileSync('/proc/self/mountinfo'));
  } catch {
    return [];
  }
  return table.split('\n').map((line) => unescapeMountField(line.split(' ')[4] ?? ''));
}

/** Where filesystems are mounted at this moment. Paths given to it must have no link in them. */
export class Mounts {
  /** A bind mount can have its parent's device number, so on Linux the kernel is asked. */
  private readonly listed = new Set(readMountTable());

  /** `parent` is the directory that holds `file`. Only directories have a reliable device. */
  isMountPoint(file: string, stats: Stats, parent: Stats): boolean {
    return this.listed.has(file) || (stats.isDirectory() && stats.dev !== parent.dev);
  }

  /** The first mount point at or below `file`. */
  findIn(file: string, onProgress: () => void): string | undefined {
    const search = (each: string, parent: Stats | undefined): string | undefined => {
      onProgress();
      const stats = lstatIfPresent(each);
      if (!stats || !parent) return undefined;
      if (this.isMountPoint(each, stats, parent)) return each;
      for (const name of stats.isDirectory() ? namesIfReadable(each) : []) {
        const found = search(path.join(each, name), stats);
        if (found) return found;
      }
      return undefined;
    };
    // The table also knows what lies in directories that we may not read.
    const listed = [...this.listed].filter((mount) => mount !== '' && isWithin(file, mount));
    return listed.sort().find(mayExist) ?? search(file, lstatIfPresent(path.dirname(file)));
  }
}

/** The table goes on listing a mount that a later one hides. */
function mayExist(mount: string): boolean {
  try {
    return lstatIfPresent(mount) !== undefined;
  } catch {
    return true;
  }
}

function namesIfReadable(directory: string): string[] {
  try {
    accessSync(encodeName(directory), constants.X_OK);
    return listNames(directory);
  } catch {
    return [];
  }
}
