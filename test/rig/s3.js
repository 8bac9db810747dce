// A stand-in for one S3 bucket, addressed by path.
//
//   const s3 = await startS3({ 'run/a.tar.zst': buffer }, { region: 'eu-west-1' });
//   await runAction('safe-fetch', { source: 's3://builds/run/', 's3-endpoint': s3.url }, { env: s3.env });
//   s3.put('run/b.zip', buffer, headers); s3.remove('run/b.zip');
//   s3.requests; s3.faults; await s3.close();
//
// `s3.env` holds credentials that it accepts, and each request records whether it was `signed`.
// Options, also in `s3.options`: `bucket` (builds), `region` (us-east-1), `pageSize` (1000),
// `urlEncoding` (true), and `allows({ action, key, signed })`, where `action` is `list`, `get`,
// `put` or `abort`. The routes, for faults, are `list`, `object` and `write`.
//
// For uploads, whose calls are `head`, `get`, `put`, `create`, `part`, `complete` and `abort`:
//
//   s3.failOn('part', { status: 503, times: 2 }); s3.calls(); s3.read(key); s3.keys(); s3.uploads;
//
// The option `conditions` is `honoured`, `ignored` or `required`. `before(request)` is awaited
// before a request is handled, and `storingPart(request)` after a part was accepted.
import { createHash, createHmac } from 'node:crypto';
import { toContent } from './content.js';
import { createWrites } from './s3-writes.js';
import { refusal, tag, xml } from './s3-xml.js';
import { startServer } from './server.js';

export { refusal };

const ACCESS_KEY = 'STANDINACCESSKEY';
const SECRET_KEY = 'stand-in/secret+key';
const SESSION_TOKEN = 'stand-in-session-token';
const AUTHORIZATION =
  /^AWS4-HMAC-SHA256 Credential=([^/]+)\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/;

