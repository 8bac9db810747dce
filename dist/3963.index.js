export const id = 3963;
export const ids = [3963];
export const modules = {

/***/ 46738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ rerunInputs)
/* harmony export */ });
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84358);
/* harmony import */ var _platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(929);
/* harmony import */ var _classify_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42580);



/** The inputs that `auto-rerun` and `heal-runs` share. */
const rerunInputs = {
    'max-attempts': {
        description: 'The maximum number of attempts, including the first run and manual reruns.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(1, _platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_ATTEMPT */ .bI),
        default: '3',
    },
    'ignore-jobs': {
        description: 'Names of jobs whose failures to ignore, one per line. `*` matches any text.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
    },
    ..._classify_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyInputs */ .U,
    'rerun-superseded': {
        description: 'Rerun even if the branch has a newer run, which the rerun can cancel.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM,
        default: 'false',
    },
    'dry-run': {
        description: 'Report each decision without acting on it.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM,
        default: 'false',
    },
};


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

/***/ 45132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g$: () => (/* reexport */ RESCUE_TIME),
  Go: () => (/* reexport */ autoRerun),
  Zw: () => (/* reexport */ healRuns),
  DZ: () => (/* reexport */ reportSweep),
  oU: () => (/* reexport */ summarizeSweep),
  HW: () => (/* reexport */ sweepError)
});

// EXTERNAL MODULE: ./build/classify/index.js + 35 modules
var build_classify = __webpack_require__(93328);
// EXTERNAL MODULE: ./build/platform/errors.js
var platform_errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/services/github/client.js
var client = __webpack_require__(27686);
// EXTERNAL MODULE: ./build/services/github/endpoints.js
var endpoints = __webpack_require__(54975);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var errors = __webpack_require__(81452);
;// CONCATENATED MODULE: ./build/rerun/cancellation.js
// Finds out who cancelled a run. Only the annotations of its jobs say so.




const BY_ACCOUNT = /was cancell?ed (?:forcefully )?by @([\w-]+(\[bot\])?)/;
const BY_CONCURRENCY = /higher priority waiting request/;
const BY_FAIL_FAST = /was cancell?ed because .* failed/;
/** Fail-fast cancels a job that has not started at once, and may leave no annotation on it. */
const FAIL_FAST_DELAY = 30_000;
/** Cancelling ends the run, so the last job to stop is the most likely to show it. */
const cancelledJobs = (jobs) => jobs
    .filter(({ conclusion }) => conclusion === 'cancelled')
    .sort((a, b) => (b.completedAt ?? 0) - (a.completedAt ?? 0));
