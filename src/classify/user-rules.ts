import { readFileSync, statSync } from 'node:fs';
import YAML from 'yaml';
import { decodeText } from '../platform/encoding.js';
import { UsageError, codeOf, messageOf } from '../platform/errors.js';
import { isJsonObject, type JsonObject } from '../platform/json.js';
import { resolveUserPath } from '../platform/paths.js';
import { quote, quoteAll } from '../platform/text.js';
import { MiB, formatBytes } from '../platform/units.js';
import { CATEGORIES, type Category } from './categories.js';
import { literal } from './literal.js';
import { matchUserRules } from './user-matching.js';

export interface UserRule {
  name: string;
  /** `ignore` hides a line from the built-in rules. */
  category: Category | 'ignore';
  pattern: RegExp;
}

const KEYS = ['name', 'category', 'contains', 'pattern', 'sample'];
const CHOICES = [...CATEGORIES, 'ignore'] as const;
const MAX_FILE = MiB;
const IGNORE_CASE = '(?i)';
const JSON_COMMENT = /^[ \t]*\/\/.*/gm;

const normalKeys = (fields: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value]),
  );

function readList(file: string): unknown[] {
  if (statSync(file).size > MAX_FILE) {
    throw new Error(`it is larger than ${formatBytes(MAX_FILE)}`);
  }
  const text = decodeText(readFileSync(file)).replaceAll('\u00a0', ' ').replace(JSON_COMMENT, '');
  // With the failsafe schema, `contains: 1.10` stays the text that was typed.
  const parsed: unknown = YAML.parse(text, { schema: 'failsafe', logLevel: 'error' });
  const list = isJsonObject(parsed) ? normalKeys(parsed).rules : (parsed ?? '');
  if (list === '') return [];
  if (Array.isArray(list)) return list;
  throw new Error('it must hold a list of rules, alone or under the key "rules"');
}

function textOf(fields: JsonObject, key: string): string | undefined {
  const value = fields[key];
  if (value === undefined || typeof value === 'string') return value?.trim() || undefined;
  throw new Error(`its ${key} must be text. Put it in single quotes`);
}

function compile(fields: JsonObject): RegExp {
  const [contains, pattern] = [textOf(fields, 'contains'), textOf(fields, 'pattern')];
  if (contains !== undefined && pattern === undefined) {
    return new RegExp(literal(contains), 'i');
  }
  if (pattern === undefined || contains !== undefined) {
    throw new Error('it needs either "contains" or "pattern"');
  }
  if (pattern.includes('\b')) {
    throw new Error('double quotes turn \\b into a backspace. Write \\\\b, or use single quotes');
  }
  return pattern.startsWith(IGNORE_CASE)
    ? new RegExp(pattern.slice(IGNORE_CASE.length), 'i')
    : new RegExp(pattern);
}

function parseRule(fields: JsonObject, name: string): UserRule {
  const unknown = Object.keys(fields).filter((key) => !KEYS.includes(key));
  if (unknown.length > 0) {
    throw new Error(`it has ${quoteAll(unknown)}, but a rule's keys are ${KEYS.join(', ')}`);
  }
  const typed = textOf(fields, 'category') ?? '';
  const category = CHOICES.find((each) => each === typed.toLowerCase().replace(/[ _]/g, '-'));
  if (!category) {
    const fault = typed ? `its category cannot be ${quote(typed)}` : 'it has no category';
    throw new Error(`${fault}. Use one of ${CHOICES.join(', ')}`);
  }

  const rule = { name, category, pattern: compile(fields) };
  const sample = textOf(fields, 'sample');
  const [onNothing, onSample] = matchUserRules([rule], ['', sample ?? '']);
  if (onNothing) throw new Error('its pattern matches even an empty line');
  if (sample !== undefined && !onSample) throw new Error('it does not match its own sample');
  return rule;
}

function ruleAt(item: unknown, index: number): UserRule {
  const fields = isJsonObject(item) ? normalKeys(item) : undefined;
  const name = (typeof fields?.name === 'string' && fields.name.trim()) || `number ${index + 1}`;
  try {
    if (!fields) throw new Error('it must have the keys "category" and "contains" or "pattern"');
    return parseRule(fields, name);
  } catch (error) {
    throw new Error(`in the rule ${quote(name)}, ${messageOf(error)}`, { cause: error });
  }
}

/** Reads a user's rules file, if there is one. Any mistake in it is an error that names the rule. */
export function loadRules(file: string | undefined): UserRule[] {
  if (file === undefined) return [];
  try {
    return readList(resolveUserPath(file)).map(ruleAt);
  } catch (error) {
    const missing = 'there is no such file. In a workflow, check it out first';
    const reason = codeOf(error) === 'ENOENT' ? missing : messageOf(error).split(':\n')[0];
    throw new UsageError(
      `The rules file ${quote(file)} cannot be used: ${reason?.replace(/\.$/, '')}.`,
    );
  }
}
