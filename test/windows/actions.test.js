// The ordinary path of everything but safe-fetch and safe-retry. merge-artifacts needs bash.
import { existsSync, linkSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { runComposite } from '../rig/composite.js';
import { MiB, expectTree, noise, standIns, treeOf } from '../rig/fetching.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { hold, preloaded } from './helpers.js';

const { runWith } = standIns();

const COMPILE_ERROR = "src\\main.c(3,5): error C2065: 'x': undeclared identifier";
const NO_SPACE = 'Copy-Item: There is not enough space on the disk.';
const jobLog = (line) => `${line}\r\n##[error]Process completed with exit code 1.\r\n`;

const PASSED = { status: 0, errors: [], warnings: [] };
const jsonOf = async (args, options) => {
  const { status, stdout, stderr } = await runCli([...args, '--json'], options);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return JSON.parse(stdout);
};

describe('weighted-runner-select', () => {
  const pools = 'east: 50\r\nwest: 30\r\nnorth: 20';

  test('saves its record in the cache, and a rerun reads it', async () => {
    const github = await runWith({});
    // It waits only a few seconds for tar and zstd, which a busy Wine can need to start them.
    const select = (inputs, attempt) => {
      const options = preloaded({ slowTimers: 10 }, github.envFor({ attempt }));
      return runAction('weighted-runner-select', { pools, ...inputs }, options);
    };

    const first = await select({}, 1);
    expect(first).toMatchObject(PASSED);
    expect(github.caches).toHaveLength(1);
    const plan = JSON.parse(first.outputs.plan);

    const { outputs, workspace } = await select({ exclude: plan[1] }, 3);
    expect(JSON.parse(outputs.record).history.record).toBe(1);
    expect([outputs.label, readdirSync(workspace)]).toEqual([plan[3], []]);
  });

  test('reads its pools from another repository', async () => {
    const github = await runWith({});
    const body = Buffer.from('west: 1\r\n');
    github.addFile({ repository: 'acme/config', ref: 'v2', path: 'pools.yml', body });
    const inputs = { 'config-repository': 'acme/config@v2', 'config-file': 'pools.yml' };
    const options = preloaded({ slowTimers: 10 }, github.envFor({}));
    const result = await runAction(
      'weighted-runner-select',
      { ...inputs, record: false, 'github-token': github.token },
      options,
    );
    expect(result).toMatchObject({ status: 0, outputs: { label: 'west' } });
  });

  test('ci-guard select reads a file, and draws as on Linux', async () => {
    const cwd = scratch({ 'ci/pools.yml': 'east: 80\r\nwest: 20\r\n' });
    const args = ['select', '--config-file', 'ci\\pools.yml', '--run-id', '1001', '--attempt', '1'];
    expect(await jsonOf(args, { cwd })).toMatchObject({ label: 'east', plan: { 2: 'west' } });
  });
});

test('unique-artifact-name and ci-guard name give the name that Linux gives', async () => {
  const matrix = { os: 'windows', python: '3.13' };
  const { outputs } = await runAction('unique-artifact-name', { name: 'wheels' }, { matrix });
  expect(outputs).toMatchObject({
    name: 'wheels--windows--3.13--7f30f8e9f12c',
    pattern: 'wheels--*',
  });

  const args = ['name', '--name', 'wheels', '--matrix', JSON.stringify(matrix), '--path', 'out'];
  expect(await jsonOf(args)).toMatchObject({
    name: 'wheels--windows--3.13--bcb011d53f0f',
    path: 'out/wheels--windows--3.13--bcb011d53f0f',
  });
});

describe('the root action', () => {
  test('records the runner, and its post step says what the job used', async () => {
    const main = await runAction('.', { path: 'not\\yet', 'min-free-disk': '1MiB' });
    expect(main).toMatchObject(PASSED);
    expect(main.log).toMatch(/^Cores: [^]*^Memory: [^]*^Disk: .*C:\\/m);
    for (const name of ['free-disk', 'memory', 'cores']) {
      expect(main.outputs[name]).toMatch(/^[1-9]\d*$/);
    }

    const post = await runAction('.', {}, { post: main });
    expect(post).toMatchObject(PASSED);
    expect(post.log).toMatch(/now .* free/);
  });

  test('ci-guard check fails below a minimum', async () => {
    const { status, stderr } = await runCli(['check', '--path', 'D:\\', '--min-free-disk', '1PiB']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Not enough disk space')]);
  });
});

describe('classify-failure', () => {
  test('reads a UTF-16 log whose path has backslashes', async () => {
    const log = Buffer.from(`\ufeffcopying\r\n${NO_SPACE}\r\n`, 'utf16le');
    const workspace = scratch({ 'logs/build.log': log });
    const result = await runAction('classify-failure', { logs: 'logs\\build.log' }, { workspace });

    expect(result).toMatchObject({ status: 0, outputs: { category: 'disk-full', infra: 'true' } });
    expect(existsSync(result.outputs.report)).toBe(true);
  });

  test("reads a run's logs", async () => {
    const { addJob, env, token } = await runWith({});
    addJob({ conclusion: 'failure', log: jobLog(COMPILE_ERROR) });
    const { outputs } = await runAction('classify-failure', { 'run-id': 1001 }, { env, token });
    expect(outputs).toMatchObject({ category: 'compile-error', infra: 'false' });
  });

  test('ci-guard classify takes a path with a drive letter', async () => {
    const log = path.join(scratch({ 'a.log': `${COMPILE_ERROR}\r\n` }), 'a.log');
    expect(await jsonOf(['classify', '--logs', log])).toMatchObject({ category: 'compile-error' });
  });
});

test('auto-rerun reruns an infrastructure failure', async () => {
  const { addJob, env, token, reruns } = await runWith({});
  addJob({ runId: 7, conclusion: 'failure', log: jobLog(NO_SPACE) });
  const event = { workflow_run: { id: 7, run_attempt: 1, conclusion: 'failure' } };
  const result = await runComposite('actions/auto-rerun', {}, { env, token, event });

  expect(result).toMatchObject({ status: 0, outputs: { rerun: 'true' } });
  expect(reruns).toEqual([{ runId: 7, attempt: 2 }]);
});

describe('safe-upload', () => {
  const files = { 'a.txt': 'a\r\n', 'größe 文/b.bin': noise(2 * MiB) };
  const built = () =>
    scratch(Object.fromEntries(Object.entries(files).map(([n, body]) => [`dist/${n}`, body])));
  const upload = (github, inputs, { workspace = built(), temp = scratch() } = {}) =>
    runAction('safe-upload', inputs, { workspace, env: { ...github.env, RUNNER_TEMP: temp } });

  test('uploads what safe-fetch gives back', async () => {
    const github = await runWith({});
    expect(await upload(github, { path: 'dist\\**\r\n!dist\\*.txt' })).toMatchObject(PASSED);
    expectTree(await github.fetch(), treeOf({ 'größe 文/b.bin': files['größe 文/b.bin'] }));
  });

  test('packs a tree with a hard link, named with its drive letter', async () => {
    const [github, workspace, temp] = [await runWith({}), built(), scratch()];
    const dist = path.join(workspace, 'dist');
    linkSync(path.join(dist, 'a.txt'), path.join(dist, 'same.txt'));
    const result = await upload(github, { path: dist, pack: 'tar.zst' }, { workspace, temp });

    expect([result, readdirSync(temp)]).toMatchObject([PASSED, []]);
    const tree = treeOf({ ...files, 'same.txt': files['a.txt'] });
    expectTree(await github.fetch({ 'unpack-tarballs': true }), tree);
  });

  test('zips on threads, and uploads one file as it is', async () => {
    const github = await runWith({});
    expect(
      await upload(github, { path: 'dist', name: 'zip', unique: false, threads: 2 }),
    ).toMatchObject(PASSED);
    expect(
      await upload(github, { path: 'dist\\a.txt', archive: false, unique: false }),
    ).toMatchObject(PASSED);
    expectTree(await github.fetch({ name: 'zip' }), treeOf(files));
    expect(String(github.readArtifact('a.txt'))).toBe(files['a.txt']);
  });

  test('waits for a file that is held for 0.3 s', async () => {
    const [github, workspace] = [await runWith({}), built()];
    const release = hold(path.join(workspace, 'dist', 'a.txt'));
    const running = upload(github, { path: 'dist' }, { workspace });
    await running.printed(/Uploading 2 files/);
    setTimeout(release, 300);
    expect(await running).toMatchObject(PASSED);
  });

  test('names a file that another process has locked', async () => {
    const [github, workspace] = [await runWith({}), built()];
    const release = hold(path.join(workspace, 'dist', 'a.txt'));
    const result = await upload(github, { path: 'dist' }, { workspace }).finally(release);
    expect(result.errors).toEqual([expect.stringMatching(/^Cannot read ".*a\.txt" \(EBUSY\)/)]);
    expect(github.requests).toEqual([]);
  });
});

test('audit-workflows follows a local action, and gives paths with forward slashes', async () => {
  const workspace = scratch({
    'repo/.github/workflows/ci.yml':
      '\ufeffon: push\r\njobs:\r\n  a:\r\n    steps:\r\n      - uses: .\\tools\\save\r\n      - uses: ./tools/save\r\n',
    'repo/tools/save/action.yml':
      'runs:\r\n  using: composite\r\n  steps:\r\n    - uses: actions/upload-artifact@v7\r\n',
  });
  const inputs = { path: '.\\repo', sarif: 'out\\audit.sarif', 'fail-on': 'never' };
  const { status, outputs } = await runAction('audit-workflows', inputs, { workspace });
  expect([status, JSON.parse(outputs.findings)]).toMatchObject([
    0,
    [{ rule: 'name-collision', file: 'tools/save/action.yml', line: 4 }],
  ]);
  expect(existsSync(path.join(workspace, 'out', 'audit.sarif'))).toBe(true);
});

test('migrate rewrites a workflow in place, and keeps its line endings', async () => {
  const workflow = (...step) =>
    ['\ufeffon: push', 'jobs:', '  a:', '    steps:', ...step, ''].join('\r\n');
  const inputs = ['        with:', '          path: out'];
  const file = '.github/workflows/ci.yml';
  const cwd = scratch({
    [`repo/${file}`]: workflow('      - uses: actions/upload-artifact@v7', ...inputs),
  });
  const args = ['migrate', '--to', 'org/ci-guard@v1', '--path', '.\\repo', '--write'];
  expect(await jsonOf(args, { cwd })).toMatchObject({ moved: 1, left: 0, files: [file] });
  expect(readFileSync(path.join(cwd, 'repo', file), 'utf8')).toBe(
    workflow('      - uses: org/ci-guard/safe-upload@v1', ...inputs, '          unique: false'),
  );
  expect(readdirSync(path.join(cwd, 'repo/.github/workflows'))).toEqual(['ci.yml']);
});
