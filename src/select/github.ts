import { messageOf } from '../platform/errors.js';
import { isJsonObject } from '../platform/json.js';
import { refusalAdvice } from '../services/github/client.js';

export interface GitHubAccess {
  apiUrl: string;
  /** Public repositories can be read without one. */
  token: string | undefined;
}

export async function connect({ apiUrl, token }: GitHubAccess) {
  // On loading, the library parses the event's file, and complains on standard output if it is gone.
  delete process.env.GITHUB_EVENT_PATH;
  const { GitHub } = await import('@actions/github/lib/utils');
  return new GitHub({ baseUrl: apiUrl, auth: token, userAgent: 'ci-guard' });
}

/** The status of GitHub's answer, if one came. */
export function statusOf(error: unknown): number | undefined {
  return isJsonObject(error) && isJsonObject(error.response)
    ? Number(error.response.status)
    : undefined;
}

export function describeFailure(error: unknown, permission: string): string {
  const status = statusOf(error);
  if (status === undefined) return messageOf(error);
  const limited = /rate limit/i.test(messageOf(error));
  const advice = limited ? 'rate limit exceeded' : refusalAdvice(status, permission);
  return advice ? `${advice} (HTTP ${status})` : `GitHub answered HTTP ${status}`;
}
