import { GuardError } from '../../platform/errors.js';
import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, hasStatus } from '../../platform/http/errors.js';
import type { HttpResponse } from '../../platform/http/response.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import type { AwsCredentials } from './credentials.js';
import {
  explainS3Error,
  isObjectError,
  mayBeAuthError,
  regionIn,
  type S3Permission,
} from './errors.js';
import { requestFor, type S3Request } from './request.js';
import type { Signer } from './signer.js';
import { configuredRegion, customEndpoint, s3Url, type S3Options } from './url.js';
import { parsePage, type S3Listing } from './xml.js';

function objectSize(response: HttpResponse): number | undefined {
  response.discard();
  const { 'content-range': range, 'content-length': length } = response.headers;
  return Number(range ? range.split('/')[1] : length) || undefined;
}

/**
 * One bucket. It remembers its region, and whether the last successful request was signed.
 * A rejected request throws an HttpError, which `explain` turns into a message.
 */
export class Bucket {
  private readonly endpoint: URL | undefined;
  private region: string;
  private regionCorrected = false;
  private signed = false;
  /** The bucket rejected the credentials, and accepted a request without them. */
  private anonymous = false;

  constructor(
    private readonly name: string,
    options: S3Options,
    private readonly credentials: AwsCredentials,
    private readonly context: { http: HttpClient; reporter: Reporter },
  ) {
    this.endpoint = customEndpoint(options);
    this.region = configuredRegion(options);
  }

  uri(key: string): string {
    return `s3://${this.name}/${key}`;
  }

  /** Sends the request and reads its response, with retries. */
  get<T>(get: S3Request, read: (response: HttpResponse) => T | Promise<T>): Promise<T> {
    return this.context.http.retrying(async () => read(await this.send(get)));
  }

  async list(prefix: string): Promise<S3Listing> {
    const listing: S3Listing = { objects: [], subdirectories: [] };
    const query = { 'list-type': '2', 'encoding-type': 'url', delimiter: '/', prefix };
    const tokens = new Set<string>();
    for (let position = {}; ;) {
      const get = { key: '', query: { ...query, ...position } };
      const page = parsePage(String(await this.get(get, (response) => response.bytes())));
      if (!page || tokens.has(page.next ?? '')) {
        throw new GuardError(
          `Cannot list ${quote(this.uri(prefix))}: the response is not a ListObjectsV2 listing. ` +
            `Check that "s3-endpoint" is the server's API, not its web console.`,
        );
      }
      listing.objects.push(...page.objects);
      listing.subdirectories.push(...page.subdirectories);
      if (page.next === undefined) return listing;
      tokens.add(page.next);
      position = { 'continuation-token': page.next };
    }
  }

  /** An object's size. This needs no permission to list the bucket. */
  async probeSize(key: string): Promise<number | undefined> {
    try {
      return await this.get({ key, headers: { range: 'bytes=0-0' } }, objectSize);
    } catch (error) {
      // An empty object has no first byte.
      if (hasStatus(error, 416)) return 0;
      throw error;
    }
  }

  /** `action` completes "Cannot …". */
  explain(error: unknown, action: string, permission: S3Permission): unknown {
    return explainS3Error(error, { action, permission, signed: this.signed });
  }

  /**
   * One attempt: signed or unsigned like the last request, then the other way. A bucket that anyone
   * may list can hold private objects, and a public one can reject another account's role.
   */
  async send(get: S3Request, signal?: AbortSignal): Promise<HttpResponse> {
    const { credentials } = this;
    const sign = this.anonymous ? undefined : await credentials.signer();
    try {
      return await this.sendAs(sign, get, signal);
    } catch (error) {
      if (!mayBeAuthError(error)) throw error;
      if (sign) return this.sendUnsigned(error, get, signal);
      credentials.needed = true;
      const found = await credentials.signer();
      if (!found) throw error;
      const response = await this.sendAs(found, get, signal);
      this.anonymous = false;
      return response;
    }
  }

  /** One attempt, for an upload: signed if any credentials can be found, and never unsigned then. */
  async sendSigned(request: S3Request, signal: AbortSignal): Promise<HttpResponse> {
    this.credentials.needed = true;
    return this.sendAs(await this.credentials.signer(), request, signal);
  }

  /** If this is rejected too, the signed request's error is the more useful one. */
  private async sendUnsigned(signedError: unknown, get: S3Request, signal?: AbortSignal) {
    const response = await this.sendAs(undefined, get, signal).catch((error: unknown) => {
      const rejected = error instanceof HttpError && !error.transient && !isObjectError(error);
      throw rejected ? signedError : error;
    });
    if (!this.anonymous) {
      this.context.reporter.info(
        `The bucket ${this.name} rejected the AWS credentials. Reading it without them.`,
      );
    }
    this.anonymous = true;
    return response;
  }

  private async sendAs(
    sign: Signer | undefined,
    request: S3Request,
    signal?: AbortSignal,
  ): Promise<HttpResponse> {
    const { name: bucket, region, endpoint } = this;
    this.signed ||= sign !== undefined;
    const url = s3Url({ bucket, region, endpoint }, request.key, request.query);
    const prepared = await requestFor(url, request, region, sign);
    try {
      return await this.context.http.send(prepared, signal);
    } catch (error) {
      this.followRegion(error);
      if (this.region === region) throw error;
      return this.sendAs(sign, request, signal);
    }
  }

  private followRegion(error: unknown): void {
    const region = error instanceof HttpError ? regionIn(error) : undefined;
    if (this.regionCorrected || region === undefined || region === this.region) return;
    this.context.reporter.info(`The bucket ${this.name} is in ${region}, not ${this.region}.`);
    this.region = region;
    this.regionCorrected = true;
  }
}
