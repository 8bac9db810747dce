export const id = 7745;
export const ids = [7745];
export const modules = {

/***/ 42115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q6: () => (/* binding */ createContext),
  FO: () => (/* binding */ exitCodeOf),
  jO: () => (/* binding */ outputText),
  y9: () => (/* binding */ perform)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/http/proxy.js
var proxy = __webpack_require__(18287);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/platform/inputs.js




const camelCase = (name) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());
function normalize(raw, type) {
    const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    return type.verbatim && text.trim() !== '' ? text : text.trim();
}
function parseInput(label, input, raw) {
    const given = normalize(raw ?? '', input.type);
    if (raw !== undefined && given === '' && input.ifEmpty) {
        throw new errors/* UsageError */.eb(`${label} is empty. ${input.ifEmpty}`);
    }
    const text = given === '' ? input.default : given;
    if (text === undefined) {
        if (input.required)
            throw new errors/* UsageError */.eb(`${label} is required. ${input.description}`);
        return undefined;
    }
    const value = input.type.parse(text);
    if (value !== undefined)
        return value;
    const what = input.type === values/* secret */.rJ ? 'is not valid' : `cannot be ${(0,platform_text/* quote */.hD)((0,redact/* redactUrlsIn */.$1)(text))}`;
    throw new errors/* UsageError */.eb(`${label} ${what}. It takes ${input.type.accepts}.`);
}
function readInputs(inputs, source) {
    const values = Object.entries(inputs).map(([name, input]) => [
        camelCase(name),
        source.lacks?.(input) && input.required
            ? undefined
            : parseInput(source.label(name), input, source.read(name, input)),
    ]);
    return Object.fromEntries(values);
}

// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
;// CONCATENATED MODULE: ./build/actions/host/perform.js






/** A runner kills 10 s after it cancels; this leaves time to say what happened. */
const CLEANUP_TIMEOUT = 9000;
const CANCELLING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
if (process.platform !== 'win32')
    CANCELLING_SIGNALS.push('SIGQUIT');
let hangupIgnored = false;
function createContext(host, signal = new AbortController().signal) {
    (0,external_node_events_.setMaxListeners)(0, signal);
    return { ...host, signal, run: (0,workflow_run/* currentRun */.xh)(), ignoreHangup: () => (hangupIgnored = true) };
}
/** Rejects for each way in which the work can end without its promise settling. */
function watchProcess(action, abort) {
    return new Promise((_, reject) => {
        const stop = (reason) => {
            abort.abort(reason);
            setTimeout(reject, action.cancellable ? CLEANUP_TIMEOUT : 0, reason);
        };
        process.on('uncaughtException', stop);
        process.once('beforeExit', () => {
            reject(new errors/* GuardError */.U$('The step stopped before its work was complete.'));
        });
        if (!action.cancellable)
            return;
        for (const signal of CANCELLING_SIGNALS) {
            process.on(signal, () => {
                if (signal !== 'SIGHUP' || !hangupIgnored)
                    stop(new errors/* CancelledError */.cc(signal));
            });
        }
    });
}
function failed(action, error) {
    const outputs = Object.entries(action.outputs).map(([name, { onFailure }]) => [name, onFailure ?? 'none']);
    return { outputs: Object.fromEntries(outputs), failure: { error } };
}
/** Reads the inputs and runs the action. It always ends in an outcome with every output. */
async function perform(action, source, host) {
    // A wrapped command gets the environment as it was given.
    if (!action.wrapsCommand)
        (0,proxy/* normaliseProxyVariables */.Iv)();
    const abort = new AbortController();
    const work = async () => action.run(readInputs(action.inputs, source), createContext(host, abort.signal));
    const outcome = await Promise.race([watchProcess(action, abort), work()]).catch((error) => failed(action, error));
    const stack = (0,errors/* stackOf */.US)(outcome.failure?.error);
    if (stack)
        host.reporter.debug(stack);
    return outcome;
}
function exitCodeOf({ failure }, ownError = 1) {
    if (!failure)
        return 0;
    if (failure.exitCode !== undefined)
        return failure.exitCode;
    if (failure.error instanceof errors/* CancelledError */.cc)
        return 128 + external_node_os_.constants.signals[failure.error.signal];
    return failure.error instanceof errors/* UsageError */.eb ? 2 : ownError;
}
const outputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);


/***/ }),

/***/ 7745:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPostStep: () => (/* binding */ runPostStep),
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/reporter.js
var reporter = __webpack_require__(989);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/platform/summary.js

