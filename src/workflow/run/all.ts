// All the runs that a repository's files describe.
import { stepsOf, type Definition } from '../definitions.js';
import type { Project } from '../project.js';
import type { Problem } from '../yaml.js';
import { expandRun } from './expand.js';
import type { Run } from './model.js';
import { triggersOf } from './triggers.js';

function usedBy(project: Project, definition: Definition): Definition[] {
  const jobs = definition.kind === 'workflow' ? definition.jobs : [];
  return [
    ...jobs.flatMap((job) => project.calledBy(job) ?? []),
    ...stepsOf(definition).flatMap((step) => project.actionOf(step)?.composite ?? []),
  ];
}

function* filesIn({ jobs, steps }: Run): Generator<Definition> {
  for (const { definition } of jobs) if (definition.kind === 'job') yield definition.workflow;
  for (const { parents, definition } of steps) {
    for (const { owner } of [...parents, definition]) if (owner.kind === 'composite') yield owner;
  }
}

/**
 * The runs of each workflow that has a trigger, and then of each file that those do not reach,
 * which another repository may use. A file whose runs cannot be expanded has none.
 */
export function* runsByFile(
  project: Project,
  report: (problem: Problem) => void,
): Generator<[Definition, Run[]]> {
  const definitions = [...project.workflows, ...project.composites];
  const used = new Set(definitions.flatMap((each) => usedBy(project, each)));
  const rank = (each: Definition) => (triggersOf(each).length > 0 ? 0 : used.has(each) ? 2 : 1);
  const reached = new Set<Definition>();

  for (const definition of definitions.sort((a, b) => rank(a) - rank(b))) {
    const triggers = triggersOf(definition);
    if (triggers.length === 0 && reached.has(definition)) continue;
    const runs: Run[] = [];
    const isExpanded = (triggers.length > 0 ? triggers : [{}]).every((trigger) => {
      const run = expandRun(project, definition, trigger, report);
      return run && runs.push(run);
    });
    for (const run of runs) for (const file of filesIn(run)) reached.add(file);

    // What it uses would meet the same limit again.
    const failed = new Set(isExpanded ? [] : [definition]);
    for (const file of failed) {
      reached.add(file);
      for (const each of usedBy(project, file)) failed.add(each);
    }
    yield [definition, isExpanded ? runs : []];
  }
}
