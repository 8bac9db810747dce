export const id = 3879;
export const ids = [3879,3547];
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

/***/ 40876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ HttpClient),
/* harmony export */   v: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _async_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74922);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81452);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99216);





/**
 * Seconds before each retry; the last repeats. Five retries give a server that is in trouble about
 * 90 s, and end within about 18 s where the address may simply be wrong.
 */
const OUTAGE_BACKOFF = [0.2, 2, 12, 30, 45];
const SHORT_BACKOFF = [0.15, 0.45, 1.4, 4, 12];
/** Jobs that failed together should not come back together. */
const JITTER = 0.15;
/** GitHub asks for at least this after a secondary rate limit, and for more if it recurs. */
const SECONDARY_LIMIT_WAIT = 60_000;
/** A server that asks for more than this gets an error at once instead of a stalled job. */
const MAX_REQUESTED_WAIT = 120_000;
function backoff(schedule, failures) {
    const seconds = schedule[Math.min(failures, schedule.length) - 1] ?? 0;
    return 1000 * seconds * (1 + JITTER * (2 * Math.random() - 1));
}
function requestedWait(error, failures) {
    if (error.retryAfter !== undefined || !error.secondaryRateLimit)
        return error.retryAfter;
    return Math.min(SECONDARY_LIMIT_WAIT * failures, MAX_REQUESTED_WAIT);
}
function describe(error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr)
        return error.message;
    if (error.rateLimited)
        return `${error.message}: rate limit exceeded`;
    return error.fromIntermediary ? `${error.message}: error from intermediary` : error.message;
}
/** HTTP with retries. When a host asks one request to slow down, all requests to it wait. */
class HttpClient {
    options;
    pausedUntil = new Map();
    answered = new Set();
    /** Uploads that stalled go again one at a time, in case they had starved each other. */
    stalledUploads = new _async_js__WEBPACK_IMPORTED_MODULE_1__/* .Semaphore */ .jf(() => 1);
    constructor(options) {
        this.options = options;
    }
    /** One attempt, after any wait that the host has asked for. */
    async send(request, signal = this.options.signal) {
        const { host } = request.url;
        const pauseLeft = () => (this.pausedUntil.get(host) ?? 0) - performance.now();
        while (pauseLeft() > 0)
            await pause(pauseLeft(), signal);
        try {
            const response = await (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .send */ .tN)(request, { idleTimeout: this.options.idleTimeout, signal });
            this.answered.add(host);
            return response;
        }
        catch (error) {
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr && error.transient && this.answered.has(host)) {
                throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .OutageError */ .AP ? error : new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .OutageError */ .AP(error.message);
            }
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HttpError */ .j$)
                this.answered.add(host);
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HttpError */ .j$ && (error.rateLimited || error.status === 503)) {
                const wait = requestedWait(error, 1) ?? backoff(SHORT_BACKOFF, error.rateLimited ? 3 : 1);
                if (wait <= MAX_REQUESTED_WAIT && wait > pauseLeft()) {
                    this.pausedUntil.set(host, performance.now() + wait);
                }
            }
            throw error;
        }
    }
    /** Sends and reads as one unit, so that a truncated body is retried too. */
    request(request, read) {
        return this.retrying(async () => read(await this.send(request)));
    }
    /** Repeats `work` while it fails with a transient error. */
    async retrying(work, signal = this.options.signal) {
        const turn = this.stalledUploads.permit();
        let hasTurn = false;
        try {
            for (let failures = 1;; failures++) {
                try {
                    return await work();
                }
                catch (error) {
                    await this.waitToRetry(error, failures, signal);
                    if (hasTurn || !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .StalledUploadError */ .nt))
                        continue;
                    // It keeps its turn, so that a dead link uses up one upload's retries and not everyone's.
                    await turn.resize(1);
                    hasTurn = true;
                }
            }
        }
        finally {
            turn.release();
        }
    }
    /** Waits after `failures` consecutive failures, or throws if there is to be no retry. */
    async waitToRetry(error, failures, signal = this.options.signal) {
        signal.throwIfAborted();
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HttpError */ .j$ || error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr) || !error.transient) {
            throw error;
        }
        const { retries, reporter } = this.options;
        const cause = describe(error);
        const requested = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HttpError */ .j$ ? (requestedWait(error, failures) ?? 0) : 0;
        if (requested > MAX_REQUESTED_WAIT) {
            const wait = (0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(requested);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr(`${cause}. It asks for a wait of ${wait}. Run again after that.`, false);
        }
        if (failures > retries) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr(`${cause}. Gave up after ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(failures, 'try', 'tries')}.`, false);
        }
        const isOutage = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HttpError */ .j$ || error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .OutageError */ .AP;
        const wait = Math.max(requested, backoff(isOutage ? OUTAGE_BACKOFF : SHORT_BACKOFF, failures));
        reporter.info(`${cause}. Retrying in ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(wait)} (${failures} of ${retries}).`);
        await pause(wait, signal);
    }
}
async function pause(milliseconds, signal) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted());
}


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

