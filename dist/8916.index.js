export const id = 8916;
export const ids = [8916];
export const modules = {

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 68916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ runner_check)
});

// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/platform/disk.js
var disk = __webpack_require__(82865);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/proc.js
var platform_proc = __webpack_require__(74372);
;// CONCATENATED MODULE: ./build/runner/cgroup.js
// The memory and CPU limits of this process's control group (cgroup). Each value is looked up
// under its v2 name, then its v1 name. A cgroup directory has only one of them.




/** `readProc` gives Latin-1, but the paths in these files are opened as UTF-8. */
const asUtf8 = (text) => Buffer.from(text, 'latin1').toString();
/** Empty if the file is missing or unreadable. */
function readCgroupFile(directory, file) {
    try {
        return (0,external_node_fs_.readFileSync)(external_node_path_.join(directory, file), 'utf8').trim();
    }
    catch {
        return '';
    }
}
/** This process's group for a controller: in v1 if the controller is there, otherwise in v2. */
function ownCgroup(controller, proc) {
    const groups = [...asUtf8(proc('self/cgroup')).matchAll(/^\d+:([^:\n]*):(.+)$/gm)].map(([, controllers = '', group = '']) => ({ controllers, group, v2: controllers === '' }));
    return (groups.find(({ controllers }) => controllers.split(',').includes(controller)) ??
        groups.find(({ v2 }) => v2));
}
const segments = (group) => group.split('/').filter(Boolean);
function readMounts(proc) {
    return asUtf8(proc('self/mountinfo'))
        .split('\n')
        .map((line) => {
        const [mount = '', filesystem = ''] = line.split(' - ');
        const [, , , group = '', directory = ''] = mount.split(' ').map(platform_proc/* unescapeMountField */.cG);
        const [type, , options = ''] = filesystem.split(' ');
        return { top: segments(group), directory, type, options: options.split(',') };
    });
}
/**
 * The directories of this process's control group and of each visible group above it, innermost
 * first. A limit in any of them applies.
 */
