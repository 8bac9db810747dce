// Every job of the run waits for the selector, so its requests get a short timeout.
import { messageOf } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import { formatDuration } from '../platform/units.js';
import {
  openGitHubApiWithoutRetries,
  refusalAdvice,
  type GitHubApi,
} from '../services/github/client.js';

export interface GitHubAccess {
  apiUrl: string;
  /** Public repositories can be read without one. */
  token: string | undefined;
}

const TIMEOUT = 4000;

export const TIMEOUT_MESSAGE = `no response within ${formatDuration(TIMEOUT)}`;

/** Stops waiting for `work`, but does not cancel it. */
export function withTimeout<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, TIMEOUT, new Error(TIMEOUT_MESSAGE));
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** All the requests of `query` share one timeout, and none is retried or left running. */
export async function queryGitHub<T>(
  { apiUrl, token }: GitHubAccess,
  query: (api: GitHubApi) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  try {
    return await withTimeout(query(openGitHubApiWithoutRetries(apiUrl, token, controller.signal)));
  } finally {
    controller.abort();
  }
}

/** Why a request that needs `permission` failed, without a final period. */
export function describeRequestError(error: unknown, permission: string): string {
  if (!(error instanceof HttpError)) return messageOf(error).replace(/\.$/, '');
  const { status, rateLimited } = error;
  const advice = rateLimited ? 'rate limit exceeded' : refusalAdvice(status, permission);
  return advice ? `${advice} (HTTP ${status})` : `GitHub responded with HTTP ${status}`;
}
