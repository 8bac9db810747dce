export const id = 7419;
export const ids = [7419];
export const modules = {

/***/ 42580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ classifyInputs)
/* harmony export */ });
/* harmony import */ var _platform_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84358);

/** The inputs that `classify-failure` and `safe-retry` share. */
const classifyInputs = {
    offline: {
        description: 'The job has no network by design, so network errors are not infrastructure failures.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zM,
        default: 'false',
    },
    rules: {
        description: 'A YAML or JSON file of custom classification rules.',
        type: _platform_values_js__WEBPACK_IMPORTED_MODULE_0__/* .filePath */ .s$,
    },
};


/***/ }),

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
const defineAction = (action) => action;


/***/ }),

/***/ 93328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R6: () => (/* reexport */ CATEGORIES),
  Sj: () => (/* reexport */ classifyFiles),
  gs: () => (/* reexport */ classifyJob),
  PU: () => (/* reexport */ classifyLog),
  I5: () => (/* reexport */ classifyRun),
  zb: () => (/* reexport */ decidingJob),
  Be: () => (/* reexport */ describeAttempt),
  KE: () => (/* reexport */ describeExit),
  mZ: () => (/* reexport */ findCommaLists),
  Id: () => (/* reexport */ formatAttemptEnd),
  YK: () => (/* reexport */ formatAttemptRecap),
  NC: () => (/* reexport */ formatAttemptStart),
  Vb: () => (/* reexport */ formatQuotedOutput),
  pi: () => (/* reexport */ isIgnored),
  Ou: () => (/* reexport */ isUnsuccessful),
  A7: () => (/* reexport */ loadRules),
  vO: () => (/* reexport */ parseAttemptLine),
  eh: () => (/* reexport */ summarize),
  mp: () => (/* reexport */ unknownVerdict)
});

;// CONCATENATED MODULE: ./build/classify/categories.js
const INFRASTRUCTURE = [
    'disk-full',
    'out-of-memory',
    'network',
    'rate-limit',
    'runner-lost',
];
const CATEGORIES = [
    ...INFRASTRUCTURE,
    'compile-error',
    'test-failure',
    'lint',
    'environment',
    'timeout',
    'unknown',
];
/** On a machine that is meant to be offline, using the network is the build's mistake. */
function isInfra(category, offline = false) {
    if (category === 'network')
        return !offline;
    return INFRASTRUCTURE.some((each) => each === category);
}
const isTransient = (category) => category === 'network' || category === 'rate-limit';
const blamesCode = (category) => category === 'compile-error' || category === 'test-failure' || category === 'lint';

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/platform/memory.js
var memory = __webpack_require__(27895);
// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
;// CONCATENATED MODULE: ./build/classify/verdict.js


