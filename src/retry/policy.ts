// Whether and when a failed attempt is retried: `retry-on`, `delay` and `backoff`.
import { CATEGORIES, type Category, type Verdict } from '../classify/index.js';
import { quote } from '../platform/text.js';
import { choice, integer, list, type ValueType } from '../platform/values.js';
import type { ExitStatus } from './process/exit-status.js';

export interface RetryCondition {
  text: string;
  excludes: boolean;
  matches(status: ExitStatus, verdict: Verdict): boolean;
}

const keyword = choice('any', 'infra', ...CATEGORIES);
/** Exit codes have 32 bits on Windows. */
const exitCode = integer(1, 2 ** 32 - 1);

function matchKeyword(name: 'any' | 'infra' | Category): RetryCondition['matches'] {
  if (name === 'any') return () => true;
  if (name === 'infra') return (_, { infra }) => infra;
  return ({ kind }, { category }) =>
    category === name || (name === 'timeout' && kind === 'timed-out');
}

function matchExitCodes(range: string): RetryCondition['matches'] | undefined {
  const [, from = '', to = from] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(range) ?? [];
  const [min, max] = [exitCode.parse(from), exitCode.parse(to)];
  if (min === undefined || max === undefined || min > max) return undefined;
  return (status) => status.exitCode >= min && status.exitCode <= max;
}

export const retryConditions: ValueType<RetryCondition[]> = list({
  accepts:
    `an exit code above 0, an ascending range such as 1-123, or ${keyword.accepts}. ` +
    'Put "!" before any item except "any" to exclude it',
  placeholder: 'condition',
  parse(text) {
    const excludes = text.startsWith('!');
    const subject = text.replace(/^!\s*/, '');
    const name = keyword.parse(subject);
    if (excludes && name === 'any') return undefined;
    const matches = name ? matchKeyword(name) : matchExitCodes(subject);
    return matches && { text, excludes, matches };
  },
});

/**
 * Why `retry-on` forbids a retry, if it does. Exclusions win, and on their own they imply `any`.
 */
export function whyNotRetry(conditions: RetryCondition[], status: ExitStatus, verdict: Verdict) {
  const exclusion = conditions.find((each) => each.excludes && each.matches(status, verdict));
  if (exclusion) return `"retry-on" excludes this failure with ${quote(exclusion.text)}.`;

  const wanted = conditions.filter(({ excludes }) => !excludes);
  const wants = (failure: Verdict) => wanted.some((each) => each.matches(status, failure));
  if (wanted.length === 0 || wants(verdict)) return undefined;
  const input = quote(conditions.map(({ text }) => text).join(', '));
  const reason = `this failure does not match "retry-on", which is ${input}.`;
  // Only `offline` makes a network error count as not infrastructure.
  return verdict.category === 'network' && wants({ ...verdict, infra: true })
    ? `${reason} With "offline", a network error does not count as infrastructure. ` +
        'Add "network" to "retry-on" to retry it.'
    : reason;
}

/** Backoff stops growing here. A longer `delay` is still honoured. */
const MAX_BACKOFF_MS = 3_600_000;

export function delayAfter(
  attempt: number,
  { delay, backoff }: { delay: number; backoff: number },
) {
  return delay && Math.min(delay * backoff ** (attempt - 1), Math.max(delay, MAX_BACKOFF_MS));
}
