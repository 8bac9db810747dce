import type { Reporter } from '../platform/reporter.js';
import type { Summary } from '../platform/summary.js';
import { truncate } from '../platform/text.js';
import { formatDuration, plural } from '../platform/units.js';
import { closingLine, describeResult, type Attempt } from './attempt.js';
import type { RetryResult } from './retry.js';

const MAX_ERROR = 1000;
const MAX_LATER_FAILURES = 3;

/** The line that says what went wrong or, for a command that printed none, how it ended. */
export function errorOf(attempt: Attempt): string {
  const { ending, verdict } = attempt;
  const line = ending.how === 'not-started' ? ending.reason : verdict?.firstError?.trim();
  // Our own last line of the log is no quotation from the command.
  const quotable = line && !line.startsWith('ci-guard: attempt ');
  return quotable ? truncate(line, MAX_ERROR) : `The command ${describeResult(attempt)}.`;
}

function outline(attempt: Attempt): string {
  const { number, verdict } = attempt;
  const known = verdict && verdict.category !== 'unknown';
  return `Attempt ${number} ${describeResult(attempt)}${known ? ` (${verdict.category})` : ''}`;
}

// Times, ports and process ids differ between two runs of one failure.
const signature = (attempt: Attempt) =>
  [attempt.ending.exitCode, attempt.verdict?.category, errorOf(attempt).replace(/\d+/g, '')].join();

function describeLater(first: Attempt, later: Attempt[]): string[] {
  const failed = later.filter(({ verdict, ending }) => verdict && ending.how !== 'cancelled');
  const different = failed.filter((attempt) => signature(attempt) !== signature(first));
  if (different.length === 0) {
    if (failed.length === 0) return [];
    return [`${plural(failed.length, 'later attempt')} failed in the same way.`];
  }
  const distinct = different.filter(
    (attempt, index) =>
      different.findIndex((each) => signature(each) === signature(attempt)) === index,
  );
  return [
    'Later attempts failed differently, which may be an effect of attempt 1 or of the cleaning:',
    ...distinct
      .slice(0, MAX_LATER_FAILURES)
      .map((attempt) => `${outline(attempt)}: ${truncate(errorOf(attempt), 300)}`),
  ];
}

/** Leads with attempt 1's error, since later attempts inherit its damage. */
export function explainResult({ attempts, notes }: RetryResult): string {
  const [first, ...later] = attempts;
  if (!first?.verdict) return notes.join('\n') || 'Cancelled after the command had passed.';
  const last = later.at(-1);
  const unlisted = last && (!last.verdict || last.ending.how === 'cancelled');
  return [
    errorOf(first),
    `${outline(first)}.`,
    ...describeLater(first, later),
    ...(unlisted ? [`${outline(last)}.`] : []),
    ...notes,
  ].join('\n');
}

/** The warning comes first: after "passed", a classifier would take its error for a new one. */
export function reportRecovery(result: RetryResult, reporter: Reporter): void {
  const last = result.attempts.at(-1);
  if (!last || last.verdict || last.number === 1) return;
  if (result.exitCode === 0) reporter.warning(explainResult(result));
  reporter.info(closingLine(last));
}

const START_AT_THE_FIRST = 'Start with attempt 1: later attempts inherit its damage.';

/** Nothing for a command that passed at once: it is a step like any other. */
export function summarize({ attempts, exitCode, notes }: RetryResult): Summary | undefined {
  const verdict = attempts[0]?.verdict;
  if (!verdict) return undefined;
  return {
    title:
      exitCode === 0
        ? `safe-retry: passed on attempt ${attempts.length}`
        : `safe-retry: failed after ${plural(attempts.length, 'attempt')}`,
    paragraphs: exitCode !== 0 && attempts.length > 1 ? [START_AT_THE_FIRST, ...notes] : notes,
    table: {
      columns: ['Attempt', 'Result', 'Time', 'Category', 'Error'],
      rows: attempts.map((attempt) => [
        attempt.number,
        describeResult(attempt).replace('failed with ', ''),
        formatDuration(attempt.duration),
        attempt.verdict?.category ?? '',
        attempt.verdict ? errorOf(attempt) : '',
      ]),
    },
    excerpt: verdict.evidence.join('\n'),
  };
}
