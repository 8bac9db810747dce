export const id = 1170;
export const ids = [1170];
export const modules = {

/***/ 9399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oY: () => (/* reexport */ SignedUrl),
  JA: () => (/* binding */ isOtherRepository),
  ij: () => (/* binding */ isOtherRun),
  NG: () => (/* binding */ listRunArtifacts),
  kT: () => (/* binding */ openArtifactStore),
  sL: () => (/* binding */ openResultsService)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/services/github/client.js
var client = __webpack_require__(27686);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/http/request.js + 1 modules
var request = __webpack_require__(99216);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
;// CONCATENATED MODULE: ./build/services/artifacts/store.js




const asSize = (value) => (Number(value) >= 0 ? Number(value) : undefined);
const asSha256 = (value) => /^(?:sha256:)?([0-9a-f]{64})$/.exec((0,json/* asText */.e1)(value)?.toLowerCase() ?? '')?.[1];
/**
 * An artifact's download URL. Signing costs an API request, so it is done on first use, and all
 * callers share the result until `expire` is called.
 */
class SignedUrl {
    artifact;
    reporter;
    url;
    signing;
    constructor(artifact, reporter) {
        this.artifact = artifact;
        this.reporter = reporter;
    }
    async get() {
        return this.url ?? (this.signing ??= this.sign().finally(() => (this.signing = undefined)));
    }
    expire() {
        this.url = undefined;
    }
    async sign() {
        const url = URL.parse((await this.artifact.sign()) ?? '');
        if (!url || !/^https?:$/.test(url.protocol)) {
            throw new errors/* GuardError */.U$(`GitHub returned no download URL for ${(0,platform_text/* quote */.hD)(this.artifact.name)}.`);
        }
        (0,redact/* maskSecrets */.QU)((0,redact/* signaturesIn */.x0)(url), this.reporter);
        return (this.url = url);
    }
}

;// CONCATENATED MODULE: ./build/services/artifacts/rest-api.js








const PERMISSION = 'actions: read';
/** A rate limit that resets within this many milliseconds is waited for. */
const MAX_RESET_WAIT = 60_000;
const ONLY_FINISHED_RUNS = 'On GitHub Enterprise Server, only the artifacts of finished runs can be read. ' +
    'For the current run, use actions/download-artifact@v3.';
function locationOf(response) {
    response.discard();
    return (0,request/* redirectTarget */.ET)(response)?.href;
}
/** Any run's artifacts, read with `github-token`. */
class RestArtifacts {
    api;
    runId;
    runLabel;
    listsUnzippedSizes;
    limitation;
    baseRoute;
    constructor(api, repository, runId, { enterpriseServer, running }) {
        this.api = api;
        this.runId = runId;
        this.listsUnzippedSizes = enterpriseServer;
        this.limitation = enterpriseServer && running ? ONLY_FINISHED_RUNS : undefined;
        this.runLabel = `run ${runId} of ${repository}`;
        this.baseRoute = `/repos/${repository}/actions`;
    }
    async list(name) {
        const filter = name === undefined ? '' : `?name=${encodeURIComponent(name)}`;
        try {
            const route = `${this.baseRoute}/runs/${this.runId}/artifacts${filter}`;
            return (await this.api.list(route, 'artifacts')).map((each) => this.toArtifact(each));
        }
        catch (error) {
            throw (0,client/* explainRefusal */.GC)(error, `list the artifacts of ${this.runLabel}`, PERMISSION);
        }
    }
    checkRateLimit(downloads) {
        const { quota } = this.api;
        if (!quota || quota.remaining >= downloads)
            return;
        const wait = quota.resetsAt.getTime() - Date.now();
        if (wait <= MAX_RESET_WAIT)
            return;
        throw new errors/* GuardError */.U$(`Fetching ${(0,units/* plural */.LS)(downloads, 'artifact')} takes one API request each, but ` +
            `"github-token" has ${(0,units/* plural */.LS)(quota.remaining, 'request')} left in its hourly rate limit, ` +
            `which resets in ${(0,units/* formatDuration */.a3)(wait)}. Select fewer artifacts, use a token with a ` +
            `higher limit, or remove "github-token" if the artifacts belong to the current run.`);
    }
    toArtifact(listed) {
        const id = Number(listed.id);
        const name = (0,json/* asText */.e1)(listed.name) ?? '';
        return {
            id,
            name,
            size: asSize(listed.size_in_bytes),
            createdAt: (0,json/* asTime */.GU)(listed.created_at) ?? 0,
            expired: listed.expired === true,
            sha256: asSha256(listed.digest),
            sign: () => this.sign(id, name),
        };
    }
    async sign(id, name) {
        try {
            const route = `${this.baseRoute}/artifacts/${id}/zip`;
            return await this.api.request(route, locationOf, { redirect: 'manual' });
        }
        catch (error) {
            if (error instanceof http_errors/* HttpError */.j$ && error.status === 410) {
                throw new errors/* GuardError */.U$(`The artifact ${(0,platform_text/* quote */.hD)(name)} has expired. Rerun the job that uploaded it.`);
            }
            throw (0,client/* explainRefusal */.GC)(error, `download the artifact ${(0,platform_text/* quote */.hD)(name)}`, PERMISSION);
        }
    }
}

// EXTERNAL MODULE: ./build/services/artifacts/twirp.js
var twirp = __webpack_require__(42243);
;// CONCATENATED MODULE: ./build/services/artifacts/results-service.js
// The Twirp service behind @actions/artifact. That package exposes no stream and no signed URL.






const USE_REST = 'Set "github-token" to use the REST API';
const REMEDIES = {
    401: `the job's runtime token is invalid or has expired. ${USE_REST}`,
    403: `the job's runtime token was rejected. ${USE_REST}`,
    404: 'it no longer exists. Another job may have deleted or overwritten it',
};
/** The service can list an earlier attempt's artifact and then refuse to sign a URL for it. */
const REMEDIES_ON_RERUN = {
    ...REMEDIES,
    404: 'a rerun cannot always read the artifacts of an earlier attempt. Set "github-token" to a ' +
        'token with the "actions: read" permission to use the REST API, or rerun all jobs',
};
/** This run's artifacts, read with the token that the runner gives to actions. */
class ResultsService {
    twirp;
    isRerun;
    runLabel = 'this run';
    constructor(twirp, isRerun) {
        this.twirp = twirp;
        this.isRerun = isRerun;
    }
    async list() {
        return this.artifactsIn(await this.read('ListArtifacts', this.twirp.job, "list this run's artifacts"));
    }
    /** The finished artifacts of one name, from all attempts of the run. One try. */
    async named(name, signal) {
        const message = { ...this.twirp.job, name_filter: name };
        const listed = this.artifactsIn(await this.twirp.call('ListArtifacts', message, signal));
        return listed.filter((artifact) => artifact.name === name);
    }
    artifactsIn({ artifacts }) {
        // An empty list is left out of the response.
        const listed = Array.isArray(artifacts) ? artifacts.filter(json/* isJsonObject */.OW) : [];
        return listed.map((each) => this.toArtifact(each));
    }
    toArtifact(listed) {
        const name = (0,json/* asText */.e1)(listed.name) ?? '';
        const owner = {
            workflow_run_backend_id: (0,twirp/* field */.ZZ)(listed, 'workflow_run_backend_id'),
            workflow_job_run_backend_id: (0,twirp/* field */.ZZ)(listed, 'workflow_job_run_backend_id'),
        };
        return {
            id: Number((0,twirp/* field */.ZZ)(listed, 'database_id')),
            name,
            size: asSize(listed.size),
            createdAt: (0,json/* asTime */.GU)((0,twirp/* field */.ZZ)(listed, 'created_at')) ?? 0,
            expired: false,
            sha256: asSha256(listed.digest),
            isFromThisJob: owner.workflow_job_run_backend_id === this.twirp.job.workflow_job_run_backend_id,
            sign: async () => {
                const action = `download the artifact ${(0,platform_text/* quote */.hD)(name)}`;
                const signed = await this.read('GetSignedArtifactURL', { ...owner, name }, action);
                return (0,json/* asText */.e1)((0,twirp/* field */.ZZ)(signed, 'signed_url'));
            },
            delete: () => this.delete(owner, name),
        };
    }
    async delete(owner, name) {
        try {
            await this.twirp.http.retrying(() => this.twirp.deleteArtifact(owner, name));
        }
        catch (error) {
            if (!(error instanceof http_errors/* HttpError */.j$))
                throw error;
            throw new errors/* GuardError */.U$(`Cannot delete the artifact ${(0,platform_text/* quote */.hD)(name)} (${(0,twirp/* describeRefusal */.a2)(error)}).`);
        }
    }
    async read(method, message, action) {
        try {
            return await this.twirp.http.retrying(() => this.twirp.call(method, message));
        }
        catch (error) {
            const remedies = this.isRerun ? REMEDIES_ON_RERUN : REMEDIES;
            const remedy = error instanceof http_errors/* HttpError */.j$ && remedies[error.status];
            throw remedy ? new errors/* GuardError */.U$(`Cannot ${action} (HTTP ${error.status}): ${remedy}.`) : error;
        }
    }
}

;// CONCATENATED MODULE: ./build/services/artifacts/index.js
// Workflow artifacts. This run's come from the results service, and any run's from the REST API.







const SET_TOKEN = 'Set "github-token" to a token with the "actions: read" permission';
const isOtherRepository = ({ repository }, run) => repository !== undefined && repository.toLowerCase() !== run.repository?.toLowerCase();
const isOtherRun = ({ runId }, run) => runId !== undefined && runId !== run.runId;
function isEnterpriseServer({ serverUrl }) {
    return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(URL.parse(serverUrl)?.hostname ?? '');
}
function openRestApi(api, options, run) {
    const { repository = run.repository, runId = run.runId } = options;
    if (repository === undefined || runId === undefined) {
        throw new errors/* UsageError */.eb('Outside a workflow, artifacts need both "repository" and "run-id". ' +
            'To fetch other files, set "source".');
    }
    // Run IDs are unique across GitHub, so the current run cannot be in another repository.
    if (isOtherRepository(options, run) && runId === run.runId) {
        throw new errors/* UsageError */.eb(`The current run is not in ${repository}. Set "run-id" to a run of that repository.`);
    }
    return new RestArtifacts(api, repository, runId, {
        enterpriseServer: isEnterpriseServer(run),
        running: runId === run.runId,
    });
}
/** Undefined if the runner passed no token. `remedy` is for one that gives no access. */
function findResultsService(http, run, remedy) {
    const token = process.env.ACTIONS_RUNTIME_TOKEN;
    const url = URL.parse(process.env.ACTIONS_RESULTS_URL ?? '');
    if (!token || !url)
        return undefined;
    const job = (0,twirp/* backendIdsIn */.qO)(token);
    if (job)
        return new ResultsService(new twirp/* TwirpClient */.Gh(http, url, token, job), run.attempt > 1);
    throw new errors/* GuardError */.U$(`ACTIONS_RUNTIME_TOKEN gives no access to this run's artifacts. ${remedy}.`);
}
/** For changing this run's artifacts, which takes the runner's token. Sends nothing. */
function openResultsService(http, run) {
    const isSupported = !isEnterpriseServer(run);
    const service = isSupported && findResultsService(http, run, 'Do not set that variable yourself');
    if (service)
        return service;
    const cause = isSupported
        ? 'ACTIONS_RUNTIME_TOKEN or ACTIONS_RESULTS_URL is not set'
        : `${(0,platform_text/* quote */.hD)(run.serverUrl)} is a GitHub Enterprise Server`;
    throw new errors/* GuardError */.U$(`This job has no artifact service: ${cause}. ` +
        'safe-upload works only as a "uses:" step, and not on GitHub Enterprise Server.');
}
/** The current run's artifacts, from all of its attempts. Each can be deleted. */
async function listRunArtifacts(http, run) {
    return openResultsService(http, run).list();
}
/** As in download-artifact, a token switches to the REST API even for the current run. */
function openArtifactStore(options, http, run) {
    const { githubToken } = options;
    if (githubToken)
        return openRestApi(new client/* GitHubApi */.yN(http, run.apiUrl, githubToken), options, run);
    if (isOtherRepository(options, run) || isOtherRun(options, run)) {
        throw new errors/* UsageError */.eb(`The artifacts of another run need a token. ${SET_TOKEN} on that run's repository.`);
    }
    const service = findResultsService(http, run, USE_REST);
    if (service)
        return service;
    throw new errors/* UsageError */.eb(isEnterpriseServer(run)
        ? `${ONLY_FINISHED_RUNS} For another run, set "run-id". ${SET_TOKEN}.`
        : 'Artifacts need a token here, because the runner passes its own token only to actions, ' +
            `not to a "run:" step or a shell. ${SET_TOKEN}, or set "source" to fetch other files.`);
}


/***/ }),

