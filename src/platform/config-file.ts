// The one reader for the JSON and YAML that users write: pools and rules.
import { readFileSync, statSync } from 'node:fs';
import * as jsonc from 'jsonc-parser';
import { LineCounter, isPair, isScalar, parseDocument, visit, type YAMLError } from 'yaml';
import { decodeText } from './encoding.js';
import { GuardError, codeOf } from './errors.js';
import type { JsonObject } from './json.js';
import { resolveUserPath } from './paths.js';
import { quote } from './text.js';
import { MiB } from './units.js';

/** Its message is a clause that follows "Cannot read FILE: ". */
export class ConfigError extends GuardError {}

interface ConfigOptions {
  /**
   * For values that can be any text, such as log lines and patterns. `null` is an ordinary word,
   * and in anything but JSON, `//` starts a comment only at the start of a line.
   */
  freeText?: boolean;
}

interface ParsedConfig {
  /** Undefined for an empty document. Numbers and booleans stay text, so `1.10` keeps its zero. */
  data: unknown;
  /** The document is nothing but lines of text, which YAML joins into one string. */
  isMultilineText: boolean;
}

/** Also the most that GitHub's contents API sends. */
export const MAX_CONFIG_SIZE = MiB;

const STARTS_LIKE_JSON = /^\s*[[{]\s*["[\]{}]/;
const AT_LINE_START = /(?<=^[ \t]*)\/\//my;
const AFTER_SEPARATOR = /(?<![^\s,[{])/y;
const ANYWHERE = /(?:)/y;

/** JSON has no comments, so people write them as values under these keys. */
const COMMENT_KEY = /^[_$]|^(\/\/|comment|description|note)$/i;
/** What non-ASCII text in Windows-1252, or in UTF-16 with no byte-order mark, decodes to. */
const WRONG_ENCODING = /\ufffd|[^\P{Cc}\t\n\r]/u;

/** The text of a local file. `ifMissing` is the advice for one that does not exist. */
export function readConfigFile(file: string, ifMissing: string): string {
  try {
    const path = resolveUserPath(file);
    const stats = statSync(path);
    if (stats.isDirectory()) throw new ConfigError('it is a directory, not a file');
    if (stats.size > MAX_CONFIG_SIZE) throw new ConfigError('it is larger than 1 MiB');
    return decodeText(readFileSync(path));
  } catch (error) {
    throw codeOf(error) === 'ENOENT' ? new ConfigError(`it does not exist. ${ifMissing}`) : error;
  }
}

/** Where a slash can start a comment, if anywhere. In YAML it may be part of a URL or a glob. */
function commentPosition(text: string, { freeText }: ConfigOptions): RegExp | undefined {
  if (!STARTS_LIKE_JSON.test(jsonc.stripComments(text))) {
    return freeText ? AT_LINE_START : undefined;
  }
  const errors: jsonc.ParseError[] = [];
  jsonc.parse(text, errors);
  const isYaml = errors.some(({ error }) => jsonc.printParseErrorCode(error) === 'InvalidSymbol');
  if (!isYaml) return ANYWHERE;
  return freeText ? AT_LINE_START : AFTER_SEPARATOR;
}

/** Keeps the line breaks inside comments, so that errors name the right line. */
function removeComments(text: string, position: RegExp): string {
  const scanner = jsonc.createScanner(text);
  const kept: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const token = text.slice(start, scanner.getPosition());
    position.lastIndex = start;
    if (!/^\/[/*]/.test(token)) {
      kept.push(token);
    } else if (position.test(text)) {
      // YAML rejects a tab that is left alone on the line after a block of text.
      if (token.startsWith('//') && /^[ \t]+$/.test(kept.at(-1) ?? '')) kept.pop();
      kept.push(token.replace(/[^\n]+/g, ''));
    } else {
      kept.push('/');
      scanner.setPosition(start + 1);
    }
  }
  return kept.join('');
}

const encodingProblem = (line: number) =>
  `line ${line} has a control character or text that is not UTF-8. Save the file as UTF-8`;

function describeSyntaxError({ code, message, pos, linePos }: YAMLError, text: string): string {
  const line = linePos?.[0].line ?? 1;
  const rest = text.slice(pos[0]).split('\n', 1)[0] ?? '';
  let problem = `it is not valid JSON or YAML on line ${line}: ${message.replace(/ at line \d[^]*/, '')}`;
  if (code === 'DUPLICATE_KEY') {
    problem = `${quote(rest.replace(/:.*|["']/g, ''))} is listed twice, again on line ${line}`;
  } else if (code === 'MULTIPLE_DOCS') {
    problem = `a second YAML document starts on line ${line}, but only one is allowed`;
  }
  const mayBeEncoding = WRONG_ENCODING.test(text.split('\n')[line - 1] ?? '');
  return mayBeEncoding ? `${problem}. Also, ${encodingProblem(line)}` : problem;
}

/** Parses YAML, or JSON with comments and trailing commas. A duplicate key is an error. */
export function parseConfig(source: string, options: ConfigOptions = {}): ParsedConfig {
  // Text pasted from a web page is often indented with no-break spaces.
  const spaced = source.replaceAll('\u00a0', ' ');
  const position = commentPosition(spaced, options);
  const text = position ? removeComments(spaced, position) : spaced;

  // Without its comments, JSON is YAML.
  const lineCounter = new LineCounter();
  const schema = options.freeText && { schema: 'failsafe' };
  const document = parseDocument(text, { ...schema, merge: true, lineCounter, logLevel: 'error' });
  if (document.errors[0]) throw new ConfigError(describeSyntaxError(document.errors[0], text));

  let isMultilineText = false;
  visit(document, {
    Scalar(role, node, ancestors) {
      if (['number', 'boolean'].includes(typeof node.value)) node.value = node.source;

      // Check the value as it was written, because an escape such as "\u001b" is deliberate.
      const [start = 0, end = 0] = node.range ?? [];
      const written = text.slice(start, end);
      if (node === document.contents) isMultilineText = /\n\s*\S/.test(written);
      const offset = written.search(WRONG_ENCODING);
      if (offset === -1 || (role === 'value' && hasCommentKey(ancestors.at(-1)))) return;
      throw new ConfigError(encodingProblem(lineCounter.linePos(start + offset).line));
    },
  });
  return { data: document.contents === null ? undefined : document.toJS(), isMultilineText };
}

function hasCommentKey(pair: unknown): boolean {
  return isPair(pair) && isScalar(pair.key) && COMMENT_KEY.test(String(pair.key.value));
}

/** For a mapping of keywords, whose case and surrounding spaces do not matter. */
export const normalizeKeys = (fields: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value]),
  );
