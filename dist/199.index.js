export const id = 199;
export const ids = [199];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 53118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  km: () => (/* reexport */ MAX_ARTIFACT_NAME),
  c: () => (/* reexport */ MAX_LENGTH_LIMIT),
  cv: () => (/* reexport */ MIN_LENGTH_LIMIT),
  iO: () => (/* reexport */ composeName),
  lT: () => (/* reexport */ illegalCharacterIn),
  wf: () => (/* reexport */ leavesOf),
  Pj: () => (/* reexport */ matrixValue),
  Sd: () => (/* binding */ nameMatrixJob),
  zE: () => (/* reexport */ patternsDerivedFrom)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/naming/matrix.js


const PAIR = /^([\w.-]+)\s*=\s*(.*)$/s;
/** A comma separates pairs only where another `key=` follows, so `gpus=a,b` stays whole. */
const PAIR_SEPARATOR = /\n|,(?=\s*[\w.-]+\s*=)/;
function parseJson(text) {
    try {
        const value = JSON.parse(text) ?? {};
        return (0,json/* isJsonObject */.OW)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
function parsePairs(text) {
    const pairs = new Map();
    for (const item of text.split(PAIR_SEPARATOR)) {
        if (item.trim() === '')
            continue;
        const [, key, value = ''] = PAIR.exec(item.trim()) ?? [];
        if (key === undefined || pairs.has(key))
            return undefined;
        pairs.set(key, value);
    }
    return Object.fromEntries(pairs);
}
/** One matrix job's values. A job without a matrix has `null`, which gives no keys. */
const matrixValue = {
    accepts: 'a JSON object, such as toJSON(matrix), or key=value pairs with no repeated key',
    placeholder: 'json|key=value',
    shape: 'lines',
    parse: (text) => parseJson(text) ?? parsePairs(text),
};
const sortedKeys = (fields) => Object.keys(fields).sort(platform_text/* compareText */.n6);
/** JSON that is the same for equal values, whatever the order of their keys. */
function canonicalJson(value) {
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    if (!(0,json/* isJsonObject */.OW)(value))
        return JSON.stringify(value);
    const member = (key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`;
    return `{${sortedKeys(value).map(member).join(',')}}`;
}
/** The scalar values in `value`, in the order of their sorted keys, without the nulls. */
function leavesOf(value, path = '') {
    if (Array.isArray(value))
        return value.flatMap((item) => leavesOf(item, path));
    if ((0,json/* isJsonObject */.OW)(value)) {
        return sortedKeys(value).flatMap((key) => leavesOf(value[key], path ? `${path}.${key}` : key));
    }
    return value === null ? [] : [{ path, value: value }];
}
/** The leaves at or below a dotted path. */
const leavesAt = (matrix, wanted) => leavesOf(matrix).filter(({ path }) => `${path}.`.startsWith(`${wanted}.`));

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
;// CONCATENATED MODULE: ./build/naming/name.js
// Names are stored data: a change to anything here makes consumers miss existing artifacts.



/** The range of `maxLength`. 255 is the longest directory name on common filesystems. */
const MAX_LENGTH_LIMIT = 255;
const MIN_LENGTH_LIMIT = 40;
const SEPARATOR = '--';
const JOB_HASH_LENGTH = 12;
const BASE_HASH_LENGTH = 8;
/** Always reserved, so that the pattern is the same with and without the attempt. */
const MAX_SUFFIX_LENGTH = `--${'0'.repeat(JOB_HASH_LENGTH)}--attempt-${workflow_run/* LAST_ATTEMPT */.bI}`.length;
/** Values are never truncated below this length. The last ones are dropped instead. */
const MIN_VALUE_LENGTH = 8;
/** Windows reserves these whatever follows the dot. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)\./;
const ENDS_LIKE_A_HASH = new RegExp(`_[0-9a-f]{${BASE_HASH_LENGTH}}$`);
const hash = (value, digits) => (0,external_node_crypto_.createHash)('sha256').update(canonicalJson(value)).digest('hex').slice(0, digits);
const truncate = (text, length) => text.slice(0, Math.max(length, 0)).replace(/[.-]+$/, '');
function sanitize(text, length) {
    const plain = text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .toLowerCase()
        .replace(/[^a-z0-9._]+/g, '-')
        .replace(/\.+/g, '.')
        .replace(/^[.-]+/, '');
    return truncate(plain, length);
}
/** The first part of the name. No two bases share one, so no two share a pattern. */
function prefixOf(base, maxLength) {
    const sanitized = sanitize(base, maxLength).replace(WINDOWS_DEVICE, '$1-');
    if (sanitized === base && !ENDS_LIKE_A_HASH.test(base))
        return base;
    return `${sanitize(sanitized, maxLength - BASE_HASH_LENGTH - 1)}_${hash(base, BASE_HASH_LENGTH)}`;
}
// A bare `true` would tell a reader nothing.
const labelFor = ({ path, value }) => typeof value === 'boolean' ? `${path.split('.').at(-1) ?? ''}-${value}` : value;
/** The shown values, each after a separator. The longest are truncated first. */
function readablePart({ matrix, show = sortedKeys(matrix) }, maxLength) {
    const parts = show
        .map((key) => sanitize(leavesAt(matrix, key).map(labelFor).join('-'), maxLength))
        .filter(Boolean);
    const joined = (length) => parts.map((part) => SEPARATOR + truncate(part, length)).join('');
    let length = maxLength;
    while (length > MIN_VALUE_LENGTH && joined(length).length > maxLength)
        length--;
    return truncate(joined(length), maxLength);
}
const patternOf = (prefix) => `${prefix}${SEPARATOR}*`;
function composeName(options) {
    const { base, job, key, matrix, attempt, maxLength } = options;
    const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
    const suffix = SEPARATOR +
        hash([base, job, key, matrix], JOB_HASH_LENGTH) +
        (attempt === undefined ? '' : `${SEPARATOR}attempt-${attempt}`);
    return {
        name: prefix + readablePart(options, maxLength - prefix.length - suffix.length) + suffix,
        pattern: patternOf(prefix),
    };
}
/** Captures the prefix, which never contains the separator. A lone file adds its extension. */
const DERIVED_NAME = new RegExp(`^(.+?)${SEPARATOR}(?:[a-z0-9._-]+${SEPARATOR})?[0-9a-f]{${JOB_HASH_LENGTH}}` +
    `(?:${SEPARATOR}attempt-\\d+)?(?:\\..*)?$`);
/** The patterns of those `names` that were derived from `base`, with any `maxLength`. */
function patternsDerivedFrom(base, names) {
    const found = new Set(names.map((name) => DERIVED_NAME.exec(name)?.[1]));
    const patterns = new Set();
    for (let maxLength = MIN_LENGTH_LIMIT; maxLength <= MAX_LENGTH_LIMIT; maxLength++) {
        const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
        if (found.has(prefix))
            patterns.add(patternOf(prefix));
    }
    return [...patterns];
}

;// CONCATENATED MODULE: ./build/naming/allowed.js
// What GitHub allows in an artifact's name.
const MAX_ARTIFACT_NAME = 256;
const illegalCharacterIn = (name) => /["*:<>?\\/|\r\n]/.exec(name)?.[0];

;// CONCATENATED MODULE: ./build/naming/index.js







function requireMatrixOrKey({ setting, matrix, key }, reporter) {
    if (setting === 'workflow' || key)
        return;
    if (Object.keys(matrix).length === 0) {
        throw new errors/* UsageError */.eb(setting === 'shell'
            ? 'Cannot make a unique name: pass --matrix (such as --matrix os=linux) or --key.'
            : "Cannot make a unique name: a reusable workflow cannot see its caller's matrix, so " +
                'every call would get the same name. Set "matrix: ${{ toJSON(inputs) }}", and use ' +
                '"show" to list the inputs that may appear in the name (by default, all do). ' +
                'Or set "key" to a value that differs between calls.');
    }
    if (setting === 'called-workflow') {
        reporter.info('This job is in a reusable workflow. ' +
            'A second call with the same matrix needs a different "key".');
    }
}
function reportMatrixProblems({ matrix, show = [] }, reporter) {
    for (const { path, value } of leavesOf(matrix)) {
        if (typeof value !== 'number' || Number.isInteger(value))
            continue;
        reporter.warning(`The matrix value ${(0,platform_text/* quote */.hD)(path)} is the number ${value}. ` +
            'YAML reads an unquoted 3.10 as 3.1, so put versions in quotes.');
    }
    // Not a warning, because it is common for only some matrix jobs to have a key.
    const absent = show.filter((key) => leavesAt(matrix, key).length === 0);
    if (absent.length > 0) {
        reporter.info(`This matrix job has no value for ${(0,platform_text/* quoteAll */._R)(absent)}, listed in "show".`);
    }
}
/** The name for one matrix job, and the pattern that matches those of all jobs in the matrix. */
function nameMatrixJob(options, reporter) {
    requireMatrixOrKey(options, reporter);
    reportMatrixProblems(options, reporter);
    return composeName(options);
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


/***/ }),

/***/ 929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wk: () => (/* binding */ artifactUrl),
/* harmony export */   bI: () => (/* binding */ LAST_ATTEMPT),
/* harmony export */   xh: () => (/* binding */ currentRun)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/** GitHub allows 50 reruns. */
const LAST_ATTEMPT = 51;
function currentRun(env = process.env) {
    const variable = (name) => env[name]?.trim() || undefined;
    const url = (name) => variable(name)?.replace(/\/+$/, '');
    return {
        repository: variable('GITHUB_REPOSITORY'),
        runId: Number(variable('GITHUB_RUN_ID')) || undefined,
        attempt: Number(variable('GITHUB_RUN_ATTEMPT')) || 1,
        job: variable('GITHUB_JOB'),
        workflowRef: variable('GITHUB_WORKFLOW_REF'),
        apiUrl: url('GITHUB_API_URL') ?? 'https://api.github.com',
        serverUrl: url('GITHUB_SERVER_URL') ?? 'https://github.com',
        workspace: variable('GITHUB_WORKSPACE') ?? process.cwd(),
        tempDir: variable('RUNNER_TEMP') ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(),
    };
}
/** The page from which a signed-in user downloads an artifact of this run. */
const artifactUrl = (run, id) => [run.serverUrl, run.repository, 'actions/runs', run.runId, 'artifacts', id].join('/');


/***/ })

};
