// Finds everything that the built-in rules know about one line.
import { PatternIndex, type Match } from './pattern-index.js';
import { commandRules, type CommandRule } from './rules/commands.js';
import { contextRules, type ContextRule } from './rules/context.js';
import { builtInRules } from './rules/index.js';
import { layoutRules, type LayoutRule } from './rules/layout.js';
import { markerRules, type MarkerRule } from './rules/markers.js';
import type { Rule } from './rules/rule.js';
import type { UserRule } from './user-rules.js';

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

let index: PatternIndex<(typeof allRules)[number]> | undefined;

export function matchLine(raw: string, userRule: UserRule | undefined): Line {
  const annotation = raw.startsWith(ANNOTATION);
  const text = annotation ? raw.slice(ANNOTATION.length) : raw;
  const line: Line = {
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
  index ??= new PatternIndex(allRules);
  for (const { owner, pattern } of index.matches(line.trimmed)) {
    if ('marker' in owner) line.marker ??= owner.marker;
    else if ('layout' in owner) line.layout ??= owner.layout;
    else if ('command' in owner) line.command ??= { owner, pattern };
    else if ('kind' in owner) line.kinds = [...line.kinds, owner.kind];
    else line.rules = [...line.rules, { owner, pattern }];
  }
  return line;
}
