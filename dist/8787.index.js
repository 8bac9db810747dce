export const id = 8787;
export const ids = [8787];
export const modules = {

/***/ 48787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _classify_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93328);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74031);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84358);
/* harmony import */ var _rerun_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45132);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88185);
/* harmony import */ var _report_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70895);
/* harmony import */ var _rerun_inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46738);










/** A pasted YAML list or `pools` entry would otherwise be a label that no job has. */
const label = {
    accepts: 'one runner label, without brackets, quotes or a weight',
    placeholder: 'label',
    parse: (s) => (/^- |[[\]"'*]|: /.test(s) ? undefined : s),
};
/** A weight, a list or a comment. Only a warning, since a label such as `cpu=4` can exist. */
const UNLIKELY_LABEL = /^[^=]*=\s*[\d.]+%?$|;|(?:^|\s)#/;
/** `max-wait: 30` means minutes to whoever writes it, and as seconds would cancel healthy runs. */
const period = {
    ..._platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0,
    accepts: 'a duration with a unit, such as 30m or 2h, up to 24 days',
    parse: (s) => (Number(s) > 0 ? undefined : _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0.parse(s)),
};
const inputs = {
    workflows: {
        description: 'The file names of the workflows to check, such as `nightly.yml`.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(_platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .workflowFile */ .EY),
        required: true,
    },
    'stuck-pools': {
        description: 'Runner labels whose queued jobs may be rescued. Without it, nothing is ever cancelled.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(label),
    },
    'max-wait': {
        description: 'How long an attempt may make no progress before it is rescued.',
        type: period,
        default: '30m',
    },
    'max-age': {
        description: 'Leave runs that finished longer ago than this.',
        type: period,
        default: '1h',
    },
    'cool-down': {
        description: 'Leave runs that finished more recently than this for a later sweep.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0,
        default: '2m',
    },
    'max-runs': {
        description: 'The most runs that one sweep reruns or rescues.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd)(1),
        default: '10',
    },
    timeout: {
        description: "How long the sweep may take. No rescue starts in the last 10 minutes. Keep it below the job's `timeout-minutes`.",
        type: period,
        default: '20m',
    },
    ..._rerun_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .rerunInputs */ .q,
    repository: {
        description: 'The repository of the workflows. Defaults to the current one.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .repository */ .Jk,
    },
    'github-token': {
        description: 'A token with `actions: write` and `checks: read`.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ,
        expression: '${{ github.token }}',
        cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
    },
};
function checkPeriods({ coolDown, maxAge, maxWait, timeout, stuckPools }) {
    if (coolDown >= maxAge) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('"cool-down" must be shorter than "max-age", or no run is ever rerun.');
    }
    if (!stuckPools)
        return;
    if (maxWait === 0)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('"max-wait" cannot be 0: every queued run would be cancelled.');
    if (timeout <= _rerun_index_js__WEBPACK_IMPORTED_MODULE_6__/* .RESCUE_TIME */ .g$) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`With "stuck-pools", "timeout" must be more than ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(_rerun_index_js__WEBPACK_IMPORTED_MODULE_6__/* .RESCUE_TIME */ .g$)}, which one rescue can take.`);
    }
}
function ownRun({ repository, runId, workflowRef = '' }) {
    const workflow = /\/\.github\/workflows\/([^/]+?\.ya?ml)@/.exec(workflowRef)?.[1];
    return repository && runId ? { repository, runId, workflow } : undefined;
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_9__/* .defineAction */ .Q)({
    inputs,
    outputs: {
        rerun: { description: 'The number of finished runs that were rerun.', onFailure: 0 },
        rescued: {
            description: 'The number of stuck runs that were cancelled and rerun.',
            onFailure: 0,
        },
        report: { description: 'The path of the JSON report.' },
    },
    cancellable: true,
    examples: [
        'ci-guard heal --repository acme/widgets --workflows nightly.yml --dry-run',
        'ci-guard heal --repository acme/widgets --workflows ci.yml --stuck-pools east,west',
    ],
    async run(given, { run, reporter, signal }) {
        const { githubToken, stuckPools = [], ignoreJobs = [] } = given;
        const repository = given.repository ?? run.repository;
        if (!repository)
            throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('"repository" is required here. Set it to owner/repo.');
        if (!githubToken) {
            throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('A token is required. Set "github-token" to one with the "actions: write" permission.');
        }
        checkPeriods(given);
        if (!given.stuckPools && given.maxWait !== _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0.parse(inputs['max-wait'].default)) {
            reporter.warning('"max-wait" has no effect without "stuck-pools".');
        }
        for (const pool of stuckPools.filter((each) => UNLIKELY_LABEL.test(each))) {
            reporter.warning(`"stuck-pools" takes ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(pool)} as one label. Separate labels with commas, and leave out weights and comments.`);
        }
        const { apiUrl, serverUrl } = run;
        const options = {
            ...given,
            githubToken,
            stuckPools,
            ignoreJobs,
            repository,
            apiUrl,
            serverUrl,
        };
        const rules = (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRules */ .A7)(given.rules);
        const result = await (0,_rerun_index_js__WEBPACK_IMPORTED_MODULE_6__/* .healRuns */ .Zw)({ ...options, rules, own: ownRun(run), signal }, reporter);
        const report = (0,_rerun_index_js__WEBPACK_IMPORTED_MODULE_6__/* .reportSweep */ .DZ)(result, serverUrl);
        const summary = (0,_rerun_index_js__WEBPACK_IMPORTED_MODULE_6__/* .summarizeSweep */ .oU)(report);
        reporter.info(`${summary.title}.`);
        const saved = (0,_report_file_js__WEBPACK_IMPORTED_MODULE_7__/* .saveReport */ .a)(run.tempDir, 'heal-runs', report, reporter);
        const cancelled = signal.reason;
        const error = (0,_rerun_index_js__WEBPACK_IMPORTED_MODULE_6__/* .sweepError */ .HW)(report) ?? cancelled;
        return {
            outputs: { rerun: report.rerun, rescued: report.rescued, report: saved.file },
            tempDirs: { report: saved.directory },
            summary,
            failure: error
                ? {
                    error,
                    exitCode: cancelled instanceof _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CancelledError */ .cc
                        ? 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[cancelled.signal]
                        : undefined,
                }
                : undefined,
        };
    },
}));


/***/ }),

/***/ 70895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ saveReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _platform_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(554);
/* harmony import */ var _platform_remove_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39040);





/** Saves a JSON report in a directory of its own. On a full disk, `file` is `none`. */
function saveReport(tempDir, name, report, reporter) {
    let directory;
    try {
        directory = (0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTempDirectory */ .Qd)(tempDir, 'report');
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, `${name}.json`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `${JSON.stringify(report, null, 2)}\n`);
        return { file, directory };
    }
    catch (error) {
        if (directory)
            (0,_platform_remove_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTrees */ .Ui)([directory]);
        reporter.warning(`The report could not be saved: ${(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return { file: 'none' };
    }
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
function listNames(directory) {
    // A buffer for each name is slow, and only a name that is not UTF-8 needs one.
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory));
    if (!names.some((name) => name.includes('\ufffd')))
        return names;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory), 'buffer').map(decodeName);
}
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
 * cannot be removed, renamed or even opened meanwhile. This tries `action` again for up to `timeout` ms.
 */
function retryWhileHeld(action, timeout = MAX_WAIT) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            return action();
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


/***/ })

};
