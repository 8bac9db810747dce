import path from 'node:path';
import { GLOBSTAR, Minimatch, braceExpand, escape } from 'minimatch';
import { UsageError } from '../../platform/errors.js';
import { Mounts } from '../../platform/mounts.js';
import { isWithin, resolveUserPath } from '../../platform/paths.js';
import { quote } from '../../platform/text.js';
import { FOLDS_CASE, childrenOf, isGit, rootEntry, type Entry } from './entry.js';

export type GlobInput = 'clean' | 'rollback' | 'keep' | 'keep-if-present';

/** The working directory as it was typed, and without links. */
interface Root {
  typed: string;
  real: string;
}

const SYNTAX = { dot: true, nobrace: true, nocomment: true, nonegate: true };

const split = (text: string) => text.split('/').filter((part) => part !== '' && part !== '.');

/** One alternative of one line. It is only ever compared with names from a walk. */
export class Glob {
  private readonly matcher: Minimatch;
  /** The segments before the first wildcard, if there are any. */
  private readonly fixedPart: Minimatch;
  private readonly hasGlobstar: boolean;
  private readonly directoriesOnly: boolean;
  private readonly anyDepth: boolean;

  /** `line` is what the user typed. */
  constructor(
    readonly line: string,
    pattern: string,
    keeping: boolean,
  ) {
    const segments = split(pattern);
    // To keep all that is in a directory is to keep the directory.
    while (keeping && segments.length > 1 && segments.at(-1) === '**') segments.pop();
    // A doubt about case is settled in favour of the file.
    const options = { ...SYNTAX, nocase: keeping ? FOLDS_CASE : process.platform === 'win32' };
    const wildcard = segments.findIndex((segment) => new Minimatch(segment, SYNTAX).hasMagic());
    const fixed = wildcard < 0 ? segments : segments.slice(0, wildcard);

    this.matcher = new Minimatch(segments.join('/'), options);
    this.fixedPart = new Minimatch(fixed.join('/'), options);
    this.hasGlobstar = this.matcher.set.flat().includes(GLOBSTAR);
    this.directoriesOnly = !keeping && pattern.endsWith('/');
    this.anyDepth = keeping && !/\/./.test(pattern);
  }

  matches({ relative, name, kind }: Entry): boolean {
    if (this.directoriesOnly && kind !== 'directory') return false;
    return this.matcher.match(this.anyDepth ? name : relative);
  }

  /** Whether the glob could match something inside `directory`. */
  leadsInto({ relative }: Entry): boolean {
    const isLongEnough = this.hasGlobstar || relative.split('/').length < this.depth;
    return isLongEnough && this.matcher.match(relative, true);
  }

  /** Whether it spells out this very entry, with no wildcard, as its end or as a step on its way. */
  names({ relative }: Entry): boolean {
    return this.fixedPart.match(relative, true);
  }

  /** Not under `**`, where a loop of links would have no end. */
  followsLink(link: Entry): boolean {
    return this.leadsInto(link) && (!this.hasGlobstar || this.names(link));
  }

  private get depth(): number {
    return this.matcher.set[0]?.length ?? 0;
  }
}

/** The line as a pattern from the working directory, with slashes. */
function relativePattern(line: string, root: Root): string {
  const withSlashes = (text: string) => text.replaceAll(path.sep, '/');
  if (!path.isAbsolute(line) && !/^~([\\/]|$)/.test(line)) return withSlashes(line);
  const absolute = resolveUserPath(line);
  const base = [root.typed, root.real].find((directory) => isWithin(directory, absolute));
  if (base === undefined) return '..';
  const ending = withSlashes(line).endsWith('/') ? '/' : '';
  return `./${withSlashes(path.relative(base, absolute))}${ending}`;
}

/** Why a pattern is too dangerous to use, if it is. */
function objectionTo(pattern: string, keeping: boolean): string | undefined {
  const segments = split(pattern);
  if (segments.includes('..')) {
    return 'cleaning stays inside the working directory, and takes no ".."';
  }
  if (segments.length === 0 || (!keeping && segments.every((segment) => /^\*+$/.test(segment)))) {
    return 'that is the whole working directory. Name a directory inside it';
  }
  return !keeping && segments.some(isGit) ? 'cleaning never touches .git' : undefined;
}

