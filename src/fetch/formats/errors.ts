import { GuardError } from '../../platform/errors.js';
import { formatCount } from '../../platform/units.js';

// The messages are clauses, such as "the zstd stream ends early": the caller names the archive.

/** The bytes are not what their format promises. A second download may be sound. */
export class Damaged extends GuardError {}

/** Other bytes follow a whole compressed stream. That is damage unless the tar in it has ended. */
export class TrailingData extends Damaged {}

/** The archive is sound, but uses a feature that we lack or goes past a limit. */
export class Refused extends GuardError {}

export const endsEarly = (what: string) => new Damaged(`${what} ends early`);

export const overLimit = (excess: string, input: string, limit: string) =>
  new Refused(`it ${excess} than ${input} allows (${limit}); raise ${input} if that is expected`);

export const tooManyEntries = (maxEntries: number) =>
  overLimit('has more entries', 'max-entries', formatCount(maxEntries));
