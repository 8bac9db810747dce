// Finds where the expressions of a job or composite action read `steps`.
import { ContextAccess, IndexAccess, Literal, type Expr } from '@actions/expressions/ast';
import { childrenOf, parseCondition, parseTemplate, soleExpression } from '../workflow/index.js';
import type { Slot } from './yaml/changes.js';

export interface Reference {
  /** The value that has the expression. */
  slot: Slot;
  /** Where the reference is in that value. */
  start: number;
  end: number;
  /** The keys after `steps`, in lower case. One that is computed is `*`. */
  keys: string[];
  /** The reference, and then each expression around it. */
  ancestry: Expr[];
  /** The expression is a whole `if`. */
  isCondition: boolean;
}

/** A syntax tree has no offsets. This finds the same references in the same order, and strings. */
const REFERENCE =
  /'[^']*'|(?<![\w-]|\.\s*)(steps(?![\w-])(?:\s*\.\s*[\w*-]+|\s*\[\s*'[^']*'\s*\])*)/gi;

function* stepsContextsIn(tree: Expr, outer: Expr[] = []): Generator<Expr[]> {
  const ancestry = [tree, ...outer];
  if (tree instanceof ContextAccess && tree.name.lexeme.toLowerCase() === 'steps') yield ancestry;
  for (const child of childrenOf(tree)) yield* stepsContextsIn(child, ancestry);
}

/** Extends `steps` over the properties that are read from it. */
function withKeys(ancestry: Expr[], keys: string[] = []): Pick<Reference, 'ancestry' | 'keys'> {
  const [inner, parent] = ancestry;
  if (!(parent instanceof IndexAccess && parent.expr === inner)) return { ancestry, keys };
  const key = parent.index instanceof Literal ? parent.index.literal.coerceString() : '*';
  return withKeys(ancestry.slice(1), [...keys, key.toLowerCase()]);
}

function* referencesInValue(slot: Slot, isIf: boolean): Generator<Reference> {
  const isBare = isIf && !slot.text.includes('${{');
  const isCondition = isIf && soleExpression(parseCondition(slot.text)) !== undefined;
  let offset = isBare ? -'${{'.length : 0;
  for (const part of (isBare ? parseCondition : parseTemplate)(slot.text)) {
    if (typeof part === 'string') {
      offset += part.length;
      continue;
    }
    const contexts = part.tree ? [...stepsContextsIn(part.tree)] : [];
    const matches = [...part.source.matchAll(REFERENCE)].filter((match) => match[1]);
    for (const [index, { 0: source, index: at }] of matches.entries()) {
      const start = offset + '${{'.length + at;
      const ancestry = contexts[index];
      if (ancestry)
        yield { slot, start, end: start + source.length, isCondition, ...withKeys(ancestry) };
    }
    offset += part.source.length + '${{}}'.length;
  }
}

export function* referencesIn(slot: Slot): Generator<Reference> {
  if (slot.node.kind === 'scalar') {
    const isInStep = ['steps', 'parallel'].includes(slot.parent?.parent?.name ?? '');
    yield* referencesInValue(slot, slot.name === 'if' && isInStep);
  }
  for (const child of slot.children) yield* referencesIn(child);
}
