export const id = 3779;
export const ids = [3779];
export const modules = {

/***/ 13779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveDeletion: () => (/* binding */ serveDeletion)
/* harmony export */ });
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37888);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);


/** Deletes the newest artifact of the name that it is sent. */
function serveDeletion(port) {
    const report = (event) => port.postMessage(event);
    port.on('message', (name) => {
        _actions_artifact__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay.deleteArtifact(name).then(() => report({ type: 'gone' }), (error) => report(error instanceof _actions_artifact__WEBPACK_IMPORTED_MODULE_0__/* .ArtifactNotFoundError */ .CL
            ? { type: 'gone' }
            : { type: 'failed', message: (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error) }));
    });
    report({ type: 'loaded' });
}


/***/ })

};
