export const id = 8482;
export const ids = [8482];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 99726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ nameFromInputs),
/* harmony export */   w: () => (/* binding */ namingInputs)
/* harmony export */ });
/* harmony import */ var _naming_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53118);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84358);


/** The inputs that unique-artifact-name and safe-upload share. */
const namingInputs = {
    name: {
        description: 'The base name, shared by all matrix jobs.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        default: 'artifact',
    },
    matrix: {
        description: 'The matrix values, as a JSON object or `key=value` pairs of strings.',
        type: _naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matrixValue */ .Pj,
        expression: '${{ toJSON(matrix) }}',
        ifEmpty: 'Every matrix job would get the same name. Omit it, or pass the matrix values of this job.',
    },
    job: {
        description: 'The ID of the job that uploads the artifact.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        expression: '${{ github.job }}',
        cli: { env: ['GITHUB_JOB'] },
    },
    key: {
        description: 'Extra text that distinguishes uploads. It is hashed and never shown.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
    },
    show: {
        description: 'The matrix keys to show in the name, in order. Defaults to all, sorted.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(_platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
    },
    'include-attempt': {
        description: 'Add the run attempt to the name.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
        default: 'false',
    },
    'max-length': {
        description: `The maximum name length, from ${_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MIN_LENGTH_LIMIT */ .cv} to ${_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LENGTH_LIMIT */ .c}.`,
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MIN_LENGTH_LIMIT */ .cv, _naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_LENGTH_LIMIT */ .c),
        default: '128',
    },
    'job-workflow-ref': {
        description: 'Detects reusable workflows. Do not set it.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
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
    return (0,_naming_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameMatrixJob */ .Sd)({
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
/* harmony import */ var _naming_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99726);



// Not path.join, which would turn `s3://` into `s3:/`, and a slash into a glob's escape on Windows.
const below = (directory, name) => directory === undefined ? name : `${directory.replace(/[\\/]+$/, '')}/${name}`;
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_2__/* .defineAction */ .Q)({
    inputs: {
        ..._naming_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .namingInputs */ .w,
        path: {
            description: 'A directory or prefix for the `path` outputs.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .filePath */ .s$,
        },
    },
    outputs: {
        name: { description: 'The name for this matrix job.' },
        pattern: { description: 'A glob that matches all names with this base name, and no others.' },
        path: { description: '`<path>/<name>`, or the name if `path` is not set.' },
        'path-pattern': { description: '`<path>/<pattern>`, or the pattern if `path` is not set.' },
    },
    examples: [
        'ci-guard name --name wheels --matrix os=linux --matrix python=3.12 --print name',
        'ci-guard name --name wheels --key "$AGENT_JOBNAME" --path out --json',
    ],
    run(inputs, context) {
        const { name, pattern } = (0,_naming_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .nameFromInputs */ .D)(inputs, context);
        const [path, pathPattern] = [below(inputs.path, name), below(inputs.path, pattern)];
        const sentence = `This job uses ${path}. The pattern for all matrix jobs is ${pathPattern}`;
        if (context.host === 'runner')
            context.reporter.info(sentence);
        return {
            outputs: { name, pattern, path, 'path-pattern': pathPattern },
            summary: {
                title: inputs.path === undefined ? 'Artifact name' : 'Artifact path',
                table: { columns: ['This job', 'All matrix jobs'], rows: [[path, pathPattern]] },
            },
        };
    },
}));


/***/ }),

