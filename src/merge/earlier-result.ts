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
  const listed = await listArtifacts(context);
  const artifact = newestOfEachName(listed).find((each) => each.name === name);
  if (!artifact) return undefined;

  const matches = await nameFilter(pattern);
  const matched = listed.filter((each) => matches(each.name));
  // An earlier merge may have kept these, as it does the loser of a conflict. The paths alone would
  // not show that they replace the files of an artifact that it deleted.
  const older = matched.filter(
    (each) => (each.createdAt - artifact.createdAt || each.id - artifact.id) < 0,
  );
  const names = quoteAll(older.map((each) => each.name));
  const stands = context.run.attempt > 1 && older.length === matched.length;
  if (stands) {
    context.reporter[ifNoMatch === 'ignore' && !names ? 'info' : 'warning'](
      `Nothing new is left to merge, so the existing ${quote(name)} (ID ${artifact.id}) is ` +
        `assumed to be the result.${names && ` It may lack files of ${names}.`} ` +
        'To build it again, rerun all jobs.',
    );
  } else if (names) {
    throw wouldLose(name, `use ${names}, which the earlier one may have left out`, context);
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
