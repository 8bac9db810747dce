export const id = 74;
export const ids = [74];
export const modules = {

/***/ 78404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ splitArchiveName),
/* harmony export */   c: () => (/* binding */ isZstdTarName)
/* harmony export */ });
const ZSTD_TAR = /\.(tar\.zstd?|tzst)$/i;
const OTHER_TAR = /\.(tar(\.(gz|xz|bz2))?|tgz|txz|tbz2?)$/i;
const ZIP = /\.zip$/i;
/** Undefined for a name that is not an archive's, such as a wheel's or a bare `.xz`. */
function splitArchiveName(name) {
    const tar = ZSTD_TAR.exec(name) ?? OTHER_TAR.exec(name);
    const extension = tar ?? ZIP.exec(name);
    return extension
        ? { stem: name.slice(0, extension.index), kind: tar ? 'tar' : 'zip' }
        : undefined;
}
const isZstdTarName = (name) => ZSTD_TAR.test(name);


/***/ }),

/***/ 88414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ NoRoom),
/* harmony export */   b: () => (/* binding */ isDiskFull)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);

/** We stopped before the disk filled. The message is a clause that says why. */
class NoRoom extends _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
}
const isDiskFull = (error) => error instanceof NoRoom || (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ENOSPC' || (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'EDQUOT';


/***/ }),

/***/ 72643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ OUTPUT_CHUNK),
/* harmony export */   r: () => (/* binding */ pump)
/* harmony export */ });
/* harmony import */ var _platform_address_space_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95105);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83653);




/** Each chunk costs a trip to the thread pool, so they are large. */
const OUTPUT_CHUNK = _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv / 2;
const NO_MEMORY = ['Z_MEM_ERROR', 'ZSTD_error_memory_allocation'];
/** A zlib stream that works one chunk ahead of its reader, on both sides. */
class Pump {
    engine;
    input;
    output = [];
    failure;
    ended = false;
    wake;
    written = 0;
    last = Buffer.alloc(0);
    upcoming;
    constructor(engine, input, what) {
        this.engine = engine;
        this.input = input;
        engine.on('data', (chunk) => {
            if (this.output.push(chunk) > 1)
                engine.pause();
            this.wake?.();
        });
        engine.on('end', () => {
            this.ended = true;
            this.wake?.();
        });
        engine.on('error', (error) => {
            if (NO_MEMORY.includes((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? ''))
                this.fail((0,_platform_address_space_js__WEBPACK_IMPORTED_MODULE_0__/* .outOfMemory */ .v)(`decoding ${what}`));
            else
                this.fail(new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Damaged */ .WM(`${what} is damaged (${(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})`));
        });
        this.upcoming = input.next();
        this.feed();
    }
    /** The input that lay past the end of the compressed data. */
    async unused() {
        const tail = this.last.subarray(this.last.length - this.untouched);
        const next = await this.upcoming;
        return next.done ? [tail] : [tail, next.value];
    }
    get untouched() {
        return this.written - this.engine.bytesWritten;
    }
    feed() {
        this.upcoming.then((next) => {
            if (this.engine.destroyed)
                return;
            if (next.done)
                this.engine.end();
            else
                this.write(next.value);
        }, (error) => this.fail(error));
    }
    write(chunk) {
        this.last = chunk;
        this.written += chunk.length;
        this.engine.write(chunk, () => {
            if (this.untouched === 0)
                this.feed();
        });
        this.upcoming = this.input.next();
        this.upcoming.catch((error) => this.fail(error));
    }
    fail(error) {
        this.failure ??= { error };
        this.wake?.();
    }
}
/**
 * Runs `input` through a zlib stream, which keeps working while the consumer writes.
 * Returns the chunks that it took and had no use for. The caller closes the input.
 */
async function* pump(engine, input, what) {
    const running = new Pump(engine, input[Symbol.asyncIterator](), what);
    try {
        while (true) {
            const chunk = running.output.shift();
            if (chunk) {
                engine.resume();
                yield chunk;
            }
            else if (running.failure)
                throw running.failure.error;
            else if (running.ended)
                return await running.unused();
            else
                await new Promise((resolve) => (running.wake = resolve));
        }
    }
    finally {
        // Its native handle keeps it until a full collection, and with it whatever listens to it.
        engine
            .removeAllListeners()
            .on('error', () => undefined)
            .destroy();
    }
}


/***/ }),

/***/ 94226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ openFrame),
/* harmony export */   y: () => (/* binding */ ZSTD)
/* harmony export */ });
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92937);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83653);


const ZSTD = 'the zstd stream';
const MAGIC = 0xfd2fb528;
const MAX_HEADER = 18;
const BLOCK_HEADER = 3;
const RLE_BLOCK = 1;
const CHECKSUM = 4;
/** Whole input chunks, as far as they belong to the frame. */
async function* frameBytes(reader, headerLength, hasChecksum) {
    /** The offset of the next block header, or after the last block of the frame's end. */
    let next = reader.position + headerLength;
    let last = false;
    while (!last || reader.position < next) {
        const start = reader.position;
        const chunk = !last && start === next ? await atLeast(reader, BLOCK_HEADER) : await reader.some();
        if (chunk.length === 0)
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .endsEarly */ .c2)(ZSTD);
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
async function atLeast(reader, length) {
    const chunk = await reader.some();
    if (chunk.length >= length)
        return chunk;
    reader.unread(chunk);
    return (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .readExactly */ .Lo)(reader, length, ZSTD);
}
/** Opens the frame that the reader is at. A skippable one is passed over, and gives nothing. */
async function openFrame(reader) {
    // Padded, so that a cut header reads as zeros here and fails later for its length.
    const head = Buffer.concat([await reader.peek(MAX_HEADER)], MAX_HEADER);
    if (head.readUInt32LE(0) !== MAGIC) {
        if (!(await reader.skipTo(reader.position + 8 + head.readUInt32LE(4))))
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .endsEarly */ .c2)(ZSTD);
        return undefined;
    }
    const flags = head.readUInt8(4);
    if (flags & 0x08)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Damaged */ .WM(`${ZSTD} has a damaged frame header`);
    const singleSegment = (flags & 0x20) !== 0;
    const dictionaryAt = singleSegment ? 5 : 6;
    const sizeAt = dictionaryAt + ((1 << (flags & 3)) >> 1);
    const sizeLength = flags >> 6 ? 1 << (flags >> 6) : Number(singleSegment);
    if (head.subarray(dictionaryAt, sizeAt).some(Boolean)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refused */ .Lw('it was compressed with a zstd dictionary');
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


/***/ }),

/***/ 92937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lo: () => (/* binding */ readExactly),
/* harmony export */   Pg: () => (/* binding */ SMALL_FILE),
/* harmony export */   _S: () => (/* binding */ streamTo)
/* harmony export */ });
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83653);


/** A file up to this size is handed over whole. */
const SMALL_FILE = _platform_units_js__WEBPACK_IMPORTED_MODULE_0__/* .MiB */ .lv;
/** Exactly `length` bytes. `what` names the archive or stream, should it end first. */
async function readExactly(reader, length, what) {
    const bytes = await reader.read(length);
    if (bytes.length < length)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .endsEarly */ .c2)(what);
    return bytes;
}
/** The bytes up to the offset `end`. Leaving early keeps the reader open. */
async function* streamTo(reader, end, what) {
    while (reader.position < end) {
        const chunk = await reader.some(end);
        if (chunk.length === 0)
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .endsEarly */ .c2)(what);
        yield chunk;
    }
}


/***/ }),

/***/ 83653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ TrailingData),
/* harmony export */   Lw: () => (/* binding */ Refused),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   WM: () => (/* binding */ Damaged),
/* harmony export */   c2: () => (/* binding */ endsEarly),
/* harmony export */   qp: () => (/* binding */ tooManyEntries)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92461);


// The messages are clauses, such as "the zstd stream ends early": the caller names the archive.
/** The bytes are not what their format promises. A second download may be sound. */
class Damaged extends _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
}
/** Other bytes follow a whole compressed stream. That is damage unless the tar in it has ended. */
class TrailingData extends Damaged {
}
/** The archive is sound, but uses a feature that we lack or goes past a limit. */
class Refused extends _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$ {
}
const endsEarly = (what) => new Damaged(`${what} ends early`);
const overLimit = (excess, input, limit) => new Refused(`it ${excess} than ${input} allows (${limit}); raise ${input} if that is expected`);
const tooManyEntries = (maxEntries) => overLimit('has more entries', 'max-entries', (0,_platform_units_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCount */ .B4)(maxEntries));


/***/ }),

/***/ 31340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kP: () => (/* reexport */ ByteReader),
  WM: () => (/* reexport */ errors/* Damaged */.WM),
  Lw: () => (/* reexport */ errors/* Refused */.Lw),
  mF: () => (/* reexport */ decompress),
  W1: () => (/* reexport */ errors/* overLimit */.W1),
  sB: () => (/* reexport */ readTar),
  x5: () => (/* reexport */ readZipDirectory),
  YJ: () => (/* reexport */ readZipEntries),
  ZF: () => (/* reexport */ sniff),
  qp: () => (/* reexport */ errors/* tooManyEntries */.qp)
});

;// CONCATENATED MODULE: ./build/fetch/formats/byte-reader.js
const NOTHING = Buffer.alloc(0);
/** Reads a stream by the byte. It copies only what spans two chunks. */
class ByteReader {
    source;
    chunk = NOTHING;
    at = 0;
    /** What comes after `chunk` and before the source's next, last first. */
    waiting = [];
    /** Stays set after a failure, so that every later read fails alike. */
    pulling;
    ended = false;
    offset;
    constructor(bytes, position = 0) {
        this.source = bytes[Symbol.asyncIterator]();
        this.offset = position;
    }
    /** The offset of the next byte. */
    get position() {
        return this.offset;
    }
    /** The next bytes if they are at hand, which saves an `await`. */
    take(length) {
        return length <= this.atHand ? this.advance(length) : undefined;
    }
    /** Shorter only at the end. */
    async read(length) {
        const end = this.offset + length;
        const first = await this.some(end);
        if (first.length === length || !(await this.fill()))
            return first;
        const joined = Buffer.allocUnsafe(length);
        let filled = first.copy(joined);
        while (filled < length && (await this.fill())) {
            filled += this.advance(Math.min(length - filled, this.atHand)).copy(joined, filled);
        }
        return joined.subarray(0, filled);
    }
    /** Shorter only at the end. */
    async peek(length) {
        const bytes = await this.read(length);
        this.unread(bytes);
        return bytes;
    }
    /** What one chunk holds before the offset `end`. Empty there, and at the stream's end. */
    async some(end = Infinity) {
        if (this.offset < end)
            await this.fill();
        return this.advance(this.atHandBefore(end));
    }
    /** Puts back the bytes that were read last. */
    unread(bytes) {
        this.offset -= bytes.length;
        if (bytes.length <= this.at) {
            this.at -= bytes.length;
            return;
        }
        this.waiting.push(this.chunk.subarray(this.at));
        this.chunk = bytes;
        this.at = 0;
    }
    /** Skips what is at hand, and tells whether that reached `offset`. */
    skipAtHand(offset) {
        const length = this.atHandBefore(offset);
        this.at += length;
        this.offset += length;
        return this.offset >= offset;
    }
    /** False if the stream ends first. */
    async skipTo(offset) {
        while (!this.skipAtHand(offset))
            if (!(await this.fill()))
                return false;
        return true;
    }
    /** Everything unread. Leaving it early closes the source. */
    rest() {
        const iterator = {
            next: async () => {
                const value = await this.some();
                return value.length > 0 ? { value } : { done: true, value: undefined };
            },
            return: async () => {
                await this.close();
                return { done: true, value: undefined };
            },
        };
        return { [Symbol.asyncIterator]: () => iterator };
    }
    /** The bytes before the offset `end`. Leaving them early keeps the source open. */
    async *upTo(end) {
        for (let chunk = await this.some(end); chunk.length > 0; chunk = await this.some(end)) {
            yield chunk;
        }
    }
    async close() {
        if (this.ended)
            return;
        this.ended = true;
        const closing = this.source.return?.();
        // A generator returns only after its pending read, which may have stalled.
        if (this.pulling)
            closing?.catch(() => undefined);
        else
            await closing;
    }
    get atHand() {
        return this.chunk.length - this.at;
    }
    atHandBefore(end) {
        return Math.max(0, Math.min(end - this.offset, this.atHand));
    }
    advance(length) {
        this.offset += length;
        return this.chunk.subarray(this.at, (this.at += length));
    }
    /** False at the end. An abandoned read-ahead may be waiting here too, so the pull is shared. */
    async fill() {
        while (this.atHand === 0) {
            const next = this.waiting.pop();
            if (next) {
                this.chunk = next;
                this.at = 0;
            }
            else if (this.ended)
                return false;
            else
                await (this.pulling ??= this.pull());
        }
        return true;
    }
    async pull() {
        const next = await this.source.next();
        if (next.done)
            this.ended = true;
        else
            this.waiting.unshift(next.value);
        this.pulling = undefined;
    }
}

