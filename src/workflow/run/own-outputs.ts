// The outputs of our own actions that follow from their inputs.
import { MAX_LENGTH_LIMIT, composeName, matrixValue } from '../../naming/index.js';
import { integer, list, text } from '../../platform/values.js';
import { derived, isKnown, unknown } from '../values/unknown.js';
import { keyOf } from '../values/value.js';
import { flagOf, inputOf, type StepRun } from './model.js';
import { RUN_ATTEMPT } from './triggers.js';

/** The name and pattern of unique-artifact-name and safe-upload. */
export function uniqueNameOf(step: StepRun): { name: string; pattern: string } {
  const { definition, matrix: jobMatrix } = step.job;
  const base = inputOf(step, 'name') || 'artifact';
  const job =
    inputOf(step, 'job') || (definition.kind === 'job' ? definition.id : unknown('github.job'));
  const matrixText = inputOf(step, 'matrix') || keyOf(jobMatrix);
  const [key, show] = [inputOf(step, 'key'), inputOf(step, 'show')];
  const length = inputOf(step, 'max-length') || '128';
  const [matrix, maxLength] = [
    matrixValue.parse(matrixText),
    integer(1, MAX_LENGTH_LIMIT).parse(length),
  ];
  const options = { base, job, key, show: list(text).parse(show), attempt: undefined };
  const { name, pattern } = composeName({
    ...options,
    matrix: matrix ?? {},
    maxLength: maxLength ?? 128,
  });

  const prefix =
    isKnown(base) && maxLength
      ? pattern.slice(0, -1)
      : `${derived(`prefix ${base} ${length}`, { label: 'name' })}--`;
  const hashed = JSON.stringify([base, job, key, show, length, matrixText]);
  const stem =
    isKnown(hashed) && matrix ? name : prefix + derived(`hash ${hashed}`, { label: 'matrix' });
  const withAttempt = flagOf(step, 'include-attempt');
  const attempt = withAttempt ? `--attempt-${RUN_ATTEMPT}` : '';
  const suffix =
    withAttempt === undefined
      ? unknown(`suffix ${inputOf(step, 'include-attempt')}`, '…')
      : attempt;
  return { name: stem + suffix, pattern: `${prefix}*` };
}

export function ownOutput(step: StepRun, output: string): string | undefined {
  const action = step.action?.name;
  if (action === 'ci-guard/weighted-runner-select' && output === 'label') {
    return unknown(`${step.job.id} ${step.index} label`, {
      label: 'label',
      sources: ['pool-label'],
    });
  }
  if (output !== 'name' && output !== 'pattern') return undefined;
  if (action === 'ci-guard/unique-artifact-name') return uniqueNameOf(step)[output];
  if (action !== 'ci-guard/safe-upload' || flagOf(step, 'archive', true) !== true) return undefined;
  const isUnique = flagOf(step, 'unique', true);
  if (isUnique === undefined) return undefined;
  return isUnique ? uniqueNameOf(step)[output] : inputOf(step, 'name') || 'artifact';
}
