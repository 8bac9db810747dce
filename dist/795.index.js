export const id = 795;
export const ids = [795,532];
export const modules = {

/***/ 40876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ HttpClient)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81452);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59522);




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
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .Dr)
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
            const response = await (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .send */ .tN)(request, { idleTimeout: this.options.idleTimeout, signal });
            this.answered.add(host);
            return response;
        }
        catch (error) {
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .Dr && error.transient && this.answered.has(host)) {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OutageError */ .AP(error.message);
            }
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$)
                this.answered.add(host);
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$ && (error.rateLimited || error.status === 503)) {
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
        for (let failures = 1;; failures++) {
            try {
                return await work();
            }
            catch (error) {
                await this.waitToRetry(error, failures, signal);
            }
        }
    }
    /** Waits after `failures` consecutive failures, or throws if there is to be no retry. */
    async waitToRetry(error, failures, signal = this.options.signal) {
        signal.throwIfAborted();
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$ || error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .Dr) || !error.transient) {
            throw error;
        }
        const { retries, reporter } = this.options;
        const cause = describe(error);
        const requested = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$ ? (requestedWait(error, failures) ?? 0) : 0;
        if (requested > MAX_REQUESTED_WAIT) {
            const wait = (0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(requested);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .Dr(`${cause}. It asks for a wait of ${wait}. Run again after that.`, false);
        }
        if (failures > retries) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .Dr(`${cause}. Gave up after ${(0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(failures, 'try', 'tries')}.`, false);
        }
        const isOutage = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$ || error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OutageError */ .AP;
        const wait = Math.max(requested, backoff(isOutage ? OUTAGE_BACKOFF : SHORT_BACKOFF, failures));
        reporter.info(`${cause}. Retrying in ${(0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(wait)} (${failures} of ${retries}).`);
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
/* harmony export */   j$: () => (/* binding */ HttpError)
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
/* harmony import */ var _actions_http_client_lib_proxy__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19783);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34779);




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
    if (!variable || (0,_actions_http_client_lib_proxy__WEBPACK_IMPORTED_MODULE_2__/* .checkBypass */ .H)(url))
        return undefined;
    const proxy = URL.parse(proxyAddress(process.env[variable] ?? ''));
    if (proxy && /^https?:$/.test(proxy.protocol))
        return proxy;
    // The value may hold a password, so it is not repeated.
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .GuardError */ .U$(`${variable} is not valid. It takes a URL such as http://proxy:3128.`);
}
async function createAgent(secure, proxy) {
    const options = { keepAlive: true };
    if (!proxy)
        return secure ? new node_https__WEBPACK_IMPORTED_MODULE_1__.Agent(options) : new node_http__WEBPACK_IMPORTED_MODULE_0__.Agent(options);
    return secure
        ? new (await Promise.all(/* import() */[__webpack_require__.e(171), __webpack_require__.e(669)]).then(__webpack_require__.t.bind(__webpack_require__, 3669, 19))).HttpsProxyAgent(proxy.href, options)
        : new (await Promise.all(/* import() */[__webpack_require__.e(171), __webpack_require__.e(970)]).then(__webpack_require__.t.bind(__webpack_require__, 81970, 19))).HttpProxyAgent(proxy.href, options);
}
/** A shared keep-alive agent. */
function agentFor(url, proxy) {
    const key = `${url.protocol} ${proxy?.href ?? ''}`;
    const agent = agents.get(key) ?? createAgent(url.protocol === 'https:', proxy);
    agents.set(key, agent);
    return agent;
}


/***/ }),

/***/ 59522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ redirectTarget),
/* harmony export */   cP: () => (/* binding */ redirected),
/* harmony export */   tN: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64173);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81452);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18287);
/* harmony import */ var _response_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50924);








