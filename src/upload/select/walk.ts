import { isUtf8 } from 'node:buffer';
import {
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { GuardError, codeOf, isSystemError } from '../../platform/errors.js';
import { encodeName, listNames } from '../../platform/file-names.js';
import { quote } from '../../platform/text.js';
import { Scope, isSelected, type Pattern } from './patterns.js';
import type { UploadEntry, UploadSearch } from './types.js';

const NAMES_PER_TURN = 256;
/** How many names in excluded directories may be read to learn whether a line matches any. */
const MAX_EXCLUDED_NAMES = 10_000;

interface Child {
  name: string;
  /** False also where the listing does not tell. */
  isFile(): boolean;
}

interface Directory {
  /** Ends in a separator. */
  prefix: string;
  scope: Scope;
  /** The prefix with no symlink in it. Unset above a search path. */
  real?: string;
  parent?: Directory;
}

export const withSeparator = (directory: string) =>
  directory.endsWith(path.sep) ? directory : directory + path.sep;

/** Some Windows drives, such as RAM disks, have no real paths. */
export function realPathIfAny(directory: string): string {
  try {
    return realpathSync.native(directory);
  } catch {
    return directory;
  }
}

const leadsNowhere = (error: unknown) =>
  ['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error) ?? '');

function listChildren(directory: string): Child[] {
  try {
    const children = readdirSync(directory, { withFileTypes: true });
    if (!children.some(({ name }) => name.includes('\ufffd'))) return children;
  } catch (error) {
    // Where a filesystem lists no types, Node stats each child, and fails if one has vanished.
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  return listNames(directory).map((name) => ({ name, isFile: () => false }));
}

/** Undefined for a symlink that is broken or loops. */
function statTarget(file: string | Buffer): Stats | undefined {
  try {
    return statSync(file);
  } catch (error) {
    if (leadsNowhere(error)) return undefined;
    throw error;
  }
}

function pointsToDirectory(link: string | Buffer): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}

function inodeOf(file: string, stats: Stats): string | undefined {
  const isExact = Number.isSafeInteger(stats.dev) && Number.isSafeInteger(stats.ino);
  const { dev, ino } = isExact ? stats : statSync(file, { bigint: true });
  return ino ? `${dev}:${ino}` : undefined;
}

/** One search of the filesystem. It stats only what may be selected or searched. */
export class Walk {
  /** In no order, and not yet named. */
  readonly entries: UploadEntry[] = [];
  readonly skipped = {
    special: [] as string[],
    vanished: [] as string[],
    notUtf8: [] as string[],
    /** Symlinks to directories that the patterns lead into, neither followed nor selected. */
    links: [] as string[],
  };

  private readonly top: Scope;
  private readonly pending: Directory[] = [];
  private readonly matched = new Set<Pattern>();
  private readonly matchedHidden = new Set<Pattern>();
  /** The excluded paths that may hold a pattern's only matches. */
  private readonly excluded = new Map<Pattern, string[]>();
  private names = 0;

  constructor(
    private readonly patterns: Pattern[],
    private readonly search: UploadSearch,
  ) {
    this.top = Scope.of(patterns);
  }

  async run(searchPaths: string[], isDone = () => false): Promise<void> {
    for (const file of searchPaths) {
      const { scope, name } = this.top.locate(file);
      this.visit({ prefix: '', scope }, { name, isFile: () => false }, file);
      if (++this.names % NAMES_PER_TURN === 0) await this.pause();

      for (let directory; (directory = this.pending.pop());) {
        for (const child of this.list(directory)) {
          this.visit(directory, child, directory.prefix + child.name);
          if (++this.names % NAMES_PER_TURN === 0) await this.pause();
          if (isDone()) return;
        }
      }
      if (isDone()) return;
    }
  }

  /** The lines that found nothing. A line whose files are excluded did find something. */
  async unmatchedLines(): Promise<{ line: string; hidden: boolean }[]> {
    const lines = new Map<string, boolean>();
    for (const pattern of this.patterns) {
      if (pattern.excludes || this.matched.has(pattern)) continue;
      const probe = new Walk([pattern], this.search);
      const mayMatch = () =>
        probe.matched.size + probe.matchedHidden.size > 0 || probe.names > MAX_EXCLUDED_NAMES;
      try {
        await probe.run(this.excluded.get(pattern) ?? [], mayMatch);
      } catch {
        // What is excluded need not be readable.
        this.search.signal.throwIfAborted();
        continue;
      }
      if (!mayMatch()) lines.set(pattern.line, this.matchedHidden.has(pattern));
    }
    return [...lines].map(([line, hidden]) => ({ line, hidden }));
  }

  private async pause(): Promise<void> {
    await nextTurn();
    this.search.signal.throwIfAborted();
  }

  private list({ prefix }: Directory): Child[] {
    try {
      return listChildren(prefix);
    } catch (error) {
      this.failed(path.resolve(prefix), error);
      return [];
    }
  }

  private failed(file: string, error: unknown): void {
    if (!isSystemError(error)) throw error;
    if (!leadsNowhere(error)) {
      throw new GuardError(
        `Cannot read ${quote(file)} (${codeOf(error) ?? 'error'}). ` +
          'Make it readable, or exclude it with a "!" line in "path".',
      );
    }
    this.skipped.vanished.push(file);
  }

  private credit(patterns: readonly Pattern[]): void {
    for (const pattern of patterns) this.matched.add(pattern);
  }

  private visit(parent: Directory, child: Child, file: string): void {
    const { name } = child;
    const matches = parent.scope.matchFile(name);
    const inside = child.isFile() ? undefined : parent.scope.enter(name);

    if (!isSelected(matches) && !inside?.isSearched) {
      if (inside) this.noteExcluded(file, inside);
      else this.credit(matches);
    } else if (name.startsWith('.') && !this.search.includeHidden) {
      if (parent.real === undefined && !existsSync(file)) return;
      const patterns = [...(inside?.matches ?? matches), ...parent.scope.namingHidden(name)];
      for (const pattern of patterns) this.matchedHidden.add(pattern);
    } else {
      try {
        this.examine(parent, child, file, matches, inside);
      } catch (error) {
        this.credit(matches);
        this.failed(file, error);
      }
    }
  }

  private noteExcluded(file: string, inside: Scope): void {
    for (const pattern of inside.candidates) {
      if (pattern.excludes || this.matched.has(pattern)) continue;
      const files = this.excluded.get(pattern) ?? [];
      files.push(file);
      this.excluded.set(pattern, files);
    }
  }

  private examine(
    parent: Directory,
    child: Child,
    file: string,
    matches: readonly Pattern[],
    inside: Scope | undefined,
  ): void {
    const { keepSymlinks } = this.search;
    const isSearchPath = parent.real === undefined;
    const onDisk = child.isFile() ? file : encodeName(file);
    const own = isSearchPath ? undefined : lstatSync(onDisk);
    const follows = !own || (own.isSymbolicLink() && !keepSymlinks);
    const stats = follows ? statTarget(onDisk) : own;
    if (!stats) return;

    if (!stats.isDirectory()) {
      this.credit(matches);
      if (isSelected(matches)) {
        if (onDisk === file) this.add(file, stats);
        else this.skipped.notUtf8.push(file);
      } else if (inside && stats.isSymbolicLink() && pointsToDirectory(onDisk)) {
        this.credit(inside.candidates);
        this.skipped.links.push(file);
      }
      return;
    }

    const scope = inside ?? parent.scope.enter(child.name);
    if (!scope.isSearched) {
      this.noteExcluded(file, scope);
      return;
    }
    if (onDisk !== file) {
      this.credit(scope.candidates);
      this.skipped.notUtf8.push(file);
      return;
    }
    const real = withSeparator(follows ? realPathIfAny(file) : `${parent.real}${child.name}`);
    for (let above: Directory | undefined = parent; above; above = above.parent) {
      if (above.real === real) return;
    }
    if (keepSymlinks) this.credit(scope.matches);
    if (keepSymlinks && isSelected(scope.matches)) this.add(file, stats);
    this.pending.push({ prefix: withSeparator(file), scope, real, parent });
  }

  private add(file: string, stats: Stats): void {
    const { mode, mtimeMs, ino, birthtimeMs } = stats;
    const entry: UploadEntry = {
      file,
      name: '',
      kind: 'file',
      size: 0,
      mode,
      mtimeMs,
      ino,
      birthtimeMs,
    };
    if (stats.isFile()) {
      entry.size = stats.size;
      const inode = this.search.keepSymlinks && stats.nlink > 1 && inodeOf(file, stats);
      if (inode) entry.inode = inode;
    } else if (stats.isDirectory()) {
      entry.kind = 'directory';
    } else if (stats.isSymbolicLink()) {
      const target = readlinkSync(file, 'buffer');
      if (!isUtf8(target)) return void this.skipped.notUtf8.push(file);
      entry.kind = 'symlink';
      entry.target = target.toString();
    } else {
      return void this.skipped.special.push(file);
    }
    this.entries.push(entry);
  }
}
