import { withScope, type Permit } from '../platform/async.js';
import { noteGarbage } from '../platform/memory.js';
import { quote } from '../platform/text.js';
import { formatCount } from '../platform/units.js';
import type { Archive, PlannedArchive } from './core/archive.js';
import { CorruptArchiveError, RejectedArchiveError, isDiskFull } from './core/errors.js';
import { EXPANSION_FACTOR, bufferBytesFor } from './core/limits.js';
import { fingerprint, type ArchiveDeleter } from './delete-archives.js';
import { DownloadAttempts, KeepEncodingError } from './download/attempts.js';
import { Body, DigestMismatchError } from './download/body.js';
import { RestartDownloadError, openLocal, type ByteSource } from './download/byte-source.js';
import { openRemote } from './download/remote.js';
import { Extractor, type ExtractContext, type ExtractResult } from './extract/extractor.js';
import { countLeftOut, describeOmissions, isPassedOver } from './omissions.js';
import type { ArchiveReport } from './report.js';
import type { FetchSession } from './session.js';
import { Counters } from './writer/counters.js';
import type { StagingResult } from './writer/staging.js';

async function* followedBy(bytes: AsyncIterable<Buffer>, atEnd: () => Promise<void>) {
  yield* bytes;
  await atEnd();
}

/** Takes one archive into the destination: download, extract, verify and commit, with retries. */
export class ArchiveJob {
  readonly archive: Archive;
  readonly directory: string | undefined;
  size: number | undefined;
  bytesRead = 0;
  counters = new Counters();
  status: ArchiveReport['status'] = 'not-fetched';
  private digest: ArchiveReport['digest'] = 'none';
  private sha256: string | undefined;
  private plannedDigest: string | undefined;
  private leftOut = 0;
  /** A function, since a later archive can still win a conflict. */
  private omitted: () => string | undefined = () => undefined;
  private readonly downloads: DownloadAttempts;
  private milliseconds = 0;

  constructor(
    { archive, directory, digest }: PlannedArchive,
    private readonly deleter: ArchiveDeleter,
  ) {
    this.archive = archive;
    this.directory = directory;
    this.size = archive.size;
    this.plannedDigest = digest;
    this.downloads = new DownloadAttempts(archive);
  }

  /** With `earlierJobs`, the commit waits until that has resolved. */
  async run(session: FetchSession, earlierJobs: Promise<void> | undefined): Promise<void> {
    const { downloads } = this;
    let started: number | undefined;
    while (this.status !== 'complete') {
      downloads.begin();
      // An archive of unknown size gets its buffers once the response has revealed the size.
      const buffered = downloads.exclusive ? Infinity : bufferBytesFor(this.size ?? 0);
      await session.limits.buffers
        .use(buffered, (buffers) => {
          started ??= performance.now();
          return this.attempt(session, buffers, earlierJobs);
        })
        .catch((error: unknown) => downloads.recover(error, session));
    }
    this.milliseconds = performance.now() - (started ?? 0);
  }

  report(): ArchiveReport {
    const complete = this.status === 'complete';
    return {
      name: this.archive.name,
      from: this.archive.from,
      artifactId: this.archive.artifactId ?? null,
      folder: this.directory ?? '.',
      status: this.status,
      size: this.size ?? null,
      entries: complete ? this.counters.entries : 0,
      leftOut: this.leftOut,
      bytesWritten: complete ? this.counters.bytesWritten : 0,
      digest: this.digest,
      sha256: this.sha256 ?? null,
      omitted: this.omitted() ?? null,
      downloads: this.downloads.count,
      deleted: this.deleter.wasDeleted(this.archive),
      seconds: Math.round(this.milliseconds) / 1000,
    };
  }

  private attempt(
    session: FetchSession,
    buffers: Permit,
    earlierJobs: Promise<void> | undefined,
  ): Promise<void> {
    const { archive } = this;
    const { limits, staging, disk } = session;
    [this.bytesRead, this.counters] = [0, new Counters()];

    return limits.disk.use(EXPANSION_FACTOR * (this.size ?? 0), (diskPermit) =>
      withScope(session.signal, (scope) =>
        staging.withStageDir(async (stageDir) => {
          try {
            const before = fingerprint(archive);
            const context = { archive, stageDir, counters: this.counters, diskPermit, scope };
            const { mode, staged } = await this.read(context, buffers, session);
            disk.measure();
            if (earlierJobs) {
              // See the lock order in core/limits.ts.
              buffers.release();
              diskPermit.release();
              await earlierJobs;
            }
            scope.signal.throwIfAborted();
            await this.commit(stageDir, staged, session);
            if (mode.kind !== 'file') session.omissions.add(archive.name, staged);
            const outcome = {
              fingerprint: before,
              incompleteReason: () =>
                this.digest === 'mismatch' ? 'its digest did not match' : this.omitted(),
            };
            this.deleter.completed(archive, mode.kind === 'file' ? undefined : outcome);
          } catch (error) {
            if (isDiskFull(error)) disk.recordFull();
            throw error;
          }
        }),
      ),
    );
  }

  /** A retry asks again, since the file and its checksum may both have been replaced. */
  private async expectedDigest(): Promise<string | undefined> {
    const planned = this.plannedDigest;
    this.plannedDigest = undefined;
    return planned ?? this.archive.digest();
  }

