export const id = 5547;
export const ids = [5547];
export const modules = {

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

/***/ 27895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ ADDRESS_SPACE_LIMIT),
/* harmony export */   Cy: () => (/* binding */ noteGarbage),
/* harmony export */   f9: () => (/* binding */ tuneHeapForExtraction),
/* harmony export */   j$: () => (/* binding */ noteNativeGarbage),
/* harmony export */   p8: () => (/* binding */ keepHeapSmall),
/* harmony export */   v7: () => (/* binding */ outOfMemory)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _proc_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74372);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
// Garbage collection and memory limits. V8's defaults suit a server with long-lived objects, but we
// stream gigabytes through a small heap.





/** A minor collection takes microseconds, and frees the buffers that were held only briefly. */
const MINOR_EVERY = 6 * _units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv;
/** A full one takes milliseconds, so it waits until this much more is held than before. */
const FULL_AFTER = 10 * _units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv;
let collect;
let sinceMinor = 0;
let lastHeld = 0;
let leastHeld = Infinity;
let nativeGarbage = 0;
/** Over a long stream, the space for short-lived objects would grow to 128 MB, for no gain. */
function keepHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1');
}
/**
 * For all threads. Call it as late as possible: once any flag has changed, V8 rejects
 * the compiled code of Node's own modules, and a worker takes up to twice as long to start.
 */
function tuneHeapForExtraction() {
    keepHeapSmall();
    // V8 takes a growing queue of buffers for a growing heap, and would run full collections that
    // free little. This lets the heap reach four times its live size, as V8 lets a large one.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--heap-growing-percent=300');
}
function exposeCollector() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--expose-gc');
    return (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)('gc');
}
/**
 * Call this with the size of buffers that the thread has finished with. Otherwise about 100 MB of
 * them would pile up on each thread.
 */
function noteGarbage(bytes) {
    sinceMinor += bytes;
    if (sinceMinor < MINOR_EVERY)
        return;
    sinceMinor = 0;
    collect ??= exposeCollector();
    const held = (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)().external_memory;
    const outlivedMinor = Math.min(held, lastHeld);
    lastHeld = held;
    leastHeld = Math.min(leastHeld, held);
    if (outlivedMinor < leastHeld + FULL_AFTER) {
        collect({ type: 'minor' });
    }
    else {
        collect();
        leastHeld = Infinity;
    }
}
/**
 * The same for memory that only a full collection frees, such as a WebAssembly instance's. A thread
 * that falls idle would never collect, and would keep it.
 */
function noteNativeGarbage(bytes) {
    nativeGarbage += bytes;
    if (nativeGarbage < FULL_AFTER)
        return;
    nativeGarbage = 0;
    // The caller still holds it.
    setImmediate((collect ??= exposeCollector()));
}
// `ulimit -v`, which batch systems set, counts the address space that a process reserves, used or
// not. V8 reserves 10 GiB for each WebAssembly instance, and over half a GiB for each thread.
/** With it, Node checks WebAssembly's bounds in code, and needs no such reserve. */
const NO_TRAP_HANDLER = '--disable-wasm-trap-handler';
/** In bytes. Infinity if there is none, and on any system but Linux. */
const ADDRESS_SPACE_LIMIT = (0,_proc_js__WEBPACK_IMPORTED_MODULE_3__/* .processLimit */ .pc)('address space') ?? Infinity;
const hasTrapHandler = () => ![...process.execArgv, process.env.NODE_OPTIONS].join(' ').includes(NO_TRAP_HANDLER);
/** The error for a failed allocation. `what` completes "not enough memory for …". */
function outOfMemory(what, { webAssembly = false } = {}) {
    const problem = `There is not enough memory for ${what}`;
    if (ADDRESS_SPACE_LIMIT === Infinity) {
        return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U$(`${problem}. Lower "threads", or use a machine with more memory.`);
    }
    const remedy = webAssembly && hasTrapHandler() ? `set NODE_OPTIONS=${NO_TRAP_HANDLER}` : 'lower "threads"';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U$(`${problem}: ulimit -v limits the address space to ${(0,_units_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(ADDRESS_SPACE_LIMIT)}. ` +
        `Raise that limit, or ${remedy}.`);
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

/***/ 554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ ensureDirectory),
/* harmony export */   Qd: () => (/* binding */ makeTempDirectory),
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   vC: () => (/* binding */ writeWithDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** An absolute path from one that a user typed, where a leading `~` is the home directory. */
function resolveUserPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(typed.replace(/^~(?=$|[\\/])/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
/** True if `target` is `directory` or lies below it. Compares names only and follows no link. */
function isWithin(directory, target) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(directory, target);
    return relative.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep)[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(relative);
}
/** As `mkdir -p`. On Windows, Node's own refuses a drive's root although it is there. */
function ensureDirectory(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
}
/** Writes a file, and first makes its directory. */
function writeWithDirectory(file, text) {
    ensureDirectory(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}
/** Makes a private directory in `tempDir`, which need not exist, and returns its real path. */
function makeTempDirectory(tempDir, purpose) {
    ensureDirectory(tempDir);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(tempDir), `ci-guard-${purpose}-`));
}


/***/ }),

