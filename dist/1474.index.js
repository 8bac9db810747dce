export const id = 1474;
export const ids = [1474];
export const modules = {

/***/ 21474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _classify_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93328);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84358);
/* harmony import */ var _rerun_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45132);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88185);
/* harmony import */ var _rerun_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46738);






/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_5__/* .defineAction */ .Q)({
    inputs: {
        repository: { description: 'The repository of the run.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .repository */ .Jk, required: true },
        'run-id': { description: 'The ID of the completed run.', type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .nd)(1) },
        attempt: { description: 'The attempt that completed.', type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .nd)(1) },
        conclusion: { description: 'The conclusion of that attempt.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq },
        ..._rerun_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .rerunInputs */ .q,
        'github-token': { description: 'A token with `actions: write`.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .secret */ .rJ, required: true },
    },
    outputs: {
        rerun: { description: '`true` if a rerun was requested, otherwise `false`.', onFailure: false },
        reason: { description: 'The reason for the decision.', onFailure: 'error' },
        category: { description: 'The category of the failure, or `none` if no job failed.' },
        infra: { description: '`true` if infrastructure caused every failure.', onFailure: false },
    },
    async run({ runId, attempt, conclusion, ignoreJobs = [], ...inputs }, { reporter, run, signal }) {
        if (!runId || !attempt || !conclusion) {
            throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The event that triggered auto-rerun has no completed run. Use it in a separate workflow, ' +
                'triggered by "workflow_run" with "types: [completed]".');
        }
        const { apiUrl, serverUrl } = run;
        const options = {
            ...inputs,
            ignoreJobs,
            rules: (0,_classify_index_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRules */ .A7)(inputs.rules),
            apiUrl,
            serverUrl,
            signal,
        };
        const result = await (0,_rerun_index_js__WEBPACK_IMPORTED_MODULE_3__/* .autoRerun */ .Go)({ ...options, runId, attempt, conclusion }, reporter);
        const { reason, explanation, category, infra, failures, error } = result;
        const rerun = reason === 'requested';
        const title = `${rerun ? 'Rerunning' : 'Not rerunning'} run ${runId}`;
        if (result.needsAttention)
            reporter.warning(`${title}. ${explanation}`);
        else if (!error)
            reporter.info(`${title}. ${explanation}`);
        const url = `${serverUrl}/${inputs.repository}/actions/runs/${runId}/attempts/${attempt}`;
        const rows = failures.map((each) => [each.job.name, each.category, each.firstError ?? '']);
        return {
            outputs: { rerun, reason, category, infra },
            summary: {
                title,
                paragraphs: [explanation],
                table: { columns: ['Job', 'Category', 'First error'], rows },
                link: { text: `Open attempt ${attempt} of run ${runId}`, url },
            },
            failure: error ? { error } : undefined,
        };
    },
}));


/***/ })

};
