export const id = 2234;
export const ids = [2234];
export const modules = {

/***/ 78394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a9: () => (/* binding */ DiskMonitor),
/* harmony export */   kd: () => (/* binding */ FreeSpaceGuard),
/* harmony export */   wg: () => (/* binding */ formatFreeSpace)
/* harmony export */ });
/* harmony import */ var _platform_disk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82865);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92840);




/** `12.0 GiB and 9,000 inodes` */
const formatFreeSpace = ({ free, freeInodes }) => (0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(free) + (freeInodes === undefined ? '' : ` and ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(freeInodes, 'inode')}`);
/** Not a test for zero: other archives may have freed a few inodes or blocks since the error. */
const ranOutOfInodes = ({ free, freeInodes = Infinity }) => freeInodes < 1000 && freeInodes * 4 * _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .KiB */ .ty <= free;
/** Tracks the free space of the filesystem that a fetch writes to. */
class DiskMonitor {
    directory;
    minFree;
    before;
    lowest;
    whenFull;
    constructor(directory, minFree) {
        this.directory = directory;
        this.minFree = minFree;
        this.before = (0,_platform_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .diskSpace */ .aD)(directory);
        this.lowest = this.before.free;
    }
    measure() {
        const space = (0,_platform_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .diskSpace */ .aD)(this.directory);
        this.lowest = Math.min(this.lowest, space.free);
        return space;
    }
    /** Bytes that may still be written. Some FUSE filesystems report no size at all. */
    available({ size, free } = this.measure()) {
        return size === 0 ? Infinity : free - this.minFree;
    }
    /** Throws if an archive is known in advance not to fit. */
    require(bytes, entries) {
        const space = this.measure();
        if (bytes > this.available(space)) {
            const reserve = this.minFree > 0 ? `, and "min-free-disk" is ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(this.minFree)}` : '';
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .DiskFullError */ .Vu(`it extracts to ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(bytes)}${reserve}`);
        }
        if (entries > (space.freeInodes ?? Infinity)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .DiskFullError */ .Vu(`it needs ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(entries, 'inode')}`);
        }
    }
    /** Call on a full disk before cleaning up, which frees space again. */
    recordFull() {
        return (this.whenFull ??= this.measure());
    }
    /** The one message for a full disk. `activity` and `progress` are clauses. */
    explainFull(error, activity, progress) {
        const space = this.recordFull();
        let reason = '';
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .DiskFullError */ .Vu)
            reason = `: ${error.message}`;
        else if ((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'EDQUOT')
            reason = ': the disk quota is exceeded';
        else if (ranOutOfInodes(space))
            reason = ': no inodes are left';
        return new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$(`No space left on device while ${activity}${reason}. ` +
            `The filesystem at ${(0,_platform_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .mountPoint */ .ic)(this.directory)} has a size of ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(space.size)}. ` +
            `It had ${formatFreeSpace(this.before)} free at the start, and ` +
            `${formatFreeSpace(space)} when the fetch stopped. ${progress}. ` +
            'Use a larger disk, free some space first, or fetch less with "pattern", "files" or "shard".');
    }
}
/** Even an empty file or a directory can take a block. */
const BLOCK_SIZE = 4 * _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .KiB */ .ty;
/** Keeps one writer above `min-free-disk`. It checks more often as the limit gets closer. */
class FreeSpaceGuard {
    directory;
    minFree;
    writers;
    bytesUntilCheck = 0;
    constructor(directory, minFree, 
    /** How many threads may be writing to the same disk at this moment. */
    writers) {
        this.directory = directory;
        this.minFree = minFree;
        this.writers = writers;
    }
    /** Call before writing `bytes`. */
    beforeWrite(bytes) {
        if (this.minFree === 0)
            return;
        this.bytesUntilCheck -= bytes + BLOCK_SIZE;
        if (this.bytesUntilCheck >= 0)
            return;
        const headroom = (0,_platform_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .diskSpace */ .aD)(this.directory).free - this.minFree - (bytes + BLOCK_SIZE) * this.writers;
        if (headroom < 0) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .DiskFullError */ .Vu(`free space would fall below "min-free-disk" (${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(this.minFree)})`);
        }
        this.bytesUntilCheck = Math.min(headroom / 128, 16 * _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv);
    }
}


/***/ }),

/***/ 92840:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vu: () => (/* binding */ DiskFullError),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   bd: () => (/* binding */ TrailingDataError),
/* harmony export */   c2: () => (/* binding */ endsEarly),
/* harmony export */   l3: () => (/* binding */ RejectedArchiveError),
/* harmony export */   qp: () => (/* binding */ tooManyEntries),
/* harmony export */   sC: () => (/* binding */ CorruptArchiveError)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92461);


// The messages are clauses, such as "the zstd stream ends early": the caller names the archive.
/** The bytes are not valid in their format. A second download may be intact. */
class CorruptArchiveError extends _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
}
/**
 * Other bytes follow a complete compressed stream. That is corruption unless the tar in it has
 * ended.
 */
class TrailingDataError extends CorruptArchiveError {
}
/** The archive is valid, but uses an unsupported feature, exceeds a limit or is unsafe to write. */
class RejectedArchiveError extends _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
}
const endsEarly = (what) => new CorruptArchiveError(`${what} ends early`);
const overLimit = (excess, input, limit) => new RejectedArchiveError(`it ${excess} than "${input}" allows (${limit}). If that is expected, raise "${input}"`);
const tooManyEntries = (maxEntries) => overLimit('has more entries', 'max-entries', (0,_platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(maxEntries));
/** We stopped before the disk filled. The message is a clause that says why. */
class DiskFullError extends _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
}
const isDiskFull = (error) => error instanceof DiskFullError || (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ENOSPC' || (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'EDQUOT';


/***/ }),

/***/ 37439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isOwnedName),
/* harmony export */   NY: () => (/* binding */ realPathIfExists),
/* harmony export */   Sy: () => (/* binding */ LOCK_NAME),
/* harmony export */   Ue: () => (/* binding */ locationsOf),
/* harmony export */   ce: () => (/* binding */ isReservedName),
/* harmony export */   th: () => (/* binding */ STAGING_PREFIX),
/* harmony export */   xI: () => (/* binding */ isIllegalOnWindows),
/* harmony export */   xZ: () => (/* binding */ RECOVERED_PREFIX)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
// Names that a fetch reserves or cannot create in `path`, and where a path really leads.


const STAGING_PREFIX = '.ci-guard-';
const LOCK_NAME = '.ci-guard-merge';
const RECOVERED_PREFIX = '.ci-guard-recovered-';
/** The prefix, the owning process (see writer/owner.ts) and six random characters. */
const isOwnedName = (name) => /^\.ci-guard-[\da-f]{12}-\d+-\d+-[\da-z]{6}$/i.test(name);
/** Such a directory is never searched for sources, nor given to an archive as its own. */
const isReservedName = (name) => isOwnedName(name) || name.toLowerCase() === LOCK_NAME || name.startsWith(RECOVERED_PREFIX);
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;
// eslint-disable-next-line no-control-regex -- Windows allows no control character in a name
const ILLEGAL = /[<>:"|?*\x00-\x1f]|[. ]$/;
/** `name` is one segment of a path. */
const isIllegalOnWindows = (name) => ILLEGAL.test(name) || DEVICE.test(name);
/** The path with its symlinks resolved, or as given if that fails. */
function realPathIfExists(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        return path;
    }
}
/** The real path of the directory entry and, for a symlink, that of its target. */
const locationsOf = (file) => [
    (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPathIfExists((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)),
    realPathIfExists(file),
];


/***/ }),

/***/ 48180:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ collect),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   SY: () => (/* binding */ RangeMismatchError),
/* harmony export */   eR: () => (/* binding */ RestartDownloadError),
/* harmony export */   qE: () => (/* binding */ openLocal)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81452);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92840);




/** The download cannot be resumed, so the archive must restart from byte 0. */
class RestartDownloadError extends _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .NetworkError */ .Dr {
}
/** Two responses were not ranges of the same file, so the next download must use only one. */
class RangeMismatchError extends RestartDownloadError {
}
async function collect(bytes) {
    const chunks = [];
    for await (const chunk of bytes)
        chunks.push(chunk);
    return Buffer.concat(chunks);
}
// eslint-disable-next-line @typescript-eslint/require-await -- readers take only async sources
async function* once(bytes) {
    yield bytes;
}
const CHUNK_SIZE = _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv / 2;
async function openLocal(path, signal) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    const { size } = await file.stat();
    async function readAt(start, end) {
        const buffer = Buffer.allocUnsafeSlow(end - start);
        for (let filled = 0; filled < buffer.length;) {
            signal.throwIfAborted();
            const { bytesRead } = await file.read(buffer, filled, buffer.length - filled, start + filled);
            if (bytesRead === 0)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorruptArchiveError */ .sC('it shrank while it was being read');
            filled += bytesRead;
        }
        return buffer;
    }
    async function* bytes() {
        for (let at = 0; at < size; at += CHUNK_SIZE)
            yield await readAt(at, Math.min(at + CHUNK_SIZE, size));
    }
    return { size, bytes, readAt, close: () => file.close() };
}


/***/ }),

/***/ 630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ mayUnpack),
/* harmony export */   Tj: () => (/* binding */ isTarball),
/* harmony export */   Ym: () => (/* binding */ chooseExtractMode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92840);
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18566);
/* harmony import */ var _formats_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84416);




const ZIP_TYPE = /^\s*application\/(zip|x-zip-compressed|zip-compressed)\s*(;|$)/i;
const isNamedLikeTarball = (name) => (0,_formats_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitArchiveName */ .I1)(name)?.kind === 'tar';
/** Whether `unpack-tarballs` looks into this file of a zip. */
const mayUnpack = (name, selector) => isNamedLikeTarball(name) && !selector.exclusionOf(name);
/** `head` is the first 512 bytes. */
const isTarball = (name, head) => isNamedLikeTarball(name) && ![undefined, 'zip'].includes((0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .sniff */ .ZF)(head));
/**
 * `querystring.unescape` would turn a name such as `100%accurate.txt` into `100\uFFFDcurate.txt`.
 */
function percentDecode(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
/** The file name in a Content-Disposition header, without any directories. */
function dispositionFileName(disposition = '') {
    const extended = /filename\*\s*=\s*utf-8'[^']*'([^;]+)/i.exec(disposition);
    const plain = /filename\s*=\s*(?:"([^"]+)"|([^;"]+))/i.exec(disposition);
    const given = extended?.[1] ?? plain?.[1] ?? plain?.[2] ?? '';
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.win32.basename(percentDecode(given.trim()));
    return /^\.*$/.test(name) ? undefined : name;
}
function modeFromResponse(name, { response }, head, options) {
    const labelledZip = ZIP_TYPE.test(response?.headers['content-type'] ?? '') ||
        /\.zip$/i.test(response?.url.pathname ?? '');
    const isZip = labelledZip && (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .sniff */ .ZF)(head) === 'zip';
    const fileName = dispositionFileName(response?.headers['content-disposition']) ?? (isZip ? `${name}.zip` : name);
    if (options.skipDecompress)
        return { kind: 'file', name: fileName };
    if (isZip)
        return { kind: 'zip' };
    if (options.unpackTarballs && isTarball(fileName, head))
        return { kind: 'tar' };
    return { kind: 'file', name: fileName };
}
function modeFromName(name, head, options) {
    const named = (0,_formats_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitArchiveName */ .I1)(name);
    const isArchive = named !== undefined || options.extract === 'always';
    if (!isArchive || options.skipDecompress)
        return { kind: 'file', name };
    const format = (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .sniff */ .ZF)(head);
    if (format)
        return { kind: format === 'zip' ? 'zip' : 'tar' };
    if (!named) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RejectedArchiveError */ .l3('it is neither a zip nor a tar. Check "source", or remove "extract: always" to save it as it is');
    }
    // A zip is read from its end, and may begin with anything, such as a self-extractor.
    if (named.kind === 'zip')
        return { kind: 'zip' };
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CorruptArchiveError */ .sC(head.length === 0 ? 'it is empty' : 'it is named like an archive but is not one');
}
/** Whether to unzip, to untar or to save the file unchanged. `head` is the first 512 bytes. */
function chooseExtractMode(archive, source, head, options) {
    return archive.traits.formatFrom === 'response'
        ? modeFromResponse(archive.name, source, head, options)
        : modeFromName(archive.name, head, options);
}


/***/ }),

/***/ 92234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TASK_ERRORS: () => (/* binding */ TASK_ERRORS),
/* harmony export */   serveTasks: () => (/* binding */ serveTasks)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27895);
/* harmony import */ var _platform_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42347);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92840);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64544);





/** The errors that keep their class when a task fails on a worker. */
const TASK_ERRORS = [_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorruptArchiveError */ .sC, _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RejectedArchiveError */ .l3, _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .DiskFullError */ .Vu, _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$];
/** Runs the tasks that arrive on `port`. */
function serveTasks(port) {
    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_1__/* .tuneHeapForExtraction */ .f9)();
    const running = new Map();
    const awaitingWindow = new Map();
    const send = (message) => port.postMessage(message);
    function start({ id, task }) {
        const started = _task_js__WEBPACK_IMPORTED_MODULE_4__/* .currentThread */ .S.start(task, {
            consumed: (bytes) => send({ id, type: 'consumed', bytes }),
            reserveWindow(bytes) {
                send({ id, type: 'reserve', bytes });
                return new Promise((resolve) => awaitingWindow.set(id, resolve));
            },
        });
        running.set(id, started);
        started.done
            .finally(() => {
            running.delete(id);
            awaitingWindow.delete(id);
        })
            .then((staged) => send({ id, type: 'done', staged }), (error) => send({ id, type: 'failed', error: (0,_platform_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .serializeError */ .P5)(error, TASK_ERRORS) }));
    }
    port.on('message', (message) => {
        const task = running.get(message.id);
        if (message.type === 'start')
            start(message);
        else if (message.type === 'chunk')
            task?.push(Buffer.from(message.memory, 0, message.length));
        else if (message.type === 'reserved')
            awaitingWindow.get(message.id)?.();
        else
            task?.[message.type]();
    });
}


/***/ }),

/***/ 64544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ currentThread)
});

// UNUSED EXPORTS: runTask

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./build/platform/async.js
var platform_async = __webpack_require__(74922);
// EXTERNAL MODULE: ./build/platform/chunks.js
var chunks = __webpack_require__(34582);
// EXTERNAL MODULE: ./build/fetch/download/byte-source.js
var byte_source = __webpack_require__(48180);
// EXTERNAL MODULE: ./build/fetch/formats/index.js + 5 modules
var formats = __webpack_require__(18566);
// EXTERNAL MODULE: ./build/fetch/writer/counters.js
var counters = __webpack_require__(53578);
// EXTERNAL MODULE: ./build/fetch/writer/entry-selector.js
var entry_selector = __webpack_require__(58897);
// EXTERNAL MODULE: ./build/fetch/writer/staging.js
var staging = __webpack_require__(86022);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/memory.js
var memory = __webpack_require__(27895);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/fetch/core/disk.js
var disk = __webpack_require__(78394);
// EXTERNAL MODULE: ./build/fetch/core/errors.js
var core_errors = __webpack_require__(92840);
// EXTERNAL MODULE: ./build/fetch/writer/entry-path.js
var entry_path = __webpack_require__(46855);
// EXTERNAL MODULE: ./build/fetch/writer/entry-placer.js + 1 modules
var entry_placer = __webpack_require__(18072);
;// CONCATENATED MODULE: ./build/fetch/writer/replaced-entries.js