// EXTERNAL MODULE: ./build/fetch/formats/errors.js
var errors = __webpack_require__(83653);
// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
;// CONCATENATED MODULE: ./build/fetch/formats/tar/header.js


const BLOCK = 512;
const CHECKSUM = 148;
const CHECKSUM_LENGTH = 8;
const SPACE = 0x20;
const DIGIT_ZERO = 0x30;
const MAGIC = 257;
const PREFIX = 345;
const padded = (length) => Math.ceil(length / BLOCK) * BLOCK;
const badTar = (what) => new errors/* Damaged */.WM(`the tar has ${what}`);
/** NaN if the field holds anything but digits between spaces, before its first NUL. */
function octal(block, start, length) {
    const end = start + length;
    let at = start;
    let value = 0;
    while (at < end && (block[at] === SPACE || block[at] === 0))
        at++;
    for (; at < end; at++) {
        const digit = (block[at] ?? 0) - DIGIT_ZERO;
        if (digit < 0 || digit > 7)
            return block[at] === SPACE || block[at] === 0 ? value : NaN;
        value = value * 8 + digit;
    }
    return value;
}
/** Octal, or GNU's base 256: a set top bit, then two's complement. */
function numberAt(block, start, length) {
    if ((block[start] ?? 0) < 0x80)
        return octal(block, start, length);
    const bits = BigInt(`0x${block.toString('hex', start, start + length)}`);
    return Number(BigInt.asIntN(length * 8 - 1, bits));
}
function checkedSize(size) {
    if (!Number.isSafeInteger(size) || size < 0)
        throw badTar('an impossible size');
    return size;
}
const sizeAt = (block, start) => checkedSize(numberAt(block, start, 12));
/** The text before the first NUL. */
function textAt(bytes, start, length) {
    let end = start;
    while (end < start + length && bytes[end] !== 0)
        end++;
    return end === start ? '' : (0,file_names/* decodeName */.e4)(bytes.subarray(start, end));
}
/** The sum of a header's bytes, with spaces in place of the checksum itself. */
function checksumOf(bytes) {
    let sum = CHECKSUM_LENGTH * SPACE;
    for (let at = 0; at < CHECKSUM; at++)
        sum += bytes[at] ?? 0;
    for (let at = CHECKSUM + CHECKSUM_LENGTH; at < BLOCK; at++)
        sum += bytes[at] ?? 0;
    return sum;
}
function isHeader(block) {
    const declared = octal(block, CHECKSUM, CHECKSUM_LENGTH);
    // Some old tars summed signed bytes.
    return (declared > 0 &&
        (declared === checksumOf(block) || declared === checksumOf(new Int8Array(block))));
}
/** POSIX and star, as opposed to GNU and v7, which have no prefix field. */
const isUstar = (block) => block.readUInt32BE(MAGIC) === 0x75737461 && block.readUInt16BE(MAGIC + 4) === 0x7200;
const isStar = (block) => block.readUInt32BE(508) === 0x74617200;
function pathOf(block) {
    const name = textAt(block, 0, 100);
    if (block[PREFIX] === 0 || !isUstar(block))
        return name;
    return `${textAt(block, PREFIX, isStar(block) ? 131 : 155)}/${name}`;
}
const unlessNaN = (value) => (Number.isNaN(value) ? undefined : value);
function modeOf(block) {
    const mode = numberAt(block, 100, 8);
    return Number.isNaN(mode) ? undefined : mode & 0o7777;
}
const sizeOf = (block) => sizeAt(block, 124);
const mtimeOf = (block) => unlessNaN(numberAt(block, 136, 12));
const typeOf = (block) => String.fromCharCode(block[156] ?? 0);
const targetOf = (block) => textAt(block, 157, 100);

// EXTERNAL MODULE: ./build/platform/heap.js
var heap = __webpack_require__(49050);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/fetch/formats/zeros.js



const ZEROS = Buffer.alloc(64 * units/* KiB */.ty);
/** Tapes and disk images are padded with megabytes. Only a bomb has more than this. */
const MAX_PADDING = 256 * units/* MiB */.lv;
function leadingZeros(bytes) {
    let at = 0;
    while (at < bytes.length && bytes[at] === 0) {
        const length = Math.min(bytes.length - at, ZEROS.length);
        if (ZEROS.compare(bytes, at, at + length, 0, length) !== 0) {
            while (bytes[at] === 0)
                at++;
            break;
        }
        at += length;
    }
    return at;
}
const tooMuchPadding = () => new errors/* Refused */.Lw(`it has more than ${(0,units/* formatBytes */.z3)(MAX_PADDING)} of padding`);
/** Reads to the end, since only there does a decoder or a zip check its last checksum. */
async function skipRest(reader) {
    if (await reader.skipTo(reader.position + MAX_PADDING))
        throw tooMuchPadding();
}
/** Moves to the next byte that is not zero, or to the end, and tells how far that was. */
async function skipZeros(reader, limit = MAX_PADDING) {
    for (let skipped = 0;;) {
        const chunk = await reader.some();
        const zeros = leadingZeros(chunk);
        skipped += zeros;
        (0,heap/* discarded */.eo)(zeros);
        if (skipped > limit)
            throw tooMuchPadding();
        if (zeros === chunk.length && zeros > 0)
            continue;
        reader.unread(chunk.subarray(zeros));
        return skipped;
    }
}

;// CONCATENATED MODULE: ./build/fetch/formats/sniff.js


