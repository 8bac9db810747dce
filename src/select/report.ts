import type { Summary } from '../platform/summary.js';
import { quote, quoteAll } from '../platform/text.js';
import { plural } from '../platform/units.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import type { Past } from './history/past.js';
import { totalWeight, type Pool } from './pools/pool.js';
import type { SelectionRecord } from './record.js';
import { poolAt, type Schedule, type ScheduleInput } from './schedule.js';

export interface Decision extends ScheduleInput {
  runId: string;
  key: string;
  pools: Pool[];
  origin: string;
  history: Past;
  schedules: Schedule[];
}

const ATTEMPTS_SHOWN = 4;

/** A pool that has left the config is known only by its id. */
const nameOf = (id: string, { pools }: Decision) =>
  pools.find((pool) => pool.id === id)?.name ?? id;

/** The first leg stands for all in `plan`, `label` and the reason. */
const idAt = (attempt: number, { schedules: [first] }: Decision) =>
  first ? poolAt(first, attempt) : '';

function chanceOf(id: string, { eligible: { first } }: Decision): string {
  const pool = first.find((each) => each.id === id);
  const share = pool && first.length === 1 ? 1 : (pool?.weight ?? 0) / (totalWeight(first) || 1);
  return `${Number((100 * share).toPrecision(3))}%`;
}

function reasonForRerun(decision: Decision): string {
  const { eligible, attempt, onRerun, history } = decision;
  if (eligible.reruns.length === 1) return 'This is the only pool for reruns.';
  if (onRerun === 'same') {
    const stays = idAt(attempt, decision) === idAt(attempt - 1, decision);
    return stays ? 'Reruns stay there.' : 'Reruns may not use that pool.';
  }
  const troubled = [...history.trouble.keys()].map((id) => nameOf(id, decision));
  const trouble =
    troubled.length > 0 ? ` Jobs failed or never started on ${quoteAll(troubled)}.` : '';
  return `Next in turn is ${quote(nameOf(idAt(attempt, decision), decision))}.${trouble}`;
}

function reasonFor(decision: Decision): string {
  const { eligible, attempt, history } = decision;
  if (eligible.forced) return 'It is forced.';
  if (attempt === 1)
    return `It was drawn with a chance of ${chanceOf(idAt(1, decision), decision)}.`;
  const previous = idAt(attempt - 1, decision);
  const known = history.recordAttempt !== null || history.usedLast.includes(previous);
  const used = known ? 'used' : 'is taken to have used';
  return `Attempt ${attempt - 1} ${used} ${quote(nameOf(previous, decision))}. ${reasonForRerun(decision)}`;
}

const attemptsFrom = (attempt: number, count: number) =>
  Array.from({ length: count }, (_, index) => attempt + index);

export function recordOf(decision: Decision): SelectionRecord {
  const { runId, attempt, key, pools, eligible, history, schedules } = decision;
  const nameAt = (each: number) => nameOf(idAt(each, decision), decision);
  return {
    version: 1,
    runId,
    attempt,
    key,
    pools: pools.map((pool) => {
      const { name, id, runsOn, weight } = pool;
      return { name, id, runsOn, weight, excluded: eligible.excluded.includes(pool) };
    }),
    pool: nameAt(attempt),
    reason: reasonFor(decision),
    order: [...new Set(attemptsFrom(attempt, pools.length + 1).map(nameAt))],
    history: {
      record: history.recordAttempt,
      jobs: history.jobAttempts,
      failedPools: [...history.trouble.keys()].map((id) => nameOf(id, decision)),
    },
    legs: schedules,
  };
}

/** One row for each pool: its chance, and when, or for how many legs, it is used. */
export function summaryOf(decision: Decision, record: SelectionRecord): Summary {
  const { attempt, legs, key, origin, schedules } = decision;
  const coming = attemptsFrom(attempt, Math.max(LAST_ATTEMPT + 1 - attempt, 1));
  const attemptsOn = (id: string) => {
    const all = coming.filter((each) => idAt(each, decision) === id);
    return (
      [...all.slice(0, ATTEMPTS_SHOWN), ...(all.length > ATTEMPTS_SHOWN ? ['…'] : [])].join(', ') ||
      'none'
    );
  };
  const legsOn = (id: string) => schedules.filter((leg) => poolAt(leg, attempt) === id).length;

  return {
    title:
      legs === 1 ? `Attempt ${attempt} runs on ${record.pool}` : `Pools for ${plural(legs, 'leg')}`,
    paragraphs: [
      ...(legs === 1 ? [record.reason] : []),
      `The pools are from ${origin}; the key is ${quote(key)}.`,
    ],
    table: {
      columns: [
        'Pool',
        'Weight',
        'Chance on attempt 1',
        legs === 1 ? 'Attempts' : `Legs on attempt ${attempt}`,
      ],
      rows: record.pools.map(({ name, id, weight, excluded }) => [
        excluded ? `${name} (excluded)` : name,
        weight,
        chanceOf(id, decision),
        legs === 1 ? attemptsOn(id) : legsOn(id),
      ]),
    },
  };
}
