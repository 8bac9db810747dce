// node killed-build.js NOTES CHANGES COMMAND…
//
// Runs a build. Attempt 1 is killed at that many changes in `build`, as the kernel reports them, so
// the moment does not depend on the clock. Each attempt notes what it saw in NOTES/N.json.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readTree } from '../rig/tree.js';

const [notes, killAt, ...command] = process.argv.slice(2);
const attempt = process.env.CI_GUARD_ATTEMPT;
const before = readTree('build');

function killGroup(leader) {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

const directories = readdirSync('build', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ parentPath, name }) => path.join(parentPath, name));
let changes = 0;
const watchers = ['build', ...directories].map((directory) =>
  watch(directory, () => {
    // Ninja's compilers have groups of their own, and are left for ci-guard to stop.
    if (++changes === Number(killAt) && attempt === '1') killGroup(build.pid);
  }),
);

// At a low priority, so that it gets little further between a change and the kill.
const build = spawn('nice', ['-n', '19', ...command], { stdio: 'inherit', detached: true });
const [status, signal] = await once(build, 'exit');
for (const watcher of watchers) watcher.close();

function readWhileChanging() {
  for (;;) {
    try {
      return readTree('build');
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
    }
  }
}

const seen = { before, after: readWhileChanging(), changes, signal };
writeFileSync(path.join(notes, `${attempt}.json`), JSON.stringify(seen));
process.exitCode = status ?? 1;
