import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { compress, tar, zip } from '../rig/archives.js';
import { KiB, MiB, PROBED, expectFailure, expectTree, fetchInto } from '../rig/fetching.js';
import { fetchLocal, noiseFiles, probeOf, sha256, standIns, treeOf } from '../rig/fetching.js';
import { runCli } from '../rig/process.js';
import { startS3 } from '../rig/s3.js';
import { scratch, writeFiles } from '../rig/scratch.js';
import { file, readTree } from '../rig/tree.js';
import { hold, preloaded } from './helpers.js';

const { serve, runWith, closeLater } = standIns();

const MERGE = { 'merge-multiple': true };
const ENTRIES = { 'a.txt': 'a\r\nb\n', 'größe 文/deep/b': 'b', ...noiseFiles(1, 100 * KiB) };
const ARCHIVES = {
  'zip.zip': zip(ENTRIES),
  'tar.tar': tar(ENTRIES),
  'gz.tar.gz': await compress('gzip', tar(ENTRIES)),
  'zst.tar.zst': await compress('zstd', tar(ENTRIES)),
  'xz.tar.xz': await compress('xz', tar(ENTRIES)),
  'bz2.tar.bz2': await compress('bzip2', tar(ENTRIES)),
};
const EXTRACTED = Object.assign(
  {},
  ...Object.keys(ARCHIVES).map((name) => treeOf(ENTRIES, name.split('.')[0])),
);

for (const threads of [0, 2]) {
  describe(`every format, on ${threads} threads`, () => {
    function expectExtracted(result) {
      expectTree(result, EXTRACTED);
      expect(probeOf(result).threadsAtWork > 0).toBe(threads > 0);
    }

    test('from artifacts', async () => {
      const artifacts = Object.entries(ARCHIVES).map(([name, body]) => [
        name.split('.')[0],
        name.endsWith('.zip') ? body : zip({ [name]: body }),
      ]);
      const github = await runWith(Object.fromEntries(artifacts));
      expectExtracted(await github.fetch({ threads, 'unpack-tarballs': true }, PROBED));
    });

    test('from S3', async () => {
      const s3 = closeLater(await startS3(ARCHIVES));
      const inputs = { threads, source: 's3://builds/', 's3-endpoint': s3.url };
      expectExtracted(await fetchInto(inputs, { ...PROBED, env: s3.env }));
      expect(s3.requests.at(-1).signed).toBe(true);
    });

    test('from URLs, with a connection that is cut', async () => {
      const { source, faults } = await serve(ARCHIVES);
      const cut = faults.add({ cutAt: 50 * KiB });
      expectExtracted(await fetchInto({ threads, source }, PROBED));
      expect(cut.hits).toBe(1);
    });

    test('from local files, which are then deleted', async () => {
      const result = await fetchLocal(ARCHIVES, { threads }, PROBED);
      expectExtracted(result);
      expect(readTree(path.join(result.workspace, 'cache'))).toEqual({});
    });
  });
}

test('a large zip arrives in ranges', async () => {
  const entries = noiseFiles(24, MiB);
  const github = await runWith({ large: zip(entries, { level: 0 }) });
  expectTree(await github.fetch(), treeOf(entries));
  expect(github.requestsTo('blob').length).toBeGreaterThan(1);
});

test('a hard link stays one', async () => {
  const entries = { a: 'a', 'd/b': { hardlink: 'a' } };
  const result = await fetchLocal({ 'a.tar': tar(entries) });
  expectTree(result, treeOf(entries));
  expect(statSync(path.join(result.out, 'a')).nlink).toBe(2);
});

test('clean replaces what an earlier fetch left, and nothing else', async () => {
  const before = { 'a/stale/x': 'old', 'a/x': 'old', mine: 'mine' };
  const inputs = { clean: true, layout: 'separate' };
  const result = await fetchLocal({ 'a.tar': tar({ x: 'new' }) }, inputs, { before });
  expectTree(result, treeOf({ 'a/x': 'new', mine: 'mine' }));
});

