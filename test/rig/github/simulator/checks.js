// Judges each change that the product makes, and how each run ends, by what the World knows.
import { SECOND } from './clock.js';
import { BOT, CODE_CAUSES, HOME, INFRA_CAUSES } from './world.js';

/** What happens this soon before a request arrives cannot have been read. */
const RACE = 1.5 * SECOND;
/** The same for a newer run and a cancellation, between which two reads may be retried. */
const SLOW_RACE = 200 * SECOND;

const isByPerson = ({ by }) => by !== BOT && by !== 'concurrency';
const isOutside = (run) => run.head !== HOME || run.event === 'merge_group';

const timeOf = (time) => (time ? new Date(time).toISOString().slice(11, 23) : '');

const history = ({ number, by = 'a push', startedAt, conclusion = '', cancellations, jobs }) => [
  `Attempt ${number} by ${by} at ${timeOf(startedAt)}: ${conclusion}`,
  ...cancellations.map((each) => `  Cancelled by ${each.by} at ${timeOf(each.at)}`),
  ...jobs.map((job) => {
    const times = [job.createdAt, job.startedAt, job.completedAt].map(timeOf).join('/');
    return `  ${job.spec.name} on ${job.pool}, ${times}: ${job.conclusion ?? job.status} ${job.cause ?? ''}`;
  }),
];

export class Checks {
  violations = [];
  counts = {};
  /** Every warning and error, with the attempt that each run had reached when it was printed. */
  #loud = [];

  constructor(world, options) {
    Object.assign(this, { world, options });
  }

  count(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  #expect(holds, run, problem) {
    if (holds) return;
    const said = this.#loud.filter((each) => each.run === run).map(({ message }) => message);
    const heading = `${problem}: run ${run.id} at ${timeOf(this.world.clock.now)}`;
    this.violations.push([heading, ...run.attempts.flatMap(history), ...new Set(said)].join('\n'));
  }

  #isIgnored = (job) => this.options.ignoreJobs.includes(job.spec.name);

  #hasCodeFailure({ jobs }) {
    return jobs.some((job) => CODE_CAUSES.includes(job.cause) && !this.#isIgnored(job));
  }