/***/ 18287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ normaliseProxyVariables),
/* harmony export */   Pf: () => (/* binding */ agentFor),
/* harmony export */   iJ: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41692);
/* harmony import */ var _actions_http_client_lib_proxy__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19783);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34779);





/** `host:3128` means `http://host:3128`, as it does to curl. */
function proxyAddress(typed) {
    const address = typed.trim();
    return address === '' || address.includes('://') ? address : `http://${address}`;
}
/** The toolkit's clients read these variables themselves, and take `host:` for a scheme. */
function normaliseProxyVariables({ env } = process) {
    for (const name of ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY']) {
        if (env[name])
            env[name] = proxyAddress(env[name]);
    }
}
const agents = new Map();
/**
 * Follows `https_proxy`, `http_proxy` and `no_proxy`. Not the toolkit's getProxyUrl, which reads
 * `host:3128` as a scheme and ignores a broken address.
 */
function proxyFor(url) {
    const lowerCase = url.protocol.replace(':', '_proxy');
    const variable = [lowerCase, lowerCase.toUpperCase()].find((name) => process.env[name]?.trim());
    if (!variable || (0,_actions_http_client_lib_proxy__WEBPACK_IMPORTED_MODULE_3__/* .checkBypass */ .H)(url))
        return undefined;
    const proxy = URL.parse(proxyAddress(process.env[variable] ?? ''));
    if (proxy && /^https?:$/.test(proxy.protocol))
        return proxy;
    // The value may hold a password, so it is not repeated.
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U$(`${variable} is not valid. It takes a URL such as http://proxy:3128.`);
}
async function createAgent(secure, proxy) {
    const options = { keepAlive: true };
    if (!proxy && !secure)
        return new node_http__WEBPACK_IMPORTED_MODULE_0__.Agent(options);
    // Otherwise each connection would set up a context of its own.
    if (!proxy)
        return new node_https__WEBPACK_IMPORTED_MODULE_1__.Agent({ ...options, secureContext: (0,node_tls__WEBPACK_IMPORTED_MODULE_2__.createSecureContext)() });
    return secure
        ? new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(3669)]).then(__webpack_require__.t.bind(__webpack_require__, 3669, 19))).HttpsProxyAgent(proxy.href, options)
        : new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(1970)]).then(__webpack_require__.t.bind(__webpack_require__, 81970, 19))).HttpProxyAgent(proxy.href, options);
}
/** A shared keep-alive agent. */
function agentFor(url, proxy) {
    const key = `${url.protocol} ${proxy?.href ?? ''}`;
    const agent = agents.get(key) ?? createAgent(url.protocol === 'https:', proxy);
    agents.set(key, agent);
    return agent;
}


/***/ }),

/***/ 99216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ET: () => (/* binding */ redirectTarget),
  cP: () => (/* binding */ redirected),
  tN: () => (/* binding */ send)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/platform/proc.js
var proc = __webpack_require__(74372);
;// CONCATENATED MODULE: ./build/platform/http/body.js


