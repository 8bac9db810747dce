// Combines conditions, and tells whether two can hold in one run.
import { derived, detailsOf, sourcesOf, type Condition } from './unknown.js';

/** The most assignments that are tried for one pair of conditions. */
const MAX_TRIES = 300;
/** A condition with more parts counts as one unknown value, so a chain of jobs costs linear time. */
const MAX_VARIABLES = 16;

const logicOf = (marker: string) => detailsOf(marker)?.logic;

export function not(condition: Condition): Condition {
  if (typeof condition === 'boolean') return !condition;
  const logic = logicOf(condition);
  if (logic?.operator === 'not') return logic.operands.join('');
  return derived(`not ${condition}`, {
    label: '',
    logic: { operator: 'not', operands: [condition] },
  });
}

function combine(operator: 'and' | 'or', conditions: Condition[]): Condition {
  const decisive = operator === 'or';
  if (conditions.includes(decisive)) return decisive;
  const open = conditions.filter((condition) => typeof condition === 'string');
  if (open.length < 2) return open[0] ?? !decisive;
  const flat = new Set<Condition>(
    open.flatMap((each) =>
      logicOf(each)?.operator === operator ? (logicOf(each)?.operands ?? []) : each,
    ),
  );
  const operands = [...flat].map(String).sort();
  if (operands.some((operand) => flat.has(not(operand)))) return decisive;
  if (operands.length === 1) return operands.join('');
  const key = `${operator} ${operands.join('')}`;
  const isSmall =
    operands.length <= MAX_VARIABLES &&
    new Set(operands.flatMap(variablesOf)).size <= MAX_VARIABLES;
  return derived(key, { label: '', logic: isSmall ? { operator, operands } : undefined });
}

export const and = (...conditions: Condition[]) => combine('and', conditions);
export const or = (...conditions: Condition[]) => combine('or', conditions);

/** The conditions that `condition` is built from. */
function variablesOf(condition: Condition): string[] {
  const found = new Set(typeof condition === 'string' ? [condition] : []);
  for (const marker of found)
    for (const operand of logicOf(marker)?.operands ?? []) found.add(operand);
  return [...found].filter((marker) => !logicOf(marker));
}

type Assignment = Map<string, boolean>;

/** Undefined if it depends on the other variables, and false if a value is to equal two texts. */
function decide(condition: string, assignment: Assignment): boolean | undefined {
  const texts = new Map<string, string>();
  for (const [variable, holds] of assignment) {
    const equality = holds ? detailsOf(variable)?.equality : undefined;
    if (!equality) continue;
    if (texts.has(equality.subject)) return false;
    texts.set(equality.subject, equality.text);
  }
  const valueOf = (variable: string) =>
    assignment.get(variable) ??
    (texts.has(detailsOf(variable)?.equality?.subject ?? '') ? false : undefined);

  const results = new Map<string, boolean | undefined>();
  const visit = (marker: string): boolean | undefined => {
    const logic = logicOf(marker);
    if (!logic) return valueOf(marker);
    if (results.has(marker)) return results.get(marker);
    const values = logic.operands.map(visit);
    const decisive = logic.operator === 'or';
    const unlessOpen = values.includes(undefined) ? undefined : !decisive;
    const all = values.includes(decisive) ? decisive : unlessOpen;
    results.set(marker, logic.operator === 'not' && all !== undefined ? !all : all);
    return results.get(marker);
  };
  return visit(condition);
}

/** Whether values for `variables` alone can make it true. Undefined if the search is too long. */
function isSatisfiable(condition: string, variables: string[]): boolean | undefined {
  const assignment: Assignment = new Map();
  let tries = 0;
  const search = (index: number): boolean => {
    if (++tries > MAX_TRIES) return false;
    const result = decide(condition, assignment);
    const variable = variables[index];
    if (result !== undefined || variable === undefined) return result === true;
    for (const value of [true, false]) {
      assignment.set(variable, value);
      if (search(index + 1)) return true;
    }
    assignment.delete(variable);
    return false;
  };
  return search(0) || (tries > MAX_TRIES ? undefined : false);
}

/** `github.repository == 'acme/widgets'` keeps forks out, and holds where the files are checked. */
const repositoryChecks = (condition: Condition) =>
  variablesOf(condition).filter((variable) => sourcesOf(variable).join() === 'repository');

function compare(a: Condition, b: Condition, both: string): boolean | undefined {
  const checks = [a, b].map(repositoryChecks);
  const assumed = checks.some(({ length }) => length === 0) ? checks.flat() : [];
  if ([a, b].some((one) => isSatisfiable(both, [...new Set([...variablesOf(one), ...assumed])])))
    return true;
  return isSatisfiable(both, variablesOf(both)) === false ? false : undefined;
}

const answers = new Map<string, boolean | undefined>();

/**
 * True only if what makes one hold also makes the other hold. Conditions on different values give
 * undefined, because the files do not show whether those values exclude each other.
 */
export function canBothHold(a: Condition, b: Condition): boolean | undefined {
  const both = and(a, b);
  if (typeof both === 'boolean') return both;
  const key = `${a} ${b}`;
  if (!answers.has(key)) answers.set(key, compare(a, b, both));
  return answers.get(key);
}