  /** A cancellation can stop nothing, or leave no annotation and look like fail-fast or our own. */
  #wasVisiblyCancelled(attempt) {
    const isNear = (time, other) => Math.abs(time - other) <= 31 * SECOND;
    return attempt.cancellations.filter(isByPerson).some(({ at, stopped }) => {
      if (stopped.some(({ notes }) => notes.length > 0)) return true;
      const looksLikeFailFast = attempt.jobs.some(
        (job) => job.cause && isNear(job.completedAt, at),
      );
      const looksLikeOurs =
        attempt.isCancelInDoubt || attempt.cancellations.some(({ by }) => by === BOT);
      return stopped.length > 0 && !looksLikeFailFast && !looksLikeOurs;
    });
  }

  #countChange({ changed }, run) {
    changed.add(run);
    this.#expect(changed.size <= this.options.maxRuns, run, 'Changed more than max-runs');
  }

  /** Called before GitHub acts. `program` is `{ kind, interrupted, changed }`. */
  cancel(program, run, force) {
    const { now } = this.world.clock;
    const { stuckPools, maxWait, maxAttempts } = this.options;
    const attempt = run.attempts.at(-1);
    const { jobs } = attempt;
    const running = jobs.filter((job) => job.status === 'in_progress' && !job.isStopping);
    const expect = (holds, what) => this.#expect(holds, run, `Cancelled ${what}`);
    this.count(force ? 'force-cancelled' : 'cancelled');
    this.#countChange(program, run);
    expect(
      running.every((job) => now - job.startedAt <= RACE),
      'running work',
    );
    if (running.some((job) => force || !job.spec.always)) {
      program.interrupted.push(run);
      this.count('cancelled as a job started');
    }
    // After a request that failed, another's cancellation that leaves no annotation looks like ours.
    const looksLikeOurs = ({ by, stopped }) =>
      by === BOT ||
      (force && attempt.isCancelInDoubt && stopped.every(({ notes }) => notes.length === 0));
    if (attempt.cancellations.some(looksLikeOurs)) return;

    const isNew = (time) => time > now - RACE;
    const isOld = (time) => !(time > now - maxWait + SECOND) || isNew(time);
    const wasQueued = (job) => job.status === 'queued' || isNew(job.startedAt ?? job.completedAt);
    expect(!isOutside(run), 'a run of a fork or a merge queue');
    expect(!jobs.some((job) => job.status === 'waiting'), 'a run that waits for approval');
    expect(
      jobs.some((job) => wasQueued(job) && stuckPools.includes(job.pool)),
      'on an unlisted pool',
    );
    expect(
      jobs.every((job) => [job.createdAt, job.startedAt, job.completedAt].every(isOld)),
      'before max-wait',
    );
    const earlier = jobs.filter((job) => !isNew(job.startedAt));
    expect(!this.#hasCodeFailure({ jobs: earlier }), 'a code failure');
    expect(!(run.supersededAt < now - SLOW_RACE), 'a superseded run');
    expect(attempt.number < maxAttempts, 'with no attempt left');
  }

  rerun(program, run) {
    const { now } = this.world.clock;
    const attempt = run.attempts.at(-1);
    const expect = (holds, what) => this.#expect(holds, run, `Reran ${what}`);
    expect(!this.#hasCodeFailure(attempt), 'a code failure');
    expect(!(run.supersededAt < now - RACE), 'a superseded run');
    expect(attempt.number < this.options.maxAttempts, 'past max-attempts');
    expect(attempt.conclusion !== 'success', 'a run that passed');
    expect(!this.#wasVisiblyCancelled(attempt), 'what a person cancelled');
    expect(program.kind === 'auto-rerun' || !isOutside(run), 'a run of a fork or a merge queue');
  }

  /** Called if GitHub accepts it. */
  reran(program, run) {
    this.count(`rerun by ${program.kind}`);
    this.#countChange(program, run);
  }

  /** A warning or an error, which is about each run that it names. */
  shout(message) {
    for (const [, ids] of message.matchAll(/^Runs? ([\d, ]+)/gm)) {
      for (const run of ids.match(/\d+/g).map((id) => this.world.runsById.get(Number(id)))) {
        this.#loud.push({ run, attempt: run.attempts.length, message });
      }
    }
  }

  #wasSaid(run, pattern, attempt) {
    return this.#loud.some(
      (each) =>
        each.run === run &&
        (attempt ?? each.attempt) === each.attempt &&
        pattern.test(each.message),
    );
  }

  /** What a sweep's report says of a rescue must be what GitHub did with the stuck jobs. */
  reported({ id, attempt, reason, explanation, stuck }) {
    this.count(`reason: ${reason}`);
    const run = this.world.runsById.get(id);
    const next = run.attempts[attempt];
    const copied = (next?.jobs ?? []).filter(
      (job) => job.conclusion === 'cancelled' && job.completedAt <= next.startedAt,
    );
    if (reason === 'rescued') {
      const isLeftOut = ({ job: name }) => copied.some(({ spec }) => spec.name === name);
      this.#expect(next && !stuck.some(isLeftOut), run, 'Called a failed rescue a success');
    } else if (/GitHub did not start/.test(explanation)) {
      this.#expect(!next || copied.length > 0, run, 'Called a successful rescue a failure');
    }
  }

  /** After a sweep that was not killed. */
  sweepEnded({ interrupted }) {
    for (const run of interrupted) {
      const wasReported = this.#wasSaid(run, /started just before|cancelled but not rerun/);
      this.#expect(wasReported, run, 'Did not report a job that it stopped');
    }
  }

  /** Once the pools have recovered. With `nothingInTheWay`, a warning is no excuse for a red run. */
  dayEnded(nothingInTheWay) {
    for (const run of this.world.runs) {
      const last = run.attempts.at(-1);
      // A person who reruns one job has chosen to leave the others.
      const isLeftByPerson =
        last.by === 'someone' &&
        !last.jobs.some(
          (job) =>
            !this.#isIgnored(job) &&
            INFRA_CAUSES.includes(job.cause) &&
            job.completedAt > last.startedAt,
        );
      const isExempt =
        isLeftByPerson ||
        isOutside(run) ||
        run.supersededAt !== undefined ||
        run.attempts.some(
          (each) => this.#hasCodeFailure(each) || each.cancellations.some(isByPerson),
        );
      const isGreen = last.conclusion === 'success';
      if (isExempt || (isGreen && last.number === 1)) continue;
      const where = this.world.facts.rerunsCancelledJobs
        ? ''
        : ', where cancelled jobs are not rerun';
      this.count(`troubled runs that ${isGreen ? 'ended green' : 'were reported'}${where}`);
      if (isGreen) continue;

      const wasCancelled = last.cancellations.some(({ by }) => by === BOT);
      const wasSaid = this.#wasSaid(run, wasCancelled ? /gh run rerun/ : /./, last.number);
      this.#expect(wasSaid, run, 'Left red in silence');
      const isSpent = last.number >= this.options.maxAttempts;
      const isOnlyIgnored = last.jobs.every((job) => !job.cause || this.#isIgnored(job));
      this.#expect(
        !nothingInTheWay || isSpent || (isOnlyIgnored && !wasCancelled),
        run,
        'Left red with attempts to spare',
      );
    }
  }
}
