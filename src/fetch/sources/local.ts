import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Glob, GlobOptionsWithFileTypesUnset } from 'glob';
import { GuardError, UsageError, codeOf, messageOf } from '../../platform/errors.js';
import { resolveUserPath } from '../../platform/paths.js';
import { quote } from '../../platform/text.js';
import { formatBytes } from '../../platform/units.js';
import { FILE_TRAITS, type Archive } from '../core/archive.js';
import { isReservedName } from '../core/names.js';
import { MAX_CHECKSUM_FILE, checksumExtensionOf, readDigest } from './checksums.js';
import type { Listing } from './listing.js';

const GLOB_SYNTAX = /[*?[{(]/;

function statIfThere(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

/** A broken link counts. A name that is too long for the filesystem cannot be there. */
function hasEntry(file: string): boolean {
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
    throw new GuardError(`it is not a file of up to ${formatBytes(MAX_CHECKSUM_FILE)}`);
  } catch (error) {
    throw new GuardError(`Cannot read the checksum file ${quote(file)}: ${messageOf(error)}.`);
  }
}

/** Lists local sources. However many lines lead into a directory, it is not read for each. */
export class LocalLister {
  /** For each directory, how its checksum files spell their extensions. */
  private readonly extensions = new Map<string, Set<string>>();
  /** For each starting directory the last glob, whose cache of directories the next one takes. */
  private readonly globs = new Map<string, Glob<GlobOptionsWithFileTypesUnset>>();

  /** A file, the files directly in a folder, or a glob's. A path that exists is never a glob. */
  async list(typed: string): Promise<Listing> {
    const target = resolveUserPath(typed);
    const stats = statIfThere(target);

    if (stats?.isFile()) return { outright: true, archives: [this.archiveAt(target, stats.size)] };
    if (stats?.isDirectory()) {
      // As for `folder/*`, which keeps out .DS_Store, macOS's `._` companions and our own staging.
      const visible = readdirSync(target).filter((name) => !name.startsWith('.'));
      return {
        outright: false,
        archives: this.archivesAmong(visible.map((name) => path.join(target, name))),
        whyEmpty: `The folder ${quote(target)} holds no files. For its subfolders, use a glob with **.`,
      };
    }
    if (stats) {
      throw new UsageError(`The source ${quote(target)} is a pipe or a device. Save it as a file.`);
    }
    if (!GLOB_SYNTAX.test(typed)) {
      return {
        outright: true,
        archives: [],
        whyEmpty: `The source ${quote(target)} does not exist.`,
      };
    }
    return {
      outright: false,
      archives: this.archivesAmong(await this.expandGlob(typed)),
      whyEmpty: `No file matches the source ${quote(typed)} from ${quote(process.cwd())}.`,
    };
  }

  private async expandGlob(typed: string): Promise<string[]> {
    const { Glob } = await import('glob');
    const belowHome = /^~[\\/]+(.*)/.exec(typed)?.[1];
    const cwd = belowHome === undefined ? process.cwd() : homedir();
    const options: GlobOptionsWithFileTypesUnset = {
      cwd,
      scurry: this.globs.get(cwd)?.scurry,
      absolute: true,
      nodir: true,
      nocase: false,
      windowsPathsNoEscape: process.platform === 'win32',
    };
    const glob = new Glob(belowHome ?? typed, options);
    this.globs.set(cwd, glob);
    return (await glob.walk()).filter((match) => !match.split(path.sep).some(isReservedName));
  }

  /** The files among `paths`, less checksum files. A broken link stays, to fail if it is chosen. */
  private archivesAmong(paths: string[]): Archive[] {
    return paths.flatMap((file) => {
      if (checksumExtensionOf(file)) return [];
      const stats = statIfThere(file);
      return stats?.isFile() === false ? [] : this.archiveAt(file, stats?.size);
    });
  }

  private archiveAt(file: string, size: number | undefined): Archive {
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

  /** Only the filesystem knows which names it takes for one, so it is asked for each. */
  private checksumFilesOf(file: string): string[] {
    const directory = path.dirname(file);
    const extensions =
      this.extensions.get(directory) ??
      new Set(readdirSync(directory).flatMap((name) => checksumExtensionOf(name) ?? []));
    this.extensions.set(directory, extensions);
    return [...extensions].map((extension) => file + extension).filter(hasEntry);
  }
}
