import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { GuardError, UsageError, codeOf, isSystemError, messageOf } from '../platform/errors.js';
import { resolveUserPath } from '../platform/paths.js';
import { quote } from '../platform/text.js';
import { classifyLog } from './log.js';
import { verdictOnly, type ClassifyOptions, type Verdict } from './verdict.js';

export interface FilesVerdict extends Verdict {
  /** Each file's own verdict, in the order given. */
  attempts: (Verdict & { log: string })[];
}

interface FileOptions extends ClassifyOptions {
  /** What the name `-` reads. Without it, `-` is an ordinary file name. */
  stdin?: () => Readable;
}

const STDIN = '-';

const REASONS: Record<string, string> = {
  ENOENT: 'the file does not exist',
  EISDIR: 'it is a directory. List the log files in it, one per line, in attempt order',
};

/** gzip, zip and zstd. GitHub's "Download log archive" gives a zip. */
const ARCHIVE = /^(?:1f8b08|504b0304|28b52ffd)/;

const unreadable = (file: string, reason: string) =>
  new GuardError(`Cannot read the log ${quote(file)}: ${reason}.`);

async function* read(file: string, { stdin }: FileOptions): AsyncGenerator<Buffer> {
  let first = true;
  const stream = stdin && file === STDIN ? stdin() : createReadStream(resolveUserPath(file));
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if (first && ARCHIVE.test(chunk.toString('hex', 0, 4))) {
      throw unreadable(file, 'it is compressed. Extract it first');
    }
    first = false;
    yield chunk;
  }
}

async function classifyFile(file: string, options: FileOptions): Promise<Verdict> {
  try {
    return await classifyLog(read(file, options), options);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw unreadable(file, REASONS[codeOf(error) ?? ''] ?? messageOf(error));
  }
}

/** Classifies logs in attempt order. The first decides, since it may have caused the rest. */
export async function classifyFiles(
  files: readonly string[],
  options: FileOptions,
): Promise<FilesVerdict> {
  if (options.stdin && files.indexOf(STDIN) !== files.lastIndexOf(STDIN)) {
    throw new UsageError('Standard input can be read only once, but "logs" has "-" twice.');
  }
  const attempts: FilesVerdict['attempts'] = [];
  for (const log of files) attempts.push({ log, ...(await classifyFile(log, options)) });
  if (!attempts[0]) throw new UsageError('There is no log to classify.');
  return { ...verdictOnly(attempts[0]), attempts };
}
