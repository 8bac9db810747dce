// Decides whether an active run is stuck in the queue of a dead pool. It only reads.
import { quote } from '../platform/text.js';
import { formatDuration } from '../platform/units.js';
import { listJobs, type Run, type WorkflowJob } from '../services/github/endpoints.js';
import type { Assessment, Context, Decision, RescueOptions } from './context.js';
import { assessJobs, refuse, supersededAmong } from './decide.js';

/** GitHub reruns a run for 30 days. The last hour is left as a margin. */
const MAX_RUN_AGE = (30 * 24 - 1) * 3_600_000;

/** A job that has been given a runner can be listed as queued for a moment longer. */
export const isQueued = (job: WorkflowJob) => job.status === 'queued' && !job.runnerName;

/** Running, or waiting for approval or for a concurrency group. An unknown status counts too. */
export const isBusy = (job: WorkflowJob) => job.status !== 'completed' && !isQueued(job);

/** weighted-runner-select names a pool `self-hosted+gpu`, but a label can hold a `+` too. */
export function isOnListedPool({ labels }: WorkflowJob, { stuckPools }: RescueOptions): boolean {
  const has = (name: string) =>
    labels.some((label) => label.toLowerCase() === name.trim().toLowerCase());
  return stuckPools.some((pool) => has(pool) || pool.split('+').every(has));
}

export const poolOf = ({ labels, runnerGroup }: WorkflowJob) =>
  labels.join(', ') || (runnerGroup ?? 'unknown');

export const describeWait = (job: WorkflowJob) =>
  `${quote(job.name)} got no runner from ${quote(poolOf(job))} within "max-wait".`;

export const notStuck = (explanation: string): Decision => ({ reason: 'not-stuck', explanation });

/** Why `jobs` are not stuck, if they are not. */
export function checkProgress(
  jobs: WorkflowJob[],
  { api, options }: Context<RescueOptions>,
): Decision | undefined {
  const busy = jobs.find(isBusy);
  if (busy) {
    const state = ['in_progress', 'queued'].includes(busy.status ?? '') ? 'running' : 'waiting';
    return notStuck(`${quote(busy.name)} is ${state}.`);
  }
  const queued = jobs.filter(isQueued);
  const [first] = queued;
  if (!first) return notStuck('No job is queued.');

  const now = api.now();
  const lastChange = jobs.reduce((latest, { createdAt, startedAt, completedAt = 0 }) => {
    return Math.max(latest, createdAt ?? startedAt ?? now, startedAt ?? 0, completedAt);
  }, 0);
  const idle = Math.max(0, now - lastChange);
  if (idle < options.maxWait) return notStuck(`It made progress ${formatDuration(idle)} ago.`);

  if (queued.some((job) => isOnListedPool(job, options))) return undefined;
  const explanation = `${describeWait(first)} That pool is not in "stuck-pools".`;
  return { reason: 'pool-not-listed', explanation, needsAttention: true };
}

export async function assessActive(run: Run, context: Context<RescueOptions>): Promise<Assessment> {
  const { api, options, knownRuns } = context;
  // This saves a request, since no job is older than its attempt.
  if (run.startedAt && api.now() - run.startedAt < options.maxWait) {
    return refuse(notStuck('It started within "max-wait".'));
  }
  const jobs = await listJobs(api, run, run.attempt);
  const progress = checkProgress(jobs, context);
  if (progress) return refuse(progress);

  const stuck = jobs.filter((job) => isQueued(job) && isOnListedPool(job, options));
  const tooOld: Decision = {
    reason: 'too-old',
    explanation: 'GitHub does not rerun a run after 30 days. Start a new run.',
  };
  const ruledOut =
    api.now() - (run.createdAt ?? 0) > MAX_RUN_AGE
      ? tooOld
      : supersededAmong(knownRuns, run, context);
  const { refusal, failures } = ruledOut ? refuse(ruledOut) : await assessJobs(run, jobs, context);
  // It stays in the queue for up to a day, and can hold up its concurrency group.
  const explanation = [...stuck.slice(0, 1).map(describeWait), refusal?.explanation].join(' ');
  return {
    refusal: refusal && { reason: refusal.reason, explanation, needsAttention: true },
    jobs,
    failures,
    stuck,
  };
}
