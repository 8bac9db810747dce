// How files are read: as people save them, broken, too large, and with comments that silence a rule.
import { RULES } from '../../src/audit/index.js';
import {
  CI,
  auditFiles,
  call,
  composite,
  download,
  job,
  matrixJob,
  reusable,
  upload,
  workflow,
  x,
} from './auditing.js';

const COLLISION = `on: push
jobs:
  build:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        os: [linux, macos]
    steps:
      - run: make
      - uses: actions/upload-artifact@v7
        with:
          name: app
          path: out
      - run: make clean
`;
const range = (length) => Array.from({ length }, (_, index) => index);
const places = ({ findings }) =>
  findings.map(({ rule, file, line, column }) => `${rule} ${file}:${line}:${column}`);

describe.each(RULES.filter(({ example }) => example).map((rule) => [rule.id, rule]))(
  "the manual's example for %s",
  (id, { example }) => {
    const side = (other) => {
      const lines = example.split('\n').filter((line) => !line.startsWith(other));
      return {
        [CI]: `on: push\njobs:${lines.map((line) => line.replace(/^./, '  ')).join('\n')}\n`,
      };
    };
    test('has the fault before', () =>
      expect(auditFiles(side('+')).findings.map(({ rule }) => rule)).toEqual([id]));
    test('has none after', () => expect(auditFiles(side('-')).findings).toEqual([]));
  },
);

