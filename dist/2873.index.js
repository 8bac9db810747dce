export const id = 2873;
export const ids = [2873];
export const modules = {

/***/ 32873:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createDecoder: () => (/* binding */ createDecoder)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92461);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92840);
/* harmony import */ var _decoder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42952);
// A bzip2 decoder. The JavaScript libraries expand a whole block at once, which can be 46 MB, and
// the best known one never returns from a run length that overflows.




const BZIP2 = 'the bzip2 stream';
/** 900,000 symbols of the longest code, 20 bits, and their tables. */
const MAX_COMPRESSED_BLOCK = 2.25 * _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .MiB */ .lv;
const BLOCK_MARKER = 0x314159265359;
const END_MARKER = 0x177245385090;
const BYTES_PER_LEVEL = 100_000;
const PIECE_SIZE = 256 * _platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .KiB */ .ty;
/** After this many equal bytes, the next says how many more there are. */
const RUN = 4;
const MAX_REPEATS = 255;
const MAX_CODE_LENGTH = 20;
const SYMBOLS_PER_SELECTOR = 50;
/** Symbols 0 and 1 are the digits of a run's length. */
const LAST_RUN_DIGIT = 1;
const corrupt = (problem) => (0,_decoder_js__WEBPACK_IMPORTED_MODULE_3__/* .corruptStream */ .MS)('bzip2', problem);
/** Lets synchronous code read a stream's bits, most significant first. */
class BitReader {
    reader;
    /** The low `count` bits of `pending` were taken from the stream and are still unread. */
    pending = 0;
    count = 0;
    bytes = Buffer.alloc(0);
    at = 0;
    constructor(reader) {
        this.reader = reader;
    }
    /** Runs `decode` with a whole block buffered. */
    async withBlock(decode) {
        this.bytes = await this.reader.readChunk();
        if (this.bytes.length < MAX_COMPRESSED_BLOCK) {
            this.reader.unread(this.bytes);
            this.bytes = await this.reader.read(2 * MAX_COMPRESSED_BLOCK);
        }
        this.at = 0;
        const result = decode();
        this.reader.unread(this.bytes.subarray(this.at));
        return result;
    }
    /** At most 24 bits. */
    peek(count) {
        for (; this.count < count; this.count += 8) {
            const byte = this.bytes[this.at++];
            if (byte === undefined)
                throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .endsEarly */ .c2)(BZIP2);
            this.pending = (this.pending << 8) | byte;
        }
        return (this.pending >>> (this.count - count)) & ((1 << count) - 1);
    }
    /** At most 24 bits. */
    read(count) {
        const bits = this.peek(count);
        this.count -= count;
        return bits;
    }
    readInt32() {
        return (this.read(16) << 16) | this.read(16);
    }
}
/** A canonical Huffman code. */
class HuffmanCode {
    /** For each length, where its codes end once they are padded to the longest length. */
    limits = new Int32Array(MAX_CODE_LENGTH + 1);
    /** For each length, what to add to a code to find it in `symbols`. */
    shifts = new Int32Array(MAX_CODE_LENGTH + 1);
    symbols = [];
    constructor(lengths) {
        for (let length = 1, code = 0; length <= MAX_CODE_LENGTH; length++, code *= 2) {
            this.shifts[length] = this.symbols.length - code;
            lengths.forEach((own, symbol) => {
                if (own !== length)
                    return;
                this.symbols.push(symbol);
                code++;
            });
            this.limits[length] = code << (MAX_CODE_LENGTH - length);
        }
    }
    read(bits) {
        const ahead = bits.peek(MAX_CODE_LENGTH);
        let length = 1;
        while (length <= MAX_CODE_LENGTH && ahead >= (this.limits[length] ?? 0))
            length++;
        const symbol = this.symbols[bits.read(length) + (this.shifts[length] ?? -Infinity)];
        if (symbol === undefined)
            throw corrupt('invalid Huffman code');
        return symbol;
    }
}
function moveToFront(list, index) {
    const value = list[index] ?? 0;
    for (let at = index; at > 0; at--)
        list[at] = list[at - 1] ?? 0;
    list[0] = value;
    return value;
}
/** The byte values that occur: one bit for each row of 16, then 16 bits for each such row. */
function readAlphabet(bits) {
    const setBits = () => [...Array(16).keys()].filter(() => bits.read(1));
    return Uint8Array.from(setBits().flatMap((row) => setBits().map((column) => row * 16 + column)));
}
/** Which code each group of symbols uses. */
function readSelectors(bits, codeCount) {
    const recent = Uint8Array.from({ length: codeCount }, (_, index) => index);
    return Array.from({ length: bits.read(15) }, () => {
        let index = 0;
        while (bits.read(1))
            index++;
        if (index >= codeCount)
            throw corrupt('invalid Huffman table selector');
        return moveToFront(recent, index);
    });
}
/** Each code length is given in steps up or down from the one before. */
function readCode(bits, symbolCount) {
    let length = bits.read(5);
    const lengths = Array.from({ length: symbolCount }, () => {
        while (bits.read(1))
            length += bits.read(1) ? -1 : 1;
        if (length < 1 || length > MAX_CODE_LENGTH)
            throw corrupt('invalid Huffman code length');
        return length;
    });
    return new HuffmanCode(lengths);
}
/**
 * Undoes the last stages of compression: Huffman codes, runs of zeros, and move-to-front. Fills
 * the start of `block` with one byte per element, and returns that part.
 */
