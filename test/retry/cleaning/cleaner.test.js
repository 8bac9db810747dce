import { existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratch, writeFiles } from '../../rig/scratch.js';
import { onLinux, onPosix, runRetry } from '../run-retry.js';
import { cleanAfter, emptyFiles } from './clean-after.js';

const FILES = ['a.c', 'build/.hidden', 'build/[id]', 'build/a.o', 'build/sub/venv/python'];

test.each([
  [{ clean: ['build'] }, ['a.c']],
  [{ clean: ['./build/'] }, ['a.c']],
  [{ clean: ['b*/', 'a*/'] }, ['a.c']],
  [{ clean: ['build/*'] }, ['a.c', 'build']],
  [{ clean: ['**/*.o', 'build/{sub,[id]}', 'build/[id]'] }, ['a.c', 'build/.hidden']],
  [{ clean: ['a.o', 'missing'] }, FILES],
  [{ clean: ['*/a.o', 'b*/*/venv', '?uild/.*'] }, ['a.c', 'build/[id]', 'build/sub']],
  [{ clean: ['{a.c/,build/}'] }, ['a.c']],
  [{ clean: ['build'], keep: ['*/*/venv'] }, ['a.c', 'build/sub/venv/python']],
  [{ clean: ['build'], keep: ['{venv,build/a.o}'] }, ['a.c', 'build/a.o', 'build/sub/venv/python']],
  [{ clean: ['build'], keepIfPresent: ['venv', 'absent'] }, ['a.c', 'build/sub/venv/python']],
  ...['build/sub/venv', 'build/sub/venv/', './build/sub/**', '**/venv', 'venv', 'py*'].map(
    (glob) => [{ clean: ['build'], keep: [glob] }, ['a.c', 'build/sub/venv/python']],
  ),
  [{ clean: ['build'], keep: ['build/[id]'] }, ['a.c', 'build/[id]']],
  [{ clean: ['**/python'], keep: ['build'] }, FILES],
])('%j leaves %j', async (rules, left) => {
  expect(await cleanAfter(scratch(emptyFiles(...FILES)), rules)).toMatchObject({
    left,
    warnings: [],
  });
});

test('absolute paths inside the working directory work', async () => {
  const cwd = scratch(emptyFiles(...FILES));
  const rules = { clean: [path.join(cwd, 'build')], keep: [path.join(cwd, 'build', '*.o')] };
  expect((await cleanAfter(cwd, rules)).left).toEqual(['a.c', 'build/a.o']);
});

describe.each(['clean', 'rollback'])('%s refuses', (input) => {
  test.each([
    ...['.', './', '*', '**', '**/*', '{a,.}'].map((glob) => [glob, /whole working directory/]),
    ...['..', '../a', 'a/../..', '{a,..}/b', '/', '/*', '~'].map((glob) => [
      glob,
      /must be inside/,
    ]),
    ...['.git', '.GIT/objects', 'sub/.git', '**/.git'].map((glob) => [
      glob,
      /.git directory is never cleaned/,
    ]),
    ['!build/venv', /in "keep"/],
  ])('%s', async (glob, message) => {
    await expect(cleanAfter(scratch(), { [input]: [glob] })).rejects.toThrow(message);
  });
});

test('no glob reaches a repository that was there, but a new clone is removed', async () => {
  const repositories = ['.git/logs/HEAD', 'deps/old/.git/logs/HEAD'];
  const cwd = scratch(emptyFiles(...repositories));
  const { left } = await cleanAfter(cwd, { clean: ['.*', '**/logs', 'deps'] }, () =>
    writeFiles(cwd, emptyFiles('deps/new/.git/HEAD')),
  );
  expect(left).toEqual(repositories);
});

