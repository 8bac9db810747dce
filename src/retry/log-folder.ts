import { readdirSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../platform/errors.js';
import { ensureDirectory, makeTempFolder, resolveUserPath } from '../platform/paths.js';
import { retryWhileHeld } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';

/** The folder for the attempts' logs, or undefined: the command runs without one all the same. */
export function prepareLogFolder(typed: string | undefined, tempDir: string, reporter: Reporter) {
  try {
    if (typed === undefined) return makeTempFolder(tempDir, 'retry');
    const folder = resolveUserPath(typed);
    ensureDirectory(folder);
    // An earlier run's third log would pass for this run's.
    for (const name of readdirSync(folder)) {
      if (/^attempt-\d+\.log$/.test(name))
        retryWhileHeld(() => unlinkSync(path.join(folder, name)));
    }
    return folder;
  } catch (error) {
    reporter.warning(`The attempts' logs will not be saved: ${messageOf(error)}`);
    return undefined;
  }
}
