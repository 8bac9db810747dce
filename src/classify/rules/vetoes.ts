// Wording that weakens a match on the same line.
import type { Message } from './rule.js';

/** Text that mentions an outage without reporting one. It must cover or precede the match. */
export const quotations: Message[] = [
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
export const warnings: Message[] = [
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
export const wrappers: Message[] = [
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
export const CONSEQUENCE =
  /fail|unable|unsuccessful|could ?n[o']t|can ?n?[o']t|did ?n[o']t|error (?:\w+ing|occurred|while|during)|abort|exit|hung up|(?:down|up)load|fetch|clon|install|connect|request|resolv|retr[iy]|network|proxy|https?:|EOF|end of file|not found|no such file|not recoverable|returned|not in gzip|invalid index-pack|bytes of body|^npm |(?:Error|Exception):?$/i;
