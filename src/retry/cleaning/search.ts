// Parses the globs of `clean`, `rollback` and `keep`, and finds what they match. Every search walks
// down from the working directory, so no glob can match anything outside it.
import path from 'node:path';
import { GLOBSTAR, Minimatch, braceExpand, escape } from 'minimatch';
import { UsageError } from '../../platform/errors.js';
import { Mounts } from '../../platform/mounts.js';
import { isWithin, resolveUserPath } from '../../platform/paths.js';
import { quote } from '../../platform/text.js';
import { IGNORES_CASE, childrenOf, isGit, rootEntry, type DirEntry } from './entry.js';

export type GlobInput = 'clean' | 'rollback' | 'keep' | 'keep-if-present';

/** The working directory as the user gave it, and with symbolic links resolved. */
interface WorkingDirectory {
  given: string;
  real: string;
}

const SYNTAX = { dot: true, nobrace: true, nocomment: true, nonegate: true };

const split = (text: string) => text.split('/').filter((part) => part !== '' && part !== '.');

/** One brace alternative of one input line. It is matched only against entries from a search. */
export class Glob {
  private readonly matcher: Minimatch;
  /** The segments before the first wildcard, if there are any. */
  private readonly literalPrefix: Minimatch;
  private readonly hasGlobstar: boolean;
  private readonly directoriesOnly: boolean;
  private readonly anyDepth: boolean;

  /** `line` is what the user typed. */
  constructor(
    readonly line: string,
    pattern: string,
    isKeep: boolean,
  ) {
    const segments = split(pattern);
    // Keeping everything in a directory means keeping the directory.
    while (isKeep && segments.length > 1 && segments.at(-1) === '**') segments.pop();
    // Where case may or may not matter, choose the option that deletes less.
    const options = { ...SYNTAX, nocase: isKeep ? IGNORES_CASE : process.platform === 'win32' };
    const wildcard = segments.findIndex((segment) => new Minimatch(segment, SYNTAX).hasMagic());
    const fixed = wildcard < 0 ? segments : segments.slice(0, wildcard);

    this.matcher = new Minimatch(segments.join('/'), options);
    this.literalPrefix = new Minimatch(fixed.join('/'), options);
    this.hasGlobstar = this.matcher.set.flat().includes(GLOBSTAR);
    this.directoriesOnly = !isKeep && pattern.endsWith('/');
    this.anyDepth = isKeep && !/\/./.test(pattern);
  }

  matches({ relative, name, kind }: DirEntry): boolean {
    if (this.directoriesOnly && kind !== 'directory') return false;
    return this.matcher.match(this.anyDepth ? name : relative);
  }

  /** Whether the glob could match something inside `directory`. */
  mayMatchInside({ relative }: DirEntry): boolean {
    const isLongEnough = this.hasGlobstar || relative.split('/').length < this.depth;
    return isLongEnough && this.matcher.match(relative, true);
  }

  /** Whether the glob names this entry without a wildcard, as its target or as a parent of it. */
  namesLiterally({ relative }: DirEntry): boolean {
    return this.literalPrefix.match(relative, true);
  }

  /** Not under `**`, where a cycle of links would never end. */
  followsLink(link: DirEntry): boolean {
    return this.mayMatchInside(link) && (!this.hasGlobstar || this.namesLiterally(link));
  }

  private get depth(): number {
    return this.matcher.set[0]?.length ?? 0;
  }
}

/** The line as a pattern relative to the working directory, with forward slashes. */
function relativePattern(line: string, root: WorkingDirectory): string {
  const withSlashes = (text: string) => text.replaceAll(path.sep, '/');
  if (!path.isAbsolute(line) && !/^~([\\/]|$)/.test(line)) return withSlashes(line);
  const absolute = resolveUserPath(line);
  const base = [root.given, root.real].find((directory) => isWithin(directory, absolute));
  if (base === undefined) return '..';
  const trailingSlash = withSlashes(line).endsWith('/') ? '/' : '';
  return `./${withSlashes(path.relative(base, absolute))}${trailingSlash}`;
}

/** Why a pattern is too dangerous to use, if it is. */
function whyUnsafe(pattern: string, isKeep: boolean): string | undefined {
  const segments = split(pattern);
  if (segments.includes('..')) {
    return 'Paths must be inside the working directory and cannot contain ".."';
  }
  if (segments.length === 0 || (!isKeep && segments.every((segment) => /^\*+$/.test(segment)))) {
    return 'It matches the whole working directory. Use a path inside it';
  }
  return !isKeep && segments.some(isGit)
    ? 'A .git directory is never cleaned or rolled back'
    : undefined;
}

