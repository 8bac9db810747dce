export const id = 58;
export const ids = [58];
export const modules = {

/***/ 87058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s3Lister: () => (/* binding */ s3Lister)
});

// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/fetch/sources/checksums.js
var checksums = __webpack_require__(20834);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
;// CONCATENATED MODULE: ./build/fetch/sources/s3/address.js


const isRegion = (text) => /^[\w-]+$/.test(text);
const variable = (name) => process.env[name]?.trim() || undefined;
/** The key is taken as it is typed, as by `aws s3`: `%`, `+`, `?` and `#` mean themselves. */
function parseS3Source(typed) {
    const [, bucket, key = ''] = /^s3:\/\/([a-z0-9][\w.-]*)(?:\/(.*))?$/is.exec(typed) ?? [];
    if (!bucket) {
        // Not quoted, since some tools put keys before the bucket.
        throw new errors/* UsageError */.eb('An S3 source names no valid bucket. It takes s3://bucket/prefix/ or s3://bucket/key; ' +
            'a server goes in s3-endpoint, and credentials in the usual AWS variables.');
    }
    if (/(^|\/)\.\.?(\/|$)/.test(key)) {
        throw new errors/* UsageError */.eb(`The source ${(0,platform_text/* quote */.hD)(typed)} has a . or .. part, which S3 does not resolve.`);
    }
    return { bucket, key };
}
function firstRegion({ s3Region }) {
    const region = s3Region ?? variable('AWS_REGION') ?? variable('AWS_DEFAULT_REGION') ?? 'us-east-1';
    if (isRegion(region))
        return region;
    throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(region)} is not a region. s3-region and AWS_REGION take a name such as eu-west-1.`);
}
function customEndpoint({ s3Endpoint }) {
    const typed = s3Endpoint ?? variable('AWS_ENDPOINT_URL_S3') ?? variable('AWS_ENDPOINT_URL');
    if (typed === undefined)
        return undefined;
    const url = URL.parse(typed.includes('://') ? typed : `https://${typed}`);
    if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) {
        return url;
    }
    throw new errors/* UsageError */.eb('s3-endpoint and AWS_ENDPOINT_URL take an address such as https://s3.example.com:9000, ' +
        'with no user, password or query.');
}
/** The strict escaping that a signature is computed over. */
const address_escape = (text) => encodeURIComponent(text).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
function bucketRoot(bucket, region, endpoint) {
    if (endpoint)
        return `${endpoint.origin}${endpoint.pathname.replace(/\/+$/, '')}/${bucket}`;
    const host = `s3.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;
    // AWS's certificate does not cover a name with dots, and old names are not valid in a host.
    return /^[a-z0-9-]+$/.test(bucket) ? `https://${bucket}.${host}` : `https://${host}/${bucket}`;
}
function s3Url(place, key, query = {}) {
    const root = bucketRoot(place.bucket, place.region, place.endpoint);
    const url = new URL(key ? `${root}/${key.split('/').map(address_escape).join('/')}` : root);
    url.search = Object.entries(query)
        .map(([name, value]) => `${name}=${address_escape(value)}`)
        .join('&');
    return url;
}

// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(41143);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/fetch/sources/s3/pages.js



