import { lutimesSync, readlinkSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../platform/errors.js';
import { encodeName, lstatIfPresent } from '../../platform/file-names.js';
import { renameWithRetry } from '../../platform/remove.js';
import { quote } from '../../platform/text.js';
import { RejectedArchiveError } from '../formats/index.js';
import { asTime, locate, type StagedTree } from './staged.js';

const WINDOWS = process.platform === 'win32';

const NOT_PERMITTED = WINDOWS
  ? 'this user may not create symbolic links (turn on Developer Mode, or run as an administrator)'
  : 'this filesystem does not allow symbolic links (choose a "path" on another)';

/** Undefined if the target is missing, or cannot be reached yet. */
function typeOfTarget(link: string, target: string): 'dir' | 'file' | undefined {
  try {
    return statSync(path.resolve(path.dirname(link), target)).isDirectory() ? 'dir' : 'file';
  } catch {
    return undefined;
  }
}

/**
 * Creates archives' symlinks. On Windows a link is made either for a file or for a directory, and
 * its target may come from another archive.
 */
export class Symlinks {
  /** Links in the destination that were made for a file because their target was missing. */
  private readonly guessed = new Set<string>();

  constructor(private readonly destination: string) {}

  create({ root, links }: StagedTree, folder = ''): void {
    for (const [name, { target, mtime }] of links) {
      const type = WINDOWS ? this.chooseType(root, folder, name, target) : undefined;
      try {
        symlinkSync(encodeName(target), locate(root, name), type);
      } catch (error) {
        if (codeOf(error) === 'EEXIST') {
          throw new RejectedArchiveError(
            `it has other entries at or below its symlink ${quote(name)}`,
          );
        }
        if (codeOf(error) !== 'EPERM') throw error;
        throw new RejectedArchiveError(`it has the symlink ${quote(name)}, and ${NOT_PERMITTED}`);
      }
      if (mtime !== undefined) lutimesSync(locate(root, name), asTime(mtime), asTime(mtime));
    }
  }

  /** Makes a link again, by way of `scratch`, if its target has turned out to be a directory. */
  correctTypes(scratch: string): void {
    const replacement = path.join(scratch, 'link');
    // A link to a link may have to wait for a later pass.
    for (let before = Infinity; this.guessed.size < before;) {
      before = this.guessed.size;
      for (const link of this.guessed) {
        const stats = lstatIfPresent(link);
        if (!stats?.isSymbolicLink()) continue;
        const target = readlinkSync(link);
        if (typeOfTarget(link, target) !== 'dir') continue;
        symlinkSync(target, replacement, 'dir');
        lutimesSync(replacement, stats.atime, stats.mtime);
        renameWithRetry(replacement, link);
        this.guessed.delete(link);
      }
    }
  }

  private chooseType(tree: string, folder: string, name: string, target: string) {
    const placed = path.join(this.destination, folder, name);
    const type = typeOfTarget(path.join(tree, name), target) ?? typeOfTarget(placed, target);
    if (!type) this.guessed.add(placed);
    return type ?? 'file';
  }
}
