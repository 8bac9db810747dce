// Lists the expressions of a file, and follows a reference back to the step that sets the output.
import type { Expr } from '@actions/expressions/ast';
import type { Composite, Definition, Job, Step, Workflow } from './definitions.js';
import type { Project } from './project.js';
import { parseCondition, parseTemplate, pathOf, soleExpression, treesOf } from './template.js';
import { entriesOf, get, scalarsIn, textOf, type Node, type Scalar } from './yaml.js';

/** What `steps`, `needs`, `jobs` and `env` refer to. */
export interface Scope {
  owner: Workflow | Job | Composite;
  step?: Step;
}

export interface ExpressionSite extends Scope {
  scalar: Scalar;
  tree: Expr;
  /** It is a whole `if`, which may have no braces. */
  isCondition: boolean;
}

export interface StepOutput {
  step: Step;
  /** In lower case. */
  name: string;
}

/** Far more than a real chain of outputs, and it ends a circular one. */
const MAX_HOPS = 32;

function* sitesIn(node: Node | undefined, scope: Scope, skip = ''): Generator<ExpressionSite> {
  for (const { key, value } of entriesOf(node)) {
    if (textOf(key) === skip) continue;
    const isCondition = textOf(key) === 'if';
    for (const scalar of scalarsIn(value)) {
      const template = (isCondition ? parseCondition : parseTemplate)(textOf(scalar));
      for (const tree of treesOf(template)) yield { ...scope, scalar, tree, isCondition };
    }
  }
}

export function* expressionsIn(definition: Definition): Generator<ExpressionSite> {
  const isWorkflow = definition.kind === 'workflow';
  yield* sitesIn(definition.node, { owner: definition }, isWorkflow ? 'jobs' : 'runs');
  for (const owner of isWorkflow ? definition.jobs : [definition]) {
    if (owner.kind === 'job') yield* sitesIn(owner.node, { owner }, 'steps');
    for (const step of owner.steps) yield* sitesIn(step.node, { owner, step });
  }
}

/**
 * The step output that `tree` reads: directly, or passed on unchanged through `env` or the outputs
 * of jobs, called workflows and composite actions.
 */
export function outputRead(
  project: Project,
  tree: Expr,
  scope: Scope,
  hops = 0,
): StepOutput | undefined {
  const follow = (node: Node | undefined, from: Scope) => {
    const passed = soleExpression(parseTemplate(textOf(node).trim()))?.tree;
    return passed && hops < MAX_HOPS ? outputRead(project, passed, from, hops + 1) : undefined;
  };
  const { owner } = scope;
  const [context, id = '', outputs, name, more] = pathOf(tree);
  if (context === 'env' && id && !outputs) {
    const ofStep = get(scope.step?.node, 'env', id);
    return follow(ofStep ?? get(owner.node, 'env', id), { owner });
  }
  if (outputs !== 'outputs' || name === undefined || more) return undefined;

  if (context === 'steps' && owner.kind !== 'workflow') {
    const step = owner.steps.find((each) => each.id === id);
    const composite = step && project.actionOf(step)?.composite;
    if (!composite) return step && { step, name };
    return follow(get(composite.node, 'outputs', name, 'value'), { owner: composite });
  }

  if ((context !== 'needs' && context !== 'jobs') || owner.kind === 'composite') return undefined;
  const { jobs } = owner.kind === 'job' ? owner.workflow : owner;
  const job = jobs.find((each) => each.id.toLowerCase() === id);
  const called = job && project.calledBy(job);
  if (!called) return job && follow(get(job.node, 'outputs', name), { owner: job });
  return follow(get(called.node, 'on', 'workflow_call', 'outputs', name, 'value'), {
    owner: called,
  });
}
