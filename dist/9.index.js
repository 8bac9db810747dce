export const id = 9;
export const ids = [9];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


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

/***/ 38377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ decodeRaw),
/* harmony export */   Vn: () => (/* binding */ decodeStream),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
// Text is UTF-8 unless a byte-order mark says that it is UTF-16.

const BOM_LENGTH = 3;
/** Windows PowerShell appends UTF-16 to any file. Without its NULs, that reads as ASCII. */
const withoutNul = (text) => text.replaceAll('\0', '');
/** A file's text, with its line endings as they are. */
const decodeRaw = (bytes) => withoutNul((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes));
/** A file that a person wrote, with LF line endings. */
const decodeText = (bytes) => decodeRaw(bytes).replace(/\r\n?/g, '\n');
/** For text that is too large to hold whole. */
async function* decodeStream(bytes) {
    let decoder;
    let pending = Buffer.alloc(0);
    for await (const chunk of bytes) {
        pending = decoder ? chunk : Buffer.concat([pending, chunk]);
        if (!decoder && pending.length < BOM_LENGTH)
            continue;
        decoder ??= new _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(pending) ?? 'utf-8');
        yield withoutNul(decoder.decode(pending, { stream: true }));
    }
    yield decoder ? decoder.decode() : decodeRaw(pending);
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

/***/ 554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ ensureDirectory),
/* harmony export */   Qd: () => (/* binding */ makeTempDirectory),
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   vC: () => (/* binding */ writeWithDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** An absolute path from one that a user typed, where a leading `~` is the home directory. */
function resolveUserPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(typed.replace(/^~(?=$|[\\/])/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
/** True if `target` is `directory` or lies below it. Compares names only and follows no link. */
function isWithin(directory, target) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(directory, target);
    return relative.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep)[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(relative);
}
/** As `mkdir -p`. On Windows, Node's own refuses a drive's root although it is there. */
function ensureDirectory(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
}
/** Writes a file, and first makes its directory. */
function writeWithDirectory(file, text) {
    ensureDirectory(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}
/** Makes a private directory in `tempDir`, which need not exist, and returns its real path. */
function makeTempDirectory(tempDir, purpose) {
    ensureDirectory(tempDir);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(tempDir), `ci-guard-${purpose}-`));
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

/***/ 75016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ew: () => (/* reexport */ DOWNLOAD_ARTIFACT),
  D_: () => (/* reexport */ MERGE_ARTIFACTS),
  AF: () => (/* reexport */ Problem),
  Bw: () => (/* reexport */ REPOSITORY),
  qU: () => (/* reexport */ RUN_ATTEMPT),
  UC: () => (/* reexport */ RUN_ID),
  pv: () => (/* reexport */ UPLOAD_ARTIFACT),
  IJ: () => (/* reexport */ branchesOf),
  ex: () => (/* reexport */ callChain),
  RP: () => (/* reexport */ canBothHold),
  LU: () => (/* reexport */ childrenOf),
  gb: () => (/* reexport */ describeTrigger),
  Vy: () => (/* reexport */ display),
  Mc: () => (/* reexport */ entriesOf),
  ah: () => (/* reexport */ expandRun),
  l$: () => (/* reexport */ expressionsIn),
  lA: () => (/* reexport */ fits),
  iP: () => (/* reexport */ flagOf),
  Jt: () => (/* reexport */ get),
  wg: () => (/* reexport */ inputOf),
  WM: () => (/* reexport */ isCommit),
  qE: () => (/* reexport */ isKnown),
  TN: () => (/* reexport */ keyOf),
  s8: () => (/* reexport */ knownParts),
  gi: () => (/* reexport */ loadProject),
  kw: () => (/* reexport */ mayEqual),
  mJ: () => (/* reexport */ orderOf),
  eh: () => (/* reexport */ orderOfJobs),
  oV: () => (/* reexport */ outputRead),
  zB: () => (/* reexport */ parseCondition),
  QC: () => (/* reexport */ parseTemplate),
  hN: () => (/* reexport */ parseYaml),
  CI: () => (/* reexport */ partsOf),
  XM: () => (/* reexport */ pathOf),
  df: () => (/* reexport */ positionOf),
  od: () => (/* reexport */ runsByFile),
  PX: () => (/* reexport */ scalarsIn),
  Fl: () => (/* reexport */ scriptOf),
  EY: () => (/* reexport */ soleExpression),
  sm: () => (/* reexport */ sourceFile),
  u0: () => (/* reexport */ sourcesOf),
  B_: () => (/* reexport */ stepsOf),
  br: () => (/* reexport */ systemOf),
  b6: () => (/* reexport */ textOf),
  zG: () => (/* reexport */ treesOf),
  _E: () => (/* reexport */ uniqueNameOf),
  L5: () => (/* reexport */ unknown),
  o7: () => (/* reexport */ versionComment),
  yC: () => (/* reexport */ versionNamed)
});

// UNUSED EXPORTS: MAX_VALUES, STATUS_FUNCTIONS, WATCHED_VARIABLES, derived, detailsOf, isLocal, itemsOf, ownActionNamed, readComposite, readWorkflow, remoteAction, replaceUnknowns

// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/workflow/yaml-document.js
// Parses YAML, and accepts the loose layout that workflows often have. The standard wants every
// line of a quoted text or of a list in brackets to be indented, and a space before a comment.
// The library that GitHub's runner uses does not.


/** The most text that is parsed again for one file. */
const MAX_REPARSED = 4 * units/* MiB */.lv;
/** Deeper than any real key. YAML drops it from the value. */
const INDENT = ' '.repeat(64);
const UNINDENTED_ITEM = /^Flow \w+ in block collection must be/;
const UNCLOSED_QUOTE = /^Missing closing (.)quote/;
function parse(text) {
    const document = (0,dist/* parseDocument */.Tp)(text, {
        schema: 'core',
        resolveKnownTags: false,
        // The library's own check for duplicate keys takes quadratic time.
        uniqueKeys: false,
        prettyErrors: false,
    });
    const error = document.errors.find(({ message }) => !message.startsWith('Comments must be separated'));
    return { document, error };
}
/** Where the line starts that the error may be about, if it could only lack indentation. */
function unindentedLine(text, { message, pos: [position] }) {
    if (UNINDENTED_ITEM.test(message))
        return text.lastIndexOf('\n', position - 1) + 1;
    const gap = UNCLOSED_QUOTE.test(message) ? /^[^\n]*\n(\s*\n)?/.exec(text.slice(position)) : null;
    return gap ? position + gap[0].length : undefined;
}
/** The library points at the end of an unclosed text, which can be the end of the file. */
function startOf(text, { message, pos: [position] }) {
    const quote = UNCLOSED_QUOTE.exec(message)?.[1];
    return quote ? text.lastIndexOf(quote, position) : position;
}
/** Indents the lines that need it until the text parses. All offsets are those of `original`. */
function parseLeniently(original) {
    let text = original;
    const indented = [];
    const originalOffset = (offset) => indented.reduce((result, start) => result - Math.min(Math.max(offset - start, 0), INDENT.length), offset);
    /** The error that began the latest run of indented lines. */
    let blamed;
    for (;;) {
        const { document, error } = parse(text);
        if (!error) {
            (0,dist/* visit */.YR)(document, {
                Node(_, { range }) {
                    range?.forEach((offset, index) => (range[index] = originalOffset(offset)));
                },
            });
            return { contents: document.contents };
        }
        const line = unindentedLine(text, error);
        const last = indented.at(-1) ?? -1;
        // An unclosed bracket or quote makes each following line seem to lack indentation.
        const linesSince = text
            .slice(Math.max(last, 0), line ?? error.pos[0])
            .trim()
            .split('\n').length;
        if (!blamed || linesSince > 1) {
            blamed = {
                code: error.code,
                message: error.message,
                start: originalOffset(startOf(text, error)),
            };
        }
        const isRepairable = line !== undefined && line > last && line < text.length;
        if (!isRepairable || indented.length * text.length > MAX_REPARSED)
            return { fault: blamed };
        text = text.slice(0, line) + INDENT + text.slice(line);
        indented.push(line);
    }
}

;// CONCATENATED MODULE: ./build/workflow/yaml.js
// Reads YAML into a tree that knows where each value is, with its aliases resolved.



/** The most values in one file, counting an alias as all that it stands for. */
const MAX_VALUES = 200_000;
/** Something that keeps a file, or a part of one, from being read. */
class Problem extends Error {
    kind;
    place;
    constructor(
    /** `invalid` if GitHub rejects it too, and `limit` if it is only too large for us. */
    kind, place, message) {
        super(message);
        this.kind = kind;
        this.place = place;
    }
}
const entriesOf = (node) => (node?.kind === 'mapping' ? node.entries : []);
/** The items of a list. One value counts as a list of one, as in `needs` and `on`. */
const itemsOf = (node) => node?.kind === 'sequence' ? node.items : node ? [node] : [];
const textOf = (node) => (node?.kind === 'scalar' ? String(node.value ?? '') : '');
/** GitHub ignores case in the names of inputs, outputs and jobs. */
const entryOf = (node, key) => entriesOf(node).find((entry) => textOf(entry.key).toLowerCase() === key.toLowerCase());
const get = (node, ...keys) => keys.reduce((parent, key) => entryOf(parent, key)?.value, node);
function scalarsIn(node) {
    if (node?.kind === 'scalar')
        return [node];
    const children = node?.kind === 'sequence' ? node.items : entriesOf(node).map((e) => e.value);
    return children.flatMap(scalarsIn);
}
/** Both count from 1. */
function positionOf({ file, start }) {
    const { line, col } = file.lines.linePos(start);
    return { line: Math.max(line, 1), column: Math.max(col, 1) };
}
function convert(file, root) {
    const anchors = new Map();
    function mapping(syntax) {
        const entries = new Map();
        const merged = [];
        for (const pair of syntax.items) {
            const key = visit(pair.key);
            if (key.kind !== 'scalar')
                throw new Problem('invalid', key, 'A key must be text.');
            const value = pair.value ? visit(pair.value) : { ...key, value: null };
            const name = textOf(key);
            if (entries.has(name)) {
                throw new Problem('invalid', key, `The key ${JSON.stringify(name)} is listed twice.`);
            }
            if (name === '<<')
                merged.push(...itemsOf(value).flatMap(entriesOf));
            else
                entries.set(name, { key, value });
        }
        for (const entry of merged) {
            if (!entries.has(textOf(entry.key)))
                entries.set(textOf(entry.key), entry);
        }
        return [...entries.values()];
    }
    function build(syntax) {
        const [start, end] = syntax.range;
        const base = { file, start, end, syntax, size: 1 };
        const sizeOf = (nodes) => nodes.reduce((sum, node) => sum + node.size, 1);
        if (dist/* isAlias */.Vj(syntax)) {
            const target = anchors.get(syntax.source);
            if (target)
                return target;
            throw new Problem('invalid', base, `No anchor is defined before the alias *${syntax.source}.`);
        }
        if (dist/* isSeq */.oP(syntax)) {
            const items = syntax.items.map(visit);
            return { ...base, kind: 'sequence', items, size: sizeOf(items) };
        }
        if (dist/* isMap */.jh(syntax)) {
            const entries = mapping(syntax);
            return { ...base, kind: 'mapping', entries, size: sizeOf(entries.map((e) => e.value)) };
        }
        return { ...base, kind: 'scalar', value: syntax.value };
    }
    function visit(syntax) {
        const node = build(syntax);
        if (node.size > MAX_VALUES) {
            const message = `With its aliases expanded, this has more than ${(0,units/* formatCount */.B4)(MAX_VALUES)} values.`;
            throw new Problem('limit', node, message);
        }
        if (syntax.anchor)
            anchors.set(syntax.anchor, node);
        return node;
    }
    return visit(root);
}
function sourceFile(path, text) {
    const lines = new dist/* LineCounter */.HN();
    lines.addNewLine(0);
    for (const { index } of text.matchAll(/\n/g))
        lines.addNewLine(index + 1);
    return { path, text, lines };
}
/** Undefined for a file with nothing but comments. Throws a `Problem`. */
function parseYaml(file) {
    const { fault, contents } = parseLeniently(file.text);
    if (!fault)
        return contents ? convert(file, contents) : undefined;
    const { code, message, start } = fault;
    const place = { file, start, end: start + 1 };
    if (code === 'RESOURCE_EXHAUSTION')
        throw new Problem('limit', place, 'This is nested too deeply.');
    const reason = code === 'MULTIPLE_DOCS' ? 'A second document starts here' : message;
    throw new Problem('invalid', place, `This is not valid YAML. ${reason}.`);
}

