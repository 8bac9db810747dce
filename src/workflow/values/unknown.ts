// A value that the files do not tell is a marker in a string, so `wheels-${{ github.sha }}` is
// ordinary text. Equal markers stand for equal values. Different ones may or may not.
import type { ExpressionData } from '@actions/expressions/data/index';
import { truncate } from '../../platform/text.js';

/** Known, or the marker of something that is true or false. */
export type Condition = boolean | string;

/** What a value depends on. `pool-label` is the `label` of weighted-runner-select. */
export type Source = 'attempt' | 'event' | 'repository' | 'pool-label';

export interface Unknown {
  /** The expression that a message shows for it. */
  label: string;
  sources?: Source[];
  /** When it counts as true, if that follows from other values. */
  truth?: Condition;
  logic?: { operator: 'and' | 'or' | 'not'; operands: string[] };
  /** It says that `subject` is this text, and so no other. */
  equality?: { subject: string; text: string };
  /** It is `success` under this condition, and otherwise `skipped`. */
  succeedsIf?: Condition;
  /** It is this value as JSON. */
  json?: ExpressionData;
}

// Unicode keeps these code points for a program's internal use.
const START = '\ufdd0';
const FIRST_DIGIT = 0xfde0;
const DIGITS = 6;
const MARKER = /\ufdd0[\ufde0-\ufdef]{6}/g;

const markersByKey = new Map<string, string>();
const unknowns = new Map<string, Unknown>();

/** The marker for the value that `key` identifies. */
export function unknown(key: string, details: Unknown | string = key): string {
  const existing = markersByKey.get(key);
  if (existing) return existing;
  const digits = Array.from(
    { length: DIGITS },
    (_, i) => FIRST_DIGIT + ((unknowns.size >> (4 * i)) & 15),
  );
  const marker = START + String.fromCharCode(...digits);
  markersByKey.set(key, marker);
  unknowns.set(marker, typeof details === 'string' ? { label: details } : details);
  return marker;
}

export const isKnown = (text: string) => !text.includes(START);

/** Set if the text is one marker and nothing else. */
export const detailsOf = (text: string) => unknowns.get(text);

/** The text before, between and after the markers. */
export const knownParts = (text: string) => text.split(MARKER);

export const replaceUnknowns = (text: string, replace: (marker: string) => string) =>
  text.replace(MARKER, replace);

export function sourcesOf(text: string): Source[] {
  return [...new Set(text.match(MARKER)?.flatMap((marker) => detailsOf(marker)?.sources ?? []))];
}

/** A value computed from the unknown values in `key`, which says how. */
export const derived = (key: string, details: Unknown) =>
  markersByKey.get(key) ?? unknown(key, { sources: sourcesOf(key), ...details });

export function display(text: string): string {
  return replaceUnknowns(text, (marker) => {
    const label = detailsOf(marker)?.label.trim().replace(/\s+/g, ' ') ?? '…';
    return `\${{ ${truncate(label, 60)} }}`;
  });
}

/** Whether the known parts of `text` allow it to be `target`, which is taken literally. */
export function fits(parts: string[], target: string): boolean {
  const [first = '', ...rest] = parts;
  const last = rest.pop();
  if (last === undefined) return first === target;
  let position = first.length;
  for (const part of rest) {
    const found = target.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return (
    target.startsWith(first) && target.endsWith(last) && position + last.length <= target.length
  );
}

/** False if the texts differ whatever the unknown values are. Case is ignored. */
export function mayEqual(a: string, b: string): boolean {
  const units = (text: string) => text.toLowerCase().match(/\ufdd0.{6}|[^]/g) ?? [];
  const [left, right]: [string[], string[]] = [units(a), units(b)];
  const shortest = Math.min(left.length, right.length);
  let [start, end] = [0, 0];
  while (start < shortest && left[start] === right[start]) start++;
  while (start + end < shortest && left.at(-end - 1) === right.at(-end - 1)) end++;
  const middle = (all: string[]) => knownParts(all.slice(start, all.length - end).join(''));
  const [x, y] = [middle(left), middle(right)];
  if (x.length === 1) return fits(y, x.join(''));
  if (y.length === 1) return fits(x, y.join(''));
  // Their first and last characters differ, so one must start, and one end, with an unknown value.
  return (x[0] === '' || y[0] === '') && (x.at(-1) === '' || y.at(-1) === '');
}
