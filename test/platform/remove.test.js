import { ESLint } from 'eslint';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import path from 'node:path';
import { describeLeftovers, removeTrees } from '../../src/platform/remove.js';
import { testIf, testOnPosix, treeOf } from '../rig/fetching.js';
import { projectRoot } from '../rig/process.js';
import { scratch } from '../rig/scratch.js';
import { readTree } from '../rig/tree.js';

test('removes files and trees, counts them, and passes over what is gone', () => {
  const root = scratch({ 'a/b/c': 'c', 'a/d': 'd', file: 'f', stays: 's' });
  const removal = removeTrees(
    ['a', 'file', 'gone', 'gone/too'].map((name) => path.join(root, name)),
  );

  expect(removal).toEqual({ removed: 5, mounts: [], failures: [] });
  expect(describeLeftovers(removal)).toBeUndefined();
  expect(readTree(root)).toEqual(treeOf({ stays: 's' }));
});

testOnPosix('removes a link, at the top or below, and never what it leads to', () => {
  const root = scratch({ 'target/file': 'mine', 'tree/file': 'x' });
  for (const link of ['top', 'tree/below']) {
    fs.symlinkSync(path.join(root, 'target'), path.join(root, link));
  }
  removeTrees([`${root}/top/`, `${root}/tree`]);
  expect(readTree(root)).toEqual(treeOf({ 'target/file': 'mine' }));
});

test.each(['.', '..'])('refuses a root that ends in %s', (name) => {
  const root = scratch({ 'a/b/file': 'mine' });
  expect(() => removeTrees([`${root}/a/b/${name}`])).toThrow(
    'must end in a file or directory name',
  );
  expect(readTree(root)).toEqual(treeOf({ 'a/b/file': 'mine' }));
});

test('leaves what is skipped or declined, and the directories that hold it', () => {
  const root = scratch({ 't/skipped/x': 'x', 't/d/declined': 'x', 't/d/y': 'y', 't/e/z': 'z' });
  removeTrees([path.join(root, 't')], {
    skip: (file) => file.endsWith('skipped'),
    shouldRemove: (file) => !file.endsWith('declined'),
  });
  expect(readTree(root)).toEqual(treeOf({ 't/skipped/x': 'x', 't/d/declined': 'x' }));
});

testIf(process.platform === 'linux')('reports what it cannot remove, and removes the rest', () => {
  const root = scratch({ 'tree/a': 'a', 'tree/z': 'z' });
  fs.writeFileSync(Buffer.from(`${root}/tree/not-utf8-\xff`, 'latin1'), '');
  // A path over the system's limit can be made only from inside.
  const descend = `for (let i = 0; i < 25; i++) { fs.mkdirSync(name); process.chdir(name); }`;
  const deep = path.join(root, 'tree', 'd'.repeat(200));
  spawnSync(process.execPath, ['-e', `const name = '${path.basename(deep)}'; ${descend}`], {
    cwd: path.dirname(deep),
  });
  const removal = removeTrees([path.join(root, 'tree')]);
  const left = fs.readdirSync(path.dirname(deep));
  spawnSync('rm', ['-r', deep]);

  expect(describeLeftovers(removal)).toContain('ENAMETOOLONG');
  expect(left).toEqual([path.basename(deep)]);
});

test('eslint forbids recursive removal in every part of src', async () => {
  const forbidden = [
    'rmSync(a, { recursive: true });',
    'fs.promises.rm(a, { force: true, recursive: true });',
    'fs.rmdirSync(a, options);',
    'rmSync(a, { ...options });',
    "import { rmSync as remove } from 'node:fs';",
    "import { rmdirSync as removeEmpty } from 'node:fs';",
    'const { rm: drop } = fs.promises;',
    "fs['rmSync'](a, options);",
    "execFileSync('rm', ['-rf', a]);",
    'io.rmRF(a);',
  ];
  const allowed = ['unlinkSync(a);', 'rmdirSync(a);', 'mkdirSync(a, { recursive: true });'];
  const config = (await import('../../eslint.config.js')).default;
  const project = new ESLint({ cwd: projectRoot, overrideConfigFile: true, baseConfig: config });

  for (const file of ['main.ts', 'cli/a.ts', 'fetch/a.ts', 'platform/a.ts', 'new/a.ts']) {
    const { rules } = await project.calculateConfigForFile(`src/${file}`);
    const baseConfig = { rules: { 'no-restricted-syntax': rules['no-restricted-syntax'] } };
    const eslint = new ESLint({ overrideConfigFile: true, baseConfig });
    const [{ messages }] = await eslint.lintText([...forbidden, ...allowed].join('\n'));
    expect(messages.map(({ line }) => line)).toEqual(forbidden.map((_, index) => index + 1));
  }
});
