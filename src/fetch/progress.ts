import type { Reporter } from '../platform/reporter.js';
import { formatBytes, formatCount, plural } from '../platform/units.js';
import { bytesAndInodes, type DiskWatch } from './core/disk.js';
import type { Job } from './job.js';

const TICK = 200;

export const sumOf = <T>(items: T[], amount: (item: T) => number) =>
  items.reduce((sum, item) => sum + amount(item), 0);

/** `695 of 761 archives` */
export function completed(jobs: Job[]): string {
  const count = jobs.filter((job) => job.status === 'complete').length;
  return `${formatCount(count)} of ${plural(jobs.length, 'archive')}`;
}

/** Reports rate and free space until the function that it returns is called. */
export function showProgress(jobs: Job[], disk: DiskWatch, reporter: Reporter): () => void {
  const started = performance.now();
  const timer = setInterval(() => {
    const read = sumOf(jobs, (job) => job.bytesRead);
    const total = sumOf(jobs, (job) => job.size ?? NaN);
    const rate = read / ((performance.now() - started) / 1000);
    const free = bytesAndInodes(disk.measure());
    reporter.progress(
      total > 0 ? Math.min(read / total, 1) : undefined,
      `${completed(jobs)}, ${formatBytes(read)} at ${formatBytes(rate)}/s, ${free} free`,
    );
  }, TICK).unref();
  return () => clearInterval(timer);
}
