// Expands the steps of one job, and the composite actions that they use.
import { scriptOf, type Composite, type Step } from '../definitions.js';
import type { Project } from '../project.js';
import { evaluateText, type Contexts } from '../values/evaluate.js';
import { unknown } from '../values/unknown.js';
import { NULL, PartialObject, asText, object, string, type Value } from '../values/value.js';
import { Problem, entriesOf, get, textOf } from '../yaml.js';
import { JobVariables, envContext, withBlock, type Variables } from './env.js';
import { ALWAYS, guardOf, resultOf, statusFunctions, within } from './guards.js';
import { WATCHED_VARIABLES, type Guard, type JobRun, type StepRun } from './model.js';
import { ownOutput } from './own-outputs.js';
import { echoedValues, exportedNames } from './scripts.js';

const MAX_COMPOSITE_DEPTH = 10;

/** What the expansion of a run gives its jobs. */
export interface StepHost {
  project: Project;
  /** Throws a `Problem` once the run is too large. */
  countStep(step: Step): void;
}

interface JobContexts extends Contexts {
  /** `needs`, for a step that runs only if one of those jobs failed. */
  needsAfterFailure?: () => Value | undefined;
}

/** The steps of a job, or of one use of a composite action. */
interface StepList {
  parents: Step[];
  /** Relative to the job. */
  guard: Guard;
  inputs: Value | undefined;
  variables: Variables;
  /** The steps so far that have an ID. One that is always skipped has no guard. */
  finished: Map<string, { guard: Guard | undefined; outputs: Value }>;
}

function checkDepth(step: Step, composite: Composite, { parents, guard }: StepList): void {
  if (parents.length < MAX_COMPOSITE_DEPTH) return;
  const place = step.uses ?? step.node;
  const isEndless = guard.condition === true && parents.some(({ owner }) => owner === composite);
  throw isEndless
    ? new Problem('invalid', place, 'This composite action uses itself without end.')
    : new Problem('limit', place, `Composite actions are nested over ${MAX_COMPOSITE_DEPTH} deep.`);
}

export class StepExpander {
  private readonly variables: JobVariables;
  private count = 0;

  constructor(
    private readonly host: StepHost,
    private readonly job: JobRun,
    private readonly jobContexts: JobContexts,
    declared: Variables,
  ) {
    this.variables = new JobVariables(declared);
  }

  /** Fills `job.steps`, and returns the contexts for the job's outputs. */
  expand(): Contexts {
    const list: StepList = {
      parents: [],
      guard: ALWAYS,
      inputs: undefined,
      variables: this.variables.read,
      finished: new Map(),
    };
    for (const step of this.job.definition.steps) this.expandStep(step, list);
    return this.contextsFor(list, list.variables, false);
  }

  private contextsFor(list: StepList, variables: Variables, afterFailure: boolean): Contexts {
    const id = `${this.job.id} step ${this.count}`;
    const steps = () =>
      new PartialObject(unknown(`${id} steps`, 'steps'), (name) => {
        const step = list.finished.get(name);
        if (!step) return NULL;
        const result = resultOf(step.guard, `steps.${name}.outcome`, afterFailure);
        return object(
          Object.entries({ outputs: step.outputs, outcome: result, conclusion: result }),
        );
      });
    const job = () =>
      new PartialObject(unknown(`${this.job.id} job`, 'job'), (key) =>
        key === 'status' ? resultOf(ALWAYS, 'job.status', afterFailure) : undefined,
      );
    const context = (name: string) => {
      if (name === 'steps') return steps();
      if (name === 'job') return job();
      if (name === 'needs' && afterFailure) return this.jobContexts.needsAfterFailure?.();
      if (name === 'env') return envContext(variables, id);
      return (name === 'inputs' ? list.inputs : undefined) ?? this.jobContexts.context(name);
    };
    return { id, context, status: statusFunctions(afterFailure) };
  }

