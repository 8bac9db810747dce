// Saves `command`, `verify` and `before-retry` as script files, and builds their command lines as
// the runner does for a `run` step.
import path from 'node:path';
import which from 'which';
import { GuardError, UsageError, messageOf } from '../platform/errors.js';
import { quote } from '../platform/text.js';
import type { RetryOptions } from './options.js';
import type { CommandLine } from './process/command.js';
import type { TempFiles } from './temp-files.js';

/** How a runner turns a step's `shell` and `run` into a file and a command. */
interface Shell {
  extension: string;
  fileContent(script: string): string;
  command(file: string): CommandLine;
}

/** By default, PowerShell turns every script failure into exit code 1. */
const RUN_PS1 = ". '{0}'; if (-not $?) { exit $(if ($LASTEXITCODE) { $LASTEXITCODE } else { 1 }) }";

const TEMPLATES = new Map([
  ['bash', 'bash --noprofile --norc -e -o pipefail {0}'],
  ['sh', 'sh -e {0}'],
  ['python', 'python {0}'],
  ['pwsh', `pwsh -command "${RUN_PS1}"`],
  ['powershell', `powershell -command "${RUN_PS1}"`],
  ['cmd', 'cmd /D /E:ON /V:OFF /S /C "CALL "{0}""'],
]);

const EXTENSIONS = new Map([
  ['bash', '.sh'],
  ['sh', '.sh'],
  ['python', '.py'],
  ['pwsh', '.ps1'],
  ['powershell', '.ps1'],
  ['cmd', '.cmd'],
]);

function fileContent(extension: string, script: string): string {
  if (extension === '.cmd') return `@echo off\n${script}\n`.replaceAll('\n', '\r\n');
  if (extension !== '.ps1') return `${script}\n`;
  // Without a byte-order mark, Windows PowerShell reads a script in the system's code page.
  return [
    "\ufeff$ErrorActionPreference = 'stop'",
    script,
    'if (Test-Path -LiteralPath variable:\\LASTEXITCODE) { exit $LASTEXITCODE }\n',
  ].join('\n');
}

/** As in the runner, only double quotes group words. */
const splitWords = (template: string) =>
  (template.match(/(?:\\"|"(?:\\"|[^"])*"|\S)+/g) ?? []).map((word) =>
    word.replace(/\\"|"/g, (mark) => (mark === '"' ? '' : '"')),
  );

export function parseShell(input: string): Shell {
  const template = TEMPLATES.get(input.toLowerCase()) ?? input;
  const [program = '', ...args] = splitWords(template);
  if (!args.some((arg) => arg.includes('{0}'))) {
    throw new UsageError(
      `"shell" cannot be ${quote(input)}. Use one of ${[...TEMPLATES.keys()].join(', ')}, or a ` +
        `command with {0} in place of the script's path, such as "perl {0}".`,
    );
  }
  const name = path.win32.basename(program.toLowerCase(), '.exe');
  const extension = EXTENSIONS.get(name) ?? '';
  // cmd.exe has quoting rules of its own, so it gets its arguments as they were typed.
  const verbatim = name === 'cmd';
  const words = verbatim ? [template.replace(/^("[^"]*"|\S+)\s+/, '')] : args;
  const fill = (word: string, file: string) => {
    const inQuotes = extension === '.ps1' && word.includes("'{0}'");
    // PowerShell also treats curly quotes as quotes.
    return word.split('{0}').join(inQuotes ? file.replace(/['\u2018-\u201b]/g, '$&$&') : file);
  };
  return {
    extension,
    fileContent: (script) => fileContent(extension, script),
    command: (file) => ({ program, args: words.map((word) => fill(word, file)), verbatim }),
  };
}

function chooseShell(input: string | undefined): Shell {
  if (input !== undefined) return parseShell(input);
  const [preferred, fallback] =
    process.platform === 'win32' ? (['pwsh', 'powershell'] as const) : (['bash', 'sh'] as const);
  return parseShell(which.sync(preferred, { nothrow: true }) ? preferred : fallback);
}

/** Functions, so that a script is written again if an attempt empties the temporary directory. */
export interface Scripts {
  command: () => CommandLine;
  verify: (() => CommandLine) | undefined;
  beforeRetry: (() => CommandLine) | undefined;
}

/** Saves every script up front, since attempt 1 may fill the disk that `before-retry` frees. */
export function prepareScripts(options: RetryOptions, temp: TempFiles): Scripts {
  const shell = chooseShell(options.shell);
  const prepare = (name: string, script: string) => {
    const save = () => {
      try {
        return shell.command(temp.ensure(name + shell.extension, shell.fileContent(script)));
      } catch (error) {
        throw new GuardError(`The "${name}" script could not be saved: ${messageOf(error)}.`);
      }
    };
    save();
    return save;
  };

  const { command, verify, beforeRetry } = options;
  return {
    command:
      typeof command === 'string'
        ? prepare('command', command)
        : () => ({ program: command[0], args: command.slice(1) }),
    verify: verify === undefined ? undefined : prepare('verify', verify),
    beforeRetry: beforeRetry === undefined ? undefined : prepare('before-retry', beforeRetry),
  };
}
