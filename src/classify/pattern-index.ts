// Matches hundreds of patterns quickly. Each pattern is reduced to literal keywords, one pass over
// a line finds the keywords in it, and only the patterns with such a keyword are run.
import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp';
import type { Message } from './rules/rule.js';

/** Every match contains at least one of these strings. Empty if there are no such strings. */
type Keywords = string[];

/** Expanding further would cost more in index size than it saves in pattern runs. */
const MAX_EXPANSIONS = 40;
const MAX_KEYWORD_LENGTH = 16;
/** Stands for `^` and `$` in a keyword. A line is searched as if it had one at each end. */
const EDGE = '\n';

/** Longer is better: the shortest keyword is the one that most lines contain by chance. */
const shortestLength = (keywords: Keywords) =>
  keywords.length > 0 ? Math.min(...keywords.map((keyword) => keyword.length)) : 0;

function product(heads: string[], tails: string[] | undefined): string[] | undefined {
  if (!tails || heads.length * tails.length > MAX_EXPANSIONS) return undefined;
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}

function union(parts: (string[] | undefined)[]): string[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Every string that `node` can match, if there are only a few. */
function expand(node: AST.Node): string[] | undefined {
  switch (node.type) {
    case 'Character':
      return [String.fromCharCode(node.value)];
    case 'Assertion':
      return [node.kind === 'start' || node.kind === 'end' ? EDGE : ''];
    case 'CharacterClass':
      return node.negate ? undefined : union(node.elements.map(expand));
    case 'Group':
    case 'CapturingGroup':
      return union(node.alternatives.map(expand));
    case 'Alternative':
      return node.elements.reduce<string[] | undefined>(
        (heads, element) => heads && product(heads, expand(element)),
        [''],
      );
    case 'Quantifier':
      return node.min === 0 && node.max === 1 ? union([[''], expand(node.element)]) : undefined;
    default:
      return undefined;
  }
}

function keywordsOfElement(element: AST.Element): Keywords {
  if (element.type === 'Quantifier')
    return element.min > 0 ? keywordsOfElement(element.element) : [];
  return expand(element) ?? (element.type === 'Group' ? keywordsOfAlternatives(element) : []);
}

function keywordsOfSequence({ elements }: AST.Alternative): Keywords {
  const choices: Keywords[] = [];
  let run = [''];
  for (const element of elements) {
    const own = expand(element);
    const longer = shortestLength(run) < MAX_KEYWORD_LENGTH ? product(run, own) : undefined;
    // What is repeated touches the text on both sides of it.
    const repeated =
      element.type === 'Quantifier' && element.min > 0 ? expand(element.element) : undefined;
    if (!longer) choices.push(product(run, repeated) ?? run, keywordsOfElement(element));
    run = longer ?? own ?? repeated ?? [''];
  }
  const best = [...choices, run].reduce((a, b) => (shortestLength(b) > shortestLength(a) ? b : a));
  return shortestLength(best) > 0 ? best : [];
}

function keywordsOfAlternatives({ alternatives }: AST.Pattern | AST.Group): Keywords {
  const each = alternatives.map(keywordsOfSequence);
  return each.every((keywords) => keywords.length > 0) ? each.flat() : [];
}

/** Every line that matches `pattern` contains one of these keywords, ignoring case. */
function keywordsOf(pattern: RegExp): Keywords {
  const keywords = keywordsOfAlternatives(parseRegExpLiteral(pattern).pattern);
  if (shortestLength(keywords) < 2) throw new Error(`${String(pattern)} needs some literal text`);
  return keywords.map((keyword) => keyword.slice(0, MAX_KEYWORD_LENGTH));
}

const NONE: never[] = [];

const lowerCase = (byte: number) => (byte >= 65 && byte <= 90 ? byte + 32 : byte);

// Only a character's low byte is used, which can cause a false positive but never a miss.
const asBytes = (text: string) => Buffer.from(text, 'latin1').map(lowerCase);

/** An Aho-Corasick automaton: finds any number of keywords, ignoring case, in one pass. */
class KeywordFinder {
  /** A small number for each byte that occurs in a keyword, and 0 for other bytes. */
  private readonly symbols: Uint8Array;
  private readonly width: number;
  /**
   * A row for each state, with a cell for each symbol. In the finished table, a cell has the offset
   * of the next state's row, negated if a keyword ends there, so each step is a single lookup.
   */
  private readonly next: Int32Array;
  /** For each state, the groups with a keyword that ends there. */
  private readonly outputs: number[][] = [NONE];

  constructor(groups: readonly string[][]) {
    const all = asBytes(groups.flat().join(''));
    const alphabet = [...new Set(all)];
    this.symbols = new Uint8Array(256).map((_, byte) => alphabet.indexOf(lowerCase(byte)) + 1);
    this.width = alphabet.length + 1;
    this.next = new Int32Array((all.length + 1) * this.width);
    for (const [group, keywords] of groups.entries())
      for (const keyword of keywords) this.insert(keyword, group);
    this.buildFailureLinks();
    const rows = this.outputs.map((ends, state) => (ends.length > 0 ? -state : state) * this.width);
    this.next = this.next.subarray(0, rows.length * this.width).map((state) => rows[state] ?? 0);
  }

  /** The indexes of the groups that have a keyword between `start` and `end`, inclusive. */
  find(bytes: Uint8Array, start: number, end: number): number[] {
    const { symbols, next, width } = this;
    let found: number[] | undefined;
    for (let at = start, row = 0; at <= end; at++) {
      row = next[row + (symbols[bytes[at] ?? 0] ?? 0)] ?? 0;
      if (row >= 0) continue;
      row = -row;
      found ??= [];
      for (const group of this.outputs[row / width] ?? NONE)
        if (!found.includes(group)) found.push(group);
    }
    return found ?? NONE;
  }

  private insert(keyword: string, group: number): void {
    let state = 0;
    for (const byte of asBytes(keyword)) {
      const slot = state * this.width + (this.symbols[byte] ?? 0);
      state = this.next[slot] ||= this.outputs.push(NONE) - 1;
    }
    this.addOutputs(state, [group]);
  }

  private addOutputs(state: number, groups: number[] = NONE): void {
    if (groups.length > 0) this.outputs[state] = [...(this.outputs[state] ?? []), ...groups];
  }

  /** On a mismatch, continues from the longest suffix that is a prefix of another keyword. */
  private buildFailureLinks(): void {
    const { next, width } = this;
    const queue = [{ state: 0, fallback: 0 }];
    for (const { state, fallback } of queue) {
      this.addOutputs(state, this.outputs[fallback]);
      for (let symbol = 1; symbol < width; symbol++) {
        const child = next[state * width + symbol];
        const instead = state === 0 ? 0 : (next[fallback * width + symbol] ?? 0);
        if (child) queue.push({ state: child, fallback: instead });
        else next[state * width + symbol] = instead;
      }
    }
  }
}

export interface Match<T> {
  owner: T;
  pattern: RegExp;
}

interface Entry<T> extends Match<T> {
  position: number;
}

export class PatternIndex<T extends { messages: Message[] }> {
  private readonly entries: Entry<T>[];
  private readonly finder: KeywordFinder;

  constructor(owners: readonly T[]) {
    this.entries = owners
      .flatMap((owner) => owner.messages.map(([pattern]) => ({ owner, pattern })))
      .map(({ owner, pattern }, position) => ({ owner, pattern, position }));
    this.finder = new KeywordFinder(this.entries.map(({ pattern }) => keywordsOf(pattern)));
  }

  /** For each line, the patterns that match, in the order in which they were given. */
  matches(lines: string[]): Match<T>[][] {
    // Bytes are much faster to read than the characters of a substring.
    const bytes = Buffer.from(EDGE + lines.join(EDGE) + EDGE, 'latin1');
    let end = 0;
    return lines.map((line) => {
      const start = end;
      end += line.length + 1;
      return this.confirm(this.finder.find(bytes, start, end), line);
    });
  }

  private confirm(candidates: number[], line: string): Match<T>[] {
    let matches: Entry<T>[] | undefined;
    for (const position of candidates) {
      const entry = this.entries[position];
      if (entry?.pattern.test(line)) (matches ??= []).push(entry);
    }
    // Even for one item, sorting takes as long as searching a line.
    if (matches && matches.length > 1) matches.sort((a, b) => a.position - b.position);
    return matches ?? NONE;
  }
}
