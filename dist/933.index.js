export const id = 933;
export const ids = [933];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 99923:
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
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/http/github-api.js
var github_api = __webpack_require__(6373);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/rerun/decide.js
const CANCELLED = {
    reason: 'cancelled',
    explanation: 'The run was cancelled, and stays so.',
};
const ALREADY_RERUN = {
    reason: 'already-rerun',
    explanation: 'A later attempt has already been started.',
};
/** Why this attempt must not be rerun, as far as that can be told without asking GitHub. */
function objection(finished, maxAttempts) {
    const { attempt, conclusion, category, infra } = finished;
    if (conclusion === 'cancelled')
        return CANCELLED;
    if (conclusion !== 'failure') {
        return { reason: 'not-failed', explanation: `The run ended as ${conclusion}, not as failure.` };
    }
    if (!infra) {
        const explanation = `Not every failure is known to be infrastructure (${category}). Read the failed jobs' logs.`;
        return { reason: 'not-infra', explanation };
    }
    if (attempt >= maxAttempts) {
        const explanation = `The cause is infrastructure (${category}), but this was attempt ${attempt} and max-attempts is ${maxAttempts}. Check the runners, then rerun by hand.`;
        return { reason: 'attempt-limit', explanation };
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/rerun/run-state.js





const ON_PURPOSE = /was cancell?ed by @|higher priority waiting request/;
const runRoute = ({ repository, runId }) => `/repos/${repository}/actions/runs/${runId}`;
/** The API can lag behind the event that says an attempt has ended. These are the waits for it. */
const CATCH_UP_WAITS = [500, 1000, 2000, 4000];
async function hasLaterAttempt(api, address, signal) {
    for (let asked = 0;; asked++) {
        const run = await api.request(runRoute(address), (response) => response.json());
        if (!(0,json/* isFields */.C)(run))
            throw new errors/* GuardError */.U$(`GitHub sent no run for ${runRoute(address)}.`);
        if (run.run_attempt === address.attempt && run.status === 'completed')
            return false;
        const wait = CATCH_UP_WAITS[asked];
        // A run that stays active has been started again, whatever its number says.
        if (Number(run.run_attempt) > address.attempt || wait === undefined)
            return true;
        await (0,promises_.setTimeout)(wait, undefined, { signal });
    }
}
/**
 * For a run that counts as failed although it was cancelled afterwards. Only an annotation tells
 * that from fail-fast, and since a cancellation ends the run, it is on the last job to be stopped.
 */
async function wasCancelled(api, address) {
    const jobs = await api.list(`${runRoute(address)}/attempts/${address.attempt}/jobs`, 'jobs');
    const [last] = jobs
        .filter(({ conclusion }) => conclusion === 'cancelled')
        .sort((a, b) => (0,platform_text/* compareText */.n6)(String(b.completed_at), String(a.completed_at)));
    if (!last)
        return false;
    try {
        const route = `/repos/${address.repository}/check-runs/${Number(last.id)}/annotations`;
        return (await api.list(route)).some(({ message }) => ON_PURPOSE.test(String(message)));
    }
    catch (error) {
        // Without `checks: read`, the run's conclusion is all there is to go by.
        if (error instanceof http_errors/* HttpError */.j$ && [403, 404].includes(error.status))
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/rerun/request.js






/** A 403 is also how GitHub says that a run is too old, or cannot be rerun at all. */
function explainFailure(error, runId) {
    const said = error instanceof http_errors/* HttpError */.j$ && /"message":\s*"([^"]*)"/.exec(error.body)?.[1];
    if (said && error.status === 403 && /workflow/i.test(said)) {
        return new errors/* GuardError */.U$(`GitHub will not rerun run ${runId}: ${(0,platform_text/* quote */.hD)(said)}. Start a new run.`);
    }
    return (0,github_api/* explainRefusal */.GC)(error, `rerun run ${runId}`, 'actions: write');
}
async function requestRerun(options, reporter) {
    const { attempt, category, maxAttempts, runId, signal } = options;
    const refusal = objection(options, maxAttempts);
    if (refusal)
        return refusal;
    const api = (0,github_api/* openGitHubApi */.II)(options.apiUrl, options.githubToken, reporter, signal);
    const cause = `Every failure is infrastructure (${category}).`;
    const next = `attempt ${attempt + 1} of at most ${maxAttempts}`;
    try {
        if (await hasLaterAttempt(api, options, signal))
            return ALREADY_RERUN;
        if (await wasCancelled(api, options))
            return CANCELLED;
        if (options.dryRun) {
            return { reason: 'dry-run', explanation: `${cause} Without dry-run, ${next} would start.` };
        }
        const post = { method: 'POST', body: '{}' };
        await api.request(`${runRoute(options)}/rerun-failed-jobs`, (response) => response.discard(), post);
    }
    catch (error) {
        // Someone was quicker, or a request of ours arrived and only its answer was lost.
        const refused = error instanceof http_errors/* HttpError */.j$ && [403, 409].includes(error.status);
        if (refused && (await hasLaterAttempt(api, options, signal).catch(() => false))) {
            return ALREADY_RERUN;
        }
        throw explainFailure(error, runId);
    }
    return { reason: 'requested', explanation: `${cause} The failed jobs run again as ${next}.` };
}

;// CONCATENATED MODULE: ./build/rerun/index.js


// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
;// CONCATENATED MODULE: ./build/actions/request-rerun.js





/* harmony default export */ const request_rerun = ((0,actions_define/* defineAction */.Q)({
    inputs: {
        repository: { description: "The run's repository.", type: values/* repository */.Jk, required: true },
        'run-id': { description: 'The run that ended.', type: (0,values/* integer */.nd)(1) },
        attempt: { description: 'The attempt that ended.', type: (0,values/* integer */.nd)(1) },
        conclusion: { description: 'How it ended.', type: values/* text */.Qq },
        category: { description: 'From classify-failure.', type: values/* text */.Qq, default: 'none' },
        infra: { description: 'From classify-failure.', type: values/* boolean */.zM, default: 'false' },
        'max-attempts': {
            description: 'No rerun after this attempt.',
            type: (0,values/* integer */.nd)(1, workflow_run/* LAST_ATTEMPT */.b),
            default: '3',
        },
        'dry-run': { description: 'Decide, but ask for nothing.', type: values/* boolean */.zM, default: 'false' },
        'github-token': { description: 'It needs `actions: write`.', type: values/* secret */.rJ, required: true },
    },
    outputs: {
        rerun: { description: 'Whether a rerun was asked for.', onFailure: false },
        reason: { description: 'Why, or why not, in a word.', onFailure: 'error' },
    },
    async run({ runId, attempt, conclusion, ...inputs }, { reporter, run, signal }) {
        if (!runId || !attempt || !conclusion) {
            throw new errors/* UsageError */.eb('auto-rerun found no finished run in the event. Use it in a workflow of its own, ' +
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