/** Matched against the first bytes, in hex. */
const sniff_MAGIC = [
    // An entry, the end record of an empty zip (plain or zip64), or a split zip's marker.
    ['zip', /^504b(0304|0506|0606|0708|3030504b)/],
    ['gzip', /^1f8b08/],
    // A frame, or a skippable frame.
    ['zstd', /^(28b52ffd|5.2a4d18)/],
    ['xz', /^fd377a585a00/],
    // "BZh", the level, then the mark of a block or of the end.
    ['bzip2', /^425a683[1-9](314159265359|177245385090)/],
];
const formatByMagic = (head) => {
    const hex = head.toString('hex', 0, 10);
    return sniff_MAGIC.find(([, magic]) => magic.test(hex))?.[0];
};
/** Tells a format from a file's first 512 bytes. */
function sniff(head) {
    const block = head.subarray(0, BLOCK);
    // A tar starts with a name, which may look like any magic.
    if (block.length === BLOCK && (isHeader(block) || leadingZeros(block) === BLOCK))
        return 'tar';
    return formatByMagic(head);
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/fetch/formats/content.js
var formats_content = __webpack_require__(92937);
// EXTERNAL MODULE: ./build/fetch/formats/compression/pump.js
var pump = __webpack_require__(72643);
;// CONCATENATED MODULE: ./build/fetch/formats/compression/gzip.js
// Node's gunzip takes whatever follows a member for another, and when that fails it drops the
// output that it still holds. So we read each member's header and trailer ourselves (RFC 1952).




const GZIP = 'the gzip stream';
const FIXED_HEADER = 10;
const TRAILER = 8;
const FLAG = { headerCrc: 0x02, extra: 0x04, name: 0x08, comment: 0x10, reserved: 0xe0 };
const badGzip = (problem) => new errors/* Damaged */.WM(`${GZIP} is damaged (${problem})`);
async function skipHeader(reader) {
    let crc = 0;
    async function read(length) {
        const bytes = await (0,formats_content/* readExactly */.Lo)(reader, length, GZIP);
        if (length > 0)
            crc = (0,external_node_zlib_.crc32)(bytes, crc);
        return bytes;
    }
    async function skipText() {
        for (let nul = -1; nul < 0;) {
            const chunk = await reader.some();
            if (chunk.length === 0)
                throw (0,errors/* endsEarly */.c2)(GZIP);
            nul = chunk.indexOf(0);
            reader.unread(chunk);
            await read(nul < 0 ? chunk.length : nul + 1);
        }
    }
    const flags = (await read(FIXED_HEADER)).readUInt8(3);
    if (flags & FLAG.reserved)
        throw badGzip('unknown header flags');
    if (flags & FLAG.extra)
        await read((await read(2)).readUInt16LE());
    if (flags & FLAG.name)
        await skipText();
    if (flags & FLAG.comment)
        await skipText();
    if (flags & FLAG.headerCrc) {
        const expected = crc & 0xffff;
        if ((await read(2)).readUInt16LE() !== expected)
            throw badGzip('wrong header checksum');
    }
}
async function* inflate(reader) {
    const unused = yield* (0,pump/* pump */.r)((0,external_node_zlib_.createInflateRaw)({ chunkSize: pump/* OUTPUT_CHUNK */.c }), reader.rest(), GZIP);
    for (const chunk of unused.reverse())
        reader.unread(chunk);
}
/** Decodes one member, whose magic has been checked. */
async function* decodeGzip(reader) {
    await skipHeader(reader);
    let crc = 0;
    let length = 0;
    for await (const chunk of inflate(reader)) {
        crc = (0,external_node_zlib_.crc32)(chunk, crc);
        length += chunk.length;
        yield chunk;
    }
    const trailer = await (0,formats_content/* readExactly */.Lo)(reader, TRAILER, GZIP);
    if (trailer.readUInt32LE(0) !== crc)
        throw badGzip('wrong checksum');
    if (trailer.readUInt32LE(4) !== length % 2 ** 32)
        throw badGzip('wrong length');
}

// EXTERNAL MODULE: ./build/fetch/formats/compression/zstd-frame.js
var zstd_frame = __webpack_require__(94226);
;// CONCATENATED MODULE: ./build/fetch/formats/compression/zstd.js






/** Node has zstd from 22.15. */
const NATIVE = "createZstdDecompress" in external_node_zlib_;
/** `zstd --long=31`, or the limit that is compiled into the bundled decoder. */
const MAX_WINDOW = NATIVE ? 2 * units/* GiB */.T3 : 128 * units/* MiB */.lv;
/** Only `--long` and `--ultra` make larger windows. They are worth a full collection each. */
const USUAL_WINDOW = 8 * units/* MiB */.lv;
async function* decodeNatively(frame, window) {
    const params = { [external_node_zlib_.constants.ZSTD_d_windowLogMax]: Math.log2(MAX_WINDOW) };
    yield* (0,pump/* pump */.r)(external_node_zlib_.createZstdDecompress({ chunkSize: pump/* OUTPUT_CHUNK */.c, params }), frame, zstd_frame/* ZSTD */.y);
    // Node 22 frees the window only when it collects the stream.
    if (window > USUAL_WINDOW)
        (0,heap/* abandoned */.R$)(window);
}
function checkWindow(window) {
    if (window <= MAX_WINDOW)
        return;
    throw new errors/* Refused */.Lw(`its zstd window of ${(0,units/* formatBytes */.z3)(window)} is over the limit of ` +
        `${(0,units/* formatBytes */.z3)(MAX_WINDOW)}${NATIVE ? '' : ' on this Node; use Node 22.15 or later'}`);
}
async function zstdDecoder() {
    const wasm = NATIVE ? undefined : await (await Promise.all(/* import() */[__webpack_require__.e(392), __webpack_require__.e(83)]).then(__webpack_require__.bind(__webpack_require__, 16083))).frameDecoder();
    const decoder = {
        async *decode(reader, reserve) {
            const frame = await (0,zstd_frame/* openFrame */.Y)(reader);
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

;// CONCATENATED MODULE: ./build/fetch/formats/compression/decompress.js







const DECODERS = {
    gzip: () => ({ decode: decodeGzip }),
    zstd: zstdDecoder,
    xz: async () => ({ decode: (await __webpack_require__.e(/* import() */ 544).then(__webpack_require__.bind(__webpack_require__, 75544))).decodeXz }),
    bzip2: async () => ({ decode: (await __webpack_require__.e(/* import() */ 242).then(__webpack_require__.bind(__webpack_require__, 69861))).decodeBzip2 }),
};
function onlyRising(reserve) {
    let reserved = 0;
    return async (bytes) => {
        if (bytes > reserved)
            await reserve((reserved = bytes));
    };
}
/** Undoes gzip, zstd, xz or bzip2, told by content. Anything else passes through. */
async function* decompress(bytes, reserveWindow) {
    const reader = new ByteReader(bytes);
    let decoder;
    try {
        const head = await reader.peek(BLOCK);
        const format = sniff(head);
        decoder = format && (await DECODERS[format]?.());
        if (!decoder) {
            yield* reader.rest();
            return;
        }
        const reserve = onlyRising(reserveWindow);
        while (true) {
            yield* decoder.decode(reader, reserve);
            await skipZeros(reader);
            const following = await reader.peek(16);
            if (following.length === 0)
                return;
            if (formatByMagic(following) === format)
                continue;
            const isCutMagic = following.equals(head.subarray(0, following.length));
            if (isCutMagic)
                throw (0,errors/* endsEarly */.c2)(`the ${format} stream`);
            const problem = `the ${format} stream is followed by other data`;
            if (decoder.unverified)
                throw new errors/* Damaged */.WM(problem);
            await skipRest(reader);
            throw new errors/* TrailingData */.B2(problem);
        }
    }
    finally {
        decoder?.close?.();
        await reader.close();
    }
}

;// CONCATENATED MODULE: ./build/fetch/formats/tar/pax.js


const SPARSE = 'GNU.sparse.';
const NEWLINE = 0x0a;
const pax_SPACE = 0x20;
const EQUALS = 0x3d;
const decimal = (text) => checkedSize(/^\d+$/.test(text) ? Number(text) : NaN);
function applySparse(sparse, key, value) {
    if (key === 'name')
        sparse.path = value;
    else if (key === 'size' || key === 'realsize')
        sparse.size = decimal(value);
    else if (key === 'major')
        sparse.major = decimal(value);
    else if (key === 'offset' || key === 'numbytes')
        sparse.map.push(decimal(value));
    else if (key === 'map')
        sparse.map = value === '' ? [] : value.split(',').map(decimal);
}
function apply(overrides, key, data, start, end) {
    // An empty value takes back an earlier one.
    const text = () => (start < end ? (0,file_names/* decodeName */.e4)(data.subarray(start, end)) : undefined);
    if (key === 'path')
        overrides.path = text();
    else if (key === 'linkpath')
        overrides.target = text();
    else if (key === 'size')
        overrides.size = start < end ? decimal(text() ?? '') : undefined;
    else if (key === 'mtime') {
        const mtime = Number(text());
        overrides.mtime = Number.isFinite(mtime) ? mtime : undefined;
    }
    else if (key.startsWith(SPARSE)) {
        applySparse((overrides.sparse ??= { map: [] }), key.slice(SPARSE.length), text() ?? '');
    }
}
/** Each record is `LENGTH key=value\n`, where LENGTH counts the whole record. */
function applyPax(overrides, data) {
    for (let at = 0; at < data.length && data[at] !== 0;) {
        const space = data.indexOf(pax_SPACE, at);
        const equals = data.indexOf(EQUALS, space);
        const last = at + Number(data.toString('latin1', at, space)) - 1;
        if (!(at < space && space < equals && equals < last) || data[last] !== NEWLINE) {
            throw badTar('a malformed pax header');
        }
        apply(overrides, data.toString('latin1', space + 1, equals), data, equals + 1, last);
        at = last + 1;
    }
}

;// CONCATENATED MODULE: ./build/fetch/formats/tar/sparse.js





const MAX_EXTENTS = 500_000;
const SLOT = 24;
const SLOTS_IN_HEADER = 4;
const SLOTS_IN_EXTENSION = 21;
const MAX_DIGITS = 20;
const badMap = () => badTar('a malformed sparse map');
function checkCount(extents) {
    if (extents <= MAX_EXTENTS)
        return;
    throw new errors/* Refused */.Lw(`a sparse file in it has more than ${(0,units/* formatCount */.B4)(MAX_EXTENTS)} parts`);
}
/** The map of a type `S` entry, from GNU tar or star: slots in the header, then whole blocks. */
async function readOldMap(reader, header) {
    const map = [];
    const addSlots = (block, start, count) => {
        for (let at = start; at < start + count * SLOT && block[at] !== 0; at += SLOT) {
            map.push(sizeAt(block, at), sizeAt(block, at + SLOT / 2));
        }
    };
    const star = isUstar(header);
    const layout = star ? { slots: 356, more: 355, size: 452 } : { slots: 386, more: 482, size: 483 };
    // Newer stars keep no slots in the header.
    const hasSlots = !star || (header[345] === 0 && header[layout.slots + 10] !== 0);
    if (hasSlots)
        addSlots(header, layout.slots, SLOTS_IN_HEADER);
    for (let more = !hasSlots || header[layout.more], blocks = 1; more; blocks++) {
        checkCount(blocks * SLOTS_IN_EXTENSION);
        const block = await (0,formats_content/* readExactly */.Lo)(reader, BLOCK, 'the tar');
        addSlots(block, 0, SLOTS_IN_EXTENSION);
        more = block[SLOTS_IN_EXTENSION * SLOT];
    }
    return { size: sizeAt(header, layout.size), map };
}
/** A count, then that many offsets and lengths, one number a line, padded to a whole block. */
async function readMapLines(reader) {
    const numbers = [];
    const wanted = () => 1 + 2 * (numbers[0] ?? 0);
    for (let partial = ''; numbers.length < wanted();) {
        if (partial.length > MAX_DIGITS)
            throw badMap();
        const block = await (0,formats_content/* readExactly */.Lo)(reader, BLOCK, 'the tar');
        const lines = (partial + block.toString('latin1')).split('\n');
        partial = lines.pop() ?? '';
        for (const line of lines)
            if (numbers.length < wanted())
                numbers.push(decimal(line));
        checkCount(numbers[0] ?? 0);
    }
    return numbers.slice(1);
}
async function readPaxMap(reader, sparse) {
    const { size, major = 0, map } = sparse;
    if (major > 1)
        throw new errors/* Refused */.Lw(`it uses version ${major} of GNU's sparse format`);
    if (size === undefined)
        throw badMap();
    return { size, map: major === 1 ? await readMapLines(reader) : map };
}
/** The runs must rise, lie within the file, and add up to the bytes that are stored. */
function extentsOf({ size, map }, stored) {
    checkCount(map.length / 2);
    const extents = [];
    let reached = 0;
    let total = 0;
    for (let at = 0; at < map.length; at += 2) {
        const [offset = 0, length = Infinity] = map.slice(at, at + 2);
        if (offset + length > size)
            throw badMap();
        if (length === 0)
            continue;
        if (offset < reached)
            throw badMap();
        extents.push({ offset, length });
        reached = offset + length;
        total += length;
    }
    if (total !== stored)
        throw badMap();
    return extents;
}

;// CONCATENATED MODULE: ./build/fetch/formats/tar/read.js









const TAR = 'the tar';
/** For all the headers of one entry: long names, attributes, a sparse map. */
const MAX_HEADER_BYTES = 8 * units/* MiB */.lv;
/** pax (local, Solaris, global), GNU's long names, and labels and attributes that we pass over. */
const EXTENSION_TYPES = 'xXgLKVNAEI';
/** Types that have no data, whatever their size field says. POSIX makes unknown types files. */
const BARE_KINDS = new Map([
    ['1', 'hardlink'],
    ['2', 'symlink'],
    ['3', 'special'],
    ['4', 'special'],
    ['5', 'directory'],
    ['6', 'special'],
]);
const notTar = () => new errors/* Damaged */.WM('it is not a tar archive');
const isWholeHeader = (block) => block.length === BLOCK && isHeader(block);
function checkHeaderBytes(bytes) {
    if (bytes <= MAX_HEADER_BYTES)
        return;
    throw new errors/* Refused */.Lw(`an entry in it has more than ${(0,units/* formatBytes */.z3)(MAX_HEADER_BYTES)} of headers`);
}
class TarParser {
    reader;
    /** Where the next header is. */
    next = 0;
    ending = 'no-marker';
    globals = {};
    overrides = {};
    /** Whether an extension header is waiting for its entry. */
    entryDue = false;
    headerBytes = 0;
    padding = 0;
    started = false;
    constructor(reader) {
        this.reader = reader;
    }
    /** Deals with a block that is no header. Gives the header after the end marker, if any. */
    async passEnd(block) {
        if (leadingZeros(block) < BLOCK) {
            if (this.next === 0)
                throw notTar();
            if (block.length === BLOCK)
                throw badTar(`a damaged header at byte ${this.next}`);
            if (block.length > 0 || this.entryDue)
                throw (0,errors/* endsEarly */.c2)(TAR);
            return undefined;
        }
        if (this.entryDue)
            throw badTar('an extended header without an entry');
        try {
            return await this.passMarker();
        }
        catch (error) {
            if (!(error instanceof errors/* TrailingData */.B2))
                throw error;
            this.ending = 'trailing-data';
            return undefined;
        }
    }
    /** Goes on from a block of zeros. */
    async passMarker() {
        const { reader } = this;
        const zeros = await skipZeros(reader, MAX_PADDING - this.padding);
        this.padding += BLOCK + zeros;
        if ((await reader.peek(1)).length === 0) {
            this.ending = 'marker';
            return undefined;
        }
        const anotherTar = zeros >= BLOCK && zeros % BLOCK === 0;
        if (anotherTar && isWholeHeader(await reader.peek(BLOCK)))
            return reader.read(BLOCK);
        if (!this.started)
            throw notTar();
        // An end marker is two blocks. One alone, with more of the tar to come, is a wiped header.
        if (zeros < BLOCK && !(await this.restIsPadding())) {
            throw badTar(`a zeroed header at byte ${this.next}`);
        }
        await skipRest(reader);
        this.ending = 'trailing-data';
        return undefined;
    }
    /** Whether the bytes end within the limit for padding, with no header and no end marker. */
    async restIsPadding() {
        const { reader } = this;
        await reader.skipTo(padded(reader.position));
        for (let zeroBlocks = 0; reader.position < this.next + MAX_PADDING;) {
            const block = reader.take(BLOCK) ?? (await reader.read(BLOCK));
            if (block.length < BLOCK)
                return zeroBlocks < 2;
            if (isHeader(block))
                return false;
            zeroBlocks = leadingZeros(block) === BLOCK ? zeroBlocks + 1 : 0;
        }
        return false;
    }
    /** The length of an extension header's data, which it is safe to hold. */
    extensionLength(block) {
        const length = sizeOf(block);
        checkHeaderBytes((this.headerBytes += BLOCK + length));
        this.next = this.reader.position + padded(length);
        return length;
    }
    extend(type, data) {
        if (type === 'g') {
            applyPax(this.globals, data);
            delete this.globals.sparse;
        }
        if (type === 'L')
            this.overrides.path = textAt(data, 0, data.length);
        else if (type === 'K')
            this.overrides.target = textAt(data, 0, data.length);
        else if (type === 'x' || type === 'X')
            applyPax(this.overrides, data);
        else
            return;
        this.entryDue = true;
    }
    /** A promise only where it has to wait for bytes. */
    entry(block, type) {
        const own = this.overrides;
        const globals = this.globals;
        this.overrides = {};
        this.entryDue = false;
        this.headerBytes = 0;
        this.started = true;
        const path = own.sparse?.path ?? own.path ?? globals.path ?? pathOf(block);
        const mode = modeOf(block);
        const mtime = own.mtime ?? globals.mtime ?? mtimeOf(block);
        this.next = this.reader.position;
        const kind = BARE_KINDS.get(type);
        if (kind === 'symlink' || kind === 'hardlink') {
            const target = own.target ?? globals.target ?? targetOf(block);
            return { kind, path, mode, mtime, target };
        }
        if (kind)
            return { kind, path, mode, mtime };
        if (type === 'M')
            throw new errors/* Refused */.Lw('it is one volume of a multi-volume tar');
        const size = own.size ?? globals.size ?? sizeOf(block);
        this.next += padded(size);
        // `D` is a directory in GNU's incremental dumps. In v7 a slash marks one.
        if (type === 'D' || path.endsWith('/')) {
            return this.directory({ kind: 'directory', path, mode, mtime }, type, size);
        }
        const plain = type !== 'S' && !own.sparse;
        const content = plain && size <= formats_content/* SMALL_FILE */.Pg ? this.reader.take(size) : undefined;
        if (content)
            return { kind: 'file', path, mode, mtime, size, content };
        return this.file({ kind: 'file', path, mode, mtime, size }, block, own);
    }
    /**
     * A directory has no data, whatever its size says. But a dump lists the directory's names there,
     * and a few writers store bytes all the same, so what follows decides.
     */
    async directory(entry, type, size) {
        if (size === 0)
            return entry;
        const following = await this.reader.peek(BLOCK);
        const mayBeEnd = type !== 'D' && leadingZeros(following) === following.length;
        if (mayBeEnd || isWholeHeader(following))
            this.next = this.reader.position;
        else
            checkHeaderBytes(size);
        return entry;
    }
    async file(file, block, own) {
        const { reader } = this;
        const old = typeOf(block) === 'S' ? await readOldMap(reader, block) : undefined;
        // The stored size leaves out an old map's blocks, and counts a pax map's.
        const end = reader.position + file.size;
        this.next = reader.position + padded(file.size);
        const sparse = old ?? (own.sparse && (await readPaxMap(reader, own.sparse)));
        const stored = end - reader.position;
        const holes = sparse && { size: sparse.size, extents: extentsOf(sparse, stored) };
        const content = stored <= formats_content/* SMALL_FILE */.Pg ? await (0,formats_content/* readExactly */.Lo)(reader, stored, TAR) : (0,formats_content/* streamTo */._S)(reader, end, TAR);
        return { ...file, ...holes, content };
    }
}
async function* readTar(bytes) {
    const reader = new ByteReader(bytes);
    const tar = new TarParser(reader);
    try {
        while (true) {
            if (!reader.skipAtHand(tar.next) && !(await reader.skipTo(tar.next)))
                throw (0,errors/* endsEarly */.c2)(TAR);
            const found = reader.take(BLOCK) ?? (await reader.read(BLOCK));
            const block = isWholeHeader(found) ? found : await tar.passEnd(found);
            if (!block)
                return { ending: tar.ending };
            const type = typeOf(block);
            if (EXTENSION_TYPES.includes(type)) {
                const length = tar.extensionLength(block);
                tar.extend(type, reader.take(length) ?? (await (0,formats_content/* readExactly */.Lo)(reader, length, TAR)));
            }
            else {
                yield tar.entry(block, type);
            }
        }
    }
    finally {
        await reader.close();
    }
}

;// CONCATENATED MODULE: ./build/fetch/formats/zip/end-record.js


/** Room for the longest comment, and for the whole directory of most zips. */
const TAIL = 256 * units/* KiB */.ty;
const END = { signature: Buffer.from('PK\x05\x06'), length: 22 };
const LOCATOR = { signature: 0x07064b50, length: 20 };
const END64 = { signature: 0x06064b50, length: 56 };
const badZip = (what) => new errors/* Damaged */.WM(`the zip has ${what}`);
const noDirectory = () => badZip('no directory at its end, so it may have been cut short');
function uint64(bytes, at) {
    const value = bytes.readUInt32LE(at) + bytes.readUInt32LE(at + 4) * 2 ** 32;
    if (!Number.isSafeInteger(value))
        throw badZip('an impossible size');
    return value;
}
async function readEnd64(readAt, locatorAt, locator) {
    // It is nearly always just before its locator, and a prefix makes the stated offset wrong.
    const latest = locatorAt - END64.length;
    for (const position of [latest, uint64(locator, 8)]) {
        if (position < 0 || position > latest)
            continue;
        const record = await readAt(position, position + END64.length);
        if (record.readUInt32LE(0) !== END64.signature)
            continue;
        return {
            position,
            disk: record.readUInt32LE(16),
            count: uint64(record, 32),
            length: uint64(record, 40),
            offset: uint64(record, 48),
        };
    }
    throw badZip('no zip64 end record');
}
async function readEnd(readAt, position) {
    const locatorAt = position - LOCATOR.length;
    const locator = locatorAt < 0 ? undefined : await readAt(locatorAt, position);
    if (locator?.readUInt32LE(0) === LOCATOR.signature)
        return readEnd64(readAt, locatorAt, locator);
    const record = await readAt(position, position + END.length);
    return {
        position,
        disk: record.readUInt16LE(4),
        count: record.readUInt16LE(10),
        length: record.readUInt32LE(12),
        offset: record.readUInt32LE(16),
    };
}
/** The signature can also occur in a comment, so a record that ends the file exactly wins. */
function findEnd(tail) {
    let beforeJunk;
    for (let at = tail.length - END.length; at >= 0; at--) {
        at = tail.lastIndexOf(END.signature, at);
        if (at < 0)
            break;
        const end = at + END.length + tail.readUInt16LE(at + 20);
        if (end === tail.length)
            return at;
        if (end < tail.length)
            beforeJunk ??= at;
    }
    if (beforeJunk === undefined)
        throw noDirectory();
    return beforeJunk;
}
async function locateDirectory(readAt, size) {
    const tailStart = Math.max(0, size - TAIL);
    const end = await readEnd(readAt, tailStart + findEnd(await readAt(tailStart, size)));
    if (end.disk !== 0)
        throw new errors/* Refused */.Lw('it is one part of a split zip');
    const start = end.position - end.length;
    if (start < end.offset)
        throw badZip('a directory that lies outside it');
    return { start, length: end.length, count: end.count, prefix: start - end.offset };
}

// EXTERNAL MODULE: ./build/platform/errors.js
var platform_errors = __webpack_require__(34779);
;// CONCATENATED MODULE: ./build/fetch/formats/zip/inflate.js




/** With this much room, zlib stays in its fast loop to the end and needs no second buffer. */
const SPARE_OUTPUT = 320;
const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
const GZIP_TRAILER_LENGTH = 8;
const named = ({ path }) => `the zip's entry ${JSON.stringify(path)}`;
const damaged = (entry, problem) => new errors/* Damaged */.WM(`${named(entry)} ${problem}`);
const isDeflated = ({ entry, bytes }) => entry.deflated && bytes.length > 0;
const withRoomFor = (size) => ({
    chunkSize: size + SPARE_OUTPUT,
    maxOutputLength: size + SPARE_OUTPUT,
});
function checkContent(entry, size, crc) {
    if (size !== entry.size)
        throw damaged(entry, 'does not have its stated size');
    if (crc !== entry.crc)
        throw damaged(entry, 'fails its CRC check');
}
function inflateOne({ entry, bytes }) {
    try {
        return (0,external_node_zlib_.inflateRawSync)(bytes, withRoomFor(entry.size));
    }
    catch (error) {
        throw damaged(entry, `is damaged (${(0,platform_errors/* messageOf */.bD)(error)})`);
    }
}
function unpackOne(packed) {
    const content = isDeflated(packed) ? inflateOne(packed) : packed.bytes;
    checkContent(packed.entry, content.length, content.length > 0 ? (0,external_node_zlib_.crc32)(content) : 0);
    return content;
}
/**
 * Setting up zlib costs more than inflating a small file. So the entries become the members of one
 * gzip stream, whose trailers have zlib check each CRC and size. Gives nothing if any is amiss.
 */
function inflateTogether(group) {
    if (group.length < 2)
        return undefined;
    const framing = GZIP_HEADER.length + GZIP_TRAILER_LENGTH;
    const gzip = Buffer.allocUnsafe(group.reduce((sum, { bytes }) => sum + bytes.length + framing, 0));
    let at = 0;
    let size = 0;
    for (const { entry, bytes } of group) {
        gzip.set(GZIP_HEADER, at);
        gzip.set(bytes, (at += GZIP_HEADER.length));
        at = gzip.writeUInt32LE(entry.crc, at + bytes.length);
        at = gzip.writeUInt32LE(entry.size, at);
        size += entry.size;
    }
    try {
        const contents = (0,external_node_zlib_.gunzipSync)(gzip, withRoomFor(size));
        return contents.length === size ? contents : undefined;
    }
    catch {
        return undefined;
    }
}
/** Each entry with its checked content. */
function* unpackSmall(group) {
    const contents = inflateTogether(group.filter(isDeflated));
    let at = 0;
    for (const packed of group) {
        const { entry } = packed;
        const together = contents && isDeflated(packed);
        yield [entry, together ? contents.subarray(at, (at += entry.size)) : unpackOne(packed)];
    }
}
/** An entry's content as it comes. It is checked at its end. */
async function* unpackLarge(entry, packed) {
    const chunks = entry.deflated
        ? (0,pump/* pump */.r)((0,external_node_zlib_.createInflateRaw)({ chunkSize: pump/* OUTPUT_CHUNK */.c }), packed, named(entry))
        : packed;
    let size = 0;
    let crc = 0;
    for await (const chunk of chunks) {
        size += chunk.length;
        if (size > entry.size)
            break;
        crc = (0,external_node_zlib_.crc32)(chunk, crc);
        yield chunk;
    }
    checkContent(entry, size, crc);
}

;// CONCATENATED MODULE: ./build/fetch/formats/zip/entries.js






const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };
const ZIP = 'the zip';
/** Small entries are inflated together, in groups of about this size. */
const GROUP = 256 * units/* KiB */.ty;
/** Some Windows tools turn the slashes in only one of a name's two copies. */
function checkName(entry, name) {
    if (name === entry.rawName)
        return;
    if (name.replaceAll('\\', '/') === entry.rawName.replaceAll('\\', '/'))
        return;
    throw damaged(entry, 'has another name in its own header');
}
function toEntry({ kind, path, mode, size }, content) {
    if (kind === 'file')
        return { kind, path, mode, size, content };
    if (kind === 'symlink')
        return { kind, path, mode, target: (0,file_names/* decodeName */.e4)(content) };
    return { kind, path, mode };
}
async function* streaming(entry, packed) {
    const { kind, path, mode, size } = entry;
    if (kind !== 'file')
        throw damaged(entry, `is too large for a ${kind}`);
    const content = unpackLarge(entry, packed);
    try {
        yield { kind, path, mode, size, content };
    }
    finally {
        await content.return();
    }
}
const isSmall = ({ size, packedSize }) => size <= formats_content/* SMALL_FILE */.Pg && packedSize <= 2 * formats_content/* SMALL_FILE */.Pg;
/** `bytes` runs from the first entry's `start` to the last one's `end`. Gaps are skipped. */
async function* readZipEntries(entries, bytes) {
    const reader = new ByteReader(bytes, entries[0]?.start);
    let group = [];
    let grouped = 0;
    try {
        for (const [index, entry] of entries.entries()) {
            const { start, size, packedSize } = entry;
            if (!reader.skipAtHand(start) && !(await reader.skipTo(start)))
                throw (0,errors/* endsEarly */.c2)(ZIP);
            const header = reader.take(LOCAL_HEADER.length) ?? (await (0,formats_content/* readExactly */.Lo)(reader, LOCAL_HEADER.length, ZIP));
            const nameLength = header.readUInt16LE(26);
            const fieldsLength = nameLength + header.readUInt16LE(28);
            const dataEnd = reader.position + fieldsLength + packedSize;
            if (header.readUInt32LE(0) !== LOCAL_HEADER.signature || dataEnd > entry.end) {
                throw damaged(entry, 'has a damaged header');
            }
            const fields = reader.take(fieldsLength) ?? (await (0,formats_content/* readExactly */.Lo)(reader, fieldsLength, ZIP));
            checkName(entry, fields.toString('latin1', 0, nameLength));
            if (!isSmall(entry)) {
                yield* streaming(entry, (0,formats_content/* streamTo */._S)(reader, dataEnd, ZIP));
                continue;
            }
            const packed = reader.take(packedSize) ?? (await (0,formats_content/* readExactly */.Lo)(reader, packedSize, ZIP));
            group.push({ entry, bytes: packed });
            grouped += size + entry.end - start;
            const next = entries[index + 1];
            if (next && isSmall(next) && grouped < GROUP)
                continue;
            for (const [each, content] of unpackSmall(group))
                yield toEntry(each, content);
            [group, grouped] = [[], 0];
        }
        // Reading past the last byte lets the source finish, and check what it has to.
        const end = entries.at(-1)?.end ?? 0;
        if (!(await reader.skipTo(end)))
            throw (0,errors/* endsEarly */.c2)(ZIP);
        await reader.some();
    }
    finally {
        await reader.close();
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./build/fetch/formats/zip/names.js



/** The upper half of code page 437, which is a zip's unless it says otherwise. */
const CP437 = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
    '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
const NOT_ASCII = /[\x80-\xff]/;
/** `unicodePath` is Info-ZIP's extra field: a version, the CRC of the plain name, then UTF-8. */
function decodeZipName(name, flaggedUtf8, unicodePath) {
    if (flaggedUtf8)
        return (0,file_names/* decodeName */.e4)(name);
    // With another CRC, the entry was renamed by a tool that did not know the field.
    if (unicodePath && unicodePath.length > 5 && unicodePath.readUInt32LE(1) === (0,external_node_zlib_.crc32)(name)) {
        return (0,file_names/* decodeName */.e4)(unicodePath.subarray(5));
    }
    if ((0,external_node_buffer_.isUtf8)(name))
        return name.toString();
    return Array.from(name, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

;// CONCATENATED MODULE: ./build/fetch/formats/zip/record.js



const RECORD_LENGTH = 46;
const SIGNATURE = 0x02014b50;
const record_FLAG = { encrypted: 0x1, utf8: 0x800 };
const EXTRA = { zip64: 0x1, unicodePath: 0x7075 };
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS = {
    1: 'Shrink',
    6: 'Implode',
    9: 'Deflate64',
    12: 'bzip2',
    14: 'LZMA',
    93: 'zstd',
    95: 'xz',
    98: 'PPMd',
};
/** Unix and macOS. */
const UNIX_HOSTS = [3, 19];
/** FAT, HPFS, NTFS (by either of its numbers) and VFAT. */
const DOS_HOSTS = [0, 6, 10, 11, 14];
const DOS_DIRECTORY = 0x10;
const TYPE = { mask: 0o170000, file: 0o100000, directory: 0o040000, symlink: 0o120000 };
const badDirectory = () => badZip('a damaged directory');
function findExtra(bytes, start, end, id) {
    for (let at = start; at + 4 <= end;) {
        const next = at + 4 + bytes.readUInt16LE(at + 2);
        if (bytes.readUInt16LE(at) === id)
            return bytes.subarray(at + 4, Math.min(next, end));
        at = next;
    }
    return undefined;
}
/** The zip64 field holds, in this order, those of the numbers that did not fit. */
function widen(entry, zip64) {
    let at = 0;
    for (const key of ['size', 'packedSize', 'start']) {
        if (entry[key] !== SEE_ZIP64)
            continue;
        if (at + 8 > zip64.length)
            throw badDirectory();
        entry[key] = uint64(zip64, at);
        at += 8;
    }
}
function kindOf({ path, size }, unixMode, dosBits) {
    const type = unixMode & TYPE.mask;
    if (path.endsWith('/'))
        return 'directory';
    if (type === TYPE.symlink)
        return 'symlink';
    // What was zipped from a pipe has the pipe's type, and is a file all the same.
    if (type === TYPE.file || size > 0)
        return 'file';
    if (type === TYPE.directory || dosBits & DOS_DIRECTORY)
        return 'directory';
    return type === 0 ? 'file' : 'special';
}
function checkSupported(path, flags, method) {
    if (flags & record_FLAG.encrypted)
        throw new errors/* Refused */.Lw(`its entry ${JSON.stringify(path)} is encrypted`);
    if (method === STORED || method === DEFLATED)
        return;
    throw new errors/* Refused */.Lw(`its entry ${JSON.stringify(path)} is compressed with ` +
        `${OTHER_METHODS[method] ?? `method ${method}`}, and only deflate is supported in a zip`);
}
/** Adds the record at `at` to `entries`, and gives the offset of the next. */
function readRecord(bytes, at, entries) {
    const nameStart = at + RECORD_LENGTH;
    if (nameStart > bytes.length || bytes.readUInt32LE(at) !== SIGNATURE)
        throw badDirectory();
    const nameEnd = nameStart + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const next = extraEnd + bytes.readUInt16LE(at + 32);
    if (next > bytes.length)
        throw badDirectory();
    const host = bytes.readUInt8(at + 5);
    const flags = bytes.readUInt16LE(at + 8);
    const method = bytes.readUInt16LE(at + 10);
    const unixMode = UNIX_HOSTS.includes(host) ? bytes.readUInt16LE(at + 40) : 0;
    const rawName = bytes.toString('latin1', nameStart, nameEnd);
    const unicodePath = findExtra(bytes, nameEnd, extraEnd, EXTRA.unicodePath);
    let path = rawName;
    if (unicodePath || NOT_ASCII.test(rawName)) {
        path = decodeZipName(bytes.subarray(nameStart, nameEnd), !!(flags & record_FLAG.utf8), unicodePath);
    }
    if (DOS_HOSTS.includes(host))
        path = path.replaceAll('\\', '/');
    checkSupported(path, flags, method);
    const entry = {
        path,
        kind: 'file',
        mode: unixMode === 0 ? undefined : unixMode & 0o7777,
        size: bytes.readUInt32LE(at + 24),
        start: bytes.readUInt32LE(at + 42),
        end: 0,
        deflated: method === DEFLATED,
        packedSize: bytes.readUInt32LE(at + 20),
        crc: bytes.readUInt32LE(at + 16),
        rawName,
    };
    const zip64 = findExtra(bytes, nameEnd, extraEnd, EXTRA.zip64);
    if (zip64)
        widen(entry, zip64);
    entry.kind = kindOf(entry, unixMode, bytes.readUInt8(at + 38));
    entries.push(entry);
    return next;
}

;// CONCATENATED MODULE: ./build/fetch/formats/zip/directory.js





/** The directory is held in memory. Real ones have about 100 bytes for each entry. */
const maxDirectoryLength = (count) => Math.min(16 * units/* MiB */.lv + count * units/* KiB */.ty, 1024 * units/* MiB */.lv);
/** Reads the tail once, and asks for nothing in it again. */
async function keepingTail(readAt, size) {
    const exactly = async (start, end) => {
        const bytes = start < end ? await readAt(start, end) : Buffer.alloc(0);
        if (bytes.length !== end - start)
            throw (0,errors/* endsEarly */.c2)('the zip');
        return bytes;
    };
    const tailStart = Math.max(0, size - TAIL);
    const tail = await exactly(tailStart, size);
    return async (start, end) => {
        if (start >= tailStart)
            return tail.subarray(start - tailStart, end - tailStart);
        if (end <= tailStart)
            return exactly(start, end);
        return Buffer.concat([await exactly(start, tailStart), tail.subarray(0, end - tailStart)]);
    };
}
function directory_checkCount(count, maxEntries) {
    if (count > maxEntries)
        throw (0,errors/* tooManyEntries */.qp)(maxEntries);
}
/** Sorts the entries, and gives each the bytes up to the next. Shared bytes are how bombs work. */
function place(entries, directory) {
    entries.sort((a, b) => a.start - b.start);
    let end = directory.start;
    for (const entry of entries.toReversed()) {
        entry.start += directory.prefix;
        entry.end = end;
        if (entry.start + LOCAL_HEADER.length + entry.packedSize > end) {
            throw badZip('entries that overlap');
        }
        end = entry.start;
    }
}
async function readZipDirectory(readAt, size, maxEntries) {
    const read = await keepingTail(readAt, size);
    const directory = await locateDirectory(read, size);
    const { start, length, count, prefix } = directory;
    directory_checkCount(count, maxEntries);
    if (length > maxDirectoryLength(count)) {
        const entries = (0,units/* plural */.LS)(count, 'entry', 'entries');
        throw new errors/* Refused */.Lw(`its directory takes ${(0,units/* formatBytes */.z3)(length)}, too much for ${entries}`);
    }
    // A zip that was cut short can end in the directory of another that is stored inside it.
    if (prefix > 0 && (await read(0, 4)).readUInt32LE(0) === LOCAL_HEADER.signature) {
        throw noDirectory();
    }
    const bytes = await read(start, start + length);
    const entries = [];
    for (let at = 0; at < length;) {
        at = readRecord(bytes, at, entries);
        directory_checkCount(entries.length, maxEntries);
    }
    // Writers without zip64 let the count wrap around.
    if (entries.length !== count && entries.length % 2 ** 16 !== count)
        throw badDirectory();
    place(entries, directory);
    return { entries };
}

;// CONCATENATED MODULE: ./build/fetch/formats/index.js









/***/ }),

/***/ 82144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isOwnedName),
/* harmony export */   Sy: () => (/* binding */ LOCK_NAME),
/* harmony export */   ce: () => (/* binding */ isReservedName),
/* harmony export */   th: () => (/* binding */ STAGING_PREFIX),
/* harmony export */   xZ: () => (/* binding */ RECOVERED_PREFIX)
/* harmony export */ });
// The names that a fetch uses for itself in `path`.
const STAGING_PREFIX = '.ci-guard-';
const LOCK_NAME = '.ci-guard-merge';
const RECOVERED_PREFIX = '.ci-guard-recovered-';
/** The prefix, the owner's tag and six random characters. */
const isOwnedName = (name) => /^\.ci-guard-[\da-f]{12}-\d+-\d+-[\da-z]{6}$/i.test(name);
/** Such a directory is never searched for sources, nor given to an archive as its own. */
const isReservedName = (name) => isOwnedName(name) || name.toLowerCase() === LOCK_NAME || name.startsWith(RECOVERED_PREFIX);


/***/ }),

