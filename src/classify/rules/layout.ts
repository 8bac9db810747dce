// Lines that are part of a longer message, or that tools print around every failure.
import type { Message } from './rule.js';

export interface LayoutRule {
  layout:
    // A frame of a stack trace. It belongs to the error before or after it.
    | 'frame'
    // The next cause in a chain. It belongs to the error before it.
    | 'cause'
    // The start of a diff, whose lines can say anything.
    | 'diff'
    // It says nothing about this failure, so it is neither counted nor shown.
    | 'boilerplate'
    // It repeats text from elsewhere, so it is never evidence.
    | 'echo';
  messages: Message[];
}

/** The first match wins. */
export const layoutRules: LayoutRule[] = [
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