/** Progress shows in steps of about this size. A smaller body is written in one. */
const WRITE_SIZE = 128 * units/* KiB */.ty;
const sizeOf = (chunks) => chunks.reduce((sum, chunk) => sum + chunk.length, 0);
function* slicesOf(chunks) {
    for (const chunk of chunks) {
        for (let at = 0; at < chunk.length; at += WRITE_SIZE)
            yield chunk.subarray(at, at + WRITE_SIZE);
    }
}
/** Calls `onProgress` each time that the kernel has taken another part. */
function writeChunks(outgoing, chunks, onProgress) {
    const slices = slicesOf(chunks);
    let left = sizeOf(chunks);
    outgoing.setHeader('content-length', left);
    function writeNext(error) {
        if (error || outgoing.destroyed)
            return;
        onProgress();
        if (outgoing.writableEnded)
            return;
        // Small chunks that are written in one tick share a system call.
        for (let size = 0; size < WRITE_SIZE && left > 0;) {
            const slice = slices.next().value;
            size += slice.length;
            left -= slice.length;
            outgoing.write(slice, size >= WRITE_SIZE || left === 0 ? writeNext : undefined);
        }
        if (left === 0)
            outgoing.end();
    }
    // http-proxy-agent rebuilds the headers as it connects. After an earlier write, Node would send
    // them a second time, inside the body.
    outgoing.once('socket', () => writeNext());
}
/** How much of what was written the peer has yet to acknowledge. Only Linux tells. */
function unacknowledged({ socket }) {
    if (!socket?.localPort || !socket.remotePort)
        return undefined;
    const [local, remote] = [socket.localPort, socket.remotePort].map((port) => port.toString(16).toUpperCase().padStart(4, '0'));
    const table = (0,proc/* readProc */.lK)(socket.remoteFamily === 'IPv6' ? 'self/net/tcp6' : 'self/net/tcp');
    const established = new RegExp(`:${local} \\w+:${remote} 01 (\\w+):`);
    return established.exec(table)?.[1];
}
/**
 * The kernel takes megabytes at once, and a slow link then drains them without any event. The
 * returned function says whether that queue has changed since it was last called.
 */
function watchSendQueue(outgoing) {
    let last;
    return () => {
        const before = last;
        last = unacknowledged(outgoing);
        return before !== undefined && last !== before;
    };
}

// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/http/proxy.js
var http_proxy = __webpack_require__(18287);
// EXTERNAL MODULE: ./build/platform/http/response.js
var http_response = __webpack_require__(50924);
;// CONCATENATED MODULE: ./build/platform/http/request.js









