// What a fetch tells the user: the JSON report, the progress line, log lines and the job summary.
import type { Reporter } from '../platform/reporter.js';
import type { Summary } from '../platform/summary.js';
import { quote } from '../platform/text.js';
import { formatBytes, formatCount, formatDuration, plural } from '../platform/units.js';
import { formatFreeSpace, type DiskMonitor } from './core/disk.js';
import type { StagingResult } from './writer/staging.js';

/** In milliseconds. */
const PROGRESS_INTERVAL = 200;
const MAX_SUMMARY_ROWS = 10;

/** Stored by users, so later releases may add fields but never change these. */
export interface FetchReport {
  version: 1;
  path: string;
  /** The step's error message, or null on success. */
  error: string | null;
  /** Archives that are complete. */
  count: number;
  bytesWritten: number;
  seconds: number;
  freeBefore: number;
  freeAfter: number;
  freeLowest: number;
  archives: ArchiveReport[];
}

export interface ArchiveReport {
  name: string;
  from: string;
  artifactId: number | null;
  /** Relative to `path`. */
  folder: string;
  status: 'complete' | 'failed' | 'not-fetched';
  size: number | null;
  entries: number;
  bytesWritten: number;
  digest: 'verified' | 'mismatch' | 'none';
  sha256: string | null;
  /** Why some of its content may be missing from `path`, as a clause. */
  omitted: string | null;
  /** How many times it was started from byte 0. Resuming does not count. */
  downloads: number;
  deleted: boolean;
  seconds: number;
}

interface ArchiveProgress {
  status: ArchiveReport['status'];
  size: number | undefined;
  bytesRead: number;
}

export const sumOf = <T>(items: T[], amount: (item: T) => number) =>
  items.reduce((sum, item) => sum + amount(item), 0);

/** `695 of 761 archives` */
export function formatCompleted(archives: ArchiveProgress[]): string {
  const count = archives.filter((archive) => archive.status === 'complete').length;
  return `${formatCount(count)} of ${plural(archives.length, 'archive')}`;
}

/** `1.0 MiB of 3.0 MiB` and `12s left`, as far as they are known. */
function describeAmount(read: number, total: number, bytesPerSecond: number): string[] {
  if (!(total >= read && total > 0)) return [formatBytes(read)];
  const amount = `${formatBytes(read)} of ${formatBytes(total)}`;
  if (read === 0 || read === total) return [amount];
  return [amount, `${formatDuration(1000 * Math.ceil((total - read) / bytesPerSecond))} left`];
}

/** Reports progress and free space until the function that it returns is called. */
export function showProgress(
  archives: ArchiveProgress[],
  disk: DiskMonitor,
  reporter: Reporter,
): () => void {
  const started = performance.now();
  const timer = setInterval(() => {
    const read = sumOf(archives, (archive) => archive.bytesRead);
    const total = sumOf(archives, (archive) => archive.size ?? NaN);
    const rate = read / ((performance.now() - started) / 1000);
    reporter.progress(
      total > 0 ? Math.min(read / total, 1) : undefined,
      ...describeAmount(read, total, rate),
      formatCompleted(archives),
      `${formatBytes(rate)}/s`,
      `${formatFreeSpace(disk.measure())} free`,
    );
  }, PROGRESS_INTERVAL).unref();
  return () => clearInterval(timer);
}

/** The log line for a completed archive. */
export function describeArchive(report: ArchiveReport): string {
  const { name, folder, entries, bytesWritten, digest } = report;
  const checked = { verified: 'SHA-256 verified', mismatch: 'wrong digest', none: 'no digest' };
  const contents = `${plural(entries, 'entry', 'entries')}, ${formatBytes(bytesWritten)}`;
  return `${quote(name)}${folder === '.' ? '' : ` -> ${quote(folder)}`}: ${contents}, ${checked[digest]}`;
}

/** Logs what an archive contained, or may have contained, that was not extracted. */
export function logOmissions(name: string, staged: StagingResult, reporter: Reporter): void {
  const { skipped, stripped, overwritten, unterminated, trailingData } = staged;
  if (skipped > 0) {
    const what = plural(skipped, 'device or FIFO', 'devices or FIFOs');
    reporter.warning(`Skipped ${what} in ${quote(name)}.`);
  }
  if (stripped > 0) {
    reporter.info(`"strip-components" left out ${plural(stripped, 'file')} of ${quote(name)}.`);
  }
  if (overwritten > 0) {
    reporter.warning(
      `After "strip-components", ${plural(overwritten, 'file')} of ${quote(name)} had the same path ` +
        'as a later entry, which was extracted instead.',
    );
  }
  if (unterminated) {
    reporter.warning(`${quote(name)} has no tar end marker, so entries may be missing.`);
  }
  if (trailingData) {
    reporter.warning(
      `${quote(name)} has other data after the end of its tar. That data was not extracted. ` +
        'If the archive is damaged, entries may be missing.',
    );
  }
}

/** The same as a clause, or undefined if nothing was left out. */
export function describeOmissions(staged: StagingResult): string | undefined {
  const { skipped, stripped, overwritten, unterminated, trailingData } = staged;
  if (skipped + stripped + overwritten > 0) return 'some of its entries were not extracted';
  if (trailingData) return 'it has other data after the end of its tar';
  return unterminated ? 'it has no tar end marker, and may be incomplete' : undefined;
}

const rank = ({ status }: ArchiveReport) => ['failed', 'complete', 'not-fetched'].indexOf(status);

function summaryRow(archive: ArchiveReport): string[] {
  const { name, status, size, bytesWritten, entries, digest } = archive;
  const row = [name, status, size === null ? '' : formatBytes(size)];
  if (status === 'complete')
    return [...row, formatBytes(bytesWritten), formatCount(entries), digest];
  return [...row, '', '', status === 'failed' ? digest : ''];
}

export function summarize(report: FetchReport): Summary {
  const { archives, count, error } = report;
  if (archives.length === 0 && !error) {
    const reason =
      "Nothing matched, or nothing was left for this step. See the step's log for details.";
    return { title: 'safe-fetch fetched nothing', paragraphs: [reason] };
  }

  const shown = archives
    .toSorted((a, b) => rank(a) - rank(b) || (b.size ?? 0) - (a.size ?? 0))
    .slice(0, MAX_SUMMARY_ROWS);
  const total = plural(archives.length, 'archive');
  const progress = archives.length > 0 ? ` after ${formatCount(count)} of ${total}` : '';
  const free =
    `${formatBytes(report.freeBefore)} before, ${formatBytes(report.freeLowest)} at the lowest, ` +
    `${formatBytes(report.freeAfter)} after`;

  return {
    title: error ? `safe-fetch failed${progress}` : `safe-fetch: ${total}`,
    paragraphs: [
      ...(error ? [error] : []),
      `Wrote ${formatBytes(report.bytesWritten)} to ${report.path} in ${formatDuration(report.seconds * 1000)}. ` +
        `Free disk: ${free}.`,
      ...(shown.length < archives.length
        ? ['The largest archives are shown below. The report lists them all.']
        : []),
    ],
    table: {
      columns: ['Archive', 'Status', 'Size', 'Written', 'Entries', 'Digest'],
      rows: shown.map(summaryRow),
    },
  };
}
