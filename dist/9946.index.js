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
};


/***/ }),

/***/ 20834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SU: () => (/* binding */ MAX_CHECKSUM_FILE),
/* harmony export */   eT: () => (/* binding */ checksumExtensionOf),
/* harmony export */   rP: () => (/* binding */ readDigest),
/* harmony export */   tm: () => (/* binding */ CHECKSUM_EXTENSIONS),
/* harmony export */   vw: () => (/* binding */ pairWithChecksums)
/* harmony export */ });
/* unused harmony export parseChecksum */
/* harmony import */ var _platform_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38377);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74031);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
// Finds and reads the checksum files that are published next to an archive.




const CHECKSUM_EXTENSIONS = ['.sha256sum', '.sha256'];
const MAX_CHECKSUM_FILE = _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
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
/** The digest that a checksum file gives for `name`. `from` names the checksum file in errors. */
function parseChecksum(bytes, name, from) {
    const all = (0,_platform_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes)
        .split('\n')
        .flatMap((line) => parseLine(line.replaceAll('"', '').trim()));
    const exact = all.filter(({ file }) => file?.trim() === name);
    const similar = all.filter(({ file = '' }) => folded(file.trim()) === folded(name));
    // A single digest counts under any name, because files are often renamed after hashing.
    const best = [exact, similar, all].find((lines) => lines.length > 0);
    const [digest, other] = new Set(best?.map((line) => line.digest));
    if (digest && !other)
        return digest;
    const problem = digest ? 'several digests, but no single one' : 'no SHA-256 digest';
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum file ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(from)} contains ${problem} for ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}. ` +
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
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum files ${checksumFiles.map(_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD).join(' and ')} disagree. ` +
        'Delete the outdated one.');
}


/***/ }),

/***/ 39946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createLister: () => (/* binding */ createLister)
/* harmony export */ });
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74031);
/* harmony import */ var _services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31396);
/* harmony import */ var _core_archive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59765);
/* harmony import */ var _checksums_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20834);




const explainRead = (error, bucket, key) => bucket.explain(error, `read ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(bucket.uri(key))}`, 's3:GetObject');
async function currentSize(bucket, key) {
    try {
        return (await bucket.list(key)).objects.find((each) => each.key === key)?.size;
    }
    catch (error) {
        if ((0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isAccessDenied */ .w7)(error))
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
        .get({ key: checksumKey }, (response) => response.bytes(_checksums_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CHECKSUM_FILE */ .SU))
        .catch((error) => {
        if (isMissing(error))
            return undefined;
        const action = `read the checksum file ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(bucket.uri(checksumKey))}`;
        throw bucket.explain(error, action, 's3:GetObject');
    });
    return {
        traits: _core_archive_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE_TRAITS */ .d,
        name,
        from: bucket.uri(key),
        size,
        file: remoteFile(bucket, object),
        digest: () => (0,_checksums_js__WEBPACK_IMPORTED_MODULE_3__/* .readDigest */ .rP)(name, checksumKeys, readChecksumFile),
    };
}
function fromPrefix(bucket, prefix, listing) {
    const { objects, subdirectories } = listing;
    const files = (0,_checksums_js__WEBPACK_IMPORTED_MODULE_3__/* .pairWithChecksums */ .vw)(objects.map(({ key }) => key));
    const hint = subdirectories.length > 0 ? ` Its subdirectories are ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)(subdirectories)}.` : '';
    return {
        singleFile: false,
        archives: objects.flatMap((object) => {
            const checksumKeys = files.get(object.key);
            // Web consoles mark a directory with an empty object whose key ends in a slash.
            return checksumKeys && !object.key.endsWith('/')
                ? toArchive(bucket, object, checksumKeys)
                : [];
        }),
        emptyMessage: `There are no files directly in ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(bucket.uri(prefix))}.${hint}`,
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
    const emptyMessage = `The source ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(bucket.uri(key))} does not exist.${hint}`;
    return { singleFile: true, archives: [], emptyMessage };
}
function fromKey(bucket, key, { objects, subdirectories }) {
    const object = objects.find((each) => each.key === key);
    if (!object)
        return noSuchKey(bucket, key, subdirectories);
    const checksumKeys = (0,_checksums_js__WEBPACK_IMPORTED_MODULE_3__/* .pairWithChecksums */ .vw)(objects.map((each) => each.key)).get(key) ?? [];
    return { singleFile: true, archives: [toArchive(bucket, object, checksumKeys)] };
}
/** For credentials that may read the key but not list the bucket. */
async function probeKey(bucket, key, reporter) {
    let size;
    try {
        size = await bucket.probeSize(key);
    }
    catch (error) {
        if ((0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStatus */ .Ro)(error, 404))
            return noSuchKey(bucket, key);
        throw explainRead(error, bucket, key);
    }
    reporter.info(`${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(bucket.uri(key))} is verified only if its checksum file can be read. Without ` +
        's3:ListBucket, a checksum file that is forbidden looks the same as one that is missing.');
    const checksumKeys = _checksums_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECKSUM_EXTENSIONS */ .tm.map((extension) => key + extension);
    const isMissing = (error) => (0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isAccessDenied */ .w7)(error) || (0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStatus */ .Ro)(error, 404);
    const archive = toArchive(bucket, { key, size }, checksumKeys, isMissing);
    return { singleFile: true, archives: [archive] };
}
function createLister(options, context) {
    const s3 = new _services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__/* .S3Client */ .Yx(options, context);
    return async (line) => {
        const { bucket: name, key } = (0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__/* .parseS3Uri */ .yc)(line);
        const bucket = s3.bucket(name);
        const isPrefix = key === '' || key.endsWith('/');
        try {
            // Listing a single key as a prefix finds its size and its checksum files in one request.
            return (isPrefix ? fromPrefix : fromKey)(bucket, key, await bucket.list(key));
        }
        catch (error) {
            if (!isPrefix && (0,_services_s3_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isAccessDenied */ .w7)(error))
                return probeKey(bucket, key, context.reporter);
            throw bucket.explain(error, `list ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(bucket.uri(key))}`, 's3:ListBucket');
        }
    };
}


/***/ })

};
