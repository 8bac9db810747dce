// Recreates one file or symbolic link from a snapshot.
import { randomUUID } from 'node:crypto';
import { chmodSync, lchownSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { encodeName, lstatIfPresent } from '../../platform/file-names.js';
import { removeTrees, renameWithRetry } from '../../platform/remove.js';
import { setTimes } from './clock.js';
import { writeCopy } from './copies.js';
import type { Inode } from './snapshot.js';

const SET_ID = 0o6000;

export const rename = (from: string, to: string) =>
  renameWithRetry(encodeName(from), encodeName(to));

function tryChown(file: string, uid: number, gid: number): boolean {
  try {
    lchownSync(encodeName(file), uid, gid);
    return true;
  } catch {
    return false;
  }
}

/** Returns whether anything had to change. */
export function setOwnerAndMode(file: string, wanted: Inode): boolean {
  const now = lstatIfPresent(file);
  if (!now) return false;
  let { mode } = wanted;
  const ownerDiffers = now.uid !== wanted.uid || now.gid !== wanted.gid;
  if (ownerDiffers && !tryChown(file, wanted.uid, wanted.gid)) {
    // Only root may change the owner, but any member of a group may assign that group.
    tryChown(file, now.uid, wanted.gid);
    // A setuid or setgid file must not run as us instead. On a directory the bit only sets the
    // group of new files.
    if (!now.isDirectory()) mode &= ~SET_ID;
  }
  if (now.isSymbolicLink() || (!ownerDiffers && (now.mode & 0o7777) === mode)) return ownerDiffers;
  chmodSync(encodeName(file), mode);
  return true;
}

/**
 * Windows has separate link types for files and directories. Only a junction needs no privilege.
 */
function linkType(file: string, target: string): 'junction' | undefined {
  if (process.platform !== 'win32' || !path.isAbsolute(target)) return undefined;
  const stats = statSync(path.resolve(file, '..', target), { throwIfNoEntry: false });
  return stats?.isFile() ? undefined : 'junction';
}

/** Writes to a temporary name and then renames, so that a build never sees a partial file. */
export function recreate(inode: Inode, file: string): void {
  const partial = path.join(path.dirname(file), `.ci-guard-${randomUUID()}`);
  const { linkTarget } = inode;
  try {
    if (linkTarget === undefined) writeCopy(inode.copy, partial);
    else symlinkSync(encodeName(linkTarget), encodeName(partial), linkType(file, linkTarget));
    setTimes(partial, inode);
    setOwnerAndMode(partial, inode);
    rename(partial, file);
  } catch (error) {
    removeTrees([partial]);
    throw error;
  }
}

export const canRecreate = ({ kind, size, copy, linkTarget }: Inode) =>
  kind === 'file' ? size === 0 || copy !== undefined : linkTarget !== undefined;
