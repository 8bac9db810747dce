import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp';

/** Texts of which a match must hold at least one. Empty where nothing is certain. */
type Cues = string[];

/** Spelling out more would grow the index faster than it spares patterns. */
const MAX_SPELLINGS = 40;
const MAX_CUE = 16;

/** The shortest cue is the one that most lines will hold by chance. */
const rarity = (cues: Cues) => (cues.length > 0 ? Math.min(...cues.map((cue) => cue.length)) : 0);

function joined(heads: string[], tails: string[] | undefined): string[] | undefined {
  if (!tails || heads.length * tails.length > MAX_SPELLINGS) return undefined;
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}

function union(parts: (string[] | undefined)[]): string[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Every text that `node` can match, if there are only a few. */
function spellings(node: AST.Node): string[] | undefined {
  switch (node.type) {
    case 'Character':
      return [String.fromCharCode(node.value)];
    case 'Assertion':
      return [''];
    case 'CharacterClass':
      return node.negate ? undefined : union(node.elements.map(spellings));
    case 'Group':
    case 'CapturingGroup':
      return union(node.alternatives.map(spellings));
    case 'Alternative':
      return node.elements.reduce<string[] | undefined>(
        (heads, element) => heads && joined(heads, spellings(element)),
        [''],
      );
    case 'Quantifier':
      return node.min === 0 && node.max === 1 ? union([[''], spellings(node.element)]) : undefined;
    default:
      return undefined;
  }
}

function ofElement(element: AST.Element): Cues {
  if (element.type === 'Quantifier') return element.min > 0 ? ofElement(element.element) : [];
  return spellings(element) ?? (element.type === 'Group' ? ofAlternatives(element) : []);
}

function ofSequence({ elements }: AST.Alternative): Cues {
  const choices: Cues[] = [];
  let run = [''];
  for (const element of elements) {
    const own = spellings(element);
    const longer = rarity(run) < MAX_CUE ? joined(run, own) : undefined;
    if (!longer) choices.push(run, ofElement(element));
    run = longer ?? own ?? [''];
  }
  const best = [...choices, run].reduce((a, b) => (rarity(b) > rarity(a) ? b : a));
  return rarity(best) > 0 ? best : [];
}

function ofAlternatives({ alternatives }: AST.Pattern | AST.Group): Cues {
  const each = alternatives.map(ofSequence);
  return each.every((cues) => cues.length > 0) ? each.flat() : [];
}

/** Literal texts of which, letter case aside, every line that matches `pattern` holds one. */
export function cuesOf(pattern: RegExp): Cues {
  const cues = ofAlternatives(parseRegExpLiteral(pattern).pattern);
  if (cues.length === 0) throw new Error(`${String(pattern)} needs some literal text`);
  return cues.map((cue) => cue.slice(0, MAX_CUE));
}

const NONE: never[] = [];

const lowerCase = (byte: number) => (byte >= 65 && byte <= 90 ? byte + 32 : byte);

// Only a character's low byte is looked at, which can cause a needless try but never a miss.
const asBytes = (text: string) => Buffer.from(text, 'latin1').map(lowerCase);

/** An Aho-Corasick automaton: finds any number of texts, in either case, in one pass over a line. */
export class CueFinder {
  /** A small number for each byte that cues use; else 0. */
  private readonly symbols: Uint8Array;
  private readonly width: number;
  /**
   * A row for each state, with a cell for each symbol. In the finished table, a cell holds where the
   * next state's row starts, negated if a cue ends there, so that a step is a single look-up.
   */
  private readonly next: Int32Array;
  /** For each state, the groups that have a cue which ends there. */
  private readonly ending: number[][] = [NONE];

  constructor(groups: readonly string[][]) {
    const all = asBytes(groups.flat().join(''));
    const alphabet = [...new Set(all)];
    this.symbols = new Uint8Array(256).map((_, byte) => alphabet.indexOf(lowerCase(byte)) + 1);
    this.width = alphabet.length + 1;
    this.next = new Int32Array((all.length + 1) * this.width);
    for (const [group, cues] of groups.entries()) for (const cue of cues) this.insert(cue, group);
    this.linkFallbacks();
    const rows = this.ending.map((ends, state) => (ends.length > 0 ? -state : state) * this.width);
    this.next = this.next.subarray(0, rows.length * this.width).map((state) => rows[state] ?? 0);
  }

  /** The positions, in order, of the groups that have a cue in `line`. */
  find(line: string): number[] {
    const { symbols, next, width } = this;
    let found: number[] | undefined;
    for (let at = 0, row = 0; at < line.length; at++) {
      row = next[row + (symbols[line.charCodeAt(at) & 0xff] ?? 0)] ?? 0;
      if (row >= 0) continue;
      row = -row;
      found ??= [];
      for (const group of this.ending[row / width] ?? NONE)
        if (!found.includes(group)) found.push(group);
    }
    return found?.sort((a, b) => a - b) ?? NONE;
  }

  private insert(cue: string, group: number): void {
    let state = 0;
    for (const byte of asBytes(cue)) {
      const slot = state * this.width + (this.symbols[byte] ?? 0);
      state = this.next[slot] ||= this.ending.push(NONE) - 1;
    }
    this.endAt(state, [group]);
  }

  private endAt(state: number, groups: number[] = NONE): void {
    if (groups.length > 0) this.ending[state] = [...(this.ending[state] ?? []), ...groups];
  }

  /** Where a cue breaks off, carries on from the longest end of it that starts another. */
  private linkFallbacks(): void {
    const { next, width } = this;
    const queue = [{ state: 0, fallback: 0 }];
    for (const { state, fallback } of queue) {
      this.endAt(state, this.ending[fallback]);
      for (let symbol = 1; symbol < width; symbol++) {
        const child = next[state * width + symbol];
        const instead = state === 0 ? 0 : (next[fallback * width + symbol] ?? 0);
        if (child) queue.push({ state: child, fallback: instead });
        else next[state * width + symbol] = instead;
      }
    }
  }
}

/** Tries hundreds of patterns at little more than the price of one: only those whose cue is there. */
export class PatternIndex<T extends { patterns: RegExp[] }> {
  private readonly entries: { owner: T; pattern: RegExp }[];
  private readonly finder: CueFinder;

  constructor(owners: readonly T[]) {
    this.entries = owners.flatMap((owner) => owner.patterns.map((pattern) => ({ owner, pattern })));
    this.finder = new CueFinder(this.entries.map(({ pattern }) => cuesOf(pattern)));
  }

  /** The owners of the patterns that match, in the order in which they were given. */
  matches(line: string): T[] {
    const owners: T[] = [];
    for (const position of this.finder.find(line)) {
      const entry = this.entries[position];
      if (entry?.pattern.test(line)) owners.push(entry.owner);
    }
    return owners;
  }
}
