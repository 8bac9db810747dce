// Lists the runs that a sweep may have to act on, in as few requests as the API allows.
import { hasStatus } from '../platform/http/errors.js';
import { quote } from '../platform/text.js';
import { explainRefusal, openGitHubApiWithoutRetries } from '../services/github/client.js';
import { listRunPages, type Run } from '../services/github/endpoints.js';
import type { Context, RescueOptions } from './context.js';

/** Runs can be listed only by when they were created, and a job can be queued for 24 hours. */
const MAX_RUN_DURATION = 25 * 3_600_000;
/** With `stuck-pools`, long waits are rescued or reported, so pages of older runs are not read. */
const MAX_WATCHED_RUN_DURATION = 12 * 3_600_000;
const MAX_SEARCH_RESULTS = 1000;
const OPTIONAL_REQUEST_TIMEOUT = 4000;

export const ACTIVE_STATUSES = ['queued', 'in_progress'];

/** The newest runs of any status, and older ones that are active or may have just ended badly. */
export async function findRuns(
  workflow: string,
  { api, options, warnings }: Context<RescueOptions & { maxAge: number }>,
): Promise<Run[]> {
  const { repository, stuckPools, maxAge } = options;
  // A run can be on two pages or in two lists. What was read last is the most current.
  const found = new Map<number, Run>();
  try {
    const { value: newest } = await listRunPages(api, { repository, workflow }).next();
    if (!newest || newest.isLast) return newest?.runs ?? [];
    for (const run of newest.runs) found.set(run.runId, run);

    const from = api.now() - maxAge - MAX_RUN_DURATION;
    const farEnough = stuckPools.length > 0 ? api.now() - maxAge - MAX_WATCHED_RUN_DURATION : from;
    const to = newest.runs.at(-1)?.createdAt ?? api.now();
    const filters = [
      ...(stuckPools.length > 0 ? ACTIVE_STATUSES : []).map((status) => ({ status })),
      ...(from <= to ? ['failure', 'cancelled'] : []).map((status) => ({
        status,
        created: { from, to },
      })),
    ];
    for (const filter of filters) {
      let count = 0;
      for await (const { runs } of listRunPages(api, { repository, workflow }, filter)) {
        for (const run of runs) found.set(run.runId, run);
        count += runs.length;
        if ('created' in filter && (runs.at(-1)?.createdAt ?? 0) < farEnough) break;
      }
      if (count < MAX_SEARCH_RESULTS) continue;
      warnings.add(
        `GitHub lists only 1,000 runs of ${quote(workflow)} with the status "${filter.status}", so older ones were not checked.`,
      );
    }
    return [...found.values()];
  } catch (error) {
    throw explainRefusal(
      error,
      `list the runs of ${quote(workflow)} in ${repository}`,
      'actions: read',
    );
  }
}

/** When the last successful run of the sweep's own workflow started, if it has had one. */
export async function findPreviousSweep(
  own: { repository: string; workflow: string },
  { options }: Context<RescueOptions & { maxAge: number }>,
): Promise<number | undefined> {
  const signal = AbortSignal.any([options.signal, AbortSignal.timeout(OPTIONAL_REQUEST_TIMEOUT)]);
  const api = openGitHubApiWithoutRetries(options.apiUrl, options.githubToken, signal);
  try {
    const { value } = await listRunPages(api, own, { status: 'success' }, 1).next();
    return value?.runs[0]?.startedAt;
  } catch (error) {
    if (hasStatus(error, 403, 404)) return undefined;
    // In doubt, a needless warning is better than a run that nobody hears of.
    return api.now() - 2 * options.maxAge;
  }
}
