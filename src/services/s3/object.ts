// The calls that an upload makes on one key. Each is retried, and explains its own failure.
import { createHash } from 'node:crypto';
import { withGrace } from '../../platform/async.js';
import { GuardError } from '../../platform/errors.js';
import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, NetworkError, OutageError, hasStatus } from '../../platform/http/errors.js';
import type { HttpResponse } from '../../platform/http/response.js';
import { redactUrl } from '../../platform/redact.js';
import { quote } from '../../platform/text.js';
import { MiB } from '../../platform/units.js';
import type { Bucket } from './bucket.js';
import { hasCode, isAccessDenied } from './errors.js';
import type { S3Request } from './request.js';
import { errorField } from './xml.js';

export type Condition = { 'if-none-match': '*' } | { 'if-match': string } | undefined;

/** What a key held at one moment. */
export interface Version {
  etag: string | undefined;
  size: number;
  sha256: string;
}

export type WriteResult =
  | { accepted: true; etag: string }
  | {
      accepted: false;
      /** The key surely holds an object. Otherwise another request only got in the way. */
      isTaken: boolean;
      /** An attempt whose reply was lost may have stored the object. */
      repeated: boolean;
    };

/** Without s3:ListBucket, a key that is missing is forbidden too. */
type Unseen = 'missing' | 'forbidden';

/**
 * After a cancellation, a write that has been sent gets this long for its reply, in milliseconds. A
 * cancelled job has about 9 s, and removing parts can take 5.5 s.
 */
export const WRITE_GRACE = 3000;

/** S3 answers these with 400 or 409, although the same request may succeed next time. */
const TRANSIENT_CODES = [
  'RequestTimeout',
  'IncompleteBody',
  'BadDigest',
  'XAmzContentSHA256Mismatch',
  'OperationAborted',
];

export function markTransient(error: unknown, codes = TRANSIENT_CODES): unknown {
  if (!hasCode(error, ...codes)) return error;
  return new OutageError(`${error.message} (${errorField(error, 'Code')})`);
}

/** A sign-in page or a web console answers 200 too, but stores nothing. */
export function etagOf(response: HttpResponse): string {
  response.discard();
  if (response.headers.etag) return response.headers.etag;
  throw new NetworkError(
    `${redactUrl(response.url)} answered with no ETag, so "s3-endpoint" may not be an S3 API`,
  );
}

export class RemoteObject {
  readonly uri: string;
  /** A write went unanswered, so it may have acted although it failed. */
  mayBeWritten = false;

  constructor(
    readonly bucket: Bucket,
    readonly key: string,
    readonly context: { http: HttpClient; signal: AbortSignal },
  ) {
    this.uri = bucket.uri(key);
  }

  withSuffix(suffix: string): RemoteObject {
    return new RemoteObject(this.bucket, this.key + suffix, this.context);
  }

  withSignal(signal: AbortSignal): RemoteObject {
    return new RemoteObject(this.bucket, this.key, { http: this.context.http, signal });
  }

  /** One attempt. */
  async send(request: Omit<S3Request, 'key'>, signal = this.context.signal): Promise<HttpResponse> {
    try {
      return await this.bucket.sendSigned({ ...request, key: this.key }, signal);
    } catch (error) {
      throw markTransient(error);
    }
  }

  head(): Promise<{ etag: string; size: number } | Unseen> {
    return this.look(async () => {
      const response = await this.send({ method: 'HEAD' }).catch((error: unknown) => {
        // Only a reply with a body can name the cause, such as another region.
        if (hasStatus(error, 400)) return this.send({});
        throw error;
      });
      return { etag: etagOf(response), size: Number(response.headers['content-length']) };
    });
  }

  /** False too if the credentials may not know. */
  async exists(): Promise<boolean> {
    return typeof (await this.head()) === 'object';
  }

  /** For an object that should be small. One of more than 1 MiB reads as empty. */
  read(): Promise<{ etag: string | undefined; bytes: Buffer } | Unseen> {
    return this.look(async () => {
      const response = await this.send({});
      if (Number(response.headers['content-length']) > MiB) {
        return { etag: etagOf(response), bytes: Buffer.alloc(0) };
      }
      return { etag: response.headers.etag, bytes: await response.bytes(MiB) };
    });
  }

  /** Downloads the object to hash it. `action` completes "Cannot …". */
  async hash(action: string): Promise<Version | 'missing'> {
    try {
      return await this.retrying(async () => {
        const response = await this.send({});
        const hash = createHash('sha256');
        let size = 0;
        for await (const chunk of response.chunks()) {
          hash.update(chunk);
          size += chunk.length;
        }
        return { etag: response.headers.etag, size, sha256: hash.digest('hex') };
      });
    } catch (error) {
      if (hasStatus(error, 404)) return 'missing';
      throw this.bucket.explain(error, action, 's3:GetObject');
    }
  }

  put(body: Buffer[], condition: Condition): Promise<WriteResult> {
    return this.write(condition, async (signal) => {
      try {
        return etagOf(await this.send({ method: 'PUT', headers: condition, body }, signal));
      } catch (error) {
        throw markTransient(error, ['ConditionalRequestConflict']);
      }
    });
  }

  /** Retries the request that makes the object appear. `attempt` gives its ETag. */
  async write(
    condition: Condition,
    attempt: (signal: AbortSignal) => Promise<string>,
  ): Promise<WriteResult> {
    let attempts = 0;
    const tryToWrite = (signal: AbortSignal) => {
      attempts++;
      return attempt(signal).catch((error: unknown) => {
        this.mayBeWritten ||= !(error instanceof HttpError) || error.transient;
        throw error;
      });
    };
    try {
      const etag = await this.retrying(() =>
        withGrace(this.context.signal, WRITE_GRACE, tryToWrite),
      );
      return { accepted: true, etag };
    } catch (error) {
      const isTaken = hasStatus(error, 412);
      if (isTaken || hasCode(error, 'ConditionalRequestConflict', 'NoSuchUpload', 'NoSuchKey')) {
        return { accepted: false, isTaken, repeated: attempts > 1 };
      }
      if (condition && hasStatus(error, 501)) {
        throw new GuardError(
          `Cannot write ${quote(this.uri)} (HTTP 501): the server does not support conditional ` +
            'writes. Set "overwrite" to write without a condition.',
        );
      }
      throw this.explainWrite(error);
    }
  }

  explainWrite(error: unknown): unknown {
    return this.bucket.explain(error, `write ${quote(this.uri)}`, 's3:PutObject');
  }

  retrying<T>(attempt: () => Promise<T>, signal = this.context.signal): Promise<T> {
    return this.context.http.retrying(attempt, signal);
  }

  private async look<T>(attempt: () => Promise<T>): Promise<T | Unseen> {
    try {
      return await this.retrying(attempt);
    } catch (error) {
      if (hasStatus(error, 404)) return 'missing';
      if (isAccessDenied(error)) return 'forbidden';
      throw this.bucket.explain(error, `read ${quote(this.uri)}`, 's3:GetObject');
    }
  }
}
