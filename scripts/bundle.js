// Rebuilds everything that is generated: dist, the manifests, the docs' tables and the README's results.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import ncc from '@vercel/ncc';
import { writeActionList, writeRules } from './audit.js';
import { writeManifest, writeReference } from './describe.js';
import { writeReadmeResults } from './readme.js';
import { writeStartScripts } from './start-scripts.js';

process.chdir(path.join(import.meta.dirname, '..'));
for (const directory of ['build', 'dist']) rmSync(directory, { recursive: true, force: true });

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc], { stdio: 'inherit' });

const { code, assets } = await ncc(path.resolve('build/main.js'), {
  cache: false,
  externals: { undici: './undici-placeholder.js' },
  license: 'licenses.txt',
  quiet: true,
});
for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  mkdirSync(path.dirname(path.join('dist', name)), { recursive: true });
  writeFileSync(path.join('dist', name), source);
}
copyFileSync('scripts/undici-placeholder.js', 'dist/undici-placeholder.js');

const { catalog } = await import('../build/actions/catalog.js');
const actions = await Promise.all(
  Object.entries(catalog).map(async ([name, listed]) => ({
    name,
    ...listed,
    ...(await listed.load()).default,
  })),
);
writeStartScripts(actions.filter(({ directory }) => directory));
for (const action of actions) {
  if (action.directory) await writeManifest(action);
  if (!action.internal) await writeReference(action);
}
writeActionList(actions);
await writeRules((await import('../build/audit/index.js')).RULES);
await writeReadmeResults();
