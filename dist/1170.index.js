export const id = 1170;
export const ids = [1170];
export const modules = {

/***/ 31170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openDestination: () => (/* binding */ openDestination)
});

// EXTERNAL MODULE: ./build/platform/async.js
var platform_async = __webpack_require__(74922);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/services/artifacts/block-blob.js
// Azure's Put Block and Put Block List on a signed URL, as its own SDK sends them. Both can be
// repeated: a block replaces its namesake, and `Latest` also finds a block that is committed.




const MAX_BLOCKS = 50_000;
const API_VERSION = '2026-02-06';
const CREATED = 201;
const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
function explainRefusal({ status, headers }, { host }) {
    const code = headers['x-ms-error-code'];
    const detail = code ? `HTTP ${status}: ${(0,platform_text/* quote */.hD)(String(code))}` : `HTTP ${status}`;
    const remedy = code === 'AuthenticationFailed'
        ? 'The upload URL may have expired. Run the step again, or upload less at once.'
        : 'Check that no proxy or firewall blocks uploads to that host.';
    return new errors/* GuardError */.U$(`${host} refused the data (${detail}). ${remedy}`);
}
class BlockBlob {
    http;
    signedUrl;
    idPrefix = (0,external_node_crypto_.randomUUID)();
    constructor(http, signedUrl) {
        this.http = http;
        this.signedUrl = signedUrl;
    }
    putBlock(index, chunks, signal) {
        const query = `comp=block&blockid=${encodeURIComponent(this.blockId(index))}`;
        return this.put(query, { 'content-type': 'application/octet-stream' }, chunks, signal);
    }
    /** Makes the blob from the first `count` blocks. */
    putBlockList(count, mediaType, signal) {
        const blocks = Array.from({ length: count }, (_, i) => `<Latest>${this.blockId(i)}</Latest>`);
        const list = count > 0 ? `<BlockList>${blocks.join('')}</BlockList>` : '<BlockList/>';
        const headers = { 'content-type': 'application/xml', 'x-ms-blob-content-type': mediaType };
        return this.put('comp=blocklist', headers, [Buffer.from(XML_DECLARATION + list)], signal);
    }
    /** All the IDs of a blob must have one length. */
    blockId(index) {
        return Buffer.from(this.idPrefix + String(index).padStart(12, '0')).toString('base64');
    }
    async put(query, headers, body, signal) {
        const url = new URL(this.signedUrl);
        // `searchParams` would encode the signed parameters anew.
        url.search += url.search ? `&${query}` : query;
        const request = {
            url,
            method: 'PUT',
            headers: {
                ...headers,
                accept: 'application/xml',
                'x-ms-version': API_VERSION,
                'x-ms-client-request-id': (0,external_node_crypto_.randomUUID)(),
            },
            body,
            redirect: 'manual',
        };
        try {
            await this.http.retrying(async () => {
                const response = await this.http.send(request, signal);
                response.discard();
                if (response.status === CREATED)
                    return;
                // A gateway's own page, or a redirect to one.
                throw new http_errors/* NetworkError */.Dr(`${url.host} answered HTTP ${response.status} and stored nothing`);
            }, signal);
        }
        catch (error) {
            throw error instanceof http_errors/* HttpError */.j$ ? explainRefusal(error, url) : error;
        }
    }
}

