// Asks GitHub to rerun an attempt's failed jobs, at most once, and checks what it started.
import { decidingJob, isIgnored } from '../classify/index.js';
import { GuardError } from '../platform/errors.js';
import { pause } from '../platform/http/client.js';
import { HttpError, NetworkError, hasStatus } from '../platform/http/errors.js';
import { quote, quoteAll } from '../platform/text.js';
import { explainRefusal } from '../services/github/client.js';
import {
  getRun,
  listJobs,
  rerunFailedJobs,
  type Run,
  type WorkflowJob,
} from '../services/github/endpoints.js';
import { cancelledJobs } from './cancellation.js';
import type { Assessment, Context, Decision } from './context.js';
import { checkSuperseded } from './decide.js';
import { isUnfinished } from './settled-jobs.js';

/** The API can lag behind the event that says an attempt has finished. */
const POLL_DELAYS = [500, 1000, 2000, 4000];
const RETRY_DELAYS = [500, 2000, 12_000, 30_000, 45_000];

export const ALREADY_RERUN: Decision = {
  reason: 'already-rerun',
  explanation: 'A later attempt has already been started.',
};

/** For a person to paste. Nothing in it comes from the run but its ID. */
export function rerunCommand(run: Run, { options }: Context, jobs: 'failed' | 'all' = 'failed') {
  const host = URL.parse(options.serverUrl)?.host ?? 'github.com';
  const repository = host === 'github.com' ? run.repository : `${host}/${run.repository}`;
  return `gh run rerun ${run.runId}${jobs === 'failed' ? ' --failed' : ''} --repo ${repository}`;
}

/** After a server error or a lost connection, GitHub may have acted all the same. */
export const mayHaveArrived = (error: unknown) =>
  error instanceof NetworkError || (error instanceof HttpError && error.status >= 500);

export const isTransient = (error: unknown) =>
  (error instanceof NetworkError || error instanceof HttpError) && error.transient;

async function hasLaterAttempt(run: Run, { api, options }: Context): Promise<boolean> {
  for (let polls = 0; ; polls++) {
    const { attempt, status } = await getRun(api, run);
    if (attempt === run.attempt && status === 'completed') return false;
    const delay = POLL_DELAYS[polls];
    // A run that stays in progress has been restarted, whatever its attempt number says.
    if (attempt > run.attempt || delay === undefined) return true;
    await pause(delay, options.signal);
  }
}

/** GitHub will not change one run. Nothing has changed, and other runs are not affected. */
export class RunRefusedError extends GuardError {}

/** GitHub's words, if it refuses because of the run's state rather than the token or an outage. */
export function refusalOf(error: unknown): string | undefined {
  if (!(error instanceof HttpError) || error.transient) return undefined;
  const message = /"message":\s*"((?:[^"\\]|\\.)*)"/.exec(error.body)?.[1] ?? '';
  // It also responds with 403 when a run is active, is too old, or cannot be rerun at all.
  const isAboutRun =
    error.status === 403 ? /workflow|jobs/i.test(message) : hasStatus(error, 409, 422);
  return isAboutRun ? `${quote(message || 'no reason given')} (HTTP ${error.status})` : undefined;
}

function explainFailure(error: unknown, { runId }: Run): unknown {
  const refusal = refusalOf(error);
  if (refusal) return new RunRefusedError(`GitHub will not rerun run ${runId}: ${refusal}.`);
  return isTransient(error) ? error : explainRefusal(error, `rerun run ${runId}`, 'actions: write');
}

/**
 * Returns why the rerun was not requested, if it was not. Every try checks the run again, because
 * a repeated request could rerun the next attempt, or cancel a run that has been pushed since.
 */