/***/ 42243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ TwirpClient),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   qO: () => (/* binding */ backendIdsIn)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81452);
/* harmony import */ var _platform_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64078);
/* harmony import */ var _platform_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64173);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74031);
// The transport of the results service: JSON over POST, with the token that actions are given.





const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';
/** Protobuf's JSON may name a field in snake_case or in camelCase. */
function field(message, snakeCase) {
    const camelCase = snakeCase.replace(/_(.)/g, (_, first) => first.toUpperCase());
    return message[snakeCase] ?? message[camelCase];
}
function textIn(json, key) {
    try {
        const parsed = JSON.parse(json);
        return ((0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(parsed) && (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(parsed[key])) || '';
    }
    catch {
        return '';
    }
}
/** The job that a runtime token was issued to. */
function backendIdsIn(token) {
    const scopes = textIn(Buffer.from(token.split('.')[1] ?? '', 'base64').toString(), 'scp');
    const [, run, job] = /(?:^| )Actions\.Results:([^: ]+):([^: ]+)/.exec(scopes) ?? [];
    return run ? { workflow_run_backend_id: run, workflow_job_run_backend_id: job } : undefined;
}
/** The status and the service's own words, as in `HTTP 403: "no access"`. */
function describeRefusal({ status, body }) {
    const said = (0,_platform_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactSecrets */ .fp)(textIn(body, 'msg'));
    return said ? `HTTP ${status}: ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(said)}` : `HTTP ${status}`;
}
class TwirpClient {
    http;
    baseUrl;
    token;
    job;
    constructor(http, baseUrl, token, 
    /** The current job. */
    job) {
        this.http = http;
        this.baseUrl = baseUrl;
        this.token = token;
        this.job = job;
    }
    /** One attempt. */
    async call(method, message, signal) {
        const response = await this.http.send({
            url: new URL(SERVICE + method, this.baseUrl),
            method: 'POST',
            headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
            body: JSON.stringify(message),
        }, signal);
        const body = await response.json();
        if ((0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(body))
            return body;
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The response to ${method} did not come from the artifact service.`);
    }
    /** One attempt. An artifact that is gone already counts as deleted. */
    async deleteArtifact(owner, name, signal) {
        try {
            const { ok } = await this.call('DeleteArtifact', { ...owner, name }, signal);
            if (!ok)
                throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub did not delete the artifact ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}.`);
        }
        catch (error) {
            if (!(0,_platform_http_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasStatus */ .Ro)(error, 404))
                throw error;
        }
    }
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

/***/ 31170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openDestination: () => (/* binding */ openDestination)
});