/** One glob for each alternative in the line's braces. Refuses a dangerous line. */
export function parseGlobs(input: GlobInput, line: string, root: Root): Glob[] {
  const refusal = (why: string) =>
    new UsageError(`${quote(line)} cannot be in "${input}": ${why}.`);
  if (line.startsWith('!')) throw refusal('there is no "!". List what must stay in "keep"');

  const keeping = input === 'keep' || input === 'keep-if-present';
  const whole = relativePattern(line, root);
  const patterns = braceExpand(whole || '.');
  for (const pattern of patterns) {
    const objection = objectionTo(pattern, keeping);
    if (objection) throw refusal(objection);
  }
  // A name such as `[id]` also stands for itself.
  if (/[[{(\\]/.test(whole)) patterns.push(escape(whole));
  return patterns.map((pattern) => new Glob(line, pattern, keeping));
}

// Searches go down from the working directory, so that whatever the globs say, nothing outside it
// can be found.

export interface Targets {
  /** A parent comes first. One lies inside another only beyond a mount. */
  matches: Entry[];
  /** Links that a glob names on its way, and that were not followed. */
  links: Entry[];
  /** Mount points that a wildcard led to, and that were not entered. */
  mounts: Entry[];
  /** The lines that matched nothing. */
  unmatched: string[];
}

/** Only a glob that spells out a mount's path may go there. A mounted file cannot be removed. */
const allowedAt = (entry: Entry, globs: Glob[]) =>
  entry.isMount ? globs.filter((glob) => entry.kind === 'directory' && glob.names(entry)) : globs;

/** What `clean` or `rollback` applies to. `earlier` says which paths match whatever they are now. */
export function findTargets(
  root: string,
  allGlobs: Glob[],
  earlier: (file: string) => boolean = () => false,
): Targets {
  const mounts = new Mounts();
  const found: Omit<Targets, 'unmatched'> = { matches: [], links: [], mounts: [] };
  const unmatched = new Set(allGlobs.map(({ line }) => line));

  const search = (directory: Entry, globs: Glob[], inTarget: boolean) => {
    for (const entry of childrenOf(directory, mounts)) {
      if (isGit(entry.name)) continue;
      const allowed = allowedAt(entry, globs);
      const reaches = (glob: Glob) => glob.matches(entry) || glob.leadsInto(entry);
      if (allowed.length === 0 && globs.some(reaches)) found.mounts.push(entry);
      for (const glob of globs) if (glob.matches(entry)) unmatched.delete(glob.line);

      const covered = inTarget && !entry.isMount;
      const matched =
        allowed.some((glob) => glob.matches(entry)) || (!entry.isMount && earlier(entry.file));
      if (matched && !covered) found.matches.push(entry);
      if (entry.kind === 'file') continue;

      const onward = allowed.filter((glob) => glob.leadsInto(entry));
      if (entry.kind === 'directory') {
        if (onward.length > 0) search(entry, onward, matched || covered);
      } else if (!matched && !covered && allowed.some((glob) => glob.names(entry))) {
        found.links.push(entry);
      }
    }
  };
  if (allGlobs.length > 0) search(rootEntry(root), allGlobs, false);
  return { ...found, unmatched: [...unmatched] };
}

export interface Kept {
  matches: Entry[];
  /** The globs that matched. */
  matched: Set<Glob>;
  /** Each `.git` inside something that is cleaned. */
  repositories: Entry[];
}

/**
 * Searches where `keep` points and all through what `cleaning` matches. Unlike cleaning, `keep`
 * follows links and enters mounts, since what it finds there can lead back to something cleaned.
 */
export function findKept(root: string, keep: Glob[], cleaning: Glob[]): Kept {
  const mounts = new Mounts();
  const found: Kept = { matches: [], matched: new Set(), repositories: [] };

  const search = (directory: Entry, globs: Glob[], inTarget: boolean) => {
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
        const onward = allowed.filter((glob) => glob.leadsInto(entry));
        if (atRisk || onward.length > 0 || keep.some((glob) => glob.leadsInto(entry))) {
          search(entry, onward, atRisk);
        }
      }
    }
  };
  search(rootEntry(root), cleaning, false);
  return found;
}
