export const id = 7166;
export const ids = [7166];
export const modules = {

/***/ 45689:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   S6: () => (/* binding */ MAX_CONFIG_SIZE),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   qC: () => (/* binding */ normalizeKeys)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99547);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38377);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34779);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(554);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74031);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92461);
// The one reader for the JSON and YAML that users write: pools and rules.








/** Its message is a clause that follows "Cannot read FILE: ". */
class ConfigError extends _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .GuardError */ .U$ {
}
/** Also the most that GitHub's contents API sends. */
const MAX_CONFIG_SIZE = _units_js__WEBPACK_IMPORTED_MODULE_6__/* .MiB */ .lv;
const STARTS_LIKE_JSON = /^\s*[[{]\s*["[\]{}]/;
const AT_LINE_START = /(?<=^[ \t]*)\/\//my;
const AFTER_SEPARATOR = /(?<![^\s,[{])/y;
const ANYWHERE = /(?:)/y;
/** The text of a local file. `ifMissing` is the advice for one that does not exist. */
function readConfigFile(file, ifMissing) {
    try {
        const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveUserPath */ .T8)(file);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (stats.isDirectory())
            throw new ConfigError('it is a directory, not a file');
        if (stats.size > MAX_CONFIG_SIZE)
            throw new ConfigError('it is larger than 1 MiB');
        return (0,_encoding_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (error) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' ? new ConfigError(`it does not exist. ${ifMissing}`) : error;
    }
}
/** Where a slash can start a comment, if anywhere. In YAML it may be part of a URL or a glob. */
function commentPosition(text, { freeText }) {
    if (!STARTS_LIKE_JSON.test(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.stripComments(text))) {
        return freeText ? AT_LINE_START : undefined;
    }
    const errors = [];
    jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse(text, errors);
    const isYaml = errors.some(({ error }) => jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.printParseErrorCode(error) === 'InvalidSymbol');
    if (!isYaml)
        return ANYWHERE;
    return freeText ? AT_LINE_START : AFTER_SEPARATOR;
}
/** Keeps the line breaks inside comments, so that errors name the right line. */
function removeComments(text, position) {
    const scanner = jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.createScanner(text);
    const kept = [];
    while (scanner.getPosition() < text.length) {
        scanner.scan();
        const start = scanner.getTokenOffset();
        const token = text.slice(start, scanner.getPosition());
        position.lastIndex = start;
        if (!/^\/[/*]/.test(token)) {
            kept.push(token);
        }
        else if (position.test(text)) {
            // YAML rejects a tab that is left alone on the line after a block of text.
            if (token.startsWith('//') && /^[ \t]+$/.test(kept.at(-1) ?? ''))
                kept.pop();
            kept.push(token.replace(/[^\n]+/g, ''));
        }
        else {
            kept.push('/');
            scanner.setPosition(start + 1);
        }
    }
    return kept.join('');
}
function describeSyntaxError({ code, message, pos, linePos }, text) {
    const line = linePos?.[0].line ?? 1;
    const rest = text.slice(pos[0]).split('\n', 1)[0] ?? '';
    if (code === 'DUPLICATE_KEY') {
        return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(rest.replace(/:.*|["']/g, ''))} is listed twice, again on line ${line}`;
    }
    if (code === 'MULTIPLE_DOCS') {
        return `a second YAML document starts on line ${line}, but only one is allowed`;
    }
    return `it is not valid JSON or YAML on line ${line}: ${message.replace(/ at line \d[^]*/, '')}`;
}
/** Parses YAML, or JSON with comments and trailing commas. A duplicate key is an error. */
function parseConfig(source, options = {}) {
    // Text pasted from a web page is often indented with no-break spaces.
    const spaced = source.replaceAll('\u00a0', ' ');
    const position = commentPosition(spaced, options);
    const text = position ? removeComments(spaced, position) : spaced;
    // Without its comments, JSON is YAML.
    const schema = options.freeText && { schema: 'failsafe' };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text, { ...schema, merge: true, logLevel: 'error' });
    if (document.errors[0])
        throw new ConfigError(describeSyntaxError(document.errors[0], text));
    (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .visit */ .YR)(document, {
        Scalar(_, node) {
            if (['number', 'boolean'].includes(typeof node.value))
                node.value = node.source;
        },
    });
    const { contents } = document;
    return {
        data: contents === null ? undefined : document.toJS(),
        isMultilineText: (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(contents) && /\n\s*\S/.test(text.slice(...contents.range.slice(0, 2))),
    };
}
/** For a mapping of keywords, whose case and surrounding spaces do not matter. */
const normalizeKeys = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value]));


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


/***/ }),

/***/ 63574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configRepository: () => (/* reexport */ configRepository),
  runCacheTask: () => (/* reexport */ runCacheTask),
  selectPool: () => (/* binding */ selectPool)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/select/pool.js
// A pool of runners, and how it is named and looked up.

/** The RunsOn service packs its settings into one label: `runs-on=123/runner=2cpu-linux-x64`. */
const isRunsOnLabel = (text) => /^runs-on=(?!.*runs-on=)/.test(text);
const poolName = (group, labels) => [group, labels.join('+')].filter(Boolean).join('/');
const poolId = (group, labels) => poolName(group?.toLowerCase(), labels.map((label) => label.toLowerCase()).sort(platform_text/* compareText */.n6));
function unweightedPool(group, labelOrList) {
    const labels = [labelOrList].flat();
    const runsOn = group === undefined ? labelOrList : { group, ...(labels.length > 0 && { labels }) };
    return { name: poolName(group, labels), id: poolId(group, labels), group, labels, runsOn };
}
const totalWeight = (pools) => pools.reduce((sum, pool) => sum + pool.weight, 0);
/** The pool with that name, or else every pool with that label or group. */
function findPools(name, pools) {
    const matches = (text) => text?.toLowerCase() === name.toLowerCase();
    const exact = pools.filter((pool) => matches(pool.name) || matches(pool.id));
    if (exact.length > 0)
        return exact;
    return pools.filter((pool) => [pool.group, ...pool.labels].some(matches));
}

;// CONCATENATED MODULE: ./build/select/eligibility.js
// Decides which pools each attempt may use, given standbys, "exclude", "force" and "rerun-pools".



const quoteNames = (pools) => (0,platform_text/* quoteAll */._R)(pools.map((pool) => pool.name));
const unknownPoolMessage = (input, name, pools) => `"${input}" names ${(0,platform_text/* quote */.hD)(name)}, which is not a configured pool. The pools are ${quoteNames(pools)}.`;
function requirePools(input, name, pools) {
    const found = findPools(name, pools);
    if (found.length === 0)
        throw new errors/* UsageError */.eb(unknownPoolMessage(input, name, pools));
    return found;
}
function findExcluded(names, pools, reporter) {
    const excluded = names.flatMap((name) => {
        const found = findPools(name, pools);
        // One variable may exclude pools for many workflows, so this is not an error.
        if (found.length === 0)
            reporter.warning(unknownPoolMessage('exclude', name, pools));
        return found;
    });
    return pools.filter((pool) => excluded.includes(pool));
}
function findForced(name, pools) {
    const found = requirePools('force', name, pools);
    if (found.length === 1)
        return found;
    throw new errors/* UsageError */.eb(`"force" names ${(0,platform_text/* quote */.hD)(name)}, which matches ${quoteNames(found)}. Use one of these names.`);
}
function warnIfCannotRotate(first, [only, ...others], reporter) {
    if (!only || others.length > 0 || !first.includes(only))
        return;
    const name = (0,platform_text/* quote */.hD)(only.name);
    reporter.warning(first.length === 1
        ? `Only the pool ${name} is usable, so a rerun cannot move to another. Add a pool, or set "on-rerun" to "same".`
        : `"rerun-pools" leaves only ${name}, so a run that starts there cannot move to another pool. Add a pool to "rerun-pools", or set the weight of ${name} to 0.`);
}
function findEligiblePools(pools, policy, reporter) {
    const excluded = findExcluded(policy.exclude ?? [], pools, reporter);
    const withoutExcluded = (input, requested) => {
        const remaining = pools.filter((pool) => requested.includes(pool) && !excluded.includes(pool));
        if (requested.length > 0 && remaining.length === 0) {
            reporter.warning(`"${input}" is ignored, because "exclude" removes ${quoteNames(requested)}.`);
        }
        return remaining;
    };
    const named = policy.rerunPools?.flatMap((name) => requirePools('rerun-pools', name, pools));
    const forced = withoutExcluded('force', policy.force ? findForced(policy.force, pools) : []);
    if (forced.length > 0)
        return { first: forced, reruns: forced, excluded, forced: true, takeover: false };
    const available = pools.filter((pool) => !excluded.includes(pool));
    const weighted = available.filter((pool) => pool.weight > 0 && !pool.standby);
    const rerunPools = withoutExcluded('rerun-pools', named ?? []);
    const preferred = rerunPools.length > 0 ? rerunPools : weighted;
    const reruns = available.filter((pool) => pool.standby || preferred.includes(pool));
    const takeover = weighted.length === 0;
    const first = takeover ? reruns : weighted;
    if (first.length === 0) {
        const reasons = pools.map((pool) => `${(0,platform_text/* quote */.hD)(pool.name)} ${excluded.includes(pool) ? 'is excluded' : 'has weight 0'}`);
        throw new errors/* UsageError */.eb(`No pool is usable: ${reasons.join(', ')}. Raise a weight, add a standby pool, remove a pool from "exclude", or set "force".`);
    }
    if (policy.onRerun === 'rotate')
        warnIfCannotRotate(first, reruns, reporter);
    return { first, reruns, excluded, forced: false, takeover };
}

// EXTERNAL MODULE: ./build/services/github/endpoints.js
var endpoints = __webpack_require__(54975);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/services/github/client.js
var client = __webpack_require__(27686);
;// CONCATENATED MODULE: ./build/select/github.js
// Every job of the run waits for the selector, so its requests get a short timeout.




const TIMEOUT = 4000;
const TIMEOUT_MESSAGE = `no response within ${(0,units/* formatDuration */.a3)(TIMEOUT)}`;
/** Stops waiting for `work`, but does not cancel it. */
function withTimeout(work) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(reject, TIMEOUT, new Error(TIMEOUT_MESSAGE));
        work.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
}
/** All the requests of `query` share one timeout, and none is retried or left running. */
async function queryGitHub({ apiUrl, token }, query) {
    const controller = new AbortController();
    try {
        return await withTimeout(query((0,client/* openGitHubApiWithoutRetries */.oX)(apiUrl, token, controller.signal)));
    }
    finally {
        controller.abort();
    }
}
/** Why a request that needs `permission` failed, without a final period. */
function describeRequestError(error, permission) {
    if (!(error instanceof http_errors/* HttpError */.j$))
        return (0,errors/* messageOf */.bD)(error).replace(/\.$/, '');
    const { status, rateLimited } = error;
    const advice = rateLimited ? 'rate limit exceeded' : (0,client/* refusalAdvice */.tT)(status, permission);
    return advice ? `${advice} (HTTP ${status})` : `GitHub responded with HTTP ${status}`;
}

;// CONCATENATED MODULE: ./build/select/history.js
// Finds out where earlier attempts ran, from the cached record and the jobs API. Both are optional.




const NO_HISTORY = {
    recorded: [],
    lastUsed: [],
    lastFailure: new Map(),
    recordAttempt: null,
    jobAttempts: [],
    cacheTimedOut: false,
};
/** Each costs one request per hundred jobs, and older failures say little. */
const MAX_ATTEMPTS_READ = 5;
function poolOfJob(job, pools) {
    const group = job.runnerGroup?.toLowerCase();
    const labels = poolId(undefined, job.labels);
    const sameLabels = pools.filter((pool) => poolId(undefined, pool.labels) === labels);
    const inGroup = sameLabels.find((pool) => group && pool.group?.toLowerCase() === group);
    // A job that never started has no group, so only its labels identify the pool.
    const candidates = sameLabels.filter((pool) => !group || !pool.group);
    return inGroup ?? (candidates.length === 1 && labels ? candidates[0] : undefined);
}
function failedOrNeverStarted({ conclusion, runnerName }) {
    if (conclusion === 'failure' || conclusion === 'timed_out')
        return true;
    return conclusion !== 'success' && !runnerName;
}
/** `attempts` is in order, oldest first. */
function usageFromJobs(attempts, pools) {
    const lastFailure = new Map();
    const seen = new Set();
    let lastUsed = [];
    // A job that was not rerun is copied into the next attempt, with its original times.
    const identity = (job) => JSON.stringify([job.name, job.startedAt, job.labels]);
    const poolIds = (jobs) => jobs.flatMap((job) => poolOfJob(job, pools)?.id ?? []);
    for (const { attempt, jobs } of attempts) {
        const newJobs = jobs.filter((job) => job.conclusion !== 'skipped' && !seen.has(identity(job)));
        for (const job of jobs)
            seen.add(identity(job));
        const failed = poolIds(newJobs.filter(failedOrNeverStarted));
        for (const id of failed)
            lastFailure.set(id, attempt);
        lastUsed = [...new Set([...failed, ...poolIds(newJobs)])];
    }
    return { lastUsed, lastFailure };
}
async function historyFromJobs({ repository, runId, attempt: current }, access, pools, reporter) {
    if (!access.token || !repository || !runId)
        return {};
    const earlier = Array.from({ length: current - 1 }, (_, index) => index + 1);
    const jobAttempts = earlier.slice(-MAX_ATTEMPTS_READ);
    try {
        const attempts = await queryGitHub(access, (api) => Promise.all(jobAttempts.map(async (attempt) => ({
            attempt,
            jobs: await (0,endpoints/* listJobs */.N6)(api, { repository, runId }, attempt),
        }))));
        return { ...usageFromJobs(attempts, pools), jobAttempts };
    }
    catch (error) {
        const reason = describeRequestError(error, 'actions: read');
        reporter.info(`Cannot list the jobs of earlier attempts: ${reason}. Continuing without them.`);
        return {};
    }
}
async function historyFromRecord(cache, reporter) {
    try {
        const record = await cache?.readLatest();
        return record ? { recorded: record.legs, recordAttempt: record.attempt } : {};
    }
    catch (error) {
        const reason = (0,errors/* messageOf */.bD)(error);
        reporter.info(`Cannot read an earlier attempt's record: ${reason}. Continuing without it.`);
        return { cacheTimedOut: reason === TIMEOUT_MESSAGE };
    }
}
/** Whatever can be read in a few seconds. It never fails. */
async function readHistory(run, cache, access, pools, reporter) {
    if (run.attempt === 1)
        return NO_HISTORY;
    const [fromRecord, fromJobs] = await Promise.all([
        historyFromRecord(cache, reporter),
        historyFromJobs(run, access, pools, reporter),
    ]);
    return { ...NO_HISTORY, ...fromRecord, ...fromJobs };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/config-file.js
var config_file = __webpack_require__(45689);
// EXTERNAL MODULE: ./build/platform/encoding.js
var encoding = __webpack_require__(38377);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/select/standby.js
// Recognizes the entries that are marked as standby pools, and attempts to mark them.


const STANDBY_HINT = 'For a standby pool, write "west: standby" or {label: west, standby: true}.';
/** Config files are often written for YAML 1.1, or exported with 1 and 0. */
const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
/** `west: standby` has the word in place of a weight. */
const isStandbyWord = (value) => typeof value === 'string' && value.trim().toLowerCase() === 'standby';
/** The key itself, or a slip such as `stanby`, `stnadby`, `is_standby` or `standby:true`. */
function resemblesStandby(key) {
    const letters = key.toLowerCase().replace(/^is|[^a-z]|(true|false)$/g, '');
    const missing = ['s', 't', 'a', 'n', 'd', 'b', 'y'].filter((each) => !letters.includes(each));
    return letters.startsWith('s') && letters.length <= 8 && missing.length <= 1;
}
function parseStandby(entry, pool, origin, reporter) {
    const subject = `The pool ${(0,platform_text/* quote */.hD)(pool)} in ${origin}`;
    if (isStandbyWord(entry.weight))
        return true;
    const { standby } = entry;
    if (standby === undefined) {
        // Other keys are allowed, so this cannot be an error.
        const slip = Object.keys(entry).find(resemblesStandby);
        if (slip) {
            reporter.warning(`${subject} has the key ${(0,platform_text/* quote */.hD)(slip)}, which is ignored. Did you mean "standby: true"?`);
        }
        return false;
    }
    const text = typeof standby === 'string' ? standby.trim() : JSON.stringify(standby);
    if (standby === null || text === '') {
        reporter.warning(`${subject} has an empty "standby", so it is not a standby. Set it to true or false.`);
        return false;
    }
    if (TRUE.test(text) || FALSE.test(text))
        return TRUE.test(text);
    throw new errors/* UsageError */.eb(`${subject} has the invalid "standby" ${(0,platform_text/* quote */.hD)(text)}. Use true or false.`);
}

;// CONCATENATED MODULE: ./build/select/weights.js
// Reads the weights of pools, and puts them on one scale.



const WEIGHT = /^\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(%)?$/i;
const MAX_WEIGHT = 1e15;
function parseWeight(value) {
    const match = typeof value === 'string' ? WEIGHT.exec(value.trim()) : null;
    const amount = Number(match?.[1]);
    return amount <= MAX_WEIGHT ? { amount, percent: match?.[2] !== undefined } : undefined;
}
function requireWeight(value, field, pool, origin) {
    const weight = parseWeight(value);
    if (weight)
        return weight;
    const shown = typeof value === 'string' ? value : JSON.stringify(value ?? '');
    const problem = value == null ? `has no ${field}` : `has the invalid ${field} ${(0,platform_text/* quote */.hD)(shown)}`;
    const meansStandby = [pool, ...shown.split(/\s/)].some(resemblesStandby);
    throw new errors/* UsageError */.eb(`The pool ${(0,platform_text/* quote */.hD)(pool)} in ${origin} ${problem}. Use a number of 0 or more, such as 80, 0.8 or 80%.` +
        (meansStandby ? ` ${STANDBY_HINT}` : ''));
}
/** Next to `80%`, a plain number may be `20` or `0.2`. The scale that adds up to 100% is used. */
function scaleOfPlainNumbers(weights) {
    const sumOf = (percent) => weights.reduce((sum, weight) => sum + (weight.percent === percent ? weight.amount : 0), 0);
    const [percents, plain] = [sumOf(true), sumOf(false)];
    const mixed = percents > 0 && plain > 0;
    return mixed ? [1, 100].find((by) => Math.abs(percents + plain * by - 100) < 1e-6) : 1;
}
function toCommonScale(pools, origin) {
    const weights = pools.map((pool) => pool.weight);
    // People may or may not count the standbys towards the 100%.
    const scale = scaleOfPlainNumbers(weights) ??
        scaleOfPlainNumbers(pools.filter((pool) => !pool.standby).map((pool) => pool.weight));
    if (scale === undefined) {
        throw new errors/* UsageError */.eb(`The weights in ${origin} mix percentages with plain numbers and do not add up to 100%. Use only percentages or only plain numbers.`);
    }
    return weights.map(({ amount, percent }) => (percent ? amount : amount * scale));
}

;// CONCATENATED MODULE: ./build/select/pool-entries.js
// Rewrites the many ways in which people lay out pools as one list of entries.







const TARGET_KEYS = ['label', 'labels', 'group'];
const ENTRY_KEYS = [...TARGET_KEYS, 'weight', 'count'];
/** `ubuntu:22.04` is a label if a weight follows it. */
const PAIRS_IN_KEY = {
    certain: /[=,;\t]|:\S*\s/,
    possible: /\s[\d.]+%?\s|\s\(?standby\b/i,
};
const PAIRS_IN_TEXT = {
    certain: /[=,;:\t]|\s[\d.]+%?\s.*\s[\d.]+%?$/,
    possible: /\s|^[\d.]+$|%$/,
};
const hasTarget = (entry) => TARGET_KEYS.some((key) => entry[key] != null);
/** `standby` is also a common label, so in `{east: 80, standby: 0}` it is not a keyword. */
const isEntry = (fields) => ENTRY_KEYS.some((key) => key in fields) ||
    (Object.keys(fields).some(resemblesStandby) &&
        Object.values(fields).every((value) => !parseWeight(value) && !(0,json/* isJsonObject */.OW)(value)));
/** Checks text that is a label only by position, so that a typo cannot name a nonexistent pool. */
function implicitLabel(text, signs, source) {
    if (typeof text !== 'string' || isRunsOnLabel(text.trim()))
        return text;
    const label = text.trim();
    if (signs.certain.test(label)) {
        throw new errors/* UsageError */.eb(`Cannot parse ${(0,platform_text/* quote */.hD)(text)} in ${source.origin} as pools. Write one "label: weight" per line, ` +
            'with a space after the colon. If this is a single label, write it as {label: "..."}.');
    }
    if (signs.possible.test(label)) {
        source.reporter.warning(`${(0,platform_text/* quote */.hD)(label)} in ${source.origin} is read as one label, so jobs wait for a runner with exactly that label. ` +
            `If that is right, write {label: ${(0,platform_text/* quote */.hD)(label)}}. If not, write one "label: weight" per line.`);
    }
    return text;
}
/** `east: 80`, or `east: {weight: 80}`. */
function entryFromPair(key, value, source) {
    const fields = (0,json/* isJsonObject */.OW)(value) ? (0,config_file/* normalizeKeys */.qC)(value) : {};
    if (hasTarget(fields))
        return fields;
    const label = implicitLabel(key, PAIRS_IN_KEY, source);
    return isEntry(fields) ? { ...fields, label } : { label, weight: value };
}
/** Rejects `group: 80, west: 20`, which would read as one pool in a group named 80. */
function checkSingleEntry(entry, source) {
    const key = TARGET_KEYS.find((each) => parseWeight(entry[each]));
    if (!key || Object.keys(entry).length === 1 || 'weight' in entry || 'count' in entry) {
        return entry;
    }
    throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(key)} in ${source.origin} is a keyword, but has a weight as if it were a label. ` +
        `Write the pools as a list, such as [{label: ${key}, weight: 80}, ...].`);
}
function entriesFromMapping(mapping, source) {
    const asEntry = (0,config_file/* normalizeKeys */.qC)(mapping);
    if (hasTarget(asEntry))
        return [checkSingleEntry(asEntry, source)];
    // JSON has no comments, so people add `_comment` and `$schema`.
    const pairs = Object.entries(mapping).filter(([key, value]) => !/^[_$]|^\/\/$/.test(key) || parseWeight(value));
    return pairs.map(([key, value]) => {
        if (Array.isArray(value) || ((0,json/* isJsonObject */.OW)(value) && !isEntry((0,config_file/* normalizeKeys */.qC)(value)))) {
            throw new errors/* UsageError */.eb(`Found no pools in ${source.origin}, only the keys ${(0,platform_text/* quoteAll */._R)(Object.keys(mapping))}. ` +
                'Set "config-path" to the dotted path of the pools.');
        }
        return entryFromPair(key, value, source);
    });
}
function entryFromListItem(item, source) {
    // One pool's `runs-on` list, read as several pools, would send jobs to any runner at all.
    if (item === 'self-hosted') {
        throw new errors/* UsageError */.eb(`The list in ${source.origin} looks like the labels of one pool. Write it as {labels: [...]}.`);
    }
    if (!(0,json/* isJsonObject */.OW)(item))
        return { label: implicitLabel(item, PAIRS_IN_TEXT, source) };
    const entry = (0,config_file/* normalizeKeys */.qC)(item);
    if (ENTRY_KEYS.some((key) => key in entry))
        return entry;
    const pairs = Object.entries(item);
    const [pair, ...others] = pairs.filter(([key]) => pairs.length === 1 || !isStandbyWord(key));
    if (!pair || others.length > 0)
        return entry;
    if (pairs.length === 1)
        return entryFromPair(...pair, source);
    // `{west: 20, standby: true}` is one pool, but `{east: 80, standby: 0}` may be meant as two.
    const isOnePool = !parseWeight(entry.standby) && (pair[1] === null || parseWeight(pair[1]));
    return isOnePool ? { ...entryFromPair(...pair, source), standby: entry.standby } : entry;
}
/** Rewrites every accepted form as a list of `{label | labels | group, weight | count, standby}`. */
function toEntries(data, source) {
    if (Array.isArray(data))
        return data.map((item) => entryFromListItem(item, source));
    if ((0,json/* isJsonObject */.OW)(data))
        return entriesFromMapping(data, source);
    return data === null ? [] : [{ label: implicitLabel(data, PAIRS_IN_TEXT, source) }];
}

;// CONCATENATED MODULE: ./build/select/parse-pools.js
// Checks each entry of a pool document, and turns it into a Pool.






const SYNTAX_HINT = 'Write "label: weight" pairs, or a list of {label | labels | group, weight}.';
/** Signs of a comment, a curly quote or a wrong encoding that YAML read as part of a label. */
const INVALID_LABEL = /^$|^\/[/*]|["\u2018-\u201f\ufffd\p{Cc}]|\$\{\{/u;
function parseTarget(entry, position, origin) {
    const parseLabel = (value) => {
        if (typeof value === 'string' && !INVALID_LABEL.test(value.trim()))
            return value.trim();
        const shown = typeof value === 'string' ? value : JSON.stringify(value);
        const remedy = shown.includes('\ufffd') ? 'Save the file as UTF-8.' : SYNTAX_HINT;
        throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(shown)} in ${origin} is not a valid runner label or group. ${remedy}`);
    };
    const group = entry.group ? parseLabel(entry.group) : undefined;
    const list = typeof entry.labels === 'string' ? entry.labels.split(',') : entry.labels;
    const labels = list ?? entry.label ?? [];
    const target = unweightedPool(group, Array.isArray(labels) ? labels.map(parseLabel) : parseLabel(labels));
    if (target.id)
        return target;
    throw new errors/* UsageError */.eb(`Pool ${position} in ${origin} has no "label", "labels" or "group". ${SYNTAX_HINT}`);
}
/** The pools in the result of `parsePoolDocument`, or in a part of it. */
function parsePools(data, origin, reporter) {
    const entries = toEntries(data, { origin, reporter });
    if (entries.length === 0)
        throw new errors/* UsageError */.eb(`There are no pools in ${origin}. ${SYNTAX_HINT}`);
    const seen = new Set();
    const targets = entries.map((entry, index) => {
        const target = parseTarget(entry, index + 1, origin);
        if (seen.has(target.id)) {
            throw new errors/* UsageError */.eb(`The pool ${(0,platform_text/* quote */.hD)(target.name)} is listed twice in ${origin}.`);
        }
        seen.add(target.id);
        return { entry, target, standby: parseStandby(entry, target.name, origin, reporter) };
    });
    const active = targets.filter(({ standby }) => !standby).map(({ entry }) => entry);
    const field = (active[0] ?? entries[0])?.count == null ? 'weight' : 'count';
    const unweighted = active.every((entry) => entry[field] === undefined);
    const pools = targets.map(({ entry, target, standby }) => {
        let weight = entry[field];
        if (standby && (weight == null || isStandbyWord(weight)))
            weight = '0';
        else if (!standby && unweighted)
            weight = '1';
        return { ...target, standby, weight: requireWeight(weight, field, target.name, origin) };
    });
    if (unweighted && active.length > 1) {
        reporter.warning(`No pool in ${origin} has a "weight", so they are all equally likely.`);
    }
    const weights = toCommonScale(pools, origin);
    if (active.length === 0) {
        reporter.warning(`Every pool in ${origin} is a standby, so they get first attempts too. Add a pool that is not a standby.`);
    }
    else if (weights.length === 1 && weights[0] === 0) {
        reporter.warning(`The only pool in ${origin} has ${field} 0. It is used anyway.`);
        weights[0] = 1;
    }
    return pools.map((pool, index) => ({ ...pool, weight: weights[index] ?? 0 }));
}

;// CONCATENATED MODULE: ./build/select/pool-document.js
// Turns the text that holds pools into plain data.




const LOOSE_PAIR = /^(\w[\w./+-]*)\s*[:=]\s*([\d.]+\s*%?|standby)$/i;
/** Next to a valid pair this counts as a pair too, so that the error names its weight. */
const MISTYPED_PAIR = /^(\w[\w./+-]*)\s*=\s*([^\s=]*)$/;
const PAIR_SEPARATOR = /[,;]|(?<=[\d%]|[:=] ?standby)\s+(?=\w[\w./+-]*\s*[:=])/i;
/** `ubuntu:22.04` and `east:80` look alike. Only weights that add up to a whole settle it. */
function warnOfTaggedLabel(pairs, origin, reporter) {
    const tagged = pairs.find((pair) => /^[^\s:]+:[\d.]+$/.test(pair));
    const total = pairs.reduce((sum, pair) => sum + (parseFloat(LOOSE_PAIR.exec(pair)?.[2] ?? '') || 0), 0);
    const addsUp = pairs.length > 1 && [1, 100].some((whole) => Math.abs(total - whole) < 1e-6);
    if (!tagged || addsUp)
        return;
    const [label = '', weight = ''] = tagged.split(':');
    reporter.warning(`${(0,platform_text/* quote */.hD)(tagged)} in ${origin} is read as the label ${(0,platform_text/* quote */.hD)(label)} with the weight ${weight}. ` +
        `If that is right, put a space after the colon. If it is one label, write {label: ${(0,platform_text/* quote */.hD)(tagged)}}.`);
}
/**
 * Text that has only pairs is unambiguous however it is typed (`east=80, west:20`, or unevenly
 * indented), so it is rewritten as a YAML mapping. Each pair stays on its line, for errors.
 */
function normalizePairs(text, origin, reporter) {
    const lines = text.split('\n').map((line) => line
        .replace(/(^|\s)#.*/, '')
        .split(PAIR_SEPARATOR)
        .map((item) => item.trim())
        .filter(Boolean));
    const items = lines.flat();
    const parsePair = (item) => LOOSE_PAIR.exec(item) ?? MISTYPED_PAIR.exec(item);
    const hasValidPair = items.some((item) => LOOSE_PAIR.test(item));
    if (!hasValidPair || items.some(isRunsOnLabel) || !items.every(parsePair))
        return text;
    warnOfTaggedLabel(items, origin, reporter);
    const asYaml = (item) => {
        const [, label = '', weight] = parsePair(item) ?? [];
        return `${label}: ${JSON.stringify(weight)},`;
    };
    return `{${lines.map((line) => line.map(asYaml).join(' ')).join('\n')}}`;
}
/** JSON, YAML or loose pairs as plain data. `origin` says where the text came from, for errors. */
function parsePoolDocument(text, origin, reporter) {
    const cannotRead = (reason) => new errors/* UsageError */.eb(`Cannot read ${origin}: ${reason}.`);
    let config;
    try {
        // A zero-width character would make a label that looks right but matches no runner.
        config = (0,config_file/* parseConfig */.o4)(normalizePairs(text.replace(/[\u200b\ufeff]/g, ''), origin, reporter));
    }
    catch (error) {
        throw cannotRead((0,errors/* messageOf */.bD)(error));
    }
    if (config.data === undefined)
        throw cannotRead('it is empty');
    if (config.isMultilineText) {
        throw cannotRead('its lines are not pairs or list items. Write one "label: weight" per line');
    }
    return config.data;
}

;// CONCATENATED MODULE: ./build/select/load-pools.js
// Finds the pools: in the "pools" input, or at a path in a local or remote config file.












const POOLS_INPUT = 'the "pools" input';
const MAX_FETCH_ATTEMPTS = 3;
const RETRY_DELAY = 300;
const configRepository = {
    accepts: 'owner/repo@ref, or owner/repo for the default branch',
    placeholder: 'owner/repo@ref',
    parse(text) {
        const [, name = '', ref] = /^([^@]+)(?:@(\S+))?$/.exec(text) ?? [];
        return values/* repository */.Jk.parse(name) ? { name, ref } : undefined;
    },
};
function readLocalConfig(file, origin) {
    try {
        return (0,config_file/* readConfigFile */.RG)(file, 'Check out the repository first, or set "config-repository"');
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Cannot read ${origin}: ${(0,errors/* messageOf */.bD)(error)}.`);
    }
}
/** Retries after a server error, a network error or a timeout. */
async function fetchConfig(file, origin, { name, ref }, access, maxAttempts) {
    const location = {
        repository: name,
        ref,
        path: file.replaceAll('\\', '/').replace(/^\.?\//, ''),
    };
    const cannotFetch = (reason) => new errors/* GuardError */.U$(`Cannot fetch ${origin}: ${reason}.`);
    for (let attempt = 1;; attempt++) {
        let content;
        try {
            content = await queryGitHub(access, (api) => (0,endpoints/* getFileContent */._P)(api, location, config_file/* MAX_CONFIG_SIZE */.S6));
        }
        catch (error) {
            if ((error instanceof http_errors/* HttpError */.j$ && error.status < 500) || attempt >= maxAttempts) {
                throw cannotFetch(describeRequestError(error, 'contents: read'));
            }
            await (0,promises_.setTimeout)(RETRY_DELAY * attempt);
            continue;
        }
        if (!content)
            throw cannotFetch('it is not a file, or is larger than 1 MiB');
        return (0,encoding/* decodeText */.g7)(content);
    }
}
async function readConfig(file, sources, access, reporter) {
    const remote = sources.configRepository;
    const origin = (0,platform_text/* quote */.hD)(file) + (remote ? ` of ${[remote.name, remote.ref].filter(Boolean).join('@')}` : '');
    const hasFallback = sources.pools !== undefined;
    const text = remote
        ? await fetchConfig(file, origin, remote, access, hasFallback ? 1 : MAX_FETCH_ATTEMPTS)
        : readLocalConfig(file, origin);
    return { data: parsePoolDocument(text, origin, reporter), origin };
}
const childrenOf = (value) => (0,json/* isJsonObject */.OW)(value) || Array.isArray(value) ? Object.entries(value) : [];
/** Follows `wanted` as far as it exists. A key may itself contain dots, as `ubuntu-24.04` does. */
function followPath(wanted, from) {
    let deepest = from;
    for (const [key, value] of childrenOf(from.value)) {
        const path = from.path ? `${from.path}.${key.trim()}` : key.trim();
        if (value === null || path === from.path || !`${wanted}.`.startsWith(`${path}.`))
            continue;
        const reached = followPath(wanted, { path, value });
        if (reached.path.length > deepest.path.length)
            deepest = reached;
    }
    return deepest;
}
/** The first of the dotted `paths` that exists in `data`. */
function findPath(data, paths, origin) {
    const missing = [];
    for (const wanted of paths) {
        const { path, value } = followPath(wanted, { path: '', value: data });
        if (path === wanted)
            return { path, value };
        const keys = childrenOf(value).flatMap(([key, child]) => (child === null ? [] : key));
        const contents = keys.length > 0 ? `the keys ${(0,platform_text/* quoteAll */._R)(keys, 20)}` : 'no keys';
        missing.push(`${(0,platform_text/* quote */.hD)(wanted)} (${path ? (0,platform_text/* quote */.hD)(path) : 'the top level'} has ${contents})`);
    }
    throw new errors/* UsageError */.eb(`"config-path" was not found in ${origin}: ${missing.join('; ')}.`);
}
function loadInlinePools(text, reporter) {
    const pools = parsePools(parsePoolDocument(text, POOLS_INPUT, reporter), POOLS_INPUT, reporter);
    return { pools, origin: POOLS_INPUT };
}
async function loadPools(sources, access, reporter) {
    const { pools, configFile, configPath } = sources;
    if (configFile === undefined) {
        if (configPath ?? sources.configRepository) {
            throw new errors/* UsageError */.eb('"config-path" and "config-repository" require "config-file".');
        }
        if (pools !== undefined)
            return loadInlinePools(pools, reporter);
        throw new errors/* UsageError */.eb('There are no pools to choose from. Set "pools", for example to "east: 80, west: 20", or set "config-file".');
    }
    // Check the fallback on every run, so that it is not found broken when it is needed.
    if (pools !== undefined)
        loadInlinePools(pools, { warning: () => undefined });
    let config;
    try {
        config = await readConfig(configFile, sources, access, reporter);
    }
    catch (error) {
        if (pools === undefined || !(error instanceof errors/* GuardError */.U$))
            throw error;
        reporter.warning(`${error.message} Falling back to ${POOLS_INPUT}.`);
        return loadInlinePools(pools, reporter);
    }
    const found = configPath && findPath(config.data, configPath, config.origin);
    const origin = found ? `${config.origin} at ${(0,platform_text/* quote */.hD)(found.path)}` : config.origin;
    return { pools: parsePools(found ? found.value : config.data, origin, reporter), origin };
}

;// CONCATENATED MODULE: ./build/select/overlap.js

function takesJobsOf(other, pool) {
    if (pool.group && pool.group.toLowerCase() !== other.group?.toLowerCase())
        return false;
    const labels = other.labels.map((label) => label.toLowerCase());
    return pool.labels.every((label) => labels.includes(label.toLowerCase()));
}
/** Runners take jobs even if their own pool is excluded or has weight 0, so all `pools` count. */
function warnOfOverlaps(pools, eligible, reporter) {
    for (const pool of new Set([...eligible.first, ...eligible.reruns])) {
        const others = pools.filter((other) => other !== pool && takesJobsOf(other, pool));
        if (others.length === 0)
            continue;
        const name = (0,platform_text/* quote */.hD)(pool.name);
        reporter.warning(`The runners of ${(0,platform_text/* quoteAll */._R)(others.map((other) => other.name))} also take the jobs of the pool ${name}, ` +
            `because they have all of its labels. Weights, reruns and "exclude" cannot keep its jobs off them. ` +
            `Add a label to ${name} that only its own runners have.`);
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/remove.js
var remove = __webpack_require__(39040);
;// CONCATENATED MODULE: ./build/select/record-cache.js
// The selection record, and how it is kept in the Actions cache between attempts.











/** A cache entry is found only under the path that it was saved with, so this must not change. */
const RECORD_FILE = 'ci-guard-select-record.json';
/** The child process has its own timeout for the service. This one is for any other hang. */
const PROCESS_TIMEOUT = 20_000;
const LOGGED_FAILURE = /(?:Failed to (?:save|restore)|Cache (?:save|restore) skipped): (.*)/;
const isIdList = (value) => Array.isArray(value) && value.length > 0 && value.every((id) => typeof id === 'string');
const isSchedule = (value) => (0,json/* isJsonObject */.OW)(value) && isIdList(value.lead) && isIdList(value.cycle);
/** The part of a saved record that a later attempt needs. */
function parseRecord(text) {
    const record = JSON.parse(text);
    const { version, attempt, legs } = (0,json/* isJsonObject */.OW)(record) ? record : {};
    if (version === 1 &&
        typeof attempt === 'number' &&
        Array.isArray(legs) &&
        legs.every(isSchedule)) {
        return { attempt, legs };
    }
    throw new Error('it is not a version 1 record');
}
/** Only a runner sets these variables, and only for actions. */
const isCacheAvailable = ({ env } = process) => Boolean(env.ACTIONS_RUNTIME_TOKEN && (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL));
/**
 * The records for one key in one run. `@actions/cache` writes to the workspace, prints error
 * annotations and cannot be cancelled, so it runs in its own process and directory.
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
    readLatest() {
        return this.withTempFile(async (file) => {
            await this.runTask(file, 'restore', this.prefix);
            return (0,external_node_fs_.existsSync)(file) ? parseRecord((0,external_node_fs_.readFileSync)(file, 'utf8')) : undefined;
        });
    }
    save(record) {
        return this.withTempFile((file) => {
            (0,external_node_fs_.writeFileSync)(file, JSON.stringify(record));
            return this.runTask(file, 'save', `${this.prefix}${record.attempt}`);
        });
    }
    async withTempFile(work) {
        const directory = (0,paths/* makeTempDirectory */.Qd)(this.tempDir, 'record');
        try {
            return await work(external_node_path_.join(directory, RECORD_FILE));
        }
        finally {
            (0,remove/* removeTrees */.Ui)([directory]);
        }
    }
    runTask(file, task, key) {
        const script = (0,external_node_url_.fileURLToPath)(new URL('record-cache.js', this.entry));
        const cwd = external_node_path_.dirname(file);
        const env = { ...process.env, GITHUB_WORKSPACE: cwd, RUNNER_TEMP: cwd };
        return new Promise((resolve, reject) => {
            (0,external_node_child_process_.execFile)(process.execPath, [script, task, key], { cwd, env, timeout: PROCESS_TIMEOUT }, (error, stdout, stderr) => {
                // The library reports most failures only in its log.
                const failure = LOGGED_FAILURE.exec(stdout + stderr)?.[1]?.replace(/\.$/, '');
                if (failure ?? error) {
                    reject(new Error((0,redact/* redactUrlsIn */.$1)(failure ?? 'the cache client failed')));
                }
                else
                    resolve();
            });
        });
    }
}
/** The main function of the child process that RecordCache starts. Returns its exit status. */
async function runCacheTask([task, key = '']) {
    try {
        // Without a timeout, the library would keep retrying for minutes.
        const cache = await Promise.all(/* import() */[__webpack_require__.e(3581), __webpack_require__.e(3838), __webpack_require__.e(1143), __webpack_require__.e(7171), __webpack_require__.e(3860), __webpack_require__.e(8242), __webpack_require__.e(3186)]).then(__webpack_require__.bind(__webpack_require__, 3186));
        if (task === 'save') {
            const id = await withTimeout(cache.saveCache([RECORD_FILE], key, {}, true));
            return id === -1 ? 1 : 0;
        }
        await withTimeout(cache.restoreCache([RECORD_FILE], key, [key], {}, true));
        return 0;
    }
    catch (error) {
        process.stderr.write(`Failed to ${task ?? ''}: ${(0,errors/* messageOf */.bD)(error)}\n`);
        return 1;
    }
}

// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
;// CONCATENATED MODULE: ./build/select/draw.js
// The weighted draw. It must never change: a selector that reruns without its record repeats it.



/** A number between 0 and 1, exclusive, that depends only on `parts`. */
function uniform(...parts) {
    const digest = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest();
    return (digest.readUIntBE(0, 6) + 0.5) / 2 ** 48;
}
/**
 * Weighted sampling without replacement: pools are sorted by an exponential variate whose rate is
 * their weight. The variates are independent, so adding or removing a pool keeps the others' order.
 */
function drawOrder(pools, seed, jobIndex = 0) {
    return pools
        .map((pool) => ({ pool, value: -Math.log(uniform(...seed, jobIndex, pool.id)) }))
        .sort((a, b) => a.value * b.pool.weight - b.value * a.pool.weight || a.value - b.value)
        .map(({ pool }) => pool);
}
/**
 * The first pool of each matrix job, by systematic sampling: the jobs are evenly spaced along the
 * total weight, so each pool gets its share to within one job. Job 0 gets the winner of the draw.
 */
function distributeJobs(pools, seed, jobCount) {
    const [winner] = drawOrder(pools, seed);
    if (!winner)
        return [];
    const others = pools.filter((pool) => pool !== winner).sort((a, b) => (0,platform_text/* compareText */.n6)(a.id, b.id));
    const total = totalWeight(pools);
    const start = uniform(...seed) * winner.weight;
    return Array.from({ length: jobCount }, (_, jobIndex) => {
        let position = (start + (total * jobIndex) / jobCount) % total;
        return [winner, ...others].find((pool) => (position -= pool.weight) < 0) ?? winner;
    });
}

;// CONCATENATED MODULE: ./build/select/schedule.js
// Decides each matrix job's pool for every attempt, and turns that into the plan outputs.





/** GitHub keeps 1 MB of a job's outputs, and counts two bytes for each character. */
const MAX_OUTPUT_BYTES = 1_000_000;
function poolAt({ lead, cycle }, attempt) {
    return lead[attempt - 1] ?? cycle.at((attempt - 1 - lead.length) % cycle.length) ?? '';
}
const poolsUpTo = (schedule, lastAttempt) => Array.from({ length: lastAttempt }, (_, index) => poolAt(schedule, index + 1));
/** Pools without failures first, then least recently used. The previous pool is never first. */
function rotation(order, lead, lastFailure) {
    const failedAt = (id) => lastFailure.get(id) ?? 0;
    const ranked = order.toSorted((a, b) => failedAt(a) - failedAt(b) || lead.lastIndexOf(a) - lead.lastIndexOf(b));
    if (ranked[0] === lead.at(-1))
        ranked.unshift(...ranked.splice(1, 1));
    return ranked;
}
function scheduleJob(firstPool, jobIndex, input) {
    const { eligible, onRerun, seed, attempt, history } = input;
    const order = drawOrder(eligible.reruns, seed, jobIndex)
        .sort((a, b) => Number(a.standby) - Number(b.standby))
        .map((pool) => pool.id);
    const continueFrom = (lead, lastFailure) => {
        if (onRerun === 'rotate')
            return { lead, cycle: rotation(order, lead, lastFailure) };
        const previous = order.filter((id) => id === lead.at(-1));
        return { lead, cycle: previous.length > 0 ? previous : order.slice(0, 1) };
    };
    const drawn = continueFrom([firstPool], new Map());
    if (attempt === 1)
        return drawn;
    const recorded = history.recorded[jobIndex];
    const earlier = poolsUpTo(recorded ?? drawn, attempt - 1);
    // Without a record, earlier pools are inferred from the current config. The jobs know better.
    const [observed] = history.lastUsed;
    if (!recorded && observed && !history.lastUsed.includes(poolAt(drawn, attempt - 1))) {
        earlier[attempt - 2] = observed;
    }
    return continueFrom(earlier, history.lastFailure);
}
function scheduleJobs(input) {
    const { first } = input.eligible;
    // Standbys need no weights, but a matrix must still be spread over them when they take over.
    const isEven = totalWeight(first) === 0 && first.some((pool) => pool.standby);
    const weighted = isEven ? first.map((pool) => ({ ...pool, weight: 1 })) : first;
    const firstPools = distributeJobs(weighted, input.seed, input.jobCount);
    return firstPools.map((pool, jobIndex) => scheduleJob(pool.id, jobIndex, input));
}
function buildPlan(schedule, usable) {
    const runsOn = new Map(usable.map((pool) => [pool.id, pool.runsOn]));
    // Past attempts are never looked up, but no entry should name a pool that is no longer usable.
    const { lead, cycle } = schedule;
    const shift = cycle.length - (lead.length % cycle.length);
    const published = lead.every((id) => runsOn.has(id))
        ? schedule
        : { lead: [], cycle: [...cycle.slice(shift), ...cycle.slice(0, shift)] };
    const ids = poolsUpTo(published, workflow_run/* LAST_ATTEMPT */.bI);
    return Object.fromEntries(ids.map((id, index) => [index + 1, runsOn.get(id) ?? id]));
}
function checkOutputSize(plans) {
    const bytes = 2 * JSON.stringify(plans).length;
    if (bytes <= MAX_OUTPUT_BYTES)
        return;
    const maxJobs = Math.floor((plans.length * MAX_OUTPUT_BYTES) / bytes);
    throw new errors/* UsageError */.eb(`The plans for ${(0,units/* plural */.LS)(plans.length, 'matrix job')} take ${(0,units/* formatBytes */.z3)(bytes)}, but GitHub drops a job's outputs over 1 MB. ` +
        `Use shorter labels, or lower "legs" to about ${maxJobs}.`);
}

;// CONCATENATED MODULE: ./build/select/report.js





const MAX_ATTEMPTS_SHOWN = 4;
/** A pool that was removed from the config is known only by its id. */
const nameOf = (id, { pools }) => pools.find((pool) => pool.id === id)?.name ?? id;
/** The `plan` and `label` outputs and the reason all describe the first matrix job. */
const idAt = (attempt, { schedules: [first] }) => first ? poolAt(first, attempt) : '';
const nameAt = (attempt, details) => nameOf(idAt(attempt, details), details);
const failedPools = (details) => [...details.history.lastFailure.keys()].map((id) => nameOf(id, details));
const attemptsFrom = (attempt, count) => Array.from({ length: count }, (_, index) => attempt + index);
function chanceOf(id, { eligible: { first } }) {
    const pool = first.find((each) => each.id === id);
    if (!pool)
        return '0%';
    const total = totalWeight(first);
    const share = total > 0 ? pool.weight / total : 1 / first.length;
    return `${Number((100 * share).toPrecision(3))}%`;
}
function explainRerun(details) {
    const { eligible, attempt, onRerun } = details;
    if (eligible.reruns.length === 1)
        return 'This is the only pool for reruns.';
    if (onRerun === 'same') {
        const stays = idAt(attempt, details) === idAt(attempt - 1, details);
        return stays ? 'Reruns stay there.' : 'Reruns may not use that pool.';
    }
    const failed = failedPools(details);
    const failures = failed.length > 0 ? ` Jobs failed or never started on ${(0,platform_text/* quoteAll */._R)(failed)}.` : '';
    return `The next pool is ${(0,platform_text/* quote */.hD)(nameAt(attempt, details))}.${failures}`;
}
function explainChoice(details) {
    const { eligible, attempt, history } = details;
    if (eligible.forced)
        return 'The "force" input selects it.';
    if (attempt === 1 && eligible.takeover) {
        return 'It takes over, because no pool for first attempts is usable.';
    }
    if (attempt === 1)
        return `It was drawn with a chance of ${chanceOf(idAt(1, details), details)}.`;
    const previous = idAt(attempt - 1, details);
    const known = history.recordAttempt !== null || history.lastUsed.includes(previous);
    const used = known ? 'used' : 'is assumed to have used';
    return `Attempt ${attempt - 1} ${used} ${(0,platform_text/* quote */.hD)(nameOf(previous, details))}. ${explainRerun(details)}`;
}
function buildRecord(details) {
    const { runId, attempt, key, pools, eligible, history, schedules } = details;
    const upcoming = attemptsFrom(attempt, pools.length + 1).map((each) => nameAt(each, details));
    return {
        version: 1,
        runId,
        attempt,
        key,
        pools: pools.map((pool) => {
            const { name, id, runsOn, weight, standby } = pool;
            const excluded = eligible.excluded.includes(pool);
            return { name, id, runsOn, weight, excluded, ...(standby && { standby }) };
        }),
        pool: nameAt(attempt, details),
        reason: explainChoice(details),
        order: [...new Set(upcoming)],
        history: {
            record: history.recordAttempt,
            jobs: history.jobAttempts,
            failedPools: failedPools(details),
        },
        legs: schedules,
    };
}
/** One row per pool: its chance, and which attempts or how many matrix jobs use it. */
function buildSummary(details, record) {
    const { attempt, jobCount, key, origin, schedules } = details;
    const isMatrix = jobCount > 1;
    const upcoming = attemptsFrom(attempt, Math.max(workflow_run/* LAST_ATTEMPT */.bI + 1 - attempt, 1));
    const attemptsOn = (id) => {
        const all = upcoming.filter((each) => idAt(each, details) === id);
        const more = all.length > MAX_ATTEMPTS_SHOWN ? ['…'] : [];
        return [...all.slice(0, MAX_ATTEMPTS_SHOWN), ...more].join(', ') || 'none';
    };
    const jobsOn = (id) => schedules.filter((each) => poolAt(each, attempt) === id).length;
    return {
        title: isMatrix
            ? `Pools for ${(0,units/* plural */.LS)(jobCount, 'matrix job')}`
            : `Attempt ${attempt} runs on ${record.pool}`,
        paragraphs: [
            ...(isMatrix ? [] : [record.reason]),
            `The pools are from ${origin}. The key is ${(0,platform_text/* quote */.hD)(key)}.`,
        ],
        table: {
            columns: [
                'Pool',
                'Weight',
                'Chance on attempt 1',
                isMatrix ? `Matrix jobs on attempt ${attempt}` : 'Attempts',
            ],
            rows: record.pools.map(({ name, id, weight, excluded, standby }) => [
                excluded ? `${name} (excluded)` : standby ? `${name} (standby)` : name,
                weight,
                chanceOf(id, details),
                isMatrix ? jobsOn(id) : attemptsOn(id),
            ]),
        },
    };
}

;// CONCATENATED MODULE: ./build/select/index.js











function randomRunId(attempt, reporter) {
    if (attempt > 1) {
        throw new errors/* UsageError */.eb(`Cannot tell which pools were used before attempt ${attempt}. Set "run-id" to the same value as in attempt 1.`);
    }
    reporter.info('There is no run ID, so the choice is random. Set "run-id" to make it repeatable.');
    return (0,external_node_crypto_.randomUUID)();
}
async function saveRecord(record, cache, reporter) {
    try {
        await cache.save(record);
    }
    catch (error) {
        reporter.info(`The choice was not recorded: ${(0,errors/* messageOf */.bD)(error)}. The plan is still valid.`);
    }
}
/** Decides the pool of every attempt of this run. */
async function selectPool(options, { run, entry, reporter }) {
    const access = { apiUrl: run.apiUrl, token: options.githubToken };
    const attempt = options.attempt ?? run.attempt;
    const key = options.key ?? options.configPath?.[0] ?? 'default';
    const { pools, origin } = await loadPools(options, access, reporter);
    const eligible = findEligiblePools(pools, options, reporter);
    warnOfOverlaps(pools, eligible, reporter);
    const runId = options.runId ?? run.runId?.toString() ?? randomRunId(attempt, reporter);
    // A selection for another run or attempt must neither read nor change this one's history.
    const isThisRun = runId === String(run.runId) && attempt === run.attempt;
    const cache = isThisRun && options.record && isCacheAvailable()
        ? new RecordCache(runId, key, run.tempDir, entry)
        : undefined;
    const history = isThisRun ? await readHistory(run, cache, access, pools, reporter) : NO_HISTORY;
    const seed = [run.repository?.toLowerCase() ?? '', runId, key];
    const { onRerun, legs: jobCount } = options;
    const input = { eligible, onRerun, seed, attempt, jobCount, history };
    const schedules = scheduleJobs(input);
    const plans = schedules.map((each) => buildPlan(each, [...eligible.first, ...eligible.reruns]));
    checkOutputSize(plans);
    const details = { ...input, runId, key, pools, origin, schedules };
    const record = buildRecord(details);
    reporter.info(`Attempt ${attempt} runs on ${record.pool}. ${record.reason}`);
    if (cache && !history.cacheTimedOut)
        await saveRecord(record, cache, reporter);
    return { plans, record, summary: buildSummary(details, record) };
}


/***/ }),

/***/ 27686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GC: () => (/* binding */ explainRefusal),
/* harmony export */   II: () => (/* binding */ openGitHubApi),
/* harmony export */   oX: () => (/* binding */ openGitHubApiWithoutRetries),
/* harmony export */   tT: () => (/* binding */ refusalAdvice),
/* harmony export */   yN: () => (/* binding */ GitHubApi)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_http_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40876);
/* harmony import */ var _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81452);
/* harmony import */ var _platform_http_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99216);
/* harmony import */ var _platform_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64078);





