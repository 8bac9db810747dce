import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../platform/errors.js';
import { makeTempDirectory } from '../platform/paths.js';
import { removeTrees } from '../platform/remove.js';
import type { Reporter } from '../platform/reporter.js';

/** Saves a JSON report in a directory of its own. On a full disk, `file` is `none`. */
export function saveReport(tempDir: string, name: string, report: object, reporter: Reporter) {
  let directory: string | undefined;
  try {
    directory = makeTempDirectory(tempDir, 'report');
    const file = path.join(directory, `${name}.json`);
    writeFileSync(file, `${JSON.stringify(report, null, 2)}\n`);
    return { file, directory };
  } catch (error) {
    if (directory) removeTrees([directory]);
    reporter.warning(`The report could not be saved: ${messageOf(error)}`);
    return { file: 'none' };
  }
}
