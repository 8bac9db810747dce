// The values of expressions: those of `@actions/expressions`, with markers in their strings.
import * as data from '@actions/expressions/data/index';
import { equals, truthy } from '@actions/expressions/result';
import { not } from './conditions.js';
import {
  derived,
  detailsOf,
  isKnown,
  knownParts,
  mayEqual,
  unknown,
  type Condition,
} from './unknown.js';

export type Value = data.ExpressionData;

export const NULL = new data.Null();

export const string = (text: string) => new data.StringData(text);

export function fromPlain(plain: string | number | boolean | null): Value {
  if (typeof plain === 'string') return string(plain);
  if (typeof plain === 'number') return new data.NumberData(plain);
  return plain === null ? NULL : new data.BooleanData(plain);
}

export function object(fields: Iterable<readonly [string, Value]>): data.Dictionary {
  const dictionary = new data.Dictionary();
  for (const [key, value] of fields) dictionary.add(key, value);
  return dictionary;
}

/** The value of `parent.key`, where `parent` is unknown. */
const unknownProperty = (parent: string, key: string) =>
  derived(`${parent}.${key.toLowerCase()}`, { label: `${detailsOf(parent)?.label ?? ''}.${key}` });

/** An object of which only some properties are known, such as `github`. */
export class PartialObject extends data.Dictionary {
  constructor(
    /** Stands for the object as a whole. */
    readonly marker: string,
    /** Gets the key in lower case. */
    private readonly lookUp: (key: string) => Value | undefined,
  ) {
    super();
  }

  override get(key: string): Value {
    return this.lookUp(key.toLowerCase()) ?? string(unknownProperty(this.marker, key));
  }
}

/** Set if not even the value's type is known. */
export function markerOf(value: Value): string | undefined {
  if (value instanceof PartialObject) return value.marker;
  return value instanceof data.StringData && detailsOf(value.value) ? value.value : undefined;
}

const savedKeys = new WeakMap<Value, string>();

/** JSON that is the same for equal values. */
export function keyOf(value: Value): string {
  if (value.primitive) return JSON.stringify(value, data.replacer);
  const key =
    savedKeys.get(value) ??
    JSON.stringify(value, (name, each: unknown): unknown =>
      each instanceof PartialObject ? each.marker : data.replacer(name, each),
    );
  savedKeys.set(value, key);
  return key;
}

export const isKnownValue = (value: Value) =>
  isKnown(value.primitive ? value.coerceString() : keyOf(value));

/** As in an input or an output. `false` becomes text, which counts as true. */
export function asText(value: Value): string {
  const marker = markerOf(value);
  const details = marker === undefined ? undefined : detailsOf(marker);
  if (details?.truth === undefined) return marker ?? value.coerceString();
  return derived(`text ${marker ?? ''}`, { label: details.label });
}

export function truthOf(value: Value): Condition {
  if (!(value instanceof data.StringData) || isKnown(value.value)) return truthy(value);
  const details = detailsOf(value.value);
  if (details) return details.truth ?? value.value;
  return knownParts(value.value).some(Boolean) || unknown(`truth ${value.value}`);
}

/** The boolean value of a condition. */
export function fromCondition(truth: Condition, label: string): Value {
  if (typeof truth === 'boolean') return fromPlain(truth);
  return string(derived(`boolean ${truth}`, { label, truth }));
}

export function areEqual(a: Value, b: Value): Condition {
  if (isKnownValue(a) && isKnownValue(b)) return equals(a, b);
  const [open, other] = isKnownValue(a) ? [b, a] : [a, b];
  const [subject, otherKey] = [keyOf(open), keyOf(other)];
  // A bare marker could be an object, and copies of one are not equal.
  if (open.primitive && !markerOf(open) && subject === otherKey) return true;
  if (!(open instanceof data.StringData && other instanceof data.StringData)) {
    return derived(`${subject} == ${otherKey}`, { label: '' });
  }
  if (!markerOf(open) && !markerOf(other) && !mayEqual(open.value, other.value)) return false;
  if (!isKnown(other.value)) return derived([subject, otherKey].sort().join(' == '), { label: '' });

  const text = other.value.toLowerCase();
  const { succeedsIf } = detailsOf(open.value) ?? {};
  if (succeedsIf) return text === 'success' ? succeedsIf : text === 'skipped' && not(succeedsIf);
  return derived(`${subject} == "${text}"`, { label: '', equality: { subject, text } });
}
