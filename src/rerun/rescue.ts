// Cancels a stuck run and reruns it. Once a cancellation may have arrived, every way out of here
// is a confirmed rerun, or a decision that gives the command for one.
import { isIgnored } from '../classify/index.js';
import { GuardError, explain, messageOf } from '../platform/errors.js';
import { pause } from '../platform/http/client.js';
import { hasStatus } from '../platform/http/errors.js';
import { formatDuration } from '../platform/units.js';
import { explainRefusal } from '../services/github/client.js';
import {
  cancelRun,
  forceCancelRun,
  getRun,
  listJobs,
  type Run,
  type WorkflowJob,
} from '../services/github/endpoints.js';
import { cancelledJobs, cannotBeSweep, findCanceller } from './cancellation.js';
import type { Assessment, Context, Decision, RescueOptions } from './context.js';
import { checkCauses, checkSuperseded, classifyFailures, endedBadly } from './decide.js';
import {
  ALREADY_RERUN,
  RunRefusedError,
  describeNext,
  findLeftOut,
  isTransient,
  mayHaveArrived,
  namesOf,
  refusalOf,
  requestRerun,
  rerunCommand,
} from './request.js';
import { isUnfinished, listSettledJobs } from './settled-jobs.js';
import { checkProgress, describeWait, isBusy, isQueued, notStuck } from './stuck.js';

const seconds = (...delays: number[]) => delays.map((delay) => delay * 1000);

const CANCEL_RETRY_DELAYS = seconds(5, 15);
const FORCE_AFTER = 90_000;
/** Six minutes in all. GitHub gives a running job five to stop. */
const STOP_POLL_DELAYS = seconds(2, 3, 5, 10, 20, 25, 25, 15, 15, 30, 30, 30, 30, 60, 60);
const MAX_STOP_WAIT = STOP_POLL_DELAYS.reduce((sum, delay) => sum + delay);
const CONFIRM_POLL_DELAYS = seconds(2, 3, 5, 10, 20);
/** A job that an account cancelled shows it, so the first few are enough. */
const MAX_ANNOTATED_JOBS = 3;

/** How long a rescue can take while GitHub answers. */
export const RESCUE_TIME = 10 * 60_000;

/** How many requests it can take: about 25 lists of its jobs, and 55 others. */
export const rescueRequests = ({ jobs }: Assessment) => 55 + 25 * Math.ceil(jobs.length / 100);

const stateOf = (jobs: WorkflowJob[]) =>
  jobs
    .map(({ id, status = '', runnerName = '' }) => `${id} ${status} ${runnerName}`)
    .sort()
    .join();

function explainFailedCancel(error: unknown, { runId }: Run): unknown {
  const refusal = refusalOf(error);
  if (refusal) return new RunRefusedError(`Cannot cancel it: ${refusal}.`);
  if (isTransient(error)) return new GuardError(`Cannot cancel it: ${messageOf(error)}.`);
  return explainRefusal(error, `cancel run ${runId}`, 'actions: write');
}

export class Rescue {
  private cancellation: 'none' | 'possible' | 'accepted' = 'none';
  /** Jobs that started between the last read and the cancellation. */
  private interrupted: WorkflowJob[] = [];

  constructor(
    private readonly run: Run,
    private readonly assessment: Assessment,
    private readonly context: Context<RescueOptions>,
  ) {}

  async perform(): Promise<Decision> {
    let decision: Decision;
    try {
      decision = (await this.cancel()) ?? (await this.rerun(await this.waitUntilStopped()));
    } catch (error) {
      if (this.cancellation === 'none') throw error;
      decision = this.notRerun(explain(error));
    }
    if (this.interrupted.length === 0) return decision;
    const loss = `${namesOf(this.interrupted)} started just before the cancellation, and was stopped.`;
    return { ...decision, explanation: `${loss} ${decision.explanation}`, needsAttention: true };
  }

  private get cause(): string {
    return this.assessment.stuck.slice(0, 1).map(describeWait).join();
  }

  private wasStuck(job: WorkflowJob): boolean {
    return this.assessment.stuck.some(({ id }) => id === job.id);
  }

