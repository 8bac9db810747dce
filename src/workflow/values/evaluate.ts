// Evaluates expressions as far as their values are known. GitHub's evaluator does the known part.
import { Binary, IndexAccess, Literal, Star } from '@actions/expressions/ast';
import type { ContextAccess, Expr, FunctionCall, Logical, Unary } from '@actions/expressions/ast';
import * as data from '@actions/expressions/data/index';
import { Evaluator } from '@actions/expressions/evaluator';
import { FilteredArray } from '@actions/expressions/filtered_array';
import { wellKnownFunctions } from '@actions/expressions/funcs';
import { TokenType, type Token } from '@actions/expressions/lexer';
import { parseTemplate, soleExpression, type Expression, type Template } from '../template.js';
import { textOf, type Node } from '../yaml.js';
import { and, not, or } from './conditions.js';
import { derived, detailsOf, isKnown, knownParts, unknown, type Condition } from './unknown.js';
import {
  NULL,
  PartialObject,
  areEqual,
  asText,
  fromCondition,
  fromPlain,
  isKnownValue,
  keyOf,
  markerOf,
  object,
  string,
  truthOf,
  type Value,
} from './value.js';

/** Longer text counts as unknown, so that values which double at each level cost nothing. */
const MAX_TEXT = 65_536;

export interface Contexts {
  /** Tells the unknown values of one job from those of another. */
  id: string;
  /** The name is in lower case. */
  context(name: string): Value | undefined;
  /** The result of `success()` and its siblings. */
  status(name: string): Condition;
}

const EMPTY = new data.Dictionary();

const literal = (value: Value) => new Literal(value, {} as Token);

/** `startsWith`, `endsWith` or `contains`, where the known parts of the text decide it. */
function searchKnownParts(name: string, text: string, sought: string): boolean | undefined {
  const parts = knownParts(text.toLowerCase());
  const needle = sought.toLowerCase();
  if (name === 'contains') return parts.some((part) => part.includes(needle)) || undefined;
  const [edge = '', method] =
    name === 'startswith' ? [parts[0], 'startsWith' as const] : [parts.at(-1), 'endsWith' as const];
  return edge[method](needle) || (needle[method](edge) ? undefined : false);
}

class PartialEvaluator extends Evaluator {
  constructor(
    tree: Expr,
    private readonly label: string,
    private readonly contexts: Contexts,
  ) {
    super(tree, EMPTY);
  }

  /** The unknown result of an operation. The same operands give the same result. */
  private result(operation: string, operands: Value[], more?: { truth?: Condition; json?: Value }) {
    return string(
      derived(`${operation}(${operands.map(keyOf).join()})`, { label: this.label, ...more }),
    );
  }

  override visitContextAccess({ name }: ContextAccess): Value {
    return this.contexts.context(name.lexeme.toLowerCase()) ?? NULL;
  }

  override visitUnary({ expr }: Unary): Value {
    return fromCondition(not(truthOf(this.eval(expr))), this.label);
  }

  override visitBinary({ left, operator, right }: Binary): Value {
    const [a, b] = [this.eval(left), this.eval(right)];
    if (isKnownValue(a) && isKnownValue(b)) {
      return super.visitBinary(new Binary(literal(a), operator, literal(b)));
    }
    if (operator.type === TokenType.EQUAL_EQUAL) return fromCondition(areEqual(a, b), this.label);
    if (operator.type !== TokenType.BANG_EQUAL) return this.result(operator.lexeme, [a, b]);
    return fromCondition(not(areEqual(a, b)), this.label);
  }

  override visitLogical({ operator, args }: Logical): Value {
    const isOr = operator.type === TokenType.OR;
    const candidates: Value[] = [];
    for (const arg of args) {
      const value = this.eval(arg);
      const truth = truthOf(value);
      if (truth !== !isOr || arg === args.at(-1)) candidates.push(value);
      if (truth === isOr) break;
    }
    const [only = NULL, second] = candidates;
    if (!second) return only;
    const truth = (isOr ? or : and)(...candidates.map(truthOf));
    return this.result(operator.lexeme, candidates, { truth });
  }

