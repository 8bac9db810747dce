export const id = 2919;
export const ids = [2919];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 55599:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KE: () => (/* binding */ fetchArchives),
  ir: () => (/* reexport */ entry_selector/* filesGlob */.ir),
  I1: () => (/* reexport */ nameFilter),
  y4: () => (/* reexport */ newestOfEachName),
  TO: () => (/* reexport */ entry_selector/* prefixGlob */.TO),
  B5: () => (/* reexport */ shard),
  eh: () => (/* reexport */ summarize)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/platform/async.js
var platform_async = __webpack_require__(74922);
// EXTERNAL MODULE: ./build/platform/disk.js
var platform_disk = __webpack_require__(82865);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/http/client.js
var client = __webpack_require__(40876);
// EXTERNAL MODULE: ./build/platform/memory.js
var memory = __webpack_require__(27895);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/fetch/core/disk.js
var core_disk = __webpack_require__(78394);
;// CONCATENATED MODULE: ./build/fetch/core/limits.js


/** An estimate of extracted size over archive size, for archives that do not state the former. */
const EXPANSION_FACTOR = 4;
/** For the buffers of all archives in flight, apart from read-ahead and decoder windows. */
const MAX_BUFFER_MEMORY = 48 * units/* MiB */.lv;
/** The most that one archive buffers between the socket and the disk. */
const MAX_BUFFERS_PER_ARCHIVE = 4 * units/* MiB */.lv;
/** Enough for one `zstd --long=27` window and a few ordinary ones. */
const MAX_WINDOW_MEMORY = 136 * units/* MiB */.lv;
/** More tasks at once would use more memory and be no faster. */
const MAX_TASKS_PER_THREAD = 2;
/** How much of `buffers` an archive of this size takes. */
const bufferBytesFor = (size = Infinity) => Math.min(EXPANSION_FACTOR * size, MAX_BUFFERS_PER_ARCHIVE);
/**
 * The semaphores that the archives of one fetch share. They are acquired in this order:
 *
 *   1. `buffers`    by an archive, for one download attempt
 *   2. `spool`      by a zip that must be saved to disk before it can be read
 *   3. `disk`       by an archive whose size is known in advance, or by a zip, for one attempt
 *   4. `taskSlots`  by a task, while it has input to work on
 *   5. `windows`    by a task, from its decoder's first frame until it ends
 *   6. the mutex in `Destination`, then the `MergeLock` on disk, once the tasks have ended
 *
 * There is no deadlock, because nothing waits for one of these while it holds a later one, and the
 * holder of the last waits for none. Where work does not follow the order, it gives way:
 *
 * - An archive releases `disk` before it waits for `spool`, or for more `buffers` once a response
 *   has revealed its size.
 * - `Permit.resize` releases before it waits, so two holders that both need more cannot block each
 *   other. A request above the capacity is granted when it is the only one.
 * - A task that runs out of input releases its slot, so that a slow download blocks no other. It
 *   may hold a window by then, so it takes the slot back with `forceAcquire`, which never waits.
 * - A zip waits for its next task's slot while its earlier tasks hold slots and windows. Those
 *   already have all their input, so they finish regardless.
 * - With `on-conflict` first or last, an archive waits for all earlier ones before it commits. It
 *   releases `buffers` and `disk` first, since they may need them. They never need its place in
 *   `concurrency`, because archives start in the same order.
 *
 * Two other bounds cannot take part in a cycle. A download that finds the read-ahead memory in use
 * streams without it. Each task may queue some input, whatever the others have queued.
 */
