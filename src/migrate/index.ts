// Moves a repository's steps to ci-guard. Each file is changed on its own, and works without the rest.
import { compareText } from '../platform/text.js';
import { loadProject, positionOf, type Definition, type Place } from '../workflow/index.js';
import { findCandidates, findOccurrences, type Candidate } from './candidates.js';
import { CannotMove, attempt } from './cannot-move.js';
import { readExactly, resolveLinks } from './files.js';
import { outputsTestedElsewhere } from './passed-on.js';
import { planStep, type Plan } from './plan.js';
import type { Migration, StepResult } from './report.js';
import type { Target } from './versions.js';
import { Slot, applyEdits } from './yaml/changes.js';
import { correctPatches } from './yaml/rewrite.js';

export { replaceFiles } from './files.js';
export { formatDiff, formatReport } from './report.js';
export type { Target } from './versions.js';

const locate = (place: Place) => ({ file: place.file.path, line: positionOf(place).line });

function whyIncorrect({ slot, references }: Candidate): string {
  const hasAnchor = ({ node }: Slot) => node.syntax.anchor !== undefined;
  const above = (each?: Slot): Slot[] => (each ? [each, ...above(each.parent)] : []);
  const below = (each: Slot): Slot[] => [each, ...each.children.flatMap(below)];
  const involved = [...below(slot), ...references.map((each) => each.slot)].flatMap(above);
  return involved.some(hasAnchor)
    ? 'Through a YAML anchor, it shares text with something that must not change in the same way. Write out the alias.'
    : 'Its YAML is written in a form that cannot be edited in place.';
}

function migrateFile(directory: string, root: Slot, candidates: Candidate[], target: Target) {
  const source = attempt(() => readExactly(directory, root.node.file));
  const plans = candidates.map((candidate) =>
    source instanceof CannotMove ? source : attempt(() => planStep(candidate, target)),
  );
  const possible = plans.filter((plan): plan is Plan => !(plan instanceof CannotMove));
  const correct = new Set(correctPatches(root, possible));

  const steps = candidates.map((candidate, index): StepResult => {
    const plan = plans[index];
    const step = {
      ...locate(candidate.uses.key ?? candidate.uses.node),
      uses: candidate.uses.text.trim(),
    };
    if (plan instanceof CannotMove) return { ...step, reason: plan.message };
    if (!plan || !correct.has(plan)) return { ...step, reason: whyIncorrect(candidate) };
    return { ...step, to: plan.to, differences: plan.differences };
  });
  if (source instanceof CannotMove || correct.size === 0) return { steps, files: [] };
  const { mark, text } = source;
  const edits = [...correct].flatMap((plan) => plan.edits);
  const [before, after] = [mark + text, mark + (applyEdits(text, edits) ?? text)];
  return { steps, files: [{ path: root.node.file.path, before, after }] };
}

/** Works out the changes to the repository in `directory`, and writes nothing. */
export function planMigration(directory: string, target: Target): Migration {
  const project = loadProject(directory);
  const definitions = [...project.workflows, ...project.composites];
  const occurrences = findOccurrences(project, definitions);
  const tested = [...outputsTestedElsewhere(project, definitions)];
  const pathOf = ({ node }: Definition) => node.file.path;
  const paths = new Set(definitions.map(pathOf));
  const isLinkToAnother = (file: string) => {
    const real = resolveLinks(directory, file);
    return real !== file && paths.has(real);
  };

  const results = definitions
    .filter((definition) => !isLinkToAnother(pathOf(definition)))
    .sort((a, b) => compareText(pathOf(a), pathOf(b)))
    .flatMap((definition) => {
      const root = new Slot(definition.node);
      const candidates = [...findCandidates(project, definition, root, occurrences, tested)];
      candidates.sort((a, b) => a.slot.node.start - b.slot.node.start);
      return candidates.length > 0 ? migrateFile(directory, root, candidates, target) : [];
    });
  const steps = results.flatMap((result) => result.steps);
  return {
    files: results.flatMap((result) => result.files),
    moved: steps.filter((step) => 'to' in step),
    left: steps.filter((step) => 'reason' in step),
    unread: project.problems.map(({ place, message }) => ({ ...locate(place), reason: message })),
  };
}