function cgroupDirectories(controller, proc) {
    const member = ownCgroup(controller, proc);
    if (!member)
        return [];
    // A container's mount starts at its own group, not at the top of the hierarchy.
    const own = segments(member.group);
    const mount = readMounts(proc).findLast(({ type, options, top }) => (member.v2 ? type === 'cgroup2' : type === 'cgroup' && options.includes(controller)) &&
        top.every((segment, depth) => segment === own[depth]));
    const below = own.slice(mount?.top.length);
    // `..` is a group outside our namespace, whose files we cannot see.
    if (!mount || below.includes('..'))
        return [];
    return Array.from({ length: below.length + 1 }, (_, up) => external_node_path_.join(mount.directory, ...below.slice(0, below.length - up)));
}
/** Undefined for v2's `max`, and for v1's -1 and 2^63, which all mean "none". */
function parseAmount(text = '') {
    return /^\d+$/.test(text) && Number.isSafeInteger(+text) ? +text : undefined;
}
/** The value on the line that starts with `key`. */
const field = (text, key) => new RegExp(`^${key}\\s+(\\S+)$`, 'm').exec(text)?.[1];
function lowestLimit(limits) {
    const set = limits.filter((limit) => limit !== undefined);
    return set.length > 0 ? Math.min(...set) : undefined;
}
function memoryLimit(directory) {
    return lowestLimit([
        parseAmount(readCgroupFile(directory, 'memory.max')),
        parseAmount(readCgroupFile(directory, 'memory.limit_in_bytes')),
        // v1 also reports the limits of a container's parent groups, which it cannot see.
        parseAmount(field(readCgroupFile(directory, 'memory.stat'), 'hierarchical_memory_limit')),
    ]);
}
function cpuQuota(directory) {
    const v1 = () => ['quota', 'period'].map((part) => readCgroupFile(directory, `cpu.cfs_${part}_us`));
    const v2 = readCgroupFile(directory, 'cpu.max');
    const [quota, period] = (v2 ? v2.split(' ') : v1()).map((part) => parseAmount(part));
    return quota && period ? quota / period : undefined;
}
/** Counts a list such as `0-3,8`. */
function countCpus(list = '') {
    let count = 0;
    for (const [, first, last = first] of list.matchAll(/(\d+)(?:-(\d+))?/g)) {
        count += Number(last) - Number(first) + 1;
    }
    return count || undefined;
}
const cpuSet = (directory) => countCpus(readCgroupFile(directory, 'cpuset.cpus.effective') || readCgroupFile(directory, 'cpuset.cpus'));
/** Where there are no control groups, as on macOS and Windows, there are no limits. */
function readLimits(proc = platform_proc/* readProc */.lK) {
    const affinity = countCpus(field(proc('self/status'), 'Cpus_allowed_list:'));
    return {
        memory: lowestLimit(cgroupDirectories('memory', proc).map(memoryLimit)),
        cpuQuota: lowestLimit(cgroupDirectories('cpu', proc).map(cpuQuota)),
        cpuSet: lowestLimit([affinity, ...cgroupDirectories('cpuset', proc).map(cpuSet)]),
    };
}
/** From the innermost group with memory accounting. */
function readMemoryUsage(proc = platform_proc/* readProc */.lK) {
    const directories = cgroupDirectories('memory', proc);
    const innermost = (read) => parseAmount(directories.map(read).find(Boolean));
    return {
        peak: innermost((directory) => readCgroupFile(directory, 'memory.peak') ||
            readCgroupFile(directory, 'memory.max_usage_in_bytes')),
        oomKills: innermost((directory) => field(readCgroupFile(directory, 'memory.events'), 'oom_kill') ??
            field(readCgroupFile(directory, 'memory.oom_control'), 'oom_kill')),
    };
}
function usableMemory({ memory }, { memory: limit }) {
    if (limit === undefined || limit >= memory)
        return { amount: memory, text: (0,units/* formatBytes */.z3)(memory) };
    const text = `${(0,units/* formatBytes */.z3)(limit)} (container limit; the machine has ${(0,units/* formatBytes */.z3)(memory)})`;
    return { amount: limit, text };
}
/** Whole cores, for `make -j`. A quota is rounded up, so that none of it is wasted. */
function usableCores({ cores }, { cpuQuota = cores, cpuSet = cores }) {
    const amount = Math.ceil(Math.min(cores, cpuQuota, cpuSet));
    const limitedBy = [
        ...(cpuQuota < cores ? [`CPU quota ${+cpuQuota.toFixed(3)}`] : []),
        ...(cpuSet < cores ? [`CPU set of ${cpuSet}`] : []),
    ];
    const note = limitedBy.length > 0 ? ` (${limitedBy.join(', ')}; the machine has ${cores})` : '';
    return { amount, text: `${amount}${note}` };
}

;// CONCATENATED MODULE: ./build/runner/usage.js



function takeBaseline(directories) {
    const mounts = new Set(directories.map((directory) => (0,disk/* mountPoint */.ic)(directory)));
    const disks = [...mounts].map((mount) => ({ mount, free: (0,disk/* diskSpace */.aD)(mount).free }));
    return { version: 1, time: Date.now(), disks, ...readMemoryUsage() };
}
function diskUsageSince({ mount, free }) {
    const space = (0,disk/* diskSpace */.aD)(mount);
    const verb = space.free > free ? 'freed' : 'used';
    const change = `${(0,units/* formatBytes */.z3)(Math.abs(free - space.free))} ${verb}`;
    return [`Disk ${mount}`, `${change}; now ${(0,disk/* describeSpace */.Aq)(space)}`];
}
function usageSince(baseline, { peak, oomKills = 0 } = readMemoryUsage()) {
    const rows = [
        ['Time', (0,units/* formatDuration */.a3)(Date.now() - baseline.time)],
        ...baseline.disks.map(diskUsageSince),
    ];
    if (peak !== undefined) {
        // On a persistent runner, the cgroup's peak may be from an earlier job.
        const bound = peak > (baseline.peak ?? 0) ? '' : 'at most ';
        rows.push(['Peak memory', `${bound}${(0,units/* formatBytes */.z3)(peak)}, including the file cache`]);
    }
    const killed = oomKills - (baseline.oomKills ?? 0);
    if (killed > 0)
        rows.push(['Processes killed for lack of memory', String(killed)]);
    return rows;
}

