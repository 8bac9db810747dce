export const id = 1436;
export const ids = [1436];
export const modules = {

/***/ 42115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q6: () => (/* binding */ createContext),
  FO: () => (/* binding */ exitCodeOf),
  jO: () => (/* binding */ outputText),
  y9: () => (/* binding */ perform)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/http/proxy.js
var proxy = __webpack_require__(18287);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/platform/inputs.js




const camelCase = (name) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());
function normalize(raw, type) {
    const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    return type.verbatim && text.trim() !== '' ? text : text.trim();
}
function parseInput(label, input, raw) {
    const given = normalize(raw ?? '', input.type);
    if (raw !== undefined && given === '' && input.ifEmpty) {
        throw new errors/* UsageError */.eb(`${label} is empty. ${input.ifEmpty}`);
    }
    const text = given === '' ? input.default : given;
    if (text === undefined) {
        if (input.required)
            throw new errors/* UsageError */.eb(`${label} is required. ${input.description}`);
        return undefined;
    }
    const value = input.type.parse(text);
    if (value !== undefined)
        return value;
    const what = input.type === values/* secret */.rJ ? 'is not valid' : `cannot be ${(0,platform_text/* quote */.hD)((0,redact/* redactUrlsIn */.$1)(text))}`;
    throw new errors/* UsageError */.eb(`${label} ${what}. It takes ${input.type.accepts}.`);
}
function readInputs(inputs, source) {
    const values = Object.entries(inputs).map(([name, input]) => [
        camelCase(name),
        source.lacks?.(input) && input.required
            ? undefined
            : parseInput(source.label(name), input, source.read(name, input)),
    ]);
    return Object.fromEntries(values);
}

// EXTERNAL MODULE: ./build/platform/workflow-run.js
var workflow_run = __webpack_require__(929);
;// CONCATENATED MODULE: ./build/actions/host/perform.js






/** A runner kills 10 s after it cancels; this leaves time to say what happened. */
const CLEANUP_TIMEOUT = 9000;
const CANCELLING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
if (process.platform !== 'win32')
    CANCELLING_SIGNALS.push('SIGQUIT');
let hangupIgnored = false;
function createContext(host, signal = new AbortController().signal) {
    (0,external_node_events_.setMaxListeners)(0, signal);
    return { ...host, signal, run: (0,workflow_run/* currentRun */.xh)(), ignoreHangup: () => (hangupIgnored = true) };
}
/** Rejects for each way in which the work can end without its promise settling. */
function watchProcess(action, abort) {
    return new Promise((_, reject) => {
        const stop = (reason) => {
            abort.abort(reason);
            setTimeout(reject, action.cancellable ? CLEANUP_TIMEOUT : 0, reason);
        };
        process.on('uncaughtException', stop);
        process.once('beforeExit', () => {
            reject(new errors/* GuardError */.U$('The step stopped before its work was complete.'));
        });
        if (!action.cancellable)
            return;
        for (const signal of CANCELLING_SIGNALS) {
            process.on(signal, () => {
                if (signal !== 'SIGHUP' || !hangupIgnored)
                    stop(new errors/* CancelledError */.cc(signal));
            });
        }
    });
}
function failed(action, error) {
    const outputs = Object.entries(action.outputs).map(([name, { onFailure }]) => [name, onFailure ?? 'none']);
    return { outputs: Object.fromEntries(outputs), failure: { error } };
}
/** Reads the inputs and runs the action. It always ends in an outcome with every output. */
async function perform(action, source, host) {
    // A wrapped command gets the environment as it was given.
    if (!action.wrapsCommand)
        (0,proxy/* normaliseProxyVariables */.Iv)();
    const abort = new AbortController();
    const work = async () => action.run(readInputs(action.inputs, source), createContext(host, abort.signal));
    const outcome = await Promise.race([watchProcess(action, abort), work()]).catch((error) => failed(action, error));
    const stack = (0,errors/* stackOf */.US)(outcome.failure?.error);
    if (stack)
        host.reporter.debug(stack);
    return outcome;
}
function exitCodeOf({ failure }, ownError = 1) {
    if (!failure)
        return 0;
    if (failure.exitCode !== undefined)
        return failure.exitCode;
    if (failure.error instanceof errors/* CancelledError */.cc)
        return 128 + external_node_os_.constants.signals[failure.error.signal];
    return failure.error instanceof errors/* UsageError */.eb ? 2 : ownError;
}
const outputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);


