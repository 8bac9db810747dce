import { createHash } from 'node:crypto';
import { composeName } from '../../../src/naming/name.js';
import { startGitHub } from '../../rig/github/index.js';
import { choose } from './choose.js';

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.close());

const add = (name, more) => github.addArtifact({ name, body: name, ...more });
const derive = (base) =>
  composeName({ base, matrix: { os: 'linux' }, job: 'a', key: '', maxLength: 100 });
const overRest = (options) => choose({ githubToken: github.token, ...options }, github.env);
const overTwirp = (options) => choose(options, github.env);

describe.each([
  ['the results service', overTwirp, 'GetSignedArtifactURL'],
  ['REST', overRest, 'artifact-zip'],
])('over %s', (_, select, signing) => {
  test('gives sizes and digests, sorted by name', async () => {
    add('b');
    add('aa', { digest: null });
    const { archives } = await select();
    expect(archives).toMatchObject([
      { name: 'aa', size: 2 },
      { name: 'b', size: 1 },
    ]);
    expect(await archives[0].digest()).toBeUndefined();
    expect(await archives[1].digest()).toBe(createHash('sha256').update('b').digest('hex'));
  });

  test('the newest upload of a name wins by time, and an id reaches an older one', async () => {
    add('a', { id: 9, body: 'old', createdAt: 1000 });
    add('a', { id: 5, body: 'new', createdAt: 2000 });
    const contents = async (options) => {
      const { archives, read } = await select(options);
      return Promise.all(archives.map(read));
    };
    expect(await contents({})).toEqual(['new']);
    expect(await contents({ name: 'a' })).toEqual(['new']);
    expect(await contents({ artifactIds: [9] })).toEqual(['old']);
    const { warnings } = await select({ artifactIds: [9, 5] });
    expect(warnings).toEqual(['Skipping artifact 9: a newer upload of "a" is selected.']);
  });

  test('signs late, once for all callers, masked, and again only when refused', async () => {
    add('a');
    const { archives, masks } = await select();
    const { file } = archives[0];
    expect(github.requestsTo(signing)).toHaveLength(0);

    const [{ url, headers }] = await Promise.all([file.request(), file.request()]);
    await file.request();
    expect(github.requestsTo(signing)).toHaveLength(1);
    expect(headers).toBeUndefined();
    const signature = url.searchParams.get('sig');
    expect(masks).toEqual([encodeURIComponent(signature), signature]);

    const refused = () => (file.expire(), file.request());
    const [renewed] = await Promise.all([refused(), refused()]);
    expect(renewed.url.href).not.toBe(url.href);
    expect(github.requestsTo(signing)).toHaveLength(2);
  });

  test('a failure to sign names the artifact, and is not remembered', async () => {
    add('a');
    const { archives, read } = await select();
    github.faults.add({ route: signing, status: 404 });
    await expect(read(archives[0])).rejects.toThrow('Cannot download the artifact "a" (HTTP 404)');
    expect(await read(archives[0])).toBe('a');
  });

  test('a missing name is an error that lists the available names', async () => {
    add('wheels');
    await expect(select({ name: 'wheel*' })).rejects.toThrow(
      'is named "wheel*". Use "pattern" for globs. Found: "wheels".',
    );
  });

  test.each(['wheels', 'My Wheels *'])('%j suggests the pattern that finds it', async (base) => {
    const { name, pattern } = derive(base);
    add(name);
    await expect(select({ name: base })).rejects.toThrow(
      `Replace "name" here with the "pattern" "${pattern}", or if only one job uploads it, set "unique: false" there. Found:`,
    );
    expect((await select({ pattern: [pattern] })).names).toEqual([name]);
  });

  test('a name that only looks derived suggests nothing', async () => {
    add('wheels--old');
    add(derive('wheel').name);
    await expect(select({ name: 'wheels' })).rejects.toThrow('is named "wheels". Found:');
  });

  test('a run without artifacts is only a warning', async () => {
    expect(await select()).toMatchObject({
      names: [],
      warnings: [expect.stringContaining('no artifacts')],
    });
  });
});

test('reads camel-case responses too', async () => {
  github.options.camelCase = true;
  add('a', { id: 7 });
  const { archives, read } = await overTwirp({ artifactIds: [7] });
  expect(await read(archives[0])).toBe('a');
});

test('a name or ids beat a pattern', async () => {
  add('a', { id: 1 });
  add('b');
  expect((await overTwirp({ name: 'a', pattern: ['b'] })).names).toEqual(['a']);
  expect((await overTwirp({ artifactIds: [1], pattern: ['b'] })).names).toEqual(['a']);
});

