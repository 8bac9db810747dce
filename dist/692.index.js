export const id = 692;
export const ids = [692];
export const modules = {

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

/***/ 75344:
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
// Applies "exclude", "force" and "rerun-pools" to the configured pools.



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
function findEligiblePools(pools, policy, attempt, reporter) {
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
        return { first: forced, reruns: forced, excluded, forced: true };
    const weighted = pools.filter((pool) => pool.weight > 0 && !excluded.includes(pool));
    const rerunPools = withoutExcluded('rerun-pools', named ?? []);
    const reruns = rerunPools.length > 0 ? rerunPools : weighted;
    const first = weighted.length === 0 && attempt > 1 ? reruns : weighted;
    if (first.length === 0) {
        const reasons = pools.map((pool) => `${(0,platform_text/* quote */.hD)(pool.name)} ${excluded.includes(pool) ? 'is excluded' : 'has weight 0'}`);
        throw new errors/* UsageError */.eb(`No pool is usable: ${reasons.join(', ')}. Raise a weight, remove a pool from "exclude", or set "force".`);
    }
    if (policy.onRerun === 'rotate')
        warnIfCannotRotate(first, reruns, reporter);
    return { first, reruns, excluded, forced: false };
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
;// CONCATENATED MODULE: ./build/select/parse-pools.js
// Turns the many ways in which people write pools and weights into Pool objects.





const SYNTAX_HINT = 'Write "label: weight" pairs, or a list of {label | labels | group, weight}.';
const TARGET_KEYS = ['label', 'labels', 'group'];
const ENTRY_KEYS = [...TARGET_KEYS, 'weight', 'count'];
const LOOSE_PAIR = /^(\w[\w./+-]*)\s*[:=]\s*([\d.]+\s*%?)$/;
/** Next to a valid pair this counts as a pair too, so that the error names its weight. */
const MISTYPED_PAIR = /^(\w[\w./+-]*)\s*=\s*([^\s=]*)$/;
const PAIR_SEPARATOR = /[,;]|(?<=[\d%])\s+(?=\w[\w./+-]*\s*[:=])/;
/** Signs of a comment, a curly quote or a wrong encoding that YAML read as part of a label. */
const INVALID_LABEL = /^$|^\/[/*]|["\u2018-\u201f\ufffd\p{Cc}]|\$\{\{/u;
/** Signs of pairs that were run together. `ubuntu:22.04` is a label if a weight follows it. */
const PAIRS_IN_KEY = /[=,;\t]|:\S*\s/;
const PAIRS_IN_TEXT = /[=,;:\t]|\s[\d.]+%?\s.*\s[\d.]+%?$/;
const WEIGHT = /^\+?((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(%)?$/i;
const MAX_WEIGHT = 1e15;
/** The RunsOn service packs its settings into one label: `runs-on=123/runner=2cpu-linux-x64`. */
const isRunsOnLabel = (text) => /^runs-on=(?!.*runs-on=)/.test(text);
/**
 * Text that has only pairs is unambiguous however it is typed (`east=80, west:20`, or unevenly
 * indented), so it is rewritten as a YAML mapping. Each pair stays on its line, for errors.
 */
function normalizePairs(text) {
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
    const asYaml = (item) => {
        const [, label = '', weight] = parsePair(item) ?? [];
        return `${label}: ${JSON.stringify(weight)},`;
    };
    return `{${lines.map((line) => line.map(asYaml).join(' ')).join('\n')}}`;
}
/** JSON, YAML or loose pairs as plain data. `origin` says where the text came from, for errors. */
function parsePoolDocument(text, origin) {
    const cannotRead = (reason) => new errors/* UsageError */.eb(`Cannot read ${origin}: ${reason}.`);
    let config;
    try {
        // A zero-width character would make a label that looks right but matches no runner.
        config = (0,config_file/* parseConfig */.o4)(normalizePairs(text.replace(/[\u200b\ufeff]/g, '')));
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
    throw new errors/* UsageError */.eb(`The pool ${(0,platform_text/* quote */.hD)(pool)} in ${origin} ${problem}. Use a number of 0 or more, such as 80, 0.8 or 80%.`);
}
/** Next to `80%`, a plain number may be `20` or `0.2`. The scale that adds up to 100% is used. */
function toCommonScale(weights, origin) {
    const sumOf = (percent) => weights.reduce((sum, weight) => sum + (weight.percent === percent ? weight.amount : 0), 0);
    const [percents, plain] = [sumOf(true), sumOf(false)];
    const mixed = percents > 0 && plain > 0;
    const scale = mixed ? [1, 100].find((by) => Math.abs(percents + plain * by - 100) < 1e-6) : 1;
    if (scale === undefined) {
        throw new errors/* UsageError */.eb(`The weights in ${origin} mix percentages with plain numbers and do not add up to 100%. Use only percentages or only plain numbers.`);
    }
    return weights.map(({ amount, percent }) => (percent ? amount : amount * scale));
}
const hasTarget = (entry) => TARGET_KEYS.some((key) => entry[key] != null);
/** Checks text that is a label only by position, so that a typo cannot name a nonexistent pool. */
function implicitLabel(text, signsOfPairs, origin) {
    if (typeof text !== 'string' || isRunsOnLabel(text.trim()) || !signsOfPairs.test(text.trim())) {
        return text;
    }
    throw new errors/* UsageError */.eb(`Cannot parse ${(0,platform_text/* quote */.hD)(text)} in ${origin} as pools. Write one "label: weight" per line, ` +
        'with a space after the colon. If this is a single label, write it as {label: "..."}.');
}
const entryFromPair = (key, weight, origin) => ({
    label: implicitLabel(key, PAIRS_IN_KEY, origin),
    weight,
});
/** Rejects `group: 80, west: 20`, which would read as one pool in a group named 80. */
function checkSingleEntry(entry, origin) {
    const key = TARGET_KEYS.find((each) => parseWeight(entry[each]));
    if (!key || Object.keys(entry).length === 1 || 'weight' in entry || 'count' in entry) {
        return entry;
    }
    throw new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(key)} in ${origin} is a keyword, but has a weight as if it were a label. ` +
        `Write the pools as a list, such as [{label: ${key}, weight: 80}, ...].`);
}
function entriesFromMapping(mapping, origin) {
    const asEntry = (0,config_file/* normalizeKeys */.qC)(mapping);
    if (hasTarget(asEntry))
        return [checkSingleEntry(asEntry, origin)];
    // JSON has no comments, so people add `_comment` and `$schema`.
    const pairs = Object.entries(mapping).filter(([key, value]) => !/^[_$]|^\/\/$/.test(key) || parseWeight(value));
    return pairs.map(([key, value]) => {
        if (typeof value !== 'object' || value === null)
            return entryFromPair(key, value, origin);
        const entry = (0,json/* isJsonObject */.OW)(value) ? (0,config_file/* normalizeKeys */.qC)(value) : {};
        if (!ENTRY_KEYS.some((each) => each in entry)) {
            throw new errors/* UsageError */.eb(`Found no pools in ${origin}, only the keys ${(0,platform_text/* quoteAll */._R)(Object.keys(mapping))}. ` +
                'Set "config-path" to the dotted path of the pools.');
        }
        return hasTarget(entry) ? entry : { ...entry, label: implicitLabel(key, PAIRS_IN_KEY, origin) };
    });
}
function entryFromListItem(item, origin) {
    // One pool's `runs-on` list, read as several pools, would send jobs to any runner at all.
    if (item === 'self-hosted') {
        throw new errors/* UsageError */.eb(`The list in ${origin} looks like the labels of one pool. Write it as {labels: [...]}.`);
    }
    if (!(0,json/* isJsonObject */.OW)(item))
        return { label: implicitLabel(item, PAIRS_IN_TEXT, origin) };
    const entry = (0,config_file/* normalizeKeys */.qC)(item);
    const [pair, ...others] = Object.entries(item);
    const isPair = pair && others.length === 0 && !ENTRY_KEYS.some((key) => key in entry);
    return isPair ? entryFromPair(...pair, origin) : entry;
}
/** Rewrites every accepted form as a list of `{label | labels | group, weight | count}`. */
function toEntries(data, origin) {
    if (Array.isArray(data))
        return data.map((item) => entryFromListItem(item, origin));
    if ((0,json/* isJsonObject */.OW)(data))
        return entriesFromMapping(data, origin);
    return data === null ? [] : [{ label: implicitLabel(data, PAIRS_IN_TEXT, origin) }];
}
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
    const entries = toEntries(data, origin);
    if (entries.length === 0)
        throw new errors/* UsageError */.eb(`There are no pools in ${origin}. ${SYNTAX_HINT}`);
    const field = entries[0]?.count == null ? 'weight' : 'count';
    const unweighted = entries.every((entry) => entry[field] === undefined);
    const seen = new Set();
    const pools = entries.map((entry, index) => {
        const target = parseTarget(entry, index + 1, origin);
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
    const weights = toCommonScale(pools.map((pool) => pool.weight), origin);
    if (weights.length === 1 && weights[0] === 0) {
        reporter.warning(`The only pool in ${origin} has ${field} 0. It is used anyway.`);
        weights[0] = 1;
    }
    return pools.map((pool, index) => ({ ...pool, weight: weights[index] ?? 0 }));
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
async function readConfig(file, sources, access) {
    const remote = sources.configRepository;
    const origin = (0,platform_text/* quote */.hD)(file) + (remote ? ` of ${[remote.name, remote.ref].filter(Boolean).join('@')}` : '');
    const hasFallback = sources.pools !== undefined;
    const text = remote
        ? await fetchConfig(file, origin, remote, access, hasFallback ? 1 : MAX_FETCH_ATTEMPTS)
        : readLocalConfig(file, origin);
    return { data: parsePoolDocument(text, origin), origin };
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
    const pools = parsePools(parsePoolDocument(text, POOLS_INPUT), POOLS_INPUT, reporter);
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
        config = await readConfig(configFile, sources, access);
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
        const cache = await Promise.all(/* import() */[__webpack_require__.e(3838), __webpack_require__.e(3581), __webpack_require__.e(1143), __webpack_require__.e(7171), __webpack_require__.e(3860), __webpack_require__.e(8242), __webpack_require__.e(3186)]).then(__webpack_require__.bind(__webpack_require__, 3186));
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
    const order = drawOrder(eligible.reruns, seed, jobIndex).map((pool) => pool.id);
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
    const firstPools = distributeJobs(input.eligible.first, input.seed, input.jobCount);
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
    const share = pool && first.length === 1 ? 1 : (pool?.weight ?? 0) / (totalWeight(first) || 1);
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
            const { name, id, runsOn, weight } = pool;
            return { name, id, runsOn, weight, excluded: eligible.excluded.includes(pool) };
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
            rows: record.pools.map(({ name, id, weight, excluded }) => [
                excluded ? `${name} (excluded)` : name,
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
    const eligible = findEligiblePools(pools, options, attempt, reporter);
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
