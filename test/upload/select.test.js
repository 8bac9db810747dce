import { execFileSync } from 'node:child_process';
import { linkSync, lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { selectFiles } from '../../src/upload/select/index.js';
import { recordingReporter } from '../rig/reporter.js';
import { scratch } from '../rig/scratch.js';

const MARKS = { file: '', directory: '/', symlink: '@' };

const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;
const describeOnUnix = process.platform === 'win32' ? describe.skip : describe;

async function search(directory, lines, options) {
  const patterns = lines.map((line) => line.replace(/^!?/, (not) => not + directory + path.sep));
  const { signal } = new AbortController();
  const reporter = recordingReporter();
  const selection = await selectFiles(
    { patterns, ifNoFilesFound: 'warn', signal, ...options },
    reporter,
  );
  const names = selection.entries.map(({ name, kind }) => name + MARKS[kind]);
  const prefix = JSON.stringify(directory + path.sep).slice(1, -1);
  const warnings = reporter.warnings.map((text) => text.replaceAll(prefix, ''));
  return { ...selection, names, warnings };
}

const select = async (...args) => (await search(...args)).names;

function treeOf(files, links = {}) {
  const directory = scratch(Object.fromEntries(files.map((name) => [name, name])));
  for (const [name, target] of Object.entries(links)) {
    symlinkSync(target, path.join(directory, name));
  }
  return directory;
}

const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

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
    [
      ['dist', '!dist/docs', 'dist/**/*.html'],
      ['a.whl', 'b.tmp', 'docs/index.html'],
    ],
    [
      ['dist', '!dist/*/'],
      ['a.whl', 'b.tmp'],
    ],
    [['dist/a.whl/'], []],
    [['dist/a.whl/below'], []],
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

describeOnUnix('a symlink that leads nowhere', () => {
  const links = { 'dist/self': 'self', 'dist/below': 'a/b', 'dist/gone': 'nowhere' };

  test('is left out of a zip', async () => {
    const result = await search(treeOf(['dist/a'], links), ['dist']);
    expect(result).toMatchObject({ names: ['a'], warnings: [] });
  });

  test.each([false, true])('is no search path, with keepSymlinks %s', async (keepSymlinks) => {
    const lines = ['dist/a', 'dist/self', 'dist/below', 'dist/gone/*'];
    expect(await search(treeOf(['dist/a'], links), lines, { keepSymlinks })).toMatchObject({
      names: ['a'],
      warnings: matching([/self.*no files/, /below.*no files/, /gone.*no files/]),
    });
  });
});

describeOnUnix('entries', () => {
  test('describe files, hard links, directories and symlinks', async () => {
    const directory = treeOf(['d/one', 'two'], { link: './d//one' });
    linkSync(path.join(directory, 'two'), path.join(directory, 'two-too'));
    const entry = (name, kind, size, more) => {
      const file = path.join(directory, name);
      const { mode, mtimeMs, ino, birthtimeMs } = lstatSync(file);
      return { file, name, kind, size, mode, mtimeMs, ino, birthtimeMs, ...more };
    };
    const { dev, ino } = lstatSync(path.join(directory, 'two'), { bigint: true });
    expect((await search(directory, [''], { keepSymlinks: true })).entries).toStrictEqual([
      entry('d', 'directory', 0),
      entry('d/one', 'file', 5),
      entry('link', 'symlink', 0, { target: './d//one' }),
      entry('two', 'file', 3, { inode: `${dev}:${ino}` }),
      entry('two-too', 'file', 3, { inode: `${dev}:${ino}` }),
    ]);
    expect((await search(directory, ['two'])).entries).toStrictEqual([entry('two', 'file', 3)]);
  });

  test('do not include a pipe', async () => {
    const directory = treeOf(['a']);
    execFileSync('mkfifo', [path.join(directory, 'pipe')]);
    expect(await search(directory, ['a', 'pipe'])).toMatchObject({
      names: ['a'],
      warnings: matching([/^Sockets, pipes and devices.*: "pipe"\.$/]),
    });
  });
});

describe('a line that adds nothing', () => {
  const NOTHING = /^The line "[^"]+" in "path" matches no files\./;
  const HIDDEN = /^The line "[^"]+" in "path" matches only hidden.*include-hidden-files: true/;
  const files = ['dist/a', 'dist/sub/b.xml', 'dist/.cache/c.log', '.coverage', 'only/.env'];
  let directory;
  beforeAll(() => void (directory = treeOf(files)));

  test.each([
    [['missing'], [NOTHING]],
    [['missing', 'missing'], [NOTHING]],
    [['.missing'], [NOTHING]],
    [
      ['.coverage', 'missing'],
      [HIDDEN, NOTHING],
    ],
    [['**/.cov*'], [HIDDEN]],
    [['only'], [HIDDEN]],
    [['dist/.cache/*.log'], [HIDDEN]],
    [['dist/*/none'], [NOTHING]],
    [['**/*.none', '!dist/sub'], [NOTHING]],
    [['dist/sub/none', '!dist/sub'], [NOTHING]],
    [['**/*.xml', '!dist/sub'], []],
    [['dist/sub/b.xml', '!**/*.xml'], []],
    [['dist/sub', '!dist/sub'], []],
    [['.coverage', '!.coverage'], []],
    [['dist/a', 'dist/**'], []],
    [['!missing'], []],
  ])('%j after "dist" warns %p', async (lines, expected) => {
    expect((await search(directory, ['dist', ...lines])).warnings).toEqual(matching(expected));
  });

  test('is not reported with "ignore", or if no line finds a file', async () => {
    const lines = ['missing', '.coverage'];
    const ignored = await search(directory, ['dist', ...lines], { ifNoFilesFound: 'ignore' });
    expect(ignored.warnings).toEqual([]);
    expect(await search(directory, lines)).toMatchObject({ names: [], warnings: [] });
  });

  test('shares a warning if there are many', async () => {
    const missing = Array.from({ length: 30 }, (_, index) => `m${index}`);
    const { warnings } = await search(directory, ['dist', ...missing, '.coverage']);
    const rest = /^28 more lines.*: "m3", .* and 18 more\. .*include-hidden-files/;
    expect(warnings).toEqual(matching([/"m0"/, /"m1"/, /"m2"/, rest]));
  });
});

