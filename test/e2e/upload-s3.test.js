import { createHash } from 'node:crypto';
import { readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import YAML from 'yaml';
import { cleanEnv, projectRoot, runCli, start } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { callOf, startS3 } from '../rig/s3.js';
import { scratch } from '../rig/scratch.js';
import { file, readTree } from '../rig/tree.js';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const DESTINATION = 's3://builds/run/';
const LARGE = Buffer.alloc(17 << 20, 'abcdefg');
const AS_IT_IS = ['--archive=false', '--unique=false'];
const testWithZstd = zlib.createZstdCompress ? test : test.skip;
const testOnUnix = process.platform === 'win32' ? test.skip : test;

let s3;
beforeEach(async () => (s3 = await startS3()));
afterEach(() => s3.close());

const command = (cwd, args, env) =>
  runCli(['upload', ...args, '--destination', DESTINATION, '--s3-endpoint', s3.url], {
    cwd,
    env: { ...s3.env, ...env },
  });

/** The same files at each call, but written at `time`. */
function builtAt(time) {
  const directory = scratch({ 'out/a': 'one', 'out/b/c': 'two' });
  for (const name of ['out/a', 'out/b/c', 'out/b', 'out']) {
    utimesSync(path.join(directory, name), time, time);
  }
  return directory;
}

test('the action uploads a zip that safe-fetch verifies', async () => {
  const inputs = {
    name: 'app',
    path: 'out',
    destination: 's3://builds/run',
    's3-endpoint': s3.url,
  };
  const options = { workspace: builtAt(1e9), matrix: { os: 'linux' }, env: s3.env };
  const { errors, outputs, log, summary } = await runAction('safe-upload', inputs, options);
  const key = `run/${outputs.name}.zip`;
  expect(errors).toEqual([]);
  expect(s3.keys()).toEqual([key, `${key}.sha256sum`]);
  expect(outputs).toMatchObject({
    location: `s3://builds/${key}`,
    'artifact-digest': sha256(s3.read(key)),
  });
  for (const secret of Object.values(s3.env)) expect(log + summary).not.toContain(secret);

  const source = { source: outputs.location, 's3-endpoint': s3.url };
  const fetched = await runAction('safe-fetch', source, { env: s3.env });
  expect(fetched.log).toMatch(/SHA-256 verified/);
  expect(readTree(fetched.workspace)).toMatchObject({ a: file('one'), 'b/c': file('two') });
});

test('a zip of the same files passes at any time, and other files need --overwrite', async () => {
  const args = ['out', '--name=app', '--unique=false'];
  expect(await command(builtAt(1e9), args)).toMatchObject({ status: 0 });
  expect(await command(builtAt(2e9), args)).toMatchObject({ status: 0 });
  const changed = scratch({ 'out/a': 'new' });
  expect(await command(changed, args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"s3://builds/run/app.zip" already exists with different'),
  });
  expect(s3.requestsTo('write')).toHaveLength(2);

  const { stdout } = await command(changed, [...args, '--overwrite', '--print=artifact-digest']);
  expect(stdout.trim()).toBe(sha256(s3.read('run/app.zip')));
  expect(String(s3.read('run/app.zip.sha256sum'))).toBe(`${stdout.trim()}  app.zip\n`);
});

testWithZstd('tarballs of the same files are identical with SOURCE_DATE_EPOCH', async () => {
  const args = ['out', '--name=app', '--unique=false', '--pack=tar.zst'];
  const env = { SOURCE_DATE_EPOCH: '900000000' };
  expect(await command(builtAt(1e9), args, env)).toMatchObject({ status: 0 });
  expect(await command(builtAt(2e9), args, env)).toMatchObject({ status: 0 });
  expect(await command(builtAt(2e9), args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/app\.tar\.zst" already exists.*SOURCE_DATE_EPOCH/),
  });
});

test('a large file survives a stalled part and a lost completion', async () => {
  s3.failOn('part', { hang: true });
  s3.failOn('complete', { loseReply: 'reset' });
  const run = await command(scratch({ 'a.bin': LARGE }), [
    'a.bin',
    ...AS_IT_IS,
    '--idle-timeout=1',
  ]);
  expect(run).toMatchObject({ status: 0 });
  expect(String(s3.read('run/a.bin.sha256sum'))).toBe(`${sha256(LARGE)}  a.bin\n`);
  expect(s3.read('run/a.bin').equals(LARGE)).toBe(true);
  expect(s3.uploads.size).toBe(0);
});

testOnUnix.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s in the middle of an upload leaves no parts', async (signal, status) => {
  const running = command(scratch({ 'a.bin': LARGE }), ['a.bin', ...AS_IT_IS]);
  s3.faults.add((request) => {
    if (callOf(request) !== 'part' || request.query.get('partNumber') !== '2') return undefined;
    running.child.kill(signal);
    return { hang: true };
  });
  expect(await running).toMatchObject({ status });
  expect([s3.keys(), s3.uploads.size]).toEqual([[], 0]);
});

