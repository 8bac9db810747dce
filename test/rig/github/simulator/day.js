// A day of a repository's CI: pushes, cancellations, pools that die, and a GitHub that is unreliable.
//
//   const { violations, counts } = await playDay(seed, day);
import { HOUR, MINUTE, SECOND } from './clock.js';
import { POOLS, Simulation } from './simulation.js';
import { BOT, CODE_CAUSES, FACTS } from './world.js';

/** A matrix, tests, and often a gate, with now and then a report, an optional job or an approval. */
function pipeline(random) {
  const plan = () => (random.chance(0.7) ? POOLS : POOLS.toReversed());
  const job = (name, rest) => {
    const bug = random.chance(0.06) ? random.pick(CODE_CAUSES) : undefined;
    const failsEarly = bug === 'compile';
    return { name, pools: plan(), minutes: random.between(3, 45), bug, failsEarly, ...rest };
  };
  const failFast = random.chance(0.5);
  const builds = ['build (a)', 'build (b)'];
  const specs = [...builds.map((name) => job(name, { failFast })), job('test', { needs: builds })];
  if (random.chance(0.2)) specs.push(job('experimental', { optional: true, bug: 'compile' }));
  if (random.chance(0.1)) specs.push(job('docs', { optional: true }));
  if (random.chance(0.1)) specs.push(job('deploy', { approval: random.between(0, 2 * HOUR) }));
  // It is still running when a rescue may force-cancel, often beside a gate on the dead pool.
  const hasReport = random.chance(0.4);
  if (hasReport) {
    const report = { name: 'report', pools: ['hosted'], minutes: random.between(2, 4) };
    specs.push({ ...report, always: true, readsResults: true, needs: builds });
  }
  if (random.chance(0.5)) {
    const pools = random.chance(hasReport ? 0.3 : 0.7) ? ['hosted'] : plan();
    specs.push({ name: 'gate', pools, minutes: 0.2, always: true, needs: [...builds, 'test'] });
  }
  return specs;
}

function addPeople(simulation, duration) {
  const { world, random, clock } = simulation;
  let branches = 0;
  const push = (onto) => {
    const origin = random.pick([
      {},
      {},
      {},
      {},
      { head: 'someone/widgets' },
      { event: 'merge_group' },
    ]);
    const { branch = `topic-${++branches}`, head, event } = onto ?? origin;
    world.push({
      workflow: 'ci.yml',
      branch,
      head,
      event,
      specs: pipeline(random),
      exclusive: random.chance(0.7),
    });
  };
  const upTo = (gap) => () => random.between(0, gap);
  simulation.repeat(duration, upTo(100 * MINUTE), () => {
    push(random.chance(0.3) ? random.pick(world.runs.slice(0, 4)) : undefined);
  });
  simulation.repeat(duration, upTo(6 * HOUR), () => {
    const run = random.pick(world.activeRuns);
    if (run) world.cancel(run, 'someone', random.chance(0.2));
  });
  // A run that has just lost a job is the one that a person is likely to cancel, or partly rerun.
  simulation.repeat(duration, upTo(HOUR), () => {
    const run = random.pick(world.runs.slice(0, 3));
    const job = random.pick(run?.attempts.at(-1).jobs.filter(({ cause }) => cause) ?? []);
    if (!job || run.supersededAt || !random.chance(0.3)) return;
    if (!world.cancel(run, 'someone') && clock.now - run.updatedAt < HOUR)
      world.rerun(run, 'someone', job);
  });
  // So soon after a failure, only an annotation tells a person from fail-fast.
  world.onJobFailed = ({ run }) => {
    if (!random.chance(0.1)) return;
    clock.after(random.between(0, 10 * SECOND), () => world.cancel(run, 'someone'));
  };
  return push;
}

