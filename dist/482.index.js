export const id = 482;
export const ids = [482];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 71107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ nameFromInputs),
  w: () => (/* binding */ namingInputs)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/naming/matrix.js


const PAIR = /^([\w.-]+)\s*=\s*(.*)$/s;
/** A comma separates pairs only where another `key=` follows, so `gpus=a,b` stays whole. */
const BETWEEN_PAIRS = /\n|,(?=\s*[\w.-]+\s*=)/;
function parseJson(text) {
    try {
        const value = JSON.parse(text) ?? {};
        return (0,json/* isFields */.C)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
function parsePairs(text) {
    const pairs = new Map();
    for (const item of text.split(BETWEEN_PAIRS)) {
        if (item.trim() === '')
            continue;
        const [, key, value = ''] = PAIR.exec(item.trim()) ?? [];
        if (key === undefined || pairs.has(key))
            return undefined;
        pairs.set(key, value);
    }
    return Object.fromEntries(pairs);
}
/** One leg's values. `null`, which is what a job without a matrix has, gives no keys. */
const matrixValue = {
    accepts: 'a JSON object, as from toJSON(matrix), or key=value pairs with each key once',
    placeholder: 'json|key=value',
    shape: 'lines',
    parse: (text) => parseJson(text) ?? parsePairs(text),
};
const sortedKeys = (fields) => Object.keys(fields).sort(platform_text/* compareText */.n6);
/** JSON that is the same for equal values, whatever the order of their keys. */
function canonicalJson(value) {
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    if (!(0,json/* isFields */.C)(value))
        return JSON.stringify(value);
    const member = (key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`;
    return `{${sortedKeys(value).map(member).join(',')}}`;
}
/** The plain values in `value`, in the order of their sorted keys, without the nulls. */
function leavesOf(value, path = '') {
    if (Array.isArray(value))
        return value.flatMap((item) => leavesOf(item, path));
    if ((0,json/* isFields */.C)(value)) {
        return sortedKeys(value).flatMap((key) => leavesOf(value[key], path ? `${path}.${key}` : key));
    }
    return value === null ? [] : [{ path, value: value }];
}
/** The leaves at or below a dotted path. */
const leavesAt = (matrix, wanted) => leavesOf(matrix).filter(({ path }) => `${path}.`.startsWith(`${wanted}.`));

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
;// CONCATENATED MODULE: ./build/naming/name.js
// Names are stored data: a change to anything here makes consumers miss existing artifacts.



/** The longest name of a folder on the common filesystems. */
const LONGEST_NAME = 255;
const SHORTEST_LIMIT = 40;
const SEPARATOR = '--';
const LEG_HASH = 12;
const BASE_HASH = 8;
/** Always set aside, so that the pattern is the same with and without the attempt. */
const LONGEST_ENDING = `--${'0'.repeat(LEG_HASH)}--attempt-${workflow_run/* LAST_ATTEMPT */.b}`.length;
/** Values are cut no shorter than this; instead, the last ones are left out. */
const SHORTEST_CUT = 8;
/** Windows reserves these whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)\./;
const ENDS_LIKE_A_HASH = new RegExp(`_[0-9a-f]{${BASE_HASH}}$`);
const hash = (value, digits) => (0,external_node_crypto_.createHash)('sha256').update(canonicalJson(value)).digest('hex').slice(0, digits);
const cut = (text, length) => text.slice(0, Math.max(length, 0)).replace(/[.-]+$/, '');
function clean(text, length) {
    const plain = text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .toLowerCase()
        .replace(/[^a-z0-9._]+/g, '-')
        .replace(/\.+/g, '.')
        .replace(/^[.-]+/, '');
    return cut(plain, length);
}
/** The first part of the name. No two bases share one, so no two share a pattern. */
function stemOf(base, room) {
    const cleaned = clean(base, room).replace(DEVICE, '$1-');
    if (cleaned === base && !ENDS_LIKE_A_HASH.test(base))
        return base;
    return `${clean(cleaned, room - BASE_HASH - 1)}_${hash(base, BASE_HASH)}`;
}
// A bare `true` would tell a reader nothing.
const wordFor = ({ path, value }) => typeof value === 'boolean' ? `${path.split('.').at(-1) ?? ''}-${value}` : value;
/** The shown values, each after a separator. The longest are cut first. */
function readablePart({ matrix, show = sortedKeys(matrix) }, room) {
    const parts = show
        .map((key) => clean(leavesAt(matrix, key).map(wordFor).join('-'), room))
        .filter(Boolean);
    const joined = (length) => parts.map((part) => SEPARATOR + cut(part, length)).join('');
    let length = room;
    while (length > SHORTEST_CUT && joined(length).length > room)
        length--;
    return cut(joined(length), room);
}
function composeName(options) {
    const { base, job, key, matrix, attempt, maxLength } = options;
    const stem = stemOf(base, maxLength - LONGEST_ENDING);
    const ending = SEPARATOR +
        hash([base, job, key, matrix], LEG_HASH) +
        (attempt === undefined ? '' : `${SEPARATOR}attempt-${attempt}`);
    return {
        name: stem + readablePart(options, maxLength - stem.length - ending.length) + ending,
        pattern: `${stem}${SEPARATOR}*`,
    };
}

;// CONCATENATED MODULE: ./build/naming/leg.js




function requireIdentity({ setting, matrix, key }, reporter) {
    if (setting === 'workflow' || key)
        return;
    if (Object.keys(matrix).length === 0) {
        throw new errors/* UsageError */.eb(setting === 'shell'
            ? 'Nothing tells this leg from the others. Give --matrix, as in --matrix os=linux, or --key.'
            : "A called workflow cannot see its caller's matrix, so every call would get the same name. " +
                'Set "matrix: ${{ toJSON(inputs) }}" with "show" for the inputs that may appear in the name, ' +
                'since all do otherwise. Or set a "key" that differs between calls.');
    }
    if (setting === 'called-workflow') {
        reporter.info('This is a called workflow. A second call with the same matrix needs a "key".');
    }
}
function pointOutSurprises({ matrix, show = [] }, reporter) {
    for (const { path, value } of leavesOf(matrix)) {
        if (typeof value !== 'number' || Number.isInteger(value))
            continue;
        reporter.warning(`The matrix value ${(0,platform_text/* quote */.hD)(path)} is the number ${value}. ` +
            'YAML reads an unquoted 3.10 as 3.1, so put versions in quotes.');
    }
    // No warning: a key that only some legs have is common.
    const absent = show.filter((key) => leavesAt(matrix, key).length === 0);
    if (absent.length > 0)
        reporter.info(`This leg has no value to show for ${(0,platform_text/* quoteAll */._R)(absent)}.`);
}
/** The name of one matrix leg, and the pattern that finds it and its siblings. */
function nameLeg(options, reporter) {
    requireIdentity(options, reporter);
    pointOutSurprises(options, reporter);
    return composeName(options);
}

;// CONCATENATED MODULE: ./build/naming/index.js




// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/actions/naming-inputs.js


/** The inputs that unique-artifact-name and safe-upload share. */
const namingInputs = {
    name: {
        description: 'The base of the name, shared by all legs.',
        type: values/* text */.Qq,
        default: 'artifact',
    },
    matrix: {
        description: "This leg's values: a JSON object, or `key=value` pairs, which are strings.",
        type: matrixValue,
        expression: '${{ toJSON(matrix) }}',
        ifEmpty: 'Every leg would get the same name. Leave it out, or give the values of this leg.',
    },
    job: {
        description: "The job's id. A consumer with the same matrix sets the producer's to get the same name.",
        type: values/* text */.Qq,
        expression: '${{ github.job }}',
        cli: { env: ['GITHUB_JOB'] },
    },
    key: {
        description: 'Anything else that tells uploads apart. It is hashed and never shown.',
        type: values/* text */.Qq,
    },
    show: {
        description: 'The matrix keys to show in the name, in this order; by default all, sorted. The hash always covers all.',
        type: (0,values/* list */.p_)(values/* text */.Qq),
    },
    'include-attempt': {
        description: 'End the name with the attempt, for logs that people read. A rerun consumer cannot find such a name, and `pattern` matches every attempt.',
        type: values/* boolean */.zM,
        default: 'false',
    },
    'max-length': {
        description: `The longest name, from ${SHORTEST_LIMIT} to ${LONGEST_NAME}.`,
        type: (0,values/* integer */.nd)(SHORTEST_LIMIT, LONGEST_NAME),
        default: '128',
    },
    'job-workflow-ref': {
        description: 'Tells whether this job is in a called workflow. Leave it as it is.',
        type: values/* text */.Qq,
        expression: '${{ job.workflow_ref }}',
        cli: false,
    },
};
const workflowFile = (ref) => ref?.split('@')[0];
function settingOf(jobWorkflowRef, { host, run }) {
    if (host === 'cli')
        return 'shell';
    const [own, topLevel] = [jobWorkflowRef, run.workflowRef].map(workflowFile);
    return own && topLevel && own !== topLevel ? 'called-workflow' : 'workflow';
}
function nameFromInputs(inputs, context) {
    const { run, reporter } = context;
    return nameLeg({
        base: inputs.name,
        matrix: inputs.matrix ?? {},
        job: inputs.job ?? run.job ?? '',
        key: inputs.key ?? '',
        show: inputs.show,
        attempt: inputs.includeAttempt ? run.attempt : undefined,
        maxLength: inputs.maxLength,
        setting: settingOf(inputs.jobWorkflowRef, context),
    }, reporter);
}


/***/ }),

/***/ 78482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84358);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88185);
/* harmony import */ var _naming_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71107);



// Not path.join, which would turn `s3://` into `s3:/`, and a slash into a glob's escape on Windows.
const below = (folder, name) => folder === undefined ? name : `${folder.replace(/[\\/]+$/, '')}/${name}`;
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_2__/* .defineAction */ .Q)({
    inputs: {
        ..._naming_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .namingInputs */ .w,
        path: {
            description: "A folder or prefix under which the leg's own folder goes.",
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .filePath */ .s$,
        },
    },
    outputs: {
        name: { description: "This leg's name, legal for an artifact and for a folder." },
        pattern: { description: 'A glob that matches every leg of this base, and no other base.' },
        path: { description: '`<path>/<name>`, or the name alone without `path`.' },
        'path-pattern': { description: '`<path>/<pattern>`, or the pattern alone without `path`.' },
    },
    examples: [
        'ci-guard name --name wheels --matrix os=linux --matrix python=3.12 --print name',
        'ci-guard name --name wheels --key "$AGENT_JOBNAME" --path out --json',
    ],
    run(inputs, context) {
        const { name, pattern } = (0,_naming_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFromInputs */ .D)(inputs, context);
        const [path, pathPattern] = [below(inputs.path, name), below(inputs.path, pattern)];
        const sentence = `This leg is ${path}. The pattern for all legs is ${pathPattern}`;
        if (context.host === 'runner')
            context.reporter.info(sentence);
        return {
            outputs: { name, pattern, path, 'path-pattern': pathPattern },
            summary: {
                title: inputs.path === undefined ? 'Artifact name' : 'Artifact path',
                table: { columns: ['This leg', 'All legs'], rows: [[path, pathPattern]] },
            },
        };
    },
}));


/***/ }),

/***/ 64078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isFields)
/* harmony export */ });
function isFields(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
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


/***/ })

};
