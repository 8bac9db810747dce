import path from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import config from '../eslint.config.js';
import { projectRoot } from './rig/process.js';

const project = new ESLint({ cwd: projectRoot, overrideConfigFile: true, baseConfig: config });

/** What the project's rule says of `code` in a file that need not exist. */
async function lint(rule, file, code) {
  const filePath = path.join(projectRoot, 'src', file);
  const { plugins, rules } = await project.calculateConfigForFile(filePath);
  const baseConfig = {
    files: ['**/*.ts'],
    languageOptions: { parser: ts.parser },
    plugins: { imports: plugins.imports },
    rules: { [rule]: rules[rule] },
  };
  const eslint = new ESLint({ cwd: projectRoot, overrideConfigFile: true, baseConfig });
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message);
}

test.each([
  ['platform/a.ts', '../services/a', 'platform may not import services.'],
  ['services/s3/a.ts', '../../fetch/index', 'services may not import fetch.'],
  ['actions/a.ts', '../services/a', 'actions may not import services.'],
  ['actions/a.ts', '../new/a', 'Use new through its index.ts.'],
  ['new/a.ts', '../cli/index', 'new may not import cli.'],
  ['new/deep/a.ts', '../../actions/a', 'new may not import actions.'],
  ['new/a.ts', '../fetch/plan/index', 'Use fetch through its index.ts.'],
  ['new/a.ts', '../../node_modules/a/lib/a', 'Import a package by its name'],
  ['platform/a.ts', '../new/index', 'platform may not import new.'],
  ['fetch/core/a.ts', '../plan/a', 'fetch/core may not import fetch/plan.'],
  ['fetch/formats/zip/a.ts', '../../job', 'fetch/formats may not import the coordinator.'],
  ['fetch/new/a.ts', '../core/a', 'Add fetch/new to FETCH_LAYERS.'],
])('%s may not import %s in any way', async (file, target, message) => {
  const forms = ['import { a } from $;', 'import type { B } from $;', 'export * as c from $;'];
  const code = [...forms, 'type D = import($).D;', '/`/.test(await import($));']
    .join('\n')
    .replaceAll('$', `'${target}.js'`);
  expect(await lint('imports/layers', file, code)).toEqual(
    Array(5).fill(expect.stringContaining(message)),
  );
});

test.each([
  ['new/a.ts', '../platform/http/a'],
  ['new/a.ts', '../services/s3/a'],
  ['new/a.ts', '../fetch/index'],
  ['fetch/a.ts', './plan/a'],
  ['fetch/extract/a.ts', '../writer/a'],
])('%s may import %s', async (file, target) => {
  expect(await lint('imports/layers', file, `import '${target}.js';`)).toEqual([]);
});

test('a computed import cannot escape the rules', async () => {
  expect(await lint('imports/layers', 'platform/a.ts', 'await import(`../${a}.js`);')).toEqual([
    'Give import() a plain string.',
  ]);
});

test('a cycle is an error even if only a type closes it', async () => {
  const code = "import type { A } from './inputs.js';\nimport './json.js';";
  expect(await lint('imports/no-cycle', 'platform/units.ts', code)).toEqual([
    'This import closes a cycle: platform/inputs.ts -> platform/values.ts -> platform/units.ts.',
  ]);
});

test('a new feature may not talk to the runner', async () => {
  const code = "import * as core from '@actions/core';";
  expect(await lint('no-restricted-imports', 'new/a.ts', code)).toHaveLength(1);
});
