import type { IncomingHttpHeaders } from 'node:http';
import { GuardError } from '../errors.js';

export const isTransientStatus = (status: number) =>
  status === 408 || status === 429 || (status >= 500 && status !== 501);

/** No complete response arrived: the connection was refused, reset or closed, or timed out. */
export class NetworkError extends GuardError {
  constructor(
    message: string,
    /** False where a retry cannot help, as with an untrusted certificate. */
    readonly transient = true,
  ) {
    super(message);
  }
}

/** A host that has answered before does so no longer, so its name is not a typo. */
export class OutageError extends NetworkError {}

/** A large body made no visible progress. It may only have been slow, behind a proxy's buffer. */
export class StalledUploadError extends OutageError {}

/** The server answered, but not with success. */
export class HttpError extends GuardError {
  constructor(
    message: string,
    readonly status: number,
    readonly headers: IncomingHttpHeaders,
    /** The start of the response. It can repeat a signature, so it is not for the log. */
    readonly body: string,
  ) {
    super(message);
  }

  get rateLimited(): boolean {
    if (this.status === 429) return true;
    return (
      this.status === 403 &&
      ('retry-after' in this.headers ||
        this.headers['x-ratelimit-remaining'] === '0' ||
        /rate limit/i.test(this.body))
    );
  }

  /** GitHub's limit on bursts, as opposed to the hourly quota. */
  get secondaryRateLimit(): boolean {
    return this.rateLimited && /secondary rate limit|abuse detection/i.test(this.body);
  }

  /** A gateway before GitHub's artifact service now and then refuses a valid token. */
  get fromIntermediary(): boolean {
    return this.status === 403 && /error from intermediary/i.test(this.body);
  }

  get transient(): boolean {
    return this.rateLimited || this.fromIntermediary || isTransientStatus(this.status);
  }

  /** Milliseconds that the server asked us to wait. */
  get retryAfter(): number | undefined {
    const after = this.headers['retry-after'];
    const quotaReset =
      this.headers['x-ratelimit-remaining'] === '0' && this.headers['x-ratelimit-reset'];
    let wait = NaN;
    if (after) wait = /^[\d.]+$/.test(after) ? +after * 1000 : Date.parse(after) - Date.now();
    else if (quotaReset) wait = Number(quotaReset) * 1000 - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof HttpError && statuses.includes(error.status);