/**
 * Keeps the entries whose paths stripping gave to later ones, since a hard link further on in the
 * tar may still need their content. They are removed with the stage directory.
 */
class ReplacedEntries {
    stageDir;
    originalAt;
    byName = new Map();
    directory;
    files = 0;
    constructor(stageDir, originalAt) {
        this.stageDir = stageDir;
        this.originalAt = originalAt;
    }
    /** Moves the entry that has these names away from `path`. */
    keep(names, path) {
        let original = this.originalAt(path);
        if (original && 'file' in original) {
            this.directory ??= external_node_fs_.mkdtempSync(`${this.stageDir}/replaced-`);
            const file = `${this.directory}/${this.files++}`;
            external_node_fs_.renameSync(original.file, file);
            original = { file };
        }
        if (original)
            for (const name of names)
                this.byName.set(name, original);
    }
    forget(name) {
        this.byName.delete(name);
    }
    originalOf({ target }) {
        return this.byName.get((0,entry_path/* unstrippedPath */.EI)(target));
    }
}

;// CONCATENATED MODULE: ./build/fetch/writer/tree-writer.js











/** What each error code says about the entry that caused it. */
const NAME_PROBLEMS = {
    EEXIST: 'needs a directory where the archive has a file',
    ENOTDIR: 'needs a directory where the archive has a file',
    ENAMETOOLONG: 'has a name that is too long for this filesystem',
    EILSEQ: 'has a name that this filesystem does not allow',
};
/** A name and a link's target are held in memory, so very long ones count as several entries. */
const entryWeight = (nameLength) => 1 + Math.floor(nameLength / 512);
/**
 * The one place that decides what an archive may write where. It works in a private directory that
 * contains no symlinks, so a validated name cannot lead out of it.
 */
class TreeWriter {
    context;
    tarball;
    tree;
    placer;
    replaced;
    freeSpace;
    createdDirectories = new Set(['']);
    directoryWeight = 0;
    /** Only if the filesystem ignores case: the exact spelling of each path written. */
    spellings = new Set();
    constructor(context, root, label, tarball) {
        this.context = context;
        this.tarball = tarball;
        this.tree = { root, label, links: new Map(), directories: new Map() };
        this.replaced = new ReplacedEntries(context.stageDir, (path) => this.originalAt(path));
        this.placer = new entry_placer/* EntryPlacer */.AL(context.selector, context.staged, this.replaced, tarball);
        this.freeSpace = new disk/* FreeSpaceGuard */.kd(root, context.options.minFreeDisk, context.options.writers);
        context.staged.trees.push(this.tree);
    }
    /** Writes the archive's main tree, which other threads may be filling too. */
    static forArchive(context) {
        return new TreeWriter(context, (0,staging/* mainTree */.ek)(context.stageDir));
    }
    /** Writes a tarball inside this archive. It gets a tree of its own, to be merged later. */
    forTarball(name) {
        const parts = (0,entry_path/* splitName */.W0)(name).filter((part) => part !== '.');
        return this.withExtraTree(name, parts.join('/'));
    }
    /** Writes one entry to a tree of its own, so that the merge handles any conflict. */
    forSingleEntry(name) {
        return this.withExtraTree(name, this.tarball);
    }
    async add(entry) {
        const { options, counters, signal } = this.context;
        signal.throwIfAborted();
        const nameLength = entry.path.length + ('target' in entry ? entry.target.length : 0);
        counters.declare(entryWeight(nameLength), entry.kind === 'file' ? entry.size : 0, options);
        const path = this.placer.place(entry);
        if (path === '') {
            if (entry.kind === 'file')
                await this.discard(entry);
            return;
        }
        try {
            this.freeSpace.beforeWrite(0);
            this.makeDirectory(entry.kind === 'directory' ? path : (0,entry_path/* parentOf */.gN)(path));
            if (entry.kind === 'file')
                await this.addFile(path, entry);
            else if (entry.kind === 'symlink')
                this.addSymlink(path, entry);
            else if (entry.kind === 'hardlink')
                this.addHardLink(path, entry);
            else
                this.addDirectory(path, entry);
        }
        catch (error) {
            const problem = NAME_PROBLEMS[(0,errors/* codeOf */.$N)(error) ?? ''];
            throw problem ? new core_errors/* RejectedArchiveError */.l3(`its entry ${(0,platform_text/* quote */.hD)(entry.path)} ${problem}`) : error;
        }
    }
    withExtraTree(label, tarball) {
        const root = external_node_fs_.mkdtempSync(`${this.context.stageDir}/extra-`);
        return new TreeWriter(this.context, root, label, tarball);
    }
    /** Reads a file that is left out, since only that checks its CRC. */
    async discard({ content }) {
        for await (const chunk of Buffer.isBuffer(content) ? [content] : content) {
            this.context.signal.throwIfAborted();
            (0,memory/* noteGarbage */.Cy)(chunk.length);
        }
    }
    systemPath(path) {
        return (0,entry_path/* systemPath */.BX)(this.tree.root, path);
    }
    makeDirectory(path) {
        if (this.createdDirectories.has(path))
            return;
        this.makeDirectory((0,entry_path/* parentOf */.gN)(path));
        // One short name can imply thousands of directories.
        this.directoryWeight += entryWeight(path.length);
        (0,counters/* checkLimits */.J)(this.directoryWeight, 0, this.context.options);
        this.freeSpace.beforeWrite(0);
        external_node_fs_.mkdirSync(this.systemPath(path), { recursive: true });
        this.createdDirectories.add(path);
    }
    addDirectory(path, { mode, mtime }) {
        if (mode !== undefined || mtime !== undefined)
            this.tree.directories.set(path, { mode, mtime });
    }
    /**
     * Removes an earlier entry of the same name, since the later one wins as it does in tar. Returns
     * false if the earlier one differs in case, and so is a different entry.
     */
    removeEarlier(path) {
        this.tree.links.delete(path);
        const existing = external_node_fs_.lstatSync(this.systemPath(path), { throwIfNoEntry: false });
        if (!existing)
            return true;
        if (this.context.options.ignoresCase && !this.spellings.has(path))
            return false;
        if (existing.isDirectory())
            throw new core_errors/* RejectedArchiveError */.l3(`it has both a file and a directory at ${(0,platform_text/* quote */.hD)(path)}`);
        external_node_fs_.unlinkSync(this.systemPath(path));
        return true;
    }
    /** Runs `create`, which fails if the name is taken, and removes the earlier entry only then. */
    createAt(path, create) {
        this.tree.links.delete(path);
        let result;
        try {
            result = create(this.systemPath(path));
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
                throw error;
            if (!this.removeEarlier(path))
                return this.forCaseCollision(path).createAt(path, create);
            result = create(this.systemPath(path));
        }
        if (this.context.options.ignoresCase)
            this.spellings.add(path);
        return result;
    }
    /** A tree for a name that collides only by case, so that the merge handles the conflict. */
    forCaseCollision(path) {
        const writer = this.forSingleEntry(path);
        writer.makeDirectory((0,entry_path/* parentOf */.gN)(path));
        return writer;
    }
    async addFile(path, entry) {
        const { options, counters, signal } = this.context;
        const mode = (entry.mode ?? 0o644) & 0o777;
        const fd = this.createAt(path, (location) => external_node_fs_.openSync(location, 'wx', mode));
        try {
            const content = new ContentWriter(fd, entry);
            const write = (chunk) => {
                this.freeSpace.beforeWrite(chunk.length);
                content.write(chunk);
                counters.wrote(chunk.length);
                (0,memory/* noteGarbage */.Cy)(chunk.length);
            };
            if (Buffer.isBuffer(entry.content)) {
                write(entry.content);
            }
            else {
                for await (const chunk of entry.content) {
                    signal.throwIfAborted();
                    write(chunk);
                }
            }
            content.end();
            if (mode & options.umask)
                external_node_fs_.fchmodSync(fd, mode);
            if (entry.mtime !== undefined)
                external_node_fs_.futimesSync(fd, (0,staging/* toFileTime */.L_)(entry.mtime), (0,staging/* toFileTime */.L_)(entry.mtime));
        }
        finally {
            external_node_fs_.closeSync(fd);
        }
    }
    addSymlink(path, { target, mtime }) {
        if (target === '' || target.includes('\0')) {
            throw new core_errors/* RejectedArchiveError */.l3(`its symlink ${(0,platform_text/* quote */.hD)(path)} has an empty or invalid target`);
        }
        const writer = this.removeEarlier(path) ? this : this.forCaseCollision(path);
        writer.tree.links.set(path, { target, mtime });
    }
    originalAt(path) {
        const symlink = this.tree.links.get(path);
        if (symlink)
            return symlink;
        if (this.context.options.ignoresCase && !this.spellings.has(path))
            return undefined;
        const file = this.systemPath(path);
        return external_node_fs_.lstatSync(file, { throwIfNoEntry: false })?.isFile() ? { file } : undefined;
    }
    addHardLink(path, entry) {
        const originalPath = this.placer.originalOf(entry);
        const replaced = this.replaced.originalOf(entry);
        const original = replaced ?? this.originalAt(originalPath);
        if (!original) {
            throw (0,entry_placer/* hardLinkError */.yP)(entry, 'which is not a file extracted earlier from the same archive');
        }
        // tar stores a file that it was given twice as a link to itself.
        if (!replaced && originalPath === path)
            return;
        if (!('file' in original))
            this.addSymlink(path, original);
        else
            this.createAt(path, (location) => external_node_fs_.linkSync(original.file, location));
    }
}
const WHOLE_FILE = { offset: 0, length: Infinity };
/**
 * Writes an entry's bytes at the right offsets of an open file, preserving a sparse file's holes.
 */
class ContentWriter {
    fd;
    entry;
    extent = 0;
    filled = 0;
    constructor(fd, entry) {
        this.fd = fd;
        this.entry = entry;
    }
    write(chunk) {
        for (let done = 0; done < chunk.length;) {
            const { offset, length } = this.entry.extents?.[this.extent] ?? WHOLE_FILE;
            const count = Math.min(chunk.length - done, length - this.filled);
            const written = external_node_fs_.writeSync(this.fd, chunk, done, count, offset + this.filled);
            done += written;
            this.filled += written;
            if (this.filled === length)
                [this.extent, this.filled] = [this.extent + 1, 0];
        }
    }
    end() {
        if (this.entry.extents)
            external_node_fs_.ftruncateSync(this.fd, this.entry.size);
    }
}

// EXTERNAL MODULE: ./build/fetch/extract/mode.js
var mode = __webpack_require__(630);
;// CONCATENATED MODULE: ./build/fetch/extract/task.js
// A task turns a stream of bytes into staged files. This code runs on any thread.











/** In milliseconds. */
const YIELD_INTERVAL = 5;
let lastYield = 0;
/** The main thread must go on handling signals, reading sockets and supplying workers. */
async function yieldIfDue() {
    if (!external_node_worker_threads_.isMainThread || performance.now() - lastYield < YIELD_INTERVAL)
        return;
    await (0,promises_.setImmediate)();
    lastYield = performance.now();
}
async function writeTar(bytes, writer, context) {
    async function* entries() {
        const { ending } = yield* formats/* readTar */.sB(formats/* decompress */.mF(bytes, context.reserveWindow));
        if (ending === 'no-marker')
            context.staged.unterminated = true;
        if (ending === 'trailing-data')
            context.staged.trailingData = true;
    }
    for await (const entry of entries()) {
        await yieldIfDue();
        await writer.add(entry);
    }
}
async function writePossibleTarball(file, writer, context) {
    const { content } = file;
    const reader = new formats/* ByteReader */.kP(Buffer.isBuffer(content) ? (0,byte_source/* once */.Oo)(content) : content);
    if ((0,mode/* isTarball */.Tj)(file.path, await reader.peek(512))) {
        await writeTar(reader.rest(), writer.forTarball(file.path), context);
    }
    else {
        // After stripping, it may share its path with an entry that another thread is writing.
        const target = (0,entry_selector/* stripsPaths */.o4)(context.options) ? writer.forSingleEntry(file.path) : writer;
        await target.add({ ...file, content: reader.rest() });
    }
}
async function writeZip({ entries, artifactModes, unpackTarballs }, bytes, writer, context) {
    for await (const entry of formats/* readZipEntries */.YJ(entries, bytes)) {
        await yieldIfDue();
        if (artifactModes)
            entry.mode = artifactMode(entry);
        if (unpackTarballs && entry.kind === 'file' && (0,mode/* mayUnpack */.AX)(entry.path, context.selector)) {
            await writePossibleTarball(entry, writer, context);
        }
        else {
            await writer.add(entry);
        }
    }
}
/** download-artifact gives every file 0644. So do we, except that executables get 0755. */
function artifactMode({ kind, mode = 0 }) {
    if (kind !== 'file')
        return undefined;
    return mode & 0o111 ? 0o755 : 0o644;
}
/** A saved file's size is not known in advance, so the limit is checked as it grows. */
async function* enforceSizeLimit(bytes, { counters, options }) {
    for await (const chunk of bytes) {
        counters.declare(0, chunk.length, options);
        yield chunk;
    }
}
function writeFile(path, bytes, writer, context) {
    return writer.add({ kind: 'file', path, size: 0, content: enforceSizeLimit(bytes, context) });
}
async function runTask(task, bytes, host) {
    const { content, stageDir, options } = task;
    // A file that is saved as it is has no entries to choose from.
    const selector = await entry_selector/* EntrySelector */.OL.create(content.kind === 'file' ? { stripComponents: 0 } : options);
    const context = {
        ...host,
        stageDir,
        options,
        selector,
        counters: new counters/* Counters */.Q(task.counters),
        staged: (0,staging/* emptyStagingResult */.Ag)(),
    };
    const writer = TreeWriter.forArchive(context);
    if (content.kind === 'tar')
        await writeTar(bytes, writer, context);
    else if (content.kind === 'zip')
        await writeZip(content, bytes, writer, context);
    else
        await writeFile(content.name, bytes, writer, context);
    return { ...context.staged, matchedLines: selector.matchedLines };
}
const currentThread = {
    start(task, callbacks) {
        const queue = new platform_async/* Channel */.c3();
        const abort = new AbortController();
        const reserveWindow = (bytes) => callbacks.reserveWindow(bytes);
        async function* input() {
            for await (const batch of queue) {
                callbacks.consumed(batch.length);
                await yieldIfDue();
                yield (0,chunks/* rewrap */.gH)(batch);
            }
        }
        return {
            push: (batch) => queue.push(batch),
            end: () => queue.end(),
            cancel() {
                abort.abort();
                queue.fail(abort.signal.reason);
            },
            done: runTask(task, input(), { signal: abort.signal, reserveWindow }),
        };
    },
};


/***/ }),

