import { withScope, type Permit } from '../platform/async.js';
import { noteGarbage } from '../platform/memory.js';
import { quote } from '../platform/text.js';
import { MiB, formatCount } from '../platform/units.js';
import type { Archive, PlannedArchive } from './core/archive.js';
import { isDiskFull } from './core/errors.js';
import { DownloadAttempts, KeepEncodingError } from './download/attempts.js';
import { Body, DigestMismatchError } from './download/body.js';
import { RestartDownloadError, openLocal, type ByteSource } from './download/byte-source.js';
import { openRemote } from './download/remote.js';
import { EXPANSION, Extractor, type ExtractContext } from './extract/extractor.js';
import type { ExtractMode } from './extract/mode.js';
import { CorruptArchiveError } from './formats/index.js';
import { fingerprint } from './local-archive.js';
import { logOmissions, omissionOf } from './omissions.js';
import type { ArchiveReport } from './report.js';
import type { Turn } from './schedule/run-all.js';
import type { Services } from './services.js';
import type { CommitResult } from './writer/claims.js';
import { Counters } from './writer/counters.js';
import type { Staged } from './writer/staged.js';

/** The most that one archive keeps in buffers on its way from the socket to the disk. */
const MAX_BUFFERED = 4 * MiB;

const buffersFor = (size = Infinity) => Math.min(EXPANSION * size, MAX_BUFFERED);

async function* followedBy(bytes: AsyncIterable<Buffer>, atEnd: () => Promise<void>) {
  yield* bytes;
  await atEnd();
}

/** One archive's way into the destination: read, verify, stage and commit, or start again. */
export class Job {
  readonly archive: Archive;
  readonly folder: string | undefined;
  size: number | undefined;
  bytesRead = 0;
  tally = new Counters();
  status: ArchiveReport['status'] = 'not-fetched';
  private digest: ArchiveReport['digest'] = 'none';
  private sha256: string | undefined;
  private readonly downloads: DownloadAttempts;
  private receipt: CommitResult | undefined;
  private milliseconds = 0;

  constructor({ archive, directory }: PlannedArchive) {
    this.archive = archive;
    this.folder = directory;
    this.size = archive.size;
    this.downloads = new DownloadAttempts(archive);
  }

  async run(services: Services, turn: Turn | undefined): Promise<void> {
    const { downloads } = this;
    let started: number | undefined;
    while (this.status !== 'complete') {
      downloads.begin();
      // An archive of unknown size takes its share once its reply has told the size.
      const buffered = downloads.exclusive ? Infinity : buffersFor(this.size ?? 0);
      await services.buffers
        .use(buffered, (buffers) => {
          started ??= performance.now();
          return this.tryOnce(services, buffers, turn);
        })
        .catch((error: unknown) => downloads.recover(error, services));
    }
    this.milliseconds = performance.now() - (started ?? 0);
  }

  report(): ArchiveReport {
    const complete = this.status === 'complete';
    return {
      name: this.archive.name,
      from: this.archive.from,
      folder: this.folder ?? '.',
      status: this.status,
      size: this.size ?? null,
      entries: complete ? this.tally.entries : 0,
      bytesWritten: complete ? this.tally.bytesWritten : 0,
      digest: this.digest,
      sha256: this.sha256 ?? null,
      downloads: this.downloads.count,
      deleted: this.receipt?.deleted ?? false,
      seconds: Math.round(this.milliseconds) / 1000,
    };
  }

  private tryOnce(services: Services, buffers: Permit, turn: Turn | undefined): Promise<void> {
    const { archive } = this;
    const { freeDisk, staging, disk, deleter } = services;
    const file = archive.file.kind === 'local' ? archive.file.path : undefined;
    [this.bytesRead, this.tally] = [0, new Counters()];

    return freeDisk.use(EXPANSION * (this.size ?? 0), (diskShare) =>
      withScope(services.signal, (scope) =>
        staging.withStage(async (stage) => {
          try {
            const before = file && fingerprint(file);
            const site = { archive, stage, tally: this.tally, diskShare, scope };
            const [treatment, staged] = await this.read(site, buffers, services);
            disk.measure();
            if (turn) {
              // An earlier archive may be waiting for these shares.
              buffers.release();
              diskShare.release();
              await turn();
            }
            scope.signal.throwIfAborted();
            const receipt = await this.commit(stage, staged, services);
            const doubt =
              this.digest === 'mismatch' ? 'its digest did not match' : omissionOf(staged);
            const outcome = { fingerprint: before, doubt, receipt };
            if (file) deleter.completed(file, treatment.kind === 'file' ? undefined : outcome);
          } catch (error) {
            if (isDiskFull(error)) disk.noteFull();
            throw error;
          }
        }),
      ),
    );
  }

