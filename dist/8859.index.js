export const id = 8859;
export const ids = [8859];
export const modules = {

/***/ 59765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ FILE_TRAITS)
/* harmony export */ });
/** An ordinary file, wherever it is stored. */
const FILE_TRAITS = {
    formatFrom: 'name',
    identifiedBy: 'from',
    artifactModes: false,
    outsideLinks: 'keep',
    digestAdvice: 'Put a .sha256sum file next to each file, or add "#sha256=HEX" to each URL.',
};


/***/ }),

/***/ 48859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createLister: () => (/* binding */ createLister)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64173);
/* harmony import */ var _core_archive_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59765);
// The sources https://… and http://….




/** `me:12/34@example.com/` parses, with `me` as the host and half a password in the path. */
const UNESCAPED_PASSWORD = /^https?:\/\/[^/?#:]*:[^/?#]*[/?#].*@[\w.-]+\.[a-z]{2,}(:\d+)?\//i;
function parseUrl(line) {
    const url = URL.parse(line);
    if (url && !UNESCAPED_PASSWORD.test(line))
        return url;
    // The line is not shown: unless it parses, any part of it may be a password.
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('A line of "source" is not a valid URL. Check its host and port, and ' +
        'percent-encode any / ? or # in a password, and any @ after the host.');
}
function digestIn(url) {
    if (url.hash === '')
        return undefined;
    const digest = /^#sha-?256[=:](?:sha256:)?([0-9a-f]{64})$/i.exec(url.hash)?.[1];
    if (digest)
        return digest.toLowerCase();
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The text after "#" in the source ${(0,_platform_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactUrl */ .BO)(url)} must be "sha256=" and 64 hex digits. ` +
        'If the "#" is part of the file name, write it as %23.');
}
function requestFor(source, reporter) {
    const { username, password } = source;
    const url = Object.assign(new URL(source), { username: '', password: '', hash: '' });
    (0,_platform_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .QU)((0,_platform_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .signaturesIn */ .x0)(url), reporter);
    if (!username && !password)
        return { url };
    const basic = Buffer.from((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(`${username}:${password}`)).toString('base64');
    // With no password, the user name is a token.
    (0,_platform_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .QU)([password || username, basic], reporter);
    return { url, headers: { authorization: `Basic ${basic}` } };
}
/** A URL names exactly one file, so no request is needed yet. */
function listUrl(line, { extract }, reporter) {
    const url = parseUrl(line);
    const request = requestFor(url, reporter);
    const digest = digestIn(url);
    const from = (0,_platform_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactUrl */ .BO)(url);
    const parts = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.pathname).split('/');
    const name = extract === 'always' ? (parts.findLast(Boolean) ?? url.hostname) : parts.at(-1);
    if (!name) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The source ${from} has no file name. A directory on a web server cannot be listed, so ` +
            'give the URL of each file. If this URL returns an archive, set "extract: always".');
    }
    const archive = {
        traits: _core_archive_js__WEBPACK_IMPORTED_MODULE_3__/* .FILE_TRAITS */ .d,
        name,
        from,
        fromIsRedacted: true,
        size: undefined,
        file: { kind: 'remote', request: () => Promise.resolve(request) },
        digest: () => Promise.resolve(digest),
    };
    return { singleFile: true, archives: [archive] };
}
function createLister(options, { reporter }) {
    return (line) => listUrl(line, options, reporter);
}


/***/ })

};