const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const SEE_OTHER = 303;
const MAX_REDIRECTS = 10;
const HEADERS_FOR_ANY_HOST = new Set(['accept', 'range', 'if-range']);
const UNTRUSTED_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/;
const PROXY_LOGIN_REQUIRED = 407;
const statusLine = (status) => `HTTP ${status} ${external_node_http_.STATUS_CODES[status] ?? ''}`.trimEnd();
const through = (proxy) => (proxy ? ` (through the proxy ${proxy.host})` : '');
function proxyRefusal(proxy, url, status) {
    const refusal = `The proxy ${proxy.host} refused to connect to ${url.host} (${statusLine(status)})`;
    if ((0,http_errors/* isTransientStatus */.Dm)(status))
        return new http_errors/* NetworkError */.Dr(refusal);
    const remedy = status === PROXY_LOGIN_REQUIRED
        ? `Check the user name and password in ${url.protocol.replace(':', '_proxy')}.`
        : 'Allow that host on the proxy, or add it to no_proxy.';
    return new http_errors/* NetworkError */.Dr(`${refusal}. ${remedy}`, false);
}
function asNetworkError(error, url, proxy) {
    const code = (0,errors/* codeOf */.$N)(error) ?? '';
    if (UNTRUSTED_CERTIFICATE.test(code)) {
        const remedy = 'For a private certificate authority, set NODE_EXTRA_CA_CERTS.';
        return new http_errors/* NetworkError */.Dr(`${url.host} is not trusted: ${(0,errors/* messageOf */.bD)(error)}. ${remedy}`, false);
    }
    const reason = code === 'ECONNRESET' ? 'connection reset (ECONNRESET)' : (0,errors/* messageOf */.bD)(error);
    return new http_errors/* NetworkError */.Dr(`The connection to ${url.host} failed: ${reason}${through(proxy)}`);
}
/** A firewall that has dropped one idle connection has dropped the rest. Each would cost a retry. */
function closeIdleConnections(agent) {
    for (const socket of Object.values(agent.freeSockets).flat())
        socket?.destroy();
}
async function exchange(request, timeouts) {
    const { url, method = 'GET', body } = request;
    const { idleTimeout, signal } = timeouts;
    const proxy = (0,http_proxy/* proxyFor */.iJ)(url);
    const agent = await (0,http_proxy/* agentFor */.Pf)(url, proxy);
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
        // Only a download needs its bytes as they are stored.
        const encoding = body === undefined && { 'accept-encoding': 'identity' };
        const headers = { 'user-agent': 'ci-guard', ...encoding, ...request.headers };
        const outgoing = (url.protocol === 'https:' ? external_node_https_ : external_node_http_).request(url, {
            method,
            headers,
            agent,
        });
        let ourReason;
        const stop = (reason) => {
            ourReason = reason;
            idle.close();
            // Given the reason, a socket that is on its way back to the pool would throw it uncaught.
            outgoing.destroy();
            // A request that still waits for a proxy's tunnel emits no error.
            reject(reason);
        };
        const explainFailure = (error) => ourReason ?? asNetworkError(error, url, proxy);
        const cancel = () => stop(signal.reason);
        const isUpload = Array.isArray(body) && sizeOf(body) > WRITE_SIZE;
        const timeOut = () => {
            const reason = `nothing ${isUpload ? 'moved' : 'arrived'} for ${(0,units/* formatDuration */.a3)(idleTimeout)}`;
            const message = `The connection to ${url.host} timed out: ${reason}${through(proxy)}`;
            if (outgoing.reusedSocket)
                closeIdleConnections(agent);
            stop(isUpload ? new http_errors/* StalledUploadError */.nt(message) : new http_errors/* NetworkError */.Dr(message));
        };
        const idle = new http_response/* IdleTimer */.gt(idleTimeout, timeOut, isUpload ? watchSendQueue(outgoing) : undefined);
        let isAnswered = false;
        signal.addEventListener('abort', cancel, { once: true });
        outgoing.on('close', () => signal.removeEventListener('abort', cancel));
        outgoing.on('error', (error) => {
            if (!ourReason && outgoing.reusedSocket)
                closeIdleConnections(agent);
            idle.close();
            reject(explainFailure(error));
        });
        // The agent replays a refused CONNECT as if the server itself had answered.
        outgoing.on('proxyConnect', ({ statusCode }) => {
            if (proxy && statusCode !== 200)
                ourReason ??= proxyRefusal(proxy, url, statusCode);
        });
        outgoing.on('response', (message) => {
            isAnswered = true;
            idle.stopWaiting();
            // A server that answers early may never read the rest, which would hold the connection.
            message.on('close', () => outgoing.writableFinished || outgoing.destroy());
            const response = new http_response/* HttpResponse */.cS(url, message, idle, explainFailure, () => !!ourReason);
            if (proxy && response.status === PROXY_LOGIN_REQUIRED) {
                ourReason ??= proxyRefusal(proxy, url, response.status);
            }
            if (response.status < 300 && !outgoing.writableEnded) {
                ourReason ??= new http_errors/* NetworkError */.Dr(`${url.host} answered before it had received the data`);
            }
            if (ourReason) {
                response.discard();
                reject(ourReason);
            }
            else
                resolve(response);
        });
        idle.startWaiting();
        if (Array.isArray(body))
            writeChunks(outgoing, body, () => isAnswered || idle.startWaiting());
        else
            outgoing.end(body);
    });
}
/** Where a response redirects to, if it does. */
function redirectTarget(response) {
    const { location } = response.headers;
    if (!REDIRECTS.has(response.status) || !location)
        return undefined;
    const target = URL.parse(location, response.url.href);
    const allowed = ['https:', response.url.protocol];
    if (target && allowed.includes(target.protocol))
        return target;
    response.discard();
    throw new http_errors/* NetworkError */.Dr(`${(0,redact/* redactUrl */.BO)(response.url)} redirects to an insecure URL.`, false);
}
/** The request as it may be sent to `url`: credentials stay with the origin they were meant for. */
function redirected(request, url) {
    if (url.origin === request.url.origin)
        return { ...request, url };
    const harmless = Object.entries(request.headers ?? {}).filter(([name]) => HEADERS_FOR_ANY_HOST.has(name));
    return { ...request, url, headers: Object.fromEntries(harmless), onRedirect: undefined };
}
async function asHttpError(response) {
    const { status, headers, url } = response;
    const body = await response.bytes(64 * units/* KiB */.ty).then(String, () => '');
    // Without a tunnel, the answer may be the proxy's own.
    const proxy = url.protocol === 'http:' ? (0,http_proxy/* proxyFor */.iJ)(url) : undefined;
    const message = `${(0,redact/* redactUrl */.BO)(url)} answered ${statusLine(status)}${through(proxy)}`;
    return new http_errors/* HttpError */.j$(message, status, headers, body);
}
/** One attempt. Follows redirects, and throws an HttpError for any response that is not a success. */
async function send(request, timeouts) {
    let current = request;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
        const response = await exchange(current, timeouts);
        if (response.status < 300)
            return response;
        const target = redirectTarget(response);
        if (!target)
            throw await asHttpError(response);
        if (request.redirect === 'manual')
            return response;
        const next = await current.onRedirect?.(response, target);
        response.discard();
        current = next ?? redirected(current, target);
        if (response.status === SEE_OTHER && current.method === 'POST') {
            current = { ...current, method: 'GET', body: undefined };
        }
    }
    throw new http_errors/* NetworkError */.Dr(`${(0,redact/* redactUrl */.BO)(request.url)} redirects more than ${MAX_REDIRECTS} times.`, false);
}


