// What a script writes to `GITHUB_OUTPUT` and `GITHUB_ENV`.
import { derived, knownParts } from '../values/unknown.js';

const ECHO = /^echo\s+(["']?)([\w-]+)=(.*?)\1\s*>>\s*"?\$\{?GITHUB_(OUTPUT|ENV)\}?"?$/;
const ASSIGNMENT = /^(\w+)=(["']?)(.*)\2$/;
/** `$name`, `${name}`, or an expansion such as `${name//\//-}` that reads nothing else. */
const VARIABLE = /\$(\w+)|\$\{(\w+)([/#%^,][^$`}]*)?\}/g;

export interface Assignment {
  target: 'OUTPUT' | 'ENV';
  /** In lower case. */
  name: string;
  value: string;
}

function expandWord(text: string, quote: string | undefined, variable: (name: string) => string) {
  const plain = quote === "'" ? text : text.replace(VARIABLE, '');
  if (!knownParts(plain).every((part) => /^[\w./:+@=,-]*$/.test(part))) return undefined;
  if (quote === "'") return text;
  return text.replace(VARIABLE, (whole, bare?: string, braced?: string, change?: string) => {
    const value = variable(bare ?? braced ?? '');
    return change ? derived(`shell ${change} of ${value}`, { label: whole }) : value;
  });
}

/** What a script echoes, if it does nothing but set and echo plain values. Others give nothing. */
export function echoedValues(script: string, variable: (name: string) => string): Assignment[] {
  const lines = script.split('\n').map((line) => line.trim());
  const locals = new Map<string, string>();
  const assignments: Assignment[] = [];
  for (const line of lines.filter((each) => each !== '' && !each.startsWith('#'))) {
    const [, echoQuote, echoed, echoText, target] = ECHO.exec(line) ?? [];
    const [, name = echoed, quote = echoQuote, text = echoText] = ASSIGNMENT.exec(line) ?? [];
    const value = expandWord(text ?? '', quote, (each) => locals.get(each) ?? variable(each));
    if (name === undefined || value === undefined) return [];
    if (target === 'ENV' || target === 'OUTPUT')
      assignments.push({ target, name: name.toLowerCase(), value });
    else locals.set(name, value);
  }
  return assignments;
}

/** `echo NAME=`, `"NAME<<` or `exportVariable('NAME',` */
const SHOWS_NAME = /(echo +(-\w+ +)?|["'`])\w[\w-]*(=|<<|['"`],)/;

/** The variables, in lower case, that a script may export. `all` if it does not show which. */
export function exportedNames(script: string): string[] | 'all' {
  const writes = script.split('\n').filter((line) => /GITHUB_ENV|exportVariable/i.test(line));
  if (writes.length === 0) return [];
  if (!writes.every((line) => SHOWS_NAME.test(line))) return 'all';
  return script.toLowerCase().match(/(?<![\w-])[\w-]+(?==|<<|['"`],)/g) ?? [];
}
