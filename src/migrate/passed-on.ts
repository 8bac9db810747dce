// Finds the step outputs that may be tested for being empty after something has passed them on.
import { Binary, Literal, Logical, Unary, type Expr } from '@actions/expressions/ast';
import {
  childrenOf,
  expressionsIn,
  outputRead,
  partsOf,
  pathOf,
  type Definition,
  type Project,
  type StepOutput,
} from '../workflow/index.js';

export const comparesWithEmpty = (tree?: Expr) =>
  tree instanceof Binary &&
  childrenOf(tree).some((side) => side instanceof Literal && side.literal.coerceString() === '');

const testsOperands = (tree: Expr) =>
  tree instanceof Unary || tree instanceof Logical || comparesWithEmpty(tree);

/** They get there through `env`, or the outputs of a job, workflow or composite action. */
export function* outputsTestedElsewhere(
  project: Project,
  definitions: Definition[],
): Generator<StepOutput> {
  for (const site of definitions.flatMap((definition) => [...expressionsIn(definition)])) {
    const operands = partsOf(site.tree).filter(testsOperands).flatMap(childrenOf);
    for (const tree of site.isCondition ? [site.tree, ...operands] : operands) {
      const output = outputRead(project, tree, site);
      const isDirect = pathOf(tree)[0] === 'steps' && output?.step.owner === site.owner;
      if (output && !isDirect) yield output;
    }
  }
}
