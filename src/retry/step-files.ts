import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { decodeRaw } from '../platform/encoding.js';
import { isSystemError } from '../platform/errors.js';
import { retryWhileHeld } from '../platform/remove.js';
import type { TempFiles } from './temp-files.js';

const KEY_VALUE_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV'];
const VARIABLES = [...KEY_VALUE_FILES, 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];

/** A `name<<END` that was cut short would swallow every value after it, ours included. */
function withoutUnfinishedValue(text: string): string {
  let open: { delimiter: string; at: number } | undefined;
  for (const { 0: raw, index } of text.matchAll(/[^\n]+/g)) {
    const line = raw.replace(/\r$/, '');
    if (open) {
      if (line === open.delimiter) open = undefined;
      continue;
    }
    const delimiter = /^[^=]*?<<(.*)/.exec(line)?.[1];
    if (delimiter !== undefined) open = { delimiter, at: index };
  }
  return text.slice(0, open?.at);
}

/** One script's own copies of the files through which a step talks to its runner. */
export class StepFiles {
  /** The variables that lead the command to the copies. */
  readonly env: Record<string, string> = {};

  constructor(
    owner: string,
    private readonly stepEnv: NodeJS.ProcessEnv,
    temp: TempFiles,
  ) {
    for (const variable of VARIABLES.filter((name) => stepEnv[name])) {
      const name = `${owner}-${variable.toLowerCase()}`;
      this.env[variable] = temp.pathOf(name);
      try {
        temp.ensure(name, '');
      } catch (error) {
        // On a full disk, a command that needs the file will say so itself.
        if (!isSystemError(error)) throw error;
      }
    }
  }

  /** Makes what this attempt wrote take effect. */
  publish(succeeded: boolean): void {
    for (const [variable, copy] of Object.entries(this.env)) {
      const target = this.stepEnv[variable];
      if (!target || !existsSync(copy)) continue;
      let bytes = Buffer.alloc(0);
      retryWhileHeld(() => (bytes = readFileSync(copy)));
      // Windows PowerShell's `>>` writes UTF-16, which cannot share a file with our UTF-8.
      let text = decodeRaw(bytes);
      if (!succeeded && KEY_VALUE_FILES.includes(variable)) text = withoutUnfinishedValue(text);
      if (text !== '') appendFileSync(target, text.endsWith('\n') ? text : `${text}\n`);
    }
  }
}
