import * as __WEBPACK_EXTERNAL_MODULE__undici_placeholder_js_87c7ed5d__ from "./undici-placeholder.js";
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 23338:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

var x = (y) => {
	var x = {}; __nccwpck_require__.d(x, y); return x
} 
var y = (x) => (() => (x))
module.exports = x({ ["ProxyAgent"]: () => (__WEBPACK_EXTERNAL_MODULE__undici_placeholder_js_87c7ed5d__.ProxyAgent), ["fetch"]: () => (__WEBPACK_EXTERNAL_MODULE__undici_placeholder_js_87c7ed5d__.fetch) });

/***/ }),

/***/ 9905:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("./undici-placeholder.js");

/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 49140:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 30714:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 63774:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream/web");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 73531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ catalog)
/* harmony export */ });
/** Keyed by the name of the action's start script in `dist` and of its page in `docs`. */
const catalog = {
    'audit-workflows': {
        directory: 'audit-workflows',
        command: 'audit',
        description: 'Find artifact name collisions and other faults in workflows before they run',
        icon: 'check-circle',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(8815), __nccwpck_require__.e(3581), __nccwpck_require__.e(5013), __nccwpck_require__.e(9), __nccwpck_require__.e(7003)]).then(__nccwpck_require__.bind(__nccwpck_require__, 27003)),
    },
    'weighted-runner-select': {
        directory: 'weighted-runner-select',
        command: 'select',
        description: 'Select a runner pool by weight, and a different pool for each rerun',
        icon: 'shuffle',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(8815), __nccwpck_require__.e(9547), __nccwpck_require__.e(3879), __nccwpck_require__.e(7166), __nccwpck_require__.e(8347)]).then(__nccwpck_require__.bind(__nccwpck_require__, 88347)),
    },
    'safe-fetch': {
        directory: 'safe-fetch',
        command: 'fetch',
        description: 'Download, verify and extract archives without storing them on disk',
        icon: 'download',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(6972), __nccwpck_require__.e(3879), __nccwpck_require__.e(2234), __nccwpck_require__.e(8931), __nccwpck_require__.e(2919), __nccwpck_require__.e(3190)]).then(__nccwpck_require__.bind(__nccwpck_require__, 13190)),
    },
    'unique-artifact-name': {
        directory: 'unique-artifact-name',
        command: 'name',
        description: 'Create a unique artifact name for each matrix job, and a pattern that matches them all',
        icon: 'tag',
        load: () => __nccwpck_require__.e(/* import() */ 8482).then(__nccwpck_require__.bind(__nccwpck_require__, 78482)),
    },
    'safe-upload': {
        directory: 'safe-upload',
        command: 'upload',
        description: 'Upload files as an artifact or to S3, with a unique name for each matrix job',
        icon: 'upload',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(6972), __nccwpck_require__.e(3581), __nccwpck_require__.e(3838), __nccwpck_require__.e(3860), __nccwpck_require__.e(3879), __nccwpck_require__.e(8729), __nccwpck_require__.e(199)]).then(__nccwpck_require__.bind(__nccwpck_require__, 88729)),
    },
    'safe-retry': {
        directory: 'safe-retry',
        command: 'retry',
        description: 'Retry a command, clean up safely between attempts, and report the first error',
        icon: 'repeat',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(6972), __nccwpck_require__.e(8815), __nccwpck_require__.e(3581), __nccwpck_require__.e(9547), __nccwpck_require__.e(1895), __nccwpck_require__.e(546), __nccwpck_require__.e(3879), __nccwpck_require__.e(7419), __nccwpck_require__.e(2298)]).then(__nccwpck_require__.bind(__nccwpck_require__, 32298)),
    },
    'classify-failure': {
        directory: 'classify-failure',
        command: 'classify',
        description: 'Find out from its log why a job failed, and whether infrastructure is the cause',
        icon: 'search',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(6972), __nccwpck_require__.e(8815), __nccwpck_require__.e(9547), __nccwpck_require__.e(1895), __nccwpck_require__.e(3879), __nccwpck_require__.e(7419), __nccwpck_require__.e(2263)]).then(__nccwpck_require__.bind(__nccwpck_require__, 82263)),
    },
    'heal-runs': {
        directory: 'heal-runs',
        command: 'heal',
        description: 'Rerun the runs that infrastructure failed, and rescue jobs queued on a dead pool',
        icon: 'activity',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(6972), __nccwpck_require__.e(8815), __nccwpck_require__.e(9547), __nccwpck_require__.e(1895), __nccwpck_require__.e(3879), __nccwpck_require__.e(7419), __nccwpck_require__.e(3963), __nccwpck_require__.e(8787)]).then(__nccwpck_require__.bind(__nccwpck_require__, 48787)),
    },
    'runner-check': {
        directory: '.',
        command: 'check',
        description: "Check the runner's disk space, memory and cores, and fail early if it is too small",
        icon: 'shield',
        load: () => __nccwpck_require__.e(/* import() */ 8916).then(__nccwpck_require__.bind(__nccwpck_require__, 68916)),
    },
    migrate: {
        command: 'migrate',
        description: "Move a repository's artifact and retry steps to ci-guard, with the same behaviour",
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(8815), __nccwpck_require__.e(5013), __nccwpck_require__.e(6563), __nccwpck_require__.e(9), __nccwpck_require__.e(7232)]).then(__nccwpck_require__.bind(__nccwpck_require__, 67232)),
    },
    'plan-merge': {
        directory: 'actions/merge-artifacts/plan',
        internal: true,
        description: 'An internal step of actions/merge-artifacts. Use that action instead',
        icon: 'git-merge',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(6972), __nccwpck_require__.e(3581), __nccwpck_require__.e(3838), __nccwpck_require__.e(3860), __nccwpck_require__.e(3879), __nccwpck_require__.e(2234), __nccwpck_require__.e(8931), __nccwpck_require__.e(2919), __nccwpck_require__.e(8729), __nccwpck_require__.e(7136)]).then(__nccwpck_require__.bind(__nccwpck_require__, 37136)),
    },
    'compare-merged': {
        directory: 'actions/merge-artifacts/compare',
        internal: true,
        description: 'An internal step of actions/merge-artifacts. Use that action instead',
        icon: 'git-merge',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(6972), __nccwpck_require__.e(3879), __nccwpck_require__.e(2234), __nccwpck_require__.e(8931), __nccwpck_require__.e(2919), __nccwpck_require__.e(3320)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3320)),
    },
    'delete-merged': {
        directory: 'actions/merge-artifacts/delete',
        internal: true,
        description: 'An internal step of actions/merge-artifacts. Use that action instead',
        icon: 'git-merge',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(6972), __nccwpck_require__.e(3879), __nccwpck_require__.e(2234), __nccwpck_require__.e(8931), __nccwpck_require__.e(2919), __nccwpck_require__.e(8886)]).then(__nccwpck_require__.bind(__nccwpck_require__, 46505)),
    },
    'request-rerun': {
        directory: 'actions/auto-rerun/request',
        internal: true,
        description: 'An internal step of actions/auto-rerun. Use that action instead',
        icon: 'refresh-cw',
        load: () => Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(6972), __nccwpck_require__.e(8815), __nccwpck_require__.e(9547), __nccwpck_require__.e(1895), __nccwpck_require__.e(3879), __nccwpck_require__.e(7419), __nccwpck_require__.e(3963), __nccwpck_require__.e(1474)]).then(__nccwpck_require__.bind(__nccwpck_require__, 21474)),
    },
};