  override visitIndexAccess({ expr, index }: IndexAccess): Value {
    const key = index instanceof Star ? undefined : this.eval(index);
    const parent = this.eval(expr);
    if (key && !isKnownValue(key)) return this.result('index', [parent, key]);
    const marker = markerOf(parent);
    if (marker && key) {
      const partial =
        parent instanceof PartialObject ? parent : new PartialObject(marker, () => undefined);
      return partial.get(key.coerceString());
    }
    if (marker ?? (parent instanceof FilteredArray && parent.values().some(markerOf))) {
      return this.result('filter', key ? [parent, key] : [parent]);
    }
    return super.visitIndexAccess(new IndexAccess(literal(parent), key ? literal(key) : index));
  }

  override visitFunctionCall({ functionName, args: trees }: FunctionCall): Value {
    const name = functionName.lexeme.toLowerCase();
    const args = trees.map((tree) => this.eval(tree));
    if (name === 'hashfiles') return this.result(`${this.contexts.id} ${name}`, args);
    const builtIn = wellKnownFunctions[name];
    if (!builtIn) return fromCondition(this.contexts.status(name), this.label);
    try {
      const value = args.every(isKnownValue)
        ? builtIn.call(...args)
        : this.callWithUnknowns(name, args, builtIn.call);
      if (value && value.coerceString().length <= MAX_TEXT) return value;
    } catch {
      // `fromJSON('')`, for one. The step fails on a runner, and has no value to judge.
    }
    return this.result(name, args);
  }

  private callWithUnknowns(name: string, args: Value[], call: (...args: Value[]) => Value) {
    const [first = NULL, second = NULL] = args;
    const marker = markerOf(first);
    switch (name) {
      case 'format':
        return isKnownValue(first) ? call(...args.map((arg) => string(asText(arg)))) : undefined;
      case 'join':
        return marker ? undefined : call(...args);
      case 'tojson':
        return this.result(name, args, { json: first });
      case 'fromjson':
        return marker ? detailsOf(marker)?.json : call(first);
      case 'case':
        return call(...args);
    }
    if (name === 'contains' && first instanceof data.Array) {
      return fromCondition(or(...first.values().map((item) => areEqual(item, second))), this.label);
    }
    if (!first.primitive || !second.primitive || !isKnown(second.coerceString()) || marker)
      return undefined;
    const found = searchKnownParts(name, first.coerceString(), second.coerceString());
    return found === undefined ? undefined : fromPlain(found);
  }
}

function evaluateExpression({ tree, source }: Expression, contexts: Contexts): Value {
  if (tree) return new PartialEvaluator(tree, source, contexts).evaluate();
  return string(unknown(`${contexts.id} ${source}`, source));
}

export function evaluateTemplate(template: Template, contexts: Contexts): Value {
  const sole = soleExpression(template);
  if (sole) return evaluateExpression(sole, contexts);
  let text = '';
  for (const part of template) {
    text += typeof part === 'string' ? part : asText(evaluateExpression(part, contexts));
    if (text.length > MAX_TEXT) text = derived(`long ${text}`, { label: '…' });
  }
  return string(text);
}

/** A YAML value with its expressions replaced. */
export function evaluate(node: Node | undefined, contexts: Contexts): Value {
  if (!node) return NULL;
  if (node.kind === 'mapping') {
    return object(node.entries.map(({ key, value }) => [textOf(key), evaluate(value, contexts)]));
  }
  if (node.kind === 'scalar') {
    const { value } = node;
    return typeof value === 'string'
      ? evaluateTemplate(parseTemplate(value), contexts)
      : fromPlain(value);
  }
  const list = new data.Array();
  for (const item of node.items) {
    const value = evaluate(item, contexts);
    // GitHub splices in a list that an expression gives.
    const items = item.kind === 'scalar' && value instanceof data.Array ? value.values() : [value];
    for (const each of items) list.add(each);
  }
  return list;
}

export const evaluateText = (node: Node | undefined, contexts: Contexts) =>
  asText(evaluate(node, contexts));