// EXTERNAL MODULE: ./build/platform/async.js
var platform_async = __webpack_require__(74922);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/services/artifacts/block-blob.js
// Azure's Put Block and Put Block List on a signed URL, as its own SDK sends them. Both can be
// repeated: a block replaces its namesake, and `Latest` also finds a block that is committed.




const MAX_BLOCKS = 50_000;
const API_VERSION = '2026-02-06';
const CREATED = 201;
const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
function explainRefusal({ status, headers }, { host }) {
    const code = headers['x-ms-error-code'];
    const detail = code ? `HTTP ${status}: ${(0,platform_text/* quote */.hD)(String(code))}` : `HTTP ${status}`;
    const remedy = code === 'AuthenticationFailed'
        ? 'The upload URL may have expired. Run the step again, or upload less at once.'
        : 'Check that no proxy or firewall blocks uploads to that host.';
    return new errors/* GuardError */.U$(`${host} refused the data (${detail}). ${remedy}`);
}
class BlockBlob {
    http;
    signedUrl;
    idPrefix = (0,external_node_crypto_.randomUUID)();
    constructor(http, signedUrl) {
        this.http = http;
        this.signedUrl = signedUrl;
    }
    putBlock(index, chunks, signal) {
        const query = `comp=block&blockid=${encodeURIComponent(this.blockId(index))}`;
        return this.put(query, { 'content-type': 'application/octet-stream' }, chunks, signal);
    }
    /** Makes the blob from the first `count` blocks. */
    putBlockList(count, mediaType, signal) {
        const blocks = Array.from({ length: count }, (_, i) => `<Latest>${this.blockId(i)}</Latest>`);
        const list = count > 0 ? `<BlockList>${blocks.join('')}</BlockList>` : '<BlockList/>';
        const headers = { 'content-type': 'application/xml', 'x-ms-blob-content-type': mediaType };
        return this.put('comp=blocklist', headers, [Buffer.from(XML_DECLARATION + list)], signal);
    }
    /** All the IDs of a blob must have one length. */
    blockId(index) {
        return Buffer.from(this.idPrefix + String(index).padStart(12, '0')).toString('base64');
    }
    async put(query, headers, body, signal) {
        const url = new URL(this.signedUrl);
        // `searchParams` would encode the signed parameters anew.
        url.search += url.search ? `&${query}` : query;
        const request = {
            url,
            method: 'PUT',
            headers: {
                ...headers,
                accept: 'application/xml',
                'x-ms-version': API_VERSION,
                'x-ms-client-request-id': (0,external_node_crypto_.randomUUID)(),
            },
            body,
            redirect: 'manual',
        };
        try {
            await this.http.retrying(async () => {
                const response = await this.http.send(request, signal);
                response.discard();
                if (response.status === CREATED)
                    return;
                // A gateway's own page, or a redirect to one.
                throw new http_errors/* NetworkError */.Dr(`${url.host} answered HTTP ${response.status} and stored nothing`);
            }, signal);
        }
        catch (error) {
            throw error instanceof http_errors/* HttpError */.j$ ? explainRefusal(error, url) : error;
        }
    }
}