// Keys such as `007` or ` a ` must stay as they are.
const parser = new XMLParser/* default */.A({ parseTagValue: false, trimValues: false, processEntities: false });
const pages_all = (value) => [value].flat().filter(json/* isFields */.C);
const NAMED_ENTITIES = { amp: '&', apos: "'", gt: '>', lt: '<', quot: '"' };
// The parser leaves numeric entities alone, and servers written in Go use them for quotes.
function textOf(value) {
    if (typeof value !== 'string')
        return '';
    return value.replace(/&(?:(amp|apos|gt|lt|quot)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g, (_, name, code) => NAMED_ENTITIES[name] ?? String.fromCodePoint(Number(`0${code}`)));
}
function parseXml(xml) {
    try {
        return parser.parse(xml);
    }
    catch {
        return undefined;
    }
}
/** One reply of ListObjectsV2, or undefined if it is not a whole one. */
function parsePage(xml) {
    if (!/<\/ListBucketResult>\s*$/.test(xml))
        return undefined;
    const [page] = pages_all(pages_all(parseXml(xml))[0]?.ListBucketResult);
    if (!page)
        return undefined;
    const truncated = textOf(page.IsTruncated).trim() === 'true';
    const next = textOf(page.NextContinuationToken);
    if (truncated && !next)
        return undefined;
    // Not every server honours `encoding-type`. Those that do write a space as `+`.
    const decode = (value) => page.EncodingType === 'url' ? (0,external_node_querystring_.unescape)(textOf(value).replaceAll('+', ' ')) : textOf(value);
    return {
        objects: pages_all(page.Contents).map(({ Key, Size }) => ({
            key: decode(Key),
            size: Number(Size) >= 0 ? Number(Size) : undefined,
        })),
        subfolders: pages_all(page.CommonPrefixes).map(({ Prefix }) => decode(Prefix)),
        next: truncated ? next : undefined,
    };
}

;// CONCATENATED MODULE: ./build/fetch/sources/s3/refusals.js





const WRONG_KEYS = 'the AWS credentials are not valid for this service';
const CAUSES = new Map([
    ['NoSuchBucket', 'there is no such bucket. Check its name, and s3-endpoint'],
    ['NoSuchKey', 'it is not there'],
    ['InvalidAccessKeyId', `${WRONG_KEYS}. Correct them, or unset them for a public bucket`],
    ['InvalidToken', `${WRONG_KEYS}. Check the session token`],
    ['SignatureDoesNotMatch', `${WRONG_KEYS}. Check the secret key`],
    ['ExpiredToken', 'the AWS credentials have expired. Renew them just before this step'],
    ['RequestTimeTooSkewed', "this machine's clock is wrong"],
    ['InvalidObjectState', 'it is in an archive storage class and must be restored first'],
]);
// Little is taken from the body, since it can repeat the signature.
const wordIn = ({ body }, tag) => new RegExp(`<${tag}>([\\w.-]{1,64})</${tag}>`).exec(body)?.[1];
/** S3's own words, where they blame the object's KMS key or name the policy that denies. */
function statedCause(error) {
    const code = wordIn(error, 'Code') ?? '';
    const message = textOf(/<Message>([^<]*)<\/Message>/.exec(error.body)?.[1]);
    const says = `S3 says ${(0,platform_text/* quote */.hD)(message)}`;
    if (code.startsWith('KMS.') || (code === 'AccessDenied' && /\bkms\b|master key/i.test(message))) {
        return `${says}. Its KMS key must be enabled, and the AWS credentials need kms:Decrypt on it`;
    }
    if (code !== 'AccessDenied' || !message.includes('not authorized to perform'))
        return undefined;
    return `${says}. Allow that action, or use other AWS credentials`;
}
const isDenied = (error) => error instanceof http_errors/* HttpError */.j$ &&
    [401, 403].includes(error.status) &&
    !CAUSES.has(wordIn(error, 'Code') ?? '');
/** Whether the other of signing and not signing may fare better. R2 answers no signature with 400. */
const mayBeAboutSigning = (error) => error instanceof http_errors/* HttpError */.j$ && !error.transient && [400, 401, 403].includes(error.status);
/** The request was let in, and only its key or range is wrong. */
const isAboutTheObject = (error) => error.status === 416 || wordIn(error, 'Code') === 'NoSuchKey';
const hasStatus = (error, status) => error instanceof http_errors/* HttpError */.j$ && error.status === status;
/** The region in which a refusal or a redirect says that the bucket lies. */
function regionNamedBy(reply) {
    const region = reply.headers['x-amz-bucket-region'] ?? wordIn(reply, 'Region');
    return typeof region === 'string' && isRegion(region) ? region : undefined;
}
/** Turns S3's refusal into its cause and remedy. Other errors pass unchanged. */
function explainS3(error, { doing, permission, signed }) {
    if (!(error instanceof http_errors/* HttpError */.j$))
        return error;
    const { status } = error;
    const code = wordIn(error, 'Code');
    let cause = CAUSES.get(code ?? '') ?? 'check the source, s3-region and s3-endpoint';
    if (isDenied(error) || (status === 400 && !signed)) {
        cause = signed
            ? `the AWS credentials need the permission ${permission}`
            : `it is not public, and no AWS credentials were found. Provide some with ${permission}`;
    }
    cause = statedCause(error) ?? cause;
    return new errors/* GuardError */.U$(`Cannot ${doing} (HTTP ${status}${code ? ` ${code}` : ''}): ${cause}.`);
}

;// CONCATENATED MODULE: ./build/fetch/sources/s3/bucket.js







/** A signature covers the host, so a request that S3 wants again elsewhere needs a new one. */
async function requestFor(url, get, region, sign) {
    if (!sign)
        return { url, headers: get.headers };
    return {
        url,
        headers: { ...get.headers, ...(await sign(url, region)) },
        async onRedirect(response, target) {
            const { status, headers } = response;
            const presigned = [...target.searchParams.keys()].some((name) => !url.searchParams.has(name));
            if (presigned || (status !== 307 && status !== 308))
                return undefined;
            const body = await response.bytes(64 * units/* KiB */.ty).then(String, () => '');
            // Any other redirect hands over to another party, which must not see the session token.
            const isResend = target.hostname === url.hostname || wordIn({ body }, 'Code') === 'TemporaryRedirect';
            if (!isResend)
                return undefined;
            return requestFor(target, get, regionNamedBy({ headers, body }) ?? region, sign);
        },
    };
}
/** One bucket. It remembers its region, and whether it was last read with a signature or without. */
class Bucket {
    name;
    credentials;
    context;
    endpoint;
    region;
    moved = false;
    signed = false;
    /** It has refused the credentials, and answered without them. */
    anonymous = false;
    constructor(name, options, credentials, context) {
        this.name = name;
        this.credentials = credentials;
        this.context = context;
        this.endpoint = customEndpoint(options);
        this.region = firstRegion(options);
    }
    uri(key) {
        return `s3://${this.name}/${key}`;
    }
    /** A refusal is an HttpError; see `explain`. */
    get(get, read) {
        return this.context.http.retrying(async () => read(await this.send(get)));
    }
    async list(prefix) {
        const level = { objects: [], subfolders: [] };
        const query = { 'list-type': '2', 'encoding-type': 'url', delimiter: '/', prefix };
        const tokens = new Set();
        for (let position = {};;) {
            const get = { key: '', query: { ...query, ...position } };
            const page = parsePage(String(await this.get(get, (response) => response.bytes())));
            if (!page || tokens.has(page.next ?? '')) {
                throw new errors/* GuardError */.U$(`Cannot list ${(0,platform_text/* quote */.hD)(this.uri(prefix))}: the reply is not a ListObjectsV2 listing. ` +
                    "Check that s3-endpoint is the server's API, not its web console.");
            }
            level.objects.push(...page.objects);
            level.subfolders.push(...page.subfolders);
            if (page.next === undefined)
                return level;
            tokens.add(page.next);
            position = { 'continuation-token': page.next };
        }
    }
    /** `currentSize` asks afresh, since the object may have been replaced after it was listed. */
    file(key, currentSize) {
        return {
            kind: 'remote',
            get: (headers, signal) => this.send({ key, headers }, signal),
            // Google's store lists an object's gzip encoding, and serves it decoded.
            promisedSize: async (headers) => headers['x-goog-stored-content-encoding'] === 'gzip' ? undefined : currentSize(),
            explain: (error) => this.explain(error, `read ${(0,platform_text/* quote */.hD)(this.uri(key))}`, 's3:GetObject'),
        };
    }
    explain(error, doing, permission) {
        return explainS3(error, { doing, permission, signed: this.signed });
    }
    /**
     * One try, signed or not as last time and then the other way: a bucket that anyone may list can
     * hold private objects, and a public one can refuse another account's role.
     */
    async send(get, signal) {
        const { credentials } = this;
        const sign = this.anonymous ? undefined : await credentials.signer();
        try {
            return await this.sendAs(sign, get, signal);
        }
        catch (error) {
            if (!mayBeAboutSigning(error))
                throw error;
            if (sign)
                return this.sendUnsigned(error, get, signal);
            credentials.wanted = true;
            const found = await credentials.signer();
            if (!found)
                throw error;
            const response = await this.sendAs(found, get, signal);
            this.anonymous = false;
            return response;
        }
    }
    /** If this is refused too, the `refusal` of the signed request is the one to explain. */
    async sendUnsigned(refusal, get, signal) {
        const response = await this.sendAs(undefined, get, signal).catch((error) => {
            const refused = error instanceof http_errors/* HttpError */.j$ && !error.transient && !isAboutTheObject(error);
            throw refused ? refusal : error;
        });
        if (!this.anonymous) {
            this.context.reporter.info(`The bucket ${this.name} refused the AWS credentials, and is read without them.`);
        }
        this.anonymous = true;
        return response;
    }
    async sendAs(sign, get, signal) {
        const { name: bucket, region, endpoint } = this;
        this.signed ||= sign !== undefined;
        const request = await requestFor(s3Url({ bucket, region, endpoint }, get.key, get.query), get, region, sign);
        try {
            return await this.context.http.send(request, signal);
        }
        catch (error) {
            this.followRegion(error);
            if (this.region === region)
                throw error;
            return this.sendAs(sign, get, signal);
        }
    }
    followRegion(error) {
        const region = error instanceof http_errors/* HttpError */.j$ ? regionNamedBy(error) : undefined;
        if (this.moved || region === undefined || region === this.region)
            return;
        this.context.reporter.info(`The bucket ${this.name} is in ${region}, not ${this.region}.`);
        this.region = region;
        this.moved = true;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/fetch/sources/s3/credentials.js



const CREDENTIAL_VARIABLES = [
    'AWS_ACCESS_KEY_ID',
    'AWS_PROFILE',
    'AWS_WEB_IDENTITY_TOKEN_FILE',
    'AWS_CONTAINER_CREDENTIALS_FULL_URI',
    'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
];
/**
 * AWS's chain ends at the instance metadata service, which takes seconds to time out where there
 * is none. So a machine with no sign of credentials goes unsigned until a bucket refuses that.
 */
class Credentials {
    reporter;
    /** Whether to look for them. Set it when an unsigned request is refused. */
    wanted;
    search;
    constructor(reporter) {
        this.reporter = reporter;
        const { env } = process;
        const file = env.AWS_SHARED_CREDENTIALS_FILE || external_node_path_.join((0,external_node_os_.homedir)(), '.aws', 'credentials');
        this.wanted = CREDENTIAL_VARIABLES.some((name) => env[name]) || (0,external_node_fs_.existsSync)(file);
    }
    async signer() {
        if (!this.wanted)
            return undefined;
        return (this.search ??= Promise.all(/* import() */[__webpack_require__.e(861), __webpack_require__.e(147)]).then(__webpack_require__.bind(__webpack_require__, 9147)).then((aws) => aws.findSigner(this.reporter)));
    }
}

;// CONCATENATED MODULE: ./build/fetch/sources/s3/index.js






function wholeSize(response) {
    response.discard();
    const { 'content-range': range, 'content-length': length } = response.headers;
    return Number(range ? range.split('/')[1] : length) || undefined;
}
/** Needs no permission to list. */
async function probeSize(bucket, key) {
    try {
        return await bucket.get({ key, headers: { range: 'bytes=0-0' } }, wholeSize);
    }
    catch (error) {
        // An empty object has no first byte.
        if (hasStatus(error, 416))
            return 0;
        throw error;
    }
}
async function currentSize(bucket, key) {
    try {
        return (await bucket.list(key)).objects.find((each) => each.key === key)?.size;
    }
    catch (error) {
        if (isDenied(error))
            return probeSize(bucket, key);
        throw error;
    }
}
/** `isAbsent` tells which refusals of a checksum file mean that there is none. */
function archiveAt(bucket, { key, size }, checksumKeys, isAbsent = () => false) {
    const name = key.slice(key.lastIndexOf('/') + 1);
    const read = (checksumKey) => bucket
        .get({ key: checksumKey }, (response) => response.bytes(checksums/* LARGEST_CHECKSUM_FILE */.oo))
        .catch((error) => {
        if (isAbsent(error))
            return undefined;
        const doing = `read the checksum file ${(0,platform_text/* quote */.hD)(bucket.uri(checksumKey))}`;
        throw bucket.explain(error, doing, 's3:GetObject');
    });
    const digest = () => (0,checksums/* readDigest */.rP)(name, checksumKeys, read);
    const file = bucket.file(key, async () => (await currentSize(bucket, key)) ?? size);
    return { origin: 'source', name, from: bucket.uri(key), size, file, digest };
}
function fromPrefix(bucket, prefix, { objects, subfolders }) {
    const files = (0,checksums/* pairWithChecksums */.vw)(objects.map(({ key }) => key));
    const hint = subfolders.length > 0 ? ` Its subfolders are ${(0,platform_text/* quoteAll */._R)(subfolders)}.` : '';
    return {
        outright: false,
        archives: objects.flatMap((object) => {
            const checksumKeys = files.get(object.key);
            // Consoles mark a folder with an empty object of its name.
            return checksumKeys && !object.key.endsWith('/')
                ? archiveAt(bucket, object, checksumKeys)
                : [];
        }),
        whyEmpty: `No file lies directly in ${(0,platform_text/* quote */.hD)(bucket.uri(prefix))}.${hint}`,
    };
}
function noSuchKey(bucket, key, subfolders = []) {
    let hint = '';
    if (subfolders.includes(`${key}/`))
        hint = ' For the folder of that name, end it with a slash.';
    if (key.includes('*'))
        hint = ' For a glob, give its folder as source and the rest as pattern.';
    const whyEmpty = `The source ${(0,platform_text/* quote */.hD)(bucket.uri(key))} does not exist.${hint}`;
    return { outright: true, archives: [], whyEmpty };
}
function fromKey(bucket, key, { objects, subfolders }) {
    const object = objects.find((each) => each.key === key);
    if (!object)
        return noSuchKey(bucket, key, subfolders);
    const checksumKeys = (0,checksums/* pairWithChecksums */.vw)(objects.map((each) => each.key)).get(key) ?? [];
    return { outright: true, archives: [archiveAt(bucket, object, checksumKeys)] };
}
/** For a key that may be read in a bucket that may not be listed. */
async function probeKey(bucket, key, { reporter }) {
    let size;
    try {
        size = await probeSize(bucket, key);
    }
    catch (error) {
        if (hasStatus(error, 404))
            return noSuchKey(bucket, key);
        throw bucket.explain(error, `read ${(0,platform_text/* quote */.hD)(bucket.uri(key))}`, 's3:GetObject');
    }
    reporter.info(`Without s3:ListBucket, a forbidden checksum file beside ${(0,platform_text/* quote */.hD)(bucket.uri(key))} ` +
        'cannot be told from a missing one. It is checked if it can be read.');
    const checksumKeys = checksums/* CHECKSUM_EXTENSIONS */.tm.map((extension) => key + extension);
    const isAbsent = (error) => isDenied(error) || hasStatus(error, 404);
    return { outright: true, archives: [archiveAt(bucket, { key, size }, checksumKeys, isAbsent)] };
}
/** Lists `s3://` sources. They share one search for credentials, and each bucket's region. */
function s3Lister(options, context) {
    const credentials = new Credentials(context.reporter);
    const buckets = new Map();
    return async (typed) => {
        const { bucket: name, key } = parseS3Source(typed);
        const bucket = buckets.get(name) ?? new Bucket(name, options, credentials, context);
        buckets.set(name, bucket);
        const isPrefix = key === '' || key.endsWith('/');
        try {
            // Listing a single key as a prefix finds its size and its checksum files in one request.
            return (isPrefix ? fromPrefix : fromKey)(bucket, key, await bucket.list(key));
        }
        catch (error) {
            if (!isPrefix && isDenied(error))
                return probeKey(bucket, key, context);
            throw bucket.explain(error, `list ${(0,platform_text/* quote */.hD)(bucket.uri(key))}`, 's3:ListBucket');
        }
    };
}


/***/ })

};
