// Turns a request to S3 into a signed HTTP request, and decides which redirects it follows.
import { createHash, subtle } from 'node:crypto';
import { HttpError } from '../../platform/http/errors.js';
import type { HttpRequest } from '../../platform/http/request.js';
import { redactUrl } from '../../platform/redact.js';
import { KiB } from '../../platform/units.js';
import { regionIn } from './errors.js';
import type { Signer } from './signer.js';
import { errorField } from './xml.js';

export interface S3Request {
  key: string;
  method?: HttpRequest['method'];
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Buffer[];
}

/** The header by which the server checks a body. It checks a SHA-256 only as part of a signature. */
async function digestHeader(body: Buffer[], signed: boolean): Promise<Record<string, string>> {
  const bytes = Buffer.concat(body);
  if (!signed) return { 'content-md5': createHash('md5').update(bytes).digest('base64') };
  // Unlike createHash, this leaves the main thread free.
  const digest = await subtle.digest('SHA-256', bytes);
  return { 'x-amz-content-sha256': Buffer.from(digest).toString('hex') };
}

/** A signature covers the host, so a request that S3 redirects must be signed again. */
export async function requestFor(
  url: URL,
  request: S3Request,
  region: string,
  sign?: Signer,
): Promise<HttpRequest> {
  const { method = 'GET', body } = request;
  const isRead = method === 'GET' || method === 'HEAD';
  if (isRead && !sign) return { url, method, headers: request.headers };

  const digest = body ? await digestHeader(body, sign !== undefined) : {};
  // A write's condition is signed, so that nothing on the way can drop it. A range is not.
  const own = isRead ? {} : { ...request.headers, ...digest };
  const signed = sign ? await sign({ method, url, headers: own }, region) : own;
  return {
    url,
    method,
    body,
    headers: { ...request.headers, ...signed },
    async onRedirect(response, target) {
      const { status, headers } = response;
      const presigned = [...target.searchParams.keys()].some((name) => !url.searchParams.has(name));
      const mayResend = !presigned && (status === 307 || status === 308);
      if (isRead && !mayResend) return undefined;
      const reply = { headers, body: await response.bytes(64 * KiB).then(String, () => '') };
      // Any other redirect leads to a third party, which must not see the session token.
      const isSameService =
        target.hostname === url.hostname || errorField(reply, 'Code') === 'TemporaryRedirect';
      if (mayResend && isSameService) {
        return requestFor(target, request, regionIn(reply) ?? region, sign);
      }
      if (isRead) return undefined;
      // A write would arrive there without its signature and its condition.
      throw new HttpError(`${redactUrl(url)} redirects elsewhere`, status, headers, reply.body);
    },
  };
}
