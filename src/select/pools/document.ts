import { parseDocument, visit, type YAMLError } from 'yaml';
import { UsageError, messageOf } from '../../platform/errors.js';
import { isJsonObject } from '../../platform/json.js';
import { quote, quoteAll } from '../../platform/text.js';
import { isRunsOnLabel } from './pool.js';

const LOOSE_PAIR = /^(\w[\w./+-]*)\s*[:=]\s*([\d.]+\s*%?)$/;
/** Beside a sound pair this is a pair too, so that the error names its weight. */
const MISTYPED_PAIR = /^(\w[\w./+-]*)\s*=\s*([^\s=]*)$/;
const BETWEEN_PAIRS = /[,;]|(?<=[\d%])\s+(?=\w[\w./+-]*\s*[:=])/;

/** Pairs alone mean one thing however they are typed: `east=80, west:20`, or unevenly indented. */
function tidyPairs(text: string): string {
  const items = text
    .split('\n')
    .flatMap((line) => line.replace(/(^|\s)#.*/, '').split(BETWEEN_PAIRS))
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.some(isRunsOnLabel) || !items.some((item) => LOOSE_PAIR.test(item))) return text;
  const pairs = items.map((item) => LOOSE_PAIR.exec(item) ?? MISTYPED_PAIR.exec(item));
  if (!pairs.every((pair) => pair !== null)) return text;
  return pairs.map(([, label = '', weight]) => `${label}: ${JSON.stringify(weight)}`).join('\n');
}

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"?)|(?<![^\s,[{])\/(?:\/.*|\*[^]*?(?:\*\/|$))/g;

/** Editors allow comments in JSON. Their line breaks stay, so that errors name the right line. */
function withoutJsonComments(text: string): string {
  const bare = text.replace(
    STRING_OR_COMMENT,
    (found, string?: string) => string ?? found.replace(/.+/g, ''),
  );
  return /^\s*[[{]\s*["[{]/.test(bare) ? bare : text;
}

function describeProblem({ code, message, pos, linePos }: YAMLError, text: string): string {
  const rest = text.slice(pos[0]).split('\n', 1)[0] ?? '';
  if (code === 'DUPLICATE_KEY') return `${quote(rest.replace(/:.*|["']/g, ''))} is listed twice`;
  if (code === 'MULTIPLE_DOCS') return 'it holds several YAML documents, and can hold only one';
  const where = linePos ? ` on line ${linePos[0].line}` : '';
  return `it is not valid JSON or YAML${where}: ${message.replace(/ at line \d[^]*/, '')}`;
}

/** JSON or YAML as plain data. Every scalar but null stays text, so a label `22.10` survives. */
export function parseData(given: string, origin: string): unknown {
  // Text pasted from a web page is often indented with no-break spaces.
  const visible = given.replaceAll('\u00a0', ' ').replace(/[\u200b\ufeff]/g, '');
  const text = tidyPairs(withoutJsonComments(visible));
  const document = parseDocument(text, { merge: true, logLevel: 'error' });
  const unreadable = (why: string) => new UsageError(`Cannot read ${origin}: ${why}.`);
  if (document.errors[0]) throw unreadable(describeProblem(document.errors[0], text));

  visit(document, {
    Scalar(_, node) {
      if (['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
      // YAML would fold several lines of bare labels into one label.
      if (
        node === document.contents &&
        node.range &&
        /\n\s*\S/.test(text.slice(node.range[0], node.range[1]))
      ) {
        throw unreadable('write one "label: weight" on each line');
      }
    },
  });
  if (document.contents === null) throw unreadable('it is empty');
  try {
    return document.toJS();
  } catch (error) {
    throw unreadable(messageOf(error));
  }
}

const childrenOf = (value: unknown): [string, unknown][] =>
  isJsonObject(value) || Array.isArray(value) ? Object.entries(value) : [];

interface Reached {
  path: string;
  value: unknown;
}

/** Follows `wanted` as far as it exists. A key may hold dots itself, as `ubuntu-24.04` does. */
function follow(wanted: string, from: Reached): Reached {
  let furthest = from;
  for (const [key, value] of childrenOf(from.value)) {
    const path = from.path ? `${from.path}.${key.trim()}` : key.trim();
    if (value === null || path === from.path || !`${wanted}.`.startsWith(`${path}.`)) continue;
    const reached = follow(wanted, { path, value });
    if (reached.path.length > furthest.path.length) furthest = reached;
  }
  return furthest;
}

/** The first of the dotted `paths` that exists in `data`. */
export function findPath(data: unknown, paths: string[], origin: string): Reached {
  const misses: string[] = [];
  for (const wanted of paths) {
    const { path, value } = follow(wanted, { path: '', value: data });
    if (path === wanted) return { path, value };
    const keys = childrenOf(value).flatMap(([key, child]) => (child === null ? [] : key));
    const held = keys.length > 0 ? `the keys ${quoteAll(keys, 20)}` : 'no keys';
    misses.push(`${quote(wanted)} (${path ? quote(path) : 'the top level'} has ${held})`);
  }
  throw new UsageError(`No config-path exists in ${origin}: ${misses.join('; ')}.`);
}