// EXTERNAL MODULE: ./build/services/artifacts/index.js + 3 modules
var artifacts = __webpack_require__(9399);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/services/artifacts/media-types.js
// The media types that @actions/artifact declares. GitHub serves a download with its type, and
// downloaders tell a zip by it. The package does not export its table, so a test holds them equal.

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const EXTENSIONS = {
    'application/gzip': ['gz'],
    'application/javascript': ['js', 'mjs'],
    'application/json': ['json'],
    'application/msword': ['doc'],
    'application/pdf': ['pdf'],
    'application/vnd.ms-excel': ['xls'],
    'application/vnd.ms-fontobject': ['eot'],
    'application/vnd.ms-powerpoint': ['ppt'],
    [`${OFFICE}.presentationml.presentation`]: ['pptx'],
    [`${OFFICE}.spreadsheetml.sheet`]: ['xlsx'],
    [`${OFFICE}.wordprocessingml.document`]: ['docx'],
    'application/vnd.rar': ['rar'],
    'application/wasm': ['wasm'],
    'application/x-7z-compressed': ['7z'],
    'application/x-tar': ['tar'],
    'application/x-yaml': ['yaml', 'yml'],
    'application/zip': ['zip'],
    'audio/flac': ['flac'],
    'audio/mpeg': ['mp3'],
    'audio/ogg': ['ogg'],
    'audio/wav': ['wav'],
    'font/otf': ['otf'],
    'font/ttf': ['ttf'],
    'font/woff': ['woff'],
    'font/woff2': ['woff2'],
    'image/bmp': ['bmp'],
    'image/gif': ['gif'],
    'image/jpeg': ['jpeg', 'jpg'],
    'image/png': ['png'],
    'image/svg+xml': ['svg'],
    'image/tiff': ['tif', 'tiff'],
    'image/webp': ['webp'],
    'image/x-icon': ['ico'],
    'text/css': ['css'],
    'text/csv': ['csv'],
    'text/html': ['htm', 'html'],
    'text/markdown': ['md'],
    'text/plain': ['txt'],
    'text/xml': ['xml'],
    'video/mp4': ['mp4'],
    'video/quicktime': ['mov'],
    'video/webm': ['webm'],
    'video/x-msvideo': ['avi'],
};
function mediaTypeOf(fileName) {
    const extension = external_node_path_.extname(fileName).slice(1).toLowerCase();
    const found = Object.entries(EXTENSIONS).find(([, each]) => each.includes(extension));
    return found?.[0] ?? 'application/octet-stream';
}

// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
// EXTERNAL MODULE: ./build/services/artifacts/twirp.js
var artifacts_twirp = __webpack_require__(42243);
;// CONCATENATED MODULE: ./build/services/artifacts/uploads.js
// The calls that begin and end an upload. Neither can simply be repeated, so each is one attempt.



