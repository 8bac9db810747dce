import { statSync } from 'node:fs';
import pMap from 'p-map';
import { withScope } from '../platform/async.js';
import { describeSpace, nearestExisting } from '../platform/disk.js';
import { UsageError, explain } from '../platform/errors.js';
import { HttpClient } from '../platform/http/client.js';
import { tuneHeapForExtraction } from '../platform/memory.js';
import { quote, quoteAll } from '../platform/text.js';
import { formatBytes, formatDuration, plural } from '../platform/units.js';
import { DiskMonitor } from './core/disk.js';
import { EXPANSION_FACTOR } from './core/limits.js';
import type { FetchContext, FetchOptions } from './core/options.js';
import { ArchiveDeleter } from './delete-archives.js';
import { logDryRun } from './dry-run.js';
import { explainFailure } from './failure.js';
import { ArchiveJob } from './job.js';
import { planArchives } from './plan/index.js';
import {
  describeArchive,
  describeDownload,
  showProgress,
  sumOf,
  type FetchReport,
} from './report.js';
import { FetchSession } from './session.js';
import { recoverDestination } from './writer/destination.js';

export { shard } from './plan/index.js';
export { nameFilter } from './plan/patterns.js';
export { newestOfEachName } from './plan/select.js';
export { summarize, type FetchReport } from './report.js';
export { filesGlob, prefixGlob } from './writer/entry-selector.js';

interface FetchResult {
  report: FetchReport;
  /** A fetch that fails still has a report of how far it got. */
  failure?: { error: unknown };
}

/** Filled in as the fetch goes, so that a failure can still report it. */
interface FetchState {
  jobs: ArchiveJob[];
  runId?: number | undefined;
}

export async function fetchArchives(
  options: FetchOptions,
  context: FetchContext,
): Promise<FetchResult> {
  const { reporter } = context;
  const started = performance.now();
  const existing = nearestExisting(options.path);
  if (!statSync(existing).isDirectory()) {
    throw new UsageError(`"path" must be a directory, but ${quote(existing)} is a file.`);
  }

  if (!options.dryRun) await recoverDestination(options.path, context);
  const disk = new DiskMonitor(options.path, options.minFreeDisk);
  reporter.info(`Disk before: ${describeSpace(disk.before)}`);
  const state: FetchState = { jobs: [] };
  const failure = await planAndFetch(state, options, disk, context).then(
    () => undefined,
    (error: unknown) => ({ error: explainFailure(error, state.jobs, disk) }),
  );

  const after = disk.measure();
  const elapsed = performance.now() - started;
  const archives = state.jobs.map((job) => job.report());
  const report: FetchReport = {
    version: 1,
    path: options.path,
    dryRun: options.dryRun,
    runId: state.runId ?? null,
    error: failure ? explain(failure.error) : null,
    count: archives.filter(({ status }) => status === 'complete').length,
    bytesWritten: sumOf(archives, (archive) => archive.bytesWritten),
    seconds: Math.round(elapsed) / 1000,
    freeBefore: disk.before.free,
    freeAfter: after.free,
    freeLowest: disk.lowest,
    archives,
  };
  if (options.dryRun) return { report, failure };

  const wrote = `${formatBytes(report.bytesWritten)} from ${plural(report.count, 'archive')}`;
  if (!failure) reporter.info(`Wrote ${wrote} in ${formatDuration(elapsed)}`);
  reporter.info(`Disk after: ${describeSpace(after)}; ${formatBytes(disk.lowest)} at the lowest`);
  return { report, failure };
}

function planAndFetch(
  state: FetchState,
  options: FetchOptions,
  disk: DiskMonitor,
  outer: FetchContext,
) {
  return withScope(outer.signal, async (scope) => {
    const context = { ...outer, signal: scope.signal };
    const http = new HttpClient({ ...options, ...context });
    const { planned, runId } = await planArchives(options, { ...context, http });
    state.runId = runId;
    if (planned.length === 0) return;

    const archives = planned.map(({ archive }) => archive);
    const deleter = new ArchiveDeleter(archives, options, context.reporter);
    const jobs = planned.map((each) => new ArchiveJob(each, deleter));
    state.jobs = jobs;
    if (options.dryRun) return logDryRun(jobs, options, disk, { ...context, http });
    context.reporter.info(`Fetching ${describeDownload(jobs)} into ${options.path}`);

    const session = new FetchSession(archives, options, http, disk, deleter, context);
    try {
      await runJobs(jobs, session, scope);
      session.destination.finish(session.staging.directory);
      deleter.finish();
      session.omissions.finish();
      logConflicts(session);
    } finally {
      await session.close();
    }
  });
}

/**
 * `jobs` are sorted by name. The first to fail is marked, and aborts the rest. It returns or throws
 * only when every job that was started has stopped.
 */
async function runJobs(
  jobs: ArchiveJob[],
  session: FetchSession,
  scope: AbortController,
): Promise<void> {
  const { options, reporter, pool, disk, logLevel } = session;
  // `first` and `last` go by name, so with them archives are committed in that order.
  const ordered = options.onConflict !== 'error' && jobs.some((job) => !job.directory);
  // Otherwise the largest go first, or one of them would be left to run alone at the end.
  const queue = ordered ? jobs : jobs.toSorted((a, b) => (b.size ?? 0) - (a.size ?? 0));

  async function runJob(job: ArchiveJob, earlierJobs: Promise<void> | undefined): Promise<void> {
    try {
      await job.run(session, earlierJobs);
      reporter[logLevel](describeArchive(job.report()));
    } catch (error) {
      if (!scope.signal.aborted) job.status = 'failed';
      scope.abort(error);
    }
  }

  pool.prepareFor(EXPANSION_FACTOR * sumOf(jobs, (job) => job.size ?? 0));
  // A worker does this itself, once it has started.
  if (!pool.hasWorkers) tuneHeapForExtraction();
  const stopProgress = showProgress(jobs, disk, reporter);
  let earlierJobs = Promise.resolve();
  // p-map gets neither the signal nor a rejection: with either it would not wait for running jobs.
  await pMap(
    queue,
    (job) => {
      if (scope.signal.aborted) return;
      const finished = runJob(job, ordered ? earlierJobs : undefined);
      earlierJobs = earlierJobs.then(() => finished);
      return finished;
    },
    { concurrency: options.concurrency },
  );
  stopProgress();
  scope.signal.throwIfAborted();
}

function logConflicts({ destination: { conflicts }, options, reporter }: FetchSession): void {
  if (conflicts.length === 0) return;
  reporter.info(
    `"on-conflict" chose the ${options.onConflict} archive for ${quoteAll(conflicts)}.`,
  );
}