;// CONCATENATED MODULE: ./build/runner/index.js







function describeRunner() {
    const name = process.env.RUNNER_NAME || external_node_os_.hostname();
    return `${name} (${external_node_os_.type()} ${external_node_os_.release()}, ${external_node_os_.arch()})`;
}
const describeDisk = (directory, space = (0,disk/* diskSpace */.aD)(directory)) => `${(0,disk/* describeSpace */.Aq)(space)} at ${directory} (mount ${(0,disk/* mountPoint */.ic)(directory)})`;
function checkRunner(options) {
    const { path, tempDir, minFreeDisk, minMemory } = options;
    // os.cpus() is empty where /proc is hidden.
    const hardware = { cores: external_node_os_.cpus().length || external_node_os_.availableParallelism(), memory: external_node_os_.totalmem() };
    const limits = readLimits();
    const memory = usableMemory(hardware, limits);
    const cores = usableCores(hardware, limits);
    const space = (0,disk/* diskSpace */.aD)(path);
    // classify-failure matches the start of these messages as infrastructure failures.
    const shortfalls = [];
    if (space.free < minFreeDisk || (minFreeDisk > 0 && space.freeInodes === 0)) {
        shortfalls.push(`Not enough disk space on this runner: ${describeDisk(path, space)}, but ` +
            `"min-free-disk" is ${(0,units/* formatBytes */.z3)(minFreeDisk)}. ` +
            'Free some space, or use a runner with a larger disk.');
    }
    if (memory.amount < minMemory) {
        shortfalls.push(`Not enough memory on this runner: it has ${memory.text}, but "min-memory" is ` +
            `${(0,units/* formatBytes */.z3)(minMemory)}. Use a runner with more memory.`);
    }
    return {
        freeDisk: space.free,
        memory: memory.amount,
        cores: cores.amount,
        rows: [
            ['Runner', describeRunner()],
            ['Cores', cores.text],
            ['Memory', memory.text],
            ['Disk', describeDisk(path, space)],
            ['Temp disk', describeDisk(tempDir)],
        ],
        baseline: takeBaseline([path, tempDir]),
        shortfall: shortfalls.length > 0 ? new errors/* GuardError */.U$(shortfalls.join('\n')) : undefined,
    };
}

// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
;// CONCATENATED MODULE: ./build/actions/runner-check.js