/***/ 3014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ thisThread)
});

;// CONCATENATED MODULE: ./build/fetch/schedule/channel.js
/** A queue of chunks with one writer and one reader. The writer bounds its length. */
class Channel {
    chunks = [];
    failure;
    wake;
    ended = false;
    push(chunk) {
        this.chunks.push(chunk);
        this.wake?.();
    }
    end() {
        this.ended = true;
        this.wake?.();
    }
    fail(error) {
        this.failure ??= { error };
        this.wake?.();
    }
    async *[Symbol.asyncIterator]() {
        while (true) {
            if (this.failure)
                throw this.failure.error;
            const chunk = this.chunks.shift();
            if (chunk) {
                yield chunk;
            }
            else if (this.ended) {
                return;
            }
            else {
                await new Promise((resolve) => (this.wake = resolve));
            }
        }
    }
}

// EXTERNAL MODULE: ./build/fetch/transport/blob.js
var blob = __webpack_require__(54130);
// EXTERNAL MODULE: ./build/fetch/formats/index.js + 16 modules
var formats = __webpack_require__(31340);
// EXTERNAL MODULE: ./build/fetch/writer/staged.js
var staged = __webpack_require__(69005);
// EXTERNAL MODULE: ./build/fetch/writer/tally.js
var tally = __webpack_require__(39025);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/heap.js
var heap = __webpack_require__(49050);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/disk.js
var disk = __webpack_require__(82865);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/fetch/disk/errors.js
var disk_errors = __webpack_require__(88414);
;// CONCATENATED MODULE: ./build/fetch/disk/floor.js