;// CONCATENATED MODULE: ./build/workflow/definitions.js
// Workflows and composite actions as they are written, before anything is evaluated.


const MAX_JOBS = 2000;
function readSteps(list, owner) {
    const nodes = itemsOf(list).flatMap((node) => itemsOf(get(node, 'parallel') ?? node));
    return nodes.map((node) => {
        const uses = get(node, 'uses');
        const id = textOf(get(node, 'id')).toLowerCase() || undefined;
        return { node, id, uses: uses?.kind === 'scalar' ? uses : undefined, owner };
    });
}
function linkNeeds(jobs) {
    const byId = new Map(jobs.map((job) => [job.id.toLowerCase(), job]));
    for (const job of jobs) {
        for (const name of itemsOf(get(job.node, 'needs')).filter(textOf)) {
            const needed = byId.get(textOf(name).toLowerCase());
            if (!needed) {
                throw new Problem('invalid', name, `There is no job ${JSON.stringify(textOf(name))}.`);
            }
            job.needs.push(needed);
        }
    }
}
function inOrderOfNeeds(jobs) {
    const sorted = new Set();
    const started = new Set();
    const visit = (job) => {
        if (sorted.has(job))
            return;
        if (started.has(job)) {
            const message = `The job ${JSON.stringify(job.id)} waits for itself through "needs".`;
            throw new Problem('invalid', job.key, message);
        }
        started.add(job);
        job.needs.forEach(visit);
        sorted.add(job);
    };
    jobs.forEach(visit);
    return [...sorted];
}
/** Throws a `Problem` if its jobs cannot be put in order. */
function readWorkflow(root) {
    const [on, jobsNode] = [get(root, 'on'), get(root, 'jobs')];
    // People turn a workflow off by commenting its jobs out.
    const hasNoJobs = root.kind === 'mapping' && jobsNode?.kind !== 'sequence' && !textOf(jobsNode);
    if (jobsNode?.kind !== 'mapping' && !hasNoJobs) {
        throw new Problem('invalid', jobsNode ?? root, 'A workflow needs "jobs", with a key for each job.');
    }
    if (entriesOf(jobsNode).length > MAX_JOBS) {
        throw new Problem('limit', root, `This workflow has more than ${(0,units/* formatCount */.B4)(MAX_JOBS)} jobs.`);
    }
    const events = on?.kind === 'mapping' ? on.entries.map(({ key }) => key) : itemsOf(on);
    const workflow = { kind: 'workflow', node: root, events: events.map(textOf), jobs: [] };
    const jobs = entriesOf(jobsNode).map(({ key, value: node }) => {
        const job = { kind: 'job', node, key, id: textOf(key), workflow, needs: [], steps: [] };
        job.steps = readSteps(get(node, 'steps'), job);
        return job;
    });
    linkNeeds(jobs);
    workflow.jobs = inOrderOfNeeds(jobs);
    return workflow;
}
/** Undefined for the manifest of a JavaScript or Docker action. */
function readComposite(root) {
    if (textOf(get(root, 'runs', 'using')).toLowerCase() !== 'composite')
        return undefined;
    const composite = { kind: 'composite', node: root, steps: [] };
    composite.steps = readSteps(get(root, 'runs', 'steps'), composite);
    return composite;
}
/** The script of a `run` step, or the one that github-script or a retry action is given. */
const scriptOf = ({ node }) => textOf(get(node, 'run') ?? get(node, 'with', 'script') ?? get(node, 'with', 'command'));
const stepsOf = (definition) => definition.kind === 'composite' ? definition.steps : definition.jobs.flatMap((job) => job.steps);

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/encoding.js
var encoding = __webpack_require__(38377);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/workflow/releases.js
// The release commits of the actions that the audit and the migration know.
/** By repository name and version, the first digits of each commit. */
const COMMITS = {
    'download-artifact': {
        v1: '18f0f59',
        v2: 'cbed621 1de1dea 1ac47ba 381af06 80d2d40 b3cedea c3f5d00 f8e41fb f144d3c 4a7a711 158ca71 3be87be f023be2',
        v3: '9bc31d5 246d718 fb598a6 9782bd6 a9bc5e6 ad19167',
        'v4.0': '7a1cd32',
        'v4.1': 'f44cd7b 6b208ae eaceaf8 87c5514 c850b93 8caf195 9c19ed7 65a9edc fa0a91b cc20338',
        'v4.2': 'b14cf4c 95815c3',
        'v4.3': 'd3f86a1',
        'v5.0': '634f93c',
        'v6.0': '018cc2c',
        'v7.0': '37930b1',
        'v8.0': '70fc10c 3e5f45b',
    },
    'upload-artifact': {
        v1: '3446296',
        v2: 'ebad382 82c141c 97b7dac 5f948bc c8879bf 268d754 5874080 27bce4e 726a6dc e448a9b ee69f02 27121b0 da838ae',
        v3: 'ff15f03 c24449f 6673cd0 3cea537 83fd05a 0b7f8ab a8a3f3a 9ee08a3 672174a',
        'v4.0': 'c7d193f',
        'v4.1': '1eb3cb2',
        'v4.2': '694cdab',
        'v4.3': '26f96df 5d5d22a 1746f4a 6546280 0b2256b 89ef406 834a144',
        'v4.4': '5076954 604373d 8448086 b4b15b8',
        'v4.5': '6f51ac0',
        'v4.6': '65c4c4a 4cec3d8 ea165f8',
        'v5.0': '330a01c',
        'v6.0': 'b7c566a',
        'v7.0': 'bbbca2d 043fb46',
    },
    retry: {
        v1: 'eb66095 bbd5b39 8eea3dc 21d303a 39da88d',
        'v2.0': 'c803451 c36bd33',
        'v2.1': '0bbc6bd',
        'v2.2': 'fb3bca3',
        'v2.3': '850bd83',
        'v2.4': '7c68161 45ba062',
        'v2.5': 'c77dc43 002ef57',
        'v2.6': '7f8f3d9',
        'v2.7': 'e88a999 0f986c4',
        'v2.8': '616fa81 b4fa575 3e91a01 943e742',
        'v2.9': '1467290',
        'v3.0': '7152eba c97818c ce71cc2',
        'v4.0': 'ad98453',
    },
};
function releaseOfCommit(action, commit) {
    const releases = Object.entries(COMMITS[action.split('/')[1] ?? ''] ?? {});
    return releases.find(([, commits]) => commits.split(' ').includes(commit.slice(0, 7)))?.[0];
}

;// CONCATENATED MODULE: ./build/workflow/uses.js