  private notRerun(why: string, jobs: 'failed' | 'all' = 'failed'): Decision {
    const what = this.cancellation === 'accepted' ? 'was' : 'may have been';
    const command = rerunCommand(this.run, this.context, jobs);
    const explanation = `It ${what} cancelled but not rerun. ${why.replace(/\.?$/, '.')} To rerun it once it has finished: ${command}`;
    return { reason: 'cancelled-not-rerun', explanation };
  }

  /** The jobs are read last, to leave the least time for one to start before the cancellation. */
  private async checkAgain(): Promise<Decision | undefined> {
    const { run, context } = this;
    const superseded = await checkSuperseded(run, context);
    if (superseded) return superseded;
    const { attempt, status = '' } = await getRun(context.api, run);
    if (attempt !== run.attempt) return ALREADY_RERUN;
    if (!['queued', 'in_progress'].includes(status)) return notStuck('It is no longer queued.');
    const jobs = await listJobs(context.api, run, run.attempt);
    if (stateOf(jobs) === stateOf(this.assessment.jobs)) return undefined;
    return checkProgress(jobs, context) ?? notStuck('Its jobs have just changed.');
  }

  /** Returns a decision if the run has certainly not been cancelled. */
  private async cancel(): Promise<Decision | undefined> {
    const { run, context } = this;
    const { api, options, reporter } = context;
    for (let tries = 0; ; tries++) {
      const refusal = await this.checkAgain();
      if (refusal) return this.cancellation === 'none' ? refusal : undefined;
      if (options.dryRun) {
        const explanation = `${this.cause} Without "dry-run", it would be cancelled, and ${describeNext(run, context)} would start.`;
        return { reason: 'dry-run', explanation };
      }
      // Printed first, because a process that is killed can print nothing.
      reporter.info(
        `Cancelling run ${run.runId} to rerun it. If this step is stopped first: ${rerunCommand(run, context)}`,
      );
      const before = this.cancellation;
      this.cancellation = 'possible';
      try {
        await cancelRun(api, run);
        this.cancellation = 'accepted';
        return undefined;
      } catch (error) {
        options.signal.throwIfAborted();
        if (!mayHaveArrived(error)) this.cancellation = before;
        const canRetry = isTransient(error) || hasStatus(error, 409);
        const delay = canRetry ? CANCEL_RETRY_DELAYS[tries] : undefined;
        if (delay !== undefined) await pause(delay, options.signal);
        else if (this.cancellation !== 'none') return undefined;
        else throw explainFailedCancel(error, run);
      }
    }
  }

  /** Resolves to the run once this attempt is over. */
  private async waitUntilStopped(): Promise<Run> {
    const { run, context } = this;
    const { api, options, reporter } = context;
    const began = performance.now();
    let waited = 0;
    let previous = stateOf(this.assessment.jobs);
    let lastError = '';
    let { jobs } = this.assessment;
    let otherCanceller: string | undefined;
    const delays = [...STOP_POLL_DELAYS];
    for (const delay of delays) {
      await pause(delay, options.signal);
      waited += delay;
      try {
        const current = await getRun(api, run);
        if (current.attempt > run.attempt || current.status === 'completed') return current;
        lastError = '';
        if (waited < FORCE_AFTER) continue;

        // Checked before the jobs are read again, so that nothing delays a force-cancel.
        otherCanceller = await this.findOtherCanceller(jobs);
        if (otherCanceller) break;
        jobs = await listJobs(api, run, run.attempt);
        // An `always()` job that has only just been queued gets its chance to run.
        const isIdle = stateOf(jobs) === previous && !jobs.some(isBusy) && jobs.some(isQueued);
        // If no cancellation arrived, a run that has moved on is a healthy one.
        if (this.cancellation === 'accepted') previous = stateOf(jobs);
        else if (this.cancelledSince(jobs).length > 0) this.cancellation = 'accepted';
        if (!isIdle) continue;
        reporter.info(`Run ${run.runId} has not stopped, and no job is running. Force-cancelling.`);
        // The first one can come at the last poll, and needs time to take effect.
        if (delays.length === STOP_POLL_DELAYS.length) delays.push(...seconds(10, 20));
        await forceCancelRun(api, run);
        this.cancellation = 'accepted';
      } catch (error) {
        // Giving up now would leave the run cancelled.
        options.signal.throwIfAborted();
        lastError = ` ${messageOf(error)}`;
        if (performance.now() - began > MAX_STOP_WAIT) break;
      }
    }
    throw new GuardError(
      otherCanceller ?? `It did not stop within ${formatDuration(waited)}.${lastError}`,
    );
  }

