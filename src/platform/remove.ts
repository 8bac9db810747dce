// The only code that removes a directory tree. eslint forbids doing so anywhere else.
import { chmodSync, renameSync, rmdirSync, unlinkSync, type PathLike, type Stats } from 'node:fs';
import path from 'node:path';
import { codeOf, isSystemError, messageOf } from './errors.js';
import { encodeName, listNames, lstatIfPresent, realPath } from './file-names.js';
import { Mounts } from './mounts.js';
import { quote } from './text.js';

/** Paths given to these are absolute, and have no link in them. */
interface RemoveOptions {
  /** Leaves an entry, and does not look into it. */
  skip?: (file: string, stats: Stats) => boolean;
  /** Asked of each file and link, and of each directory once it is empty. The default is yes. */
  shouldRemove?: (file: string, stats: Stats) => boolean;
  onRemoved?: (file: string, stats: Stats) => void;
}

export interface Removal {
  removed: number;
  /** Mount points that were skipped, with their contents. */
  mounts: string[];
  /** What the system refused to remove. The rest was removed all the same. */
  failures: { file: string; error: unknown }[];
}

const OWNER_ALL = 0o700;
const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']);
/** In milliseconds. */
const MAX_WAIT = 3000;

/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed, renamed or even opened meanwhile. This tries `action` again for up to `timeout` ms.
 */
export function retryWhileHeld<T>(action: () => T, timeout = MAX_WAIT): T {
  for (let waited = 0, pause = 10; ; waited += pause, pause = Math.min(2 * pause, 200)) {
    try {
      return action();
    } catch (error) {
      const held = process.platform === 'win32' && HELD_OPEN.has(codeOf(error) ?? '');
      if (!held || waited >= timeout) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

export const renameWithRetry = (from: PathLike, to: PathLike) =>
  retryWhileHeld(() => renameSync(from, to));

/** Go and Bazel leave directories that their owner may not write to. False if it changed nothing. */
export function makeWritable(directory: string, { mode, uid }: Pick<Stats, 'mode' | 'uid'>) {
  if ((mode & OWNER_ALL) === OWNER_ALL || uid !== process.getuid?.()) return false;
  chmodSync(encodeName(directory), (mode & 0o7777) | OWNER_ALL);
  return true;
}

export function whileWritable<T>(directory: string, stats: Stats, work: () => T): T {
  if (!makeWritable(directory, stats)) return work();
  try {
    return work();
  } finally {
    chmodSync(encodeName(directory), stats.mode & 0o7777);
  }
}

/**
 * Removes files, links and directories with all that they hold. It follows no link at or below a
 * root, enters no mount, and throws no system error: the result says what is left.
 */
export function removeTrees(roots: readonly string[], options: RemoveOptions = {}): Removal {
  const result: Removal = { removed: 0, mounts: [], failures: [] };
  const mounts = new Mounts();

  /** Runs `work`, which says whether `file` is gone. */
  function attempt(file: string, work: () => boolean): boolean {
    try {
      return work();
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (codeOf(error) === 'ENOENT') return true;
      result.failures.push({ file, error });
      return false;
    }
  }

  function remove(file: string, parent: Stats): boolean {
    const stats = lstatIfPresent(file);
    if (!stats) return true;
    if (options.skip?.(file, stats)) return false;
    if (mounts.isMountPoint(file, stats, parent)) {
      result.mounts.push(file);
      return false;
    }
    if (stats.isDirectory() && !whileWritable(file, stats, () => empty(file, stats))) return false;
    if (options.shouldRemove?.(file, stats) === false) return false;

    const removeEntry = stats.isDirectory() ? rmdirSync : unlinkSync;
    // Once one wait has timed out, waiting for each of a thousand more files would take an hour.
    const timeout = result.failures.length === 0 ? MAX_WAIT : 0;
    retryWhileHeld(() => removeEntry(encodeName(file)), timeout);
    result.removed++;
    options.onRemoved?.(file, stats);
    return true;
  }

  function empty(directory: string, stats: Stats): boolean {
    const children = listNames(directory).map((name) => path.join(directory, name));
    return !children.map((child) => attempt(child, () => remove(child, stats))).includes(false);
  }

  for (const root of roots) {
    if (['', '.', '..'].includes(path.basename(root)))
      throw new Error(`${root} must end in a file or directory name`);
    attempt(root, () => {
      const directory = realPath(path.dirname(root));
      const parent = lstatIfPresent(directory);
      return !parent || remove(path.join(directory, path.basename(root)), parent);
    });
  }
  return result;
}

/** Why a removal was not complete, as a clause, or undefined if it was. */
export function describeLeftovers({ mounts: [mount], failures }: Removal): string | undefined {
  const [first, ...others] = failures;
  if (!first) return mount && `a filesystem is mounted at ${quote(mount)}`;
  return messageOf(first.error) + (others.length > 0 ? `, and ${others.length} more` : '');
}
