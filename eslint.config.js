import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import imports from './scripts/import-rules.js';

/**
 * Node's own recursive removal crosses mounts, and @actions/io's `rmRF` is built on it. `rm` is
 * forbidden whatever its options, which a linter cannot always see. `unlink` removes one file.
 */
const RECURSIVE_REMOVAL = [
  'Identifier[name=/^(rm|rmSync|rmRF|rimraf.*|mkdtempDisposable.*)$/]',
  'Literal[value=/^(rm|rmSync)$/]',
  'CallExpression:matches([callee.name=/^rmdir/], [callee.property.name=/^rmdir/])[arguments.length>1]',
  'ImportSpecifier[imported.name=/^rmdir/]:not([local.name=/^rmdir/])',
].map((selector) => ({
  selector,
  message: 'Remove trees with removeTrees in platform/remove.ts.',
}));

const RAW_INPUT = {
  selector:
    ':matches(MemberExpression[property.name=/^INPUT_/], Literal[value=/^INPUT_/], TemplateElement[value.raw=/^INPUT_/])',
  message: 'Inputs arrive as typed options.',
};

export default defineConfig(
  { ignores: ['dist', 'build'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { imports },
    rules: {
      'imports/layers': 'error',
      'imports/no-cycle': 'error',
      'no-restricted-syntax': ['error', ...RECURSIVE_REMOVAL],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': [
        'error',
        { allowConstantLoopConditions: 'only-allowed-literals' },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // Only the hosts talk to the runner or the terminal, or end the process.
    files: ['src/**/*.ts'],
    ignores: ['src/main.ts', 'src/actions/**', 'src/cli/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-imports': [
        'error',
        { name: '@actions/core', message: 'Take a Reporter and return a result.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'exit' },
        { object: 'process', property: 'exitCode' },
      ],
      'no-restricted-syntax': ['error', ...RECURSIVE_REMOVAL, RAW_INPUT],
    },
  },
);
