import path from 'node:path';
import which from 'which';
import { GuardError, UsageError, messageOf } from '../platform/errors.js';
import { quote } from '../platform/text.js';
import type { RetryOptions } from './options.js';
import type { Command } from './process/command.js';
import type { TempFiles } from './temp-files.js';

/** How a runner turns a step's `shell` and `run` into a file and a command. */
interface Shell {
  extension: string;
  fileContent(script: string): string;
  command(file: string): Command;
}

/** Left to itself, PowerShell turns every failure of a script into exit code 1. */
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

/** As for a runner, only double quotes group words. */
const splitWords = (template: string) =>
  (template.match(/(?:\\"|"(?:\\"|[^"])*"|\S)+/g) ?? []).map((word) =>
    word.replace(/\\"|"/g, (mark) => (mark === '"' ? '' : '"')),
  );

export function parseShell(typed: string): Shell {
  const template = TEMPLATES.get(typed.toLowerCase()) ?? typed;
  const [program = '', ...args] = splitWords(template);
  if (!args.some((arg) => arg.includes('{0}'))) {
    throw new UsageError(
      `The shell ${quote(typed)} is not one of ${[...TEMPLATES.keys()].join(', ')}, so it needs ` +
        `{0} where the script's path goes, as in "perl {0}".`,
    );
  }
  const name = path.win32.basename(program.toLowerCase(), '.exe');
  const extension = EXTENSIONS.get(name) ?? '';
  // cmd.exe has quoting rules of its own, so it gets its arguments as they were typed.
  const verbatim = name === 'cmd';
  const words = verbatim ? [template.replace(/^("[^"]*"|\S+)\s+/, '')] : args;
  const fill = (word: string, file: string) => {
    const inQuotes = extension === '.ps1' && word.includes("'{0}'");
    // PowerShell takes typographic quotes for quotes too.
    return word.split('{0}').join(inQuotes ? file.replace(/['\u2018-\u201b]/g, '$&$&') : file);
  };
  return {
    extension,
    fileContent: (script) => fileContent(extension, script),
    command: (file) => ({ program, args: words.map((word) => fill(word, file)), verbatim }),
  };
}

export function chooseShell(typed: string | undefined): Shell {
  if (typed !== undefined) return parseShell(typed);
  const [usual, fallback] =
    process.platform === 'win32' ? (['pwsh', 'powershell'] as const) : (['bash', 'sh'] as const);
  return parseShell(which.sync(usual, { nothrow: true }) ? usual : fallback);
}

/** Functions, since an attempt that clears the temp folder takes the scripts with it. */
export interface Scripts {
  command: () => Command;
  verify: (() => Command) | undefined;
  beforeRetry: (() => Command) | undefined;
}

/** Saves every script now: `before-retry` may be what frees a disk that attempt 1 fills. */
export function prepareScripts(options: RetryOptions, temp: TempFiles): Scripts {
  const shell = chooseShell(options.shell);
  const prepare = (name: string, script: string) => {
    const save = () => {
      try {
        return shell.command(temp.ensure(name + shell.extension, shell.fileContent(script)));
      } catch (error) {
        throw new GuardError(`The ${name} script could not be saved: ${messageOf(error)}.`);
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
