import { GuardError } from '../../../platform/errors.js';
import { HttpError } from '../../../platform/http/errors.js';
import type { HttpRequest } from '../../../platform/http/request.js';
import type { HttpResponse } from '../../../platform/http/response.js';
import { quote } from '../../../platform/text.js';
import { KiB } from '../../../platform/units.js';
import type { RemoteFile } from '../../core/archive.js';
import type { SourceContext } from '../listing.js';
import { customEndpoint, firstRegion, s3Url, type S3Options } from './address.js';
import type { Credentials } from './credentials.js';
import { parsePage, type Level } from './pages.js';
import {
  explainS3,
  isAboutTheObject,
  mayBeAboutSigning,
  regionNamedBy,
  wordIn,
  type Attempt,
} from './refusals.js';
import type { Signer } from './signer.js';

interface Get {
  key: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
}

/** A signature covers the host, so a request that S3 wants again elsewhere needs a new one. */
async function requestFor(url: URL, get: Get, region: string, sign?: Signer): Promise<HttpRequest> {
  if (!sign) return { url, headers: get.headers };
  return {
    url,
    headers: { ...get.headers, ...(await sign(url, region)) },
    async onRedirect(response, target) {
      const { status, headers } = response;
      const presigned = [...target.searchParams.keys()].some((name) => !url.searchParams.has(name));
      if (presigned || (status !== 307 && status !== 308)) return undefined;
      const body = await response.bytes(64 * KiB).then(String, () => '');
      // Any other redirect hands over to another party, which must not see the session token.
      const isResend =
        target.hostname === url.hostname || wordIn({ body }, 'Code') === 'TemporaryRedirect';
      if (!isResend) return undefined;
      return requestFor(target, get, regionNamedBy({ headers, body }) ?? region, sign);
    },
  };
}

/** One bucket. It remembers its region, and whether it was last read with a signature or without. */
export class Bucket {
  private readonly endpoint: URL | undefined;
  private region: string;
  private moved = false;
  private signed = false;
  /** It has refused the credentials, and answered without them. */
  private anonymous = false;

  constructor(
    private readonly name: string,
    options: S3Options,
    private readonly credentials: Credentials,
    private readonly context: SourceContext,
  ) {
    this.endpoint = customEndpoint(options);
    this.region = firstRegion(options);
  }

  uri(key: string): string {
    return `s3://${this.name}/${key}`;
  }

  /** A refusal is an HttpError; see `explain`. */
  get<T>(get: Get, read: (response: HttpResponse) => T | Promise<T>): Promise<T> {
    return this.context.http.retrying(async () => read(await this.send(get)));
  }

  async list(prefix: string): Promise<Level> {
    const level: Level = { objects: [], subfolders: [] };
    const query = { 'list-type': '2', 'encoding-type': 'url', delimiter: '/', prefix };
    const tokens = new Set<string>();
    for (let position = {}; ;) {
      const get = { key: '', query: { ...query, ...position } };
      const page = parsePage(String(await this.get(get, (response) => response.bytes())));
      if (!page || tokens.has(page.next ?? '')) {
        throw new GuardError(
          `Cannot list ${quote(this.uri(prefix))}: the reply is not a ListObjectsV2 listing. ` +
            "Check that s3-endpoint is the server's API, not its web console.",
        );
      }
      level.objects.push(...page.objects);
      level.subfolders.push(...page.subfolders);
      if (page.next === undefined) return level;
      tokens.add(page.next);
      position = { 'continuation-token': page.next };
    }
  }

  /** `currentSize` asks afresh, since the object may have been replaced after it was listed. */
  file(key: string, currentSize: () => Promise<number | undefined>): RemoteFile {
    return {
      kind: 'remote',
      get: (headers, signal) => this.send({ key, headers }, signal),
      // Google's store lists an object's gzip encoding, and serves it decoded.
      promisedSize: async (headers) =>
        headers['x-goog-stored-content-encoding'] === 'gzip' ? undefined : currentSize(),
      explain: (error) => this.explain(error, `read ${quote(this.uri(key))}`, 's3:GetObject'),
    };
  }

  explain(error: unknown, doing: string, permission: Attempt['permission']): unknown {
    return explainS3(error, { doing, permission, signed: this.signed });
  }

  /**
   * One try, signed or not as last time and then the other way: a bucket that anyone may list can
   * hold private objects, and a public one can refuse another account's role.
   */
  private async send(get: Get, signal?: AbortSignal): Promise<HttpResponse> {
    const { credentials } = this;
    const sign = this.anonymous ? undefined : await credentials.signer();
    try {
      return await this.sendAs(sign, get, signal);
    } catch (error) {
      if (!mayBeAboutSigning(error)) throw error;
      if (sign) return this.sendUnsigned(error, get, signal);
      credentials.wanted = true;
      const found = await credentials.signer();
      if (!found) throw error;
      const response = await this.sendAs(found, get, signal);
      this.anonymous = false;
      return response;
    }
  }

  /** If this is refused too, the `refusal` of the signed request is the one to explain. */
  private async sendUnsigned(refusal: unknown, get: Get, signal?: AbortSignal) {
    const response = await this.sendAs(undefined, get, signal).catch((error: unknown) => {
      const refused = error instanceof HttpError && !error.transient && !isAboutTheObject(error);
      throw refused ? refusal : error;
    });
    if (!this.anonymous) {
      this.context.reporter.info(
        `The bucket ${this.name} refused the AWS credentials, and is read without them.`,
      );
    }
    this.anonymous = true;
    return response;
  }

  private async sendAs(
    sign: Signer | undefined,
    get: Get,
    signal?: AbortSignal,
  ): Promise<HttpResponse> {
    const { name: bucket, region, endpoint } = this;
    this.signed ||= sign !== undefined;
    const request = await requestFor(
      s3Url({ bucket, region, endpoint }, get.key, get.query),
      get,
      region,
      sign,
    );
    try {
      return await this.context.http.send(request, signal);
    } catch (error) {
      this.followRegion(error);
      if (this.region === region) throw error;
      return this.sendAs(sign, get, signal);
    }
  }

  private followRegion(error: unknown): void {
    const region = error instanceof HttpError ? regionNamedBy(error) : undefined;
    if (this.moved || region === undefined || region === this.region) return;
    this.context.reporter.info(`The bucket ${this.name} is in ${region}, not ${this.region}.`);
    this.region = region;
    this.moved = true;
  }
}
