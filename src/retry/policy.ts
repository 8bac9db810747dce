import { CATEGORIES, type Category, type Verdict } from '../classify/index.js';
import { quote } from '../platform/text.js';
import { choice, integer, list, type ValueType } from '../platform/values.js';
import type { ExitStatus } from './process/exit-status.js';

export interface RetryCondition {
  typed: string;
  excludes: boolean;
  matches(ending: ExitStatus, verdict: Verdict): boolean;
}

const word = choice('any', 'infra', ...CATEGORIES);
/** Exit codes have 32 bits on Windows. */
const exitCode = integer(1, 2 ** 32 - 1);

function matchWord(name: 'any' | 'infra' | Category): RetryCondition['matches'] {
  if (name === 'any') return () => true;
  if (name === 'infra') return (_, { infra }) => infra;
  return ({ how }, { category }) =>
    category === name || (name === 'timeout' && how === 'timed-out');
}

function matchExitCodes(range: string): RetryCondition['matches'] | undefined {
  const [, from = '', to = from] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(range) ?? [];
  const [min, max] = [exitCode.parse(from), exitCode.parse(to)];
  if (min === undefined || max === undefined || min > max) return undefined;
  return (ending) => ending.exitCode >= min && ending.exitCode <= max;
}

export const retryConditions: ValueType<RetryCondition[]> = list({
  accepts:
    `an exit code above 0, a rising range such as 1-123, or ${word.accepts}. ` +
    'A "!" before an item other than "any" excludes it',
  placeholder: 'condition',
  parse(typed) {
    const excludes = typed.startsWith('!');
    const subject = typed.replace(/^!\s*/, '');
    const name = word.parse(subject);
    if (excludes && name === 'any') return undefined;
    const matches = name ? matchWord(name) : matchExitCodes(subject);
    return matches && { typed, excludes, matches };
  },
});

/** Why `retry-on` allows no retry, if it does not. Exclusions win, and alone they mean "any other". */
export function refuseRetry(conditions: RetryCondition[], ending: ExitStatus, verdict: Verdict) {
  const exclusion = conditions.find((each) => each.excludes && each.matches(ending, verdict));
  if (exclusion) return `"retry-on" excludes this failure with ${quote(exclusion.typed)}.`;

  const wanted = conditions.filter(({ excludes }) => !excludes);
  const wants = (failure: Verdict) => wanted.some((each) => each.matches(ending, failure));
  if (wanted.length === 0 || wants(verdict)) return undefined;
  const reason = `"retry-on" is ${quote(conditions.map(({ typed }) => typed).join(', '))}`;
  // Nothing but `offline` makes a network error other than infrastructure.
  return verdict.category === 'network' && wants({ ...verdict, infra: true })
    ? `${reason}, and with "offline" a network error is not infrastructure. ` +
        'Add "network" to "retry-on" to retry it.'
    : `${reason}.`;
}

/** Backoff stops growing here. A longer `delay` is still honoured. */
const MAX_BACKOFF = 3_600_000;

export function delayAfter(
  attempt: number,
  { delay, backoff }: { delay: number; backoff: number },
) {
  return delay && Math.min(delay * backoff ** (attempt - 1), Math.max(delay, MAX_BACKOFF));
}
