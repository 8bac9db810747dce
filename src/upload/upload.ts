import { createHash } from 'node:crypto';
import path from 'node:path';
import { GuardError } from '../platform/errors.js';
import { makeTempFolder } from '../platform/paths.js';
import { describeLeftovers, removeTrees } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';
import { quoteAll } from '../platform/text.js';
import { plural } from '../platform/units.js';
import { checkArtifactName, checkReadable, checkZipNames } from './checks.js';
import { warnOfLostTargets } from './links.js';
import { findPassedLinks } from './passed-links.js';
import { selectFiles, type Entry, type Search, type Selection } from './select.js';
import { requireArtifactService, send, type Destination, type Uploaded } from './send.js';
import { requireZstd, writeTarball } from './tarball.js';

interface UploadOptions extends Destination {
  path: string[];
  includeHiddenFiles: boolean;
  ifNoFilesFound: 'warn' | 'error' | 'ignore';
  compressionLevel: number;
  pack: 'none' | 'tar.zst';
  tempDir: string;
  signal: AbortSignal;
}

const MAX_FILE_NAME = 255;

const namesOf = (entries: Entry[]) => quoteAll(entries.map(({ name }) => name));

const isSpecial = ({ stats }: Entry) =>
  !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();

function reportNoFiles(options: UploadOptions, reporter: Reporter): void {
  const hidden = options.includeHiddenFiles
    ? ''
    : ' Hidden files and folders count only with "include-hidden-files: true".';
  const message = `No files match ${quoteAll(options.path)}, so nothing was uploaded.${hidden}`;
  if (options.ifNoFilesFound === 'error') throw new GuardError(message);
  reporter[options.ifNoFilesFound === 'warn' ? 'warning' : 'info'](message);
}

function warnOfPassedLinks(search: Search, selection: Selection, reporter: Reporter): void {
  const passed = findPassedLinks(search, selection);
  if (passed.length === 0) return;
  reporter.warning(
    `Packing does not search behind symlinks to folders, so these are left out with all that they hold: ` +
      `${quoteAll(passed)}. Name the real folders in "path", exclude the links, or use "pack: none".`,
  );
}

/** Named after the artifact, so that tarballs that are fetched into one folder do not collide. */
function tarballName(artifact: string): string {
  const name = `${artifact}.tar.zst`;
  if (Buffer.byteLength(name) <= MAX_FILE_NAME) return name;
  return tarballName(createHash('sha256').update(artifact).digest('hex'));
}

async function sendPacked(
  entries: Entry[],
  options: UploadOptions,
  reporter: Reporter,
): Promise<Uploaded> {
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
    // A cancelled client runs on, and would upload an empty zip if the tarball had gone.
    if (signal.aborted) process.once('exit', remove);
    else remove();
  }
}

function sendAsTheyAre({ root, entries }: Selection, options: UploadOptions): Promise<Uploaded> {
  checkZipNames(entries);
  const { compressionLevel, signal } = options;
  return send(options, { files: entries.map(({ file }) => file), root, compressionLevel }, signal);
}

/** Undefined when no file matched and that is allowed. */
export async function upload(
  options: UploadOptions,
  reporter: Reporter,
): Promise<(Uploaded & { files: number }) | undefined> {
  const packed = options.pack !== 'none';
  checkArtifactName(options.name);
  if (packed) requireZstd();

  const search = {
    patterns: options.path,
    includeHidden: options.includeHiddenFiles,
    keepLinks: packed,
    signal: options.signal,
  };
  const matched = await selectFiles(search);
  if (packed) warnOfPassedLinks(search, matched, reporter);
  const special = matched.entries.filter(isSpecial);
  if (special.length > 0) {
    reporter.warning(`Sockets, pipes and devices are left out: ${namesOf(special)}.`);
  }
  const entries = matched.entries.filter((entry) => !isSpecial(entry));
  const selection = { ...matched, entries };
  const files = entries.filter(({ stats }) => !stats.isDirectory()).length;
  if (files === 0) {
    reportNoFiles(options, reporter);
    return undefined;
  }

  checkReadable(entries);
  warnOfLostTargets(selection, options.includeHiddenFiles, reporter);
  requireArtifactService();
  reporter.info(`Uploading ${plural(files, 'file')} from ${selection.root} as ${options.name}`);
  const sent = packed ? sendPacked(entries, options, reporter) : sendAsTheyAre(selection, options);
  return { ...(await sent), files };
}
