import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { GuardError } from '../../platform/errors.js';
import { quote } from '../../platform/text.js';
import type { Archive, PlannedArchive } from '../core/archive.js';
import { isIllegalOnWindows, isReservedName } from '../core/names.js';
import type { SelectionOptions } from '../core/options.js';
import { splitArchiveName } from '../formats/names.js';

type Destination = Pick<SelectionOptions, 'path' | 'skipDecompress'>;

const isSavedAsItIs = ({ traits, name }: Archive, { skipDecompress }: Destination) =>
  traits.formatFrom === 'name' && (skipDecompress || !splitArchiveName(name));

function isOnePart(name: string, platform: string): boolean {
  const separator = platform === 'win32' ? /[/\\\0]/ : /[/\0]/;
  return !['', '.', '..'].includes(name) && !separator.test(name) && !isReservedName(name);
}

function checkNames(
  { archive, directory }: PlannedArchive,
  destination: Destination,
  platform: string,
) {
  const created = isSavedAsItIs(archive, destination) ? [directory, archive.name] : [directory];
  const isLegal = (name: string) =>
    isOnePart(name, platform) && !(platform === 'win32' && isIllegalOnWindows(name));
  const unsafe = isOnePart(archive.name, platform)
    ? created.find((name) => name !== undefined && !isLegal(name))
    : archive.name;
  if (unsafe === undefined) return;
  throw new GuardError(
    `Cannot fetch ${quote(archive.from)}: ${quote(unsafe)} is not safe as the name of a file or ` +
      'folder here. Rename it, or leave it out with a ! line in pattern.',
  );
}

/** Refuses names that cannot be created below `path`, and two archives with one folder. */
export function checkPlaces(
  placed: PlannedArchive[],
  destination: Destination,
  platform: string = process.platform,
): void {
  const fold = (name: string) => {
    if (platform === 'darwin') return name.normalize().toLowerCase();
    return platform === 'win32' ? name.toLowerCase() : name;
  };
  const label = (archive: Archive) => quote(archive[archive.traits.identifiedBy]);

  const owners = new Map<string, PlannedArchive>();
  for (const each of placed) {
    checkNames(each, destination, platform);
    const { archive, directory } = each;
    const taken = directory ?? (isSavedAsItIs(archive, destination) ? archive.name : undefined);
    if (taken === undefined) continue;
    const owner = owners.get(fold(taken));
    // Two plain files of one name are a matter for `on-conflict`.
    if (owner && (owner.directory ?? directory) !== undefined) {
      throw new GuardError(
        `${label(owner.archive)} and ${label(archive)} would share the folder ${quote(taken)}. ` +
          'Leave one out with a ! line in pattern, fetch them in two steps, or set merge-multiple.',
      );
    }
    owners.set(fold(taken), each);
  }
}

/** True for a local file that would only be replaced by a copy of itself. */
export function isAlreadyInPlace(
  { archive, directory = '' }: PlannedArchive,
  destination: Destination,
) {
  const { file, name } = archive;
  if (file.kind !== 'local' || !isSavedAsItIs(archive, destination)) return false;
  const [source, target] = [file.path, path.join(destination.path, directory, name)].map(
    (each) => existsSync(each) && realpathSync.native(each),
  );
  return source !== false && source === target;
}