  /** The jobs among `jobs` that have been cancelled since the last read, the latest first. */
  private cancelledSince(jobs: WorkflowJob[]): WorkflowJob[] {
    const earlier = new Set(cancelledJobs(this.assessment.jobs).map(({ id }) => id));
    return cancelledJobs(jobs).filter(({ id }) => !earlier.has(id));
  }

  /** Says so if a person or a newer run has cancelled the run too. */
  private async findOtherCanceller(jobs: WorkflowJob[]): Promise<string | undefined> {
    const { context } = this;
    for (const job of this.cancelledSince(jobs).slice(0, MAX_ANNOTATED_JOBS)) {
      const canceller = await findCanceller([job], context);
      if (canceller && cannotBeSweep(canceller, context)) return canceller.explanation;
    }
    return undefined;
  }

  /** What has happened since the last read that rules out the rerun. */
  private async findObstacle(jobs: WorkflowJob[]): Promise<string | undefined> {
    const { context } = this;
    if (jobs.some(isUnfinished) || this.cancelledSince(jobs).length === 0) {
      return 'GitHub does not show which jobs the cancellation stopped.';
    }
    const canceller = await this.findOtherCanceller(jobs);
    if (canceller) return canceller;

    const before = new Map(this.assessment.jobs.map((job) => [job.id, job]));
    // An `always()` job that follows the cancellation lacks what the stuck job would have made.
    const isInputMissing = this.cancelledSince(jobs).some(
      (job) => this.wasStuck(job) && !job.runnerName,
    );
    const failedSince = jobs.filter((job) => {
      const earlier = before.get(job.id);
      const neverRan = job.conclusion === 'cancelled' && !job.runnerName;
      return !neverRan && (earlier ? isUnfinished(earlier) : !isInputMissing);
    });
    const failures = await classifyFailures(failedSince, { ...context, classifyAll: true });
    // Even if the stuck job ran, a gate job fails because of the cancellation, and gives no cause.
    const own = failures.filter(
      ({ job, category }) => before.has(job.id) || category !== 'unknown',
    );
    return checkCauses(own)?.explanation;
  }

  private async rerun(stopped: Run): Promise<Decision> {
    const { run, context } = this;
    const jobs = await listSettledJobs(run, CONFIRM_POLL_DELAYS, context);
    const ended = this.cancelledSince(jobs);
    const isAhead = stopped.attempt > run.attempt;
    this.interrupted = ended.filter(({ runnerName }) => runnerName);
    const wasStopped =
      stopped.conclusion === 'cancelled' || ended.length > 0 || jobs.some(isUnfinished);
    if (!isAhead && !(endedBadly(stopped.conclusion) && wasStopped)) {
      return notStuck('It finished before it could be cancelled.');
    }

    const obstacle = isAhead ? undefined : await this.findObstacle(jobs);
    if (obstacle) return this.notRerun(obstacle);
    const refusal = await requestRerun(run, context);
    if (refusal && refusal !== ALREADY_RERUN) return this.notRerun(refusal.explanation);

    // Jobs that fail-fast cancelled earlier must run again too, or the run cannot pass.
    const expected = cancelledJobs(jobs).filter(
      (job) => this.wasStuck(job) || !isIgnored(job, context.options.ignoreJobs),
    );
    const next = await findLeftOut(run, expected, CONFIRM_POLL_DELAYS, context);
    const absent = next.absent.filter((job) => this.wasStuck(job));
    const missing = [...next.copied, ...(next.isUnderWay ? [] : absent)];
    if (missing.length > 0) {
      return this.notRerun(`GitHub did not start ${namesOf(missing)} again.`, 'all');
    }
    const doubt = absent.length > 0 ? `, which does not list ${namesOf(absent)} yet` : '';
    const explanation = `${this.cause} It was cancelled, and reruns as ${describeNext(run, context)}${doubt}.`;
    return refusal ?? { reason: 'rescued', explanation };
  }
}