// Together these keep a summary far below GitHub's 1 MiB.
const MAX_ROWS = 60;
const MAX_CELL = 300;
const MAX_TEXT = 4000;
// A blank line would end the HTML block and let Markdown in, so line feeds are escaped too.
function summary_escape(text, length = MAX_TEXT) {
    return (0,platform_text/* printable */.g$)((0,platform_text/* truncate */.xv)(text, length)).replace(/[&<>"'\n]/g, (c) => `&#${c.charCodeAt(0)};`);
}
function renderTable({ columns, rows }) {
    const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${summary_escape(String(cell), MAX_CELL)}</${tag}>`).join('')}</tr>`;
    const body = rows.slice(0, MAX_ROWS).map((cells) => row('td', cells));
    if (rows.length > MAX_ROWS) {
        body.push(`<tr><td colspan="${columns.length}">and ${rows.length - MAX_ROWS} more</td></tr>`);
    }
    return `<table>${row('th', columns)}${body.join('')}</table>`;
}
function shows(table, text) {
    const cells = table?.rows.slice(0, MAX_ROWS).flat() ?? [];
    return text.length <= MAX_CELL && cells.includes(text);
}
function renderSummary({ title, paragraphs = [], table, excerpt, link }) {
    const blocks = [
        `<h3>${summary_escape(title)}</h3>`,
        ...paragraphs.map((paragraph) => `<p>${summary_escape(paragraph)}</p>`),
        ...(table?.rows.length ? [renderTable(table)] : []),
        ...(excerpt && !shows(table, excerpt) ? [`<pre>${summary_escape(excerpt)}</pre>`] : []),
        ...(link ? [`<p><a href="${summary_escape(link.url)}">${summary_escape(link.text)}</a></p>`] : []),
    ];
    return `${blocks.join('\n')}\n\n`;
}

// EXTERNAL MODULE: ./build/actions/host/perform.js + 1 modules
var perform = __webpack_require__(42115);
;// CONCATENATED MODULE: ./build/actions/host/runner.js







const MAX_ANNOTATION = 4000;
const annotation = (message) => (0,platform_text/* truncate */.xv)((0,platform_text/* asLogText */.sQ)(message), MAX_ANNOTATION);
const runner_reporter = {
    debug: (message) => core.debug((0,platform_text/* asLogText */.sQ)(message)),
    info: (message) => core.info((0,platform_text/* asLogText */.sQ)(message)),
    warning: (message) => core.warning(annotation(message)),
    progress: (0,reporter/* progressLines */.L)((line) => runner_reporter.info(line)),
    mask: (secret) => core.setSecret(secret),
};
const stepInputs = {
    read: (name) => process.env[`INPUT_${name.toUpperCase()}`],
    label: (name) => `The input "${name}"`,
};
function addSummary(summary) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    try {
        if (summary && file)
            (0,external_node_fs_.appendFileSync)(file, renderSummary(summary));
    }
    catch (error) {
        runner_reporter.info(`The job summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function annotate({ level, message, title, file, line, column }) {
    core[level](annotation(message), { title, file, startLine: line, startColumn: column });
}
function publish({ outputs, state }) {
    try {
        for (const [name, value] of Object.entries(outputs))
            core.setOutput(name, (0,perform/* outputText */.jO)(value));
        if (state)
            core.saveState('main', JSON.stringify(state));
        return undefined;
    }
    catch (error) {
        return { error };
    }
}
/** Runs an action's main step under a runner, and returns its exit status. */
async function runStep(action, entry) {
    const outcome = await (0,perform/* perform */.y9)(action, stepInputs, {
        host: 'runner',
        reporter: runner_reporter,
        entry,
        command: [],
    });
    // On a full disk the outputs cannot be written either, and the first failure is the one to report.
    const publishFailure = publish(outcome);
    const failure = outcome.failure ?? publishFailure;
    addSummary(outcome.summary);
    outcome.annotations?.forEach(annotate);
    if (failure)
        core.error(annotation((0,errors/* explain */.WE)(failure.error)));
    return failure ? 1 : 0;
}
function runPostStep(action, entry) {
    try {
        const context = (0,perform/* createContext */.q6)({ host: 'runner', reporter: runner_reporter, entry, command: [] });
        const state = process.env.STATE_main;
        if (state)
            addSummary(action.post?.(JSON.parse(state), context));
    }
    catch (error) {
        runner_reporter.info(`The post step was skipped: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return 0;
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

/***/ 989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ progressLines)
/* harmony export */ });
const LOG_LINE_INTERVAL = 5000;
/** Progress for a log, which cannot redraw a line. */
function progressLines(print) {
    let lastPrinted = performance.now();
    return (fraction, ...details) => {
        if (performance.now() - lastPrinted < LOG_LINE_INTERVAL)
            return;
        lastPrinted = performance.now();
        const status = details.join(', ');
        print(fraction === undefined ? status : `${Math.floor(fraction * 100)}% ${status}`);
    };
}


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
