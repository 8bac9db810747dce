export const id = 990;
export const ids = [990];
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

/***/ 51990:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ safe_upload)
});

// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/remove.js
var platform_remove = __webpack_require__(39040);
// EXTERNAL MODULE: ./build/platform/temp-folder.js
var temp_folder = __webpack_require__(13911);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/upload/checks.js
// What the artifact client would reject, change or print raw is refused before it is called.



const LONGEST_NAME = 256;
/** The client rejects all but the backslash, which it turns into a folder. */
const NOT_IN_A_PATH = /["*:<>?|\\\r\n]/;
function checkArtifactName(name) {
    const illegal = NOT_IN_A_PATH.test(name) || name.includes('/') || /^\.\.?$/.test(name);
    if (illegal || name.length > LONGEST_NAME || (0,platform_text/* asLogText */.sQ)(name) !== name) {
        throw new errors/* UsageError */.eb(`An artifact cannot be named ${(0,platform_text/* quote */.hD)(name)}. A name has up to ${LONGEST_NAME} characters, ` +
            'is not "." or "..", and has none of " : < > | * ? \\ /, no control character and no log ' +
            'command. Change "name", or let safe-upload clean it with "unique: true".');
    }
}
function checkZipNames(entries) {
    const illegal = entries.map(({ name }) => name).filter((name) => NOT_IN_A_PATH.test(name));
    if (illegal.length === 0)
        return;
    throw new errors/* GuardError */.U$(`An artifact cannot hold ${(0,platform_text/* quoteAll */._R)(illegal)}: a path may have none of " : < > | * ? \\ and ` +
        'no line break. Rename or exclude such files, or keep their names with "pack: tar.zst".');
}
function checkReadable(entries) {
    for (const { file, stats } of entries) {
        try {
            if (stats.isFile())
                (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.R_OK);
        }
        catch (error) {
            const remedy = 'Make it readable, or exclude it with a "!" line in "path".';
            throw new errors/* GuardError */.U$(`Cannot read ${(0,platform_text/* quote */.hD)(file)} (${(0,errors/* codeOf */.$N)(error) ?? 'error'}). ${remedy}`);
        }
    }
}

// EXTERNAL MODULE: ./build/platform/paths.js
var platform_paths = __webpack_require__(554);
;// CONCATENATED MODULE: ./build/upload/links.js
// A tarball holds a symlink as it is, so what lies behind one can be missing with no error.




/** As many as Linux follows in one path. */
const MOST_HOPS = 40;
function pointsOutside({ file }, root) {
    const target = (0,external_node_fs_.readlinkSync)(file);
    return external_node_path_.isAbsolute(target) || !(0,platform_paths/* isWithin */.UO)(root, external_node_path_.join(external_node_path_.dirname(file), target));
}
/** Every path that unpacking creates: the entries, and the folders above them. */
function unpackedPaths({ root, entries }) {
    const paths = new Set([root]);
    for (const { file } of entries) {
        for (let at = file; !paths.has(at); at = external_node_path_.dirname(at))
            paths.add(at);
    }
    return paths;
}
/** Follows a link as it will be followed after unpacking. Gives the part that is not there. */
function missingPart(link, root, paths, links) {
    const ahead = [external_node_path_.basename(link)];
    let at = external_node_path_.dirname(link);
    for (let hops = 0; ahead.length > 0 && hops <= MOST_HOPS;) {
        at = external_node_path_.join(at, ahead.shift() ?? '');
        // A link that leaves the artifact has a warning of its own.
        if (!(0,platform_paths/* isWithin */.UO)(root, at))
            return undefined;
        if (!paths.has(at))
            return [external_node_path_.basename(at), ...ahead];
        if (!links.has(at))
            continue;
        const target = (0,external_node_fs_.readlinkSync)(at);
        if (external_node_path_.isAbsolute(target))
            return undefined;
        ahead.unshift(...target.split(external_node_path_.sep));
        at = external_node_path_.dirname(at);
        hops++;
    }
    return undefined;
}
function warnOfLostTargets(selection, includeHidden, reporter) {
    const { root, entries } = selection;
    const links = entries.filter(({ stats }) => stats.isSymbolicLink());
    if (links.length === 0)
        return;
    const outside = links.filter((link) => pointsOutside(link, root)).map(({ name }) => name);
    if (outside.length > 0) {
        reporter.warning(`These symlinks point outside the artifact, so their targets are not in it: ` +
            `${(0,platform_text/* quoteAll */._R)(outside)}. safe-fetch restores them only with "outside-links: keep".`);
    }
    const paths = unpackedPaths(selection);
    const linkFiles = new Set(links.map(({ file }) => file));
    const broken = links.flatMap(({ file, name }) => {
        const missing = (0,external_node_fs_.existsSync)(file) && missingPart(file, root, paths, linkFiles);
        return missing ? { name, hidden: missing.some((part) => /^\.(?!\.?$)/.test(part)) } : [];
    });
    if (broken.length === 0)
        return;
    const hint = !includeHidden && broken.some(({ hidden }) => hidden)
        ? ' Hidden files and folders count only with "include-hidden-files: true".'
        : '';
    reporter.warning(`These symlinks will dangle, because their targets are not among the packed files: ` +
        `${(0,platform_text/* quoteAll */._R)(broken.map(({ name }) => name))}. Let "path" match the targets too.${hint}`);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.js + 7 modules
var esm = __webpack_require__(33581);
// EXTERNAL MODULE: ./node_modules/@actions/glob/lib/glob.js + 9 modules
var glob = __webpack_require__(23860);
;// CONCATENATED MODULE: ./build/upload/select.js






const isLink = (file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink();
function createGlobber(search, followSymbolicLinks) {
    const options = {
        followSymbolicLinks,
        matchDirectories: search.keepLinks,
        excludeHiddenFiles: !search.includeHidden,
    };
    return glob/* create */.v(search.patterns.join('\n'), options).catch((error) => {
        throw new errors/* UsageError */.eb(`The input "path" cannot be used. ${(0,errors/* messageOf */.bD)(error)}`);
    });
}
async function find(search, follow) {
    const found = [];
    try {
        for await (const file of (await createGlobber(search, follow)).globGenerator()) {
            search.signal.throwIfAborted();
            found.push(file);
        }
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
            throw error;
        throw new errors/* GuardError */.U$(`A file vanished during the search, or its name is not UTF-8 (${(0,errors/* messageOf */.bD)(error)}). ` +
            'Stop what changes it, rename it, or exclude it.');
    }
    return found;
}
function asPattern(file) {
    const literal = external_node_path_.sep === '/' ? file.replaceAll('\\', '\\\\') : file;
    return literal.replace(/[[?*]| $/g, '[$&]');
}
/**
 * Follows the links that searches start at, such as `bazel-bin`, and no others. The globber
 * follows all or none, so follow all, cut what lies behind an inner link, and add the links that
 * it dropped for dangling or looping.
 */
async function findThroughStarts(search, starts) {
    const isInnerLink = (file) => !starts.includes(file) && isLink(file);
    const behindLink = (file) => !starts.includes(file) && (isInnerLink(external_node_path_.dirname(file)) || behindLink(external_node_path_.dirname(file)));
    const found = (await find(search, true)).filter((file) => !behindLink(file));
    const links = found
        .filter((file) => !isInnerLink(file) && (0,external_node_fs_.statSync)(file).isDirectory())
        .flatMap((folder) => (0,external_node_fs_.readdirSync)(folder).map((name) => external_node_path_.join(folder, name)))
        .filter((file) => isLink(file) && !file.includes('\n'));
    const exclusions = search.patterns.filter((pattern) => pattern.startsWith('!'));
    const seen = new Set(found);
    for (const link of links.filter((file) => !seen.has(file))) {
        found.push(...(await find({ ...search, patterns: [asPattern(link), ...exclusions] }, false)));
    }
    return found;
}
function commonAncestor(starts) {
    let folder = starts[0] ?? process.cwd();
    while (!starts.every((start) => (0,platform_paths/* isWithin */.UO)(folder, start))) {
        if (folder === external_node_path_.dirname(folder)) {
            throw new errors/* UsageError */.eb(`${(0,platform_text/* quoteAll */._R)(starts)} share no folder. Upload each drive on its own.`);
        }
        folder = external_node_path_.dirname(folder);
    }
    return folder;
}
/** The files and the root folder that upload-artifact would take for the same `path`. */
async function selectFiles(search) {
    const starts = (await createGlobber(search, false)).getSearchPaths();
    const found = await (search.keepLinks && starts.some(isLink)
        ? findThroughStarts(search, starts)
        : find(search, !search.keepLinks));
    const examined = found.sort(platform_text/* compareText */.n6).map((file) => {
        const stat = search.keepLinks && !starts.includes(file) ? external_node_fs_.lstatSync : external_node_fs_.statSync;
        return { file, stats: stat(file, { bigint: true }) };
    });
    const ancestor = commonAncestor(starts);
    const loneFile = examined.some(({ file, stats }) => file === ancestor && !stats.isDirectory());
    const root = loneFile ? external_node_path_.dirname(ancestor) : ancestor;
    const entries = examined
        .map((entry) => ({ ...entry, name: external_node_path_.relative(root, entry.file).replaceAll(external_node_path_.sep, '/') }))
        .filter(({ name }) => name !== '');
    return { root, starts, entries };
}

;// CONCATENATED MODULE: ./build/upload/passed-links.js
// The globber says nothing of a link that it does not enter. To let it follow them all and compare
// could take for ever, so this walks the same folders and stops at each link.





/** The dialect of `@actions/glob`. */
const DIALECT = { dot: true, nobrace: true, noext: true, nocase: process.platform === 'win32' };
const withSlashes = (file) => file.replaceAll(external_node_path_.sep, '/');
function ruleOf(line) {
    const excludes = line.startsWith('!');
    const typed = line.replace(/^!\s*/, '').replace(/^~(?=$|[\\/])/, () => asPattern((0,external_node_os_.homedir)()));
    const pattern = withSlashes(external_node_path_.resolve(asPattern(process.cwd()), typed));
    const matcher = new esm.Minimatch(excludes ? `${pattern}/**` : pattern, DIALECT);
    const covers = (folder) => excludes ? matcher.match(`${withSlashes(folder)}/`) : matcher.match(withSlashes(folder), true);
    return { excludes, covers };
}
function childrenOf(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        // A search may start at a file, or at nothing.
        return [];
    }
}
function leadsToFolder(link) {
    try {
        return (0,external_node_fs_.statSync)(link).isDirectory();
    }
    catch {
        return false;
    }
}
/** The links to folders that the patterns lead into, but that were neither entered nor selected. */
function findPassedLinks(search, { root, starts, entries }) {
    const rules = search.patterns.map(ruleOf);
    const isSearched = (folder) => rules.findLast(({ covers }) => covers(folder))?.excludes === false;
    const selected = new Set(entries.map(({ file }) => file));
    const linksIn = (folder) => childrenOf(folder).flatMap((child) => {
        if (child.isFile() || (child.name.startsWith('.') && !search.includeHidden))
            return [];
        const file = external_node_path_.join(folder, child.name);
        if (!isSearched(file))
            return [];
        if (child.isDirectory())
            return linksIn(file);
        return !selected.has(file) && leadsToFolder(file) ? file : [];
    });
    return starts.flatMap(linksIn).map((link) => withSlashes(external_node_path_.relative(root, link)));
}

// EXTERNAL MODULE: ./node_modules/@actions/artifact/lib/artifact.js + 29 modules
var artifact = __webpack_require__(35310);
;// CONCATENATED MODULE: ./build/upload/send.js



function requireArtifactService() {
    if (process.env.ACTIONS_RUNTIME_TOKEN && process.env.ACTIONS_RESULTS_URL)
        return;
    throw new errors/* GuardError */.U$('This job has no artifact service: ACTIONS_RUNTIME_TOKEN or ACTIONS_RESULTS_URL is not set. ' +
        'safe-upload works only as a "uses:" step, and not on GitHub Enterprise Server.');
}
function explainFailure(error, name) {
    // The client keeps the status only in its message.
    const message = (0,platform_text/* redactUrlsIn */.$1)((0,errors/* messageOf */.bD)(error));
    if (!message.includes('Failed request: (409)')) {
        return new errors/* GuardError */.U$(`The upload of ${(0,platform_text/* quote */.hD)(name)} failed: ${message}`);
    }
    return new errors/* GuardError */.U$(`This run already has an artifact named ${(0,platform_text/* quote */.hD)(name)} (HTTP 409). Give each upload its own ` +
        '"name", or its own "key" with "unique: true". To replace the other, set "overwrite: true".');
}
async function replaceOrCreate(destination, content) {
    const { name, overwrite, retentionDays } = destination;
    const { files, root, compressionLevel } = content;
    try {
        if (overwrite)
            await artifact/* default */.Ay.deleteArtifact(name);
    }
    catch (error) {
        if (!(error instanceof artifact/* ArtifactNotFoundError */.CL))
            throw error;
    }
    const options = { retentionDays, compressionLevel };
    const { id = 0, digest = '', size = 0 } = await artifact/* default */.Ay.uploadArtifact(name, files, root, options);
    return { id, digest, size };
}
/** The client cannot be stopped, so on a cancellation it is left behind. */
function send(destination, content, signal) {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason), { once: true });
        replaceOrCreate(destination, content).then(resolve, (error) => reject(explainFailure(error, destination.name)));
    });
}

// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(56118);
// EXTERNAL MODULE: ./build/platform/disk.js
var disk = __webpack_require__(82865);
;// CONCATENATED MODULE: ./build/upload/tarball.js









/** A smaller file is read in one call, which costs far less than a stream. */
const CHUNK = units/* MiB */.lv;
function requireZstd() {
    if ("createZstdCompress" in external_node_zlib_)
        return;
    throw new errors/* GuardError */.U$(`"pack: tar.zst" needs zstd, which Node ${process.versions.node} lacks. ` +
        'Use a runner that starts actions with Node 24, or "pack: none".');
}
/** Windows has no modes. Node reports 0666 there, which on Unix would shut a folder. */
function modeOf({ stats }) {
    if (process.platform !== 'win32')
        return Number(stats.mode);
    return stats.isDirectory() ? 0o755 : Number(stats.mode) & 0o755;
}
/** `firstNames` remembers each inode, so that its later names become hard links. */
function headerOf(entry, firstNames) {
    const { file, name, stats } = entry;
    const header = { name, mode: modeOf(entry), mtime: stats.mtime };
    if (stats.isDirectory())
        return { ...header, type: 'directory', name: `${name}/` };
    if (stats.isSymbolicLink()) {
        return { ...header, type: 'symlink', linkname: (0,external_node_fs_.readlinkSync)(file).replaceAll(external_node_path_.sep, '/') };
    }
    if (stats.nlink > 1 && stats.ino !== 0n) {
        const inode = `${stats.dev}:${stats.ino}`;
        const linkname = firstNames.get(inode);
        if (linkname)
            return { ...header, type: 'link', linkname };
        firstNames.set(inode, name);
    }
    return { ...header, type: 'file', size: Number(stats.size) };
}
async function append(tar, header, file) {
    const { size = 0 } = header;
    if (size > CHUNK) {
        const sink = tar.entry(header);
        return (0,promises_.pipeline)((0,external_node_fs_.createReadStream)(file, { highWaterMark: CHUNK }), sink);
    }
    const content = header.type === 'file' ? (0,external_node_fs_.readFileSync)(file) : Buffer.alloc(0);
    return new Promise((resolve, reject) => {
        const done = (error) => (error ? reject(error) : resolve());
        const sink = header.type === 'file' ? tar.entry(header, content, done) : tar.entry(header, done);
        sink.on('error', reject);
    });
}
async function fill(tar, entries) {
    const firstNames = new Map();
    for (const entry of entries) {
        try {
            await append(tar, headerOf(entry, firstNames), entry.file);
        }
        catch (error) {
            throw new errors/* GuardError */.U$(`Cannot pack ${(0,platform_text/* quote */.hD)(entry.file)}: ${(0,errors/* messageOf */.bD)(error)}. ` +
                'If it is still being written, stop the writer first or exclude it.');
        }
    }
    tar.finalize();
}
async function writeTarball(entries, target, level, signal) {
    const { ZSTD_c_checksumFlag, ZSTD_c_compressionLevel } = external_node_zlib_.constants;
    // To zstd, 0 means its default level and not its fastest.
    const params = { [ZSTD_c_checksumFlag]: 1, [ZSTD_c_compressionLevel]: Math.max(level, 1) };
    const zstd = external_node_zlib_.createZstdCompress({ params, chunkSize: CHUNK });
    const output = (0,external_node_fs_.createWriteStream)(target, { fd: (0,external_node_fs_.openSync)(target, 'wx') });
    const tar = (0,tar_stream.pack)();
    const written = (0,promises_.pipeline)(tar, zstd, output, { signal });
    const filled = fill(tar, entries);
    filled.catch(() => tar.destroy());
    // A failure on either side ends the other too, so the cause has to be picked out.
    const [writing, filling] = await Promise.allSettled([written, filled]);
    signal.throwIfAborted();
    if (writing.status === 'rejected' && (0,errors/* codeOf */.$N)(writing.reason) === 'ENOSPC') {
        throw new errors/* GuardError */.U$(`No space left on device for the temporary tarball ${target} ` +
            `(${(0,disk/* describeSpace */.Aq)((0,disk/* diskSpace */.aD)(target))}). Free some space, or use "pack: none".`);
    }
    if (filling.status === 'rejected')
        throw filling.reason;
    if (writing.status === 'rejected')
        throw writing.reason;
}

