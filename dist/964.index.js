export const id = 964;
export const ids = [964];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 77016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ safe_fetch)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/platform/disk.js
var platform_disk = __webpack_require__(82865);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/heap.js
var heap = __webpack_require__(49050);
// EXTERNAL MODULE: ./build/platform/http/client.js
var client = __webpack_require__(40876);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/fetch/archive-names.js
var archive_names = __webpack_require__(78404);
;// CONCATENATED MODULE: ./build/fetch/real-path.js


/** The path with no symlink in it, or as given if it leads nowhere. */
function realOrGiven(path) {
    try {
        return external_node_fs_.realpathSync.native(path);
    }
    catch {
        return path;
    }
}
/** Both the name and, for a symlink, the file behind it. */
const placesOf = (file) => [
    (0,external_node_path_.join)(realOrGiven((0,external_node_path_.dirname)(file)), (0,external_node_path_.basename)(file)),
    realOrGiven(file),
];

;// CONCATENATED MODULE: ./build/fetch/clean.js





const withParents = (file) => external_node_path_.dirname(file) === file ? [file] : [file, ...withParents(external_node_path_.dirname(file))];
/** `clean` removes folders, so refuse it wherever that could take more than an old copy. */
function checkClean(placed, options) {
    const homeless = placed.find(({ archive, folder }) => !folder &&
        (archive.origin === 'artifact' ||
            ((0,archive_names/* splitArchiveName */.I)(archive.name) && !options.skipDecompress)));
    if (homeless) {
        throw new errors/* UsageError */.eb(`clean replaces an archive's own folder, but ${(0,platform_text/* quote */.hD)(homeless.archive.name)} goes straight ` +
            'into path. Use layout: separate, without merge-multiple.');
    }
    const folders = new Set(placed.flatMap(({ folder }) => (folder ? realOrGiven(external_node_path_.join(options.path, folder)) : [])));
    for (const { archive } of placed) {
        if (archive.file.kind !== 'local')
            continue;
        const file = archive.file.path;
        const doomed = placesOf(file)
            .flatMap(withParents)
            .find((place) => folders.has(place));
        if (doomed) {
            throw new errors/* UsageError */.eb(`clean would remove ${(0,platform_text/* quote */.hD)(doomed)}, which holds the source ${(0,platform_text/* quote */.hD)(file)}. ` +
                'Move the source, or choose another path.');
        }
    }
}

// EXTERNAL MODULE: ./build/fetch/disk/errors.js
var disk_errors = __webpack_require__(88414);
;// CONCATENATED MODULE: ./build/fetch/disk/watch.js




/** `12.0 GiB and 9,000 inodes` */
const bytesAndInodes = ({ free, freeInodes }) => (0,units/* formatBytes */.z3)(free) + (freeInodes === undefined ? '' : ` and ${(0,units/* plural */.LS)(freeInodes, 'inode')}`);
/** By the time that we look, other archives may have given a few inodes back, or a few blocks. */
const lacksInodes = ({ free, freeInodes = Infinity }) => freeInodes < 1000 && freeInodes * 4 * units/* KiB */.ty <= free;
/** Follows the free space of the filesystem that a fetch writes to. */
class DiskWatch {
    folder;
    minFree;
    before;
    lowest;
    whenFull;
    constructor(folder, minFree) {
        this.folder = folder;
        this.minFree = minFree;
        this.before = (0,platform_disk/* diskSpace */.aD)(folder);
        this.lowest = this.before.free;
    }
    measure() {
        const space = (0,platform_disk/* diskSpace */.aD)(this.folder);
        this.lowest = Math.min(this.lowest, space.free);
        return space;
    }
    /** Bytes that may still be written. Some FUSE filesystems report no size at all. */
    room({ size, free } = this.measure()) {
        return size === 0 ? Infinity : free - this.minFree;
    }
    /** Refuses what is known in advance not to fit. */
    require(bytes, entries) {
        const space = this.measure();
        if (bytes > this.room(space)) {
            const floor = this.minFree > 0 ? `, and min-free-disk is ${(0,units/* formatBytes */.z3)(this.minFree)}` : '';
            throw new disk_errors/* NoRoom */.P(`it unpacks to ${(0,units/* formatBytes */.z3)(bytes)}${floor}`);
        }
        if (entries > (space.freeInodes ?? Infinity)) {
            throw new disk_errors/* NoRoom */.P(`it needs ${(0,units/* plural */.LS)(entries, 'inode')}`);
        }
    }
    /** Call on a full disk before cleaning up, which would hide how things stood. */
    noteFull() {
        return (this.whenFull ??= this.measure());
    }
    /** The one message for a full disk. `doing` and `progress` are clauses. */
    explainFull(error, doing, progress) {
        const space = this.noteFull();
        let why = '';
        if (error instanceof disk_errors/* NoRoom */.P)
            why = `: ${error.message}`;
        else if ((0,errors/* codeOf */.$N)(error) === 'EDQUOT')
            why = ': the disk quota is used up';
        else if (lacksInodes(space))
            why = ': the inodes ran out';
        return new errors/* GuardError */.U$(`No space left on device while ${doing}${why}. ` +
            `The filesystem at ${(0,platform_disk/* mountPoint */.ic)(this.folder)} holds ${(0,units/* formatBytes */.z3)(space.size)}; ` +
            `${bytesAndInodes(this.before)} were free at the start, ${bytesAndInodes(space)} when the fetch stopped. ` +
            `${progress}. Use a larger disk, free some space first, or fetch less with pattern or shard.`);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/fetch/formats/index.js + 16 modules
var formats = __webpack_require__(31340);
;// CONCATENATED MODULE: ./build/fetch/digest.js


class DigestMismatch extends formats/* Damaged */.WM {
    constructor(expected, actual) {
        super(`its SHA-256 is ${actual}, but should be ${expected}`);
    }
}
/** Passes bytes through, and at their end tells `onEnd` their SHA-256. */
async function* hashing(bytes, onEnd) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of bytes) {
        hash.update(chunk);
        yield chunk;
    }
    onEnd(hash.digest('hex'));
}

;// CONCATENATED MODULE: ./build/fetch/progress.js


const TICK = 200;
const sumOf = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);
/** `695 of 761 archives` */
function completed(jobs) {
    const count = jobs.filter((job) => job.status === 'complete').length;
    return `${(0,units/* formatCount */.B4)(count)} of ${(0,units/* plural */.LS)(jobs.length, 'archive')}`;
}
/** Reports rate and free space until the function that it returns is called. */
function showProgress(jobs, disk, reporter) {
    const started = performance.now();
    const timer = setInterval(() => {
        const read = sumOf(jobs, (job) => job.bytesRead);
        const total = sumOf(jobs, (job) => job.size ?? NaN);
        const rate = read / ((performance.now() - started) / 1000);
        const free = bytesAndInodes(disk.measure());
        reporter.progress(total > 0 ? Math.min(read / total, 1) : undefined, `${completed(jobs)}, ${(0,units/* formatBytes */.z3)(read)} at ${(0,units/* formatBytes */.z3)(rate)}/s, ${free} free`);
    }, TICK).unref();
    return () => clearInterval(timer);
}

;// CONCATENATED MODULE: ./build/fetch/writer/conflict.js


/** Two archives differ at one path, and `on-conflict` does not choose. */
class Conflict extends errors/* GuardError */.U$ {
    constructor(earlier, later, where) {
        const both = [earlier.label, later.label].sort(platform_text/* compareText */.n6).map(platform_text/* quote */.hD).join(' and ');
        const { name, deleted } = earlier.receipt;
        const gone = deleted
            ? ` delete-archives has already deleted ${(0,platform_text/* quote */.hD)(name)}: its copy is the one in path, and a ` +
                'second run would overwrite that without an error.'
            : '';
        super(`${both} hold different content at ${where}. ` +
            `Give each its own folder, or set on-conflict to first or last.${gone}`);
    }
}

;// CONCATENATED MODULE: ./build/fetch/failure.js








function explainDamage(error, job) {
    const { name, downloads } = job.report();
    const tries = downloads > 1 ? ` (${(0,units/* plural */.LS)(downloads, 'download')})` : '';
    const isMismatch = error instanceof DigestMismatch;
    const remedy = isMismatch
        ? 'Upload it again, or correct its digest.'
        : 'Build or upload it again.';
    const fault = isMismatch ? 'failed its digest check' : 'is damaged';
    return `${(0,platform_text/* quote */.hD)(name)} ${fault}${tries}: ${error.message}. None of it was kept. ${remedy}`;
}
/** Turns what stopped a fetch into its one message. A bug passes through as it is. */
function explainFailure(error, jobs, disk) {
    const job = jobs.find((each) => each.status === 'failed');
    if ((0,disk_errors/* isDiskFull */.b)(error)) {
        const doing = job ? `fetching ${(0,platform_text/* quote */.hD)(job.archive.name)}` : 'preparing the fetch';
        const written = (0,units/* formatBytes */.z3)(sumOf(jobs, (each) => each.tally.bytesWritten));
        return disk.explainFull(error, doing, `${completed(jobs)} had been completed, ${written} written`);
    }
    if (!job && jobs.length > 0 && (0,errors/* isSystemError */.Or)(error)) {
        const remedy = 'Choose a folder that this user may write to.';
        return new errors/* GuardError */.U$(`Cannot write to path: ${(0,errors/* messageOf */.bD)(error)}. ${remedy}`, { cause: error });
    }
    if (!job || error instanceof errors/* Cancelled */.cJ || error instanceof Conflict)
        return error;
    const { name, file } = job.archive;
    const worded = (message) => new errors/* GuardError */.U$(message, { cause: error });
    if (error instanceof formats/* Damaged */.WM)
        return worded(explainDamage(error, job));
    if (error instanceof formats/* Refused */.Lw)
        return worded(`${(0,platform_text/* quote */.hD)(name)} was refused: ${error.message}.`);
    const explained = (file.kind === 'remote' && file.explain?.(error)) || error;
    if (!(0,errors/* isExpectedError */.BI)(explained))
        return error;
    return worded(`Cannot fetch ${(0,platform_text/* quote */.hD)(name)}: ${(0,errors/* messageOf */.bD)(explained)}`);
}

;// CONCATENATED MODULE: ./build/fetch/schedule/run-all.js
/**
 * Starts `work` on each item in order, a few at a time, until `signal` aborts. `work` must not
 * reject. Returns when all that was started has stopped.
 */
async function runAll(items, concurrency, signal, work) {
    const queue = items.values();
    let allEarlier = Promise.resolve();
    async function takeItems() {
        for (const item of queue) {
            if (signal.aborted)
                return;
            const earlier = allEarlier;
            const finished = work(item, () => earlier);
            allEarlier = earlier.then(() => finished);
            await finished;
        }
    }
    await Promise.all(Array.from({ length: concurrency }, takeItems));
}

// EXTERNAL MODULE: ./build/fetch/transport/blob.js
var blob = __webpack_require__(54130);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./build/fetch/transport/local-blob.js



const CHUNK = units/* MiB */.lv / 2;
async function openLocal(path, signal) {
    const file = await (0,promises_.open)(path);
    const { size } = await file.stat();
    async function readAt(start, end) {
        const buffer = Buffer.allocUnsafeSlow(end - start);
        for (let filled = 0; filled < buffer.length;) {
            signal.throwIfAborted();
            const { bytesRead } = await file.read(buffer, filled, buffer.length - filled, start + filled);
            if (bytesRead === 0)
                throw new formats/* Damaged */.WM('it shrank while it was being read');
            filled += bytesRead;
        }
        return buffer;
    }
    async function* bytes() {
        for (let at = 0; at < size; at += CHUNK)
            yield await readAt(at, Math.min(at + CHUNK, size));
    }
    return { size, bytes, readAt, close: () => file.close() };
}

// EXTERNAL MODULE: ./build/fetch/writer/tally.js
var tally = __webpack_require__(39025);
// EXTERNAL MODULE: ./build/fetch/writer/staging.js
var staging = __webpack_require__(86022);
// EXTERNAL MODULE: ./build/fetch/writer/staged.js
var writer_staged = __webpack_require__(69005);
;// CONCATENATED MODULE: ./build/fetch/unpack/batches.js

/** Each costs a message to a thread and one back. */
const BATCH = 256 * units/* KiB */.ty;
/** Gathers a socket's chunks into buffers that nobody else holds. */
async function* inBatches(bytes) {
    let batch;
    let length = 0;
    for await (const chunk of bytes) {
        for (let at = 0; at < chunk.length;) {
            const copied = chunk.copy((batch ??= Buffer.allocUnsafeSlow(BATCH)), length, at);
            at += copied;
            length += copied;
            if (length < BATCH)
                continue;
            yield batch;
            [batch, length] = [undefined, 0];
        }
    }
    if (batch)
        yield batch.subarray(0, length);
}

;// CONCATENATED MODULE: ./build/fetch/unpack/crew.js



/** Every task may have this much waiting for it, so none can be starved by another. */
const OWN_BACKLOG = units/* MiB */.lv;
/** Beyond that a zip's slices draw on this together, so that the next can start on another thread. */
const SHARED_BACKLOG = 24 * units/* MiB */.lv;
/** The tasks that unpack one archive. One's failure aborts `scope`, and that stops them all. */
class Crew {
    pool;
    site;
    scope;
    running = new Set();
    results = [];
    wake;
    constructor(pool, site, scope) {
        this.pool = pool;
        this.site = site;
        this.scope = scope;
        scope.signal.addEventListener('abort', () => {
            for (const task of this.running)
                task.cancel();
            this.wake?.();
        });
    }
    /** Hands all of `bytes` to a new task, which may still be running when this returns. */
    async feed(content, work, bytes) {
        let task;
        for await (const batch of inBatches(bytes)) {
            task ??= this.start(content, work, await this.awaitSeat());
            task.push(batch);
            if (!task.hasRoom())
                await this.until(task.hasRoom);
        }
        (task ?? this.start(content, work, await this.awaitSeat())).end();
    }
    /** Runs `feeding`, and returns or throws only when no task can write any more. */
    async run(feeding) {
        await feeding().catch((error) => this.scope.abort(error));
        while (this.running.size > 0)
            await this.nextChange();
        this.scope.signal.throwIfAborted();
        return (0,writer_staged/* combine */.kg)(this.results);
    }
    async awaitSeat() {
        const seat = this.pool.seats.share();
        let seated = false;
        void seat.resize(1).then(() => {
            seated = true;
            this.wake?.();
        });
        await this.until(() => seated).catch((error) => {
            seat.release();
            throw error;
        });
        return seat;
    }
    start(content, work, seat) {
        const { pool } = this;
        const window = pool.windows.share();
        let waiting = 0;
        let ended = false;
        const adjust = (bytes) => {
            waiting += bytes;
            pool.backlog += bytes;
            // A task that waits for the network makes way, so a slow connection holds nobody up.
            if (this.running.has(task) && (waiting > 0 || ended))
                seat.seize(1);
            else
                seat.release();
        };
        const task = pool.start({ ...this.site, content }, work, {
            reserveWindow: (bytes) => window.resize(bytes),
            taken: (bytes) => {
                adjust(-bytes);
                this.wake?.();
            },
        });
        this.running.add(task);
        // The scope may have aborted since the seat was granted.
        if (this.scope.signal.aborted)
            task.cancel();
        void task.done
            .then((staged) => this.results.push(staged), (error) => this.scope.abort(error))
            .finally(() => {
            window.release();
            this.running.delete(task);
            adjust(-waiting);
            this.wake?.();
        });
        return {
            hasRoom: () => waiting < OWN_BACKLOG || (content.kind === 'zip' && pool.backlog < SHARED_BACKLOG),
            push: (batch) => {
                // A zip slice is done at its last entry, before the padding that may follow it.
                if (!this.running.has(task))
                    return;
                adjust(batch.length);
                task.push(batch);
            },
            end() {
                ended = true;
                adjust(0);
                task.end();
            },
        };
    }
    async until(condition) {
        while (!this.scope.signal.aborted && !condition())
            await this.nextChange();
        this.scope.signal.throwIfAborted();
    }
    nextChange() {
        return new Promise((resolve) => (this.wake = resolve));
    }
}

// EXTERNAL MODULE: ./build/fetch/unpack/tarball.js
var tarball = __webpack_require__(92860);
;// CONCATENATED MODULE: ./build/fetch/unpack/treatment.js




const ZIP_TYPE = /^\s*application\/(zip|x-zip-compressed|zip-compressed)\s*(;|$)/i;
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
/** The file name in a Content-Disposition header, less any folders. */
function servedName(disposition = '') {
    const extended = /filename\*\s*=\s*utf-8'[^']*'([^;]+)/i.exec(disposition);
    const plain = /filename\s*=\s*(?:"([^"]+)"|([^;"]+))/i.exec(disposition);
    const given = extended?.[1] ?? plain?.[1] ?? plain?.[2] ?? '';
    const name = external_node_path_.win32.basename(decoded(given.trim()));
    return /^\.*$/.test(name) ? undefined : name;
}
function treatArtifact(name, { served }, head, choices) {
    const calledZip = ZIP_TYPE.test(served?.headers['content-type'] ?? '') ||
        /\.zip$/i.test(served?.url.pathname ?? '');
    const isZip = calledZip && (0,formats/* sniff */.ZF)(head) === 'zip';
    const fileName = servedName(served?.headers['content-disposition']) ?? (isZip ? `${name}.zip` : name);
    if (choices.skipDecompress)
        return { kind: 'file', name: fileName };
    if (isZip)
        return { kind: 'zip' };
    if (choices.unpackTarballs && (0,tarball/* isTarball */.T)(fileName, head))
        return { kind: 'tar' };
    return { kind: 'file', name: fileName };
}
function treatSourceFile(name, head, choices) {
    const named = (0,archive_names/* splitArchiveName */.I)(name);
    if (!named || choices.skipDecompress)
        return { kind: 'file', name };
    const format = (0,formats/* sniff */.ZF)(head);
    if (format)
        return { kind: format === 'zip' ? 'zip' : 'tar' };
    // A zip is read from its end, and may begin with anything, such as a self-extractor.
    if (named.kind === 'zip')
        return { kind: 'zip' };
    throw new formats/* Damaged */.WM(head.length === 0 ? 'it is empty' : 'it is named like an archive but is not one');
}
/** Whether to unzip, to untar or to save as it is. `head` is the first 512 bytes. */
function chooseTreatment(archive, blob, head, choices) {
    return archive.origin === 'artifact'
        ? treatArtifact(archive.name, blob, head, choices)
        : treatSourceFile(archive.name, head, choices);
}

;// CONCATENATED MODULE: ./build/fetch/unpack/zip-slices.js

/** Creating a file takes about as long as inflating and writing this much. */
const WORK_PER_ENTRY = 16 * units/* KiB */.ty;
const WORK_PER_SLICE = 8 * units/* MiB */.lv;
/** Cuts a zip's directory into slices that threads can write side by side. */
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