function readSymbols(bits, block) {
    const recent = readAlphabet(bits);
    const endOfBlock = recent.length + 1;
    const codeCount = bits.read(3);
    const selectors = readSelectors(bits, codeCount);
    const codes = Array.from({ length: codeCount }, () => readCode(bits, endOfBlock + 1));
    let length = 0;
    let digitValue = 1;
    for (const selector of selectors) {
        const code = codes[selector];
        for (let index = 0; code && index < SYMBOLS_PER_SELECTOR; index++) {
            const symbol = code.read(bits);
            if (symbol === endOfBlock)
                return block.subarray(0, length);
            const inRun = symbol <= LAST_RUN_DIGIT;
            const end = length + (inRun ? digitValue << symbol : 1);
            if (end > block.length)
                throw corrupt('a block is too long');
            const byte = moveToFront(recent, inRun ? 0 : symbol - 1);
            while (length < end)
                block[length++] = byte;
            digitValue = inRun ? digitValue * 2 : 1;
        }
    }
    throw corrupt('a block has no end marker');
}
/** The polynomial of zlib's CRC, but most significant bit first. */
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte << 24;
    for (let bit = 0; bit < 8; bit++)
        crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
    return crc;
});
function updateCrc(crc, bytes) {
    let state = ~crc;
    for (let at = 0; at < bytes.length; at++) {
        state = (state << 8) ^ (CRC_TABLE[(state >>> 24) ^ (bytes[at] ?? 0)] ?? 0);
    }
    return ~state;
}
/** Inverts the Burrows-Wheeler transform. Each element's upper bits get the next one's index. */
function invertBwt(block) {
    const starts = new Uint32Array(257);
    for (const byte of block)
        starts[byte + 1] = (starts[byte + 1] ?? 0) + 1;
    for (let byte = 1; byte < 256; byte++)
        starts[byte] = (starts[byte] ?? 0) + (starts[byte - 1] ?? 0);
    for (let index = 0; index < block.length; index++) {
        const byte = (block[index] ?? 0) & 0xff;
        const sorted = starts[byte] ?? 0;
        starts[byte] = sorted + 1;
        block[sorted] = (block[sorted] ?? 0) | (index << 8);
    }
}
/** Follows those indexes, and undoes the initial run-length encoding. */
function* expand(block, origin) {
    let element = block[origin] ?? 0;
    let previous = 0;
    let equal = 0;
    for (let left = block.length; left > 0;) {
        const piece = Buffer.allocUnsafe(PIECE_SIZE);
        let length = 0;
        for (; left > 0 && length + MAX_REPEATS <= PIECE_SIZE; left--) {
            element = block[element >>> 8] ?? 0;
            const byte = element & 0xff;
            if (equal === RUN) {
                piece.fill(previous, length, (length += byte));
                equal = 0;
            }
            else {
                equal = byte === previous ? equal + 1 : 1;
                piece[length++] = previous = byte;
            }
        }
        yield piece.subarray(0, length);
    }
}
/** At the stream's end there is only a CRC, that of all the blocks' CRCs. */
function readBlock(bits, workspace) {
    const marker = bits.read(24) * 2 ** 24 + bits.read(24);
    const crc = bits.readInt32();
    if (marker === END_MARKER)
        return { crc };
    // The bit marks a randomised block, which no bzip2 has written since 0.9.5.
    if (marker !== BLOCK_MARKER || bits.read(1))
        throw corrupt('unknown block type');
    const origin = bits.read(24);
    const block = readSymbols(bits, workspace);
    if (origin >= block.length)
        throw corrupt('invalid block origin');
    invertBwt(block);
    return { crc, pieces: expand(block, origin) };
}
/** Decodes one stream, whose magic number has been checked. */
async function* decodeStream(reader) {
    const level = Number((await reader.read(4)).toString('latin1', 3));
    const workspace = new Uint32Array(level * BYTES_PER_LEVEL);
    const bits = new BitReader(reader);
    for (let combined = 0;;) {
        const { crc, pieces } = await bits.withBlock(() => readBlock(bits, workspace));
        let actual = pieces ? 0 : combined;
        for (const piece of pieces ?? []) {
            actual = updateCrc(actual, piece);
            yield piece;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        }
        if (actual !== crc)
            throw corrupt('wrong checksum');
        if (!pieces)
            return;
        combined = ((combined << 1) | (combined >>> 31)) ^ crc;
    }
}
const createDecoder = () => ({ decode: decodeStream });


/***/ })

};