test('some missing ids are a warning, and all an error', async () => {
  add('a', { id: 1 });
  expect(await overTwirp({ artifactIds: [1, 2, 1] })).toMatchObject({
    directories: { a: '.' },
    warnings: ['No artifact of this run has the ID 2.'],
  });
  await expect(overTwirp({ artifactIds: [2, 3] })).rejects.toThrow('has the ID 2 or 3');
  await expect(overTwirp({ artifactIds: [1, 2], ifNoMatch: 'error' })).rejects.toThrow('the ID 2');
});

test('if-no-match decides what happens when a pattern or name matches nothing', async () => {
  add('a');
  const pattern = ['x*'];
  const message = 'No artifact of this run matches "x*". Found: "a".';
  expect((await overTwirp({ pattern })).warnings).toEqual([message]);
  expect((await overTwirp({ pattern, ifNoMatch: 'ignore' })).warnings).toEqual([]);
  await expect(overTwirp({ pattern, ifNoMatch: 'error' })).rejects.toThrow(message);
  expect((await overTwirp({ name: 'x', ifNoMatch: 'warn' })).warnings).toHaveLength(1);
});

test('min-count and the layout count before sharding, and a name counts once', async () => {
  for (const name of ['a', 'b', 'b']) add(name);
  const shard = { index: 2, count: 2 };
  expect((await overTwirp({ shard, minCount: 2 })).directories).toEqual({ b: 'b' });
  await expect(overTwirp({ minCount: 3 })).rejects.toThrow('"min-count" is 3, but only 2 matched');
  await expect(overTwirp({ pattern: ['x'], ifNoMatch: 'ignore', minCount: 1 })).rejects.toThrow(
    'only 0',
  );
});

test('shards do not depend on the order of the listing', async () => {
  for (const name of 'abcdef') add(name);
  const shard = { index: 1, count: 2 };
  expect((await overTwirp({ shard })).names).toEqual(['a', 'c', 'e']);
  expect((await overRest({ shard })).names).toEqual(['a', 'c', 'e']);
});

test('an expired artifact fails at once, and an older upload does not replace it', async () => {
  add('a', { createdAt: 1000 });
  add('a', { createdAt: 2000, expired: true });
  add('b');
  await expect(overRest()).rejects.toThrow('of run 1001 of acme/widgets have expired: "a"');
  expect((await overRest({ ifNoMatch: 'warn' })).directories).toEqual({ b: 'b' });
});

test('an artifact that expires after the listing is named', async () => {
  const artifact = add('a');
  const { archives, read } = await overRest();
  artifact.expired = true;
  await expect(read(archives[0])).rejects.toThrow('The artifact "a" has expired');
});

test('the rate limit must cover the shard, unless it is about to reset', async () => {
  for (const name of 'abcd') add(name);
  github.quota.remaining = 4;
  await expect(overRest()).rejects.toThrow(/Fetching 4 artifacts .* 3 requests left/);
  expect((await overRest({ shard: { index: 1, count: 2 } })).names).toHaveLength(2);
  github.quota.reset = Math.floor(Date.now() / 1000) + 5;
  expect((await overRest()).names).toHaveLength(4);
});

test('a name is escaped, and costs one request however large the run', async () => {
  for (let job = 0; job < 250; job++) add(`a&b #${job}+`);
  expect((await overRest({ name: 'a&b #7+' })).names).toEqual(['a&b #7+']);
  expect(github.requests).toHaveLength(1);
});

test.each([{ status: 403 }, { hang: true }])(
  'a missing name stays the error if the listing for its hint meets %j',
  async (fault) => {
    add(derive('wheels').name);
    github.faults.add({ route: 'run-artifacts', skip: 1, ...fault });
    await expect(overRest({ name: 'wheels' })).rejects.toThrow(/is named "wheels"\.$/);
    expect(github.requestsTo('run-artifacts')).toHaveLength(2);
  },
);

test('a rejected request gives the remedy', async () => {
  const githubToken = github.addToken({ contents: 'read' });
  await expect(overRest({ githubToken })).rejects.toThrow('needs the permission "actions: read"');
  await expect(overRest({ runId: 404 })).rejects.toThrow(
    /run 404 of acme\/widgets.*does not exist/,
  );
  const withToken = (token) => choose({}, { ...github.env, ACTIONS_RUNTIME_TOKEN: token });
  await expect(withToken('not-a-jwt')).rejects.toThrow('gives no access');
  await expect(withToken(`${github.env.ACTIONS_RUNTIME_TOKEN}x`)).rejects.toThrow('(HTTP 401)');
});

test('Enterprise Server works with a token', async () => {
  add('a');
  const env = {
    ...github.env,
    GITHUB_SERVER_URL: 'https://git.example.com',
    ACTIONS_RESULTS_URL: '',
  };
  expect((await choose({ githubToken: github.token }, env)).names).toEqual(['a']);
});
