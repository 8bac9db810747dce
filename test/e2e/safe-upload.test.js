import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, rmSync, truncateSync } from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { MiB } from '../../src/platform/units.js';
import { startGitHub } from '../rig/github/index.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { file, readTree } from '../rig/tree.js';

const testOnUnix = process.platform === 'win32' ? test.skip : test;

const PACKS = zlib.createZstdCompress ? ['none', 'tar.zst'] : ['none'];

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const upload = (inputs, { files = { 'dist/a.txt': 'a' }, ...options } = {}) =>
  runAction(
    'safe-upload',
    { path: 'dist', ...inputs },
    { workspace: scratch(files), env: github.env, ...options },
  );

async function fetched(inputs) {
  const result = await runAction('safe-fetch', inputs, { env: github.env });
  expect(result.errors).toEqual([]);
  return readTree(result.workspace);
}

test("matrix jobs get unique-artifact-name's names, and their pattern finds them all", async () => {
  const inputs = { name: 'wheels', 'retention-days': 2 };
  const matrixJob = (python) => upload(inputs, { matrix: { python }, files: { 'dist/v': python } });
  const [first, second, named] = await Promise.all([
    matrixJob('3.10'),
    matrixJob('3.11'),
    runAction('unique-artifact-name', { name: 'wheels' }, { matrix: { python: '3.10' } }),
  ]);

  const { name, pattern } = named.outputs;
  const { id, expiresAt } = github.artifacts.find((artifact) => artifact.name === name);
  const url = `https://github.com/acme/widgets/actions/runs/1001/artifacts/${id}`;
  expect(first.outputs).toEqual({
    name,
    pattern,
    location: url,
    'artifact-id': String(id),
    'artifact-url': url,
    'artifact-digest': createHash('sha256').update(github.readArtifact(name)).digest('hex'),
  });
  expect((Date.parse(expiresAt) - Date.now()) / 86_400_000).toBeCloseTo(2, 0);
  expect(first.summary).toContain(name);
  expect(await fetched({ pattern })).toEqual({
    [`${name}/v`]: file('3.10'),
    [`${second.outputs.name}/v`]: file('3.11'),
  });
});

