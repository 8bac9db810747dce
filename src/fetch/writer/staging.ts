import * as fs from 'node:fs';
import path from 'node:path';
import { ensureDirectory } from '../../platform/paths.js';
import { describeLeftovers, removeTrees } from '../../platform/remove.js';
import type { Reporter } from '../../platform/reporter.js';
import { isOwnedName } from '../core/names.js';
import { newOwnedName, ownerState } from './owner.js';

/** Where in its stage an archive's own entries are written. */
export const ownTree = (stage: string) => `${stage}/tree`;

export function removeOrWarn(folder: string, reporter: Reporter): void {
  const problem = describeLeftovers(removeTrees([folder]));
  if (problem) reporter.warning(`${folder} could not be removed: ${problem}`);
}

/** Clears what killed fetches left in `destination`. A fetch that may be running is left alone. */
export function clearAbandoned(destination: string, reporter: Reporter): void {
  for (const name of fs.readdirSync(destination).filter(isOwnedName)) {
    const folder = path.join(destination, name);
    const state = ownerState(name);
    if (state === 'dead') {
      reporter.info(`Removing ${folder}, which a killed fetch left behind.`);
      removeOrWarn(folder, reporter);
    } else if (state === 'unknown') {
      reporter.info(`Leaving ${folder}: a fetch on another machine or container may be using it.`);
    }
  }
}

/** A hidden folder in the destination, and so on its filesystem, where archives await their check. */
export class Staging {
  /** The destination, with no symlink in it. */
  readonly destination: string;
  readonly foldsCase: boolean;
  readonly folder: string;
  private stages = 0;
  /** Empty ones are used again, since removing a folder can mean a wait for the disk. */
  private readonly spare: string[] = [];

  constructor(
    destination: string,
    private readonly reporter: Reporter,
  ) {
    ensureDirectory(destination);
    this.destination = fs.realpathSync.native(destination);
    this.folder = path.join(this.destination, newOwnedName());
    fs.mkdirSync(this.folder, { mode: 0o700 });
    const inUpperCase = path.join(this.destination, path.basename(this.folder).toUpperCase());
    this.foldsCase = fs.existsSync(inUpperCase);
  }

  /** Gives `work` an empty folder for one archive, and removes whatever it leaves there. */
  async withStage<T>(work: (stage: string) => Promise<T>): Promise<T> {
    const stage = this.spare.pop() ?? path.join(this.folder, String(this.stages++));
    let emptied = false;
    try {
      // During a merge it lies outside our folder, and holds files from private directories.
      fs.mkdirSync(stage, { recursive: true, mode: 0o770 });
      fs.mkdirSync(ownTree(stage), { recursive: true });
      const result = await work(stage);
      emptied = fs.readdirSync(stage).length === 0;
      return result;
    } finally {
      if (emptied) this.spare.push(stage);
      else removeOrWarn(stage, this.reporter);
    }
  }

  remove(): void {
    removeOrWarn(this.folder, this.reporter);
  }
}
