export const id = 8347;
export const ids = [8347];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 88347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84358);
/* harmony import */ var _platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(929);
/* harmony import */ var _select_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63574);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88185);




/** The most jobs that a matrix may have. */
const MAX_LEGS = 256;
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_3__/* .defineAction */ .Q)({
    inputs: {
        pools: {
            description: 'Runner pools, each with a weight or `standby: true`, in YAML or JSON.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om,
        },
        'config-file': {
            description: 'A YAML or JSON file of pools. `pools` is the fallback.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .filePath */ .s$,
        },
        'config-path': {
            description: 'Dotted paths in `config-file`, one per line. The first that exists is used.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
        },
        'config-repository': {
            description: 'The `owner/repo@ref` to read `config-file` from, without a checkout.',
            type: _select_index_js__WEBPACK_IMPORTED_MODULE_2__.configRepository,
        },
        key: {
            description: 'Distinguishes selections in one run. Defaults to the first `config-path`, or `default`.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        },
        'on-rerun': {
            description: '`rotate` moves each rerun to another pool. `same` does not.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('rotate', 'same'),
            default: 'rotate',
        },
        'rerun-pools': {
            description: 'The pools that reruns can use, besides standbys. Defaults to all with a weight above 0.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
        },
        exclude: {
            description: 'Pools to take out of use. This overrides all other inputs.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
        },
        force: { description: 'A configured pool to use for every attempt.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq },
        legs: {
            description: 'The number of matrix jobs to create `plans` for.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(1, MAX_LEGS),
            default: '1',
        },
        record: {
            description: 'Save the selection in the Actions cache, and read earlier ones.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM,
            default: 'true',
            cli: false,
        },
        'github-token': {
            description: 'An optional token for reading `config-repository` and earlier jobs.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .secret */ .rJ,
            expression: '${{ github.token }}',
            cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
        },
        'run-id': {
            description: "An ID that all attempts of a build share. Defaults to the workflow run's ID.",
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        },
        attempt: {
            description: "The attempt number. Defaults to the workflow run's attempt, or 1.",
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(1, _platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_ATTEMPT */ .bI),
        },
    },
    // Empty JSON on failure, so that a `runs-on` line with a fallback reaches the fallback.
    outputs: {
        plan: {
            description: `A JSON object that maps attempts 1 to ${_platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_ATTEMPT */ .bI} to \`runs-on\` values.`,
            onFailure: {},
        },
        'plan-list': {
            description: 'The plan as a JSON array. Index 0 is unused.',
            onFailure: [],
        },
        plans: {
            description: 'A JSON array with one plan per matrix job.',
            onFailure: [],
        },
        label: {
            description: 'The pool for this attempt, for display only. Do not use it in `runs-on`.',
        },
        record: {
            description: 'The selection and the reason for it, as JSON.',
            onFailure: {},
        },
    },
    examples: [
        'ci-guard select --pools "east: 80, west: 20" --run-id "$BUILD_ID" --attempt 2 --print label',
        'ci-guard select --config-file pools.json --config-path linux.small --json',
    ],
    async run(inputs, context) {
        const options = { ...inputs, record: inputs.record && context.host !== 'cli' };
        const { plans, record, summary } = await (0,_select_index_js__WEBPACK_IMPORTED_MODULE_2__.selectPool)(options, context);
        const [plan = {}] = plans;
        return {
            outputs: {
                plan,
                'plan-list': ['unused', ...Object.values(plan)],
                plans,
                label: record.pool,
                record,
            },
            summary,
        };
    },
}));


/***/ })

};
