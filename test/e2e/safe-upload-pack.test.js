import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { MiB } from '../../src/platform/units.js';
import { startGitHub } from '../rig/github/index.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { mountSmallDisk, smallDisksAllowed } from '../rig/small-disk.js';
import { file, readTree } from '../rig/tree.js';

const testPacking = zlib.createZstdCompress ? test : test.skip;
const testOnUnix = process.platform === 'win32' ? test.skip : testPacking;
const testOnDisk = smallDisksAllowed() ? testPacking : test.skip;

let github, temp;
beforeEach(async () => {
  github = await startGitHub();
  temp = scratch();
});
afterEach(() => github.close());

const upload = (workspace, inputs, { env, ...options } = {}) =>
  runAction(
    'safe-upload',
    { path: 'dist', pack: 'tar.zst', ...inputs },
    { workspace, env: { ...github.env, RUNNER_TEMP: temp, ...env }, ...options },
  );

async function fetchInto(inputs, env = github.env) {
  const result = await runAction('safe-fetch', { 'unpack-tarballs': true, ...inputs }, { env });
  expect(result.errors).toEqual([]);
  return result.workspace;
}

const metadata = (directory) =>
  fs
    .readdirSync(directory, { recursive: true })
    .sort()
    .map((name) => {
      const stats = fs.lstatSync(path.join(directory, name));
      const ofFile = stats.isFile() ? [stats.nlink, Math.floor(stats.mtimeMs / 1000)] : [];
      return [name, stats.mode.toString(8), ...ofFile];
    });

testOnUnix('safe-fetch gives back the same tree', async () => {
  const long = `${'deep/'.repeat(60)}${'n'.repeat(150)}`;
  const names = ['bin/run', 'private/key', 'größe 文', 'a:b\\c\n::error::d', 'inner.tar.zst', long];
  const workspace = scratch({
    ...Object.fromEntries(names.map((name) => [`dist/${name}`, name])),
    'dist/large': randomBytes(2 * MiB + 1),
    'dist/nothing': '',
  });
  const at = (name) => path.join(workspace, 'dist', name);
  fs.mkdirSync(at('empty/too'), { recursive: true });
  const modes = { 'bin/run': 0o755, 'private/key': 0o400, private: 0o700, large: 0o664 };
  for (const [name, mode] of Object.entries(modes)) fs.chmodSync(at(name), mode);
  fs.utimesSync(at('nothing'), 1e9, 1e9);
  fs.linkSync(at('bin/run'), at('bin/also'));
  fs.linkSync(at(long), at('z-hard'));
  const links = {
    sbin: 'bin',
    'bin/up': '../large',
    dangling: 'nowhere',
    far: long,
    é: 'größe 文',
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, at(name));

  const result = await upload(workspace);
  expect(result).toMatchObject({ status: 0, errors: [], warnings: [] });
  expect(fs.readdirSync(temp)).toEqual([]);

  const back = await fetchInto({ name: result.outputs.name });
  expect(readTree(back)).toEqual(readTree(at('')));
  expect(metadata(back)).toEqual(metadata(at('')));
});

testPacking('the tree lands where an unpacked upload does, under the same rules', async () => {
  const plain = github.envFor({ runId: 7 });
  const matrixJob = (os) => {
    const files = [`dist/${os}/a`, 'dist/same', 'dist/.env', 'dist/x.tmp', `logs/${os}`];
    const workspace = scratch(Object.fromEntries(files.map((name) => [name, name])));
    const inputs = { name: `sdk-${os}`, unique: false, path: 'dist\r\n!**/*.tmp\r\n logs ' };
    return [upload(workspace, inputs), upload(workspace, { ...inputs, pack: '' }, { env: plain })];
  };
  await Promise.all(['linux', 'mac'].flatMap(matrixJob));

  for (const [inputs, count] of [
    [{ name: 'sdk-mac' }, 3],
    [{ pattern: 'sdk-*' }, 6],
    [{ pattern: 'sdk-*', 'merge-multiple': true }, 5],
  ]) {
    const directories = await Promise.all([fetchInto(inputs), fetchInto(inputs, plain)]);
    const [packed, unpacked] = directories.map(readTree);
    expect(packed).toEqual(unpacked);
    expect(Object.keys(packed)).toHaveLength(count);
  }
});