;// CONCATENATED MODULE: ./build/upload/upload.js













const LONGEST_FILE_NAME = 255;
const namesOf = (entries) => (0,platform_text/* quoteAll */._R)(entries.map(({ name }) => name));
const isSpecial = ({ stats }) => !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();
function reportNoFiles(options, reporter) {
    const hidden = options.includeHiddenFiles
        ? ''
        : ' Hidden files and folders count only with "include-hidden-files: true".';
    const message = `No files match ${(0,platform_text/* quoteAll */._R)(options.path)}, so nothing was uploaded.${hidden}`;
    if (options.ifNoFilesFound === 'error')
        throw new errors/* GuardError */.U$(message);
    reporter[options.ifNoFilesFound === 'warn' ? 'warning' : 'info'](message);
}
function warnOfPassedLinks(search, selection, reporter) {
    const passed = findPassedLinks(search, selection);
    if (passed.length === 0)
        return;
    reporter.warning(`Packing does not search behind symlinks to folders, so these are left out with all that they hold: ` +
        `${(0,platform_text/* quoteAll */._R)(passed)}. Name the real folders in "path", exclude the links, or use "pack: none".`);
}
/** Named after the artifact, so that tarballs that are fetched into one folder do not collide. */
function tarballName(artifact) {
    const name = `${artifact}.tar.zst`;
    if (Buffer.byteLength(name) <= LONGEST_FILE_NAME)
        return name;
    return tarballName((0,external_node_crypto_.createHash)('sha256').update(artifact).digest('hex'));
}
async function sendPacked(entries, options, reporter) {
    const { tempDir, signal } = options;
    const root = (0,temp_folder/* makeTempFolder */.P)(tempDir, 'pack');
    const remove = () => {
        const problem = (0,platform_remove/* describeLeftovers */.c5)((0,platform_remove/* removeTrees */.Ui)([root]));
        if (problem)
            reporter.info(`Cannot remove the temporary tarball: ${problem}`);
    };
    try {
        const tarball = external_node_path_.join(root, tarballName(options.name));
        await writeTarball(entries, tarball, options.compressionLevel, signal);
        return await send(options, { files: [tarball], root, compressionLevel: 0 }, signal);
    }
    finally {
        // A cancelled client runs on, and would upload an empty zip if the tarball had gone.
        if (signal.aborted)
            process.once('exit', remove);
        else
            remove();
    }
}
function sendAsTheyAre({ root, entries }, options) {
    checkZipNames(entries);
    const { compressionLevel, signal } = options;
    return send(options, { files: entries.map(({ file }) => file), root, compressionLevel }, signal);
}
/** Undefined when no file matched and that is allowed. */
async function upload(options, reporter) {
    const packed = options.pack !== 'none';
    checkArtifactName(options.name);
    if (packed)
        requireZstd();
    const search = {
        patterns: options.path,
        includeHidden: options.includeHiddenFiles,
        keepLinks: packed,
        signal: options.signal,
    };
    const matched = await selectFiles(search);
    if (packed)
        warnOfPassedLinks(search, matched, reporter);
    const special = matched.entries.filter(isSpecial);
    if (special.length > 0) {
        reporter.warning(`Sockets, pipes and devices are left out: ${namesOf(special)}.`);
    }
    const entries = matched.entries.filter((entry) => !isSpecial(entry));
    const selection = { ...matched, entries };
    const files = entries.filter(({ stats }) => !stats.isDirectory()).length;
    if (files === 0) {
        reportNoFiles(options, reporter);
        return undefined;
    }
    checkReadable(entries);
    warnOfLostTargets(selection, options.includeHiddenFiles, reporter);
    requireArtifactService();
    reporter.info(`Uploading ${(0,units/* plural */.LS)(files, 'file')} from ${selection.root} as ${options.name}`);
    const sent = packed ? sendPacked(entries, options, reporter) : sendAsTheyAre(selection, options);
    return { ...(await sent), files };
}

