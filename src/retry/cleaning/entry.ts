import { lstatSync, readdirSync, readlinkSync, type BigIntStats } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../platform/errors.js';
import { decodeName, encodeName, lstatIfPresent } from '../../platform/file-names.js';
import type { Mounts } from '../../platform/mounts.js';

/** A file, link or directory that was found by listing its parent. */
export interface DirEntry {
  /** The absolute path. Pass it to `node:fs` through `encodeName`. */
  file: string;
  /** Relative to the working directory, with forward slashes. Empty for that directory itself. */
  relative: string;
  name: string;
  kind: 'directory' | 'link' | 'file';
  isMount: boolean;
}

export const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin';

export const rootEntry = (file: string): DirEntry => ({
  file,
  relative: '',
  name: path.basename(file),
  kind: 'directory',
  isMount: false,
});

export const pathsOf = (entries: DirEntry[]) => entries.map(({ file }) => file);

/** `.GIT` is the same directory on Windows and macOS. */
export const isGit = (name: string) => name.toLowerCase() === '.git';

/** A search treats an inaccessible path as a missing one. */
function ignoreInaccessible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error) ?? '')) return;
    throw error;
  }
}

/** `lstat` with bigints, since a number cannot hold every inode number or timestamp. */
export const statOf = (file: string) =>
  ignoreInaccessible(() => lstatSync(encodeName(file), { bigint: true, throwIfNoEntry: false }));

export const inodeOf = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;

export const readLink = (file: string) =>
  ignoreInaccessible(() => decodeName(readlinkSync(encodeName(file), 'buffer')));

export function childrenOf(directory: DirEntry, mounts: Mounts): DirEntry[] {
  const plainStatOf = (file: string) => ignoreInaccessible(() => lstatIfPresent(file));
  const parent = plainStatOf(directory.file);
  if (!parent) return [];
  const children = ignoreInaccessible(() =>
    readdirSync(encodeName(directory.file), { withFileTypes: true, encoding: 'buffer' }),
  );
  return (children ?? []).map((child) => {
    const name = decodeName(child.name);
    const file = path.join(directory.file, name);
    // Only a directory's device number matters, so other entries need no `lstat`.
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
