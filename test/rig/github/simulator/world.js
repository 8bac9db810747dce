// GitHub Actions as a model: runs, jobs, pools, concurrency groups, cancellations and reruns.
// Besides what the API shows, it knows the truth: why each job ended, and who cancelled what.
import { HOUR, MINUTE, SECOND } from './clock.js';

/** What GitHub does not document, or people disagree on. Each is true on some days and not others. */
export const FACTS = [
  'rerunsCancelledJobs',
  'tokenRerunFiresEvent',
  'spotLossEndsCancelled',
  'rerunChangesPool',
  'failureOutranksCancel',
  'annotatesQueuedJobs',
  'listsStuckRunAsQueued',
];

export const HOME = 'acme/widgets';
export const BOT = 'github-actions[bot]';

const EXIT = '##[error]Process completed with exit code 1.\n';
const NO_HOST = 'curl: (6) Could not resolve host: example.com\n';
const LOGS = {
  compile: `src/main.c:3:5: error: 'x' undeclared (first use in this function)\n${EXIT}`,
  // The code is at fault, after an outage that the job survived.
  'compile-after-outage': `${NO_HOST}src/main.c:9:1: error: expected ';' before '}' token\n${EXIT}`,
  unexplained: `The script did not like it.\n${EXIT}`,
  gate: EXIT,
  'no-results': `Tests failed\n${EXIT}`,
  disk: `cp: error writing out/a.bin: No space left on device\n${EXIT}`,
  network: NO_HOST + EXIT,
};
export const CODE_CAUSES = ['compile', 'compile-after-outage', 'unexplained'];
export const INFRA_CAUSES = ['disk', 'network', 'lost', 'spot', 'queue-limit'];

const isDone = (job) => job.status === 'completed';
const groupOf = ({ workflow, event, branch, head }) => [workflow, event, branch, head].join(' ');

export class World {
  /** The newest first. */
  runs = [];
  runsById = new Map();
  jobsById = new Map();
  deadPools = new Set();
  /** How likely a job is to meet each kind of infrastructure trouble. */
  hazard = 0;
  onFinished = () => {};
  onJobFailed = () => {};
  #lastId = 100;
  #active = new Set();

  constructor(clock, random, facts) {
    Object.assign(this, { clock, random, facts });
  }