/** Even an empty file or a folder can take a block. */
const BLOCK = 4 * units/* KiB */.ty;
/** Keeps one writer above `min-free-disk`. It looks at the disk more often as that comes nearer. */
class Floor {
    folder;
    minFree;
    writers;
    unchecked = 0;
    constructor(folder, minFree, 
    /** How many threads may be writing to the same disk at this moment. */
    writers) {
        this.folder = folder;
        this.minFree = minFree;
        this.writers = writers;
    }
    /** Call before writing `bytes`. */
    claim(bytes) {
        if (this.minFree === 0)
            return;
        this.unchecked -= bytes + BLOCK;
        if (this.unchecked >= 0)
            return;
        const headroom = (0,disk/* diskSpace */.aD)(this.folder).free - this.minFree - (bytes + BLOCK) * this.writers;
        if (headroom < 0) {
            throw new disk_errors/* NoRoom */.P(`going on would leave less than min-free-disk (${(0,units/* formatBytes */.z3)(this.minFree)})`);
        }
        this.unchecked = Math.min(headroom / 128, 16 * units/* MiB */.lv);
    }
}

// EXTERNAL MODULE: ./build/fetch/writer/entry-path.js
var entry_path = __webpack_require__(46855);
;// CONCATENATED MODULE: ./build/fetch/writer/file-content.js

