import { mkdirSync, readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Pool } from '../../../src/fetch/extract/pool.js';
import { TaskGroup } from '../../../src/fetch/extract/task-group.js';
import { Counters } from '../../../src/fetch/writer/counters.js';
import { ownTree } from '../../../src/fetch/writer/staging.js';
import { MiB } from '../../../src/platform/units.js';
import { scratch } from '../../rig/scratch.js';

const rules = { maxUnpackedSize: Infinity, maxEntries: Infinity, minFreeDisk: 0, umask: 0 };

const withoutThreads = () => new Pool(undefined, 0);

function save(pool, bytes, scope = new AbortController()) {
  const stage = scratch();
  mkdirSync(ownTree(stage));
  const crew = new TaskGroup(pool, { stage, rules, tally: new Counters().memory }, scope);
  return crew
    .run(() => crew.feed({ kind: 'file', name: 'saved' }, 1, bytes))
    .then(() => readFileSync(`${ownTree(stage)}/saved`).length);
}

async function* stalling(until) {
  yield Buffer.alloc(MiB);
  await until;
}

test('archives that wait for the network hold nobody up', async () => {
  const pool = withoutThreads();
  let resume;
  const stall = new Promise((resolve) => (resume = resolve));
  const slow = Array.from({ length: 6 }, () => save(pool, stalling(stall)));

  expect(await save(pool, stalling())).toBe(MiB);
  resume();
  expect(await Promise.all(slow)).toEqual(Array(6).fill(MiB));
  expect(pool.backlog).toBe(0);
});

test('an abort stops a task, however soon after it got its seat', async () => {
  for (let ticks = 0; ticks < 12; ticks++) {
    const pool = withoutThreads();
    const scope = new AbortController();
    const allSeats = pool.slots.share();
    await allSeats.resize(Infinity);
    const saving = save(pool, stalling(), scope);
    await nextTurn();

    allSeats.release();
    for (let tick = 0; tick < ticks; tick++) await undefined;
    scope.abort(new Error('another failed'));
    await expect(saving).rejects.toThrow('another failed');
  }
});