/***/ }),

/***/ 1436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/actions/catalog.js
var catalog = __webpack_require__(73531);
// EXTERNAL MODULE: ./build/actions/host/perform.js + 1 modules
var perform = __webpack_require__(42115);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
// EXTERNAL MODULE: ./build/platform/standard-streams.js + 1 modules
var standard_streams = __webpack_require__(20160);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
;// CONCATENATED MODULE: ./build/cli/flags.js



const cliSettings = (input) => input.cli || {};
function helpText(input) {
    const { description = input.description, env, default: fallback = input.default, } = cliSettings(input);
    const defaults = [...(env ?? []).map((name) => `$${name}`), ...(fallback ? [fallback] : [])];
    const notes = [
        ...(input.type.shape === 'lines' ? ['repeatable'] : []),
        ...(defaults.length > 0 ? [`default: ${defaults.join(', else ')}`] : []),
    ];
    return description.replaceAll('`', '"') + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
}
const PATH_OR_URL = /[/\\:*]|\.\w|^-$/;
const isArgument = (word = '') => PATH_OR_URL.test(word) || (!/^(true|false|yes|no|on|off|[01])$/i.test(word) && (0,external_node_fs_.existsSync)(word));
/**
 * A switch takes an optional value, so `--offline build.log` would swallow the file. A word that is
 * no path stays its value, so that a mistyped `false` is an error and never turns the switch on.
 */
function detachArguments(args, inputs) {
    if (!Object.values(inputs).some((input) => cliSettings(input).positional))
        return args;
    const isSwitch = (arg) => arg.startsWith('--') && inputs[arg.slice(2)]?.type.shape === 'switch';
    return args.map((arg, index) => isSwitch(arg) && isArgument(args[index + 1]) ? `${arg}=true` : arg);
}
/** An extra argument may be a destination, or a pattern that the shell expanded by accident. */
function checkArguments(name, allowed, count, hasFlag) {
    if (hasFlag) {
        throw new errors/* UsageError */.eb(`--${name} cannot be used together with arguments. Repeat --${name} for each value, and put patterns in quotes.`);
    }
    if (allowed === 'one' && count > 1) {
        throw new errors/* UsageError */.eb(`Expected one ${name}, but got ${count} arguments. Use --path for the destination, repeat --${name} for more, and put patterns in quotes.`);
    }
}
/** Gives `command` a flag for each input. The source that it returns is filled by parsing. */
function addFlags(command, inputs) {
    const given = new Map();
    for (const [name, input] of Object.entries(inputs)) {
        if (input.cli === false)
            continue;
        const { shape, placeholder } = input.type;
        const record = (value) => {
            given.set(name, [...(shape === 'lines' ? (given.get(name) ?? []) : []), value]);
        };
        const positional = input.cli?.positional;
        // Extra arguments are left to checkArguments, whose message says what to do.
        if (positional) {
            const usage = positional === 'many' ? `[${name}...]` : `[${name}]`;
            command.argument(usage, `The same as --${name}`).allowExcessArguments();
        }
        const argument = shape === 'switch' ? `[${placeholder}]` : `<${placeholder}>`;
        command.addOption(new esm/* Option */.c$(`--${name} ${argument}`, helpText(input)));
        command.on(`option:${name}`, (value) => record(value ?? 'true'));
        if (shape === 'switch') {
            command.addOption(new esm/* Option */.c$(`--no-${name}`).hideHelp());
            command.on(`option:no-${name}`, () => record('false'));
        }
    }
    return {
        label: (name) => `--${name}`,
        lacks: (input) => input.cli === false,
        read(name, input) {
            const { env = [], default: fallback, positional } = cliSettings(input);
            if (positional && command.args.length > 0) {
                checkArguments(name, positional, command.args.length, given.has(name));
                return command.args.join('\n');
            }
            const typed = given.get(name)?.join('\n');
            if (typed?.trim() || (typed !== undefined && input.ifEmpty))
                return typed;
            return env.map((variable) => process.env[variable]).find(Boolean) ?? fallback;
        },
    };
}

