import { UsageError } from '../platform/errors.js';
import { formatBytes, plural } from '../platform/units.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import type { Pool, RunsOn } from './pools/pool.js';
import { poolsUpTo, type Schedule } from './schedule.js';

/** The value for `runs-on`, by attempt. */
export type Plan = Record<string, RunsOn>;

/** GitHub keeps 1 MB of a job's outputs, and counts two bytes for each character. */
const MAX_OUTPUT = 1_000_000;

export function planOf(schedule: Schedule, usable: Pool[]): Plan {
  const runsOn = new Map(usable.map((pool) => [pool.id, pool.runsOn]));
  // Nobody looks up a past attempt, but no entry should name a pool that has since been drained.
  const { lead, cycle } = schedule;
  const turn = cycle.length - (lead.length % cycle.length);
  const shown = lead.every((id) => runsOn.has(id))
    ? schedule
    : { lead: [], cycle: [...cycle.slice(turn), ...cycle.slice(0, turn)] };
  const ids = poolsUpTo(shown, LAST_ATTEMPT);
  return Object.fromEntries(ids.map((id, index) => [index + 1, runsOn.get(id) ?? id]));
}

export function refuseOversize(plans: Plan[]): void {
  const bytes = 2 * JSON.stringify(plans).length;
  if (bytes <= MAX_OUTPUT) return;
  const fitting = Math.floor((plans.length * MAX_OUTPUT) / bytes);
  throw new UsageError(
    `The plans for ${plural(plans.length, 'leg')} take ${formatBytes(bytes)}, and GitHub drops a job's outputs past 1 MB. ` +
      `With these labels, about ${plural(fitting, 'leg')} would fit.`,
  );
}
