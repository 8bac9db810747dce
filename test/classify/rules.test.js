import { classifyLog } from '../../src/classify/log.js';
import { PatternIndex } from '../../src/classify/pattern-index.js';
import {
  noise,
  quotation,
  contextRules,
  warning,
  wrapper,
} from '../../src/classify/rules/context.js';
import { builtInRules } from '../../src/classify/rules/index.js';

const classify = (text) => classifyLog([Buffer.from(text)], { offline: false, rules: [] });

const patternSets = [
  ...builtInRules.map((rule) => [rule.name, rule]),
  ...contextRules.map((rule) => [rule.kind, rule]),
  ...Object.entries({ noise, quotation, warning, wrapper }),
];

test.each(patternSets)('%s has a sample for each pattern, and no other', (_, rule) => {
  const { patterns, samples } = rule;
  expect(patterns.filter((pattern) => !samples.some((line) => pattern.test(line)))).toEqual([]);
  expect(samples.filter((line) => !patterns.some((pattern) => pattern.test(line)))).toEqual([]);
});

test.each(builtInRules)('$name decides each of its samples', async ({ name, samples }) => {
  for (const sample of samples) {
    expect(await classify(sample)).toMatchObject({ rule: name, evidence: [sample] });
  }
});

test('rules have different names', () => {
  expect(new Set(builtInRules.map(({ name }) => name)).size).toBe(builtInRules.length);
});

test.each([...noise.samples, ...wrapper.samples])('%s is no evidence', async (sample) => {
  expect(await classify(sample)).toMatchObject({ category: 'unknown', firstError: null });
});

test.each(quotation.samples)('%s is no outage', async (sample) => {
  expect((await classify(sample)).infra).toBe(false);
});

test('the index finds exactly what trying every pattern finds', () => {
  const owners = [...contextRules, ...builtInRules];
  const index = new PatternIndex(owners);
  const samples = patternSets.flatMap(([, rule]) => rule.samples);
  for (const line of samples.flatMap((s) => [s, s.toUpperCase(), s.toLowerCase(), `x ${s} y`])) {
    const expected = owners.filter(({ patterns }) => patterns.some((each) => each.test(line)));
    expect([...new Set(index.matches(line))]).toEqual(expected);
  }
});
