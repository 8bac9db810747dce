// Describes a selection, as its record and as a job summary.
import type { Summary } from '../platform/summary.js';
import { quote, quoteAll } from '../platform/text.js';
import { plural } from '../platform/units.js';
import { LAST_ATTEMPT } from '../platform/workflow-run.js';
import type { History } from './history.js';
import { totalWeight, type Pool } from './pool.js';
import type { SelectionRecord } from './record-cache.js';
import { poolAt, type Schedule, type ScheduleInput } from './schedule.js';

interface SelectionDetails extends ScheduleInput {
  runId: string;
  key: string;
  pools: Pool[];
  origin: string;
  history: History;
  schedules: Schedule[];
}

const MAX_ATTEMPTS_SHOWN = 4;

/** A pool that was removed from the config is known only by its id. */
const nameOf = (id: string, { pools }: SelectionDetails) =>
  pools.find((pool) => pool.id === id)?.name ?? id;

/** The `plan` and `label` outputs and the reason all describe the first matrix job. */
const idAt = (attempt: number, { schedules: [first] }: SelectionDetails) =>
  first ? poolAt(first, attempt) : '';

const nameAt = (attempt: number, details: SelectionDetails) =>
  nameOf(idAt(attempt, details), details);

const failedPools = (details: SelectionDetails) =>
  [...details.history.lastFailure.keys()].map((id) => nameOf(id, details));

const attemptsFrom = (attempt: number, count: number) =>
  Array.from({ length: count }, (_, index) => attempt + index);

function chanceOf(id: string, { eligible: { first } }: SelectionDetails): string {
  const pool = first.find((each) => each.id === id);
  if (!pool) return '0%';
  const total = totalWeight(first);
  const share = total > 0 ? pool.weight / total : 1 / first.length;
  return `${Number((100 * share).toPrecision(3))}%`;
}

function explainRerun(details: SelectionDetails): string {
  const { eligible, attempt, onRerun } = details;
  if (eligible.reruns.length === 1) return 'This is the only pool for reruns.';
  if (onRerun === 'same') {
    const stays = idAt(attempt, details) === idAt(attempt - 1, details);
    return stays ? 'Reruns stay there.' : 'Reruns may not use that pool.';
  }
  const failed = failedPools(details);
  const failures = failed.length > 0 ? ` Jobs failed or never started on ${quoteAll(failed)}.` : '';
  return `The next pool is ${quote(nameAt(attempt, details))}.${failures}`;
}

function explainChoice(details: SelectionDetails): string {
  const { eligible, attempt, history } = details;
  if (eligible.forced) return 'The "force" input selects it.';
  if (attempt === 1 && eligible.takeover) {
    return 'It takes over, because no pool for first attempts is usable.';
  }
  if (attempt === 1) return `It was drawn with a chance of ${chanceOf(idAt(1, details), details)}.`;
  const previous = idAt(attempt - 1, details);
  const known = history.recordAttempt !== null || history.lastUsed.includes(previous);
  const used = known ? 'used' : 'is assumed to have used';
  return `Attempt ${attempt - 1} ${used} ${quote(nameOf(previous, details))}. ${explainRerun(details)}`;
}

export function buildRecord(details: SelectionDetails): SelectionRecord {
  const { runId, attempt, key, pools, eligible, history, schedules } = details;
  const upcoming = attemptsFrom(attempt, pools.length + 1).map((each) => nameAt(each, details));
  return {
    version: 1,
    runId,
    attempt,
    key,
    pools: pools.map((pool) => {
      const { name, id, runsOn, weight, standby } = pool;
      const excluded = eligible.excluded.includes(pool);
      return { name, id, runsOn, weight, excluded, ...(standby && { standby }) };
    }),
    pool: nameAt(attempt, details),
    reason: explainChoice(details),
    order: [...new Set(upcoming)],
    history: {
      record: history.recordAttempt,
      jobs: history.jobAttempts,
      failedPools: failedPools(details),
    },
    legs: schedules,
  };
}

/** One row per pool: its chance, and which attempts or how many matrix jobs use it. */
export function buildSummary(details: SelectionDetails, record: SelectionRecord): Summary {
  const { attempt, jobCount, key, origin, schedules } = details;
  const isMatrix = jobCount > 1;
  const upcoming = attemptsFrom(attempt, Math.max(LAST_ATTEMPT + 1 - attempt, 1));
  const attemptsOn = (id: string) => {
    const all = upcoming.filter((each) => idAt(each, details) === id);
    const more = all.length > MAX_ATTEMPTS_SHOWN ? ['…'] : [];
    return [...all.slice(0, MAX_ATTEMPTS_SHOWN), ...more].join(', ') || 'none';
  };
  const jobsOn = (id: string) => schedules.filter((each) => poolAt(each, attempt) === id).length;

  return {
    title: isMatrix
      ? `Pools for ${plural(jobCount, 'matrix job')}`
      : `Attempt ${attempt} runs on ${record.pool}`,
    paragraphs: [
      ...(isMatrix ? [] : [record.reason]),
      `The pools are from ${origin}. The key is ${quote(key)}.`,
    ],
    table: {
      columns: [
        'Pool',
        'Weight',
        'Chance on attempt 1',
        isMatrix ? `Matrix jobs on attempt ${attempt}` : 'Attempts',
      ],
      rows: record.pools.map(({ name, id, weight, excluded, standby }) => [
        excluded ? `${name} (excluded)` : standby ? `${name} (standby)` : name,
        weight,
        chanceOf(id, details),
        isMatrix ? jobsOn(id) : attemptsOn(id),
      ]),
    },
  };
}
