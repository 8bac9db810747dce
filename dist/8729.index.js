export const id = 8729;
export const ids = [8729];
export const modules = {

/***/ 99726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ nameFromInputs),
/* harmony export */   w: () => (/* binding */ namingInputs)
/* harmony export */ });
/* harmony import */ var _naming_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53118);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84358);


/** The inputs that unique-artifact-name and safe-upload share. */
const namingInputs = {
    name: {
        description: 'The base name, shared by all matrix jobs.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        default: 'artifact',
    },
    matrix: {
        description: 'The matrix values, as a JSON object or `key=value` pairs of strings.',
        type: _naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matrixValue */ .Pj,
        expression: '${{ toJSON(matrix) }}',
        ifEmpty: 'Every matrix job would get the same name. Omit it, or pass the matrix values of this job.',
    },
    job: {
        description: 'The ID of the job that uploads the artifact.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        expression: '${{ github.job }}',
        cli: { env: ['GITHUB_JOB'] },
    },
    key: {
        description: 'Extra text that distinguishes uploads. It is hashed and never shown.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    },
    show: {
        description: 'The matrix keys to show in the name, in order. Defaults to all, sorted.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(_platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    },
    'include-attempt': {
        description: 'Add the run attempt to the name.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
        default: 'false',
    },
    'max-length': {
        description: `The maximum name length, from ${_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MIN_LENGTH_LIMIT */ .cv} to ${_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LENGTH_LIMIT */ .c}.`,
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MIN_LENGTH_LIMIT */ .cv, _naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LENGTH_LIMIT */ .c),
        default: '128',
    },
    'job-workflow-ref': {
        description: 'Detects reusable workflows. Do not set it.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        expression: '${{ job.workflow_ref }}',
        cli: false,
    },
};
const workflowFile = (ref) => ref?.split('@')[0];
function settingOf(jobWorkflowRef, { host, run }) {
    if (host === 'cli')
        return 'shell';
    const [own, topLevel] = [jobWorkflowRef, run.workflowRef].map(workflowFile);
    return own && topLevel && own !== topLevel ? 'called-workflow' : 'workflow';
}
function nameFromInputs(inputs, context) {
    const { run, reporter } = context;
    return (0,_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameMatrixJob */ .Sd)({
        base: inputs.name,
        matrix: inputs.matrix ?? {},
        job: inputs.job ?? run.job ?? '',
        key: inputs.key ?? '',
        show: inputs.show,
        attempt: inputs.includeAttempt ? run.attempt : undefined,
        maxLength: inputs.maxLength,
        setting: settingOf(inputs.jobWorkflowRef, context),
    }, reporter);
}


/***/ }),

/***/ 71794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ networkInputs)
/* harmony export */ });
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84358);

const positiveDuration = {
    ..._platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0,
    accepts: `${_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0.accepts}, greater than zero`,
    parse: (typed) => _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0.parse(typed) || undefined,
};
/** The inputs that safe-fetch and safe-upload share. */
const networkInputs = {
    retries: {
        description: 'How many times to retry a request that makes no progress.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(0, 100),
        default: '5',
    },
    'idle-timeout': {
        description: 'Reconnect after this long without data.',
        type: positiveDuration,
        default: '30s',
    },
    's3-region': {
        description: 'The region of the S3 bucket.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    },
    's3-endpoint': {
        description: 'The URL of an S3-compatible server.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    },
};


/***/ }),

/***/ 88729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(554);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74031);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92461);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84358);
/* harmony import */ var _upload_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41253);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88185);
/* harmony import */ var _naming_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99726);
/* harmony import */ var _network_inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71794);









const destination = {
    accepts: 'artifacts, or a URL such as s3://bucket/prefix/ with no empty part',
    placeholder: 'url',
    parse: (s) => (/^artifacts$/i.test(s) ? 'artifacts' : /^s3:\/(\/[^/\n]+)+\/?$/i.exec(s)?.[0]),
};
const inputs = {
    path: {
        description: 'Files, directories or globs to upload, one per line. `!` excludes.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$),
        required: true,
        cli: { positional: 'many' },
    },
    root: {
        description: 'The directory that paths in the upload are relative to. Defaults to the common parent of `path`.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$,
    },
    destination: {
        description: '`artifacts`, or a location such as `s3://bucket/prefix/`.',
        type: destination,
        default: 'artifacts',
        cli: { description: 'Where to upload, such as `s3://bucket/prefix/`. Required.', default: '' },
    },
    ..._naming_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .namingInputs */ .w,
    unique: {
        description: 'Set to `false` to use `name` unchanged.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zM,
        default: 'true',
    },
    archive: {
        description: 'Set to `false` to upload one file as it is, without a zip.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zM,
        default: 'true',
    },
    pack: {
        description: 'Use `tar.zst` to upload a tarball that preserves permissions and links.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)('none', 'tar.zst'),
        default: 'none',
    },
    'if-no-files-found': {
        description: 'If no files match: `warn`, `error` or `ignore`.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)('warn', 'error', 'ignore'),
        default: 'warn',
    },
    'retention-days': {
        description: 'Days until the artifact expires. `0` uses the repository setting.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd)(0),
        default: '0',
        cli: false,
    },
    'compression-level': {
        description: 'The zip or zstd level, from 0 (fastest) to 9 (smallest).',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd)(0, 9),
        default: '6',
    },
    overwrite: {
        description: 'Replace an existing artifact or object with the same name.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zM,
        default: 'false',
    },
    'include-hidden-files': {
        description: 'Include files and directories whose names start with a dot.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zM,
        default: 'false',
    },
    threads: {
        description: 'The number of compression threads. Defaults to one per core, up to 8, or `0` for a small upload.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_4__/* .integer */ .nd)(0, 64),
    },
    ..._network_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .networkInputs */ .y,
};
/** Says which inputs are set but have no effect, and why. */
function ignoredInputs(values, { host }) {
    const toS3 = values.destination !== 'artifacts';
    const isLevelSet = String(values.compressionLevel) !== inputs['compression-level'].default;
    const cases = [
        ['retention-days', toS3 && values.retentionDays, 'S3 expires objects by lifecycle rules'],
        ['s3-region', !toS3 && values.s3Region, '"destination" is not an s3:// URL'],
        ['s3-endpoint', !toS3 && values.s3Endpoint, '"destination" is not an s3:// URL'],
        ['compression-level', !values.archive && isLevelSet, '"archive" is false'],
        ['root', !values.archive && values.root, '"archive" is false'],
        ['threads', !values.archive && values.threads, '"archive" is false'],
        ['key', !values.unique && values.key, '"unique" is false'],
        ['show', !values.unique && values.show?.length, '"unique" is false'],
        ['include-attempt', !values.unique && values.includeAttempt, '"unique" is false'],
        // In a workflow it has a default.
        ['matrix', !values.unique && host === 'cli' && values.matrix, '"unique" is false'],
    ];
    return cases.flatMap(([input, isIgnored, reason]) => isIgnored ? `"${input}" is ignored because ${reason}.` : []);
}
const exactPattern = (name) => name.replace(/[[\]{}()]|^[!#]/g, '\\$&');
function summarize(sent, pattern) {
    const hint = pattern
        ? ` Use the pattern ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(pattern)} to download from all matrix jobs.`
        : '';
    const title = `Uploaded ${sent.name}`;
    const content = `${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(sent.files, 'file')}, ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z3)(sent.size)}.${hint}`;
    if (sent.id !== undefined) {
        return { title, paragraphs: [content], link: { text: 'Download', url: sent.location } };
    }
    const place = sent.existed ? 'The same content was already at' : 'It is at';
    return { title, paragraphs: [content, `${place} ${sent.location}`] };
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_8__/* .defineAction */ .Q)({
    inputs,
    outputs: {
        name: { description: 'The name of the artifact.' },
        pattern: { description: 'A glob that matches this upload from every matrix job.' },
        location: { description: "The object's `s3://` URL, the artifact's URL, or `none`." },
        'artifact-id': { description: "The artifact's ID, or `none` if no artifact was uploaded." },
        'artifact-url': { description: 'The download URL for signed-in users, or `none`.' },
        'artifact-digest': { description: 'The SHA-256 of what was uploaded in hex, or `none`.' },
    },
    cancellable: true,
    examples: [
        'ci-guard upload dist --destination s3://builds/1234/ --name wheels --matrix os=linux',
        'ci-guard upload common.whl --destination s3://builds/1234/ --archive false --unique false',
    ],
    async run(values, context) {
        const { reporter } = context;
        if (context.host === 'cli' && values.destination === 'artifacts') {
            throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Pass --destination s3://bucket/prefix/. The command cannot upload workflow artifacts, ' +
                'because only actions get the token for them.');
        }
        if (context.host === 'cli' && values.unique && !values.matrix && !values.key) {
            throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('Cannot make a unique name: pass --matrix (such as --matrix os=linux) or --key, ' +
                'or --no-unique to use the name as it is.');
        }
        for (const warning of ignoredInputs(values, context))
            reporter.warning(warning);
        const derived = values.unique ? (0,_naming_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .nameFromInputs */ .D)(values, context) : undefined;
        const given = derived?.name ?? values.name;
        const root = values.root && (0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveUserPath */ .T8)(values.root);
        const sent = await (0,_upload_index_js__WEBPACK_IMPORTED_MODULE_5__/* .upload */ .S)({ ...values, name: given, root }, context);
        const name = sent?.name ?? given;
        if (!derived && name !== given && given !== inputs.name.default) {
            reporter.warning(`"name" is ignored because "archive" is false. The name is ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}.`);
        }
        const objectName = sent?.id === undefined ? sent?.location.split('/').at(-1) : undefined;
        return {
            outputs: {
                name,
                pattern: derived?.pattern ?? exactPattern(objectName ?? name),
                location: sent?.location ?? 'none',
                'artifact-id': sent?.id ?? 'none',
                'artifact-url': sent?.id === undefined ? 'none' : sent.location,
                'artifact-digest': sent?.sha256 ?? 'none',
            },
            summary: sent
                ? summarize(sent, derived?.pattern)
                : {
                    title: `Nothing was uploaded for ${name}`,
                    paragraphs: [`There was no file to upload in ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteAll */ ._R)(values.path)}.`],
                },
        };
    },
}));


