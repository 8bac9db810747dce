import { parseRegExpLiteral } from '@eslint-community/regexpp';
import { allRules } from '../../src/classify/match.js';
import { PatternIndex } from '../../src/classify/pattern-index.js';
import { toolOf, tools } from '../../src/classify/rules/commands.js';
import { builtInRules } from '../../src/classify/rules/index.js';
import { layoutRules } from '../../src/classify/rules/layout.js';
import { quotations, warnings, wrappers } from '../../src/classify/rules/vetoes.js';
import { classify } from './classifying.js';

const messages = [...allRules, ...tools]
  .flatMap((rule) => rule.messages)
  .concat(quotations, warnings, wrappers);
const samplesOf = (list) => list.map(([, sample]) => sample);

test('each pattern matches its own sample', () => {
  expect(messages.filter(([pattern, sample]) => !pattern.test(sample))).toEqual([]);
});

test('each pattern is for one message', () => {
  const alternatives = ([pattern]) => parseRegExpLiteral(pattern).pattern.alternatives.length;
  expect(messages.filter((message) => alternatives(message) > 1)).toEqual([]);
});

test.each(builtInRules)('$name decides each of its samples', async ({ name, messages }) => {
  const samples = samplesOf(messages);
  const verdicts = await Promise.all(samples.map((sample) => classify(sample)));
  expect(verdicts.map(({ rule, evidence }) => [rule, evidence[0]])).toEqual(
    samples.map((sample) => [name, sample]),
  );
});

test.each(tools)('$name knows each of its commands', (tool) => {
  expect(samplesOf(tool.messages).filter((command) => toolOf(command) !== tool)).toEqual([]);
});

test('rules have different names', () => {
  const names = [...builtInRules, ...tools].map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});

test.each(
  samplesOf([
    ...layoutRules
      .filter(({ layout }) => !['cause', 'diff'].includes(layout))
      .flatMap((rule) => rule.messages),
    ...wrappers,
  ]),
)('%s is no evidence', async (sample) => {
  expect(await classify(sample)).toMatchObject({ category: 'unknown', firstError: null });
});

test.each(samplesOf(quotations))('%s is no outage', async (sample) => {
  expect((await classify(sample)).infra).toBe(false);
});

test('the index finds exactly what trying every pattern finds', () => {
  const index = new PatternIndex(allRules);
  const patterns = allRules.flatMap((rule) => rule.messages.map(([pattern]) => pattern));
  const variants = (line) => [line, line.toUpperCase(), line.toLowerCase(), `x ${line} y`];
  const lines = samplesOf(messages).flatMap(variants);
  for (const [at, matches] of index.matches(lines).entries()) {
    const found = matches.map(({ pattern }) => pattern);
    expect(found).toEqual(patterns.filter((pattern) => pattern.test(lines[at])));
  }
});