/** Puts an entry's bytes where they belong in an open file, leaving a sparse file its holes. */
class FileContent {
    fd;
    entry;
    extent = 0;
    filled = 0;
    constructor(fd, entry) {
        this.fd = fd;
        this.entry = entry;
    }
    write(chunk) {
        for (let done = 0; done < chunk.length;) {
            const { offset, length } = this.entry.extents?.[this.extent] ?? WHOLE_FILE;
            const count = Math.min(chunk.length - done, length - this.filled);
            const written = (0,external_node_fs_.writeSync)(this.fd, chunk, done, count, offset + this.filled);
            done += written;
            this.filled += written;
            if (this.filled === length)
                [this.extent, this.filled] = [this.extent + 1, 0];
        }
    }
    end() {
        if (this.entry.extents)
            (0,external_node_fs_.ftruncateSync)(this.fd, this.entry.size);
    }
}
const WHOLE_FILE = { offset: 0, length: Infinity };

// EXTERNAL MODULE: ./build/fetch/writer/staging.js
var staging = __webpack_require__(86022);
;// CONCATENATED MODULE: ./build/fetch/writer/tree-writer.js











/** A name and a link's target are held in memory, so very long ones count as several entries. */
const weigh = (nameLength) => 1 + Math.floor(nameLength / 512);
/**
 * The one place that decides what an archive may write where. It works in a private folder that
 * holds no symlink, so a checked name cannot lead out of it.
 */
class TreeWriter {
    context;
    within;
    tree;
    floor;
    madeFolders = new Set(['']);
    folderWeight = 0;
    /** Kept only where the filesystem cannot tell us whether a name was spelled this way. */
    spellings = new Set();
    /** Kept only with `strip-components`: the name of the entry that each path holds. */
    holders = new Map();
    constructor(context, root, label, within) {
        this.context = context;
        this.within = within;
        this.tree = { root, label, links: new Map(), folders: new Map() };
        this.floor = new Floor(root, context.rules.minFreeDisk, context.rules.writers);
        context.staged.trees.push(this.tree);
    }
    /** Writes the archive's own tree, which other threads may be filling too. */
    static forArchive(context) {
        return new TreeWriter(context, (0,staging/* ownTree */.re)(context.stage));
    }
    /** Writes a tarball that lies in this archive. It gets a tree of its own, to be merged later. */
    forTarball(name) {
        return this.aside(name, (0,entry_path/* parentOf */.gN)((0,entry_path/* entryPath */.s3)(name, { stripComponents: 0 })));
    }
    /** Writes one entry to a tree of its own, so that the merge judges any clash. */
    apart(name) {
        return this.aside(name, this.within);
    }
    async add(entry) {
        const { rules, tally, staged, signal } = this.context;
        signal.throwIfAborted();
        const nameLength = entry.path.length + ('target' in entry ? entry.target.length : 0);
        tally.declare(weigh(nameLength), entry.kind === 'file' ? entry.size : 0, rules);
        const path = this.pathOf(entry.path);
        if (entry.kind === 'special')
            staged.skipped++;
        else if (path === '' && entry.kind !== 'directory')
            staged.stripped++;
        if (entry.kind === 'special' || path === '')
            return;
        if (rules.stripComponents > 0 && entry.kind !== 'directory')
            this.noteHolder(path, entry.path);
        try {
            this.floor.claim(0);
            this.makeFolder(entry.kind === 'directory' ? path : (0,entry_path/* parentOf */.gN)(path));
            if (entry.kind === 'file')
                await this.addFile(path, entry);
            else if (entry.kind === 'symlink')
                this.addSymlink(path, entry);
            else if (entry.kind === 'hardlink')
                this.addHardLink(path, entry);
            else
                this.addFolder(path, entry);
        }
        catch (error) {
            const why = UNUSABLE_NAMES[(0,errors/* codeOf */.$N)(error) ?? ''];
            throw why ? new formats/* Refused */.Lw(`its entry ${(0,platform_text/* quote */.hD)(entry.path)} ${why}`) : error;
        }
    }
    aside(label, within) {
        const root = external_node_fs_.mkdtempSync(`${this.context.stage}/aside-`);
        return new TreeWriter(this.context, root, label, within);
    }
    pathOf(name) {
        return (0,entry_path/* entryPath */.s3)(name, {
            within: this.within,
            stripComponents: this.context.rules.stripComponents,
        });
    }
    noteHolder(path, name) {
        const earlier = this.holders.get(path);
        if (earlier && (0,entry_path/* wholePath */.nA)(earlier) !== (0,entry_path/* wholePath */.nA)(name))
            this.context.staged.displaced++;
        this.holders.set(path, name);
    }
    locate(path) {
        return (0,staged/* locate */.x5)(this.tree.root, path);
    }
    makeFolder(path) {
        if (this.madeFolders.has(path))
            return;
        this.makeFolder((0,entry_path/* parentOf */.gN)(path));
        // One short name can imply thousands of folders.
        this.folderWeight += weigh(path.length);
        (0,tally/* checkLimits */.J)(this.folderWeight, 0, this.context.rules);
        this.floor.claim(0);
        external_node_fs_.mkdirSync(this.locate(path), { recursive: true });
        this.madeFolders.add(path);
    }
    addFolder(path, { mode, mtime }) {
        if (mode !== undefined || mtime !== undefined)
            this.tree.folders.set(path, { mode, mtime });
    }
    /**
     * Clears the way for a later entry of the same name, which wins as it does in tar. Returns false
     * if what is there has another spelling, and so is a different entry.
     */
    vacate(path) {
        this.tree.links.delete(path);
        const existing = external_node_fs_.lstatSync(this.locate(path), { throwIfNoEntry: false });
        if (!existing)
            return true;
        if (this.context.rules.foldsCase && !this.spellings.has(path))
            return false;
        if (existing.isDirectory())
            throw new formats/* Refused */.Lw(`it has a file and a folder at ${(0,platform_text/* quote */.hD)(path)}`);
        external_node_fs_.unlinkSync(this.locate(path));
        return true;
    }
    /** Runs `create`, which fails if the name is taken, and clears the way only if it was. */
    createAt(path, create) {
        this.tree.links.delete(path);
        let result;
        try {
            result = create(this.locate(path));
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
                throw error;
            if (!this.vacate(path))
                return this.spill(path).createAt(path, create);
            result = create(this.locate(path));
        }
        if (this.context.rules.foldsCase)
            this.spellings.add(path);
        return result;
    }
    /** A tree for a name that collides only by case, so that the merge can judge the conflict. */
    spill(path) {
        const writer = this.apart(path);
        writer.makeFolder((0,entry_path/* parentOf */.gN)(path));
        return writer;
    }
    async addFile(path, entry) {
        const { rules, tally, signal } = this.context;
        const mode = (entry.mode ?? 0o644) & 0o777;
        const fd = this.createAt(path, (location) => external_node_fs_.openSync(location, 'wx', mode));
        try {
            const content = new FileContent(fd, entry);
            const write = (chunk) => {
                this.floor.claim(chunk.length);
                content.write(chunk);
                tally.wrote(chunk.length);
                (0,heap/* discarded */.eo)(chunk.length);
            };
            if (Buffer.isBuffer(entry.content)) {
                write(entry.content);
            }
            else {
                for await (const chunk of entry.content) {
                    signal.throwIfAborted();
                    write(chunk);
                }
            }
            content.end();
            if (mode & rules.umask)
                external_node_fs_.fchmodSync(fd, mode);
            if (entry.mtime !== undefined)
                external_node_fs_.futimesSync(fd, (0,staged/* asTime */.GU)(entry.mtime), (0,staged/* asTime */.GU)(entry.mtime));
        }
        finally {
            external_node_fs_.closeSync(fd);
        }
    }
    addSymlink(path, { target, mtime }) {
        if (target === '' || target.includes('\0')) {
            throw new formats/* Refused */.Lw(`its symlink ${(0,platform_text/* quote */.hD)(path)} has no usable target`);
        }
        (this.vacate(path) ? this : this.spill(path)).tree.links.set(path, { target, mtime });
    }
    addHardLink(path, entry) {
        const original = this.pathOf(entry.target);
        const symlink = this.tree.links.get(original);
        if (symlink) {
            this.addSymlink(path, symlink);
            return;
        }
        const { foldsCase } = this.context.rules;
        const found = external_node_fs_.lstatSync(this.locate(original), { throwIfNoEntry: false });
        if (!found?.isFile() || (foldsCase && !this.spellings.has(original))) {
            const link = `its hard link ${(0,platform_text/* quote */.hD)(entry.path)} points to ${(0,platform_text/* quote */.hD)(entry.target)}`;
            throw new formats/* Refused */.Lw(`${link}, which is not a file that it has written`);
        }
        // tar stores a file that it was given twice as a link to itself.
        if (original === path)
            return;
        this.createAt(path, (location) => external_node_fs_.linkSync(this.locate(original), location));
    }
}
const UNUSABLE_NAMES = {
    EEXIST: 'needs a folder where it has a file',
    ENOTDIR: 'needs a folder where it has a file',
    ENAMETOOLONG: 'has a name that is too long for this filesystem',
    EILSEQ: 'has a name that this filesystem does not allow',
};

// EXTERNAL MODULE: ./build/fetch/unpack/tarball.js
var tarball = __webpack_require__(92860);
;// CONCATENATED MODULE: ./build/fetch/unpack/task.js






async function writeTar(bytes, writer, context) {
    async function* entries() {
        const { ending } = yield* formats/* readTar */.sB(formats/* decompress */.mF(bytes, context.reserveWindow));
        if (ending === 'no-marker')
            context.staged.unterminated = true;
        if (ending === 'trailing-data')
            context.staged.trailingData = true;
    }
    for await (const entry of entries())
        await writer.add(entry);
}
async function writePossibleTarball(file, writer, context) {
    const { content } = file;
    const reader = new formats/* ByteReader */.kP(Buffer.isBuffer(content) ? (0,blob/* once */.Oo)(content) : content);
    if ((0,tarball/* isTarball */.T)(file.path, await reader.peek(512))) {
        await writeTar(reader.rest(), writer.forTarball(file.path), context);
    }
    else {
        // Stripped, it may share its path with an entry that another thread is writing.
        const own = context.rules.stripComponents > 0 ? writer.apart(file.path) : writer;
        await own.add({ ...file, content: reader.rest() });
    }
}
async function writeZip({ entries, isArtifact, unpackTarballs }, bytes, writer, context) {
    for await (const entry of formats/* readZipEntries */.YJ(entries, bytes)) {
        if (isArtifact)
            entry.mode = artifactMode(entry);
        if (unpackTarballs && entry.kind === 'file' && (0,tarball/* isNamedLikeTarball */.j)(entry.path)) {
            await writePossibleTarball(entry, writer, context);
        }
        else {
            await writer.add(entry);
        }
    }
}
/** download-artifact gives every file 0644. We keep to that, but for the right to execute. */
function artifactMode({ kind, mode = 0 }) {
    if (kind !== 'file')
        return undefined;
    return mode & 0o111 ? 0o755 : 0o644;
}
/** A saved file's size is not known in advance, so it is held to the limit as it grows. */
async function* declaring(bytes, { tally, rules }) {
    for await (const chunk of bytes) {
        tally.declare(0, chunk.length, rules);
        yield chunk;
    }
}
async function runTask(task, bytes, host) {
    const { content, stage } = task;
    const rules = content.kind === 'file' ? { ...task.rules, stripComponents: 0 } : task.rules;
    const context = { ...host, stage, rules, tally: new tally/* Tally */.F(task.tally), staged: (0,staged/* nothingStaged */.gV)() };
    const writer = TreeWriter.forArchive(context);
    if (content.kind === 'tar')
        await writeTar(bytes, writer, context);
    else if (content.kind === 'zip')
        await writeZip(content, bytes, writer, context);
    else
        await writer.add({
            kind: 'file',
            path: content.name,
            size: 0,
            content: declaring(bytes, context),
        });
    return context.staged;
}

;// CONCATENATED MODULE: ./build/fetch/threads/lane.js


/**
 * The same memory under a new object. A batch that has waited in a queue counts as old, and would
 * outlive every minor collection.
 */
const renewed = ({ buffer, length }) => Buffer.from(structuredClone(buffer, { transfer: [buffer] }), 0, length);
const thisThread = {
    start(task, feeder) {
        const queue = new Channel();
        const abort = new AbortController();
        const reserveWindow = (bytes) => feeder.reserveWindow(bytes);
        async function* input() {
            for await (const batch of queue) {
                feeder.taken(batch.length);
                yield renewed(batch);
            }
        }
        return {
            push: (batch) => queue.push(batch),
            end: () => queue.end(),
            cancel() {
                abort.abort();
                queue.fail(abort.signal.reason);
            },
            done: runTask(task, input(), { signal: abort.signal, reserveWindow }),
        };
    },
};


