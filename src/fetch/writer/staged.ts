import { chmodSync, utimesSync } from 'node:fs';
import { encodeName } from '../../platform/file-names.js';

interface Attributes {
  mode?: number | undefined;
  mtime?: number | undefined;
}

/** A folder of written files, and what must still be done to it. */
export interface StagedTree {
  root: string;
  /** Set for a tree that is merged with the archive's own: what it came from. */
  label?: string | undefined;
  links: Map<string, Attributes & { target: string }>;
  folders: Map<string, Attributes>;
}

/** What writing an archive, or a slice of one, left in its staging folder. */
export interface Staged {
  trees: StagedTree[];
  /** Devices and FIFOs. */
  skipped: number;
  /** Files that `strip-components` left without a name. */
  stripped: number;
  /** Files whose path `strip-components` gave to a later entry of another name. */
  displaced: number;
  /** A tar did not end with its end marker, so entries may be missing. */
  unterminated: boolean;
  /** Other bytes followed the end of a tar, and were not extracted. */
  trailingData: boolean;
}

export const nothingStaged = (): Staged => ({
  trees: [],
  skipped: 0,
  stripped: 0,
  displaced: 0,
  unterminated: false,
  trailingData: false,
});

export function combine(slices: Staged[]): Staged {
  return {
    trees: slices.flatMap((slice) => slice.trees),
    skipped: slices.reduce((sum, slice) => sum + slice.skipped, 0),
    stripped: slices.reduce((sum, slice) => sum + slice.stripped, 0),
    displaced: slices.reduce((sum, slice) => sum + slice.displaced, 0),
    unterminated: slices.some((slice) => slice.unterminated),
    trailingData: slices.some((slice) => slice.trailingData),
  };
}

/** The system's form of `path` below `root`. */
export const locate = (root: string, path: string) => encodeName(path ? `${root}/${path}` : root);

/** In seconds, about as far as a Date reaches. */
const FARTHEST = 8e12;

/** Node reads a negative number as "now", but takes any Date. */
export const asTime = (seconds: number) =>
  seconds >= 0 ? Math.min(seconds, FARTHEST) : new Date(Math.max(seconds, -FARTHEST) * 1000);

export function stampFolders({ root, folders }: StagedTree): void {
  for (const [path, { mode, mtime }] of folders) {
    // The owner keeps full rights, or nothing could be merged into the folder or remove it.
    if (mode !== undefined) chmodSync(locate(root, path), (mode & 0o777) | 0o700);
    if (mtime !== undefined) utimesSync(locate(root, path), asTime(mtime), asTime(mtime));
  }
}
