import { GuardError, codeOf } from '../../platform/errors.js';
import { formatCount } from '../../platform/units.js';

// The messages are clauses, such as "the zstd stream ends early": the caller names the archive.

/** The bytes are not valid in their format. A second download may be intact. */
export class CorruptArchiveError extends GuardError {}

/**
 * Other bytes follow a complete compressed stream. That is corruption unless the tar in it has
 * ended.
 */
export class TrailingDataError extends CorruptArchiveError {}

/** The archive is valid, but uses an unsupported feature, exceeds a limit or is unsafe to write. */
export class RejectedArchiveError extends GuardError {}

export const endsEarly = (what: string) => new CorruptArchiveError(`${what} ends early`);

export const overLimit = (excess: string, input: string, limit: string) =>
  new RejectedArchiveError(
    `it ${excess} than "${input}" allows (${limit}). If that is expected, raise "${input}"`,
  );

export const tooManyEntries = (maxEntries: number) =>
  overLimit('has more entries', 'max-entries', formatCount(maxEntries));

/** We stopped before the disk filled. The message is a clause that says why. */
export class DiskFullError extends GuardError {}

export const isDiskFull = (error: unknown) =>
  error instanceof DiskFullError || codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT';
