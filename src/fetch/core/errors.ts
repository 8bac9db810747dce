import { GuardError, codeOf } from '../../platform/errors.js';
import { formatCount } from '../../platform/units.js';

// The messages are clauses, such as "the zstd stream ends early": the caller names the archive.

/** The bytes are not what their format promises. A second download may be sound. */
export class CorruptArchiveError extends GuardError {}

/** Other bytes follow a whole compressed stream. That is damage unless the tar in it has ended. */
export class TrailingDataError extends CorruptArchiveError {}

/** The archive is sound, but uses a feature that we lack or goes past a limit. */
export class RejectedArchiveError extends GuardError {}

export const endsEarly = (what: string) => new CorruptArchiveError(`${what} ends early`);

export const overLimit = (excess: string, input: string, limit: string) =>
  new RejectedArchiveError(
    `it ${excess} than ${input} allows (${limit}); raise ${input} if that is expected`,
  );

export const tooManyEntries = (maxEntries: number) =>
  overLimit('has more entries', 'max-entries', formatCount(maxEntries));

/** We stopped before the disk filled. The message is a clause that says why. */
export class DiskFullError extends GuardError {}

export const isDiskFull = (error: unknown) =>
  error instanceof DiskFullError || codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT';
