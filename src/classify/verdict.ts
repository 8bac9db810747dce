import { redactSecrets } from '../platform/redact.js';
import { blamesCode, type Category } from './categories.js';
import type { UserRule } from './user-rules.js';

export interface ClassifyOptions {
  /** The machine is meant to have no network. */
  offline: boolean;
  /** From `loadRules`. They are tried before the built-in ones. */
  rules: readonly UserRule[];
}

export interface Verdict {
  category: Category;
  infra: boolean;
  /** The name of the rule that matched, if any. */
  rule: string | null;
  /** The few log lines that the verdict is based on. They are untrusted text. */
  evidence: string[];
  /** The first line of the evidence or, without any, the first line that looks like an error. */
  firstError: string | null;
  /** Up to 20 lines that show a person what went wrong. They are untrusted text. */
  excerpt: string[];
}

export function unknownVerdict(): Verdict {
  return {
    category: 'unknown',
    infra: false,
    rule: null,
    evidence: [],
    firstError: null,
    excerpt: [],
  };
}

/** Without the fields that say which log or job it is about. */
export function verdictOnly(verdict: Verdict): Verdict {
  const { category, infra, rule, evidence, firstError, excerpt } = verdict;
  return { category, infra, rule, evidence, firstError, excerpt };
}

/** The verdict on one part of a log. */
export interface PartVerdict extends Verdict {
  /** It rests on more than a symptom or a command's name. */
  conclusive: boolean;
  /** One of the user's rules decided it. */
  custom?: boolean;
}

function severity({ category, conclusive }: PartVerdict): number {
  if (!conclusive || !blamesCode(category)) return 0;
  return category === 'lint' ? 1 : 2;
}

/** The first failure decides, unless a later one is in the code: the first may have been allowed. */
export const firstUnlessCode = (first: PartVerdict, later: PartVerdict) =>
  severity(later) > severity(first) ? later : first;

const MAX_EVIDENCE_LENGTH = 400;
/** When a line is truncated, this much is kept before the match. */
const CONTEXT_BEFORE_MATCH = 200;

/** Redacts credentials in a log line, and truncates it around the match of `pattern`. */
export function asEvidence(line: string, pattern?: RegExp): string {
  // Unlike a job log, a log file is not masked, and evidence ends up in outputs and summaries.
  const text = redactSecrets(line);
  if (text.length <= MAX_EVIDENCE_LENGTH) return text;
  const at = pattern ? text.search(pattern) : 0;
  const start = Math.max(0, Math.min(at - CONTEXT_BEFORE_MATCH, text.length - MAX_EVIDENCE_LENGTH));
  const end = start + MAX_EVIDENCE_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}