const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const SEE_OTHER = 303;
const MAX_REDIRECTS = 10;
const HEADERS_FOR_ANY_HOST = new Set(['accept', 'range', 'if-range']);
const UNTRUSTED_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/;
const PROXY_LOGIN_REQUIRED = 407;
const statusLine = (status) => `HTTP ${status} ${node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status] ?? ''}`.trimEnd();
const through = (proxy) => (proxy ? ` (through the proxy ${proxy.host})` : '');
function proxyRefusal(proxy, url, status) {
    const refusal = `The proxy ${proxy.host} refused to connect to ${url.host} (${statusLine(status)})`;
    if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .isTransientStatus */ .Dm)(status))
        return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NetworkError */ .Dr(refusal);
    const remedy = status === PROXY_LOGIN_REQUIRED
        ? `Check the user name and password in ${url.protocol.replace(':', '_proxy')}.`
        : 'Allow that host on the proxy, or add it to no_proxy.';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NetworkError */ .Dr(`${refusal}. ${remedy}`, false);
}
function asNetworkError(error, url, proxy) {
    const code = (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '';
    if (UNTRUSTED_CERTIFICATE.test(code)) {
        const remedy = 'For a private certificate authority, set NODE_EXTRA_CA_CERTS.';
        return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NetworkError */ .Dr(`${url.host} is not trusted: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. ${remedy}`, false);
    }
    const reason = code === 'ECONNRESET' ? 'connection reset (ECONNRESET)' : (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NetworkError */ .Dr(`The connection to ${url.host} failed: ${reason}${through(proxy)}`);
}
async function exchange(request, timeouts) {
    const { url, method = 'GET', body } = request;
    const { idleTimeout, signal } = timeouts;
    const proxy = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .proxyFor */ .iJ)(url);
    const agent = await (0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .agentFor */ .Pf)(url, proxy);
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
        const headers = { 'user-agent': 'ci-guard', 'accept-encoding': 'identity', ...request.headers };
        const outgoing = (url.protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_1__ : node_http__WEBPACK_IMPORTED_MODULE_0__).request(url, {
            method,
            headers,
            agent,
        });
        let ourReason;
        const stop = (reason) => {
            ourReason = reason;
            // Given the reason, a socket that is on its way back to the pool would throw it uncaught.
            outgoing.destroy();
            // A request that still waits for a proxy's tunnel emits no error.
            reject(reason);
        };
        const explainFailure = (error) => ourReason ?? asNetworkError(error, url, proxy);
        const cancel = () => stop(signal.reason);
        const idle = new _response_js__WEBPACK_IMPORTED_MODULE_7__/* .IdleTimer */ .gt(idleTimeout, () => {
            const reason = `nothing arrived for ${(0,_units_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(idleTimeout)}`;
            stop(new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NetworkError */ .Dr(`The connection to ${url.host} timed out: ${reason}${through(proxy)}`));
        });
        signal.addEventListener('abort', cancel, { once: true });
        outgoing.on('close', () => signal.removeEventListener('abort', cancel));
        outgoing.on('error', (error) => {
            idle.close();
            reject(explainFailure(error));
        });
        // The agent replays a refused CONNECT as if the server itself had answered.
        outgoing.on('proxyConnect', ({ statusCode }) => {
            if (proxy && statusCode !== 200)
                ourReason ??= proxyRefusal(proxy, url, statusCode);
        });
        outgoing.on('response', (message) => {
            idle.stopWaiting();
            const response = new _response_js__WEBPACK_IMPORTED_MODULE_7__/* .HttpResponse */ .cS(url, message, idle, explainFailure);
            if (proxy && response.status === PROXY_LOGIN_REQUIRED) {
                ourReason ??= proxyRefusal(proxy, url, response.status);
            }
            if (ourReason) {
                response.discard();
                reject(ourReason);
            }
            else
                resolve(response);
        });
        idle.startWaiting();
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
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NetworkError */ .Dr(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .redactUrl */ .BO)(response.url)} redirects to an insecure URL.`, false);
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
    const body = await response.bytes(64 * _units_js__WEBPACK_IMPORTED_MODULE_4__/* .KiB */ .ty).then(String, () => '');
    // Without a tunnel, the answer may be the proxy's own.
    const proxy = url.protocol === 'http:' ? (0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .proxyFor */ .iJ)(url) : undefined;
    const message = `${(0,_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .redactUrl */ .BO)(url)} answered ${statusLine(status)}${through(proxy)}`;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HttpError */ .j$(message, status, headers, body);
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
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .NetworkError */ .Dr(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .redactUrl */ .BO)(request.url)} redirects more than ${MAX_REDIRECTS} times.`, false);
}


/***/ }),

/***/ 50924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cS: () => (/* binding */ HttpResponse),
/* harmony export */   gt: () => (/* binding */ IdleTimer),
/* harmony export */   oU: () => (/* binding */ isLabelledGzip)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64173);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81452);