describeOnLinux('a name that is not UTF-8', () => {
  let directory;
  const latin1 = (name) =>
    Buffer.concat([Buffer.from(`${directory}/`), Buffer.from(name, 'latin1')]);
  beforeAll(() => {
    directory = treeOf(['dist/a', 'dist/valid \ufffd', 'links/a']);
    writeFileSync(latin1('dist/café.txt'), '');
    mkdirSync(latin1('dist/été'));
    symlinkSync(Buffer.from('café', 'latin1'), path.join(directory, 'links/link'));
  });
  const NAMES = String.raw`"caf\udce9.txt", "\udce9t\udce9". Rename`;

  test('is skipped with a warning', async () => {
    expect(await search(directory, ['dist'])).toMatchObject({
      names: ['a', 'valid \ufffd'],
      warnings: [expect.stringContaining(NAMES)],
    });
  });

  test('cannot be packed, and neither can such a target', async () => {
    await expect(search(directory, ['dist'], { keepSymlinks: true })).rejects.toThrow(NAMES);
    await expect(search(directory, ['links'], { keepSymlinks: true })).rejects.toThrow('"link"');
  });

  test('can be excluded', async () => {
    const result = await search(directory, ['dist', '!**/*.txt', '!dist/?t?'], {
      keepSymlinks: true,
    });
    expect(result).toMatchObject({ names: ['a', 'valid \ufffd'], warnings: [] });
  });
});

describe('during a long search', () => {
  const files = Array.from({ length: 300 }, (_, index) => `${1000 + index}`);

  test('a file or directory that vanishes gets a warning', async () => {
    const directory = treeOf(['0-listed/a', ...files, 'z-unlisted/a']);
    // This runs at the search's first pause, when it has listed the directory.
    setImmediate(() => {
      for (const name of ['0-listed', '1299', 'z-unlisted']) {
        rmSync(path.join(directory, name), { recursive: true });
      }
    });
    expect(await search(directory, [''])).toMatchObject({
      names: files.slice(0, -1),
      warnings: matching([/deleted during the search.*: "0-listed", "1299", "z-unlisted"\./]),
    });
  });

  test('a cancellation ends it', async () => {
    const directory = treeOf(files);
    const controller = new AbortController();
    setImmediate(() => controller.abort(new Error('cancelled')));
    await expect(search(directory, [''], { signal: controller.signal })).rejects.toThrow(
      'cancelled',
    );
  });
});

