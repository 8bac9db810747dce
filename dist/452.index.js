export const id = 452;
export const ids = [452];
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
// EXTERNAL MODULE: ./build/platform/http/proxy-variables.js
var proxy_variables = __webpack_require__(62471);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/platform/inputs.js



const camelCase = (name) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());
function tidy(raw, type) {
    const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    return type.verbatim && text.trim() !== '' ? text : text.trim();
}
function parseInput(label, input, raw) {
    const given = tidy(raw ?? '', input.type);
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
    const what = input.type === values/* secret */.rJ ? 'is not usable' : `cannot be ${(0,platform_text/* quote */.hD)((0,platform_text/* redactUrlsIn */.$1)(text))}`;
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
const CLEAN_UP_LIMIT = 9000;
const CANCELLING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
if (process.platform !== 'win32')
    CANCELLING_SIGNALS.push('SIGQUIT');
let hangupIgnored = false;
function createContext(host, signal = new AbortController().signal) {
    (0,external_node_events_.setMaxListeners)(0, signal);
    return { ...host, signal, run: (0,workflow_run/* currentRun */.x)(), ignoreHangup: () => (hangupIgnored = true) };
}
/** Rejects for each way in which the work can end without its promise settling. */
function watchProcess(action, abort) {
    return new Promise((_, reject) => {
        const stop = (reason) => {
            abort.abort(reason);
            setTimeout(reject, action.cancellable ? CLEAN_UP_LIMIT : 0, reason);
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
                    stop(new errors/* Cancelled */.cJ(signal));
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
        (0,proxy_variables/* normaliseProxyVariables */.I)();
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
    if (failure.error instanceof errors/* Cancelled */.cJ)
        return 128 + external_node_os_.constants.signals[failure.error.signal];
    return failure.error instanceof errors/* UsageError */.eb ? 2 : ownError;
}
const outputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);


/***/ }),

/***/ 24452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPostStep: () => (/* binding */ runPostStep),
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/reporter.js
var reporter = __webpack_require__(989);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/platform/summary.js

// Together these keep a summary far below GitHub's 1 MiB.
const MOST_ROWS = 60;
const LONGEST_CELL = 300;
const LONGEST_TEXT = 4000;
// A blank line would end the HTML block and let Markdown in, so line feeds are escaped too.
function summary_escape(text, length = LONGEST_TEXT) {
    return (0,platform_text/* printable */.g$)((0,platform_text/* truncate */.xv)(text, length)).replace(/[&<>"'\n]/g, (c) => `&#${c.charCodeAt(0)};`);
}
function renderTable({ columns, rows }) {
    const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${summary_escape(String(cell), LONGEST_CELL)}</${tag}>`).join('')}</tr>`;
    const body = rows.slice(0, MOST_ROWS).map((cells) => row('td', cells));
    if (rows.length > MOST_ROWS) {
        body.push(`<tr><td colspan="${columns.length}">and ${rows.length - MOST_ROWS} more</td></tr>`);
    }
    return `<table>${row('th', columns)}${body.join('')}</table>`;
}
function shows(table, text) {
    const cells = table?.rows.slice(0, MOST_ROWS).flat() ?? [];
    return text.length <= LONGEST_CELL && cells.includes(text);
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
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/command.js
var command = __webpack_require__(89635);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/file-command.js
var file_command = __webpack_require__(82902);
;// CONCATENATED MODULE: ./build/actions/host/toolkit.js
// The parts of @actions/core that talk to the runner. Its index also loads an HTTP client and
// undici, which would double the time that a step takes to start.


function toolkit_command(name, message) {
    (0,command/* issueCommand */.L)(name, {}, message);
}
function store(file, name, value) {
    (0,file_command/* issueFileCommand */.n)(file, (0,file_command/* prepareKeyValueMessage */.v)(name, value));
}

;// CONCATENATED MODULE: ./build/actions/host/runner.js








const LONGEST_ANNOTATION = 4000;
const annotation = (message) => (0,platform_text/* truncate */.xv)((0,platform_text/* asLogText */.sQ)(message), LONGEST_ANNOTATION);
const runner_reporter = {
    debug: (message) => toolkit_command('debug', (0,platform_text/* asLogText */.sQ)(message)),
    info: (message) => void process.stdout.write((0,platform_text/* asLogText */.sQ)(message) + external_node_os_.EOL),
    warning: (message) => toolkit_command('warning', annotation(message)),
    progress: (0,reporter/* progressLines */.L)((line) => runner_reporter.info(line)),
    mask: (secret) => toolkit_command('add-mask', secret),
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
function publish({ outputs, state }) {
    try {
        for (const [name, value] of Object.entries(outputs))
            store('OUTPUT', name, (0,perform/* outputText */.jO)(value));
        if (state)
            store('STATE', 'main', JSON.stringify(state));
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
    // On a full disk the outputs cannot be written either, and the first failure is the one to tell.
    const unpublished = publish(outcome);
    const failure = outcome.failure ?? unpublished;
    addSummary(outcome.summary);
    if (failure)
        toolkit_command('error', annotation((0,errors/* explain */.WE)(failure.error)));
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

/***/ 62471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ normaliseProxyVariables),
/* harmony export */   n: () => (/* binding */ proxyAddress)
/* harmony export */ });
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
    return (fraction, status) => {
        if (performance.now() - lastPrinted < LOG_LINE_INTERVAL)
            return;
        lastPrinted = performance.now();
        print(fraction === undefined ? status : `${Math.floor(fraction * 100)}% ${status}`);
    };
}


/***/ }),

/***/ 74031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ redactUrlsIn),
/* harmony export */   BO: () => (/* binding */ redactUrl),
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
function quoteAll(items, most = 10) {
    const shown = items.slice(0, most).map(quote).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
/** A URL without the parts that can hold a password or a signature. */
const redactUrl = (url) => `${url.protocol}//${url.host}${url.pathname}`;
/** The same for every URL in a text, and for the query of a path that stands without its host. */
const redactUrlsIn = (text) => text.replace(/(?<=:\/\/)[^\s/]*@|(?<=:\/\/\S{0,2048})\?\S*|\?[\w.%-]+=\S*/g, '');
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
        // `1.5` alone has lost its unit.
        if (power === 0 && !Number.isInteger(bytes))
            return undefined;
        return bytes <= Number.MAX_SAFE_INTEGER ? Math.round(bytes) : undefined;
    },
};
const LARGEST_NEEDING_UNIT = 1_000_000;
/** A floor. Read as bytes, `64` would turn its guard off; a count from an output is far larger. */
const minimumSize = {
    ...size,
    accepts: `${size.accepts}. A number from 1 to 1,000,000 needs its unit`,
    parse: (s) => (Number(s) > 0 && Number(s) <= LARGEST_NEEDING_UNIT ? undefined : size.parse(s)),
};
const TIME_UNITS = [
    [/^ms$/, 1],
    [/^s(ec(ond)?s?)?$/, 1000],
    [/^m(in(ute)?s?)?$/, 60_000],
    [/^h((ou)?rs?)?$/, 3_600_000],
    [/^d(ays?)?$/, 86_400_000],
];
/** Node fires a longer timer at once. */
const LONGEST_TIMER = 24 * 86_400_000;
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
        return consumed === spelled.length && total <= LONGEST_TIMER ? Math.round(total) : undefined;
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
const lines = (item) => separatedBy(/\n/, 'one a line', item);
/** For items that cannot hold a comma. */
const list = (item) => separatedBy(/[\n,]/, 'one a line or with commas', item);
const repository = {
    accepts: 'owner/repo',
    placeholder: 'owner/repo',
    parse: (s) => (/^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(s) ? s : undefined),
};
/** Its value is never repeated in an error. */
const secret = {
    accepts: 'a token, which has no spaces or line breaks',
    placeholder: 'token',
    parse: (s) => (/^[\x21-\x7e]+$/.test(s) ? s : undefined),
};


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

