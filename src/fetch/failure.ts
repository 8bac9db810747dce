import {
  CancelledError,
  GuardError,
  isExpectedError,
  isSystemError,
  messageOf,
} from '../platform/errors.js';
import { quote } from '../platform/text.js';
import { formatBytes, plural } from '../platform/units.js';
import type { DiskMonitor } from './core/disk.js';
import { CorruptArchiveError, RejectedArchiveError, isDiskFull } from './core/errors.js';
import { DigestMismatchError } from './download/body.js';
import type { ArchiveJob } from './job.js';
import { formatCompleted, sumOf } from './report.js';
import { ConflictError } from './writer/merge-plan.js';

function explainCorruption(error: CorruptArchiveError, job: ArchiveJob): string {
  const { name, downloads } = job.report();
  const attempts = downloads > 1 ? ` (${plural(downloads, 'download')})` : '';
  const isMismatch = error instanceof DigestMismatchError;
  const remedy = isMismatch
    ? 'Upload it again, or correct its digest.'
    : 'Build or upload it again.';
  const problem = isMismatch ? 'failed its digest check' : 'is damaged';
  return `${quote(name)} ${problem}${attempts}: ${error.message}. None of it was kept. ${remedy}`;
}

/**
 * Turns the error that stopped a fetch into a message for the user. A bug passes through unchanged.
 */
export function explainFailure(error: unknown, jobs: ArchiveJob[], disk: DiskMonitor): unknown {
  const job = jobs.find((each) => each.status === 'failed');
  if (isDiskFull(error)) {
    const activity = job ? `fetching ${quote(job.archive.name)}` : 'preparing the fetch';
    const written = formatBytes(sumOf(jobs, (each) => each.counters.bytesWritten));
    return disk.explainFull(
      error,
      activity,
      `${formatCompleted(jobs)} had been completed, ${written} written`,
    );
  }
  if (!job && jobs.length > 0 && isSystemError(error)) {
    const remedy = 'Choose a directory that this user can write to.';
    return new GuardError(`Cannot write to "path": ${messageOf(error)}. ${remedy}`, {
      cause: error,
    });
  }
  if (!job || error instanceof CancelledError || error instanceof ConflictError) return error;

  const { name, file } = job.archive;
  const wrap = (message: string) => new GuardError(message, { cause: error });
  if (error instanceof CorruptArchiveError) return wrap(explainCorruption(error, job));
  if (error instanceof RejectedArchiveError)
    return wrap(`${quote(name)} was rejected: ${error.message}.`);

  const explained = (file.kind === 'remote' && file.explain?.(error)) || error;
  if (!isExpectedError(explained)) return error;
  return wrap(`Cannot fetch ${quote(name)}: ${messageOf(explained)}`);
}
