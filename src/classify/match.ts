// Finds everything that the rules know about each line.
import { PatternIndex, type Match } from './pattern-index.js';
import { commandRules, type CommandRule } from './rules/commands.js';
import { contextRules, type ContextRule } from './rules/context.js';
import { builtInRules } from './rules/index.js';
import { layoutRules, type LayoutRule } from './rules/layout.js';
import { markerRules, type MarkerRule } from './rules/markers.js';
import type { Rule } from './rules/rule.js';
import { matchUserRules, type UserRule } from './user-rules.js';

export interface Line {
  /** With its indentation. */
  text: string;
  trimmed: string;
  /** It is one of GitHub's error annotations. */
  annotation: boolean;
  userRule: UserRule | undefined;
  marker: MarkerRule['marker'] | undefined;
  layout: LayoutRule['layout'] | undefined;
  command: Match<CommandRule> | undefined;
  kinds: readonly ContextRule['kind'][];
  rules: readonly Match<Rule>[];
}

const ANNOTATION = '##[error]';
const NONE: never[] = [];

export const allRules = [
  ...markerRules,
  ...layoutRules,
  ...commandRules,
  ...contextRules,
  ...builtInRules,
];

type AnyRule = (typeof allRules)[number];

let index: PatternIndex<AnyRule> | undefined;

function unmatched(raw: string, userRule: UserRule | undefined): Line {
  const annotation = raw.startsWith(ANNOTATION);
  const text = annotation ? raw.slice(ANNOTATION.length) : raw;
  return {
    text,
    trimmed: text.trimStart(),
    annotation,
    userRule,
    marker: undefined,
    layout: undefined,
    command: undefined,
    kinds: NONE,
    rules: NONE,
  };
}

function addMatch(line: Line, { owner, pattern }: Match<AnyRule>): void {
  if ('marker' in owner) line.marker ??= owner.marker;
  else if ('layout' in owner) line.layout ??= owner.layout;
  else if ('command' in owner) line.command ??= { owner, pattern };
  else if ('kind' in owner) line.kinds = [...line.kinds, owner.kind];
  else line.rules = [...line.rules, { owner, pattern }];
}

export function matchLines(texts: string[], userRules: readonly UserRule[]): Line[] {
  const userMatches = matchUserRules(userRules, texts);
  const lines = texts.map((text, at) => unmatched(text, userMatches[at]));
  index ??= new PatternIndex(allRules);
  const matches = index.matches(lines.map(({ trimmed }) => trimmed));
  lines.forEach((line, at) => matches[at]?.forEach((match) => addMatch(line, match)));
  return lines;
}
