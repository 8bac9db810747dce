import fc from 'fast-check';
import { classifyLog } from '../../src/classify/log.js';
import {
  COMPILE_ERROR,
  EXITED,
  NO_HOST,
  NO_SPACE,
  classify,
  jobLog,
  minute,
  step,
} from './classifying.js';

const categoryOf = async (log) => (await classify(log)).category;

// Its rule holds only at the start of a line.
const FAILED_TEST = 'not ok 3 - größe ≤ 10';

const wide = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(text.replaceAll(' ', '\u00a0')),
  (text) => wide(`\ufeff${text}`),
  (text) => wide(`\ufeff${text}`).swap16(),
];

test('encodings, line ends, colours and chunk sizes change nothing', async () => {
  const lines = [`\x1b[1;31m${FAILED_TEST}\x1b[0m`, ...Array(60).fill('and so on'), NO_HOST];
  const property = fc.asyncProperty(
    fc.constantFrom(...SAVED_AS),
    fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
    fc.nat(60),
    fc.integer({ min: 1, max: 700 }),
    async (save, end, rotation, size) => {
      const bytes = save([...lines.slice(rotation), ...lines.slice(0, rotation)].join(end));
      const chunks = [];
      for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
      const { evidence } = await classifyLog(chunks, { offline: false, rules: [] });
      expect(evidence).toEqual([FAILED_TEST]);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test.each([
  ['little-endian', wide],
  ['big-endian', (text) => wide(text).swap16()],
])('an ASCII log in %s UTF-16 with no byte-order mark is read', async (_, save) => {
  const verdict = await classify(save(`cc a.c\r\n${NO_SPACE}\r\ndone\r\n`));
  expect(verdict).toMatchObject({ category: 'disk-full', evidence: [NO_SPACE] });
});

test('what PowerShell appended to a UTF-8 log is read too', async () => {
  const log = Buffer.concat([Buffer.from('cc a.c\n'.repeat(200)), wide(`${NO_SPACE}\r\n`)]);
  expect((await classify(log)).evidence).toEqual([NO_SPACE]);
});

test.each([COMPILE_ERROR, `${COMPILE_ERROR} in ‘main’.`])(
  'what another program appended to a UTF-16 log is read too: %s',
  async (line) => {
    const log = Buffer.concat([wide('\ufeffcc a.c\r\n'), Buffer.from(`cc b.c\n${line}\n`)]);
    expect(await classify(log)).toMatchObject({ category: 'compile-error', evidence: [line] });
  },
);

test('Chinese and Japanese text stays as it is', async () => {
  const lines = [
    '正在编译“网格”模块并且检查所有的依赖项目',
    'てすとのけっかをかきこめませんでした',
  ];
  for (const save of SAVED_AS)
    expect((await classify(save(lines.join('\n')))).excerpt).toEqual(lines);
});

test.each([
  '2026-01-05T10:00:00.1234567Z ',
  'build\tRun make\t2026-01-05T10:00:00.1234567Z ',
  '[2026-01-05T10:00:00.123Z] ',
  '2026-01-05 10:00:00,123 ',
  '[10:00:00] ',
  'Jan 05 10:00:00 ',
  '#12 41.07 ',
  '7: ',
  '  3>',
  '[rank0]: ',
  'web-1  | ',
  '@acme/web:test: ',
])('%j before a line is dropped', async (prefix) => {
  expect((await classify(prefix + FAILED_TEST)).evidence).toEqual([FAILED_TEST]);
});

test('a message is found anywhere in a long line, and shown with a little around it', async () => {
  for (let before = 1700; before < 4100; before += 13) {
    const { evidence } = await classify(
      `${'x '.repeat(before / 2)}${NO_SPACE} ${'y'.repeat(5000)}`,
    );
    expect(evidence[0]).toContain('No space left on device');
    expect(evidence[0].length).toBeLessThan(403);
  }
});

test.each([
  ['https://me:hunter2@example.com/a', 'https://***@example.com/a'],
  ['https://me@example.com:p@ss@example.com/a', 'https://***@example.com/a'],
  ['AWS_SECRET_ACCESS_KEY=abc api-key=def', 'AWS_SECRET_ACCESS_KEY=*** api-key=***'],
  ['password="hunter2"', 'password="***"'],
  [`Authorization: token ${'a'.repeat(40)}`, 'Authorization: token ***'],
  ['https://example.com/a?X-Amz-Signature=f00&b=c', 'https://example.com/a?***'],
  [`ghp_${'a'.repeat(36)}`, '***'],
  [`Bearer ${'a'.repeat(36)}`, 'Bearer ***'],
])('evidence hides the secret in %s', async (secret, shown) => {
  expect((await classify(`${NO_HOST} ${secret}`)).evidence).toEqual([`${NO_HOST} ${shown}`]);
});

describe("in a job's log", () => {
  const FILLER = Array(20).fill('cc a.c');

  test.each([
    ['the echo of a script', [step('grep "No space left on device" a.log', EXITED)]],
    ['a step that passed', [step('fetch || true', NO_HOST), step('check', EXITED)]],
    ['a step that recovered', [step('a', `##[error]${NO_HOST}`, ...FILLER), step('b', EXITED)]],
    ['a later step', [step('check', EXITED), step('upload', NO_SPACE, EXITED)]],
    ['a post step', [step('check', EXITED), ['Post job cleanup.', NO_SPACE]]],
    ['a service container', [step('check', EXITED, 'Print service container logs', NO_SPACE)]],
  ])('%s is no evidence', async (_, steps) => {
    expect(await categoryOf(jobLog(...steps))).toBe('unknown');
  });

  test('trailing spaces do not hide the markers of a step', async () => {
    const log = jobLog(step('make', NO_HOST, EXITED), [
      'Post job cleanup.',
      `##[error]${NO_SPACE}`,
    ]);
    expect(await categoryOf(log.replaceAll('\n', ' \t\n'))).toBe('network');
  });

  test('an outage in one step does not excuse broken code in the next', async () => {
    const log = jobLog(step('fetch', NO_HOST, EXITED), step('make', COMPILE_ERROR, EXITED));
    expect(await categoryOf(log)).toBe('compile-error');
  });

  test("npm's advice and a line of code do not look like a step's header", async () => {
    const output = ['Run `npm audit` for details.', COMPILE_ERROR, '  shell: true,', NO_HOST];
    expect(await categoryOf(output.join('\n'))).toBe('compile-error');
    expect(await categoryOf(jobLog(step('build', ...output, EXITED)))).toBe('compile-error');
  });

  test.each([
    ['lint', 'npx eslint .'],
    ['lint', 'npm run generate && git diff --exit-code'],
    ['test-failure', 'pytest -q'],
    ['unknown', 'pip install pytest'],
    ['unknown', 'npm test'],
    ['unknown', 'eslint . && ./deploy.sh'],
  ])('a step that fails in its own words is %s if it ran %s', async (category, script) => {
    expect(await categoryOf(jobLog(step(script, 'no luck', EXITED)))).toBe(category);
  });

  test("a script's own line that starts with Run hides nothing", async () => {
    expect(await categoryOf(jobLog(step('make', 'Run 1 of 3', NO_SPACE, EXITED)))).toBe(
      'disk-full',
    );
  });
});

test.each([
  ['network', NO_HOST],
  ['unknown', 'no luck'],
  ['timeout', 'ci-guard: attempt 1 timed out after 10m'],
])("safe-retry's attempt 1 decides: %s", async (category, line) => {
  const log = ['ci-guard: attempt 1 of 2', line, 'ci-guard: attempt 2 of 2', NO_SPACE];
  expect(await categoryOf(log.join('\n'))).toBe(category);
});

describe('two calls of safe-retry in one step', () => {
  const attempt = (number, error) => [
    `ci-guard: attempt ${number} of 2`,
    error ?? 'done',
    `ci-guard: attempt ${number} ${error ? 'failed with exit code 1' : 'passed'}`,
  ];
  const gaveUp = (error) => [...attempt(1, error), ...attempt(2, error)];
  const recovered = (error) => [...attempt(1, error), ...attempt(2)];

  test.each([
    ['compile-error', [gaveUp(COMPILE_ERROR), gaveUp(NO_HOST)]],
    ['compile-error', [gaveUp(COMPILE_ERROR), recovered(NO_HOST), NO_SPACE]],
    ['compile-error', [gaveUp(NO_HOST), gaveUp(COMPILE_ERROR)]],
    ['disk-full', [gaveUp(NO_SPACE), gaveUp(NO_HOST)]],
    ['network', [recovered(COMPILE_ERROR), gaveUp(NO_HOST)]],
    ['network', [gaveUp(NO_HOST), recovered(COMPILE_ERROR)]],
  ])('the first to give up decides, unless code is broken: %s (%#)', async (category, calls) => {
    expect(await categoryOf(jobLog(step('build', ...calls.flat(), EXITED)))).toBe(category);
  });
});

test.each([NO_SPACE, NO_HOST])(
  'a build that goes on long after %s has survived it',
  async (line) => {
    const log = `${line}\n${'cc a.c\n'.repeat(400)}--- FAIL: TestRender`;
    expect(await categoryOf(log)).toBe('test-failure');
  },
);

test.each([
  [
    'unknown',
    'debconf: delaying package configuration, since apt-utils is not installed',
    'no luck',
  ],
  ['unknown', 'build.sh: line 4: ccache: command not found', 'no luck'],
  ['test-failure', 'OSError: [Errno 28] Invalid argument', '8 tests failed'],
])('it is %s if %s comes 2,000 lines before %s', async (category, early, last) => {
  const { evidence, ...verdict } = await classify(`${early}\n${'cc a.c\n'.repeat(2000)}${last}`);
  expect(verdict.category).toBe(category);
  expect(evidence).not.toContain(early);
});

test.each([
  ['disk-full', 'done'],
  ['unknown', 'Error: no points'],
])(
  'a full disk before much buffered output is %s if the log ends in %s',
  async (category, last) => {
    expect(await categoryOf(`${NO_SPACE}\n${'cc a.c\n'.repeat(30_000)}${last}`)).toBe(category);
  },
);

const repeat = (count, ...lines) => Array(count).fill(lines).flat();

test.each([
  ['Go', ['main.render(0xc000012345)', '\t/work/mesh.go:9 +0x5c']],
  ['Python', ['  File "a.py", line 3, in render', '    draw(mesh)', '    ~~~~^^^^^^']],
  ['Node', [' 7: 0xb7a940 node::Abort() [node]']],
  ["an error's properties", ['    at connect (net.js:9:3) {', '  timeout: 0,']],
])('a long trace does not make its error expire: %s', async (_, trace) => {
  expect(await categoryOf([NO_HOST, ...repeat(100, ...trace)].join('\n'))).toBe('network');
  expect(await categoryOf([NO_HOST, ...repeat(100, '  copying')].join('\n'))).toBe('unknown');
});

test.each([
  ['Retrying', 5, NO_HOST, 'environment'],
  ['Retrying', 500, NO_HOST, 'network'],
  ['Attempt 1 failed', 500, NO_HOST, 'unknown'],
  ['Attempt 1 failed', 5, 'The runner has received a shutdown signal.', 'runner-lost'],
])('after its own error, "%s" and %i lines, "%s" is %s', async (retry, count, last, category) => {
  const lines = ['sh: 1: ninja: not found', retry, ...repeat(count, 'copying'), last];
  expect(await categoryOf(lines.join('\n'))).toBe(category);
});

describe('in a composite action', () => {
  const classifyAction = (...inner) => {
    const times = {
      startedAt: Date.parse(`${minute(0)}Z`),
      completedAt: Date.parse(`${minute(2)}Z`),
    };
    const steps = [{ name: 'Build', conclusion: 'failure', ...times }];
    return classify(jobLog(...inner, ['Post job cleanup.']), { steps });
  };

  test.each([
    [COMPILE_ERROR, [NO_HOST, EXITED], 'compile-error'],
    ['no luck', [NO_HOST, EXITED], 'unknown'],
    [COMPILE_ERROR, ['uploaded'], 'compile-error'],
    [NO_HOST, ['uploaded'], 'network'],
  ])('"%s" decides, although an always() step prints %j', async (line, later, category) => {
    const verdict = await classifyAction(step('make', line, EXITED), step('upload', ...later));
    expect(verdict).toMatchObject({ category, excerpt: expect.arrayContaining([line]) });
  });
});
