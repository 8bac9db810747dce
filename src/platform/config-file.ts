// The one reader for the JSON and YAML that users write: pools and rules.
import { readFileSync, statSync } from 'node:fs';
import * as jsonc from 'jsonc-parser';
import { isScalar, parseDocument, visit, type YAMLError } from 'yaml';
import { decodeText } from './encoding.js';
import { GuardError, codeOf } from './errors.js';
import type { JsonObject } from './json.js';
import { resolveUserPath } from './paths.js';
import { quote } from './text.js';
import { MiB } from './units.js';

/** Its message is a clause that follows "Cannot read FILE: ". */
class ConfigError extends GuardError {}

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

function describeSyntaxError({ code, message, pos, linePos }: YAMLError, text: string): string {
  const line = linePos?.[0].line ?? 1;
  const rest = text.slice(pos[0]).split('\n', 1)[0] ?? '';
  if (code === 'DUPLICATE_KEY') {
    return `${quote(rest.replace(/:.*|["']/g, ''))} is listed twice, again on line ${line}`;
  }
  if (code === 'MULTIPLE_DOCS') {
    return `a second YAML document starts on line ${line}, but only one is allowed`;
  }
  return `it is not valid JSON or YAML on line ${line}: ${message.replace(/ at line \d[^]*/, '')}`;
}

/** Parses YAML, or JSON with comments and trailing commas. A duplicate key is an error. */
export function parseConfig(source: string, options: ConfigOptions = {}): ParsedConfig {
  // Text pasted from a web page is often indented with no-break spaces.
  const spaced = source.replaceAll('\u00a0', ' ');
  const position = commentPosition(spaced, options);
  const text = position ? removeComments(spaced, position) : spaced;

  // Without its comments, JSON is YAML.
  const schema = options.freeText && { schema: 'failsafe' };
  const document = parseDocument(text, { ...schema, merge: true, logLevel: 'error' });
  if (document.errors[0]) throw new ConfigError(describeSyntaxError(document.errors[0], text));

  visit(document, {
    Scalar(_, node) {
      if (['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
    },
  });
  const { contents } = document;
  return {
    data: contents === null ? undefined : document.toJS(),
    isMultilineText:
      isScalar(contents) && /\n\s*\S/.test(text.slice(...contents.range.slice(0, 2))),
  };
}

/** For a mapping of keywords, whose case and surrounding spaces do not matter. */
export const normalizeKeys = (fields: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value]),
  );
