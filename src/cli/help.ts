import type { HelpConfiguration } from 'commander';

const INDENT = '  ';
const DESCRIPTION_INDENT = '      ';
/** With less room than this beside the names, each description goes below its name. */
const MIN_DESCRIPTION_WIDTH = 44;

const terminalWidth = () => process.stdout.columns || 80;

const indented = (text: string, indent: string) => text.replaceAll('\n', `\n${indent}`);

/** Commander's own layout stops wrapping when one long flag leaves the descriptions little room. */
export const helpLayout: HelpConfiguration = {
  minWidthToWrap: 1,
  formatItem(term, termWidth, description, help) {
    const width = help.helpWidth ?? terminalWidth();
    const beside = `${INDENT}${term.padEnd(termWidth)}  `;
    const fitsBeside = width - beside.length >= MIN_DESCRIPTION_WIDTH;
    const indent = fitsBeside ? ' '.repeat(beside.length) : DESCRIPTION_INDENT;
    const start = fitsBeside ? beside : `${INDENT}${term}\n${indent}`;
    return (start + indented(help.boxWrap(description, width - indent.length), indent)).trimEnd();
  },
};

/** Breaks a command only before a flag, and with a backslash, so that it can still be pasted. */
function wrapCommand(command: string, width: number): string {
  const lines: string[] = [];
  for (const part of command.split(/ (?=--)/)) {
    const last = lines.at(-1);
    if (last === undefined) lines.push(INDENT + part);
    else if (`${last} ${part} \\`.length <= width) lines[lines.length - 1] = `${last} ${part}`;
    else lines.push(DESCRIPTION_INDENT + part);
  }
  return lines.join(' \\\n');
}

export const formatExamples = (examples: string[]) =>
  ['\nExamples:', ...examples.map((example) => wrapCommand(example, terminalWidth()))].join('\n');
