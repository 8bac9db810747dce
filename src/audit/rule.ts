import type { Definition, Job, Place, Project, Step, StepRun } from '../workflow/index.js';
import type { ArtifactRun } from './artifacts.js';

/** The most severe first. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** What ci-guard's actions declare, by the name that `Action` gives them. */
export type OwnActions = Map<
  string,
  {
    inputs: string[];
    /** What each holds in place of an empty value after a success: `none`, `false` or nothing. */
    outputs: [name: string, placeholder: string][];
  }
>;

export interface Fault {
  severity: Severity;
  place: Place;
  message: string;
  /** Where the rule's own remedy does not fit. */
  remedy?: string;
  /** The step at `place`, as it runs or as it is written. */
  step?: StepRun | Step;
  /** For a fault that is in a job, but not in a step. */
  job?: Job;
  /** The other side of the fault. */
  other?: { step: StepRun; place: Place };
}

/** The files do not show whether this step has the fault. */
export interface Undecided {
  undecided: StepRun;
}

export interface Rule {
  id: string;
  /** The rest is for the manual, which is generated from it, and for SARIF. */
  title: string;
  severity: string;
  description: string;
  remedy: string;
  /** A diff of a workflow's `jobs` that removes the fault. */
  example?: string;
  /** `others` are the runs of the same workflow for its other triggers. */
  checkRun?(run: ArtifactRun, others: ArtifactRun[]): Iterable<Fault | Undecided>;
  /** For what does not depend on a run, and so also holds in steps that are skipped. */
  checkFile?(definition: Definition, project: Project, own: OwnActions): Iterable<Fault>;
}
