// Finds out where earlier attempts ran, from the cached record and the jobs API. Both are optional.
import { messageOf } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import type { WorkflowRun } from '../platform/workflow-run.js';
import { listJobs, type WorkflowJob } from '../services/github/endpoints.js';
import { TIMEOUT_MESSAGE, describeRequestError, queryGitHub, type GitHubAccess } from './github.js';
import { poolId, type Pool } from './pool.js';
import type { RecordCache } from './record-cache.js';
import type { PoolUsage } from './schedule.js';

export interface History extends PoolUsage {
  /** The attempt whose record was read. */
  recordAttempt: number | null;
  /** The attempts whose jobs were read. */
  jobAttempts: number[];
  /** If so, saving a record would only time out too. */
  cacheTimedOut: boolean;
}

export const NO_HISTORY: History = {
  recorded: [],
  lastUsed: [],
  lastFailure: new Map(),
  recordAttempt: null,
  jobAttempts: [],
  cacheTimedOut: false,
};

/** Each costs one request per hundred jobs, and older failures say little. */
const MAX_ATTEMPTS_READ = 5;

function poolOfJob(job: WorkflowJob, pools: Pool[]): Pool | undefined {
  const group = job.runnerGroup?.toLowerCase();
  const labels = poolId(undefined, job.labels);
  const sameLabels = pools.filter((pool) => poolId(undefined, pool.labels) === labels);
  const inGroup = sameLabels.find((pool) => group && pool.group?.toLowerCase() === group);
  // A job that never started has no group, so only its labels identify the pool.
  const candidates = sameLabels.filter((pool) => !group || !pool.group);
  return inGroup ?? (candidates.length === 1 && labels ? candidates[0] : undefined);
}

function failedOrNeverStarted({ conclusion, runnerName }: WorkflowJob): boolean {
  if (conclusion === 'failure' || conclusion === 'timed_out') return true;
  return conclusion !== 'success' && !runnerName;
}

/** `attempts` is in order, oldest first. */
export function usageFromJobs(
  attempts: { attempt: number; jobs: WorkflowJob[] }[],
  pools: Pool[],
): Omit<PoolUsage, 'recorded'> {
  const lastFailure = new Map<string, number>();
  const seen = new Set<string>();
  let lastUsed: string[] = [];

  // A job that was not rerun is copied into the next attempt, with its original times.
  const identity = (job: WorkflowJob) => JSON.stringify([job.name, job.startedAt, job.labels]);
  const poolIds = (jobs: WorkflowJob[]) => jobs.flatMap((job) => poolOfJob(job, pools)?.id ?? []);
  for (const { attempt, jobs } of attempts) {
    const newJobs = jobs.filter((job) => job.conclusion !== 'skipped' && !seen.has(identity(job)));
    for (const job of jobs) seen.add(identity(job));

    const failed = poolIds(newJobs.filter(failedOrNeverStarted));
    for (const id of failed) lastFailure.set(id, attempt);
    lastUsed = [...new Set([...failed, ...poolIds(newJobs)])];
  }
  return { lastUsed, lastFailure };
}

async function historyFromJobs(
  { repository, runId, attempt: current }: WorkflowRun,
  access: GitHubAccess,
  pools: Pool[],
  reporter: Reporter,
): Promise<Partial<History>> {
  if (!access.token || !repository || !runId) return {};
  const earlier = Array.from({ length: current - 1 }, (_, index) => index + 1);
  const jobAttempts = earlier.slice(-MAX_ATTEMPTS_READ);
  try {
    const attempts = await queryGitHub(access, (api) =>
      Promise.all(
        jobAttempts.map(async (attempt) => ({
          attempt,
          jobs: await listJobs(api, { repository, runId }, attempt),
        })),
      ),
    );
    return { ...usageFromJobs(attempts, pools), jobAttempts };
  } catch (error) {
    const reason = describeRequestError(error, 'actions: read');
    reporter.info(`Cannot list the jobs of earlier attempts: ${reason}. Continuing without them.`);
    return {};
  }
}

async function historyFromRecord(
  cache: RecordCache | undefined,
  reporter: Reporter,
): Promise<Partial<History>> {
  try {
    const record = await cache?.readLatest();
    return record ? { recorded: record.legs, recordAttempt: record.attempt } : {};
  } catch (error) {
    const reason = messageOf(error);
    reporter.info(`Cannot read an earlier attempt's record: ${reason}. Continuing without it.`);
    return { cacheTimedOut: reason === TIMEOUT_MESSAGE };
  }
}

/** Whatever can be read in a few seconds. It never fails. */
export async function readHistory(
  run: WorkflowRun,
  cache: RecordCache | undefined,
  access: GitHubAccess,
  pools: Pool[],
  reporter: Reporter,
): Promise<History> {
  if (run.attempt === 1) return NO_HISTORY;
  const [fromRecord, fromJobs] = await Promise.all([
    historyFromRecord(cache, reporter),
    historyFromJobs(run, access, pools, reporter),
  ]);
  return { ...NO_HISTORY, ...fromRecord, ...fromJobs };
}
