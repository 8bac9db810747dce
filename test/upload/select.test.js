import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { selectFiles } from '../../src/upload/select/index.js';
import { recordingReporter } from '../rig/reporter.js';
import { scratch } from '../rig/scratch.js';

const describeOnUnix = process.platform === 'win32' ? describe.skip : describe;

async function select(directory, lines, options) {
  const patterns = lines.map((line) => line.replace(/^!?/, (not) => not + directory + path.sep));
  const { signal } = new AbortController();
  const { entries } = await selectFiles({ patterns, signal, ...options }, recordingReporter());
  return entries.map(({ name, kind }) => name + { file: '', directory: '/', symlink: '@' }[kind]);
}

describe.each([false, true])("upload-artifact's rules, with keepSymlinks %s", (keepSymlinks) => {
  const files = ['dist/a.whl', 'dist/b.tmp', 'dist/docs/index.html', 'dist/.env', 'dist/.git/x'];
  const tree = Object.fromEntries([...files, 'dist-old/c.whl', 'logs/1.log'].map((f) => [f, f]));

  test.each([
    [['dist'], ['a.whl', 'b.tmp', 'docs/index.html']],
    [['dist/'], ['a.whl', 'b.tmp', 'docs/index.html']],
    [['dist/docs/index.html'], ['index.html']],
    [['dist/*/index.html'], ['docs/index.html']],
    [['**/*.whl'], ['dist-old/c.whl', 'dist/a.whl']],
    [
      ['dist/a.whl', 'logs'],
      ['dist/a.whl', 'logs/1.log'],
    ],
    [
      ['dist/a.whl', 'dist/b.tmp'],
      ['a.whl', 'b.tmp'],
    ],
    [['dist/a.whl', 'dist/a.whl'], ['a.whl']],
    [
      ['dist/docs', 'dist-old'],
      ['dist-old/c.whl', 'dist/docs/index.html'],
    ],
    [['dist/a.whl', 'missing'], ['dist/a.whl']],
    [
      ['dist/docs', 'dist/*.whl'],
      ['a.whl', 'docs/index.html'],
    ],
    [['dist', '!**/*.tmp', '!dist/docs'], ['a.whl']],
    [['dist', '!dist/*', 'dist/b.tmp'], ['b.tmp']],
    [['dist/.env'], []],
    [['dist/.git/x'], ['x']],
    [['dist/*.{whl,tmp}'], []],
  ])('%j gives %j', async (lines, expected) => {
    const names = await select(scratch(tree), lines, { keepSymlinks });
    expect(names.filter((name) => !name.endsWith('/'))).toEqual(expected);
  });

  test('hidden files on request', async () => {
    const names = await select(scratch(tree), ['dist'], { keepSymlinks, includeHidden: true });
    expect(names).toEqual(expect.arrayContaining(['.env', '.git/x']));
  });

  test('".." is a usage error', async () => {
    await expect(select(scratch(), ['../x'], { keepSymlinks })).rejects.toThrow(
      /"path" is not valid.*'\.\.'/,
    );
  });
});

describeOnUnix('links', () => {
  let directory;
  beforeAll(() => {
    directory = scratch({ 'real/lib/a.so': 'a', 'real/secret.key': 's' });
    mkdirSync(path.join(directory, 'real/empty'));
    const links = {
      'real/b.so': 'lib/a.so',
      'real/lib64': 'lib',
      'real/loop': '.',
      'real/dangling [1]*': 'nowhere',
      'real/dangling.key': 'nowhere',
      'real/.hidden': 'nowhere',
      start: 'real',
    };
    for (const [name, target] of Object.entries(links))
      symlinkSync(target, path.join(directory, name));
  });

  test.each(['real', 'start'])('a zip of %s follows them', async (start) => {
    const names = await select(directory, [start, '!**/*.key'], { keepSymlinks: false });
    expect(names).toEqual(['b.so', 'lib/a.so', 'lib64/a.so']);
  });

  test.each(['real', 'start'])('a tarball of %s keeps those inside it', async (start) => {
    const names = await select(directory, [start, '!**/*.key'], { keepSymlinks: true });
    const expected = ['b.so@', 'dangling [1]*@', 'empty/', 'lib/', 'lib/a.so', 'lib64@', 'loop@'];
    expect(names).toEqual(expected);
  });

  test('a link that is listed by name is followed', async () => {
    expect(await select(directory, ['real/b.so'], { keepSymlinks: true })).toEqual(['b.so']);
    expect(await select(directory, ['start/*.so'], { keepSymlinks: true })).toEqual(['b.so@']);
  });
});
