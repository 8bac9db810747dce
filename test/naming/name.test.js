import fc from 'fast-check';
import { minimatch } from 'minimatch';
import { isDeepStrictEqual } from 'node:util';
import { matrixValue } from '../../src/naming/matrix.js';
import { composeName, patternsDerivedFrom } from '../../src/naming/name.js';

const DEFAULTS = { base: 'wheels', matrix: {}, job: 'build', key: '', maxLength: 128 };
const compose = (options) => composeName({ ...DEFAULTS, ...options });
const nameOf = (options) => compose(options).name;

// These are stored data. If one changes, consumers no longer find what producers uploaded.
test.each([
  [{}, 'wheels--fcf8f608e1c5'],
  [{ matrix: { python: '3.12', os: 'linux' } }, 'wheels--linux--3.12--61e79f90bfef'],
  [
    { matrix: { python: '3.12', os: 'linux' }, show: ['python', 'libc', 'os'] },
    'wheels--3.12--linux--61e79f90bfef',
  ],
  [{ matrix: { node: 20 } }, 'wheels--20--d8d769f6e51a'],
  [{ matrix: { node: '20' } }, 'wheels--20--e65afa1c44a8'],
  [{ matrix: { debug: true, libc: '', sdk: null } }, 'wheels--debug-true--6af54a17003f'],
  [
    { matrix: { on: ['self-hosted', 'ARM64'], to: { os: 'macOS', cpu: 'x86_64' } } },
    'wheels--self-hosted-arm64--x86_64-macos--3df64ebd5d35',
  ],
  [
    { matrix: { to: { os: 'macOS', cpu: 'x86_64' } }, show: ['to.os'] },
    'wheels--macos--83d340576fcf',
  ],
  [{ matrix: { cc: 'g++ --std=c++20', who: 'Zoë/日本' } }, 'wheels--g-std-c-20--zoe--7b4137104105'],
  [{ key: 'nightly' }, 'wheels--b9f3d7430397'],
  [{ job: 'test' }, 'wheels--97af7004f316'],
  [{ attempt: 2, matrix: { os: 'linux' } }, 'wheels--linux--35af1f76c5e0--attempt-2'],
  [{ base: 'My Wheels' }, 'my-wheels_0b1e9c5e--dc224b72b5e2'],
  [{ base: 'nul.logs' }, 'nul-logs_5f9cb519--cff975def552'],
  [{ base: '日本' }, '_ac3da3e9--dc8953cf8e51'],
  [
    { base: 'b'.repeat(50), maxLength: 48, matrix: { os: 'linux' } },
    'bbbbbbbbbbbbb_1dd78001--linux--02979e632ede',
  ],
  [
    { matrix: { a: 'x'.repeat(50), b: 'arm64' }, maxLength: 48 },
    'wheels--xxxxxxxxxxxxxxxxxxx--arm64--0e9f5212e8a9',
  ],
])('%j is named %s', (options, expected) => {
  expect(compose(options)).toEqual({ name: expected, pattern: `${expected.split('--')[0]}--*` });
});

