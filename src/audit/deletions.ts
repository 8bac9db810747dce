// Steps that delete artifacts, after which a name is free again.
import { flagOf, inputOf, orderOf, scriptOf, type StepRun } from '../workflow/index.js';
import { downloadOf, type Selection } from './downloads.js';
import { takes } from './matching.js';
import type { Upload } from './uploads.js';

const DELETING_ACTION = /(delete|remove|clean).*artifact|artifact.*(delete|remove|clean)/;

export interface Deletion extends Selection {
  step: StepRun;
}

export function deletionOf(step: StepRun): Deletion | undefined {
  const anything = { step, by: 'unknown', text: '' } as const;
  const deletesMerged = flagOf(step, 'delete-merged');
  if (deletesMerged !== false) return (deletesMerged && downloadOf(step)) || anything;
  if (DELETING_ACTION.test(step.action?.name ?? '')) {
    const names = inputOf(step, 'name');
    return names ? { step, by: 'pattern', text: names } : anything;
  }
  const script = scriptOf(step.definition);
  const callsApi =
    script.includes('deleteArtifact') ||
    (script.includes('DELETE') && script.includes('artifacts'));
  return callsApi ? anything : undefined;
}

/** Whether the artifact is gone when `later` runs. Undefined if the files do not tell. */
export function isDeletedBefore(later: StepRun, { step, name }: Upload, deletions: Deletion[]) {
  const results = deletions
    .filter(
      (each) => orderOf(step, each.step) === 'before' && orderOf(each.step, later) === 'before',
    )
    .map((each) => {
      const alwaysRuns =
        !each.step.onlyOnFailure && [true, later.condition].includes(each.step.condition);
      const taken = takes(each, name);
      return taken && !alwaysRuns ? undefined : taken;
    });
  return results.includes(true) || (results.includes(undefined) ? undefined : false);
}
