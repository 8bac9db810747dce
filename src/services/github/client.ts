import { GuardError } from '../../platform/errors.js';
import { HttpClient } from '../../platform/http/client.js';
import { HttpError } from '../../platform/http/errors.js';
import { send, type HttpRequest } from '../../platform/http/request.js';
import type { HttpResponse } from '../../platform/http/response.js';
import { isJsonObject, type JsonObject } from '../../platform/json.js';
import type { Reporter } from '../../platform/reporter.js';

interface Quota {
  remaining: number;
  resetsAt: Date;
}

const PAGE_SIZE = 100;
const RETRIES = 5;
const IDLE_TIMEOUT = 30_000;

/** GitHub's REST API. It uses our own HTTP client, which can stream a response or return a redirect. */
export class GitHubApi {
  /** The token's hourly quota as of the latest response, if the server reports one. */
  quota: Quota | undefined;

  constructor(
    private readonly http: Pick<HttpClient, 'request'>,
    private readonly apiUrl: string,
    /** Public repositories can be read without one. */
    private readonly token: string | undefined,
  ) {}

  /** `route` starts with a slash. An error status is thrown as an HttpError; see `explainRefusal`. */
  request<T>(
    route: string,
    read: (response: HttpResponse) => T | Promise<T>,
    options: Pick<HttpRequest, 'method' | 'body' | 'redirect'> = {},
  ): Promise<T> {
    const headers = {
      accept: 'application/vnd.github+json',
      'x-github-api-version': '2022-11-28',
      ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
    };
    const request = { url: new URL(this.apiUrl + route), headers, ...options };
    return this.http.request(request, (response) => {
      const remaining = Number(response.headers['x-ratelimit-remaining']);
      const resetsAt = new Date(Number(response.headers['x-ratelimit-reset']) * 1000);
      if (!Number.isNaN(remaining + resetsAt.getTime())) this.quota = { remaining, resetsAt };
      return read(response);
    });
  }

  /** Every item of a paginated list. `field` holds the items, unless the response is an array. */
  async list(route: string, field?: string): Promise<JsonObject[]> {
    const items: JsonObject[] = [];
    for (let page = 1; ; page++) {
      const query = `${route.includes('?') ? '&' : '?'}per_page=${PAGE_SIZE}&page=${page}`;
      const { body, hasNext } = await this.request(route + query, async (response) => ({
        body: await response.json(),
        hasNext: String(response.headers.link).includes('rel="next"'),
      }));
      const found = field && isJsonObject(body) ? body[field] : body;
      if (!Array.isArray(found))
        throw new GuardError(`GitHub's response for ${route} is not a list.`);
      items.push(...found.filter(isJsonObject));
      const total = isJsonObject(body) ? Number(body.total_count) : NaN;
      if (found.length === 0 || !(hasNext || items.length < total)) return items;
    }
  }
}

/** What to do about a 401, 403 or 404 from a route that needs `permission`. */
export function refusalAdvice(status: number, permission: string): string | undefined {
  const needs = `"github-token" needs the permission "${permission}"`;
  const advice: Record<number, string> = {
    401: '"github-token" is invalid or has expired',
    403: needs,
    404: `it does not exist, or ${needs} on that repository`,
  };
  return advice[status];
}

/** Turns a 401, 403 or 404 into advice that names the permission. Other errors pass unchanged. */
export function explainRefusal(error: unknown, action: string, permission: string): unknown {
  if (!(error instanceof HttpError)) return error;
  const remedy = refusalAdvice(error.status, permission);
  return remedy ? new GuardError(`Cannot ${action} (HTTP ${error.status}): ${remedy}.`) : error;
}

/** For a step that has no inputs for retries and timeouts. */
export function openGitHubApi(
  apiUrl: string,
  token: string,
  reporter: Reporter,
  signal: AbortSignal,
): GitHubApi {
  const http = new HttpClient({ retries: RETRIES, idleTimeout: IDLE_TIMEOUT, reporter, signal });
  return new GitHubApi(http, apiUrl, token);
}

/** For a caller with a deadline of its own: each request is sent once, and nothing is logged. */
export function openGitHubApiWithoutRetries(
  apiUrl: string,
  token: string | undefined,
  signal: AbortSignal,
): GitHubApi {
  const request: HttpClient['request'] = async (outgoing, read) =>
    read(await send(outgoing, { idleTimeout: IDLE_TIMEOUT, signal }));
  return new GitHubApi({ request }, apiUrl, token);
}
