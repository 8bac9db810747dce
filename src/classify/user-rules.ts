import { readFileSync, statSync } from 'node:fs';
import vm from 'node:vm';
import YAML from 'yaml';
import { decodeText } from '../platform/encoding.js';
import { UsageError, codeOf, messageOf } from '../platform/errors.js';
import { isJsonObject, type JsonObject } from '../platform/json.js';
import { resolveUserPath } from '../platform/paths.js';
import { quote, quoteAll } from '../platform/text.js';
import { MiB, formatBytes, formatDuration } from '../platform/units.js';
import { CATEGORIES, type Category } from './categories.js';

/** A user's text as a piece of a regular expression that matches only itself. */
export const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** For one batch of lines, which a sound pattern reads in about a millisecond. */
const TIME_LIMIT = 2000;

// Only a script's timeout can interrupt a regular expression that is running.
const script = new vm.Script('work()');
let context: vm.Context | undefined;

/** For each line, the first of the user's rules that matches it. */
export function matchUserRules(
  rules: readonly UserRule[],
  lines: readonly string[],
): (UserRule | undefined)[] {
  const matches: (UserRule | undefined)[] = [];
  if (rules.length === 0) return matches;

  const trimmed = lines.map((line) => line.trim());
  let running = '';
  context ??= vm.createContext();
  context.work = () => {
    for (const rule of rules) {
      running = rule.name;
      trimmed.forEach((line, at) => {
        if (rule.pattern.test(line)) matches[at] ??= rule;
      });
    }
  };
  try {
    script.runInContext(context, { timeout: TIME_LIMIT });
    return matches;
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UsageError(
      `The rule ${quote(running)} was stopped after ${formatDuration(TIME_LIMIT)} on a few lines: ` +
        'its pattern backtracks too much. Look for a repeat inside a repeat, such as (a+)+.',
    );
  }
}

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