test('without credentials, a private bucket names the permission', async () => {
  s3.options.allows = ({ signed }) => signed;
  const inputs = { path: 'out', unique: false, destination: DESTINATION, 's3-endpoint': s3.url };
  const { errors } = await runAction('safe-upload', inputs, { workspace: builtAt(1e9) });
  expect(errors).toEqual([expect.stringMatching(/no AWS credentials were found.*s3:PutObject/)]);
});

test('a switch does not swallow the directory after it, and idle flags are named', async () => {
  const { status, stderr } = await command(builtAt(1e9), [
    '--overwrite',
    'out',
    '--no-unique',
    '--key=a',
  ]);
  expect([status, s3.keys()[0]]).toEqual([0, 'run/artifact.zip']);
  expect(stderr).toContain('"key" is ignored');
});

test.each([
  [['--destination=s3://builds//', '--no-unique'], /no empty part/],
  [['--destination=s3:///run', '--no-unique'], /no empty part/],
  [['--destination=s3://builds'], /--no-unique/],
  [['--no-unique'], /Pass --destination/],
])('%j is refused before any file is looked for', async (args, message) => {
  const run = await runCli(['upload', 'nothing', ...args, '--s3-endpoint', s3.url], {
    cwd: scratch(),
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

testOnUnix(
  "the manual's Azure Pipelines example fetches its packages and nothing else",
  async () => {
    const page = readFileSync(path.join(projectRoot, 'docs/unique-artifact-name.md'), 'utf8');
    const [[, steps], [, fetching]] = page
      .split('## Azure Pipelines')[1]
      .matchAll(/```\w+\n(.*?)```/gs);
    s3.put('7/logs.zip', 'not a package');
    const env = { ...cleanEnv(), ...s3.env, AWS_ENDPOINT_URL: s3.url, BUILD_BUILDID: '7' };
    const program = [process.execPath, path.join(projectRoot, 'dist/ci-guard.js')];
    async function runJob(script, cwd, variables) {
      const bash = `ci-guard() { "$NODE" "$SCRIPT" "$@"; }\n${script.replaceAll('example-', '')}`;
      const own = { ...env, ...variables, NODE: program[0], SCRIPT: program[1] };
      expect(await start(['bash', '-c', bash], { cwd, env: own })).toMatchObject({ status: 0 });
      return cwd;
    }
    const build = (os) => scratch({ [`out/runtime/${os}.pkg`]: os, 'out/common.pkg': 'common' });
    const publish = (os) => runJob(YAML.parse(steps)[0].bash, build(os), { TARGETOS: os });
    await Promise.all(['linux', 'osx'].map(publish));
    expect(readTree(await runJob(fetching, scratch()))).toEqual({
      'packages/common.pkg': file('common'),
      'packages/linux.pkg': file('linux'),
      'packages/osx.pkg': file('osx'),
    });
  },
);