async function readMessages(job, { api, options }) {
    try {
        const annotations = await (0,endpoints/* listAnnotations */.x)(api, options.repository, job.id);
        return annotations.map(({ message }) => message).join('\n');
    }
    catch (error) {
        if ((0,errors/* hasStatus */.Ro)(error, 403, 404))
            return undefined;
        throw error;
    }
}
/** An installation token acts as a bot. With any other, a person may be the token's owner. */
const cannotBeSweep = ({ by }, { options }) => by === 'concurrency' || (by === 'person' && options.githubToken.startsWith('ghs_'));
/** The first cancellation that the annotations of `jobs` name. */
async function findCanceller(jobs, context) {
    for (const job of jobs) {
        const messages = await readMessages(job, context);
        if (messages === undefined) {
            const explanation = 'Cannot tell who cancelled the run: "github-token" needs the permission "checks: read".';
            return { by: 'unreadable', explanation };
        }
        if (BY_CONCURRENCY.test(messages)) {
            const explanation = 'The run was cancelled by a newer one in its concurrency group.';
            return { by: 'concurrency', explanation };
        }
        const [, account, bot] = BY_ACCOUNT.exec(messages) ?? [];
        if (account) {
            return { by: bot ? 'bot' : 'person', explanation: `The run was cancelled by ${account}.` };
        }
    }
    return undefined;
}
/** Whether `job` is one of `failures`, or stopped when fail-fast would have stopped it. */
const endedWithFailure = ({ completedAt = 0 }, failures) => failures.some(({ job }) => Math.abs(completedAt - (job.completedAt ?? 0)) <= FAIL_FAST_DELAY);
/** A cancelled job that neither failed nor followed a failure means that someone stopped the run. */
async function findUnexplainedCancellation(cancelled, failures, context) {
    for (const job of cancelled) {
        if (endedWithFailure(job, failures))
            continue;
        if (BY_FAIL_FAST.test((await readMessages(job, context)) ?? ''))
            continue;
        // A job in "ignore-jobs" is not among the failures, but can lose its runner too.
        const verdict = await (0,build_classify/* classifyJob */.gs)(job, context);
        if (verdict?.infra || verdict?.category === 'timeout')
            continue;
        const explanation = `${(0,platform_text/* quote */.hD)(job.name)} was cancelled, and GitHub does not say by whom.`;
        return { by: 'unknown', explanation };
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/platform/http/client.js
var http_client = __webpack_require__(40876);
;// CONCATENATED MODULE: ./build/rerun/settled-jobs.js
// Reads the jobs of an attempt that is over. Their list can lag behind the run's own status.


const isUnfinished = ({ status }) => status !== 'completed';
/** Some may still be listed as unfinished after the last of `delays`. */
async function listSettledJobs(run, delays, { api, options }) {
    for (let polls = 0;; polls++) {
        const jobs = await (0,endpoints/* listJobs */.N6)(api, run, run.attempt);
        const delay = delays[polls];
        if (delay === undefined || !jobs.some(isUnfinished))
            return jobs;
        await (0,http_client/* pause */.v)(delay, options.signal);
    }
}

;// CONCATENATED MODULE: ./build/rerun/decide.js
// Decides whether a run may be rerun, for auto-rerun and heal-runs alike. It only reads.






const MAX_CONCURRENT_JOBS = 4;
const SETTLE_DELAYS = [1000, 2000, 4000, 8000, 15_000];
const endedBadly = (conclusion) => conclusion === 'failure' || conclusion === 'cancelled';
/** A rerun joins the concurrency group of its branch, where it can cancel a newer run. */
function supersededAmong(others, run, { options }) {
    if (options.rerunSuperseded)
        return undefined;
    const newer = others.find((other) => other.workflowId === run.workflowId &&
        other.event === run.event &&
        other.branch === run.branch &&
        other.headRepository === run.headRepository &&
        ((other.createdAt ?? 0) - (run.createdAt ?? 0) || other.runId - run.runId) > 0);
    if (!newer)
        return undefined;
    const explanation = `Run ${newer.runId} of the same branch is newer, and a rerun could cancel it. To rerun anyway, set "rerun-superseded".`;
    return { reason: 'superseded', explanation };
}
/** Asks GitHub, so call it last before a change. */
async function checkSuperseded(run, context) {
    if (context.options.rerunSuperseded)
        return undefined;
    const { repository, workflowId: workflow, event, branch, createdAt } = run;
    const filter = { event, branch, created: createdAt ? { from: createdAt } : undefined };
    for await (const { runs } of (0,endpoints/* listRunPages */.YE)(context.api, { repository, workflow }, filter)) {
        const superseded = supersededAmong(runs, run, context);
        if (superseded)
            return superseded;
    }
    return undefined;
}
/** Jobs copied from an earlier attempt count too, because "Re-run failed jobs" would run them. */
async function classifyFailures(jobs, context) {
    const { options, classifyAll } = context;
    // A job that failed is more likely to rule out a rerun than one that was cancelled.
    const unsuccessful = jobs
        .filter((job) => (0,build_classify/* isUnsuccessful */.Ou)(job) && !(0,build_classify/* isIgnored */.pi)(job, options.ignoreJobs))
        .sort((a, b) => Number(a.conclusion === 'cancelled') - Number(b.conclusion === 'cancelled'));
    let isSettled = false;
    const classify = async (job) => {
        const verdict = isSettled ? undefined : await (0,build_classify/* classifyJob */.gs)(job, context);
        if (verdict && !verdict.infra && !classifyAll)
            isSettled = true;
        return verdict ? [{ ...verdict, job }] : [];
    };
    const concurrency = classifyAll ? MAX_CONCURRENT_JOBS : 1;
    return (await (0,p_map/* default */.Ay)(unsuccessful, classify, { concurrency })).flat();
}
function checkCauses(failures) {
    const deciding = (0,build_classify/* decidingJob */.zb)(failures);
    if (!deciding || deciding.infra)
        return undefined;
    const explanation = `The failure of ${(0,platform_text/* quote */.hD)(deciding.job.name)} is not known to be caused by infrastructure (${deciding.category}). Check its log.`;
    return { reason: 'not-infra', explanation };
}
function checkAttempts({ attempt }, { options }) {
    if (attempt < options.maxAttempts)
        return undefined;
    const explanation = `The cause is infrastructure, but this is attempt ${attempt} and "max-attempts" is ${options.maxAttempts}. Check the runners, then rerun manually.`;
    return { reason: 'attempt-limit', explanation, needsAttention: true };
}
/** A job in "ignore-jobs" is not among the failures, but its lost runner cancels the run too. */
async function hasLostRunner(cancelled, failures, context) {
    if (failures.some(({ category }) => category === 'runner-lost'))
        return true;
    for (const job of cancelled.filter((each) => (0,build_classify/* isIgnored */.pi)(each, context.options.ignoreJobs))) {
        if ((await (0,build_classify/* classifyJob */.gs)(job, context))?.category === 'runner-lost')
            return true;
    }
    return false;
}
/** The checks on an attempt's jobs, whether it has finished or is stuck. */
async function assessJobs(run, jobs, context) {
    for (const message of (0,build_classify/* findCommaLists */.mZ)(jobs, context.options.ignoreJobs))
        context.warnings.add(message);
    const cancelled = cancelledJobs(jobs);
    const unsuccessful = jobs.filter(build_classify/* isUnsuccessful */.Ou);
    let failures = [];
    const result = (refusal) => ({ refusal, jobs, failures, stuck: [] });
    const wasCancelled = (cancellation) => {
        const { by, explanation } = cancellation;
        // Infrastructure has failed, and only doubt prevents the rerun.
        const needsAttention = by === 'unreadable' || (by === 'unknown' && failures.length > 0);
        return { ...result({ reason: 'cancelled', explanation, needsAttention }), cancellation };
    };
    // Most cancelled runs were cancelled on purpose, which takes one request to find out.
    if (run.conclusion === 'cancelled') {
        const suspects = new Set([...cancelled, ...unsuccessful]);
        const canceller = await findCanceller([...suspects], context);
        if (canceller)
            return wasCancelled(canceller);
    }
    const [first] = unsuccessful;
    const areAllIgnored = unsuccessful.every((job) => (0,build_classify/* isIgnored */.pi)(job, context.options.ignoreJobs));
    if (endedBadly(run.conclusion) && first && areAllIgnored) {
        // Such as a gate job that lost its own runner.
        const explanation = `Only jobs that "ignore-jobs" names did not pass, such as ${(0,platform_text/* quote */.hD)(first.name)}. Check its log.`;
        const reason = run.conclusion === 'failure' ? 'not-infra' : 'cancelled';
        return result({ reason, explanation, needsAttention: true });
    }
    failures = await classifyFailures(jobs, context);
    const notInfra = checkCauses(failures);
    if (notInfra)
        return result(notInfra);
    // A run that is cancelled after a job has failed can still conclude as a failure.
    const cancellation = (await findCanceller(cancelled, context)) ??
        (await findUnexplainedCancellation(cancelled, failures, context));
    // Without `checks: read`, only its time shows that fail-fast cancelled a job.
    const isExcused = cancellation?.by === 'unreadable' &&
        run.conclusion === 'failure' &&
        (context.assumeFailFast || cancelled.every((job) => endedWithFailure(job, failures)));
    if (cancellation && !isExcused)
        return wasCancelled(cancellation);
    if (run.conclusion === 'cancelled' && !(await hasLostRunner(cancelled, failures, context))) {
        const explanation = 'The run was cancelled, and no job lost its runner.';
        return result({ reason: 'cancelled', explanation, needsAttention: failures.length > 0 });
    }
    if (run.conclusion === 'failure' && failures.length === 0) {
        return result({ reason: 'not-infra', explanation: 'No job is known to have failed.' });
    }
    return result(checkAttempts(run, context));
}
const refuse = (refusal) => ({
    refusal,
    jobs: [],
    failures: [],
    stuck: [],
});
/** For an attempt that ended badly. */
async function assessFinished(run, context) {
    const superseded = supersededAmong(context.knownRuns, run, context);
    if (superseded)
        return { ...refuse(superseded), cancellation: undefined };
    const assessment = await assessJobs(run, await listSettledJobs(run, SETTLE_DELAYS, context), context);
    const unfinished = assessment.jobs.find(isUnfinished);
    if (assessment.refusal || !unfinished)
        return assessment;
    const explanation = `GitHub does not show how ${(0,platform_text/* quote */.hD)(unfinished.name)} ended. Check its log.`;
    const refusal = { reason: 'not-infra', explanation, needsAttention: true };
    return { ...assessment, refusal };
}

;// CONCATENATED MODULE: ./build/rerun/request.js
// Asks GitHub to rerun an attempt's failed jobs, at most once, and checks what it started.










/** The API can lag behind the event that says an attempt has finished. */
const POLL_DELAYS = [500, 1000, 2000, 4000];
const RETRY_DELAYS = [500, 2000, 12_000, 30_000, 45_000];
const ALREADY_RERUN = {
    reason: 'already-rerun',
    explanation: 'A later attempt has already been started.',
};
/** For a person to paste. Nothing in it comes from the run but its ID. */
function rerunCommand(run, { options }, jobs = 'failed') {
    const host = URL.parse(options.serverUrl)?.host ?? 'github.com';
    const repository = host === 'github.com' ? run.repository : `${host}/${run.repository}`;
    return `gh run rerun ${run.runId}${jobs === 'failed' ? ' --failed' : ''} --repo ${repository}`;
}
/** After a server error or a lost connection, GitHub may have acted all the same. */
const mayHaveArrived = (error) => error instanceof errors/* NetworkError */.Dr || (error instanceof errors/* HttpError */.j$ && error.status >= 500);
const isTransient = (error) => (error instanceof errors/* NetworkError */.Dr || error instanceof errors/* HttpError */.j$) && error.transient;
async function hasLaterAttempt(run, { api, options }) {
    for (let polls = 0;; polls++) {
        const { attempt, status } = await (0,endpoints/* getRun */.Mh)(api, run);
        if (attempt === run.attempt && status === 'completed')
            return false;
        const delay = POLL_DELAYS[polls];
        // A run that stays in progress has been restarted, whatever its attempt number says.
        if (attempt > run.attempt || delay === undefined)
            return true;
        await (0,http_client/* pause */.v)(delay, options.signal);
    }
}
/** GitHub will not change one run. Nothing has changed, and other runs are not affected. */
class RunRefusedError extends platform_errors/* GuardError */.U$ {
}
/** GitHub's words, if it refuses because of the run's state rather than the token or an outage. */
function refusalOf(error) {
    if (!(error instanceof errors/* HttpError */.j$) || error.transient)
        return undefined;
    const message = /"message":\s*"((?:[^"\\]|\\.)*)"/.exec(error.body)?.[1] ?? '';
    // It also responds with 403 when a run is active, is too old, or cannot be rerun at all.
    const isAboutRun = error.status === 403 ? /workflow|jobs/i.test(message) : (0,errors/* hasStatus */.Ro)(error, 409, 422);
    return isAboutRun ? `${(0,platform_text/* quote */.hD)(message || 'no reason given')} (HTTP ${error.status})` : undefined;
}
function explainFailure(error, { runId }) {
    const refusal = refusalOf(error);
    if (refusal)
        return new RunRefusedError(`GitHub will not rerun run ${runId}: ${refusal}.`);
    return isTransient(error) ? error : (0,client/* explainRefusal */.GC)(error, `rerun run ${runId}`, 'actions: write');
}
/**
 * Returns why the rerun was not requested, if it was not. Every try checks the run again, because
 * a repeated request could rerun the next attempt, or cancel a run that has been pushed since.
 */
