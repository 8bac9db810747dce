import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

const matrix = { os: 'linux', python: '3.12' };
const NAME = 'wheels--linux--3.12--61e79f90bfef';
const run = (inputs, options) =>
  runAction('unique-artifact-name', { name: 'wheels', ...inputs }, { matrix, ...options });
const nameFrom = async (...args) => (await run(...args)).outputs.name;

test("names the artifact from the job's own matrix", async () => {
  const result = await run({ path: 's3://bucket/nightly/' });
  expect(result).toMatchObject({ status: 0, commands: [] });
  expect(result.outputs).toEqual({
    name: NAME,
    pattern: 'wheels--*',
    path: `s3://bucket/nightly/${NAME}`,
    'path-pattern': 's3://bucket/nightly/wheels--*',
  });
  expect(result.summary).toContain(NAME);
});

test("another job gets another name, unless it asks for the producer's, on any attempt", async () => {
  const env = { GITHUB_JOB: 'test', GITHUB_RUN_ATTEMPT: '2' };
  expect(await nameFrom({}, { env })).toMatch(new RegExp(`^(?!${NAME})wheels--linux--3.12--`));
  expect(await nameFrom({ job: 'build' }, { env })).toBe(NAME);
});

test('include-attempt ends the name with the attempt', async () => {
  const env = { GITHUB_RUN_ATTEMPT: '2' };
  expect(await nameFrom({ 'include-attempt': 'True' }, { env })).toBe(`${NAME}--attempt-2`);
});

test('forwarded empty inputs mean their defaults, but an empty matrix is an error', async () => {
  expect(await nameFrom({ job: '', key: '', show: '', 'max-length': '' })).toBe(NAME);
  const { status, errors, outputs } = await run({ matrix: '' });
  expect([status, outputs.name]).toEqual([1, 'none']);
  expect(errors).toEqual([expect.stringContaining('"matrix" is empty')]);
});

test('warns of a version that YAML made a number', async () => {
  const { warnings } = await run({}, { matrix: { python: 3.1, node: 20 } });
  expect(warnings).toEqual([expect.stringMatching(/"python" is the number 3\.1.*quotes/)]);
});

test('a key changes the name and is shown nowhere', async () => {
  const { outputs, log, summary } = await run({ key: 'customer-zebra' });
  expect(outputs.name).toMatch(new RegExp(`^(?!${NAME})wheels--`));
  expect(JSON.stringify([outputs, log, summary])).not.toContain('zebra');
});

describe('in a called workflow', () => {
  const job = { workflow_ref: 'acme/widgets/.github/workflows/image.yml@refs/heads/main' };

  test('with neither matrix nor key, it fails and says what to set', async () => {
    const { status, errors } = await run({}, { job, matrix: null });
    expect(status).toBe(1);
    expect(errors).toEqual([
      expect.stringMatching(/matrix: \$\{\{ toJSON\(inputs\) \}\}.*"show".*"key"/),
    ]);
  });

  test('two calls that give their inputs differ, and a rerun changes nothing', async () => {
    const call = (platform, attempt) =>
      nameFrom(
        { matrix: JSON.stringify({ platform }) },
        {
          job: { ...job, check_run_id: attempt },
          matrix: null,
          env: { GITHUB_RUN_ATTEMPT: attempt },
        },
      );
    const [amd, arm, rerun] = await Promise.all([
      call('amd64', '1'),
      call('arm64', '1'),
      call('arm64', '2'),
    ]);
    expect(arm).not.toBe(amd);
    expect(rerun).toBe(arm);
  });

  test('with a matrix of its own, it says that a second call needs a key', async () => {
    expect((await run({}, { job })).log).toMatch(/second call.*"key"/);
  });
});

test.each([[{}], [{ workflow_ref: '' }]])(
  'a plain job with no matrix is named (%j)',
  async (job) => {
    expect(await nameFrom({}, { job, matrix: null })).toMatch(/^wheels--[0-9a-f]{12}$/);
  },
);

test('loads no cloud SDK', async () => {
  // V8's coverage report lists every function that a process has loaded.
  const coverage = scratch();
  await run({}, { env: { NODE_V8_COVERAGE: coverage } });
  const loaded = readdirSync(coverage)
    .map((file) => readFileSync(path.join(coverage, file), 'utf8'))
    .join();
  expect(loaded.includes('composeName')).toBe(true);
  expect(
    loaded.match(/@azure|@aws-sdk|@smithy|BlobClient|SignatureV4|Octokit/)?.[0],
  ).toBeUndefined();
});

describe('ci-guard name', () => {
  test('gives the same name as the action', async () => {
    const args = ['name', '--name', 'wheels', '--matrix', 'python=3.12', '--matrix', 'os=linux'];
    const result = await runCli([...args, '--path', 'out', '--print', 'path'], {
      env: { GITHUB_JOB: 'build' },
    });
    expect(result).toMatchObject({ status: 0, stdout: `out/${NAME}\n`, stderr: '' });
  });

  test('needs a matrix or a key', async () => {
    const { status, stdout, stderr } = await runCli(['name', '--name', 'wheels']);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/--matrix.*--key/);
  });
});
