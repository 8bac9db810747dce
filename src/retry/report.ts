import {
  describeAttempt,
  formatAttemptEnd,
  formatAttemptRecap,
  formatQuotedOutput,
  parseAttemptLine,
} from '../classify/index.js';
import type { Reporter } from '../platform/reporter.js';
import type { Summary } from '../platform/summary.js';
import { truncate } from '../platform/text.js';
import { formatDuration, plural } from '../platform/units.js';
import type { AttemptResult } from './attempt.js';
import type { RetryResult } from './retry.js';

const MAX_ERROR_LENGTH = 1000;
/** So that the whole message fits in an annotation, which has 4,096 characters. */
const MAX_QUOTED_LENGTH = 140;
const MAX_LATER_FAILURES = 3;

/** The line that shows the cause or, if the command printed none, how it exited. */
export function errorOf(attempt: AttemptResult): string {
  const { status, verdict } = attempt;
  const line = status.kind === 'not-started' ? status.reason : verdict?.firstError?.trim();
  // The log ends with a line of ours, which must not be quoted as the command's error.
  const isFromCommand = line && !parseAttemptLine(line);
  return isFromCommand
    ? truncate(line, MAX_ERROR_LENGTH)
    : `The command ${describeAttempt(attempt)}.`;
}

function recap(attempt: AttemptResult): string {
  const { verdict } = attempt;
  const known = verdict && verdict.category !== 'unknown';
  return `${formatAttemptRecap(attempt)}${known ? ` (${verdict.category})` : ''}`;
}

// Ignores numbers, since times, ports and process IDs differ between runs of the same failure.
const signature = (attempt: AttemptResult) =>
  [attempt.status.exitCode, attempt.verdict?.category, errorOf(attempt).replace(/\d+/g, '')].join();

function describeLater(first: AttemptResult, later: AttemptResult[]): string[] {
  const failed = later.filter(({ verdict, status }) => verdict && status.kind !== 'cancelled');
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
    'Later attempts failed differently, possibly because of attempt 1 or the cleanup after it:',
    ...distinct
      .slice(0, MAX_LATER_FAILURES)
      .map((attempt) => `${recap(attempt)}: ${truncate(errorOf(attempt), 300)}`),
  ];
}

const excerptOf = ({ verdict }: AttemptResult) =>
  verdict?.excerpt.filter((line) => !parseAttemptLine(line)) ?? [];

function quoteOutput(attempt: AttemptResult): string[] {
  const lines = excerptOf(attempt);
  if (lines.every((line) => line.trim() === errorOf(attempt))) return [];
  const quoted = lines.map((line) => formatQuotedOutput(truncate(line, MAX_QUOTED_LENGTH)));
  return [`From the output of attempt ${attempt.number}:`, ...quoted];
}

/** Starts with attempt 1's error, since it may have caused the later failures. */
export function explainResult({ attempts, exitCode, notes }: RetryResult): string {
  const [first, ...later] = attempts;
  if (!first?.verdict) return notes.join('\n') || 'Cancelled after the command passed.';
  const last = later.at(-1);
  const unlisted = last && (!last.verdict || last.status.kind === 'cancelled');
  return [
    errorOf(first),
    `${recap(first)}.`,
    ...describeLater(first, later),
    ...(unlisted ? [`${recap(last)}.`] : []),
    ...notes,
    ...(exitCode === 0 ? [] : quoteOutput(first)),
  ].join('\n');
}

/** The warning comes first: after the "passed" line, the classifier would see it as a new error. */
export function reportRecovery(result: RetryResult, reporter: Reporter): void {
  const last = result.attempts.at(-1);
  if (!last || last.verdict || last.number === 1) return;
  if (result.exitCode === 0) reporter.warning(explainResult(result));
  reporter.info(formatAttemptEnd(last));
}

const START_WITH_FIRST = 'Look at attempt 1 first. It may have caused the later failures.';

/** A command that passed on attempt 1 gets no summary. */
export function summarize({ attempts, exitCode, notes }: RetryResult): Summary | undefined {
  const [first] = attempts;
  if (!first?.verdict) return undefined;
  return {
    title:
      exitCode === 0
        ? `safe-retry: passed on attempt ${attempts.length}`
        : `safe-retry: failed after ${plural(attempts.length, 'attempt')}`,
    paragraphs: exitCode !== 0 && attempts.length > 1 ? [START_WITH_FIRST, ...notes] : notes,
    table: {
      columns: ['Attempt', 'Result', 'Time', 'Category', 'Error'],
      rows: attempts.map((attempt) => [
        attempt.number,
        describeAttempt(attempt).replace('failed with ', ''),
        formatDuration(attempt.duration),
        attempt.verdict?.category ?? '',
        attempt.verdict ? errorOf(attempt) : '',
      ]),
    },
    excerpt: excerptOf(first).join('\n'),
  };
}