async function requestRerun(run, context) {
    const { api, options } = context;
    let mayHaveStarted = false;
    let failure;
    for (let tries = 0;; tries++) {
        if (await hasLaterAttempt(run, context))
            return mayHaveStarted ? undefined : ALREADY_RERUN;
        if (failure)
            throw explainFailure(failure.error, run);
        const superseded = await checkSuperseded(run, context);
        if (superseded || options.dryRun)
            return superseded;
        try {
            await (0,endpoints/* rerunFailedJobs */.K4)(api, run);
            return undefined;
        }
        catch (error) {
            options.signal.throwIfAborted();
            mayHaveStarted ||= mayHaveArrived(error);
            const isActive = (0,errors/* hasStatus */.Ro)(error, 409) || /running/i.test(refusalOf(error) ?? '');
            const delay = isActive || isTransient(error) ? RETRY_DELAYS[tries] : undefined;
            if (delay === undefined)
                failure = { error };
            else
                await (0,http_client/* pause */.v)(delay, options.signal);
        }
    }
}
/**
 * Looks for the `cancelled` jobs in the next attempt, since GitHub does not promise to rerun them.
 * `copied` jobs were carried over as cancelled. While the attempt is under way, an `absent` job may
 * wait for one that it needs, or have its new pool in its name.
 */
async function findLeftOut(run, cancelled, delays, { api, options }) {
    let next;
    for (let polls = 0;; polls++) {
        next = await (0,endpoints/* listJobs */.N6)(api, run, run.attempt + 1).catch((error) => {
            if ((0,errors/* hasStatus */.Ro)(error, 404))
                return undefined;
            throw error;
        });
        const successors = (job) => next?.filter(({ name }) => name === job.name) ?? [];
        const isCopied = (job) => successors(job).some(({ conclusion, completedAt = 0 }) => conclusion === 'cancelled' && completedAt <= (job.completedAt ?? 0));
        // Without a next attempt, every job stays as it was.
        const copied = cancelled.filter((job) => !next || isCopied(job));
        const absent = cancelled.filter((job) => next && successors(job).length === 0);
        const delay = delays[polls];
        if ((next && absent.length === 0) || delay === undefined) {
            return { copied, absent, isUnderWay: next?.some(isUnfinished) ?? false };
        }
        await (0,http_client/* pause */.v)(delay, options.signal);
    }
}
const namesOf = (jobs) => (0,platform_text/* quoteAll */._R)(jobs.map(({ name }) => name), 3);
const describeNext = ({ attempt }, { options }) => `attempt ${attempt + 1} of at most ${options.maxAttempts}`;
/** Reruns a finished attempt that qualifies. */
async function rerunFinished(run, { jobs, failures }, context) {
    const { dryRun, ignoreJobs } = context.options;
    const refusal = await requestRerun(run, context);
    if (refusal)
        return refusal;
    const cause = `Every failure was caused by infrastructure (${(0,build_classify/* decidingJob */.zb)(failures)?.category ?? ''}).`;
    const next = describeNext(run, context);
    if (dryRun) {
        return { reason: 'dry-run', explanation: `${cause} Without "dry-run", ${next} would start.` };
    }
    const explanation = `${cause} The failed jobs will rerun as ${next}.`;
    const cancelled = cancelledJobs(jobs).filter((job) => !(0,build_classify/* isIgnored */.pi)(job, ignoreJobs));
    if (cancelled.length === 0)
        return { reason: 'requested', explanation };
    const command = rerunCommand(run, context, 'all');
    const problem = await findLeftOut(run, cancelled, POLL_DELAYS.slice(0, 3), context).then(({ copied }) => copied.length > 0 && `GitHub did not rerun the cancelled ${namesOf(copied)}`, () => `Cannot tell whether GitHub reran the cancelled ${namesOf(cancelled)}`);
    if (!problem)
        return { reason: 'requested', explanation };
    return {
        reason: 'requested',
        explanation: `${cause} ${problem}. To rerun every job once the run has finished: ${command}`,
        needsAttention: true,
    };
}