// EXTERNAL MODULE: ./build/services/artifacts/index.js + 4 modules
var artifacts = __webpack_require__(58931);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/services/artifacts/media-types.js
// The media types that @actions/artifact declares. GitHub serves a download with its type, and
// downloaders tell a zip by it. The package does not export its table, so a test holds them equal.

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const EXTENSIONS = {
    'application/gzip': ['gz'],
    'application/javascript': ['js', 'mjs'],
    'application/json': ['json'],
    'application/msword': ['doc'],
    'application/pdf': ['pdf'],
    'application/vnd.ms-excel': ['xls'],
    'application/vnd.ms-fontobject': ['eot'],
    'application/vnd.ms-powerpoint': ['ppt'],
    [`${OFFICE}.presentationml.presentation`]: ['pptx'],
    [`${OFFICE}.spreadsheetml.sheet`]: ['xlsx'],
    [`${OFFICE}.wordprocessingml.document`]: ['docx'],
    'application/vnd.rar': ['rar'],
    'application/wasm': ['wasm'],
    'application/x-7z-compressed': ['7z'],
    'application/x-tar': ['tar'],
    'application/x-yaml': ['yaml', 'yml'],
    'application/zip': ['zip'],
    'audio/flac': ['flac'],
    'audio/mpeg': ['mp3'],
    'audio/ogg': ['ogg'],
    'audio/wav': ['wav'],
    'font/otf': ['otf'],
    'font/ttf': ['ttf'],
    'font/woff': ['woff'],
    'font/woff2': ['woff2'],
    'image/bmp': ['bmp'],
    'image/gif': ['gif'],
    'image/jpeg': ['jpeg', 'jpg'],
    'image/png': ['png'],
    'image/svg+xml': ['svg'],
    'image/tiff': ['tif', 'tiff'],
    'image/webp': ['webp'],
    'image/x-icon': ['ico'],
    'text/css': ['css'],
    'text/csv': ['csv'],
    'text/html': ['htm', 'html'],
    'text/markdown': ['md'],
    'text/plain': ['txt'],
    'text/xml': ['xml'],
    'video/mp4': ['mp4'],
    'video/quicktime': ['mov'],
    'video/webm': ['webm'],
    'video/x-msvideo': ['avi'],
};
function mediaTypeOf(fileName) {
    const extension = external_node_path_.extname(fileName).slice(1).toLowerCase();
    const found = Object.entries(EXTENSIONS).find(([, each]) => each.includes(extension));
    return found?.[0] ?? 'application/octet-stream';
}

// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
// EXTERNAL MODULE: ./build/services/artifacts/twirp.js
var artifacts_twirp = __webpack_require__(42243);
;// CONCATENATED MODULE: ./build/services/artifacts/uploads.js
// The calls that begin and end an upload. Neither can simply be repeated, so each is one attempt.



const ARTIFACT_VERSION = 7;
/** Reserves the name for this job, and returns the signed URL of the blob to fill. */
async function createArtifact(twirp, { name, mediaType, expiresAt }, signal) {
    const message = {
        ...twirp.job,
        name,
        // Protobuf's JSON leaves out a fraction of zero.
        expires_at: expiresAt?.toISOString().replace('.000Z', 'Z'),
        version: ARTIFACT_VERSION,
        mime_type: mediaType,
    };
    const reply = await twirp.call('CreateArtifact', message, signal);
    const url = URL.parse((0,json/* asText */.e1)((0,artifacts_twirp/* field */.ZZ)(reply, 'signed_upload_url')) ?? '');
    if (reply.ok && url && /^https?:$/.test(url.protocol))
        return url;
    throw new errors/* GuardError */.U$('GitHub returned no upload URL. Run the job again.');
}
/** Makes the artifact visible, and returns its ID. */
async function finalizeArtifact(twirp, { name, size, sha256 }, signal) {
    const message = {
        ...twirp.job,
        name,
        // It also leaves out a number that is zero.
        size: size > 0 ? String(size) : undefined,
        hash: `sha256:${sha256}`,
    };
    const reply = await twirp.call('FinalizeArtifact', message, signal);
    const id = Number((0,artifacts_twirp/* field */.ZZ)(reply, 'artifact_id'));
    if (reply.ok && id > 0)
        return id;
    throw new errors/* GuardError */.U$('GitHub did not confirm the artifact. Run the job again.');
}
function explainUploadRefusal(error) {
    const detail = (0,artifacts_twirp/* describeRefusal */.a2)(error);
    if (/insufficient usage|storage quota/i.test(error.body)) {
        return (`The artifact storage quota has been hit (${detail}). Delete old artifacts, lower ` +
            `"retention-days", or raise the account's budget. GitHub takes hours to recalculate usage.`);
    }
    if (error.status === 401)
        return `The job's runtime token is invalid or has expired (${detail}).`;
    return `GitHub's artifact service refused it (${detail}).`;
}