const DOWNLOAD_ARTIFACT = 'actions/download-artifact';
const UPLOAD_ARTIFACT = 'actions/upload-artifact';
const MERGE_ARTIFACTS = 'actions/upload-artifact/merge';
/** A fork or mirror can have any name, but others are unlikely to have these directories. */
const OWN_DIRECTORY = /^(safe-(fetch|upload|retry)|unique-artifact-name|weighted-runner-select|heal-runs)$/;
const isLocal = (uses) => /^[.$][\\/]/.test(uses);
/** The action that a manifest's `name` stands for, if it is a copy of ours. */
const ownActionNamed = (name) => /^ci-guard( [a-z-]+)?$/.test(name) ? name.replace(' ', '/') : undefined;
function nameOf(location) {
    const [, repository = '', ...parts] = location.split('/');
    const directory = parts.join('/');
    const isOurs = repository === 'ci-guard' || OWN_DIRECTORY.test(directory);
    if (!isOurs)
        return location;
    return directory ? `ci-guard/${directory.replace(/^actions\//, '')}` : 'ci-guard';
}
const isCommit = (ref) => /^[0-9a-f]{40}$/i.test(ref);
/** `# v4.1.7`, `# 4.1.7`, `# renovate: tag=v4`, `# pin@v4` and `# ratchet:owner/repo@v4` */
const VERSION_COMMENT = /(?<hash>(?:^|\s+)#\s*)(?<label>(?:renovate:\s+|pin\s+)?\S*[@=:]\s*)?(?<version>v\d+\b(?:[.-]\w+)*|\d+(?:\.\d+)+(?=\s*(?:#|$)))(?<rest>.*)/i;
/** The comment that names a version on the line where `uses` ends, in its parts. */
function versionComment({ file, end }) {
    // A block scalar ends after its line.
    if (file.text[end - 1] === '\n')
        return undefined;
    const [line = ''] = file.text.slice(end, end + 200).split(/\r?\n/, 1);
    const match = VERSION_COMMENT.exec(line);
    const { hash = '', label = '', version = '', rest = '' } = match?.groups ?? {};
    return match ? { start: end + match.index, hash, label, version, rest } : undefined;
}
function versionNamed(tag) {
    const major = Number(/^(?:releases?\/)?v?(\d+)(?:$|[.-])/i.exec(tag)?.[1]) || undefined;
    const [release, minor = Infinity] = /^v?\d+(?:\.(\d+)(?:\.\d+)?)?$/i.exec(tag) ?? [];
    return { major, version: major && release ? [major, Number(minor)] : undefined };
}
function remoteAction(uses) {
    const [location = '', ref = ''] = textOf(uses).trim().toLowerCase().split('@');
    const name = nameOf(location.replace(/\/+$/, ''));
    // A comment can be out of date, so a known commit comes first.
    const tag = isCommit(ref) ? (releaseOfCommit(name, ref) ?? versionComment(uses)?.version) : ref;
    return { name, ...versionNamed(tag ?? '') };
}

;// CONCATENATED MODULE: ./build/workflow/project.js
// Finds and reads a repository's workflows and actions.









const WORKFLOWS = '.github/workflows';
const MANIFESTS = ['action.yml', 'action.yaml'];
const MAX_FILE_SIZE = units/* MiB */.lv;
/** Other projects' code and test data. An action in one is read only if a step uses it. */
const SKIPPED_DIRECTORY = /^(\.(?!github$|ci$).*|node_modules|site-packages|vendor|(third|3rd)[-_]?party|_*(fixtures|test[-_]?data)_*)$/i;
function readTree(root, file) {
    const atStart = (kind, message) => new Problem(kind, { file: sourceFile(file, ''), start: 0, end: 0 }, message);
    let text;
    try {
        const stats = (0,external_node_fs_.statSync)(external_node_path_.join(root, file));
        if (!stats.isFile())
            return undefined;
        if (stats.size > MAX_FILE_SIZE)
            throw atStart('limit', 'This file is larger than 1 MiB.');
        text = (0,encoding/* decodeRaw */.Dq)((0,external_node_fs_.readFileSync)(external_node_path_.join(root, file)));
    }
    catch (error) {
        if (!(0,errors/* isSystemError */.Or)(error))
            throw error;
        throw atStart('invalid', `This file cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return parseYaml(sourceFile(file, text.replace(/\r(?!\n)/g, '\n')));
}
function listDirectory(root, directory) {
    try {
        const entries = (0,external_node_fs_.readdirSync)(external_node_path_.join(root, directory), { withFileTypes: true });
        return entries.sort((a, b) => (0,platform_text/* compareText */.n6)(a.name, b.name));
    }
    catch (error) {
        // A build can leave directories that only root may read.
        if (directory !== WORKFLOWS || !(0,external_node_fs_.existsSync)(external_node_path_.join(root, directory)))
            return [];
        throw new errors/* GuardError */.U$(`Cannot read ${WORKFLOWS}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function* actionDirectories(root, directory = '.') {
    const entries = listDirectory(root, directory);
    const has = (name) => entries.some((entry) => entry.name === name);
    if (directory !== '.' && has('.git'))
        return;
    if (MANIFESTS.some(has))
        yield directory;
    for (const entry of entries) {
        if (!entry.isDirectory() || SKIPPED_DIRECTORY.test(entry.name))
            continue;
        yield* actionDirectories(root, external_node_path_.posix.join(directory, entry.name));
    }
}
/** The path in a `./` or `$/` reference, unless it leaves the repository. */
function localPath(uses) {
    const normal = external_node_path_.posix.join('.', uses.slice(2).replaceAll('\\', '/'), '.');
    return isLocal(uses) && normal.split('/')[0] !== '..' ? normal : undefined;
}
function loadProject(root) {
    if (!(0,external_node_fs_.statSync)(root, { throwIfNoEntry: false })?.isDirectory()) {
        throw new errors/* GuardError */.U$(`${(0,platform_text/* quote */.hD)(root)} is not a directory. Set "path" to a repository's root.`);
    }
    const problems = [];
    function read(file, reader, report = true) {
        try {
            const tree = readTree(root, file);
            return tree && reader(tree);
        }
        catch (error) {
            if (!(error instanceof Problem))
                throw error;
            if (report)
                problems.push(error);
            return undefined;
        }
    }
    const files = listDirectory(root, WORKFLOWS)
        .filter(({ name }) => /\.ya?ml$/.test(name))
        .map(({ name }) => `${WORKFLOWS}/${name}`);
    const byPath = new Map(files.map((file) => [file, read(file, readWorkflow)]));
    const workflows = [...byPath.values()].filter((workflow) => workflow !== undefined);
    const composites = [];
    const localActions = new Map();
    function localAction(directory, isUsed) {
        const known = localActions.get(directory);
        if (known)
            return known;
        const manifest = MANIFESTS.map((name) => external_node_path_.posix.join(directory, name)).find((file) => (0,external_node_fs_.existsSync)(external_node_path_.join(root, file)));
        // Elsewhere, a broken file of that name may have nothing to do with GitHub.
        const isAction = isUsed || directory === '.' || directory.startsWith('.github/');
        const tree = manifest === undefined ? undefined : read(manifest, (node) => node, isAction);
        const composite = tree && readComposite(tree);
        const own = ownActionNamed(textOf(get(tree, 'name')));
        const action = {
            name: own ?? `./${directory}`,
            composite: own ? undefined : composite,
            isMissing: !tree,
        };
        localActions.set(directory, action);
        if (composite) {
            composites.push(composite);
            resolveSteps(composite);
        }
        return action;
    }
    const actions = new Map();
    function resolveSteps(definition) {
        for (const step of stepsOf(definition)) {
            if (!step.uses)
                continue;
            const uses = textOf(step.uses).trim();
            const directory = localPath(uses);
            if (directory)
                actions.set(step, localAction(directory, true));
            else if (isLocal(uses))
                actions.set(step, { name: uses, isMissing: true });
            else
                actions.set(step, remoteAction(step.uses));
        }
    }
    workflows.forEach(resolveSteps);
    for (const directory of actionDirectories(root))
        localAction(directory, false);
    if (files.length + composites.length + problems.length === 0) {
        throw new errors/* GuardError */.U$(`There are no workflows in ${(0,platform_text/* quote */.hD)(external_node_path_.join(root, WORKFLOWS))}. ` +
            `Set "path" to the repository's root. In a job, run actions/checkout first.`);
    }
    return {
        root,
        workflows,
        composites,
        problems,
        actionOf: (step) => actions.get(step),
        calledBy: (job) => byPath.get(localPath(textOf(get(job.node, 'uses')).trim()) ?? ''),
    };
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/lexer.js
var lexer = __webpack_require__(12083);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/parser.js
var parser = __webpack_require__(24566);
;// CONCATENATED MODULE: ./build/workflow/template.js
// Finds and parses the `${{ }}` expressions in a value.



const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
const STATUS_FUNCTIONS = ['success', 'failure', 'cancelled', 'always'];
const FUNCTIONS = [...STATUS_FUNCTIONS, 'hashFiles'].map((name) => ({
    name,
    minArgs: 0,
    maxArgs: 255,
}));
/** A string in an expression may contain `}}`. */
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'}]|\}(?!\}))*)\}\}/y;
function parseExpression(source) {
    try {
        return {
            source,
            tree: new parser/* Parser */.i(new lexer/* Lexer */.JG(source).lex().tokens, CONTEXTS, FUNCTIONS).parse(),
        };
    }
    catch {
        return { source, tree: undefined };
    }
}
function split(text) {
    const parts = [];
    let done = 0;
    for (let start; (start = text.indexOf('${{', done)) >= 0;) {
        EXPRESSION.lastIndex = start;
        const source = EXPRESSION.exec(text)?.[1];
        parts.push(text.slice(done, start));
        parts.push(source === undefined ? { source: '…', tree: undefined } : parseExpression(source));
        done = source === undefined ? text.length : EXPRESSION.lastIndex;
    }
    return [...parts, text.slice(done)].filter((part) => part !== '');
}
const parsed = new Map();
function parseTemplate(text) {
    if (!text.includes('${{'))
        return [text];
    const template = parsed.get(text) ?? split(text);
    parsed.set(text, template);
    return template;
}
/** An `if`, in which the braces are optional. */
const parseCondition = (text) => parseTemplate(text.includes('${{') ? text.trim() : `\${{${text}}}`);
const treesOf = (template) => template.flatMap((part) => (typeof part === 'string' ? [] : (part.tree ?? [])));
/** The expression, if the value is nothing else. Such a value keeps its type. */
function soleExpression(template) {
    const [first, second] = template;
    return typeof first === 'object' && second === undefined ? first : undefined;
}
function childrenOf(tree) {
    if (tree instanceof ast/* Logical */.oD || tree instanceof ast/* FunctionCall */.R6)
        return tree.args;
    if (tree instanceof ast/* Binary */.yI)
        return [tree.left, tree.right];
    if (tree instanceof ast/* IndexAccess */.p_)
        return [tree.expr, tree.index];
    if (tree instanceof ast/* Unary */._c)
        return [tree.expr];
    return tree instanceof ast/* Grouping */.aU ? [tree.group] : [];
}
const partsOf = (tree) => [tree, ...childrenOf(tree).flatMap(partsOf)];
/** `steps.Build['outputs']` gives `steps`, `build` and `outputs`. Other expressions give nothing. */
function pathOf(tree) {
    if (tree instanceof ast/* Grouping */.aU)
        return pathOf(tree.group);
    if (tree instanceof ast/* ContextAccess */.QC)
        return [tree.name.lexeme.toLowerCase()];
    if (!(tree instanceof ast/* IndexAccess */.p_ && tree.index instanceof ast/* Literal */.uS))
        return [];
    const parent = pathOf(tree.expr);
    return parent.length > 0 ? [...parent, tree.index.literal.coerceString().toLowerCase()] : [];
}

;// CONCATENATED MODULE: ./build/workflow/references.js


/** Far more than a real chain of outputs, and it ends a circular one. */
const MAX_HOPS = 32;
function* sitesIn(node, scope, skip = '') {
    for (const { key, value } of entriesOf(node)) {
        if (textOf(key) === skip)
            continue;
        const isCondition = textOf(key) === 'if';
        for (const scalar of scalarsIn(value)) {
            const template = (isCondition ? parseCondition : parseTemplate)(textOf(scalar));
            for (const tree of treesOf(template))
                yield { ...scope, scalar, tree, isCondition };
        }
    }
}
function* expressionsIn(definition) {
    const isWorkflow = definition.kind === 'workflow';
    yield* sitesIn(definition.node, { owner: definition }, isWorkflow ? 'jobs' : 'runs');
    for (const owner of isWorkflow ? definition.jobs : [definition]) {
        if (owner.kind === 'job')
            yield* sitesIn(owner.node, { owner }, 'steps');
        for (const step of owner.steps)
            yield* sitesIn(step.node, { owner, step });
    }
}
/**
 * The step output that `tree` reads: directly, or passed on unchanged through `env` or the outputs
 * of jobs, called workflows and composite actions.
 */
function outputRead(project, tree, scope, hops = 0) {
    const follow = (node, from) => {
        const passed = soleExpression(parseTemplate(textOf(node).trim()))?.tree;
        return passed && hops < MAX_HOPS ? outputRead(project, passed, from, hops + 1) : undefined;
    };
    const { owner } = scope;
    const [context, id = '', outputs, name, more] = pathOf(tree);
    if (context === 'env' && id && !outputs) {
        const ofStep = get(scope.step?.node, 'env', id);
        return follow(ofStep ?? get(owner.node, 'env', id), { owner });
    }
    if (outputs !== 'outputs' || name === undefined || more)
        return undefined;
    if (context === 'steps' && owner.kind !== 'workflow') {
        const step = owner.steps.find((each) => each.id === id);
        const composite = step && project.actionOf(step)?.composite;
        if (!composite)
            return step && { step, name };
        return follow(get(composite.node, 'outputs', name, 'value'), { owner: composite });
    }
    if ((context !== 'needs' && context !== 'jobs') || owner.kind === 'composite')
        return undefined;
    const { jobs } = owner.kind === 'job' ? owner.workflow : owner;
    const job = jobs.find((each) => each.id.toLowerCase() === id);
    const called = job && project.calledBy(job);
    if (!called)
        return job && follow(get(job.node, 'outputs', name), { owner: job });
    return follow(get(called.node, 'on', 'workflow_call', 'outputs', name, 'value'), {
        owner: called,
    });
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/data/index.js
var data = __webpack_require__(45958);
;// CONCATENATED MODULE: ./build/workflow/values/unknown.js

// Unicode keeps these code points for a program's internal use.
const START = '\ufdd0';
const FIRST_DIGIT = 0xfde0;
const DIGITS = 6;
const MARKER = /\ufdd0[\ufde0-\ufdef]{6}/g;
const markersByKey = new Map();
const unknowns = new Map();
/** The marker for the value that `key` identifies. */
function unknown(key, details = key) {
    const existing = markersByKey.get(key);
    if (existing)
        return existing;
    const digits = Array.from({ length: DIGITS }, (_, i) => FIRST_DIGIT + ((unknowns.size >> (4 * i)) & 15));
    const marker = START + String.fromCharCode(...digits);
    markersByKey.set(key, marker);
    unknowns.set(marker, typeof details === 'string' ? { label: details } : details);
    return marker;
}
const isKnown = (text) => !text.includes(START);
/** Set if the text is one marker and nothing else. */
const detailsOf = (text) => unknowns.get(text);
/** The text before, between and after the markers. */
const knownParts = (text) => text.split(MARKER);
const replaceUnknowns = (text, replace) => text.replace(MARKER, replace);
function sourcesOf(text) {
    return [...new Set(text.match(MARKER)?.flatMap((marker) => detailsOf(marker)?.sources ?? []))];
}
/** A value computed from the unknown values in `key`, which says how. */
const derived = (key, details) => markersByKey.get(key) ?? unknown(key, { sources: sourcesOf(key), ...details });
function display(text) {
    return replaceUnknowns(text, (marker) => {
        const label = detailsOf(marker)?.label.trim().replace(/\s+/g, ' ') ?? '…';
        return `\${{ ${(0,platform_text/* truncate */.xv)(label, 60)} }}`;
    });
}
/** Whether the known parts of `text` allow it to be `target`, which is taken literally. */
function fits(parts, target) {
    const [first = '', ...rest] = parts;
    const last = rest.pop();
    if (last === undefined)
        return first === target;
    let position = first.length;
    for (const part of rest) {
        const found = target.indexOf(part, position);
        if (found < 0)
            return false;
        position = found + part.length;
    }
    return (target.startsWith(first) && target.endsWith(last) && position + last.length <= target.length);
}
/** False if the texts differ whatever the unknown values are. Case is ignored. */
function mayEqual(a, b) {
    const units = (text) => text.toLowerCase().match(/\ufdd0.{6}|[^]/g) ?? [];
    const [left, right] = [units(a), units(b)];
    const shortest = Math.min(left.length, right.length);
    let [start, end] = [0, 0];
    while (start < shortest && left[start] === right[start])
        start++;
    while (start + end < shortest && left.at(-end - 1) === right.at(-end - 1))
        end++;
    const middle = (all) => knownParts(all.slice(start, all.length - end).join(''));
    const [x, y] = [middle(left), middle(right)];
    if (x.length === 1)
        return fits(y, x.join(''));
    if (y.length === 1)
        return fits(x, y.join(''));
    // Their first and last characters differ, so one must start, and one end, with an unknown value.
    return (x[0] === '' || y[0] === '') && (x.at(-1) === '' || y.at(-1) === '');
}

;// CONCATENATED MODULE: ./build/workflow/values/conditions.js
// Combines conditions, and tells whether two can hold in one run.

/** The most assignments that are tried for one pair of conditions. */
const MAX_TRIES = 300;
/** A condition with more parts counts as one unknown value, so a chain of jobs costs linear time. */
const MAX_VARIABLES = 16;
const logicOf = (marker) => detailsOf(marker)?.logic;
function not(condition) {
    if (typeof condition === 'boolean')
        return !condition;
    const logic = logicOf(condition);
    if (logic?.operator === 'not')
        return logic.operands.join('');
    return derived(`not ${condition}`, {
        label: '',
        logic: { operator: 'not', operands: [condition] },
    });
}
function combine(operator, conditions) {
    const decisive = operator === 'or';
    if (conditions.includes(decisive))
        return decisive;
    const open = conditions.filter((condition) => typeof condition === 'string');
    if (open.length < 2)
        return open[0] ?? !decisive;
    const flat = new Set(open.flatMap((each) => logicOf(each)?.operator === operator ? (logicOf(each)?.operands ?? []) : each));
    const operands = [...flat].map(String).sort();
    if (operands.some((operand) => flat.has(not(operand))))
        return decisive;
    if (operands.length === 1)
        return operands.join('');
    const key = `${operator} ${operands.join('')}`;
    const isSmall = operands.length <= MAX_VARIABLES &&
        new Set(operands.flatMap(variablesOf)).size <= MAX_VARIABLES;
    return derived(key, { label: '', logic: isSmall ? { operator, operands } : undefined });
}
const and = (...conditions) => combine('and', conditions);
const or = (...conditions) => combine('or', conditions);
/** The conditions that `condition` is built from. */
function variablesOf(condition) {
    const found = new Set(typeof condition === 'string' ? [condition] : []);
    for (const marker of found)
        for (const operand of logicOf(marker)?.operands ?? [])
            found.add(operand);
    return [...found].filter((marker) => !logicOf(marker));
}
/** Undefined if it depends on the other variables, and false if a value is to equal two texts. */
function decide(condition, assignment) {
    const texts = new Map();
    for (const [variable, holds] of assignment) {
        const equality = holds ? detailsOf(variable)?.equality : undefined;
        if (!equality)
            continue;
        if (texts.has(equality.subject))
            return false;
        texts.set(equality.subject, equality.text);
    }
    const valueOf = (variable) => assignment.get(variable) ??
        (texts.has(detailsOf(variable)?.equality?.subject ?? '') ? false : undefined);
    const results = new Map();
    const visit = (marker) => {
        const logic = logicOf(marker);
        if (!logic)
            return valueOf(marker);
        if (results.has(marker))
            return results.get(marker);
        const values = logic.operands.map(visit);
        const decisive = logic.operator === 'or';
        const unlessOpen = values.includes(undefined) ? undefined : !decisive;
        const all = values.includes(decisive) ? decisive : unlessOpen;
        results.set(marker, logic.operator === 'not' && all !== undefined ? !all : all);
        return results.get(marker);
    };
    return visit(condition);
}
/** Whether values for `variables` alone can make it true. Undefined if the search is too long. */
function isSatisfiable(condition, variables) {
    const assignment = new Map();
    let tries = 0;
    const search = (index) => {
        if (++tries > MAX_TRIES)
            return false;
        const result = decide(condition, assignment);
        const variable = variables[index];
        if (result !== undefined || variable === undefined)
            return result === true;
        for (const value of [true, false]) {
            assignment.set(variable, value);
            if (search(index + 1))
                return true;
        }
        assignment.delete(variable);
        return false;
    };
    return search(0) || (tries > MAX_TRIES ? undefined : false);
}
/** `github.repository == 'acme/widgets'` keeps forks out, and holds where the files are checked. */
const repositoryChecks = (condition) => variablesOf(condition).filter((variable) => sourcesOf(variable).join() === 'repository');
function compare(a, b, both) {
    const checks = [a, b].map(repositoryChecks);
    const assumed = checks.some(({ length }) => length === 0) ? checks.flat() : [];
    if ([a, b].some((one) => isSatisfiable(both, [...new Set([...variablesOf(one), ...assumed])])))
        return true;
    return isSatisfiable(both, variablesOf(both)) === false ? false : undefined;
}
const answers = new Map();
/**
 * True only if what makes one hold also makes the other hold. Conditions on different values give
 * undefined, because the files do not show whether those values exclude each other.
 */
function canBothHold(a, b) {
    const both = and(a, b);
    if (typeof both === 'boolean')
        return both;
    const key = `${a} ${b}`;
    if (!answers.has(key))
        answers.set(key, compare(a, b, both));
    return answers.get(key);
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/evaluator.js + 1 modules
var evaluator = __webpack_require__(53212);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/filtered_array.js
var filtered_array = __webpack_require__(70588);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/funcs.js + 8 modules
var funcs = __webpack_require__(30111);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/result.js
var result = __webpack_require__(96856);
;// CONCATENATED MODULE: ./build/workflow/values/value.js
// The values of expressions: those of `@actions/expressions`, with markers in their strings.




const NULL = new data/* Null */.Uv();
const string = (text) => new data/* StringData */.uQ(text);
function fromPlain(plain) {
    if (typeof plain === 'string')
        return string(plain);
    if (typeof plain === 'number')
        return new data/* NumberData */.Q9(plain);
    return plain === null ? NULL : new data/* BooleanData */.bo(plain);
}
function object(fields) {
    const dictionary = new data/* Dictionary */.bT();
    for (const [key, value] of fields)
        dictionary.add(key, value);
    return dictionary;
}
/** The value of `parent.key`, where `parent` is unknown. */
const unknownProperty = (parent, key) => derived(`${parent}.${key.toLowerCase()}`, { label: `${detailsOf(parent)?.label ?? ''}.${key}` });
/** An object of which only some properties are known, such as `github`. */
class PartialObject extends data/* Dictionary */.bT {
    marker;
    lookUp;
    constructor(
    /** Stands for the object as a whole. */
    marker, 
    /** Gets the key in lower case. */
    lookUp) {
        super();
        this.marker = marker;
        this.lookUp = lookUp;
    }
    get(key) {
        return this.lookUp(key.toLowerCase()) ?? string(unknownProperty(this.marker, key));
    }
}
/** Set if not even the value's type is known. */
function markerOf(value) {
    if (value instanceof PartialObject)
        return value.marker;
    return value instanceof data/* StringData */.uQ && detailsOf(value.value) ? value.value : undefined;
}
const savedKeys = new WeakMap();
/** JSON that is the same for equal values. */
function keyOf(value) {
    if (value.primitive)
        return JSON.stringify(value, data/* replacer */.$U);
    const key = savedKeys.get(value) ??
        JSON.stringify(value, (name, each) => each instanceof PartialObject ? each.marker : data/* replacer */.$U(name, each));
    savedKeys.set(value, key);
    return key;
}
const isKnownValue = (value) => isKnown(value.primitive ? value.coerceString() : keyOf(value));
/** As in an input or an output. `false` becomes text, which counts as true. */
function asText(value) {
    const marker = markerOf(value);
    const details = marker === undefined ? undefined : detailsOf(marker);
    if (details?.truth === undefined)
        return marker ?? value.coerceString();
    return derived(`text ${marker ?? ''}`, { label: details.label });
}
function truthOf(value) {
    if (!(value instanceof data/* StringData */.uQ) || isKnown(value.value))
        return (0,result/* truthy */.vN)(value);
    const details = detailsOf(value.value);
    if (details)
        return details.truth ?? value.value;
    return knownParts(value.value).some(Boolean) || unknown(`truth ${value.value}`);
}
/** The boolean value of a condition. */
function fromCondition(truth, label) {
    if (typeof truth === 'boolean')
        return fromPlain(truth);
    return string(derived(`boolean ${truth}`, { label, truth }));
}
function areEqual(a, b) {
    if (isKnownValue(a) && isKnownValue(b))
        return (0,result/* equals */.aI)(a, b);
    const [open, other] = isKnownValue(a) ? [b, a] : [a, b];
    const [subject, otherKey] = [keyOf(open), keyOf(other)];
    // A bare marker could be an object, and copies of one are not equal.
    if (open.primitive && !markerOf(open) && subject === otherKey)
        return true;
    if (!(open instanceof data/* StringData */.uQ && other instanceof data/* StringData */.uQ)) {
        return derived(`${subject} == ${otherKey}`, { label: '' });
    }
    if (!markerOf(open) && !markerOf(other) && !mayEqual(open.value, other.value))
        return false;
    if (!isKnown(other.value))
        return derived([subject, otherKey].sort().join(' == '), { label: '' });
    const text = other.value.toLowerCase();
    const { succeedsIf } = detailsOf(open.value) ?? {};
    if (succeedsIf)
        return text === 'success' ? succeedsIf : text === 'skipped' && not(succeedsIf);
    return derived(`${subject} == "${text}"`, { label: '', equality: { subject, text } });
}

;// CONCATENATED MODULE: ./build/workflow/values/evaluate.js
// Evaluates expressions as far as their values are known. GitHub's evaluator does the known part.











/** Longer text counts as unknown, so that values which double at each level cost nothing. */
const MAX_TEXT = 65_536;
const EMPTY = new data/* Dictionary */.bT();
const literal = (value) => new ast/* Literal */.uS(value, {});
/** `startsWith`, `endsWith` or `contains`, where the known parts of the text decide it. */
function searchKnownParts(name, text, sought) {
    const parts = knownParts(text.toLowerCase());
    const needle = sought.toLowerCase();
    if (name === 'contains')
        return parts.some((part) => part.includes(needle)) || undefined;
    const [edge = '', method] = name === 'startswith' ? [parts[0], 'startsWith'] : [parts.at(-1), 'endsWith'];
    return edge[method](needle) || (needle[method](edge) ? undefined : false);
}
class PartialEvaluator extends evaluator/* Evaluator */.o {
    label;
    contexts;
    constructor(tree, label, contexts) {
        super(tree, EMPTY);
        this.label = label;
        this.contexts = contexts;
    }
    /** The unknown result of an operation. The same operands give the same result. */
    result(operation, operands, more) {
        return string(derived(`${operation}(${operands.map(keyOf).join()})`, { label: this.label, ...more }));
    }
    visitContextAccess({ name }) {
        return this.contexts.context(name.lexeme.toLowerCase()) ?? NULL;
    }
    visitUnary({ expr }) {
        return fromCondition(not(truthOf(this.eval(expr))), this.label);
    }
    visitBinary({ left, operator, right }) {
        const [a, b] = [this.eval(left), this.eval(right)];
        if (isKnownValue(a) && isKnownValue(b)) {
            return super.visitBinary(new ast/* Binary */.yI(literal(a), operator, literal(b)));
        }
        if (operator.type === lexer/* TokenType */.ks.EQUAL_EQUAL)
            return fromCondition(areEqual(a, b), this.label);
        if (operator.type !== lexer/* TokenType */.ks.BANG_EQUAL)
            return this.result(operator.lexeme, [a, b]);
        return fromCondition(not(areEqual(a, b)), this.label);
    }
    visitLogical({ operator, args }) {
        const isOr = operator.type === lexer/* TokenType */.ks.OR;
        const candidates = [];
        for (const arg of args) {
            const value = this.eval(arg);
            const truth = truthOf(value);
            if (truth !== !isOr || arg === args.at(-1))
                candidates.push(value);
            if (truth === isOr)
                break;
        }
        const [only = NULL, second] = candidates;
        if (!second)
            return only;
        const truth = (isOr ? or : and)(...candidates.map(truthOf));
        return this.result(operator.lexeme, candidates, { truth });
    }
    visitIndexAccess({ expr, index }) {
        const key = index instanceof ast/* Star */.FE ? undefined : this.eval(index);
        const parent = this.eval(expr);
        if (key && !isKnownValue(key))
            return this.result('index', [parent, key]);
        const marker = markerOf(parent);
        if (marker && key) {
            const partial = parent instanceof PartialObject ? parent : new PartialObject(marker, () => undefined);
            return partial.get(key.coerceString());
        }
        if (marker ?? (parent instanceof filtered_array/* FilteredArray */.T && parent.values().some(markerOf))) {
            return this.result('filter', key ? [parent, key] : [parent]);
        }
        return super.visitIndexAccess(new ast/* IndexAccess */.p_(literal(parent), key ? literal(key) : index));
    }
    visitFunctionCall({ functionName, args: trees }) {
        const name = functionName.lexeme.toLowerCase();
        const args = trees.map((tree) => this.eval(tree));
        if (name === 'hashfiles')
            return this.result(`${this.contexts.id} ${name}`, args);
        const builtIn = funcs/* wellKnownFunctions */.j[name];
        if (!builtIn)
            return fromCondition(this.contexts.status(name), this.label);
        try {
            const value = args.every(isKnownValue)
                ? builtIn.call(...args)
                : this.callWithUnknowns(name, args, builtIn.call);
            if (value && value.coerceString().length <= MAX_TEXT)
                return value;
        }
        catch {
            // `fromJSON('')`, for one. The step fails on a runner, and has no value to judge.
        }
        return this.result(name, args);
    }
    callWithUnknowns(name, args, call) {
        const [first = NULL, second = NULL] = args;
        const marker = markerOf(first);
        switch (name) {
            case 'format':
                return isKnownValue(first) ? call(...args.map((arg) => string(asText(arg)))) : undefined;
            case 'join':
                return marker ? undefined : call(...args);
            case 'tojson':
                return this.result(name, args, { json: first });
            case 'fromjson':
                return marker ? detailsOf(marker)?.json : call(first);
            case 'case':
                return call(...args);
        }
        if (name === 'contains' && first instanceof data/* Array */.O3) {
            return fromCondition(or(...first.values().map((item) => areEqual(item, second))), this.label);
        }
        if (!first.primitive || !second.primitive || !isKnown(second.coerceString()) || marker)
            return undefined;
        const found = searchKnownParts(name, first.coerceString(), second.coerceString());
        return found === undefined ? undefined : fromPlain(found);
    }
}
function evaluateExpression({ tree, source }, contexts) {
    if (tree)
        return new PartialEvaluator(tree, source, contexts).evaluate();
    return string(unknown(`${contexts.id} ${source}`, source));
}
function evaluateTemplate(template, contexts) {
    const sole = soleExpression(template);
    if (sole)
        return evaluateExpression(sole, contexts);
    let text = '';
    for (const part of template) {
        text += typeof part === 'string' ? part : asText(evaluateExpression(part, contexts));
        if (text.length > MAX_TEXT)
            text = derived(`long ${text}`, { label: '…' });
    }
    return string(text);
}
/** A YAML value with its expressions replaced. */
function evaluate(node, contexts) {
    if (!node)
        return NULL;
    if (node.kind === 'mapping') {
        return object(node.entries.map(({ key, value }) => [textOf(key), evaluate(value, contexts)]));
    }
    if (node.kind === 'scalar') {
        const { value } = node;
        return typeof value === 'string'
            ? evaluateTemplate(parseTemplate(value), contexts)
            : fromPlain(value);
    }
    const list = new data/* Array */.O3();
    for (const item of node.items) {
        const value = evaluate(item, contexts);
        // GitHub splices in a list that an expression gives.
        const items = item.kind === 'scalar' && value instanceof data/* Array */.O3 ? value.values() : [value];
        for (const each of items)
            list.add(each);
    }
    return list;
}
const evaluateText = (node, contexts) => asText(evaluate(node, contexts));

;// CONCATENATED MODULE: ./build/workflow/run/env.js
// The `env` context of one job.





/** An `env` block, over the variables around it. Each value is evaluated when it is first read. */
function withBlock(block, contexts, outer) {
    if (!block)
        return outer;
    const values = new Map();
    const read = (name) => {
        if (block.kind === 'mapping')
            return get(block, name) && evaluateText(get(block, name), contexts);
        const whole = evaluate(block, contexts);
        if (markerOf(whole))
            return unknown(`${contexts.id} env block ${name}`, `env.${name}`);
        const value = whole instanceof data/* Dictionary */.bT ? whole.get(name) : undefined;
        return value && asText(value);
    };
    return (name) => {
        if (!values.has(name))
            values.set(name, read(name));
        return values.get(name) ?? outer(name);
    };
}
/** The variables of the workflow and the job, and what steps have exported over them. */
class JobVariables {
    declared;
    exported = new Map();
    /** The step that last exported variables without naming them. */
    unnamedExport;
    constructor(declared) {
        this.declared = declared;
    }
    read = (name) => {
        const exported = this.exported.get(name);
        if (exported !== undefined)
            return exported;
        // An empty one is often there for a script to fill in.
        const declared = this.declared(name) || undefined;
        if (!declared || !this.unnamedExport)
            return declared;
        return unknown(`${this.unnamedExport} env.${name}`, `env.${name}`);
    };
    set(name, value) {
        this.exported.set(name, value);
    }
    forget(names, stepId) {
        if (names === 'all') {
            this.exported.clear();
            this.unnamedExport = stepId;
            return;
        }
        for (const name of names)
            this.set(name, unknown(`${stepId} env.${name}`, `env.${name}`));
    }
}
/** Any step can set a variable that the files do not, so such a one differs from step to step. */
const envContext = (variables, stepId) => new PartialObject(unknown(`${stepId} env`, 'env'), (name) => {
    const value = variables(name);
    return value === undefined ? undefined : string(value);
});

;// CONCATENATED MODULE: ./build/workflow/run/guards.js
// Decides from an `if` whether a job or step runs: when everything passes, or else after a failure.







const ALWAYS = { condition: true, onlyOnFailure: false };
/** `passed` says whether all that came before ran, which `success()` requires. */
function statusFunctions(afterFailure, passed = true) {
    return (name) => {
        if (name === 'always')
            return true;
        if (!afterFailure)
            return name === 'success' && passed;
        // With `continue-on-error`, `success()` can hold after a failure.
        return and(unknown(`${name}()`), name !== 'success' || passed);
    };
}
/** A job's `result` or a step's `outcome`. */
function resultOf(guard, name, afterFailure) {
    if (guard && afterFailure)
        return string(unknown(`result of ${name}`, name));
    if (!guard || guard.onlyOnFailure)
        return string('skipped');
    if (guard.condition === true)
        return string('success');
    return string(unknown(`result ${guard.condition}`, { label: name, succeedsIf: guard.condition }));
}
const statusChecks = new WeakMap();
function checksStatus(template) {
    const found = statusChecks.get(template) ??
        treesOf(template)
            .flatMap(partsOf)
            .some((part) => part instanceof ast/* FunctionCall */.R6 &&
            STATUS_FUNCTIONS.includes(part.functionName.lexeme.toLowerCase()));
    statusChecks.set(template, found);
    return found;
}
/** The guard that a job's or step's own `if` gives, or undefined if it never runs. */
function guardOf(node, contextsFor) {
    const template = parseCondition(textOf(get(node, 'if')).trim() || 'success()');
    for (const onlyOnFailure of [false, true]) {
        const contexts = contextsFor(onlyOnFailure);
        const implied = checksStatus(template) || contexts.status('success');
        const condition = implied && and(implied, truthOf(evaluateTemplate(template, contexts)));
        if (condition !== false)
            return { condition, onlyOnFailure };
    }
    return undefined;
}
/** Undefined if they exclude each other. */
function within(outer, inner) {
    const condition = inner ? and(outer.condition, inner.condition) : false;
    if (!inner || condition === false)
        return undefined;
    return { condition, onlyOnFailure: outer.onlyOnFailure || inner.onlyOnFailure };
}

;// CONCATENATED MODULE: ./build/workflow/run/job-outputs.js
// What jobs and called workflows pass on to later ones.






/** A value that goes to another job keeps the attempt in which it was made. */
function passedOn(value) {
    if (!(value instanceof data/* StringData */.uQ))
        return value;
    return string(replaceUnknowns(value.value, (marker) => {
        const { label = '', sources = [] } = detailsOf(marker) ?? {};
        if (!sources.includes('attempt'))
            return marker;
        return unknown(`earlier ${marker}`, {
            label,
            sources: sources.filter((each) => each !== 'attempt'),
        });
    }));
}
function outputsOf(block, contexts) {
    return object(entriesOf(block).map(({ key, value }) => [
        textOf(key),
        passedOn(string(evaluateText(get(value, 'value') ?? value, contexts))),
    ]));
}
/** The job that finishes last sets a matrix's outputs. */
function commonOutputs(all, marker) {
    const [first = NULL] = all;
    if (all.every((each) => keyOf(each) === keyOf(first)))
        return first;
    return new PartialObject(marker, (name) => {
        const values = all.map((each) => (each instanceof data/* Dictionary */.bT ? each.get(name) : undefined) ?? NULL);
        return new Set(values.map(keyOf)).size === 1 ? values[0] : undefined;
    });
}
function jobResults(jobs, finished, afterFailure) {
    return object(jobs.map((job) => {
        const { guard, outputs = NULL } = finished.get(job) ?? {};
        const result = resultOf(guard, `needs.${job.id}.result`, afterFailure);
        return [job.id, object(Object.entries({ result, outputs }))];
    }));
}

;// CONCATENATED MODULE: ./build/workflow/run/matrix.js
// Expands `strategy.matrix` into one set of values for each job.






/** GitHub's limit. */
const MAX_MATRIX_JOBS = 256;
/** Our limit on the combinations, times the entries of `include` and `exclude`. */
const MAX_COMPARISONS = 200_000;
const NO_MATRIX = {
    jobs: [{ values: NULL, exists: true, condition: true }],
    isStatic: true,
};
function strategyContext({ jobs, isStatic }, id, index) {
    return new PartialObject(unknown(`${id} strategy`, 'strategy'), (key) => {
        if (key === 'job-total' && isStatic)
            return fromPlain(jobs.length);
        if (key !== 'job-index')
            return undefined;
        return isStatic ? fromPlain(index) : string(unknown(`${id} index ${index}`, `strategy.${key}`));
    });
}
const isObject = (value) => value instanceof data/* Dictionary */.bT && !(value instanceof PartialObject);
const fieldsOf = (value) => isObject(value) ? value.pairs().map((pair) => [pair.key, pair.value]) : [];
const listOf = (value) => (value instanceof data/* Array */.O3 ? value.values() : []);
/** The list, or an entry of it, is unknown. */
const isDynamic = (list) => list !== undefined && [list, ...listOf(list)].some((each) => markerOf(each) !== undefined);
/** A filter names only some parts of an object or list, and compares them as `==` does. */
function matches(filter, value = NULL) {
    if (filter.primitive || markerOf(filter))
        return areEqual(value, filter);
    const marker = markerOf(value);
    const parent = marker ? new PartialObject(marker, () => undefined) : value;
    const parts = isObject(filter)
        ? fieldsOf(filter)
        : listOf(filter).map((item, i) => [`${i}`, item]);
    const child = (key) => parent instanceof data/* Dictionary */.bT ? parent.get(key) : listOf(parent)[Number(key)];
    return and(...parts.map(([key, part]) => matches(part, child(key))));
}
/** Two unknown entries stand for a list of unknown length. */
const unknownEntries = (id, label) => [1, 2].map((n) => ({ value: string(unknown(`${id} ${label} ${n}`, label)), exists: n === 1 }));
function matrix_variablesOf(matrix, id) {
    const variables = fieldsOf(matrix).filter(([key]) => !/^(in|ex)clude$/i.test(key));
    const choicesOf = ([key, list]) => markerOf(list)
        ? unknownEntries(id, `matrix.${key}`)
        : (list instanceof data/* Array */.O3 ? list.values() : [list]).map((value) => ({
            value,
            exists: true,
        }));
    return new Map(variables.map((field) => [field[0], choicesOf(field)]));
}
function matrix_combine(variables) {
    let combinations = variables.size > 0 ? [{ fields: [], exists: true }] : [];
    for (const [key, choices] of variables) {
        combinations = combinations.flatMap(({ fields, exists }) => choices.map((choice) => ({
            fields: [...fields, [key, choice.value]],
            exists: exists && choice.exists,
        })));
    }
    return combinations;
}
function additionsOf(include, variables) {
    const isVariable = ([name]) => variables.some((key) => key.toLowerCase() === name.toLowerCase());
    return listOf(include)
        .filter(isObject)
        .map((entry) => ({
        entry,
        filter: object(fieldsOf(entry).filter(isVariable)),
        extra: fieldsOf(entry).filter((field) => !isVariable(field)),
        isUsed: false,
    }));
}
/** Applies `exclude`, and then `include`. */
function jobsOf(matrix, variables, id) {
    const [include, exclude] = [matrix.get('include'), matrix.get('exclude')];
    const exclusions = listOf(exclude).filter(isObject);
    const additions = additionsOf(include, [...variables.keys()]);
    const jobs = [];
    for (const [index, { fields, exists }] of matrix_combine(variables).entries()) {
        const own = (label) => unknown(`${id} combination ${index} ${label}`, label);
        const original = object(fields);
        const excluded = exclusions.map((filter) => matches(filter, original));
        const condition = not(or(...excluded, isDynamic(exclude) && own('exclude')));
        if (condition === false)
            continue;
        const extra = new Map();
        for (const addition of additions) {
            const applies = matches(addition.filter, original);
            if (applies === false)
                continue;
            addition.isUsed = or(addition.isUsed, and(applies, condition));
            for (const [key, value] of addition.extra) {
                extra.set(key.toLowerCase(), [
                    key,
                    applies === true ? value : string(own(`matrix.${key}`)),
                ]);
            }
        }
        const values = isDynamic(include)
            ? new PartialObject(own('matrix'), (key) => original.get(key))
            : object([...fields, ...extra.values()]);
        jobs.push({ values, exists, condition });
    }
    for (const { entry, isUsed } of additions) {
        if (isUsed !== true)
            jobs.push({ values: entry, exists: true, condition: not(isUsed) });
    }
    return isDynamic(include) ? [...jobs, ...unknownJobs(id, jobs.length === 0)] : jobs;
}
/** A matrix has at least one job, so one of these exists if there are no others. */
const unknownJobs = (id, areAll) => unknownEntries(id, 'matrix').map(({ value, exists }) => ({
    values: value,
    exists: exists && areAll,
    condition: true,
}));
function checkJobCount(count, place) {
    if (count <= MAX_MATRIX_JOBS)
        return;
    const message = `This matrix has ${(0,units/* formatCount */.B4)(count)} jobs, and GitHub allows ${MAX_MATRIX_JOBS}.`;
    throw new Problem('invalid', place, message);
}
/** `id` keeps the unknown values of this matrix apart from all others. Throws a `Problem`. */
function expandMatrix(matrix, id, place) {
    if (markerOf(matrix))
        return { jobs: unknownJobs(id, true), isStatic: false };
    if (!isObject(matrix))
        return NO_MATRIX;
    const variables = matrix_variablesOf(matrix, id);
    const count = (counts) => [...variables.values()].reduce((product, choices) => product * choices.filter(counts).length, 1);
    if (!matrix.get('exclude'))
        checkJobCount(count(({ exists }) => exists), place);
    const filters = listOf(matrix.get('exclude')).length + listOf(matrix.get('include')).length;
    if (count(() => true) * (filters + 1) > MAX_COMPARISONS) {
        throw new Problem('limit', place, 'This matrix has too many combinations to expand.');
    }
    const jobs = jobsOf(matrix, variables, id);
    const certain = jobs.filter(({ exists, condition }) => exists && condition === true).length;
    checkJobCount(certain, place);
    return { jobs, isStatic: certain === jobs.length };
}

;// CONCATENATED MODULE: ./build/workflow/run/model.js
/** Variables that turn off an action's upload. */
const WATCHED_VARIABLES = /^DOCKER_BUILD_/;
const inputOf = (step, name) => step.inputs.get(name) ?? '';
/** Undefined if it is unknown, or is no boolean. */
function flagOf(step, name, fallback = false) {
    const text = inputOf(step, name).toLowerCase();
    return text === '' ? fallback : text === 'true' ? true : text === 'false' ? false : undefined;
}
/** The job, after its callers. */
const callChain = (job) => [
    ...(job.caller ? callChain(job.caller) : []),
    job,
];

;// CONCATENATED MODULE: ./build/workflow/run/runner.js
// What a job's `runs-on` tells about its `runner` context.



const SYSTEMS = [
    ['Linux', /(?<![a-z])(ubuntu|linux)/],
    ['Windows', /(?<![a-z])windows/],
    ['macOS', /(?<![a-z])macos/],
];
/** GitHub's own labels. The first match decides. */
const ARCHITECTURES = [
    ['ARM64', /^(ubuntu|windows)-[\d.]+-arm$/],
    ['X64', /^(ubuntu|windows)-(latest|slim|[\d.]+)$|^macos-(1[0-3][\d.]*|\w+-(intel|large))$/],
    ['ARM64', /^macos-(latest|\d+)(-xlarge)?$/],
];
function labelsOf(runsOn) {
    if (markerOf(runsOn) || runsOn.primitive)
        return [asText(runsOn).toLowerCase()];
    if (runsOn instanceof data/* Array */.O3)
        return runsOn.values().flatMap(labelsOf);
    return labelsOf(runsOn.get('labels') ?? NULL);
}
/** `Linux`, `Windows` or `macOS`, if the labels name just one. */
function systemOf(runsOn) {
    const labels = labelsOf(runsOn);
    const named = SYSTEMS.filter(([, pattern]) => labels.some((label) => pattern.test(label)));
    return named.length === 1 ? named[0]?.[0] : undefined;
}
function runnerContext(runsOn, id) {
    return new PartialObject(unknown(`${id} runner`, 'runner'), (key) => {
        if (key !== 'os' && key !== 'arch')
            return undefined;
        const label = labelsOf(runsOn).join();
        const known = key === 'os'
            ? systemOf(runsOn)
            : ARCHITECTURES.find(([, each]) => isKnown(label) && each.test(label))?.[0];
        // Jobs that ask for the same labels can get the same runner.
        return string(known ?? unknown(`runner.${key} ${keyOf(runsOn)}`, `runner.${key}`));
    });
}

// EXTERNAL MODULE: ./build/naming/index.js + 3 modules
var naming = __webpack_require__(53118);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/workflow/run/triggers.js



const BRANCH_EVENTS = ['schedule', 'merge_group', 'workflow_run', 'pull_request_target'];
/** Parts of `github.event`, and the only events that have them. */
const EVENT_FIELDS = new Map([
    ['action', /^(?!(push|schedule|workflow_dispatch|create|delete)$)/],
    ['client_payload', /^repository_dispatch$/],
    ['comment', /_comment$/],
    ['head_commit', /^push$/],
    ['inputs', /^workflow_dispatch$/],
    ['issue', /^issue/],
    ['merge_group', /^merge_group$/],
    ['number', /^pull_request/],
    ['pull_request', /^pull_request/],
    ['release', /^release$/],
    ['schedule', /^schedule$/],
    ['workflow_run', /^(workflow_run|deployment)/],
]);
const from = (source, key, label = key) => unknown(key, { label, sources: [source] });
const OWNER = from('repository', 'github.repository_owner');
const REPOSITORY = `${OWNER}/${from('repository', 'github.event.repository.name')}`;
const RUN_ID = unknown('github.run_id');
const RUN_ATTEMPT = from('attempt', 'github.run_attempt');
/** These can differ between the jobs of a run. */
const JOB_PROPERTY = /^(action|env$|output$|path$|state$|step_summary$|workspace$|token$|event_path$|job_)/;
/** With more filters than this, the name of a pushed ref is unknown. */
const MAX_FILTERS = 4;
/** Pushes of a branch and of a tag are different triggers, since so many conditions test for that. */
function pushTriggers(settings) {
    const keys = entriesOf(settings).map(({ key }) => textOf(key));
    const types = ['branch', 'tag'];
    const listed = types.filter((type) => keys.some((key) => key.startsWith(type)));
    return (listed.length > 0 ? listed : types).flatMap((refType) => {
        const all = itemsOf(get(settings, refType === 'tag' ? 'tags' : 'branches')).map(textOf);
        const filters = all.filter((each) => !each.startsWith('!'));
        const isListed = filters.length > 0 && filters.length <= MAX_FILTERS;
        return (isListed ? filters : [undefined]).map((filter) => ({ event: 'push', refType, filter }));
    });
}
function refTypesOf(event, settings) {
    if (event === 'release')
        return ['tag'];
    if (BRANCH_EVENTS.includes(event))
        return ['branch'];
    if (!event.startsWith('pull_request'))
        return [undefined];
    // Once a pull request is merged, the ref is its base branch.
    const types = itemsOf(get(settings, 'types')).map(textOf);
    if (!types.includes('closed'))
        return ['pull'];
    return types.length > 1 ? ['pull', 'branch'] : ['branch'];
}
function triggersOf(definition) {
    const events = definition.kind === 'workflow' ? definition.events : [];
    return events
        .filter((event) => event !== 'workflow_call')
        .flatMap((event) => {
        const settings = get(definition.node, 'on', event);
        return event === 'push'
            ? pushTriggers(settings)
            : refTypesOf(event, settings).map((refType) => ({ event, refType }));
    });
}
const describeTrigger = ({ event = 'a call', refType = 'branch', filter }) => event === 'push' ? `a push of ${filter ? `the ${refType} "${filter}"` : `a ${refType}`}` : event;
function inputsOf(definition, { event }) {
    if (event === undefined)
        return string(unknown('inputs'));
    const declared = event === 'workflow_dispatch' ? get(definition.node, 'on', event, 'inputs') : undefined;
    const names = entriesOf(declared).map(({ key }) => textOf(key));
    return object(names.map((name) => [name, string(unknown(`inputs.${name}`))]));
}
function refNameOf({ refType, filter = '*' }) {
    if (refType === 'pull')
        return `${from('event', 'github.event.number')}/merge`;
    const start = filter.replace(/(.?[?+]|[*[\\]).*/, '');
    if (start === filter)
        return start;
    return start
        ? start + from('event', `ref after ${start}`, '…')
        : from('event', 'github.ref_name');
}
function knownProperties(definition, trigger) {
    const { event, refType } = trigger;
    const refName = refNameOf(trigger);
    const folder = refType && { branch: 'heads', tag: 'tags', pull: 'pull' }[refType];
    const hasBranches = event === undefined || event.startsWith('pull_request');
    return new Map([
        ['event_name', event],
        ['ref', folder ? `refs/${folder}/${refName}` : `refs/${from('event', 'github.ref', '…')}`],
        ['ref_name', refName],
        ['ref_type', refType === 'pull' ? 'branch' : refType],
        ['head_ref', hasBranches ? from('event', 'github.head_ref') : ''],
        ['base_ref', hasBranches ? from('event', 'github.base_ref') : ''],
        ['repository_owner', OWNER],
        ['repository', REPOSITORY],
        ['run_id', RUN_ID],
        ['run_attempt', RUN_ATTEMPT],
        ['workflow', event && (textOf(get(definition.node, 'name')) || definition.node.file.path)],
    ]);
}
/** Returns a function that gives one job's `github` context. */
function githubContexts(definition, trigger) {
    const { event } = trigger;
    const properties = knownProperties(definition, trigger);
    const payload = new PartialObject(from('event', 'github.event'), (key) => event === undefined || (EVENT_FIELDS.get(key)?.test(event) ?? true) ? undefined : NULL);
    return (id, jobId) => new PartialObject(unknown(`${id} github`, 'github'), (key) => {
        if (key === 'event')
            return payload;
        if (JOB_PROPERTY.test(key))
            return undefined;
        return string((key === 'job' ? jobId : properties.get(key)) ?? unknown(`github.${key}`));
    });
}

;// CONCATENATED MODULE: ./build/workflow/run/own-outputs.js
// The outputs of our own actions that follow from their inputs.






/** The name and pattern of unique-artifact-name and safe-upload. */
function uniqueNameOf(step) {
    const { definition, matrix: jobMatrix } = step.job;
    const base = inputOf(step, 'name') || 'artifact';
    const job = inputOf(step, 'job') || (definition.kind === 'job' ? definition.id : unknown('github.job'));
    const matrixText = inputOf(step, 'matrix') || keyOf(jobMatrix);
    const [key, show] = [inputOf(step, 'key'), inputOf(step, 'show')];
    const length = inputOf(step, 'max-length') || '128';
    const [matrix, maxLength] = [
        naming/* matrixValue */.Pj.parse(matrixText),
        (0,values/* integer */.nd)(1, naming/* MAX_LENGTH_LIMIT */.c).parse(length),
    ];
    const options = { base, job, key, show: (0,values/* list */.p_)(values/* text */.Qq).parse(show), attempt: undefined };
    const { name, pattern } = (0,naming/* composeName */.iO)({
        ...options,
        matrix: matrix ?? {},
        maxLength: maxLength ?? 128,
    });
    const prefix = isKnown(base) && maxLength
        ? pattern.slice(0, -1)
        : `${derived(`prefix ${base} ${length}`, { label: 'name' })}--`;
    const hashed = JSON.stringify([base, job, key, show, length, matrixText]);
    const stem = isKnown(hashed) && matrix ? name : prefix + derived(`hash ${hashed}`, { label: 'matrix' });
    const withAttempt = flagOf(step, 'include-attempt');
    const attempt = withAttempt ? `--attempt-${RUN_ATTEMPT}` : '';
    const suffix = withAttempt === undefined
        ? unknown(`suffix ${inputOf(step, 'include-attempt')}`, '…')
        : attempt;
    return { name: stem + suffix, pattern: `${prefix}*` };
}
function ownOutput(step, output) {
    const action = step.action?.name;
    if (action === 'ci-guard/weighted-runner-select' && output === 'label') {
        return unknown(`${step.job.id} ${step.index} label`, {
            label: 'label',
            sources: ['pool-label'],
        });
    }
    if (output !== 'name' && output !== 'pattern')
        return undefined;
    if (action === 'ci-guard/unique-artifact-name')
        return uniqueNameOf(step)[output];
    if (action !== 'ci-guard/safe-upload' || flagOf(step, 'archive', true) !== true)
        return undefined;
    const isUnique = flagOf(step, 'unique', true);
    if (isUnique === undefined)
        return undefined;
    return isUnique ? uniqueNameOf(step)[output] : inputOf(step, 'name') || 'artifact';
}

;// CONCATENATED MODULE: ./build/workflow/run/scripts.js
// What a script writes to `GITHUB_OUTPUT` and `GITHUB_ENV`.

const ECHO = /^echo\s+(["']?)([\w-]+)=(.*?)\1\s*>>\s*"?\$\{?GITHUB_(OUTPUT|ENV)\}?"?$/;
const ASSIGNMENT = /^(\w+)=(["']?)(.*)\2$/;
/** `$name`, `${name}`, or an expansion such as `${name//\//-}` that reads nothing else. */
const VARIABLE = /\$(\w+)|\$\{(\w+)([/#%^,][^$`}]*)?\}/g;
function expandWord(text, quote, variable) {
    const plain = quote === "'" ? text : text.replace(VARIABLE, '');
    if (!knownParts(plain).every((part) => /^[\w./:+@=,-]*$/.test(part)))
        return undefined;
    if (quote === "'")
        return text;
    return text.replace(VARIABLE, (whole, bare, braced, change) => {
        const value = variable(bare ?? braced ?? '');
        return change ? derived(`shell ${change} of ${value}`, { label: whole }) : value;
    });
}
/** What a script echoes, if it does nothing but set and echo plain values. Others give nothing. */
function echoedValues(script, variable) {
    const lines = script.split('\n').map((line) => line.trim());
    const locals = new Map();
    const assignments = [];
    for (const line of lines.filter((each) => each !== '' && !each.startsWith('#'))) {
        const [, echoQuote, echoed, echoText, target] = ECHO.exec(line) ?? [];
        const [, name = echoed, quote = echoQuote, text = echoText] = ASSIGNMENT.exec(line) ?? [];
        const value = expandWord(text ?? '', quote, (each) => locals.get(each) ?? variable(each));
        if (name === undefined || value === undefined)
            return [];
        if (target === 'ENV' || target === 'OUTPUT')
            assignments.push({ target, name: name.toLowerCase(), value });
        else
            locals.set(name, value);
    }
    return assignments;
}
/** `echo NAME=`, `"NAME<<` or `exportVariable('NAME',` */
const SHOWS_NAME = /(echo +(-\w+ +)?|["'`])\w[\w-]*(=|<<|['"`],)/;
/** The variables, in lower case, that a script may export. `all` if it does not show which. */
function exportedNames(script) {
    const writes = script.split('\n').filter((line) => /GITHUB_ENV|exportVariable/i.test(line));
    if (writes.length === 0)
        return [];
    if (!writes.every((line) => SHOWS_NAME.test(line)))
        return 'all';
    return script.toLowerCase().match(/(?<![\w-])[\w-]+(?==|<<|['"`],)/g) ?? [];
}

;// CONCATENATED MODULE: ./build/workflow/run/steps.js
// Expands the steps of one job, and the composite actions that they use.










const MAX_COMPOSITE_DEPTH = 10;
function checkDepth(step, composite, { parents, guard }) {
    if (parents.length < MAX_COMPOSITE_DEPTH)
        return;
    const place = step.uses ?? step.node;
    const isEndless = guard.condition === true && parents.some(({ owner }) => owner === composite);
    throw isEndless
        ? new Problem('invalid', place, 'This composite action uses itself without end.')
        : new Problem('limit', place, `Composite actions are nested over ${MAX_COMPOSITE_DEPTH} deep.`);
}
class StepExpander {
    host;
    job;
    jobContexts;
    variables;
    count = 0;
    constructor(host, job, jobContexts, declared) {
        this.host = host;
        this.job = job;
        this.jobContexts = jobContexts;
        this.variables = new JobVariables(declared);
    }
    /** Fills `job.steps`, and returns the contexts for the job's outputs. */
    expand() {
        const list = {
            parents: [],
            guard: ALWAYS,
            inputs: undefined,
            variables: this.variables.read,
            finished: new Map(),
        };
        for (const step of this.job.definition.steps)
            this.expandStep(step, list);
        return this.contextsFor(list, list.variables, false);
    }
    contextsFor(list, variables, afterFailure) {
        const id = `${this.job.id} step ${this.count}`;
        const steps = () => new PartialObject(unknown(`${id} steps`, 'steps'), (name) => {
            const step = list.finished.get(name);
            if (!step)
                return NULL;
            const result = resultOf(step.guard, `steps.${name}.outcome`, afterFailure);
            return object(Object.entries({ outputs: step.outputs, outcome: result, conclusion: result }));
        });
        const job = () => new PartialObject(unknown(`${this.job.id} job`, 'job'), (key) => key === 'status' ? resultOf(ALWAYS, 'job.status', afterFailure) : undefined);
        const context = (name) => {
            if (name === 'steps')
                return steps();
            if (name === 'job')
                return job();
            if (name === 'needs' && afterFailure)
                return this.jobContexts.needsAfterFailure?.();
            if (name === 'env')
                return envContext(variables, id);
            return (name === 'inputs' ? list.inputs : undefined) ?? this.jobContexts.context(name);
        };
        return { id, context, status: statusFunctions(afterFailure) };
    }
    expandStep(step, list) {
        this.host.countStep(step);
        this.count++;
        const outerContexts = this.contextsFor(list, list.variables, false);
        const variables = withBlock(get(step.node, 'env'), outerContexts, list.variables);
        const own = guardOf(step.node, (afterFailure) => this.contextsFor(list, variables, afterFailure));
        const guard = within(list.guard, own);
        const inRun = within(this.job, guard);
        let outputs = NULL;
        if (own && guard && inRun) {
            const contexts = this.contextsFor(list, variables, own.onlyOnFailure);
            const action = this.host.project.actionOf(step);
            const inputs = new Map(entriesOf(get(step.node, 'with')).map(({ key, value }) => [
                textOf(key).toLowerCase(),
                evaluateText(value, contexts),
            ]));
            if (action?.composite) {
                checkDepth(step, action.composite, list);
                const parents = [...list.parents, step];
                const inner = { parents, guard, variables, finished: new Map() };
                outputs = this.expandComposite(action.composite, inputs, contexts, inner);
            }
            else {
                const run = {
                    ...inRun,
                    definition: step,
                    parents: list.parents,
                    job: this.job,
                    index: this.job.steps.length,
                    action,
                    inputs: new Map([...inputs].map(([name, value]) => [name, value.trim()])),
                    env: this.watchedVariables(step, list, variables),
                };
                this.job.steps.push(run);
                outputs = this.applyEffects(run, contexts, guard.condition === true && !guard.onlyOnFailure);
            }
            // A step that may be skipped may have no outputs.
            if (own.condition !== true && action?.composite)
                outputs = this.unknownOutputs(step, contexts);
        }
        if (step.id)
            list.finished.set(step.id, { guard: inRun && own, outputs });
    }
    expandComposite(composite, given, callerContexts, inner) {
        const defaults = entriesOf(get(composite.node, 'inputs')).map(({ key, value }) => [textOf(key), evaluateText(get(value, 'default'), callerContexts)]);
        // Of two fields with one name, an object keeps the first.
        const inputs = object([...given, ...defaults].map(([name, text]) => [name, string(text)]));
        const list = { ...inner, inputs };
        for (const step of composite.steps)
            this.expandStep(step, list);
        const contexts = this.contextsFor(list, list.variables, false);
        return object(entriesOf(get(composite.node, 'outputs')).map(({ key, value }) => [
            textOf(key),
            string(evaluateText(get(value, 'value'), contexts)),
        ]));
    }
    watchedVariables(step, { parents }, variables) {
        const { definition } = this.job;
        const levels = [
            step,
            ...parents,
            definition,
            ...(definition.kind === 'job' ? [definition.workflow] : []),
        ];
        const names = (step.uses ? levels : [])
            .flatMap(({ node }) => entriesOf(get(node, 'env')).map(({ key }) => textOf(key)))
            .filter((name) => WATCHED_VARIABLES.test(name));
        return new Map(names.map((name) => [name, variables(name.toLowerCase()) ?? '']));
    }
    unknownOutputs(step, { id }, known) {
        return new PartialObject(unknown(`${id} outputs`, `steps.${step.id ?? ''}.outputs`), (name) => {
            const value = known?.(name);
            return value === undefined ? undefined : string(value);
        });
    }
    /** Records the variables that a step exports, and returns its outputs. */
    applyEffects(run, contexts, isCertain) {
        const { node } = run.definition;
        const script = scriptOf(run.definition);
        const property = (context, name) => asText(contexts.context(context).get(name));
        const variable = (name) => {
            const [, context = 'env', key = name] = /^(GITHUB|RUNNER)_(.+)/.exec(name) ?? [];
            return property(context.toLowerCase(), key);
        };
        // In PowerShell, the default on Windows, `$NAME` is no environment variable.
        const isPosix = /^(ba)?sh\b/.test(textOf(get(node, 'shell'))) || property('runner', 'os') !== 'Windows';
        const echoed = isCertain && script.includes('GITHUB_') && isPosix
            ? echoedValues(evaluateText(get(node, 'run'), contexts), variable)
            : [];
        // An action such as `set-env` or `dotenv` is there to export variables.
        const setsVariables = /env/.test(run.action?.name.split('/').slice(1).join() ?? '');
        this.variables.forget(setsVariables ? 'all' : exportedNames(script), contexts.id);
        const outputs = new Map();
        for (const { target, name, value } of echoed)
            (target === 'ENV' ? this.variables : outputs).set(name, value);
        return this.unknownOutputs(run.definition, contexts, (name) => outputs.get(name) ?? ownOutput(run, name));
    }
}

;// CONCATENATED MODULE: ./build/workflow/run/expand.js
// Expands a workflow into its runs, one for each trigger.















/** GitHub's limit, which counts the first workflow. */
const MAX_WORKFLOW_DEPTH = 10;
const expand_MAX_JOBS = 10_000;
const MAX_STEPS = 100_000;
const EMPTY_INPUTS = new Map([
    ['boolean', fromPlain(false)],
    ['number', fromPlain(0)],
]);
/** `contexts`, with more of them. Each is made when it is first read. */
function extend(contexts, id, added) {
    const made = new Map();
    const context = (name) => {
        if (!made.has(name))
            made.set(name, added[name]?.() ?? contexts.context(name));
        return made.get(name);
    };
    return { ...contexts, id, context };
}
class RunExpander {
    project;
    definition;
    trigger;
    report;
    jobs = [];
    github;
    stepCount = 0;
    constructor(project, definition, trigger, report) {
        this.project = project;
        this.definition = definition;
        this.trigger = trigger;
        this.report = report;
        this.github = githubContexts(definition, trigger);
    }
    expand() {
        const { definition, trigger, jobs } = this;
        const inputs = inputsOf(definition, trigger);
        const call = { id: definition.node.file.path, caller: undefined, inputs, finished: new Map() };
        if (definition.kind === 'workflow')
            this.expandWorkflow(definition, call);
        else
            this.expandAlone(definition, call);
        return { definition, trigger, jobs, steps: jobs.flatMap((job) => job.steps) };
    }
    countStep(step) {
        if (++this.stepCount > MAX_STEPS)
            throw this.tooLarge(MAX_STEPS, 'steps', step.node);
    }
    tooLarge(limit, what, place) {
        const { path } = this.definition.node.file;
        return new Problem('limit', place, `A run of ${path} has more than ${(0,units/* formatCount */.B4)(limit)} ${what}.`);
    }
    contextsOf({ id, inputs }) {
        const context = (name) => {
            if (name === 'github')
                return this.github(id, undefined);
            if (name === 'inputs')
                return inputs;
            return name === 'vars' || name === 'secrets' ? string(unknown(name)) : undefined;
        };
        return { id, context, status: statusFunctions(false) };
    }
    expandAlone(definition, call) {
        const [matrix, runsOn] = [string(unknown('matrix')), string(unknown('runs-on'))];
        const { id, caller } = call;
        const job = {
            ...ALWAYS,
            id,
            definition,
            caller,
            matrix,
            index: 0,
            runsOn,
            exists: true,
            isOpaque: false,
            steps: [],
        };
        this.jobs.push(job);
        const contexts = extend(this.contextsOf(call), id, {
            matrix: () => matrix,
            strategy: () => string(unknown('strategy')),
            runner: () => runnerContext(runsOn, id),
        });
        new StepExpander(this, job, contexts, () => undefined).expand();
    }
    /** Returns the workflow's outputs. */
    expandWorkflow(workflow, call) {
        for (const job of workflow.jobs)
            call.finished.set(job, this.expandJob(job, call));
        const contexts = extend(this.contextsOf(call), call.id, {
            jobs: () => jobResults(workflow.jobs, call.finished, false),
        });
        return outputsOf(get(workflow.node, 'on', 'workflow_call', 'outputs'), contexts);
    }
    expandJob(job, call) {
        const id = `${call.id}/${job.id}`;
        const needed = and(...job.needs.map((each) => call.finished.get(each)?.passed ?? false));
        const contextsFor = (afterFailure) => ({
            ...extend(this.contextsOf(call), id, {
                needs: () => jobResults(job.needs, call.finished, afterFailure),
            }),
            status: statusFunctions(afterFailure, needed),
        });
        const guard = guardOf(job.node, contextsFor);
        const inRun = within(call.caller ?? ALWAYS, guard);
        if (!guard || !inRun)
            return { guard: undefined, passed: false, outputs: NULL };
        const contexts = contextsFor(guard.onlyOnFailure);
        const marker = unknown(`${id} outputs`, `needs.${job.id}.outputs`);
        const matrix = this.matrixOf(job, contexts);
        const outputs = (matrix ?? NO_MATRIX).jobs.flatMap(({ values, exists, condition }, index) => {
            const ownGuard = within(inRun, { condition, onlyOnFailure: false });
            if (!ownGuard)
                return [];
            const run = {
                ...ownGuard,
                id: `${id}#${index}`,
                definition: job,
                caller: call.caller,
                matrix: values,
                index,
                exists: exists && (call.caller?.exists ?? true),
                runsOn: NULL,
                isOpaque: !matrix,
                steps: [],
            };
            if (this.jobs.push(run) > expand_MAX_JOBS)
                throw this.tooLarge(expand_MAX_JOBS, 'jobs', job.key);
            if (!matrix)
                return string(marker);
            const strategy = () => strategyContext(matrix, id, index);
            const own = extend(contexts, run.id, { matrix: () => values, strategy });
            if (get(job.node, 'uses'))
                return this.callWorkflow(job, run, own);
            return this.expandSteps(job, run, own, () => contextsFor(true).context('needs'));
        });
        const passed = and(needed, !guard.onlyOnFailure && guard.condition);
        return { guard, passed, outputs: commonOutputs(outputs, marker) };
    }
    matrixOf(job, contexts) {
        const node = get(job.node, 'strategy');
        const strategy = evaluate(node, contexts);
        const matrix = strategy instanceof data/* Dictionary */.bT ? (strategy.get('matrix') ?? NULL) : strategy;
        try {
            return expandMatrix(matrix, contexts.id, get(node, 'matrix') ?? job.key);
        }
        catch (error) {
            if (!(error instanceof Problem))
                throw error;
            this.report(error);
            return undefined;
        }
    }
    expandSteps(job, run, outer, needsAfterFailure) {
        run.runsOn = evaluate(get(job.node, 'runs-on'), outer);
        const contexts = extend(outer, run.id, {
            github: () => this.github(run.id, job.id),
            runner: () => runnerContext(run.runsOn, run.id),
            // Each environment has variables of its own.
            ...(get(job.node, 'environment') && {
                vars: () => string(unknown(`${run.id} vars`, 'vars')),
            }),
        });
        const ofWorkflow = withBlock(get(job.workflow.node, 'env'), contexts, () => undefined);
        const declared = withBlock(get(job.node, 'env'), contexts, ofWorkflow);
        const steps = new StepExpander(this, run, { ...contexts, needsAfterFailure }, declared);
        return outputsOf(get(job.node, 'outputs'), steps.expand());
    }
    callWorkflow(job, run, contexts) {
        const workflow = this.project.calledBy(job);
        const callers = callChain(run).map(({ definition }) => definition.workflow);
        const isRecursive = workflow !== undefined && callers.includes(workflow);
        const isTooDeep = workflow !== undefined && callers.length >= MAX_WORKFLOW_DEPTH;
        if (isRecursive || isTooDeep) {
            const message = isRecursive
                ? `${workflow.node.file.path} calls itself through this job.`
                : `Workflows are nested more than ${MAX_WORKFLOW_DEPTH} deep here, which GitHub does not allow.`;
            throw new Problem('invalid', get(job.node, 'uses') ?? job.key, message);
        }
        if (!workflow) {
            run.isOpaque = true;
            return string(unknown(`${run.id} outputs`, `needs.${job.id}.outputs`));
        }
        const declared = entriesOf(get(workflow.node, 'on', 'workflow_call', 'inputs'));
        const inputs = declared.map(({ key, value: settings }) => {
            const node = get(job.node, 'with', textOf(key)) ?? get(settings, 'default');
            const type = textOf(get(settings, 'type'));
            const value = node ? evaluate(node, contexts) : (EMPTY_INPUTS.get(type) ?? NULL);
            return [
                textOf(key),
                passedOn(EMPTY_INPUTS.has(type) ? value : string(asText(value))),
            ];
        });
        return this.expandWorkflow(workflow, {
            id: run.id,
            caller: run,
            inputs: object(inputs),
            finished: new Map(),
        });
    }
}
/**
 * Without a trigger, the event and the inputs are unknown, as for a caller in another repository.
 * Returns undefined, after a report, if the run cannot be expanded.
 */
function expandRun(project, definition, trigger = {}, report = () => undefined) {
    try {
        return new RunExpander(project, definition, trigger, report).expand();
    }
    catch (error) {
        if (!(error instanceof Problem))
            throw error;
        report(error);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/workflow/run/all.js
// All the runs that a repository's files describe.



function usedBy(project, definition) {
    const jobs = definition.kind === 'workflow' ? definition.jobs : [];
    return [
        ...jobs.flatMap((job) => project.calledBy(job) ?? []),
        ...stepsOf(definition).flatMap((step) => project.actionOf(step)?.composite ?? []),
    ];
}
function* filesIn({ jobs, steps }) {
    for (const { definition } of jobs)
        if (definition.kind === 'job')
            yield definition.workflow;
    for (const { parents, definition } of steps) {
        for (const { owner } of [...parents, definition])
            if (owner.kind === 'composite')
                yield owner;
    }
}
/**
 * The runs of each workflow that has a trigger, and then of each file that those do not reach,
 * which another repository may use. A file whose runs cannot be expanded has none.
 */
function* runsByFile(project, report) {
    const definitions = [...project.workflows, ...project.composites];
    const used = new Set(definitions.flatMap((each) => usedBy(project, each)));
    const rank = (each) => (triggersOf(each).length > 0 ? 0 : used.has(each) ? 2 : 1);
    const reached = new Set();
    for (const definition of definitions.sort((a, b) => rank(a) - rank(b))) {
        const triggers = triggersOf(definition);
        if (triggers.length === 0 && reached.has(definition))
            continue;
        const runs = [];
        const isExpanded = (triggers.length > 0 ? triggers : [{}]).every((trigger) => {
            const run = expandRun(project, definition, trigger, report);
            return run && runs.push(run);
        });
        for (const run of runs)
            for (const file of filesIn(run))
                reached.add(file);
        // What it uses would meet the same limit again.
        const failed = new Set(isExpanded ? [] : [definition]);
        for (const file of failed) {
            reached.add(file);
            for (const each of usedBy(project, file))
                failed.add(each);
        }
        yield [definition, isExpanded ? runs : []];
    }
}

;// CONCATENATED MODULE: ./build/workflow/run/order.js

const graphs = new WeakMap();
function graphOf({ jobs }) {
    const graph = new Map();
    for (const [index, job] of jobs.entries()) {
        const direct = job.needs.flatMap((each) => graph.get(each) ?? []);
        const needed = direct.reduce((bits, each) => bits | each.bit | each.needed, 0n);
        graph.set(job, { bit: 1n << BigInt(index), needed });
    }
    return graph;
}
function waitsFor(job, other) {
    const graph = graphs.get(job.workflow) ?? graphOf(job.workflow);
    graphs.set(job.workflow, graph);
    return ((graph.get(job)?.needed ?? 0n) & (graph.get(other)?.bit ?? 0n)) !== 0n;
}
/** The jobs of one workflow that are, or that call, `a` and `b`. Undefined for the same job. */
function branchesOf(a, b) {
    const others = callChain(b);
    for (const [depth, own] of callChain(a).entries()) {
        const other = others[depth];
        if (other && other !== own)
            return [own, other];
    }
    return undefined;
}
function orderOfJobs(a, b) {
    const [own, other] = branchesOf(a, b)?.map(({ definition }) => definition) ?? [];
    if (!own || !other || own === other)
        return 'siblings';
    return waitsFor(other, own) ? 'before' : waitsFor(own, other) ? 'after' : 'unordered';
}
/** `before` means that `a` has finished when `b` starts. */
function orderOf(a, b) {
    if (a.job === b.job)
        return a.index < b.index ? 'before' : 'after';
    return orderOfJobs(a.job, b.job);
}

;// CONCATENATED MODULE: ./build/workflow/index.js


















/***/ })

};
