// Findings with their source lines, for a terminal.
import { styleText } from 'node:util';
import { asLogText, printable, truncate } from '../../platform/text.js';
import { positionOf, type Place } from '../../workflow/index.js';
import type { AuditResult, Finding } from '../findings.js';
import { lineText } from '../ignore.js';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;
const MAX_LINE = 200;

type Paint = (format: Parameters<typeof styleText>[0], text: string) => string;

const oneLine = (text: string) => asLogText(text).replaceAll('\n', '\\n');

function excerpt(
  place: Place,
  width: number,
  underline: (length: number) => string,
  paint: Paint,
): string[] {
  const { line, column } = positionOf(place);
  const source = lineText(place.file, line);
  const gutter = (number: string) => paint('dim', `${number.padStart(width)} |`);
  const shown = (text: string) => printable(text).replaceAll('\t', ' ');
  const indent = shown(source.slice(0, column - 1)).length;
  const marked = shown(source.slice(column - 1, column - 1 + place.end - place.start)).trimEnd();
  const heading = `${' '.repeat(width)}${paint('dim', '-->')} ${oneLine(place.file.path)}:${line}:${column}`;
  if (source === '' || indent >= MAX_LINE) return [heading];
  return [
    heading,
    `${gutter(String(line))} ${oneLine(truncate(shown(source), MAX_LINE))}`,
    `${gutter('')} ${' '.repeat(indent)}${underline(Math.max(1, Math.min(marked.length, MAX_LINE - indent)))}`,
  ];
}

function render({ rule, severity, message, remedy, place, other }: Finding, paint: Paint): string {
  const colour = COLOURS[severity];
  const width = Math.max(
    ...[place, other ?? place].map((each) => String(positionOf(each).line).length),
  );
  return [
    `${paint(['bold', colour], `${severity}[${rule}]`)}: ${paint('bold', oneLine(message))}`,
    ...excerpt(place, width, (length) => paint(colour, '^'.repeat(length)), paint),
    ...(other ? excerpt(other, width, (length) => paint('dim', '-'.repeat(length)), paint) : []),
    `${' '.repeat(width)} ${paint('dim', '=')} ${oneLine(remedy)}`,
  ].join('\n');
}

export function toTerminalText({ findings }: AuditResult, hasColours: boolean): string[] {
  const paint: Paint = (format, text) => (hasColours ? styleText(format, text) : text);
  return findings.map((finding) => render(finding, paint));
}
