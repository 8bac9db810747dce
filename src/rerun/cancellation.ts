// Finds out who cancelled a run. Only the annotations of its jobs say so.
import { classifyJob } from '../classify/index.js';
import { hasStatus } from '../platform/http/errors.js';
import { quote } from '../platform/text.js';
import { listAnnotations, type WorkflowJob } from '../services/github/endpoints.js';
import type { Context, Failure } from './context.js';

export interface Cancellation {
  by: 'person' | 'bot' | 'concurrency' | 'unknown' | 'unreadable';
  explanation: string;
}

const BY_ACCOUNT = /was cancell?ed (?:forcefully )?by @([\w-]+(\[bot\])?)/;
const BY_CONCURRENCY = /higher priority waiting request/;
const BY_FAIL_FAST = /was cancell?ed because .* failed/;
/** Fail-fast cancels a job that has not started at once, and may leave no annotation on it. */
const FAIL_FAST_DELAY = 30_000;

/** Cancelling ends the run, so the last job to stop is the most likely to show it. */
export const cancelledJobs = (jobs: WorkflowJob[]) =>
  jobs
    .filter(({ conclusion }) => conclusion === 'cancelled')
    .sort((a, b) => (b.completedAt ?? 0) - (a.completedAt ?? 0));

async function readMessages(job: WorkflowJob, { api, options }: Context) {
  try {
    const annotations = await listAnnotations(api, options.repository, job.id);
    return annotations.map(({ message }) => message).join('\n');
  } catch (error) {
    if (hasStatus(error, 403, 404)) return undefined;
    throw error;
  }
}

/** An installation token acts as a bot. With any other, a person may be the token's owner. */
export const cannotBeSweep = ({ by }: Cancellation, { options }: Context) =>
  by === 'concurrency' || (by === 'person' && options.githubToken.startsWith('ghs_'));

/** The first cancellation that the annotations of `jobs` name. */
export async function findCanceller(
  jobs: WorkflowJob[],
  context: Context,
): Promise<Cancellation | undefined> {
  for (const job of jobs) {
    const messages = await readMessages(job, context);
    if (messages === undefined) {
      const explanation =
        'Cannot tell who cancelled the run: "github-token" needs the permission "checks: read".';
      return { by: 'unreadable', explanation };
    }
    if (BY_CONCURRENCY.test(messages)) {
      const explanation = 'The run was cancelled by a newer one in its concurrency group.';
      return { by: 'concurrency', explanation };
    }
    const [, account, bot] = BY_ACCOUNT.exec(messages) ?? [];
    if (account) {
      return { by: bot ? 'bot' : 'person', explanation: `The run was cancelled by ${account}.` };
    }
  }
  return undefined;
}

/** Whether `job` is one of `failures`, or stopped when fail-fast would have stopped it. */
export const endedWithFailure = ({ completedAt = 0 }: WorkflowJob, failures: Failure[]) =>
  failures.some(({ job }) => Math.abs(completedAt - (job.completedAt ?? 0)) <= FAIL_FAST_DELAY);

/** A cancelled job that neither failed nor followed a failure means that someone stopped the run. */
export async function findUnexplainedCancellation(
  cancelled: WorkflowJob[],
  failures: Failure[],
  context: Context,
): Promise<Cancellation | undefined> {
  for (const job of cancelled) {
    if (endedWithFailure(job, failures)) continue;
    if (BY_FAIL_FAST.test((await readMessages(job, context)) ?? '')) continue;
    // A job in "ignore-jobs" is not among the failures, but can lose its runner too.
    const verdict = await classifyJob(job, context);
    if (verdict?.infra || verdict?.category === 'timeout') continue;
    const explanation = `${quote(job.name)} was cancelled, and GitHub does not say by whom.`;
    return { by: 'unknown', explanation };
  }
  return undefined;
}
