import { compress, tar, zip } from '../rig/archives.js';
import { SKIP_STALLS } from '../rig/faults.js';
import { KiB, MiB, expectTree, fetchInto, noise, noiseFiles } from '../rig/fetching.js';
import { reportOf, sha256, standIns, treeOf } from '../rig/fetching.js';
import { readTree } from '../rig/tree.js';

const { serve, runWith } = standIns();

const SMALL = noiseFiles(4, 64 * KiB);
const LARGE = noiseFiles(18, 512 * KiB);
const smallZip = zip(SMALL, { level: 0 });
const largeZip = zip(LARGE, { level: 0 });
const largeTar = tar(LARGE);

const startOf = ({ headers }) => Number(/\d+/.exec(headers.range));

const expectFiles = (result, entries) => expectTree(result, treeOf(entries));

describe('a connection that fails', () => {
  test('a body that stops halfway is resumed there, without waiting for the timeout', async () => {
    const github = await runWith({ a: smallZip });
    github.faults.add({ route: 'blob', cutAt: 128 * KiB });
    const result = await github.fetch({ 'idle-timeout': '1h' });

    expectFiles(result, SMALL);
    const [, second, ...more] = github.requestsTo('blob').map(startOf);
    expect(second).toBeGreaterThan(0);
    expect(more).toEqual([]);
    expect(reportOf(result).archives[0].downloads).toBe(1);
  });

  const nearTheEnd = Math.floor(smallZip.length * 0.99);

  test('silence after 99% times out and is resumed', async () => {
    const github = await runWith({ a: smallZip });
    github.faults.add({ route: 'blob', stallAt: nearTheEnd });
    const result = await github.fetch({ 'idle-timeout': '1h' }, SKIP_STALLS);

    expectFiles(result, SMALL);
    expect(result.log).toContain('nothing arrived for 1h');
    expect(startOf(github.requestsTo('blob').at(-1))).toBe(nearTheEnd);
  });

  test('lasting silence ends after a bounded number of tries', async () => {
    const github = await runWith({ a: smallZip });
    github.faults.add({ route: 'blob', stallAt: nearTheEnd, times: Infinity });
    const result = await github.fetch({ 'idle-timeout': '1h', retries: 2 }, SKIP_STALLS);

    expect(result.errors).toEqual([
      expect.stringMatching(/^Cannot fetch "a": .* timed out.* Gave up after 3 tries/),
    ]);
    expect(readTree(result.out)).toEqual({});
  });

  test('cuts do not use up the retries while each connection makes progress', async () => {
    const server = await serve({ 'a.tar': tar(SMALL) });
    const cuts = [200, 150, 100, 50].map((at) => ({ cutAt: at * KiB }));
    server.faults.add(() => cuts.pop());
    expectFiles(await fetchInto({ source: server.source, retries: 1 }), SMALL);
    expect(cuts).toEqual([]);
  });

  test('a secondary rate limit and a reset on the API are waited out', async () => {
    const github = await runWith({ a: smallZip });
    const headers = { 'retry-after': '1' };
    const faults = [{ status: 403, headers }, { reset: true }].map((fault, skip) =>
      github.faults.add({ path: /\/artifacts/, skip, ...fault }),
    );
    const result = await github.fetch({ 'github-token': github.token });

    expectFiles(result, SMALL);
    expect(faults.map(({ hits }) => hits)).toEqual([1, 1]);
    expect(result.log).toMatch(/rate limit exceeded\. Retrying in 1s/);
  });

  test('a URL that expires is signed again each time, and the download resumes', async () => {
    const github = await runWith({ a: smallZip });
    const cuts = [{ cutAt: 200 * KiB }, { cutAt: 100 * KiB }];
    github.faults.add(({ route }) => {
      if (route !== 'blob') return undefined;
      const index = github.requestsTo('blob').length;
      if (index === 2 || index === 4) github.blobs.expireSignatures();
      return index % 2 === 1 && cuts.pop();
    });
    const result = await github.fetch();

    expectFiles(result, SMALL);
    expect(github.requestsTo('blob').map(({ status }) => status)).toEqual([
      206, 403, 206, 403, 206,
    ]);
    expect(github.requestsTo('GetSignedArtifactURL')).toHaveLength(3);
    expect(reportOf(result).archives[0].downloads).toBe(1);
  });

  test.each([401, 403, 404])('a plain %d is not retried, and hides the query', async (status) => {
    const server = await serve({ 'a.zip': smallZip });
    server.faults.add({ status, times: Infinity });
    const result = await fetchInto({ source: `${server.urlOf('a.zip')}?key=hush` });

    expect(result.errors).toEqual([expect.stringContaining(`a.zip answered HTTP ${status}`)]);
    expect(server.requests).toHaveLength(1);
    expect(result.errors + result.summary + JSON.stringify(reportOf(result))).not.toMatch('hush');
  });

  test('a file replaced during the download is never joined to the old one', async () => {
    const server = await serve({ 'a.bin': noise(256 * KiB, 'old') });
    const replacement = noise(256 * KiB, 'new');
    server.faults.add({ cutAt: 128 * KiB });
    server.faults.add(() => server.requests.length === 2 && void server.put('a.bin', replacement));
    expectFiles(await fetchInto({ source: server.urlOf('a.bin') }), { 'a.bin': replacement });
  });
});