/***/ 89635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ issueCommand)
/* harmony export */ });
/* unused harmony export issue */
/* harmony import */ var os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70857);
/* harmony import */ var _utils_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4679);


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + os__WEBPACK_IMPORTED_MODULE_0__.EOL);
}
function issue(name, message = '') {
    issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return (0,_utils_js__WEBPACK_IMPORTED_MODULE_1__/* .toCommandValue */ .E)(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return (0,_utils_js__WEBPACK_IMPORTED_MODULE_1__/* .toCommandValue */ .E)(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map

/***/ }),

/***/ 82902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ issueFileCommand),
/* harmony export */   v: () => (/* binding */ prepareKeyValueMessage)
/* harmony export */ });
/* harmony import */ var crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76982);
/* harmony import */ var fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79896);
/* harmony import */ var os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70857);
/* harmony import */ var _utils_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4679);
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(filePath, `${(0,_utils_js__WEBPACK_IMPORTED_MODULE_3__/* .toCommandValue */ .E)(message)}${os__WEBPACK_IMPORTED_MODULE_2__.EOL}`, {
        encoding: 'utf8'
    });
}
function prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID()}`;
    const convertedValue = (0,_utils_js__WEBPACK_IMPORTED_MODULE_3__/* .toCommandValue */ .E)(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${os__WEBPACK_IMPORTED_MODULE_2__.EOL}${convertedValue}${os__WEBPACK_IMPORTED_MODULE_2__.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map

/***/ }),

/***/ 4679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ toCommandValue),
/* harmony export */   k: () => (/* binding */ toCommandProperties)
/* harmony export */ });
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map

/***/ })

};