;// CONCATENATED MODULE: ./build/upload/index.js


// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
// EXTERNAL MODULE: ./build/actions/naming-inputs.js + 4 modules
var naming_inputs = __webpack_require__(71107);
;// CONCATENATED MODULE: ./build/actions/safe-upload.js






const asGiven = (name) => ({ name, pattern: name.replace(/[[\]{}()]|^[!#]/g, '\\$&') });
/* harmony default export */ const safe_upload = ((0,actions_define/* defineAction */.Q)({
    inputs: {
        path: {
            description: 'Files, folders or globs, one a line. A leading `!` excludes.',
            type: (0,values/* lines */.Mn)(values/* filePath */.s$),
            required: true,
        },
        ...naming_inputs/* namingInputs */.w,
        unique: {
            description: 'With `false`, `name` is used as given and the other naming inputs are not.',
            type: values/* boolean */.zM,
            default: 'true',
        },
        pack: {
            description: '`tar.zst` uploads one tarball, which keeps modes, symlinks, hard links and empty folders.',
            type: (0,values/* choice */.Yq)('none', 'tar.zst'),
            default: 'none',
        },
        'if-no-files-found': {
            description: '`warn`, `error` or `ignore`.',
            type: (0,values/* choice */.Yq)('warn', 'error', 'ignore'),
            default: 'warn',
        },
        'retention-days': {
            description: "Days until the artifact expires; 0 is the repository's setting.",
            type: (0,values/* integer */.nd)(0, 400),
            default: '0',
        },
        'compression-level': {
            description: 'From 0, the fastest, to 9, the smallest. With `pack` it is the zstd level.',
            type: (0,values/* integer */.nd)(0, 9),
            default: '6',
        },
        overwrite: {
            description: 'Delete an artifact of the same name first, instead of failing.',
            type: values/* boolean */.zM,
            default: 'false',
        },
        'include-hidden-files': {
            description: 'Also upload files and folders whose names start with a dot.',
            type: values/* boolean */.zM,
            default: 'false',
        },
    },
    outputs: {
        name: { description: "The artifact's name." },
        pattern: { description: 'A glob that matches every leg of this base, and no other base.' },
        'artifact-id': { description: "The artifact's id, or `none` if nothing was uploaded." },
        'artifact-url': { description: 'Where a signed-in person can download it, or `none`.' },
        'artifact-digest': { description: "The SHA-256 of the artifact's zip in hex, or `none`." },
    },
    cancellable: true,
    async run(inputs, context) {
        const { reporter, run, signal } = context;
        const { name, pattern } = inputs.unique
            ? (0,naming_inputs/* nameFromInputs */.D)(inputs, context)
            : asGiven(inputs.name);
        const sent = await upload({ ...inputs, name, tempDir: run.tempDir, signal }, reporter);
        const runUrl = [run.serverUrl, run.repository, 'actions/runs', run.runId].join('/');
        const url = sent ? `${runUrl}/artifacts/${sent.id}` : 'none';
        const legs = inputs.unique ? ` The pattern ${(0,platform_text/* quote */.hD)(pattern)} finds every leg.` : '';
        return {
            outputs: {
                name,
                pattern,
                'artifact-id': sent?.id ?? 'none',
                'artifact-url': url,
                'artifact-digest': sent?.digest ?? 'none',
            },
            summary: sent
                ? {
                    title: `Uploaded ${name}`,
                    paragraphs: [`${(0,units/* plural */.LS)(sent.files, 'file')}, ${(0,units/* formatBytes */.z3)(sent.size)}.${legs}`],
                    link: { text: 'Download', url },
                }
                : {
                    title: `Nothing uploaded as ${name}`,
                    paragraphs: [`No files matched ${(0,platform_text/* quoteAll */._R)(inputs.path)}.`],
                },
        };
    },
}));


/***/ }),

/***/ 82865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ describeSpace),
/* harmony export */   Iv: () => (/* binding */ nearestExisting),
/* harmony export */   aD: () => (/* binding */ diskSpace),
/* harmony export */   ic: () => (/* binding */ mountPoint)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);