describeOnUnix.each([false, true])('"root", with keepSymlinks %s', (keepSymlinks) => {
  let directory;
  beforeAll(() => {
    const files = ['out/dist/a.whl', 'out/dist/sub/b.whl', 'out/dist-old/c.txt'];
    directory = treeOf(files, { alias: 'out', deep: 'out/dist/sub' });
  });
  const under = (root, lines) =>
    search(directory, lines, { keepSymlinks, root: `${directory}/${root}` });

  test.each([
    ['', ['out/dist/a.whl'], ['out/dist/a.whl']],
    ['out/', ['out/dist'], ['dist/a.whl', 'dist/sub/b.whl']],
    ['out/dist', ['out/**/*.whl'], ['a.whl', 'sub/b.whl']],
    ['out/dist', ['out', '!out/dist-old'], ['a.whl', 'sub/b.whl']],
    ['alias/dist', ['out', '!out/dist-old'], ['a.whl', 'sub/b.whl']],
    ['out', ['alias/dist'], ['dist/a.whl', 'dist/sub/b.whl']],
    ['out', ['deep'], ['dist/sub/b.whl']],
    ['', ['deep'], ['deep/b.whl']],
    ['out/dist', ['out/dist', 'alias/dist'], ['a.whl', 'sub/b.whl']],
  ])('%j with %j gives %j', async (root, lines, expected) => {
    const result = await under(root, lines);
    expect(result.names.filter((name) => !/.\/$/.test(name))).toEqual(expected);
    expect(result).toMatchObject({ root: path.resolve(directory, root), warnings: [] });
  });

  test.each([
    ['out/dist', /^"path" selects "[^"]*out\/dist-old\/c\.txt", outside "root"/],
    ['missing', /^"root" is ".*missing", which does not exist\./],
    ['out/dist/a.whl', /^"root" is ".*a\.whl", which is not a directory\./],
  ])('%j is an error', async (root, message) => {
    await expect(under(root, ['out'])).rejects.toThrow(message);
  });
});

describeOnUnix('a packed symlink', () => {
  const files = ['dist/lib.so', 'dist/.libs/a.so', 'dist/bin/run', 'real/s/f.whl'];
  const BREAKS = /will be broken.*: "link"\. Add the targets to "path"\.$/;
  const SKIPPED = /does not follow symlinks.*: "link"\. /;

  test.each([
    [['dist'], { link: '../real' }, [/point outside.*: "link"\./]],
    [['dist/l*k'], { link: 'lib.so' }, [BREAKS]],
    [['dist', '!dist/hop'], { link: 'hop', hop: 'lib.so' }, [BREAKS]],
    [['dist'], { link: '.libs/a.so' }, [/will be broken.*"link".*include-hidden-files: true/]],
    [['dist'], { link: './sbin/../sbin/run', sbin: 'bin', loop: 'loop', gone: 'nowhere' }, []],
    [['dist/**/run', 'dist/link'], { link: 'bin' }, []],
    [['dist/**/*.whl'], { link: '../real', loop: 'loop' }, [SKIPPED]],
    [['dist/*.so', 'dist/link/s'], { link: '../real' }, [SKIPPED]],
    [['dist/**/*.so', '!dist/link'], { link: '../real' }, []],
    [['dist/*.so'], { link: '../real' }, []],
  ])('%j with %j warns %p', async (lines, links, expected) => {
    const inDist = Object.entries(links).map(([name, target]) => [`dist/${name}`, target]);
    const directory = treeOf(files, Object.fromEntries(inDist));
    const { warnings } = await search(directory, lines, { keepSymlinks: true });
    expect(warnings).toEqual(matching(expected));
  });
});
