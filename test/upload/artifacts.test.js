// The artifact destination, one situation at a time. e2e/upload-faults combines them at random.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { getMimeType } from '../../node_modules/@actions/artifact/lib/internal/upload/types.js';
import { CancelledError, GuardError } from '../../src/platform/errors.js';
import { mediaTypeOf } from '../../src/services/artifacts/media-types.js';
import { classify } from '../classify/classifying.js';
import { inJob, uploadBytes } from '../rig/artifact-uploads.js';
import { callOf } from '../rig/faults.js';
import { MiB, sha256 } from '../rig/fetching.js';
import { startGitHub } from '../rig/github/index.js';

const { listRunArtifacts } = await import('../../src/services/artifacts/index.js');

const THREE_BLOCKS = randomBytes(9 * MiB);
const always = { times: Infinity };

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const upload = (content, options) => uploadBytes(github.env, content, options);
const calls = () => github.requests.map(callOf);
const requestsFor = (call) => github.requests.filter((request) => callOf(request) === call);
const refusal = (status, msg) => ({ status, body: { code: 'refused', msg } });

/** Resolves when the next request for `call` arrives, after `skip` others. */
const arrivalOf = (call, skip = 0) =>
  new Promise((arrived) => github.faults.add({ call, skip, decide: () => (arrived(), {}) }));

function expectOnly({ error, stored }, content) {
  expect(error).toBeUndefined();
  const digest = `sha256:${sha256(content)}`;
  expect(github.artifacts).toMatchObject([{ id: stored.id, size: content.length, digest }]);
  expect(sha256(github.readArtifact('app'))).toBe(sha256(content));
}

/** Leaves another job's upload pending. */
async function beginOtherUpload() {
  github.faults.add({ call: 'FinalizeArtifact', status: 502 });
  await uploadBytes(github.envFor(), 'theirs', { retries: 0 });
  expect(github.pending).toHaveLength(1);
  github.requests.length = 0;
}

test('media types are those of @actions/artifact', () => {
  const table = 'node_modules/@actions/artifact/lib/internal/upload/types.js';
  const extensions = readFileSync(table, 'utf8').match(/(?<=')\.\w+(?=':)/g);
  expect(extensions.length).toBeGreaterThan(40);
  const others = ['a.tar.zst', 'a.tar.gz', 'A.PNG', '.json', 'json', 'a.', 'a.constructor'];
  const names = [...extensions.map((extension) => `a${extension}`), ...others];
  expect(names.map(mediaTypeOf)).toEqual(names.map(getMimeType));
});

describe('blocks', () => {
  const sizes = () => requestsFor('PutBlock').map(({ body }) => body.length);

  test.each([
    [0, []],
    [4 * MiB, [4 * MiB]],
    [4 * MiB + 1, [1, 4 * MiB]],
  ])('of %i bytes', async (size, expected) => {
    const content = THREE_BLOCKS.subarray(0, size);
    expectOnly(await upload(content), content);
    expect(sizes().sort((a, b) => a - b)).toEqual(expected);
  });

  test('grow so that 50,000 hold the largest possible payload', async () => {
    expectOnly(await upload(THREE_BLOCKS, { maxSize: 50_000 * 4 * MiB + 1 }), THREE_BLOCKS);
    expect(Math.max(...sizes())).toBe(5 * MiB);
  });

  test('are sent side by side', async () => {
    github.faults.add({ call: 'PutBlock', times: 2, repliesAfter: arrivalOf('PutBlock', 2) });
    expectOnly(await upload(THREE_BLOCKS), THREE_BLOCKS);
    expect(sizes()).toHaveLength(3);
  });

  test('go one at a time if ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY says so', async () => {
    github.faults.add({ call: 'PutBlock', hang: true });
    const env = { ...github.env, ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY: '1' };
    expectOnly(await uploadBytes(env, THREE_BLOCKS), THREE_BLOCKS);
    const order = requestsFor('PutBlock').map(({ query }) => atob(query.get('blockid')).at(-1));
    expect(order).toEqual(['0', '0', '1', '2']);
  });

  test("are sent again after a gateway's own page", async () => {
    github.faults.add({ call: 'PutBlock', status: 200, body: '<html>Sign in</html>' });
    expectOnly(await upload('new'), 'new');
  });
});