  private async read(
    site: ExtractContext,
    buffers: Permit,
    services: Services,
  ): Promise<[ExtractMode, Staged]> {
    const asking = services.options.digestMismatch === 'ignore' ? undefined : this.archive.digest();
    // It is awaited below, unless opening fails first.
    asking?.catch(() => undefined);
    const blob = await this.open(services, site.scope.signal);
    try {
      const opened = performance.now();
      const needsBuffers = this.size === undefined && !this.downloads.exclusive;
      this.size = blob.size ?? this.size;
      if (needsBuffers) {
        // Whoever has the buffers may be waiting to have the disk to itself.
        site.diskShare.release();
        await buffers.resize(buffersFor(this.size));
      }
      const expected = await asking;
      const body = new Body(this.counting(blob, opened), expected !== undefined);
      return await this.unpack(site, blob, body, expected, services);
    } finally {
      await blob.close?.();
    }
  }

  private async unpack(
    site: ExtractContext,
    blob: ByteSource,
    body: Body,
    expected: string | undefined,
    services: Services,
  ): Promise<[ExtractMode, Staged]> {
    if (!this.downloads.keepEncoded) await body.decode(this.archive, blob);
    const bytes = followedBy(body.bytes, async () => {
      const { sent, decoded = sent } = body.sha256;
      const actual = sent === expected ? sent : decoded;
      // A digest says more than a length.
      if (!(expected && actual === expected)) await this.checkLength(blob, body);
      this.size = this.bytesRead;
      if (expected && actual) this.verify(expected, actual, services);
    });
    const unpacker = new Extractor(site, services);
    if (!body.decoded) return unpacker.unpack(blob, bytes);

    const digestIsOfEncoding = () => expected !== undefined && body.sha256.sent === expected;
    // The length and the ranges are those of the encoding.
    const [treatment, staged] = await unpacker
      .unpack({ ...blob, size: undefined, readAt: undefined }, bytes)
      .catch((error: unknown) => {
        throw error instanceof CorruptArchiveError && digestIsOfEncoding()
          ? new KeepEncodingError()
          : error;
      });
    if (treatment.kind === 'file' && digestIsOfEncoding()) throw new KeepEncodingError();
    return [treatment, staged];
  }

  private async open({ http, readAhead }: Services, signal: AbortSignal): Promise<ByteSource> {
    const { file } = this.archive;
    if (file.kind === 'local') return openLocal(file.path, signal);
    const { downloads } = this;
    // Mirrors behind one name can disagree on the ETag, so a second try keeps to one connection.
    const blob = await openRemote(file, http, downloads.restarted ? undefined : readAhead, signal);
    downloads.opened(blob);
    return downloads.singleResponse ? { ...blob, readAt: undefined } : blob;
  }

  private async *counting(blob: ByteSource, opened: number): AsyncIterable<Buffer> {
    if (blob.unresumable) this.downloads.pausedSince(opened);
    for await (const chunk of blob.bytes()) {
      this.bytesRead += chunk.length;
      // It has been copied about twice on its way from the socket.
      noteGarbage(3 * chunk.length);
      const handedOver = performance.now();
      yield chunk;
      if (blob.unresumable) this.downloads.pausedSince(handedOver);
    }
  }

  /** A reply that states no length can be cut and still end cleanly. */
  private async checkLength({ response }: ByteSource, body: Body): Promise<void> {
    const { file, size } = this.archive;
    // A file that is encoded only on its way is listed with its own length.
    const length = body.decoded ? body.decodedLength : this.bytesRead;
    if (!response || file.kind === 'local' || size === this.bytesRead || size === length) return;
    const promised = await file.promisedSize?.(response.headers);
    if (promised === undefined || promised === this.bytesRead || promised === length) return;

    const [sent, listed] = [formatCount(this.bytesRead), formatCount(promised)];
    const { url, headers } = response;
    if (this.bytesRead < promised) {
      throw new RestartDownloadError(`${url.host} sent only ${sent} of the ${listed} listed bytes`);
    }
    // A store may serve decoded what it lists encoded. But with no ETag this is no stored object.
    if (!headers.etag) {
      throw new RestartDownloadError(`${url.host} sent ${sent} bytes where ${listed} are listed`);
    }
  }

  private verify(expected: string, actual: string, services: Services): void {
    this.sha256 = actual;
    this.digest = actual === expected ? 'verified' : 'mismatch';
    if (actual === expected) return;

    const { options, reporter } = services;
    const mismatch = new DigestMismatchError(expected, actual);
    if (options.digestMismatch === 'error' || this.downloads.isWorthRetrying(mismatch, services))
      throw mismatch;
    const message = `Keeping ${quote(this.archive.name)} although ${mismatch.message}.`;
    reporter[options.digestMismatch === 'warn' ? 'warning' : 'info'](message);
  }

  private async commit(
    stage: string,
    staged: Staged,
    { destination, options, reporter }: Services,
  ): Promise<CommitResult> {
    const { name, traits } = this.archive;
    const outsideLinks = options.outsideLinks ?? traits.outsideLinks;
    const keepOutsideLinks = outsideLinks === 'keep';
    this.receipt = await destination.commit({
      name,
      folder: this.folder,
      stage,
      staged,
      keepOutsideLinks,
    });
    this.status = 'complete';
    logOmissions(name, staged, reporter);
    return this.receipt;
  }
}
