// One multipart upload: its parts, and its completion or removal.
import { setTimeout as sleep } from 'node:timers/promises';
import { withGrace } from '../../platform/async.js';
import { GuardError } from '../../platform/errors.js';
import { HttpError, NetworkError, hasStatus } from '../../platform/http/errors.js';
import { redactUrl } from '../../platform/redact.js';
import { quote } from '../../platform/text.js';
import { MiB } from '../../platform/units.js';
import { etagOf, type Condition, type RemoteObject, type WriteResult } from './object.js';
import { errorField, resultField } from './xml.js';

const MIN_PART_SIZE = 8 * MiB;
const MAX_PARTS = 10_000;

/** In milliseconds. A cancelled job has about 9 s, which must cover the creation and the abort. */
const CREATE_GRACE = 2000;
const ABORT_LIMIT = 5500;
const ABORT_ATTEMPT_LIMIT = 2000;
const ABORT_PAUSE = 400;
const MAX_ABORT_ATTEMPTS = 6;
/** A part that the server is still storing can outlast an abort, so AWS advises repeating it. */
const ABORTS_AFTER_UNANSWERED_PART = 3;

/** The status that an error would have had, if S3 had not sent its 200 before it began the work. */
const LATE_STATUSES = new Map([
  ['AccessDenied', 403],
  ['PreconditionFailed', 412],
  ['RequestTimeout', 408],
  ['InternalError', 500],
  ['ServiceUnavailable', 503],
  ['SlowDown', 503],
]);

export const partSizeFor = (maxSize: number) =>
  Math.max(MIN_PART_SIZE, Math.ceil(maxSize / MAX_PARTS / MiB) * MiB);

/** Posts a request, and reads one field of its result. */
async function post(
  object: RemoteObject,
  request: Parameters<RemoteObject['send']>[0],
  [result, field]: [string, string],
  signal?: AbortSignal,
): Promise<string> {
  const response = await object.send({ ...request, method: 'POST' }, signal);
  const body = String(await response.bytes(MiB));
  const value = resultField(body, result, field);
  if (value) return value;
  const code = errorField({ body }, 'Code');
  const answered = `${redactUrl(response.url)} answered`;
  if (!code) throw new NetworkError(`${answered} with no ${result}`);
  throw new HttpError(
    `${answered} ${code}`,
    LATE_STATUSES.get(code) ?? 400,
    response.headers,
    body,
  );
}

export class MultipartUpload {
  private readonly etags: string[] = [];
  private unansweredParts = 0;

  private constructor(
    private readonly object: RemoteObject,
    readonly id: string,
  ) {}

  /** A request in flight briefly outlasts `signal`, since only its reply has the ID to abort. */
  static async create(object: RemoteObject, signal: AbortSignal): Promise<MultipartUpload> {
    const request = { query: { uploads: '' }, body: [] };
    const attempt = (late: AbortSignal) =>
      post(object, request, ['InitiateMultipartUploadResult', 'UploadId'], late);
    try {
      const id = await object.retrying(() => withGrace(signal, CREATE_GRACE, attempt), signal);
      return new MultipartUpload(object, id);
    } catch (error) {
      throw object.explainWrite(error);
    }
  }

  /** `index` counts from 0. */
  async putPart(index: number, body: Buffer[], signal: AbortSignal): Promise<void> {
    const { object } = this;
    const query = { partNumber: String(index + 1), uploadId: this.id };
    const attempt = async () => {
      const response = await object
        .send({ method: 'PUT', query, body }, signal)
        .catch((error: unknown) => {
          if (!(error instanceof HttpError) || error.transient) this.unansweredParts++;
          throw error;
        });
      return etagOf(response);
    };
    try {
      this.etags[index] = await object.retrying(attempt, signal);
    } catch (error) {
      throw object.explainWrite(error);
    }
  }

  complete(condition: Condition): Promise<WriteResult> {
    const parts = this.etags.map((etag, index) => {
      const text = etag.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      return `<Part><PartNumber>${index + 1}</PartNumber><ETag>${text}</ETag></Part>`;
    });
    const request = {
      query: { uploadId: this.id },
      headers: { ...condition, 'content-type': 'application/xml' },
      body: [Buffer.from(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`)],
    };
    return this.object.write(condition, (signal) =>
      post(this.object, request, ['CompleteMultipartUploadResult', 'ETag'], signal),
    );
  }

  /** Removes the parts, within a few seconds, even if the job was cancelled. */
  async abort(): Promise<void> {
    const { object } = this;
    const deadline = performance.now() + ABORT_LIMIT;
    let wanted = this.unansweredParts > 0 ? ABORTS_AFTER_UNANSWERED_PART : 1;
    for (let attempts = 1; ; attempts++) {
      const limit = Math.min(ABORT_ATTEMPT_LIMIT, deadline - performance.now());
      const signal = AbortSignal.timeout(Math.max(Math.ceil(limit), 0));
      const isLast = () =>
        attempts === MAX_ABORT_ATTEMPTS || performance.now() + ABORT_PAUSE >= deadline;
      try {
        (await object.send({ method: 'DELETE', query: { uploadId: this.id } }, signal)).discard();
        if (--wanted === 0 || isLast()) return;
      } catch (error) {
        if (hasStatus(error, 404)) return;
        if (error instanceof HttpError && !error.transient) {
          const action = `abort the upload to ${quote(object.uri)}`;
          throw object.bucket.explain(error, action, 's3:AbortMultipartUpload');
        }
        if (isLast()) {
          const cause = error instanceof GuardError ? error.message : 'no reply came in time';
          throw new GuardError(`Cannot abort the upload to ${quote(object.uri)}: ${cause}.`);
        }
      }
      await sleep(ABORT_PAUSE);
    }
  }
}
