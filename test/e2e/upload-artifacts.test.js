// safe-upload against an artifact service that misbehaves, and against other jobs.
import { SKIP_WAITS_AND_STALLS, callOf } from '../rig/faults.js';
import { MiB, noise, sha256, testOnPosix } from '../rig/fetching.js';
import { startGitHub } from '../rig/github/index.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

const THREE_BLOCKS = noise(9 * MiB);
const INTERMEDIARY = { status: 403, body: { msg: 'Error from intermediary with HTTP status 403' } };

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const upload = (content, inputs, options = SKIP_WAITS_AND_STALLS) =>
  runAction(
    'safe-upload',
    { path: 'data', name: 'app', unique: false, 'idle-timeout': '1h', ...inputs },
    { workspace: scratch({ data: content }), env: github.env, ...options },
  );

const requestsFor = (call) => github.requests.filter((request) => callOf(request) === call);
const blockIds = () => requestsFor('PutBlock').map(({ query }) => query.get('blockid'));

function expectOnlyArtifact({ errors, outputs }) {
  expect(errors).toEqual([]);
  const digest = sha256(github.readArtifact('app'));
  expect(outputs['artifact-digest']).toBe(digest);
  expect(github.artifacts).toMatchObject([
    { id: Number(outputs['artifact-id']), digest: `sha256:${digest}` },
  ]);
}

test.each([
  ['a reset', { reset: true }],
  ['a reset after the service has acted', { loseReply: 'reset' }],
  ['a 403 from an intermediary', INTERMEDIARY],
])('%s on create and on finalize is retried', async (_, fault) => {
  const rules = ['CreateArtifact', 'FinalizeArtifact'].map((call) =>
    github.faults.add({ call, ...fault }),
  );
  expectOnlyArtifact(await upload('new'));
  expect(rules.map(({ hits }) => hits)).toEqual([1, 1]);
});

test('a block that gets a 502, a 504 and a 429 is sent again, alone', async () => {
  const statuses = [502, 504, 429];
  github.faults.add(({ query }) => {
    const isSecond = atob(query.get('blockid') ?? '').endsWith('1');
    return isSecond && { status: statuses.shift() };
  });
  const result = await upload(THREE_BLOCKS);
  expectOnlyArtifact(result);
  const indexes = blockIds().map((id) => atob(id).at(-1));
  expect(indexes.sort()).toEqual(['0', '1', '1', '1', '1', '2']);

  const signature = requestsFor('PutBlock')[0].query.get('sig');
  expect(result.commands).toContainEqual({ name: 'add-mask', message: signature });
  expect(result.log).not.toContain('sig=');
});

test('a block that stalls is sent again after idle-timeout', async () => {
  github.faults.add({ call: 'PutBlock', hang: true });
  const result = await upload(THREE_BLOCKS, { 'idle-timeout': '1s' }, {});
  expectOnlyArtifact(result);
  expect(result.log).toMatch(/timed out: nothing moved for 1(\.0)?s. Retrying/);
  const [stalled, ...later] = blockIds();
  expect(later).toContain(stalled);
});

test('jobs that race to overwrite one name all succeed, and one artifact remains', async () => {
  const JOBS = 3;
  // None may finish until all have asked for the name.
  const allAsked = new Promise((resolve) =>
    github.faults.add({ call: 'CreateArtifact', skip: JOBS - 1, decide: () => (resolve(), {}) }),
  );
  github.faults.add({ call: 'FinalizeArtifact', repliesAfter: allAsked });
  const results = await Promise.all(
    Array.from({ length: JOBS }, (_, job) =>
      upload(`from ${job}`, { overwrite: true }, { env: github.envFor() }),
    ),
  );
  expect(results.flatMap(({ errors }) => errors)).toEqual([]);
  expect(requestsFor('CreateArtifact').map(({ status }) => status)).toContain(409);
  const idOf = ({ outputs }) => Number(outputs['artifact-id']);
  expectOnlyArtifact(results.toSorted((a, b) => idOf(a) - idOf(b)).at(-1));
});

test("the client's own log stays out of the job's when it deletes", async () => {
  github.addArtifact({ name: 'app', body: 'old' });
  const body = { msg: 'busy ##[error]forged\n::notice::forged' };
  github.faults.add({ call: 'DeleteArtifact', status: 503, body });
  const result = await upload('new', { overwrite: true });
  expectOnlyArtifact(result);
  expect(result.log).toMatch(/Deleting the existing artifact failed: .*busy.*Retrying in/);
  expect(result.commands.filter(({ message }) => message.startsWith('forged'))).toEqual([]);
});

testOnPosix.each(['DeleteArtifact', 'PutBlock'])(
  'a step that is cancelled during %s ends, and leaves the name free',
  async (call) => {
    if (call === 'DeleteArtifact') github.addArtifact({ name: 'app', body: 'old' });
    const running = upload('new', { overwrite: true }, {});
    github.faults.add({ call, decide: () => running.child.kill('SIGINT') && { hang: true } });
    expect((await running).log).toContain('Cancelled by SIGINT');
    expect(github.pending).toEqual([]);
    expect(requestsFor('FinalizeArtifact')).toEqual([]);
  },
);

test('retention-days: 500 is lowered, with a warning', async () => {
  const env = { ...github.env, GITHUB_RETENTION_DAYS: '90' };
  const result = await upload('new', { 'retention-days': 500 }, { env });
  expectOnlyArtifact(result);
  expect(result.warnings).toEqual([
    '"retention-days" is 500, but this repository allows 90. Using 90.',
  ]);
  const { expiresAt } = github.artifacts[0];
  expect((Date.parse(expiresAt) - Date.now()) / 86_400_000).toBeCloseTo(90, 0);
});
