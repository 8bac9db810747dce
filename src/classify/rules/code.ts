// Rules for failures in the code itself: compile errors and failed tests.
import type { Rule } from './rule.js';

export const compilerRules: Rule[] = [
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

export const testRules: Rule[] = [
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