/***/ }),

/***/ 83062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ WINDOW_SIZE),
/* harmony export */   FQ: () => (/* binding */ FINAL_BLOCK),
/* harmony export */   OC: () => (/* binding */ storePiece),
/* harmony export */   Wf: () => (/* binding */ deflatePiece),
/* harmony export */   jH: () => (/* binding */ isWorthDeflating),
/* harmony export */   xN: () => (/* binding */ deflateWhole)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92461);
// Deflates a stream in pieces that can be compressed separately and then joined.


/** How far back deflate can refer. */
const WINDOW_SIZE = 32 * _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .KiB */ .ty;
/** Ends a stream of pieces: an empty block that is marked as the last. */
const FINAL_BLOCK = Buffer.from([0x03, 0x00]);
const MAX_STORED_BLOCK = 0xffff;
const MIN_SAMPLED_SIZE = 64 * _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .KiB */ .ty;
const SAMPLE = { count: 16, size: 512, probeSize: 16, maxRatio: 0.99 };
/** Guesses from samples, because deflate is at its slowest on data that is already compressed. */
function isWorthDeflating(data, level) {
    if (level === 0)
        return false;
    if (data.length < MIN_SAMPLED_SIZE)
        return data.length > 0;
    const stride = Math.floor(data.length / SAMPLE.count);
    const starts = Array.from({ length: SAMPLE.count }, (_, index) => index * stride);
    const samples = Buffer.concat(starts.map((at) => data.subarray(at, at + SAMPLE.size)));
    const shrinks = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(samples, { level: 1 }).length < SAMPLE.maxRatio * samples.length;
    // Data that looks random can still repeat, at a longer distance than a sample shows.
    const repeats = (at) => data.subarray(at + 1, at + WINDOW_SIZE).includes(data.subarray(at, at + SAMPLE.probeSize));
    return shrinks || starts.some(repeats);
}
/** A piece that is not compressed. It shares the memory of `data`. */
function storePiece(data) {
    const chunks = [];
    for (let at = 0; at < data.length; at += MAX_STORED_BLOCK) {
        const block = data.subarray(at, at + MAX_STORED_BLOCK);
        const header = Buffer.alloc(5);
        header.writeUInt16LE(block.length, 1);
        header.writeUInt16LE(block.length ^ 0xffff, 3);
        chunks.push(header, block);
    }
    return chunks;
}
/** `dictionary` is the end of the piece before. A sync flush ends this one on a byte boundary. */
const deflatePiece = (data, dictionary, level) => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(data, {
    level,
    dictionary,
    finishFlush: node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_SYNC_FLUSH,
    chunkSize: data.length + _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .KiB */ .ty,
});
/** A whole stream, in one call. */
const deflateWhole = (data, level) => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(data, { level, chunkSize: data.length + node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_MIN_CHUNK });


/***/ }),

/***/ 50061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   Tq: () => (/* binding */ openFile),
/* harmony export */   k0: () => (/* binding */ permissionsOf),
/* harmony export */   rw: () => (/* binding */ noChanges),
/* harmony export */   sC: () => (/* binding */ SourceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_remove_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39040);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74031);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
// Reads files that a running process may still write, replace or delete. A file is read up to the
// size that it had when it was selected, unless another file has taken its name.





const noChanges = () => ({ vanished: [], changed: [] });
/** A file that has been replaced by a pipe must not block the open. Windows has no such flag. */
const OPEN_FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK;
const MAX_UNSIZED_FILE = 64 * _platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv;
const openFile = (file) => (0,_platform_remove_js__WEBPACK_IMPORTED_MODULE_2__/* .retryWhileHeld */ .Jm)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, OPEN_FLAGS));
const isGone = (error) => ['ENOENT', 'ENOTDIR'].includes((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? '');
function unreadable(file, error) {
    if (error instanceof _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$)
        return error;
    const remedy = 'Make it readable, or exclude it with a "!" line in "path".';
    return new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$(`Cannot read ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(file)} (${(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? 'error'}). ${remedy}`);
}
/** Files such as /proc/cpuinfo have content, but report a size of 0. */
function readUnsized(fd, file) {
    const chunks = [];
    for (let size = 0; size <= MAX_UNSIZED_FILE;) {
        const chunk = Buffer.allocUnsafe(2 * _platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .KiB */ .ty);
        const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(fd, chunk);
        if (length === 0)
            return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, length));
        size += length;
    }
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$(`${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(file)} reports no size, but has more than ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(MAX_UNSIZED_FILE)}. ` +
        'Upload a copy of it instead.');
}
class SourceFile {
    entry;
    fd;
    changes;
    /** The most that will be read. */
    size;
    /** It is another file than the one that was selected, as after an atomic rename. */
    isReplaced;
    content;
    position = 0;
    constructor(entry, fd, { ino, birthtimeMs, size }, changes) {
        this.entry = entry;
        this.fd = fd;
        this.changes = changes;
        // A new file often gets the inode of the one that was just deleted.
        this.isReplaced = ino !== entry.ino || birthtimeMs !== entry.birthtimeMs;
        if (size === 0 && entry.size === 0)
            this.content = readUnsized(fd, entry.file);
        this.size = this.content?.length ?? (this.isReplaced ? size : entry.size);
    }
    /** Undefined if the file has vanished, or its name is now that of something else. */
    static open(entry, changes) {
        let fd, source;
        try {
            fd = openFile(entry.file);
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd);
            if (stats.isFile())
                source = new SourceFile(entry, fd, stats, changes);
        }
        catch (error) {
            if (!isGone(error))
                throw unreadable(entry.file, error);
        }
        finally {
            if (fd !== undefined && !source)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
        }
        if (!source)
            changes.vanished.push(entry.name);
        return source;
    }
    /** Fills `buffer` unless the file ends first, and returns the part that was filled. */
    read(buffer) {
        const wanted = Math.min(buffer.length, this.size - this.position);
        let length = this.content?.copy(buffer, 0, this.position) ?? 0;
        try {
            for (let read = -1; read !== 0 && length < wanted; length += read) {
                read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.fd, buffer, length, wanted - length, this.position + length);
            }
        }
        catch (error) {
            throw unreadable(this.entry.file, error);
        }
        this.position += length;
        return buffer.subarray(0, length);
    }
    /** The rest of the file, in buffers that the caller may keep or send to a thread. */
    *pieces(pieceSize) {
        while (this.position < this.size) {
            const wanted = Math.min(pieceSize, this.size - this.position);
            const piece = this.read(Buffer.allocUnsafeSlow(wanted));
            const isCutShort = piece.length < wanted;
            if (piece.length > 0)
                yield piece;
            if (isCutShort)
                return;
        }
    }
    /** Closes a file that has been read, and notes whether it has changed. */
    finish() {
        const { name, size, mtimeMs } = this.entry;
        try {
            const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(this.fd);
            const isSame = this.position === this.size && now.size === size && now.mtimeMs === mtimeMs;
            if (!isSame)
                this.changes.changed.push(name);
        }
        finally {
            this.close();
        }
    }
    close() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.fd);
    }
}
/** The permission bits to store. Windows has none, and the 0666 that Node reports is too open. */
function permissionsOf({ kind, mode }) {
    if (process.platform !== 'win32')
        return mode & 0o7777;
    return kind === 'directory' ? 0o755 : mode & 0o755;
}


/***/ }),

/***/ 85547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTask: () => (/* binding */ runTask),
/* harmony export */   serveTasks: () => (/* binding */ serveTasks)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27895);
/* harmony import */ var _platform_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42347);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
/* harmony import */ var _deflate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83062);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50061);
/* harmony import */ var _zip_writer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88160);








