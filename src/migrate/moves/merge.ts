// actions/upload-artifact/merge to merge-artifacts.
import { boolean, text } from '../../platform/values.js';
import {
  MERGE_ARTIFACTS,
  UPLOAD_ARTIFACT,
  flagOf,
  inputOf,
  mayEqual,
  positionOf,
  unknown,
  type StepRun,
} from '../../workflow/index.js';
import { CannotMove } from '../cannot-move.js';
import { isTrue, type MovingStep } from '../step.js';
import { isBefore } from '../versions.js';
import { checkPattern } from './download.js';
import type { Move } from './move.js';
import { HIDDEN_FILES_OPTIONAL, archiveInputs, artifactOutputs } from './upload.js';

function mayUploadHiddenFiles(step: StepRun): boolean {
  const { action } = step;
  const isAsked = flagOf(step, 'include-hidden-files') !== false;
  if (action?.name === 'ci-guard/safe-upload') return isAsked;
  if (action?.name === 'ci-guard/merge-artifacts') return true;
  if (action?.name !== UPLOAD_ARTIFACT && action?.name !== MERGE_ARTIFACTS) return false;
  return isAsked || !action.version || isBefore(action.version, HIDDEN_FILES_OPTIONAL);
}

function mayMatch(pattern: string, upload: StepRun): boolean {
  if (/[?[{(!\\]/.test(pattern)) return true;
  const isUnique = upload.action?.name === 'ci-guard/safe-upload' && flagOf(upload, 'unique', true);
  const name =
    (inputOf(upload, 'name') || unknown('default')) + (isUnique ? unknown('suffix') : '');
  return mayEqual(name, (pattern || '*').replaceAll('*', unknown('glob')));
}

/** Ours merges every file, which is the same as long as no artifact has hidden ones. */
function checkHiddenFiles(step: MovingStep): void {
  if (isBefore(step.version, HIDDEN_FILES_OPTIONAL)) return;
  if (step.values('include-hidden-files').every(isTrue)) return;
  for (const { run, step: merging } of step.occurrences) {
    const upload = run.steps.find(
      (other) =>
        other.definition !== merging.definition &&
        mayUploadHiddenFiles(other) &&
        mayMatch(inputOf(merging, 'pattern'), other),
    );
    if (!upload) continue;
    const { node } = upload.definition;
    throw new CannotMove(
      `It leaves out the hidden files that ${node.file.path}:${positionOf(node).line} can upload, ` +
        'and merge-artifacts would include them. To accept that, set "include-hidden-files: true".',
    );
  }
  step.differences.push('A merge includes any hidden files that other actions have uploaded.');
}

export const merge: Move = {
  directory: 'actions/merge-artifacts',
  oldest: [4, 3],
  newestMajor: 7,
  branch: 'main',
  inputs: {
    ...archiveInputs,
    pattern: { type: text },
    'separate-directories': { type: boolean },
    'delete-merged': { type: boolean },
  },
  outputs: artifactOutputs(() => true),
  newOutputs: ['count'],

  convert(step) {
    checkPattern(step);
    checkHiddenFiles(step);
    if (step.inputs.length === 1 && step.text('include-hidden-files')) {
      // A `with` cannot be empty, so the default pattern takes its place.
      step.rename('include-hidden-files', 'pattern');
      step.set('include-hidden-files', '*');
    } else step.remove('include-hidden-files');

    step.differences.push(
      'A merge needs runner 2.336.0 or later, checks digests and keeps executable bits.',
    );
    if (!step.values('separate-directories').every(isTrue)) {
      step.differences.push(
        'A merge fails if two artifacts have different content at one path. To allow that, set "on-conflict".',
      );
    }
    if (step.values('delete-merged').some((value) => isTrue(value) !== false)) {
      step.differences.push(
        '"delete-merged" deletes only what the result holds, and a rerun fails if its result would lack a file.',
      );
    }
  },
};