describe('a server with less to offer', () => {
  const SERVERS = [
    ['ranges', { ranges: false }],
    ['an ETag', { etag: false }],
    ['a length', { length: false }],
    ['any of them', { ranges: false, etag: false, length: false }],
    ['a direct answer', { redirects: true }],
  ];

  test.each(SERVERS)('without %s, large archives survive a cut', async (_, options) => {
    const server = await serve({ 't.tar': largeTar, 'z.zip': largeZip }, options);
    const cuts = [/tar/, /zip/].map((path) => server.faults.add({ path, cutAt: 5 * MiB }));
    const result = await fetchInto({ source: server.source });

    expect(result.errors).toEqual([]);
    expect(readTree(result.out)).toEqual({ ...treeOf(LARGE, 't'), ...treeOf(LARGE, 'z') });
    expect(cuts.map(({ hits }) => hits)).toEqual([1, 1]);
  });

  test('an empty file, which has no range, is saved', async () => {
    const server = await serve({ 'empty.txt': '' });
    expectFiles(await fetchInto({ source: server.source }), { 'empty.txt': '' });
  });

  test('a password does not follow a redirect to another host', async () => {
    const [front, store] = [await serve({}), await serve({ 'a.tar': largeTar })];
    front.redirect('a.tar', store.urlOf('a.tar'));
    const source = front.urlOf('a.tar').replace('//', '//me:hush@');

    expectFiles(await fetchInto({ source }), LARGE);
    expect(front.requests.map(({ headers }) => 'authorization' in headers)).toEqual([true]);
    expect(store.requests.length).toBeGreaterThan(1);
    expect(store.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  test('a mirror that dies is left for the one that the first server names next', async () => {
    const files = { 'a.zip': smallZip };
    const [front, dying, sound] = [await serve({}), await serve(files), await serve(files)];
    front.redirect('a.zip', dying.urlOf('a.zip'));
    dying.faults.add(() => {
      front.redirect('a.zip', sound.urlOf('a.zip'));
      return dying.requests.length === 1 ? { cutAt: 100 * KiB } : { reset: true };
    });
    expectFiles(await fetchInto({ source: front.urlOf('a.zip') }), SMALL);
  });
});

describe('damage', () => {
  test('half a zstd frame is an error, and two frames are both read', async () => {
    const whole = tar(SMALL);
    const halves = [whole.subarray(0, 100_000), whole.subarray(100_000)];
    const frames = [await compress('zstd', halves[0]), await compress('zstd', halves[1])];
    const server = await serve({
      'two.tar.zst': Buffer.concat(frames),
      'half.tar.zst': frames[0].subarray(0, 50_000),
    });

    expectFiles(await fetchInto({ source: server.urlOf('two.tar.zst') }), SMALL);
    const half = await fetchInto({ source: server.urlOf('half.tar.zst') });
    expect(half.errors).toEqual([expect.stringMatching(/"half.tar.zst" is damaged.*ends early/)]);
    expect(readTree(half.out)).toEqual({});
  });

  test('a zip directory that was read wrongly is caught, though the digest holds', async () => {
    const github = await runWith({ a: largeZip });
    // The mode of the last file, which no checksum of the zip covers.
    const flipAt = largeZip.lastIndexOf('PK\x01\x02') + 40;
    github.faults.add(({ route, headers }) => {
      const isDirectory = route === 'blob' && startOf({ headers }) % MiB !== 0;
      return isDirectory && github.requestsTo('blob').filter((r) => !startOf(r)).length === 1
        ? { flipAt }
        : undefined;
    });
    const result = await github.fetch();

    expectFiles(result, LARGE);
    expect(result.log).toContain("the zip's directory differed between two reads");
  });

  test('a byte that flips once is cured by a second download, even with warn', async () => {
    const server = await serve({ 'a.tar': tar(SMALL) });
    server.faults.add({ flipAt: 1000 });
    const result = await fetchInto({ source: server.source, 'digest-mismatch': 'warn' });

    expectFiles(result, SMALL);
    expect(result.warnings).toEqual([]);
    expect(reportOf(result).archives).toMatchObject([{ digest: 'verified', downloads: 2 }]);
  });

  test('an error in a reply that has fully arrived is handled like any other', async () => {
    const server = await serve({ 'a.tar': tar({ a: 'a', b: 'b' }) });
    server.faults.add({ flipAt: 1024 });
    expectFiles(await fetchInto({ source: server.urlOf('a.tar') }), { a: 'a', b: 'b' });
  });

  const wrongDigest = { a: { body: smallZip, digest: `sha256:${sha256('other')}` } };

  test('digest-mismatch: error keeps nothing, and leaves the old file', async () => {
    const github = await runWith(wrongDigest);
    const result = await github.fetch({}, { before: { f0: 'old' } });

    expect(result.errors).toEqual([
      `"a" failed its digest check (2 downloads): its SHA-256 is ${sha256(smallZip)}, but should ` +
        `be ${sha256('other')}. None of it was kept. Upload it again, or correct its digest.`,
    ]);
    expect(readTree(result.out)).toEqual(treeOf({ f0: 'old' }));
  });

  test.each([
    ['warn', { warnings: 1, told: true, digest: 'mismatch' }],
    ['info', { warnings: 0, told: true, digest: 'mismatch' }],
    ['ignore', { warnings: 0, told: false, digest: 'none' }],
  ])('digest-mismatch: %s keeps the files', async (policy, expected) => {
    const github = await runWith(wrongDigest);
    const result = await github.fetch({ 'digest-mismatch': policy });

    expectFiles(result, SMALL);
    expect({
      warnings: result.warnings.length,
      told: result.log.includes('Keeping "a" although its SHA-256'),
      digest: reportOf(result).archives[0].digest,
    }).toEqual(expected);
  });
});
