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
  /** The name of the rule that decided, if one did. */
  rule: string | null;
  /** The few lines that decided, as others wrote them. */
  evidence: string[];
  /** The line to lead a report with: the first of the evidence, else one that reads as an error. */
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

/** The first failure decides. But it may have been allowed, so it cannot excuse broken code. */
export function firstUnlessCode(first: Verdict | undefined, later: Verdict): Verdict {
  return !first || (blamesCode(later.category) && !blamesCode(first.category)) ? later : first;
}

const LONGEST = 400;
/** Of a longer line, this much is kept from before the match. */
const LEAD = 200;

// A log file is not masked as a job's log is, and evidence goes on into outputs and summaries.
const SECRETS = new RegExp(
  [
    /(?<=:\/\/)[^\s/]+(?=@)/,
    /(?<=\?)[\w.%-]+=[^\s'")>]*/,
    /\b(?:gh[opsur]_|github_pat_|npm_|glpat-)[\w-]{20,}/,
    /(?<=\b(?:Bearer|Basic|Authorization: token) )[\w.+/=~-]{16,}/,
    /(?<=(?:token|password|secret|signature|sig|(?:api|access|account|secret)[_-]?key)=['"]?)[^\s&'"]+/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gi',
);

/** A log line as it may be shown: without credentials, and cut around what `patterns` match. */
export function asEvidence(line: string, patterns: readonly RegExp[] = []): string {
  const text = line.replace(SECRETS, '***');
  if (text.length <= LONGEST) return text;
  const at = patterns.map((pattern) => text.search(pattern)).find((index) => index >= 0) ?? 0;
  const start = Math.max(0, Math.min(at - LEAD, text.length - LONGEST));
  const end = start + LONGEST;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}