/***/ }),

/***/ 50924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cS: () => (/* binding */ HttpResponse),
/* harmony export */   gt: () => (/* binding */ IdleTimer),
/* harmony export */   oU: () => (/* binding */ isLabelledGzip)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _async_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74922);
/* harmony import */ var _chunks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34582);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34779);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64173);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81452);








/** We never ask for it, but stores repeat the label that an object was uploaded with. */
const isLabelledGzip = (headers) => /\bgzip\b/i.test(headers['content-encoding'] ?? '');
/** A response whose headers have arrived. Read its body once, or discard it. */
class HttpResponse {
    url;
    message;
    idle;
    explainFailure;
    wasStopped;
    status;
    headers;
    constructor(
    /** Where the response came from, after redirects. */
    url, message, idle, explainFailure, wasStopped) {
        this.url = url;
        this.message = message;
        this.idle = idle;
        this.explainFailure = explainFailure;
        this.wasStopped = wasStopped;
        this.status = message.statusCode ?? 0;
        this.headers = message.headers;
        // A reset before anyone reads must wait for the reader, not crash the process.
        message.on('error', () => undefined);
    }
    /** The body as it was sent. Throws a NetworkError if it is truncated or stalls. */
    async *chunks() {
        const body = new IncomingBody(this.message);
        try {
            while (true) {
                this.idle.startWaiting();
                const chunk = await body.read();
                this.idle.stopWaiting();
                if (!chunk)
                    break;
                yield chunk;
            }
            // Node drops what it had buffered for a request that is destroyed, and then ends as usual.
            if (this.wasStopped())
                throw new Error('aborted');
        }
        catch (error) {
            throw this.explainFailure(error);
        }
        finally {
            this.idle.close();
            this.message.destroy();
        }
    }
    /** The whole body, less any gzip encoding. */
    async bytes(limit = 64 * _units_js__WEBPACK_IMPORTED_MODULE_6__/* .MiB */ .lv) {
        const chunks = [];
        let length = 0;
        for await (const chunk of this.chunks()) {
            chunks.push(chunk);
            length += chunk.length;
            if (length > limit) {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U$(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactUrl */ .BO)(this.url)} sent more than ${(0,_units_js__WEBPACK_IMPORTED_MODULE_6__/* .formatBytes */ .z3)(limit)}.`);
            }
        }
        const body = Buffer.concat(chunks);
        if (!isLabelledGzip(this.headers) || body.toString('hex', 0, 2) !== '1f8b')
            return body;
        try {
            return (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(body, { maxOutputLength: limit });
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .NetworkError */ .Dr(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactUrl */ .BO)(this.url)} sent invalid gzip data: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
    async json() {
        const text = (await this.bytes()).toString();
        try {
            return JSON.parse(text);
        }
        catch {
            // Gateways answer 200 with a page of their own, so this is worth a retry.
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .NetworkError */ .Dr(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .redactUrl */ .BO)(this.url)} did not return JSON`);
        }
    }
    discard() {
        this.idle.close();
        // A finished response leaves its connection for the next request.
        if (this.message.complete)
            this.message.resume();
        else
            this.message.destroy();
    }
}
/** A connection pauses once this much is unread. */
const MAX_UNREAD = 256 * _units_js__WEBPACK_IMPORTED_MODULE_6__/* .KiB */ .ty;
/** Joins what arrives together, since TLS delivers 16 KiB at a time and readers pay per chunk. */
class IncomingBody {
    message;
    unread = [];
    length = 0;
    ending;
    changed = new _async_js__WEBPACK_IMPORTED_MODULE_2__/* .Condition */ .kW();
    constructor(message) {
        this.message = message;
        (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.finished)(message, (error) => {
            this.ending = { error };
            this.changed.notify();
        });
        message.on('data', (chunk) => {
            if (this.unread.push(chunk) === 1)
                setImmediate(this.changed.notify);
            this.length += chunk.length;
            if (this.length >= MAX_UNREAD)
                message.pause();
        });
    }
    /** Undefined at the end. A failure comes after the bytes that are in `unread`. */
    async read() {
        while (this.length === 0 && !this.ending)
            await this.changed.wait();
        if (this.length === 0) {
            if (this.ending?.error)
                throw this.ending.error;
            return undefined;
        }
        this.length = 0;
        this.message.resume();
        return (0,_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .joinChunks */ .dR)(this.unread.splice(0));
    }
}
/** The limit is counted in ticks, so that work which holds the event loop costs at most one. */
const TICKS = 10;
/** An idle timeout that counts only time spent waiting for the server, never time spent working. */
class IdleTimer {
    limit;
    onTimeout;
    hasMoved;
    timer;
    ticksLeft = 0;
    constructor(limit, onTimeout, 
    /** Asked at each tick, for progress that has no event. */
    hasMoved) {
        this.limit = limit;
        this.onTimeout = onTimeout;
        this.hasMoved = hasMoved;
    }
    startWaiting() {
        this.ticksLeft = TICKS;
        this.timer = this.timer?.refresh() ?? setTimeout(() => this.tick(), this.limit / TICKS);
    }
    stopWaiting() {
        this.ticksLeft = 0;
    }
    close() {
        this.stopWaiting();
        clearTimeout(this.timer);
    }
    tick() {
        if (this.ticksLeft === 0)
            return;
        if (this.hasMoved?.())
            this.startWaiting();
        else if (--this.ticksLeft === 0)
            this.onTimeout();
        else
            this.timer?.refresh();
    }
}


