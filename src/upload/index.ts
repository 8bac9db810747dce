import { createHash } from 'node:crypto';
import { accessSync, constants } from 'node:fs';
import path from 'node:path';
import { GuardError, UsageError, codeOf } from '../platform/errors.js';
import { makeTempDirectory } from '../platform/paths.js';
import { describeLeftovers, removeTrees } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { asLogText, quote, quoteAll } from '../platform/text.js';
import { plural } from '../platform/units.js';
import {
  HIDDEN_FILES_HINT,
  selectFiles,
  type UploadEntry,
  type UploadSelection,
} from './select.js';
import {
  requireArtifactService,
  send,
  type ArtifactTarget,
  type UploadedArtifact,
} from './send.js';
import { warnAboutMissingTargets, warnAboutSkippedLinks } from './symlinks.js';
import { requireZstd, writeTarball } from './tarball.js';

const MAX_NAME_LENGTH = 256;
/** The client rejects all but the backslash, which it treats as a path separator. */
const ILLEGAL_IN_PATH = /["*:<>?|\\\r\n]/;

export function checkArtifactName(name: string): void {
  const illegal = ILLEGAL_IN_PATH.test(name) || name.includes('/') || /^\.\.?$/.test(name);
  if (illegal || name.length > MAX_NAME_LENGTH || asLogText(name) !== name) {
    throw new UsageError(
      `An artifact cannot be named ${quote(name)}. A name can have up to ${MAX_NAME_LENGTH} ` +
        'characters, cannot be "." or "..", and cannot contain " : < > | * ? \\ /, control ' +
        'characters or workflow commands. Change "name", or set "unique: true" to sanitize it.',
    );
  }
}

export function checkZipNames(entries: UploadEntry[]): void {
  const illegal = entries.map(({ name }) => name).filter((name) => ILLEGAL_IN_PATH.test(name));
  if (illegal.length === 0) return;
  throw new GuardError(
    `An artifact cannot contain ${quoteAll(illegal)}: paths cannot include " : < > | * ? \\ or ` +
      'line breaks. Rename or exclude these files, or set "pack: tar.zst" to keep their names.',
  );
}

export function checkReadable(entries: UploadEntry[]): void {
  for (const { file, stats } of entries) {
    try {
      if (stats.isFile()) accessSync(file, constants.R_OK);
    } catch (error) {
      const remedy = 'Make it readable, or exclude it with a "!" line in "path".';
      throw new GuardError(`Cannot read ${quote(file)} (${codeOf(error) ?? 'error'}). ${remedy}`);
    }
  }
}

interface UploadOptions extends ArtifactTarget {
  path: string[];
  includeHiddenFiles: boolean;
  ifNoFilesFound: 'warn' | 'error' | 'ignore';
  compressionLevel: number;
  pack: 'none' | 'tar.zst';
  tempDir: string;
  signal: AbortSignal;
}

const MAX_FILE_NAME_BYTES = 255;

const namesOf = (entries: UploadEntry[]) => quoteAll(entries.map(({ name }) => name));

const isSpecial = ({ stats }: UploadEntry) =>
  !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();

function reportNoFiles(options: UploadOptions, reporter: Reporter): void {
  const hint = options.includeHiddenFiles ? '' : ` ${HIDDEN_FILES_HINT}`;
  const message = `No files match ${quoteAll(options.path)}, so nothing was uploaded.${hint}`;
  if (options.ifNoFilesFound === 'error') throw new GuardError(message);
  reporter[options.ifNoFilesFound === 'warn' ? 'warning' : 'info'](message);
}

/** Named after the artifact, so that tarballs fetched into one directory do not collide. */
function tarballName(artifact: string): string {
  const name = `${artifact}.tar.zst`;
  if (Buffer.byteLength(name) <= MAX_FILE_NAME_BYTES) return name;
  return tarballName(createHash('sha256').update(artifact).digest('hex'));
}

async function sendPacked(
  entries: UploadEntry[],
  options: UploadOptions,
  reporter: Reporter,
): Promise<UploadedArtifact> {
  const { tempDir, signal } = options;
  const root = makeTempDirectory(tempDir, 'pack');
  const remove = () => {
    const problem = describeLeftovers(removeTrees([root]));
    if (problem) reporter.info(`Cannot remove the temporary tarball: ${problem}`);
  };
  try {
    const tarball = path.join(root, tarballName(options.name));
    await writeTarball(entries, tarball, options.compressionLevel, signal);
    return await send(options, { files: [tarball], root, compressionLevel: 0 }, signal);
  } finally {
    // A cancelled client keeps running, and would upload an empty zip if the tarball were deleted.
    if (signal.aborted) process.once('exit', remove);
    else remove();
  }
}

function sendUnpacked(
  { root, entries }: UploadSelection,
  options: UploadOptions,
): Promise<UploadedArtifact> {
  checkZipNames(entries);
  const { compressionLevel, signal } = options;
  return send(options, { files: entries.map(({ file }) => file), root, compressionLevel }, signal);
}

/** Undefined when no file matched and that is allowed. */
export async function upload(
  options: UploadOptions,
  reporter: Reporter,
): Promise<(UploadedArtifact & { files: number }) | undefined> {
  const packed = options.pack !== 'none';
  checkArtifactName(options.name);
  if (packed) requireZstd();

  const search = {
    patterns: options.path,
    includeHidden: options.includeHiddenFiles,
    keepSymlinks: packed,
    signal: options.signal,
  };
  const matched = await selectFiles(search);
  if (packed) warnAboutSkippedLinks(search, matched, reporter);
  const special = matched.entries.filter(isSpecial);
  if (special.length > 0) {
    reporter.warning(
      `Sockets, pipes and devices cannot be uploaded, and were skipped: ${namesOf(special)}.`,
    );
  }
  const entries = matched.entries.filter((entry) => !isSpecial(entry));
  const selection = { ...matched, entries };
  const files = entries.filter(({ stats }) => !stats.isDirectory()).length;
  if (files === 0) {
    reportNoFiles(options, reporter);
    return undefined;
  }

  checkReadable(entries);
  warnAboutMissingTargets(selection, options.includeHiddenFiles, reporter);
  requireArtifactService();
  reporter.info(`Uploading ${plural(files, 'file')} from ${selection.root} as ${options.name}`);
  const sent = packed ? sendPacked(entries, options, reporter) : sendUnpacked(selection, options);
  return { ...(await sent), files };
}
