export const id = 5258;
export const ids = [5258];
export const modules = {

/***/ 95258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createDecoder: () => (/* binding */ createDecoder)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92840);
/* harmony import */ var _byte_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62054);
/* harmony import */ var _decoder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42952);
// Node's gunzip treats whatever follows a member as another member, and if that fails it drops its
// buffered output. So each member's header and trailer are parsed here (RFC 1952).




const GZIP = 'the gzip stream';
const FIXED_HEADER = 10;
const TRAILER = 8;
const FLAG = { headerCrc: 0x02, extra: 0x04, name: 0x08, comment: 0x10, reserved: 0xe0 };
const corrupt = (problem) => (0,_decoder_js__WEBPACK_IMPORTED_MODULE_3__/* .corruptStream */ .MS)('gzip', problem);
async function skipHeader(reader) {
    let crc = 0;
    async function read(length) {
        const bytes = await (0,_byte_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .readExactly */ .Lo)(reader, length, GZIP);
        if (length > 0)
            crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(bytes, crc);
        return bytes;
    }
    async function skipString() {
        for (let nul = -1; nul < 0;) {
            const chunk = await reader.readChunk();
            if (chunk.length === 0)
                throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .endsEarly */ .c2)(GZIP);
            nul = chunk.indexOf(0);
            reader.unread(chunk);
            await read(nul < 0 ? chunk.length : nul + 1);
        }
    }
    const flags = (await read(FIXED_HEADER)).readUInt8(3);
    if (flags & FLAG.reserved)
        throw corrupt('unknown header flags');
    if (flags & FLAG.extra)
        await read((await read(2)).readUInt16LE());
    if (flags & FLAG.name)
        await skipString();
    if (flags & FLAG.comment)
        await skipString();
    if (flags & FLAG.headerCrc) {
        const expected = crc & 0xffff;
        if ((await read(2)).readUInt16LE() !== expected)
            throw corrupt('wrong header checksum');
    }
}
async function* inflate(reader) {
    const unused = yield* (0,_decoder_js__WEBPACK_IMPORTED_MODULE_3__/* .pump */ .ri)((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.createInflateRaw)({ chunkSize: _decoder_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_CHUNK */ .c4 }), reader.rest(), GZIP);
    for (const chunk of unused.reverse())
        reader.unread(chunk);
}
/** Decodes one member, whose magic number has been checked. */
async function* decodeMember(reader) {
    await skipHeader(reader);
    let crc = 0;
    let length = 0;
    for await (const chunk of inflate(reader)) {
        crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)(chunk, crc);
        length += chunk.length;
        yield chunk;
    }
    const trailer = await (0,_byte_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .readExactly */ .Lo)(reader, TRAILER, GZIP);
    if (trailer.readUInt32LE(0) !== crc)
        throw corrupt('wrong checksum');
    if (trailer.readUInt32LE(4) !== length % 2 ** 32)
        throw corrupt('wrong length');
}
const createDecoder = () => ({ decode: decodeMember });


/***/ })

};