  private async read(
    context: ExtractContext,
    buffers: Permit,
    session: FetchSession,
  ): Promise<ExtractResult> {
    const pendingDigest =
      session.options.digestMismatch === 'ignore' ? undefined : this.expectedDigest();
    // It is awaited below, unless opening fails first.
    pendingDigest?.catch(() => undefined);
    const source = await this.open(session, context.scope.signal);
    try {
      const opened = performance.now();
      const needsBuffers = this.size === undefined && !this.downloads.exclusive;
      this.size = source.size ?? this.size;
      if (needsBuffers) {
        // See the lock order in core/limits.ts.
        context.diskPermit.release();
        await buffers.resize(bufferBytesFor(this.size));
      }
      const expected = await pendingDigest;
      if (!expected && session.options.requireDigest) {
        throw new RejectedArchiveError('"require-digest" is set, and its checksum file has gone');
      }
      const body = new Body(this.countBytes(source, opened), expected !== undefined);
      return await this.extract(context, source, body, expected, session);
    } finally {
      await source.close?.();
    }
  }

  private async extract(
    context: ExtractContext,
    source: ByteSource,
    body: Body,
    expected: string | undefined,
    session: FetchSession,
  ): Promise<ExtractResult> {
    if (!this.downloads.keepEncoded) await body.decode(this.archive, source);
    const bytes = followedBy(body.bytes, async () => {
      const { sent, decoded = sent } = body.sha256;
      const actual = sent === expected ? sent : decoded;
      // A matching digest makes the length check unnecessary.
      if (!(expected && actual === expected)) await this.checkLength(source, body);
      this.size = this.bytesRead;
      if (expected && actual) this.verify(expected, actual, session);
    });
    const extractor = new Extractor(context, session);
    if (!body.decoded) return extractor.extract(source, bytes);

    const digestIsOfEncoding = () => expected !== undefined && body.sha256.sent === expected;
    // The length and the ranges are those of the encoded bytes.
    const result = await extractor
      .extract({ ...source, size: undefined, readAt: undefined }, bytes)
      .catch((error: unknown) => {
        throw error instanceof CorruptArchiveError && digestIsOfEncoding()
          ? new KeepEncodingError()
          : error;
      });
    if (result.mode.kind === 'file' && digestIsOfEncoding()) throw new KeepEncodingError();
    return result;
  }

  private async open({ http, readAhead }: FetchSession, signal: AbortSignal): Promise<ByteSource> {
    const { file } = this.archive;
    if (file.kind === 'local') return openLocal(file.path, signal);
    const { downloads } = this;
    // Mirrors behind one name can disagree on the ETag, so a restart uses one connection.
    const source = await openRemote(
      file,
      http,
      downloads.restarted ? undefined : readAhead,
      signal,
    );
    downloads.opened(source);
    return downloads.singleResponse ? { ...source, readAt: undefined } : source;
  }

  private async *countBytes(source: ByteSource, opened: number): AsyncIterable<Buffer> {
    if (source.unresumable) this.downloads.pausedSince(opened);
    for await (const chunk of source.bytes()) {
      this.bytesRead += chunk.length;
      // A socket leaves behind the buffer that it read these bytes into.
      noteGarbage(chunk.length);
      const yieldedAt = performance.now();
      yield chunk;
      if (source.unresumable) this.downloads.pausedSince(yieldedAt);
    }
  }

  /** A response with no Content-Length can be truncated and still end cleanly. */
  private async checkLength({ response }: ByteSource, body: Body): Promise<void> {
    const { file, size } = this.archive;
    // A file that is encoded only in transit is listed with its decoded length.
    const length = body.decoded ? body.decodedLength : this.bytesRead;
    if (!response || file.kind === 'local' || size === this.bytesRead || size === length) return;
    const expected = await file.expectedSize?.(response.headers);
    if (expected === undefined || expected === this.bytesRead || expected === length) return;

    const [sent, listed] = [formatCount(this.bytesRead), formatCount(expected)];
    const { url, headers } = response;
    if (this.bytesRead < expected) {
      throw new RestartDownloadError(`${url.host} sent only ${sent} of the ${listed} listed bytes`);
    }
    // A store may list an object's encoded size and serve it decoded, but then it sends an ETag.
    if (!headers.etag) {
      throw new RestartDownloadError(`${url.host} sent ${sent} bytes, but ${listed} are listed`);
    }
  }

  private verify(expected: string, actual: string, session: FetchSession): void {
    this.sha256 = actual;
    this.digest = actual === expected ? 'verified' : 'mismatch';
    if (actual === expected) return;

    const { options, reporter } = session;
    const mismatch = new DigestMismatchError(expected, actual);
    if (options.digestMismatch === 'error' || this.downloads.isWorthRetrying(mismatch, session))
      throw mismatch;
    const message = `Keeping ${quote(this.archive.name)} although ${mismatch.message}.`;
    reporter[options.digestMismatch === 'warn' ? 'warning' : 'info'](message);
  }

  private async commit(
    stageDir: string,
    staged: StagingResult,
    { destination, options }: FetchSession,
  ): Promise<void> {
    const { archive, directory } = this;
    const keepOutsideLinks = (options.outsideLinks ?? archive.traits.outsideLinks) === 'keep';
    const omissions = describeOmissions(staged);
    const isPartial = omissions !== undefined;
    if (!isPassedOver(staged, options)) {
      await destination.commit({
        archive,
        directory,
        stageDir,
        staged,
        keepOutsideLinks,
        isPartial,
      });
    }
    this.status = 'complete';
    this.leftOut = countLeftOut(staged);
    this.omitted = () =>
      omissions ??
      (destination.lostConflict(archive)
        ? '"on-conflict" skipped or replaced some of its entries'
        : undefined);
  }
}
