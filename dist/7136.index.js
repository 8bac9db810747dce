export const id = 7136;
export const ids = [7136];
export const modules = {

/***/ 37136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _merge_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94896);
/* harmony import */ var _platform_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(554);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84358);
/* harmony import */ var _platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(929);
/* harmony import */ var _upload_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41253);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88185);
/* harmony import */ var _safe_fetch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13190);
/* harmony import */ var _safe_upload_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88729);








/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_7__/* .defineAction */ .Q)({
    inputs: {
        pattern: { ..._safe_fetch_js__WEBPACK_IMPORTED_MODULE_5__["default"].inputs.pattern, default: '*' },
        name: { description: 'The name of the result.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, default: 'merged-artifacts' },
        'separate-directories': {
            description: 'Put each artifact in a directory named after it.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            default: 'false',
        },
        'delete-merged': {
            description: 'Delete the merged artifacts after the result is uploaded.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            default: 'false',
        },
        'if-no-match': {
            description: 'If nothing matches: `error`, `warn` or `ignore`.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)('error', 'warn', 'ignore'),
            default: 'error',
        },
        pack: _safe_upload_js__WEBPACK_IMPORTED_MODULE_6__["default"].inputs.pack,
        // These are only checked.
        'min-count': _safe_fetch_js__WEBPACK_IMPORTED_MODULE_5__["default"].inputs['min-count'],
        'on-conflict': _safe_fetch_js__WEBPACK_IMPORTED_MODULE_5__["default"].inputs['on-conflict'],
        'unpack-tarballs': _safe_fetch_js__WEBPACK_IMPORTED_MODULE_5__["default"].inputs['unpack-tarballs'],
        'retention-days': _safe_upload_js__WEBPACK_IMPORTED_MODULE_6__["default"].inputs['retention-days'],
        'compression-level': _safe_upload_js__WEBPACK_IMPORTED_MODULE_6__["default"].inputs['compression-level'],
        overwrite: _safe_upload_js__WEBPACK_IMPORTED_MODULE_6__["default"].inputs.overwrite,
    },
    outputs: {
        directory: { description: 'A new directory to work in, or `none` if no merge is needed.' },
        'directory-glob': { description: 'A glob that matches only that directory.' },
        name: { description: 'The name of the result.' },
        pattern: { description: 'The `pattern` input of safe-fetch.' },
        layout: { description: 'The `layout` input of safe-fetch.' },
        'if-no-match': { description: 'The `if-no-match` input of safe-fetch.' },
        'delete-merged': { description: '`true` or `false`.' },
        packed: { description: '`true` or `false`.' },
        'compare-with': {
            description: 'The ID of an existing result that the merge must cover, or `none`.',
        },
        'artifact-id': { description: "The ID of an earlier attempt's result that stands, or `none`." },
        'artifact-url': { description: 'Its download URL, or `none`.' },
        'artifact-digest': { description: 'Its SHA-256 in hex, or `none`.' },
    },
    async run(inputs, context) {
        const { run } = context;
        const name = inputs.name.replace(/[\n\t]/g, ' ');
        (0,_upload_index_js__WEBPACK_IMPORTED_MODULE_4__/* .checkArtifactName */ .C)(name, 'Change "name".');
        // On a rerun, the pattern may match the result of an earlier attempt.
        const pattern = [...inputs.pattern, `!${name.replace(/[[\]{}()!#]/g, '\\$&')}`];
        const found = inputs.deleteMerged
            ? await (0,_merge_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findEarlierResult */ .Dw)({ ...inputs, name, pattern }, context)
            : undefined;
        const earlier = found?.stands ? found.artifact : undefined;
        const directory = earlier ? 'none' : (0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .makeTempDirectory */ .Qd)(run.tempDir, 'merge');
        return {
            outputs: {
                directory,
                'directory-glob': directory.replace(/[[*?]/g, '[$&]'),
                name,
                pattern: pattern.join('\n'),
                layout: inputs.separateDirectories ? 'separate' : 'auto',
                'if-no-match': inputs.ifNoMatch,
                'delete-merged': inputs.deleteMerged,
                packed: inputs.pack !== 'none',
                'compare-with': found && !earlier ? found.artifact.id : 'none',
                'artifact-id': earlier?.id ?? 'none',
                'artifact-url': earlier ? (0,_platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__/* .artifactUrl */ .Wk)(run, earlier.id) : 'none',
                'artifact-digest': earlier?.sha256 ?? 'none',
            },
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

/***/ 13190:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _fetch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55599);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _platform_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(554);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74031);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84358);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88185);
/* harmony import */ var _network_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71794);
/* harmony import */ var _report_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70895);









