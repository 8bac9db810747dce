// Pairs of uploads that can use one name in one run, for name-collision and overwrite-race.
import {
  UPLOAD_ARTIFACT,
  branchesOf,
  canBothHold,
  get,
  inputOf,
  orderOf,
  sourcesOf,
  textOf,
  type Order,
  type StepRun,
} from '../workflow/index.js';
import { placeOfUpload, siteOf, twoOfEach, type ArtifactRun } from './artifacts.js';
import { isDeletedBefore } from './deletions.js';
import type { Fault, Undecided } from './rule.js';
import type { Upload } from './uploads.js';

/** Each upload is compared with this many earlier ones of its name, which keeps the time linear. */
const MAX_COMPARED = 16;

export interface Conflict {
  first: Upload;
  second: Upload;
  order: Order;
  /** A fault at `second`, whose message is the sentence and when it happens. */
  fault(sentence: string): Fault;
}

/** Before version 4, uploads with one name went into one artifact. */
const addsToArtifact = ({ step: { action } }: Upload) =>
  action?.name === UPLOAD_ARTIFACT && (action.major ?? 4) < 4;

/** The job of `second` needs that of `first`, and is skipped if it fails. */
function isSkippedByFailure(first: StepRun, second: StepRun): boolean {
  const later =
    orderOf(first, second) === 'before' ? branchesOf(first.job, second.job)?.[1] : undefined;
  return (
    later !== undefined &&
    !/always|cancelled|failure/i.test(textOf(get(later.definition.node, 'if')))
  );
}

/** What runs after a failure is often there in place of the other: a fallback, or a second try. */
function mayBeFallback(first: StepRun, second: StepRun): boolean {
  if (first.onlyOnFailure === second.onlyOnFailure) {
    return first.onlyOnFailure && first.job === second.job && first.condition !== second.condition;
  }
  const runsDespiteFailure =
    orderOf(first, second) === 'before' && !isSkippedByFailure(first, second);
  return runsDespiteFailure || first.job.onlyOnFailure || second.job.onlyOnFailure;
}

/**
 * `event_name == 'push'` is true in this run, and the other step tests the event in a way that we
 * cannot decide. Its author most likely meant the two for different events.
 */
function isMeantForOtherEvent(step: StepRun, other: StepRun, everyRun: Set<string>): boolean {
  const testsEvent = ({ condition }: StepRun) => sourcesOf(String(condition)).includes('event');
  return testsEvent(step) && !testsEvent(other) && !everyRun.has(siteOf(other));
}

function canBothRun(first: StepRun, second: StepRun, everyRun: Set<string>): boolean | undefined {
  const together = canBothHold(first.condition, second.condition);
  if (together === false || (first.onlyOnFailure && isSkippedByFailure(first, second)))
    return false;
  const isDoubtful =
    mayBeFallback(first, second) ||
    isMeantForOtherEvent(first, second, everyRun) ||
    isMeantForOtherEvent(second, first, everyRun);
  return isDoubtful ? undefined : together;
}

/** The uploads that every trigger reaches. */
function inEveryRun(runs: ArtifactRun[]): Set<string> {
  const sites = runs.map(({ uploads }) => new Set(uploads.map(({ step }) => siteOf(step))));
  return sites.reduce((common, each) => new Set([...common].filter((site) => each.has(site))));
}

/** When it happens, if not in every run. */
function limitOf(steps: StepRun[]): string | undefined {
  if (steps.some(({ onlyOnFailure }) => onlyOnFailure)) return 'after a failure';
  if (steps.some(({ job }) => !job.exists)) return 'if the matrix has more than one job';
  const mayBeEmpty = steps.some((step) => inputOf(step, 'if-no-files-found') === 'ignore');
  return mayBeEmpty ? 'if both find files' : undefined;
}

function conflict(first: Upload, second: Upload, order: Order): Conflict {
  const limit = limitOf([first.step, second.step]);
  const fault = (sentence: string): Fault => ({
    severity: limit ? 'warning' : 'error',
    place: placeOfUpload(second),
    step: second.step,
    other: { step: first.step, place: placeOfUpload(first) },
    message: limit ? `${sentence} This happens only ${limit}.` : sentence,
  });
  return { first, second, order, fault };
}

export function* conflictsIn(
  run: ArtifactRun,
  others: ArtifactRun[],
): Generator<Conflict | Undecided> {
  const groups = [...run.index.groups()].filter(({ length }) => length > 1);
  const everyRun = groups.length > 0 ? inEveryRun([run, ...others]) : new Set<string>();
  for (const group of groups) {
    const uploads = twoOfEach(
      group.filter((upload) => !addsToArtifact(upload)),
      ({ step, overwrite }) => `${siteOf(step)} ${step.condition} ${step.job.exists} ${overwrite}`,
    );
    for (const [index, second] of uploads.entries()) {
      for (const first of uploads.slice(Math.max(0, index - MAX_COMPARED), index)) {
        const together = canBothRun(first.step, second.step, everyRun);
        const order = orderOf(first.step, second.step);
        if (together === false || (order === 'before' && second.overwrite)) continue;
        const isDeleted = isDeletedBefore(second.step, first, run.deletions);
        if (isDeleted) continue;
        const isKnown =
          together &&
          isDeleted === false &&
          second.overwrite !== undefined &&
          (order === 'before' || first.overwrite !== undefined);
        yield isKnown ? conflict(first, second, order) : { undecided: second.step };
      }
    }
  }
}
