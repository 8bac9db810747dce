import type { Summary } from '../platform/summary.js';
import { formatBytes, formatCount, formatDuration, plural } from '../platform/units.js';
import type { ArchiveReport, FetchReport } from './report.js';

const MAX_ROWS = 10;

const rank = ({ status }: ArchiveReport) => ['failed', 'complete', 'not-fetched'].indexOf(status);

function rowOf({ name, status, size, bytesWritten, entries, digest }: ArchiveReport): string[] {
  const row = [name, status, size === null ? '' : formatBytes(size)];
  if (status === 'complete')
    return [...row, formatBytes(bytesWritten), formatCount(entries), digest];
  return [...row, '', '', status === 'failed' ? digest : ''];
}

export function summarize(report: FetchReport): Summary {
  const { archives, count, error } = report;
  if (archives.length === 0 && !error) {
    const why = "Nothing matched, or nothing was left for this step. The step's log has more.";
    return { title: 'safe-fetch fetched nothing', paragraphs: [why] };
  }

  const shown = archives
    .toSorted((a, b) => rank(a) - rank(b) || (b.size ?? 0) - (a.size ?? 0))
    .slice(0, MAX_ROWS);
  const total = plural(archives.length, 'archive');
  const howFar = archives.length > 0 ? ` after ${formatCount(count)} of ${total}` : '';
  const free =
    `${formatBytes(report.freeBefore)} before, ${formatBytes(report.freeLowest)} at the lowest, ` +
    `${formatBytes(report.freeAfter)} after`;

  return {
    title: error ? `safe-fetch failed${howFar}` : `safe-fetch: ${total}`,
    paragraphs: [
      ...(error ? [error] : []),
      `Wrote ${formatBytes(report.bytesWritten)} to ${report.path} in ${formatDuration(report.seconds * 1000)}. ` +
        `Free disk: ${free}.`,
      ...(shown.length < archives.length
        ? ['The largest are below; the report lists them all.']
        : []),
    ],
    table: {
      columns: ['Archive', 'Status', 'Size', 'Written', 'Entries', 'Digest'],
      rows: shown.map(rowOf),
    },
  };
}