describe('opening', () => {
  test.each([
    [{ ACTIONS_RUNTIME_TOKEN: '' }, /no artifact service: ACTIONS_RUNTIME_TOKEN or/],
    [{ GITHUB_SERVER_URL: 'https://git.example.com' }, /example.com" is a GitHub Enterprise/],
    [{ ACTIONS_RUNTIME_TOKEN: 'ghp_x' }, /gives no access/],
    [{ ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY: 'many' }, /is "many". It takes a number/],
  ])('with %j fails before any request', async (env, message) => {
    const { error } = await uploadBytes({ ...github.env, ...env }, 'new');
    expect(error.message).toMatch(message);
    expect(calls()).toEqual([]);
  });

  test.each([
    [90, '90', 90, 0],
    [91, '90', 90, 1],
    [400, '', 400, 0],
    [401, 'x', 400, 1],
  ])('%i days under a limit of %j are %i', async (retentionDays, limit, days, warned) => {
    const env = { ...github.env, GITHUB_RETENTION_DAYS: limit };
    const { warnings } = await uploadBytes(env, 'new', { retentionDays });
    const { expiresAt } = github.artifacts[0];
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000)).toBe(days);
    expect(warnings).toHaveLength(warned);
  });
});

describe('an unanswered CreateArtifact', () => {
  const loseCreate = () => github.faults.add({ call: 'CreateArtifact', loseReply: 'reset' });

  test('is cleared away', async () => {
    loseCreate();
    expectOnly(await upload('new'), 'new');
    expect(github.pending).toEqual([]);
  });

  test('is cleared away on a rerun, which keeps the earlier attempt', async () => {
    const earlier = github.addArtifact({ name: 'app', body: 'old' });
    loseCreate();
    const { stored } = await uploadBytes(github.envFor({ attempt: 2 }), 'new');
    expect(github.artifacts.map(({ id }) => id)).toEqual([earlier.id, stored.id]);
  });

  test('may act late, after another has been cleared away', async () => {
    github.faults.add({ call: 'CreateArtifact', actsAfter: arrivalOf('CreateArtifact', 3) });
    github.faults.add({ call: 'CreateArtifact', skip: 1, loseReply: 502 });
    github.faults.add({ call: 'CreateArtifact', skip: 3, latency: 1 });
    expectOnly(await upload('new'), 'new');
    expect(requestsFor('DeleteArtifact')).toHaveLength(2);
  });

  test.each([false, true])('that cannot be cleared is named (overwrite: %s)', async (overwrite) => {
    github.options.deletesPending = false;
    loseCreate();
    const { error } = await upload('new', { overwrite });
    expect(error.message).toMatch(/^The upload of "app" failed: The name is still taken.*clear/);
    expect(github.artifacts).toEqual([]);
  });

  test.each([
    ['this job', () => github.env],
    ['another job', () => github.envFor()],
  ])('never costs %s its artifact', async (_, envOf) => {
    const first = await uploadBytes(envOf(), 'old');
    loseCreate();
    const { error } = await upload('new');
    expect(error.message).toMatch(/^This run already has an artifact named "app"/);
    expect(calls()).not.toContain('DeleteArtifact');
    expectOnly(first, 'old');
  });
});

describe.each(['duplicate', 'not_found', 'already_exists'])(
  'where a second FinalizeArtifact gives %s',
  (finalizeAgain) => {
    beforeEach(() => void (github.options.finalizeAgain = finalizeAgain));

    test.each([0, 2])('a lost reply is settled by the list, with %i retries', async (retries) => {
      github.faults.add({ call: 'FinalizeArtifact', loseReply: 504 });
      expectOnly(await upload('new', { retries }), 'new');
      expect(requestsFor('FinalizeArtifact')).toHaveLength(1);
    });

    test('one that acts just before its repeat succeeds, and any copy is reported', async () => {
      github.faults.add({ call: 'FinalizeArtifact', actsAfter: arrivalOf('FinalizeArtifact', 1) });
      github.faults.add({ call: 'FinalizeArtifact', skip: 1, latency: 1 });
      const result = await upload('new');
      if (finalizeAgain !== 'duplicate') expectOnly(result, 'new');
      else expect(result.warnings).toEqual([expect.stringContaining('"app" more than once')]);
    });
  },
);

test("an earlier attempt's identical artifact is not taken for ours", async () => {
  const earlier = github.addArtifact({ name: 'app', body: 'same' });
  github.faults.add({ call: 'FinalizeArtifact', reset: true });
  const { stored } = await uploadBytes(github.envFor({ attempt: 2 }), 'same');
  expect(github.artifacts.map(({ id }) => id)).toEqual([earlier.id, stored.id]);
});