/***/ 53118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  km: () => (/* reexport */ MAX_ARTIFACT_NAME),
  c: () => (/* reexport */ MAX_LENGTH_LIMIT),
  cv: () => (/* reexport */ MIN_LENGTH_LIMIT),
  iO: () => (/* reexport */ composeName),
  lT: () => (/* reexport */ illegalCharacterIn),
  wf: () => (/* reexport */ leavesOf),
  Pj: () => (/* reexport */ matrixValue),
  Sd: () => (/* binding */ nameMatrixJob),
  zE: () => (/* reexport */ patternsDerivedFrom)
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
const PAIR_SEPARATOR = /\n|,(?=\s*[\w.-]+\s*=)/;
function parseJson(text) {
    try {
        const value = JSON.parse(text) ?? {};
        return (0,json/* isJsonObject */.OW)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
function parsePairs(text) {
    const pairs = new Map();
    for (const item of text.split(PAIR_SEPARATOR)) {
        if (item.trim() === '')
            continue;
        const [, key, value = ''] = PAIR.exec(item.trim()) ?? [];
        if (key === undefined || pairs.has(key))
            return undefined;
        pairs.set(key, value);
    }
    return Object.fromEntries(pairs);
}
/** One matrix job's values. A job without a matrix has `null`, which gives no keys. */
const matrixValue = {
    accepts: 'a JSON object, such as toJSON(matrix), or key=value pairs with no repeated key',
    placeholder: 'json|key=value',
    shape: 'lines',
    parse: (text) => parseJson(text) ?? parsePairs(text),
};
const sortedKeys = (fields) => Object.keys(fields).sort(platform_text/* compareText */.n6);
/** JSON that is the same for equal values, whatever the order of their keys. */
function canonicalJson(value) {
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    if (!(0,json/* isJsonObject */.OW)(value))
        return JSON.stringify(value);
    const member = (key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`;
    return `{${sortedKeys(value).map(member).join(',')}}`;
}
/** The scalar values in `value`, in the order of their sorted keys, without the nulls. */
function leavesOf(value, path = '') {
    if (Array.isArray(value))
        return value.flatMap((item) => leavesOf(item, path));
    if ((0,json/* isJsonObject */.OW)(value)) {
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



/** The range of `maxLength`. 255 is the longest directory name on common filesystems. */
const MAX_LENGTH_LIMIT = 255;
const MIN_LENGTH_LIMIT = 40;
const SEPARATOR = '--';
const JOB_HASH_LENGTH = 12;
const BASE_HASH_LENGTH = 8;
/** Always reserved, so that the pattern is the same with and without the attempt. */
const MAX_SUFFIX_LENGTH = `--${'0'.repeat(JOB_HASH_LENGTH)}--attempt-${workflow_run/* LAST_ATTEMPT */.bI}`.length;
/** Values are never truncated below this length. The last ones are dropped instead. */
const MIN_VALUE_LENGTH = 8;
/** Windows reserves these whatever follows the dot. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)\./;
const ENDS_LIKE_A_HASH = new RegExp(`_[0-9a-f]{${BASE_HASH_LENGTH}}$`);
const hash = (value, digits) => (0,external_node_crypto_.createHash)('sha256').update(canonicalJson(value)).digest('hex').slice(0, digits);
const truncate = (text, length) => text.slice(0, Math.max(length, 0)).replace(/[.-]+$/, '');
function sanitize(text, length) {
    const plain = text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .toLowerCase()
        .replace(/[^a-z0-9._]+/g, '-')
        .replace(/\.+/g, '.')
        .replace(/^[.-]+/, '');
    return truncate(plain, length);
}
/** The first part of the name. No two bases share one, so no two share a pattern. */
function prefixOf(base, maxLength) {
    const sanitized = sanitize(base, maxLength).replace(WINDOWS_DEVICE, '$1-');
    if (sanitized === base && !ENDS_LIKE_A_HASH.test(base))
        return base;
    return `${sanitize(sanitized, maxLength - BASE_HASH_LENGTH - 1)}_${hash(base, BASE_HASH_LENGTH)}`;
}
// A bare `true` would tell a reader nothing.
const labelFor = ({ path, value }) => typeof value === 'boolean' ? `${path.split('.').at(-1) ?? ''}-${value}` : value;
/** The shown values, each after a separator. The longest are truncated first. */
function readablePart({ matrix, show = sortedKeys(matrix) }, maxLength) {
    const parts = show
        .map((key) => sanitize(leavesAt(matrix, key).map(labelFor).join('-'), maxLength))
        .filter(Boolean);
    const joined = (length) => parts.map((part) => SEPARATOR + truncate(part, length)).join('');
    let length = maxLength;
    while (length > MIN_VALUE_LENGTH && joined(length).length > maxLength)
        length--;
    return truncate(joined(length), maxLength);
}
const patternOf = (prefix) => `${prefix}${SEPARATOR}*`;
function composeName(options) {
    const { base, job, key, matrix, attempt, maxLength } = options;
    const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
    const suffix = SEPARATOR +
        hash([base, job, key, matrix], JOB_HASH_LENGTH) +
        (attempt === undefined ? '' : `${SEPARATOR}attempt-${attempt}`);
    return {
        name: prefix + readablePart(options, maxLength - prefix.length - suffix.length) + suffix,
        pattern: patternOf(prefix),
    };
}
/** Captures the prefix, which never contains the separator. A lone file adds its extension. */
const DERIVED_NAME = new RegExp(`^(.+?)${SEPARATOR}(?:[a-z0-9._-]+${SEPARATOR})?[0-9a-f]{${JOB_HASH_LENGTH}}` +
    `(?:${SEPARATOR}attempt-\\d+)?(?:\\..*)?$`);
/** The patterns of those `names` that were derived from `base`, with any `maxLength`. */
function patternsDerivedFrom(base, names) {
    const found = new Set(names.map((name) => DERIVED_NAME.exec(name)?.[1]));
    const patterns = new Set();
    for (let maxLength = MIN_LENGTH_LIMIT; maxLength <= MAX_LENGTH_LIMIT; maxLength++) {
        const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
        if (found.has(prefix))
            patterns.add(patternOf(prefix));
    }
    return [...patterns];
}

;// CONCATENATED MODULE: ./build/naming/allowed.js
// What GitHub allows in an artifact's name.
const MAX_ARTIFACT_NAME = 256;
const illegalCharacterIn = (name) => /["*:<>?\\/|\r\n]/.exec(name)?.[0];

;// CONCATENATED MODULE: ./build/naming/index.js







function requireMatrixOrKey({ setting, matrix, key }, reporter) {
    if (setting === 'workflow' || key)
        return;
    if (Object.keys(matrix).length === 0) {
        throw new errors/* UsageError */.eb(setting === 'shell'
            ? 'Cannot make a unique name: pass --matrix (such as --matrix os=linux) or --key.'
            : "Cannot make a unique name: a reusable workflow cannot see its caller's matrix, so " +
                'every call would get the same name. Set "matrix: ${{ toJSON(inputs) }}", and use ' +
                '"show" to list the inputs that may appear in the name (by default, all do). ' +
                'Or set "key" to a value that differs between calls.');
    }
    if (setting === 'called-workflow') {
        reporter.info('This job is in a reusable workflow. ' +
            'A second call with the same matrix needs a different "key".');
    }
}
function reportMatrixProblems({ matrix, show = [] }, reporter) {
    for (const { path, value } of leavesOf(matrix)) {
        if (typeof value !== 'number' || Number.isInteger(value))
            continue;
        reporter.warning(`The matrix value ${(0,platform_text/* quote */.hD)(path)} is the number ${value}. ` +
            'YAML reads an unquoted 3.10 as 3.1, so put versions in quotes.');
    }
    // Not a warning, because it is common for only some matrix jobs to have a key.
    const absent = show.filter((key) => leavesAt(matrix, key).length === 0);
    if (absent.length > 0) {
        reporter.info(`This matrix job has no value for ${(0,platform_text/* quoteAll */._R)(absent)}, listed in "show".`);
    }
}
/** The name for one matrix job, and the pattern that matches those of all jobs in the matrix. */
function nameMatrixJob(options, reporter) {
    requireMatrixOrKey(options, reporter);
    reportMatrixProblems(options, reporter);
    return composeName(options);
}


/***/ }),

/***/ 64078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ asTime),
/* harmony export */   OW: () => (/* binding */ isJsonObject),
/* harmony export */   e1: () => (/* binding */ asText)
/* harmony export */ });
function isJsonObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Undefined for empty text too. */
const asText = (value) => (typeof value === 'string' && value) || undefined;
/** Milliseconds since 1970. */
const asTime = (value) => Date.parse(asText(value) ?? '') || undefined;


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


/***/ })

};
