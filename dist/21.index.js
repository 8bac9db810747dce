export const id = 21;
export const ids = [21];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 40687:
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
const PAIR_SEPARATOR = /\n|,(?=\s*[\w.-]+\s*=)/;
function parseJson(text) {
    try {
        const value = JSON.parse(text) ?? {};
        return (0,json/* isJsonObject */.O)(value) ? value : undefined;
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
    if (!(0,json/* isJsonObject */.O)(value))
        return JSON.stringify(value);
    const member = (key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`;
    return `{${sortedKeys(value).map(member).join(',')}}`;
}
/** The scalar values in `value`, in the order of their sorted keys, without the nulls. */
function leavesOf(value, path = '') {
    if (Array.isArray(value))
        return value.flatMap((item) => leavesOf(item, path));
    if ((0,json/* isJsonObject */.O)(value)) {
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
const MAX_SUFFIX_LENGTH = `--${'0'.repeat(JOB_HASH_LENGTH)}--attempt-${workflow_run/* LAST_ATTEMPT */.b}`.length;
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
function composeName(options) {
    const { base, job, key, matrix, attempt, maxLength } = options;
    const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
    const suffix = SEPARATOR +
        hash([base, job, key, matrix], JOB_HASH_LENGTH) +
        (attempt === undefined ? '' : `${SEPARATOR}attempt-${attempt}`);
    return {
        name: prefix + readablePart(options, maxLength - prefix.length - suffix.length) + suffix,
        pattern: `${prefix}${SEPARATOR}*`,
    };
}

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

// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/actions/naming-inputs.js


/** The inputs that unique-artifact-name and safe-upload share. */
const namingInputs = {
    name: {
        description: 'The base name, shared by all matrix jobs.',
        type: values/* text */.Qq,
        default: 'artifact',
    },
    matrix: {
        description: 'The matrix values, as a JSON object or `key=value` pairs of strings.',
        type: matrixValue,
        expression: '${{ toJSON(matrix) }}',
        ifEmpty: 'Every matrix job would get the same name. Omit it, or pass the matrix values of this job.',
    },
    job: {
        description: 'The ID of the job that uploads the artifact.',
        type: values/* text */.Qq,
        expression: '${{ github.job }}',
        cli: { env: ['GITHUB_JOB'] },
    },
    key: {
        description: 'Extra text that distinguishes uploads. It is hashed and never shown.',
        type: values/* text */.Qq,
    },
    show: {
        description: 'The matrix keys to show in the name, in order. Defaults to all, sorted.',
        type: (0,values/* list */.p_)(values/* text */.Qq),
    },
    'include-attempt': {
        description: 'Add the run attempt to the name.',
        type: values/* boolean */.zM,
        default: 'false',
    },
    'max-length': {
        description: `The maximum name length, from ${MIN_LENGTH_LIMIT} to ${MAX_LENGTH_LIMIT}.`,
        type: (0,values/* integer */.nd)(MIN_LENGTH_LIMIT, MAX_LENGTH_LIMIT),
        default: '128',
    },
    'job-workflow-ref': {
        description: 'Detects reusable workflows. Do not set it.',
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
    return nameMatrixJob({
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

/***/ 46021:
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
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/paths.js
var platform_paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/remove.js
var platform_remove = __webpack_require__(39040);
// EXTERNAL MODULE: ./node_modules/@actions/glob/lib/glob.js + 9 modules
var glob = __webpack_require__(23860);
;// CONCATENATED MODULE: ./build/upload/select.js






const HIDDEN_FILES_HINT = 'To include hidden files and directories, set "include-hidden-files: true".';
const isLink = (file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink();
function createGlobber(search, followSymbolicLinks) {
    const options = {
        followSymbolicLinks,
        matchDirectories: search.keepSymlinks,
        excludeHiddenFiles: !search.includeHidden,
    };
    return glob/* create */.v(search.patterns.join('\n'), options).catch((error) => {
        throw new errors/* UsageError */.eb(`"path" is not valid. ${(0,errors/* messageOf */.bD)(error)}`);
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
        throw new errors/* GuardError */.U$(`A file was deleted during the search, or its name is not valid UTF-8 ` +
            `(${(0,errors/* messageOf */.bD)(error)}). Stop the process that changes it, rename it, or exclude it.`);
    }
    return found;
}
function escapeGlob(file) {
    const literal = external_node_path_.sep === '/' ? file.replaceAll('\\', '\\\\') : file;
    return literal.replace(/[[?*]| $/g, '[$&]');
}
/**
 * Follows a search path that is a symlink, such as `bazel-bin`, but no other symlinks. The globber
 * follows all or none. So follow all, drop the files behind inner symlinks, and add back the
 * dangling and looping symlinks that it skipped.
 */
async function findFollowingSearchPaths(search, searchPaths) {
    const isInnerLink = (file) => !searchPaths.includes(file) && isLink(file);
    const isBehindLink = (file) => !searchPaths.includes(file) &&
        (isInnerLink(external_node_path_.dirname(file)) || isBehindLink(external_node_path_.dirname(file)));
    const found = (await find(search, true)).filter((file) => !isBehindLink(file));
    const links = found
        .filter((file) => !isInnerLink(file) && (0,external_node_fs_.statSync)(file).isDirectory())
        .flatMap((directory) => (0,external_node_fs_.readdirSync)(directory).map((name) => external_node_path_.join(directory, name)))
        .filter((file) => isLink(file) && !file.includes('\n'));
    const exclusions = search.patterns.filter((pattern) => pattern.startsWith('!'));
    const seen = new Set(found);
    for (const link of links.filter((file) => !seen.has(file))) {
        found.push(...(await find({ ...search, patterns: [escapeGlob(link), ...exclusions] }, false)));
    }
    return found;
}
function commonAncestor(searchPaths) {
    let directory = searchPaths[0] ?? process.cwd();
    while (!searchPaths.every((each) => (0,platform_paths/* isWithin */.UO)(directory, each))) {
        if (directory === external_node_path_.dirname(directory)) {
            throw new errors/* UsageError */.eb(`${(0,platform_text/* quoteAll */._R)(searchPaths)} have no common parent directory. ` +
                'Upload from each drive separately.');
        }
        directory = external_node_path_.dirname(directory);
    }
    return directory;
}
/** The files and the root directory that upload-artifact would select for the same `path`. */
async function selectFiles(search) {
    const searchPaths = (await createGlobber(search, false)).getSearchPaths();
    const found = await (search.keepSymlinks && searchPaths.some(isLink)
        ? findFollowingSearchPaths(search, searchPaths)
        : find(search, !search.keepSymlinks));
    const examined = found.sort(platform_text/* compareText */.n6).map((file) => {
        const stat = search.keepSymlinks && !searchPaths.includes(file) ? external_node_fs_.lstatSync : external_node_fs_.statSync;
        return { file, stats: stat(file, { bigint: true }) };
    });
    const ancestor = commonAncestor(searchPaths);
    const isSingleFile = examined.some(({ file, stats }) => file === ancestor && !stats.isDirectory());
    const root = isSingleFile ? external_node_path_.dirname(ancestor) : ancestor;
    const entries = examined
        .map((entry) => ({ ...entry, name: external_node_path_.relative(root, entry.file).replaceAll(external_node_path_.sep, '/') }))
        .filter(({ name }) => name !== '');
    return { root, searchPaths, entries };
}

// EXTERNAL MODULE: ./node_modules/@actions/artifact/lib/artifact.js + 51 modules
var artifact = __webpack_require__(37888);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
;// CONCATENATED MODULE: ./build/upload/send.js




function requireArtifactService() {
    if (process.env.ACTIONS_RUNTIME_TOKEN && process.env.ACTIONS_RESULTS_URL)
        return;
    throw new errors/* GuardError */.U$('This job has no artifact service: ACTIONS_RUNTIME_TOKEN or ACTIONS_RESULTS_URL is not set. ' +
        'safe-upload works only as a "uses:" step, and not on GitHub Enterprise Server.');
}
function explainUploadError(error, name) {
    // The client reports the HTTP status only in its message.
    const message = (0,redact/* redactUrlsIn */.$1)((0,errors/* messageOf */.bD)(error));
    if (!message.includes('Failed request: (409)')) {
        return new errors/* GuardError */.U$(`The upload of ${(0,platform_text/* quote */.hD)(name)} failed: ${message}`);
    }
    return new errors/* GuardError */.U$(`This run already has an artifact named ${(0,platform_text/* quote */.hD)(name)} (HTTP 409). Give each upload ` +
        'a different "name", or a different "key" with "unique: true". To replace the existing ' +
        'artifact, set "overwrite: true".');
}
async function replaceOrCreate(target, content) {
    const { name, overwrite, retentionDays } = target;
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
/** The client cannot be aborted, so on cancellation this rejects without waiting for it. */
function send(target, content, signal) {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason), { once: true });
        replaceOrCreate(target, content).then(resolve, (error) => reject(explainUploadError(error, target.name)));
    });
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.js + 7 modules
var esm = __webpack_require__(33581);
;// CONCATENATED MODULE: ./build/upload/symlinks.js
// A tarball stores a symlink and not its target, so files can be missing from it with no error.
// These warnings say which.







/** As many as Linux follows in one path. */
const MAX_SYMLINK_HOPS = 40;
function pointsOutside({ file }, root) {
    const target = (0,external_node_fs_.readlinkSync)(file);
    return external_node_path_.isAbsolute(target) || !(0,platform_paths/* isWithin */.UO)(root, external_node_path_.join(external_node_path_.dirname(file), target));
}
/** Every path that unpacking creates: the entries, and the directories above them. */
function unpackedPaths({ root, entries }) {
    const paths = new Set([root]);
    for (const { file } of entries) {
        for (let at = file; !paths.has(at); at = external_node_path_.dirname(at))
            paths.add(at);
    }
    return paths;
}
/** Follows a link as it will resolve after unpacking. Returns the missing part of the path. */
function missingPart(link, root, paths, links) {
    const remaining = [external_node_path_.basename(link)];
    let at = external_node_path_.dirname(link);
    for (let hops = 0; remaining.length > 0 && hops <= MAX_SYMLINK_HOPS;) {
        at = external_node_path_.join(at, remaining.shift() ?? '');
        // A link that leaves the artifact has a warning of its own.
        if (!(0,platform_paths/* isWithin */.UO)(root, at))
            return undefined;
        if (!paths.has(at))
            return [external_node_path_.basename(at), ...remaining];
        if (!links.has(at))
            continue;
        const target = (0,external_node_fs_.readlinkSync)(at);
        if (external_node_path_.isAbsolute(target))
            return undefined;
        remaining.unshift(...target.split(external_node_path_.sep));
        at = external_node_path_.dirname(at);
        hops++;
    }
    return undefined;
}
function warnAboutMissingTargets(selection, includeHidden, reporter) {
    const { root, entries } = selection;
    const links = entries.filter(({ stats }) => stats.isSymbolicLink());
    if (links.length === 0)
        return;
    const outside = links.filter((link) => pointsOutside(link, root)).map(({ name }) => name);
    if (outside.length > 0) {
        reporter.warning('These symlinks point outside the artifact, so their targets are not in it: ' +
            `${(0,platform_text/* quoteAll */._R)(outside)}. safe-fetch restores them only with "outside-links: keep".`);
    }
    const paths = unpackedPaths(selection);
    const linkFiles = new Set(links.map(({ file }) => file));
    const dangling = links.flatMap(({ file, name }) => {
        const missing = (0,external_node_fs_.existsSync)(file) && missingPart(file, root, paths, linkFiles);
        return missing ? { name, hidden: missing.some((part) => /^\.(?!\.?$)/.test(part)) } : [];
    });
    if (dangling.length === 0)
        return;
    const hint = !includeHidden && dangling.some(({ hidden }) => hidden) ? ` ${HIDDEN_FILES_HINT}` : '';
    reporter.warning('These symlinks will be broken, because their targets are not among the packed files: ' +
        `${(0,platform_text/* quoteAll */._R)(dangling.map(({ name }) => name))}. Add the targets to "path".${hint}`);
}
/** The options that `@actions/glob` uses. */
const GLOB_OPTIONS = {
    dot: true,
    nobrace: true,
    noext: true,
    nocase: process.platform === 'win32',
};
const withSlashes = (file) => file.replaceAll(external_node_path_.sep, '/');
function parsePattern(line) {
    const excludes = line.startsWith('!');
    const typed = line.replace(/^!\s*/, '').replace(/^~(?=$|[\\/])/, () => escapeGlob((0,external_node_os_.homedir)()));
    const pattern = withSlashes(external_node_path_.resolve(escapeGlob(process.cwd()), typed));
    const matcher = new esm.Minimatch(excludes ? `${pattern}/**` : pattern, GLOB_OPTIONS);
    const matches = (directory) => excludes
        ? matcher.match(`${withSlashes(directory)}/`)
        : matcher.match(withSlashes(directory), true);
    return { excludes, matches };
}
function childrenOf(directory) {
    try {
        return (0,external_node_fs_.readdirSync)(directory, { withFileTypes: true });
    }
    catch {
        // A search path may be a file, or may not exist.
        return [];
    }
}
function pointsToDirectory(link) {
    try {
        return (0,external_node_fs_.statSync)(link).isDirectory();
    }
    catch {
        return false;
    }
}
/**
 * The symlinks to directories that the patterns lead into, but that were neither followed nor
 * selected. The globber does not report them, and following every symlink to compare the results
 * could take forever. So this walks the same directories and stops at each symlink.
 */
function findSkippedLinks(search, { root, searchPaths, entries }) {
    const rules = search.patterns.map(parsePattern);
    const isSearched = (directory) => rules.findLast(({ matches }) => matches(directory))?.excludes === false;
    const selected = new Set(entries.map(({ file }) => file));
    const linksIn = (directory) => childrenOf(directory).flatMap((child) => {
        if (child.isFile() || (child.name.startsWith('.') && !search.includeHidden))
            return [];
        const file = external_node_path_.join(directory, child.name);
        if (!isSearched(file))
            return [];
        if (child.isDirectory())
            return linksIn(file);
        return !selected.has(file) && pointsToDirectory(file) ? file : [];
    });
    return searchPaths.flatMap(linksIn).map((link) => withSlashes(external_node_path_.relative(root, link)));
}
function warnAboutSkippedLinks(search, selection, reporter) {
    const skipped = findSkippedLinks(search, selection);
    if (skipped.length === 0)
        return;
    reporter.warning('"pack" does not follow symlinks to directories, so these were skipped with their contents: ' +
        `${(0,platform_text/* quoteAll */._R)(skipped)}. List the real directories in "path", exclude the symlinks, or set ` +
        '"pack: none".');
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
const CHUNK_SIZE = units/* MiB */.lv;
function requireZstd() {
    if ("createZstdCompress" in external_node_zlib_)
        return;
    throw new errors/* GuardError */.U$(`"pack: tar.zst" needs zstd, which Node ${process.versions.node} does not have. ` +
        'Use a runner that runs actions with Node 24, or set "pack: none".');
}
/** Windows has no modes. Node reports 0666 there, which makes a directory unusable on Unix. */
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
    if (size > CHUNK_SIZE) {
        const sink = tar.entry(header);
        return (0,promises_.pipeline)((0,external_node_fs_.createReadStream)(file, { highWaterMark: CHUNK_SIZE }), sink);
    }
    const content = header.type === 'file' ? (0,external_node_fs_.readFileSync)(file) : Buffer.alloc(0);
    return new Promise((resolve, reject) => {
        const done = (error) => (error ? reject(error) : resolve());
        const sink = header.type === 'file' ? tar.entry(header, content, done) : tar.entry(header, done);
        sink.on('error', reject);
    });
}
async function appendAll(tar, entries) {
    const firstNames = new Map();
    for (const entry of entries) {
        try {
            await append(tar, headerOf(entry, firstNames), entry.file);
        }
        catch (error) {
            throw new errors/* GuardError */.U$(`Cannot pack ${(0,platform_text/* quote */.hD)(entry.file)}: ${(0,errors/* messageOf */.bD)(error)}. ` +
                'If it is still being written, stop the process that writes it, or exclude it in "path".');
        }
    }
    tar.finalize();
}
async function writeTarball(entries, target, level, signal) {
    const { ZSTD_c_checksumFlag, ZSTD_c_compressionLevel } = external_node_zlib_.constants;
    // To zstd, 0 means its default level and not its fastest.
    const params = { [ZSTD_c_checksumFlag]: 1, [ZSTD_c_compressionLevel]: Math.max(level, 1) };
    const zstd = external_node_zlib_.createZstdCompress({ params, chunkSize: CHUNK_SIZE });
    const output = (0,external_node_fs_.createWriteStream)(target, { fd: (0,external_node_fs_.openSync)(target, 'wx') });
    const tar = (0,tar_stream.pack)();
    const written = (0,promises_.pipeline)(tar, zstd, output, { signal });
    const appended = appendAll(tar, entries);
    appended.catch(() => tar.destroy());
    // A failure on either side ends the other too, so work out which was the cause.
    const [writing, appending] = await Promise.allSettled([written, appended]);
    signal.throwIfAborted();
    if (writing.status === 'rejected' && (0,errors/* codeOf */.$N)(writing.reason) === 'ENOSPC') {
        throw new errors/* GuardError */.U$(`No space left on device for the temporary tarball ${target} ` +
            `(${(0,disk/* describeSpace */.Aq)((0,disk/* diskSpace */.aD)(target))}). Free some space, or set "pack: none".`);
    }
    if (appending.status === 'rejected')
        throw appending.reason;
    if (writing.status === 'rejected')
        throw writing.reason;
}

;// CONCATENATED MODULE: ./build/upload/index.js












const MAX_NAME_LENGTH = 256;
/** The client rejects all but the backslash, which it treats as a path separator. */
const ILLEGAL_IN_PATH = /["*:<>?|\\\r\n]/;
function checkArtifactName(name) {
    const illegal = ILLEGAL_IN_PATH.test(name) || name.includes('/') || /^\.\.?$/.test(name);
    if (illegal || name.length > MAX_NAME_LENGTH || (0,platform_text/* asLogText */.sQ)(name) !== name) {
        throw new errors/* UsageError */.eb(`An artifact cannot be named ${(0,platform_text/* quote */.hD)(name)}. A name can have up to ${MAX_NAME_LENGTH} ` +
            'characters, cannot be "." or "..", and cannot contain " : < > | * ? \\ /, control ' +
            'characters or workflow commands. Change "name", or set "unique: true" to sanitize it.');
    }
}
function checkZipNames(entries) {
    const illegal = entries.map(({ name }) => name).filter((name) => ILLEGAL_IN_PATH.test(name));
    if (illegal.length === 0)
        return;
    throw new errors/* GuardError */.U$(`An artifact cannot contain ${(0,platform_text/* quoteAll */._R)(illegal)}: paths cannot include " : < > | * ? \\ or ` +
        'line breaks. Rename or exclude these files, or set "pack: tar.zst" to keep their names.');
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
const MAX_FILE_NAME_BYTES = 255;
const namesOf = (entries) => (0,platform_text/* quoteAll */._R)(entries.map(({ name }) => name));
const isSpecial = ({ stats }) => !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();
function reportNoFiles(options, reporter) {
    const hint = options.includeHiddenFiles ? '' : ` ${HIDDEN_FILES_HINT}`;
    const message = `No files match ${(0,platform_text/* quoteAll */._R)(options.path)}, so nothing was uploaded.${hint}`;
    if (options.ifNoFilesFound === 'error')
        throw new errors/* GuardError */.U$(message);
    reporter[options.ifNoFilesFound === 'warn' ? 'warning' : 'info'](message);
}
/** Named after the artifact, so that tarballs fetched into one directory do not collide. */
function tarballName(artifact) {
    const name = `${artifact}.tar.zst`;
    if (Buffer.byteLength(name) <= MAX_FILE_NAME_BYTES)
        return name;
    return tarballName((0,external_node_crypto_.createHash)('sha256').update(artifact).digest('hex'));
}
async function sendPacked(entries, options, reporter) {
    const { tempDir, signal } = options;
    const root = (0,platform_paths/* makeTempDirectory */.Qd)(tempDir, 'pack');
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
        // A cancelled client keeps running, and would upload an empty zip if the tarball were deleted.
        if (signal.aborted)
            process.once('exit', remove);
        else
            remove();
    }
}
function sendUnpacked({ root, entries }, options) {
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
        keepSymlinks: packed,
        signal: options.signal,
    };
    const matched = await selectFiles(search);
    if (packed)
        warnAboutSkippedLinks(search, matched, reporter);
    const special = matched.entries.filter(isSpecial);
    if (special.length > 0) {
        reporter.warning(`Sockets, pipes and devices cannot be uploaded, and were skipped: ${namesOf(special)}.`);
    }
    const entries = matched.entries.filter((entry) => !isSpecial(entry));
    const selection = { ...matched, entries };
    const files = entries.filter(({ stats }) => !stats.isDirectory()).length;
    if (files === 0) {
        reportNoFiles(options, reporter);
        return undefined;
    }
    checkReadable(entries);
    warnAboutMissingTargets(selection, options.includeHiddenFiles, reporter);
    requireArtifactService();
    reporter.info(`Uploading ${(0,units/* plural */.LS)(files, 'file')} from ${selection.root} as ${options.name}`);
    const sent = packed ? sendPacked(entries, options, reporter) : sendUnpacked(selection, options);
    return { ...(await sent), files };
}

// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
// EXTERNAL MODULE: ./build/actions/naming-inputs.js + 3 modules
var naming_inputs = __webpack_require__(40687);
;// CONCATENATED MODULE: ./build/actions/safe-upload.js






const asGiven = (name) => ({ name, pattern: name.replace(/[[\]{}()]|^[!#]/g, '\\$&') });
/* harmony default export */ const safe_upload = ((0,actions_define/* defineAction */.Q)({
    inputs: {
        path: {
            description: 'Files, directories or globs to upload, one per line. `!` excludes.',
            type: (0,values/* lines */.Mn)(values/* filePath */.s$),
            required: true,
        },
        ...naming_inputs/* namingInputs */.w,
        unique: {
            description: 'Set to `false` to use `name` unchanged.',
            type: values/* boolean */.zM,
            default: 'true',
        },
        pack: {
            description: 'Use `tar.zst` to upload a tarball that preserves permissions and links.',
            type: (0,values/* choice */.Yq)('none', 'tar.zst'),
            default: 'none',
        },
        'if-no-files-found': {
            description: 'If no files match: `warn`, `error` or `ignore`.',
            type: (0,values/* choice */.Yq)('warn', 'error', 'ignore'),
            default: 'warn',
        },
        'retention-days': {
            description: 'Days until the artifact expires. `0` uses the repository setting.',
            type: (0,values/* integer */.nd)(0, 400),
            default: '0',
        },
        'compression-level': {
            description: 'The zip or zstd level, from 0 (fastest) to 9 (smallest).',
            type: (0,values/* integer */.nd)(0, 9),
            default: '6',
        },
        overwrite: {
            description: 'Delete an existing artifact with the same name first.',
            type: values/* boolean */.zM,
            default: 'false',
        },
        'include-hidden-files': {
            description: 'Include files and directories whose names start with a dot.',
            type: values/* boolean */.zM,
            default: 'false',
        },
    },
    outputs: {
        name: { description: 'The name of the artifact.' },
        pattern: { description: 'A glob that matches this artifact from every matrix job.' },
        'artifact-id': { description: "The artifact's ID, or `none` if nothing was uploaded." },
        'artifact-url': { description: 'The download URL for signed-in users, or `none`.' },
        'artifact-digest': { description: 'The SHA-256 of the zip in hex, or `none`.' },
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
        const hint = inputs.unique
            ? ` Use the pattern ${(0,platform_text/* quote */.hD)(pattern)} to download from all matrix jobs.`
            : '';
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
                    paragraphs: [`${(0,units/* plural */.LS)(sent.files, 'file')}, ${(0,units/* formatBytes */.z3)(sent.size)}.${hint}`],
                    link: { text: 'Download', url },
                }
                : {
                    title: `Nothing was uploaded for ${name}`,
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



/** The path itself if it exists, else the closest directory above it that does. */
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
    let directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(nearestExisting(target));
    const device = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory).dev;
    while (directory !== node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory) &&
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory)).dev === device) {
        directory = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory);
    }
    return directory;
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
/* harmony export */   O: () => (/* binding */ isJsonObject)
/* harmony export */ });
function isJsonObject(value) {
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
/* harmony import */ var _proc_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74372);





function readMountTable() {
    let table;
    try {
        table = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeName */ .e4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo'));
    }
    catch {
        return [];
    }
    return table.split('\n').map((line) => (0,_proc_js__WEBPACK_IMPORTED_MODULE_4__/* .unescapeMountField */ .cG)(line.split(' ')[4] ?? ''));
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
/* harmony export */   Qd: () => (/* binding */ makeTempDirectory),
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin)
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
/** Makes a private directory in `tempDir`, which need not exist, and returns its real path. */
function makeTempDirectory(tempDir, purpose) {
    ensureDirectory(tempDir);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(tempDir), `ci-guard-${purpose}-`));
}


/***/ }),

