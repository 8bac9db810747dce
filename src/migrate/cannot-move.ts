/** Leaves a step, or every step of a file, as it is. The message is the reason that is listed. */
export class CannotMove extends Error {}

/** The result of `work`, or the reason why there is none. */
export function attempt<T>(work: () => T): T | CannotMove {
  try {
    return work();
  } catch (error) {
    if (error instanceof CannotMove) return error;
    throw error;
  }
}
