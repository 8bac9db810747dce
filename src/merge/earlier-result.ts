// Once "delete-merged" has run, the result is the only copy of what went into it.
import { nameFilter, newestOfEachName } from '../fetch/index.js';
import { GuardError } from '../platform/errors.js';
import { quote, quoteAll } from '../platform/text.js';
import type { Artifact } from '../services/artifacts/index.js';
import { listArtifacts, type MergeContext } from './artifacts.js';
import { leavesOf } from './tree.js';

interface MergeOptions {
  name: string;
  /** It excludes `name`. */
  pattern: string[];
  ifNoMatch: 'error' | 'warn' | 'ignore';
}

/** The artifact called `name`, if any. It `stands` if a rerun finds nothing left to merge. */
export async function findEarlierResult(
  { name, pattern, ifNoMatch }: MergeOptions,
  context: MergeContext,
): Promise<{ artifact: Artifact; stands: boolean } | undefined> {
  const current = newestOfEachName(await listArtifacts(context));
  const artifact = current.find((each) => each.name === name);
  if (!artifact) return undefined;

  const matches = await nameFilter(pattern);
  const stands = context.run.attempt > 1 && !current.some((each) => matches(each.name));
  if (stands) {
    context.reporter[ifNoMatch === 'ignore' ? 'info' : 'warning'](
      `Nothing is left to merge, so the existing ${quote(name)} (ID ${artifact.id}) is assumed ` +
        'to be the result. To build it again, rerun all jobs.',
    );
  }
  return { artifact, stands };
}

/** Throws unless `merged` has every path of `earlier`. Both are directories. */
export function checkNothingIsLost(
  { name, earlier, merged }: Record<'name' | 'earlier' | 'merged', string>,
  { run }: MergeContext,
): void {
  const kept = new Set(leavesOf(merged).map((leaf) => leaf.name));
  const lost = leavesOf(earlier).filter(
    (leaf) => leaf.kind !== 'directory' && !kept.has(leaf.name),
  );
  if (lost.length === 0) return;
  throw new GuardError(
    `${quote(name)} already exists, and may be the only copy of artifacts that "delete-merged" ` +
      `deleted. The new merge would lack ${quoteAll(lost.map((leaf) => leaf.name))}. ` +
      (run.attempt > 1 ? 'Rerun all jobs.' : 'Choose another "name".'),
  );
}