function unknownVerdict() {
    return {
        category: 'unknown',
        infra: false,
        rule: null,
        evidence: [],
        firstError: null,
        excerpt: [],
    };
}
/** Without the fields that say which log or job it is about. */
function verdictOnly(verdict) {
    const { category, infra, rule, evidence, firstError, excerpt } = verdict;
    return { category, infra, rule, evidence, firstError, excerpt };
}
function severity({ category, conclusive }) {
    if (!conclusive || !blamesCode(category))
        return 0;
    return category === 'lint' ? 1 : 2;
}
/** The first failure decides, unless a later one is in the code: the first may have been allowed. */
const firstUnlessCode = (first, later) => severity(later) > severity(first) ? later : first;
const MAX_EVIDENCE_LENGTH = 400;
/** When a line is truncated, this much is kept before the match. */
const CONTEXT_BEFORE_MATCH = 200;
/** Redacts credentials in a log line, and truncates it around the match of `pattern`. */
function asEvidence(line, pattern) {
    // Unlike a job log, a log file is not masked, and evidence ends up in outputs and summaries.
    const text = (0,redact/* redactSecrets */.fp)(line);
    if (text.length <= MAX_EVIDENCE_LENGTH)
        return text;
    const at = pattern ? text.search(pattern) : 0;
    const start = Math.max(0, Math.min(at - CONTEXT_BEFORE_MATCH, text.length - MAX_EVIDENCE_LENGTH));
    const end = start + MAX_EVIDENCE_LENGTH;
    return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

;// CONCATENATED MODULE: ./build/classify/excerpt.js

const MAX_EXCERPT_LINES = 20;
/** The rest is for annotations and the last lines. */
const MAX_PASSAGE_LINES = 13;
const MAX_ANNOTATIONS = 3;
const MAX_ADDED_LINES = 3;
const MAX_FRAMES = 2;
const LINES_BEFORE = 2;
const LINES_AFTER = 6;
class ExcerptBuilder {
    /** A ring of the last lines. */
    recent = [];
    count = 0;
    frames = 0;
    /** Passages that still collect their following lines. */
    open = [];
    annotations = [];
    add({ text, layout, annotation, rules }) {
        this.frames = layout === 'frame' && rules.length === 0 ? this.frames + 1 : 0;
        if (this.frames > MAX_FRAMES)
            return;
        const number = this.count++;
        this.recent[number % MAX_EXCERPT_LINES] = text;
        if (annotation && this.annotations.length < MAX_ANNOTATIONS) {
            this.annotations.push({ number, text });
        }
        if (this.open.length === 0)
            return;
        this.open = this.open.filter(({ after }) => after.push({ number, text }) < LINES_AFTER);
    }
    /** Starts a passage at the line that was added last. */
    mark(pattern) {
        const [line = { number: 0, text: '' }, ...before] = this.last(LINES_BEFORE + 1);
        const passage = { line, pattern, before, after: [] };
        this.open.push(passage);
        return passage;
    }
    /** `passages` are in order of importance. The result is in the order of the log. */
    build(passages) {
        const chosen = new Map();
        const take = (lines, limit, pattern) => {
            for (const { text, number } of lines) {
                const shown = asEvidence(text, pattern);
                if (chosen.size < limit && !chosen.has(shown))
                    chosen.set(shown, number);
            }
        };
        for (const { line, pattern } of passages)
            take([line], MAX_PASSAGE_LINES, pattern);
        for (const { after } of passages)
            take(after.slice(0, 2), MAX_PASSAGE_LINES);
        for (const { before, after } of passages)
            take([...after, ...before], MAX_PASSAGE_LINES);
        take(this.annotations, MAX_EXCERPT_LINES);
        take(this.last(MAX_EXCERPT_LINES), MAX_EXCERPT_LINES);
        return [...chosen].sort((a, b) => a[1] - b[1]).map(([text]) => text);
    }
    /** The newest first. */
    last(count) {
        return Array.from({ length: Math.min(count, this.count) }, (_, back) => {
            const number = this.count - 1 - back;
            return { number, text: this.recent[number % MAX_EXCERPT_LINES] ?? '' };
        });
    }
}
/** Adds a few lines from another source. They displace the last lines of `excerpt`. */
function joinExcerpts(excerpt, more) {
    const room = Math.max(MAX_ADDED_LINES, MAX_EXCERPT_LINES - excerpt.length);
    const added = more.filter((line) => !excerpt.includes(line)).slice(0, room);
    return [...excerpt.slice(0, MAX_EXCERPT_LINES - added.length), ...added];
}

;// CONCATENATED MODULE: ./build/classify/failed-step.js



/** The API's times are whole seconds, and a step's first line can precede its start. */
const SLACK = 1000;
/** This many steps are kept from the start of a log, and as many from its end. */
const MAX_STEPS = 50;
/** If a job loses its runner, the step that was running never fails, so that one is given. */
function failedSteps(steps) {
    const failed = steps.filter(({ conclusion }) => conclusion === 'failure');
    const interrupted = steps.filter(({ conclusion = '' }) => !['success', 'skipped'].includes(conclusion));
    return failed.length > 0 ? failed : interrupted.slice(0, 1);
}
/** Whether the API's `step` may have failed in this part of the log. */
function couldFailIn(step, logged) {
    const { startedAt = -Infinity, completedAt } = step;
    if (logged.startedAt < startedAt - SLACK)
        return false;
    if (completedAt === undefined)
        return true;
    if (logged.startedAt >= completedAt + SLACK || logged.lastLineAt >= completedAt + 2 * SLACK) {
        return false;
    }
    const endedEarlier = logged.nextStartedAt < completedAt - SLACK;
    if (!endedEarlier)
        return true;
    // A composite action runs its `always()` steps after the one that failed. A failure in its first
    // second may belong to the step before it.
    const isInside = logged.nextStartedAt >= startedAt + SLACK;
    return logged.failed && (isInside || blamesCode(logged.verdict.category));
}
/** An action can fail without saying so, and the next step's outage must not excuse it. */
function unlessCodeFailed(verdict, steps) {
    const blamed = steps.find(({ verdict }) => verdict.conclusive && blamesCode(verdict.category));
    return verdict.infra && !verdict.custom && blamed ? blamed.verdict : verdict;
}
function combine(verdicts) {
    if (verdicts.length === 0)
        return undefined;
    const chosen = verdicts.reduce(firstUnlessCode);
    const other = verdicts.find((each) => each !== chosen && each.conclusive);
    return { ...chosen, excerpt: joinExcerpts(chosen.excerpt, other?.evidence ?? []) };
}
class FailedStepFinder {
    failedSteps;
    logged = [];
    /** `steps` come from the jobs API, if there is one. */
    constructor(steps) {
        this.failedSteps = failedSteps(steps);
    }
    add(step) {
        const { failedSteps, logged } = this;
        if (failedSteps.length > 0 && !failedSteps.some((each) => couldFailIn(each, step)))
            return;
        if (logged.push(step) <= 2 * MAX_STEPS)
            return;
        const unclear = logged.findIndex(({ failed }) => !failed);
        logged.splice(unclear === -1 || unclear === 2 * MAX_STEPS ? MAX_STEPS : unclear, 1);
    }
    /** The verdict, and the name of its step if the API gave one. */
    result() {
        if (this.failedSteps.length === 0)
            return { verdict: this.inferFromLog(), step: undefined };
        const verdicts = this.failedSteps.map((step) => this.verdictOn(step));
        const found = verdicts.filter((each) => each !== undefined);
        // An outage in a later step does not explain a failed step that is missing from the log.
        const verdict = combine(verdicts[0] ? found : found.filter(({ infra }) => !infra));
        const index = verdicts.findIndex((each) => each && each.evidence === verdict?.evidence);
        return { verdict, step: (this.failedSteps[index] ?? this.failedSteps[0])?.name };
    }
    inferFromLog() {
        const { logged } = this;
        const verdict = combine(logged.filter(({ failed }) => failed).map(({ verdict }) => verdict));
        if (verdict)
            return unlessCodeFailed(verdict, logged);
        // The log was cut off, or its service does not say which step failed.
        const last = logged.at(-1)?.verdict;
        if (last?.category !== 'unknown')
            return last && unlessCodeFailed(last, logged);
        const earlier = logged.findLast(({ verdict }) => verdict.conclusive && blamesCode(verdict.category));
        return earlier?.verdict ?? last;
    }
    /** Several steps can end in the same second. If they disagree, the outage is not believed. */
    verdictOn(step) {
        const possible = this.logged.filter((each) => couldFailIn(step, each));
        const others = this.failedSteps.filter((each) => each !== step);
        const certain = possible.filter((each) => !others.some((other) => couldFailIn(other, each)));
        const marked = certain.filter(({ failed }) => failed);
        const candidates = [marked, certain, possible].find((each) => each.length > 0) ?? [];
        const verdicts = candidates.map(({ verdict }) => verdict);
        const [first, ...rest] = [...verdicts.filter(({ infra }) => !infra), ...verdicts];
        return first && unlessCodeFailed(rest.reduce(firstUnlessCode, first), certain);
    }
}

// EXTERNAL MODULE: ./build/platform/encoding.js
var encoding = __webpack_require__(38377);
;// CONCATENATED MODULE: ./build/classify/lines.js
// Splits a log into lines, and strips colours, timestamps and other prefixes.

/** A longer line is read in pieces, which bounds memory and the work of any one pattern. */
const MAX_LINE_LENGTH = 2000;
/** Pieces overlap, so that a message at a boundary is complete in one of them. */
const OVERLAP = 200;
const ESCAPES = 
// eslint-disable-next-line no-control-regex -- colours and links start with an escape
/(?:\x1b|\u241b|\^\[)(?:\[[0-9;?]{0,40}[A-Za-z]|\(B|[=>]|\]8;[^\x07\x1b\n]{0,500}(?:\x07|\x1b\\))/g;
/** `gh run view --log` starts a line with its job and step, then perhaps a garbled byte-order mark. */
const JOB_AND_STEP = /^[^\t]+\t[^\t]+\t.{0,4}?(?=\d{3,4}-\d\d-\d\dT)/;
const TIMESTAMPS = [
    /\[?\d{3,4}-\d\d-\d\d[T ]\d\d:[\d:.,]{5,15}Z?\]?(?: |$)/,
    /(?:[A-Z][a-z]{2} [ \d]\d |\[)?\d\d:\d\d:\d\d\]? /,
];
/** Prefixes that tools add to another program's output. */
const LABELS = [
    /(?:#\d+ )?\d+\.\d{1,3} /, // BuildKit
    /\d+: |\[rank\d+\]: /, // ctest, srun and torchrun
    / {0,8}\d+>/, // MSBuild
    / {0,2}>> \d+ +/, // Spack
    /[a-z][\w-]{0,60}[-_]\d+ +\| /, // Compose
    /[@a-z][\w/-]{0,60}:[a-z][\w:-]{0,30}: /, // Turborepo
];
const optional = (patterns) => `(?:${patterns.map(({ source }) => source).join('|')})?`;
const PREFIX = new RegExp(`\\ufeff?${optional(TIMESTAMPS)}${optional(LABELS)}`, 'y');
function withoutPrefix(line) {
    const rest = line.includes('\t') ? line.replace(JOB_AND_STEP, '') : line;
    PREFIX.lastIndex = 0;
    PREFIX.test(rest);
    return rest.slice(PREFIX.lastIndex);
}
/** Appends pieces of a long `line` to `lines`, and returns the remainder. */
function splitLongLine(line, lines) {
    let start = 0;
    while (line.length - start > MAX_LINE_LENGTH) {
        lines.push(line.slice(start, start + MAX_LINE_LENGTH));
        start += MAX_LINE_LENGTH - OVERLAP;
        // Half of a token would not be redacted, so a piece starts at the last space if one is near.
        const space = line.slice(start - OVERLAP, start).lastIndexOf(' ');
        if (space !== -1)
            start -= OVERLAP - space;
    }
    return line.slice(start);
}
/** V8 searches five times faster with the first character outside the repetition. */
const WIDE_TEXT = /[\u0100-\uffff][\u0100-\uffff]{11,}/g;
/** Windows PowerShell starts a log in UTF-16. What other programs append then reads as CJK text. */
function asAppendedUtf8(wide) {
    const text = (0,encoding/* decodeRaw */.Dq)(Buffer.from(wide, 'utf16le'));
    return /(?: [!-~]{3,}){2}/.test(text) ? text : wide;
}
/** Text that was copied from a browser has no-break spaces. */
const normalize = (text) => text
    .replace(WIDE_TEXT, asAppendedUtf8)
    .replace(ESCAPES, '')
    .replaceAll('\r', '\n')
    .replaceAll('\u00a0', ' ');
/** A log's lines in batches, without colours or empty lines. */
async function* readLines(bytes) {
    let unfinished = '';
    for await (const text of (0,encoding/* decodeStream */.Vn)(bytes)) {
        const parts = normalize(unfinished + text).split('\n');
        const last = parts.pop() ?? '';
        const lines = [];
        for (const part of parts)
            if (part !== '')
                lines.push(splitLongLine(part, lines));
        unfinished = splitLongLine(last, lines);
        yield lines;
    }
    // A log can end in the middle of a character.
    yield [unfinished.replace(/\ufffd$/, '')];
}

// EXTERNAL MODULE: ./node_modules/@eslint-community/regexpp/index.mjs
var regexpp = __webpack_require__(91895);
;// CONCATENATED MODULE: ./build/classify/pattern-index.js
// Matches hundreds of patterns quickly. Each pattern is reduced to literal keywords, one pass over
// a line finds the keywords in it, and only the patterns with such a keyword are run.

/** Expanding further would cost more in index size than it saves in pattern runs. */
const MAX_EXPANSIONS = 40;
const MAX_KEYWORD_LENGTH = 16;
/** Stands for `^` and `$` in a keyword. A line is searched as if it had one at each end. */
const EDGE = '\n';
/** Longer is better: the shortest keyword is the one that most lines contain by chance. */
const shortestLength = (keywords) => keywords.length > 0 ? Math.min(...keywords.map((keyword) => keyword.length)) : 0;
function product(heads, tails) {
    if (!tails || heads.length * tails.length > MAX_EXPANSIONS)
        return undefined;
    return heads.flatMap((head) => tails.map((tail) => head + tail));
}
function union(parts) {
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}
/** Every string that `node` can match, if there are only a few. */
function expand(node) {
    switch (node.type) {
        case 'Character':
            return [String.fromCharCode(node.value)];
        case 'Assertion':
            return [node.kind === 'start' || node.kind === 'end' ? EDGE : ''];
        case 'CharacterClass':
            return node.negate ? undefined : union(node.elements.map(expand));
        case 'Group':
        case 'CapturingGroup':
            return union(node.alternatives.map(expand));
        case 'Alternative':
            return node.elements.reduce((heads, element) => heads && product(heads, expand(element)), ['']);
        case 'Quantifier':
            return node.min === 0 && node.max === 1 ? union([[''], expand(node.element)]) : undefined;
        default:
            return undefined;
    }
}
function keywordsOfElement(element) {
    if (element.type === 'Quantifier')
        return element.min > 0 ? keywordsOfElement(element.element) : [];
    return expand(element) ?? (element.type === 'Group' ? keywordsOfAlternatives(element) : []);
}
function keywordsOfSequence({ elements }) {
    const choices = [];
    let run = [''];
    for (const element of elements) {
        const own = expand(element);
        const longer = shortestLength(run) < MAX_KEYWORD_LENGTH ? product(run, own) : undefined;
        // What is repeated touches the text on both sides of it.
        const repeated = element.type === 'Quantifier' && element.min > 0 ? expand(element.element) : undefined;
        if (!longer)
            choices.push(product(run, repeated) ?? run, keywordsOfElement(element));
        run = longer ?? own ?? repeated ?? [''];
    }
    const best = [...choices, run].reduce((a, b) => (shortestLength(b) > shortestLength(a) ? b : a));
    return shortestLength(best) > 0 ? best : [];
}
function keywordsOfAlternatives({ alternatives }) {
    const each = alternatives.map(keywordsOfSequence);
    return each.every((keywords) => keywords.length > 0) ? each.flat() : [];
}
/** Every line that matches `pattern` contains one of these keywords, ignoring case. */
function keywordsOf(pattern) {
    const keywords = keywordsOfAlternatives((0,regexpp/* parseRegExpLiteral */.Qf)(pattern).pattern);
    if (shortestLength(keywords) < 2)
        throw new Error(`${String(pattern)} needs some literal text`);
    return keywords.map((keyword) => keyword.slice(0, MAX_KEYWORD_LENGTH));
}
const NONE = [];
const lowerCase = (byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte);
// Only a character's low byte is used, which can cause a false positive but never a miss.
const asBytes = (text) => Buffer.from(text, 'latin1').map(lowerCase);
/** An Aho-Corasick automaton: finds any number of keywords, ignoring case, in one pass. */
class KeywordFinder {
    /** A small number for each byte that occurs in a keyword, and 0 for other bytes. */
    symbols;
    width;
    /**
     * A row for each state, with a cell for each symbol. In the finished table, a cell has the offset
     * of the next state's row, negated if a keyword ends there, so each step is a single lookup.
     */
    next;
    /** For each state, the groups with a keyword that ends there. */
    outputs = [NONE];
    constructor(groups) {
        const all = asBytes(groups.flat().join(''));
        const alphabet = [...new Set(all)];
        this.symbols = new Uint8Array(256).map((_, byte) => alphabet.indexOf(lowerCase(byte)) + 1);
        this.width = alphabet.length + 1;
        this.next = new Int32Array((all.length + 1) * this.width);
        for (const [group, keywords] of groups.entries())
            for (const keyword of keywords)
                this.insert(keyword, group);
        this.buildFailureLinks();
        const rows = this.outputs.map((ends, state) => (ends.length > 0 ? -state : state) * this.width);
        this.next = this.next.subarray(0, rows.length * this.width).map((state) => rows[state] ?? 0);
    }
    /** The indexes of the groups that have a keyword between `start` and `end`, inclusive. */
    find(bytes, start, end) {
        const { symbols, next, width } = this;
        let found;
        for (let at = start, row = 0; at <= end; at++) {
            row = next[row + (symbols[bytes[at] ?? 0] ?? 0)] ?? 0;
            if (row >= 0)
                continue;
            row = -row;
            found ??= [];
            for (const group of this.outputs[row / width] ?? NONE)
                if (!found.includes(group))
                    found.push(group);
        }
        return found ?? NONE;
    }
    insert(keyword, group) {
        let state = 0;
        for (const byte of asBytes(keyword)) {
            const slot = state * this.width + (this.symbols[byte] ?? 0);
            state = this.next[slot] ||= this.outputs.push(NONE) - 1;
        }
        this.addOutputs(state, [group]);
    }
    addOutputs(state, groups = NONE) {
        if (groups.length > 0)
            this.outputs[state] = [...(this.outputs[state] ?? []), ...groups];
    }
    /** On a mismatch, continues from the longest suffix that is a prefix of another keyword. */
    buildFailureLinks() {
        const { next, width } = this;
        const queue = [{ state: 0, fallback: 0 }];
        for (const { state, fallback } of queue) {
            this.addOutputs(state, this.outputs[fallback]);
            for (let symbol = 1; symbol < width; symbol++) {
                const child = next[state * width + symbol];
                const instead = state === 0 ? 0 : (next[fallback * width + symbol] ?? 0);
                if (child)
                    queue.push({ state: child, fallback: instead });
                else
                    next[state * width + symbol] = instead;
            }
        }
    }
}
class PatternIndex {
    entries;
    finder;
    constructor(owners) {
        this.entries = owners
            .flatMap((owner) => owner.messages.map(([pattern]) => ({ owner, pattern })))
            .map(({ owner, pattern }, position) => ({ owner, pattern, position }));
        this.finder = new KeywordFinder(this.entries.map(({ pattern }) => keywordsOf(pattern)));
    }
    /** For each line, the patterns that match, in the order in which they were given. */
    matches(lines) {
        // Bytes are much faster to read than the characters of a substring.
        const bytes = Buffer.from(EDGE + lines.join(EDGE) + EDGE, 'latin1');
        let end = 0;
        return lines.map((line) => {
            const start = end;
            end += line.length + 1;
            return this.confirm(this.finder.find(bytes, start, end), line);
        });
    }
    confirm(candidates, line) {
        let matches;
        for (const position of candidates) {
            const entry = this.entries[position];
            if (entry?.pattern.test(line))
                (matches ??= []).push(entry);
        }
        // Even for one item, sorting takes as long as searching a line.
        if (matches && matches.length > 1)
            matches.sort((a, b) => a.position - b.position);
        return matches ?? NONE;
    }
}

;// CONCATENATED MODULE: ./build/classify/rules/commands.js
const commandRules = [
    {
        command: 'started',
        messages: [
            [/^(?:\+\+?\+?|\$) (\S.*)/, '+ eslint .'],
            [/^> \S+@\S* (\S+)(?: \S+)?$/, '> widgets@2.1.0 lint'],
            [/^Running "([\w-]+)[^"]*" (?:\(\w+\) )?task/, 'Running "jshint:all" (jshint) task'],
        ],
    },
    // npm prints a script's text under its name.
    { command: 'expanded', messages: [[/^> ([a-z][\w-]+(?: .*)?)$/, '> stylelint src']] },
    {
        command: 'failed',
        messages: [
            [
                /^g?make(?:\[\d+\])?: \*\*\* \[(?:\S+:\d+: )?([\w:-]+)\] Error/,
                'make: *** [Makefile:9: lint] Error 1',
            ],
            [
                /^npm ERR! Failed at the \S+ (\S+) script/,
                'npm ERR! Failed at the widgets@2.1.0 lint script.',
            ],
            [
                /^npm error Lifecycle script `(\S+)` failed/,
                'npm error Lifecycle script `lint` failed with error:',
            ],
            [/^Execution failed for task '\S*:(\w+)'/, "Execution failed for task ':app:spotlessCheck'."],
            [
                /Failed to execute goal [\w.-]+:([\w-]+):/,
                '[ERROR] Failed to execute goal com.diffplug.spotless:spotless-maven-plugin:2.43.0:check',
            ],
            [
                /InvocationError(?: for command|:) '?(\S+)/,
                'ERROR: InvocationError for command /work/.tox/bin/flake8 src',
            ],
        ],
    },
];
/** A script that downloads its checker, or an installer's error. */
const INSTALLING = /^(?:curl |wget |npm (?:ERR!|error) |fatal:|docker:|E: )|Could not install|Failed to download/m;
/** The first match wins. */
const tools = [
    {
        name: 'link-checker',
        category: 'lint',
        reports: ({ weight, name }, text) => weight === 'error' && name !== 'wrong-toolchain' && !INSTALLING.test(text),
        messages: [
            [/\b(?:lychee|linkinator|muffet|html-?proofer|awesome_bot)\b/, 'lychee README.md'],
            [/\b(?:links?[-_:]?check(?:er)?|check[-_:]?links)\b/, 'markdown-link-check README.md'],
        ],
    },
    {
        name: 'linter',
        category: 'lint',
        reports: ({ name }) => name === 'go-diagnostic' || name === 'compilation-failed',
        messages: [
            [
                /(?<![a-z])(?:es|ts|js|py|go|kt|ox|tf|css|cpp|h|r|sw?ift|style|yaml|action|markdown|hado|commit|xml|rpm|md|proto)?lint(?:er|ers|ing|runner)?(?![a-z]|\.Dockerfile)/,
                'npm run lint',
            ],
            [
                /(?<![a-z])(?:go|rust|sh|scala|erl|clj|nix|clang-|swift)?(?:fmt|format(?:ting)?)(?![a-z=])(?<!--(?:\w{1,20}-)?format|--fmt)/,
                'cargo fmt --check',
            ],
            [/\b(?:prettier|biome|jshint|jscs)(?![\w/])/, 'npx prettier --check .'],
            [/(?:^|npx |yarn |run |bin\/)(?:standard|xo)(?![\w/])/, 'npx standard'],
            [
                /\b(?:flake8|pyflakes|pep8|pycodestyle|pydocstyle|ruff|black|isort|yapf|pre-commit)\b/,
                'flake8 src',
            ],
            [
                /(?<![a-z])(?:checkstyle|spotless|spotbugs|findbugs|pmd|detekt|scalastyle|checkFormat)(?![a-z])/,
                './gradlew spotlessCheck',
            ],
            [
                /\b(?:clippy|clang-tidy|clang-format|cppcheck|staticcheck|go vet|(?:dart|flutter) analyze|shellcheck(?= )|rubocop|phpcs|php-cs-fixer|perlcritic|credo|luacheck|vint)\b/,
                'cargo clippy',
            ],
            [/\b(?:codespell|cspell|typos|misspell|spell-?check|vale)\b/, 'codespell docs'],
            [/\b(?:code[-_]?style|check[-_:]?style|style[-_:]?check)\b/, 'make check-style'],
            [/\bgit diff.{1,80}--(?:exit-code|quiet|check)\b/, 'git diff --exit-code'],
            [/^! (?:git )?[ef]?grep /, '! grep -r TODO src'],
            [
                /(?<![\w-])(?:check|validate)[\w-]*\.(?:sh|py|[cm]?js|ts|rb|pl|exs|ps1)\b/,
                'scripts/check-headers.sh',
            ],
        ],
    },
    {
        // Not `npm test` or `make test`, which also build, lint and install.
        name: 'test-command',
        category: 'test-failure',
        messages: [
            [
                /\b(?:pytest|py\.test|nosetests|jest|vitest|mocha|karma|phpunit|rspec|ctest|prove|bats|busted|nextest)(?![\w/-])/,
                'pytest -q',
            ],
            [/^(?:\S+ )?(?:\S*\/)?(?:tests?\/run|run[-_]?tests?)\b/, 'bash scripts/run_tests.sh'],
        ],
    },
];
/** Installing a tool is not running it, and a shell's own words are not where a script fails. */
const PREPARATION = /\b(?:install|add|get|download|clone|curl|wget|which|echo|export|cd|version|setup|npm ci)\b|^(?:#|set |if \[|fi$|else$|\w+=\S*$)/;
const toolsIn = (script) => script
    .replaceAll('\\\n', ' ')
    .split(/\n|&&|;/)
    .map((command) => command.trim())
    .filter((command) => command !== '' && !PREPARATION.test(command))
    .map((command) => tools.find(({ messages }) => messages.some(([each]) => each.test(command))));
/** The one tool that a command or a script runs, if there is only one. */
function toolOf(script) {
    const [first, ...others] = toolsIn(script);
    return others.every((tool) => tool === first) ? first : undefined;
}
const lastToolOf = (script) => toolsIn(script).at(-1);

;// CONCATENATED MODULE: ./build/classify/rules/context.js
/** The first match wins. */
const contextRules = [
    {
        kind: 'test-passed',
        messages: [
            [/^[✓✔√] /, '✓ reports No space left on device (3 ms)'],
            [/(?:^|--- )PASS[: ]/, '--- PASS: TestRender (0.00s)'],
            [/ PASSED(?: \[[\d.]+s\])?(?: +\[ *\d+%\])?$/, 'tests/test_mesh.py::test_area PASSED [ 50%]'],
            [/\] PASSED \S/, '[gw0] [ 50%] PASSED tests/test_mesh.py::test_area'],
            [/\.\.\. ?(?:ok|OK|PASS|passed)$/, 'test mesh::area ... ok'],
            [/^ok \d/, 'ok 3 - has an area'],
            [/^ok {2}\s/, 'ok  \texample.com/app\t0.012s'],
            [/\[ {7}OK \]/, '[       OK ] Mesh.Area (0 ms)'],
            [/\.{3} +Passed +[\d.]+ sec/, '1/9 Test #1: mesh .......   Passed    0.01 sec'],
            [/test result: ok/, 'test result: ok. 42 passed; 0 failed'],
            [/Failures: 0, Errors: 0/, 'Tests run: 12, Failures: 0, Errors: 0, Skipped: 0'],
            [/^=+ \d+ passed(?!.{0,80}(?:error|\d failed))/, '===== 42 passed in 0.12s ====='],
        ],
    },
    {
        kind: 'test-started',
        messages: [
            [/^=== RUN /, '=== RUN   TestRender'],
            [/\[ RUN {6}\]/, '[ RUN      ] Mesh.Area'],
            [/^Start +\d+: /, 'Start  2: mesh'],
            [/^Test project /, 'Test project /work/build'],
            [/^(?:# Subtest: |TAP version )/, '# Subtest: has an area'],
            [/^=+ test session starts/, '===== test session starts ====='],
            [/^running \d+ tests?$/, 'running 42 tests'],
            [/T E S T S$/, '[INFO]  T E S T S'],
        ],
    },
    {
        kind: 'crash',
        messages: [
            [
                /^(?:Uncaught )?(?:Key|Type|Value|Attribute|Name|Index|ZeroDivision|Reference|Range|Recursion|UnboundLocal)Error: (?!fetch failed|terminated)/,
                "KeyError: 'version'",
            ],
            [
                /java\.lang\.(?:NullPointer|ClassCast|IllegalArgument|\w{0,6}IndexOutOfBounds)Exception/,
                'Exception in thread "main" java.lang.NullPointerException',
            ],
            [/System\.NullReferenceException/, 'Unhandled exception. System.NullReferenceException'],
            [
                /\((?:NoMethod|Name|Argument|Type|Key)Error\)$/,
                "app.rb:9: undefined method `area' for nil (NoMethodError)",
            ],
            [/^panic: runtime error/, 'panic: runtime error: index out of range [3] with length 3'],
            [/(?:on a `None` value|^index out of bounds)/, 'called `Option::unwrap()` on a `None` value'],
            [/(?<!command: )Segmentation fault/, 'Segmentation fault (core dumped)'],
            [/Fortran runtime error/, 'Fortran runtime error: End of file'],
            [/: unbound variable/, 'deploy.sh: line 4: TARGET: unbound variable'],
        ],
    },
    {
        kind: 'killed',
        messages: [
            [
                /exit(?:ed with|ed with code| code| status):? 1(?:24|30|37|43)\b/,
                'Process completed with exit code 137.',
            ],
            [
                /(?:^|\d |\] )(?:Killed|Terminated)(?:$|: \d| {2})/,
                'test.sh: line 4:  412 Killed                  pytest',
            ],
            [/^signal: (?:interrupt|terminated)$/, 'signal: interrupt'],
            [/ was killed by SIG(?:KILL|TERM|INT)/, 'The command was killed by SIGKILL'],
            [/^(?:Error: )?The operation was cancell?ed/, 'The operation was canceled.'],
        ],
    },
    {
        kind: 'download-succeeded',
        messages: [
            [/Successfully (?:installed|downloaded|pulled)/, 'Successfully installed numpy-2.1.0'],
            [/\(from versions: \d/, 'ERROR: No such release (from versions: 1.0, 2.1.0)'],
            [/\b(?:added|Installed) \d+ packages/, 'added 412 packages in 9s'],
            [/^Bundle complete!/, 'Bundle complete! 9 Gemfile dependencies, 41 gems now installed.'],
            [/Downloaded newer image/, 'Status: Downloaded newer image for acme/base:1'],
            [/\bsaved \[\d+/, "'sdk.tar' saved [4096/4096]"],
            [/^Setting up \S+ \(/, 'Setting up ninja-build (1.11.1-2) ...'],
            [/^Resolving deltas: 100%/, 'Resolving deltas: 100% (41/41), done.'],
            [/^Compiling \S+ v\d/, 'Compiling widgets v2.1.0'],
            [/^Finished .{1,60}target\(s\)/, 'Finished `dev` profile target(s) in 3.1s'],
            [/(?:BUILD SUCCESS|^Build succeeded)/, '[INFO] BUILD SUCCESS'],
            [/^-- Build files have been written/, '-- Build files have been written to: /work/build'],
            [/^-- Downloading\.\.\. done/, '-- Downloading... done'],
            [/^\S+\.(?:t?gz|zip|xz|zst|whl|deb): OK$/, 'sdk.tar.gz: OK'],
            [
                /(?:succeeded|ok|downloaded|fetched) (?:on|after) (?:attempt|retry|try|\d)/i,
                'Download succeeded on attempt 2',
            ],
            [/Command completed after \d+ attempt/, 'Command completed after 2 attempt(s).'],
        ],
    },
    {
        kind: 'fetch-failed',
        messages: [
            [/Failed to (?:fetch|download|get `)/i, 'E: Failed to fetch http://localhost:3142/a.deb'],
            [/^Err:\d/, 'Err:1 http://localhost:3142/debian stable InRelease'],
            [/spurious network error/, 'warning: spurious network error (2 tries remaining)'],
            [/fatal: unable to access/, "fatal: unable to access 'http://localhost:3000/a.git/'"],
            [/\bRetry\(total=/, 'WARNING: Retry(total=4) after a broken connection'],
            [/Could not install packages/, 'ERROR: Could not install packages'],
            [/\b(?:Fetch|Conda\w+)Error/, 'FetchError: request to http://localhost:4873/a failed'],
            [/npm (?:error|ERR!) code ECONN/, 'npm error code ECONNREFUSED'],
            [
                /Could not (?:transfer|GET|HEAD|get resource|fetch)/,
                "Could not GET 'http://localhost:8081/a.pom'",
            ],
            [/\/@v\//, 'Get "http://localhost:3000/example.com/lib/@v/list"'],
            [/error NU1301/, 'app.csproj : error NU1301: The feed failed.'],
            [
                /Error response from daemon: (?:Get|Head)/,
                'Error response from daemon: Get "http://localhost:5000/v2/"',
            ],
            [/\. Gave up after \d+ tr/, 'The download failed. Gave up after 6 tries.'],
        ],
    },
    {
        kind: 'target-failed',
        messages: [
            [/^FAILED: /, 'FAILED: src/mesh.o'],
            [/^g?make(?:\[\d+\])?: \*\*\* /, 'make[2]: *** [src/mesh.o] Error 1'],
        ],
    },
    {
        kind: 'continued',
        messages: [
            [
                /(?:^|[,;:.(-] ?)(?:continuing|carrying on|moving on|proceeding|going on)\b(?! (?:download|in \d))/i,
                'No room for the cache, continuing',
            ],
            [
                /[,;:.(] ?(?:skipping|ignor(?:ed|ing))(?: it| the \w+)?[.)]*$/i,
                'The cache is not there, skipping.',
            ],
            [/\((?:optional|non-?fatal|not fatal|best.effort)\)/i, 'Coverage upload failed (non-fatal)'],
            [
                /^using (?:the |a )?(?:vendored|bundled|local) (?:copy|fallback|cache|mirror)/i,
                'Using the vendored copy',
            ],
            [/building (?:without|from (?:source|scratch))/i, 'No prebuilt binary, building from source'],
        ],
    },
    {
        kind: 'gave-up',
        messages: [
            [
                /Some index files failed to download/,
                'W: Some index files failed to download. They have been ignored.',
            ],
            [
                /Unable to fetch some archives/,
                'E: Unable to fetch some archives, maybe run apt-get update',
            ],
            [/\(0 (?:tries|retries) (?:remaining|left)\)/, 'The download failed (0 tries remaining)'],
            [/\bgiving up\b/i, 'Giving up.'],
            [
                /(?:failed|aborting) after \d+ (?:attempts|retries|tries)/i,
                'Download failed after 3 attempts',
            ],
            [
                /\ball (?:\d+ )?(?:attempts|retries|tries) (?:have )?(?:failed|exhausted)/i,
                'All 3 attempts failed',
            ],
            [/(?:Final attempt failed|no (?:attempts|retries) left)/i, 'Final attempt failed.'],
            [/^The command .{1,1000} failed \d+ times\./, 'The command "npm ci" failed 3 times.'],
            [
                /Docker (?:pull|login for \S+) failed with exit code \d+$/,
                'Docker pull failed with exit code 1',
            ],
            [
                /failed to (?:get|download) `.{1,100}`/,
                'error: failed to get `widgets` as a dependency of package `app v0.1.0`',
            ],
            [/Max retries exceeded/, 'HTTPSConnectionPool: Max retries exceeded with url: /simple/'],
            [/Could not install packages due to/, 'ERROR: Could not install packages due to an OSError'],
        ],
    },
    {
        kind: 'later-attempt-failed',
        messages: [
            [
                /\b(?:attempt|try) #?[2-9](?:(?: of |\/)\d+)?:? (?:failed|ended with|exited with|timed out|unsuccessful)/i,
                'Attempt 3 of 3 failed',
            ],
        ],
    },
    {
        kind: 'next-attempt',
        messages: [
            [
                /\b(?:attempt|try) #?1(?:(?: of |\/)\d+)?:? (?:failed|ended with|exited with|timed out|unsuccessful)/i,
                'Attempt 1 failed',
            ],
            [/\battempt[ :#]{1,2}2\b/i, '=== Attempt 2/3 ==='],
            [/\btry #?2(?: of |\/)\d/i, 'Try 2 of 3'],
        ],
    },
    {
        kind: 'retrying',
        messages: [
            [/\bretrying\b/i, 'Retrying in 5 seconds'],
            [/(?:will (?:retry|try again)|\bretry in \d)/i, 'Will retry in 5 seconds'],
            [/\btrying again\b/i, 'Waiting 14 seconds before trying again'],
            [/Back off [\d.]+ seconds/i, 'Back off 12.5 seconds before retry.'],
            [/falling back to/i, 'Falling back to the mirror'],
            [/trying (?:the )?(?:next|other|another) (?:mirror|source|url)/i, 'Trying other mirror.'],
        ],
    },
    {
        kind: 'error',
        messages: [
            [/(?:error|fatal|panic|exception)[:\]]/i, 'RuntimeError: the mesh has no points'],
            [/^(?:error|fatal) /i, 'error the mesh has no points'],
            [/^npm (?:ERR!|error) /, 'npm error the mesh has no points'],
            [/^\*\* \(/, '** (Mix) the mesh has no points'],
            [/^❌/, '❌ the mesh has no points'],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/compile.js
const compileRules = [
    {
        name: 'diagnostic',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            // gcc, clang, javac, swiftc, zig and mypy share this form.
            [
                /\.\w{1,8}:\d+(?::\d+)?: (?:fatal )?error: (?!-\[|error (?:(?:while )?writing|closing)|cannot (?:open|read|write))/,
                "src/mesh.c:41:9: error: 'count' undeclared (first use in this function)",
            ],
            [/\ball warnings being treated as errors/, 'cc1: all warnings being treated as errors'],
            [
                /error: .{1,300}\[-Werror[,=\]]/,
                "clang: error: argument unused: '-pie' [-Werror,-Wunused]",
            ],
            [
                /^❌ +\S.{0,400}\.\w{1,5}:\d+:\d+: /,
                "❌  /work/App.swift:9:5: cannot find 'render' in scope",
            ],
            [/\.pyi?:\d+:\d+ - error: /, '/work/app.py:3:7 - error: "render" is not defined'],
            [
                /\.(?:[sScdly]|cc|cpp|asm|nim)(?::\d+|\([\d, ]+\)):? Error: (?!can't (?:open|write|close))/,
                "start.s:4: Error: operand size mismatch for `mov'",
            ],
            [/\.[ly]y?:\d+[\d.-]*: (?:error|unrecognized|bad )/, 'scan.l:14: unrecognized rule'],
            [/\.proto:\d+:\d+: (?!warning)/, 'mesh.proto:9:3: "Point" is not defined.'],
            [/\.dart:\d+:\d+: Error: /, "lib/main.dart:9:3: Error: Undefined name 'render'."],
            [/\.l?hsc?:[\d:(),-]+ error/, 'src/Mesh.hs:9:1: error: [GHC-88464]'],
            [/^Failing due to -Werror/, 'Failing due to -Werror.'],
            [/^\S+\.[ehxy]rl:\d+(?::\d+)?: (?!Warning)/, "src/mesh.erl:9: variable 'Count' is unbound"],
            [
                /\*\* \((?:Compile|Syntax|TokenMissing)Error\)/,
                '** (CompileError) lib/mesh.ex:9: undefined function render/1',
            ],
            [
                /^Error: (?:Unbound (?:value|module|constructor)|This expression has type|Syntax error)/,
                'Error: Unbound value render',
            ],
            [
                /^-- (?:TYPE MISMATCH|NAMING ERROR|SYNTAX PROBLEM) -/,
                '-- TYPE MISMATCH ------------ src/Main.elm',
            ],
        ],
    },
    {
        name: 'microsoft-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            [
                /\berror C(?:[2-7]\d{3}|10(?:04|10|21|75)|1189)\b/,
                "mesh.cpp(41,9): error C2065: 'count': undeclared identifier",
            ],
            [
                /error C1083: Cannot open include/,
                "mesh.cpp(1,10): fatal error C1083: Cannot open include file: 'mesh.h'",
            ],
            [/\berror CS(?!0006|0016|2012)\d{4}\b/, 'Mesh.cs(4,9): error CS1002: ; expected'],
            [
                /\berror (?:FS|BC|CA|NG|RZ|XA|SA|MC|IDE|XLS)\d{3,5}\b/,
                "Mesh.fs(4,9): error FS0039: The value 'render' is not defined.",
            ],
            [
                /\berror TS(?!5033)\d{4,5}\b/,
                "src/app.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.",
            ],
            [/\bTS[12]\d{3}: /, "TS2304: Cannot find name 'render'."],
            [/^Type error: /, "Type error: Property 'size' does not exist on type 'Mesh'."],
        ],
    },
    {
        name: 'fortran-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            [/(?<!Fatal )\bError: .{0,300} at \(1\)/, "Error: Symbol 'n' at (1) has no IMPLICIT type"],
            // Intel's compilers and nvcc
            [
                /\.\w{1,4}\(\d+\): (?:catastrophic )?error(?: #\d+)?: /,
                'grid.f90(18): error #6404: This name does not have a type.',
            ],
            [/\b(?:NVFORTRAN|PGF90|F90)-[SF]-\d/, 'NVFORTRAN-S-0034-Syntax error at or near end of line'],
        ],
    },
    {
        name: 'rust-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            [/\berror\[E(?!0463|0786)\d{4}\]/, 'error[E0308]: mismatched types'],
            [/^error: (?:expected |unexpected closing|mismatched )/, 'error: expected `;`, found `let`'],
            [
                /^error: cannot find (?:macro|attribute|derive)/,
                'error: cannot find macro `render` in this scope',
            ],
            [/^error: unused /, 'error: unused import: `std::fs`'],
            [/implied by `-D warnings`/, '= note: `-D unused-imports` implied by `-D warnings`'],
        ],
    },
    {
        name: 'go-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            [
                /\.go:\d+:\d+: (?!\S+@v\d|missing go\.sum|no required module|reading |cannot find package)/,
                './main.go:14:2: undefined: render',
            ],
            [
                /^\S+\.go:\d+: (?:undefined: |syntax error|cannot use |imported and not used)/,
                './main.go:14: undefined: render',
            ],
            [/import cycle not allowed/, 'imports example.com/app/mesh: import cycle not allowed'],
        ],
    },
    {
        name: 'jvm-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            [
                /(?:ERROR\]|Error:) .{1,400}\.(?:java|kt):\[\d+(?:,\d+)?\](?! (?:error: )?error while writing)/,
                '[ERROR] /work/src/App.java:[12,8] cannot find symbol',
            ],
            [
                /^\[error\] \S{1,400}\.(?:scala|java|sbt):\d+(?::\d+)?: /i,
                '[error] /work/src/App.scala:12:8: not found: value render',
            ],
            [
                /\[error\] -- (?:\[E\d+\] )?[\w ]{0,40}Error: /,
                '[error] -- [E006] Not Found Error: /work/App.scala:12:8',
            ],
            [
                /(?:^|\s)e: \S{1,400}\.kts?:/,
                'e: file:///work/src/App.kt:12:8 Unresolved reference: render',
            ],
            [
                /\.(?:groovy|gradle)'?: \d+: .{1,300} @ line \d/,
                'App.groovy: 3: unable to resolve class Mesh @ line 3, column 1.',
            ],
            [
                /Syntax error (?:compiling|reading source|macroexpanding)/,
                'Syntax error compiling at (app/core.clj:9:3).',
            ],
            [/\bAAPT: error: /, 'main.xml:9: AAPT: error: resource string/title not found.'],
        ],
    },
    {
        name: 'link-error',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            [/undefined reference to/, "main.c:(.text+0x1a): undefined reference to `render'"],
            [/multiple definition of/, "mesh.c:(.bss+0x0): multiple definition of `count'"],
            [/Undefined symbols for architecture/, 'Undefined symbols for architecture arm64:'],
            [/symbol\(s\) not found/, 'ld: symbol(s) not found for architecture arm64'],
            [
                /(?:error|ld(?:\.\w+)?): (?:\d+ )?(?:undefined|duplicate) symbol/,
                'ld.lld: error: undefined symbol: render',
            ],
            [/\bduplicate symbols? (?:'|for|_)/, "duplicate symbol '_count' in:"],
            [
                /error LNK(?:2001|2005|2019|2038|1120|1169)/,
                'main.obj : error LNK2019: unresolved external symbol render',
            ],
            [
                /relocation (?:truncated to fit|\S+ against)/,
                'mesh.o: relocation R_X86_64_32 against `.rodata` can not be used',
            ],
            [
                /DSO missing from command line/,
                'libm.so.6: error adding symbols: DSO missing from command line',
            ],
            [/will not fit in region/, "ld: app.elf section `.text' will not fit in region `FLASH'"],
            [/region `\S+' overflowed/, "ld: region `FLASH' overflowed by 412 bytes"],
        ],
    },
    {
        name: 'source-rejected',
        category: 'compile-error',
        weight: 'proof',
        messages: [
            [
                /(?:^(?:E +)?|Sorry: |\] )(?:Syntax|Indentation|Tab)Error: (?!.{0,200}JSON)/,
                'IndentationError: unexpected indent',
            ],
            [/Error compiling Cython file/, 'Error compiling Cython file:'],
            [
                /Parse error: +syntax/,
                'PHP Parse error:  syntax error, unexpected "}" in app.php on line 9',
            ],
            [
                /Module not found: (?:Error: )?Can't resolve/,
                "Module not found: Error: Can't resolve './render' in '/work/src'",
            ],
            [/Module parse failed/, 'Module parse failed: Unexpected token (9:3)'],
            [
                /Rollup failed to resolve import/,
                '[vite]: Rollup failed to resolve import "mesh" from "src/app.js".',
            ],
            [/Could not resolve ["']\.{1,2}\//, 'Error: Could not resolve "./render" from "src/app.js"'],
            [
                /\[ERROR\] (?:Could not resolve "|Expected "|Unexpected ")/,
                '✘ [ERROR] Expected ";" but found "let"',
            ],
            [/Transform failed with \d/, 'Error: Transform failed with 1 error:'],
            [
                /" is not exported by "/,
                '"render" is not exported by "src/mesh.js", imported by "src/app.js".',
            ],
            [/\bSassError: /, 'SassError: Undefined variable.'],
            [
                /syntax error near unexpected token/,
                "build.sh: line 9: syntax error near unexpected token `fi'",
            ],
            [/: \d+: Syntax error: /, 'build.sh: 9: Syntax error: "(" unexpected'],
            [/\bParserError: /, 'ParserError: /work/build.ps1:9'],
            [/\(SyntaxError\)$/, 'mesh.rb:9: unterminated string meets end of file (SyntaxError)'],
            [/:\d+: syntax error/, "mesh.rb:9: syntax error, unexpected `end'"],
            [/syntax error at \S+ line \d/, 'syntax error at lib/Mesh.pm line 9, near "}"'],
            [/(?:had|aborted due to) compilation errors/, 'lib/Mesh.pm had compilation errors.'],
            [/^luac?[\d.]*: \S+:\d+: .{1,200} near /, "luac: mesh.lua:9: 'end' expected near <eof>"],
            [/Error in parse\(/, 'Error in parse(outFile) :'],
            [/LoadError: (?:syntax: |ParseError)/, 'ERROR: LoadError: syntax: unexpected "end"'],
            [/Liquid (?:Exception|syntax error)/, "Liquid Exception: Unknown tag 'endfi' in post.html"],
            [
                /Fatal error: +(?:Declaration of|Cannot redeclare|Cannot declare)/,
                'PHP Fatal error:  Cannot redeclare render() in app.php on line 9',
            ],
        ],
    },
    {
        name: 'compilation-failed',
        category: 'compile-error',
        weight: 'symptom',
        messages: [
            [
                /error: could not compile/i,
                'error: could not compile `widgets` (lib) due to 1 previous error',
            ],
            [/error: linking with/, 'error: linking with `cc` failed: exit status: 1'],
            [/error: aborting due to/, 'error: aborting due to 2 previous errors'],
            [/\berror\[E\d{4}\]/, "error[E0463]: can't find crate for `mesh`"],
            [/unclosed delimiter/, 'error: this file contains an unclosed delimiter'],
            [/failed to parse manifest/, 'error: failed to parse manifest at `/work/Cargo.toml`'],
            [
                /internal compiler error/i,
                'mesh.cpp:9:1: internal compiler error: in expand_expr, at expr.cc:10',
            ],
            [/ld returned \d+ exit status/, 'collect2: error: ld returned 1 exit status'],
            [/linker command failed/, 'clang: error: linker command failed with exit code 1'],
            [/\bld(?:\.\w+)?: (?:error|cannot find|library)/, 'ld.lld: error: mesh.o: unknown file type'],
            [/error (?:LNK|C|CS)\d{4}/, "LINK : fatal error LNK1104: cannot open file 'mesh.lib'"],
            [
                /\bcompilation (?:terminated|aborted|error|failure|failed)(?!s +\d+$)/i,
                '[ERROR] COMPILATION ERROR :',
            ],
            [/\b(?:Failed to compile|Compile failed|Compiling \S+ failed)/, 'Failed to compile.'],
            [/\d errors? generated/, '2 errors generated.'],
            [
                /: (?:fatal )?error: unrecognized command/,
                "gcc: error: unrecognized command-line option '-mavx9'",
            ],
            [
                /Fatal Error: .{0,200}module/,
                "Fatal Error: Cannot open module file 'grid.mod' for reading at (1)",
            ],
            [/^f951: (?:Fatal )?Error/, 'f951: Error: Unexpected end of file in grid.f90'],
            [/\[build failed\]/, 'FAIL example.com/app [build failed]'],
            [
                /function main is undeclared/,
                'runtime.main_main·f: function main is undeclared in the main package',
            ],
            [
                /^Found \d+ errors? in \d+ files? \(checked/,
                'Found 2 errors in 1 file (checked 40 source files)',
            ],
            [/^\S+\.l?hs:\d+:\d+:$/, 'src/Mesh.hs:9:1:'],
            [
                /Execution failed for task '\S*:(?:compile|kapt|ksp)/,
                "Execution failed for task ':app:compileJava'.",
            ],
            [
                /Failed to execute goal \S*(?:compiler|scala|kotlin)\S*:(?:test-?)?compile/i,
                '[ERROR] Failed to execute goal maven-compiler-plugin:3.13.0:compile on project app',
            ],
            [/warnings found and -Werror/, 'error: warnings found and -Werror specified'],
            [/Android resource (?:linking|compilation) failed/, '> Android resource linking failed'],
            [/Manifest merger failed/, '> Manifest merger failed with multiple errors, see logs'],
            [
                /\bCompilerException\b/,
                'CompilerException java.lang.RuntimeException: Unable to resolve symbol: render',
            ],
            [/\*\* (?:BUILD|ARCHIVE) FAILED/, '** BUILD FAILED **'],
            [/(?:Build|Transform) failed with \d+ error/, 'Build failed with 1 error:'],
            [/compiled with \d+ errors?/, 'webpack 5.90.0 compiled with 2 errors in 812 ms'],
            [/error during build/, 'error during build:'],
            [/Module build failed/, 'Module build failed (from ./node_modules/css-loader/index.js):'],
            [/\[!\] .{0,40}(?:Rollup|Syntax)Error/, '[!] RollupError: Unexpected token'],
            [
                /^! (?:LaTeX Error|Undefined control|Missing \S+ inserted)/,
                '! Undefined control sequence.',
            ],
            [
                /\.tex:\d+: (?:LaTeX Error|Undefined control|Missing \S+ inserted)/,
                './main.tex:42: Undefined control sequence.',
            ],
            [/^Error: Undefined (?:variable|mixin)\./, 'Error: Undefined variable.'],
            [/svelte-check found [1-9]/, 'svelte-check found 1 error and 0 warnings in 1 file'],
            [/^error: undefined variable '/, "error: undefined variable 'pkgs'"],
            [
                /\/res\/\S+\.xml(?::\d+){0,2}: Error: /,
                '/work/app/res/values/strings.xml: Error: Found item String/title more than one time',
            ],
        ],
    },
    {
        name: 'broken-build-file',
        category: 'compile-error',
        weight: 'symptom',
        messages: [
            [/Unknown CMake command/, 'Unknown CMake command "add_exectuable".'],
            [
                /Parse error\. +(?:Expected|Function missing)/,
                'Parse error.  Function missing ending ")".',
            ],
            [/Cannot find source file/, 'Cannot find source file:'],
            [
                /^CMake Error at \S*CMakeLists\.txt:\d+ \((?:add_|target_|set|if|install)/,
                'CMake Error at CMakeLists.txt:9 (add_library):',
            ],
            [/\*\*\* missing separator/, 'Makefile:9: *** missing separator.  Stop.'],
            [
                /\*\*\* No rule to make target/,
                "make: *** No rule to make target 'mesh.c', needed by 'mesh.o'.  Stop.",
            ],
            [
                /missing and no known rule to make it/,
                "ninja: error: 'mesh.c', needed by 'mesh.o', missing and no known rule to make it",
            ],
            [/ninja: error: \S+:\d+:/, "ninja: error: build.ninja:9: unknown build rule 'cxx'"],
            [/meson\.build:\d+:\d+: ERROR/, 'meson.build:9:0: ERROR: Unknown variable "sources".'],
            [/Non-parseable POM/, '[FATAL] Non-parseable POM /work/pom.xml: end tag name must match'],
            [
                /Could not compile (?:build|settings) file/,
                "> Could not compile build file '/work/build.gradle'.",
            ],
            [
                /dockerfile parse error/i,
                'ERROR: dockerfile parse error on line 9: unknown instruction: RNU',
            ],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/environment/lookalikes.js
const lookalikeRules = [
    {
        name: 'other-limit',
        category: 'environment',
        weight: 'error',
        messages: [
            [
                /limit for number of file watchers/i,
                'Error: ENOSPC: System limit for number of file watchers reached',
            ],
            [
                /inotify.{0,100}(?:no space left|limit reached)/i,
                'inotify_add_watch /work: no space left on device',
            ],
            [/Too many open files/i, 'OSError: [Errno 24] Too many open files'],
            [
                /unable to create (?:new )?native thread/,
                'java.lang.OutOfMemoryError: unable to create native thread',
            ],
            [
                /storage quota has been hit/,
                'Failed to CreateArtifact: Artifact storage quota has been hit.',
            ],
        ],
    },
    {
        name: 'untrusted-certificate',
        category: 'environment',
        weight: 'error',
        messages: [
            [
                /certificate[ _]verif(?:y|ication)[ _]failed/i,
                'ssl.SSLError: [SSL: CERTIFICATE_VERIFY_FAILED]',
            ],
            [/SSL certificate problem/, 'curl: (60) SSL certificate problem: it is not yet valid'],
            [
                /self[- ]signed certificate(?: in|$)/,
                'Error: self-signed certificate in certificate chain',
            ],
            [
                /x509: certificate/,
                'tls: failed to verify certificate: x509: certificate signed by unknown authority',
            ],
            [/PKIX path (?:building|validation) failed/, 'ValidatorException: PKIX path building failed'],
            [
                /hostname in certificate didn't match/,
                "SSLException: hostname in certificate didn't match: <a.example> != <b.example>",
            ],
            [/invalid peer certificate/, 'Caused by: invalid peer certificate: UnknownIssuer'],
            [/unable to get local issuer certificate/, 'Error: unable to get local issuer certificate'],
            [/certificate has expired/, 'Error: certificate has expired'],
            [
                /\. .{0,100}set NODE_EXTRA_CA_CERTS/,
                'example.com is not trusted: bad chain. For a private authority, set NODE_EXTRA_CA_CERTS.',
            ],
            [
                /Received fatal alert: (?:protocol_version|handshake_failure)/,
                'javax.net.ssl.SSLException: Received fatal alert: protocol_version',
            ],
        ],
    },
    {
        name: 'local-service',
        category: 'environment',
        weight: 'error',
        messages: [
            [
                /connect to the Docker daemon/,
                'Cannot connect to the Docker daemon at unix:///var/run/docker.sock.',
            ],
            [
                /docker daemon is not running/,
                'error during connect: this error may indicate that the docker daemon is not running',
            ],
            [/Address already in use/i, 'OSError: [Errno 98] Address already in use'],
            [/port is already allocated/, 'Bind for 0.0.0.0:5432 failed: port is already allocated'],
            [/\bdial unix /, 'dial unix /run/app.sock: connect: connection refused'],
            [
                /(?:connect to|through) (?:local \w+ server through )?socket '?\//,
                "Can't connect to local MySQL server through socket '/tmp/mysql.sock'",
            ],
            [
                /server running locally/,
                'Is the server running locally and accepting connections on that socket?',
            ],
        ],
    },
    {
        // For a package manager, localhost is a mirror or a proxy, not a server that the job starts.
        name: 'own-server',
        category: 'environment',
        weight: 'error',
        unlessFetching: true,
        messages: [
            [
                /ECONN(?:REFUSED|RESET) (?:localhost|127\.0\.0\.1|::1|0\.0\.0\.0)/,
                'Error: connect ECONNREFUSED 127.0.0.1:5432',
            ],
            [
                /(?:(?:to|not|n't) connect to(?: server)?(?: at| on)?|dial tcp|Pool\(host=)[ '"/]{0,3}(?:localhost|127\.0\.0\.1|\[?::1|0\.0\.0\.0)/i,
                'curl: (7) Failed to connect to localhost port 8080',
            ],
            [
                /(?<!(?:^|[.:] )The )connect(?:ion)? to(?: the)?(?: server)?(?: at)?[ '"/]{0,3}(?:localhost|127\.0\.0\.1|\[?::1).{0,200}(?:failed|refused|timed out)/i,
                'psql: error: connection to server at "localhost" (::1), port 5432 failed',
            ],
            [
                /Connection refused: (?:\w+: )?(?:localhost|\/?127\.0\.0\.1)/,
                'java.net.ConnectException: Connection refused: localhost/127.0.0.1:6379',
            ],
            [
                /server running on host "(?:localhost|127)/,
                'Is the server running on host "localhost" (127.0.0.1) and accepting',
            ],
            [
                /(?:\/\/|tcp |->|\()(?:localhost|127\.0\.0\.1|\[::1\]):(?!53\b)\d.{0,200}(?:refused|reset|EOF|i\/o timeout)/,
                'Get "http://localhost:8080/health": EOF',
            ],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/environment/packages.js
const packageRules = [
    {
        name: 'not-on-the-server',
        category: 'environment',
        weight: 'error',
        messages: [
            [
                /\b404\)?:? {1,2}\(?(?:Client Error: )?Not Found/i,
                'E: Failed to fetch http://example.com/a.deb  404  Not Found',
            ],
            [
                /(?:returned error|status code|HTTP error|HTTP response|return code is):? 404\b/i,
                'curl: (22) The requested URL returned error: 404',
            ],
            [/\b410 Gone/, 'reading https://example.com/lib/@v/list: 410 Gone'],
            [/\b501\b.{0,30}HTTPS Required/, 'Return code is: 501, ReasonPhrase: HTTPS Required.'],
            [/\bcode (?:E404|ETARGET|ERESOLVE)\b/, 'npm error code ETARGET'],
            [
                /\bERR_PNPM_(?:FETCH_404|NO_MATCHING_VERSION)/,
                'ERR_PNPM_NO_MATCHING_VERSION  No version of widgets@9',
            ],
            [
                /manifest (?:unknown|for \S+ not found)/,
                'Error response from daemon: manifest for acme/base:9 not found',
            ],
            [
                /no matching manifest for/,
                'no matching manifest for linux/arm64 in the manifest list entries',
            ],
            [
                /failed to resolve source metadata .{1,300}: not found/,
                'ERROR: failed to resolve source metadata for acme/base:9: not found',
            ],
            [/repository (?:'\S+' )?not found/i, 'remote: Repository not found.'],
            [/couldn't find remote ref/i, "fatal: couldn't find remote ref refs/heads/next"],
            [/Remote branch \S+ not found/, 'fatal: Remote branch next not found in upstream origin'],
            [/(?:reference is not a tree|not our ref)\b/, 'fatal: reference is not a tree: 1a2b3c4'],
            [
                /: unknown revision /,
                'go: example.com/lib@v9.9.9: invalid version: unknown revision v9.9.9',
            ],
            [
                /does not have a Release file/,
                "E: The repository 'http://example.com old Release' does not have a Release file.",
            ],
            [/no matching package named/, 'error: no matching package named `widgets` found'],
            [
                /Unable to resolve actions?\b/,
                'Unable to resolve action `acme/setup@v9`, unable to find version `v9`',
            ],
            [
                /Can't find 'action\.yml'/,
                "Can't find 'action.yml', 'action.yaml' or 'Dockerfile' under '/work/setup'.",
            ],
            [
                /Artifact not found for name/,
                'Unable to download artifact(s): Artifact not found for name: sdk',
            ],
            [
                /FileNotFoundException: https?:/,
                'java.io.FileNotFoundException: https://example.com/gradle-9-bin.zip',
            ],
        ],
    },
    {
        name: 'stale-lock-file',
        category: 'environment',
        weight: 'symptom',
        messages: [
            [/Missing: \S+ from lock file/, 'npm error Missing: widgets@2.1.0 from lock file'],
            [
                /can only install (?:packages when|with an existing)/,
                'npm error The `npm ci` command can only install with an existing package-lock.json',
            ],
            [
                /\bERR_PNPM_OUTDATED_LOCKFILE/,
                'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile"',
            ],
            [
                /lock ?file .{0,200}needs to be updated/,
                'error: the lock file /work/Cargo.lock needs to be updated but --locked was passed',
            ],
            [
                /lockfile (?:would have been modified|had changes)/,
                'YN0028: The lockfile would have been modified by this install.',
            ],
            [/Dependencies lock file is not found/, 'Dependencies lock file is not found in /work.'],
            [
                /missing go\.sum entry/,
                'main.go:5:2: missing go.sum entry for module providing package example.com/lib',
            ],
            [
                /no required module provides/,
                'main.go:5:2: no required module provides package example.com/lib',
            ],
            [/updates to go\.mod needed/, 'go: updates to go.mod needed; to update it:'],
            [
                /changed significantly since poetry\.lock/,
                'pyproject.toml changed significantly since poetry.lock was last generated.',
            ],
            [
                /DO NOT MATCH THE HASHES/,
                'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.',
            ],
        ],
    },
    {
        name: 'no-such-package',
        category: 'environment',
        weight: 'symptom',
        confirms: ['network', 'rate-limit'],
        messages: [
            [/No matching distribution found/, 'ERROR: No matching distribution found for widgets==9.9'],
            [
                /Could not find a version that satisfies/,
                'ERROR: Could not find a version that satisfies the requirement widgets==9.9',
            ],
            [/\bResolutionImpossible\b/, 'ERROR: ResolutionImpossible: the requirements conflict'],
            [
                /\b(?:VersionConflict|DistributionNotFound): /,
                'pkg_resources.VersionConflict: (widgets 1.0, widgets>=2)',
            ],
            [/No solution found when resolving/, '× No solution found when resolving dependencies:'],
            [
                /was not found in the package registry/,
                'Because widgets was not found in the package registry, it cannot be used.',
            ],
            [
                /version solving failed/,
                'So, because app depends on widgets (^9), version solving failed.',
            ],
            [
                /\b(?:PackagesNotFound|Unsatisfiable|ResolvePackageNotFound)(?:Error)?:/,
                'PackagesNotFoundError: The following packages are not available',
            ],
            [
                /Could not solve for environment/,
                'error    libmamba Could not solve for environment specs',
            ],
            [/Unable to locate package/, 'E: Unable to locate package libwidget-dev'],
            [/has no installation candidate/, "E: Package 'libwidget-dev' has no installation candidate"],
            [/have unmet dependencies/, 'The following packages have unmet dependencies:'],
            [/unable to select packages/, 'ERROR: unable to select packages:'],
            [/No match(?:ing package to install| for argument)/, 'No match for argument: widget-devel'],
            [/\bnothing provides /, '- nothing provides libwidget needed by app-1.0'],
            [/Failed build dependencies/, 'error: Failed build dependencies:'],
            [/No available formula/, 'Error: No available formula with the name "widget".'],
            [
                /failed to select a version for/,
                'error: failed to select a version for the requirement `widgets = "^9"`',
            ],
            [/cannot find package "/, 'main.go:5:2: cannot find package "example.com/lib" in any of:'],
            [
                /Could not find artifact/,
                '[ERROR] Could not find artifact acme:widgets:jar:9.9 in central',
            ],
            [
                /Failure to find \S+ in /,
                '[ERROR] Failure to find acme:widgets:jar:9.9 in https://example.com/maven',
            ],
            [
                /Could not resolve (?:all (?:files|dependencies|artifacts|task dependencies)|dependencies for project)/,
                "> Could not resolve all files for configuration ':app:runtimeClasspath'.",
            ],
            [
                /(?:or one of its dependencies could not be resolved|Non-resolvable (?:parent|import) POM)/,
                '[ERROR] Plugin acme:widgets:9.9 or one of its dependencies could not be resolved',
            ],
            [
                /Plugin \[id: .{1,200} was not found/,
                "Plugin [id: 'acme.widgets', version: '9.9'] was not found in any of the following sources:",
            ],
            [
                /ResolveException: /,
                '[error] sbt.librarymanagement.ResolveException: Error downloading acme:widgets:9.9',
            ],
            [/error NU110[123]/, 'app.csproj : error NU1101: Unable to find package Widgets.'],
            [
                /Could not find (?:a valid )?gem /,
                "Could not find gem 'widgets (= 9.9)' in locally installed gems.",
            ],
            [
                /Could not find .{1,100} in (?:any of the sources|locally installed gems)/,
                'Could not find widgets-9.9 in any of the sources',
            ],
            [
                /could not find compatible versions/i,
                'Bundler could not find compatible versions for gem "widgets":',
            ],
            [
                /requirements could not be resolved to an installable/,
                'Your requirements could not be resolved to an installable set of packages.',
            ],
            [
                /Couldn't find (?:any versions for|package) "/,
                'error Couldn\'t find any versions for "widgets" that matches "^9"',
            ],
            [/cabal\S*: Could not resolve dependencies/, 'cabal: Could not resolve dependencies:'],
            [
                /While constructing the build plan/,
                'Error: While constructing the build plan, the following exceptions were encountered:',
            ],
            [
                /dependenc(?:y|ies) .{1,300} (?:is|are) not available for package/,
                "ERROR: dependency 'widgets' is not available for package 'app'",
            ],
            [/Package [`‘'].{1,80} is unavailable/, "Package `widgets-9' is unavailable"],
            [/^Could not resolve dependencies:$/, 'Could not resolve dependencies:'],
            [/Stack failed to construct a build plan/, 'Stack failed to construct a build plan.'],
            [/Can't install dependency /, "* deps::.: Can't install dependency widgets"],
            [
                /^! Installing the dependencies failed/,
                "! Installing the dependencies failed: Module 'XML::LibXML' is not installed",
            ],
            [
                /No results matching query were found/,
                'Error: No results matching query were found for Lua 5.4.',
            ],
            [
                /has been disabled because it /,
                'Error: python@3.7 has been disabled because it is deprecated upstream!',
            ],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/environment/settings.js
const settingRules = [
    {
        name: 'no-permission',
        category: 'environment',
        weight: 'error',
        messages: [
            [/permission denied/i, './build.sh: Permission denied'],
            [/Operation not permitted/i, "chown: changing ownership of 'out': Operation not permitted"],
            [/Access (?:to the path .{1,300} )?is denied/, "Access to the path 'C:\\out' is denied."],
            [/Unauthorized(?:Access)?Exception/, 'System.UnauthorizedAccessException was thrown'],
            [/Read-only file system/i, "mkdir: cannot create directory '/out': Read-only file system"],
            [/\bcode E(?:ACCES|PERM|40[13]|NEEDAUTH)\b/, 'npm error code E401'],
            [/detected dubious ownership/, "fatal: detected dubious ownership in repository at '/work'"],
            [/fatal: unsafe repository/, "fatal: unsafe repository ('/work' is owned by someone else)"],
            [/a password is required/, 'sudo: a password is required'],
            [/are you root\?/, 'E: Unable to lock the administration directory, are you root?'],
            [
                /(?:must be run as root|requires (?:superuser|root) privilege)/,
                'dpkg: error: requested operation requires superuser privilege',
            ],
            [
                /running scripts is disabled/,
                'build.ps1 cannot be loaded because running scripts is disabled on this system.',
            ],
            [/Resource not accessible by/, 'HttpError: Resource not accessible by integration'],
            [/Bad credentials/, 'HttpError: Bad credentials'],
            [/Authentication failed/i, "fatal: Authentication failed for 'https://example.com/a.git/'"],
            [
                /could not read (?:Username|Password)/,
                "fatal: could not read Username for 'https://example.com'",
            ],
            [/Permission to \S+ denied/, 'remote: Permission to acme/widgets.git denied to ci.'],
            [/^Access denied to 'https?:/, "Access denied to 'https://example.com/setup.tar.gz' (1A2B)"],
            [/Host key verification failed/, 'Host key verification failed.'],
            [
                /\b40[13]\)?:? {1,2}\(?(?:Client Error: )?(?:Unauthorized|Forbidden)/i,
                'Response status code does not indicate success: 401 (Unauthorized).',
            ],
            [
                /(?:returned error|status(?: code)?|HTTP(?: error)?|return code is|response(?: code)?):? 40[137]\b/i,
                'fatal: The requested URL returned error: 403',
            ],
            [/pull access denied/, 'Error response from daemon: pull access denied for acme/base'],
            [/access to the resource is denied/, 'denied: requested access to the resource is denied'],
            [
                /\b(?:unauthorized|denied): (?:authentication|incorrect|permission|installation|access)/,
                'unauthorized: incorrect username or password',
            ],
            [/no basic auth credentials/, 'Error response from daemon: no basic auth credentials'],
            [/authentication required/i, 'error: authentication required'],
            [/\binsufficient_scope\b/, 'server message: insufficient_scope: authorization failed'],
            [
                /\b(?:AccessDenied|ExpiredToken|InvalidAccessKeyId|SignatureDoesNotMatch)/,
                'An error occurred (AccessDenied) when calling the PutObject operation',
            ],
            [/is forbidden: User/, 'Error from server: pods is forbidden: User "ci" cannot list them'],
            [/must be logged in to/, 'error: You must be logged in to the server'],
            [
                /github-token"? (?:needs the permission|is invalid)/,
                '"github-token" needs the permission "actions: read".',
            ],
            [/\bNO_PUBKEY\b/, 'E: The signatures could not be verified: NO_PUBKEY 0A1B2C3D'],
            [
                /repository .{1,300} is not signed\.$/,
                "E: The repository 'http://example.com stable InRelease' is not signed.",
            ],
            [
                /\bGH006: Protected branch/,
                'remote: error: GH006: Protected branch update failed for refs/heads/main.',
            ],
            [/Trusted publishing exchange failure/, 'Trusted publishing exchange failure:'],
            [/is not authorized to perform/, 'User: ci is not authorized to perform: s3:PutObject'],
        ],
    },
    {
        name: 'missing-setting',
        category: 'environment',
        weight: 'error',
        messages: [
            [/Input required and not supplied/, 'Error: Input required and not supplied: token'],
            [/Username and password required/, 'Error: Username and password required'],
            [
                /(?:Unable to locate|Could not load) credentials/,
                'Unable to locate credentials. You can configure them by running "aws configure".',
            ],
            [/No signing certificate/, 'error: No signing certificate "iOS Development" found'],
            [/No secret key/, 'gpg: signing failed: No secret key'],
            [/Please tell me who you are/, '*** Please tell me who you are.'],
            [
                /(?:environment variable|secret) \S+ (?:is not set|must be set|is required|is missing)/i,
                'error: environment variable DEPLOY_KEY is not set',
            ],
            [
                /: [A-Z][A-Z_]{3,40} (?:is not set|must be set|is required)/,
                'Error: DEPLOY_KEY is not set',
            ],
            [
                /: parameter (?:null or )?not set/,
                'deploy.sh: line 3: DEPLOY_KEY: parameter null or not set',
            ],
            [
                /set the GH_TOKEN environment variable/,
                'gh: To use GitHub CLI in a workflow, set the GH_TOKEN environment variable.',
            ],
            [
                /Unable to get (?:the )?ACTIONS_\w+ env variable/,
                'Unable to get the ACTIONS_RUNTIME_TOKEN env variable',
            ],
            [/\b(?:ENO(?:NPM|GH)|EINVALID(?:NPM|GH))TOKEN\b/, 'ENONPMTOKEN No npm token specified.'],
            [/missing GITHUB_TOKEN/, 'release failed after 0s error=missing GITHUB_TOKEN'],
            [/error: no token found/, 'error: no token found, please run `cargo login`'],
            [/No existing credentials found/, 'Error: No existing credentials found.'],
            [
                /necessary to set a \w+ environment variable/,
                "It's necessary to set a CLOUDFLARE_API_TOKEN environment variable.",
            ],
            [
                /\bImproperlyConfigured: /,
                'django.core.exceptions.ImproperlyConfigured: The SECRET_KEY setting must not be empty.',
            ],
            [/google-services\.json is missing/, '> File google-services.json is missing.'],
            [
                /error: No profiles for '/,
                "App.xcodeproj: error: No profiles for 'com.example.app' were found",
            ],
            [/No value for required variable/, '│ Error: No value for required variable'],
            [
                /Get Pages site failed\. Please verify/,
                'Get Pages site failed. Please verify that the repository has Pages enabled.',
            ],
        ],
    },
    {
        // The runner prints the tool's own error first, which then takes precedence.
        name: 'set-up-failed',
        category: 'environment',
        weight: 'symptom',
        confirms: ['network', 'rate-limit'],
        messages: [
            [
                /^Docker (?:pull|network create|start|login for \S+) fail(?:ed)? with exit code \d+$/,
                'Docker start fail with exit code 1',
            ],
            [/^Failed to initialize container /, 'Failed to initialize container postgres:16'],
            [/^One or more containers failed to start/, 'One or more containers failed to start.'],
            [
                /^Container feature (?:is not supported|requires)/,
                'Container feature requires Windows Server 1803 or higher.',
            ],
            [
                /\bACTIONS_RUNNER_CONTAINER_HOOKS (?:must be|to the) /,
                "File not found at '/hooks.js'. Set ACTIONS_RUNNER_CONTAINER_HOOKS to the path of an existing file.",
            ],
            [/^Composite action depth exceeded/, 'Composite action depth exceeded max depth 9'],
            [
                /should be either '\[path\]\/Dockerfile'/,
                "'base' should be either '[path]/Dockerfile' or 'docker://image[:tag]'.",
            ],
        ],
    },
    {
        name: 'artifact-refused',
        category: 'environment',
        weight: 'symptom',
        messages: [
            [/No files were found (?:to upload|with the provided path)/, 'No files were found to upload'],
            [
                /(?:The artifact name|files in artifact) is not valid: /,
                'The artifact name is not valid: a:b. Contains the following character:  Colon :',
            ],
            [
                /The (?:provided )?rootDirectory:? .{1,400} (?:does not exist|is not a)/,
                'The provided rootDirectory out does not exist',
            ],
            [
                /an artifact with this name already exists/,
                'Failed request: (409) Conflict: an artifact with this name already exists on the workflow run',
            ],
            [
                /Invalid value set for ACTIONS_ARTIFACT_/,
                'Invalid value set for ACTIONS_ARTIFACT_UPLOAD_CONCURRENCY env variable',
            ],
            [
                /Failed to get backend IDs/,
                'Failed to get backend IDs: The provided JWT token is invalid and/or missing claims',
            ],
            [/No artifacts found for ID/, 'No artifacts found for ID: 7'],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/environment/tools.js
const toolRules = [
    {
        name: 'wrong-toolchain',
        category: 'environment',
        weight: 'error',
        messages: [
            [
                /version [`'](?:GLIBC|GLIBCXX|CXXABI)_[\d.]+' not found/,
                "node: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by node)",
            ],
            [/exec format error/i, 'exec /bin/sh: exec format error'],
            [/bad interpreter/, './build.sh: /bin/zsh: bad interpreter'],
            [/Bad CPU type/, 'protoc: Bad CPU type in executable'],
            [/\bUnsupportedClassVersionError/, 'java.lang.UnsupportedClassVersionError: App'],
            [
                /Unsupported (?:class file major|major\.minor) version/,
                '> Unsupported class file major version 65',
            ],
            [/class file has wrong version/, 'class file has wrong version 61.0, should be 52.0'],
            [/invalid (?:source|target) release/, 'error: invalid target release: 21'],
            [/release version \d+ not supported/, 'error: release version 21 not supported'],
            [
                /(?:Source|Target) option [\d.]+ is no longer supported/,
                'error: Source option 6 is no longer supported. Use 8 or later.',
            ],
            [
                /requires (?:Java|JVM|rustc|go|at least JVM) /,
                'go: go.mod requires go >= 1.24 (running go 1.22.1)',
            ],
            [
                /JAVA_HOME is (?:not|set to an invalid)/,
                'ERROR: JAVA_HOME is set to an invalid directory: /opt/jdk',
            ],
            [
                /No matching toolchains found/,
                '> No matching toolchains found for requested specification',
            ],
            [/Cannot find a Java installation/, '> Cannot find a Java installation on your machine'],
            [/SDK location not found/, '> SDK location not found.'],
            [
                /licen[cs]es have not been accepted/,
                '> Failed to install the packages as some licences have not been accepted.',
            ],
            [
                /Minimum supported Gradle version is/,
                '> Minimum supported Gradle version is 8.9. Current version is 8.2.',
            ],
            [
                /error (?:NETSDK1045|NETSDK1147|MSB8020|MSB8036|MSB3644|MSB4019)/,
                'Sdk.targets(166,5): error NETSDK1045: The current .NET SDK does not support .NET 10.0.',
            ],
            [
                /compatible (?:installed )?\.NET SDK .{0,60}was not found/,
                'A compatible .NET SDK was not found.',
            ],
            [/must install or update \.NET/, 'You must install or update .NET to run this application.'],
            [
                /Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required/,
                'error: Microsoft Visual C++ 14.0 or greater is required.',
            ],
            [
                /(?:could not|Unable to) find any (?:instance of )?Visual Studio/i,
                'could not find any instance of Visual Studio.',
            ],
            [
                /engine "node" is incompatible/,
                'error widgets@2.1.0: The engine "node" is incompatible with this module.',
            ],
            [/(?:ERR!|error) code EBAD(?:ENGINE|PLATFORM)/, 'npm error code EBADENGINE'],
            [
                /\bERR_(?:OSSL_EVP_UNSUPPORTED|PNPM_UNSUPPORTED_ENGINE)/,
                "code: 'ERR_OSSL_EVP_UNSUPPORTED'",
            ],
            [
                /compiled against a different Node/,
                'was compiled against a different Node.js version using',
            ],
            [/Unable to find Node version/, "Unable to find Node version '99' for platform linux."],
            [
                /version .{1,60} was not found (?:for|in the local cache)/,
                "The version '3.7' with architecture 'arm64' was not found for macOS 15.",
            ],
            [
                /requires (?:a different Python|Python ?'?[>=<])/,
                "ERROR: Package 'widgets' requires a different Python: 3.8.10",
            ],
            [/externally-managed-environment/, 'error: externally-managed-environment'],
            [
                /have a source distribution or wheel/,
                "error: `widgets` can't be installed because it doesn't have a source distribution or wheel",
            ],
            [
                /not a supported wheel on this platform/,
                'ERROR: widgets-1.0-cp39-win_amd64.whl is not a supported wheel on this platform.',
            ],
            [/No interpreter found for/, 'error: No interpreter found for Python 3.14'],
            [/\bInterpreterNotFound\b/, 'ERROR: py39: InterpreterNotFound: python3.9'],
            [
                /toolchain (?:'.{1,80}' is not installed|not available)/,
                "error: toolchain 'nightly' is not installed",
            ],
            [
                /is not supported by the following package/,
                'error: rustc 1.70.0 is not supported by the following package:',
            ],
            [
                /cannot be built because it requires/,
                'error: package `widgets` cannot be built because it requires a newer compiler',
            ],
            [/lock file version \d+ requires/, 'lock file version 4 requires `-Znext-lockfile-bump`'],
            [/feature `edition\d+` is required/, 'error: feature `edition2024` is required'],
            [
                /target may not be installed/,
                '= note: the `wasm32-unknown-unknown` target may not be installed',
            ],
            [
                /Compatibility with CMake < [\d.]+ has been removed/,
                'Compatibility with CMake < 3.5 has been removed from CMake.',
            ],
            [
                /unable to find a build program/,
                'CMake Error: CMake was unable to find a build program corresponding to "Ninja".',
            ],
            [/Could not find CMAKE_ROOT/, 'CMake Error: Could not find CMAKE_ROOT !!!'],
            [
                /Could not find (?:the )?compiler (?:set|specified) in/,
                'Could not find compiler set in environment variable CC:',
            ],
            [
                /Meson version is \S+ but project requires/,
                'ERROR: Meson version is 0.61 but project requires >=1.2',
            ],
            [
                /created by a different version of GNU Fortran/,
                "Cannot read module file 'grid.mod', because it was created by a different version of GNU Fortran",
            ],
            [
                /driver version is insufficient/,
                'CUDA driver version is insufficient for CUDA runtime version',
            ],
            [
                /(?:xcrun|xcodebuild|xcode-select): error: (?:SDK|[Uu]nable to|invalid active|tool )/,
                'xcrun: error: SDK "iphoneos" cannot be located',
            ],
            [
                /requires (?:Ruby|RubyGems|PHP|perl|meson) version/i,
                'widgets requires Ruby version >= 3.2.0.',
            ],
            [/Your Ruby version is/, 'Your Ruby version is 3.1.2, but your Gemfile specified 3.3.0'],
            [/Perl v[\d.]+ required/, 'Perl v5.36.0 required--this is only v5.30.0'],
            [
                /\d or (?:later|newer|higher) is required/,
                'CMake 3.28 or higher is required.  You are running version 3.22.1',
            ],
            [
                /(?:Python|Node(?:\.js)?|Java|Go) [>=v ]{0,3}[\d.]+\+? is required/i,
                'Node.js >= 20 is required.',
            ],
            [
                /Container action is only supported on Linux/,
                'Container action is only supported on Linux',
            ],
            [
                /Container operations are only supported on Linux/,
                'Container operations are only supported on Linux runners',
            ],
            [
                /Jobs without a job container are forbidden/,
                'Jobs without a job container are forbidden on this runner.',
            ],
            [/Min required docker engine/, "Min required docker engine API server version is '1.35'"],
            [
                /not currently supported on GHES/,
                'upload-artifact@v4+ is not currently supported on GHES.',
            ],
            [
                /because it uses a deprecated version of/,
                'This request has been failed because it uses a deprecated version of `actions/cache: v2`.',
            ],
            [/Multiple versions of pnpm specified/, 'Error: Multiple versions of pnpm specified:'],
            [
                /Expected feature release number in range/,
                'Expected feature release number in range of 9 to 16, but got: 8',
            ],
            [
                /Your bundle only supports platforms/,
                'Your bundle only supports platforms ["arm64-darwin-22"]',
            ],
            [
                /invalid developer directory/,
                "xcode-select: error: invalid developer directory '/Applications/Xcode_14.app'",
            ],
            [
                /is using Swift tools version/,
                "error: package 'app' is using Swift tools version 6.0.0 but the installed version is 5.10.0",
            ],
        ],
    },
    {
        name: 'missing-dependency',
        category: 'environment',
        weight: 'error',
        messages: [
            [
                /Could NOT find \S+.{0,20}\(missing/,
                'Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)',
            ],
            [
                /Could not find a package configuration file/,
                'Could not find a package configuration file provided by "Qt6"',
            ],
            [/No CMAKE_\w+_COMPILER could be found/, 'No CMAKE_CXX_COMPILER could be found.'],
            [/CMAKE_\w+ (?:is )?not set/, 'CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage'],
            [/is not able to compile a simple test/, 'is not able to compile a simple test program.'],
            [/configure: error: /, 'configure: error: C compiler cannot create executables'],
            [
                /not found in the pkg-config search path/,
                'Package zlib was not found in the pkg-config search path.',
            ],
            [/No package '.{1,80}' found/, "No package 'zlib' found"],
            [
                /, required by '.{1,80}', not found/,
                "Package 'zlib', required by 'virtual:world', not found",
            ],
            [
                /required packages? w(?:as|ere) not found/,
                'The following required packages were not found:',
            ],
            [
                /ERROR: (?:Dependency|Program) .{1,80} not found/,
                'meson.build:9:0: ERROR: Dependency "glib-2.0" not found, tried pkgconfig',
            ],
            [
                /error while loading shared libraries/,
                './app: error while loading shared libraries: libssl.so.1.1',
            ],
            [/cannot open shared object file/, 'ImportError: libGL.so.1: cannot open shared object file'],
            [/Library not loaded: /, 'dyld[412]: Library not loaded: @rpath/libmesh.dylib'],
            [/DLL load failed/, 'ImportError: DLL load failed while importing _mesh'],
            [/linker `.{1,80}` not found/, 'error: linker `cc` not found'],
            [
                /Could not find (?:directory of OpenSSL|`protoc`)/,
                'Could not find directory of OpenSSL installation',
            ],
            [/Unable to find libclang/, 'Unable to find libclang: set LIBCLANG_PATH'],
            [
                /The system library `.{1,80}` required by/,
                'The system library `alsa` required by crate `alsa-sys` was not found.',
            ],
            [/pg_config executable not found/, 'Error: pg_config executable not found.'],
            [/^E +ModuleNotFoundError/, "E   ModuleNotFoundError: No module named 'numpy'"],
            [
                /(?:Could not get lock \/var|Unable to acquire the dpkg)/,
                'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812',
            ],
            [
                /dependency problems prevent/,
                'dpkg: dependency problems prevent configuration of widgets:',
            ],
            [
                /Lmod has detected the following error/,
                'Lmod has detected the following error: unknown module "gcc/14"',
            ],
            [/Unable to locate a modulefile/, "ERROR: Unable to locate a modulefile for 'gcc/14'"],
            [
                /(?:sbatch|salloc): error: (?!.{0,200}(?:Unable to contact|timed out))/,
                'sbatch: error: invalid partition specified: gpu',
            ],
            [/(?:cannot open display|Missing X server)/, 'Gtk-WARNING **: cannot open display: :99'],
            [/Found no NVIDIA driver/, 'RuntimeError: Found no NVIDIA driver on your system.'],
            // Headers and libraries that come in a package
            [
                /[ '](?:Python|zlib|bzlib|lzma|ffi|jni|mpi|omp|hdf5|sqlite3|libpq-fe|mysql|gmp|png|yaml|cuda_runtime)\.h'?:? (?:No such file|file not found)/,
                'fast.c:1:10: fatal error: Python.h: No such file or directory',
            ],
            [
                /[ '](?:openssl|boost|curl|libxml|X11|GL|gtk|Eigen|sys|linux)\/[\w./]+'?:? (?:No such file|file not found)/,
                "tls.c:1:10: fatal error: 'openssl/ssl.h' file not found",
            ],
            [
                /(?:cannot find|library not found for|unable to find library) -l\w/,
                '/usr/bin/ld: cannot find -lssl: No such file or directory',
            ],
            [/ld: library '\S+' not found/, "ld: library 'ssl' not found"],
            [/No binary for \w+ browser/, 'No binary for ChromeHeadless browser on your platform.'],
            [
                /LaTeX Error: File `\S+\.(?:sty|cls)' not found/,
                "! LaTeX Error: File `minted.sty' not found.",
            ],
            [
                /possibly undefined macro: /,
                'configure.ac:14: error: possibly undefined macro: AC_PROG_LIBTOOL',
            ],
        ],
    },
    {
        name: 'missing-tool',
        category: 'environment',
        weight: 'symptom',
        messages: [
            [/command not found/i, 'build.sh: line 4: ninja: command not found'],
            [/(?:\bsh: (?:line )?|: )(?:\d+: )?(?<=sh: |\d: )\S+: not found/, 'sh: 1: ninja: not found'],
            [
                /is not recognized as (?:an internal|the name|a name)/,
                "'cmake' is not recognized as an internal or external command,",
            ],
            [
                /exit(?:ed with|ed with code| code| status):? 12[67]\b/,
                'Process completed with exit code 127.',
            ],
            [/executable file not found/, 'exec: "ninja": executable file not found in $PATH'],
            [/Unable to locate executable file/, 'Unable to locate executable file: pnpm.'],
            [/\bspawn \S+ ENOENT/, 'Error: spawn ninja ENOENT'],
            [/Cannot run program/, 'java.io.IOException: Cannot run program "protoc"'],
            [
                /\b(?:env|make(?:\[\d+\])?): \S+: No such file or directory/,
                "/usr/bin/env: 'python': No such file or directory",
            ],
            [
                /: line \d+: (?:\S*\/bin\/\S+|exec: \S+): (?:No such file|not found)/,
                'build.sh: line 4: /opt/sdk/bin/cc: No such file or directory',
            ],
            [
                /cannot execute(?: binary file|: required file| '\S+': exec)/,
                './tool: cannot execute binary file',
            ],
            [
                /command '\S+' failed: No such file/,
                "error: command 'gcc' failed: No such file or directory",
            ],
            [
                /FileNotFoundError: .{0,40}No such file or directory: '[a-z][\w+-]*'$/,
                "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'",
            ],
            [
                /No such file or directory - \w+ \(Errno/,
                'No such file or directory - ffmpeg (Errno::ENOENT)',
            ],
            [/Failed to spawn: /, 'error: Failed to spawn: `pytest`'],
            [/error: no such (?:sub)?command/, 'error: no such command: `nextest`'],
            [/could not determine executable to run/, 'npm error could not determine executable to run'],
            [/\bmissing script: /i, 'npm error Missing script: "build"'],
            [
                /Executable doesn't exist at/,
                "browserType.launch: Executable doesn't exist at /opt/chromium/chrome",
            ],
            [/gyp ERR! find /, 'gyp ERR! find Python'],
            [
                /(?:^|error:? .{0,60}|^\S+ )is not (?:installed|in (?:the |your )?PATH)\b/i,
                'Error: docker is not installed',
            ],
            [/not found (?:in|on) (?:the |your |\$)?PATH/, 'error: ninja was not found in PATH'],
            [
                /(?:could not|couldn't|can't|cannot|unable to) (?:find|locate) .{0,60}(?:executable|compiler|binary|interpreter|installation|toolchain)/i,
                'error: could not find a Rust compiler',
            ],
            [/No compiler is provided/, '[ERROR] No compiler is provided in this environment.'],
            [
                /No virtual environment found/,
                'error: No virtual environment found; run `uv venv` to create one',
            ],
            [
                /component, is not applicable/,
                "error: the 'cargo' binary, normally provided by the 'cargo' component, is not applicable",
            ],
            [/No module named/, "ModuleNotFoundError: No module named 'numpy'"],
            [
                /Error(?: \[\w+\])?: Cannot find (?:module|package) '[^./]/,
                "Error: Cannot find module 'widgets'",
            ],
            [
                /there is no package called/,
                "Error in library(widgets) : there is no package called 'widgets'",
            ],
            [/Can't locate \S+ in @INC/, "Can't locate JSON/XS.pm in @INC"],
            [/cannot load such file --/, 'LoadError: cannot load such file -- widgets'],
            [
                /Could not find or load main class/,
                'Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain',
            ],
            [/\bClassNotFoundException/, 'java.lang.ClassNotFoundException: acme.Widget'],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/lint.js
const lintRules = [
    {
        name: 'lint-finding',
        category: 'lint',
        weight: 'failure',
        messages: [
            // JavaScript and CSS
            [/^\d+:\d+ +error {2}/, "3:7  error  'a' is assigned a value but never used  no-unused-vars"],
            [/^\d+:\d+ +✖ /, '3:7  ✖  Unexpected empty block  block-no-empty'],
            [/^✖ +\d+:\d+ /, '✖  3:7  Missing semicolon.  semi'],
            [
                /^(?:Line )?\d+:\d+:? +Error: .{1,400} {2}[@\w/-]+$/,
                '3:7  Error: Do not use an img element.  no-img-element',
            ],
            [
                /\.[jt]sx?: line \d+, col \d+, (?!Warning)/,
                'src/app.js: line 3, col 7, Missing semicolon.',
            ],
            [
                /^ERROR: (?:\([\w-]+\) )?\S+\.tsx?(?:\[\d+, \d+\]:|:\d+:\d+ -) /,
                'ERROR: src/app.ts:3:7 - Missing semicolon',
            ],
            [/prettier\/prettier\)?$/, 'src/app.js:3 Insert `;` (prettier/prettier)'],
            [/:\d+:\d+ (?:lint|assist)\/\w+\/\w+/, 'src/app.ts:3:7 lint/style/useConst'],
            // Python
            [/\.pyi?:\d+:\d+: [A-Z]{1,4}\d{2,4}:? /, "app.py:1:1: F401 'os' imported but unused"],
            [/\.py:\d+: \[[CRWEF]\d{4}/, 'app.py:3: [W0611(unused-import), ] Unused import os'],
            [/^\*{13} Module /, '************* Module app'],
            [/^would reformat:? /i, 'would reformat /work/app.py'],
            [
                /Imports are incorrectly sorted/,
                'ERROR: /work/app.py Imports are incorrectly sorted and/or formatted.',
            ],
            [
                /^>> Issue: \[B\d+/,
                '>> Issue: [B602:subprocess_popen_with_shell_equals_true] A shell is used.',
            ],
            // Go, Rust, C and C++
            [
                /\.go:\d+(?::\d+)?: .{1,600} \((?!typecheck|type|int|string|bool|error)(?:[a-z]{3,20}|S[AT]?\d{4}|U1000)\)$/,
                'main.go:9:2: Error return value is not checked (errcheck)',
            ],
            [
                /should have (?:a )?comment.{0,60} or be unexported/,
                'mesh.go:9:1: exported type Mesh should have comment or be unexported',
            ],
            [
                /`(?:-D |#\[deny\()clippy::/,
                '= note: `-D clippy::needless-return` implied by `-D warnings`',
            ],
            [/^Diff in \S/, 'Diff in /work/src/lib.rs:9:'],
            [
                /code should be clang-formatted/,
                'mesh.c:9:3: error: code should be clang-formatted [-Wclang-format-violations]',
            ],
            [
                /,-warnings-as-errors\]/,
                'mesh.cpp:9:3: error: use nullptr [modernize-use-nullptr,-warnings-as-errors]',
            ],
            [
                / {2}\[(?:build|legal|readability|runtime|whitespace)\/\w+\] \[\d\]/,
                'mesh.cc:9:  Tab found; better to use spaces  [whitespace/tab] [1]',
            ],
            // JVM
            [
                /\[ERROR\] \S+\.\w+:\d+(?::\d+)?: .{1,400} \[[A-Z]\w+\]$/,
                "[ant:checkstyle] [ERROR] /work/App.java:9:5: 'if' needs braces. [NeedBraces]",
            ],
            [
                /\[ERROR\] \S+\.java:\[[\d,]+\] \([a-z]+\) [A-Z]\w+: /,
                '[ERROR] src/App.java:[9,8] (imports) UnusedImports: Unused import.',
            ],
            [
                /\.(?:java|kt|xml|gradle):\d+: Error: .{1,600} \[\w+(?: from [\w.:]+)?\]$/,
                'App.kt:9: Error: Call requires API level 26 [NewApi]',
            ],
            [
                /\.kts?:\d+:\d+:? .{1,400} \(standard:[\w-]+\)$/,
                'App.kt:9:1: Needless blank line(s) (standard:no-consecutive-blank-lines)',
            ],
            // Other languages
            [
                /:\d+:\d+: [CWEFR]: (?:\[Correctable\] )?[A-Z]/,
                'app.rb:9:1: C: Style/StringLiterals: Prefer single-quoted strings.',
            ],
            [/^\d+ \| ERROR +\| /, '9 | ERROR | [x] Expected 1 space after IF keyword'],
            [
                / \(Severity: \d\)$/,
                'Code before strictures are enabled at line 1, column 1.  (Severity: 5)',
            ],
            [/\^-*\^? SC\d{4}/, '^-- SC2086 (info): Double quote to prevent globbing.'],
            [/ \[SC\d{4}\]$/, 'build.sh:9:6: note: Double quote to prevent globbing. [SC2086]'],
            [/:\d+ DL\d{4} /, 'Dockerfile:3 DL3008 warning: Pin versions in apt get install.'],
            [
                /\.swift:\d+(?::\d+)?: error: .{1,200} Violation: /,
                'App.swift:9:1: error: Line Length Violation: Too long (line_length)',
            ],
            [
                /: error (?:WHITESPACE|ENDOFLINE|FINALNEWLINE|IMPORTS|CHARSET): /,
                'Mesh.cs(9,1): error WHITESPACE: Fix whitespace formatting.',
            ],
            [
                /\.lua:\d+:\d+: (?:\([WE]\d+\)|unused |line is too long|(?:accessing|setting) (?:undefined|non-standard))/,
                'mesh.lua:9:7: unused variable count',
            ],
            // Text
            [/:\d+(?::\d+)?:? (?:error )?MD\d{3}\b/, 'README.md:9:81 MD013/line-length Line length'],
            [
                /:\d+:\d+:? \[error\] .{1,300} \([\w-]+\)$/,
                'ci.yml:9:1: [error] trailing spaces (trailing-spaces)',
            ],
            [
                /\.ya?ml:\d+:\d+: .{1,600} \[[a-z-]+\]$/,
                'ci.yml:9:5: unexpected key "step" [syntax-check]',
            ],
            [/:\d+: \S+ +==> \S/, 'README.md:9: teh ==> the'],
            [/ - (?:Unknown|Misspelled|Forbidden) word \(/, 'README.md:9:3 - Unknown word (teh)'],
            [/^error: `\S+` should be `/, 'error: `teh` should be `the`'],
            [/" is a misspelling of "/, 'README.md:9:3: "teh" is a misspelling of "the"'],
            [/:\d+: (?:trailing whitespace|new blank line at EOF)\.$/, 'mesh.c:9: trailing whitespace.'],
            [/^- hook id: /, '- hook id: end-of-file-fixer'],
            [
                /\b(?:error|warning) - \S+\.dart:\d+:\d+ - /,
                "warning - lib/mesh.dart:9:7 - The value of 'count' isn't used. - unused_field",
            ],
            [
                /\b(?:error|warning) • .{1,400} • \S+\.dart:\d/,
                "warning • The value of 'count' isn't used • lib/mesh.dart:9:7 • unused_field",
            ],
        ],
    },
    {
        name: 'broken-link',
        category: 'lint',
        weight: 'failure',
        messages: [
            [/^\[✖\] \S+ → Status: /, '[✖] https://example.com/a → Status: 404'],
            [
                /^(?:[*✗] )?\[(?:[45]\d\d|ERR|ERROR|TIMEOUT)\] <?(?:https?|file):\/\/\S+(?:$| (?:\(at \d+:\d+\) )?\|)/,
                '[404] https://example.com/a | Not Found',
            ],
            [
                /\bExternal link \S+ failed/,
                '*  External link https://example.com/a failed (status code 404)',
            ],
            [
                /line +\d+\) broken +\S/,
                '(index: line   9) broken    https://example.com/a - Anchor not found',
            ],
            [/^\d+\. \[L\d+\] /, '1. [L009] 404 https://example.com/a'],
            [/\bREF_NOT_FOUND\b/, 'ERROR [en] REF_NOT_FOUND: Ref "intro.md": page not found'],
        ],
    },
    {
        name: 'lint-totals',
        category: 'lint',
        weight: 'summary',
        messages: [
            [/\d problems? \([1-9]\d* errors?/, '✖ 2 problems (2 errors, 0 warnings)'],
            [/ESLint found too many warnings/, 'ESLint found too many warnings (maximum: 0).'],
            [/^standard: Use JavaScript Standard Style/, 'standard: Use JavaScript Standard Style'],
            [/Code style issues (?:were )?found/, '[warn] Code style issues found in 2 files.'],
            [
                /Some errors were emitted while running checks/,
                '× Some errors were emitted while running checks.',
            ],
            [
                /\d files? would be reformatted/,
                '2 files would be reformatted, 40 files would be left unchanged.',
            ],
            [/\] \d+ fixable with the `?--fix/, '[*] 2 fixable with the `--fix` option.'],
            [/files were modified by this hook/, '- files were modified by this hook'],
            [/^Total errors found: [1-9]/, 'Total errors found: 2'],
            [
                /You have [1-9]\d* (?:Checkstyle|PMD) violation/,
                '[ERROR] You have 2 Checkstyle violations.',
            ],
            [
                /\b(?:Checkstyle|PMD|CodeNarc|SpotBugs|FindBugs) (?:rule )?violations were found/,
                '> Checkstyle rule violations were found.',
            ],
            [
                /(?:spot|find)bugs\S* .{0,200}failed with [1-9]\d* bugs/,
                'spotbugs-maven-plugin:4.8.6:check (default) on project app: failed with 2 bugs',
            ],
            [/files had format violations/, '> The following files had format violations:'],
            [/Formatting violations found in/, '> Formatting violations found in the following files:'],
            [/Found \d+ non-complying files/, '[ERROR] Found 2 non-complying files, failing build'],
            [
                /Too many (?:files with )?unapproved license/,
                '[ERROR] Too many files with unapproved license: 2',
            ],
            [
                /(?:License violations were found|Some files do not have the expected license header)/,
                '> License violations were found: src/App.java',
            ],
            [
                /Analysis failed with \d+ (?:weighted )?issues/,
                '> Analysis failed with 2 weighted issues.',
            ],
            [
                /\bLint found (?:fatal )?(?:[1-9]\d* )?errors?/,
                '> Lint found errors in the project; aborting build.',
            ],
            [
                /\d files? (?:must be formatted|isn't formatted)/,
                '[error] scalafmt: 2 files must be formatted (/work)',
            ],
            [/inspected, [1-9]\d* offenses? detected/, '42 files inspected, 2 offenses detected'],
            [/^FOUND [1-9]\d* ERRORS? .{0,40}AFFECTING/, 'FOUND 2 ERRORS AFFECTING 2 LINES'],
            [
                /Found [1-9]\d* of \d+ files that can be fixed/,
                'Found 2 of 42 files that can be fixed in 0.3 seconds',
            ],
            [
                /Found \d+ violations?, [1-9]\d* serious/,
                'Done linting! Found 2 violations, 2 serious in 42 files.',
            ],
            [/mix format failed due to/, '** (Mix) mix format failed due to --check-formatted.'],
            [/^\d+ issues? found\.(?: \(ran in|$)/, '2 issues found. (ran in 3.1s)'],
            [
                /CSpell: Files checked: \d+, Issues found: [1-9]/,
                'CSpell: Files checked: 42, Issues found: 2 in 1 file.',
            ],
            [/found [1-9]\d* problems?, \d+ warnings?$/, '✖   found 2 problems, 0 warnings'],
            [/\b(?:found|detected) [1-9]\d* (?:broken|dead) links?/i, 'ERROR: Detected 2 broken links.'],
            [/\b[1-9]\d* (?:broken|dead) links? found/, 'ERROR: 2 dead links found!'],
            [
                /\d Total .{0,60}\d OK .{0,10}\b[1-9]\d* Errors?/,
                '🔍 42 Total (in 3s) ✅ 40 OK 🚫 2 Errors',
            ],
            [/HTML-Proofer found \d+ failure/, 'HTML-Proofer found 2 failures!'],
            [/Found \d+ not formatted files?/, 'error: Found 1 not formatted file in 12 files'],
            [/Docusaurus found broken links/, 'Error: Docusaurus found broken links!'],
            [
                /files? would have been changed \(dry-run\)/,
                '[OK] 1 file would have been changed (dry-run) by Rector',
            ],
        ],
    },
    {
        name: 'lint-failed',
        category: 'lint',
        weight: 'symptom',
        messages: [
            [
                /\b(?:lint|linting|linters?|formatting|(?:style|format(?:ting)?|spell(?:ing)?|lint) checks?) (?:has |have )?(?:failed|errors? (?:were )?found)\b/i,
                'Linting failed.',
            ],
            [
                /\b(?:is|are|was|were) (?:not (?:properly |correctly )?|incorrectly |badly )(?:go)?f(?:ormatted|mt)/i,
                'These files are not formatted:',
            ],
            [
                /\b(?:needs?|requires?) (?:to be )?(?:re)?formatt(?:ing|ed)\b/i,
                'src/app.c needs formatting',
            ],
            [
                /\b(?:please |Please |[Rr]e-?run |, )run\b.{0,30}(?:fmt|format|prettier|lint|black|spotless)/,
                'Please run `make format` and commit the result.',
            ],
            [
                /\b(?:run|rebuild|regenerate)\b.{0,80} and commit the (?:changes|results?)/i,
                'Regenerate the docs and commit the changes.',
            ],
            [
                /^\S+\.[cm]?[jt]sx?:\d+(?::\d+)?:? .{1,300}\. [[(][a-zE][\w/@-]+[)\]]$/,
                'src/app.js:3:7: Missing semicolon. [Error/semi]',
            ],
            [/^Found [1-9]\d* errors?\.$/, 'Found 2 errors.'],
            [
                /^\S+\.(?:md|markdown|rst|adoc|txt):\d+:(?! ?(?:WARNING|ERROR))/,
                'README.md:9: line is too long',
            ],
            // A check that prints what a formatter or generator would change
            [/^diff (?:--git a\/|-u )/, 'diff --git a/src/app.c b/src/app.c'],
        ],
    },
];

// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/classify/retry-lines.js
// The lines that safe-retry prints and the classifier reads. The classifier also reads logs that
// earlier releases wrote, so this wording is a stored format and must not change.

const ATTEMPT = 'ci-guard: attempt';
const RECAP = 'Attempt';
const OF = 'of';
const PASSED = 'passed';
const FAILED = 'failed with exit code';
const KILLED = 'was killed by';
const TIMED_OUT = 'timed out after';
const QUOTED = '  | ';
const ATTEMPT_LINE = new RegExp(`^${ATTEMPT} (\\d+) (${OF}|${PASSED}|${TIMED_OUT})?`);
const RECAP_LINE = new RegExp(`^${RECAP} \\d+ (?:${FAILED}|${KILLED}|${TIMED_OUT}) `);
const EVENTS = {
    [OF]: 'started',
    [PASSED]: 'passed',
    [TIMED_OUT]: 'timed-out',
};
/** Matches the last line of an attempt that reached its `timeout`. */
const ATTEMPT_TIMED_OUT = new RegExp(`^${ATTEMPT} \\d+ ${TIMED_OUT}`);
/** Such as "failed with exit code 2". */
function describeExit(status) {
    switch (status.kind) {
        case 'exited':
            return status.exitCode === 0 ? PASSED : `${FAILED} ${status.exitCode}`;
        case 'killed':
            return `${KILLED} ${status.signal}`;
        case 'cancelled':
            return `was cancelled by ${status.signal}`;
        case 'timed-out':
            return `${TIMED_OUT} ${(0,units/* formatDuration */.a3)(status.timeout)}`;
        case 'not-started':
            return 'could not start';
    }
}
const describeAttempt = ({ status, failedVerify }) => describeExit(status) + (failedVerify ? ' in verify' : '');
const formatAttemptStart = (number, maxAttempts) => `${ATTEMPT} ${number} ${OF} ${maxAttempts}`;
const formatAttemptEnd = (attempt) => `${ATTEMPT} ${attempt.number} ${describeAttempt(attempt)}`;
/** Parses a line from `formatAttemptStart` or `formatAttemptEnd`. */
function parseAttemptLine(line) {
    const match = ATTEMPT_LINE.exec(line);
    if (!match)
        return undefined;
    return { number: Number(match[1]), event: EVENTS[match[2] ?? ''] ?? 'failed' };
}
/** Starts a line of safe-retry's final message, which may go on to quote the attempt's error. */
const formatAttemptRecap = (attempt) => `${RECAP} ${attempt.number} ${describeAttempt(attempt)}`;
/** A line of an attempt's output, in safe-retry's final message. */
const formatQuotedOutput = (line) => QUOTED + line;
/** Whether a line is from the recap of a failed attempt. An error that it quotes is not a new one. */
const isAttemptRecap = (line) => line.startsWith(QUOTED) || RECAP_LINE.test(line);

;// CONCATENATED MODULE: ./build/classify/rules/machine.js
// Rules for the machine and its limits: disk, memory, lost runners and timeouts.

const machineRules = [
    {
        name: 'no-space',
        category: 'disk-full',
        weight: 'limit',
        messages: [
            [
                /no space left on (?:the )?device/i,
                'tar: sdk/lib/libcore.a: Cannot write: No space left on device',
            ],
            [/dis[ck] quota exceeded/i, "cp: error writing 'out/a': Disk quota exceeded"],
            [
                /\b(?:code|errno|error):? '?(?:ENOSPC|EDQUOT)\b(?!: System limit)/i,
                'npm error code ENOSPC',
            ],
            [/\bENOSPC: no /, 'ENOSPC: no space, write'],
            [
                /(?:not enough|insufficient) (?:free )?(?:disk space|space (?:on|in|available)|storage space)/i,
                'System.IO.IOException: There is not enough space on the disk.',
            ],
            [
                /(?:n't|not) have enough (?:free |disk )+space/,
                "E: You don't have enough free space in /var/cache/apt/archives/.",
            ],
            [/more space needed on the/, 'At least 80MB more space needed on the / filesystem.'],
            [
                /needs \d+[KMG]B (?:more space )?on the \S+ filesystem/,
                'installing package gcc needs 80MB on the / filesystem',
            ],
            [
                /(?<!running )out of disk ?space/i,
                "fatal: sha1 file '.git/index.lock' write error. Out of disk space",
            ],
            [/no free space left/i, 'error: no free space left in /var/tmp'],
            [
                /No usable temporary directory found/,
                "FileNotFoundError: No usable temporary directory found in ['/tmp']",
            ],
            [
                /\b(?:disk|file ?system) (?:is )?full\b(?!\?|[ -]\w)/i,
                'sqlite3.OperationalError: database or disk is full',
            ],
            [/\b(?:ERROR_DISK_FULL|0x80070070)\b/, 'Setup failed with 0x80070070'],
            [/kind: StorageFull/, 'Error: Os { code: 28, kind: StorageFull }'],
            // Without its text, an error number needs the call that failed.
            [
                /\b(?:write|ftruncate|open)\(\) failed.{0,200}errno[=:] ?28\b/,
                'ld: write() failed, errno=28',
            ],
            [/^(?:left )?on device \(os error 28\)/, 'left on device (os error 28)'],
            [/low on resource: ephemeral-storage/, 'The node was low on resource: ephemeral-storage.'],
            [
                /ephemeral local storage usage exceeds/,
                'Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.',
            ],
            [/\[DiskPressure\]/, 'The node had condition: [DiskPressure].'],
            [
                /Not enough space to create userdata/,
                'FATAL | Not enough space to create userdata partition.',
            ],
        ],
    },
    {
        name: 'disk-nearly-full',
        category: 'disk-full',
        weight: 'symptom',
        messages: [
            [
                /running out of disk space.{0,120}Free space left: \d{1,2} MB/,
                'You are running out of disk space. The runner will stop. Free space left: 0 MB',
            ],
            [/tar: .{0,300}Wrote only \d+ of \d+ bytes/, 'tar: sdk.tar: Wrote only 4096 of 10240 bytes'],
            [/write error \(disk full\?\)/, 'sdk/a.so:  write error (disk full?).  Continue? (y/n/^C)'],
            [/OSError: \d+ requested and \d+ written/, 'OSError: 4096 requested and 0 written'],
        ],
    },
    {
        name: 'allocation-failed',
        category: 'out-of-memory',
        weight: 'limit',
        messages: [
            [
                /\bout of memory\b(?! (?:errors?|issues?|handl|test|condition|situation))/i,
                'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
            ],
            [
                /(?:cannot|can't|could not|couldn't|unable to|failed to) allocate (?:enough )?memory(?! in static TLS)/i,
                'bash: fork: Cannot allocate memory',
            ],
            [
                /(?:not enough|insufficient) (?:free |physical |virtual )?memory/i,
                'Not enough memory on this runner: it has 4 GiB, and 16 GiB is needed.',
            ],
            [/memory exhausted/i, 'sort: memory exhausted'],
            [/memory allocation (?:failed|failure)/i, 'error: memory allocation failed'],
            [/\bxm?(?:re)?alloc: cannot allocate/, 'bash: xmalloc: cannot allocate 4096 bytes'],
            [
                /unable to allocate \d+ bytes for/i,
                'error: unable to allocate 4096 bytes for the symbol table',
            ],
            [
                /(?:std::bad_alloc(?:['"]|$)|: bad allocation)/,
                "terminate called after throwing an instance of 'std::bad_alloc'",
            ],
            [
                /(?:Allocation would exceed memory limit|Error allocating \d{1,14} bytes)/,
                'Error allocating 2147483648 bytes',
            ],
            [/\bCUBLAS_STATUS_ALLOC_FAILED/, 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED'],
            [/paging file is too small/, 'The paging file is too small for this operation to complete.'],
            [
                /error (?:C1060|C1076|C1002|C3859|LNK1102)\b/,
                'mesh.cpp(88): fatal error C1060: compiler is out of heap space',
            ],
            [
                /OutOfMemory(?:Error|Exception)(?::|'? was thrown| \(|$)(?!.{0,20}(?:unable to create|Requested array size))/,
                'java.lang.OutOfMemoryError: Metaspace',
            ],
            [/GC overhead limit exceeded/, '> GC overhead limit exceeded'],
            [/[:\]>] Java heap space/, '> Java heap space'],
            [/^> Metaspace$/, '> Metaspace'],
            [
                /JVM garbage collector is thrashing/,
                'Gradle build daemon has been stopped: since the JVM garbage collector is thrashing',
            ],
            [/JVM heap space is exhausted/, 'Expiring Daemon because JVM heap space is exhausted'],
            [
                /Could not reserve enough space for .{0,20}object heap/,
                'Could not reserve enough space for 4194304KB object heap',
            ],
            [/Cannot reserve \d+ bytes of direct/, 'Cannot reserve 4096 bytes of direct buffer memory'],
            [/\b(?:_Array|No)?MemoryError(?::(?!.{0,40} [PE]iB)|$|\))/, 'MemoryError'],
            [/Unable to allocate [\d.]+ [MGT]iB/, 'Unable to allocate 12.0 GiB for an array'],
            [
                /memory allocation of \d{1,14} bytes failed/,
                'memory allocation of 2147483648 bytes failed',
            ],
            [/cannot allocate vector of size/, 'Error: cannot allocate vector of size 7.5 Gb'],
            [/runtime: cannot allocate/, 'runtime: cannot allocate 4194304-byte block'],
            [
                /Allowed memory size of \d+ bytes exhausted/,
                'PHP Fatal error: Allowed memory size of 134217728 bytes exhausted',
            ],
            [/\b(?:code:? '?|spawn |fork )ENOMEM\b/, 'Error: spawn ENOMEM'],
            [/\bERR_WORKER_OUT_OF_MEMORY/, "code: 'ERR_WORKER_OUT_OF_MEMORY'"],
            [/Fatal (?:process|JavaScript) OOM/i, '# Fatal process OOM in Zone'],
            [/Array buffer allocation failed/, 'RangeError: Array buffer allocation failed'],
            [/Failed to reserve virtual memory/, '# Failed to reserve virtual memory for CodeRange'],
        ],
    },
    {
        name: 'oom-killer',
        category: 'out-of-memory',
        weight: 'limit',
        messages: [
            [/(?<!\.go:\d+:\d+: .{0,200})\bOOM ?Killed\b(?!"?\s?[:=] ?false)/i, 'Reason: OOMKilled'],
            [
                /oom[-_]kill(?: event|:constraint)/,
                'slurmstepd: error: Detected 1 oom_kill event in StepId=5120.batch.',
            ],
            [/invoked oom-killer/, 'cc1plus invoked oom-killer: order=0'],
            [/killed by the OOM/i, 'The process was killed by the OOM killer.'],
            [/low on resource: memory/, 'The node was low on resource: memory.'],
            [/\bOUT_OF_ME(?:MORY\b|\+)/, 'State: OUT_OF_MEMORY (exit code 0)'],
            [/\bTERM_MEMLIMIT/, 'TERM_MEMLIMIT: job killed after reaching its limit.'],
            [
                /exceeded (?:job |step |its |the )?memory limit(?! at some point)/i,
                'slurmstepd: error: Exceeded job memory limit',
            ],
        ],
    },
    {
        // A bare "Killed" or exit code 137 has many causes. Only the OOM killer targets a compiler.
        name: 'compiler-killed',
        category: 'out-of-memory',
        weight: 'limit',
        messages: [
            [
                /Killed signal terminated program/,
                'c++: fatal error: Killed signal terminated program cc1plus',
            ],
            [/internal compiler error: Killed/, 'g++: internal compiler error: Killed (program cc1plus)'],
            [
                /\bld terminated with signal 9/,
                'collect2: fatal error: ld terminated with signal 9 [Killed]',
            ],
            [/unable to execute command: Killed/, 'clang: error: unable to execute command: Killed'],
            [
                /clang.{0,60}failed due to signal.{0,40}Killed/,
                'clang frontend command failed due to signal: Killed',
            ],
            [
                /(?:rustc\b|rustdoc\b|--crate-).{0,2000}\(signal: 9, SIGKILL/,
                "process didn't exit successfully: `rustc --crate-name big` (signal: 9, SIGKILL: kill)",
            ],
            [
                /\/(?:compile|link): signal: killed/,
                'go build example.com/app: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed',
            ],
            [
                /died due to signal 9 \(Kill signal\)/,
                "nvcc error : 'fatbinary' died due to signal 9 (Kill signal)",
            ],
            [
                /(?:cc1plus|cc1|f951|lto1|cicc|ptxas)\b.{0,40}(?:signal 9|Killed)/,
                'nvcc error : cicc was ended by signal 9',
            ],
        ],
    },
    {
        name: 'runner-gone',
        category: 'runner-lost',
        weight: 'failure',
        confirms: ['disk-full'],
        messages: [
            [
                /lost communication with the server/i,
                'The self-hosted runner: east-7 lost communication with the server.',
            ],
            [
                /(?:runner|agent) has received a shutdown signal/i,
                'The runner has received a shutdown signal.',
            ],
            [
                /^Operating system is shutting down/,
                "Operating system is shutting down for computer 'east-7'",
            ],
            [
                /hosted runner encountered an error/,
                'The hosted runner encountered an error while running your job.',
            ],
            [
                /encountered an internal error when running your job/,
                'GitHub Actions has encountered an internal error when running your job.',
            ],
            [
                /We stopped hearing from agent/,
                'We stopped hearing from agent pool-3. Verify the agent machine is running.',
            ],
            [/received an abandon/, 'We have received an abandonment notice for this job.'],
            [
                /request from the remote provider/,
                'Received request to deprovision: a request from the remote provider.',
            ],
            [
                /Agent (?:went offline during the build|was removed)/,
                'Agent went offline during the build',
            ],
            [
                /Cannot contact .{1,200}(?:ChannelClosed|was offline)/,
                'Cannot contact east-7: hudson.remoting.ChannelClosedException',
            ],
            [
                /^(?:FATAL|Caused(?: by)?): hudson\.remoting\.(?:RequestAborted|ChannelClosed|Channel\$)/,
                'Caused: hudson.remoting.RequestAbortedException',
            ],
        ],
    },
    {
        name: 'no-runner',
        category: 'runner-lost',
        weight: 'limit',
        messages: [
            [
                /was not acquired by Runner/i,
                'The job was not acquired by Runner of type hosted even after multiple attempts',
            ],
            [
                /repeatedly failed to be acquired/,
                'The job was not started because it repeatedly failed to be acquired (5 attempts).',
            ],
            [
                /while awaiting a runner/,
                'The job has exceeded the maximum execution time while awaiting a runner for 24h0m0s',
            ],
            [
                /pod failed to come online/i,
                'Error: pod failed to come online with error: phase status Pending',
            ],
        ],
    },
    {
        name: 'node-gone',
        category: 'runner-lost',
        weight: 'failure',
        messages: [
            [
                /DUE TO (?:NODE FAILURE|PREEMPTION)/,
                'slurmstepd: error: *** JOB 5120 ON cn12 CANCELLED DUE TO NODE FAILURE ***',
            ],
            [/\b(?:NODE_FAIL|TERM_PREEMPT|NodeLost)\b/, 'State: NODE_FAIL'],
            [/(?:srun: error: Node failure|\(node failure\))/, 'srun: error: Node failure on cn12'],
            [/ORTE has lost communication/, 'ORTE has lost communication with a remote daemon.'],
            [
                /\b(?:job|instance) (?:was |has been )?preempted/i,
                'Job 5120 ended: job was preempted by a job of higher priority',
            ],
            [/imminent node shutdown/, 'Pod was terminated in response to imminent node shutdown.'],
            [/\bpod\b.{0,100} (?:was|has been) (?:evicted|preempted)/i, 'The pod runner-x1 was evicted'],
            [/The node was (?:shut down|drained)/, 'The node was drained'],
            [/deleted by (?:the )?taint manager/i, 'Pod was deleted by the taint manager'],
            [/(?:Evicted pod: |Preempted by (?:a )?pod)/, 'Evicted pod: Underutilized'],
            [/(?:Reason|Status): +(?:Evicted|Preempting|NodeShutdown)\b/, 'Reason:       Evicted'],
            [
                /\b(?:TerminationByKubelet|EvictionByEvictionAPI)\b/,
                'DisruptionTarget: EvictionByEvictionAPI',
            ],
            [
                /Job failed \(system failure\).{0,200}(?:not found|disrupted|terminated)/,
                'ERROR: Job failed (system failure): pods "runner-x1" not found',
            ],
            [
                /spot (?:instance )?interruption (?:notice|detected|received)/i,
                'Spot interruption notice received for this machine',
            ],
            [/Your Spot Task was interrupted/, 'Your Spot Task was interrupted.'],
            [/Host EC2 \(instance \S+\) terminated/, 'Host EC2 (instance i-0a1) terminated.'],
        ],
    },
];
const timeLimitRules = [
    {
        name: 'job-time-limit',
        category: 'timeout',
        weight: 'limit',
        messages: [
            [ATTEMPT_TIMED_OUT, 'ci-guard: attempt 1 timed out after 10m'],
            [
                /exceeded the maximum (?:execution time|time limit)/,
                'The job has exceeded the maximum execution time of 6h0m0s',
            ],
            [
                /ran longer than the maximum time/,
                'The job running on agent pool-3 ran longer than the maximum time of 60 minutes.',
            ],
            [
                /\b(?:action|task|step)\b.{0,200}(?<!download) has timed out/,
                "The action 'Install' has timed out after 15 minutes.",
            ],
            [/Timeout of \d+ms hit/, 'Final attempt failed. Timeout of 600000ms hit'],
            [
                /Too long with no output/,
                'Too long with no output (exceeded 10m0s): context deadline exceeded',
            ],
            [/No output has been received in the last/, 'No output has been received in the last 10m0s.'],
            [
                /execution took longer than \d/,
                'ERROR: Job failed: execution took longer than 1h0m0s seconds',
            ],
            [/(?:^Build timed out|Timeout has been exceeded)/, 'Build timed out (after 60 minutes).'],
            [/Cancelling nested steps due to timeout/, 'Cancelling nested steps due to timeout'],
            [/timeout: sending signal/, 'timeout: sending signal TERM to command ‘pip’'],
            [/CPU time limit exceeded/, 'build.sh: line 4: 412 CPU time limit exceeded ./solver'],
            [
                /DUE TO TIME LIMIT/,
                'slurmstepd: error: *** JOB 5120 ON cn12 CANCELLED DUE TO TIME LIMIT ***',
            ],
            [/State[:=] ?TIMEOUT/, 'State: TIMEOUT (exit code 0)'],
            [
                /(?:job killed: walltime|TERM_RUNLIMIT)/,
                '=>> PBS: job killed: walltime 3612 exceeded limit 3600',
            ],
            [/longer than (?:the )?specified deadline/, 'Job was active longer than specified deadline'],
            [/Reason: +DeadlineExceeded/, 'Reason:  DeadlineExceeded'],
        ],
    },
    {
        name: 'command-timed-out',
        category: 'timeout',
        weight: 'error',
        messages: [
            [
                /\b(?:command|process|build|job|script|install(?:ation)?)\b.{0,200} timed out(?: after|\.?$)/i,
                'ERROR: pip install timed out after 600 seconds',
            ],
            [/\bTimeoutExpired\b/, 'subprocess.TimeoutExpired: 600 seconds'],
            [
                /timed out waiting (?:for|\d)/i,
                'error: timed out waiting for the condition on deployments/web',
            ],
            [/Timeout waiting to lock/, '> Timeout waiting to lock journal cache.'],
            [/\b(?:spawn|exec)Sync \S+ ETIMEDOUT/, 'Error: spawnSync /bin/sh ETIMEDOUT'],
            [/\(Timeout::Error\)/, 'execution expired (Timeout::Error)'],
            [
                /exceeded (?:its|the) (?:\w+ )?(?:time limit|deadline|timeout)/i,
                'The build exceeded its time limit.',
            ],
            [/time limit (?:was )?(?:exceeded|reached)/i, 'Time limit exceeded'],
        ],
    },
    {
        name: 'something-timed-out',
        category: 'timeout',
        weight: 'symptom',
        messages: [
            [/timed out (?:after|in) \d/i, 'Error: the deployment timed out after 5 minutes'],
            [/deadline exceeded/i, 'Error: UPGRADE FAILED: context deadline exceeded'],
            [/\bTimeout(?:Error|Exception)\b/, 'java.util.concurrent.TimeoutException'],
            [
                /^The command ".{0,100}\btimeout\b.{1,300}" exited with 124\./i,
                'The command "timeout 35m make" exited with 124.',
            ],
            [/^Tests? timed out/, 'Tests timed out'],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/network.js
const rateLimitRule = {
    name: 'rate-limited',
    category: 'rate-limit',
    weight: 'error',
    messages: [
        [/\btoo many requests\b/i, 'Error: 429 Too Many Requests'],
        [
            /\btoomanyrequests(?:Exception)?(?:\)|:(?!:)| \((?:GET|POST))/i,
            'Error response from daemon: toomanyrequests: slow down',
        ],
        [
            /\b(?:429 |(?:code|error|name|status)['"]?[:=] ?['"]?)toomanyrequests/i,
            "code: 'TooManyRequestsException',",
        ],
        [/too many 429 /, "ResponseError('too many 429 error responses')"],
        [
            /rate[ -]?limit (?:already |has been |was )?(?:exceeded|reached)/i,
            'HttpError: API rate limit exceeded for installation ID 1',
        ],
        [
            /(?:exceeded|reached|hit|triggered) .{0,40}rate[ -]?limit/i,
            'You have exceeded a secondary rate limit. Please wait a few minutes.',
        ],
        [/(?:been|being|are|was) rate[ -]?limited/i, 'Error: you are being rate limited'],
        [
            /left in its hourly rate limit/,
            'Fetching 900 artifacts takes one API request each, but "github-token" has 4 requests left in its hourly rate limit.',
        ],
        [
            /(?<=(?:HTTP(?:\/[\d.]+)?|status|code|error|response|returned|got)(?: is| of| was)?[:= (]{0,2})[:= (]429\b/i,
            'curl: (22) The requested URL returned error: 429',
        ],
        [/status(?:_code|Code)\W{1,3}429\b/, 'Error: { "statusCode": 429 }'],
        [/\b429 Client Error/, 'HTTPError: 429 Client Error for url: https://example.com/a'],
        [/\b(?:E|ERR_PNPM_FETCH_)429\b/, 'npm error code E429'],
        [
            /\b(?:ThrottlingException|RequestLimitExceeded|RATE_LIMIT_EXCEEDED)\b/,
            'An error occurred (ThrottlingException) when calling the GetToken operation',
        ],
        [/\bRate exceeded/, 'Error response from daemon: Rate exceeded'],
        [/\bSlowDown\b[):]/, 'An error occurred (SlowDown) when calling the PutObject operation'],
        [/reduce your request rate/, 'Please reduce your request rate.'],
        [/abuse detection mechanism/, 'You have triggered an abuse detection mechanism.'],
        [/gress is over the account limit/, 'Egress is over the account limit.'],
        [/RateLimit(?:Error|Exceeded\w*):/, 'github.RateLimitExceededException: 403'],
        [/\bpull (?:rate|request) limit/, 'Error: over the pull rate limit'],
        [/Quota exceeded for quota metric/, "Quota exceeded for quota metric 'Requests per minute'"],
        [/Request was throttled/, 'Request was throttled. Expected available in 30 seconds.'],
    ],
};
const networkRules = [
    {
        name: 'name-lookup',
        category: 'network',
        weight: 'error',
        messages: [
            [
                /could(?: not|n't) resolve (?:host|proxy)/i,
                'curl: (6) Could not resolve host: example.com',
            ],
            [/unable to resolve host address/, "wget: unable to resolve host address 'example.com'"],
            [/Could not resolve '[\w-]+\.[\w.-]+'$/, "Could not resolve 'example.com'"],
            [
                /Temporary failure (?:in name resolution|resolving)/,
                "E: Failed to fetch http://example.com/a.deb  Temporary failure resolving 'example.com'",
            ],
            [/Name or service not known/, 'socket.gaierror: [Errno -2] Name or service not known'],
            [/nodename nor servname/, 'getaddrinfo: nodename nor servname provided, or not known'],
            [
                /No address associated with hostname/,
                'socket.gaierror: [Errno -5] No address associated with hostname',
            ],
            [
                /\b(?:getaddrinfo|code|errno|request:) (?:ENOTFOUND|failed)/,
                'Error: getaddrinfo ENOTFOUND example.com',
            ],
            [
                /\bEAI_AGAIN\b/,
                'npm error request to https://example.com/a failed, reason: getaddrinfo EAI_AGAIN example.com',
            ],
            [
                /\b(?:UnknownHost(?:Exception|Error)|NameResolutionError)/,
                'java.net.UnknownHostException: example.com',
            ],
            [
                /Unknown host \S+\.\w/i,
                'Could not transfer artifact acme:widgets:pom:1.0: Unknown host example.com',
            ],
            [/\bno such host/i, 'dial tcp: lookup example.com: no such host'],
            [/server misbehaving/, 'dial tcp: lookup example.com on 127.0.0.53:53: server misbehaving'],
            [/\bdns (?:lookup )?error/i, 'Caused by: dns error'],
            [/failed to lookup address/, 'failed to lookup address information: Try again'],
            [/remote name could not be resolved/, "The remote name could not be resolved: 'example.com'"],
            [/\bERR_NAME_NOT_RESOLVED/, 'Error: net::ERR_NAME_NOT_RESOLVED at https://example.com/'],
            [/wget: bad address '/, "wget: bad address 'example.com'"],
        ],
    },
    {
        name: 'no-connection',
        category: 'network',
        weight: 'error',
        messages: [
            [/Network is (?:unreachable|down)/i, 'OSError: [Errno 101] Network is unreachable'],
            [/No route to host/i, 'java.net.NoRouteToHostException: No route to host'],
            [/Host is (?:down|unreachable)/i, 'connect: Host is unreachable'],
            [/Could not reach host/, 'Could not reach host example.com. Check your network connection.'],
            // Without a host name, a refused connection is more likely to the job's own server.
            [
                /(?:https?:\/\/|[\w)\]]:\d{2,5}\b|port \d|urlopen error|dial tcp|\|:\d|connect error).{0,300}Connection refused/i,
                'dial tcp 192.0.2.1:443: connect: connection refused',
            ],
            [/Connection to https?:\/\/\S+ refused/, '> Connection to https://example.com refused'],
            [
                /actively refused it\.? \(/,
                'No connection could be made because the target machine actively refused it. (example.com:443)',
            ],
            [
                /(?:failed|unable|could not|couldn't|cannot|can't) (?:to )?connect to (?:server(?!: Connection refused)|host|(?:the )?remote|proxy|https?:|[\w-]+\.[\w.-]+)/i,
                'curl: (7) Failed to connect to example.com port 443 after 3 ms',
            ],
            [
                /(?:failed|unable|could not|couldn't|cannot) (?:to )?(?:create|open|establish|initiate) (?:a |an |the )?(?:new |TCP |HTTP |SSL )?connection(?:[.:]| to (?!(?:the )?(?:database|server|localhost|127\.)))/i,
                'Failed to open TCP connection to example.com:443',
            ],
            [/Connection failed \[IP/, 'Connection failed [IP: 192.0.2.1 80]'],
            [
                /^(?:.{0,300}[.:] )?The connection to \S+ failed: /,
                'The connection to example.com failed: it was closed.',
            ],
            [
                /The proxy \S+ refused to connect to \S+ \(HTTP 5/,
                'The proxy cache:3128 refused to connect to example.com (HTTP 500).',
            ],
            [
                /\b(?:connect|read|write|code|errno|error|request):? '?E(?:CONNREFUSED|CONNRESET|CONNABORTED|NETUNREACH|HOSTUNREACH)\b/i,
                'npm error code ECONNRESET',
            ],
            [
                /HTTP 000 CONNECTION FAILED/,
                'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://example.com/repodata.json>',
            ],
            [
                /trouble with your network connection/,
                'error There appears to be trouble with your network connection.',
            ],
            [/\bUND_ERR_(?:CONNECT|SOCKET)/, "code: 'UND_ERR_SOCKET'"],
            [
                /npm (?:ERR!|error) network /,
                'npm error network This is a problem related to network connectivity.',
            ],
            [
                /connected party did not properly respond/,
                'A connection attempt failed because the connected party did not properly respond',
            ],
            [
                /Could not connect to the endpoint URL/,
                'Could not connect to the endpoint URL: "https://example.com/"',
            ],
            [
                /Unable to contact slurm controller/,
                'sbatch: error: Batch job submission failed: Unable to contact slurm controller',
            ],
            [/tcp connect error/, 'Caused by: tcp connect error'],
            [
                /Got socket error trying to/,
                'Got socket error trying to find package http at https://example.com.',
            ],
        ],
    },
    {
        name: 'no-answer',
        category: 'network',
        weight: 'error',
        messages: [
            [
                /\b(?:connection|connect|read|read operation|handshake) (?:has )?timed? ?out\b(?![=:] ?\d)/i,
                'Get "https://example.com/v2/": net/http: TLS handshake timeout',
            ],
            [
                /\b(?:connection|request) to .{1,300} (?:has )?timed out/i,
                'The connection to example.com timed out: nothing arrived for 30s.',
            ],
            [
                /(?<!The )operation timed out/i,
                'ssh: connect to host example.com port 22: Operation timed out',
            ],
            [/urlopen error .{0,40}timed out/, 'urllib.error.URLError: <urlopen error timed out>'],
            [/(?:request|\.tgz): E(?:SOCKET)?TIMEDOUT/, 'Unable to make request: ETIMEDOUT'],
            [
                /\b(?:connect|read|write|code|errno|Error:) (?:E(?:SOCKET)?TIMEDOUT|ERR_SOCKET_TIMEOUT)/,
                'Error: connect ETIMEDOUT 192.0.2.1:443',
            ],
            [/i\/o timeout/, 'main.go:5:2: example.com/lib@v1.2.0: dial tcp 192.0.2.1:443: i/o timeout'],
            [
                /Client\.Timeout exceeded/,
                'net/http: request canceled (Client.Timeout exceeded while reading body)',
            ],
            [/while waiting for connection/, 'net/http: request canceled while waiting for connection'],
            [
                /timeout awaiting (?:response headers|'(?:request|socket|connect)')/i,
                'net/http: timeout awaiting response headers',
            ],
            [
                /"https?:\/\/\S{1,500}": context deadline exceeded/,
                'Get "https://example.com/v2/": context deadline exceeded',
            ],
            [/Timeout was reached/, 'status_string: "Timeout was reached"'],
            [
                /Operation too slow/,
                'Operation too slow. Less than 10 bytes/sec transferred the last 30 seconds',
            ],
            [
                /\b(?:Read|Connect|Socket)Timeout(?:Error|Exception)?[:(]/,
                'java.net.SocketTimeoutException: timeout',
            ],
            [/socket\.timeout:/, 'socket.timeout: timed out'],
            [/Net::(?:Open|Read)Timeout/, 'Net::OpenTimeout: execution expired'],
            [/network timeout/, 'Failed to download distribution due to network timeout.'],
            [
                /HttpClient\.Timeout of/,
                'The request was canceled due to the configured HttpClient.Timeout of 100 seconds elapsing.',
            ],
            [
                /Socket timed out on send\/recv/,
                'srun: error: Application launch failed: Socket timed out on send/recv operation',
            ],
            [/Timeout on reading data from socket/, 'ReadError: Timeout on reading data from socket'],
            [/Request timeout: \//, 'Failed to CreateArtifact: Request timeout: /twirp/CreateArtifact'],
            [/did not respond in \d+ ?ms/, 'Blob storage chunk did not respond in 30000ms'],
            [
                /^Action '\S+' download has timed out/,
                "Action 'https://example.com/setup.tar.gz' download has timed out.",
            ],
            [/Upload progress stalled/, 'Error: Upload progress stalled.'],
            [
                /didn't finish download within/,
                "Action 'https://example.com/setup.tar.gz' didn't finish download within 1200 seconds.",
            ],
            [
                /URL '\S+': Timeout of \d+ seconds was reached/,
                "URL 'https://example.com/a.tar.gz': Timeout of 60 seconds was reached",
            ],
        ],
    },
    {
        name: 'connection-cut',
        category: 'network',
        weight: 'error',
        messages: [
            [
                /connection (?:was )?(?:reset|aborted|broken|closed (?:by|before|prematurely|at byte))/i,
                'Caused by: Connection reset by peer (os error 104)',
            ],
            [/forcibly closed/, 'An existing connection was forcibly closed by the remote host.'],
            [
                /underlying connection was closed/,
                'The underlying connection was closed: An unexpected error occurred on a receive.',
            ],
            [
                /(?:Remote end|peer) closed connection/,
                'RemoteDisconnected: Remote end closed connection without response',
            ],
            [
                /Remote host (?:terminated|closed)/,
                'javax.net.ssl.SSLHandshakeException: Remote host terminated the handshake',
            ],
            [/socket hang up/, 'Error: socket hang up'],
            [/other side closed/, 'SocketError: other side closed'],
            [
                /socket disconnected before secure TLS/,
                'Client network socket disconnected before secure TLS connection was established',
            ],
            [/RPC failed; (?:curl|result)/, 'error: RPC failed; result=18, HTTP code = 200'],
            [/fatal: early EOF/, 'fatal: early EOF'],
            [
                /unexpected disconnect while reading/,
                'fetch-pack: unexpected disconnect while reading sideband packet',
            ],
            [
                /(?:kex|ssh)_exchange_identification: /,
                'kex_exchange_identification: read: the line went dead',
            ],
            [
                /curl(?::| error)? [([]?(?:5|6|7|16|18|28|35|52|55|56|92)[)\] ]/i,
                'curl: (55) Send failure: Broken pipe',
            ],
            [
                /Empty reply from server/,
                "fatal: unable to access 'https://example.com/a.git/': Empty reply from server",
            ],
            [/transfer closed with/, 'transfer closed with 1024 bytes remaining to read'],
            [/Transferred a partial file/, 'status_string: "Transferred a partial file"'],
            [
                /Failure when receiving data from the peer/,
                'status_string: "Failure when receiving data from the peer"',
            ],
            [
                /response\.\.\. No data received/,
                'HTTP request sent, awaiting response... No data received.',
            ],
            [
                /Error reading from server/,
                'E: Failed to fetch http://example.com/a.deb  Error reading from server',
            ],
            [/\bIncompleteRead\(/, 'http.client.IncompleteRead: IncompleteRead(100 bytes read)'],
            [
                /retrieval incomplete: got only/,
                'ContentTooShortError: retrieval incomplete: got only 100 out of 900 bytes',
            ],
            [
                /not enough bytes were received/,
                'Download failed after 6 attempts because not enough bytes were received',
            ],
            [
                /Premature end of (?:Content-Length|chunk)/,
                'Premature end of Content-Length delimited message body (expected: 900; received: 100)',
            ],
            [/\bfailed to respond(?:$| ->)/, '> example.com:443 failed to respond'],
            [/response ended prematurely/, 'The response ended prematurely.'],
            [
                /stream error: stream ID/,
                'go: example.com/lib@v1.2.0: stream error: stream ID 9; INTERNAL_ERROR',
            ],
            [
                /HTTP\/2 stream \d+ was not closed/,
                'HTTP/2 stream 1 was not closed cleanly: CANCEL (err 8)',
            ],
            [/HTTP2 framing layer/, 'Error in the HTTP2 framing layer'],
            [
                /http2: (?:server sent GOAWAY|client connection lost)/,
                'read body: http2: client connection lost',
            ],
            [
                /https?:\/\/\S{1,500}"?: (?:unexpected )?EOF/,
                'failed to do request: Head "https://example.com/v2/base/manifests/1": EOF',
            ],
            [
                /\b(?:SSL_ERROR_SYSCALL|UNEXPECTED_EOF_WHILE_READING)\b/,
                'OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to example.com:443',
            ],
            [/SSL connect error/, 'status_string: "SSL connect error"'],
            [/EOF occurred in violation/, 'ssl.SSLEOFError: EOF occurred in violation of protocol'],
            [
                /(?:gnutls_handshake\(\) failed|GnuTLS recv error)/,
                'GnuTLS recv error (-110): The TLS connection was non-properly terminated.',
            ],
            [
                /error (?:sending request|reading a body from connection)/,
                'Caused by: error sending request for url (https://example.com/a)',
            ],
            [/request or response body error/, 'Caused by: request or response body error'],
            [
                /stream closed because of a broken pipe/,
                'Caused by: stream closed because of a broken pipe',
            ],
            [/end of file before message length/, 'Caused by: end of file before message length reached'],
        ],
    },
    {
        name: 'server-error',
        category: 'network',
        weight: 'error',
        messages: [
            [/\bBad Gateway/i, "Could not GET 'https://example.com/a.pom'. The server said: Bad Gateway"],
            [/Service (?:Temporarily )?Unavailable/i, 'Error: Service Unavailable'],
            [/Gateway Time-? ?out/i, 'ERROR 504: Gateway Time-out.'],
            [/503 (?:Backend|first byte)/i, 'Error 503 Backend is unhealthy'],
            [
                /(?<=(?:HTTP(?:\/[\d.]+)?|status|status ?code|HTTP error|returned error|response(?: code)?|return code|blob storage|got)(?: is| of| was)?[:= (]{0,2})[:= (]5(?:0[0234]|2[01234])\b/i,
                'Unexpected HTTP response: 500',
            ],
            [
                /\b50[0234]\)?:? {1,2}\(?(?:Internal )?Server Error/,
                'HTTPError: 500 Server Error for url: https://example.com/a',
            ],
            [/(?:remote: |\()Internal Server Error/, 'remote: Internal Server Error'],
            [/\b5(?:0[0234]|2[0-4]) error responses/, "ResponseError('too many 503 error responses')"],
            [/\b(?:code E|ERR_PNPM_FETCH_)5\d\d\b/, 'npm error code E503'],
            [/spurious network error/, 'error: spurious network error'],
            [/Hash Sum mismatch/, 'E: Failed to fetch http://example.com/Packages.xz  Hash Sum mismatch'],
            [/Mirror sync in progress/, 'File has unexpected size (90 != 100). Mirror sync in progress?'],
            [
                /(?:All mirrors were (?:already )?tried|No more mirrors to try)/,
                'Cannot download repomd.xml: All mirrors were tried',
            ],
            [
                /temporary error \(try again later\)/,
                'ERROR: https://example.com/alpine/main: temporary error (try again later)',
            ],
            [
                /GitHub (?:returned no (?:up|down)load URL|did not (?:confirm|delete) the artifact)/,
                'GitHub did not confirm the artifact. Run the job again.',
            ],
            [
                /did not come from the artifact service/,
                'The response to ListArtifacts did not come from the artifact service.',
            ],
            [/response from backend was not ok/, 'CreateArtifact: response from backend was not ok'],
        ],
    },
    {
        name: 'download-gave-up',
        category: 'network',
        weight: 'error',
        confirms: ['rate-limit'],
        messages: [
            [
                /\. Gave up after \d+ tr(?:y|ies)\./,
                'https://example.com/a.zip did not return JSON. Gave up after 6 tries.',
            ],
            [/\. It asks for a wait of /, 'example.com is busy. It asks for a wait of 24h.'],
        ],
    },
    {
        // These also follow a rejected password or certificate, which then takes precedence.
        name: 'download-failed',
        category: 'network',
        weight: 'symptom',
        confirms: ['network', 'rate-limit'],
        messages: [
            [
                /Unable to load the service index for source/,
                'error NU1301: Unable to load the service index for source https://example.com/index.json.',
            ],
            [/Request failed after \d+ retries/, 'Caused by: Request failed after 3 retries'],
            [/TypeError: fetch failed/, 'TypeError: fetch failed'],
            [
                /Failed to make request after \d+ attempts/,
                'Failed to ListArtifacts: Failed to make request after 5 attempts: Unexpected token',
            ],
            [
                /Artifact download failed after \d+ retries/,
                'Unable to download and extract artifact: Artifact download failed after 5 retries.',
            ],
            [/^Missing download info for /, 'Missing download info for acme/setup@v1'],
            [
                /^Can't (?:un-zip|use 'tar -xzf' extract) archive file/,
                "Can't un-zip archive file: setup.zip.",
            ],
            [
                /Unable to redirect to artifact download url/,
                'Unable to redirect to artifact download url',
            ],
            [
                /(?:Invalid response from GitHub API|Unexpected status): 5\d\d/,
                'Invalid response from GitHub API: 500 (1A2B)',
            ],
            [/Failed to resolve action download info/, 'Failed to resolve action download info.'],
            [
                /Failed to download (?:archive|action) '/,
                "Failed to download archive 'https://example.com/setup.tar.gz' after 3 attempts.",
            ],
            [
                /An action could not be found at the URI/,
                "An action could not be found at the URI 'https://example.com/setup.tar.gz'",
            ],
        ],
    },
];
/** A proxy in front of the artifact service sometimes answers 403, which passes on a retry. */
const intermediaryRule = {
    name: 'intermediary-error',
    category: 'network',
    weight: 'error',
    messages: [
        [
            /error from intermediary/i,
            'Failed request: (403) Forbidden: Error from intermediary with HTTP status code 403',
        ],
    ],
};

;// CONCATENATED MODULE: ./build/classify/rules/tests.js
const testRules = [
    {
        name: 'failed-comparison',
        category: 'test-failure',
        weight: 'proof',
        messages: [
            [/\bAssertion(?:Failed)?Error(?::| \[|$)/, 'AssertionError: 3 != 4'],
            [/\bComparisonFailure/, 'org.junit.ComparisonFailure: sizes differ'],
            [/^E +assert /, 'E       assert 3 == 4'],
            [/Failed: DID NOT RAISE/, "E   Failed: DID NOT RAISE <class 'ValueError'>"],
            [/^Failed example:$/, 'Failed example:'],
            [
                /\bexpect\(.{1,80}\)\.(?:not\.|resolves\.|rejects\.)*to[A-Z]\w+\((?:expected|\.\.\.\w+)?\)(?: \/\/.{0,40})?$/,
                'expect(received).toBe(expected) // Object.is equality',
            ],
            [
                /^expected:? ["'`].{0,500} to (?:match|eq|equal|include|be|contain)\b/i,
                'expected "Connection refused" to match /200 OK/',
            ],
            [/^Expected .{1,300} to (?:be|equal|contain|throw)\b/, 'Expected 3 to equal 4.'],
            [
                /(?<!static )assertion (?:`.{1,40}` )?failed[:\s]/,
                'assertion `left == right` failed: sizes differ',
            ],
            [/Assertion [`'].{1,300}' failed/, "mesh: mesh.c:9: area: Assertion `n > 0' failed."],
            [/^Assertion with \S+ failed/, 'Assertion with == failed'],
            [/Expected equality of these values/, 'Expected equality of these values:'],
            [/^Value of: /, 'Value of: mesh.empty()'],
            [/^(?:REQUIRE|CHECK)\w*\( .{1,300} \)$/, 'REQUIRE( area == 4 )'],
            [/ERROR: (?:REQUIRE|CHECK)\w*\( /, 'mesh.cpp:9: ERROR: CHECK( area == 4 ) is NOT correct!'],
            [
                /\berror: in ".{1,200}": (?:critical )?check /,
                'mesh.cpp(9): error: in "area": check area == 4 has failed',
            ],
            [/:FAIL: Expected /, 'test_mesh.c:9:test_area:FAIL: Expected 4 Was 3'],
            [
                /Error: +(?:Not equal:|Should |An error is expected|Error message not equal)/,
                'Error:      Not equal:',
            ],
            [
                /_test\.go:\d+: .{0,400}\b(?:want(?:ed)?|expected)\b/,
                'mesh_test.go:20: Area() = 3, want 4',
            ],
            [/Assert\.\w+(?:\(\) Failure| failed)/, 'Assert.Equal() Failure: Values differ'],
            [/^But was: /, 'But was:  3'],
            [/expected:? ?<.{0,300}> but was/, 'expected: <3> but was: <4>'],
            [
                /XCTAssert\w* failed/,
                'MeshTests.swift:9: error: MeshTests.testArea : XCTAssertEqual failed',
            ],
            [/Failed asserting that/, 'Failed asserting that 3 is identical to 4.'],
            [/^#\s+expected: /, "#     expected: '4'"],
            [/\(Minitest::Assertion\)/, 'Expected: 4 (Minitest::Assertion)'],
            [/ASSERT:expected/, 'ASSERT:expected:<4>'],
            // A bug in the code, whatever else the test logged
            [
                /^E +(?:Key|Type|Attribute|Name|Index|ZeroDivision|UnboundLocal)Error: /,
                "E   KeyError: 'size'",
            ],
            // The error came from a mock
            [
                /unittest\/mock\.py", line \d+, in _execute_mock_call/,
                'File "/usr/lib/python3.12/unittest/mock.py", line 1198, in _execute_mock_call',
            ],
            [
                /unittest\/mock\.py:\d+: (?:\w+Error|in _execute)/,
                '/usr/lib/python3.12/unittest/mock.py:1198: OSError',
            ],
        ],
    },
    {
        name: 'test-time-limit',
        category: 'test-failure',
        weight: 'failure',
        messages: [
            [/panic: test timed out after/, 'panic: test timed out after 10m0s'],
            [/\*\*\*Timeout/, '3/9 Test #3: solver ...........***Timeout 1500.02 sec'],
            [/^\d+\/\d+ .{1,200} TIMEOUT +[\d.]+s/, '3/9 solver TIMEOUT 30.01s'],
            [/Failed: Timeout \(?>/, 'E   Failed: Timeout >300.0s'],
            [/\+{5} Timeout \+{5}/, '++++++++++ Timeout ++++++++++'],
            [/^Timeout \(\d+:\d\d:\d\d\)!/, 'Timeout (0:20:00)!'],
            [/\bTIMEOUT in \d/, '//mesh:area_test   TIMEOUT in 300.1s'],
            [/^TIMEOUT \[/, 'TIMEOUT [  60.002s] mesh tests::area'],
            [
                /There was a timeout (?:or other error )?in the fork/,
                '[ERROR] There was a timeout in the fork',
            ],
            [/\bTestTimedOutException/, 'org.junit.runners.model.TestTimedOutException: after 5 seconds'],
            [
                /inactivity time of \d+ \w+ has elapsed/,
                'The specified inactivity time of 5 minutes has elapsed.',
            ],
            [/Exceeded timeout of \d+ ?ms for a/, 'thrown: "Exceeded timeout of 5000 ms for a test.'],
            [
                /\btimeout of \d+ms exceeded\. (?:For async|Ensure the done)/i,
                'Error: Timeout of 2000ms exceeded. For async tests and hooks, ensure "done()" is called',
            ],
            [/\btest (?:timed out (?:in|after)|timeout of) \d+ ?ms/i, 'Error: Test timed out in 5000ms.'],
            [
                /Async callback was not invoked within/,
                'Error: Timeout - Async callback was not invoked within 5000ms',
            ],
        ],
    },
    {
        name: 'failed-test',
        category: 'test-failure',
        weight: 'failure',
        messages: [
            // Python
            [
                /\bFAILED (?:\[[\d.]+s\] )?\S+::/,
                'FAILED tests/test_mesh.py::test_area - ValueError: no points',
            ],
            [/::\S+ FAILED\b/, 'tests/test_mesh.py::test_area FAILED [ 50%]'],
            [/^=+ FAILURES =+$/, '========== FAILURES =========='],
            [
                /^(?:FAIL|ERROR)(?: \[[\d.]+s\])?: test\w* \(/,
                'ERROR: test_area (tests.MeshTest.test_area)',
            ],
            // JavaScript
            [/\bFAIL +(?:\S+ +)?\S+\.[cm]?[jt]sx?\b/, 'FAIL src/render.test.ts'],
            [/^✕ /, '✕ has an area (3 ms)'],
            [/^● .{1,300} › /, '● Mesh › has an area'],
            [/^\d+\) \[[\w -]+\] › /, '1) [chromium] › mesh.spec.ts:9:1 › has an area'],
            [/^\(fail\) /, '(fail) Mesh > has an area [0.41ms]'],
            [
                /\(\w[\w .]{0,40}\) .{1,400} FAILED$/,
                'Chrome Headless 120.0 (Linux x86_64) Mesh has an area FAILED',
            ],
            // A column of results, and TAP
            [/^\S.{0,200}(?:\.{3} ?|\s{2})FAIL(?: \([\d.]+s\))?$/, 'has an area:        FAIL (0.01s)'],
            [/^not ok \d+\b(?!.{0,300}# TODO)/, 'not ok 3 - has an area'],
            [/^#\s+Failed test/, "#   Failed test 'has an area'"],
            // Go and Rust
            [/(?:---|===) FAIL: /, '--- FAIL: TestRender (0.01s)'],
            [/^FAIL\s+\S+\s+[\d.]+s$/, 'FAIL example.com/app 0.012s'],
            [/^Error Trace:/, 'Error Trace:    /work/mesh_test.go:20'],
            [/\[FAIL(?:ED)?\] /, '[FAIL] Mesh [It] has an area'],
            [/WARNING: DATA RACE/, 'WARNING: DATA RACE'],
            [/^test \S.{0,400} \.\.\. FAILED/, 'test mesh::area ... FAILED'],
            [/^---- \S+ stdout ----/, '---- mesh::area stdout ----'],
            [/^FAIL \[ *[\d.]+s\]/, 'FAIL [   0.012s] mesh tests::area'],
            [/thread '\S+::\S+'.{0,12} panicked at/, "thread 'mesh::area' panicked at src/mesh.rs:9:5:"],
            // C and C++
            [/\[ {2}FAILED {2}\]/, '[  FAILED  ] Mesh.Area (3 ms)'],
            [/\.\*\*\*(?:Failed|Exception)/, '2/9 Test #2: mesh .......***Failed    0.01 sec'],
            [/^\d+ - \S+ \((?:Failed|Timeout|SEGFAULT|Subprocess aborted)\)/, '2 - mesh (SEGFAULT)'],
            [/:\d+: (?:Failure|FAILED:)$/, 'mesh_test.cc:9: Failure'],
            [/^FAIL!? *: \S/, 'FAIL: tests/area.sh'],
            [/^\d+\/\d+ .{1,200} FAIL +[\d.]+s/, '3/9 mesh FAIL 0.01s exit status 1'],
            [/^\/\/\S+ +FAILED in /, '//mesh:area_test   FAILED in 0.4s'],
            [
                /(?:ERROR|WARNING): (?:Address|Leak|Thread|Memory)Sanitizer/,
                '==412==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020',
            ],
            // JVM
            [/<<< (?:FAILURE|ERROR)!/, 'computesArea(MeshTest)  Time elapsed: 0.01 s  <<< FAILURE!'],
            [/^(?!> Task )\S.{0,300} > .{1,300} FAILED$/, 'MeshTest > computesArea() FAILED'],
            [/\*\*\* FAILED \*\*\*/, '[info] - has an area *** FAILED ***'],
            [/^\[error\] Test \S+ failed/, '[error] Test MeshTest.area failed: took 0.01 sec'],
            [/\[junit\] Test \S+ FAILED/, '[junit] Test MeshTest FAILED'],
            [/^(?:FAIL|ERROR) in \(/, 'FAIL in (area-test) (mesh_test.clj:9)'],
            // .NET and PowerShell
            [/^Failed \S{1,400} \[[\d<]/, 'Failed MeshTests.HasArea [3 ms]'],
            [/\[FAIL\]$/, 'MeshTests.HasArea [FAIL]'],
            [/^\[-\] .{1,300} \d+(?:\.\d+)?m?s\b/, '[-] has an area 12ms (9ms|3ms)'],
            // Ruby, PHP, Swift, Dart, Erlang, Elixir, Haskell, R, Julia, Emacs Lisp and SQL
            [/^Failure\/Error:/, 'Failure/Error: mesh.area'],
            [/^rspec '?\.\//, 'rspec ./spec/mesh_spec.rb:12 # Mesh has an area'],
            [/^\d+\) (?:Failure|Error):$/, '1) Failure:'],
            [/^\d+\) [\w\\]+::test\w*/, '1) MeshTest::testArea'],
            [/Test Case '.{1,300}' failed/, "Test Case '-[MeshTests testArea]' failed (0.003 seconds)."],
            [
                /^✘ Test .{1,300} (?:failed after|recorded an issue)/,
                '✘ Test area() failed after 0.001 seconds with 1 issue.',
            ],
            [/\+\d+(?: ~\d+)? -[1-9]\d*: .{1,400} \[E\]$/, '+3 -1: Mesh has an area [E]'],
            [/^\w+:\w+ failed on line \d/, 'mesh_SUITE:area failed on line 9'],
            [/\.\.\.\*failed\*/, 'mesh_tests: area_test...*failed*'],
            [/^\d+\) (?:doc)?test .{1,400} \([A-Z][\w.]+\)$/, '1) test has an area (MeshTest)'],
            [/^\*\*\* Failed! /, '*** Failed! Falsified (after 3 tests):'],
            [
                /^[-─]+ (?:\d+\. )?(?:Failure|Error)[: ]{1,2}.{0,300}[-─]{2}$/,
                "── Failure ('test-mesh.R:9'): has an area ──",
            ],
            [/: (?:Test Failed|Error During Test) at /, 'Mesh: Test Failed at /work/test/runtests.jl:9'],
            [/^FAILED +\d+\/\d+ +\S/, 'FAILED  3/12  mesh-area'],
            [/\| FAIL \|$/, 'Mesh Has An Area          | FAIL |'],
            [/^(?:test )?\S+ +\.\.\. FAILED\b/, 'mesh_area      ... FAILED       12 ms'],
        ],
    },
    {
        name: 'test-totals',
        category: 'test-failure',
        weight: 'summary',
        messages: [
            // Wording that many runners share
            [
                /\b[1-9]\d* failed(?:, | \| |; )\d+ (?:passed|total|skipped|succeeded)/,
                'Tests:       1 failed, 41 passed, 42 total',
            ],
            [/\b\d+ (?:passed|ok)(?:, | \| |; )[1-9]\d* failed/, 'FAILED | 41 passed | 1 failed (2s)'],
            [/\bpassed:? \d+, failed:? [1-9]/i, 'Tests Passed: 41, Failed: 1, Skipped: 0'],
            [
                /\b[1-9]\d* (?:tests?|specs?|test cases?|test suites?)(?:\(s\))? (?:has |have )?failed\b/i,
                '88% tests passed, 1 tests failed out of 8',
            ],
            [
                /\b[1-9]\d* (?:out )?of \d+ (?:test suites|tests?) failed/i,
                '2 out of 41 tests failed (0.31s)',
            ],
            [
                /\d (?:tests?|specs?|examples?|assertions?|checks?),(?: with)? [1-9]\d* fail(?:ures?|ed)/,
                '12 examples, 1 failure',
            ],
            [/\b0 failures, [1-9]\d* errors?/, '12 runs, 30 assertions, 0 failures, 1 errors, 0 skips'],
            [/^(?:\[\w+\] )?(?:Failed|Failing) tests?:(?! 0)/i, 'Failing tests:'],
            // Python and JavaScript
            [/\b[1-9]\d* failed.{0,80} in [\d.]+ ?s/, '===== 1 failed in 0.12s ====='],
            [
                /\d passed, .{0,80}\b[1-9]\d* errors? in [\d.]+ ?s/,
                '===== 41 passed, 1 error in 0.12s =====',
            ],
            [/FAILED \((?:\w+=\d+, )*(?:failures|errors)=/, 'FAILED (failures=1)'],
            [/\*\*\*Test Failed\*\*\*/, '***Test Failed*** 1 failures.'],
            [/^[1-9]\d* (?:failing|failed|fail)$/, '1 failing'],
            [/^Tests? ?(?:Files|Suites)?:? +[1-9]\d* failed/, 'Test Files  1 failed (1)'],
            [
                /Executed \d+ of \d+ (?:\([1-9]\d* FAILED\)|.{0,30}(?:ERROR|DISCONNECTED))/,
                'Firefox 120.0 (Linux): Executed 42 of 42 (1 FAILED)',
            ],
            [/\b[1-9]\d*\/\d+ assertions failed/, 'Warning: 1/42 assertions failed (310ms)'],
            [/^[#ℹ] (?:fail|FAIL:) +[1-9]/, 'ℹ fail 1'],
            // Rust, Go, C and C++
            [/test result: FAILED/, 'test result: FAILED. 0 passed'],
            [/^DONE \d+ tests.{0,30}, [1-9]\d* failures?/, 'DONE 42 tests, 1 skipped, 1 failure in 3.1s'],
            [/^FAIL! -- /, 'FAIL! -- 0 Passed'],
            [/The following tests FAILED/, 'The following tests FAILED:'],
            [/^[1-9]\d* FAILED TESTS?$/, '1 FAILED TEST'],
            [
                /\*\*\* [1-9]\d* failures? (?:is|are) detected/,
                '*** 1 failure is detected in the test module "mesh"',
            ],
            [/\d Tests [1-9]\d* Failures/, '42 Tests 1 Failures 0 Ignored'],
            [/Checks: \d+, Failures: [1-9]/, '97%: Checks: 42, Failures: 1, Errors: 0'],
            [/^Fail: +[1-9]/, 'Fail:               1'],
            [/\b[1-9]\d* fails? locally/, 'Executed 9 out of 9 tests: 8 tests pass and 1 fails locally.'],
            [/^Failed Tests \([1-9]/, 'Failed Tests (1):'],
            // JVM and .NET
            [
                /(?:Tests|tests) run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])/,
                '[ERROR] Tests run: 12, Failures: 1, Errors: 0, Skipped: 0',
            ],
            [/There (?:are test failures|were failing tests)/, '[ERROR] There are test failures.'],
            [/tests? completed, \d+ failed/, '42 tests completed, 1 failed'],
            [/\*\*\* [1-9]\d* (?:TESTS? FAILED|SUITES? ABORTED)/, '[info] *** 1 SUITE ABORTED ***'],
            [
                /\bTestsFailedException\b/,
                '[error] (Test / test) sbt.TestsFailedException: Tests unsuccessful',
            ],
            [/^[1-9]\d* failures?, \d+ errors?\.$/, '1 failures, 0 errors.'],
            [
                /Failed! +- Failed: +[1-9]/,
                'Failed!  - Failed:     2, Passed:    40, Skipped:     0, Total:    42',
            ],
            [
                /\bTotal: \d+, Errors: \d+, Failed: [1-9]/,
                'Mesh.Tests  Total: 42, Errors: 0, Failed: 1, Skipped: 0',
            ],
            // Others
            [/\*\* TEST (?:EXECUTE )?FAILED/, '** TEST FAILED **'],
            [/^(?:FAILURES|ERRORS)!$/, 'FAILURES!'],
            [
                /Tests: \d+, Assertions: \d+, (?:Errors|Failures)/,
                'Tests: 42, Assertions: 90, Failures: 1.',
            ],
            [/\d scenarios? \(.{0,30}\b[1-9]\d* failed/, '12 scenarios (1 failed)'],
            [/^Result: FAIL/, 'Result: FAIL'],
            [/^Failed [1-9]\d*\/\d+ (?:sub)?test/, 'Failed 1/12 subtests'],
            [
                /^(?:All \d+ tests passed\. +)?Failed: [1-9]\d*\. +Skipped: /,
                'Failed: 1.  Skipped: 0.  Passed: 41.',
            ],
            [/^Test suite \S+: FAIL/, 'Test suite mesh-test: FAIL'],
            [
                /Tried: \d+ +Errors: (?:[1-9]|0 +Failures: [1-9])/,
                'Cases: 9  Tried: 9  Errors: 0  Failures: 1',
            ],
            [/\[ FAIL [1-9]\d* \|/, '[ FAIL 1 | WARN 0 | SKIP 0 | PASS 41 ]'],
            [/\bOK: \d+.{0,40} FAILED: [1-9]/, 'OK: 41 SKIPPED: 0 FAILED: 1'],
            [
                /^Running the tests in .{1,200} failed\./,
                "Running the tests in 'tests/testthat.R' failed.",
            ],
            [/Some tests did not pass: /, 'ERROR: LoadError: Some tests did not pass: 0 errored.'],
            [
                /results as expected, [1-9]\d* unexpected/,
                'Ran 12 tests, 11 results as expected, 1 unexpected',
            ],
            [
                /\d success(?:es)? \/ (?:[1-9]\d* failures?|0 failures \/ [1-9])/,
                '11 successes / 1 failure / 0 errors / 0 pending',
            ],
            [/\d tests? passed, [1-9]\d* failed/, '11 tests passed, 1 failed.'],
            [/^Failed [1-9]\d* tests\. /, 'Failed 1 tests. Passed 11 tests.'],
        ],
    },
    {
        name: 'tests-did-not-pass',
        category: 'test-failure',
        weight: 'symptom',
        messages: [
            [/Errors while running CTest/, 'Errors while running CTest'],
            [/^error: test failed/, 'error: test failed, to rerun pass `--lib`'],
            [/\bTest (?:suite|Run) (?:failed|aborted)/i, '● Test suite failed to run'],
            [
                /ERROR (?:collecting|at (?:setup|teardown) of)/,
                '________ ERROR collecting tests/test_mesh.py ________',
            ],
            [
                /Interrupted: \d+ errors? during collection/,
                '!!!!! Interrupted: 1 error during collection !!!!!',
            ],
            [
                /^E {3,}(?!ModuleNotFound|Import|Syntax|Indentation)[\w.]+(?:Error|Exception):/,
                'E   ValueError: no points',
            ],
            [/^ERROR \S+\.py(?:::\S| - |$)/, 'ERROR tests/test_mesh.py::test_area'],
            [
                /Execution failed for task '\S*:(?:\w+T|t)est\w*'/,
                "Execution failed for task ':app:test'.",
            ],
            [
                /Process 'Gradle Test Executor \d+' finished with/,
                "> Process 'Gradle Test Executor 3' finished with non-zero exit value 1",
            ],
            [
                /forked VM terminated without/,
                '[ERROR] The forked VM terminated without properly saying goodbye.',
            ],
            [/Test host process crashed/, 'Reason: Test host process crashed'],
            [/SUMMARY: \w+Sanitizer/, 'SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior a.c:3:5'],
            [/ERROR SUMMARY: [1-9]/, '==412== ERROR SUMMARY: 1 errors from 1 contexts'],
            [/^\w[\w .]{0,40} \([\w .]{1,40}\) ERROR$/, 'Firefox 120.0 (Linux x86_64) ERROR'],
            [
                /(?<!\b(?:0|no) |ERR! )\b(?:tests?|specs?|testing) (?:has |have )?failed(?::(?! 0)|[.!]*$)/i,
                'Some tests failed.',
            ],
            [/\bTEST FAIL(?:URE|ED)\b/, 'TEST FAILURE in scenario 3'],
            [/^FAIL(?:ED)?\s+[\w/.-]+$/, 'FAIL golden/area'],
            [/^\S{1,200}(?:\s{4,}ERROR$|: FAIL$)/, 'golden/area        ERROR'],
            [/^\[-\] /, '[-] has an area'],
            [/[✖✗✘×] Failed\b(?! to)/, 'test_mesh.py    ✖ Failed'],
            [/^✗ /, '✗ has an area'],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/index.js









const weighing = (rules, ...weights) => rules.filter(({ weight }) => weights.includes(weight));
const isSymptom = (rule) => Number(rule.weight === 'symptom');
/**
 * The first rule that matches a line wins, so root causes come before the tools that report them:
 * "fatal error: cannot write: No space left on device" is a full disk.
 */
const builtInRules = [
    ...weighing(testRules, 'proof'),
    ...weighing(lintRules, 'failure', 'summary'),
    ...lookalikeRules,
    ...machineRules,
    ...weighing(timeLimitRules, 'limit'),
    ...weighing(testRules, 'failure', 'summary'),
    rateLimitRule,
    intermediaryRule,
    ...settingRules,
    ...weighing(toolRules, 'error'),
    ...packageRules,
    ...weighing(toolRules, 'symptom'),
    ...networkRules,
    ...weighing(timeLimitRules, 'error', 'symptom'),
    ...compileRules,
    ...weighing(testRules, 'symptom'),
    ...weighing(lintRules, 'symptom'),
].sort((a, b) => isSymptom(a) - isSymptom(b));

;// CONCATENATED MODULE: ./build/classify/rules/layout.js
/** The first match wins. */
const layoutRules = [
    {
        layout: 'boilerplate',
        messages: [
            [
                /^npm (?:ERR!|error)(?:$| (?:errno|syscall|path|argv|node|npm|cwd|System|Linux|Darwin|Exit status|not ok|command (?:failed|sh)|code (?:ELIFECYCLE|\d)|Test failed\.| +\S*_logs))/,
                'npm ERR! code ELIFECYCLE',
            ],
            [
                /^npm (?:ERR!|error) (?:A complete log|This is (?:probably|most likely)|(?:Make sure|If) you|not with npm|Tell the author|You can get|Or if that|There is likely|Please include| +npm (?:bugs|owner))/,
                'npm error A complete log of this run can be found in: /home/ci/.npm/_logs/a.log',
            ],
            [
                /^info Visit https:\/\/yarnpkg/,
                'info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.',
            ],
            [/^\[(?:ERROR|INFO)\](?: -+)?$/, '[INFO] ------------------------------------'],
            [
                /^\[ERROR\] +(?:To see the full|Re-run Maven|For more information|\[Help \d|-> \[Help|After correcting|mvn <)/,
                '[ERROR] Re-run Maven using the -X switch to enable full debug logging.',
            ],
            [
                /^\[INFO\] (?:Total time|Finished at|Final Memory|Reactor Summary)/,
                '[INFO] Total time:  3.1 s',
            ],
            [
                / (?:SKIPPED$|SUCCESS \[[^\]]+\]$)(?<=^\[INFO\] .{1,250})/,
                '[INFO] widgets-core ............ SKIPPED',
            ],
            [
                /^(?:> )?(?:Run with (?:--|-S)|Get more help at)/,
                '> Run with --scan to get full insights.',
            ],
            [/^\* (?:Try:|Exception is:|Get more help)/, '* Try:'],
            [
                /^(?:Deprecated Gradle features|You can use '--warning-mode|For more on this, please refer)/,
                'Deprecated Gradle features were used in this build.',
            ],
            [
                /^g?make(?:\[\d+\])?: (?:Leaving|Entering) directory/,
                "make[1]: Leaving directory '/work/src'",
            ],
            [
                /^(?:note: This (?:error originates|is an issue with)|hint: See above for)/,
                'hint: See above for details.',
            ],
            [
                /^\[notice\] (?:A new release of pip|To update, run)/,
                '[notice] A new release of pip is available: 24.0 -> 25.0',
            ],
            [
                /^(?:During handling of the above|The above exception was the direct)/,
                'During handling of the above exception, another exception occurred:',
            ],
            [
                /^##\[(?:endgroup\]|debug\]|start-action |end-action )/,
                '##[debug]Evaluating condition for step: "Upload"',
            ],
            [/^(?:travis_(?:fold|time)|section_(?:start|end)):/, 'travis_fold:end:install'],
        ],
    },
    {
        layout: 'frame',
        messages: [
            [
                /^(?:(?:\[\w+\]|npm ERR!|npm error|gyp ERR! stack)\s+)?at (?:async |new )?[^\s(]+(?: ?\(|:\d| \[as )/,
                'at render (/work/src/app.js:9:3)',
            ],
            [/^\.\.\. \d+ (?:more|common frames omitted)/, '... 12 more'],
            [/^File "(?![^"]+mock\.py)[^"]+", line \d+, in /, 'File "/work/app.py", line 9, in render'],
            [/^(?=[~^]+$).*?(?:\^\^|~\^|\^~)/, '~~~~~~^^^^^^'],
            [/^from \S+:\d+:in /, "from /work/app.rb:9:in `render'"],
            [/^\S+\.(?:go|s):\d+(?: \+0x[\da-f]+(?: fp=.{1,80})?)?$/, '/work/mesh.go:9 +0x5c'],
            [/^[a-z][\w/-]*\.\S+\((?:\{?0x.{1,300}|\.\.\.)\)$/, 'main.render(0xc000012345)'],
            [/^(?:goroutine \d+ .{1,100}\]:$|created by \S+\.\S)/, 'goroutine 1 [running]:'],
            [/^(?:\d+: )?0x[\da-f]+ .{0,400}\[\S+\]$/, '0xb7a940 node::Abort() [node]'],
        ],
    },
    {
        layout: 'cause',
        messages: [
            [/^Caused by[: ]/i, 'Caused by: java.io.IOException: the stream ended'],
            [/^(?:\[cause\]:|---> \w)/, '[cause]: Error: the stream ended'],
            [/^[├╰]─▶ /, '╰─▶ the stream ended'],
            [/^> (?:Could not|Failed to|Unable to) /, '> Could not read the stream.'],
        ],
    },
    {
        layout: 'diff',
        messages: [
            [/^@@ -\d/, '@@ -1,3 +1,3 @@'],
            [/^Diff in \S/, 'Diff in /work/src/lib.rs:9:'],
        ],
    },
    {
        layout: 'echo',
        messages: [
            // ci-guard's HTTP client, before it retries
            [
                /\. Retrying in .{1,20} \(\d+ of \d+\)\.$/,
                'example.com answered HTTP 502 Bad Gateway. Retrying in 200ms (1 of 5).',
            ],
            // Commands as a shell or a build tool prints them
            [/^(?:\+\+?\+? |\$ |echo )\S/, '+ grep -q "No space left on device" build.log'],
            [/^(?:##)?\[command\]/, '[command]/usr/bin/grep "No space left on device" build.log'],
            [
                /^(?:#\d+ \[.{1,60}\] |Step \d+\/\d+ : )RUN /,
                'Step 3/9 : RUN make || echo "out of memory"',
            ],
            // Source code beside a diagnostic or in a trace
            [/(?<=^>? ?\d+) \|(?: (?!ERROR +\|)|$)/, '41 |   die("out of memory");'],
            [/^> {3,}\S/, '>       save("No space left on device")'],
            [
                /^(?:raise|except|catch|throw|if|with|def|return|assert)[ (].{0,300}[:;){]$/,
                'raise OSError("No space left on device")',
            ],
            // Probes that are meant to fail, and what a tool does without
            [
                /\bconftest\.(?:c|cpp|f)\b/,
                'conftest.c:9:10: fatal error: zlib.h: No such file or directory',
            ],
            [/^checking (?:for|whether) /, 'checking for ninja... command not found'],
            [
                /^-- (?:Could NOT find|Looking for|Performing Test)/,
                '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)',
            ],
            [/\(ignored\)$/, 'rm: cannot remove a.o: Permission denied (ignored)'],
            [/^(?:SKIPPED|XFAIL)\b/, "SKIPPED [1] tests/test_plot.py:9: No module named 'matplotlib'"],
            [/^debconf: /, 'debconf: delaying package configuration, since apt-utils is not installed'],
            // A commit's subject
            [
                /^(?:HEAD is now at|Previous HEAD position was) /,
                'HEAD is now at 1a2b3c4 Report no space left on device',
            ],
            [/^\[\S+ (?=\d*[a-f])[\da-f]{7,12}\] \S/, '[main 1a2b3c4] Report no space left on device'],
            [/^⧗ +input: /, '⧗   input: Report no space left on device'],
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/markers.js
// The lines with which CI services start and end a step.

const markerRules = [
    // A log that was copied from a browser has no group markers.
    { marker: 'header', messages: [[/^(?:##\[group\])?Run \S/, '##[group]Run make']] },
    {
        marker: 'header-detail',
        messages: [[/^(?:shell: \S|with:$|env:$)/, 'shell: /usr/bin/bash -e {0}']],
    },
    { marker: 'group-end', messages: [[/^##\[endgroup\]$/, '##[endgroup]']] },
    {
        marker: 'start',
        messages: [
            [/^##\[group\]Checking docker version/, '##[group]Checking docker version'],
            [
                /^##\[group\](?:Build container for action use|Pull down action image)/,
                "##[group]Pull down action image 'acme/lint:1'",
            ],
            [/^##\[section\]Starting: /, '##[section]Starting: Build'],
        ],
    },
    {
        marker: 'cleanup',
        messages: [
            [/^Post job cleanup\.$/, 'Post job cleanup.'],
            [
                /^(?:Print service container logs|Stop and remove container|Remove container network)\b/,
                'Stop and remove container: 1a2b3c4',
            ],
            [
                /^A job completed hook has been configured/,
                'A job completed hook has been configured by the self-hosted runner administrator',
            ],
            [
                /^(?:Evaluate and set job outputs|Cleaning up orphan processes)$/,
                'Cleaning up orphan processes',
            ],
        ],
    },
    { marker: 'timer', messages: [[/^travis_time:start:/, 'travis_time:start:1a2b3c4']] },
    {
        marker: 'passed',
        messages: [[/^(?!ERROR: ).{0,2000}" exited with 0\.$/, 'The command "make" exited with 0.']],
    },
    {
        marker: 'failed',
        messages: [
            [/^(?:Error: )?Process completed with exit code/, 'Process completed with exit code 2.'],
            [
                /^(?!ERROR: ).{0,2000}" (?:failed and )?exited with [1-9]\d*(?: during .{0,20})?\.$/,
                'The command "make" exited with 2.',
            ],
            [
                /^Build step '.{1,100}' marked build as failure/,
                "Build step 'Execute shell' marked build as failure",
            ],
            [
                /^ERROR: Job failed: (?:command terminated with )?exit (?:code|status)/,
                'ERROR: Job failed: exit code 2',
            ],
        ],
    },
    { marker: 'attempt', messages: [[ATTEMPT_LINE, 'ci-guard: attempt 1 of 3']] },
];

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./build/platform/config-file.js
var config_file = __webpack_require__(45689);
// EXTERNAL MODULE: ./build/platform/json.js
var json = __webpack_require__(64078);
;// CONCATENATED MODULE: ./build/classify/user-rules.js
// Loads the user's own rules, and matches them under a timeout.







const RULE_KEYS = ['name', 'category', 'contains', 'pattern', 'sample'];
const RULE_CATEGORIES = [...CATEGORIES, 'ignore'];
/** What bytes in another encoding are read as. A rule with it would never match. */
const REPLACEMENT_CHARACTER = '\ufffd';
/** Hangul letters and accents. Normalizing any other character could change a range in a pattern. */
const DECOMPOSED = /[\u1100-\u11ff]+|\P{M}\p{M}+/gu;
const IGNORE_CASE = '(?i)';
/** For one batch of lines, which a well-behaved pattern reads in about a millisecond. */
const MATCH_TIMEOUT = 2000;
// Only a script's timeout can interrupt a regular expression that is running.
const script = new external_node_vm_.Script('work()');
let context;
const escapeRegExp = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
/** For each line, the first of the user's rules that matches it. */
function matchUserRules(rules, lines) {
    const matches = [];
    if (rules.length === 0)
        return matches;
    const trimmed = lines.map((line) => line.trim());
    let currentRule = '';
    context ??= external_node_vm_.createContext();
    context.work = () => {
        for (const rule of rules) {
            currentRule = rule.name;
            trimmed.forEach((line, index) => {
                if (rule.pattern.test(line) || rule.composed?.test(line))
                    matches[index] ??= rule;
            });
        }
    };
    try {
        script.runInContext(context, { timeout: MATCH_TIMEOUT });
        return matches;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new errors/* UsageError */.eb(`The rule ${(0,platform_text/* quote */.hD)(currentRule)} was stopped after ${(0,units/* formatDuration */.a3)(MATCH_TIMEOUT)} on a few lines: ` +
            'its pattern backtracks too much. Look for nested quantifiers, such as (a+)+.');
    }
}
function textField(fields, key) {
    const value = fields[key];
    if (value === undefined || typeof value === 'string')
        return value?.trim() || undefined;
    throw new Error(`"${key}" must be text. Put it in single quotes`);
}
function compilePattern(fields) {
    const [contains, pattern] = [textField(fields, 'contains'), textField(fields, 'pattern')];
    if (contains !== undefined && pattern === undefined) {
        return new RegExp(escapeRegExp(contains), 'i');
    }
    if (pattern === undefined || contains !== undefined) {
        throw new Error('exactly one of "contains" and "pattern" is required');
    }
    if (pattern.includes('\b')) {
        throw new Error('double quotes turn \\b into a backspace. Write \\\\b, or use single quotes');
    }
    return pattern.startsWith(IGNORE_CASE)
        ? new RegExp(pattern.slice(IGNORE_CASE.length), 'i')
        : new RegExp(pattern);
}
function parseCategory(text) {
    const normalized = text?.toLowerCase().replace(/[ _]/g, '-');
    const category = RULE_CATEGORIES.find((each) => each === normalized);
    if (category)
        return category;
    const problem = text ? `cannot be ${(0,platform_text/* quote */.hD)(text)}` : 'is missing';
    throw new Error(`"category" ${problem}. Use one of ${RULE_CATEGORIES.join(', ')}`);
}
function parseRule(fields, name) {
    const unknown = Object.keys(fields).filter((key) => !RULE_KEYS.includes(key));
    if (unknown.length > 0) {
        throw new Error(`${(0,platform_text/* quoteAll */._R)(unknown)} cannot be used. Valid keys are ${RULE_KEYS.join(', ')}`);
    }
    const category = parseCategory(textField(fields, 'category'));
    const pattern = compilePattern(fields);
    const nfc = pattern.source.replace(DECOMPOSED, (character) => character.normalize());
    const composed = nfc === pattern.source ? undefined : new RegExp(nfc, pattern.flags);
    const rule = { name, category, pattern, composed };
    const sample = textField(fields, 'sample');
    const [matchesEmpty, matchesSample] = matchUserRules([rule], ['', sample ?? '']);
    if (matchesEmpty)
        throw new Error('"pattern" matches an empty line. Make it more specific');
    if (sample !== undefined && !matchesSample)
        throw new Error('"sample" does not match');
    return rule;
}
function parseListItem(item, index) {
    const fields = (0,json/* isJsonObject */.OW)(item) ? (0,config_file/* normalizeKeys */.qC)(item) : undefined;
    const given = typeof fields?.name === 'string' ? fields.name.trim() : '';
    try {
        if (!fields)
            throw new Error('the keys "category" and "contains" or "pattern" are required');
        return parseRule(fields, given || `number ${index + 1}`);
    }
    catch (error) {
        const rule = given ? `the rule ${(0,platform_text/* quote */.hD)(given)}` : `rule ${index + 1}`;
        throw new Error(`in ${rule}, ${(0,errors/* messageOf */.bD)(error)}`, { cause: error });
    }
}
function parseRuleList(text) {
    const { data } = (0,config_file/* parseConfig */.o4)(text, { freeText: true });
    const list = (0,json/* isJsonObject */.OW)(data) ? (0,config_file/* normalizeKeys */.qC)(data).rules : (data ?? '');
    if (list === '')
        return [];
    if (Array.isArray(list))
        return list;
    throw new Error('it must contain a list of rules, at the top level or under the key "rules"');
}
/** Reads the user's rules file, if there is one. An error names the rule or the line. */
function loadRules(file) {
    if (file === undefined)
        return [];
    try {
        const text = (0,config_file/* readConfigFile */.RG)(file, 'In a workflow, check out the repository first');
        const rules = parseRuleList(text).map(parseListItem);
        const garbled = rules.findIndex(({ pattern }) => pattern.source.includes(REPLACEMENT_CHARACTER));
        // Written as an escape, the character is deliberate.
        if (garbled === -1 || !text.includes(REPLACEMENT_CHARACTER))
            return rules;
        throw new Error(`in rule ${garbled + 1}, the text is not UTF-8. Save the file as UTF-8`);
    }
    catch (error) {
        const reason = (0,errors/* messageOf */.bD)(error).replace(/\.$/, '');
        throw new errors/* UsageError */.eb(`Cannot use the rules file ${(0,platform_text/* quote */.hD)(file)}: ${reason}.`);
    }
}

;// CONCATENATED MODULE: ./build/classify/match.js
// Finds everything that the rules know about each line.







const ANNOTATION = '##[error]';
const match_NONE = [];
const allRules = [
    ...markerRules,
    ...layoutRules,
    ...commandRules,
    ...contextRules,
    ...builtInRules,
];
let index;
function unmatched(raw, userRule) {
    const annotation = raw.startsWith(ANNOTATION);
    const text = annotation ? raw.slice(ANNOTATION.length) : raw;
    return {
        text,
        trimmed: text.trimStart(),
        annotation,
        userRule,
        marker: undefined,
        layout: undefined,
        command: undefined,
        kinds: match_NONE,
        rules: match_NONE,
    };
}
function addMatch(line, { owner, pattern }) {
    if ('marker' in owner)
        line.marker ??= owner.marker;
    else if ('layout' in owner)
        line.layout ??= owner.layout;
    else if ('command' in owner)
        line.command ??= { owner, pattern };
    else if ('kind' in owner)
        line.kinds = [...line.kinds, owner.kind];
    else
        line.rules = [...line.rules, { owner, pattern }];
}
function matchLines(texts, userRules) {
    const userMatches = matchUserRules(userRules, texts);
    const lines = texts.map((text, at) => unmatched(text, userMatches[at]));
    index ??= new PatternIndex(allRules);
    const matches = index.matches(lines.map(({ trimmed }) => trimmed));
    lines.forEach((line, at) => matches[at]?.forEach((match) => addMatch(line, match)));
    return lines;
}

;// CONCATENATED MODULE: ./build/classify/blocks.js
/** Not a shell's trace or its own error. */
const DIFF_LINE = /^(?!\++ [\w.[]|-bash: )[-+ ]/;
/** Follows blocks of output whose lines can only be told from the lines before them. */
class BlockReader {
    inDiff = false;
    /** Python prints a line of source under each frame. */
    pythonFrameIndent = Infinity;
    /** Node prints the properties of an error after it, in braces. */
    inErrorObject = false;
    /** Returns the line's layout within its block. */
    read({ text, trimmed, layout, rules }) {
        const indent = text.length - trimmed.length;
        const isSource = indent > this.pythonFrameIndent;
        const isProperty = this.inErrorObject && indent > 0;
        const isError = layout === 'frame' || rules.length > 0;
        this.pythonFrameIndent = layout === 'frame' && trimmed.startsWith('File') ? indent : Infinity;
        this.inErrorObject = isProperty || (isError && text.endsWith(' {'));
        this.inDiff = layout === 'diff' || (this.inDiff && DIFF_LINE.test(text));
        if (isSource)
            return 'frame';
        return layout ?? (isProperty ? 'cause' : undefined);
    }
}

;// CONCATENATED MODULE: ./build/classify/findings.js
// Keeps what the rules matched in one attempt, and chooses the cause among them.
// Distances are in records: a message with its stack trace and its causes counts as one.

const MAX_LINES = 3;
/** A command that prints this many more records has survived an error. */
const SURVIVED_AFTER = 60;
/** Records that are this close are about the same event. */
const BESIDE = 10;
/** If the log ends within this many records of a warning, that warning is the cause. */
const ENDED_WITHIN = 3;
const EXPIRING = ['limit', 'error', 'symptom'];
const expires = ({ weight }) => EXPIRING.includes(weight);
/** Memory use does not grow with the log. */
class Findings {
    excerpt;
    /** The last record that looked like an error but matched no rule. */
    otherErrorAt = 0;
    failedAt = -Infinity;
    /** In the order of their last lines. */
    all = [];
    constructor(excerpt) {
        this.excerpt = excerpt;
    }
    has(test) {
        return this.all.some(test);
    }
    add({ owner: rule, pattern }, text, at, tentative) {
        const previous = this.all.find((each) => each.rule === rule && each.tentative === tentative);
        const isNewGroup = !previous || at - previous.last > SURVIVED_AFTER;
        const finding = previous && !(isNewGroup && expires(rule))
            ? previous
            : { rule, lines: [], passages: [], first: at, last: at, tentative, fatal: false };
        const { lines, passages } = finding;
        if (isNewGroup)
            passages.splice(1, 1, this.excerpt.mark(pattern));
        if (lines.length < MAX_LINES && lines.every((line) => line.text !== text)) {
            lines.push({ text, pattern });
        }
        finding.last = at;
        finding.fatal = at - this.failedAt <= BESIDE;
        if (this.all.at(-1) !== finding) {
            this.all = [...this.all.filter((each) => each !== previous), finding];
        }
        if (tentative || !blamesCode(rule.category))
            return;
        this.somethingFailed(at);
        // A limit that was reached long before does not explain this failure.
        if (rule.weight === 'failure')
            this.drop(({ rule, last }) => rule.weight === 'limit' && at - last > SURVIVED_AFTER);
    }
    somethingFailed(at) {
        this.failedAt = at;
        for (const finding of this.all)
            finding.fatal ||= at - finding.last <= BESIDE;
    }
    drop(test) {
        if (this.all.some(test))
            this.all = this.all.filter((finding) => !test(finding));
    }
    /** Drops the findings in these categories that began after record `since`. */
    forget(test, since = 0) {
        this.drop(({ rule, first }) => test(rule.category) && first > since);
    }
    /** A retry follows, so the outages so far may not be fatal. */
    markOutagesTentative() {
        this.setTentative(true, ({ rule }) => isTransient(rule.category));
    }
    /** Treats recent tentative findings as real errors. */
    confirm(test, at) {
        const isRecent = ({ rule, last }) => test(rule.category) && at - last <= SURVIVED_AFTER;
        for (const finding of this.setTentative(false, isRecent))
            finding.last = at;
    }
    /** The findings that can explain an attempt that ended at record `end`. */
    current(end) {
        return this.all.filter((finding) => {
            const { rule, last, tentative, fatal } = finding;
            const isLastError = last > this.otherErrorAt;
            if (tentative)
                return end - last <= ENDED_WITHIN && isLastError;
            if (!expires(rule) || end - last <= SURVIVED_AFTER)
                return true;
            if (rule.weight !== 'limit')
                return false;
            // A parallel build goes on for a while after one of its targets has failed. A disk stays
            // full, and buffered output can arrive long after the error.
            return fatal || (rule.category === 'disk-full' && isLastError && finding === this.all.at(-1));
        });
    }
    setTentative(tentative, test) {
        const changed = this.all.filter((each) => each.tentative !== tentative && test(each));
        this.drop((old) => old.tentative === tentative && changed.some(({ rule }) => rule === old.rule));
        for (const finding of changed)
            finding.tentative = tentative;
        return changed;
    }
}
const earliest = (findings) => [...findings].sort((a, b) => a.first - b.first)[0];
/** The last error ended the command. In a chain of causes, that is the innermost. */
function chooseError(errors, symptoms) {
    const error = errors.at(-1);
    if (!error)
        return undefined;
    // A server that rate-limits a client often goes on to refuse it, or to drop its connections.
    const limit = errors.find(({ rule, last }) => rule.category === 'rate-limit' && error.last - last <= BESIDE);
    const cause = limit && (isInfra(error.rule.category) || error.rule.name === 'no-permission') ? limit : error;
    if (!isTransient(cause.rule.category))
        return cause;
    // A test or a check that cannot reach a server has still failed.
    const check = symptoms.find(({ rule, last }) => ['test-failure', 'lint'].includes(rule.category) && last !== cause.last);
    return check ?? cause;
}
/** The finding that best explains the failure, of those that `Findings.current` gives. */
function chooseCause(findings) {
    const weighing = (weight) => findings.filter(({ rule, tentative }) => rule.weight === weight && !tentative);
    // Once a tool has counted its failures, other kinds of error were only part of its output.
    const summary = weighing('summary').at(-1);
    const fitsSummary = ({ rule }) => !summary || rule.category === summary.rule.category;
    const proofs = weighing('proof').filter(fitsSummary);
    const symptoms = weighing('symptom');
    return (earliest(proofs.filter(({ rule }) => rule.category === proofs.at(-1)?.rule.category)) ??
        earliest(weighing('limit')) ??
        earliest(weighing('failure').filter(fitsSummary)) ??
        summary ??
        chooseError(weighing('error'), symptoms) ??
        symptoms.findLast(({ first }) => first === earliest(symptoms)?.first) ??
        findings.at(-1));
}

;// CONCATENATED MODULE: ./build/classify/rules/vetoes.js
/** Text that mentions an outage without reporting one. It must cover or precede the match. */
const quotations = [
    // A test's name
    [/^[✕✗✖×●○▶] (?!Failed to|Download)/, '✕ gives up when there is no space left on device (4 ms)'],
    [
        /(?:^=== (?:RUN|CONT|PAUSE)|--- (?:FAIL|SKIP): |\[ RUN +\])/,
        '=== RUN   TestSave/out of memory',
    ],
    [/^not ok /, 'not ok 3 - survives no space left on device'],
    [/^\S+ > .{1,300} FAILED$/, 'StoreTest > no space left on device FAILED'],
    [/::\w+\[.{0,200}\](?: FAILED|$)/, 'test_io.py::test_save[No space left on device] FAILED'],
    [/^_{3,} .{1,300} _{3,}$/, '____ test_write[No space left on device] ____'],
    [
        /^\d+\) .{0,200}\b(?:should|when|handles)\b/,
        '1) Store stops on no space left on device when it saves',
    ],
    [
        /^(?:when|should|handles|returns|reports|retries|throws) /,
        'when there is no space left on device',
    ],
    // A test's expected value or simulated error
    [
        /^(?:E +|[-+] )?(?:Expected|Received|Actual|Input|Regex|want|got|left|right)\b[\w ]{0,20}:/i,
        'Expected substring: "Connection reset by peer"',
    ],
    [
        /\b(?:expected|want(?:ed)?):? (?:error |to \w+ )?["'`]/i,
        'save: wanted "no space left on device"',
    ],
    [
        /\b(?:expected|expects|should)\b[^:]{0,80}(?:no space|disk full|out.of.memory|ENOSPC|\b429|\b50[23]|connection re)/i,
        'the client should give up on HTTP 429',
    ],
    [
        /\b(?:simulat(?:ed|ing)|injected|mock(?:ed)?|fake) (?:\w+ )?(?:error|failure|fault|disk|network|out)/i,
        'injected error: no space left on device',
    ],
    [/(?:side_effect|pytest\.raises)/, 'save.side_effect("No space left on device")'],
    [/"[^"]{1,200}" [!=]= "/, '"No space left on device" == "full"'],
    [/Sanitizer: /, '==412==ERROR: AddressSanitizer: allocator is out of memory'],
    // A compiler that repeats the source
    [
        /:\d+:\d+: (?:error|warning|note): (?:.{0,200}['"‘]|#error|static.assert)/,
        'io.c:7:3: warning: unused string "out of memory"',
    ],
    [/undefined (?:reference|symbol)/, "pool.c:(.text+0x1a): undefined reference to `OUT_OF_MEMORY'"],
    [/error TS[12]\d{3}/, 'app.ts(3,7): error TS2322: Type \'"out of memory"\' is not assignable.'],
    [
        /\.go:\d+:\d+: (?:cannot use|undefined)/,
        './main.go:14:2: cannot use "out of memory" as int value',
    ],
    // Advice and guesses
    [
        /\b(?:if you|may have|might have|possibly|probably|could be|can happen|check for|to avoid|to prevent|in case of)\b.{0,150}(?:memory|space|rate.limit|network)/i,
        'LINK : warning: check for insufficient disk space or an invalid path',
    ],
    [
        /^(?:Checking|Testing|Looking|Scanning|Searching) (?!out \S+$|connectivity)[^:]{0,80}(?:memory|space|rate.limit|refused|reset)/,
        'Checking for out of memory kills: none',
    ],
    [
        /(?:no space left on device|out of memory|connection refused|connection reset by peer|too many requests)['"`]? (?:errors? )?(?:was|is|should|must|not|message|path|case)\b/i,
        'out of memory was not reported',
    ],
    // Source code and settings
    [
        /^(?:"""|\/\/ |# +(?:got|expected|Failed test|`)|@\w)/,
        '"""Gives up when there is no space left on device."""',
    ],
    [
        /^(?:const |let |var )?[\w.]+ :?= (?!Unknown|Unavailable)/,
        'disk.fail_with = OSError(28, "No space left on device")',
    ],
    [
        /^(?:throw|raise|return|assert|self\.assert\w+|it|test|describe|printf?)[ (]/,
        'throw new IOException("No space left on device")',
    ],
    [/^(?:\w+\.)*[a-z_]\w*!?\(.{0,300}["']\)+[;,]?$/, 'log.error("the worker ran out of memory")'],
    [/^\w+: \[[^\]]*\]$/, 'retry_on: [connection reset, too many requests]'],
    // A diff, search results, a changelog, or a commit's subject
    [/^[-+](?!bash|sh:)[A-Za-z]/, '-error: no space left on device'],
    [/^[-+]\t/, '+\tmessage: "no space left on device",'],
    [/(?:^Title: |\btitle "(?![^"]*":))/, 'Title: A long name can lead to out of memory'],
    [/^\S+\.(?:md|rst|adoc):\d+:/, 'docs/faq.md:9: No space left on device'],
    [/^\S+:\d+:\s*(?:return |throw |raise )?[\w.]+!?\("/, 'src/io.c:9:  die("out of memory");'],
    [/^[*-] (?:fix|add|handle|avoid|report|retry)/i, '- Fix a crash on no space left on device'],
    [/^(?=\d*[a-f])[\da-f]{7,12} [A-Za-z(]/, '9f8e7d6 Report no space left on device'],
];
/** The tool continues after these. */
const warnings = [
    [
        /^(?:\S{1,40} ){0,3}(?:##)?[[(]?(?:warn(?:ing)?|debug|notice)\b/i,
        'warning: spurious network error (2 tries remaining): Timeout was reached',
    ],
    [/level=(?:warn|info|debug)/, 'level=warn msg="connection reset by peer"'],
    [/^(?:W: |Ign:|Err:\d)/, 'W: Failed to fetch http://example.com/InRelease  Connection timed out'],
    [/\b(?:non-?fatal|ignoring|falling back)\b/i, 'Connection reset by peer, ignoring the cache'],
    [
        /failed to configure \w+ cache importer/,
        '#4 ERROR: failed to configure registry cache importer: Bad Gateway',
    ],
    [
        /^intersphinx inventory /,
        "intersphinx inventory 'objects.inv' not fetchable: Connection aborted.",
    ],
    [/Failed to (?:save|restore)(?: cache|:)/, 'Failed to save: Cache service responded with 503'],
];
/** Errors that only pass on another program's exit status. */
const wrappers = [
    [/exit(?:ed with)? (?:code|status)/i, 'Error: Process completed with exit code 137.'],
    [/non-zero (?:exit|code)/, 'Error: the build returned a non-zero code: 2'],
    [/\*\*\* .{0,300}Error \d+/, 'error: make: *** [all] Error 2'],
    [/subcommand failed/, 'ninja: error: build stopped: subcommand failed.'],
    [
        /custom container implementation failed/,
        'Error: Executing the custom container implementation failed.',
    ],
    [/failed to run script step/, 'Error: failed to run script step: command terminated'],
    [/The operation was cancell?ed/, 'Error: The operation was canceled.'],
];
/** An error that says only that something did not work can be the consequence of an outage. */
const CONSEQUENCE = /fail|unable|unsuccessful|could ?n[o']t|can ?n?[o']t|did ?n[o']t|error (?:\w+ing|occurred|while|during)|abort|exit|hung up|(?:down|up)load|fetch|clon|install|connect|request|resolv|retr[iy]|network|proxy|https?:|EOF|end of file|not found|no such file|not recoverable|returned|not in gzip|invalid index-pack|bytes of body|^npm |(?:Error|Exception):?$/i;

;// CONCATENATED MODULE: ./build/classify/script-retries.js


/** If the log ends within this many records of "attempt 3 failed", that attempt was the last. */
const LOOP_ENDED_WITHIN = 3;
/** Tracks a script's own retry loop, whose attempts have no reliable start and end lines. */
class ScriptRetries {
    findings;
    sideEffectsUntil = -Infinity;
    first;
    lastFailedAt = -Infinity;
    constructor(findings) {
        this.findings = findings;
    }
    /** A retry started after a failure that was not an outage, so an outage now is a side effect. */
    followsOwnFailure(at) {
        return at <= this.sideEffectsUntil;
    }
    recovered() {
        this.sideEffectsUntil = -Infinity;
    }
    /** With no attempt number, it may be the retry of one small part of a long build. */
    retry(at) {
        this.startRetry(at, false, at + SURVIVED_AFTER);
    }
    /** `afterError` is true if an error that matches no rule came before it. */
    firstFailed(at, afterError) {
        const cause = chooseCause(this.findings.current(at));
        if (cause?.tentative === false)
            this.first ??= { ...cause, lines: [...cause.lines] };
        this.startRetry(at, afterError, Infinity);
    }
    laterFailed(at) {
        this.lastFailedAt = at;
    }
    /** Attempt 1's cause, if the log shows that the loop never got past it. */
    firstCause(end) {
        const failedSince = this.findings.has(({ last }) => last > this.lastFailedAt);
        return end - this.lastFailedAt <= LOOP_ENDED_WITHIN && !failedSince ? this.first : undefined;
    }
    startRetry(at, afterError, until) {
        const { findings } = this;
        const isOwnFailure = !findings.has(({ rule }) => isTransient(rule.category)) &&
            (afterError ||
                findings.current(at).some(({ rule, tentative }) => !tentative && !isInfra(rule.category)));
        if (isOwnFailure)
            this.sideEffectsUntil = Math.max(this.sideEffectsUntil, until);
        findings.markOutagesTentative();
    }
}

;// CONCATENATED MODULE: ./build/classify/attempt.js








/** An indented line within this many records of a warning is part of that warning. */
const WARNING_LINES = 5;
/** A package manager gives the reason for a failed download within this many records. */
const FETCH_LINES = 12;
/** A script that continues after an error says so within this many records. */
const CONTINUE_LINES = 3;
/** Whether one of `vetoes` starts in `line` before the match of `pattern` ends. */
function isVetoed(vetoes, line, pattern = /$/) {
    const match = pattern.exec(line);
    const end = match ? match.index + match[0].length : 0;
    return vetoes.some(([veto]) => (veto.exec(line)?.index ?? end) < end);
}
/** Reads the output of one attempt at one command, and determines why it failed. */
class AttemptReader {
    blocks = new BlockReader();
    excerpt = new ExcerptBuilder();
    findings = new Findings(this.excerpt);
    retries = new ScriptRetries(this.findings);
    /** The number of the current record: a message with its stack trace and its causes. */
    at = 0;
    heading = '';
    headingAt = 0;
    /** The first of the latest group of errors that match no rule. */
    otherError;
    userMatch;
    startedCommand = '';
    failedTask = { name: '', at: -Infinity };
    crashedAt = -Infinity;
    killedAt = -Infinity;
    fetchFailedAt = -Infinity;
    /** The record where the current test started, as far as the log shows. */
    testStartedAt = 0;
    read(line) {
        const { text, trimmed, userRule, kinds, rules } = line;
        if (trimmed === '' || userRule?.category === 'ignore')
            return;
        if (line.layout === 'boilerplate' && !userRule)
            return;
        const layout = this.blocks.read(line);
        this.excerpt.add(line);
        if (layout !== 'frame' && layout !== 'cause')
            this.at++;
        if (text.length === trimmed.length) {
            this.heading = text;
            this.headingAt = this.at;
        }
        if (userRule && !this.userMatch) {
            const { name, category, pattern } = userRule;
            const cause = { name, category, evidence: [asEvidence(trimmed, pattern)], conclusive: true };
            this.userMatch = { cause, passage: this.excerpt.mark(pattern) };
        }
        if (line.command)
            this.readCommand(line.command, trimmed);
        if (layout === 'echo' || layout === 'frame')
            return;
        // The name of a passing test can contain any error text.
        if (kinds[0] === 'test-passed')
            this.passTest();
        else if (kinds.length > 0 || rules.length > 0)
            this.readMatches(line);
    }
    /** `script` is what the step ran, if the log says so. */
    verdict(offline, script) {
        const current = this.findings.current(this.at);
        const finding = this.retries.firstCause(this.at) ?? chooseCause(current);
        const evidence = finding?.lines.map(({ text, pattern }) => asEvidence(text, pattern)) ?? [];
        let cause = finding && {
            ...finding.rule,
            evidence,
            conclusive: finding.rule.weight !== 'symptom',
        };
        const { tool, command } = this.failedTool(script, finding !== undefined);
        if (tool && (!finding || tool.reports?.(finding.rule, [command, ...evidence].join('\n')))) {
            const shown = finding ? evidence : [asEvidence(command.replaceAll('\n', ' '))];
            cause = { ...tool, evidence: shown, conclusive: false };
        }
        cause = this.userMatch?.cause ?? cause;
        // A failed test's name and its assertion are different findings, and both are worth showing.
        const related = current.filter(({ rule }) => rule.category === cause?.category || blamesCode(rule.category));
        const passages = [
            this.userMatch?.passage,
            finding?.passages[0],
            ...related.flatMap((each) => each.passages),
            this.otherError,
        ].filter((each) => each !== undefined);
        const otherError = this.otherError && asEvidence(this.otherError.line.text.trim());
        return {
            category: cause?.category ?? 'unknown',
            infra: isInfra(cause?.category ?? 'unknown', offline),
            rule: cause?.name ?? null,
            evidence: cause?.evidence ?? [],
            firstError: (this.userMatch || finding ? cause?.evidence[0] : otherError) ?? null,
            excerpt: this.excerpt.build(passages),
            conclusive: cause?.conclusive ?? false,
            custom: this.userMatch !== undefined,
        };
    }
    failedTool(script, hasFinding) {
        const task = this.at - this.failedTask.at <= SURVIVED_AFTER ? this.failedTask.name : '';
        const command = [task, this.startedCommand].find((each) => toolOf(each)) ?? script;
        if (this.at - this.killedAt <= BESIDE)
            return { tool: undefined, command };
        // Without an error in the output, the script probably ran to its end.
        const ranToEnd = !hasFinding && !this.otherError;
        return { tool: ranToEnd ? lastToolOf(command) : toolOf(command), command };
    }
    readCommand({ owner, pattern }, line) {
        const name = pattern.exec(line)?.[1] ?? '';
        if (owner.command === 'started')
            this.startedCommand = name;
        // A task's callers fail next, and a script's text can be obscure. Neither replaces a known tool.
        else if (!toolOf(name))
            return;
        else if (owner.command === 'expanded')
            this.startedCommand = name;
        else
            this.failedTask = { name, at: this.at };
    }
    readMatches({ trimmed, kinds, rules }) {
        const { findings, at } = this;
        if (kinds.includes('fetch-failed'))
            this.fetchFailedAt = at;
        if (at - this.killedAt === 1 && trimmed.startsWith('FAIL\t')) {
            // `go test` was interrupted. That is no failed test, and neither is it a test's outage.
            findings.forget(isTransient);
            return;
        }
        const match = rules.find((each) => this.applies(each, trimmed));
        if (match) {
            const { confirms } = match.owner;
            if (confirms)
                findings.confirm((category) => confirms.includes(category), at);
            findings.add(match, trimmed, at, this.isOnlyWarning(match.owner, trimmed));
        }
        const kind = kinds.find((each) => each !== 'fetch-failed');
        const explained = match && (kind === 'crash' || kind === 'error');
        if (kind && !explained)
            this.applyContext(kind, trimmed);
    }
    applies({ owner, pattern }, line) {
        if (owner.unlessFetching)
            return this.at - this.fetchFailedAt > FETCH_LINES;
        if (!isInfra(owner.category))
            return true;
        // What a script does after a crash is clean-up. In the same record, the crash was the effect.
        const sinceCrash = this.at - this.crashedAt;
        if (isTransient(owner.category) && sinceCrash > 0 && sinceCrash <= BESIDE)
            return false;
        const isExplained = this.blocks.inDiff || this.retries.followsOwnFailure(this.at);
        if (isExplained && owner.category !== 'runner-lost')
            return false;
        return !isVetoed(quotations, line, pattern);
    }
    isOnlyWarning({ category, weight }, line) {
        if (!isInfra(category) && weight !== 'error' && weight !== 'symptom')
            return false;
        const continues = isTransient(category) && this.at - this.headingAt <= WARNING_LINES;
        return (isVetoed(warnings, line) ||
            (continues && this.heading !== line && isVetoed(warnings, this.heading)));
    }
    /** Errors that a passing test printed were part of the test. */
    passTest() {
        const failedAfter = (since) => this.findings.has(({ rule, last }) => rule.category === 'test-failure' && last > since);
        const since = failedAfter(0) ? this.testStartedAt : 0;
        if (!failedAfter(since))
            this.findings.forget(isInfra, since);
        this.testStartedAt = this.at;
    }
    readOtherError() {
        const { findings, at } = this;
        if (!this.otherError || at - findings.otherErrorAt > SURVIVED_AFTER) {
            this.otherError = this.excerpt.mark();
        }
        findings.otherErrorAt = at;
    }
    applyContext(kind, line) {
        const { findings, retries, at } = this;
        switch (kind) {
            case 'test-passed':
                this.passTest();
                return;
            case 'test-started':
                // The script reached its tests, so earlier errors did not stop it.
                if (this.testStartedAt === 0)
                    this.passTest();
                this.testStartedAt = at;
                return;
            case 'crash':
                findings.drop(({ rule, tentative }) => tentative || isInfra(rule.category));
                this.crashedAt = at;
                this.readOtherError();
                return;
            case 'killed':
                this.killedAt = at;
                return;
            case 'download-succeeded':
                findings.forget(isTransient);
                retries.recovered();
                return;
            case 'target-failed':
                findings.somethingFailed(at);
                return;
            case 'continued':
                findings.forget(isInfra, at - CONTINUE_LINES);
                return;
            case 'gave-up':
                findings.confirm(isTransient, at);
                retries.laterFailed(at);
                return;
            case 'later-attempt-failed':
                retries.laterFailed(at);
                retries.retry(at);
                return;
            case 'next-attempt':
                retries.firstFailed(at, this.otherError !== undefined);
                return;
            case 'retrying':
                retries.retry(at);
                return;
            case 'error':
                if (isVetoed(wrappers, line) || isVetoed(warnings, line))
                    return;
                this.readOtherError();
                // The command went on after the outage, and failed for a reason of its own.
                if (!CONSEQUENCE.test(line))
                    findings.drop(({ rule, last }) => isTransient(rule.category) && last < at);
        }
    }
}

;// CONCATENATED MODULE: ./build/classify/step.js



/** A step that prints more lines than this after an error annotation may have recovered. */
const FAILED_WITHIN = 15;
/** Reads one step of a job, or a whole log that has no steps. Its first attempt decides. */
class StepReader {
    header;
    offline;
    /** What the CI service has said about the step. */
    status;
    isEmpty = true;
    /** Of the earlier safe-retry calls in the same script that failed every attempt. */
    earlier;
    first = new AttemptReader();
    /** The script's output after safe-retry failed. */
    afterwards;
    /** Undefined during a later attempt, whose errors may be caused by the first. */
    current = this.first;
    linesSinceError = Infinity;
    constructor(header, offline) {
        this.header = header;
        this.offline = offline;
    }
    /** GitHub's log never says that a step passed, so this is inferred from its error annotations. */
    get outcome() {
        if (this.status)
            return this.status;
        if (this.linesSinceError <= FAILED_WITHIN)
            return 'failed';
        const isSilent = this.linesSinceError === Infinity && this.header.kind !== 'other';
        return isSilent || this.isEmpty ? 'passed' : 'unclear';
    }
    read(line) {
        // Later output, such as the logs of service containers, is not part of the step.
        if (this.status && !line.annotation)
            return;
        if (line.annotation)
            this.linesSinceError = 0;
        else if (line.layout !== 'boilerplate')
            this.linesSinceError++;
        this.isEmpty &&= line.layout === 'boilerplate';
        const retry = line.marker === 'attempt' && parseAttemptLine(line.text);
        if (retry)
            this.followRetry(line, retry);
        else if (this.current !== this.afterwards || !isAttemptRecap(line.text))
            this.current?.read(line);
    }
    verdict() {
        const { offline, header } = this;
        const isCutOff = header.kind === 'script' && this.outcome !== 'failed';
        let verdict = this.first.verdict(offline, isCutOff ? '' : header.command);
        if (this.earlier)
            verdict = firstUnlessCode(this.earlier, verdict);
        return this.afterwards
            ? firstUnlessCode(verdict, this.afterwards.verdict(offline, ''))
            : verdict;
    }
    followRetry(line, { number, event }) {
        if (event === 'passed' || (event === 'started' && number === 1)) {
            const gaveUp = event === 'started' && this.afterwards && this.current === this.afterwards;
            if (gaveUp)
                this.earlier = this.verdict();
            // The script got this far, so no earlier error stopped it.
            this.current = this.first = new AttemptReader();
            this.afterwards = undefined;
        }
        else if (event === 'started') {
            this.current = undefined;
        }
        else {
            if (event === 'timed-out' || line.kinds.includes('killed'))
                this.current?.read(line);
            this.current = this.afterwards ??= new AttemptReader();
        }
    }
}

;// CONCATENATED MODULE: ./build/classify/log.js






/** GitHub limits a script to 21,000 characters. */
const MAX_ECHO_LINES = 1000;
const GROUP = '##[group]';
const timeOf = (raw) => Date.parse(/\d{4}-\d\d-\d\dT[\d:.]+Z/.exec(raw)?.[0] ?? '');
/** Finds where steps start and end, and skips the runner's echo of each step's script or inputs. */
class LogReader {
    options;
    finder;
    step;
    pending;
    inEcho = false;
    afterTimer = false;
    lastRaw = '';
    constructor(options) {
        this.options = options;
        this.finder = new FailedStepFinder(options.steps ?? []);
        const header = { kind: 'other', command: '', startedAt: NaN };
        this.step = new StepReader(header, options.offline);
    }
    read(raw, line) {
        const { marker, text } = line;
        const grouped = marker === 'header' && text.startsWith(GROUP);
        if (this.inEcho) {
            this.inEcho = marker !== 'group-end';
        }
        else if (grouped || (marker === 'header' && !this.pending?.grouped)) {
            this.flushPending();
            this.pending = { raw, grouped, lines: [line] };
        }
        else if (this.pending && marker !== 'cleanup' && marker !== 'failed') {
            this.addPending(line, this.pending);
        }
        else {
            this.flushPending();
            this.readOutput(raw, line);
        }
    }
    result() {
        this.flushPending();
        this.endStep(Infinity);
        return this.finder.result();
    }
    readOutput(raw, line) {
        const { marker, trimmed } = line;
        if (marker === 'start' || marker === 'cleanup') {
            this.startStep(marker === 'start' ? 'other' : marker, '', raw);
        }
        else if (this.afterTimer && trimmed.startsWith('$ ')) {
            this.startStep('other', trimmed.slice(2), raw);
        }
        if (trimmed !== '')
            this.afterTimer = marker === 'timer';
        this.step.read(line);
        if (marker === 'passed' || marker === 'failed')
            this.step.status ??= marker;
        if (marker === 'passed' || (marker === 'failed' && !line.annotation))
            this.startStep('script', '', raw);
        if (line.layout !== 'boilerplate')
            this.lastRaw = raw;
    }
    addPending(line, { raw, grouped, lines }) {
        const ended = line.marker === 'group-end';
        const isDetail = line.marker === 'header-detail' && !line.trimmed.endsWith(',');
        if (isDetail || (ended && lines.length === 1)) {
            this.pending = undefined;
            this.inEcho = grouped && !ended;
            const [first = '', ...script] = lines.map(({ text }) => text);
            const command = script.join('\n') || first.replace(/^\S*Run /, '');
            this.startStep(grouped && line.trimmed.startsWith('shell:') ? 'script' : 'other', command, raw);
        }
        else if (lines.push(line) > MAX_ECHO_LINES || ended) {
            this.flushPending();
        }
    }
    flushPending() {
        const lines = this.pending?.lines;
        if (!lines)
            return;
        this.pending = undefined;
        for (const line of lines)
            this.readOutput(this.lastRaw, line);
    }
    startStep(kind, command, raw) {
        const startedAt = timeOf(raw);
        this.endStep(startedAt);
        this.step = new StepReader({ kind, command, startedAt }, this.options.offline);
        this.lastRaw = raw;
    }
    endStep(nextStartedAt) {
        const { outcome, header, isEmpty } = this.step;
        const isCutOff = nextStartedAt === Infinity && header.kind === 'script' && !isEmpty;
        if (outcome === 'passed' && !isCutOff)
            return;
        this.finder.add({
            verdict: this.step.verdict(),
            failed: outcome === 'failed',
            startedAt: header.startedAt,
            lastLineAt: timeOf(this.lastRaw),
            nextStartedAt,
        });
    }
}
/** Also gives the name of the step that failed, if `steps` has one. */
async function classifySteps(bytes, options) {
    (0,memory/* keepHeapSmall */.p8)();
    const reader = new LogReader(options);
    for await (const batch of readLines(bytes)) {
        // Text copied from a terminal has trailing spaces, which would hide the runner's markers.
        const texts = batch.map((line) => withoutPrefix(line).trimEnd());
        matchLines(texts, options.rules).forEach((line, at) => reader.read(batch[at] ?? '', line));
    }
    const { verdict, step } = reader.result();
    return { ...(verdict ?? { ...unknownVerdict(), conclusive: false }), step };
}
/** Classifies one log, in linear time and constant memory. */
async function classifyLog(bytes, options) {
    return verdictOnly(await classifySteps(bytes, options));
}

;// CONCATENATED MODULE: ./build/classify/files.js






const STDIN = '-';
const REASONS = {
    ENOENT: 'the file does not exist',
    EISDIR: 'it is a directory. List the log files in it, one per line, in attempt order',
};
/** gzip, zip and zstd. GitHub's "Download log archive" gives a zip. */
const ARCHIVE = /^(?:1f8b08|504b0304|28b52ffd)/;
const unreadable = (file, reason) => new errors/* GuardError */.U$(`Cannot read the log ${(0,platform_text/* quote */.hD)(file)}: ${reason}.`);
async function* read(file, { stdin }) {
    let first = true;
    const stream = stdin && file === STDIN ? stdin() : (0,external_node_fs_.createReadStream)((0,paths/* resolveUserPath */.T8)(file));
    for await (const chunk of stream) {
        if (first && ARCHIVE.test(chunk.toString('hex', 0, 4))) {
            throw unreadable(file, 'it is compressed. Extract it first');
        }
        first = false;
        yield chunk;
    }
}
async function classifyFile(file, options) {
    try {
        return await classifyLog(read(file, options), options);
    }
    catch (error) {
        if (!(0,errors/* isSystemError */.Or)(error))
            throw error;
        throw unreadable(file, REASONS[(0,errors/* codeOf */.$N)(error) ?? ''] ?? (0,errors/* messageOf */.bD)(error));
    }
}
/** Classifies logs in attempt order. The first decides, since it may have caused the rest. */
async function classifyFiles(files, options) {
    if (options.stdin && files.indexOf(STDIN) !== files.lastIndexOf(STDIN)) {
        throw new errors/* UsageError */.eb('Standard input can be read only once, but "logs" has "-" twice.');
    }
    const attempts = [];
    for (const log of files)
        attempts.push({ log, ...(await classifyFile(log, options)) });
    if (!attempts[0])
        throw new errors/* UsageError */.eb('There is no log to classify.');
    return { ...verdictOnly(attempts[0]), attempts };
}

;// CONCATENATED MODULE: ./build/classify/ignore-jobs.js
// Matches jobs against the names in `ignore-jobs`.


/** Not the commas of a matrix job's name, `build (linux, x64)`. */
const LIST_COMMA = /\s*,\s*(?![^(]*\))/;
/** A name also matches its matrix jobs, `name (…)`, and a called workflow's jobs, `name / …`. */
function isIgnored(job, ignoreJobs) {
    return ignoreJobs.some((name) => {
        const pattern = name.split('*').map(escapeRegExp).join('.*');
        return new RegExp(`^${pattern}(?:$| \\(| / )`, 'i').test(job.name);
    });
}
/**
 * Warnings about lines that were probably meant as lists. They are not split, since "Build, test"
 * may name a job of another run, and must not excuse this run's "Build".
 */
function findCommaLists(jobs, ignoreJobs) {
    const matchesAny = (names) => jobs.some((job) => isIgnored(job, names));
    return ignoreJobs
        .filter((line) => !matchesAny([line]) && matchesAny(line.split(LIST_COMMA)))
        .map((line) => `"ignore-jobs" takes ${(0,platform_text/* quote */.hD)(line)} as one name, which matches no job. Put each name on its own line.`);
}

// EXTERNAL MODULE: ./build/platform/http/errors.js
var http_errors = __webpack_require__(81452);
// EXTERNAL MODULE: ./build/services/github/client.js
var client = __webpack_require__(27686);
// EXTERNAL MODULE: ./build/services/github/endpoints.js
var endpoints = __webpack_require__(54975);
;// CONCATENATED MODULE: ./build/classify/job.js
// Classifies one failed job, from its log and annotations.










const NO_LOG_STATUSES = [404, 410];
/** GitHub reports these, rather than a step, so they may never reach the log. */
const REPORTED_BY_GITHUB = ['runner-lost', 'timeout', 'disk-full'];
/** An account, fail-fast or a newer run. */
const NAMES_CANCELLER = /was cancell?ed (?:forcefully )?(?:by @|because )|higher priority waiting/;
async function classifyJobLog(job, { api, options }) {
    try {
        return await (0,endpoints/* readJobLog */.gM)(api, options.repository, job.id, (chunks) => classifySteps(chunks, { ...options, steps: job.steps }));
    }
    catch (error) {
        if (error instanceof http_errors/* HttpError */.j$ && NO_LOG_STATUSES.includes(error.status))
            return undefined;
        throw (0,client/* explainRefusal */.GC)(error, `read the log of ${(0,platform_text/* quote */.hD)(job.name)}`, 'actions: read');
    }
}
/** Undefined if the token may not read them. */
async function readAnnotations(job, { api, options, warnings }) {
    try {
        return await (0,endpoints/* listAnnotations */.x)(api, options.repository, job.id);
    }
    catch (error) {
        const action = 'read the annotations that report lost runners and timeouts';
        const explained = (0,client/* explainRefusal */.GC)(error, action, 'checks: read');
        if (explained === error)
            throw error;
        warnings.add((0,errors/* messageOf */.bD)(explained));
        return undefined;
    }
}
function classifyAnnotations(annotations, { options }) {
    const failures = annotations.filter(({ level }) => level === 'failure');
    return classifyLog([Buffer.from(failures.map(({ message }) => message).join('\n'))], options);
}
const hasFailedStep = ({ steps }) => steps.some(({ conclusion }) => conclusion === 'failure');
function failedBeforeCancellation({ steps }) {
    const first = steps.find(({ conclusion = '' }) => ['failure', 'cancelled'].includes(conclusion));
    return (first?.conclusion === 'failure' && steps.some(({ conclusion }) => conclusion === 'cancelled'));
}
const stepOf = (job, fromLog) => fromLog?.step ?? failedSteps(job.steps)[0]?.name ?? null;
async function classifyFailed(job, context) {
    const fromLog = await classifyJobLog(job, context);
    const step = stepOf(job, fromLog);
    // A log that was cut off can hold a harmless error, so a weaker verdict needs the annotations.
    const isStrong = fromLog?.infra || (fromLog?.conclusive && blamesCode(fromLog.category));
    // If a step failed on its own, whatever happened to the runner afterwards is not the cause.
    if (fromLog && (hasFailedStep(job) || isStrong))
        return { ...verdictOnly(fromLog), step };
    const annotations = await readAnnotations(job, context);
    const fromAnnotations = await classifyAnnotations(annotations ?? [], context);
    const isReported = REPORTED_BY_GITHUB.includes(fromAnnotations.category);
    const verdict = isReported ? fromAnnotations : (fromLog ?? fromAnnotations);
    const excerpt = joinExcerpts(fromLog?.excerpt ?? [], fromAnnotations.excerpt);
    return { ...verdictOnly(verdict), excerpt, step };
}
/** By fail-fast, by a person, by its timeout or with its runner. Its log is read only if need be. */
async function classifyCancelled(job, context) {
    let fromLog = hasFailedStep(job) ? await classifyJobLog(job, context) : undefined;
    const result = (verdict) => ({ ...verdictOnly(verdict), step: stepOf(job, fromLog) });
    // A step that was interrupted can be listed as failed too, so it needs a cause of its own.
    const hasOwnCause = fromLog?.conclusive && fromLog.category !== 'unknown';
    if (fromLog && !fromLog.infra && (hasOwnCause || failedBeforeCancellation(job))) {
        return result(fromLog);
    }
    const annotations = await readAnnotations(job, context);
    if (!annotations)
        return undefined;
    const fromAnnotations = await classifyAnnotations(annotations, context);
    if (REPORTED_BY_GITHUB.includes(fromAnnotations.category))
        return result(fromAnnotations);
    // A runner that is shut down may say so only in the log.
    if (!job.runnerName || annotations.some(({ message }) => NAMES_CANCELLER.test(message))) {
        return undefined;
    }
    fromLog ??= await classifyJobLog(job, context);
    return fromLog?.category === 'runner-lost' ? result(fromLog) : undefined;
}
/** Why a job failed, or undefined for one that was only cancelled. */
const classifyJob = (job, context) => job.conclusion === 'cancelled' ? classifyCancelled(job, context) : classifyFailed(job, context);

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
;// CONCATENATED MODULE: ./build/classify/run.js
// Classifies the failed jobs of a workflow run, from their logs and annotations.








const MAX_CONCURRENT_JOBS = 4;
const isUnsuccessful = ({ conclusion = '' }) => ['failure', 'timed_out', 'cancelled'].includes(conclusion);
/** One attempt's number, its jobs, and those that failed or were cancelled in it. */
async function readAttempt(api, options) {
    try {
        const run = await (0,endpoints/* getRun */.Mh)(api, options, options.attempt);
        const attempt = options.attempt ?? run.attempt;
        const isFromEarlierAttempt = ({ completedAt = Infinity }) => attempt > 1 && completedAt < (run.startedAt ?? 0);
        const all = await (0,endpoints/* listJobs */.N6)(api, options, attempt);
        const unsuccessful = all.filter((job) => isUnsuccessful(job) && !isFromEarlierAttempt(job));
        return { attempt, all, unsuccessful };
    }
    catch (error) {
        const { attempt, runId, repository } = options;
        const which = attempt === undefined ? '' : `attempt ${attempt} of `;
        throw (0,client/* explainRefusal */.GC)(error, `read ${which}run ${runId} of ${repository}`, 'actions: read');
    }
}
/** The job that prevents a rerun, or else the first. */
function decidingJob(jobs) {
    return (jobs.find(({ category }) => blamesCode(category)) ??
        jobs.find(({ category, infra }) => !infra && category !== 'unknown') ??
        jobs.find(({ infra }) => !infra) ??
        jobs[0]);
}
/** The run counts as an infrastructure failure only if it has failed jobs and all of them do. */
async function classifyRun(options, reporter) {
    const api = (0,client/* openGitHubApi */.II)(options.apiUrl, options.token, reporter, options.signal);
    const { attempt, all, unsuccessful } = await readAttempt(api, options);
    const warnings = new Set(findCommaLists(all, options.ignoreJobs));
    const verdicts = await (0,p_map/* default */.Ay)(unsuccessful, async (job, index) => {
        if (isIgnored(job, options.ignoreJobs)) {
            reporter.info(`Skipping ${(0,platform_text/* quote */.hD)(job.name)}, which matches "ignore-jobs".`);
            return [];
        }
        const verdict = await classifyJob(job, { api, options, warnings });
        reporter.progress(index / unsuccessful.length, 'of the failed jobs read');
        return verdict ? [{ job: job.name, url: job.url, ...verdict }] : [];
    }, { concurrency: MAX_CONCURRENT_JOBS });
    for (const message of warnings)
        reporter.warning(message);
    const jobs = verdicts.flat();
    const deciding = decidingJob(jobs);
    return {
        ...verdictOnly(deciding ?? unknownVerdict()),
        step: deciding?.step ?? null,
        attempt,
        jobs,
    };
}

;// CONCATENATED MODULE: ./build/classify/summary.js
const ADVICE = {
    'disk-full': 'The disk is full. Free up space, or use a runner with a larger disk.',
    'out-of-memory': 'The job ran out of memory. Run fewer processes at once, or use a larger runner.',
    network: 'A server could not be reached, or the connection was lost. A rerun may pass.',
    'rate-limit': 'A server rate-limited the requests. Wait before you rerun, or authenticate to it.',
    'runner-lost': 'The runner shut down or disconnected during the job. A rerun may pass.',
    'compile-error': 'The code does not build. A rerun will not help.',
    'test-failure': 'A test failed.',
    lint: 'A linter, formatter, spelling check or link checker found a problem.',
    environment: 'A tool, a package or a permission is missing. A rerun will not help.',
    timeout: 'A time limit was reached. The cause may be slow code or a slow machine.',
    unknown: 'No rule matched the failure.',
};
function advice({ category, infra }) {
    const offline = category === 'network' && !infra;
    return offline
        ? 'The build tried to use the network, but "offline" says that this machine has none.'
        : ADVICE[category];
}
function summarize(result) {
    if ('jobs' in result && result.jobs.length === 0) {
        return { title: `No failed job to classify in attempt ${result.attempt}` };
    }
    const cause = ({ category, firstError }) => [category, firstError ?? ''];
    const rows = 'jobs' in result
        ? result.jobs.map((each) => [each.job, each.step ?? '', ...cause(each)])
        : result.attempts.map((each) => [each.log, ...cause(each)]);
    const columns = [...('jobs' in result ? ['Job', 'Step'] : ['Log']), 'Category', 'First error'];
    return {
        title: `${result.category}: ${result.infra ? 'infrastructure' : 'not infrastructure'}`,
        paragraphs: [advice(result)],
        table: 'jobs' in result || rows.length > 1 ? { columns, rows } : undefined,
        excerpt: result.excerpt.join('\n'),
    };
}

;// CONCATENATED MODULE: ./build/classify/index.js












/***/ }),

/***/ 45689:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   S6: () => (/* binding */ MAX_CONFIG_SIZE),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   qC: () => (/* binding */ normalizeKeys)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99547);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38377);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34779);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(554);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74031);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92461);
// The one reader for the JSON and YAML that users write: pools and rules.








/** Its message is a clause that follows "Cannot read FILE: ". */
class ConfigError extends _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .GuardError */ .U$ {
}
/** Also the most that GitHub's contents API sends. */
const MAX_CONFIG_SIZE = _units_js__WEBPACK_IMPORTED_MODULE_6__/* .MiB */ .lv;
const STARTS_LIKE_JSON = /^\s*[[{]\s*["[\]{}]/;
const AT_LINE_START = /(?<=^[ \t]*)\/\//my;
const AFTER_SEPARATOR = /(?<![^\s,[{])/y;
const ANYWHERE = /(?:)/y;
/** The text of a local file. `ifMissing` is the advice for one that does not exist. */
function readConfigFile(file, ifMissing) {
    try {
        const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveUserPath */ .T8)(file);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (stats.isDirectory())
            throw new ConfigError('it is a directory, not a file');
        if (stats.size > MAX_CONFIG_SIZE)
            throw new ConfigError('it is larger than 1 MiB');
        return (0,_encoding_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (error) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' ? new ConfigError(`it does not exist. ${ifMissing}`) : error;
    }
}
/** Where a slash can start a comment, if anywhere. In YAML it may be part of a URL or a glob. */
function commentPosition(text, { freeText }) {
    if (!STARTS_LIKE_JSON.test(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.stripComments(text))) {
        return freeText ? AT_LINE_START : undefined;
    }
    const errors = [];
    jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse(text, errors);
    const isYaml = errors.some(({ error }) => jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.printParseErrorCode(error) === 'InvalidSymbol');
    if (!isYaml)
        return ANYWHERE;
    return freeText ? AT_LINE_START : AFTER_SEPARATOR;
}
/** Keeps the line breaks inside comments, so that errors name the right line. */
function removeComments(text, position) {
    const scanner = jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.createScanner(text);
    const kept = [];
    while (scanner.getPosition() < text.length) {
        scanner.scan();
        const start = scanner.getTokenOffset();
        const token = text.slice(start, scanner.getPosition());
        position.lastIndex = start;
        if (!/^\/[/*]/.test(token)) {
            kept.push(token);
        }
        else if (position.test(text)) {
            // YAML rejects a tab that is left alone on the line after a block of text.
            if (token.startsWith('//') && /^[ \t]+$/.test(kept.at(-1) ?? ''))
                kept.pop();
            kept.push(token.replace(/[^\n]+/g, ''));
        }
        else {
            kept.push('/');
            scanner.setPosition(start + 1);
        }
    }
    return kept.join('');
}
function describeSyntaxError({ code, message, pos, linePos }, text) {
    const line = linePos?.[0].line ?? 1;
    const rest = text.slice(pos[0]).split('\n', 1)[0] ?? '';
    if (code === 'DUPLICATE_KEY') {
        return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(rest.replace(/:.*|["']/g, ''))} is listed twice, again on line ${line}`;
    }
    if (code === 'MULTIPLE_DOCS') {
        return `a second YAML document starts on line ${line}, but only one is allowed`;
    }
    return `it is not valid JSON or YAML on line ${line}: ${message.replace(/ at line \d[^]*/, '')}`;
}
/** Parses YAML, or JSON with comments and trailing commas. A duplicate key is an error. */
function parseConfig(source, options = {}) {
    // Text pasted from a web page is often indented with no-break spaces.
    const spaced = source.replaceAll('\u00a0', ' ');
    const position = commentPosition(spaced, options);
    const text = position ? removeComments(spaced, position) : spaced;
    // Without its comments, JSON is YAML.
    const schema = options.freeText && { schema: 'failsafe' };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text, { ...schema, merge: true, logLevel: 'error' });
    if (document.errors[0])
        throw new ConfigError(describeSyntaxError(document.errors[0], text));
    (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .visit */ .YR)(document, {
        Scalar(_, node) {
            if (['number', 'boolean'].includes(typeof node.value))
                node.value = node.source;
        },
    });
    const { contents } = document;
    return {
        data: contents === null ? undefined : document.toJS(),
        isMultilineText: (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(contents) && /\n\s*\S/.test(text.slice(...contents.range.slice(0, 2))),
    };
}
/** For a mapping of keywords, whose case and surrounding spaces do not matter. */
const normalizeKeys = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.trim().toLowerCase(), value]));


/***/ }),

/***/ 38377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ decodeRaw),
/* harmony export */   Vn: () => (/* binding */ decodeStream),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
// Text is UTF-8 unless a byte-order mark says that it is UTF-16.

const BOM_LENGTH = 3;
/** Windows PowerShell appends UTF-16 to any file. Without its NULs, that reads as ASCII. */
const withoutNul = (text) => text.replaceAll('\0', '');
/** A file's text, with its line endings as they are. */
const decodeRaw = (bytes) => withoutNul((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes));
/** A file that a person wrote, with LF line endings. */
const decodeText = (bytes) => decodeRaw(bytes).replace(/\r\n?/g, '\n');
/** For text that is too large to hold whole. */
async function* decodeStream(bytes) {
    let decoder;
    let pending = Buffer.alloc(0);
    for await (const chunk of bytes) {
        pending = decoder ? chunk : Buffer.concat([pending, chunk]);
        if (!decoder && pending.length < BOM_LENGTH)
            continue;
        decoder ??= new _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(pending) ?? 'utf-8');
        yield withoutNul(decoder.decode(pending, { stream: true }));
    }
    yield decoder ? decoder.decode() : decodeRaw(pending);
}


/***/ }),

/***/ 27686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GC: () => (/* binding */ explainRefusal),
/* harmony export */   II: () => (/* binding */ openGitHubApi),
/* harmony export */   oX: () => (/* binding */ openGitHubApiWithoutRetries),
/* harmony export */   tT: () => (/* binding */ refusalAdvice),
/* harmony export */   yN: () => (/* binding */ GitHubApi)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_http_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40876);
/* harmony import */ var _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81452);
/* harmony import */ var _platform_http_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99216);
/* harmony import */ var _platform_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64078);





const PAGE_SIZE = 100;
const RETRIES = 5;
const IDLE_TIMEOUT = 30_000;
/** GitHub's REST API. It uses our own HTTP client, which can stream a response or return a redirect. */
class GitHubApi {
    http;
    apiUrl;
    token;
    /** The token's hourly quota as of the latest response, if the server reports one. */
    quota;
    clockAheadBy = 0;
    cachedLists = new Map();
    constructor(http, apiUrl, 
    /** Public repositories can be read without one. */
    token) {
        this.http = http;
        this.apiUrl = apiUrl;
        this.token = token;
    }
    /** The time, but never later than GitHub's, so that a fast clock makes nothing look older. */
    now() {
        return Date.now() - this.clockAheadBy;
    }
    /** `route` starts with a slash. An error status is thrown as an HttpError; see `explainRefusal`. */
    request(route, read, options = {}) {
        return this.http.request({ ...this.requestFor(route), ...options }, (response) => {
            this.readHeaders(response);
            return read(response);
        });
    }
    /** Never retried: a request whose response was lost may still have taken effect. */
    async post(route) {
        const response = await this.http.send({
            ...this.requestFor(route),
            method: 'POST',
            body: '{}',
        });
        this.readHeaders(response);
        response.discard();
    }
    /** The pages of a list. `field` holds the items, unless the response is an array. */
    async *pages(route, field, size = PAGE_SIZE) {
        for (let page = 1, count = 0;; page++) {
            const query = `${route.includes('?') ? '&' : '?'}per_page=${size}&page=${page}`;
            const { body, hasNext } = await this.request(route + query, async (response) => ({
                body: await response.json(),
                hasNext: String(response.headers.link).includes('rel="next"'),
            }));
            const found = field && (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(body) ? body[field] : body;
            if (!Array.isArray(found))
                throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a list.`);
            const items = found.filter(_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW);
            count += items.length;
            const total = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(body) ? Number(body.total_count) : NaN;
            const isLast = found.length === 0 || !(hasNext || count < total);
            yield { items, isLast };
            if (isLast)
                return;
        }
    }
    /** Every item of a paginated list. */
    async list(route, field) {
        const all = [];
        for await (const { items } of this.pages(route, field))
            all.push(...items);
        return all;
    }
    /** For a list that no longer changes. Only the first call costs quota. */
    async listCached(route) {
        const items = this.cachedLists.get(route) ?? (await this.list(route));
        this.cachedLists.set(route, items);
        return items;
    }
    requestFor(route) {
        const headers = {
            accept: 'application/vnd.github+json',
            'x-github-api-version': '2022-11-28',
            ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
        };
        return { url: new URL(this.apiUrl + route), headers };
    }
    readHeaders({ headers }) {
        const remaining = Number(headers['x-ratelimit-remaining']);
        const resetsAt = new Date(Number(headers['x-ratelimit-reset']) * 1000);
        if (!Number.isNaN(remaining + resetsAt.getTime()))
            this.quota = { remaining, resetsAt };
        // The header is rounded down to a second.
        const serverTime = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asTime */ .GU)(headers.date);
        if (serverTime)
            this.clockAheadBy = Math.max(0, Date.now() - serverTime - 1000);
    }
}
/** What to do about a 401, 403 or 404 from a route that needs `permission`. */
function refusalAdvice(status, permission) {
    const needs = `"github-token" needs the permission "${permission}"`;
    const advice = {
        401: '"github-token" is invalid or has expired',
        403: needs,
        404: `it does not exist, or ${needs} on that repository`,
    };
    return advice[status];
}
/** Turns a 401, 403 or 404 into advice that names the permission. Other errors pass unchanged. */
function explainRefusal(error, action, permission) {
    if (!(error instanceof _platform_http_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$))
        return error;
    const remedy = refusalAdvice(error.status, permission);
    return remedy ? new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`Cannot ${action} (HTTP ${error.status}): ${remedy}.`) : error;
}
/** For a step that has no inputs for retries and timeouts. */
function openGitHubApi(apiUrl, token, reporter, signal) {
    const http = new _platform_http_client_js__WEBPACK_IMPORTED_MODULE_1__/* .HttpClient */ .Q({ retries: RETRIES, idleTimeout: IDLE_TIMEOUT, reporter, signal });
    return new GitHubApi(http, apiUrl, token);
}
/** For a caller with a deadline of its own: each request is sent once, and nothing is logged. */
function openGitHubApiWithoutRetries(apiUrl, token, signal) {
    const sendOnce = (outgoing) => (0,_platform_http_request_js__WEBPACK_IMPORTED_MODULE_3__/* .send */ .tN)(outgoing, { idleTimeout: IDLE_TIMEOUT, signal });
    const request = async (outgoing, read) => read(await sendOnce(outgoing));
    return new GitHubApi({ request, send: sendOnce }, apiUrl, token);
}


/***/ }),

/***/ 54975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ rerunFailedJobs),
/* harmony export */   Mh: () => (/* binding */ getRun),
/* harmony export */   N6: () => (/* binding */ listJobs),
/* harmony export */   Qb: () => (/* binding */ getDefaultBranch),
/* harmony export */   Su: () => (/* binding */ cancelRun),
/* harmony export */   YE: () => (/* binding */ listRunPages),
/* harmony export */   _P: () => (/* binding */ getFileContent),
/* harmony export */   gM: () => (/* binding */ readJobLog),
/* harmony export */   rI: () => (/* binding */ forceCancelRun),
/* harmony export */   x: () => (/* binding */ listAnnotations)
/* harmony export */ });
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _platform_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64078);
// Typed calls for workflow runs, their jobs, and a repository's files. Times are in milliseconds.


function runRoute({ repository, runId }, attempt) {
    const route = `/repos/${repository}/actions/runs/${runId}`;
    return attempt === undefined ? route : `${route}/attempts/${attempt}`;
}
function parseRun(run, { repository, runId }) {
    const nameOf = (value) => ((0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) ? (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value.full_name) : undefined);
    const headRepository = nameOf(run.head_repository);
    // The name that was asked for can differ in case, or be a former one.
    const home = nameOf(run.repository) ?? repository;
    return {
        repository,
        runId,
        workflowId: Number(run.workflow_id),
        event: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.event),
        branch: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.head_branch),
        commit: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.head_sha),
        headRepository,
        fromFork: headRepository?.toLowerCase() !== home.toLowerCase(),
        attempt: Number(run.run_attempt) || 1,
        status: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.status),
        conclusion: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(run.conclusion),
        createdAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(run.created_at),
        startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(run.run_started_at),
        updatedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(run.updated_at),
    };
}
/** One attempt of a run, by default the latest. */
async function getRun(api, run, attempt) {
    const route = runRoute(run, attempt);
    const body = await api.request(route, (response) => response.json());
    if (!(0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(body)) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a workflow run.`);
    }
    return parseRun(body, run);
}
/** A workflow's runs, the most recently created first. `workflow` is a file name or an ID. */
async function* listRunPages(api, { repository, workflow }, { created, ...filter } = {}, pageSize) {
    const query = new URLSearchParams({ exclude_pull_requests: 'true' });
    for (const [name, value] of Object.entries(filter))
        if (value)
            query.set(name, value);
    if (created) {
        const format = (time) => new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
        const { from, to } = created;
        query.set('created', to ? `${format(from)}..${format(to)}` : `>=${format(from)}`);
    }
    const route = `/repos/${repository}/actions/workflows/${encodeURIComponent(workflow)}/runs`;
    const pages = api.pages(`${route}?${query.toString()}`, 'workflow_runs', pageSize);
    for await (const { items, isLast } of pages) {
        yield {
            runs: items.map((run) => parseRun(run, { repository, runId: Number(run.id) })),
            isLast,
        };
    }
}
// These three act on whichever attempt is the latest when the request arrives.
const rerunFailedJobs = (api, run) => api.post(`${runRoute(run)}/rerun-failed-jobs`);
const cancelRun = (api, run) => api.post(`${runRoute(run)}/cancel`);
/** Also stops the jobs that `always()` keeps through a cancellation. */
const forceCancelRun = (api, run) => api.post(`${runRoute(run)}/force-cancel`);
function parseJob(job) {
    const steps = Array.isArray(job.steps) ? job.steps.filter(_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW) : [];
    return {
        id: Number(job.id),
        name: String(job.name),
        url: String(job.html_url),
        status: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.status),
        conclusion: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.conclusion),
        labels: Array.isArray(job.labels) ? job.labels.map(String) : [],
        runnerName: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.runner_name),
        runnerGroup: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(job.runner_group_name),
        createdAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.created_at),
        startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.started_at),
        completedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(job.completed_at),
        steps: steps.map((step) => ({
            name: String(step.name),
            conclusion: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(step.conclusion),
            startedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(step.started_at),
            completedAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(step.completed_at),
        })),
    };
}
/** A job that was not rerun is also listed in later attempts, with its original times. */
async function listJobs(api, run, attempt) {
    return (await api.list(`${runRoute(run, attempt)}/jobs`, 'jobs')).map(parseJob);
}
/** `read` is called again, from the start, if the download is retried. */
function readJobLog(api, repository, jobId, read) {
    const route = `/repos/${repository}/actions/jobs/${jobId}/logs`;
    return api.request(route, (response) => read(response.chunks()));
}
/** Of a job that has finished. Needs the permission `checks: read`. */
async function listAnnotations(api, repository, jobId) {
    // A job's id is also the id of its check run.
    const annotations = await api.listCached(`/repos/${repository}/check-runs/${jobId}/annotations`);
    return annotations.map(({ annotation_level: level, message }) => ({
        level: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(level),
        message: String(message),
    }));
}
async function getDefaultBranch(api, repository) {
    const route = `/repos/${repository}`;
    const body = await api.request(route, (response) => response.json());
    const branch = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(body) ? (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(body.default_branch) : undefined;
    if (!branch)
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`GitHub's response for ${route} is not a repository.`);
    return branch;
}
/** Undefined for anything but a file of at most `maxSize`. GitHub sends no more than 1 MiB. */
async function getFileContent(api, { repository, ref, path }, maxSize) {
    const query = ref === undefined ? '' : `?ref=${encodeURIComponent(ref)}`;
    const route = `/repos/${repository}/contents/${encodeURIComponent(path)}${query}`;
    const body = await api.request(route, (response) => response.json());
    const { content, size } = (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(body) ? body : {};
    if (typeof content !== 'string' || Number(size) > maxSize)
        return undefined;
    return Buffer.from(content, 'base64');
}


/***/ })

};
