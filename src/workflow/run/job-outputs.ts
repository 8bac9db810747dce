// What jobs and called workflows pass on to later ones.
import * as data from '@actions/expressions/data/index';
import type { Job } from '../definitions.js';
import { evaluateText, type Contexts } from '../values/evaluate.js';
import { detailsOf, replaceUnknowns, unknown, type Condition } from '../values/unknown.js';
import { NULL, PartialObject, keyOf, object, string, type Value } from '../values/value.js';
import { entriesOf, get, textOf, type Node } from '../yaml.js';
import { resultOf } from './guards.js';
import type { Guard } from './model.js';

export interface FinishedJob {
  /** Relative to the call. Undefined if the job is always skipped. */
  guard: Guard | undefined;
  /** It ran, and so did every job before it. A skipped job makes `success()` false for good. */
  passed: Condition;
  outputs: Value;
}

/** A value that goes to another job keeps the attempt in which it was made. */
export function passedOn(value: Value): Value {
  if (!(value instanceof data.StringData)) return value;
  return string(
    replaceUnknowns(value.value, (marker) => {
      const { label = '', sources = [] } = detailsOf(marker) ?? {};
      if (!sources.includes('attempt')) return marker;
      return unknown(`earlier ${marker}`, {
        label,
        sources: sources.filter((each) => each !== 'attempt'),
      });
    }),
  );
}

export function outputsOf(block: Node | undefined, contexts: Contexts): Value {
  return object(
    entriesOf(block).map(({ key, value }) => [
      textOf(key),
      passedOn(string(evaluateText(get(value, 'value') ?? value, contexts))),
    ]),
  );
}

/** The job that finishes last sets a matrix's outputs. */
export function commonOutputs(all: Value[], marker: string): Value {
  const [first = NULL] = all;
  if (all.every((each) => keyOf(each) === keyOf(first))) return first;
  return new PartialObject(marker, (name) => {
    const values = all.map(
      (each) => (each instanceof data.Dictionary ? each.get(name) : undefined) ?? NULL,
    );
    return new Set(values.map(keyOf)).size === 1 ? values[0] : undefined;
  });
}

export function jobResults(
  jobs: Job[],
  finished: Map<Job, FinishedJob>,
  afterFailure: boolean,
): Value {
  return object(
    jobs.map((job) => {
      const { guard, outputs = NULL } = finished.get(job) ?? {};
      const result = resultOf(guard, `needs.${job.id}.result`, afterFailure);
      return [job.id, object(Object.entries({ result, outputs }))];
    }),
  );
}
