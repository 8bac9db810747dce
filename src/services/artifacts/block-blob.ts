// Azure's Put Block and Put Block List on a signed URL, as its own SDK sends them. Both can be
// repeated: a block replaces its namesake, and `Latest` also finds a block that is committed.
import { randomUUID } from 'node:crypto';
import { GuardError } from '../../platform/errors.js';
import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, NetworkError } from '../../platform/http/errors.js';
import type { HttpRequest } from '../../platform/http/request.js';
import { quote } from '../../platform/text.js';

export const MAX_BLOCKS = 50_000;

const API_VERSION = '2026-02-06';
const CREATED = 201;
const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';

function explainRefusal({ status, headers }: HttpError, { host }: URL): GuardError {
  const code = headers['x-ms-error-code'];
  const detail = code ? `HTTP ${status}: ${quote(String(code))}` : `HTTP ${status}`;
  const remedy =
    code === 'AuthenticationFailed'
      ? 'The upload URL may have expired. Run the step again, or upload less at once.'
      : 'Check that no proxy or firewall blocks uploads to that host.';
  return new GuardError(`${host} refused the data (${detail}). ${remedy}`);
}

export class BlockBlob {
  private readonly idPrefix = randomUUID();

  constructor(
    private readonly http: HttpClient,
    private readonly signedUrl: URL,
  ) {}

  putBlock(index: number, chunks: Buffer[], signal: AbortSignal): Promise<void> {
    const query = `comp=block&blockid=${encodeURIComponent(this.blockId(index))}`;
    return this.put(query, { 'content-type': 'application/octet-stream' }, chunks, signal);
  }

  /** Makes the blob from the first `count` blocks. */
  putBlockList(count: number, mediaType: string, signal: AbortSignal): Promise<void> {
    const blocks = Array.from({ length: count }, (_, i) => `<Latest>${this.blockId(i)}</Latest>`);
    const list = count > 0 ? `<BlockList>${blocks.join('')}</BlockList>` : '<BlockList/>';
    const headers = { 'content-type': 'application/xml', 'x-ms-blob-content-type': mediaType };
    return this.put('comp=blocklist', headers, [Buffer.from(XML_DECLARATION + list)], signal);
  }

  /** All the IDs of a blob must have one length. */
  private blockId(index: number): string {
    return Buffer.from(this.idPrefix + String(index).padStart(12, '0')).toString('base64');
  }

  private async put(
    query: string,
    headers: Record<string, string>,
    body: Buffer[],
    signal: AbortSignal,
  ): Promise<void> {
    const url = new URL(this.signedUrl);
    // `searchParams` would encode the signed parameters anew.
    url.search += url.search ? `&${query}` : query;
    const request: HttpRequest = {
      url,
      method: 'PUT',
      headers: {
        ...headers,
        accept: 'application/xml',
        'x-ms-version': API_VERSION,
        'x-ms-client-request-id': randomUUID(),
      },
      body,
      redirect: 'manual',
    };
    try {
      await this.http.retrying(async () => {
        const response = await this.http.send(request, signal);
        response.discard();
        if (response.status === CREATED) return;
        // A gateway's own page, or a redirect to one.
        throw new NetworkError(`${url.host} answered HTTP ${response.status} and stored nothing`);
      }, signal);
    } catch (error) {
      throw error instanceof HttpError ? explainRefusal(error, url) : error;
    }
  }
}
