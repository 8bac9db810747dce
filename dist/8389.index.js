export const id = 8389;
export const ids = [8389];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 49619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ request_rerun)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/services/github/client.js
var client = __webpack_require__(27686);
// EXTERNAL MODULE: ./build/services/github/endpoints.js
var endpoints = __webpack_require__(54975);
;// CONCATENATED MODULE: ./build/rerun/index.js
// Decides whether to rerun the failed jobs of a finished attempt, and asks GitHub to do so.






const CANCELLED = {
    reason: 'cancelled',
    explanation: 'The run was cancelled.',
};
const ALREADY_RERUN = {
    reason: 'already-rerun',
    explanation: 'A later attempt has already been started.',
};
/** The API can lag behind the event that says an attempt has finished. */
const POLL_DELAYS = [500, 1000, 2000, 4000];
const CANCELLED_ON_PURPOSE = /was cancell?ed by @|higher priority waiting request/;
/** The checks that need no request to GitHub. */
function reasonNotToRerun(options) {
    const { attempt, conclusion, category, infra, maxAttempts } = options;
    if (conclusion === 'cancelled')
        return CANCELLED;
    if (conclusion !== 'failure') {
        const explanation = `The run's conclusion is ${(0,platform_text/* quote */.hD)(conclusion)}, not "failure".`;
        return { reason: 'not-failed', explanation };
    }
    if (!infra) {
        const explanation = `At least one failure is not known to be caused by infrastructure (${category}). Check the logs of the failed jobs.`;
        return { reason: 'not-infra', explanation };
    }
    if (attempt >= maxAttempts) {
        const explanation = `The failure was caused by infrastructure (${category}), but this was attempt ${attempt} and "max-attempts" is ${maxAttempts}. Check the runners, then rerun manually.`;
        return { reason: 'attempt-limit', explanation };
    }
    return undefined;
}
async function hasLaterAttempt(api, options) {
    for (let polls = 0;; polls++) {
        const { attempt = 0, completed } = await (0,endpoints/* getRun */.Mh)(api, options);
        if (attempt === options.attempt && completed)
            return false;
        const delay = POLL_DELAYS[polls];
        // A run that stays in progress has been restarted, whatever its attempt number says.
        if (attempt > options.attempt || delay === undefined)
            return true;
        await (0,promises_.setTimeout)(delay, undefined, { signal: options.signal });
    }
}
/**
 * A run that is cancelled after a job has failed still concludes as a failure. Only an annotation
 * distinguishes that from fail-fast. Cancelling ends the run, so it is on the last job to stop.
 */
async function wasCancelled(api, options) {
    const [last] = (await (0,endpoints/* listJobs */.N6)(api, options, options.attempt))
        .filter(({ conclusion }) => conclusion === 'cancelled')
        .sort((a, b) => (b.completedAt ?? Infinity) - (a.completedAt ?? Infinity));
    if (!last)
        return false;
    try {
        const annotations = await (0,endpoints/* listAnnotations */.x)(api, options.repository, last.id);
        return annotations.some(({ message }) => CANCELLED_ON_PURPOSE.test(message));
    }
    catch (error) {
        // Without `checks: read`, rely on the run's conclusion.
        if (error instanceof http_errors/* HttpError */.j$ && [403, 404].includes(error.status))
            return false;
        throw error;
    }
}
/** GitHub also responds with 403 when a run is too old, or cannot be rerun at all. */
function explainFailure(error, runId) {
    const message = error instanceof http_errors/* HttpError */.j$ && /"message":\s*"([^"]*)"/.exec(error.body)?.[1];
    if (message && error.status === 403 && /workflow/i.test(message)) {
        return new errors/* GuardError */.U$(`GitHub will not rerun run ${runId}: ${(0,platform_text/* quote */.hD)(message)}. Start a new run.`);
    }
    return (0,client/* explainRefusal */.GC)(error, `rerun run ${runId}`, 'actions: write');
}
async function requestRerun(options, reporter) {
    const declined = reasonNotToRerun(options);
    if (declined)
        return declined;
    const { attempt, category, maxAttempts, runId, signal } = options;
    const api = (0,client/* openGitHubApi */.II)(options.apiUrl, options.githubToken, reporter, signal);
    const cause = `Every failure was caused by infrastructure (${category}).`;
    const next = `attempt ${attempt + 1} of at most ${maxAttempts}`;
    try {
        if (await hasLaterAttempt(api, options))
            return ALREADY_RERUN;
        if (await wasCancelled(api, options))
            return CANCELLED;
        if (options.dryRun) {
            const explanation = `${cause} Without "dry-run", ${next} would start.`;
            return { reason: 'dry-run', explanation };
        }
        await (0,endpoints/* rerunFailedJobs */.K4)(api, options);
    }
    catch (error) {
        // Someone else reran it first, or our request arrived and only its response was lost.
        const rejected = error instanceof http_errors/* HttpError */.j$ && [403, 409].includes(error.status);
        if (rejected && (await hasLaterAttempt(api, options).catch(() => false)))
            return ALREADY_RERUN;
        throw explainFailure(error, runId);
    }
    return { reason: 'requested', explanation: `${cause} The failed jobs will rerun as ${next}.` };
}

// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
;// CONCATENATED MODULE: ./build/actions/request-rerun.js





/* harmony default export */ const request_rerun = ((0,actions_define/* defineAction */.Q)({
    inputs: {
        repository: { description: 'The repository of the run.', type: values/* repository */.Jk, required: true },
        'run-id': { description: 'The ID of the completed run.', type: (0,values/* integer */.nd)(1) },
        attempt: { description: 'The attempt that completed.', type: (0,values/* integer */.nd)(1) },
        conclusion: { description: 'The conclusion of that attempt.', type: values/* text */.Qq },
        category: {
            description: 'The `category` output of classify-failure.',
            type: values/* text */.Qq,
            default: 'none',
        },
        infra: {
            description: 'The `infra` output of classify-failure.',
            type: values/* boolean */.zM,
            default: 'false',
        },
        'max-attempts': {
            description: 'The maximum number of attempts, including the first run.',
            type: (0,values/* integer */.nd)(1, workflow_run/* LAST_ATTEMPT */.bI),
            default: '3',
        },
        'dry-run': {
            description: 'Report the decision without rerunning.',
            type: values/* boolean */.zM,
            default: 'false',
        },
        'github-token': { description: 'A token with `actions: write`.', type: values/* secret */.rJ, required: true },
    },
    outputs: {
        rerun: { description: '`true` if a rerun was requested, otherwise `false`.', onFailure: false },
        reason: { description: 'The reason for the decision.', onFailure: 'error' },
    },
    async run({ runId, attempt, conclusion, ...inputs }, { reporter, run, signal }) {
        if (!runId || !attempt || !conclusion) {
            throw new errors/* UsageError */.eb('The event that triggered auto-rerun has no completed run. Use it in a separate workflow, ' +
                'triggered by "workflow_run" with "types: [completed]".');
        }
        const options = { ...inputs, runId, attempt, conclusion, apiUrl: run.apiUrl, signal };
        const { reason, explanation } = await requestRerun(options, reporter);
        const rerun = reason === 'requested';
        const title = `${rerun ? 'Rerunning' : 'Not rerunning'} run ${runId}`;
        reporter.info(`${title}. ${explanation}`);
        const url = `${run.serverUrl}/${inputs.repository}/actions/runs/${runId}/attempts/${attempt}`;
        const link = { text: `Open attempt ${attempt} of run ${runId}`, url };
        return { outputs: { rerun, reason }, summary: { title, paragraphs: [explanation], link } };
    },
}));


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
            const found = field && (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(body) ? body[field] : body;
            if (!Array.isArray(found))
                throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a list.`);
            items.push(...found.filter(_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW));
            const total = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(body) ? Number(body.total_count) : NaN;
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


/***/ }),

/***/ 54975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ rerunFailedJobs),
/* harmony export */   Mh: () => (/* binding */ getRun),
/* harmony export */   N6: () => (/* binding */ listJobs),
/* harmony export */   _P: () => (/* binding */ getFileContent),
/* harmony export */   gM: () => (/* binding */ readJobLog),
/* harmony export */   x: () => (/* binding */ listAnnotations)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64078);
// Typed calls for workflow runs, their jobs, and a repository's files. Times are in milliseconds.


function runRoute({ repository, runId }, attempt) {
    const route = `/repos/${repository}/actions/runs/${runId}`;
    return attempt === undefined ? route : `${route}/attempts/${attempt}`;
}
/** The status of one attempt, by default the latest. */
async function getRun(api, run, attempt) {
    const route = runRoute(run, attempt);
    const body = await api.request(route, (response) => response.json());
    if (!(0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(body)) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a workflow run.`);
    }
    return {
        attempt: Number(body.run_attempt) || undefined,
        completed: body.status === 'completed',
        startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(body.run_started_at),
    };
}
function rerunFailedJobs(api, run) {
    return api.request(`${runRoute(run)}/rerun-failed-jobs`, (response) => response.discard(), {
        method: 'POST',
        body: '{}',
    });
}
function parseJob(job) {
    const steps = Array.isArray(job.steps) ? job.steps.filter(_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW) : [];
    return {
        id: Number(job.id),
        name: String(job.name),
        url: String(job.html_url),
        conclusion: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.conclusion),
        labels: Array.isArray(job.labels) ? job.labels.map(String) : [],
        runnerName: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.runner_name),
        runnerGroup: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.runner_group_name),
        startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.started_at),
        completedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.completed_at),
        failedStepAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(steps.find((step) => step.conclusion === 'failure')?.started_at),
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
/** Needs the permission `checks: read`. */
async function listAnnotations(api, repository, jobId) {
    // A job's id is also the id of its check run.
    const annotations = await api.list(`/repos/${repository}/check-runs/${jobId}/annotations`);
    return annotations.map(({ annotation_level: level, message }) => ({
        level: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(level),
        message: String(message),
    }));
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
