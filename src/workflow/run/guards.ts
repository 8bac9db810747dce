// Decides from an `if` whether a job or step runs: when everything passes, or else after a failure.
import { FunctionCall } from '@actions/expressions/ast';
import { STATUS_FUNCTIONS, parseCondition, partsOf, treesOf, type Template } from '../template.js';
import { and } from '../values/conditions.js';
import { evaluateTemplate, type Contexts } from '../values/evaluate.js';
import { unknown, type Condition } from '../values/unknown.js';
import { string, truthOf, type Value } from '../values/value.js';
import { get, textOf, type Node } from '../yaml.js';
import type { Guard } from './model.js';

export const ALWAYS: Guard = { condition: true, onlyOnFailure: false };

/** `passed` says whether all that came before ran, which `success()` requires. */
export function statusFunctions(
  afterFailure: boolean,
  passed: Condition = true,
): Contexts['status'] {
  return (name) => {
    if (name === 'always') return true;
    if (!afterFailure) return name === 'success' && passed;
    // With `continue-on-error`, `success()` can hold after a failure.
    return and(unknown(`${name}()`), name !== 'success' || passed);
  };
}

/** A job's `result` or a step's `outcome`. */
export function resultOf(guard: Guard | undefined, name: string, afterFailure: boolean): Value {
  if (guard && afterFailure) return string(unknown(`result of ${name}`, name));
  if (!guard || guard.onlyOnFailure) return string('skipped');
  if (guard.condition === true) return string('success');
  return string(unknown(`result ${guard.condition}`, { label: name, succeedsIf: guard.condition }));
}

const statusChecks = new WeakMap<Template, boolean>();

function checksStatus(template: Template): boolean {
  const found =
    statusChecks.get(template) ??
    treesOf(template)
      .flatMap(partsOf)
      .some(
        (part) =>
          part instanceof FunctionCall &&
          STATUS_FUNCTIONS.includes(part.functionName.lexeme.toLowerCase()),
      );
  statusChecks.set(template, found);
  return found;
}

/** The guard that a job's or step's own `if` gives, or undefined if it never runs. */
export function guardOf(
  node: Node,
  contextsFor: (afterFailure: boolean) => Contexts,
): Guard | undefined {
  const template = parseCondition(textOf(get(node, 'if')).trim() || 'success()');
  for (const onlyOnFailure of [false, true]) {
    const contexts = contextsFor(onlyOnFailure);
    const implied = checksStatus(template) || contexts.status('success');
    const condition = implied && and(implied, truthOf(evaluateTemplate(template, contexts)));
    if (condition !== false) return { condition, onlyOnFailure };
  }
  return undefined;
}

/** Undefined if they exclude each other. */
export function within(outer: Guard, inner: Guard | undefined): Guard | undefined {
  const condition = inner ? and(outer.condition, inner.condition) : false;
  if (!inner || condition === false) return undefined;
  return { condition, onlyOnFailure: outer.onlyOnFailure || inner.onlyOnFailure };
}
