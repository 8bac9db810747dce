export const id = 6656;
export const ids = [6656];
export const modules = {

/***/ 30437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SU: () => (/* binding */ MAX_CHECKSUM_FILE),
/* harmony export */   eT: () => (/* binding */ checksumExtensionOf),
/* harmony export */   iW: () => (/* binding */ digestFor),
/* harmony export */   rP: () => (/* binding */ readDigest),
/* harmony export */   tm: () => (/* binding */ CHECKSUM_EXTENSIONS),
/* harmony export */   vw: () => (/* binding */ pairWithChecksums),
/* harmony export */   zZ: () => (/* binding */ checksumLines)
/* harmony export */ });
/* unused harmony export parseChecksum */
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38377);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74031);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
// Finds and reads the checksum files that are published next to an archive.




const CHECKSUM_EXTENSIONS = ['.sha256sum', '.sha256'];
const MAX_CHECKSUM_FILE = _units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
const MAX_LINE = 5000;
const DIGEST = '(?<digest>[0-9a-f]{64})';
const LINE_FORMS = [
    // sha256sum and shasum, a bare digest, `sha256:…`, and Get-FileHash as a table, a list or CSV
    `^(?:\\\\|sha-?256[\\s:=,]+|hash\\s*:\\s*)?${DIGEST}(?:[\\s,]+\\*?(?<file>.*))?$`,
    // BSD, `--tag` and openssl
    `^\\\\?sha2?-?256 ?\\((?<file>.*)\\) ?= ?${DIGEST}$`,
    // `name: digest`
    `^(?<file>.*?):?\\s${DIGEST}$`,
    // certutil before Windows 10
    '^(?<digest>[0-9a-f]{2}(?: [0-9a-f]{2}){31})$',
].map((form) => new RegExp(form, 'i'));
function parseLine(line) {
    if (line.startsWith('#') || line.length > MAX_LINE)
        return [];
    const { digest, file } = LINE_FORMS.map((form) => form.exec(line)).find(Boolean)?.groups ?? {};
    if (!digest)
        return [];
    return [{ digest: digest.replaceAll(' ', '').toLowerCase(), file: file?.split(/[\\/]/).pop() }];
}
/** Windows and macOS ignore case in file names, and macOS ignores Unicode normalisation too. */
const folded = (name) => name.normalize().toLowerCase();
const checksumLines = (bytes) => (0,_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes)
    .split('\n')
    .flatMap((line) => parseLine(line.replaceAll('"', '').trim()));
/** The one digest that a checksum file's lines give for `name`, if there is one. */
function digestFor(all, name) {
    const exact = all.filter(({ file }) => file?.trim() === name);
    const similar = all.filter(({ file = '' }) => folded(file.trim()) === folded(name));
    // A single digest counts under any name, because files are often renamed after hashing.
    const best = [exact, similar, all].find((lines) => lines.length > 0);
    const [digest, other] = new Set(best?.map((line) => line.digest));
    return other ? undefined : digest;
}
/** Throws if the file gives no digest for `name`. `from` names the checksum file in errors. */
function parseChecksum(bytes, name, from) {
    const lines = checksumLines(bytes);
    const digest = digestFor(lines, name);
    if (digest)
        return digest;
    const problem = lines.length > 0 ? 'several digests, but no single one' : 'no SHA-256 digest';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum file ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(from)} contains ${problem} for ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}. ` +
        'Regenerate it with sha256sum and save it as UTF-8, or delete it.');
}
/** A checksum file's extension, in its actual case. Undefined for any other file. */
function checksumExtensionOf(name) {
    const extension = CHECKSUM_EXTENSIONS.find((each) => name.toLowerCase().endsWith(each));
    return extension && name.slice(-extension.length);
}
/** Maps each file in one directory to the checksum files next to it. */
function pairWithChecksums(names) {
    const checkedFileOf = (name) => {
        const extension = checksumExtensionOf(name);
        return extension && name.slice(0, -extension.length);
    };
    const files = new Map();
    for (const name of names)
        if (checkedFileOf(name) === undefined)
            files.set(name, []);
    for (const name of names)
        files.get(checkedFileOf(name) ?? '')?.push(name);
    return files;
}
/** The one digest that a file's checksum files give. `read` returns undefined for a missing one. */
async function readDigest(name, checksumFiles, read) {
    const digests = new Set();
    for (const file of checksumFiles) {
        const bytes = await read(file);
        if (bytes)
            digests.add(parseChecksum(bytes, name, file));
    }
    const [digest, other] = digests;
    if (!other)
        return digest;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum files ${checksumFiles.map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD).join(' and ')} disagree. ` +
        'Delete the outdated one.');
}


