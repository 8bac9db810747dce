import type { HttpClient } from '../../platform/http/client.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import type { Archive } from '../core/archive.js';
import { CorruptArchiveError } from '../formats/index.js';
import { RangeMismatchError, RestartDownloadError, type ByteSource } from './byte-source.js';

interface RetryContext {
  http: HttpClient;
  reporter: Reporter;
  options: { retries: number };
}

/** In milliseconds. No server gives up on its reader sooner. */
const LONG_PAUSE = 500;

/** The digest is that of the encoded bytes, so those are the file that was asked for. */
export class KeepEncodingError extends Error {}

/** Counts the downloads of one archive, and decides whether a failed one deserves another. */
export class DownloadAttempts {
  count = 0;
  restarted = false;
  /** Once set, no other archive is read beside this one, so it has nothing to queue for. */
  exclusive = false;
  /** Once set, a zip is stored, as its directory cannot be read from another reply. */
  singleResponse = false;
  /** Once set, a Content-Encoding is not undone. */
  keepEncoded = false;
  private unresumable = false;
  private keptWaiting = false;
  private lastDamage: string | undefined;

  constructor(private readonly archive: Archive) {}

  begin(): void {
    this.count++;
    this.keptWaiting = false;
  }

  opened({ unresumable = false }: ByteSource): void {
    this.unresumable = unresumable;
  }

  /** Tell it when a reply that cannot be resumed has lain unread since `start`. */
  pausedSince(start: number): void {
    if (performance.now() - start >= LONG_PAUSE) this.keptWaiting = true;
  }

  /** Returns if the archive is worth another download, and throws if not. */
  async recover(error: unknown, services: RetryContext): Promise<void> {
    const again = `Fetching ${quote(this.archive.name)} again`;
    // In a reply of no stated length, a cut shows only as damage.
    const mayBeCut = error instanceof RestartDownloadError || error instanceof CorruptArchiveError;
    // With no version to compare, a change between two replies shows only as damage too.
    this.singleResponse ||=
      error instanceof RangeMismatchError ||
      (error instanceof CorruptArchiveError && this.unresumable);
    if (error instanceof KeepEncodingError) {
      this.keepEncoded = true;
      services.reporter.info(`${again}, undecoded: its SHA-256 is that of the gzip encoding.`);
    } else if (mayBeCut && this.keptWaiting && !this.exclusive) {
      this.exclusive = true;
      services.reporter.info(`${again}, by itself: its download failed after it had to wait.`);
    } else if (error instanceof RestartDownloadError) {
      this.restarted = true;
      await services.http.waitToRetry(error, this.tries);
    } else if (error instanceof CorruptArchiveError && this.isWorthRetrying(error, services)) {
      this.lastDamage = error.message;
      services.reporter.info(`${again}, as ${error.message}.`);
    } else {
      throw error;
    }
  }

  /** The same damage twice lies in the stored file, not in the network. */
  isWorthRetrying(damage: CorruptArchiveError, { options }: RetryContext): boolean {
    const remote = this.archive.file.kind === 'remote';
    return remote && this.tries <= options.retries && damage.message !== this.lastDamage;
  }

  /** A download that was lost by waiting or by decoding is no fault of the network. */
  private get tries(): number {
    return this.count - Number(this.exclusive) - Number(this.keepEncoded);
  }
}
