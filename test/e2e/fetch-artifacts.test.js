import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { zip } from '../rig/archives.js';
import { startFileServer } from '../rig/file-server.js';
import { startGitHub } from '../rig/github/index.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { shownBy } from '../rig/shown.js';
import { downloadArtifact, uploadArtifact } from '../rig/toolkit.js';
import { file, readTree } from '../rig/tree.js';

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const add = (name, more) => github.addArtifact({ name, body: zip({ 'id.txt': name }), ...more });
const fetch = (inputs, env) => runAction('safe-fetch', inputs, { env: { ...github.env, ...env } });
const fromRun = (runId, inputs) =>
  fetch({ 'run-id': runId, 'github-token': github.token, ...inputs });

function treeOf(step) {
  expect(step).toMatchObject({ status: 0, errors: [] });
  return readTree(step.workspace);
}

describe("with GitHub's own client", () => {
  test.each([0, 6])(
    'an upload at level %i is fetched exactly, as that client fetches it',
    async (compressionLevel) => {
      const built = scratch({
        'lib/data.bin': randomBytes(1_500_000),
        'lib/deep/er/naïve 名前.txt': 'text '.repeat(50_000),
        'inner.zip': zip({ stays: 'packed' }),
        '.hidden': 'h',
        empty: '',
      });
      const { id } = await uploadArtifact(github.env, 'build', built, { compressionLevel });
      const theirs = scratch();
      const laterJob = github.envFor();
      const [ours] = await Promise.all([
        fetch({ name: 'build' }, laterJob),
        downloadArtifact(laterJob, id, theirs),
      ]);
      expect(treeOf(ours)).toEqual(readTree(built));
      expect(treeOf(ours)).toEqual(readTree(theirs));
      expect(shownBy(ours)).toContain('"digest": "verified"');
    },
  );

  test('an upload that is not zipped is saved under its name', async () => {
    const built = scratch({ 'lib 1.0.whl': zip({ stays: 'packed' }) });
    const { id } = await uploadArtifact(github.env, 'unused', built, { skipArchive: true });
    const theirs = scratch();
    const [ours] = await Promise.all([fetch({}), downloadArtifact(github.env, id, theirs)]);
    expect(treeOf(ours)).toEqual(readTree(built));
    expect(treeOf(ours)).toEqual(readTree(theirs));
  });
});

test('all of 1,243 artifacts in another run are listed, and any can be selected', async () => {
  const body = zip({ 'id.txt': 'same' });
  for (let leg = 1; leg <= 1243; leg++) add(`leg-${leg}`, { runId: 7, body });
  expect(treeOf(await fromRun(7, { pattern: 'leg-{1,1243}' }))).toEqual({
    'leg-1/id.txt': file('same'),
    'leg-1243/id.txt': file('same'),
  });
  expect(github.requestsTo('run-artifacts')).toHaveLength(13);

  const all = await fromRun(7);
  expect(all.errors).toEqual([
    expect.stringMatching(/^Fetching 1,243 artifacts .* hourly rate limit/),
  ]);
  expect(github.requestsTo('artifact-zip')).toHaveLength(2);
});

test('of one name twice, id 9 older and id 5 newer, id 5 is fetched', async () => {
  add('app', { id: 9, createdAt: 1000, body: zip({ v: 'old' }) });
  add('app', { id: 5, createdAt: 2000, body: zip({ v: 'new' }) });
  expect(treeOf(await fetch({ name: 'app' }))).toEqual({ v: file('new') });
});

test('a secondary rate limit and a reset on the REST API are waited out', async () => {
  add('app', { runId: 7, repository: 'acme/other' });
  const body = { message: 'You have exceeded a secondary rate limit.' };
  const faults = [
    { route: 'run-artifacts', reset: true },
    { route: 'artifact-zip', status: 403, headers: { 'retry-after': '1' }, body },
  ].map(github.faults.add);
  const step = await fromRun(7, { repository: 'acme/other' });
  expect(treeOf(step)).toEqual({ 'id.txt': file('app') });
  expect(faults.map(({ hits }) => hits)).toEqual([1, 1]);
  expect(step.log).toContain('rate limit exceeded. Retrying in 1s');
});

test('a reset and a 503 on the results service are retried', async () => {
  add('app');
  const faults = [
    { route: 'ListArtifacts', reset: true },
    { route: 'GetSignedArtifactURL', status: 503 },
  ].map(github.faults.add);
  expect(treeOf(await fetch({}))).toEqual({ 'id.txt': file('app') });
  expect(faults.map(({ hits }) => hits)).toEqual([1, 1]);
});

test('a token without the permission is told so, with no retry', async () => {
  const step = await fetch({ 'github-token': github.addToken({ contents: 'read' }) });
  expect(step.errors).toEqual([expect.stringContaining('needs the permission "actions: read"')]);
  expect(github.requests).toHaveLength(1);
});

