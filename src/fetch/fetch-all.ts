import { quote, quoteAll } from '../platform/text.js';
import { formatBytes, plural } from '../platform/units.js';
import { EXPANSION } from './extract/extractor.js';
import type { Job } from './job.js';
import { showProgress, sumOf } from './progress.js';
import { runAll } from './schedule/run-all.js';
import type { Services } from './services.js';

/** With more archives than this, a line for each is only for the debug log. */
const MAX_LISTED = 50;

function describe(job: Job): string {
  const { name, folder, entries, bytesWritten, digest } = job.report();
  const checked = { verified: 'SHA-256 verified', mismatch: 'wrong digest', none: 'no digest' };
  const contents = `${plural(entries, 'entry', 'entries')}, ${formatBytes(bytesWritten)}`;
  return `${quote(name)}${folder === '.' ? '' : ` -> ${quote(folder)}`}: ${contents}, ${checked[digest]}`;
}

/** Runs every job. `jobs` are sorted by name. The first to fail is marked, and stops the rest. */
export async function fetchAll(jobs: Job[], services: Services, abort: AbortController) {
  const { options, reporter, pool, disk, destination } = services;
  // `first` and `last` go by name, so then archives enter the destination in that order.
  const ordered = options.onConflict !== 'error' && jobs.some((job) => !job.folder);
  // Otherwise the largest go first, or one of them would be left to run alone at the end.
  const queue = ordered ? jobs : jobs.toSorted((a, b) => (b.size ?? 0) - (a.size ?? 0));

  pool.expect(EXPANSION * sumOf(jobs, (job) => job.size ?? 0));
  const stopProgress = showProgress(jobs, disk, reporter);
  await runAll(queue, options.concurrency, abort.signal, async (job, turn) => {
    try {
      await job.run(services, ordered ? turn : undefined);
      reporter[jobs.length > MAX_LISTED ? 'debug' : 'info'](describe(job));
    } catch (error) {
      if (!abort.signal.aborted) job.status = 'failed';
      abort.abort(error);
    }
  });
  stopProgress();
  abort.signal.throwIfAborted();
  destination.finish(services.staging.folder);
  services.deleter.finish();

  const { conflicts } = destination;
  if (conflicts.length > 0) {
    reporter.info(
      `on-conflict chose the ${options.onConflict} archive for ${quoteAll(conflicts)}.`,
    );
  }
}
