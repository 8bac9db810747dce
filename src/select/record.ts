import { isJsonObject } from '../platform/json.js';
import type { RunsOn } from './pools/pool.js';
import type { Schedule } from './schedule.js';

/** The `record` output, and what is saved in the cache. Later releases must still read it. */
export interface SelectionRecord {
  version: 1;
  runId: string;
  attempt: number;
  key: string;
  pools: { name: string; id: string; runsOn: RunsOn; weight: number; excluded: boolean }[];
  /** This attempt's pool, and why. */
  pool: string;
  reason: string;
  /** The pools from this attempt on, each once. */
  order: string[];
  history: {
    /** The attempt whose record was read. */
    record: number | null;
    /** The attempts whose jobs were read. */
    jobs: number[];
    /** Where a job failed or never started. */
    failedPools: string[];
  };
  legs: Schedule[];
}

const isIds = (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every((id) => typeof id === 'string');

const isSchedule = (value: unknown): value is Schedule =>
  isJsonObject(value) && isIds(value.lead) && isIds(value.cycle);

/** The part of a saved record that a later attempt needs. */
export function parseRecord(text: string): Pick<SelectionRecord, 'attempt' | 'legs'> {
  const record: unknown = JSON.parse(text);
  const { version, attempt, legs } = isJsonObject(record) ? record : {};
  if (
    version === 1 &&
    typeof attempt === 'number' &&
    Array.isArray(legs) &&
    legs.every(isSchedule)
  ) {
    return { attempt, legs };
  }
  throw new Error('it is not a record of version 1');
}