  private expandStep(step: Step, list: StepList): void {
    this.host.countStep(step);
    this.count++;
    const outerContexts = this.contextsFor(list, list.variables, false);
    const variables = withBlock(get(step.node, 'env'), outerContexts, list.variables);
    const own = guardOf(step.node, (afterFailure) =>
      this.contextsFor(list, variables, afterFailure),
    );
    const guard = within(list.guard, own);
    const inRun = within(this.job, guard);
    let outputs: Value = NULL;
    if (own && guard && inRun) {
      const contexts = this.contextsFor(list, variables, own.onlyOnFailure);
      const action = this.host.project.actionOf(step);
      const inputs = new Map(
        entriesOf(get(step.node, 'with')).map(({ key, value }) => [
          textOf(key).toLowerCase(),
          evaluateText(value, contexts),
        ]),
      );
      if (action?.composite) {
        checkDepth(step, action.composite, list);
        const parents = [...list.parents, step];
        const inner = { parents, guard, variables, finished: new Map() };
        outputs = this.expandComposite(action.composite, inputs, contexts, inner);
      } else {
        const run: StepRun = {
          ...inRun,
          definition: step,
          parents: list.parents,
          job: this.job,
          index: this.job.steps.length,
          action,
          inputs: new Map([...inputs].map(([name, value]) => [name, value.trim()])),
          env: this.watchedVariables(step, list, variables),
        };
        this.job.steps.push(run);
        outputs = this.applyEffects(
          run,
          contexts,
          guard.condition === true && !guard.onlyOnFailure,
        );
      }
      // A step that may be skipped may have no outputs.
      if (own.condition !== true && action?.composite)
        outputs = this.unknownOutputs(step, contexts);
    }
    if (step.id) list.finished.set(step.id, { guard: inRun && own, outputs });
  }

  private expandComposite(
    composite: Composite,
    given: Map<string, string>,
    callerContexts: Contexts,
    inner: Omit<StepList, 'inputs'>,
  ): Value {
    const defaults = entriesOf(get(composite.node, 'inputs')).map(
      ({ key, value }) =>
        [textOf(key), evaluateText(get(value, 'default'), callerContexts)] as const,
    );
    // Of two fields with one name, an object keeps the first.
    const inputs = object([...given, ...defaults].map(([name, text]) => [name, string(text)]));
    const list = { ...inner, inputs };
    for (const step of composite.steps) this.expandStep(step, list);
    const contexts = this.contextsFor(list, list.variables, false);
    return object(
      entriesOf(get(composite.node, 'outputs')).map(({ key, value }) => [
        textOf(key),
        string(evaluateText(get(value, 'value'), contexts)),
      ]),
    );
  }

  private watchedVariables(step: Step, { parents }: StepList, variables: Variables) {
    const { definition } = this.job;
    const levels = [
      step,
      ...parents,
      definition,
      ...(definition.kind === 'job' ? [definition.workflow] : []),
    ];
    const names = (step.uses ? levels : [])
      .flatMap(({ node }) => entriesOf(get(node, 'env')).map(({ key }) => textOf(key)))
      .filter((name) => WATCHED_VARIABLES.test(name));
    return new Map(names.map((name) => [name, variables(name.toLowerCase()) ?? '']));
  }

  private unknownOutputs(
    step: Step,
    { id }: Contexts,
    known?: (name: string) => string | undefined,
  ) {
    return new PartialObject(unknown(`${id} outputs`, `steps.${step.id ?? ''}.outputs`), (name) => {
      const value = known?.(name);
      return value === undefined ? undefined : string(value);
    });
  }

  /** Records the variables that a step exports, and returns its outputs. */
  private applyEffects(run: StepRun, contexts: Contexts, isCertain: boolean): Value {
    const { node } = run.definition;
    const script = scriptOf(run.definition);
    const property = (context: string, name: string) =>
      asText((contexts.context(context) as PartialObject).get(name));
    const variable = (name: string) => {
      const [, context = 'env', key = name] = /^(GITHUB|RUNNER)_(.+)/.exec(name) ?? [];
      return property(context.toLowerCase(), key);
    };
    // In PowerShell, the default on Windows, `$NAME` is no environment variable.
    const isPosix =
      /^(ba)?sh\b/.test(textOf(get(node, 'shell'))) || property('runner', 'os') !== 'Windows';
    const echoed =
      isCertain && script.includes('GITHUB_') && isPosix
        ? echoedValues(evaluateText(get(node, 'run'), contexts), variable)
        : [];

    // An action such as `set-env` or `dotenv` is there to export variables.
    const setsVariables = /env/.test(run.action?.name.split('/').slice(1).join() ?? '');
    this.variables.forget(setsVariables ? 'all' : exportedNames(script), contexts.id);
    const outputs = new Map<string, string>();
    for (const { target, name, value } of echoed)
      (target === 'ENV' ? this.variables : outputs).set(name, value);
    return this.unknownOutputs(
      run.definition,
      contexts,
      (name) => outputs.get(name) ?? ownOutput(run, name),
    );
  }
}
