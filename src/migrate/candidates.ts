// Finds the steps that may move, with what is known about each.
import {
  expandRun,
  type Action,
  type Definition,
  type Project,
  type Step,
  type StepOutput,
} from '../workflow/index.js';
import { MOVES } from './moves/index.js';
import type { Move } from './moves/move.js';
import { referencesIn, type Reference } from './references.js';
import type { Occurrence } from './step.js';
import type { Slot } from './yaml/changes.js';

/** A step that uses one of the actions in `MOVES`. */
export interface Candidate {
  slot: Slot;
  uses: Slot;
  action: Action;
  move: Move;
  occurrences: Occurrence[];
  /** Those that may be to this step. */
  references: Reference[];
  /** Its outputs that are passed on, and then tested for being empty. */
  testedElsewhere: string[];
}

/** Each file is expanded with no trigger too, because another repository may call it. */
export function findOccurrences(
  project: Project,
  definitions: Definition[],
): Map<Step, Occurrence[]> {
  const found = new Map<Step, Occurrence[]>();
  for (const run of definitions.flatMap((definition) => expandRun(project, definition) ?? [])) {
    for (const step of run.steps.filter(({ action }) => MOVES.has(action?.name ?? ''))) {
      const occurrences = found.get(step.definition) ?? [];
      occurrences.push({ run, step });
      found.set(step.definition, occurrences);
    }
  }
  return found;
}

const itemsIn = (slot: Slot) => (slot.node.kind === 'sequence' ? slot.children : [slot]);

/** In the order of the model, where the steps of a `parallel` group take its place. */
const stepsIn = (list?: Slot) =>
  list ? itemsIn(list).flatMap((item) => itemsIn(item.child('parallel') ?? item)) : [];

export function* findCandidates(
  project: Project,
  definition: Definition,
  root: Slot,
  occurrences: Map<Step, Occurrence[]>,
  tested: StepOutput[],
): Generator<Candidate> {
  for (const owner of definition.kind === 'workflow' ? definition.jobs : [definition]) {
    const scope = owner.kind === 'job' ? root.child('jobs')?.child(owner.id) : root;
    const slots = stepsIn((owner.kind === 'job' ? scope : scope?.child('runs'))?.child('steps'));
    const all = scope ? [...referencesIn(scope)] : [];
    for (const [index, step] of owner.steps.entries()) {
      const action = project.actionOf(step);
      const move = MOVES.get(action?.name ?? '');
      const slot = slots[index];
      const uses = slot?.child('uses');
      if (!action || !move || !slot || !uses) continue;
      const references = step.id
        ? all.filter(({ keys: [id = '*'] }) => [step.id, '*'].includes(id))
        : [];
      const testedElsewhere = tested.flatMap((each) => (each.step === step ? each.name : []));
      yield {
        slot,
        uses,
        action,
        move,
        references,
        testedElsewhere,
        occurrences: occurrences.get(step) ?? [],
      };
    }
  }
}