/** Copies into memory of its own, which can move to another thread and holds no unused space. */
function joined(chunks) {
    const bytes = Buffer.allocUnsafeSlow(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    chunks.reduce((at, chunk) => at + chunk.copy(bytes, at), 0);
    return bytes;
}
/** Gives each small file's local header and data. One that is `larger` than listed is left out. */
function zipFiles(input) {
    const { entries, level, latestTime } = input;
    const changes = (0,_read_js__WEBPACK_IMPORTED_MODULE_6__/* .noChanges */ .rw)();
    const records = [];
    const chunks = [];
    const larger = [];
    let free = Buffer.allocUnsafeSlow(entries.reduce((sum, { size }) => sum + size, 0));
    for (const entry of entries) {
        const file = _read_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC.open(entry, changes);
        if (!file)
            continue;
        if (file.size > entry.size) {
            file.close();
            larger.push(entry);
            continue;
        }
        let data;
        try {
            data = file.read(free);
        }
        finally {
            file.finish();
        }
        free = free.subarray(data.length);
        const compressed = (0,_deflate_js__WEBPACK_IMPORTED_MODULE_5__/* .isWorthDeflating */ .jH)(data, level) ? (0,_deflate_js__WEBPACK_IMPORTED_MODULE_5__/* .deflateWhole */ .xN)(data, level) : data;
        const deflated = compressed.length < data.length;
        const body = deflated ? compressed : data;
        const record = {
            name: entry.name,
            permissions: (0,_read_js__WEBPACK_IMPORTED_MODULE_6__/* .permissionsOf */ .k0)(entry),
            mtimeMs: Math.min(entry.mtimeMs, latestTime),
            deflated,
            crc: node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32(data),
            size: data.length,
            compressedSize: body.length,
        };
        records.push(record);
        chunks.push(...(0,_zip_writer_js__WEBPACK_IMPORTED_MODULE_7__/* .localHeader */ .$)(record), body);
    }
    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .noteGarbage */ .Cy)(2 * free.buffer.byteLength);
    return { bytes: joined(chunks), records, changes, larger };
}
function deflate(input) {
    const bytes = joined([(0,_deflate_js__WEBPACK_IMPORTED_MODULE_5__/* .deflatePiece */ .Wf)(input.data, input.dictionary, input.level)]);
    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .noteGarbage */ .Cy)(2 * input.data.length);
    return { bytes };
}
/** One frame, with a checksum. The input's memory goes back as `spare`. */
function zstd({ data, level }) {
    const { ZSTD_c_checksumFlag, ZSTD_c_compressionLevel } = node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants;
    // To zstd, 0 means its default level and not its fastest.
    const params = { [ZSTD_c_checksumFlag]: 1, [ZSTD_c_compressionLevel]: Math.max(level, 1) };
    // With room for its worst case, zstd compresses in one pass, without buffers of its own.
    const chunkSize = data.length + (data.length >> 8) + _platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .KiB */ .ty;
    const bytes = joined([node_zlib__WEBPACK_IMPORTED_MODULE_0__.zstdCompressSync(data, { params, chunkSize })]);
    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .noteGarbage */ .Cy)(chunkSize);
    return { bytes, spare: data.buffer };
}
const TASKS = { zipFiles, deflate, zstd };
function runTask(name, input) {
    return TASKS[name](input);
}
/** Answers each task that arrives on `port`, in order. */
function serveTasks(port) {
    port.on('message', ({ name, input }) => {
        try {
            const output = runTask(name, input);
            const spare = 'spare' in output ? [output.spare] : [];
            port.postMessage({ output }, [output.bytes.buffer, ...spare]);
        }
        catch (error) {
            port.postMessage({ error: (0,_platform_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .serializeError */ .P5)(error, [_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$]) });
        }
    });
}


/***/ }),

/***/ 88160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ localHeader),
/* harmony export */   V: () => (/* binding */ ZipWriter)
/* harmony export */ });
// The records of a zip. A small file's local header has its sizes. A large file is streamed, so its
// sizes follow it in a data descriptor, which Java allows only after deflated data.
const SIGNATURE = {
    localHeader: 0x04034b50,
    descriptor: 0x08074b50,
    directoryRecord: 0x02014b50,
    zip64End: 0x06064b50,
    zip64Locator: 0x07064b50,
    end: 0x06054b50,
};
const FLAG = { descriptor: 0x8, utf8: 0x800 };
const METHOD = { stored: 0, deflated: 8 };
const VERSION = { plain: 20, zip64: 45, madeOnUnix: (3 << 8) | 45 };
const ZIP64_EXTRA = 0x1;
const REGULAR_FILE = 0o100000;
/** In a field, these mean that the value is in a zip64 record. */
const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
const DOS_TIME_RANGE = [Date.UTC(1980, 0, 1), Date.UTC(2107, 11, 31)];
const LOCAL_HEADER_LENGTH = 30;
/** In UTC, as GitHub's client writes it. */
function dosTime(mtimeMs) {
    const date = new Date(Math.min(Math.max(mtimeMs, DOS_TIME_RANGE[0]), DOS_TIME_RANGE[1]));
    const day = ((date.getUTCFullYear() - 1980) << 9) | ((date.getUTCMonth() + 1) << 5) | date.getUTCDate();
    const time = (date.getUTCHours() << 11) | (date.getUTCMinutes() << 5) | (date.getUTCSeconds() >> 1);
    return day * 0x10000 + time;
}
/** Little-endian fields, each as its width in bytes and its value. */
function fields(...values) {
    const bytes = Buffer.allocUnsafe(values.reduce((sum, [width]) => sum + width, 0));
    let at = 0;
    for (const [width, value] of values) {
        at =
            width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width);
    }
    return bytes;
}
/** The fields from "version needed" to "extra length", which both kinds of header have. */
function sharedFields(record, flags, name, extra) {
    return fields([2, extra.length > 0 ? VERSION.zip64 : VERSION.plain], [2, FLAG.utf8 | flags], [2, record.deflated ? METHOD.deflated : METHOD.stored], [4, dosTime(record.mtimeMs)], [4, record.crc], [4, record.compressedSize], [4, record.size], [2, name.length], [2, extra.length]);
}
const NO_EXTRA = Buffer.alloc(0);
const SIZES_IN_EXTRA = { size: MAX_32, compressedSize: MAX_32 };
const zip64Extra = (...values) => fields([2, ZIP64_EXTRA], [2, 8 * values.length], ...values.map((value) => [8, value]));
function localHeader(record, flags = 0, extra = NO_EXTRA) {
    const name = Buffer.from(record.name);
    return [
        fields([4, SIGNATURE.localHeader]),
        sharedFields(record, flags, name, extra),
        name,
        extra,
    ];
}
function directoryRecord(record, flags, offset) {
    const name = Buffer.from(record.name);
    const isZip64 = Math.max(record.size, record.compressedSize, offset) >= MAX_32;
    const extra = isZip64 ? zip64Extra(record.size, record.compressedSize, offset) : NO_EXTRA;
    return Buffer.concat([
        fields([4, SIGNATURE.directoryRecord], [2, VERSION.madeOnUnix]),
        sharedFields(isZip64 ? { ...record, ...SIZES_IN_EXTRA } : record, flags, name, extra),
        // No comment, the first disk, and no internal attributes.
        fields([2, 0], [2, 0], [2, 0]),
        fields([4, (REGULAR_FILE | record.permissions) * 0x10000], [4, isZip64 ? MAX_32 : offset]),
        name,
        extra,
    ]);
}
function endRecords(count, offset, size) {
    const shortCount = Math.min(count, MAX_16);
    const end = fields([4, SIGNATURE.end], [4, 0], [2, shortCount], [2, shortCount], [4, Math.min(size, MAX_32)], [4, Math.min(offset, MAX_32)], [2, 0]);
    if (count < MAX_16 && Math.max(offset, size) < MAX_32)
        return end;
    const body = Buffer.concat([
        fields([2, VERSION.madeOnUnix], [2, VERSION.zip64], [8, 0]),
        fields([8, count], [8, count], [8, size], [8, offset]),
    ]);
    return Buffer.concat([
        fields([4, SIGNATURE.zip64End], [8, body.length]),
        body,
        fields([4, SIGNATURE.zip64Locator], [4, 0], [8, offset + size], [4, 1]),
        end,
    ]);
}
/** Lays out parts one after another, and keeps the central directory. */
class ZipWriter {
    offset = 0;
    count = 0;
    directory = [];
    streamed = { headerOffset: 0, dataOffset: 0, isZip64: false };
    /** The next bytes of the zip. */
    add(part) {
        const chunks = this.encode(part);
        for (const chunk of chunks)
            this.offset += chunk.length;
        return chunks;
    }
    /** The last bytes of the zip. */
    finish() {
        const size = this.directory.reduce((sum, records) => sum + records.length, 0);
        return [Buffer.concat([...this.directory, endRecords(this.count, this.offset, size)])];
    }
    encode(part) {
        if (part.type === 'data')
            return part.chunks;
        if (part.type === 'start')
            return [this.startEntry(part.file, part.expectedSize)];
        if (part.type === 'end')
            return [this.endEntry(part.file, part.crc, part.size)];
        this.addToDirectory(part.records);
        return [part.bytes];
    }
    addToDirectory(records) {
        let next = this.offset;
        const encoded = records.map((record) => {
            const offset = next;
            next += LOCAL_HEADER_LENGTH + Buffer.byteLength(record.name) + record.compressedSize;
            return directoryRecord(record, 0, offset);
        });
        this.directory.push(Buffer.concat(encoded));
        this.count += records.length;
    }
    /**
     * Java takes a descriptor to be zip64 only if a size needs it, whatever the header says. So the
     * header announces zip64 only when that is certain.
     */
    startEntry(file, expectedSize) {
        const isZip64 = expectedSize > MAX_32;
        const sizes = isZip64 ? SIZES_IN_EXTRA : { size: 0, compressedSize: 0 };
        const record = { ...file, ...sizes, deflated: true, crc: 0 };
        const extra = isZip64 ? zip64Extra(0, 0) : NO_EXTRA;
        const header = Buffer.concat(localHeader(record, FLAG.descriptor, extra));
        this.streamed = { headerOffset: this.offset, dataOffset: this.offset + header.length, isZip64 };
        return header;
    }
    endEntry(file, crc, size) {
        const { headerOffset, dataOffset, isZip64 } = this.streamed;
        const compressedSize = this.offset - dataOffset;
        const record = { ...file, deflated: true, crc, size, compressedSize };
        this.directory.push(directoryRecord(record, FLAG.descriptor, headerOffset));
        this.count++;
        const width = isZip64 || Math.max(size, compressedSize) > MAX_32 ? 8 : 4;
        return fields([4, SIGNATURE.descriptor], [4, crc], [width, compressedSize], [width, size]);
    }
}