const flag = { type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM, default: 'false' };
const inputs = {
    source: {
        description: '`artifacts`, or URLs, `s3://` locations, files, directories or globs, one per line.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn(_platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq),
        default: 'artifacts',
        ifEmpty: "If it comes from another step's output, that output is not set. Omit it to download this run's artifacts.",
        // In `fetch SOURCE DIRECTORY`, a second source would be copied over the current directory.
        cli: { positional: 'one' },
    },
    path: {
        description: 'The destination directory. Defaults to the workspace.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .filePath */ .s$,
        cli: { description: 'The destination directory. Defaults to the current directory.' },
    },
    name: { description: 'The name of one artifact to download.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq },
    'artifact-ids': {
        description: 'The IDs of the artifacts to download.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_(_platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd(1)),
    },
    pattern: {
        description: 'Globs that select artifacts or files by name, one per line. `!` excludes.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn(_platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq),
    },
    'merge-multiple': { ...flag, description: 'Extract all archives directly into `path`.' },
    layout: {
        description: 'Use `separate` to give even a single archive its own directory.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq('auto', 'separate'),
        default: 'auto',
    },
    'github-token': {
        description: 'A token with `actions: read`, to download from another run.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .secret */ .rJ,
        cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
    },
    repository: {
        description: 'The repository to download artifacts from.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .repository */ .Jk,
        expression: '${{ github.repository }}',
    },
    'run-id': {
        description: 'The workflow run to download artifacts from.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd(1),
        expression: '${{ github.run_id }}',
    },
    workflow: {
        description: 'Instead of `run-id`, use the newest successful run of this workflow file.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .workflowFile */ .EY,
    },
    branch: {
        description: 'The branch of that run. Defaults to the default branch, or any with `commit`.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .branch */ .tk,
    },
    commit: { description: 'The commit of that run.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd },
    'if-no-match': {
        description: 'If nothing matches: `error`, `warn` or `ignore`. Defaults to `warn` for artifact patterns, otherwise `error`.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq('error', 'warn', 'ignore'),
    },
    'min-count': {
        description: 'Fail before downloading if fewer archives match.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd(0),
    },
    'require-all': {
        ...flag,
        description: 'Fail before downloading if a line of `pattern`, or an alternative in its braces, matches nothing.',
    },
    'require-digest': {
        ...flag,
        description: 'Fail before downloading if an archive has no SHA-256 to check.',
    },
    'dry-run': { ...flag, description: 'List what would be fetched and where, and change nothing.' },
    shard: {
        description: 'Download one share of the archives, balanced by size, such as `2/4`.',
        type: _fetch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .shard */ .B5,
    },
    extract: {
        description: 'Use `always` to extract a `source` whatever its name.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq('auto', 'always'),
        default: 'auto',
    },
    'skip-decompress': { ...flag, description: 'Save archives without extracting them.' },
    'unpack-tarballs': {
        ...flag,
        description: 'Also extract tarballs that are artifacts or are inside a zip.',
    },
    files: {
        description: 'Globs that select entries by their path in the archive, one per line. `!` excludes.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn(_fetch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .filesGlob */ .ir),
    },
    'strip-prefix': {
        description: 'A glob, such as `**/stage`, for the leading directories to remove from each path.',
        type: _fetch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .prefixGlob */ .TO,
    },
    'strip-components': {
        description: 'Remove this many leading directories from each path, as tar does.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd(0),
        default: '0',
    },
    clean: { ...flag, description: "Replace each archive's directory instead of adding to it." },
    'on-conflict': {
        description: 'If archives have different content at one path: `error`, or keep the `first` or `last` by archive name.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq('error', 'first', 'last'),
        default: 'error',
    },
    'digest-mismatch': {
        description: 'If the SHA-256 is wrong after two downloads: `error`, `warn`, `info` or `ignore`.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq('error', 'warn', 'info', 'ignore'),
        default: 'error',
    },
    'outside-links': {
        description: 'If a symlink points outside `path`: `error` or `keep`. Defaults to `error` for artifacts, otherwise `keep`.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq('error', 'keep'),
    },
    'delete-archives': {
        description: 'Delete each local archive after it is verified and extracted.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM,
        default: 'true',
        cli: { default: 'false' },
    },
    'min-free-disk': {
        description: 'Stop before free disk space falls below this size.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .minimumSize */ .w2,
        default: '0',
    },
    'max-unpacked-size': {
        description: 'Reject an archive that extracts to more than this size.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .size */ .Ej,
        default: '256GiB',
    },
    'max-entries': {
        description: 'Reject an archive with more files, directories and links than this.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd(1),
        default: '1000000',
    },
    concurrency: {
        description: 'The maximum number of archives to download at once.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd(1, 256),
        default: '32',
    },
    threads: {
        description: 'The number of extraction threads. Defaults to one per core, up to 8, or `0` for a small download.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd(0, 64),
    },
    ..._network_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .networkInputs */ .y,
};
/** `fetch out` reads as "into out", but would copy that directory over the current one. */
function rejectBareDirectory(argument) {
    let isDirectory;
    try {
        isDirectory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveUserPath */ .T8)(argument)).isDirectory();
    }
    catch {
        // It is a URL or a glob, or its source will say what is wrong with it.
    }
    if (!isDirectory)
        return;
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(argument)} is a directory, and could be the source or the destination. Use --path for the destination.`);
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_8__/* .defineAction */ .Q)({
    inputs,
    outputs: {
        'download-path': { description: 'The absolute path of the destination.' },
        count: { description: 'The number of archives completed.', onFailure: 0 },
        'bytes-written': { description: 'The total size of their files.', onFailure: 0 },
        'free-before': { description: 'Free disk space at the start, in bytes.' },
        'free-after': { description: 'Free disk space at the end, in bytes.' },
        'free-lowest': { description: 'The lowest free disk space seen, in bytes.' },
        'run-id': { description: 'The run whose artifacts were selected, or `none`.' },
        report: { description: 'The path of the JSON report.' },
    },
    cancellable: true,
    examples: [
        'ci-guard fetch https://example.com/sdk.tar.zst --path sdk',
        "ci-guard fetch s3://builds/1234-linux/ --pattern 'core_*' --path out",
        'ci-guard fetch --repository acme/widgets --run-id 1234 --name wheels',
        'ci-guard fetch --repository acme/widgets --workflow nightly.yml --dry-run',
    ],
    async run(values, context) {
        const { host, run, reporter } = context;
        const hasArgument = context.command.length > 0;
        if (hasArgument && values.path === undefined)
            values.source.forEach(rejectBareDirectory);
        const onRunner = host === 'runner';
        const options = {
            ...values,
            path: (0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveUserPath */ .T8)(values.path ?? (onRunner ? run.workspace : '.')),
            // The action deletes archives by default, so it must not reach a cache that other jobs share.
            deleteOnlyWithin: onRunner ? [run.workspace, run.tempDir] : undefined,
        };
        const { report, failure } = await (0,_fetch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchArchives */ .KE)(options, context);
        const saved = (0,_report_file_js__WEBPACK_IMPORTED_MODULE_7__/* .saveReport */ .a)(run.tempDir, 'fetch-report', report, reporter);
        return {
            outputs: {
                'download-path': report.path,
                count: report.count,
                'bytes-written': report.bytesWritten,
                'free-before': report.freeBefore,
                'free-after': report.freeAfter,
                'free-lowest': report.freeLowest,
                'run-id': report.runId ?? 'none',
                report: saved.file,
            },
            tempDirs: { report: saved.directory },
            summary: (0,_fetch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .summarize */ .eh)(report),
            failure,
        };
    },
}));


/***/ }),

/***/ 94896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QC: () => (/* reexport */ checkNothingIsLost),
  Yw: () => (/* reexport */ deleteMerged),
  Dw: () => (/* reexport */ findEarlierResult)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/platform/http/client.js
var client = __webpack_require__(40876);
// EXTERNAL MODULE: ./build/services/artifacts/index.js + 4 modules
var artifacts = __webpack_require__(58931);
;// CONCATENATED MODULE: ./build/merge/artifacts.js


/** The defaults of the fetch and upload steps. */
const HTTP_OPTIONS = { retries: 5, idleTimeout: 30_000 };
const listArtifacts = ({ reporter, run, signal }) => (0,artifacts/* listRunArtifacts */.NG)(new client/* HttpClient */.Q({ ...HTTP_OPTIONS, reporter, signal }), run);

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/merge/tree.js


/** The files, symlinks and empty directories below `root`. */
function leavesOf(root, relative = '') {
    return (0,file_names/* listNames */.Zv)(external_node_path_.join(root, relative)).flatMap((child) => {
        const name = external_node_path_.posix.join(relative, child);
        const stats = (0,file_names/* lstatIfPresent */.VO)(external_node_path_.join(root, name));
        if (!stats?.isDirectory())
            return [{ name, kind: stats?.isSymbolicLink() ? 'symlink' : 'file' }];
        const inside = leavesOf(root, name);
        return inside.length > 0 ? inside : [{ name, kind: 'directory' }];
    });
}

;// CONCATENATED MODULE: ./build/merge/delete.js








const CONCURRENCY = 16;
/** In an outage, retrying for each of hundreds of artifacts would take most of an hour. */
const MAX_FAILURES = 5;
/** What the upload leaves out of a zip. With `pack` it stores these, or fails. */
const lostInZip = (root) => leavesOf(root)
    .filter(({ name, kind }) => kind !== 'file' || !(0,external_node_buffer_.isUtf8)(Buffer.from((0,file_names/* encodeName */.aA)(name))))
    .map(({ name }) => name);
/** The merged artifacts that the result contains in full. */
function fullyMerged({ report, packed }, reporter) {
    const lost = packed ? [] : lostInZip(report.path);
    if (lost.length > 0) {
        reporter.warning('The merged artifacts were not deleted, because a zip cannot keep symlinks, empty ' +
            `directories or names that are not UTF-8: ${(0,platform_text/* quoteAll */._R)(lost)}. Set "pack: tar.zst" to keep ` +
            'the first two.');
        return [];
    }
    return report.archives.filter(({ name, status, omitted }) => {
        if (omitted)
            reporter.warning(`${(0,platform_text/* quote */.hD)(name)} was not deleted, because ${omitted}.`);
        return status === 'complete' && !omitted;
    });
}
/** A merge takes only the newest upload of a name. Any other may hold files that the result lacks. */
function warnAboutUnmerged(merged, listed, reporter) {
    const ids = new Map(merged.map(({ name, id }) => [name, id]));
    const others = listed.filter(({ name, id }) => (ids.get(name) ?? id) !== id);
    if (others.length === 0)
        return;
    reporter.warning(`Other uploads of ${(0,platform_text/* quoteAll */._R)([...new Set(others.map(({ name }) => name))])}, such as an ` +
        "earlier attempt's, were not merged and were not deleted. A later download can get them.");
}
/** Returns how many it deleted. The result is safe and a rerun cannot help, so it only warns. */
async function deleteMerged(options, context) {
    const { resultId } = options;
    const { reporter, signal } = context;
    const sources = fullyMerged(options, reporter);
    if (sources.length === 0)
        return 0;
    const ids = new Set(sources.map(({ artifactId }) => artifactId));
    const sourcesIn = (listed) => listed.filter(({ id }) => ids.has(id) && id !== resultId);
    const deleted = new Set();
    const failures = [];
    function noteFailure(error) {
        signal.throwIfAborted();
        if (!(0,errors/* isExpectedError */.BI)(error))
            throw error;
        failures.push((0,errors/* messageOf */.bD)(error));
    }
    async function tryToDelete(artifact) {
        if (failures.length >= MAX_FAILURES)
            return;
        await artifact.delete().then(() => deleted.add(artifact.id), noteFailure);
    }
    async function deleteAndListRest() {
        // The service deletes by job and name, so only a new listing shows what was overwritten since.
        const listed = await listArtifacts(context);
        if (!listed.some(({ id }) => id === resultId)) {
            throw new errors/* GuardError */.U$(`The result (ID ${resultId}) is not among this run's artifacts.`);
        }
        warnAboutUnmerged(sourcesIn(listed), listed, reporter);
        await (0,p_map/* default */.Ay)(sourcesIn(listed), tryToDelete, { concurrency: CONCURRENCY });
        return sourcesIn(await listArtifacts(context));
    }
    const remaining = await deleteAndListRest().catch((error) => {
        noteFailure(error);
        return sources.filter(({ artifactId }) => !deleted.has(artifactId));
    });
    const count = sources.length - remaining.length;
    reporter.info(`Deleted ${(0,units/* plural */.LS)(count, 'merged artifact')}.`);
    if (remaining.length > 0) {
        const names = remaining.map(({ name }) => name);
        for (const name of names)
            reporter.info(`Not deleted: ${(0,platform_text/* quote */.hD)(name)}`);
        reporter.warning(`The result was uploaded, but ${(0,units/* plural */.LS)(names.length, 'merged artifact')} could not be ` +
            `deleted: ${(0,platform_text/* quoteAll */._R)(names)}. ${failures[0] ?? 'GitHub still lists them.'} ` +
            "Delete them on the run's page, or let them expire.");
    }
    return count;
}