  /**
   * `specs` are jobs: `{ name, pools, minutes, needs, always, approval, failFast, optional, bug }`.
   * `pools` is the plan, by attempt. `bug` is how the code fails. `optional` is continue-on-error.
   * With `failsEarly`, a job goes on after its code has failed. With `readsResults`, it fails if a
   * cancellation kept a job that it needs from starting.
   */
  push({ workflow, branch, specs, event = 'push', head = HOME, exclusive = true }) {
    const run = { id: ++this.#lastId, workflow, branch, event, head, specs, exclusive };
    Object.assign(run, { createdAt: this.clock.now, attempts: [], group: groupOf(run) });
    for (const older of this.runs)
      if (older.group === run.group) older.supersededAt ??= run.createdAt;
    this.runs.unshift(run);
    this.runsById.set(run.id, run);
    this.#startAttempt(run, []);
    return run;
  }

  get activeRuns() {
    return [...this.#active];
  }

  killPool(pool) {
    this.deadPools.add(pool);
    for (const job of this.#jobsOn(pool, 'in_progress')) this.#fail(job, 'lost');
  }

  revivePool(pool) {
    this.deadPools.delete(pool);
    for (const job of this.#jobsOn(pool, 'queued')) this.#offer(job, 3 * MINUTE);
  }

  /** A runner takes a queued job, whatever the state of its pool. */
  startJob(job) {
    if (job.status !== 'queued') return;
    const { clock, random } = this;
    const { run, spec, attempt } = job;
    Object.assign(job, { status: 'in_progress', startedAt: clock.now, runner: `${job.pool}-1` });
    this.#touch(run);
    const needsFailed = this.#needsOf(attempt, spec).some((each) => !this.#passed(each));
    const troubles = job.pool === 'hosted' ? [] : ['disk', 'network', 'lost', 'spot'];
    const trouble = troubles.find(() => random.chance(this.hazard));
    const lacksResults =
      spec.readsResults &&
      attempt.cancellations.some(({ stopped }) =>
        stopped.some((each) => !each.runner && spec.needs.includes(each.spec.name)),
      );
    const own = lacksResults ? 'no-results' : spec.bug;
    const cause = trouble ?? (spec.name === 'gate' && needsFailed ? 'gate' : own);
    if (spec.failsEarly) Object.assign(job, { cause: spec.bug, log: LOGS[spec.bug] });
    clock.after(spec.minutes * MINUTE * (trouble ? random.next() : 1), () => {
      if (job.status !== 'in_progress' || job.isStopping) return;
      if (cause) this.#fail(job, cause);
      else this.#finish(job, 'success');
    });
  }

  /** `by` is an account, or `concurrency`. Returns false if the run has finished. */
  cancel(run, by, force = false) {
    const attempt = run.attempts.at(-1);
    if (attempt.conclusion) return false;
    const message =
      by === 'concurrency'
        ? `Canceling since a higher priority waiting request for ${run.branch} exists`
        : `The run was canceled ${force ? 'forcefully ' : ''}by @${by}.`;
    const stopped = attempt.jobs.filter(
      (job) => !isDone(job) && !job.isStopping && (force || !job.spec.always),
    );
    attempt.cancellations.push({ by, at: this.clock.now, stopped, message });
    attempt.isForced ||= force;
    for (const job of stopped) this.#stop(job, message);
    this.#advance(run);
    return true;
  }

  /** "Re-run failed jobs", or with `only` "Re-run this job". Returns why not, if it is refused. */
  rerun(run, by, only) {
    const { jobs, conclusion } = run.attempts.at(-1);
    if (!conclusion) return 'This workflow is already running';
    const failed = ['failure', this.facts.rerunsCancelledJobs && 'cancelled'];
    const again = new Set(only ? [only] : jobs.filter((job) => failed.includes(job.conclusion)));
    if (again.size === 0) return 'This workflow run has no failed jobs';
    for (const spec of run.specs) {
      const job = jobs.find((each) => each.spec === spec);
      if (job && [...again].some((each) => spec.needs?.includes(each.spec.name))) again.add(job);
    }
    this.#startAttempt(
      run,
      jobs.filter((job) => !again.has(job)),
      by,
    );
    return undefined;
  }

  #startAttempt(run, kept, by) {
    const number = run.attempts.length + 1;
    const attempt = { number, by, startedAt: this.clock.now, jobs: [], cancellations: [] };
    run.attempts.push(attempt);
    for (const job of kept) this.#add({ ...job, attempt });
    for (const other of this.activeRuns) {
      if (run.exclusive && other.group === run.group) this.cancel(other, 'concurrency');
    }
    this.#active.add(run);
    this.#advance(run);
  }

  #add(job) {
    job.id = ++this.#lastId;
    job.attempt.jobs.push(job);
    this.jobsById.set(job.id, job);
    return job;
  }

  #touch(run) {
    run.updatedAt = this.clock.now;
    // What the API shows of the run is kept until it changes.
    run.described = undefined;
  }