const ARTIFACT_VERSION = 7;
/** Reserves the name for this job, and returns the signed URL of the blob to fill. */
async function createArtifact(twirp, { name, mediaType, expiresAt }, signal) {
    const message = {
        ...twirp.job,
        name,
        // Protobuf's JSON leaves out a fraction of zero.
        expires_at: expiresAt?.toISOString().replace('.000Z', 'Z'),
        version: ARTIFACT_VERSION,
        mime_type: mediaType,
    };
    const reply = await twirp.call('CreateArtifact', message, signal);
    const url = URL.parse((0,json/* asText */.e1)((0,artifacts_twirp/* field */.ZZ)(reply, 'signed_upload_url')) ?? '');
    if (reply.ok && url && /^https?:$/.test(url.protocol))
        return url;
    throw new errors/* GuardError */.U$('GitHub returned no upload URL. Run the job again.');
}
/** Makes the artifact visible, and returns its ID. */
async function finalizeArtifact(twirp, { name, size, sha256 }, signal) {
    const message = {
        ...twirp.job,
        name,
        // It also leaves out a number that is zero.
        size: size > 0 ? String(size) : undefined,
        hash: `sha256:${sha256}`,
    };
    const reply = await twirp.call('FinalizeArtifact', message, signal);
    const id = Number((0,artifacts_twirp/* field */.ZZ)(reply, 'artifact_id'));
    if (reply.ok && id > 0)
        return id;
    throw new errors/* GuardError */.U$('GitHub did not confirm the artifact. Run the job again.');
}
function explainUploadRefusal(error) {
    const detail = (0,artifacts_twirp/* describeRefusal */.a2)(error);
    if (/insufficient usage|storage quota/i.test(error.body)) {
        return (`The artifact storage quota has been hit (${detail}). Delete old artifacts, lower ` +
            `"retention-days", or raise the account's budget. GitHub takes hours to recalculate usage.`);
    }
    if (error.status === 401)
        return `The job's runtime token is invalid or has expired (${detail}).`;
    return `GitHub's artifact service refused it (${detail}).`;
}

// EXTERNAL MODULE: ./build/upload/destinations/blocks.js
var blocks = __webpack_require__(2264);
// EXTERNAL MODULE: ./build/platform/http/client.js
var client = __webpack_require__(40876);
// EXTERNAL MODULE: ./build/platform/threads.js
var threads = __webpack_require__(42347);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/upload/destinations/toolkit-delete.js
// Deletes an artifact with @actions/artifact. That client cannot be aborted, retries for minutes
// and prints unescaped text, and a call that was only abandoned could later delete the new
// artifact. So it runs in a thread, which has ended before anything else happens.






/** What the client prints before it waits to retry. Without it, the timeout ends the wait. */
const RETRY_NOTICE = /^Attempt \d+ of \d+ failed with error: (.*?)(?:\. Retrying request in .*)?$/;
/** The client reports the HTTP status only in its message. */
function asRequestError(said) {
    const message = `Deleting the existing artifact failed: ${(0,platform_text/* quote */.hD)((0,redact/* redactSecrets */.fp)(said))}`;
    const status = /Failed request: \((\d+)\)/.exec(said)?.[1];
    if (!status)
        return new http_errors/* OutageError */.AP(message);
    return new http_errors/* HttpError */.j$(message, Number(status), {}, JSON.stringify({ msg: said }));
}
/** One attempt at deleting the newest artifact of this name. */
async function deleteWithToolkit(name, options) {
    const { entry, idleTimeout, signal } = options;
    signal.throwIfAborted();
    let worker;
    let timer;
    let cancel = () => { };
    try {
        await new Promise((resolve, reject) => {
            cancel = () => reject(signal.reason);
            signal.addEventListener('abort', cancel);
            const timeOut = () => {
                const reason = `no reply for ${(0,units/* formatDuration */.a3)(idleTimeout)}`;
                reject(new http_errors/* OutageError */.AP(`Deleting the existing artifact timed out: ${reason}`));
            };
            const { env } = process;
            worker = (0,threads/* startWorker */.Dh)(entry, 'delete-artifact', reject, { env, stdout: true, stderr: true });
            worker.stderr.resume();
            (0,external_node_readline_.createInterface)(worker.stdout).on('line', (line) => {
                const said = RETRY_NOTICE.exec(line)?.[1];
                if (said !== undefined)
                    reject(asRequestError(said));
            });
            worker.on('message', (event) => {
                if (event.type === 'failed')
                    reject(asRequestError(event.message));
                else if (event.type === 'gone')
                    resolve();
                else
                    timer = setTimeout(timeOut, idleTimeout);
            });
            worker.postMessage(name);
        });
    }
    finally {
        signal.removeEventListener('abort', cancel);
        await worker?.terminate();
        clearTimeout(timer);
    }
}

;// CONCATENATED MODULE: ./build/upload/destinations/reservation.js
// An artifact's name, from CreateArtifact to FinalizeArtifact. In between, the artifact is pending:
// it holds its name but is not listed. Either call may have acted although it seemed to fail.









