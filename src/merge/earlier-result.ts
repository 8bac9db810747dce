// Once "delete-merged" has run, the result is the only copy of what went into it.
import { nameFilter, newestOfEachName } from '../fetch/index.js';
import { GuardError } from '../platform/errors.js';
import { quote, quoteAll } from '../platform/text.js';
import type { Artifact } from '../services/artifacts/index.js';
import { listArtifacts, type MergeContext } from './artifacts.js';

interface MergeOptions {
  name: string;
  /** It excludes `name`. */
  pattern: string[];
  minCount: number | undefined;
  ifNoMatch: 'error' | 'warn' | 'ignore';
}

/**
 * Returns an earlier attempt's result if there is nothing left to merge. Throws if a merge might
 * replace an existing result with only a part of it.
 */
export async function findReusableResult(
  { name, pattern, minCount, ifNoMatch }: MergeOptions,
  context: MergeContext,
): Promise<Artifact | undefined> {
  const isRerun = context.run.attempt > 1;
  const current = newestOfEachName(await listArtifacts(context));
  const earlier = current.find((artifact) => artifact.name === name);
  if (!earlier) return undefined;

  const matched = current.map((artifact) => artifact.name).filter(await nameFilter(pattern));
  if (matched.length === 0) {
    if (!isRerun) return undefined;
    context.reporter[ifNoMatch === 'ignore' ? 'info' : 'warning'](
      `Nothing is left to merge, so the result is the existing ${quote(name)} (ID ${earlier.id}). ` +
        'To build it again, rerun all jobs.',
    );
    return earlier;
  }

  // A minimum of 1, or one that is exceeded, is only a lower bound and not the number of jobs.
  if (matched.length === minCount && minCount > 1) return undefined;
  throw new GuardError(
    `${quote(name)} already exists, and may be the only copy of artifacts that "delete-merged" ` +
      `deleted. It would be replaced by a merge of only ${quoteAll(matched)}. ` +
      `${isRerun ? 'Rerun all jobs' : 'Choose another "name"'}. To allow this whenever no ` +
      'artifact is missing, set "min-count" to their exact number.',
  );
}
