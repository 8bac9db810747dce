export const id = 6949;
export const ids = [6949];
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

/***/ 62198:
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
  Id: () => (/* reexport */ formatAttemptEnd),
  YK: () => (/* reexport */ formatAttemptRecap),
  NC: () => (/* reexport */ formatAttemptStart),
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
const blamesCode = (category) => category === 'compile-error' || category === 'test-failure';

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
;// CONCATENATED MODULE: ./build/classify/rules/rule.js
/** How much a line says about why a build stopped, strongest first. */
const WEIGHTS = [
    // The code is wrong, whatever else happened: a compiler diagnostic or a failed assertion.
    'proof',
    // A limit was reached, which explains the failures around it.
    'limit',
    // A fatal failure, possibly caused by a limit.
    'failure',
    // An error that a build can recover from, so the last one counts.
    'error',
    // A consequence of any of the above. It decides only if nothing stronger matched.
    'symptom',
];

;// CONCATENATED MODULE: ./build/classify/findings.js


const MAX_LINES = 3;
/** A build that prints this many more lines has survived an outage. Stack traces are shorter. */
const SURVIVED_AFTER = 300;
/** If the log ends within this many lines of a warning, that warning is the cause. */
const ENDED_WITHIN = 3;
const isTransient = (category) => category === 'network' || category === 'rate-limit';
function compare(a, b) {
    const strength = ({ rule, tentative }) => tentative ? WEIGHTS.length : WEIGHTS.indexOf(rule.weight);
    if (strength(a) !== strength(b))
        return strength(a) - strength(b);
    return a.rule.weight === 'error' ? b.last - a.last : a.first - b.first;
}
/** The findings of one attempt. Memory use does not grow with the log. */
class Findings {
    /** The last line that looked like an error but matched no rule. */
    otherErrorAt = 0;
    all = [];
    has(test) {
        return this.all.some(test);
    }
    add(rule, line, at, tentative) {
        if (!isInfra(rule.category) && rule.weight !== 'symptom')
            this.forgetSurvived(isInfra, at);
        let finding = this.all.find((each) => each.rule === rule && each.tentative === tentative);
        if (!finding)
            this.all.push((finding = { rule, lines: [], first: at, last: at, tentative }));
        // Much earlier lines belong to a different failure.
        if (rule.weight === 'error' && at - finding.last > SURVIVED_AFTER)
            finding.lines = [];
        if (finding.lines.length < MAX_LINES && !finding.lines.includes(line))
            finding.lines.push(line);
        finding.last = at;
    }
    /** Drops the findings in these categories that began after line `since`. */
    forget(test, since = 0) {
        if (this.all.length === 0)
            return;
        this.all = this.all.filter(({ rule, first }) => !test(rule.category) || first <= since);
    }
    /** The attempt failed for a reason that matches no rule and is not an outage. */
    forgetOutagesAndWarnings() {
        this.all = this.all.filter(({ rule, tentative }) => !tentative && !isInfra(rule.category));
    }
    /** A retry follows, so the outages so far may not be fatal. */
    markOutagesTentative() {
        const outages = this.all.filter(({ rule, tentative }) => isTransient(rule.category) && !tentative);
        this.all = this.all.filter((old) => !(old.tentative && outages.some((o) => o.rule === old.rule)));
        for (const finding of outages)
            finding.tentative = true;
    }
    /** Treats recent tentative findings as real errors. */
    confirm(test, at) {
        for (const { rule, lines, last, tentative } of [...this.all]) {
            if (!tentative || !test(rule.category) || at - last > SURVIVED_AFTER)
                continue;
            for (const line of lines)
                this.add(rule, line, at, false);
        }
    }
    /** The finding that best explains an attempt that ended at line `end`. */
    strongest(end) {
        this.forgetSurvived(isTransient, end);
        const endsTheLog = (at) => end - at <= ENDED_WITHIN && at > this.otherErrorAt;
        const candidates = this.all.filter(({ tentative, last }) => !tentative || endsTheLog(last));
        const [best] = candidates.sort(compare);
        if (best?.rule.category !== 'network')
            return best;
        // A server that rate-limits a client often goes on to drop its connections.
        const limit = candidates.find(({ rule }) => rule.category === 'rate-limit');
        return limit?.tentative === best.tentative ? limit : best;
    }
    forgetSurvived(test, now) {
        this.all = this.all.filter(({ rule, last }) => !test(rule.category) || now - last <= SURVIVED_AFTER);
    }
}
/** If the log ends within this many lines of "attempt 3 failed", that attempt was the last. */
const LOOP_ENDED_WITHIN = 3;
/** Tracks a script's own retry loop, whose attempts have no reliable start and end lines. */
class ScriptRetries {
    findings;
    /** A retry started after a failure that was not an outage, so later outages are side effects. */
    followsOwnFailure = false;
    first;
    lastFailedAt = -Infinity;
    constructor(findings) {
        this.findings = findings;
    }
    /** Records a retry. `afterError` is true if an error that matches no rule came before it. */
    retry(afterError) {
        const { findings } = this;
        if (!findings.has(({ rule }) => isTransient(rule.category))) {
            this.followsOwnFailure ||=
                afterError || findings.has(({ rule, tentative }) => !tentative && !isInfra(rule.category));
        }
        findings.markOutagesTentative();
    }
    firstFailed(at, afterError) {
        const cause = this.findings.strongest(at);
        if (cause?.tentative === false)
            this.first ??= { ...cause, lines: [...cause.lines] };
        this.retry(afterError);
    }
    laterFailed(at) {
        this.lastFailedAt = at;
    }
    /** Attempt 1's cause, if the log shows that the loop never got past it. */
    firstCause(end) {
        const failedSince = this.findings.has(({ last }) => last > this.lastFailedAt);
        return end - this.lastFailedAt <= LOOP_ENDED_WITHIN && !failedSince ? this.first : undefined;
    }
}

// EXTERNAL MODULE: ./node_modules/@eslint-community/regexpp/index.mjs
var regexpp = __webpack_require__(91895);
;// CONCATENATED MODULE: ./build/classify/pattern-index.js
// Matches hundreds of patterns quickly. Each pattern is reduced to literal keywords, one pass over
// a line finds the keywords in it, and only the patterns with such a keyword are run.

/** Expanding further would cost more in index size than it saves in pattern runs. */
const MAX_EXPANSIONS = 40;
const MAX_KEYWORD_LENGTH = 16;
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
            return [''];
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
        if (!longer)
            choices.push(run, keywordsOfElement(element));
        run = longer ?? own ?? [''];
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
    if (keywords.length === 0)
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
    /** The sorted indexes of the groups that have a keyword in `line`. */
    find(line) {
        const { symbols, next, width } = this;
        let found;
        for (let at = 0, row = 0; at < line.length; at++) {
            row = next[row + (symbols[line.charCodeAt(at) & 0xff] ?? 0)] ?? 0;
            if (row >= 0)
                continue;
            row = -row;
            found ??= [];
            for (const group of this.outputs[row / width] ?? NONE)
                if (!found.includes(group))
                    found.push(group);
        }
        return found?.sort((a, b) => a - b) ?? NONE;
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
        this.entries = owners.flatMap((owner) => owner.patterns.map((pattern) => ({ owner, pattern })));
        this.finder = new KeywordFinder(this.entries.map(({ pattern }) => keywordsOf(pattern)));
    }
    /** The owners of the patterns that match, in the order in which they were given. */
    matches(line) {
        const owners = [];
        for (const position of this.finder.find(line)) {
            const entry = this.entries[position];
            if (entry?.pattern.test(line))
                owners.push(entry.owner);
        }
        return owners;
    }
}