/***/ 62054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ skipRest),
/* harmony export */   Lo: () => (/* binding */ readExactly),
/* harmony export */   Os: () => (/* binding */ leadingZeros),
/* harmony export */   XO: () => (/* binding */ MAX_PADDING),
/* harmony export */   _S: () => (/* binding */ streamTo),
/* harmony export */   kP: () => (/* binding */ ByteReader),
/* harmony export */   pk: () => (/* binding */ skipZeros),
/* harmony export */   wL: () => (/* binding */ MAX_SMALL_FILE)
/* harmony export */ });
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27895);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92461);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92840);



const EMPTY = Buffer.alloc(0);
/** A buffered reader for a stream. It copies only reads that span chunks. */
class ByteReader {
    source;
    chunk = EMPTY;
    at = 0;
    /** Chunks to read after `chunk` and before the source's next one, as a stack. */
    queued = [];
    /** Stays set after a failure, so that every later read fails the same way. */
    pulling;
    ended = false;
    offset;
    constructor(bytes, position = 0) {
        this.source = bytes[Symbol.asyncIterator]();
        this.offset = position;
    }
    /** The offset of the next byte. */
    get position() {
        return this.offset;
    }
    /** The next bytes if they are already buffered, which saves an `await`. */
    readBuffered(length) {
        return length <= this.buffered ? this.advance(length) : undefined;
    }
    /** Returns fewer bytes only at the end of the stream. */
    async read(length) {
        const end = this.offset + length;
        const first = await this.readChunk(end);
        if (first.length === length || !(await this.fill()))
            return first;
        const joined = Buffer.allocUnsafe(length);
        let filled = first.copy(joined);
        while (filled < length && (await this.fill())) {
            filled += this.advance(Math.min(length - filled, this.buffered)).copy(joined, filled);
        }
        return joined.subarray(0, filled);
    }
    /** Returns fewer bytes only at the end of the stream. */
    async peek(length) {
        const bytes = await this.read(length);
        this.unread(bytes);
        return bytes;
    }
    /** Up to one chunk, stopping at the offset `end`. Empty at `end` or the end of the stream. */
    async readChunk(end = Infinity) {
        if (this.offset < end)
            await this.fill();
        return this.advance(this.bufferedBefore(end));
    }
    /** Puts back the bytes that were read last. */
    unread(bytes) {
        this.offset -= bytes.length;
        if (bytes.length <= this.at) {
            this.at -= bytes.length;
            return;
        }
        this.queued.push(this.chunk.subarray(this.at));
        this.chunk = bytes;
        this.at = 0;
    }
    /** Skips buffered bytes only. True if that reached `offset`. */
    skipBuffered(offset) {
        const length = this.bufferedBefore(offset);
        this.at += length;
        this.offset += length;
        return this.offset >= offset;
    }
    /** False if the stream ends first. */
    async skipTo(offset) {
        while (!this.skipBuffered(offset))
            if (!(await this.fill()))
                return false;
        return true;
    }
    /** All unread bytes. Stopping early closes the source. */
    rest() {
        const iterator = {
            next: async () => {
                const value = await this.readChunk();
                return value.length > 0 ? { value } : { done: true, value: undefined };
            },
            return: async () => {
                await this.close();
                return { done: true, value: undefined };
            },
        };
        return { [Symbol.asyncIterator]: () => iterator };
    }
    /** The bytes before the offset `end`. Stopping early keeps the source open. */
    async *upTo(end) {
        for (let chunk = await this.readChunk(end); chunk.length > 0; chunk = await this.readChunk(end)) {
            yield chunk;
        }
    }
    async close() {
        if (this.ended)
            return;
        this.ended = true;
        const closing = this.source.return?.();
        // A generator returns only after its pending read, which may have stalled.
        if (this.pulling)
            closing?.catch(() => undefined);
        else
            await closing;
    }
    get buffered() {
        return this.chunk.length - this.at;
    }
    bufferedBefore(end) {
        return Math.max(0, Math.min(end - this.offset, this.buffered));
    }
    advance(length) {
        this.offset += length;
        const bytes = this.chunk.subarray(this.at, (this.at += length));
        // The caller may give its memory to another thread.
        if (this.buffered === 0)
            [this.chunk, this.at] = [EMPTY, 0];
        return bytes;
    }
    /** False at the end. An abandoned read-ahead may be waiting here too, so the pull is shared. */
    async fill() {
        while (this.buffered === 0) {
            const next = this.queued.pop();
            if (next) {
                this.chunk = next;
                this.at = 0;
            }
            else if (this.ended)
                return false;
            else
                await (this.pulling ??= this.pull());
        }
        return true;
    }
    async pull() {
        const next = await this.source.next();
        if (next.done)
            this.ended = true;
        else
            this.queued.unshift(next.value);
        this.pulling = undefined;
    }
}
/** A file up to this size is returned as one buffer, and a larger one as a stream. */
const MAX_SMALL_FILE = _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .MiB */ .lv;
/** Exactly `length` bytes. `what` names the archive or stream in the error if it ends first. */
async function readExactly(reader, length, what) {
    const bytes = await reader.read(length);
    if (bytes.length < length)
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .endsEarly */ .c2)(what);
    return bytes;
}
/** The bytes up to the offset `end`. Stopping early keeps the reader open. */
async function* streamTo(reader, end, what) {
    while (reader.position < end) {
        const chunk = await reader.readChunk(end);
        if (chunk.length === 0)
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .endsEarly */ .c2)(what);
        yield chunk;
    }
}
const ZEROS = Buffer.alloc(64 * _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .KiB */ .ty);
/** Tapes and disk images are padded with megabytes. Only a decompression bomb has more. */
const MAX_PADDING = 256 * _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .MiB */ .lv;
function leadingZeros(bytes) {
    let at = 0;
    while (at < bytes.length && bytes[at] === 0) {
        const length = Math.min(bytes.length - at, ZEROS.length);
        if (ZEROS.compare(bytes, at, at + length, 0, length) !== 0) {
            while (bytes[at] === 0)
                at++;
            break;
        }
        at += length;
    }
    return at;
}
const tooMuchPadding = () => new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RejectedArchiveError */ .l3(`it has more than ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z3)(MAX_PADDING)} of padding`);
/** Reads to the end, because a decoder or a zip verifies its last checksum only there. */
async function skipRest(reader) {
    if (await reader.skipTo(reader.position + MAX_PADDING))
        throw tooMuchPadding();
}
/** Moves to the next byte that is not zero, or to the end, and returns the number skipped. */
async function skipZeros(reader, limit = MAX_PADDING) {
    for (let skipped = 0;;) {
        const chunk = await reader.readChunk();
        const zeros = leadingZeros(chunk);
        skipped += zeros;
        (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_0__/* .noteGarbage */ .Cy)(zeros);
        if (skipped > limit)
            throw tooMuchPadding();
        if (zeros === chunk.length && zeros > 0)
            continue;
        reader.unread(chunk.subarray(zeros));
        return skipped;
    }
}


/***/ }),

/***/ 42952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MS: () => (/* binding */ corruptStream),
/* harmony export */   c4: () => (/* binding */ OUTPUT_CHUNK),
/* harmony export */   ri: () => (/* binding */ pump)
/* harmony export */ });
/* harmony import */ var _platform_async_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74922);
/* harmony import */ var _platform_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34582);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27895);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92840);






const corruptStream = (format, problem) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CorruptArchiveError */ .sC(`the ${format} stream is damaged (${problem})`);
/** Each chunk costs a round trip to the thread pool, so chunks are large. */
const OUTPUT_CHUNK = _platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv / 2;
const NOTHING = Buffer.alloc(0);
const OUT_OF_MEMORY_CODES = ['Z_MEM_ERROR', 'ZSTD_error_memory_allocation'];
/** A zlib stream that stays one chunk ahead, on both its input and its output. */
class ZlibPump {
    engine;
    input;
    output = [];
    failure;
    ended = false;
    changed = new _platform_async_js__WEBPACK_IMPORTED_MODULE_0__/* .Condition */ .kW();
    written = 0;
    last = NOTHING;
    nextInput;
    constructor(engine, input, what) {
        this.engine = engine;
        this.input = input;
        engine.on('data', (chunk) => {
            if (this.output.push(chunk) > 1)
                engine.pause();
            this.changed.notify();
        });
        engine.on('end', () => {
            this.ended = true;
            this.changed.notify();
        });
        engine.on('error', (error) => {
            if (OUT_OF_MEMORY_CODES.includes((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''))
                this.fail((0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_3__/* .outOfMemory */ .v7)(`decoding ${what}`));
            else
                this.fail(new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CorruptArchiveError */ .sC(`${what} is damaged (${(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)})`));
        });
        this.nextInput = input.next();
        this.feed();
    }
    /** The input that was read past the end of the compressed data. */
    async unused() {
        const tail = this.last.subarray(this.last.length - this.unconsumed);
        const next = await this.nextInput;
        return next.done ? [tail] : [tail, next.value];
    }
    get unconsumed() {
        return this.written - this.engine.bytesWritten;
    }
    feed() {
        this.nextInput.then((next) => {
            if (this.engine.destroyed)
                return;
            if (next.done)
                this.engine.end();
            else
                this.write(next.value);
        }, (error) => this.fail(error));
    }
    write(chunk) {
        this.last = chunk;
        this.written += chunk.length;
        this.engine.write(chunk, () => {
            if (this.unconsumed > 0)
                return;
            this.last = NOTHING;
            (0,_platform_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .freeChunk */ .W0)(chunk);
            this.feed();
        });
        this.nextInput = this.input.next();
        this.nextInput.catch((error) => this.fail(error));
    }
    fail(error) {
        this.failure ??= { error };
        this.changed.notify();
    }
}
/**
 * Runs `input` through a zlib stream, which keeps working while the consumer writes.
 * It frees the chunks that it used, and returns those that it read but did not use. The caller
 * closes the input.
 */
async function* pump(engine, input, what) {
    const running = new ZlibPump(engine, input[Symbol.asyncIterator](), what);
    try {
        while (true) {
            const chunk = running.output.shift();
            if (chunk) {
                engine.resume();
                yield chunk;
            }
            else if (running.failure)
                throw running.failure.error;
            else if (running.ended)
                return await running.unused();
            else
                await running.changed.wait();
        }
    }
    finally {
        // The native handle keeps the stream and its listeners alive until a full garbage collection.
        engine
            .removeAllListeners()
            .on('error', () => undefined)
            .destroy();
    }
}


/***/ }),

/***/ 18566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kP: () => (/* reexport */ byte_reader/* ByteReader */.kP),
  mF: () => (/* binding */ decompress),
  sB: () => (/* reexport */ readTar),
  x5: () => (/* reexport */ readZipDirectory),
  YJ: () => (/* reexport */ readZipEntries),
  ZF: () => (/* reexport */ table/* sniff */.ZF)
});

// EXTERNAL MODULE: ./build/fetch/core/errors.js
var errors = __webpack_require__(92840);
// EXTERNAL MODULE: ./build/fetch/formats/byte-reader.js
var byte_reader = __webpack_require__(62054);
// EXTERNAL MODULE: ./build/fetch/formats/table.js
var table = __webpack_require__(34560);
// EXTERNAL MODULE: ./build/fetch/formats/tar/header.js
var tar_header = __webpack_require__(27591);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/fetch/formats/tar/sparse.js
// The maps of sparse files, in the formats of GNU tar, star and pax.




const MAX_EXTENTS = 500_000;
const SLOT = 24;
const SLOTS_IN_HEADER = 4;
const SLOTS_IN_EXTENSION = 21;
const MAX_DIGITS = 20;
const corruptMap = () => (0,tar_header/* corruptTar */.LT)('a malformed sparse map');
function checkCount(extents) {
    if (extents <= MAX_EXTENTS)
        return;
    throw new errors/* RejectedArchiveError */.l3(`a sparse file in it has more than ${(0,units/* formatCount */.B4)(MAX_EXTENTS)} data regions`);
}
/** The map of a type `S` entry, from GNU tar or star: slots in the header, then whole blocks. */
async function readOldMap(reader, header) {
    const map = [];
    const addSlots = (block, start, count) => {
        for (let at = start; at < start + count * SLOT && block[at] !== 0; at += SLOT) {
            map.push((0,tar_header/* sizeAt */.Z8)(block, at), (0,tar_header/* sizeAt */.Z8)(block, at + SLOT / 2));
        }
    };
    const star = (0,tar_header/* isUstar */.If)(header);
    const layout = star ? { slots: 356, more: 355, size: 452 } : { slots: 386, more: 482, size: 483 };
    // Newer stars keep no slots in the header.
    const hasSlots = !star || (header[345] === 0 && header[layout.slots + 10] !== 0);
    if (hasSlots)
        addSlots(header, layout.slots, SLOTS_IN_HEADER);
    for (let more = !hasSlots || header[layout.more], blocks = 1; more; blocks++) {
        checkCount(blocks * SLOTS_IN_EXTENSION);
        const block = await (0,byte_reader/* readExactly */.Lo)(reader, tar_header/* BLOCK */.IE, 'the tar');
        addSlots(block, 0, SLOTS_IN_EXTENSION);
        more = block[SLOTS_IN_EXTENSION * SLOT];
    }
    return { size: (0,tar_header/* sizeAt */.Z8)(header, layout.size), map };
}
/** A count, then that many offsets and lengths, one number per line, padded to a whole block. */
async function readMapLines(reader) {
    const numbers = [];
    const wanted = () => 1 + 2 * (numbers[0] ?? 0);
    for (let partial = ''; numbers.length < wanted();) {
        if (partial.length > MAX_DIGITS)
            throw corruptMap();
        const block = await (0,byte_reader/* readExactly */.Lo)(reader, tar_header/* BLOCK */.IE, 'the tar');
        const lines = (partial + block.toString('latin1')).split('\n');
        partial = lines.pop() ?? '';
        for (const line of lines)
            if (numbers.length < wanted())
                numbers.push((0,tar_header/* decimal */._)(line));
        checkCount(numbers[0] ?? 0);
    }
    return numbers.slice(1);
}
async function readPaxMap(reader, sparse) {
    const { size, major = 0, map } = sparse;
    if (major > 1)
        throw new errors/* RejectedArchiveError */.l3(`it uses version ${major} of the GNU sparse format, which is not supported`);
    if (size === undefined)
        throw corruptMap();
    return { size, map: major === 1 ? await readMapLines(reader) : map };
}
/** The extents must be in order, lie within the file, and add up to the stored size. */
function extentsOf({ size, map }, stored) {
    checkCount(map.length / 2);
    const extents = [];
    let previousEnd = 0;
    let total = 0;
    for (let at = 0; at < map.length; at += 2) {
        const [offset = 0, length = Infinity] = map.slice(at, at + 2);
        if (offset + length > size)
            throw corruptMap();
        if (length === 0)
            continue;
        if (offset < previousEnd)
            throw corruptMap();
        extents.push({ offset, length });
        previousEnd = offset + length;
        total += length;
    }
    if (total !== stored)
        throw corruptMap();
    return extents;
}

;// CONCATENATED MODULE: ./build/fetch/formats/tar/read.js