// EXTERNAL MODULE: ./build/upload/destinations/blocks.js
var blocks = __webpack_require__(2264);
// EXTERNAL MODULE: ./build/platform/http/client.js
var client = __webpack_require__(40876);
// EXTERNAL MODULE: ./build/platform/threads.js
var threads = __webpack_require__(42347);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/upload/destinations/toolkit-delete.js
// Deletes an artifact with @actions/artifact. That client cannot be aborted, retries for minutes
// and prints unescaped text, and a call that was only abandoned could later delete the new
// artifact. So it runs in a thread, which has ended before anything else happens.






/** What the client prints before it waits to retry. Without it, the timeout ends the wait. */
const RETRY_NOTICE = /^Attempt \d+ of \d+ failed with error: (.*?)(?:\. Retrying request in .*)?$/;
/** The client reports the HTTP status only in its message. */
function asRequestError(said) {
    const message = `Deleting the existing artifact failed: ${(0,platform_text/* quote */.hD)((0,redact/* redactSecrets */.fp)(said))}`;
    const status = /Failed request: \((\d+)\)/.exec(said)?.[1];
    if (!status)
        return new http_errors/* OutageError */.AP(message);
    return new http_errors/* HttpError */.j$(message, Number(status), {}, JSON.stringify({ msg: said }));
}
/** One attempt at deleting the newest artifact of this name. */
async function deleteWithToolkit(name, options) {
    const { entry, idleTimeout, signal } = options;
    signal.throwIfAborted();
    let worker;
    let timer;
    let cancel = () => { };
    try {
        await new Promise((resolve, reject) => {
            cancel = () => reject(signal.reason);
            signal.addEventListener('abort', cancel);
            const timeOut = () => {
                const reason = `no reply for ${(0,units/* formatDuration */.a3)(idleTimeout)}`;
                reject(new http_errors/* OutageError */.AP(`Deleting the existing artifact timed out: ${reason}`));
            };
            const { env } = process;
            worker = (0,threads/* startWorker */.Dh)(entry, 'delete-artifact', reject, { env, stdout: true, stderr: true });
            worker.stderr.resume();
            (0,external_node_readline_.createInterface)(worker.stdout).on('line', (line) => {
                const said = RETRY_NOTICE.exec(line)?.[1];
                if (said !== undefined)
                    reject(asRequestError(said));
            });
            worker.on('message', (event) => {
                if (event.type === 'failed')
                    reject(asRequestError(event.message));
                else if (event.type === 'gone')
                    resolve();
                else
                    timer = setTimeout(timeOut, idleTimeout);
            });
            worker.postMessage(name);
        });
    }
    finally {
        signal.removeEventListener('abort', cancel);
        await worker?.terminate();
        clearTimeout(timer);
    }
}

;// CONCATENATED MODULE: ./build/upload/destinations/reservation.js
// An artifact's name, from CreateArtifact to FinalizeArtifact. In between, the artifact is pending:
// it holds its name but is not listed. Either call may have acted although it seemed to fail.









