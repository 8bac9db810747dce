import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { finished } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { Condition } from '../async.js';
import { joinChunks } from '../chunks.js';
import { GuardError, messageOf } from '../errors.js';
import { redactUrl } from '../redact.js';
import { KiB, MiB, formatBytes } from '../units.js';
import { NetworkError } from './errors.js';

/** We never ask for it, but stores repeat the label that an object was uploaded with. */
export const isLabelledGzip = (headers: IncomingHttpHeaders) =>
  /\bgzip\b/i.test(headers['content-encoding'] ?? '');

/** A response whose headers have arrived. Read its body once, or discard it. */
export class HttpResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;

  constructor(
    /** Where the response came from, after redirects. */
    readonly url: URL,
    private readonly message: IncomingMessage,
    private readonly idle: IdleTimer,
    private readonly explainFailure: (error: unknown) => unknown,
    private readonly wasStopped: () => boolean,
  ) {
    this.status = message.statusCode ?? 0;
    this.headers = message.headers;
    // A reset before anyone reads must wait for the reader, not crash the process.
    message.on('error', () => undefined);
  }

  /** The body as it was sent. Throws a NetworkError if it is truncated or stalls. */
  async *chunks(): AsyncGenerator<Buffer, void> {
    const body = new IncomingBody(this.message);
    try {
      while (true) {
        this.idle.startWaiting();
        const chunk = await body.read();
        this.idle.stopWaiting();
        if (!chunk) break;
        yield chunk;
      }
      // Node drops what it had buffered for a request that is destroyed, and then ends as usual.
      if (this.wasStopped()) throw new Error('aborted');
    } catch (error) {
      throw this.explainFailure(error);
    } finally {
      this.idle.close();
      this.message.destroy();
    }
  }

  /** The whole body, less any gzip encoding. */
  async bytes(limit = 64 * MiB): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of this.chunks()) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) {
        throw new GuardError(`${redactUrl(this.url)} sent more than ${formatBytes(limit)}.`);
      }
    }
    const body = Buffer.concat(chunks);
    if (!isLabelledGzip(this.headers) || body.toString('hex', 0, 2) !== '1f8b') return body;
    try {
      return gunzipSync(body, { maxOutputLength: limit });
    } catch (error) {
      throw new NetworkError(`${redactUrl(this.url)} sent invalid gzip data: ${messageOf(error)}`);
    }
  }

  async json(): Promise<unknown> {
    const text = (await this.bytes()).toString();
    try {
      return JSON.parse(text);
    } catch {
      // Gateways answer 200 with a page of their own, so this is worth a retry.
      throw new NetworkError(`${redactUrl(this.url)} did not return JSON`);
    }
  }

  discard(): void {
    this.idle.close();
    // A finished response leaves its connection for the next request.
    if (this.message.complete) this.message.resume();
    else this.message.destroy();
  }
}

/** A connection pauses once this much is unread. */
const MAX_UNREAD = 256 * KiB;

/** Joins what arrives together, since TLS delivers 16 KiB at a time and readers pay per chunk. */
class IncomingBody {
  private readonly unread: Buffer[] = [];
  private length = 0;
  private ending: { error: Error | null | undefined } | undefined;
  private readonly changed = new Condition();

  constructor(private readonly message: IncomingMessage) {
    finished(message, (error) => {
      this.ending = { error };
      this.changed.notify();
    });
    message.on('data', (chunk: Buffer) => {
      if (this.unread.push(chunk) === 1) setImmediate(this.changed.notify);
      this.length += chunk.length;
      if (this.length >= MAX_UNREAD) message.pause();
    });
  }

  /** Undefined at the end. A failure comes after the bytes that are in `unread`. */
  async read(): Promise<Buffer | undefined> {
    while (this.length === 0 && !this.ending) await this.changed.wait();
    if (this.length === 0) {
      if (this.ending?.error) throw this.ending.error;
      return undefined;
    }
    this.length = 0;
    this.message.resume();
    return joinChunks(this.unread.splice(0));
  }
}

/** The limit is counted in ticks, so that work which holds the event loop costs at most one. */
const TICKS = 10;

/** An idle timeout that counts only time spent waiting for the server, never time spent working. */
export class IdleTimer {
  private timer: NodeJS.Timeout | undefined;
  private ticksLeft = 0;

  constructor(
    private readonly limit: number,
    private readonly onTimeout: () => void,
    /** Asked at each tick, for progress that has no event. */
    private readonly hasMoved?: () => boolean,
  ) {}

  startWaiting(): void {
    this.ticksLeft = TICKS;
    this.timer = this.timer?.refresh() ?? setTimeout(() => this.tick(), this.limit / TICKS);
  }

  stopWaiting(): void {
    this.ticksLeft = 0;
  }

  close(): void {
    this.stopWaiting();
    clearTimeout(this.timer);
  }

  private tick(): void {
    if (this.ticksLeft === 0) return;
    if (this.hasMoved?.()) this.startWaiting();
    else if (--this.ticksLeft === 0) this.onTimeout();
    else this.timer?.refresh();
  }
}