const TAR = 'the tar';
/** For all the headers of one entry: long names, attributes, a sparse map. */
const MAX_HEADER_BYTES = 8 * units/* MiB */.lv;
/** pax (local, Solaris, global), GNU's long names, and labels and attributes that are ignored. */
const EXTENSION_TYPES = 'xXgLKVNAEI';
/** Types that have no data, whatever their size field says. POSIX makes unknown types files. */
const KINDS_WITHOUT_DATA = new Map([
    ['1', 'hardlink'],
    ['2', 'symlink'],
    ['3', 'special'],
    ['4', 'special'],
    ['5', 'directory'],
    ['6', 'special'],
]);
const notTar = () => new errors/* CorruptArchiveError */.sC('it is not a tar archive');
const isWholeHeader = (block) => block.length === tar_header/* BLOCK */.IE && tar_header/* isHeader */.gN(block);
function checkHeaderBytes(bytes) {
    if (bytes <= MAX_HEADER_BYTES)
        return;
    throw new errors/* RejectedArchiveError */.l3(`an entry in it has more than ${(0,units/* formatBytes */.z3)(MAX_HEADER_BYTES)} of headers`);
}
class TarParser {
    reader;
    /** Where the next header is. */
    next = 0;
    ending = 'no-marker';
    globals = {};
    overrides = {};
    /** Whether an extension header is waiting for its entry. */
    expectsEntry = false;
    headerBytes = 0;
    padding = 0;
    started = false;
    constructor(reader) {
        this.reader = reader;
    }
    /** Handles a block that is not a header. Returns the header after the end marker, if any. */
    async handleNonHeader(block) {
        if ((0,byte_reader/* leadingZeros */.Os)(block) < tar_header/* BLOCK */.IE) {
            if (this.next === 0)
                throw notTar();
            if (block.length === tar_header/* BLOCK */.IE)
                throw (0,tar_header/* corruptTar */.LT)(`a damaged header at byte ${this.next}`);
            if (block.length > 0 || this.expectsEntry)
                throw (0,errors/* endsEarly */.c2)(TAR);
            return undefined;
        }
        if (this.expectsEntry)
            throw (0,tar_header/* corruptTar */.LT)('an extended header without an entry');
        try {
            return await this.skipEndMarker();
        }
        catch (error) {
            if (!(error instanceof errors/* TrailingDataError */.bd))
                throw error;
            this.ending = 'trailing-data';
            return undefined;
        }
    }
    /** Continues after a block of zeros. */
    async skipEndMarker() {
        const { reader } = this;
        const zeros = await (0,byte_reader/* skipZeros */.pk)(reader, byte_reader/* MAX_PADDING */.XO - this.padding);
        this.padding += tar_header/* BLOCK */.IE + zeros;
        if ((await reader.peek(1)).length === 0) {
            this.ending = 'marker';
            return undefined;
        }
        const anotherTar = zeros >= tar_header/* BLOCK */.IE && zeros % tar_header/* BLOCK */.IE === 0;
        if (anotherTar && isWholeHeader(await reader.peek(tar_header/* BLOCK */.IE)))
            return reader.read(tar_header/* BLOCK */.IE);
        if (!this.started)
            throw notTar();
        // An end marker is two blocks. One alone, with more of the tar to come, is a zeroed header.
        if (zeros < tar_header/* BLOCK */.IE && !(await this.restIsPadding())) {
            throw (0,tar_header/* corruptTar */.LT)(`a zeroed header at byte ${this.next}`);
        }
        await (0,byte_reader/* skipRest */.AH)(reader);
        this.ending = 'trailing-data';
        return undefined;
    }
    /** Whether the bytes end within the limit for padding, with no header and no end marker. */
    async restIsPadding() {
        const { reader } = this;
        await reader.skipTo((0,tar_header/* padded */.jC)(reader.position));
        for (let zeroBlocks = 0; reader.position < this.next + byte_reader/* MAX_PADDING */.XO;) {
            const block = reader.readBuffered(tar_header/* BLOCK */.IE) ?? (await reader.read(tar_header/* BLOCK */.IE));
            if (block.length < tar_header/* BLOCK */.IE)
                return zeroBlocks < 2;
            if (tar_header/* isHeader */.gN(block))
                return false;
            zeroBlocks = (0,byte_reader/* leadingZeros */.Os)(block) === tar_header/* BLOCK */.IE ? zeroBlocks + 1 : 0;
        }
        return false;
    }
    /** The length of an extension header's data, checked to be small enough to buffer. */
    extensionLength(block) {
        const length = tar_header/* sizeOf */.$d(block);
        checkHeaderBytes((this.headerBytes += tar_header/* BLOCK */.IE + length));
        this.next = this.reader.position + (0,tar_header/* padded */.jC)(length);
        return length;
    }
    applyExtension(type, data) {
        if (type === 'g') {
            (0,tar_header/* applyPax */.UF)(this.globals, data);
            delete this.globals.sparse;
        }
        if (type === 'L')
            this.overrides.path = tar_header/* textAt */.$6(data, 0, data.length);
        else if (type === 'K')
            this.overrides.target = tar_header/* textAt */.$6(data, 0, data.length);
        else if (type === 'x' || type === 'X')
            (0,tar_header/* applyPax */.UF)(this.overrides, data);
        else
            return;
        this.expectsEntry = true;
    }
    /** Returns a promise only if it has to wait for bytes. */
    entry(block, type) {
        const local = this.overrides;
        const globals = this.globals;
        this.overrides = {};
        this.expectsEntry = false;
        this.headerBytes = 0;
        this.started = true;
        const path = local.sparse?.path ?? local.path ?? globals.path ?? tar_header/* pathOf */.XM(block);
        const mode = tar_header/* modeOf */.VV(block);
        const mtime = local.mtime ?? globals.mtime ?? tar_header/* mtimeOf */.kJ(block);
        this.next = this.reader.position;
        const kind = KINDS_WITHOUT_DATA.get(type);
        if (kind === 'symlink' || kind === 'hardlink') {
            const target = local.target ?? globals.target ?? tar_header/* targetOf */.$r(block);
            return { kind, path, mode, mtime, target };
        }
        if (kind)
            return { kind, path, mode, mtime };
        if (type === 'M')
            throw new errors/* RejectedArchiveError */.l3('it is one volume of a multi-volume tar, which is not supported');
        const size = local.size ?? globals.size ?? tar_header/* sizeOf */.$d(block);
        this.next += (0,tar_header/* padded */.jC)(size);
        // `D` is a directory in GNU's incremental dumps. In v7 a slash marks one.
        if (type === 'D' || path.endsWith('/')) {
            return this.directory({ kind: 'directory', path, mode, mtime }, type, size);
        }
        const plain = type !== 'S' && !local.sparse;
        const content = plain && size <= byte_reader/* MAX_SMALL_FILE */.wL ? this.reader.readBuffered(size) : undefined;
        if (content)
            return { kind: 'file', path, mode, mtime, size, content };
        return this.file({ kind: 'file', path, mode, mtime, size }, block, local);
    }
    /**
     * A directory has no data, whatever its size says. But an incremental dump lists its contents
     * there, and a few writers store data anyway, so what follows decides.
     */
    async directory(entry, type, size) {
        if (size === 0)
            return entry;
        const following = await this.reader.peek(tar_header/* BLOCK */.IE);
        const mayBeEnd = type !== 'D' && (0,byte_reader/* leadingZeros */.Os)(following) === following.length;
        if (mayBeEnd || isWholeHeader(following))
            this.next = this.reader.position;
        else
            checkHeaderBytes(size);
        return entry;
    }
    async file(file, block, local) {
        const { reader } = this;
        const old = tar_header/* typeOf */.QP(block) === 'S' ? await readOldMap(reader, block) : undefined;
        // The stored size excludes an old map's blocks, and includes a pax map's.
        const end = reader.position + file.size;
        this.next = reader.position + (0,tar_header/* padded */.jC)(file.size);
        const sparse = old ?? (local.sparse && (await readPaxMap(reader, local.sparse)));
        const stored = end - reader.position;
        const holes = sparse && { size: sparse.size, extents: extentsOf(sparse, stored) };
        const content = stored <= byte_reader/* MAX_SMALL_FILE */.wL
            ? await (0,byte_reader/* readExactly */.Lo)(reader, stored, TAR)
            : (0,byte_reader/* streamTo */._S)(reader, end, TAR);
        return { ...file, ...holes, content };
    }
}
async function* readTar(bytes) {
    const reader = new byte_reader/* ByteReader */.kP(bytes);
    const tar = new TarParser(reader);
    try {
        while (true) {
            if (!reader.skipBuffered(tar.next) && !(await reader.skipTo(tar.next)))
                throw (0,errors/* endsEarly */.c2)(TAR);
            const found = reader.readBuffered(tar_header/* BLOCK */.IE) ?? (await reader.read(tar_header/* BLOCK */.IE));
            const block = isWholeHeader(found) ? found : await tar.handleNonHeader(found);
            if (!block)
                return { ending: tar.ending };
            const type = tar_header/* typeOf */.QP(block);
            if (EXTENSION_TYPES.includes(type)) {
                const length = tar.extensionLength(block);
                tar.applyExtension(type, reader.readBuffered(length) ?? (await (0,byte_reader/* readExactly */.Lo)(reader, length, TAR)));
            }
            else {
                yield tar.entry(block, type);
            }
        }
    }
    finally {
        await reader.close();
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
;// CONCATENATED MODULE: ./build/fetch/formats/zip/record.js
// Parses one record of a zip's central directory.




const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };
const RECORD_LENGTH = 46;
const SIGNATURE = 0x02014b50;
const FLAG = { encrypted: 0x1, utf8: 0x800 };
const EXTRA = { zip64: 0x1, unicodePath: 0x7075 };
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS = {
    1: 'Shrink',
    6: 'Implode',
    9: 'Deflate64',
    12: 'bzip2',
    14: 'LZMA',
    93: 'zstd',
    95: 'xz',
    98: 'PPMd',
};
/** Unix and macOS. */
const UNIX_HOSTS = [3, 19];
/** FAT, HPFS, NTFS (by either of its numbers) and VFAT. */
const DOS_HOSTS = [0, 6, 10, 11, 14];
const DOS_DIRECTORY = 0x10;
const TYPE = { mask: 0o170000, file: 0o100000, directory: 0o040000, symlink: 0o120000 };
/** The upper half of code page 437, the default encoding of names in a zip. */
const CP437 = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
    '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
const NOT_ASCII = /[\x80-\xff]/;
const corruptZip = (what) => new errors/* CorruptArchiveError */.sC(`the zip has ${what}`);
const corruptDirectory = () => corruptZip('a damaged central directory');
function uint64(bytes, at) {
    const value = bytes.readUInt32LE(at) + bytes.readUInt32LE(at + 4) * 2 ** 32;
    if (!Number.isSafeInteger(value))
        throw corruptZip('an invalid size');
    return value;
}
/** `unicodePath` is Info-ZIP's extra field: a version, the CRC of the plain name, then UTF-8. */
function decodeZipName(name, flaggedUtf8, unicodePath) {
    if (flaggedUtf8)
        return (0,file_names/* decodeName */.e4)(name);
    // If the CRC differs, the entry was renamed by a tool that did not know the field.
    if (unicodePath && unicodePath.length > 5 && unicodePath.readUInt32LE(1) === (0,external_node_zlib_.crc32)(name)) {
        return (0,file_names/* decodeName */.e4)(unicodePath.subarray(5));
    }
    if ((0,external_node_buffer_.isUtf8)(name))
        return name.toString();
    return Array.from(name, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
function findExtra(bytes, start, end, id) {
    for (let at = start; at + 4 <= end;) {
        const next = at + 4 + bytes.readUInt16LE(at + 2);
        if (bytes.readUInt16LE(at) === id)
            return bytes.subarray(at + 4, Math.min(next, end));
        at = next;
    }
    return undefined;
}
/** The zip64 field holds, in this order, the numbers that did not fit in 32 bits. */
function applyZip64(entry, zip64) {
    let at = 0;
    for (const key of ['size', 'compressedSize', 'start']) {
        if (entry[key] !== SEE_ZIP64)
            continue;
        if (at + 8 > zip64.length)
            throw corruptDirectory();
        entry[key] = uint64(zip64, at);
        at += 8;
    }
}
function kindOf({ path, size }, unixMode, dosBits) {
    const type = unixMode & TYPE.mask;
    if (path.endsWith('/'))
        return 'directory';
    if (type === TYPE.symlink)
        return 'symlink';
    // An entry that was zipped from a pipe has the pipe's type, but is a file.
    if (type === TYPE.file || size > 0)
        return 'file';
    if (type === TYPE.directory || dosBits & DOS_DIRECTORY)
        return 'directory';
    return type === 0 ? 'file' : 'special';
}
function checkSupported(path, flags, method) {
    if (flags & FLAG.encrypted)
        throw new errors/* RejectedArchiveError */.l3(`its entry ${JSON.stringify(path)} is encrypted, which is not supported`);
    if (method === STORED || method === DEFLATED)
        return;
    throw new errors/* RejectedArchiveError */.l3(`its entry ${JSON.stringify(path)} is compressed with ` +
        `${OTHER_METHODS[method] ?? `method ${method}`}, and only deflate is supported in a zip`);
}
/** Adds the record at `at` to `entries`, and returns the offset of the next. */
function readRecord(bytes, at, entries) {
    const nameStart = at + RECORD_LENGTH;
    if (nameStart > bytes.length || bytes.readUInt32LE(at) !== SIGNATURE)
        throw corruptDirectory();
    const nameEnd = nameStart + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const next = extraEnd + bytes.readUInt16LE(at + 32);
    if (next > bytes.length)
        throw corruptDirectory();
    const host = bytes.readUInt8(at + 5);
    const flags = bytes.readUInt16LE(at + 8);
    const method = bytes.readUInt16LE(at + 10);
    const unixMode = UNIX_HOSTS.includes(host) ? bytes.readUInt16LE(at + 40) : 0;
    const rawName = bytes.toString('latin1', nameStart, nameEnd);
    const unicodePath = findExtra(bytes, nameEnd, extraEnd, EXTRA.unicodePath);
    let path = rawName;
    if (unicodePath || NOT_ASCII.test(rawName)) {
        path = decodeZipName(bytes.subarray(nameStart, nameEnd), !!(flags & FLAG.utf8), unicodePath);
    }
    if (DOS_HOSTS.includes(host))
        path = path.replaceAll('\\', '/');
    checkSupported(path, flags, method);
    const entry = {
        path,
        kind: 'file',
        mode: unixMode === 0 ? undefined : unixMode & 0o7777,
        size: bytes.readUInt32LE(at + 24),
        start: bytes.readUInt32LE(at + 42),
        end: 0,
        deflated: method === DEFLATED,
        compressedSize: bytes.readUInt32LE(at + 20),
        crc: bytes.readUInt32LE(at + 16),
        rawName,
    };
    const zip64 = findExtra(bytes, nameEnd, extraEnd, EXTRA.zip64);
    if (zip64)
        applyZip64(entry, zip64);
    entry.kind = kindOf(entry, unixMode, bytes.readUInt8(at + 38));
    entries.push(entry);
    return next;
}

;// CONCATENATED MODULE: ./build/fetch/formats/zip/directory.js
// Finds and reads the central directory, which is at the end of a zip.



/** Room for the longest comment, and for the whole directory of most zips. */
const TAIL_LENGTH = 256 * units/* KiB */.ty;
const END = { signature: Buffer.from('PK\x05\x06'), length: 22 };
const LOCATOR = { signature: 0x07064b50, length: 20 };
const END64 = { signature: 0x06064b50, length: 56 };
const noDirectory = () => corruptZip('no central directory at its end, so it may be truncated');
async function readEnd64(readAt, locatorAt, locator) {
    // It is nearly always just before its locator, and a prefix makes the stated offset wrong.
    const latest = locatorAt - END64.length;
    for (const position of [latest, uint64(locator, 8)]) {
        if (position < 0 || position > latest)
            continue;
        const record = await readAt(position, position + END64.length);
        if (record.readUInt32LE(0) !== END64.signature)
            continue;
        return {
            position,
            disk: record.readUInt32LE(16),
            count: uint64(record, 32),
            length: uint64(record, 40),
            offset: uint64(record, 48),
        };
    }
    throw corruptZip('no zip64 end record');
}
async function readEnd(readAt, position) {
    const locatorAt = position - LOCATOR.length;
    const locator = locatorAt < 0 ? undefined : await readAt(locatorAt, position);
    if (locator?.readUInt32LE(0) === LOCATOR.signature)
        return readEnd64(readAt, locatorAt, locator);
    const record = await readAt(position, position + END.length);
    return {
        position,
        disk: record.readUInt16LE(4),
        count: record.readUInt16LE(10),
        length: record.readUInt32LE(12),
        offset: record.readUInt32LE(16),
    };
}
/** The signature can also occur in a comment, so a record that ends the file exactly wins. */
function findEnd(tail) {
    let beforeJunk;
    for (let at = tail.length - END.length; at >= 0; at--) {
        at = tail.lastIndexOf(END.signature, at);
        if (at < 0)
            break;
        const end = at + END.length + tail.readUInt16LE(at + 20);
        if (end === tail.length)
            return at;
        if (end < tail.length)
            beforeJunk ??= at;
    }
    if (beforeJunk === undefined)
        throw noDirectory();
    return beforeJunk;
}
async function locateDirectory(readAt, size) {
    const tailStart = Math.max(0, size - TAIL_LENGTH);
    const end = await readEnd(readAt, tailStart + findEnd(await readAt(tailStart, size)));
    if (end.disk !== 0)
        throw new errors/* RejectedArchiveError */.l3('it is one part of a split zip, which is not supported');
    const start = end.position - end.length;
    if (start < end.offset)
        throw corruptZip('an invalid central directory offset');
    return { start, length: end.length, count: end.count, prefix: start - end.offset };
}
/** The directory is held in memory. Real ones have about 100 bytes for each entry. */
const maxDirectoryLength = (count) => Math.min(16 * units/* MiB */.lv + count * units/* KiB */.ty, 1024 * units/* MiB */.lv);
/** Reads the end of the zip once, and serves later reads of it from memory. */
async function withCachedTail(readAt, size) {
    const exactly = async (start, end) => {
        const bytes = start < end ? await readAt(start, end) : Buffer.alloc(0);
        if (bytes.length !== end - start)
            throw (0,errors/* endsEarly */.c2)('the zip');
        return bytes;
    };
    const tailStart = Math.max(0, size - TAIL_LENGTH);
    const tail = await exactly(tailStart, size);
    return async (start, end) => {
        if (start >= tailStart)
            return tail.subarray(start - tailStart, end - tailStart);
        if (end <= tailStart)
            return exactly(start, end);
        return Buffer.concat([await exactly(start, tailStart), tail.subarray(0, end - tailStart)]);
    };
}
function directory_checkCount(count, maxEntries) {
    if (count > maxEntries)
        throw (0,errors/* tooManyEntries */.qp)(maxEntries);
}
/** Sorts the entries, and gives each the bytes up to the next. Zip bombs rely on overlaps. */
function assignRanges(entries, directory) {
    entries.sort((a, b) => a.start - b.start);
    let end = directory.start;
    for (const entry of entries.toReversed()) {
        entry.start += directory.prefix;
        entry.end = end;
        if (entry.start + LOCAL_HEADER.length + entry.compressedSize > end) {
            throw corruptZip('overlapping entries');
        }
        end = entry.start;
    }
}
async function readZipDirectory(readAt, size, maxEntries) {
    const read = await withCachedTail(readAt, size);
    const directory = await locateDirectory(read, size);
    const { start, length, count, prefix } = directory;
    directory_checkCount(count, maxEntries);
    if (length > maxDirectoryLength(count)) {
        const entries = (0,units/* plural */.LS)(count, 'entry', 'entries');
        throw new errors/* RejectedArchiveError */.l3(`its central directory is ${(0,units/* formatBytes */.z3)(length)}, which is too large for ${entries}`);
    }
    // A truncated zip can end in the directory of another that is stored inside it.
    if (prefix > 0 && (await read(0, 4)).readUInt32LE(0) === LOCAL_HEADER.signature) {
        throw noDirectory();
    }
    const bytes = await read(start, start + length);
    const entries = [];
    for (let at = 0; at < length;) {
        at = readRecord(bytes, at, entries);
        directory_checkCount(entries.length, maxEntries);
    }
    // Writers without zip64 let the count wrap around.
    if (entries.length !== count && entries.length % 2 ** 16 !== count)
        throw corruptDirectory();
    assignRanges(entries, directory);
    return { entries };
}

// EXTERNAL MODULE: ./build/platform/chunks.js
var chunks = __webpack_require__(34582);
// EXTERNAL MODULE: ./build/platform/errors.js
var platform_errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/fetch/formats/decoder.js
var decoder = __webpack_require__(42952);
;// CONCATENATED MODULE: ./build/fetch/formats/zip/entries.js
// Reads, inflates and verifies the contents of a zip's entries.









const ZIP = 'the zip';
/** Small entries are inflated together, in groups of about this size. */
const GROUP_SIZE = 256 * units/* KiB */.ty;
/** With this much room, zlib stays in its fast loop to the end and needs no second buffer. */
const SPARE_OUTPUT = 320;
const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
const GZIP_TRAILER_LENGTH = 8;
const describeEntry = ({ path }) => `the zip's entry ${JSON.stringify(path)}`;
const corruptEntry = (entry, problem) => new errors/* CorruptArchiveError */.sC(`${describeEntry(entry)} ${problem}`);
const isDeflated = ({ entry, bytes }) => entry.deflated && bytes.length > 0;
/** Decodes `size` bytes into one buffer. More than that is an error, or a longer buffer. */
function inflateWith(decode, bytes, size) {
    const room = size + SPARE_OUTPUT;
    const output = decode(bytes, { chunkSize: room, maxOutputLength: room });
    // zlib's handle keeps its output until a full garbage collection. A small one is in Node's pool.
    return output.length >= Buffer.poolSize ? (0,chunks/* rewrap */.gH)(output) : output;
}
function checkContent(entry, size, crc) {
    if (size !== entry.size)
        throw corruptEntry(entry, 'does not match its declared size');
    if (crc !== entry.crc)
        throw corruptEntry(entry, 'fails its CRC check');
}
function inflateOne({ entry, bytes }) {
    try {
        return inflateWith(external_node_zlib_.inflateRawSync, bytes, entry.size);
    }
    catch (error) {
        throw corruptEntry(entry, `is damaged (${(0,platform_errors/* messageOf */.bD)(error)})`);
    }
}
function readSmallEntry(compressed) {
    const content = isDeflated(compressed) ? inflateOne(compressed) : compressed.bytes;
    checkContent(compressed.entry, content.length, content.length > 0 ? (0,external_node_zlib_.crc32)(content) : 0);
    return content;
}
/**
 * Setting up zlib costs more than inflating a small file. So the entries become the members of one
 * gzip stream, whose trailers have zlib check each CRC and size. Undefined if any check fails.
 */
function inflateTogether(group) {
    if (group.length < 2)
        return undefined;
    const framing = GZIP_HEADER.length + GZIP_TRAILER_LENGTH;
    const gzip = Buffer.allocUnsafe(group.reduce((sum, { bytes }) => sum + bytes.length + framing, 0));
    let at = 0;
    let size = 0;
    for (const { entry, bytes } of group) {
        gzip.set(GZIP_HEADER, at);
        gzip.set(bytes, (at += GZIP_HEADER.length));
        at = gzip.writeUInt32LE(entry.crc, at + bytes.length);
        at = gzip.writeUInt32LE(entry.size, at);
        size += entry.size;
    }
    try {
        const contents = inflateWith(external_node_zlib_.gunzipSync, gzip, size);
        return contents.length === size ? contents : undefined;
    }
    catch {
        return undefined;
    }
}
/** Each entry with its checked content. */
function* readSmallEntries(group) {
    const contents = inflateTogether(group.filter(isDeflated));
    let at = 0;
    for (const compressed of group) {
        const { entry } = compressed;
        const together = contents && isDeflated(compressed);
        yield [
            entry,
            together ? contents.subarray(at, (at += entry.size)) : readSmallEntry(compressed),
        ];
    }
}
/** An entry's content as a stream. The size and CRC are checked at its end. */
async function* streamContent(entry, compressed) {
    const chunks = entry.deflated
        ? (0,decoder/* pump */.ri)((0,external_node_zlib_.createInflateRaw)({ chunkSize: decoder/* OUTPUT_CHUNK */.c4 }), compressed, describeEntry(entry))
        : compressed;
    let size = 0;
    let crc = 0;
    for await (const chunk of chunks) {
        size += chunk.length;
        if (size > entry.size)
            break;
        crc = (0,external_node_zlib_.crc32)(chunk, crc);
        yield chunk;
    }
    checkContent(entry, size, crc);
}
/** Some Windows tools convert the slashes in only one of a name's two copies. */
function checkName(entry, name) {
    if (name === entry.rawName)
        return;
    if (name.replaceAll('\\', '/') === entry.rawName.replaceAll('\\', '/'))
        return;
    throw corruptEntry(entry, 'has a different name in its local header');
}
function toEntry({ kind, path, mode, size }, content) {
    if (kind === 'file')
        return { kind, path, mode, size, content };
    if (kind === 'symlink')
        return { kind, path, mode, target: (0,file_names/* decodeName */.e4)(content) };
    return { kind, path, mode };
}
async function* readLargeEntry(entry, compressed) {
    const { kind, path, mode, size } = entry;
    if (kind !== 'file')
        throw corruptEntry(entry, `is too large for a ${kind}`);
    const content = streamContent(entry, compressed);
    try {
        yield { kind, path, mode, size, content };
    }
    finally {
        await content.return();
    }
}
const isSmall = ({ size, compressedSize }) => size <= byte_reader/* MAX_SMALL_FILE */.wL && compressedSize <= 2 * byte_reader/* MAX_SMALL_FILE */.wL;
/** `bytes` runs from the first entry's `start` to the last one's `end`. Gaps are skipped. */
async function* readZipEntries(entries, bytes) {
    const reader = new byte_reader/* ByteReader */.kP(bytes, entries[0]?.start);
    let group = [];
    let groupSize = 0;
    try {
        for (const [index, entry] of entries.entries()) {
            const { start, size, compressedSize } = entry;
            if (!reader.skipBuffered(start) && !(await reader.skipTo(start)))
                throw (0,errors/* endsEarly */.c2)(ZIP);
            const header = reader.readBuffered(LOCAL_HEADER.length) ??
                (await (0,byte_reader/* readExactly */.Lo)(reader, LOCAL_HEADER.length, ZIP));
            const nameLength = header.readUInt16LE(26);
            const fieldsLength = nameLength + header.readUInt16LE(28);
            const dataEnd = reader.position + fieldsLength + compressedSize;
            if (header.readUInt32LE(0) !== LOCAL_HEADER.signature || dataEnd > entry.end) {
                throw corruptEntry(entry, 'has a damaged header');
            }
            const fields = reader.readBuffered(fieldsLength) ?? (await (0,byte_reader/* readExactly */.Lo)(reader, fieldsLength, ZIP));
            checkName(entry, fields.toString('latin1', 0, nameLength));
            if (!isSmall(entry)) {
                yield* readLargeEntry(entry, (0,byte_reader/* streamTo */._S)(reader, dataEnd, ZIP));
                continue;
            }
            const compressed = reader.readBuffered(compressedSize) ?? (await (0,byte_reader/* readExactly */.Lo)(reader, compressedSize, ZIP));
            group.push({ entry, bytes: compressed });
            groupSize += size + entry.end - start;
            const next = entries[index + 1];
            if (next && isSmall(next) && groupSize < GROUP_SIZE)
                continue;
            for (const [each, content] of readSmallEntries(group))
                yield toEntry(each, content);
            [group, groupSize] = [[], 0];
        }
        // Reading past the last byte lets the source finish and run its own checks.
        const end = entries.at(-1)?.end ?? 0;
        if (!(await reader.skipTo(end)))
            throw (0,errors/* endsEarly */.c2)(ZIP);
        await reader.readChunk();
    }
    finally {
        await reader.close();
    }
}

;// CONCATENATED MODULE: ./build/fetch/formats/index.js









/** Passes on only a request for more than is already reserved. */
function onlyIncreases(reserve) {
    let reserved = 0;
    return async (bytes) => {
        if (bytes > reserved)
            await reserve((reserved = bytes));
    };
}
/** Detects the compression from the content, and decodes it. Anything else passes through. */
async function* decompress(bytes, reserveWindow) {
    const reader = new byte_reader/* ByteReader */.kP(bytes);
    let decoder;
    try {
        // A copy, since the decoder frees its input.
        const head = Buffer.from(await reader.peek(tar_header/* BLOCK */.IE));
        const format = (0,table/* sniff */.ZF)(head);
        const compression = format && (await table/* FORMATS */.hR[format].load?.());
        decoder = await compression?.createDecoder();
        if (!decoder) {
            yield* reader.rest();
            return;
        }
        const reserve = onlyIncreases(reserveWindow);
        while (true) {
            yield* decoder.decode(reader, reserve);
            await (0,byte_reader/* skipZeros */.pk)(reader);
            const following = await reader.peek(table/* MAGIC_LENGTH */.zN);
            if (following.length === 0)
                return;
            if ((0,table/* sniff */.ZF)(following) === format)
                continue;
            const isTruncatedMagic = following.equals(head.subarray(0, following.length));
            if (isTruncatedMagic)
                throw (0,errors/* endsEarly */.c2)(`the ${format} stream`);
            const problem = `the ${format} stream is followed by other data`;
            if (decoder.unverified)
                throw new errors/* CorruptArchiveError */.sC(problem);
            await (0,byte_reader/* skipRest */.AH)(reader);
            throw new errors/* TrailingDataError */.bd(problem);
        }
    }
    finally {
        decoder?.close?.();
        await reader.close();
    }
}


/***/ }),

/***/ 84416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I1: () => (/* binding */ splitArchiveName),
/* harmony export */   Qv: () => (/* binding */ formatOfName),
/* harmony export */   cg: () => (/* binding */ isZstdTarName)
/* harmony export */ });
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34560);