test('a 404 on signing suggests github-token on a rerun, and only then', async () => {
  add('app');
  github.faults.add({ route: 'GetSignedArtifactURL', status: 404, times: 2 });
  expect((await fetch({})).errors).toEqual([expect.stringContaining('deleted or overwritten')]);
  const rerun = github.envFor({ attempt: 2 });
  expect((await fetch({}, rerun)).errors).toEqual([expect.stringContaining('Set "github-token"')]);
  const step = await fetch({ 'github-token': github.token }, rerun);
  expect(treeOf(step)).toEqual({ 'id.txt': file('app') });
});

test('on Enterprise Server, finding nothing in this run says why', async () => {
  github.setRun({ id: 7 });
  const env = { GITHUB_SERVER_URL: 'https://git.example.com', ACTIONS_RESULTS_URL: '' };
  const ask = (inputs) => fetch({ pattern: 'app-*', 'github-token': github.token, ...inputs }, env);
  const why = expect.stringContaining('only the artifacts of finished runs can be read');
  expect(await ask({})).toMatchObject({ status: 0, warnings: [why] });
  expect(await ask({ 'if-no-match': 'error' })).toMatchObject({ status: 1, errors: [why] });
  expect(await ask({ pattern: '', name: 'app' })).toMatchObject({ status: 1, errors: [why] });
  expect(await ask({ 'run-id': 7 })).toMatchObject({
    status: 0,
    warnings: [expect.not.stringContaining('Enterprise')],
  });
});

test('github-token with a URL is a warning, unless the command only inherited it', async () => {
  const server = await startFileServer({ 'a.txt': 'a' });
  const source = server.urlOf('a.txt');
  const env = { GH_TOKEN: github.token };
  const [step, typed, inherited] = await Promise.all([
    fetch({ source, 'github-token': github.token }, env),
    runCli(['fetch', '--source', source, '--github-token', github.token]),
    runCli(['fetch', '--source', source], { env }),
  ]).finally(server.close);

  const warning = '"github-token" is used only for artifacts';
  expect(step).toMatchObject({ status: 0, warnings: [expect.stringContaining(warning)] });
  expect(typed).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
  expect(inherited).toMatchObject({ status: 0, stderr: expect.not.stringContaining('token') });
  expect(server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test('26 of 27 legs fail before anything is fetched', async () => {
  for (let leg = 1; leg <= 26; leg++) add(`leg-${leg}`);
  const step = await fetch({ pattern: 'leg-*', 'min-count': 27 });
  expect(step.errors).toEqual([expect.stringContaining('"min-count" is 27, but only 26 matched')]);
  expect(github.requests.map(({ route }) => route)).toEqual(['ListArtifacts']);
});

test('the command asks for a token, and with one reads any run', async () => {
  add('app', { runId: 7 });
  const cwd = scratch();
  const args = ['fetch', '--repository', 'acme/widgets', '--run-id', '7', '--path', 'out'];
  const env = { GITHUB_API_URL: github.url };
  expect(await runCli(args, { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('need a token'),
  });
  expect((await runCli(args, { cwd, env: { ...env, GH_TOKEN: github.token } })).status).toBe(0);
  expect(readTree(path.join(cwd, 'out'))).toEqual({ 'id.txt': file('app') });
});

describe('no secret reaches the log, outputs, summary or report', () => {
  test.each(['the runtime token', 'github-token'])('with %s', async (which) => {
    add('a');
    const { blob } = add('b');
    // The refusal repeats the signature, as Azure's does.
    github.faults.add(({ path, url }) => path.endsWith(blob) && { status: 403, body: url });
    const token = which === 'github-token' ? github.token : '';
    const step = await fetch({ 'github-token': token, concurrency: 1 }, { RUNNER_DEBUG: '1' });
    expect(step.errors).toEqual([expect.stringContaining('403')]);

    const signatures = github.requestsTo('blob').map(({ query }) => query.get('sig'));
    const masks = step.commands.filter(({ name }) => name === 'add-mask');
    expect(signatures.length).toBeGreaterThan(1);
    expect(masks.map(({ message }) => message)).toEqual(expect.arrayContaining(signatures));
    const secrets = [
      ...signatures,
      ...signatures.map(encodeURIComponent),
      github.token,
      github.env.ACTIONS_RUNTIME_TOKEN,
    ];
    expect(secrets.filter((secret) => shownBy(step).includes(secret))).toEqual([]);
  });

  test('with a password and a signature in a URL', async () => {
    const server = await startFileServer({ 'a.zip': zip({ a: 'a' }) });
    server.faults.add({ status: 503 });
    const base = server.url.replace('//', '//me:hunter2hunter2@');
    const source = ['a.zip', 'gone.zip'].map((name) => `${base}/${name}?sig=sealed-sealed`);
    const step = await fetch({ source: source.join('\n'), concurrency: 1 }, { RUNNER_DEBUG: '1' });
    await server.close();

    const basic = btoa('me:hunter2hunter2');
    expect(step.errors).toEqual([expect.stringContaining('gone.zip answered HTTP 404')]);
    expect(server.requests[0].headers.authorization).toBe(`Basic ${basic}`);
    expect(shownBy(step)).not.toMatch(new RegExp(`hunter2|sealed|${basic}`));
  });
});