/** We never ask for it, but stores repeat the label that an object was uploaded with. */
const isLabelledGzip = (headers) => /\bgzip\b/i.test(headers['content-encoding'] ?? '');
/** A response whose headers have arrived. Read its body once, or discard it. */
class HttpResponse {
    url;
    message;
    idle;
    explainFailure;
    status;
    headers;
    constructor(
    /** Where the response came from, after redirects. */
    url, message, idle, explainFailure) {
        this.url = url;
        this.message = message;
        this.idle = idle;
        this.explainFailure = explainFailure;
        this.status = message.statusCode ?? 0;
        this.headers = message.headers;
        // A reset before anyone reads must wait for the reader, not crash the process.
        message.on('error', () => undefined);
    }
    /** The body as it was sent. Throws a NetworkError if it is truncated or stalls. */
    async *chunks() {
        try {
            this.idle.startWaiting();
            for await (const chunk of this.message) {
                this.idle.stopWaiting();
                yield chunk;
                this.idle.startWaiting();
            }
        }
        catch (error) {
            throw this.explainFailure(error);
        }
        finally {
            this.idle.close();
        }
    }
    /** The whole body, less any gzip encoding. */
    async bytes(limit = 64 * _units_js__WEBPACK_IMPORTED_MODULE_3__/* .MiB */ .lv) {
        const chunks = [];
        let length = 0;
        for await (const chunk of this.chunks()) {
            chunks.push(chunk);
            length += chunk.length;
            if (length > limit) {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactUrl */ .BO)(this.url)} sent more than ${(0,_units_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z3)(limit)}.`);
            }
        }
        const body = Buffer.concat(chunks);
        if (!isLabelledGzip(this.headers) || body.toString('hex', 0, 2) !== '1f8b')
            return body;
        try {
            return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(body, { maxOutputLength: limit });
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactUrl */ .BO)(this.url)} sent invalid gzip data: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        }
    }
    async json() {
        const text = (await this.bytes()).toString();
        try {
            return JSON.parse(text);
        }
        catch {
            // Gateways answer 200 with a page of their own, so this is worth a retry.
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr(`${(0,_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactUrl */ .BO)(this.url)} did not return JSON`);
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
/** The limit is counted in ticks, so that work which holds the event loop costs at most one. */
const TICKS = 10;
/** An idle timeout that counts only time spent waiting for the server, never time spent working. */
class IdleTimer {
    limit;
    onTimeout;
    timer;
    ticksLeft = 0;
    constructor(limit, onTimeout) {
        this.limit = limit;
        this.onTimeout = onTimeout;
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
        if (--this.ticksLeft === 0)
            this.onTimeout();
        else
            this.timer?.refresh();
    }
}


/***/ }),

/***/ 64078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ isJsonObject)
/* harmony export */ });
function isJsonObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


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
    /\b(?:gh[opsur]_|github_pat_|npm_|glpat-)[\w-]{20,}/,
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
/* harmony export */   Ej: () => (/* binding */ size),
/* harmony export */   Jk: () => (/* binding */ repository),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   rJ: () => (/* binding */ secret),
/* harmony export */   s$: () => (/* binding */ filePath),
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
/** Its value is never repeated in an error. */
const secret = {
    accepts: 'a token with no spaces or line breaks',
    placeholder: 'token',
    parse: (s) => (/^[\x21-\x7e]+$/.test(s) ? s : undefined),
};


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
/* harmony import */ var _platform_http_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59522);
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
    constructor(http, apiUrl, 
    /** Public repositories can be read without one. */
    token) {
        this.http = http;
        this.apiUrl = apiUrl;
        this.token = token;
    }
    /** `route` starts with a slash. An error status is thrown as an HttpError; see `explainRefusal`. */
    request(route, read, options = {}) {
        const headers = {
            accept: 'application/vnd.github+json',
            'x-github-api-version': '2022-11-28',
            ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
        };
        const request = { url: new URL(this.apiUrl + route), headers, ...options };
        return this.http.request(request, (response) => {
            const remaining = Number(response.headers['x-ratelimit-remaining']);
            const resetsAt = new Date(Number(response.headers['x-ratelimit-reset']) * 1000);
            if (!Number.isNaN(remaining + resetsAt.getTime()))
                this.quota = { remaining, resetsAt };
            return read(response);
        });
    }
    /** Every item of a paginated list. `field` holds the items, unless the response is an array. */
    async list(route, field) {
        const items = [];
        for (let page = 1;; page++) {
            const query = `${route.includes('?') ? '&' : '?'}per_page=${PAGE_SIZE}&page=${page}`;
            const { body, hasNext } = await this.request(route + query, async (response) => ({
                body: await response.json(),
                hasNext: String(response.headers.link).includes('rel="next"'),
            }));
            const found = field && (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .O)(body) ? body[field] : body;
            if (!Array.isArray(found))
                throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a list.`);
            items.push(...found.filter(_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .O));
            const total = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .O)(body) ? Number(body.total_count) : NaN;
            if (found.length === 0 || !(hasNext || items.length < total))
                return items;
        }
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
    const request = async (outgoing, read) => read(await (0,_platform_http_request_js__WEBPACK_IMPORTED_MODULE_3__/* .send */ .tN)(outgoing, { idleTimeout: IDLE_TIMEOUT, signal }));
    return new GitHubApi({ request }, apiUrl, token);
}


/***/ })

};