const FORMAT_BY_EXTENSION = new Map(_table_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMAT_NAMES */ .BU.flatMap((format) => _table_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .hR[format].extensions.map((each) => [each, format])));
const EXTENSION = new RegExp(`(${[...FORMAT_BY_EXTENSION.keys()].join('|').replaceAll('.', '\\.')})$`, 'i');
/** The format that an archive's extension stands for, such as `gzip` for `a.tgz`. */
const formatOfName = (name) => FORMAT_BY_EXTENSION.get(EXTENSION.exec(name)?.[0].toLowerCase() ?? '');
/** Undefined if the name is not that of an archive, such as a `.whl` or a bare `.xz`. */
function splitArchiveName(name) {
    const format = formatOfName(name);
    return format && { stem: name.replace(EXTENSION, ''), kind: format === 'zip' ? 'zip' : 'tar' };
}
const isZstdTarName = (name) => formatOfName(name) === 'zstd';


/***/ }),

/***/ 34560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ FORMAT_NAMES),
/* harmony export */   ZF: () => (/* binding */ sniff),
/* harmony export */   hR: () => (/* binding */ FORMATS),
/* harmony export */   zN: () => (/* binding */ MAGIC_LENGTH)
/* harmony export */ });
/* harmony import */ var _byte_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62054);
/* harmony import */ var _tar_header_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27591);
// Every archive format and compression. To add a compression, write its decoder and add a row.


