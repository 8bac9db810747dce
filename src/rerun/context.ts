// What auto-rerun and heal-runs share: their options, and the shape of a decision.
import type { ClassifyOptions, Verdict } from '../classify/index.js';
import type { Reporter } from '../platform/reporter.js';
import type { GitHubApi } from '../services/github/client.js';
import type { Run, WorkflowJob } from '../services/github/endpoints.js';

export interface RerunOptions extends ClassifyOptions {
  apiUrl: string;
  serverUrl: string;
  githubToken: string;
  repository: string;
  /** Job names, in which `*` matches any text. */
  ignoreJobs: readonly string[];
  maxAttempts: number;
  rerunSuperseded: boolean;
  dryRun: boolean;
  signal: AbortSignal;
}

export interface RescueOptions extends RerunOptions {
  /** Runner labels. `a+b` stands for a job that has both. */
  stuckPools: readonly string[];
  maxWait: number;
}

export interface Context<Options extends RerunOptions = RerunOptions> {
  api: GitHubApi;
  options: Options;
  reporter: Reporter;
  /** Collected, so that one that applies to every job is logged once. */
  warnings: Set<string>;
  /** Runs that were listed anyway. A newer one among them saves every other request. */
  knownRuns: readonly Run[];
  /** False to stop reading logs at the first failure that rules out a rerun. */
  classifyAll: boolean;
  /** Without `checks: read`, take any cancelled job of a failed run for the work of fail-fast. */
  assumeFailFast: boolean;
}

export type Reason =
  | 'requested'
  | 'rescued'
  | 'dry-run'
  | 'not-failed'
  | 'cancelled'
  | 'not-infra'
  | 'superseded'
  | 'attempt-limit'
  | 'already-rerun'
  | 'fork'
  | 'merge-queue'
  | 'cool-down'
  | 'too-old'
  | 'not-stuck'
  | 'pool-not-listed'
  | 'max-runs'
  | 'rescues-stopped'
  | 'quota'
  | 'timeout'
  | 'cancelled-not-rerun'
  | 'error';

export interface Decision {
  reason: Reason;
  explanation: string;
  /** Infrastructure has cost this run, and it may stay that way unless a person acts. */
  needsAttention?: boolean;
}

export interface Failure extends Verdict {
  job: WorkflowJob;
}

/** What was found out about one attempt. */
export interface Assessment {
  /** Why the run must be left alone. Undefined if it qualifies. */
  refusal: Decision | undefined;
  jobs: WorkflowJob[];
  failures: Failure[];
  /** The jobs that have waited too long for a runner. */
  stuck: WorkflowJob[];
}
