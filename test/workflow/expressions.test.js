// What we call known is what GitHub's evaluator gives, whatever the unknown values turn out to be.
import fc from 'fast-check';
import { parseTemplate } from '../../src/workflow/template.js';
import { and, canBothHold, not, or } from '../../src/workflow/values/conditions.js';
import { evaluateTemplate } from '../../src/workflow/values/evaluate.js';
import { fits, isKnown, knownParts, mayEqual, unknown } from '../../src/workflow/values/unknown.js';
import {
  asText,
  isKnownValue,
  keyOf,
  object,
  string,
  truthOf,
} from '../../src/workflow/values/value.js';
import { evaluate, interpolate } from '../rig/expressions.js';

const numRuns = Number(process.env.ROUNDS ?? 2000);

const MATRIX = {
  os: 'Linux',
  n: 2,
  empty: '',
  no: false,
  list: ['a', 1],
  cfg: { arch: 'x64', tags: [{ id: 'a' }, { id: 'b' }] },
};
const KNOWN = [
  ...[
    "'a'",
    "'A'",
    "'ab'",
    "''",
    "'0'",
    "'true'",
    '\'[1, "a"]\'',
    "'it''s }}'",
    '0',
    '1',
    '2.50',
    '0x10',
    'true',
    'false',
    'null',
  ],
  ...[
    'os',
    'OS',
    'n',
    'empty',
    'no',
    'missing',
    'list',
    'list[0]',
    'cfg.arch',
    'cfg.tags.*.id',
  ].map((key) => `matrix.${key}`),
];

const expressionsOf = (leaves) =>
  fc.letrec((tie) => {
    const of = (count, make) =>
      fc.tuple(...Array(count).fill(tie('any'))).map((parts) => make(...parts));
    return {
      any: fc.oneof(
        { maxDepth: 4, depthSize: 'large' },
        fc.constantFrom(...leaves),
        of(1, (a) => `!${a}`),
        ...['==', '!=', '<', '>=', '&&', '||', '&&', '||'].map((operator) =>
          of(2, (a, b) => `(${a} ${operator} ${b})`),
        ),
        ...['contains', 'startsWith', 'endsWith', 'join'].map((name) =>
          of(2, (a, b) => `${name}(${a}, ${b})`),
        ),
        ...['toJSON', 'fromJSON'].map((name) => of(1, (a) => `${name}(${a})`)),
        of(1, (a) => `fromJSON(toJSON(${a}))`),
        of(1, (a) => `format('{0}', ${a})`),
        of(2, (a, b) => `format('a{1}-{0}', ${a}, ${b})`),
        of(3, (a, b, c) => `case(!${a}, ${b}, ${c})`),
        of(1, (a) => `matrix.list[${a}]`),
        of(1, (a) => `(${a}).arch`),
      ),
    };
  }).any;

function ours(source) {
  const contexts = { id: 'test', status: () => true, context: (name) => values[name] };
  const values = { vars: object(['a', 'b'].map((key) => [key, string(unknown(key))])) };
  values.matrix = evaluateTemplate(
    parseTemplate(`\${{ fromJSON('${JSON.stringify(MATRIX)}') }}`),
    contexts,
  );
  return evaluateTemplate(parseTemplate(`\${{ ${source} }}`), contexts);
}

/** Undefined where a runner would fail the step. */
function theirs(source, vars = {}) {
  try {
    return { value: evaluate(source, { matrix: MATRIX, vars }) };
  } catch {
    return undefined;
  }
}

test('an expression of known values has the value that GitHub gives it', () => {
  let compared = 0;
  const property = fc.property(expressionsOf(KNOWN), (source) => {
    const [value, expected] = [ours(source), theirs(source)];
    if (!expected) return;
    compared++;
    expect(JSON.parse(keyOf(value))).toEqual(expected.value);
  });
  fc.assert(property, { numRuns });
  expect(compared).toBeGreaterThan(numRuns / 2);
});

