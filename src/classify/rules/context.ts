// Lines that give no cause, but change how the lines around them are read.
import type { Message } from './rule.js';

export interface ContextRule {
  kind:
    | 'test-passed'
    | 'test-started'
    // It has no category, but it rules out an outage.
    | 'crash'
    // The command did not end by itself.
    | 'killed'
    | 'download-succeeded'
    | 'fetch-failed'
    | 'target-failed'
    | 'continued'
    | 'gave-up'
    | 'later-attempt-failed'
    | 'next-attempt'
    | 'retrying'
    | 'error';
  messages: Message[];
}

/** The first match wins. */
export const contextRules: ContextRule[] = [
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
