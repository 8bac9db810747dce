// Turns changes to a tree into the smallest edits of its text.
import * as YAML from 'yaml';
import type { SourceFile } from '../../workflow/index.js';
import { CannotMove } from '../cannot-move.js';
import type { Change, Edit, NewEntries, Slot } from './changes.js';
import { formatScalar, replaceScalar, spliceScalar } from './scalars.js';

const INDENT = '  ';

const isFlow = (slot?: Slot) => YAML.isCollection(slot?.node.syntax) && !!slot.node.syntax.flow;

const lineStart = ({ text }: SourceFile, offset: number) => text.lastIndexOf('\n', offset - 1) + 1;

/** The offset of the line break, or of the end of the file. */
export function lineEnd({ text }: SourceFile, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : text[end - 1] === '\r' ? end - 1 : end;
}

/** The line break that ends the line with this offset, or the one before it if the file ends there. */
function lineBreakAt({ text }: SourceFile, offset: number): string {
  const next = text.indexOf('\n', offset);
  return text[(next < 0 ? text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n';
}

/** Where an entry is written. For an alias, that is not where its value is. */
function rangeOf({ parent, key }: Slot): { start: number; end: number } {
  const pairs = YAML.isMap(parent?.node.syntax) ? parent.node.syntax.items : [];
  const pair = pairs.find((each) => each.key === key?.syntax);
  if (!pair || !key) throw new CannotMove('It gets a key through "<<" or an alias.');
  const [start = 0, end = 0] = (YAML.isNode(pair.value) && pair.value.range) || [];
  if (start === end) return { start: key.start, end: key.file.text.indexOf(':', key.end) + 1 };
  // A block scalar includes its last line break.
  const lineBreak = /\r?\n$/.exec(key.file.text.slice(end - 2, end))?.[0] ?? '';
  return { start: key.start, end: end - lineBreak.length };
}

function flowEntries(entries: NewEntries): string {
  const format = (value: string | NewEntries) =>
    typeof value === 'string' ? formatScalar(value, true) : `{ ${flowEntries(value)} }`;
  return Object.entries(entries)
    .map(([key, value]) => `${key}: ${format(value)}`)
    .join(', ');
}

const blockLines = (entries: NewEntries, indent: string): string[] =>
  Object.entries(entries).flatMap(([key, value]) =>
    typeof value === 'string'
      ? `${indent}${key}: ${formatScalar(value, false)}`
      : [`${indent}${key}:`, ...blockLines(value, indent + INDENT)],
  );

const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

function addLines(slot: Slot, entries: NewEntries, extraIndent = ''): Edit {
  const { file } = slot.node;
  const { start, end } = rangeOf(slot);
  const indent = ' '.repeat(start - lineStart(file, start)) + extraIndent;
  const lines = blockLines(entries, indent).map((line) => lineBreakAt(file, end) + line);
  return insertion(lineEnd(file, end), lines.join(''));
}

function add(slot: Slot, entries: NewEntries): Edit {
  if (!isFlow(slot.parent)) return addLines(slot, entries);
  return insertion(rangeOf(slot).end, `, ${flowEntries(entries)}`);
}

function fill(slot: Slot, entries: NewEntries): Edit {
  if (isFlow(slot)) return insertion(slot.node.start + 1, ` ${flowEntries(entries)} `);
  if (isFlow(slot.parent)) return insertion(rangeOf(slot).end, ` { ${flowEntries(entries)} }`);
  return addLines(slot, entries, INDENT);
}

/** With the comma before it, or the one after it if no earlier entry stays. */
function flowRange(slot: Slot, removed: Set<Slot>) {
  const siblings = slot.parent?.children ?? [];
  const index = siblings.indexOf(slot);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]];
  const { start, end } = rangeOf(slot);
  if (previous && siblings.slice(0, index).some((each) => !removed.has(each))) {
    return { start: rangeOf(previous).end, end };
  }
  return { start, end: next ? rangeOf(next).start : end };
}

/** The whole lines, unless a comment ends them. */
function blockRange(slot: Slot, removed: Set<Slot>) {
  const { file } = slot.node;
  const { start, end } = rangeOf(slot);
  const comment = file.text.slice(end, lineEnd(file, end)).indexOf('#');
  if (comment >= 0) return { start, end: end + comment };
  const [from, to] = [lineStart(file, start), lineEnd(file, end)];
  const siblings = slot.parent?.children ?? [];
  const rest = siblings.slice(siblings.indexOf(slot));
  const endsFile = (each: Slot) => lineEnd(file, rangeOf(each).end) === file.text.length;
  // The last lines of a file have a break only before them.
  return rest.every((each) => removed.has(each)) && rest.some(endsFile)
    ? { start: from - lineBreakAt(file, from - 1).length, end: to }
    : { start: from, end: to + lineBreakAt(file, to).length };
}

function remove(slot: Slot, removed: Set<Slot>): Edit {
  const { start, end } = isFlow(slot.parent) ? flowRange(slot, removed) : blockRange(slot, removed);
  if (/\s#/.test(slot.node.file.text.slice(start, end))) {
    throw new CannotMove(`Removing "${slot.name}" would remove a comment too. Move the comment.`);
  }
  return { start, end, text: '' };
}

export function editsFor(changes: Change[]): Edit[] {
  const removed = new Set(changes.flatMap(({ kind, slot }) => (kind === 'remove' ? slot : [])));
  return changes.map((change) => {
    const { slot } = change;
    switch (change.kind) {
      case 'set':
        return replaceScalar(slot.node, change.value, isFlow(slot.parent));
      case 'splice':
        return spliceScalar(slot.node, change.edit);
      case 'rename':
        return replaceScalar(slot.key ?? slot.node, change.key, isFlow(slot.parent));
      case 'remove':
        return remove(slot, removed);
      case 'add':
        return add(slot, change.entries);
      case 'fill':
        return fill(slot, change.entries);
      case 'comment':
        return change.edit;
    }
  });
}
