import path from 'node:path';
import fc from 'fast-check';
import { refusal, startS3 } from '../../rig/s3.js';
import { scratch } from '../../rig/scratch.js';
import { startServer } from '../../rig/server.js';
import { choose } from '../plan/choose.js';

const [ONE, TWO] = ['1', '2'].map((digit) => digit.repeat(64));

let s3;
beforeEach(async () => (s3 = await startS3({ 'run/a.zip': 'abc', 'run/a.zip.sha256sum': ONE })));
afterEach(() => s3.close());

const from = (key, env, options) =>
  choose({ source: [`s3://builds/${key}`], s3Endpoint: s3.url, ...options }, env);
const signedness = () => s3.requests.map(({ signed }) => signed);

test('lists one level to the last page', async () => {
  for (let n = 0; n < 1100; n++) s3.put(`run/${n}.tar.zst`, '');
  for (const key of ['run/', 'run/logs/x.zip', 'run-2/y.zip']) s3.put(key, '');
  const { names, archives } = await from('run/');
  expect(names).toHaveLength(1101);
  expect(archives.at(-1)).toMatchObject({ name: 'a.zip', from: 's3://builds/run/a.zip', size: 3 });
  expect(s3.requests.map(({ route }) => route)).toEqual(['list', 'list']);
});

test.each([true, false])('odd keys are listed, signed and read (URL encoding: %s)', async (on) => {
  Object.assign(s3.options, { urlEncoding: on, pageSize: 2 });
  const unit = fc.constantFrom(...'a0 +:%&=?#<"\'*(~é😀', '%2F', '&amp;');
  const names = new Set(['007', ' a ', ...fc.sample(fc.string({ unit, minLength: 1 }), 30)]);
  const prefix = 'a+b c:%41/';
  for (const name of names) s3.put(`${prefix}${name}.zip`, name);
  const { archives, read } = await from(prefix, s3.env, { mergeMultiple: true });
  expect(archives).toHaveLength(names.size);
  for (const archive of archives) expect(`${await read(archive)}.zip`).toBe(archive.name);
  expect(signedness()).not.toContain(false);
});

test.each(['run/', 'run/a.zip'])(
  '%s reads its checksum file late, and again each time',
  async (key) => {
    const [archive] = (await from(key)).archives;
    expect(s3.requests).toHaveLength(1);
    expect(await archive.digest()).toBe(ONE);
    s3.put('run/a.zip.sha256sum', TWO);
    expect(await archive.digest()).toBe(TWO);
    s3.options.allows = () => false;
    await expect(archive.digest()).rejects.toThrow('Cannot read the checksum file');
  },
);

test('a key names one file, whatever else begins with it', async () => {
  s3.put('run/a.zip.old', '');
  expect((await from('run/a.zip')).directories).toEqual({ 'a.zip': '.' });
  expect((await from('run/')).directories).toEqual({ 'a.zip': 'a', 'a.zip.old': '.' });
});

test('a key needs no permission to list', async () => {
  s3.options.allows = ({ action }) => action === 'get';
  s3.put('run/empty', '');
  const [archive] = (await from('run/a.zip', s3.env)).archives;
  expect([archive.size, await archive.digest()]).toEqual([3, ONE]);
  const [empty] = (await from('run/empty')).archives;
  expect([empty.size, await empty.digest()]).toEqual([0, undefined]);
});

test.each([
  ['run', 'add a trailing slash'],
  ['run/*.zip', 'the rest in "pattern"'],
  ['', 'Its subdirectories are "run/"'],
  ['run/../x', 'has a "." or ".." segment'],
])('%j finds nothing, and says what was probably meant', (key, hint) =>
  expect(from(key)).rejects.toThrow(hint),
);

describe('a bucket in another region', () => {
  beforeEach(() => (s3.options.region = 'eu-west-1'));

  test('is signed for before any file is handed over', async () => {
    const { archives, read, infos } = await from('run/a.zip', {
      ...s3.env,
      AWS_REGION: 'us-west-2',
    });
    expect(infos).toEqual(['The bucket builds is in eu-west-1, not us-west-2.']);
    expect(await read(archives[0])).toBe('abc');
    expect(s3.requests.map(({ status }) => status)).toEqual([400, 200, 200]);
  });

  test('is followed once, not for ever', async () => {
    s3.faults.add(s3.wrongRegion());
    expect((await from('run/')).names).toEqual(['a.zip']);
    s3.faults.add({ ...s3.wrongRegion(), times: Infinity });
    await expect(from('run/')).rejects.toThrow('HTTP 301 PermanentRedirect');
  });

  test('costs nothing when s3-region names it', async () => {
    await from('run/', { ...s3.env, AWS_REGION: 'us-west-2' }, { s3Region: 'eu-west-1' });
    expect(s3.requests).toHaveLength(1);
  });
});

