import { setTimeout as sleep } from 'node:timers/promises';
import { GuardError } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import { isJsonObject } from '../platform/json.js';
import { compareText } from '../platform/text.js';
import type { GitHubApi } from '../services/github/client.js';

export interface AttemptAddress {
  repository: string;
  runId: number;
  attempt: number;
}

const ON_PURPOSE = /was cancell?ed by @|higher priority waiting request/;

export const runRoute = ({ repository, runId }: AttemptAddress) =>
  `/repos/${repository}/actions/runs/${runId}`;

/** The API can lag behind the event that says an attempt has ended. These are the waits for it. */
const CATCH_UP_WAITS = [500, 1000, 2000, 4000];

export async function hasLaterAttempt(
  api: GitHubApi,
  address: AttemptAddress,
  signal: AbortSignal,
): Promise<boolean> {
  for (let asked = 0; ; asked++) {
    const run = await api.request(runRoute(address), (response) => response.json());
    if (!isJsonObject(run)) throw new GuardError(`GitHub sent no run for ${runRoute(address)}.`);
    if (run.run_attempt === address.attempt && run.status === 'completed') return false;
    const wait = CATCH_UP_WAITS[asked];
    // A run that stays active has been started again, whatever its number says.
    if (Number(run.run_attempt) > address.attempt || wait === undefined) return true;
    await sleep(wait, undefined, { signal });
  }
}

/**
 * For a run that counts as failed although it was cancelled afterwards. Only an annotation tells
 * that from fail-fast, and since a cancellation ends the run, it is on the last job to be stopped.
 */
export async function wasCancelled(api: GitHubApi, address: AttemptAddress): Promise<boolean> {
  const jobs = await api.list(`${runRoute(address)}/attempts/${address.attempt}/jobs`, 'jobs');
  const [last] = jobs
    .filter(({ conclusion }) => conclusion === 'cancelled')
    .sort((a, b) => compareText(String(b.completed_at), String(a.completed_at)));
  if (!last) return false;
  try {
    const route = `/repos/${address.repository}/check-runs/${Number(last.id)}/annotations`;
    return (await api.list(route)).some(({ message }) => ON_PURPOSE.test(String(message)));
  } catch (error) {
    // Without `checks: read`, the run's conclusion is all there is to go by.
    if (error instanceof HttpError && [403, 404].includes(error.status)) return false;
    throw error;
  }
}
