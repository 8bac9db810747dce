export const id = 9946;
export const ids = [9946];
export const modules = {

/***/ 59765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ FILE_TRAITS)
/* harmony export */ });
/** An ordinary file, wherever it is stored. */
const FILE_TRAITS = {
    formatFrom: 'name',
    identifiedBy: 'from',
    artifactModes: false,
    outsideLinks: 'keep',
    digestAdvice: 'Put a .sha256sum file next to each file, or add "#sha256=HEX" to each URL.',
};


/***/ }),

/***/ 39946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createLister: () => (/* binding */ createLister)
/* harmony export */ });
/* harmony import */ var _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81452);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74031);
/* harmony import */ var _services_s3_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31396);
/* harmony import */ var _core_archive_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59765);
/* harmony import */ var _platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30437);
// The sources s3://bucket/key and s3://bucket/prefix/.





const explainRead = (error, bucket, key) => bucket.explain(error, `read ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(bucket.uri(key))}`, 's3:GetObject');
async function currentSize(bucket, key) {
    try {
        return (await bucket.list(key)).objects.find((each) => each.key === key)?.size;
    }
    catch (error) {
        if ((0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isAccessDenied */ .w7)(error))
            return bucket.probeSize(key);
        throw error;
    }
}
function remoteFile(bucket, { key, size }) {
    return {
        kind: 'remote',
        get: (headers, signal) => bucket.send({ key, headers }, signal),
        async expectedSize(headers) {
            // Google Cloud Storage lists the size of an object's gzip encoding, and serves it decoded.
            if (headers['x-goog-stored-content-encoding'] === 'gzip')
                return undefined;
            // The object may have been replaced since it was listed.
            return (await currentSize(bucket, key)) ?? size;
        },
        explain: (error) => explainRead(error, bucket, key),
    };
}
/** `isMissing` says which errors from reading a checksum file mean that there is none. */
function toArchive(bucket, object, checksumKeys, isMissing = () => false) {
    const { key, size } = object;
    const name = key.slice(key.lastIndexOf('/') + 1);
    const readChecksumFile = (checksumKey) => bucket
        .get({ key: checksumKey }, (response) => response.bytes(_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_CHECKSUM_FILE */ .SU))
        .catch((error) => {
        if (isMissing(error))
            return undefined;
        const action = `read the checksum file ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(bucket.uri(checksumKey))}`;
        throw bucket.explain(error, action, 's3:GetObject');
    });
    return {
        traits: _core_archive_js__WEBPACK_IMPORTED_MODULE_3__/* .FILE_TRAITS */ .d,
        name,
        from: bucket.uri(key),
        size,
        file: remoteFile(bucket, object),
        digest: () => (0,_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readDigest */ .rP)(name, checksumKeys, readChecksumFile),
    };
}
function fromPrefix(bucket, prefix, listing) {
    const { objects, subdirectories } = listing;
    const files = (0,_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pairWithChecksums */ .vw)(objects.map(({ key }) => key));
    const hint = subdirectories.length > 0 ? ` Its subdirectories are ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(subdirectories)}.` : '';
    return {
        singleFile: false,
        archives: objects.flatMap((object) => {
            const checksumKeys = files.get(object.key);
            // Web consoles mark a directory with an empty object whose key ends in a slash.
            return checksumKeys && !object.key.endsWith('/')
                ? toArchive(bucket, object, checksumKeys)
                : [];
        }),
        emptyMessage: `There are no files directly in ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(bucket.uri(prefix))}.${hint}`,
    };
}
function noSuchKey(bucket, key, subdirectories = []) {
    let hint = '';
    if (subdirectories.includes(`${key}/`)) {
        hint = ' To fetch the directory with that name, add a trailing slash.';
    }
    if (key.includes('*')) {
        hint = ' To use a glob, put the directory in "source" and the rest in "pattern".';
    }
    const emptyMessage = `The source ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(bucket.uri(key))} does not exist.${hint}`;
    return { singleFile: true, archives: [], emptyMessage };
}
function fromKey(bucket, key, { objects, subdirectories }) {
    const object = objects.find((each) => each.key === key);
    if (!object)
        return noSuchKey(bucket, key, subdirectories);
    const checksumKeys = (0,_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pairWithChecksums */ .vw)(objects.map((each) => each.key)).get(key) ?? [];
    return { singleFile: true, archives: [toArchive(bucket, object, checksumKeys)] };
}
/** For credentials that may read the key but not list the bucket. */
async function probeKey(bucket, key, reporter) {
    let size;
    try {
        size = await bucket.probeSize(key);
    }
    catch (error) {
        if ((0,_platform_http_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 404))
            return noSuchKey(bucket, key);
        throw explainRead(error, bucket, key);
    }
    reporter.info(`${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(bucket.uri(key))} is verified only if its checksum file can be read. Without ` +
        's3:ListBucket, a checksum file that is forbidden looks the same as one that is missing.');
    const checksumKeys = _platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKSUM_EXTENSIONS */ .tm.map((extension) => key + extension);
    const isMissing = (error) => (0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isAccessDenied */ .w7)(error) || (0,_platform_http_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 404);
    const archive = toArchive(bucket, { key, size }, checksumKeys, isMissing);
    return { singleFile: true, archives: [archive] };
}
function createLister(options, context) {
    const s3 = new _services_s3_index_js__WEBPACK_IMPORTED_MODULE_2__/* .S3Client */ .Yx(options, context);
    return async (line) => {
        const { bucket: name, key } = (0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parseS3Uri */ .yc)(line);
        const bucket = s3.bucket(name);
        const isPrefix = key === '' || key.endsWith('/');
        try {
            // Listing a single key as a prefix finds its size and its checksum files in one request.
            return (isPrefix ? fromPrefix : fromKey)(bucket, key, await bucket.list(key));
        }
        catch (error) {
            if (!isPrefix && (0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isAccessDenied */ .w7)(error))
                return probeKey(bucket, key, context.reporter);
            throw bucket.explain(error, `list ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(bucket.uri(key))}`, 's3:ListBucket');
        }
    };
}


/***/ })

};
