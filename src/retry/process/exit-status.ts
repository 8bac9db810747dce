import { constants } from 'node:os';
import { CancelledError, codeOf, messageOf } from '../../platform/errors.js';
import { formatDuration } from '../../platform/units.js';

/** `exitCode` is what a shell, or `timeout`, would give. */
export type ExitStatus = { exitCode: number } & (
  | { how: 'exited' }
  | { how: 'killed' | 'cancelled'; signal: NodeJS.Signals }
  | { how: 'timed-out'; after: number }
  | { how: 'not-started'; reason: string }
);

export const bySignal = (how: 'killed' | 'cancelled', signal: NodeJS.Signals): ExitStatus => ({
  how,
  signal,
  exitCode: 128 + constants.signals[signal],
});

export const cancellation = ({ reason }: AbortSignal) =>
  bySignal('cancelled', reason instanceof CancelledError ? reason.signal : 'SIGTERM');

export function notStarted(program: string, error: unknown): ExitStatus {
  const missing = codeOf(error) === 'ENOENT';
  const refused = codeOf(error) === 'EACCES' ? 'Permission denied' : messageOf(error);
  const reason = `${program}: ${missing ? 'command not found' : refused}`;
  return { how: 'not-started', reason, exitCode: missing ? 127 : 126 };
}

export function describeExit(ending: ExitStatus): string {
  switch (ending.how) {
    case 'exited':
      return ending.exitCode === 0 ? 'passed' : `failed with exit code ${ending.exitCode}`;
    case 'killed':
      return `was killed by ${ending.signal}`;
    case 'cancelled':
      return `was cancelled by ${ending.signal}`;
    case 'timed-out':
      return `timed out after ${formatDuration(ending.after)}`;
    case 'not-started':
      return 'could not start';
  }
}