;// CONCATENATED MODULE: ./build/cli/help.js
const INDENT = '  ';
const DESCRIPTION_INDENT = '      ';
/** With less room than this beside the names, each description goes below its name. */
const MIN_DESCRIPTION_WIDTH = 44;
const terminalWidth = () => process.stdout.columns || 80;
const indented = (text, indent) => text.replaceAll('\n', `\n${indent}`);
/** Commander's own layout stops wrapping when one long flag leaves the descriptions little room. */
const helpLayout = {
    minWidthToWrap: 1,
    formatItem(term, termWidth, description, help) {
        const width = help.helpWidth ?? terminalWidth();
        const beside = `${INDENT}${term.padEnd(termWidth)}  `;
        const fitsBeside = width - beside.length >= MIN_DESCRIPTION_WIDTH;
        const indent = fitsBeside ? ' '.repeat(beside.length) : DESCRIPTION_INDENT;
        const start = fitsBeside ? beside : `${INDENT}${term}\n${indent}`;
        return (start + indented(help.boxWrap(description, width - indent.length), indent)).trimEnd();
    },
};
/** Breaks a command only before a flag, and with a backslash, so that it can still be pasted. */
function wrapCommand(command, width) {
    const lines = [];
    for (const part of command.split(/ (?=--)/)) {
        const last = lines.at(-1);
        if (last === undefined)
            lines.push(INDENT + part);
        else if (`${last} ${part} \\`.length <= width)
            lines[lines.length - 1] = `${last} ${part}`;
        else
            lines.push(DESCRIPTION_INDENT + part);
    }
    return lines.join(' \\\n');
}
const formatExamples = (examples) => ['\nExamples:', ...examples.map((example) => wrapCommand(example, terminalWidth()))].join('\n');

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/remove.js
var remove = __webpack_require__(39040);
;// CONCATENATED MODULE: ./build/cli/results.js







