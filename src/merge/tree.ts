import path from 'node:path';
import { listNames, lstatIfPresent } from '../platform/file-names.js';

interface Leaf {
  /** Relative to the root, with forward slashes. */
  name: string;
  kind: 'file' | 'symlink' | 'directory';
}

/** The files, symlinks and empty directories below `root`. */
export function leavesOf(root: string, relative = ''): Leaf[] {
  return listNames(path.join(root, relative)).flatMap((child): Leaf[] => {
    const name = path.posix.join(relative, child);
    const stats = lstatIfPresent(path.join(root, name));
    if (!stats?.isDirectory())
      return [{ name, kind: stats?.isSymbolicLink() ? 'symlink' : 'file' }];
    const inside = leavesOf(root, name);
    return inside.length > 0 ? inside : [{ name, kind: 'directory' }];
  });
}