/***/ }),

/***/ 64078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ asTime),
/* harmony export */   OW: () => (/* binding */ isJsonObject),
/* harmony export */   e1: () => (/* binding */ asText)
/* harmony export */ });
function isJsonObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Undefined for empty text too. */
const asText = (value) => (typeof value === 'string' && value) || undefined;
/** Milliseconds since 1970. */
const asTime = (value) => Date.parse(asText(value) ?? '') || undefined;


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

/***/ 64173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ redactUrlsIn),
/* harmony export */   BO: () => (/* binding */ redactUrl),
/* harmony export */   QU: () => (/* binding */ maskSecrets),
/* harmony export */   dV: () => (/* binding */ mayHoldSecret),
/* harmony export */   fp: () => (/* binding */ redactSecrets),
/* harmony export */   x0: () => (/* binding */ signaturesIn)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
// Keeps passwords, signatures and tokens out of logs, summaries and reports.

const SECRET_PARAMETER = /(sig|signature|token|key|secret|password|jwt)$/i;
/** A shorter mask would blank out ordinary words all over the log. */
const MIN_MASK = 8;
/** A URL without the parts that can hold a password or a signature. */
const redactUrl = (url) => `${url.protocol}//${url.host}${url.pathname}`;
/** The same for every URL in a text, and for the query of a path that stands without its host. */
const redactUrlsIn = (text) => text.replace(/(?<=:\/\/)[^\s/]*@|(?<=:\/\/\S{0,2048})\?\S*|\?[\w.%-]+=\S*/g, '');
const SECRETS = new RegExp([
    /(?<=:\/\/)[^\s/]+(?=@)/,
    /(?<=\?)[\w.%-]+=[^\s'")>]*/,
    /\b(?:gh[opsur]_|github_pat_|npm_|glpat-|pypi-Ag|xox[abprs]-)[\w-]{20,}/,
    /\b(?:AKIA|ASIA)(?=[a-z]*\d)[A-Z2-7]{16}\b|\bAKIA[A-Z]{16}\b/,
    /(?<=::add-mask::|##\[add-mask\]).+/,
    /(?<=--(?:password|token) )(?!-|(?:option|argument|flag|is|or|and)\b)\S+/,
    /(?<=\bcurl [^|;&]{0,200}(?:-u|--user) ['"]?[^\s:]{1,100}:)\S+/,
    /(?<="\w{0,40}(?:token|password|secret)": ?")[^"]+/,
    // A line of a PEM key, but not a hexadecimal digest or a path.
    /^\s*(?![\da-f]+$|(?:\w*\/){5})[a-z\d+/]{64}$/,
    /(?<=\b(?:Bearer|Basic|Authorization: token) )[\w.+/=~-]{16,}/,
    /(?<=(?:token|password|secret|signature|sig|(?:api|access|account|secret)[_-]?key)=['"]?)[^\s&'"]+/,
]
    .map((pattern) => pattern.source)
    .join('|'), 'gi');
/** Replaces whatever looks like a credential in another program's output. */
const redactSecrets = (text) => text.replace(SECRETS, '***');
/** Masks each value as it stands in a URL and as it reads when decoded. */
function maskSecrets(values, reporter) {
    for (const form of new Set(values.flatMap((value) => [value, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(value)]))) {
        if (form.length >= MIN_MASK)
            reporter.mask(form);
    }
}
function signaturesIn(url) {
    return [...url.search.matchAll(/[?&]([^=&?]+)=([^&]+)/g)].flatMap(([, name = '', value = '']) => SECRET_PARAMETER.test(name) ? [value] : []);
}
const URL_TRAITS = [
    /:\/\//,
    // A query, but not a glob's `?`.
    /\?.*=|\?[\w%-]{16,}$/,
    // A password, but not a Windows drive.
    /(?<!^[a-z](?=:[\\/])):.*@/i,
    // A token as the user name.
    /(^|\s)[^\s/\\]+@[^\s/\\]+\//,
];
/** Whether a line that is no URL looks meant as one, or holds one, and so must not be quoted. */
const mayHoldSecret = (line) => URL_TRAITS.some((trait) => trait.test(line));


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


/***/ }),

/***/ 84358:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ workflowFile),
/* harmony export */   Ej: () => (/* binding */ size),
/* harmony export */   Jk: () => (/* binding */ repository),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   rJ: () => (/* binding */ secret),
/* harmony export */   s$: () => (/* binding */ filePath),
/* harmony export */   tk: () => (/* binding */ branch),
/* harmony export */   w2: () => (/* binding */ minimumSize),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92461);

const text = { accepts: 'text', placeholder: 'text', parse: (s) => s };
const filePath = {
    accepts: 'one path',
    placeholder: 'path',
    parse: (s) => (/[\n\0]/.test(s) ? undefined : s),
};
/** A script, or YAML that a feature parses itself. */
const block = { ...text, shape: 'lines', verbatim: true };
const boolean = {
    accepts: 'true or false',
    placeholder: 'true|false',
    shape: 'switch',
    parse: (s) => (/^true$/i.test(s) ? true : /^false$/i.test(s) ? false : undefined),
};
function integer(min, max = Number.MAX_SAFE_INTEGER) {
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    return {
        accepts: `a whole number ${range}`,
        placeholder: 'number',
        parse(s) {
            const value = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(s) ? Number(s.replaceAll(',', '')) : NaN;
            return value >= min && value <= max ? value : undefined;
        },
    };
}
function decimal(min, max) {
    return {
        accepts: `a number from ${min} to ${max}, such as 1.5`,
        placeholder: 'number',
        parse: (s) => (/^(?:\d*\.)?\d+$/.test(s) && +s >= min && +s <= max ? +s : undefined),
    };
}
/** Bytes. `MB` is decimal; `MiB` and a lone `m` are binary, as for Docker and `du`. */
const size = {
    accepts: 'a size such as 10GiB, 500 MB or 1.5g',
    placeholder: 'size',
    parse(s) {
        const match = /^((?:\d*\.)?\d+)\s*(?:([kmgtp])(ib?|b)?|b|bytes?)?$/.exec(s.toLowerCase());
        if (!match)
            return undefined;
        const [, amount, prefix, suffix] = match;
        const power = prefix ? 'kmgtp'.indexOf(prefix) + 1 : 0;
        const bytes = Number(amount) * (suffix === 'b' ? 1000 : _units_js__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty) ** power;
        // A fraction of a byte means that the unit is missing.
        if (power === 0 && !Number.isInteger(bytes))
            return undefined;
        return bytes <= Number.MAX_SAFE_INTEGER ? Math.round(bytes) : undefined;
    },
};
const MAX_AMBIGUOUS_SIZE = 1_000_000;
/** Read as bytes, a minimum of `64` would check nothing. Byte counts from outputs are far larger. */
const minimumSize = {
    ...size,
    accepts: `${size.accepts}. A number from 1 to 1,000,000 needs a unit`,
    parse: (s) => (Number(s) > 0 && Number(s) <= MAX_AMBIGUOUS_SIZE ? undefined : size.parse(s)),
};
const TIME_UNITS = [
    [/^ms$/, 1],
    [/^s(ec(ond)?s?)?$/, 1000],
    [/^m(in(ute)?s?)?$/, 60_000],
    [/^h((ou)?rs?)?$/, 3_600_000],
    [/^d(ays?)?$/, 86_400_000],
];
/** Node fires a longer timer at once. */
const MAX_TIMER = 24 * 86_400_000;
/** Milliseconds. */
const duration = {
    accepts: 'a duration such as 90s, 10m or 1h30m (a bare number is seconds), up to 24 days',
    placeholder: 'duration',
    parse(s) {
        const spelled = /^[\d.]+$/.test(s) ? `${s}s` : s.toLowerCase();
        let total = 0;
        let consumed = 0;
        for (const [part, amount, unit = ''] of spelled.matchAll(/((?:\d*\.)?\d+)\s*([a-z]+)\s*/gy)) {
            total += Number(amount) * (TIME_UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN);
            consumed += part.length;
        }
        return consumed === spelled.length && total <= MAX_TIMER ? Math.round(total) : undefined;
    },
};
function choice(...options) {
    return {
        accepts: `one of ${options.join(', ')}`,
        placeholder: options.join('|'),
        parse: (s) => options.find((option) => option === s.toLowerCase()),
    };
}
function separatedBy(separator, how, item) {
    return {
        accepts: `a list, ${how}, where each item is ${item.accepts}`,
        placeholder: item.placeholder,
        shape: 'lines',
        parse(s) {
            const parts = s.split(separator).map((part) => part.trim());
            const items = parts.filter(Boolean).map((part) => item.parse(part));
            return items.length > 0 && items.every((each) => each !== undefined) ? items : undefined;
        },
    };
}
/** For items that may hold a comma: paths, globs, URLs. */
const lines = (item) => separatedBy(/\n/, 'one per line', item);
/** For items that cannot hold a comma. */
const list = (item) => separatedBy(/[\n,]/, 'one per line or separated by commas', item);
const repository = {
    accepts: 'owner/repo',
    placeholder: 'owner/repo',
    parse: (s) => (/^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(s) ? s : undefined),
};
const workflowFile = {
    accepts: "a workflow's file name, such as nightly.yml",
    placeholder: 'file',
    parse: (s) => /^(?:- +)?(?:(?:\.\/)?\.github\/workflows\/)?([^/\\*["']+\.ya?ml)$/.exec(s)?.[1],
};
const branch = {
    accepts: "one branch's name, such as main",
    placeholder: 'branch',
    parse: (s) => /^(?:refs\/heads\/)?([^\s~^:?*[\\]+)$/.exec(s)?.[1],
};
const commit = {
    accepts: "a commit's SHA, or at least its first 7 digits",
    placeholder: 'sha',
    parse: (s) => (/^[\da-f]{7,64}$/i.test(s) ? s.toLowerCase() : undefined),
};
/** Its value is never repeated in an error. */
const secret = {
    accepts: 'a token with no spaces or line breaks',
    placeholder: 'token',
    parse: (s) => (/^[\x21-\x7e]+$/.test(s) ? s : undefined),
};


/***/ })

};