// EXTERNAL MODULE: ./build/fetch/writer/entry-path.js
var entry_path = __webpack_require__(46855);
;// CONCATENATED MODULE: ./build/fetch/unpack/zip.js





async function* confirming(bytes, excerpts) {
    const checks = excerpts.map((excerpt) => ({ ...excerpt, hash: (0,external_node_crypto_.createHash)('sha256') }));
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
        throw new formats/* Damaged */.WM("the zip's directory differed between two reads");
    }
}
/**
 * Of two files at one path the later wins. That is settled here, since threads write in no fixed
 * order; it also refuses a bad name before anything is written.
 */
function withoutOverwritten(all, rules, unpackTarballs) {
    const winners = new Map();
    let displaced = 0;
    const survives = ({ kind, path: name }) => {
        const path = (0,entry_path/* entryPath */.s3)(name, rules);
        // A tarball is not written at its stripped path, so only its very namesake replaces it.
        const apart = unpackTarballs && rules.stripComponents > 0 && kind === 'file' && (0,tarball/* isNamedLikeTarball */.j)(name);
        const place = apart ? `/${(0,entry_path/* wholePath */.nA)(name)}` : path;
        if (kind === 'directory' || place === '')
            return true;
        const winner = winners.get(place);
        if (winner === undefined)
            winners.set(place, name);
        else if ((0,entry_path/* wholePath */.nA)(winner) !== (0,entry_path/* wholePath */.nA)(name))
            displaced++;
        return winner === undefined;
    };
    const entries = all.toReversed().filter(survives).reverse();
    return { entries, displaced };
}
async function openZip(readAt, size, rules, unpackTarballs) {
    const excerpts = [];
    const readAndRemember = async (start, end) => {
        const bytes = await readAt(start, end);
        excerpts.push({ start, end, sha256: (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex') });
        return bytes;
    };
    const directory = await (0,formats/* readZipDirectory */.x5)(readAndRemember, size, rules.maxEntries);
    const { entries, displaced } = withoutOverwritten(directory.entries, rules, unpackTarballs);
    const unpackedSize = entries.reduce((sum, entry) => sum + entry.size, 0);
    (0,tally/* checkLimits */.J)(entries.length, unpackedSize, rules);
    return { entries, displaced, unpackedSize, confirm: (bytes) => confirming(bytes, excerpts) };
}
/** The bytes from `start` to `end`, leaving the reader open for what follows. */
async function* between(reader, start, end) {
    await reader.skipTo(start);
    yield* reader.upTo(end);
}

;// CONCATENATED MODULE: ./build/fetch/unpack/unpacker.js










/** A zip up to this size is read once into memory, which saves the request for its directory. */
const SMALL_ZIP = 2 * units/* MiB */.lv;
/** A guess at how much larger a tar's tree is than the tar, which does not say. */
const EXPANSION = 4;
/** Turns an archive's bytes into files in its staging folder. */
class Unpacker {
    site;
    services;
    constructor(site, services) {
        this.site = site;
        this.services = services;
    }
    /** Reads `bytes`, which are the blob's, to their end. */
    async unpack(blob, bytes) {
        const reader = new formats/* ByteReader */.kP(bytes);
        try {
            const head = await reader.peek(512);
            const treatment = chooseTreatment(this.site.archive, blob, head, this.services.options);
            if (treatment.kind === 'zip')
                return [treatment, await this.unpackZip(blob, reader.rest())];
            const crew = this.crew();
            const work = EXPANSION * (blob.size ?? SMALL_ZIP);
            return [treatment, await crew.run(() => crew.feed(treatment, work, reader.rest()))];
        }
        finally {
            await reader.close();
        }
    }
    crew({ stage, tally } = this.site) {
        const { pool, rules } = this.services;
        return new Crew(pool, { stage, rules, tally: tally.memory }, this.site.scope);
    }
    /** A zip's directory lies at its end, and must be read first. */
    async unpackZip({ size, readAt }, bytes) {
        if (size !== undefined && size <= SMALL_ZIP) {
            const whole = await (0,blob/* collect */.Fo)(bytes);
            const fromMemory = (start, end) => Promise.resolve(whole.subarray(start, end));
            return this.extractZip(fromMemory, whole.length, (0,blob/* once */.Oo)(whole));
        }
        if (size !== undefined && readAt)
            return this.extractZip(readAt, size, bytes);
        // Whoever is spooling may be waiting for the disk that we hold.
        this.site.diskShare.release();
        return this.services.spooling.use(1, () => this.spoolZip(bytes));
    }
    spoolZip(bytes) {
        return this.services.staging.withStage(async (stage) => {
            const name = 'spooled.zip';
            const crew = this.crew({ ...this.site, stage, tally: new tally/* Tally */.F() });
            await crew.run(() => crew.feed({ kind: 'file', name }, SMALL_ZIP, bytes));
            const spool = await openLocal(`${(0,staging/* ownTree */.re)(stage)}/${name}`, this.site.scope.signal);
            try {
                return await this.extractZip(spool.readAt, spool.size, spool.bytes());
            }
            finally {
                await spool.close();
            }
        });
    }
    async extractZip(readAt, size, bytes) {
        const { rules, disk, pool, options } = this.services;
        const { unpackTarballs } = options;
        const zip = await openZip(readAt, size, rules, unpackTarballs);
        const slices = sliceZip(zip.entries);
        pool.expect(slices.reduce((sum, slice) => sum + slice.work, 0));
        await this.site.diskShare.resize(zip.unpackedSize);
        disk.require(zip.unpackedSize, zip.entries.length);
        const isArtifact = this.site.archive.origin === 'artifact';
        const reader = new formats/* ByteReader */.kP(zip.confirm(bytes));
        const crew = this.crew();
        const staged = await crew.run(async () => {
            for (const { entries, start, end, work } of slices) {
                const content = { kind: 'zip', entries, isArtifact, unpackTarballs };
                await crew.feed(content, work, between(reader, start, end));
            }
            await reader.skipTo(Infinity);
        });
        disk.measure();
        return { ...staged, displaced: staged.displaced + zip.displaced };
    }
}

;// CONCATENATED MODULE: ./build/fetch/fetch-all.js





/** With more archives than this, a line for each is only for the debug log. */
const MOST_LISTED = 50;
function describe(job) {
    const { name, folder, entries, bytesWritten, digest } = job.report();
    const checked = { verified: 'SHA-256 verified', mismatch: 'wrong digest', none: 'no digest' };
    const contents = `${(0,units/* plural */.LS)(entries, 'entry', 'entries')}, ${(0,units/* formatBytes */.z3)(bytesWritten)}`;
    return `${(0,platform_text/* quote */.hD)(name)}${folder === '.' ? '' : ` -> ${(0,platform_text/* quote */.hD)(folder)}`}: ${contents}, ${checked[digest]}`;
}
/** Runs every job. `jobs` are sorted by name. The first to fail is marked, and stops the rest. */
async function fetchAll(jobs, services, abort) {
    const { options, reporter, pool, disk, destination } = services;
    // `first` and `last` go by name, so then archives enter the destination in that order.
    const ordered = options.onConflict !== 'error' && jobs.some((job) => !job.folder);
    // Otherwise the largest go first, or one of them would be left to run alone at the end.
    const queue = ordered ? jobs : jobs.toSorted((a, b) => (b.size ?? 0) - (a.size ?? 0));
    pool.expect(EXPANSION * sumOf(jobs, (job) => job.size ?? 0));
    const stopProgress = showProgress(jobs, disk, reporter);
    await runAll(queue, options.concurrency, abort.signal, async (job, turn) => {
        try {
            await job.run(services, ordered ? turn : undefined);
            reporter[jobs.length > MOST_LISTED ? 'debug' : 'info'](describe(job));
        }
        catch (error) {
            if (!abort.signal.aborted)
                job.status = 'failed';
            abort.abort(error);
        }
    });
    stopProgress();
    abort.signal.throwIfAborted();
    destination.finish(services.staging.folder);
    services.deleter.finish();
    const { conflicts } = destination;
    if (conflicts.length > 0) {
        reporter.info(`on-conflict chose the ${options.onConflict} archive for ${(0,platform_text/* quoteAll */._R)(conflicts)}.`);
    }
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/platform/http/response.js
var http_response = __webpack_require__(50924);
;// CONCATENATED MODULE: ./build/fetch/body.js





const GZIP_NAME = /\.(gz|gzip|tgz|svgz)$/i;
const TARBALL_NAME = /\.(tar\.gz|tgz)$/i;
/** Enough to hold gzip's header and the first bytes that it packs. */
const HEAD = 4 * units/* KiB */.ty;
function decodedHead(head) {
    if ((0,formats/* sniff */.ZF)(head) !== 'gzip')
        return undefined;
    try {
        return (0,external_node_zlib_.gunzipSync)(head, { finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH });
    }
    catch {
        // Decoding it in earnest will name the damage.
        return Buffer.alloc(0);
    }
}
/** Servers also put the label on a file that is gzip in its own right, and on one that is not gzip. */
function isEncoded({ name, origin }, servedFrom, head) {
    const inside = decodedHead(head);
    if (!inside)
        return false;
    const format = (0,formats/* sniff */.ZF)(inside);
    // An address such as /latest redirects to the file's real name.
    const isNamedGzip = GZIP_NAME.test(name) || TARBALL_NAME.test(servedFrom.pathname);
    // An artifact is a zip whatever it is called.
    return !isNamedGzip || format === 'gzip' || (origin === 'artifact' && format === 'zip');
}
/** Reads to the end even after damage, since only there does a cut or a digest show. */
async function* decoding(reader) {
    try {
        // gzip has no window to reserve.
        yield* (0,formats/* decompress */.mF)(reader.upTo(Infinity), () => Promise.resolve());
    }
    catch (error) {
        if (error instanceof formats/* Damaged */.WM)
            await reader.skipTo(Infinity);
        throw error;
    }
    finally {
        await reader.close();
    }
}
/** The bytes of one download, less any `Content-Encoding: gzip`, and their digests. */
class Body {
    bytes;
    hashed;
    decoded = false;
    /** How many bytes the encoding has given. */
    decodedLength = 0;
    /** Each is set once its bytes have ended. A publisher may have hashed either. */
    sha256 = {};
    constructor(bytes, hashed) {
        this.bytes = bytes;
        this.hashed = hashed;
        if (hashed)
            this.bytes = hashing(bytes, (digest) => (this.sha256.sent = digest));
    }
    async decode(archive, { served }) {
        if (!served || !(0,http_response/* isLabelledGzip */.o)(served.headers))
            return;
        const reader = new formats/* ByteReader */.kP(this.bytes);
        this.decoded = isEncoded(archive, served.url, await reader.peek(HEAD));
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

;// CONCATENATED MODULE: ./build/fetch/downloads.js



/** In milliseconds. No server gives up on its reader sooner. */
const LONG_PAUSE = 500;
/** The digest is that of the encoded bytes, so those are the file that was asked for. */
class EncodedFileWanted extends Error {
}
/** Counts the downloads of one archive, and decides whether a failed one deserves another. */
class Downloads {
    archive;
    count = 0;
    startedOver = false;
    /** Once set, no other archive is read beside this one, so it has nothing to queue for. */
    alone = false;
    /** Once set, a zip is stored, as its directory cannot be read from another reply. */
    singleReply = false;
    /** Once set, a Content-Encoding is not undone. */
    keepEncoded = false;
    unresumable = false;
    keptWaiting = false;
    lastDamage;
    constructor(archive) {
        this.archive = archive;
    }
    begin() {
        this.count++;
        this.keptWaiting = false;
    }
    opened({ unresumable = false }) {
        this.unresumable = unresumable;
    }
    /** Tell it when a reply that cannot be resumed has lain unread since `start`. */
    pausedSince(start) {
        if (performance.now() - start >= LONG_PAUSE)
            this.keptWaiting = true;
    }
    /** Returns if the archive is worth another download, and throws if not. */
    async recover(error, services) {
        const again = `Fetching ${(0,platform_text/* quote */.hD)(this.archive.name)} again`;
        // In a reply of no stated length, a cut shows only as damage.
        const mayBeCut = error instanceof blob/* StartOver */.jz || error instanceof formats/* Damaged */.WM;
        // With no version to compare, a change between two replies shows only as damage too.
        this.singleReply ||=
            error instanceof blob/* RangeMismatch */.ax || (error instanceof formats/* Damaged */.WM && this.unresumable);
        if (error instanceof EncodedFileWanted) {
            this.keepEncoded = true;
            services.reporter.info(`${again}, undecoded: its SHA-256 is that of the gzip encoding.`);
        }
        else if (mayBeCut && this.keptWaiting && !this.alone) {
            this.alone = true;
            services.reporter.info(`${again}, by itself: its download failed after it had to wait.`);
        }
        else if (error instanceof blob/* StartOver */.jz) {
            this.startedOver = true;
            await services.http.waitToRetry(error, this.tries);
        }
        else if (error instanceof formats/* Damaged */.WM && this.mayCure(error, services)) {
            this.lastDamage = error.message;
            services.reporter.info(`${again}, as ${error.message}.`);
        }
        else {
            throw error;
        }
    }
    /** The same damage twice lies in the stored file, not in the network. */
    mayCure(damage, { options }) {
        const remote = this.archive.file.kind === 'remote';
        return remote && this.tries <= options.retries && damage.message !== this.lastDamage;
    }
    /** A download that was lost by waiting or by decoding is no fault of the network. */
    get tries() {
        return this.count - Number(this.alone) - Number(this.keepEncoded);
    }
}

// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/remove.js
var remove = __webpack_require__(39040);
;// CONCATENATED MODULE: ./build/fetch/local-archive.js







/** Changes if the file is replaced or rewritten. */
function fingerprint(file) {
    const stats = (0,external_node_fs_.statSync)(file, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}
/** Carries out `delete-archives`: each goes as soon as that can lose nothing. */
class Deleter {
    options;
    reporter;
    aliasesOf = new Map();
    constructor(archives, options, reporter) {
        this.options = options;
        this.reporter = reporter;
        const byRealPath = new Map();
        for (const { file } of options.deleteArchives ? archives : []) {
            if (file.kind !== 'local')
                continue;
            const real = realOrGiven(file.path);
            const aliases = byRealPath.get(real) ?? { unread: 0, extracted: [] };
            aliases.unread++;
            byRealPath.set(real, aliases);
            this.aliasesOf.set(file.path, aliases);
        }
    }
    /** `outcome` is undefined for a file that was saved as it is, which stays. */
    completed(file, outcome) {
        const aliases = this.aliasesOf.get(file);
        if (!aliases)
            return;
        if (outcome)
            aliases.extracted.push({ file, ...outcome });
        // With `last`, any later archive can still take a path from this one.
        if (--aliases.unread === 0 && this.options.onConflict !== 'last')
            this.deleteAllOrNone(aliases);
    }
    /** Deletes what had to wait until every archive was complete. */
    finish() {
        for (const aliases of this.aliasesOf.values())
            this.deleteAllOrNone(aliases);
    }
    deleteAllOrNone({ extracted }) {
        const archives = extracted.splice(0);
        const reasons = archives.map((archive) => this.reasonToKeep(archive));
        const shared = reasons.some(Boolean)
            ? 'it is the same file as another that is kept'
            : undefined;
        for (const [index, { file, receipt }] of archives.entries()) {
            const reason = reasons[index] ?? shared ?? tryToDelete(file);
            receipt.deleted = !reason;
            if (reason)
                this.reporter.info(`Keeping ${(0,platform_text/* quote */.hD)(file)}: ${reason}.`);
        }
    }
    reasonToKeep(archive) {
        const { file, doubt, receipt } = archive;
        if (doubt)
            return doubt;
        if (receipt.overruled)
            return 'on-conflict had to choose for some of its entries';
        const folder = realOrGiven(external_node_path_.dirname(file));
        if (this.options.deleteOnlyWithin?.every((each) => !(0,paths/* isWithin */.UO)(realOrGiven(each), folder))) {
            return 'it lies outside the workspace and the temp folder';
        }
        try {
            return fingerprint(file) === archive.fingerprint
                ? undefined
                : 'it has changed since it was read';
        }
        catch (error) {
            return couldNotDelete(error);
        }
    }
}
const couldNotDelete = (error) => `it could not be deleted (${(0,errors/* messageOf */.bD)(error)})`;
/** Returns why not, if it fails. */
function tryToDelete(file) {
    try {
        (0,remove/* retryWhileHeld */.Jm)(() => (0,external_node_fs_.unlinkSync)(file));
    }
    catch (error) {
        // Through a linked folder, two sources can be one and the same name.
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
            return couldNotDelete(error);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/fetch/omissions.js


/** Logs what an archive held, or may have held, that is not in its tree. */
function logOmissions(name, staged, reporter) {
    const { skipped, stripped, displaced, unterminated, trailingData } = staged;
    if (skipped > 0) {
        const what = (0,units/* plural */.LS)(skipped, 'device or FIFO', 'devices or FIFOs');
        reporter.warning(`Skipped ${what} in ${(0,platform_text/* quote */.hD)(name)}.`);
    }
    if (stripped > 0) {
        reporter.info(`strip-components left out ${(0,units/* plural */.LS)(stripped, 'file')} of ${(0,platform_text/* quote */.hD)(name)}.`);
    }
    if (displaced > 0) {
        reporter.warning(`After strip-components, ${(0,units/* plural */.LS)(displaced, 'file')} of ${(0,platform_text/* quote */.hD)(name)} had the same path ` +
            'as a later entry, which took its place.');
    }
    if (unterminated) {
        reporter.warning(`${(0,platform_text/* quote */.hD)(name)} lacks the end marker of a tar, so entries may be missing.`);
    }
    if (trailingData) {
        reporter.warning(`${(0,platform_text/* quote */.hD)(name)} has other data after the end of its tar. That data was not extracted; ` +
            'if the archive is damaged, entries may be missing.');
    }
}
/** The same in a clause, or undefined if nothing was left out. */
function omissionOf(staged) {
    const { skipped, stripped, displaced, unterminated, trailingData } = staged;
    if (skipped + stripped + displaced > 0)
        return 'some of its entries were not extracted';
    if (trailingData)
        return 'it has other data after the end of its tar';
    return unterminated ? 'it lacks the end marker of a tar, and may be incomplete' : undefined;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/fetch/schedule/scope.js

const FINISHED = new Error('The work that this belonged to has finished.');
/** Runs `work` with a controller that aborts with `parent`, and in any case when `work` ends. */
async function withScope(parent, work) {
    parent.throwIfAborted();
    const scope = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, scope.signal);
    const follow = () => scope.abort(parent.reason);
    parent.addEventListener('abort', follow);
    try {
        return await work(scope);
    }
    finally {
        parent.removeEventListener('abort', follow);
        scope.abort(FINISHED);
    }
}

// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/http/request.js + 2 modules
var http_request = __webpack_require__(82146);
;// CONCATENATED MODULE: ./build/fetch/transport/endpoint.js


/** Sends GETs for one remote file, reusing its signed URL or redirect until that is refused. */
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
            // Asked again, the first server may name a mirror that works.
            this.redirect = undefined;
            if (!(error instanceof http_errors/* HttpError */.j$) || error.transient || error.status === 416)
                throw error;
            // One new signature shows that it has not been deleted. More would only spend quota.
            if (error.status === 404 && file.mayAppearLate && this.lastExpired) {
                throw new http_errors/* NetworkError */.Dr(error.message);
            }
            if (!mayRenew || !(redirect ?? file.expire))
                throw error;
            // Ranges in flight together are refused together, and need only one new signature.
            if (this.lastExpired?.href !== original.url.href)
                file.expire?.();
            this.lastExpired = original.url;
            return this.send(file, added, false);
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/transport/ranges.js



/** A connection that brought this much was worth making, and does not use up a retry. */
const PROGRESS = 16 * units/* KiB */.ty;
/** A file that is newer could change again within the second that Last-Modified names. */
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
class Ranges {
    endpoint;
    file;
    http;
    signal;
    constructor(endpoint, file, http, signal) {
        this.endpoint = endpoint;
        this.file = file;
        this.http = http;
        this.signal = signal;
    }
    /** `opened` is a reply that is known to begin at `start`. */
    async *read(start, end, opened) {
        let at = start;
        let failures = 0;
        while (at < end) {
            const from = at;
            try {
                const response = opened ?? (await this.open(at, end));
                opened = undefined;
                for await (const chunk of response.chunks()) {
                    if (at + chunk.length > end)
                        throw new blob/* RangeMismatch */.ax('The server sent more than was asked');
                    at += chunk.length;
                    yield chunk;
                }
                if (at === from)
                    throw new http_errors/* NetworkError */.Dr(`${response.url.host} sent an empty range`);
                if (at < end && !this.file.version) {
                    throw new blob/* RangeMismatch */.ax(`${response.url.host} sent less than was asked`);
                }
            }
            catch (error) {
                if (error instanceof blob/* StartOver */.jz)
                    throw error;
                if (at > start && !this.file.version)
                    throw cannotResume(error);
                failures = at - from >= PROGRESS ? 1 : failures + 1;
                await this.http.waitToRetry(error, failures, this.signal);
            }
        }
    }
    async open(start, end) {
        const changed = () => new blob/* RangeMismatch */.ax('The file changed on the server during the download');
        const response = await this.endpoint.get(`${start}-${end - 1}`).catch((error) => {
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
        throw range ? changed() : new blob/* RangeMismatch */.ax(`${response.url.host} stopped serving ranges`);
    }
}
/** A cut, where the server gives no way to go on from the middle. */
function cannotResume(error) {
    return error instanceof http_errors/* NetworkError */.Dr && error.transient ? new blob/* StartOver */.jz(error.message) : error;
}

;// CONCATENATED MODULE: ./build/fetch/transport/part.js

const LARGEST_CHUNK = 256 * units/* KiB */.ty;
/** A range that is downloaded into `memory` ahead of its one reader. */
class Part {
    memory;
    arrived = false;
    filled = 0;
    failure;
    wake;
    constructor(memory, range) {
        this.memory = memory;
        void this.fill(range)
            .catch((error) => (this.failure = { error }))
            .finally(() => this.wake?.());
    }
    /** Gives copies, so that `memory` is free for another part as soon as this ends. */
    async *[Symbol.asyncIterator]() {
        for (let at = 0; at < this.filled || !this.arrived;) {
            if (this.failure)
                throw this.failure.error;
            const end = Math.min(at + LARGEST_CHUNK, this.filled);
            if (at < end)
                yield Buffer.from(this.memory.subarray(at, (at = end)));
            else
                await new Promise((resolve) => (this.wake = resolve));
        }
    }
    async fill(range) {
        for await (const chunk of range) {
            this.filled += chunk.copy(this.memory, this.filled);
            this.wake?.();
        }
        this.arrived = true;
    }
}

;// CONCATENATED MODULE: ./build/fetch/transport/read-ahead.js


const PART = 2 * units/* MiB */.lv;
/** How many parts one file may have in flight. */
const WINDOW = { narrowest: 2, first: 3, widest: 16 };
/** For all archives together, which bounds the buffer at this many parts. */
const MOST_PARTS = 16;
/** More connections help only a reader that has caught up with the network. */
function adjusted(window, parts) {
    if (parts.every((part) => part.arrived))
        return Math.max(window - 2, WINDOW.narrowest);
    return parts[0]?.arrived ? window : Math.min(2 * window, WINDOW.widest);
}
/** Stores limit each connection's rate, so a large file is read over several, in order. */
class ReadAhead {
    partsHeld = 0;
    /** Used again, since only a full collection would free a buffer that has waited so long. */
    spare = [];
    /** `first` yields the bytes before `next`. */
    async *read(first, next, size, readRange) {
        const parts = [];
        let window = WINDOW.first;
        const take = (length) => readRange(next, (next = Math.min(next + length, size)));
        const topUp = () => {
            while (next < size && parts.length < window && this.partsHeld < MOST_PARTS) {
                this.partsHeld++;
                parts.push(new Part(this.spare.pop() ?? Buffer.allocUnsafeSlow(PART), take(PART)));
            }
        };
        try {
            topUp();
            yield* first;
            while (parts.length > 0 || next < size) {
                const [part] = parts;
                window = adjusted(window, parts);
                // With the buffer taken by other archives, stream at the reader's own pace.
                const current = part ?? take(4 * PART);
                topUp();
                yield* current;
                if (part) {
                    parts.shift();
                    this.partsHeld--;
                    this.spare.push(part.memory);
                }
            }
        }
        finally {
            // These may still be filling, so their memory is not used again.
            this.partsHeld -= parts.length;
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/transport/remote-blob.js






/** The first reply, which tells the size and whether the rest can be read in parts. */
async function probe(endpoint, inParts) {
    let response;
    try {
        response = await endpoint.get(inParts ? `0-${PART - 1}` : '0-');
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
    if ((0,http_response/* isLabelledGzip */.o)(headers) && Number(headers['content-length']) !== range?.end) {
        // It compresses each range by itself, so the offsets are not those of what it sends.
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
        served: response,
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
    const ranges = new Ranges(endpoint, { size, version, encoding }, http, signal);
    const read = (start, end) => ranges.read(start, end);
    return {
        size,
        unresumable: !version,
        served: response,
        // Safe without a version too: a zip's directory is compared with the bytes of the one stream.
        readAt: (start, end) => (0,blob/* collect */.Fo)(read(start, end)),
        bytes: () => readAhead?.read(ranges.read(0, first.end, response), first.end, size, read) ??
            ranges.read(0, size, response),
    };
}

;// CONCATENATED MODULE: ./build/fetch/job.js
















/** The most that one archive keeps in buffers on its way from the socket to the disk. */
const MOST_BUFFERED = 4 * units/* MiB */.lv;
const buffersFor = (size = Infinity) => Math.min(EXPANSION * size, MOST_BUFFERED);
async function* followedBy(bytes, atEnd) {
    yield* bytes;
    await atEnd();
}
/** One archive's way into the destination: read, verify, stage and commit, or start again. */
class Job {
    archive;
    folder;
    size;
    bytesRead = 0;
    tally = new tally/* Tally */.F();
    status = 'not-fetched';
    digest = 'none';
    sha256;
    downloads;
    receipt;
    milliseconds = 0;
    constructor({ archive, folder }) {
        this.archive = archive;
        this.folder = folder;
        this.size = archive.size;
        this.downloads = new Downloads(archive);
    }
    async run(services, turn) {
        const { downloads } = this;
        let started;
        while (this.status !== 'complete') {
            downloads.begin();
            // An archive of unknown size takes its share once its reply has told the size.
            const buffered = downloads.alone ? Infinity : buffersFor(this.size ?? 0);
            await services.buffers
                .use(buffered, (buffers) => {
                started ??= performance.now();
                return this.tryOnce(services, buffers, turn);
            })
                .catch((error) => downloads.recover(error, services));
        }
        this.milliseconds = performance.now() - (started ?? 0);
    }
    report() {
        const complete = this.status === 'complete';
        return {
            name: this.archive.name,
            from: this.archive.from,
            folder: this.folder ?? '.',
            status: this.status,
            size: this.size ?? null,
            entries: complete ? this.tally.entries : 0,
            bytesWritten: complete ? this.tally.bytesWritten : 0,
            digest: this.digest,
            sha256: this.sha256 ?? null,
            downloads: this.downloads.count,
            deleted: this.receipt?.deleted ?? false,
            seconds: Math.round(this.milliseconds) / 1000,
        };
    }
    tryOnce(services, buffers, turn) {
        const { archive } = this;
        const { freeDisk, staging, disk, deleter } = services;
        const file = archive.file.kind === 'local' ? archive.file.path : undefined;
        [this.bytesRead, this.tally] = [0, new tally/* Tally */.F()];
        return freeDisk.use(EXPANSION * (this.size ?? 0), (diskShare) => withScope(services.signal, (scope) => staging.withStage(async (stage) => {
            try {
                const before = file && fingerprint(file);
                const site = { archive, stage, tally: this.tally, diskShare, scope };
                const [treatment, staged] = await this.read(site, buffers, services);
                disk.measure();
                if (turn) {
                    // An earlier archive may be waiting for these shares.
                    buffers.release();
                    diskShare.release();
                    await turn();
                }
                scope.signal.throwIfAborted();
                const receipt = await this.commit(stage, staged, services);
                const doubt = this.digest === 'mismatch' ? 'its digest did not match' : omissionOf(staged);
                const outcome = { fingerprint: before, doubt, receipt };
                if (file)
                    deleter.completed(file, treatment.kind === 'file' ? undefined : outcome);
            }
            catch (error) {
                if ((0,disk_errors/* isDiskFull */.b)(error))
                    disk.noteFull();
                throw error;
            }
        })));
    }
    async read(site, buffers, services) {
        const asking = services.options.digestMismatch === 'ignore' ? undefined : this.archive.digest();
        // It is awaited below, unless opening fails first.
        asking?.catch(() => undefined);
        const blob = await this.open(services, site.scope.signal);
        try {
            const opened = performance.now();
            const needsBuffers = this.size === undefined && !this.downloads.alone;
            this.size = blob.size ?? this.size;
            if (needsBuffers) {
                // Whoever has the buffers may be waiting to have the disk to itself.
                site.diskShare.release();
                await buffers.resize(buffersFor(this.size));
            }
            const expected = await asking;
            const body = new Body(this.counting(blob, opened), expected !== undefined);
            return await this.unpack(site, blob, body, expected, services);
        }
        finally {
            await blob.close?.();
        }
    }
    async unpack(site, blob, body, expected, services) {
        if (!this.downloads.keepEncoded)
            await body.decode(this.archive, blob);
        const bytes = followedBy(body.bytes, async () => {
            const { sent, decoded = sent } = body.sha256;
            const actual = sent === expected ? sent : decoded;
            // A digest says more than a length.
            if (!(expected && actual === expected))
                await this.checkLength(blob, body);
            this.size = this.bytesRead;
            if (expected && actual)
                this.verify(expected, actual, services);
        });
        const unpacker = new Unpacker(site, services);
        if (!body.decoded)
            return unpacker.unpack(blob, bytes);
        const digestIsOfEncoding = () => expected !== undefined && body.sha256.sent === expected;
        // The length and the ranges are those of the encoding.
        const [treatment, staged] = await unpacker
            .unpack({ ...blob, size: undefined, readAt: undefined }, bytes)
            .catch((error) => {
            throw error instanceof formats/* Damaged */.WM && digestIsOfEncoding() ? new EncodedFileWanted() : error;
        });
        if (treatment.kind === 'file' && digestIsOfEncoding())
            throw new EncodedFileWanted();
        return [treatment, staged];
    }
    async open({ http, readAhead }, signal) {
        const { file } = this.archive;
        if (file.kind === 'local')
            return openLocal(file.path, signal);
        const { downloads } = this;
        // Mirrors behind one name can disagree on the ETag, so a second try keeps to one connection.
        const blob = await openRemote(file, http, downloads.startedOver ? undefined : readAhead, signal);
        downloads.opened(blob);
        return downloads.singleReply ? { ...blob, readAt: undefined } : blob;
    }
    async *counting(blob, opened) {
        if (blob.unresumable)
            this.downloads.pausedSince(opened);
        for await (const chunk of blob.bytes()) {
            this.bytesRead += chunk.length;
            // It has been copied about twice on its way from the socket.
            (0,heap/* discarded */.eo)(3 * chunk.length);
            const handedOver = performance.now();
            yield chunk;
            if (blob.unresumable)
                this.downloads.pausedSince(handedOver);
        }
    }
    /** A reply that states no length can be cut and still end cleanly. */
    async checkLength({ served }, body) {
        const { file, size } = this.archive;
        // A file that is encoded only on its way is listed with its own length.
        const length = body.decoded ? body.decodedLength : this.bytesRead;
        if (!served || file.kind === 'local' || size === this.bytesRead || size === length)
            return;
        const promised = await file.promisedSize?.(served.headers);
        if (promised === undefined || promised === this.bytesRead || promised === length)
            return;
        const [sent, listed] = [(0,units/* formatCount */.B4)(this.bytesRead), (0,units/* formatCount */.B4)(promised)];
        const { url, headers } = served;
        if (this.bytesRead < promised) {
            throw new blob/* StartOver */.jz(`${url.host} sent only ${sent} of the ${listed} listed bytes`);
        }
        // A store may serve decoded what it lists encoded. But with no ETag this is no stored object.
        if (!headers.etag) {
            throw new blob/* StartOver */.jz(`${url.host} sent ${sent} bytes where ${listed} are listed`);
        }
    }
    verify(expected, actual, services) {
        this.sha256 = actual;
        this.digest = actual === expected ? 'verified' : 'mismatch';
        if (actual === expected)
            return;
        const { options, reporter } = services;
        const mismatch = new DigestMismatch(expected, actual);
        if (options.digestMismatch === 'error' || this.downloads.mayCure(mismatch, services))
            throw mismatch;
        const message = `Keeping ${(0,platform_text/* quote */.hD)(this.archive.name)} although ${mismatch.message}.`;
        reporter[options.digestMismatch === 'warn' ? 'warning' : 'info'](message);
    }
    async commit(stage, staged, { destination, options, reporter }) {
        const { name, origin } = this.archive;
        const outsideLinks = options.outsideLinks ?? (origin === 'artifact' ? 'error' : 'keep');
        const keepOutsideLinks = outsideLinks === 'keep';
        this.receipt = await destination.commit({
            name,
            folder: this.folder,
            stage,
            staged,
            keepOutsideLinks,
        });
        this.status = 'complete';
        logOmissions(name, staged, reporter);
        return this.receipt;
    }
}

// EXTERNAL MODULE: ./build/platform/http/github-api.js
var github_api = __webpack_require__(6373);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./build/fetch/sources/secrets.js

const SECRET_PARAMETER = /(sig|signature|token|key|secret|password|jwt)$/i;
/** A shorter mask would blank out ordinary words all over the log. */
const SHORTEST_MASK = 8;
/** Masks each value as it stands in a URL and as it reads when decoded. */
function maskSecrets(values, reporter) {
    for (const form of new Set(values.flatMap((value) => [value, (0,external_node_querystring_.unescape)(value)]))) {
        if (form.length >= SHORTEST_MASK)
            reporter.mask(form);
    }
}
function signaturesIn(url) {
    return [...url.search.matchAll(/[?&]([^=&?]+)=([^&]+)/g)].flatMap(([, name = '', value = '']) => SECRET_PARAMETER.test(name) ? [value] : []);
}
const URL_TRAITS = [
    /:\/\//,
    // A query, but not a glob's `?`.
    /\?.*=|\?[\w%-]{16,}$/,
    // A password, but not a Windows drive.
    /(?<!^[a-z](?=:[\\/])):.*@/i,
    // A token as the user name.
    /(^|\s)[^\s/\\]+@[^\s/\\]+\//,
];
/** Whether a line that is no URL looks meant as one, or holds one, and so must not be quoted. */
const mayHoldSecret = (line) => URL_TRAITS.some((trait) => trait.test(line));

;// CONCATENATED MODULE: ./build/fetch/sources/artifacts/store.js



const asText = (value) => (typeof value === 'string' ? value : undefined);
const asSize = (value) => (Number(value) >= 0 ? Number(value) : undefined);
const asTime = (value) => Date.parse(asText(value) ?? '') || 0;
/** A signature costs an API request, so it is made late, shared, and kept until it is refused. */
function signedBlob(artifact, store, reporter) {
    let signed;
    let signing;
    async function sign() {
        const url = URL.parse((await artifact.sign()) ?? '');
        if (!url || !/^https?:$/.test(url.protocol)) {
            throw new errors/* GuardError */.U$(`GitHub gave no download address for ${(0,platform_text/* quote */.hD)(artifact.name)}.`);
        }
        maskSecrets(signaturesIn(url), reporter);
        return (signed = { url });
    }
    return {
        kind: 'remote',
        request: async () => signed ?? (signing ??= sign().finally(() => (signing = undefined))),
        expire() {
            signed = undefined;
        },
        mayAppearLate: true,
        promisedSize(headers) {
            // The blob's own length is more reliable than the listing.
            const statesLength = 'content-length' in headers || 'content-range' in headers;
            return Promise.resolve(statesLength || store.listsUnzippedSizes ? undefined : artifact.size);
        },
    };
}
function asArchive(artifact, store, reporter) {
    // An artifact cannot change, so asking for its digest again would only spend quota.
    const digest = /^(?:sha256:)?([0-9a-f]{64})$/.exec(artifact.digest?.toLowerCase() ?? '')?.[1];
    return {
        origin: 'artifact',
        name: artifact.name,
        from: `artifact ${artifact.id} of ${store.where}`,
        size: artifact.size,
        file: signedBlob(artifact, store, reporter),
        digest: () => Promise.resolve(digest),
    };
}

;// CONCATENATED MODULE: ./build/fetch/sources/artifacts/rest-api.js







const PERMISSION = 'actions: read';
/** A quota that is renewed this soon is simply waited for. */
const SOON = 60_000;
const ONLY_FINISHED_RUNS = 'On GitHub Enterprise Server, only the artifacts of finished runs can be read. ' +
    "For this run's, use actions/download-artifact@v3.";
function locationOf(response) {
    response.discard();
    return (0,http_request/* redirectTarget */.ET)(response)?.href;
}
/** Any run's artifacts, read with `github-token`. */
class RestArtifacts {
    api;
    runId;
    where;
    listsUnzippedSizes;
    limitation;
    actions;
    constructor(api, repository, runId, { enterpriseServer, running }) {
        this.api = api;
        this.runId = runId;
        this.listsUnzippedSizes = enterpriseServer;
        this.limitation = enterpriseServer && running ? ONLY_FINISHED_RUNS : undefined;
        this.where = `run ${runId} of ${repository}`;
        this.actions = `/repos/${repository}/actions`;
    }
    async list(name) {
        const filter = name === undefined ? '' : `?name=${encodeURIComponent(name)}`;
        try {
            const route = `${this.actions}/runs/${this.runId}/artifacts${filter}`;
            return (await this.api.list(route, 'artifacts')).map((each) => this.describe(each));
        }
        catch (error) {
            throw (0,github_api/* explainRefusal */.GC)(error, `list the artifacts of ${this.where}`, PERMISSION);
        }
    }
    checkQuota(downloads) {
        const { quota } = this.api;
        if (!quota || quota.remaining >= downloads)
            return;
        const wait = quota.resetsAt.getTime() - Date.now();
        if (wait <= SOON)
            return;
        throw new errors/* GuardError */.U$(`Fetching ${(0,units/* plural */.LS)(downloads, 'artifact')} takes one API request each, but the hourly ` +
            `quota of github-token has ${(0,units/* plural */.LS)(quota.remaining, 'request')} left and is renewed in ` +
            `${(0,units/* formatDuration */.a3)(wait)}. Select fewer, use a token with a larger quota, or, for this ` +
            "run's own artifacts, leave github-token out.");
    }
    describe(listed) {
        const id = Number(listed.id);
        const name = asText(listed.name) ?? '';
        return {
            id,
            name,
            size: asSize(listed.size_in_bytes),
            createdAt: asTime(listed.created_at),
            expired: listed.expired === true,
            digest: asText(listed.digest),
            sign: () => this.sign(id, name),
        };
    }
    async sign(id, name) {
        try {
            const route = `${this.actions}/artifacts/${id}/zip`;
            return await this.api.request(route, locationOf, { redirect: 'manual' });
        }
        catch (error) {
            if (error instanceof http_errors/* HttpError */.j$ && error.status === 410) {
                throw new errors/* GuardError */.U$(`The artifact ${(0,platform_text/* quote */.hD)(name)} has expired. Run its job again.`);
            }
            throw (0,github_api/* explainRefusal */.GC)(error, `download the artifact ${(0,platform_text/* quote */.hD)(name)}`, PERMISSION);
        }
    }
}

// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/fetch/sources/artifacts/results-service.js
// The Twirp service behind @actions/artifact, which itself offers neither a stream nor a signed URL.





const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';
const REMEDIES = {
    401: "the job's runtime token is invalid or has expired. Set github-token to use the REST API",
    403: "the job's runtime token was refused. Set github-token to use the REST API",
    404: 'it is no longer there. Another job may have deleted or overwritten it',
};
/** The service can list an earlier attempt's artifact and then refuse to sign for it. */
const REMEDIES_ON_RERUN = {
    ...REMEDIES,
    404: 'a rerun cannot always reach what an earlier attempt uploaded. Set "github-token" to a token ' +
        'with the permission "actions: read" to use the REST API, or rerun all jobs',
};
/** Protobuf's JSON may spell a field either way. */
function field(message, snakeCase) {
    const camelCase = snakeCase.replace(/_(.)/g, (_, first) => first.toUpperCase());
    return message[snakeCase] ?? message[camelCase];
}
function scopesOf(token) {
    try {
        const claims = JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64').toString());
        return ((0,json/* isFields */.C)(claims) && asText(claims.scp)) || '';
    }
    catch {
        return '';
    }
}
function backendIds(token) {
    const [, run, job] = /(?:^| )Actions\.Results:([^: ]+):([^: ]+)/.exec(scopesOf(token)) ?? [];
    if (run && job)
        return { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
    throw new errors/* GuardError */.U$("ACTIONS_RUNTIME_TOKEN gives no access to this run's artifacts. " +
        'Set github-token to use the REST API.');
}
/** This run's artifacts, read with the token that the runner gives to actions. */
class ResultsService {
    http;
    address;
    token;
    isRerun;
    where = 'this run';
    constructor(http, address, token, isRerun) {
        this.http = http;
        this.address = address;
        this.token = token;
        this.isRerun = isRerun;
    }
    async list() {
        const doing = "list this run's artifacts";
        const { artifacts } = await this.call('ListArtifacts', backendIds(this.token), doing);
        // An empty list is left out of the reply.
        const listed = Array.isArray(artifacts) ? artifacts.filter(json/* isFields */.C) : [];
        return listed.map((each) => this.describe(each));
    }
    describe(listed) {
        const name = asText(listed.name) ?? '';
        // The ids of the job that uploaded it, not our own.
        const identity = {
            workflow_run_backend_id: field(listed, 'workflow_run_backend_id'),
            workflow_job_run_backend_id: field(listed, 'workflow_job_run_backend_id'),
            name,
        };
        return {
            id: Number(field(listed, 'database_id')),
            name,
            size: asSize(listed.size),
            createdAt: asTime(field(listed, 'created_at')),
            expired: false,
            digest: asText(listed.digest),
            sign: async () => {
                const doing = `download the artifact ${(0,platform_text/* quote */.hD)(name)}`;
                return asText(field(await this.call('GetSignedArtifactURL', identity, doing), 'signed_url'));
            },
        };
    }
    async call(method, message, doing) {
        try {
            const reply = await this.http.request({
                url: new URL(SERVICE + method, this.address),
                method: 'POST',
                headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
                body: JSON.stringify(message),
            }, (response) => response.json());
            if ((0,json/* isFields */.C)(reply))
                return reply;
            throw new errors/* GuardError */.U$(`Cannot ${doing}: the reply is not the artifact service's.`);
        }
        catch (error) {
            const remedies = this.isRerun ? REMEDIES_ON_RERUN : REMEDIES;
            const remedy = error instanceof http_errors/* HttpError */.j$ && remedies[error.status];
            throw remedy ? new errors/* GuardError */.U$(`Cannot ${doing} (HTTP ${error.status}): ${remedy}.`) : error;
        }
    }
}

;// CONCATENATED MODULE: ./build/fetch/sources/artifacts/index.js





const GIVE_TOKEN = 'Set github-token to a token with the permission "actions: read"';
const isOtherRepository = ({ repository }, run) => repository !== undefined && repository.toLowerCase() !== run.repository?.toLowerCase();
const isOtherRun = ({ runId }, run) => runId !== undefined && runId !== run.runId;
function isEnterpriseServer({ serverUrl }) {
    return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(URL.parse(serverUrl)?.hostname ?? '');
}
function overRest(token, options, { http, run }) {
    const { repository = run.repository, runId = run.runId } = options;
    if (repository === undefined || runId === undefined) {
        throw new errors/* UsageError */.eb('Outside a workflow, artifacts need both repository and run-id. For other files, give a source.');
    }
    // Run ids are unique across GitHub, so this run's cannot be meant.
    if (isOtherRepository(options, run) && runId === run.runId) {
        throw new errors/* UsageError */.eb(`Artifacts of ${repository} need the run-id of one of its runs.`);
    }
    return new RestArtifacts(new github_api/* GitHubApi */.yN(http, run.apiUrl, token), repository, runId, {
        enterpriseServer: isEnterpriseServer(run),
        running: runId === run.runId,
    });
}
/** As in download-artifact, a token switches to the REST API even for this run. */
function openArtifacts(options, context) {
    const { http, run } = context;
    if (options.githubToken)
        return overRest(options.githubToken, options, context);
    if (isOtherRepository(options, run) || isOtherRun(options, run)) {
        throw new errors/* UsageError */.eb(`The artifacts of another run need a token. ${GIVE_TOKEN} there.`);
    }
    const token = process.env.ACTIONS_RUNTIME_TOKEN;
    const address = URL.parse(process.env.ACTIONS_RESULTS_URL ?? '');
    if (token && address)
        return new ResultsService(http, address, token, run.attempt > 1);
    throw new errors/* UsageError */.eb(isEnterpriseServer(run)
        ? `${ONLY_FINISHED_RUNS} For another run's, give its "run-id". ${GIVE_TOKEN}.`
        : 'Artifacts need a token here: the runner gives its own only to actions, not to a "run:" ' +
            `step or a shell. ${GIVE_TOKEN}, or give a source.`);
}

;// CONCATENATED MODULE: ./build/fetch/selection/matching.js


/**
 * A test for names that some glob matches and no `!` glob excludes; with only exclusions, for all
 * the rest. One glob means just what it means to download-artifact, which uses the same library.
 */
async function nameFilter(globs) {
    if (!globs)
        return () => true;
    const { Minimatch } = await __webpack_require__.e(/* import() */ 581).then(__webpack_require__.bind(__webpack_require__, 33581));
    const matchers = globs.map((glob) => new Minimatch(glob));
    const wanted = matchers.filter(({ negate }) => !negate);
    const negated = matchers.filter(({ negate }) => negate);
    return (name) => (wanted.length === 0 || wanted.some((matcher) => matcher.match(name))) &&
        negated.every((matcher) => matcher.match(name));
}
/** Tells what could have been chosen instead. */
function whatThereIs(found) {
    const names = [...new Set(found.map(({ name }) => name))].sort(platform_text/* compareText */.n6);
    return names.length > 0 ? `Found: ${(0,platform_text/* quoteAll */._R)(names)}.` : 'There are none at all.';
}
/** Fails, warns or only logs that something asked for is not there. */
function reportNoMatch(message, reaction, reporter) {
    if (reaction === 'error')
        throw new errors/* GuardError */.U$(message);
    if (reaction === 'warn')
        reporter.warning(message);
    else
        reporter.info(message);
}

;// CONCATENATED MODULE: ./build/fetch/selection/artifacts.js



/** By time, because after a partial rerun the newer upload can have the lower id. */
function newestOfEachName(artifacts) {
    const oldestFirst = artifacts.toSorted((a, b) => a.createdAt - b.createdAt || a.id - b.id);
    return [...new Map(oldestFirst.map((artifact) => [artifact.name, artifact])).values()];
}
/** download-artifact's order of precedence: a name, else ids, else a pattern, else all. */
async function match(store, options, reporter) {
    const { name, artifactIds, pattern, ifNoMatch } = options;
    const listed = await store.list(name);
    const noMatch = (message, byDefault) => reportNoMatch(store.limitation ? `${message} ${store.limitation}` : message, ifNoMatch ?? byDefault, reporter);
    if (pattern && (name ?? artifactIds)) {
        reporter.info(`pattern is not used, since ${name ? 'name' : 'artifact-ids'} is given.`);
    }
    if (name !== undefined) {
        const chosen = newestOfEachName(listed.filter((each) => each.name === name));
        if (chosen.length > 0)
            return chosen;
        const others = listed.length > 0 ? listed : await store.list();
        const hint = /[*?]/.test(name) ? ' A glob belongs in pattern.' : '';
        const message = `No artifact of ${store.where} is named ${(0,platform_text/* quote */.hD)(name)}.${hint}`;
        noMatch(`${message} ${whatThereIs(others)}`, 'error');
        return [];
    }
    if (artifactIds) {
        const ids = new Set(artifactIds);
        const chosen = newestOfEachName(listed.filter(({ id }) => ids.has(id)));
        for (const { id } of chosen)
            ids.delete(id);
        const superseded = listed.filter(({ id }) => ids.delete(id));
        for (const { id, name } of superseded) {
            reporter.warning(`Artifact ${id} is left out for a newer upload of ${(0,platform_text/* quote */.hD)(name)}.`);
        }
        if (ids.size > 0) {
            const message = `No artifact of ${store.where} has the id ${[...ids].join(' or ')}.`;
            noMatch(message, chosen.length > 0 ? 'warn' : 'error');
        }
        return chosen;
    }
    const matches = await nameFilter(pattern);
    const chosen = newestOfEachName(listed).filter((each) => matches(each.name));
    if (chosen.length === 0) {
        const message = pattern
            ? `No artifact of ${store.where} matches ${(0,platform_text/* quoteAll */._R)(pattern)}. ${whatThereIs(listed)}`
            : `There are no artifacts in ${store.where}.`;
        noMatch(message, 'warn');
    }
    return chosen;
}
async function placeArtifacts(store, options, reporter) {
    const matched = await match(store, options, reporter);
    const expired = matched.filter((each) => each.expired).map(({ name }) => name);
    if (expired.length > 0) {
        const message = `Expired in ${store.where}: ${(0,platform_text/* quoteAll */._R)(expired)}. ` +
            'Run the workflow again, and raise retention-days if this recurs.';
        reportNoMatch(message, options.ifNoMatch ?? 'error', reporter);
    }
    // Expired ones count here, so that the others do not move as time passes.
    const straight = options.layout === 'auto' && (options.mergeMultiple || matched.length === 1);
    return matched
        .filter((artifact) => !artifact.expired)
        .map((artifact) => ({
        archive: asArchive(artifact, store, reporter),
        folder: straight ? undefined : artifact.name,
    }));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/fetch/staging-name.js
var staging_name = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/fetch/sources/checksums.js
var checksums = __webpack_require__(20834);
;// CONCATENATED MODULE: ./build/fetch/sources/local.js










const GLOB_SYNTAX = /[*?[{(]/;
function statIfThere(file) {
    try {
        return (0,external_node_fs_.statSync)(file);
    }
    catch (error) {
        if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes((0,errors/* codeOf */.$N)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** A broken link counts. A name that is too long for the filesystem cannot be there. */
function hasEntry(file) {
    try {
        return (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }) !== undefined;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === 'ENAMETOOLONG')
            return false;
        throw error;
    }
}
async function readChecksumFile(file) {
    try {
        const stats = await (0,promises_.stat)(file);
        if (stats.isFile() && stats.size <= checksums/* LARGEST_CHECKSUM_FILE */.oo)
            return await (0,promises_.readFile)(file);
        throw new errors/* GuardError */.U$(`it is not a file of up to ${(0,units/* formatBytes */.z3)(checksums/* LARGEST_CHECKSUM_FILE */.oo)}`);
    }
    catch (error) {
        throw new errors/* GuardError */.U$(`Cannot read the checksum file ${(0,platform_text/* quote */.hD)(file)}: ${(0,errors/* messageOf */.bD)(error)}.`);
    }
}
/** Lists local sources. However many lines lead into a directory, it is not read for each. */
class LocalLister {
    /** For each directory, how its checksum files spell their extensions. */
    extensions = new Map();
    /** For each starting directory the last glob, whose cache of directories the next one takes. */
    globs = new Map();
    /** A file, the files directly in a folder, or a glob's. A path that exists is never a glob. */
    async list(typed) {
        const target = (0,paths/* resolveUserPath */.T8)(typed);
        const stats = statIfThere(target);
        if (stats?.isFile())
            return { outright: true, archives: [this.archiveAt(target, stats.size)] };
        if (stats?.isDirectory()) {
            // As for `folder/*`, which keeps out .DS_Store, macOS's `._` companions and our own staging.
            const visible = (0,external_node_fs_.readdirSync)(target).filter((name) => !name.startsWith('.'));
            return {
                outright: false,
                archives: this.archivesAmong(visible.map((name) => external_node_path_.join(target, name))),
                whyEmpty: `The folder ${(0,platform_text/* quote */.hD)(target)} holds no files. For its subfolders, use a glob with **.`,
            };
        }
        if (stats) {
            throw new errors/* UsageError */.eb(`The source ${(0,platform_text/* quote */.hD)(target)} is a pipe or a device. Save it as a file.`);
        }
        if (!GLOB_SYNTAX.test(typed)) {
            return {
                outright: true,
                archives: [],
                whyEmpty: `The source ${(0,platform_text/* quote */.hD)(target)} does not exist.`,
            };
        }
        return {
            outright: false,
            archives: this.archivesAmong(await this.expandGlob(typed)),
            whyEmpty: `No file matches the source ${(0,platform_text/* quote */.hD)(typed)} from ${(0,platform_text/* quote */.hD)(process.cwd())}.`,
        };
    }
    async expandGlob(typed) {
        const { Glob } = await __webpack_require__.e(/* import() */ 668).then(__webpack_require__.bind(__webpack_require__, 31668));
        const belowHome = /^~[\\/]+(.*)/.exec(typed)?.[1];
        const cwd = belowHome === undefined ? process.cwd() : (0,external_node_os_.homedir)();
        const options = {
            cwd,
            scurry: this.globs.get(cwd)?.scurry,
            absolute: true,
            nodir: true,
            nocase: false,
            windowsPathsNoEscape: process.platform === 'win32',
        };
        const glob = new Glob(belowHome ?? typed, options);
        this.globs.set(cwd, glob);
        return (await glob.walk()).filter((match) => !match.split(external_node_path_.sep).some(staging_name/* isReservedName */.ce));
    }
    /** The files among `paths`, less checksum files. A broken link stays, to fail if it is chosen. */
    archivesAmong(paths) {
        return paths.flatMap((file) => {
            if ((0,checksums/* checksumExtensionOf */.eT)(file))
                return [];
            const stats = statIfThere(file);
            return stats?.isFile() === false ? [] : this.archiveAt(file, stats?.size);
        });
    }
    archiveAt(file, size) {
        const name = external_node_path_.basename(file);
        const checksumFiles = this.checksumFilesOf(file);
        return {
            origin: 'source',
            name,
            from: file,
            size,
            file: { kind: 'local', path: file },
            digest: () => (0,checksums/* readDigest */.rP)(name, checksumFiles, readChecksumFile),
        };
    }
    /** Only the filesystem knows which names it takes for one, so it is asked for each. */
    checksumFilesOf(file) {
        const directory = external_node_path_.dirname(file);
        const extensions = this.extensions.get(directory) ??
            new Set((0,external_node_fs_.readdirSync)(directory).flatMap((name) => (0,checksums/* checksumExtensionOf */.eT)(name) ?? []));
        this.extensions.set(directory, extensions);
        return [...extensions].map((extension) => file + extension).filter(hasEntry);
    }
}

;// CONCATENATED MODULE: ./build/fetch/sources/url.js




/** `me:12/34@example.com/` parses, with `me` as the host and half a password in the path. */
const PASSWORD_CUT_SHORT = /^https?:\/\/[^/?#:]*:[^/?#]*[/?#].*@[\w.-]+\.[a-z]{2,}(:\d+)?\//i;
function parseUrl(typed) {
    const url = URL.parse(typed);
    if (url && !PASSWORD_CUT_SHORT.test(typed))
        return url;
    // This cannot quote the line: until it parses, any part of it may be a password.
    throw new errors/* UsageError */.eb('A line of source begins like a URL but is not one. Check its host and port, and ' +
        'percent-encode any / ? or # in a password, and any @ after the host.');
}
function digestIn(url) {
    if (url.hash === '')
        return undefined;
    const digest = /^#sha-?256[=:](?:sha256:)?([0-9a-f]{64})$/i.exec(url.hash)?.[1];
    if (digest)
        return digest.toLowerCase();
    throw new errors/* UsageError */.eb(`What follows # in the source ${(0,platform_text/* redactUrl */.BO)(url)} must be sha256= and 64 hex digits. ` +
        'A # in a file name is written %23.');
}
function requestFor(typed, reporter) {
    const { username, password } = typed;
    const url = Object.assign(new URL(typed), { username: '', password: '', hash: '' });
    maskSecrets(signaturesIn(url), reporter);
    if (!username && !password)
        return { url };
    const basic = Buffer.from((0,external_node_querystring_.unescape)(`${username}:${password}`)).toString('base64');
    // With no password, the user name is a token.
    maskSecrets([password || username, basic], reporter);
    return { url, headers: { authorization: `Basic ${basic}` } };
}
/** A URL names its file outright, so nothing is asked of the server yet. */
function listUrl(typed, reporter) {
    const url = parseUrl(typed);
    const request = requestFor(url, reporter);
    const digest = digestIn(url);
    const from = (0,platform_text/* redactUrl */.BO)(url);
    const name = (0,external_node_querystring_.unescape)(url.pathname).split('/').pop();
    if (!name) {
        throw new errors/* UsageError */.eb(`The source ${from} names no file. A web folder cannot be listed: give each file's URL.`);
    }
    const file = { kind: 'remote', request: () => Promise.resolve(request) };
    return {
        outright: true,
        archives: [
            {
                origin: 'source',
                name,
                from,
                size: undefined,
                file,
                digest: () => Promise.resolve(digest),
            },
        ],
    };
}

;// CONCATENATED MODULE: ./build/fetch/sources/files.js




const isS3Source = (line) => /^s3:/i.test(line);
const TWO_URLS = /^(https?|s3):.*([\s,](https?|s3):\/\/|\s[^\s/:]+:\S+@)/i;
const NOT_SHOWN = 'It is not shown, since it looks like a URL and may hold a secret. ' +
    'Give each URL a line of its own, beginning with https:// or http://.';
/** As `local.list`, but nothing that it says repeats the line. */
async function listLocalDiscreetly(local, line) {
    const listing = await local.list(line).catch((error) => {
        if (!(0,errors/* isSystemError */.Or)(error))
            throw error;
        throw new errors/* UsageError */.eb(`A line of source cannot be read as a path (${(0,errors/* codeOf */.$N)(error) ?? ''}). ${NOT_SHOWN}`);
    });
    return { ...listing, whyEmpty: `A line of source matches no local file. ${NOT_SHOWN}` };
}
/** What each line of a `source` holds, in the order given. */
async function listSources(lines, options, context) {
    const local = new LocalLister();
    let listS3;
    async function list(line) {
        if (TWO_URLS.test(line)) {
            throw new errors/* UsageError */.eb('A line of source holds more than one URL. Put each on its own line.');
        }
        if (/^https?:/i.test(line))
            return listUrl(line, context.reporter);
        if (isS3Source(line)) {
            listS3 ??= (await Promise.all(/* import() */[__webpack_require__.e(143), __webpack_require__.e(58)]).then(__webpack_require__.bind(__webpack_require__, 87058))).s3Lister(options, context);
            return listS3(line);
        }
        // A one-letter scheme is a Windows drive. Only the scheme is shown: the rest may be secret.
        const scheme = /^[^:@?]{2,20}:\/\//.exec(line)?.[0];
        if (!scheme)
            return mayHoldSecret(line) ? listLocalDiscreetly(local, line) : local.list(line);
        throw new errors/* UsageError */.eb(`A source cannot begin with ${scheme}. It takes s3://, https://, http:// or a local path.`);
    }
    const listings = [];
    for (const line of lines)
        listings.push(await list(line));
    return listings;
}

;// CONCATENATED MODULE: ./build/fetch/selection/files.js




/** Where one tar is published in several compressions, keeps the one that unpacks fastest. */
function preferZstd(archives, reporter) {
    // By where it lies, since a glob can find unrelated tars of one stem in different folders.
    const tarStem = ({ from }) => {
        const split = (0,archive_names/* splitArchiveName */.I)(from);
        return split?.kind === 'tar' ? split.stem : undefined;
    };
    const zstd = archives.filter(({ name }) => (0,archive_names/* isZstdTarName */.c)(name));
    const winners = new Map(zstd.map((archive) => [tarStem(archive), archive]));
    return archives.filter((archive) => {
        const winner = (0,archive_names/* isZstdTarName */.c)(archive.name) ? undefined : winners.get(tarStem(archive));
        if (winner)
            reporter.info(`Taking ${(0,platform_text/* quote */.hD)(winner.name)} instead of ${(0,platform_text/* quote */.hD)(archive.name)}.`);
        return !winner;
    });
}
/** Lines can overlap. URLs are never merged here: `from` lacks the query that tells them apart. */
function withoutRepeats(archives) {
    const identity = (archive) => (/^https?:/.test(archive.from) ? archive : archive.from);
    return [...new Map(archives.map((archive) => [identity(archive), archive])).values()];
}
function folderOf({ name }, options, alone) {
    const stem = (0,archive_names/* splitArchiveName */.I)(name)?.stem;
    if (options.layout === 'separate')
        return stem ?? name;
    return alone || options.mergeMultiple || options.skipDecompress ? undefined : stem;
}
async function placeFiles(options, context) {
    const { pattern, ifNoMatch = 'error' } = options;
    const { reporter } = context;
    const listings = await listSources([...new Set(options.source)], options, context);
    for (const { archives, whyEmpty } of listings) {
        if (archives.length === 0 && whyEmpty)
            reportNoMatch(whyEmpty, ifNoMatch, reporter);
    }
    const matches = await nameFilter(pattern);
    const chosen = listings.flatMap(({ archives }) => {
        const matching = archives.filter(({ name }) => matches(name));
        return options.skipDecompress ? matching : preferZstd(matching, reporter);
    });
    const found = listings.flatMap(({ archives }) => archives);
    if (pattern && found.length > 0 && chosen.length === 0) {
        const message = `No file of the source matches ${(0,platform_text/* quoteAll */._R)(pattern)}. ${whatThereIs(found)}`;
        reportNoMatch(message, ifNoMatch, reporter);
    }
    const alone = listings.length === 1 && listings.every(({ outright }) => outright);
    return withoutRepeats(chosen).map((archive) => ({
        archive,
        folder: folderOf(archive, options, alone),
    }));
}

;// CONCATENATED MODULE: ./build/fetch/selection/options.js



const wantsArtifacts = ({ source }) => source.includes('artifacts');
/** Where the command looks for a token that no flag gives. */
const TOKEN_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN'];
/** A warning for a token that does nothing, unless it only happened to be in the environment. */
function unusedToken(options, host) {
    const { githubToken } = options;
    if (!githubToken || wantsArtifacts(options))
        return undefined;
    const inherited = TOKEN_VARIABLES.some((name) => process.env[name]?.trim() === githubToken);
    if (host === 'cli' && inherited)
        return undefined;
    return ('"github-token" is used only for artifacts, and is never sent to a "source". Remove it. ' +
        'For a private release asset, run "gh release download" and give the file as "source".');
}
/** Refuses inputs that contradict each other, or that would silently do nothing. */
function checkOptions(options, run) {
    const { source, name, artifactIds } = options;
    const artifacts = wantsArtifacts(options);
    const s3 = source.some(isS3Source);
    const onlyArtifacts = 'applies only to artifacts, not to a source.';
    const onlyS3 = 'applies only to an s3:// source. Remove it, or correct source.';
    const mistakes = [
        [
            artifacts && source.some((line) => line !== 'artifacts'),
            'The source "artifacts" cannot be mixed with others: use two steps. ' +
                'A folder of that name is written ./artifacts.',
        ],
        [name && artifactIds, 'name and artifact-ids cannot be used together. Keep one.'],
        [
            options.mergeMultiple && options.layout === 'separate',
            'merge-multiple puts everything in one folder, and "layout: separate" each in its own. Keep one.',
        ],
        [!artifacts && name, `name ${onlyArtifacts} Choose among its files with pattern.`],
        [!artifacts && artifactIds, `artifact-ids ${onlyArtifacts} Remove one of them.`],
        [!artifacts && isOtherRun(options, run), `run-id ${onlyArtifacts} Remove one of them.`],
        [
            !artifacts && isOtherRepository(options, run),
            `repository ${onlyArtifacts} Remove one of them.`,
        ],
        [!s3 && options.s3Region, `s3-region ${onlyS3}`],
        [!s3 && options.s3Endpoint, `s3-endpoint ${onlyS3}`],
    ];
    const mistake = mistakes.find(([made]) => made);
    if (mistake)
        throw new errors/* UsageError */.eb(mistake[1]);
}

// EXTERNAL MODULE: ./build/fetch/windows-names.js
var windows_names = __webpack_require__(45099);
;// CONCATENATED MODULE: ./build/fetch/selection/places.js







const isSavedAsItIs = ({ origin, name }, { skipDecompress }) => origin === 'source' && (skipDecompress || !(0,archive_names/* splitArchiveName */.I)(name));
function isOnePart(name, platform) {
    const separator = platform === 'win32' ? /[/\\\0]/ : /[/\0]/;
    return !['', '.', '..'].includes(name) && !separator.test(name) && !(0,staging_name/* isReservedName */.ce)(name);
}
function checkNames({ archive, folder }, destination, platform) {
    const created = isSavedAsItIs(archive, destination) ? [folder, archive.name] : [folder];
    const isLegal = (name) => isOnePart(name, platform) && !(platform === 'win32' && (0,windows_names/* isIllegalOnWindows */.x)(name));
    const unsafe = isOnePart(archive.name, platform)
        ? created.find((name) => name !== undefined && !isLegal(name))
        : archive.name;
    if (unsafe === undefined)
        return;
    throw new errors/* GuardError */.U$(`Cannot fetch ${(0,platform_text/* quote */.hD)(archive.from)}: ${(0,platform_text/* quote */.hD)(unsafe)} is not safe as the name of a file or ` +
        'folder here. Rename it, or leave it out with a ! line in pattern.');
}
/** Refuses names that cannot be created below `path`, and two archives with one folder. */
function checkPlaces(placed, destination, platform = process.platform) {
    const fold = (name) => {
        if (platform === 'darwin')
            return name.normalize().toLowerCase();
        return platform === 'win32' ? name.toLowerCase() : name;
    };
    const label = ({ origin, name, from }) => (0,platform_text/* quote */.hD)(origin === 'artifact' ? name : from);
    const owners = new Map();
    for (const each of placed) {
        checkNames(each, destination, platform);
        const { archive, folder } = each;
        const taken = folder ?? (isSavedAsItIs(archive, destination) ? archive.name : undefined);
        if (taken === undefined)
            continue;
        const owner = owners.get(fold(taken));
        // Two plain files of one name are a matter for `on-conflict`.
        if (owner && (owner.folder ?? folder) !== undefined) {
            throw new errors/* GuardError */.U$(`${label(owner.archive)} and ${label(archive)} would share the folder ${(0,platform_text/* quote */.hD)(taken)}. ` +
                'Leave one out with a ! line in pattern, fetch them in two steps, or set merge-multiple.');
        }
        owners.set(fold(taken), each);
    }
}
/** True for a local file that would only be replaced by a copy of itself. */
function isAlreadyInPlace({ archive, folder = '' }, destination) {
    const { file, name } = archive;
    if (file.kind !== 'local' || !isSavedAsItIs(archive, destination))
        return false;
    const [source, target] = [file.path, external_node_path_.join(destination.path, folder, name)].map((each) => (0,external_node_fs_.existsSync)(each) && external_node_fs_.realpathSync.native(each));
    return source !== false && source === target;
}

;// CONCATENATED MODULE: ./build/fetch/selection/shard.js
const shard = {
    accepts: 'a share such as 2/4, counted from 1',
    placeholder: 'n/total',
    parse(text) {
        const [index = 0, count = 0] = /^(\d{1,9})\s*\/\s*(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
        return index >= 1 && index <= count ? { index, count } : undefined;
    },
};
/**
 * Deals the items, largest first, each to the lightest share so far, and returns one share in its
 * given order. Every leg that is given the same items in the same order makes the same deal.
 */
function takeShard(items, sizeOf, { index, count }) {
    // Items of no known size are then dealt round in turn.
    const weightOf = (item) => Math.max(sizeOf(item) ?? 0, 1);
    const shares = Array.from({ length: Math.min(count, items.length) }, () => ({
        weight: 0,
        items: new Set(),
    }));
    for (const item of items.toSorted((a, b) => weightOf(b) - weightOf(a))) {
        const lightest = shares.reduce((best, share) => (share.weight < best.weight ? share : best));
        lightest.weight += weightOf(item);
        lightest.items.add(item);
    }
    return items.filter((item) => shares[index - 1]?.items.has(item));
}

;// CONCATENATED MODULE: ./build/fetch/selection/index.js











const byName = ({ archive: a }, { archive: b }) => (0,platform_text/* compareText */.n6)(a.name, b.name) || (0,platform_text/* compareText */.n6)(a.from, b.from);
function checkCount(placed, minCount = 0) {
    if (placed.length >= minCount)
        return;
    throw new errors/* GuardError */.U$(`min-count is ${(0,units/* formatCount */.B4)(minCount)}, but only ${(0,units/* formatCount */.B4)(placed.length)} matched. ` +
        `Check that every job that makes one has finished.` +
        (placed.length > 0 ? ` ${whatThereIs(placed.map(({ archive }) => archive))}` : ''));
}
/** Lists the source and decides what is fetched into which folder, sorted by name. */
async function chooseArchives(options, context) {
    const { reporter, run } = context;
    checkOptions(options, run);
    const warning = unusedToken(options, context.host);
    if (warning)
        reporter.warning(warning);
    const store = wantsArtifacts(options) ? openArtifacts(options, context) : undefined;
    const all = await (store
        ? placeArtifacts(store, options, reporter)
        : placeFiles(options, context));
    all.sort(byName);
    checkCount(all, options.minCount);
    checkPlaces(all, options);
    const { shard } = options;
    const share = shard ? takeShard(all, ({ archive }) => archive.size, shard) : all;
    if (shard) {
        const taken = `${(0,units/* formatCount */.B4)(share.length)} of ${(0,units/* plural */.LS)(all.length, 'archive')}`;
        reporter.info(`Shard ${shard.index}/${shard.count} takes ${taken}.`);
    }
    store?.checkQuota?.(share.length);
    return share.filter((each) => {
        const inPlace = isAlreadyInPlace(each, options);
        if (inPlace)
            reporter.info(`${(0,platform_text/* quote */.hD)(each.archive.from)} is already where it would be saved.`);
        return !inPlace;
    });
}

;// CONCATENATED MODULE: ./build/fetch/schedule/budget.js
/**
 * Shares out memory or disk in order of asking. Whoever wants more than there is gets it once
 * nobody else holds any, and so runs alone.
 */
class Budget {
    capacity;
    waiting = new Map();
    held = new Map();
    constructor(capacity) {
        this.capacity = capacity;
    }
    /** A share that starts empty. */
    share() {
        const share = {
            // Letting go first means that two holders who both want more cannot block each other.
            resize: (amount) => new Promise((admit) => {
                this.held.delete(share);
                this.waiting.set(share, { amount, admit });
                this.admitWaiting();
            }),
            seize: (amount) => void this.held.set(share, amount),
            release: () => {
                this.held.delete(share);
                this.waiting.delete(share);
                this.admitWaiting();
            },
        };
        return share;
    }
    /** Runs `work` while holding `amount`. */
    async use(amount, work) {
        const share = this.share();
        try {
            await share.resize(amount);
            return await work(share);
        }
        finally {
            share.release();
        }
    }
    admitWaiting() {
        for (const [share, request] of this.waiting) {
            const total = [...this.held.values()].reduce((sum, each) => sum + each, request.amount);
            if (this.held.size > 0 && total > this.capacity())
                return;
            this.waiting.delete(share);
            this.held.set(share, request.amount);
            request.admit();
        }
    }
}

// EXTERNAL MODULE: ./build/platform/address-space.js
var address_space = __webpack_require__(95105);
// EXTERNAL MODULE: ./build/fetch/threads/lane.js + 5 modules
var lane = __webpack_require__(3014);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./build/fetch/threads/messages.js
var messages = __webpack_require__(7701);
;// CONCATENATED MODULE: ./build/fetch/threads/thread.js



/** A thread reports its tasks' errors itself, so the system refused something at its start. */
function explained(error) {
    if ((0,errors/* codeOf */.$N)(error) !== 'ERR_WORKER_INIT_FAILED' && !(0,errors/* isSystemError */.Or)(error))
        return error;
    return new errors/* GuardError */.U$(`A thread could not start (${(0,errors/* messageOf */.bD)(error)}). Lower "threads", or raise the limit on ` +
        'processes (ulimit -u) or on open files (ulimit -n).', { cause: error });
}
/** A worker thread, as seen from the main one. */
class Thread {
    worker;
    pending = new Map();
    nextId = 0;
    crash;
    constructor(entry) {
        try {
            this.worker = new external_node_worker_threads_.Worker(entry);
        }
        catch (error) {
            throw explained(error);
        }
        this.worker.on('message', (message) => this.receive(message));
        this.worker.on('error', (error) => (this.crash = explained(error)));
        this.worker.on('exit', () => {
            this.crash ??= new Error('A thread ended before its work was done');
            for (const task of this.pending.values())
                task.reject(this.crash);
        });
    }
    start(task, feeder) {
        if (this.crash)
            throw this.crash;
        const id = this.nextId++;
        const done = new Promise((resolve, reject) => {
            this.pending.set(id, { feeder, resolve, reject });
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
    send(message, handedOver = []) {
        this.worker.postMessage(message, handedOver);
    }
    receive(message) {
        const { id } = message;
        const task = this.pending.get(id);
        if (message.type === 'done')
            task?.resolve(message.staged);
        else if (message.type === 'failed')
            task?.reject((0,messages/* unpackError */.R)(message.error));
        else if (message.type === 'taken')
            task?.feeder.taken(message.bytes);
        else
            void task?.feeder
                .reserveWindow(message.bytes)
                .then(() => this.send({ id, type: 'reserved' }));
    }
}

;// CONCATENATED MODULE: ./build/fetch/threads/pool.js






/** Below this much work, threads take longer to start than they save. */
const WORTH_THREADS = 4 * units/* MiB */.lv;
const MOST_THREADS = 8;
const TASKS_PER_LANE = 2;
/** Room for one `zstd --long=27` window and a few ordinary ones. */
const WINDOW_MEMORY = 136 * units/* MiB */.lv;
/** Address space, not memory: for the main thread, and for each other one with its decoders. */
const RESERVED = { main: 2 * units/* GiB */.T3, thread: 1.5 * units/* GiB */.T3 };
/** The lanes of one fetch, and the totals that its archives share. */
class Pool {
    entry;
    requested;
    /** Decoders' windows. */
    windows = new Budget(() => WINDOW_MEMORY);
    /** One for each task that has bytes to work on. More would only crowd the memory. */
    seats = new Budget(() => TASKS_PER_LANE * this.width);
    /** Bytes that were handed to tasks and are not yet taken. */
    backlog = 0;
    width;
    threads = [];
    loads = new Map([[lane/* thisThread */.b, 0]]);
    threadCount;
    workSoFar = 0;
    constructor(entry, requested) {
        this.entry = entry;
        this.requested = requested;
        const cores = (0,external_node_os_.availableParallelism)();
        const wanted = requested ?? (cores > 1 ? Math.min(cores, MOST_THREADS) : 0);
        // V8 ends the whole process if a thread finds no address space.
        const fitting = Math.floor((address_space/* ADDRESS_SPACE_LIMIT */.A - RESERVED.main) / RESERVED.thread);
        this.threadCount = Math.max(Math.min(wanted, fitting), 0);
        this.width = Math.max(this.threadCount, 1);
    }
    /** Starts the threads if `work`, in bytes, deserves them. Tell it early, so they are ready. */
    expect(work) {
        if (this.requested === undefined && work < WORTH_THREADS)
            return;
        while (this.threads.length < this.threadCount) {
            const thread = new Thread(this.entry);
            this.threads.push(thread);
            this.loads.set(thread, 0);
            this.loads.delete(lane/* thisThread */.b);
        }
    }
    /** Starts a task on the lane with the least work. */
    start(task, work, feeder) {
        this.expect((this.workSoFar += work));
        const [lane] = [...this.loads].reduce((least, each) => (each[1] < least[1] ? each : least));
        const started = lane.start(task, feeder);
        this.addLoad(lane, work);
        return { ...started, done: started.done.finally(() => this.addLoad(lane, -work)) };
    }
    async close() {
        await Promise.all(this.threads.map((thread) => thread.stop()));
    }
    addLoad(lane, work) {
        const load = this.loads.get(lane);
        if (load !== undefined)
            this.loads.set(lane, load + work);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
;// CONCATENATED MODULE: ./build/fetch/writer/journal.js
// A merge is written down before it is made, one JSON object per line, so that another process can
// undo it. The journal and the files that the merge displaced lie in the stage.







const VERSION = 1;
const IDENTITIES_PER_LINE = 10_000;
const journalIn = (stage) => `${stage}/journal`;
/** It survives a rename, and changes when a file is rewritten or replaced. */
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
        const identities = [];
        for (const { from } of moves)
            await this.identify(from, identities);
        const logged = moves.map(({ from, path, replaces }) => ({
            from: from.slice(this.lock.stage.length + 1),
            path,
            backup: replaces && `old-${this.backups++}`,
        }));
        this.append(identities, logged);
        const blocked = [];
        for (const [index, move] of moves.entries()) {
            await this.pause();
            const backup = logged[index]?.backup;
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
            (0,remove/* renameWithRetry */.fU)((0,writer_staged/* locate */.x5)(from, ''), (0,writer_staged/* locate */.x5)(this.root, path));
            return true;
        }
        catch (error) {
            if (replaces || !(0,file_names/* lstatIfPresent */.VO)(`${this.root}/${path}`))
                throw error;
            return false;
        }
    }
    /** Notes every entry that a move brings, so that an undo can tell them from others' files. */
    async identify(staged, identities) {
        await this.pause();
        const stats = external_node_fs_.lstatSync((0,writer_staged/* locate */.x5)(staged, ''));
        if (identities.push(identityOf(stats)) === IDENTITIES_PER_LINE) {
            this.append(identities.splice(0), []);
        }
        if (!stats.isDirectory())
            return;
        for (const name of (0,file_names/* listNames */.Zv)(staged))
            await this.identify(`${staged}/${name}`, identities);
    }
    append(identities, moves) {
        const line = JSON.stringify({ version: VERSION, identities, moves });
        external_node_fs_.appendFileSync(journalIn(this.lock.stage), `${line}\n`);
    }
    /** Where a second link can keep the old file, its name is never missing, even after a kill. */
    backUp({ path, replaces }, name) {
        const [existing, backup] = [(0,writer_staged/* locate */.x5)(this.root, path), (0,writer_staged/* locate */.x5)(this.lock.stage, name)];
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
    async pause() {
        await this.lock.pause();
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
function isLoggedMove(move) {
    const { from, path, backup = 'old-0' } = (0,json/* isFields */.C)(move) ? move : {};
    return isInside(from) && isInside(path) && typeof backup === 'string' && /^old-\d+$/.test(backup);
}
/** Renaming the journal marks the start of an undo, and needs no room on the disk. */
function markUndoStarted(stage) {
    if (external_node_fs_.existsSync(journalIn(stage)))
        (0,remove/* renameWithRetry */.fU)(journalIn(stage), `${stage}/undo`);
}
/** Throws if the journal is damaged, or from a later release. */
function readJournal(stage) {
    const resumed = external_node_fs_.existsSync(`${stage}/undo`);
    const file = resumed ? `${stage}/undo` : journalIn(stage);
    const journal = { identities: new Set(), moves: [], resumed };
    const text = (0,file_names/* lstatIfPresent */.VO)(file) ? external_node_fs_.readFileSync(file, 'utf8') : '';
    // A line with no end was being written, so none of its moves was made.
    for (const line of text.split('\n').slice(0, -1)) {
        const parsed = JSON.parse(line);
        const { version, identities, moves } = (0,json/* isFields */.C)(parsed) ? parsed : {};
        if (version !== VERSION || !Array.isArray(identities) || !Array.isArray(moves)) {
            throw new Error('its format is not known');
        }
        if (!moves.every(isLoggedMove))
            throw new Error('it has an invalid path');
        for (const identity of identities)
            journal.identities.add(identity);
        for (const move of moves)
            journal.moves.push(move);
    }
    return journal;
}
/** Whether the stage still holds something that was in the destination. */
const hasBackups = (stage) => (0,file_names/* listNames */.Zv)(stage).some((name) => name.startsWith('old-'));

;// CONCATENATED MODULE: ./build/fetch/writer/claims.js
/** The same for all spellings that the filesystem takes for one path. */
const pathKey = (path, foldsCase) => foldsCase ? path.normalize('NFC').toUpperCase().toLowerCase() : path;
/**
 * Which archives of this fetch put a path there: several, if they had the same content. What lies
 * below a claimed folder is theirs too, unless it has a claim of its own.
 */
class Claims {
    foldsCase;
    owners = new Map();
    constructor(foldsCase) {
        this.foldsCase = foldsCase;
    }
    get(path) {
        return this.owners.get(this.keyOf(path));
    }
    set(path, owners) {
        this.owners.set(this.keyOf(path), owners);
    }
    /** Forgets the claims below a folder that is being replaced, and tells whose they were. */
    takeBelow(folder) {
        const prefix = `${this.keyOf(folder)}/`;
        const below = [...this.owners].filter(([key]) => key.startsWith(prefix));
        for (const [key] of below)
            this.owners.delete(key);
        return below.flatMap(([, owners]) => owners);
    }
    keyOf(path) {
        return pathKey(path, this.foldsCase);
    }
}

;// CONCATENATED MODULE: ./build/fetch/writer/link-check.js








/** Past this many links the system gives up too. */
const MOST_HOPS = 64;
const NO_LINK_THERE = new Set(['EINVAL', 'ENOENT', 'ENOTDIR']);
const stepsOf = (target) => target
    .split(process.platform === 'win32' ? /[\\/]/ : '/')
    .filter((step) => step !== '' && step !== '.');
/** `a/../b` depends on what `a` is, which a later archive can still change. */
function isWinding(target) {
    const steps = stepsOf(target);
    return steps.some((step, index) => step !== '..' && steps[index + 1] === '..');
}
/** Refuses symlinks that lead out of the destination, alone or together with other links. */
class LinkCheck {
    destination;
    foldsCase;
    /** For each path, the winding links whose way leads through it. */
    dependents = new Map();
    constructor(destination, foldsCase) {
        this.destination = destination;
        this.foldsCase = foldsCase;
    }
    /** `links` are one archive's symlinks, now in place, and `changed` the paths that it moved in. */
    check(links, changed, onProgress) {
        const affected = changed.flatMap((path) => [...(this.dependents.get(this.keyOf(path)) ?? [])]);
        for (const link of new Set([...links, ...affected])) {
            onProgress();
            const target = this.targetOf(link);
            if (target === undefined)
                continue;
            if (this.leaves(link, isWinding(target))) {
                throw new formats/* Refused */.Lw(`the symlink ${(0,platform_text/* quote */.hD)(link)} -> ${(0,platform_text/* quote */.hD)(target)} leads outside path ` +
                    '(if you trust the archive, set outside-links to keep)');
            }
        }
    }
    /**
     * Walks as the system would, but lets names be missing. One step outside counts, even if the walk
     * would come back: out there, a name such as /proc/self/cwd can mean something else tomorrow.
     */
    leaves(link, winding) {
        let place = [];
        const ahead = link.split('/').reverse();
        let hops = 0;
        for (let step = ahead.pop(); step !== undefined && hops <= MOST_HOPS; step = ahead.pop()) {
            if (step === '..') {
                if (place.pop() === undefined)
                    return true;
                continue;
            }
            const reached = [...place, step].join('/');
            if (winding)
                this.addDependent(reached, link);
            const target = this.targetOf(reached);
            if (target === undefined) {
                place.push(step);
                continue;
            }
            hops++;
            const steps = stepsOf(target);
            if (external_node_path_.parse(target).root) {
                if (!stepsOf(this.destination).every((name) => name === steps.shift()))
                    return true;
                place = [];
            }
            ahead.push(...steps.reverse());
        }
        return false;
    }
    addDependent(path, link) {
        const key = this.keyOf(path);
        this.dependents.set(key, (this.dependents.get(key) ?? new Set()).add(link));
    }
    keyOf(path) {
        return pathKey(path, this.foldsCase);
    }
    targetOf(link) {
        try {
            return (0,file_names/* decodeName */.e4)((0,external_node_fs_.readlinkSync)((0,writer_staged/* locate */.x5)(this.destination, link), 'buffer'));
        }
        catch (error) {
            if (NO_LINK_THERE.has((0,errors/* codeOf */.$N)(error) ?? ''))
                return undefined;
            // A path too long to ask about can still be reached through other links.
            throw new formats/* Refused */.Lw(`where ${(0,platform_text/* quote */.hD)(link)} leads cannot be checked (${(0,errors/* codeOf */.$N)(error) ?? ''})`);
        }
    }
}

// EXTERNAL MODULE: ./build/fetch/writer/owner.js
var owner = __webpack_require__(33736);
;// CONCATENATED MODULE: ./build/fetch/writer/merge-lock.js
// The lock on a destination is a directory in it, which holds one entry: the stage that is being
// merged, named after its owner. Every change of ownership is one rename, which is atomic on NFS
// too. Every move of a merge starts or ends in that entry, so an owner whose lock was taken over
// cannot commit.










// In milliseconds.
/** An owner that we cannot see counts as dead after this long without a heartbeat. */
const LEASE = 30_000;
const HEARTBEAT_INTERVAL = 1000;
const YIELD_INTERVAL = 50;
const MAX_POLL_INTERVAL = 50;
const ANNOUNCE_WAIT_AFTER = 2000;
/** NFS can repeat a rename that went through, and then report the repeat's failure. */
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
/** Lets one fetch at a time change a destination. */
class MergeLock {
    reporter;
    recover;
    /** Where the stage lies while the lock is ours. */
    stage;
    directory;
    name = (0,owner/* newOwnedName */.J)();
    lastHeartbeat = 0;
    lastYield = 0;
    /** `recover` is called with the lock held, after taking it over, and must release it. */
    constructor(root, reporter, recover) {
        this.reporter = reporter;
        this.recover = recover;
        this.directory = external_node_path_.join(root, staging_name/* LOCK_NAME */.Sy);
        this.stage = external_node_path_.join(this.directory, this.name);
    }
    get held() {
        return external_node_fs_.existsSync(this.stage);
    }
    /** Moves `stage` into the lock, as soon as that is free. */
    async acquire(stage, signal) {
        const prepared = `${stage}-lock`;
        external_node_fs_.mkdirSync(prepared);
        renameChecked(stage, external_node_path_.join(prepared, this.name));
        for (let unexplained = 0; !this.held;) {
            await this.waitUntilFree(signal);
            try {
                renameChecked(prepared, this.directory);
            }
            catch (error) {
                // Windows has no code of its own for a lock that another fetch took first.
                const taken = ['ENOTEMPTY', 'EEXIST'].includes((0,errors/* codeOf */.$N)(error) ?? '');
                if (!taken && !external_node_fs_.existsSync(this.directory) && ++unexplained > 1)
                    throw error;
            }
        }
        this.lastHeartbeat = this.lastYield = performance.now();
    }
    /** Moves the stage out to `to`. From that moment on, no other fetch will undo its merge. */
    release(to) {
        renameChecked(this.stage, to);
        try {
            external_node_fs_.rmdirSync(this.directory);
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
            // Some shares refuse. At worst we are taken for dead, which loses nothing.
        }
    };
    /** Call it for each file. Now and then it lets signals and sockets have their turn. */
    async pause() {
        if (performance.now() - this.lastYield < YIELD_INTERVAL)
            return;
        this.heartbeat();
        await (0,external_node_timers_promises_.setImmediate)();
        this.lastYield = performance.now();
    }
    /** Waits for a living owner, and takes over from a dead one. */
    async waitUntilFree(signal) {
        const started = performance.now();
        let announced = false;
        // Only our own clock is used, since another machine's can be far off.
        let last = { seen: '', at: started };
        for (let interval = 1;; interval = Math.min(2 * interval, MAX_POLL_INTERVAL)) {
            signal.throwIfAborted();
            const holder = this.inspect();
            if (!holder)
                return;
            const [seen, now] = [JSON.stringify(holder), performance.now()];
            if (seen !== last.seen)
                last = { seen, at: now };
            const expired = now - last.at > LEASE;
            if ('problem' in holder) {
                if (expired)
                    throw this.unusable(holder.problem);
            }
            else {
                const state = (0,owner/* ownerState */.N)(holder.name);
                if (state === 'dead' || (expired && state !== 'alive'))
                    await this.takeOver(holder.name);
            }
            if (!announced && now - started > ANNOUNCE_WAIT_AFTER) {
                announced = true;
                this.reporter.info(`Waiting for another fetch to release ${this.directory}. If it has died, its merge is ` +
                    `undone within ${(0,units/* formatDuration */.a3)(LEASE)}.`);
            }
            await (0,external_node_timers_promises_.setTimeout)(interval);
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
            const name = entries.find((each) => each.isDirectory() && (0,staging_name/* isOwnedName */.$7)(each.name))?.name;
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
            renameChecked(abandoned, this.stage);
        }
        catch (error) {
            // Another fetch was quicker.
            if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
                return;
            throw this.unusable((0,errors/* messageOf */.bD)(error));
        }
        await this.recover();
    }
    unusable(why) {
        return new errors/* GuardError */.U$(`Cannot take the lock ${(0,platform_text/* quote */.hD)(this.directory)}: ${why}. If a killed fetch left it, "path" ` +
            'holds a mixture of old and new files, and the lock holds the replaced ones. Fetch once ' +
            'as the user who owns the lock, which puts them back, or start with an empty "path".');
    }
}

// EXTERNAL MODULE: ./build/platform/mounts.js
var mounts = __webpack_require__(15602);
;// CONCATENATED MODULE: ./build/fetch/writer/same-content.js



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

;// CONCATENATED MODULE: ./build/fetch/writer/merge-plan.js











const below = (folder, name) => folder ? `${folder}/${name}` : name;
const kindOf = (stats) => stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'symlink' : 'file';
const mountRefusal = () => new formats/* Refused */.Lw('its files belong on another filesystem, mounted below path (make that folder the path)');
/** Decides what a staged tree adds to the destination and what it replaces. It changes nothing. */
class MergePlanner {
    root;
    rules;
    lock;
    signal;
    /** Paths at which `on-conflict` chose between two archives. */
    conflicts = [];
    claims;
    sourceAt = new Map();
    constructor(root, rules, lock, signal) {
        this.root = root;
        this.rules = rules;
        this.lock = lock;
        this.signal = signal;
        this.claims = new Claims(rules.foldsCase);
        for (const { name, files } of rules.sources) {
            for (const file of files)
                this.sourceAt.set(pathKey(file, rules.foldsCase), name);
        }
    }
    async plan(tree, folder, owner) {
        const plan = { owner, moves: [] };
        if (!folder) {
            await this.placeContents(tree, undefined, [], plan);
        }
        else if (this.rules.clean && !this.claims.get(folder) && this.find(folder)) {
            // A folder with a claim is this archive's own or, where case folds, another's of this fetch.
            this.claims.set(folder, [owner]);
            plan.moves.push(this.replaceWhole(tree, folder));
        }
        else {
            await this.place(tree, folder, [], plan);
        }
        return plan.moves;
    }
    /** For moves whose path another program has taken, such as a fetch into a subdirectory. */
    async planAgain(blocked, owner) {
        const plan = { owner, moves: [] };
        for (const { from, path } of blocked) {
            this.claims.set(path, []);
            await this.place(from, path, [], plan);
        }
        return plan.moves;
    }
    find(path) {
        const location = (0,writer_staged/* locate */.x5)(this.root, path);
        const stats = (0,external_node_fs_.lstatSync)(location, { throwIfNoEntry: false });
        return stats && { location, stats };
    }
    async placeContents(from, to, owners, plan) {
        for (const name of (0,file_names/* listNames */.Zv)(from)) {
            await this.lock.pause();
            this.signal.throwIfAborted();
            await this.place(`${from}/${name}`, below(to, name), owners, plan);
        }
    }
    // It descends only into real folders, so nothing is ever written through a symlink.
    async place(from, path, inherited, plan) {
        if (path.toLowerCase() === staging_name/* LOCK_NAME */.Sy) {
            throw new formats/* Refused */.Lw(`its entry ${(0,platform_text/* quote */.hD)(path)} has a name that ci-guard uses for itself (leave it out of the archive)`);
        }
        const existing = this.find(path);
        if (!existing) {
            this.claims.set(path, [plan.owner]);
            plan.moves.push({ from, path });
            return;
        }
        const location = (0,writer_staged/* locate */.x5)(from, '');
        const incoming = { location, stats: (0,external_node_fs_.lstatSync)(location) };
        const owners = this.claims.get(path) ?? inherited;
        if (existing.stats.isDirectory() && incoming.stats.isDirectory()) {
            await this.placeContents(from, path, owners, plan);
        }
        else if (this.settle(incoming, existing, path, owners, plan.owner)) {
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
            throw mountRefusal();
        if (mount) {
            throw new formats/* Refused */.Lw(`it would replace ${(0,platform_text/* quote */.hD)(path)}, which holds a filesystem mounted at ${(0,platform_text/* quote */.hD)(mount)} ` +
                '(mount that elsewhere, or turn "clean" off)');
        }
        return { from, path, replaces: 'other' };
    }
    /** Decides whose the path is, and returns whether `incoming` is to replace `existing`. */
    settle(incoming, existing, path, owners, newcomer) {
        const [wanted, there] = [kindOf(incoming.stats), kindOf(existing.stats)];
        const isSame = () => sameContent(incoming, existing, this.lock.heartbeat);
        const [owner] = owners;
        if (!owner) {
            if (wanted === 'folder' || there === 'folder') {
                throw new formats/* Refused */.Lw(`it has a ${wanted} at ${(0,platform_text/* quote */.hD)(path)}, where path already has a ${there} (remove that first)`);
            }
            const source = this.sourceAt.get(pathKey((0,external_node_path_.join)(this.root, path), this.rules.foldsCase));
            if (source !== undefined && source !== newcomer.receipt.name && !isSame()) {
                throw new formats/* Refused */.Lw(`its entry ${(0,platform_text/* quote */.hD)(path)} would replace another archive of this fetch ` +
                    '(choose a "path" that does not hold the archives)');
            }
            this.claims.set(path, [newcomer]);
            return true;
        }
        if (isSame()) {
            this.claims.set(path, [...owners, newcomer]);
            // Of two equal files the executable one stays, whichever came first.
            return Boolean(incoming.stats.mode & ~existing.stats.mode & 0o100);
        }
        if (this.rules.onConflict === 'error') {
            const kinds = wanted === there ? '' : ` (a ${there} and a ${wanted})`;
            const folding = this.rules.foldsCase ? ', on a filesystem that ignores letter case' : '';
            const named = owners.find(({ receipt }) => receipt.deleted) ?? owner;
            throw new Conflict(named, newcomer, `${(0,platform_text/* quote */.hD)(path)}${kinds}${folding}`);
        }
        this.conflicts.push(path);
        // Archives that can conflict are committed in the order of their names.
        if (this.rules.onConflict === 'first') {
            newcomer.receipt.overruled = true;
            return false;
        }
        const losers = there === 'folder' ? owners.concat(this.claims.takeBelow(path)) : owners;
        for (const { receipt } of losers)
            receipt.overruled = true;
        this.claims.set(path, [newcomer]);
        return true;
    }
}

;// CONCATENATED MODULE: ./build/fetch/writer/symlinks.js








const WINDOWS = process.platform === 'win32';
const NOT_PERMITTED = WINDOWS
    ? 'this user may not create symbolic links (turn on Developer Mode, or run as an administrator)'
    : 'this filesystem does not allow symbolic links (choose a "path" on another)';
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
class Symlinks {
    destination;
    /** Links in the destination that were made for a file because their target was missing. */
    guessed = new Set();
    constructor(destination) {
        this.destination = destination;
    }
    create({ root, links }, folder = '') {
        for (const [name, { target, mtime }] of links) {
            const type = WINDOWS ? this.chooseType(root, folder, name, target) : undefined;
            try {
                (0,external_node_fs_.symlinkSync)((0,file_names/* encodeName */.aA)(target), (0,writer_staged/* locate */.x5)(root, name), type);
            }
            catch (error) {
                if ((0,errors/* codeOf */.$N)(error) === 'EEXIST') {
                    throw new formats/* Refused */.Lw(`it has other entries at or below its symlink ${(0,platform_text/* quote */.hD)(name)}`);
                }
                if ((0,errors/* codeOf */.$N)(error) !== 'EPERM')
                    throw error;
                throw new formats/* Refused */.Lw(`it has the symlink ${(0,platform_text/* quote */.hD)(name)}, and ${NOT_PERMITTED}`);
            }
            if (mtime !== undefined)
                (0,external_node_fs_.lutimesSync)((0,writer_staged/* locate */.x5)(root, name), (0,writer_staged/* asTime */.GU)(mtime), (0,writer_staged/* asTime */.GU)(mtime));
        }
    }
    /** Makes a link again, by way of `scratch`, if its target has turned out to be a directory. */
    correctTypes(scratch) {
        const replacement = external_node_path_.join(scratch, 'link');
        // A link to a link may have to wait for a later pass.
        for (let before = Infinity; this.guessed.size < before;) {
            before = this.guessed.size;
            for (const link of this.guessed) {
                const stats = (0,file_names/* lstatIfPresent */.VO)(link);
                if (!stats?.isSymbolicLink())
                    continue;
                const target = (0,external_node_fs_.readlinkSync)(link);
                if (typeOfTarget(link, target) !== 'dir')
                    continue;
                (0,external_node_fs_.symlinkSync)(target, replacement, 'dir');
                (0,external_node_fs_.lutimesSync)(replacement, stats.atime, stats.mtime);
                (0,remove/* renameWithRetry */.fU)(replacement, link);
                this.guessed.delete(link);
            }
        }
    }
    chooseType(tree, folder, name, target) {
        const placed = external_node_path_.join(this.destination, folder, name);
        const type = typeOfTarget(external_node_path_.join(tree, name), target) ?? typeOfTarget(placed, target);
        if (!type)
            this.guessed.add(placed);
        return type ?? 'file';
    }
}

;// CONCATENATED MODULE: ./build/fetch/writer/undo.js













/** In milliseconds. The timestamps that one rename sets can be a clock tick apart. */
const CLOCK_TICK = 20;
/**
 * Takes back the moves of a journal. It touches only entries that the merge brought and that are
 * unchanged, and it can be run again after a kill.
 */
class Undo {
    root;
    lock;
    merge;
    stoppedAt;
    /** Paths that stay because they have changed, or cannot be moved. */
    left = new Set();
    /** One name serves for all files, so that a full disk has no directory to grow. */
    discarded;
    /** Files that were judged before the undo itself changed them, as by removing a hard link. */
    unchanged = new Set();
    constructor(root, lock, merge, 
    /** A file that has changed after this time was changed by someone else. */
    stoppedAt) {
        this.root = root;
        this.lock = lock;
        this.merge = merge;
        this.stoppedAt = stoppedAt;
        this.discarded = `${lock.stage}/new-${(0,external_node_crypto_.randomUUID)()}`;
    }
    /** One move that cannot be taken back must not cost the user every other displaced file. */
    async revert({ from, path, backup }) {
        try {
            if (!this.isRealDirectory((0,entry_path/* parentOf */.gN)(path)))
                return;
            const made = !(0,file_names/* lstatIfPresent */.VO)(`${this.lock.stage}/${from}`);
            if (!backup) {
                if (made)
                    await this.takeOut(path);
                return;
            }
            const old = `${this.lock.stage}/${backup}`;
            const [before, now] = [(0,file_names/* lstatIfPresent */.VO)(old), this.statOf(path)];
            const deletedSince = made && !now && !this.merge.resumed;
            if (!before || deletedSince)
                return;
            // An earlier move of this merge may have brought it, and putting it back changes its ctime.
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
            this.left.add(path);
        }
    }
    async restore(old, path) {
        await this.lock.pause();
        const [before, now] = [(0,file_names/* lstatIfPresent */.VO)(old), this.statOf(path)];
        if (!before)
            return;
        const replaceable = this.isOurs(now) && !now?.isDirectory() && !before.isDirectory();
        if (!replaceable)
            await this.takeOut(path);
        const remaining = replaceable ? undefined : this.statOf(path);
        if (!remaining) {
            (0,remove/* renameWithRetry */.fU)((0,file_names/* encodeName */.aA)(old), (0,writer_staged/* locate */.x5)(this.root, path));
        }
        else if (remaining.isDirectory() && before.isDirectory()) {
            for (const name of (0,file_names/* listNames */.Zv)(old))
                await this.restore(`${old}/${name}`, `${path}/${name}`);
            removeIfEmpty(old);
        }
    }
    /** A file is removed by way of the stage, since only the lock's owner can move it there. */
    async takeOut(path) {
        await this.lock.pause();
        const stats = this.statOf(path);
        if (!stats)
            return;
        if (!this.isOurs(stats)) {
            this.left.add(path);
        }
        else if (stats.isDirectory()) {
            const directory = `${this.root}/${path}`;
            for (const name of (0,file_names/* listNames */.Zv)(directory))
                await this.takeOut(`${path}/${name}`);
            removeIfEmpty(directory);
        }
        else {
            (0,remove/* renameWithRetry */.fU)((0,writer_staged/* locate */.x5)(this.root, path), this.discarded);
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
    /** Since a kill, a directory on the way may have become a link to somewhere else. */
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
function tryToRead(stage, reporter) {
    try {
        return readJournal(stage);
    }
    catch (error) {
        reporter.warning(`The journal of an unfinished merge cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
        return { identities: new Set(), moves: [], resumed: false };
    }
}
/** When the stage's former owner last changed anything, by the filesystem's clock. */
function lastActivity(stage, { moves }) {
    const touched = new Set(['', 'journal', 'undo', ...moves.map(({ from }) => (0,entry_path/* parentOf */.gN)(from))]);
    const times = [...touched].map((name) => (0,file_names/* lstatIfPresent */.VO)(`${stage}/${name}`)?.mtimeMs ?? 0);
    return times.reduce((latest, time) => Math.max(latest, time)) + CLOCK_TICK;
}
/** Undoes the merge whose stage is in the lock, and releases the lock. */
async function undoMerge(whose, root, lock, reporter) {
    const merge = tryToRead(lock.stage, reporter);
    const { moves } = merge;
    const stoppedAt = whose === 'own' ? Infinity : lastActivity(lock.stage, merge);
    const undo = new Undo(root, lock, merge, stoppedAt);
    markUndoStarted(lock.stage);
    for (const move of moves.toReversed()) {
        await lock.pause();
        await undo.revert(move);
    }
    if (undo.left.size > 0) {
        reporter.warning(`Undoing an unfinished merge left ${(0,platform_text/* quoteAll */._R)([...undo.left])} in place, because ` +
            'they have changed since or cannot be moved.');
    }
    if (!hasBackups(lock.stage)) {
        const discarded = external_node_path_.join(root, (0,owner/* newOwnedName */.J)());
        lock.release(discarded);
        (0,staging/* removeOrWarn */.IP)(discarded, reporter);
        return;
    }
    const kept = external_node_path_.join(root, staging_name/* RECOVERED_PREFIX */.xZ + (0,external_node_crypto_.randomUUID)().slice(0, 8));
    lock.release(kept);
    const backups = moves.flatMap(({ path, backup }) => backup && (0,file_names/* lstatIfPresent */.VO)(`${kept}/${backup}`) ? `${backup} was ${path}` : []);
    reporter.warning(`Some files that an unfinished merge had replaced were not put back, since their paths have changed. They are in ${(0,platform_text/* quote */.hD)(kept)}` +
        `${backups.length > 0 ? `: ${(0,platform_text/* quoteAll */._R)(backups)}` : ''}. Take what you need, then remove it.`);
}

;// CONCATENATED MODULE: ./build/fetch/writer/destination.js













/** A rename cannot cross into a mount, nor move one. On Windows, EBUSY means an open file. */
const isAtMount = (error) => (0,errors/* codeOf */.$N)(error) === 'EXDEV' || ((0,errors/* codeOf */.$N)(error) === 'EBUSY' && process.platform !== 'win32');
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
    // First, since an undo can need a little room.
    (0,staging/* clearAbandoned */.oC)(path, reporter);
    await createLock(external_node_fs_.realpathSync.native(path), reporter).waitUntilFree(signal);
}
/** The user's `path`. A verified archive enters it in one transaction: whole, or not at all. */
class Destination {
    root;
    context;
    lock;
    oneAtATime = new Budget(() => 1);
    planner;
    linkCheck;
    symlinks;
    constructor(root, rules, context) {
        this.root = root;
        this.context = context;
        this.lock = createLock(root, context.reporter);
        this.planner = new MergePlanner(root, rules, this.lock, context.signal);
        this.linkCheck = new LinkCheck(root, rules.foldsCase);
        this.symlinks = new Symlinks(root);
    }
    /** Paths at which `on-conflict` chose between two archives. */
    get conflicts() {
        return this.planner.conflicts;
    }
    commit(delivery) {
        const { folder, stage, staged } = delivery;
        const { reporter, signal } = this.context;
        return this.oneAtATime.use(1, async () => {
            // The commit before this one cleans up, or stops the fetch, before we take the lock.
            await (0,external_node_timers_promises_.setImmediate)();
            signal.throwIfAborted();
            // Symlinks come into being only now, after every file, so none can be written through.
            for (const tree of staged.trees)
                this.symlinks.create(tree, folder);
            staged.trees.forEach(writer_staged/* stampFolders */.bp);
            await this.lock.acquire(stage, signal);
            try {
                const receipt = await this.merge(delivery);
                this.lock.release(stage);
                return receipt;
            }
            catch (error) {
                if (!this.lock.held) {
                    throw new errors/* GuardError */.U$('this process was suspended in the middle of its merge, and another fetch into the ' +
                        'same "path" undid it. Run the step again.', { cause: error });
                }
                if (signal.aborted) {
                    reporter.info('Undoing a merge. If that is cut short, the next fetch here completes it.');
                }
                await undoMerge('own', this.root, this.lock, reporter);
                throw isAtMount(error) ? mountRefusal() : error;
            }
        });
    }
    /** Call it once every archive is in place. `scratch` is a directory on the same filesystem. */
    finish(scratch) {
        this.symlinks.correctTypes(scratch);
    }
    async merge({ name, folder, stage, staged, keepOutsideLinks }) {
        const receipt = { name, overruled: false, deleted: false };
        const asides = staged.trees
            .filter((tree) => tree.label !== undefined)
            .sort((a, b) => (0,platform_text/* compareText */.n6)(a.label, b.label));
        const trees = [
            { root: (0,staging/* ownTree */.re)(stage), label: name },
            ...asides.map(({ root, label }) => ({ root, label: `${name}: ${label}` })),
        ];
        const links = keepOutsideLinks ? [] : staged.trees.flatMap((tree) => [...tree.links.keys()]);
        const journal = new Journal(this.root, this.lock, this.context.signal);
        const made = [];
        for (const { root, label } of trees) {
            const inLock = this.lock.stage + root.slice(stage.length);
            const owner = { label, receipt };
            let moves = await this.planner.plan(inLock, folder, owner);
            // One rename onto a free name is whole or absent by itself, and needs no journal.
            const [only] = moves.length === 1 && trees.length === 1 && links.length === 0 ? moves : [];
            if (only && !only.replaces && journal.tryMove(only))
                return receipt;
            while (moves.length > 0) {
                made.push(moves);
                moves = await this.planner.planAgain(await journal.apply(moves), owner);
            }
        }
        if (!keepOutsideLinks) {
            const changed = made.flat().map(({ path }) => path);
            const placed = links.map((link) => below(folder, link));
            this.linkCheck.check(placed, changed, this.lock.heartbeat);
        }
        return receipt;
    }
}

;// CONCATENATED MODULE: ./build/fetch/services.js








/** For the buffers of all archives in flight, apart from read-ahead and decoders' windows. */
const BUFFER_MEMORY = 48 * units/* MiB */.lv;
/** What the archives of one fetch share. */
class Services {
    options;
    http;
    disk;
    reporter;
    signal;
    staging;
    destination;
    deleter;
    pool;
    rules;
    readAhead = new ReadAhead();
    buffers = new Budget(() => BUFFER_MEMORY);
    freeDisk = new Budget(() => this.disk.room());
    /** One zip at a time may lie on disk. */
    spooling = new Budget(() => 1);
    constructor(archives, options, http, disk, context) {
        this.options = options;
        this.http = http;
        this.disk = disk;
        this.reporter = context.reporter;
        this.signal = context.signal;
        this.staging = new staging/* Staging */.CP(options.path, context.reporter);
        const { destination, foldsCase } = this.staging;
        const sources = archives.flatMap(({ name, file }) => file.kind === 'local' ? { name, files: placesOf(file.path) } : []);
        this.destination = new Destination(destination, { ...options, foldsCase, sources }, context);
        this.deleter = new Deleter(archives, options, context.reporter);
        this.pool = new Pool(context.entry, options.threads);
        this.rules = {
            stripComponents: options.stripComponents,
            maxUnpackedSize: options.maxUnpackedSize,
            maxEntries: options.maxEntries,
            minFreeDisk: options.minFreeDisk,
            writers: this.pool.width,
            umask: currentUmask(),
            foldsCase,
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

;// CONCATENATED MODULE: ./build/fetch/summary.js

const MOST_ROWS = 10;
const rank = ({ status }) => ['failed', 'complete', 'not-fetched'].indexOf(status);
function rowOf({ name, status, size, bytesWritten, entries, digest }) {
    const row = [name, status, size === null ? '' : (0,units/* formatBytes */.z3)(size)];
    if (status === 'complete')
        return [...row, (0,units/* formatBytes */.z3)(bytesWritten), (0,units/* formatCount */.B4)(entries), digest];
    return [...row, '', '', status === 'failed' ? digest : ''];
}
function summarize(report) {
    const { archives, count, error } = report;
    if (archives.length === 0 && !error) {
        const why = "Nothing matched, or nothing was left for this step. The step's log has more.";
        return { title: 'safe-fetch fetched nothing', paragraphs: [why] };
    }
    const shown = archives
        .toSorted((a, b) => rank(a) - rank(b) || (b.size ?? 0) - (a.size ?? 0))
        .slice(0, MOST_ROWS);
    const total = (0,units/* plural */.LS)(archives.length, 'archive');
    const howFar = archives.length > 0 ? ` after ${(0,units/* formatCount */.B4)(count)} of ${total}` : '';
    const free = `${(0,units/* formatBytes */.z3)(report.freeBefore)} before, ${(0,units/* formatBytes */.z3)(report.freeLowest)} at the lowest, ` +
        `${(0,units/* formatBytes */.z3)(report.freeAfter)} after`;
    return {
        title: error ? `safe-fetch failed${howFar}` : `safe-fetch: ${total}`,
        paragraphs: [
            ...(error ? [error] : []),
            `Wrote ${(0,units/* formatBytes */.z3)(report.bytesWritten)} to ${report.path} in ${(0,units/* formatDuration */.a3)(report.seconds * 1000)}. ` +
                `Free disk: ${free}.`,
            ...(shown.length < archives.length
                ? ['The largest are below; the report lists them all.']
                : []),
        ],
        table: {
            columns: ['Archive', 'Status', 'Size', 'Written', 'Entries', 'Digest'],
            rows: shown.map(rowOf),
        },
    };
}

;// CONCATENATED MODULE: ./build/fetch/index.js



















/** Lists the archives into `jobs`, and runs them. */
function listAndFetch(jobs, options, disk, outer) {
    return withScope(outer.signal, async (abort) => {
        const context = { ...outer, signal: abort.signal };
        const http = new client/* HttpClient */.Q({ ...options, ...context });
        const placed = await chooseArchives(options, { ...context, http });
        if (options.clean)
            checkClean(placed, options);
        if (placed.length === 0)
            return;
        for (const each of placed)
            jobs.push(new Job(each));
        const size = sumOf(jobs, (job) => job.size ?? NaN);
        const what = (0,units/* plural */.LS)(jobs.length, 'archive') + (size >= 0 ? ` (${(0,units/* formatBytes */.z3)(size)})` : '');
        context.reporter.info(`Fetching ${what} into ${options.path}`);
        const archives = placed.map(({ archive }) => archive);
        const services = new Services(archives, options, http, disk, context);
        await fetchAll(jobs, services, abort).finally(() => services.close());
    });
}
async function fetchArchives(options, context) {
    const { reporter } = context;
    const started = performance.now();
    const existing = (0,platform_disk/* nearestExisting */.Iv)(options.path);
    if (!(0,external_node_fs_.statSync)(existing).isDirectory()) {
        throw new errors/* UsageError */.eb(`path must be a folder, but ${(0,platform_text/* quote */.hD)(existing)} is a file.`);
    }
    (0,heap/* keepHeapSmall */.p8)();
    await recoverDestination(options.path, context);
    const disk = new DiskWatch(options.path, options.minFreeDisk);
    reporter.info(`Disk before: ${(0,platform_disk/* describeSpace */.Aq)(disk.before)}`);
    const jobs = [];
    const failure = await listAndFetch(jobs, options, disk, context).then(() => undefined, (error) => ({ error: explainFailure(error, jobs, disk) }));
    const after = disk.measure();
    const elapsed = performance.now() - started;
    const archives = jobs.map((job) => job.report());
    const report = {
        version: 1,
        path: options.path,
        error: failure ? (0,errors/* explain */.WE)(failure.error) : null,
        count: archives.filter(({ status }) => status === 'complete').length,
        bytesWritten: sumOf(archives, (archive) => archive.bytesWritten),
        seconds: Math.round(elapsed) / 1000,
        freeBefore: disk.before.free,
        freeAfter: after.free,
        freeLowest: disk.lowest,
        archives,
    };
    const wrote = `${(0,units/* formatBytes */.z3)(report.bytesWritten)} from ${(0,units/* plural */.LS)(report.count, 'archive')}`;
    if (!failure)
        reporter.info(`Wrote ${wrote} in ${(0,units/* formatDuration */.a3)(elapsed)}`);
    reporter.info(`Disk after: ${(0,platform_disk/* describeSpace */.Aq)(after)}; ${(0,units/* formatBytes */.z3)(disk.lowest)} at the lowest`);
    return { report, failure };
}

// EXTERNAL MODULE: ./build/platform/report-file.js
var report_file = __webpack_require__(57909);
// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/actions/fetch-inputs.js


const flag = { type: values/* boolean */.zM, default: 'false' };
const positiveDuration = {
    ...values/* duration */.p0,
    accepts: `${values/* duration */.p0.accepts}, and above zero`,
    parse: (text) => values/* duration */.p0.parse(text) || undefined,
};
const fetchInputs = {
    source: {
        description: 'Where to fetch from: `artifacts`, or one a line of `s3://bucket/prefix/`, `s3://bucket/key`, an `http(s)` URL with an optional `#sha256=HEX`, or a local file, folder or glob.',
        type: values/* lines */.Mn(values/* text */.Qq),
        default: 'artifacts',
        ifEmpty: "If it comes from another step's output, that output is not set. Leave it out for this run's artifacts.",
    },
    path: {
        description: 'The folder to fetch into. The default is the workspace, or the current folder for the command.',
        type: values/* filePath */.s$,
    },
    name: { description: 'The one artifact to fetch.', type: values/* text */.Qq },
    'artifact-ids': {
        description: 'The ids of the artifacts to fetch.',
        type: values/* list */.p_(values/* integer */.nd(1)),
    },
    pattern: {
        description: "Globs for artifact names, or for a `source`'s file names, one a line. `!` excludes. The default is all.",
        type: values/* lines */.Mn(values/* text */.Qq),
    },
    'merge-multiple': { ...flag, description: 'Put all archives straight into `path`.' },
    layout: {
        description: '`separate` gives every archive its own folder. `auto` does too, except for a lone artifact or one archive named outright.',
        type: values/* choice */.Yq('auto', 'separate'),
        default: 'auto',
    },
    'github-token': {
        description: "A token with `actions: read`, needed for another run's artifacts.",
        type: values/* secret */.rJ,
        cli: { env: ['GH_TOKEN', 'GITHUB_TOKEN'] },
    },
    repository: {
        description: 'The repository that has the artifacts.',
        type: values/* repository */.Jk,
        expression: '${{ github.repository }}',
    },
    'run-id': {
        description: 'The run that has the artifacts.',
        type: values/* integer */.nd(1),
        expression: '${{ github.run_id }}',
    },
    'if-no-match': {
        description: 'What to do when nothing matches. The default is `warn` for a pattern on artifacts, else `error`.',
        type: values/* choice */.Yq('error', 'warn', 'ignore'),
    },
    'min-count': {
        description: 'Fail before fetching if fewer than this many match.',
        type: values/* integer */.nd(0),
    },
    shard: {
        description: '`2/4` takes the second of four disjoint shares, balanced by size.',
        type: shard,
    },
    'skip-decompress': { ...flag, description: 'Save archives as they are.' },
    'unpack-tarballs': {
        ...flag,
        description: 'Also extract a tarball that is an artifact or lies in a zip, into the folder where it would have been written.',
    },
    'strip-components': {
        description: "Leave this many leading folders off each entry's path, as tar does.",
        type: values/* integer */.nd(0),
        default: '0',
    },
    clean: { ...flag, description: "Replace each archive's own folder instead of adding to it." },
    'on-conflict': {
        description: 'When two archives hold different content at one path: `error`, or take that of the `first` or `last` by name.',
        type: values/* choice */.Yq('error', 'first', 'last'),
        default: 'error',
    },
    'digest-mismatch': {
        description: 'What to do when a SHA-256 is still wrong after a second download: `error`, `warn`, `info` or `ignore`.',
        type: values/* choice */.Yq('error', 'warn', 'info', 'ignore'),
        default: 'error',
    },
    'outside-links': {
        description: 'What to do with a symlink that leads out of `path`. The default is `error` for artifacts and `keep` for a `source`.',
        type: values/* choice */.Yq('error', 'keep'),
    },
    'delete-archives': {
        description: 'Delete each local archive as soon as it is verified and extracted.',
        type: values/* boolean */.zM,
        default: 'true',
        cli: { default: 'false' },
    },
    'min-free-disk': {
        description: 'Stop before free space falls below this.',
        type: values/* minimumSize */.w2,
        default: '0',
    },
    'max-unpacked-size': {
        description: 'Refuse an archive that unpacks to more than this.',
        type: values/* size */.Ej,
        default: '256GiB',
    },
    'max-entries': {
        description: 'Refuse an archive with more files, folders and links than this.',
        type: values/* integer */.nd(1),
        default: '1000000',
    },
    concurrency: {
        description: 'The most archives in flight. Fewer run when memory or disk is short.',
        type: values/* integer */.nd(1, 256),
        default: '32',
    },
    threads: {
        description: 'Threads that extract, or `0` for none. The default is one for each core, up to 8, and none for a small fetch.',
        type: values/* integer */.nd(0, 64),
    },
    retries: {
        description: 'How often a request that makes no progress is tried again. The waits grow: five outlast about 90 s of server errors.',
        type: values/* integer */.nd(0, 100),
        default: '5',
    },
    'idle-timeout': {
        description: 'How long a connection may be silent before it is replaced.',
        type: positiveDuration,
        default: '30s',
    },
    's3-region': {
        description: "The bucket's region. The default is AWS's usual variables, else the bucket is asked.",
        type: values/* text */.Qq,
    },
    's3-endpoint': {
        description: "The URL of an S3-compatible store, addressed path-style. The default is AWS's usual variables.",
        type: values/* text */.Qq,
    },
};

;// CONCATENATED MODULE: ./build/actions/safe-fetch.js





/* harmony default export */ const safe_fetch = ((0,actions_define/* defineAction */.Q)({
    inputs: fetchInputs,
    outputs: {
        'download-path': { description: 'The absolute form of `path`.' },
        count: { description: 'How many archives were completed.', onFailure: 0 },
        'bytes-written': { description: 'The bytes in the files that they held.', onFailure: 0 },
        'free-before': { description: 'Free bytes on the disk at the start.' },
        'free-after': { description: 'Free bytes at the end.' },
        'free-lowest': { description: 'The fewest free bytes that were seen.' },
        report: { description: 'The path of a JSON file with a row for each archive.' },
    },
    cancellable: true,
    examples: [
        'ci-guard fetch --source a.tar.zst --path out',
        "ci-guard fetch --source s3://builds/1234-linux/ --pattern 'core_*' --path out",
        'ci-guard fetch --repository acme/widgets --run-id 1234 --name wheels',
    ],
    async run(inputs, context) {
        const { host, run, reporter } = context;
        const onRunner = host === 'runner';
        const options = {
            ...inputs,
            path: (0,paths/* resolveUserPath */.T8)(inputs.path ?? (onRunner ? run.workspace : '.')),
            // On by default here, so it must not reach a cache that other jobs share.
            deleteOnlyWithin: onRunner ? [run.workspace, run.tempDir] : undefined,
        };
        const { report, failure } = await fetchArchives(options, context);
        const saved = (0,report_file/* saveReport */.a)(run.tempDir, 'fetch-report', report, reporter);
        return {
            outputs: {
                'download-path': report.path,
                count: report.count,
                'bytes-written': report.bytesWritten,
                'free-before': report.freeBefore,
                'free-after': report.freeAfter,
                'free-lowest': report.freeLowest,
                report: saved.file,
            },
            tempDirs: { report: saved.directory },
            summary: summarize(report),
            failure,
        };
    },
}));


/***/ }),

/***/ 20834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eT: () => (/* binding */ checksumExtensionOf),
/* harmony export */   oo: () => (/* binding */ LARGEST_CHECKSUM_FILE),
/* harmony export */   rP: () => (/* binding */ readDigest),
/* harmony export */   tm: () => (/* binding */ CHECKSUM_EXTENSIONS),
/* harmony export */   vw: () => (/* binding */ pairWithChecksums)
/* harmony export */ });
/* unused harmony export parseChecksum */
/* harmony import */ var _platform_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38377);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74031);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);




const CHECKSUM_EXTENSIONS = ['.sha256sum', '.sha256'];
const LARGEST_CHECKSUM_FILE = _platform_units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
const LONGEST_LINE = 5000;
const DIGEST = '(?<digest>[0-9a-f]{64})';
const LINE_FORMS = [
    // sha256sum and shasum, a bare digest, `sha256:…`, and Get-FileHash as a table, a list or CSV
    `^(?:\\\\|sha-?256[\\s:=,]+|hash\\s*:\\s*)?${DIGEST}(?:[\\s,]+\\*?(?<file>.*))?$`,
    // BSD, `--tag` and openssl
    `^\\\\?sha2?-?256 ?\\((?<file>.*)\\) ?= ?${DIGEST}$`,
    // `name: digest`
    `^(?<file>.*?):?\\s${DIGEST}$`,
    // certutil before Windows 10
    '^(?<digest>[0-9a-f]{2}(?: [0-9a-f]{2}){31})$',
].map((form) => new RegExp(form, 'i'));
function parseLine(line) {
    if (line.startsWith('#') || line.length > LONGEST_LINE)
        return [];
    const { digest, file } = LINE_FORMS.map((form) => form.exec(line)).find(Boolean)?.groups ?? {};
    if (!digest)
        return [];
    return [{ digest: digest.replaceAll(' ', '').toLowerCase(), file: file?.split(/[\\/]/).pop() }];
}
/** Windows and macOS take names that differ in case for one, and macOS any Unicode form too. */
const folded = (name) => name.normalize().toLowerCase();
/** The digest that a checksum file gives for `name`. `from` names the checksum file in errors. */
function parseChecksum(bytes, name, from) {
    const all = (0,_platform_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)(bytes)
        .split('\n')
        .flatMap((line) => parseLine(line.replaceAll('"', '').trim()));
    const exact = all.filter(({ file }) => file?.trim() === name);
    const alike = all.filter(({ file = '' }) => folded(file.trim()) === folded(name));
    // A lone digest counts whatever name it bears, since files get renamed after they are hashed.
    const best = [exact, alike, all].find((lines) => lines.length > 0);
    const [digest, other] = new Set(best?.map((line) => line.digest));
    if (digest && !other)
        return digest;
    const problem = digest ? 'several digests, and no single one' : 'no SHA-256 digest';
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum file ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(from)} holds ${problem} for ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}. ` +
        'Write it again with sha256sum, or remove it.');
}
/** The extension of a checksum file as `name` spells it, or undefined for any other file. */
function checksumExtensionOf(name) {
    const extension = CHECKSUM_EXTENSIONS.find((each) => name.toLowerCase().endsWith(each));
    return extension && name.slice(-extension.length);
}
/** Sorts the names in one folder into files, each with the checksum files that lie beside it. */
function pairWithChecksums(names) {
    const subjectOf = (name) => {
        const extension = checksumExtensionOf(name);
        return extension && name.slice(0, -extension.length);
    };
    const files = new Map();
    for (const name of names)
        if (subjectOf(name) === undefined)
            files.set(name, []);
    for (const name of names)
        files.get(subjectOf(name) ?? '')?.push(name);
    return files;
}
/** The one digest that a file's checksum files give. `read` returns undefined for an absent one. */
async function readDigest(name, checksumFiles, read) {
    const digests = new Set();
    for (const file of checksumFiles) {
        const bytes = await read(file);
        if (bytes)
            digests.add(parseChecksum(bytes, name, file));
    }
    const [digest, other] = digests;
    if (!other)
        return digest;
    throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum files ${checksumFiles.map(_platform_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD).join(' and ')} disagree. Remove the stale one.`);
}


/***/ }),

/***/ 38377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ detectEncoding),
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/** Tells a text file's encoding from its first bytes, with or without a byte-order mark. */
function detectEncoding(head) {
    if (head[0] === 0xff && head[1] === 0xfe)
        return 'utf-16le';
    if (head[0] === 0xfe && head[1] === 0xff)
        return 'utf-16be';
    // Mostly-ASCII text in UTF-16 has a zero in one half of nearly every pair.
    const pairs = Math.min(head.length >> 1, 256);
    let lowFirst = 0;
    let highFirst = 0;
    for (let pair = 0; pair < pairs; pair++) {
        const [first, second] = [head[2 * pair], head[2 * pair + 1]];
        if (first !== 0 && second === 0)
            lowFirst++;
        if (first === 0 && second !== 0)
            highFirst++;
    }
    if (lowFirst > pairs / 2)
        return 'utf-16le';
    return highFirst > pairs / 2 ? 'utf-16be' : 'utf-8';
}
/** A whole text file as editors and shells save it, without its byte-order mark and with LF. */
function decodeText(bytes) {
    return new TextDecoder(detectEncoding(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}


/***/ }),

/***/ 57909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ saveReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _remove_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39040);
/* harmony import */ var _temp_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13911);





/** Saves a JSON report in a directory of its own. On a full disk, `file` is `none`. */
function saveReport(tempDir, name, report, reporter) {
    let directory;
    try {
        directory = (0,_temp_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .makeTempFolder */ .P)(tempDir, 'report');
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, `${name}.json`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `${JSON.stringify(report, null, 2)}\n`);
        return { file, directory };
    }
    catch (error) {
        if (directory)
            (0,_remove_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTrees */ .Ui)([directory]);
        reporter.warning(`The report could not be saved: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return { file: 'none' };
    }
}


/***/ }),

/***/ 13911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ makeTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(554);



/** Makes a private folder in `tempDir`, which need not exist, and returns its real path. */
function makeTempFolder(tempDir, purpose) {
    (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ensureDirectory */ .EA)(tempDir);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(tempDir), `ci-guard-${purpose}-`));
}


/***/ }),

/***/ 19783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ checkBypass),
/* harmony export */   s: () => (/* binding */ getProxyUrl)
/* harmony export */ });
function getProxyUrl(reqUrl) {
    const usingSsl = reqUrl.protocol === 'https:';
    if (checkBypass(reqUrl)) {
        return undefined;
    }
    const proxyVar = (() => {
        if (usingSsl) {
            return process.env['https_proxy'] || process.env['HTTPS_PROXY'];
        }
        else {
            return process.env['http_proxy'] || process.env['HTTP_PROXY'];
        }
    })();
    if (proxyVar) {
        try {
            return new DecodedURL(proxyVar);
        }
        catch (_a) {
            if (!proxyVar.startsWith('http://') && !proxyVar.startsWith('https://'))
                return new DecodedURL(`http://${proxyVar}`);
        }
    }
    else {
        return undefined;
    }
}
function checkBypass(reqUrl) {
    if (!reqUrl.hostname) {
        return false;
    }
    const reqHost = reqUrl.hostname;
    if (isLoopbackAddress(reqHost)) {
        return true;
    }
    const noProxy = process.env['no_proxy'] || process.env['NO_PROXY'] || '';
    if (!noProxy) {
        return false;
    }
    // Determine the request port
    let reqPort;
    if (reqUrl.port) {
        reqPort = Number(reqUrl.port);
    }
    else if (reqUrl.protocol === 'http:') {
        reqPort = 80;
    }
    else if (reqUrl.protocol === 'https:') {
        reqPort = 443;
    }
    // Format the request hostname and hostname with port
    const upperReqHosts = [reqUrl.hostname.toUpperCase()];
    if (typeof reqPort === 'number') {
        upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
    }
    // Compare request host against noproxy
    for (const upperNoProxyItem of noProxy
        .split(',')
        .map(x => x.trim().toUpperCase())
        .filter(x => x)) {
        if (upperNoProxyItem === '*' ||
            upperReqHosts.some(x => x === upperNoProxyItem ||
                x.endsWith(`.${upperNoProxyItem}`) ||
                (upperNoProxyItem.startsWith('.') &&
                    x.endsWith(`${upperNoProxyItem}`)))) {
            return true;
        }
    }
    return false;
}
function isLoopbackAddress(host) {
    const hostLower = host.toLowerCase();
    return (hostLower === 'localhost' ||
        hostLower.startsWith('127.') ||
        hostLower.startsWith('[::1]') ||
        hostLower.startsWith('[0:0:0:0:0:0:0:1]'));
}
class DecodedURL extends URL {
    constructor(url, base) {
        super(url, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
    }
    get username() {
        return this._decodedUsername;
    }
    get password() {
        return this._decodedPassword;
    }
}
//# sourceMappingURL=proxy.js.map

/***/ })

};