/** The path itself if it exists, else the closest folder above it that does. */
function nearestExisting(target) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target) || parent === target ? target : nearestExisting(parent);
}
/** Space on the filesystem that holds, or would hold, `target`. */
function diskSpace(target) {
    const { frsize, bsize, blocks, bavail, files, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(nearestExisting(target));
    // `bsize` is the best size for a transfer, far larger on some shares. Older Nodes give only that.
    const unit = frsize || bsize;
    return { size: blocks * unit, free: bavail * unit, freeInodes: files > 0 ? ffree : undefined };
}
function mountPoint(target) {
    let folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(nearestExisting(target));
    const device = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).dev;
    while (folder !== node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder)).dev === device) {
        folder = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder);
    }
    return folder;
}
/** `12.0 GiB of 72.0 GiB free, 9,000,000 inodes free` */
function describeSpace({ size, free, freeInodes }) {
    const inodes = freeInodes === undefined ? '' : `, ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(freeInodes)} inodes free`;
    return `${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(free)} of ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(size)} free${inodes}`;
}


/***/ }),

/***/ 57171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   VO: () => (/* binding */ lstatIfPresent),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Zv: () => (/* binding */ listNames),
/* harmony export */   aA: () => (/* binding */ encodeName),
/* harmony export */   e4: () => (/* binding */ decodeName)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
// File names are bytes. Those that are not UTF-8 travel in strings as lone surrogates, U+DC80 to
// U+DCFF, and become the same bytes again on the way to the filesystem.