/***/ }),

/***/ 34779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   BI: () => (/* binding */ isExpectedError),
/* harmony export */   Or: () => (/* binding */ isSystemError),
/* harmony export */   U$: () => (/* binding */ GuardError),
/* harmony export */   US: () => (/* binding */ stackOf),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cc: () => (/* binding */ CancelledError),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/** A failure that the user can act on. Anything else that is thrown is reported as our bug. */
class GuardError extends Error {
}
/** An input or flag that cannot be used. The command line exits 2. */
class UsageError extends GuardError {
}
/** The reason of the abort signal when the job or the terminal cancels. */
class CancelledError extends GuardError {
    signal;
    constructor(signal) {
        super(`Cancelled by ${signal}.`);
        this.signal = signal;
    }
}
// No `instanceof Error` below: it is false for errors from another realm.
function textProperty(error, key) {
    const value = typeof error === 'object' && error ? Reflect.get(error, key) : undefined;
    return typeof value === 'string' && value !== '' ? value : undefined;
}
/** A system error's code, such as `ENOENT`. */
const codeOf = (error) => textProperty(error, 'code');
const stackOf = (error) => textProperty(error, 'stack');
const messageOf = (error) => textProperty(error, 'message') ?? codeOf(error) ?? String(error);
/** True for an error from the operating system, as opposed to a bug in our code. */
const isSystemError = (error) => textProperty(error, 'syscall') !== undefined;
/** False for what can only be a bug of ours. */
const isExpectedError = (error) => error instanceof GuardError || isSystemError(error);
/** The text of a step's one error annotation. */
function explain(error) {
    if (isExpectedError(error))
        return messageOf(error);
    return (`Unexpected error: ${messageOf(error)}. This is probably a bug in ci-guard; ` +
        'run again with debug logging to get the stack trace, and report it.');
}


/***/ }),

/***/ 20160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  fW: () => (/* binding */ describeLostOutput),
  bX: () => (/* binding */ flush),
  OV: () => (/* binding */ isLostOutput),
  cu: () => (/* binding */ prepareStandardStreams)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __nccwpck_require__(77030);
;// CONCATENATED MODULE: external "node:tty"
const external_node_tty_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __nccwpck_require__(34779);
;// CONCATENATED MODULE: ./build/platform/standard-streams.js
// Standard output and standard error: a reader may go away, but a disk may not lose bytes unseen.




