import { compareText, quote } from '../../platform/text.js';
import { formatCount, plural } from '../../platform/units.js';
import type { Archive, PlannedArchive, SourceContext } from '../core/archive.js';
import type { FetchContext, SelectionOptions } from '../core/options.js';
import { checkOptions, warnOfUnusedToken } from './checks.js';
import { checkClean, checkLayout, directoryOf, isAlreadyInPlace } from './layout.js';
import { selectArchives } from './select.js';
import { takeShard } from './shard.js';

export { shard } from './shard.js';

const byName = (a: Archive, b: Archive) =>
  compareText(a.name, b.name) || compareText(a.from, b.from);

/** Lists the sources, and decides what is fetched into which directory. Sorted by name. */
export async function planArchives(
  options: SelectionOptions,
  context: SourceContext & Pick<FetchContext, 'host'>,
): Promise<PlannedArchive[]> {
  const { reporter, run, host } = context;
  checkOptions(options, run);
  warnOfUnusedToken(options, host, reporter);

  const { archives, single, store } = await selectArchives(options, context);
  const all = archives
    .sort(byName)
    .map((archive) => ({ archive, directory: directoryOf(archive, options, single) }));
  checkLayout(all, options);

  const { shard } = options;
  const inShard = shard ? takeShard(all, ({ archive }) => archive.size, shard) : all;
  if (shard) {
    const taken = `${formatCount(inShard.length)} of ${plural(all.length, 'archive')}`;
    reporter.info(`Shard ${shard.index}/${shard.count} takes ${taken}.`);
  }
  store?.checkRateLimit?.(inShard.length);

  const planned = inShard.filter((each) => {
    const inPlace = isAlreadyInPlace(each, options);
    if (inPlace) reporter.info(`${quote(each.archive.from)} is already where it would be saved.`);
    return !inPlace;
  });
  if (options.clean) checkClean(planned, options);
  return planned;
}
