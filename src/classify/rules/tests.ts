// Rules for failed tests.
import type { Rule } from './rule.js';

export const testRules: Rule[] = [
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