const MAGIC_LENGTH = 16;
const isTar = (head) => head.length === _tar_header_js__WEBPACK_IMPORTED_MODULE_1__/* .BLOCK */ .IE && ((0,_tar_header_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeader */ .gN)(head) || (0,_byte_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .leadingZeros */ .Os)(head) === _tar_header_js__WEBPACK_IMPORTED_MODULE_1__/* .BLOCK */ .IE);
const TABLE = {
    // First, because a tar starts with a file name, which can look like any magic number.
    tar: { extensions: ['.tar'], magic: isTar },
    // An entry, the end record of an empty zip (plain or zip64), or a split zip's marker.
    zip: { extensions: ['.zip'], magic: /^504b(0304|0506|0606|0708|3030504b)/ },
    gzip: { extensions: ['.tar.gz', '.tgz'], magic: /^1f8b08/, load: () => __webpack_require__.e(/* import() */ 5258).then(__webpack_require__.bind(__webpack_require__, 95258)) },
    zstd: {
        extensions: ['.tar.zst', '.tar.zstd', '.tzst'],
        // A frame, or a skippable frame.
        magic: /^(28b52ffd|5.2a4d18)/,
        load: () => __webpack_require__.e(/* import() */ 9281).then(__webpack_require__.bind(__webpack_require__, 69281)),
    },
    xz: { extensions: ['.tar.xz', '.txz'], magic: /^fd377a585a00/, load: () => __webpack_require__.e(/* import() */ 1768).then(__webpack_require__.bind(__webpack_require__, 81768)) },
    bzip2: {
        extensions: ['.tar.bz2', '.tbz2', '.tbz'],
        // "BZh", the level, then the marker of a block or of the end of the stream.
        magic: /^425a683[1-9](314159265359|177245385090)/,
        load: () => __webpack_require__.e(/* import() */ 2873).then(__webpack_require__.bind(__webpack_require__, 32873)),
    },
};
const FORMATS = TABLE;
const FORMAT_NAMES = Object.keys(FORMATS);
/** Detects the format from a file's first 512 bytes. */
function sniff(head) {
    const hex = head.toString('hex', 0, MAGIC_LENGTH);
    return FORMAT_NAMES.find((format) => {
        const { magic } = FORMATS[format];
        return typeof magic === 'function' ? magic(head.subarray(0, _tar_header_js__WEBPACK_IMPORTED_MODULE_1__/* .BLOCK */ .IE)) : magic.test(hex);
    });
}


/***/ }),

/***/ 27591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   IE: () => (/* binding */ BLOCK),
/* harmony export */   If: () => (/* binding */ isUstar),
/* harmony export */   LT: () => (/* binding */ corruptTar),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   UF: () => (/* binding */ applyPax),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   Z8: () => (/* binding */ sizeAt),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   gN: () => (/* binding */ isHeader),
/* harmony export */   jC: () => (/* binding */ padded),
/* harmony export */   kJ: () => (/* binding */ mtimeOf)
/* harmony export */ });
/* harmony import */ var _platform_file_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57171);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92840);
// The fields of a tar header block, and the pax records that override them.


const BLOCK = 512;
const CHECKSUM = 148;
const CHECKSUM_LENGTH = 8;
const SPACE = 0x20;
const DIGIT_ZERO = 0x30;
const MAGIC = 257;
const PREFIX = 345;
const padded = (length) => Math.ceil(length / BLOCK) * BLOCK;
const corruptTar = (what) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CorruptArchiveError */ .sC(`the tar has ${what}`);
/** NaN if the field holds anything but digits between spaces, before its first NUL. */
function octal(block, start, length) {
    const end = start + length;
    let at = start;
    let value = 0;
    while (at < end && (block[at] === SPACE || block[at] === 0))
        at++;
    for (; at < end; at++) {
        const digit = (block[at] ?? 0) - DIGIT_ZERO;
        if (digit < 0 || digit > 7)
            return block[at] === SPACE || block[at] === 0 ? value : NaN;
        value = value * 8 + digit;
    }
    return value;
}
/** Octal, or GNU's base 256: a set top bit, then two's complement. */
function numberAt(block, start, length) {
    if ((block[start] ?? 0) < 0x80)
        return octal(block, start, length);
    const bits = BigInt(`0x${block.toString('hex', start, start + length)}`);
    return Number(BigInt.asIntN(length * 8 - 1, bits));
}
function checkedSize(size) {
    if (!Number.isSafeInteger(size) || size < 0)
        throw corruptTar('an invalid size');
    return size;
}
const sizeAt = (block, start) => checkedSize(numberAt(block, start, 12));
/** The text before the first NUL. */
function textAt(bytes, start, length) {
    let end = start;
    while (end < start + length && bytes[end] !== 0)
        end++;
    return end === start ? '' : (0,_platform_file_names_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeName */ .e4)(bytes.subarray(start, end));
}
/** The sum of a header's bytes, with spaces in place of the checksum itself. */
function checksumOf(bytes) {
    let sum = CHECKSUM_LENGTH * SPACE;
    for (let at = 0; at < CHECKSUM; at++)
        sum += bytes[at] ?? 0;
    for (let at = CHECKSUM + CHECKSUM_LENGTH; at < BLOCK; at++)
        sum += bytes[at] ?? 0;
    return sum;
}
function isHeader(block) {
    const declared = octal(block, CHECKSUM, CHECKSUM_LENGTH);
    // Some old tars summed signed bytes.
    return (declared > 0 &&
        (declared === checksumOf(block) || declared === checksumOf(new Int8Array(block))));
}
/** POSIX and star, as opposed to GNU and v7, which have no prefix field. */
const isUstar = (block) => block.readUInt32BE(MAGIC) === 0x75737461 && block.readUInt16BE(MAGIC + 4) === 0x7200;
const isStar = (block) => block.readUInt32BE(508) === 0x74617200;
function pathOf(block) {
    const name = textAt(block, 0, 100);
    if (block[PREFIX] === 0 || !isUstar(block))
        return name;
    return `${textAt(block, PREFIX, isStar(block) ? 131 : 155)}/${name}`;
}
const unlessNaN = (value) => (Number.isNaN(value) ? undefined : value);
function modeOf(block) {
    const mode = numberAt(block, 100, 8);
    return Number.isNaN(mode) ? undefined : mode & 0o7777;
}
const sizeOf = (block) => sizeAt(block, 124);
const mtimeOf = (block) => unlessNaN(numberAt(block, 136, 12));
const typeOf = (block) => String.fromCharCode(block[156] ?? 0);
const targetOf = (block) => textAt(block, 157, 100);
const SPARSE_PREFIX = 'GNU.sparse.';
const NEWLINE = 0x0a;
const EQUALS = 0x3d;
const decimal = (text) => checkedSize(/^\d+$/.test(text) ? Number(text) : NaN);
function applySparse(sparse, key, value) {
    if (key === 'name')
        sparse.path = value;
    else if (key === 'size' || key === 'realsize')
        sparse.size = decimal(value);
    else if (key === 'major')
        sparse.major = decimal(value);
    else if (key === 'offset' || key === 'numbytes')
        sparse.map.push(decimal(value));
    else if (key === 'map')
        sparse.map = value === '' ? [] : value.split(',').map(decimal);
}
function apply(overrides, key, data, start, end) {
    // An empty value cancels an earlier one.
    const text = () => (start < end ? (0,_platform_file_names_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeName */ .e4)(data.subarray(start, end)) : undefined);
    if (key === 'path')
        overrides.path = text();
    else if (key === 'linkpath')
        overrides.target = text();
    else if (key === 'size')
        overrides.size = start < end ? decimal(text() ?? '') : undefined;
    else if (key === 'mtime') {
        const mtime = Number(text());
        overrides.mtime = Number.isFinite(mtime) ? mtime : undefined;
    }
    else if (key.startsWith(SPARSE_PREFIX)) {
        applySparse((overrides.sparse ??= { map: [] }), key.slice(SPARSE_PREFIX.length), text() ?? '');
    }
}
/** Each record is `LENGTH key=value\n`, where LENGTH counts the whole record. */
function applyPax(overrides, data) {
    for (let at = 0; at < data.length && data[at] !== 0;) {
        const space = data.indexOf(SPACE, at);
        const equals = data.indexOf(EQUALS, space);
        const last = at + Number(data.toString('latin1', at, space)) - 1;
        if (!(at < space && space < equals && equals < last) || data[last] !== NEWLINE) {
            throw corruptTar('a malformed pax header');
        }
        apply(overrides, data.toString('latin1', space + 1, equals), data, equals + 1, last);
        at = last + 1;
    }
}


/***/ }),

/***/ 53578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ checkLimits),
/* harmony export */   Q: () => (/* binding */ Counters)
/* harmony export */ });
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92461);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92840);


const [ENTRIES, DECLARED, WRITTEN] = [0, 1, 2];
function checkLimits(entries, bytes, limits) {
    if (entries > limits.maxEntries)
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .tooManyEntries */ .qp)(limits.maxEntries);
    if (bytes > limits.maxUnpackedSize) {
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .overLimit */ .W1)('extracts to more', 'max-unpacked-size', (0,_platform_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(limits.maxUnpackedSize));
    }
}
/** The entries and bytes of one archive so far, in memory that all its threads share. */
class Counters {
    memory;
    counts;
    constructor(memory = new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT)) {
        this.memory = memory;
        this.counts = new BigInt64Array(memory);
    }
    get entries() {
        return this.add(ENTRIES, 0);
    }
    get bytesWritten() {
        return this.add(WRITTEN, 0);
    }
    /** Counts what is about to be written, and throws if that exceeds a limit. */
    declare(entries, bytes, limits) {
        checkLimits(0, bytes, limits);
        checkLimits(this.add(ENTRIES, entries), this.add(DECLARED, bytes), limits);
    }
    wrote(bytes) {
        this.add(WRITTEN, bytes);
    }
    add(index, amount) {
        return Number(Atomics.add(this.counts, index, BigInt(amount))) + amount;
    }
}


/***/ }),

/***/ 46855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ systemPath),
/* harmony export */   EI: () => (/* binding */ unstrippedPath),
/* harmony export */   Pn: () => (/* binding */ pathKey),
/* harmony export */   W0: () => (/* binding */ splitName),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nn: () => (/* binding */ joinParts),
/* harmony export */   r3: () => (/* binding */ joinRelative),
/* harmony export */   s3: () => (/* binding */ entryPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _platform_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57171);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74031);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92840);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37439);
// Paths in the writer are relative to a tree's root and use `/` on every system.





const MAX_PATH_LENGTH = 4096;
const EMPTY_OR_DOTS = /(?:^|\/)\.{0,2}(?:\/|$)/;
const WINDOWS = process.platform === 'win32';
const SEPARATOR = WINDOWS ? /[\\/]/ : '/';
const ABSOLUTE = WINDOWS ? /^([\\/]|[a-z]:)/i : /^\//;
const isPlainName = (name) => name.length <= MAX_PATH_LENGTH && !name.includes('\0') && !EMPTY_OR_DOTS.test(name);
const rejection = (name, reason) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RejectedArchiveError */ .l3(`its entry ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} ${reason}`);
/** The parts of an entry's name, `.` included. It rejects every name that could lead elsewhere. */
function splitName(name, within) {
    if (name.length > MAX_PATH_LENGTH)
        throw rejection(name, `has a name longer than ${MAX_PATH_LENGTH} characters`);
    if (name.includes('\0'))
        throw rejection(name, 'has a NUL character in its name');
    if (ABSOLUTE.test(name))
        throw rejection(name, 'has an absolute path');
    const parts = joinRelative(within, name).split(SEPARATOR).filter(Boolean);
    if (parts.includes('..'))
        throw rejection(name, 'has ".." in its path');
    return parts;
}
/** The path for those parts of `name` that are kept. */
function joinParts(name, parts) {
    const kept = parts.filter((part) => part !== '.');
    if (WINDOWS && kept.some(_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isIllegalOnWindows */ .xI)) {
        throw rejection(name, 'has a name that Windows does not allow');
    }
    return kept.join('/');
}
/** An entry's path below the archive's directory, or `''` if nothing is left of its name. */
function entryPath(name, { within, stripComponents }) {
    // Most names are fine as they are, and need not be split.
    if (!WINDOWS && !within && stripComponents === 0 && isPlainName(name))
        return name;
    // tar counts a leading `.` as a component.
    return joinParts(name, splitName(name, within).slice(stripComponents));
}
/** An entry's path before stripping. It distinguishes entries that end up at one path. */
const unstrippedPath = (name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(name);
const parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf('/'), 0));
const joinRelative = (directory, name) => directory ? `${directory}/${name}` : name;
/** `path` below `root`, in the form that `node:fs` takes. */
const systemPath = (root, path) => (0,_platform_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeName */ .aA)(path ? `${root}/${path}` : root);
/** Equal for all spellings that the filesystem treats as the same path. */
const pathKey = (path, ignoresCase) => ignoresCase ? path.normalize('NFC').toUpperCase().toLowerCase() : path;


/***/ }),

/***/ 18072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AL: () => (/* binding */ EntryPlacer),
  aE: () => (/* binding */ countEmptyDirectories),
  yP: () => (/* binding */ hardLinkError)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/fetch/core/errors.js
var errors = __webpack_require__(92840);
// EXTERNAL MODULE: ./build/fetch/writer/entry-path.js
var entry_path = __webpack_require__(46855);
// EXTERNAL MODULE: ./build/fetch/writer/entry-selector.js
var entry_selector = __webpack_require__(58897);
;// CONCATENATED MODULE: ./build/fetch/writer/left-out-original.js
// Explains a hard link that is selected although the entry with its content is not.



