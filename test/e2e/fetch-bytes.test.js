// What arrives is what was promised: its length, one version of it, and without its encoding.
import { gzipSync } from 'node:zlib';
import { tar, zip } from '../rig/archives.js';
import { toContent } from '../rig/content.js';
import { SKIP_WAITS } from '../rig/faults.js';
import { KiB, MiB, expectFailure, expectTree, fetchInto, noise } from '../rig/fetching.js';
import { noiseFiles, reportOf, sha256, standIns, treeOf } from '../rig/fetching.js';
import { startS3 } from '../rig/s3.js';

const { serve, runWith, closeLater } = standIns();

const DATA = noise(MiB);
const FILES = noiseFiles(10, 512 * KiB);
const ZIP = zip(FILES, { level: 0 });
const GZIP = { 'content-encoding': 'gzip' };

const fetch = (inputs) => fetchInto(inputs, SKIP_WAITS);
const expectFiles = (result, entries) => expectTree(result, treeOf(entries));
const downloadsOf = (result) => reportOf(result).archives.map(({ downloads }) => downloads);

async function bucketWith(files) {
  const s3 = closeLater(await startS3(files));
  return { ...s3, inputs: { source: 's3://builds/', 's3-endpoint': s3.url } };
}

describe('a listed length', () => {
  test('half an S3 object is fetched again, and is an error if that does not help', async () => {
    const s3 = await bucketWith({ 'a.bin': DATA });
    s3.faults.add({ route: 'object', endAt: MiB / 2 });
    s3.faults.add({ route: 'object', serving: { ranges: false }, times: Infinity });
    const cured = await fetch(s3.inputs);
    expectFiles(cured, { 'a.bin': DATA });
    expect(downloadsOf(cured)).toEqual([2]);

    s3.faults.add({ route: 'object', endAt: MiB / 2, times: Infinity });
    expectFailure(
      await fetch(s3.inputs),
      /^Cannot fetch "a.bin": .* only 524,288 of the 1,048,576 listed bytes. Gave up after 6 tries/,
    );
  });

  test('holds when the short reply states its own length, and listing is forbidden', async () => {
    const s3 = await bucketWith({ 'a.bin': DATA });
    s3.options.allows = ({ action }) => action === 'get';
    const half = { file: toContent(DATA.subarray(MiB / 2)) };
    s3.faults.add(
      ({ route, headers }) => route === 'object' && headers.range !== 'bytes=0-0' && half,
    );
    expectFailure(await fetch({ ...s3.inputs, source: 's3://builds/a.bin' }), 'sent only 524,288');
  });

  test("a gateway's page is not taken for a shorter object", async () => {
    const gateway = await serve({ login: '<html>Please sign in</html>' }, { etag: false });
    const s3 = await bucketWith({ 'a.bin': 'short' });
    s3.options.allows = ({ action }) => action === 'list';
    const toLogin = { status: 302, headers: { location: gateway.urlOf('login') } };
    s3.faults.add(({ route, headers }) => route === 'object' && !headers.authorization && toLogin);
    const result = await fetchInto(s3.inputs, { ...SKIP_WAITS, env: s3.env });
    expectFailure(result, 'sent 27 bytes, but 5 are listed');
  });

  test('may be passed by an object that its store decodes', async () => {
    const log = 'line\n'.repeat(1000);
    const s3 = await bucketWith({ log: gzipSync(log) });
    s3.faults.add({ route: 'object', file: toContent(log), etag: 'W/"1"' });
    expectFiles(await fetch({ ...s3.inputs, retries: 0 }), { log });
  });

  test('gives way to a newer object, a digest, and a store that decodes', async () => {
    const s3 = await bucketWith({ replaced: DATA, hashed: DATA, 'hashed.sha256': sha256('b') });
    s3.put('decoded', gzipSync('c'), { 'x-goog-stored-content-encoding': 'gzip' });
    s3.faults.add(({ route }) => route === 'object' && void s3.put('replaced', 'a'));
    s3.faults.add({ path: /hashed$/, file: toContent('b') });
    s3.faults.add({ path: /decoded$/, file: toContent('c') });
    const result = await fetch({ ...s3.inputs, retries: 0 });
    expectFiles(result, { replaced: 'a', hashed: 'b', decoded: 'c' });
  });

  test("an artifact's counts only where the reply states none", async () => {
    const github = await runWith({ a: { body: DATA, fileName: 'a', contentType: 'text/plain' } });
    const inputs = { 'digest-mismatch': 'ignore', retries: 0 };
    github.faults.add({ route: 'blob', file: toContent('shorter') });
    expectFiles(await github.fetch(inputs), { a: 'shorter' });

    github.faults.add({ route: 'blob', serving: { ranges: false } });
    github.faults.add({ route: 'blob', endAt: 7 });
    expectFailure(await github.fetch(inputs), 'sent only 7 of the 1,048,576 listed bytes');
  });
});

