import type { Category } from '../categories.js';

/**
 * A pattern for one message, and a whole line that it matches. The pattern needs some literal text,
 * and an upper bound on every gap between its parts.
 */
export type Message = readonly [pattern: RegExp, sample: string];

/** How much a line says about why a command failed. See `chooseCause`. */
export type Weight =
  // The code is wrong, whatever else happened: a compiler diagnostic or a failed assertion.
  | 'proof'
  // A limit was reached, which explains the failures around it.
  | 'limit'
  // A tool's closing count of what failed.
  | 'summary'
  // One failed test or finding, possibly caused by a limit.
  | 'failure'
  // An error that a build can recover from. It counts only near the end.
  | 'error'
  // A consequence of any of the above, or wording that many tools share. Also only near the end.
  | 'symptom';

export interface Rule {
  name: string;
  category: Category;
  weight: Weight;
  messages: Message[];
  /** This line shows that an earlier warning in one of these categories was the cause. */
  confirms?: Category[];
  /** The rule does not apply right after a package manager's failed download. */
  unlessFetching?: true;
}
