import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, NetworkError } from '../../platform/http/errors.js';
import { isLabelledGzip, type HttpResponse } from '../../platform/http/response.js';
import type { RemoteFile } from '../core/archive.js';
import { collect, type ByteSource } from './byte-source.js';
import { Endpoint } from './endpoint.js';
import { Ranges, cannotResume, contentRange, versionOf } from './ranges.js';
import { PART, type ReadAhead } from './read-ahead.js';

/** The first reply, which tells the size and whether the rest can be read in parts. */
async function probe(endpoint: Endpoint, inParts: boolean): Promise<HttpResponse> {
  let response: HttpResponse;
  try {
    response = await endpoint.get(inParts ? `0-${PART - 1}` : '0-');
  } catch (error) {
    // An empty file has no byte 0.
    if (error instanceof HttpError && error.status === 416) return endpoint.get(undefined);
    throw error;
  }
  if (response.status !== 206) return response;

  const range = contentRange(response);
  const { headers } = response;
  if (isLabelledGzip(headers) && Number(headers['content-length']) !== range?.end) {
    // It compresses each range by itself, so the offsets are not those of what it sends.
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
    response: response,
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
  const ranges = new Ranges(endpoint, { size, version, encoding }, http, signal);
  const read = (start: number, end: number) => ranges.read(start, end);
  return {
    size,
    unresumable: !version,
    response: response,
    // Safe without a version too: a zip's directory is compared with the bytes of the one stream.
    readAt: (start, end) => collect(read(start, end)),
    bytes: () =>
      readAhead?.read(ranges.read(0, first.end, response), first.end, size, read) ??
      ranges.read(0, size, response),
  };
}
