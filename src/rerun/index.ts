// Decides whether to rerun the failed jobs of a finished attempt, and asks GitHub to do so.
import { setTimeout as sleep } from 'node:timers/promises';
import { GuardError } from '../platform/errors.js';
import { HttpError } from '../platform/http/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { quote } from '../platform/text.js';
import { explainRefusal, openGitHubApi, type GitHubApi } from '../services/github/client.js';
import {
  getRun,
  listAnnotations,
  listJobs,
  rerunFailedJobs,
  type RunRef,
} from '../services/github/endpoints.js';

interface RerunOptions extends RunRef {
  /** The attempt that finished, and its conclusion. */
  attempt: number;
  conclusion: string;
  /** The outputs of classify-failure for that attempt. */
  category: string;
  infra: boolean;
  apiUrl: string;
  githubToken: string;
  maxAttempts: number;
  dryRun: boolean;
  signal: AbortSignal;
}

interface RerunDecision {
  reason:
    | 'requested'
    | 'dry-run'
    | 'not-failed'
    | 'cancelled'
    | 'not-infra'
    | 'attempt-limit'
    | 'already-rerun';
  explanation: string;
}

const CANCELLED: RerunDecision = {
  reason: 'cancelled',
  explanation: 'The run was cancelled.',
};

const ALREADY_RERUN: RerunDecision = {
  reason: 'already-rerun',
  explanation: 'A later attempt has already been started.',
};

/** The API can lag behind the event that says an attempt has finished. */
const POLL_DELAYS = [500, 1000, 2000, 4000];
const CANCELLED_ON_PURPOSE = /was cancell?ed by @|higher priority waiting request/;

/** The checks that need no request to GitHub. */
function reasonNotToRerun(options: RerunOptions): RerunDecision | undefined {
  const { attempt, conclusion, category, infra, maxAttempts } = options;
  if (conclusion === 'cancelled') return CANCELLED;
  if (conclusion !== 'failure') {
    const explanation = `The run's conclusion is ${quote(conclusion)}, not "failure".`;
    return { reason: 'not-failed', explanation };
  }
  if (!infra) {
    const explanation = `At least one failure is not known to be caused by infrastructure (${category}). Check the logs of the failed jobs.`;
    return { reason: 'not-infra', explanation };
  }
  if (attempt >= maxAttempts) {
    const explanation = `The failure was caused by infrastructure (${category}), but this was attempt ${attempt} and "max-attempts" is ${maxAttempts}. Check the runners, then rerun manually.`;
    return { reason: 'attempt-limit', explanation };
  }
  return undefined;
}

async function hasLaterAttempt(api: GitHubApi, options: RerunOptions): Promise<boolean> {
  for (let polls = 0; ; polls++) {
    const { attempt = 0, completed } = await getRun(api, options);
    if (attempt === options.attempt && completed) return false;
    const delay = POLL_DELAYS[polls];
    // A run that stays in progress has been restarted, whatever its attempt number says.
    if (attempt > options.attempt || delay === undefined) return true;
    await sleep(delay, undefined, { signal: options.signal });
  }
}

/**
 * A run that is cancelled after a job has failed still concludes as a failure. Only an annotation
 * distinguishes that from fail-fast. Cancelling ends the run, so it is on the last job to stop.
 */
async function wasCancelled(api: GitHubApi, options: RerunOptions): Promise<boolean> {
  const [last] = (await listJobs(api, options, options.attempt))
    .filter(({ conclusion }) => conclusion === 'cancelled')
    .sort((a, b) => (b.completedAt ?? Infinity) - (a.completedAt ?? Infinity));
  if (!last) return false;
  try {
    const annotations = await listAnnotations(api, options.repository, last.id);
    return annotations.some(({ message }) => CANCELLED_ON_PURPOSE.test(message));
  } catch (error) {
    // Without `checks: read`, rely on the run's conclusion.
    if (error instanceof HttpError && [403, 404].includes(error.status)) return false;
    throw error;
  }
}

/** GitHub also responds with 403 when a run is too old, or cannot be rerun at all. */
function explainFailure(error: unknown, runId: number): unknown {
  const message = error instanceof HttpError && /"message":\s*"([^"]*)"/.exec(error.body)?.[1];
  if (message && error.status === 403 && /workflow/i.test(message)) {
    return new GuardError(
      `GitHub will not rerun run ${runId}: ${quote(message)}. Start a new run.`,
    );
  }
  return explainRefusal(error, `rerun run ${runId}`, 'actions: write');
}

export async function requestRerun(
  options: RerunOptions,
  reporter: Reporter,
): Promise<RerunDecision> {
  const declined = reasonNotToRerun(options);
  if (declined) return declined;

  const { attempt, category, maxAttempts, runId, signal } = options;
  const api = openGitHubApi(options.apiUrl, options.githubToken, reporter, signal);
  const cause = `Every failure was caused by infrastructure (${category}).`;
  const next = `attempt ${attempt + 1} of at most ${maxAttempts}`;
  try {
    if (await hasLaterAttempt(api, options)) return ALREADY_RERUN;
    if (await wasCancelled(api, options)) return CANCELLED;
    if (options.dryRun) {
      const explanation = `${cause} Without "dry-run", ${next} would start.`;
      return { reason: 'dry-run', explanation };
    }
    await rerunFailedJobs(api, options);
  } catch (error) {
    // Someone else reran it first, or our request arrived and only its response was lost.
    const rejected = error instanceof HttpError && [403, 409].includes(error.status);
    if (rejected && (await hasLaterAttempt(api, options).catch(() => false))) return ALREADY_RERUN;
    throw explainFailure(error, runId);
  }
  return { reason: 'requested', explanation: `${cause} The failed jobs will rerun as ${next}.` };
}