describe('ranges', () => {
  const [OLD, NEW] = [noise(5 * MiB, 'old'), noise(5 * MiB, 'new')];
  const modified = (secondsAgo) => ({
    'last-modified': new Date(Date.now() - 1000 * secondsAgo).toUTCString(),
  });

  test.each([
    ['a weak ETag', { etag: 'weak' }, () => modified(3600)],
    ['a recent Last-Modified', { etag: false }, () => modified(0)],
  ])('are not joined under %s', async (_, options, headersNow) => {
    const server = await serve({}, options);
    const headers = headersNow();
    const names = ['whole', 'cut', 'ended'];
    for (const name of names) server.put(name, OLD, headers);
    server.faults.add({ path: /cut/, cutAt: 3 * MiB });
    server.faults.add({ path: /ended/, endAt: 3 * MiB });
    // Every reply after a file's first has the other content, under the same validator.
    const replies = (path) => server.requests.filter((request) => request.path === path).length;
    server.faults.add(({ path }) => ({
      etag: '"same"',
      file: toContent(replies(path) % 2 === 1 ? NEW : OLD),
    }));
    const result = await fetch({ source: names.map(server.urlOf).join('\n') });

    const lastSent = (name) => (replies(`/${name}`) % 2 === 1 ? NEW : OLD);
    expectFiles(result, Object.fromEntries(names.map((name) => [name, lastSent(name)])));
  });

  test('are joined under an old Last-Modified', async () => {
    const server = await serve({}, { etag: false });
    server.put('a', OLD, modified(3600));
    const cut = server.faults.add({ cutAt: 3 * MiB });
    const result = await fetch({ source: server.urlOf('a') });
    expectFiles(result, { a: OLD });
    expect([cut.hits, ...downloadsOf(result)]).toEqual([1, 1]);
  });

  test.each([
    ['ETag', {}, ({ length }) => ({ etag: `"${length}"` })],
    [
      'content, with no ETag,',
      { etag: false },
      ({ length }) => ({
        file: toContent(zip({ ...FILES, f0: noise(512 * KiB, length) }, { level: 0 })),
      }),
    ],
  ])('a zip whose %s differs on each reply is read from one', async (what, options, vary) => {
    const server = await serve({ 'a.zip': ZIP }, options);
    server.faults.add(() => vary(server.requests));
    const result = await fetch({ source: server.urlOf('a.zip'), retries: 1 });
    const f0 = what === 'ETag' ? FILES.f0 : noise(512 * KiB, server.requests.length);
    expectFiles(result, { ...FILES, f0 });
  });
});

