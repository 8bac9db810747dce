import { readlinkSync } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../platform/errors.js';
import { decodeName } from '../../platform/file-names.js';
import { quote } from '../../platform/text.js';
import { RejectedArchiveError } from '../formats/index.js';
import { pathKey } from './claims.js';
import { locate } from './staged.js';

/** Past this many links the system gives up too. */
const MAX_HOPS = 64;
const NO_LINK_THERE = new Set(['EINVAL', 'ENOENT', 'ENOTDIR']);

const stepsOf = (target: string) =>
  target
    .split(process.platform === 'win32' ? /[\\/]/ : '/')
    .filter((step) => step !== '' && step !== '.');

/** `a/../b` depends on what `a` is, which a later archive can still change. */
function isWinding(target: string): boolean {
  const steps = stepsOf(target);
  return steps.some((step, index) => step !== '..' && steps[index + 1] === '..');
}

/** Refuses symlinks that lead out of the destination, alone or together with other links. */
export class LinkCheck {
  /** For each path, the winding links whose way leads through it. */
  private readonly dependents = new Map<string, Set<string>>();

  constructor(
    private readonly destination: string,
    private readonly foldsCase: boolean,
  ) {}

  /** `links` are one archive's symlinks, now in place, and `changed` the paths that it moved in. */
  check(links: string[], changed: string[], onProgress: () => void): void {
    const affected = changed.flatMap((path) => [...(this.dependents.get(this.keyOf(path)) ?? [])]);
    for (const link of new Set([...links, ...affected])) {
      onProgress();
      const target = this.targetOf(link);
      if (target === undefined) continue;
      if (this.leaves(link, isWinding(target))) {
        throw new RejectedArchiveError(
          `the symlink ${quote(link)} -> ${quote(target)} leads outside path ` +
            '(if you trust the archive, set outside-links to keep)',
        );
      }
    }
  }

  /**
   * Walks as the system would, but lets names be missing. One step outside counts, even if the walk
   * would come back: out there, a name such as /proc/self/cwd can mean something else tomorrow.
   */
  private leaves(link: string, winding: boolean): boolean {
    let place: string[] = [];
    const ahead = link.split('/').reverse();
    let hops = 0;
    for (let step = ahead.pop(); step !== undefined && hops <= MAX_HOPS; step = ahead.pop()) {
      if (step === '..') {
        if (place.pop() === undefined) return true;
        continue;
      }
      const reached = [...place, step].join('/');
      if (winding) this.addDependent(reached, link);
      const target = this.targetOf(reached);
      if (target === undefined) {
        place.push(step);
        continue;
      }

      hops++;
      const steps = stepsOf(target);
      if (path.parse(target).root) {
        if (!stepsOf(this.destination).every((name) => name === steps.shift())) return true;
        place = [];
      }
      ahead.push(...steps.reverse());
    }
    return false;
  }

  private addDependent(path: string, link: string): void {
    const key = this.keyOf(path);
    this.dependents.set(key, (this.dependents.get(key) ?? new Set<string>()).add(link));
  }

  private keyOf(path: string): string {
    return pathKey(path, this.foldsCase);
  }

  private targetOf(link: string): string | undefined {
    try {
      return decodeName(readlinkSync(locate(this.destination, link), 'buffer'));
    } catch (error) {
      if (NO_LINK_THERE.has(codeOf(error) ?? '')) return undefined;
      // A path too long to ask about can still be reached through other links.
      throw new RejectedArchiveError(
        `where ${quote(link)} leads cannot be checked (${codeOf(error) ?? ''})`,
      );
    }
  }
}
