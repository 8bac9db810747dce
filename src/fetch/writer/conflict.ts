import { GuardError } from '../../platform/errors.js';
import { compareText, quote } from '../../platform/text.js';
import type { Owner } from './claims.js';

/** Two archives differ at one path, and `on-conflict` does not choose. */
export class ConflictError extends GuardError {
  constructor(earlier: Owner, later: Owner, where: string) {
    const both = [earlier.label, later.label].sort(compareText).map(quote).join(' and ');
    const { name, deleted } = earlier.receipt;
    const gone = deleted
      ? ` delete-archives has already deleted ${quote(name)}: its copy is the one in path, and a ` +
        'second run would overwrite that without an error.'
      : '';
    super(
      `${both} hold different content at ${where}. ` +
        `Give each its own folder, or set on-conflict to first or last.${gone}`,
    );
  }
}
