import { GuardError } from '../../platform/errors.js';
import type { Reporter } from '../../platform/reporter.js';
import { compareText, quoteAll } from '../../platform/text.js';
import type { SelectionOptions } from '../core/options.js';

/**
 * A test for names that some glob matches and no `!` glob excludes; with only exclusions, for all
 * the rest. One glob means just what it means to download-artifact, which uses the same library.
 */
export async function nameFilter(globs: string[] | undefined): Promise<(name: string) => boolean> {
  if (!globs) return () => true;
  const { Minimatch } = await import('minimatch');
  const matchers = globs.map((glob) => new Minimatch(glob));
  const wanted = matchers.filter(({ negate }) => !negate);
  const negated = matchers.filter(({ negate }) => negate);
  return (name) =>
    (wanted.length === 0 || wanted.some((matcher) => matcher.match(name))) &&
    negated.every((matcher) => matcher.match(name));
}

/** Tells what could have been chosen instead. */
export function whatThereIs(found: { name: string }[]): string {
  const names = [...new Set(found.map(({ name }) => name))].sort(compareText);
  return names.length > 0 ? `Found: ${quoteAll(names)}.` : 'There are none at all.';
}

/** Fails, warns or only logs that something asked for is not there. */
export function reportNoMatch(
  message: string,
  reaction: NonNullable<SelectionOptions['ifNoMatch']>,
  reporter: Reporter,
): void {
  if (reaction === 'error') throw new GuardError(message);
  if (reaction === 'warn') reporter.warning(message);
  else reporter.info(message);
}
