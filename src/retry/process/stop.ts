import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from '../../platform/text.js';
import { refusesSignals, type Member, type ProcessTree } from './tree.js';

/** From the first signal to SIGKILL. */
const GRACE = 5000;
/** After SIGKILL. Releasing a great deal of memory, or a GPU, takes a while. */
const MAX_DEATH = 30_000;
/** After SIGKILL, when waiting cannot help or the runner is about to kill us too. */
const MIN_DEATH = 1000;

const REFUSED =
  process.platform === 'win32'
    ? 'This user may not end it, as happens when it runs elevated or as another user.'
    : 'This user may not signal it, as happens under sudo. Put the time limit inside: ' +
      '"sudo timeout 10m COMMAND".';
const STUCK = 'It outlived SIGKILL, which points to a stuck disk, network share or driver.';

/** Ends every process of the tree. Returns those that outlived the bounded wait. */
export async function stopTree(
  tree: ProcessTree,
  first: NodeJS.Signals,
  cancellation: AbortSignal,
): Promise<Member[]> {
  let living = tree.living();
  if (living.length > 0) tree.signal(living, first);
  const killAt = performance.now() + GRACE;

  for (let pause = 10; living.length > 0; pause = Math.min(2 * pause, 200)) {
    await sleep(pause);
    living = tree.living();
    const overdue = performance.now() - killAt;
    if (overdue < 0 || living.length === 0) continue;
    tree.signal(living, 'SIGKILL');
    const hopeless = cancellation.aborted || living.every(refusesSignals);
    if (overdue > (hopeless ? MIN_DEATH : MAX_DEATH)) return tree.living();
  }
  return living;
}

export function explainSurvivors(survivors: Member[]): string {
  const names = survivors
    .slice(0, 5)
    .map(({ pid, name }) => `${quote(name)} (${pid < 0 ? 'group' : 'process'} ${Math.abs(pid)})`);
  const why = survivors.some(refusesSignals) ? REFUSED : STUCK;
  return `Still running, and could not be stopped: ${names.join(', ')}. ${why}`;
}
