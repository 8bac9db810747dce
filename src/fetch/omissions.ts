import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { plural } from '../platform/units.js';
import type { Staged } from './writer/staged.js';

/** Logs what an archive held, or may have held, that is not in its tree. */
export function logOmissions(name: string, staged: Staged, reporter: Reporter): void {
  const { skipped, stripped, displaced, unterminated, trailingData } = staged;
  if (skipped > 0) {
    const what = plural(skipped, 'device or FIFO', 'devices or FIFOs');
    reporter.warning(`Skipped ${what} in ${quote(name)}.`);
  }
  if (stripped > 0) {
    reporter.info(`strip-components left out ${plural(stripped, 'file')} of ${quote(name)}.`);
  }
  if (displaced > 0) {
    reporter.warning(
      `After strip-components, ${plural(displaced, 'file')} of ${quote(name)} had the same path ` +
        'as a later entry, which took its place.',
    );
  }
  if (unterminated) {
    reporter.warning(`${quote(name)} lacks the end marker of a tar, so entries may be missing.`);
  }
  if (trailingData) {
    reporter.warning(
      `${quote(name)} has other data after the end of its tar. That data was not extracted; ` +
        'if the archive is damaged, entries may be missing.',
    );
  }
}

/** The same in a clause, or undefined if nothing was left out. */
export function omissionOf(staged: Staged): string | undefined {
  const { skipped, stripped, displaced, unterminated, trailingData } = staged;
  if (skipped + stripped + displaced > 0) return 'some of its entries were not extracted';
  if (trailingData) return 'it has other data after the end of its tar';
  return unterminated ? 'it lacks the end marker of a tar, and may be incomplete' : undefined;
}