const NOT_FOUND = 404;
const CONFLICT = 409;
/** With `overwrite`, each of `retries` waits this long for another job to finish its upload. */
const WAIT_PER_RETRY = 60_000;
const CONFLICT_WAIT = { first: 250, longest: 15_000 };
/** The runner kills a cancelled step after 7.5 s. */
const RELEASE_TIMEOUT = 2000;
class DuplicateNameError extends errors/* GuardError */.U$ {
    constructor(name) {
        super(`This run already has an artifact named ${(0,platform_text/* quote */.hD)(name)} (HTTP 409). Give each upload ` +
            'a different "name", or a different "key" with "unique: true". To replace the existing ' +
            'artifact, set "overwrite: true".');
    }
}
/** The artifact was deleted before we learnt its ID, as another job with `overwrite` may do. */
class VanishedError extends errors/* GuardError */.U$ {
}
/** True if the service surely did not act. A gateway's error says nothing of that. */
const isRefusal = (error) => error instanceof http_errors/* HttpError */.j$ && (error.rateLimited || !error.transient);
/** By time, because after a partial rerun the newer upload can have the lower ID. */
const newestFirst = (listed) => listed.toSorted((a, b) => b.createdAt - a.createdAt || b.id - a.id);
class Reservation {
    service;
    artifact;
    options;
    context;
    /** The IDs of the artifacts that `overwrite` has deleted, or may have. */
    deleted = new Set();
    /** Calls of CreateArtifact that acted, may have acted, or still may. */
    creates = 0;
    mayBeFinalized = false;
    constructor(service, artifact, options, context) {
        this.service = service;
        this.artifact = artifact;
        this.options = options;
        this.context = context;
    }
    /** Returns the signed URL of the blob. */
    create(signal) {
        return this.options.overwrite ? this.replace(signal) : this.createNew(signal);
    }
    /** Returns the artifact's ID. */
    async finalize(content, signal) {
        try {
            return await this.context.http.retrying(() => this.tryToFinalize(content, signal), signal);
        }
        catch (error) {
            // The last try may have acted too.
            const id = await this.findFinalized(content, signal).catch(() => undefined);
            if (id === undefined)
                throw error;
            return id;
        }
    }
    /** Tries briefly to free the name after a failure, so that a later step can use it. */
    async release() {
        if (this.creates === 0 || this.mayBeFinalized)
            return;
        const signal = AbortSignal.timeout(RELEASE_TIMEOUT);
        try {
            const listed = await this.service.named(this.artifact.name, signal);
            if (!this.isTakenBy(listed))
                await this.deletePending(signal);
        }
        catch {
            this.context.reporter.debug('The name of the unfinished artifact could not be released.');
        }
    }
    async createNew(signal) {
        const { http } = this.context;
        for (let deletes = 0;; deletes++) {
            const url = await this.tryToCreate(signal);
            if (url)
                return url;
            if (this.creates === 0)
                throw new DuplicateNameError(this.artifact.name);
            const listed = await this.listFinished(signal);
            if (this.isTakenBy(listed))
                throw new DuplicateNameError(this.artifact.name);
            // Each unanswered call can take the name once, even after an earlier one was cleared.
            if (deletes >= this.creates)
                throw this.nameIsHeld('');
            await http.retrying(() => this.deletePending(signal), signal);
        }
    }
    async replace(signal) {
        const { http, reporter } = this.context;
        const patience = Math.max(this.options.retries, 1) * WAIT_PER_RETRY;
        let listed = await this.listFinished(signal);
        // On a rerun, all but the newest are from earlier attempts. They do not hold the name, and stay.
        const older = new Set(newestFirst(listed)
            .slice(1)
            .filter((each) => !this.isTakenBy([each]))
            .map(({ id }) => id));
        let waited = 0;
        for (let conflicts = 0;; conflicts++) {
            const [holder] = newestFirst(listed).filter(({ id }) => !older.has(id));
            if (holder) {
                // Each job in a race finishes once, so a new artifact means that our turn is nearer.
                if (!this.deleted.has(holder.id))
                    waited = 0;
                await this.deleteFinished(holder, listed, signal);
            }
            // An earlier step of this job may have left an upload unfinished too.
            const mayBePending = this.creates > 0 || conflicts === 1;
            if (mayBePending && !listed.some((each) => each.isFromThisJob)) {
                await http.retrying(() => this.deletePending(signal), signal);
            }
            const url = await this.tryToCreate(signal);
            if (url)
                return url;
            if (waited >= patience)
                throw this.nameIsHeld(` after ${(0,units/* formatDuration */.a3)(patience)}`);
            if (conflicts === 0)
                reporter.info('Another upload holds that name. Waiting to replace it.');
            const wait = Math.min(CONFLICT_WAIT.first + waited / 2, CONFLICT_WAIT.longest);
            await (0,client/* pause */.v)(wait * (0.5 + Math.random()), signal);
            waited += wait;
            listed = await this.listFinished(signal);
        }
    }
    /** Undefined if the name is taken. */
    tryToCreate(signal) {
        return this.context.http.retrying(async () => {
            this.creates++;
            try {
                return await createArtifact(this.service.twirp, this.artifact, signal);
            }
            catch (error) {
                if (isRefusal(error))
                    this.creates--;
                if ((0,http_errors/* hasStatus */.Ro)(error, CONFLICT))
                    return undefined;
                throw error;
            }
        }, signal);
    }
    async tryToFinalize(content, signal) {
        // GitHub has been seen to make a second artifact when it is asked twice, so look first.
        const found = await this.findFinalized(content, signal);
        if (found !== undefined)
            return found;
        const { name } = this.artifact;
        const isRepeat = this.mayBeFinalized;
        this.mayBeFinalized = true;
        try {
            const id = await finalizeArtifact(this.service.twirp, { name, ...content }, signal);
            if (isRepeat)
                await this.warnAboutCopies(signal);
            return id;
        }
        catch (error) {
            if (!isRepeat && isRefusal(error))
                this.mayBeFinalized = false;
            if (!(error instanceof http_errors/* HttpError */.j$) || !(0,http_errors/* hasStatus */.Ro)(error, NOT_FOUND, CONFLICT))
                throw error;
            const late = await this.findFinalized(content, signal);
            if (late !== undefined)
                return late;
            const cause = `GitHub did not finalize the artifact (${(0,artifacts_twirp/* describeRefusal */.a2)(error)})`;
            // The earlier call may still be at work.
            if (isRepeat && error.status === CONFLICT)
                throw new http_errors/* OutageError */.AP(cause);
            throw new VanishedError(`${cause}. Another job may have deleted it. Run the job again.`);
        }
    }
    /** The ID that an unanswered FinalizeArtifact gave to our upload, if it did. */
    async findFinalized({ sha256 }, signal) {
        if (!this.mayBeFinalized)
            return undefined;
        const listed = await this.service.named(this.artifact.name, signal);
        return listed.find((each) => each.isFromThisJob && (each.sha256 ?? sha256) === sha256)?.id;
    }
    /** Both copies have one identity, so deleting either could take the other's bytes. */
    async warnAboutCopies(signal) {
        const { name } = this.artifact;
        const listed = await this.service.named(name, signal).catch(() => []);
        if (listed.filter((each) => each.isFromThisJob).length < 2)
            return;
        this.context.reporter.warning(`GitHub lists ${(0,platform_text/* quote */.hD)(name)} more than once, because it acted on a request after that had ` +
            'timed out. The copies are identical. Raise "idle-timeout" if this happens again.');
    }
    /** On a rerun, another job's artifact may be from an earlier attempt, which is no conflict. */
    isTakenBy(listed) {
        return listed.some((each) => each.isFromThisJob || this.context.run.attempt === 1);
    }
    listFinished(signal) {
        return this.context.http.retrying(() => this.service.named(this.artifact.name, signal), signal);
    }
    /** Call this only if the list shows no such artifact from this job, or it would delete that. */
    deletePending(signal) {
        const { twirp } = this.service;
        return twirp.deleteArtifact(twirp.job, this.artifact.name, signal);
    }
    async deleteFinished(artifact, listed, signal) {
        const { id, name } = artifact;
        this.context.reporter.info(`Deleting the existing artifact ${(0,platform_text/* quote */.hD)(name)} (ID ${id}).`);
        // GitHub's client deletes the highest ID of a name, and takes a refusal for a success.
        const suitsClient = listed.every((each) => each.id <= id) && !this.deleted.has(id);
        this.deleted.add(id);
        if (suitsClient && (0,threads/* workerCount */.Mo)(1) > 0)
            await this.deleteHighest(artifact, signal);
        else
            await artifact.delete();
    }
    async deleteHighest(artifact, signal) {
        const { http, entry } = this.context;
        const { id, name } = artifact;
        let tries = 0;
        await http.retrying(async () => {
            // The client deletes by name, so after a lost reply it would take an earlier attempt's too.
            const listed = tries++ === 0 ? [artifact] : await this.service.named(name, signal);
            if (!listed.some((each) => each.id === id))
                return;
            try {
                await deleteWithToolkit(name, { entry, idleTimeout: this.options.idleTimeout, signal });
            }
            catch (error) {
                if (!(0,http_errors/* hasStatus */.Ro)(error, NOT_FOUND))
                    throw error;
            }
        }, signal);
    }
    nameIsHeld(after) {
        const cause = this.creates > 0
            ? 'A request to create the artifact failed without a clear reply, and GitHub may have ' +
                'kept the name for it, or another job uses the same name. Run the job again, or use'
            : 'Another upload of that name has not finished. Raise "retries" to wait longer, or use';
        return new errors/* GuardError */.U$(`The name is still taken${after} (HTTP 409). ${cause} a different "name".`);
    }
}