describe('Content-Encoding: gzip', () => {
  const SCRIPT = '#!/bin/sh\necho hello\n';
  const TAR = tar({ a: 'a' });
  const TGZ = gzipSync(TAR);
  const TWO = tar({ a: 'a', b: 'b' });
  const ENCODED_ZIP = gzipSync(ZIP, { level: 1 });

  /** As `cat a.gz b.gz` and log shippers write it. */
  const inMembers = (content, split) =>
    Buffer.concat([content.slice(0, split), content.slice(split)].map((part) => gzipSync(part)));

  /** Each name has what is sent, the file that it stands for, and the tree that it gives. */
  const CASES = {
    'run.sh': [gzipSync(SCRIPT), SCRIPT, { 'run.sh': SCRIPT }],
    'z.zip': [
      ENCODED_ZIP,
      ZIP,
      Object.fromEntries(Object.entries(FILES).map(([k, v]) => [`z/${k}`, v])),
    ],
    'plain.tar': [TGZ, TAR, { 'plain/a': 'a' }],
    'members.sh': [inMembers(SCRIPT, 10), SCRIPT, { 'members.sh': SCRIPT }],
    'members.tar': [inMembers(TWO, 1024), TWO, { 'members/a': 'a', 'members/b': 'b' }],
    'twice.tar.gz': [gzipSync(TGZ), TGZ, { 'twice/a': 'a' }],
    'labelled.tar.gz': [TGZ, TGZ, { 'labelled/a': 'a' }],
    'labelled.json.gz': [gzipSync('{}'), gzipSync('{}'), { 'labelled.json.gz': gzipSync('{}') }],
    'not-gzip.txt': ['text', 'text', { 'not-gzip.txt': 'text' }],
    empty: ['', '', { empty: '' }],
  };
  const cases = Object.entries(CASES);
  const TREE = Object.assign({}, ...cases.map(([, [, , tree]]) => tree));

  async function serveCases(digestOf, options) {
    const server = await serve({}, options);
    for (const [name, [sent]] of cases) server.put(name, sent, GZIP);
    const lines = cases.map(([name, forms]) => server.urlOf(name) + digestOf(forms));
    return { ...server, source: lines.join('\n') };
  }

  test("is undone, also after a cut, and the file's own digest holds", async () => {
    const server = await serveCases(([, file]) => `#sha256=${sha256(file)}`);
    const cut = server.faults.add({ path: /z\.zip/, cutAt: 3 * MiB });
    const result = await fetch({ source: server.source });
    expectFiles(result, TREE);
    expect([cut.hits, ...new Set(downloadsOf(result))]).toEqual([1, 1]);
  });

  test('a digest of what is sent holds too, and a saved file then has that digest', async () => {
    const server = await serveCases(([sent]) => `#sha256=${sha256(sent)}`, { ranges: false });
    const junk = Buffer.concat([TGZ, Buffer.from('junk')]);
    server.put('junk', junk, GZIP);
    const source = `${server.source}\n${server.urlOf('junk')}#sha256=${sha256(junk)}`;
    const result = await fetch({ source, retries: 0 });
    const [[script], [members]] = [CASES['run.sh'], CASES['members.sh']];
    expectFiles(result, { ...TREE, 'run.sh': script, 'members.sh': members, junk });
    expect(reportOf(result).archives.filter(({ digest }) => digest !== 'verified')).toEqual([]);
  });

  test('S3 objects and their checksum files may be stored that way', async () => {
    const s3 = await bucketWith({});
    for (const [name, [sent]] of cases) s3.put(name, sent, GZIP);
    s3.put('run.sh.sha256', gzipSync(sha256(SCRIPT)), GZIP);
    expectFiles(await fetch({ ...s3.inputs, retries: 0 }), TREE);
  });

  test('an S3 object that is cut between two members is too short', async () => {
    const s3 = await bucketWith({});
    s3.put('run.sh', inMembers(SCRIPT, 10), GZIP);
    const endAt = gzipSync(SCRIPT.slice(0, 10)).length;
    s3.faults.add({ route: 'object', serving: { ranges: false }, times: Infinity });
    s3.faults.add({ route: 'object', endAt, times: Infinity });
    expectFailure(await fetch(s3.inputs), `sent only ${endAt} of the`);
  });

  test('an S3 object that is encoded on its way has its listed length once decoded', async () => {
    const log = 'line\n'.repeat(1000);
    const s3 = await bucketWith({ log });
    s3.faults.add({ route: 'object', file: toContent(gzipSync(log)), headers: GZIP });
    expectFiles(await fetch({ ...s3.inputs, retries: 0 }), { log });
    expect(s3.requestsTo('list')).toHaveLength(1);
  });

  test('bytes after the encoding are not dropped in silence', async () => {
    const server = await serve({});
    server.put('run.sh', Buffer.concat([gzipSync(SCRIPT), Buffer.from('echo more')]), GZIP);
    expectFailure(await fetch({ source: server.urlOf('run.sh') }), 'followed by other data');
  });

  test('a redirect to a labelled .tar.gz gives that file', async () => {
    const server = await serveCases(() => '');
    server.redirect('latest', server.urlOf('labelled.tar.gz'));
    expectFiles(await fetch({ source: server.urlOf('latest') }), { latest: TGZ });
  });

  test('skip-decompress keeps a labelled .tar.gz as it is', async () => {
    const server = await serveCases(() => '');
    const inputs = { source: server.urlOf('labelled.tar.gz'), 'skip-decompress': true };
    expectFiles(await fetch(inputs), { 'labelled.tar.gz': TGZ });
  });

  test('a server that compresses each range is asked for the whole', async () => {
    const server = await serve({});
    server.put('a.zip', ENCODED_ZIP, GZIP);
    const headers = {
      ...GZIP,
      etag: '"1"',
      'content-range': `bytes 0-${2 * MiB - 1}/${ZIP.length}`,
    };
    const firstRange = { status: 206, headers, body: gzipSync(ZIP.subarray(0, 2 * MiB)) };
    server.faults.add((request) => request.headers.range && firstRange);
    expectFiles(await fetch({ source: server.urlOf('a.zip'), retries: 0 }), FILES);
  });

  test.each([
    ['ends early', { endAt: 100 }, '', {}, 'is damaged'],
    ['has neither digest', {}, `#sha256=${sha256('other')}`, {}, 'failed its digest check'],
    ['outgrows the limit', {}, '', { 'max-unpacked-size': '1MiB' }, 'max-unpacked-size'],
  ])('one that %s is an error', async (_, fault, digest, inputs, message) => {
    const server = await serve({}, { ranges: false });
    server.put('zeros', gzipSync(Buffer.alloc(4 * MiB)), GZIP);
    server.faults.add({ ...fault, times: Infinity });
    expectFailure(await fetch({ source: server.urlOf('zeros') + digest, ...inputs }), message);
  });
});
