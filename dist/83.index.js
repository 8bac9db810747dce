export const id = 83;
export const ids = [83];
export const modules = {

/***/ 61597:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ instantiate),
/* harmony export */   S_: () => (/* binding */ noMemoryFor),
/* harmony export */   _r: () => (/* binding */ release)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var _platform_address_space_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95105);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _platform_heap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49050);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
// What the decoders in WebAssembly share: getting an instance's memory, and giving it back.





const PAGE = 64 * _platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .KiB */ .ty;
/** Twice the largest window that either decoder takes. */
const MAX_MEMORY = 256 * _platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv;
/** About what an instance touches apart from its window. */
const OVERHEAD = _platform_units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv;
const IS_LIMITED = _platform_address_space_js__WEBPACK_IMPORTED_MODULE_1__/* .ADDRESS_SPACE_LIMIT */ .A < Infinity;
// Even without the trap handler, an instance reserves all that it could grow to, up to 4 GiB.
if (IS_LIMITED)
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(`--wasm-max-mem-pages=${MAX_MEMORY / PAGE}`);
const noMemoryFor = (format) => (0,_platform_address_space_js__WEBPACK_IMPORTED_MODULE_1__/* .outOfMemory */ .v)(`the ${format} decoder`, { webAssembly: true });
/** Runs `create`, which makes an instance. */
async function instantiate(format, create) {
    try {
        return await create();
    }
    catch (error) {
        throw /out of memory/i.test((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)) ? noMemoryFor(format) : error;
    }
}
/** Call it when an instance has had its last use. Only a collection frees its window. */
function release(memory, bytesDecoded) {
    // A window takes memory only as far as it was filled, but a limit counts all that is reserved.
    (0,_platform_heap_js__WEBPACK_IMPORTED_MODULE_3__/* .abandoned */ .R$)(IS_LIMITED ? MAX_MEMORY : Math.min(memory.buffer.byteLength, OVERHEAD + bytesDecoded));
}


/***/ }),

/***/ 16083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   frameDecoder: () => (/* binding */ frameDecoder)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var zstddec_stream__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10392);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83653);
/* harmony import */ var _pump_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72643);
/* harmony import */ var _wasm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61597);
/* harmony import */ var _zstd_frame_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94226);
// libzstd as WebAssembly, for a Node that has no zstd of its own.







const INPUT_CHUNK = _pump_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_CHUNK */ .c / 4;
const CHECKSUM_WRONG = -22;
const NO_MEMORY = -64;
const badZstd = (problem) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Damaged */ .WM(`${_zstd_frame_js__WEBPACK_IMPORTED_MODULE_5__/* .ZSTD */ .y} is damaged (${problem})`);
// The package's own loop cannot wait for input, spins on a damaged frame, and shares one memory
// that never shrinks. So we take only its compiled module.
const compile = () => new Promise((resolve, reject) => {
    const loader = new zstddec_stream__WEBPACK_IMPORTED_MODULE_6__/* .ZSTDDecoder */ .A();
    loader._init = ({ module }) => resolve(module);
    // If it sees `fetch` it loads itself with that, which brings in Node's HTTP client. That has
    // WebAssembly too, and if it finds no memory the rejection cannot be caught.
    const { fetch } = globalThis;
    Object.assign(globalThis, { fetch: undefined });
    loader.init().catch(reject);
    Object.assign(globalThis, { fetch });
});
let compiled;
/** A `ZSTD_inBuffer` or `ZSTD_outBuffer` (pointer, size, position), followed by its bytes. */
class Port {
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
class Decoder {
    zstd;
    context;
    input;
    output;
    decoded = 0;
    constructor(module) {
        const env = { emscripten_notify_memory_growth: () => undefined };
        this.zstd = new WebAssembly.Instance(module, { env }).exports;
        this.context = this.zstd.ZSTD_createDCtx();
        this.input = new Port(this.zstd, INPUT_CHUNK);
        this.output = new Port(this.zstd, _pump_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_CHUNK */ .c);
    }
    *decode(bytes) {
        this.input.reset(bytes.length);
        this.input.bytes(bytes.length).set(bytes);
        do {
            this.output.reset(_pump_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_CHUNK */ .c);
            this.step();
            const length = this.output.position;
            this.decoded += length;
            if (length > 0)
                yield Buffer.from(this.output.bytes(length));
        } while (this.input.position < bytes.length || this.output.position === _pump_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_CHUNK */ .c);
    }
    close() {
        (0,_wasm_js__WEBPACK_IMPORTED_MODULE_4__/* .release */ ._r)(this.zstd.memory, this.decoded);
    }
    step() {
        let code;
        try {
            code = this.zstd.ZSTD_decompressStream(this.context, this.output.address, this.input.address);
        }
        catch (trap) {
            throw badZstd((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(trap));
        }
        if (code === NO_MEMORY)
            throw (0,_wasm_js__WEBPACK_IMPORTED_MODULE_4__/* .noMemoryFor */ .S_)('zstd');
        if (code < 0)
            throw badZstd(code === CHECKSUM_WRONG ? 'wrong checksum' : `zstd error ${-code}`);
    }
}
/** One instance serves all the frames of a stream. */
async function frameDecoder() {
    const decoder = await (0,_wasm_js__WEBPACK_IMPORTED_MODULE_4__/* .instantiate */ .Fl)('zstd', async () => new Decoder(await (compiled ??= compile())));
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
