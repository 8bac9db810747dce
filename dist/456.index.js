export const id = 456;
export const ids = [456];
export const modules = {

/***/ 38377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ detectEncoding),
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/** Tells a text file's encoding from its first bytes, with or without a byte-order mark. */
function detectEncoding(head) {
    if (head[0] === 0xff && head[1] === 0xfe)
        return 'utf-16le';
    if (head[0] === 0xfe && head[1] === 0xff)
        return 'utf-16be';
    // Mostly-ASCII text in UTF-16 has a zero in one half of nearly every pair.
    const pairs = Math.min(head.length >> 1, 256);
    let lowFirst = 0;
    let highFirst = 0;
    for (let pair = 0; pair < pairs; pair++) {
        const [first, second] = [head[2 * pair], head[2 * pair + 1]];
        if (first !== 0 && second === 0)
            lowFirst++;
        if (first === 0 && second !== 0)
            highFirst++;
    }
    if (lowFirst > pairs / 2)
        return 'utf-16le';
    return highFirst > pairs / 2 ? 'utf-16be' : 'utf-8';
}
/** A whole text file as editors and shells save it, without its byte-order mark and with LF. */
function decodeText(bytes) {
    return new TextDecoder(detectEncoding(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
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
const listNames = (directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory), 'buffer').map(decodeName);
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




function readMountTable() {
    let table;
    try {
        table = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeName */ .e4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo'));
    }
    catch {
        return [];
    }
    const unescape = (field = '') => field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    return table.split('\n').map((line) => unescape(line.split(' ')[4]));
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
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** An absolute path from one that a user typed, where a leading `~` is the home folder. */
function resolveUserPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(typed.replace(/^~(?=$|[\\/])/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
/** True if `target` is `folder` or lies below it. Compares names only and follows no link. */
function isWithin(folder, target) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(folder, target);
    return relative.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep)[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(relative);
}
/** As `mkdir -p`. On Windows, Node's own refuses a drive's root although it is there. */
function ensureDirectory(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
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
const MAX_HOLD = 3000;
/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed or renamed meanwhile. This tries `change` again for up to `patience` ms.
 */
function retryWhileHeld(change, patience = MAX_HOLD) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            change();
            return;
        }
        catch (error) {
            const held = process.platform === 'win32' && HELD_OPEN.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '');
            if (!held || waited >= patience)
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
        // After one hold has lasted, waiting for each of a thousand more would take an hour.
        const patience = result.failures.length === 0 ? MAX_HOLD : 0;
        retryWhileHeld(() => removeEntry((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(file)), patience);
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
            throw new Error(`${root} names no entry`);
        attempt(root, () => {
            const holder = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
            const parent = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(holder);
            return !parent || remove(node_path__WEBPACK_IMPORTED_MODULE_1__.join(holder, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)), parent);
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

/***/ 13911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ makeTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(554);



/** Makes a private folder in `tempDir`, which need not exist, and returns its real path. */
function makeTempFolder(tempDir, purpose) {
    (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ensureDirectory */ .EA)(tempDir);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(tempDir), `ci-guard-${purpose}-`));
}


/***/ }),

/***/ 929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LAST_ATTEMPT),
/* harmony export */   x: () => (/* binding */ currentRun)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/** GitHub allows 50 reruns. */
const LAST_ATTEMPT = 51;
function currentRun(env = process.env) {
    const variable = (name) => env[name]?.trim() || undefined;
    const address = (name) => variable(name)?.replace(/\/+$/, '');
    return {
        repository: variable('GITHUB_REPOSITORY'),
        runId: Number(variable('GITHUB_RUN_ID')) || undefined,
        attempt: Number(variable('GITHUB_RUN_ATTEMPT')) || 1,
        job: variable('GITHUB_JOB'),
        workflowRef: variable('GITHUB_WORKFLOW_REF'),
        apiUrl: address('GITHUB_API_URL') ?? 'https://api.github.com',
        serverUrl: address('GITHUB_SERVER_URL') ?? 'https://github.com',
        workspace: variable('GITHUB_WORKSPACE') ?? process.cwd(),
        tempDir: variable('RUNNER_TEMP') ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(),
    };
}


/***/ }),

/***/ 34456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configRepository: () => (/* reexport */ configRepository),
  runCacheTask: () => (/* reexport */ runCacheTask),
  selectPool: () => (/* reexport */ selectPool)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/select/patience.js

const PATIENCE = 4000;
const NO_ANSWER = `no answer within ${(0,units/* formatDuration */.a3)(PATIENCE)}`;
/** Stops waiting for `work` after a few seconds. The toolkit's clients would go on for minutes. */
function withinPatience(work) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(reject, PATIENCE, new Error(NO_ANSWER));
        work.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
}

;// CONCATENATED MODULE: ./build/select/history/cache-task.js


/** An entry is found only under the path that it was saved with, so this is stored data. */
const RECORD_FILE = 'ci-guard-select-record.json';
/** The whole of the child process that RecordCache starts. Returns its exit status. */
async function runCacheTask([task, key = '']) {
    try {
        const cache = await Promise.all(/* import() */[__webpack_require__.e(581), __webpack_require__.e(171), __webpack_require__.e(119), __webpack_require__.e(143), __webpack_require__.e(512), __webpack_require__.e(186)]).then(__webpack_require__.bind(__webpack_require__, 3186));
        if (task === 'save') {
            const id = await withinPatience(cache.saveCache([RECORD_FILE], key, {}, true));
            return id === -1 ? 1 : 0;
        }
        await withinPatience(cache.restoreCache([RECORD_FILE], key, [key], {}, true));
        return 0;
    }
    catch (error) {
        process.stderr.write(`Failed to ${task ?? ''}: ${(0,errors/* messageOf */.bD)(error)}\n`);
        return 1;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/encoding.js
var encoding = __webpack_require__(38377);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
// EXTERNAL MODULE: ./build/platform/http/github-api.js
var github_api = __webpack_require__(6373);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/select/github.js



async function connect({ apiUrl, token }) {
    // On loading, the library parses the event's file, and complains on standard output if it is gone.
    delete process.env.GITHUB_EVENT_PATH;
    const { GitHub } = await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(555)]).then(__webpack_require__.bind(__webpack_require__, 85555));
    return new GitHub({ baseUrl: apiUrl, auth: token, userAgent: 'ci-guard' });
}
/** The status of GitHub's answer, if one came. */
function statusOf(error) {
    return (0,json/* isFields */.C)(error) && (0,json/* isFields */.C)(error.response) ? Number(error.response.status) : undefined;
}
function describeFailure(error, permission) {
    const status = statusOf(error);
    if (status === undefined)
        return (0,errors/* messageOf */.bD)(error);
    const limited = /rate limit/i.test((0,errors/* messageOf */.bD)(error));
    const advice = limited ? 'rate limit exceeded' : (0,github_api/* refusalAdvice */.tT)(status, permission);
    return advice ? `${advice} (HTTP ${status})` : `GitHub answered HTTP ${status}`;
}

