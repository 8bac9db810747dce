// An artifact's name, from CreateArtifact to FinalizeArtifact. In between, the artifact is pending:
// it holds its name but is not listed. Either call may have acted although it seemed to fail.
import { GuardError } from '../../platform/errors.js';
import { pause } from '../../platform/http/client.js';
import { HttpError, OutageError, hasStatus } from '../../platform/http/errors.js';
import { quote } from '../../platform/text.js';
import { workerCount } from '../../platform/threads.js';
import { formatDuration } from '../../platform/units.js';
import type { ResultsService, RunArtifact } from '../../services/artifacts/index.js';
import { describeRefusal } from '../../services/artifacts/twirp.js';
import {
  createArtifact,
  finalizeArtifact,
  type NewArtifact,
} from '../../services/artifacts/uploads.js';
import type { DestinationContext, StoredPayload } from './destination.js';
import { deleteWithToolkit } from './toolkit-delete.js';

const NOT_FOUND = 404;
const CONFLICT = 409;
/** With `overwrite`, each of `retries` waits this long for another job to finish its upload. */
const WAIT_PER_RETRY = 60_000;
const CONFLICT_WAIT = { first: 250, longest: 15_000 };
/** The runner kills a cancelled step after 7.5 s. */
const RELEASE_TIMEOUT = 2000;

export interface ReservationOptions {
  overwrite: boolean;
  idleTimeout: number;
  retries: number;
}

type Content = Pick<StoredPayload, 'size' | 'sha256'>;

export class DuplicateNameError extends GuardError {
  constructor(name: string) {
    super(
      `This run already has an artifact named ${quote(name)} (HTTP 409). Give each upload ` +
        'a different "name", or a different "key" with "unique: true". To replace the existing ' +
        'artifact, set "overwrite: true".',
    );
  }
}

/** The artifact was deleted before we learnt its ID, as another job with `overwrite` may do. */
export class VanishedError extends GuardError {}

/** True if the service surely did not act. A gateway's error says nothing of that. */
const isRefusal = (error: unknown) =>
  error instanceof HttpError && (error.rateLimited || !error.transient);

/** By time, because after a partial rerun the newer upload can have the lower ID. */
const newestFirst = (listed: RunArtifact[]) =>
  listed.toSorted((a, b) => b.createdAt - a.createdAt || b.id - a.id);

export class Reservation {
  /** The IDs of the artifacts that `overwrite` has deleted, or may have. */
  readonly deleted = new Set<number>();
  /** Calls of CreateArtifact that acted, may have acted, or still may. */
  private creates = 0;
  private mayBeFinalized = false;

  constructor(
    private readonly service: ResultsService,
    private readonly artifact: NewArtifact,
    private readonly options: ReservationOptions,
    private readonly context: DestinationContext,
  ) {}

  /** Returns the signed URL of the blob. */
  create(signal: AbortSignal): Promise<URL> {
    return this.options.overwrite ? this.replace(signal) : this.createNew(signal);
  }

  /** Returns the artifact's ID. */
  async finalize(content: Content, signal: AbortSignal): Promise<number> {
    try {
      return await this.context.http.retrying(() => this.tryToFinalize(content, signal), signal);
    } catch (error) {
      // The last try may have acted too.
      const id = await this.findFinalized(content, signal).catch(() => undefined);
      if (id === undefined) throw error;
      return id;
    }
  }

  /** Tries briefly to free the name after a failure, so that a later step can use it. */
  async release(): Promise<void> {
    if (this.creates === 0 || this.mayBeFinalized) return;
    const signal = AbortSignal.timeout(RELEASE_TIMEOUT);
    try {
      const listed = await this.service.named(this.artifact.name, signal);
      if (!this.isTakenBy(listed)) await this.deletePending(signal);
    } catch {
      this.context.reporter.debug('The name of the unfinished artifact could not be released.');
    }
  }

  private async createNew(signal: AbortSignal): Promise<URL> {
    const { http } = this.context;
    for (let deletes = 0; ; deletes++) {
      const url = await this.tryToCreate(signal);
      if (url) return url;
      if (this.creates === 0) throw new DuplicateNameError(this.artifact.name);

      const listed = await this.listFinished(signal);
      if (this.isTakenBy(listed)) throw new DuplicateNameError(this.artifact.name);
      // Each unanswered call can take the name once, even after an earlier one was cleared.
      if (deletes >= this.creates) throw this.nameIsHeld('');
      await http.retrying(() => this.deletePending(signal), signal);
    }
  }

  private async replace(signal: AbortSignal): Promise<URL> {
    const { http, reporter } = this.context;
    const patience = Math.max(this.options.retries, 1) * WAIT_PER_RETRY;
    let listed = await this.listFinished(signal);
    // On a rerun, all but the newest are from earlier attempts. They do not hold the name, and stay.
    const older = new Set(
      newestFirst(listed)
        .slice(1)
        .filter((each) => !this.isTakenBy([each]))
        .map(({ id }) => id),
    );
    let waited = 0;
    for (let conflicts = 0; ; conflicts++) {
      const [holder] = newestFirst(listed).filter(({ id }) => !older.has(id));
      if (holder) {
        // Each job in a race finishes once, so a new artifact means that our turn is nearer.
        if (!this.deleted.has(holder.id)) waited = 0;
        await this.deleteFinished(holder, listed, signal);
      }
      // An earlier step of this job may have left an upload unfinished too.
      const mayBePending = this.creates > 0 || conflicts === 1;
      if (mayBePending && !listed.some((each) => each.isFromThisJob)) {
        await http.retrying(() => this.deletePending(signal), signal);
      }

      const url = await this.tryToCreate(signal);
      if (url) return url;
      if (waited >= patience) throw this.nameIsHeld(` after ${formatDuration(patience)}`);
      if (conflicts === 0) reporter.info('Another upload holds that name. Waiting to replace it.');
      const wait = Math.min(CONFLICT_WAIT.first + waited / 2, CONFLICT_WAIT.longest);
      await pause(wait * (0.5 + Math.random()), signal);
      waited += wait;
      listed = await this.listFinished(signal);
    }
  }

