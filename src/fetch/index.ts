import { statSync } from 'node:fs';
import { withScope } from '../platform/async.js';
import { describeSpace, nearestExisting } from '../platform/disk.js';
import { UsageError, explain } from '../platform/errors.js';
import { HttpClient } from '../platform/http/client.js';
import { keepHeapSmall } from '../platform/memory.js';
import { quote } from '../platform/text.js';
import { formatBytes, formatDuration, plural } from '../platform/units.js';
import { DiskWatch } from './core/disk.js';
import type { FetchContext, FetchOptions } from './core/options.js';
import { explainFailure } from './failure.js';
import { fetchAll } from './fetch-all.js';
import { Job } from './job.js';
import { planArchives } from './plan/index.js';
import { sumOf } from './progress.js';
import type { FetchReport } from './report.js';
import { Services } from './services.js';
import { recoverDestination } from './writer/destination.js';

export { shard } from './plan/index.js';
export { summarize } from './summary.js';

interface FetchResult {
  report: FetchReport;
  /** A fetch that fails still has a report of how far it got. */
  failure?: { error: unknown };
}

/** Lists the archives into `jobs`, and runs them. */
function listAndFetch(jobs: Job[], options: FetchOptions, disk: DiskWatch, outer: FetchContext) {
  return withScope(outer.signal, async (abort) => {
    const context = { ...outer, signal: abort.signal };
    const http = new HttpClient({ ...options, ...context });
    const placed = await planArchives(options, { ...context, http });
    if (placed.length === 0) return;

    for (const each of placed) jobs.push(new Job(each));
    const size = sumOf(jobs, (job) => job.size ?? NaN);
    const what = plural(jobs.length, 'archive') + (size >= 0 ? ` (${formatBytes(size)})` : '');
    context.reporter.info(`Fetching ${what} into ${options.path}`);

    const archives = placed.map(({ archive }) => archive);
    const services = new Services(archives, options, http, disk, context);
    await fetchAll(jobs, services, abort).finally(() => services.close());
  });
}

export async function fetchArchives(
  options: FetchOptions,
  context: FetchContext,
): Promise<FetchResult> {
  const { reporter } = context;
  const started = performance.now();
  const existing = nearestExisting(options.path);
  if (!statSync(existing).isDirectory()) {
    throw new UsageError(`path must be a folder, but ${quote(existing)} is a file.`);
  }

  keepHeapSmall();
  await recoverDestination(options.path, context);
  const disk = new DiskWatch(options.path, options.minFreeDisk);
  reporter.info(`Disk before: ${describeSpace(disk.before)}`);
  const jobs: Job[] = [];
  const failure = await listAndFetch(jobs, options, disk, context).then(
    () => undefined,
    (error: unknown) => ({ error: explainFailure(error, jobs, disk) }),
  );

  const after = disk.measure();
  const elapsed = performance.now() - started;
  const archives = jobs.map((job) => job.report());
  const report: FetchReport = {
    version: 1,
    path: options.path,
    error: failure ? explain(failure.error) : null,
    count: archives.filter(({ status }) => status === 'complete').length,
    bytesWritten: sumOf(archives, (archive) => archive.bytesWritten),
    seconds: Math.round(elapsed) / 1000,
    freeBefore: disk.before.free,
    freeAfter: after.free,
    freeLowest: disk.lowest,
    archives,
  };
  const wrote = `${formatBytes(report.bytesWritten)} from ${plural(report.count, 'archive')}`;
  if (!failure) reporter.info(`Wrote ${wrote} in ${formatDuration(elapsed)}`);
  reporter.info(`Disk after: ${describeSpace(after)}; ${formatBytes(disk.lowest)} at the lowest`);
  return { report, failure };
}