/** EPIPE, and its forms on a socket and on Windows. */
const READER_GONE = ['EPIPE', 'ECONNRESET', 'EOF'];
/** False when nobody is left to read, as after `| head` or once a terminal has hung up. */
function isLostOutput(stream, error) {
    const code = (0,errors/* codeOf */.$N)(error) ?? '';
    // It only follows another error, which decides.
    if (code === 'ERR_STREAM_DESTROYED')
        return false;
    return !READER_GONE.includes(code) && !(code === 'EIO' && stream instanceof external_node_tty_namespaceObject.WriteStream);
}
const describeLostOutput = (name, error) => `Standard ${name === 'stdout' ? 'output' : 'error'} is incomplete: ${(0,errors/* messageOf */.bD)(error)}. ` +
    'Check the file or disk that it is redirected to.';
/** Call it before the first write. No failed write ends the process after that. */
function prepareStandardStreams() {
    // At exit Node 20 resets each terminal that is still open, and aborts if one has hung up.
    const terminals = [0, 1, 2].filter(external_node_tty_namespaceObject.isatty);
    process.on('exit', () => {
        for (const fd of terminals)
            if (!(0,external_node_tty_namespaceObject.isatty)(fd))
                (0,external_node_fs_.closeSync)(fd);
    });
    for (const [fd, stream] of [
        [1, process.stdout],
        [2, process.stderr],
    ]) {
        stream.on('error', () => undefined);
        if (stream instanceof external_node_net_.Socket)
            continue;
        // Node takes a short write to a file, which is how a disk fills up, for a complete one.
        stream._write = (chunk, _, done) => {
            try {
                (0,external_node_fs_.writeFileSync)(fd, chunk);
            }
            catch (error) {
                done(error);
                return;
            }
            done();
        };
    }
}
/** Settles once all that was written has left, or has failed to. */
const flush = (stream) => new Promise((resolve) => stream.write('', resolve));


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		8792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(75919);
/* harmony import */ var _actions_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73531);
/* harmony import */ var _platform_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(20160);



const args = process.argv.slice(2);
const loadRunnerHost = () => Promise.all(/* import() */[__nccwpck_require__.e(3838), __nccwpck_require__.e(7745)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7745));
const ENTRY_POINTS = {
    main: async (entry, action) => (await loadRunnerHost()).runStep(await loadAction(action), entry),
    post: async (entry, action) => (await loadRunnerHost()).runPostStep(await loadAction(action), entry),
    cli: async (entry) => (await Promise.all(/* import() */[__nccwpck_require__.e(6413), __nccwpck_require__.e(1436)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1436))).runCli(args, entry),
    'record-cache': async () => (await Promise.all(/* import() */[__nccwpck_require__.e(7333), __nccwpck_require__.e(8815), __nccwpck_require__.e(9547), __nccwpck_require__.e(3879), __nccwpck_require__.e(7166)]).then(__nccwpck_require__.bind(__nccwpck_require__, 63574))).runCacheTask(args),
};
const THREAD_ENTRY_POINTS = {
    extract: async (port) => (await Promise.all(/* import() */[__nccwpck_require__.e(2234), __nccwpck_require__.e(3547)]).then(__nccwpck_require__.bind(__nccwpck_require__, 92234))).serveTasks(port),
    compress: async (port) => (await __nccwpck_require__.e(/* import() */ 5547).then(__nccwpck_require__.bind(__nccwpck_require__, 85547))).serveTasks(port),
    'delete-artifact': async (port) => (await Promise.all(/* import() */[__nccwpck_require__.e(3838), __nccwpck_require__.e(1143), __nccwpck_require__.e(7171), __nccwpck_require__.e(8242), __nccwpck_require__.e(6180), __nccwpck_require__.e(3779)]).then(__nccwpck_require__.bind(__nccwpck_require__, 13779))).serveDeletion(port),
};
async function loadAction(name) {
    const listed = _actions_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .catalog */ .U[name];
    if (!listed)
        throw new Error(`There is no action named ${name}`);
    return (await listed.load()).default;
}
/** Called by each start script in `dist`, with its own URL. */
async function start(kind, script, action = '') {
    // The bundler cannot follow `new Worker(file)`, so threads begin at the same script.
    if (node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort)
        return THREAD_ENTRY_POINTS[node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.workerData](node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort);
    process.exitCode = kind === 'post' ? 0 : 1;
    (0,_platform_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareStandardStreams */ .cu)();
    const status = await ENTRY_POINTS[kind](new URL(script), action);
    await Promise.all([(0,_platform_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .flush */ .bX)(process.stdout), (0,_platform_standard_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .flush */ .bX)(process.stderr)]);
    process.exitCode = status;
    // An optional request that timed out may still hold a socket or a timer. But `exit` can deadlock
    // while V8 is compiling in the background, so it is the last resort, after a quiet moment.
    setTimeout(() => process.exit(status), 50).unref();
}

var __webpack_exports__start = __webpack_exports__.n;
export { __webpack_exports__start as start };
