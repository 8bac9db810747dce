export const id = 1061;
export const ids = [1061];
export const modules = {

/***/ 41061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ARTIFACT_TRAITS: () => (/* binding */ ARTIFACT_TRAITS),
/* harmony export */   createLister: () => (/* binding */ createLister)
/* harmony export */ });
/* harmony import */ var _services_artifacts_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58931);

const ARTIFACT_TRAITS = {
    formatFrom: 'response',
    identifiedBy: 'name',
    artifactModes: true,
    outsideLinks: 'error',
    digestAdvice: 'Upload with safe-upload, or with a current version of upload-artifact.',
};
function toArchive(artifact, store, reporter) {
    const url = new _services_artifacts_index_js__WEBPACK_IMPORTED_MODULE_0__/* .SignedUrl */ .oY(artifact, reporter);
    return {
        traits: ARTIFACT_TRAITS,
        name: artifact.name,
        from: `artifact ${artifact.id} of ${store.runLabel}`,
        artifactId: artifact.id,
        size: artifact.size,
        file: {
            kind: 'remote',
            request: async () => ({ url: await url.get() }),
            expire: () => url.expire(),
            mayAppearLate: true,
            expectedSize(headers) {
                // The length in the response is more reliable than the listing.
                const hasLength = 'content-length' in headers || 'content-range' in headers;
                return Promise.resolve(hasLength || store.listsUnzippedSizes ? undefined : artifact.size);
            },
        },
        // An artifact cannot change, so asking for its digest again would only use up the rate limit.
        digest: () => Promise.resolve(artifact.sha256),
    };
}
function createLister(options, { http, reporter, run }) {
    return () => ({
        listRun: (query) => (0,_services_artifacts_index_js__WEBPACK_IMPORTED_MODULE_0__/* .listChosenRun */ .Gy)(options, query, http, run),
        toArchive: (artifact, store) => toArchive(artifact, store, reporter),
    });
}


/***/ })

};