/***/ }),

/***/ 41253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* reexport */ checkArtifactName),
  S: () => (/* binding */ upload)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/http/client.js
var client = __webpack_require__(40876);
// EXTERNAL MODULE: ./build/platform/memory.js
var memory = __webpack_require__(27895);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/threads.js
var platform_threads = __webpack_require__(42347);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/upload/archive/tasks.js
var tasks = __webpack_require__(85547);
;// CONCATENATED MODULE: ./build/upload/archive/pool.js





/** A thread has its next tasks at hand, so that it never waits for the main thread. */
const TASKS_PER_THREAD = 3;
/** The main thread's side of one worker, which answers in order. Its other side is `serveTasks`. */
class CompressionThread {
    waiting = [];
    worker;
    exitError;
    constructor(script) {
        this.worker = (0,platform_threads/* startWorker */.Dh)(script, 'compress', (error) => {
            this.exitError = error;
            for (const answer of this.waiting.splice(0))
                answer(error);
        });
        this.worker.on('message', (reply) => this.waiting.shift()?.(reply));
    }
    async run(name, input, transfer) {
        if (this.exitError)
            throw this.exitError;
        this.worker.postMessage({ name, input }, transfer);
        const reply = await new Promise((resolve) => this.waiting.push(resolve));
        if ('error' in reply)
            throw (0,platform_threads/* deserializeError */.cy)(reply.error, [errors/* GuardError */.U$]);
        if (!('output' in reply))
            throw reply;
        // A Buffer arrives as a plain Uint8Array.
        return { ...reply.output, bytes: Buffer.from(reply.output.bytes.buffer) };
    }
    async stop() {
        await this.worker.terminate();
    }
}
/** Runs tasks on up to `size` threads, which start as they are needed. With 0, on this thread. */
class CompressionPool {
    script;
    size;
    threads = [];
    constructor(script, size) {
        this.script = script;
        this.size = size;
    }
    /** `transfer` lists memory of the input that moves to the thread, and is then unusable here. */
    async run(name, input, transfer = []) {
        if (this.size > 0) {
            return (await this.leastBusyThread().run(name, input, transfer));
        }
        await (0,promises_.setImmediate)();
        return (0,tasks.runTask)(name, input);
    }
    /**
     * Starts enough of `jobs` to keep the threads busy, and yields their results in order. With
     * `backlog`, twice as many may be queued, running or waiting to be taken.
     */
    async *inOrder(jobs, { backlog = true } = {}) {
        const concurrency = TASKS_PER_THREAD * Math.max(this.size, 1);
        const backpressure = backlog ? 2 * concurrency : concurrency;
        try {
            yield* (0,p_map/* pMapIterable */.R_)(jobs, (job) => job(), { concurrency, backpressure });
        }
        finally {
            // It may hold a file open.
            jobs.return(undefined);
        }
    }
    async close() {
        await Promise.all(this.threads.map((thread) => thread.stop()));
    }
    leastBusyThread() {
        const { threads } = this;
        if (threads.length < this.size && threads.every(({ waiting }) => waiting.length > 0)) {
            threads.push(new CompressionThread(this.script));
        }
        return threads.reduce((least, each) => each.waiting.length < least.waiting.length ? each : least);
    }
}

// EXTERNAL MODULE: ./build/upload/archive/read.js
var archive_read = __webpack_require__(50061);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/upload/archive/deflate.js
var deflate = __webpack_require__(83062);
// EXTERNAL MODULE: ./build/upload/archive/zip-writer.js
var zip_writer = __webpack_require__(88160);
;// CONCATENATED MODULE: ./build/upload/archive/zip.js
// Streams a zip. Where it is cut into tasks depends only on the files, so any number of threads
// gives the same bytes.






/** Smaller files are zipped in batches of about this size, and larger ones in pieces of it. */
const TASK_SIZE = units/* MiB */.lv;
const MAX_BATCH_FILES = 256;
function batchJob(entries, larger, context) {
    const { pool, level, latestTime, changes, onRead } = context;
    return async () => {
        const zipped = await pool.run('zipFiles', { entries, level, latestTime });
        changes.vanished.push(...zipped.changes.vanished);
        changes.changed.push(...zipped.changes.changed);
        larger.push(...zipped.larger);
        onRead(entries.reduce((sum, { size }) => sum + size, 0));
        return { type: 'entries', ...zipped };
    };
}
function pieceJob(data, dictionary, context) {
    const { pool, level } = context;
    return async () => {
        if (!(0,deflate/* isWorthDeflating */.jH)(data, level))
            return { type: 'data', chunks: (0,deflate/* storePiece */.OC)(data) };
        const { bytes } = await pool.run('deflate', { data, dictionary, level }, [data.buffer]);
        return { type: 'data', chunks: [bytes] };
    };
}
function* largeFileJobs(entry, context) {
    const source = archive_read/* SourceFile */.sC.open(entry, context.changes);
    if (!source)
        return;
    const mtimeMs = Math.min(entry.mtimeMs, context.latestTime);
    const file = { name: entry.name, permissions: (0,archive_read/* permissionsOf */.k0)(entry), mtimeMs };
    let [crc, size] = [0, 0];
    try {
        yield () => ({ type: 'start', file, expectedSize: source.size });
        let dictionary;
        for (const data of source.pieces(TASK_SIZE)) {
            crc = (0,external_node_zlib_.crc32)(data, crc);
            size += data.length;
            context.onRead(data.length);
            const job = pieceJob(data, dictionary, context);
            dictionary = new Uint8Array(data.subarray(-deflate/* WINDOW_SIZE */.DK));
            yield job;
        }
    }
    finally {
        source.finish();
    }
    yield () => ({ type: 'data', chunks: [deflate/* FINAL_BLOCK */.FQ] });
    yield () => ({ type: 'end', file, crc, size });
}
/** Files that turn out not to fit their batch are added to `larger`. */
function* zipJobs(entries, larger, context) {
    let batch = [];
    let batchSize = 0;
    for (const entry of entries) {
        const isFull = batchSize + entry.size > TASK_SIZE || batch.length === MAX_BATCH_FILES;
        if (isFull && batch.length > 0) {
            yield batchJob(batch, larger, context);
            [batch, batchSize] = [[], 0];
        }
        if (entry.size > TASK_SIZE) {
            yield* largeFileJobs(entry, context);
        }
        else {
            batch.push(entry);
            batchSize += entry.size;
        }
    }
    if (batch.length > 0)
        yield batchJob(batch, larger, context);
}
async function* zipStream(entries, context) {
    const zip = new zip_writer/* ZipWriter */.V();
    const larger = [];
    async function* write(jobs) {
        for await (const part of context.pool.inOrder(jobs))
            yield* zip.add(part);
    }
    yield* write(zipJobs(entries, larger, context));
    larger.sort((a, b) => (0,platform_text/* compareText */.n6)(a.name, b.name));
    for (const entry of larger)
        yield* write(largeFileJobs(entry, context));
    yield* zip.finish();
}
/** A zip with one entry, which is not compressed again. */
async function* zipAround(file, content) {
    const zip = new zip_writer/* ZipWriter */.V();
    let [crc, size] = [0, 0];
    yield* zip.add({ type: 'start', file, expectedSize: 0 });
    for await (const data of content) {
        crc = (0,external_node_zlib_.crc32)(data, crc);
        size += data.length;
        yield* zip.add({ type: 'data', chunks: (0,deflate/* storePiece */.OC)(data) });
    }
    yield* zip.add({ type: 'data', chunks: [deflate/* FINAL_BLOCK */.FQ] });
    yield* zip.add({ type: 'end', file, crc, size });
    yield* zip.finish();
}

;// CONCATENATED MODULE: ./build/upload/archive/index.js
// Turns the selected files into the bytes to upload, with nothing written to disk.