// EXTERNAL MODULE: ./build/fetch/index.js + 29 modules
var fetch = __webpack_require__(55599);
;// CONCATENATED MODULE: ./build/merge/earlier-result.js
// Once "delete-merged" has run, the result is the only copy of what went into it.





const wouldLose = (name, problem, { run }) => new errors/* GuardError */.U$(`${(0,platform_text/* quote */.hD)(name)} already exists, and may be the only copy of artifacts that "delete-merged" ` +
    `deleted. The new merge would ${problem}. ` +
    (run.attempt > 1 ? 'Rerun all jobs.' : 'Choose another "name".'));
/** The artifact called `name`, if any. It `stands` if a rerun finds nothing new to merge. */
async function findEarlierResult({ name, pattern, ifNoMatch }, context) {
    const listed = await listArtifacts(context);
    const artifact = (0,fetch/* newestOfEachName */.y4)(listed).find((each) => each.name === name);
    if (!artifact)
        return undefined;
    const matches = await (0,fetch/* nameFilter */.I1)(pattern);
    const matched = listed.filter((each) => matches(each.name));
    // An earlier merge may have kept these, as it does the loser of a conflict. The paths alone would
    // not show that they replace the files of an artifact that it deleted.
    const older = matched.filter((each) => (each.createdAt - artifact.createdAt || each.id - artifact.id) < 0);
    const names = (0,platform_text/* quoteAll */._R)(older.map((each) => each.name));
    const stands = context.run.attempt > 1 && older.length === matched.length;
    if (stands) {
        context.reporter[ifNoMatch === 'ignore' && !names ? 'info' : 'warning'](`Nothing new is left to merge, so the existing ${(0,platform_text/* quote */.hD)(name)} (ID ${artifact.id}) is ` +
            `assumed to be the result.${names && ` It may lack files of ${names}.`} ` +
            'To build it again, rerun all jobs.');
    }
    else if (names) {
        throw wouldLose(name, `use ${names}, which the earlier one may have left out`, context);
    }
    return { artifact, stands };
}
/** Throws unless `merged` has every path of `earlier`. Both are directories. */
function checkNothingIsLost({ name, earlier, merged }, context) {
    const kept = new Set(leavesOf(merged).map((leaf) => leaf.name));
    const lost = leavesOf(earlier).filter((leaf) => leaf.kind !== 'directory' && !kept.has(leaf.name));
    if (lost.length === 0)
        return;
    throw wouldLose(name, `lack ${(0,platform_text/* quoteAll */._R)(lost.map((leaf) => leaf.name))}`, context);
}

;// CONCATENATED MODULE: ./build/merge/index.js
// The steps of actions/merge-artifacts other than its fetch and its upload.




/***/ })

};
