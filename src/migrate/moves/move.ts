import type { ValueType } from '../../platform/values.js';
import type { Version } from '../../workflow/index.js';
import type { MovingStep } from '../step.js';

interface OldInput {
  /** The values that mean the same after the move. */
  type: ValueType<unknown>;
  /** Earlier versions ignore it. */
  since?: Version;
}

export type OldOutput =
  /** Ours has the same name, and is `none` where the old one was empty. */
  | { kind: 'optional'; isSetOnSuccess(step: MovingStep): boolean }
  /** Empty only if the step has not run, and otherwise our output `count` is above 0. */
  | { kind: 'renamed'; to: string; count: string }
  /** A message that is empty unless our output `exitCode` is above 0. We have no such text. */
  | { kind: 'error'; exitCode: string };

/** How the steps of one action move to one of ours. */
export interface Move {
  /** Of our action. */
  directory: string;
  oldest: Version;
  newestMajor: number;
  /** The branch that has the newest version. */
  branch: string;
  inputs: Record<string, OldInput>;
  outputs: Record<string, OldOutput>;
  /** The outputs that only ours has. */
  newOutputs: string[];
  /** Changes the inputs so that the step does the same, or throws `CannotMove`. */
  convert(step: MovingStep): void;
}
