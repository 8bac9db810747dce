// heal-runs: goes through the recent runs of some workflows, one at a time.
import { explain } from '../platform/errors.js';
import type { Reporter } from '../platform/reporter.js';
import { explainRefusal, openGitHubApi } from '../services/github/client.js';
import type { Run, WorkflowJob } from '../services/github/endpoints.js';
import { cannotBeSweep, findCanceller } from './cancellation.js';
import type { Assessment, Context, Decision, Failure, RescueOptions } from './context.js';
import { assessFinished, endedBadly, refuse, supersededAmong } from './decide.js';
import { ACTIVE_STATUSES, findPreviousSweep, findRuns } from './find-runs.js';
import { RunRefusedError, rerunCommand, rerunFinished } from './request.js';
import { RESCUE_TIME, Rescue, rescueRequests } from './rescue.js';
import { assessActive, describeWait, isOnListedPool } from './stuck.js';

export interface SweepOptions extends RescueOptions {
  /** File names. */
  workflows: readonly string[];
  maxAge: number;
  coolDown: number;
  maxRuns: number;
  timeout: number;
  /** The run that the sweep is part of, if it is part of one. */
  own: { repository: string; workflow: string | undefined; runId: number } | undefined;
}

interface Candidate {
  workflow: string;
  run: Run;
}

export type RunResult = Candidate & Decision & Pick<Assessment, 'failures' | 'stuck'>;

export interface SweepResult {
  runs: RunResult[];
  /** About workflows whose runs could not be listed. */
  errors: string[];
}

/** Enough to read one ordinary run and rerun it. */
const MIN_QUOTA = 10;
/** After this many runs in a row, the trouble is with GitHub or the token. */
const MAX_CONSECUTIVE_ERRORS = 3;

const isFinished = (run: Run) => run.status === 'completed';

class Sweep {
  private readonly began = performance.now();
  private changes = 0;
  private consecutiveErrors = 0;
  private hasFailedRescue = false;
  private previousSweep: Promise<number | undefined> | undefined;

  constructor(private readonly context: Context<SweepOptions>) {}

  /** Undefined for a run that is none of this sweep's business. */
  async visit(run: Run): Promise<Omit<RunResult, keyof Candidate> | undefined> {
    const { api, options } = this.context;
    const age = api.now() - (run.updatedAt ?? 0);
    const isTooOld = isFinished(run) && age > options.maxAge;
    const refusal = isTooOld ? await this.checkMissed(run) : this.checkBeforeReading(run, age);
    if (refusal) return { ...refusal, failures: [], stuck: [] };
    if (isTooOld) return undefined;

    let assessment: Assessment | undefined;
    let decision: Decision;
    try {
      assessment = await (isFinished(run)
        ? this.assessFinished(run)
        : assessActive(run, this.context));
      decision =
        assessment.refusal ??
        this.checkLimits(run, assessment) ??
        (await this.change(run, assessment));
      this.consecutiveErrors = 0;
    } catch (error) {
      // The same runs come first in every sweep, so they must not use up its limits.
      if (error instanceof RunRefusedError) this.changes--;
      else this.consecutiveErrors++;
      const explained = explainRefusal(error, `read run ${run.runId}`, 'actions: read');
      decision = { reason: 'error', explanation: explain(explained) };
    }
    this.hasFailedRescue ||= decision.reason === 'cancelled-not-rerun';
    const { failures, stuck } = assessment ?? refuse(decision);
    return { ...decision, failures, stuck };
  }

  private async change(run: Run, assessment: Assessment): Promise<Decision> {
    // Counted first, because a request that ends in an error may still have changed the run.
    this.changes++;
    const decision = await (isFinished(run)
      ? rerunFinished(run, assessment, this.context)
      : new Rescue(run, assessment, this.context).perform());
    if (decision.reason === 'superseded') this.changes--;
    return decision;
  }

  private checkOrigin(run: Run): Decision | undefined {
    if (run.fromFork) return { reason: 'fork', explanation: 'It comes from a fork.' };
    if (run.event !== 'merge_group') return undefined;
    return { reason: 'merge-queue', explanation: 'It belongs to a merge queue.' };
  }

  /** A schedule can be so late that a run passes `max-age` before any sweep has seen it. */
  private async checkMissed(run: Run): Promise<Decision | undefined> {
    const { context } = this;
    const { own, coolDown } = context.options;
    if (!own?.workflow || this.checkOrigin(run)) return undefined;
    if (supersededAmong(context.knownRuns, run, context)) return undefined;
    this.previousSweep ??= findPreviousSweep({ ...own, workflow: own.workflow }, context);
    const previous = await this.previousSweep;
    if (previous === undefined || (run.updatedAt ?? 0) < previous - coolDown) return undefined;
    const explanation = `It has passed "max-age", and no sweep is known to have checked it. Check its logs, and raise "max-age" if sweeps are often late. To rerun it: ${rerunCommand(run, context)}`;
    return { reason: 'too-old', explanation, needsAttention: true };
  }

  private checkBeforeReading(run: Run, age: number): Decision | undefined {
    const { coolDown, signal } = this.context.options;
    const origin = this.checkOrigin(run);
    if (origin) return origin;
    if (isFinished(run) && coolDown > 0 && age < coolDown) {
      return { reason: 'cool-down', explanation: 'It finished within "cool-down".' };
    }
    if (signal.aborted || this.consecutiveErrors >= MAX_CONSECUTIVE_ERRORS) {
      return { reason: 'error', explanation: 'The sweep stopped before it reached this run.' };
    }
    return this.checkReserves(MIN_QUOTA, 0);
  }

