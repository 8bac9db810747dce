export const id = 3547;
export const ids = [3547];
export const modules = {

/***/ 74922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c3: () => (/* binding */ Channel),
/* harmony export */   jf: () => (/* binding */ Semaphore),
/* harmony export */   kW: () => (/* binding */ Condition),
/* harmony export */   pj: () => (/* binding */ withGrace),
/* harmony export */   v4: () => (/* binding */ withScope)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);

/**
 * A weighted, first-in first-out semaphore. A request for more than the capacity is granted once
 * no other permit is held, and so runs alone.
 */
class Semaphore {
    capacity;
    waiting = new Map();
    held = new Map();
    constructor(capacity) {
        this.capacity = capacity;
    }
    /** A permit that starts empty. */
    permit() {
        const permit = {
            // Releasing first means that two holders who both want more cannot block each other.
            resize: (amount) => new Promise((admit) => {
                this.held.delete(permit);
                this.waiting.set(permit, { amount, admit });
                this.admitWaiting();
            }),
            forceAcquire: (amount) => void this.held.set(permit, amount),
            release: () => {
                this.held.delete(permit);
                this.waiting.delete(permit);
                this.admitWaiting();
            },
        };
        return permit;
    }
    /** Runs `work` while holding `amount`. */
    async use(amount, work) {
        const permit = this.permit();
        try {
            await permit.resize(amount);
            return await work(permit);
        }
        finally {
            permit.release();
        }
    }
    admitWaiting() {
        for (const [permit, request] of this.waiting) {
            const total = [...this.held.values()].reduce((sum, each) => sum + each, request.amount);
            if (this.held.size > 0 && total > this.capacity())
                return;
            this.waiting.delete(permit);
            this.held.set(permit, request.amount);
            request.admit();
        }
    }
}
/** A condition variable for one waiter, who checks its own condition again after each wake-up. */
class Condition {
    wake;
    notify = () => this.wake?.();
    wait() {
        return new Promise((resolve) => (this.wake = resolve));
    }
}
/** A queue of chunks with one writer and one reader. The writer bounds its length. */
class Channel {
    chunks = [];
    failure;
    changed = new Condition();
    ended = false;
    push(chunk) {
        this.chunks.push(chunk);
        this.changed.notify();
    }
    end() {
        this.ended = true;
        this.changed.notify();
    }
    fail(error) {
        this.failure ??= { error };
        this.changed.notify();
    }
    async *[Symbol.asyncIterator]() {
        while (true) {
            if (this.failure)
                throw this.failure.error;
            const chunk = this.chunks.shift();
            if (chunk) {
                yield chunk;
            }
            else if (this.ended) {
                return;
            }
            else {
                await this.changed.wait();
            }
        }
    }
}
const FINISHED = new Error('The enclosing operation has finished.');
/** Runs `work` with a controller that aborts with `parent`, and in any case when `work` ends. */
async function withScope(parent, work) {
    parent.throwIfAborted();
    const scope = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, scope.signal);
    const follow = () => scope.abort(parent.reason);
    parent.addEventListener('abort', follow);
    try {
        return await work(scope);
    }
    finally {
        parent.removeEventListener('abort', follow);
        scope.abort(FINISHED);
    }
}
/** Runs `work` with a signal that aborts `grace` milliseconds after `signal` does. */
async function withGrace(signal, grace, work) {
    signal.throwIfAborted();
    const late = new AbortController();
    const follow = () => setTimeout(() => late.abort(signal.reason), grace).unref();
    signal.addEventListener('abort', follow);
    try {
        return await work(late.signal);
    }
    finally {
        signal.removeEventListener('abort', follow);
    }
}


/***/ }),

/***/ 34582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ freeChunk),
/* harmony export */   dR: () => (/* binding */ joinChunks),
/* harmony export */   gH: () => (/* binding */ rewrap),
/* harmony export */   oq: () => (/* binding */ inBatches)
/* harmony export */ });
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27895);
// Frees the chunks of a stream as soon as they are used. A chunk that has waited for its turn would
// otherwise stay until a full garbage collection. A chunk that is passed to one of these functions
// must not be used again.