;// CONCATENATED MODULE: ./build/classify/rules/context.js
const contextRules = [
    {
        kind: 'test-passed',
        patterns: [
            /^[✓✔√] |^PASS[: ]|--- PASS: |\bPASSED(?: +\[ *\d+%\])?$|\] PASSED \S|\.\.\. ?(?:ok|OK|PASS|passed)$|^ok \d|^ok {2}\s/,
            /\[ {7}OK \]|\.{3} +Passed +[\d.]+ sec|test result: ok|Failures: 0, Errors: 0|^=+ \d+ passed/,
        ],
        samples: ['✓ reports No space left on device (3 ms)', '[       OK ] Mesh.Area (0 ms)'],
    },
    {
        kind: 'test-started',
        patterns: [
            /^=== RUN |\[ RUN {6}\]|^Start +\d+: |^# Subtest: |^=+ test session starts|^running \d+ tests?$|^Test project |T E S T S$|^TAP version /,
        ],
        samples: ['[ RUN      ] Mesh.Area'],
    },
    {
        kind: 'code-error',
        patterns: [
            /^(?:Uncaught )?(?:Key|Type|Value|Attribute|Name|Index|ZeroDivision|Reference|Range|Recursion|UnboundLocal)Error: (?!fetch failed|terminated)/,
            /java\.lang\.(?:NullPointer|ClassCast|IllegalArgument|\w{0,6}IndexOutOfBounds)Exception|System\.NullReferenceException/,
            /^panic: runtime error|(?<!command: )Segmentation fault|on a `None` value|^index out of bounds|Fortran runtime error/,
            /\d problems? \([1-9]\d* errors?|^Found [1-9]\d* errors?|would be reformatted|Code style issues found|^Diff in \S|^- hook id: /,
            /\((?:NoMethodError|NameError|ArgumentError|TypeError|KeyError)\)$|unbound variable|\^-* SC\d{4}|\.py:\d+:\d+: [A-Z]{1,3}\d{3} |code should be clang-formatted/,
        ],
        samples: [
            "KeyError: 'version'",
            'Exception in thread "main" java.lang.NullPointerException',
            'Segmentation fault (core dumped)',
            '✖ 2 problems (2 errors, 0 warnings)',
            'deploy.sh: line 4: TARGET: unbound variable',
        ],
    },
    {
        kind: 'download-succeeded',
        patterns: [
            /Successfully (?:installed|downloaded|pulled)|\b(?:added|Installed) \d+ packages|Downloaded newer image/,
            /\bsaved \[\d+|^Setting up \S+ \(|^Resolving deltas: 100%|^HEAD is now at|BUILD SUCCESS|^Finished .{1,60}target\(s\)/,
            /(?:succeeded|ok|downloaded|fetched) (?:on|after) (?:attempt|retry|try|\d)|^\S+\.(?:t?gz|zip|xz|zst|whl|deb): OK$|Command completed after \d+ attempt|^Compiling \S+ v\d/i,
            /^-- Build files have been written|\(from versions: \d|^Build succeeded|^-- Downloading\.\.\. done/,
        ],
        samples: [
            'Successfully installed numpy-2.1.0',
            'Setting up ninja-build (1.11.1-2) ...',
            'Command completed after 2 attempt(s).',
            '-- Build files have been written to: /work/build',
        ],
    },
    {
        kind: 'fetch-failed',
        patterns: [
            /Failed to (?:fetch|download)|failed to get `|spurious network error|fatal: unable to access|^Err:\d|\bRetry\(total=|FetchError|npm (?:error|ERR!) code ECONN/i,
            /Could not (?:transfer|GET|HEAD|get resource|fetch)|\/@v\/|error NU1301|Error response from daemon: (?:Get|Head)|Could not install packages|Conda\w+Error/,
        ],
        samples: [
            'E: Failed to fetch http://localhost:3142/a.deb',
            "Could not GET 'http://localhost:8081/a.pom'",
        ],
    },
    {
        kind: 'continued',
        patterns: [
            /(?:^|[,;:.(-] ?)(?:continuing|carrying on|moving on|proceeding|going on)\b(?! (?:download|in \d))/i,
            /[,;:.(] ?(?:skipping|ignor(?:ed|ing))(?: it| the \w+)?[.)]*$|\((?:optional|non-?fatal|not fatal|best.effort)\)|building (?:without|from (?:source|scratch))/i,
        ],
        samples: ['No room for the cache, continuing', 'Coverage upload failed (non-fatal)'],
    },
    {
        kind: 'gave-up',
        patterns: [
            /Some index files failed to download|Unable to fetch some archives|\(0 (?:tries|retries) (?:remaining|left)\)/,
            /\bgiving up\b|(?:failed|aborting) after \d+ (?:attempts|retries|tries)|Final attempt failed|\ball (?:\d+ )?(?:attempts|retries|tries) (?:have )?(?:failed|exhausted)|no (?:attempts|retries) left/i,
            /Failed to download (?:archive|action) .{1,400} after \d+ attempts/,
            /failed to (?:get|download) `.{1,100}`|Max retries exceeded|error NU1301|Could not install packages due to/,
        ],
        samples: [
            'E: Unable to fetch some archives, maybe run apt-get update',
            'Download failed after 3 attempts',
            "Failed to download archive 'https://example.com/a.tar.gz' after 3 attempts.",
            'error: failed to get `widgets` as a dependency of package `app v0.1.0`',
        ],
    },
    {
        kind: 'later-attempt-failed',
        patterns: [
            /\b(?:attempt|try) #?[2-9](?:(?: of |\/)\d+)?:? (?:failed|ended with|exited with|timed out|unsuccessful)/i,
        ],
        samples: ['Attempt 3 of 3 failed'],
    },
    {
        kind: 'next-attempt',
        patterns: [
            /\b(?:attempt|try) #?1(?:(?: of |\/)\d+)?:? (?:failed|ended with|exited with|timed out|unsuccessful)|\battempt[ :#]{1,2}2\b|\btry #?2(?: of |\/)\d/i,
        ],
        samples: ['=== Attempt 2/3 ==='],
    },
    {
        kind: 'retrying',
        patterns: [
            /\bretrying\b|will (?:retry|try again)|\btrying again\b|\bretry in \d|Back off [\d.]+ seconds/i,
            /falling back to|trying (?:the )?(?:next|other|another) (?:mirror|source|url)/i,
        ],
        samples: ['Waiting 14 seconds before trying again', 'Falling back to the mirror'],
    },
    {
        kind: 'error',
        patterns: [/(?:error|fatal|panic|exception)[:\]]|^(?:error|fatal) |\bERR! |npm error /i],
        samples: ['ValueError: the mesh has no points'],
    },
];
/** Lines that are never evidence. */
const noise = {
    patterns: [
        // ci-guard's HTTP client, before it retries
        /\. Retrying in .{1,20} \(\d+ of \d+\)\.$/,
        // Commands as a shell or a build tool echoes them
        /^\++ \S|^\$ \S|^\[command\]|^(?:#\d+ \[.{1,60}\] |Step \d+\/\d+ : )RUN |^echo /,
        // Source code beside a diagnostic or in a trace
        /^>? ?\d+ \|(?: |$)|^> {3,}\S|^(?:raise|except|catch|throw|if|with|def|return|assert)[ (].{0,300}[:;){]$/,
        // A configure script's probes, which are meant to fail
        /\bconftest\.(?:c|cpp|f)\b|^checking (?:for|whether) |^-- (?:Could NOT find|Looking for|Performing Test)/,
        /\(ignored\)$|^(?:SKIPPED|XFAIL)\b/,
        // A commit's subject
        /^(?:HEAD is now at |Previous HEAD position was )?(?=\d*[a-f])[\da-f]{7,12} [A-Za-z(]/,
    ],
    samples: [
        'example.com answered HTTP 502 Bad Gateway. Retrying in 200ms (1 of 5).',
        '+ grep -q "No space left on device" build.log',
        '41 |   die("out of memory");',
        'conftest.c:9:10: fatal error: zlib.h: No such file or directory',
        'rm: cannot remove a.o: Permission denied (ignored)',
        'HEAD is now at 1a2b3c4 Report no space left on device',
    ],
};
/** Lines that can mention an outage without reporting one. */
const quotation = {
    patterns: [
        // A test's name
        /^[✕✗✖×●○▶] (?!Failed to|Download)|^=== (?:RUN|CONT|PAUSE)|--- (?:FAIL|SKIP): |\[ RUN +\]|^not ok |^\S+ > .{1,300} FAILED$/,
        /::\w+\[.{0,200}\](?: FAILED|$)|^_{3,} .{1,300} _{3,}$|^\d+\) .{0,200}\b(?:should|when|handles)\b/,
        // A test's expected value or simulated error
        /^(?:E +|[-+] )?(?:Expected|Received|Actual|Input|Regex|want|got|left|right)\b[\w ]{0,20}:|\b(?:expected|want(?:ed)?):? (?:error |to \w+ )?["'`]/i,
        /\b(?:simulat(?:ed|ing)|injected|mock(?:ed)?|fake)\b (?:\w+ )?(?:error|failure|fault|disk|network|out)|side_effect|pytest\.raises/i,
        // A compiler that repeats the source
        /:\d+:\d+: (?:error|warning|note): (?:.{0,200}['"‘]|#error|static.assert)|undefined (?:reference|symbol)|error TS[12]\d{3}|\.go:\d+:\d+: (?:cannot use|undefined)/,
        // Advice and guesses
        /\b(?:if you|may have|might have|possibly|probably|could be|can happen|check for|to avoid|to prevent|in case of)\b.{0,150}(?:memory|space|rate.limit|network)/i,
        // Source code, settings and the titles of suites
        /^(?:"""|\/\/ |# +(?:got|expected|Failed test|`)|@\w|(?:const |let |var )?[\w.]+ :?= (?!Unknown|Unavailable)|(?:throw|raise|return|assert|self\.assert\w+|it|test|describe|printf?)[ (])/,
        /^(?:when|should|handles|returns|reports|retries|throws) |^\w+: \[[^\]]*\]$|" [!=]= "|Sanitizer: /,
        // A diff, search results, a changelog, or the title of a check
        /^[-+](?!bash|sh:)[A-Za-z]|^\S+\.(?:md|rst|adoc):\d+:|^\S+:\d+:\s*(?:return |throw |raise )?[\w.]+!?\("|^[*-] (?:fix|add|handle|avoid|report|retry)/i,
        /^(?:Checking|Testing|Looking|Scanning|Searching) (?!out \S+$|connectivity)[^:]{0,80}(?:memory|space|rate.limit|refused|reset)/,
        // Prose about an error message
        /(?:left on device|out of memory|connection refused|reset by peer|too many requests)['"`]? (?:errors? )?(?:was|is|should|must|not|message|path|case)\b/i,
        /\b(?:expected|expects|should)\b[^:]{0,80}(?:no space|disk full|out.of.memory|ENOSPC|\b429|\b50[23]|connection re)/i,
    ],
    samples: [
        '✕ gives up when there is no space left on device (4 ms)',
        '____ test_write[No space left on device] ____',
        'Expected substring: "Connection reset by peer"',
        'injected error: no space left on device',
        'io.c:7:3: warning: unused string "out of memory"',
        'LINK : warning: check for insufficient disk space or an invalid path',
        'disk.fail_with = OSError(28, "No space left on device")',
        'when there is no space left on device',
        '-error: no space left on device',
        'Checking for out of memory kills: none',
        'out of memory was not reported',
        'the client should give up on HTTP 429',
    ],
};
/** Warnings, after which the tool continues. */
const warning = {
    patterns: [
        /^(?:\S{1,40} ){0,3}(?:##)?[[(]?(?:warn(?:ing)?|debug|notice)\b|level=(?:warn|info|debug)/i,
        /^(?:W: |Ign:|Err:\d)|\bnon-?fatal\b|\bignoring\b|falling back|Failed to (?:save|restore)(?: cache|:)/i,
    ],
    samples: [
        'warning: spurious network error (2 tries remaining): Timeout was reached',
        'W: Failed to fetch http://example.com/InRelease  Connection timed out',
    ],
};
/** Lines that only repeat another program's failure. */
const wrapper = {
    patterns: [
        /exit(?:ed with)? (?:code|status)|non-zero (?:exit|code)|\*\*\* .{0,300}Error \d+|subcommand failed/i,
        /custom container implementation failed|failed to run script step|The operation was cancell?ed/,
    ],
    samples: [
        'Error: Process completed with exit code 137.',
        'Error: Executing the custom container implementation failed.',
    ],
};

;// CONCATENATED MODULE: ./build/classify/rules/code.js
const compilerRules = [
    {
        // gcc, clang, javac, swiftc, protoc and mypy share this form.
        name: 'diagnostic',
        category: 'compile-error',
        weight: 'proof',
        patterns: [
            /\.\w{1,8}:\d+(?::\d+)?: (?:fatal )?error: (?!-\[|error (?:writing|closing)|cannot (?:open|read|write))/,
            /all warnings being treated as errors|error: .{1,300}\[-Werror[,=\]]/,
        ],
        samples: [
            "src/mesh.c:41:9: error: 'count' undeclared (first use in this function)",
            'App.java:12: error: cannot find symbol',
            'cc1: all warnings being treated as errors',
        ],
    },
    {
        name: 'microsoft-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        patterns: [
            /\berror (?:C[2-7]\d{3}|CS(?!0006|0016|2012)\d{4}|FS\d{4}|BC\d{5}|CA\d{4})\b/,
            /\berror TS(?!5033)\d{4,5}\b|\bTS[12]\d{3}: /,
        ],
        samples: [
            "mesh.cpp(41,9): error C2065: 'count': undeclared identifier",
            "src/app.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.",
        ],
    },
    {
        name: 'fortran-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        patterns: [
            /(?<!Fatal )\bError: .{0,300} at \(1\)/,
            /\(\d+\): (?:catastrophic )?error(?: #\d+)?: |\b(?:NVFORTRAN|PGF90|F90)-[SF]-\d/,
        ],
        samples: [
            "Error: Symbol 'n' at (1) has no IMPLICIT type",
            'grid.f90(18): error #6404: This name does not have a type.',
        ],
    },
    {
        name: 'rust-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        patterns: [
            /\berror\[E(?!0463|0786)\d{4}\]/,
            /^error: (?:expected |unexpected closing|cannot find (?:macro|attribute|derive)|unused |mismatched )/,
            /implied by `-D warnings`/,
        ],
        samples: [
            'error[E0308]: mismatched types',
            'error: expected `;`, found `let`',
            '= note: `-D unused-imports` implied by `-D warnings`',
        ],
    },
    {
        name: 'go-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        patterns: [/\.go:\d+:\d+: (?!\S+@v\d|missing go\.sum|no required module|reading )/],
        samples: ['./main.go:14:2: undefined: render'],
    },
    {
        name: 'jvm-diagnostic',
        category: 'compile-error',
        weight: 'proof',
        patterns: [
            /(?:ERROR\]|Error:) .{1,400}\.(?:java|kt):\[\d+,\d+\]|\[error\] .{1,400}\.scala:\d+/,
            /(?:^|\s)e: \S{1,400}\.kts?:/,
        ],
        samples: [
            '[ERROR] /work/src/App.java:[12,8] cannot find symbol',
            'e: file:///work/src/App.kt:12:8 Unresolved reference: render',
        ],
    },
    {
        name: 'link-error',
        category: 'compile-error',
        weight: 'proof',
        patterns: [
            /undefined reference to|multiple definition of|Undefined symbols for architecture|symbol\(s\) not found/,
            /error: (?:undefined|duplicate) symbol|\bduplicate symbols? (?:'|for)|error LNK(?:2001|2005|2019|2038|1120|1169)/,
            /relocation (?:truncated to fit|\S+ against)|DSO missing from command line/,
            /will not fit in region|region `\S+' overflowed|ld(?:\.\w+)?: .{0,200}(?:undefined|duplicate) symbol/,
        ],
        samples: [
            "main.c:(.text+0x1a): undefined reference to `render'",
            'main.obj : error LNK2019: unresolved external symbol render referenced in function main',
            'mesh.o: relocation R_X86_64_32 against `.rodata` can not be used; recompile with -fPIC',
            "ld: region `FLASH' overflowed by 412 bytes",
        ],
    },
    {
        name: 'source-rejected',
        category: 'compile-error',
        weight: 'proof',
        patterns: [
            /(?:^(?:E +)?|Sorry: |\] )(?:Syntax|Indentation|Tab)Error: (?!.{0,200}JSON)|Error compiling Cython file|Parse error: +syntax/,
            /Module not found: (?:Error: )?Can't resolve|Rollup failed to resolve import|^Type error: |Module parse failed/,
            /error C1083: Cannot open include|\.dart:\d+:\d+: Error: |\(CompileError\)/,
            /\[ERROR\] (?:Could not resolve "|Expected |Unexpected )|Transform failed with \d|\berror (?:NG|RZ|XA|SA|IDE)\d{3,4}|error C1(?:0(?:04|10|21|75)|189)\b/,
            /import cycle not allowed|syntax error near unexpected token|: Syntax error: |\bParserError: /,
            // Assemblers, parser generators, and Ruby, Perl, Lua, R, Haskell and OCaml
            /\.(?:[sScdly]|cc|cpp|asm|nim)(?::\d+|\([\d, ]+\)):? Error: (?!can't (?:open|write|close))|\.[ly]y?:\d+[\d.-]*: (?:error|unrecognized|bad )/,
            /\(SyntaxError\)$|:\d+: syntax error|syntax error at \S+ line \d|had compilation errors|aborted due to compilation errors|^luac?[\d.]*: \S+:\d+: .{1,200} near /,
            /Error in parse\(|\.hs:[\d:(),-]+ error|^Error: (?:Unbound (?:value|module)|This expression has type|Syntax error)|\.proto:\d+:\d+: (?!warning)/,
        ],
        samples: [
            'IndentationError: unexpected indent',
            "Module not found: Error: Can't resolve './render' in '/work/src'",
            "mesh.cpp(1,10): fatal error C1083: Cannot open include file: 'mesh.h'",
            '✘ [ERROR] Could not resolve "./render"',
            "build.sh: line 9: syntax error near unexpected token `fi'",
            "start.s:4: Error: operand size mismatch for `mov'",
            'syntax error at lib/Mesh.pm line 9, near "}"',
            'Error: Unbound value render',
        ],
    },
    {
        name: 'compilation-failed',
        category: 'compile-error',
        weight: 'symptom',
        patterns: [
            /error: could not compile|error: linking with|error: aborting due to|\berror\[E\d{4}\]/i,
            /internal compiler error|ld returned \d+ exit status|linker command failed|error (?:LNK|C|CS)\d{4}|\bld(?:\.\w+)?: (?:error|cannot find|library)/,
            /compilation (?:terminated|aborted|error|failure|failed)|Failed to compile|\[build failed\]|\d errors? generated/i,
            /Execution failed for task '\S*:compile|Fatal Error: .{0,200}module|: (?:fatal )?error: unrecognized command/,
            /Unknown CMake command|Parse error\. +(?:Expected|Function missing)|Cannot find source file|\*\*\* (?:missing separator|No rule to make target)|missing and no known rule to make it|ninja: error: \S+:\d+:/,
            /failed to parse manifest|Non-parseable POM|Could not compile (?:build|settings) file|Script compilation error|dockerfile parse error|\*\* BUILD FAILED/i,
            /meson\.build:\d+:\d+: ERROR|(?:Build|Transform) failed with \d+ error|compiled with \d+ errors?|error during build|\[!\] .{0,40}(?:Rollup|Syntax)Error|^! (?:LaTeX Error|Undefined control)/,
            /unclosed delimiter|^f951: (?:Fatal )?Error|function main is undeclared|Module build failed|warnings found and -Werror|^CMake Error at \S*CMakeLists\.txt:\d+ \((?:add_|target_|set|if|install)|\d +root stylesheet/,
        ],
        samples: [
            'error: could not compile `widgets` (lib) due to 1 previous error',
            'collect2: error: ld returned 1 exit status',
            '[ERROR] COMPILATION ERROR :',
            "Fatal Error: Cannot open module file 'grid.mod' for reading at (1)",
            "make: *** No rule to make target 'mesh.c', needed by 'mesh.o'.  Stop.",
            'error: failed to parse manifest at `/work/Cargo.toml`',
            'webpack 5.90.0 compiled with 2 errors in 812 ms',
            'error: warnings found and -Werror specified',
        ],
    },
];
const testRules = [
    {
        name: 'failed-comparison',
        category: 'test-failure',
        weight: 'proof',
        patterns: [
            /\bAssertion(?:Failed)?Error(?::| \[|$)|ComparisonFailure|^E +assert |Failed: DID NOT RAISE/,
            /\bexpect\(.{1,80}\)\.(?:not\.|resolves\.|rejects\.)*to[A-Z]\w+\((?:expected|\.\.\.\w+)?\)(?: \/\/.{0,40})?$/,
            /(?<!static )assertion (?:`.{1,40}` )?failed[:\s]|Assertion [`'].{1,300}' failed/,
            /Expected equality of these values|Error: +Not equal:|Assert\.\w+(?:\(\) Failure| failed)/,
            /expected:? ?<.{0,300}> but was|XCTAssert\w* failed|Failed asserting that/,
            /^expected:? ["'`].{0,500} to (?:match|eq|equal|include|be|contain)\b/i,
            /_test\.go:\d+: .{0,400}\b(?:want(?:ed)?|expected)\b|^(?:REQUIRE|CHECK)\w*\( .{1,300} \)$|ERROR: (?:REQUIRE|CHECK)\w*\( |^Value of: |^But was: |Error: +(?:Should |An error is expected|Error message not equal)/,
            // A bug in the code, whatever else the test logged
            /^E +(?:Key|Type|Attribute|Name|Index|ZeroDivision|UnboundLocal)Error: /,
            /^Failed example:$|\berror: in ".{1,200}": (?:check|critical check) |:FAIL: Expected |^Expected .{1,300} to (?:be|equal|contain|throw)\b|#\s+expected: |\(Minitest::Assertion\)|ASSERT:expected/,
            // The error came from a mock
            /unittest\/mock\.py(?:", line \d+, in _execute_mock_call|:\d+: (?:\w+Error|in _execute))/,
        ],
        samples: [
            'E       assert 3 == 4',
            'expect(received).toBe(expected) // Object.is equality',
            'assertion `left == right` failed: sizes differ',
            'Assert.Equal() Failure: Values differ',
            'expected: <3> but was: <4>',
            'expected "Connection refused" to match /200 OK/',
            'mesh_test.go:20: Area() = 3, want 4',
            "E   KeyError: 'size'",
            'Failed example:',
            '/usr/lib/python3.12/unittest/mock.py:1198: OSError',
        ],
    },
    {
        name: 'failed-test',
        category: 'test-failure',
        weight: 'failure',
        patterns: [
            /\bFAILED \S+::|::\S+ FAILED\b|^(?:FAIL|ERROR): test\w* \(|^=+ FAILURES =+$/,
            /(?:---|===) FAIL: |^FAIL\s+\S+\s+[\d.]+s$|^Error Trace:|\[FAIL(?:ED)?\] |WARNING: DATA RACE/,
            /\bFAIL +(?:\S+ +)?\S+\.(?:test|spec)\.\w+|^[✕✗] |^● .{1,300} › |^not ok \d+ (?!.{0,300}# TODO)/,
            /\btest \S+ \.\.\. FAILED|^---- \S+ stdout ----|^FAIL \[ *[\d.]+s\]|thread '\S+::\S+'.{0,12} panicked at/,
            /\[ {2}FAILED {2}\]|\*\*\*(?:Failed|Exception)|^\d+ - \S+ \((?:Failed|SEGFAULT|Subprocess aborted)\)|:\d+: (?:Failure|FAILED:)$/,
            /<<< (?:FAILURE|ERROR)!|^\S+ > .{1,300} FAILED$|^Failed \S{1,400} \[[\d<]|\[FAIL\]$/,
            /^Failure\/Error:|^rspec \.\/|Test Case '.{1,300}' failed|^FAIL: \S|#\s+Failed test/,
            /(?:ERROR|WARNING): (?:Address|Leak|Thread|Memory)Sanitizer/,
        ],
        samples: [
            'FAILED tests/test_mesh.py::test_area - ValueError: no points',
            '--- FAIL: TestRender (0.01s)',
            'FAIL src/render.test.ts',
            'test mesh::area ... FAILED',
            '[  FAILED  ] Mesh.Area (3 ms)',
            'MeshTest > computesArea() FAILED',
            'rspec ./spec/mesh_spec.rb:12 # Mesh has an area',
            '==412==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020',
        ],
    },
    {
        name: 'test-totals',
        category: 'test-failure',
        weight: 'failure',
        patterns: [
            /\b[1-9]\d* failed(?:, | \| |; )\d+ (?:passed|total|skipped)|\b[1-9]\d* failed.{0,80} in [\d.]+s|^[1-9]\d* (?:failing|failed)$/,
            /test result: FAILED|FAILED \((?:failures|errors)=|The following tests FAILED|\b[1-9]\d* tests? failed\b/,
            /Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])|There (?:are test failures|were failing tests)|tests completed, \d+ failed/,
            /Failed! +- Failed: +[1-9]|\d examples, [1-9]\d* failure|assertions, (?:[1-9]\d* failures|0 failures, [1-9])|\*\* TEST FAILED|^[#ℹ] (?:fail|FAIL:) +[1-9]/,
            /^Tests? (?:Files|Suites)?:? +[1-9]\d* failed|\d tests?, [1-9]\d* failures?|\*\*\* [1-9]\d* failures? (?:is|are) detected|^Result: FAIL|\[ FAIL [1-9]\d* \||^FAILURES!|[1-9]\d* fails? locally|^Fail: +[1-9]/,
            /\*\*\*Test Failed\*\*\*|\d specs?, [1-9]\d* failures?|\d Tests [1-9]\d* Failures|Checks: \d+, Failures: [1-9]|\d scenarios? \([1-9]\d* failed|^Failed [1-9]\d*\/\d+ (?:sub)?test|Tests: \d+, Assertions: \d+, (?:Errors|Failures)|^\d+\/\d+ .{1,200} FAIL +[\d.]+s/,
        ],
        samples: [
            'Tests:       1 failed, 41 passed, 42 total',
            '88% tests passed, 1 tests failed out of 8',
            '[ERROR] Tests run: 12, Failures: 1, Errors: 0, Skipped: 0',
            'Failed!  - Failed:     2, Passed:    40, Skipped:     0, Total:    42',
            'Test Files  1 failed (1)',
            '12 specs, 1 failure',
        ],
    },
    {
        name: 'tests-did-not-pass',
        category: 'test-failure',
        weight: 'symptom',
        patterns: [
            /Errors while running CTest|error: test failed|Test (?:suite|Run) failed|ERROR (?:collecting|at setup of)/i,
            /Execution failed for task '\S*:test|Some tests failed/,
            /forked VM terminated without|Interrupted: \d+ errors? during collection|Process 'Gradle Test Executor \d+' finished with|Test host process crashed/,
            /^E {3,}(?!ModuleNotFound|Import|Syntax|Indentation)[\w.]+(?:Error|Exception):|^ERROR \S+::\S/,
            /SUMMARY: \w+Sanitizer|ERROR SUMMARY: [1-9]|\b[Tt]ests? failed(?::(?! 0)|[.!]?$)(?<!\b(?:0|no) tests? failed.?)|^Test(?:ing)? .{1,200}\.\.\. ?FAIL|^FAIL(?:ED)?\s+[\w/.-]+$/,
        ],
        samples: [
            'Errors while running CTest',
            "Execution failed for task ':app:test'.",
            '[ERROR] The forked VM terminated without properly saying goodbye.',
            'E   ValueError: no points',
            'SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior a.c:3:5',
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/environment.js
/** Errors that look like machine or network problems, but that a rerun would not fix. */
const lookalikeRules = [
    {
        name: 'other-limit',
        category: 'environment',
        weight: 'failure',
        patterns: [
            /limit for number of file watchers|inotify.{0,100}(?:no space left|limit reached)/i,
            /Too many open files|unable to create (?:new )?native thread|storage quota has been hit/i,
        ],
        samples: [
            'Error: ENOSPC: System limit for number of file watchers reached',
            'java.lang.OutOfMemoryError: unable to create native thread',
        ],
    },
    {
        name: 'untrusted-certificate',
        category: 'environment',
        weight: 'failure',
        patterns: [
            /certificate[ _]verif(?:y|ication)[ _]failed|SSL certificate problem|self[- ]signed certificate(?: in|$)/i,
            /x509: certificate|PKIX path (?:building|validation) failed|invalid peer certificate/,
            /unable to get local issuer certificate|certificate has expired|set NODE_EXTRA_CA_CERTS/,
        ],
        samples: [
            'curl: (60) SSL certificate problem: unable to get local issuer certificate',
            'tls: failed to verify certificate: x509: certificate signed by unknown authority',
        ],
    },
    {
        name: 'local-service',
        category: 'environment',
        weight: 'error',
        patterns: [
            /connect to the Docker daemon|docker daemon is not running|Address already in use|\bEADDRINUSE\b|dial unix /i,
        ],
        samples: ['Cannot connect to the Docker daemon at unix:///var/run/docker.sock.'],
    },
    {
        // For a package manager, localhost is a mirror or a proxy, not a server that the job starts.
        name: 'own-server',
        category: 'environment',
        weight: 'error',
        unlessFetching: true,
        patterns: [
            /(?:ECONNREFUSED|ECONNRESET|connect to|connection to(?: the)?(?: server)?(?: at)?|dial tcp|host=)[ '"/]{0,3}(?:localhost|127\.0\.0\.1|\[?::1|0\.0\.0\.0)/i,
            /Connection refused: (?:\w+: )?(?:localhost|\/?127\.0\.0\.1)|server running (?:locally|on host "(?:localhost|127))/,
            /(?:\/\/|tcp |->|\()(?:localhost|127\.0\.0\.1|\[::1\]):(?!53\b)\d.{0,200}(?:refused|reset|EOF|i\/o timeout)/,
        ],
        samples: [
            'Error: connect ECONNREFUSED 127.0.0.1:5432',
            'java.net.ConnectException: Connection refused: localhost/127.0.0.1:6379',
            'Get "http://localhost:8080/health": EOF',
        ],
    },
];
const environmentRules = [
    {
        name: 'no-permission',
        category: 'environment',
        weight: 'error',
        patterns: [
            /permission denied|Operation not permitted|Access (?:is|to the path .{1,300} is) denied|Read-only file system/i,
            /\bcode E(?:ACCES|PERM|40[13]|NEEDAUTH)\b|detected dubious ownership|a password is required/,
            /Resource not accessible by|Bad credentials|Authentication failed|could not read Username|Permission to \S+ denied/,
            /\b40[13]\)?:? {1,2}\(?(?:Client Error: )?(?:Unauthorized|Forbidden)|(?:returned error|status code|HTTP error):? 40[13]\b/i,
            /pull access denied|access to the resource is denied|unauthorized: |denied: (?:permission|installation)|\bAccessDenied/,
            /Host key verification failed|Unable to locate credentials|Could not load credentials|Input required and not supplied/,
            /Username and password required|github-token"? (?:needs the permission|is invalid)|\bNO_PUBKEY\b/,
            /are you root\?|must be run as root|requires (?:superuser|root) privilege|Unauthorized(?:Access)?Exception|running scripts is disabled|terminal prompts disabled/,
            /no basic auth credentials|authentication required|insufficient_scope|ExpiredToken|InvalidAccessKeyId|is forbidden: User|must be logged in to|No signing certificate|is not signed\.$/,
            /Please tell me who you are|No secret key|(?:environment variable|secret) \S+ (?:is not set|must be set|is required|is missing)|: [A-Z][A-Z_]{3,40}(?: is not set| must be set| is required|: parameter (?:null or )?not set)/,
        ],
        samples: [
            './build.sh: Permission denied',
            'npm error code E401',
            'HttpError: Resource not accessible by integration',
            'fatal: unable to access https://example.com/a.git: The requested URL returned error: 403',
            'Error response from daemon: pull access denied for acme/base',
            'Error: Input required and not supplied: token',
            'Error: Username and password required',
            'E: Unable to lock the administration directory, are you root?',
            'Error from server (Forbidden): pods is forbidden: User "ci" cannot list them',
            'deploy.sh: line 3: DEPLOY_KEY: parameter null or not set',
        ],
    },
    {
        name: 'wrong-toolchain',
        category: 'environment',
        weight: 'error',
        patterns: [
            /version [`'](?:GLIBC|GLIBCXX|CXXABI)_[\d.]+' not found|exec format error|bad interpreter|Bad CPU type/i,
            /UnsupportedClassVersionError|Unsupported class file major version|invalid (?:source|target) release/,
            /release version \d+ not supported|requires (?:Java|JVM|rustc|go|at least JVM) |JAVA_HOME is (?:not|set to an invalid)/,
            /error (?:NETSDK1045|NETSDK1147|MSB8020|MSB8036|MSB3644|MSB4019)|compatible \.NET SDK was not found|must install or update \.NET/,
            /engine "node" is incompatible|(?:ERR!|error) code EBADENGINE|requires a different Python|externally-managed-environment/,
            /CMake [\d.]+ or higher is required|Compatibility with CMake < [\d.]+ has been removed/,
            /(?:xcrun|xcodebuild|xcode-select): error: (?:SDK|unable to|Unable to find|invalid active|tool )/,
            /Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required|SDK location not found|(?:could not|Unable to) find any (?:instance of )?Visual Studio/i,
            /version .{1,60} was not found (?:for|in the local cache)|Unable to find Node version|toolchain '.{1,80}' is not installed/,
            /have a source distribution or wheel|not a supported wheel on this platform|\bcode EBADPLATFORM|No interpreter found for/,
            /requires Python ?[>=<]|is not supported by the following package|cannot be built because it requires|lock file version \d+ requires|feature `edition\d+` is required/,
            /No matching toolchains found|Cannot find a Java installation|target may not be installed|compiled against a different Node|\bERR_OSSL_EVP_UNSUPPORTED|ERR_PNPM_UNSUPPORTED_ENGINE/,
            /unable to find a build program|could not find CMAKE_ROOT|Could not find (?:the )?compiler (?:set|specified) in|created by a different version of GNU Fortran|driver version is insufficient/i,
            /requires (?:Ruby|PHP|perl|meson) version|Your Ruby version is|Perl v[\d.]+ required|class file has wrong version|toolchain not available|Meson version is \S+ but project requires|\d or (?:later|newer|higher) is required|(?:Python|Node(?:\.js)?|Java|Go) [>=v ]{0,3}[\d.]+\+? is required/i,
        ],
        samples: [
            "node: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by node)",
            'error: invalid target release: 21',
            'go: go.mod requires go >= 1.24 (running go 1.22.1; GOTOOLCHAIN=local)',
            'Sdk.targets(166,5): error NETSDK1045: The current .NET SDK does not support .NET 10.0.',
            'error: externally-managed-environment',
            'CMake 3.28 or higher is required.  You are running version 3.22.1',
            'xcrun: error: SDK "iphoneos" cannot be located',
            'error: Microsoft Visual C++ 14.0 or greater is required.',
            "The version '3.7' with architecture 'arm64' was not found for macOS 15.",
            'ERROR: widgets-1.0-cp39-win_amd64.whl is not a supported wheel on this platform.',
            'error: feature `edition2024` is required',
            '= note: the `wasm32-unknown-unknown` target may not be installed',
            'CMake Error: CMake was unable to find a build program corresponding to "Ninja".',
            'Your Ruby version is 3.1.2, but your Gemfile specified 3.3.0',
        ],
    },
    {
        name: 'missing-dependency',
        category: 'environment',
        weight: 'error',
        patterns: [
            /Could NOT find \S+.{0,20}\(missing|Could not find a package configuration file|No CMAKE_\w+_COMPILER could be found/,
            /CMAKE_\w+ (?:is )?not set|is not able to compile a simple test|configure: error: /,
            /not found in the pkg-config search path|No package '.{1,80}' found|, required by '.{1,80}', not found|ERROR: (?:Dependency|Program) .{1,80} not found/,
            /error while loading shared libraries|cannot open shared object file|Library not loaded: |DLL load failed/,
            /linker `.{1,80}` not found|Could not find directory of OpenSSL|Could not find `protoc`|Unable to find libclang/,
            /Could not get lock \/var|Unable to acquire the dpkg|Lmod has detected the following error|(?:sbatch|salloc): error: /,
            /^E +ModuleNotFoundError|pg_config executable not found|required packages? w(?:as|ere) not found|The system library `.{1,80}` required by/,
            /Unable to locate a modulefile|cannot open display|Missing X server|Found no NVIDIA driver/,
            // Headers and libraries that come in a package
            /[ '](?:(?:Python|zlib|bzlib|lzma|ffi|jni|mpi|omp|hdf5|sqlite3|libpq-fe|mysql|gmp|png|yaml|cuda_runtime)\.h|(?:openssl|boost|curl|libxml|X11|GL|gtk|Eigen|sys|linux)\/[\w./]+)'?:? (?:No such file|file not found)/,
            /cannot find -l\w|library not found for -l|ld: library '\S+' not found|unable to find library -l|dependency problems prevent/,
        ],
        samples: [
            'Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)',
            'configure: error: C compiler cannot create executables',
            'meson.build:9:0: ERROR: Dependency "glib-2.0" not found, tried pkgconfig',
            './app: error while loading shared libraries: libssl.so.1.1',
            'error: linker `cc` not found',
            'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812',
            'Error: pg_config executable not found.',
            "ERROR: Unable to locate a modulefile for 'gcc/14'",
            'fast.c:1:10: fatal error: Python.h: No such file or directory',
            '/usr/bin/ld: cannot find -lssl: No such file or directory',
        ],
    },
    {
        name: 'not-on-the-server',
        category: 'environment',
        weight: 'error',
        patterns: [
            /\b404\)?:? {1,2}\(?(?:Client Error: )?Not Found|(?:returned error|status code|HTTP error|HTTP response):? 404\b/i,
            /\bcode (?:E404|ETARGET|ERESOLVE)\b|manifest unknown|manifest for \S+ not found|no matching manifest for/,
            /Repository not found|couldn't find remote ref|does not have a Release file|Unable to resolve action/,
            /\b410 Gone|unknown revision |Remote branch \S+ not found|repository '\S+' not found|Artifact not found for name|no matching package named|ERR_PNPM_(?:FETCH_404|NO_MATCHING_VERSION)/,
        ],
        samples: [
            'E: Failed to fetch http://example.com/a.deb  404  Not Found',
            'npm error code ETARGET',
            'remote: Repository not found.',
            'go: example.com/lib@v9.9.9: invalid version: unknown revision v9.9.9',
        ],
    },
    {
        name: 'stale-lock-file',
        category: 'environment',
        weight: 'symptom',
        patterns: [
            /Missing: \S+ from lock file|can only install (?:packages when|with an existing)|ERR_PNPM_OUTDATED_LOCKFILE|lock ?file .{0,200}needs to be updated|lockfile would have been modified/,
            /missing go\.sum entry|no required module provides|updates to go\.mod needed|changed significantly since poetry\.lock|DO NOT MATCH THE HASHES/,
        ],
        samples: [
            'npm error Missing: widgets@2.1.0 from lock file',
            'go: updates to go.mod needed; to update it:',
        ],
    },
    {
        name: 'no-such-package',
        category: 'environment',
        weight: 'symptom',
        confirms: ['network', 'rate-limit'],
        patterns: [
            /No matching distribution found|Could not find a version that satisfies|ResolutionImpossible/,
            /Unable to locate package|has no installation candidate|unmet dependencies|unable to select packages/,
            /No solution found when resolving|PackagesNotFoundError|failed to select a version for|version solving failed/,
            /Could not find artifact|Could not resolve all (?:files|dependencies|artifacts)|error NU110[123]/,
            /No match for argument|nothing provides |No available formula|Could not find (?:a valid )?gem |UnsatisfiableError|Could not solve for environment|was not found in the package registry|Plugin \[id: .{1,200} was not found/,
        ],
        samples: [
            'ERROR: No matching distribution found for widgets==9.9',
            'E: Unable to locate package libwidget-dev',
            'error: failed to select a version for the requirement `widgets = "^9"`',
            'app.csproj : error NU1101: Unable to find package Widgets.',
            'No match for argument: widget-devel',
        ],
    },
    {
        name: 'missing-tool',
        category: 'environment',
        weight: 'symptom',
        patterns: [
            /command not found|\bsh: (?:line )?(?:\d+: )?\S+: not found|: \d+: \S+: not found/i,
            /is not recognized as (?:an internal|the name|a name)|executable file not found|Unable to locate executable file/,
            /\bspawn \S+ ENOENT|Cannot run program|\b(?:env|make(?:\[\d+\])?): \S+: No such file or directory/,
            /No module named|Error: Cannot find (?:module|package) '[^./]|there is no package called/,
            /Executable doesn't exist at|error: no such (?:sub)?command|command '\S+' failed: No such file/,
            /gyp ERR! find |is not (?:installed|in (?:the |your )?PATH)|not found (?:in|on) (?:the |your |\$)?PATH/i,
            /(?:could not|couldn't|can't|cannot|unable to) (?:find|locate) .{0,60}(?:executable|compiler|binary|interpreter|installation|toolchain)/i,
            /Can't locate \S+ in @INC|cannot load such file --|Could not find or load main class|ClassNotFoundException|\bERR_MODULE_NOT_FOUND\b.{0,40}package/,
            /cannot execute(?: binary file|: required file)|: line \d+: (?:\S*\/bin\/\S+|exec: \S+): (?:No such file|not found)|cannot execute '\S+': exec|could not determine executable to run|Failed to spawn: |No such file or directory - \w+ \(Errno/,
            /FileNotFoundError: .{0,40}No such file or directory: '[a-z][\w+-]*'$|Missing script: |No virtual environment found|No compiler is provided|component, is not applicable/,
        ],
        samples: [
            'build.sh: line 4: ninja: command not found',
            "'cmake' is not recognized as an internal or external command,",
            "/usr/bin/env: 'python': No such file or directory",
            "ModuleNotFoundError: No module named 'numpy'",
            'error: no such command: `nextest`',
            'gyp ERR! find Python',
            'error: could not find a Rust compiler',
            "Can't locate JSON/XS.pm in @INC",
            './tool: cannot execute binary file',
            "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'",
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
/** Whether a line is the recap of a failed attempt. An error that it quotes is not a new one. */
const isAttemptRecap = (line) => RECAP_LINE.test(line);

;// CONCATENATED MODULE: ./build/classify/rules/machine.js
// Rules for the machine and its limits: disk, memory, lost runners and timeouts.

const machineRules = [
    {
        name: 'no-space',
        category: 'disk-full',
        weight: 'limit',
        patterns: [
            /no space left on (?:the )?device|dis[ck] quota exceeded/i,
            /\b(?:code|errno|error):? '?(?:ENOSPC|EDQUOT)\b(?!: System limit)/i,
            /(?:not enough|insufficient) (?:free )?(?:disk space|space (?:on|in|available)|storage space)/i,
            /(?:n't|not) have enough (?:free |disk )+space|more space needed on the/i,
            /(?<!running )out of disk ?space|No usable temporary directory found/i,
            /\b(?:disk|file ?system) (?:is )?full\b(?!\?|[ -]\w)|\bERROR_DISK_FULL\b|0x80070070/i,
            /low on resource: ephemeral-storage|ephemeral local storage usage exceeds|\[DiskPressure\]/,
            /\(os error (?:28|112|122)\)|(?:write|truncate|open).{0,200}errno[=:] ?28\b|\[(?:Errno 28|WinError 112)\]/,
            /needs \d+[KMG]B (?:more space )?on the \S+ filesystem|\bENOSPC: no |kind: StorageFull|no free space left/i,
        ],
        samples: [
            'tar: sdk/lib/libcore.a: Cannot write: No space left on device',
            'npm error code ENOSPC',
            'System.IO.IOException: There is not enough space on the disk.',
            'Not enough disk space on this runner: 2 GiB is free, and 20 GiB is needed.',
            "E: You don't have enough free space in /var/cache/apt/archives/.",
            "fatal: sha1 file '.git/index.lock' write error. Out of disk space",
            'sqlite3.OperationalError: database or disk is full',
            'The node was low on resource: ephemeral-storage.',
            'ld: write() failed, errno=28',
            'installing package gcc needs 80MB on the / filesystem',
        ],
    },
    {
        name: 'disk-nearly-full',
        category: 'disk-full',
        weight: 'symptom',
        patterns: [
            /running out of disk space.{0,120}Free space left: \d{1,2} MB/,
            /tar: .{0,300}Wrote only \d+ of \d+ bytes|write error \(disk full\?\)|OSError: \d+ requested and \d+ written/,
        ],
        samples: [
            'You are running out of disk space. The runner will stop. Free space left: 0 MB',
            'tar: sdk.tar: Wrote only 4096 of 10240 bytes',
        ],
    },
    {
        name: 'allocation-failed',
        category: 'out-of-memory',
        weight: 'limit',
        patterns: [
            /\bout of memory\b(?! (?:errors?|issues?|handl|test|condition|situation))/i,
            /(?:cannot|can't|could not|couldn't|unable to|failed to) allocate (?:enough )?memory(?! in static TLS)/i,
            /(?:not enough|insufficient) (?:free |physical )?memory|memory exhausted/i,
            /OutOfMemory(?:Error|Exception)(?::|'? was thrown| \(|$)(?!.{0,20}(?:unable to create|Requested array size))/,
            /\b(?:_Array)?MemoryError(?::(?!.{0,40} [PE]iB)|$)|std::bad_alloc(?:'|$)/,
            /memory allocation of \d{1,14} bytes failed|cannot allocate vector of size/,
            /\bcode:? '?ENOMEM\b|\b(?:spawn|fork) ENOMEM\b|ERR_WORKER_OUT_OF_MEMORY/,
            /paging file is too small|error (?:C1060|C1076|C1002|C3859|LNK1102)\b/,
            /GC overhead limit exceeded|JVM garbage collector is thrashing|[:\]] Java heap space|^> Java heap/,
            /Could not reserve enough space for .{0,20}object heap/,
            /\(os error (?:12|1455)\)|\[WinError 1455\]|"std::bad_alloc"|: bad allocation|Allowed memory size of \d+ bytes exhausted|NoMemoryError/,
            /Unable to allocate [\d.]+ [MGT]iB|Allocation would exceed memory limit|Error allocating \d{1,14} bytes|\bxm?(?:re)?alloc: cannot allocate|insufficient virtual memory/,
            /Fatal (?:process|JavaScript) OOM|JVM heap space is exhausted|^> Metaspace$|unable to allocate \d+ bytes for|memory allocation (?:failed|failure)/i,
            /Array buffer allocation failed|runtime: cannot allocate|Cannot reserve \d+ bytes of direct|Failed to reserve virtual memory|CUBLAS_STATUS_ALLOC_FAILED/,
        ],
        samples: [
            'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory',
            'bash: fork: Cannot allocate memory',
            'Not enough memory on this runner: it has 4 GiB, and 16 GiB is needed.',
            'java.lang.OutOfMemoryError: Metaspace',
            "terminate called after throwing an instance of 'std::bad_alloc'",
            'memory allocation of 2147483648 bytes failed',
            'Error: spawn ENOMEM',
            'mesh.cpp(88): fatal error C1060: compiler is out of heap space',
            'Gradle build daemon has been stopped: since the JVM garbage collector is thrashing',
            'Could not reserve enough space for 4194304KB object heap',
            'PHP Fatal error: Allowed memory size of 134217728 bytes exhausted',
            'forrtl: severe (41): insufficient virtual memory',
            'Expiring Daemon because JVM heap space is exhausted',
            'RangeError: Array buffer allocation failed',
        ],
    },
    {
        name: 'oom-killer',
        category: 'out-of-memory',
        weight: 'limit',
        patterns: [
            /\bOOM ?Killed\b(?!"?\s?[:=] ?false)|oom[-_]kill(?: event|:constraint)|invoked oom-killer/i,
            /killed by the OOM|low on resource: memory|\bOUT_OF_ME(?:MORY\b|\+)|TERM_MEMLIMIT/,
            /exceeded (?:job |step |its |the )?memory limit(?! at some point)/i,
        ],
        samples: [
            'slurmstepd: error: Detected 1 oom_kill event in StepId=5120.batch.',
            'The node was low on resource: memory.',
            'slurmstepd: error: Exceeded job memory limit',
        ],
    },
    {
        // A bare "Killed" or exit code 137 has many causes. Only the OOM killer targets a compiler.
        name: 'compiler-killed',
        category: 'out-of-memory',
        weight: 'limit',
        patterns: [
            /Killed signal terminated program|internal compiler error: Killed/,
            /\bld terminated with signal 9|unable to execute command: Killed/,
            /(?:rustc|rustdoc)\b.{0,2000}\(signal: 9, SIGKILL|^[^`]{0,2000}--crate-.{0,2000}signal: 9, SIGKILL/,
            /\/(?:compile|link): signal: killed|died due to signal 9 \(Kill signal\)/,
            /\bKilled \(program \w|(?:cc1plus|cc1|f951|lto1|cicc|ptxas)\b.{0,40}(?:signal 9|Killed)|clang.{0,60}failed due to signal.{0,40}Killed/,
        ],
        samples: [
            'c++: fatal error: Killed signal terminated program cc1plus',
            'collect2: fatal error: ld terminated with signal 9 [Killed]',
            "process didn't exit successfully: `rustc --crate-name big` (signal: 9, SIGKILL: kill)",
            'go build example.com/app: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed',
            'nvcc error : cicc was ended by signal 9',
        ],
    },
    {
        name: 'runner-gone',
        category: 'runner-lost',
        weight: 'failure',
        confirms: ['disk-full'],
        patterns: [
            /lost communication with the server|(?:runner|agent) has received a shutdown signal/i,
            /was not acquired by Runner|repeatedly failed to be acquired/i,
            /hosted runner encountered an error|encountered an internal error when running your job/,
            /We stopped hearing from agent|received an abandon|request from the remote provider/,
            /Agent went offline during the build|Cannot contact .{1,200}(?:ChannelClosed|was offline)/,
        ],
        samples: [
            'The self-hosted runner: east-7 lost communication with the server.',
            'The job was not acquired by Runner of type hosted even after multiple attempts',
            'The hosted runner encountered an error while running your job. (Error Type: Disconnect).',
            'We stopped hearing from agent pool-3. Verify the agent machine is running.',
            'Agent went offline during the build',
        ],
    },
    {
        name: 'node-gone',
        category: 'runner-lost',
        weight: 'failure',
        patterns: [
            /DUE TO (?:NODE FAILURE|PREEMPTION)|\bNODE_FAIL\b|srun: error: Node failure/,
            /imminent node shutdown|\bpod\b.{0,100} (?:was|has been) (?:evicted|preempted)/i,
            /Job failed \(system failure\).{0,200}(?:not found|disrupted|terminated)/,
            /spot (?:instance )?interruption (?:notice|detected|received)|instance was preempted/i,
            /\bjob (?:was |has been )?preempted|\(node failure\)|TERM_PREEMPT|\bNodeLost\b|deleted by (?:the )?taint manager/i,
            /The node was (?:shut down|drained)|Evicted pod: |(?:Reason|Status): +(?:Evicted|Preempting|NodeShutdown)\b|TerminationByKubelet|EvictionByEvictionAPI|Preempted by (?:a )?pod/,
            /Host EC2 \(instance \S+\) terminated|Your Spot Task was interrupted|ORTE has lost communication|Agent was removed/,
        ],
        samples: [
            'slurmstepd: error: *** JOB 5120 ON cn12 CANCELLED AT 2026-01-05T10:00:00 DUE TO NODE FAILURE',
            'Pod was terminated in response to imminent node shutdown.',
            'ERROR: Job failed (system failure): pods "runner-x1" not found',
            'Spot interruption notice received for this machine',
            'Job 5120 ended: job was preempted by a job of higher priority',
            'Reason:       Evicted',
            'Host EC2 (instance i-0a1) terminated.',
        ],
    },
];
const timeLimitRules = [
    {
        name: 'job-time-limit',
        category: 'timeout',
        weight: 'limit',
        patterns: [
            ATTEMPT_TIMED_OUT,
            /exceeded the maximum execution time|ran longer than the maximum time/,
            /\b(?:action|task|step)\b.{0,200} has timed out|Timeout of \d+ms hit/,
            /DUE TO TIME LIMIT|job killed: walltime|TERM_RUNLIMIT|longer than specified deadline/,
            /Too long with no output|No output has been received in the last|exceeded the maximum time limit/,
            /execution took longer than \d|Build timed out|Timeout has been exceeded|due to timeout$/,
            /timeout: sending signal/,
            /Reason: +DeadlineExceeded|Cancelling nested steps due to timeout|State[:=] ?TIMEOUT|CPU time limit exceeded|exceeded the timeout/,
        ],
        samples: [
            'ci-guard: attempt 1 timed out after 10m',
            'The job has exceeded the maximum execution time of 6h0m0s',
            "The action 'Install' has timed out after 15 minutes.",
            'slurmstepd: error: *** JOB 5120 ON cn12 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT',
            'Too long with no output (exceeded 10m0s): context deadline exceeded',
            'ERROR: Job failed: execution took longer than 1h0m0s seconds',
            'timeout: sending signal TERM to command ‘pip’',
            'State: TIMEOUT (exit code 0)',
        ],
    },
    {
        name: 'test-time-limit',
        category: 'timeout',
        weight: 'limit',
        patterns: [
            /panic: test timed out after|\*\*\*Timeout|^\d+ - \S+ \(Timeout\)/,
            /Failed: Timeout \(?>|\+{5} Timeout \+{5}|\bTIMEOUT in \d|^TIMEOUT \[/,
            /There was a timeout in the fork|inactivity time of \d+ \w+ has elapsed/,
            /Exceeded timeout of \d+ ?ms for a|Timeout of \d+ms exceeded|[Tt]est (?:timed out (?:in|after)|timeout of) \d+ms|TestTimedOutException/,
            /^\d+\/\d+ .{1,200} TIMEOUT +[\d.]+s|^Timeout \(\d+:\d\d:\d\d\)!/,
        ],
        samples: [
            '3/9 Test #3: solver ...........***Timeout 1500.02 sec',
            'E   Failed: Timeout >300.0s',
            '[ERROR] Failed to execute goal surefire:test: There was a timeout in the fork',
            'thrown: "Exceeded timeout of 5000 ms for a test.',
            '3/9 solver TIMEOUT 30.01s',
        ],
    },
    {
        name: 'command-timed-out',
        category: 'timeout',
        weight: 'error',
        patterns: [
            /\b(?:command|process|build|job|script|install(?:ation)?)\b.{0,200} timed out(?: after|\.?$)/i,
            /\bTimeoutExpired\b|timed out waiting for|Timeout waiting to lock/i,
            /\b(?:spawn|exec)Sync \S+ ETIMEDOUT|\(Timeout::Error\)|exceeded (?:its|the) (?:\w+ )?(?:time limit|deadline)|time limit (?:was )?(?:exceeded|reached)/i,
        ],
        samples: [
            'ERROR: pip install timed out after 600 seconds',
            'error: timed out waiting for the condition on deployments/web',
            'Error: spawnSync /bin/sh ETIMEDOUT',
        ],
    },
    {
        name: 'something-timed-out',
        category: 'timeout',
        weight: 'symptom',
        patterns: [/timed out (?:after|in) \d|deadline exceeded|\bTimeout(?:Error|Exception)\b/i],
        samples: ['Error: UPGRADE FAILED: context deadline exceeded'],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/network.js
const networkRules = [
    {
        name: 'rate-limited',
        category: 'rate-limit',
        weight: 'error',
        patterns: [
            /\btoo ?many ?requests\b|too many 429 |TooManyRequestsException/i,
            /rate[ -]?limit (?:already |has been |was )?(?:exceeded|reached)|\bRate exceeded/i,
            /(?:exceeded|reached|hit|triggered) .{0,40}rate[ -]?limit|(?:been|being|are|was) rate[ -]?limited/i,
            /(?<=(?:HTTP(?:\/[\d.]+)?|status|code|error|response|returned|got)(?: is| of| was)?[:= (]{0,2})[:= (]429\b|\bE429\b/i,
            /ThrottlingException|RequestLimitExceeded|\(SlowDown\)|reduce your request rate|abuse detection mechanism/,
            /gress is over the account limit|RateLimit(?:Error|Exceeded\w*):/,
            /\bpull (?:rate|request) limit|\bQuota exceeded for quota metric|RATE_LIMIT_EXCEEDED|\bERR_PNPM_FETCH_429|Request was throttled|\b429 Client Error|status(?:_code|Code)\W{1,3}429\b/,
        ],
        samples: [
            'Error response from daemon: toomanyrequests: slow down',
            'HttpError: API rate limit exceeded for installation ID 1',
            'You have exceeded a secondary rate limit. Please wait a few minutes.',
            'curl: (22) The requested URL returned error: 429',
            'An error occurred (SlowDown) when calling the PutObject operation',
            'Egress is over the account limit.',
            'ERR_PNPM_FETCH_429  GET https://example.com/widgets',
        ],
    },
    {
        name: 'name-lookup',
        category: 'network',
        weight: 'error',
        patterns: [
            /could(?: not|n't) resolve (?:host|proxy)|unable to resolve host address|Could not resolve '[\w-]+\.[\w.-]+'$/i,
            /Temporary failure (?:in name resolution|resolving)|Name or service not known|nodename nor servname/,
            /\b(?:getaddrinfo|code|errno) (?:ENOTFOUND|EAI_AGAIN|failed)|UnknownHost(?:Exception|Error)|NameResolutionError/,
            /no such host|server misbehaving|\bdns (?:error|lookup error)|remote name could not be resolved/i,
            /No address associated with hostname|failed to lookup address|Unknown host \S+\.\w|\bERR_NAME_NOT_RESOLVED|\bEAI_AGAIN\b|Could not resolve hostname|bad address '/,
        ],
        samples: [
            'curl: (6) Could not resolve host: example.com',
            "E: Failed to fetch http://example.com/a.deb  Temporary failure resolving 'example.com'",
            'npm error request to https://example.com/a failed, reason: getaddrinfo EAI_AGAIN example.com',
            'dial tcp: lookup example.com on 127.0.0.53:53: server misbehaving',
            'failed to lookup address information: Try again',
        ],
    },
    {
        name: 'no-connection',
        category: 'network',
        weight: 'error',
        patterns: [
            /Network is unreachable|No route to host|Network is down|Host is (?:down|unreachable)/i,
            /Could not reach host|(?:request|\.tgz): E(?:SOCKET)?TIMEDOUT|\b(?:connect|read|write|code|errno) ETIMEDOUT/,
            // Without a host name, a refused connection is more likely to the job's own server.
            /(?:https?:\/\/|[\w)\]]:\d{2,5}\b|port \d|urlopen error|dial tcp|\|:\d|connect error).{0,300}Connection refused|actively refused it\.? \(/i,
            /(?:failed|unable|could not|couldn't|cannot) (?:to )?connect to (?:server(?!: Connection refused)|host|(?:the )?remote|proxy|https?:|[\w-]+\.[\w.-]+)/i,
            /Failed to establish a new connection|Cannot initiate the connection|Connection failed \[IP/,
            /\b(?:connect|read|write|code|errno|error):? '?E(?:CONNREFUSED|CONNRESET|CONNABORTED|SOCKETTIMEDOUT|NETUNREACH|HOSTUNREACH)\b/i,
            /HTTP 000 CONNECTION FAILED|trouble with your network connection|ERR_SOCKET_TIMEOUT|\bUND_ERR_(?:CONNECT|SOCKET)/,
            /connected party did not properly respond|Could not connect to the endpoint URL/,
            /Unable to contact slurm controller|Cannot connect to proxy|tcp connect error|\(os error (?:101|110|113|10051|10060)\)|ERR!? network |npm error network /,
        ],
        samples: [
            'OSError: [Errno 101] Network is unreachable',
            'curl: (7) Failed to connect to example.com port 443 after 3 ms',
            'dial tcp 192.0.2.1:443: connect: connection refused',
            'Unable to make request: ETIMEDOUT',
            'Cannot initiate the connection to example.com:80',
            'npm error code ECONNRESET',
            'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://example.com/repodata.json>',
            'Could not connect to the endpoint URL: "https://example.com/"',
            'sbatch: error: Batch job submission failed: Unable to contact slurm controller (connect failure)',
        ],
    },
    {
        name: 'no-answer',
        category: 'network',
        weight: 'error',
        patterns: [
            /\b(?:connection|connect|read|read operation|handshake|request to \S{1,300}) (?:has )?timed? ?out\b(?![=:] ?\d)/i,
            /\bconnection to \S{1,200} timed out|(?<!The )operation timed out|urlopen error .{0,40}timed out/i,
            /i\/o timeout|Client\.Timeout exceeded|while waiting for connection|Timeout was reached/,
            /\b(?:Read|Connect|Socket)Timeout(?:Error|Exception)?[:(]|network timeout|Operation too slow/,
            /"https?:\/\/\S{1,500}": context deadline exceeded|Request timeout: \/|socket\.timeout:/,
            /HTTP request to .{1,300} has timed out|HttpClient\.Timeout of|Net::(?:Open|Read)Timeout/,
            /Socket timed out on send\/recv|Timeout awaiting '(?:request|socket|connect)'|timeout awaiting response headers|did not respond in \d+ ?ms|Timeout on reading data from socket/,
        ],
        samples: [
            'Get "https://example.com/v2/": net/http: TLS handshake timeout',
            'The connection to example.com timed out: nothing arrived for 30s. Gave up after 6 tries.',
            'main.go:5:2: example.com/lib@v1.2.0: dial tcp 192.0.2.1:443: i/o timeout',
            'Failed to download distribution due to network timeout.',
            'Get "https://example.com/v2/": context deadline exceeded',
            "The HTTP request to 'GET https://example.com/index.json' has timed out after 100000ms.",
            'srun: error: Application launch failed: Socket timed out on send/recv operation',
        ],
    },
    {
        name: 'connection-cut',
        category: 'network',
        weight: 'error',
        patterns: [
            /connection (?:was )?(?:reset|aborted|broken|closed (?:by|before|prematurely))|forcibly closed|socket hang up/i,
            /RPC failed; (?:curl|result)|fatal: early EOF|unexpected disconnect while reading/,
            /curl(?::| error)? [([]?(?:5|6|7|16|18|28|35|52|55|56|92)[)\] ]|Empty reply from server|response\.\.\. No data received|transfer closed with/i,
            /Remote end closed connection|\bIncompleteRead\(|Premature end of (?:Content-Length|chunk)|failed to respond$/,
            /stream error: stream ID|HTTP\/2 stream \d+ was not closed|HTTP2 framing layer|http2: (?:server sent GOAWAY|client connection lost)/,
            /SSL_ERROR_SYSCALL|gnutls_handshake\(\) failed|GnuTLS recv error|EOF occurred in violation|Remote host (?:terminated|closed)/,
            /https?:\/\/\S{1,500}"?: (?:unexpected )?EOF|error reading a body from connection|error sending request/,
            /response ended prematurely|Unable to establish SSL connection|socket disconnected before secure TLS/,
            /underlying connection was closed|stream closed because of a broken pipe|end of file before message length|request or response body error|other side closed|\(os error (?:104|10054)\)/,
            /kex_exchange_identification: |UNEXPECTED_EOF_WHILE_READING|retrieval incomplete: got only|Connection closed at byte|peer closed connection/,
            /Error reading from server|Transferred a partial file|Failure when receiving data from the peer|not enough bytes were received|SSL connect error/,
        ],
        samples: [
            'Caused by: Connection reset by peer (os error 104)',
            'fatal: early EOF',
            'curl: (18) transfer closed with 1024 bytes remaining to read',
            'Premature end of Content-Length delimited message body (expected: 900; received: 100)',
            'go: example.com/lib@v1.2.0: stream error: stream ID 9; INTERNAL_ERROR',
            'javax.net.ssl.SSLHandshakeException: Remote host terminated the handshake',
            'failed to do request: Head "https://example.com/v2/base/manifests/1": EOF',
            'Unable to establish SSL connection.',
            'The underlying connection was closed: An unexpected error occurred on a receive.',
            'kex_exchange_identification: read: the line went dead',
            'status_string: "Transferred a partial file"',
        ],
    },
    {
        name: 'server-error',
        category: 'network',
        weight: 'error',
        patterns: [
            /\bBad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-? ?out|503 (?:Backend|first byte)/i,
            /(?<=(?:HTTP(?:\/[\d.]+)?|status|status ?code|HTTP error|returned error|response|return code)(?: is| of| was)?[:= (]{0,2})[:= (]5(?:0[0234]|2[01234])\b/i,
            /\b50[0234]\)?:? {1,2}\(?(?:Internal )?Server Error|\bcode E50[0234]\b|\bgot 50[0234]\b|spurious network error/,
            /Hash Sum mismatch|Mirror sync in progress/,
            /All mirrors were (?:already )?tried|No more mirrors to try|temporary error \(try again later\)/,
            /remote: Internal Server Error|\(Internal Server Error\)|\b5(?:0[0234]|2[0-4]) error responses|\bERR_PNPM_FETCH_5\d\d|HTTP 5(?:0[0234]|2[0-4]) /,
        ],
        samples: [
            "Could not GET 'https://example.com/a.pom'. Received status code 502 from server: Bad Gateway",
            'Unexpected HTTP response: 500',
            'npm error code E503',
            'E: Failed to fetch http://example.com/Packages.xz  Hash Sum mismatch',
            'ERROR: https://example.com/alpine/main: temporary error (try again later)',
            'remote: Internal Server Error',
        ],
    },
    {
        name: 'download-gave-up',
        category: 'network',
        weight: 'error',
        confirms: ['rate-limit'],
        patterns: [/\. Gave up after \d+ tr(?:y|ies)\.|\. It asks for a wait of /],
        samples: ['https://example.com/a.zip did not return JSON. Gave up after 6 tries.'],
    },
    {
        // These also follow a rejected password or certificate, which then takes precedence.
        name: 'download-failed',
        category: 'network',
        weight: 'symptom',
        patterns: [
            /Unable to load the service index for source|Request failed after \d+ retries|TypeError: fetch failed/,
        ],
        samples: [
            'error NU1301: Unable to load the service index for source https://example.com/index.json.',
        ],
    },
];

;// CONCATENATED MODULE: ./build/classify/rules/index.js




const isSymptom = (rule) => Number(rule.weight === 'symptom');
/**
 * The first rule that matches a line wins, so root causes come before the tools that report them:
 * "fatal error: cannot write: No space left on device" is a full disk.
 */
const builtInRules = [
    ...testRules.filter((rule) => rule.weight === 'proof'),
    ...lookalikeRules,
    ...machineRules,
    ...timeLimitRules.filter((rule) => rule.weight === 'limit'),
    ...testRules.filter((rule) => rule.weight !== 'proof'),
    ...networkRules,
    ...timeLimitRules.filter((rule) => rule.weight !== 'limit'),
    ...environmentRules,
    ...compilerRules,
].sort((a, b) => isSymptom(a) - isSymptom(b));

// EXTERNAL MODULE: ./build/platform/redact.js
var redact = __webpack_require__(64173);
;// CONCATENATED MODULE: ./build/classify/verdict.js


function verdictOf({ name, category }, evidence, offline) {
    const infra = isInfra(category, offline);
    return { category, infra, rule: name, evidence, firstError: evidence[0] ?? null };
}
function unknownVerdict(firstError = null) {
    return { category: 'unknown', infra: false, rule: null, evidence: [], firstError };
}
/** Without the fields that say which log or job it is about. */
function verdictOnly({ category, infra, rule, evidence, firstError }) {
    return { category, infra, rule, evidence, firstError };
}
/**
 * The first failure decides, unless a later one is in the code: the first may have been tolerated.
 */
function firstUnlessCode(first, later) {
    return !first || (blamesCode(later.category) && !blamesCode(first.category)) ? later : first;
}
const MAX_EVIDENCE_LENGTH = 400;
/** When a line is truncated, this much is kept before the match. */
const CONTEXT_BEFORE_MATCH = 200;
/** Redacts credentials in a log line, and truncates it around the match of `patterns`. */
function asEvidence(line, patterns = []) {
    // Unlike a job log, a log file is not masked, and evidence ends up in outputs and summaries.
    const text = (0,redact/* redactSecrets */.fp)(line);
    if (text.length <= MAX_EVIDENCE_LENGTH)
        return text;
    const at = patterns.map((pattern) => text.search(pattern)).find((index) => index >= 0) ?? 0;
    const start = Math.max(0, Math.min(at - CONTEXT_BEFORE_MATCH, text.length - MAX_EVIDENCE_LENGTH));
    const end = start + MAX_EVIDENCE_LENGTH;
    return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

;// CONCATENATED MODULE: ./build/classify/attempt.js






/** An indented line within this many lines of a warning is part of that warning. */
const WARNING_LINES = 5;
/** A package manager gives the reason for a failed download within this many lines. */
const FETCH_LINES = 12;
/** A script that continues after an error says so within this many lines. */
const CONTINUE_LINES = 3;
let index;
const matchesAny = (kind, line) => kind.patterns.some((each) => each.test(line));
/** Reads the output of one attempt at one command, and determines why it failed. */
class AttemptReader {
    index = (index ??= new PatternIndex([...contextRules, ...builtInRules]));
    findings = new Findings();
    retries = new ScriptRetries(this.findings);
    lineNumber = 0;
    unindented = { line: '', at: 0 };
    firstError;
    userMatch;
    fetchFailedAt = -Infinity;
    /** The line where the current test started, as far as the log shows. */
    testStartedAt = 0;
    /** `userRule` is the user-defined rule that matches the line, if any. */
    read(text, userRule) {
        const line = text.trim();
        if (line === '' || userRule?.category === 'ignore')
            return;
        this.lineNumber++;
        if (text.charCodeAt(0) > 32)
            this.unindented = { line, at: this.lineNumber };
        if (userRule)
            this.userMatch ??= { rule: userRule, line };
        const matches = this.index.matches(line);
        const [first] = matches;
        if (first === undefined)
            return;
        // The name of a passing test can contain any error text.
        if ('kind' in first && first.kind === 'test-passed')
            this.applyContext(first.kind, line);
        else if (!matchesAny(noise, line))
            this.recordMatches(line, matches);
    }
    verdict(offline) {
        if (this.userMatch && this.userMatch.rule.category !== 'ignore') {
            const { name, category } = this.userMatch.rule;
            return verdictOf({ name, category }, [asEvidence(this.userMatch.line)], offline);
        }
        const end = this.lineNumber;
        const finding = this.retries.firstCause(end) ?? this.findings.strongest(end);
        if (!finding)
            return unknownVerdict(this.firstError && asEvidence(this.firstError));
        const { rule, lines } = finding;
        const evidence = lines.map((line) => asEvidence(line, rule.patterns));
        return verdictOf(rule, evidence, offline);
    }
    recordMatches(line, matches) {
        const kinds = matches.filter((each) => 'kind' in each).map(({ kind }) => kind);
        if (kinds.includes('fetch-failed'))
            this.fetchFailedAt = this.lineNumber;
        const rule = matches.filter((each) => 'name' in each).find((each) => this.applies(each, line));
        if (rule) {
            const { confirms = [] } = rule;
            this.findings.confirm((each) => confirms.includes(each), this.lineNumber);
            this.findings.add(rule, line, this.lineNumber, this.isOnlyWarning(rule, line));
        }
        const kind = kinds.find((each) => each !== 'fetch-failed');
        const explained = rule && (kind === 'code-error' || kind === 'error');
        if (kind && !explained)
            this.applyContext(kind, line);
    }
    applies({ category, unlessFetching }, line) {
        if (unlessFetching)
            return this.lineNumber - this.fetchFailedAt > FETCH_LINES;
        return !isInfra(category) || !(this.retries.followsOwnFailure || matchesAny(quotation, line));
    }
    isOnlyWarning({ category, weight }, line) {
        if (!isInfra(category) && weight !== 'error' && weight !== 'symptom')
            return false;
        const { line: heading, at } = this.unindented;
        const continues = isTransient(category) && this.lineNumber - at <= WARNING_LINES;
        return matchesAny(warning, line) || (continues && matchesAny(warning, heading));
    }
    /** Errors that a passing test printed were part of the test. */
    passTest() {
        const failedAfter = (since) => this.findings.has(({ rule, last }) => rule.category === 'test-failure' && last > since);
        const since = failedAfter(0) ? this.testStartedAt : 0;
        if (!failedAfter(since))
            this.findings.forget(isInfra, since);
        this.testStartedAt = this.lineNumber;
    }
    applyContext(kind, line) {
        const { findings, retries } = this;
        switch (kind) {
            case 'test-passed':
                this.passTest();
                return;
            case 'test-started':
                // The script reached its tests, so earlier errors did not stop it.
                if (this.testStartedAt === 0)
                    this.passTest();
                this.testStartedAt = this.lineNumber;
                return;
            case 'code-error':
                findings.forgetOutagesAndWarnings();
                this.firstError ??= line;
                return;
            case 'download-succeeded':
                findings.forget(isTransient);
                retries.followsOwnFailure = false;
                return;
            case 'continued':
                findings.forget(isInfra, this.lineNumber - CONTINUE_LINES);
                return;
            case 'gave-up':
                findings.confirm(isTransient, this.lineNumber);
                retries.laterFailed(this.lineNumber);
                return;
            case 'later-attempt-failed':
                retries.laterFailed(this.lineNumber);
                retries.retry(false);
                return;
            case 'next-attempt':
                retries.firstFailed(this.lineNumber, this.firstError !== undefined);
                return;
            case 'retrying':
                retries.retry(false);
                return;
            case 'error':
                if (matchesAny(wrapper, line) || matchesAny(warning, line))
                    return;
                this.firstError ??= line;
                findings.otherErrorAt = this.lineNumber;
        }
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
/(?:\x1b|\u241b|\^\[)(?:\[[0-9;?]{0,40}[A-Za-z]|\(B|\]8;[^\x07\x1b\n]{0,500}(?:\x07|\x1b\\))/g;
/** `gh run view --log` starts each line with the job and the step. */
const JOB_AND_STEP = /^[^\t]+\t[^\t]+\t(?=\ufeff?\d{4}-)/;
const TIMESTAMPS = [
    /\[?\d{4}-\d\d-\d\d[T ]\d\d:[\d:.,]{5,15}Z?\]?(?: |$)/,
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
    for (; line.length - start > MAX_LINE_LENGTH; start += MAX_LINE_LENGTH - OVERLAP) {
        lines.push(line.slice(start, start + MAX_LINE_LENGTH));
    }
    return line.slice(start);
}
/** Text that was copied from a browser has no-break spaces. */
const normalize = (text) => text.replace(ESCAPES, '').replaceAll('\r', '\n').replaceAll('\u00a0', ' ');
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
    yield [unfinished];
}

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

;// CONCATENATED MODULE: ./build/classify/log.js






const ERROR_PREFIX = '##[error]';
const EXIT_LINE = `${ERROR_PREFIX}Process completed with exit code`;
/** A step that prints more lines than this after an error annotation may have recovered. */
const FAILED_WITHIN = 15;
/** Reads one step of a job, or a whole log that has no steps. Its first attempt decides. */
class StepReader {
    startedAt;
    /** From earlier safe-retry calls in the same script that failed every attempt. */
    earlier = [];
    first = new AttemptReader();
    /** The script's output after safe-retry failed. */
    afterwards = new AttemptReader();
    /** Undefined during a later attempt, whose errors may be caused by the first. */
    current = this.first;
    linesSinceError = Infinity;
    exited = false;
    /** In milliseconds, where the log has timestamps. */
    constructor(startedAt = NaN) {
        this.startedAt = startedAt;
    }
    /** A log never says that a step passed, so this is inferred from its error annotations. */
    get outcome() {
        if (this.linesSinceError === Infinity)
            return 'passed';
        return this.linesSinceError <= FAILED_WITHIN ? 'failed' : 'unclear';
    }
    read(line, userRule) {
        const isError = line.startsWith(ERROR_PREFIX);
        // Later output, such as the logs of service containers, is not part of the step.
        if (this.exited && !isError)
            return;
        this.exited ||= line.startsWith(EXIT_LINE);
        this.linesSinceError = isError ? 0 : this.linesSinceError + 1;
        const retry = parseAttemptLine(line);
        if (retry)
            this.followRetry(line, retry);
        else if (this.current !== this.afterwards || !isAttemptRecap(line)) {
            this.current?.read(isError ? line.slice(ERROR_PREFIX.length) : line, userRule);
        }
    }
    verdict(offline) {
        return [...this.earlier, this.first, this.afterwards]
            .map((attempt) => attempt.verdict(offline))
            .reduce((first, later) => firstUnlessCode(first, later));
    }
    followRetry(line, { number, event }) {
        if (event === 'passed' || (event === 'started' && number === 1)) {
            const gaveUp = event === 'started' && this.current === this.afterwards;
            if (gaveUp)
                this.earlier.push(this.first, this.afterwards);
            // The script got this far, so no earlier error stopped it.
            this.current = this.first = new AttemptReader();
            this.afterwards = new AttemptReader();
        }
        else if (event === 'started') {
            this.current = undefined;
        }
        else {
            if (event === 'timed-out')
                this.current?.read(line, undefined);
            this.current = this.afterwards;
        }
    }
}
// The runner starts a step by echoing its script or inputs. In a log copied from a browser, these
// lines have no group markers.
const ECHO_START = /^(?:##\[group\])?Run \S/;
const ECHO_CONFIRMATION = /^\s*(?:shell: \S|with:$|env:$)/;
const GROUP_END = '##[endgroup]';
const POST_STEP = 'Post job cleanup.';
/** GitHub limits a script to 21,000 characters. */
const MAX_ECHO_LINES = 1000;
const timeOf = (raw) => Date.parse(/\d{4}-\d\d-\d\dT[\d:.]+Z/.exec(raw)?.[0] ?? '');
/** Splits a log into steps, skips the runner's echo of each, and finds the step that failed. */
class LogReader {
    options;
    step = new StepReader();
    failure;
    /** Used if no step clearly failed, as in a truncated log. */
    bestGuess;
    inPostSteps = false;
    /** The lines from `Run …` on, until it is clear whether the runner or a script printed it. */
    pending;
    inEcho = false;
    constructor(options) {
        this.options = options;
    }
    read(raw, line) {
        const { text } = line;
        if (ECHO_START.test(text) && !this.inEcho && !(this.pending?.grouped && text.startsWith('R'))) {
            this.flushPending();
            this.pending = { startedAt: timeOf(raw), grouped: text.startsWith('#'), lines: [line] };
        }
        else if (this.inEcho) {
            this.inEcho = text !== GROUP_END;
        }
        else if (this.pending) {
            this.addPending(line, this.pending);
        }
        else if (text === POST_STEP) {
            this.startStep(timeOf(raw));
            this.inPostSteps = true;
        }
        else {
            this.step.read(text, line.userRule);
        }
    }
    verdict() {
        this.flushPending();
        this.endStep();
        const last = this.inPostSteps ? unknownVerdict() : this.step.verdict(this.options.offline);
        return this.failure ?? (last.category === 'unknown' ? (this.bestGuess ?? last) : last);
    }
    addPending(line, { startedAt, grouped, lines }) {
        const ended = line.text === GROUP_END;
        if (ECHO_CONFIRMATION.test(line.text) || (ended && lines.length === 1)) {
            this.pending = undefined;
            this.inEcho = grouped && !ended;
            if (grouped)
                this.startStep(startedAt);
        }
        else if (lines.push(line) > MAX_ECHO_LINES || ended) {
            this.flushPending();
        }
    }
    flushPending() {
        for (const { text, userRule } of this.pending?.lines ?? [])
            this.step.read(text, userRule);
        this.pending = undefined;
    }
    startStep(startedAt) {
        this.endStep();
        this.step = new StepReader(startedAt);
    }
    endStep() {
        const { offline, since = -Infinity } = this.options;
        const { outcome, startedAt } = this.step;
        if (outcome === 'passed' || startedAt < since)
            return;
        const verdict = this.step.verdict(offline);
        if (outcome === 'unclear')
            this.bestGuess = verdict;
        else
            this.failure = firstUnlessCode(this.failure, verdict);
    }
}
/** Classifies one log, in linear time and constant memory. */
async function classifyLog(bytes, options) {
    (0,memory/* keepHeapSmall */.p8)();
    const reader = new LogReader(options);
    for await (const batch of readLines(bytes)) {
        // Text copied from a terminal has trailing spaces, which would hide the runner's markers.
        const texts = batch.map((line) => withoutPrefix(line).trimEnd());
        const userRules = matchUserRules(options.rules, texts);
        texts.forEach((text, at) => reader.read(batch[at] ?? '', { text, userRule: userRules[at] }));
    }
    return reader.verdict();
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
async function classifyJobLog(job, { api, options }) {
    try {
        return await (0,endpoints/* readJobLog */.gM)(api, options.repository, job.id, (chunks) => classifyLog(chunks, { ...options, since: job.failedStepAt }));
    }
    catch (error) {
        if (error instanceof http_errors/* HttpError */.j$ && NO_LOG_STATUSES.includes(error.status))
            return undefined;
        throw (0,client/* explainRefusal */.GC)(error, `read the log of ${(0,platform_text/* quote */.hD)(job.name)}`, 'actions: read');
    }
}
async function classifyAnnotations(job, { api, options, warnings }) {
    let annotations;
    try {
        annotations = await (0,endpoints/* listAnnotations */.x)(api, options.repository, job.id);
    }
    catch (error) {
        const action = 'read the annotations that report lost runners and timeouts';
        const explained = (0,client/* explainRefusal */.GC)(error, action, 'checks: read');
        if (explained === error)
            throw error;
        warnings.add((0,errors/* messageOf */.bD)(explained));
        return unknownVerdict();
    }
    const failures = annotations.filter(({ level }) => level === 'failure');
    return classifyLog([Buffer.from(failures.map(({ message }) => message).join('\n'))], options);
}
/** Why a job failed, or undefined for one that was only cancelled. */
async function classifyJob(job, context) {
    // By fail-fast, by a person, or by its timeout. Only its annotations say which.
    const cancelled = job.conclusion === 'cancelled';
    const fromLog = cancelled ? undefined : await classifyJobLog(job, context);
    // A log that was cut off can hold a harmless error, so a weaker verdict needs the annotations.
    if (fromLog && (fromLog.infra || blamesCode(fromLog.category)))
        return fromLog;
    // If a step failed on its own, whatever happened to the runner afterwards is not the cause.
    if (fromLog && job.failedStepAt !== undefined)
        return fromLog;
    const fromAnnotations = await classifyAnnotations(job, context);
    if (REPORTED_BY_GITHUB.includes(fromAnnotations.category))
        return fromAnnotations;
    return cancelled ? undefined : (fromLog ?? fromAnnotations);
}

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
;// CONCATENATED MODULE: ./build/classify/run.js
// Classifies the failed jobs of a workflow run, from their logs and annotations.








const MAX_CONCURRENT_JOBS = 4;
const isUnsuccessful = ({ conclusion = '' }) => ['failure', 'timed_out', 'cancelled'].includes(conclusion);
/** The jobs that failed or were cancelled in one attempt of a run, and that attempt's number. */
async function listUnsuccessfulJobs(api, options) {
    try {
        const run = await (0,endpoints/* getRun */.Mh)(api, options, options.attempt);
        const attempt = options.attempt ?? run.attempt;
        const isFromEarlierAttempt = ({ completedAt = Infinity }) => attempt > 1 && completedAt < (run.startedAt ?? 0);
        const jobs = (await (0,endpoints/* listJobs */.N6)(api, options, attempt)).filter((job) => isUnsuccessful(job) && !isFromEarlierAttempt(job));
        return { attempt, jobs };
    }
    catch (error) {
        const { attempt, runId, repository } = options;
        const which = attempt === undefined ? '' : `attempt ${attempt} of `;
        throw (0,client/* explainRefusal */.GC)(error, `read ${which}run ${runId} of ${repository}`, 'actions: read');
    }
}
/** A name also matches its matrix jobs, `name (…)`, and a called workflow's jobs, `name / …`. */
function isIgnored(job, ignoreJobs) {
    return ignoreJobs.some((name) => {
        const pattern = name.split('*').map(escapeRegExp).join('.*');
        return new RegExp(`^${pattern}(?:$| \\(| / )`, 'i').test(job.name);
    });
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
    const { attempt, jobs: unsuccessful } = await listUnsuccessfulJobs(api, options);
    const warnings = new Set();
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
    return { ...verdictOnly(decidingJob(jobs) ?? unknownVerdict()), attempt, jobs };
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
    const row = (name, each) => [name, each.category, each.firstError ?? ''];
    const rows = 'jobs' in result
        ? result.jobs.map((each) => row(each.job, each))
        : result.attempts.map((each) => row(each.log, each));
    const columns = ['jobs' in result ? 'Job' : 'Log', 'Category', 'First error'];
    return {
        title: `${result.category}: ${result.infra ? 'infrastructure' : 'not infrastructure'}`,
        paragraphs: [advice(result)],
        table: 'jobs' in result || rows.length > 1 ? { columns, rows } : undefined,
        excerpt: result.evidence.join('\n') || (result.firstError ?? undefined),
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

/***/ 27895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ ADDRESS_SPACE_LIMIT),
/* harmony export */   Cy: () => (/* binding */ noteGarbage),
/* harmony export */   j$: () => (/* binding */ noteNativeGarbage),
/* harmony export */   p8: () => (/* binding */ keepHeapSmall),
/* harmony export */   v7: () => (/* binding */ outOfMemory)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _proc_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74372);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92461);
// Garbage collection and memory limits. V8's defaults suit a server with long-lived objects, but we
// stream gigabytes through a small heap.





/** A minor collection takes microseconds, and frees the buffers that were held only briefly. */
const MINOR_EVERY = 6 * _units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv;
/** A full one takes milliseconds, so it waits until this much more is held than before. */
const FULL_AFTER = 10 * _units_js__WEBPACK_IMPORTED_MODULE_4__/* .MiB */ .lv;
let collect;
let sinceMinor = 0;
let lastHeld = 0;
let leastHeld = Infinity;
let nativeGarbage = 0;
/** Over a long stream, the space for short-lived objects would grow to 128 MB, for no gain. */
function keepHeapSmall() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1');
}
function exposeCollector() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--expose-gc');
    return (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)('gc');
}
/**
 * Call this with the size of buffers that the thread has finished with. Otherwise about 100 MB of
 * them would pile up on each thread.
 */
function noteGarbage(bytes) {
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
 * The same for memory that only a full collection frees, such as a WebAssembly instance's. A thread
 * that falls idle would never collect, and would keep it.
 */
function noteNativeGarbage(bytes) {
    nativeGarbage += bytes;
    if (nativeGarbage < FULL_AFTER)
        return;
    nativeGarbage = 0;
    // The caller still holds it.
    setImmediate((collect ??= exposeCollector()));
}
// `ulimit -v`, which batch systems set, counts the address space that a process reserves, used or
// not. V8 reserves 10 GiB for each WebAssembly instance, and over half a GiB for each thread.
/** With it, Node checks WebAssembly's bounds in code, and needs no such reserve. */
const NO_TRAP_HANDLER = '--disable-wasm-trap-handler';
/** In bytes. Infinity if there is none, and on any system but Linux. */
const ADDRESS_SPACE_LIMIT = (0,_proc_js__WEBPACK_IMPORTED_MODULE_3__/* .processLimit */ .pc)('address space') ?? Infinity;
const hasTrapHandler = () => ![...process.execArgv, process.env.NODE_OPTIONS].join(' ').includes(NO_TRAP_HANDLER);
/** The error for a failed allocation. `what` completes "not enough memory for …". */
function outOfMemory(what, { webAssembly = false } = {}) {
    const problem = `There is not enough memory for ${what}`;
    if (ADDRESS_SPACE_LIMIT === Infinity) {
        return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U$(`${problem}. Lower "threads", or use a machine with more memory.`);
    }
    const remedy = webAssembly && hasTrapHandler() ? `set NODE_OPTIONS=${NO_TRAP_HANDLER}` : 'lower "threads"';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U$(`${problem}: ulimit -v limits the address space to ${(0,_units_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(ADDRESS_SPACE_LIMIT)}. ` +
        `Raise that limit, or ${remedy}.`);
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
        failedStepAt: (0,_platform_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTime */ .GU)(steps.find((step) => step.conclusion === 'failure')?.started_at),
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