function addResultFlags(command, action) {
    command.option('--json', 'Print the outputs as one JSON object');
    command.addOption(new esm/* Option */.c$('--print <output>', 'Print only this output, for use in $(…)')
        .choices(Object.keys(action.outputs))
        .conflicts('json'));
    if (action.wrapsCommand)
        command.option('--report <path>', 'Write the outputs to this file as JSON');
}
// An escaped `#` is the same JSON, and cannot start a log command.
const asJson = ({ outputs }) => JSON.stringify(outputs, null, 2).replace(/##(?=(vso)?\[)/gi, '#\\u0023');
function resultText(action, outcome, flags) {
    if (flags.json)
        return asJson(outcome);
    if (outcome.display !== undefined && !flags.print)
        return outcome.display || undefined;
    // The placeholders of a failure would pass for results in `$(…)`.
    if (outcome.failure)
        return undefined;
    if (flags.print)
        return (0,platform_text/* asLogText */.sQ)((0,perform/* outputText */.jO)(outcome.outputs[flags.print] ?? ''));
    if (action.wrapsCommand)
        return undefined;
    const lines = Object.entries(outcome.outputs).map(([name, value]) => `${name}: ${(0,perform/* outputText */.jO)(value).replaceAll('\n', '\n  ')}`);
    return (0,platform_text/* asLogText */.sQ)(lines.join('\n'));
}
function writeReport(file, outcome) {
    try {
        // The command may have removed our directory, in which Node's `mkdir -p` would never return.
        (0,paths/* writeWithDirectory */.vC)(external_node_path_.resolve(file), `${asJson(outcome)}\n`);
    }
    catch (error) {
        throw new errors/* GuardError */.U$(`Cannot write the report ${(0,platform_text/* quote */.hD)(file)}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** Resolves to whether the text was written. */
const print = (text) => new Promise((resolve) => process.stdout.write(`${text}\n`, (error) => resolve(!error)));
/** Prints and saves the outputs, and removes temporary directories whose paths were not shown. */
async function deliverResults(action, outcome, flags) {
    const unreported = new Map(Object.entries(outcome.tempDirs ?? {}));
    try {
        const text = resultText(action, outcome, flags);
        if (text !== undefined && (await print(text))) {
            if (flags.print)
                unreported.delete(flags.print);
            else
                unreported.clear();
        }
        if (flags.report) {
            writeReport(flags.report, outcome);
            unreported.clear();
        }
    }
    finally {
        (0,remove/* removeTrees */.Ui)([...unreported.values()].filter((directory) => directory !== undefined));
    }
}

// EXTERNAL MODULE: ./build/platform/reporter.js
var reporter = __webpack_require__(989);
;// CONCATENATED MODULE: ./build/cli/terminal.js


const ERASE_TO_END = '\x1b[K';
const BAR_WIDTH = 10;
/** The terminal echoes `^C` after the line. If that wrapped, the line could not be erased. */
const SPARE_COLUMNS = 3;
function formatBar(fraction) {
    const filled = '='.repeat(Math.round(fraction * BAR_WIDTH));
    return `[${filled.padEnd(BAR_WIDTH, '-')}] ${Math.floor(fraction * 100)}% `;
}
/** The longest line that fits. It leaves out whole details, from the last, and then the bar. */
function fitProgress(fraction, details, columns) {
    const bar = fraction === undefined ? '' : formatBar(fraction);
    const texts = details.map((_, dropped) => details.slice(0, details.length - dropped).join(', '));
    const lines = [...texts.map((text) => bar + text), ...texts];
    return lines.find((line) => line.length <= columns - SPARE_COLUMNS) ?? '';
}
/** Reports on standard error, which leaves standard output to results. */
class Terminal {
    verbose;
    progressShown = false;
    logProgress = (0,reporter/* progressLines */.L)((line) => this.info(line));
    constructor(verbose) {
        this.verbose = verbose;
    }
    debug(message) {
        if (this.verbose)
            this.info(`debug: ${message}`);
    }
    info(message) {
        this.clearProgress();
        process.stderr.write(`${(0,platform_text/* asLogText */.sQ)(message)}\n`);
    }
    warning(message) {
        this.info(`warning: ${message}`);
    }
    error(message) {
        this.info(`error: ${message}`);
    }
    progress(fraction, ...details) {
        if (!process.stderr.isTTY || process.env.TERM === 'dumb') {
            this.logProgress(fraction, ...details);
            return;
        }
        // This changes no terminal mode, so there is nothing to restore if the process is killed.
        const line = fitProgress(fraction, details.map(platform_text/* asLogText */.sQ), process.stderr.columns || 80);
        process.stderr.write(`\r${line}${ERASE_TO_END}`);
        this.progressShown = true;
    }
    mask() {
        // A shell has no masks. Features keep secrets out of their messages in any case.
    }
    clearProgress() {
        if (this.progressShown)
            process.stderr.write(`\r${ERASE_TO_END}`);
        this.progressShown = false;
    }
}

;// CONCATENATED MODULE: ./build/cli/index.js












const USAGE_ERROR = 2;
/** As for `timeout` and `env`: a status that the wrapped command is unlikely to use. */
const WRAPPER_ERROR = 125;
/** The value of a misspelt `--flag=value` may be a token, and a misplaced URL may be signed. */
const withoutSecrets = (message) => (0,redact/* redactUrlsIn */.$1)(message.replace(/(unknown option '[^=']*)=[^]*'/, "$1'"));
function readVersion(entry) {
    const manifest = (0,external_node_fs_.readFileSync)(new URL('package.json', entry), 'utf8');
    return JSON.parse(manifest).version;
}
const ownErrorOf = (action) => (action?.wrapsCommand ? WRAPPER_ERROR : 1);
/** Returns a function to call at the end, which gives the error if a write to stdout failed. */
function watchStdout() {
    let lost;
    process.stdout.on('error', (error) => {
        if ((0,standard_streams/* isLostOutput */.OV)(process.stdout, error))
            lost ??= error;
    });
    return async () => {
        await (0,standard_streams/* flush */.bX)(process.stdout);
        return lost;
    };
}
function declare(command, action) {
    const source = addFlags(command, action.inputs);
    addResultFlags(command, action);
    command.option('--debug', 'Print debug messages and stack traces');
    if (action.wrapsCommand) {
        command.usage('[options] -- <command...>').argument('[command...]').passThroughOptions();
    }
    const { examples } = action;
    if (examples)
        command.addHelpText('after', () => formatExamples(examples));
    return source;
}
async function execute(command, action, source, entry) {
    const flags = command.opts();
    const reporter = new Terminal(flags.debug ?? process.env.RUNNER_DEBUG === '1');
    const ownError = ownErrorOf(action);
    const host = { host: 'cli', reporter, entry, command: command.args };
    const outcome = await (0,perform/* perform */.y9)(action, source, host);
    reporter.clearProgress();
    // The error comes last, where it is seen after a long result.
    const lost = await deliverResults(action, outcome, flags).catch((error) => ({ error }));
    for (const failure of [outcome.failure, lost])
        if (failure)
            reporter.error((0,errors/* explain */.WE)(failure.error));
    return (0,perform/* exitCodeOf */.FO)(outcome, ownError) || (lost ? ownError : 0);
}
/** Runs `ci-guard ARGS…` and returns its exit status. */
async function runCli(args, entry) {
    const lostOutput = watchStdout();
    const version = readVersion(entry);
    const program = new esm/* Command */.uB('ci-guard')
        .description('Keeps builds from failing for reasons other than their code.')
        .version(version)
        .enablePositionalOptions()
        .configureHelp(helpLayout)
        .configureOutput({ outputError: (message, write) => write((0,platform_text/* asLogText */.sQ)(withoutSecrets(message))) })
        .exitOverride();
    let status = 0;
    let chosen;
    for (const listed of Object.values(catalog/* catalog */.U)) {
        if (!listed.command)
            continue;
        const command = program.command(listed.command).description(listed.description);
        // Only the command that was asked for is loaded.
        if (listed.command !== args[args[0] === 'help' ? 1 : 0])
            continue;
        const { default: declared } = await listed.load();
        const action = { ...declared, inputs: { ...declared.inputs, ...declared.flags } };
        chosen = action;
        const source = declare(command.version(version), action);
        command.action(async () => {
            status = await execute(command, action, source, entry);
        });
    }
    try {
        await program.parseAsync(detachArguments(args, chosen?.inputs ?? {}), { from: 'user' });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        status = error.exitCode === 0 ? 0 : USAGE_ERROR;
    }
    const lost = await lostOutput();
    // A failure has already given its own reason.
    if (!lost || status !== 0)
        return status;
    new Terminal(false).error((0,standard_streams/* describeLostOutput */.fW)('stdout', lost));
    return ownErrorOf(chosen);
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

/***/ 18287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ normaliseProxyVariables),
/* harmony export */   Pf: () => (/* binding */ agentFor),
/* harmony export */   iJ: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41692);
/* harmony import */ var _actions_http_client_lib_proxy__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19783);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34779);





/** `host:3128` means `http://host:3128`, as it does to curl. */
function proxyAddress(typed) {
    const address = typed.trim();
    return address === '' || address.includes('://') ? address : `http://${address}`;
}
/** The toolkit's clients read these variables themselves, and take `host:` for a scheme. */
function normaliseProxyVariables({ env } = process) {
    for (const name of ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY']) {
        if (env[name])
            env[name] = proxyAddress(env[name]);
    }
}
const agents = new Map();
/**
 * Follows `https_proxy`, `http_proxy` and `no_proxy`. Not the toolkit's getProxyUrl, which reads
 * `host:3128` as a scheme and ignores a broken address.
 */
function proxyFor(url) {
    const lowerCase = url.protocol.replace(':', '_proxy');
    const variable = [lowerCase, lowerCase.toUpperCase()].find((name) => process.env[name]?.trim());
    if (!variable || (0,_actions_http_client_lib_proxy__WEBPACK_IMPORTED_MODULE_3__/* .checkBypass */ .H)(url))
        return undefined;
    const proxy = URL.parse(proxyAddress(process.env[variable] ?? ''));
    if (proxy && /^https?:$/.test(proxy.protocol))
        return proxy;
    // The value may hold a password, so it is not repeated.
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U$(`${variable} is not valid. It takes a URL such as http://proxy:3128.`);
}
async function createAgent(secure, proxy) {
    const options = { keepAlive: true };
    if (!proxy && !secure)
        return new node_http__WEBPACK_IMPORTED_MODULE_0__.Agent(options);
    // Otherwise each connection would set up a context of its own.
    if (!proxy)
        return new node_https__WEBPACK_IMPORTED_MODULE_1__.Agent({ ...options, secureContext: (0,node_tls__WEBPACK_IMPORTED_MODULE_2__.createSecureContext)() });
    return secure
        ? new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(3669)]).then(__webpack_require__.t.bind(__webpack_require__, 3669, 19))).HttpsProxyAgent(proxy.href, options)
        : new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(1970)]).then(__webpack_require__.t.bind(__webpack_require__, 81970, 19))).HttpProxyAgent(proxy.href, options);
}
/** A shared keep-alive agent. */
function agentFor(url, proxy) {
    const key = `${url.protocol} ${proxy?.href ?? ''}`;
    const agent = agents.get(key) ?? createAgent(url.protocol === 'https:', proxy);
    agents.set(key, agent);
    return agent;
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

/***/ 64173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ redactUrlsIn),
/* harmony export */   BO: () => (/* binding */ redactUrl),
/* harmony export */   QU: () => (/* binding */ maskSecrets),
/* harmony export */   dV: () => (/* binding */ mayHoldSecret),
/* harmony export */   fp: () => (/* binding */ redactSecrets),
/* harmony export */   x0: () => (/* binding */ signaturesIn)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
// Keeps passwords, signatures and tokens out of logs, summaries and reports.

