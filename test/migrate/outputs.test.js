import { Evaluator, Lexer, Parser, data } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';
import fc from 'fast-check';
import YAML from 'yaml';
import { DOWNLOAD, RETRY, UPLOAD, migrateSteps, migrateText } from './migrating.js';

const upload = { id: 'up', uses: `${UPLOAD}@v7`, with: { path: 'dist' } };
const retry = { id: 'r', uses: `${RETRY}@v3`, with: { command: 'make', timeout_minutes: 1 } };
const URL = 'steps.up.outputs.artifact-url';

test.each([
  [`${URL} != ''`, `${URL} != 'none' && ${URL} != ''`],
  [`always() && ${URL} == ''`, `always() && (${URL} == 'none' || ${URL} == '')`],
  [`\${{ !${URL} }}`, `\${{ !(${URL} != 'none' && ${URL}) }}`],
  ['steps.r.outputs.total_attempts > 1', 'steps.r.outputs.attempts > 1'],
  ["Steps['R'].outputs[ 'EXIT_CODE' ] == 2", "Steps['R'].outputs[ 'exit-code' ] == 2"],
  ["steps.r.outputs.exit_code != ''", 'steps.r.outputs.attempts != 0'],
  ['always() && steps.r.outputs.total_attempts', 'always() && steps.r.outputs.attempts != 0'],
  ["'' == steps.r.outputs.exit_code", "'' == (steps.r.outputs.exit-code || null)"],
  ["steps.r.outputs.exit_error != ''", 'steps.r.outputs.exit-code != 0'],
  ['${{ !steps.r.outputs.exit_error }}', '${{ !(steps.r.outputs.exit-code != 0) }}'],
])('the condition %s becomes %s', (before, after) => {
  expect(migrateSteps([upload, retry, { if: before, run: 'true' }]).steps[2].if).toBe(after);
});

test.each([
  'steps.r.outputs.exit_code',
  "${{ 'steps.r.outputs.exit_code' }}",
  '${{ steps.other.outputs.exit_code }} ${{ vars.steps.r.outputs.exit_code }}',
  '${{ steps.r.outputs.version }} ${{ steps.r.outcome }} ${{ join(steps.*.conclusion) }}',
])('the script %s stays as it is', (run) => {
  const { steps, moved } = migrateSteps([retry, { run }]);
  expect([steps[1].run, moved.length]).toEqual([run, 1]);
});

test.each([
  ['toJSON(steps)', 'without naming'],
  ['toJSON(steps.r.outputs)', 'without naming'],
  ['steps.r.outputs[vars.NAME]', 'without naming'],
  ['join(steps.*.outputs.exit_code)', 'without naming'],
  ['steps.r.outputs.category', 'ci-guard would set'],
  ['steps.r.outputs.exit_error', 'uses the text'],
  ["contains(steps.r.outputs.exit_error, 'Timeout')", 'uses the text'],
])('a step stays if %s is read', (expression, reason) => {
  const { files, reasons } = migrateSteps([retry, { run: `echo \${{ ${expression} }}` }]);
  expect([files, reasons]).toEqual([[], [expect.stringContaining(reason)]]);
});

test('a download stays if its layout would repeat an output that is rewritten', () => {
  const download = { uses: `${DOWNLOAD}@v4`, with: { 'merge-multiple': `\${{ !${URL} }}` } };
  expect(migrateSteps([upload, download]).reasons).toEqual([expect.stringContaining('layout')]);
});

test('an output that cannot be none is read as before', () => {
  const strict = { ...upload, with: { path: 'dist', 'if-no-files-found': 'error' } };
  const reader = { run: `echo \${{ ${URL} }}` };
  const isGuarded = (...steps) => migrateSteps(steps).steps[1].run.includes("'none'");
  expect(isGuarded(strict, reader)).toBe(false);
  expect(isGuarded(upload, reader)).toBe(true);
  expect(isGuarded(strict, { ...reader, if: 'always()' })).toBe(true);
  expect(isGuarded({ ...strict, 'continue-on-error': true }, reader)).toBe(true);
});

test('the outputs of a job and of a composite action stay empty, and other jobs are untouched', () => {
  const [value, guarded] = [`\${{ ${URL} }}`, `\${{ ${URL} != 'none' && ${URL} || null }}`];
  const later = {
    needs: 'build',
    if: "needs.build.outputs.url != ''",
    steps: [{ id: 'up', uses: './action' }, { run: `echo ${value}` }],
  };
  const jobs = { build: { outputs: { url: value }, steps: [upload] }, later };
  const action = { outputs: { url: { value } }, runs: { using: 'composite', steps: [upload] } };
  const { files } = migrateText(YAML.stringify({ on: 'push', jobs }), {
    files: { 'action/action.yaml': YAML.stringify(action) },
  });

  const [workflow, composite] = files.map(({ after }) => YAML.parse(after));
  expect(workflow.jobs.build.outputs.url).toBe(guarded);
  expect(workflow.jobs.later).toEqual(later);
  expect(composite.outputs.url.value).toBe(guarded);
});

test('an output that is passed on says that it may be empty, if that is tested', () => {
  const outputs = {
    code: '${{ steps.r.outputs.exit_code }}',
    tries: '${{ steps.r.outputs.total_attempts }}',
  };
  const later = {
    needs: 'build',
    if: "needs.build.outputs.code != '' && needs.build.outputs.tries > 1",
  };
  const jobs = { build: { 'runs-on': 'ubuntu-latest', outputs, steps: [retry] }, later };
  expect(
    YAML.parse(migrateText(YAML.stringify({ on: 'push', jobs })).text).jobs.build.outputs,
  ).toEqual({
    code: '${{ steps.r.outputs.exit-code || null }}',
    tries: '${{ steps.r.outputs.attempts }}',
  });
});

test('random expressions give the same value, whether the step uploads, does not, or is skipped', () => {
  const leaves = [
    URL,
    "steps['up'].outputs['artifact-url']",
    "''",
    "'none'",
    "'https://a'",
    'true',
  ];
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...leaves, `${URL} == ''`, `${URL} != ''`),
      tie('expression').map((inner) => `!${inner}`),
      tie('expression').map((inner) => `(${inner})`),
      tie('expression').map((inner) => `format('<{0}>', ${inner})`),
      fc
        .tuple(tie('expression'), fc.constantFrom('&&', '||', '==', '!=', '<'), tie('expression'))
        .map((parts) => parts.join(' ')),
    ),
  }));
  function evaluate(text, url) {
    const tree = new Parser(new Lexer(text.slice(3, -2)).lex().tokens, ['steps'], []).parse();
    const contexts = JSON.stringify({ steps: { up: { outputs: { 'artifact-url': url } } } });
    return new Evaluator(tree, JSON.parse(contexts, data.reviver)).evaluate();
  }

  const texts = fc.sample(expression, 500).map((source) => `\${{ ${source} }}`);
  const { steps } = migrateSteps([upload, ...texts.map((text) => ({ if: text, run: text }))]);
  for (const [index, text] of texts.entries()) {
    const { if: condition, run } = steps[index + 1];
    for (const [old, ours] of [['https://a', 'https://a'], [undefined, 'none'], []]) {
      const expected = evaluate(text, old);
      expect([text, evaluate(run, ours).coerceString()]).toEqual([text, expected.coerceString()]);
      expect([text, truthy(evaluate(condition, ours))]).toEqual([text, truthy(expected)]);
    }
  }
});
