export const id = 6732;
export const ids = [6732];
export const modules = {

/***/ 2264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ sendBlocks)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _platform_async_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74922);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27895);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92461);
// Cuts a stream into blocks, hashes it, and sends several blocks at once.




/** A block is kept until it is stored, so that it can be sent again. This bounds their memory. */
const MAX_BYTES_IN_FLIGHT = 48 * _platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .MiB */ .lv;
/** All but the last block have exactly `blockSize` bytes. An empty stream gives one empty block. */
async function* toBlocks(stream, blockSize, signal) {
    let block = { index: 0, chunks: [], size: 0, isLast: false };
    for await (let rest of stream) {
        // Data that compresses well can take long to fill a block.
        signal.throwIfAborted();
        while (rest.length > 0) {
            if (block.size === blockSize) {
                yield block;
                block = { index: block.index + 1, chunks: [], size: 0, isLast: false };
            }
            const chunk = rest.subarray(0, blockSize - block.size);
            block.chunks.push(chunk);
            block.size += chunk.length;
            rest = rest.subarray(chunk.length);
        }
    }
    yield { ...block, isLast: true };
}
/**
 * Calls `send` for each block. The first failure aborts the others, and is thrown once every call
 * has ended.
 */
function sendBlocks(stream, blockSize, signal, send) {
    return (0,_platform_async_js__WEBPACK_IMPORTED_MODULE_1__/* .withScope */ .v4)(signal, async (scope) => {
        const memory = new _platform_async_js__WEBPACK_IMPORTED_MODULE_1__/* .Semaphore */ .jf(() => MAX_BYTES_IN_FLIGHT);
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
        const sending = [];
        const fail = (error) => scope.abort(error);
        let size = 0;
        try {
            for await (const block of toBlocks(stream, blockSize, scope.signal)) {
                const permit = memory.permit();
                await permit.resize(block.size);
                scope.signal.throwIfAborted();
                const sent = send(block, scope.signal).catch(fail);
                sending.push(sent.finally(() => {
                    permit.release();
                    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .noteGarbage */ .Cy)(blockSize);
                }));
                for (const chunk of block.chunks)
                    hash.update(chunk);
                size += block.size;
            }
        }
        catch (error) {
            fail(error);
        }
        await Promise.all(sending);
        scope.signal.throwIfAborted();
        return { size, sha256: hash.digest('hex') };
    });
}


/***/ }),

/***/ 16732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openDestination: () => (/* binding */ openDestination)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/async.js
var platform_async = __webpack_require__(74922);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/services/s3/index.js + 8 modules
var s3 = __webpack_require__(31396);
// EXTERNAL MODULE: ./build/upload/destinations/blocks.js
var blocks = __webpack_require__(2264);
// EXTERNAL MODULE: ./build/platform/checksum-files.js
var checksum_files = __webpack_require__(30437);
// EXTERNAL MODULE: ./build/platform/encoding.js
var encoding = __webpack_require__(38377);
;// CONCATENATED MODULE: ./build/upload/destinations/s3-checksum.js
// Keeps the checksum files next to an object true to it.




