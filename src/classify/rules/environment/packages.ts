// Rules for a package, an image or a revision that cannot be found.
import type { Rule } from '../rule.js';

export const packageRules: Rule[] = [
  {
    name: 'not-on-the-server',
    category: 'environment',
    weight: 'error',
    messages: [
      [
        /\b404\)?:? {1,2}\(?(?:Client Error: )?Not Found/i,
        'E: Failed to fetch http://example.com/a.deb  404  Not Found',
      ],
      [
        /(?:returned error|status code|HTTP error|HTTP response|return code is):? 404\b/i,
        'curl: (22) The requested URL returned error: 404',
      ],
      [/\b410 Gone/, 'reading https://example.com/lib/@v/list: 410 Gone'],
      [/\b501\b.{0,30}HTTPS Required/, 'Return code is: 501, ReasonPhrase: HTTPS Required.'],
      [/\bcode (?:E404|ETARGET|ERESOLVE)\b/, 'npm error code ETARGET'],
      [
        /\bERR_PNPM_(?:FETCH_404|NO_MATCHING_VERSION)/,
        'ERR_PNPM_NO_MATCHING_VERSION  No version of widgets@9',
      ],
      [
        /manifest (?:unknown|for \S+ not found)/,
        'Error response from daemon: manifest for acme/base:9 not found',
      ],
      [
        /no matching manifest for/,
        'no matching manifest for linux/arm64 in the manifest list entries',
      ],
      [
        /failed to resolve source metadata .{1,300}: not found/,
        'ERROR: failed to resolve source metadata for acme/base:9: not found',
      ],
      [/repository (?:'\S+' )?not found/i, 'remote: Repository not found.'],
      [/couldn't find remote ref/i, "fatal: couldn't find remote ref refs/heads/next"],
      [/Remote branch \S+ not found/, 'fatal: Remote branch next not found in upstream origin'],
      [/(?:reference is not a tree|not our ref)\b/, 'fatal: reference is not a tree: 1a2b3c4'],
      [
        /: unknown revision /,
        'go: example.com/lib@v9.9.9: invalid version: unknown revision v9.9.9',
      ],
      [
        /does not have a Release file/,
        "E: The repository 'http://example.com old Release' does not have a Release file.",
      ],
      [/no matching package named/, 'error: no matching package named `widgets` found'],
      [
        /Unable to resolve actions?\b/,
        'Unable to resolve action `acme/setup@v9`, unable to find version `v9`',
      ],
      [
        /Can't find 'action\.yml'/,
        "Can't find 'action.yml', 'action.yaml' or 'Dockerfile' under '/work/setup'.",
      ],
      [
        /Artifact not found for name/,
        'Unable to download artifact(s): Artifact not found for name: sdk',
      ],
      [
        /FileNotFoundException: https?:/,
        'java.io.FileNotFoundException: https://example.com/gradle-9-bin.zip',
      ],
    ],
  },
  {
    name: 'stale-lock-file',
    category: 'environment',
    weight: 'symptom',
    messages: [
      [/Missing: \S+ from lock file/, 'npm error Missing: widgets@2.1.0 from lock file'],
      [
        /can only install (?:packages when|with an existing)/,
        'npm error The `npm ci` command can only install with an existing package-lock.json',
      ],
      [
        /\bERR_PNPM_OUTDATED_LOCKFILE/,
        'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile"',
      ],
      [
        /lock ?file .{0,200}needs to be updated/,
        'error: the lock file /work/Cargo.lock needs to be updated but --locked was passed',
      ],
      [
        /lockfile (?:would have been modified|had changes)/,
        'YN0028: The lockfile would have been modified by this install.',
      ],
      [/Dependencies lock file is not found/, 'Dependencies lock file is not found in /work.'],
      [
        /missing go\.sum entry/,
        'main.go:5:2: missing go.sum entry for module providing package example.com/lib',
      ],
      [
        /no required module provides/,
        'main.go:5:2: no required module provides package example.com/lib',
      ],
      [/updates to go\.mod needed/, 'go: updates to go.mod needed; to update it:'],
      [
        /changed significantly since poetry\.lock/,
        'pyproject.toml changed significantly since poetry.lock was last generated.',
      ],
      [
        /DO NOT MATCH THE HASHES/,
        'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.',
      ],
    ],
  },
  {
    name: 'no-such-package',
    category: 'environment',
    weight: 'symptom',
    confirms: ['network', 'rate-limit'],
    messages: [
      [/No matching distribution found/, 'ERROR: No matching distribution found for widgets==9.9'],
      [
        /Could not find a version that satisfies/,
        'ERROR: Could not find a version that satisfies the requirement widgets==9.9',
      ],
      [/\bResolutionImpossible\b/, 'ERROR: ResolutionImpossible: the requirements conflict'],
      [
        /\b(?:VersionConflict|DistributionNotFound): /,
        'pkg_resources.VersionConflict: (widgets 1.0, widgets>=2)',
      ],
      [/No solution found when resolving/, '× No solution found when resolving dependencies:'],
      [
        /was not found in the package registry/,
        'Because widgets was not found in the package registry, it cannot be used.',
      ],
      [
        /version solving failed/,
        'So, because app depends on widgets (^9), version solving failed.',
      ],
      [
        /\b(?:PackagesNotFound|Unsatisfiable|ResolvePackageNotFound)(?:Error)?:/,
        'PackagesNotFoundError: The following packages are not available',
      ],
      [
        /Could not solve for environment/,
        'error    libmamba Could not solve for environment specs',
      ],
      [/Unable to locate package/, 'E: Unable to locate package libwidget-dev'],
      [/has no installation candidate/, "E: Package 'libwidget-dev' has no installation candidate"],
      [/have unmet dependencies/, 'The following packages have unmet dependencies:'],
      [/unable to select packages/, 'ERROR: unable to select packages:'],
      [/No match(?:ing package to install| for argument)/, 'No match for argument: widget-devel'],
      [/\bnothing provides /, '- nothing provides libwidget needed by app-1.0'],
      [/Failed build dependencies/, 'error: Failed build dependencies:'],
      [/No available formula/, 'Error: No available formula with the name "widget".'],
      [
        /failed to select a version for/,
        'error: failed to select a version for the requirement `widgets = "^9"`',
      ],
      [/cannot find package "/, 'main.go:5:2: cannot find package "example.com/lib" in any of:'],
      [
        /Could not find artifact/,
        '[ERROR] Could not find artifact acme:widgets:jar:9.9 in central',
      ],
      [
        /Failure to find \S+ in /,
        '[ERROR] Failure to find acme:widgets:jar:9.9 in https://example.com/maven',
      ],
      [
        /Could not resolve (?:all (?:files|dependencies|artifacts|task dependencies)|dependencies for project)/,
        "> Could not resolve all files for configuration ':app:runtimeClasspath'.",
      ],
      [
        /(?:or one of its dependencies could not be resolved|Non-resolvable (?:parent|import) POM)/,
        '[ERROR] Plugin acme:widgets:9.9 or one of its dependencies could not be resolved',
      ],
      [
        /Plugin \[id: .{1,200} was not found/,
        "Plugin [id: 'acme.widgets', version: '9.9'] was not found in any of the following sources:",
      ],
      [
        /ResolveException: /,
        '[error] sbt.librarymanagement.ResolveException: Error downloading acme:widgets:9.9',
      ],
      [/error NU110[123]/, 'app.csproj : error NU1101: Unable to find package Widgets.'],
      [
        /Could not find (?:a valid )?gem /,
        "Could not find gem 'widgets (= 9.9)' in locally installed gems.",
      ],
      [
        /Could not find .{1,100} in (?:any of the sources|locally installed gems)/,
        'Could not find widgets-9.9 in any of the sources',
      ],
      [
        /could not find compatible versions/i,
        'Bundler could not find compatible versions for gem "widgets":',
      ],
      [
        /requirements could not be resolved to an installable/,
        'Your requirements could not be resolved to an installable set of packages.',
      ],
      [
        /Couldn't find (?:any versions for|package) "/,
        'error Couldn\'t find any versions for "widgets" that matches "^9"',
      ],
      [/cabal\S*: Could not resolve dependencies/, 'cabal: Could not resolve dependencies:'],
      [
        /While constructing the build plan/,
        'Error: While constructing the build plan, the following exceptions were encountered:',
      ],
      [
        /dependenc(?:y|ies) .{1,300} (?:is|are) not available for package/,
        "ERROR: dependency 'widgets' is not available for package 'app'",
      ],
      [/Package [`‘'].{1,80} is unavailable/, "Package `widgets-9' is unavailable"],
      [/^Could not resolve dependencies:$/, 'Could not resolve dependencies:'],
      [/Stack failed to construct a build plan/, 'Stack failed to construct a build plan.'],
      [/Can't install dependency /, "* deps::.: Can't install dependency widgets"],
      [
        /^! Installing the dependencies failed/,
        "! Installing the dependencies failed: Module 'XML::LibXML' is not installed",
      ],
      [
        /No results matching query were found/,
        'Error: No results matching query were found for Lua 5.4.',
      ],
      [
        /has been disabled because it /,
        'Error: python@3.7 has been disabled because it is deprecated upstream!',
      ],
    ],
  },
];