;// CONCATENATED MODULE: ./build/rerun/auto-rerun.js
// auto-rerun: acts on the one attempt that a `workflow_run` event names.







async function autoRerun(options, reporter) {
    const { runId, repository, attempt, conclusion } = options;
    let failures = [];
    const result = (decision) => {
        const fallback = conclusion === 'failure' && decision.reason !== 'error' ? 'unknown' : 'none';
        const { category = fallback, infra = false } = (0,build_classify/* decidingJob */.zb)(failures) ?? {};
        return { ...decision, category, infra, failures };
    };
    if (!endedBadly(conclusion)) {
        const explanation = `The run's conclusion is ${(0,platform_text/* quote */.hD)(conclusion)}, not "failure".`;
        return result({ reason: 'not-failed', explanation });
    }
    const api = (0,client/* openGitHubApi */.II)(options.apiUrl, options.githubToken, reporter, options.signal);
    const warnings = new Set();
    const context = {
        api,
        options,
        reporter,
        warnings,
        knownRuns: [],
        classifyAll: true,
        assumeFailFast: true,
    };
    try {
        // The API may be behind the event, or already at a later attempt.
        const run = { ...(await (0,endpoints/* getRun */.Mh)(api, options)), attempt, conclusion };
        const assessment = await assessFinished(run, context);
        failures = assessment.failures;
        return result(assessment.refusal ?? (await rerunFinished(run, assessment, context)));
    }
    catch (caught) {
        const error = (0,client/* explainRefusal */.GC)(caught, `read run ${runId} of ${repository}`, 'actions: read');
        return { ...result({ reason: 'error', explanation: (0,platform_errors/* explain */.WE)(error) }), error };
    }
    finally {
        for (const message of warnings)
            reporter.warning(message);
    }
}

// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/rerun/stuck.js
// Decides whether an active run is stuck in the queue of a dead pool. It only reads.




/** GitHub reruns a run for 30 days. The last hour is left as a margin. */
const MAX_RUN_AGE = (30 * 24 - 1) * 3_600_000;
/** A job that has been given a runner can be listed as queued for a moment longer. */
const isQueued = (job) => job.status === 'queued' && !job.runnerName;
/** Running, or waiting for approval or for a concurrency group. An unknown status counts too. */
const isBusy = (job) => job.status !== 'completed' && !isQueued(job);
/** weighted-runner-select names a pool `self-hosted+gpu`, but a label can hold a `+` too. */
function isOnListedPool({ labels }, { stuckPools }) {
    const has = (name) => labels.some((label) => label.toLowerCase() === name.trim().toLowerCase());
    return stuckPools.some((pool) => has(pool) || pool.split('+').every(has));
}
const poolOf = ({ labels, runnerGroup }) => labels.join(', ') || (runnerGroup ?? 'unknown');
const describeWait = (job) => `${(0,platform_text/* quote */.hD)(job.name)} got no runner from ${(0,platform_text/* quote */.hD)(poolOf(job))} within "max-wait".`;
const notStuck = (explanation) => ({ reason: 'not-stuck', explanation });
/** Why `jobs` are not stuck, if they are not. */
function checkProgress(jobs, { api, options }) {
    const busy = jobs.find(isBusy);
    if (busy) {
        const state = ['in_progress', 'queued'].includes(busy.status ?? '') ? 'running' : 'waiting';
        return notStuck(`${(0,platform_text/* quote */.hD)(busy.name)} is ${state}.`);
    }
    const queued = jobs.filter(isQueued);
    const [first] = queued;
    if (!first)
        return notStuck('No job is queued.');
    const now = api.now();
    const lastChange = jobs.reduce((latest, { createdAt, startedAt, completedAt = 0 }) => {
        return Math.max(latest, createdAt ?? startedAt ?? now, startedAt ?? 0, completedAt);
    }, 0);
    const idle = Math.max(0, now - lastChange);
    if (idle < options.maxWait)
        return notStuck(`It made progress ${(0,units/* formatDuration */.a3)(idle)} ago.`);
    if (queued.some((job) => isOnListedPool(job, options)))
        return undefined;
    const explanation = `${describeWait(first)} That pool is not in "stuck-pools".`;
    return { reason: 'pool-not-listed', explanation, needsAttention: true };
}
async function assessActive(run, context) {
    const { api, options, knownRuns } = context;
    // This saves a request, since no job is older than its attempt.
    if (run.startedAt && api.now() - run.startedAt < options.maxWait) {
        return refuse(notStuck('It started within "max-wait".'));
    }
    const jobs = await (0,endpoints/* listJobs */.N6)(api, run, run.attempt);
    const progress = checkProgress(jobs, context);
    if (progress)
        return refuse(progress);
    const stuck = jobs.filter((job) => isQueued(job) && isOnListedPool(job, options));
    const tooOld = {
        reason: 'too-old',
        explanation: 'GitHub does not rerun a run after 30 days. Start a new run.',
    };
    const ruledOut = api.now() - (run.createdAt ?? 0) > MAX_RUN_AGE
        ? tooOld
        : supersededAmong(knownRuns, run, context);
    const { refusal, failures } = ruledOut ? refuse(ruledOut) : await assessJobs(run, jobs, context);
    // It stays in the queue for up to a day, and can hold up its concurrency group.
    const explanation = [...stuck.slice(0, 1).map(describeWait), refusal?.explanation].join(' ');
    return {
        refusal: refusal && { reason: refusal.reason, explanation, needsAttention: true },
        jobs,
        failures,
        stuck,
    };
}

;// CONCATENATED MODULE: ./build/rerun/report.js
// A sweep's result as a JSON report, a job summary and an error.




