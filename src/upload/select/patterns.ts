// The lines of "path", with the meaning that @actions/glob gives them: a line matches a path and
// everything below it, and the last line that matches decides.
import { homedir } from 'node:os';
import path from 'node:path';
import * as glob from '@actions/glob';
import { GLOBSTAR, Minimatch, escape, type ParseReturnFiltered } from 'minimatch';
import { UsageError, messageOf } from '../../platform/errors.js';

export interface Pattern {
  line: string;
  order: number;
  excludes: boolean;
  /** The line ends in a slash. */
  directoryOnly: boolean;
  /** One for each level of the absolute path. */
  segments: ParseReturnFiltered[];
}

const WINDOWS = process.platform === 'win32';

const GLOB_OPTIONS = {
  dot: true,
  nobrace: true,
  noext: true,
  nocase: WINDOWS,
  windowsNoMagicRoot: false,
};

export const withSlashes = (file: string) => (WINDOWS ? file.replaceAll('\\', '/') : file);

const levelsOf = (file: string) => withSlashes(file).replace(/\/$/, '').split('/');

function parseLine(line: string, order: number): Pattern {
  const literal = (directory: string) => escape(directory, { windowsPathsNoEscape: WINDOWS });
  const typed = withSlashes(line.replace(/^[!\s]+/, ''));
  const expanded = typed.replace(/^~(?=$|\/)/, () => literal(homedir()));
  const absolute = path.resolve(literal(process.cwd()), expanded);
  const [segments = []] = new Minimatch(levelsOf(absolute).join('/') + '/**', GLOB_OPTIONS).set;
  return {
    line,
    order,
    excludes: line.slice(0, -typed.length).split('!').length % 2 === 0,
    directoryOnly: typed.endsWith('/'),
    // Minimatch has merged any final `**` with the one above. `dist/**` means the same as `dist`.
    segments: segments.slice(0, -1),
  };
}

/** A search path is the part of a line before its first wildcard, unless another contains it. */
export async function parsePatterns(
  lines: string[],
): Promise<{ patterns: Pattern[]; searchPaths: string[] }> {
  const text = lines.join('\n');
  const globber = await glob.create(text).catch((error: unknown) => {
    throw new UsageError(`"path" is not valid. ${messageOf(error)}`);
  });
  const patterns = text
    .split(WINDOWS ? /[\r\n]/ : '\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map(parseLine);
  return { patterns, searchPaths: globber.getSearchPaths() };
}

/** The segment of a pattern that the next name is compared with. */
interface Position {
  pattern: Pattern;
  index: number;
}

function accepts({ pattern, index }: Position, name: string): boolean {
  const segment = pattern.segments[index];
  return typeof segment === 'object' ? segment.test(name) : segment === name;
}

const isLast = ({ pattern, index }: Position) => index === pattern.segments.length - 1;

const byOrder = (a: Pattern, b: Pattern) => a.order - b.order;

/** Takes the patterns that match a path, in order. */
export const isSelected = (matches: readonly Pattern[]) => matches.at(-1)?.excludes === false;

/** How far each pattern has matched at one directory, so that a child costs only its own name. */
export class Scope {
  private readonly fileEndings: Position[];
  private readonly descendants = new Map<string, Scope>();

  private constructor(
    /** The patterns that match this directory, and so everything in it, in order. */
    readonly matches: readonly Pattern[],
    private readonly positions: Position[],
  ) {
    this.fileEndings = positions.filter((at) => isLast(at) && !at.pattern.directoryOnly);
  }

  /** The scope above the filesystem's root. */
  static of(patterns: Pattern[]): Scope {
    return new Scope(
      [],
      patterns.map((pattern) => ({ pattern, index: 0 })),
    );
  }

  /** The scope that an absolute path lies in, and its name there. */
  locate(file: string): { scope: Scope; name: string } {
    const levels = levelsOf(file);
    const name = levels.pop() ?? '';
    const parent = levels.map((level) => `${level}/`).join('');
    const scope =
      this.descendants.get(parent) ?? levels.reduce<Scope>((at, level) => at.enter(level), this);
    this.descendants.set(parent, scope);
    return { scope, name };
  }

  /** The patterns that match a file in this directory, in order. */
  matchFile(name: string): readonly Pattern[] {
    let matches = this.matches;
    for (const at of this.fileEndings) {
      if (accepts(at, name)) matches = [...matches, at.pattern].sort(byOrder);
    }
    return matches;
  }

  enter(name: string): Scope {
    if (this.positions.length === 0) return this;
    const matches = [...this.matches];
    const next: Position[] = [];
    const add = (pattern: Pattern, index: number) => {
      // Positions are in order, so one that is not past the last has been added already.
      const last = next.at(-1);
      if (last?.pattern === pattern && last.index >= index) return;
      next.push({ pattern, index });
      if (pattern.segments[index] === GLOBSTAR) add(pattern, index + 1);
    };
    for (const at of this.positions) {
      if (at.pattern.segments[at.index] === GLOBSTAR) add(at.pattern, at.index);
      else if (!accepts(at, name)) continue;
      else if (isLast(at)) matches.push(at.pattern);
      else add(at.pattern, at.index + 1);
    }
    const open = next.filter(({ pattern }) => !matches.includes(pattern));
    return new Scope(matches.sort(byOrder), open);
  }

  /** False if nothing in this directory can be selected, at any depth. */
  get isSearched(): boolean {
    const decided = this.matches.at(-1)?.order ?? -1;
    return (
      isSelected(this.matches) ||
      this.positions.some(({ pattern }) => !pattern.excludes && pattern.order > decided)
    );
  }

  /** The patterns that can match something in this directory, at any depth. */
  get candidates(): Pattern[] {
    return [...new Set([...this.matches, ...this.positions.map(({ pattern }) => pattern)])];
  }

  /** The patterns that ask for a hidden name by its dot, as `.cache/*.log` does and `*` does not. */
  namingHidden(name: string): Pattern[] {
    return this.positions
      .filter((at) => accepts(at, name) && !accepts(at, `_${name.slice(1)}`))
      .map(({ pattern }) => pattern);
  }
}