const NOT_FOUND = 404;
const CONFLICT = 409;
/** With `overwrite`, each of `retries` waits this long for another job to finish its upload. */
const WAIT_PER_RETRY = 60_000;
const CONFLICT_WAIT = { first: 250, longest: 15_000 };
/** The runner kills a cancelled step after 7.5 s. */
const RELEASE_TIMEOUT = 2000;
class DuplicateNameError extends errors/* GuardError */.U$ {
    constructor(name) {
        super(`This run already has an artifact named ${(0,platform_text/* quote */.hD)(name)} (HTTP 409). Give each upload ` +
            'a different "name", or a different "key" with "unique: true". To replace the existing ' +
            'artifact, set "overwrite: true".');
    }
}
/** The artifact was deleted before we learnt its ID, as another job with `overwrite` may do. */
class VanishedError extends errors/* GuardError */.U$ {
}
/** True if the service surely did not act. A gateway's error says nothing of that. */
const isRefusal = (error) => error instanceof http_errors/* HttpError */.j$ && (error.rateLimited || !error.transient);
/** By time, because after a partial rerun the newer upload can have the lower ID. */
const newestFirst = (listed) => listed.toSorted((a, b) => b.createdAt - a.createdAt || b.id - a.id);
class Reservation {
    service;
    artifact;
    options;
    context;
    /** The IDs of the artifacts that `overwrite` has deleted, or may have. */
    deleted = new Set();
    /** Calls of CreateArtifact that acted, may have acted, or still may. */
    creates = 0;
    mayBeFinalized = false;
    constructor(service, artifact, options, context) {
        this.service = service;
        this.artifact = artifact;
        this.options = options;
        this.context = context;
    }
    /** Returns the signed URL of the blob. */
    create(signal) {
        return this.options.overwrite ? this.replace(signal) : this.createNew(signal);
    }
    /** Returns the artifact's ID. */
    async finalize(content, signal) {
        try {
            return await this.context.http.retrying(() => this.tryToFinalize(content, signal), signal);
        }
        catch (error) {
            // The last try may have acted too.
            const id = await this.findFinalized(content, signal).catch(() => undefined);
            if (id === undefined)
                throw error;
            return id;
        }
    }
    /** Tries briefly to free the name after a failure, so that a later step can use it. */
    async release() {
        if (this.creates === 0 || this.mayBeFinalized)
            return;
        const signal = AbortSignal.timeout(RELEASE_TIMEOUT);
        try {
            const listed = await this.service.named(this.artifact.name, signal);
            if (!this.isTakenBy(listed))
                await this.deletePending(signal);
        }
        catch {
            this.context.reporter.debug('The name of the unfinished artifact could not be released.');
        }
    }
    async createNew(signal) {
        const { http } = this.context;
        for (let deletes = 0;; deletes++) {
            const url = await this.tryToCreate(signal);
            if (url)
                return url;
            if (this.creates === 0)
                throw new DuplicateNameError(this.artifact.name);
            const listed = await this.listFinished(signal);
            if (this.isTakenBy(listed))
                throw new DuplicateNameError(this.artifact.name);
            // Each unanswered call can take the name once, even after an earlier one was cleared.
            if (deletes >= this.creates)
                throw this.nameIsHeld('');
            await http.retrying(() => this.deletePending(signal), signal);
        }
    }
    async replace(signal) {
        const { http, reporter } = this.context;
        const patience = Math.max(this.options.retries, 1) * WAIT_PER_RETRY;
        let listed = await this.listFinished(signal);
        // On a rerun, all but the newest are from earlier attempts. They do not hold the name, and stay.
        const older = new Set(newestFirst(listed)
            .slice(1)
            .filter((each) => !this.isTakenBy([each]))
            .map(({ id }) => id));
        let waited = 0;
        for (let conflicts = 0;; conflicts++) {
            const [holder] = newestFirst(listed).filter(({ id }) => !older.has(id));
            if (holder) {
                // Each job in a race finishes once, so a new artifact means that our turn is nearer.
                if (!this.deleted.has(holder.id))
                    waited = 0;
                await this.deleteFinished(holder, listed, signal);
            }
            // An earlier step of this job may have left an upload unfinished too.
            const mayBePending = this.creates > 0 || conflicts === 1;
            if (mayBePending && !listed.some((each) => each.isFromThisJob)) {
                await http.retrying(() => this.deletePending(signal), signal);
            }
            const url = await this.tryToCreate(signal);
            if (url)
                return url;
            if (waited >= patience)
                throw this.nameIsHeld(` after ${(0,units/* formatDuration */.a3)(patience)}`);
            if (conflicts === 0)
                reporter.info('Another upload holds that name. Waiting to replace it.');
            const wait = Math.min(CONFLICT_WAIT.first + waited / 2, CONFLICT_WAIT.longest);
            await (0,client/* pause */.v)(wait * (0.5 + Math.random()), signal);
            waited += wait;
            listed = await this.listFinished(signal);
        }
    }
    /** Undefined if the name is taken. */
    tryToCreate(signal) {
        return this.context.http.retrying(async () => {
            this.creates++;
            try {
                return await createArtifact(this.service.twirp, this.artifact, signal);
            }
            catch (error) {
                if (isRefusal(error))
                    this.creates--;
                if ((0,http_errors/* hasStatus */.Ro)(error, CONFLICT))
                    return undefined;
                throw error;
            }
        }, signal);
    }
    async tryToFinalize(content, signal) {
        // GitHub has been seen to make a second artifact when it is asked twice, so look first.
        const found = await this.findFinalized(content, signal);
        if (found !== undefined)
            return found;
        const { name } = this.artifact;
        const isRepeat = this.mayBeFinalized;
        this.mayBeFinalized = true;
        try {
            const id = await finalizeArtifact(this.service.twirp, { name, ...content }, signal);
            if (isRepeat)
                await this.warnAboutCopies(signal);
            return id;
        }
        catch (error) {
            if (!isRepeat && isRefusal(error))
                this.mayBeFinalized = false;
            if (!(error instanceof http_errors/* HttpError */.j$) || !(0,http_errors/* hasStatus */.Ro)(error, NOT_FOUND, CONFLICT))
                throw error;
            const late = await this.findFinalized(content, signal);
            if (late !== undefined)
                return late;
            const cause = `GitHub did not finalize the artifact (${(0,artifacts_twirp/* describeRefusal */.a2)(error)})`;
            // The earlier call may still be at work.
            if (isRepeat && error.status === CONFLICT)
                throw new http_errors/* OutageError */.AP(cause);
            throw new VanishedError(`${cause}. Another job may have deleted it. Run the job again.`);
        }
    }
    /** The ID that an unanswered FinalizeArtifact gave to our upload, if it did. */
    async findFinalized({ sha256 }, signal) {
        if (!this.mayBeFinalized)
            return undefined;
        const listed = await this.service.named(this.artifact.name, signal);
        return listed.find((each) => each.isFromThisJob && (each.sha256 ?? sha256) === sha256)?.id;
    }
    /** Both copies have one identity, so deleting either could take the other's bytes. */
    async warnAboutCopies(signal) {
        const { name } = this.artifact;
        const listed = await this.service.named(name, signal).catch(() => []);
        if (listed.filter((each) => each.isFromThisJob).length < 2)
            return;
        this.context.reporter.warning(`GitHub lists ${(0,platform_text/* quote */.hD)(name)} more than once, because it acted on a request after that had ` +
            'timed out. The copies are identical. Raise "idle-timeout" if this happens again.');
    }
    /** On a rerun, another job's artifact may be from an earlier attempt, which is no conflict. */
    isTakenBy(listed) {
        return listed.some((each) => each.isFromThisJob || this.context.run.attempt === 1);
    }
    listFinished(signal) {
        return this.context.http.retrying(() => this.service.named(this.artifact.name, signal), signal);
    }
    /** Call this only if the list shows no such artifact from this job, or it would delete that. */
    deletePending(signal) {
        const { twirp } = this.service;
        return twirp.deleteArtifact(twirp.job, this.artifact.name, signal);
    }
    async deleteFinished(artifact, listed, signal) {
        const { id, name } = artifact;
        this.context.reporter.info(`Deleting the existing artifact ${(0,platform_text/* quote */.hD)(name)} (ID ${id}).`);
        // GitHub's client deletes the highest ID of a name, and takes a refusal for a success.
        const suitsClient = listed.every((each) => each.id <= id) && !this.deleted.has(id);
        this.deleted.add(id);
        if (suitsClient && (0,threads/* workerCount */.Mo)(1) > 0)
            await this.deleteHighest(artifact, signal);
        else
            await artifact.delete();
    }
    async deleteHighest(artifact, signal) {
        const { http, entry } = this.context;
        const { id, name } = artifact;
        let tries = 0;
        await http.retrying(async () => {
            // The client deletes by name, so after a lost reply it would take an earlier attempt's too.
            const listed = tries++ === 0 ? [artifact] : await this.service.named(name, signal);
            if (!listed.some((each) => each.id === id))
                return;
            try {
                await deleteWithToolkit(name, { entry, idleTimeout: this.options.idleTimeout, signal });
            }
            catch (error) {
                if (!(0,http_errors/* hasStatus */.Ro)(error, NOT_FOUND))
                    throw error;
            }
        }, signal);
    }
    nameIsHeld(after) {
        const cause = this.creates > 0
            ? 'A request to create the artifact failed without a clear reply, and GitHub may have ' +
                'kept the name for it, or another job uses the same name. Run the job again, or use'
            : 'Another upload of that name has not finished. Raise "retries" to wait longer, or use';
        return new errors/* GuardError */.U$(`The name is still taken${after} (HTTP 409). ${cause} a different "name".`);
    }
}

