// Reads the exact text of the files to change, and replaces them.
import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { GuardError, codeOf, messageOf } from '../platform/errors.js';
import { removeTrees } from '../platform/remove.js';
import { quote, quoteAll } from '../platform/text.js';
import type { SourceFile } from '../workflow/index.js';
import { CannotMove } from './cannot-move.js';

export interface ChangedFile {
  /** Relative to the repository's root, with forward slashes. */
  path: string;
  before: string;
  after: string;
}

/** The path of the file that a symlink leads to, or the same path. */
export function resolveLinks(root: string, file: string): string {
  const real = path.relative(fs.realpathSync(root), fs.realpathSync(path.join(root, file)));
  return real.replaceAll(path.sep, '/');
}

function isWritable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.W_OK);
  } catch {
    return false;
  }
  // Root may write to any file, but should not.
  return (fs.statSync(file).mode & 0o222) !== 0;
}

/** The file's byte-order mark, if any, and the text in which the offsets of `source` hold. */
export function readExactly(root: string, source: SourceFile): { mark: string; text: string } {
  const file = path.join(root, source.path);
  const target = resolveLinks(root, source.path);
  if (target !== source.path) {
    throw new CannotMove(
      `The file is reached through a symlink. Migrate ${quote(target)} where it is.`,
    );
  }
  if (!isWritable(file)) throw new CannotMove('The file is read-only.');
  const bytes = fs.readFileSync(file);
  const [, mark = '', text = ''] = /^(\ufeff?)([^]*)/.exec(bytes.toString()) ?? [];
  if (!isUtf8(bytes) || text.replace(/\r(?!\n)/g, '\n') !== source.text) {
    throw new CannotMove('The file is not UTF-8 text. Convert it.');
  }
  return { mark, text };
}

function writeCopy(copy: string, original: string, text: string): void {
  const { mode, uid, gid } = fs.statSync(original);
  fs.writeFileSync(copy, text, { flag: 'wx', mode: 0o600, flush: true });
  try {
    fs.chownSync(copy, uid, gid);
  } catch (error) {
    // Only root can give a file away.
    if (codeOf(error) !== 'EPERM') throw error;
  }
  fs.chmodSync(copy, mode);
}

/** Every file is written in full before the first one is replaced. */
export function replaceFiles(root: string, files: ChangedFile[]): void {
  const jobs = files.map((file) => {
    const original = path.join(root, file.path);
    const copy = path.join(path.dirname(original), `.ci-guard-${randomUUID()}.tmp`);
    return { ...file, original, copy };
  });
  const replaced: string[] = [];
  const forEachFile = (work: (job: (typeof jobs)[number]) => void) => {
    for (const job of jobs) {
      try {
        work(job);
      } catch (error) {
        removeTrees(jobs.map(({ copy }) => copy));
        const state =
          replaced.length === 0
            ? 'No file was changed.'
            : `Only these files were migrated, and they work without the rest: ${quoteAll(replaced, Infinity)}.`;
        throw new GuardError(
          `Cannot write ${quote(job.path)}: ${messageOf(error)}. ${state} Fix that, and run the command again.`,
        );
      }
    }
  };
  forEachFile(({ copy, original, after }) => writeCopy(copy, original, after));
  forEachFile(({ copy, original, before, path: name }) => {
    if (fs.readFileSync(original, 'utf8') !== before) {
      throw new GuardError('another program changed it in the meantime');
    }
    fs.renameSync(copy, original);
    replaced.push(name);
  });
}