;// CONCATENATED MODULE: ./build/select/pools/config-file.js









const configRepository = {
    accepts: 'owner/repo@ref, or owner/repo for the default branch',
    placeholder: 'owner/repo@ref',
    parse(text) {
        const [, name = '', ref] = /^([^@]+)(?:@(\S+))?$/.exec(text) ?? [];
        return values/* repository */.Jk.parse(name) ? { name, ref } : undefined;
    },
};
/** Past this, GitHub's contents API sends no content. */
const LARGEST_FILE = units/* MiB */.lv;
const NOT_A_SMALL_FILE = 'it is not a file of at most 1 MiB';
const RETRY_WAIT = 300;
function readLocalConfig(file, origin) {
    try {
        const path = (0,paths/* resolveUserPath */.T8)(file);
        const stats = (0,external_node_fs_.statSync)(path);
        if (stats.isDirectory() || stats.size > LARGEST_FILE)
            throw new Error(NOT_A_SMALL_FILE);
        return (0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(path));
    }
    catch (error) {
        const missing = 'it does not exist. Check the repository out first, or set config-repository';
        throw new errors/* UsageError */.eb(`Cannot read ${origin}: ${(0,errors/* codeOf */.$N)(error) === 'ENOENT' ? missing : (0,errors/* messageOf */.bD)(error)}.`);
    }
}
/** Asks up to `tries` times, unless the answer is a plain refusal. */
async function fetchConfig(file, origin, { name, ref }, access, tries) {
    const github = await connect(access);
    const [owner = '', repo = ''] = name.split('/');
    const path = file.replaceAll('\\', '/').replace(/^\.?\//, '');
    for (let tried = 1;; tried++) {
        const cannot = (why) => new errors/* GuardError */.U$(`Cannot fetch ${origin}: ${why}.`);
        try {
            const { data } = await withinPatience(github.rest.repos.getContent({ owner, repo, path, ref }));
            if (!('content' in data) || data.size > LARGEST_FILE)
                throw cannot(NOT_A_SMALL_FILE);
            return (0,encoding/* decodeText */.g)(Buffer.from(data.content, 'base64'));
        }
        catch (error) {
            if (error instanceof errors/* GuardError */.U$)
                throw error;
            const refused = (statusOf(error) ?? 500) < 500;
            if (refused || tried >= tries)
                throw cannot(describeFailure(error, 'contents: read'));
            await (0,promises_.setTimeout)(RETRY_WAIT * tried);
        }
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/select/pools/pool.js

/** The RunsOn service packs its settings into one label: `runs-on=123/runner=2cpu-linux-x64`. */
const isRunsOnLabel = (text) => /^runs-on=(?!.*runs-on=)/.test(text);
const nameOf = (group, labels) => [group, labels.join('+')].filter(Boolean).join('/');
const idOf = (group, labels) => nameOf(group?.toLowerCase(), labels.map((label) => label.toLowerCase()).sort(platform_text/* compareText */.n6));
function unweightedPool(group, given) {
    const labels = [given].flat();
    const runsOn = group === undefined ? given : { group, ...(labels.length > 0 && { labels }) };
    return { name: nameOf(group, labels), id: idOf(group, labels), group, labels, runsOn };
}
const namesOf = (pools) => pools.map((pool) => pool.name);
const totalWeight = (pools) => pools.reduce((sum, pool) => sum + pool.weight, 0);
/** The pool of that name; failing that, every pool with that label or group. */
function poolsCalled(name, pools) {
    const isIt = (text) => text?.toLowerCase() === name.toLowerCase();
    const exact = pools.filter((pool) => isIt(pool.name) || isIt(pool.id));
    return exact.length > 0 ? exact : pools.filter((pool) => [pool.group, ...pool.labels].some(isIt));
}

;// CONCATENATED MODULE: ./build/select/eligibility.js



const unknownName = (input, name, pools) => `${input} names ${(0,platform_text/* quote */.hD)(name)}, which is not a configured pool. The pools are ${(0,platform_text/* quoteAll */._R)(namesOf(pools))}.`;
function required(input, name, pools) {
    const found = poolsCalled(name, pools);
    if (found.length === 0)
        throw new errors/* UsageError */.eb(unknownName(input, name, pools));
    return found;
}
function drained(names, pools, reporter) {
    const found = names.flatMap((name) => {
        const called = poolsCalled(name, pools);
        // One variable may drain pools for many workflows, so this is no error.
        if (called.length === 0)
            reporter.warning(unknownName('exclude', name, pools));
        return called;
    });
    return pools.filter((pool) => found.includes(pool));
}
function forcedPool(name, pools) {
    const found = required('force', name, pools);
    if (found.length === 1)
        return found;
    throw new errors/* UsageError */.eb(`force names ${(0,platform_text/* quote */.hD)(name)}, which fits ${(0,platform_text/* quoteAll */._R)(namesOf(found))}. Give one of these.`);
}
function warnIfStuck(first, [only, ...others], reporter) {
    if (!only || others.length > 0 || !first.includes(only))
        return;
    const name = (0,platform_text/* quote */.hD)(only.name);
    reporter.warning(first.length === 1
        ? `Only the pool ${name} is usable, so a rerun cannot move. Add a pool, or set on-rerun to same.`
        : `rerun-pools leaves only ${name}, so a run that starts there cannot move. Add a pool to rerun-pools, or give ${name} the weight 0.`);
}
function findEligible(pools, policy, attempt, reporter) {
    const excluded = drained(policy.exclude ?? [], pools, reporter);
    const remaining = (input, asked) => {
        const left = pools.filter((pool) => asked.includes(pool) && !excluded.includes(pool));
        if (asked.length > 0 && left.length === 0) {
            reporter.warning(`${input} is ignored, because exclude drains ${(0,platform_text/* quoteAll */._R)(namesOf(asked))}.`);
        }
        return left;
    };
    const named = policy.rerunPools?.flatMap((name) => required('rerun-pools', name, pools)) ?? [];
    const forced = remaining('force', policy.force ? forcedPool(policy.force, pools) : []);
    if (forced.length > 0)
        return { first: forced, reruns: forced, excluded, forced: true };
    const weighted = pools.filter((pool) => pool.weight > 0 && !excluded.includes(pool));
    const standbys = remaining('rerun-pools', named);
    const reruns = standbys.length > 0 ? standbys : weighted;
    const first = weighted.length === 0 && attempt > 1 ? reruns : weighted;
    if (first.length === 0) {
        const why = pools.map((pool) => `${(0,platform_text/* quote */.hD)(pool.name)} ${excluded.includes(pool) ? 'is excluded' : 'has the weight 0'}`);
        throw new errors/* UsageError */.eb(`No pool is usable: ${why.join(', ')}. Raise a weight, shorten exclude, or set force.`);
    }
    if (policy.onRerun === 'rotate')
        warnIfStuck(first, reruns, reporter);
    return { first, reruns, excluded, forced: false };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./build/platform/remove.js
var remove = __webpack_require__(39040);
// EXTERNAL MODULE: ./build/platform/temp-folder.js
var temp_folder = __webpack_require__(13911);
;// CONCATENATED MODULE: ./build/select/history/cache.js









/** The task limits its own wait for the service. This is for a process that is stuck otherwise. */
const BACKSTOP = 20_000;
const COMPLAINT = /(?:Failed to (?:save|restore)|Cache (?:save|restore) skipped): (.*)/;
/** Only a runner gives these, and only to actions. */
const cacheIsOffered = ({ env } = process) => Boolean(env.ACTIONS_RUNTIME_TOKEN && (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL));
/**
 * The records of one key in one run. `@actions/cache` works in the workspace, prints error
 * annotations and cannot be cancelled, so it runs in a process and a folder of its own.
 */
class RecordCache {
    tempDir;
    entry;
    prefix;
    constructor(runId, key, tempDir, entry) {
        this.tempDir = tempDir;
        this.entry = entry;
        const digest = (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex').slice(0, 16);
        this.prefix = `ci-guard-select-v1-${runId}-${digest}-attempt-`;
    }
    /** The newest record's text, if there is one. */
    readLatest() {
        return this.inOwnFolder(async (file) => {
            await this.runTask(file, 'restore', this.prefix);
            return (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
        });
    }
    save(attempt, text) {
        return this.inOwnFolder((file) => {
            (0,external_node_fs_.writeFileSync)(file, text);
            return this.runTask(file, 'save', `${this.prefix}${attempt}`);
        });
    }
    async inOwnFolder(work) {
        const folder = (0,temp_folder/* makeTempFolder */.P)(this.tempDir, 'record');
        try {
            return await work(external_node_path_.join(folder, RECORD_FILE));
        }
        finally {
            (0,remove/* removeTrees */.Ui)([folder]);
        }
    }
    runTask(file, task, key) {
        const script = (0,external_node_url_.fileURLToPath)(new URL('record-cache.js', this.entry));
        const cwd = external_node_path_.dirname(file);
        const env = { ...process.env, GITHUB_WORKSPACE: cwd, RUNNER_TEMP: cwd };
        return new Promise((resolve, reject) => {
            (0,external_node_child_process_.execFile)(process.execPath, [script, task, key], { cwd, env, timeout: BACKSTOP }, (error, stdout, stderr) => {
                // The library reports most failures only in its log.
                const complaint = COMPLAINT.exec(stdout + stderr)?.[1]?.replace(/\.$/, '');
                if (complaint ?? error)
                    reject(new Error((0,platform_text/* redactUrlsIn */.$1)(complaint ?? 'the cache client failed')));
                else
                    resolve();
            });
        });
    }
}

;// CONCATENATED MODULE: ./build/select/record.js

const isIds = (value) => Array.isArray(value) && value.length > 0 && value.every((id) => typeof id === 'string');
const isSchedule = (value) => (0,json/* isFields */.C)(value) && isIds(value.lead) && isIds(value.cycle);
/** The part of a saved record that a later attempt needs. */
function parseRecord(text) {
    const record = JSON.parse(text);
    const { version, attempt, legs } = (0,json/* isFields */.C)(record) ? record : {};
    if (version === 1 &&
        typeof attempt === 'number' &&
        Array.isArray(legs) &&
        legs.every(isSchedule)) {
        return { attempt, legs };
    }
    throw new Error('it is not a record of version 1');
}

;// CONCATENATED MODULE: ./build/select/history/jobs.js



/** Each costs a request for every hundred jobs, and older failures say little. */
const ATTEMPTS_READ = 5;
/** The jobs of the attempts just before `attempt`, oldest first. */
async function listEarlierJobs(access, repository, runId, attempt) {
    const github = await connect(access);
    const [owner = '', repo = ''] = repository.split('/');
    const list = async (earlier) => ({
        attempt: earlier,
        jobs: await github.paginate(github.rest.actions.listJobsForWorkflowRunAttempt, {
            owner,
            repo,
            run_id: runId,
            attempt_number: earlier,
            per_page: 100,
        }),
    });
    const attempts = Array.from({ length: attempt - 1 }, (_, index) => index + 1);
    return withinPatience(Promise.all(attempts.slice(-ATTEMPTS_READ).map(list)));
}
function poolOf(job, pools) {
    const group = job.runner_group_name?.toLowerCase();
    const labels = idOf(undefined, job.labels);
    const sameLabels = pools.filter((pool) => idOf(undefined, pool.labels) === labels);
    const inGroup = sameLabels.find((pool) => group && pool.group?.toLowerCase() === group);
    // A job that never started has no group, so only its labels can tell.
    const possible = sameLabels.filter((pool) => !group || !pool.group);
    return inGroup ?? (possible.length === 1 && labels ? possible[0] : undefined);
}
function wentWrong({ conclusion, runner_name: runner }) {
    if (conclusion === 'failure' || conclusion === 'timed_out')
        return true;
    return conclusion !== 'success' && !runner;
}
function learnFromJobs(attempts, pools) {
    const trouble = new Map();
    const seen = new Set();
    let usedLast = [];
    for (const { attempt, jobs } of attempts) {
        // A job that was not rerun is copied into the next attempt, with its old times.
        const signature = (job) => JSON.stringify([job.name, job.started_at, job.labels]);
        const fresh = jobs.filter((job) => job.conclusion !== 'skipped' && !seen.has(signature(job)));
        for (const job of jobs)
            seen.add(signature(job));
        const poolIds = (some) => some.flatMap((job) => poolOf(job, pools)?.id ?? []);
        const failed = poolIds(fresh.filter(wentWrong));
        for (const id of failed)
            trouble.set(id, attempt);
        usedLast = [...new Set([...failed, ...poolIds(fresh)])];
    }
    return { usedLast, trouble };
}

;// CONCATENATED MODULE: ./build/select/history/past.js





const NO_PAST = {
    recorded: [],
    usedLast: [],
    trouble: new Map(),
    recordAttempt: null,
    jobAttempts: [],
    cacheIsSilent: false,
};
async function fromRecord(cache, reporter) {
    try {
        const text = await cache?.readLatest();
        if (text === undefined)
            return {};
        const { attempt, legs } = parseRecord(text);
        return { recorded: legs, recordAttempt: attempt };
    }
    catch (error) {
        reporter.info(`Going on without the earlier record: ${(0,errors/* messageOf */.bD)(error)}.`);
        return { cacheIsSilent: (0,errors/* messageOf */.bD)(error) === NO_ANSWER };
    }
}
async function fromJobs({ repository, runId, attempt }, access, pools, reporter) {
    if (!access.token || !repository || !runId)
        return {};
    try {
        const attempts = await listEarlierJobs(access, repository, runId, attempt);
        return { ...learnFromJobs(attempts, pools), jobAttempts: attempts.map((each) => each.attempt) };
    }
    catch (error) {
        reporter.info(`Going on without the earlier jobs: ${describeFailure(error, 'actions: read')}.`);
        return {};
    }
}
/** Whatever can be learnt in a few seconds. It never fails. */
async function readPast(run, cache, access, pools, reporter) {
    if (run.attempt === 1)
        return NO_PAST;
    const [record, jobs] = await Promise.all([
        fromRecord(cache, reporter),
        fromJobs(run, access, pools, reporter),
    ]);
    return { ...NO_PAST, ...record, ...jobs };
}

// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
;// CONCATENATED MODULE: ./build/select/draw.js
// A selector that runs again without its record relies on repeating these draws exactly.



/** A number between 0 and 1, both left out, that depends only on `parts`. */
function uniform(...parts) {
    const digest = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest();
    return (digest.readUIntBE(0, 6) + 0.5) / 2 ** 48;
}
/**
 * A weighted draw without replacement, as a race: each pool waits an exponential time at the rate
 * of its weight. No pool's time depends on the others, so adding or removing one keeps their order.
 */
function drawOrder(pools, seed, leg = 0) {
    return pools
        .map((pool) => ({ pool, wait: -Math.log(uniform(...seed, leg, pool.id)) }))
        .sort((a, b) => a.wait * b.pool.weight - b.wait * a.pool.weight || a.wait - b.wait)
        .map(({ pool }) => pool);
}
/**
 * The first pool of each leg. The pools are arcs of a wheel and the legs evenly spaced spokes, so
 * each pool gets its share to within one leg. Leg 0 lands on the winner of the draw.
 */
function shareOut(pools, seed, legs) {
    const [winner] = drawOrder(pools, seed);
    if (!winner)
        return [];
    const others = pools.filter((pool) => pool !== winner).sort((a, b) => (0,platform_text/* compareText */.n6)(a.id, b.id));
    const total = totalWeight(pools);
    const start = uniform(...seed) * winner.weight;
    return Array.from({ length: legs }, (_, leg) => {
        let position = (start + (total * leg) / legs) % total;
        return [winner, ...others].find((pool) => (position -= pool.weight) < 0) ?? winner;
    });
}

;// CONCATENATED MODULE: ./build/select/schedule.js

function poolAt({ lead, cycle }, attempt) {
    return lead[attempt - 1] ?? cycle.at((attempt - 1 - lead.length) % cycle.length) ?? '';
}
const poolsUpTo = (schedule, lastAttempt) => Array.from({ length: lastAttempt }, (_, index) => poolAt(schedule, index + 1));
/** Sound pools first, the longest unused among them first, and never the previous one first. */
function rotation(order, lead, trouble) {
    const troubleAt = (id) => trouble.get(id) ?? 0;
    const ranked = order.toSorted((a, b) => troubleAt(a) - troubleAt(b) || lead.lastIndexOf(a) - lead.lastIndexOf(b));
    if (ranked[0] === lead.at(-1))
        ranked.unshift(...ranked.splice(1, 1));
    return ranked;
}
function continueFrom(lead, order, { onRerun, history }) {
    if (onRerun === 'rotate')
        return { lead, cycle: rotation(order, lead, history.trouble) };
    const previous = order.filter((id) => id === lead.at(-1));
    return { lead, cycle: previous.length > 0 ? previous : order.slice(0, 1) };
}
function scheduleLeg(first, leg, now) {
    const { eligible, seed, attempt, history } = now;
    const order = drawOrder(eligible.reruns, seed, leg).map((pool) => pool.id);
    const drawn = continueFrom([first], order, {
        ...now,
        history: { ...history, trouble: new Map() },
    });
    if (attempt === 1)
        return drawn;
    const recorded = history.recorded[leg];
    const earlier = poolsUpTo(recorded ?? drawn, attempt - 1);
    // Without a record the past is a guess from today's config, which the jobs may contradict.
    const [seen] = history.usedLast;
    if (!recorded && seen && !history.usedLast.includes(poolAt(drawn, attempt - 1))) {
        earlier[attempt - 2] = seen;
    }
    return continueFrom(earlier, order, now);
}
function scheduleLegs(now) {
    const firsts = shareOut(now.eligible.first, now.seed, now.legs);
    return firsts.map((first, leg) => scheduleLeg(first.id, leg, now));
}

;// CONCATENATED MODULE: ./build/select/plan.js




/** GitHub keeps 1 MB of a job's outputs, and counts two bytes for each character. */
const LARGEST_OUTPUT = 1_000_000;
function planOf(schedule, usable) {
    const runsOn = new Map(usable.map((pool) => [pool.id, pool.runsOn]));
    // Nobody looks up a past attempt, but no entry should name a pool that has since been drained.
    const { lead, cycle } = schedule;
    const turn = cycle.length - (lead.length % cycle.length);
    const shown = lead.every((id) => runsOn.has(id))
        ? schedule
        : { lead: [], cycle: [...cycle.slice(turn), ...cycle.slice(0, turn)] };
    const ids = poolsUpTo(shown, workflow_run/* LAST_ATTEMPT */.b);
    return Object.fromEntries(ids.map((id, index) => [index + 1, runsOn.get(id) ?? id]));
}
function refuseOversize(plans) {
    const bytes = 2 * JSON.stringify(plans).length;
    if (bytes <= LARGEST_OUTPUT)
        return;
    const fitting = Math.floor((plans.length * LARGEST_OUTPUT) / bytes);
    throw new errors/* UsageError */.eb(`The plans for ${(0,units/* plural */.LS)(plans.length, 'leg')} take ${(0,units/* formatBytes */.z3)(bytes)}, and GitHub drops a job's outputs past 1 MB. ` +
        `With these labels, about ${(0,units/* plural */.LS)(fitting, 'leg')} would fit.`);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/select/pools/document.js





const LOOSE_PAIR = /^(\w[\w./+-]*)\s*[:=]\s*([\d.]+\s*%?)$/;
/** Beside a sound pair this is a pair too, so that the error names its weight. */
const MISTYPED_PAIR = /^(\w[\w./+-]*)\s*=\s*([^\s=]*)$/;
const BETWEEN_PAIRS = /[,;]|(?<=[\d%])\s+(?=\w[\w./+-]*\s*[:=])/;
/** Pairs alone mean one thing however they are typed: `east=80, west:20`, or unevenly indented. */
function tidyPairs(text) {
    const items = text
        .split('\n')
        .flatMap((line) => line.replace(/(^|\s)#.*/, '').split(BETWEEN_PAIRS))
        .map((item) => item.trim())
        .filter(Boolean);
    if (items.some(isRunsOnLabel) || !items.some((item) => LOOSE_PAIR.test(item)))
        return text;
    const pairs = items.map((item) => LOOSE_PAIR.exec(item) ?? MISTYPED_PAIR.exec(item));
    if (!pairs.every((pair) => pair !== null))
        return text;
    return pairs.map(([, label = '', weight]) => `${label}: ${JSON.stringify(weight)}`).join('\n');
}
const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"?)|(?<![^\s,[{])\/(?:\/.*|\*[^]*?(?:\*\/|$))/g;
/** Editors allow comments in JSON. Their line breaks stay, so that errors name the right line. */
function withoutJsonComments(text) {
    const bare = text.replace(STRING_OR_COMMENT, (found, string) => string ?? found.replace(/.+/g, ''));
    return /^\s*[[{]\s*["[{]/.test(bare) ? bare : text;
}
function describeProblem({ code, message, pos, linePos }, text) {
    const rest = text.slice(pos[0]).split('\n', 1)[0] ?? '';
    if (code === 'DUPLICATE_KEY')
        return `${(0,platform_text/* quote */.hD)(rest.replace(/:.*|["']/g, ''))} is listed twice`;
    if (code === 'MULTIPLE_DOCS')
        return 'it holds several YAML documents, and can hold only one';
    const where = linePos ? ` on line ${linePos[0].line}` : '';
    return `it is not valid JSON or YAML${where}: ${message.replace(/ at line \d[^]*/, '')}`;
}
/** JSON or YAML as plain data. Every scalar but null stays text, so a label `22.10` survives. */
function parseData(given, origin) {
    // Text pasted from a web page is often indented with no-break spaces.
    const visible = given.replaceAll('\u00a0', ' ').replace(/[\u200b\ufeff]/g, '');
    const text = tidyPairs(withoutJsonComments(visible));
    const document = (0,dist.parseDocument)(text, { merge: true, logLevel: 'error' });
    const unreadable = (why) => new errors/* UsageError */.eb(`Cannot read ${origin}: ${why}.`);
    if (document.errors[0])
        throw unreadable(describeProblem(document.errors[0], text));
    (0,dist.visit)(document, {
        Scalar(_, node) {
            if (['number', 'boolean'].includes(typeof node.value))
                node.value = node.source;
            // YAML would fold several lines of bare labels into one label.
            if (node === document.contents &&
                node.range &&
                /\n\s*\S/.test(text.slice(node.range[0], node.range[1]))) {
                throw unreadable('write one "label: weight" on each line');
            }
        },
    });
    if (document.contents === null)
        throw unreadable('it is empty');
    try {
        return document.toJS();
    }
    catch (error) {
        throw unreadable((0,errors/* messageOf */.bD)(error));
    }
}
const childrenOf = (value) => (0,json/* isFields */.C)(value) || Array.isArray(value) ? Object.entries(value) : [];
/** Follows `wanted` as far as it exists. A key may hold dots itself, as `ubuntu-24.04` does. */
function follow(wanted, from) {
    let furthest = from;
    for (const [key, value] of childrenOf(from.value)) {
        const path = from.path ? `${from.path}.${key.trim()}` : key.trim();
        if (value === null || path === from.path || !`${wanted}.`.startsWith(`${path}.`))
            continue;
        const reached = follow(wanted, { path, value });
        if (reached.path.length > furthest.path.length)
            furthest = reached;
    }
    return furthest;
}
/** The first of the dotted `paths` that exists in `data`. */
function findPath(data, paths, origin) {
    const misses = [];
    for (const wanted of paths) {
        const { path, value } = follow(wanted, { path: '', value: data });
        if (path === wanted)
            return { path, value };
        const keys = childrenOf(value).flatMap(([key, child]) => (child === null ? [] : key));
        const held = keys.length > 0 ? `the keys ${(0,platform_text/* quoteAll */._R)(keys, 20)}` : 'no keys';
        misses.push(`${(0,platform_text/* quote */.hD)(wanted)} (${path ? (0,platform_text/* quote */.hD)(path) : 'the top level'} has ${held})`);
    }
    throw new errors/* UsageError */.eb(`No config-path exists in ${origin}: ${misses.join('; ')}.`);
}

;// CONCATENATED MODULE: ./build/select/pools/weights.js


const WEIGHT = /^\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(%)?$/i;
const LARGEST_WEIGHT = 1e15;
function parseWeight(value) {
    const match = typeof value === 'string' ? WEIGHT.exec(value.trim()) : null;
    const amount = Number(match?.[1]);
    return amount <= LARGEST_WEIGHT ? { amount, percent: match?.[2] !== undefined } : undefined;
}
function requireWeight(value, field, pool, origin) {
    const weight = parseWeight(value);
    if (weight)
        return weight;
    const shown = typeof value === 'string' ? value : JSON.stringify(value ?? '');
    const problem = value == null ? `has no ${field}` : `cannot have the ${field} ${(0,platform_text/* quote */.hD)(shown)}`;
    throw new errors/* UsageError */.eb(`The pool ${(0,platform_text/* quote */.hD)(pool)} in ${origin} ${problem}. It takes a number of 0 or more, such as 80, 0.8 or 80%.`);
}
/** Beside `80%`, a plain number may be `20` or `0.2`. The reading that adds up to 100% decides. */
function onOneScale(weights, origin) {
    const sumOf = (percent) => weights.reduce((sum, weight) => sum + (weight.percent === percent ? weight.amount : 0), 0);
    const [percents, plain] = [sumOf(true), sumOf(false)];
    const mixed = percents > 0 && plain > 0;
    const scale = mixed ? [1, 100].find((by) => Math.abs(percents + plain * by - 100) < 1e-6) : 1;
    if (scale === undefined) {
        throw new errors/* UsageError */.eb(`The weights in ${origin} mix percentages with plain numbers and do not add up to 100%. Write them all in one way.`);
    }
    return weights.map(({ amount, percent }) => (percent ? amount : amount * scale));
}

;// CONCATENATED MODULE: ./build/select/pools/entries.js





const FORMS = 'Write "label: weight" pairs, or a list of {label | labels | group, weight}.';
const TARGET_KEYS = ['label', 'labels', 'group'];
const ENTRY_KEYS = [...TARGET_KEYS, 'weight', 'count'];
/** Signs of a comment, a curly quote or a wrong encoding that YAML took for part of a label. */
const NOT_A_LABEL = /^$|^\/[/*]|["\u2018-\u201f\ufffd\p{Cc}]|\$\{\{/u;
/** Signs of pairs that were run together. A weight after it shows that `ubuntu:22.04` is a label. */
const PAIRS_IN_A_KEY = /[=,;\t]|:\S*\s/;
const PAIRS_IN_BARE_TEXT = /[=,;:\t]|\s[\d.]+%?\s.*\s[\d.]+%?$/;
const withPlainKeys = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value]));
const namesTarget = (entry) => TARGET_KEYS.some((key) => entry[key] != null);
/** Text that is a label only by its position. A typo must not send jobs to a pool that is not there. */
function impliedLabel(text, signsOfPairs, origin) {
    if (typeof text !== 'string' || isRunsOnLabel(text.trim()) || !signsOfPairs.test(text.trim())) {
        return text;
    }
    throw new errors/* UsageError */.eb(`Cannot tell the pools in ${(0,platform_text/* quote */.hD)(text)}, from ${origin}. Write one "label: weight" on each line, ` +
        'with a space after the colon. If this is one label, write it as {label: "..."}.');
}
const entryOfPair = (key, weight, origin) => ({
    label: impliedLabel(key, PAIRS_IN_A_KEY, origin),
    weight,
});
/** `group: 80, west: 20` reads as one pool, in a group that is called 80. */
function loneEntry(entry, origin) {
    const key = TARGET_KEYS.find((each) => parseWeight(entry[each]));
    if (!key || Object.keys(entry).length === 1 || 'weight' in entry || 'count' in entry)
        return entry;
    throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(key)} in ${origin} is a keyword, but has a weight as if it were a label. ` +
        `Write the pools as a list, such as [{label: ${key}, weight: 80}, ...].`);
}
function entriesOfMapping(mapping, origin) {
    const own = withPlainKeys(mapping);
    if (namesTarget(own))
        return [loneEntry(own, origin)];
    // JSON has no comments, so people add `_comment` and `$schema`.
    const pairs = Object.entries(mapping).filter(([key, value]) => !/^[_$]|^\/\/$/.test(key) || parseWeight(value));
    return pairs.map(([key, value]) => {
        if (typeof value !== 'object' || value === null)
            return entryOfPair(key, value, origin);
        const entry = (0,json/* isFields */.C)(value) ? withPlainKeys(value) : {};
        if (!ENTRY_KEYS.some((each) => each in entry)) {
            throw new errors/* UsageError */.eb(`Found no pools in ${origin}, but the keys ${(0,platform_text/* quoteAll */._R)(Object.keys(mapping))}. ` +
                'Set config-path to the dotted path of the pools.');
        }
        return namesTarget(entry)
            ? entry
            : { ...entry, label: impliedLabel(key, PAIRS_IN_A_KEY, origin) };
    });
}
function entryOfItem(item, origin) {
    // One pool's `runs-on` list, read as several pools, would send jobs to any runner at all.
    if (item === 'self-hosted') {
        throw new errors/* UsageError */.eb(`The list in ${origin} looks like the labels of one pool. Write it as {labels: [...]}.`);
    }
    if (!(0,json/* isFields */.C)(item))
        return { label: impliedLabel(item, PAIRS_IN_BARE_TEXT, origin) };
    const entry = withPlainKeys(item);
    const [pair, ...others] = Object.entries(item);
    const isPair = pair && others.length === 0 && !ENTRY_KEYS.some((key) => key in entry);
    return isPair ? entryOfPair(...pair, origin) : entry;
}
function entriesOf(data, origin) {
    if (Array.isArray(data))
        return data.map((item) => entryOfItem(item, origin));
    if ((0,json/* isFields */.C)(data))
        return entriesOfMapping(data, origin);
    return data === null ? [] : [{ label: impliedLabel(data, PAIRS_IN_BARE_TEXT, origin) }];
}
function targetOf(entry, position, origin) {
    const readLabel = (value) => {
        if (typeof value === 'string' && !NOT_A_LABEL.test(value.trim()))
            return value.trim();
        const shown = typeof value === 'string' ? value : JSON.stringify(value);
        throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(shown)} in ${origin} cannot be a runner's label or group. ${FORMS}`);
    };
    const group = entry.group ? readLabel(entry.group) : undefined;
    const listed = typeof entry.labels === 'string' ? entry.labels.split(',') : entry.labels;
    const given = listed ?? entry.label ?? [];
    const target = unweightedPool(group, Array.isArray(given) ? given.map(readLabel) : readLabel(given));
    if (target.id)
        return target;
    throw new errors/* UsageError */.eb(`Pool ${position} in ${origin} has no label, labels or group. ${FORMS}`);
}
/** The pools that parsed JSON or YAML describes. `origin` says where it came from, for errors. */
function readPools(data, origin, reporter) {
    const entries = entriesOf(data, origin);
    if (entries.length === 0)
        throw new errors/* UsageError */.eb(`There are no pools in ${origin}. ${FORMS}`);
    const field = entries[0]?.count == null ? 'weight' : 'count';
    const unweighted = entries.every((entry) => entry[field] === undefined);
    const seen = new Set();
    const pools = entries.map((entry, index) => {
        const target = targetOf(entry, index + 1, origin);
        if (seen.has(target.id)) {
            throw new errors/* UsageError */.eb(`The pool ${(0,platform_text/* quote */.hD)(target.name)} is listed twice in ${origin}.`);
        }
        seen.add(target.id);
        return {
            ...target,
            weight: requireWeight(unweighted ? '1' : entry[field], field, target.name, origin),
        };
    });
    if (unweighted && pools.length > 1) {
        reporter.warning(`No pool in ${origin} has a "weight", so they are all equally likely.`);
    }
    const weights = onOneScale(pools.map((pool) => pool.weight), origin);
    if (weights.length === 1 && weights[0] === 0) {
        reporter.warning(`The only pool in ${origin} has the ${field} 0. It is used all the same.`);
        weights[0] = 1;
    }
    return pools.map((pool, index) => ({ ...pool, weight: weights[index] ?? 0 }));
}

;// CONCATENATED MODULE: ./build/select/pools/load.js





const INLINE = 'the "pools" input';
const TRIES_WITHOUT_FALLBACK = 3;
function inlinePools(text, reporter) {
    return { pools: readPools(parseData(text, INLINE), INLINE, reporter), origin: INLINE };
}
async function readConfig(file, sources, access) {
    const from = sources.configRepository;
    const origin = (0,platform_text/* quote */.hD)(file) + (from ? ` of ${[from.name, from.ref].filter(Boolean).join('@')}` : '');
    const tries = sources.pools === undefined ? TRIES_WITHOUT_FALLBACK : 1;
    const text = from
        ? await fetchConfig(file, origin, from, access, tries)
        : readLocalConfig(file, origin);
    return { data: parseData(text, origin), origin };
}
async function loadPools(sources, access, reporter) {
    const { pools, configFile, configPath, configRepository } = sources;
    if (configFile === undefined) {
        if (configPath ?? configRepository) {
            throw new errors/* UsageError */.eb('config-path and config-repository need a config-file.');
        }
        if (pools !== undefined)
            return inlinePools(pools, reporter);
        throw new errors/* UsageError */.eb('There are no pools. Give pools, such as "east: 80" and "west: 20", or a config-file.');
    }
    // A broken fallback should show today, not on the day that it is needed.
    if (pools !== undefined)
        inlinePools(pools, { warning: () => undefined });
    let config;
    try {
        config = await readConfig(configFile, sources, access);
    }
    catch (error) {
        if (pools === undefined || !(error instanceof errors/* GuardError */.U$))
            throw error;
        reporter.warning(`${error.message} Falling back to ${INLINE}.`);
        return inlinePools(pools, reporter);
    }
    const found = configPath && findPath(config.data, configPath, config.origin);
    const origin = found ? `${config.origin} at ${(0,platform_text/* quote */.hD)(found.path)}` : config.origin;
    return { pools: readPools(found ? found.value : config.data, origin, reporter), origin };
}

;// CONCATENATED MODULE: ./build/select/report.js





const ATTEMPTS_SHOWN = 4;
/** A pool that has left the config is known only by its id. */
const report_nameOf = (id, { pools }) => pools.find((pool) => pool.id === id)?.name ?? id;
/** The first leg stands for all in `plan`, `label` and the reason. */
const idAt = (attempt, { schedules: [first] }) => first ? poolAt(first, attempt) : '';
function chanceOf(id, { eligible: { first } }) {
    const pool = first.find((each) => each.id === id);
    const share = pool && first.length === 1 ? 1 : (pool?.weight ?? 0) / (totalWeight(first) || 1);
    return `${Number((100 * share).toPrecision(3))}%`;
}
function reasonForRerun(decision) {
    const { eligible, attempt, onRerun, history } = decision;
    if (eligible.reruns.length === 1)
        return 'This is the only pool for reruns.';
    if (onRerun === 'same') {
        const stays = idAt(attempt, decision) === idAt(attempt - 1, decision);
        return stays ? 'Reruns stay there.' : 'Reruns may not use that pool.';
    }
    const troubled = [...history.trouble.keys()].map((id) => report_nameOf(id, decision));
    const trouble = troubled.length > 0 ? ` Jobs failed or never started on ${(0,platform_text/* quoteAll */._R)(troubled)}.` : '';
    return `Next in turn is ${(0,platform_text/* quote */.hD)(report_nameOf(idAt(attempt, decision), decision))}.${trouble}`;
}
function reasonFor(decision) {
    const { eligible, attempt, history } = decision;
    if (eligible.forced)
        return 'It is forced.';
    if (attempt === 1)
        return `It was drawn with a chance of ${chanceOf(idAt(1, decision), decision)}.`;
    const previous = idAt(attempt - 1, decision);
    const known = history.recordAttempt !== null || history.usedLast.includes(previous);
    const used = known ? 'used' : 'is taken to have used';
    return `Attempt ${attempt - 1} ${used} ${(0,platform_text/* quote */.hD)(report_nameOf(previous, decision))}. ${reasonForRerun(decision)}`;
}
const attemptsFrom = (attempt, count) => Array.from({ length: count }, (_, index) => attempt + index);
function recordOf(decision) {
    const { runId, attempt, key, pools, eligible, history, schedules } = decision;
    const nameAt = (each) => report_nameOf(idAt(each, decision), decision);
    return {
        version: 1,
        runId,
        attempt,
        key,
        pools: pools.map((pool) => {
            const { name, id, runsOn, weight } = pool;
            return { name, id, runsOn, weight, excluded: eligible.excluded.includes(pool) };
        }),
        pool: nameAt(attempt),
        reason: reasonFor(decision),
        order: [...new Set(attemptsFrom(attempt, pools.length + 1).map(nameAt))],
        history: {
            record: history.recordAttempt,
            jobs: history.jobAttempts,
            failedPools: [...history.trouble.keys()].map((id) => report_nameOf(id, decision)),
        },
        legs: schedules,
    };
}
/** One row for each pool: its chance, and when, or for how many legs, it is used. */
function summaryOf(decision, record) {
    const { attempt, legs, key, origin, schedules } = decision;
    const coming = attemptsFrom(attempt, Math.max(workflow_run/* LAST_ATTEMPT */.b + 1 - attempt, 1));
    const attemptsOn = (id) => {
        const all = coming.filter((each) => idAt(each, decision) === id);
        return ([...all.slice(0, ATTEMPTS_SHOWN), ...(all.length > ATTEMPTS_SHOWN ? ['…'] : [])].join(', ') ||
            'none');
    };
    const legsOn = (id) => schedules.filter((leg) => poolAt(leg, attempt) === id).length;
    return {
        title: legs === 1 ? `Attempt ${attempt} runs on ${record.pool}` : `Pools for ${(0,units/* plural */.LS)(legs, 'leg')}`,
        paragraphs: [
            ...(legs === 1 ? [record.reason] : []),
            `The pools are from ${origin}; the key is ${(0,platform_text/* quote */.hD)(key)}.`,
        ],
        table: {
            columns: [
                'Pool',
                'Weight',
                'Chance on attempt 1',
                legs === 1 ? 'Attempts' : `Legs on attempt ${attempt}`,
            ],
            rows: record.pools.map(({ name, id, weight, excluded }) => [
                excluded ? `${name} (excluded)` : name,
                weight,
                chanceOf(id, decision),
                legs === 1 ? attemptsOn(id) : legsOn(id),
            ]),
        },
    };
}

;// CONCATENATED MODULE: ./build/select/select.js









function randomRunId(attempt, reporter) {
    if (attempt > 1) {
        throw new errors/* UsageError */.eb(`Attempt ${attempt} needs the run-id of attempt 1, to know which pools came before.`);
    }
    reporter.info('There is no run id, so this draw is random. Give a run-id to be able to repeat it.');
    return (0,external_node_crypto_.randomUUID)();
}
async function save(record, cache, reporter) {
    try {
        await cache.save(record.attempt, JSON.stringify(record));
    }
    catch (error) {
        reporter.info(`The choice was not recorded: ${(0,errors/* messageOf */.bD)(error)}. The plan holds all the same.`);
    }
}
/** Decides the pool of every attempt of this run. */
async function selectPool(options, { run, entry, reporter }) {
    const access = { apiUrl: run.apiUrl, token: options.githubToken };
    const attempt = options.attempt ?? run.attempt;
    const key = options.key ?? options.configPath?.[0] ?? 'default';
    const { pools, origin } = await loadPools(options, access, reporter);
    const eligible = findEligible(pools, options, attempt, reporter);
    const runId = options.runId ?? run.runId?.toString() ?? randomRunId(attempt, reporter);
    // Asking about another run or attempt must neither use nor spoil this one's history.
    const isThisRun = runId === String(run.runId) && attempt === run.attempt;
    const cache = isThisRun && options.record && cacheIsOffered()
        ? new RecordCache(runId, key, run.tempDir, entry)
        : undefined;
    const history = isThisRun ? await readPast(run, cache, access, pools, reporter) : NO_PAST;
    const seed = [run.repository?.toLowerCase() ?? '', runId, key];
    const now = { eligible, onRerun: options.onRerun, seed, attempt, legs: options.legs, history };
    const legs = scheduleLegs(now);
    const plans = legs.map((leg) => planOf(leg, [...eligible.first, ...eligible.reruns]));
    refuseOversize(plans);
    const decision = { ...now, runId, key, pools, origin, schedules: legs };
    const record = recordOf(decision);
    reporter.info(`Attempt ${attempt} runs on ${record.pool}. ${record.reason}`);
    if (cache && !history.cacheIsSilent)
        await save(record, cache, reporter);
    return { plans, record, summary: summaryOf(decision, record) };
}

;// CONCATENATED MODULE: ./build/select/index.js





/***/ })

};
