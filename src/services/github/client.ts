import { GuardError } from '../../platform/errors.js';
import { HttpClient } from '../../platform/http/client.js';
import { HttpError } from '../../platform/http/errors.js';
import { send, type HttpRequest } from '../../platform/http/request.js';
import type { HttpResponse } from '../../platform/http/response.js';
import { asTime, isJsonObject, type JsonObject } from '../../platform/json.js';
import type { Reporter } from '../../platform/reporter.js';

interface Quota {
  remaining: number;
  resetsAt: Date;
}

interface Page {
  items: JsonObject[];
  isLast: boolean;
}

const PAGE_SIZE = 100;
const RETRIES = 5;
const IDLE_TIMEOUT = 30_000;

/** GitHub's REST API. It uses our own HTTP client, which can stream a response or return a redirect. */
export class GitHubApi {
  /** The token's hourly quota as of the latest response, if the server reports one. */
  quota: Quota | undefined;

  private clockAheadBy = 0;
  private readonly cachedLists = new Map<string, JsonObject[]>();

  constructor(
    private readonly http: Pick<HttpClient, 'request' | 'send'>,
    private readonly apiUrl: string,
    /** Public repositories can be read without one. */
    private readonly token: string | undefined,
  ) {}

  /** The time, but never later than GitHub's, so that a fast clock makes nothing look older. */
  now(): number {
    return Date.now() - this.clockAheadBy;
  }

  /** `route` starts with a slash. An error status is thrown as an HttpError; see `explainRefusal`. */
  request<T>(
    route: string,
    read: (response: HttpResponse) => T | Promise<T>,
    options: Pick<HttpRequest, 'method' | 'body' | 'redirect'> = {},
  ): Promise<T> {
    return this.http.request({ ...this.requestFor(route), ...options }, (response) => {
      this.readHeaders(response);
      return read(response);
    });
  }

  /** Never retried: a request whose response was lost may still have taken effect. */
  async post(route: string): Promise<void> {
    const response = await this.http.send({
      ...this.requestFor(route),
      method: 'POST',
      body: '{}',
    });
    this.readHeaders(response);
    response.discard();
  }

  /** The pages of a list. `field` holds the items, unless the response is an array. */
  async *pages(route: string, field?: string, size = PAGE_SIZE): AsyncGenerator<Page, void> {
    for (let page = 1, count = 0; ; page++) {
      const query = `${route.includes('?') ? '&' : '?'}per_page=${size}&page=${page}`;
      const { body, hasNext } = await this.request(route + query, async (response) => ({
        body: await response.json(),
        hasNext: String(response.headers.link).includes('rel="next"'),
      }));
      const found = field && isJsonObject(body) ? body[field] : body;
      if (!Array.isArray(found))
        throw new GuardError(`GitHub's response for ${route} is not a list.`);
      const items = found.filter(isJsonObject);
      count += items.length;
      const total = isJsonObject(body) ? Number(body.total_count) : NaN;
      const isLast = found.length === 0 || !(hasNext || count < total);
      yield { items, isLast };
      if (isLast) return;
    }
  }

  /** Every item of a paginated list. */
  async list(route: string, field?: string): Promise<JsonObject[]> {
    const all: JsonObject[] = [];
    for await (const { items } of this.pages(route, field)) all.push(...items);
    return all;
  }

  /** For a list that no longer changes. Only the first call costs quota. */
  async listCached(route: string): Promise<JsonObject[]> {
    const items = this.cachedLists.get(route) ?? (await this.list(route));
    this.cachedLists.set(route, items);
    return items;
  }

  private requestFor(route: string): HttpRequest {
    const headers = {
      accept: 'application/vnd.github+json',
      'x-github-api-version': '2022-11-28',
      ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
    };
    return { url: new URL(this.apiUrl + route), headers };
  }

  private readHeaders({ headers }: HttpResponse): void {
    const remaining = Number(headers['x-ratelimit-remaining']);
    const resetsAt = new Date(Number(headers['x-ratelimit-reset']) * 1000);
    if (!Number.isNaN(remaining + resetsAt.getTime())) this.quota = { remaining, resetsAt };
    // The header is rounded down to a second.
    const serverTime = asTime(headers.date);
    if (serverTime) this.clockAheadBy = Math.max(0, Date.now() - serverTime - 1000);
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
  const sendOnce = (outgoing: HttpRequest) => send(outgoing, { idleTimeout: IDLE_TIMEOUT, signal });
  const request: HttpClient['request'] = async (outgoing, read) => read(await sendOnce(outgoing));
  return new GitHubApi({ request, send: sendOnce }, apiUrl, token);
}