  #jobsOn(pool, status) {
    const jobs = this.activeRuns.flatMap((run) => run.attempts.at(-1).jobs);
    return jobs.filter((job) => job.pool === pool && job.status === status);
  }

  #needsOf(attempt, spec) {
    return (spec.needs ?? []).map((name) => attempt.jobs.find((job) => job.spec.name === name));
  }

  #passed(job) {
    return job.conclusion === 'success' || (job.spec.optional && job.conclusion === 'failure');
  }

  /** Creates the jobs whose needs are met, and ends the attempt when nothing is left. */
  #advance(run) {
    const attempt = run.attempts.at(-1);
    if (attempt.conclusion) return;
    const isCancelled = attempt.cancellations.length > 0;
    for (const spec of run.specs) {
      const needs = this.#needsOf(attempt, spec);
      if (attempt.jobs.some((job) => job.spec === spec)) continue;
      if (!needs.every((job) => job && isDone(job))) continue;
      const turn = this.facts.rerunChangesPool ? attempt.number - 1 : 0;
      const pool = spec.pools[turn % spec.pools.length];
      const job = this.#add({ run, attempt, spec, pool, createdAt: this.clock.now, notes: [] });
      const isDue = spec.always
        ? !attempt.isForced
        : !isCancelled && needs.every((each) => this.#passed(each));
      if (isDue) this.#enqueue(job);
      else
        Object.assign(job, {
          status: 'completed',
          conclusion: 'skipped',
          completedAt: job.createdAt,
        });
    }
    this.#touch(run);
    if (!attempt.jobs.every(isDone)) return;

    const failed = attempt.jobs.some((job) => job.conclusion === 'failure' && !job.spec.optional);
    const cancelled = attempt.jobs.some((job) => job.conclusion === 'cancelled');
    const wasStopped = attempt.cancellations.some(({ stopped }) => stopped.length > 0);
    if (failed && (!wasStopped || this.facts.failureOutranksCancel)) attempt.conclusion = 'failure';
    else attempt.conclusion = cancelled ? 'cancelled' : 'success';
    this.#active.delete(run);
    this.onFinished(run, attempt);
  }

  #enqueue(job) {
    const queue = () => {
      job.status = 'queued';
      this.#offer(job, 40 * SECOND);
    };
    if (job.spec.approval) {
      job.status = 'waiting';
      this.clock.after(job.spec.approval, () => job.status === 'waiting' && queue());
    } else queue();
    this.clock.after(24 * HOUR, () => job.status === 'queued' && this.#fail(job, 'queue-limit'));
  }

  #offer(job, within) {
    const delay = this.random.between(SECOND, within);
    this.clock.after(delay, () => this.deadPools.has(job.pool) || this.startJob(job));
  }

  #fail(job, cause) {
    if (isDone(job) || job.isStopping) return;
    const notes = {
      lost: [`The self-hosted runner: ${job.runner} lost communication with the server.`],
      spot: ['The runner has received a shutdown signal.', 'The operation was canceled.'],
      'queue-limit': ['The job was not acquired by Runner of type self-hosted'],
    };
    job.cause ??= cause;
    Object.assign(job, { log: LOGS[job.cause], notes: notes[cause] ?? [] });
    this.onJobFailed(job);
    const siblings = job.attempt.jobs.filter(
      (each) => job.spec.failFast && each.spec.failFast && each !== job,
    );
    for (const each of siblings.filter((sibling) => !isDone(sibling) && !sibling.isStopping)) {
      this.#stop(each, `The strategy configuration was canceled because "${job.spec.name}" failed`);
    }
    this.#finish(
      job,
      cause === 'spot' && this.facts.spotLossEndsCancelled ? 'cancelled' : 'failure',
    );
  }

  #stop(job, message) {
    const wasRunning = job.status === 'in_progress';
    const isAnnotated = wasRunning || this.facts.annotatesQueuedJobs;
    job.notes = isAnnotated ? [message] : [];
    job.isStopping = true;
    const finish = () => this.#finish(job, 'cancelled');
    if (wasRunning) this.clock.after(this.random.between(3 * SECOND, 100 * SECOND), finish);
    else
      Object.assign(job, {
        status: 'completed',
        conclusion: 'cancelled',
        completedAt: this.clock.now,
      });
  }

  #finish(job, conclusion) {
    Object.assign(job, { status: 'completed', conclusion, completedAt: this.clock.now });
    this.#advance(job.run);
  }
}
