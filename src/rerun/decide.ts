// Decides whether a run may be rerun, for auto-rerun and heal-runs alike. It only reads.
import pMap from 'p-map';
import {
  classifyJob,
  decidingJob,
  findCommaLists,
  isIgnored,
  isUnsuccessful,
} from '../classify/index.js';
import { quote } from '../platform/text.js';
import { listRunPages, type Run, type WorkflowJob } from '../services/github/endpoints.js';
import {
  cancelledJobs,
  endedWithFailure,
  findCanceller,
  findUnexplainedCancellation,
  type Cancellation,
} from './cancellation.js';
import type { Assessment, Context, Decision, Failure } from './context.js';
import { isUnfinished, listSettledJobs } from './settled-jobs.js';

const MAX_CONCURRENT_JOBS = 4;
const SETTLE_DELAYS = [1000, 2000, 4000, 8000, 15_000];

export const endedBadly = (conclusion: string | undefined) =>
  conclusion === 'failure' || conclusion === 'cancelled';

/** A rerun joins the concurrency group of its branch, where it can cancel a newer run. */
export function supersededAmong(
  others: readonly Run[],
  run: Run,
  { options }: Context,
): Decision | undefined {
  if (options.rerunSuperseded) return undefined;
  const newer = others.find(
    (other) =>
      other.workflowId === run.workflowId &&
      other.event === run.event &&
      other.branch === run.branch &&
      other.headRepository === run.headRepository &&
      ((other.createdAt ?? 0) - (run.createdAt ?? 0) || other.runId - run.runId) > 0,
  );
  if (!newer) return undefined;
  const explanation = `Run ${newer.runId} of the same branch is newer, and a rerun could cancel it. To rerun anyway, set "rerun-superseded".`;
  return { reason: 'superseded', explanation };
}

/** Asks GitHub, so call it last before a change. */
export async function checkSuperseded(run: Run, context: Context): Promise<Decision | undefined> {
  if (context.options.rerunSuperseded) return undefined;
  const { repository, workflowId: workflow, event, branch, createdAt } = run;
  const filter = { event, branch, created: createdAt ? { from: createdAt } : undefined };
  for await (const { runs } of listRunPages(context.api, { repository, workflow }, filter)) {
    const superseded = supersededAmong(runs, run, context);
    if (superseded) return superseded;
  }
  return undefined;
}

/** Jobs copied from an earlier attempt count too, because "Re-run failed jobs" would run them. */
export async function classifyFailures(jobs: WorkflowJob[], context: Context): Promise<Failure[]> {
  const { options, classifyAll } = context;
  // A job that failed is more likely to rule out a rerun than one that was cancelled.
  const unsuccessful = jobs
    .filter((job) => isUnsuccessful(job) && !isIgnored(job, options.ignoreJobs))
    .sort((a, b) => Number(a.conclusion === 'cancelled') - Number(b.conclusion === 'cancelled'));
  let isSettled = false;
  const classify = async (job: WorkflowJob): Promise<Failure[]> => {
    const verdict = isSettled ? undefined : await classifyJob(job, context);
    if (verdict && !verdict.infra && !classifyAll) isSettled = true;
    return verdict ? [{ ...verdict, job }] : [];
  };
  const concurrency = classifyAll ? MAX_CONCURRENT_JOBS : 1;
  return (await pMap(unsuccessful, classify, { concurrency })).flat();
}

export function checkCauses(failures: Failure[]): Decision | undefined {
  const deciding = decidingJob(failures);
  if (!deciding || deciding.infra) return undefined;
  const explanation = `The failure of ${quote(deciding.job.name)} is not known to be caused by infrastructure (${deciding.category}). Check its log.`;
  return { reason: 'not-infra', explanation };
}

function checkAttempts({ attempt }: Run, { options }: Context): Decision | undefined {
  if (attempt < options.maxAttempts) return undefined;
  const explanation = `The cause is infrastructure, but this is attempt ${attempt} and "max-attempts" is ${options.maxAttempts}. Check the runners, then rerun manually.`;
  return { reason: 'attempt-limit', explanation, needsAttention: true };
}

