// Rules for linters, formatters, spelling checks and link checkers.
import type { Rule } from './rule.js';

export const lintRules: Rule[] = [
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
