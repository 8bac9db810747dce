export const id = 263;
export const ids = [263];
export const modules = {

/***/ 82263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _classify_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18229);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_report_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57909);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84358);
/* harmony import */ var _classify_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42580);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88185);






const inputs = {
    logs: {
        description: 'Log files, one a line, in attempt order. Give this or `run-id`.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .filePath */ .s$),
    },
    'run-id': { description: 'A workflow run, whose failed jobs are all read.', type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(1) },
    attempt: { description: 'Which attempt of that run. By default, the latest.', type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)(1) },
    repository: {
        description: 'The repository of that run. By default, this one.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .repository */ .Jk,
    },
    'ignore-jobs': {
        description: 'Jobs to leave out, one a line, such as a gate that fails only because another job did. ' +
            '`*` stands for any text.',
        type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq),
    },
    'github-token': {
        description: 'For `run-id`. It needs `actions: read`, and `checks: read` for a lost runner.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_3__/* .secret */ .rJ,
        expression: '${{ github.token }}',
        cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
    },
    ..._classify_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .classifyInputs */ .U,
};
function classify(given, { run, reporter, signal }) {
    const { logs, runId, attempt, ignoreJobs = [], githubToken: token, offline } = given;
    const options = { offline, rules: (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRules */ .A7)(given.rules) };
    if (logs && runId)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Give either logs or run-id, not both.');
    if (logs)
        return (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classifyFiles */ .Sj)(logs, options);
    if (!runId)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('There is nothing to classify. Give logs or run-id.');
    const repository = given.repository ?? run.repository;
    if (!repository)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('run-id needs repository, as owner/repo.');
    if (!token)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('run-id needs a github-token with "actions: read".');
    const address = { apiUrl: run.apiUrl, token, repository, runId, attempt };
    return (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classifyRun */ .I5)({ ...options, ...address, ignoreJobs, signal }, reporter);
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_5__/* .defineAction */ .Q)({
    inputs,
    outputs: {
        category: { description: 'Why it failed, in a word.', onFailure: 'unknown' },
        infra: {
            description: '`true` if the cause is infrastructure, else `false`.',
            onFailure: false,
        },
        evidence: { description: 'The lines that decided, or `none`.' },
        report: { description: 'The path of a JSON file with a verdict for each log or job.' },
    },
    examples: [
        'ci-guard classify --logs attempt-1.log --logs attempt-2.log --offline',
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
        const report = (0,_platform_report_file_js__WEBPACK_IMPORTED_MODULE_2__/* .saveReport */ .a)(run.tempDir, 'classify-failure', { version: 1, ...result }, reporter);
        return {
            outputs: { category, infra, evidence: evidence.join('\n') || 'none', report: report.file },
            tempDirs: { report: report.directory },
            summary,
        };
    },
}));


/***/ }),

/***/ 57909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ saveReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _remove_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39040);
/* harmony import */ var _temp_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13911);





/** Saves a JSON report in a directory of its own. On a full disk, `file` is `none`. */
function saveReport(tempDir, name, report, reporter) {
    let directory;
    try {
        directory = (0,_temp_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .makeTempFolder */ .P)(tempDir, 'report');
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, `${name}.json`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `${JSON.stringify(report, null, 2)}\n`);
        return { file, directory };
    }
    catch (error) {
        if (directory)
            (0,_remove_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTrees */ .Ui)([directory]);
        reporter.warning(`The report could not be saved: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return { file: 'none' };
    }
}


/***/ })

};
