import { GuardError } from '../../platform/errors.js';
import { compareText, quote } from '../../platform/text.js';
import { formatCount, plural } from '../../platform/units.js';
import type { PlannedArchive } from '../core/archive.js';
import type { SelectionOptions } from '../core/options.js';
import { openArtifacts } from '../sources/artifacts/index.js';
import type { SourceContext } from '../sources/listing.js';
import { placeArtifacts } from './artifacts.js';
import { checkClean } from './clean.js';
import { placeFiles } from './files.js';
import { whatThereIs } from './matching.js';
import { checkOptions, unusedToken, wantsArtifacts } from './options.js';
import { checkPlaces, isAlreadyInPlace } from './places.js';
import { takeShard } from './shard.js';

export { shard } from './shard.js';

const byName = ({ archive: a }: PlannedArchive, { archive: b }: PlannedArchive) =>
  compareText(a.name, b.name) || compareText(a.from, b.from);

function checkCount(placed: PlannedArchive[], minCount = 0): void {
  if (placed.length >= minCount) return;
  throw new GuardError(
    `min-count is ${formatCount(minCount)}, but only ${formatCount(placed.length)} matched. ` +
      `Check that every job that makes one has finished.` +
      (placed.length > 0 ? ` ${whatThereIs(placed.map(({ archive }) => archive))}` : ''),
  );
}

/** Lists the source and decides what is fetched into which folder, sorted by name. */
export async function planArchives(
  options: SelectionOptions,
  context: SourceContext & { host: 'runner' | 'cli' },
): Promise<PlannedArchive[]> {
  const { reporter, run } = context;
  checkOptions(options, run);
  const warning = unusedToken(options, context.host);
  if (warning) reporter.warning(warning);
  const store = wantsArtifacts(options) ? openArtifacts(options, context) : undefined;
  const all = await (store
    ? placeArtifacts(store, options, reporter)
    : placeFiles(options, context));
  all.sort(byName);
  checkCount(all, options.minCount);
  checkPlaces(all, options);

  const { shard } = options;
  const share = shard ? takeShard(all, ({ archive }) => archive.size, shard) : all;
  if (shard) {
    const taken = `${formatCount(share.length)} of ${plural(all.length, 'archive')}`;
    reporter.info(`Shard ${shard.index}/${shard.count} takes ${taken}.`);
  }
  store?.checkQuota?.(share.length);

  const planned = share.filter((each) => {
    const inPlace = isAlreadyInPlace(each, options);
    if (inPlace) reporter.info(`${quote(each.archive.from)} is already where it would be saved.`);
    return !inPlace;
  });
  if (options.clean) checkClean(planned, options);
  return planned;
}