describe('a merge', () => {
  const merge = (a, b, inputs, options) =>
    fetchLocal({ 'a.tar': tar(a), 'b.zip': zip(b) }, { ...MERGE, ...inputs }, options);

  test('joins directories and replaces old files', async () => {
    const before = { 'd/a': 'old', 'd/mine': 'mine' };
    const [a, b] = [
      { 'd/a': 'a', same: 's' },
      { 'd/b': 'b', same: 's' },
    ];
    expectTree(await merge(a, b, {}, { before }), treeOf({ ...before, ...a, ...b }));
  });

  test('that meets a clash is undone', async () => {
    const before = { a: 'old', 'm/y': 'old', z: 'old' };
    const archives = { 'a.tar': tar({ a: 'new', b: 'new', m: 'new', z: 'new' }) };
    expectFailure(await fetchLocal(archives, MERGE, { before }), '"m"', treeOf(before));
  });

  test('names both archives in a conflict', async () => {
    const { errors } = await merge({ 'lib/x': 'a' }, { 'lib/x': 'b' });
    const message = /^"a.tar" and "b.zip" have different content at "lib\/x"/;
    expect(errors).toEqual([expect.stringMatching(message)]);
  });

  test('takes names that differ only by case for one', async () => {
    const [a, b] = [{ 'Doc/README': 'a' }, { 'doc/readme': 'b' }];
    const { errors } = await merge(a, b);
    expect(errors).toEqual([expect.stringMatching(/content at "doc\/readme".* letter case/i)]);

    const { status, out } = await merge(a, b, { 'on-conflict': 'last' });
    expect([status, Object.keys(readTree(out)).length]).toEqual([0, 1]);
    expect(readFileSync(path.join(out, 'doc/readme'), 'utf8')).toBe('b');
  });
});

describe('a file in path that another process holds', () => {
  const [OLD, NEW] = [
    { a: 'old', z: 'old' },
    { a: 'new', z: 'new' },
  ];

  function fetchWhileHeld() {
    const workspace = scratch({ 'out/a': OLD.a, 'out/z': OLD.z, 'a.tar': tar(NEW) });
    const release = hold(path.join(workspace, 'out/z'));
    const options = { workspace, ...preloaded({ announce: 'out.z ' }) };
    return { release, fetching: fetchInto({ source: 'a.tar' }, options) };
  }

  test('for 0.3 s is waited for', async () => {
    const { release, fetching } = fetchWhileHeld();
    await fetching.printed(/^renaming/m);
    setTimeout(release, 300);
    expectTree(await fetching, treeOf(NEW));
  });

  test('for good is named, and the merge is undone', async () => {
    const { release, fetching } = fetchWhileHeld();
    const result = await fetching.finally(release);
    expectFailure(result, /EBUSY.*out.z/, treeOf(OLD));
    expect(result.log).not.toContain('probably a bug');
  });
});

describe('fetches that share a path', () => {
  const OLD = { a: 'old', 'd/b': 'old', mine: 'mine', z: 'old' };
  const NEW = { a: 'new', 'd/b': 'new', 'lib/x': 'new', z: 'new' };
  const OTHER = { 'lib/y': 'other' };

  /** A fetch of NEW that stands still before its last rename, until the file `go` exists. */
  async function pausedFetch() {
    const workspace = scratch({ 'new.tar': tar(NEW), 'other.tar': tar(OTHER) });
    writeFiles(path.join(workspace, 'out'), OLD);
    const options = { workspace, ...preloaded({ announce: 'tree.z ', pauseUntil: 'go' }) };
    const fetching = fetchInto({ source: 'new.tar' }, options);
    closeLater({ close: () => fetching.child.kill() });
    await fetching.printed(/^renaming/m);
    expect(readTree(fetching.out)).toMatchObject({ a: file('new'), 'lib/x': file('new') });
    return { fetching, workspace };
  }

  test('the next one undoes the merge of one that was killed', async () => {
    const { fetching, workspace } = await pausedFetch();
    fetching.child.kill();
    await fetching;

    const next = await fetchInto({ source: 'other.tar' }, { workspace });
    expectTree(next, treeOf({ ...OLD, ...OTHER }));
    expect(readdirSync(workspace)).toEqual(['new.tar', 'out']);
  });

  test('one waits while another merges', async () => {
    const { fetching, workspace } = await pausedFetch();
    const next = fetchInto({ source: 'other.tar' }, { workspace });
    await next.printed(/Waiting for another fetch/);
    expect(existsSync(path.join(next.out, 'lib/y'))).toBe(false);
    writeFiles(workspace, { go: '' });

    for (const result of await Promise.all([fetching, next])) {
      expectTree(result, treeOf({ ...OLD, ...NEW, ...OTHER }));
    }
  });

  test('three at once lose nothing', async () => {
    const workspace = scratch();
    const trees = Array.from({ length: 30 }, (_, index) => noiseFiles(5, 10, `lib/${index}-`));
    writeFiles(workspace, Object.fromEntries(trees.map((t, i) => [`${i % 3}/${i}.tar`, tar(t)])));
    const results = await Promise.all(
      [0, 1, 2].map((index) => fetchInto({ source: `${index}\\*.tar`, ...MERGE }, { workspace })),
    );
    for (const result of results) expectTree(result, treeOf(Object.assign({}, ...trees)));
  });
});

