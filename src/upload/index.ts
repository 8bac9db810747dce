import path from 'node:path';
import { GuardError, UsageError } from '../platform/errors.js';
import { HttpClient } from '../platform/http/client.js';
import { keepHeapSmall } from '../platform/memory.js';
import type { Reporter } from '../platform/reporter.js';
import { compareText, quote, quoteAll } from '../platform/text.js';
import { formatBytes, formatDuration, plural } from '../platform/units.js';
import { AllFilesVanishedError, Archive, type ArchiveFormat } from './archive/index.js';
import { checkArtifactName, checkReadable, checkZipNames, requireZstd } from './checks.js';
import type { DestinationContext, StoredPayload } from './destinations/destination.js';
import { HIDDEN_FILES_HINT, selectFiles, type UploadEntry } from './select/index.js';

export { checkArtifactName };

interface UploadOptions {
  path: string[];
  root: string | undefined;
  includeHiddenFiles: boolean;
  ifNoFilesFound: 'warn' | 'error' | 'ignore';
  name: string;
  /** `name` was derived for this matrix job. */
  unique: boolean;
  archive: boolean;
  pack: 'none' | 'tar.zst';
  compressionLevel: number;
  /** `artifacts`, or an `s3://` URL. */
  destination: string;
  overwrite: boolean;
  /** 0 uses the repository's setting. */
  retentionDays: number;
  threads: number | undefined;
  retries: number;
  idleTimeout: number;
  s3Region?: string;
  s3Endpoint?: string;
}

type UploadContext = Omit<DestinationContext, 'http'>;

export interface UploadResult extends StoredPayload {
  name: string;
  files: number;
}

const isS3 = ({ destination }: UploadOptions) => destination !== 'artifacts';

function formatOf(options: UploadOptions): ArchiveFormat {
  if (options.pack === 'none') return options.archive ? 'zip' : 'file';
  if (!options.archive) {
    throw new UsageError(
      '"pack" cannot be used with "archive: false", which uploads one file as it is. Remove one.',
    );
  }
  requireZstd();
  return isS3(options) ? 'tar.zst' : 'zipped tar.zst';
}

/**
 * On S3, jobs that publish the same files must produce the same bytes. A zip's times are not
 * restored, so it gets none. A tarball follows the convention of reproducible builds.
 */
function latestTime(options: UploadOptions): number {
  if (!isS3(options)) return Infinity;
  if (options.pack === 'none') return 0;
  const epoch = process.env.SOURCE_DATE_EPOCH?.trim();
  if (!epoch) return Infinity;
  if (/^\d+$/.test(epoch)) return 1000 * Number(epoch);
  throw new UsageError(`SOURCE_DATE_EPOCH cannot be ${quote(epoch)}. It takes seconds since 1970.`);
}

/** A file that is uploaded as it is gets downloaded under this name, so it keeps its extension. */
function nameOfPlainFile(entries: UploadEntry[], { name, unique }: UploadOptions): string {
  const names = entries.map((entry) => entry.name);
  if (names.length > 1) {
    throw new GuardError(
      `"archive: false" uploads one file, but "path" matches ${plural(names.length, 'file')}: ` +
        `${quoteAll(names)}. Narrow "path", or remove "archive".`,
    );
  }
  const fileName = path.posix.basename(names.join());
  const extension = /(?<=.)(\.tar)?\.[a-z0-9]{1,10}$/i.exec(fileName)?.[0] ?? '';
  const result = unique ? name + extension : fileName;
  checkArtifactName(
    result,
    unique ? 'Lower "max-length".' : 'Rename the file, or set "unique: true".',
  );
  return result;
}

function reportNoFiles(problem: string, { ifNoFilesFound }: UploadOptions, reporter: Reporter) {
  if (ifNoFilesFound === 'error') throw new GuardError(problem);
  reporter[ifNoFilesFound === 'warn' ? 'warning' : 'info'](problem);
}

function warnAboutChanges({ changes }: Archive, reporter: Reporter): void {
  const [vanished, changed] = [changes.vanished, changes.changed].map((names) =>
    quoteAll(names.toSorted(compareText)),
  );
  if (vanished) {
    reporter.warning(`These files were deleted during the upload, and were skipped: ${vanished}.`);
  }
  if (changed) {
    reporter.warning(
      `These files changed during the upload, so their copies may be incomplete: ${changed}. ` +
        'Stop the process that writes them before this step.',
    );
  }
}

async function openDestination(options: UploadOptions, context: UploadContext) {
  const http = new HttpClient({ ...options, ...context });
  const { openDestination } = await (isS3(options)
    ? import('./destinations/s3.js')
    : import('./destinations/artifacts.js'));
  return openDestination(options, { ...context, http });
}

async function send(archive: Archive, options: UploadOptions, context: UploadContext) {
  const { reporter } = context;
  const started = performance.now();
  const store = await openDestination(options, context);
  const stored = await store(archive).catch((error: unknown) => {
    if (!(error instanceof AllFilesVanishedError)) throw error;
  });
  if (!stored) {
    const names = quoteAll(archive.changes.vanished);
    const problem = `Nothing was uploaded, because every file was deleted before it was read: ${names}.`;
    reportNoFiles(problem, options, reporter);
    return undefined;
  }

  warnAboutChanges(archive, reporter);
  const time = formatDuration(performance.now() - started);
  reporter.info(
    stored.existed
      ? `${stored.location} already has the same content.`
      : `Uploaded ${formatBytes(stored.size)} in ${time} to ${stored.location}`,
  );
  return { ...stored, name: archive.name, files: archive.fileCount };
}

/** Undefined when there is no file to upload and that is allowed. */
export async function upload(
  options: UploadOptions,
  context: UploadContext,
): Promise<UploadResult | undefined> {
  const { reporter, signal, entry } = context;
  const format = formatOf(options);
  const settings = { format, level: options.compressionLevel, latestTime: latestTime(options) };
  if (format !== 'file') checkArtifactName(options.name);

  const search = {
    ...options,
    patterns: options.path,
    includeHidden: options.includeHiddenFiles,
    keepSymlinks: options.pack !== 'none',
    signal,
  };
  const { root, entries } = await selectFiles(search, reporter);
  if (entries.every(({ kind }) => kind === 'directory')) {
    const hint = options.includeHiddenFiles ? '' : ` ${HIDDEN_FILES_HINT}`;
    const problem = `No files match ${quoteAll(options.path)}, so nothing was uploaded.${hint}`;
    reportNoFiles(problem, options, reporter);
    return undefined;
  }

  const name = format === 'file' ? nameOfPlainFile(entries, options) : options.name;
  if (format === 'zip') checkZipNames(entries);
  checkReadable(entries, options.overwrite);
  keepHeapSmall();
  const archive = new Archive(name, entries, {
    ...settings,
    threads: options.threads,
    entry,
    signal,
    onProgress: (read, total) =>
      reporter.progress(read / total, `${formatBytes(read)} of ${formatBytes(total)} read`),
  });
  reporter.info(`Uploading ${plural(archive.fileCount, 'file')} from ${root} as ${name}`);
  return send(archive, options, context);
}
