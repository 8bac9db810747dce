import { setTimeout as sleep } from 'node:timers/promises';
import { Semaphore } from '../async.js';
import type { Reporter } from '../reporter.js';
import { formatDuration, plural } from '../units.js';
import { HttpError, NetworkError, OutageError, StalledUploadError } from './errors.js';
import { send, type HttpRequest, type Timeouts } from './request.js';
import type { HttpResponse } from './response.js';

interface HttpOptions extends Timeouts {
  retries: number;
  reporter: Reporter;
}

/**
 * Seconds before each retry; the last repeats. Five retries give a server that is in trouble about
 * 90 s, and end within about 18 s where the address may simply be wrong.
 */
const OUTAGE_BACKOFF = [0.2, 2, 12, 30, 45];
const SHORT_BACKOFF = [0.15, 0.45, 1.4, 4, 12];
/** Jobs that failed together should not come back together. */
const JITTER = 0.15;
/** GitHub asks for at least this after a secondary rate limit, and for more if it recurs. */
const SECONDARY_LIMIT_WAIT = 60_000;
/** A server that asks for more than this gets an error at once instead of a stalled job. */
const MAX_REQUESTED_WAIT = 120_000;

function backoff(schedule: number[], failures: number): number {
  const seconds = schedule[Math.min(failures, schedule.length) - 1] ?? 0;
  return 1000 * seconds * (1 + JITTER * (2 * Math.random() - 1));
}

function requestedWait(error: HttpError, failures: number): number | undefined {
  if (error.retryAfter !== undefined || !error.secondaryRateLimit) return error.retryAfter;
  return Math.min(SECONDARY_LIMIT_WAIT * failures, MAX_REQUESTED_WAIT);
}

function describe(error: HttpError | NetworkError): string {
  if (error instanceof NetworkError) return error.message;
  if (error.rateLimited) return `${error.message}: rate limit exceeded`;
  return error.fromIntermediary ? `${error.message}: error from intermediary` : error.message;
}

/** HTTP with retries. When a host asks one request to slow down, all requests to it wait. */
export class HttpClient {
  private readonly pausedUntil = new Map<string, number>();
  private readonly answered = new Set<string>();
  /** Uploads that stalled go again one at a time, in case they had starved each other. */
  private readonly stalledUploads = new Semaphore(() => 1);

  constructor(private readonly options: HttpOptions) {}

  /** One attempt, after any wait that the host has asked for. */
  async send(request: HttpRequest, signal = this.options.signal): Promise<HttpResponse> {
    const { host } = request.url;
    const pauseLeft = () => (this.pausedUntil.get(host) ?? 0) - performance.now();
    while (pauseLeft() > 0) await pause(pauseLeft(), signal);
    try {
      const response = await send(request, { idleTimeout: this.options.idleTimeout, signal });
      this.answered.add(host);
      return response;
    } catch (error) {
      if (error instanceof NetworkError && error.transient && this.answered.has(host)) {
        throw error instanceof OutageError ? error : new OutageError(error.message);
      }
      if (error instanceof HttpError) this.answered.add(host);
      if (error instanceof HttpError && (error.rateLimited || error.status === 503)) {
        const wait = requestedWait(error, 1) ?? backoff(SHORT_BACKOFF, error.rateLimited ? 3 : 1);
        if (wait <= MAX_REQUESTED_WAIT && wait > pauseLeft()) {
          this.pausedUntil.set(host, performance.now() + wait);
        }
      }
      throw error;
    }
  }

  /** Sends and reads as one unit, so that a truncated body is retried too. */
  request<T>(request: HttpRequest, read: (response: HttpResponse) => T | Promise<T>): Promise<T> {
    return this.retrying(async () => read(await this.send(request)));
  }

  /** Repeats `work` while it fails with a transient error. */
  async retrying<T>(work: () => Promise<T>, signal = this.options.signal): Promise<T> {
    const turn = this.stalledUploads.permit();
    let hasTurn = false;
    try {
      for (let failures = 1; ; failures++) {
        try {
          return await work();
        } catch (error) {
          await this.waitToRetry(error, failures, signal);
          if (hasTurn || !(error instanceof StalledUploadError)) continue;
          // It keeps its turn, so that a dead link uses up one upload's retries and not everyone's.
          await turn.resize(1);
          hasTurn = true;
        }
      }
    } finally {
      turn.release();
    }
  }

  /** Waits after `failures` consecutive failures, or throws if there is to be no retry. */
  async waitToRetry(error: unknown, failures: number, signal = this.options.signal): Promise<void> {
    signal.throwIfAborted();
    if (!(error instanceof HttpError || error instanceof NetworkError) || !error.transient) {
      throw error;
    }

    const { retries, reporter } = this.options;
    const cause = describe(error);
    const requested = error instanceof HttpError ? (requestedWait(error, failures) ?? 0) : 0;
    if (requested > MAX_REQUESTED_WAIT) {
      const wait = formatDuration(requested);
      throw new NetworkError(
        `${cause}. It asks for a wait of ${wait}. Run again after that.`,
        false,
      );
    }
    if (failures > retries) {
      throw new NetworkError(`${cause}. Gave up after ${plural(failures, 'try', 'tries')}.`, false);
    }

    const isOutage = error instanceof HttpError || error instanceof OutageError;
    const wait = Math.max(requested, backoff(isOutage ? OUTAGE_BACKOFF : SHORT_BACKOFF, failures));
    reporter.info(`${cause}. Retrying in ${formatDuration(wait)} (${failures} of ${retries}).`);
    await pause(wait, signal);
  }
}

export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted());
}
