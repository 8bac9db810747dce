import { GiB } from '../../src/platform/units.js';
import { usageSince } from '../../src/runner/usage.js';

const baseline = { version: 1, time: Date.now(), disks: [], peak: 2 * GiB, oomKills: 3 };
const rowsFor = (usage) => Object.fromEntries(usageSince(baseline, usage).slice(1));

test("a new peak and new kills are this job's", () => {
  expect(rowsFor({ peak: 3 * GiB, oomKills: 5 })).toEqual({
    'Peak memory': '3.0 GiB, including the file cache',
    'Processes killed for lack of memory': '2',
  });
});

test("an earlier job's peak is only an upper bound, and its kills are not counted", () => {
  expect(rowsFor({ peak: 2 * GiB, oomKills: 3 })).toEqual({
    'Peak memory': 'at most 2.0 GiB, including the file cache',
  });
});

test('memory is not reported without memory accounting', () => {
  expect(rowsFor({})).toEqual({});
});