;// CONCATENATED MODULE: ./build/upload/destinations/artifacts.js
// Uploads a workflow artifact with the same requests as @actions/artifact.













const MIN_BLOCK_SIZE = 4 * units/* MiB */.lv;
const MAX_RETENTION_DAYS = 400;
function allowedRetention(days, reporter) {
    const setting = Number.parseInt(process.env.GITHUB_RETENTION_DAYS ?? '');
    const limit = setting > 0 ? setting : MAX_RETENTION_DAYS;
    if (days <= limit)
        return days;
    const who = setting > 0 ? 'this repository' : 'GitHub';
    reporter.warning(`"retention-days" is ${days}, but ${who} allows ${limit}. Using ${limit}.`);
    return limit;
}
/** In calendar days, as the official client counts. */
function expiryAfter(days) {
    const date = new Date();
    date.setDate(date.getDate() + days);
    return days > 0 ? date : undefined;
}
function maxConnections() {
    const setting = process.env.ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY;
    const limit = setting ? Number.parseInt(setting) : Infinity;
    if (limit >= 1)
        return limit;
    throw new errors/* UsageError */.eb(`ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY is ${(0,platform_text/* quote */.hD)(setting ?? '')}. It takes a number from 1.`);
}
/** Adds the artifact's name to the failure of a request. */
function explainFailure(error, name) {
    if (!(error instanceof errors/* GuardError */.U$) || error instanceof DuplicateNameError)
        return error;
    const cause = error instanceof http_errors/* HttpError */.j$ ? explainUploadRefusal(error) : error.message;
    return new errors/* GuardError */.U$(`The upload of ${(0,platform_text/* quote */.hD)(name)} failed: ${cause}`, { cause: error });
}
function openDestination(options, context) {
    const { http, reporter, run, signal } = context;
    const service = (0,artifacts/* openResultsService */.sL)(http, run);
    const retentionDays = allowedRetention(options.retentionDays, reporter);
    const connectionLimit = maxConnections();
    const connections = new platform_async/* Semaphore */.jf(() => connectionLimit);
    let mayHaveDeleted = false;
    async function upload(payload) {
        const { name, fileName, maxSize } = payload;
        const mediaType = mediaTypeOf(fileName);
        const artifact = { name, mediaType, expiresAt: expiryAfter(retentionDays) };
        const reservation = new Reservation(service, artifact, options, context);
        // Only requests pass through here, so an error from reading the payload stays as it is.
        const fail = (error) => {
            throw explainFailure(error, name);
        };
        let opening;
        // Called once there is a block, so a payload that fails before that deletes nothing.
        const openBlob = (signal) => (opening ??= reservation.create(signal).then((url) => {
            (0,redact/* maskSecrets */.QU)((0,redact/* signaturesIn */.x0)(url), reporter);
            return new BlockBlob(http, url);
        }, fail));
        try {
            const blockSize = Math.max(MIN_BLOCK_SIZE, Math.ceil(maxSize / MAX_BLOCKS / units/* MiB */.lv) * units/* MiB */.lv);
            const content = await (0,blocks/* sendBlocks */.h)(payload.read(), blockSize, signal, async (block, signal) => {
                const blob = await openBlob(signal);
                // Azure refuses an empty block. An empty blob is an empty list.
                if (block.size === 0)
                    return;
                await connections
                    .use(1, () => blob.putBlock(block.index, block.chunks, signal))
                    .catch(fail);
            });
            const blob = await openBlob(signal);
            await blob.putBlockList(Math.ceil(content.size / blockSize), mediaType, signal).catch(fail);
            return { ...content, id: await reservation.finalize(content, signal).catch(fail) };
        }
        catch (error) {
            mayHaveDeleted ||= reservation.deleted.size > 0;
            await reservation.release();
            signal.throwIfAborted();
            throw error;
        }
    }
    return async (payload) => {
        for (let restarts = 0;; restarts++) {
            try {
                const stored = await upload(payload);
                return { ...stored, location: (0,workflow_run/* artifactUrl */.Wk)(run, stored.id) };
            }
            catch (error) {
                const vanished = error instanceof errors/* GuardError */.U$ && error.cause instanceof VanishedError;
                if (vanished && options.overwrite && restarts < options.retries) {
                    reporter.info('The artifact was deleted before it was confirmed. Uploading it again.');
                    continue;
                }
                if (mayHaveDeleted) {
                    reporter.warning(`The previous ${(0,platform_text/* quote */.hD)(payload.name)} may be gone, because "overwrite" deletes it ` +
                        'first. Run the job again to replace it.');
                }
                throw error;
            }
        }
    };
}