function present(title, rows, reporter) {
    for (const [label, text] of rows)
        reporter.info(`${label}: ${text}`);
    return { title, table: { columns: ['Resource', 'Measured'], rows } };
}
/* harmony default export */ const runner_check = ((0,actions_define/* defineAction */.Q)({
    inputs: {
        path: {
            description: 'A directory on the disk to check. It does not have to exist. Defaults to the workspace.',
            type: values/* filePath */.s$,
            cli: {
                default: '.',
                description: 'A directory on the disk to check. It does not have to exist.',
            },
        },
        'min-free-disk': {
            description: 'Fail if there is less free disk space, such as `40GiB`.',
            type: values/* minimumSize */.w2,
            default: '0',
        },
        'min-memory': {
            description: 'Fail if the machine or container has less memory.',
            type: values/* minimumSize */.w2,
            default: '0',
        },
    },
    outputs: {
        'free-disk': { description: 'Free disk space at `path`, in bytes.' },
        memory: { description: 'The memory of the machine or container, in bytes.' },
        cores: { description: 'The number of cores that the job can use.' },
    },
    examples: [
        'ci-guard check --min-free-disk 40GiB --min-memory 15GiB',
        'make -j "$(ci-guard check --print cores)"',
    ],
    run(inputs, { reporter, run }) {
        const path = (0,paths/* resolveUserPath */.T8)(inputs.path ?? run.workspace);
        const check = checkRunner({ ...inputs, path, tempDir: run.tempDir });
        const { shortfall } = check;
        const summary = present(shortfall ? 'Runner too small' : 'Runner', check.rows, reporter);
        return {
            outputs: { 'free-disk': check.freeDisk, memory: check.memory, cores: check.cores },
            summary: { ...summary, paragraphs: shortfall?.message.split('\n') },
            state: check.baseline,
            failure: shortfall && { error: shortfall },
        };
    },
    post: (state, { reporter }) => present('Resources used by the job', usageSince(state), reporter),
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

/***/ 554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ ensureDirectory),
/* harmony export */   Qd: () => (/* binding */ makeTempDirectory),
/* harmony export */   T8: () => (/* binding */ resolveUserPath),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   vC: () => (/* binding */ writeWithDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** An absolute path from one that a user typed, where a leading `~` is the home directory. */
function resolveUserPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(typed.replace(/^~(?=$|[\\/])/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
/** True if `target` is `directory` or lies below it. Compares names only and follows no link. */
function isWithin(directory, target) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(directory, target);
    return relative.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep)[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(relative);
}
/** As `mkdir -p`. On Windows, Node's own refuses a drive's root although it is there. */
function ensureDirectory(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
}
/** Writes a file, and first makes its directory. */
function writeWithDirectory(file, text) {
    ensureDirectory(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}
/** Makes a private directory in `tempDir`, which need not exist, and returns its real path. */
function makeTempDirectory(tempDir, purpose) {
    ensureDirectory(tempDir);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(tempDir), `ci-guard-${purpose}-`));
}


/***/ }),

/***/ 74372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ readProcLink),
/* harmony export */   TQ: () => (/* binding */ readProcStat),
/* harmony export */   cG: () => (/* binding */ unescapeMountField),
/* harmony export */   lK: () => (/* binding */ readProc),
/* harmony export */   pc: () => (/* binding */ processLimit),
/* harmony export */   s6: () => (/* binding */ procIsOurs)
/* harmony export */ });
/* unused harmony export parseProcStat */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
// Linux's /proc. On other systems, and for a process that has just ended, everything reads as empty.

function orEmpty(read) {
    try {
        return read();
    }
    catch {
        return '';
    }
}
const readProc = (file) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${file}`, 'latin1'));
const readProcLink = (link) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${link}`));
/** The /proc of another PID namespace gives ids that mean other processes to us. */
const procIsOurs = () => readProcLink('self') === String(process.pid);
function parseProcStat(text) {
    // The name may itself hold spaces and brackets.
    const [, pid, name = '', rest] = /^(\d+) \((.*)\) (.*)/s.exec(text) ?? [];
    if (!rest)
        return undefined;
    const [state, ...fields] = rest.split(' ');
    const [parent = 0, group, session] = fields.map(Number);
    // A process whose first thread has ended shows as a zombie while its others still run.
    const zombie = (state === 'Z' || state === 'X') && Number(fields[16]) <= 1;
    return { pid: Number(pid), parent, group, session, started: Number(fields[18]), zombie, name };
}
const readProcStat = (pid) => parseProcStat(readProc(`${pid}/stat`));
/** A soft limit, as `ulimit` sets it. Undefined if there is none, or the system does not say. */
function processLimit(name) {
    const limit = new RegExp(`^Max ${name} +(\\d+)`, 'm').exec(readProc('self/limits'))?.[1];
    return limit === undefined ? undefined : Number(limit);
}
/** mountinfo writes a space in a path as `\040`. */
const unescapeMountField = (field) => field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));


