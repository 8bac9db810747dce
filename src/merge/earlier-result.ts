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

const wouldLose = (name: string, problem: string, { run }: MergeContext) =>
  new GuardError(
    `${quote(name)} already exists, and may be the only copy of artifacts that "delete-merged" ` +
      `deleted. The new merge would ${problem}. ` +
      (run.attempt > 1 ? 'Rerun all jobs.' : 'Choose another "name".'),
  );

/** The artifact called `name`, if any. It `stands` if a rerun finds nothing new to merge. */
export async function findEarlierResult(
  { name, pattern, ifNoMatch }: MergeOptions,
  context: MergeContext,
): Promise<{ artifact: Artifact; stands: boolean } | undefined> {
  const current = newestOfEachName(await listArtifacts(context));
  const artifact = current.find((each) => each.name === name);
  if (!artifact) return undefined;
  if (context.run.attempt === 1) return { artifact, stands: false };

  const matches = await nameFilter(pattern);
  const matched = current.filter((each) => matches(each.name));
  // The earlier merge left these, such as the loser of a conflict. They must not replace its files.
  const leftovers = matched.filter(({ createdAt }) => createdAt < artifact.createdAt);
  const stands = leftovers.length === matched.length;
  if (stands) {
    context.reporter[ifNoMatch === 'ignore' ? 'info' : 'warning'](
      `Nothing new is left to merge, so the existing ${quote(name)} (ID ${artifact.id}) is ` +
        'assumed to be the result. To build it again, rerun all jobs.',
    );
  } else if (leftovers.length > 0) {
    const names = quoteAll(leftovers.map((each) => each.name));
    throw wouldLose(name, `use ${names} from before it`, context);
  }
  return { artifact, stands };
}

/** Throws unless `merged` has every path of `earlier`. Both are directories. */
export function checkNothingIsLost(
  { name, earlier, merged }: Record<'name' | 'earlier' | 'merged', string>,
  context: MergeContext,
): void {
  const kept = new Set(leavesOf(merged).map((leaf) => leaf.name));
  const lost = leavesOf(earlier).filter(
    (leaf) => leaf.kind !== 'directory' && !kept.has(leaf.name),
  );
  if (lost.length === 0) return;
  throw wouldLose(name, `lack ${quoteAll(lost.map((leaf) => leaf.name))}`, context);
}