class FetchLimits {
    /** Bytes of memory. */
    buffers = new platform_async/* Semaphore */.jf(() => MAX_BUFFER_MEMORY);
    /** One temporary zip on disk at a time. */
    spool = new platform_async/* Semaphore */.jf(() => 1);
    /** Bytes of free disk space. */
    disk;
    taskSlots;
    /** Bytes of memory for decoder windows. */
    windows = new platform_async/* Semaphore */.jf(() => MAX_WINDOW_MEMORY);
    /** `parallelism` is the number of threads that run tasks. */
    constructor(availableDisk, parallelism) {
        this.disk = new platform_async/* Semaphore */.jf(availableDisk);
        this.taskSlots = new platform_async/* Semaphore */.jf(() => MAX_TASKS_PER_THREAD * parallelism);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/remove.js
var remove = __webpack_require__(39040);
// EXTERNAL MODULE: ./build/fetch/core/paths.js
var core_paths = __webpack_require__(37439);
;// CONCATENATED MODULE: ./build/fetch/delete-archives.js







/** Changes if a local archive is replaced or rewritten. */
function fingerprint({ file }) {
    if (file.kind !== 'local')
        return undefined;
    const stats = (0,external_node_fs_.statSync)(file.path, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}
/** Implements `delete-archives`: deletes each local archive as soon as that can lose no data. */
class ArchiveDeleter {
    options;
    reporter;
    groups = new Map();
    deleted = new Set();
    constructor(archives, options, reporter) {
        this.options = options;
        this.reporter = reporter;
        const byRealPath = new Map();
        for (const { file } of options.deleteArchives ? archives : []) {
            if (file.kind !== 'local')
                continue;
            const real = (0,core_paths/* realPathIfExists */.NY)(file.path);
            const group = byRealPath.get(real) ?? { unread: 0, candidates: [] };
            group.unread++;
            byRealPath.set(real, group);
            this.groups.set(file.path, group);
        }
    }
    wasDeleted = (archive) => this.deleted.has(archive);
    /**
     * `outcome` is undefined for a file that was saved without extraction, which is never deleted.
     */
    completed(archive, outcome) {
        if (archive.file.kind !== 'local')
            return;
        const file = archive.file.path;
        const group = this.groups.get(file);
        if (!group)
            return;
        if (outcome)
            group.candidates.push({ archive, file, ...outcome });
        // With `last`, any later archive can still replace an entry of this one.
        if (--group.unread === 0 && this.options.onConflict !== 'last')
            this.deleteAllOrNone(group);
    }
    /** Deletes the archives that had to wait until every archive was complete. */
    finish() {
        for (const group of this.groups.values())
            this.deleteAllOrNone(group);
    }
    deleteAllOrNone(group) {
        const candidates = group.candidates.splice(0);
        const reasons = candidates.map((candidate) => this.reasonToKeep(candidate));
        const groupReason = reasons.some(Boolean)
            ? 'it is the same file as another archive that is kept'
            : undefined;
        for (const [index, { archive, file }] of candidates.entries()) {
            const reason = reasons[index] ?? groupReason ?? tryToDelete(file);
            if (reason)
                this.reporter.info(`Keeping ${(0,platform_text/* quote */.hD)(file)}: ${reason}.`);
            else
                this.deleted.add(archive);
        }
    }
    reasonToKeep(candidate) {
        const { archive, file } = candidate;
        const incomplete = candidate.incompleteReason();
        if (incomplete)
            return incomplete;
        const directory = (0,core_paths/* realPathIfExists */.NY)(external_node_path_.dirname(file));
        if (this.options.deleteOnlyWithin?.every((each) => !(0,paths/* isWithin */.UO)((0,core_paths/* realPathIfExists */.NY)(each), directory))) {
            return 'it is outside the workspace and the temp directory';
        }
        try {
            return fingerprint(archive) === candidate.fingerprint
                ? undefined
                : 'it has changed since it was read';
        }
        catch (error) {
            return couldNotDelete(error);
        }
    }
}
const couldNotDelete = (error) => `it could not be deleted (${(0,errors/* messageOf */.bD)(error)})`;
/** Returns the reason if it fails. */
function tryToDelete(file) {
    try {
        (0,remove/* retryWhileHeld */.Jm)(() => (0,external_node_fs_.unlinkSync)(file));
    }
    catch (error) {
        // Through a symlinked directory, two sources can be the same directory entry.
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
            return couldNotDelete(error);
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/http/request.js + 1 modules
var http_request = __webpack_require__(99216);
// EXTERNAL MODULE: ./build/platform/http/response.js
var http_response = __webpack_require__(50924);
// EXTERNAL MODULE: ./build/fetch/download/byte-source.js
var byte_source = __webpack_require__(48180);
;// CONCATENATED MODULE: ./build/fetch/download/ranges.js



/** A connection that delivered this much made progress, and resets the count of retries. */
const MIN_PROGRESS = 16 * units/* KiB */.ty;
/** A newer file could change again within the second that Last-Modified names. */
const MIN_AGE = 60_000;
function contentRange({ status, headers }) {
    const match = /^bytes (\d+)-(\d+)\/(\d+)$/i.exec(headers['content-range'] ?? '');
    if (status !== 206 || !match)
        return undefined;
    return { start: Number(match[1]), end: Number(match[2]) + 1, total: Number(match[3]) };
}
/** A strong validator (RFC 9110, 8.8): it changes whenever any byte of the file does. */
function versionOf({ headers }) {
    const { etag, date = '', 'last-modified': modified = '' } = headers;
    if (etag)
        return /^W\//i.test(etag) ? undefined : etag;
    return Date.parse(date) - Date.parse(modified) >= MIN_AGE ? modified : undefined;
}
/** Reads ranges of one version of a file, and resumes each from the byte that it reached. */
class RangeReader {
    get;
    file;
    http;
    signal;
    constructor(get, file, http, signal) {
        this.get = get;
        this.file = file;
        this.http = http;
        this.signal = signal;
    }
    /** `opened` is a response that is known to begin at `start`. */
    async *read(start, end, opened) {
        let at = start;
        let failures = 0;
        while (at < end) {
            const from = at;
            try {
                const response = opened ?? (await this.open(at, end));
                opened = undefined;
                for await (const chunk of response.chunks()) {
                    if (at + chunk.length > end) {
                        throw new byte_source/* RangeMismatchError */.SY('The server sent more bytes than were requested');
                    }
                    at += chunk.length;
                    yield chunk;
                }
                if (at === from)
                    throw new http_errors/* NetworkError */.Dr(`${response.url.host} sent an empty range`);
                if (at < end && !this.file.version) {
                    throw new byte_source/* RangeMismatchError */.SY(`${response.url.host} sent fewer bytes than were requested`);
                }
            }
            catch (error) {
                if (error instanceof byte_source/* RestartDownloadError */.eR)
                    throw error;
                if (at > start && !this.file.version)
                    throw cannotResume(error);
                failures = at - from >= MIN_PROGRESS ? 1 : failures + 1;
                await this.http.waitToRetry(error, failures, this.signal);
            }
        }
    }
    async open(start, end) {
        const changed = () => new byte_source/* RangeMismatchError */.SY('The file changed on the server during the download');
        const response = await this.get(`${start}-${end - 1}`).catch((error) => {
            throw error instanceof http_errors/* HttpError */.j$ && error.status === 416 ? changed() : error;
        });
        const range = contentRange(response);
        const { size, version, encoding } = this.file;
        const isSameFile = range?.total === size &&
            response.headers['content-encoding'] === encoding &&
            (version === undefined || versionOf(response) === version);
        if (isSameFile && range.start === start)
            return response;
        response.discard();
        throw range ? changed() : new byte_source/* RangeMismatchError */.SY(`${response.url.host} stopped serving ranges`);
    }
}
/** Turns a dropped connection into a restart, for a server that offers no safe way to resume. */
function cannotResume(error) {
    return error instanceof http_errors/* NetworkError */.Dr && error.transient
        ? new byte_source/* RestartDownloadError */.eR(error.message)
        : error;
}

// EXTERNAL MODULE: external "node:perf_hooks"
var external_node_perf_hooks_ = __webpack_require__(643);
// EXTERNAL MODULE: ./build/platform/chunks.js
var chunks = __webpack_require__(34582);
;// CONCATENATED MODULE: ./build/fetch/download/read-ahead.js




const PART_SIZE = 2 * units/* MiB */.lv;
/** Smaller chunks are joined, since each costs memory of its own while it waits. */
const MIN_CHUNK = 16 * units/* KiB */.ty;
/** How many parts one file may have in flight. */
const WINDOW = { min: 2, initial: 3, max: 16 };
/** For all archives together, which limits the memory used for read-ahead. */
const MAX_PARTS = 16;
/** The share of the time above which the event loop counts as busy. */
const BUSY_UTILIZATION = 0.8;
/** A range that is downloaded into memory ahead of its one reader. */
class Part {
    complete = false;
    chunks = new platform_async/* Channel */.c3();
    constructor(range) {
        this.fill(range).catch((error) => this.chunks.fail(error));
    }
    async fill(range) {
        for await (const chunk of (0,chunks/* inBatches */.oq)(range, MIN_CHUNK))
            this.chunks.push(chunk);
        this.complete = true;
        this.chunks.end();
    }
}
/**
 * More connections help only a reader that has caught up with the network. A busy thread catches
 * up too, but only because it has no time to read its sockets.
 */
function nextWindow(window, parts, utilization) {
    if (parts.every((part) => part.complete))
        return Math.max(window - 2, WINDOW.min);
    if (parts[0]?.complete || utilization > BUSY_UTILIZATION)
        return window;
    return Math.min(2 * window, WINDOW.max);
}
/** Servers limit the speed of each connection, so a large file is read over several, in order. */
class ReadAhead {
    partsHeld = 0;
    /** `first` yields the bytes before `next`. */
    async *read(first, next, size, readRange) {
        const parts = [];
        let window = WINDOW.initial;
        let sample = external_node_perf_hooks_.performance.eventLoopUtilization();
        const take = (length) => readRange(next, (next = Math.min(next + length, size)));
        const topUp = () => {
            while (next < size && parts.length < window && this.partsHeld < MAX_PARTS) {
                this.partsHeld++;
                parts.push(new Part(take(PART_SIZE)));
            }
        };
        try {
            topUp();
            yield* first;
            while (parts.length > 0 || next < size) {
                const [part] = parts;
                window = nextWindow(window, parts, external_node_perf_hooks_.performance.eventLoopUtilization(sample).utilization);
                sample = external_node_perf_hooks_.performance.eventLoopUtilization();
                // If other archives hold all the parts, stream without reading ahead.
                const current = part?.chunks ?? take(4 * PART_SIZE);
                topUp();
                yield* current;
                if (part) {
                    parts.shift();
                    this.partsHeld--;
                }
            }
        }
        finally {
            this.partsHeld -= parts.length;
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/download/remote.js






/** Sends GETs for one remote file, reusing its signed URL or redirect until that is rejected. */
class Endpoint {
    file;
    http;
    signal;
    redirect;
    lastExpired;
    constructor(file, http, signal) {
        this.file = file;
        this.http = http;
        this.signal = signal;
    }
    get(range) {
        const { file } = this;
        const headers = range ? { range: `bytes=${range}` } : {};
        return 'get' in file ? file.get(headers, this.signal) : this.send(file, headers, true);
    }
    async send(file, added, mayRenew) {
        const original = await file.request();
        const { redirect } = this;
        const request = redirect ? (0,http_request/* redirected */.cP)(original, redirect) : original;
        const headers = { ...request.headers, ...added };
        try {
            const response = await this.http.send({ ...request, headers }, this.signal);
            if (response.url.href !== original.url.href)
                this.redirect = response.url;
            return response;
        }
        catch (error) {
            // The original server may redirect to a working mirror next time.
            this.redirect = undefined;
            if (!(error instanceof http_errors/* HttpError */.j$) || error.transient || error.status === 416)
                throw error;
            // One new signature shows that it was not deleted. More would only use up the rate limit.
            if (error.status === 404 && file.mayAppearLate && this.lastExpired) {
                throw new http_errors/* NetworkError */.Dr(error.message);
            }
            if (!mayRenew || !(redirect ?? file.expire))
                throw error;
            // Concurrent ranges are rejected together, and need only one new signature.
            if (this.lastExpired?.href !== original.url.href)
                file.expire?.();
            this.lastExpired = original.url;
            return this.send(file, added, false);
        }
    }
}
/** The first response, which gives the size and shows whether the rest can be read in parts. */
async function probe(endpoint, inParts) {
    let response;
    try {
        response = await endpoint.get(inParts ? `0-${PART_SIZE - 1}` : '0-');
    }
    catch (error) {
        // An empty file has no byte 0.
        if (error instanceof http_errors/* HttpError */.j$ && error.status === 416)
            return endpoint.get(undefined);
        throw error;
    }
    if (response.status !== 206)
        return response;
    const range = contentRange(response);
    const { headers } = response;
    if ((0,http_response/* isLabelledGzip */.oU)(headers) && Number(headers['content-length']) !== range?.end) {
        // The server compresses each range separately, so the offsets do not match the bytes sent.
        response.discard();
        return endpoint.get(undefined);
    }
    // Without a version, parts of two different files could be joined.
    if (range?.start === 0 && (range.end === range.total || versionOf(response)))
        return response;
    response.discard();
    return range && inParts ? probe(endpoint, false) : endpoint.get(undefined);
}
function withoutRanges(response) {
    if (response.status !== 200) {
        throw new http_errors/* NetworkError */.Dr(`${response.url.host} answered HTTP ${response.status}.`, false);
    }
    const length = response.headers['content-length'];
    return {
        size: length === undefined ? undefined : Number(length),
        unresumable: true,
        response,
        async *bytes() {
            try {
                yield* response.chunks();
            }
            catch (error) {
                throw cannotResume(error);
            }
        },
    };
}
/** Without `readAhead` it uses one connection. Aborting `signal` closes whatever is still open. */
async function openRemote(file, http, readAhead, signal) {
    const endpoint = new Endpoint(file, http, signal);
    const response = await http.retrying(() => probe(endpoint, readAhead !== undefined), signal);
    const first = contentRange(response);
    if (first?.start !== 0)
        return withoutRanges(response);
    const size = first.total;
    const version = versionOf(response);
    const encoding = response.headers['content-encoding'];
    const ranges = new RangeReader((range) => endpoint.get(range), { size, version, encoding }, http, signal);
    const read = (start, end) => ranges.read(start, end);
    return {
        size,
        unresumable: !version,
        response,
        // Safe without a version too: a zip's directory is compared with the bytes of the one stream.
        readAt: (start, end) => (0,byte_source/* collect */.Fo)(read(start, end)),
        bytes: () => readAhead?.read(ranges.read(0, first.end, response), first.end, size, read) ??
            ranges.read(0, size, response),
    };
}

// EXTERNAL MODULE: ./build/fetch/formats/names.js
var names = __webpack_require__(84416);
;// CONCATENATED MODULE: ./build/fetch/plan/layout.js
// Decides which directory each archive goes into, and checks that this is safe.






/** Undefined means `path` itself. `single` says that only this archive was asked for. */
function directoryOf({ name, traits }, options, single) {
    if (options.layout === 'auto' && (single || options.mergeMultiple))
        return undefined;
    // Such a name has no extension to remove.
    if (traits.formatFrom === 'response')
        return name;
    const stem = (0,names/* splitArchiveName */.I1)(name)?.stem;
    if (options.layout === 'separate' || options.extract === 'always')
        return stem ?? name;
    return options.skipDecompress ? undefined : stem;
}
/** True if it will be saved under its own name, not extracted. */
function isPlainFile({ traits, name }, options) {
    if (traits.formatFrom !== 'name' || options.extract === 'always')
        return false;
    return options.skipDecompress || !(0,names/* splitArchiveName */.I1)(name);
}
function isSafeSegment(name, platform) {
    const separator = platform === 'win32' ? /[/\\\0]/ : /[/\0]/;
    return !['', '.', '..'].includes(name) && !separator.test(name) && !(0,core_paths/* isReservedName */.ce)(name);
}
function checkNames({ archive, directory }, options, platform) {
    const created = isPlainFile(archive, options) ? [directory, archive.name] : [directory];
    const canCreate = (name) => isSafeSegment(name, platform) && !(platform === 'win32' && (0,core_paths/* isIllegalOnWindows */.xI)(name));
    const unsafe = isSafeSegment(archive.name, platform)
        ? created.find((name) => name !== undefined && !canCreate(name))
        : archive.name;
    if (unsafe === undefined)
        return;
    throw new errors/* GuardError */.U$(`Cannot fetch ${(0,platform_text/* quote */.hD)(archive.from)}: ${(0,platform_text/* quote */.hD)(unsafe)} is not safe as a file or directory ` +
        'name on this system. Rename it, or exclude it with a "!" line in "pattern".');
}
/** Rejects names that cannot be created below `path`, and two archives with the same directory. */
function checkLayout(planned, options, platform = process.platform) {
    const fold = (name) => {
        if (platform === 'darwin')
            return name.normalize().toLowerCase();
        return platform === 'win32' ? name.toLowerCase() : name;
    };
    const label = (archive) => (0,platform_text/* quote */.hD)(archive[archive.traits.identifiedBy]);
    const owners = new Map();
    for (const each of planned) {
        checkNames(each, options, platform);
        const { archive, directory } = each;
        const name = directory ?? (isPlainFile(archive, options) ? archive.name : undefined);
        if (name === undefined)
            continue;
        const owner = owners.get(fold(name));
        // Two plain files with the same name are left to `on-conflict`.
        if (owner && (owner.directory ?? directory) !== undefined) {
            throw new errors/* GuardError */.U$(`${label(owner.archive)} and ${label(archive)} would share the directory ${(0,platform_text/* quote */.hD)(name)}. ` +
                'Exclude one with a "!" line in "pattern", fetch them in two steps, or set ' +
                '"merge-multiple".');
        }
        owners.set(fold(name), each);
    }
}
/** True for a local file that would only be replaced by a copy of itself. */
function isAlreadyInPlace({ archive, directory = '' }, options) {
    const { file, name } = archive;
    if (file.kind !== 'local' || !isPlainFile(archive, options))
        return false;
    const [source, target] = [file.path, external_node_path_.join(options.path, directory, name)].map((each) => (0,external_node_fs_.existsSync)(each) && external_node_fs_.realpathSync.native(each));
    return source !== false && source === target;
}
const withParents = (file) => external_node_path_.dirname(file) === file ? [file] : [file, ...withParents(external_node_path_.dirname(file))];
/** `clean` deletes directories, so it is rejected if that could delete more than an old copy. */
function checkClean(planned, options) {
    const withoutDirectory = planned.find(({ archive, directory }) => !directory && !isPlainFile(archive, options));
    if (withoutDirectory) {
        throw new errors/* UsageError */.eb(`"clean" replaces an archive's own directory, but ${(0,platform_text/* quote */.hD)(withoutDirectory.archive.name)} ` +
            'goes directly into "path". Set "layout: separate", and do not set "merge-multiple".');
    }
    const cleaned = new Set(planned.flatMap(({ directory }) => directory ? (0,core_paths/* realPathIfExists */.NY)(external_node_path_.join(options.path, directory)) : []));
    for (const { archive } of planned) {
        if (archive.file.kind !== 'local')
            continue;
        const file = archive.file.path;
        const parent = (0,core_paths/* locationsOf */.Ue)(file)
            .flatMap(withParents)
            .find((each) => cleaned.has(each));
        if (parent) {
            throw new errors/* UsageError */.eb(`"clean" would delete ${(0,platform_text/* quote */.hD)(parent)}, which contains the source ${(0,platform_text/* quote */.hD)(file)}. ` +
                'Move the source, or choose another "path".');
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/report.js



/** In milliseconds. */
const PROGRESS_INTERVAL = 200;
const MAX_SUMMARY_ROWS = 10;
const sumOf = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);
/** `695 of 761 archives` */
function formatCompleted(archives) {
    const count = archives.filter((archive) => archive.status === 'complete').length;
    return `${(0,units/* formatCount */.B4)(count)} of ${(0,units/* plural */.LS)(archives.length, 'archive')}`;
}
/** `761 archives (14.0 GiB)`, with the size only if all sizes are known. */
function describeDownload(archives) {
    const size = sumOf(archives, (archive) => archive.size ?? NaN);
    return (0,units/* plural */.LS)(archives.length, 'archive') + (size >= 0 ? ` (${(0,units/* formatBytes */.z3)(size)})` : '');
}
/** `1.0 MiB of 3.0 MiB` and `12s left`, as far as they are known. */
function describeAmount(read, total, bytesPerSecond) {
    if (!(total >= read && total > 0))
        return [(0,units/* formatBytes */.z3)(read)];
    const amount = `${(0,units/* formatBytes */.z3)(read)} of ${(0,units/* formatBytes */.z3)(total)}`;
    if (read === 0 || read === total)
        return [amount];
    return [amount, `${(0,units/* formatDuration */.a3)(1000 * Math.ceil((total - read) / bytesPerSecond))} left`];
}
/** Reports progress and free space until the function that it returns is called. */
function showProgress(archives, disk, reporter) {
    const started = performance.now();
    const timer = setInterval(() => {
        const read = sumOf(archives, (archive) => archive.bytesRead);
        const total = sumOf(archives, (archive) => archive.size ?? NaN);
        const rate = read / ((performance.now() - started) / 1000);
        reporter.progress(total > 0 ? Math.min(read / total, 1) : undefined, ...describeAmount(read, total, rate), formatCompleted(archives), `${(0,units/* formatBytes */.z3)(rate)}/s`, `${(0,core_disk/* formatFreeSpace */.wg)(disk.measure())} free`);
    }, PROGRESS_INTERVAL).unref();
    return () => clearInterval(timer);
}
/** The log line for a completed archive. */
function describeArchive(report) {
    const { name, folder, entries, bytesWritten, digest } = report;
    const checked = { verified: 'SHA-256 verified', mismatch: 'wrong digest', none: 'no digest' };
    const contents = `${(0,units/* plural */.LS)(entries, 'entry', 'entries')}, ${(0,units/* formatBytes */.z3)(bytesWritten)}`;
    return `${(0,platform_text/* quote */.hD)(name)}${folder === '.' ? '' : ` -> ${(0,platform_text/* quote */.hD)(folder)}`}: ${contents}, ${checked[digest]}`;
}
const rank = ({ status }) => ['failed', 'complete', 'not-fetched'].indexOf(status);
const formatSize = (size) => (size === null ? '' : (0,units/* formatBytes */.z3)(size));
function summaryRow(archive) {
    const { name, status, size, bytesWritten, entries, digest } = archive;
    const row = [name, status, formatSize(size)];
    if (status === 'complete')
        return [...row, (0,units/* formatBytes */.z3)(bytesWritten), (0,units/* formatCount */.B4)(entries), digest];
    return [...row, '', '', status === 'failed' ? digest : ''];
}
function summarizeDryRun({ archives, path, freeBefore }) {
    return {
        title: `safe-fetch would fetch ${describeDownload(archives)}`,
        paragraphs: [`${path} has ${(0,units/* formatBytes */.z3)(freeBefore)} free. Nothing was written or deleted.`],
        table: {
            columns: ['Archive', 'Size', 'Directory'],
            rows: archives.map(({ name, size, folder }) => [name, formatSize(size), folder]),
        },
    };
}
function summarize(report) {
    const { archives, count, error } = report;
    if (archives.length === 0 && !error) {
        const reason = "Nothing matched, or nothing was left for this step. See the step's log for details.";
        return { title: 'safe-fetch fetched nothing', paragraphs: [reason] };
    }
    if (report.dryRun && !error)
        return summarizeDryRun(report);
    const shown = archives
        .toSorted((a, b) => rank(a) - rank(b) || (b.size ?? 0) - (a.size ?? 0))
        .slice(0, MAX_SUMMARY_ROWS);
    const total = (0,units/* plural */.LS)(archives.length, 'archive');
    const leftOut = sumOf(archives, (archive) => archive.leftOut);
    const progress = archives.length > 0 ? ` after ${(0,units/* formatCount */.B4)(count)} of ${total}` : '';
    const free = `${(0,units/* formatBytes */.z3)(report.freeBefore)} before, ${(0,units/* formatBytes */.z3)(report.freeLowest)} at the lowest, ` +
        `${(0,units/* formatBytes */.z3)(report.freeAfter)} after`;
    return {
        title: error ? `safe-fetch failed${progress}` : `safe-fetch: ${total}`,
        paragraphs: [
            ...(error ? [error] : []),
            `Wrote ${(0,units/* formatBytes */.z3)(report.bytesWritten)} to ${report.path} in ${(0,units/* formatDuration */.a3)(report.seconds * 1000)}. ` +
                `Free disk: ${free}.`,
            ...(leftOut > 0 ? [`${(0,units/* plural */.LS)(leftOut, 'entry was', 'entries were')} left out.`] : []),
            ...(shown.length < archives.length
                ? ['The largest archives are shown below. The report lists them all.']
                : []),
        ],
        table: {
            columns: ['Archive', 'Status', 'Size', 'Written', 'Entries', 'Digest'],
            rows: shown.map(summaryRow),
        },
    };
}

// EXTERNAL MODULE: ./build/fetch/writer/entry-selector.js
var entry_selector = __webpack_require__(58897);
;// CONCATENATED MODULE: ./build/fetch/dry-run.js
// Implements `dry-run`: says what a fetch would do, and touches nothing in `path`.









/** A URL has no listing. Its download is started, and closed as soon as the headers arrive. */
async function askForSize(job, http, signal) {
    const { file } = job.archive;
    if (job.size !== undefined || file.kind === 'local')
        return;
    try {
        const source = await (0,platform_async/* withScope */.v4)(signal, (scope) => openRemote(file, http, undefined, scope.signal));
        job.size = source.size;
    }
    catch (error) {
        if (!signal.aborted)
            job.status = 'failed';
        throw error;
    }
}
function describeJob({ archive, directory = '', size }, options) {
    const fileName = isPlainFile(archive, options) ? archive.name : '';
    const target = external_node_path_.join(options.path, directory, fileName);
    const amount = size === undefined ? 'size unknown' : (0,units/* formatBytes */.z3)(size);
    const replaced = options.clean && directory ? ', replacing that directory' : '';
    return `${(0,platform_text/* quote */.hD)(archive.name)} (${amount}) -> ${(0,platform_text/* quote */.hD)(target)}${replaced}`;
}
async function logDryRun(jobs, options, disk, { http, reporter, signal }) {
    await (0,p_map/* default */.Ay)(jobs, (job) => askForSize(job, http, signal), { concurrency: options.concurrency });
    for (const job of jobs)
        reporter.info(describeJob(job, options));
    reporter.info(`Would fetch ${describeDownload(jobs)} into ${options.path}, which has ` +
        `${(0,units/* formatBytes */.z3)(disk.before.free)} free. Nothing was written or deleted.`);
    // A local archive may make room by being deleted.
    const size = sumOf(jobs, ({ archive, size = 0 }) => (archive.file.kind === 'local' ? 0 : size));
    if (size > Math.max(disk.available(), 0) && !(0,entry_selector/* mayLeaveOut */.D)(options)) {
        reporter.warning(`The download alone is ${(0,units/* formatBytes */.z3)(size)}, so it is unlikely to fit. Use a larger disk, ` +
            'or fetch less with "pattern", "files" or "shard".');
    }
}

// EXTERNAL MODULE: ./build/fetch/core/errors.js
var core_errors = __webpack_require__(92840);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/fetch/formats/index.js + 5 modules
var formats = __webpack_require__(18566);
;// CONCATENATED MODULE: ./build/fetch/download/body.js
// Decodes and hashes the bytes of a download.







class DigestMismatchError extends core_errors/* CorruptArchiveError */.sC {
    constructor(expected, actual) {
        super(`its SHA-256 is ${actual}, but should be ${expected}`);
    }
}
/** Passes the bytes through, then calls `onEnd` with their SHA-256. */
async function* hashing(bytes, onEnd) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of bytes) {
        hash.update(chunk);
        yield chunk;
    }
    onEnd(hash.digest('hex'));
}
const GZIP_NAME = /\.(gz|gzip|tgz|svgz)$/i;
/** Enough for the gzip header and the first compressed bytes. */
const HEAD_SIZE = 4 * units/* KiB */.ty;
function decodedHead(head) {
    if ((0,formats/* sniff */.ZF)(head) !== 'gzip')
        return undefined;
    try {
        return (0,external_node_zlib_.gunzipSync)(head, { finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH });
    }
    catch {
        // The full decoding reports the corruption.
        return Buffer.alloc(0);
    }
}
/** Servers also send `Content-Encoding: gzip` for a .gz file, and for one that is not gzip. */
function isEncoded({ name, traits }, finalUrl, head) {
    const inside = decodedHead(head);
    if (!inside)
        return false;
    const format = (0,formats/* sniff */.ZF)(inside);
    // A URL such as /latest redirects to the file's real name.
    const isNamedGzip = GZIP_NAME.test(name) || (0,names/* formatOfName */.Qv)(finalUrl.pathname) === 'gzip';
    // An artifact is a zip whatever it is called.
    return (!isNamedGzip || format === 'gzip' || (traits.formatFrom === 'response' && format === 'zip'));
}
/** Reads to the end even after corruption, to detect truncation and to finish the digest. */
async function* decoding(reader) {
    try {
        // gzip has no window to reserve.
        yield* (0,formats/* decompress */.mF)(reader.upTo(Infinity), () => Promise.resolve());
    }
    catch (error) {
        if (error instanceof core_errors/* CorruptArchiveError */.sC)
            await reader.skipTo(Infinity);
        throw error;
    }
    finally {
        await reader.close();
    }
}
/** The bytes of one download, without any `Content-Encoding: gzip`, and their digests. */
class Body {
    bytes;
    hashed;
    decoded = false;
    /** The number of bytes decoded so far. */
    decodedLength = 0;
    /** Each is set when its stream ends. A publisher may have hashed either. */
    sha256 = {};
    constructor(bytes, hashed) {
        this.bytes = bytes;
        this.hashed = hashed;
        if (hashed)
            this.bytes = hashing(bytes, (digest) => (this.sha256.sent = digest));
    }
    async decode(archive, { response }) {
        if (!response || !(0,http_response/* isLabelledGzip */.oU)(response.headers))
            return;
        const reader = new formats/* ByteReader */.kP(this.bytes);
        this.decoded = isEncoded(archive, response.url, await reader.peek(HEAD_SIZE));
        this.bytes = this.decoded ? this.counting(decoding(reader)) : reader.rest();
        if (this.decoded && this.hashed) {
            this.bytes = hashing(this.bytes, (digest) => (this.sha256.decoded = digest));
        }
    }
    async *counting(decoded) {
        for await (const chunk of decoded) {
            this.decodedLength += chunk.length;
            yield chunk;
        }
    }
}

// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
// EXTERNAL MODULE: ./build/platform/mounts.js
var mounts = __webpack_require__(15602);
// EXTERNAL MODULE: ./build/fetch/writer/entry-path.js
var entry_path = __webpack_require__(46855);
;// CONCATENATED MODULE: ./build/fetch/writer/merge-plan.js










/** Two archives differ at one path, and `on-conflict` is `error`. */
class ConflictError extends errors/* GuardError */.U$ {
    constructor(earlier, later, where, earlierWasDeleted) {
        const both = [earlier.label, later.label].sort(platform_text/* compareText */.n6).map(platform_text/* quote */.hD).join(' and ');
        const warning = earlierWasDeleted
            ? ` "delete-archives" has already deleted ${(0,platform_text/* quote */.hD)(earlier.archive.name)}. Its version is ` +
                'the one in "path", and a second run would overwrite it without an error.'
            : '';
        super(`${both} have different content at ${where}. Extract each archive into its own ` +
            `directory, or set "on-conflict" to first or last.${warning}`);
    }
}
const mountedDirectoryError = () => new core_errors/* RejectedArchiveError */.l3('its files would go to another filesystem that is mounted below "path". Set "path" to ' +
    'that mount point');
/**
 * Which archives of this fetch wrote each path: several, if they had the same content. The owners
 * of a directory also own everything below it that has no owners of its own.
 */
class PathOwners {
    ignoresCase;
    owners = new Map();
    constructor(ignoresCase) {
        this.ignoresCase = ignoresCase;
    }
    get(path) {
        return this.owners.get(this.keyOf(path));
    }
    set(path, owners) {
        this.owners.set(this.keyOf(path), owners);
    }
    /** Removes and returns the owners of the paths below a directory that is being replaced. */
    removeBelow(directory) {
        const prefix = `${this.keyOf(directory)}/`;
        const nested = [...this.owners].filter(([key]) => key.startsWith(prefix));
        for (const [key] of nested)
            this.owners.delete(key);
        return nested.flatMap(([, owners]) => owners);
    }
    keyOf(path) {
        return (0,entry_path/* pathKey */.Pn)(path, this.ignoresCase);
    }
}
const kindOf = (stats) => stats.isDirectory() ? 'directory' : stats.isSymbolicLink() ? 'symlink' : 'file';
/** Decides what a staged tree adds to the destination and what it replaces. It writes nothing. */
class MergePlanner {
    root;
    options;
    lock;
    signal;
    /** Paths at which `on-conflict` chose between two archives. */
    conflicts = [];
    /** Archives with an entry that `on-conflict` skipped, or replaced with a later archive's. */
    conflictLosers = new Set();
    pathOwners;
    sourceAt = new Map();
    constructor(root, options, lock, signal) {
        this.root = root;
        this.options = options;
        this.lock = lock;
        this.signal = signal;
        this.pathOwners = new PathOwners(options.ignoresCase);
        for (const { name, files } of options.sources) {
            for (const file of files)
                this.sourceAt.set((0,entry_path/* pathKey */.Pn)(file, options.ignoresCase), name);
        }
    }
    async plan(tree, directory, owner) {
        const plan = { owner, moves: [] };
        if (!directory) {
            await this.placeContents(tree, undefined, [], plan);
        }
        else if (this.options.clean && !this.pathOwners.get(directory) && this.find(directory)) {
            // A directory with an owner is this archive's or, if case is ignored, another's in this fetch.
            this.pathOwners.set(directory, [owner]);
            plan.moves.push(this.replaceWhole(tree, directory));
        }
        else {
            await this.place(tree, directory, [], plan);
        }
        return plan.moves;
    }
    /** For moves whose path another program has taken, such as a fetch into a subdirectory. */
    async replan(blocked, owner) {
        const plan = { owner, moves: [] };
        for (const { from, path } of blocked) {
            this.pathOwners.set(path, []);
            await this.place(from, path, [], plan);
        }
        return plan.moves;
    }
    find(path) {
        const location = (0,entry_path/* systemPath */.BX)(this.root, path);
        const stats = (0,external_node_fs_.lstatSync)(location, { throwIfNoEntry: false });
        return stats && { location, stats };
    }
    async placeContents(from, to, owners, plan) {
        for (const name of (0,file_names/* listNames */.Zv)(from)) {
            await this.lock.yieldIfDue();
            this.signal.throwIfAborted();
            await this.place(`${from}/${name}`, (0,entry_path/* joinRelative */.r3)(to, name), owners, plan);
        }
    }
    // It descends only into real directories, so nothing is ever written through a symlink.
    async place(from, path, inherited, plan) {
        if (path.toLowerCase() === core_paths/* LOCK_NAME */.Sy) {
            throw new core_errors/* RejectedArchiveError */.l3(`its entry ${(0,platform_text/* quote */.hD)(path)} has a name that ci-guard reserves. Remove it from the archive`);
        }
        const existing = this.find(path);
        if (!existing) {
            this.pathOwners.set(path, [plan.owner]);
            plan.moves.push({ from, path });
            return;
        }
        const location = (0,entry_path/* systemPath */.BX)(from, '');
        const incoming = { location, stats: (0,external_node_fs_.lstatSync)(location) };
        const owners = this.pathOwners.get(path) ?? inherited;
        if (existing.stats.isDirectory() && incoming.stats.isDirectory()) {
            await this.placeContents(from, path, owners, plan);
        }
        else if (this.resolveCollision(incoming, existing, path, owners, plan.owner)) {
            if (existing.stats.isDirectory()) {
                plan.moves.push(this.replaceWhole(from, path));
            }
            else {
                const inOneStep = existing.stats.isFile() && !incoming.stats.isDirectory();
                plan.moves.push({ from, path, replaces: inOneStep ? 'file' : 'other' });
            }
        }
    }
    /** Renaming a directory would take along whatever is mounted inside it. */
    replaceWhole(from, path) {
        const whole = (0,external_node_path_.join)(this.root, path);
        const mount = new mounts/* Mounts */.n().findIn(whole, this.lock.heartbeat);
        if (mount === whole)
            throw mountedDirectoryError();
        if (mount) {
            throw new core_errors/* RejectedArchiveError */.l3(`it would replace ${(0,platform_text/* quote */.hD)(path)}, which contains a filesystem mounted at ${(0,platform_text/* quote */.hD)(mount)}. ` +
                'Mount it elsewhere, or set "clean" to false');
        }
        return { from, path, replaces: 'other' };
    }
    /** Decides who owns the path, and returns whether `incoming` replaces `existing`. */
    resolveCollision(incoming, existing, path, owners, incomingOwner) {
        const [incomingKind, existingKind] = [kindOf(incoming.stats), kindOf(existing.stats)];
        const isSame = () => sameContent(incoming, existing, this.lock.heartbeat);
        const [owner] = owners;
        if (!owner) {
            if (incomingKind === 'directory' || existingKind === 'directory') {
                throw new core_errors/* RejectedArchiveError */.l3(`it has a ${incomingKind} at ${(0,platform_text/* quote */.hD)(path)}, where "path" already has a ` +
                    `${existingKind}. Remove that ${existingKind} first`);
            }
            const source = this.sourceAt.get((0,entry_path/* pathKey */.Pn)((0,external_node_path_.join)(this.root, path), this.options.ignoresCase));
            const isItself = source === incomingOwner.archive.name;
            if (source !== undefined && (!isItself || incomingOwner.isPartial) && !isSame()) {
                const victim = isItself ? 'the archive itself' : 'another archive of this fetch';
                throw new core_errors/* RejectedArchiveError */.l3(`its entry ${(0,platform_text/* quote */.hD)(path)} would replace ${victim}. ` +
                    'Choose a "path" that does not contain the archives');
            }
            this.pathOwners.set(path, [incomingOwner]);
            return true;
        }
        if (isSame()) {
            this.pathOwners.set(path, [...owners, incomingOwner]);
            // Of two equal files the executable one stays, whichever came first.
            return Boolean(incoming.stats.mode & ~existing.stats.mode & 0o100);
        }
        if (this.options.onConflict === 'error') {
            const kinds = incomingKind === existingKind ? '' : ` (a ${existingKind} and a ${incomingKind})`;
            const caseNote = this.options.ignoresCase ? ', on a filesystem that ignores letter case' : '';
            const deleted = owners.find(({ archive }) => this.options.wasDeleted(archive));
            const where = `${(0,platform_text/* quote */.hD)(path)}${kinds}${caseNote}`;
            throw new ConflictError(deleted ?? owner, incomingOwner, where, deleted !== undefined);
        }
        this.conflicts.push(path);
        // Archives that can conflict are committed in the order of their names.
        if (this.options.onConflict === 'first') {
            this.conflictLosers.add(incomingOwner.archive);
            return false;
        }
        const losers = existingKind === 'directory' ? owners.concat(this.pathOwners.removeBelow(path)) : owners;
        for (const { archive } of losers)
            this.conflictLosers.add(archive);
        this.pathOwners.set(path, [incomingOwner]);
        return true;
    }
}
function sameBytes(a, b, size, onProgress) {
    const length = Math.min(size, units/* MiB */.lv);
    const [left, right] = [Buffer.allocUnsafe(length), Buffer.allocUnsafe(length)];
    for (let at = 0; at < size; at += length) {
        onProgress();
        const read = (fd, into) => into.subarray(0, (0,external_node_fs_.readSync)(fd, into, 0, length, at));
        if (!read(a, left).equals(read(b, right)))
            return false;
    }
    return true;
}
/** True for two files with the same bytes, or two symlinks with the same target. */
function sameContent(a, b, onProgress) {
    if (a.stats.isSymbolicLink() && b.stats.isSymbolicLink()) {
        return (0,external_node_fs_.readlinkSync)(a.location, 'buffer').equals((0,external_node_fs_.readlinkSync)(b.location, 'buffer'));
    }
    if (!a.stats.isFile() || !b.stats.isFile() || a.stats.size !== b.stats.size)
        return false;
    return (0,file_names/* withFile */.D4)(a.location, 'r', (left) => (0,file_names/* withFile */.D4)(b.location, 'r', (right) => sameBytes(left, right, a.stats.size, onProgress)));
}

;// CONCATENATED MODULE: ./build/fetch/failure.js







function explainCorruption(error, job) {
    const { name, downloads } = job.report();
    const attempts = downloads > 1 ? ` (${(0,units/* plural */.LS)(downloads, 'download')})` : '';
    const isMismatch = error instanceof DigestMismatchError;
    const remedy = isMismatch
        ? 'Upload it again, or correct its digest.'
        : 'Build or upload it again.';
    const problem = isMismatch ? 'failed its digest check' : 'is damaged';
    return `${(0,platform_text/* quote */.hD)(name)} ${problem}${attempts}: ${error.message}. None of it was kept. ${remedy}`;
}
/**
 * Turns the error that stopped a fetch into a message for the user. A bug passes through unchanged.
 */
function explainFailure(error, jobs, disk) {
    const job = jobs.find((each) => each.status === 'failed');
    if ((0,core_errors/* isDiskFull */.b$)(error)) {
        const activity = job ? `fetching ${(0,platform_text/* quote */.hD)(job.archive.name)}` : 'preparing the fetch';
        const written = (0,units/* formatBytes */.z3)(sumOf(jobs, (each) => each.counters.bytesWritten));
        return disk.explainFull(error, activity, `${formatCompleted(jobs)} had been completed, ${written} written`);
    }
    if (!job && jobs.length > 0 && (0,errors/* isSystemError */.Or)(error)) {
        const remedy = 'Choose a directory that this user can write to.';
        return new errors/* GuardError */.U$(`Cannot write to "path": ${(0,errors/* messageOf */.bD)(error)}. ${remedy}`, {
            cause: error,
        });
    }
    if (!job || error instanceof errors/* CancelledError */.cc || error instanceof ConflictError)
        return error;
    const { name, file } = job.archive;
    const wrap = (message) => new errors/* GuardError */.U$(message, { cause: error });
    if (error instanceof core_errors/* CorruptArchiveError */.sC)
        return wrap(explainCorruption(error, job));
    if (error instanceof core_errors/* RejectedArchiveError */.l3)
        return wrap(`${(0,platform_text/* quote */.hD)(name)} was rejected: ${error.message}.`);
    const explained = (file.kind === 'remote' && file.explain?.(error)) || error;
    if (!(0,errors/* isExpectedError */.BI)(explained))
        return error;
    return wrap(`Cannot fetch ${(0,platform_text/* quote */.hD)(name)}: ${(0,errors/* messageOf */.bD)(explained)}`);
}

;// CONCATENATED MODULE: ./build/fetch/download/attempts.js



/** In milliseconds. No server times out an idle connection sooner. */
const LONG_PAUSE = 500;
/** The digest matches the gzip-encoded bytes, so the file must be fetched without decoding. */
class KeepEncodingError extends Error {
}
/** Counts the downloads of one archive, and decides whether to retry one that failed. */
class DownloadAttempts {
    archive;
    count = 0;
    restarted = false;
    /** Once set, no other archive is read at the same time, so this one never has to wait. */
    exclusive = false;
    /** Once set, a zip is spooled to disk, because a second request for its directory is unsafe. */
    singleResponse = false;
    /** Once set, the Content-Encoding is not decoded. */
    keepEncoded = false;
    unresumable = false;
    wasPaused = false;
    lastCorruption;
    constructor(archive) {
        this.archive = archive;
    }
    begin() {
        this.count++;
        this.wasPaused = false;
    }
    opened({ unresumable = false }) {
        this.unresumable = unresumable;
    }
    /** Call it when a response that cannot be resumed has not been read since `start`. */
    pausedSince(start) {
        if (performance.now() - start >= LONG_PAUSE)
            this.wasPaused = true;
    }
    /** Returns if the archive should be downloaded again, and throws if not. */
    async recover(error, context) {
        const again = `Fetching ${(0,platform_text/* quote */.hD)(this.archive.name)} again`;
        // Without a Content-Length, truncation shows only as corruption.
        const mayBeTruncated = error instanceof byte_source/* RestartDownloadError */.eR || error instanceof core_errors/* CorruptArchiveError */.sC;
        // So does a change to the file between two responses, if there is no version to compare.
        this.singleResponse ||=
            error instanceof byte_source/* RangeMismatchError */.SY ||
                (error instanceof core_errors/* CorruptArchiveError */.sC && this.unresumable);
        if (error instanceof KeepEncodingError) {
            this.keepEncoded = true;
            context.reporter.info(`${again} without decoding it: its SHA-256 matches the gzip-encoded bytes.`);
        }
        else if (mayBeTruncated && this.wasPaused && !this.exclusive) {
            this.exclusive = true;
            context.reporter.info(`${again} on its own: the download failed after waiting for other archives.`);
        }
        else if (error instanceof byte_source/* RestartDownloadError */.eR) {
            this.restarted = true;
            await context.http.waitToRetry(error, this.failures);
        }
        else if (error instanceof core_errors/* CorruptArchiveError */.sC && this.isWorthRetrying(error, context)) {
            this.lastCorruption = error.message;
            context.reporter.info(`${again} because ${error.message}.`);
        }
        else {
            throw error;
        }
    }
    /** The same corruption twice is in the stored file, and was not caused by the network. */
    isWorthRetrying(error, { options }) {
        const remote = this.archive.file.kind === 'remote';
        return remote && this.failures <= options.retries && error.message !== this.lastCorruption;
    }
    /** A download that failed because we paused or decoded it does not use up a retry. */
    get failures() {
        return this.count - Number(this.exclusive) - Number(this.keepEncoded);
    }
}

// EXTERNAL MODULE: ./build/fetch/writer/counters.js
var counters = __webpack_require__(53578);
// EXTERNAL MODULE: ./build/fetch/writer/staging.js
var staging = __webpack_require__(86022);
// EXTERNAL MODULE: ./build/fetch/extract/mode.js
var extract_mode = __webpack_require__(630);
;// CONCATENATED MODULE: ./build/fetch/extract/task-group.js
// The main thread's side of extraction: it streams an archive's bytes to tasks, with backpressure.




/** Each batch costs a message to a worker and one back. */
const MIN_BATCH_SIZE = 192 * units/* KiB */.ty;
/** Every task may have this much input queued, whatever the others have. */
const MAX_TASK_BACKLOG = units/* MiB */.lv;
/** Zip slices may queue more, up to this total, so that the next can start on another thread. */
const MAX_SHARED_BACKLOG = 24 * units/* MiB */.lv;
/** The tasks that extract one archive. If one fails it aborts `scope`, which stops them all. */
class TaskGroup {
    pool;
    limits;
    common;
    scope;
    running = new Set();
    results = [];
    changed = new platform_async/* Condition */.kW();
    constructor(pool, limits, common, scope) {
        this.pool = pool;
        this.limits = limits;
        this.common = common;
        this.scope = scope;
        scope.signal.addEventListener('abort', () => {
            for (const task of this.running)
                task.cancel();
            this.changed.notify();
        });
    }
    /** Runs `submitAll`, and returns or throws only when no task can write any more. */
    async run(submitAll) {
        await submitAll().catch((error) => this.scope.abort(error));
        while (this.running.size > 0)
            await this.changed.wait();
        this.scope.signal.throwIfAborted();
        return (0,staging/* combineStagingResults */.TS)(this.results);
    }
    /** Sends all of `bytes` to a new task, which may still be running when this returns. */
    async submit(content, work, bytes) {
        let task;
        for await (const batch of (0,chunks/* inBatches */.oq)(bytes, MIN_BATCH_SIZE)) {
            task ??= this.start(content, work, await this.acquireSlot());
            task.push(batch);
            if (!task.canAcceptMore())
                await this.waitUntil(task.canAcceptMore);
        }
        (task ?? this.start(content, work, await this.acquireSlot())).end();
    }
    async acquireSlot() {
        const slot = this.limits.taskSlots.permit();
        let acquired = false;
        void slot.resize(1).then(() => {
            acquired = true;
            this.changed.notify();
        });
        await this.waitUntil(() => acquired).catch((error) => {
            slot.release();
            throw error;
        });
        return slot;
    }
    start(content, work, slot) {
        const permits = { slot, window: this.limits.windows.permit() };
        const task = new ScheduledTask(this.pool, { ...this.common, content }, work, permits, this.changed.notify);
        this.running.add(task);
        // The scope may have aborted since the slot was granted.
        if (this.scope.signal.aborted)
            task.cancel();
        void task.done
            .then((staged) => this.results.push(staged), (error) => this.scope.abort(error))
            .finally(() => {
            task.release();
            this.running.delete(task);
            this.changed.notify();
        });
        return task;
    }
    async waitUntil(condition) {
        while (!this.scope.signal.aborted && !condition())
            await this.changed.wait();
        this.scope.signal.throwIfAborted();
    }
}
/** A started task, with its permits and the count of its queued input. */
class ScheduledTask {
    pool;
    task;
    permits;
    onConsumed;
    done;
    running;
    backlog = 0;
    inputEnded = false;
    released = false;
    constructor(pool, task, work, permits, onConsumed) {
        this.pool = pool;
        this.task = task;
        this.permits = permits;
        this.onConsumed = onConsumed;
        this.running = pool.start(task, work, this);
        this.done = this.running.done;
    }
    canAcceptMore = () => this.backlog < MAX_TASK_BACKLOG ||
        (this.task.content.kind === 'zip' && this.pool.backlog < MAX_SHARED_BACKLOG);
    push(batch) {
        // A zip slice is done at its last entry, before any padding that follows it.
        if (this.released)
            return;
        this.addToBacklog(batch.length);
        this.running.push(batch);
    }
    end() {
        this.inputEnded = true;
        this.updateSlot();
        this.running.end();
    }
    cancel() {
        this.running.cancel();
    }
    consumed(bytes) {
        this.addToBacklog(-bytes);
        this.onConsumed();
    }
    reserveWindow(bytes) {
        return this.permits.window.resize(bytes);
    }
    /** Call it once the task is done. */
    release() {
        this.released = true;
        this.permits.window.release();
        this.addToBacklog(-this.backlog);
    }
    addToBacklog(bytes) {
        this.backlog += bytes;
        this.pool.backlog += bytes;
        this.updateSlot();
    }
    updateSlot() {
        const hasWork = !this.released && (this.backlog > 0 || this.inputEnded);
        if (hasWork)
            this.permits.slot.forceAcquire(1);
        else
            this.permits.slot.release();
    }
}

;// CONCATENATED MODULE: ./build/fetch/extract/zip.js
// Reads a zip's central directory ahead of its content, and divides the entries among tasks.








async function* verifyRanges(bytes, ranges) {
    const checks = ranges.map((range) => ({ ...range, hash: (0,external_node_crypto_.createHash)('sha256') }));
    let at = 0;
    for await (const chunk of bytes) {
        for (const { start, end, hash } of checks) {
            if (at < end && at + chunk.length > start) {
                hash.update(chunk.subarray(Math.max(start - at, 0), end - at));
            }
        }
        at += chunk.length;
        yield chunk;
    }
    if (checks.some(({ hash, sha256 }) => hash.digest('hex') !== sha256)) {
        throw new core_errors/* CorruptArchiveError */.sC("the zip's directory differed between two reads");
    }
}
/** For a zip that could change between reads: `bytes` fails unless it has what `readAt` returned. */
function verifiedReads(size, readAt, bytes) {
    const ranges = [];
    return {
        size,
        async readAt(start, end) {
            const range = await readAt(start, end);
            ranges.push({ start, end, sha256: (0,external_node_crypto_.createHash)('sha256').update(range).digest('hex') });
            return range;
        },
        bytes: () => verifyRanges(bytes, ranges),
    };
}
/**
 * Of two files at one path the later wins. That is decided here, since threads write in no fixed
 * order. It also rejects a bad name before anything is written.
 */
function planEntries(all, selector, unpackTarballs) {
    const [strips, selects] = [(0,entry_selector/* stripsPaths */.o4)(selector.options), (0,entry_selector/* mayLeaveOut */.D)(selector.options)];
    const winners = new Map();
    const kept = { size: 0, count: 0 };
    let overwritten = 0;
    function isReplaced(key, name) {
        const winner = winners.get(key);
        if (winner === undefined)
            winners.set(key, name);
        else if ((0,entry_path/* unstrippedPath */.EI)(winner) !== (0,entry_path/* unstrippedPath */.EI)(name))
            overwritten++;
        return winner !== undefined;
    }
    function survives({ kind, path: name, size }) {
        const path = selector.pathOf(name, kind === 'directory');
        if (selects && unpackTarballs && kind === 'file' && (0,extract_mode/* mayUnpack */.AX)(name, selector)) {
            // Only its content shows what is kept of a tarball, and at which paths.
            return !isReplaced(strips || path === '' ? `/${(0,entry_path/* unstrippedPath */.EI)(name)}` : path, name);
        }
        // It is still read, to check its CRC.
        if (path === '')
            return true;
        if (kind !== 'directory' && isReplaced(path, name))
            return false;
        kept.size += size;
        kept.count++;
        return true;
    }
    const entries = all.toReversed().filter(survives).reverse();
    return { entries, overwritten, kept };
}
async function openZip({ readAt, size }, options, unpackTarballs) {
    const directory = await (0,formats/* readZipDirectory */.x5)(readAt, size, options.maxEntries);
    const selector = await entry_selector/* EntrySelector */.OL.create(options);
    const plan = planEntries(directory.entries, selector, unpackTarballs);
    const unpackedSize = plan.entries.reduce((sum, entry) => sum + entry.size, 0);
    (0,counters/* checkLimits */.J)(plan.entries.length, unpackedSize, options);
    return plan;
}
/** The bytes from `start` to `end`, leaving the reader open for what follows. */
async function* readRange(reader, start, end) {
    await reader.skipTo(start);
    yield* reader.upTo(end);
}
/** Creating a file takes about as long as inflating and writing this much. */
const WORK_PER_ENTRY = 16 * units/* KiB */.ty;
const WORK_PER_SLICE = 8 * units/* MiB */.lv;
/** Splits a zip's entries into slices that threads can write in parallel. */
function sliceZip(entries) {
    const slices = [];
    for (const entry of entries) {
        let slice = slices.at(-1);
        if (!slice || slice.work >= WORK_PER_SLICE) {
            slice = { entries: [], start: entry.start, end: entry.end, work: 0 };
            slices.push(slice);
        }
        slice.entries.push(entry);
        slice.end = entry.end;
        slice.work += entry.size + WORK_PER_ENTRY;
    }
    return slices;
}

;// CONCATENATED MODULE: ./build/fetch/extract/extractor.js









/** A zip up to this size is read once into memory, which saves the request for its directory. */
const MAX_IN_MEMORY_ZIP = 2 * units/* MiB */.lv;
/** Turns an archive's bytes into files in its stage directory. */
class Extractor {
    context;
    shared;
    constructor(context, shared) {
        this.context = context;
        this.shared = shared;
    }
    /** Reads `bytes`, the content of `source`, to the end. */
    async extract(source, bytes) {
        const reader = new formats/* ByteReader */.kP(bytes);
        try {
            const head = await reader.peek(512);
            const mode = (0,extract_mode/* chooseExtractMode */.Ym)(this.context.archive, source, head, this.shared.options);
            if (mode.kind === 'zip')
                return { mode, staged: await this.extractZip(source, reader.rest()) };
            const tasks = this.createTaskGroup();
            const work = EXPANSION_FACTOR * (source.size ?? MAX_IN_MEMORY_ZIP);
            return { mode, staged: await tasks.run(() => tasks.submit(mode, work, reader.rest())) };
        }
        finally {
            await reader.close();
        }
    }
    createTaskGroup({ stageDir, counters } = this.context) {
        const { pool, limits, writeOptions } = this.shared;
        const common = { stageDir, options: writeOptions, counters: counters.memory };
        return new TaskGroup(pool, limits, common, this.context.scope);
    }
    /** A zip's central directory is at its end, and must be read first. */
    async extractZip({ size, readAt }, bytes) {
        if (size !== undefined && size <= MAX_IN_MEMORY_ZIP) {
            const whole = await (0,byte_source/* collect */.Fo)(bytes);
            const fromMemory = (start, end) => Promise.resolve(whole.subarray(start, end));
            return this.extractEntries({
                size: whole.length,
                readAt: fromMemory,
                bytes: () => (0,byte_source/* once */.Oo)(whole),
            });
        }
        if (size !== undefined && readAt)
            return this.extractEntries(verifiedReads(size, readAt, bytes));
        // See the lock order in core/limits.ts.
        this.context.diskPermit.release();
        return this.shared.limits.spool.use(1, () => this.spoolZip(bytes));
    }
    /** Without range requests, the zip must be saved to disk before its end can be read. */
    spoolZip(bytes) {
        return this.shared.staging.withStageDir(async (stageDir) => {
            const name = 'spooled.zip';
            const tasks = this.createTaskGroup({ ...this.context, stageDir, counters: new counters/* Counters */.Q() });
            await tasks.run(() => tasks.submit({ kind: 'file', name }, MAX_IN_MEMORY_ZIP, bytes));
            const spool = await (0,byte_source/* openLocal */.qE)(`${(0,staging/* mainTree */.ek)(stageDir)}/${name}`, this.context.scope.signal);
            try {
                return await this.extractEntries(verifiedReads(spool.size, spool.readAt, spool.bytes()));
            }
            finally {
                await spool.close();
            }
        });
    }
    async extractEntries(reads) {
        const { writeOptions, disk, pool, options } = this.shared;
        const { unpackTarballs } = options;
        const zip = await openZip(reads, writeOptions, unpackTarballs);
        const slices = sliceZip(zip.entries);
        pool.prepareFor(slices.reduce((sum, slice) => sum + slice.work, 0));
        await this.context.diskPermit.resize(zip.kept.size);
        disk.require(zip.kept.size, zip.kept.count);
        const { artifactModes } = this.context.archive.traits;
        const reader = new formats/* ByteReader */.kP(reads.bytes());
        const tasks = this.createTaskGroup();
        const staged = await tasks.run(async () => {
            for (const { entries, start, end, work } of slices) {
                const content = { kind: 'zip', entries, artifactModes, unpackTarballs };
                await tasks.submit(content, work, readRange(reader, start, end));
            }
            await reader.skipTo(Infinity);
        });
        disk.measure();
        return { ...staged, overwritten: staged.overwritten + zip.overwritten };
    }
}

// EXTERNAL MODULE: ./build/fetch/writer/entry-placer.js + 1 modules
var entry_placer = __webpack_require__(18072);
;// CONCATENATED MODULE: ./build/fetch/omissions.js




const GLOB_ADVICE = 'A glob must match from the start of the path in the archive, before stripping. Start it with ' +
    '"**/" to match at any depth.';
const strippingInput = ({ stripPrefix, stripComponents }) => stripPrefix ? '"strip-prefix"' : stripComponents > 0 ? '"strip-components"' : '';
/** `"files" and "strip-prefix"`, or whichever of them is set. */
const selectingInputs = (options) => [options.files && '"files"', strippingInput(options)].filter(Boolean).join(' and ');
/** The entries that `files` or stripping left out. */
const countLeftOut = (staged) => staged.leftOut + (0,entry_placer/* countEmptyDirectories */.aE)(staged);
/**
 * Whether there is nothing to merge because globs left out every file. `clean` then keeps the old
 * directory, since a glob may be mistyped.
 */
function isPassedOver(staged, options) {
    const lostEveryFile = (0,entry_selector/* usesGlobs */.a4)(options) && staged.files === 0 && staged.leftOut > 0;
    return lostEveryFile && (options.clean || staged.directories === 0);
}
/** A clause, or undefined if all of the archive was extracted. */
function describeOmissions(staged) {
    const { skipped, overwritten, unterminated, trailingData } = staged;
    if (skipped + overwritten + countLeftOut(staged) > 0) {
        return 'some of its entries were not extracted';
    }
    if (trailingData)
        return 'it has other data after the end of its tar';
    return unterminated ? 'it has no tar end marker, and may be incomplete' : undefined;
}
/** Logs each archive's omissions as it completes, and at the end those of the whole fetch. */
class OmissionLog {
    options;
    reporter;
    logLevel;
    withoutFiles = [];
    notCleaned = [];
    matchedLines = new Set();
    extracted = 0;
    constructor(options, reporter, 
    /** For what is routine, and would be repeated for every archive. */
    logLevel) {
        this.options = options;
        this.reporter = reporter;
        this.logLevel = logLevel;
    }
    /** Call it for each archive that was extracted, as opposed to saved. */
    add(name, staged) {
        this.extracted++;
        if (staged.files === 0 && (staged.leftOut > 0 || (0,entry_selector/* usesGlobs */.a4)(this.options))) {
            this.withoutFiles.push(name);
        }
        if (this.options.clean && isPassedOver(staged, this.options))
            this.notCleaned.push(name);
        for (const line of staged.matchedLines)
            this.matchedLines.add(line);
        this.logLeftOut(name, staged);
        this.warnOfStripping(name, staged);
        this.warnOfUnreadParts(name, staged);
    }
    /** Call it once every archive is complete. */
    finish() {
        const { options, reporter, withoutFiles, notCleaned } = this;
        const inputs = selectingInputs(options);
        if (this.extracted === 0 && (0,entry_selector/* usesGlobs */.a4)(options)) {
            reporter.warning(`${inputs} had no effect, because no archive was extracted. See "extract" and ` +
                '"unpack-tarballs".');
        }
        if (withoutFiles.length > 0) {
            const advice = (0,entry_selector/* usesGlobs */.a4)(options) ? GLOB_ADVICE : 'Compare with the paths in the archive.';
            const kept = notCleaned.length > 0 ? ` "clean" removed nothing for ${(0,platform_text/* quoteAll */._R)(notCleaned.sort())}.` : '';
            reporter.warning(`No file is left of ${(0,platform_text/* quoteAll */._R)(withoutFiles.sort())} after ${inputs}. ${advice}${kept}`);
        }
        const unmatched = options.files?.filter((line) => !this.matchedLines.has(line)) ?? [];
        // If no archive has any file left, the warning above has said enough.
        if (unmatched.length > 0 && this.extracted > withoutFiles.length) {
            reporter.warning(`These lines of "files" matched no entry: ${(0,platform_text/* quoteAll */._R)(unmatched)}. ${GLOB_ADVICE}`);
        }
    }
    logLeftOut(name, staged) {
        const directories = (0,entry_placer/* countEmptyDirectories */.aE)(staged);
        const what = [
            staged.leftOut > 0 && (0,units/* plural */.LS)(staged.leftOut, 'file'),
            directories > 0 && (0,units/* plural */.LS)(directories, 'empty directory', 'empty directories'),
        ].filter(Boolean);
        if (what.length === 0)
            return;
        const inputs = selectingInputs(this.options) || 'Extraction';
        this.reporter[this.logLevel](`${inputs} left out ${what.join(' and ')} of ${(0,platform_text/* quote */.hD)(name)}.`);
    }
    warnOfStripping(name, { overwritten, linksAbovePrefix }) {
        if (overwritten > 0) {
            this.reporter.warning(`After ${strippingInput(this.options)}, ${(0,units/* plural */.LS)(overwritten, 'file')} of ${(0,platform_text/* quote */.hD)(name)} ` +
                'had the same path as a later entry, which was extracted instead.');
        }
        if (linksAbovePrefix.length > 0) {
            this.reporter.warning(`These symlinks of ${(0,platform_text/* quote */.hD)(name)} point above the prefix that "strip-prefix" removed, so ` +
                `they now lead somewhere else: ${(0,platform_text/* quoteAll */._R)(linksAbovePrefix)}. Strip less, or exclude ` +
                'them with a "!" line in "files".');
        }
    }
    warnOfUnreadParts(name, staged) {
        const { skipped, unterminated, trailingData } = staged;
        if (skipped > 0) {
            const what = (0,units/* plural */.LS)(skipped, 'device or FIFO', 'devices or FIFOs');
            this.reporter.warning(`Skipped ${what} in ${(0,platform_text/* quote */.hD)(name)}.`);
        }
        if (unterminated) {
            this.reporter.warning(`${(0,platform_text/* quote */.hD)(name)} has no tar end marker, so entries may be missing.`);
        }
        if (trailingData) {
            this.reporter.warning(`${(0,platform_text/* quote */.hD)(name)} has other data after the end of its tar. That data was not extracted. ` +
                'If the archive is damaged, entries may be missing.');
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/job.js














async function* followedBy(bytes, atEnd) {
    yield* bytes;
    await atEnd();
}
/** Takes one archive into the destination: download, extract, verify and commit, with retries. */
class ArchiveJob {
    deleter;
    archive;
    directory;
    size;
    bytesRead = 0;
    counters = new counters/* Counters */.Q();
    status = 'not-fetched';
    digest = 'none';
    sha256;
    plannedDigest;
    leftOut = 0;
    /** A function, since a later archive can still win a conflict. */
    omitted = () => undefined;
    downloads;
    milliseconds = 0;
    constructor({ archive, directory, digest }, deleter) {
        this.deleter = deleter;
        this.archive = archive;
        this.directory = directory;
        this.size = archive.size;
        this.plannedDigest = digest;
        this.downloads = new DownloadAttempts(archive);
    }
    /** With `earlierJobs`, the commit waits until that has resolved. */
    async run(session, earlierJobs) {
        const { downloads } = this;
        let started;
        while (this.status !== 'complete') {
            downloads.begin();
            // An archive of unknown size gets its buffers once the response has revealed the size.
            const buffered = downloads.exclusive ? Infinity : bufferBytesFor(this.size ?? 0);
            await session.limits.buffers
                .use(buffered, (buffers) => {
                started ??= performance.now();
                return this.attempt(session, buffers, earlierJobs);
            })
                .catch((error) => downloads.recover(error, session));
        }
        this.milliseconds = performance.now() - (started ?? 0);
    }
    report() {
        const complete = this.status === 'complete';
        return {
            name: this.archive.name,
            from: this.archive.from,
            artifactId: this.archive.artifactId ?? null,
            folder: this.directory ?? '.',
            status: this.status,
            size: this.size ?? null,
            entries: complete ? this.counters.entries : 0,
            leftOut: this.leftOut,
            bytesWritten: complete ? this.counters.bytesWritten : 0,
            digest: this.digest,
            sha256: this.sha256 ?? null,
            omitted: this.omitted() ?? null,
            downloads: this.downloads.count,
            deleted: this.deleter.wasDeleted(this.archive),
            seconds: Math.round(this.milliseconds) / 1000,
        };
    }
    attempt(session, buffers, earlierJobs) {
        const { archive } = this;
        const { limits, staging, disk } = session;
        [this.bytesRead, this.counters] = [0, new counters/* Counters */.Q()];
        return limits.disk.use(EXPANSION_FACTOR * (this.size ?? 0), (diskPermit) => (0,platform_async/* withScope */.v4)(session.signal, (scope) => staging.withStageDir(async (stageDir) => {
            try {
                const before = fingerprint(archive);
                const context = { archive, stageDir, counters: this.counters, diskPermit, scope };
                const { mode, staged } = await this.read(context, buffers, session);
                disk.measure();
                if (earlierJobs) {
                    // See the lock order in core/limits.ts.
                    buffers.release();
                    diskPermit.release();
                    await earlierJobs;
                }
                scope.signal.throwIfAborted();
                await this.commit(stageDir, staged, session);
                if (mode.kind !== 'file')
                    session.omissions.add(archive.name, staged);
                const outcome = {
                    fingerprint: before,
                    incompleteReason: () => this.digest === 'mismatch' ? 'its digest did not match' : this.omitted(),
                };
                this.deleter.completed(archive, mode.kind === 'file' ? undefined : outcome);
            }
            catch (error) {
                if ((0,core_errors/* isDiskFull */.b$)(error))
                    disk.recordFull();
                throw error;
            }
        })));
    }
    /** A retry asks again, since the file and its checksum may both have been replaced. */
    async expectedDigest() {
        const planned = this.plannedDigest;
        this.plannedDigest = undefined;
        return planned ?? this.archive.digest();
    }
    async read(context, buffers, session) {
        const pendingDigest = session.options.digestMismatch === 'ignore' ? undefined : this.expectedDigest();
        // It is awaited below, unless opening fails first.
        pendingDigest?.catch(() => undefined);
        const source = await this.open(session, context.scope.signal);
        try {
            const opened = performance.now();
            const needsBuffers = this.size === undefined && !this.downloads.exclusive;
            this.size = source.size ?? this.size;
            if (needsBuffers) {
                // See the lock order in core/limits.ts.
                context.diskPermit.release();
                await buffers.resize(bufferBytesFor(this.size));
            }
            const expected = await pendingDigest;
            if (!expected && session.options.requireDigest) {
                throw new core_errors/* RejectedArchiveError */.l3('"require-digest" is set, and its checksum file has gone');
            }
            const body = new Body(this.countBytes(source, opened), expected !== undefined);
            return await this.extract(context, source, body, expected, session);
        }
        finally {
            await source.close?.();
        }
    }
    async extract(context, source, body, expected, session) {
        if (!this.downloads.keepEncoded)
            await body.decode(this.archive, source);
        const bytes = followedBy(body.bytes, async () => {
            const { sent, decoded = sent } = body.sha256;
            const actual = sent === expected ? sent : decoded;
            // A matching digest makes the length check unnecessary.
            if (!(expected && actual === expected))
                await this.checkLength(source, body);
            this.size = this.bytesRead;
            if (expected && actual)
                this.verify(expected, actual, session);
        });
        const extractor = new Extractor(context, session);
        if (!body.decoded)
            return extractor.extract(source, bytes);
        const digestIsOfEncoding = () => expected !== undefined && body.sha256.sent === expected;
        // The length and the ranges are those of the encoded bytes.
        const result = await extractor
            .extract({ ...source, size: undefined, readAt: undefined }, bytes)
            .catch((error) => {
            throw error instanceof core_errors/* CorruptArchiveError */.sC && digestIsOfEncoding()
                ? new KeepEncodingError()
                : error;
        });
        if (result.mode.kind === 'file' && digestIsOfEncoding())
            throw new KeepEncodingError();
        return result;
    }
    async open({ http, readAhead }, signal) {
        const { file } = this.archive;
        if (file.kind === 'local')
            return (0,byte_source/* openLocal */.qE)(file.path, signal);
        const { downloads } = this;
        // Mirrors behind one name can disagree on the ETag, so a restart uses one connection.
        const source = await openRemote(file, http, downloads.restarted ? undefined : readAhead, signal);
        downloads.opened(source);
        return downloads.singleResponse ? { ...source, readAt: undefined } : source;
    }
    async *countBytes(source, opened) {
        if (source.unresumable)
            this.downloads.pausedSince(opened);
        for await (const chunk of source.bytes()) {
            this.bytesRead += chunk.length;
            // A socket leaves behind the buffer that it read these bytes into.
            (0,memory/* noteGarbage */.Cy)(chunk.length);
            const yieldedAt = performance.now();
            yield chunk;
            if (source.unresumable)
                this.downloads.pausedSince(yieldedAt);
        }
    }
    /** A response with no Content-Length can be truncated and still end cleanly. */
    async checkLength({ response }, body) {
        const { file, size } = this.archive;
        // A file that is encoded only in transit is listed with its decoded length.
        const length = body.decoded ? body.decodedLength : this.bytesRead;
        if (!response || file.kind === 'local' || size === this.bytesRead || size === length)
            return;
        const expected = await file.expectedSize?.(response.headers);
        if (expected === undefined || expected === this.bytesRead || expected === length)
            return;
        const [sent, listed] = [(0,units/* formatCount */.B4)(this.bytesRead), (0,units/* formatCount */.B4)(expected)];
        const { url, headers } = response;
        if (this.bytesRead < expected) {
            throw new byte_source/* RestartDownloadError */.eR(`${url.host} sent only ${sent} of the ${listed} listed bytes`);
        }
        // A store may list an object's encoded size and serve it decoded, but then it sends an ETag.
        if (!headers.etag) {
            throw new byte_source/* RestartDownloadError */.eR(`${url.host} sent ${sent} bytes, but ${listed} are listed`);
        }
    }
    verify(expected, actual, session) {
        this.sha256 = actual;
        this.digest = actual === expected ? 'verified' : 'mismatch';
        if (actual === expected)
            return;
        const { options, reporter } = session;
        const mismatch = new DigestMismatchError(expected, actual);
        if (options.digestMismatch === 'error' || this.downloads.isWorthRetrying(mismatch, session))
            throw mismatch;
        const message = `Keeping ${(0,platform_text/* quote */.hD)(this.archive.name)} although ${mismatch.message}.`;
        reporter[options.digestMismatch === 'warn' ? 'warning' : 'info'](message);
    }
    async commit(stageDir, staged, { destination, options }) {
        const { archive, directory } = this;
        const keepOutsideLinks = (options.outsideLinks ?? archive.traits.outsideLinks) === 'keep';
        const omissions = describeOmissions(staged);
        const isPartial = omissions !== undefined;
        if (!isPassedOver(staged, options)) {
            await destination.commit({
                archive,
                directory,
                stageDir,
                staged,
                keepOutsideLinks,
                isPartial,
            });
        }
        this.status = 'complete';
        this.leftOut = countLeftOut(staged);
        this.omitted = () => omissions ??
            (destination.lostConflict(archive)
                ? '"on-conflict" skipped or replaced some of its entries'
                : undefined);
    }
}

// EXTERNAL MODULE: ./build/services/artifacts/index.js + 4 modules
var artifacts = __webpack_require__(58931);
;// CONCATENATED MODULE: ./build/fetch/sources/index.js
// To add a source, write a file that exports `createLister`, and add a row to SOURCES.

/** A one-letter scheme is a Windows drive. */
const SCHEME = /^[^:@?]{2,20}:\/\//;
const SOURCES = [
    {
        labels: ['artifacts'],
        matches: /^artifacts$/,
        inputs: [
            'name',
            'artifactIds',
            'runId',
            'workflow',
            'branch',
            'commit',
            'repository',
            'githubToken',
        ],
        exclusive: true,
        load: () => __webpack_require__.e(/* import() */ 1061).then(__webpack_require__.bind(__webpack_require__, 41061)),
    },
    {
        labels: ['s3://'],
        matches: /^s3:/i,
        inputs: ['s3Region', 's3Endpoint', 'extract'],
        load: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(1143), __webpack_require__.e(6656), __webpack_require__.e(9946)]).then(__webpack_require__.bind(__webpack_require__, 39946)),
    },
    {
        labels: ['https://', 'http://'],
        matches: /^https?:/i,
        inputs: ['extract'],
        load: () => __webpack_require__.e(/* import() */ 8859).then(__webpack_require__.bind(__webpack_require__, 48859)),
    },
    {
        labels: ['a local path'],
        matches: new RegExp(`^(?!${SCHEME.source})`),
        inputs: ['extract'],
        load: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(8445)]).then(__webpack_require__.bind(__webpack_require__, 88445)),
    },
];
const sourceOf = (line) => SOURCES.find(({ matches }) => matches.test(line));
/** `s3://, https:// or http://` */
function describeSources(sources) {
    const labels = sources.flatMap((source) => source.labels);
    return labels.join(', ').replace(/, (?=[^,]*$)/, ' or ');
}
const schemesOf = ({ labels }) => labels.filter((label) => label.endsWith('://'));
/** A later word that begins with `user:password@` is a URL without its scheme. */
const LATER_LOGIN = /\s[^\s/:]+:\S+@/;
function hasSecondUrl(line) {
    const schemes = SOURCES.flatMap(schemesOf);
    const isUrl = (word) => schemes.some((scheme) => word.startsWith(scheme));
    return line.toLowerCase().split(/[\s,]/).slice(1).some(isUrl) || LATER_LOGIN.test(line);
}
/** No message shows more of the line than its scheme, because the rest may be a secret. */
function requireSource(line) {
    const source = sourceOf(line);
    if (!source) {
        const scheme = SCHEME.exec(line)?.[0] ?? '';
        throw new errors/* UsageError */.eb(`"source" does not support ${scheme}. Use ${describeSources(SOURCES)}.`);
    }
    if (schemesOf(source).length > 0 && hasSecondUrl(line)) {
        throw new errors/* UsageError */.eb('A line of "source" has more than one URL. Put each URL on its own line.');
    }
    return source;
}
/** Lists each distinct line of `source`, in order. */
async function listSources(options, context) {
    const listers = new Map();
    const listings = [];
    for (const line of new Set(options.source)) {
        const source = requireSource(line);
        const list = listers.get(source) ?? (await source.load()).createLister(options, context);
        listers.set(source, list);
        listings.push(await list(line));
    }
    return listings;
}

;// CONCATENATED MODULE: ./build/fetch/plan/checks.js
// Checks of the inputs, made before anything is listed.



/** Where the command looks for a token if no flag gives one. */
const TOKEN_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN'];
const REMEDIES = {
    name: 'Use "pattern" to select files.',
    extract: 'For an artifact that is a tarball, set "unpack-tarballs".',
};
const inputName = (key) => key.replace(/[A-Z]/g, '-$&').toLowerCase();
const sourcesUsing = (key) => describeSources(SOURCES.filter(({ inputs }) => inputs.includes(key)));
const isUsed = (key, { source }) => source.some((line) => sourceOf(line)?.inputs.includes(key));
function checkExclusiveSource({ source }) {
    const exclusive = source.find((line) => sourceOf(line)?.exclusive);
    if (exclusive === undefined || source.every((line) => line === exclusive))
        return;
    throw new errors/* UsageError */.eb(`The source "${exclusive}" cannot be combined with other sources. Use two steps. ` +
        `For a directory with that name, write "./${exclusive}".`);
}
function checkSourceInputs(options, run) {
    const given = {
        ...options,
        // These default to the current run.
        runId: (0,artifacts/* isOtherRun */.ij)(options, run),
        repository: (0,artifacts/* isOtherRepository */.JA)(options, run),
        extract: options.extract === 'always',
        // An unused token is only a warning.
        githubToken: false,
    };
    const unused = SOURCES.flatMap(({ inputs }) => inputs).find((key) => given[key] && !isUsed(key, options));
    if (!unused)
        return;
    const remedy = REMEDIES[unused] ?? 'Remove it, or correct "source".';
    throw new errors/* UsageError */.eb(`"${inputName(unused)}" cannot be used with this "source": it applies only to ` +
        `${sourcesUsing(unused)}. ${remedy}`);
}
function checkRunInputs(options, run) {
    const { workflow, branch, commit } = options;
    // The action always has a `run-id`, which defaults to the current run.
    if (workflow && (0,artifacts/* isOtherRun */.ij)(options, run)) {
        throw new errors/* UsageError */.eb('"workflow" and "run-id" cannot be used together. Remove one of them.');
    }
    if (!workflow && (branch ?? commit)) {
        throw new errors/* UsageError */.eb(`"${branch ? 'branch' : 'commit'}" chooses among the runs of one workflow. Set "workflow" ` +
            'to its file name, such as build.yml.');
    }
}
function checkRequirements(options) {
    if (options.requireAll && (!options.pattern || (options.name ?? options.artifactIds))) {
        throw new errors/* UsageError */.eb('"require-all" applies only to "pattern". Select with "pattern" alone, or remove ' +
            '"require-all".');
    }
    if (options.requireAll && options.pattern?.every((line) => line.startsWith('!'))) {
        throw new errors/* UsageError */.eb('"require-all" does not apply to "!" lines, and "pattern" has no others. Add a line for ' +
            'each thing that must be there, or remove "require-all".');
    }
    if (options.requireDigest && options.digestMismatch === 'ignore') {
        throw new errors/* UsageError */.eb('"require-digest" demands a digest, but "digest-mismatch: ignore" never checks it. Remove ' +
            'one of them.');
    }
}
function checkExtractionInputs(options) {
    if (options.stripPrefix && options.stripComponents > 0) {
        throw new errors/* UsageError */.eb('"strip-prefix" and "strip-components" cannot be used together. Remove one of them.');
    }
    const given = {
        files: options.files,
        'strip-prefix': options.stripPrefix,
        'extract: always': options.extract === 'always',
    };
    const [input] = Object.entries(given).find(([, value]) => value) ?? [];
    if (input && options.skipDecompress) {
        throw new errors/* UsageError */.eb(`"${input}" has no effect with "skip-decompress", which extracts nothing. Remove one of them.`);
    }
}
/** Rejects inputs that contradict each other, or that would silently do nothing. */
function checkOptions(options, run) {
    checkExclusiveSource(options);
    if (options.name && options.artifactIds) {
        throw new errors/* UsageError */.eb('"name" and "artifact-ids" cannot be used together. Remove one of them.');
    }
    if (options.mergeMultiple && options.layout === 'separate') {
        throw new errors/* UsageError */.eb('"merge-multiple" puts all archives in one directory, but "layout: separate" gives each ' +
            'its own. Remove one of them.');
    }
    checkSourceInputs(options, run);
    checkRunInputs(options, run);
    checkRequirements(options);
    checkExtractionInputs(options);
}
/** There is no warning for a token that the command only found in its environment. */
function warnOfUnusedToken(options, host, reporter) {
    const { githubToken } = options;
    if (!githubToken || isUsed('githubToken', options))
        return;
    const inherited = TOKEN_VARIABLES.some((name) => process.env[name]?.trim() === githubToken);
    if (host === 'cli' && inherited)
        return;
    reporter.warning(`"github-token" is used only for ${sourcesUsing('githubToken')}, and is never sent to this ` +
        '"source". Remove it. For a private release asset, run "gh release download" and set ' +
        '"source" to the downloaded file.');
}

// EXTERNAL MODULE: ./build/naming/index.js + 3 modules
var naming = __webpack_require__(53118);
;// CONCATENATED MODULE: ./build/fetch/plan/patterns.js
// Matches `pattern` against the names of artifacts and files.


/**
 * Accepts names that match a glob and no `!` glob. With only `!` globs, it accepts all other names.
 * A single glob means the same as in download-artifact, which uses the same library.
 */
async function nameFilter(globs) {
    if (!globs)
        return () => true;
    const { Minimatch } = await __webpack_require__.e(/* import() */ 3581).then(__webpack_require__.bind(__webpack_require__, 33581));
    const matchers = globs.map((glob) => new Minimatch(glob));
    const includes = matchers.filter(({ negate }) => !negate);
    const excludes = matchers.filter(({ negate }) => negate);
    return (name) => (includes.length === 0 || includes.some((matcher) => matcher.match(name))) &&
        excludes.every((matcher) => matcher.match(name));
}
/** Lists what could have been selected instead. */
function describeFound(found) {
    const names = [...new Set(found.map(({ name }) => name))].sort(platform_text/* compareText */.n6);
    return names.length > 0 ? `Found: ${(0,platform_text/* quoteAll */._R)(names)}.` : 'None were found.';
}
/** Where each outermost pair of braces starts and ends. */
function* braceGroups(glob) {
    let [depth, start] = [0, 0];
    for (const { 0: token, index } of glob.matchAll(/\\.|[{}]/g)) {
        if (token === '{' && depth++ === 0)
            start = index;
        if (token === '}' && depth > 0 && --depth === 0)
            yield [start, index + 1];
    }
}
/**
 * Implements `require-all`: each line, and each alternative in its braces, must select a name. Not
 * each combination of alternatives, since few matrices are full, and not a `!` line, since nothing
 * is missing if there is nothing to exclude.
 */
async function requireAllMatch(globs, found) {
    const { Minimatch, braceExpand } = await __webpack_require__.e(/* import() */ 3581).then(__webpack_require__.bind(__webpack_require__, 33581));
    const names = found.map(({ name }) => name);
    const selected = names.filter(await nameFilter(globs));
    const matchesNone = (glob, candidates = selected) => {
        const matcher = new Minimatch(glob);
        return !candidates.some((name) => matcher.match(name));
    };
    // The dash keeps an empty alternative, which `braceExpand` would drop.
    const alternativesIn = (group) => braceExpand(`-${group}`).map((each) => each.slice(1));
    const withOneAlternative = (glob) => [...braceGroups(glob)].flatMap(([start, end]) => alternativesIn(glob.slice(start, end)).map((each) => glob.slice(0, start) + each + glob.slice(end)));
    const unmatched = globs
        .filter((glob) => !glob.startsWith('!'))
        .flatMap((glob) => (matchesNone(glob) ? [glob] : withOneAlternative(glob)))
        .filter((glob) => matchesNone(glob));
    if (unmatched.length === 0)
        return;
    const excluded = unmatched.some((glob) => !matchesNone(glob, names));
    throw new errors/* GuardError */.U$(`"require-all" is set, but nothing matches ${(0,platform_text/* quoteAll */._R)([...new Set(unmatched)], 30)}. ` +
        (excluded ? 'Names that a "!" line excludes do not count. ' : '') +
        `Correct "pattern", or check that every upload has finished. ${describeFound(found)}`);
}

;// CONCATENATED MODULE: ./build/fetch/plan/select.js
// Chooses which of the listed artifacts or files to fetch.







/** How long an error may wait for the listing that only adds detail to it, in milliseconds. */
const HINT_TIMEOUT = 3000;
async function selectArchives(options, context) {
    const listings = await listSources(options, context);
    const artifacts = listings.find((listing) => 'listRun' in listing);
    const files = listings.filter((listing) => 'archives' in listing);
    const selected = await (artifacts
        ? selectArtifacts(artifacts, options, context.reporter)
        : selectFiles(files, options, context.reporter));
    checkMinCount(selected.archives, options.minCount);
    return selected;
}
function checkMinCount(archives, minCount = 0) {
    if (archives.length >= minCount)
        return;
    throw new errors/* GuardError */.U$(`"min-count" is ${(0,units/* formatCount */.B4)(minCount)}, but only ${(0,units/* formatCount */.B4)(archives.length)} matched. ` +
        'Check that every job that produces one has finished.' +
        (archives.length > 0 ? ` ${describeFound(archives)}` : ''));
}
function reportNoMatch(message, policy, reporter) {
    if (policy === 'error')
        throw new errors/* GuardError */.U$(message);
    if (policy === 'warn')
        reporter.warning(message);
    else
        reporter.info(message);
}
async function selectArtifacts({ listRun, toArchive }, options, reporter) {
    const isWanted = await artifactFilter(options);
    const run = await listRun({
        name: options.name,
        hasMatch: (listed) => newestOfEachName(listed.filter(isWanted)).some((each) => !each.expired),
    });
    if ('notFound' in run) {
        const policy = options.requireAll ? 'error' : (options.ifNoMatch ?? 'error');
        reportNoMatch(run.notFound, policy, reporter);
        return { archives: [], single: false };
    }
    const { store, runId, listed } = run;
    if (options.workflow)
        reporter.info(`Using ${store.runLabel}.`);
    if (options.requireAll && options.pattern) {
        // Otherwise the error for expired artifacts follows, and says more.
        const skipsExpired = (options.ifNoMatch ?? 'error') !== 'error';
        const found = newestOfEachName(listed).filter((each) => !(skipsExpired && each.expired));
        await requireAllMatch(options.pattern, found);
    }
    const matched = await matchArtifacts(run, isWanted, options, reporter);
    const expired = matched.filter((each) => each.expired).map(({ name }) => name);
    if (expired.length > 0) {
        const message = `These artifacts of ${store.runLabel} have expired: ${(0,platform_text/* quoteAll */._R)(expired)}. ` +
            'Run the workflow again. To keep artifacts longer, increase "retention-days".';
        reportNoMatch(message, options.ifNoMatch ?? 'error', reporter);
    }
    const archives = matched.filter((each) => !each.expired).map((each) => toArchive(each, store));
    // Expired artifacts count here, so that the layout of the others does not change over time.
    return { archives, single: matched.length === 1, store, runId };
}
/** Follows download-artifact's order of precedence: a name, else IDs, else a pattern, else all. */
async function artifactFilter({ name, artifactIds, pattern }) {
    if (name !== undefined)
        return (artifact) => artifact.name === name;
    if (artifactIds)
        return ({ id }) => artifactIds.includes(id);
    const matches = await nameFilter(pattern);
    return (artifact) => matches(artifact.name);
}
/** The newest of each name that is wanted. It reports whatever was asked for and is missing. */
async function matchArtifacts({ store, listed }, isWanted, options, reporter) {
    const { name, artifactIds, pattern, ifNoMatch } = options;
    const { runLabel, limitation } = store;
    const matched = newestOfEachName(listed.filter(isWanted));
    const noMatch = (message, defaultPolicy) => reportNoMatch(limitation ? `${message} ${limitation}` : message, ifNoMatch ?? defaultPolicy, reporter);
    if (pattern && (name ?? artifactIds)) {
        reporter.info(`"pattern" is ignored because "${name ? 'name' : 'artifact-ids'}" is set.`);
    }
    if (name !== undefined) {
        if (matched.length > 0)
            return matched;
        const others = listed.length > 0 ? listed : await listForHint(store);
        const message = `No artifact of ${runLabel} is named ${(0,platform_text/* quote */.hD)(name)}.${hintFor(name, others)}`;
        noMatch(others ? `${message} ${describeFound(others)}` : message, 'error');
        return [];
    }
    if (artifactIds) {
        const ids = new Set(artifactIds);
        for (const { id } of matched)
            ids.delete(id);
        const superseded = listed.filter(({ id }) => ids.delete(id));
        for (const { id, name } of superseded) {
            reporter.warning(`Skipping artifact ${id}: a newer upload of ${(0,platform_text/* quote */.hD)(name)} is selected.`);
        }
        if (ids.size > 0) {
            const message = `No artifact of ${runLabel} has the ID ${[...ids].join(' or ')}.`;
            noMatch(message, matched.length > 0 ? 'warn' : 'error');
        }
        return matched;
    }
    if (matched.length === 0) {
        const message = pattern
            ? `No artifact of ${runLabel} matches ${(0,platform_text/* quoteAll */._R)(pattern)}. ${describeFound(listed)}`
            : `There are no artifacts in ${runLabel}.`;
        noMatch(message, 'warn');
    }
    return matched;
}
/** All artifacts, or undefined if listing them fails or is slow. */
function listForHint(store) {
    return Promise.race([
        store.list().catch((error) => {
            if (error instanceof errors/* CancelledError */.cc)
                throw error;
            return undefined;
        }),
        new Promise((resolve) => setTimeout(resolve, HINT_TIMEOUT, undefined).unref()),
    ]);
}
function hintFor(name, others = []) {
    const names = others.map((each) => each.name);
    const patterns = (0,naming/* patternsDerivedFrom */.zE)(name, names);
    if (patterns.length === 0)
        return /[*?]/.test(name) ? ' Use "pattern" for globs.' : '';
    return (' safe-upload made that name unique for each matrix job. Replace "name" here with the ' +
        `"pattern" ${(0,platform_text/* quoteAll */._R)(patterns)}, or if only one job uploads it, set "unique: false" there.`);
}
/** By time, because after a partial rerun the newer upload can have the lower ID. */
function newestOfEachName(artifacts) {
    const oldestFirst = artifacts.toSorted((a, b) => a.createdAt - b.createdAt || a.id - b.id);
    return [...new Map(oldestFirst.map((artifact) => [artifact.name, artifact])).values()];
}
async function selectFiles(listings, options, reporter) {
    const { pattern, ifNoMatch = 'error' } = options;
    for (const { archives, emptyMessage } of listings) {
        if (archives.length === 0 && emptyMessage)
            reportNoMatch(emptyMessage, ifNoMatch, reporter);
    }
    const matches = await nameFilter(pattern);
    const selected = listings.flatMap(({ archives }) => {
        const matched = archives.filter(({ name }) => matches(name));
        return options.skipDecompress ? matched : preferZstd(matched, reporter);
    });
    const found = listings.flatMap(({ archives }) => archives);
    if (pattern && options.requireAll)
        await requireAllMatch(pattern, found);
    if (pattern && found.length > 0 && selected.length === 0) {
        const message = `No file in "source" matches ${(0,platform_text/* quoteAll */._R)(pattern)}. ${describeFound(found)}`;
        reportNoMatch(message, ifNoMatch, reporter);
    }
    const single = listings.length === 1 && listings.every(({ singleFile }) => singleFile);
    return { archives: withoutDuplicates(selected), single };
}
/** If one tar is published with several compressions, keeps the one that extracts fastest. */
function preferZstd(archives, reporter) {
    // By full path, because a glob can find unrelated tars with one name in different directories.
    const tarStem = ({ from }) => {
        const split = (0,names/* splitArchiveName */.I1)(from);
        return split?.kind === 'tar' ? split.stem : undefined;
    };
    const zstd = archives.filter(({ name }) => (0,names/* isZstdTarName */.cg)(name));
    const zstdByStem = new Map(zstd.map((archive) => [tarStem(archive), archive]));
    return archives.filter((archive) => {
        const faster = (0,names/* isZstdTarName */.cg)(archive.name) ? undefined : zstdByStem.get(tarStem(archive));
        if (faster)
            reporter.info(`Using ${(0,platform_text/* quote */.hD)(faster.name)} instead of ${(0,platform_text/* quote */.hD)(archive.name)}.`);
        return !faster;
    });
}
/** Two lines of `source` can list the same file. */
function withoutDuplicates(archives) {
    const identity = (archive) => (archive.fromIsRedacted ? archive : archive.from);
    return [...new Map(archives.map((archive) => [identity(archive), archive])).values()];
}

;// CONCATENATED MODULE: ./build/fetch/plan/index.js







const shard = {
    accepts: 'a shard such as 2/4, counted from 1',
    placeholder: 'n/total',
    parse(text) {
        const [index = 0, count = 0] = /^(\d{1,9})\s*\/\s*(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
        return index >= 1 && index <= count ? { index, count } : undefined;
    },
};
/**
 * Assigns each item, largest first, to the lightest shard so far, and returns one shard's items in
 * their original order. Every matrix job with the same items in the same order gets the same split.
 */
function takeShard(items, sizeOf, { index, count }) {
    // With a minimum weight, items of unknown size are assigned round-robin.
    const weightOf = (item) => Math.max(sizeOf(item) ?? 0, 1);
    const shards = Array.from({ length: Math.min(count, items.length) }, () => ({
        weight: 0,
        items: new Set(),
    }));
    for (const item of items.toSorted((a, b) => weightOf(b) - weightOf(a))) {
        const lightest = shards.reduce((best, each) => (each.weight < best.weight ? each : best));
        lightest.weight += weightOf(item);
        lightest.items.add(item);
    }
    return items.filter((item) => shards[index - 1]?.items.has(item));
}
const byName = (a, b) => (0,platform_text/* compareText */.n6)(a.name, b.name) || (0,platform_text/* compareText */.n6)(a.from, b.from);
/** Implements `require-digest`. Each archive keeps the digest that was found for it. */
async function requireDigests(planned, concurrency) {
    await (0,p_map/* default */.Ay)(planned, async (each) => (each.digest = await each.archive.digest()), { concurrency });
    const missing = planned.filter(({ digest }) => !digest).map(({ archive }) => archive);
    if (missing.length === 0)
        return;
    const remedies = new Set(missing.map(({ traits }) => traits.digestAdvice));
    throw new errors/* GuardError */.U$(`"require-digest" is set, but there is no digest for ${(0,platform_text/* quoteAll */._R)(missing.map(({ name }) => name))}. ` +
        [...remedies].join(' '));
}
/** Lists the sources, and decides what is fetched into which directory. */
async function planArchives(options, context) {
    const { reporter, run, host } = context;
    checkOptions(options, run);
    warnOfUnusedToken(options, host, reporter);
    const { archives, single, store, runId } = await selectArchives(options, context);
    const all = archives
        .sort(byName)
        .map((archive) => ({ archive, directory: directoryOf(archive, options, single) }));
    checkLayout(all, options);
    const { shard } = options;
    const inShard = shard ? takeShard(all, ({ archive }) => archive.size, shard) : all;
    if (shard) {
        const taken = `${(0,units/* formatCount */.B4)(inShard.length)} of ${(0,units/* plural */.LS)(all.length, 'archive')}`;
        reporter.info(`Shard ${shard.index}/${shard.count} takes ${taken}.`);
    }
    store?.checkRateLimit?.(inShard.length);
    const planned = inShard.filter((each) => {
        const inPlace = isAlreadyInPlace(each, options);
        if (inPlace)
            reporter.info(`${(0,platform_text/* quote */.hD)(each.archive.from)} is already where it would be saved.`);
        return !inPlace;
    });
    if (options.clean)
        checkClean(planned, options);
    if (options.requireDigest)
        await requireDigests(planned, options.concurrency);
    return { planned, runId };
}

// EXTERNAL MODULE: ./build/platform/threads.js
var threads = __webpack_require__(42347);
// EXTERNAL MODULE: ./build/fetch/extract/serve.js
var serve = __webpack_require__(92234);
// EXTERNAL MODULE: ./build/fetch/extract/task.js + 2 modules
var task = __webpack_require__(64544);
;// CONCATENATED MODULE: ./build/fetch/extract/pool.js




/** In bytes. With less work than this, threads take longer to start than they save. */
const MIN_WORK_FOR_THREADS = 4 * units/* MiB */.lv;
/** In bytes. With two threads and less work than this, the main thread is the second thread. */
const MIN_WORK_FOR_SECOND_WORKER = units/* GiB */.T3;
/** The main thread also downloads and merges, so it counts as having this much work already. */
const MAIN_THREAD_LOAD = 8 * units/* MiB */.lv;
/** Runs the tasks of one fetch: on the main thread, until there is enough work for workers. */
class TaskPool {
    script;
    requestedThreads;
    /** How many threads may run tasks at once. */
    parallelism;
    /** Bytes that were sent to tasks and are not yet consumed. */
    backlog = 0;
    workers = [];
    loads = new Map([[task/* currentThread */.S, MAIN_THREAD_LOAD]]);
    maxWorkers;
    workSoFar = 0;
    constructor(script, requestedThreads) {
        this.script = script;
        this.requestedThreads = requestedThreads;
        this.maxWorkers = (0,threads/* workerCount */.Mo)(requestedThreads);
        this.parallelism = Math.max(this.maxWorkers, 1);
    }
    get hasWorkers() {
        return this.workers.length > 0;
    }
    /** Starts the workers if `work`, in bytes, justifies them. Call it early, so they are ready. */
    prepareFor(work) {
        while (this.workers.length < this.workersFor(work)) {
            const worker = new WorkerExecutor(this.script);
            this.workers.push(worker);
            this.loads.set(worker, 0);
        }
        // With all its workers, the main thread takes no more tasks.
        if (this.workers.length === this.parallelism)
            this.loads.delete(task/* currentThread */.S);
    }
    /** Starts a task on the executor with the least work. */
    start(task, work, callbacks) {
        this.prepareFor((this.workSoFar += work));
        const [executor] = [...this.loads].reduce((least, each) => (each[1] < least[1] ? each : least));
        const started = executor.start(task, callbacks);
        this.addLoad(executor, work);
        return { ...started, done: started.done.finally(() => this.addLoad(executor, -work)) };
    }
    async close() {
        await Promise.all(this.workers.map((worker) => worker.stop()));
    }
    workersFor(work) {
        if (this.requestedThreads !== undefined)
            return this.maxWorkers;
        if (work < MIN_WORK_FOR_THREADS)
            return 0;
        return this.maxWorkers === 2 && work < MIN_WORK_FOR_SECOND_WORKER ? 1 : this.maxWorkers;
    }
    addLoad(executor, work) {
        const load = this.loads.get(executor);
        if (load !== undefined)
            this.loads.set(executor, load + work);
    }
}
/** The main thread's side of one worker. The worker's side is `serveTasks`. */
class WorkerExecutor {
    worker;
    pending = new Map();
    nextId = 0;
    exitError;
    constructor(script) {
        this.worker = (0,threads/* startWorker */.Dh)(script, 'extract', (error) => {
            this.exitError = error;
            for (const task of this.pending.values())
                task.reject(error);
        });
        this.worker.on('message', (message) => this.receive(message));
    }
    start(task, callbacks) {
        if (this.exitError)
            throw this.exitError;
        const id = this.nextId++;
        const done = new Promise((resolve, reject) => {
            this.pending.set(id, { callbacks, resolve, reject });
        });
        this.send({ id, type: 'start', task });
        return {
            done: done.finally(() => this.pending.delete(id)),
            push: ({ buffer, length }) => this.send({ id, type: 'chunk', memory: buffer, length }, [buffer]),
            end: () => this.send({ id, type: 'end' }),
            cancel: () => this.send({ id, type: 'cancel' }),
        };
    }
    async stop() {
        await this.worker.terminate();
    }
    send(message, transfer = []) {
        this.worker.postMessage(message, transfer);
    }
    receive(message) {
        const { id } = message;
        const task = this.pending.get(id);
        if (!task)
            return;
        if (message.type === 'done') {
            task.resolve(message.staged);
        }
        else if (message.type === 'failed') {
            task.reject((0,threads/* deserializeError */.cy)(message.error, serve.TASK_ERRORS));
        }
        else if (message.type === 'consumed') {
            task.callbacks.consumed(message.bytes);
        }
        else {
            const reserved = task.callbacks.reserveWindow(message.bytes);
            void reserved.then(() => this.send({ id, type: 'reserved' }));
        }
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/fetch/writer/journal.js
// A merge is recorded before it is made, one JSON object per line, so that another process can
// undo it. The journal and the backups of replaced files are in the stage directory.






const VERSION = 1;
const IDENTITIES_PER_LINE = 10_000;
const ENTRIES_PER_YIELD = 20;
const journalIn = (stageDir) => `${stageDir}/journal`;
/** Identifies a file. It survives a rename, and changes when a file is rewritten or replaced. */
const identityOf = (stats) => stats.isDirectory() ? `${stats.ino}` : `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
/** Records moves, and makes them. */
class Journal {
    root;
    lock;
    signal;
    backups = 0;
    constructor(root, lock, signal) {
        this.root = root;
        this.lock = lock;
        this.signal = signal;
    }
    /** Returns the moves that were not made because another program took their path meanwhile. */
    async apply(moves) {
        const identities = await this.recordIdentities(moves);
        const recorded = moves.map(({ from, path, replaces }) => ({
            from: from.slice(this.lock.stageDir.length + 1),
            path,
            backup: replaces && `old-${this.backups++}`,
        }));
        this.append(identities, recorded);
        const blocked = [];
        for (const [index, move] of moves.entries()) {
            await this.yieldOrAbort();
            const backup = recorded[index]?.backup;
            if (backup)
                this.backUp(move, backup);
            if (!this.tryMove(move))
                blocked.push(move);
        }
        return blocked;
    }
    /** Makes a move without recording it. False if its path was free and no longer is. */
    tryMove({ from, path, replaces }) {
        try {
            (0,remove/* renameWithRetry */.fU)((0,entry_path/* systemPath */.BX)(from, ''), (0,entry_path/* systemPath */.BX)(this.root, path));
            return true;
        }
        catch (error) {
            if (replaces || !(0,file_names/* lstatIfPresent */.VO)(`${this.root}/${path}`))
                throw error;
            return false;
        }
    }
    /**
     * Records every entry that the moves add, so that an undo can tell them from other files. Returns
     * those that did not fill a line.
     */
    async recordIdentities(moves) {
        const identities = [];
        const pending = moves.map(({ from }) => from);
        for (let staged; (staged = pending.pop()) !== undefined;) {
            if (identities.length % ENTRIES_PER_YIELD === 0)
                await this.yieldOrAbort();
            const stats = external_node_fs_.lstatSync((0,entry_path/* systemPath */.BX)(staged, ''));
            if (identities.push(identityOf(stats)) === IDENTITIES_PER_LINE) {
                this.append(identities.splice(0), []);
            }
            if (!stats.isDirectory())
                continue;
            for (const name of (0,file_names/* listNames */.Zv)(staged))
                pending.push(`${staged}/${name}`);
        }
        return identities;
    }
    append(identities, moves) {
        const line = JSON.stringify({ version: VERSION, identities, moves });
        external_node_fs_.appendFileSync(journalIn(this.lock.stageDir), `${line}\n`);
    }
    /** A hard link is preferred, since then the path is never missing, even after a kill. */
    backUp({ path, replaces }, name) {
        const [existing, backup] = [(0,entry_path/* systemPath */.BX)(this.root, path), (0,entry_path/* systemPath */.BX)(this.lock.stageDir, name)];
        if (replaces === 'file' && process.platform !== 'win32' && tryLink(existing, backup))
            return;
        try {
            (0,remove/* renameWithRetry */.fU)(existing, backup);
        }
        catch (error) {
            // Another program has removed it since we looked.
            if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
                throw error;
        }
    }
    async yieldOrAbort() {
        await this.lock.yieldIfDue();
        this.signal.throwIfAborted();
    }
}
function tryLink(existing, name) {
    try {
        external_node_fs_.linkSync(existing, name);
        return true;
    }
    catch {
        return false;
    }
}
const isInside = (path) => typeof path === 'string' && path !== '' && (0,entry_path/* entryPath */.s3)(path, { stripComponents: 0 }) === path;
/** Anyone who can write to the destination can leave a journal there, so its paths are checked. */
function isJournalMove(move) {
    const { from, path, backup = 'old-0' } = (0,json/* isJsonObject */.OW)(move) ? move : {};
    return isInside(from) && isInside(path) && typeof backup === 'string' && /^old-\d+$/.test(backup);
}
/** Renaming the journal marks the start of an undo, and needs no free disk space. */
function markUndoStarted(stageDir) {
    if (external_node_fs_.existsSync(journalIn(stageDir)))
        (0,remove/* renameWithRetry */.fU)(journalIn(stageDir), `${stageDir}/undo`);
}
/** Throws if the journal is damaged, or from a later release. */
function readJournal(stageDir) {
    const resumed = external_node_fs_.existsSync(`${stageDir}/undo`);
    const file = resumed ? `${stageDir}/undo` : journalIn(stageDir);
    const journal = { identities: new Set(), moves: [], resumed };
    const text = (0,file_names/* lstatIfPresent */.VO)(file) ? external_node_fs_.readFileSync(file, 'utf8') : '';
    // An unterminated line was still being written, so none of its moves was made.
    for (const line of text.split('\n').slice(0, -1)) {
        const parsed = JSON.parse(line);
        const { version, identities, moves } = (0,json/* isJsonObject */.OW)(parsed) ? parsed : {};
        if (version !== VERSION || !Array.isArray(identities) || !Array.isArray(moves)) {
            throw new Error('its format is unknown');
        }
        if (!moves.every(isJournalMove))
            throw new Error('it has an invalid path');
        for (const identity of identities)
            journal.identities.add(identity);
        for (const move of moves)
            journal.moves.push(move);
    }
    return journal;
}
/** Whether the stage directory still holds something that was in the destination. */
const hasBackups = (stageDir) => (0,file_names/* listNames */.Zv)(stageDir).some((name) => name.startsWith('old-'));

// EXTERNAL MODULE: ./build/fetch/writer/owner.js
var owner = __webpack_require__(33736);
;// CONCATENATED MODULE: ./build/fetch/writer/merge-lock.js
// The lock on a destination is a directory in it with one entry: the stage directory that is being
// merged, named after its owner. Every change of ownership is one rename, which is atomic on NFS
// too. Every move of a merge starts or ends in that entry, so an owner whose lock was taken over
// cannot commit.










// In milliseconds.
/** An owner whose process we cannot check counts as dead after this long without a heartbeat. */
const LEASE = 30_000;
const HEARTBEAT_INTERVAL = 1000;
const YIELD_INTERVAL = 50;
const MAX_POLL_INTERVAL = 50;
const ANNOUNCE_WAIT_AFTER = 2000;
/** NFS can repeat a rename that succeeded, and then report the repeat's failure. */
function renameChecked(from, to) {
    try {
        (0,remove/* renameWithRetry */.fU)(from, to);
    }
    catch (error) {
        if (external_node_fs_.existsSync(from) || !external_node_fs_.existsSync(to))
            throw error;
    }
}
/** Opening makes an NFS client ask the server, where `stat` may answer from its cache. */
function readHeartbeat(directory) {
    const { ino, mtimeMs } = (0,file_names/* withFile */.D4)(directory, 'r', (fd) => external_node_fs_.fstatSync(fd));
    return `${ino} ${mtimeMs}`;
}
/** Undefined if it fails, and on Windows, which may keep an open directory's name. */
function tryOpen(directory) {
    try {
        return process.platform === 'win32' ? undefined : external_node_fs_.openSync(directory, 'r');
    }
    catch {
        return undefined;
    }
}
/**
 * Freeing an empty directory's block can wait for the disk, and every archive would wait in turn.
 * An open directory loses its name at once, and is freed by the thread that closes it.
 */
function removeWithoutWaiting(directory) {
    const fd = tryOpen(directory);
    try {
        external_node_fs_.rmdirSync(directory);
    }
    finally {
        if (fd !== undefined)
            external_node_fs_.close(fd, () => undefined);
    }
}
/** Lets one fetch at a time change a destination. */
class MergeLock {
    reporter;
    recover;
    /** Where the stage directory is while we hold the lock. */
    stageDir;
    directory;
    name = (0,owner/* newOwnedName */.J)();
    lastHeartbeat = 0;
    lastYield = 0;
    /** `recover` is called with the lock held, after taking it over, and must release it. */
    constructor(root, reporter, recover) {
        this.reporter = reporter;
        this.recover = recover;
        this.directory = external_node_path_.join(root, core_paths/* LOCK_NAME */.Sy);
        this.stageDir = external_node_path_.join(this.directory, this.name);
    }
    get held() {
        return external_node_fs_.existsSync(this.stageDir);
    }
    /** Moves `stageDir` into the lock, as soon as the lock is free. */
    async acquire(stageDir, signal) {
        const prepared = `${stageDir}-lock`;
        external_node_fs_.mkdirSync(prepared);
        renameChecked(stageDir, external_node_path_.join(prepared, this.name));
        for (let unexplainedFailures = 0; !this.held;) {
            await this.waitUntilFree(signal);
            try {
                renameChecked(prepared, this.directory);
            }
            catch (error) {
                // Windows has no specific error code for a lock that another fetch took first.
                const taken = ['ENOTEMPTY', 'EEXIST'].includes((0,errors/* codeOf */.$N)(error) ?? '');
                if (!taken && !external_node_fs_.existsSync(this.directory) && ++unexplainedFailures > 1)
                    throw error;
            }
        }
        this.lastHeartbeat = this.lastYield = performance.now();
    }
    /**
     * Moves the stage directory out to `to`. From that moment on, no other fetch will undo its merge.
     */
    release(to) {
        renameChecked(this.stageDir, to);
        try {
            removeWithoutWaiting(this.directory);
        }
        catch {
            // The next fetch has it already. Otherwise it is empty, which counts as free.
        }
    }
    /** Shows that we are alive. Call it often during work that blocks. */
    heartbeat = () => {
        if (performance.now() - this.lastHeartbeat < HEARTBEAT_INTERVAL)
            return;
        this.lastHeartbeat = performance.now();
        try {
            external_node_fs_.utimesSync(this.directory, new Date(), new Date());
        }
        catch {
            // Some network shares refuse. At worst we are presumed dead, which loses no data.
        }
    };
    /** Call it for each file. It periodically lets the event loop handle signals and sockets. */
    async yieldIfDue() {
        if (performance.now() - this.lastYield < YIELD_INTERVAL)
            return;
        this.heartbeat();
        await (0,promises_.setImmediate)();
        this.lastYield = performance.now();
    }
    /** Waits for a live owner, and takes over from a dead one. */
    async waitUntilFree(signal) {
        const started = performance.now();
        let announced = false;
        // Only our own clock is used, since another machine's can be far off.
        let last = { seen: '', at: started };
        for (let interval = 1;; interval = Math.min(2 * interval, MAX_POLL_INTERVAL)) {
            signal.throwIfAborted();
            const lockState = this.inspect();
            if (!lockState)
                return;
            const [seen, now] = [JSON.stringify(lockState), performance.now()];
            if (seen !== last.seen)
                last = { seen, at: now };
            const expired = now - last.at > LEASE;
            if ('problem' in lockState) {
                if (expired)
                    throw this.cannotLock(lockState.problem);
            }
            else {
                const state = (0,owner/* ownerState */.N)(lockState.name);
                if (state === 'dead' || (expired && state !== 'alive'))
                    await this.takeOver(lockState.name);
            }
            if (!announced && now - started > ANNOUNCE_WAIT_AFTER) {
                announced = true;
                this.reporter.info(`Waiting for another fetch to release ${this.directory}. If it has died, its merge ` +
                    `will be undone within ${(0,units/* formatDuration */.a3)(LEASE)}.`);
            }
            await (0,promises_.setTimeout)(interval);
        }
    }
    /** Undefined if the lock is free. */
    inspect() {
        try {
            const stats = (0,file_names/* lstatIfPresent */.VO)(this.directory);
            if (!stats)
                return undefined;
            if (!stats.isDirectory())
                return { problem: 'it is not a directory' };
            const entries = external_node_fs_.readdirSync(this.directory, { withFileTypes: true });
            const name = entries.find((each) => each.isDirectory() && (0,core_paths/* isOwnedName */.$7)(each.name))?.name;
            if (name)
                return { name, heartbeat: readHeartbeat(this.directory) };
            // If another fetch has taken it just now, this fails.
            external_node_fs_.rmdirSync(this.directory);
            return undefined;
        }
        catch (error) {
            return (0,errors/* codeOf */.$N)(error) === 'ENOENT' ? undefined : { problem: (0,errors/* messageOf */.bD)(error) };
        }
    }
    async takeOver(name) {
        try {
            const abandoned = external_node_path_.join(this.directory, name);
            external_node_fs_.accessSync(abandoned, external_node_fs_.constants.W_OK);
            renameChecked(abandoned, this.stageDir);
        }
        catch (error) {
            // Another fetch was quicker.
            if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
                return;
            throw this.cannotLock((0,errors/* messageOf */.bD)(error));
        }
        await this.recover();
    }
    cannotLock(reason) {
        return new errors/* GuardError */.U$(`Cannot take the lock ${(0,platform_text/* quote */.hD)(this.directory)}: ${reason}. If a killed fetch left it, "path" ` +
            'contains a mix of old and new files, and the lock directory contains the replaced ones. ' +
            'To restore them, run a fetch as the user who owns the lock. Or start with an empty "path".');
    }
}

;// CONCATENATED MODULE: ./build/fetch/writer/symlinks.js
// Creates the symlinks of an archive, and checks where they lead.









const WINDOWS = process.platform === 'win32';
/** The system also gives up after this many links. */
const MAX_HOPS = 64;
const NOT_A_SYMLINK = new Set(['EINVAL', 'ENOENT', 'ENOTDIR']);
const NOT_PERMITTED = WINDOWS
    ? 'this user may not create symbolic links. Turn on Developer Mode, or run as an administrator'
    : 'this filesystem does not allow symbolic links. Choose a "path" on another filesystem';
/** Undefined if the target is missing, or cannot be reached yet. */
function typeOfTarget(link, target) {
    try {
        return (0,external_node_fs_.statSync)(external_node_path_.resolve(external_node_path_.dirname(link), target)).isDirectory() ? 'dir' : 'file';
    }
    catch {
        return undefined;
    }
}
/**
 * Creates archives' symlinks. On Windows a link is made either for a file or for a directory, and
 * its target may come from another archive.
 */
class SymlinkCreator {
    destination;
    /** Links in the destination that were made for a file because their target was missing. */
    guessedAsFile = new Set();
    constructor(destination) {
        this.destination = destination;
    }
    create({ root, links }, directory = '') {
        for (const [name, { target, mtime }] of links) {
            const type = WINDOWS ? this.chooseType(root, directory, name, target) : undefined;
            try {
                (0,external_node_fs_.symlinkSync)((0,file_names/* encodeName */.aA)(target), (0,entry_path/* systemPath */.BX)(root, name), type);
            }
            catch (error) {
                if ((0,errors/* codeOf */.$N)(error) === 'EEXIST') {
                    throw new core_errors/* RejectedArchiveError */.l3(`it has other entries at or below its symlink ${(0,platform_text/* quote */.hD)(name)}`);
                }
                if ((0,errors/* codeOf */.$N)(error) !== 'EPERM')
                    throw error;
                throw new core_errors/* RejectedArchiveError */.l3(`it has the symlink ${(0,platform_text/* quote */.hD)(name)}, but ${NOT_PERMITTED}`);
            }
            if (mtime !== undefined)
                (0,external_node_fs_.lutimesSync)((0,entry_path/* systemPath */.BX)(root, name), (0,staging/* toFileTime */.L_)(mtime), (0,staging/* toFileTime */.L_)(mtime));
        }
    }
    /** Recreates each link whose target turned out to be a directory, using `tempDir`. */
    correctTypes(tempDir) {
        const replacement = external_node_path_.join(tempDir, 'link');
        // A link to a link may have to wait for a later pass.
        for (let before = Infinity; this.guessedAsFile.size < before;) {
            before = this.guessedAsFile.size;
            for (const link of this.guessedAsFile) {
                const stats = (0,file_names/* lstatIfPresent */.VO)(link);
                if (!stats?.isSymbolicLink())
                    continue;
                const target = (0,external_node_fs_.readlinkSync)(link);
                if (typeOfTarget(link, target) !== 'dir')
                    continue;
                (0,external_node_fs_.symlinkSync)(target, replacement, 'dir');
                (0,external_node_fs_.lutimesSync)(replacement, stats.atime, stats.mtime);
                (0,remove/* renameWithRetry */.fU)(replacement, link);
                this.guessedAsFile.delete(link);
            }
        }
    }
    chooseType(tree, directory, name, target) {
        const placed = external_node_path_.join(this.destination, directory, name);
        const type = typeOfTarget(external_node_path_.join(tree, name), target) ?? typeOfTarget(placed, target);
        if (!type)
            this.guessedAsFile.add(placed);
        return type ?? 'file';
    }
}
const segmentsOf = (target) => target
    .split(process.platform === 'win32' ? /[\\/]/ : '/')
    .filter((segment) => segment !== '' && segment !== '.');
/** `a/../b` depends on what `a` is, which a later archive can still change. */
function backtracks(target) {
    const segments = segmentsOf(target);
    return segments.some((segment, index) => segment !== '..' && segments[index + 1] === '..');
}
/** Rejects symlinks that lead out of the destination, alone or together with other links. */
class SymlinkChecker {
    destination;
    ignoresCase;
    /** For each path, the backtracking links that resolve through it. */
    dependents = new Map();
    constructor(destination, ignoresCase) {
        this.destination = destination;
        this.ignoresCase = ignoresCase;
    }
    /** `links` are one archive's symlinks, now in place, and `changed` the paths that it moved in. */
    check(links, changed, onProgress) {
        const affected = changed.flatMap((path) => [...(this.dependents.get(this.keyOf(path)) ?? [])]);
        for (const link of new Set([...links, ...affected])) {
            onProgress();
            const target = this.targetOf(link);
            if (target === undefined)
                continue;
            if (this.escapes(link, backtracks(target))) {
                throw new core_errors/* RejectedArchiveError */.l3(`the symlink ${(0,platform_text/* quote */.hD)(link)} -> ${(0,platform_text/* quote */.hD)(target)} points outside "path". ` +
                    'If you trust the archive, set "outside-links" to keep');
            }
        }
    }
    /**
     * Resolves a link as the system would, but allows missing names. One step outside counts, even if
     * the path comes back in: outside, a name such as /proc/self/cwd can change its meaning later.
     */
    escapes(link, backtracking) {
        let resolved = [];
        const remaining = link.split('/').reverse();
        let hops = 0;
        while (hops <= MAX_HOPS) {
            const segment = remaining.pop();
            if (segment === undefined)
                break;
            if (segment === '..') {
                if (resolved.pop() === undefined)
                    return true;
                continue;
            }
            const current = [...resolved, segment].join('/');
            if (backtracking)
                this.addDependent(current, link);
            const target = this.targetOf(current);
            if (target === undefined) {
                resolved.push(segment);
                continue;
            }
            hops++;
            const segments = segmentsOf(target);
            if (external_node_path_.parse(target).root) {
                if (!segmentsOf(this.destination).every((name) => name === segments.shift()))
                    return true;
                resolved = [];
            }
            remaining.push(...segments.reverse());
        }
        return false;
    }
    addDependent(path, link) {
        const key = this.keyOf(path);
        this.dependents.set(key, (this.dependents.get(key) ?? new Set()).add(link));
    }
    keyOf(path) {
        return (0,entry_path/* pathKey */.Pn)(path, this.ignoresCase);
    }
    targetOf(link) {
        try {
            return (0,file_names/* decodeName */.e4)((0,external_node_fs_.readlinkSync)((0,entry_path/* systemPath */.BX)(this.destination, link), 'buffer'));
        }
        catch (error) {
            if (NOT_A_SYMLINK.has((0,errors/* codeOf */.$N)(error) ?? ''))
                return undefined;
            // A path that is too long for readlink can still be reached through other links.
            throw new core_errors/* RejectedArchiveError */.l3(`the target of ${(0,platform_text/* quote */.hD)(link)} cannot be checked (${(0,errors/* codeOf */.$N)(error) ?? ''})`);
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/writer/undo.js












/** In milliseconds. The timestamps that one rename sets can be a clock tick apart. */
const CLOCK_TICK = 20;
/**
 * Reverts the moves in a journal. It touches only entries that the merge added and that are
 * unchanged, and it can be run again after a kill.
 */
class Undo {
    root;
    lock;
    merge;
    stoppedAt;
    /** Paths that stay because they have changed, or cannot be moved. */
    leftInPlace = new Set();
    /** All files use this one name, so that no directory has to grow on a full disk. */
    discarded;
    /** Files found unchanged before the undo itself changed them, as by removing a hard link. */
    unchanged = new Set();
    constructor(root, lock, merge, 
    /** A file that has changed after this time was changed by someone else. */
    stoppedAt) {
        this.root = root;
        this.lock = lock;
        this.merge = merge;
        this.stoppedAt = stoppedAt;
        this.discarded = `${lock.stageDir}/new-${(0,external_node_crypto_.randomUUID)()}`;
    }
    /** One move that cannot be reverted must not prevent the other files from being restored. */
    async revert({ from, path, backup }) {
        try {
            if (!this.isRealDirectory((0,entry_path/* parentOf */.gN)(path)))
                return;
            const made = !(0,file_names/* lstatIfPresent */.VO)(`${this.lock.stageDir}/${from}`);
            if (!backup) {
                if (made)
                    await this.removeIfOurs(path);
                return;
            }
            const old = `${this.lock.stageDir}/${backup}`;
            const [before, now] = [(0,file_names/* lstatIfPresent */.VO)(old), this.statOf(path)];
            const deletedSince = made && !now && !this.merge.resumed;
            if (!before || deletedSince)
                return;
            // An earlier move of this merge may have added it, and putting it back changes its ctime.
            if (this.isOurs(before))
                this.unchanged.add(identityOf(before));
            const onlyLinked = !made && now?.isFile() && identityOf(now) === identityOf(before);
            if (onlyLinked)
                (0,external_node_fs_.unlinkSync)(old);
            else
                await this.restore(old, path);
        }
        catch (error) {
            if (!(0,errors/* isSystemError */.Or)(error) || !this.lock.held)
                throw error;
            this.leftInPlace.add(path);
        }
    }
    async restore(old, path) {
        await this.lock.yieldIfDue();
        const [before, now] = [(0,file_names/* lstatIfPresent */.VO)(old), this.statOf(path)];
        if (!before)
            return;
        const replaceable = this.isOurs(now) && !now?.isDirectory() && !before.isDirectory();
        if (!replaceable)
            await this.removeIfOurs(path);
        const remaining = replaceable ? undefined : this.statOf(path);
        if (!remaining) {
            (0,remove/* renameWithRetry */.fU)((0,file_names/* encodeName */.aA)(old), (0,entry_path/* systemPath */.BX)(this.root, path));
        }
        else if (remaining.isDirectory() && before.isDirectory()) {
            for (const name of (0,file_names/* listNames */.Zv)(old))
                await this.restore(`${old}/${name}`, `${path}/${name}`);
            removeIfEmpty(old);
        }
    }
    /** A file is removed via the stage directory, since only the lock's owner can move it there. */
    async removeIfOurs(path) {
        await this.lock.yieldIfDue();
        const stats = this.statOf(path);
        if (!stats)
            return;
        if (!this.isOurs(stats)) {
            this.leftInPlace.add(path);
        }
        else if (stats.isDirectory()) {
            const directory = `${this.root}/${path}`;
            for (const name of (0,file_names/* listNames */.Zv)(directory))
                await this.removeIfOurs(`${path}/${name}`);
            removeIfEmpty(directory);
        }
        else {
            (0,remove/* renameWithRetry */.fU)((0,entry_path/* systemPath */.BX)(this.root, path), this.discarded);
            (0,remove/* retryWhileHeld */.Jm)(() => (0,external_node_fs_.unlinkSync)(this.discarded));
        }
    }
    statOf(path) {
        return (0,file_names/* lstatIfPresent */.VO)(`${this.root}/${path}`);
    }
    isOurs(stats) {
        if (!stats)
            return false;
        const identity = identityOf(stats);
        if (!this.merge.identities.has(identity))
            return false;
        if (stats.isDirectory() || this.unchanged.has(identity))
            return true;
        // tar and `cp -p` can write other bytes under the same inode number, size and mtime.
        if (stats.ctimeMs > this.stoppedAt)
            return false;
        if (stats.nlink > 1)
            this.unchanged.add(identity);
        return true;
    }
    /** Since a kill, a parent directory may have become a link to somewhere else. */
    isRealDirectory(path) {
        if (path === '')
            return true;
        return this.isRealDirectory((0,entry_path/* parentOf */.gN)(path)) && this.statOf(path)?.isDirectory() === true;
    }
}
function removeIfEmpty(directory) {
    try {
        (0,external_node_fs_.rmdirSync)((0,file_names/* encodeName */.aA)(directory));
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOTEMPTY' && (0,errors/* codeOf */.$N)(error) !== 'EEXIST')
            throw error;
    }
}
function tryToRead(stageDir, reporter) {
    try {
        return readJournal(stageDir);
    }
    catch (error) {
        reporter.warning(`Cannot read the journal of an unfinished merge: ${(0,errors/* messageOf */.bD)(error)}`);
        return { identities: new Set(), moves: [], resumed: false };
    }
}
/** When the lock's previous owner last changed anything, by the filesystem's clock. */
function lastActivity(stageDir, { moves }) {
    const touched = new Set(['', 'journal', 'undo', ...moves.map(({ from }) => (0,entry_path/* parentOf */.gN)(from))]);
    const times = [...touched].map((name) => (0,file_names/* lstatIfPresent */.VO)(`${stageDir}/${name}`)?.mtimeMs ?? 0);
    return times.reduce((latest, time) => Math.max(latest, time)) + CLOCK_TICK;
}
/** Undoes the merge whose stage directory is in the lock, and releases the lock. */
async function undoMerge(whose, root, lock, reporter) {
    const merge = tryToRead(lock.stageDir, reporter);
    const { moves } = merge;
    const stoppedAt = whose === 'own' ? Infinity : lastActivity(lock.stageDir, merge);
    const undo = new Undo(root, lock, merge, stoppedAt);
    markUndoStarted(lock.stageDir);
    for (const move of moves.toReversed()) {
        await lock.yieldIfDue();
        await undo.revert(move);
    }
    if (undo.leftInPlace.size > 0) {
        reporter.warning(`Undoing an unfinished merge left ${(0,platform_text/* quoteAll */._R)([...undo.leftInPlace])} in place, because ` +
            'they have changed since the merge or cannot be moved.');
    }
    if (!hasBackups(lock.stageDir)) {
        const discarded = external_node_path_.join(root, (0,owner/* newOwnedName */.J)());
        lock.release(discarded);
        (0,staging/* removeOrWarn */.IP)(discarded, reporter);
        return;
    }
    const kept = external_node_path_.join(root, core_paths/* RECOVERED_PREFIX */.xZ + (0,external_node_crypto_.randomUUID)().slice(0, 8));
    lock.release(kept);
    const backups = moves.flatMap(({ path, backup }) => backup && (0,file_names/* lstatIfPresent */.VO)(`${kept}/${backup}`) ? `${backup} was ${path}` : []);
    reporter.warning('Some files that an unfinished merge replaced were not restored, because something else has ' +
        `changed those paths. The files are in ${(0,platform_text/* quote */.hD)(kept)}` +
        `${backups.length > 0 ? `: ${(0,platform_text/* quoteAll */._R)(backups)}` : ''}. Copy what you need, then delete that directory.`);
}

;// CONCATENATED MODULE: ./build/fetch/writer/destination.js












/** A rename cannot cross into a mount, nor move one. On Windows, EBUSY means an open file. */
const isMountError = (error) => (0,errors/* codeOf */.$N)(error) === 'EXDEV' || ((0,errors/* codeOf */.$N)(error) === 'EBUSY' && process.platform !== 'win32');
function createLock(root, reporter) {
    const lock = new MergeLock(root, reporter, () => {
        reporter.info(`Undoing the unfinished merge that a killed fetch left in ${root}.`);
        return undoMerge('abandoned', root, lock, reporter);
    });
    return lock;
}
/** Undoes the merge of a fetch that was killed, and removes what such fetches had staged. */
async function recoverDestination(path, { reporter, signal }) {
    if (!(0,external_node_fs_.existsSync)(path))
        return;
    // First, since an undo can need a little free space.
    (0,staging/* removeAbandonedStaging */.Ax)(path, reporter);
    await createLock(external_node_fs_.realpathSync.native(path), reporter).waitUntilFree(signal);
}
/** The user's `path`. A verified archive is merged into it in one transaction: all or nothing. */
class Destination {
    root;
    context;
    lock;
    mutex = new platform_async/* Semaphore */.jf(() => 1);
    planner;
    symlinkChecker;
    symlinks;
    constructor(root, options, context) {
        this.root = root;
        this.context = context;
        this.lock = createLock(root, context.reporter);
        this.planner = new MergePlanner(root, options, this.lock, context.signal);
        this.symlinkChecker = new SymlinkChecker(root, options.ignoresCase);
        this.symlinks = new SymlinkCreator(root);
    }
    /** Paths at which `on-conflict` chose between two archives. */
    get conflicts() {
        return this.planner.conflicts;
    }
    /** Whether `on-conflict` has so far skipped or replaced an entry of this archive. */
    lostConflict(archive) {
        return this.planner.conflictLosers.has(archive);
    }
    commit(stagedArchive) {
        const { directory, stageDir, staged } = stagedArchive;
        const { reporter, signal } = this.context;
        return this.mutex.use(1, async () => {
            // Let the previous commit clean up, or stop the fetch, before we take the lock.
            await (0,promises_.setImmediate)();
            signal.throwIfAborted();
            // Symlinks are created only after every file, so that nothing is written through one.
            for (const tree of staged.trees)
                this.symlinks.create(tree, directory);
            staged.trees.forEach(staging/* applyDirectoryAttributes */.d$);
            await this.lock.acquire(stageDir, signal);
            try {
                await this.merge(stagedArchive);
                this.lock.release(stageDir);
            }
            catch (error) {
                if (!this.lock.held) {
                    throw new errors/* GuardError */.U$('this process was suspended in the middle of its merge, and another fetch into the ' +
                        'same "path" undid it. Run the step again.', { cause: error });
                }
                if (signal.aborted) {
                    reporter.info('Undoing a merge. If this is interrupted, the next fetch into the same "path" finishes undoing it.');
                }
                await undoMerge('own', this.root, this.lock, reporter);
                throw isMountError(error) ? mountedDirectoryError() : error;
            }
        });
    }
    /** Call it once every archive is in place. `tempDir` is a directory on the same filesystem. */
    finish(tempDir) {
        this.symlinks.correctTypes(tempDir);
    }
    async merge(stagedArchive) {
        const { archive, directory, stageDir, staged, keepOutsideLinks, isPartial } = stagedArchive;
        const { name } = archive;
        const extraTrees = staged.trees
            .filter((tree) => tree.label !== undefined)
            .sort((a, b) => (0,platform_text/* compareText */.n6)(a.label, b.label));
        const trees = [
            { root: (0,staging/* mainTree */.ek)(stageDir), label: name },
            ...extraTrees.map(({ root, label }) => ({ root, label: `${name}: ${label}` })),
        ];
        const links = keepOutsideLinks ? [] : staged.trees.flatMap((tree) => [...tree.links.keys()]);
        const journal = new Journal(this.root, this.lock, this.context.signal);
        const made = [];
        for (const { root, label } of trees) {
            const inLock = this.lock.stageDir + root.slice(stageDir.length);
            const owner = { label, archive, isPartial };
            let moves = await this.planner.plan(inLock, directory, owner);
            // One rename onto a free name is atomic, and needs no journal.
            const [only] = moves.length === 1 && trees.length === 1 && links.length === 0 ? moves : [];
            if (only && !only.replaces && journal.tryMove(only))
                return;
            while (moves.length > 0) {
                made.push(moves);
                moves = await this.planner.replan(await journal.apply(moves), owner);
            }
        }
        if (!keepOutsideLinks) {
            const changed = made.flat().map(({ path }) => path);
            const placed = links.map((link) => (0,entry_path/* joinRelative */.r3)(directory, link));
            this.symlinkChecker.check(placed, changed, this.lock.heartbeat);
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/session.js







/** With more archives than this, the lines for each go to the debug log. */
const MAX_LOGGED_ARCHIVES = 50;
/** What the archives of one fetch share. Creating it creates `path` and the staging directory. */
class FetchSession {
    options;
    http;
    disk;
    reporter;
    signal;
    staging;
    destination;
    pool;
    limits;
    writeOptions;
    omissions;
    /** For the lines that are logged for every archive. */
    logLevel;
    readAhead = new ReadAhead();
    constructor(archives, options, http, disk, deleter, context) {
        this.options = options;
        this.http = http;
        this.disk = disk;
        this.reporter = context.reporter;
        this.signal = context.signal;
        this.logLevel = archives.length > MAX_LOGGED_ARCHIVES ? 'debug' : 'info';
        this.omissions = new OmissionLog(options, context.reporter, this.logLevel);
        this.staging = new staging/* Staging */.CP(options.path, context.reporter);
        const { destination, ignoresCase } = this.staging;
        const sources = archives.flatMap(({ name, file }) => file.kind === 'local' ? { name, files: (0,core_paths/* locationsOf */.Ue)(file.path) } : []);
        const mergeOptions = { ...options, ignoresCase, sources, wasDeleted: deleter.wasDeleted };
        this.destination = new Destination(destination, mergeOptions, context);
        this.pool = new TaskPool(context.entry, options.threads);
        this.limits = new FetchLimits(() => disk.available(), this.pool.parallelism);
        this.writeOptions = {
            files: options.files,
            stripPrefix: options.stripPrefix,
            stripComponents: options.stripComponents,
            maxUnpackedSize: options.maxUnpackedSize,
            maxEntries: options.maxEntries,
            minFreeDisk: options.minFreeDisk,
            writers: this.pool.parallelism,
            umask: currentUmask(),
            ignoresCase,
        };
    }
    async close() {
        await this.pool.close();
        this.staging.remove();
    }
}
function currentUmask() {
    const umask = process.umask(0o022);
    process.umask(umask);
    return umask;
}

;// CONCATENATED MODULE: ./build/fetch/index.js
























async function fetchArchives(options, context) {
    const { reporter } = context;
    const started = performance.now();
    const existing = (0,platform_disk/* nearestExisting */.Iv)(options.path);
    if (!(0,external_node_fs_.statSync)(existing).isDirectory()) {
        throw new errors/* UsageError */.eb(`"path" must be a directory, but ${(0,platform_text/* quote */.hD)(existing)} is a file.`);
    }
    if (!options.dryRun)
        await recoverDestination(options.path, context);
    const disk = new core_disk/* DiskMonitor */.a9(options.path, options.minFreeDisk);
    reporter.info(`Disk before: ${(0,platform_disk/* describeSpace */.Aq)(disk.before)}`);
    const state = { jobs: [] };
    const failure = await planAndFetch(state, options, disk, context).then(() => undefined, (error) => ({ error: explainFailure(error, state.jobs, disk) }));
    const after = disk.measure();
    const elapsed = performance.now() - started;
    const archives = state.jobs.map((job) => job.report());
    const report = {
        version: 1,
        path: options.path,
        dryRun: options.dryRun,
        runId: state.runId ?? null,
        error: failure ? (0,errors/* explain */.WE)(failure.error) : null,
        count: archives.filter(({ status }) => status === 'complete').length,
        bytesWritten: sumOf(archives, (archive) => archive.bytesWritten),
        seconds: Math.round(elapsed) / 1000,
        freeBefore: disk.before.free,
        freeAfter: after.free,
        freeLowest: disk.lowest,
        archives,
    };
    if (options.dryRun)
        return { report, failure };
    const wrote = `${(0,units/* formatBytes */.z3)(report.bytesWritten)} from ${(0,units/* plural */.LS)(report.count, 'archive')}`;
    if (!failure)
        reporter.info(`Wrote ${wrote} in ${(0,units/* formatDuration */.a3)(elapsed)}`);
    reporter.info(`Disk after: ${(0,platform_disk/* describeSpace */.Aq)(after)}; ${(0,units/* formatBytes */.z3)(disk.lowest)} at the lowest`);
    return { report, failure };
}
function planAndFetch(state, options, disk, outer) {
    return (0,platform_async/* withScope */.v4)(outer.signal, async (scope) => {
        const context = { ...outer, signal: scope.signal };
        const http = new client/* HttpClient */.Q({ ...options, ...context });
        const { planned, runId } = await planArchives(options, { ...context, http });
        state.runId = runId;
        if (planned.length === 0)
            return;
        const archives = planned.map(({ archive }) => archive);
        const deleter = new ArchiveDeleter(archives, options, context.reporter);
        const jobs = planned.map((each) => new ArchiveJob(each, deleter));
        state.jobs = jobs;
        if (options.dryRun)
            return logDryRun(jobs, options, disk, { ...context, http });
        context.reporter.info(`Fetching ${describeDownload(jobs)} into ${options.path}`);
        const session = new FetchSession(archives, options, http, disk, deleter, context);
        try {
            await runJobs(jobs, session, scope);
            session.destination.finish(session.staging.directory);
            deleter.finish();
            session.omissions.finish();
            logConflicts(session);
        }
        finally {
            await session.close();
        }
    });
}
/**
 * `jobs` are sorted by name. The first to fail is marked, and aborts the rest. It returns or throws
 * only when every job that was started has stopped.
 */
async function runJobs(jobs, session, scope) {
    const { options, reporter, pool, disk, logLevel } = session;
    // `first` and `last` go by name, so with them archives are committed in that order.
    const ordered = options.onConflict !== 'error' && jobs.some((job) => !job.directory);
    // Otherwise the largest go first, or one of them would be left to run alone at the end.
    const queue = ordered ? jobs : jobs.toSorted((a, b) => (b.size ?? 0) - (a.size ?? 0));
    async function runJob(job, earlierJobs) {
        try {
            await job.run(session, earlierJobs);
            reporter[logLevel](describeArchive(job.report()));
        }
        catch (error) {
            if (!scope.signal.aborted)
                job.status = 'failed';
            scope.abort(error);
        }
    }
    pool.prepareFor(EXPANSION_FACTOR * sumOf(jobs, (job) => job.size ?? 0));
    // A worker does this itself, once it has started.
    if (!pool.hasWorkers)
        (0,memory/* tuneHeapForExtraction */.f9)();
    const stopProgress = showProgress(jobs, disk, reporter);
    let earlierJobs = Promise.resolve();
    // p-map gets neither the signal nor a rejection: with either it would not wait for running jobs.
    await (0,p_map/* default */.Ay)(queue, (job) => {
        if (scope.signal.aborted)
            return;
        const finished = runJob(job, ordered ? earlierJobs : undefined);
        earlierJobs = earlierJobs.then(() => finished);
        return finished;
    }, { concurrency: options.concurrency });
    stopProgress();
    scope.signal.throwIfAborted();
}
function logConflicts({ destination: { conflicts }, options, reporter }) {
    if (conflicts.length === 0)
        return;
    reporter.info(`"on-conflict" chose the ${options.onConflict} archive for ${(0,platform_text/* quoteAll */._R)(conflicts)}.`);
}


/***/ }),

/***/ 53118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  km: () => (/* reexport */ MAX_ARTIFACT_NAME),
  c: () => (/* reexport */ MAX_LENGTH_LIMIT),
  cv: () => (/* reexport */ MIN_LENGTH_LIMIT),
  iO: () => (/* reexport */ composeName),
  lT: () => (/* reexport */ illegalCharacterIn),
  wf: () => (/* reexport */ leavesOf),
  Pj: () => (/* reexport */ matrixValue),
  Sd: () => (/* binding */ nameMatrixJob),
  zE: () => (/* reexport */ patternsDerivedFrom)
});

// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/naming/matrix.js


const PAIR = /^([\w.-]+)\s*=\s*(.*)$/s;
/** A comma separates pairs only where another `key=` follows, so `gpus=a,b` stays whole. */
const PAIR_SEPARATOR = /\n|,(?=\s*[\w.-]+\s*=)/;
function parseJson(text) {
    try {
        const value = JSON.parse(text) ?? {};
        return (0,json/* isJsonObject */.OW)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
function parsePairs(text) {
    const pairs = new Map();
    for (const item of text.split(PAIR_SEPARATOR)) {
        if (item.trim() === '')
            continue;
        const [, key, value = ''] = PAIR.exec(item.trim()) ?? [];
        if (key === undefined || pairs.has(key))
            return undefined;
        pairs.set(key, value);
    }
    return Object.fromEntries(pairs);
}
/** One matrix job's values. A job without a matrix has `null`, which gives no keys. */
const matrixValue = {
    accepts: 'a JSON object, such as toJSON(matrix), or key=value pairs with no repeated key',
    placeholder: 'json|key=value',
    shape: 'lines',
    parse: (text) => parseJson(text) ?? parsePairs(text),
};
const sortedKeys = (fields) => Object.keys(fields).sort(platform_text/* compareText */.n6);
/** JSON that is the same for equal values, whatever the order of their keys. */
function canonicalJson(value) {
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    if (!(0,json/* isJsonObject */.OW)(value))
        return JSON.stringify(value);
    const member = (key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`;
    return `{${sortedKeys(value).map(member).join(',')}}`;
}
/** The scalar values in `value`, in the order of their sorted keys, without the nulls. */
function leavesOf(value, path = '') {
    if (Array.isArray(value))
        return value.flatMap((item) => leavesOf(item, path));
    if ((0,json/* isJsonObject */.OW)(value)) {
        return sortedKeys(value).flatMap((key) => leavesOf(value[key], path ? `${path}.${key}` : key));
    }
    return value === null ? [] : [{ path, value: value }];
}
/** The leaves at or below a dotted path. */
const leavesAt = (matrix, wanted) => leavesOf(matrix).filter(({ path }) => `${path}.`.startsWith(`${wanted}.`));

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
;// CONCATENATED MODULE: ./build/naming/name.js
// Names are stored data: a change to anything here makes consumers miss existing artifacts.



/** The range of `maxLength`. 255 is the longest directory name on common filesystems. */
const MAX_LENGTH_LIMIT = 255;
const MIN_LENGTH_LIMIT = 40;
const SEPARATOR = '--';
const JOB_HASH_LENGTH = 12;
const BASE_HASH_LENGTH = 8;
/** Always reserved, so that the pattern is the same with and without the attempt. */
const MAX_SUFFIX_LENGTH = `--${'0'.repeat(JOB_HASH_LENGTH)}--attempt-${workflow_run/* LAST_ATTEMPT */.bI}`.length;
/** Values are never truncated below this length. The last ones are dropped instead. */
const MIN_VALUE_LENGTH = 8;
/** Windows reserves these whatever follows the dot. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)\./;
const ENDS_LIKE_A_HASH = new RegExp(`_[0-9a-f]{${BASE_HASH_LENGTH}}$`);
const hash = (value, digits) => (0,external_node_crypto_.createHash)('sha256').update(canonicalJson(value)).digest('hex').slice(0, digits);
const truncate = (text, length) => text.slice(0, Math.max(length, 0)).replace(/[.-]+$/, '');
function sanitize(text, length) {
    const plain = text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .toLowerCase()
        .replace(/[^a-z0-9._]+/g, '-')
        .replace(/\.+/g, '.')
        .replace(/^[.-]+/, '');
    return truncate(plain, length);
}
/** The first part of the name. No two bases share one, so no two share a pattern. */
function prefixOf(base, maxLength) {
    const sanitized = sanitize(base, maxLength).replace(WINDOWS_DEVICE, '$1-');
    if (sanitized === base && !ENDS_LIKE_A_HASH.test(base))
        return base;
    return `${sanitize(sanitized, maxLength - BASE_HASH_LENGTH - 1)}_${hash(base, BASE_HASH_LENGTH)}`;
}
// A bare `true` would tell a reader nothing.
const labelFor = ({ path, value }) => typeof value === 'boolean' ? `${path.split('.').at(-1) ?? ''}-${value}` : value;
/** The shown values, each after a separator. The longest are truncated first. */
function readablePart({ matrix, show = sortedKeys(matrix) }, maxLength) {
    const parts = show
        .map((key) => sanitize(leavesAt(matrix, key).map(labelFor).join('-'), maxLength))
        .filter(Boolean);
    const joined = (length) => parts.map((part) => SEPARATOR + truncate(part, length)).join('');
    let length = maxLength;
    while (length > MIN_VALUE_LENGTH && joined(length).length > maxLength)
        length--;
    return truncate(joined(length), maxLength);
}
const patternOf = (prefix) => `${prefix}${SEPARATOR}*`;
function composeName(options) {
    const { base, job, key, matrix, attempt, maxLength } = options;
    const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
    const suffix = SEPARATOR +
        hash([base, job, key, matrix], JOB_HASH_LENGTH) +
        (attempt === undefined ? '' : `${SEPARATOR}attempt-${attempt}`);
    return {
        name: prefix + readablePart(options, maxLength - prefix.length - suffix.length) + suffix,
        pattern: patternOf(prefix),
    };
}
/** Captures the prefix, which never contains the separator. A lone file adds its extension. */
const DERIVED_NAME = new RegExp(`^(.+?)${SEPARATOR}(?:[a-z0-9._-]+${SEPARATOR})?[0-9a-f]{${JOB_HASH_LENGTH}}` +
    `(?:${SEPARATOR}attempt-\\d+)?(?:\\..*)?$`);
/** The patterns of those `names` that were derived from `base`, with any `maxLength`. */
function patternsDerivedFrom(base, names) {
    const found = new Set(names.map((name) => DERIVED_NAME.exec(name)?.[1]));
    const patterns = new Set();
    for (let maxLength = MIN_LENGTH_LIMIT; maxLength <= MAX_LENGTH_LIMIT; maxLength++) {
        const prefix = prefixOf(base, maxLength - MAX_SUFFIX_LENGTH);
        if (found.has(prefix))
            patterns.add(patternOf(prefix));
    }
    return [...patterns];
}

;// CONCATENATED MODULE: ./build/naming/allowed.js
// What GitHub allows in an artifact's name.
const MAX_ARTIFACT_NAME = 256;
const illegalCharacterIn = (name) => /["*:<>?\\/|\r\n]/.exec(name)?.[0];

;// CONCATENATED MODULE: ./build/naming/index.js







function requireMatrixOrKey({ setting, matrix, key }, reporter) {
    if (setting === 'workflow' || key)
        return;
    if (Object.keys(matrix).length === 0) {
        throw new errors/* UsageError */.eb(setting === 'shell'
            ? 'Cannot make a unique name: pass --matrix (such as --matrix os=linux) or --key.'
            : "Cannot make a unique name: a reusable workflow cannot see its caller's matrix, so " +
                'every call would get the same name. Set "matrix: ${{ toJSON(inputs) }}", and use ' +
                '"show" to list the inputs that may appear in the name (by default, all do). ' +
                'Or set "key" to a value that differs between calls.');
    }
    if (setting === 'called-workflow') {
        reporter.info('This job is in a reusable workflow. ' +
            'A second call with the same matrix needs a different "key".');
    }
}
function reportMatrixProblems({ matrix, show = [] }, reporter) {
    for (const { path, value } of leavesOf(matrix)) {
        if (typeof value !== 'number' || Number.isInteger(value))
            continue;
        reporter.warning(`The matrix value ${(0,platform_text/* quote */.hD)(path)} is the number ${value}. ` +
            'YAML reads an unquoted 3.10 as 3.1, so put versions in quotes.');
    }
    // Not a warning, because it is common for only some matrix jobs to have a key.
    const absent = show.filter((key) => leavesAt(matrix, key).length === 0);
    if (absent.length > 0) {
        reporter.info(`This matrix job has no value for ${(0,platform_text/* quoteAll */._R)(absent)}, listed in "show".`);
    }
}
/** The name for one matrix job, and the pattern that matches those of all jobs in the matrix. */
function nameMatrixJob(options, reporter) {
    requireMatrixOrKey(options, reporter);
    reportMatrixProblems(options, reporter);
    return composeName(options);
}


/***/ }),

/***/ 929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wk: () => (/* binding */ artifactUrl),
/* harmony export */   bI: () => (/* binding */ LAST_ATTEMPT),
/* harmony export */   xh: () => (/* binding */ currentRun)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/** GitHub allows 50 reruns. */
const LAST_ATTEMPT = 51;
function currentRun(env = process.env) {
    const variable = (name) => env[name]?.trim() || undefined;
    const url = (name) => variable(name)?.replace(/\/+$/, '');
    return {
        repository: variable('GITHUB_REPOSITORY'),
        runId: Number(variable('GITHUB_RUN_ID')) || undefined,
        attempt: Number(variable('GITHUB_RUN_ATTEMPT')) || 1,
        job: variable('GITHUB_JOB'),
        workflowRef: variable('GITHUB_WORKFLOW_REF'),
        apiUrl: url('GITHUB_API_URL') ?? 'https://api.github.com',
        serverUrl: url('GITHUB_SERVER_URL') ?? 'https://github.com',
        workspace: variable('GITHUB_WORKSPACE') ?? process.cwd(),
        tempDir: variable('RUNNER_TEMP') ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(),
    };
}
/** The page from which a signed-in user downloads an artifact of this run. */
const artifactUrl = (run, id) => [run.serverUrl, run.repository, 'actions/runs', run.runId, 'artifacts', id].join('/');


/***/ })

};
