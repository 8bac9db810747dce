// Creates the symlinks of an archive, and checks where they lead.
import { lutimesSync, readlinkSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../platform/errors.js';
import { decodeName, encodeName, lstatIfPresent } from '../../platform/file-names.js';
import { renameWithRetry } from '../../platform/remove.js';
import { quote } from '../../platform/text.js';
import { RejectedArchiveError } from '../core/errors.js';
import { pathKey, systemPath } from './entry-path.js';
import { toFileTime, type StagedTree } from './staging.js';

const WINDOWS = process.platform === 'win32';

/** The system also gives up after this many links. */
const MAX_HOPS = 64;
const NOT_A_SYMLINK = new Set(['EINVAL', 'ENOENT', 'ENOTDIR']);

const NOT_PERMITTED = WINDOWS
  ? 'this user may not create symbolic links. Turn on Developer Mode, or run as an administrator'
  : 'this filesystem does not allow symbolic links. Choose a "path" on another filesystem';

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
export class SymlinkCreator {
  /** Links in the destination that were made for a file because their target was missing. */
  private readonly guessedAsFile = new Set<string>();

  constructor(private readonly destination: string) {}

  create({ root, links }: StagedTree, directory = ''): void {
    for (const [name, { target, mtime }] of links) {
      const type = WINDOWS ? this.chooseType(root, directory, name, target) : undefined;
      try {
        symlinkSync(encodeName(target), systemPath(root, name), type);
      } catch (error) {
        if (codeOf(error) === 'EEXIST') {
          throw new RejectedArchiveError(
            `it has other entries at or below its symlink ${quote(name)}`,
          );
        }
        if (codeOf(error) !== 'EPERM') throw error;
        throw new RejectedArchiveError(`it has the symlink ${quote(name)}, but ${NOT_PERMITTED}`);
      }
      if (mtime !== undefined)
        lutimesSync(systemPath(root, name), toFileTime(mtime), toFileTime(mtime));
    }
  }

  /** Recreates each link whose target turned out to be a directory, using `tempDir`. */
  correctTypes(tempDir: string): void {
    const replacement = path.join(tempDir, 'link');
    // A link to a link may have to wait for a later pass.
    for (let before = Infinity; this.guessedAsFile.size < before;) {
      before = this.guessedAsFile.size;
      for (const link of this.guessedAsFile) {
        const stats = lstatIfPresent(link);
        if (!stats?.isSymbolicLink()) continue;
        const target = readlinkSync(link);
        if (typeOfTarget(link, target) !== 'dir') continue;
        symlinkSync(target, replacement, 'dir');
        lutimesSync(replacement, stats.atime, stats.mtime);
        renameWithRetry(replacement, link);
        this.guessedAsFile.delete(link);
      }
    }
  }

  private chooseType(tree: string, directory: string, name: string, target: string) {
    const placed = path.join(this.destination, directory, name);
    const type = typeOfTarget(path.join(tree, name), target) ?? typeOfTarget(placed, target);
    if (!type) this.guessedAsFile.add(placed);
    return type ?? 'file';
  }
}

const segmentsOf = (target: string) =>
  target
    .split(process.platform === 'win32' ? /[\\/]/ : '/')
    .filter((segment) => segment !== '' && segment !== '.');

/** `a/../b` depends on what `a` is, which a later archive can still change. */
function backtracks(target: string): boolean {
  const segments = segmentsOf(target);
  return segments.some((segment, index) => segment !== '..' && segments[index + 1] === '..');
}

/** Rejects symlinks that lead out of the destination, alone or together with other links. */
export class SymlinkChecker {
  /** For each path, the backtracking links that resolve through it. */
  private readonly dependents = new Map<string, Set<string>>();

  constructor(
    private readonly destination: string,
    private readonly ignoresCase: boolean,
  ) {}

  /** `links` are one archive's symlinks, now in place, and `changed` the paths that it moved in. */
  check(links: string[], changed: string[], onProgress: () => void): void {
    const affected = changed.flatMap((path) => [...(this.dependents.get(this.keyOf(path)) ?? [])]);
    for (const link of new Set([...links, ...affected])) {
      onProgress();
      const target = this.targetOf(link);
      if (target === undefined) continue;
      if (this.escapes(link, backtracks(target))) {
        throw new RejectedArchiveError(
          `the symlink ${quote(link)} -> ${quote(target)} points outside "path". ` +
            'If you trust the archive, set "outside-links" to keep',
        );
      }
    }
  }

  /**
   * Resolves a link as the system would, but allows missing names. One step outside counts, even if
   * the path comes back in: outside, a name such as /proc/self/cwd can change its meaning later.
   */
  private escapes(link: string, backtracking: boolean): boolean {
    let resolved: string[] = [];
    const remaining = link.split('/').reverse();
    let hops = 0;
    while (hops <= MAX_HOPS) {
      const segment = remaining.pop();
      if (segment === undefined) break;
      if (segment === '..') {
        if (resolved.pop() === undefined) return true;
        continue;
      }
      const current = [...resolved, segment].join('/');
      if (backtracking) this.addDependent(current, link);
      const target = this.targetOf(current);
      if (target === undefined) {
        resolved.push(segment);
        continue;
      }

      hops++;
      const segments = segmentsOf(target);
      if (path.parse(target).root) {
        if (!segmentsOf(this.destination).every((name) => name === segments.shift())) return true;
        resolved = [];
      }
      remaining.push(...segments.reverse());
    }
    return false;
  }

  private addDependent(path: string, link: string): void {
    const key = this.keyOf(path);
    this.dependents.set(key, (this.dependents.get(key) ?? new Set<string>()).add(link));
  }

  private keyOf(path: string): string {
    return pathKey(path, this.ignoresCase);
  }

  private targetOf(link: string): string | undefined {
    try {
      return decodeName(readlinkSync(systemPath(this.destination, link), 'buffer'));
    } catch (error) {
      if (NOT_A_SYMLINK.has(codeOf(error) ?? '')) return undefined;
      // A path that is too long for readlink can still be reached through other links.
      throw new RejectedArchiveError(
        `the target of ${quote(link)} cannot be checked (${codeOf(error) ?? ''})`,
      );
    }
  }
}