const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;
function decodeName(bytes) {
    const decoded = bytes.toString();
    if (!decoded.includes('\ufffd'))
        return decoded;
    let name = '';
    for (let at = 0; at < bytes.length;) {
        const length = [1, 2, 3, 4].find((count) => (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes.subarray(at, at + count)));
        name += length
            ? bytes.toString('utf8', at, at + length)
            : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
        at += length ?? 1;
    }
    return name;
}
/** A name in the form that `node:fs` needs. */
function encodeName(name) {
    if (!ESCAPED_BYTE.test(name))
        return name;
    const parts = name.split(ESCAPED_BYTE);
    return Buffer.concat(parts.map((part, index) => index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part)));
}
/** The names in a directory, in the same form. */
const listNames = (directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory), 'buffer').map(decodeName);
/** Undefined if nothing is there. It does not follow a link. */
const lstatIfPresent = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(encodeName(file), { throwIfNoEntry: false });
/** The path with no link in it. */
const realPath = (file) => decodeName(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(encodeName(file), 'buffer'));
/** A file that this creates is private. */
function withFile(file, flags, work) {
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, flags, 0o600);
    try {
        return work(fd);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    }
}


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

/***/ 15602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Mounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57171);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(554);




function readMountTable() {
    let table;
    try {
        table = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeName */ .e4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo'));
    }
    catch {
        return [];
    }
    const unescape = (field = '') => field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    return table.split('\n').map((line) => unescape(line.split(' ')[4]));
}
/** Where filesystems are mounted at this moment. Paths given to it must have no link in them. */
class Mounts {
    /** A bind mount can have its parent's device number, so on Linux the kernel is asked. */
    listed = new Set(readMountTable());
    /** `parent` is the directory that holds `file`. Only directories have a reliable device. */
    isMountPoint(file, stats, parent) {
        return this.listed.has(file) || (stats.isDirectory() && stats.dev !== parent.dev);
    }
    /** The first mount point at or below `file`. */
    findIn(file, onProgress) {
        const search = (each, parent) => {
            onProgress();
            const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(each);
            if (!stats || !parent)
                return undefined;
            if (this.isMountPoint(each, stats, parent))
                return each;
            for (const name of stats.isDirectory() ? namesIfReadable(each) : []) {
                const found = search(node_path__WEBPACK_IMPORTED_MODULE_1__.join(each, name), stats);
                if (found)
                    return found;
            }
            return undefined;
        };
        // The table also knows what lies in directories that we may not read.
        const listed = [...this.listed].filter((mount) => mount !== '' && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(file, mount));
        return listed.sort().find(mayExist) ?? search(file, (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)));
    }
}
/** The table goes on listing a mount that a later one hides. */
function mayExist(mount) {
    try {
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(mount) !== undefined;
    }
    catch {
        return true;
    }
}
function namesIfReadable(directory) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeName */ .aA)(directory), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(directory);
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ ensureDirectory),
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** An absolute path from one that a user typed, where a leading `~` is the home folder. */
function resolveUserPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(typed.replace(/^~(?=$|[\\/])/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
/** True if `target` is `folder` or lies below it. Compares names only and follows no link. */
function isWithin(folder, target) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(folder, target);
    return relative.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep)[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(relative);
}
/** As `mkdir -p`. On Windows, Node's own refuses a drive's root although it is there. */
function ensureDirectory(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
}


/***/ }),