test('a keep that matches nothing may be a typo, so clean is skipped, but not rollback', async () => {
  const cwd = scratch(emptyFiles(...FILES));
  const rules = { clean: ['build'], rollback: ['out'], keep: ['a.c', 'build/vnev'] };
  const { left, warnings } = await cleanAfter(cwd, rules, () => writeFiles(cwd, { 'out/a': '' }));
  expect(left).toEqual(FILES);
  expect(warnings).toEqual([
    expect.stringMatching(
      /^Nothing matches "build\/vnev" in "keep".*skipped.*"rollback" still runs/,
    ),
  ]);
});

test('the log names what was removed, and a glob that matched nothing', async () => {
  const rules = { clean: ['build', 'build/*.o', 'biuld', '{a.c,b.c}'] };
  const { log } = await cleanAfter(scratch(emptyFiles(...FILES)), rules);
  expect(log.split('\n')).toEqual([
    'ci-guard: nothing matches "biuld" in "clean"',
    'ci-guard: "clean" removed 8 paths: "a.c", "build", "build/.hidden", "build/[id]", "build/a.o" and 3 more',
  ]);
});

test.each([
  ['the command', 'rm -r build; false', undefined],
  ['before-retry', 'false', 'rm -r build'],
])('there is no retry once %s has removed a kept path', async (_, command, beforeRetry) => {
  const cwd = scratch({ 'build/venv/python': '' });
  const { exitCodes, notes } = await runRetry(command, { cwd, beforeRetry, keep: ['build/venv'] });
  expect(exitCodes).toEqual([1]);
  expect(notes).toEqual([
    expect.stringContaining('removed "build/venv", which is listed in "keep"'),
  ]);
});

describe('symbolic links', () => {
  const linkedOutside = () => {
    const [cwd, outside] = [scratch(), scratch({ 'obj/precious': '' })];
    symlinkSync(outside, path.join(cwd, 'build'));
    return { cwd, intact: () => existsSync(path.join(outside, 'obj/precious')) };
  };

  onPosix.each(['build', 'build/obj', 'build/*', '**/precious'])(
    'clean: %s does not follow one',
    async (glob) => {
      const { cwd, intact } = linkedOutside();
      const { left, warnings } = await cleanAfter(cwd, { clean: [glob] });
      expect(intact()).toBe(true);
      expect(left).toEqual(glob === 'build' ? [] : ['build']);
      expect(warnings).toHaveLength(glob.startsWith('build/') ? 1 : 0);
    },
  );

  onPosix.each(['build', 'build/obj'])(
    'rollback: %s refuses one at the start',
    async (directory) => {
      const cleaning = cleanAfter(linkedOutside().cwd, { rollback: [directory] });
      await expect(cleaning).rejects.toThrow(/"build", which is a symbolic link/);
    },
  );

  onPosix('keep protects the links on its way, and what they lead to', async () => {
    const cwd = scratch(emptyFiles('build/real/venv/python', 'build/real/a.o'));
    symlinkSync('real', path.join(cwd, 'build/hop'));
    symlinkSync('build/hop', path.join(cwd, 'current'));
    const { left } = await cleanAfter(cwd, { clean: ['build', 'cur*'], keep: ['current/venv'] });
    expect(left).toEqual(['build/hop', 'build/real/venv/python', 'current']);
  });

  onPosix('a working directory that has become one is not cleaned', async () => {
    const [cwd, outside] = [scratch(), scratch({ 'build/precious': '' })];
    const cleaning = cleanAfter(cwd, { clean: ['build'] }, () => {
      renameSync(cwd, `${cwd}-moved`);
      symlinkSync(outside, cwd);
    });
    await expect(cleaning).rejects.toThrow(/replaced by a symbolic link/);
  });
});

onLinux('names that are not UTF-8 and read-only directories are cleaned', async () => {
  const cwd = scratch({ 'build/a': '' });
  writeFileSync(Buffer.concat([Buffer.from(`${cwd}/build/`), Buffer.of(0xff)]), '');
  mkdirSync(path.join(cwd, 'build/locked'), 0o500);
  expect((await cleanAfter(cwd, { clean: ['build'] })).left).toEqual([]);
});
