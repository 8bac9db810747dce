import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import http from 'node:http';
import { once } from 'node:events';
import path from 'node:path';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';
import { startMinio } from './minio.js';

const BUCKET = 'packages';
const JOBS = 27;
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const COMMON = {
  'one-request.pkg': Buffer.alloc(3 << 20, 'abcdefg'),
  'two-parts.pkg': Buffer.alloc((8 << 20) + 1, 'abcdefg'),
};
const AS_IT_IS = ['--archive=false', '--unique=false'];

let minio;
let relay;
/** Awaited before the relay passes a request on. If it gives a status, that is the reply. */
let intercept;
/** The method of each write of a package that MinIO answered with 412. */
let refused;

/** Stands between ci-guard and MinIO, so that a test can act at a known request. */
async function startRelay() {
  const server = http.createServer(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url, minio.url);
    const status = await intercept?.(method, url);
    if (status) return void request.resume().on('end', () => response.writeHead(status).end());
    const onward = http.request(url, { method, headers }, (reply) => {
      if (reply.statusCode === 412 && url.pathname.endsWith('.pkg')) refused.push(method);
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, server };
}

beforeAll(async () => {
  minio = await startMinio({ region: 'eu-west-2', port: 9010 });
  await minio.fill(BUCKET, {});
  relay = await startRelay();
});
beforeEach(() => {
  intercept = undefined;
  refused = [];
});
afterAll(() => {
  relay.server.close().closeAllConnections();
  return minio.close();
});

function upload(prefix, cwd, args, server = minio) {
  const where = ['--destination', `s3://${BUCKET}/${prefix}/`, '--s3-endpoint', server.url];
  return runCli(['upload', ...args, ...where], { cwd, env: minio.credentials });
}

const fields = (xml, name) =>
  [...xml.matchAll(new RegExp(`<${name}>(.*?)</`, 'g'))].map((m) => m[1]);
const unfinishedUploads = async () =>
  fields(await minio.send('GET', `${BUCKET}?uploads`), 'UploadId');
const keysUnder = async (prefix) =>
  fields(await minio.send('GET', `${BUCKET}?list-type=2&prefix=${prefix}/`), 'Key');
const failures = (runs) => runs.filter(({ status }) => status !== 0).map(({ stderr }) => stderr);

/** The digest of each file that safe-fetch gets from a prefix, and must have verified. */
async function fetchVerified(prefix) {
  const inputs = { source: `s3://${BUCKET}/${prefix}/`, 's3-endpoint': minio.url };
  const env = minio.credentials;
  const { errors, workspace, outputs } = await runAction(
    'safe-fetch',
    { ...inputs, 'merge-multiple': true },
    { env },
  );
  expect(errors).toEqual([]);
  const { archives } = JSON.parse(readFileSync(outputs.report, 'utf8'));
  expect(archives.filter(({ digest }) => digest !== 'verified')).toEqual([]);
  const names = readdirSync(workspace);
  expect(archives).toHaveLength(names.length);
  return Object.fromEntries(
    names.map((name) => [name, sha256(readFileSync(path.join(workspace, name)))]),
  );
}

const digestsOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, body]) => [name, sha256(body)]));

/** Resolves for all once `count` callers wait. */
function barrier(count) {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return () => {
    if (--count === 0) open();
    return opened;
  };
}

test('27 jobs publish the same packages and one of their own at once', async () => {
  const own = Object.fromEntries(
    Array.from({ length: JOBS }, (_, job) => [`job-${job}.pkg`, `${job}`]),
  );
  const cwd = scratch({ ...COMMON, ...own });
  // None may store a common package until all have found it missing, so every one of them races.
  const [put, completion] = [barrier(JOBS), barrier(JOBS)];
  intercept = (method, { pathname, searchParams }) => {
    if (method === 'PUT' && pathname.endsWith('one-request.pkg')) return put();
    return method === 'POST' && searchParams.has('uploadId') ? completion() : undefined;
  };
  const runs = await Promise.all(
    Object.keys(own).map(async (name) => [
      await upload('all', cwd, ['one-request.pkg', ...AS_IT_IS], relay),
      await upload('all', cwd, ['two-parts.pkg', ...AS_IT_IS], relay),
      await upload('all', cwd, [name, '--name=own', `--key=${name}`]),
    ]),
  );
  expect(failures(runs.flat())).toEqual([]);
  expect(new Set(refused)).toEqual(new Set(['PUT', 'POST']));
  expect(await unfinishedUploads()).toEqual([]);

  const stale = scratch({ 'one-request.pkg': Buffer.alloc(3 << 20, 'gfedcba') });
  expect(failures([await upload('all', stale, ['one-request.pkg', ...AS_IT_IS])])).toEqual([
    expect.stringContaining(`"s3://${BUCKET}/all/one-request.pkg" already exists with different`),
  ]);
  expect(await fetchVerified('all')).toEqual(digestsOf({ ...COMMON, ...own }));
});

test.each([
  ['PUT', 'one-request.pkg'],
  ['POST', 'two-parts.pkg'],
])('of different packages whose %s requests arrive together, one wins', async (last, name) => {
  const bodies = ['a', 'b', 'c'].map((text) => Buffer.alloc(COMMON[name].length, text));
  const together = barrier(bodies.length);
  intercept = (method, { pathname, searchParams }) =>
    method === last && pathname.endsWith(name) && !searchParams.has('uploads') && together();
  const runs = await Promise.all(
    bodies.map((body) => upload(last, scratch({ [name]: body }), [name, ...AS_IT_IS], relay)),
  );
  expect(failures(runs)).toEqual(Array(2).fill(expect.stringContaining('different content')));
  expect(refused).toEqual([last, last]);
  const winner = bodies[runs.findIndex(({ status }) => status === 0)];
  expect(await fetchVerified(last)).toEqual(digestsOf({ [name]: winner }));
  expect(await unfinishedUploads()).toEqual([]);
});

test.each([
  ['fails', 1, () => 403],
  ['is cancelled', 143, ({ child }) => void child.kill('SIGTERM')],
])('a multipart upload that %s leaves no parts', async (_, status, stop) => {
  const running = upload('stopped', scratch(COMMON), ['two-parts.pkg', ...AS_IT_IS], relay);
  let stored = [];
  intercept = async (_method, { pathname, searchParams }) => {
    if (searchParams.get('partNumber') !== '2') return undefined;
    const parts = `${pathname.slice(1)}?uploadId=${searchParams.get('uploadId')}`;
    while (stored.length === 0) stored = fields(await minio.send('GET', parts), 'PartNumber');
    expect(await unfinishedUploads()).toHaveLength(1);
    return stop(running);
  };
  expect(await running).toMatchObject({ status });
  expect(stored).toEqual(['1']);
  expect([await unfinishedUploads(), await keysUnder('stopped')]).toEqual([[], []]);
});