describe('matrix jobs that collide in simpler schemes', () => {
  test.each([
    ['versions', { python: '3.10' }, { python: '3.11' }],
    ['values that sanitize to the same text', { shard: '1/5' }, { shard: '1-5' }],
    ['long values', { v: `${'x'.repeat(299)}a` }, { v: `${'x'.repeat(299)}b` }],
    ['letter case', { os: 'Linux' }, { os: 'linux' }],
    ['a value under another key', { a: 'x', b: '' }, { a: '', b: 'x' }],
    ['an optional key', { os: 'linux' }, { os: 'linux', libc: 'musl' }],
  ])('%s: two legal names, one pattern', (_, ...matrices) => {
    const [one, other] = matrices.map((matrix) => compose({ matrix }));
    expect(one.name).not.toBe(other.name);
    for (const { name, pattern } of [one, other]) {
      expect(name).toMatch(/^[a-z0-9._-]{1,128}$/);
      expect(pattern).toBe('wheels--*');
    }
  });

  test('the patterns of svc and svc-api match only their own', () => {
    const jobs = ['svc', 'svc-api'].map((base) => compose({ base, matrix: { part: 'api' } }));
    const matches = jobs.map(({ pattern }) => jobs.map(({ name }) => minimatch(name, pattern)));
    expect(matches).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test("a base that is spelled like another's sanitized form has its own pattern", () => {
    const { pattern } = compose({ base: 'My Wheels' });
    expect(compose({ base: pattern.slice(0, -3) }).pattern).not.toBe(pattern);
  });
});

describe('for any input', () => {
  // Few and awkward pieces, so that different inputs often sanitize to the same text.
  const piece = fc.constantFrom(
    ...'aA-._/ *é日',
    '--',
    'con',
    'nul.',
    '[a]',
    '{a,b}',
    'x'.repeat(90),
  );
  const awkward = fc.oneof(fc.string({ unit: piece, maxLength: 5 }), fc.string({ unit: 'binary' }));
  const matrix = fc
    .dictionary(
      fc.oneof(fc.constantFrom('os', 'py'), awkward),
      fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })),
      { maxKeys: 6 },
    )
    .map((fields) => matrixValue.parse(JSON.stringify(fields)));
  const base = awkward.filter(Boolean);
  const maxLength = fc.integer({ min: 40, max: 255 });
  const attempt = fc.option(fc.integer({ min: 1, max: 51 }), { nil: undefined });
  const anyOptions = fc.record({ base, matrix, job: awkward, key: awkward, maxLength, attempt });
  const holds = (...args) => fc.assert(fc.property(...args), { numRuns: 400 });

  test('the name is legal as an artifact and as a directory everywhere, and is no glob', () => {
    holds(anyOptions, (options) => {
      const name = nameOf(options);
      expect(name.length).toBeLessThanOrEqual(options.maxLength);
      expect(name).not.toMatch(/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|\.\./);
      for (const part of name.split('--')) expect(part).toMatch(/^(?![.-])[a-z0-9._-]+(?<![.-])$/);
    });
  });

  test('different matrices never share a name, even with nothing shown', () => {
    holds(anyOptions, matrix, fc.constantFrom(undefined, []), (options, other, show) => {
      const same = nameOf({ ...options, show }) === nameOf({ ...options, show, matrix: other });
      expect(same).toBe(isDeepStrictEqual(options.matrix, other));
    });
  });

  test('text cannot move between job and key unnoticed', () => {
    holds(anyOptions, base, (options, text) => {
      expect(nameOf({ ...options, job: options.job + text })).not.toBe(
        nameOf({ ...options, key: text + options.key }),
      );
    });
  });

  test('the order of keys changes nothing', () => {
    holds(anyOptions, (options) => {
      const reversed = Object.fromEntries(Object.entries(options.matrix).reverse());
      expect(nameOf({ ...options, matrix: reversed })).toBe(nameOf(options));
    });
  });

  test('a name is traced to its base and to no other, whatever its length and extension', () => {
    const extension = fc.constantFrom('', '.whl', '.tar.GZ');
    holds(anyOptions, base, extension, (options, suffix, extension) => {
      const { name, pattern } = compose(options);
      expect(patternsDerivedFrom(options.base, [name + extension])).toEqual([pattern]);
      expect(patternsDerivedFrom(options.base + suffix, [name + extension])).toEqual([]);
    });
  });

  test('a pattern matches every job of its base, and no other base', () => {
    holds(anyOptions, anyOptions, awkward, (one, other, suffix) => {
      const { pattern } = compose(one);
      const sibling = { ...other, maxLength: one.maxLength };
      for (const base of [one.base, other.base, one.base + suffix, `${one.base}--${suffix}`]) {
        expect(minimatch(nameOf({ ...sibling, base }), pattern, { nocase: true })).toBe(
          base === one.base,
        );
      }
    });
  });
});
