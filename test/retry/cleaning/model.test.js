// SEED and ROUNDS choose the cases. PRODUCT names another checkout to test.
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { transformSync } from '@swc/core';
import { available } from '../../rig/needs.js';
import { cleanEnv, projectRoot, start } from '../../rig/process.js';
import { scratch } from '../../rig/scratch.js';

const { SEED = 20260101, ROUNDS = 250, PRODUCT = projectRoot } = process.env;
const DIST_EVERY = 50;

/**
 * Runs its arguments, after "--", with the scratch directory "$0" as the root. The directories
 * before "--" are mounted read-only under /.git and reached by links, so a fault can harm nothing.
 */
const CHROOT = `set -e
  mount --bind "$0" "$0"; cd "$0"; mkdir -p .git/proc .git/dev .git/temp; touch .git/is-scratch .git/dev/null
  mount --rbind /proc .git/proc; mount --bind /dev/null .git/dev/null
  for directory; do
    shift; [ "$directory" = -- ] && break; [ -d "$directory" ] || continue
    mkdir -p ".git$directory"; mount --bind -o ro "$directory" ".git$directory"
  done
  for top in .git/*; do ln -s "$top" .; done
  PATH="$PATH:/usr/sbin:/sbin" exec chroot . "$@"`;

function inChroot(directories, command) {
  const nodeHome = path.dirname(path.dirname(realpathSync(process.execPath)));
  const shared = ['/bin', '/lib', '/lib64', '/usr', nodeHome, ...directories].sort();
  const unshare = ['unshare', process.getuid?.() === 0 ? '-m' : '-Urm'];
  return [...unshare, 'sh', '-c', CHROOT, scratch(), ...new Set(shared), '--', ...command];
}

/** Most rounds call the source in one process, which is a hundred times faster than starting dist. */
function compileCleaner() {
  const files = { 'package.json': '{ "type": "module" }' };
  for (const directory of ['src/platform', 'src/retry/cleaning']) {
    for (const name of readdirSync(path.join(PRODUCT, directory))) {
      if (!name.endsWith('.ts')) continue;
      const source = readFileSync(path.join(PRODUCT, directory, name), 'utf8');
      const options = { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } };
      files[`${directory}/${name.replace(/ts$/, 'js')}`] = transformSync(source, options).code;
    }
  }
  return scratch(files);
}

const [program, ...args] = inChroot([], ['true']);
const allowed = available('a chroot in a mount namespace', spawnSync(program, args).status === 0);

(allowed ? test : test.skip)(
  'clean, keep and rollback leave just what a naive model says',
  async () => {
    const compiled = compileCleaner();
    const modules = realpathSync(path.join(projectRoot, 'node_modules'));
    symlinkSync(modules, path.join(compiled, 'node_modules'));
    const command = [
      ...[process.execPath, path.join(import.meta.dirname, 'model/rounds.js')],
      ...[`${compiled}/src/retry/cleaning/cleaner.js`, `${PRODUCT}/dist/ci-guard.js`],
      ...[SEED, ROUNDS, DIST_EVERY].map(String),
    ];
    const directories = [projectRoot, PRODUCT, compiled, modules];
    const run = await start(inChroot(directories, command), { env: cleanEnv() });
    expect([run.status, run.stderr]).toEqual([0, '']);

    const { rounds, ...failures } = JSON.parse(run.stdout);
    if (process.env.ROUNDS) process.stderr.write(`Rounds by kind: ${JSON.stringify(rounds)}\n`);
    expect(failures).toEqual({ failed: 0, kinds: {}, examples: [] });
    for (const kind of ['root', 'mounts', 'removing', 'restoring']) {
      expect(rounds[kind]).toBeGreaterThan(ROUNDS / 10);
    }
    expect(rounds.exact).toBeGreaterThan(ROUNDS * 0.9);
  },
  120_000 + ROUNDS * 500,
);
