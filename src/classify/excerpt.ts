// Picks the few lines of a log that show a person what went wrong.
import type { Line } from './match.js';
import { asEvidence } from './verdict.js';

const MAX_EXCERPT_LINES = 20;
/** The rest is for annotations and the last lines. */
const MAX_PASSAGE_LINES = 13;
const MAX_ANNOTATIONS = 3;
const MAX_ADDED_LINES = 3;
const MAX_FRAMES = 2;
const LINES_BEFORE = 2;
const LINES_AFTER = 6;

interface NumberedLine {
  number: number;
  text: string;
}

/** A line that matters, and the lines around it. */
export interface Passage {
  line: NumberedLine;
  /** What matched, so that a long line is truncated around it. */
  pattern: RegExp | undefined;
  before: NumberedLine[];
  after: NumberedLine[];
}

export class ExcerptBuilder {
  /** A ring of the last lines. */
  private readonly recent: string[] = [];
  private count = 0;
  private frames = 0;
  /** Passages that still collect their following lines. */
  private open: Passage[] = [];
  private readonly annotations: NumberedLine[] = [];

  add({ text, layout, annotation, rules }: Line): void {
    this.frames = layout === 'frame' && rules.length === 0 ? this.frames + 1 : 0;
    if (this.frames > MAX_FRAMES) return;
    const number = this.count++;
    this.recent[number % MAX_EXCERPT_LINES] = text;
    if (annotation && this.annotations.length < MAX_ANNOTATIONS) {
      this.annotations.push({ number, text });
    }
    if (this.open.length === 0) return;
    this.open = this.open.filter(({ after }) => after.push({ number, text }) < LINES_AFTER);
  }

  /** Starts a passage at the line that was added last. */
  mark(pattern?: RegExp): Passage {
    const [line = { number: 0, text: '' }, ...before] = this.last(LINES_BEFORE + 1);
    const passage = { line, pattern, before, after: [] };
    this.open.push(passage);
    return passage;
  }

  /** `passages` are in order of importance. The result is in the order of the log. */
  build(passages: Passage[]): string[] {
    const chosen = new Map<string, number>();
    const take = (lines: NumberedLine[], limit: number, pattern?: RegExp) => {
      for (const { text, number } of lines) {
        const shown = asEvidence(text, pattern);
        if (chosen.size < limit && !chosen.has(shown)) chosen.set(shown, number);
      }
    };
    for (const { line, pattern } of passages) take([line], MAX_PASSAGE_LINES, pattern);
    for (const { after } of passages) take(after.slice(0, 2), MAX_PASSAGE_LINES);
    for (const { before, after } of passages) take([...after, ...before], MAX_PASSAGE_LINES);
    take(this.annotations, MAX_EXCERPT_LINES);
    take(this.last(MAX_EXCERPT_LINES), MAX_EXCERPT_LINES);
    return [...chosen].sort((a, b) => a[1] - b[1]).map(([text]) => text);
  }

  /** The newest first. */
  private last(count: number): NumberedLine[] {
    return Array.from({ length: Math.min(count, this.count) }, (_, back) => {
      const number = this.count - 1 - back;
      return { number, text: this.recent[number % MAX_EXCERPT_LINES] ?? '' };
    });
  }
}

/** Adds a few lines from another source. They displace the last lines of `excerpt`. */
export function joinExcerpts(excerpt: string[], more: string[]): string[] {
  const room = Math.max(MAX_ADDED_LINES, MAX_EXCERPT_LINES - excerpt.length);
  const added = more.filter((line) => !excerpt.includes(line)).slice(0, room);
  return [...excerpt.slice(0, MAX_EXCERPT_LINES - added.length), ...added];
}
