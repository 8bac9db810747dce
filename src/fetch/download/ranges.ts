import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, NetworkError } from '../../platform/http/errors.js';
import type { HttpResponse } from '../../platform/http/response.js';
import { KiB } from '../../platform/units.js';
import { RangeMismatchError, RestartDownloadError } from './byte-source.js';

/** A connection that delivered this much made progress, and resets the count of retries. */
const MIN_PROGRESS = 16 * KiB;
/** A newer file could change again within the second that Last-Modified names. */
const MIN_AGE = 60_000;

interface ContentRange {
  start: number;
  end: number;
  total: number;
}

export function contentRange({ status, headers }: HttpResponse): ContentRange | undefined {
  const match = /^bytes (\d+)-(\d+)\/(\d+)$/i.exec(headers['content-range'] ?? '');
  if (status !== 206 || !match) return undefined;
  return { start: Number(match[1]), end: Number(match[2]) + 1, total: Number(match[3]) };
}

/** A strong validator (RFC 9110, 8.8): it changes whenever any byte of the file does. */
export function versionOf({ headers }: HttpResponse): string | undefined {
  const { etag, date = '', 'last-modified': modified = '' } = headers;
  if (etag) return /^W\//i.test(etag) ? undefined : etag;
  return Date.parse(date) - Date.parse(modified) >= MIN_AGE ? modified : undefined;
}

interface FileIdentity {
  size: number;
  version: string | undefined;
  /** Ranges count encoded bytes, and some servers give every encoding the same ETag. */
  encoding: string | undefined;
}

/** Reads ranges of one version of a file, and resumes each from the byte that it reached. */
export class RangeReader {
  constructor(
    private readonly get: (range: string) => Promise<HttpResponse>,
    private readonly file: FileIdentity,
    private readonly http: HttpClient,
    private readonly signal: AbortSignal,
  ) {}

  /** `opened` is a response that is known to begin at `start`. */
  async *read(start: number, end: number, opened?: HttpResponse): AsyncGenerator<Buffer, void> {
    let at = start;
    let failures = 0;
    while (at < end) {
      const from = at;
      try {
        const response = opened ?? (await this.open(at, end));
        opened = undefined;
        for await (const chunk of response.chunks()) {
          if (at + chunk.length > end) {
            throw new RangeMismatchError('The server sent more bytes than were requested');
          }
          at += chunk.length;
          yield chunk;
        }
        if (at === from) throw new NetworkError(`${response.url.host} sent an empty range`);
        if (at < end && !this.file.version) {
          throw new RangeMismatchError(`${response.url.host} sent fewer bytes than were requested`);
        }
      } catch (error) {
        if (error instanceof RestartDownloadError) throw error;
        if (at > start && !this.file.version) throw cannotResume(error);
        failures = at - from >= MIN_PROGRESS ? 1 : failures + 1;
        await this.http.waitToRetry(error, failures, this.signal);
      }
    }
  }

  private async open(start: number, end: number): Promise<HttpResponse> {
    const changed = () =>
      new RangeMismatchError('The file changed on the server during the download');
    const response = await this.get(`${start}-${end - 1}`).catch((error: unknown) => {
      throw error instanceof HttpError && error.status === 416 ? changed() : error;
    });
    const range = contentRange(response);
    const { size, version, encoding } = this.file;
    const isSameFile =
      range?.total === size &&
      response.headers['content-encoding'] === encoding &&
      (version === undefined || versionOf(response) === version);
    if (isSameFile && range.start === start) return response;
    response.discard();
    throw range ? changed() : new RangeMismatchError(`${response.url.host} stopped serving ranges`);
  }
}

/** Turns a dropped connection into a restart, for a server that offers no safe way to resume. */
export function cannotResume(error: unknown): unknown {
  return error instanceof NetworkError && error.transient
    ? new RestartDownloadError(error.message)
    : error;
}
