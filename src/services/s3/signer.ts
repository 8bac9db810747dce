// Loaded only when there may be credentials, since AWS's packages are slow to start.
import { createHash, createHmac } from 'node:crypto';
import { defaultProvider } from '@aws-sdk/credential-provider-node';
import { SignatureV4 } from '@smithy/signature-v4';
import { GuardError, messageOf } from '../../platform/errors.js';
import type { Reporter } from '../../platform/reporter.js';

type Headers = Record<string, string>;

/** The request's headers, and those that authorise it. */
export type Signer = (
  request: { method: string; url: URL; headers: Headers },
  region: string,
) => Promise<Headers>;

const NONE_FOUND = 'Could not load credentials from any providers';

const asBytes = (data: string | ArrayBuffer | ArrayBufferView) =>
  typeof data === 'string' || ArrayBuffer.isView(data)
    ? (data as string | Uint8Array)
    : new Uint8Array(data);

/** node:crypto behind the interface that SignatureV4 expects. */
class Sha256 {
  private readonly hash;

  constructor(key?: string | ArrayBuffer | ArrayBufferView) {
    this.hash = key ? createHmac('sha256', asBytes(key)) : createHash('sha256');
  }

  update(data: string | ArrayBuffer | ArrayBufferView): void {
    this.hash.update(asBytes(data));
  }

  digest(): Promise<Uint8Array> {
    return Promise.resolve(this.hash.digest());
  }
}

const credentialsError = (error: unknown) =>
  new GuardError(`Cannot use the configured AWS credentials: ${messageOf(error)}`);

/** Undefined if AWS's credential chain finds nothing. */
export async function findSigner(reporter: Reporter): Promise<Signer | undefined> {
  const ignore = () => undefined;
  const warn = (message: unknown) => reporter.info(messageOf(message));
  // The chain caches the credentials, and renews them before they expire.
  const chain = defaultProvider({ logger: { debug: ignore, info: ignore, error: ignore, warn } });
  try {
    await chain();
  } catch (error) {
    if (messageOf(error).startsWith(NONE_FOUND)) return undefined;
    throw credentialsError(error);
  }

  const credentials = () =>
    chain().catch((error: unknown) => Promise.reject(credentialsError(error)));
  return async ({ method, url, headers: given }, region) => {
    const options = { service: 's3', region, credentials, sha256: Sha256, uriEscapePath: false };
    const { headers } = await new SignatureV4(options).sign({
      method,
      protocol: url.protocol,
      hostname: url.hostname,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers: { ...given, host: url.host },
    });
    // Node sets the same host, and a redirect needs another.
    delete headers.host;
    return headers;
  };
}
