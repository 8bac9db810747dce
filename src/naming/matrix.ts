import { isJsonObject, type JsonObject } from '../platform/json.js';
import { compareText } from '../platform/text.js';
import type { ValueType } from '../platform/values.js';

const PAIR = /^([\w.-]+)\s*=\s*(.*)$/s;
/** A comma separates pairs only where another `key=` follows, so `gpus=a,b` stays whole. */
const PAIR_SEPARATOR = /\n|,(?=\s*[\w.-]+\s*=)/;

function parseJson(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text) ?? {};
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function parsePairs(text: string): JsonObject | undefined {
  const pairs = new Map<string, string>();
  for (const item of text.split(PAIR_SEPARATOR)) {
    if (item.trim() === '') continue;
    const [, key, value = ''] = PAIR.exec(item.trim()) ?? [];
    if (key === undefined || pairs.has(key)) return undefined;
    pairs.set(key, value);
  }
  return Object.fromEntries(pairs);
}

/** One matrix job's values. A job without a matrix has `null`, which gives no keys. */
export const matrixValue: ValueType<JsonObject> = {
  accepts: 'a JSON object, such as toJSON(matrix), or key=value pairs with no repeated key',
  placeholder: 'json|key=value',
  shape: 'lines',
  parse: (text) => parseJson(text) ?? parsePairs(text),
};

export const sortedKeys = (fields: JsonObject) => Object.keys(fields).sort(compareText);

/** JSON that is the same for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const member = (key: string) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`;
  return `{${sortedKeys(value).map(member).join(',')}}`;
}

export interface MatrixLeaf {
  /** Dotted: `target.os`. The items of a list share their list's path. */
  path: string;
  value: string | number | boolean;
}

/** The scalar values in `value`, in the order of their sorted keys, without the nulls. */
export function leavesOf(value: unknown, path = ''): MatrixLeaf[] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (isJsonObject(value)) {
    return sortedKeys(value).flatMap((key) => leavesOf(value[key], path ? `${path}.${key}` : key));
  }
  return value === null ? [] : [{ path, value: value as MatrixLeaf['value'] }];
}

/** The leaves at or below a dotted path. */
export const leavesAt = (matrix: JsonObject, wanted: string) =>
  leavesOf(matrix).filter(({ path }) => `${path}.`.startsWith(`${wanted}.`));
