import type { Inputs, Values } from '../platform/inputs.js';
import type { Reporter } from '../platform/reporter.js';
import type { Summary } from '../platform/summary.js';
import type { WorkflowRun } from '../platform/workflow-run.js';

/** Objects and arrays become JSON in a step's outputs, and stay as they are under `--json`. */
export type OutputValue = string | number | boolean | object;

interface Output {
  description: string;
  /** Outputs are always set: this is the value when the step fails without one. Else `none`. */
  onFailure?: OutputValue;
}

type Outputs = Record<string, Output>;

/** What the host, a runner or a shell, gives an action besides its inputs. */
export interface Context {
  host: 'runner' | 'cli';
  reporter: Reporter;
  run: WorkflowRun;
  /** Aborts with a `Cancelled`, for an action that is `cancellable`. */
  signal: AbortSignal;
  /** From now on SIGHUP does not cancel. */
  ignoreHangup: () => void;
  /** The script that started this process, and from which threads start. */
  entry: URL;
  /** The command's arguments: with `wrapsCommand`, those after `--`. */
  command: string[];
}

/** A message that a runner shows on a line of a file. */
export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  file: string;
  line: number;
  column: number;
}

export interface Outcome<O extends Outputs = Outputs> {
  outputs: Record<keyof O, OutputValue>;
  summary?: Summary;
  annotations?: Annotation[];
  /** What the command prints in place of its outputs, also after a failure. It is not escaped. */
  display?: string;
  /** Temporary directories by the output that holds their path. A command keeps those it prints. */
  tempDirs?: Partial<Record<keyof O, string>>;
  /** Kept for the post step. */
  state?: object;
  /** Fails the step although there are outputs and a summary to give. */
  failure?: { error: unknown; exitCode?: number };
}

/** One action, and the command that is the same call behind flags. */
export interface Action<
  I extends Inputs = Inputs,
  O extends Outputs = Outputs,
  F extends Inputs = Inputs,
> {
  inputs: I;
  /** Inputs that only the command has. */
  flags?: F;
  outputs: O;
  /** It cleans up when `signal` aborts. Without this, a signal ends the process at once. */
  cancellable?: true;
  /** Its command runs another, which keeps standard output and decides the exit status. */
  wrapsCommand?: true;
  /** Command lines for `--help`. */
  examples?: string[];
  run(inputs: Values<I> & Partial<Values<F>>, context: Context): Promise<Outcome<O>> | Outcome<O>;
  /** Runs at the end of the job with the main step's `state`. It cannot fail the job. */
  post?(state: unknown, context: Context): Summary | undefined;
}

export const defineAction = <
  I extends Inputs,
  O extends Outputs,
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- it has no flags
  F extends Inputs = Record<never, never>,
>(
  action: Action<I, O, F>,
) => action;