test('a 409 is explained, and overwrite replaces', async () => {
  const inputs = { name: '!my [x] {a,b}', unique: 'False' };
  await upload({ ...inputs, overwrite: true });
  const files = { 'dist/b.txt': 'b' };

  const clash = await upload(inputs, { files });
  expect(clash.status).toBe(1);
  expect(clash.errors).toEqual([
    expect.stringMatching(/already has an artifact named "!my \[x.*"key".*"overwrite: true"/),
  ]);

  const { outputs } = await upload({ ...inputs, overwrite: true }, { files });
  expect(github.artifacts.map(({ name }) => name)).toEqual([inputs.name]);
  expect(await fetched({ pattern: outputs.pattern })).toEqual({ 'b.txt': file('b') });
});

test.each([
  ['warn', 0, 1, 0],
  ['error', 1, 0, 1],
  ['ignore', 0, 0, 0],
])('if-no-files-found: %s, which never deletes', async (policy, status, warnings, errors) => {
  github.addArtifact({ name: 'kept', body: 'x' });
  const inputs = { name: 'kept', unique: false, overwrite: true, 'if-no-files-found': policy };
  const result = await upload(inputs, { files: { 'dist/.env': 'secret' } });
  expect([result.status, result.warnings.length, result.errors.length]).toEqual([
    status,
    warnings,
    errors,
  ]);
  expect(result.log).toMatch(/No files match "dist".*include-hidden-files/);
  expect(result.outputs['artifact-id']).toBe('none');
  expect(github.requests).toEqual([]);
});

describe("others' text never becomes a command", () => {
  const obeyed = ({ commands }) =>
    commands.map(({ name }) => name).filter((name) => !['debug', 'add-mask'].includes(name));

  testOnUnix('in a file name that the client rejects', async () => {
    const result = await upload({}, { files: { 'dist/a\n::notice::b': '' } });
    expect(obeyed(result)).toEqual(['error']);
    expect(result.errors[0]).toMatch(/cannot contain "a\\n::notice::b".*pack: tar\.zst/);
    expect(github.requests).toEqual([]);
  });

  test('in a file name that it accepts', async () => {
    const result = await upload({}, { files: { 'dist/##[notice]b': 'b' } });
    expect(obeyed(result)).toEqual([]);
    expect(await fetched({})).toEqual({ '##[notice]b': file('b') });
  });

  test("in the artifact's name, which it prints", async () => {
    const result = await upload({ name: 'a ##[notice]b', unique: false });
    expect(obeyed(result)).toEqual(['error']);
  });
});

testOnUnix('a pipe is skipped instead of being read forever', async () => {
  const workspace = scratch({ 'dist/a.txt': 'a' });
  spawnSync('mkfifo', [path.join(workspace, 'dist/pipe')]);
  const result = await upload({}, { workspace });
  expect(result.warnings).toEqual([expect.stringContaining('skipped: "pipe"')]);
  expect(await fetched({})).toEqual({ 'a.txt': file('a') });
});

test('a refusal by the blob store fails the step, without the signature', async () => {
  github.faults.add({ route: 'blob-upload', times: Infinity, status: 403, body: 'no' });
  const result = await upload({ name: 'x', unique: false });
  expect(result.errors).toEqual([expect.stringMatching(/^The upload of "x" failed: /)]);
  expect(result.errors[0]).not.toContain('sig=');
  expect(github.artifacts).toEqual([]);
});

test('a job with no artifact service is told so', async () => {
  const result = await upload({}, { env: {} });
  expect(result.errors).toEqual([expect.stringContaining('no artifact service')]);
});

test('packing on a Node without zstd is a clear error', async () => {
  const remove = 'import zlib from "node:zlib"; delete zlib.createZstdCompress';
  const nodeArgs = ['--import', `data:text/javascript,${remove}`];
  const result = await upload({ pack: 'tar.zst' }, { nodeArgs });
  expect(result.errors).toEqual([expect.stringMatching(/needs zstd, which Node .* does not have/)]);
});

describe('archive: false', () => {
  const files = { 'dist/app.tar.gz': 'bytes' };
  const plain = { archive: false, path: 'dist/*.gz' };

  test("with unique: false, the artifact has the file's name and bytes", async () => {
    const { outputs, warnings } = await upload({ ...plain, unique: false }, { files });
    expect([outputs.name, outputs.pattern, warnings]).toEqual(['app.tar.gz', 'app.tar.gz', []]);
    expect(String(github.readArtifact('app.tar.gz'))).toBe('bytes');
    expect(await fetched({ name: outputs.name })).toEqual({ 'app.tar.gz': file('bytes') });
  });

  test('a unique name keeps the extension', async () => {
    const { outputs } = await upload({ ...plain, name: 'app' }, { files, matrix: { os: 'mac' } });
    expect(outputs.name).toMatch(/^app--mac--[0-9a-f]{12}\.tar\.gz$/);
    expect(await fetched({ pattern: outputs.pattern })).toEqual({ [outputs.name]: file('bytes') });
  });

  test('inputs that have no effect are named', async () => {
    const ignored = { name: 'x', root: 'dist', 'compression-level': 0, 's3-region': 'eu-west-1' };
    const { warnings } = await upload({ ...plain, ...ignored, unique: false }, { files });
    const named = warnings.map((warning) => /^"(.*)" is ignored because/.exec(warning)[1]);
    expect(named.sort()).toEqual(Object.keys(ignored).sort());
  });
});

test.each([
  [{ archive: false }, /uploads one file, but "path" matches 2 files: "a", "b"/],
  [{ archive: false, pack: 'tar.zst' }, /"pack" cannot be used with "archive: false"/],
  [
    { destination: 'builds/1' },
    /"destination" cannot be "builds\/1". It takes artifacts, or a URL/,
  ],
])('%j is an error, and nothing is replaced', async (inputs, message) => {
  const files = { 'dist/a': '', 'dist/b': '' };
  const result = await upload({ ...inputs, overwrite: true }, { files });
  expect([result.errors, github.requests]).toEqual([[expect.stringMatching(message)], []]);
});

test('the command needs an S3 destination, even with a runtime token', async () => {
  const args = ['upload', 'a', '--key', 'k'];
  const { status, stderr } = await runCli(args, { cwd: scratch({ a: 'a' }), env: github.env });
  expect([status, github.requests]).toEqual([2, []]);
  expect(stderr).toContain('Pass --destination s3://');
});

describe.each(PACKS)('with pack: %s', (pack) => {
  function workspaceWithZeros(size, files) {
    const workspace = scratch({ 'dist/a-zeros': '', ...files });
    truncateSync(path.join(workspace, 'dist/a-zeros'), size);
    return workspace;
  }

  testOnUnix(
    'a file that vanishes is skipped, and a log that grows keeps its first size',
    async () => {
      const workspace = workspaceWithZeros(128 * MiB, { 'dist/gone': 'x', 'dist/log': 'first' });
      const running = upload({ pack, 'compression-level': 1, threads: 1 }, { workspace });
      await running.printed(/Uploading 3 files/);
      running.child.kill('SIGSTOP');
      rmSync(path.join(workspace, 'dist/gone'));
      appendFileSync(path.join(workspace, 'dist/log'), ' and more');
      running.child.kill('SIGCONT');

      const { status, warnings, summary } = await running;
      expect([status, ...warnings]).toEqual([
        0,
        expect.stringMatching(/deleted during the upload.*: "gone"\.$/),
        expect.stringMatching(/changed during the upload.*: "log"\. /),
      ]);
      expect(summary).toContain('2 files');
      const tree = await fetched({ 'unpack-tarballs': true });
      expect(tree).toEqual({ 'a-zeros': expect.any(String), log: file('first') });
    },
  );

  testOnUnix.each([0, 2])('a cancellation stops the reading (%i threads)', async (threads) => {
    const running = upload({ pack, threads }, { workspace: workspaceWithZeros(2 ** 38) });
    await running.printed(/Uploading 1 file/);
    running.child.kill('SIGINT');
    expect([(await running).errors, github.artifacts]).toEqual([['Cancelled by SIGINT.'], []]);
  });
});
