// Tells which of two jobs or steps of a run comes first.
import type { Job, Workflow } from '../definitions.js';
import { callChain, type JobRun, type StepRun } from './model.js';

/** `siblings` are jobs of one matrix, or are in calls that one matrix makes. */
export type Order = 'before' | 'after' | 'siblings' | 'unordered';

/** For each job, its own bit, and the bits of all jobs that it waits for. */
type Graph = Map<Job, { bit: bigint; needed: bigint }>;

const graphs = new WeakMap<Workflow, Graph>();

function graphOf({ jobs }: Workflow): Graph {
  const graph: Graph = new Map();
  for (const [index, job] of jobs.entries()) {
    const direct = job.needs.flatMap((each) => graph.get(each) ?? []);
    const needed = direct.reduce((bits, each) => bits | each.bit | each.needed, 0n);
    graph.set(job, { bit: 1n << BigInt(index), needed });
  }
  return graph;
}

function waitsFor(job: Job, other: Job): boolean {
  const graph = graphs.get(job.workflow) ?? graphOf(job.workflow);
  graphs.set(job.workflow, graph);
  return ((graph.get(job)?.needed ?? 0n) & (graph.get(other)?.bit ?? 0n)) !== 0n;
}

/** The jobs of one workflow that are, or that call, `a` and `b`. Undefined for the same job. */
export function branchesOf(a: JobRun, b: JobRun): [JobRun, JobRun] | undefined {
  const others = callChain(b);
  for (const [depth, own] of callChain(a).entries()) {
    const other = others[depth];
    if (other && other !== own) return [own, other];
  }
  return undefined;
}

export function orderOfJobs(a: JobRun, b: JobRun): Order {
  const [own, other] = branchesOf(a, b)?.map(({ definition }) => definition as Job) ?? [];
  if (!own || !other || own === other) return 'siblings';
  return waitsFor(other, own) ? 'before' : waitsFor(own, other) ? 'after' : 'unordered';
}

/** `before` means that `a` has finished when `b` starts. */
export function orderOf(a: StepRun, b: StepRun): Order {
  if (a.job === b.job) return a.index < b.index ? 'before' : 'after';
  return orderOfJobs(a.job, b.job);
}