describe('credentials', () => {
  const profile = () =>
    `[default]\naws_access_key_id=${s3.env.AWS_ACCESS_KEY_ID}\n` +
    `aws_secret_access_key=${s3.env.AWS_SECRET_ACCESS_KEY}\n`;

  test('come from the shared file too', async () => {
    const file = path.join(scratch({ credentials: profile() }), 'credentials');
    await from('run/', { AWS_SHARED_CREDENTIALS_FILE: file });
    expect(signedness()).toEqual([true]);
  });

  test('are named when missing, wrong or too weak', async () => {
    s3.options.allows = () => false;
    await expect(from('run/')).rejects.toThrow('no AWS credentials were found');
    await expect(from('run/', s3.env)).rejects.toThrow('need the permission s3:ListBucket');
    await expect(from('run/a.zip', s3.env)).rejects.toThrow('need the permission s3:GetObject');
    await expect(from('run/', { ...s3.env, AWS_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow(
      /^Cannot list "s3:\/\/builds\/run\/" \(HTTP 403 SignatureDoesNotMatch\): [^\d]*secret key\.$/,
    );
  });
});

describe('a rejection', () => {
  const denied = (code, message, status = 403) =>
    refusal(status, code, { details: `<Message>${message}</Message>` });
  const readA = async (env) => {
    const { archives, read } = await from('run/', env);
    return read(archives[0]).catch((error) => archives[0].file.explain(error).message);
  };

  test('of the credentials is followed by one unsigned attempt, whose error is not shown', async () => {
    const wrong = { ...s3.env, AWS_ACCESS_KEY_ID: 'OTHERSERVICE' };
    expect(await readA(wrong)).toBe('abc');
    s3.requests.length = 0;
    s3.options.allows = () => false;
    await expect(from('run/', wrong)).rejects.toThrow('HTTP 403 InvalidAccessKeyId');
    expect(signedness()).toEqual([true, false]);
  });

  test.each(['list', 'get'])('is overcome where only %s wants a signature', async (wants) => {
    s3.options.allows = ({ action, signed }) => signed === (action === wants);
    expect(await readA(s3.env)).toBe('abc');
  });

  test.each([
    ['AccessDenied', 'User: ci is not authorized to perform: kms:Decrypt on resource: key/7', 403],
    ['KMS.DisabledException', 'key/7 is disabled.', 400],
  ])('by KMS (%s) is quoted', async (code, message, status) => {
    s3.faults.add({ route: 'object', ...denied(code, message, status), times: Infinity });
    const said = await readA(s3.env);
    expect(said).toContain(`${code}): S3 says "${message}". Its KMS key`);
    expect(said).not.toContain('s3:GetObject');
  });
});

describe('a 307', () => {
  let front;
  afterEach(() => front.close());

  /** The front is spelled `host`, and sends every request on to the bucket. */
  async function through(host, { query = '', ...response }) {
    const redirect = ({ url }) => ({
      ...response,
      status: 307,
      headers: { ...response.headers, location: s3.url + url + (url.includes('?') ? '' : query) },
    });
    front = await startServer([['front', /^GET/, redirect]]);
    return from('run/', s3.env, { s3Endpoint: front.url.replace('127.0.0.1', host) });
  }

  test.each([
    ['on the same host', '127.0.0.1', {}],
    ["in S3's words", 'localhost', refusal(307, 'TemporaryRedirect')],
  ])('%s is signed again, for the region that it names', async (_, host, response) => {
    Object.assign(s3.options, { region: 'eu-west-1', allows: ({ signed }) => signed });
    const headers = { 'x-amz-bucket-region': 'eu-west-1' };
    const { archives, read } = await through(host, { ...response, headers });
    expect(await read(archives[0])).toBe('abc');
    expect(s3.requests.map(({ status }) => status)).toEqual([200, 200]);
  });

  test.each([
    ['a third party', 'localhost', {}],
    ['a presigned URL', '127.0.0.1', { query: '?X-Amz-Signature=1' }],
  ])('to %s carries no credentials', async (_, host, response) => {
    const { archives, read } = await through(host, response);
    expect(await read(archives[0])).toBe('abc');
    const names = Object.keys(s3.requests.at(-1).headers);
    expect(names.filter((name) => /^(authorization|x-amz-)/.test(name))).toEqual([]);
  });
});

test('the endpoint comes from the input, then from the variables', async () => {
  const source = ['s3://builds/run/'];
  expect((await choose({ source }, { AWS_ENDPOINT_URL_S3: `${s3.url}/` })).names).toEqual([
    'a.zip',
  ]);
  expect((await choose({ source }, { AWS_ENDPOINT_URL: s3.url })).names).toEqual(['a.zip']);
});

test.each([
  [{ source: ['s3://other/'] }, 'the bucket does not exist'],
  [{ source: ['s3://key:secret@builds/'] }, 'has no valid bucket name'],
  [{ s3Region: 'eu west' }, 'is not a region'],
  [{ s3Endpoint: 'ftp://127.0.0.1:1' }, 'endpoint is not valid'],
])('%j is explained', (options, message) =>
  expect(from('run/', {}, options)).rejects.toThrow(message),
);

test('a response that is not a complete listing is an error', async () => {
  const page = (content) => `<ListBucketResult>${content}</ListBucketResult>`;
  const endless = page(
    '<IsTruncated>true</IsTruncated><NextContinuationToken>t</NextContinuationToken>',
  );
  for (const body of ['<html>Console</html>', endless]) {
    s3.faults.add({ status: 200, body, times: Infinity });
    await expect(from('run/')).rejects.toThrow('not a ListObjectsV2 listing');
  }
});