const CHECKSUM_SUFFIX = '.sha256sum';
/** Other tools write this one, and safe-fetch reads both. */
const OTHER_SUFFIX = '.sha256';
/** Each further round means that another upload wrote in between. */
const MAX_ROUNDS = 30;
const keepsChanging = (object) => new errors/* GuardError */.U$(`Other uploads keep changing ${(0,platform_text/* quote */.hD)(object.uri)}.`);
const nameOf = ({ key }) => key.slice(key.lastIndexOf('/') + 1);
/** As sha256sum prints it. No valid name needs its escapes. */
const checksumLine = (object, sha256) => [
    Buffer.from(`${sha256}  ${nameOf(object)}\n`),
];
const holdsDigest = (bytes, object, sha256) => (0,checksum_files/* digestFor */.iW)((0,checksum_files/* checksumLines */.zZ)(bytes), nameOf(object)) === sha256;
/** A bucket's policy may demand a condition, and may forbid replacing a file at all. */
async function writeConditionally(object, sha256, reporter) {
    const file = object.withSuffix(CHECKSUM_SUFFIX);
    for (let round = 0; round < MAX_ROUNDS; round++) {
        const found = await file.read();
        let condition;
        if (typeof found === 'object') {
            if (holdsDigest(found.bytes, object, sha256))
                return;
            // One digest is what a deleted object leaves behind. Anything else is someone's data.
            const isOneLine = !(0,encoding/* decodeText */.g7)(found.bytes).trim().includes('\n');
            if (!isOneLine || (0,checksum_files/* checksumLines */.zZ)(found.bytes).length === 0) {
                throw new errors/* GuardError */.U$(`${(0,platform_text/* quote */.hD)(file.uri)} has other content. Delete it, or set "overwrite" to replace it.`);
            }
            reporter.info(`Replacing the outdated digest in ${(0,platform_text/* quote */.hD)(file.uri)}.`);
            if (found.etag)
                condition = { 'if-match': found.etag };
        }
        else if (found === 'missing' || round === 0) {
            condition = { 'if-none-match': '*' };
        }
        if ((await file.put(checksumLine(object, sha256), condition)).accepted)
            return;
    }
    throw keepsChanging(file);
}
async function write(file, line) {
    if (!(await file.put(line, undefined)).accepted)
        throw keepsChanging(file);
}
/** Another tool's file is replaced only with `overwrite`. */
async function checkOtherFile(object, sha256, options) {
    const { overwrite, reporter } = options;
    const file = object.withSuffix(OTHER_SUFFIX);
    const found = await file.read().catch((error) => {
        if (overwrite || object.context.signal.aborted || !(0,errors/* isExpectedError */.BI)(error))
            throw error;
        reporter.info(`${(0,platform_text/* quote */.hD)(file.uri)} was not checked: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    if (typeof found !== 'object' || holdsDigest(found.bytes, object, sha256))
        return;
    if (overwrite)
        return write(file, checksumLine(object, sha256));
    reporter.warning(`${(0,platform_text/* quote */.hD)(file.uri)} does not hold the digest of ${(0,platform_text/* quote */.hD)(object.uri)}, so safe-fetch will ` +
        'refuse that object. Delete the checksum file, or set "overwrite" to replace it.');
}
const unquoted = (etag) => etag?.replaceAll('"', '');
/**
 * S3 cannot write two keys at once, so ours may land after the checksum of an upload that replaced
 * the object. Every upload therefore looks at the object after writing, and describes what it finds
 * there. Returns the version that the checksum file describes.
 */
async function publishChecksum(object, stored, options) {
    let version = stored;
    for (let round = 0; round < MAX_ROUNDS; round++) {
        const { sha256 } = version;
        if (options.overwrite)
            await write(object.withSuffix(CHECKSUM_SUFFIX), checksumLine(object, sha256));
        else
            await writeConditionally(object, sha256, options.reporter);
        await checkOtherFile(object, sha256, options);
        const now = await object.head();
        if (typeof now !== 'object' || unquoted(now.etag) === unquoted(version.etag))
            return version;
        const current = await object.hash(`read ${(0,platform_text/* quote */.hD)(object.uri)}, which another upload replaced`);
        if (current === 'missing' || current.sha256 === sha256)
            return version;
        version = current;
    }
    throw keepsChanging(object);
}

;// CONCATENATED MODULE: ./build/upload/destinations/s3-write.js
// Sends a payload to one key: in one request if it fits a block, and otherwise in parts.




const TAKEN = { accepted: false, isTaken: true, repeated: false };
async function removeParts(upload, reporter) {
    await upload?.abort().catch((error) => {
        reporter.warning(`${(0,errors/* messageOf */.bD)(error)} Its parts may remain, and are billed. Remove them with ` +
            `"aws s3api abort-multipart-upload" and the upload ID ${(0,platform_text/* quote */.hD)(upload.id)}, ` +
            'or with a lifecycle rule for incomplete multipart uploads.');
    });
}
async function writePayload(object, payload, condition, { signal, reporter }) {
    let onlyBlock = [];
    let creating;
    let result;
    try {
        const partSize = (0,s3/* partSizeFor */.oV)(payload.maxSize);
        const sent = await (0,blocks/* sendBlocks */.h)(payload.read(), partSize, signal, async (block, blockSignal) => {
            if (block.index === 0 && block.isLast) {
                onlyBlock = block.chunks;
                return;
            }
            const upload = await (creating ??= s3/* MultipartUpload */.UE.create(object, blockSignal));
            await upload.putPart(block.index, block.chunks, blockSignal);
        });
        const upload = await creating;
        // Sending parts takes long, and some servers ignore the condition on a completion.
        if (upload && condition && (await object.exists()))
            return { ...sent, result: TAKEN };
        result = await (upload ? upload.complete(condition) : object.put(onlyBlock, condition));
        return { ...sent, result };
    }
    finally {
        if (!result?.accepted)
            await removeParts(await creating?.catch(() => undefined), reporter);
    }
}

;// CONCATENATED MODULE: ./build/upload/destinations/s3.js
// The destination s3://bucket/prefix/: one object, and a checksum file next to it.









const MAX_KEY_BYTES = 1024;
/** AWS has no such limit, but servers that keep objects in files do. */
const MAX_NAME_BYTES = 255;
function hintFor({ uri }, { archive, pack }) {
    if (!archive) {
        return uri.endsWith(CHECKSUM_SUFFIX) ? ' Each upload writes its own checksum file.' : '';
    }
    const times = pack === 'none' ? '' : ', and SOURCE_DATE_EPOCH to hide their modification times';
    return ` To give the same bytes, the same files need the same permissions and "compression-level"${times}.`;
}
const conflict = (object, options) => new errors/* GuardError */.U$(`${(0,platform_text/* quote */.hD)(object.uri)} already exists with different content. Use another "name" or ` +
    `"destination", or set "overwrite" to replace it.${hintFor(object, options)}`);
/** The checksum file is no proof: it may be stale, or its upload may not have written it yet. */
async function compare(object, ours, isTaken) {
    const found = await object.head();
    if (found === 'missing' || (found === 'forbidden' && !isTaken))
        return 'missing';
    if (found !== 'forbidden' && found.size >= 0 && found.size !== ours.size)
        return 'different';
    const theirs = await object.hash(`compare this upload with the existing ${(0,platform_text/* quote */.hD)(object.uri)}`);
    return theirs === 'missing' || theirs.sha256 === ours.sha256 ? theirs : 'different';
}
async function storeObject(object, payload, options, context) {
    const { overwrite, retries } = options;
    // Looking first saves the upload, and protects the object on a server that ignores conditions.
    if (!overwrite && (await object.exists())) {
        const discard = () => Promise.resolve();
        const ours = await (0,blocks/* sendBlocks */.h)(payload.read(), (0,s3/* partSizeFor */.oV)(0), context.signal, discard);
        const found = await compare(object, ours, true);
        if (found === 'different')
            throw conflict(object, options);
        if (found !== 'missing')
            return { ...found, existed: true };
    }
    const condition = overwrite ? undefined : { 'if-none-match': '*' };
    for (let failures = 1;; failures++) {
        const { result, ...ours } = await writePayload(object, payload, condition, context);
        if (result.accepted)
            return { ...ours, etag: result.etag, existed: false };
        const found = await compare(object, ours, result.isTaken);
        if (typeof found === 'object')
            return { ...found, existed: !result.repeated };
        if (found === 'different' && !overwrite)
            throw conflict(object, options);
        const cause = `Another request interfered with the upload to ${(0,platform_text/* quote */.hD)(object.uri)}`;
        if (failures > retries) {
            throw new errors/* GuardError */.U$(`${cause}. Gave up after ${(0,units/* plural */.LS)(failures, 'try', 'tries')}.`);
        }
        context.reporter.info(`${cause}. Starting again (${failures} of ${retries}).`);
    }
}
function checkKey({ key, uri }) {
    const fits = (text, limit) => Buffer.byteLength(text + CHECKSUM_SUFFIX) <= limit;
    if (fits(key, MAX_KEY_BYTES) && fits(external_node_path_.posix.basename(key), MAX_NAME_BYTES))
        return;
    throw new errors/* UsageError */.eb(`The key of ${(0,platform_text/* quote */.hD)(uri + CHECKSUM_SUFFIX)} is too long. It can have ${MAX_KEY_BYTES} bytes, ` +
        `and its last part ${MAX_NAME_BYTES}. Shorten "destination" or "name".`);
}
/** Stores the object and then its checksum file. A failure says what state they are in. */
async function publish(object, payload, options, context) {
    const { overwrite } = options;
    const { reporter, signal } = context;
    const location = object.uri;
    const state = (verb) => `${(0,platform_text/* quote */.hD)(location)} ${verb} stored, but its checksum file may be missing or outdated.`;
    const { stored, current } = await (0,platform_async/* withGrace */.pj)(signal, s3/* WRITE_GRACE */.r_, async (late) => {
        const stored = await storeObject(object, payload, options, context).catch((error) => {
            if (object.mayBeWritten)
                reporter.warning(`${state('may be')} Run the upload again.`);
            throw error;
        });
        // An object that this upload has stored needs its checksum file, even after a cancellation.
        const target = stored.existed ? object : object.withSignal(late);
        try {
            return { stored, current: await publishChecksum(target, stored, { overwrite, reporter }) };
        }
        catch (error) {
            if (signal.aborted)
                reporter.warning(`${state('is')} Run the upload again.`);
            if (signal.aborted || !(error instanceof errors/* GuardError */.U$))
                throw error;
            throw new errors/* GuardError */.U$(`${state('is')} ${(0,errors/* messageOf */.bD)(error)}`);
        }
    });
    const { size, sha256, existed } = stored;
    if (current.sha256 !== sha256) {
        if (!overwrite)
            throw conflict(object, options);
        reporter.warning(`Another upload has already replaced ${(0,platform_text/* quote */.hD)(location)}.`);
    }
    if (signal.aborted && !existed)
        reporter.info(`${(0,platform_text/* quote */.hD)(location)} was stored before the upload could stop.`);
    signal.throwIfAborted();
    return { size, sha256, location, existed };
}
function openDestination(options, context) {
    const { reporter } = context;
    const { bucket: name, key } = (0,s3/* parseS3Uri */.yc)(options.destination);
    const bucket = new s3/* S3Client */.Yx(options, context).bucket(name);
    const isDirectory = key === '' || key.endsWith('/');
    const prefix = isDirectory ? key : `${key}/`;
    return async (payload) => {
        const object = new s3/* RemoteObject */.ox(bucket, prefix + payload.fileName, context);
        checkKey(object);
        const extension = external_node_path_.posix.extname(payload.fileName);
        if (!isDirectory && extension && key.endsWith(extension)) {
            reporter.warning(`"destination" is a prefix, so the object is ${(0,platform_text/* quote */.hD)(object.uri)}. Use "name" to ` +
                'name the object, or end "destination" with a slash if this is what you meant.');
        }
        return publish(object, payload, options, context);
    };
}


/***/ })

};
