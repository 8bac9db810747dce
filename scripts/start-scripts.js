import { readFileSync, writeFileSync } from 'node:fs';

function script(kind, action) {
  const args = `'${kind}', import.meta.url${action ? `, '${action}'` : ''}`;
  return `import { start } from './index.js';\nawait start(${args});\n`;
}

/** Writes the small files in dist that a manifest or npm's `bin` points to. */
export function writeStartScripts(actions) {
  for (const { name, post } of actions) {
    writeFileSync(`dist/${name}.js`, script('main', name));
    if (post) writeFileSync(`dist/${name}-post.js`, script('post', name));
  }

  // The child process in which weighted-runner-select talks to the cache service.
  writeFileSync('dist/record-cache.js', script('record-cache'));

  const command = `#!/usr/bin/env node\n${script('cli')}`;
  writeFileSync('dist/ci-guard.js', command, { mode: 0o755 });

  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync('dist/package.json', `${JSON.stringify({ type: 'module', version }, null, 2)}\n`);
}
