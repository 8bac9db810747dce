// Writes a value, or a part of one, in the style of the scalar that holds it.
import * as YAML from 'yaml';
import { textOf, type Node } from '../../workflow/index.js';
import type { Edit } from './changes.js';

type Style = YAML.Scalar.Type | undefined;

const styleOf = ({ syntax }: Node): Style => (YAML.isScalar(syntax) ? syntax.type : undefined);

export const isBlockScalar = (node: Node) => styleOf(node)?.startsWith('BLOCK') ?? false;

function escaped(text: string, style: Style): string {
  if (style === 'QUOTE_SINGLE') return text.replaceAll("'", "''");
  return style === 'QUOTE_DOUBLE' ? JSON.stringify(text).slice(1, -1) : text;
}

/** A new scalar, with quotes only if it needs them. */
export function formatScalar(value: string, inFlow: boolean): string {
  const isPlain =
    /^[\w$]/.test(value) && !/: | #/.test(value) && !(inFlow && /[,[\]{}]/.test(value));
  if (isPlain) return value;
  return value.includes("'") ? JSON.stringify(value) : `'${value}'`;
}

/** What stands for one character of the value. The first group stands for white space. */
const CHARACTER: Partial<Record<YAML.Scalar.Type, RegExp>> = {
  QUOTE_SINGLE: /''|\S/g,
  QUOTE_DOUBLE: /(\\[\stnr])|\\(?:x..|u.{4}|.)|\S/g,
};

/** Where the file has each character of the value that is not white space. */
function visibleCharacters(node: Node): { start: number; end: number }[] {
  const style = styleOf(node);
  const pattern = style && CHARACTER[style];
  const source = node.file.text.slice(node.start, node.end);
  const opening = pattern ? 1 : isBlockScalar(node) ? source.indexOf('\n') : 0;
  const body = source.slice(opening, pattern ? -1 : undefined);
  return [...body.matchAll(pattern ?? /\S/g)].flatMap(({ 0: written, 1: space, index }) => {
    const start = node.start + opening + index;
    return space ? [] : { start, end: start + written.length };
  });
}

/**
 * Folding and indentation change only white space, so counting the other characters finds a range
 * of the value in the file. An insertion goes right after the character before it.
 */
export function spliceScalar(node: Node, { start, end, text }: Edit): Edit {
  const characters = visibleCharacters(node);
  const countBefore = (offset: number) => textOf(node).slice(0, offset).replace(/\s/g, '').length;
  const to = characters[countBefore(end) - 1]?.end ?? node.start;
  const from = start === end ? to : (characters[countBefore(start)]?.start ?? to);
  return { start: from, end: to, text: escaped(text, styleOf(node)) };
}

export function replaceScalar(node: Node, value: string, inFlow: boolean): Edit {
  const { start, end } = node;
  if (styleOf(node) === 'PLAIN') return { start, end, text: formatScalar(value, inFlow) };
  return spliceScalar(node, { start: 0, end: textOf(node).length, text: value });
}
