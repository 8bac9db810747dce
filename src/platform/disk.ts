import { existsSync, realpathSync, statSync, statfsSync } from 'node:fs';
import path from 'node:path';
import { formatBytes, formatCount } from './units.js';

export interface DiskSpace {
  size: number;
  /** Bytes that an ordinary user may still write. */
  free: number;
  /** Undefined where the filesystem has no fixed number of inodes. */
  freeInodes: number | undefined;
}

/** The path itself if it exists, else the closest directory above it that does. */
export function nearestExisting(target: string): string {
  const parent = path.dirname(target);
  return existsSync(target) || parent === target ? target : nearestExisting(parent);
}

/** Space on the filesystem that holds, or would hold, `target`. */
export function diskSpace(target: string): DiskSpace {
  const { frsize, bsize, blocks, bavail, files, ffree } = statfsSync(nearestExisting(target));
  // `bsize` is the best size for a transfer, far larger on some shares. Older Nodes give only that.
  const unit = frsize || bsize;
  return { size: blocks * unit, free: bavail * unit, freeInodes: files > 0 ? ffree : undefined };
}

export function mountPoint(target: string): string {
  let directory = realpathSync(nearestExisting(target));
  const device = statSync(directory).dev;
  while (
    directory !== path.dirname(directory) &&
    statSync(path.dirname(directory)).dev === device
  ) {
    directory = path.dirname(directory);
  }
  return directory;
}

/** `12.0 GiB of 72.0 GiB free, 9,000,000 inodes free` */
export function describeSpace({ size, free, freeInodes }: DiskSpace): string {
  const inodes = freeInodes === undefined ? '' : `, ${formatCount(freeInodes)} inodes free`;
  return `${formatBytes(free)} of ${formatBytes(size)} free${inodes}`;
}
