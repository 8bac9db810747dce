import { GuardError, codeOf, isSystemError, messageOf, stackOf } from '../../platform/errors.js';
import { DiskFullError } from '../core/errors.js';
import { CorruptArchiveError, RejectedArchiveError } from '../formats/index.js';
import type { Staged } from '../writer/staged.js';
import type { Task } from './task.js';

export type ToThread = { id: number } & (
  | { type: 'start'; task: Task }
  | { type: 'chunk'; memory: ArrayBuffer; length: number }
  | { type: 'end' | 'cancel' | 'reserved' }
);

export type FromThread = { id: number } & (
  | { type: 'taken' | 'reserve'; bytes: number }
  | { type: 'done'; staged: Staged }
  | { type: 'failed'; error: PackedError }
);

/** An error loses its class and its code between threads, so both are sent as data. */
interface PackedError {
  kind: number;
  message: string;
  details: Record<string, string | undefined>;
}

/** The first that fits counts. */
const KINDS = [CorruptArchiveError, RejectedArchiveError, DiskFullError, GuardError];

export function packError(error: unknown): PackedError {
  return {
    kind: KINDS.findIndex((kind) => error instanceof kind),
    message: messageOf(error),
    details: {
      stack: stackOf(error),
      code: codeOf(error),
      syscall: isSystemError(error) ? 'on a thread' : undefined,
    },
  };
}

export function unpackError({ kind, message, details }: PackedError): Error {
  return Object.assign(new (KINDS[kind] ?? Error)(message), details);
}
