// Expands a workflow into its runs, one for each trigger.
import * as data from '@actions/expressions/data/index';
import { formatCount } from '../../platform/units.js';
import type { Composite, Definition, Job, Step, Workflow } from '../definitions.js';
import type { Project } from '../project.js';
import { and } from '../values/conditions.js';
import { evaluate, type Contexts } from '../values/evaluate.js';
import { unknown } from '../values/unknown.js';
import { NULL, asText, fromPlain, object, string, type Value } from '../values/value.js';
import { Problem, entriesOf, get, textOf, type Place } from '../yaml.js';
import { withBlock } from './env.js';
import { ALWAYS, guardOf, statusFunctions, within } from './guards.js';
import { commonOutputs, jobResults, outputsOf, passedOn, type FinishedJob } from './job-outputs.js';
import { NO_MATRIX, expandMatrix, strategyContext, type Matrix } from './matrix.js';
import { callChain, type JobRun, type Run } from './model.js';
import { runnerContext } from './runner.js';
import { StepExpander, type StepHost } from './steps.js';
import { githubContexts, inputsOf, type Trigger } from './triggers.js';

/** GitHub's limit, which counts the first workflow. */
const MAX_WORKFLOW_DEPTH = 10;
const MAX_JOBS = 10_000;
const MAX_STEPS = 100_000;

/** One call of a workflow, or the workflow that was triggered. */
interface Call {
  id: string;
  caller: JobRun | undefined;
  inputs: Value;
  finished: Map<Job, FinishedJob>;
}

const EMPTY_INPUTS = new Map([
  ['boolean', fromPlain(false)],
  ['number', fromPlain(0)],
]);

/** `contexts`, with more of them. Each is made when it is first read. */
function extend(contexts: Contexts, id: string, added: Record<string, () => Value>): Contexts {
  const made = new Map<string, Value | undefined>();
  const context = (name: string) => {
    if (!made.has(name)) made.set(name, added[name]?.() ?? contexts.context(name));
    return made.get(name);
  };
  return { ...contexts, id, context };
}

class RunExpander implements StepHost {
  private readonly jobs: JobRun[] = [];
  private readonly github;
  private stepCount = 0;

  constructor(
    readonly project: Project,
    private readonly definition: Definition,
    private readonly trigger: Trigger,
    private readonly report: (problem: Problem) => void,
  ) {
    this.github = githubContexts(definition, trigger);
  }

  expand(): Run {
    const { definition, trigger, jobs } = this;
    const inputs = inputsOf(definition, trigger);
    const call = { id: definition.node.file.path, caller: undefined, inputs, finished: new Map() };
    if (definition.kind === 'workflow') this.expandWorkflow(definition, call);
    else this.expandAlone(definition, call);
    return { definition, trigger, jobs, steps: jobs.flatMap((job) => job.steps) };
  }

  countStep(step: Step): void {
    if (++this.stepCount > MAX_STEPS) throw this.tooLarge(MAX_STEPS, 'steps', step.node);
  }

  private tooLarge(limit: number, what: string, place: Place): Problem {
    const { path } = this.definition.node.file;
    return new Problem(
      'limit',
      place,
      `A run of ${path} has more than ${formatCount(limit)} ${what}.`,
    );
  }

  private contextsOf({ id, inputs }: Call): Contexts {
    const context = (name: string) => {
      if (name === 'github') return this.github(id, undefined);
      if (name === 'inputs') return inputs;
      return name === 'vars' || name === 'secrets' ? string(unknown(name)) : undefined;
    };
    return { id, context, status: statusFunctions(false) };
  }

  private expandAlone(definition: Composite, call: Call): void {
    const [matrix, runsOn] = [string(unknown('matrix')), string(unknown('runs-on'))];
    const { id, caller } = call;
    const job = {
      ...ALWAYS,
      id,
      definition,
      caller,
      matrix,
      index: 0,
      runsOn,
      exists: true,
      isOpaque: false,
      steps: [],
    };
    this.jobs.push(job);
    const contexts = extend(this.contextsOf(call), id, {
      matrix: () => matrix,
      strategy: () => string(unknown('strategy')),
      runner: () => runnerContext(runsOn, id),
    });
    new StepExpander(this, job, contexts, () => undefined).expand();
  }

  /** Returns the workflow's outputs. */
  private expandWorkflow(workflow: Workflow, call: Call): Value {
    for (const job of workflow.jobs) call.finished.set(job, this.expandJob(job, call));
    const contexts = extend(this.contextsOf(call), call.id, {
      jobs: () => jobResults(workflow.jobs, call.finished, false),
    });
    return outputsOf(get(workflow.node, 'on', 'workflow_call', 'outputs'), contexts);
  }

