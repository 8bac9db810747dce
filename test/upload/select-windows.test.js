// Windows' forms of a path, with `node:path` and `node:fs` replaced by a model of Windows that
// keeps its drives and shares in a scratch directory. The real @actions/glob runs on it too.
import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { recordingReporter } from '../rig/reporter.js';
import { scratch } from '../rig/scratch.js';

const CWD = String.raw`C:\Work [1]`;
const inCwd = ['Dist/A.whl', 'Dist/b.TMP', 'Dist/Docs/i.html', 'Dist/.env', 'logs/1.log'];
const files = [
  ...inCwd.map((name) => `C:/Work [1]/${name}`),
  'D:/out/d.txt',
  'nas/share/out/n.txt',
];

function onDisk(disk, file) {
  return file
    .split('\\')
    .filter(Boolean)
    .reduce((directory, level) => {
      const names = fs.readdirSync(directory);
      const name = names.find((each) => each.toLowerCase() === level.toLowerCase());
      return path.join(directory, name ?? level);
    }, disk);
}

function windowsFs(disk) {
  const at = (file) => onDisk(disk, file);
  const realpath = (file) =>
    path.win32.normalize(path.relative(disk, at(file)) + '/').replace(/^nas/, '\\\\nas');
  const mapped = (from, names) =>
    Object.fromEntries(names.map((name) => [name, (file, how) => from[name](at(file), how)]));
  const model = {
    ...fs,
    ...mapped(fs, ['lstatSync', 'statSync', 'readdirSync', 'existsSync']),
    realpathSync: { native: realpath },
    promises: { ...fs.promises, ...mapped(fs.promises, ['lstat', 'stat', 'readdir']), realpath },
  };
  return { ...model, default: model };
}

const describeOnUnix = process.platform === 'win32' ? describe.skip : describe;

describeOnUnix('on a model of Windows', () => {
  let glob, selectFiles;
  beforeAll(async () => {
    const disk = scratch(Object.fromEntries(files.map((name) => [name, name])));
    jest.unstable_mockModule('node:fs', () => windowsFs(disk));
    jest.unstable_mockModule('node:path', () => ({ ...path.win32, default: path.win32 }));
    // Each test file has its own `process`.
    Object.defineProperty(process, 'platform', { value: 'win32' });
    process.cwd = () => CWD;
    // @actions/glob prints debug commands.
    jest.spyOn(process.stdout, 'write').mockReturnValue(true);
    glob = await import('@actions/glob');
    ({ selectFiles } = await import('../../src/upload/select/index.js'));
  });
  afterAll(() => jest.restoreAllMocks());

  async function select(patterns, root) {
    const { signal } = new AbortController();
    const reporter = recordingReporter();
    const { entries } = await selectFiles({ patterns, root, signal }, reporter);
    expect(reporter.warnings).toEqual([]);
    return entries;
  }
  const namesOf = (entries) => entries.map(({ name }) => name);

  test.each([
    [['Dist'], ['A.whl', 'Docs/i.html', 'b.TMP']],
    [['.\\dist\\', '!**\\*.tmp', '!DIST/docs'], ['A.whl']],
    [['dist\\**\r!dist\\*.*'], ['Docs/i.html']],
    [['dist\\[a]*.WHL'], ['A.whl']],
    [['dist\\a.whl'], ['a.whl']],
    [['dist\\*\\'], ['Docs/i.html']],
    [
      ['dist\\docs', 'DIST\\*.whl'],
      ['A.whl', 'Docs/i.html'],
    ],
    [
      ['dist\\docs', 'logs'],
      ['dist/docs/i.html', 'logs/1.log'],
    ],
    [['c:/work [[]1]/logs'], ['1.log']],
    [['C:logs'], ['1.log']],
    [['\\Work*\\logs'], ['Work [1]/logs/1.log']],
    [['D:\\'], ['out/d.txt']],
    [['d:\\**\\*.txt'], ['out/d.txt']],
    [['\\\\nas\\share\\out'], ['n.txt']],
    [['//nas/share'], ['out/n.txt']],
  ])('%j gives %j', async (patterns, expected) => {
    const entries = await select(patterns);
    expect(namesOf(entries)).toEqual(expected);
    const options = { matchDirectories: false, excludeHiddenFiles: true };
    const theirs = await (await glob.create(patterns.join('\n'), options)).glob();
    expect(entries.map(({ file }) => file).sort()).toEqual(theirs.sort());
  });

  test('a wildcard works on a share', async () => {
    expect(namesOf(await select(['\\\\nas\\share\\*\\*.TXT']))).toEqual(['out/n.txt']);
  });

  test('"root" may be in another case', async () => {
    const entries = await select(['Dist\\Docs'], 'c:\\WORK [1]\\dist\\');
    expect(namesOf(entries)).toEqual(['Docs/i.html']);
  });

  test('two drives are an error', async () => {
    await expect(select(['logs', 'D:\\out'])).rejects.toThrow('no common parent directory');
    await expect(select(['logs', 'D:\\out'], CWD)).rejects.toThrow(/d\.txt", outside "root"/);
  });
});