/***/ }),

/***/ 7701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ unpackError),
/* harmony export */   Y: () => (/* binding */ packError)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _disk_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88414);
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31340);



/** The first that fits counts. */
const KINDS = [_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .Damaged */ .WM, _formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .Refused */ .Lw, _disk_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .NoRoom */ .P, _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$];
function packError(error) {
    return {
        kind: KINDS.findIndex((kind) => error instanceof kind),
        message: (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error),
        details: {
            stack: (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .stackOf */ .US)(error),
            code: (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error),
            syscall: (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isSystemError */ .Or)(error) ? 'on a thread' : undefined,
        },
    };
}
function unpackError({ kind, message, details }) {
    return Object.assign(new (KINDS[kind] ?? Error)(message), details);
}


/***/ }),

/***/ 54130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ collect),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   ax: () => (/* binding */ RangeMismatch),
/* harmony export */   jz: () => (/* binding */ StartOver)
/* harmony export */ });
/* harmony import */ var _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81452);

/** What has been read so far cannot be continued, so the archive must start from byte 0. */
class StartOver extends _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .NetworkError */ .Dr {
}
/** Two replies were not parts of one file, so the next download must be a single reply. */
class RangeMismatch extends StartOver {
}
async function collect(bytes) {
    const chunks = [];
    for await (const chunk of bytes)
        chunks.push(chunk);
    return Buffer.concat(chunks);
}
// eslint-disable-next-line @typescript-eslint/require-await -- readers take only async sources
async function* once(bytes) {
    yield bytes;
}


/***/ }),

/***/ 92860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isTarball),
/* harmony export */   j: () => (/* binding */ isNamedLikeTarball)
/* harmony export */ });
/* harmony import */ var _archive_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78404);
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31340);


const isNamedLikeTarball = (name) => (0,_archive_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitArchiveName */ .I)(name)?.kind === 'tar';
/** `head` is the first 512 bytes. */
const isTarball = (name, head) => isNamedLikeTarball(name) && ![undefined, 'zip'].includes((0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .sniff */ .ZF)(head));


/***/ }),

/***/ 45099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ isIllegalOnWindows)
/* harmony export */ });
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;
// eslint-disable-next-line no-control-regex -- Windows allows no control character in a name
const ILLEGAL = /[<>:"|?*\x00-\x1f]|[. ]$/;
/** `name` is one part of a path. */
const isIllegalOnWindows = (name) => ILLEGAL.test(name) || DEVICE.test(name);


/***/ }),

/***/ 46855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nA: () => (/* binding */ wholePath),
/* harmony export */   s3: () => (/* binding */ entryPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74031);
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31340);
/* harmony import */ var _windows_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45099);




const LONGEST_PATH = 4096;
const EMPTY_OR_DOTS = /(?:^|\/)\.{0,2}(?:\/|$)/;
/**
 * The path below the archive's folder at which an entry belongs, or `''` if nothing is left of its
 * name. It refuses every name that could lead anywhere else.
 */
function entryPath(name, placement) {
    const { within, stripComponents, windows = process.platform === 'win32' } = placement;
    const refuse = (why) => new _formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .Refused */ .Lw(`its entry ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} ${why}`);
    const separator = windows ? /[\\/]/ : '/';
    if (name.length > LONGEST_PATH)
        throw refuse(`has a name of over ${LONGEST_PATH} characters`);
    if (name.includes('\0'))
        throw refuse('has a NUL in its name');
    // Most names are fine as they are, and are not worth taking apart.
    if (!windows && !within && stripComponents === 0 && !EMPTY_OR_DOTS.test(name))
        return name;
    if ((windows ? /^([\\/]|[a-z]:)/i : /^\//).test(name))
        throw refuse('has an absolute path');
    const parts = (within ? `${within}/${name}` : name).split(separator).filter(Boolean);
    if (parts.includes('..'))
        throw refuse('has ".." in its path');
    // tar counts a leading `.` as a component.
    const kept = parts.slice(stripComponents).filter((part) => part !== '.');
    if (windows && kept.some(_windows_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isIllegalOnWindows */ .x)) {
        throw refuse('has a name that Windows does not allow');
    }
    return kept.join('/');
}
/** An entry's path before `strip-components`, which tells two entries that end up at one path apart. */
const wholePath = (name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(name);
const parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf('/'), 0));


/***/ }),

/***/ 33736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ newOwnedName),
/* harmony export */   N: () => (/* binding */ ownerState)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34779);
/* harmony import */ var _staging_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82144);
// The name of a staging folder or a lock says which process owns it, so that a later run can tell,
// without any file having been written, whether that process is certainly gone.





function ifReadable(read) {
    try {
        return read();
    }
    catch {
        return '';
    }
}
/** Stands for the set of processes that we can see. An id from another set proves nothing. */
function processSpace() {
    const boot = ifReadable(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)('/proc/sys/kernel/random/boot_id', 'utf8'));
    const namespace = ifReadable(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)('/proc/self/ns/pid'));
    const facts = JSON.stringify([(0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)(), boot, namespace]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(facts).digest('hex').slice(0, 12);
}
/** On Linux, a process's state and start time. The time tells it from a later user of its id. */
function processStatus(pid) {
    // The /proc of another namespace gives ids that mean other processes to us.
    if (ifReadable(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)('/proc/self')) !== String(process.pid))
        return undefined;
    const stat = ifReadable(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8'));
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, started] = [fields[0], fields[19]];
    return state && started ? { state, started } : undefined;
}
function newOwnedName() {
    const tag = [processSpace(), process.pid, processStatus(process.pid)?.started ?? 0];
    return _staging_name_js__WEBPACK_IMPORTED_MODULE_4__/* .STAGING_PREFIX */ .th + [...tag, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 6)].join('-');
}
/** With `id-in-use`, the process that has the owner's id may be a later one. */
function ownerState(name) {
    const [space, id, started] = name.slice(_staging_name_js__WEBPACK_IMPORTED_MODULE_4__/* .STAGING_PREFIX */ .th.length).split('-');
    const pid = Number(id);
    if (space !== processSpace() || !(pid > 0))
        return 'unknown';
    const status = started === '0' ? undefined : processStatus(pid);
    if (status)
        return status.state === 'Z' || status.started !== started ? 'dead' : 'alive';
    try {
        process.kill(pid, 0);
        return 'id-in-use';
    }
    catch (error) {
        return (0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ESRCH' ? 'dead' : 'id-in-use';
    }
}


/***/ }),

/***/ 69005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ asTime),
/* harmony export */   bp: () => (/* binding */ stampFolders),
/* harmony export */   gV: () => (/* binding */ nothingStaged),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _platform_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57171);


const nothingStaged = () => ({
    trees: [],
    skipped: 0,
    stripped: 0,
    displaced: 0,
    unterminated: false,
    trailingData: false,
});
function combine(slices) {
    return {
        trees: slices.flatMap((slice) => slice.trees),
        skipped: slices.reduce((sum, slice) => sum + slice.skipped, 0),
        stripped: slices.reduce((sum, slice) => sum + slice.stripped, 0),
        displaced: slices.reduce((sum, slice) => sum + slice.displaced, 0),
        unterminated: slices.some((slice) => slice.unterminated),
        trailingData: slices.some((slice) => slice.trailingData),
    };
}
/** The system's form of `path` below `root`. */
const locate = (root, path) => (0,_platform_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeName */ .aA)(path ? `${root}/${path}` : root);
/** In seconds, about as far as a Date reaches. */
const FARTHEST = 8e12;
/** Node reads a negative number as "now", but takes any Date. */
const asTime = (seconds) => seconds >= 0 ? Math.min(seconds, FARTHEST) : new Date(Math.max(seconds, -FARTHEST) * 1000);
function stampFolders({ root, folders }) {
    for (const [path, { mode, mtime }] of folders) {
        // The owner keeps full rights, or nothing could be merged into the folder or remove it.
        if (mode !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(locate(root, path), (mode & 0o777) | 0o700);
        if (mtime !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(locate(root, path), asTime(mtime), asTime(mtime));
    }
}


/***/ }),

/***/ 86022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CP: () => (/* binding */ Staging),
/* harmony export */   IP: () => (/* binding */ removeOrWarn),
/* harmony export */   oC: () => (/* binding */ clearAbandoned),
/* harmony export */   re: () => (/* binding */ ownTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _platform_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(554);
/* harmony import */ var _platform_remove_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39040);
/* harmony import */ var _staging_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82144);
/* harmony import */ var _owner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33736);






/** Where in its stage an archive's own entries are written. */
const ownTree = (stage) => `${stage}/tree`;
function removeOrWarn(folder, reporter) {
    const problem = (0,_platform_remove_js__WEBPACK_IMPORTED_MODULE_3__/* .describeLeftovers */ .c5)((0,_platform_remove_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTrees */ .Ui)([folder]));
    if (problem)
        reporter.warning(`${folder} could not be removed: ${problem}`);
}
/** Clears what killed fetches left in `destination`. A fetch that may be running is left alone. */
function clearAbandoned(destination, reporter) {
    for (const name of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(destination).filter(_staging_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwnedName */ .$7)) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.join(destination, name);
        const state = (0,_owner_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerState */ .N)(name);
        if (state === 'dead') {
            reporter.info(`Removing ${folder}, which a killed fetch left behind.`);
            removeOrWarn(folder, reporter);
        }
        else if (state === 'unknown') {
            reporter.info(`Leaving ${folder}: a fetch on another machine or container may be using it.`);
        }
    }
}
/** A hidden folder in the destination, and so on its filesystem, where archives await their check. */
class Staging {
    reporter;
    /** The destination, with no symlink in it. */
    destination;
    foldsCase;
    folder;
    stages = 0;
    /** Empty ones are used again, since removing a folder can mean a wait for the disk. */
    spare = [];
    constructor(destination, reporter) {
        this.reporter = reporter;
        (0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ensureDirectory */ .EA)(destination);
        this.destination = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(destination);
        this.folder = node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.destination, (0,_owner_js__WEBPACK_IMPORTED_MODULE_4__/* .newOwnedName */ .J)());
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(this.folder, { mode: 0o700 });
        const inUpperCase = node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.destination, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(this.folder).toUpperCase());
        this.foldsCase = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(inUpperCase);
    }
    /** Gives `work` an empty folder for one archive, and removes whatever it leaves there. */
    async withStage(work) {
        const stage = this.spare.pop() ?? node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.folder, String(this.stages++));
        let emptied = false;
        try {
            // During a merge it lies outside our folder, and holds files from private directories.
            node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(stage, { recursive: true, mode: 0o770 });
            node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(ownTree(stage), { recursive: true });
            const result = await work(stage);
            emptied = node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(stage).length === 0;
            return result;
        }
        finally {
            if (emptied)
                this.spare.push(stage);
            else
                removeOrWarn(stage, this.reporter);
        }
    }
    remove() {
        removeOrWarn(this.folder, this.reporter);
    }
}


/***/ }),

/***/ 39025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Tally),
/* harmony export */   J: () => (/* binding */ checkLimits)
/* harmony export */ });
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92461);
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31340);


const [ENTRIES, DECLARED, WRITTEN] = [0, 1, 2];
function checkLimits(entries, bytes, limits) {
    if (entries > limits.maxEntries)
        throw (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_1__/* .tooManyEntries */ .qp)(limits.maxEntries);
    if (bytes > limits.maxUnpackedSize) {
        throw (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_1__/* .overLimit */ .W1)('unpacks to more', 'max-unpacked-size', (0,_platform_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatBytes */ .z3)(limits.maxUnpackedSize));
    }
}
/** What one archive has brought so far, in memory that all its threads share. */
class Tally {
    memory;
    counts;
    constructor(memory = new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT)) {
        this.memory = memory;
        this.counts = new BigInt64Array(memory);
    }
    get entries() {
        return this.add(ENTRIES, 0);
    }
    get bytesWritten() {
        return this.add(WRITTEN, 0);
    }
    /** Counts what is about to be written, and refuses it if that passes a limit. */
    declare(entries, bytes, limits) {
        checkLimits(0, bytes, limits);
        checkLimits(this.add(ENTRIES, entries), this.add(DECLARED, bytes), limits);
    }
    wrote(bytes) {
        this.add(WRITTEN, bytes);
    }
    add(index, amount) {
        return Number(Atomics.add(this.counts, index, BigInt(amount))) + amount;
    }
}