/** Things that happen just while a sweep is about to change a run, as they seldom do by chance. */
function addRaces(simulation, push) {
  const { api, world, random, clock } = simulation;
  api.hooks.jobs = (token, run) => {
    const attempt = run.attempts.at(-1);
    const stuck = attempt.jobs.find(
      (job) => job.status === 'queued' && clock.now - job.createdAt > 30 * MINUTE,
    );
    if (!(stuck || attempt.conclusion) || clock.now - run.createdAt > 4 * HOUR) return;
    if (!random.chance(stuck ? 0.2 : 0.01)) return;
    const race = random.pick([
      () => stuck && world.startJob(stuck),
      () => stuck && world.startJob(stuck),
      () => push(run),
      () => world.cancel(run, 'someone'),
      () => simulation.sweep(),
    ]);
    clock.after(random.between(0, 0.6 * SECOND), race);
  };
  const { cancel } = api.hooks;
  api.hooks.cancel = (token, run, force) => {
    cancel(token, run, force);
    if (random.chance(0.15)) {
      clock.after(random.between(0, 30 * SECOND), () => world.cancel(run, 'someone', true));
    }
    const { stop } = simulation.programOf(token);
    if (stop) clock.after(random.between(0, 5 * SECOND), stop);
    if (random.chance(0.02)) api.leaveQuota(0);
  };
}

const BUSY = 20 * HOUR;

/** The day's number chooses its facts, so that any 128 days in a row play every combination. */
export async function playDay(seed, day) {
  // An odd factor spreads the combinations, so that a few days differ in every fact.
  const facts = Object.fromEntries(FACTS.map((fact, bit) => [fact, !((day * 85) & (1 << bit))]));
  // On a calm day GitHub is reliable and punctual.
  const isCalm = day % 3 === 0;
  const simulation = new Simulation(`${seed} ${day}`, facts, {
    maxAttempts: [2, 3, 3, 3, 4][day % 5],
    ...(day % 7 === 1 && { stuckPools: POOLS.slice(0, 1) }),
    ...(day % 7 === 2 && !isCalm && { maxRuns: 1 }),
  });
  const { world, api, random, clock, checks } = simulation;
  world.hazard = random.between(0.005, 0.04);
  api.faultRate = isCalm ? 0 : random.between(0, 0.04);
  api.jobsLag = random.pick([0, 15 * SECOND]);
  const push = addPeople(simulation, BUSY);
  if (!isCalm) addRaces(simulation, push);

  // One pool at a time dies, so every plan has a healthy one.
  simulation.repeat(
    BUSY - 3 * HOUR,
    () => random.between(0, 4 * HOUR),
    () => {
      if (world.deadPools.size > 0) return;
      const pool = random.pick(POOLS);
      world.killPool(pool);
      clock.after(random.between(10 * MINUTE, 3 * HOUR), () => world.revivePool(pool));
    },
  );
  if (!isCalm) {
    simulation.repeat(
      BUSY,
      () => random.between(0, 12 * HOUR),
      () => api.leaveQuota(Math.floor(random.between(0, 120))),
    );
    clock.after(BUSY, () => (api.faultRate = 0));
  }
  if (random.chance(0.3)) {
    world.onFinished = (run, attempt) => {
      if (attempt.by === BOT && !facts.tokenRerunFiresEvent) return;
      clock.after(random.between(5 * SECOND, 4 * MINUTE), () => simulation.autoRerun(run, attempt));
    };
  }

  const lateness = () => (isCalm || !random.chance(0.05) ? 0 : random.between(0, 90 * MINUTE));
  let isOver = false;
  const schedule = () => {
    const stop = !isCalm && random.chance(0.1) && random.pick(['cancel', 'kill']);
    simulation.sweep(stop);
    if (!isCalm && random.chance(0.03))
      clock.after(random.between(0, SECOND), () => simulation.sweep());
    if (!isOver) clock.after(10 * MINUTE + lateness(), schedule);
  };
  schedule();

  await simulation.run(BUSY + 4 * HOUR);
  // Past midnight until the last runs have finished, and a sweep has seen them.
  const isSettled = () =>
    world.runs.every(
      (run) => run.attempts.at(-1).conclusion && api.goodSweeps.at(-1) > run.updatedAt + 3 * MINUTE,
    );
  for (let hours = 0; hours < 24 && !isSettled(); hours++) await simulation.run(HOUR);
  isOver = true;
  checks.dayEnded(isCalm && facts.rerunsCancelledJobs);

  const setting = `SEED=${seed} FIRST_DAY=${day}`;
  const violations = checks.violations.map((violation) => `${setting}: ${violation}`);
  return { violations, counts: { ...checks.counts, runs: world.runs.length } };
}
