// Expands `strategy.matrix` into one set of values for each job.
import * as data from '@actions/expressions/data/index';
import { formatCount } from '../../platform/units.js';
import { and, not, or } from '../values/conditions.js';
import { unknown, type Condition } from '../values/unknown.js';
import {
  NULL,
  PartialObject,
  areEqual,
  fromPlain,
  markerOf,
  object,
  string,
  type Value,
} from '../values/value.js';
import { Problem, type Place } from '../yaml.js';

/** GitHub's limit. */
const MAX_MATRIX_JOBS = 256;
/** Our limit on the combinations, times the entries of `include` and `exclude`. */
const MAX_COMPARISONS = 200_000;

export interface MatrixJob {
  values: Value;
  /** False for the second of the two jobs that stand for a list of unknown length. */
  exists: boolean;
  /** Whether `exclude` leaves it in. */
  condition: Condition;
}

export interface Matrix {
  jobs: MatrixJob[];
  /** The number of jobs, and so each one's index, is known. */
  isStatic: boolean;
}

export const NO_MATRIX: Matrix = {
  jobs: [{ values: NULL, exists: true, condition: true }],
  isStatic: true,
};

export function strategyContext({ jobs, isStatic }: Matrix, id: string, index: number): Value {
  return new PartialObject(unknown(`${id} strategy`, 'strategy'), (key) => {
    if (key === 'job-total' && isStatic) return fromPlain(jobs.length);
    if (key !== 'job-index') return undefined;
    return isStatic ? fromPlain(index) : string(unknown(`${id} index ${index}`, `strategy.${key}`));
  });
}

type Field = readonly [key: string, value: Value];

/** One value of a variable. */
interface Choice {
  value: Value;
  exists: boolean;
}

interface Combination {
  fields: Field[];
  exists: boolean;
}

/** An entry of `include`. */
interface Addition {
  entry: Value;
  /** Its values for the matrix's own variables. */
  filter: Value;
  extra: Field[];
  /** Whether it extends a combination, and so makes no job of its own. */
  isUsed: Condition;
}

const isObject = (value: Value): value is data.Dictionary =>
  value instanceof data.Dictionary && !(value instanceof PartialObject);

const fieldsOf = (value: Value) =>
  isObject(value) ? value.pairs().map((pair): Field => [pair.key, pair.value]) : [];

const listOf = (value: Value | undefined) => (value instanceof data.Array ? value.values() : []);

/** The list, or an entry of it, is unknown. */
const isDynamic = (list: Value | undefined) =>
  list !== undefined && [list, ...listOf(list)].some((each) => markerOf(each) !== undefined);

/** A filter names only some parts of an object or list, and compares them as `==` does. */
function matches(filter: Value, value: Value | undefined = NULL): Condition {
  if (filter.primitive || markerOf(filter)) return areEqual(value, filter);
  const marker = markerOf(value);
  const parent = marker ? new PartialObject(marker, () => undefined) : value;
  const parts = isObject(filter)
    ? fieldsOf(filter)
    : listOf(filter).map((item, i): Field => [`${i}`, item]);
  const child = (key: string) =>
    parent instanceof data.Dictionary ? parent.get(key) : listOf(parent)[Number(key)];
  return and(...parts.map(([key, part]) => matches(part, child(key))));
}

/** Two unknown entries stand for a list of unknown length. */
const unknownEntries = (id: string, label: string): Choice[] =>
  [1, 2].map((n) => ({ value: string(unknown(`${id} ${label} ${n}`, label)), exists: n === 1 }));

function variablesOf(matrix: data.Dictionary, id: string): Map<string, Choice[]> {
  const variables = fieldsOf(matrix).filter(([key]) => !/^(in|ex)clude$/i.test(key));
  const choicesOf = ([key, list]: Field) =>
    markerOf(list)
      ? unknownEntries(id, `matrix.${key}`)
      : (list instanceof data.Array ? list.values() : [list]).map((value) => ({
          value,
          exists: true,
        }));
  return new Map(variables.map((field) => [field[0], choicesOf(field)]));
}