  /** Undefined if the name is taken. */
  private tryToCreate(signal: AbortSignal): Promise<URL | undefined> {
    return this.context.http.retrying(async () => {
      this.creates++;
      try {
        return await createArtifact(this.service.twirp, this.artifact, signal);
      } catch (error) {
        if (isRefusal(error)) this.creates--;
        if (hasStatus(error, CONFLICT)) return undefined;
        throw error;
      }
    }, signal);
  }

  private async tryToFinalize(content: Content, signal: AbortSignal): Promise<number> {
    // GitHub has been seen to make a second artifact when it is asked twice, so look first.
    const found = await this.findFinalized(content, signal);
    if (found !== undefined) return found;

    const { name } = this.artifact;
    const isRepeat = this.mayBeFinalized;
    this.mayBeFinalized = true;
    try {
      const id = await finalizeArtifact(this.service.twirp, { name, ...content }, signal);
      if (isRepeat) await this.warnAboutCopies(signal);
      return id;
    } catch (error) {
      if (!isRepeat && isRefusal(error)) this.mayBeFinalized = false;
      if (!(error instanceof HttpError) || !hasStatus(error, NOT_FOUND, CONFLICT)) throw error;
      const late = await this.findFinalized(content, signal);
      if (late !== undefined) return late;
      const cause = `GitHub did not finalize the artifact (${describeRefusal(error)})`;
      // The earlier call may still be at work.
      if (isRepeat && error.status === CONFLICT) throw new OutageError(cause);
      throw new VanishedError(`${cause}. Another job may have deleted it. Run the job again.`);
    }
  }

  /** The ID that an unanswered FinalizeArtifact gave to our upload, if it did. */
  private async findFinalized({ sha256 }: Content, signal: AbortSignal) {
    if (!this.mayBeFinalized) return undefined;
    const listed = await this.service.named(this.artifact.name, signal);
    return listed.find((each) => each.isFromThisJob && (each.sha256 ?? sha256) === sha256)?.id;
  }

  /** Both copies have one identity, so deleting either could take the other's bytes. */
  private async warnAboutCopies(signal: AbortSignal): Promise<void> {
    const { name } = this.artifact;
    const listed = await this.service.named(name, signal).catch(() => []);
    if (listed.filter((each) => each.isFromThisJob).length < 2) return;
    this.context.reporter.warning(
      `GitHub lists ${quote(name)} more than once, because it acted on a request after that had ` +
        'timed out. The copies are identical. Raise "idle-timeout" if this happens again.',
    );
  }

  /** On a rerun, another job's artifact may be from an earlier attempt, which is no conflict. */
  private isTakenBy(listed: RunArtifact[]): boolean {
    return listed.some((each) => each.isFromThisJob || this.context.run.attempt === 1);
  }

  private listFinished(signal: AbortSignal): Promise<RunArtifact[]> {
    return this.context.http.retrying(() => this.service.named(this.artifact.name, signal), signal);
  }

  /** Call this only if the list shows no such artifact from this job, or it would delete that. */
  private deletePending(signal: AbortSignal): Promise<void> {
    const { twirp } = this.service;
    return twirp.deleteArtifact(twirp.job, this.artifact.name, signal);
  }

  private async deleteFinished(artifact: RunArtifact, listed: RunArtifact[], signal: AbortSignal) {
    const { id, name } = artifact;
    this.context.reporter.info(`Deleting the existing artifact ${quote(name)} (ID ${id}).`);
    // GitHub's client deletes the highest ID of a name, and takes a refusal for a success.
    const suitsClient = listed.every((each) => each.id <= id) && !this.deleted.has(id);
    this.deleted.add(id);
    if (suitsClient && workerCount(1) > 0) await this.deleteHighest(artifact, signal);
    else await artifact.delete();
  }

  private async deleteHighest(artifact: RunArtifact, signal: AbortSignal): Promise<void> {
    const { http, entry } = this.context;
    const { id, name } = artifact;
    let tries = 0;
    await http.retrying(async () => {
      // The client deletes by name, so after a lost reply it would take an earlier attempt's too.
      const listed = tries++ === 0 ? [artifact] : await this.service.named(name, signal);
      if (!listed.some((each) => each.id === id)) return;
      try {
        await deleteWithToolkit(name, { entry, idleTimeout: this.options.idleTimeout, signal });
      } catch (error) {
        if (!hasStatus(error, NOT_FOUND)) throw error;
      }
    }, signal);
  }

  private nameIsHeld(after: string): GuardError {
    const cause =
      this.creates > 0
        ? 'A request to create the artifact failed without a clear reply, and GitHub may have ' +
          'kept the name for it, or another job uses the same name. Run the job again, or use'
        : 'Another upload of that name has not finished. Raise "retries" to wait longer, or use';
    return new GuardError(
      `The name is still taken${after} (HTTP 409). ${cause} a different "name".`,
    );
  }
}