/***/ 39040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jm: () => (/* binding */ retryWhileHeld),
/* harmony export */   Le: () => (/* binding */ makeWritable),
/* harmony export */   Ob: () => (/* binding */ whileWritable),
/* harmony export */   Ui: () => (/* binding */ removeTrees),
/* harmony export */   c5: () => (/* binding */ describeLeftovers),
/* harmony export */   fU: () => (/* binding */ renameWithRetry)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57171);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15602);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74031);
// The only code that removes a directory tree. eslint forbids doing so anywhere else.






const OWNER_ALL = 0o700;
const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']);
/** In milliseconds. */
const MAX_HOLD = 3000;
/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed or renamed meanwhile. This tries `change` again for up to `patience` ms.
 */
function retryWhileHeld(change, patience = MAX_HOLD) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            change();
            return;
        }
        catch (error) {
            const held = process.platform === 'win32' && HELD_OPEN.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '');
            if (!held || waited >= patience)
                throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
        }
    }
}
const renameWithRetry = (from, to) => retryWhileHeld(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(from, to));
/** Go and Bazel leave directories that their owner may not write to. False if it changed nothing. */
function makeWritable(directory, { mode, uid }) {
    if ((mode & OWNER_ALL) === OWNER_ALL || uid !== process.getuid?.())
        return false;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), (mode & 0o7777) | OWNER_ALL);
    return true;
}
function whileWritable(directory, stats, work) {
    if (!makeWritable(directory, stats))
        return work();
    try {
        return work();
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), stats.mode & 0o7777);
    }
}
/**
 * Removes files, links and directories with all that they hold. It follows no link at or below a
 * root, enters no mount, and throws no system error: the result says what is left.
 */
