// A step that is being moved: what its inputs can be, and the changes that were decided for it.
import {
  get,
  inputOf,
  isKnown,
  systemOf,
  textOf,
  unknown,
  type JobRun,
  type Run,
  type StepRun,
  type Version,
} from '../workflow/index.js';
import type { Change, NewEntries, Slot } from './yaml/changes.js';

/** One way in which a step runs, such as in one matrix job. */
export interface Occurrence {
  run: Run;
  step: StepRun;
}

/** The evaluated value of an input, by name. Unknown parts are markers. */
export type InputValues = (name: string) => string;

/** Undefined if it is unknown. */
export const isTrue = (value: string) =>
  isKnown(value) ? value.toLowerCase() === 'true' : undefined;

/** Containers run only on Linux. An image that starts with an expression may be empty. */
function systemOfJob({ definition, runsOn }: JobRun): string | undefined {
  const container = get(definition.node, 'container');
  return /^\w/.test(textOf(get(container, 'image') ?? container)) ? 'Linux' : systemOf(runsOn);
}

export class MovingStep {
  /** The deliberate differences that apply to it. */
  readonly differences: string[] = [];
  readonly inputs: Slot[];
  private readonly changes: Change[] = [];
  private readonly newInputs: NewEntries = {};
  private readonly newKeys: NewEntries = {};

  constructor(
    readonly slot: Slot,
    readonly uses: Slot,
    readonly version: Version,
    readonly occurrences: Occurrence[],
    /** What expressions read of it, such as `outcome` and `outputs.exit_code`. */
    readonly reads: Set<string>,
  ) {
    this.inputs = slot.child('with')?.children ?? [];
  }

  private input(name: string): Slot | undefined {
    return this.inputs.find((input) => input.name === name);
  }

  /** The input as it is written, trimmed as an action gets it. Empty if it is not set. */
  text(name: string): string {
    return this.input(name)?.text.trim() ?? '';
  }

  isExpression(name: string): boolean {
    return this.text(name).includes('${{');
  }

  /** The inputs of each occurrence. A step that never runs today may get any values later. */
  get cases(): InputValues[] {
    if (this.occurrences.length === 0) {
      return [(name) => this.text(name).replace(/\$\{\{[^]*\}\}/, (text) => unknown(text))];
    }
    return this.occurrences.map(
      ({ step }) =>
        (name) =>
          inputOf(step, name),
    );
  }

  values(name: string): string[] {
    return [...new Set(this.cases.map((valueOf) => valueOf(name)))];
  }

  /** Undefined if that is unknown, or differs between its jobs. */
  get isOnWindows(): boolean | undefined {
    const systems = this.occurrences.map(({ step }) => systemOfJob(step.job));
    const answers = new Set(systems.map((system) => (system ? system === 'Windows' : undefined)));
    return answers.size === 1 ? [...answers][0] : undefined;
  }

  /** Sets an input, whether it is there or not. */
  set(name: string, value: string): void {
    const slot = this.input(name);
    if (!slot) this.newInputs[name] = value;
    else if (this.text(name) === '') {
      this.remove(name);
      this.newInputs[name] = value;
    } else if (this.text(name) !== value) this.changes.push({ kind: 'set', slot, value });
  }

  rename(name: string, key: string): void {
    const slot = this.input(name);
    if (slot) this.changes.push({ kind: 'rename', slot, key });
  }

  remove(name: string): void {
    const slot = this.input(name);
    if (slot) this.changes.push({ kind: 'remove', slot });
  }

  prepend(name: string, text: string): void {
    const slot = this.input(name);
    const { 0: first = '', index: start = 0 } = /\S/.exec(slot?.text ?? '') ?? {};
    const edit = { start, end: start + 1, text: text + first };
    if (slot) this.changes.push({ kind: 'splice', slot, edit });
  }

  append(name: string, text: string): void {
    const slot = this.input(name);
    const end = slot?.text.trimEnd().length ?? 0;
    if (slot) this.changes.push({ kind: 'splice', slot, edit: { start: end, end, text } });
  }

  /** Adds a key to the step itself. */
  addKey(key: string, value: string): void {
    this.newKeys[key] = value;
  }

  allChanges(): Change[] {
    const changes = [...this.changes];
    const keys = { ...this.newKeys };
    if (Object.keys(this.newInputs).length > 0) {
      const removed = changes.flatMap(({ kind, slot }) => (kind === 'remove' ? slot : []));
      const last = this.inputs.findLast((input) => !removed.includes(input));
      const block = this.slot.child('with');
      if (last) changes.push({ kind: 'add', slot: last, entries: this.newInputs });
      else if (block) changes.push({ kind: 'fill', slot: block, entries: this.newInputs });
      else keys.with = this.newInputs;
    }
    if (Object.keys(keys).length > 0) changes.push({ kind: 'add', slot: this.uses, entries: keys });
    return changes;
  }
}
