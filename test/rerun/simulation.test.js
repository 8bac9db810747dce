// SEED and ROUNDS choose the days, and ROUNDS also prints the figures.
// FIRST_DAY=412 ROUNDS=1 plays one day again.
import { playDay } from '../rig/github/simulator/day.js';
import { playBusyHours } from '../rig/github/simulator/load.js';

const { SEED = 20260101, ROUNDS = 64, FIRST_DAY = 0 } = process.env;

function show(lines) {
  if (process.env.ROUNDS) process.stderr.write(`${lines.join('\n')}\n`);
}

test(
  `${ROUNDS} simulated days lose no work, and leave no run red in silence`,
  async () => {
    const totals = {};
    const violations = [];
    for (let round = 0; round < ROUNDS; round++) {
      const day = await playDay(SEED, Number(FIRST_DAY) + round);
      violations.push(...day.violations);
      for (const [name, count] of Object.entries(day.counts)) {
        totals[name] = (totals[name] ?? 0) + count;
      }
    }
    show(
      Object.keys(totals)
        .sort()
        .map((name) => `${name}: ${totals[name]}`),
    );
    expect(violations).toEqual([]);
    // A sweep that did nothing would break few rules.
    if (ROUNDS < 32) return;
    expect(totals.cancelled).toBeGreaterThan(ROUNDS / 2);
    expect(totals['troubled runs that ended green']).toBeGreaterThan(ROUNDS / 2);
  },
  120_000 + ROUNDS * 2000,
);

test.each([
  ['code failures that nobody fixes', { infraShare: 0, pushedShare: 0 }],
  ['mixed failures', { infraShare: 0.25, pushedShare: 0.5 }],
  ['infrastructure failures', { infraShare: 1, pushedShare: 0 }],
])('30 active runs and 20 %s an hour cost at most 400 requests', async (load, shares) => {
  const { figures, violations } = await playBusyHours(`${SEED}`, { hours: 6, ...shares });
  show(figures.map((hour) => `${load}: ${JSON.stringify(hour)}`));
  expect(violations).toEqual([]);
  const mean = (name) => figures.reduce((sum, hour) => sum + hour[name], 0) / figures.length;
  expect(mean('active')).toBeGreaterThanOrEqual(29.5);
  expect(mean('failures')).toBeGreaterThanOrEqual(19.5);
  expect(Math.max(...figures.map(({ requests }) => requests))).toBeLessThanOrEqual(400);
});
