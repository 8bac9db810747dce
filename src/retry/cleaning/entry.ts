import { lstatSync, readdirSync, readlinkSync, type BigIntStats } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../platform/errors.js';
import { decodeName, encodeName, lstatIfPresent } from '../../platform/file-names.js';
import type { Mounts } from '../../platform/mounts.js';

/** A file, link or directory that was found by listing its parent. */
export interface Entry {
  /** Absolute. It goes to `node:fs` through `encodeName`. */
  file: string;
  /** From the working directory, with slashes. Empty for the directory itself. */
  relative: string;
  name: string;
  kind: 'directory' | 'link' | 'file';
  isMount: boolean;
}

export const FOLDS_CASE = process.platform === 'win32' || process.platform === 'darwin';

export const rootEntry = (file: string): Entry => ({
  file,
  relative: '',
  name: path.basename(file),
  kind: 'directory',
  isMount: false,
});

export const filesOf = (entries: Entry[]) => entries.map(({ file }) => file);

/** `.GIT` is the same directory on Windows and macOS. */
export const isGit = (name: string) => name.toLowerCase() === '.git';

/** To a search, what is closed to us is the same as what has gone. */
function unlessHidden<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error) ?? '')) return;
    throw error;
  }
}

/** Does not follow a link. Plain numbers could not hold every inode number or timestamp. */
export const statOf = (file: string) =>
  unlessHidden(() => lstatSync(encodeName(file), { bigint: true, throwIfNoEntry: false }));

export const inodeOf = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;

export const readLink = (file: string) =>
  unlessHidden(() => decodeName(readlinkSync(encodeName(file), 'buffer')));

export function childrenOf(directory: Entry, mounts: Mounts): Entry[] {
  const plainStatOf = (file: string) => unlessHidden(() => lstatIfPresent(file));
  const parent = plainStatOf(directory.file);
  if (!parent) return [];
  const children = unlessHidden(() =>
    readdirSync(encodeName(directory.file), { withFileTypes: true, encoding: 'buffer' }),
  );
  return (children ?? []).map((child) => {
    const name = decodeName(child.name);
    const file = path.join(directory.file, name);
    // Only a directory's device says anything, so the others need no lstat.
    const stats = (child.isDirectory() && plainStatOf(file)) || parent;
    return {
      file,
      relative: directory.relative === '' ? name : `${directory.relative}/${name}`,
      name,
      kind: child.isSymbolicLink() ? 'link' : child.isDirectory() ? 'directory' : 'file',
      isMount: mounts.isMountPoint(file, stats, parent),
    };
  });
}
