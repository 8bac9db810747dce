// Rewrites the expressions that read a moved step's outputs, so that each gives the same value.
// Whatever gets a value from one of them, such as a script or another job, then needs no change.
import { Binary, Grouping, Literal, Logical, Unary, type Expr } from '@actions/expressions/ast';
import { positionOf } from '../workflow/index.js';
import type { Candidate } from './candidates.js';
import { CannotMove } from './cannot-move.js';
import { comparesWithEmpty } from './passed-on.js';
import type { Reference } from './references.js';
import type { MovingStep } from './step.js';
import type { Change, Edit } from './yaml/changes.js';

const sourceOf = ({ slot, start, end }: Reference) => slot.text.slice(start, end);

const withName = (reference: Reference, name: string) =>
  sourceOf(reference).replace(/[\w-]+(?=('\s*\])?$)/, name);

const isOperator = (tree: Expr | undefined, operator: string): tree is Logical =>
  tree instanceof Logical && tree.operator.lexeme === operator;

const grouped = (text: string, isNeeded: unknown) => (isNeeded ? `(${text})` : text);

/** The expression that gets the reference's value, after any `&&` and `||`. */
const userOf = ({ ancestry }: Reference) =>
  ancestry.slice(1).find((tree) => !(tree instanceof Logical || tree instanceof Grouping));

/** True if only the truth of the reference matters. */
function isTested(reference: Reference): boolean {
  const user = userOf(reference);
  return user ? user instanceof Unary : reference.isCondition;
}

/** Set for `reference == ''` and `reference != ''`. */
function comparisonWithEmpty({ slot, end, ancestry }: Reference) {
  const [tree, parent, outer] = ancestry;
  const [whole, operator] = /^\s*([!=]=)\s*''(?!')/.exec(slot.text.slice(end)) ?? [];
  const isOperand =
    parent instanceof Binary &&
    parent.left === tree &&
    parent.right instanceof Literal &&
    !(outer instanceof Binary);
  return whole && isOperand ? { operator, end: end + whole.length, outer } : undefined;
}

/** Ours gives `none` where the old output was empty. That of a skipped step is still empty. */
function withoutNone(reference: Reference): Edit {
  const { start, end, ancestry } = reference;
  const [tree, parent] = ancestry;
  const output = sourceOf(reference);
  const unlessNone = `${output} != 'none' && ${output}`;

  const comparison = comparisonWithEmpty(reference);
  if (comparison?.operator === '==') {
    const text = `${output} == 'none' || ${output} == ''`;
    return { start, end: comparison.end, text: grouped(text, isOperator(comparison.outer, '&&')) };
  }
  const hasFallback = isOperator(parent, '||') && parent.args.at(-1) !== tree;
  if (comparison || hasFallback || isTested(reference)) {
    return { start, end, text: grouped(unlessNone, parent instanceof Unary) };
  }
  return { start, end, text: grouped(`${unlessNone} || null`, parent) };
}

/** Tests whether our output `name` is 0 instead. Undefined if this is no test for being empty. */
function asTestForZero(reference: Reference, name: string): Edit | undefined {
  const { start, end, ancestry } = reference;
  const output = withName(reference, name);
  const comparison = comparisonWithEmpty(reference);
  if (comparison) {
    return { start, end: comparison.end, text: `${output} ${comparison.operator ?? ''} 0` };
  }
  const text = grouped(`${output} != 0`, ancestry[1] instanceof Unary);
  return isTested(reference) ? { start, end, text } : undefined;
}

/** The audit takes a test for being empty as a mistake, unless `|| null` shows that it is meant. */
function renamed(reference: Reference, name: string, isTestedElsewhere: boolean): Edit {
  const { slot, start, end, ancestry } = reference;
  const [, parent] = ancestry;
  const output = withName(reference, name);
  const isPassedOn =
    !parent && (slot.name === 'value' || ['env', 'outputs'].includes(slot.parent?.name ?? ''));
  const mayBeEmpty = comparesWithEmpty(userOf(reference)) || (isPassedOn && isTestedElsewhere);
  return { start, end, text: mayBeEmpty ? grouped(`${output} || null`, parent) : output };
}

/** True for a plain use in a step that runs only after `step` has passed or was skipped. */
function isReadAfterSuccess({ slot, ancestry }: Reference, step: MovingStep): boolean {
  const field = slot.parent?.name === 'with' ? slot.parent : slot;
  const reader = field.parent;
  return (
    ancestry.length === 1 &&
    ['run', 'with'].includes(field.name) &&
    reader?.parent === step.slot.parent &&
    !/(always|failure|cancelled|success)\s*\(/i.test(reader?.child('if')?.text ?? '') &&
    !step.slot.child('continue-on-error')
  );
}

function editFor(reference: Reference, step: MovingStep, candidate: Candidate): Edit | undefined {
  const { move, testedElsewhere } = candidate;
  const { slot, keys } = reference;
  const [id, property = '*', name = '*'] = keys;
  if (property !== 'outputs' && property !== '*') return undefined;
  const where = `Line ${positionOf(slot.node).line}`;
  const output = Object.hasOwn(move.outputs, name) ? move.outputs[name] : undefined;
  if (move.newOutputs.includes(name)) {
    throw new CannotMove(`${where} reads its output "${name}", which ci-guard would set.`);
  }
  if (name === '*' || (output && (id === '*' || property === '*'))) {
    throw new CannotMove(`${where} reads its outputs without naming the step and one output.`);
  }
  switch (output?.kind) {
    case undefined:
      return undefined;
    case 'renamed':
      return (
        asTestForZero(reference, output.count) ??
        renamed(reference, output.to, testedElsewhere.includes(name))
      );
    case 'optional': {
      const isNeverNone = output.isSetOnSuccess(step) && isReadAfterSuccess(reference, step);
      return isNeverNone ? undefined : withoutNone(reference);
    }
    case 'error': {
      const edit = asTestForZero(reference, output.exitCode);
      if (edit) return edit;
      throw new CannotMove(`${where} uses the text of "${name}", which no output of ours has.`);
    }
  }
}

export function outputChanges(candidate: Candidate, step: MovingStep): Change[] {
  return candidate.references.flatMap((reference) => {
    const edit = editFor(reference, step, candidate);
    return edit ? { kind: 'splice', slot: reference.slot, edit } : [];
  });
}