/***/ 74372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ readProcLink),
/* harmony export */   TQ: () => (/* binding */ readProcStat),
/* harmony export */   cG: () => (/* binding */ unescapeMountField),
/* harmony export */   lK: () => (/* binding */ readProc),
/* harmony export */   pc: () => (/* binding */ processLimit),
/* harmony export */   s6: () => (/* binding */ procIsOurs)
/* harmony export */ });
/* unused harmony export parseProcStat */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
// Linux's /proc. On other systems, and for a process that has just ended, everything reads as empty.

function orEmpty(read) {
    try {
        return read();
    }
    catch {
        return '';
    }
}
const readProc = (file) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${file}`, 'latin1'));
const readProcLink = (link) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${link}`));
/** The /proc of another PID namespace gives ids that mean other processes to us. */
const procIsOurs = () => readProcLink('self') === String(process.pid);
function parseProcStat(text) {
    // The name may itself hold spaces and brackets.
    const [, pid, name = '', rest] = /^(\d+) \((.*)\) (.*)/s.exec(text) ?? [];
    if (!rest)
        return undefined;
    const [state, ...fields] = rest.split(' ');
    const [parent = 0, group, session] = fields.map(Number);
    // A process whose first thread has ended shows as a zombie while its others still run.
    const zombie = (state === 'Z' || state === 'X') && Number(fields[16]) <= 1;
    return { pid: Number(pid), parent, group, session, started: Number(fields[18]), zombie, name };
}
const readProcStat = (pid) => parseProcStat(readProc(`${pid}/stat`));
/** A soft limit, as `ulimit` sets it. Undefined if there is none, or the system does not say. */
function processLimit(name) {
    const limit = new RegExp(`^Max ${name} +(\\d+)`, 'm').exec(readProc('self/limits'))?.[1];
    return limit === undefined ? undefined : Number(limit);
}
/** mountinfo writes a space in a path as `\040`. */
const unescapeMountField = (field) => field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));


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

/***/ 74031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _R: () => (/* binding */ quoteAll),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   sQ: () => (/* binding */ asLogText),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

// eslint-disable-next-line no-control-regex -- these are the characters to be made visible
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const ZERO_WIDTH_SPACE = '\u200b';
/** Removes colours and spells out other control characters. Keeps tabs and line feeds. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replaceAll('\r\n', '\n')
        .replace(CONTROL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** Text that neither GitHub's runner nor Azure's agent can take for a command. */
function asLogText(text) {
    return printable(text)
        .replace(/^([^\S\n]*):(?=:)/gm, `$1:${ZERO_WIDTH_SPACE}`)
        .replace(/##(?=(vso)?\[)/gi, `#${ZERO_WIDTH_SPACE}#`);
}
function truncate(text, length) {
    if (text.length <= length)
        return text;
    // Half of a surrogate pair is no character.
    return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Someone else's text inside our sentence: quoted, on one line, of bounded length. */
const quote = (text) => JSON.stringify(truncate(text, 300));
/** `"a", "b" and 3 more` */
function quoteAll(items, max = 10) {
    const shown = items.slice(0, max).map(quote).join(', ');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
/** Orders by code unit, so that the result is the same in every locale. */
const compareText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);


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

/***/ 92461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ formatCount),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   T3: () => (/* binding */ GiB),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   lv: () => (/* binding */ MiB),
/* harmony export */   ty: () => (/* binding */ KiB),
/* harmony export */   z3: () => (/* binding */ formatBytes)
/* harmony export */ });
const KiB = 1024;
const MiB = 1024 * KiB;
const GiB = 1024 * MiB;
const BYTE_UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB'];
function formatBytes(bytes) {
    const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
    return `${(bytes / KiB ** power).toFixed(power === 0 ? 0 : 1)} ${BYTE_UNITS[power] ?? ''}`;
}
function formatDuration(milliseconds) {
    if (milliseconds < 1000)
        return `${Math.round(milliseconds)}ms`;
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 60)
        return `${Math.round(milliseconds / 100) / 10}s`;
    const minutes = Math.floor(seconds / 60);
    if (minutes < 60)
        return `${minutes}m${seconds % 60}s`;
    return `${Math.floor(minutes / 60)}h${minutes % 60}m`;
}
/** `1,243`. Intl would do, but costs tens of milliseconds to start. */
const formatCount = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
/** `1 file`, `2,000 files` */
function plural(count, one, many = `${one}s`) {
    return `${formatCount(count)} ${count === 1 ? one : many}`;
}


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


/***/ })

};
