export const id = 3522;
export const ids = [3522];
export const modules = {

/***/ 37218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ instantiate),
/* harmony export */   J$: () => (/* binding */ decoderOutOfMemory),
/* harmony export */   _r: () => (/* binding */ release)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27895);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92461);
// Memory management for the WebAssembly decoders.




const PAGE = 64 * _platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .KiB */ .ty;
/** Twice the largest window that any of the decoders accepts. */
const MAX_MEMORY = 256 * _platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .MiB */ .lv;
/** Roughly the memory that an instance uses besides its window. */
const OVERHEAD = _platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .MiB */ .lv;
const HAS_ADDRESS_SPACE_LIMIT = _platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .ADDRESS_SPACE_LIMIT */ .AU < Infinity;
// Even without the trap handler, an instance reserves all that it could grow to, up to 4 GiB.
if (HAS_ADDRESS_SPACE_LIMIT)
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(`--wasm-max-mem-pages=${MAX_MEMORY / PAGE}`);
const decoderOutOfMemory = (format) => (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .outOfMemory */ .v7)(`the ${format} decoder`, { webAssembly: true });
/** Runs `create`, which makes an instance, and explains a failure to allocate its memory. */
async function instantiate(format, create) {
    try {
        return await create();
    }
    catch (error) {
        throw /out of memory/i.test((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)) ? decoderOutOfMemory(format) : error;
    }
}
/** Call this after the last use of an instance. Only garbage collection frees its window. */
function release(memory, bytesDecoded) {
    // Only the filled part of a window uses memory, but an address space limit counts all of it.
    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .noteNativeGarbage */ .j$)(HAS_ADDRESS_SPACE_LIMIT
        ? MAX_MEMORY
        : Math.min(memory.buffer.byteLength, OVERHEAD + bytesDecoded));
}


/***/ }),

/***/ 33522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createFrameDecoder: () => (/* binding */ createFrameDecoder)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var zstddec_stream__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10392);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _decoder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42952);
/* harmony import */ var _wasm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37218);
// libzstd as WebAssembly, for versions of Node without built-in zstd.





const INPUT_CHUNK = _decoder_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_CHUNK */ .c4 / 4;
const CHECKSUM_WRONG = -22;
const NO_MEMORY = -64;
// The package's own loop cannot wait for input, never returns on a damaged frame, and shares one
// memory that never shrinks. So only its compiled module is used.
const compile = () => new Promise((resolve, reject) => {
    const loader = new zstddec_stream__WEBPACK_IMPORTED_MODULE_4__/* .ZSTDDecoder */ .A();
    loader._init = ({ module }) => resolve(module);
    // If `fetch` exists, the package loads through it, which starts Node's HTTP client. That uses
    // WebAssembly too, and if it runs out of memory the rejection cannot be caught.
    const { fetch } = globalThis;
    Object.assign(globalThis, { fetch: undefined });
    loader.init().catch(reject);
    Object.assign(globalThis, { fetch });
});
let compiled;
/** A `ZSTD_inBuffer` or `ZSTD_outBuffer` (pointer, size, position), followed by its bytes. */
class ZstdBuffer {
    zstd;
    address;
    constructor(zstd, capacity) {
        this.zstd = zstd;
        this.address = zstd.malloc(12 + capacity);
    }
    get position() {
        return new DataView(this.zstd.memory.buffer).getUint32(this.address + 8, true);
    }
    reset(size) {
        new Uint32Array(this.zstd.memory.buffer, this.address).set([this.address + 12, size, 0]);
    }
    bytes(length) {
        return new Uint8Array(this.zstd.memory.buffer, this.address + 12, length);
    }
}
class ZstdInstance {
    zstd;
    context;
    input;
    output;
    decoded = 0;
    constructor(module) {
        const env = { emscripten_notify_memory_growth: () => undefined };
        this.zstd = new WebAssembly.Instance(module, { env }).exports;
        this.context = this.zstd.ZSTD_createDCtx();
        this.input = new ZstdBuffer(this.zstd, INPUT_CHUNK);
        this.output = new ZstdBuffer(this.zstd, _decoder_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_CHUNK */ .c4);
    }
    *decode(bytes) {
        this.input.reset(bytes.length);
        this.input.bytes(bytes.length).set(bytes);
        do {
            this.output.reset(_decoder_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_CHUNK */ .c4);
            this.step();
            const length = this.output.position;
            this.decoded += length;
            if (length > 0)
                yield Buffer.from(this.output.bytes(length));
        } while (this.input.position < bytes.length || this.output.position === _decoder_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_CHUNK */ .c4);
    }
    close() {
        (0,_wasm_js__WEBPACK_IMPORTED_MODULE_3__/* .release */ ._r)(this.zstd.memory, this.decoded);
    }
    step() {
        let code;
        try {
            code = this.zstd.ZSTD_decompressStream(this.context, this.output.address, this.input.address);
        }
        catch (trap) {
            throw (0,_decoder_js__WEBPACK_IMPORTED_MODULE_2__/* .corruptStream */ .MS)('zstd', (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(trap));
        }
        if (code === NO_MEMORY)
            throw (0,_wasm_js__WEBPACK_IMPORTED_MODULE_3__/* .decoderOutOfMemory */ .J$)('zstd');
        if (code < 0)
            throw (0,_decoder_js__WEBPACK_IMPORTED_MODULE_2__/* .corruptStream */ .MS)('zstd', code === CHECKSUM_WRONG ? 'wrong checksum' : `zstd error ${-code}`);
    }
}
/** One instance serves all the frames of a stream. */
async function createFrameDecoder() {
    const decoder = await (0,_wasm_js__WEBPACK_IMPORTED_MODULE_3__/* .instantiate */ .Fl)('zstd', async () => new ZstdInstance(await (compiled ??= compile())));
    return {
        async *decode(frame) {
            for await (const chunk of frame) {
                for (let at = 0; at < chunk.length; at += INPUT_CHUNK) {
                    for (const output of decoder.decode(chunk.subarray(at, at + INPUT_CHUNK))) {
                        yield output;
                        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
                    }
                }
            }
        },
        close: () => decoder.close(),
    };
}


/***/ })

};