const withReason = (runs, reason) => runs.filter((run) => run.reason === reason);
/** The pool with the most failures first. A job that is stuck in its queue counts as `stuck`. */
function countByPool(runs) {
    const pools = new Map();
    const found = runs.flatMap(({ failures, stuck }) => [
        ...failures.filter(({ infra }) => infra),
        ...stuck.map((job) => ({ job, category: 'stuck' })),
    ]);
    for (const { job, category } of found) {
        const pool = poolOf(job);
        const counts = pools.get(pool) ?? { pool, failures: 0, causes: {} };
        counts.failures++;
        counts.causes[category] = (counts.causes[category] ?? 0) + 1;
        pools.set(pool, counts);
    }
    return [...pools.values()].sort((a, b) => b.failures - a.failures || (0,platform_text/* compareText */.n6)(a.pool, b.pool));
}
function reportSweep({ runs, errors }, serverUrl) {
    return {
        version: 1,
        rerun: withReason(runs, 'requested').length,
        rescued: withReason(runs, 'rescued').length,
        runs: runs.map(({ run, workflow, reason, explanation, needsAttention, failures, stuck }) => ({
            id: run.runId,
            attempt: run.attempt,
            workflow,
            branch: run.branch ?? null,
            url: `${serverUrl}/${run.repository}/actions/runs/${run.runId}`,
            reason,
            explanation,
            needsAttention: needsAttention ?? (reason === 'error' || reason === 'cancelled-not-rerun'),
            failures: failures.map(({ job, category, infra, firstError }) => {
                return { job: job.name, pool: poolOf(job), category, infra, firstError };
            }),
            stuck: stuck.map((job) => ({ job: job.name, pool: poolOf(job) })),
        })),
        pools: countByPool(runs),
        errors,
    };
}
/** Runs that were left cancelled come first, since an annotation's length is limited. */
function problemsIn({ runs, errors }) {
    const problems = ['cancelled-not-rerun', 'error'].flatMap((wanted) => {
        const ids = new Map();
        for (const { id, explanation } of runs.filter(({ reason }) => reason === wanted)) {
            ids.set(explanation, [...(ids.get(explanation) ?? []), id]);
        }
        return [...ids].map(([text, all]) => `Run${all.length > 1 ? 's' : ''} ${all.join(', ')}: ${text}`);
    });
    return [...problems, ...errors];
}
function sweepError(report) {
    const problems = problemsIn(report);
    return problems.length > 0 ? new platform_errors/* GuardError */.U$(problems.join('\n')) : undefined;
}
function summarizeSweep(report) {
    const { rerun, rescued, runs, pools } = report;
    // A long table is cut, so the rows that matter go first.
    const rank = ({ needsAttention, reason }) => needsAttention
        ? 0
        : ['requested', 'rescued', 'dry-run'].includes(reason)
            ? 1
            : reason === 'not-stuck'
                ? 3
                : 2;
    const rows = runs
        .toSorted((a, b) => rank(a) - rank(b))
        .map((run) => [
        run.id,
        run.attempt,
        run.workflow,
        run.branch ?? '',
        run.reason,
        run.explanation,
    ]);
    const byPool = pools.map(({ pool, failures, causes }) => {
        const counts = Object.entries(causes).map(([cause, count]) => `${count} ${cause}`);
        return `${(0,units/* plural */.LS)(failures, 'infrastructure failure')} on ${(0,platform_text/* quote */.hD)(pool)}: ${counts.join(', ')}.`;
    });
    return {
        title: `Checked ${(0,units/* plural */.LS)(runs.length, 'run')}: ${rerun} rerun, ${rescued} rescued`,
        paragraphs: [...problemsIn(report), ...byPool],
        table: { columns: ['Run', 'Attempt', 'Workflow', 'Branch', 'Reason', 'Details'], rows },
    };
}

;// CONCATENATED MODULE: ./build/rerun/rescue.js
// Cancels a stuck run and reruns it. Once a cancellation may have arrived, every way out of here
// is a confirmed rerun, or a decision that gives the command for one.












const seconds = (...delays) => delays.map((delay) => delay * 1000);
const CANCEL_RETRY_DELAYS = seconds(5, 15);
const FORCE_AFTER = 90_000;
/** Six minutes in all. GitHub gives a running job five to stop. */
const STOP_POLL_DELAYS = seconds(2, 3, 5, 10, 20, 25, 25, 15, 15, 30, 30, 30, 30, 60, 60);
const MAX_STOP_WAIT = STOP_POLL_DELAYS.reduce((sum, delay) => sum + delay);
const CONFIRM_POLL_DELAYS = seconds(2, 3, 5, 10, 20);
/** A job that an account cancelled shows it, so the first few are enough. */
const MAX_ANNOTATED_JOBS = 3;
/** How long a rescue can take while GitHub answers. */
const RESCUE_TIME = 10 * 60_000;
/** How many requests it can take: about 25 lists of its jobs, and 55 others. */
const rescueRequests = ({ jobs }) => 55 + 25 * Math.ceil(jobs.length / 100);
const stateOf = (jobs) => jobs
    .map(({ id, status = '', runnerName = '' }) => `${id} ${status} ${runnerName}`)
    .sort()
    .join();
