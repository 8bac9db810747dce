// Reads YAML into a tree that knows where each value is, with its aliases resolved.
import * as YAML from 'yaml';
import { formatCount } from '../platform/units.js';
import { parseLeniently } from './yaml-document.js';

/** The most values in one file, counting an alias as all that it stands for. */
export const MAX_VALUES = 200_000;

export interface SourceFile {
  /** Relative to the repository's root, with forward slashes. */
  path: string;
  /** Without a byte-order mark. CRLF is kept, so offsets also hold in the file. */
  text: string;
  lines: YAML.LineCounter;
}

/** A range of a file's text. */
export interface Place {
  file: SourceFile;
  start: number;
  end: number;
}

interface BaseNode extends Place {
  /** The number of values in it, for the limit. */
  size: number;
  /** The library's node, for its style, quotes and anchor. */
  syntax: YAML.Node;
}

export interface Scalar extends BaseNode {
  kind: 'scalar';
  value: string | number | boolean | null;
}

export interface Sequence extends BaseNode {
  kind: 'sequence';
  items: Node[];
}

export interface Entry {
  key: Scalar;
  value: Node;
}

export interface Mapping extends BaseNode {
  kind: 'mapping';
  entries: Entry[];
}

/** An alias is the same object as its anchor. */
export type Node = Scalar | Sequence | Mapping;

/** Something that keeps a file, or a part of one, from being read. */
export class Problem extends Error {
  constructor(
    /** `invalid` if GitHub rejects it too, and `limit` if it is only too large for us. */
    readonly kind: 'invalid' | 'limit',
    readonly place: Place,
    message: string,
  ) {
    super(message);
  }
}

export const entriesOf = (node?: Node) => (node?.kind === 'mapping' ? node.entries : []);

/** The items of a list. One value counts as a list of one, as in `needs` and `on`. */
export const itemsOf = (node?: Node) =>
  node?.kind === 'sequence' ? node.items : node ? [node] : [];

export const textOf = (node?: Node) => (node?.kind === 'scalar' ? String(node.value ?? '') : '');

/** GitHub ignores case in the names of inputs, outputs and jobs. */
const entryOf = (node: Node | undefined, key: string) =>
  entriesOf(node).find((entry) => textOf(entry.key).toLowerCase() === key.toLowerCase());

export const get = (node: Node | undefined, ...keys: string[]) =>
  keys.reduce((parent, key) => entryOf(parent, key)?.value, node);

export function scalarsIn(node?: Node): Scalar[] {
  if (node?.kind === 'scalar') return [node];
  const children = node?.kind === 'sequence' ? node.items : entriesOf(node).map((e) => e.value);
  return children.flatMap(scalarsIn);
}

/** Both count from 1. */
export function positionOf({ file, start }: Pick<Place, 'file' | 'start'>) {
  const { line, col } = file.lines.linePos(start);
  return { line: Math.max(line, 1), column: Math.max(col, 1) };
}

function convert(file: SourceFile, root: YAML.ParsedNode): Node {
  const anchors = new Map<string, Node>();

  function mapping(syntax: YAML.YAMLMap.Parsed): Entry[] {
    const entries = new Map<string, Entry>();
    const merged: Entry[] = [];
    for (const pair of syntax.items) {
      const key = visit(pair.key);
      if (key.kind !== 'scalar') throw new Problem('invalid', key, 'A key must be text.');
      const value: Node = pair.value ? visit(pair.value) : { ...key, value: null };
      const name = textOf(key);
      if (entries.has(name)) {
        throw new Problem('invalid', key, `The key ${JSON.stringify(name)} is listed twice.`);
      }
      if (name === '<<') merged.push(...itemsOf(value).flatMap(entriesOf));
      else entries.set(name, { key, value });
    }
    for (const entry of merged) {
      if (!entries.has(textOf(entry.key))) entries.set(textOf(entry.key), entry);
    }
    return [...entries.values()];
  }

  function build(syntax: YAML.ParsedNode): Node {
    const [start, end] = syntax.range;
    const base = { file, start, end, syntax, size: 1 };
    const sizeOf = (nodes: Node[]) => nodes.reduce((sum, node) => sum + node.size, 1);
    if (YAML.isAlias(syntax)) {
      const target = anchors.get(syntax.source);
      if (target) return target;
      throw new Problem(
        'invalid',
        base,
        `No anchor is defined before the alias *${syntax.source}.`,
      );
    }
    if (YAML.isSeq(syntax)) {
      const items = syntax.items.map(visit);
      return { ...base, kind: 'sequence', items, size: sizeOf(items) };
    }
    if (YAML.isMap(syntax)) {
      const entries = mapping(syntax);
      return { ...base, kind: 'mapping', entries, size: sizeOf(entries.map((e) => e.value)) };
    }
    return { ...base, kind: 'scalar', value: syntax.value as Scalar['value'] };
  }

  function visit(syntax: YAML.ParsedNode): Node {
    const node = build(syntax);
    if (node.size > MAX_VALUES) {
      const message = `With its aliases expanded, this has more than ${formatCount(MAX_VALUES)} values.`;
      throw new Problem('limit', node, message);
    }
    if (syntax.anchor) anchors.set(syntax.anchor, node);
    return node;
  }

  return visit(root);
}

export function sourceFile(path: string, text: string): SourceFile {
  const lines = new YAML.LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return { path, text, lines };
}

/** Undefined for a file with nothing but comments. Throws a `Problem`. */
export function parseYaml(file: SourceFile): Node | undefined {
  const { fault, contents } = parseLeniently(file.text);
  if (!fault) return contents ? convert(file, contents) : undefined;
  const { code, message, start } = fault;
  const place = { file, start, end: start + 1 };
  if (code === 'RESOURCE_EXHAUSTION')
    throw new Problem('limit', place, 'This is nested too deeply.');
  const reason = code === 'MULTIPLE_DOCS' ? 'A second document starts here' : message;
  throw new Problem('invalid', place, `This is not valid YAML. ${reason}.`);
}
