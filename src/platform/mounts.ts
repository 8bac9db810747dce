import { readFileSync, type Stats } from 'node:fs';
import path from 'node:path';
import { decodeName, listNames, lstatIfPresent } from './file-names.js';

function readMountTable(): string[] {
  let table;
  try {
    table = decodeName(readFileSync('/proc/self/mountinfo'));
  } catch {
    return [];
  }
  const unescape = (field = '') =>
    field.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));
  return table.split('\n').map((line) => unescape(line.split(' ')[4]));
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
  findIn(file: string, parent = lstatIfPresent(path.dirname(file))): string | undefined {
    const stats = lstatIfPresent(file);
    if (!stats || !parent) return undefined;
    if (this.isMountPoint(file, stats, parent)) return file;
    for (const name of stats.isDirectory() ? listNames(file) : []) {
      const found = this.findIn(path.join(file, name), stats);
      if (found) return found;
    }
    return undefined;
  }
}
