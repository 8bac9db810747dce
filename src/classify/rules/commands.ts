// What a command's name says about its failure, when its output says nothing.
import type { Category } from '../categories.js';
import type { Message, Rule } from './rule.js';

export interface Tool {
  name: string;
  category: Category;
  /** Whether a match of another rule is really one of this tool's findings. */
  reports?: (rule: Rule, scriptAndEvidence: string) => boolean;
  messages: Message[];
}

/** Lines that name a command or a task, which is the first group of the pattern. */
export interface CommandRule {
  command: 'started' | 'expanded' | 'failed';
  messages: Message[];
}

export const commandRules: CommandRule[] = [
  {
    command: 'started',
    messages: [
      [/^(?:\+\+?\+?|\$) (\S.*)/, '+ eslint .'],
      [/^> \S+@\S* (\S+)(?: \S+)?$/, '> widgets@2.1.0 lint'],
      [/^Running "([\w-]+)[^"]*" (?:\(\w+\) )?task/, 'Running "jshint:all" (jshint) task'],
    ],
  },
  // npm prints a script's text under its name.
  { command: 'expanded', messages: [[/^> ([a-z][\w-]+(?: .*)?)$/, '> stylelint src']] },
  {
    command: 'failed',
    messages: [
      [
        /^g?make(?:\[\d+\])?: \*\*\* \[(?:\S+:\d+: )?([\w:-]+)\] Error/,
        'make: *** [Makefile:9: lint] Error 1',
      ],
      [
        /^npm ERR! Failed at the \S+ (\S+) script/,
        'npm ERR! Failed at the widgets@2.1.0 lint script.',
      ],
      [
        /^npm error Lifecycle script `(\S+)` failed/,
        'npm error Lifecycle script `lint` failed with error:',
      ],
      [/^Execution failed for task '\S*:(\w+)'/, "Execution failed for task ':app:spotlessCheck'."],
      [
        /Failed to execute goal [\w.-]+:([\w-]+):/,
        '[ERROR] Failed to execute goal com.diffplug.spotless:spotless-maven-plugin:2.43.0:check',
      ],
      [
        /InvocationError(?: for command|:) '?(\S+)/,
        'ERROR: InvocationError for command /work/.tox/bin/flake8 src',
      ],
    ],
  },
];

/** A script that downloads its checker, or an installer's error. */
const INSTALLING =
  /^(?:curl |wget |npm (?:ERR!|error) |fatal:|docker:|E: )|Could not install|Failed to download/m;

/** The first match wins. */
export const tools: Tool[] = [
  {
    name: 'link-checker',
    category: 'lint',
    reports: ({ weight, name }, text) =>
      weight === 'error' && name !== 'wrong-toolchain' && !INSTALLING.test(text),
    messages: [
      [/\b(?:lychee|linkinator|muffet|html-?proofer|awesome_bot)\b/, 'lychee README.md'],
      [/\b(?:links?[-_:]?check(?:er)?|check[-_:]?links)\b/, 'markdown-link-check README.md'],
    ],
  },
  {
    name: 'linter',
    category: 'lint',
    reports: ({ name }) => name === 'go-diagnostic' || name === 'compilation-failed',
    messages: [
      [
        /(?<![a-z])(?:es|ts|js|py|go|kt|ox|tf|css|cpp|h|r|sw?ift|style|yaml|action|markdown|hado|commit|xml|rpm|md|proto)?lint(?:er|ers|ing|runner)?(?![a-z]|\.Dockerfile)/,
        'npm run lint',
      ],
      [
        /(?<![a-z])(?:go|rust|sh|scala|erl|clj|nix|clang-|swift)?(?:fmt|format(?:ting)?)(?![a-z=])(?<!--(?:\w{1,20}-)?format|--fmt)/,
        'cargo fmt --check',
      ],
      [/\b(?:prettier|biome|jshint|jscs)(?![\w/])/, 'npx prettier --check .'],
      [/(?:^|npx |yarn |run |bin\/)(?:standard|xo)(?![\w/])/, 'npx standard'],
      [
        /\b(?:flake8|pyflakes|pep8|pycodestyle|pydocstyle|ruff|black|isort|yapf|pre-commit)\b/,
        'flake8 src',
      ],
      [
        /(?<![a-z])(?:checkstyle|spotless|spotbugs|findbugs|pmd|detekt|scalastyle|checkFormat)(?![a-z])/,
        './gradlew spotlessCheck',
      ],
      [
        /\b(?:clippy|clang-tidy|clang-format|cppcheck|staticcheck|go vet|(?:dart|flutter) analyze|shellcheck(?= )|rubocop|phpcs|php-cs-fixer|perlcritic|credo|luacheck|vint)\b/,
        'cargo clippy',
      ],
      [/\b(?:codespell|cspell|typos|misspell|spell-?check|vale)\b/, 'codespell docs'],
      [/\b(?:code[-_]?style|check[-_:]?style|style[-_:]?check)\b/, 'make check-style'],
      [/\bgit diff.{1,80}--(?:exit-code|quiet|check)\b/, 'git diff --exit-code'],
      [/^! (?:git )?[ef]?grep /, '! grep -r TODO src'],
      [
        /(?<![\w-])(?:check|validate)[\w-]*\.(?:sh|py|[cm]?js|ts|rb|pl|exs|ps1)\b/,
        'scripts/check-headers.sh',
      ],
    ],
  },
  {
    // Not `npm test` or `make test`, which also build, lint and install.
    name: 'test-command',
    category: 'test-failure',
    messages: [
      [
        /\b(?:pytest|py\.test|nosetests|jest|vitest|mocha|karma|phpunit|rspec|ctest|prove|bats|busted|nextest)(?![\w/-])/,
        'pytest -q',
      ],
      [/^(?:\S+ )?(?:\S*\/)?(?:tests?\/run|run[-_]?tests?)\b/, 'bash scripts/run_tests.sh'],
    ],
  },
];

/** Installing a tool is not running it, and a shell's own words are not where a script fails. */
const PREPARATION =
  /\b(?:install|add|get|download|clone|curl|wget|which|echo|export|cd|version|setup|npm ci)\b|^(?:#|set |if \[|fi$|else$|\w+=\S*$)/;

const toolsIn = (script: string) =>
  script
    .replaceAll('\\\n', ' ')
    .split(/\n|&&|;/)
    .map((command) => command.trim())
    .filter((command) => command !== '' && !PREPARATION.test(command))
    .map((command) => tools.find(({ messages }) => messages.some(([each]) => each.test(command))));

/** The one tool that a command or a script runs, if there is only one. */
export function toolOf(script: string): Tool | undefined {
  const [first, ...others] = toolsIn(script);
  return others.every((tool) => tool === first) ? first : undefined;
}

export const lastToolOf = (script: string) => toolsIn(script).at(-1);