/***/ }),

/***/ 92461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ formatCount),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   T3: () => (/* binding */ GiB),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   lv: () => (/* binding */ MiB),
/* harmony export */   ty: () => (/* binding */ KiB),
/* harmony export */   z3: () => (/* binding */ formatBytes)
/* harmony export */ });
const KiB = 1024;
const MiB = 1024 * KiB;
const GiB = 1024 * MiB;
const BYTE_UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB'];
function formatBytes(bytes) {
    const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
    return `${(bytes / KiB ** power).toFixed(power === 0 ? 0 : 1)} ${BYTE_UNITS[power] ?? ''}`;
}
function formatDuration(milliseconds) {
    if (milliseconds < 1000)
        return `${Math.round(milliseconds)}ms`;
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 60)
        return `${Math.round(milliseconds / 100) / 10}s`;
    const minutes = Math.floor(seconds / 60);
    if (minutes < 60)
        return `${minutes}m${seconds % 60}s`;
    return `${Math.floor(minutes / 60)}h${minutes % 60}m`;
}
/** `1,243`. Intl would do, but costs tens of milliseconds to start. */
const formatCount = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
/** `1 file`, `2,000 files` */
function plural(count, one, many = `${one}s`) {
    return `${formatCount(count)} ${count === 1 ? one : many}`;
}


/***/ }),

/***/ 84358:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ workflowFile),
/* harmony export */   Ej: () => (/* binding */ size),
/* harmony export */   Jk: () => (/* binding */ repository),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   rJ: () => (/* binding */ secret),
/* harmony export */   s$: () => (/* binding */ filePath),
/* harmony export */   tk: () => (/* binding */ branch),
/* harmony export */   w2: () => (/* binding */ minimumSize),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92461);