function removeTrees(roots, options = {}) {
    const result = { removed: 0, mounts: [], failures: [] };
    const mounts = new _mounts_js__WEBPACK_IMPORTED_MODULE_4__/* .Mounts */ .n();
    /** Runs `work`, which says whether `file` is gone. */
    function attempt(file, work) {
        try {
            return work();
        }
        catch (error) {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
                throw error;
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
                return true;
            result.failures.push({ file, error });
            return false;
        }
    }
    function remove(file, parent) {
        const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(file);
        if (!stats)
            return true;
        if (options.skip?.(file, stats))
            return false;
        if (mounts.isMountPoint(file, stats, parent)) {
            result.mounts.push(file);
            return false;
        }
        if (stats.isDirectory() && !whileWritable(file, stats, () => empty(file, stats)))
            return false;
        if (options.shouldRemove?.(file, stats) === false)
            return false;
        const removeEntry = stats.isDirectory() ? node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync : node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync;
        // After one hold has lasted, waiting for each of a thousand more would take an hour.
        const patience = result.failures.length === 0 ? MAX_HOLD : 0;
        retryWhileHeld(() => removeEntry((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(file)), patience);
        result.removed++;
        options.onRemoved?.(file, stats);
        return true;
    }
    function empty(directory, stats) {
        const children = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .listNames */ .Zv)(directory).map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name));
        return !children.map((child) => attempt(child, () => remove(child, stats))).includes(false);
    }
    for (const root of roots) {
        if (['', '.', '..'].includes(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)))
            throw new Error(`${root} names no entry`);
        attempt(root, () => {
            const holder = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
            const parent = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(holder);
            return !parent || remove(node_path__WEBPACK_IMPORTED_MODULE_1__.join(holder, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)), parent);
        });
    }
    return result;
}
/** Why a removal was not complete, as a clause, or undefined if it was. */
function describeLeftovers({ mounts: [mount], failures }) {
    const [first, ...others] = failures;
    if (!first)
        return mount && `a filesystem is mounted at ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(mount)}`;
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(first.error) + (others.length > 0 ? `, and ${others.length} more` : '');
}


/***/ }),

/***/ 13911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ makeTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(554);



/** Makes a private folder in `tempDir`, which need not exist, and returns its real path. */
function makeTempFolder(tempDir, purpose) {
    (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ensureDirectory */ .EA)(tempDir);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(tempDir), `ci-guard-${purpose}-`));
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