test('what is known of an expression holds for any unknown values', () => {
  const value = fc.constantFrom(
    '',
    'a',
    'A',
    'ab',
    '0',
    'false',
    '[1]',
    0,
    1,
    true,
    false,
    null,
    { arch: 'a' },
    ['a'],
  );
  const sources = expressionsOf([
    ...KNOWN.filter((leaf) => !leaf.includes('}}')),
    ...Array(8).fill(['vars.a', 'vars.b']).flat(),
  ]);
  let known = 0;
  const property = fc.property(sources, fc.record({ a: value, b: value }), (source, vars) => {
    const [result, expected] = [ours(source), theirs(source, vars)];
    if (!expected) return;
    if (isKnownValue(result)) expect(JSON.parse(keyOf(result))).toEqual(expected.value);
    if (isKnownValue(result) && source.includes('vars')) known++;
    const truth = truthOf(result);
    if (typeof truth === 'boolean') expect(truth).toBe(theirs(`!!(${source})`, vars).value);
    const text = interpolate(`\${{ ${source} }}`, { matrix: MATRIX, vars });
    expect(fits(knownParts(asText(result)), text)).toBe(true);
  });
  fc.assert(property, { numRuns });
  expect(known).toBeGreaterThan(numRuns / 50);
});

test.each([
  ["vars.a && 'x' || 'y'", "vars.a && 'x' || 'y'", true],
  ["format('{0}-x', vars.a)", 'join(fromJSON(format(\'["{0}", "x"]\', vars.A)), \'-\')', true],
  ['fromJSON(toJSON(vars)).a', 'vars.a', true],
  ['false || vars.a', 'vars.a', true],
  ['vars.a', 'vars.b', false],
  ["vars.a || 'x'", "vars.a || 'y'", false],
])('whether %s is known to equal %s is %s', (a, b, expected) => {
  expect(isKnown(asText(ours(a)))).toBe(false);
  expect(asText(ours(a)) === asText(ours(b))).toBe(expected);
});

test('texts that may be equal are never said to differ', () => {
  const [p, q] = [unknown('p'), unknown('q')];
  const text = fc
    .array(fc.constantFrom('a', 'b', p, q), { maxLength: 4 })
    .map((parts) => parts.join(''));
  const values = ['', 'a', 'b', 'aa', 'ab', 'ba', 'bb'];
  const fill = (each, [x, y]) => each.replaceAll(p, x).replaceAll(q, y);
  const pairs = values.flatMap((x) => values.map((y) => [x, y]));
  fc.assert(
    fc.property(
      text,
      text,
      (a, b) => mayEqual(a, b) || !pairs.some((pair) => fill(a, pair) === fill(b, pair)),
    ),
    { numRuns },
  );
  expect([
    mayEqual(`${p}-a`, `${q}-b`),
    mayEqual(`${p}-a-${q}`, `${p}-b-${q}`),
    mayEqual(`a${p}a`, 'a'),
  ]).toEqual([false, false, false]);
});

test('whether two conditions can both hold agrees with a truth table', () => {
  const leaf = fc
    .constantFrom(0, 1, 2, 3)
    .map((bit) => ({ condition: unknown(`bit ${bit}`), holds: (row) => (row >> bit) & 1 }));
  const { formula } = fc.letrec((tie) => {
    const pair = fc.tuple(tie('formula'), tie('formula'));
    return {
      formula: fc.oneof(
        { maxDepth: 3 },
        leaf,
        tie('formula').map((a) => ({ condition: not(a.condition), holds: (row) => !a.holds(row) })),
        pair.map(([a, b]) => ({
          condition: and(a.condition, b.condition),
          holds: (row) => a.holds(row) && b.holds(row),
        })),
        pair.map(([a, b]) => ({
          condition: or(a.condition, b.condition),
          holds: (row) => a.holds(row) || b.holds(row),
        })),
      ),
    };
  });
  const rows = Array.from({ length: 16 }, (_, row) => row);
  fc.assert(
    fc.property(formula, formula, (a, b) => {
      const both = rows.some((row) => a.holds(row) && b.holds(row));
      expect(canBothHold(a.condition, b.condition) !== false).toBe(both);
      expect(canBothHold(a.condition, a.condition)).toBe(rows.some(a.holds));
    }),
    { numRuns: numRuns / 4 },
  );
});