/** A glob for this path. Brackets cannot make a brace or a backslash literal, so `?` stands in. */
const globFor = (path) => path.replace(/[[*?(]/g, '[$&]').replace(/[{}\\]|^!/g, '?');
/** Completes "its hard link … points to …, " with the cause, and the lines that would help. */
function explainLeftOutOriginal(link, selector, tarball) {
    const fullPath = (name) => external_node_path_.posix.normalize((0,entry_path/* joinRelative */.r3)(tarball && (0,entry_path/* parentOf */.gN)(tarball), name));
    const original = fullPath(link.target);
    const explain = (cause, remedy) => `which has the content but ${cause}. To extract both, ${remedy}. To extract neither, add ` +
        `the line ${(0,platform_text/* quote */.hD)(`!${globFor(fullPath(link.path))}`)} to "files"`;
    const { stripPrefix, stripComponents } = selector.options;
    if (selector.isStrippedAway(link.target, tarball)) {
        if (!stripPrefix) {
            const cause = `has no name left after "strip-components: ${stripComponents}"`;
            return explain(cause, 'strip fewer components');
        }
        const directory = (0,entry_path/* parentOf */.gN)(original);
        const wider = (0,platform_text/* quote */.hD)(`{${stripPrefix},${globFor(directory)}}`);
        const remedy = directory ? `set "strip-prefix" to ${wider}` : 'remove "strip-prefix"';
        return explain('has no prefix that "strip-prefix" matches', remedy);
    }
    const exclusion = selector.exclusionOf(original);
    return exclusion
        ? explain(`is excluded by the line ${(0,platform_text/* quote */.hD)(exclusion)} of "files"`, 'narrow that line')
        : explain('matches no line of "files"', `add the line ${(0,platform_text/* quote */.hD)(globFor(original))} to "files"`);
}

;// CONCATENATED MODULE: ./build/fetch/writer/entry-placer.js






const leadsAboveRoot = (link, target) => !external_node_path_.posix.isAbsolute(target) && external_node_path_.posix.join((0,entry_path/* parentOf */.gN)(link), target).split('/')[0] === '..';
const hardLinkError = ({ path, target }, problem) => new errors/* RejectedArchiveError */.l3(`its hard link ${(0,platform_text/* quote */.hD)(path)} points to ${(0,platform_text/* quote */.hD)(target)}, ${problem}`);
/** Gives the entries of one tree their paths, and records what is left out or replaced. */
class EntryPlacer {
    selector;
    staged;
    replaced;
    tarball;
    /** Only if paths are stripped: the names of the entry at each path, and of its hard links there. */
    entryNames = new Map();
    constructor(selector, staged, replaced, 
    /** The path, within a zip, of the tarball that these entries are from. */
    tarball) {
        this.selector = selector;
        this.staged = staged;
        this.replaced = replaced;
        this.tarball = tarball;
    }
    /** The path at which to write the entry, or `''` if there is nothing to write. */
    place(entry) {
        const { selector, staged } = this;
        const isDirectory = entry.kind === 'directory';
        const path = selector.pathOf(entry.path, isDirectory, this.tarball);
        if ((0,entry_selector/* mayLeaveOut */.D)(selector.options))
            this.recordDirectories(entry, path);
        if (isDirectory) {
            if (path !== '')
                staged.directories++;
            return path;
        }
        if (path === '') {
            staged.leftOut++;
            return '';
        }
        if (entry.kind === 'special') {
            staged.skipped++;
            return '';
        }
        staged.files++;
        if ((0,entry_selector/* stripsPaths */.o4)(selector.options))
            this.recordStripped(entry, path);
        return path;
    }
    /** The path of the entry that a hard link points to. */
    originalOf(link) {
        const original = this.selector.pathOf(link.target, false, this.tarball);
        if (original === '' && (0,entry_selector/* mayLeaveOut */.D)(this.selector.options)) {
            throw hardLinkError(link, explainLeftOutOriginal(link, this.selector, this.tarball));
        }
        return original;
    }
    /** See `countEmptyDirectories`. */
    recordDirectories(entry, path) {
        const { staged, tarball } = this;
        const name = (0,entry_path/* unstrippedPath */.EI)((0,entry_path/* joinRelative */.r3)(tarball && (0,entry_path/* parentOf */.gN)(tarball), entry.path));
        const unstripped = name.replace(/\/$/, '');
        staged.parents.add((0,entry_path/* parentOf */.gN)(unstripped));
        if (entry.kind === 'directory' && path === '' && unstripped !== '.') {
            staged.leftOutDirectories.add(unstripped);
        }
    }
    recordStripped(entry, path) {
        const { selector, staged, replaced } = this;
        const link = entry.kind === 'hardlink' ? entry : undefined;
        const name = (0,entry_path/* unstrippedPath */.EI)(entry.path);
        const earlier = this.entryNames.get(path) ?? [];
        if (link && this.originalOf(link) === path && !replaced.originalOf(link)) {
            // Both names have the same content, so neither replaces the other.
            earlier.push(name);
            replaced.forget(name);
            return;
        }
        if (entry.kind === 'symlink' && selector.options.stripPrefix) {
            if (leadsAboveRoot(path, entry.target))
                staged.linksAbovePrefix.push(path);
        }
        const others = earlier.filter((each) => each !== name);
        if (others.length > 0) {
            staged.overwritten++;
            replaced.keep(others, path);
        }
        // A name that comes again has new content, unless it is a link to itself.
        if (!link || (0,entry_path/* unstrippedPath */.EI)(link.target) !== name)
            replaced.forget(name);
        this.entryNames.set(path, [name]);
    }
}
/** The empty directories that were left out. Any other directory is only part of longer names. */
function countEmptyDirectories({ leftOutDirectories, parents }) {
    const empty = new Set(leftOutDirectories);
    for (const parent of parents) {
        for (let path = parent; path !== '' && empty.size > 0; path = (0,entry_path/* parentOf */.gN)(path)) {
            empty.delete(path);
        }
    }
    return empty.size;
}


/***/ }),

/***/ 58897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ mayLeaveOut),
/* harmony export */   OL: () => (/* binding */ EntrySelector),
/* harmony export */   TO: () => (/* binding */ prefixGlob),
/* harmony export */   a4: () => (/* binding */ usesGlobs),
/* harmony export */   ir: () => (/* binding */ filesGlob),
/* harmony export */   o4: () => (/* binding */ stripsPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _entry_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46855);
// Applies `files`, `strip-prefix` and `strip-components` to the names of entries.


/** No entry's path can match it. */
const hasParentPart = (glob) => glob.split(/[\\/]/).includes('..');
const filesGlob = {
    accepts: 'a glob such as bin/** or !**/*.pdb, with no ".."',
    placeholder: 'glob',
    parse: (text) => (text === '!' || hasParentPart(text.replace(/^!/, '')) ? undefined : text),
};
const prefixGlob = {
    accepts: 'one glob for a directory, such as **/stage or {stage,dist}, with no ".." or leading "!"',
    placeholder: 'glob',
    parse: (text) => (/^!|\n|^[./\\]*$/.test(text) || hasParentPart(text) ? undefined : text),
};
/** Whether two entries with different names can get the same path. */
const stripsPaths = ({ stripComponents, stripPrefix }) => stripComponents > 0 || stripPrefix !== undefined;
const usesGlobs = ({ files, stripPrefix }) => files !== undefined || stripPrefix !== undefined;
const mayLeaveOut = (options) => stripsPaths(options) || usesGlobs(options);
/** Accepts what `glob` matches, and everything below a directory that it matches. */
async function compile(glob) {
    const { Minimatch, braceExpand } = await __webpack_require__.e(/* import() */ 3581).then(__webpack_require__.bind(__webpack_require__, 33581));
    const options = { dot: true, nobrace: true, nocomment: true, nonegate: true };
    const matchers = braceExpand(glob.replaceAll('\\', '/'))
        .map((each) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', each))
        .flatMap((each) => [each, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(each, '**')])
        .map((each) => new Minimatch(each, options));
    return (path) => matchers.some((matcher) => matcher.match(path));
}
async function compileLine(text) {
    const excludes = text.startsWith('!');
    return { text, excludes, matches: await compile(excludes ? text.slice(1).trimStart() : text) };
}
/** Decides whether an entry is extracted, and at which path. */
class EntrySelector {
    options;
    lines;
    matchesPrefix;
    /** The lines of `files` that have matched an entry so far. */
    matchedLines = new Set();
    hasGlobs;
    includesAll;
    /** Consecutive entries usually share a directory. */
    lastPrefix = { directory: '', length: Infinity };
    constructor(options, lines, matchesPrefix) {
        this.options = options;
        this.lines = lines;
        this.matchesPrefix = matchesPrefix;
        this.hasGlobs = usesGlobs(options);
        this.includesAll = lines.every(({ excludes }) => excludes);
    }
    static async create(options) {
        const { files = [], stripPrefix } = options;
        const lines = await Promise.all(files.map(compileLine));
        return new EntrySelector(options, lines, stripPrefix ? await compile(stripPrefix) : undefined);
    }
    /**
     * The path below the archive's directory at which an entry belongs, or `''` if it is left out.
     * `tarball` is the path, within a zip, of the tarball that holds the entry.
     */
    pathOf(name, isDirectory, tarball) {
        const within = tarball && (0,_entry_path_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(tarball);
        const { stripComponents } = this.options;
        if (!this.hasGlobs)
            return (0,_entry_path_js__WEBPACK_IMPORTED_MODULE_1__/* .entryPath */ .s3)(name, { within, stripComponents });
        // An unsafe name is rejected even if it would be left out.
        const written = (0,_entry_path_js__WEBPACK_IMPORTED_MODULE_1__/* .splitName */ .W0)(name, within);
        const parts = written.filter((part) => part !== '.');
        const path = parts.join('/') + (isDirectory ? '/' : '');
        if (parts.length === 0 || !this.isSelected(path, tarball))
            return '';
        if (!this.matchesPrefix)
            return (0,_entry_path_js__WEBPACK_IMPORTED_MODULE_1__/* .joinParts */ .nn)(name, written.slice(stripComponents));
        return (0,_entry_path_js__WEBPACK_IMPORTED_MODULE_1__/* .joinParts */ .nn)(name, parts.slice(this.prefixLength((0,_entry_path_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(path), this.matchesPrefix)));
    }
    /** The first `!` line of `files` that matches this file. */
    exclusionOf(name) {
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(name);
        return this.lines.find(({ excludes, matches }) => excludes && matches(path))?.text;
    }
    /** Whether stripping leaves this file out, whatever `files` says. */
    isStrippedAway(name, tarball) {
        return (new EntrySelector(this.options, [], this.matchesPrefix).pathOf(name, false, tarball) === '');
    }
    /** A line that matches a tarball matches all of its entries. */
    isSelected(path, tarball) {
        const matching = this.lines.filter(({ matches }) => matches(path) || (tarball !== undefined && matches(tarball)));
        for (const { text } of matching)
            this.matchedLines.add(text);
        return (this.includesAll || matching.length > 0) && !matching.some(({ excludes }) => excludes);
    }
    /** The number of parts in the shortest prefix of `directory` that matches, or Infinity. */
    prefixLength(directory, matches) {
        if (directory !== this.lastPrefix.directory) {
            let prefix = '';
            const parts = directory ? directory.split('/') : [];
            const index = parts.findIndex((part) => matches((prefix += `${part}/`)));
            this.lastPrefix = { directory, length: index < 0 ? Infinity : index + 1 };
        }
        return this.lastPrefix.length;
    }
}


/***/ }),

/***/ 33736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ newOwnedName),
/* harmony export */   N: () => (/* binding */ ownerState)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _platform_proc_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74372);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37439);
// The name of a staging directory or a lock says which process owns it, so that a later run can
// tell, without any file having been written, whether that process is certainly gone.





/** Identifies the host, boot and PID namespace. A PID from any other means nothing here. */
function pidNamespaceId() {
    const boot = (0,_platform_proc_js__WEBPACK_IMPORTED_MODULE_3__/* .readProc */ .lK)('sys/kernel/random/boot_id');
    const namespace = (0,_platform_proc_js__WEBPACK_IMPORTED_MODULE_3__/* .readProcLink */ .FG)('self/ns/pid');
    const facts = JSON.stringify([(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(), boot, namespace]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(facts).digest('hex').slice(0, 12);
}
/** The start time distinguishes a process from a later one that reuses its PID. */
const processStatus = (pid) => ((0,_platform_proc_js__WEBPACK_IMPORTED_MODULE_3__/* .procIsOurs */ .s6)() ? (0,_platform_proc_js__WEBPACK_IMPORTED_MODULE_3__/* .readProcStat */ .TQ)(pid) : undefined);
function newOwnedName() {
    const tag = [pidNamespaceId(), process.pid, processStatus(process.pid)?.started ?? 0];
    return _core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .STAGING_PREFIX */ .th + [...tag, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 6)].join('-');
}
/** `pid-in-use` means that a process has the owner's PID, but it may be a later one. */
function ownerState(name) {
    const [namespaceId, id, started] = name.slice(_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .STAGING_PREFIX */ .th.length).split('-');
    const pid = Number(id);
    if (namespaceId !== pidNamespaceId() || !(pid > 0))
        return 'unknown';
    const status = started === '0' ? undefined : processStatus(pid);
    if (status)
        return status.zombie || String(status.started) !== started ? 'dead' : 'alive';
    try {
        process.kill(pid, 0);
        return 'pid-in-use';
    }
    catch (error) {
        return (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ESRCH' ? 'dead' : 'pid-in-use';
    }
}


/***/ }),

/***/ 86022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ emptyStagingResult),
/* harmony export */   Ax: () => (/* binding */ removeAbandonedStaging),
/* harmony export */   CP: () => (/* binding */ Staging),
/* harmony export */   IP: () => (/* binding */ removeOrWarn),
/* harmony export */   L_: () => (/* binding */ toFileTime),
/* harmony export */   TS: () => (/* binding */ combineStagingResults),
/* harmony export */   d$: () => (/* binding */ applyDirectoryAttributes),
/* harmony export */   ek: () => (/* binding */ mainTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _platform_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(554);
/* harmony import */ var _platform_remove_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39040);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37439);
/* harmony import */ var _entry_path_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46855);
/* harmony import */ var _owner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33736);
// Archives are extracted into a staging area first, and reach the destination only when verified.







const emptyStagingResult = () => ({
    trees: [],
    files: 0,
    directories: 0,
    skipped: 0,
    leftOut: 0,
    leftOutDirectories: new Set(),
    parents: new Set(),
    matchedLines: new Set(),
    overwritten: 0,
    linksAbovePrefix: [],
    unterminated: false,
    trailingData: false,
});
function combineStagingResults(slices) {
    const sum = (count) => slices.reduce((total, slice) => total + count(slice), 0);
    const union = (set) => new Set(slices.flatMap((slice) => [...set(slice)]));
    return {
        trees: slices.flatMap((slice) => slice.trees),
        files: sum((slice) => slice.files),
        directories: sum((slice) => slice.directories),
        skipped: sum((slice) => slice.skipped),
        leftOut: sum((slice) => slice.leftOut),
        leftOutDirectories: union((slice) => slice.leftOutDirectories),
        parents: union((slice) => slice.parents),
        matchedLines: union((slice) => slice.matchedLines),
        overwritten: sum((slice) => slice.overwritten),
        linksAbovePrefix: slices.flatMap((slice) => slice.linksAbovePrefix),
        unterminated: slices.some((slice) => slice.unterminated),
        trailingData: slices.some((slice) => slice.trailingData),
    };
}
/** In seconds, roughly the range of a Date. */
const MAX_TIMESTAMP = 8e12;
/** Node reads a negative number as "now", but accepts any Date. */
const toFileTime = (seconds) => seconds >= 0
    ? Math.min(seconds, MAX_TIMESTAMP)
    : new Date(Math.max(seconds, -MAX_TIMESTAMP) * 1000);
