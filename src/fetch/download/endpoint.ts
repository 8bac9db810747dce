import type { HttpClient } from '../../platform/http/client.js';
import { HttpError, NetworkError } from '../../platform/http/errors.js';
import { redirected } from '../../platform/http/request.js';
import type { HttpResponse } from '../../platform/http/response.js';
import type { Addressed, RemoteFile } from '../core/archive.js';

/** Sends GETs for one remote file, reusing its signed URL or redirect until that is refused. */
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
    file: Addressed,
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
      // Asked again, the first server may name a mirror that works.
      this.redirect = undefined;
      if (!(error instanceof HttpError) || error.transient || error.status === 416) throw error;
      // One new signature shows that it has not been deleted. More would only spend quota.
      if (error.status === 404 && file.mayAppearLate && this.lastExpired) {
        throw new NetworkError(error.message);
      }
      if (!mayRenew || !(redirect ?? file.expire)) throw error;
      // Ranges in flight together are refused together, and need only one new signature.
      if (this.lastExpired?.href !== original.url.href) file.expire?.();
      this.lastExpired = original.url;
      return this.send(file, added, false);
    }
  }
}