const escapeXml = (text) => String(text).replace(/[<>&"'\r]/g, (c) => `&#${c.charCodeAt(0)};`);
const escapeUri = (text) =>
  encodeURIComponent(text).replace(
    /[!'()*]/g,
    (c) => `%${Buffer.from(c).toString('hex').toUpperCase()}`,
  );

/** Which call of the API a request for an object is. */
export function callOf({ method, query }) {
  const inUpload = { PUT: 'part', POST: 'complete', DELETE: 'abort' };
  if (query.has('uploadId')) return inUpload[method];
  return query.has('uploads') ? 'create' : method.toLowerCase();
}

/** Signature Version 4, computed from the decoded request as S3 does. */
function signatureOf({ method, path, query, headers }, scope, signedHeaders) {
  const canonical = [
    method,
    path.split('/').map(escapeUri).join('/'),
    [...query]
      .map((pair) => pair.map(escapeUri).join('='))
      .sort()
      .join('&'),
    ...signedHeaders.split(';').map((name) => `${name}:${headers[name]}`),
    '',
    signedHeaders,
    headers['x-amz-content-sha256'],
  ].join('\n');
  const hash = createHash('sha256').update(canonical).digest('hex');
  const signed = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, hash].join('\n');
  return [...scope.split('/'), signed]
    .reduce((key, part) => createHmac('sha256', key).update(part).digest(), `AWS4${SECRET_KEY}`)
    .toString('hex');
}

function checkSignature(request, region) {
  const [, key, scope, names, signature] = AUTHORIZATION.exec(request.headers.authorization) ?? [];
  if (key !== ACCESS_KEY) return refusal(403, 'InvalidAccessKeyId');
  if (scope.split('/')[1] !== region) {
    return refusal(400, 'AuthorizationHeaderMalformed', { details: tag('Region', region) });
  }
  if (signature === signatureOf(request, scope, names)) return undefined;
  return refusal(403, 'SignatureDoesNotMatch', { details: tag('SignatureProvided', signature) });
}

function listPage(objects, query, { pageSize, urlEncoding }) {
  const prefix = query.get('prefix') ?? '';
  const folderOf = (key) => {
    const end = query.has('delimiter') ? key.indexOf(query.get('delimiter'), prefix.length) : -1;
    return end < 0 ? undefined : key.slice(0, end + 1);
  };
  const keys = [...objects.keys()].filter((key) => key.startsWith(prefix)).sort();
  const entries = [...new Set(keys.map((key) => folderOf(key) ?? key))];

  // Real tokens are opaque, and hold characters that must be escaped.
  const start = Number(query.get('continuation-token')?.match(/^\+\/(\d+)=$/)[1] ?? 0);
  const end = start + pageSize;
  const encoded = urlEncoding && query.get('encoding-type') === 'url';
  const show = (key) =>
    encoded ? escapeUri(key).replaceAll('%20', '+').replaceAll('%2F', '/') : escapeXml(key);
  const describe = (key, { size, etag }) =>
    tag('Key', show(key)) + tag('ETag', etag.replaceAll('"', '&quot;')) + tag('Size', size);

  const parts = [
    tag('Prefix', show(prefix)),
    encoded ? tag('EncodingType', 'url') : '',
    tag('IsTruncated', end < entries.length),
    end < entries.length ? tag('NextContinuationToken', `+/${end}=`) : '',
    ...entries
      .slice(start, end)
      .map((entry) =>
        folderOf(entry)
          ? tag('CommonPrefixes', tag('Prefix', show(entry)))
          : tag('Contents', describe(entry, objects.get(entry))),
      ),
  ];
  const namespace = 'http://s3.amazonaws.com/doc/2006-03-01/';
  return xml(`<ListBucketResult xmlns="${namespace}">${parts.join('')}</ListBucketResult>`);
}

export async function startS3(files = {}, { tls, ...given } = {}) {
  const defaults = { bucket: 'builds', region: 'us-east-1', pageSize: 1000, urlEncoding: true };
  const options = { ...defaults, allows: () => true, ...given };
  const objects = new Map();
  const metadata = new Map();

  const guarded = (action, handle) => async (request, bucket, key) => {
    await options.before?.(request);
    const signed = (request.signed = 'authorization' in request.headers);
    if (bucket !== options.bucket) return refusal(404, 'NoSuchBucket');
    const refused = signed && checkSignature(request, options.region);
    if (refused) return refused;
    return options.allows({ action, key, signed })
      ? handle(request, key)
      : refusal(403, 'AccessDenied');
  };

  function list({ query }) {
    if (query.get('list-type') !== '2') return refusal(400, 'InvalidArgument');
    const headers = { 'content-type': 'application/xml', 'x-amz-bucket-region': options.region };
    return { headers, body: listPage(objects, query, options) };
  }

  function get({ signed }, key) {
    if (objects.has(key)) return { file: objects.get(key), headers: metadata.get(key) };
    // S3 admits that a key is missing only to those who may list.
    const mayList = options.allows({ action: 'list', signed });
    return mayList ? refusal(404, 'NoSuchKey') : refusal(403, 'AccessDenied');
  }

  const uploads = new Map();
  const writes = createWrites({ objects, uploads, options, store: put });
  function write(request, ...names) {
    const call = callOf(request);
    const handle = writes[call] ?? (() => refusal(501, 'NotImplemented'));
    return guarded(call === 'abort' ? call : 'put', handle)(request, ...names);
  }

  const server = await startServer(
    [
      ['list', /^GET \/([^/]+)\/?$/, guarded('list', list)],
      ['object', /^GET \/([^/]+)\/(.+)$/s, guarded('get', get)],
      ['write', /^(?:PUT|POST|DELETE) \/([^/]+)\/(.+)$/s, write],
    ],
    { tls },
  );
  function put(key, body, headers) {
    objects.set(key, toContent(body));
    metadata.set(key, headers);
  }
  for (const [key, body] of Object.entries(files)) put(key, body);

  return {
    ...server,
    options,
    put,
    uploads,
    keys: () => [...objects.keys()].sort(),
    read: (key) => objects.get(key)?.bytes(),
    calls: () => server.requests.map(callOf),
    failOn: (call, { times = 1, path, ...fault }) =>
      server.faults.add({ times, path, decide: (request) => callOf(request) === call && fault }),
    remove: (key) => objects.delete(key),
    /** A fault: what another region's endpoint answers to an unsigned request. */
    wrongRegion: () =>
      refusal(301, 'PermanentRedirect', { headers: { 'x-amz-bucket-region': options.region } }),
    env: {
      AWS_ACCESS_KEY_ID: ACCESS_KEY,
      AWS_SECRET_ACCESS_KEY: SECRET_KEY,
      AWS_SESSION_TOKEN: SESSION_TOKEN,
    },
  };
}
