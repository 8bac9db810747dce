import { drawOrder, shareOut, type Seed } from './draw.js';
import type { Eligibility, Policy } from './eligibility.js';

/** One leg's pool ids for every attempt: those of `lead`, then `cycle` over and over. */
export interface Schedule {
  lead: string[];
  cycle: string[];
}

/** What is known of this run's earlier attempts. */
export interface History {
  /** Each leg's schedule as last recorded. */
  recorded: Schedule[];
  /** The pools that ran jobs in the previous attempt, those with a failure first. */
  usedLast: string[];
  /** The latest attempt in which a job failed or never started, by pool. */
  trouble: Map<string, number>;
}

export interface ScheduleInput {
  eligible: Eligibility;
  onRerun: Policy['onRerun'];
  seed: Seed;
  attempt: number;
  legs: number;
  history: History;
}

export function poolAt({ lead, cycle }: Schedule, attempt: number): string {
  return lead[attempt - 1] ?? cycle.at((attempt - 1 - lead.length) % cycle.length) ?? '';
}

export const poolsUpTo = (schedule: Schedule, lastAttempt: number) =>
  Array.from({ length: lastAttempt }, (_, index) => poolAt(schedule, index + 1));

/** Sound pools first, the longest unused among them first, and never the previous one first. */
function rotation(order: string[], lead: string[], trouble: History['trouble']): string[] {
  const troubleAt = (id: string) => trouble.get(id) ?? 0;
  const ranked = order.toSorted(
    (a, b) => troubleAt(a) - troubleAt(b) || lead.lastIndexOf(a) - lead.lastIndexOf(b),
  );
  if (ranked[0] === lead.at(-1)) ranked.unshift(...ranked.splice(1, 1));
  return ranked;
}

function continueFrom(
  lead: string[],
  order: string[],
  { onRerun, history }: ScheduleInput,
): Schedule {
  if (onRerun === 'rotate') return { lead, cycle: rotation(order, lead, history.trouble) };
  const previous = order.filter((id) => id === lead.at(-1));
  return { lead, cycle: previous.length > 0 ? previous : order.slice(0, 1) };
}

function scheduleLeg(first: string, leg: number, now: ScheduleInput): Schedule {
  const { eligible, seed, attempt, history } = now;
  const order = drawOrder(eligible.reruns, seed, leg).map((pool) => pool.id);
  const drawn = continueFrom([first], order, {
    ...now,
    history: { ...history, trouble: new Map() },
  });
  if (attempt === 1) return drawn;

  const recorded = history.recorded[leg];
  const earlier = poolsUpTo(recorded ?? drawn, attempt - 1);
  // Without a record the past is a guess from today's config, which the jobs may contradict.
  const [seen] = history.usedLast;
  if (!recorded && seen && !history.usedLast.includes(poolAt(drawn, attempt - 1))) {
    earlier[attempt - 2] = seen;
  }
  return continueFrom(earlier, order, now);
}

export function scheduleLegs(now: ScheduleInput): Schedule[] {
  const firsts = shareOut(now.eligible.first, now.seed, now.legs);
  return firsts.map((first, leg) => scheduleLeg(first.id, leg, now));
}