const SECRET_PARAMETER = /(sig|signature|token|key|secret|password|jwt)$/i;
/** A shorter mask would blank out ordinary words all over the log. */
const MIN_MASK = 8;
/** A URL without the parts that can hold a password or a signature. */
const redactUrl = (url) => `${url.protocol}//${url.host}${url.pathname}`;
/** The same for every URL in a text, and for the query of a path that stands without its host. */
const redactUrlsIn = (text) => text.replace(/(?<=:\/\/)[^\s/]*@|(?<=:\/\/\S{0,2048})\?\S*|\?[\w.%-]+=\S*/g, '');
const SECRETS = new RegExp([
    /(?<=:\/\/)[^\s/]+(?=@)/,
    /(?<=\?)[\w.%-]+=[^\s'")>]*/,
    /\b(?:gh[opsur]_|github_pat_|npm_|glpat-|pypi-Ag|xox[abprs]-)[\w-]{20,}/,
    /\b(?:AKIA|ASIA)(?=[a-z]*\d)[A-Z2-7]{16}\b|\bAKIA[A-Z]{16}\b/,
    /(?<=::add-mask::|##\[add-mask\]).+/,
    /(?<=--(?:password|token) )(?!-|(?:option|argument|flag|is|or|and)\b)\S+/,
    /(?<=\bcurl [^|;&]{0,200}(?:-u|--user) ['"]?[^\s:]{1,100}:)\S+/,
    /(?<="\w{0,40}(?:token|password|secret)": ?")[^"]+/,
    // A line of a PEM key, but not a hexadecimal digest or a path.
    /^\s*(?![\da-f]+$|(?:\w*\/){5})[a-z\d+/]{64}$/,
    /(?<=\b(?:Bearer|Basic|Authorization: token) )[\w.+/=~-]{16,}/,
    /(?<=(?:token|password|secret|signature|sig|(?:api|access|account|secret)[_-]?key)=['"]?)[^\s&'"]+/,
]
    .map((pattern) => pattern.source)
    .join('|'), 'gi');
/** Replaces whatever looks like a credential in another program's output. */
const redactSecrets = (text) => text.replace(SECRETS, '***');
/** Masks each value as it stands in a URL and as it reads when decoded. */
function maskSecrets(values, reporter) {
    for (const form of new Set(values.flatMap((value) => [value, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(value)]))) {
        if (form.length >= MIN_MASK)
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


/***/ }),

/***/ 989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ progressLines)
/* harmony export */ });
const LOG_LINE_INTERVAL = 5000;
/** Progress for a log, which cannot redraw a line. */
function progressLines(print) {
    let lastPrinted = performance.now();
    return (fraction, ...details) => {
        if (performance.now() - lastPrinted < LOG_LINE_INTERVAL)
            return;
        lastPrinted = performance.now();
        const status = details.join(', ');
        print(fraction === undefined ? status : `${Math.floor(fraction * 100)}% ${status}`);
    };
}


/***/ }),

/***/ 74031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _R: () => (/* binding */ quoteAll),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   sQ: () => (/* binding */ asLogText),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

// eslint-disable-next-line no-control-regex -- these are the characters to be made visible
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const ZERO_WIDTH_SPACE = '\u200b';
/** Removes colours and spells out other control characters. Keeps tabs and line feeds. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replaceAll('\r\n', '\n')
        .replace(CONTROL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** Text that neither GitHub's runner nor Azure's agent can take for a command. */
function asLogText(text) {
    return printable(text)
        .replace(/^([^\S\n]*):(?=:)/gm, `$1:${ZERO_WIDTH_SPACE}`)
        .replace(/##(?=(vso)?\[)/gi, `#${ZERO_WIDTH_SPACE}#`);
}
function truncate(text, length) {
    if (text.length <= length)
        return text;
    // Half of a surrogate pair is no character.
    return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Someone else's text inside our sentence: quoted, on one line, of bounded length. */
const quote = (text) => JSON.stringify(truncate(text, 300));
/** `"a", "b" and 3 more` */
function quoteAll(items, max = 10) {
    const shown = items.slice(0, max).map(quote).join(', ');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
/** Orders by code unit, so that the result is the same in every locale. */
const compareText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);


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