  private checkLimits(run: Run, assessment: Assessment): Decision | undefined {
    const { maxRuns } = this.context.options;
    if (this.changes >= maxRuns) {
      const explanation = `It qualifies, but "max-runs" is ${maxRuns}, so it is left for a later sweep.`;
      return { reason: 'max-runs', explanation, needsAttention: true };
    }
    if (isFinished(run)) return undefined;
    if (this.hasFailedRescue) {
      const explanation =
        'It is stuck, but a rescue has failed, so this sweep cancels no more runs.';
      return { reason: 'rescues-stopped', explanation, needsAttention: true };
    }
    return this.checkReserves(rescueRequests(assessment), RESCUE_TIME);
  }

  private checkReserves(requests: number, time: number): Decision | undefined {
    const { api, options } = this.context;
    if (api.quota && api.quota.remaining < requests) {
      const explanation = `The token has ${api.quota.remaining} requests left until ${api.quota.resetsAt.toISOString()}, and this run can take ${requests}, so it is left for a later sweep.`;
      return { reason: 'quota', explanation, needsAttention: true };
    }
    if (performance.now() - this.began + time <= options.timeout) return undefined;
    const explanation = 'Too little of "timeout" remains, so it is left for a later sweep.';
    return { reason: 'timeout', explanation, needsAttention: true };
  }

  /** Also points out a rescue that was killed halfway, which looks like any other cancellation. */
  private async assessFinished(run: Run): Promise<Assessment> {
    const { context } = this;
    const { options } = context;
    const { cancellation, ...assessment } = await assessFinished(run, context);
    const { refusal } = assessment;
    if (refusal?.reason !== 'cancelled' && refusal?.reason !== 'not-infra') return assessment;
    const wasStuck = (job: WorkflowJob) =>
      job.conclusion === 'cancelled' &&
      isOnListedPool(job, options) &&
      ((job.runnerName ? job.startedAt : job.completedAt) ?? 0) - (job.createdAt ?? Infinity) >=
        options.maxWait;
    const job = assessment.jobs.find(wasStuck);
    if (!job) return assessment;
    // No sweep cancels a run whose code has failed, but a later job can fail because one did.
    const ruledOutRescue = ({ infra, job: failed }: Failure) =>
      !infra && (failed.createdAt ?? 0) < (job.completedAt ?? 0);
    if (assessment.failures.some(ruledOutRescue)) return assessment;
    const canceller = cancellation ?? (await findCanceller([job], context));
    if (canceller && cannotBeSweep(canceller, context)) return assessment;
    const explanation = `${describeWait(job)} ${refusal.explanation} If a sweep cancelled it and did not finish: ${rerunCommand(run, context)}`;
    return { ...assessment, refusal: { ...refusal, explanation, needsAttention: true } };
  }
}

async function findCandidates(context: Context<SweepOptions>) {
  const { workflows, stuckPools, own, signal } = context.options;
  const listed = new Map<number, Candidate>();
  const errors: string[] = [];
  for (const workflow of new Set(workflows)) {
    try {
      for (const run of await findRuns(workflow, context)) listed.set(run.runId, { workflow, run });
    } catch (error) {
      signal.throwIfAborted();
      // One workflow that was renamed must not stop the others from healing.
      errors.push(explain(error));
    }
  }
  const all = [...listed.values()];
  const others = all.filter(({ run }) => run.runId !== own?.runId);
  // Finished runs go first, the oldest first, because only they can pass `max-age`.
  const finished = others
    .filter(({ run }) => isFinished(run) && endedBadly(run.conclusion))
    .sort((a, b) => (a.run.updatedAt ?? 0) - (b.run.updatedAt ?? 0));
  const active = others
    .filter(({ run }) => stuckPools.length > 0 && ACTIVE_STATUSES.includes(run.status ?? ''))
    .sort((a, b) => (a.run.startedAt ?? 0) - (b.run.startedAt ?? 0));
  return { candidates: [...finished, ...active], knownRuns: all.map(({ run }) => run), errors };
}

export async function healRuns(options: SweepOptions, reporter: Reporter): Promise<SweepResult> {
  const api = openGitHubApi(options.apiUrl, options.githubToken, reporter, options.signal);
  const warnings = new Set<string>();
  const context: Context<SweepOptions> = {
    api,
    options,
    reporter,
    warnings,
    knownRuns: [],
    classifyAll: false,
    assumeFailFast: false,
  };
  const sweep = new Sweep(context);
  const { candidates, knownRuns, errors } = await findCandidates(context);
  context.knownRuns = knownRuns;

  const runs: RunResult[] = [];
  for (const candidate of candidates) {
    const result = await sweep.visit(candidate.run);
    if (!result) continue;
    runs.push({ ...candidate, ...result });
    const line = `Run ${candidate.run.runId} of ${candidate.workflow} (${result.reason}): ${result.explanation}`;
    if (result.needsAttention) reporter.warning(line);
    else reporter.info(line);
  }
  for (const message of warnings) reporter.warning(message);
  return { runs, errors };
}
