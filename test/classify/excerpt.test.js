import fc from 'fast-check';
import { COMPILE_ERROR, EXITED, NO_HOST, NO_SPACE, classify, jobLog, step } from './classifying.js';

const numbered = (count, word) => Array.from({ length: count }, (_, at) => `${word} ${at}`);
const excerptOf = async (lines) => (await classify(lines.join('\n'))).excerpt;

test('a log that matches no rule gives its last 20 lines', async () => {
  expect(await excerptOf(numbered(50, 'unit'))).toEqual(numbered(50, 'unit').slice(30));
});

test('the name of a failed test, its assertion, the annotation and the end are all shown', async () => {
  const wanted = ['--- FAIL: TestArea (0.00s)', '    mesh_test.go:20: Area() = 3, want 4'];
  const output = [...numbered(200, 'before'), ...wanted, ...numbered(200, 'after'), EXITED];
  const { excerpt } = await classify(jobLog(step('make', ...output), step('tidy', 'later step')));
  expect(excerpt.slice(2, 4)).toEqual(wanted);
  expect(excerpt.slice(-2)).toEqual(['after 199', 'Process completed with exit code 1.']);
});

test('a long stack trace does not push out its message', async () => {
  const frames = numbered(40, '    at render (/work/app.js:9:3)');
  expect(await excerptOf(['Error: no points', ...frames])).toEqual([
    'Error: no points',
    ...frames.slice(0, 2),
  ]);
});

test('secrets are hidden in every line', async () => {
  expect(await excerptOf(['password=hunter2', NO_HOST])).toEqual(['password=***', NO_HOST]);
});

test.each([
  ['::add-mask::hunter2', '::add-mask::***'],
  ['+ docker login -u me --password hunter2', '+ docker login -u me --password ***'],
  ['+ curl -u me:hunter2 https://example.com', '+ curl -u me:*** https://example.com'],
  ['{"password": "hunter2", "size": "3"}', '{"password": "***", "size": "3"}'],
  [`key AKIA${'Q'.repeat(16)}`, 'key ***'],
  ['the --token option is required', 'the --token option is required'],
  ['curl a | docker run -u 1000:1000', 'curl a | docker run -u 1000:1000'],
  ['asiapacificsoutheast', 'asiapacificsoutheast'],
  ['/src'.repeat(16), '/src'.repeat(16)],
  ['MIIE'.repeat(16), '***'],
  ['1a2b'.repeat(16), '1a2b'.repeat(16)],
  ['+ docker login --password-stdin -u me', '+ docker login --password-stdin -u me'],
])('%s is shown as %s', async (line, shown) => {
  expect(await excerptOf([line])).toEqual([shown]);
});

test('a token is hidden wherever a long line is split', async () => {
  for (let at = 1750; at < 1810; at += 4) {
    const line = `${'.'.repeat(at)} ghp_${'Q'.repeat(36)} ${'.'.repeat(1000)}`;
    expect((await excerptOf([line])).join()).not.toContain('Q');
  }
});

test('an excerpt is at most 20 lines of the log, in order, and includes the cause', async () => {
  const causes = [COMPILE_ERROR, NO_HOST, NO_SPACE, 'Error: no points', '--- FAIL: TestArea'];
  const part = fc.record({ cause: fc.constantFrom(...causes), gap: fc.nat(90) });
  const property = fc.asyncProperty(
    fc.array(part, { minLength: 1, maxLength: 8 }),
    async (parts) => {
      const lines = parts.flatMap(({ cause, gap }, at) => [
        `${cause} #${at}`,
        ...numbered(gap, `unit ${at}`),
      ]);
      const { excerpt, firstError } = await classify(lines.join('\n'));
      expect(excerpt).toHaveLength(Math.min(20, lines.length));
      expect(excerpt).toEqual(lines.filter((line) => excerpt.includes(line)));
      expect(excerpt).toEqual(expect.arrayContaining([firstError ?? lines.at(-1), lines.at(-1)]));
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 200 });
});
