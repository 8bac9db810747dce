export const id = 8886;
export const ids = [8886];
export const modules = {

/***/ 46505:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _merge_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94896);
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84358);
/* harmony import */ var _define_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88185);




/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_define_js__WEBPACK_IMPORTED_MODULE_3__/* .defineAction */ .Q)({
    inputs: {
        report: { description: 'The `report` output of safe-fetch.', type: _platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .filePath */ .s$, required: true },
        'result-id': {
            description: 'The `artifact-id` output of safe-upload.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .nd)(1),
            required: true,
        },
        pack: {
            description: 'The `pack` input of safe-upload.',
            type: (0,_platform_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)('none', 'tar.zst'),
            default: 'none',
        },
    },
    outputs: {},
    async run({ report: file, resultId, pack }, context) {
        if (file === 'none') {
            context.reporter.warning('The merged artifacts were not deleted, because the report that lists them was not saved.');
            return { outputs: {} };
        }
        const report = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
        await (0,_merge_index_js__WEBPACK_IMPORTED_MODULE_1__/* .deleteMerged */ .Yw)({ report, resultId, packed: pack !== 'none' }, context);
        return { outputs: {} };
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
