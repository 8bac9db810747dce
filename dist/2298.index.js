export const id = 2298;
export const ids = [2298];
export const modules = {

/***/ 32298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ safe_retry)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./build/classify/index.js + 35 modules
var classify = __webpack_require__(93328);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/retry/policy.js
// Whether and when a failed attempt is retried: `retry-on`, `delay` and `backoff`.



const keyword = (0,values/* choice */.Yq)('any', 'infra', ...classify/* CATEGORIES */.R6);
/** Exit codes have 32 bits on Windows. */
const exitCode = (0,values/* integer */.nd)(1, 2 ** 32 - 1);
function matchKeyword(name) {
    if (name === 'any')
        return () => true;
    if (name === 'infra')
        return (_, { infra }) => infra;
    return ({ kind }, { category }) => category === name || (name === 'timeout' && kind === 'timed-out');
}
function matchExitCodes(range) {
    const [, from = '', to = from] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(range) ?? [];
    const [min, max] = [exitCode.parse(from), exitCode.parse(to)];
    if (min === undefined || max === undefined || min > max)
        return undefined;
    return (status) => status.exitCode >= min && status.exitCode <= max;
}
const retryConditions = (0,values/* list */.p_)({
    accepts: `an exit code above 0, an ascending range such as 1-123, or ${keyword.accepts}. ` +
        'Put "!" before any item except "any" to exclude it',
    placeholder: 'condition',
    parse(text) {
        const excludes = text.startsWith('!');
        const subject = text.replace(/^!\s*/, '');
        const name = keyword.parse(subject);
        if (excludes && name === 'any')
            return undefined;
        const matches = name ? matchKeyword(name) : matchExitCodes(subject);
        return matches && { text, excludes, matches };
    },
});
/**
 * Why `retry-on` forbids a retry, if it does. Exclusions win, and on their own they imply `any`.
 */
