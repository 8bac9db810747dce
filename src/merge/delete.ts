import { isUtf8 } from 'node:buffer';
import pMap from 'p-map';
import type { FetchReport } from '../fetch/index.js';
import { GuardError, isExpectedError, messageOf } from '../platform/errors.js';
import { encodeName } from '../platform/file-names.js';
import type { Reporter } from '../platform/reporter.js';
import { quote, quoteAll } from '../platform/text.js';
import { plural } from '../platform/units.js';
import type { RunArtifact } from '../services/artifacts/index.js';
import { listArtifacts, type MergeContext } from './artifacts.js';
import { leavesOf } from './tree.js';

const CONCURRENCY = 16;
/** In an outage, retrying for each of hundreds of artifacts would take most of an hour. */
const MAX_FAILURES = 5;

interface DeleteOptions {
  /** What was fetched. Its files are still in `report.path`. */
  report: FetchReport;
  resultId: number;
  packed: boolean;
}

/** What the upload leaves out of a zip. With `pack` it stores these, or fails. */
const lostInZip = (root: string) =>
  leavesOf(root)
    .filter(({ name, kind }) => kind !== 'file' || !isUtf8(Buffer.from(encodeName(name))))
    .map(({ name }) => name);

/** The merged artifacts that the result contains in full. */
function fullyMerged({ report, packed }: DeleteOptions, reporter: Reporter) {
  const lost = packed ? [] : lostInZip(report.path);
  if (lost.length > 0) {
    reporter.warning(
      'The merged artifacts were not deleted, because a zip cannot keep symlinks, empty ' +
        `directories or names that are not UTF-8: ${quoteAll(lost)}. Set "pack: tar.zst" to keep ` +
        'the first two.',
    );
    return [];
  }
  return report.archives.filter(({ name, status, omitted }) => {
    if (omitted) reporter.warning(`${quote(name)} was not deleted, because ${omitted}.`);
    return status === 'complete' && !omitted;
  });
}

/** A merge takes only the newest upload of a name. Any other may hold files that the result lacks. */
function warnAboutUnmerged(merged: RunArtifact[], listed: RunArtifact[], reporter: Reporter): void {
  const ids = new Map(merged.map(({ name, id }) => [name, id]));
  const others = listed.filter(({ name, id }) => (ids.get(name) ?? id) !== id);
  if (others.length === 0) return;
  reporter.warning(
    `Other uploads of ${quoteAll([...new Set(others.map(({ name }) => name))])}, such as an ` +
      "earlier attempt's, were not merged and were not deleted. A later download can get them.",
  );
}

/** Returns how many it deleted. The result is safe and a rerun cannot help, so it only warns. */
export async function deleteMerged(options: DeleteOptions, context: MergeContext): Promise<number> {
  const { resultId } = options;
  const { reporter, signal } = context;
  const sources = fullyMerged(options, reporter);
  if (sources.length === 0) return 0;
  const ids = new Set(sources.map(({ artifactId }) => artifactId));
  const sourcesIn = (listed: RunArtifact[]) =>
    listed.filter(({ id }) => ids.has(id) && id !== resultId);

  const deleted = new Set<number | null>();
  const failures: string[] = [];
  function noteFailure(error: unknown): void {
    signal.throwIfAborted();
    if (!isExpectedError(error)) throw error;
    failures.push(messageOf(error));
  }
  async function tryToDelete(artifact: RunArtifact): Promise<void> {
    if (failures.length >= MAX_FAILURES) return;
    await artifact.delete().then(() => deleted.add(artifact.id), noteFailure);
  }

  async function deleteAndListRest() {
    // The service deletes by job and name, so only a new listing shows what was overwritten since.
    const listed = await listArtifacts(context);
    if (!listed.some(({ id }) => id === resultId)) {
      throw new GuardError(`The result (ID ${resultId}) is not among this run's artifacts.`);
    }
    warnAboutUnmerged(sourcesIn(listed), listed, reporter);
    await pMap(sourcesIn(listed), tryToDelete, { concurrency: CONCURRENCY });
    return sourcesIn(await listArtifacts(context));
  }

  const remaining = await deleteAndListRest().catch((error: unknown) => {
    noteFailure(error);
    return sources.filter(({ artifactId }) => !deleted.has(artifactId));
  });
  const count = sources.length - remaining.length;
  reporter.info(`Deleted ${plural(count, 'merged artifact')}.`);
  if (remaining.length > 0) {
    const names = remaining.map(({ name }) => name);
    for (const name of names) reporter.info(`Not deleted: ${quote(name)}`);
    reporter.warning(
      `The result was uploaded, but ${plural(names.length, 'merged artifact')} could not be ` +
        `deleted: ${quoteAll(names)}. ${failures[0] ?? 'GitHub still lists them.'} ` +
        "Delete them on the run's page, or let them expire.",
    );
  }
  return count;
}
