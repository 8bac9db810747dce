// Workflows and composite actions as they are written, before anything is evaluated.
import { formatCount } from '../platform/units.js';
import { Problem, entriesOf, get, itemsOf, textOf, type Node, type Scalar } from './yaml.js';

const MAX_JOBS = 2000;

export interface Step {
  node: Node;
  /** In lower case. */
  id: string | undefined;
  uses: Scalar | undefined;
  owner: Job | Composite;
}

export interface Job {
  kind: 'job';
  node: Node;
  key: Scalar;
  id: string;
  workflow: Workflow;
  needs: Job[];
  steps: Step[];
}

export interface Workflow {
  kind: 'workflow';
  node: Node;
  /** The names in `on`. */
  events: string[];
  /** Each comes after the jobs that it needs. */
  jobs: Job[];
}

export interface Composite {
  kind: 'composite';
  node: Node;
  steps: Step[];
}

export type Definition = Workflow | Composite;

function readSteps(list: Node | undefined, owner: Job | Composite): Step[] {
  const nodes = itemsOf(list).flatMap((node) => itemsOf(get(node, 'parallel') ?? node));
  return nodes.map((node) => {
    const uses = get(node, 'uses');
    const id = textOf(get(node, 'id')).toLowerCase() || undefined;
    return { node, id, uses: uses?.kind === 'scalar' ? uses : undefined, owner };
  });
}

function linkNeeds(jobs: Job[]): void {
  const byId = new Map(jobs.map((job) => [job.id.toLowerCase(), job]));
  for (const job of jobs) {
    for (const name of itemsOf(get(job.node, 'needs')).filter(textOf)) {
      const needed = byId.get(textOf(name).toLowerCase());
      if (!needed) {
        throw new Problem('invalid', name, `There is no job ${JSON.stringify(textOf(name))}.`);
      }
      job.needs.push(needed);
    }
  }
}

function inOrderOfNeeds(jobs: Job[]): Job[] {
  const sorted = new Set<Job>();
  const started = new Set<Job>();
  const visit = (job: Job) => {
    if (sorted.has(job)) return;
    if (started.has(job)) {
      const message = `The job ${JSON.stringify(job.id)} waits for itself through "needs".`;
      throw new Problem('invalid', job.key, message);
    }
    started.add(job);
    job.needs.forEach(visit);
    sorted.add(job);
  };
  jobs.forEach(visit);
  return [...sorted];
}

/** Throws a `Problem` if its jobs cannot be put in order. */
export function readWorkflow(root: Node): Workflow {
  const [on, jobsNode] = [get(root, 'on'), get(root, 'jobs')];
  // People turn a workflow off by commenting its jobs out.
  const hasNoJobs = root.kind === 'mapping' && jobsNode?.kind !== 'sequence' && !textOf(jobsNode);
  if (jobsNode?.kind !== 'mapping' && !hasNoJobs) {
    throw new Problem(
      'invalid',
      jobsNode ?? root,
      'A workflow needs "jobs", with a key for each job.',
    );
  }
  if (entriesOf(jobsNode).length > MAX_JOBS) {
    throw new Problem('limit', root, `This workflow has more than ${formatCount(MAX_JOBS)} jobs.`);
  }
  const events = on?.kind === 'mapping' ? on.entries.map(({ key }) => key) : itemsOf(on);
  const workflow: Workflow = { kind: 'workflow', node: root, events: events.map(textOf), jobs: [] };
  const jobs = entriesOf(jobsNode).map(({ key, value: node }) => {
    const job: Job = { kind: 'job', node, key, id: textOf(key), workflow, needs: [], steps: [] };
    job.steps = readSteps(get(node, 'steps'), job);
    return job;
  });
  linkNeeds(jobs);
  workflow.jobs = inOrderOfNeeds(jobs);
  return workflow;
}

/** Undefined for the manifest of a JavaScript or Docker action. */
export function readComposite(root: Node): Composite | undefined {
  if (textOf(get(root, 'runs', 'using')).toLowerCase() !== 'composite') return undefined;
  const composite: Composite = { kind: 'composite', node: root, steps: [] };
  composite.steps = readSteps(get(root, 'runs', 'steps'), composite);
  return composite;
}

/** The script of a `run` step, or the one that github-script or a retry action is given. */
export const scriptOf = ({ node }: Step) =>
  textOf(get(node, 'run') ?? get(node, 'with', 'script') ?? get(node, 'with', 'command'));

export const stepsOf = (definition: Definition) =>
  definition.kind === 'composite' ? definition.steps : definition.jobs.flatMap((job) => job.steps);