export async function requestRerun(run: Run, context: Context): Promise<Decision | undefined> {
  const { api, options } = context;
  let mayHaveStarted = false;
  let failure: { error: unknown } | undefined;
  for (let tries = 0; ; tries++) {
    if (await hasLaterAttempt(run, context)) return mayHaveStarted ? undefined : ALREADY_RERUN;
    if (failure) throw explainFailure(failure.error, run);
    const superseded = await checkSuperseded(run, context);
    if (superseded || options.dryRun) return superseded;
    try {
      await rerunFailedJobs(api, run);
      return undefined;
    } catch (error) {
      options.signal.throwIfAborted();
      mayHaveStarted ||= mayHaveArrived(error);
      const isActive = hasStatus(error, 409) || /running/i.test(refusalOf(error) ?? '');
      const delay = isActive || isTransient(error) ? RETRY_DELAYS[tries] : undefined;
      if (delay === undefined) failure = { error };
      else await pause(delay, options.signal);
    }
  }
}

/**
 * Looks for the `cancelled` jobs in the next attempt, since GitHub does not promise to rerun them.
 * `copied` jobs were carried over as cancelled. While the attempt is under way, an `absent` job may
 * wait for one that it needs, or have its new pool in its name.
 */
export async function findLeftOut(
  run: Run,
  cancelled: WorkflowJob[],
  delays: number[],
  { api, options }: Context,
) {
  let next: WorkflowJob[] | undefined;
  for (let polls = 0; ; polls++) {
    next = await listJobs(api, run, run.attempt + 1).catch((error: unknown) => {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    });
    const successors = (job: WorkflowJob) => next?.filter(({ name }) => name === job.name) ?? [];
    const isCopied = (job: WorkflowJob) =>
      successors(job).some(
        ({ conclusion, completedAt = 0 }) =>
          conclusion === 'cancelled' && completedAt <= (job.completedAt ?? 0),
      );
    // Without a next attempt, every job stays as it was.
    const copied = cancelled.filter((job) => !next || isCopied(job));
    const absent = cancelled.filter((job) => next && successors(job).length === 0);
    const delay = delays[polls];
    if ((next && absent.length === 0) || delay === undefined) {
      return { copied, absent, isUnderWay: next?.some(isUnfinished) ?? false };
    }
    await pause(delay, options.signal);
  }
}

export const namesOf = (jobs: WorkflowJob[]) =>
  quoteAll(
    jobs.map(({ name }) => name),
    3,
  );

export const describeNext = ({ attempt }: Run, { options }: Context) =>
  `attempt ${attempt + 1} of at most ${options.maxAttempts}`;

/** Reruns a finished attempt that qualifies. */
export async function rerunFinished(
  run: Run,
  { jobs, failures }: Assessment,
  context: Context,
): Promise<Decision> {
  const { dryRun, ignoreJobs } = context.options;
  const refusal = await requestRerun(run, context);
  if (refusal) return refusal;

  const cause = `Every failure was caused by infrastructure (${decidingJob(failures)?.category ?? ''}).`;
  const next = describeNext(run, context);
  if (dryRun) {
    return { reason: 'dry-run', explanation: `${cause} Without "dry-run", ${next} would start.` };
  }
  const explanation = `${cause} The failed jobs will rerun as ${next}.`;
  const cancelled = cancelledJobs(jobs).filter((job) => !isIgnored(job, ignoreJobs));
  if (cancelled.length === 0) return { reason: 'requested', explanation };

  const command = rerunCommand(run, context, 'all');
  const problem = await findLeftOut(run, cancelled, POLL_DELAYS.slice(0, 3), context).then(
    ({ copied }) => copied.length > 0 && `GitHub did not rerun the cancelled ${namesOf(copied)}`,
    () => `Cannot tell whether GitHub reran the cancelled ${namesOf(cancelled)}`,
  );
  if (!problem) return { reason: 'requested', explanation };
  return {
    reason: 'requested',
    explanation: `${cause} ${problem}. To rerun every job once the run has finished: ${command}`,
    needsAttention: true,
  };
}
