// `# ci-guard: ignore[rule]` comments.
import {
  positionOf,
  scalarsIn,
  type Place,
  type SourceFile,
  type Step,
} from '../workflow/index.js';

const IGNORE = /\bci-guard ?: *ignore *\[([^\]]{0,500})\]/gi;
/** What can stand between a comment and the step below it: a dash, an anchor and comments. */
const NO_CONTENT = /^(- *)?(&\S+ *)?(#.*)?$/;

export const lineText = ({ text, lines: { lineStarts } }: SourceFile, line: number) =>
  text.slice(lineStarts[line - 1], lineStarts[line]).replace(/\r?\n$/, '');

/** The rules that the comments on a line name. */
export function rulesIgnoredOn(file: SourceFile, line: number): string[] {
  const comment = /#.*/.exec(lineText(file, line))?.[0] ?? '';
  const lists = [...comment.matchAll(IGNORE)].map(([, list = '']) => list);
  return lists.flatMap((list) => list.toLowerCase().split(/[\s,]+/)).filter(Boolean);
}

/** A mapping's own range takes in the comments above the next step. */
export function extentOf({ node }: Step): Place {
  const inside = scalarsIn(node).filter(({ start }) => start >= node.start && start < node.end);
  return { ...node, end: inside.reduce((end, scalar) => Math.max(end, scalar.end), node.start) };
}

/** Whether a comment on the place's lines, or directly above them, names the rule. */
export function isIgnoredAt({ file, start, end }: Place, rule: string): boolean {
  const { line: top, column } = positionOf({ file, start });
  const indent = (line: number) => lineText(file, line).search(/\S/);
  const isBare = (line: number) =>
    indent(line) >= 0 && NO_CONTENT.test(lineText(file, line).trim());
  // A comment that is indented further than a step's keys is inside that step.
  const isInside = (line: number) =>
    indent(line) >= column && lineText(file, line).trim().startsWith('#');
  let first = top;
  while (first > 1 && isBare(first - 1) && !isInside(first - 1)) first--;
  let last = positionOf({ file, start: Math.max(start, end - 1) }).line;
  while (last < file.lines.lineStarts.length && isInside(last + 1)) last++;
  const lines = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return lines.some((line) => rulesIgnoredOn(file, line).includes(rule));
}
