import path from 'node:path';
import { UsageError } from '../../platform/errors.js';
import { quote } from '../../platform/text.js';
import type { PlannedArchive } from '../core/archive.js';
import type { SelectionOptions } from '../core/options.js';
import { placesOf, realOrGiven } from '../core/real-path.js';
import { splitArchiveName } from '../formats/names.js';

const withParents = (file: string): string[] =>
  path.dirname(file) === file ? [file] : [file, ...withParents(path.dirname(file))];

/** `clean` removes folders, so refuse it wherever that could take more than an old copy. */
export function checkClean(placed: PlannedArchive[], options: SelectionOptions): void {
  const homeless = placed.find(
    ({ archive, directory }) =>
      !directory &&
      (archive.traits.formatFrom === 'response' ||
        (splitArchiveName(archive.name) && !options.skipDecompress)),
  );
  if (homeless) {
    throw new UsageError(
      `clean replaces an archive's own folder, but ${quote(homeless.archive.name)} goes straight ` +
        'into path. Use layout: separate, without merge-multiple.',
    );
  }

  const folders = new Set(
    placed.flatMap(({ directory }) =>
      directory ? realOrGiven(path.join(options.path, directory)) : [],
    ),
  );
  for (const { archive } of placed) {
    if (archive.file.kind !== 'local') continue;
    const file = archive.file.path;
    const doomed = placesOf(file)
      .flatMap(withParents)
      .find((place) => folders.has(place));
    if (doomed) {
      throw new UsageError(
        `clean would remove ${quote(doomed)}, which holds the source ${quote(file)}. ` +
          'Move the source, or choose another path.',
      );
    }
  }
}
