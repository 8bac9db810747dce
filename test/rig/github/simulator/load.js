// A steady load, to count the requests that sweeps make.
import { HOUR, MINUTE } from './clock.js';
import { POOLS, Simulation } from './simulation.js';
import { FACTS } from './world.js';

/**
 * A repository with 30 active runs and 20 failures an hour, and a day of such history. Each run
 * takes 90 minutes and fails at the end: `infraShare` of them from infrastructure, and the rest
 * from their code. `pushedShare` are followed by a push. Returns the figures of each hour.
 */
export async function playBusyHours(seed, { hours, infraShare, pushedShare }) {
  const facts = Object.fromEntries(FACTS.map((fact) => [fact, true]));
  const simulation = new Simulation(seed, facts);
  const { world, api, random, clock, checks } = simulation;
  const specs = () => [
    { name: 'lint', pools: ['hosted'], minutes: 2 },
    {
      name: 'build',
      pools: POOLS,
      minutes: 89.5,
      bug: random.chance(infraShare) ? 'disk' : 'compile',
    },
    { name: 'gate', pools: ['hosted'], minutes: 0.1, always: true, needs: ['lint', 'build'] },
  ];
  const failures = [];
  const fixed = [];
  world.onFinished = (run) => {
    failures.push(clock.now);
    if (random.chance(pushedShare))
      clock.after(random.between(0, HOUR), () => fixed.push(run.branch));
  };
  const start = () => {
    // A rerun takes the place of a new run, which keeps the load as it is stated.
    if (world.activeRuns.length > 30) return;
    world.push({
      workflow: 'ci.yml',
      branch: fixed.pop() ?? `topic-${world.runs.length}`,
      specs: specs(),
    });
  };
  simulation.repeat(Infinity, () => 3 * MINUTE, start);
  await simulation.run(27 * HOUR);

  api.goodSweeps.push(clock.now);
  simulation.repeat(
    Infinity,
    () => 10 * MINUTE,
    () => simulation.sweep(),
  );
  // The first sweeps find an hour's failures at once, and their reruns add to the load.
  await simulation.run(6 * HOUR + 5 * MINUTE);
  const figures = [];
  for (let hour = 0; hour < hours; hour++) {
    api.requests.length = failures.length = 0;
    await simulation.run(HOUR);
    figures.push({
      requests: api.requests.length,
      failures: failures.length,
      active: world.activeRuns.length,
    });
  }
  return { figures, violations: checks.violations };
}
