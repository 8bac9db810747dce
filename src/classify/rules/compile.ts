// Rules for code that does not build.
import type { Rule } from './rule.js';

export const compileRules: Rule[] = [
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
