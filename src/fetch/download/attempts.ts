import type { HttpClient } from '../../platform/http/client.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import type { Archive } from '../core/archive.js';
import { CorruptArchiveError } from '../core/errors.js';
import { RangeMismatchError, RestartDownloadError, type ByteSource } from './byte-source.js';

interface DownloadContext {
  http: HttpClient;
  reporter: Reporter;
  options: { retries: number };
}

/** In milliseconds. No server times out an idle connection sooner. */
const LONG_PAUSE = 500;

/** The digest matches the gzip-encoded bytes, so the file must be fetched without decoding. */
export class KeepEncodingError extends Error {}

/** Counts the downloads of one archive, and decides whether to retry one that failed. */
export class DownloadAttempts {
  count = 0;
  restarted = false;
  /** Once set, no other archive is read at the same time, so this one never has to wait. */
  exclusive = false;
  /** Once set, a zip is spooled to disk, because a second request for its directory is unsafe. */
  singleResponse = false;
  /** Once set, the Content-Encoding is not decoded. */
  keepEncoded = false;
  private unresumable = false;
  private wasPaused = false;
  private lastCorruption: string | undefined;

  constructor(private readonly archive: Archive) {}

  begin(): void {
    this.count++;
    this.wasPaused = false;
  }

  opened({ unresumable = false }: ByteSource): void {
    this.unresumable = unresumable;
  }

  /** Call it when a response that cannot be resumed has not been read since `start`. */
  pausedSince(start: number): void {
    if (performance.now() - start >= LONG_PAUSE) this.wasPaused = true;
  }

  /** Returns if the archive should be downloaded again, and throws if not. */
  async recover(error: unknown, context: DownloadContext): Promise<void> {
    const again = `Fetching ${quote(this.archive.name)} again`;
    // Without a Content-Length, truncation shows only as corruption.
    const mayBeTruncated =
      error instanceof RestartDownloadError || error instanceof CorruptArchiveError;
    // So does a change to the file between two responses, if there is no version to compare.
    this.singleResponse ||=
      error instanceof RangeMismatchError ||
      (error instanceof CorruptArchiveError && this.unresumable);
    if (error instanceof KeepEncodingError) {
      this.keepEncoded = true;
      context.reporter.info(
        `${again} without decoding it: its SHA-256 matches the gzip-encoded bytes.`,
      );
    } else if (mayBeTruncated && this.wasPaused && !this.exclusive) {
      this.exclusive = true;
      context.reporter.info(
        `${again} on its own: the download failed after waiting for other archives.`,
      );
    } else if (error instanceof RestartDownloadError) {
      this.restarted = true;
      await context.http.waitToRetry(error, this.failures);
    } else if (error instanceof CorruptArchiveError && this.isWorthRetrying(error, context)) {
      this.lastCorruption = error.message;
      context.reporter.info(`${again} because ${error.message}.`);
    } else {
      throw error;
    }
  }

  /** The same corruption twice is in the stored file, and was not caused by the network. */
  isWorthRetrying(error: CorruptArchiveError, { options }: DownloadContext): boolean {
    const remote = this.archive.file.kind === 'remote';
    return remote && this.failures <= options.retries && error.message !== this.lastCorruption;
  }

  /** A download that failed because we paused or decoded it does not use up a retry. */
  private get failures(): number {
    return this.count - Number(this.exclusive) - Number(this.keepEncoded);
  }
}
