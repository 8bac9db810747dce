import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { decodeRaw } from '../platform/encoding.js';
import { isSystemError } from '../platform/errors.js';
import { ensureDirectory } from '../platform/paths.js';
import { removeTrees, retryWhileHeld } from '../platform/remove.js';

/** Our scripts and step files. They have no folder, which a full disk could not provide. */
export class TempFiles {
  readonly paths = new Set<string>();
  private readonly prefix = `ci-guard-${randomUUID()}-`;

  constructor(private readonly folder: string) {}

  pathOf(name: string): string {
    return path.resolve(this.folder, this.prefix + name);
  }

  /** Writes the file, unless it is still there from an earlier call. */
  ensure(name: string, content: string): string {
    const file = this.pathOf(name);
    this.paths.add(file);
    if (existsSync(file)) return file;
    ensureDirectory(this.folder);
    writeFileSync(file, content, { flag: 'wx' });
    return file;
  }

  /** A file that a background process holds open on Windows stays, and that is no failure. */
  removeAll(): void {
    removeTrees([...this.paths]);
  }
}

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
