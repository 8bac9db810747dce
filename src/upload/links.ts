// A tarball holds a symlink as it is, so what lies behind one can be missing with no error.
import { existsSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { isWithin } from '../platform/paths.js';
import type { Reporter } from '../platform/reporter.js';
import { quoteAll } from '../platform/text.js';
import type { Entry, Selection } from './select.js';

/** As many as Linux follows in one path. */
const MAX_HOPS = 40;

function pointsOutside({ file }: Entry, root: string): boolean {
  const target = readlinkSync(file);
  return path.isAbsolute(target) || !isWithin(root, path.join(path.dirname(file), target));
}

/** Every path that unpacking creates: the entries, and the folders above them. */
function unpackedPaths({ root, entries }: Selection): Set<string> {
  const paths = new Set([root]);
  for (const { file } of entries) {
    for (let at = file; !paths.has(at); at = path.dirname(at)) paths.add(at);
  }
  return paths;
}

/** Follows a link as it will be followed after unpacking. Gives the part that is not there. */
function missingPart(link: string, root: string, paths: Set<string>, links: Set<string>) {
  const ahead = [path.basename(link)];
  let at = path.dirname(link);
  for (let hops = 0; ahead.length > 0 && hops <= MAX_HOPS;) {
    at = path.join(at, ahead.shift() ?? '');
    // A link that leaves the artifact has a warning of its own.
    if (!isWithin(root, at)) return undefined;
    if (!paths.has(at)) return [path.basename(at), ...ahead];
    if (!links.has(at)) continue;
    const target = readlinkSync(at);
    if (path.isAbsolute(target)) return undefined;
    ahead.unshift(...target.split(path.sep));
    at = path.dirname(at);
    hops++;
  }
  return undefined;
}

export function warnOfLostTargets(
  selection: Selection,
  includeHidden: boolean,
  reporter: Reporter,
): void {
  const { root, entries } = selection;
  const links = entries.filter(({ stats }) => stats.isSymbolicLink());
  if (links.length === 0) return;

  const outside = links.filter((link) => pointsOutside(link, root)).map(({ name }) => name);
  if (outside.length > 0) {
    reporter.warning(
      `These symlinks point outside the artifact, so their targets are not in it: ` +
        `${quoteAll(outside)}. safe-fetch restores them only with "outside-links: keep".`,
    );
  }

  const paths = unpackedPaths(selection);
  const linkFiles = new Set(links.map(({ file }) => file));
  const broken = links.flatMap(({ file, name }) => {
    const missing = existsSync(file) && missingPart(file, root, paths, linkFiles);
    return missing ? { name, hidden: missing.some((part) => /^\.(?!\.?$)/.test(part)) } : [];
  });
  if (broken.length === 0) return;
  const hint =
    !includeHidden && broken.some(({ hidden }) => hidden)
      ? ' Hidden files and folders count only with "include-hidden-files: true".'
      : '';
  reporter.warning(
    `These symlinks will dangle, because their targets are not among the packed files: ` +
      `${quoteAll(broken.map(({ name }) => name))}. Let "path" match the targets too.${hint}`,
  );
}