/** If so, freeing or transferring its memory affects no other bytes. */
const fillsItsMemory = (chunk) => chunk.length > 0 && chunk.length === chunk.buffer.byteLength;
function freeChunk(chunk) {
    // Node 20 has no `transfer`.
    const memory = chunk.buffer;
    if (memory.transfer && fillsItsMemory(chunk))
        memory.transfer(0);
    else
        (0,_memory_js__WEBPACK_IMPORTED_MODULE_0__/* .noteGarbage */ .Cy)(chunk.length);
}
/** One buffer that shares its memory with nothing else. */
function joinChunks(chunks) {
    const [first] = chunks;
    if (first && chunks.length === 1 && fillsItsMemory(first))
        return first;
    const joined = Buffer.allocUnsafeSlow(chunks.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const chunk of chunks) {
        at += chunk.copy(joined, at);
        freeChunk(chunk);
    }
    return joined;
}
/** Joins chunks into buffers of at least `minLength`, apart from the last. */
async function* inBatches(bytes, minLength) {
    const chunks = [];
    let length = 0;
    for await (const chunk of bytes) {
        chunks.push(chunk);
        length += chunk.length;
        if (length < minLength)
            continue;
        length = 0;
        yield joinChunks(chunks.splice(0));
    }
    if (length > 0)
        yield joinChunks(chunks);
}
/**
 * The same memory in a new object, which a minor garbage collection can free. The old one may have
 * reached V8's old generation, or be held by a native handle.
 */
const rewrap = ({ buffer, byteOffset, length }) => Buffer.from(structuredClone(buffer, { transfer: [buffer] }), byteOffset, length);


/***/ }),

/***/ 81452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ OutageError),
/* harmony export */   Dm: () => (/* binding */ isTransientStatus),
/* harmony export */   Dr: () => (/* binding */ NetworkError),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   j$: () => (/* binding */ HttpError),
/* harmony export */   nt: () => (/* binding */ StalledUploadError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);

const isTransientStatus = (status) => status === 408 || status === 429 || (status >= 500 && status !== 501);
/** No complete response arrived: the connection was refused, reset or closed, or timed out. */
class NetworkError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
    transient;
    constructor(message, 
    /** False where a retry cannot help, as with an untrusted certificate. */
    transient = true) {
        super(message);
        this.transient = transient;
    }
}
/** A host that has answered before does so no longer, so its name is not a typo. */
class OutageError extends NetworkError {
}
/** A large body made no visible progress. It may only have been slow, behind a proxy's buffer. */
class StalledUploadError extends OutageError {
}
/** The server answered, but not with success. */
class HttpError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
    status;
    headers;
    body;
    constructor(message, status, headers, 
    /** The start of the response. It can repeat a signature, so it is not for the log. */
    body) {
        super(message);
        this.status = status;
        this.headers = headers;
        this.body = body;
    }
    get rateLimited() {
        if (this.status === 429)
            return true;
        return (this.status === 403 &&
            ('retry-after' in this.headers ||
                this.headers['x-ratelimit-remaining'] === '0' ||
                /rate limit/i.test(this.body)));
    }
    /** GitHub's limit on bursts, as opposed to the hourly quota. */
    get secondaryRateLimit() {
        return this.rateLimited && /secondary rate limit|abuse detection/i.test(this.body);
    }
    /** A gateway before GitHub's artifact service now and then refuses a valid token. */
    get fromIntermediary() {
        return this.status === 403 && /error from intermediary/i.test(this.body);
    }
    get transient() {
        return this.rateLimited || this.fromIntermediary || isTransientStatus(this.status);
    }
    /** Milliseconds that the server asked us to wait. */
    get retryAfter() {
        const after = this.headers['retry-after'];
        const quotaReset = this.headers['x-ratelimit-remaining'] === '0' && this.headers['x-ratelimit-reset'];
        let wait = NaN;
        if (after)
            wait = /^[\d.]+$/.test(after) ? +after * 1000 : Date.parse(after) - Date.now();
        else if (quotaReset)
            wait = Number(quotaReset) * 1000 - Date.now();
        return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
    }
}
const hasStatus = (error, ...statuses) => error instanceof HttpError && statuses.includes(error.status);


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


/***/ })

};