/** With fewer bytes than this, threads take longer to start than they save. */
const MIN_SIZE_FOR_THREADS = 4 * units/* MiB */.lv;
/** Reading a file costs about as much as compressing this many bytes. */
const COST_OF_A_FILE = 2 * units/* KiB */.ty;
const MAX_FILE_NAME_BYTES = 255;
/** Named after the artifact, so that tarballs fetched into one directory do not collide. */
function tarballName(artifact) {
    const name = `${artifact}.tar.zst`;
    if (Buffer.byteLength(name) <= MAX_FILE_NAME_BYTES)
        return name;
    return tarballName((0,external_node_crypto_.createHash)('sha256').update(artifact).digest('hex'));
}
async function* tarball(entries, context) {
    yield* (await __webpack_require__.e(/* import() */ 2339).then(__webpack_require__.bind(__webpack_require__, 42339))).tarballStream(entries, context);
}
function zippedTarball(entries, context, name) {
    const mtimeMs = entries.reduce((latest, entry) => Math.max(latest, entry.mtimeMs), 0);
    return zipAround({ name: tarballName(name), permissions: 0o644, mtimeMs }, tarball(entries, context));
}
function* plainFile([entry], context) {
    const source = entry && archive_read/* SourceFile */.sC.open(entry, context.changes);
    try {
        for (const piece of source?.pieces(units/* MiB */.lv) ?? []) {
            context.onRead(piece.length);
            yield piece;
        }
    }
    finally {
        source?.finish();
    }
}
const FORMATS = {
    zip: { extension: '.zip', stream: zipStream },
    'tar.zst': { extension: '.tar.zst', stream: tarball },
    'zipped tar.zst': { extension: '.zip', stream: zippedTarball },
    file: { extension: '', stream: plainFile },
};
class AllFilesVanishedError extends errors/* GuardError */.U$ {
}
class Archive {
    name;
    entries;
    options;
    fileName;
    maxSize;
    /** As of the last read. */
    changes = (0,archive_read/* noChanges */.rw)();
    size;
    constructor(name, entries, options) {
        this.name = name;
        this.entries = entries;
        this.options = options;
        this.fileName = name + FORMATS[options.format].extension;
        this.size = entries.reduce((sum, { size }) => sum + size, 0);
        // Headers hold a name twice, at up to 3 bytes a character, and a link's target can be long.
        const headers = entries.reduce((sum, { name }) => sum + 8 * units/* KiB */.ty + 6 * name.length, 0);
        this.maxSize = Math.ceil(1.01 * (this.size + headers));
    }
    /** The files that the archive holds. */
    get fileCount() {
        const selected = this.entries.filter(({ kind }) => kind !== 'directory');
        return selected.length - this.changes.vanished.length;
    }
    async *read() {
        const { options, entries } = this;
        const isSmall = this.size + COST_OF_A_FILE * entries.length < MIN_SIZE_FOR_THREADS;
        const threads = (0,platform_threads/* workerCount */.Mo)(options.threads ?? (isSmall ? 0 : undefined));
        const pool = new CompressionPool(options.entry, threads);
        this.changes = (0,archive_read/* noChanges */.rw)();
        let read = 0;
        const onRead = (bytes) => void (read += bytes);
        const context = { ...options, pool, changes: this.changes, onRead };
        try {
            let lastPause = 0;
            for await (const chunk of FORMATS[options.format].stream(entries, context, this.name)) {
                yield chunk;
                if (read - lastPause < units/* MiB */.lv)
                    continue;
                // Reads are synchronous, so sockets and signals need a turn.
                lastPause = read;
                await (0,promises_.setImmediate)();
                options.signal.throwIfAborted();
                options.onProgress(read, this.size);
            }
        }
        finally {
            await pool.close();
        }
        if (this.fileCount === 0)
            throw new AllFilesVanishedError();
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/naming/index.js + 3 modules
var naming = __webpack_require__(53118);
;// CONCATENATED MODULE: ./build/upload/checks.js
// What is checked before anything is sent, so that a bad upload neither replaces nor takes a name.






/** GitHub's client rejects all but the backslash, which readers take for a path separator. */
const ILLEGAL_IN_PATH = /["*:<>?|\\\r\n]/;
const RENAME = 'Change "name", or set "unique: true" to sanitize it.';
function checkArtifactName(name, remedy = RENAME) {
    const illegal = (0,naming/* illegalCharacterIn */.lT)(name) !== undefined || /^\.\.?$/.test(name);
    if (illegal || name.length > naming/* MAX_ARTIFACT_NAME */.km || (0,platform_text/* asLogText */.sQ)(name) !== name) {
        throw new errors/* UsageError */.eb(`An artifact cannot be named ${(0,platform_text/* quote */.hD)(name)}. A name can have up to ${naming/* MAX_ARTIFACT_NAME */.km} ` +
            'characters, cannot be "." or "..", and cannot contain " : < > | * ? \\ /, control ' +
            `characters or workflow commands. ${remedy}`);
    }
}
function checkZipNames(entries) {
    const illegal = entries.map(({ name }) => name).filter((name) => ILLEGAL_IN_PATH.test(name));
    if (illegal.length === 0)
        return;
    throw new errors/* GuardError */.U$(`An artifact cannot contain ${(0,platform_text/* quoteAll */._R)(illegal)}: paths cannot include " : < > | * ? \\ or ` +
        'line breaks. Rename or exclude these files, or set "pack: tar.zst" to keep their names.');
}
/** Only opening a file shows a lock or an ACL on Windows, but that is slow there. */
function checkReadable(entries, byOpening) {
    for (const { file, kind } of entries) {
        if (kind !== 'file')
            continue;
        try {
            if (byOpening)
                (0,external_node_fs_.closeSync)((0,archive_read/* openFile */.Tq)(file));
            else
                (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.R_OK);
        }
        catch (error) {
            if (!(0,archive_read/* isGone */.ST)(error))
                throw (0,archive_read/* unreadable */.O$)(file, error);
        }
    }
}
function requireZstd() {
    if ("createZstdCompress" in external_node_zlib_)
        return;
    throw new errors/* GuardError */.U$(`"pack: tar.zst" needs zstd, which Node ${process.versions.node} does not have. ` +
        'Use Node 24, or set "pack: none".');
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/glob/lib/glob.js + 9 modules
var glob = __webpack_require__(23860);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.js + 7 modules
var esm = __webpack_require__(33581);
;// CONCATENATED MODULE: ./build/upload/select/patterns.js
// The lines of "path", with the meaning that @actions/glob gives them: a line matches a path and
// everything below it, and the last line that matches decides.





const WINDOWS = process.platform === 'win32';
const GLOB_OPTIONS = {
    dot: true,
    nobrace: true,
    noext: true,
    nocase: WINDOWS,
    windowsNoMagicRoot: false,
};
const withSlashes = (file) => (WINDOWS ? file.replaceAll('\\', '/') : file);
const levelsOf = (file) => withSlashes(file).replace(/\/$/, '').split('/');
function parseLine(line, order) {
    const literal = (directory) => (0,esm/* escape */.ih)(directory, { windowsPathsNoEscape: WINDOWS });
    const typed = withSlashes(line.replace(/^[!\s]+/, ''));
    const expanded = typed.replace(/^~(?=$|\/)/, () => literal((0,external_node_os_.homedir)()));
    const absolute = external_node_path_.resolve(literal(process.cwd()), expanded);
    const [segments = []] = new esm.Minimatch(levelsOf(absolute).join('/') + '/**', GLOB_OPTIONS).set;
    return {
        line,
        order,
        excludes: line.slice(0, -typed.length).split('!').length % 2 === 0,
        directoryOnly: typed.endsWith('/'),
        // Minimatch has merged any final `**` with the one above. `dist/**` means the same as `dist`.
        segments: segments.slice(0, -1),
    };
}
/** A search path is the part of a line before its first wildcard, unless another contains it. */
async function parsePatterns(lines) {
    const text = lines.join('\n');
    const globber = await glob/* create */.v(text).catch((error) => {
        throw new errors/* UsageError */.eb(`"path" is not valid. ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const patterns = text
        .split(WINDOWS ? /[\r\n]/ : '\n')
        .map((line) => line.trim())
        .filter((line) => line !== '' && !line.startsWith('#'))
        .map(parseLine);
    return { patterns, searchPaths: globber.getSearchPaths() };
}
function accepts({ pattern, index }, name) {
    const segment = pattern.segments[index];
    return typeof segment === 'object' ? segment.test(name) : segment === name;
}
const isLast = ({ pattern, index }) => index === pattern.segments.length - 1;
const byOrder = (a, b) => a.order - b.order;
/** Takes the patterns that match a path, in order. */
const isSelected = (matches) => matches.at(-1)?.excludes === false;
/** How far each pattern has matched at one directory, so that a child costs only its own name. */
class Scope {
    matches;
    positions;
    fileEndings;
    descendants = new Map();
    constructor(
    /** The patterns that match this directory, and so everything in it, in order. */
    matches, positions) {
        this.matches = matches;
        this.positions = positions;
        this.fileEndings = positions.filter((at) => isLast(at) && !at.pattern.directoryOnly);
    }
    /** The scope above the filesystem's root. */
    static of(patterns) {
        return new Scope([], patterns.map((pattern) => ({ pattern, index: 0 })));
    }
    /** The scope that an absolute path lies in, and its name there. */
    locate(file) {
        const levels = levelsOf(file);
        const name = levels.pop() ?? '';
        const parent = levels.map((level) => `${level}/`).join('');
        const scope = this.descendants.get(parent) ?? levels.reduce((at, level) => at.enter(level), this);
        this.descendants.set(parent, scope);
        return { scope, name };
    }
    /** The patterns that match a file in this directory, in order. */
    matchFile(name) {
        let matches = this.matches;
        for (const at of this.fileEndings) {
            if (accepts(at, name))
                matches = [...matches, at.pattern].sort(byOrder);
        }
        return matches;
    }
    enter(name) {
        if (this.positions.length === 0)
            return this;
        const matches = [...this.matches];
        const next = [];
        const add = (pattern, index) => {
            // Positions are in order, so one that is not past the last has been added already.
            const last = next.at(-1);
            if (last?.pattern === pattern && last.index >= index)
                return;
            next.push({ pattern, index });
            if (pattern.segments[index] === esm/* GLOBSTAR */.ZN)
                add(pattern, index + 1);
        };
        for (const at of this.positions) {
            if (at.pattern.segments[at.index] === esm/* GLOBSTAR */.ZN)
                add(at.pattern, at.index);
            else if (!accepts(at, name))
                continue;
            else if (isLast(at))
                matches.push(at.pattern);
            else
                add(at.pattern, at.index + 1);
        }
        const open = next.filter(({ pattern }) => !matches.includes(pattern));
        return new Scope(matches.sort(byOrder), open);
    }
    /** False if nothing in this directory can be selected, at any depth. */
    get isSearched() {
        const decided = this.matches.at(-1)?.order ?? -1;
        return (isSelected(this.matches) ||
            this.positions.some(({ pattern }) => !pattern.excludes && pattern.order > decided));
    }
    /** The patterns that can match something in this directory, at any depth. */
    get candidates() {
        return [...new Set([...this.matches, ...this.positions.map(({ pattern }) => pattern)])];
    }
    /** The patterns that ask for a hidden name by its dot, as `.cache/*.log` does and `*` does not. */
    namingHidden(name) {
        return this.positions
            .filter((at) => accepts(at, name) && !accepts(at, `_${name.slice(1)}`))
            .map(({ pattern }) => pattern);
    }
}

// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
;// CONCATENATED MODULE: ./build/upload/select/walk.js








const NAMES_PER_TURN = 256;
/** How many names in excluded directories may be read to learn whether a line matches any. */
const MAX_EXCLUDED_NAMES = 10_000;
const withSeparator = (directory) => directory.endsWith(external_node_path_.sep) ? directory : directory + external_node_path_.sep;
/** Some Windows drives, such as RAM disks, have no real paths. */
function realPathIfAny(directory) {
    try {
        return external_node_fs_.realpathSync.native(directory);
    }
    catch {
        return directory;
    }
}
const leadsNowhere = (error) => ['ENOENT', 'ENOTDIR', 'ELOOP'].includes((0,errors/* codeOf */.$N)(error) ?? '');
function listChildren(directory) {
    try {
        const children = (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true });
        if (!children.some(({ name }) => name.includes('\ufffd')))
            return children;
    }
    catch (error) {
        // Where a filesystem lists no types, Node stats each child, and fails if one has vanished.
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
            throw error;
    }
    return (0,file_names/* listNames */.Zv)(directory).map((name) => ({ name, isFile: () => false }));
}
/** Undefined for a symlink that is broken or loops. */
function statTarget(file) {
    try {
        return (0,external_node_fs_.statSync)(file);
    }
    catch (error) {
        if (leadsNowhere(error))
            return undefined;
        throw error;
    }
}
function pointsToDirectory(link) {
    try {
        return (0,external_node_fs_.statSync)(link).isDirectory();
    }
    catch {
        return false;
    }
}
function inodeOf(file, stats) {
    const isExact = Number.isSafeInteger(stats.dev) && Number.isSafeInteger(stats.ino);
    const { dev, ino } = isExact ? stats : (0,external_node_fs_.statSync)(file, { bigint: true });
    return ino ? `${dev}:${ino}` : undefined;
}
/** One search of the filesystem. It stats only what may be selected or searched. */
class Walk {
    patterns;
    search;
    /** In no order, and not yet named. */
    entries = [];
    skipped = {
        special: [],
        vanished: [],
        notUtf8: [],
        /** Symlinks to directories that the patterns lead into, neither followed nor selected. */
        links: [],
    };
    top;
    pending = [];
    matched = new Set();
    matchedHidden = new Set();
    /** The excluded paths that may hold a pattern's only matches. */
    excluded = new Map();
    names = 0;
    constructor(patterns, search) {
        this.patterns = patterns;
        this.search = search;
        this.top = Scope.of(patterns);
    }
    async run(searchPaths, isDone = () => false) {
        for (const file of searchPaths) {
            const { scope, name } = this.top.locate(file);
            this.visit({ prefix: '', scope }, { name, isFile: () => false }, file);
            if (++this.names % NAMES_PER_TURN === 0)
                await this.pause();
            for (let directory; (directory = this.pending.pop());) {
                for (const child of this.list(directory)) {
                    this.visit(directory, child, directory.prefix + child.name);
                    if (++this.names % NAMES_PER_TURN === 0)
                        await this.pause();
                    if (isDone())
                        return;
                }
            }
            if (isDone())
                return;
        }
    }
    /** The lines that found nothing. A line whose files are excluded did find something. */
    async unmatchedLines() {
        const lines = new Map();
        for (const pattern of this.patterns) {
            if (pattern.excludes || this.matched.has(pattern))
                continue;
            const probe = new Walk([pattern], this.search);
            const mayMatch = () => probe.matched.size + probe.matchedHidden.size > 0 || probe.names > MAX_EXCLUDED_NAMES;
            try {
                await probe.run(this.excluded.get(pattern) ?? [], mayMatch);
            }
            catch {
                // What is excluded need not be readable.
                this.search.signal.throwIfAborted();
                continue;
            }
            if (!mayMatch())
                lines.set(pattern.line, this.matchedHidden.has(pattern));
        }
        return [...lines].map(([line, hidden]) => ({ line, hidden }));
    }
    async pause() {
        await (0,promises_.setImmediate)();
        this.search.signal.throwIfAborted();
    }
    list({ prefix }) {
        try {
            return listChildren(prefix);
        }
        catch (error) {
            this.failed(external_node_path_.resolve(prefix), error);
            return [];
        }
    }
    failed(file, error) {
        if (!(0,errors/* isSystemError */.Or)(error))
            throw error;
        if (!leadsNowhere(error)) {
            throw new errors/* GuardError */.U$(`Cannot read ${(0,platform_text/* quote */.hD)(file)} (${(0,errors/* codeOf */.$N)(error) ?? 'error'}). ` +
                'Make it readable, or exclude it with a "!" line in "path".');
        }
        this.skipped.vanished.push(file);
    }
    credit(patterns) {
        for (const pattern of patterns)
            this.matched.add(pattern);
    }
    visit(parent, child, file) {
        const { name } = child;
        const matches = parent.scope.matchFile(name);
        const inside = child.isFile() ? undefined : parent.scope.enter(name);
        if (!isSelected(matches) && !inside?.isSearched) {
            if (inside)
                this.noteExcluded(file, inside);
            else
                this.credit(matches);
        }
        else if (name.startsWith('.') && !this.search.includeHidden) {
            if (parent.real === undefined && !(0,external_node_fs_.existsSync)(file))
                return;
            const patterns = [...(inside?.matches ?? matches), ...parent.scope.namingHidden(name)];
            for (const pattern of patterns)
                this.matchedHidden.add(pattern);
        }
        else {
            try {
                this.examine(parent, child, file, matches, inside);
            }
            catch (error) {
                this.credit(matches);
                this.failed(file, error);
            }
        }
    }
    noteExcluded(file, inside) {
        for (const pattern of inside.candidates) {
            if (pattern.excludes || this.matched.has(pattern))
                continue;
            const files = this.excluded.get(pattern) ?? [];
            files.push(file);
            this.excluded.set(pattern, files);
        }
    }
    examine(parent, child, file, matches, inside) {
        const { keepSymlinks } = this.search;
        const isSearchPath = parent.real === undefined;
        const onDisk = child.isFile() ? file : (0,file_names/* encodeName */.aA)(file);
        const own = isSearchPath ? undefined : (0,external_node_fs_.lstatSync)(onDisk);
        const follows = !own || (own.isSymbolicLink() && !keepSymlinks);
        const stats = follows ? statTarget(onDisk) : own;
        if (!stats)
            return;
        if (!stats.isDirectory()) {
            this.credit(matches);
            if (isSelected(matches)) {
                if (onDisk === file)
                    this.add(file, stats);
                else
                    this.skipped.notUtf8.push(file);
            }
            else if (inside && stats.isSymbolicLink() && pointsToDirectory(onDisk)) {
                this.credit(inside.candidates);
                this.skipped.links.push(file);
            }
            return;
        }
        const scope = inside ?? parent.scope.enter(child.name);
        if (!scope.isSearched) {
            this.noteExcluded(file, scope);
            return;
        }
        if (onDisk !== file) {
            this.credit(scope.candidates);
            this.skipped.notUtf8.push(file);
            return;
        }
        const real = withSeparator(follows ? realPathIfAny(file) : `${parent.real}${child.name}`);
        for (let above = parent; above; above = above.parent) {
            if (above.real === real)
                return;
        }
        if (keepSymlinks)
            this.credit(scope.matches);
        if (keepSymlinks && isSelected(scope.matches))
            this.add(file, stats);
        this.pending.push({ prefix: withSeparator(file), scope, real, parent });
    }
    add(file, stats) {
        const { mode, mtimeMs, ino, birthtimeMs } = stats;
        const entry = {
            file,
            name: '',
            kind: 'file',
            size: 0,
            mode,
            mtimeMs,
            ino,
            birthtimeMs,
        };
        if (stats.isFile()) {
            entry.size = stats.size;
            const inode = this.search.keepSymlinks && stats.nlink > 1 && inodeOf(file, stats);
            if (inode)
                entry.inode = inode;
        }
        else if (stats.isDirectory()) {
            entry.kind = 'directory';
        }
        else if (stats.isSymbolicLink()) {
            const target = (0,external_node_fs_.readlinkSync)(file, 'buffer');
            if (!(0,external_node_buffer_.isUtf8)(target))
                return void this.skipped.notUtf8.push(file);
            entry.kind = 'symlink';
            entry.target = target.toString();
        }
        else {
            return void this.skipped.special.push(file);
        }
        this.entries.push(entry);
    }
}

;// CONCATENATED MODULE: ./build/upload/select/root.js
// The directory that the names in an artifact are relative to.







function checkRoot(root) {
    let problem = 'is not a directory';
    try {
        if ((0,external_node_fs_.statSync)(root).isDirectory())
            return external_node_path_.resolve(root);
    }
    catch (error) {
        const code = (0,errors/* codeOf */.$N)(error) ?? 'error';
        problem = /^(ENOENT|ENOTDIR)$/.test(code) ? 'does not exist' : `cannot be read (${code})`;
    }
    throw new errors/* UsageError */.eb(`"root" is ${(0,platform_text/* quote */.hD)(root)}, which ${problem}. Set it to a directory that contains the files ` +
        'in "path".');
}
function commonAncestor(searchPaths) {
    let directory = searchPaths[0] ?? process.cwd();
    while (!searchPaths.every((each) => (0,paths/* isWithin */.UO)(directory, each))) {
        if (directory === external_node_path_.dirname(directory)) {
            throw new errors/* UsageError */.eb(`${(0,platform_text/* quoteAll */._R)(searchPaths)} have no common parent directory. ` +
                'Upload from each drive separately.');
        }
        directory = external_node_path_.dirname(directory);
    }
    return directory;
}
/**
 * Gives a directory's path below the root, even if one of them is spelled through a symlink or in
 * another case. Symlinks are resolved only as far as it takes to get into the root.
 */
function directoryNamer(root) {
    const realRoot = realPathIfAny(root);
    const known = new Map();
    const find = (directory) => {
        if ((0,paths/* isWithin */.UO)(root, directory))
            return withSlashes(external_node_path_.relative(root, directory));
        const parent = external_node_path_.dirname(directory);
        const above = parent === directory ? undefined : nameOf(parent);
        if (above !== undefined)
            return childName(above, directory);
        const real = realPathIfAny(directory);
        return (0,paths/* isWithin */.UO)(realRoot, real) ? withSlashes(external_node_path_.relative(realRoot, real)) : undefined;
    };
    const nameOf = (directory) => {
        if (!known.has(directory))
            known.set(directory, find(directory));
        return known.get(directory);
    };
    return nameOf;
}
const childName = (parent, file) => parent === '' ? external_node_path_.basename(file) : `${parent}/${external_node_path_.basename(file)}`;
/** Names and sorts the entries. The root and the directories above it are not in the result. */
function nameEntries(entries, root) {
    const prefix = withSeparator(root);
    const nameOfDirectory = directoryNamer(root);
    const nameOf = ({ file, kind }) => {
        if (file.startsWith(prefix))
            return withSlashes(file.slice(prefix.length));
        if (kind === 'directory') {
            const holdsRoot = () => (0,paths/* isWithin */.UO)(file, root) || (0,paths/* isWithin */.UO)(realPathIfAny(file), realPathIfAny(root));
            return nameOfDirectory(file) ?? (holdsRoot() ? '' : undefined);
        }
        const parent = nameOfDirectory(external_node_path_.dirname(file));
        return parent === undefined ? undefined : childName(parent, file);
    };
    const outside = [];
    for (const entry of entries) {
        const name = nameOf(entry);
        if (name === undefined)
            outside.push(entry);
        else
            entry.name = name;
    }
    if (outside.length > 0) {
        const files = outside.filter(({ kind }) => kind !== 'directory');
        const shown = (files.length > 0 ? files : outside).map(({ file }) => file).sort(platform_text/* compareText */.n6);
        throw new errors/* GuardError */.U$(`"path" selects ${(0,platform_text/* quoteAll */._R)(shown)}, outside "root" (${(0,platform_text/* quote */.hD)(root)}). Set "root" to a ` +
            'directory that contains every file, or exclude these with a "!" line in "path".');
    }
    // Two spellings of one path have one name.
    return entries
        .sort((a, b) => (0,platform_text/* compareText */.n6)(a.name, b.name))
        .filter(({ name }, index) => name !== (entries[index - 1]?.name ?? ''));
}

;// CONCATENATED MODULE: ./build/upload/select/symlinks.js
// A tarball stores a symlink and not its target, so files can be missing from it with no error.




/** As many as Linux follows in one path. */
const MAX_SYMLINK_HOPS = 40;
function unpack(entries) {
    const names = new Map([['', undefined]]);
    for (const { name, target } of entries) {
        for (let at = name; !names.has(at); at = at.slice(0, Math.max(0, at.lastIndexOf('/')))) {
            names.set(at, at === name ? target : undefined);
        }
    }
    return names;
}
/** Follows a link as it will resolve after unpacking. Returns the missing part of the path. */
function missingPart(link, root, unpacked) {
    const remaining = [external_node_path_.basename(link)];
    let at = external_node_path_.join(root, external_node_path_.dirname(link));
    for (let hops = 0; remaining.length > 0 && hops <= MAX_SYMLINK_HOPS;) {
        at = external_node_path_.join(at, remaining.shift() ?? '');
        // A link that leaves the artifact has a warning of its own.
        if (!(0,paths/* isWithin */.UO)(root, at))
            return undefined;
        const name = withSlashes(external_node_path_.relative(root, at));
        if (!unpacked.has(name))
            return [external_node_path_.basename(at), ...remaining];
        const target = unpacked.get(name);
        if (target === undefined)
            continue;
        if (external_node_path_.isAbsolute(target))
            return undefined;
        remaining.unshift(...target.split(external_node_path_.sep));
        at = external_node_path_.dirname(at);
        hops++;
    }
    return undefined;
}
function findOutsideLinks({ root, entries }) {
    const pointsOutside = ({ name, target }) => target !== undefined &&
        (external_node_path_.isAbsolute(target) || !(0,paths/* isWithin */.UO)(root, external_node_path_.join(root, external_node_path_.dirname(name), target)));
    return entries.filter(pointsOutside).map(({ name }) => name);
}
/** The symlinks that work now, but whose targets are not selected. */
function findLinksThatBreak({ root, entries, }) {
    const links = entries.filter(({ kind }) => kind === 'symlink');
    if (links.length === 0)
        return [];
    const unpacked = unpack(entries);
    return links.flatMap(({ file, name }) => {
        const missing = (0,external_node_fs_.existsSync)(file) && missingPart(name, root, unpacked);
        return missing ? { name, hidden: missing.some((part) => /^\.(?!\.?$)/.test(part)) } : [];
    });
}

;// CONCATENATED MODULE: ./build/upload/select/index.js







const HIDDEN_FILES_HINT = 'To include hidden files and directories, set "include-hidden-files: true".';
/** GitHub shows only ten warnings of a step. */
const MAX_LINE_WARNINGS = 4;
function reportSkipped({ skipped }, root, packed, reporter) {
    const list = (files) => (0,platform_text/* quoteAll */._R)(files.map((file) => withSlashes(external_node_path_.relative(root, file) || file)).sort(platform_text/* compareText */.n6));
    if (skipped.notUtf8.length > 0) {
        const remedy = `${list(skipped.notUtf8)}. Rename them, or exclude them in "path".`;
        if (packed) {
            throw new errors/* GuardError */.U$(`Cannot pack names or symlink targets that are not UTF-8: ${remedy}`);
        }
        reporter.warning(`These names are not UTF-8, so they were skipped: ${remedy}`);
    }
    if (skipped.links.length > 0) {
        reporter.warning('"pack" does not follow symlinks to directories, so these were skipped with their ' +
            `contents: ${list(skipped.links)}. List the real directories in "path", exclude the ` +
            'symlinks, or set "pack: none".');
    }
    if (skipped.special.length > 0) {
        reporter.warning(`Sockets, pipes and devices cannot be uploaded, and were skipped: ${list(skipped.special)}.`);
    }
    if (skipped.vanished.length > 0) {
        reporter.warning(`These were deleted during the search, and were skipped: ${list(skipped.vanished)}. ` +
            'Stop the process that changes them before the upload, or exclude them in "path".');
    }
}
function warnAboutLines(unmatched, reporter) {
    const shown = unmatched.length > MAX_LINE_WARNINGS ? MAX_LINE_WARNINGS - 1 : unmatched.length;
    for (const { line, hidden } of unmatched.slice(0, shown)) {
        const problem = hidden
            ? `matches only hidden files, which were left out. ${HIDDEN_FILES_HINT}`
            : 'matches no files. Correct or remove it, or set "if-no-files-found: ignore".';
        reporter.warning(`The line ${(0,platform_text/* quote */.hD)(line)} in "path" ${problem}`);
    }
    const rest = unmatched.slice(shown);
    if (rest.length === 0)
        return;
    const hint = rest.some(({ hidden }) => hidden) ? ` ${HIDDEN_FILES_HINT}` : '';
    reporter.warning(`${rest.length} more lines in "path" add no files: ` +
        `${(0,platform_text/* quoteAll */._R)(rest.map(({ line }) => line))}.${hint}`);
}
function warnAboutTargets(selection, includeHidden, reporter) {
    const outside = findOutsideLinks(selection);
    if (outside.length > 0) {
        reporter.warning('These symlinks point outside the artifact, so their targets are not in it: ' +
            `${(0,platform_text/* quoteAll */._R)(outside)}. safe-fetch restores them only with "outside-links: keep".`);
    }
    const broken = findLinksThatBreak(selection);
    if (broken.length === 0)
        return;
    const hint = !includeHidden && broken.some(({ hidden }) => hidden) ? ` ${HIDDEN_FILES_HINT}` : '';
    reporter.warning('These symlinks will be broken, because their targets are not among the packed files: ' +
        `${(0,platform_text/* quoteAll */._R)(broken.map(({ name }) => name))}. Add the targets to "path".${hint}`);
}
/**
 * The files and the root directory that upload-artifact would select for the same `path`. Warns
 * about what is left out, but leaves it to the caller to say that no file matched.
 */
async function selectFiles(search, reporter) {
    search.signal.throwIfAborted();
    const { patterns, searchPaths } = await parsePatterns(search.patterns);
    const base = search.root === undefined ? commonAncestor(searchPaths) : checkRoot(search.root);
    const walk = new Walk(patterns, search);
    await walk.run(searchPaths);
    const [first] = walk.entries;
    const isSingleFile = first?.file === base && first.kind !== 'directory';
    const root = isSingleFile ? external_node_path_.dirname(base) : base;
    const selection = { root, entries: nameEntries(walk.entries, root) };
    reportSkipped(walk, root, search.keepSymlinks, reporter);
    const hasFiles = selection.entries.some(({ kind }) => kind !== 'directory');
    if (hasFiles && search.ifNoFilesFound !== 'ignore') {
        warnAboutLines(await walk.unmatchedLines(), reporter);
    }
    if (search.keepSymlinks)
        warnAboutTargets(selection, search.includeHidden, reporter);
    return selection;
}

;// CONCATENATED MODULE: ./build/upload/index.js










const isS3 = ({ destination }) => destination !== 'artifacts';
function formatOf(options) {
    if (options.pack === 'none')
        return options.archive ? 'zip' : 'file';
    if (!options.archive) {
        throw new errors/* UsageError */.eb('"pack" cannot be used with "archive: false", which uploads one file as it is. Remove one.');
    }
    requireZstd();
    return isS3(options) ? 'tar.zst' : 'zipped tar.zst';
}
/**
 * On S3, jobs that publish the same files must produce the same bytes. A zip's times are not
 * restored, so it gets none. A tarball follows the convention of reproducible builds.
 */
function latestTime(options) {
    if (!isS3(options))
        return Infinity;
    if (options.pack === 'none')
        return 0;
    const epoch = process.env.SOURCE_DATE_EPOCH?.trim();
    if (!epoch)
        return Infinity;
    if (/^\d+$/.test(epoch))
        return 1000 * Number(epoch);
    throw new errors/* UsageError */.eb(`SOURCE_DATE_EPOCH cannot be ${(0,platform_text/* quote */.hD)(epoch)}. It takes seconds since 1970.`);
}
/** A file that is uploaded as it is gets downloaded under this name, so it keeps its extension. */
function nameOfPlainFile(entries, { name, unique }) {
    const names = entries.map((entry) => entry.name);
    if (names.length > 1) {
        throw new errors/* GuardError */.U$(`"archive: false" uploads one file, but "path" matches ${(0,units/* plural */.LS)(names.length, 'file')}: ` +
            `${(0,platform_text/* quoteAll */._R)(names)}. Narrow "path", or remove "archive".`);
    }
    const fileName = external_node_path_.posix.basename(names.join());
    const extension = /(?<=.)(\.tar)?\.[a-z0-9]{1,10}$/i.exec(fileName)?.[0] ?? '';
    const result = unique ? name + extension : fileName;
    checkArtifactName(result, unique ? 'Lower "max-length".' : 'Rename the file, or set "unique: true".');
    return result;
}
function reportNoFiles(problem, { ifNoFilesFound }, reporter) {
    if (ifNoFilesFound === 'error')
        throw new errors/* GuardError */.U$(problem);
    reporter[ifNoFilesFound === 'warn' ? 'warning' : 'info'](problem);
}
function warnAboutChanges({ changes }, reporter) {
    const [vanished, changed] = [changes.vanished, changes.changed].map((names) => (0,platform_text/* quoteAll */._R)(names.toSorted(platform_text/* compareText */.n6)));
    if (vanished) {
        reporter.warning(`These files were deleted during the upload, and were skipped: ${vanished}.`);
    }
    if (changed) {
        reporter.warning(`These files changed during the upload, so their copies may be incomplete: ${changed}. ` +
            'Stop the process that writes them before this step.');
    }
}
async function openDestination(options, context) {
    const http = new client/* HttpClient */.Q({ ...options, ...context });
    const { openDestination } = await (isS3(options)
        ? Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(1143), __webpack_require__.e(6656), __webpack_require__.e(6732)]).then(__webpack_require__.bind(__webpack_require__, 16732))
        : Promise.all(/* import() */[__webpack_require__.e(8931), __webpack_require__.e(1170)]).then(__webpack_require__.bind(__webpack_require__, 31170)));
    return openDestination(options, { ...context, http });
}
async function send(archive, options, context) {
    const { reporter } = context;
    const started = performance.now();
    const store = await openDestination(options, context);
    const stored = await store(archive).catch((error) => {
        if (!(error instanceof AllFilesVanishedError))
            throw error;
    });
    if (!stored) {
        const names = (0,platform_text/* quoteAll */._R)(archive.changes.vanished);
        const problem = `Nothing was uploaded, because every file was deleted before it was read: ${names}.`;
        reportNoFiles(problem, options, reporter);
        return undefined;
    }
    warnAboutChanges(archive, reporter);
    const time = (0,units/* formatDuration */.a3)(performance.now() - started);
    reporter.info(stored.existed
        ? `${stored.location} already has the same content.`
        : `Uploaded ${(0,units/* formatBytes */.z3)(stored.size)} in ${time} to ${stored.location}`);
    return { ...stored, name: archive.name, files: archive.fileCount };
}
/** Undefined when there is no file to upload and that is allowed. */
async function upload(options, context) {
    const { reporter, signal, entry } = context;
    const format = formatOf(options);
    const settings = { format, level: options.compressionLevel, latestTime: latestTime(options) };
    if (format !== 'file')
        checkArtifactName(options.name);
    const search = {
        ...options,
        patterns: options.path,
        includeHidden: options.includeHiddenFiles,
        keepSymlinks: options.pack !== 'none',
        signal,
    };
    const { root, entries } = await selectFiles(search, reporter);
    if (entries.every(({ kind }) => kind === 'directory')) {
        const hint = options.includeHiddenFiles ? '' : ` ${HIDDEN_FILES_HINT}`;
        const problem = `No files match ${(0,platform_text/* quoteAll */._R)(options.path)}, so nothing was uploaded.${hint}`;
        reportNoFiles(problem, options, reporter);
        return undefined;
    }
    const name = format === 'file' ? nameOfPlainFile(entries, options) : options.name;
    if (format === 'zip')
        checkZipNames(entries);
    checkReadable(entries, options.overwrite);
    (0,memory/* keepHeapSmall */.p8)();
    const archive = new Archive(name, entries, {
        ...settings,
        threads: options.threads,
        entry,
        signal,
        onProgress: (read, total) => reporter.progress(read / total, `${(0,units/* formatBytes */.z3)(read)} of ${(0,units/* formatBytes */.z3)(total)} read`),
    });
    reporter.info(`Uploading ${(0,units/* plural */.LS)(archive.fileCount, 'file')} from ${root} as ${name}`);
    return send(archive, options, context);
}


/***/ })

};