/***/ }),

/***/ 2264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ sendBlocks)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _platform_async_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74922);
/* harmony import */ var _platform_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27895);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92461);
// Cuts a stream into blocks, hashes it, and sends several blocks at once.




/** A block is kept until it is stored, so that it can be sent again. This bounds their memory. */
const MAX_BYTES_IN_FLIGHT = 48 * _platform_units_js__WEBPACK_IMPORTED_MODULE_3__/* .MiB */ .lv;
/** All but the last block have exactly `blockSize` bytes. An empty stream gives one empty block. */
async function* toBlocks(stream, blockSize, signal) {
    let block = { index: 0, chunks: [], size: 0, isLast: false };
    for await (let rest of stream) {
        // Data that compresses well can take long to fill a block.
        signal.throwIfAborted();
        while (rest.length > 0) {
            if (block.size === blockSize) {
                yield block;
                block = { index: block.index + 1, chunks: [], size: 0, isLast: false };
            }
            const chunk = rest.subarray(0, blockSize - block.size);
            block.chunks.push(chunk);
            block.size += chunk.length;
            rest = rest.subarray(chunk.length);
        }
    }
    yield { ...block, isLast: true };
}
/**
 * Calls `send` for each block. The first failure aborts the others, and is thrown once every call
 * has ended.
 */
function sendBlocks(stream, blockSize, signal, send) {
    return (0,_platform_async_js__WEBPACK_IMPORTED_MODULE_1__/* .withScope */ .v4)(signal, async (scope) => {
        const memory = new _platform_async_js__WEBPACK_IMPORTED_MODULE_1__/* .Semaphore */ .jf(() => MAX_BYTES_IN_FLIGHT);
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
        const sending = [];
        const fail = (error) => scope.abort(error);
        let size = 0;
        try {
            for await (const block of toBlocks(stream, blockSize, scope.signal)) {
                const permit = memory.permit();
                await permit.resize(block.size);
                scope.signal.throwIfAborted();
                const sent = send(block, scope.signal).catch(fail);
                sending.push(sent.finally(() => {
                    permit.release();
                    (0,_platform_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .noteGarbage */ .Cy)(blockSize);
                }));
                for (const chunk of block.chunks)
                    hash.update(chunk);
                size += block.size;
            }
        }
        catch (error) {
            fail(error);
        }
        await Promise.all(sending);
        scope.signal.throwIfAborted();
        return { size, sha256: hash.digest('hex') };
    });
}


/***/ })

};