test.each([
  ['CRLF', COLLISION.replaceAll('\n', '\r\n')],
  ['CR', COLLISION.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${COLLISION}`],
  ['UTF-16', Buffer.from(`\ufeff${COLLISION}`, 'utf16le')],
  ['a comment in Latin-1', Buffer.from(`${COLLISION}# café`, 'latin1')],
  ['no last line break', COLLISION.trimEnd()],
  ['quoted keys', COLLISION.replace('on:', '"on":').replace('uses:', "'uses':")],
  ['an end marker', `${COLLISION}...\n`],
])('%s changes nothing', (_, text) => {
  expect(
    auditFiles({ [CI]: text }).findings.map(({ place, ...rest }) => ({
      ...rest,
      at: place.end - place.start,
    })),
  ).toEqual(
    auditFiles({ [CI]: COLLISION }).findings.map(({ place, ...rest }) => ({
      ...rest,
      at: place.end - place.start,
    })),
  );
  expect(places(auditFiles({ [CI]: text }))).toEqual([`name-collision ${CI}:12:17`]);
});

test.each([
  ['a list', 'os: [\n        "linux #1", # the first\n        macos\n      ]'],
  [
    'a list of objects',
    'os: [{\n          name: linux\n        }, {\n          name: macos\n        }]',
  ],
  ['a quoted text', `os: "${x("fromJSON('[\n        1,\n\n        2\n      ]')")}"`],
  ['a comment', 'os: [linux, macos]#two'],
])('%s that is laid out more loosely than the standard allows is read', (_, os) => {
  const text = COLLISION.replace('os: [linux, macos]', os);
  const line = text.split('\n').indexOf('          name: app') + 1;
  for (const each of [text, text.replaceAll('\n', '\r\n')]) {
    expect(auditFiles({ [CI]: each }).findings).toMatchObject([
      { rule: 'name-collision', severity: 'error', line },
    ]);
  }
});

test.each([
  ['"my\n\n app"', 'my\\napp'],
  ['"my\n  app"', 'my app'],
  ['"my-\\\n  app"', 'my-app'],
])('the loosely indented text %j keeps its value', (text, name) => {
  const { messages } = auditFiles({ [CI]: COLLISION.replace('name: app', `name: ${text}`) });
  expect(messages.at(-1)).toContain(`both upload "${name}"`);
});

test('workflows and actions may end in .yaml, and other files are not read', () => {
  const files = {
    '.github/workflows/a.yaml': COLLISION.replace('actions/upload-artifact@v7', './tools/save/'),
    'tools/save/action.yaml': Object.values(composite('', upload('app')))[0],
    '.github/workflows/old.yml.off': ': [',
    '.github/workflows/notes/b.yml': ': [',
    '.github/workflows/empty.yml': '# Turned off.\n',
    '.github/workflows/off.yml': 'on: push\njobs:\n#  a: {}\n',
    'config/action.yml': ': [',
    'node_modules/a/action.yml': Object.values(composite('', upload('a/b')))[0],
  };
  expect(places(auditFiles(files))).toEqual(['name-collision tools/save/action.yaml:6:15']);
});

test('an alias stands for its anchor', () => {
  const { messages } = auditFiles({
    [CI]: `on: push
jobs:
  a: &job
    steps:
      - &save { uses: actions/upload-artifact@v7, with: { name: app } }
  b: *job
  c:
    steps: [*save]
  d:
    <<: *job
    if: false`,
  });
  expect(messages.map((message) => /"\w" and "\w"/.exec(message)[0])).toEqual([
    '"a" and "b"',
    '"a" and "c"',
  ]);
});

test.each([
  ['on: push\njobs:\n  a:\n\tsteps: []\n', 4, 'not valid YAML'],
  ['on: push\njobs:\n  a: b: c\n', 3, 'not valid YAML'],
  ['on: push\njobs:\n  a: {}\n  a: {}\n', 4, '"a" is listed twice'],
  ['on: push\njobs: {}\n---\non: push\n', 3, 'second document'],
  ['on: push\njobs:\n  a: *missing\n', 3, 'No anchor'],
  ['on: push\njobs: &self\n  a: *self\n', 3, 'No anchor'],
  ['on: [\npush\n]\nname: a\njobs:\n  a: b: c\n', 6, 'not valid YAML'],
  ['just some text\n', 1, 'needs "jobs"'],
  ['on: push\njobs:\n  a:\n    needs: [b]\n', 4, 'no job "b"'],
  ['on: push\njobs:\n  a: { needs: b }\n  b: { needs: a }\n', 3, 'waits for itself'],
  ['on: push\njobs:\n  a:\n    needs: [b\n    steps: []\n', 5, 'not valid YAML'],
  ['on: push\nname: "CI\njobs: {}\n', 2, 'not valid YAML'],
])('a broken file is a finding, and the others are read: %#', (text, line, message) => {
  expect(auditFiles({ '.github/workflows/a.yml': text, [CI]: COLLISION }).findings).toMatchObject([
    {
      rule: 'invalid-workflow',
      severity: 'error',
      line,
      job: 'none',
      message: expect.stringContaining(message),
    },
    { rule: 'name-collision' },
  ]);
});

test('a call to a broken workflow is opaque', () => {
  const files = {
    ...workflow({ a: call('build'), b: job(download({ name: 'app' }), { needs: 'a' }) }),
    '.github/workflows/build.yml': 'jobs: [',
  };
  expect(auditFiles(files)).toMatchObject({ found: ['error invalid-workflow'], undecided: 1 });
});

test('values of the wrong type, and expressions that do not parse, are passed over', () => {
  const steps = [
    null,
    'make',
    { uses: ['a'] },
    { uses: 7, with: 'b', env: [], if: {} },
    upload(x('1 +')),
    upload('${{ open'),
  ];
  const jobs = {
    a: null,
    b: { steps: 'x', strategy: 3, needs: null },
    c: matrixJob({ v: 1, include: 'x', exclude: [2] }, steps, { 'runs-on': {} }),
  };
  expect(auditFiles(workflow(jobs, { push: 1, workflow_dispatch: [] })).found).toEqual([]);
});

describe('limits', () => {
  const aliases = range(30).map((n) => `  v${n + 1}: &v${n + 1} [${`*v${n}, `.repeat(9)}]\n`);
  const nested = (count, make) => Object.assign({}, ...range(count).map(make));
  const uses = (n) => ({ uses: `./.github/actions/a${n}` });
  const wide = { strategy: { matrix: { v: range(200) } } };

  test.each([
    [
      'an alias bomb',
      { [CI]: `env:\n  v0: &v0 a\n${aliases.join('')}${COLLISION}` },
      'limit-exceeded',
      'more than 200,000 values',
    ],
    ['deep nesting', { [CI]: `a: ${'['.repeat(20_000)}` }, 'limit-exceeded', 'nested too deeply'],
    [
      'a large file',
      { [CI]: `${COLLISION}#${' '.repeat(2 ** 20)}` },
      'limit-exceeded',
      'larger than 1 MiB',
    ],
    [
      '257 matrix jobs',
      workflow({ a: matrixJob({ v: range(257) }, upload('a')) }),
      'invalid-workflow',
      'has 257 jobs',
    ],
    [
      '257 of them through "include"',
      workflow({ a: matrixJob({ v: range(256), include: [{ v: 'x' }] }, upload('a')) }),
      'invalid-workflow',
      'has 257 jobs',
    ],
    [
      'a huge matrix with "exclude"',
      workflow({
        a: matrixJob(
          { ...nested(20, (n) => ({ [`v${n}`]: range(9) })), exclude: [{ v0: 0 }] },
          upload('a'),
        ),
      }),
      'limit-exceeded',
      'too many combinations',
    ],
    [
      'a workflow that calls itself',
      workflow({ a: call('ci') }, ['push', 'workflow_call']),
      'invalid-workflow',
      'calls itself',
    ],
    [
      'two that call each other',
      { ...reusable('a', {}, { j: call('b') }), ...reusable('b', {}, { j: call('a') }) },
      'invalid-workflow',
      'calls itself',
    ],
    [
      '11 levels of workflows',
      nested(11, (n) => reusable(`w${n}`, {}, { j: call(`w${n + 1}`) })),
      'invalid-workflow',
      'more than 10 deep',
    ],
    [
      'an action that uses itself',
      composite('a0', [uses(0), uses(0)]),
      'invalid-workflow',
      'uses itself',
    ],
    [
      'matrices of matrices',
      {
        ...workflow({ j: call('w0', {}, wide) }),
        ...nested(4, (n) => reusable(`w${n}`, {}, { j: call(`w${n + 1}`, {}, wide) })),
      },
      'limit-exceeded',
      'more than 10,000 jobs',
    ],
    [
      'actions that multiply',
      {
        ...workflow({ j: job(uses(0)) }),
        ...nested(9, (n) =>
          composite(
            `a${n}`,
            range(9).map(() => uses(n + 1)),
          ),
        ),
      },
      'limit-exceeded',
      'more than 100,000 steps',
    ],
  ])('%s', (_, files, rule, message) => {
    const { findings } = auditFiles({ ...files, '.github/workflows/z.yml': COLLISION });
    expect(findings.filter(({ file }) => file.endsWith('/z.yml'))).toMatchObject([
      { rule: 'name-collision' },
    ]);
    const rest = findings.filter(({ file }) => !file.endsWith('/z.yml'));
    expect(rest).toMatchObject([
      { rule, severity: 'error', message: expect.stringContaining(message) },
    ]);
  });

  test('256 matrix jobs, also after "exclude", and 10 levels of workflows are within them', () => {
    const matrix = { a: range(257), exclude: [{ a: 0 }] };
    const files = {
      ...workflow({ j: matrixJob(matrix, upload(x('matrix.a'))) }),
      ...nested(10, (n) => reusable(`w${n}`, {}, { j: call(`w${n + 1}`) })),
    };
    expect(auditFiles(files).found).toEqual([]);
  });

  test('a long chain of conditions, and a glob of many wildcards, are judged', () => {
    const step = upload('a'.repeat(200), { with: { overwrite: true } });
    const jobs = nested(200, (n) => ({
      [`j${n}`]: job(step, { if: `vars.V${n} == 'a'`, needs: n > 0 ? `j${n - 1}` : undefined }),
    }));
    const last = job(download({ pattern: `${'*a'.repeat(40)}*b` }), { needs: 'j199' });
    expect(auditFiles(workflow({ ...jobs, last }, 'schedule')).found).toEqual([
      'error no-producer',
    ]);
  });

  test('text that doubles in every job counts as unknown', () => {
    const doubled = (n) => ({
      needs: `j${n - 1}`,
      outputs: { o: x(`needs.j${n - 1}.outputs.o`).repeat(2) },
    });
    const jobs = nested(60, (n) => ({
      [`j${n}`]: job({ run: 'true' }, n === 0 ? { outputs: { o: 'a' } } : doubled(n)),
    }));
    expect(auditFiles(workflow(jobs)).found).toEqual([]);
  });
});

describe('an ignore comment', () => {
  const IGNORE = '# ci-guard: ignore[name-collision]';
  const above = (text, comment = IGNORE) =>
    COLLISION.replace(new RegExp(`^.*${text}`, 'm'), `      ${comment}\n$&`);
  const beside = (text) => COLLISION.replace(text, `${text} ${IGNORE}`);

  test.each([
    ['above the step', above('- uses')],
    ['above other comments', above('- uses', `${IGNORE}\n      # They are identical.`)],
    ['above a dash on its own line', above('- uses').replace('- uses', '-\n        uses')],
    ['inside the step', above('with:')],
    ['on its first line', beside('@v7')],
    ['on its last line', beside('path: out')],
    ['at the end of its inputs', COLLISION.replace('path: out', `path: out\n          ${IGNORE}`)],
    ['on the job', beside('build:')],
    [
      'with other rules and a reason',
      above('- uses', '#ci-guard:ignore[ no-producer, Name-Collision ] identical'),
    ],
    ['with CRLF', above('- uses').replaceAll('\n', '\r\n')],
  ])('silences it %s', (_, text) => {
    expect(auditFiles({ [CI]: text })).toMatchObject({ found: [], undecided: 0, warnings: [] });
  });

  test.each([
    ['on the step before', beside('run: make')],
    ['inside the step before', COLLISION.replace('run: make', `run: make\n          ${IGNORE}`)],
    ['above the next step', above('- run: make clean')],
    ['for another rule', above('- uses', '# ci-guard: ignore[no-producer]')],
  ])('does not silence it %s', (_, text) => {
    expect(auditFiles({ [CI]: text }).found).toEqual(['error name-collision']);
  });

  test('on the job also silences a rule that needs no run', () => {
    const old = COLLISION.replace('@v7', '@v3');
    expect(auditFiles({ [CI]: old }).found).toEqual(['error retired-version']);
    expect(
      auditFiles({ [CI]: old.replace('build:', '$& # ci-guard: ignore[retired-version]') }).found,
    ).toEqual([]);
  });

  test('with a typo gets a warning', () => {
    expect(
      auditFiles({ [CI]: above('- uses', '# ci-guard: ignore[name-colision]') }),
    ).toMatchObject({
      found: ['error name-collision'],
      warnings: [`${CI}:10 ignores "name-colision", which is not a rule.`],
    });
  });

  test('on one use of a composite action leaves the other uses checked', () => {
    const use = COLLISION.replace('actions/upload-artifact@v7', './.github/actions/save');
    const files = {
      [CI]: use.replace('/save', `/save ${IGNORE}`),
      ...composite('save', upload('app')),
    };
    expect(auditFiles(files).found).toEqual([]);
    expect(auditFiles({ ...files, '.github/workflows/b.yml': use }).found).toEqual([
      'error name-collision',
    ]);
  });
});
