import { GuardError } from '../../platform/errors.js';
import { HttpClient } from '../../platform/http/client.js';
import { HttpError } from '../../platform/http/errors.js';
import type { HttpRequest } from '../../platform/http/request.js';
import type { HttpResponse } from '../../platform/http/response.js';
import { isJsonObject, type JsonObject } from '../../platform/json.js';
import type { Reporter } from '../../platform/reporter.js';

interface Quota {
  remaining: number;
  resetsAt: Date;
}

const PAGE_SIZE = 100;

/** GitHub's REST API over our own client, for replies that must be streamed or not followed. */
export class GitHubApi {
  /** The token's hourly quota as of the latest reply, where the server reports one. */
  quota: Quota | undefined;

  constructor(
    private readonly http: HttpClient,
    private readonly apiUrl: string,
    private readonly token: string,
  ) {}

  /** `route` starts with a slash. A refusal is an HttpError; see `explainRefusal`. */
  request<T>(
    route: string,
    read: (response: HttpResponse) => T | Promise<T>,
    options: Pick<HttpRequest, 'method' | 'body' | 'redirect'> = {},
  ): Promise<T> {
    const headers = {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${this.token}`,
      'x-github-api-version': '2022-11-28',
    };
    const request = { url: new URL(this.apiUrl + route), headers, ...options };
    return this.http.request(request, (response) => {
      const remaining = Number(response.headers['x-ratelimit-remaining']);
      const resetsAt = new Date(Number(response.headers['x-ratelimit-reset']) * 1000);
      if (!Number.isNaN(remaining + resetsAt.getTime())) this.quota = { remaining, resetsAt };
      return read(response);
    });
  }

  /** Every item of a paged listing. `field` holds the items, unless the reply is a bare list. */
  async list(route: string, field?: string): Promise<JsonObject[]> {
    const items: JsonObject[] = [];
    for (let page = 1; ; page++) {
      const query = `${route.includes('?') ? '&' : '?'}per_page=${PAGE_SIZE}&page=${page}`;
      const { body, hasNext } = await this.request(route + query, async (response) => ({
        body: await response.json(),
        hasNext: String(response.headers.link).includes('rel="next"'),
      }));
      const found = field && isJsonObject(body) ? body[field] : body;
      if (!Array.isArray(found)) throw new GuardError(`GitHub sent no list for ${route}.`);
      items.push(...found.filter(isJsonObject));
      const total = isJsonObject(body) ? Number(body.total_count) : NaN;
      if (found.length === 0 || !(hasNext || items.length < total)) return items;
    }
  }
}

/** What to do about a 401, 403 or 404 from a route that needs `permission`. */
export function refusalAdvice(status: number, permission: string): string | undefined {
  const needs = `github-token needs the permission "${permission}"`;
  const advice: Record<number, string> = {
    401: 'github-token is invalid or has expired',
    403: needs,
    404: `it does not exist, or ${needs} on that repository`,
  };
  return advice[status];
}

/** Turns a refusal into advice that names the permission. Other errors pass unchanged. */
export function explainRefusal(error: unknown, doing: string, permission: string): unknown {
  if (!(error instanceof HttpError)) return error;
  const remedy = refusalAdvice(error.status, permission);
  return remedy ? new GuardError(`Cannot ${doing} (HTTP ${error.status}): ${remedy}.`) : error;
}

/** For a step that has no inputs for retries and time limits. */
export function openGitHubApi(
  apiUrl: string,
  token: string,
  reporter: Reporter,
  signal: AbortSignal,
): GitHubApi {
  const http = new HttpClient({ retries: 5, idleTimeout: 30_000, reporter, signal });
  return new GitHubApi(http, apiUrl, token);
}
