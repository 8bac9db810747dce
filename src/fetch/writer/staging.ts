import * as fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../platform/errors.js';
import { decodeName, encodeName } from '../../platform/file-names.js';
import type { Reporter } from '../../platform/reporter.js';
import { STAGING_PREFIX, isStagingName } from '../staging-name.js';
import { ownerState, ownerTag } from './owner.js';

/** Where in its stage an archive's own entries are written. */
export const ownTree = (stage: string) => `${stage}/tree`;

/** What `clean` displaced can hold read-only folders, which nobody but root can empty. */
function unlock(folder: string): void {
  if (!fs.lstatSync(encodeName(folder), { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(encodeName(folder), 0o700);
  for (const name of fs.readdirSync(encodeName(folder), 'buffer')) {
    unlock(`${folder}/${decodeName(name)}`);
  }
}

function remove(folder: string, reporter: Reporter): void {
  const removeAll = () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    try {
      removeAll();
    } catch {
      unlock(folder);
      removeAll();
    }
  } catch (error) {
    reporter.warning(`${folder} could not be removed: ${messageOf(error)}`);
  }
}

/** Clears what killed fetches left in `destination`. A fetch that may be running is left alone. */
export function clearAbandoned(destination: string, reporter: Reporter): void {
  if (!fs.existsSync(destination)) return;
  for (const name of fs.readdirSync(destination).filter(isStagingName)) {
    const folder = path.join(destination, name);
    const state = ownerState(name.slice(STAGING_PREFIX.length));
    if (state === 'dead') {
      reporter.info(`Removing ${folder}, which a killed fetch left behind.`);
      remove(folder, reporter);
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
  private readonly folder: string;
  private stages = 0;
  /** Empty ones are used again, since removing a folder can mean a wait for the disk. */
  private readonly spare: string[] = [];

  constructor(
    destination: string,
    private readonly reporter: Reporter,
  ) {
    fs.mkdirSync(destination, { recursive: true });
    this.destination = fs.realpathSync.native(destination);
    this.folder = fs.mkdtempSync(path.join(this.destination, `${STAGING_PREFIX}${ownerTag()}-`));
    const inUpperCase = path.join(this.destination, path.basename(this.folder).toUpperCase());
    this.foldsCase = fs.existsSync(inUpperCase);
  }

  /** Gives `work` an empty folder for one archive, and removes whatever it leaves there. */
  async withStage<T>(work: (stage: string) => Promise<T>): Promise<T> {
    const stage = this.spare.pop() ?? path.join(this.folder, String(this.stages++));
    let emptied = false;
    try {
      fs.mkdirSync(ownTree(stage), { recursive: true });
      const result = await work(stage);
      emptied = fs.readdirSync(stage).length === 0;
      return result;
    } finally {
      if (emptied) this.spare.push(stage);
      else remove(stage, this.reporter);
    }
  }

  remove(): void {
    remove(this.folder, this.reporter);
  }
}
