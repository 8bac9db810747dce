export const id = 2263;
export const ids = [2263];
export const modules = {

/***/ 82263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _classify_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62198);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84358);
/* harmony import */ var _classify_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42580);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88185);
/* harmony import */ var _report_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70895);






const inputs = {
    logs: {
        description: 'Log files in attempt order, one per line. Set either this or `run-id`.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .filePath */ .s$),
        cli: {
            positional: 'many',
            description: 'Log files in attempt order, or - for standard input. Set either this or --run-id.',
        },
    },
    'run-id': { description: 'A workflow run whose failed jobs to classify.', type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .nd)(1) },
    attempt: { description: 'The attempt of that run. Defaults to the latest.', type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .nd)(1) },
    repository: {
        description: 'The repository of that run. Defaults to the current one.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .repository */ .Jk,
    },
    'ignore-jobs': {
        description: 'Names of jobs to ignore, one per line. `*` matches any text.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq),
    },
    'github-token': {
        description: 'A token with `actions: read` and `checks: read`, for `run-id`.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .secret */ .rJ,
        expression: '${{ github.token }}',
        cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
    },
    ..._classify_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .classifyInputs */ .U,
};
function classify(given, { host, run, reporter, signal }) {
    const { logs, runId, attempt, ignoreJobs = [], githubToken: token, offline } = given;
    const options = { offline, rules: (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRules */ .A7)(given.rules) };
    if (logs && runId)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('"logs" cannot be used with "run-id". Set only one.');
    const stdin = host === 'cli' ? () => process.stdin : undefined;
    if (logs)
        return (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classifyFiles */ .Sj)(logs, { ...options, stdin });
    if (!runId)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('There is nothing to classify. Set "logs" or "run-id".');
    const repository = given.repository ?? run.repository;
    if (!repository)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('"run-id" requires "repository". Set it to owner/repo.');
    if (!token) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('"run-id" requires a token. Set "github-token" to one with the "actions: read" permission.');
    }
    const runToRead = { apiUrl: run.apiUrl, token, repository, runId, attempt };
    return (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classifyRun */ .I5)({ ...options, ...runToRead, ignoreJobs, signal }, reporter);
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_5__/* .defineAction */ .Q)({
    inputs,
    outputs: {
        category: { description: 'The category of the failure.', onFailure: 'unknown' },
        infra: {
            description: '`true` if the cause is infrastructure, otherwise `false`.',
            onFailure: false,
        },
        evidence: { description: 'The log lines that show the cause, or `none`.' },
        report: { description: 'The path of the JSON report.' },
    },
    examples: [
        'ci-guard classify build.log',
        'make 2>&1 | ci-guard classify - --print category',
        'ci-guard classify --repository acme/widgets --run-id 1001 --print infra',
    ],
    async run(given, context) {
        const { host, run, reporter } = context;
        const result = await classify(given, context);
        const { category, infra, evidence } = result;
        const summary = (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .summarize */ .eh)(result);
        // The command line prints the outputs themselves.
        if (host === 'runner')
            reporter.info([summary.title, ...evidence].join('\n  '));
        const report = (0,_report_file_js__WEBPACK_IMPORTED_MODULE_4__/* .saveReport */ .a)(run.tempDir, 'classify-failure', { version: 1, ...result }, reporter);
        return {
            outputs: { category, infra, evidence: evidence.join('\n') || 'none', report: report.file },
            tempDirs: { report: report.directory },
            summary,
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


/***/ })

};