/***/ 74372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ readProcLink),
/* harmony export */   TQ: () => (/* binding */ readProcStat),
/* harmony export */   cG: () => (/* binding */ unescapeMountField),
/* harmony export */   lK: () => (/* binding */ readProc),
/* harmony export */   pc: () => (/* binding */ processLimit),
/* harmony export */   s6: () => (/* binding */ procIsOurs)
/* harmony export */ });
/* unused harmony export parseProcStat */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
// Linux's /proc. On other systems, and for a process that has just ended, everything reads as empty.

function orEmpty(read) {
    try {
        return read();
    }
    catch {
        return '';
    }
}
const readProc = (file) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${file}`, 'latin1'));
const readProcLink = (link) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${link}`));
/** The /proc of another PID namespace gives ids that mean other processes to us. */
const procIsOurs = () => readProcLink('self') === String(process.pid);
function parseProcStat(text) {
    // The name may itself hold spaces and brackets.
    const [, pid, name = '', rest] = /^(\d+) \((.*)\) (.*)/s.exec(text) ?? [];
    if (!rest)
        return undefined;
    const [state, ...fields] = rest.split(' ');
    const [parent = 0, group, session] = fields.map(Number);
    // A process whose first thread has ended shows as a zombie while its others still run.
    const zombie = (state === 'Z' || state === 'X') && Number(fields[16]) <= 1;
    return { pid: Number(pid), parent, group, session, started: Number(fields[18]), zombie, name };
}
const readProcStat = (pid) => parseProcStat(readProc(`${pid}/stat`));
/** A soft limit, as `ulimit` sets it. Undefined if there is none, or the system does not say. */
function processLimit(name) {
    const limit = new RegExp(`^Max ${name} +(\\d+)`, 'm').exec(readProc('self/limits'))?.[1];
    return limit === undefined ? undefined : Number(limit);
}
/** mountinfo writes a space in a path as `\040`. */
const unescapeMountField = (field) => field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));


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
    /\b(?:gh[opsur]_|github_pat_|npm_|glpat-)[\w-]{20,}/,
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
const MAX_WAIT = 3000;
/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed or renamed meanwhile. This tries `change` again for up to `timeout` ms.
 */
function retryWhileHeld(change, timeout = MAX_WAIT) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            change();
            return;
        }
        catch (error) {
            const held = process.platform === 'win32' && HELD_OPEN.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '');
            if (!held || waited >= timeout)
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
        // Once one wait has timed out, waiting for each of a thousand more files would take an hour.
        const timeout = result.failures.length === 0 ? MAX_WAIT : 0;
        retryWhileHeld(() => removeEntry((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(file)), timeout);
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
            throw new Error(`${root} must end in a file or directory name`);
        attempt(root, () => {
            const directory = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
            const parent = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(directory);
            return !parent || remove(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)), parent);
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
/* harmony export */   b: () => (/* binding */ LAST_ATTEMPT),
/* harmony export */   x: () => (/* binding */ currentRun)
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


/***/ })

};
