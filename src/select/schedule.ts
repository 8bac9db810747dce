// Decides each matrix job's pool for every attempt, and turns that into the plan outputs.
import { UsageError } from '../platform/errors.js';
import { formatBytes, plural } from '../platform/units.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import { distributeJobs, drawOrder, type DrawSeed } from './draw.js';
import type { EligiblePools, PoolPolicy } from './eligibility.js';
import { totalWeight, type Pool, type RunsOn } from './pool.js';

/** One matrix job's pool ids by attempt: those in `lead`, then `cycle` repeated. Stored data. */
export interface Schedule {
  lead: string[];
  cycle: string[];
}

/** How this run's earlier attempts used the pools. */
export interface PoolUsage {
  /** Each matrix job's schedule in the latest record. */
  recorded: Schedule[];
  /** The pools that ran jobs in the previous attempt, those with a failure first. */
  lastUsed: string[];
  /** For each pool, the latest attempt in which a job failed or never started there. */
  lastFailure: Map<string, number>;
}

export interface ScheduleInput {
  eligible: EligiblePools;
  onRerun: PoolPolicy['onRerun'];
  seed: DrawSeed;
  attempt: number;
  /** The size of the matrix: the "legs" input. */
  jobCount: number;
  history: PoolUsage;
}

/** The value for `runs-on`, by attempt. */
export type RunsOnPlan = Record<string, RunsOn>;

/** GitHub keeps 1 MB of a job's outputs, and counts two bytes for each character. */
const MAX_OUTPUT_BYTES = 1_000_000;

export function poolAt({ lead, cycle }: Schedule, attempt: number): string {
  return lead[attempt - 1] ?? cycle.at((attempt - 1 - lead.length) % cycle.length) ?? '';
}

export const poolsUpTo = (schedule: Schedule, lastAttempt: number) =>
  Array.from({ length: lastAttempt }, (_, index) => poolAt(schedule, index + 1));

/** Pools without failures first, then least recently used. The previous pool is never first. */
function rotation(order: string[], lead: string[], lastFailure: Map<string, number>): string[] {
  const failedAt = (id: string) => lastFailure.get(id) ?? 0;
  const ranked = order.toSorted(
    (a, b) => failedAt(a) - failedAt(b) || lead.lastIndexOf(a) - lead.lastIndexOf(b),
  );
  if (ranked[0] === lead.at(-1)) ranked.unshift(...ranked.splice(1, 1));
  return ranked;
}

function scheduleJob(firstPool: string, jobIndex: number, input: ScheduleInput): Schedule {
  const { eligible, onRerun, seed, attempt, history } = input;
  const order = drawOrder(eligible.reruns, seed, jobIndex)
    .sort((a, b) => Number(a.standby) - Number(b.standby))
    .map((pool) => pool.id);
  const continueFrom = (lead: string[], lastFailure: Map<string, number>): Schedule => {
    if (onRerun === 'rotate') return { lead, cycle: rotation(order, lead, lastFailure) };
    const previous = order.filter((id) => id === lead.at(-1));
    return { lead, cycle: previous.length > 0 ? previous : order.slice(0, 1) };
  };

  const drawn = continueFrom([firstPool], new Map());
  if (attempt === 1) return drawn;

  const recorded = history.recorded[jobIndex];
  const earlier = poolsUpTo(recorded ?? drawn, attempt - 1);
  // Without a record, earlier pools are inferred from the current config. The jobs know better.
  const [observed] = history.lastUsed;
  if (!recorded && observed && !history.lastUsed.includes(poolAt(drawn, attempt - 1))) {
    earlier[attempt - 2] = observed;
  }
  return continueFrom(earlier, history.lastFailure);
}

export function scheduleJobs(input: ScheduleInput): Schedule[] {
  const { first } = input.eligible;
  // Standbys need no weights, but a matrix must still be spread over them when they take over.
  const isEven = totalWeight(first) === 0 && first.some((pool) => pool.standby);
  const weighted = isEven ? first.map((pool) => ({ ...pool, weight: 1 })) : first;
  const firstPools = distributeJobs(weighted, input.seed, input.jobCount);
  return firstPools.map((pool, jobIndex) => scheduleJob(pool.id, jobIndex, input));
}

export function buildPlan(schedule: Schedule, usable: Pool[]): RunsOnPlan {
  const runsOn = new Map(usable.map((pool) => [pool.id, pool.runsOn]));
  // Past attempts are never looked up, but no entry should name a pool that is no longer usable.
  const { lead, cycle } = schedule;
  const shift = cycle.length - (lead.length % cycle.length);
  const published = lead.every((id) => runsOn.has(id))
    ? schedule
    : { lead: [], cycle: [...cycle.slice(shift), ...cycle.slice(0, shift)] };
  const ids = poolsUpTo(published, LAST_ATTEMPT);
  return Object.fromEntries(ids.map((id, index) => [index + 1, runsOn.get(id) ?? id]));
}

export function checkOutputSize(plans: RunsOnPlan[]): void {
  const bytes = 2 * JSON.stringify(plans).length;
  if (bytes <= MAX_OUTPUT_BYTES) return;
  const maxJobs = Math.floor((plans.length * MAX_OUTPUT_BYTES) / bytes);
  throw new UsageError(
    `The plans for ${plural(plans.length, 'matrix job')} take ${formatBytes(bytes)}, but GitHub drops a job's outputs over 1 MB. ` +
      `Use shorter labels, or lower "legs" to about ${maxJobs}.`,
  );
}