describe('overwrite', () => {
  const overwrite = true;

  test('deletes nothing where there is nothing', async () => {
    github.addArtifact({ name: 'other', body: 'x' });
    await upload('new', { overwrite });
    expect(calls().slice(0, 2)).toEqual(['ListArtifacts', 'CreateArtifact']);
    expect(github.artifacts).toHaveLength(2);
  });

  test('deletes only the newest, even if the reply is lost', async () => {
    const oldest = github.addArtifact({ name: 'app', body: 'first' });
    github.addArtifact({ name: 'app', body: 'second', attempt: 2 });
    github.faults.add({ call: 'DeleteArtifact', loseReply: 'reset' });
    const { stored } = await uploadBytes(github.envFor({ attempt: 3 }), 'new', { overwrite });
    expect(github.artifacts.map(({ id }) => id)).toEqual([oldest.id, stored.id]);
  });

  test('waits for a job that is still uploading', async () => {
    await beginOtherUpload();
    void arrivalOf('CreateArtifact', 8).then(() => {
      github.pending.length = 0;
      github.addArtifact({ name: 'app', body: 'theirs' });
    });
    expectOnly(await upload('new', { overwrite }), 'new');
  });

  test('gives up on one that never finishes, and leaves it alone', async () => {
    await beginOtherUpload();
    const { error } = await upload('new', { overwrite });
    expect(error.message).toMatch(/still taken after 2m.*Another upload .* has not finished/);
    expect(github.pending).toHaveLength(1);
  });

  test('takes over from an earlier step of this job that never finished', async () => {
    github.faults.add({ call: 'FinalizeArtifact', status: 502 });
    await upload('first', { retries: 0 });
    expect(github.pending).toHaveLength(1);
    expectOnly(await upload('new', { overwrite }), 'new');
  });

  test.each([
    ['higher', [1, 2]],
    ['lower', [2, 1]],
  ])('keeps older attempts through a lost create, where the newest ID is %s', async (_, ids) => {
    const oldest = github.addArtifact({ name: 'app', body: 'a', id: ids[0], createdAt: 1000 });
    github.addArtifact({ name: 'app', body: 'b', id: ids[1], createdAt: 2000, attempt: 3 });
    github.faults.add({ call: 'CreateArtifact', loseReply: 'reset' });
    const { stored } = await uploadBytes(github.envFor({ attempt: 3 }), 'new', { overwrite });
    expect(github.artifacts.map(({ id }) => id)).toEqual([oldest.id, stored.id]);
  });

  test('names a deletion that is refused in a 200', async () => {
    github.addArtifact({ name: 'app', body: 'old' });
    github.faults.add({ call: 'DeleteArtifact', status: 200, body: { ok: false }, ...always });
    expect((await upload('new', { overwrite })).error.message).toMatch('did not delete');
  });

  test('that fails says if the previous artifact is gone', async () => {
    github.faults.add({ call: 'CreateArtifact', ...refusal(403, 'no'), ...always });
    expect((await upload('new', { overwrite })).warnings).toEqual([]);
    github.addArtifact({ name: 'app', body: 'old' });
    const { warnings } = await upload('new', { overwrite });
    expect(warnings).toEqual([expect.stringContaining('The previous "app" may be gone')]);
  });

  test('says so too if the reply to the deletion was lost', async () => {
    github.addArtifact({ name: 'app', body: 'old' });
    github.faults.add({ call: 'DeleteArtifact', loseReply: 504 });
    expect((await upload('new', { overwrite, retries: 0 })).warnings).toHaveLength(1);
    expect(github.artifacts).toEqual([]);
  });

  test('deletes both where the first attempt lists the name twice', async () => {
    for (const body of 'ab') github.addArtifact({ name: 'app', body });
    expectOnly(await upload('new', { overwrite }), 'new');
  });

  test('uploads again if another job deleted ours before it was confirmed', async () => {
    github.faults.add({ call: 'FinalizeArtifact', loseReply: 'reset' });
    github.faults.add({
      call: 'ListArtifacts',
      skip: 1,
      decide: () => github.artifacts.pop() && {},
    });
    expectOnly(await upload('new', { overwrite }), 'new');
    expect(requestsFor('PutBlockList')).toHaveLength(2);
  });

  test('ends a deletion that stalls', async () => {
    github.addArtifact({ name: 'app', body: 'old' });
    github.faults.add({ call: 'ListArtifacts', skip: 1, stallAt: 1 });
    const { error } = await upload('new', { overwrite, retries: 0, idleTimeout: 100 });
    expect(error.message).toMatch('Deleting the existing artifact timed out: no reply for 100ms');
    expect(calls()).not.toContain('CreateArtifact');
  });
});

