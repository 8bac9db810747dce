import { stripVTControlCharacters } from 'node:util';

// eslint-disable-next-line no-control-regex -- these are the characters to be made visible
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const ZERO_WIDTH_SPACE = '\u200b';

/** Removes colours and spells out other control characters. Keeps tabs and line feeds. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll('\r\n', '\n')
    .replace(CONTROL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text that neither GitHub's runner nor Azure's agent can take for a command. */
export function asLogText(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, `$1:${ZERO_WIDTH_SPACE}`)
    .replace(/##(?=(vso)?\[)/gi, `#${ZERO_WIDTH_SPACE}#`);
}

export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  // Half of a surrogate pair is no character.
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Someone else's text inside our sentence: quoted, on one line, of bounded length. */
export const quote = (text: string) => JSON.stringify(truncate(text, 300));

/** `"a", "b" and 3 more` */
export function quoteAll(items: readonly string[], max = 10): string {
  const shown = items.slice(0, max).map(quote).join(', ');
  return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}

/** Orders by code unit, so that the result is the same in every locale. */
export const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