function applyDirectoryAttributes({ root, directories }) {
    for (const [path, { mode, mtime }] of directories) {
        // The owner keeps full permissions, or the directory could not be merged into or removed.
        if (mode !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync((0,_entry_path_js__WEBPACK_IMPORTED_MODULE_5__/* .systemPath */ .BX)(root, path), (mode & 0o777) | 0o700);
        if (mtime !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync((0,_entry_path_js__WEBPACK_IMPORTED_MODULE_5__/* .systemPath */ .BX)(root, path), toFileTime(mtime), toFileTime(mtime));
    }
}
/** Where in its stage directory an archive's own entries are written. */
const mainTree = (stageDir) => `${stageDir}/tree`;
function removeOrWarn(directory, reporter) {
    const problem = (0,_platform_remove_js__WEBPACK_IMPORTED_MODULE_3__/* .describeLeftovers */ .c5)((0,_platform_remove_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTrees */ .Ui)([directory]));
    if (problem)
        reporter.warning(`Cannot remove ${directory}: ${problem}`);
}
/** Removes what killed fetches left in `destination`. A fetch that may be running is left alone. */
function removeAbandonedStaging(destination, reporter) {
    for (const name of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(destination).filter(_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isOwnedName */ .$7)) {
        const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(destination, name);
        const state = (0,_owner_js__WEBPACK_IMPORTED_MODULE_6__/* .ownerState */ .N)(name);
        if (state === 'dead') {
            reporter.info(`Removing ${directory}, which a killed fetch left behind.`);
            removeOrWarn(directory, reporter);
        }
        else if (state === 'unknown') {
            reporter.info(`Leaving ${directory}: a fetch on another machine or container may be using it.`);
        }
    }
}
/**
 * A hidden directory that holds extracted archives until they are verified. It is inside the
 * destination, so that a rename can move them into place.
 */
class Staging {
    reporter;
    /** The destination, with no symlink in it. */
    destination;
    ignoresCase;
    directory;
    nextId = 0;
    /** Empty stage directories are reused, since removing a directory can block on the disk. */
    reusable = [];
    constructor(destination, reporter) {
        this.reporter = reporter;
        (0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ensureDirectory */ .EA)(destination);
        this.destination = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(destination);
        this.directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.destination, (0,_owner_js__WEBPACK_IMPORTED_MODULE_6__/* .newOwnedName */ .J)());
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(this.directory, { mode: 0o700 });
        const inUpperCase = node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.destination, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(this.directory).toUpperCase());
        this.ignoresCase = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(inUpperCase);
    }
    /**
     * Gives `work` an empty stage directory for one archive, and removes whatever it leaves there.
     */
    async withStageDir(work) {
        const stageDir = this.reusable.pop() ?? node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.directory, String(this.nextId++));
        let emptied = false;
        try {
            // Closed to others: a merge moves it out of our private directory, and backs up files into it.
            node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(stageDir, { recursive: true, mode: 0o770 });
            node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(mainTree(stageDir), { recursive: true });
            const result = await work(stageDir);
            emptied = node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(stageDir).length === 0;
            return result;
        }
        finally {
            if (emptied)
                this.reusable.push(stageDir);
            else
                removeOrWarn(stageDir, this.reporter);
        }
    }
    remove() {
        removeOrWarn(this.directory, this.reporter);
    }
}


/***/ }),

/***/ 82865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ describeSpace),
/* harmony export */   Iv: () => (/* binding */ nearestExisting),
/* harmony export */   aD: () => (/* binding */ diskSpace),
/* harmony export */   ic: () => (/* binding */ mountPoint)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);



/** The path itself if it exists, else the closest directory above it that does. */
function nearestExisting(target) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target) || parent === target ? target : nearestExisting(parent);
}
/** Space on the filesystem that holds, or would hold, `target`. */
function diskSpace(target) {
    const { frsize, bsize, blocks, bavail, files, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(nearestExisting(target));
    // `bsize` is the best size for a transfer, far larger on some shares. Older Nodes give only that.
    const unit = frsize || bsize;
    return { size: blocks * unit, free: bavail * unit, freeInodes: files > 0 ? ffree : undefined };
}
function mountPoint(target) {
    let directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(nearestExisting(target));
    const device = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory).dev;
    while (directory !== node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory) &&
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory)).dev === device) {
        directory = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory);
    }
    return directory;
}
/** `12.0 GiB of 72.0 GiB free, 9,000,000 inodes free` */
function describeSpace({ size, free, freeInodes }) {
    const inodes = freeInodes === undefined ? '' : `, ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(freeInodes)} inodes free`;
    return `${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(free)} of ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(size)} free${inodes}`;
}


/***/ }),

/***/ 57171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   VO: () => (/* binding */ lstatIfPresent),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Zv: () => (/* binding */ listNames),
/* harmony export */   aA: () => (/* binding */ encodeName),
/* harmony export */   e4: () => (/* binding */ decodeName)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
// File names are bytes. Those that are not UTF-8 travel in strings as lone surrogates, U+DC80 to
// U+DCFF, and become the same bytes again on the way to the filesystem.


const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;
function decodeName(bytes) {
    const decoded = bytes.toString();
    if (!decoded.includes('\ufffd'))
        return decoded;
    let name = '';
    for (let at = 0; at < bytes.length;) {
        const length = [1, 2, 3, 4].find((count) => (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes.subarray(at, at + count)));
        name += length
            ? bytes.toString('utf8', at, at + length)
            : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
        at += length ?? 1;
    }
    return name;
}
/** A name in the form that `node:fs` needs. */
function encodeName(name) {
    if (!ESCAPED_BYTE.test(name))
        return name;
    const parts = name.split(ESCAPED_BYTE);
    return Buffer.concat(parts.map((part, index) => index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part)));
}
/** The names in a directory, in the same form. */
function listNames(directory) {
    // A buffer for each name is slow, and only a name that is not UTF-8 needs one.
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory));
    if (!names.some((name) => name.includes('\ufffd')))
        return names;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory), 'buffer').map(decodeName);
}
/** Undefined if nothing is there. It does not follow a link. */
const lstatIfPresent = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(encodeName(file), { throwIfNoEntry: false });
/** The path with no link in it. */
const realPath = (file) => decodeName(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(encodeName(file), 'buffer'));
/** A file that this creates is private. */
function withFile(file, flags, work) {
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, flags, 0o600);
    try {
        return work(fd);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    }
}


/***/ }),

/***/ 15602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Mounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57171);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(554);
/* harmony import */ var _proc_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74372);





function readMountTable() {
    let table;
    try {
        table = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeName */ .e4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo'));
    }
    catch {
        return [];
    }
    return table.split('\n').map((line) => (0,_proc_js__WEBPACK_IMPORTED_MODULE_4__/* .unescapeMountField */ .cG)(line.split(' ')[4] ?? ''));
}
/** Where filesystems are mounted at this moment. Paths given to it must have no link in them. */
class Mounts {
    /** A bind mount can have its parent's device number, so on Linux the kernel is asked. */
    listed = new Set(readMountTable());
    /** `parent` is the directory that holds `file`. Only directories have a reliable device. */
    isMountPoint(file, stats, parent) {
        return this.listed.has(file) || (stats.isDirectory() && stats.dev !== parent.dev);
    }
    /** The first mount point at or below `file`. */
    findIn(file, onProgress) {
        const search = (each, parent) => {
            onProgress();
            const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(each);
            if (!stats || !parent)
                return undefined;
            if (this.isMountPoint(each, stats, parent))
                return each;
            for (const name of stats.isDirectory() ? namesIfReadable(each) : []) {
                const found = search(node_path__WEBPACK_IMPORTED_MODULE_1__.join(each, name), stats);
                if (found)
                    return found;
            }
            return undefined;
        };
        // The table also knows what lies in directories that we may not read.
        const listed = [...this.listed].filter((mount) => mount !== '' && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(file, mount));
        return listed.sort().find(mayExist) ?? search(file, (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)));
    }
}
/** The table goes on listing a mount that a later one hides. */
function mayExist(mount) {
    try {
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(mount) !== undefined;
    }
    catch {
        return true;
    }
}
function namesIfReadable(directory) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeName */ .aA)(directory), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(directory);
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 39040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jm: () => (/* binding */ retryWhileHeld),
/* harmony export */   Le: () => (/* binding */ makeWritable),
/* harmony export */   Ob: () => (/* binding */ whileWritable),
/* harmony export */   Ui: () => (/* binding */ removeTrees),
/* harmony export */   c5: () => (/* binding */ describeLeftovers),
/* harmony export */   fU: () => (/* binding */ renameWithRetry)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57171);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15602);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74031);
// The only code that removes a directory tree. eslint forbids doing so anywhere else.






const OWNER_ALL = 0o700;
const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']);
/** In milliseconds. */
const MAX_WAIT = 3000;
/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed, renamed or even opened meanwhile. This tries `action` again for up to `timeout` ms.
 */
function retryWhileHeld(action, timeout = MAX_WAIT) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            return action();
        }
        catch (error) {
            const held = process.platform === 'win32' && HELD_OPEN.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '');
            if (!held || waited >= timeout)
                throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
        }
    }
}
const renameWithRetry = (from, to) => retryWhileHeld(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(from, to));
/** Go and Bazel leave directories that their owner may not write to. False if it changed nothing. */
function makeWritable(directory, { mode, uid }) {
    if ((mode & OWNER_ALL) === OWNER_ALL || uid !== process.getuid?.())
        return false;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), (mode & 0o7777) | OWNER_ALL);
    return true;
}
function whileWritable(directory, stats, work) {
    if (!makeWritable(directory, stats))
        return work();
    try {
        return work();
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), stats.mode & 0o7777);
    }
}
/**
 * Removes files, links and directories with all that they hold. It follows no link at or below a
 * root, enters no mount, and throws no system error: the result says what is left.
 */
function removeTrees(roots, options = {}) {
    const result = { removed: 0, mounts: [], failures: [] };
    const mounts = new _mounts_js__WEBPACK_IMPORTED_MODULE_4__/* .Mounts */ .n();
    /** Runs `work`, which says whether `file` is gone. */
    function attempt(file, work) {
        try {
            return work();
        }
        catch (error) {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
                throw error;
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
                return true;
            result.failures.push({ file, error });
            return false;
        }
    }
    function remove(file, parent) {
        const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(file);
        if (!stats)
            return true;
        if (options.skip?.(file, stats))
            return false;
        if (mounts.isMountPoint(file, stats, parent)) {
            result.mounts.push(file);
            return false;
        }
        if (stats.isDirectory() && !whileWritable(file, stats, () => empty(file, stats)))
            return false;
        if (options.shouldRemove?.(file, stats) === false)
            return false;
        const removeEntry = stats.isDirectory() ? node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync : node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync;
        // Once one wait has timed out, waiting for each of a thousand more files would take an hour.
        const timeout = result.failures.length === 0 ? MAX_WAIT : 0;
        retryWhileHeld(() => removeEntry((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(file)), timeout);
        result.removed++;
        options.onRemoved?.(file, stats);
        return true;
    }
    function empty(directory, stats) {
        const children = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .listNames */ .Zv)(directory).map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name));
        return !children.map((child) => attempt(child, () => remove(child, stats))).includes(false);
    }
    for (const root of roots) {
        if (['', '.', '..'].includes(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)))
            throw new Error(`${root} must end in a file or directory name`);
        attempt(root, () => {
            const directory = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
            const parent = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(directory);
            return !parent || remove(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)), parent);
        });
    }
    return result;
}
/** Why a removal was not complete, as a clause, or undefined if it was. */
function describeLeftovers({ mounts: [mount], failures }) {
    const [first, ...others] = failures;
    if (!first)
        return mount && `a filesystem is mounted at ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(mount)}`;
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(first.error) + (others.length > 0 ? `, and ${others.length} more` : '');
}


/***/ }),

/***/ 42347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ startWorker),
/* harmony export */   Mo: () => (/* binding */ workerCount),
/* harmony export */   P5: () => (/* binding */ serializeError),
/* harmony export */   cy: () => (/* binding */ deserializeError)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75919);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27895);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
// What any pool of worker threads needs: how many to start, how to start one, and how to get an
// error back from it.





const MAX_DEFAULT_THREADS = 8;
/** Address space, not memory: for the main thread, and for each worker with its codecs. */
const ADDRESS_SPACE = { main: 2 * _units_js__WEBPACK_IMPORTED_MODULE_4__/* .GiB */ .T3, worker: 1.5 * _units_js__WEBPACK_IMPORTED_MODULE_4__/* .GiB */ .T3 };
/** How many workers to start: `requested` or one per core, if that many fit. It can be 0. */
function workerCount(requested) {
    const cores = (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)();
    const wanted = requested ?? (cores > 1 ? Math.min(cores, MAX_DEFAULT_THREADS) : 0);
    // V8 aborts the whole process if a thread cannot reserve its address space.
    const fitting = Math.floor((_memory_js__WEBPACK_IMPORTED_MODULE_3__/* .ADDRESS_SPACE_LIMIT */ .AU - ADDRESS_SPACE.main) / ADDRESS_SPACE.worker);
    return Math.max(Math.min(wanted, fitting), 0);
}
/** A worker sends its tasks' errors as messages, so an uncaught system error is from its start. */
function explainStartFailure(error) {
    if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ERR_WORKER_INIT_FAILED' && !(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
        return error;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U$(`A thread could not start (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Lower "threads", or raise the limit on ` +
        'processes (ulimit -u) or on open files (ulimit -n).', { cause: error });
}
/**
 * `onExit` is called once the thread has stopped, with the error for any work it left unfinished.
 */
function startWorker(script, role, onExit, options) {
    let worker;
    try {
        worker = new node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.Worker(script, { ...options, workerData: role });
    }
    catch (error) {
        throw explainStartFailure(error);
    }
    let crash;
    worker.on('error', (error) => (crash = explainStartFailure(error)));
    worker.on('exit', () => onExit(crash ?? new Error('A thread exited before its work was done')));
    return worker;
}
function serializeError(error, classes) {
    return {
        classIndex: classes.findIndex((errorClass) => error instanceof errorClass),
        message: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error),
        properties: {
            stack: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .stackOf */ .US)(error),
            code: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error),
            // `isSystemError` only asks whether there is one.
            syscall: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error) ? 'on a thread' : undefined,
        },
    };
}
function deserializeError(error, classes) {
    return Object.assign(new (classes[error.classIndex] ?? Error)(error.message), error.properties);
}


/***/ })

};
