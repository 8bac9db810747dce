export const id = 131;
export const ids = [131];
export const modules = {

/***/ 37512:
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
// EXTERNAL MODULE: ./build/classify/index.js + 29 modules
var classify = __webpack_require__(18229);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/retry/policy.js



const word = (0,values/* choice */.Yq)('any', 'infra', ...classify/* CATEGORIES */.R6);
/** Exit codes have 32 bits on Windows. */
const exitCode = (0,values/* integer */.nd)(1, 2 ** 32 - 1);
function matchWord(name) {
    if (name === 'any')
        return () => true;
    if (name === 'infra')
        return (_, { infra }) => infra;
    return ({ how }, { category }) => category === name || (name === 'timeout' && how === 'timed-out');
}
function matchExitCodes(range) {
    const [, from = '', to = from] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(range) ?? [];
    const [min, max] = [exitCode.parse(from), exitCode.parse(to)];
    if (min === undefined || max === undefined || min > max)
        return undefined;
    return (ending) => ending.exitCode >= min && ending.exitCode <= max;
}
const retryConditions = (0,values/* list */.p_)({
    accepts: `an exit code above 0, a rising range such as 1-123, or ${word.accepts}. ` +
        'A "!" before an item other than "any" excludes it',
    placeholder: 'condition',
    parse(typed) {
        const excludes = typed.startsWith('!');
        const subject = typed.replace(/^!\s*/, '');
        const name = word.parse(subject);
        if (excludes && name === 'any')
            return undefined;
        const matches = name ? matchWord(name) : matchExitCodes(subject);
        return matches && { typed, excludes, matches };
    },
});
/** Why `retry-on` allows no retry, if it does not. Exclusions win, and alone they mean "any other". */
function refuseRetry(conditions, ending, verdict) {
    const exclusion = conditions.find((each) => each.excludes && each.matches(ending, verdict));
    if (exclusion)
        return `"retry-on" excludes this failure with ${(0,platform_text/* quote */.hD)(exclusion.typed)}.`;
    const wanted = conditions.filter(({ excludes }) => !excludes);
    const wants = (failure) => wanted.some((each) => each.matches(ending, failure));
    if (wanted.length === 0 || wants(verdict))
        return undefined;
    const reason = `"retry-on" is ${(0,platform_text/* quote */.hD)(conditions.map(({ typed }) => typed).join(', '))}`;
    // Nothing but `offline` makes a network error other than infrastructure.
    return verdict.category === 'network' && wants({ ...verdict, infra: true })
        ? `${reason}, and with "offline" a network error is not infrastructure. ` +
            'Add "network" to "retry-on" to retry it.'
        : `${reason}.`;
}
/** Backoff stops growing here. A longer `delay` is still honoured. */
const LONGEST_BACKOFF = 3_600_000;
function delayAfter(attempt, { delay, backoff }) {
    return delay && Math.min(delay * backoff ** (attempt - 1), Math.max(delay, LONGEST_BACKOFF));
}

// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/retry/process/input.js


const MAX_REPLAY_MIB = 64;
/**
 * Gives every attempt the same standard input: what was read before, then the rest as it comes. It
 * reads only as fast as an attempt does, so an input that never ends holds nothing up.
 */
class ReplayedInput {
    source;
    /** Why an attempt did not get the whole input. */
    readError;
    /** In memory, since an input may hold secrets and the disk may be full. Unused pages are free. */
    record = Buffer.allocUnsafe(MAX_REPLAY_MIB * units/* MiB */.lv);
    bytesRead = 0;
    ended = false;
    sink;
    constructor(source) {
        this.source = source;
        source.pause();
        source.on('data', (chunk) => {
            if (this.bytesRead < this.record.length)
                chunk.copy(this.record, this.bytesRead);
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
        return this.bytesRead <= this.record.length;
    }
    /** Writes the input from its start. Call `detach` before the next attempt. */
    attach(sink) {
        this.sink = sink;
        // A command need not read its input.
        sink.on('error', () => undefined);
        sink.on('drain', () => this.source.resume());
        const hasRoom = sink.write(this.record.subarray(0, this.bytesRead));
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
;// CONCATENATED MODULE: ./build/retry/attempt-log.js






/** Held in memory from each end of what the disk did not take. */
const HELD_BYTES = units/* MiB */.lv;
const logFile = (folder, attempt) => external_node_path_.join(folder, `attempt-${attempt}.log`);
/**
 * One attempt's output. A disk fills up exactly when the log matters most, so a failed write stops
 * nothing: the lines that follow it, and the last ones, stay in memory for the diagnosis.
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
            this.hold(Buffer.from(bytes.subarray(done)));
    }
    /** Ends early on a cancellation, which cannot wait for a long log to be read. */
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
    hold(bytes) {
        if (this.headBytes < HELD_BYTES) {
            this.head.push(bytes);
            this.headBytes += bytes.length;
            return;
        }
        if (this.tailBytes >= HELD_BYTES) {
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
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(80546);
// EXTERNAL MODULE: ./build/platform/standard-streams.js + 1 modules
var standard_streams = __webpack_require__(20160);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/retry/process/ending.js



const bySignal = (how, signal) => ({
    how,
    signal,
    exitCode: 128 + external_node_os_.constants.signals[signal],
});
const cancellation = ({ reason }) => bySignal('cancelled', reason instanceof errors/* Cancelled */.cJ ? reason.signal : 'SIGTERM');
function notStarted(program, error) {
    const missing = (0,errors/* codeOf */.$N)(error) === 'ENOENT';
    const refused = (0,errors/* codeOf */.$N)(error) === 'EACCES' ? 'Permission denied' : (0,errors/* messageOf */.bD)(error);
    const reason = `${program}: ${missing ? 'command not found' : refused}`;
    return { how: 'not-started', reason, exitCode: missing ? 127 : 126 };
}
function describeEnding(ending) {
    switch (ending.how) {
        case 'exited':
            return ending.exitCode === 0 ? 'passed' : `failed with exit code ${ending.exitCode}`;
        case 'killed':
            return `was killed by ${ending.signal}`;
        case 'cancelled':
            return `was cancelled by ${ending.signal}`;
        case 'timed-out':
            return `timed out after ${(0,units/* formatDuration */.a3)(ending.after)}`;
        case 'not-started':
            return 'could not start';
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./build/platform/remove.js
var remove = __webpack_require__(39040);
;// CONCATENATED MODULE: ./build/retry/process/pipes.js
// Node gives a child sockets where a shell gives it pipes, and Linux cannot open a socket as
// `/dev/stderr` or `/dev/stdin`, so `echo … > /dev/stderr` would fail. These are real pipes, made by
// way of a name that is gone again at once. They are undefined where Node's own will have to do.




const { O_NONBLOCK, O_RDONLY, O_WRONLY } = external_node_fs_.constants;
const WAKE_INTERVAL = 50;
function openEnds(name) {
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
/** Close `theirs` once the child has started. */
function openOutputPipe(name) {
    const ends = openEnds(name);
    return ends && { ours: new external_node_net_.Socket({ fd: ends.reader, writable: false }), theirs: ends.writer };
}
/** Call `close` once the child has ended. */
function openInputPipe(name) {
    const ends = openEnds(name);
    if (!ends)
        return undefined;
    const { reader, writer } = ends;
    const ours = new external_node_net_.Socket({ fd: writer, readable: false });
    // Opening `/dev/stdin` waits for a writer, as this pipe once had a name, and ours may have closed.
    const waking = setInterval(() => {
        try {
            (0,external_node_fs_.closeSync)((0,external_node_fs_.openSync)(`/proc/self/fd/${reader}`, O_WRONLY | O_NONBLOCK));
        }
        catch {
            // Without /proc there is no /dev/stdin either.
        }
    }, WAKE_INTERVAL).unref();
    const close = () => {
        clearInterval(waking);
        ours.destroy();
        (0,external_node_fs_.closeSync)(reader);
    };
    return { ours, theirs: reader, close };
}

;// CONCATENATED MODULE: ./build/retry/process/relay.js


const LINE_FEED = 0x0a;
const LONGEST_HELD_LINE = 64 * units/* KiB */.ty;
/** More than any pipe holds. */
const LAST_OUTPUT = 4 * units/* MiB */.lv;
/** Copies one of a command's streams, untouched and at its reader's pace, and logs it. */
class Relay {
    source;
    sink;
    log;
    mask;
    closed;
    /** The last byte copied was not a line feed. */
    midLine = false;
    /** Why the copy is incomplete although somebody would have read it. */
    writeError;
    held = Buffer.alloc(0);
    allowance = 0;
    unwritten = 0;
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
    /** Once the command has ended, what is left in its pipe is taken without waiting for a reader. */
    hurry() {
        this.allowance = LAST_OUTPUT;
        this.source.resume();
    }
    /** The reader has yet to take some of what was copied. */
    get behind() {
        return this.unwritten > 0;
    }
    close() {
        this.source.destroy();
        if (this.held.length > 0)
            this.log(this.held);
        if (this.midLine)
            this.log(Buffer.of(LINE_FEED));
    }
    forward(chunk) {
        this.midLine = chunk.at(-1) !== LINE_FEED;
        this.allowance -= chunk.length;
        this.unwritten++;
        // Not `drain`: the callback also comes when the reader has gone.
        const hasRoom = this.sink.write(chunk, (error) => {
            if (error && (0,standard_streams/* isLostOutput */.OV)(this.sink, error))
                this.writeError ??= error;
            if (--this.unwritten === 0)
                this.source.resume();
        });
        if (!hasRoom && this.allowance < 0)
            this.source.pause();
    }
    /** Both streams share one log, where neither may cut into a line of the other. */
    logWholeLines(chunk) {
        const bytes = this.mask.apply(this.held.length > 0 ? Buffer.concat([this.held, chunk]) : chunk);
        // The end of a line that is too long to hold may be the start of the token.
        const safeEnd = bytes.length - this.mask.maxLength;
        const end = bytes.lastIndexOf(LINE_FEED) + 1 || (safeEnd > LONGEST_HELD_LINE ? safeEnd : 0);
        if (end > 0)
            this.log(bytes.subarray(0, end));
        this.held = bytes.subarray(end);
    }
}

;// CONCATENATED MODULE: ./build/retry/process/table.js


const WINDOWS_QUERY = 'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { ' +
    '($_.ProcessId, $_.ParentProcessId, ' +
    "([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.Name) -join ' ' }";
/** Empty for a process that has just ended, or that is not ours to inspect. */
function readProc(pid, file) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        return '';
    }
}
function parseProcStat(text) {
    // The name may itself hold spaces and brackets.
    const [, pid, name = '', rest] = /^(\d+) \((.*)\) (.*)/s.exec(text) ?? [];
    if (!rest)
        return [];
    const [state, ...fields] = rest.split(' ');
    const [parent = 0, group, session] = fields.map(Number);
    // A process whose first thread has ended shows as a zombie while its others still run.
    const zombie = (state === 'Z' || state === 'X') && Number(fields[16]) <= 1;
    return [{ pid: Number(pid), parent, group, session, started: Number(fields[18]), zombie, name }];
}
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
    // The /proc of another namespace gives ids that mean other processes to us.
    if ((0,external_node_fs_.readlinkSync)('/proc/self') !== String(process.pid))
        return [];
    const pids = (0,external_node_fs_.readdirSync)('/proc').filter((name) => /^\d+$/.test(name));
    return pids.flatMap((pid) => parseProcStat(readProc(pid, 'stat')));
}
/** Every process that we can see, or none where the system will not say. */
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
/** Whether `text` was in the process's environment when it started. Only Linux tells. */
const environmentHolds = (pid, text) => process.platform === 'linux' && readProc(pid, 'environ').includes(text);

;// CONCATENATED MODULE: ./build/retry/process/tree.js




const WINDOWS = process.platform === 'win32';
const TASKKILL_TIMEOUT = 20_000;
function kill(pid, signal) {
    try {
        process.kill(pid, signal);
        return 'sent';
    }
    catch (error) {
        return (0,errors/* codeOf */.$N)(error) === 'ESRCH' ? 'gone' : 'refused';
    }
}
/** Ends each process with its descendants. Returns what went wrong, if anything did. */
function taskkill(members) {
    const pids = members.flatMap(({ pid }) => ['/PID', String(pid)]);
    const { error, status, stderr } = (0,external_node_child_process_.spawnSync)('taskkill', ['/T', '/F', ...pids], {
        encoding: 'utf8',
        stdio: ['ignore', 'ignore', 'pipe'],
        timeout: TASKKILL_TIMEOUT,
        windowsHide: true,
    });
    if (error)
        return `taskkill could not be run (${(0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error)})`;
    if (status === 0)
        return undefined;
    const said = stderr.trim();
    return `taskkill failed with exit code ${status}${said && ` (${(0,platform_text/* quote */.hD)(said)})`}`;
}
const refusesSignals = ({ pid }) => kill(pid, 0) === 'refused';
/**
 * Everything that one command started. Its process group is not enough: Ninja and `timeout` give
 * their children groups of their own, daemons take a new session, and Windows has neither.
 */
class ProcessTree {
    leader;
    marker;
    startedAt;
    /** Why the tree could not be ended as a whole, if it could not. */
    problem;
    /** Start times by id, so that a member is not lost when its parent dies. */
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
    /** Zombies count as gone, since a container's first process may never collect them. */
    living() {
        const table = listProcesses();
        const members = new Set(table.filter(this.recogniser(table)));
        for (const member of members) {
            this.seen.set(member.pid, member.started);
            for (const each of table) {
                if (each.parent === member.pid && each.started >= member.started)
                    members.add(each);
            }
        }
        return [...[...members].filter(({ zombie }) => !zombie), ...this.unlisted(table)];
    }
    /** Each member gets the signal once, since many programs take a second as "stop cleaning up". */
    signal(members, signal) {
        if (WINDOWS) {
            this.terminate(members);
            return;
        }
        const targets = members.map(({ pid, group }) => (group === this.leader.pid ? -group : pid));
        for (const target of new Set(targets)) {
            kill(target, signal);
            // A stopped process acts on nothing but SIGKILL until it is woken.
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
    recogniser(table) {
        const { pid } = this.leader;
        const ended = this.endedAt !== undefined;
        // No system gives out an id that a group or a session still has.
        const idReused = ended && table.some((each) => each.pid === pid);
        const ownStart = table.find((each) => each.pid === process.pid)?.started ?? 0;
        return (each) => {
            if (this.seen.get(each.pid) === each.started)
                return true;
            if (each.pid === pid)
                return !ended;
            if (WINDOWS) {
                // An orphan keeps its parent's id there.
                const inLifetime = each.started >= this.startedAt && each.started <= (this.endedAt ?? Infinity);
                return each.parent === pid && inLifetime;
            }
            if (!idReused && (each.group === pid || each.session === pid))
                return true;
            return each.started >= ownStart && environmentHolds(each.pid, this.marker);
        };
    }
    /** What is known to be alive although the table is missing, or hides other users' processes. */
    unlisted(table) {
        const { pid, spawnfile: name } = this.leader;
        if (table.some((each) => each.pid === pid || each.group === pid))
            return [];
        if (WINDOWS)
            return this.endedAt === undefined ? [{ pid, name }] : [];
        return kill(-pid, 0) === 'gone' ? [] : [{ pid: -pid, name }];
    }
}

;// CONCATENATED MODULE: ./build/retry/process/stop.js



/** From the first signal to SIGKILL. */
const GRACE = 5000;
/** After SIGKILL. Releasing a great deal of memory, or a GPU, takes a while. */
const LONGEST_DEATH = 30_000;
/** After SIGKILL, when waiting cannot help or the runner is about to kill us too. */
const SHORTEST_DEATH = 1000;
const REFUSED = process.platform === 'win32'
    ? 'This user may not end it, as happens when it runs elevated or as another user.'
    : 'This user may not signal it, as happens under sudo. Put the time limit inside: ' +
        '"sudo timeout 10m COMMAND".';
const STUCK = 'It outlived SIGKILL, which points to a stuck disk, network share or driver.';
/** Ends every process of the tree. Returns those that outlived the bounded wait. */
async function stopTree(tree, first, cancellation) {
    let living = tree.living();
    if (living.length > 0)
        tree.signal(living, first);
    const killAt = performance.now() + GRACE;
    for (let pause = 10; living.length > 0; pause = Math.min(2 * pause, 200)) {
        await (0,promises_.setTimeout)(pause);
        living = tree.living();
        const overdue = performance.now() - killAt;
        if (overdue < 0 || living.length === 0)
            continue;
        tree.signal(living, 'SIGKILL');
        const hopeless = cancellation.aborted || living.every(refusesSignals);
        if (overdue > (hopeless ? SHORTEST_DEATH : LONGEST_DEATH))
            return tree.living();
    }
    return living;
}
function explainSurvivors(survivors) {
    const names = survivors
        .slice(0, 5)
        .map(({ pid, name }) => `${(0,platform_text/* quote */.hD)(name)} (${pid < 0 ? 'group' : 'process'} ${Math.abs(pid)})`);
    const why = survivors.some(refusesSignals) ? REFUSED : STUCK;
    return `Still running, and could not be stopped: ${names.join(', ')}. ${why}`;
}

;// CONCATENATED MODULE: ./build/retry/process/command.js













const TRACKING_VARIABLE = 'CI_GUARD_TRACKING_ID';
const OUTPUTS = ['stdout', 'stderr'];
const TICK = 100;
/** How long output is awaited from a process that outlives the command, such as a `tee`. */
const TICKS_AFTER = { success: 50, failure: 10 };
const TICKS_FOR_READER = 20;
/** What `spawn` takes for standard input, and how a replayed input is joined to the child. */
function openInput(stdin, pipeName) {
    if (!(stdin instanceof ReplayedInput))
        return { stdio: stdin };
    const pipe = openInputPipe(pipeName);
    return {
        stdio: pipe?.theirs ?? 'pipe',
        attach(child) {
            const sink = pipe?.ours ?? child.stdin;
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
    const pipeName = (stream) => external_node_path_.join(options.tempDir, `ci-guard-${marker}.${stream}`);
    const input = openInput(streams.stdin, pipeName('stdin'));
    const pipes = OUTPUTS.map((name) => openOutputPipe(pipeName(name)));
    const startedAt = Date.now();
    try {
        const child = cross_spawn(command.program, command.args, {
            cwd,
            // An outer ci-guard's marker stays, so that it can still find these processes.
            env: { ...env, [TRACKING_VARIABLE]: `${env[TRACKING_VARIABLE] ?? ''} ${marker}`.trim() },
            stdio: [input.stdio, ...pipes.map((pipe) => pipe?.theirs ?? 'pipe')],
            // A session and a process group of its own. On Windows it would mean a new console.
            detached: process.platform !== 'win32',
            windowsVerbatimArguments: command.verbatim,
        });
        await (0,external_node_events_.once)(child, 'spawn');
        input.attach?.(child);
        const relays = OUTPUTS.flatMap((name, index) => {
            const source = pipes[index]?.ours ?? child[name];
            return source ? new Relay(source, streams[name], options.log, options.mask) : [];
        });
        const tree = new ProcessTree(child, marker, startedAt);
        return { child, input, relays, tree };
    }
    catch (error) {
        input.close?.();
        for (const pipe of pipes)
            pipe?.ours.destroy();
        return notStarted(command.program, error);
    }
    finally {
        for (const pipe of pipes)
            if (pipe)
                (0,external_node_fs_.closeSync)(pipe.theirs);
    }
}
function awaitEnding(child, command, { timeout, signal }) {
    return new Promise((resolve) => {
        const end = (ending) => {
            clearTimeout(timer);
            signal.removeEventListener('abort', cancel);
            resolve(ending);
        };
        const cancel = () => end(cancellation(signal));
        const timer = timeout && setTimeout(end, timeout, { how: 'timed-out', after: timeout, exitCode: 124 });
        signal.addEventListener('abort', cancel);
        // On Windows a missing program is found out only after `cmd.exe` has looked for it.
        child.on('error', (error) => end(notStarted(command.program, error)));
        child.on('exit', (code, killer) => end(killer ? bySignal('killed', killer) : { how: 'exited', exitCode: code ?? 1 }));
    });
}
/** Counts ticks, not time: time that we spent blocked on a write gave the pipes no turn. */
async function awaitOutput(relays, ticks, signal) {
    const closed = Promise.all(relays.map((relay) => relay.closed));
    for (const relay of relays)
        relay.hurry();
    for (let tick = 0; tick < ticks && !signal?.aborted; tick++) {
        if (await Promise.race([closed, (0,promises_.setTimeout)(TICK, false)]))
            return true;
    }
    return false;
}
async function endOutput(relays, { signal, streams, reporter }) {
    for (const relay of relays)
        relay.close();
    // With `2>&1` and a slow reader, our next line could overtake the command's last.
    for (let tick = 0; tick < TICKS_FOR_READER && !signal.aborted; tick++) {
        if (!relays.some((relay) => relay.behind))
            break;
        await (0,promises_.setTimeout)(TICK);
    }
    // What comes next must start a line, or a runner would not see a workflow command in it.
    const [out, err] = relays;
    if (err?.midLine)
        streams.stderr.write('\n');
    if (out?.midLine)
        reporter.info('');
}
/** Runs a command to its end. Unless it succeeds, everything that it started is stopped. */
async function runCommand(command, options) {
    const { signal, reporter } = options;
    const started = signal.aborted ? cancellation(signal) : await start(command, options);
    if ('how' in started)
        return { ending: started, stop: () => Promise.resolve([]) };
    const { child, input, relays, tree } = started;
    let ending = await awaitEnding(child, command, options);
    let complete = false;
    if (ending.how === 'exited' || ending.how === 'killed') {
        const ticks = TICKS_AFTER[ending.exitCode === 0 ? 'success' : 'failure'];
        complete = await awaitOutput(relays, ticks, signal);
    }
    if (signal.aborted)
        ending = cancellation(signal);
    let stopping;
    const first = ending.how === 'cancelled' ? ending.signal : 'SIGTERM';
    const stopOnce = () => (stopping ??= stopTree(tree, first, signal));
    if (ending.exitCode !== 0) {
        await stopOnce();
        complete ||= await awaitOutput(relays, TICKS_AFTER.failure);
    }
    // Not before: a process that is still running would take this for the end of its input.
    input.close?.();
    await endOutput(relays, options);
    if (!complete) {
        reporter.info('ci-guard: a process in the background still holds the output; not waiting for it');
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
    return { ending, lostOutput, stop };
}

;// CONCATENATED MODULE: ./build/retry/runtime-token.js
// A runner gives every action a token for the job's artifacts and caches, and gives a `run` step none.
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
/** Replaces the token in what is logged. The runner masks it in the job's log, but not in files. */
class TokenMask {
    /** The most bytes that the token takes, so the most that a cut can leave of it. */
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






const describeResult = ({ ending, overturned }) => describeEnding(ending) + (overturned ? ' in verify' : '');
/** What a classifier takes for the end of an attempt. */
const closingLine = (attempt) => `ci-guard: attempt ${attempt.number} ${describeResult(attempt)}`;
function runOptions(setup, attempt, files) {
    const { cwd, mask, reporter, options } = setup;
    const env = {
        ...(options.hideRuntimeToken ? withoutRuntimeToken(options.env) : options.env),
        ...files.env,
        PWD: cwd,
        CI_GUARD_ATTEMPT: String(attempt),
        CI_GUARD_MAX_ATTEMPTS: String(options.maxAttempts),
    };
    // A replayed input is for the command alone, and not for `verify` and `before-retry`.
    const stdin = options.streams.stdin === 'inherit' ? 'inherit' : 'ignore';
    const streams = { ...options.streams, stdin };
    return { ...options, cwd, env, streams, mask, reporter, log: () => undefined };
}
async function runAndVerify(setup, options) {
    const { command, verify } = setup.scripts;
    const main = await runCommand(command(), { ...options, streams: setup.options.streams });
    const check = verify && main.ending.exitCode === 0 ? await runCommand(verify(), options) : undefined;
    const { ending } = check ?? main;
    const lostOutput = main.lostOutput ?? check?.lostOutput;
    if (ending.exitCode === 0)
        return { ending, overturned: false, survivors: [], lostOutput };
    const survivors = [...(await main.stop()), ...(check ? await check.stop() : [])];
    return { ending, overturned: Boolean(check), survivors, lostOutput };
}
/** The diagnosis is a help: without it, the failure is still a failure and can still be retried. */
async function diagnose(log, { options, reporter }) {
    try {
        return await (0,classify/* classifyLog */.PU)(log.read(options.signal), options.classify);
    }
    catch (error) {
        reporter.warning(`The failure could not be classified: ${(0,errors/* messageOf */.bD)(error)}`);
        return (0,classify/* unknownVerdict */.mp)();
    }
}
async function runAttempt(setup, number, files) {
    const { options, logDir, reporter } = setup;
    const log = new AttemptLog(logDir && logFile(logDir, number));
    const record = (line) => log.write(Buffer.from(`${line}\n`));
    const say = (line) => {
        reporter.info(line);
        record(line);
    };
    try {
        // Not in the log: a classifier passes over whatever follows the start of a later attempt.
        reporter.info(`ci-guard: attempt ${number} of ${options.maxAttempts}`);
        const startedAt = performance.now();
        const result = await runAndVerify(setup, {
            ...runOptions(setup, number, files),
            log: (lines) => log.write(lines),
        });
        const duration = performance.now() - startedAt;
        const { ending } = result;
        if (ending.how === 'not-started') {
            // As in `-- TOKEN=$ACTIONS_RUNTIME_TOKEN make`, which only a shell understands.
            ending.reason = setup.mask.apply(Buffer.from(ending.reason)).toString();
            say(`ci-guard: ${ending.reason}`);
        }
        if (ending.exitCode !== 0)
            say(closingLine({ ...result, number }));
        else if (number > 1)
            record(closingLine({ ...result, number }));
        const verdict = ending.exitCode === 0 ? undefined : await diagnose(log, setup);
        return { ...result, number, duration, verdict };
    }
    finally {
        log.close();
        if (log.problem)
            reporter.warning(`The log of attempt ${number} is incomplete: ${log.problem}`);
    }
}

;// CONCATENATED MODULE: ./build/retry/report.js



const LONGEST_ERROR = 1000;
const MOST_LATER_FAILURES = 3;
/** The line that says what went wrong or, for a command that printed none, how it ended. */
function errorOf(attempt) {
    const { ending, verdict } = attempt;
    const line = ending.how === 'not-started' ? ending.reason : verdict?.firstError?.trim();
    // Our own last line of the log is no quotation from the command.
    const quotable = line && !line.startsWith('ci-guard: attempt ');
    return quotable ? (0,platform_text/* truncate */.xv)(line, LONGEST_ERROR) : `The command ${describeResult(attempt)}.`;
}
function outline(attempt) {
    const { number, verdict } = attempt;
    const known = verdict && verdict.category !== 'unknown';
    return `Attempt ${number} ${describeResult(attempt)}${known ? ` (${verdict.category})` : ''}`;
}
// Times, ports and process ids differ between two runs of one failure.
const signature = (attempt) => [attempt.ending.exitCode, attempt.verdict?.category, errorOf(attempt).replace(/\d+/g, '')].join();
function describeLater(first, later) {
    const failed = later.filter(({ verdict, ending }) => verdict && ending.how !== 'cancelled');
    const different = failed.filter((attempt) => signature(attempt) !== signature(first));
    if (different.length === 0) {
        if (failed.length === 0)
            return [];
        return [`${(0,units/* plural */.LS)(failed.length, 'later attempt')} failed in the same way.`];
    }
    const distinct = different.filter((attempt, index) => different.findIndex((each) => signature(each) === signature(attempt)) === index);
    return [
        'Later attempts failed differently, which may be an effect of attempt 1 or of the cleaning:',
        ...distinct
            .slice(0, MOST_LATER_FAILURES)
            .map((attempt) => `${outline(attempt)}: ${(0,platform_text/* truncate */.xv)(errorOf(attempt), 300)}`),
    ];
}
/** Leads with attempt 1's error, since later attempts inherit its damage. */
function explainResult({ attempts, notes }) {
    const [first, ...later] = attempts;
    if (!first?.verdict)
        return notes.join('\n') || 'Cancelled after the command had passed.';
    const last = later.at(-1);
    const unlisted = last && (!last.verdict || last.ending.how === 'cancelled');
    return [
        errorOf(first),
        `${outline(first)}.`,
        ...describeLater(first, later),
        ...(unlisted ? [`${outline(last)}.`] : []),
        ...notes,
    ].join('\n');
}
/** The warning comes first: after "passed", a classifier would take its error for a new one. */
function reportRecovery(result, reporter) {
    const last = result.attempts.at(-1);
    if (!last || last.verdict || last.number === 1)
        return;
    if (result.exitCode === 0)
        reporter.warning(explainResult(result));
    reporter.info(closingLine(last));
}
const START_AT_THE_FIRST = 'Start with attempt 1: later attempts inherit its damage.';
/** Nothing for a command that passed at once: it is a step like any other. */
function summarize({ attempts, exitCode, notes }) {
    const verdict = attempts[0]?.verdict;
    if (!verdict)
        return undefined;
    return {
        title: exitCode === 0
            ? `safe-retry: passed on attempt ${attempts.length}`
            : `safe-retry: failed after ${(0,units/* plural */.LS)(attempts.length, 'attempt')}`,
        paragraphs: exitCode !== 0 && attempts.length > 1 ? [START_AT_THE_FIRST, ...notes] : notes,
        table: {
            columns: ['Attempt', 'Result', 'Time', 'Category', 'Error'],
            rows: attempts.map((attempt) => [
                attempt.number,
                describeResult(attempt).replace('failed with ', ''),
                (0,units/* formatDuration */.a3)(attempt.duration),
                attempt.verdict?.category ?? '',
                attempt.verdict ? errorOf(attempt) : '',
            ]),
        },
        excerpt: verdict.evidence.join('\n'),
    };
}

// EXTERNAL MODULE: ./build/platform/file-names.js
var file_names = __webpack_require__(57171);
// EXTERNAL MODULE: ./build/platform/mounts.js
var platform_mounts = __webpack_require__(15602);
;// CONCATENATED MODULE: ./build/retry/cleaning/entry.js




const rootEntry = (file) => ({
    file,
    relative: '',
    name: external_node_path_.basename(file),
    kind: 'directory',
    isMount: false,
});
const filesOf = (entries) => entries.map(({ file }) => file);
/** `.GIT` is the same directory on Windows and macOS. */
const isGit = (name) => name.toLowerCase() === '.git';
/** To a search, what is closed to us is the same as what has gone. */
function unlessHidden(work) {
    try {
        return work();
    }
    catch (error) {
        if (['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'ELOOP'].includes((0,errors/* codeOf */.$N)(error) ?? ''))
            return;
        throw error;
    }
}
/** Does not follow a link. Plain numbers could not hold every inode number or timestamp. */
const statOf = (file) => unlessHidden(() => (0,external_node_fs_.lstatSync)((0,file_names/* encodeName */.aA)(file), { bigint: true, throwIfNoEntry: false }));
const inodeOf = ({ dev, ino }) => `${dev}:${ino}`;
const readLink = (file) => unlessHidden(() => (0,file_names/* decodeName */.e4)((0,external_node_fs_.readlinkSync)((0,file_names/* encodeName */.aA)(file), 'buffer')));
function childrenOf(directory, mounts) {
    const plainStatOf = (file) => unlessHidden(() => (0,file_names/* lstatIfPresent */.VO)(file));
    const parent = plainStatOf(directory.file);
    if (!parent)
        return [];
    const children = unlessHidden(() => (0,external_node_fs_.readdirSync)((0,file_names/* encodeName */.aA)(directory.file), { withFileTypes: true, encoding: 'buffer' }));
    return (children ?? []).map((child) => {
        const name = (0,file_names/* decodeName */.e4)(child.name);
        const file = external_node_path_.join(directory.file, name);
        // Only a directory's device says anything, so the others need no lstat.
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
/** A runner is slow to read a hundred thousand commands. */
const PATHS_PER_DEBUG_MESSAGE = 1000;
/** Tells the user what cleaning did. It takes absolute paths, and shows them from `root`. */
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
        this.list(`rollback has no copy of ${(0,units/* plural */.LS)(files.length, 'file')} (${size})`, paths);
    }
    unmatchedClean(lines) {
        for (const line of lines) {
            this.reporter.info(`ci-guard: nothing matches ${(0,platform_text/* quote */.hD)(line)} in "clean"`);
        }
    }
    unmatchedKeep(lines, isUsed) {
        const sentences = [
            `Nothing matches ${(0,platform_text/* quoteAll */._R)(lines)} in "keep".`,
            isUsed.clean && 'In case that is a typo, "clean" is skipped before this retry.',
            isUsed.rollback &&
                '"rollback" still runs: in a path that you meant to keep, it undoes what the attempt ' +
                    'did, and removes a rewritten file that it has no copy of.',
            'Use "keep-if-present" for a path that may be absent.',
        ];
        this.reporter.warning(sentences.filter(Boolean).join(' '));
    }
    removal(action, targets, { removed, mounts }) {
        if (targets.links.length > 0) {
            const links = this.quotePaths(filesOf(targets.links));
            this.reporter.warning(`"${action}" does not follow the symbolic link ${links}.`);
        }
        this.list(`${action} removed ${(0,units/* plural */.LS)(removed.length, 'path')}`, removed);
        const left = new Set([...filesOf(targets.mounts), ...mounts]);
        for (const { file } of targets.matches)
            left.delete(file);
        if (left.size > 0)
            this.list(`${action} left ${(0,units/* plural */.LS)(left.size, 'mount')} alone`, [...left]);
    }
    restoring(result) {
        const { restored, movedIn } = result;
        this.list(`rollback restored ${(0,units/* plural */.LS)(restored.length, 'path')}`, restored);
        if (movedIn.length > 0) {
            this.list(`rollback left ${(0,units/* plural */.LS)(movedIn.length, 'file')} that the attempt moved in`, movedIn);
        }
        const remedy = 'Raise "rollback-limit", or free some space in the temporary directory.';
        this.warn(result.rewritten, (paths) => `"rollback" removed ${paths}, which the attempt rewrote: there is no copy. ${remedy}`);
        this.warn(result.deleted, (paths) => `"rollback" cannot restore ${paths}, which the attempt deleted: there is no copy. ${remedy}`);
        this.warn(result.unverified, (paths) => `"rollback" left ${paths}, which the attempt may have changed: the size and date are the ` +
            `same, but there is no copy to compare. ${remedy}`);
        this.warn(result.setAside, (paths) => `"rollback" saved ${paths} under a new name: the data may exist nowhere else, but it ` +
            'was changed by the attempt, or its name has been taken by a file that was moved in.');
    }
    changedCheckouts(directories) {
        this.warn(directories, (paths) => `"rollback" left the checkout ${paths} as it is: the attempt moved it or changed its ` +
            'commit, and .git is never rolled back. Use "before-retry" to reset it.');
    }
    deletedRepositories(files) {
        this.warn(files, (paths) => `"rollback" cannot restore ${paths}: it never copies a repository.`);
    }
    quotePaths(files, max) {
        return (0,platform_text/* quoteAll */._R)(files.map((file) => this.relative(file)).sort(platform_text/* compareText */.n6), max);
    }
    relative(file) {
        const start = this.root.length + (this.root.endsWith(external_node_path_.sep) ? 0 : 1);
        return file.slice(start).replaceAll(external_node_path_.sep, '/');
    }
    warn(files, sentence) {
        if (files.length === 0)
            return;
        this.reporter.warning(sentence(this.quotePaths(files)));
        this.debugList('in that warning', files);
    }
    /** Logs the first few paths, and the rest for debugging. */
    list(what, files) {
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
// The copies that `rollback` restores from. They are open files with no name, so the command cannot
// delete them and nothing is left behind, however we end.










/** Copies take at most this part of the free space and of the free inodes. */
const MAX_SHARE = 0.1;
/** A smaller file is cheaper to pack, so it is cloned only if it does not fit. */
const MIN_CLONE_SIZE = 128 * units/* KiB */.ty;
/** Linux's flag for a new file with no name. Node passes it on, but has no constant for it. */
const O_TMPFILE = 0o20000000 | external_node_fs_.constants.O_DIRECTORY;
const READ_FLAGS = external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK;
/** In milliseconds. */
const MAX_TIME_WITHOUT_SIGNALS = 100;
const buffers = [Buffer.allocUnsafe(units/* MiB */.lv), Buffer.allocUnsafe(units/* MiB */.lv)];
const pathOf = (fd) => `/proc/self/fd/${fd}`;
/** Each piece is valid until the next is asked for. */
function* read({ fd, offset, size }, buffer = buffers[0]) {
    for (let done = 0; done < size; done += buffer.length) {
        const piece = buffer.subarray(0, size - done);
        for (let filled = 0; filled < piece.length;) {
            const count = (0,external_node_fs_.readSync)(fd, piece, filled, piece.length - filled, offset + done + filled);
            if (count === 0)
                throw new errors/* GuardError */.U$('the file is shorter than it was');
            filled += count;
        }
        yield piece;
    }
}
/** For work that is only a precaution, which a full disk or a locked file must not fail. */
function unlessRefused(work) {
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
        for (const piece of copy ? read(copy) : [])
            (0,external_node_fs_.writeFileSync)(fd, piece);
    });
}
/** Whether a file of the copy's size has its content. Undefined if that cannot be read. */
const matchesCopy = (copy, file) => unlessRefused(() => (0,file_names/* withFile */.D4)((0,file_names/* encodeName */.aA)(file), READ_FLAGS, (fd) => {
    const actual = read({ fd, offset: 0, size: copy.size }, buffers[1]);
    for (const expected of read(copy))
        if (!actual.next().value?.equals(expected))
            return false;
    return true;
}));
/** Each clone is an open file. Only Linux has this table, and only there does Node make clones. */
const maxOpenFiles = () => Number(/^Max open files +(\d+)/m.exec((0,external_node_fs_.readFileSync)('/proc/self/limits', 'utf8'))?.[1] ?? 0);
class Copies {
    tempDir;
    limit;
    signal;
    pack;
    clones = new Set();
    /** How many more clones each filesystem may take. */
    clonesLeft = new Map();
    maxClones = (unlessRefused(maxOpenFiles) ?? 0) / 2;
    lastTurn = performance.now();
    constructor(tempDir, limit, signal) {
        this.tempDir = tempDir;
        this.limit = limit;
        this.signal = signal;
    }
    /** Gives a copy to each file that has none, as far as there is room, and drops all others. */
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
        await this.copyEach(this.makeRoom(bySize), (file) => this.append(file));
        await this.copyEach(bySize, (file) => this.clone(file));
    }
    close() {
        for (const clone of this.clones)
            this.dropClone(clone);
        this.dropPack();
    }
    async copyEach(files, copy) {
        for (const file of files) {
            if (performance.now() - this.lastTurn > MAX_TIME_WITHOUT_SIGNALS) {
                await (0,promises_.setImmediate)();
                this.lastTurn = performance.now();
            }
            if (this.signal.aborted)
                return;
            file.copy ??= unlessRefused(() => copy(file));
        }
    }
    /** Chooses the files that belong in the pack, and starts it afresh if they would not fit. */
    makeRoom(bySize) {
        const packed = this.pack?.size ?? 0;
        const { free = 0, freeInodes = Infinity } = unlessRefused(() => (0,disk/* diskSpace */.aD)(this.tempDir)) ?? {};
        const hasInode = this.pack !== undefined || freeInodes * MAX_SHARE >= 1;
        const room = hasInode ? Math.min(this.limit, (free + packed) * MAX_SHARE) : 0;
        const candidates = bySize.filter(({ copy }) => !copy?.isClone);
        let total = 0;
        const chosen = candidates.filter(({ size }) => (total += size) <= room);
        const added = chosen.reduce((sum, { size, copy }) => sum + (copy ? 0 : size), 0);
        if (added > 0 && packed + added > room) {
            this.dropPack();
            for (const file of candidates)
                file.copy = undefined;
        }
        return chosen;
    }
    append({ names: [file], size, ctimeNs }) {
        const pack = (this.pack ??= { fd: this.openPack(), size: 0 });
        let end = pack.size;
        const isWhole = (0,file_names/* withFile */.D4)((0,file_names/* encodeName */.aA)(file), READ_FLAGS, (fd) => {
            for (const piece of read({ fd, offset: 0, size })) {
                // A short write means that the disk is full.
                if ((0,external_node_fs_.writeSync)(pack.fd, piece, 0, piece.length, end) < piece.length)
                    return false;
                end += piece.length;
            }
            return (0,external_node_fs_.fstatSync)(fd, { bigint: true }).ctimeNs === ctimeNs;
        });
        if (!isWhole)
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
        const left = this.clonesLeft.get(dev) ?? ((0,disk/* diskSpace */.aD)(file).freeInodes ?? Infinity) * MAX_SHARE;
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
        unlessRefused(() => (0,external_node_fs_.closeSync)(clone.fd));
    }
    dropPack() {
        const { pack } = this;
        this.pack = undefined;
        if (pack)
            unlessRefused(() => (0,external_node_fs_.closeSync)(pack.fd));
    }
}

// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.js + 7 modules
var esm = __webpack_require__(33581);
;// CONCATENATED MODULE: ./build/retry/cleaning/glob.js






const FOLDS_CASE = process.platform === 'win32' || process.platform === 'darwin';
const SYNTAX = { dot: true, nobrace: true, nocomment: true, nonegate: true };
const split = (text) => text.split('/').filter((part) => part !== '' && part !== '.');
/** One alternative of one line. It is only ever compared with names from a walk. */
class Glob {
    line;
    matcher;
    /** The segments before the first wildcard, if there are any. */
    fixedPart;
    hasGlobstar;
    directoriesOnly;
    anyDepth;
    /** `line` is what the user typed. */
    constructor(line, pattern, keeping) {
        this.line = line;
        const segments = split(pattern);
        // To keep all that is in a directory is to keep the directory.
        while (keeping && segments.length > 1 && segments.at(-1) === '**')
            segments.pop();
        // A doubt about case is settled in favour of the file.
        const options = { ...SYNTAX, nocase: keeping ? FOLDS_CASE : process.platform === 'win32' };
        const wildcard = segments.findIndex((segment) => new esm.Minimatch(segment, SYNTAX).hasMagic());
        const fixed = wildcard < 0 ? segments : segments.slice(0, wildcard);
        this.matcher = new esm.Minimatch(segments.join('/'), options);
        this.fixedPart = new esm.Minimatch(fixed.join('/'), options);
        this.hasGlobstar = this.matcher.set.flat().includes(esm/* GLOBSTAR */.ZN);
        this.directoriesOnly = !keeping && pattern.endsWith('/');
        this.anyDepth = keeping && !/\/./.test(pattern);
    }
    matches({ relative, name, kind }) {
        if (this.directoriesOnly && kind !== 'directory')
            return false;
        return this.matcher.match(this.anyDepth ? name : relative);
    }
    /** Whether the glob could match something inside `directory`. */
    leadsInto({ relative }) {
        const isLongEnough = this.hasGlobstar || relative.split('/').length < this.depth;
        return isLongEnough && this.matcher.match(relative, true);
    }
    /** Whether it spells out this very entry, with no wildcard, as its end or as a step on its way. */
    names({ relative }) {
        return this.fixedPart.match(relative, true);
    }
    /** Not under `**`, where a loop of links would have no end. */
    followsLink(link) {
        return this.leadsInto(link) && (!this.hasGlobstar || this.names(link));
    }
    get depth() {
        return this.matcher.set[0]?.length ?? 0;
    }
}
/** The line as a pattern from the working directory, with slashes. */
function relativePattern(line, root) {
    const withSlashes = (text) => text.replaceAll(external_node_path_.sep, '/');
    if (!external_node_path_.isAbsolute(line) && !/^~([\\/]|$)/.test(line))
        return withSlashes(line);
    const absolute = (0,paths/* resolveUserPath */.T8)(line);
    const base = [root.typed, root.real].find((directory) => (0,paths/* isWithin */.UO)(directory, absolute));
    if (base === undefined)
        return '..';
    const ending = withSlashes(line).endsWith('/') ? '/' : '';
    return `./${withSlashes(external_node_path_.relative(base, absolute))}${ending}`;
}
/** Why a pattern is too dangerous to use, if it is. */
function objectionTo(pattern, keeping) {
    const segments = split(pattern);
    if (segments.includes('..')) {
        return 'cleaning stays inside the working directory, and takes no ".."';
    }
    if (segments.length === 0 || (!keeping && segments.every((segment) => /^\*+$/.test(segment)))) {
        return 'that is the whole working directory. Name a directory inside it';
    }
    return !keeping && segments.some(isGit) ? 'cleaning never touches .git' : undefined;
}
/** One glob for each alternative in the line's braces. Refuses a dangerous line. */
function parseGlobs(input, line, root) {
    const refusal = (why) => new errors/* UsageError */.eb(`${(0,platform_text/* quote */.hD)(line)} cannot be in "${input}": ${why}.`);
    if (line.startsWith('!'))
        throw refusal('there is no "!". List what must stay in "keep"');
    const keeping = input === 'keep' || input === 'keep-if-present';
    const whole = relativePattern(line, root);
    const patterns = (0,esm/* braceExpand */.KA)(whole || '.');
    for (const pattern of patterns) {
        const objection = objectionTo(pattern, keeping);
        if (objection)
            throw refusal(objection);
    }
    // A name such as `[id]` also stands for itself.
    if (/[[{(\\]/.test(whole))
        patterns.push((0,esm/* escape */.ih)(whole));
    return patterns.map((pattern) => new Glob(line, pattern, keeping));
}

;// CONCATENATED MODULE: ./build/retry/cleaning/protected-paths.js




/** Where Linux gives up too. */
const MAX_LINKS = 40;
const keyOf = (file) => (FOLDS_CASE ? file.normalize().toLowerCase() : file);
/** The paths that cleaning must leave, with every link and directory needed to reach them. */
class ProtectedPaths {
    root;
    whole = new Set();
    onTheWay = new Set();
    /** Our own output may have been sent to a file, such as a batch job's log. */
    outputs = [1, 2]
        .map((fd) => (0,external_node_fs_.fstatSync)(fd, { bigint: true }))
        .filter((stats) => stats.isFile());
    constructor(root) {
        this.root = root;
    }
    /** Takes absolute paths, and walks each as the system would. */
    add(files) {
        for (const file of files)
            this.follow(file);
    }
    /** The entry must stay as it is, with all that it holds. */
    covers(file, stats) {
        if (stats && !stats.isDirectory() && (this.needs(file) || this.isOutput(file, stats))) {
            return true;
        }
        if (this.whole.size === 0)
            return false;
        for (let each = file; each.length > this.root.length; each = external_node_path_.dirname(each)) {
            if (this.whole.has(keyOf(each)))
                return true;
        }
        return false;
    }
    /** The entry itself must stay, whatever becomes of the things in it. */
    needs(file) {
        return this.onTheWay.has(keyOf(file));
    }
    isOutput(file, { ino }) {
        const candidates = this.outputs.filter((output) => Number(output.ino) === Number(ino));
        const exact = candidates.length > 0 && statOf(file);
        return !!exact && candidates.map(inodeOf).includes(inodeOf(exact));
    }
    follow(file) {
        let reached = '';
        let pending = [];
        const turnTo = (target) => {
            const { root } = external_node_path_.parse(target);
            if (root !== '')
                reached = root;
            pending = [...target.slice(root.length).split(external_node_path_.sep), ...pending];
        };
        turnTo(file);
        for (let links = 0; pending.length > 0 && links <= MAX_LINKS;) {
            const next = external_node_path_.join(reached, pending.shift() ?? '');
            const stats = statOf(next);
            if (!stats)
                return;
            this.onTheWay.add(keyOf(next));
            const target = stats.isSymbolicLink() ? readLink(next) : undefined;
            if (target === undefined) {
                reached = next;
            }
            else {
                links++;
                turnTo(target);
            }
        }
        if (pending.length === 0)
            this.whole.add(keyOf(reached));
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/repositories.js





/** In milliseconds. The clock that dates files moves in steps, of 16 on Windows. */
const MAX_CLOCK_LAG = 20;
/** It stays the same when the entry is moved. */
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
/** Names the commit that is checked out. Empty if there is none. */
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
/** Each `.git` from before attempt 1. One that an attempt cloned is that attempt's work. */
class Repositories {
    startNs = 0n;
    originals = [];
    identities = new Set();
    /** As of the last survey. */
    heads = new Map();
    /** Call it before attempt 1, with those in what is cleaned. */
    async begin(found) {
        this.originals = found;
        this.identities = new Set(found.map(identityOf));
        this.startNs = BigInt(Date.now() + 1) * 1000000n;
        await (0,promises_.setTimeout)(MAX_CLOCK_LAG);
    }
    /** Those of `found` that must stay, wherever they have been moved from. */
    oldAmong(found) {
        return found.filter((git) => {
            const birth = statOf(git)?.birthtimeNs ?? 0n;
            const isOlder = birth > 0n && birth < this.startNs;
            return isOlder || this.originals.includes(git) || this.identities.has(identityOf(git));
        });
    }
    noteHeads(repositories) {
        this.heads = new Map(repositories.map((git) => [git, headOf(git)]));
    }
    /** Whether the files that were beside `git` at the last survey no longer belong with it. */
    hasChanged(git) {
        return headOf(git) !== this.heads.get(git);
    }
    gone() {
        return this.originals.filter((git) => !statOf(git));
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/clock.js







/** In milliseconds. FAT counts in steps of two seconds. */
const MAX_TICK = 2100;
/** The fractions of a second that a double can hold beside a date of our era. */
const STEPS_PER_SECOND = 2 ** 22;
const SECOND = 1000000000n;
/**
 * Node takes seconds in a double, which holds no nanoseconds. This rounds down, since Ninja
 * rebuilds an output that is later than it recorded. As a number, a time before 1970 would mean now.
 */
function toSeconds(nanoseconds) {
    const fraction = Number(nanoseconds % SECOND);
    const steps = Math.ceil(((fraction + 1) * STEPS_PER_SECOND) / 1e9) - 1;
    return String(Number(nanoseconds / SECOND) + steps / STEPS_PER_SECOND);
}
function setTimes(file, { atimeNs, mtimeNs }) {
    (0,external_node_fs_.lutimesSync)((0,file_names/* encodeName */.aA)(file), toSeconds(atimeNs), toSeconds(mtimeNs));
}
/** Only its owner may date a directory, and no build depends on that enough to give up. */
function trySetTimes(directory, times) {
    try {
        setTimes(directory, times);
    }
    catch {
        // It keeps the time of our change.
    }
}
/** Where there is no time of birth, Node gives zero or the time of the last change. */
const hasBirthTime = ({ birthtimeNs, ctimeNs }) => birthtimeNs > 0n && birthtimeNs < ctimeNs;
function readClock(directory) {
    const probe = (0,file_names/* encodeName */.aA)(external_node_path_.join(directory, `.ci-guard-${(0,external_node_crypto_.randomUUID)()}`));
    (0,external_node_fs_.writeFileSync)(probe, '');
    const { mtimeNs } = (0,external_node_fs_.lstatSync)(probe, { bigint: true });
    (0,remove/* retryWhileHeld */.Jm)(() => (0,external_node_fs_.unlinkSync)(probe));
    return mtimeNs;
}
/**
 * Waits until the filesystem's clock moves on. Otherwise a file that is rewritten at once could
 * keep its timestamp. The clock is read from a file, since a file server has one of its own.
 */
async function nextTick(directory) {
    const giveUpAt = performance.now() + MAX_TICK;
    const ownTime = BigInt(Date.now() + 1) * 1000000n;
    const before = statOf(directory);
    try {
        const first = readClock(directory);
        for (let pause = 2;; pause = Math.min(2 * pause, 100)) {
            await (0,promises_.setTimeout)(pause);
            const nanoseconds = readClock(directory);
            if (nanoseconds === first && performance.now() < giveUpAt)
                continue;
            const after = (0,external_node_fs_.lstatSync)((0,file_names/* encodeName */.aA)(directory), { bigint: true });
            if (before)
                trySetTimes(directory, before);
            return { nanoseconds, knowsBirth: hasBirthTime(after) };
        }
    }
    catch {
        // The disk is full or the directory is closed to us, so outwait any clock.
        await (0,promises_.setTimeout)(MAX_TICK);
        return { nanoseconds: ownTime, knowsBirth: !!before && hasBirthTime(before) };
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/recreate.js
// Makes one file or link again, as a snapshot describes it.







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
        // Only root may give a file away, but any member of its group may give it that group.
        tryChown(file, now.uid, wanted.gid);
        // What was to run as another user must not run as us. A directory only passes on its group.
        if (!now.isDirectory())
            mode &= ~SET_ID;
    }
    if (now.isSymbolicLink() || (!ownerDiffers && (now.mode & 0o7777) === mode))
        return ownerDiffers;
    (0,external_node_fs_.chmodSync)((0,file_names/* encodeName */.aA)(file), mode);
    return true;
}
/** Windows has a kind of link for each kind of target, and only a junction needs no privilege. */
function linkType(file, target) {
    if (process.platform !== 'win32' || !external_node_path_.isAbsolute(target))
        return undefined;
    const stats = (0,external_node_fs_.statSync)(external_node_path_.resolve(file, '..', target), { throwIfNoEntry: false });
    return stats?.isFile() ? undefined : 'junction';
}
/** The file gets its name only once it is whole, so that no build can use half of it. */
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


/** The tools that write these delete their input, in both directions. */
const COMPRESSED = /\.(gz|bz2|xz|lzma|lz|zst|lz4|br|Z)$/;
/** What an attempt did, judged by comparing the files with the snapshot. It changes nothing. */
class Changes {
    snapshot;
    now;
    cleaned;
    /** What goes. A directory goes only once it is empty. */
    unwanted = new Set();
    /** Names that go only while the file has another. */
    extraLinks = new Set();
    /** New names for what cannot be shown to be whole or to be dispensable. */
    doubtful = new Set();
    /** The paths that still have the file that they had. */
    intact = new Set();
    /** For each file from before, a path that has its content. */
    sources = new Map();
    /** The files whose source is not yet one of their own names. */
    moved = new Set();
    rewritten = new Set();
    /** The files whose inode the attempt has changed in any way. */
    touched = new Set();
    /** Old files from elsewhere. */
    movedIn = [];
    /** Something was done to these, but there is no copy to compare. */
    unverified = [];
    before;
    /** `cleaned` is what `clean` has removed or would have. */
    constructor(snapshot, now, cleaned) {
        this.snapshot = snapshot;
        this.now = now;
        this.cleaned = cleaned;
        this.before = snapshot.inventory;
        for (const inode of now.inodes())
            this.judge(inode);
        this.findLastForms();
    }
    isWanted(file) {
        return !this.cleaned.has(file);
    }
    judge(now) {
        if (now.kind === 'directory') {
            if (this.isNewDirectory(now))
                this.unwanted.add(now.names[0]);
            return;
        }
        const before = this.snapshot.find(now);
        if (!before) {
            this.judgeUnknown(now);
        }
        else if (!this.hasSameContent(before, now)) {
            if (!this.mayBeAnother(before, now))
                this.rewritten.add(before);
            for (const name of now.names)
                this.unwanted.add(name);
        }
        else if (!canRecreate(before) && now.kind === 'file' && this.mayBeAnother(before, now)) {
            // Files from one archive often have the same size and date, and there is no copy to compare.
            for (const name of now.names)
                this.doubtful.add(name);
        }
        else {
            this.judgeNames(before, now);
        }
    }
    /**
     * A new file may be given the inode number of a deleted one. A later time of birth does not prove
     * it, since overlayfs gives one to a file that it copies up. NTFS never repeats a number.
     */
    mayBeAnother(before, now) {
        if (process.platform === 'win32' || before.birthtimeNs === now.birthtimeNs)
            return false;
        const hasOwnName = now.names.some((name) => this.before.byPath.get(name) === before);
        return !hasOwnName && this.snapshot.startFor(now).knowsBirth;
    }
    /** Also true of the new name of an old one. */
    isNewDirectory(now) {
        if (this.before.byPath.get(now.names[0])?.kind === 'directory')
            return false;
        const { nanoseconds, knowsBirth } = this.snapshot.startFor(now);
        return !knowsBirth || now.birthtimeNs >= nanoseconds || this.before.byId.has(now.id);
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
        // The time of last change has moved: by a rename, a link, a chmod, or a write that was hidden.
        if (before.copy)
            return matchesCopy(before.copy, now.names[0]) === true;
        const isExplained = ['mode', 'uid', 'gid', 'nlink'].some((key) => before[key] !== now[key]) ||
            now.names.some((name) => this.before.byPath.get(name) !== before);
        if (!isExplained)
            this.unverified.push(now.names[0]);
        return true;
    }
    judgeNames(before, now) {
        const isOwn = (name) => this.before.byPath.get(name) === before && this.isWanted(name);
        const others = now.names.filter((name) => !isOwn(name));
        if (!before.names.some((name) => this.isWanted(name))) {
            for (const name of others)
                this.unwanted.add(name);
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
    /** An old file that was moved in from elsewhere may be the only copy of an input. */
    judgeUnknown(now) {
        const { nanoseconds: start, knowsBirth } = this.snapshot.startFor(now);
        // NTFS gives a new file the time of birth of one that has just lost that name.
        const inheritsBirth = process.platform === 'win32' &&
            this.before.byPath.get(now.names[0])?.birthtimeNs === now.birthtimeNs;
        const isNew = knowsBirth ? now.birthtimeNs >= start || inheritsBirth : now.mtimeNs >= start;
        // Linking a file moves its time of last change. Moving the directory that holds it does not.
        const isLinkedIn = now.nlink > now.names.length && now.ctimeNs >= start;
        // No write gives a date in the future, but an archive from another time zone does.
        const wasWritten = now.mtimeNs >= start && now.mtimeNs <= now.ctimeNs;
        for (const name of now.names) {
            if (isNew)
                this.unwanted.add(name);
            else if (isLinkedIn)
                this.extraLinks.add(name);
            else if (wasWritten)
                this.doubtful.add(name);
            else
                this.movedIn.push(name);
        }
    }
    /** After `gzip FILE`, what the attempt made is all that is left of a file that has no copy. */
    findLastForms() {
        const isLost = (file, inode) => inode.kind === 'file' &&
            !canRecreate(inode) &&
            !this.sources.has(inode) &&
            !this.now.byPath.has(file) &&
            this.isWanted(file);
        const lost = [...this.before.byPath].filter((pair) => isLost(...pair));
        const stems = new Set(lost.map(([file]) => file.replace(COMPRESSED, '')));
        for (const file of stems.size > 0 ? this.unwanted : []) {
            if (this.now.byPath.get(file)?.kind !== 'file')
                continue;
            if (!stems.has(file.replace(COMPRESSED, '')))
                continue;
            this.unwanted.delete(file);
            this.doubtful.add(file);
        }
    }
}

;// CONCATENATED MODULE: ./build/retry/cleaning/inventory.js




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
/** Whether nothing at all has happened to a file between two looks at it. */
const isUntouched = (before, now) => before.ctimeNs === now.ctimeNs && before.mtimeNs === now.mtimeNs && before.size === now.size;
/** What some directories hold at one time, apart from protected paths and mounts. */
class Inventory {
    protectedPaths;
    beforeListing;
    /** A directory comes before what it holds. */
    byPath = new Map();
    byId = new Map();
    /** Those that were met below a target. */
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
        if (other && inode.kind !== 'directory' && inode.nlink > 1 && isUntouched(other, inode)) {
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

;// CONCATENATED MODULE: ./build/retry/cleaning/rollback.js
// Removing comes first and restoring after, since the attempt may have filled the disk.











/** In UTF-16 units, so that with a suffix a name stays within 255 bytes. */
const MAX_STEM_LENGTH = 75;
/** A free name beside `file`, such as `a.o.ci-guard-saved`. */
function spareName(file, reason) {
    const stem = external_node_path_.join(external_node_path_.dirname(file), external_node_path_.basename(file).slice(0, MAX_STEM_LENGTH));
    for (let count = 1;; count++) {
        const name = `${stem}.ci-guard-${reason}${count > 1 ? `-${count}` : ''}`;
        if (!statOf(name))
            return name;
    }
}
/** Undoes the changes, and keeps their lists up to date as it goes. */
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
    /** The ids of the files that we have put in place. */
    placed = new Set();
    /** Where each directory from before is now. */
    directories = new Map();
    /** Directories that we have made writable, as they were. */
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
            // Those that were unlocked must be locked again.
            this.finishDirectories();
            throw error;
        }
    }
    run() {
        const { moved, doubtful, movedIn, unverified } = this.changes;
        Object.assign(this.result, { mounts: [...this.now.mounts], movedIn, unverified });
        try {
            this.removeUnwanted();
            // Each rename may empty a directory that the attempt made.
            const renames = moved.size + doubtful.size > 0;
            this.clearTheWay();
            if (renames)
                this.removeUnwanted();
            for (const [file, inode] of this.before.byPath)
                this.restore(file, inode);
            if (renames)
                this.removeUnwanted();
            this.finishFiles();
            if (this.scope.misplaced.length > 0 && this.result.failures.length === 0) {
                this.scope.finishCleaning(new Set(this.result.setAside));
            }
        }
        finally {
            this.finishDirectories();
        }
    }
    /** One path that fails must not cost the others their restoring. */
    attempt(file, work) {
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
    removeUnwanted() {
        const { unwanted, extraLinks } = this.changes;
        const onTheWay = new Set();
        for (let file of [...unwanted, ...extraLinks]) {
            for (; this.now.byPath.has(file) && !onTheWay.has(file); file = external_node_path_.dirname(file)) {
                onTheWay.add(file);
            }
        }
        // A mount that was named as a target is not entered from above.
        const mounts = new Set(this.scope.targets.filter((t) => t.isMount).map(({ file }) => file));
        const roots = [...onTheWay].filter((file) => {
            const parent = external_node_path_.dirname(file);
            return !mounts.has(file) && (mounts.has(parent) || !onTheWay.has(parent));
        });
        const { failures } = (0,remove/* removeTrees */.Ui)(roots, {
            skip: (file) => !onTheWay.has(file),
            shouldRemove: (file, { nlink }) => extraLinks.has(file)
                ? nlink > 1
                : unwanted.has(file) && !this.scope.protectedPaths.needs(file),
            onRemoved: (file) => this.result.removed.push(file),
        });
        for (const failure of failures)
            this.result.failures.push(failure);
        // The names of files may be used again. Only directories that were not yet empty remain.
        extraLinks.clear();
        const done = [...this.result.removed, ...failures.map(({ file }) => file)];
        for (const file of done)
            unwanted.delete(file);
        for (const file of mounts)
            unwanted.delete(file);
    }
    /** Renames what must not keep its name. */
    clearTheWay() {
        const { doubtful, sources, moved } = this.changes;
        for (const file of doubtful) {
            this.attempt(file, () => {
                const to = spareName(this.findClash(file) ?? file, 'saved');
                rename(file, to);
                this.result.setAside.push(to);
            });
        }
        // Two files may have swapped names, or one may be inside a directory that has its name.
        for (const [inode, file] of sources) {
            const clash = moved.has(inode) && this.findClash(file);
            if (!clash)
                continue;
            this.attempt(file, () => {
                const to = spareName(external_node_path_.join(external_node_path_.dirname(clash), external_node_path_.basename(file)), 'moved');
                rename(file, to);
                sources.set(inode, to);
            });
        }
    }
    /** The path from before that something else now has: `file`, or a directory above it. */
    findClash(file) {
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
        this.attempt(file, () => {
            if (inode.kind === 'directory')
                this.restoreDirectory(file, inode, to);
            else if (this.changes.isWanted(file) && !this.changes.intact.has(to))
                this.restoreFile(inode, to);
        });
    }
    restoreDirectory(file, inode, to) {
        const stats = statOf(to);
        if (this.isOffLimits(to, inode))
            return;
        if (!stats?.isDirectory()) {
            if (!this.changes.isWanted(file))
                return;
            if (stats && this.before.ancestors.has(file)) {
                throw new errors/* GuardError */.U$('it is no longer a directory, and "rollback" does not cover it');
            }
            to = this.claim(to);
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
        // Where case is folded, a file that was renamed from `a` to `A` is found under both.
        const isItself = moved.has(inode) && stats && inodeOf(stats) === inode.id;
        if (!isItself)
            to = this.claim(to);
        if (source === undefined) {
            recreate(inode, to);
        }
        else if (moved.has(inode)) {
            const holder = external_node_path_.dirname(source);
            const holderStats = (0,file_names/* lstatIfPresent */.VO)(holder);
            if (holderStats)
                (0,remove/* whileWritable */.Ob)(holder, holderStats, () => rename(source, to));
            moved.delete(inode);
        }
        else {
            (0,external_node_fs_.linkSync)((0,file_names/* encodeName */.aA)(source), (0,file_names/* encodeName */.aA)(to));
        }
        if (source === undefined || !statOf(source) || isItself)
            sources.set(inode, to);
        touched.add(inode);
        const restored = statOf(to);
        if (restored)
            this.placed.add(inodeOf(restored));
    }
    /** Whether `file` has since come to be protected, or has had something mounted over it. */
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
    /** What still stands at `file` is not ours to remove, so the earlier one goes beside it. */
    claim(file) {
        const to = statOf(file) ? spareName(file, 'saved') : file;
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
                this.attempt(file, () => {
                    if (setOwnerAndMode(file, inode) && !restored.has(file))
                        this.result.restored.push(file);
                    // The next snapshot takes over the copy if it finds the file as it is now.
                    const stats = statOf(file);
                    if (!stats)
                        return;
                    const { id, mtimeNs, ctimeNs } = describeInode(file, stats);
                    Object.assign(inode, { id, mtimeNs, ctimeNs });
                });
            }
        }
    }
    /** Last of all and children first, since any change in a directory needs and dates it. */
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
            this.attempt(file, () => setOwnerAndMode(file, inode));
        }
    }
}
/** Puts the targets back as they were. It throws no system error: the result says what failed. */
function rollBack(snapshot, scope) {
    const rollback = new Rollback(snapshot, scope);
    rollback.run();
    return rollback.result;
}

;// CONCATENATED MODULE: ./build/retry/cleaning/search.js
// Searches go down from the working directory, so that whatever the globs say, nothing outside it
// can be found.


/** Only a glob that spells out a mount's path may go there. A mounted file cannot be removed. */
const allowedAt = (entry, globs) => entry.isMount ? globs.filter((glob) => entry.kind === 'directory' && glob.names(entry)) : globs;
/** What `clean` or `rollback` applies to. `earlier` says which paths match whatever they are now. */
function findTargets(root, allGlobs, earlier = () => false) {
    const mounts = new platform_mounts/* Mounts */.n();
    const found = { matches: [], links: [], mounts: [] };
    const unmatched = new Set(allGlobs.map(({ line }) => line));
    const search = (directory, globs, inTarget) => {
        for (const entry of childrenOf(directory, mounts)) {
            if (isGit(entry.name))
                continue;
            const allowed = allowedAt(entry, globs);
            const reaches = (glob) => glob.matches(entry) || glob.leadsInto(entry);
            if (allowed.length === 0 && globs.some(reaches))
                found.mounts.push(entry);
            for (const glob of globs)
                if (glob.matches(entry))
                    unmatched.delete(glob.line);
            const covered = inTarget && !entry.isMount;
            const matched = allowed.some((glob) => glob.matches(entry)) || (!entry.isMount && earlier(entry.file));
            if (matched && !covered)
                found.matches.push(entry);
            if (entry.kind === 'file')
                continue;
            const onward = allowed.filter((glob) => glob.leadsInto(entry));
            if (entry.kind === 'directory') {
                if (onward.length > 0)
                    search(entry, onward, matched || covered);
            }
            else if (!matched && !covered && allowed.some((glob) => glob.names(entry))) {
                found.links.push(entry);
            }
        }
    };
    if (allGlobs.length > 0)
        search(rootEntry(root), allGlobs, false);
    return { ...found, unmatched: [...unmatched] };
}
/**
 * Searches where `keep` points and all through what `cleaning` matches. Unlike cleaning, `keep`
 * follows links and enters mounts, since what it finds there can lead back to something cleaned.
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
                const onward = allowed.filter((glob) => glob.leadsInto(entry));
                if (atRisk || onward.length > 0 || keep.some((glob) => glob.leadsInto(entry))) {
                    search(entry, onward, atRisk);
                }
            }
        }
    };
    search(rootEntry(root), cleaning, false);
    return found;
}

;// CONCATENATED MODULE: ./build/retry/cleaning/snapshot.js




/** What the directories of `rollback` held before an attempt. */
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
    /** Returns the files that there was no room for. The copies of `previous` are used again. */
    async copyFiles(copies, previous, evenCleanable) {
        const isWanted = (name) => evenCleanable || !this.cleanable.has(name);
        const files = this.inventory
            .inodes()
            .filter(({ kind, size, names }) => kind === 'file' && size > 0 && names.some(isWanted));
        for (const file of files) {
            const earlier = previous?.inventory.byPath.get(file.names[0]);
            if (earlier?.id === file.id && isUntouched(earlier, file))
                file.copy = earlier.copy;
        }
        await copies.update(files);
        return files.filter(({ copy }) => !copy);
    }
    /** Call it last, so that whatever is written afterwards has a later time than all in here. */
    async waitForClocks() {
        const { byPath } = this.inventory;
        const inTarget = [...this.targets].filter((file) => byPath.get(file)?.kind === 'directory');
        // The root gives the time for directories that are yet to be made.
        for (const directory of [...inTarget, ...this.inventory.ancestors, this.root]) {
            const dev = (byPath.get(directory) ?? statOf(directory))?.dev;
            if (dev === undefined || this.startByDevice.has(dev))
                continue;
            if (directory === this.root && inTarget.length > 0)
                continue;
            this.startByDevice.set(dev, await nextTick(directory));
        }
    }
    /** When the attempt began, by the clock of the filesystem that holds `inode`. */
    startFor({ dev }) {
        const [first = { nanoseconds: 0n, knowsBirth: false }] = this.startByDevice.values();
        return this.startByDevice.get(dev) ?? first;
    }
    wasTarget(file) {
        return this.targets.has(file);
    }
    /** The file from before that `now` is, or whose inode number it has been given. */
    find(now) {
        const atPath = this.inventory.byPath.get(now.names[0]);
        if (atPath?.id === now.id)
            return atPath;
        // Some network filesystems number a file anew each time that they load it.
        const isRenumbered = atPath && isUntouched(atPath, now);
        return this.inventory.byId.get(now.id) ?? (isRenumbered ? atPath : undefined);
    }
    /** Whether the attempt moved `file` into the way of `clean`, from where it is to be put back. */
    isMisplaced(file) {
        const stats = statOf(file);
        if (!stats || stats.isDirectory())
            return false;
        const before = this.find(describeInode(file, stats));
        return before?.mtimeNs === stats.mtimeNs && before.names.some((n) => !this.cleanable.has(n));
    }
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
    /** As of the last survey. */
    kept = [];
    unmatched = [];
    protectedPaths;
    ownFiles = [];
    snapshot;
    /** Refuses a dangerous rule now, and not after an hour's build. */
    constructor(cwd, options, reporter) {
        this.options = options;
        this.root = (0,file_names/* realPath */.Ye)(cwd);
        this.log = new CleaningLog(this.root, reporter);
        const parse = (input, lines = []) => lines.flatMap((line) => parseGlobs(input, line, { typed: cwd, real: this.root }));
        this.globs = {
            clean: parse('clean', options.clean),
            rollback: parse('rollback', options.rollback),
            keep: parse('keep', options.keep),
            'keep-if-present': parse('keep-if-present', options.keepIfPresent),
        };
        this.copies = new Copies(options.tempDir, options.rollbackLimit, options.signal);
        this.protectedPaths = new ProtectedPaths(this.root);
        const { matches, links } = findTargets(this.root, this.globs.rollback);
        const isNamed = (entry) => this.globs.rollback.some((glob) => glob.names(entry));
        const link = [...links, ...matches].find((entry) => entry.kind === 'link' && isNamed(entry));
        if (link) {
            throw new errors/* UsageError */.eb(`"rollback" cannot go through ${(0,platform_text/* quote */.hD)(link.relative)}, which is a symbolic link. ` +
                'Name the real directory, and make the working directory one that holds it.');
        }
    }
    /** Notes how things stand. Call it before each attempt. */
    async survey() {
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
            await this.repositories.begin(filesOf(found.repositories));
        const { kept, unmatched, repositories } = this.protect(found);
        this.unmatched = unmatched;
        // A link to nothing cannot be missed.
        this.kept = kept.filter(exists);
        if (this.globs.rollback.length === 0)
            return;
        this.repositories.noteHeads(repositories);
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
        throw new errors/* GuardError */.U$(`${this.log.quotePaths(gone)} is in keep and has gone, so another attempt would fail for that ` +
            'reason. The command or before-retry removed it.');
    }
    /** Leaves `ownFiles` too, which are absolute paths. Once begun, it is not interrupted. */
    clean(ownFiles) {
        const isUsed = { clean: this.globs.clean.length > 0, rollback: this.globs.rollback.length > 0 };
        if (!isUsed.clean && !isUsed.rollback)
            return;
        this.ownFiles = ownFiles;
        try {
            if ((0,file_names/* realPath */.Ye)(this.root) !== this.root) {
                throw new errors/* GuardError */.U$('the working directory has been replaced by a symbolic link.');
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
    /** Adds what must be left now to what had to be left at the last survey. */
    protect(found) {
        const kept = filesOf(found.matches);
        const repositories = this.repositories.oldAmong(filesOf(found.repositories));
        this.protectedPaths.add([...kept, ...repositories, ...this.ownFiles]);
        const { keep } = this.globs;
        const matched = new Set(keep.filter((glob) => found.matched.has(glob)).map(({ line }) => line));
        const unmatched = (this.options.keep ?? []).filter((line) => !matched.has(line));
        return { kept, unmatched, repositories };
    }
    /** `.git` is never rolled back, so Git would take the earlier files for those of its new commit. */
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
            this.log.restoring(result);
            const wasCovered = (git) => snapshot.inventory.byPath.has(external_node_path_.dirname(git));
            this.log.deletedRepositories(this.repositories.gone().filter(wasCovered));
            failures.push(['rollback', result.failures]);
        }
        for (const [action, list] of failures.reverse()) {
            if (!list[0])
                continue;
            const files = this.log.quotePaths([...new Set(list.map(({ file }) => file))]);
            const verb = action === 'clean' ? 'remove' : 'put back';
            throw new errors/* GuardError */.U$(`"${action}" could not ${verb} ${files}: ${(0,errors/* messageOf */.bD)(list[0].error)}.`);
        }
    }
    remove({ matches }, spare) {
        const mountTable = new platform_mounts/* Mounts */.n();
        // A mount that was named can only be emptied.
        const roots = matches.flatMap((entry) => entry.isMount ? childrenOf(entry, mountTable) : entry);
        const removed = [];
        const { mounts, failures } = (0,remove/* removeTrees */.Ui)(filesOf(roots), {
            skip: (file, stats) => this.protectedPaths.covers(file, stats),
            shouldRemove: (file) => !this.protectedPaths.needs(file) && !spare(file),
            onRemoved: (file) => removed.push(file),
        });
        return { removed, mounts, failures };
    }
}

// EXTERNAL MODULE: ./build/platform/temp-folder.js
var temp_folder = __webpack_require__(13911);
;// CONCATENATED MODULE: ./build/retry/log-folder.js






/** The folder for the attempts' logs, or undefined: the command runs without one all the same. */
function prepareLogFolder(typed, tempDir, reporter) {
    try {
        if (typed === undefined)
            return (0,temp_folder/* makeTempFolder */.P)(tempDir, 'retry');
        const folder = (0,paths/* resolveUserPath */.T8)(typed);
        (0,paths/* ensureDirectory */.EA)(folder);
        // An earlier run's third log would pass for this run's.
        for (const name of (0,external_node_fs_.readdirSync)(folder)) {
            if (/^attempt-\d+\.log$/.test(name))
                (0,remove/* retryWhileHeld */.Jm)(() => (0,external_node_fs_.unlinkSync)(external_node_path_.join(folder, name)));
        }
        return folder;
    }
    catch (error) {
        reporter.warning(`The attempts' logs will not be saved: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./node_modules/which/which.js
var which = __webpack_require__(26848);
;// CONCATENATED MODULE: ./build/retry/shell.js




/** Left to itself, PowerShell turns every failure of a script into exit code 1. */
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
/** As for a runner, only double quotes group words. */
const splitWords = (template) => (template.match(/(?:\\"|"(?:\\"|[^"])*"|\S)+/g) ?? []).map((word) => word.replace(/\\"|"/g, (mark) => (mark === '"' ? '' : '"')));
function parseShell(typed) {
    const template = TEMPLATES.get(typed.toLowerCase()) ?? typed;
    const [program = '', ...args] = splitWords(template);
    if (!args.some((arg) => arg.includes('{0}'))) {
        throw new errors/* UsageError */.eb(`The shell ${(0,platform_text/* quote */.hD)(typed)} is not one of ${[...TEMPLATES.keys()].join(', ')}, so it needs ` +
            `{0} where the script's path goes, as in "perl {0}".`);
    }
    const name = external_node_path_.win32.basename(program.toLowerCase(), '.exe');
    const extension = EXTENSIONS.get(name) ?? '';
    // cmd.exe has quoting rules of its own, so it gets its arguments as they were typed.
    const verbatim = name === 'cmd';
    const words = verbatim ? [template.replace(/^("[^"]*"|\S+)\s+/, '')] : args;
    const fill = (word, file) => {
        const inQuotes = extension === '.ps1' && word.includes("'{0}'");
        // PowerShell takes typographic quotes for quotes too.
        return word.split('{0}').join(inQuotes ? file.replace(/['\u2018-\u201b]/g, '$&$&') : file);
    };
    return {
        extension,
        fileContent: (script) => fileContent(extension, script),
        command: (file) => ({ program, args: words.map((word) => fill(word, file)), verbatim }),
    };
}
function chooseShell(typed) {
    if (typed !== undefined)
        return parseShell(typed);
    const [usual, fallback] = process.platform === 'win32' ? ['pwsh', 'powershell'] : ['bash', 'sh'];
    return parseShell(which.sync(usual, { nothrow: true }) ? usual : fallback);
}

;// CONCATENATED MODULE: ./build/retry/scripts.js


/** Saves every script now: `before-retry` may be what frees a disk that attempt 1 fills. */
function prepareScripts(options, temp) {
    const shell = chooseShell(options.shell);
    const prepare = (name, script) => {
        const save = () => {
            try {
                return shell.command(temp.ensure(name + shell.extension, shell.fileContent(script)));
            }
            catch (error) {
                throw new errors/* GuardError */.U$(`The ${name} script could not be saved: ${(0,errors/* messageOf */.bD)(error)}.`);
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
;// CONCATENATED MODULE: ./build/retry/step-files.js




const KEY_VALUE_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV'];
const VARIABLES = [...KEY_VALUE_FILES, 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
/** A `name<<END` that was cut short would swallow every value after it, ours included. */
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
/** One script's own copies of the files through which a step talks to its runner. */
class StepFiles {
    stepEnv;
    /** The variables that lead the command to the copies. */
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
                // On a full disk, a command that needs the file will say so itself.
                if (!(0,errors/* isSystemError */.Or)(error))
                    throw error;
            }
        }
    }
    /** Makes what this attempt wrote take effect. */
    publish(succeeded) {
        for (const [variable, copy] of Object.entries(this.env)) {
            const target = this.stepEnv[variable];
            if (!target || !(0,external_node_fs_.existsSync)(copy))
                continue;
            let bytes = Buffer.alloc(0);
            (0,remove/* retryWhileHeld */.Jm)(() => (bytes = (0,external_node_fs_.readFileSync)(copy)));
            // Windows PowerShell's `>>` writes UTF-16, which cannot share a file with our UTF-8.
            let text = new TextDecoder((0,encoding/* detectEncoding */.X)(bytes)).decode(bytes);
            if (!succeeded && KEY_VALUE_FILES.includes(variable))
                text = withoutUnfinishedValue(text);
            if (text !== '')
                (0,external_node_fs_.appendFileSync)(target, text.endsWith('\n') ? text : `${text}\n`);
        }
    }
}

;// CONCATENATED MODULE: ./build/retry/temp-files.js





/** Our scripts and step files. They have no folder, which a full disk could not provide. */
class TempFiles {
    folder;
    paths = new Set();
    prefix = `ci-guard-${(0,external_node_crypto_.randomUUID)()}-`;
    constructor(folder) {
        this.folder = folder;
    }
    pathOf(name) {
        return external_node_path_.resolve(this.folder, this.prefix + name);
    }
    /** Writes the file, unless it is still there from an earlier call. */
    ensure(name, content) {
        const file = this.pathOf(name);
        this.paths.add(file);
        if ((0,external_node_fs_.existsSync)(file))
            return file;
        (0,paths/* ensureDirectory */.EA)(this.folder);
        (0,external_node_fs_.writeFileSync)(file, content, { flag: 'wx' });
        return file;
    }
    /** A file that a background process holds open on Windows stays, and that is no failure. */
    removeAll() {
        (0,remove/* removeTrees */.Ui)([...this.paths]);
    }
}

;// CONCATENATED MODULE: ./build/retry/retry.js




















/** As for `timeout` and `env`. */
const OWN_ERROR = 125;
function findWorkingDirectory(typed = '.') {
    const folder = (0,paths/* resolveUserPath */.T8)(typed);
    if ((0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
        return folder;
    throw new errors/* UsageError */.eb(`The working directory ${(0,platform_text/* quote */.hD)(folder)} is not an existing folder.`);
}
/** Throws the reason, if a failed attempt is not to be followed by another. */
function approveRetry({ ending, verdict }, { options, cwd }) {
    if (ending.how === 'not-started')
        throw new errors/* GuardError */.U$('the program cannot be run.');
    const refusal = verdict && refuseRetry(options.retryOn, ending, verdict);
    if (refusal)
        throw new errors/* GuardError */.U$(refusal);
    const { stdin } = options.streams;
    if (stdin instanceof ReplayedInput) {
        if (stdin.readError)
            throw new errors/* GuardError */.U$('another attempt would not get the whole input.');
        if (!stdin.replayable) {
            throw new errors/* GuardError */.U$(`standard input is longer than the ${MAX_REPLAY_MIB} MiB that --replay-stdin holds. ` +
                `Save it to a file, and redirect inside the command: -- sh -c 'COMMAND < FILE'`);
        }
    }
    if (!(0,external_node_fs_.existsSync)(cwd))
        throw new errors/* GuardError */.U$(`the working directory ${(0,platform_text/* quote */.hD)(cwd)} has gone.`);
}
async function wait(attempt, { options, reporter }) {
    const delay = delayAfter(attempt, options);
    if (delay > 0)
        reporter.info(`ci-guard: retrying in ${(0,units/* formatDuration */.a3)(delay)}`);
    await (0,promises_.setTimeout)(delay, undefined, { signal: options.signal });
}
/** A signal that came during work that blocks, such as cleaning, is heard only a turn later. */
async function stopIfCancelled(signal) {
    // The first turn may end before the loop has looked for signals.
    await (0,promises_.setImmediate)();
    await (0,promises_.setImmediate)(undefined, { signal });
}
/** Its step files are never published, so it changes nothing for later steps. */
async function runBeforeRetry(setup, attempt, temp) {
    const script = setup.scripts.beforeRetry?.();
    if (!script)
        return;
    await stopIfCancelled(setup.options.signal);
    const files = new StepFiles('before-retry', setup.options.env, temp);
    const { ending, stop } = await runCommand(script, runOptions(setup, attempt, files));
    if (ending.exitCode === 0)
        return;
    const survivors = await stop();
    const left = survivors.length > 0 ? ` ${explainSurvivors(survivors)}` : '';
    throw new errors/* GuardError */.U$(`before-retry ${describeEnding(ending)}.${left}`);
}
/** Failures of the command's input and output, which it could not notice, as we stand between. */
function streamFailures(attempts, { stdin }) {
    const readError = stdin instanceof ReplayedInput ? stdin.readError : undefined;
    const unread = readError && `Standard input could not be read to its end: ${readError}.`;
    const lost = attempts.find(({ lostOutput }) => lostOutput)?.lostOutput;
    return [unread, lost].filter((failure) => failure !== undefined);
}
async function repeat(setup, cleaner, temp) {
    const { options, logDir } = setup;
    const { signal, maxAttempts } = options;
    if (maxAttempts > 1)
        await cleaner.survey();
    let files = new StepFiles('attempt-1', options.env, temp);
    let last = await runAttempt(setup, 1, files);
    const attempts = [last];
    const notes = [];
    try {
        while (last.verdict && last.survivors.length === 0 && last.number < maxAttempts) {
            signal.throwIfAborted();
            approveRetry(last, setup);
            cleaner.checkKept();
            await wait(last.number, setup);
            const logs = logDir ? attempts.map(({ number }) => logFile(logDir, number)) : [];
            cleaner.clean([...logs, ...temp.paths]);
            await runBeforeRetry(setup, last.number, temp);
            cleaner.checkKept();
            await cleaner.survey();
            await stopIfCancelled(signal);
            const nextFiles = new StepFiles(`attempt-${last.number + 1}`, options.env, temp);
            last = await runAttempt(setup, last.number + 1, nextFiles);
            files = nextFiles;
            attempts.push(last);
        }
    }
    catch (error) {
        // Whatever stops us now must not hide why the command failed.
        notes.push(`Not retried: ${(0,errors/* explain */.WE)(signal.aborted ? signal.reason : error)}`);
    }
    if (last.survivors.length > 0)
        notes.push(explainSurvivors(last.survivors));
    let { exitCode } = signal.aborted ? cancellation(signal) : last.ending;
    for (const failure of streamFailures(attempts, options.streams)) {
        notes.push(failure);
        exitCode ||= OWN_ERROR;
    }
    try {
        files.publish(exitCode === 0);
    }
    catch (error) {
        notes.push(`The command's outputs could not be passed on: ${(0,errors/* explain */.WE)(error)}`);
        exitCode ||= OWN_ERROR;
    }
    return { attempts, exitCode, logDir, notes };
}
/** Runs a command until it passes, or may not be tried again. Throws only before attempt 1 ends. */
async function retry(options, reporter) {
    const cwd = findWorkingDirectory(options.workingDirectory);
    const cleaner = new Cleaner(cwd, options, reporter);
    const temp = new TempFiles(options.tempDir);
    let logDir;
    try {
        const scripts = prepareScripts(options, temp);
        logDir = prepareLogFolder(options.logDir, options.tempDir, reporter);
        const mask = new TokenMask(options.env);
        return await repeat({ options, cwd, logDir, scripts, mask, reporter }, cleaner, temp);
    }
    catch (error) {
        // No output will name it.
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
        description: 'As on a `run` step: `bash`, `sh`, `pwsh`, `powershell`, `cmd`, `python`, or a template ' +
            'with `{0}`. By default `bash` with errexit and pipefail, and `pwsh` on Windows.',
        type: values/* text */.Qq,
        cli: {
            description: 'The shell for --before-retry and --verify: a name, or a template with {0}.',
        },
    },
    'working-directory': {
        description: 'Where the command runs, and the only place that is ever cleaned.',
        type: values/* filePath */.s$,
    },
    'max-attempts': {
        description: 'How many times the command may run in all.',
        type: (0,values/* integer */.nd)(1, 1000),
        default: '3',
    },
    delay: { description: 'The wait before a retry.', type: values/* duration */.p0, default: '10s' },
    backoff: {
        description: 'Multiplies the wait after each retry, up to an hour.',
        type: (0,values/* decimal */._)(1, 100),
        default: '1',
    },
    timeout: {
        description: 'The time limit of each attempt, and of each `verify` and `before-retry`. `0` is none.',
        type: values/* duration */.p0,
    },
    'retry-on': {
        description: 'A list of `any`, `infra`, failure categories, exit codes and ranges such as `1-123`. ' +
            '`!` excludes: `any, !timeout`.',
        type: retryConditions,
        default: 'any',
    },
    clean: { description: 'Globs to remove before a retry, one a line.', type: globs },
    rollback: {
        description: 'Directories to put back as they were before the failed attempt, one per line. Globs work.',
        type: (0,values/* lines */.Mn)(values/* filePath */.s$),
    },
    'rollback-limit': {
        description: 'The most that `rollback` copies beforehand, smallest files first, and never over a tenth ' +
            'of the free space. `0` copies nothing.',
        type: values/* size */.Ej,
        default: '512MiB',
    },
    keep: { description: 'Globs that `clean` and `rollback` never touch, one a line.', type: globs },
    'keep-if-present': { description: 'As `keep`, but they may match nothing.', type: globs },
    'before-retry': {
        description: 'A script to run between attempts, after cleaning. If it fails, there is no retry.',
        type: script,
    },
    verify: {
        description: 'A script to run after a success. If it fails, the attempt has failed.',
        type: script,
    },
    'log-dir': {
        description: "The folder for each attempt's log. By default a new one under the temp folder.",
        type: values/* filePath */.s$,
    },
    'hide-runtime-token': {
        description: 'Keep `ACTIONS_RUNTIME_TOKEN` and the URLs that go with it from the command, as a `run` step does.',
        type: values/* boolean */.zM,
        default: 'false',
    },
    ...classify_inputs/* classifyInputs */.U,
};
const flags = {
    'ignore-hangup': {
        description: 'Go on after SIGHUP. nohup alone is not enough, since Node resets the signal.',
        type: values/* boolean */.zM,
        default: 'false',
    },
    'replay-stdin': {
        description: `Give every attempt the same standard input. Past ${MAX_REPLAY_MIB} MiB there is no retry.`,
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
    // For what it takes for neither a file, a pipe nor a terminal, Node gives an empty stream.
    return new ReplayedInput(stdin instanceof external_node_net_.Socket ? stdin : (0,external_node_fs_.createReadStream)('', { fd: 0, autoClose: false }));
}
function commandLine([program, ...args]) {
    if (program)
        return [program, ...args];
    throw new errors/* UsageError */.eb('There is no command to run. Put it last: ci-guard retry -- make all');
}
/* harmony default export */ const safe_retry = ((0,actions_define/* defineAction */.Q)({
    inputs,
    flags,
    outputs: {
        attempts: { description: 'How many times the command ran.', onFailure: 0 },
        'exit-code': {
            description: "The last attempt's exit code: 128 + the signal if killed, 124 on a timeout.",
            onFailure: 125,
        },
        flaky: { description: '`true` if the command failed and then passed.', onFailure: false },
        'log-dir': { description: 'The folder that holds `attempt-1.log`, `attempt-2.log` and so on.' },
        category: { description: "The first failure's category, or `none`." },
        infra: { description: '`true` if the first failure was infrastructure.', onFailure: false },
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
        const namesLogs = !inStep && firstFailure && tempLogDir;
        if (namesLogs)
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
            tempDirs: { 'log-dir': namesLogs ? undefined : tempLogDir },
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


/***/ })

};
