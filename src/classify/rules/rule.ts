import type { Category } from '../categories.js';

/** How much a line says about why a build stopped, strongest first. */
export const WEIGHTS = [
  // The code is wrong, whatever else happened: a compiler diagnostic or a failed assertion.
  'proof',
  // A limit was reached, which explains the failures around it.
  'limit',
  // A fatal failure, possibly caused by a limit.
  'failure',
  // An error that a build can recover from, so the last one counts.
  'error',
  // A consequence of any of the above. It decides only if nothing stronger matched.
  'symptom',
] as const;

export type Weight = (typeof WEIGHTS)[number];

export interface PatternSet {
  /** Each pattern needs some literal text, and an upper bound on every gap between its parts. */
  patterns: RegExp[];
  /** Example lines. A test checks that every pattern matches at least one. */
  samples: string[];
}

export interface Rule extends PatternSet {
  name: string;
  category: Category;
  weight: Weight;
  /** This line shows that an earlier warning in one of these categories was the cause. */
  confirms?: Category[];
  /** The rule does not apply right after a package manager's failed download. */
  unlessFetching?: true;
}
