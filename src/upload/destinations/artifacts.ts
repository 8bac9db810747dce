// Uploads a workflow artifact with the same requests as @actions/artifact.
import { Semaphore } from '../../platform/async.js';
import { GuardError, UsageError } from '../../platform/errors.js';
import { HttpError } from '../../platform/http/errors.js';
import { maskSecrets, signaturesIn } from '../../platform/redact.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import { MiB } from '../../platform/units.js';
import { artifactUrl } from '../../platform/workflow-run.js';
import { BlockBlob, MAX_BLOCKS } from '../../services/artifacts/block-blob.js';
import { openResultsService } from '../../services/artifacts/index.js';
import { mediaTypeOf } from '../../services/artifacts/media-types.js';
import { explainUploadRefusal } from '../../services/artifacts/uploads.js';
import { sendBlocks } from './blocks.js';
import type { Destination, DestinationContext, Payload } from './destination.js';
import {
  DuplicateNameError,
  Reservation,
  VanishedError,
  type ReservationOptions,
} from './reservation.js';

const MIN_BLOCK_SIZE = 4 * MiB;
const MAX_RETENTION_DAYS = 400;

interface ArtifactOptions extends ReservationOptions {
  /** 0 uses the repository's setting. */
  retentionDays: number;
}

function allowedRetention(days: number, reporter: Reporter): number {
  const setting = Number.parseInt(process.env.GITHUB_RETENTION_DAYS ?? '');
  const limit = setting > 0 ? setting : MAX_RETENTION_DAYS;
  if (days <= limit) return days;
  const who = setting > 0 ? 'this repository' : 'GitHub';
  reporter.warning(`"retention-days" is ${days}, but ${who} allows ${limit}. Using ${limit}.`);
  return limit;
}

/** In calendar days, as the official client counts. */
function expiryAfter(days: number): Date | undefined {
  const date = new Date();
  date.setDate(date.getDate() + days);
  return days > 0 ? date : undefined;
}

function maxConnections(): number {
  const setting = process.env.ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY;
  const limit = setting ? Number.parseInt(setting) : Infinity;
  if (limit >= 1) return limit;
  throw new UsageError(
    `ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY is ${quote(setting ?? '')}. It takes a number from 1.`,
  );
}

/** Adds the artifact's name to the failure of a request. */
function explainFailure(error: unknown, name: string): unknown {
  if (!(error instanceof GuardError) || error instanceof DuplicateNameError) return error;
  const cause = error instanceof HttpError ? explainUploadRefusal(error) : error.message;
  return new GuardError(`The upload of ${quote(name)} failed: ${cause}`, { cause: error });
}

export function openDestination(
  options: ArtifactOptions,
  context: DestinationContext,
): Destination {
  const { http, reporter, run, signal } = context;
  const service = openResultsService(http, run);
  const retentionDays = allowedRetention(options.retentionDays, reporter);
  const connectionLimit = maxConnections();
  const connections = new Semaphore(() => connectionLimit);

  let mayHaveDeleted = false;

  async function upload(payload: Payload) {
    const { name, fileName, maxSize } = payload;
    const mediaType = mediaTypeOf(fileName);
    const artifact = { name, mediaType, expiresAt: expiryAfter(retentionDays) };
    const reservation = new Reservation(service, artifact, options, context);
    // Only requests pass through here, so an error from reading the payload stays as it is.
    const fail = (error: unknown) => {
      throw explainFailure(error, name);
    };

    let opening: Promise<BlockBlob> | undefined;
    // Called once there is a block, so a payload that fails before that deletes nothing.
    const openBlob = (signal: AbortSignal) =>
      (opening ??= reservation.create(signal).then((url) => {
        maskSecrets(signaturesIn(url), reporter);
        return new BlockBlob(http, url);
      }, fail));

    try {
      const blockSize = Math.max(MIN_BLOCK_SIZE, Math.ceil(maxSize / MAX_BLOCKS / MiB) * MiB);
      const content = await sendBlocks(payload.read(), blockSize, signal, async (block, signal) => {
        const blob = await openBlob(signal);
        // Azure refuses an empty block. An empty blob is an empty list.
        if (block.size === 0) return;
        await connections
          .use(1, () => blob.putBlock(block.index, block.chunks, signal))
          .catch(fail);
      });
      const blob = await openBlob(signal);
      await blob.putBlockList(Math.ceil(content.size / blockSize), mediaType, signal).catch(fail);
      return { ...content, id: await reservation.finalize(content, signal).catch(fail) };
    } catch (error) {
      mayHaveDeleted ||= reservation.deleted.size > 0;
      await reservation.release();
      signal.throwIfAborted();
      throw error;
    }
  }

  return async (payload) => {
    for (let restarts = 0; ; restarts++) {
      try {
        const stored = await upload(payload);
        return { ...stored, location: artifactUrl(run, stored.id) };
      } catch (error) {
        const vanished = error instanceof GuardError && error.cause instanceof VanishedError;
        if (vanished && options.overwrite && restarts < options.retries) {
          reporter.info('The artifact was deleted before it was confirmed. Uploading it again.');
          continue;
        }
        if (mayHaveDeleted) {
          reporter.warning(
            `The previous ${quote(payload.name)} may be gone, because "overwrite" deletes it ` +
              'first. Run the job again to replace it.',
          );
        }
        throw error;
      }
    }
  };
}
