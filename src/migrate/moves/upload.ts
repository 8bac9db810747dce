// actions/upload-artifact to safe-upload.
import { boolean, choice, integer, text } from '../../platform/values.js';
import type { Version } from '../../workflow/index.js';
import { CannotMove } from '../cannot-move.js';
import { isTrue, type MovingStep } from '../step.js';
import { isBefore } from '../versions.js';
import type { Move, OldOutput } from './move.js';

/** Earlier versions always upload hidden files. */
export const HIDDEN_FILES_OPTIONAL: Version = [4, 4];

/** The inputs that upload-artifact/merge has too. */
export const archiveInputs: Move['inputs'] = {
  name: { type: text },
  'retention-days': { type: integer(0) },
  'compression-level': { type: integer(0, 9) },
  'include-hidden-files': { type: boolean, since: HIDDEN_FILES_OPTIONAL },
};

export function artifactOutputs(isSetOnSuccess: (step: MovingStep) => boolean): Move['outputs'] {
  const output: OldOutput = { kind: 'optional', isSetOnSuccess };
  return { 'artifact-id': output, 'artifact-url': output, 'artifact-digest': output };
}

function checkOverwrite(step: MovingStep): void {
  const deletesByName = step.cases.some(
    (valueOf) =>
      isTrue(valueOf('overwrite')) !== false && isTrue(valueOf('archive') || 'true') !== true,
  );
  if (!deletesByName) return;
  throw new CannotMove(
    'With "archive: false", "overwrite" deletes the artifact called "name" today, and would delete the one named after the file.',
  );
}

export const upload: Move = {
  directory: 'safe-upload',
  oldest: [4, 0],
  newestMajor: 7,
  branch: 'main',
  inputs: {
    ...archiveInputs,
    path: { type: text },
    'if-no-files-found': { type: choice('warn', 'error', 'ignore') },
    overwrite: { type: boolean, since: [4, 2] },
    archive: { type: boolean, since: [7, 0] },
  },
  outputs: artifactOutputs((step) => step.text('if-no-files-found') === 'error'),
  newOutputs: ['name', 'pattern', 'location'],

  convert(step) {
    checkOverwrite(step);
    if (isBefore(step.version, HIDDEN_FILES_OPTIONAL)) step.set('include-hidden-files', 'true');
    step.set('unique', 'false');
    step.differences.push(
      'An upload has the same files, but another digest. A line of "path" that finds nothing gets a warning.',
    );
  },
};
