// Opens a remote file, and finds out whether it can be resumed and read in parallel.
import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, NetworkError } from '../../platform/http/errors.js';
import { redirected } from '../../platform/http/request.js';
import { isLabelledGzip, type HttpResponse } from '../../platform/http/response.js';
import type { RemoteFile, UrlFile } from '../core/archive.js';
import { collect, type ByteSource } from './byte-source.js';
import { RangeReader, cannotResume, contentRange, versionOf } from './ranges.js';
import { PART_SIZE, type ReadAhead } from './read-ahead.js';

/** Sends GETs for one remote file, reusing its signed URL or redirect until that is rejected. */
export class Endpoint {
  private redirect: URL | undefined;
  private lastExpired: URL | undefined;

  constructor(
    private readonly file: RemoteFile,
    private readonly http: HttpClient,
    private readonly signal: AbortSignal,
  ) {}

  get(range: string | undefined): Promise<HttpResponse> {
    const { file } = this;
    const headers: Record<string, string> = range ? { range: `bytes=${range}` } : {};
    return 'get' in file ? file.get(headers, this.signal) : this.send(file, headers, true);
  }

  private async send(
    file: UrlFile,
    added: Record<string, string>,
    mayRenew: boolean,
  ): Promise<HttpResponse> {
    const original = await file.request();
    const { redirect } = this;
    const request = redirect ? redirected(original, redirect) : original;
    const headers = { ...request.headers, ...added };
    try {
      const response = await this.http.send({ ...request, headers }, this.signal);
      if (response.url.href !== original.url.href) this.redirect = response.url;
      return response;
    } catch (error) {
      // The original server may redirect to a working mirror next time.
      this.redirect = undefined;
      if (!(error instanceof HttpError) || error.transient || error.status === 416) throw error;
      // One new signature shows that it was not deleted. More would only use up the rate limit.
      if (error.status === 404 && file.mayAppearLate && this.lastExpired) {
        throw new NetworkError(error.message);
      }
      if (!mayRenew || !(redirect ?? file.expire)) throw error;
      // Concurrent ranges are rejected together, and need only one new signature.
      if (this.lastExpired?.href !== original.url.href) file.expire?.();
      this.lastExpired = original.url;
      return this.send(file, added, false);
    }
  }
}

/** The first response, which gives the size and shows whether the rest can be read in parts. */
async function probe(endpoint: Endpoint, inParts: boolean): Promise<HttpResponse> {
  let response: HttpResponse;
  try {
    response = await endpoint.get(inParts ? `0-${PART_SIZE - 1}` : '0-');
  } catch (error) {
    // An empty file has no byte 0.
    if (error instanceof HttpError && error.status === 416) return endpoint.get(undefined);
    throw error;
  }
  if (response.status !== 206) return response;

  const range = contentRange(response);
  const { headers } = response;
  if (isLabelledGzip(headers) && Number(headers['content-length']) !== range?.end) {
    // The server compresses each range separately, so the offsets do not match the bytes sent.
    response.discard();
    return endpoint.get(undefined);
  }
  // Without a version, parts of two different files could be joined.
  if (range?.start === 0 && (range.end === range.total || versionOf(response))) return response;
  response.discard();
  return range && inParts ? probe(endpoint, false) : endpoint.get(undefined);
}

function withoutRanges(response: HttpResponse): ByteSource {
  if (response.status !== 200) {
    throw new NetworkError(`${response.url.host} answered HTTP ${response.status}.`, false);
  }
  const length = response.headers['content-length'];
  return {
    size: length === undefined ? undefined : Number(length),
    unresumable: true,
    response,
    async *bytes() {
      try {
        yield* response.chunks();
      } catch (error) {
        throw cannotResume(error);
      }
    },
  };
}

/** Without `readAhead` it uses one connection. Aborting `signal` closes whatever is still open. */
export async function openRemote(
  file: RemoteFile,
  http: HttpClient,
  readAhead: ReadAhead | undefined,
  signal: AbortSignal,
): Promise<ByteSource> {
  const endpoint = new Endpoint(file, http, signal);
  const response = await http.retrying(() => probe(endpoint, readAhead !== undefined), signal);
  const first = contentRange(response);
  if (first?.start !== 0) return withoutRanges(response);

  const size = first.total;
  const version = versionOf(response);
  const encoding = response.headers['content-encoding'];
  const ranges = new RangeReader(
    (range) => endpoint.get(range),
    { size, version, encoding },
    http,
    signal,
  );
  const read = (start: number, end: number) => ranges.read(start, end);
  return {
    size,
    unresumable: !version,
    response,
    // Safe without a version too: a zip's directory is compared with the bytes of the one stream.
    readAt: (start, end) => collect(read(start, end)),
    bytes: () =>
      readAhead?.read(ranges.read(0, first.end, response), first.end, size, read) ??
      ranges.read(0, size, response),
  };
}