describe('a failure', () => {
  const unreadable = new GuardError('Cannot read it.');
  const failAfter = (bytes, ready) =>
    async function* () {
      yield bytes;
      await ready;
      throw unreadable;
    };

  test('to read a small payload touches nothing', async () => {
    github.addArtifact({ name: 'app', body: 'old' });
    const { error } = await upload('', { overwrite: true, read: failAfter(Buffer.from('new')) });
    expect(error).toBe(unreadable);
    expect(calls()).toEqual([]);
  });

  test('to read a large one frees the name', async () => {
    const { error } = await upload('', { read: failAfter(THREE_BLOCKS, arrivalOf('PutBlock')) });
    expect(error).toBe(unreadable);
    expectOnly(await upload('new'), 'new');
  });

  test.each([
    ['CreateArtifact', 0],
    ['PutBlock', 0],
    ['PutBlockList', 0],
    ['FinalizeArtifact', 1],
  ])('by cancellation during %s leaves %i artifacts', async (call, finished) => {
    const abort = new AbortController();
    void arrivalOf(call).then(() => abort.abort(new CancelledError('SIGINT')));
    github.faults.add({ call, loseReply: 'hang' });
    const { error } = await upload('new', { signal: abort.signal });
    expect(error).toBe(abort.signal.reason);
    expect([github.artifacts.length, github.pending.length]).toEqual([finished, 0]);
    expect(requestsFor('DeleteArtifact')).toHaveLength(1 - finished);
  });

  test('that may have finalized deletes nothing', async () => {
    github.faults.add({ call: 'FinalizeArtifact', status: 502, ...always });
    expect((await upload('new')).error.message).toMatch('Gave up after 3 tries');
    expect(calls()).not.toContain('DeleteArtifact');
  });

  const expired = { status: 403, headers: { 'x-ms-error-code': 'AuthenticationFailed' } };
  test.each([
    [
      'CreateArtifact',
      refusal(403, 'insufficient usage to create'),
      /quota has been hit/,
      'environment',
    ],
    [
      'CreateArtifact',
      refusal(400, 'bad\nname'),
      /refused it \(HTTP 400: "bad\\nname"\)/,
      'unknown',
    ],
    ['CreateArtifact', refusal(401, 'invalid token'), /token is invalid/, 'environment'],
    ['CreateArtifact', { status: 200, body: { ok: false } }, /no upload URL/, 'network'],
    ['CreateArtifact', { status: 429 }, /rate limit exceeded/, 'rate-limit'],
    ['CreateArtifact', refusal(403, 'Error from intermediary'), /intermediary/, 'network'],
    ['PutBlock', expired, /refused the data.*may have expired/, 'environment'],
    ['PutBlock', { reset: true }, /ECONNRESET/, 'network'],
    ['PutBlock', { hang: true }, /timed out: nothing moved/, 'network'],
    ['PutBlockList', { status: 503 }, /HTTP 503/, 'network'],
    ['FinalizeArtifact', refusal(403, 'no'), /refused it \(HTTP 403: "no"\)/, 'environment'],
    ['FinalizeArtifact', refusal(404, 'gone'), /did not finalize.*"gone"/, 'unknown'],
  ])('of %s with %j is named, and frees the name', async (call, fault, message, category) => {
    github.faults.add({ call, ...fault, ...always });
    const { error, infos } = await upload(THREE_BLOCKS.subarray(0, MiB));
    expect(error).toBeInstanceOf(GuardError);
    expect(error.message).toMatch(/^The upload of "app" failed: /);
    expect(error.message).toMatch(message);
    expect([error.message, ...infos].join()).not.toContain('sig=');
    expect(github.pending).toEqual([]);
    // A connection to this machine that fails is no outage.
    const logged = error.message.replace(/127\.0\.0\.1:\d+/, 'results.example.com');
    expect(await classify(logged)).toMatchObject({ category });
  });
});

test("a listed artifact deletes itself, and not another job's of the same name", async () => {
  github.addArtifact({ name: 'app', body: 'first' });
  const newer = github.addArtifact({ name: 'app', body: 'second', attempt: 2 });
  github.faults.add({ call: 'DeleteArtifact', loseReply: 'reset' });
  await inJob(github.envFor({ attempt: 2 }), async ({ http, run }) => {
    const [older, other] = await listRunArtifacts(http, run);
    await older.delete();
    await older.delete();
    github.faults.add(refusal(403, 'read-only'));
    await expect(other.delete()).rejects.toThrow(
      'delete the artifact "app" (HTTP 403: "read-only")',
    );
  });
  expect(github.artifacts).toEqual([newer]);
});
