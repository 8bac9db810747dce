// Matches a download's name or pattern with the names of uploads, where parts of both may be unknown.
import { Minimatch, braceExpand } from 'minimatch';
import { illegalCharacterIn } from '../naming/index.js';
import { fits, isKnown, mayEqual, unknown } from '../workflow/index.js';
import type { Selection } from './downloads.js';
import type { Upload } from './uploads.js';

/** With more alternatives in braces than this, a pattern counts as unknown. */
const MAX_ALTERNATIVES = 1000;

/** What a glob matches cannot be told from a part of the name if it has these. */
const NEEDS_WHOLE_NAME = /[?[(\\]/;

/** minimatch backtracks, so a glob that needs it may have only this many wildcards. */
const MAX_WILDCARDS = 3;

interface Glob {
  excludes: boolean;
  /** Without braces, or a globstar at the start, which a name has no directory for. */
  alternatives: string[];
  matcher: Minimatch;
}

const parsed = new Map<string, Glob[] | undefined>();

function parseGlobs(pattern: string): Glob[] | undefined {
  if (parsed.has(pattern)) return parsed.get(pattern);
  const lines = pattern.split('\n').map((line) => line.trim());
  const globs = lines.filter(Boolean).map((line) => {
    const options = { braceExpandMax: MAX_ALTERNATIVES + 1 };
    const matcher = new Minimatch(line, { ...options, flipNegate: true });
    return {
      excludes: matcher.negate,
      alternatives: braceExpand(matcher.pattern, options).map((glob) =>
        glob.replace(/^(\*\*\/+)+/, ''),
      ),
      matcher,
    };
  });
  const isSmall = globs.every(({ alternatives }) => alternatives.length <= MAX_ALTERNATIVES);
  parsed.set(pattern, isSmall ? globs : undefined);
  return parsed.get(pattern);
}

/** Undefined if it depends on what the unknown parts are. */
function globMatches({ matcher, alternatives }: Glob, name: string): boolean | undefined {
  const { pattern } = matcher;
  const isExact = isKnown(name) && isKnown(pattern);
  if (!NEEDS_WHOLE_NAME.test(pattern)) {
    // A wildcard does not match the dot of a hidden name.
    const matches = alternatives.some(
      (glob) => fits(glob.split('*'), name) && name.startsWith('.') === glob.startsWith('.'),
    );
    if (matches || isExact) return matches;
  } else if (isExact && pattern.split(/[*+]/).length <= MAX_WILDCARDS + 1) {
    return matcher.match(name);
  }
  const wildcard = unknown('a wildcard');
  const loose = (glob: string) => glob.replace(/[!+@*?]?[[(\\].*[\])]|\\|[*?]+/g, wildcard);
  return alternatives.some((glob) => mayEqual(loose(glob), name)) ? undefined : false;
}

/** Whether the download takes an artifact of this name. Undefined if the files do not tell. */
export function takes({ by, text }: Selection, name: string): boolean | undefined {
  if (by === 'everything') return true;
  if (by === 'name') {
    return text === name || (!illegalCharacterIn(text) && mayEqual(text, name) ? undefined : false);
  }
  const globs = by === 'pattern' ? parseGlobs(text) : undefined;
  if (!globs) return undefined;
  const results = (excludes: boolean) =>
    globs.filter((glob) => glob.excludes === excludes).map((glob) => globMatches(glob, name));
  const [included, excluded] = [results(false), results(true)];
  if (excluded.includes(true) || (included.length > 0 && included.every((each) => each === false)))
    return false;
  return (included.length === 0 || included.includes(true)) && !excluded.includes(undefined)
    ? true
    : undefined;
}

/** Matching every download with every upload would take quadratic time in a large matrix. */
const GRAM_LENGTH = 4;

function gramsOf(text: string): string[] {
  return Array.from({ length: text.length - GRAM_LENGTH + 1 }, (_, i) =>
    text.slice(i, i + GRAM_LENGTH),
  );
}

/** Finds the uploads that a download takes for certain. */
export class UploadIndex {
  private readonly byName = new Map<string, Upload[]>();
  private byGram: Map<string, string[]> | undefined;
  private readonly found = new Map<string, Upload[]>();

  constructor(uploads: Upload[]) {
    for (const upload of uploads.filter(({ isCertain }) => isCertain)) {
      const same = this.byName.get(upload.name) ?? [];
      this.byName.set(upload.name, same);
      same.push(upload);
    }
  }

  /** The uploads that have one name, for each name. */
  groups(): Iterable<Upload[]> {
    return this.byName.values();
  }

  takenBy(download: Selection): Upload[] {
    const { by, text } = download;
    if (by === 'unknown') return [];
    if (by === 'name') return this.byName.get(text) ?? [];
    const uploads =
      this.found.get(text) ??
      this.candidates(text).flatMap((name) =>
        takes(download, name) ? (this.byName.get(name) ?? []) : [],
      );
    this.found.set(text, uploads);
    return uploads;
  }

  /** The names that contain the rarest run of plain characters in the pattern. */
  private candidates(pattern: string): string[] {
    const includes = parseGlobs(pattern)?.filter(({ excludes }) => !excludes) ?? [];
    const grams = includes
      .flatMap(({ alternatives }) => alternatives)
      .map((glob) =>
        glob
          .replace(/[!+@*?]?[[(\\].*/, '')
          .split(/[*?]/)
          .flatMap(gramsOf),
      );
    if (grams.length === 0 || grams.some(({ length }) => length === 0))
      return [...this.byName.keys()];

    const byGram = (this.byGram ??= this.indexGrams());
    const rarest = (all: string[]) =>
      all.map((gram) => byGram.get(gram) ?? []).reduce((a, b) => (b.length < a.length ? b : a));
    return [...new Set(grams.flatMap(rarest))];
  }

  private indexGrams(): Map<string, string[]> {
    const byGram = new Map<string, string[]>();
    for (const name of this.byName.keys()) {
      for (const gram of new Set(gramsOf(name))) {
        const names = byGram.get(gram) ?? [];
        byGram.set(gram, names);
        names.push(name);
      }
    }
    return byGram;
  }
}
