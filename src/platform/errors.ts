/** A failure that the user can act on. Anything else that is thrown is reported as our bug. */
export class GuardError extends Error {}

/** An input or flag that cannot be used. The command line exits 2. */
export class UsageError extends GuardError {}

/** The reason of the abort signal when the job or the terminal cancels. */
export class CancelledError extends GuardError {
  constructor(readonly signal: NodeJS.Signals) {
    super(`Cancelled by ${signal}.`);
  }
}

// No `instanceof Error` below: it is false for errors from another realm.
function textProperty(error: unknown, key: string): string | undefined {
  const value: unknown = typeof error === 'object' && error ? Reflect.get(error, key) : undefined;
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A system error's code, such as `ENOENT`. */
export const codeOf = (error: unknown) => textProperty(error, 'code');

export const stackOf = (error: unknown) => textProperty(error, 'stack');

export const messageOf = (error: unknown) =>
  textProperty(error, 'message') ?? codeOf(error) ?? String(error);

/** True for an error from the operating system, as opposed to a bug in our code. */
export const isSystemError = (error: unknown) => textProperty(error, 'syscall') !== undefined;

/** False for what can only be a bug of ours. */
export const isExpectedError = (error: unknown) =>
  error instanceof GuardError || isSystemError(error);

/** The text of a step's one error annotation. */
export function explain(error: unknown): string {
  if (isExpectedError(error)) return messageOf(error);
  return (
    `Unexpected error: ${messageOf(error)}. This is probably a bug in ci-guard; ` +
    'run again with debug logging to get the stack trace, and report it.'
  );
}
