export const id = 3190;
export const ids = [3190];
export const modules = {

/***/ 71794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ networkInputs)
/* harmony export */ });
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84358);

const positiveDuration = {
    ..._platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0,
    accepts: `${_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0.accepts}, greater than zero`,
    parse: (typed) => _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0.parse(typed) || undefined,
};
/** The inputs that safe-fetch and safe-upload share. */
const networkInputs = {
    retries: {
        description: 'How many times to retry a request that makes no progress.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(0, 100),
        default: '5',
    },
    'idle-timeout': {
        description: 'Reconnect after this long without data.',
        type: positiveDuration,
        default: '30s',
    },
    's3-region': {
        description: 'The region of the S3 bucket.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    },
    's3-endpoint': {
        description: 'The URL of an S3-compatible server.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    },
};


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


/***/ })

};
