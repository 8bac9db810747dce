// Real incremental builds, killed in the middle under `rollback`. ROUNDS is the kills for each tool.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { cleanEnv, projectRoot, runCli } from '../rig/process.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { readTree } from '../rig/tree.js';

const ROUNDS = Number(process.env.ROUNDS ?? 4);
const KILLED_BUILD = path.join(import.meta.dirname, 'killed-build.js');
const TSC = path.join(projectRoot, 'node_modules', 'typescript', 'bin', 'tsc');

const numbers = (count) => Array.from({ length: count }, (_, n) => n);
const filesOf = (count, entry) => Object.fromEntries(numbers(count).map(entry));

/** Version 2 changes a header that half of the parts include, and adds a part, so CMake runs again. */
function cSources(version) {
  const parts = 5 + version;
  const each = (text, separator) => numbers(parts).map(text).join(separator);
  return {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
      project(solver C)
      add_library(parts STATIC ${each((n) => `part${n}.c`, ' ')})
      add_executable(solver main.c)
      target_link_libraries(solver parts)\n`,
    'grid.h': `#define GRID ${64 * version}\n`,
    'main.c': `int ${each((n) => `part${n}(void)`, ', ')};
      int main(void) { return ${each((n) => `part${n}()`, ' + ')} == 0; }\n`,
    ...filesOf(parts, (n) => [
      `part${n}.c`,
      `${n % 2 ? '#define GRID 1' : '#include "grid.h"'}\nint part${n}(void) { return GRID + ${n}; }\n`,
    ]),
  };
}

/** A `const enum` is compiled into the modules that import it, as a header is. */
function typeScriptSources(version) {
  const compilerOptions = {
    ...{ rootDir: 'src', outDir: 'build', tsBuildInfoFile: 'build/.tsbuildinfo' },
    ...{ declaration: true, sourceMap: true, lib: ['es5'], types: [], skipLibCheck: true },
  };
  return {
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['src'] }),
    'src/grid.ts': `export const enum Grid { Size = ${64 * version} }\n`,
    ...filesOf(30 + 5 * version, (n) => [
      `src/part${n}.ts`,
      n % 2
        ? `export const part = ${n};\n`
        : `import { Grid } from './grid';\nexport const part = Grid.Size + ${n};\n`,
    ]),
  };
}

const cmake = (generator) => ({
  sources: cSources,
  configure: ['cmake', '-S', '.', '-B', 'build', '-G', generator],
  build: ['cmake', '--build', 'build', '--parallel', '2'],
});

const TOOLS = {
  'CMake and Make': cmake('Unix Makefiles'),
  'CMake and Ninja': cmake('Ninja'),
  'tsc --incremental': {
    sources: typeScriptSources,
    build: [process.execPath, TSC, '--incremental'],
  },
};

/** The tools' records of past builds, which differ between any clean build and incremental one. */
const HISTORY =
  /(^|\/)(\.ninja_(log|deps)|compiler_depend\.\w+|CMakeConfigureLog\.yaml|CMake(Output|Error)\.log|\.tsbuildinfo)$/;
const withoutHistory = (tree) =>
  Object.fromEntries(Object.entries(tree).filter(([name]) => !HISTORY.test(name)));

const run = ([program, ...args], cwd) => execFileSync(program, args, { cwd, env: cleanEnv() });

function buildAfresh({ sources, configure, build }, version, cwd) {
  rmSync(cwd, { recursive: true, force: true });
  writeFiles(cwd, sources(version));
  // CMake runs twice, since the first run also leaves records of its search for a compiler.
  for (const command of [configure, configure, build].filter(Boolean)) run(command, cwd);
}

/** A tree that was built and whose sources then changed. All is at one path, which CMake records. */
function prepare(tool) {
  const [cwd, saved] = [scratch(), scratch()].map((parent) => path.join(parent, 'project'));
  buildAfresh(tool, 2, cwd);
  const clean = withoutHistory(readTree(path.join(cwd, 'build')));

  buildAfresh(tool, 1, cwd);
  const old = tool.sources(1);
  const changed = Object.entries(tool.sources(2)).filter(([name, text]) => text !== old[name]);
  writeFiles(cwd, Object.fromEntries(changed));
  run(['cp', '-a', cwd, saved]);

  async function retry(killAt) {
    rmSync(cwd, { recursive: true });
    run(['cp', '-a', saved, cwd]);
    const notes = scratch();
    const flags = ['--rollback', 'build', '--delay', '0', '--max-attempts', '2'];
    const command = [process.execPath, KILLED_BUILD, notes, String(killAt), ...tool.build];
    const { status, stdout, stderr } = await runCli(['retry', ...flags, '--', ...command], { cwd });
    const attempt = (n) => JSON.parse(readFileSync(path.join(notes, `${n}.json`), 'utf8'));
    return { status, log: stdout + stderr, attempt };
  }
  return { clean, retry };
}

describe.each(Object.entries(TOOLS))('%s', (_, tool) => {
  let project, changes;

  beforeAll(async () => {
    project = prepare(tool);
    const unkilled = (await project.retry(Infinity)).attempt(1);
    expect(withoutHistory(unkilled.before)).not.toEqual(project.clean);
    expect(withoutHistory(unkilled.after)).toEqual(project.clean);
    changes = unkilled.changes;
  });

  /** A kill that came when the work was done shows nothing, so it is made again, earlier. */
  async function killMidBuild(percent) {
    for (let tries = 0; tries < 20; tries++) {
      const result = await project.retry(Math.ceil(changes * (percent / 100) * 0.8 ** tries));
      const { signal, after } = result.attempt(1);
      const unfinished = Object.entries(project.clean).some(([name, hash]) => after[name] !== hash);
      if (signal === 'SIGKILL' && unfinished) return result;
    }
    throw new Error('No kill came before the end of the build.');
  }

  const moments = fc.sample(fc.noBias(fc.integer({ min: 1, max: 100 })), ROUNDS);

  test.each(moments)('killed at %d percent, attempt 2 gives a clean build', async (percent) => {
    const { status, log, attempt } = await killMidBuild(percent);
    expect({ status, log }).toMatchObject({ status: 0 });
    expect(withoutHistory(attempt(2).after)).toEqual(project.clean);
    expect(attempt(2).before).toEqual(attempt(1).before);
  });
});

test('a built CMake tree still builds after a failed attempt that had nothing to do', async () => {
  const cwd = path.join(scratch(), 'project');
  buildAfresh(TOOLS['CMake and Make'], 1, cwd);
  const script = 'cmake --build build && test $CI_GUARD_ATTEMPT = 2';
  const { status, stderr } = await runCli(
    ['retry', '--rollback', 'build', '--', 'sh', '-c', script],
    { cwd },
  );
  expect({ status, stderr }).toEqual({
    status: 0,
    stderr: expect.stringContaining('attempt 2 passed'),
  });
});
