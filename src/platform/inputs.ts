import { UsageError } from './errors.js';
import { redactUrlsIn } from './redact.js';
import { quote } from './text.js';
import { secret, type ValueType } from './values.js';

/** The one declaration of an input. The manifest, the flag and the docs table come from it. */
export interface Input<T = unknown> {
  description: string;
  type: ValueType<T>;
  /** As a user would type it. */
  default?: string;
  /** A default that the runner evaluates, such as `${{ github.token }}`. */
  expression?: string;
  required?: true;
  /** Makes an empty value an error instead of the default. The text says why, or what to do. */
  ifEmpty?: string;
  /** How the flag differs from the input, or `false` where there is no flag. */
  cli?: false | FlagSettings;
}

interface FlagSettings {
  default?: string;
  /** Variables to read, in order, when the flag is not given. */
  env?: string[];
  description?: string;
  /** The command takes the value of this input as an argument, or several values. */
  positional?: 'one' | 'many';
}

export type Inputs = Record<string, Input>;

type CamelCase<S> = S extends `${infer Head}-${infer Rest}`
  ? `${Head}${Capitalize<CamelCase<Rest>>}`
  : S;

type Present = { default: string } | { required: true; cli?: object; type: unknown };

/** Parsed inputs, under camel-case names. */
export type Values<I extends Inputs> = {
  [Name in keyof I & string as CamelCase<Name>]: I[Name] extends Input<infer T>
    ? I[Name] extends Present
      ? T
      : T | undefined
    : never;
};

/** Where raw inputs come from: a step's `with:`, or flags. */
export interface InputSource {
  read(name: string, input: Input): string | undefined;
  /** How an error refers to the input. */
  label(name: string): string;
  /** True for an input that cannot be given here, and so cannot be required. */
  lacks?(input: Input): boolean;
}

const camelCase = (name: string) =>
  name.replace(/-(.)/g, (_, first: string) => first.toUpperCase());

function normalize(raw: string, type: ValueType<unknown>): string {
  const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return type.verbatim && text.trim() !== '' ? text : text.trim();
}

function parseInput(label: string, input: Input, raw: string | undefined): unknown {
  const given = normalize(raw ?? '', input.type);
  if (raw !== undefined && given === '' && input.ifEmpty) {
    throw new UsageError(`${label} is empty. ${input.ifEmpty}`);
  }

  const text = given === '' ? input.default : given;
  if (text === undefined) {
    if (input.required) throw new UsageError(`${label} is required. ${input.description}`);
    return undefined;
  }

  const value = input.type.parse(text);
  if (value !== undefined) return value;
  const what = input.type === secret ? 'is not valid' : `cannot be ${quote(redactUrlsIn(text))}`;
  throw new UsageError(`${label} ${what}. It takes ${input.type.accepts}.`);
}

export function readInputs<I extends Inputs>(inputs: I, source: InputSource): Values<I> {
  const values = Object.entries(inputs).map(([name, input]) => [
    camelCase(name),
    source.lacks?.(input) && input.required
      ? undefined
      : parseInput(source.label(name), input, source.read(name, input)),
  ]);
  return Object.fromEntries(values) as Values<I>;
}
