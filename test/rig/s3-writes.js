// The calls that change a mock bucket. See s3.js.
import { createHash } from 'node:crypto';
import { toContent } from './content.js';
import { refusal, tag, xml } from './s3-xml.js';

const MIN_PART_SIZE = 5 << 20;
const PART = /<Part><PartNumber>(\d+)<\/PartNumber><ETag>([^<]+)<\/ETag><\/Part>/g;

function checkBody({ headers, body }) {
  const { 'x-amz-content-sha256': sha256, 'content-md5': md5 } = headers;
  if (sha256 && sha256 !== createHash('sha256').update(body).digest('hex')) {
    return refusal(400, 'XAmzContentSHA256Mismatch');
  }
  if (md5 && md5 !== createHash('md5').update(body).digest('base64')) {
    return refusal(400, 'BadDigest');
  }
  return 'content-length' in headers ? undefined : refusal(411, 'MissingContentLength');
}

/** `uploads` maps the ID of each unfinished multipart upload to its `key` and `parts`. */
export function createWrites({ objects, uploads, options, store }) {
  let created = 0;

  function checkCondition({ headers }, key) {
    const { 'if-none-match': absent, 'if-match': etag } = headers;
    if (options.conditions === 'ignored') return undefined;
    if (options.conditions === 'required' && !absent && !etag) return refusal(403, 'AccessDenied');
    if (etag && !objects.has(key)) return refusal(404, 'NoSuchKey');
    const failed = absent ? objects.has(key) : etag && etag !== objects.get(key).etag;
    return failed ? refusal(412, 'PreconditionFailed') : undefined;
  }

  const inUpload = (handle) => (request, key) => {
    const id = request.query.get('uploadId');
    const upload = uploads.get(id);
    return upload?.key === key ? handle(request, upload, id) : refusal(404, 'NoSuchUpload');
  };

  function put(request, key) {
    const refused = checkBody(request) ?? checkCondition(request, key);
    if (refused) return refused;
    store(key, request.body);
    return { headers: { etag: objects.get(key).etag } };
  }

  function create(_, key) {
    // Real IDs are opaque too.
    const id = `upload+${++created}/=`;
    uploads.set(id, { key, parts: new Map() });
    return { body: xml(tag('InitiateMultipartUploadResult', tag('UploadId', id))) };
  }

  async function part(request, upload, id) {
    const refused = checkBody(request);
    if (refused) return refused;
    const { etag } = toContent(request.body);
    if (options.storingPart) {
      await options.storingPart(request);
      // As on AWS, a part that was being stored outlasts an abort.
      uploads.set(id, upload);
    }
    // A repeated part has the same bytes, and so the same ETag.
    const number = request.query.get('partNumber');
    if (!upload.parts.has(number)) upload.parts.set(number, { etag, body: request.body });
    return { headers: { etag: upload.parts.get(number).etag } };
  }

  function complete(request, { key, parts }, id) {
    const refused = checkBody(request) ?? checkCondition(request, key);
    if (refused) return refused;
    const listed = [...String(request.body).matchAll(PART)];
    if (listed.some(([, number, etag]) => parts.get(number)?.etag !== etag)) {
      return refusal(400, 'InvalidPart');
    }
    const bodies = listed.map(([, number]) => parts.get(number).body);
    if (bodies.slice(0, -1).some(({ length }) => length < MIN_PART_SIZE)) {
      return refusal(400, 'EntityTooSmall');
    }
    store(key, Buffer.concat(bodies));
    uploads.delete(id);
    const etag = tag('ETag', objects.get(key).etag.replaceAll('"', '&quot;'));
    // S3 sends spaces while it joins the parts.
    return { body: xml(`  ${tag('CompleteMultipartUploadResult', etag)}`) };
  }

  function abort(_request, _upload, id) {
    uploads.delete(id);
    return { status: 204 };
  }

  return {
    put,
    create,
    part: inUpload(part),
    complete: inUpload(complete),
    abort: inUpload(abort),
  };
}
