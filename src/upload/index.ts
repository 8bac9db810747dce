import { createHash } from 'node:crypto';
import path from 'node:path';
import { GuardError } from '../platform/errors.js';
import { makeTempFolder } from '../platform/paths.js';
import { describeLeftovers, removeTrees } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { quoteAll } from '../platform/text.js';
import { plural } from '../platform/units.js';
import { checkArtifactName, checkReadable, checkZipNames } from './checks.js';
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
  const root = makeTempFolder(tempDir, 'pack');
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
