// A run: a workflow for one trigger, with its matrices, local calls and composite actions expanded.
import type { Composite, Definition, Job, Step } from '../definitions.js';
import type { Action } from '../uses.js';
import type { Condition } from '../values/unknown.js';
import type { Value } from '../values/value.js';
import type { Trigger } from './triggers.js';

/** When something runs. It includes the conditions of its job, callers and needed jobs. */
export interface Guard {
  /** Never false, because a run leaves out what is always skipped. */
  condition: Condition;
  /** It is skipped when everything passes. */
  onlyOnFailure: boolean;
}

export interface Run {
  definition: Definition;
  trigger: Trigger;
  jobs: JobRun[];
  /** In each job, in the order in which they run. */
  steps: StepRun[];
}

/** A job, or one job of a matrix. */
export interface JobRun extends Guard {
  /** Unique in the project. */
  id: string;
  /** A composite action that is expanded on its own stands for the job that uses it. */
  definition: Job | Composite;
  /** The job that called its workflow. */
  caller: JobRun | undefined;
  matrix: Value;
  /** Its position in the matrix. */
  index: number;
  /** False if it is only in the run when a matrix of unknown size has several jobs. */
  exists: boolean;
  runsOn: Value;
  /** It calls a workflow, or has a matrix, that could not be expanded. */
  isOpaque: boolean;
  steps: StepRun[];
}

/** A script or an action, but not a composite action that was expanded. */
export interface StepRun extends Guard {
  definition: Step;
  /** The steps that use the composite actions around it, outermost first. */
  parents: Step[];
  job: JobRun;
  /** Its position in `job.steps`. */
  index: number;
  action: Action | undefined;
  /** The evaluated `with`, trimmed and by name in lower case. */
  inputs: Map<string, string>;
  /** The variables of `WATCHED_VARIABLES` that the files set for it. */
  env: Map<string, string>;
}

/** Variables that turn off an action's upload. */
export const WATCHED_VARIABLES = /^DOCKER_BUILD_/;

export const inputOf = (step: StepRun, name: string) => step.inputs.get(name) ?? '';

/** Undefined if it is unknown, or is no boolean. */
export function flagOf(step: StepRun, name: string, fallback = false): boolean | undefined {
  const text = inputOf(step, name).toLowerCase();
  return text === '' ? fallback : text === 'true' ? true : text === 'false' ? false : undefined;
}

/** The job, after its callers. */
export const callChain = (job: JobRun): JobRun[] => [
  ...(job.caller ? callChain(job.caller) : []),
  job,
];