const PAGE_SIZE = 100;
const RETRIES = 5;
const IDLE_TIMEOUT = 30_000;
/** GitHub's REST API. It uses our own HTTP client, which can stream a response or return a redirect. */
class GitHubApi {
    http;
    apiUrl;
    token;
    /** The token's hourly quota as of the latest response, if the server reports one. */
    quota;
    clockAheadBy = 0;
    cachedLists = new Map();
    constructor(http, apiUrl, 
    /** Public repositories can be read without one. */
    token) {
        this.http = http;
        this.apiUrl = apiUrl;
        this.token = token;
    }
    /** The time, but never later than GitHub's, so that a fast clock makes nothing look older. */
    now() {
        return Date.now() - this.clockAheadBy;
    }
    /** `route` starts with a slash. An error status is thrown as an HttpError; see `explainRefusal`. */
    request(route, read, options = {}) {
        return this.http.request({ ...this.requestFor(route), ...options }, (response) => {
            this.readHeaders(response);
            return read(response);
        });
    }
    /** Never retried: a request whose response was lost may still have taken effect. */
    async post(route) {
        const response = await this.http.send({
            ...this.requestFor(route),
            method: 'POST',
            body: '{}',
        });
        this.readHeaders(response);
        response.discard();
    }
    /** The pages of a list. `field` holds the items, unless the response is an array. */
    async *pages(route, field, size = PAGE_SIZE) {
        for (let page = 1, count = 0;; page++) {
            const query = `${route.includes('?') ? '&' : '?'}per_page=${size}&page=${page}`;
            const { body, hasNext } = await this.request(route + query, async (response) => ({
                body: await response.json(),
                hasNext: String(response.headers.link).includes('rel="next"'),
            }));
            const found = field && (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(body) ? body[field] : body;
            if (!Array.isArray(found))
                throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a list.`);
            const items = found.filter(_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW);
            count += items.length;
            const total = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(body) ? Number(body.total_count) : NaN;
            const isLast = found.length === 0 || !(hasNext || count < total);
            yield { items, isLast };
            if (isLast)
                return;
        }
    }
    /** Every item of a paginated list. */
    async list(route, field) {
        const all = [];
        for await (const { items } of this.pages(route, field))
            all.push(...items);
        return all;
    }
    /** For a list that no longer changes. Only the first call costs quota. */
    async listCached(route) {
        const items = this.cachedLists.get(route) ?? (await this.list(route));
        this.cachedLists.set(route, items);
        return items;
    }
    requestFor(route) {
        const headers = {
            accept: 'application/vnd.github+json',
            'x-github-api-version': '2022-11-28',
            ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
        };
        return { url: new URL(this.apiUrl + route), headers };
    }
    readHeaders({ headers }) {
        const remaining = Number(headers['x-ratelimit-remaining']);
        const resetsAt = new Date(Number(headers['x-ratelimit-reset']) * 1000);
        if (!Number.isNaN(remaining + resetsAt.getTime()))
            this.quota = { remaining, resetsAt };
        // The header is rounded down to a second.
        const serverTime = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asTime */ .GU)(headers.date);
        if (serverTime)
            this.clockAheadBy = Math.max(0, Date.now() - serverTime - 1000);
    }
}
/** What to do about a 401, 403 or 404 from a route that needs `permission`. */
function refusalAdvice(status, permission) {
    const needs = `"github-token" needs the permission "${permission}"`;
    const advice = {
        401: '"github-token" is invalid or has expired',
        403: needs,
        404: `it does not exist, or ${needs} on that repository`,
    };
    return advice[status];
}
/** Turns a 401, 403 or 404 into advice that names the permission. Other errors pass unchanged. */
function explainRefusal(error, action, permission) {
    if (!(error instanceof _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$))
        return error;
    const remedy = refusalAdvice(error.status, permission);
    return remedy ? new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`Cannot ${action} (HTTP ${error.status}): ${remedy}.`) : error;
}
/** For a step that has no inputs for retries and timeouts. */
function openGitHubApi(apiUrl, token, reporter, signal) {
    const http = new _platform_http_client_js__WEBPACK_IMPORTED_MODULE_1__/* .HttpClient */ .Q({ retries: RETRIES, idleTimeout: IDLE_TIMEOUT, reporter, signal });
    return new GitHubApi(http, apiUrl, token);
}
/** For a caller with a deadline of its own: each request is sent once, and nothing is logged. */
function openGitHubApiWithoutRetries(apiUrl, token, signal) {
    const sendOnce = (outgoing) => (0,_platform_http_request_js__WEBPACK_IMPORTED_MODULE_3__/* .send */ .tN)(outgoing, { idleTimeout: IDLE_TIMEOUT, signal });
    const request = async (outgoing, read) => read(await sendOnce(outgoing));
    return new GitHubApi({ request, send: sendOnce }, apiUrl, token);
}


/***/ }),

/***/ 54975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ rerunFailedJobs),
/* harmony export */   Mh: () => (/* binding */ getRun),
/* harmony export */   N6: () => (/* binding */ listJobs),
/* harmony export */   Qb: () => (/* binding */ getDefaultBranch),
/* harmony export */   Su: () => (/* binding */ cancelRun),
/* harmony export */   YE: () => (/* binding */ listRunPages),
/* harmony export */   _P: () => (/* binding */ getFileContent),
/* harmony export */   gM: () => (/* binding */ readJobLog),
/* harmony export */   rI: () => (/* binding */ forceCancelRun),
/* harmony export */   x: () => (/* binding */ listAnnotations)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64078);
// Typed calls for workflow runs, their jobs, and a repository's files. Times are in milliseconds.


function runRoute({ repository, runId }, attempt) {
    const route = `/repos/${repository}/actions/runs/${runId}`;
    return attempt === undefined ? route : `${route}/attempts/${attempt}`;
}
function parseRun(run, { repository, runId }) {
    const nameOf = (value) => ((0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) ? (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value.full_name) : undefined);
    const headRepository = nameOf(run.head_repository);
    // The name that was asked for can differ in case, or be a former one.
    const home = nameOf(run.repository) ?? repository;
    return {
        repository,
        runId,
        workflowId: Number(run.workflow_id),
        event: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.event),
        branch: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.head_branch),
        commit: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.head_sha),
        headRepository,
        fromFork: headRepository?.toLowerCase() !== home.toLowerCase(),
        attempt: Number(run.run_attempt) || 1,
        status: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.status),
        conclusion: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.conclusion),
        createdAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(run.created_at),
        startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(run.run_started_at),
        updatedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(run.updated_at),
    };
}
/** One attempt of a run, by default the latest. */
async function getRun(api, run, attempt) {
    const route = runRoute(run, attempt);
    const body = await api.request(route, (response) => response.json());
    if (!(0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(body)) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a workflow run.`);
    }
    return parseRun(body, run);
}
/** A workflow's runs, the most recently created first. `workflow` is a file name or an ID. */
async function* listRunPages(api, { repository, workflow }, { created, ...filter } = {}, pageSize) {
    const query = new URLSearchParams({ exclude_pull_requests: 'true' });
    for (const [name, value] of Object.entries(filter))
        if (value)
            query.set(name, value);
    if (created) {
        const format = (time) => new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
        const { from, to } = created;
        query.set('created', to ? `${format(from)}..${format(to)}` : `>=${format(from)}`);
    }
    const route = `/repos/${repository}/actions/workflows/${encodeURIComponent(workflow)}/runs`;
    const pages = api.pages(`${route}?${query.toString()}`, 'workflow_runs', pageSize);
    for await (const { items, isLast } of pages) {
        yield {
            runs: items.map((run) => parseRun(run, { repository, runId: Number(run.id) })),
            isLast,
        };
    }
}
// These three act on whichever attempt is the latest when the request arrives.
const rerunFailedJobs = (api, run) => api.post(`${runRoute(run)}/rerun-failed-jobs`);
const cancelRun = (api, run) => api.post(`${runRoute(run)}/cancel`);
/** Also stops the jobs that `always()` keeps through a cancellation. */
const forceCancelRun = (api, run) => api.post(`${runRoute(run)}/force-cancel`);
function parseJob(job) {
    const steps = Array.isArray(job.steps) ? job.steps.filter(_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW) : [];
    return {
        id: Number(job.id),
        name: String(job.name),
        url: String(job.html_url),
        status: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.status),
        conclusion: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.conclusion),
        labels: Array.isArray(job.labels) ? job.labels.map(String) : [],
        runnerName: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.runner_name),
        runnerGroup: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.runner_group_name),
        createdAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.created_at),
        startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.started_at),
        completedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.completed_at),
        steps: steps.map((step) => ({
            name: String(step.name),
            conclusion: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(step.conclusion),
            startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(step.started_at),
            completedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(step.completed_at),
        })),
    };
}
/** A job that was not rerun is also listed in later attempts, with its original times. */
async function listJobs(api, run, attempt) {
    return (await api.list(`${runRoute(run, attempt)}/jobs`, 'jobs')).map(parseJob);
}
/** `read` is called again, from the start, if the download is retried. */
function readJobLog(api, repository, jobId, read) {
    const route = `/repos/${repository}/actions/jobs/${jobId}/logs`;
    return api.request(route, (response) => read(response.chunks()));
}
/** Of a job that has finished. Needs the permission `checks: read`. */
async function listAnnotations(api, repository, jobId) {
    // A job's id is also the id of its check run.
    const annotations = await api.listCached(`/repos/${repository}/check-runs/${jobId}/annotations`);
    return annotations.map(({ annotation_level: level, message }) => ({
        level: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(level),
        message: String(message),
    }));
}
async function getDefaultBranch(api, repository) {
    const route = `/repos/${repository}`;
    const body = await api.request(route, (response) => response.json());
    const branch = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(body) ? (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(body.default_branch) : undefined;
    if (!branch)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a repository.`);
    return branch;
}
/** Undefined for anything but a file of at most `maxSize`. GitHub sends no more than 1 MiB. */
async function getFileContent(api, { repository, ref, path }, maxSize) {
    const query = ref === undefined ? '' : `?ref=${encodeURIComponent(ref)}`;
    const route = `/repos/${repository}/contents/${encodeURIComponent(path)}${query}`;
    const body = await api.request(route, (response) => response.json());
    const { content, size } = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(body) ? body : {};
    if (typeof content !== 'string' || Number(size) > maxSize)
        return undefined;
    return Buffer.from(content, 'base64');
}


/***/ }),

/***/ 19783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ checkBypass),
/* harmony export */   s: () => (/* binding */ getProxyUrl)
/* harmony export */ });
function getProxyUrl(reqUrl) {
    const usingSsl = reqUrl.protocol === 'https:';
    if (checkBypass(reqUrl)) {
        return undefined;
    }
    const proxyVar = (() => {
        if (usingSsl) {
            return process.env['https_proxy'] || process.env['HTTPS_PROXY'];
        }
        else {
            return process.env['http_proxy'] || process.env['HTTP_PROXY'];
        }
    })();
    if (proxyVar) {
        try {
            return new DecodedURL(proxyVar);
        }
        catch (_a) {
            if (!proxyVar.startsWith('http://') && !proxyVar.startsWith('https://'))
                return new DecodedURL(`http://${proxyVar}`);
        }
    }
    else {
        return undefined;
    }
}
function checkBypass(reqUrl) {
    if (!reqUrl.hostname) {
        return false;
    }
    const reqHost = reqUrl.hostname;
    if (isLoopbackAddress(reqHost)) {
        return true;
    }
    const noProxy = process.env['no_proxy'] || process.env['NO_PROXY'] || '';
    if (!noProxy) {
        return false;
    }
    // Determine the request port
    let reqPort;
    if (reqUrl.port) {
        reqPort = Number(reqUrl.port);
    }
    else if (reqUrl.protocol === 'http:') {
        reqPort = 80;
    }
    else if (reqUrl.protocol === 'https:') {
        reqPort = 443;
    }
    // Format the request hostname and hostname with port
    const upperReqHosts = [reqUrl.hostname.toUpperCase()];
    if (typeof reqPort === 'number') {
        upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
    }
    // Compare request host against noproxy
    for (const upperNoProxyItem of noProxy
        .split(',')
        .map(x => x.trim().toUpperCase())
        .filter(x => x)) {
        if (upperNoProxyItem === '*' ||
            upperReqHosts.some(x => x === upperNoProxyItem ||
                x.endsWith(`.${upperNoProxyItem}`) ||
                (upperNoProxyItem.startsWith('.') &&
                    x.endsWith(`${upperNoProxyItem}`)))) {
            return true;
        }
    }
    return false;
}
function isLoopbackAddress(host) {
    const hostLower = host.toLowerCase();
    return (hostLower === 'localhost' ||
        hostLower.startsWith('127.') ||
        hostLower.startsWith('[::1]') ||
        hostLower.startsWith('[0:0:0:0:0:0:0:1]'));
}
class DecodedURL extends URL {
    constructor(url, base) {
        super(url, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
    }
    get username() {
        return this._decodedUsername;
    }
    get password() {
        return this._decodedPassword;
    }
}
//# sourceMappingURL=proxy.js.map

/***/ })

};
