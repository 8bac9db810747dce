// Searches go down from the working directory, so that whatever the globs say, nothing outside it
// can be found.
import { Mounts } from '../../platform/mounts.js';
import { childrenOf, isGit, rootEntry, type Entry } from './entry.js';
import type { Glob } from './glob.js';

export interface Targets {
  /** A parent comes first. One lies inside another only beyond a mount. */
  matches: Entry[];
  /** Links that a glob names on its way, and that were not followed. */
  links: Entry[];
  /** Mount points that a wildcard led to, and that were not entered. */
  mounts: Entry[];
  /** The lines that matched nothing. */
  unmatched: string[];
}

/** Only a glob that spells out a mount's path may go there. A mounted file cannot be removed. */
const allowedAt = (entry: Entry, globs: Glob[]) =>
  entry.isMount ? globs.filter((glob) => entry.kind === 'directory' && glob.names(entry)) : globs;

/** What `clean` or `rollback` applies to. `earlier` says which paths match whatever they are now. */
export function findTargets(
  root: string,
  allGlobs: Glob[],
  earlier: (file: string) => boolean = () => false,
): Targets {
  const mounts = new Mounts();
  const found: Omit<Targets, 'unmatched'> = { matches: [], links: [], mounts: [] };
  const unmatched = new Set(allGlobs.map(({ line }) => line));

  const search = (directory: Entry, globs: Glob[], inTarget: boolean) => {
    for (const entry of childrenOf(directory, mounts)) {
      if (isGit(entry.name)) continue;
      const allowed = allowedAt(entry, globs);
      const reaches = (glob: Glob) => glob.matches(entry) || glob.leadsInto(entry);
      if (allowed.length === 0 && globs.some(reaches)) found.mounts.push(entry);
      for (const glob of globs) if (glob.matches(entry)) unmatched.delete(glob.line);

      const covered = inTarget && !entry.isMount;
      const matched =
        allowed.some((glob) => glob.matches(entry)) || (!entry.isMount && earlier(entry.file));
      if (matched && !covered) found.matches.push(entry);
      if (entry.kind === 'file') continue;

      const onward = allowed.filter((glob) => glob.leadsInto(entry));
      if (entry.kind === 'directory') {
        if (onward.length > 0) search(entry, onward, matched || covered);
      } else if (!matched && !covered && allowed.some((glob) => glob.names(entry))) {
        found.links.push(entry);
      }
    }
  };
  if (allGlobs.length > 0) search(rootEntry(root), allGlobs, false);
  return { ...found, unmatched: [...unmatched] };
}

export interface Kept {
  matches: Entry[];
  /** The globs that matched. */
  matched: Set<Glob>;
  /** Each `.git` inside something that is cleaned. */
  repositories: Entry[];
}

/**
 * Searches where `keep` points and all through what `cleaning` matches. Unlike cleaning, `keep`
 * follows links and enters mounts, since what it finds there can lead back to something cleaned.
 */
export function findKept(root: string, keep: Glob[], cleaning: Glob[]): Kept {
  const mounts = new Mounts();
  const found: Kept = { matches: [], matched: new Set(), repositories: [] };

  const search = (directory: Entry, globs: Glob[], inTarget: boolean) => {
    for (const entry of childrenOf(directory, mounts)) {
      const matching = keep.filter((glob) => glob.matches(entry));
      for (const glob of matching) found.matched.add(glob);
      if (matching.length > 0) found.matches.push(entry);

      if (isGit(entry.name)) {
        if (inTarget) found.repositories.push(entry);
      } else if (entry.kind === 'link') {
        if (keep.some((glob) => glob.followsLink(entry))) search(entry, [], false);
      } else if (entry.kind === 'directory') {
        const allowed = allowedAt(entry, globs);
        const atRisk = (inTarget && !entry.isMount) || allowed.some((glob) => glob.matches(entry));
        const onward = allowed.filter((glob) => glob.leadsInto(entry));
        if (atRisk || onward.length > 0 || keep.some((glob) => glob.leadsInto(entry))) {
          search(entry, onward, atRisk);
        }
      }
    }
  };
  search(rootEntry(root), cleaning, false);
  return found;
}
