// A blob store that behaves as Azure's does, on a port of its own as it is on a host of its own.
//
//   github.blobs.expireSignatures();     // every URL signed so far now gets 403
//
// The routes, for faults, are `blob` and `blob-upload`. Another store can take its place with
// `startGitHub({ blobs })`, if it has `uploadUrl(name)`, `downloadUrl(name, fileName)` and `close()`.
import { randomBytes } from 'node:crypto';
import { toContent } from '../content.js';
import { startServer } from '../server.js';

const MAX_BLOCKS = 50_000;
const MAX_ID_BYTES = 64;

const refusal = (status, code) => ({
  status,
  headers: { 'content-type': 'application/xml', 'x-ms-error-code': code },
  body: `<?xml version="1.0" encoding="utf-8"?><Error><Code>${code}</Code></Error>`,
});

export function attachment(fileName) {
  const plain = fileName.replace(/[^ -~]|["\\]/g, '_');
  return `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(fileName)}`;
}

export async function startBlobStore(shared) {
  const blobs = new Map();
  const blocks = new Map();
  const signatures = new Map();

  const put = (name, body, contentType = 'application/octet-stream') =>
    blobs.set(name, { content: toContent(body), contentType }).get(name).content;

  function sign(name, permission, extra) {
    const sig = randomBytes(32).toString('base64');
    signatures.set(sig, permission + name);
    const query = new URLSearchParams({ sp: permission, sr: 'b', ...extra, sig });
    return `${server.url}/account/results/${name}?${query}`;
  }

  const signed = (permission, handle) => (request, name) => {
    // Azure takes an Authorization header for a second, conflicting credential.
    if (request.headers.authorization) return refusal(400, 'InvalidAuthenticationInfo');
    const valid = signatures.get(request.query.get('sig')) === permission + name;
    return valid ? handle(request, name) : refusal(403, 'AuthenticationFailed');
  };

  function download({ query }, name) {
    if (!blobs.has(name)) return refusal(404, 'BlobNotFound');
    const { content, contentType } = blobs.get(name);
    const headers = { 'content-type': contentType, 'x-ms-blob-type': 'BlockBlob' };
    if (query.has('rscd')) headers['content-disposition'] = query.get('rscd');
    return { file: content, headers, suffixRanges: false };
  }

  function blocksOf(name) {
    if (!blocks.has(name)) blocks.set(name, { staged: new Map(), committed: new Map() });
    return blocks.get(name);
  }

  function putBlock({ query, headers, body }, name) {
    const { staged } = blocksOf(name);
    const id = query.get('blockid') ?? '';
    const decoded = Buffer.from(id, 'base64');
    if (!headers['content-length']) return refusal(411, 'MissingContentLengthHeader');
    if (body.length === 0) return refusal(400, 'InvalidHeaderValue');
    if (!id || decoded.toString('base64') !== id || decoded.length > MAX_ID_BYTES) {
      return refusal(400, 'InvalidQueryParameterValue');
    }
    const [other = id] = staged.keys();
    if (other.length !== id.length) return refusal(400, 'InvalidBlobOrBlock');
    staged.set(id, body);
    return { status: 201 };
  }

  /** Blocks that the list leaves out are discarded. Undefined if it names one that is not there. */
  function commit(xml, name) {
    const { staged, committed } = blocksOf(name);
    const listed = [...xml.matchAll(/<(Latest|Uncommitted|Committed)>(.*?)</g)].map(
      ([, from, id]) => [
        id,
        (from !== 'Committed' && staged.get(id)) || (from !== 'Uncommitted' && committed.get(id)),
      ],
    );
    if (listed.length > MAX_BLOCKS || !listed.every(([, block]) => block)) return undefined;
    const body = Buffer.concat(listed.map(([, block]) => block));
    // Views of the blob, so that its bytes are not kept twice.
    let end = 0;
    const views = listed.map(([id, { length }]) => [id, body.subarray(end, (end += length))]);
    blocks.set(name, { staged: new Map(), committed: new Map(views) });
    return body;
  }

  function upload(request, name) {
    const { query, headers } = request;
    if (query.get('comp') === 'block') return putBlock(request, name);
    const isList = query.get('comp') === 'blocklist';
    const body = isList ? commit(String(request.body), name) : request.body;
    if (!body) return refusal(400, 'InvalidBlockList');
    const { etag } = put(name, body, headers['x-ms-blob-content-type']);
    return { status: 201, headers: { etag } };
  }

  const server = await startServer(
    [
      ['blob', /^GET \/account\/results\/(.+)$/, signed('r', download)],
      ['blob-upload', /^PUT \/account\/results\/(.+)$/, signed('w', upload)],
    ],
    shared,
  );
  return {
    ...server,
    put,
    read: (name) => blobs.get(name).content.bytes(),
    uploadUrl: (name) => sign(name, 'w'),
    downloadUrl: (name, fileName) => sign(name, 'r', fileName && { rscd: attachment(fileName) }),
    expireSignatures: () => signatures.clear(),
  };
}