/***/ }),

/***/ 38377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ decodeRaw),
/* harmony export */   Vn: () => (/* binding */ decodeStream),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
// Text is UTF-8 unless a byte-order mark says that it is UTF-16.

const BOM_LENGTH = 3;
/** Windows PowerShell appends UTF-16 to any file. Without its NULs, that reads as ASCII. */
const withoutNul = (text) => text.replaceAll('\0', '');
/** A file's text, with its line endings as they are. */
const decodeRaw = (bytes) => withoutNul((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes));
/** A file that a person wrote, with LF line endings. */
const decodeText = (bytes) => decodeRaw(bytes).replace(/\r\n?/g, '\n');
/** For text that is too large to hold whole. */
async function* decodeStream(bytes) {
    let decoder;
    let pending = Buffer.alloc(0);
    for await (const chunk of bytes) {
        pending = decoder ? chunk : Buffer.concat([pending, chunk]);
        if (!decoder && pending.length < BOM_LENGTH)
            continue;
        decoder ??= new _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(pending) ?? 'utf-8');
        yield withoutNul(decoder.decode(pending, { stream: true }));
    }
    yield decoder ? decoder.decode() : decodeRaw(pending);
}


/***/ }),

/***/ 31396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UE: () => (/* reexport */ MultipartUpload),
  ox: () => (/* reexport */ RemoteObject),
  Yx: () => (/* binding */ S3Client),
  r_: () => (/* reexport */ WRITE_GRACE),
  w7: () => (/* reexport */ isAccessDenied),
  yc: () => (/* reexport */ parseS3Uri),
  oV: () => (/* reexport */ partSizeFor)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/services/s3/url.js
// Parses s3:// URIs, and builds the HTTP URL for a bucket, region and endpoint.


