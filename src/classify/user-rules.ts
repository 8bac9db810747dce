// Loads the user's own rules, and matches them under a timeout.
import vm from 'node:vm';
import { normalizeKeys, parseConfig, readConfigFile } from '../platform/config-file.js';
import { UsageError, codeOf, messageOf } from '../platform/errors.js';
import { isJsonObject, type JsonObject } from '../platform/json.js';
import { quote, quoteAll } from '../platform/text.js';
import { formatDuration } from '../platform/units.js';
import { CATEGORIES, type Category } from './categories.js';

export interface UserRule {
  name: string;
  /** `ignore` hides a line from the built-in rules. */
  category: Category | 'ignore';
  pattern: RegExp;
  /** The pattern in Unicode NFC, if it was saved in another form. Logs are nearly always NFC. */
  composed?: RegExp | undefined;
}

const RULE_KEYS = ['name', 'category', 'contains', 'pattern', 'sample'];
const RULE_CATEGORIES = [...CATEGORIES, 'ignore'] as const;
/** What bytes in another encoding are read as. A rule with it would never match. */
const REPLACEMENT_CHARACTER = '\ufffd';
/** Hangul letters and accents. Normalizing any other character could change a range in a pattern. */
const DECOMPOSED = /[\u1100-\u11ff]+|\P{M}\p{M}+/gu;
const IGNORE_CASE = '(?i)';
/** For one batch of lines, which a well-behaved pattern reads in about a millisecond. */
const MATCH_TIMEOUT = 2000;

// Only a script's timeout can interrupt a regular expression that is running.
const script = new vm.Script('work()');
let context: vm.Context | undefined;

export const escapeRegExp = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** For each line, the first of the user's rules that matches it. */
export function matchUserRules(
  rules: readonly UserRule[],
  lines: readonly string[],
): (UserRule | undefined)[] {
  const matches: (UserRule | undefined)[] = [];
  if (rules.length === 0) return matches;

  const trimmed = lines.map((line) => line.trim());
  let currentRule = '';
  context ??= vm.createContext();
  context.work = () => {
    for (const rule of rules) {
      currentRule = rule.name;
      trimmed.forEach((line, index) => {
        if (rule.pattern.test(line) || rule.composed?.test(line)) matches[index] ??= rule;
      });
    }
  };
  try {
    script.runInContext(context, { timeout: MATCH_TIMEOUT });
    return matches;
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UsageError(
      `The rule ${quote(currentRule)} was stopped after ${formatDuration(MATCH_TIMEOUT)} on a few lines: ` +
        'its pattern backtracks too much. Look for nested quantifiers, such as (a+)+.',
    );
  }
}

function textField(fields: JsonObject, key: string): string | undefined {
  const value = fields[key];
  if (value === undefined || typeof value === 'string') return value?.trim() || undefined;
  throw new Error(`"${key}" must be text. Put it in single quotes`);
}

function compilePattern(fields: JsonObject): RegExp {
  const [contains, pattern] = [textField(fields, 'contains'), textField(fields, 'pattern')];
  if (contains !== undefined && pattern === undefined) {
    return new RegExp(escapeRegExp(contains), 'i');
  }
  if (pattern === undefined || contains !== undefined) {
    throw new Error('exactly one of "contains" and "pattern" is required');
  }
  if (pattern.includes('\b')) {
    throw new Error('double quotes turn \\b into a backspace. Write \\\\b, or use single quotes');
  }
  return pattern.startsWith(IGNORE_CASE)
    ? new RegExp(pattern.slice(IGNORE_CASE.length), 'i')
    : new RegExp(pattern);
}

function parseCategory(text: string | undefined): UserRule['category'] {
  const normalized = text?.toLowerCase().replace(/[ _]/g, '-');
  const category = RULE_CATEGORIES.find((each) => each === normalized);
  if (category) return category;
  const problem = text ? `cannot be ${quote(text)}` : 'is missing';
  throw new Error(`"category" ${problem}. Use one of ${RULE_CATEGORIES.join(', ')}`);
}

function parseRule(fields: JsonObject, name: string): UserRule {
  const unknown = Object.keys(fields).filter((key) => !RULE_KEYS.includes(key));
  if (unknown.length > 0) {
    throw new Error(`${quoteAll(unknown)} cannot be used. Valid keys are ${RULE_KEYS.join(', ')}`);
  }
  const category = parseCategory(textField(fields, 'category'));
  const pattern = compilePattern(fields);
  const nfc = pattern.source.replace(DECOMPOSED, (character) => character.normalize());
  const composed = nfc === pattern.source ? undefined : new RegExp(nfc, pattern.flags);
  const rule = { name, category, pattern, composed };
  const sample = textField(fields, 'sample');
  const [matchesEmpty, matchesSample] = matchUserRules([rule], ['', sample ?? '']);
  if (matchesEmpty) throw new Error('"pattern" matches an empty line. Make it more specific');
  if (sample !== undefined && !matchesSample) throw new Error('"sample" does not match');
  return rule;
}

function parseListItem(item: unknown, index: number): UserRule {
  const fields = isJsonObject(item) ? normalizeKeys(item) : undefined;
  const given = typeof fields?.name === 'string' ? fields.name.trim() : '';
  try {
    if (!fields) throw new Error('the keys "category" and "contains" or "pattern" are required');
    return parseRule(fields, given || `number ${index + 1}`);
  } catch (error) {
    const rule = given ? `the rule ${quote(given)}` : `rule ${index + 1}`;
    throw new Error(`in ${rule}, ${messageOf(error)}`, { cause: error });
  }
}

function parseRuleList(text: string): unknown[] {
  const { data } = parseConfig(text, { freeText: true });
  const list = isJsonObject(data) ? normalizeKeys(data).rules : (data ?? '');
  if (list === '') return [];
  if (Array.isArray(list)) return list;
  throw new Error('it must contain a list of rules, at the top level or under the key "rules"');
}

/** Reads the user's rules file, if there is one. An error names the rule or the line. */
export function loadRules(file: string | undefined): UserRule[] {
  if (file === undefined) return [];
  try {
    const text = readConfigFile(file, 'In a workflow, check out the repository first');
    const rules = parseRuleList(text).map(parseListItem);
    const garbled = rules.findIndex(({ pattern }) =>
      pattern.source.includes(REPLACEMENT_CHARACTER),
    );
    // Written as an escape, the character is deliberate.
    if (garbled === -1 || !text.includes(REPLACEMENT_CHARACTER)) return rules;
    throw new Error(`in rule ${garbled + 1}, the text is not UTF-8. Save the file as UTF-8`);
  } catch (error) {
    const reason = messageOf(error).replace(/\.$/, '');
    throw new UsageError(`Cannot use the rules file ${quote(file)}: ${reason}.`);
  }
}
