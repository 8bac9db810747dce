// The `env` context of one job.
import * as data from '@actions/expressions/data/index';
import { evaluate, evaluateText, type Contexts } from '../values/evaluate.js';
import { unknown } from '../values/unknown.js';
import { PartialObject, asText, markerOf, string } from '../values/value.js';
import { get, type Node } from '../yaml.js';

/** The value that the files give a variable, whose name is in lower case. */
export type Variables = (name: string) => string | undefined;

/** An `env` block, over the variables around it. Each value is evaluated when it is first read. */
export function withBlock(
  block: Node | undefined,
  contexts: Contexts,
  outer: Variables,
): Variables {
  if (!block) return outer;
  const values = new Map<string, string | undefined>();
  const read = (name: string) => {
    if (block.kind === 'mapping')
      return get(block, name) && evaluateText(get(block, name), contexts);
    const whole = evaluate(block, contexts);
    if (markerOf(whole)) return unknown(`${contexts.id} env block ${name}`, `env.${name}`);
    const value = whole instanceof data.Dictionary ? whole.get(name) : undefined;
    return value && asText(value);
  };
  return (name) => {
    if (!values.has(name)) values.set(name, read(name));
    return values.get(name) ?? outer(name);
  };
}

/** The variables of the workflow and the job, and what steps have exported over them. */
export class JobVariables {
  private readonly exported = new Map<string, string>();
  /** The step that last exported variables without naming them. */
  private unnamedExport: string | undefined;

  constructor(private readonly declared: Variables) {}

  readonly read: Variables = (name) => {
    const exported = this.exported.get(name);
    if (exported !== undefined) return exported;
    // An empty one is often there for a script to fill in.
    const declared = this.declared(name) || undefined;
    if (!declared || !this.unnamedExport) return declared;
    return unknown(`${this.unnamedExport} env.${name}`, `env.${name}`);
  };

  set(name: string, value: string): void {
    this.exported.set(name, value);
  }

  forget(names: string[] | 'all', stepId: string): void {
    if (names === 'all') {
      this.exported.clear();
      this.unnamedExport = stepId;
      return;
    }
    for (const name of names) this.set(name, unknown(`${stepId} env.${name}`, `env.${name}`));
  }
}

/** Any step can set a variable that the files do not, so such a one differs from step to step. */
export const envContext = (variables: Variables, stepId: string) =>
  new PartialObject(unknown(`${stepId} env`, 'env'), (name) => {
    const value = variables(name);
    return value === undefined ? undefined : string(value);
  });
