// Recognizes the entries that are marked as standby pools, and attempts to mark them.
import { UsageError } from '../platform/errors.js';
import type { JsonObject } from '../platform/json.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';

export const STANDBY_HINT =
  'For a standby pool, write "west: standby" or {label: west, standby: true}.';

/** Config files are often written for YAML 1.1, or exported with 1 and 0. */
const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;

/** `west: standby` has the word in place of a weight. */
export const isStandbyWord = (value: unknown) =>
  typeof value === 'string' && value.trim().toLowerCase() === 'standby';

/** The key itself, or a slip such as `stanby`, `stnadby`, `is_standby` or `standby:true`. */
export function resemblesStandby(key: string): boolean {
  const letters = key.toLowerCase().replace(/^is|[^a-z]|(true|false)$/g, '');
  const missing = ['s', 't', 'a', 'n', 'd', 'b', 'y'].filter((each) => !letters.includes(each));
  return letters.startsWith('s') && letters.length <= 8 && missing.length <= 1;
}

export function parseStandby(
  entry: JsonObject,
  pool: string,
  origin: string,
  reporter: Pick<Reporter, 'warning'>,
): boolean {
  const subject = `The pool ${quote(pool)} in ${origin}`;
  if (isStandbyWord(entry.weight)) return true;

  const { standby } = entry;
  if (standby === undefined) {
    // Other keys are allowed, so this cannot be an error.
    const slip = Object.keys(entry).find(resemblesStandby);
    if (slip) {
      reporter.warning(
        `${subject} has the key ${quote(slip)}, which is ignored. Did you mean "standby: true"?`,
      );
    }
    return false;
  }

  const text = typeof standby === 'string' ? standby.trim() : JSON.stringify(standby);
  if (standby === null || text === '') {
    reporter.warning(
      `${subject} has an empty "standby", so it is not a standby. Set it to true or false.`,
    );
    return false;
  }
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text);
  throw new UsageError(`${subject} has the invalid "standby" ${quote(text)}. Use true or false.`);
}
