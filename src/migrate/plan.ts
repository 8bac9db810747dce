// Decides the changes that move one step, or why it has to stay.
import { quote } from '../platform/text.js';
import { isCommit, isKnown, type Version } from '../workflow/index.js';
import type { Candidate } from './candidates.js';
import { CannotMove } from './cannot-move.js';
import { MOVES } from './moves/index.js';
import type { Move } from './moves/move.js';
import { outputChanges } from './outputs.js';
import { MovingStep } from './step.js';
import { editVersionComment, isBefore, refOf, type Target } from './versions.js';
import type { Change } from './yaml/changes.js';
import { editsFor } from './yaml/edits.js';
import type { Patch } from './yaml/rewrite.js';

export interface Plan extends Patch {
  /** The new value of `uses`. */
  to: string;
  differences: string[];
}

function supportedVersion({ action, uses, move }: Candidate): Version {
  if (refOf(uses.node) === move.branch) return [move.newestMajor, Infinity];
  const { version } = action;
  if (!version) {
    throw new CannotMove(
      'Its version is unknown. Use a release tag, or add a comment such as "# v4.1.0" to a commit.',
    );
  }
  if (isBefore(version, move.oldest)) {
    throw new CannotMove(
      `Versions before ${move.oldest.join('.')} work differently. Upgrade it first.`,
    );
  }
  if (version[0] > move.newestMajor) {
    throw new CannotMove(`ci-guard knows this action only up to version ${move.newestMajor}.`);
  }
  return version;
}

function checkInputs(step: MovingStep, move: Move): void {
  const block = step.slot.child('with');
  if (block?.text || [block, ...step.inputs].some((each) => each?.node.kind === 'sequence')) {
    throw new CannotMove('Its "with" is not a mapping of names to values.');
  }
  for (const { name } of step.inputs) {
    const input = Object.hasOwn(move.inputs, name) ? move.inputs[name] : undefined;
    if (!input || (input.since && isBefore(step.version, input.since))) {
      throw new CannotMove(`This version ignores the input ${quote(name)}. Remove it.`);
    }
    const known = step.values(name).filter((value) => value !== '' && isKnown(value));
    const wrong = known.find((value) => input.type.parse(value) === undefined);
    if (wrong !== undefined) {
      throw new CannotMove(`"${name}" can be ${quote(wrong)}. Make it ${input.type.accepts}.`);
    }
  }
}

/** A new input can repeat an expression, and only the original would be rewritten. */
function checkNewInputs(changes: Change[]): void {
  const added = JSON.stringify(changes.map((change) => 'entries' in change && change.entries));
  const outputs = [...MOVES.values()].flatMap((move) => Object.keys(move.outputs));
  const read = outputs.find(
    (name) => /\bsteps\b/i.test(added) && added.toLowerCase().includes(name),
  );
  if (read) throw new CannotMove(`Its layout depends on another step's output "${read}".`);
}

/** Throws `CannotMove`. */
export function planStep(candidate: Candidate, target: Target): Plan {
  const { slot, uses, move, occurrences, references } = candidate;
  const reads = new Set(references.map(({ keys }) => keys.slice(1).join('.')));
  const step = new MovingStep(slot, uses, supportedVersion(candidate), occurrences, reads);
  checkInputs(step, move);
  move.convert(step);
  const ref = refOf(uses.node);
  if (ref === move.branch) {
    step.differences.push(`${uses.text.trim()} is taken for version ${move.newestMajor}.`);
  }
  if (isCommit(ref) && !isCommit(target.ref)) {
    step.differences.push(
      'The ref is no longer a commit. To keep steps pinned, give --to a commit.',
    );
  }

  const location = `${target.repository}/${move.directory}`;
  const to = `${location}@${target.ref}`;
  const changes: Change[] = [{ kind: 'set', slot: uses, value: to }];
  const comment = editVersionComment(uses.node, location, target);
  if (comment) changes.push({ kind: 'comment', slot: uses, edit: comment });
  changes.push(...step.allChanges(), ...outputChanges(candidate, step));
  checkNewInputs(changes);
  return { to, changes, edits: editsFor(changes), differences: step.differences };
}
