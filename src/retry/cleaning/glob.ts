import path from 'node:path';
import { GLOBSTAR, Minimatch, braceExpand, escape } from 'minimatch';
import { UsageError } from '../../platform/errors.js';
import { isWithin, resolveUserPath } from '../../platform/paths.js';
import { quote } from '../../platform/text.js';
import { isGit, type Entry } from './entry.js';

export type GlobInput = 'clean' | 'rollback' | 'keep' | 'keep-if-present';

/** The working directory as it was typed, and without links. */
interface Root {
  typed: string;
  real: string;
}

export const FOLDS_CASE = process.platform === 'win32' || process.platform === 'darwin';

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