/** Returns one glob for each brace alternative. Throws for a dangerous line. */
export function parseGlobs(input: GlobInput, line: string, root: WorkingDirectory): Glob[] {
  const invalid = (why: string) =>
    new UsageError(`"${input}" cannot include ${quote(line)}. ${why}.`);
  if (line.startsWith('!'))
    throw invalid('"!" patterns are not supported. List the paths to preserve in "keep"');

  const isKeep = input === 'keep' || input === 'keep-if-present';
  const whole = relativePattern(line, root);
  const patterns = braceExpand(whole || '.');
  for (const pattern of patterns) {
    const problem = whyUnsafe(pattern, isKeep);
    if (problem) throw invalid(problem);
  }
  // A name such as `[id]` also matches literally.
  if (/[[{(\\]/.test(whole)) patterns.push(escape(whole));
  return patterns.map((pattern) => new Glob(line, pattern, isKeep));
}

export interface Targets {
  /** Parents come first. One match is inside another only if a mount point is between them. */
  matches: DirEntry[];
  /** Symbolic links that a glob names as a parent directory. They were not followed. */
  links: DirEntry[];
  /** Mount points that a wildcard led to, and that were not entered. */
  mounts: DirEntry[];
  /** The lines that matched nothing. */
  unmatched: string[];
}

/**
 * Only a glob that names a mount point literally may enter it. A mounted file cannot be removed.
 */
const allowedAt = (entry: DirEntry, globs: Glob[]) =>
  entry.isMount
    ? globs.filter((glob) => entry.kind === 'directory' && glob.namesLiterally(entry))
    : globs;

/**
 * Finds the targets of `clean` or `rollback`. A path for which `wasTarget` is true always matches.
 */
export function findTargets(
  root: string,
  allGlobs: Glob[],
  wasTarget: (file: string) => boolean = () => false,
): Targets {
  const mounts = new Mounts();
  const found: Omit<Targets, 'unmatched'> = { matches: [], links: [], mounts: [] };
  const unmatched = new Set(allGlobs.map(({ line }) => line));

  const search = (directory: DirEntry, globs: Glob[], inTarget: boolean) => {
    for (const entry of childrenOf(directory, mounts)) {
      if (isGit(entry.name)) continue;
      const allowed = allowedAt(entry, globs);
      const reaches = (glob: Glob) => glob.matches(entry) || glob.mayMatchInside(entry);
      if (allowed.length === 0 && globs.some(reaches)) found.mounts.push(entry);
      for (const glob of globs) if (glob.matches(entry)) unmatched.delete(glob.line);

      const covered = inTarget && !entry.isMount;
      const matched =
        allowed.some((glob) => glob.matches(entry)) || (!entry.isMount && wasTarget(entry.file));
      if (matched && !covered) found.matches.push(entry);
      if (entry.kind === 'file') continue;

      const deeper = allowed.filter((glob) => glob.mayMatchInside(entry));
      if (entry.kind === 'directory') {
        if (deeper.length > 0) search(entry, deeper, matched || covered);
      } else if (!matched && !covered && allowed.some((glob) => glob.namesLiterally(entry))) {
        found.links.push(entry);
      }
    }
  };
  if (allGlobs.length > 0) search(rootEntry(root), allGlobs, false);
  return { ...found, unmatched: [...unmatched] };
}

export interface KeepMatches {
  matches: DirEntry[];
  /** The globs that matched. */
  matched: Set<Glob>;
  /** Each `.git` inside something that is cleaned. */
  repositories: DirEntry[];
}

/**
 * Searches the paths in `keep` and everything that `cleaning` matches. Unlike cleaning, `keep`
 * follows links and enters mounts, since a path there can lead back into a cleaned directory.
 */
export function findKept(root: string, keep: Glob[], cleaning: Glob[]): KeepMatches {
  const mounts = new Mounts();
  const found: KeepMatches = { matches: [], matched: new Set(), repositories: [] };

  const search = (directory: DirEntry, globs: Glob[], inTarget: boolean) => {
    for (const entry of childrenOf(directory, mounts)) {
      const matching = keep.filter((glob) => glob.matches(entry));
      for (const glob of matching) found.matched.add(glob);
      if (matching.length > 0) found.matches.push(entry);

      if (isGit(entry.name)) {
        if (inTarget) found.repositories.push(entry);
      } else if (entry.kind === 'link') {
        if (keep.some((glob) => glob.followsLink(entry))) search(entry, [], false);
      } else if (entry.kind === 'directory') {
        const allowed = allowedAt(entry, globs);
        const atRisk = (inTarget && !entry.isMount) || allowed.some((glob) => glob.matches(entry));
        const deeper = allowed.filter((glob) => glob.mayMatchInside(entry));
        if (atRisk || deeper.length > 0 || keep.some((glob) => glob.mayMatchInside(entry))) {
          search(entry, deeper, atRisk);
        }
      }
    }
  };
  search(rootEntry(root), cleaning, false);
  return found;
}