function explainFailedCancel(error, { runId }) {
    const refusal = refusalOf(error);
    if (refusal)
        return new RunRefusedError(`Cannot cancel it: ${refusal}.`);
    if (isTransient(error))
        return new platform_errors/* GuardError */.U$(`Cannot cancel it: ${(0,platform_errors/* messageOf */.bD)(error)}.`);
    return (0,client/* explainRefusal */.GC)(error, `cancel run ${runId}`, 'actions: write');
}
class Rescue {
    run;
    assessment;
    context;
    cancellation = 'none';
    /** Jobs that started between the last read and the cancellation. */
    interrupted = [];
    constructor(run, assessment, context) {
        this.run = run;
        this.assessment = assessment;
        this.context = context;
    }
    async perform() {
        let decision;
        try {
            decision = (await this.cancel()) ?? (await this.rerun(await this.waitUntilStopped()));
        }
        catch (error) {
            if (this.cancellation === 'none')
                throw error;
            decision = this.notRerun((0,platform_errors/* explain */.WE)(error));
        }
        if (this.interrupted.length === 0)
            return decision;
        const loss = `${namesOf(this.interrupted)} started just before the cancellation, and was stopped.`;
        return { ...decision, explanation: `${loss} ${decision.explanation}`, needsAttention: true };
    }
    get cause() {
        return this.assessment.stuck.slice(0, 1).map(describeWait).join();
    }
    wasStuck(job) {
        return this.assessment.stuck.some(({ id }) => id === job.id);
    }
    notRerun(why, jobs = 'failed') {
        const what = this.cancellation === 'accepted' ? 'was' : 'may have been';
        const command = rerunCommand(this.run, this.context, jobs);
        const explanation = `It ${what} cancelled but not rerun. ${why.replace(/\.?$/, '.')} To rerun it once it has finished: ${command}`;
        return { reason: 'cancelled-not-rerun', explanation };
    }
    /** The jobs are read last, to leave the least time for one to start before the cancellation. */
    async checkAgain() {
        const { run, context } = this;
        const superseded = await checkSuperseded(run, context);
        if (superseded)
            return superseded;
        const { attempt, status = '' } = await (0,endpoints/* getRun */.Mh)(context.api, run);
        if (attempt !== run.attempt)
            return ALREADY_RERUN;
        if (!['queued', 'in_progress'].includes(status))
            return notStuck('It is no longer queued.');
        const jobs = await (0,endpoints/* listJobs */.N6)(context.api, run, run.attempt);
        if (stateOf(jobs) === stateOf(this.assessment.jobs))
            return undefined;
        return checkProgress(jobs, context) ?? notStuck('Its jobs have just changed.');
    }
    /** Returns a decision if the run has certainly not been cancelled. */
    async cancel() {
        const { run, context } = this;
        const { api, options, reporter } = context;
        for (let tries = 0;; tries++) {
            const refusal = await this.checkAgain();
            if (refusal)
                return this.cancellation === 'none' ? refusal : undefined;
            if (options.dryRun) {
                const explanation = `${this.cause} Without "dry-run", it would be cancelled, and ${describeNext(run, context)} would start.`;
                return { reason: 'dry-run', explanation };
            }
            // Printed first, because a process that is killed can print nothing.
            reporter.info(`Cancelling run ${run.runId} to rerun it. If this step is stopped first: ${rerunCommand(run, context)}`);
            const before = this.cancellation;
            this.cancellation = 'possible';
            try {
                await (0,endpoints/* cancelRun */.Su)(api, run);
                this.cancellation = 'accepted';
                return undefined;
            }
            catch (error) {
                options.signal.throwIfAborted();
                if (!mayHaveArrived(error))
                    this.cancellation = before;
                const canRetry = isTransient(error) || (0,errors/* hasStatus */.Ro)(error, 409);
                const delay = canRetry ? CANCEL_RETRY_DELAYS[tries] : undefined;
                if (delay !== undefined)
                    await (0,http_client/* pause */.v)(delay, options.signal);
                else if (this.cancellation !== 'none')
                    return undefined;
                else
                    throw explainFailedCancel(error, run);
            }
        }
    }
    /** Resolves to the run once this attempt is over. */
    async waitUntilStopped() {
        const { run, context } = this;
        const { api, options, reporter } = context;
        const began = performance.now();
        let waited = 0;
        let previous = stateOf(this.assessment.jobs);
        let lastError = '';
        let { jobs } = this.assessment;
        let otherCanceller;
        const delays = [...STOP_POLL_DELAYS];
        for (const delay of delays) {
            await (0,http_client/* pause */.v)(delay, options.signal);
            waited += delay;
            try {
                const current = await (0,endpoints/* getRun */.Mh)(api, run);
                if (current.attempt > run.attempt || current.status === 'completed')
                    return current;
                lastError = '';
                if (waited < FORCE_AFTER)
                    continue;
                // Checked before the jobs are read again, so that nothing delays a force-cancel.
                otherCanceller = await this.findOtherCanceller(jobs);
                if (otherCanceller)
                    break;
                jobs = await (0,endpoints/* listJobs */.N6)(api, run, run.attempt);
                // An `always()` job that has only just been queued gets its chance to run.
                const isIdle = stateOf(jobs) === previous && !jobs.some(isBusy) && jobs.some(isQueued);
                // If no cancellation arrived, a run that has moved on is a healthy one.
                if (this.cancellation === 'accepted')
                    previous = stateOf(jobs);
                else if (this.cancelledSince(jobs).length > 0)
                    this.cancellation = 'accepted';
                if (!isIdle)
                    continue;
                reporter.info(`Run ${run.runId} has not stopped, and no job is running. Force-cancelling.`);
                // The first one can come at the last poll, and needs time to take effect.
                if (delays.length === STOP_POLL_DELAYS.length)
                    delays.push(...seconds(10, 20));
                await (0,endpoints/* forceCancelRun */.rI)(api, run);
                this.cancellation = 'accepted';
            }
            catch (error) {
                // Giving up now would leave the run cancelled.
                options.signal.throwIfAborted();
                lastError = ` ${(0,platform_errors/* messageOf */.bD)(error)}`;
                if (performance.now() - began > MAX_STOP_WAIT)
                    break;
            }
        }
        throw new platform_errors/* GuardError */.U$(otherCanceller ?? `It did not stop within ${(0,units/* formatDuration */.a3)(waited)}.${lastError}`);
    }
    /** The jobs among `jobs` that have been cancelled since the last read, the latest first. */
    cancelledSince(jobs) {
        const earlier = new Set(cancelledJobs(this.assessment.jobs).map(({ id }) => id));
        return cancelledJobs(jobs).filter(({ id }) => !earlier.has(id));
    }
    /** Says so if a person or a newer run has cancelled the run too. */
    async findOtherCanceller(jobs) {
        const { context } = this;
        for (const job of this.cancelledSince(jobs).slice(0, MAX_ANNOTATED_JOBS)) {
            const canceller = await findCanceller([job], context);
            if (canceller && cannotBeSweep(canceller, context))
                return canceller.explanation;
        }
        return undefined;
    }
    /** What has happened since the last read that rules out the rerun. */
    async findObstacle(jobs) {
        const { context } = this;
        if (jobs.some(isUnfinished) || this.cancelledSince(jobs).length === 0) {
            return 'GitHub does not show which jobs the cancellation stopped.';
        }
        const canceller = await this.findOtherCanceller(jobs);
        if (canceller)
            return canceller;
        const before = new Map(this.assessment.jobs.map((job) => [job.id, job]));
        // An `always()` job that follows the cancellation lacks what the stuck job would have made.
        const isInputMissing = this.cancelledSince(jobs).some((job) => this.wasStuck(job) && !job.runnerName);
        const failedSince = jobs.filter((job) => {
            const earlier = before.get(job.id);
            const neverRan = job.conclusion === 'cancelled' && !job.runnerName;
            return !neverRan && (earlier ? isUnfinished(earlier) : !isInputMissing);
        });
        const failures = await classifyFailures(failedSince, { ...context, classifyAll: true });
        // Even if the stuck job ran, a gate job fails because of the cancellation, and gives no cause.
        const own = failures.filter(({ job, category }) => before.has(job.id) || category !== 'unknown');
        return checkCauses(own)?.explanation;
    }
    async rerun(stopped) {
        const { run, context } = this;
        const jobs = await listSettledJobs(run, CONFIRM_POLL_DELAYS, context);
        const ended = this.cancelledSince(jobs);
        const isAhead = stopped.attempt > run.attempt;
        this.interrupted = ended.filter(({ runnerName }) => runnerName);
        const wasStopped = stopped.conclusion === 'cancelled' || ended.length > 0 || jobs.some(isUnfinished);
        if (!isAhead && !(endedBadly(stopped.conclusion) && wasStopped)) {
            return notStuck('It finished before it could be cancelled.');
        }
        const obstacle = isAhead ? undefined : await this.findObstacle(jobs);
        if (obstacle)
            return this.notRerun(obstacle);
        const refusal = await requestRerun(run, context);
        if (refusal && refusal !== ALREADY_RERUN)
            return this.notRerun(refusal.explanation);
        // Jobs that fail-fast cancelled earlier must run again too, or the run cannot pass.
        const expected = cancelledJobs(jobs).filter((job) => this.wasStuck(job) || !(0,build_classify/* isIgnored */.pi)(job, context.options.ignoreJobs));
        const next = await findLeftOut(run, expected, CONFIRM_POLL_DELAYS, context);
        const absent = next.absent.filter((job) => this.wasStuck(job));
        const missing = [...next.copied, ...(next.isUnderWay ? [] : absent)];
        if (missing.length > 0) {
            return this.notRerun(`GitHub did not start ${namesOf(missing)} again.`, 'all');
        }
        const doubt = absent.length > 0 ? `, which does not list ${namesOf(absent)} yet` : '';
        const explanation = `${this.cause} It was cancelled, and reruns as ${describeNext(run, context)}${doubt}.`;
        return refusal ?? { reason: 'rescued', explanation };
    }
}

