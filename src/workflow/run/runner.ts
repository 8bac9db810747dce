// What a job's `runs-on` tells about its `runner` context.
import * as data from '@actions/expressions/data/index';
import { isKnown, unknown } from '../values/unknown.js';
import {
  NULL,
  PartialObject,
  asText,
  keyOf,
  markerOf,
  string,
  type Value,
} from '../values/value.js';

const SYSTEMS: [string, RegExp][] = [
  ['Linux', /(?<![a-z])(ubuntu|linux)/],
  ['Windows', /(?<![a-z])windows/],
  ['macOS', /(?<![a-z])macos/],
];

/** GitHub's own labels. The first match decides. */
const ARCHITECTURES: [string, RegExp][] = [
  ['ARM64', /^(ubuntu|windows)-[\d.]+-arm$/],
  ['X64', /^(ubuntu|windows)-(latest|slim|[\d.]+)$|^macos-(1[0-3][\d.]*|\w+-(intel|large))$/],
  ['ARM64', /^macos-(latest|\d+)(-xlarge)?$/],
];

function labelsOf(runsOn: Value): string[] {
  if (markerOf(runsOn) || runsOn.primitive) return [asText(runsOn).toLowerCase()];
  if (runsOn instanceof data.Array) return runsOn.values().flatMap(labelsOf);
  return labelsOf((runsOn as data.Dictionary).get('labels') ?? NULL);
}

/** `Linux`, `Windows` or `macOS`, if the labels name just one. */
export function systemOf(runsOn: Value): string | undefined {
  const labels = labelsOf(runsOn);
  const named = SYSTEMS.filter(([, pattern]) => labels.some((label) => pattern.test(label)));
  return named.length === 1 ? named[0]?.[0] : undefined;
}

export function runnerContext(runsOn: Value, id: string): Value {
  return new PartialObject(unknown(`${id} runner`, 'runner'), (key) => {
    if (key !== 'os' && key !== 'arch') return undefined;
    const label = labelsOf(runsOn).join();
    const known =
      key === 'os'
        ? systemOf(runsOn)
        : ARCHITECTURES.find(([, each]) => isKnown(label) && each.test(label))?.[0];
    // Jobs that ask for the same labels can get the same runner.
    return string(known ?? unknown(`runner.${key} ${keyOf(runsOn)}`, `runner.${key}`));
  });
}