function whyNotRetry(conditions, status, verdict) {
    const exclusion = conditions.find((each) => each.excludes && each.matches(status, verdict));
    if (exclusion)
        return `"retry-on" excludes this failure with ${(0,platform_text/* quote */.hD)(exclusion.text)}.`;
    const wanted = conditions.filter(({ excludes }) => !excludes);
    const wants = (failure) => wanted.some((each) => each.matches(status, failure));
    if (wanted.length === 0 || wants(verdict))
        return undefined;
    const input = (0,platform_text/* quote */.hD)(conditions.map(({ text }) => text).join(', '));
    const reason = `this failure does not match "retry-on", which is ${input}.`;
    // Only `offline` makes a network error count as not infrastructure.
    return verdict.category === 'network' && wants({ ...verdict, infra: true })
        ? `${reason} With "offline", a network error does not count as infrastructure. ` +
            'Add "network" to "retry-on" to retry it.'
        : reason;
}
/** Backoff stops growing here. A longer `delay` is still honoured. */
const MAX_BACKOFF_MS = 3_600_000;
function delayAfter(attempt, { delay, backoff }) {
    return delay && Math.min(delay * backoff ** (attempt - 1), Math.max(delay, MAX_BACKOFF_MS));
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./build/platform/remove.js
var remove = __webpack_require__(39040);
// EXTERNAL MODULE: ./build/platform/standard-streams.js + 1 modules
var standard_streams = __webpack_require__(20160);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/retry/process/streams.js
// Connects a command's standard input, output and error.







const { O_NONBLOCK, O_RDONLY, O_WRONLY } = external_node_fs_.constants;
const WAKE_INTERVAL_MS = 50;
/**
 * Node gives a child sockets instead of pipes, and Linux cannot open a socket as `/dev/stderr` or
 * `/dev/stdin`, so `echo … > /dev/stderr` would fail. This creates a real pipe from a FIFO that is
 * unlinked at once. Returns undefined where Node's sockets have to be used.
 */
function openFifo(name) {
    if (process.platform !== 'linux')
        return undefined;
    try {
        (0,external_node_child_process_.execFileSync)('mkfifo', ['-m', '600', name], { stdio: 'ignore' });
    }
    catch {
        return undefined;
    }
    let reader;
    try {
        reader = (0,external_node_fs_.openSync)(name, O_RDONLY | O_NONBLOCK);
        return { reader, writer: (0,external_node_fs_.openSync)(name, O_WRONLY) };
    }
    catch {
        if (reader !== undefined)
            (0,external_node_fs_.closeSync)(reader);
        return undefined;
    }
    finally {
        (0,remove/* removeTrees */.Ui)([name]);
    }
}
/** Close `childFd` once the child has started. */
function openOutputPipe(name) {
    const ends = openFifo(name);
    return ends && { stream: new external_node_net_.Socket({ fd: ends.reader, writable: false }), childFd: ends.writer };
}
/** Call `close` once the child has ended. */
function openInputPipe(name) {
    const ends = openFifo(name);
    if (!ends)
        return undefined;
    const { reader, writer } = ends;
    const stream = new external_node_net_.Socket({ fd: writer, readable: false });
    // Opening a FIFO as `/dev/stdin` blocks until there is a writer, and ours may have closed.
    const wakeTimer = setInterval(() => {
        try {
            (0,external_node_fs_.closeSync)((0,external_node_fs_.openSync)(`/proc/self/fd/${reader}`, O_WRONLY | O_NONBLOCK));
        }
        catch {
            // Without /proc there is no /dev/stdin either.
        }
    }, WAKE_INTERVAL_MS).unref();
    const close = () => {
        clearInterval(wakeTimer);
        stream.destroy();
        (0,external_node_fs_.closeSync)(reader);
    };
    return { stream, childFd: reader, close };
}
const MAX_REPLAY_MIB = 64;
/**
 * Gives every attempt the same standard input: first what was already read, then the rest as it
 * arrives. It reads only as fast as the attempt does, so an endless input does not block it.
 */
class ReplayedInput {
    source;
    /** Why an attempt did not get the whole input. */
    readError;
    /**
     * In memory, since the input may be secret and the disk may be full. Unused pages cost nothing.
     */
    recorded = Buffer.allocUnsafe(MAX_REPLAY_MIB * units/* MiB */.lv);
    bytesRead = 0;
    ended = false;
    sink;
    constructor(source) {
        this.source = source;
        source.pause();
        source.on('data', (chunk) => {
            if (this.bytesRead < this.recorded.length)
                chunk.copy(this.recorded, this.bytesRead);
            this.bytesRead += chunk.length;
            if (!this.sink?.write(chunk))
                source.pause();
        });
        source.on('end', () => this.end());
        source.on('error', (error) => {
            this.readError = (0,errors/* messageOf */.bD)(error);
            this.end();
        });
    }
    /** False once more has been read than could be recorded. */
    get replayable() {
        return this.bytesRead <= this.recorded.length;
    }
    /** Writes the input from its start. Call `detach` before the next attempt. */
    attach(sink) {
        this.sink = sink;
        // A command need not read its input.
        sink.on('error', () => undefined);
        sink.on('drain', () => this.source.resume());
        const hasRoom = sink.write(this.recorded.subarray(0, this.bytesRead));
        if (this.ended)
            sink.end();
        else if (hasRoom)
            this.source.resume();
    }
    detach() {
        this.source.pause();
        this.sink?.destroy();
        this.sink = undefined;
    }
    end() {
        this.ended = true;
        this.sink?.end();
    }
}
const LINE_FEED = 0x0a;
const MAX_PARTIAL_LINE = 64 * units/* KiB */.ty;
/** More than any pipe buffer holds. */
const MAX_FINAL_OUTPUT = 4 * units/* MiB */.lv;
/** Forwards one of a command's output streams unchanged, with backpressure, and logs it. */
class OutputRelay {
    source;
    sink;
    log;
    mask;
    closed;
    /** The last byte copied was not a line feed. */
    midLine = false;
    /** Why output was lost. A reader that closed the pipe does not count. */
    writeError;
    partialLine = Buffer.alloc(0);
    unthrottledBytes = 0;
    pendingWrites = 0;
    constructor(source, sink, log, mask) {
        this.source = source;
        this.sink = sink;
        this.log = log;
        this.mask = mask;
        this.closed = new Promise((resolve) => source.on('close', resolve).on('error', resolve));
        source.on('data', (chunk) => {
            this.forward(chunk);
            this.logWholeLines(chunk);
        });
    }
    /** Drains the pipe without backpressure. Call this once the command has exited. */
    drain() {
        this.unthrottledBytes = MAX_FINAL_OUTPUT;
        this.source.resume();
    }
    /** Whether some writes have not finished. */
    get hasPendingWrites() {
        return this.pendingWrites > 0;
    }
    close() {
        this.source.destroy();
        if (this.partialLine.length > 0)
            this.log(this.partialLine);
        if (this.midLine)
            this.log(Buffer.of(LINE_FEED));
    }
    forward(chunk) {
        this.midLine = chunk.at(-1) !== LINE_FEED;
        this.unthrottledBytes -= chunk.length;
        this.pendingWrites++;
        // Unlike `drain`, the callback also fires when the reader has closed the pipe.
        const hasRoom = this.sink.write(chunk, (error) => {
            if (error && (0,standard_streams/* isLostOutput */.OV)(this.sink, error))
                this.writeError ??= error;
            if (--this.pendingWrites === 0)
                this.source.resume();
        });
        if (!hasRoom && this.unthrottledBytes < 0)
            this.source.pause();
    }
    /** Both streams share one log, so only whole lines are written. */
    logWholeLines(chunk) {
        const bytes = this.mask.apply(this.partialLine.length > 0 ? Buffer.concat([this.partialLine, chunk]) : chunk);
        // When a very long line is flushed, its end may be the start of the token.
        const safeEnd = bytes.length - this.mask.maxLength;
        const end = bytes.lastIndexOf(LINE_FEED) + 1 || (safeEnd > MAX_PARTIAL_LINE ? safeEnd : 0);
        if (end > 0)
            this.log(bytes.subarray(0, end));
        this.partialLine = bytes.subarray(end);
    }
}

;// CONCATENATED MODULE: ./build/retry/report.js



const MAX_ERROR_LENGTH = 1000;
/** So that the whole message fits in an annotation, which has 4,096 characters. */
const MAX_QUOTED_LENGTH = 140;
const MAX_LATER_FAILURES = 3;
/** The line that shows the cause or, if the command printed none, how it exited. */
function errorOf(attempt) {
    const { status, verdict } = attempt;
    const line = status.kind === 'not-started' ? status.reason : verdict?.firstError?.trim();
    // The log ends with a line of ours, which must not be quoted as the command's error.
    const isFromCommand = line && !(0,classify/* parseAttemptLine */.vO)(line);
    return isFromCommand
        ? (0,platform_text/* truncate */.xv)(line, MAX_ERROR_LENGTH)
        : `The command ${(0,classify/* describeAttempt */.Be)(attempt)}.`;
}
function recap(attempt) {
    const { verdict } = attempt;
    const known = verdict && verdict.category !== 'unknown';
    return `${(0,classify/* formatAttemptRecap */.YK)(attempt)}${known ? ` (${verdict.category})` : ''}`;
}
// Ignores numbers, since times, ports and process IDs differ between runs of the same failure.
const signature = (attempt) => [attempt.status.exitCode, attempt.verdict?.category, errorOf(attempt).replace(/\d+/g, '')].join();
function describeLater(first, later) {
    const failed = later.filter(({ verdict, status }) => verdict && status.kind !== 'cancelled');
    const different = failed.filter((attempt) => signature(attempt) !== signature(first));
    if (different.length === 0) {
        if (failed.length === 0)
            return [];
        return [`${(0,units/* plural */.LS)(failed.length, 'later attempt')} failed in the same way.`];
    }
    const distinct = different.filter((attempt, index) => different.findIndex((each) => signature(each) === signature(attempt)) === index);
    return [
        'Later attempts failed differently, possibly because of attempt 1 or the cleanup after it:',
        ...distinct
            .slice(0, MAX_LATER_FAILURES)
            .map((attempt) => `${recap(attempt)}: ${(0,platform_text/* truncate */.xv)(errorOf(attempt), 300)}`),
    ];
}
const excerptOf = ({ verdict }) => verdict?.excerpt.filter((line) => !(0,classify/* parseAttemptLine */.vO)(line)) ?? [];
function quoteOutput(attempt) {
    const lines = excerptOf(attempt);
    if (lines.every((line) => line.trim() === errorOf(attempt)))
        return [];
    const quoted = lines.map((line) => (0,classify/* formatQuotedOutput */.Vb)((0,platform_text/* truncate */.xv)(line, MAX_QUOTED_LENGTH)));
    return [`From the output of attempt ${attempt.number}:`, ...quoted];
}
/** Starts with attempt 1's error, since it may have caused the later failures. */
function explainResult({ attempts, exitCode, notes }) {
    const [first, ...later] = attempts;
    if (!first?.verdict)
        return notes.join('\n') || 'Cancelled after the command passed.';
    const last = later.at(-1);
    const unlisted = last && (!last.verdict || last.status.kind === 'cancelled');
    return [
        errorOf(first),
        `${recap(first)}.`,
        ...describeLater(first, later),
        ...(unlisted ? [`${recap(last)}.`] : []),
        ...notes,
        ...(exitCode === 0 ? [] : quoteOutput(first)),
    ].join('\n');
}
/** The warning comes first: after the "passed" line, the classifier would see it as a new error. */
function reportRecovery(result, reporter) {
    const last = result.attempts.at(-1);
    if (!last || last.verdict || last.number === 1)
        return;
    if (result.exitCode === 0)
        reporter.warning(explainResult(result));
    reporter.info((0,classify/* formatAttemptEnd */.Id)(last));
}
const START_WITH_FIRST = 'Look at attempt 1 first. It may have caused the later failures.';
/** A command that passed on attempt 1 gets no summary. */
function summarize({ attempts, exitCode, notes }) {
    const [first] = attempts;
    if (!first?.verdict)
        return undefined;
    return {
        title: exitCode === 0
            ? `safe-retry: passed on attempt ${attempts.length}`
            : `safe-retry: failed after ${(0,units/* plural */.LS)(attempts.length, 'attempt')}`,
        paragraphs: exitCode !== 0 && attempts.length > 1 ? [START_WITH_FIRST, ...notes] : notes,
        table: {
            columns: ['Attempt', 'Result', 'Time', 'Category', 'Error'],
            rows: attempts.map((attempt) => [
                attempt.number,
                (0,classify/* describeAttempt */.Be)(attempt).replace('failed with ', ''),
                (0,units/* formatDuration */.a3)(attempt.duration),
                attempt.verdict?.category ?? '',
                attempt.verdict ? errorOf(attempt) : '',
            ]),
        },
        excerpt: excerptOf(first).join('\n'),
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/retry/attempt-log.js







/** Returns the directory for the logs, or undefined. The command runs either way. */
function prepareLogDirectory(logDirInput, tempDir, reporter) {
    try {
        if (logDirInput === undefined)
            return (0,paths/* makeTempDirectory */.Qd)(tempDir, 'retry');
        const directory = (0,paths/* resolveUserPath */.T8)(logDirInput);
        (0,paths/* ensureDirectory */.EA)(directory);
        // A log left by an earlier run could be mistaken for one from this run.
        for (const name of (0,external_node_fs_.readdirSync)(directory)) {
            if (/^attempt-\d+\.log$/.test(name))
                (0,remove/* retryWhileHeld */.Jm)(() => (0,external_node_fs_.unlinkSync)(external_node_path_.join(directory, name)));
        }
        return directory;
    }
    catch (error) {
        reporter.warning(`The attempt logs will not be saved: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}
/** Kept in memory from both the start and the end of the output that could not be written. */
const MAX_BUFFERED_BYTES = units/* MiB */.lv;
const logFile = (directory, attempt) => external_node_path_.join(directory, `attempt-${attempt}.log`);
/**
 * One attempt's output. The log matters most when the disk is full, so a failed write is not fatal:
 * the lines right after it, and the last lines, stay in memory for the classifier.
 */
class AttemptLog {
    /** Why the file is incomplete, if it is. */
    problem;
    fd;
    head = [];
    headBytes = 0;
    tail = [];
    tailBytes = 0;
    olderTail = [];
    constructor(file) {
        if (file === undefined)
            return;
        try {
            (0,paths/* ensureDirectory */.EA)(external_node_path_.dirname(file));
            // Read back through the same descriptor, in case the command deletes the file.
            this.fd = (0,external_node_fs_.openSync)(file, 'w+');
        }
        catch (error) {
            this.problem = (0,errors/* messageOf */.bD)(error);
        }
    }
    write(bytes) {
        let done = 0;
        try {
            while (this.fd !== undefined && !this.problem && done < bytes.length) {
                done += (0,external_node_fs_.writeSync)(this.fd, bytes, done);
            }
        }
        catch (error) {
            this.problem = (0,errors/* messageOf */.bD)(error);
        }
        if (done < bytes.length)
            this.buffer(Buffer.from(bytes.subarray(done)));
    }
    /** Stops early when cancelled, so that a long log does not delay the exit. */
    async *read(signal) {
        for (let position = 0; this.fd !== undefined && !signal.aborted;) {
            const chunk = Buffer.allocUnsafe(64 * units/* KiB */.ty);
            const { bytesRead } = await (0,external_node_util_.promisify)(external_node_fs_.read)(this.fd, chunk, 0, chunk.length, position);
            if (bytesRead === 0)
                break;
            position += bytesRead;
            yield chunk.subarray(0, bytesRead);
        }
        yield* [...this.head, ...this.olderTail, ...this.tail];
    }
    close() {
        try {
            if (this.fd !== undefined)
                (0,external_node_fs_.closeSync)(this.fd);
        }
        catch (error) {
            // A network filesystem may report a full disk only now.
            this.problem ??= (0,errors/* messageOf */.bD)(error);
        }
    }
    buffer(bytes) {
        if (this.headBytes < MAX_BUFFERED_BYTES) {
            this.head.push(bytes);
            this.headBytes += bytes.length;
            return;
        }
        if (this.tailBytes >= MAX_BUFFERED_BYTES) {
            [this.olderTail, this.tail, this.tailBytes] = [this.tail, [], 0];
        }
        this.tail.push(bytes);
        this.tailBytes += bytes.length;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(80546);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/retry/process/exit-status.js


const signalStatus = (kind, signal) => ({
    kind,
    signal,
    exitCode: 128 + external_node_os_.constants.signals[signal],
});
const cancelledStatus = ({ reason }) => signalStatus('cancelled', reason instanceof errors/* CancelledError */.cc ? reason.signal : 'SIGTERM');
function notStartedStatus(program, error) {
    const missing = (0,errors/* codeOf */.$N)(error) === 'ENOENT';
    const message = (0,errors/* codeOf */.$N)(error) === 'EACCES' ? 'Permission denied' : (0,errors/* messageOf */.bD)(error);
    const reason = `${program}: ${missing ? 'command not found' : message}`;
    return { kind: 'not-started', reason, exitCode: missing ? 127 : 126 };
}

// EXTERNAL MODULE: ./build/platform/proc.js
var proc = __webpack_require__(74372);
;// CONCATENATED MODULE: ./build/retry/process/tree.js
// Finds and stops every process that a command started.






const WINDOWS_QUERY = 'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { ' +
    '($_.ProcessId, $_.ParentProcessId, ' +
    "([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.Name) -join ' ' }";
const parsePs = (text) => [...text.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S+) +(.{24}) +(.*)$/gm)].map(([, pid, parent, group, state = '', started = '', name = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    started: Date.parse(started) || 0,
    zombie: state.startsWith('Z'),
    name,
}));
const parseWindowsQuery = (text) => [...text.matchAll(/^(\d+) (\d+) (\d+) (.*)$/gm)].map(([, pid, parent, started, name = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    started: Number(started),
    zombie: false,
    name,
}));
const outputOf = (program, args) => (0,external_node_child_process_.execFileSync)(program, args, {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 20_000,
    windowsHide: true,
});
function listFromProc() {
    if (!(0,proc/* procIsOurs */.s6)())
        return [];
    const pids = (0,external_node_fs_.readdirSync)('/proc').filter((name) => /^\d+$/.test(name));
    return pids.flatMap((pid) => (0,proc/* readProcStat */.TQ)(pid) ?? []);
}
/** Lists the visible processes. Empty if the system cannot list them. */
function listProcesses() {
    try {
        if (process.platform === 'linux')
            return listFromProc();
        if (process.platform === 'win32') {
            const args = ['-NoProfile', '-NonInteractive', '-Command', WINDOWS_QUERY];
            return parseWindowsQuery(outputOf('powershell', args));
        }
        const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart', 'comm'];
        return parsePs(outputOf('ps', ['-A', ...columns.flatMap((name) => ['-o', `${name}=`])]));
    }
    catch {
        return [];
    }
}
/** Whether `text` was in the process's initial environment. Linux only. */
const environmentContains = (pid, text) => process.platform === 'linux' && (0,proc/* readProc */.lK)(`${pid}/environ`).includes(text);
const WINDOWS = process.platform === 'win32';
const TASKKILL_TIMEOUT_MS = 20_000;
function kill(pid, signal) {
    try {
        process.kill(pid, signal);
        return 'sent';
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === 'ESRCH' ? 'gone' : 'refused';
    }
}
/** Kills each process and its descendants. Returns an error message if that fails. */
function taskkill(members) {
    const pids = members.flatMap(({ pid }) => ['/PID', String(pid)]);
    const { error, status, stderr } = (0,external_node_child_process_.spawnSync)('taskkill', ['/T', '/F', ...pids], {
        encoding: 'utf8',
        stdio: ['ignore', 'ignore', 'pipe'],
        timeout: TASKKILL_TIMEOUT_MS,
        windowsHide: true,
    });
    if (error)
        return `taskkill could not be run (${(0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error)})`;
    if (status === 0)
        return undefined;
    const output = stderr.trim();
    return `taskkill failed with exit code ${status}${output && ` (${(0,platform_text/* quote */.hD)(output)})`}`;
}
const cannotBeSignalled = ({ pid }) => kill(pid, 0) === 'refused';
/**
 * Every process that one command started. The process group is not enough: Ninja and `timeout` put
 * their children in new groups, daemons start a new session, and Windows has neither.
 */
class ProcessTree {
    leader;
    marker;
    startedAt;
    /** A warning, if `taskkill` could not kill the tree as a whole. */
    problem;
    /** Start times by process ID, so that a process is still tracked after its parent exits. */
    seen = new Map();
    endedAt;
    constructor(leader, 
    /** A value in the command's environment, which its descendants inherit. */
    marker, startedAt) {
        this.leader = leader;
        this.marker = marker;
        this.startedAt = startedAt;
        leader.once('exit', () => (this.endedAt = Date.now()));
    }
    /** Excludes zombies, since a container's PID 1 may never reap them. */
    running() {
        const table = listProcesses();
        const members = new Set(table.filter(this.membershipTest(table)));
        for (const member of members) {
            this.seen.set(member.pid, member.started);
            for (const each of table) {
                if (each.parent === member.pid && each.started >= member.started)
                    members.add(each);
            }
        }
        return [...[...members].filter(({ zombie }) => !zombie), ...this.unlisted(table)];
    }
    /** Signals each process once, since many programs abort their cleanup on a second signal. */
    signal(members, signal) {
        if (WINDOWS) {
            this.terminate(members);
            return;
        }
        const targets = members.map(({ pid, group }) => (group === this.leader.pid ? -group : pid));
        for (const target of new Set(targets)) {
            kill(target, signal);
            // A suspended process handles only SIGKILL until it is resumed.
            kill(target, 'SIGCONT');
        }
    }
    terminate(members) {
        const failure = taskkill(members);
        if (!failure)
            return;
        const results = members.map(({ pid }) => kill(pid, 'SIGKILL'));
        // It also fails for a process that has just ended, such as the child of one that it killed.
        if (results.every((result) => result === 'gone'))
            return;
        this.problem ??=
            this.seen.size > 0
                ? `${failure}, so the command's processes were killed one by one.`
                : `${failure}, so the command was killed directly. PowerShell did not list the ` +
                    'processes that it started, and they may still be running.';
    }
    membershipTest(table) {
        const { pid } = this.leader;
        const ended = this.endedAt !== undefined;
        // An ID is never reused while a process group or session still has it.
        const idReused = ended && table.some((each) => each.pid === pid);
        const ownStart = table.find((each) => each.pid === process.pid)?.started ?? 0;
        return (each) => {
            if (this.seen.get(each.pid) === each.started)
                return true;
            if (each.pid === pid)
                return !ended;
            if (WINDOWS) {
                // On Windows, an orphan keeps its parent's ID.
                const inLifetime = each.started >= this.startedAt && each.started <= (this.endedAt ?? Infinity);
                return each.parent === pid && inLifetime;
            }
            if (!idReused && (each.group === pid || each.session === pid))
                return true;
            return each.started >= ownStart && environmentContains(each.pid, this.marker);
        };
    }
    /** Processes known to be running when the list is empty or hides other users' processes. */
    unlisted(table) {
        const { pid, spawnfile: name } = this.leader;
        if (table.some((each) => each.pid === pid || each.group === pid))
            return [];
        if (WINDOWS)
            return this.endedAt === undefined ? [{ pid, name }] : [];
        return kill(-pid, 0) === 'gone' ? [] : [{ pid: -pid, name }];
    }
}
/** The time from the first signal to SIGKILL. */
const GRACE_PERIOD_MS = 5000;
/** After SIGKILL. Releasing a lot of memory, or a GPU, takes a while. */
const MAX_KILL_WAIT_MS = 30_000;
/** After SIGKILL, when waiting cannot help or the runner is about to kill us too. */
const MIN_KILL_WAIT_MS = 1000;
const NO_PERMISSION = process.platform === 'win32'
    ? 'The current user is not allowed to stop it. It may be running elevated or as another user.'
    : 'The current user is not allowed to stop it, for example because it runs under sudo. ' +
        'Set the timeout inside sudo: "sudo timeout 10m COMMAND".';
const STUCK = 'It did not exit after SIGKILL. Check for a hung disk, network share or driver.';
/** Stops every process in the tree. Returns those that are still running after the wait. */
async function stopTree(tree, firstSignal, cancelSignal) {
    let running = tree.running();
    if (running.length > 0)
        tree.signal(running, firstSignal);
    const killAt = performance.now() + GRACE_PERIOD_MS;
    for (let pause = 10; running.length > 0; pause = Math.min(2 * pause, 200)) {
        await (0,promises_.setTimeout)(pause);
        running = tree.running();
        const overdue = performance.now() - killAt;
        if (overdue < 0 || running.length === 0)
            continue;
        tree.signal(running, 'SIGKILL');
        const waitBriefly = cancelSignal.aborted || running.every(cannotBeSignalled);
        if (overdue > (waitBriefly ? MIN_KILL_WAIT_MS : MAX_KILL_WAIT_MS))
            return tree.running();
    }
    return running;
}
function describeSurvivors(survivors) {
    const names = survivors
        .slice(0, 5)
        .map(({ pid, name }) => `${(0,platform_text/* quote */.hD)(name)} (${pid < 0 ? 'group' : 'process'} ${Math.abs(pid)})`);
    const why = survivors.some(cannotBeSignalled) ? NO_PERMISSION : STUCK;
    return `Some processes could not be stopped: ${names.join(', ')}. ${why}`;
}

;// CONCATENATED MODULE: ./build/retry/process/command.js










const TRACKING_VARIABLE = 'CI_GUARD_TRACKING_ID';
const OUTPUTS = ['stdout', 'stderr'];
const TICK_MS = 100;
/** How long to wait for output from a process that outlives the command, such as `tee`. */
const OUTPUT_WAIT_TICKS = { success: 50, failure: 10 };
const READER_WAIT_TICKS = 20;
/** The `stdio` value for standard input, and hooks that connect a replayed input to the child. */
function openInput(stdin, pipeName) {
    if (!(stdin instanceof ReplayedInput))
        return { stdio: stdin };
    const pipe = openInputPipe(pipeName);
    return {
        stdio: pipe?.childFd ?? 'pipe',
        attach(child) {
            const sink = pipe?.stream ?? child.stdin;
            if (sink)
                stdin.attach(sink);
        },
        close() {
            stdin.detach();
            pipe?.close();
        },
    };
}
async function start(command, options) {
    const { cwd, env, streams } = options;
    const marker = (0,external_node_crypto_.randomUUID)();
    const pipeName = (name) => external_node_path_.join(options.tempDir, `ci-guard-${marker}.${name}`);
    const input = openInput(streams.stdin, pipeName('stdin'));
    const pipes = OUTPUTS.map((name) => openOutputPipe(pipeName(name)));
    const startedAt = Date.now();
    try {
        const child = cross_spawn(command.program, command.args, {
            cwd,
            // An outer ci-guard's marker stays, so that it can still find these processes.
            env: { ...env, [TRACKING_VARIABLE]: `${env[TRACKING_VARIABLE] ?? ''} ${marker}`.trim() },
            stdio: [input.stdio, ...pipes.map((pipe) => pipe?.childFd ?? 'pipe')],
            // Starts a new session and process group. On Windows it would open a new console.
            detached: process.platform !== 'win32',
            windowsVerbatimArguments: command.verbatim,
        });
        await (0,external_node_events_.once)(child, 'spawn');
        input.attach?.(child);
        const relays = OUTPUTS.flatMap((name, index) => {
            const source = pipes[index]?.stream ?? child[name];
            return source ? new OutputRelay(source, streams[name], options.log, options.mask) : [];
        });
        const tree = new ProcessTree(child, marker, startedAt);
        return { child, input, relays, tree };
    }
    catch (error) {
        input.close?.();
        for (const pipe of pipes)
            pipe?.stream.destroy();
        return notStartedStatus(command.program, error);
    }
    finally {
        for (const pipe of pipes)
            if (pipe)
                (0,external_node_fs_.closeSync)(pipe.childFd);
    }
}
function waitForExit(child, command, { timeout, signal }) {
    return new Promise((resolve) => {
        const end = (status) => {
            clearTimeout(timer);
            signal.removeEventListener('abort', cancel);
            resolve(status);
        };
        const cancel = () => end(cancelledStatus(signal));
        const timer = timeout && setTimeout(end, timeout, { kind: 'timed-out', timeout, exitCode: 124 });
        signal.addEventListener('abort', cancel);
        // On Windows, a missing program is reported only after `cmd.exe` has searched for it.
        child.on('error', (error) => end(notStartedStatus(command.program, error)));
        child.on('exit', (code, exitSignal) => end(exitSignal ? signalStatus('killed', exitSignal) : { kind: 'exited', exitCode: code ?? 1 }));
    });
}
/** Counts ticks rather than time, since the pipes are not read while a write blocks. */
async function waitForOutput(relays, ticks, signal) {
    const closed = Promise.all(relays.map((relay) => relay.closed));
    for (const relay of relays)
        relay.drain();
    for (let tick = 0; tick < ticks && !signal?.aborted; tick++) {
        if (await Promise.race([closed, (0,promises_.setTimeout)(TICK_MS, false)]))
            return true;
    }
    return false;
}
async function endOutput(relays, { signal, streams, reporter }) {
    for (const relay of relays)
        relay.close();
    // With `2>&1` and a slow reader, our next line could overtake the command's last.
    for (let tick = 0; tick < READER_WAIT_TICKS && !signal.aborted; tick++) {
        if (!relays.some((relay) => relay.hasPendingWrites))
            break;
        await (0,promises_.setTimeout)(TICK_MS);
    }
    // End a partial line, or the runner would miss a workflow command that follows it.
    const [out, err] = relays;
    if (err?.midLine)
        streams.stderr.write('\n');
    if (out?.midLine)
        reporter.info('');
}
/** Runs a command. Unless it succeeds, every process that it started is stopped. */
async function runCommand(command, options) {
    const { signal, reporter } = options;
    const started = signal.aborted ? cancelledStatus(signal) : await start(command, options);
    if ('kind' in started)
        return { status: started, stop: () => Promise.resolve([]) };
    const { child, input, relays, tree } = started;
    let status = await waitForExit(child, command, options);
    let complete = false;
    if (status.kind === 'exited' || status.kind === 'killed') {
        const ticks = OUTPUT_WAIT_TICKS[status.exitCode === 0 ? 'success' : 'failure'];
        complete = await waitForOutput(relays, ticks, signal);
    }
    if (signal.aborted)
        status = cancelledStatus(signal);
    let stopping;
    const firstSignal = status.kind === 'cancelled' ? status.signal : 'SIGTERM';
    const stopOnce = () => (stopping ??= stopTree(tree, firstSignal, signal));
    if (status.exitCode !== 0) {
        await stopOnce();
        complete ||= await waitForOutput(relays, OUTPUT_WAIT_TICKS.failure);
    }
    // Not earlier: a process that is still running would see a false end of input.
    input.close?.();
    await endOutput(relays, options);
    if (!complete) {
        reporter.info('ci-guard: not waiting for a background process that still has the output open');
    }
    const stop = async () => {
        const survivors = await stopOnce();
        if (tree.problem)
            reporter.warning(tree.problem);
        return survivors;
    };
    const [lostOutput] = OUTPUTS.flatMap((name, index) => {
        const error = relays[index]?.writeError;
        return error ? (0,standard_streams/* describeLostOutput */.fW)(name, error) : [];
    });
    return { status, lostOutput, stop };
}

;// CONCATENATED MODULE: ./build/retry/runtime-token.js
// The runner gives every action a token for the job's artifacts and caches. A `run` step has none.
const RUNTIME_VARIABLES = [
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_RUNTIME_URL',
    'ACTIONS_RESULTS_URL',
    'ACTIONS_CACHE_URL',
];
const MASK = '***';
const withoutRuntimeToken = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !RUNTIME_VARIABLES.includes(name)));
function replaceAll(bytes, from, to) {
    const parts = [];
    let start = 0;
    for (let at; (at = bytes.indexOf(from, start)) >= 0; start = at + from.length) {
        parts.push(bytes.subarray(start, at), to);
    }
    return start === 0 ? bytes : Buffer.concat([...parts, bytes.subarray(start)]);
}
/** Masks the token in the attempt logs. The runner masks it in the job log, but not in files. */
class TokenMask {
    /** The token's length in its longest encoding, which bounds a partial token at a chunk's end. */
    maxLength;
    forms;
    constructor(env) {
        const token = env.ACTIONS_RUNTIME_TOKEN?.trim();
        // Some Windows programs print UTF-16, and the classifier reads it.
        this.forms = ['utf8', 'utf16le'].flatMap((encoding) => token ? { token: Buffer.from(token, encoding), mask: Buffer.from(MASK, encoding) } : []);
        this.maxLength = Math.max(0, ...this.forms.map(({ token }) => token.length));
    }
    apply(bytes) {
        return this.forms.reduce((rest, { token, mask }) => replaceAll(rest, token, mask), bytes);
    }
}

;// CONCATENATED MODULE: ./build/retry/attempt.js





function commandOptions(context, attempt, files) {
    const { cwd, mask, reporter, options } = context;
    const env = {
        ...(options.hideRuntimeToken ? withoutRuntimeToken(options.env) : options.env),
        ...files.env,
        PWD: cwd,
        CI_GUARD_ATTEMPT: String(attempt),
        CI_GUARD_MAX_ATTEMPTS: String(options.maxAttempts),
    };
    // Only the command gets the replayed input, not `verify` or `before-retry`.
    const stdin = options.streams.stdin === 'inherit' ? 'inherit' : 'ignore';
    const streams = { ...options.streams, stdin };
    return { ...options, cwd, env, streams, mask, reporter, log: () => undefined };
}
async function runAndVerify(context, options) {
    const { command, verify } = context.scripts;
    const main = await runCommand(command(), { ...options, streams: context.options.streams });
    const verification = verify && main.status.exitCode === 0 ? await runCommand(verify(), options) : undefined;
    const { status } = verification ?? main;
    const lostOutput = main.lostOutput ?? verification?.lostOutput;
    if (status.exitCode === 0)
        return { status, failedVerify: false, survivors: [], lostOutput };
    const survivors = [...(await main.stop()), ...(verification ? await verification.stop() : [])];
    return { status, failedVerify: Boolean(verification), survivors, lostOutput };
}
/** Classification is optional: if it throws, the attempt can still be reported and retried. */
async function classifyAttempt(log, { options, reporter }) {
    try {
        return await (0,classify/* classifyLog */.PU)(log.read(options.signal), options.classify);
    }
    catch (error) {
        reporter.warning(`The failure could not be classified: ${(0,errors/* messageOf */.bD)(error)}`);
        return (0,classify/* unknownVerdict */.mp)();
    }
}
async function runAttempt(context, number, files) {
    const { options, logDir, reporter } = context;
    const log = new AttemptLog(logDir && logFile(logDir, number));
    const record = (line) => log.write(Buffer.from(`${line}\n`));
    const printAndRecord = (line) => {
        reporter.info(line);
        record(line);
    };
    try {
        // Not written to the attempt's log, since the classifier skips the output of later attempts.
        reporter.info((0,classify/* formatAttemptStart */.NC)(number, options.maxAttempts));
        const startedAt = performance.now();
        const result = await runAndVerify(context, {
            ...commandOptions(context, number, files),
            log: (lines) => log.write(lines),
        });
        const duration = performance.now() - startedAt;
        const { status } = result;
        if (status.kind === 'not-started') {
            // The program name may contain the token, as in `-- TOKEN=$ACTIONS_RUNTIME_TOKEN make`.
            status.reason = context.mask.apply(Buffer.from(status.reason)).toString();
            printAndRecord(`ci-guard: ${status.reason}`);
        }
        if (status.exitCode !== 0)
            printAndRecord((0,classify/* formatAttemptEnd */.Id)({ ...result, number }));
        else if (number > 1)
            record((0,classify/* formatAttemptEnd */.Id)({ ...result, number }));
        const verdict = status.exitCode === 0 ? undefined : await classifyAttempt(log, context);
        return { ...result, number, duration, verdict };
    }
    finally {
        log.close();
        if (log.problem)
            reporter.warning(`The log of attempt ${number} is incomplete: ${log.problem}`);
    }
}

// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
// EXTERNAL MODULE: ./build/platform/mounts.js
var platform_mounts = __webpack_require__(15602);
;// CONCATENATED MODULE: ./build/retry/cleaning/entry.js




const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin';
const rootEntry = (file) => ({
    file,
    relative: '',
    name: external_node_path_.basename(file),
    kind: 'directory',
    isMount: false,
});
const pathsOf = (entries) => entries.map(({ file }) => file);
/** `.GIT` is the same directory on Windows and macOS. */
const isGit = (name) => name.toLowerCase() === '.git';
/** A search treats an inaccessible path as a missing one. */
function ignoreInaccessible(work) {
    try {
        return work();
    }
    catch (error) {
        if (['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'ELOOP'].includes((0,errors/* codeOf */.$N)(error) ?? ''))
            return;
        throw error;
    }
}
/** `lstat` with bigints, since a number cannot hold every inode number or timestamp. */
const statOf = (file) => ignoreInaccessible(() => (0,external_node_fs_.lstatSync)((0,file_names/* encodeName */.aA)(file), { bigint: true, throwIfNoEntry: false }));
const inodeOf = ({ dev, ino }) => `${dev}:${ino}`;
const readLink = (file) => ignoreInaccessible(() => (0,file_names/* decodeName */.e4)((0,external_node_fs_.readlinkSync)((0,file_names/* encodeName */.aA)(file), 'buffer')));
function childrenOf(directory, mounts) {
    const plainStatOf = (file) => ignoreInaccessible(() => (0,file_names/* lstatIfPresent */.VO)(file));
    const parent = plainStatOf(directory.file);
    if (!parent)
        return [];
    const children = ignoreInaccessible(() => (0,external_node_fs_.readdirSync)((0,file_names/* encodeName */.aA)(directory.file), { withFileTypes: true, encoding: 'buffer' }));
    return (children ?? []).map((child) => {
        const name = (0,file_names/* decodeName */.e4)(child.name);
        const file = external_node_path_.join(directory.file, name);
        // Only a directory's device number matters, so other entries need no `lstat`.
        const stats = (child.isDirectory() && plainStatOf(file)) || parent;
        return {
            file,
            relative: directory.relative === '' ? name : `${directory.relative}/${name}`,
            name,
            kind: child.isSymbolicLink() ? 'link' : child.isDirectory() ? 'directory' : 'file',
            isMount: mounts.isMountPoint(file, stats, parent),
        };
    });
}

;// CONCATENATED MODULE: ./build/retry/cleaning/cleaning-log.js




const MAX_PATHS_SHOWN = 5;
/** The runner is slow to process a hundred thousand workflow commands. */
const PATHS_PER_DEBUG_MESSAGE = 1000;
/** Reports what cleaning did. It takes absolute paths and shows them relative to `root`. */
class CleaningLog {
    root;
    reporter;
    constructor(root, reporter) {
        this.root = root;
        this.reporter = reporter;
    }
    uncopied(files) {
        const size = (0,units/* formatBytes */.z3)(files.reduce((sum, file) => sum + file.size, 0));
        const paths = files.map(({ names }) => names[0]);
        this.logPaths(`"rollback" has no copy of ${(0,units/* plural */.LS)(files.length, 'file')} (${size})`, paths);
    }
    unmatchedClean(lines) {
        for (const line of lines) {
            this.reporter.info(`ci-guard: nothing matches ${(0,platform_text/* quote */.hD)(line)} in "clean"`);
        }
    }
    unmatchedKeep(lines, isUsed) {
        const sentences = [
            `Nothing matches ${(0,platform_text/* quoteAll */._R)(lines)} in "keep".`,
            isUsed.clean && 'This may be a typo, so "clean" is skipped before this retry.',
            isUsed.rollback &&
                '"rollback" still runs. In a path that you meant to keep, it undoes the changes of the ' +
                    'attempt and removes any modified file that it has no copy of.',
            'Use "keep-if-present" for a path that may not exist.',
        ];
        this.reporter.warning(sentences.filter(Boolean).join(' '));
    }
    removal(action, targets, { removed, mounts }) {
        if (targets.links.length > 0) {
            const links = this.quotePaths(pathsOf(targets.links));
            this.reporter.warning(`"${action}" does not follow the symbolic link ${links}.`);
        }
        this.logPaths(`"${action}" removed ${(0,units/* plural */.LS)(removed.length, 'path')}`, removed);
        const left = new Set([...pathsOf(targets.mounts), ...mounts]);
        for (const { file } of targets.matches)
            left.delete(file);
        if (left.size > 0)
            this.logPaths(`"${action}" skipped ${(0,units/* plural */.LS)(left.size, 'mount point')}`, [...left]);
    }
    restoration(result) {
        const { restored, movedIn } = result;
        this.logPaths(`"rollback" restored ${(0,units/* plural */.LS)(restored.length, 'path')}`, restored);
        if (movedIn.length > 0) {
            this.logPaths(`"rollback" left ${(0,units/* plural */.LS)(movedIn.length, 'file')} that the attempt moved in`, movedIn);
        }
        const remedy = 'Increase "rollback-limit", or free up space in the temporary directory.';
        this.warn(result.rewritten, (paths) => `"rollback" removed ${paths}, which the attempt modified, because there is no copy to ` +
            `restore. ${remedy}`);
        this.warn(result.deleted, (paths) => `"rollback" cannot restore ${paths}, which the attempt deleted, because there is no ` +
            `copy. ${remedy}`);
        this.warn(result.unverified, (paths) => `"rollback" left ${paths}, which the attempt may have modified. The size and ` +
            `modification time are unchanged, but there is no copy to compare with. ${remedy}`);
        this.warn(result.setAside, (paths) => `"rollback" saved ${paths} under a new name, because it may be the only copy. ` +
            'The attempt either modified it or moved another file to its path.');
    }
    changedCheckouts(directories) {
        this.warn(directories, (paths) => `"rollback" skipped the checkout ${paths}, because the attempt moved it or changed its ` +
            'commit, and .git is never rolled back. Use "before-retry" to reset it.');
    }
    deletedRepositories(files) {
        this.warn(files, (paths) => `"rollback" cannot restore ${paths}, because it never copies a Git repository.`);
    }
    quotePaths(files, max) {
        return (0,platform_text/* quoteAll */._R)(files.map((file) => this.relative(file)).sort(platform_text/* compareText */.n6), max);
    }
    relative(file) {
        const start = this.root.length + (this.root.endsWith(external_node_path_.sep) ? 0 : 1);
        return file.slice(start).replaceAll(external_node_path_.sep, '/');
    }
    warn(files, message) {
        if (files.length === 0)
            return;
        this.reporter.warning(message(this.quotePaths(files)));
        this.debugList('all paths in that warning', files);
    }
    /** Logs the first few paths, and all of them in the debug log. */
    logPaths(what, files) {
        const shown = files.length > 0 ? `: ${this.quotePaths(files, MAX_PATHS_SHOWN)}` : '';
        this.reporter.info(`ci-guard: ${what}${shown}`);
        this.debugList(what, files);
    }
    debugList(what, files) {
        if (files.length <= MAX_PATHS_SHOWN)
            return;
        for (let start = 0; start < files.length; start += PATHS_PER_DEBUG_MESSAGE) {
            const some = files.slice(start, start + PATHS_PER_DEBUG_MESSAGE);
            const lines = some.map((file) => JSON.stringify(this.relative(file)));
            this.reporter.debug([`${what}:`, ...lines].join('\n'));
        }
    }
}

// EXTERNAL MODULE: ./build/platform/disk.js
var disk = __webpack_require__(82865);
;// CONCATENATED MODULE: ./build/retry/cleaning/copies.js
// The copies that `rollback` restores from. They are open, unlinked files, so the command cannot
// delete them and nothing is left behind, even after a crash.











/** Copies use at most this fraction of the free space and of the free inodes. */
const MAX_FREE_FRACTION = 0.1;
/** A smaller file is cheaper to pack, so it is cloned only if it does not fit. */
const MIN_CLONE_SIZE = 128 * units/* KiB */.ty;
/** Linux's flag for an unnamed file. Node accepts it, but has no constant for it. */
const O_TMPFILE = 0o20000000 | external_node_fs_.constants.O_DIRECTORY;
const READ_FLAGS = external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK;
/** Signals are not handled while copying blocks the event loop. */
const MAX_BLOCKING_MS = 100;
const buffers = [Buffer.allocUnsafe(units/* MiB */.lv), Buffer.allocUnsafe(units/* MiB */.lv)];
const pathOf = (fd) => `/proc/self/fd/${fd}`;
/** Each chunk is valid until the next one is requested. */
function* read({ fd, offset, size }, buffer = buffers[0]) {
    for (let done = 0; done < size; done += buffer.length) {
        const chunk = buffer.subarray(0, size - done);
        for (let filled = 0; filled < chunk.length;) {
            const count = (0,external_node_fs_.readSync)(fd, chunk, filled, chunk.length - filled, offset + done + filled);
            if (count === 0)
                throw new errors/* GuardError */.U$('the file was truncated');
            filled += count;
        }
        yield chunk;
    }
}
/** Copying is a precaution, so a full disk or a locked file must not fail the step. */
function ignoreFailure(work) {
    try {
        return work();
    }
    catch (error) {
        if ((0,errors/* isExpectedError */.BI)(error))
            return undefined;
        throw error;
    }
}
/** Creates `file`, with the copy's content. An empty file has no copy. */
function writeCopy(copy, file) {
    if (copy?.isClone) {
        const flags = external_node_fs_.constants.COPYFILE_EXCL | external_node_fs_.constants.COPYFILE_FICLONE;
        (0,external_node_fs_.copyFileSync)(pathOf(copy.fd), (0,file_names/* encodeName */.aA)(file), flags);
        return;
    }
    (0,file_names/* withFile */.D4)((0,file_names/* encodeName */.aA)(file), 'wx', (fd) => {
        for (const chunk of copy ? read(copy) : [])
            (0,external_node_fs_.writeFileSync)(fd, chunk);
    });
}
/** Compares the copy with a file of the same size. Undefined if either cannot be read. */
const matchesCopy = (copy, file) => ignoreFailure(() => (0,file_names/* withFile */.D4)((0,file_names/* encodeName */.aA)(file), READ_FLAGS, (fd) => {
    const actual = read({ fd, offset: 0, size: copy.size }, buffers[1]);
    for (const expected of read(copy))
        if (!actual.next().value?.equals(expected))
            return false;
    return true;
}));
/** Each clone is an open file. Only Linux reports this limit, and only there are clones made. */
const maxOpenFiles = () => (0,proc/* processLimit */.pc)('open files') ?? 0;
class CopyStore {
    tempDir;
    limit;
    signal;
    pack;
    clones = new Set();
    /** How many more clones each filesystem may take. */
    clonesLeft = new Map();
    maxClones = (ignoreFailure(maxOpenFiles) ?? 0) / 2;
    lastYield = performance.now();
    constructor(tempDir, limit, signal) {
        this.tempDir = tempDir;
        this.limit = limit;
        this.signal = signal;
    }
    /** Copies each file that has no copy yet, as space allows, and drops copies of other files. */
    async update(files) {
        if (this.limit === 0)
            return;
        const used = new Set(files.map(({ copy }) => copy));
        for (const clone of this.clones)
            if (!used.has(clone))
                this.dropClone(clone);
        this.clonesLeft.clear();
        const bySize = files.filter(({ size }) => size > 0).sort((a, b) => a.size - b.size);
        const large = bySize.filter(({ size }) => size >= MIN_CLONE_SIZE);
        await this.copyEach(large, (file) => this.clone(file));
        await this.copyEach(this.selectForPack(bySize), (file) => this.append(file));
        await this.copyEach(bySize, (file) => this.clone(file));
    }
    close() {
        for (const clone of this.clones)
            this.dropClone(clone);
        this.dropPack();
    }
    async copyEach(files, copy) {
        for (const file of files) {
            if (performance.now() - this.lastYield > MAX_BLOCKING_MS) {
                await (0,promises_.setImmediate)();
                this.lastYield = performance.now();
            }
            if (this.signal.aborted)
                return;
            file.copy ??= ignoreFailure(() => copy(file));
        }
    }
    /** Selects the files for the pack file, and starts a new one if they would not fit. */
    selectForPack(bySize) {
        const packed = this.pack?.size ?? 0;
        const { free = 0, freeInodes = Infinity } = ignoreFailure(() => (0,disk/* diskSpace */.aD)(this.tempDir)) ?? {};
        const hasInode = this.pack !== undefined || freeInodes * MAX_FREE_FRACTION >= 1;
        const capacity = hasInode ? Math.min(this.limit, (free + packed) * MAX_FREE_FRACTION) : 0;
        const candidates = bySize.filter(({ copy }) => !copy?.isClone);
        let total = 0;
        const chosen = candidates.filter(({ size }) => (total += size) <= capacity);
        const added = chosen.reduce((sum, { size, copy }) => sum + (copy ? 0 : size), 0);
        if (added > 0 && packed + added > capacity) {
            this.dropPack();
            for (const file of candidates)
                file.copy = undefined;
        }
        return chosen;
    }
    append({ names: [file], size, ctimeNs }) {
        const pack = (this.pack ??= { fd: this.openPack(), size: 0 });
        let end = pack.size;
        const isComplete = (0,file_names/* withFile */.D4)((0,file_names/* encodeName */.aA)(file), READ_FLAGS, (fd) => {
            for (const chunk of read({ fd, offset: 0, size })) {
                // A short write means that the disk is full.
                if ((0,external_node_fs_.writeSync)(pack.fd, chunk, 0, chunk.length, end) < chunk.length)
                    return false;
                end += chunk.length;
            }
            return (0,external_node_fs_.fstatSync)(fd, { bigint: true }).ctimeNs === ctimeNs;
        });
        if (!isComplete)
            return undefined;
        pack.size = end;
        return { fd: pack.fd, offset: end - size, size, isClone: false };
    }
    openPack() {
        (0,paths/* ensureDirectory */.EA)(this.tempDir);
        const file = external_node_path_.join(this.tempDir, `ci-guard-rollback-${(0,external_node_crypto_.randomUUID)()}`);
        const fd = (0,external_node_fs_.openSync)(file, 'wx+', 0o600);
        try {
            (0,external_node_fs_.unlinkSync)(file);
        }
        catch (error) {
            (0,external_node_fs_.closeSync)(fd);
            (0,external_node_fs_.unlinkSync)(file);
            throw error;
        }
        return fd;
    }
    /** A clone shares the file's blocks, so it must be on the file's own filesystem. */
    clone({ names: [file], dev, size, ctimeNs }) {
        if (this.clones.size >= this.maxClones)
            return undefined;
        const left = this.clonesLeft.get(dev) ?? ((0,disk/* diskSpace */.aD)(file).freeInodes ?? Infinity) * MAX_FREE_FRACTION;
        this.clonesLeft.set(dev, left);
        if (left < 1)
            return undefined;
        const fd = (0,external_node_fs_.openSync)((0,file_names/* encodeName */.aA)(external_node_path_.dirname(file)), O_TMPFILE | external_node_fs_.constants.O_RDWR, 0o600);
        const copy = { fd, offset: 0, size, isClone: true };
        this.clones.add(copy);
        try {
            (0,external_node_fs_.copyFileSync)((0,file_names/* encodeName */.aA)(file), pathOf(fd), external_node_fs_.constants.COPYFILE_FICLONE_FORCE);
            (0,external_node_fs_.fchmodSync)(fd, 0o600);
            if (statOf(file)?.ctimeNs !== ctimeNs)
                throw new errors/* GuardError */.U$('the file has changed');
        }
        catch (error) {
            this.dropClone(copy);
            if ((0,errors/* codeOf */.$N)(error) === 'ENOTSUP')
                this.clonesLeft.set(dev, 0);
            throw error;
        }
        this.clonesLeft.set(dev, left - 1);
        return copy;
    }
    dropClone(clone) {
        this.clones.delete(clone);
        ignoreFailure(() => (0,external_node_fs_.closeSync)(clone.fd));
    }
    dropPack() {
        const { pack } = this;
        this.pack = undefined;
        if (pack)
            ignoreFailure(() => (0,external_node_fs_.closeSync)(pack.fd));
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/protected-paths.js
// What cleaning must never remove: kept paths, our own files, and Git repositories.





/** The same limit as Linux's. */
const MAX_LINKS = 40;
const keyOf = (file) => (IGNORES_CASE ? file.normalize().toLowerCase() : file);
/** The protected paths, with every symbolic link and directory that is needed to reach them. */
class ProtectedPaths {
    root;
    trees = new Set();
    required = new Set();
    /** Our own output may be redirected to a file, such as a batch job's log. */
    outputs = [1, 2]
        .map((fd) => (0,external_node_fs_.fstatSync)(fd, { bigint: true }))
        .filter((stats) => stats.isFile());
    constructor(root) {
        this.root = root;
    }
    /** Takes absolute paths, and resolves each one component by component, as the kernel does. */
    add(files) {
        for (const file of files)
            this.follow(file);
    }
    /** Whether the entry and everything in it must stay unchanged. */
    covers(file, stats) {
        if (stats && !stats.isDirectory() && (this.isRequired(file) || this.isOutput(file, stats))) {
            return true;
        }
        if (this.trees.size === 0)
            return false;
        for (let each = file; each.length > this.root.length; each = external_node_path_.dirname(each)) {
            if (this.trees.has(keyOf(each)))
                return true;
        }
        return false;
    }
    /** Whether the entry itself must stay, even if its contents are removed. */
    isRequired(file) {
        return this.required.has(keyOf(file));
    }
    isOutput(file, { ino }) {
        const candidates = this.outputs.filter((output) => Number(output.ino) === Number(ino));
        const exact = candidates.length > 0 && statOf(file);
        return !!exact && candidates.map(inodeOf).includes(inodeOf(exact));
    }
    follow(file) {
        let reached = '';
        let pending = [];
        const continueAt = (target) => {
            const { root } = external_node_path_.parse(target);
            if (root !== '')
                reached = root;
            pending = [...target.slice(root.length).split(external_node_path_.sep), ...pending];
        };
        continueAt(file);
        for (let links = 0; pending.length > 0 && links <= MAX_LINKS;) {
            const next = external_node_path_.join(reached, pending.shift() ?? '');
            const stats = statOf(next);
            if (!stats)
                return;
            this.required.add(keyOf(next));
            const target = stats.isSymbolicLink() ? readLink(next) : undefined;
            if (target === undefined) {
                reached = next;
            }
            else {
                links++;
                continueAt(target);
            }
        }
        if (pending.length === 0)
            this.trees.add(keyOf(reached));
    }
}
/** The clock for file timestamps advances in steps, of 16 ms on Windows. */
const MAX_CLOCK_LAG_MS = 20;
/** An identifier that survives a rename. */
function identityOf(file) {
    const stats = statOf(file);
    return stats && `${inodeOf(stats)}:${stats.birthtimeNs}`;
}
/** Empty if there is no such file, or it is a directory. */
function readText(...segments) {
    try {
        return (0,external_node_fs_.readFileSync)((0,file_names/* encodeName */.aA)(external_node_path_.join(...segments)), 'utf8').trim();
    }
    catch {
        return '';
    }
}
/** Identifies the commit that is checked out. Empty if there is none. */
function headOf(git) {
    // In a submodule or a linked worktree, `.git` is a file that points to the directory.
    const own = external_node_path_.resolve(git, '..', /^gitdir: (.+)/.exec(readText(git))?.[1] ?? git);
    const head = readText(own, 'HEAD');
    const branch = /^ref: (.+)/.exec(head)?.[1];
    if (branch === undefined)
        return head;
    const shared = external_node_path_.resolve(own, readText(own, 'commondir'));
    const packed = readText(shared, 'packed-refs')
        .split('\n')
        .map((line) => line.split(' '))
        .find(([, name]) => name === branch);
    // A reftable is binary, but the list of its tables changes whenever a ref does.
    return readText(shared, branch) || (packed?.[0] ?? readText(shared, 'reftable', 'tables.list'));
}
/**
 * Tracks each `.git` that existed before attempt 1. One that an attempt cloned is not protected.
 */
class Repositories {
    startNs = 0n;
    originals = [];
    identities = new Set();
    /** As of the start of the current attempt. */
    heads = new Map();
    /** Call this before attempt 1, with the `.git` paths inside the targets. */
    async begin(found) {
        this.originals = found;
        this.identities = new Set(found.map(identityOf));
        this.startNs = BigInt(Date.now() + 1) * 1000000n;
        await (0,promises_.setTimeout)(MAX_CLOCK_LAG_MS);
    }
    /** The repositories that existed before attempt 1, even if they have since been moved. */
    filterPreexisting(found) {
        return found.filter((git) => {
            const birth = statOf(git)?.birthtimeNs ?? 0n;
            const isOlder = birth > 0n && birth < this.startNs;
            return isOlder || this.originals.includes(git) || this.identities.has(identityOf(git));
        });
    }
    recordHeads(repositories) {
        this.heads = new Map(repositories.map((git) => [git, headOf(git)]));
    }
    /** Whether the checkout was moved, or switched to another commit, during the attempt. */
    hasChanged(git) {
        return headOf(git) !== this.heads.get(git);
    }
    deleted() {
        return this.originals.filter((git) => !statOf(git));
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/clock.js
// Reads a filesystem's clock and sets file times.







/** FAT timestamps have a resolution of two seconds. */
const MAX_TICK_MS = 2100;
/** The precision that is left in a double that holds a current Unix time. */
const STEPS_PER_SECOND = 2 ** 22;
const SECOND = 1000000000n;
/**
 * Node takes seconds as a double, which cannot hold nanoseconds. This rounds down, since Ninja
 * rebuilds an output that is newer than it recorded. It returns a string, since Node treats a
 * negative number as the current time.
 */
function toSeconds(nanoseconds) {
    const fraction = Number(nanoseconds % SECOND);
    const steps = Math.ceil(((fraction + 1) * STEPS_PER_SECOND) / 1e9) - 1;
    return String(Number(nanoseconds / SECOND) + steps / STEPS_PER_SECOND);
}
function setTimes(file, { atimeNs, mtimeNs }) {
    (0,external_node_fs_.lutimesSync)((0,file_names/* encodeName */.aA)(file), toSeconds(atimeNs), toSeconds(mtimeNs));
}
/** Only the owner may set a directory's times, and a failure is not worth stopping for. */
function trySetTimes(directory, times) {
    try {
        setTimes(directory, times);
    }
    catch {
        // The directory keeps the time of our change.
    }
}
/** Where the filesystem has no birthtime, Node returns zero or the ctime. */
const recordsBirthtime = ({ birthtimeNs, ctimeNs }) => birthtimeNs > 0n && birthtimeNs < ctimeNs;
function readClock(directory) {
    const probe = (0,file_names/* encodeName */.aA)(external_node_path_.join(directory, `.ci-guard-${(0,external_node_crypto_.randomUUID)()}`));
    (0,external_node_fs_.writeFileSync)(probe, '');
    const { mtimeNs } = (0,external_node_fs_.lstatSync)(probe, { bigint: true });
    (0,remove/* retryWhileHeld */.Jm)(() => (0,external_node_fs_.unlinkSync)(probe));
    return mtimeNs;
}
/**
 * Waits until the filesystem's clock advances. Otherwise a file that is rewritten immediately could
 * keep its timestamp. The time is read from a file, since a file server has its own clock.
 */
async function waitForClockTick(directory) {
    const deadline = performance.now() + MAX_TICK_MS;
    const ownTime = BigInt(Date.now() + 1) * 1000000n;
    const before = statOf(directory);
    try {
        const first = readClock(directory);
        for (let pause = 2;; pause = Math.min(2 * pause, 100)) {
            await (0,promises_.setTimeout)(pause);
            const nanoseconds = readClock(directory);
            if (nanoseconds === first && performance.now() < deadline)
                continue;
            const after = (0,external_node_fs_.lstatSync)((0,file_names/* encodeName */.aA)(directory), { bigint: true });
            if (before)
                trySetTimes(directory, before);
            return { nanoseconds, hasBirthtime: recordsBirthtime(after) };
        }
    }
    catch {
        // The disk is full or the directory is not writable, so wait for the longest possible tick.
        await (0,promises_.setTimeout)(MAX_TICK_MS);
        return { nanoseconds: ownTime, hasBirthtime: !!before && recordsBirthtime(before) };
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/recreate.js
// Recreates one file or symbolic link from a snapshot.







const SET_ID = 0o6000;
const rename = (from, to) => (0,remove/* renameWithRetry */.fU)((0,file_names/* encodeName */.aA)(from), (0,file_names/* encodeName */.aA)(to));
function tryChown(file, uid, gid) {
    try {
        (0,external_node_fs_.lchownSync)((0,file_names/* encodeName */.aA)(file), uid, gid);
        return true;
    }
    catch {
        return false;
    }
}
/** Returns whether anything had to change. */
function setOwnerAndMode(file, wanted) {
    const now = (0,file_names/* lstatIfPresent */.VO)(file);
    if (!now)
        return false;
    let { mode } = wanted;
    const ownerDiffers = now.uid !== wanted.uid || now.gid !== wanted.gid;
    if (ownerDiffers && !tryChown(file, wanted.uid, wanted.gid)) {
        // Only root may change the owner, but any member of a group may assign that group.
        tryChown(file, now.uid, wanted.gid);
        // A setuid or setgid file must not run as us instead. On a directory the bit only sets the
        // group of new files.
        if (!now.isDirectory())
            mode &= ~SET_ID;
    }
    if (now.isSymbolicLink() || (!ownerDiffers && (now.mode & 0o7777) === mode))
        return ownerDiffers;
    (0,external_node_fs_.chmodSync)((0,file_names/* encodeName */.aA)(file), mode);
    return true;
}
/**
 * Windows has separate link types for files and directories. Only a junction needs no privilege.
 */
function linkType(file, target) {
    if (process.platform !== 'win32' || !external_node_path_.isAbsolute(target))
        return undefined;
    const stats = (0,external_node_fs_.statSync)(external_node_path_.resolve(file, '..', target), { throwIfNoEntry: false });
    return stats?.isFile() ? undefined : 'junction';
}
/** Writes to a temporary name and then renames, so that a build never sees a partial file. */
function recreate(inode, file) {
    const partial = external_node_path_.join(external_node_path_.dirname(file), `.ci-guard-${(0,external_node_crypto_.randomUUID)()}`);
    const { linkTarget } = inode;
    try {
        if (linkTarget === undefined)
            writeCopy(inode.copy, partial);
        else
            (0,external_node_fs_.symlinkSync)((0,file_names/* encodeName */.aA)(linkTarget), (0,file_names/* encodeName */.aA)(partial), linkType(file, linkTarget));
        setTimes(partial, inode);
        setOwnerAndMode(partial, inode);
        rename(partial, file);
    }
    catch (error) {
        (0,remove/* removeTrees */.Ui)([partial]);
        throw error;
    }
}
const canRecreate = ({ kind, size, copy, linkTarget }) => kind === 'file' ? size === 0 || copy !== undefined : linkTarget !== undefined;

;// CONCATENATED MODULE: ./build/retry/cleaning/changes.js


/** Compression tools delete their input, both when they compress and when they decompress. */
const COMPRESSED = /\.(gz|bz2|xz|lzma|lz|zst|lz4|br|Z)$/;
/** What an attempt changed, found by comparing the files with the snapshot. Read-only. */
class Changes {
    snapshot;
    now;
    cleaned;
    /** A directory is removed only once it is empty. */
    toRemove = new Set();
    /** Hard links that are removed only while the file has another link. */
    extraLinks = new Set();
    /** Files to rename, because they may be incomplete but may also be the only copy. */
    toSetAside = new Set();
    /** Paths that still refer to their original file. */
    intact = new Set();
    /** For each file in the snapshot, a path that has its content. */
    sources = new Map();
    /** Files whose source is not yet one of their original paths. */
    moved = new Set();
    rewritten = new Set();
    /** Files whose inode the attempt changed in any way. */
    touched = new Set();
    /** Existing files that the attempt moved in from outside the targets. */
    movedIn = [];
    /** Files whose ctime changed, and that have no copy to compare with. */
    unverified = [];
    before;
    /** `cleaned` has the paths that `clean` removed, or would have removed if they still existed. */
    constructor(snapshot, now, cleaned) {
        this.snapshot = snapshot;
        this.now = now;
        this.cleaned = cleaned;
        this.before = snapshot.inventory;
        for (const inode of now.inodes())
            this.compare(inode);
        this.spareCompressedOriginals();
    }
    shouldRestore(file) {
        return !this.cleaned.has(file);
    }
    compare(now) {
        if (now.kind === 'directory') {
            if (this.isNewDirectory(now))
                this.toRemove.add(now.names[0]);
            return;
        }
        const before = this.snapshot.find(now);
        if (!before) {
            this.compareUnknown(now);
        }
        else if (!this.hasSameContent(before, now)) {
            if (!this.mayReuseInode(before, now))
                this.rewritten.add(before);
            for (const name of now.names)
                this.toRemove.add(name);
        }
        else if (!canRecreate(before) && now.kind === 'file' && this.mayReuseInode(before, now)) {
            // Files from one archive often have the same size and date, and there is no copy to compare.
            for (const name of now.names)
                this.toSetAside.add(name);
        }
        else {
            this.compareNames(before, now);
        }
    }
    /**
     * A new file can get the inode number of a deleted one. A later birthtime is no proof, since
     * overlayfs sets one when it copies a file up. NTFS never reuses a number.
     */
    mayReuseInode(before, now) {
        if (process.platform === 'win32' || before.birthtimeNs === now.birthtimeNs)
            return false;
        const hasOwnName = now.names.some((name) => this.before.byPath.get(name) === before);
        return !hasOwnName && this.snapshot.attemptStartFor(now).hasBirthtime;
    }
    /** Also true for an existing directory that was renamed. */
    isNewDirectory(now) {
        if (this.before.byPath.get(now.names[0])?.kind === 'directory')
            return false;
        const { nanoseconds, hasBirthtime } = this.snapshot.attemptStartFor(now);
        return !hasBirthtime || now.birthtimeNs >= nanoseconds || this.before.byId.has(now.id);
    }
    hasSameContent(before, now) {
        if (before.kind !== now.kind || before.linkTarget !== now.linkTarget)
            return false;
        if (now.kind === 'special')
            return true;
        if (before.size !== now.size || before.mtimeNs !== now.mtimeNs)
            return false;
        if (before.ctimeNs === now.ctimeNs || now.kind === 'link' || now.size === 0)
            return true;
        // The ctime changed: by a rename, a link, a chmod, or a write whose mtime was then reset.
        if (before.copy)
            return matchesCopy(before.copy, now.names[0]) === true;
        const isExplained = ['mode', 'uid', 'gid', 'nlink'].some((key) => before[key] !== now[key]) ||
            now.names.some((name) => this.before.byPath.get(name) !== before);
        if (!isExplained)
            this.unverified.push(now.names[0]);
        return true;
    }
    compareNames(before, now) {
        const isOwn = (name) => this.before.byPath.get(name) === before && this.shouldRestore(name);
        const others = now.names.filter((name) => !isOwn(name));
        if (!before.names.some((name) => this.shouldRestore(name))) {
            for (const name of others)
                this.toRemove.add(name);
            return;
        }
        const source = now.names.find(isOwn) ?? others.pop() ?? now.names[0];
        this.sources.set(before, source);
        if (!isOwn(source))
            this.moved.add(before);
        if (before.ctimeNs !== now.ctimeNs || before.mode !== now.mode)
            this.touched.add(before);
        for (const name of now.names.filter(isOwn))
            this.intact.add(name);
        for (const name of others)
            this.extraLinks.add(name);
    }
    /** An existing file that was moved in may be the only copy of an input. */
    compareUnknown(now) {
        const { nanoseconds: start, hasBirthtime } = this.snapshot.attemptStartFor(now);
        // NTFS gives a new file the birthtime of one that was just deleted from the same path.
        const inheritsBirth = process.platform === 'win32' &&
            this.before.byPath.get(now.names[0])?.birthtimeNs === now.birthtimeNs;
        const isNew = hasBirthtime ? now.birthtimeNs >= start || inheritsBirth : now.mtimeNs >= start;
        // Linking a file changes its ctime. Moving its parent directory does not.
        const isLinkedIn = now.nlink > now.names.length && now.ctimeNs >= start;
        // A write never sets an mtime in the future, but an archive from another time zone can.
        const wasWritten = now.mtimeNs >= start && now.mtimeNs <= now.ctimeNs;
        for (const name of now.names) {
            if (isNew)
                this.toRemove.add(name);
            else if (isLinkedIn)
                this.extraLinks.add(name);
            else if (wasWritten)
                this.toSetAside.add(name);
            else
                this.movedIn.push(name);
        }
    }
    /** After `gzip FILE`, the new file is all that remains of an original that has no copy. */
    spareCompressedOriginals() {
        const isLost = (file, inode) => inode.kind === 'file' &&
            !canRecreate(inode) &&
            !this.sources.has(inode) &&
            !this.now.byPath.has(file) &&
            this.shouldRestore(file);
        const lost = [...this.before.byPath].filter((pair) => isLost(...pair));
        const stems = new Set(lost.map(([file]) => file.replace(COMPRESSED, '')));
        for (const file of stems.size > 0 ? this.toRemove : []) {
            if (this.now.byPath.get(file)?.kind !== 'file')
                continue;
            if (!stems.has(file.replace(COMPRESSED, '')))
                continue;
            this.toRemove.delete(file);
            this.toSetAside.add(file);
        }
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/snapshot.js





function kindOf(stats) {
    if (stats.isDirectory())
        return 'directory';
    return stats.isFile() ? 'file' : stats.isSymbolicLink() ? 'link' : 'special';
}
const describeInode = (file, stats) => ({
    id: inodeOf(stats),
    names: [file],
    kind: kindOf(stats),
    dev: stats.dev,
    nlink: Number(stats.nlink),
    size: Number(stats.size),
    mode: Number(stats.mode) & 0o7777,
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    atimeNs: stats.atimeNs,
    mtimeNs: stats.mtimeNs,
    ctimeNs: stats.ctimeNs,
    birthtimeNs: stats.birthtimeNs,
    linkTarget: stats.isSymbolicLink() ? readLink(file) : undefined,
    copy: undefined,
});
/** Whether a file is unchanged between two listings, including its metadata. */
const isUnchanged = (before, now) => before.ctimeNs === now.ctimeNs && before.mtimeNs === now.mtimeNs && before.size === now.size;
/** The contents of some directories at one time, without protected paths and mounts. */
class Inventory {
    protectedPaths;
    beforeListing;
    /** A directory comes before its contents. */
    byPath = new Map();
    byId = new Map();
    /** Mount points found below a target. */
    mounts = new Set();
    /** Directories that are listed only because a target lies below them. */
    ancestors = new Set();
    mountTable = new platform_mounts/* Mounts */.n();
    /** `beforeListing` is called for each directory. */
    constructor(protectedPaths, beforeListing) {
        this.protectedPaths = protectedPaths;
        this.beforeListing = beforeListing;
    }
    addTree(entry) {
        const inode = this.add(entry.file);
        if (inode?.kind !== 'directory')
            return;
        this.beforeListing?.(inode);
        for (const child of childrenOf(entry, this.mountTable)) {
            if (child.isMount)
                this.mounts.add(child.file);
            else
                this.addTree(child);
        }
    }
    /** Adds the directories between `root` and `file`. */
    addAncestors(root, file) {
        const parent = external_node_path_.dirname(file);
        if (parent.length <= root.length || this.byPath.has(parent))
            return;
        this.addAncestors(root, parent);
        if (this.add(parent))
            this.ancestors.add(parent);
    }
    add(file) {
        const stats = statOf(file);
        if (!stats || this.byPath.has(file) || this.protectedPaths.covers(file, stats))
            return;
        let inode = describeInode(file, stats);
        // Some filesystems repeat inode numbers, so the number alone does not prove a hard link.
        const other = this.byId.get(inode.id);
        if (other && inode.kind !== 'directory' && inode.nlink > 1 && isUnchanged(other, inode)) {
            other.names.push(file);
            inode = other;
        }
        this.byId.set(inode.id, inode);
        this.byPath.set(file, inode);
        return inode;
    }
    isMountPoint(file) {
        if (this.byPath.get(file)?.kind !== 'directory')
            return false;
        const [stats, parent] = [file, external_node_path_.dirname(file)].map(file_names/* lstatIfPresent */.VO);
        return !!stats && !!parent && this.mountTable.isMountPoint(file, stats, parent);
    }
    inodes() {
        return [...new Set(this.byPath.values())];
    }
}
/** The contents of the `rollback` targets before an attempt. */
class Snapshot {
    inventory;
    /** The paths that `clean` would remove. */
    cleanable = new Set();
    root;
    targets;
    startByDevice = new Map();
    constructor({ root, targets, cleanTargets, protectedPaths }) {
        this.root = root;
        this.targets = new Set(targets.map(({ file }) => file));
        this.inventory = new Inventory(protectedPaths);
        for (const target of targets) {
            this.inventory.addAncestors(root, target.file);
            this.inventory.addTree(target);
        }
        const cleaned = new Set(cleanTargets.map(({ file }) => file));
        for (const file of cleaned.size > 0 ? this.inventory.byPath.keys() : []) {
            const inherits = this.cleanable.has(external_node_path_.dirname(file)) && !this.inventory.isMountPoint(file);
            if (inherits || cleaned.has(file))
                this.cleanable.add(file);
        }
    }
    /** Reuses the copies in `previous`. Returns the files that could not be copied. */
    async copyFiles(copies, previous, includeCleanable) {
        const needsCopy = (name) => includeCleanable || !this.cleanable.has(name);
        const files = this.inventory
            .inodes()
            .filter(({ kind, size, names }) => kind === 'file' && size > 0 && names.some(needsCopy));
        for (const file of files) {
            const earlier = previous?.inventory.byPath.get(file.names[0]);
            if (earlier?.id === file.id && isUnchanged(earlier, file))
                file.copy = earlier.copy;
        }
        await copies.update(files);
        return files.filter(({ copy }) => !copy);
    }
    /** Call this last, so that every later write has a newer timestamp than any in the snapshot. */
    async waitForClocks() {
        const { byPath } = this.inventory;
        const inTarget = [...this.targets].filter((file) => byPath.get(file)?.kind === 'directory');
        // The root's clock is used for directories that do not exist yet.
        for (const directory of [...inTarget, ...this.inventory.ancestors, this.root]) {
            const dev = (byPath.get(directory) ?? statOf(directory))?.dev;
            if (dev === undefined || this.startByDevice.has(dev))
                continue;
            if (directory === this.root && inTarget.length > 0)
                continue;
            this.startByDevice.set(dev, await waitForClockTick(directory));
        }
    }
    /** When the attempt began, by the clock of the filesystem that holds `inode`. */
    attemptStartFor({ dev }) {
        const [first = { nanoseconds: 0n, hasBirthtime: false }] = this.startByDevice.values();
        return this.startByDevice.get(dev) ?? first;
    }
    wasTarget(file) {
        return this.targets.has(file);
    }
    /** The snapshot's entry for the same file, or for a deleted one with the same inode number. */
    find(now) {
        const atPath = this.inventory.byPath.get(now.names[0]);
        if (atPath?.id === now.id)
            return atPath;
        // Some network filesystems assign a new inode number each time they load a file.
        const isRenumbered = atPath && isUnchanged(atPath, now);
        return this.inventory.byId.get(now.id) ?? (isRenumbered ? atPath : undefined);
    }
    /** Whether the attempt moved `file` from a `rollback` target into a `clean` target. */
    isMisplaced(file) {
        const stats = statOf(file);
        if (!stats || stats.isDirectory())
            return false;
        const before = this.find(describeInode(file, stats));
        return before?.mtimeNs === stats.mtimeNs && before.names.some((n) => !this.cleanable.has(n));
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/rollback.js
// Undoes an attempt's changes. It removes before it restores, since the disk may be full.











/** In UTF-16 units, so that with a suffix a name stays within 255 bytes. */
const MAX_STEM_LENGTH = 75;
/** An unused name next to `file`, such as `a.o.ci-guard-saved`. */
function unusedName(file, reason) {
    const stem = external_node_path_.join(external_node_path_.dirname(file), external_node_path_.basename(file).slice(0, MAX_STEM_LENGTH));
    for (let count = 1;; count++) {
        const name = `${stem}.ci-guard-${reason}${count > 1 ? `-${count}` : ''}`;
        if (!statOf(name))
            return name;
    }
}
/** Undoes the changes, and updates the sets in `Changes` as it goes. */
class Rollback {
    scope;
    result = {
        removed: [],
        restored: [],
        mounts: [],
        movedIn: [],
        setAside: [],
        rewritten: [],
        deleted: [],
        unverified: [],
        failures: [],
    };
    before;
    now;
    changes;
    mounts = new platform_mounts/* Mounts */.n();
    /** The inode IDs of the files restored so far. */
    placed = new Set();
    /** The current path of each directory in the snapshot. */
    directories = new Map();
    /** Directories that we made writable, with their original modes. */
    unlocked = [];
    constructor(snapshot, scope) {
        this.scope = scope;
        this.before = snapshot.inventory;
        this.now = new Inventory(scope.protectedPaths, (directory) => this.unlock(directory));
        this.directories.set(scope.root, scope.root);
        try {
            for (const target of scope.targets)
                this.now.addTree(target);
            for (const file of scope.misplaced)
                this.now.add(file);
            this.changes = new Changes(snapshot, this.now, scope.cleaned);
        }
        catch (error) {
            // Restore the modes of the directories that were made writable.
            this.finishDirectories();
            throw error;
        }
    }
    run() {
        const { moved, toSetAside, movedIn, unverified } = this.changes;
        Object.assign(this.result, { mounts: [...this.now.mounts], movedIn, unverified });
        try {
            this.removeAdded();
            // Each rename may empty a directory that the attempt made.
            const renames = moved.size + toSetAside.size > 0;
            this.renameConflicts();
            if (renames)
                this.removeAdded();
            for (const [file, inode] of this.before.byPath)
                this.restore(file, inode);
            if (renames)
                this.removeAdded();
            this.finishFiles();
            if (this.scope.misplaced.length > 0 && this.result.failures.length === 0) {
                this.scope.finishCleaning(new Set(this.result.setAside));
            }
        }
        finally {
            this.finishDirectories();
        }
    }
    /** Records a failure and continues, so that the other paths are still restored. */
    tryFor(file, work) {
        try {
            work();
        }
        catch (error) {
            if (!(0,errors/* isExpectedError */.BI)(error))
                throw error;
            this.result.failures.push({ file, error });
        }
    }
    unlock(directory) {
        try {
            if ((0,remove/* makeWritable */.Le)(directory.names[0], directory))
                this.unlocked.push(directory);
        }
        catch {
            // On a read-only filesystem, there is nothing to undo either.
        }
    }
    removeAdded() {
        const { toRemove, extraLinks } = this.changes;
        const toVisit = new Set();
        for (let file of [...toRemove, ...extraLinks]) {
            for (; this.now.byPath.has(file) && !toVisit.has(file); file = external_node_path_.dirname(file)) {
                toVisit.add(file);
            }
        }
        // A mount point that is a target is not entered from its parent.
        const mounts = new Set(this.scope.targets.filter((t) => t.isMount).map(({ file }) => file));
        const roots = [...toVisit].filter((file) => {
            const parent = external_node_path_.dirname(file);
            return !mounts.has(file) && (mounts.has(parent) || !toVisit.has(parent));
        });
        const { failures } = (0,remove/* removeTrees */.Ui)(roots, {
            skip: (file) => !toVisit.has(file),
            shouldRemove: (file, { nlink }) => extraLinks.has(file)
                ? nlink > 1
                : toRemove.has(file) && !this.scope.protectedPaths.isRequired(file),
            onRemoved: (file) => this.result.removed.push(file),
        });
        for (const failure of failures)
            this.result.failures.push(failure);
        // File paths may be reused from here on. Only directories that were not yet empty remain.
        extraLinks.clear();
        const done = [...this.result.removed, ...failures.map(({ file }) => file)];
        for (const file of done)
            toRemove.delete(file);
        for (const file of mounts)
            toRemove.delete(file);
    }
    /** Renames the files that cannot stay at their current path. */
    renameConflicts() {
        const { toSetAside, sources, moved } = this.changes;
        for (const file of toSetAside) {
            this.tryFor(file, () => {
                const to = unusedName(this.findConflict(file) ?? file, 'saved');
                rename(file, to);
                this.result.setAside.push(to);
            });
        }
        // Two files may have swapped names, or one may be inside a directory that has its name.
        for (const [inode, file] of sources) {
            const conflict = moved.has(inode) && this.findConflict(file);
            if (!conflict)
                continue;
            this.tryFor(file, () => {
                const to = unusedName(external_node_path_.join(external_node_path_.dirname(conflict), external_node_path_.basename(file)), 'moved');
                rename(file, to);
                sources.set(inode, to);
            });
        }
    }
    /** The snapshot path that is now occupied by something else: `file`, or one of its parents. */
    findConflict(file) {
        for (let each = file; each.length > this.scope.root.length; each = external_node_path_.dirname(each)) {
            const before = this.before.byPath.get(each);
            if (before)
                return each === file || before.kind !== 'directory' ? each : undefined;
        }
        return undefined;
    }
    /** Parents come first and are checked to be directories, so this never writes through a link. */
    restore(file, inode) {
        const parent = this.directories.get(external_node_path_.dirname(file));
        if (parent === undefined)
            return;
        const to = parent === external_node_path_.dirname(file) ? file : external_node_path_.join(parent, external_node_path_.basename(file));
        this.tryFor(file, () => {
            if (inode.kind === 'directory')
                this.restoreDirectory(file, inode, to);
            else if (this.changes.shouldRestore(file) && !this.changes.intact.has(to))
                this.restoreFile(inode, to);
        });
    }
    restoreDirectory(file, inode, to) {
        const stats = statOf(to);
        if (this.isOffLimits(to, inode))
            return;
        if (!stats?.isDirectory()) {
            if (!this.changes.shouldRestore(file))
                return;
            if (stats && this.before.ancestors.has(file)) {
                throw new errors/* GuardError */.U$('it is no longer a directory, and "rollback" does not cover it');
            }
            to = this.chooseDestination(to);
            (0,external_node_fs_.mkdirSync)((0,file_names/* encodeName */.aA)(to));
        }
        this.directories.set(file, to);
    }
    restoreFile(inode, to) {
        const { sources, moved, rewritten, touched } = this.changes;
        const stats = statOf(to);
        const source = sources.get(inode);
        if (this.isOffLimits(to, inode))
            return;
        // A bind mount can show one file under two paths.
        if (stats && this.placed.has(inodeOf(stats)))
            return;
        if (source === undefined && !canRecreate(inode)) {
            const wasRewritten = rewritten.has(inode) || this.now.byPath.has(to);
            this.result[wasRewritten ? 'rewritten' : 'deleted'].push(to);
            return;
        }
        // On a case-insensitive filesystem, a file renamed from `a` to `A` is found under both.
        const isSameFile = moved.has(inode) && stats && inodeOf(stats) === inode.id;
        if (!isSameFile)
            to = this.chooseDestination(to);
        if (source === undefined) {
            recreate(inode, to);
        }
        else if (moved.has(inode)) {
            const sourceParent = external_node_path_.dirname(source);
            const sourceParentStats = (0,file_names/* lstatIfPresent */.VO)(sourceParent);
            if (sourceParentStats)
                (0,remove/* whileWritable */.Ob)(sourceParent, sourceParentStats, () => rename(source, to));
            moved.delete(inode);
        }
        else {
            (0,external_node_fs_.linkSync)((0,file_names/* encodeName */.aA)(source), (0,file_names/* encodeName */.aA)(to));
        }
        if (source === undefined || !statOf(source) || isSameFile)
            sources.set(inode, to);
        touched.add(inode);
        const restored = statOf(to);
        if (restored)
            this.placed.add(inodeOf(restored));
    }
    /** Whether `file` became protected or was mounted over after the snapshot. */
    isOffLimits(file, inode) {
        const [stats, parent] = [file, external_node_path_.dirname(file)].map(file_names/* lstatIfPresent */.VO);
        if (this.scope.protectedPaths.covers(file, stats))
            return true;
        if (!stats || !parent || !this.mounts.isMountPoint(file, stats, parent))
            return false;
        const exact = statOf(file);
        const isNewMount = this.now.mounts.has(file) && !this.before.mounts.has(file);
        return isNewMount || !exact || inodeOf(exact) !== inode.id;
    }
    /** Anything still at `file` must not be removed, so the original is restored next to it. */
    chooseDestination(file) {
        const to = statOf(file) ? unusedName(file, 'saved') : file;
        this.result[to === file ? 'restored' : 'setAside'].push(to);
        return to;
    }
    finishFiles() {
        const { sources, moved, touched } = this.changes;
        const restored = new Set(this.result.restored);
        for (const [inode, file] of sources) {
            if (moved.has(inode)) {
                this.result.setAside.push(file);
            }
            else if (touched.has(inode)) {
                this.tryFor(file, () => {
                    if (setOwnerAndMode(file, inode) && !restored.has(file))
                        this.result.restored.push(file);
                    // The next snapshot reuses the copy if the file is still as it is now.
                    const stats = statOf(file);
                    if (!stats)
                        return;
                    const { id, mtimeNs, ctimeNs } = describeInode(file, stats);
                    Object.assign(inode, { id, mtimeNs, ctimeNs });
                });
            }
        }
    }
    /** Runs last, children first: a change in a directory needs write access and sets its mtime. */
    finishDirectories() {
        const wanted = new Map(this.unlocked.map((directory) => [directory.names[0], directory]));
        for (const file of this.result.removed)
            wanted.delete(file);
        const created = new Set(this.result.restored);
        for (const [file, at] of this.directories) {
            const inode = this.before.byPath.get(file);
            if (inode && (!this.before.ancestors.has(file) || created.has(at)))
                wanted.set(at, inode);
        }
        for (const [file, inode] of [...wanted].sort(([a], [b]) => b.length - a.length)) {
            const stats = statOf(file);
            if (!stats?.isDirectory())
                continue;
            if (stats.mtimeNs !== inode.mtimeNs)
                trySetTimes(file, inode);
            this.tryFor(file, () => setOwnerAndMode(file, inode));
        }
    }
}
/** Restores the targets to the snapshot. System errors are returned in `failures`, not thrown. */
function rollBack(snapshot, scope) {
    const rollback = new Rollback(snapshot, scope);
    rollback.run();
    return rollback.result;
}

// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.js + 7 modules
var esm = __webpack_require__(33581);
;// CONCATENATED MODULE: ./build/retry/cleaning/search.js
// Parses the globs of `clean`, `rollback` and `keep`, and finds what they match. Every search walks
// down from the working directory, so no glob can match anything outside it.







const SYNTAX = { dot: true, nobrace: true, nocomment: true, nonegate: true };
const split = (text) => text.split('/').filter((part) => part !== '' && part !== '.');
/** One brace alternative of one input line. It is matched only against entries from a search. */
class Glob {
    line;
    matcher;
    /** The segments before the first wildcard, if there are any. */
    literalPrefix;
    hasGlobstar;
    directoriesOnly;
    anyDepth;
    /** `line` is what the user typed. */
    constructor(line, pattern, isKeep) {
        this.line = line;
        const segments = split(pattern);
        // Keeping everything in a directory means keeping the directory.
        while (isKeep && segments.length > 1 && segments.at(-1) === '**')
            segments.pop();
        // Where case may or may not matter, choose the option that deletes less.
        const options = { ...SYNTAX, nocase: isKeep ? IGNORES_CASE : process.platform === 'win32' };
        const wildcard = segments.findIndex((segment) => new esm.Minimatch(segment, SYNTAX).hasMagic());
        const fixed = wildcard < 0 ? segments : segments.slice(0, wildcard);
        this.matcher = new esm.Minimatch(segments.join('/'), options);
        this.literalPrefix = new esm.Minimatch(fixed.join('/'), options);
        this.hasGlobstar = this.matcher.set.flat().includes(esm/* GLOBSTAR */.ZN);
        this.directoriesOnly = !isKeep && pattern.endsWith('/');
        this.anyDepth = isKeep && !/\/./.test(pattern);
    }
    matches({ relative, name, kind }) {
        if (this.directoriesOnly && kind !== 'directory')
            return false;
        return this.matcher.match(this.anyDepth ? name : relative);
    }
    /** Whether the glob could match something inside `directory`. */
    mayMatchInside({ relative }) {
        const isLongEnough = this.hasGlobstar || relative.split('/').length < this.depth;
        return isLongEnough && this.matcher.match(relative, true);
    }
    /** Whether the glob names this entry without a wildcard, as its target or as a parent of it. */
    namesLiterally({ relative }) {
        return this.literalPrefix.match(relative, true);
    }
    /** Not under `**`, where a cycle of links would never end. */
    followsLink(link) {
        return this.mayMatchInside(link) && (!this.hasGlobstar || this.namesLiterally(link));
    }
    get depth() {
        return this.matcher.set[0]?.length ?? 0;
    }
}
/** The line as a pattern relative to the working directory, with forward slashes. */
function relativePattern(line, root) {
    const withSlashes = (text) => text.replaceAll(external_node_path_.sep, '/');
    if (!external_node_path_.isAbsolute(line) && !/^~([\\/]|$)/.test(line))
        return withSlashes(line);
    const absolute = (0,paths/* resolveUserPath */.T8)(line);
    const base = [root.given, root.real].find((directory) => (0,paths/* isWithin */.UO)(directory, absolute));
    if (base === undefined)
        return '..';
    const trailingSlash = withSlashes(line).endsWith('/') ? '/' : '';
    return `./${withSlashes(external_node_path_.relative(base, absolute))}${trailingSlash}`;
}
/** Why a pattern is too dangerous to use, if it is. */
function whyUnsafe(pattern, isKeep) {
    const segments = split(pattern);
    if (segments.includes('..')) {
        return 'Paths must be inside the working directory and cannot contain ".."';
    }
    if (segments.length === 0 || (!isKeep && segments.every((segment) => /^\*+$/.test(segment)))) {
        return 'It matches the whole working directory. Use a path inside it';
    }
    return !isKeep && segments.some(isGit)
        ? 'A .git directory is never cleaned or rolled back'
        : undefined;
}
/** Returns one glob for each brace alternative. Throws for a dangerous line. */
function parseGlobs(input, line, root) {
    const invalid = (why) => new errors/* UsageError */.eb(`"${input}" cannot include ${(0,platform_text/* quote */.hD)(line)}. ${why}.`);
    if (line.startsWith('!'))
        throw invalid('"!" patterns are not supported. List the paths to preserve in "keep"');
    const isKeep = input === 'keep' || input === 'keep-if-present';
    const whole = relativePattern(line, root);
    const patterns = (0,esm.braceExpand)(whole || '.');
    for (const pattern of patterns) {
        const problem = whyUnsafe(pattern, isKeep);
        if (problem)
            throw invalid(problem);
    }
    // A name such as `[id]` also matches literally.
    if (/[[{(\\]/.test(whole))
        patterns.push((0,esm/* escape */.ih)(whole));
    return patterns.map((pattern) => new Glob(line, pattern, isKeep));
}
/**
 * Only a glob that names a mount point literally may enter it. A mounted file cannot be removed.
 */
const allowedAt = (entry, globs) => entry.isMount
    ? globs.filter((glob) => entry.kind === 'directory' && glob.namesLiterally(entry))
    : globs;
/**
 * Finds the targets of `clean` or `rollback`. A path for which `wasTarget` is true always matches.
 */
function findTargets(root, allGlobs, wasTarget = () => false) {
    const mounts = new platform_mounts/* Mounts */.n();
    const found = { matches: [], links: [], mounts: [] };
    const unmatched = new Set(allGlobs.map(({ line }) => line));
    const search = (directory, globs, inTarget) => {
        for (const entry of childrenOf(directory, mounts)) {
            if (isGit(entry.name))
                continue;
            const allowed = allowedAt(entry, globs);
            const reaches = (glob) => glob.matches(entry) || glob.mayMatchInside(entry);
            if (allowed.length === 0 && globs.some(reaches))
                found.mounts.push(entry);
            for (const glob of globs)
                if (glob.matches(entry))
                    unmatched.delete(glob.line);
            const covered = inTarget && !entry.isMount;
            const matched = allowed.some((glob) => glob.matches(entry)) || (!entry.isMount && wasTarget(entry.file));
            if (matched && !covered)
                found.matches.push(entry);
            if (entry.kind === 'file')
                continue;
            const deeper = allowed.filter((glob) => glob.mayMatchInside(entry));
            if (entry.kind === 'directory') {
                if (deeper.length > 0)
                    search(entry, deeper, matched || covered);
            }
            else if (!matched && !covered && allowed.some((glob) => glob.namesLiterally(entry))) {
                found.links.push(entry);
            }
        }
    };
    if (allGlobs.length > 0)
        search(rootEntry(root), allGlobs, false);
    return { ...found, unmatched: [...unmatched] };
}
/**
 * Searches the paths in `keep` and everything that `cleaning` matches. Unlike cleaning, `keep`
 * follows links and enters mounts, since a path there can lead back into a cleaned directory.
 */
function findKept(root, keep, cleaning) {
    const mounts = new platform_mounts/* Mounts */.n();
    const found = { matches: [], matched: new Set(), repositories: [] };
    const search = (directory, globs, inTarget) => {
        for (const entry of childrenOf(directory, mounts)) {
            const matching = keep.filter((glob) => glob.matches(entry));
            for (const glob of matching)
                found.matched.add(glob);
            if (matching.length > 0)
                found.matches.push(entry);
            if (isGit(entry.name)) {
                if (inTarget)
                    found.repositories.push(entry);
            }
            else if (entry.kind === 'link') {
                if (keep.some((glob) => glob.followsLink(entry)))
                    search(entry, [], false);
            }
            else if (entry.kind === 'directory') {
                const allowed = allowedAt(entry, globs);
                const atRisk = (inTarget && !entry.isMount) || allowed.some((glob) => glob.matches(entry));
                const deeper = allowed.filter((glob) => glob.mayMatchInside(entry));
                if (atRisk || deeper.length > 0 || keep.some((glob) => glob.mayMatchInside(entry))) {
                    search(entry, deeper, atRisk);
                }
            }
        }
    };
    search(rootEntry(root), cleaning, false);
    return found;
}

;// CONCATENATED MODULE: ./build/retry/cleaning/cleaner.js















const exists = (file) => (0,external_node_fs_.existsSync)((0,file_names/* encodeName */.aA)(file));
/** Applies `clean`, `rollback` and `keep` between attempts. */
class Cleaner {
    options;
    root;
    globs;
    copies;
    log;
    repositories = new Repositories();
    attempt = 0;
    /** As of the last `beforeAttempt`. */
    kept = [];
    unmatched = [];
    protectedPaths;
    ownFiles = [];
    snapshot;
    /** Rejects a dangerous pattern at once, rather than after an hour's build. */
    constructor(cwd, options, reporter) {
        this.options = options;
        this.root = (0,file_names/* realPath */.Ye)(cwd);
        this.log = new CleaningLog(this.root, reporter);
        const parse = (input, lines = []) => lines.flatMap((line) => parseGlobs(input, line, { given: cwd, real: this.root }));
        this.globs = {
            clean: parse('clean', options.clean),
            rollback: parse('rollback', options.rollback),
            keep: parse('keep', options.keep),
            'keep-if-present': parse('keep-if-present', options.keepIfPresent),
        };
        this.copies = new CopyStore(options.tempDir, options.rollbackLimit, options.signal);
        this.protectedPaths = new ProtectedPaths(this.root);
        const { matches, links } = findTargets(this.root, this.globs.rollback);
        const isNamedLiterally = (entry) => this.globs.rollback.some((glob) => glob.namesLiterally(entry));
        const link = [...links, ...matches].find((entry) => entry.kind === 'link' && isNamedLiterally(entry));
        if (link) {
            throw new errors/* UsageError */.eb(`"rollback" cannot follow ${(0,platform_text/* quote */.hD)(link.relative)}, which is a symbolic link. ` +
                'Use the real path, and set "working-directory" to a directory that contains it.');
        }
    }
    /** Records the protected paths, and takes the snapshot for `rollback`. */
    async beforeAttempt() {
        // Nothing is cleaned after the last attempt, which may need the space that the copies take.
        if (++this.attempt === this.options.maxAttempts) {
            this.close();
            return;
        }
        if (Object.values(this.globs).flat().length === 0)
            return;
        this.protectedPaths = new ProtectedPaths(this.root);
        const found = this.search();
        if (this.attempt === 1)
            await this.repositories.begin(pathsOf(found.repositories));
        const { kept, unmatched, repositories } = this.protect(found);
        this.unmatched = unmatched;
        // A dangling symbolic link must not count as a kept path that was removed.
        this.kept = kept.filter(exists);
        if (this.globs.rollback.length === 0)
            return;
        this.repositories.recordHeads(repositories);
        const snapshot = new Snapshot({
            root: this.root,
            targets: findTargets(this.root, this.globs.rollback).matches,
            cleanTargets: findTargets(this.root, this.globs.clean).matches,
            protectedPaths: this.protectedPaths,
        });
        const uncopied = await snapshot.copyFiles(this.copies, this.snapshot, unmatched.length > 0);
        await snapshot.waitForClocks();
        this.snapshot = snapshot;
        if (uncopied.length > 0 && !this.options.signal.aborted)
            this.log.uncopied(uncopied);
    }
    checkKept() {
        const gone = this.kept.filter((file) => !exists(file));
        if (gone.length === 0)
            return;
        throw new errors/* GuardError */.U$(`the command or "before-retry" removed ${this.log.quotePaths(gone)}, which is listed in ` +
            '"keep". Another attempt would fail without it.');
    }
    /** Also protects `ownFiles`, which are absolute paths. Synchronous, so never interrupted. */
    clean(ownFiles) {
        const isUsed = { clean: this.globs.clean.length > 0, rollback: this.globs.rollback.length > 0 };
        if (!isUsed.clean && !isUsed.rollback)
            return;
        this.ownFiles = ownFiles;
        try {
            if ((0,file_names/* realPath */.Ye)(this.root) !== this.root) {
                throw new errors/* GuardError */.U$('the working directory was replaced by a symbolic link.');
            }
            const now = this.protect(this.search());
            const unmatched = now.unmatched.filter((line) => this.unmatched.includes(line));
            if (unmatched.length > 0)
                this.log.unmatchedKeep(unmatched, isUsed);
            this.apply(isUsed.clean && unmatched.length === 0, now.repositories);
        }
        catch (error) {
            if (!(0,errors/* isSystemError */.Or)(error))
                throw error;
            throw new errors/* GuardError */.U$(`cleaning could not finish: ${(0,errors/* messageOf */.bD)(error)}.`);
        }
    }
    close() {
        this.snapshot = undefined;
        this.copies.close();
    }
    search() {
        const { clean, rollback, keep, 'keep-if-present': optional } = this.globs;
        return findKept(this.root, [...keep, ...optional], [...clean, ...rollback]);
    }
    /** Adds the paths that need protection now to those recorded before the attempt. */
    protect(found) {
        const kept = pathsOf(found.matches);
        const repositories = this.repositories.filterPreexisting(pathsOf(found.repositories));
        this.protectedPaths.add([...kept, ...repositories, ...this.ownFiles]);
        const { keep } = this.globs;
        const matched = new Set(keep.filter((glob) => found.matched.has(glob)).map(({ line }) => line));
        const unmatched = (this.options.keep ?? []).filter((line) => !matched.has(line));
        return { kept, unmatched, repositories };
    }
    /** `.git` is never rolled back, so restored files would not match the new commit. */
    protectChangedCheckouts(repositories, targets) {
        const checkouts = repositories
            .filter((git) => this.repositories.hasChanged(git))
            .map((git) => external_node_path_.dirname(git))
            .filter((checkout) => targets.some(({ file }) => (0,paths/* isWithin */.UO)(file, checkout)))
            .filter((checkout) => !this.protectedPaths.covers(checkout));
        this.protectedPaths.add(checkouts);
        this.log.changedCheckouts(checkouts);
    }
    apply(cleaning, repositories) {
        const misplaced = [];
        const failures = [];
        if (cleaning) {
            const targets = findTargets(this.root, this.globs.clean);
            const removal = this.remove(targets, (file) => {
                const isMisplaced = this.snapshot?.isMisplaced(file) ?? false;
                if (isMisplaced)
                    misplaced.push(file);
                return isMisplaced;
            });
            this.log.unmatchedClean(targets.unmatched);
            this.log.removal('clean', targets, removal);
            failures.push(['clean', removal.failures]);
        }
        const { snapshot } = this;
        if (snapshot) {
            const targets = findTargets(this.root, this.globs.rollback, (f) => snapshot.wasTarget(f));
            this.protectChangedCheckouts(repositories, targets.matches);
            const result = rollBack(snapshot, {
                root: this.root,
                targets: targets.matches,
                misplaced,
                finishCleaning: (spared) => {
                    const rest = this.remove(findTargets(this.root, this.globs.clean), (f) => spared.has(f));
                    failures.push(['clean', rest.failures]);
                },
                cleaned: cleaning ? snapshot.cleanable : new Set(),
                protectedPaths: this.protectedPaths,
            });
            this.log.removal('rollback', targets, result);
            this.log.restoration(result);
            const wasCovered = (git) => snapshot.inventory.byPath.has(external_node_path_.dirname(git));
            this.log.deletedRepositories(this.repositories.deleted().filter(wasCovered));
            failures.push(['rollback', result.failures]);
        }
        for (const [action, list] of failures.reverse()) {
            if (!list[0])
                continue;
            const files = this.log.quotePaths([...new Set(list.map(({ file }) => file))]);
            const verb = action === 'clean' ? 'remove' : 'restore';
            throw new errors/* GuardError */.U$(`"${action}" could not ${verb} ${files}: ${(0,errors/* messageOf */.bD)(list[0].error)}.`);
        }
    }
    remove({ matches }, spare) {
        const mountTable = new platform_mounts/* Mounts */.n();
        // A mount point cannot be removed, only emptied.
        const roots = matches.flatMap((entry) => entry.isMount ? childrenOf(entry, mountTable) : entry);
        const removed = [];
        const { mounts, failures } = (0,remove/* removeTrees */.Ui)(pathsOf(roots), {
            skip: (file, stats) => this.protectedPaths.covers(file, stats),
            shouldRemove: (file) => !this.protectedPaths.isRequired(file) && !spare(file),
            onRemoved: (file) => removed.push(file),
        });
        return { removed, mounts, failures };
    }
}

// EXTERNAL MODULE: ./node_modules/which/which.js
var which = __webpack_require__(26848);
;// CONCATENATED MODULE: ./build/retry/scripts.js
// Saves `command`, `verify` and `before-retry` as script files, and builds their command lines as
// the runner does for a `run` step.




/** By default, PowerShell turns every script failure into exit code 1. */
const RUN_PS1 = ". '{0}'; if (-not $?) { exit $(if ($LASTEXITCODE) { $LASTEXITCODE } else { 1 }) }";
const TEMPLATES = new Map([
    ['bash', 'bash --noprofile --norc -e -o pipefail {0}'],
    ['sh', 'sh -e {0}'],
    ['python', 'python {0}'],
    ['pwsh', `pwsh -command "${RUN_PS1}"`],
    ['powershell', `powershell -command "${RUN_PS1}"`],
    ['cmd', 'cmd /D /E:ON /V:OFF /S /C "CALL "{0}""'],
]);
const EXTENSIONS = new Map([
    ['bash', '.sh'],
    ['sh', '.sh'],
    ['python', '.py'],
    ['pwsh', '.ps1'],
    ['powershell', '.ps1'],
    ['cmd', '.cmd'],
]);
function fileContent(extension, script) {
    if (extension === '.cmd')
        return `@echo off\n${script}\n`.replaceAll('\n', '\r\n');
    if (extension !== '.ps1')
        return `${script}\n`;
    // Without a byte-order mark, Windows PowerShell reads a script in the system's code page.
    return [
        "\ufeff$ErrorActionPreference = 'stop'",
        script,
        'if (Test-Path -LiteralPath variable:\\LASTEXITCODE) { exit $LASTEXITCODE }\n',
    ].join('\n');
}
/** As in the runner, only double quotes group words. */
const splitWords = (template) => (template.match(/(?:\\"|"(?:\\"|[^"])*"|\S)+/g) ?? []).map((word) => word.replace(/\\"|"/g, (mark) => (mark === '"' ? '' : '"')));
function parseShell(input) {
    const template = TEMPLATES.get(input.toLowerCase()) ?? input;
    const [program = '', ...args] = splitWords(template);
    if (!args.some((arg) => arg.includes('{0}'))) {
        throw new errors/* UsageError */.eb(`"shell" cannot be ${(0,platform_text/* quote */.hD)(input)}. Use one of ${[...TEMPLATES.keys()].join(', ')}, or a ` +
            `command with {0} in place of the script's path, such as "perl {0}".`);
    }
    const name = external_node_path_.win32.basename(program.toLowerCase(), '.exe');
    const extension = EXTENSIONS.get(name) ?? '';
    // cmd.exe has quoting rules of its own, so it gets its arguments as they were typed.
    const verbatim = name === 'cmd';
    const words = verbatim ? [template.replace(/^("[^"]*"|\S+)\s+/, '')] : args;
    const fill = (word, file) => {
        const inQuotes = extension === '.ps1' && word.includes("'{0}'");
        // PowerShell also treats curly quotes as quotes.
        return word.split('{0}').join(inQuotes ? file.replace(/['\u2018-\u201b]/g, '$&$&') : file);
    };
    return {
        extension,
        fileContent: (script) => fileContent(extension, script),
        command: (file) => ({ program, args: words.map((word) => fill(word, file)), verbatim }),
    };
}
function chooseShell(input) {
    if (input !== undefined)
        return parseShell(input);
    const [preferred, fallback] = process.platform === 'win32' ? ['pwsh', 'powershell'] : ['bash', 'sh'];
    return parseShell(which.sync(preferred, { nothrow: true }) ? preferred : fallback);
}
/** Saves every script up front, since attempt 1 may fill the disk that `before-retry` frees. */
function prepareScripts(options, temp) {
    const shell = chooseShell(options.shell);
    const prepare = (name, script) => {
        const save = () => {
            try {
                return shell.command(temp.ensure(name + shell.extension, shell.fileContent(script)));
            }
            catch (error) {
                throw new errors/* GuardError */.U$(`The "${name}" script could not be saved: ${(0,errors/* messageOf */.bD)(error)}.`);
            }
        };
        save();
        return save;
    };
    const { command, verify, beforeRetry } = options;
    return {
        command: typeof command === 'string'
            ? prepare('command', command)
            : () => ({ program: command[0], args: command.slice(1) }),
        verify: verify === undefined ? undefined : prepare('verify', verify),
        beforeRetry: beforeRetry === undefined ? undefined : prepare('before-retry', beforeRetry),
    };
}

// EXTERNAL MODULE: ./build/platform/encoding.js
var encoding = __webpack_require__(38377);
;// CONCATENATED MODULE: ./build/retry/temp-files.js
// The temporary files of one run: the scripts, and each attempt's GITHUB_OUTPUT and similar files.







/** They share a name prefix instead of a directory, which could not be created on a full disk. */
class TempFiles {
    directory;
    paths = new Set();
    prefix = `ci-guard-${(0,external_node_crypto_.randomUUID)()}-`;
    constructor(directory) {
        this.directory = directory;
    }
    pathOf(name) {
        return external_node_path_.resolve(this.directory, this.prefix + name);
    }
    /** Writes the file, unless it is still there from an earlier call. */
    ensure(name, content) {
        const file = this.pathOf(name);
        this.paths.add(file);
        if ((0,external_node_fs_.existsSync)(file))
            return file;
        (0,paths/* ensureDirectory */.EA)(this.directory);
        (0,external_node_fs_.writeFileSync)(file, content, { flag: 'wx' });
        return file;
    }
    /** On Windows, a file that a background process has open stays. That is not an error. */
    removeAll() {
        (0,remove/* removeTrees */.Ui)([...this.paths]);
    }
}
const KEY_VALUE_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV'];
const VARIABLES = [...KEY_VALUE_FILES, 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
/** An unterminated `name<<END` would swallow every later value, including our outputs. */
function withoutUnfinishedValue(text) {
    let open;
    for (const { 0: raw, index } of text.matchAll(/[^\n]+/g)) {
        const line = raw.replace(/\r$/, '');
        if (open) {
            if (line === open.delimiter)
                open = undefined;
            continue;
        }
        const delimiter = /^[^=]*?<<(.*)/.exec(line)?.[1];
        if (delimiter !== undefined)
            open = { delimiter, at: index };
    }
    return text.slice(0, open?.at);
}
/** One script's private GITHUB_OUTPUT, GITHUB_ENV, GITHUB_PATH and GITHUB_STEP_SUMMARY. */
class StepFiles {
    stepEnv;
    /** Environment variables that point to the private files. */
    env = {};
    constructor(owner, stepEnv, temp) {
        this.stepEnv = stepEnv;
        for (const variable of VARIABLES.filter((name) => stepEnv[name])) {
            const name = `${owner}-${variable.toLowerCase()}`;
            this.env[variable] = temp.pathOf(name);
            try {
                temp.ensure(name, '');
            }
            catch (error) {
                // On a full disk, a command that needs the file reports the error itself.
                if (!(0,errors/* isSystemError */.Or)(error))
                    throw error;
            }
        }
    }
    /** Appends the private files to the step's real ones. */
    publish(succeeded) {
        for (const [variable, copy] of Object.entries(this.env)) {
            const target = this.stepEnv[variable];
            if (!target || !(0,external_node_fs_.existsSync)(copy))
                continue;
            let bytes = Buffer.alloc(0);
            (0,remove/* retryWhileHeld */.Jm)(() => (bytes = (0,external_node_fs_.readFileSync)(copy)));
            // Windows PowerShell's `>>` writes UTF-16, which cannot share a file with our UTF-8.
            let text = (0,encoding/* decodeRaw */.Dq)(bytes);
            if (!succeeded && KEY_VALUE_FILES.includes(variable))
                text = withoutUnfinishedValue(text);
            if (text !== '')
                (0,external_node_fs_.appendFileSync)(target, text.endsWith('\n') ? text : `${text}\n`);
        }
    }
}

;// CONCATENATED MODULE: ./build/retry/retry.js



















/** The exit code that `timeout` and `env` use for their own errors. */
const INTERNAL_ERROR_CODE = 125;
function findWorkingDirectory(input = '.') {
    const directory = (0,paths/* resolveUserPath */.T8)(input);
    if ((0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return directory;
    throw new errors/* UsageError */.eb(`The working directory ${(0,platform_text/* quote */.hD)(directory)} does not exist or is not a directory.`);
}
/** Throws the reason if the failed attempt must not be retried. */
function checkCanRetry({ status, verdict }, { options, cwd }) {
    if (status.kind === 'not-started')
        throw new errors/* GuardError */.U$('the program could not be started.');
    const reason = verdict && whyNotRetry(options.retryOn, status, verdict);
    if (reason)
        throw new errors/* GuardError */.U$(reason);
    const { stdin } = options.streams;
    if (stdin instanceof ReplayedInput) {
        if (stdin.readError)
            throw new errors/* GuardError */.U$('another attempt would get incomplete standard input.');
        if (!stdin.replayable) {
            throw new errors/* GuardError */.U$(`standard input is larger than the ${MAX_REPLAY_MIB} MiB limit of --replay-stdin. ` +
                `Save it to a file, and redirect inside the command: -- sh -c 'COMMAND < FILE'`);
        }
    }
    if (!(0,external_node_fs_.existsSync)(cwd))
        throw new errors/* GuardError */.U$(`the working directory ${(0,platform_text/* quote */.hD)(cwd)} no longer exists.`);
}
async function waitBeforeRetry(attempt, { options, reporter }) {
    const delay = delayAfter(attempt, options);
    if (delay > 0)
        reporter.info(`ci-guard: retrying in ${(0,units/* formatDuration */.a3)(delay)}`);
    await (0,promises_.setTimeout)(delay, undefined, { signal: options.signal });
}
/** A signal that arrives during synchronous work, such as cleaning, needs the event loop to run. */
async function throwIfCancelled(signal) {
    // The first iteration may end before the loop has polled for signals.
    await (0,promises_.setImmediate)();
    await (0,promises_.setImmediate)(undefined, { signal });
}
/** Its step files are never published, so it changes nothing for later steps. */
async function runBeforeRetry(context, attempt, temp) {
    const script = context.scripts.beforeRetry?.();
    if (!script)
        return;
    await throwIfCancelled(context.options.signal);
    const files = new StepFiles('before-retry', context.options.env, temp);
    const { status, stop } = await runCommand(script, commandOptions(context, attempt, files));
    if (status.exitCode === 0)
        return;
    const survivors = await stop();
    const stillRunning = survivors.length > 0 ? ` ${describeSurvivors(survivors)}` : '';
    throw new errors/* GuardError */.U$(`"before-retry" ${(0,classify/* describeExit */.KE)(status)}.${stillRunning}`);
}
/** Errors on standard input and output, which the command cannot see because we relay them. */
function streamFailures(attempts, { stdin }) {
    const readError = stdin instanceof ReplayedInput ? stdin.readError : undefined;
    const unread = readError && `Standard input could not be read completely: ${readError}.`;
    const lost = attempts.find(({ lostOutput }) => lostOutput)?.lostOutput;
    return [unread, lost].filter((failure) => failure !== undefined);
}
async function runAttempts(context, cleaner, temp) {
    const { options, logDir } = context;
    const { signal, maxAttempts } = options;
    if (maxAttempts > 1)
        await cleaner.beforeAttempt();
    let files = new StepFiles('attempt-1', options.env, temp);
    let last = await runAttempt(context, 1, files);
    const attempts = [last];
    const notes = [];
    try {
        while (last.verdict && last.survivors.length === 0 && last.number < maxAttempts) {
            signal.throwIfAborted();
            checkCanRetry(last, context);
            cleaner.checkKept();
            await waitBeforeRetry(last.number, context);
            const logs = logDir ? attempts.map(({ number }) => logFile(logDir, number)) : [];
            cleaner.clean([...logs, ...temp.paths]);
            await runBeforeRetry(context, last.number, temp);
            cleaner.checkKept();
            await cleaner.beforeAttempt();
            await throwIfCancelled(signal);
            const nextFiles = new StepFiles(`attempt-${last.number + 1}`, options.env, temp);
            last = await runAttempt(context, last.number + 1, nextFiles);
            files = nextFiles;
            attempts.push(last);
        }
    }
    catch (error) {
        // An error here must not hide why the command failed.
        notes.push(`Not retried: ${(0,errors/* explain */.WE)(signal.aborted ? signal.reason : error)}`);
    }
    if (last.survivors.length > 0)
        notes.push(describeSurvivors(last.survivors));
    let { exitCode } = signal.aborted ? cancelledStatus(signal) : last.status;
    for (const failure of streamFailures(attempts, options.streams)) {
        notes.push(failure);
        exitCode ||= INTERNAL_ERROR_CODE;
    }
    try {
        files.publish(exitCode === 0);
    }
    catch (error) {
        notes.push(`The command's outputs could not be passed to the runner: ${(0,errors/* explain */.WE)(error)}`);
        exitCode ||= INTERNAL_ERROR_CODE;
    }
    return { attempts, exitCode, logDir, notes };
}
/** Runs a command until it passes or cannot be retried. Throws only before attempt 1 ends. */
async function retry(options, reporter) {
    const cwd = findWorkingDirectory(options.workingDirectory);
    const cleaner = new Cleaner(cwd, options, reporter);
    const temp = new TempFiles(options.tempDir);
    let logDir;
    try {
        const scripts = prepareScripts(options, temp);
        logDir = prepareLogDirectory(options.logDir, options.tempDir, reporter);
        const mask = new TokenMask(options.env);
        return await runAttempts({ options, cwd, logDir, scripts, mask, reporter }, cleaner, temp);
    }
    catch (error) {
        // No output will give its path, so nobody could find it.
        if (logDir && options.logDir === undefined)
            (0,remove/* removeTrees */.Ui)([logDir]);
        throw error;
    }
    finally {
        cleaner.close();
        temp.removeAll();
    }
}

;// CONCATENATED MODULE: ./build/retry/index.js





// EXTERNAL MODULE: ./build/actions/classify-inputs.js
var classify_inputs = __webpack_require__(42580);
// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
;// CONCATENATED MODULE: ./build/actions/safe-retry.js









const globs = (0,values/* lines */.Mn)({ ...values/* filePath */.s$, placeholder: 'glob' });
const script = { ...values/* block */.om, placeholder: 'script' };
const inputs = {
    command: {
        description: 'The script to run, as in a `run` step.',
        type: script,
        required: true,
        cli: false,
    },
    shell: {
        description: '`bash`, `sh`, `pwsh`, `powershell`, `cmd`, `python`, or a template with `{0}`. Defaults to `bash -eo pipefail`, or `pwsh` on Windows.',
        type: values/* text */.Qq,
        cli: {
            description: 'The shell for --before-retry and --verify: a name, or a template with {0}.',
        },
    },
    'working-directory': {
        description: 'The directory to run the command in.',
        type: values/* filePath */.s$,
    },
    'max-attempts': {
        description: 'The maximum number of attempts, including the first.',
        type: (0,values/* integer */.nd)(1, 1000),
        default: '3',
    },
    delay: { description: 'How long to wait before a retry.', type: values/* duration */.p0, default: '10s' },
    backoff: {
        description: 'Multiplies the delay after each retry, up to one hour.',
        type: (0,values/* decimal */._)(1, 100),
        default: '1',
    },
    timeout: {
        description: 'The time limit for each attempt, `verify` and `before-retry`. `0` means no limit.',
        type: values/* duration */.p0,
    },
    'retry-on': {
        description: 'The failures to retry: `any`, `infra`, categories or exit codes. `!` excludes.',
        type: retryConditions,
        default: 'any',
    },
    clean: { description: 'Globs to delete before a retry, one per line.', type: globs },
    rollback: {
        description: 'Directories or globs to restore before a retry, one per line.',
        type: (0,values/* lines */.Mn)(values/* filePath */.s$),
    },
    'rollback-limit': {
        description: 'The maximum size of the backup for `rollback`. `0` disables the backup.',
        type: values/* size */.Ej,
        default: '512MiB',
    },
    keep: { description: 'Globs to protect from `clean` and `rollback`, one per line.', type: globs },
    'keep-if-present': { description: 'Like `keep`, for paths that may not exist.', type: globs },
    'before-retry': {
        description: 'A script to run before each retry, after cleaning.',
        type: script,
    },
    verify: {
        description: 'A script that must also pass for an attempt to succeed.',
        type: script,
    },
    'log-dir': {
        description: 'The directory for attempt logs. Defaults to a temporary directory.',
        type: values/* filePath */.s$,
    },
    'hide-runtime-token': {
        description: "Hide `ACTIONS_RUNTIME_TOKEN` and the runner's service URLs from all scripts.",
        type: values/* boolean */.zM,
        default: 'false',
    },
    ...classify_inputs/* classifyInputs */.U,
};
const flags = {
    'ignore-hangup': {
        description: 'Keep running after SIGHUP. nohup is not enough, because Node.js resets the signal.',
        type: values/* boolean */.zM,
        default: 'false',
    },
    'replay-stdin': {
        description: `Give every attempt the same standard input. Input over ${MAX_REPLAY_MIB} MiB prevents a retry.`,
        type: values/* boolean */.zM,
        default: 'false',
    },
};
/** A `run` step has no such variables, and a nested tool would take them for its own inputs. */
function withoutOwnInputs(env) {
    const own = Object.keys(inputs).map((name) => `INPUT_${name.toUpperCase()}`);
    return Object.fromEntries(Object.entries(env).filter(([name]) => !own.includes(name)));
}
function replayedStdin() {
    const stdin = process.stdin;
    // Node gives an empty stream for input that it does not recognize as a file, pipe or terminal.
    return new ReplayedInput(stdin instanceof external_node_net_.Socket ? stdin : (0,external_node_fs_.createReadStream)('', { fd: 0, autoClose: false }));
}
function commandLine([program, ...args]) {
    if (program)
        return [program, ...args];
    throw new errors/* UsageError */.eb('There is no command to run. Add it after --, for example: ci-guard retry -- make all');
}
/* harmony default export */ const safe_retry = ((0,actions_define/* defineAction */.Q)({
    inputs,
    flags,
    outputs: {
        attempts: { description: 'The number of attempts made.', onFailure: 0 },
        'exit-code': {
            description: "The last attempt's exit code: 124 after a timeout, 128+N after signal N.",
            onFailure: 125,
        },
        flaky: { description: '`true` if the command failed and then passed.', onFailure: false },
        'log-dir': { description: 'The directory that contains `attempt-1.log` and so on.' },
        category: { description: 'The category of the first failure, or `none`.' },
        infra: { description: '`true` if infrastructure caused the first failure.', onFailure: false },
        'first-error': { description: "The line that shows the first failure's cause, or `none`." },
    },
    cancellable: true,
    wrapsCommand: true,
    examples: [
        'ci-guard retry --retry-on infra --timeout 20m -- pip install -r requirements.txt',
        'ci-guard retry --offline --rollback build --keep build/venv --report retry.json -- make',
    ],
    async run(values, { host, command, reporter, run, signal, ignoreHangup }) {
        if (values.ignoreHangup)
            ignoreHangup();
        const inStep = host === 'runner';
        const stdin = inStep ? 'ignore' : values.replayStdin ? replayedStdin() : 'inherit';
        const { stdout, stderr } = process;
        const result = await retry({
            ...values,
            command: values.command ?? commandLine(command),
            classify: { offline: values.offline, rules: (0,classify/* loadRules */.A7)(values.rules) },
            env: inStep ? withoutOwnInputs(process.env) : process.env,
            streams: { stdin, stdout, stderr },
            tempDir: run.tempDir,
            signal,
        }, reporter);
        const { attempts, exitCode } = result;
        const firstFailure = attempts.find(({ verdict }) => verdict);
        const flaky = exitCode === 0 && firstFailure !== undefined;
        const tempLogDir = values.logDir === undefined ? result.logDir : undefined;
        // The logs of a failure are worth keeping, and a shell has no outputs to find them by.
        const printsLogDir = !inStep && firstFailure && tempLogDir;
        if (printsLogDir)
            reporter.info(`ci-guard: the attempts' logs are in ${tempLogDir}`);
        reportRecovery(result, reporter);
        return {
            outputs: {
                attempts: attempts.length,
                'exit-code': exitCode,
                flaky,
                'log-dir': result.logDir ?? 'none',
                category: firstFailure?.verdict?.category ?? 'none',
                infra: firstFailure?.verdict?.infra ?? false,
                'first-error': firstFailure ? (0,platform_text/* printable */.g$)(errorOf(firstFailure)) : 'none',
            },
            tempDirs: { 'log-dir': printsLogDir ? undefined : tempLogDir },
            summary: summarize(result),
            failure: exitCode === 0 ? undefined : { error: new errors/* GuardError */.U$(explainResult(result)), exitCode },
        };
    },
}));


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



/** The path itself if it exists, else the closest directory above it that does. */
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
    let directory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(nearestExisting(target));
    const device = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory).dev;
    while (directory !== node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory) &&
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory)).dev === device) {
        directory = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory);
    }
    return directory;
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
function listNames(directory) {
    // A buffer for each name is slow, and only a name that is not UTF-8 needs one.
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory));
    if (!names.some((name) => name.includes('\ufffd')))
        return names;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory), 'buffer').map(decodeName);
}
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

/***/ 15602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Mounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57171);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(554);
/* harmony import */ var _proc_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74372);





function readMountTable() {
    let table;
    try {
        table = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeName */ .e4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo'));
    }
    catch {
        return [];
    }
    return table.split('\n').map((line) => (0,_proc_js__WEBPACK_IMPORTED_MODULE_4__/* .unescapeMountField */ .cG)(line.split(' ')[4] ?? ''));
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
const MAX_WAIT = 3000;
/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed, renamed or even opened meanwhile. This tries `action` again for up to `timeout` ms.
 */
function retryWhileHeld(action, timeout = MAX_WAIT) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            return action();
        }
        catch (error) {
            const held = process.platform === 'win32' && HELD_OPEN.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '');
            if (!held || waited >= timeout)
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
        // Once one wait has timed out, waiting for each of a thousand more files would take an hour.
        const timeout = result.failures.length === 0 ? MAX_WAIT : 0;
        retryWhileHeld(() => removeEntry((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(file)), timeout);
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
            throw new Error(`${root} must end in a file or directory name`);
        attempt(root, () => {
            const directory = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
            const parent = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(directory);
            return !parent || remove(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)), parent);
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