;// CONCATENATED MODULE: ./build/upload/destinations/artifacts.js
// Uploads a workflow artifact with the same requests as @actions/artifact.













const MIN_BLOCK_SIZE = 4 * units/* MiB */.lv;
const MAX_RETENTION_DAYS = 400;
function allowedRetention(days, reporter) {
    const setting = Number.parseInt(process.env.GITHUB_RETENTION_DAYS ?? '');
    const limit = setting > 0 ? setting : MAX_RETENTION_DAYS;
    if (days <= limit)
        return days;
    const who = setting > 0 ? 'this repository' : 'GitHub';
    reporter.warning(`"retention-days" is ${days}, but ${who} allows ${limit}. Using ${limit}.`);
    return limit;
}
/** In calendar days, as the official client counts. */
function expiryAfter(days) {
    const date = new Date();
    date.setDate(date.getDate() + days);
    return days > 0 ? date : undefined;
}
function maxConnections() {
    const setting = process.env.ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY;
    const limit = setting ? Number.parseInt(setting) : Infinity;
    if (limit >= 1)
        return limit;
    throw new errors/* UsageError */.eb(`ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY is ${(0,platform_text/* quote */.hD)(setting ?? '')}. It takes a number from 1.`);
}
/** Adds the artifact's name to the failure of a request. */
function explainFailure(error, name) {
    if (!(error instanceof errors/* GuardError */.U$) || error instanceof DuplicateNameError)
        return error;
    const cause = error instanceof http_errors/* HttpError */.j$ ? explainUploadRefusal(error) : error.message;
    return new errors/* GuardError */.U$(`The upload of ${(0,platform_text/* quote */.hD)(name)} failed: ${cause}`, { cause: error });
}
function openDestination(options, context) {
    const { http, reporter, run, signal } = context;
    const service = (0,artifacts/* openResultsService */.sL)(http, run);
    const retentionDays = allowedRetention(options.retentionDays, reporter);
    const connectionLimit = maxConnections();
    const connections = new platform_async/* Semaphore */.jf(() => connectionLimit);
    let mayHaveDeleted = false;
    async function upload(payload) {
        const { name, fileName, maxSize } = payload;
        const mediaType = mediaTypeOf(fileName);
        const artifact = { name, mediaType, expiresAt: expiryAfter(retentionDays) };
        const reservation = new Reservation(service, artifact, options, context);
        // Only requests pass through here, so an error from reading the payload stays as it is.
        const fail = (error) => {
            throw explainFailure(error, name);
        };
        let opening;
        // Called once there is a block, so a payload that fails before that deletes nothing.
        const openBlob = (signal) => (opening ??= reservation.create(signal).then((url) => {
            (0,redact/* maskSecrets */.QU)((0,redact/* signaturesIn */.x0)(url), reporter);
            return new BlockBlob(http, url);
        }, fail));
        try {
            const blockSize = Math.max(MIN_BLOCK_SIZE, Math.ceil(maxSize / MAX_BLOCKS / units/* MiB */.lv) * units/* MiB */.lv);
            const content = await (0,blocks/* sendBlocks */.h)(payload.read(), blockSize, signal, async (block, signal) => {
                const blob = await openBlob(signal);
                // Azure refuses an empty block. An empty blob is an empty list.
                if (block.size === 0)
                    return;
                await connections
                    .use(1, () => blob.putBlock(block.index, block.chunks, signal))
                    .catch(fail);
            });
            const blob = await openBlob(signal);
            await blob.putBlockList(Math.ceil(content.size / blockSize), mediaType, signal).catch(fail);
            return { ...content, id: await reservation.finalize(content, signal).catch(fail) };
        }
        catch (error) {
            mayHaveDeleted ||= reservation.deleted.size > 0;
            await reservation.release();
            signal.throwIfAborted();
            throw error;
        }
    }
    return async (payload) => {
        for (let restarts = 0;; restarts++) {
            try {
                const stored = await upload(payload);
                return { ...stored, location: (0,workflow_run/* artifactUrl */.Wk)(run, stored.id) };
            }
            catch (error) {
                const vanished = error instanceof errors/* GuardError */.U$ && error.cause instanceof VanishedError;
                if (vanished && options.overwrite && restarts < options.retries) {
                    reporter.info('The artifact was deleted before it was confirmed. Uploading it again.');
                    continue;
                }
                if (mayHaveDeleted) {
                    reporter.warning(`The previous ${(0,platform_text/* quote */.hD)(payload.name)} may be gone, because "overwrite" deletes it ` +
                        'first. Run the job again to replace it.');
                }
                throw error;
            }
        }
    };
}


