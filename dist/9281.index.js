export const id = 9281;
export const ids = [9281];
export const modules = {

/***/ 69281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createDecoder: () => (/* binding */ createDecoder)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27895);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92840);
/* harmony import */ var _byte_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62054);
/* harmony import */ var _decoder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42952);
// Node's decoder accepts a truncated frame and may drop a second frame, so the end of each frame
// is found here. The layout is in RFC 8878, section 3.1.






const ZSTD = 'the zstd stream';
const MAGIC = 0xfd2fb528;
const MAX_HEADER = 18;
const BLOCK_HEADER = 3;
const RLE_BLOCK = 1;
const CHECKSUM = 4;
/** Whole input chunks, as far as they belong to the frame. */
async function* frameBytes(reader, headerLength, hasChecksum) {
    /** The offset of the next block header, or, after the last block, of the frame's end. */
    let next = reader.position + headerLength;
    let last = false;
    while (!last || reader.position < next) {
        const start = reader.position;
        const chunk = !last && start === next ? await readAtLeast(reader, BLOCK_HEADER) : await reader.readChunk();
        if (chunk.length === 0)
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .endsEarly */ .c2)(ZSTD);
        while (!last && next + BLOCK_HEADER <= reader.position) {
            const header = chunk.readUIntLE(next - start, BLOCK_HEADER);
            last = (header & 1) === 1;
            next += BLOCK_HEADER + (((header >> 1) & 3) === RLE_BLOCK ? 1 : header >> 3);
            if (last && hasChecksum)
                next += CHECKSUM;
        }
        if (next < reader.position)
            reader.unread(chunk.subarray(next - start));
        yield chunk.subarray(0, next - start);
    }
}
async function readAtLeast(reader, length) {
    const chunk = await reader.readChunk();
    if (chunk.length >= length)
        return chunk;
    reader.unread(chunk);
    return (0,_byte_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .readExactly */ .Lo)(reader, length, ZSTD);
}
/** Opens the frame at the reader's position. Skips a skippable frame, and returns undefined. */
async function openFrame(reader) {
    // Padded, so that a truncated header reads as zeros here and fails later for its length.
    const head = Buffer.concat([await reader.peek(MAX_HEADER)], MAX_HEADER);
    if (head.readUInt32LE(0) !== MAGIC) {
        if (!(await reader.skipTo(reader.position + 8 + head.readUInt32LE(4))))
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .endsEarly */ .c2)(ZSTD);
        return undefined;
    }
    const flags = head.readUInt8(4);
    if (flags & 0x08)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorruptArchiveError */ .sC(`${ZSTD} has a damaged frame header`);
    const singleSegment = (flags & 0x20) !== 0;
    const dictionaryAt = singleSegment ? 5 : 6;
    const sizeAt = dictionaryAt + ((1 << (flags & 3)) >> 1);
    const sizeLength = flags >> 6 ? 1 << (flags >> 6) : Number(singleSegment);
    if (head.subarray(dictionaryAt, sizeAt).some(Boolean)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RejectedArchiveError */ .l3('it was compressed with a zstd dictionary, which is not supported');
    }
    const size = head
        .subarray(sizeAt, sizeAt + sizeLength)
        .reduceRight((sum, byte) => sum * 256 + byte, 0);
    const contentSize = sizeLength === 0 ? undefined : size + (sizeLength === 2 ? 256 : 0);
    const descriptor = head.readUInt8(5);
    const declared = 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
    const hasChecksum = (flags & 0x04) !== 0;
    return {
        window: singleSegment ? (contentSize ?? 0) : declared,
        contentSize,
        hasChecksum,
        bytes: frameBytes(reader, sizeAt + sizeLength, hasChecksum),
    };
}
/** Node has zstd from 22.15. */
const HAS_NATIVE_ZSTD = "createZstdDecompress" in node_zlib__WEBPACK_IMPORTED_MODULE_0__;
/** `zstd --long=31`, or the limit that is compiled into the bundled decoder. */
const MAX_WINDOW = HAS_NATIVE_ZSTD ? 2 * _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .GiB */ .T3 : 128 * _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
/** Only `--long` and `--ultra` make larger windows. Each is worth a full garbage collection. */
const MAX_TYPICAL_WINDOW = 8 * _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
async function* decodeNatively(frame, window) {
    const params = { [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.ZSTD_d_windowLogMax]: Math.log2(MAX_WINDOW) };
    yield* (0,_decoder_js__WEBPACK_IMPORTED_MODULE_5__/* .pump */ .ri)(node_zlib__WEBPACK_IMPORTED_MODULE_0__.createZstdDecompress({ chunkSize: _decoder_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTPUT_CHUNK */ .c4, params }), frame, ZSTD);
    // Node 22 frees the window only when the stream is garbage collected.
    if (window > MAX_TYPICAL_WINDOW)
        (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_1__/* .noteNativeGarbage */ .j$)(window);
}
function checkWindow(window) {
    if (window <= MAX_WINDOW)
        return;
    const remedy = HAS_NATIVE_ZSTD ? '' : ' in this version of Node; use Node 22.15 or later';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RejectedArchiveError */ .l3(`its zstd window of ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(window)} is over the limit of ` +
        `${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(MAX_WINDOW)}${remedy}`);
}
async function createDecoder() {
    const wasm = HAS_NATIVE_ZSTD
        ? undefined
        : await (await Promise.all(/* import() */[__webpack_require__.e(392), __webpack_require__.e(3522)]).then(__webpack_require__.bind(__webpack_require__, 33522))).createFrameDecoder();
    const decoder = {
        async *decode(reader, reserve) {
            const frame = await openFrame(reader);
            if (!frame)
                return;
            checkWindow(frame.window);
            decoder.unverified = !frame.hasChecksum;
            const window = Math.min(frame.window, frame.contentSize ?? Infinity);
            await reserve(window);
            yield* wasm ? wasm.decode(frame.bytes) : decodeNatively(frame.bytes, window);
        },
        close: () => wasm?.close(),
    };
    return decoder;
}


/***/ })

};
