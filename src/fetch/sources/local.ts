// Local sources: a file, a directory or a glob.
import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Glob, GlobOptionsWithFileTypesUnset } from 'glob';
import { GuardError, UsageError, codeOf, isSystemError, messageOf } from '../../platform/errors.js';
import { resolveUserPath } from '../../platform/paths.js';
import { mayHoldSecret } from '../../platform/redact.js';
import { quote } from '../../platform/text.js';
import { formatBytes } from '../../platform/units.js';
import { FILE_TRAITS, type Archive, type FileListing } from '../core/archive.js';
import { isReservedName } from '../core/paths.js';
import {
  MAX_CHECKSUM_FILE,
  checksumExtensionOf,
  readDigest,
} from '../../platform/checksum-files.js';

const GLOB_SYNTAX = /[*?[{(]/;

const NOT_SHOWN =
  'The line is not shown because it looks like a URL and may contain a secret. ' +
  'Put each URL on its own line, beginning with https:// or http://.';

function statIfExists(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

/** A broken symlink counts. A name that is too long for the filesystem cannot exist. */
function entryExists(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    if (codeOf(error) === 'ENAMETOOLONG') return false;
    throw error;
  }
}

async function readChecksumFile(file: string): Promise<Buffer> {
  try {
    const stats = await stat(file);
    if (stats.isFile() && stats.size <= MAX_CHECKSUM_FILE) return await readFile(file);
    throw new GuardError(`it must be a regular file of at most ${formatBytes(MAX_CHECKSUM_FILE)}`);
  } catch (error) {
    throw new GuardError(`Cannot read the checksum file ${quote(file)}: ${messageOf(error)}.`);
  }
}

/** Caches directories, so that many lines in one directory do not each read it. */
class LocalLister {
  /** For each directory, the extensions of its checksum files, in their actual case. */
  private readonly extensions = new Map<string, Set<string>>();
  /** For each working directory, the last glob. The next one reuses its directory cache. */
  private readonly globs = new Map<string, Glob<GlobOptionsWithFileTypesUnset>>();

  /** A file, the files directly in a directory, or a glob. A path that exists is never a glob. */
  async list(line: string): Promise<FileListing> {
    const target = resolveUserPath(line);
    const stats = statIfExists(target);

    if (stats?.isFile())
      return { singleFile: true, archives: [this.toArchive(target, stats.size)] };
    if (stats?.isDirectory()) {
      // Like `directory/*`, this skips .DS_Store, macOS's `._` files and our staging directories.
      const visible = readdirSync(target).filter((name) => !name.startsWith('.'));
      return {
        singleFile: false,
        archives: this.archivesAmong(visible.map((name) => path.join(target, name))),
        emptyMessage:
          `The directory ${quote(target)} contains no files. ` +
          'To search its subdirectories, use a glob with "**".',
      };
    }
    if (stats) {
      throw new UsageError(
        `The source ${quote(target)} is a pipe or a device. Save it to a file first.`,
      );
    }
    if (!GLOB_SYNTAX.test(line)) {
      return {
        singleFile: true,
        archives: [],
        emptyMessage: `The source ${quote(target)} does not exist.`,
      };
    }
    return {
      singleFile: false,
      archives: this.archivesAmong(await this.expandGlob(line)),
      emptyMessage: `No file matches the source ${quote(line)} in ${quote(process.cwd())}.`,
    };
  }

  private async expandGlob(line: string): Promise<string[]> {
    const { Glob } = await import('glob');
    const belowHome = /^~[\\/]+(.*)/.exec(line)?.[1];
    const cwd = belowHome === undefined ? process.cwd() : homedir();
    const options: GlobOptionsWithFileTypesUnset = {
      cwd,
      scurry: this.globs.get(cwd)?.scurry,
      absolute: true,
      nodir: true,
      nocase: false,
      windowsPathsNoEscape: process.platform === 'win32',
    };
    const glob = new Glob(belowHome ?? line, options);
    this.globs.set(cwd, glob);
    return (await glob.walk()).filter((match) => !match.split(path.sep).some(isReservedName));
  }

  /** The files in `paths`, except checksum files. A broken symlink stays, to fail if selected. */
  private archivesAmong(paths: string[]): Archive[] {
    return paths.flatMap((file) => {
      if (checksumExtensionOf(file)) return [];
      const stats = statIfExists(file);
      return stats?.isFile() === false ? [] : this.toArchive(file, stats?.size);
    });
  }

  private toArchive(file: string, size: number | undefined): Archive {
    const name = path.basename(file);
    const checksumFiles = this.checksumFilesOf(file);
    return {
      traits: FILE_TRAITS,
      name,
      from: file,
      size,
      file: { kind: 'local', path: file },
      digest: () => readDigest(name, checksumFiles, readChecksumFile),
    };
  }

  /** Only the filesystem knows which names it treats as equal, so each candidate is looked up. */
  private checksumFilesOf(file: string): string[] {
    const directory = path.dirname(file);
    const extensions =
      this.extensions.get(directory) ??
      new Set(readdirSync(directory).flatMap((name) => checksumExtensionOf(name) ?? []));
    this.extensions.set(directory, extensions);
    return [...extensions].map((extension) => file + extension).filter(entryExists);
  }
}

/** For a line that may be a mistyped URL: no message repeats it. */
async function listRedacted(lister: LocalLister, line: string): Promise<FileListing> {
  const listing = await lister.list(line).catch((error: unknown) => {
    if (!isSystemError(error)) throw error;
    throw new UsageError(
      `A line of "source" cannot be read as a path (${codeOf(error) ?? ''}). ${NOT_SHOWN}`,
    );
  });
  return { ...listing, emptyMessage: `A line of "source" matches no local file. ${NOT_SHOWN}` };
}

export function createLister() {
  const lister = new LocalLister();
  return (line: string) => (mayHoldSecret(line) ? listRedacted(lister, line) : lister.list(line));
}
