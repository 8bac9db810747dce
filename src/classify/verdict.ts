import { redactSecrets } from '../platform/redact.js';
import { blamesCode, isInfra, type Category } from './categories.js';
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
}

export function verdictOf(
  { name, category }: { name: string; category: Category },
  evidence: string[],
  offline: boolean,
): Verdict {
  const infra = isInfra(category, offline);
  return { category, infra, rule: name, evidence, firstError: evidence[0] ?? null };
}

export function unknownVerdict(firstError: string | null = null): Verdict {
  return { category: 'unknown', infra: false, rule: null, evidence: [], firstError };
}

/** Without the fields that say which log or job it is about. */
export function verdictOnly({ category, infra, rule, evidence, firstError }: Verdict): Verdict {
  return { category, infra, rule, evidence, firstError };
}

/**
 * The first failure decides, unless a later one is in the code: the first may have been tolerated.
 */
export function firstUnlessCode(first: Verdict | undefined, later: Verdict): Verdict {
  return !first || (blamesCode(later.category) && !blamesCode(first.category)) ? later : first;
}

const MAX_EVIDENCE_LENGTH = 400;
/** When a line is truncated, this much is kept before the match. */
const CONTEXT_BEFORE_MATCH = 200;

/** Redacts credentials in a log line, and truncates it around the match of `patterns`. */
export function asEvidence(line: string, patterns: readonly RegExp[] = []): string {
  // Unlike a job log, a log file is not masked, and evidence ends up in outputs and summaries.
  const text = redactSecrets(line);
  if (text.length <= MAX_EVIDENCE_LENGTH) return text;
  const at = patterns.map((pattern) => text.search(pattern)).find((index) => index >= 0) ?? 0;
  const start = Math.max(0, Math.min(at - CONTEXT_BEFORE_MATCH, text.length - MAX_EVIDENCE_LENGTH));
  const end = start + MAX_EVIDENCE_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}
