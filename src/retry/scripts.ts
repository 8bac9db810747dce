import { GuardError, messageOf } from '../platform/errors.js';
import type { RetryOptions } from './options.js';
import type { Command } from './process/command.js';
import { chooseShell } from './shell.js';
import type { TempFiles } from './temp-files.js';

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