function combine(variables: Map<string, Choice[]>): Combination[] {
  let combinations: Combination[] = variables.size > 0 ? [{ fields: [], exists: true }] : [];
  for (const [key, choices] of variables) {
    combinations = combinations.flatMap(({ fields, exists }) =>
      choices.map((choice) => ({
        fields: [...fields, [key, choice.value] as const],
        exists: exists && choice.exists,
      })),
    );
  }
  return combinations;
}

function additionsOf(include: Value | undefined, variables: string[]): Addition[] {
  const isVariable = ([name]: Field) =>
    variables.some((key) => key.toLowerCase() === name.toLowerCase());
  return listOf(include)
    .filter(isObject)
    .map((entry) => ({
      entry,
      filter: object(fieldsOf(entry).filter(isVariable)),
      extra: fieldsOf(entry).filter((field) => !isVariable(field)),
      isUsed: false,
    }));
}

/** Applies `exclude`, and then `include`. */
function jobsOf(
  matrix: data.Dictionary,
  variables: Map<string, Choice[]>,
  id: string,
): MatrixJob[] {
  const [include, exclude] = [matrix.get('include'), matrix.get('exclude')];
  const exclusions = listOf(exclude).filter(isObject);
  const additions = additionsOf(include, [...variables.keys()]);
  const jobs: MatrixJob[] = [];
  for (const [index, { fields, exists }] of combine(variables).entries()) {
    const own = (label: string) => unknown(`${id} combination ${index} ${label}`, label);
    const original = object(fields);
    const excluded = exclusions.map((filter) => matches(filter, original));
    const condition = not(or(...excluded, isDynamic(exclude) && own('exclude')));
    if (condition === false) continue;

    const extra = new Map<string, Field>();
    for (const addition of additions) {
      const applies = matches(addition.filter, original);
      if (applies === false) continue;
      addition.isUsed = or(addition.isUsed, and(applies, condition));
      for (const [key, value] of addition.extra) {
        extra.set(key.toLowerCase(), [
          key,
          applies === true ? value : string(own(`matrix.${key}`)),
        ]);
      }
    }
    const values = isDynamic(include)
      ? new PartialObject(own('matrix'), (key) => original.get(key))
      : object([...fields, ...extra.values()]);
    jobs.push({ values, exists, condition });
  }

  for (const { entry, isUsed } of additions) {
    if (isUsed !== true) jobs.push({ values: entry, exists: true, condition: not(isUsed) });
  }
  return isDynamic(include) ? [...jobs, ...unknownJobs(id, jobs.length === 0)] : jobs;
}

/** A matrix has at least one job, so one of these exists if there are no others. */
const unknownJobs = (id: string, areAll: boolean): MatrixJob[] =>
  unknownEntries(id, 'matrix').map(({ value, exists }) => ({
    values: value,
    exists: exists && areAll,
    condition: true,
  }));

function checkJobCount(count: number, place: Place): void {
  if (count <= MAX_MATRIX_JOBS) return;
  const message = `This matrix has ${formatCount(count)} jobs, and GitHub allows ${MAX_MATRIX_JOBS}.`;
  throw new Problem('invalid', place, message);
}

/** `id` keeps the unknown values of this matrix apart from all others. Throws a `Problem`. */
export function expandMatrix(matrix: Value, id: string, place: Place): Matrix {
  if (markerOf(matrix)) return { jobs: unknownJobs(id, true), isStatic: false };
  if (!isObject(matrix)) return NO_MATRIX;

  const variables = variablesOf(matrix, id);
  const count = (counts: (choice: Choice) => boolean) =>
    [...variables.values()].reduce(
      (product, choices) => product * choices.filter(counts).length,
      1,
    );
  if (!matrix.get('exclude'))
    checkJobCount(
      count(({ exists }) => exists),
      place,
    );
  const filters = listOf(matrix.get('exclude')).length + listOf(matrix.get('include')).length;
  if (count(() => true) * (filters + 1) > MAX_COMPARISONS) {
    throw new Problem('limit', place, 'This matrix has too many combinations to expand.');
  }

  const jobs = jobsOf(matrix, variables, id);
  const certain = jobs.filter(({ exists, condition }) => exists && condition === true).length;
  checkJobCount(certain, place);
  return { jobs, isStatic: certain === jobs.length };
}