describe('symlinks, which are mocked', () => {
  const LINKS = { dir: { symlink: 'lib' }, file: { symlink: 'lib/x' } };
  const LIB = { 'lib/x': 'x' };

  test('without the privilege, the error names the remedy', async () => {
    const archives = { 'a.tar': tar({ ...LIB, ...LINKS }) };
    const result = await fetchLocal(archives, {}, preloaded({ symlinks: 'denied' }));
    expectFailure(result, /symlink "dir".*Developer Mode/);
    expect(existsSync(path.join(result.workspace, 'cache/a.tar'))).toBe(true);
  });

  for (const [where, trees] of Object.entries({
    'the same archive': [{ ...LINKS, ...LIB }],
    'an earlier archive': [LIB, LINKS],
    'a later archive': [LINKS, LIB],
  })) {
    test(`a link has the type of its target, which is in ${where}`, async () => {
      const archives = Object.fromEntries(trees.map((tree, i) => [`${i}.tar`, tar(tree)]));
      // With this policy, archives are merged in the order of their names.
      const inputs = { ...MERGE, 'on-conflict': 'last' };
      const result = await fetchLocal(archives, inputs, preloaded({ symlinks: 'allowed' }));
      expectTree(result, treeOf({ ...LIB, dir: 'symlink dir lib', file: 'symlink file lib/x' }));
    });
  }
});

describe('names in an archive', () => {
  test('may have backslashes between their parts', async () => {
    expectTree(await fetchLocal({ 'a.zip': zip({ 'd\\e\\x': 'x' }) }), treeOf({ 'd/e/x': 'x' }));
  });

  for (const [name, message] of [
    ['d/aux.h', 'Windows does not allow'],
    ['file:stream', 'Windows does not allow'],
    ['ends with a dot.', 'Windows does not allow'],
    ['..\\outside', '".."'],
  ]) {
    test(`may not be ${name}`, async () => {
      const result = await fetchLocal({ 'a.tar': tar({ fine: 'x', [name]: 'x' }) });
      expectFailure(result, message);
      expect(Object.keys(readTree(result.workspace))).toEqual(['cache/a.tar', 'out']);
    });
  }

  test('may not have a drive letter', async () => {
    const outside = scratch();
    const result = await fetchLocal({ 'a.tar': tar({ [path.join(outside, 'x')]: 'x' }) });
    expectFailure(result, 'has an absolute path');
    expect(readdirSync(outside)).toEqual([]);
  });
});

describe('paths', () => {
  test('ci-guard fetch takes drive letters and backslashes', async () => {
    const [cache, out] = [scratch(ARCHIVES), path.join(scratch(), 'new', 'out')];
    const args = ['--source', `${cache}\\*`, '--path', out, '--print', 'download-path'];
    const { status, stdout } = await runCli(['fetch', ...args]);

    expect([status, stdout.trim(), readTree(out)]).toEqual([0, out, EXTRACTED]);
    expect(readdirSync(cache)).toHaveLength(6);
  });

  test('a source in another case is still checked against its checksum file', async () => {
    const files = { 'tool.zip': zip({ x: 'x' }), 'tool.zip.sha256': sha256('another file') };
    const workspace = scratch(files);
    expectFailure(await fetchInto({ source: 'Tool.zip' }, { workspace }), /SHA-256/);
    expect(readdirSync(workspace)).toEqual(expect.arrayContaining(Object.keys(files)));
  });

  test("path may be a drive's root", async () => {
    // run.sh maps D: to an empty directory.
    expect(readdirSync('D:\\')).toEqual([]);
    const before = { mine: 'mine', 'a.txt': 'old' };
    writeFiles('D:\\.', before);
    const result = await fetchLocal({ 'a.tar': tar(ENTRIES) }, { path: 'D:\\' }, preloaded());

    expectTree({ ...result, out: 'D:\\' }, treeOf({ ...before, ...ENTRIES }));
    expect(result.outputs['download-path']).toBe('D:\\');
  });
});
