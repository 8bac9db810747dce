export const id = 2764;
export const ids = [2764];
export const modules = {

/***/ 12764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findSigner: () => (/* binding */ findSigner)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _aws_sdk_credential_provider_node__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5861);
/* harmony import */ var _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75118);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
// Loaded only when there may be credentials, since AWS's packages are slow to start.




const NONE_FOUND = 'Could not load credentials from any providers';
const asBytes = (data) => typeof data === 'string' || ArrayBuffer.isView(data)
    ? data
    : new Uint8Array(data);
/** node:crypto behind the interface that SignatureV4 expects. */
class Sha256 {
    hash;
    constructor(key) {
        this.hash = key ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', asBytes(key)) : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    }
    update(data) {
        this.hash.update(asBytes(data));
    }
    digest() {
        return Promise.resolve(this.hash.digest());
    }
}
const credentialsError = (error) => new _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$(`Cannot use the configured AWS credentials: ${(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
/** Undefined if AWS's credential chain finds nothing. */
async function findSigner(reporter) {
    const ignore = () => undefined;
    const warn = (message) => reporter.info((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(message));
    // The chain caches the credentials, and renews them before they expire.
    const chain = (0,_aws_sdk_credential_provider_node__WEBPACK_IMPORTED_MODULE_2__/* .defaultProvider */ .v6)({ logger: { debug: ignore, info: ignore, error: ignore, warn } });
    try {
        await chain();
    }
    catch (error) {
        if ((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).startsWith(NONE_FOUND))
            return undefined;
        throw credentialsError(error);
    }
    const credentials = () => chain().catch((error) => Promise.reject(credentialsError(error)));
    return async ({ method, url, headers: given }, region) => {
        const options = { service: 's3', region, credentials, sha256: Sha256, uriEscapePath: false };
        const { headers } = await new _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_3__.SignatureV4(options).sign({
            method,
            protocol: url.protocol,
            hostname: url.hostname,
            path: url.pathname,
            query: Object.fromEntries(url.searchParams),
            headers: { ...given, host: url.host },
        });
        // Node sets the same host, and a redirect needs another.
        delete headers.host;
        return headers;
    };
}


/***/ })

};
