import { execSync } from 'node:child_process';
import { lstatSync, readdirSync, readlinkSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { available, canRun } from '../../rig/needs.js';
import { scratch, writeFiles } from '../../rig/scratch.js';
import { file, readTree } from '../../rig/tree.js';
import { onLinux, onPosix, runRetry, testIf } from '../run-retry.js';
import { cleanAfter, makeCleaner } from './clean-after.js';

const BEFORE = { 'build/a.o': 'aaaa', 'build/venv/python': 'python', input: 'only copy' };
const [OBJECT, PYTHON, INPUT] = Object.keys(BEFORE);
const TREE = Object.fromEntries(Object.entries(BEFORE).map(([name, text]) => [name, file(text)]));
const NO_COPIES = { rollbackLimit: 0 };

async function rollBackAfter(script, rules, prepare = ':') {
  const cwd = scratch(BEFORE);
  execSync(prepare, { cwd });
  const before = readTree(cwd);
  const attempt = () => execSync(script, { cwd });
  return { cwd, before, ...(await cleanAfter(cwd, { rollback: ['build'], ...rules }, attempt)) };
}

const NEEDS_NO_COPY = [
  ['created files', 'mkdir -p build/x/y; touch build/x/b.o; ln -s a.o build/l'],
  ['moved a directory', 'mv build/venv build/env'],
  ['swapped two files', 'cd build; mv a.o t; mv venv/python a.o; mv t venv/python'],
  ['moved a file into a directory of its name', 'cd build; mv a.o t; mkdir a.o; mv t a.o/x'],
  ['gave a file the name of its directory', 'cd build; mv venv/python t; rmdir venv; mv t venv'],
  ['changed a mode', 'chmod 700 build/a.o'],
  ['linked files', 'ln build/a.o build/b.o; ln input build/input'],
  ['linked a file, then unlinked it', 'ln build/a.o build/b.o; rm build/a.o'],
];

onPosix.each([
  ...NEEDS_NO_COPY,
  ['rewrote a file', 'printf a > build/a.o'],
  ['replaced a file', 'printf bbbb > t; mv t build/a.o'],
  ['hid a rewrite', 'touch -r build/a.o t; printf bbbb > build/a.o; touch -r t build/a.o; rm t'],
  ['moved a file over another', 'mv build/venv/python build/a.o'],
  ['moved and rewrote a file', 'mv build/a.o build/b.o; echo >> build/b.o'],
  ['rewrote a file through a hard link', 'ln build/a.o t; echo >> t; rm t'],
  ['deleted the directory', 'rm -r build'],
  ['made the directory a file', 'rm -r build; touch build'],
  ['made a directory a link to the outside', 'rm -r build/venv; ln -s .. build/venv'],
  ['made a file a link to the outside', 'ln -sf ../input build/a.o'],
])('everything is restored after the attempt %s', async (_, script) => {
  const { tree, warnings } = await rollBackAfter(script);
  expect({ tree, warnings }).toEqual({ tree: TREE, warnings: [] });
});

onPosix.each(NEEDS_NO_COPY)('no copy is needed after the attempt %s', async (_, script) => {
  const { tree, warnings } = await rollBackAfter(script, NO_COPIES);
  expect({ tree, warnings }).toEqual({ tree: TREE, warnings: [] });
});

onLinux('modes, times, links and odd names come back', async () => {
  const prepare = `cd build; ln a.o b.o; ln -s nowhere link; mkdir empty; echo x > "$(printf '\\377')"
    chmod 4750 a.o; touch -d 1960-01-01 venv/python; touch -d '2001-01-01 0:0:0.123456789' a.o
    chmod 500 venv`;
  const cwd = scratch(BEFORE);
  execSync(prepare, { cwd });
  const names = ['', 'a.o', 'b.o', 'link', 'empty', 'venv', 'venv/python'];
  const look = () => names.map((name) => lstatSync(`${cwd}/build/${name}`, { bigint: true }));
  const [treeBefore, before] = [readTree(cwd), look()];

  const attempt = () => execSync('chmod -R u+w build; rm -r build', { cwd });
  expect((await cleanAfter(cwd, { rollback: ['build'] }, attempt)).tree).toEqual(treeBefore);
  const after = look();
  execSync('chmod -R u+w build', { cwd });
  expect(after.map(({ mode }) => mode)).toEqual(before.map(({ mode }) => mode));
  expect(after[1].ino).toBe(after[2].ino);
  for (const [index, { mtimeNs }] of after.entries()) {
    const earlierBy = before[index].mtimeNs - mtimeNs;
    expect([names[index], earlierBy >= 0n && earlierBy < 1300n]).toEqual([names[index], true]);
  }
});

onLinux('a new file with an old date is removed', async () => {
  expect((await rollBackAfter('touch -t 200101010000 build/new')).tree).toEqual(TREE);
});

onPosix('a file that is restored is no longer a hard link into a cache', async () => {
  const { tree } = await rollBackAfter('printf b >> build/a.o', {}, 'ln build/a.o cached');
  expect(tree).toEqual({ ...TREE, cached: file('aaaab') });
});

describe('a file with no copy', () => {
  onPosix('is removed and named if it was rewritten, and named if it was deleted', async () => {
    const { left, warnings } = await rollBackAfter(
      'echo >> build/a.o; rm build/venv/python',
      NO_COPIES,
      'ln build/a.o build/b.o',
    );
    expect(left).toEqual(['build/venv', INPUT]);
    expect(warnings).toEqual([
      expect.stringMatching(/removed "build\/a.o", "build\/b.o", which the attempt modified/),
      expect.stringMatching(/cannot restore "build\/venv\/python", which the attempt deleted/),
    ]);
  });

  onPosix('stays, and is named, if only its ctime changed', async () => {
    const { tree, warnings } = await rollBackAfter('chmod u+w build/a.o', NO_COPIES);
    expect(tree).toEqual(TREE);
    expect(warnings).toEqual([expect.stringMatching(/left "build\/a.o", which the attempt may/)]);
  });

  onPosix('is not lost in both forms when the attempt compressed it', async () => {
    const { cwd, left, warnings } = await rollBackAfter('gzip build/a.o', NO_COPIES);
    expect(left).toEqual(['build/a.o.gz.ci-guard-saved', PYTHON, INPUT]);
    expect(execSync(`gzip -d < ${left[0]}`, { cwd, encoding: 'utf8' })).toBe('aaaa');
    expect(warnings.join()).toContain(`saved "${left[0]}"`);
  });

  onPosix('is one of the largest', async () => {
    const script = 'rm -r build';
    const { left, log } = await rollBackAfter(script, { rollbackLimit: 9 }, 'printf 123 > build/z');
    expect(left).toEqual([OBJECT, 'build/venv', 'build/z', INPUT]);
    expect(log).toContain('"rollback" has no copy of 1 file (6 B): "build/venv/python"');
  });
});

describe('an old file that was moved in', () => {
  const { input: MOVED, ...REST } = TREE;

  onPosix.each([
    ['stays', ':'],
    ['stays, though it is dated in the future', 'touch -t 203701010000 input'],
  ])('%s', async (_, prepare) => {
    const { tree, log } = await rollBackAfter('mv input build', {}, prepare);
    expect(tree).toEqual({ ...REST, 'build/input': MOVED });
    expect(log).toContain('left 1 file that the attempt moved in: "build/input"');
  });

  onPosix('stays with its directory, though it is linked to a cache', async () => {
    const { left } = await rollBackAfter('mv env build', {}, 'mkdir env; ln input env/lib');
    expect(left).toEqual([OBJECT, 'build/env/lib', PYTHON, INPUT]);
  });

  onPosix('over another keeps the name, and the other is restored beside it', async () => {
    const { tree, warnings } = await rollBackAfter('mv input build/a.o');
    expect(tree).toEqual({ ...REST, [OBJECT]: MOVED, 'build/a.o.ci-guard-saved': TREE[OBJECT] });
    expect(warnings).toEqual([expect.stringContaining('saved "build/a.o.ci-guard-saved"')]);
  });

  onLinux('and then rewritten is saved under a new name', async () => {
    const { tree } = await rollBackAfter('mv input build; printf ! >> build/input');
    expect(tree).toEqual({ ...REST, 'build/input.ci-guard-saved': file('only copy!') });
  });
});

describe('with clean', () => {
  onPosix('what clean removes does not come back', async () => {
    const { left } = await rollBackAfter('rm -r build/venv', { clean: ['build/*.o', '*/venv/*'] });
    expect(left).toEqual(['build/venv', INPUT]);
  });

  onPosix('a file that was moved into a clean target is restored, with no copy', async () => {
    const rules = { clean: ['tmp'], ...NO_COPIES };
    expect((await rollBackAfter('mkdir tmp; mv build/a.o tmp', rules)).tree).toEqual(TREE);
  });

  onPosix('everything is rolled back when a mistyped keep skips clean', async () => {
    const rules = { clean: ['build'], keep: ['vnev'] };
    expect((await rollBackAfter('echo > build/venv/python', rules)).tree).toEqual(TREE);
  });
});

onPosix('what is kept is neither copied nor rolled back', async () => {
  const rules = { keep: ['build/venv'], rollbackLimit: 4 };
  const script = 'cd build; touch new venv/pip; printf 3 > venv/python; rm a.o';
  const { tree, log } = await rollBackAfter(script, rules);
  expect(tree).toEqual({ ...TREE, [PYTHON]: file('3'), 'build/venv/pip': file('') });
  expect(log).not.toContain('no copy');
});

onPosix('a directory that the attempt created is removed', async () => {
  const { tree } = await rollBackAfter('mkdir out; touch out/a', { rollback: ['out'] });
  expect(tree).toEqual(TREE);
});

onPosix('the directories above a target come back with it', async () => {
  const { left } = await rollBackAfter('rm -r build', { rollback: ['*/venv'] });
  expect(left).toEqual([PYTHON, INPUT]);
});

onPosix('nothing is restored through a link that the attempt put above a target', async () => {
  const outside = scratch();
  const rollback = rollBackAfter(`rm -r build; ln -s ${outside} build`, { rollback: ['*/venv'] });
  await expect(rollback).rejects.toThrow(/could not restore "build": it is no longer a directory/);
  expect(readdirSync(outside)).toEqual([]);
});

onPosix('a repository that the attempt deleted is named', async () => {
  const { warnings } = await rollBackAfter('rm -r build', {}, 'mkdir build/.git');
  expect(warnings).toEqual([expect.stringContaining('cannot restore "build/.git"')]);
});

test('a file that is rewritten at once, at the same size, is noticed without a copy', async () => {
  for (let round = 0; round < 20; round++) {
    const cwd = scratch({ [OBJECT]: 'aaaa' });
    const attempt = () => writeFileSync(path.join(cwd, OBJECT), 'bbbb');
    const { left } = await cleanAfter(cwd, { rollback: ['build'], ...NO_COPIES }, attempt);
    expect(left).toEqual(['build']);
  }
});

test('a file from the future stays', async () => {
  const cwd = scratch({ [OBJECT]: 'aaaa' });
  utimesSync(path.join(cwd, OBJECT), new Date('2037'), new Date('2037'));
  expect((await cleanAfter(cwd, { rollback: ['build'], ...NO_COPIES })).left).toEqual([OBJECT]);
});

onPosix('what before-retry did is not the work of the next attempt', async () => {
  const { read } = await runRetry('[ $CI_GUARD_ATTEMPT = 3 ] || rm -r build; false', {
    cwd: scratch({ 'build/log': '0' }),
    maxAttempts: 3,
    rollback: ['build'],
    rollbackLimit: 100,
    beforeRetry: 'printf $CI_GUARD_ATTEMPT >> build/log',
  });
  expect(read('build/log')).toBe('012');
});

onLinux('a later attempt copies only what is new, and the last one holds no copy', async () => {
  const [cwd, tempDir] = [scratch(BEFORE), scratch()];
  const targetOf = (fd) => lstatSync(fd, { throwIfNoEntry: false }) && readlinkSync(fd);
  const copied = () =>
    readdirSync('/proc/self/fd')
      .map((fd) => `/proc/${process.pid}/fd/${fd}`)
      .filter((fd) => targetOf(fd)?.startsWith(tempDir))
      .map((fd) => execSync(`cat ${fd}`, { encoding: 'utf8' }));

  const { cleaner } = makeCleaner(cwd, { rollback: ['build'], tempDir, maxAttempts: 3 });
  await cleaner.beforeAttempt();
  execSync('echo > build/a.o', { cwd });
  cleaner.clean([]);
  writeFiles(cwd, { 'build/new': '+' });
  await cleaner.beforeAttempt();
  expect([copied(), readdirSync(tempDir)]).toEqual([['aaaapython+'], []]);
  await cleaner.beforeAttempt();
  expect(copied()).toEqual([]);
});

const MAKEFILE = `
build/a.o: a.c
\tprintf half > $@; [ $$CI_GUARD_ATTEMPT = 2 ] || kill -s KILL 0; printf ' and half' >> $@
`;

testIf(process.platform !== 'win32' && available('make', canRun('make', '-v'))).each([
  [undefined, 'half'],
  [['build'], 'half and half'],
])('after make is killed inside an object, rollback: %j gives "%s"', async (rollback, object) => {
  const cwd = scratch({ Makefile: MAKEFILE, 'a.c': '', [OBJECT]: 'old', [PYTHON]: '' });
  utimesSync(path.join(cwd, OBJECT), new Date('2001'), new Date('2001'));
  const { exitCodes, read, has } = await runRetry(['make'], { cwd, rollback });
  expect([exitCodes, read(OBJECT), has(PYTHON)]).toEqual([[137, 0], object, true]);
});
