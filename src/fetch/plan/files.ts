import type { Reporter } from '../../platform/reporter.js';
import { quote, quoteAll } from '../../platform/text.js';
import type { Archive, PlannedArchive } from '../core/archive.js';
import { isZstdTarName, splitArchiveName } from '../formats/names.js';
import { listSources } from '../sources/files.js';
import type { SourceContext } from '../sources/listing.js';
import { nameFilter, reportNoMatch, whatThereIs } from './matching.js';
import type { SelectionOptions } from '../core/options.js';

/** Where one tar is published in several compressions, keeps the one that unpacks fastest. */
function preferZstd(archives: Archive[], reporter: Reporter): Archive[] {
  // By where it lies, since a glob can find unrelated tars of one stem in different folders.
  const tarStem = ({ from }: Archive) => {
    const split = splitArchiveName(from);
    return split?.kind === 'tar' ? split.stem : undefined;
  };
  const zstd = archives.filter(({ name }) => isZstdTarName(name));
  const winners = new Map(zstd.map((archive) => [tarStem(archive), archive]));
  return archives.filter((archive) => {
    const winner = isZstdTarName(archive.name) ? undefined : winners.get(tarStem(archive));
    if (winner) reporter.info(`Taking ${quote(winner.name)} instead of ${quote(archive.name)}.`);
    return !winner;
  });
}

/** Lines can overlap. URLs are never merged here: `from` lacks the query that tells them apart. */
function withoutRepeats(archives: Archive[]): Archive[] {
  const identity = (archive: Archive) => (/^https?:/.test(archive.from) ? archive : archive.from);
  return [...new Map(archives.map((archive) => [identity(archive), archive])).values()];
}

function folderOf({ name }: Archive, options: SelectionOptions, alone: boolean) {
  const stem = splitArchiveName(name)?.stem;
  if (options.layout === 'separate') return stem ?? name;
  return alone || options.mergeMultiple || options.skipDecompress ? undefined : stem;
}

export async function placeFiles(
  options: SelectionOptions,
  context: SourceContext,
): Promise<PlannedArchive[]> {
  const { pattern, ifNoMatch = 'error' } = options;
  const { reporter } = context;
  const listings = await listSources([...new Set(options.source)], options, context);
  for (const { archives, whyEmpty } of listings) {
    if (archives.length === 0 && whyEmpty) reportNoMatch(whyEmpty, ifNoMatch, reporter);
  }

  const matches = await nameFilter(pattern);
  const chosen = listings.flatMap(({ archives }) => {
    const matching = archives.filter(({ name }) => matches(name));
    return options.skipDecompress ? matching : preferZstd(matching, reporter);
  });
  const found = listings.flatMap(({ archives }) => archives);
  if (pattern && found.length > 0 && chosen.length === 0) {
    const message = `No file of the source matches ${quoteAll(pattern)}. ${whatThereIs(found)}`;
    reportNoMatch(message, ifNoMatch, reporter);
  }

  const alone = listings.length === 1 && listings.every(({ outright }) => outright);
  return withoutRepeats(chosen).map((archive) => ({
    archive,
    directory: folderOf(archive, options, alone),
  }));
}