/***/ }),

/***/ 95105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ ADDRESS_SPACE_LIMIT),
/* harmony export */   v: () => (/* binding */ outOfMemory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34779);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
// `ulimit -v`, which batch systems set, counts the address space that a process reserves, used or
// not. V8 reserves 10 GiB for each WebAssembly instance, and over half a GiB for each thread.



/** With it, Node checks WebAssembly's bounds in code, and needs no such reserve. */
const NO_TRAP_HANDLER = '--disable-wasm-trap-handler';
function readLimit() {
    try {
        const limits = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/limits', 'latin1');
        return Number(/^Max address space +(\d+)/m.exec(limits)?.[1] ?? Infinity);
    }
    catch {
        return Infinity;
    }
}
/** In bytes. Infinity if there is none, and on any system but Linux. */
const ADDRESS_SPACE_LIMIT = readLimit();
const hasTrapHandler = () => ![...process.execArgv, process.env.NODE_OPTIONS].join(' ').includes(NO_TRAP_HANDLER);
/** `what` could not get its memory. */
function outOfMemory(what, { webAssembly = false } = {}) {
    const problem = `There is not enough memory for ${what}`;
    if (ADDRESS_SPACE_LIMIT === Infinity) {
        return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$(`${problem}. Lower "threads", or use a machine with more.`);
    }
    const remedy = webAssembly && hasTrapHandler() ? `set NODE_OPTIONS=${NO_TRAP_HANDLER}` : 'lower "threads"';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U$(`${problem}: ulimit -v limits the address space to ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(ADDRESS_SPACE_LIMIT)}. ` +
        `Raise that limit, or ${remedy}.`);
}


/***/ }),

/***/ 82865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ describeSpace),
/* harmony export */   Iv: () => (/* binding */ nearestExisting),
/* harmony export */   aD: () => (/* binding */ diskSpace),
/* harmony export */   ic: () => (/* binding */ mountPoint)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);



/** The path itself if it exists, else the closest folder above it that does. */
function nearestExisting(target) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target) || parent === target ? target : nearestExisting(parent);
}
/** Space on the filesystem that holds, or would hold, `target`. */
function diskSpace(target) {
    const { frsize, bsize, blocks, bavail, files, ffree } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(nearestExisting(target));
    // `bsize` is the best size for a transfer, far larger on some shares. Older Nodes give only that.
    const unit = frsize || bsize;
    return { size: blocks * unit, free: bavail * unit, freeInodes: files > 0 ? ffree : undefined };
}
function mountPoint(target) {
    let folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(nearestExisting(target));
    const device = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).dev;
    while (folder !== node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder)).dev === device) {
        folder = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(folder);
    }
    return folder;
}
/** `12.0 GiB of 72.0 GiB free, 9,000,000 inodes free` */
function describeSpace({ size, free, freeInodes }) {
    const inodes = freeInodes === undefined ? '' : `, ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(freeInodes)} inodes free`;
    return `${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(free)} of ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(size)} free${inodes}`;
}


/***/ }),

/***/ 57171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   VO: () => (/* binding */ lstatIfPresent),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Zv: () => (/* binding */ listNames),
/* harmony export */   aA: () => (/* binding */ encodeName),
/* harmony export */   e4: () => (/* binding */ decodeName)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
// File names are bytes. Those that are not UTF-8 travel in strings as lone surrogates, U+DC80 to
// U+DCFF, and become the same bytes again on the way to the filesystem.


const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;
function decodeName(bytes) {
    const decoded = bytes.toString();
    if (!decoded.includes('\ufffd'))
        return decoded;
    let name = '';
    for (let at = 0; at < bytes.length;) {
        const length = [1, 2, 3, 4].find((count) => (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes.subarray(at, at + count)));
        name += length
            ? bytes.toString('utf8', at, at + length)
            : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
        at += length ?? 1;
    }
    return name;
}
/** A name in the form that `node:fs` needs. */
function encodeName(name) {
    if (!ESCAPED_BYTE.test(name))
        return name;
    const parts = name.split(ESCAPED_BYTE);
    return Buffer.concat(parts.map((part, index) => index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part)));
}
/** The names in a directory, in the same form. */
const listNames = (directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory), 'buffer').map(decodeName);
/** Undefined if nothing is there. It does not follow a link. */
const lstatIfPresent = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(encodeName(file), { throwIfNoEntry: false });
/** The path with no link in it. */
const realPath = (file) => decodeName(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(encodeName(file), 'buffer'));
/** A file that this creates is private. */
function withFile(file, flags, work) {
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, flags, 0o600);
    try {
        return work(fd);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    }
}


/***/ }),

/***/ 49050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R$: () => (/* binding */ abandoned),
/* harmony export */   eo: () => (/* binding */ discarded),
/* harmony export */   p8: () => (/* binding */ keepHeapSmall)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
// V8's defaults suit a server with lasting objects. Ours stream gigabytes through a small heap.



/** A minor collection takes microseconds, and frees the buffers that were held only briefly. */
const MINOR_EVERY = 6 * _units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
/** A full one takes milliseconds, so it waits until this much more is held than before. */
const FULL_AFTER = 10 * _units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
let collect;
let sinceMinor = 0;
let lastHeld = 0;
let leastHeld = Infinity;
let abandonedBytes = 0;
/** Over a long stream, the space for short-lived objects would grow to 128 MB, for no gain. */
function keepHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1');
}
function exposeCollector() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--expose-gc');
    return (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)('gc');
}
/**
 * Tell it of the buffers that this thread has finished with. Left alone, about 100 MB of dead ones
 * would gather on each thread.
 */
function discarded(bytes) {
    sinceMinor += bytes;
    if (sinceMinor < MINOR_EVERY)
        return;
    sinceMinor = 0;
    collect ??= exposeCollector();
    const held = (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)().external_memory;
    const outlivedMinor = Math.min(held, lastHeld);
    lastHeld = held;
    leastHeld = Math.min(leastHeld, held);
    if (outlivedMinor < leastHeld + FULL_AFTER) {
        collect({ type: 'minor' });
    }
    else {
        collect();
        leastHeld = Infinity;
    }
}
/**
 * Tell it of memory that only a full collection frees, such as a WebAssembly instance's. A thread
 * that falls idle would never collect, and would keep it.
 */
function abandoned(bytes) {
    abandonedBytes += bytes;
    if (abandonedBytes < FULL_AFTER)
        return;
    abandonedBytes = 0;
    // The caller still holds it.
    setImmediate((collect ??= exposeCollector()));
}


/***/ }),

/***/ 15602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Mounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57171);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(554);




function readMountTable() {
    let table;
    try {
        table = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeName */ .e4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo'));
    }
    catch {
        return [];
    }
    const unescape = (field = '') => field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    return table.split('\n').map((line) => unescape(line.split(' ')[4]));
}
/** Where filesystems are mounted at this moment. Paths given to it must have no link in them. */
class Mounts {
    /** A bind mount can have its parent's device number, so on Linux the kernel is asked. */
    listed = new Set(readMountTable());
    /** `parent` is the directory that holds `file`. Only directories have a reliable device. */
    isMountPoint(file, stats, parent) {
        return this.listed.has(file) || (stats.isDirectory() && stats.dev !== parent.dev);
    }
    /** The first mount point at or below `file`. */
    findIn(file, onProgress) {
        const search = (each, parent) => {
            onProgress();
            const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(each);
            if (!stats || !parent)
                return undefined;
            if (this.isMountPoint(each, stats, parent))
                return each;
            for (const name of stats.isDirectory() ? namesIfReadable(each) : []) {
                const found = search(node_path__WEBPACK_IMPORTED_MODULE_1__.join(each, name), stats);
                if (found)
                    return found;
            }
            return undefined;
        };
        // The table also knows what lies in directories that we may not read.
        const listed = [...this.listed].filter((mount) => mount !== '' && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(file, mount));
        return listed.sort().find(mayExist) ?? search(file, (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)));
    }
}
/** The table goes on listing a mount that a later one hides. */
function mayExist(mount) {
    try {
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(mount) !== undefined;
    }
    catch {
        return true;
    }
}
function namesIfReadable(directory) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeName */ .aA)(directory), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(directory);
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ ensureDirectory),
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** An absolute path from one that a user typed, where a leading `~` is the home folder. */
function resolveUserPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(typed.replace(/^~(?=$|[\\/])/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
/** True if `target` is `folder` or lies below it. Compares names only and follows no link. */
function isWithin(folder, target) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(folder, target);
    return relative.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep)[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(relative);
}
/** As `mkdir -p`. On Windows, Node's own refuses a drive's root although it is there. */
function ensureDirectory(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
}


/***/ }),

/***/ 39040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jm: () => (/* binding */ retryWhileHeld),
/* harmony export */   Le: () => (/* binding */ makeWritable),
/* harmony export */   Ob: () => (/* binding */ whileWritable),
/* harmony export */   Ui: () => (/* binding */ removeTrees),
/* harmony export */   c5: () => (/* binding */ describeLeftovers),
/* harmony export */   fU: () => (/* binding */ renameWithRetry)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57171);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15602);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74031);
// The only code that removes a directory tree. eslint forbids doing so anywhere else.






const OWNER_ALL = 0o700;
const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']);
/** In milliseconds. */
const MAX_HOLD = 3000;
/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed or renamed meanwhile. This tries `change` again for up to `patience` ms.
 */
function retryWhileHeld(change, patience = MAX_HOLD) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            change();
            return;
        }
        catch (error) {
            const held = process.platform === 'win32' && HELD_OPEN.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '');
            if (!held || waited >= patience)
                throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
        }
    }
}
const renameWithRetry = (from, to) => retryWhileHeld(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(from, to));
/** Go and Bazel leave directories that their owner may not write to. False if it changed nothing. */
function makeWritable(directory, { mode, uid }) {
    if ((mode & OWNER_ALL) === OWNER_ALL || uid !== process.getuid?.())
        return false;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), (mode & 0o7777) | OWNER_ALL);
    return true;
}
function whileWritable(directory, stats, work) {
    if (!makeWritable(directory, stats))
        return work();
    try {
        return work();
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), stats.mode & 0o7777);
    }
}
/**
 * Removes files, links and directories with all that they hold. It follows no link at or below a
 * root, enters no mount, and throws no system error: the result says what is left.
 */
function removeTrees(roots, options = {}) {
    const result = { removed: 0, mounts: [], failures: [] };
    const mounts = new _mounts_js__WEBPACK_IMPORTED_MODULE_4__/* .Mounts */ .n();
    /** Runs `work`, which says whether `file` is gone. */
    function attempt(file, work) {
        try {
            return work();
        }
        catch (error) {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
                throw error;
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
                return true;
            result.failures.push({ file, error });
            return false;
        }
    }
    function remove(file, parent) {
        const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(file);
        if (!stats)
            return true;
        if (options.skip?.(file, stats))
            return false;
        if (mounts.isMountPoint(file, stats, parent)) {
            result.mounts.push(file);
            return false;
        }
        if (stats.isDirectory() && !whileWritable(file, stats, () => empty(file, stats)))
            return false;
        if (options.shouldRemove?.(file, stats) === false)
            return false;
        const removeEntry = stats.isDirectory() ? node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync : node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync;
        // After one hold has lasted, waiting for each of a thousand more would take an hour.
        const patience = result.failures.length === 0 ? MAX_HOLD : 0;
        retryWhileHeld(() => removeEntry((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(file)), patience);
        result.removed++;
        options.onRemoved?.(file, stats);
        return true;
    }
    function empty(directory, stats) {
        const children = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .listNames */ .Zv)(directory).map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name));
        return !children.map((child) => attempt(child, () => remove(child, stats))).includes(false);
    }
    for (const root of roots) {
        if (['', '.', '..'].includes(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)))
            throw new Error(`${root} names no entry`);
        attempt(root, () => {
            const holder = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
            const parent = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(holder);
            return !parent || remove(node_path__WEBPACK_IMPORTED_MODULE_1__.join(holder, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)), parent);
        });
    }
    return result;
}
/** Why a removal was not complete, as a clause, or undefined if it was. */
function describeLeftovers({ mounts: [mount], failures }) {
    const [first, ...others] = failures;
    if (!first)
        return mount && `a filesystem is mounted at ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(mount)}`;
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(first.error) + (others.length > 0 ? `, and ${others.length} more` : '');
}


/***/ })

};
