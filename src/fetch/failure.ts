import {
  CancelledError,
  GuardError,
  isExpectedError,
  isSystemError,
  messageOf,
} from '../platform/errors.js';
import { quote } from '../platform/text.js';
import { formatBytes, plural } from '../platform/units.js';
import type { DiskWatch } from './core/disk.js';
import { isDiskFull } from './core/errors.js';
import { DigestMismatchError } from './download/body.js';
import { CorruptArchiveError, RejectedArchiveError } from './formats/index.js';
import type { Job } from './job.js';
import { completed, sumOf } from './progress.js';
import { ConflictError } from './writer/conflict.js';

function explainDamage(error: CorruptArchiveError, job: Job): string {
  const { name, downloads } = job.report();
  const tries = downloads > 1 ? ` (${plural(downloads, 'download')})` : '';
  const isMismatch = error instanceof DigestMismatchError;
  const remedy = isMismatch
    ? 'Upload it again, or correct its digest.'
    : 'Build or upload it again.';
  const fault = isMismatch ? 'failed its digest check' : 'is damaged';
  return `${quote(name)} ${fault}${tries}: ${error.message}. None of it was kept. ${remedy}`;
}

/** Turns what stopped a fetch into its one message. A bug passes through as it is. */
export function explainFailure(error: unknown, jobs: Job[], disk: DiskWatch): unknown {
  const job = jobs.find((each) => each.status === 'failed');
  if (isDiskFull(error)) {
    const doing = job ? `fetching ${quote(job.archive.name)}` : 'preparing the fetch';
    const written = formatBytes(sumOf(jobs, (each) => each.tally.bytesWritten));
    return disk.explainFull(
      error,
      doing,
      `${completed(jobs)} had been completed, ${written} written`,
    );
  }
  if (!job && jobs.length > 0 && isSystemError(error)) {
    const remedy = 'Choose a folder that this user may write to.';
    return new GuardError(`Cannot write to path: ${messageOf(error)}. ${remedy}`, { cause: error });
  }
  if (!job || error instanceof CancelledError || error instanceof ConflictError) return error;

  const { name, file } = job.archive;
  const worded = (message: string) => new GuardError(message, { cause: error });
  if (error instanceof CorruptArchiveError) return worded(explainDamage(error, job));
  if (error instanceof RejectedArchiveError)
    return worded(`${quote(name)} was refused: ${error.message}.`);

  const explained = (file.kind === 'remote' && file.explain?.(error)) || error;
  if (!isExpectedError(explained)) return error;
  return worded(`Cannot fetch ${quote(name)}: ${messageOf(explained)}`);
}
