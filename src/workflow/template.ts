// Finds and parses the `${{ }}` expressions in a value.
import {
  Binary,
  ContextAccess,
  FunctionCall,
  Grouping,
  IndexAccess,
  Literal,
  Logical,
  Unary,
  type Expr,
} from '@actions/expressions/ast';
import { Lexer } from '@actions/expressions/lexer';
import { Parser } from '@actions/expressions/parser';

const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(
  ' ',
);

export const STATUS_FUNCTIONS = ['success', 'failure', 'cancelled', 'always'];

const FUNCTIONS = [...STATUS_FUNCTIONS, 'hashFiles'].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
}));

export interface Expression {
  /** Without the braces. */
  source: string;
  /** Undefined if it does not parse. */
  tree: Expr | undefined;
}

/** Text and expressions, in order. */
export type Template = (string | Expression)[];

/** A string in an expression may contain `}}`. */
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'}]|\}(?!\}))*)\}\}/y;

function parseExpression(source: string): Expression {
  try {
    return {
      source,
      tree: new Parser(new Lexer(source).lex().tokens, CONTEXTS, FUNCTIONS).parse(),
    };
  } catch {
    return { source, tree: undefined };
  }
}

function split(text: string): Template {
  const parts: Template = [];
  let done = 0;
  for (let start; (start = text.indexOf('${{', done)) >= 0;) {
    EXPRESSION.lastIndex = start;
    const source = EXPRESSION.exec(text)?.[1];
    parts.push(text.slice(done, start));
    parts.push(source === undefined ? { source: '…', tree: undefined } : parseExpression(source));
    done = source === undefined ? text.length : EXPRESSION.lastIndex;
  }
  return [...parts, text.slice(done)].filter((part) => part !== '');
}

const parsed = new Map<string, Template>();

export function parseTemplate(text: string): Template {
  if (!text.includes('${{')) return [text];
  const template = parsed.get(text) ?? split(text);
  parsed.set(text, template);
  return template;
}

/** An `if`, in which the braces are optional. */
export const parseCondition = (text: string) =>
  parseTemplate(text.includes('${{') ? text.trim() : `\${{${text}}}`);

export const treesOf = (template: Template) =>
  template.flatMap((part) => (typeof part === 'string' ? [] : (part.tree ?? [])));

/** The expression, if the value is nothing else. Such a value keeps its type. */
export function soleExpression(template: Template): Expression | undefined {
  const [first, second] = template;
  return typeof first === 'object' && second === undefined ? first : undefined;
}

export function childrenOf(tree: Expr): Expr[] {
  if (tree instanceof Logical || tree instanceof FunctionCall) return tree.args;
  if (tree instanceof Binary) return [tree.left, tree.right];
  if (tree instanceof IndexAccess) return [tree.expr, tree.index];
  if (tree instanceof Unary) return [tree.expr];
  return tree instanceof Grouping ? [tree.group] : [];
}

export const partsOf = (tree: Expr): Expr[] => [tree, ...childrenOf(tree).flatMap(partsOf)];

/** `steps.Build['outputs']` gives `steps`, `build` and `outputs`. Other expressions give nothing. */
export function pathOf(tree: Expr): string[] {
  if (tree instanceof Grouping) return pathOf(tree.group);
  if (tree instanceof ContextAccess) return [tree.name.lexeme.toLowerCase()];
  if (!(tree instanceof IndexAccess && tree.index instanceof Literal)) return [];
  const parent = pathOf(tree.expr);
  return parent.length > 0 ? [...parent, tree.index.literal.coerceString().toLowerCase()] : [];
}