testPacking.each([
  ['sdk', /^sdk\.tar\.zst$/],
  ['x'.repeat(255), /^[0-9a-f]{64}\.tar\.zst$/],
])('the artifact holds one tarball, whose name fits a disk (%#)', async (name, expected) => {
  await upload(scratch({ 'dist/a': 'a' }), { name, unique: false });
  const directory = await fetchInto({ name, 'unpack-tarballs': false });
  expect(fs.readdirSync(directory)).toEqual([expect.stringMatching(expected)]);
});

testOnUnix('a link that leaves the tree is kept as a link, with a warning', async () => {
  const workspace = scratch({ 'dist/a': 'a', secret: 'secret' });
  fs.symlinkSync('../secret', path.join(workspace, 'dist/out'));
  const result = await upload(workspace);
  expect(result.warnings).toEqual([expect.stringMatching(/"out".*outside-links: keep/)]);
  const back = await fetchInto({ path: 'to', 'outside-links': 'keep' });
  expect(readTree(back)).toEqual({ 'to/a': file('a'), 'to/out': 'link:../secret' });
});

describe('what lies behind a symlink', () => {
  const files = [
    'dist/lib.so.1.2',
    'dist/.libs/a.so',
    'dist/bin/run',
    'dist/g.whl',
    'real/s/f.whl',
  ];
  const DANGLES = /will be broken.*: "link"\. Add the targets to "path"\.$/;
  const SKIPPED = /does not follow symlinks.*: "link"\. /;

  testOnUnix.each([
    [{ path: 'dist/l*k' }, { link: 'lib.so.1.2' }, [DANGLES]],
    [{ path: 'dist\n!dist/hop' }, { link: 'hop', hop: 'lib.so.1.2' }, [DANGLES]],
    [{ path: 'dist\n!dist/bin' }, { link: 'bin' }, [DANGLES]],
    [{}, { link: '.libs/a.so' }, [/will be broken.*"link".*include-hidden-files: true/]],
    [{ 'include-hidden-files': true }, { link: '.libs/a.so' }, []],
    [{}, { link: './sbin/../sbin/run', sbin: 'bin', loop: 'loop', gone: 'nowhere' }, []],
    [{ path: 'dist/**/run\ndist/link' }, { link: 'bin' }, []],
    [{ path: 'dist/**/*.whl' }, { link: '../real', loop: 'loop' }, [SKIPPED]],
    [{ path: 'dist/*/s/*.whl' }, { link: '../real' }, [SKIPPED, /^No files match/]],
    [{ path: './dist/*.whl\ndist/link/s' }, { link: '../real' }, [SKIPPED]],
    [{ path: 'dist/**/*.whl\n!dist/link' }, { link: '../real' }, []],
    [{ path: 'dist/*.whl' }, { link: '../real' }, []],
    [{ path: 'dist/**/*.whl' }, { '.link': '../real' }, []],
  ])('%j with %j warns %p', async (inputs, links, expected) => {
    const workspace = scratch(Object.fromEntries(files.map((name) => [name, name])));
    for (const [name, target] of Object.entries(links)) {
      fs.symlinkSync(target, path.join(workspace, 'dist', name));
    }
    const { status, warnings } = await upload(workspace, inputs);
    expect([status, warnings]).toEqual([0, expected.map((text) => expect.stringMatching(text))]);
  });
});

testOnDisk('a full disk does not matter', async () => {
  const disk = await mountSmallDisk({ size: MiB });
  try {
    const options = { env: { RUNNER_TEMP: disk.path, TMPDIR: disk.path }, prefix: disk.prefix };
    const content = randomBytes(8 * MiB);
    const result = await upload(scratch({ 'dist/a': content }), {}, options);
    expect([result.errors, fs.readdirSync(disk.view)]).toEqual([[], []]);
    expect(readTree(await fetchInto({}))).toEqual({ a: file(content) });
  } finally {
    await disk.close();
  }
});
