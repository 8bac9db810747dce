// How messages name jobs, steps and artifacts.
import { leavesOf } from '../naming/index.js';
import { truncate } from '../platform/text.js';
import {
  callChain,
  display,
  get,
  inputOf,
  isKnown,
  keyOf,
  positionOf,
  type JobRun,
  type StepRun,
} from '../workflow/index.js';
import type { Download } from './downloads.js';

const MAX_VALUES = 3;

export const quoted = (text: string) =>
  `"${truncate(display(text), 200).replace(/\r?\n/g, '\\n')}"`;

function valuesOf({ matrix }: JobRun): string[] {
  return leavesOf(JSON.parse(keyOf(matrix)))
    .filter(({ value }) => value !== '' && isKnown(String(value)))
    .map(({ path, value }) => `${path}: ${truncate(String(value).replace(/\s+/g, ' '), 40)}`);
}

/** Shows the matrix values that tell it from `other`, a job of the same matrix. */
function describeOne(job: JobRun, other: JobRun | undefined): string {
  if (job.definition.kind === 'composite') return 'this action';
  const isSibling =
    other !== job && other?.definition === job.definition && other.caller === job.caller;
  const shared = new Set(isSibling ? valuesOf(other) : []);
  const values = valuesOf(job).filter((value) => !shared.has(value));
  const shown = values.length > MAX_VALUES ? [...values.slice(0, MAX_VALUES), '…'] : values;
  if (isSibling && shown.length === 0) shown.push(`matrix job ${job.index + 1}`);
  return `"${job.definition.id}"${shown.length > 0 ? ` (${shown.join(', ')})` : ''}`;
}

/** `"release" / "build" (os: linux)` */
export function describeJob(job: JobRun, other?: JobRun): string {
  const others = other ? callChain(other) : [];
  return callChain(job)
    .map((each, depth) => describeOne(each, others[depth]))
    .join(' / ');
}

/** The subject of a sentence about two steps: `Jobs "a" and "b"`. */
export function describeBoth(a: StepRun, b: StepRun): string {
  if (a.job !== b.job) return `Jobs ${describeJob(a.job, b.job)} and ${describeJob(b.job, a.job)}`;
  const depth = a.parents.findIndex((parent, index) => parent !== b.parents[index]);
  const line = ({ parents, definition }: StepRun) =>
    positionOf((parents[depth < 0 ? a.parents.length : depth] ?? definition).node).line;
  return `The steps on lines ${line(a)} and ${line(b)} of ${describeJob(a.job)}`;
}

/** The start of a sentence: `Job "a" downloads "wheels"`. */
export function describeDownload({ step, by, text }: Download, other?: JobRun): string {
  const subject =
    step.job.definition.kind === 'job' ? `Job ${describeJob(step.job, other)}` : 'This action';
  if (by === 'name') return `${subject} downloads ${quoted(text)}`;
  if (by === 'pattern') return `${subject} downloads the pattern ${quoted(text)}`;
  const hasEmptyName = get(step.definition.node, 'with', 'name') && !inputOf(step, 'name');
  return `${subject} downloads all artifacts${hasEmptyName ? ' (its "name" is empty)' : ''}`;
}
