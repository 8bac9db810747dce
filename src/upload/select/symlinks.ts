// A tarball stores a symlink and not its target, so files can be missing from it with no error.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isWithin } from '../../platform/paths.js';
import { withSlashes } from './patterns.js';
import type { UploadEntry, UploadSelection } from './types.js';

/** As many as Linux follows in one path. */
const MAX_SYMLINK_HOPS = 40;

/** Every name that unpacking creates, with its target if it is a symlink. */
type Unpacked = Map<string, string | undefined>;

function unpack(entries: UploadEntry[]): Unpacked {
  const names: Unpacked = new Map([['', undefined]]);
  for (const { name, target } of entries) {
    for (let at = name; !names.has(at); at = at.slice(0, Math.max(0, at.lastIndexOf('/')))) {
      names.set(at, at === name ? target : undefined);
    }
  }
  return names;
}

/** Follows a link as it will resolve after unpacking. Returns the missing part of the path. */
function missingPart(link: string, root: string, unpacked: Unpacked): string[] | undefined {
  const remaining = [path.basename(link)];
  let at = path.join(root, path.dirname(link));
  for (let hops = 0; remaining.length > 0 && hops <= MAX_SYMLINK_HOPS;) {
    at = path.join(at, remaining.shift() ?? '');
    // A link that leaves the artifact has a warning of its own.
    if (!isWithin(root, at)) return undefined;
    const name = withSlashes(path.relative(root, at));
    if (!unpacked.has(name)) return [path.basename(at), ...remaining];
    const target = unpacked.get(name);
    if (target === undefined) continue;
    if (path.isAbsolute(target)) return undefined;
    remaining.unshift(...target.split(path.sep));
    at = path.dirname(at);
    hops++;
  }
  return undefined;
}

export function findOutsideLinks({ root, entries }: UploadSelection): string[] {
  const pointsOutside = ({ name, target }: UploadEntry) =>
    target !== undefined &&
    (path.isAbsolute(target) || !isWithin(root, path.join(root, path.dirname(name), target)));
  return entries.filter(pointsOutside).map(({ name }) => name);
}

/** The symlinks that work now, but whose targets are not selected. */
export function findLinksThatBreak({
  root,
  entries,
}: UploadSelection): { name: string; hidden: boolean }[] {
  const links = entries.filter(({ kind }) => kind === 'symlink');
  if (links.length === 0) return [];
  const unpacked = unpack(entries);
  return links.flatMap(({ file, name }) => {
    const missing = existsSync(file) && missingPart(name, root, unpacked);
    return missing ? { name, hidden: missing.some((part) => /^\.(?!\.?$)/.test(part)) } : [];
  });
}