/** A job in "ignore-jobs" is not among the failures, but its lost runner cancels the run too. */
async function hasLostRunner(cancelled: WorkflowJob[], failures: Failure[], context: Context) {
  if (failures.some(({ category }) => category === 'runner-lost')) return true;
  for (const job of cancelled.filter((each) => isIgnored(each, context.options.ignoreJobs))) {
    if ((await classifyJob(job, context))?.category === 'runner-lost') return true;
  }
  return false;
}

/** The checks on an attempt's jobs, whether it has finished or is stuck. */
export async function assessJobs(
  run: Run,
  jobs: WorkflowJob[],
  context: Context,
): Promise<Assessment & { cancellation?: Cancellation }> {
  for (const message of findCommaLists(jobs, context.options.ignoreJobs))
    context.warnings.add(message);
  const cancelled = cancelledJobs(jobs);
  const unsuccessful = jobs.filter(isUnsuccessful);
  let failures: Failure[] = [];
  const result = (refusal: Decision | undefined) => ({ refusal, jobs, failures, stuck: [] });
  const wasCancelled = (cancellation: Cancellation) => {
    const { by, explanation } = cancellation;
    // Infrastructure has failed, and only doubt prevents the rerun.
    const needsAttention = by === 'unreadable' || (by === 'unknown' && failures.length > 0);
    return { ...result({ reason: 'cancelled', explanation, needsAttention }), cancellation };
  };

  // Most cancelled runs were cancelled on purpose, which takes one request to find out.
  if (run.conclusion === 'cancelled') {
    const suspects = new Set([...cancelled, ...unsuccessful]);
    const canceller = await findCanceller([...suspects], context);
    if (canceller) return wasCancelled(canceller);
  }

  const [first] = unsuccessful;
  const areAllIgnored = unsuccessful.every((job) => isIgnored(job, context.options.ignoreJobs));
  if (endedBadly(run.conclusion) && first && areAllIgnored) {
    // Such as a gate job that lost its own runner.
    const explanation = `Only jobs that "ignore-jobs" names did not pass, such as ${quote(first.name)}. Check its log.`;
    const reason = run.conclusion === 'failure' ? 'not-infra' : 'cancelled';
    return result({ reason, explanation, needsAttention: true });
  }

  failures = await classifyFailures(jobs, context);
  const notInfra = checkCauses(failures);
  if (notInfra) return result(notInfra);

  // A run that is cancelled after a job has failed can still conclude as a failure.
  const cancellation =
    (await findCanceller(cancelled, context)) ??
    (await findUnexplainedCancellation(cancelled, failures, context));
  // Without `checks: read`, only its time shows that fail-fast cancelled a job.
  const isExcused =
    cancellation?.by === 'unreadable' &&
    run.conclusion === 'failure' &&
    (context.assumeFailFast || cancelled.every((job) => endedWithFailure(job, failures)));
  if (cancellation && !isExcused) return wasCancelled(cancellation);

  if (run.conclusion === 'cancelled' && !(await hasLostRunner(cancelled, failures, context))) {
    const explanation = 'The run was cancelled, and no job lost its runner.';
    return result({ reason: 'cancelled', explanation, needsAttention: failures.length > 0 });
  }
  if (run.conclusion === 'failure' && failures.length === 0) {
    return result({ reason: 'not-infra', explanation: 'No job is known to have failed.' });
  }
  return result(checkAttempts(run, context));
}

export const refuse = (refusal: Decision): Assessment => ({
  refusal,
  jobs: [],
  failures: [],
  stuck: [],
});

/** For an attempt that ended badly. */
export async function assessFinished(run: Run, context: Context) {
  const superseded = supersededAmong(context.knownRuns, run, context);
  if (superseded) return { ...refuse(superseded), cancellation: undefined };
  const assessment = await assessJobs(
    run,
    await listSettledJobs(run, SETTLE_DELAYS, context),
    context,
  );
  const unfinished = assessment.jobs.find(isUnfinished);
  if (assessment.refusal || !unfinished) return assessment;
  const explanation = `GitHub does not show how ${quote(unfinished.name)} ended. Check its log.`;
  const refusal: Decision = { reason: 'not-infra', explanation, needsAttention: true };
  return { ...assessment, refusal };
}