  private expandJob(job: Job, call: Call): FinishedJob {
    const id = `${call.id}/${job.id}`;
    const needed = and(...job.needs.map((each) => call.finished.get(each)?.passed ?? false));
    const contextsFor = (afterFailure: boolean) => ({
      ...extend(this.contextsOf(call), id, {
        needs: () => jobResults(job.needs, call.finished, afterFailure),
      }),
      status: statusFunctions(afterFailure, needed),
    });
    const guard = guardOf(job.node, contextsFor);
    const inRun = within(call.caller ?? ALWAYS, guard);
    if (!guard || !inRun) return { guard: undefined, passed: false, outputs: NULL };

    const contexts = contextsFor(guard.onlyOnFailure);
    const marker = unknown(`${id} outputs`, `needs.${job.id}.outputs`);
    const matrix = this.matrixOf(job, contexts);
    const outputs = (matrix ?? NO_MATRIX).jobs.flatMap(({ values, exists, condition }, index) => {
      const ownGuard = within(inRun, { condition, onlyOnFailure: false });
      if (!ownGuard) return [];
      const run: JobRun = {
        ...ownGuard,
        id: `${id}#${index}`,
        definition: job,
        caller: call.caller,
        matrix: values,
        index,
        exists: exists && (call.caller?.exists ?? true),
        runsOn: NULL,
        isOpaque: !matrix,
        steps: [],
      };
      if (this.jobs.push(run) > MAX_JOBS) throw this.tooLarge(MAX_JOBS, 'jobs', job.key);
      if (!matrix) return string(marker);
      const strategy = () => strategyContext(matrix, id, index);
      const own = extend(contexts, run.id, { matrix: () => values, strategy });
      if (get(job.node, 'uses')) return this.callWorkflow(job, run, own);
      return this.expandSteps(job, run, own, () => contextsFor(true).context('needs'));
    });
    const passed = and(needed, !guard.onlyOnFailure && guard.condition);
    return { guard, passed, outputs: commonOutputs(outputs, marker) };
  }

  private matrixOf(job: Job, contexts: Contexts): Matrix | undefined {
    const node = get(job.node, 'strategy');
    const strategy = evaluate(node, contexts);
    const matrix =
      strategy instanceof data.Dictionary ? (strategy.get('matrix') ?? NULL) : strategy;
    try {
      return expandMatrix(matrix, contexts.id, get(node, 'matrix') ?? job.key);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.report(error);
      return undefined;
    }
  }

  private expandSteps(
    job: Job,
    run: JobRun,
    outer: Contexts,
    needsAfterFailure: () => Value | undefined,
  ): Value {
    run.runsOn = evaluate(get(job.node, 'runs-on'), outer);
    const contexts = extend(outer, run.id, {
      github: () => this.github(run.id, job.id),
      runner: () => runnerContext(run.runsOn, run.id),
      // Each environment has variables of its own.
      ...(get(job.node, 'environment') && {
        vars: () => string(unknown(`${run.id} vars`, 'vars')),
      }),
    });
    const ofWorkflow = withBlock(get(job.workflow.node, 'env'), contexts, () => undefined);
    const declared = withBlock(get(job.node, 'env'), contexts, ofWorkflow);
    const steps = new StepExpander(this, run, { ...contexts, needsAfterFailure }, declared);
    return outputsOf(get(job.node, 'outputs'), steps.expand());
  }

  private callWorkflow(job: Job, run: JobRun, contexts: Contexts): Value {
    const workflow = this.project.calledBy(job);
    const callers = callChain(run).map(({ definition }) => (definition as Job).workflow);
    const isRecursive = workflow !== undefined && callers.includes(workflow);
    const isTooDeep = workflow !== undefined && callers.length >= MAX_WORKFLOW_DEPTH;
    if (isRecursive || isTooDeep) {
      const message = isRecursive
        ? `${workflow.node.file.path} calls itself through this job.`
        : `Workflows are nested more than ${MAX_WORKFLOW_DEPTH} deep here, which GitHub does not allow.`;
      throw new Problem('invalid', get(job.node, 'uses') ?? job.key, message);
    }
    if (!workflow) {
      run.isOpaque = true;
      return string(unknown(`${run.id} outputs`, `needs.${job.id}.outputs`));
    }

    const declared = entriesOf(get(workflow.node, 'on', 'workflow_call', 'inputs'));
    const inputs = declared.map(({ key, value: settings }) => {
      const node = get(job.node, 'with', textOf(key)) ?? get(settings, 'default');
      const type = textOf(get(settings, 'type'));
      const value = node ? evaluate(node, contexts) : (EMPTY_INPUTS.get(type) ?? NULL);
      return [
        textOf(key),
        passedOn(EMPTY_INPUTS.has(type) ? value : string(asText(value))),
      ] as const;
    });
    return this.expandWorkflow(workflow, {
      id: run.id,
      caller: run,
      inputs: object(inputs),
      finished: new Map(),
    });
  }
}

/**
 * Without a trigger, the event and the inputs are unknown, as for a caller in another repository.
 * Returns undefined, after a report, if the run cannot be expanded.
 */
export function expandRun(
  project: Project,
  definition: Definition,
  trigger: Trigger = {},
  report: (problem: Problem) => void = () => undefined,
): Run | undefined {
  try {
    return new RunExpander(project, definition, trigger, report).expand();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    report(error);
    return undefined;
  }
}
