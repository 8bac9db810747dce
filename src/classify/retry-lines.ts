// The lines that safe-retry prints and the classifier reads. The classifier also reads logs that
// earlier releases wrote, so this wording is a stored format and must not change.
import { formatDuration } from '../platform/units.js';

type ProcessOutcome =
  | { kind: 'exited'; exitCode: number }
  | { kind: 'killed' | 'cancelled'; signal: string }
  | { kind: 'timed-out'; timeout: number }
  | { kind: 'not-started' };

export interface AttemptOutcome {
  number: number;
  status: ProcessOutcome;
  /** The command passed and `verify` failed, so `status` is that of `verify`. */
  failedVerify: boolean;
}

export interface AttemptLine {
  number: number;
  event: 'started' | 'passed' | 'timed-out' | 'failed';
}

const ATTEMPT = 'ci-guard: attempt';
const RECAP = 'Attempt';
const OF = 'of';
const PASSED = 'passed';
const FAILED = 'failed with exit code';
const KILLED = 'was killed by';
const TIMED_OUT = 'timed out after';
const QUOTED = '  | ';

export const ATTEMPT_LINE = new RegExp(`^${ATTEMPT} (\\d+) (${OF}|${PASSED}|${TIMED_OUT})?`);
const RECAP_LINE = new RegExp(`^${RECAP} \\d+ (?:${FAILED}|${KILLED}|${TIMED_OUT}) `);
const EVENTS: Record<string, AttemptLine['event']> = {
  [OF]: 'started',
  [PASSED]: 'passed',
  [TIMED_OUT]: 'timed-out',
};

/** Matches the last line of an attempt that reached its `timeout`. */
export const ATTEMPT_TIMED_OUT = new RegExp(`^${ATTEMPT} \\d+ ${TIMED_OUT}`);

/** Such as "failed with exit code 2". */
export function describeExit(status: ProcessOutcome): string {
  switch (status.kind) {
    case 'exited':
      return status.exitCode === 0 ? PASSED : `${FAILED} ${status.exitCode}`;
    case 'killed':
      return `${KILLED} ${status.signal}`;
    case 'cancelled':
      return `was cancelled by ${status.signal}`;
    case 'timed-out':
      return `${TIMED_OUT} ${formatDuration(status.timeout)}`;
    case 'not-started':
      return 'could not start';
  }
}

export const describeAttempt = ({ status, failedVerify }: AttemptOutcome) =>
  describeExit(status) + (failedVerify ? ' in verify' : '');

export const formatAttemptStart = (number: number, maxAttempts: number) =>
  `${ATTEMPT} ${number} ${OF} ${maxAttempts}`;

export const formatAttemptEnd = (attempt: AttemptOutcome) =>
  `${ATTEMPT} ${attempt.number} ${describeAttempt(attempt)}`;

/** Parses a line from `formatAttemptStart` or `formatAttemptEnd`. */
export function parseAttemptLine(line: string): AttemptLine | undefined {
  const match = ATTEMPT_LINE.exec(line);
  if (!match) return undefined;
  return { number: Number(match[1]), event: EVENTS[match[2] ?? ''] ?? 'failed' };
}

/** Starts a line of safe-retry's final message, which may go on to quote the attempt's error. */
export const formatAttemptRecap = (attempt: AttemptOutcome) =>
  `${RECAP} ${attempt.number} ${describeAttempt(attempt)}`;

/** A line of an attempt's output, in safe-retry's final message. */
export const formatQuotedOutput = (line: string) => QUOTED + line;

/** Whether a line is from the recap of a failed attempt. An error that it quotes is not a new one. */
export const isAttemptRecap = (line: string) => line.startsWith(QUOTED) || RECAP_LINE.test(line);
