// GitHub must see from safe-upload what it sees from its own client.
import { callOf } from '../rig/faults.js';
import { sha256 } from '../rig/fetching.js';
import { startGitHub } from '../rig/github/index.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { uploadArtifact } from '../rig/toolkit.js';

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const DAY = 86_400_000;

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

/** Replaces what differs between any two uploads, but only where it has the expected form. */
function withoutRandomParts(text, { blob }) {
  const blockId = (id) => atob(id).replace(new RegExp(`^${UUID}(?=\\d{12}$)`), 'BLOCK-');
  const days = (time) => `IN ${Math.round((Date.parse(time) - Date.now()) / DAY)} DAYS`;
  return text
    .replace(blob, 'BLOB')
    .replace(/(?<=[?&]sig=)[^&]+/, 'SIGNATURE')
    .replace(/(?<=blockid=|<Latest>)\w{64}\b/g, blockId)
    .replace(/(?<="expires_at":")\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3})?Z/, days);
}

/** The requests of one upload, which is then removed so that the same job can repeat it. */
async function record(upload) {
  await upload();
  const [artifact] = github.artifacts.splice(0);
  const bytes = github.blobs.read(artifact.blob);
  const requests = github.requests.splice(0).map((request) => {
    const { method, url, headers, body } = request;
    const call = callOf(request);
    const { 'x-ms-client-request-id': id, 'content-length': length } = headers;
    expect(Number(length)).toBe(body.length);
    return {
      call,
      method,
      url: withoutRandomParts(url, artifact),
      headers: {
        ...headers,
        'x-ms-client-request-id': id?.replace(new RegExp(`^${UUID}$`), 'UUID'),
        'content-length': 'LENGTH',
      },
      body: call === 'PutBlock' ? sha256(body) : withoutRandomParts(String(body), artifact),
    };
  });
  return { requests, bytes };
}

/** Deliberate: we say who we are. */
const withOurUserAgent = (request) => ({
  ...request,
  headers: { ...request.headers, 'user-agent': 'ci-guard' },
});

/** Deliberate: two zip writers give different bytes, and so another size and digest. */
const withBytes = (theirs, ours) => (request) => ({
  ...request,
  body: request.body
    .replace(sha256(theirs), sha256(ours))
    .replace(`"size":"${theirs.length}"`, `"size":"${ours.length}"`),
});

test.each([
  ['a zip', { 'a.txt': 'a', 'b/c.txt': 'c' }, { archive: true, days: 5 }],
  ['a file as it is', { 'Report é.HTML': '<p>' }, { archive: false, days: 0 }],
  ['an empty file', { 'empty.bin': '' }, { archive: false, days: 0 }],
])('the requests for %s are those of @actions/artifact', async (_, files, { archive, days }) => {
  const workspace = scratch(files);
  const { env } = github;
  const theirs = await record(() =>
    uploadArtifact(env, 'app', workspace, { skipArchive: !archive, retentionDays: days }),
  );
  const ours = await record(async () => {
    const inputs = archive ? { path: '.', name: 'app' } : { path: Object.keys(files)[0] };
    const all = { ...inputs, archive, unique: false, 'retention-days': days };
    expect((await runAction('safe-upload', all, { workspace, env })).errors).toEqual([]);
  });

  const expected = theirs.requests.map(withOurUserAgent);
  expect(ours.requests).toEqual(
    archive ? expected.map(withBytes(theirs.bytes, ours.bytes)) : expected,
  );
  expect(ours.requests.map(({ call }) => call)).toEqual([
    'CreateArtifact',
    ...(ours.bytes.length > 0 ? ['PutBlock'] : []),
    'PutBlockList',
    'FinalizeArtifact',
  ]);
});

test('overwrite lists as @actions/artifact does, and leaves the deletion to it', async () => {
  github.addArtifact({ name: 'app', body: 'old' });
  const inputs = { path: 'a.txt', name: 'app', unique: false, overwrite: true };
  const workspace = scratch({ 'a.txt': 'a' });
  const { requests } = await record(() =>
    runAction('safe-upload', inputs, { workspace, env: github.env }),
  );

  // Deliberate: our own list comes first, so that the client is loaded only when it has work.
  const [ourList, theirList, deletion, creation] = requests;
  expect(ourList).toEqual(withOurUserAgent(theirList));
  expect([theirList, deletion].map(({ call, headers }) => [call, headers['user-agent']])).toEqual([
    ['ListArtifacts', expect.stringMatching(/^@actions\/artifact-/)],
    ['DeleteArtifact', expect.stringMatching(/^@actions\/artifact-/)],
  ]);
  expect(creation.call).toBe('CreateArtifact');
});
