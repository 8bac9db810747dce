export const id = 8931;
export const ids = [8931];
export const modules = {

/***/ 58931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oY: () => (/* reexport */ SignedUrl),
  JA: () => (/* binding */ isOtherRepository),
  ij: () => (/* binding */ isOtherRun),
  Gy: () => (/* binding */ listChosenRun),
  NG: () => (/* binding */ listRunArtifacts),
  sL: () => (/* binding */ openResultsService)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/services/github/client.js
var client = __webpack_require__(27686);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/services/github/endpoints.js
var endpoints = __webpack_require__(54975);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/http/request.js + 1 modules
var request = __webpack_require__(99216);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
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
/** Milliseconds until the token may make this many requests, if that is too long to wait. */
function waitForQuota({ quota }, requests) {
    if (!quota || quota.remaining >= requests)
        return undefined;
    const wait = quota.resetsAt.getTime() - Date.now();
    return wait > MAX_RESET_WAIT ? wait : undefined;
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
        const wait = waitForQuota(this.api, downloads);
        if (!quota || wait === undefined)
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

;// CONCATENATED MODULE: ./build/services/artifacts/find-run.js
// Finds the newest successful run of a workflow that still has the artifacts that are wanted.






/** GitHub returns no more for a filtered list. */
const MAX_LISTED_RUNS = 1000;
/** Each costs one of the 1,000 requests that a repository's workflows share in an hour. */
const MAX_SEARCHED_RUNS = 200;
const FULL_SHA_LENGTH = 40;
const describeCriteria = ({ repository, workflow, branch, commit }) => `${(0,platform_text/* quote */.hD)(workflow)} on ${branch ? `the branch ${(0,platform_text/* quote */.hD)(branch)}` : 'any branch'} of ${repository}` +
    (commit ? ` at commit ${commit}` : '');
async function defaultBranchOf(api, repository) {
    try {
        return await (0,endpoints/* getDefaultBranch */.Qb)(api, repository);
    }
    catch (error) {
        throw (0,client/* explainRefusal */.GC)(error, `read the repository ${repository}`, PERMISSION);
    }
}
/** Newest first, and with those from forks. */
async function* successfulRuns(api, criteria) {
    const { repository, workflow, branch, commit = '' } = criteria;
    // GitHub's filter takes only a whole SHA.
    const headSha = commit.length >= FULL_SHA_LENGTH ? commit : undefined;
    const isWanted = (run) => run.conclusion === 'success' &&
        (branch === undefined || run.branch === branch) &&
        (run.commit ?? '').startsWith(commit);
    let listed = 0;
    try {
        const filter = { status: 'success', branch, head_sha: headSha };
        for await (const { runs } of (0,endpoints/* listRunPages */.YE)(api, criteria, filter)) {
            yield* runs.filter(isWanted);
            listed += runs.length;
            if (listed >= MAX_LISTED_RUNS)
                return;
        }
    }
    catch (error) {
        throw (0,client/* explainRefusal */.GC)(error, `list the runs of ${(0,platform_text/* quote */.hD)(workflow)} in ${repository}`, PERMISSION);
    }
}
function checkQuota(api, searched) {
    // One request lists the run's artifacts, and at least one more downloads them.
    const wait = waitForQuota(api, 2);
    if (wait === undefined)
        return;
    throw new errors/* GuardError */.U$(`"github-token" has used up its hourly rate limit after searching ${(0,units/* plural */.LS)(searched, 'run')}. ` +
        `It resets in ${(0,units/* formatDuration */.a3)(wait)}. Set "run-id" or "commit", or use a token with a ` +
        'higher limit.');
}
function describeFailure(criteria, searched, forks) {
    const ignored = forks > 0 ? ` Ignored ${(0,units/* plural */.LS)(forks, 'run')} from forks.` : '';
    if (searched === 0) {
        const limit = (0,units/* formatCount */.B4)(MAX_LISTED_RUNS);
        return (`Found no successful run of ${describeCriteria(criteria)}.${ignored} Check "branch" and ` +
            `"commit". Only the newest ${limit} successful runs are listed.`);
    }
    const limit = searched === MAX_SEARCHED_RUNS ? ', which is the limit' : '';
    return (`Found no run of ${describeCriteria(criteria)} that still has a matching artifact. Searched ` +
        `the newest ${(0,units/* plural */.LS)(searched, 'successful run')}${limit}.${ignored} Check "name" or ` +
        '"pattern". If the artifacts have expired, run the workflow again.');
}
async function findRun(api, search, query) {
    const { repository, branch, commit, enterpriseServer } = search;
    // A commit already says what is wanted, wherever it was built.
    const criteria = (branch ?? commit) ? search : { ...search, branch: await defaultBranchOf(api, repository) };
    let [searched, forks] = [0, 0];
    for await (const { runId, fromFork } of successfulRuns(api, criteria)) {
        // Anyone can give a fork's branch the same name, and open a pull request from it.
        if (fromFork) {
            forks++;
            continue;
        }
        checkQuota(api, searched);
        const store = new RestArtifacts(api, repository, runId, { enterpriseServer, running: false });
        const listed = await store.list(query.name);
        if (query.hasMatch(listed))
            return { store, listed, runId };
        if (++searched === MAX_SEARCHED_RUNS)
            break;
    }
    return { notFound: describeFailure(criteria, searched, forks) };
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
        throw new errors/* UsageError */.eb('Outside a workflow, artifacts need both "repository" and "run-id" or "workflow". ' +
            'To fetch other files, set "source".');
    }
    // Run IDs are unique across GitHub, so the current run cannot be in another repository.
    if (isOtherRepository(options, run) && runId === run.runId) {
        throw new errors/* UsageError */.eb(`The current run is not in ${repository}. Set "run-id" to a run of that repository, or set "workflow".`);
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
/** Lists the artifacts of the run that the options name, or of the one that `workflow` finds. */
async function listChosenRun(options, query, http, run) {
    const { githubToken, repository = run.repository, workflow, branch, commit } = options;
    if (workflow === undefined) {
        const store = openArtifactStore(options, http, run);
        return { runId: options.runId ?? run.runId, store, listed: await store.list(query.name) };
    }
    if (!githubToken)
        throw new errors/* UsageError */.eb(`"workflow" needs a token. ${SET_TOKEN}.`);
    if (!repository)
        throw new errors/* UsageError */.eb('Outside GitHub Actions, "workflow" needs "repository".');
    const search = {
        repository,
        workflow,
        branch,
        commit,
        enterpriseServer: isEnterpriseServer(run),
    };
    return findRun(new client/* GitHubApi */.yN(http, run.apiUrl, githubToken), search, query);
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


/***/ })

};
