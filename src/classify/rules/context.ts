import type { PatternSet } from './rule.js';

/** A line that gives no cause, but changes how nearby lines are read. The first match wins. */
export interface ContextRule extends PatternSet {
  kind:
    | 'test-passed'
    | 'test-started'
    // A crash or a lint error. It has no category, but it rules out an outage.
    | 'code-error'
    | 'download-succeeded'
    | 'fetch-failed'
    | 'continued'
    | 'gave-up'
    | 'later-attempt-failed'
    | 'next-attempt'
    | 'retrying'
    | 'error';
}

export const contextRules: ContextRule[] = [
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
export const noise: PatternSet = {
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
export const quotation: PatternSet = {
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
export const warning: PatternSet = {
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
export const wrapper: PatternSet = {
  patterns: [
    /exit(?:ed with)? (?:code|status)|non-zero (?:exit|code)|\*\*\* .{0,300}Error \d+|subcommand failed/i,
    /custom container implementation failed|failed to run script step|The operation was cancell?ed/,
  ],
  samples: [
    'Error: Process completed with exit code 137.',
    'Error: Executing the custom container implementation failed.',
  ],
};
