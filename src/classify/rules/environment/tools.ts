// Rules for a tool or a library that the machine lacks, or has in the wrong version.
import type { Rule } from '../rule.js';

export const toolRules: Rule[] = [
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