/***/ }),

/***/ 2264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ sendBlocks)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _platform_async_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74922);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27895);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92461);
// Cuts a stream into blocks, hashes it, and sends several blocks at once.




/** A block is kept until it is stored, so that it can be sent again. This bounds their memory. */
const MAX_BYTES_IN_FLIGHT = 48 * _platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .MiB */ .lv;
/** All but the last block have exactly `blockSize` bytes. An empty stream gives one empty block. */
async function* toBlocks(stream, blockSize, signal) {
    let block = { index: 0, chunks: [], size: 0, isLast: false };
    for await (let rest of stream) {
        // Data that compresses well can take long to fill a block.
        signal.throwIfAborted();
        while (rest.length > 0) {
            if (block.size === blockSize) {
                yield block;
                block = { index: block.index + 1, chunks: [], size: 0, isLast: false };
            }
            const chunk = rest.subarray(0, blockSize - block.size);
            block.chunks.push(chunk);
            block.size += chunk.length;
            rest = rest.subarray(chunk.length);
        }
    }
    yield { ...block, isLast: true };
}
/**
 * Calls `send` for each block. The first failure aborts the others, and is thrown once every call
 * has ended.
 */
function sendBlocks(stream, blockSize, signal, send) {
    return (0,_platform_async_js__WEBPACK_IMPORTED_MODULE_1__/* .withScope */ .v4)(signal, async (scope) => {
        const memory = new _platform_async_js__WEBPACK_IMPORTED_MODULE_1__/* .Semaphore */ .jf(() => MAX_BYTES_IN_FLIGHT);
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
        const sending = [];
        const fail = (error) => scope.abort(error);
        let size = 0;
        try {
            for await (const block of toBlocks(stream, blockSize, scope.signal)) {
                const permit = memory.permit();
                await permit.resize(block.size);
                scope.signal.throwIfAborted();
                const sent = send(block, scope.signal).catch(fail);
                sending.push(sent.finally(() => {
                    permit.release();
                    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .noteGarbage */ .Cy)(blockSize);
                }));
                for (const chunk of block.chunks)
                    hash.update(chunk);
                size += block.size;
            }
        }
        catch (error) {
            fail(error);
        }
        await Promise.all(sending);
        scope.signal.throwIfAborted();
        return { size, sha256: hash.digest('hex') };
    });
}


/***/ })

};
