// The temporary files of one run: the scripts, and each attempt's GITHUB_OUTPUT and similar files.
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { decodeRaw } from '../platform/encoding.js';
import { isSystemError } from '../platform/errors.js';
import { ensureDirectory } from '../platform/paths.js';
import { removeTrees, retryWhileHeld } from '../platform/remove.js';

/** They share a name prefix instead of a directory, which could not be created on a full disk. */
export class TempFiles {
  readonly paths = new Set<string>();
  private readonly prefix = `ci-guard-${randomUUID()}-`;

  constructor(private readonly directory: string) {}

  pathOf(name: string): string {
    return path.resolve(this.directory, this.prefix + name);
  }

  /** Writes the file, unless it is still there from an earlier call. */
  ensure(name: string, content: string): string {
    const file = this.pathOf(name);
    this.paths.add(file);
    if (existsSync(file)) return file;
    ensureDirectory(this.directory);
    writeFileSync(file, content, { flag: 'wx' });
    return file;
  }

  /** On Windows, a file that a background process has open stays. That is not an error. */
  removeAll(): void {
    removeTrees([...this.paths]);
  }
}

const KEY_VALUE_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV'];
const VARIABLES = [...KEY_VALUE_FILES, 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];

/** An unterminated `name<<END` would swallow every later value, including our outputs. */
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

/** One script's private GITHUB_OUTPUT, GITHUB_ENV, GITHUB_PATH and GITHUB_STEP_SUMMARY. */
export class StepFiles {
  /** Environment variables that point to the private files. */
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
        // On a full disk, a command that needs the file reports the error itself.
        if (!isSystemError(error)) throw error;
      }
    }
  }

  /** Appends the private files to the step's real ones. */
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