;// CONCATENATED MODULE: ./build/rerun/find-runs.js
// Lists the runs that a sweep may have to act on, in as few requests as the API allows.




/** Runs can be listed only by when they were created, and a job can be queued for 24 hours. */
const MAX_RUN_DURATION = 25 * 3_600_000;
/** With `stuck-pools`, long waits are rescued or reported, so pages of older runs are not read. */
const MAX_WATCHED_RUN_DURATION = 12 * 3_600_000;
const MAX_SEARCH_RESULTS = 1000;
const OPTIONAL_REQUEST_TIMEOUT = 4000;
const ACTIVE_STATUSES = ['queued', 'in_progress'];
/** The newest runs of any status, and older ones that are active or may have just ended badly. */
async function findRuns(workflow, { api, options, warnings }) {
    const { repository, stuckPools, maxAge } = options;
    // A run can be on two pages or in two lists. What was read last is the most current.
    const found = new Map();
    try {
        const { value: newest } = await (0,endpoints/* listRunPages */.YE)(api, { repository, workflow }).next();
        if (!newest || newest.isLast)
            return newest?.runs ?? [];
        for (const run of newest.runs)
            found.set(run.runId, run);
        const from = api.now() - maxAge - MAX_RUN_DURATION;
        const farEnough = stuckPools.length > 0 ? api.now() - maxAge - MAX_WATCHED_RUN_DURATION : from;
        const to = newest.runs.at(-1)?.createdAt ?? api.now();
        const filters = [
            ...(stuckPools.length > 0 ? ACTIVE_STATUSES : []).map((status) => ({ status })),
            ...(from <= to ? ['failure', 'cancelled'] : []).map((status) => ({
                status,
                created: { from, to },
            })),
        ];
        for (const filter of filters) {
            let count = 0;
            for await (const { runs } of (0,endpoints/* listRunPages */.YE)(api, { repository, workflow }, filter)) {
                for (const run of runs)
                    found.set(run.runId, run);
                count += runs.length;
                if ('created' in filter && (runs.at(-1)?.createdAt ?? 0) < farEnough)
                    break;
            }
            if (count < MAX_SEARCH_RESULTS)
                continue;
            warnings.add(`GitHub lists only 1,000 runs of ${(0,platform_text/* quote */.hD)(workflow)} with the status "${filter.status}", so older ones were not checked.`);
        }
        return [...found.values()];
    }
    catch (error) {
        throw (0,client/* explainRefusal */.GC)(error, `list the runs of ${(0,platform_text/* quote */.hD)(workflow)} in ${repository}`, 'actions: read');
    }
}
/** When the last successful run of the sweep's own workflow started, if it has had one. */
async function findPreviousSweep(own, { options }) {
    const signal = AbortSignal.any([options.signal, AbortSignal.timeout(OPTIONAL_REQUEST_TIMEOUT)]);
    const api = (0,client/* openGitHubApiWithoutRetries */.oX)(options.apiUrl, options.githubToken, signal);
    try {
        const { value } = await (0,endpoints/* listRunPages */.YE)(api, own, { status: 'success' }, 1).next();
        return value?.runs[0]?.startedAt;
    }
    catch (error) {
        if ((0,errors/* hasStatus */.Ro)(error, 403, 404))
            return undefined;
        // In doubt, a needless warning is better than a run that nobody hears of.
        return api.now() - 2 * options.maxAge;
    }
}

;// CONCATENATED MODULE: ./build/rerun/sweep.js
// heal-runs: goes through the recent runs of some workflows, one at a time.