const isRegion = (text) => /^[\w-]+$/.test(text);
const variable = (name) => process.env[name]?.trim() || undefined;
/** As in `aws s3`, the key is literal: `%`, `+`, `?` and `#` have no special meaning. */
function parseS3Uri(uri) {
    const [, bucket, key = ''] = /^s3:\/\/([a-z0-9][\w.-]*)(?:\/(.*))?$/is.exec(uri) ?? [];
    if (!bucket) {
        // The URI is not shown, because some tools put access keys before the bucket.
        throw new errors/* UsageError */.eb('An s3:// URL has no valid bucket name. Use s3://bucket/prefix/ or s3://bucket/key. ' +
            'Set the server in "s3-endpoint", and credentials in the AWS environment variables.');
    }
    if (/(^|\/)\.\.?(\/|$)/.test(key)) {
        throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(uri)} has a "." or ".." segment, which S3 does not resolve. Use the exact key.`);
    }
    return { bucket, key };
}
function configuredRegion({ s3Region }) {
    const region = s3Region ?? variable('AWS_REGION') ?? variable('AWS_DEFAULT_REGION') ?? 'us-east-1';
    if (isRegion(region))
        return region;
    throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(region)} is not a region. Set "s3-region" or AWS_REGION to a name such as eu-west-1.`);
}
function customEndpoint({ s3Endpoint }) {
    const text = s3Endpoint ?? variable('AWS_ENDPOINT_URL_S3') ?? variable('AWS_ENDPOINT_URL');
    if (text === undefined)
        return undefined;
    const url = URL.parse(text.includes('://') ? text : `https://${text}`);
    if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) {
        return url;
    }
    throw new errors/* UsageError */.eb('The S3 endpoint is not valid. Set "s3-endpoint" or AWS_ENDPOINT_URL to a URL such as ' +
        'https://s3.example.com:9000, with no user name, password or query.');
}
/** The strict escaping that a signature is computed over. */
const url_escape = (text) => encodeURIComponent(text).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
function bucketRoot(bucket, region, endpoint) {
    if (endpoint)
        return `${endpoint.origin}${endpoint.pathname.replace(/\/+$/, '')}/${bucket}`;
    const host = `s3.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;
    // AWS's certificate does not cover a bucket name with dots, and legacy names are not host names.
    return /^[a-z0-9-]+$/.test(bucket) ? `https://${bucket}.${host}` : `https://${host}/${bucket}`;
}
function s3Url(location, key, query = {}) {
    const root = bucketRoot(location.bucket, location.region, location.endpoint);
    const url = new URL(key ? `${root}/${key.split('/').map(url_escape).join('/')}` : root);
    url.search = Object.entries(query)
        .map(([name, value]) => `${name}=${url_escape(value)}`)
        .join('&');
    return url;
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(41143);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/services/s3/xml.js
// Reads S3's XML: pages of a listing, and the fields of a result or an error.



const parser = new XMLParser/* default */.A({
    // Keys such as `007` or ` a ` must stay as they are.
    parseTagValue: false,
    trimValues: false,
    // This also decodes numeric entities, which servers written in Go use for quotes.
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor needs another package
    htmlEntities: true,
});
const xml_elements = (value) => [value].flat().filter(json/* isJsonObject */.OW);
const textOf = (value) => (typeof value === 'string' ? value : '');
function parseXml(xml) {
    // S3 writes control characters in keys as entities, which an XML 1.0 parser drops.
    const asXml11 = xml.replace(/^\s*(<\?xml[^>]*>)?/, '<?xml version="1.1"?>');
    try {
        return xml_elements(parser.parse(asXml11))[0];
    }
    catch {
        return undefined;
    }
}
/** One response to ListObjectsV2, or undefined if it is incomplete or something else. */
function parsePage(xml) {
    if (!/<\/ListBucketResult>\s*$/.test(xml))
        return undefined;
    const [page] = xml_elements(parseXml(xml)?.ListBucketResult);
    if (!page)
        return undefined;
    const truncated = textOf(page.IsTruncated).trim() === 'true';
    const next = textOf(page.NextContinuationToken);
    if (truncated && !next)
        return undefined;
    // Not every server honours `encoding-type`. Those that do write a space as `+`.
    const decode = (value) => page.EncodingType === 'url' ? (0,external_node_querystring_.unescape)(textOf(value).replaceAll('+', ' ')) : textOf(value);
    return {
        objects: xml_elements(page.Contents).map(({ Key, Size }) => ({
            key: decode(Key),
            size: Number(Size) >= 0 ? Number(Size) : undefined,
        })),
        subdirectories: xml_elements(page.CommonPrefixes).map(({ Prefix }) => decode(Prefix)),
        next: truncated ? next : undefined,
    };
}
/** A field of a response such as `<InitiateMultipartUploadResult>`. Empty if it has none. */
const resultField = (xml, result, field) => textOf(xml_elements(parseXml(xml)?.[result])[0]?.[field]);
// An error's body may be truncated and can repeat the signature, so only single fields are read.
/** A field that holds one short word. */
const errorField = ({ body }, tag) => new RegExp(`<${tag}>([\\w.-]{1,64})</${tag}>`).exec(body)?.[1];
const errorMessage = ({ body }) => textOf(parseXml(/<Message>[^<]*<\/Message>/.exec(body)?.[0] ?? '')?.Message);

;// CONCATENATED MODULE: ./build/services/s3/errors.js
// Classifies S3's error responses, and turns them into a cause and a remedy.





const INVALID_CREDENTIALS = 'the AWS credentials are not valid for this service';
const CAUSES = new Map([
    ['NoSuchBucket', 'the bucket does not exist. Check its name and "s3-endpoint"'],
    ['NoSuchKey', 'the object does not exist'],
    ['InvalidAccessKeyId', `${INVALID_CREDENTIALS}. Correct them, or unset them for a public bucket`],
    ['InvalidToken', `${INVALID_CREDENTIALS}. Check the session token`],
    ['SignatureDoesNotMatch', `${INVALID_CREDENTIALS}. Check the secret key`],
    ['ExpiredToken', 'the AWS credentials have expired. Renew them just before this step'],
    ['RequestTimeTooSkewed', "this machine's clock is wrong"],
    ['InvalidObjectState', 'the object is in an archive storage class. Restore it first'],
    ['NoSuchUpload', 'something else aborted the multipart upload. Run again'],
    ['NotImplemented', 'the server does not support this request'],
]);
const hasCode = (error, ...codes) => error instanceof http_errors/* HttpError */.j$ && codes.includes(errorField(error, 'Code') ?? '');
/** A permission is missing, as opposed to any of the other causes of a 401 or 403. */
const isAccessDenied = (error) => error instanceof http_errors/* HttpError */.j$ &&
    [401, 403].includes(error.status) &&
    !CAUSES.has(errorField(error, 'Code') ?? '');
/** Adding or removing the signature may help. R2 rejects an unsigned request with 400. */
const mayBeAuthError = (error) => error instanceof http_errors/* HttpError */.j$ && !error.transient && [400, 401, 403].includes(error.status);
/** The request was authorised, and only its key or range is wrong. */
const isObjectError = (error) => error.status === 416 || errorField(error, 'Code') === 'NoSuchKey';
/** The bucket's region, according to an error or a redirect. */
function regionIn(response) {
    const region = response.headers['x-amz-bucket-region'] ?? errorField(response, 'Region');
    return typeof region === 'string' && isRegion(region) ? region : undefined;
}
/** Quotes S3's message if it blames the object's KMS key or names the policy that denies access. */
function quotedCause(error, permission) {
    const code = errorField(error, 'Code') ?? '';
    const message = errorMessage(error);
    const says = `S3 says ${(0,platform_text/* quote */.hD)(message)}`;
    if (code.startsWith('KMS.') || (code === 'AccessDenied' && /\bkms\b|master key/i.test(message))) {
        const needed = permission === 's3:PutObject' ? 'kms:GenerateDataKey and kms:Decrypt' : 'kms:Decrypt';
        return `${says}. Its KMS key must be enabled, and the AWS credentials need ${needed} on it`;
    }
    if (code !== 'AccessDenied' || !message.includes('not authorized to perform'))
        return undefined;
    return `${says}. Allow that action, or use other AWS credentials`;
}
/** A write can be refused for many reasons, such as a quota or Object Lock, that only S3 knows. */
function unknownCause(error, permission) {
    const message = permission === 's3:PutObject' && errorMessage(error);
    return message
        ? `S3 says ${(0,platform_text/* quote */.hD)(message)}`
        : 'check the s3:// URL, "s3-region" and "s3-endpoint"';
}
/** Any error other than an HttpError is returned unchanged. */
function explainS3Error(error, request) {
    if (!(error instanceof http_errors/* HttpError */.j$))
        return error;
    const { action, permission, signed } = request;
    const { status } = error;
    const code = errorField(error, 'Code');
    let cause = CAUSES.get(code ?? '') ?? unknownCause(error, permission);
    if (isAccessDenied(error) || (status === 400 && !signed)) {
        cause = signed
            ? `the AWS credentials need the permission ${permission}`
            : 'it is not public, and no AWS credentials were found. ' +
                `Provide credentials with the permission ${permission}`;
    }
    cause = quotedCause(error, permission) ?? cause;
    return new errors/* GuardError */.U$(`Cannot ${action} (HTTP ${status}${code ? ` ${code}` : ''}): ${cause}.`);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/services/s3/request.js
// Turns a request to S3 into a signed HTTP request, and decides which redirects it follows.






/** The header by which the server checks a body. It checks a SHA-256 only as part of a signature. */
async function digestHeader(body, signed) {
    const bytes = Buffer.concat(body);
    if (!signed)
        return { 'content-md5': (0,external_node_crypto_.createHash)('md5').update(bytes).digest('base64') };
    // Unlike createHash, this leaves the main thread free.
    const digest = await external_node_crypto_.subtle.digest('SHA-256', bytes);
    return { 'x-amz-content-sha256': Buffer.from(digest).toString('hex') };
}
/** A signature covers the host, so a request that S3 redirects must be signed again. */
async function requestFor(url, request, region, sign) {
    const { method = 'GET', body } = request;
    const isRead = method === 'GET' || method === 'HEAD';
    if (isRead && !sign)
        return { url, method, headers: request.headers };
    const digest = body ? await digestHeader(body, sign !== undefined) : {};
    // A write's condition is signed, so that nothing on the way can drop it. A range is not.
    const own = isRead ? {} : { ...request.headers, ...digest };
    const signed = sign ? await sign({ method, url, headers: own }, region) : own;
    return {
        url,
        method,
        body,
        headers: { ...request.headers, ...signed },
        async onRedirect(response, target) {
            const { status, headers } = response;
            const presigned = [...target.searchParams.keys()].some((name) => !url.searchParams.has(name));
            const mayResend = !presigned && (status === 307 || status === 308);
            if (isRead && !mayResend)
                return undefined;
            const reply = { headers, body: await response.bytes(64 * units/* KiB */.ty).then(String, () => '') };
            // Any other redirect leads to a third party, which must not see the session token.
            const isSameService = target.hostname === url.hostname || errorField(reply, 'Code') === 'TemporaryRedirect';
            if (mayResend && isSameService) {
                return requestFor(target, request, regionIn(reply) ?? region, sign);
            }
            if (isRead)
                return undefined;
            // A write would arrive there without its signature and its condition.
            throw new http_errors/* HttpError */.j$(`${(0,redact/* redactUrl */.BO)(url)} redirects elsewhere`, status, headers, reply.body);
        },
    };
}

;// CONCATENATED MODULE: ./build/services/s3/bucket.js







function objectSize(response) {
    response.discard();
    const { 'content-range': range, 'content-length': length } = response.headers;
    return Number(range ? range.split('/')[1] : length) || undefined;
}
/**
 * One bucket. It remembers its region, and whether the last successful request was signed.
 * A rejected request throws an HttpError, which `explain` turns into a message.
 */
class Bucket {
    name;
    credentials;
    context;
    endpoint;
    region;
    regionCorrected = false;
    signed = false;
    /** The bucket rejected the credentials, and accepted a request without them. */
    anonymous = false;
    constructor(name, options, credentials, context) {
        this.name = name;
        this.credentials = credentials;
        this.context = context;
        this.endpoint = customEndpoint(options);
        this.region = configuredRegion(options);
    }
    uri(key) {
        return `s3://${this.name}/${key}`;
    }
    /** Sends the request and reads its response, with retries. */
    get(get, read) {
        return this.context.http.retrying(async () => read(await this.send(get)));
    }
    async list(prefix) {
        const listing = { objects: [], subdirectories: [] };
        const query = { 'list-type': '2', 'encoding-type': 'url', delimiter: '/', prefix };
        const tokens = new Set();
        for (let position = {};;) {
            const get = { key: '', query: { ...query, ...position } };
            const page = parsePage(String(await this.get(get, (response) => response.bytes())));
            if (!page || tokens.has(page.next ?? '')) {
                throw new errors/* GuardError */.U$(`Cannot list ${(0,platform_text/* quote */.hD)(this.uri(prefix))}: the response is not a ListObjectsV2 listing. ` +
                    `Check that "s3-endpoint" is the server's API, not its web console.`);
            }
            listing.objects.push(...page.objects);
            listing.subdirectories.push(...page.subdirectories);
            if (page.next === undefined)
                return listing;
            tokens.add(page.next);
            position = { 'continuation-token': page.next };
        }
    }
    /** An object's size. This needs no permission to list the bucket. */
    async probeSize(key) {
        try {
            return await this.get({ key, headers: { range: 'bytes=0-0' } }, objectSize);
        }
        catch (error) {
            // An empty object has no first byte.
            if ((0,http_errors/* hasStatus */.Ro)(error, 416))
                return 0;
            throw error;
        }
    }
    /** `action` completes "Cannot …". */
    explain(error, action, permission) {
        return explainS3Error(error, { action, permission, signed: this.signed });
    }
    /**
     * One attempt: signed or unsigned like the last request, then the other way. A bucket that anyone
     * may list can hold private objects, and a public one can reject another account's role.
     */
    async send(get, signal) {
        const { credentials } = this;
        const sign = this.anonymous ? undefined : await credentials.signer();
        try {
            return await this.sendAs(sign, get, signal);
        }
        catch (error) {
            if (!mayBeAuthError(error))
                throw error;
            if (sign)
                return this.sendUnsigned(error, get, signal);
            credentials.needed = true;
            const found = await credentials.signer();
            if (!found)
                throw error;
            const response = await this.sendAs(found, get, signal);
            this.anonymous = false;
            return response;
        }
    }
    /** One attempt, for an upload: signed if any credentials can be found, and never unsigned then. */
    async sendSigned(request, signal) {
        this.credentials.needed = true;
        return this.sendAs(await this.credentials.signer(), request, signal);
    }
    /** If this is rejected too, the signed request's error is the more useful one. */
    async sendUnsigned(signedError, get, signal) {
        const response = await this.sendAs(undefined, get, signal).catch((error) => {
            const rejected = error instanceof http_errors/* HttpError */.j$ && !error.transient && !isObjectError(error);
            throw rejected ? signedError : error;
        });
        if (!this.anonymous) {
            this.context.reporter.info(`The bucket ${this.name} rejected the AWS credentials. Reading it without them.`);
        }
        this.anonymous = true;
        return response;
    }
    async sendAs(sign, request, signal) {
        const { name: bucket, region, endpoint } = this;
        this.signed ||= sign !== undefined;
        const url = s3Url({ bucket, region, endpoint }, request.key, request.query);
        const prepared = await requestFor(url, request, region, sign);
        try {
            return await this.context.http.send(prepared, signal);
        }
        catch (error) {
            this.followRegion(error);
            if (this.region === region)
                throw error;
            return this.sendAs(sign, request, signal);
        }
    }
    followRegion(error) {
        const region = error instanceof http_errors/* HttpError */.j$ ? regionIn(error) : undefined;
        if (this.regionCorrected || region === undefined || region === this.region)
            return;
        this.context.reporter.info(`The bucket ${this.name} is in ${region}, not ${this.region}.`);
        this.region = region;
        this.regionCorrected = true;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/services/s3/credentials.js



const CREDENTIAL_VARIABLES = [
    'AWS_ACCESS_KEY_ID',
    'AWS_PROFILE',
    'AWS_WEB_IDENTITY_TOKEN_FILE',
    'AWS_CONTAINER_CREDENTIALS_FULL_URI',
    'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
];
/**
 * AWS's credential chain ends at the instance metadata service, which takes seconds to time out
 * where there is none. So with no sign of credentials, requests are unsigned until one is rejected.
 */
class AwsCredentials {
    reporter;
    /** Whether to search for them. Set it when an unsigned request is rejected. */
    needed;
    search;
    constructor(reporter) {
        this.reporter = reporter;
        const { env } = process;
        const file = env.AWS_SHARED_CREDENTIALS_FILE || external_node_path_.join((0,external_node_os_.homedir)(), '.aws', 'credentials');
        this.needed = CREDENTIAL_VARIABLES.some((name) => env[name]) || (0,external_node_fs_.existsSync)(file);
    }
    async signer() {
        if (!this.needed)
            return undefined;
        return (this.search ??= Promise.all(/* import() */[__webpack_require__.e(5861), __webpack_require__.e(2764)]).then(__webpack_require__.bind(__webpack_require__, 12764)).then((aws) => aws.findSigner(this.reporter)));
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/async.js
var platform_async = __webpack_require__(74922);
;// CONCATENATED MODULE: ./build/services/s3/object.js
// The calls that an upload makes on one key. Each is retried, and explains its own failure.









/**
 * After a cancellation, a write that has been sent gets this long for its reply, in milliseconds. A
 * cancelled job has about 9 s, and removing parts can take 5.5 s.
 */
const WRITE_GRACE = 3000;
/** S3 answers these with 400 or 409, although the same request may succeed next time. */
const TRANSIENT_CODES = [
    'RequestTimeout',
    'IncompleteBody',
    'BadDigest',
    'XAmzContentSHA256Mismatch',
    'OperationAborted',
];
function markTransient(error, codes = TRANSIENT_CODES) {
    if (!hasCode(error, ...codes))
        return error;
    return new http_errors/* OutageError */.AP(`${error.message} (${errorField(error, 'Code')})`);
}
/** A sign-in page or a web console answers 200 too, but stores nothing. */
function etagOf(response) {
    response.discard();
    if (response.headers.etag)
        return response.headers.etag;
    throw new http_errors/* NetworkError */.Dr(`${(0,redact/* redactUrl */.BO)(response.url)} answered with no ETag, so "s3-endpoint" may not be an S3 API`);
}
class RemoteObject {
    bucket;
    key;
    context;
    uri;
    /** A write went unanswered, so it may have acted although it failed. */
    mayBeWritten = false;
    constructor(bucket, key, context) {
        this.bucket = bucket;
        this.key = key;
        this.context = context;
        this.uri = bucket.uri(key);
    }
    withSuffix(suffix) {
        return new RemoteObject(this.bucket, this.key + suffix, this.context);
    }
    withSignal(signal) {
        return new RemoteObject(this.bucket, this.key, { http: this.context.http, signal });
    }
    /** One attempt. */
    async send(request, signal = this.context.signal) {
        try {
            return await this.bucket.sendSigned({ ...request, key: this.key }, signal);
        }
        catch (error) {
            throw markTransient(error);
        }
    }
    head() {
        return this.look(async () => {
            const response = await this.send({ method: 'HEAD' }).catch((error) => {
                // Only a reply with a body can name the cause, such as another region.
                if ((0,http_errors/* hasStatus */.Ro)(error, 400))
                    return this.send({});
                throw error;
            });
            return { etag: etagOf(response), size: Number(response.headers['content-length']) };
        });
    }
    /** False too if the credentials may not know. */
    async exists() {
        return typeof (await this.head()) === 'object';
    }
    /** For an object that should be small. One of more than 1 MiB reads as empty. */
    read() {
        return this.look(async () => {
            const response = await this.send({});
            if (Number(response.headers['content-length']) > units/* MiB */.lv) {
                return { etag: etagOf(response), bytes: Buffer.alloc(0) };
            }
            return { etag: response.headers.etag, bytes: await response.bytes(units/* MiB */.lv) };
        });
    }
    /** Downloads the object to hash it. `action` completes "Cannot …". */
    async hash(action) {
        try {
            return await this.retrying(async () => {
                const response = await this.send({});
                const hash = (0,external_node_crypto_.createHash)('sha256');
                let size = 0;
                for await (const chunk of response.chunks()) {
                    hash.update(chunk);
                    size += chunk.length;
                }
                return { etag: response.headers.etag, size, sha256: hash.digest('hex') };
            });
        }
        catch (error) {
            if ((0,http_errors/* hasStatus */.Ro)(error, 404))
                return 'missing';
            throw this.bucket.explain(error, action, 's3:GetObject');
        }
    }
    put(body, condition) {
        return this.write(condition, async (signal) => {
            try {
                return etagOf(await this.send({ method: 'PUT', headers: condition, body }, signal));
            }
            catch (error) {
                throw markTransient(error, ['ConditionalRequestConflict']);
            }
        });
    }
    /** Retries the request that makes the object appear. `attempt` gives its ETag. */
    async write(condition, attempt) {
        let attempts = 0;
        const tryToWrite = (signal) => {
            attempts++;
            return attempt(signal).catch((error) => {
                this.mayBeWritten ||= !(error instanceof http_errors/* HttpError */.j$) || error.transient;
                throw error;
            });
        };
        try {
            const etag = await this.retrying(() => (0,platform_async/* withGrace */.pj)(this.context.signal, WRITE_GRACE, tryToWrite));
            return { accepted: true, etag };
        }
        catch (error) {
            const isTaken = (0,http_errors/* hasStatus */.Ro)(error, 412);
            if (isTaken || hasCode(error, 'ConditionalRequestConflict', 'NoSuchUpload', 'NoSuchKey')) {
                return { accepted: false, isTaken, repeated: attempts > 1 };
            }
            if (condition && (0,http_errors/* hasStatus */.Ro)(error, 501)) {
                throw new errors/* GuardError */.U$(`Cannot write ${(0,platform_text/* quote */.hD)(this.uri)} (HTTP 501): the server does not support conditional ` +
                    'writes. Set "overwrite" to write without a condition.');
            }
            throw this.explainWrite(error);
        }
    }
    explainWrite(error) {
        return this.bucket.explain(error, `write ${(0,platform_text/* quote */.hD)(this.uri)}`, 's3:PutObject');
    }
    retrying(attempt, signal = this.context.signal) {
        return this.context.http.retrying(attempt, signal);
    }
    async look(attempt) {
        try {
            return await this.retrying(attempt);
        }
        catch (error) {
            if ((0,http_errors/* hasStatus */.Ro)(error, 404))
                return 'missing';
            if (isAccessDenied(error))
                return 'forbidden';
            throw this.bucket.explain(error, `read ${(0,platform_text/* quote */.hD)(this.uri)}`, 's3:GetObject');
        }
    }
}

;// CONCATENATED MODULE: ./build/services/s3/multipart.js
// One multipart upload: its parts, and its completion or removal.









const MIN_PART_SIZE = 8 * units/* MiB */.lv;
const MAX_PARTS = 10_000;
/** In milliseconds. A cancelled job has about 9 s, which must cover the creation and the abort. */
const CREATE_GRACE = 2000;
const ABORT_LIMIT = 5500;
const ABORT_ATTEMPT_LIMIT = 2000;
const ABORT_PAUSE = 400;
const MAX_ABORT_ATTEMPTS = 6;
/** A part that the server is still storing can outlast an abort, so AWS advises repeating it. */
const ABORTS_AFTER_UNANSWERED_PART = 3;
/** The status that an error would have had, if S3 had not sent its 200 before it began the work. */
const LATE_STATUSES = new Map([
    ['AccessDenied', 403],
    ['PreconditionFailed', 412],
    ['RequestTimeout', 408],
    ['InternalError', 500],
    ['ServiceUnavailable', 503],
    ['SlowDown', 503],
]);
const partSizeFor = (maxSize) => Math.max(MIN_PART_SIZE, Math.ceil(maxSize / MAX_PARTS / units/* MiB */.lv) * units/* MiB */.lv);
/** Posts a request, and reads one field of its result. */
async function post(object, request, [result, field], signal) {
    const response = await object.send({ ...request, method: 'POST' }, signal);
    const body = String(await response.bytes(units/* MiB */.lv));
    const value = resultField(body, result, field);
    if (value)
        return value;
    const code = errorField({ body }, 'Code');
    const answered = `${(0,redact/* redactUrl */.BO)(response.url)} answered`;
    if (!code)
        throw new http_errors/* NetworkError */.Dr(`${answered} with no ${result}`);
    throw new http_errors/* HttpError */.j$(`${answered} ${code}`, LATE_STATUSES.get(code) ?? 400, response.headers, body);
}
class MultipartUpload {
    object;
    id;
    etags = [];
    unansweredParts = 0;
    constructor(object, id) {
        this.object = object;
        this.id = id;
    }
    /** A request in flight briefly outlasts `signal`, since only its reply has the ID to abort. */
    static async create(object, signal) {
        const request = { query: { uploads: '' }, body: [] };
        const attempt = (late) => post(object, request, ['InitiateMultipartUploadResult', 'UploadId'], late);
        try {
            const id = await object.retrying(() => (0,platform_async/* withGrace */.pj)(signal, CREATE_GRACE, attempt), signal);
            return new MultipartUpload(object, id);
        }
        catch (error) {
            throw object.explainWrite(error);
        }
    }
    /** `index` counts from 0. */
    async putPart(index, body, signal) {
        const { object } = this;
        const query = { partNumber: String(index + 1), uploadId: this.id };
        const attempt = async () => {
            const response = await object
                .send({ method: 'PUT', query, body }, signal)
                .catch((error) => {
                if (!(error instanceof http_errors/* HttpError */.j$) || error.transient)
                    this.unansweredParts++;
                throw error;
            });
            return etagOf(response);
        };
        try {
            this.etags[index] = await object.retrying(attempt, signal);
        }
        catch (error) {
            throw object.explainWrite(error);
        }
    }
    complete(condition) {
        const parts = this.etags.map((etag, index) => {
            const text = etag.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
            return `<Part><PartNumber>${index + 1}</PartNumber><ETag>${text}</ETag></Part>`;
        });
        const request = {
            query: { uploadId: this.id },
            headers: { ...condition, 'content-type': 'application/xml' },
            body: [Buffer.from(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`)],
        };
        return this.object.write(condition, (signal) => post(this.object, request, ['CompleteMultipartUploadResult', 'ETag'], signal));
    }
    /** Removes the parts, within a few seconds, even if the job was cancelled. */
    async abort() {
        const { object } = this;
        const deadline = performance.now() + ABORT_LIMIT;
        let wanted = this.unansweredParts > 0 ? ABORTS_AFTER_UNANSWERED_PART : 1;
        for (let attempts = 1;; attempts++) {
            const limit = Math.min(ABORT_ATTEMPT_LIMIT, deadline - performance.now());
            const signal = AbortSignal.timeout(Math.max(Math.ceil(limit), 0));
            const isLast = () => attempts === MAX_ABORT_ATTEMPTS || performance.now() + ABORT_PAUSE >= deadline;
            try {
                (await object.send({ method: 'DELETE', query: { uploadId: this.id } }, signal)).discard();
                if (--wanted === 0 || isLast())
                    return;
            }
            catch (error) {
                if ((0,http_errors/* hasStatus */.Ro)(error, 404))
                    return;
                if (error instanceof http_errors/* HttpError */.j$ && !error.transient) {
                    const action = `abort the upload to ${(0,platform_text/* quote */.hD)(object.uri)}`;
                    throw object.bucket.explain(error, action, 's3:AbortMultipartUpload');
                }
                if (isLast()) {
                    const cause = error instanceof errors/* GuardError */.U$ ? error.message : 'no reply came in time';
                    throw new errors/* GuardError */.U$(`Cannot abort the upload to ${(0,platform_text/* quote */.hD)(object.uri)}: ${cause}.`);
                }
            }
            await (0,promises_.setTimeout)(ABORT_PAUSE);
        }
    }
}

;// CONCATENATED MODULE: ./build/services/s3/index.js






/** Its buckets share one search for credentials, and each finds its region once. */
class S3Client {
    options;
    context;
    credentials;
    buckets = new Map();
    constructor(options, context) {
        this.options = options;
        this.context = context;
        this.credentials = new AwsCredentials(context.reporter);
    }
    bucket(name) {
        const bucket = this.buckets.get(name) ?? new Bucket(name, this.options, this.credentials, this.context);
        this.buckets.set(name, bucket);
        return bucket;
    }
}


/***/ })

};
