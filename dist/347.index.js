export const id = 347;
export const ids = [347];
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
/* harmony import */ var _select_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34456);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88185);




/** The most jobs that a matrix may have. */
const MOST_LEGS = 256;
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_3__/* .defineAction */ .Q)({
    inputs: {
        pools: {
            description: 'YAML or JSON: `label: weight` pairs, or a list of entries with a `label`, `labels` or `group`, and a `weight`. Weights are relative: `0.8`, `80` and `80%` all work.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .block */ .om,
        },
        'config-file': {
            description: 'A JSON or YAML file of pools. If it cannot be fetched or read, `pools` is the fallback, with a warning.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .filePath */ .s$,
        },
        'config-path': {
            description: 'Dotted paths into `config-file`, one a line. The first that exists wins.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn)(_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
        },
        'config-repository': {
            description: '`owner/repo@ref` to read `config-file` from, with no checkout.',
            type: _select_index_js__WEBPACK_IMPORTED_MODULE_2__.configRepository,
        },
        key: {
            description: 'Separates draws within one run. By default the first `config-path`, else `default`.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        },
        'on-rerun': {
            description: '`rotate` moves each rerun to another pool; `same` keeps it where it was.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('rotate', 'same'),
            default: 'rotate',
        },
        'rerun-pools': {
            description: 'The only pools for attempts after the first; by default all with a weight above 0. It may name a standby with the weight 0.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
        },
        exclude: {
            description: 'Pools to drain, for example from a repository variable. It beats every other input.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
        },
        force: { description: 'One configured pool for every attempt.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq },
        legs: {
            description: 'How many plans `plans` holds.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(1, MOST_LEGS),
            default: '1',
        },
        record: {
            description: 'Save the choice in the Actions cache, and read earlier ones.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM,
            default: 'true',
            cli: false,
        },
        'github-token': {
            description: 'Optional. Reads `config-repository`, and earlier jobs if it has `actions: read`.',
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .secret */ .rJ,
            expression: '${{ github.token }}',
            cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
        },
        'run-id': {
            description: "For other CI systems: any text that all attempts of one build share. By default the workflow run's id.",
            type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        },
        attempt: {
            description: "For other CI systems: which attempt this is. By default the workflow run's, else 1.",
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd)(1, _platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_ATTEMPT */ .b),
        },
    },
    // Empty JSON on failure, so that a `runs-on` line with a fallback reaches the fallback.
    outputs: {
        plan: {
            description: `A JSON object with the keys "1" to "${_platform_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_ATTEMPT */ .b}". Each value is that attempt's \`runs-on\`.`,
            onFailure: {},
        },
        'plan-list': {
            description: 'The same as an array with a filler at index 0, for jobs where a JSON secret masks braces.',
            onFailure: [],
        },
        plans: {
            description: 'A JSON array with a plan for each of `legs`, to index by `strategy.job-index`.',
            onFailure: [],
        },
        label: {
            description: "This attempt's pool, for display. In `runs-on` it would pin every rerun to one pool.",
        },
        record: {
            description: 'JSON: the pools, their weights and order, what history was used, and why this pool.',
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
