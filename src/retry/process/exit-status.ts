import { constants } from 'node:os';
import { CancelledError, codeOf, messageOf } from '../../platform/errors.js';

/** `exitCode` follows the conventions of the shell and of `timeout`. */
export type ExitStatus = { exitCode: number } & (
  | { kind: 'exited' }
  | { kind: 'killed' | 'cancelled'; signal: NodeJS.Signals }
  | { kind: 'timed-out'; timeout: number }
  | { kind: 'not-started'; reason: string }
);

export const signalStatus = (kind: 'killed' | 'cancelled', signal: NodeJS.Signals): ExitStatus => ({
  kind,
  signal,
  exitCode: 128 + constants.signals[signal],
});

export const cancelledStatus = ({ reason }: AbortSignal) =>
  signalStatus('cancelled', reason instanceof CancelledError ? reason.signal : 'SIGTERM');

export function notStartedStatus(program: string, error: unknown): ExitStatus {
  const missing = codeOf(error) === 'ENOENT';
  const message = codeOf(error) === 'EACCES' ? 'Permission denied' : messageOf(error);
  const reason = `${program}: ${missing ? 'command not found' : message}`;
  return { kind: 'not-started', reason, exitCode: missing ? 127 : 126 };
}
