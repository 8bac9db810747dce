// Splits a log into lines, and strips colours, timestamps and other prefixes.
import { decodeRaw, decodeStream, type Bytes } from '../platform/encoding.js';

/** A longer line is read in pieces, which bounds memory and the work of any one pattern. */
const MAX_LINE_LENGTH = 2000;
/** Pieces overlap, so that a message at a boundary is complete in one of them. */
const OVERLAP = 200;

const ESCAPES =
  // eslint-disable-next-line no-control-regex -- colours and links start with an escape
  /(?:\x1b|\u241b|\^\[)(?:\[[0-9;?]{0,40}[A-Za-z]|\(B|[=>]|\]8;[^\x07\x1b\n]{0,500}(?:\x07|\x1b\\))/g;

/** `gh run view --log` starts a line with its job and step, then perhaps a garbled byte-order mark. */
const JOB_AND_STEP = /^[^\t]+\t[^\t]+\t.{0,4}?(?=\d{3,4}-\d\d-\d\dT)/;

const TIMESTAMPS = [
  /\[?\d{3,4}-\d\d-\d\d[T ]\d\d:[\d:.,]{5,15}Z?\]?(?: |$)/,
  /(?:[A-Z][a-z]{2} [ \d]\d |\[)?\d\d:\d\d:\d\d\]? /,
];

/** Prefixes that tools add to another program's output. */
const LABELS = [
  /(?:#\d+ )?\d+\.\d{1,3} /, // BuildKit
  /\d+: |\[rank\d+\]: /, // ctest, srun and torchrun
  / {0,8}\d+>/, // MSBuild
  / {0,2}>> \d+ +/, // Spack
  /[a-z][\w-]{0,60}[-_]\d+ +\| /, // Compose
  /[@a-z][\w/-]{0,60}:[a-z][\w:-]{0,30}: /, // Turborepo
];

const optional = (patterns: RegExp[]) => `(?:${patterns.map(({ source }) => source).join('|')})?`;
const PREFIX = new RegExp(`\\ufeff?${optional(TIMESTAMPS)}${optional(LABELS)}`, 'y');

export function withoutPrefix(line: string): string {
  const rest = line.includes('\t') ? line.replace(JOB_AND_STEP, '') : line;
  PREFIX.lastIndex = 0;
  PREFIX.test(rest);
  return rest.slice(PREFIX.lastIndex);
}

/** Appends pieces of a long `line` to `lines`, and returns the remainder. */
function splitLongLine(line: string, lines: string[]): string {
  let start = 0;
  while (line.length - start > MAX_LINE_LENGTH) {
    lines.push(line.slice(start, start + MAX_LINE_LENGTH));
    start += MAX_LINE_LENGTH - OVERLAP;
    // Half of a token would not be redacted, so a piece starts at the last space if one is near.
    const space = line.slice(start - OVERLAP, start).lastIndexOf(' ');
    if (space !== -1) start -= OVERLAP - space;
  }
  return line.slice(start);
}

/** V8 searches five times faster with the first character outside the repetition. */
const WIDE_TEXT = /[\u0100-\uffff][\u0100-\uffff]{11,}/g;

/** Windows PowerShell starts a log in UTF-16. What other programs append then reads as CJK text. */
function asAppendedUtf8(wide: string): string {
  const text = decodeRaw(Buffer.from(wide, 'utf16le'));
  return /(?: [!-~]{3,}){2}/.test(text) ? text : wide;
}

/** Text that was copied from a browser has no-break spaces. */
const normalize = (text: string) =>
  text
    .replace(WIDE_TEXT, asAppendedUtf8)
    .replace(ESCAPES, '')
    .replaceAll('\r', '\n')
    .replaceAll('\u00a0', ' ');

/** A log's lines in batches, without colours or empty lines. */
export async function* readLines(bytes: Bytes): AsyncGenerator<string[]> {
  let unfinished = '';
  for await (const text of decodeStream(bytes)) {
    const parts = normalize(unfinished + text).split('\n');
    const last = parts.pop() ?? '';
    const lines: string[] = [];
    for (const part of parts) if (part !== '') lines.push(splitLongLine(part, lines));
    unfinished = splitLongLine(last, lines);
    yield lines;
  }
  // A log can end in the middle of a character.
  yield [unfinished.replace(/\ufffd$/, '')];
}