const text = { accepts: 'text', placeholder: 'text', parse: (s) => s };
const filePath = {
    accepts: 'one path',
    placeholder: 'path',
    parse: (s) => (/[\n\0]/.test(s) ? undefined : s),
};
/** A script, or YAML that a feature parses itself. */
const block = { ...text, shape: 'lines', verbatim: true };
const boolean = {
    accepts: 'true or false',
    placeholder: 'true|false',
    shape: 'switch',
    parse: (s) => (/^true$/i.test(s) ? true : /^false$/i.test(s) ? false : undefined),
};
function integer(min, max = Number.MAX_SAFE_INTEGER) {
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    return {
        accepts: `a whole number ${range}`,
        placeholder: 'number',
        parse(s) {
            const value = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(s) ? Number(s.replaceAll(',', '')) : NaN;
            return value >= min && value <= max ? value : undefined;
        },
    };
}
function decimal(min, max) {
    return {
        accepts: `a number from ${min} to ${max}, such as 1.5`,
        placeholder: 'number',
        parse: (s) => (/^(?:\d*\.)?\d+$/.test(s) && +s >= min && +s <= max ? +s : undefined),
    };
}
/** Bytes. `MB` is decimal; `MiB` and a lone `m` are binary, as for Docker and `du`. */
const size = {
    accepts: 'a size such as 10GiB, 500 MB or 1.5g',
    placeholder: 'size',
    parse(s) {
        const match = /^((?:\d*\.)?\d+)\s*(?:([kmgtp])(ib?|b)?|b|bytes?)?$/.exec(s.toLowerCase());
        if (!match)
            return undefined;
        const [, amount, prefix, suffix] = match;
        const power = prefix ? 'kmgtp'.indexOf(prefix) + 1 : 0;
        const bytes = Number(amount) * (suffix === 'b' ? 1000 : _units_js__WEBPACK_IMPORTED_MODULE_0__/* .KiB */ .ty) ** power;
        // A fraction of a byte means that the unit is missing.
        if (power === 0 && !Number.isInteger(bytes))
            return undefined;
        return bytes <= Number.MAX_SAFE_INTEGER ? Math.round(bytes) : undefined;
    },
};
const MAX_AMBIGUOUS_SIZE = 1_000_000;
/** Read as bytes, a minimum of `64` would check nothing. Byte counts from outputs are far larger. */
const minimumSize = {
    ...size,
    accepts: `${size.accepts}. A number from 1 to 1,000,000 needs a unit`,
    parse: (s) => (Number(s) > 0 && Number(s) <= MAX_AMBIGUOUS_SIZE ? undefined : size.parse(s)),
};
const TIME_UNITS = [
    [/^ms$/, 1],
    [/^s(ec(ond)?s?)?$/, 1000],
    [/^m(in(ute)?s?)?$/, 60_000],
    [/^h((ou)?rs?)?$/, 3_600_000],
    [/^d(ays?)?$/, 86_400_000],
];
/** Node fires a longer timer at once. */
const MAX_TIMER = 24 * 86_400_000;
/** Milliseconds. */
const duration = {
    accepts: 'a duration such as 90s, 10m or 1h30m (a bare number is seconds), up to 24 days',
    placeholder: 'duration',
    parse(s) {
        const spelled = /^[\d.]+$/.test(s) ? `${s}s` : s.toLowerCase();
        let total = 0;
        let consumed = 0;
        for (const [part, amount, unit = ''] of spelled.matchAll(/((?:\d*\.)?\d+)\s*([a-z]+)\s*/gy)) {
            total += Number(amount) * (TIME_UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN);
            consumed += part.length;
        }
        return consumed === spelled.length && total <= MAX_TIMER ? Math.round(total) : undefined;
    },
};
function choice(...options) {
    return {
        accepts: `one of ${options.join(', ')}`,
        placeholder: options.join('|'),
        parse: (s) => options.find((option) => option === s.toLowerCase()),
    };
}
function separatedBy(separator, how, item) {
    return {
        accepts: `a list, ${how}, where each item is ${item.accepts}`,
        placeholder: item.placeholder,
        shape: 'lines',
        parse(s) {
            const parts = s.split(separator).map((part) => part.trim());
            const items = parts.filter(Boolean).map((part) => item.parse(part));
            return items.length > 0 && items.every((each) => each !== undefined) ? items : undefined;
        },
    };
}
/** For items that may hold a comma: paths, globs, URLs. */
const lines = (item) => separatedBy(/\n/, 'one per line', item);
/** For items that cannot hold a comma. */
const list = (item) => separatedBy(/[\n,]/, 'one per line or separated by commas', item);
const repository = {
    accepts: 'owner/repo',
    placeholder: 'owner/repo',
    parse: (s) => (/^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(s) ? s : undefined),
};
const workflowFile = {
    accepts: "a workflow's file name, such as nightly.yml",
    placeholder: 'file',
    parse: (s) => /^(?:- +)?(?:(?:\.\/)?\.github\/workflows\/)?([^/\\*["']+\.ya?ml)$/.exec(s)?.[1],
};
const branch = {
    accepts: "one branch's name, such as main",
    placeholder: 'branch',
    parse: (s) => /^(?:refs\/heads\/)?([^\s~^:?*[\\]+)$/.exec(s)?.[1],
};
const commit = {
    accepts: "a commit's SHA, or at least its first 7 digits",
    placeholder: 'sha',
    parse: (s) => (/^[\da-f]{7,64}$/i.test(s) ? s.toLowerCase() : undefined),
};
/** Its value is never repeated in an error. */
const secret = {
    accepts: 'a token with no spaces or line breaks',
    placeholder: 'token',
    parse: (s) => (/^[\x21-\x7e]+$/.test(s) ? s : undefined),
};


/***/ })

};