/** Enough to read one ordinary run and rerun it. */
const MIN_QUOTA = 10;
/** After this many runs in a row, the trouble is with GitHub or the token. */
const MAX_CONSECUTIVE_ERRORS = 3;
const isFinished = (run) => run.status === 'completed';
class Sweep {
    context;
    began = performance.now();
    changes = 0;
    consecutiveErrors = 0;
    hasFailedRescue = false;
    previousSweep;
    constructor(context) {
        this.context = context;
    }
    /** Undefined for a run that is none of this sweep's business. */
    async visit(run) {
        const { api, options } = this.context;
        const age = api.now() - (run.updatedAt ?? 0);
        const isTooOld = isFinished(run) && age > options.maxAge;
        const refusal = isTooOld ? await this.checkMissed(run) : this.checkBeforeReading(run, age);
        if (refusal)
            return { ...refusal, failures: [], stuck: [] };
        if (isTooOld)
            return undefined;
        let assessment;
        let decision;
        try {
            assessment = await (isFinished(run)
                ? this.assessFinished(run)
                : assessActive(run, this.context));
            decision =
                assessment.refusal ??
                    this.checkLimits(run, assessment) ??
                    (await this.change(run, assessment));
            this.consecutiveErrors = 0;
        }
        catch (error) {
            // The same runs come first in every sweep, so they must not use up its limits.
            if (error instanceof RunRefusedError)
                this.changes--;
            else
                this.consecutiveErrors++;
            const explained = (0,client/* explainRefusal */.GC)(error, `read run ${run.runId}`, 'actions: read');
            decision = { reason: 'error', explanation: (0,platform_errors/* explain */.WE)(explained) };
        }
        this.hasFailedRescue ||= decision.reason === 'cancelled-not-rerun';
        const { failures, stuck } = assessment ?? refuse(decision);
        return { ...decision, failures, stuck };
    }
    async change(run, assessment) {
        // Counted first, because a request that ends in an error may still have changed the run.
        this.changes++;
        const decision = await (isFinished(run)
            ? rerunFinished(run, assessment, this.context)
            : new Rescue(run, assessment, this.context).perform());
        if (decision.reason === 'superseded')
            this.changes--;
        return decision;
    }
    checkOrigin(run) {
        if (run.fromFork)
            return { reason: 'fork', explanation: 'It comes from a fork.' };
        if (run.event !== 'merge_group')
            return undefined;
        return { reason: 'merge-queue', explanation: 'It belongs to a merge queue.' };
    }
    /** A schedule can be so late that a run passes `max-age` before any sweep has seen it. */
    async checkMissed(run) {
        const { context } = this;
        const { own, coolDown } = context.options;
        if (!own?.workflow || this.checkOrigin(run))
            return undefined;
        if (supersededAmong(context.knownRuns, run, context))
            return undefined;
        this.previousSweep ??= findPreviousSweep({ ...own, workflow: own.workflow }, context);
        const previous = await this.previousSweep;
        if (previous === undefined || (run.updatedAt ?? 0) < previous - coolDown)
            return undefined;
        const explanation = `It has passed "max-age", and no sweep is known to have checked it. Check its logs, and raise "max-age" if sweeps are often late. To rerun it: ${rerunCommand(run, context)}`;
        return { reason: 'too-old', explanation, needsAttention: true };
    }
    checkBeforeReading(run, age) {
        const { coolDown, signal } = this.context.options;
        const origin = this.checkOrigin(run);
        if (origin)
            return origin;
        if (isFinished(run) && coolDown > 0 && age < coolDown) {
            return { reason: 'cool-down', explanation: 'It finished within "cool-down".' };
        }
        if (signal.aborted || this.consecutiveErrors >= MAX_CONSECUTIVE_ERRORS) {
            return { reason: 'error', explanation: 'The sweep stopped before it reached this run.' };
        }
        return this.checkReserves(MIN_QUOTA, 0);
    }
    checkLimits(run, assessment) {
        const { maxRuns } = this.context.options;
        if (this.changes >= maxRuns) {
            const explanation = `It qualifies, but "max-runs" is ${maxRuns}, so it is left for a later sweep.`;
            return { reason: 'max-runs', explanation, needsAttention: true };
        }
        if (isFinished(run))
            return undefined;
        if (this.hasFailedRescue) {
            const explanation = 'It is stuck, but a rescue has failed, so this sweep cancels no more runs.';
            return { reason: 'rescues-stopped', explanation, needsAttention: true };
        }
        return this.checkReserves(rescueRequests(assessment), RESCUE_TIME);
    }
    checkReserves(requests, time) {
        const { api, options } = this.context;
        if (api.quota && api.quota.remaining < requests) {
            const explanation = `The token has ${api.quota.remaining} requests left until ${api.quota.resetsAt.toISOString()}, and this run can take ${requests}, so it is left for a later sweep.`;
            return { reason: 'quota', explanation, needsAttention: true };
        }
        if (performance.now() - this.began + time <= options.timeout)
            return undefined;
        const explanation = 'Too little of "timeout" remains, so it is left for a later sweep.';
        return { reason: 'timeout', explanation, needsAttention: true };
    }
    /** Also points out a rescue that was killed halfway, which looks like any other cancellation. */
    async assessFinished(run) {
        const { context } = this;
        const { options } = context;
        const { cancellation, ...assessment } = await assessFinished(run, context);
        const { refusal } = assessment;
        if (refusal?.reason !== 'cancelled' && refusal?.reason !== 'not-infra')
            return assessment;
        const wasStuck = (job) => job.conclusion === 'cancelled' &&
            isOnListedPool(job, options) &&
            ((job.runnerName ? job.startedAt : job.completedAt) ?? 0) - (job.createdAt ?? Infinity) >=
                options.maxWait;
        const job = assessment.jobs.find(wasStuck);
        if (!job)
            return assessment;
        // No sweep cancels a run whose code has failed, but a later job can fail because one did.
        const ruledOutRescue = ({ infra, job: failed }) => !infra && (failed.createdAt ?? 0) < (job.completedAt ?? 0);
        if (assessment.failures.some(ruledOutRescue))
            return assessment;
        const canceller = cancellation ?? (await findCanceller([job], context));
        if (canceller && cannotBeSweep(canceller, context))
            return assessment;
        const explanation = `${describeWait(job)} ${refusal.explanation} If a sweep cancelled it and did not finish: ${rerunCommand(run, context)}`;
        return { ...assessment, refusal: { ...refusal, explanation, needsAttention: true } };
    }
}
async function findCandidates(context) {
    const { workflows, stuckPools, own, signal } = context.options;
    const listed = new Map();
    const errors = [];
    for (const workflow of new Set(workflows)) {
        try {
            for (const run of await findRuns(workflow, context))
                listed.set(run.runId, { workflow, run });
        }
        catch (error) {
            signal.throwIfAborted();
            // One workflow that was renamed must not stop the others from healing.
            errors.push((0,platform_errors/* explain */.WE)(error));
        }
    }
    const all = [...listed.values()];
    const others = all.filter(({ run }) => run.runId !== own?.runId);
    // Finished runs go first, the oldest first, because only they can pass `max-age`.
    const finished = others
        .filter(({ run }) => isFinished(run) && endedBadly(run.conclusion))
        .sort((a, b) => (a.run.updatedAt ?? 0) - (b.run.updatedAt ?? 0));
    const active = others
        .filter(({ run }) => stuckPools.length > 0 && ACTIVE_STATUSES.includes(run.status ?? ''))
        .sort((a, b) => (a.run.startedAt ?? 0) - (b.run.startedAt ?? 0));
    return { candidates: [...finished, ...active], knownRuns: all.map(({ run }) => run), errors };
}
async function healRuns(options, reporter) {
    const api = (0,client/* openGitHubApi */.II)(options.apiUrl, options.githubToken, reporter, options.signal);
    const warnings = new Set();
    const context = {
        api,
        options,
        reporter,
        warnings,
        knownRuns: [],
        classifyAll: false,
        assumeFailFast: false,
    };
    const sweep = new Sweep(context);
    const { candidates, knownRuns, errors } = await findCandidates(context);
    context.knownRuns = knownRuns;
    const runs = [];
    for (const candidate of candidates) {
        const result = await sweep.visit(candidate.run);
        if (!result)
            continue;
        runs.push({ ...candidate, ...result });
        const line = `Run ${candidate.run.runId} of ${candidate.workflow} (${result.reason}): ${result.explanation}`;
        if (result.needsAttention)
            reporter.warning(line);
        else
            reporter.info(line);
    }
    for (const message of warnings)
        reporter.warning(message);
    return { runs, errors };
}

;// CONCATENATED MODULE: ./build/rerun/index.js






/***/ })

};
