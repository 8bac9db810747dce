import { mkdirSync, readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FetchLimits } from '../../../src/fetch/core/limits.js';
import { TaskPool } from '../../../src/fetch/extract/pool.js';
import { TaskGroup } from '../../../src/fetch/extract/task-group.js';
import { Counters } from '../../../src/fetch/writer/counters.js';
import { mainTree } from '../../../src/fetch/writer/staging.js';
import { MiB } from '../../../src/platform/units.js';
import { scratch } from '../../rig/scratch.js';

const options = { maxUnpackedSize: Infinity, maxEntries: Infinity, minFreeDisk: 0, umask: 0 };

const withoutThreads = () => ({
  pool: new TaskPool(undefined, 0),
  limits: new FetchLimits(() => Infinity, 1),
});

function save({ pool, limits }, bytes, scope = new AbortController()) {
  const stageDir = scratch();
  mkdirSync(mainTree(stageDir));
  const tasks = new TaskGroup(
    pool,
    limits,
    { stageDir, options, counters: new Counters().memory },
    scope,
  );
  return tasks
    .run(() => tasks.submit({ kind: 'file', name: 'saved' }, 1, bytes))
    .then(() => readFileSync(`${mainTree(stageDir)}/saved`).length);
}

async function* stalling(until) {
  yield Buffer.alloc(MiB);
  await until;
}

test('archives that wait for the network do not block others', async () => {
  const shared = withoutThreads();
  let resume;
  const stall = new Promise((resolve) => (resume = resolve));
  const slow = Array.from({ length: 6 }, () => save(shared, stalling(stall)));

  expect(await save(shared, stalling())).toBe(MiB);
  resume();
  expect(await Promise.all(slow)).toEqual(Array(6).fill(MiB));
  expect(shared.pool.backlog).toBe(0);
});

test('an abort stops a task, however soon after it got its slot', async () => {
  for (let ticks = 0; ticks < 12; ticks++) {
    const shared = withoutThreads();
    const scope = new AbortController();
    const allSlots = shared.limits.taskSlots.permit();
    await allSlots.resize(Infinity);
    const saving = save(shared, stalling(), scope);
    await nextTurn();

    allSlots.release();
    for (let tick = 0; tick < ticks; tick++) await undefined;
    scope.abort(new Error('another failed'));
    await expect(saving).rejects.toThrow('another failed');
  }
});
